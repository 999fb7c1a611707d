# Model-written and model-labelled.
config:
  slots: [cuisine, district, party_size, day]
  acts:
    find_table: inform
    book_this: switch_frame
    back_to: switch_frame
    versus: request_compare
    ask_venue: request
    anything_else: request_alts
    accept: affirm
    refuse: negate
    pleasantry: thankyou
conversations:

- name: a booking in fragments
  tags: [fill]
  steps:
  - user: '[thai]{"entity": "cuisine", "value": "Thai"}'
    intent: find_table
    label: thai
    slots: {cuisine: Thai, district: null, party_size: null, day: null}
  - user: '[fri]{"entity": "day", "value": "Friday"}'
    intent: find_table
    event: same
    active: thai
    slots: {cuisine: Thai, district: null, party_size: null, day: Friday}
  - user: '[six]{"entity": "party_size", "value": 6} ppl'
    intent: find_table
    event: same
    active: thai
    slots: {cuisine: Thai, district: null, party_size: 6, day: Friday}
  - user: '[Lantern Quarter](district). [thai]{"entity": "cuisine", "value": "Thai"}, as said'
    intent: find_table
    event: same
    active: thai
    slots: {cuisine: Thai, district: Lantern Quarter, party_size: 6, day: Friday}
  - user: ta
    intent: pleasantry
    event: same
    active: thai
    slots: {cuisine: Thai, district: Lantern Quarter, party_size: 6, day: Friday}

- name: headcount, day and food all move
  tags: [change]
  steps:
  - user: '[Greek](cuisine), [Saturday](day), table for [4](party_size)'
    intent: find_table
    label: greek
  - user: '[7](party_size) now'
    intent: find_table
    event: created
    label: seven
    slots: {cuisine: Greek, district: null, party_size: 7, day: Saturday}
  - offers:
      ouzo: {restaurant: Ouzo Garden, price: 34, rating: 4.2}
  - user: can't do that day. [Sunday](day)
    intent: find_table
    event: created
    label: sunday
    slots: {cuisine: Greek, district: null, party_size: 7, day: Sunday}
  - user: '[Lebanese](cuisine) instead, [Mill End](district)'
    intent: find_table
    event: created
    label: lebanese
    slots: {cuisine: Lebanese, district: Mill End, party_size: 7, day: Sunday}

- name: undo and redo
  tags: [go-back]
  steps:
  - user: '[sushi](cuisine) in [Dockside](district)'
    intent: find_table
    label: sushi
  - user: '[tapas](cuisine), [Thursday](day)'
    intent: find_table
    event: created
    label: tapas
    slots: {cuisine: tapas, district: Dockside, party_size: null, day: Thursday}
  - user: '[pizza](cuisine), [5](party_size) of us'
    intent: find_table
    event: created
    label: pizza
    slots: {cuisine: pizza, district: Dockside, party_size: 5, day: Thursday}
  - user: prev search
    intent: back_to
    event: switched
    active: tapas
    slots: {cuisine: tapas, district: Dockside, party_size: null, day: Thursday}
  - user: original search pls
    intent: back_to
    event: switched
    active: sushi
    slots: {cuisine: sushi, district: Dockside, party_size: null, day: null}
  - user: '[pizza](cuisine) search again but [Monday](day)'
    intent: back_to
    event: created
    label: monday
    slots: {cuisine: pizza, district: Dockside, party_size: 5, day: Monday}

- name: the same search typed twice
  tags: [go-back, change]
  steps:
  - user: '[Korean](cuisine) for [2](party_size)'
    intent: find_table
    label: korean
  - user: '[Ethiopian](cuisine)?'
    intent: find_table
    event: created
    label: ethiopian
    slots: {cuisine: Ethiopian, district: null, party_size: 2, day: null}
  - user: nah [Korean](cuisine)
    intent: find_table
    event: switched
    active: korean
    slots: {cuisine: Korean, district: null, party_size: 2, day: null}

- name: by number
  tags: [ordinal]
  steps:
  - user: '[Indian](cuisine), [Tuesday](day)'
    intent: find_table
    label: indian
  - offers:
      saffron: {restaurant: Saffron Door, price: 28, rating: 4.4}
      tiffin: {restaurant: Tiffin Box, price: 17, rating: 4.1}
      peacock: {restaurant: Blue Peacock, price: 39, rating: 4.6}
  - user: '#2 byob?'
    intent: ask_venue
    event: switched
    active: tiffin
    slots: {cuisine: Indian, district: null, party_size: null, day: Tuesday}
  - user: last one, dress code?
    intent: ask_venue
    event: switched
    active: peacock
    slots: {cuisine: Indian, district: null, party_size: null, day: Tuesday}
  - user: '[Mexican](cuisine) too'
    intent: find_table
    event: created
    label: mexican
    slots: {cuisine: Mexican, district: null, party_size: null, day: Tuesday}
  - offers:
      comal: {restaurant: El Comal Viejo, price: 22, rating: 4.3}
      agave: {restaurant: Agave Moon, price: 31, rating: 4.0}
  - user: book 1st [Indian](cuisine)
    intent: book_this
    event: switched
    active: saffron
    slots: {cuisine: Indian, district: null, party_size: null, day: Tuesday}

- name: names clipped and mistyped
  tags: [name]
  steps:
  - user: '[French](cuisine), [Upper Vale](district)'
    intent: find_table
    label: french
  - offers:
      escargot: {restaurant: Le Petit Escargot, price: 58, rating: 4.5}
      marmite: {restaurant: La Marmite Rouge, price: 44, rating: 4.2}
      tournesol: {restaurant: Bistro Tournesol, price: 37, rating: 4.3}
  - user: escargot open late?
    intent: ask_venue
    event: switched
    active: escargot
    slots: {cuisine: French, district: Upper Vale, party_size: null, day: null}
  - user: '[Marmite Rouge](restaurant) corkage'
    intent: ask_venue
    event: switched
    active: marmite
    slots: {cuisine: French, district: Upper Vale, party_size: null, day: null}
  - user: tournsol. book
    intent: book_this
    event: switched
    active: tournesol
    slots: {cuisine: French, district: Upper Vale, party_size: null, day: null}

- name: five stars and five courses
  tags: [attribute]
  steps:
  - user: '[tasting menu](cuisine), [2](party_size), [Saturday](day)'
    intent: find_table
    label: tasting
  - offers:
      ember: {restaurant: Ember, price: 140, stars: 5, courses: 9, terrace: true}
      sel: {restaurant: Sel Gris, price: 85, stars: 4, courses: 5, terrace: true}
      root: {restaurant: Root Cellar, price: 110, stars: 3, courses: 7, terrace: false}
  - user: five course one, veggie option?
    intent: ask_venue
    event: switched
    active: sel
    slots: {cuisine: tasting menu, district: null, party_size: 2, day: Saturday}
  - user: five star one, same q
    intent: ask_venue
    event: switched
    active: ember
    slots: {cuisine: tasting menu, district: null, party_size: 2, day: Saturday}
  - user: one w/o terrace, where is it
    intent: ask_venue
    event: switched
    active: root
    slots: {cuisine: tasting menu, district: null, party_size: 2, day: Saturday}
  - user: take the $85 one
    intent: book_this
    event: switched
    active: sel
    slots: {cuisine: tasting menu, district: null, party_size: 2, day: Saturday}

- name: orders with no scales configured
  tags: [superlative]
  steps:
  - user: '[ramen](cuisine) [Wednesday](day)'
    intent: find_table
    label: ramen
  - offers:
      broth: {restaurant: Broth Lab, price: 19, rating: 4.9, distance: 2.4}
      slurp: {restaurant: Slurp Stop, price: 11, rating: 3.8, distance: 1.5}
      kumo: {restaurant: Kumo, price: 16, rating: 4.2, distance: 0.2}
      tonbo: {restaurant: Tonbo, price: 24, rating: 4.4, distance: 6.0}
  - user: cheapest - cash only?
    intent: ask_venue
    event: switched
    active: slurp
    slots: {cuisine: ramen, district: null, party_size: null, day: Wednesday}
  - user: best rated, queue?
    intent: ask_venue
    event: switched
    active: broth
    slots: {cuisine: ramen, district: null, party_size: null, day: Wednesday}
  - user: furthest one got parking?
    intent: ask_venue
    event: switched
    active: tonbo
    slots: {cuisine: ramen, district: null, party_size: null, day: Wednesday}
  - user: starving. nearest
    intent: book_this
    event: switched
    active: kumo
    slots: {cuisine: ramen, district: null, party_size: null, day: Wednesday}

- name: yep and the other
  tags: [anaphora]
  steps:
  - user: '[steak](cuisine) for [3](party_size)'
    intent: find_table
    label: steak
  - offers:
      brand: {restaurant: Iron Skillet Room, price: 52, rating: 4.4}
  - user: yep
    intent: accept
    event: switched
    active: brand
    slots: {cuisine: steak, district: null, party_size: 3, day: null}
  - user: kids menu?
    intent: ask_venue
    event: same
    active: brand
    slots: {cuisine: steak, district: null, party_size: 3, day: null}
  - user: check [seafood](cuisine)
    intent: find_table
    event: created
    label: seafood
    slots: {cuisine: seafood, district: null, party_size: 3, day: null}
  - offers:
      whelk: {restaurant: The Whelk, price: 41, rating: 4.1}
      tide: {restaurant: Slack Tide, price: 47, rating: 4.5}
  - user: whelk step-free?
    intent: ask_venue
    event: switched
    active: whelk
    slots: {cuisine: seafood, district: null, party_size: 3, day: null}
  - user: other one then
    intent: book_this
    event: switched
    active: tide
    slots: {cuisine: seafood, district: null, party_size: 3, day: null}

- name: this against that
  tags: [compare]
  steps:
  - user: '[Turkish](cuisine), [Canal Row](district)'
    intent: find_table
    label: turkish
  - offers:
      ocak: {restaurant: Ocak Yard, price: 26, rating: 4.3}
      fig: {restaurant: Fig and Sumac, price: 33, rating: 4.6}
  - user: compare both
    intent: versus
    event: referenced
    active: turkish
    referenced: [ocak, fig]
    slots: {cuisine: Turkish, district: Canal Row, party_size: null, day: null}
  - user: '[Persian](cuisine)'
    intent: find_table
    event: created
    label: persian
    slots: {cuisine: Persian, district: Canal Row, party_size: null, day: null}
  - offers:
      barberry: {restaurant: Barberry, price: 30, rating: 4.5}
      anar: {restaurant: Anar House, price: 24, rating: 4.0}
      tahdig: {restaurant: Tahdig, price: 36, rating: 4.7}
  - user: 2nd v 3rd
    intent: versus
    event: referenced
    active: persian
    referenced: [anar, tahdig]
    slots: {cuisine: Persian, district: Canal Row, party_size: null, day: null}
  - user: barberry or the [Turkish](cuisine) ocak place, which is quieter
    intent: versus
    event: referenced
    active: persian
    referenced: [barberry, ocak]
    slots: {cuisine: Persian, district: Canal Row, party_size: null, day: null}

- name: struck off, then the cheapest
  tags: [reject, superlative]
  steps:
  - user: '[burgers](cuisine), [8](party_size) people'
    intent: find_table
    label: burgers
  - offers:
      grease: {restaurant: Griddle Shed, price: 9, rating: 3.1}
      stack: {restaurant: Tall Stack, price: 21, rating: 4.4}
      bun: {restaurant: Bun Voyage, price: 14, rating: 4.1}
  - user: not griddle shed. food poisoning
    intent: refuse
    event: referenced
    active: burgers
    referenced: [grease]
    slots: {cuisine: burgers, district: null, party_size: 8, day: null}
  - user: cheapest that's left
    intent: book_this
    event: switched
    active: bun
    slots: {cuisine: burgers, district: null, party_size: 8, day: null}

- name: two at eight
  tags: [ambiguous, attribute]
  steps:
  - user: '[Italian](cuisine) [Friday](day)'
    intent: find_table
    label: italian
  - offers:
      nonna: {restaurant: Nonna Pia, price: 32, time: 8pm, terrace: true}
      forno: {restaurant: Forno Alto, price: 27, time: 6pm, terrace: true}
      vongole: {restaurant: Vongole, price: 45, time: 8pm, terrace: false}
  - user: the 8pm
    intent: book_this
    event: ambiguous
    active: italian
    referenced: [nonna, vongole]
    slots: {cuisine: Italian, district: null, party_size: null, day: Friday}
  - user: with terrace
    intent: book_this
    event: switched
    active: nonna
    slots: {cuisine: Italian, district: null, party_size: null, day: Friday}

- name: no such number
  tags: [ambiguous, ordinal]
  steps:
  - user: '[vegan](cuisine), [Southgate Fields](district)'
    intent: find_table
    label: vegan
  - offers:
      sprout: {restaurant: Sprout Parlour, price: 23, rating: 4.2}
      kale: {restaurant: Kale Yard, price: 20, rating: 3.9}
  - user: book 4th
    intent: book_this
    event: ambiguous
    active: vegan
    slots: {cuisine: vegan, district: Southgate Fields, party_size: null, day: null}
  - user: oops. 1st
    intent: book_this
    event: switched
    active: sprout
    slots: {cuisine: vegan, district: Southgate Fields, party_size: null, day: null}

- name: the headcount from before
  tags: [carry-over]
  steps:
  - user: '[dim sum](cuisine), party of [10](party_size)'
    intent: find_table
    label: dimsum
  - user: '[fondue](cuisine), just [2](party_size)'
    intent: find_table
    event: created
    label: fondue
    slots: {cuisine: fondue, district: null, party_size: 2, day: null}
  - user: '[barbecue](cuisine), same party size as [dim sum](cuisine)'
    intent: find_table
    event: created
    label: barbecue
    slots: {cuisine: barbecue, district: null, party_size: 10, day: null}

- name: noises off
  tags: [ignore]
  steps:
  - user: '[brunch](cuisine) [Sunday](day)'
    intent: find_table
    label: brunch
  - offers:
      yolk: {restaurant: Double Yolk, price: 18, rating: 4.3}
      crumb: {restaurant: Crumb, price: 15, rating: 4.1}
  - user: 1 sec
    intent: pleasantry
    event: same
    active: brunch
    slots: {cuisine: brunch, district: null, party_size: null, day: Sunday}
  - user: back. sry, last minute call
    intent: pleasantry
    event: same
    active: brunch
    slots: {cuisine: brunch, district: null, party_size: null, day: Sunday}
  - user: first date btw so [2](party_size) ppl
    intent: find_table
    event: same
    active: brunch
    slots: {cuisine: brunch, district: null, party_size: 2, day: Sunday}

- name: four cuisines later
  tags: [long, name]
  steps:
  - user: '[Polish](cuisine)'
    intent: find_table
    label: polish
  - offers:
      pierog: {restaurant: Pierogarnia Mala, price: 19, rating: 4.6}
      bigos: {restaurant: Bigos Bar, price: 16, rating: 4.0}
  - user: '[Peruvian](cuisine), [Thursday](day)'
    intent: find_table
    event: created
    label: peruvian
    slots: {cuisine: Peruvian, district: null, party_size: null, day: Thursday}
  - offers:
      tigre: {restaurant: Leche de Tigre, price: 38, rating: 4.4}
  - user: '[Georgian](cuisine)'
    intent: find_table
    event: created
    label: georgian
    slots: {cuisine: Georgian, district: null, party_size: null, day: Thursday}
  - offers:
      supra: {restaurant: Supra Hall, price: 29, rating: 4.5}
      kvevri: {restaurant: Kvevri, price: 35, rating: 4.2}
  - user: '[Malaysian](cuisine), [Rope Street](district)'
    intent: find_table
    event: created
    label: malaysian
    slots: {cuisine: Malaysian, district: Rope Street, party_size: null, day: Thursday}
  - offers:
      laksa: {restaurant: Laksa Lane, price: 21, rating: 4.1}
  - user: meh. bigos from earlier
    intent: book_this
    event: switched
    active: bigos
    slots: {cuisine: Polish, district: null, party_size: null, day: null}

- name: better and worse, and a different day
  tags: [superlative, anaphora]
  steps:
  - user: '[oysters](cuisine), [Friday](day)'
    intent: find_table
    label: oysters
  - offers:
      shuck: {restaurant: Shuck Hut, price: 36, rating: 3.7}
      pearl: {restaurant: Pearl Diver, price: 54, rating: 4.8, day: Saturday}
  - user: worse rated one, why
    intent: ask_venue
    event: switched
    active: shuck
    slots: {cuisine: oysters, district: null, party_size: null, day: Friday}
  - user: ew. better one
    intent: book_this
    event: switched
    active: pearl
    slots: {cuisine: oysters, district: null, party_size: null, day: Saturday}
  - user: '[4](party_size) covers'
    intent: find_table
    event: same
    active: pearl
    slots: {cuisine: oysters, district: null, party_size: 4, day: Saturday}
