# Model-written and model-labelled.
config:
  slots: [dst_city, or_city, budget, n_adults]
  acts:
    inform: inform
    select: switch_frame
    go_back: switch_frame
    compare: request_compare
    ask_detail: request
    more_options: request_alts
    affirm: affirm
    deny: negate
    thanks: thankyou
  scales:
    price: {low: [cheap], high: [expensive, pricey]}
    nights: {low: [short], high: [long]}
conversations:

- name: one trip described bit by bit
  tags: [fill]
  steps:
  - user: hi, I'd like to get away to [Porto](dst_city)
    intent: inform
    label: porto
    slots: {dst_city: Porto, or_city: null, budget: null, n_adults: null}
  - user: leaving from [Dublin](or_city)
    intent: inform
    event: same
    active: porto
    slots: {dst_city: Porto, or_city: Dublin, budget: null, n_adults: null}
  - user: 'there''s [two]{"entity": "n_adults", "value": 2} of us'
    intent: inform
    event: same
    active: porto
    slots: {dst_city: Porto, or_city: Dublin, budget: null, n_adults: 2}
  - user: yeah [Porto](dst_city), and we can't really go over [1400](budget)
    intent: inform
    event: same
    active: porto
    slots: {dst_city: Porto, or_city: Dublin, budget: 1400, n_adults: 2}
  - user: great, thanks
    intent: thanks
    event: same
    active: porto

- name: one constraint after another changes
  tags: [change]
  steps:
  - user: '[Boston](or_city) to [Cancun](dst_city), [4](n_adults) adults, [5000](budget) max'
    intent: inform
    label: cancun
  - user: my brother dropped out so make it [3](n_adults)
    intent: inform
    event: created
    slots: {dst_city: Cancun, or_city: Boston, budget: 5000, n_adults: 3}
  - user: what about [Havana](dst_city)
    intent: inform
    event: created
    slots: {dst_city: Havana, or_city: Boston, budget: 5000, n_adults: 3}
  - user: could we leave from [Newark](or_city) and keep it under [4200](budget)?
    intent: inform
    event: created
    slots: {dst_city: Havana, or_city: Newark, budget: 4200, n_adults: 3}

- name: back by city clears what was added later
  tags: [go-back, change]
  steps:
  - user: anything going to [Athens](dst_city)?
    intent: inform
    label: athens
  - user: hmm or [Split](dst_city)
    intent: inform
    event: created
    label: split
    slots: {dst_city: Split}
  - user: budget is [1700](budget), flying out of [Leeds](or_city)
    intent: inform
    event: same
    active: split
    slots: {dst_city: Split, or_city: Leeds, budget: 1700}
  - user: let's go back to [Athens](dst_city)
    intent: go_back
    event: switched
    active: athens
    slots: {dst_city: Athens, or_city: null, budget: null, n_adults: null}
  - user: sorry, show me the [Split](dst_city) search again
    intent: go_back
    event: switched
    active: split
    slots: {dst_city: Split, or_city: Leeds, budget: 1700, n_adults: null}

- name: previous search and original search
  tags: [go-back]
  steps:
  - user: trip to [Tokyo](dst_city) for [3500](budget)
    intent: inform
    label: tokyo
  - user: try [Seoul](dst_city)
    intent: inform
    event: created
    label: seoul
  - user: and [Taipei](dst_city), for [2](n_adults) people
    intent: inform
    event: created
    slots: {dst_city: Taipei, budget: 3500, n_adults: 2}
  - user: go back to the previous search
    intent: go_back
    event: switched
    active: seoul
    slots: {dst_city: Seoul, budget: 3500, n_adults: null}
  - user: you know what, bring back my original search
    intent: go_back
    event: switched
    active: tokyo
    slots: {dst_city: Tokyo, budget: 3500, n_adults: null}
  - user: now do [Hanoi](dst_city) with [2600](budget)
    intent: inform
    event: created
    slots: {dst_city: Hanoi, budget: 2600, n_adults: null}
  - user: back to the [Seoul](dst_city) search but with [4000](budget) to spend
    intent: go_back
    event: created
    slots: {dst_city: Seoul, budget: 4000, n_adults: null}

- name: positions in the latest list
  tags: [ordinal]
  steps:
  - user: we want to see [Prague](dst_city), got about [1500](budget)
    intent: inform
    label: prague
  - offers:
      linden: {hotel: Linden Court, price: 980, nights: 4}
      astra: {hotel: Astra, price: 1240, nights: 5}
      mill: {hotel: Old Mill Inn, price: 1420, nights: 6}
  - user: does the second one include breakfast?
    intent: ask_detail
    event: switched
    active: astra
    slots: {dst_city: Prague, budget: 1500}
  - user: and the last one?
    intent: ask_detail
    event: switched
    active: mill
  - user: what have you got in [Vienna](dst_city)
    intent: inform
    event: created
    slots: {dst_city: Vienna, budget: 1500}
  - offers:
      opera: {hotel: Opera House Rooms, price: 1350, nights: 4}
      danube: {hotel: Danube View, price: 1100, nights: 3}
      prater: {hotel: Prater Lodge, price: 890, nights: 3}
  - user: I'll go with the 2nd
    intent: select
    event: switched
    active: danube
    slots: {dst_city: Vienna, budget: 1500}

- name: position within one city and the very first offer
  tags: [ordinal]
  steps:
  - user: '[Madrid](dst_city) from [Toronto](or_city) please'
    intent: inform
    label: madrid
  - offers:
      sol: {hotel: Sol Central, price: 2100, nights: 7}
      retiro: {hotel: Retiro Garden, price: 2350, nights: 8}
  - user: how about [Seville](dst_city)
    intent: inform
    event: created
  - offers:
      triana: {hotel: Triana House, price: 1950, nights: 7}
      azahar: {hotel: Azahar, price: 2200, nights: 9}
  - user: show me the second [Madrid](dst_city) option again
    intent: select
    event: switched
    active: retiro
    slots: {dst_city: Madrid, or_city: Toronto}
  - user: is the first [Seville](dst_city) one near the centre?
    intent: ask_detail
    event: switched
    active: triana
    slots: {dst_city: Seville, or_city: Toronto}
  - user: just book the very first one you showed me
    intent: select
    event: switched
    active: sol
    slots: {dst_city: Madrid, or_city: Toronto}

- name: hotels by name
  tags: [name]
  steps:
  - user: '[Bali](dst_city) for [2](n_adults)'
    intent: inform
    label: bali
  - offers:
      lotus: {hotel: Lotus Pond Retreat, price: 2800, nights: 10}
      coral: {hotel: Coral Sands, price: 2450, nights: 9}
      meridian: {hotel: Meridian Palace, price: 3300, nights: 10}
  - user: how far is [Coral Sands](hotel) from the airport
    intent: ask_detail
    event: switched
    active: coral
  - user: is the lotus place adults only?
    intent: ask_detail
    event: switched
    active: lotus
  - user: ok we'll take the [Meridain Palace](hotel)
    intent: select
    event: switched
    active: meridian
    slots: {dst_city: Bali, n_adults: 2}

- name: by price, length and amenity
  tags: [attribute]
  steps:
  - user: somewhere in [Crete](dst_city), up to [2200](budget)
    intent: inform
    label: crete
  - offers:
      olive: {hotel: Olive Grove, price: 1650, nights: 7, wifi: false, pool: true}
      harbour: {hotel: Harbour Lights, price: 1900, nights: 10, wifi: false, pool: false}
      minos: {hotel: Minos, price: 2100, nights: 12, wifi: true, pool: false}
  - user: what's included in the [1900](price) package?
    intent: ask_detail
    event: switched
    active: harbour
    slots: {dst_city: Crete, budget: 2200}
  - user: is the 7 night one a direct flight
    intent: ask_detail
    event: switched
    active: olive
  - user: I have to work a bit so give me the one with wifi
    intent: select
    event: switched
    active: minos
    slots: {dst_city: Crete, budget: 2200}

- name: cheapest, longest, cheaper in one city
  tags: [superlative]
  steps:
  - user: looking at [Marrakesh](dst_city) for [1800](budget)
    intent: inform
    label: marrakesh
  - offers:
      riad: {hotel: Riad Amira, price: 1300, nights: 5}
      atlas: {hotel: Atlas Gate, price: 1750, nights: 9}
  - user: tell me more about the longer one
    intent: ask_detail
    event: switched
    active: atlas
  - user: and [Cairo](dst_city)?
    intent: inform
    event: created
    slots: {dst_city: Cairo, budget: 1800}
  - offers:
      nile: {hotel: Nile Terrace, price: 1450, nights: 6}
      sphinx: {hotel: Sphinx Inn, price: 990, nights: 5}
      zamalek: {hotel: Zamalek Suites, price: 1790, nights: 7}
  - user: where exactly is the cheapest one
    intent: ask_detail
    event: switched
    active: sphinx
    slots: {dst_city: Cairo}
  - user: nah, I'll take the cheaper [Marrakesh](dst_city) one
    intent: select
    event: switched
    active: riad
    slots: {dst_city: Marrakesh, budget: 1800}

- name: yes to a single offer and the other one
  tags: [anaphora]
  steps:
  - user: long weekend in [Bruges](dst_city)
    intent: inform
    label: bruges
  - offers:
      swan: {hotel: The Swan, price: 540, nights: 3}
  - user: yes please
    intent: affirm
    event: switched
    active: swan
    slots: {dst_city: Bruges}
  - user: is there parking?
    intent: ask_detail
    event: same
    active: swan
  - user: before I pay, check [Ghent](dst_city) too
    intent: inform
    event: created
    slots: {dst_city: Ghent}
  - offers:
      belfry: {hotel: Belfry Rooms, price: 480, nights: 3}
      quay: {hotel: Quayside, price: 610, nights: 3}
  - user: can I cancel [Belfry Rooms](hotel) for free?
    intent: ask_detail
    event: switched
    active: belfry
  - user: hm, then the other one
    intent: select
    event: switched
    active: quay
    slots: {dst_city: Ghent}

- name: comparing within a list and across cities
  tags: [compare]
  steps:
  - user: '[Lima](dst_city), [3000](budget), just [me]{"entity": "n_adults", "value": 1}'
    intent: inform
    label: lima
  - offers:
      inca: {hotel: Inca Court, price: 2400, nights: 8}
      pacifico: {hotel: Pacifico, price: 2750, nights: 11}
  - user: which one is longer?
    intent: compare
    event: referenced
    active: lima
    referenced: [inca, pacifico]
  - user: let me see [Quito](dst_city) for [2500](budget)
    intent: inform
    event: created
    label: quito
    slots: {dst_city: Quito, budget: 2500, n_adults: 1}
  - offers:
      andes: {hotel: Andes Lodge, price: 2300, nights: 9}
      condor: {hotel: Condor, price: 2050, nights: 7}
  - user: is the [Condor](hotel) nicer than the [Inca Court](hotel) in [Lima](dst_city)?
    intent: compare
    event: referenced
    active: quito
    referenced: [condor, inca]
    slots: {dst_city: Quito, budget: 2500, n_adults: 1}
  - user: what dates is Andes Lodge
    intent: ask_detail
    event: switched
    active: andes
  - user: how does this one compare to the [Pacifico](hotel)?
    intent: compare
    event: referenced
    active: andes
    referenced: [andes, pacifico]
    slots: {dst_city: Quito, budget: 2500, n_adults: 1}

- name: turning offers down
  tags: [reject, anaphora]
  steps:
  - user: need a break in [Nice](dst_city), [1200](budget) tops
    intent: inform
    label: nice
  - offers:
      azur: {hotel: Azur, price: 1190, nights: 3}
  - user: no, not that one
    intent: deny
    event: referenced
    active: nice
    referenced: [azur]
    slots: {dst_city: Nice, budget: 1200}
  - user: what else is there?
    intent: more_options
    active: nice
    slots: {dst_city: Nice, budget: 1200}
  - offers:
      mimosa: {hotel: Mimosa, price: 950, nights: 4}
      galet: {hotel: Le Galet, price: 1080, nights: 5}
  - user: definitely not the [Mimosa](hotel), stayed there once, awful
    intent: deny
    event: referenced
    active: nice
    referenced: [mimosa]
  - user: Le Galet will do
    intent: select
    event: switched
    active: galet

- name: two four star hotels
  tags: [ambiguous, attribute]
  steps:
  - user: '[Dubai](dst_city) from [Manchester](or_city)'
    intent: inform
    label: dubai
  - offers:
      marina: {hotel: Marina Tower, price: 2600, nights: 7, stars: 4}
      dune: {hotel: Dune Resort, price: 3400, nights: 7, stars: 5}
      creek: {hotel: Creekside, price: 2250, nights: 6, stars: 4}
  - user: book the [4](stars) star one
    intent: select
    event: ambiguous
    active: dubai
    referenced: [marina, creek]
    slots: {dst_city: Dubai, or_city: Manchester}
  - user: oh sorry, the [2250](price) one
    intent: select
    event: switched
    active: creek
  - user: perfect thank you
    intent: thanks
    event: same
    active: creek

- name: budget borrowed from an earlier trip
  tags: [carry-over]
  steps:
  - user: '[Rome](dst_city) from [Glasgow](or_city), [1600](budget)'
    intent: inform
    label: rome
  - user: what if we splurge, [New York](dst_city) for [4000](budget)
    intent: inform
    event: created
    slots: {dst_city: New York, or_city: Glasgow, budget: 4000}
  - user: ok no. same budget as the [Rome](dst_city) trip but to [Lisbon](dst_city)
    intent: inform
    event: created
    label: lisbon
    slots: {dst_city: Lisbon, or_city: Glasgow, budget: 1600}
  - user: for [2](n_adults) adults
    intent: inform
    event: same
    active: lisbon
    slots: {dst_city: Lisbon, or_city: Glasgow, budget: 1600, n_adults: 2}

- name: offers ignored, trap words
  tags: [ignore]
  steps:
  - user: I was thinking [Reykjavik](dst_city) for [2500](budget)
    intent: inform
    label: reykjavik
  - offers:
      geysir: {hotel: Geysir Inn, price: 2300, nights: 5}
      aurora: {hotel: Aurora, price: 2480, nights: 6}
  - user: first of all, thanks for being so quick
    intent: thanks
    event: same
    active: reykjavik
  - user: wait a second, I forgot to say we fly from [Bristol](or_city)
    intent: inform
    event: same
    active: reykjavik
    slots: {dst_city: Reykjavik, or_city: Bristol, budget: 2500}
  - user: on second thought let's do [Bergen](dst_city)
    intent: inform
    event: created
    label: bergen
    slots: {dst_city: Bergen, or_city: Bristol, budget: 2500}
  - offers:
      fjord: {hotel: Fjord Hotel, price: 1900, nights: 5}
  - user: can you look at [Tromso](dst_city)
    intent: inform
    event: created
    label: tromso
    slots: {dst_city: Tromso, or_city: Bristol, budget: 2500}
  - user: thanks, I'll be back after lunch
    intent: thanks
    event: same
    active: tromso
    slots: {dst_city: Tromso, or_city: Bristol, budget: 2500}

- name: a hotel from four searches ago
  tags: [long, name]
  steps:
  - user: '[Naples](dst_city) for [1500](budget)'
    intent: inform
    label: naples
  - offers:
      vesuvio: {hotel: Vesuvio Grand, price: 1480, nights: 6}
      limone: {hotel: Casa Limone, price: 1150, nights: 5}
  - user: and [Malta](dst_city)?
    intent: inform
    event: created
  - offers:
      bastion: {hotel: Bastion, price: 1390, nights: 7}
  - user: '[Cyprus](dst_city), I could stretch to [1900](budget)'
    intent: inform
    event: created
    slots: {dst_city: Cyprus, budget: 1900}
  - offers:
      paphos: {hotel: Paphos Bay, price: 1850, nights: 8}
      cedar: {hotel: Cedar Hill, price: 1700, nights: 7}
  - user: try [Tunis](dst_city), from [Paris](or_city)
    intent: inform
    event: created
  - offers:
      medina: {hotel: Dar Medina, price: 1200, nights: 7}
  - user: last try, [Corfu](dst_city)
    intent: inform
    event: created
    slots: {dst_city: Corfu, or_city: Paris, budget: 1900}
  - offers:
      ionian: {hotel: Ionian Blue, price: 1750, nights: 7}
  - user: none of these beat that [Casa Limone](hotel) from earlier, I want that
    intent: select
    event: switched
    active: limone
    slots: {dst_city: Naples, or_city: null, budget: 1500, n_adults: null}
