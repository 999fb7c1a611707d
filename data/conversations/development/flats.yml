# Model-written and model-labelled.
config:
  slots: [area, bedrooms, max_rent, furnishing]
  acts:
    describe_home: inform
    pick_flat: switch_frame
    earlier_search: switch_frame
    weigh_up: request_compare
    flat_question: request
    other_listings: request_alts
    agree: affirm
    turn_down: negate
    chitchat: thankyou
  scales:
    rent: {low: [cheap], high: [expensive, dear]}
    rating: {low: [bad], high: [good]}
conversations:

- name: a tenant gets to the point slowly
  tags: [fill]
  steps:
  - user: Hiya! So my landlord's selling up and I need somewhere in [Ashmoor](area) pretty sharpish
    intent: describe_home
    label: ashmoor
    slots: {area: Ashmoor, bedrooms: null, max_rent: null, furnishing: null}
  - user: 'We''d need [two]{"entity": "bedrooms", "value": 2} bedrooms, one''s going to be an office really'
    intent: describe_home
    event: same
    active: ashmoor
    slots: {area: Ashmoor, bedrooms: 2, max_rent: null, furnishing: null}
  - offers:
      tannery: {building: Tannery Yard, rent: 1380, size: 61}
  - user: Ooh, what floor is that on?
    intent: flat_question
    event: switched
    active: tannery
    slots: {area: Ashmoor, bedrooms: 2, max_rent: null, furnishing: null}
  - user: Oh and I should've said, it has to be [furnished](furnishing), we own precisely one chair
    intent: describe_home
    event: same
    active: tannery
    slots: {area: Ashmoor, bedrooms: 2, max_rent: null, furnishing: furnished}
  - user: 'Just so you know, [$1,500]{"entity": "max_rent", "value": 1500} a month is the ceiling, and yes, still [Ashmoor](area)'
    intent: describe_home
    event: same
    active: tannery
    slots: {area: Ashmoor, bedrooms: 2, max_rent: 1500, furnishing: furnished}

- name: a flatmate joins and then backs out
  tags: [change, go-back]
  steps:
  - user: I'm after a [1](bedrooms) bed in [Kelbrook](area), [1100](max_rent) or less
    intent: describe_home
    label: solo
  - user: Ha, my mate's just texted, she wants in! So [2](bedrooms) beds and we can do [1900](max_rent)
    intent: describe_home
    event: created
    label: shared
    slots: {area: Kelbrook, bedrooms: 2, max_rent: 1900, furnishing: null}
  - user: She works over in [Northwick](area) so maybe there'd be smarter
    intent: describe_home
    event: created
    label: northwick
    slots: {area: Northwick, bedrooms: 2, max_rent: 1900, furnishing: null}
  - user: Aaand she's bailed. [1](bedrooms) bed, [Kelbrook](area), [1100](max_rent), story of my life
    intent: describe_home
    event: switched
    active: solo
    slots: {area: Kelbrook, bedrooms: 1, max_rent: 1100, furnishing: null}
  - user: Though I suppose I could live on toast and pay [1250](max_rent)
    intent: describe_home
    event: created
    label: toast
    slots: {area: Kelbrook, bedrooms: 1, max_rent: 1250, furnishing: null}

- name: wandering between neighbourhoods
  tags: [go-back]
  steps:
  - user: Is there much to rent around [Fenside](area) these days?
    intent: describe_home
    label: fenside
  - user: My sister keeps going on about [Oldgate](area), so let's have a nose there, [unfurnished](furnishing) ideally
    intent: describe_home
    event: created
    label: oldgate
    slots: {area: Oldgate, bedrooms: null, max_rent: null, furnishing: unfurnished}
  - user: Or even [Marlpit](area), with [3](bedrooms) bedrooms, why not dream
    intent: describe_home
    event: created
    label: marlpit
    slots: {area: Marlpit, bedrooms: 3, max_rent: null, furnishing: unfurnished}
  - user: Hmm no, can you pop my previous search back up?
    intent: earlier_search
    event: switched
    active: oldgate
    slots: {area: Oldgate, bedrooms: null, max_rent: null, furnishing: unfurnished}
  - user: Do you know, I think I had it right with the search I started off with
    intent: earlier_search
    event: switched
    active: fenside
    slots: {area: Fenside, bedrooms: null, max_rent: null, furnishing: null}
  - user: Could we revisit [Marlpit](area), only with [2](bedrooms) bedrooms this time?
    intent: earlier_search
    event: created
    label: smaller
    slots: {area: Marlpit, bedrooms: 2, max_rent: null, furnishing: unfurnished}

- name: counting down the listings
  tags: [ordinal]
  steps:
  - user: Show me what's going in [Saltmarsh](area) for up to [1600](max_rent), would you?
    intent: describe_home
    label: saltmarsh
  - offers:
      rope: {building: Ropewalk House, rent: 1450, size: 58}
      gull: {building: Gull Point, rent: 1590, size: 66}
      chandler: {building: Chandlers Row, rent: 1320, size: 49}
  - user: Ooh, would the 3rd let me keep a cat?
    intent: flat_question
    event: switched
    active: chandler
    slots: {area: Saltmarsh, bedrooms: null, max_rent: 1600, furnishing: null}
  - user: Shame. Have a peek at [Eastleys](area) for me too
    intent: describe_home
    event: created
    label: eastleys
    slots: {area: Eastleys, bedrooms: null, max_rent: 1600, furnishing: null}
  - offers:
      orchard: {building: Orchard Mews, rent: 1275, size: 52}
      kiln: {building: Kiln Court, rent: 1410, size: 60}
  - user: What's the deposit like on the first of those?
    intent: flat_question
    event: switched
    active: orchard
    slots: {area: Eastleys, bedrooms: null, max_rent: 1600, furnishing: null}
  - user: I keep thinking about that second [Saltmarsh](area) flat, you know, let's view it
    intent: pick_flat
    event: switched
    active: gull
    slots: {area: Saltmarsh, bedrooms: null, max_rent: 1600, furnishing: null}

- name: a position that is not on the list
  tags: [ambiguous, ordinal]
  steps:
  - user: Anything [furnished](furnishing) in [Brindle](area) at all?
    intent: describe_home
    label: brindle
  - offers:
      loom: {building: Loom Works, rent: 1180, size: 44}
      vicar: {building: Vicarage Flats, rent: 1240, size: 50}
  - user: Lovely, put me down for a viewing of the fifth
    intent: pick_flat
    event: ambiguous
    active: brindle
    slots: {area: Brindle, bedrooms: null, max_rent: null, furnishing: furnished}
  - user: Sorry, I had another tab open! I meant the last one
    intent: pick_flat
    event: switched
    active: vicar
    slots: {area: Brindle, bedrooms: null, max_rent: null, furnishing: furnished}
  - user: You're a star, thank you
    intent: chitchat
    event: same
    active: vicar
    slots: {area: Brindle, bedrooms: null, max_rent: null, furnishing: furnished}

- name: buildings half remembered
  tags: [name]
  steps:
  - user: Right, [Hollowell](area), [2](bedrooms) bedrooms, do your worst
    intent: describe_home
    label: hollowell
  - offers:
      juniper: {building: Juniper Heights, rent: 1520, size: 68}
      printworks: {building: The Printworks, rent: 1675, size: 72}
      cavendale: {building: Cavendale Mansions, rent: 1490, size: 63}
  - user: I walk past [The Printworks](building) every day! Is it noisy at night?
    intent: flat_question
    event: switched
    active: printworks
    slots: {area: Hollowell, bedrooms: 2, max_rent: null, furnishing: null}
  - user: And that juniper something-or-other, are bills included there?
    intent: flat_question
    event: switched
    active: juniper
    slots: {area: Hollowell, bedrooms: 2, max_rent: null, furnishing: null}
  - user: Go on then, I'd love to see Cavendail Mansions
    intent: pick_flat
    event: switched
    active: cavendale
    slots: {area: Hollowell, bedrooms: 2, max_rent: null, furnishing: null}

- name: dates, rents and balconies
  tags: [attribute]
  steps:
  - user: We're moving to [Wrenfield](area) in the autumn and can manage [1800](max_rent)
    intent: describe_home
    label: wrenfield
  - offers:
      alder: {building: Alder Lodge, rent: 1500, available: 15 August, balcony: true}
      foundry: {building: Foundry Lofts, rent: 1725, available: 1 September, balcony: true}
      maltings: {building: The Maltings, rent: 1640, available: 20 October, balcony: false}
  - user: The one that's free from Sept would suit us, how long's the lease?
    intent: flat_question
    event: switched
    active: foundry
    slots: {area: Wrenfield, bedrooms: null, max_rent: 1800, furnishing: null}
  - user: And is the $1,500 place on a main road?
    intent: flat_question
    event: switched
    active: alder
    slots: {area: Wrenfield, bedrooms: null, max_rent: 1800, furnishing: null}
  - user: Thinking about it, with a toddler we'd best have the one without a balcony
    intent: pick_flat
    event: switched
    active: maltings
    slots: {area: Wrenfield, bedrooms: null, max_rent: 1800, furnishing: null}

- name: size, distance and reviews
  tags: [superlative]
  steps:
  - user: I start a job in [Dunmere](area) soon, so somewhere round there please
    intent: describe_home
    label: dunmere
  - offers:
      signal: {building: Signal Box, rent: 1350, size: 41, distance: 0.3, rating: 3.6}
      meadow: {building: Meadowbank, rent: 1290, size: 77, distance: 2.1, rating: 4.0}
      copper: {building: Copper Quay, rent: 1480, size: 55, distance: 1.2, rating: 4.8}
      heath: {building: Heath End, rent: 1050, size: 50, distance: 4.5, rating: 3.9}
  - user: I've a ridiculous number of books, so tell me about the largest
    intent: flat_question
    event: switched
    active: meadow
    slots: {area: Dunmere, bedrooms: null, max_rent: null, furnishing: null}
  - user: Mind you I'm hopeless at mornings. Has the closest one got a proper kitchen?
    intent: flat_question
    event: switched
    active: signal
    slots: {area: Dunmere, bedrooms: null, max_rent: null, furnishing: null}
  - user: Oh blow it, I'll just have whichever's got the best rating
    intent: pick_flat
    event: switched
    active: copper
    slots: {area: Dunmere, bedrooms: null, max_rent: null, furnishing: null}

- name: one flat and then a pair
  tags: [anaphora]
  steps:
  - user: Any chance of a [1](bedrooms) bed in [Tollbridge](area)?
    intent: describe_home
    label: tollbridge
  - offers:
      ferry: {building: Ferry Cottage, rent: 990, size: 38}
  - user: Oh yes, that sounds right up my street
    intent: agree
    event: switched
    active: ferry
    slots: {area: Tollbridge, bedrooms: 1, max_rent: null, furnishing: null}
  - user: I'd kick myself if I didn't check [Larkhill](area) as well though
    intent: describe_home
    event: created
    label: larkhill
    slots: {area: Larkhill, bedrooms: 1, max_rent: null, furnishing: null}
  - offers:
      beacon: {building: Beacon View, rent: 1040, size: 42}
      thistle: {building: Thistle Close, rent: 965, size: 36}
  - user: Is there a lift at Beacon View? My knees aren't what they were
    intent: flat_question
    event: switched
    active: beacon
    slots: {area: Larkhill, bedrooms: 1, max_rent: null, furnishing: null}
  - user: No lift, ugh. Does the other place have one?
    intent: flat_question
    event: switched
    active: thistle
    slots: {area: Larkhill, bedrooms: 1, max_rent: null, furnishing: null}

- name: weighing up two and then across town
  tags: [compare, anaphora]
  steps:
  - user: Let's see [Cinder Wharf](area), nothing over [2000](max_rent)
    intent: describe_home
    label: wharf
  - offers:
      granary: {building: Granary Steps, rent: 1850, size: 70}
      pilot: {building: Pilot House, rent: 1960, size: 74}
  - user: Can you put them both side by side for me? I'm useless at deciding
    intent: weigh_up
    event: referenced
    active: wharf
    referenced: [granary, pilot]
    slots: {area: Cinder Wharf, bedrooms: null, max_rent: 2000, furnishing: null}
  - user: Out of nosiness, what's [Yarrow Green](area) like for the money?
    intent: describe_home
    event: created
    label: yarrow
    slots: {area: Yarrow Green, bedrooms: null, max_rent: 2000, furnishing: null}
  - offers:
      bramble: {building: Bramble Walk, rent: 1540, size: 81}
      dovecote: {building: Dovecote, rent: 1610, size: 85}
  - user: Would [Dovecote](building) be cheaper to heat than Pilot House over in [Cinder Wharf](area), do you reckon?
    intent: weigh_up
    event: referenced
    active: yarrow
    referenced: [dovecote, pilot]
    slots: {area: Yarrow Green, bedrooms: null, max_rent: 2000, furnishing: null}

- name: a flat ruled out stays ruled out
  tags: [reject, attribute]
  steps:
  - user: I need a place in [Stowley](area), and I can go to [1400](max_rent)
    intent: describe_home
    label: stowley
  - offers:
      gasworks: {building: Gasworks Lane, rent: 1190, garden: true}
      regent: {building: Regent Tower, rent: 1340, garden: false}
      pippin: {building: Pippin Yard, rent: 1385, garden: true}
  - user: Oh god, not Gasworks Lane, my ex lives there
    intent: turn_down
    event: referenced
    active: stowley
    referenced: [gasworks]
    slots: {area: Stowley, bedrooms: null, max_rent: 1400, furnishing: null}
  - user: I'll go and see the one with a garden, then
    intent: pick_flat
    event: switched
    active: pippin
    slots: {area: Stowley, bedrooms: null, max_rent: 1400, furnishing: null}
  - user: Brilliant, that's a weight off
    intent: chitchat
    event: same
    active: pippin
    slots: {area: Stowley, bedrooms: null, max_rent: 1400, furnishing: null}

- name: two on the same floor
  tags: [ambiguous, superlative]
  steps:
  - user: What have you got in [Quarrydown](area) that's [unfurnished](furnishing)?
    intent: describe_home
    label: quarrydown
  - offers:
      slate: {building: Slate House, rent: 1420, floor: ground}
      eyrie: {building: The Eyrie, rent: 980, floor: attic}
      flint: {building: Flint Terrace, rent: 1260, floor: ground}
  - user: The ground floor one, please, I've a bike to lug in and out
    intent: pick_flat
    event: ambiguous
    active: quarrydown
    referenced: [slate, flint]
    slots: {area: Quarrydown, bedrooms: null, max_rent: null, furnishing: unfurnished}
  - user: Oh, are there two? Whichever of them's cheaper
    intent: pick_flat
    event: switched
    active: flint
    slots: {area: Quarrydown, bedrooms: null, max_rent: null, furnishing: unfurnished}
  - user: And when could I get the keys?
    intent: flat_question
    event: same
    active: flint
    slots: {area: Quarrydown, bedrooms: null, max_rent: null, furnishing: unfurnished}

- name: the rent from an earlier search
  tags: [carry-over]
  steps:
  - user: '[2](bedrooms) beds in [Ivybank](area) for [1350](max_rent), is that doable?'
    intent: describe_home
    label: ivybank
  - user: Just for a laugh, [Crown Hill](area) at [2600](max_rent)
    intent: describe_home
    event: created
    label: crown
    slots: {area: Crown Hill, bedrooms: 2, max_rent: 2600, furnishing: null}
  - user: OK that was depressing. Let's try [Peatfield](area), on the same rent as I said for [Ivybank](area)
    intent: describe_home
    event: created
    label: peatfield
    slots: {area: Peatfield, bedrooms: 2, max_rent: 1350, furnishing: null}
  - offers:
      turf: {building: Turf Lane, rent: 1195, size: 59}
  - user: Nah, I don't fancy that at all
    intent: turn_down
    event: referenced
    active: peatfield
    referenced: [turf]
    slots: {area: Peatfield, bedrooms: 2, max_rent: 1350, furnishing: null}

- name: small talk full of positions
  tags: [ignore]
  steps:
  - user: Hello! Flats in [Withyford](area), if you'd be so kind
    intent: describe_home
    label: withyford
  - offers:
      osier: {building: Osier Court, rent: 1130, size: 47}
      weir: {building: Weir Side, rent: 1215, size: 53}
  - user: Give us a second, the kettle's boiling over
    intent: chitchat
    event: same
    active: withyford
    slots: {area: Withyford, bedrooms: null, max_rent: null, furnishing: null}
  - user: Right, I'm back! Honestly the last agent I dealt with never even rang me
    intent: chitchat
    event: same
    active: withyford
    slots: {area: Withyford, bedrooms: null, max_rent: null, furnishing: null}
  - user: First things first, I can't pay more than [1300](max_rent)
    intent: describe_home
    event: same
    active: withyford
    slots: {area: Withyford, bedrooms: null, max_rent: 1300, furnishing: null}

- name: all round town and home again
  tags: [long, ordinal, name]
  steps:
  - user: Let's start with [Abbotsend](area), say [1450](max_rent)
    intent: describe_home
    label: abbotsend
  - offers:
      cloister: {building: Cloister Gate, rent: 1430, size: 57}
      friar: {building: Friars Walk, rent: 1310, size: 51}
  - user: Hmm, and how's [Nettlebed Park](area) looking?
    intent: describe_home
    event: created
    label: nettlebed
    slots: {area: Nettlebed Park, bedrooms: null, max_rent: 1450, furnishing: null}
  - offers:
      sorrel: {building: Sorrel House, rent: 1395, size: 60}
  - user: Bit poky. [Highcombe](area), and I'll push it to [1700](max_rent)
    intent: describe_home
    event: created
    label: highcombe
    slots: {area: Highcombe, bedrooms: null, max_rent: 1700, furnishing: null}
  - offers:
      summit: {building: Summit Place, rent: 1690, size: 64}
      larch: {building: Larch Rise, rent: 1575, size: 62}
  - user: One more and I'll leave you in peace, [Redlake](area), [furnished](furnishing)
    intent: describe_home
    event: created
    label: redlake
    slots: {area: Redlake, bedrooms: null, max_rent: 1700, furnishing: furnished}
  - offers:
      heron: {building: Heron Reach, rent: 1660, size: 56}
  - user: Remind me, did the sorrel one from ages ago have parking?
    intent: flat_question
    event: switched
    active: sorrel
    slots: {area: Nettlebed Park, bedrooms: null, max_rent: 1450, furnishing: null}
  - user: You'll laugh, but after all that I want the very first flat you came up with
    intent: pick_flat
    event: switched
    active: cloister
    slots: {area: Abbotsend, bedrooms: null, max_rent: 1450, furnishing: null}

- name: an offer just outside the area
  tags: [attribute, compare, superlative]
  steps:
  - user: 'Could you find me [two]{"entity": "bedrooms", "value": 2} bedrooms in [Elmstead Vale](area)?'
    intent: describe_home
    label: elmstead
  - offers:
      coach: {building: Coach House, rent: 1560, rating: 4.6}
      lock: {building: Lock Keepers, rent: 1330, rating: 3.4, area: Barrowby}
  - user: Are they both about the same for council tax, or is there much in it?
    intent: weigh_up
    event: referenced
    active: elmstead
    referenced: [coach, lock]
    slots: {area: Elmstead Vale, bedrooms: 2, max_rent: null, furnishing: null}
  - user: Go on, what do people moan about at the one with the worse rating?
    intent: flat_question
    event: switched
    active: lock
    slots: {area: Barrowby, bedrooms: 2, max_rent: null, furnishing: null}
  - user: Damp! No thank you. Sign me up for the dearer one
    intent: pick_flat
    event: switched
    active: coach
    slots: {area: Elmstead Vale, bedrooms: 2, max_rent: null, furnishing: null}
