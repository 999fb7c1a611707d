# Model-written and model-labelled.
config:
  language: en
  slots: [item, activity, level, day, budget, age]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou, agree: affirm}
conversations:
- name: first guitar, teenager
  steps:
  - {user: 'wanna get an [electric guitar](item)', intent: search, label: gtr}
  - {user: 'got like [250](budget) from my bday', intent: search, event: same, active: gtr}
  - offers:
      son: {name: Squier Sonic, price: 159, colour: pink, comes_with: nothing}
      pac: {name: Yamaha Pacifica 012, price: 219, colour: black, comes_with: gig bag}
      gio: {name: Ibanez Gio, price: 245, colour: purple, comes_with: amp}
      har: {name: Harley Benton ST20, price: 99, colour: sunburst, comes_with: strap}
  - {user: 'purple goes so hard', intent: select, event: switched, active: gio}
  - {user: 'do they make it left handed', intent: ask, event: same, active: gio}
  - {user: 'is the 99 one trash be honest', intent: ask, event: switched, active: har}
  - {user: 'yeah nah', intent: reject, event: referenced, referenced: [har]}
  - {user: 'ill get the yamaha revstar', intent: select, event: ambiguous}
  - {user: 'oh mb thought thats what it said. the pacfica', intent: select, event: switched, active: pac}
  - {user: 'would i need to buy an amp for it', intent: ask, event: same, active: pac}
  - {user: 'everyone plays guitar tho show me [bass](item)', intent: search, event: created, label: bass}
  - offers:
      cort: {name: Cort Action, price: 199, colour: red, comes_with: cable}
      bro: {name: Bronco Short Scale, price: 175, colour: white, comes_with: picks}
  - {user: 'is shortscale better for small hands', intent: ask, event: switched, active: bro}
  - {user: 'heavier than the cort or no', intent: compare, event: referenced, referenced: [bro, cort]}
  - {user: 'who am i kidding go back to the ibenez', intent: go_back, event: switched, active: gio}
  - {user: 'yesss', intent: agree, event: same, active: gio}
- name: evening classes, pensioner
  steps:
  - {user: 'Now that I am retired I should like to try [watercolour](activity).', intent: search, label: water}
  - {user: 'I am a complete [beginner](level), I ought to say.', intent: search, event: same, active: water}
  - offers:
      land: {name: Loose Landscapes, tutor: Hilary Venn, price: 96, when: Monday morning, venue: library}
      bot: {name: Botanical Studies, tutor: Marcus Oyelaran, price: 130, when: Wednesday afternoon, venue: Old Chapel}
      urb: {name: Urban Sketching, tutor: Bea Fontaine, price: 75, when: Friday evening, venue: outdoors}
  - {user: 'Anything other than the evening class as I no longer drive in the dark.', intent: reject, event: referenced, referenced: [urb]}
  - {user: 'Does Hillary supply the brushes?', intent: ask, event: switched, active: land}
  - {user: 'I am away on the second Monday. Would I fall dreadfully behind?', intent: ask, event: same, active: land}
  - {user: 'Is the chapel heated. I went to a concert there once and nearly perished', intent: ask, event: switched, active: bot}
  - {user: 'I wonder whether [pottery](activity) might be more fun.', intent: search, event: created, label: pot}
  - offers:
      wheel: {name: Throwing on the Wheel, tutor: Ned Garrick, price: 180, when: Tuesday morning, venue: Kiln Yard}
      hand: {name: Hand Building, tutor: Sunita Bose, price: 140, when: Thursday morning, venue: Kiln Yard}
      tile: {name: Tile Painting, tutor: Olive Marsh, price: 60, when: Saturday afternoon, venue: town hall}
  - {user: 'The morning one please.', intent: select, event: ambiguous}
  - {user: 'So there are. Tuesday.', intent: select, event: switched, active: wheel}
  - {user: 'Is it hard on the hands? I have a touch of arthritis.', intent: ask, event: same, active: wheel}
  - {user: 'Then I had best leave it, and the tiles do not appeal either.', intent: reject, event: referenced, referenced: [wheel, tile]}
  - {user: 'Which has the smaller class, Mrs Bose''s or the botanical?', intent: compare, event: referenced, referenced: [hand, bot]}
  - {user: 'After all that I believe I shall go back to the landscapes.', intent: go_back, event: switched, active: land}
  - {user: 'Many thanks, and I shall look forward to it.', intent: chat, event: same, active: land}
- name: clubs for a child, busy parent
  steps:
  - {user: '[swimming](activity) lessons for a [6](age) yo', intent: search, label: swim}
  - offers:
      ott: {name: Little Otters, price: 9, when: Sat 8am, group: 8, pool: leisure centre}
      aqu: {name: AquaStars, price: 14, when: Wed 4pm, group: 4, pool: hotel}
      pud: {name: Puddle Academy, price: 28, when: Sun 10am, group: 1, pool: private}
  - {user: '8am on a saturday absolutely not', intent: reject, event: referenced, referenced: [ott]}
  - {user: 'weds', intent: select, event: switched, active: aqu}
  - {user: 'do i have to get in', intent: ask, event: same, active: aqu}
  - {user: 'shes a little nervous are they ok with that', intent: ask, event: same, active: aqu}
  - {user: 'is puddle 28 per lesson??', intent: ask, event: switched, active: pud}
  - {user: 'lol back to the previous one', intent: go_back, event: switched, active: aqu}
  - {user: 'she has just announced she wants [gymnastics](activity)', intent: search, event: created, label: gym}
  - offers:
      tum: {name: Tumble Town, price: 8, when: Mon 5pm, group: 12, trial: free}
      fli: {name: Flipside, price: 11, when: Thu 4pm, group: 10, trial: paid}
      spr: {name: Springboard Elite, price: 19, when: Fri 6pm, group: 6, trial: paid}
  - {user: 'free trial since she will quit in a week', intent: search, event: switched, active: tum}
  - {user: 'leotard needed?', intent: ask, event: same, active: tum}
  - {user: 'no wait her brother has cubs then. flipsde', intent: reject, event: switched, active: fli}
  - {user: 'somewhere to sit w a laptop?', intent: ask, event: same, active: fli}
  - {user: 'that n aqua, which is less per term', intent: compare, event: referenced, referenced: [fli, aqu]}
  - {user: 'ok sold', intent: agree, event: same, active: fli}
- name: sewing machine, non-native speaker
  steps:
  - {user: 'i want buy [sewing machine](item) for make dresses at home', intent: search, label: sew}
  - offers:
      bro: {name: Brother LS14, price: 89, stitches: 14, type: mechanical, weight: 5 kg}
      jan: {name: Janome 360, price: 349, stitches: 60, type: computerised, weight: 7 kg}
      sin: {name: Singer Heavy Duty, price: 259, stitches: 23, type: mechanical, weight: 8 kg}
  - {user: 'singer can sew the jeans?', intent: ask, event: switched, active: sin}
  - {user: 'it make much noise? my brother work in night and sleep in day', intent: ask, event: same, active: sin}
  - {user: 'which have most stitches, show me her', intent: select, event: switched, active: jan}
  - {user: 'manual is also in turkish?', intent: ask, event: same, active: jan}
  - {user: 'computer is complicate for me, i dont want', intent: reject, event: referenced, referenced: [jan]}
  - {user: 'please other models', intent: more}
  - offers:
      elna: {name: Elna Explore, price: 199, stitches: 18, type: mechanical, weight: 6 kg}
      pfa: {name: Pfaff Smarter, price: 279, stitches: 21, type: mechanical, weight: 6 kg}
      ber: {name: Bernette Sew and Go, price: 169, stitches: 10, type: mechanical, weight: 4 kg}
  - {user: 'the one before last', intent: select, event: switched, active: pfa}
  - {user: 'guarantee how many years', intent: ask, event: same, active: pfa}
  - {user: 'bernet do the hole for button automatic?', intent: ask, event: switched, active: ber}
  - {user: 'my aunt have singer tradition, i take same like her', intent: select, event: ambiguous}
  - {user: 'ok you dont have. so not pfaff, not bernette, i take elna', intent: select, event: switched, active: elna}
  - {user: 'needles are inside of box?', intent: ask, event: same, active: elna}
  - {user: 'yes the 199, i am sure', intent: select, event: same, active: elna}
  - {user: 'very kind, have nice day', intent: chat, event: same, active: elna}
- name: fishing day tickets, dictated
  steps:
  - {user: 'where can I go [carp fishing](activity) on [Saturday](day)', intent: search, label: sat}
  - offers:
      wil: {name: Willow Pool, ticket: 12, distance: 5 miles, record: 22 lb, facilities: cafe}
      mere: {name: Blackmere, ticket: 25, distance: 18 miles, record: 41 lb, facilities: showers}
      quar: {name: Old Quarry, ticket: 8, distance: 11 miles, record: 17 lb, facilities: none}
  - {user: 'wherever the biggest fish is', intent: select, event: switched, active: mere}
  - {user: 'is that for two rods or three', intent: ask, event: same, active: mere}
  - {user: 'can my lad come he is twelve', intent: ask, event: same, active: mere}
  - {user: 'what time does the cafe open at that other place', intent: ask, event: switched, active: wil}
  - {user: 'the quarry you can keep I blanked there twice', intent: reject, event: referenced, referenced: [quar]}
  - {user: 'it is going to chuck it down apparently try [Sunday](day)', intent: search, event: created, label: sun}
  - offers:
      her: {name: Heron Lakes, ticket: 15, distance: 9 miles, record: 30 lb, facilities: tackle shop}
      abb: {name: Abbey Ponds, ticket: 10, distance: 3 miles, record: 19 lb, facilities: toilets}
      kin: {name: Kingfisher Reach, ticket: 20, distance: 14 miles, record: 35 lb, facilities: parking at swim}
  - {user: 'the tenner one', intent: select, event: switched, active: abb}
  - {user: 'barbless only is it', intent: ask, event: same, active: abb}
  - {user: 'how does herring lakes stack up against king fisher', intent: compare, event: referenced, referenced: [her, kin]}
  - {user: 'go for number one er number three I mean where you can park', intent: select, event: switched, active: kin}
  - {user: 'scratch that undo', intent: go_back, event: switched, active: abb}
  - {user: 'I have just been told we are at her mothers so it is [Saturday](day) after all', intent: go_back, event: switched, active: sat}
  - {user: 'black mere and we will just get wet', intent: select, event: switched, active: mere}
- name: skateboards, teenager
  steps:
  - {user: 'any decent [skateboards](item) under [100](budget)', intent: search, label: cheap}
  - offers:
      ghost: {name: Ghostline Complete, price: 69, width: 7.75, graphic: skull, stock: in stock}
      koi: {name: Koi Street, price: 89, width: 8.0, graphic: fish, stock: in stock}
      blank: {name: Shop Blank, price: 55, width: 8.25, graphic: plain wood, stock: preorder}
      neo: {name: Neon Drifter, price: 95, width: 8.5, graphic: flames, stock: in stock}
  - {user: 'skull and flames are both so cringe', intent: reject, event: referenced, referenced: [ghost, neo]}
  - {user: 'fishy one', intent: select, event: switched, active: koi}
  - {user: 'grip already on?', intent: ask, event: same, active: koi}
  - {user: 'how longs the preorder gonna take', intent: ask, event: switched, active: blank}
  - {user: 'bruh. no', intent: reject, event: referenced, referenced: [blank]}
  - {user: 'if i sell my switch i could do [160](budget)', intent: search, event: created, label: dear}
  - offers:
      mpro: {name: Mantis Pro, price: 149, width: 8.25, graphic: insect, stock: in stock}
      mlit: {name: Mantis Lite, price: 125, width: 8.0, graphic: leaf, stock: in stock}
      orb: {name: Orbital Team, price: 158, width: 8.38, graphic: planets, stock: last one}
  - {user: 'does the mantis have good bearings', intent: ask, event: ambiguous}
  - {user: 'pro', intent: select, event: switched, active: mpro}
  - {user: 'ok for street or is it more park', intent: ask, event: same, active: mpro}
  - {user: 'can i get the planets one instead', intent: ask, event: switched, active: orb}
  - {user: 'is it rly that much better than koi', intent: compare, event: referenced, referenced: [orb, koi]}
  - {user: 'keeping my switch lol. the 89 from before', intent: go_back, event: switched, active: koi}
  - {user: 'ye', intent: agree, event: same, active: koi}
- name: telescope, grandparent
  steps:
  - {user: 'I want a [telescope](item) to use with my grandson', intent: search, label: scope}
  - offers:
      her: {name: Heritage 130, price: 195, mount: tabletop, weight: 6 kg, app: false}
      star: {name: StarSeeker GoTo, price: 429, mount: motorised, weight: 9 kg, app: true}
      luna: {name: Lunaview 70, price: 85, mount: tripod, weight: 3 kg, app: false}
  - {user: 'Not the one that needs an app.. I have enough trouble with this', intent: reject, event: referenced, referenced: [star]}
  - {user: 'would we see saturns rings through the 70', intent: ask, event: switched, active: luna}
  - {user: 'and the 130?', intent: ask, event: switched, active: her}
  - {user: 'Does it come ready assembled', intent: ask, event: same, active: her}
  - {user: 'could it go on a tripod later on', intent: ask, event: same, active: her}
  - {user: 'The man at the club said to start with [binoculars](item)', intent: search, event: created, label: bino}
  - offers:
      owl: {name: Night Owl 10x50, price: 74, weight: 900 g, case: included}
  - {user: 'Those will do nicely', intent: agree, event: switched, active: owl}
  - {user: 'too heavy for a boy of nine do you think?', intent: ask, event: same, active: owl}
  - {user: 'No, he would be disappointed, he has asked for a proper one', intent: reject, event: referenced, referenced: [owl]}
  - {user: 'let me see the [telescope](item) list again', intent: go_back, event: switched, active: scope}
  - {user: 'remind me how Luna and Heritage differ', intent: compare, event: referenced, referenced: [luna, her]}
  - {user: 'Right.. you cant take it with you as my mother used to say.. the Hertiage', intent: select, event: switched, active: her}
  - {user: 'Will it be here by the 3rd', intent: ask, event: same, active: her}
