# Model-written and model-labelled.
config:
  language: en
  slots: [city, item, service]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou}
conversations:
- name: hostel for a stag do
  steps:
  - {user: 'yo need beds in [Krakow](city)', intent: search, label: krakow}
  - offers:
      goose: {name: Greedy Goose Hostel, price: 18, rating: 8.1, description: "Party hostel with a bar"}
      amber: {name: Amber House, price: 31, rating: 9.3, description: "Quiet, with a roof terrace"}
      vistula: {name: Vistula Backpackers, price: 14, rating: 7.2, description: "Basic dorms by the river"}
      tram: {name: Tram Stop Rooms, price: 24, rating: 8.6, description: "Private rooms, free parking"}
  - {user: 'whats the deal w the 2nd', intent: ask, event: switched, active: amber}
  - {user: 'one sec my mate is ringing', intent: chat, event: same, active: amber}
  - {user: 'lol ok hes skint, cheapest it is', intent: select, event: switched, active: vistula}
  - {user: 'they got lockers?', intent: ask, event: same, active: vistula}
  - {user: 'actually no gimme the greedy gose', intent: select, event: switched, active: goose}
  - {user: 'anything in [Gdansk](city) just out of interest', intent: search, event: created, label: gdansk}
  - offers:
      crane: {name: Old Crane Hostel, price: 22, rating: 8.8}
      dune: {name: Dune Beach Bunks, price: 17, rating: 7.9}
  - {user: 'is the 17 quid one far from town', intent: ask, event: switched, active: dune}
  - {user: 'nah forget it back to [Krakow](city)', intent: go_back, event: switched, active: krakow}
  - {user: 'craig is driving so the one w free parking', intent: select, event: switched, active: tram}
- name: used cars
  steps:
  - {user: 'looking for a cheap [hatchback](item)', intent: search, label: hatch}
  - offers:
      fiesta: {name: Ford Fiesta, price: 6200, colour: red, mileage: 61000, gearbox: manual}
      yaris: {name: Toyota Yaris, price: 8900, colour: silver, mileage: 48000, gearbox: automatic}
      polo: {name: VW Polo, price: 7400, colour: blue, mileage: 35000, gearbox: manual}
      corsa: {name: Vauxhall Corsa, price: 4800, colour: red, mileage: 82000, gearbox: manual}
  - {user: 'ooh the red one', intent: select, event: ambiguous}
  - {user: 'sry the fiesta', intent: select, event: switched, active: fiesta}
  - {user: 'how many owners has it had, my last one was a nightmare', intent: ask, event: same, active: fiesta}
  - {user: 'the lowest mileage one, has that got service history', intent: ask, event: switched, active: polo}
  - {user: 'hang on wife says she cant drive manual. the automatic then', intent: select, event: switched, active: yaris}
  - {user: 'its her first car in years so shes a bit nervous', intent: chat, event: same, active: yaris}
  - {user: 'why is the 4800 one so cheap whats wrong with it', intent: ask, event: switched, active: corsa}
  - {user: 'yeah not the corsa, put me down for the toyota', intent: select, event: switched, active: yaris}
  - {user: 'and is the blue one ulez ok? asking for my brother', intent: ask, event: switched, active: polo}
- name: leaking sink
  steps:
  - {user: 'NEED A [PLUMBER](service) ASAP', intent: search, label: plumber}
  - offers:
      okafor: {name: Okafor & Sons, price: 85, rating: 4.9, description: "Family firm, 12 month guarantee"}
      rapid: {name: RapidFlow, price: 120, rating: 4.2, description: "24 hour emergency cover"}
      dave: {name: Dave Pritchard Plumbing, price: 60, rating: 4.5, description: "Weekdays only"}
  - {user: 'THE EMERGENCY ONE', intent: select, event: switched, active: rapid}
  - {user: 'sorry caps. is that 120 per hour??', intent: ask, event: same, active: rapid}
  - {user: 'jesus. can dave come today', intent: ask, event: switched, active: dave}
  - {user: 'ok ive got the water off now so its less of a panic, kitchen looks like a lake mind you, just give me whoever has the best rating', intent: select, event: switched, active: okafor}
  - {user: 'do they take card', intent: ask, event: same, active: okafor}
  - {user: 'def not rapidflow at that price', intent: reject, event: referenced, referenced: [rapid]}
  - {user: 'hmm money is tight tho, 60 guy', intent: select, event: switched, active: dave}
  - {user: 'no wait go back to the one i had before', intent: go_back, event: switched, active: okafor}
  - {user: 'cheers ur the best', intent: chat, event: same, active: okafor}
- name: sofa dithering
  steps:
  - {user: 'Hello, I am after a [sofa](item) please', intent: search, label: sofa}
  - offers:
      harlow: {name: Harlow, price: 799, colour: green, material: velvet, width_cm: 198}
      bexley: {name: Bexley, price: 1249, colour: tan, material: leather, width_cm: 215}
      nook: {name: Nook, price: 449, colour: grey, material: cotton, width_cm: 150}
      marlow: {name: Stratford, price: 999, colour: navy, material: linen, width_cm: 260}
      juno: {name: Juno, price: 649, colour: cream, material: boucle, width_cm: 182}
  - {user: 'Oh I do like the green velvety one', intent: select, event: switched, active: harlow}
  - {user: 'My mother had a navy one for thirty years, they dont make them like that now', intent: chat, event: same, active: harlow}
  - {user: 'Would the widest one come apart to get through a door', intent: ask, event: switched, active: marlow}
  - {user: 'I will have the third, no sorry the fifth', intent: select, event: switched, active: juno}
  - {user: 'Do the covers come off', intent: ask, event: same, active: juno}
  - {user: 'Is the lether one real or imitation', intent: ask, event: switched, active: bexley}
  - {user: 'The one that was about 450 is more my budget I think', intent: select, event: switched, active: nook}
  - {user: 'I have changed my mind again dear, the very top one', intent: select, event: switched, active: harlow}
  - {user: 'Yes the Harlow thats right', intent: select, event: same, active: harlow}
- name: sim plans
  steps:
  - {user: 'need a [sim only plan](item)', intent: search, label: sim}
  - offers:
      lite: {name: Lite, price: 6, data_gb: 5, description: "Rolling monthly"}
      everyday: {name: Everyday, price: 12, data_gb: 30, description: "12 month contract"}
      roamer: {name: Roamer, price: 18, data_gb: 60, description: "EU roaming included"}
      ultra: {name: Ultra, price: 27, data_gb: 200, description: "Free Netflix"}
  - {user: '30gb one', intent: select, event: switched, active: everyday}
  - {user: 'can i keep my number', intent: ask, event: same, active: everyday}
  - {user: 'wait which netflix do u get on the priciest', intent: ask, event: switched, active: ultra}
  - {user: 'with ads? lmao. #3', intent: select, event: switched, active: roamer}
  - {user: 'does that cover switzerland', intent: ask, event: same, active: roamer}
  - {user: 'tbh im on wifi all day, smallest data is fine', intent: select, event: switched, active: lite}
  - {user: 'gimme the platinum', intent: select, event: ambiguous}
  - {user: 'oh thats the other network my bad. ultra', intent: select, event: switched, active: ultra}
  - {user: 'noo i didnt mean ultra i meant roamer', intent: select, event: switched, active: roamer}
- name: dinner out
  steps:
  - {user: 'somewhere to eat in [Leeds](city) tonite', intent: search, label: leeds}
  - offers:
      nonna: {name: "Nonna Rosa's", cuisine: Italian, price: 28, rating: 4.4}
      lotus: {name: Golden Lotus, cuisine: Thai, price: 22, rating: 4.7}
      smoke: {name: The Smoke Shed, cuisine: BBQ, price: 35, rating: 4.1}
  - {user: 'thai sounds gooood', intent: select, event: switched, active: lotus}
  - {user: 'does nonnas do gluten free', intent: ask, event: switched, active: nonna}
  - {user: 'no bbq, had it twice this week', intent: reject, event: referenced, referenced: [smoke]}
  - {user: 'shes now saying meet in [York](city) ffs', intent: search, event: created, label: york}
  - offers:
      minster: {name: Minster Brasserie, cuisine: French, price: 45, rating: 4.6}
      casa: {name: Casa Lupe, cuisine: Mexican, price: 19, rating: 4.3}
      koi: {name: Koi Kitchen, cuisine: Japanese, price: 32, rating: 4.8}
  - {user: 'middle one', intent: select, event: switched, active: casa}
  - {user: 'is it loud in there', intent: ask, event: same, active: casa}
  - {user: 'dress code at the french place?', intent: ask, event: switched, active: minster}
  - {user: 'omg ok its [Leeds](city) again, go back', intent: go_back, event: switched, active: leeds}
  - {user: 'just book that lotus place before she changes her mind', intent: select, event: switched, active: lotus}
- name: adopting a dog
  steps:
  - {user: 'hi we want to adopt a [dog](item)', intent: search, label: dog}
  - offers:
      biscuit: {name: Biscuit, breed: beagle, age: 4, weight_kg: 12}
      luna: {name: Luna, breed: greyhound, age: 6, weight_kg: 27}
      moose: {name: Moose, breed: labrador, age: 1, weight_kg: 32}
      pip: {name: Pip, breed: terrier, age: 11, weight_kg: 6}
  - {user: 'awww is buiscuit ok with cats', intent: ask, event: switched, active: biscuit}
  - {user: 'our cat is called luna too haha', intent: chat, event: same, active: biscuit}
  - {user: 'does the oldest have any health problems', intent: ask, event: switched, active: pip}
  - {user: 'poor thing. how long has he been with you', intent: ask, event: same, active: pip}
  - {user: 'kids are screaming for the lab', intent: select, event: switched, active: moose}
  - {user: 'how much walking for the 6 year old', intent: ask, event: switched, active: luna}
  - {user: 'we want to meet the one with the sad eyes', intent: select, event: ambiguous}
  - {user: 'last on ur list', intent: select, event: switched, active: pip}
  - {user: 'been talking it over and with the stairs it wouldnt be fair on pip, so the beagle please', intent: select, event: switched, active: biscuit}
- name: gym hunting
  steps:
  - {user: '[gym](service) near me', intent: search, label: gym}
  - offers:
      iron: {name: Ironworks, price: 35, distance_km: 2.4, pool: false, sauna: false}
      aqua: {name: Riverside Club, price: 68, distance_km: 3.9, pool: true, sauna: true}
      fit: {name: FitBox, price: 19, distance_km: 5.1, pool: false, sauna: false}
      core: {name: Core Studio, price: 49, distance_km: 0.6, pool: false, sauna: true}
  - {user: 'closest, im lazy', intent: select, event: switched, active: core}
  - {user: 'joining fee?', intent: ask, event: same, active: core}
  - {user: 'one with the pool, when does it open', intent: ask, event: switched, active: aqua}
  - {user: 'is fit box rammed after work', intent: ask, event: switched, active: fit}
  - {user: 'ill do the sauna one', intent: select, event: ambiguous}
  - {user: 'core', intent: select, event: switched, active: core}
  - {user: 'ugh 49 is steep. 35 one instead', intent: select, event: switched, active: iron}
  - {user: 'first time lifting so be nice', intent: chat, event: same, active: iron}
  - {user: 'scrap that, least expensive, ill prob quit by feb anyway', intent: select, event: switched, active: fit}
- name: flat to rent
  steps:
  - {user: 'flats in [Bristol](city) pls', intent: search, label: bristol}
  - offers:
      elm: {name: Elm Grove, price: 1150, size_sqm: 48, description: "Unfurnished, shared garden"}
      wharf: {name: Wapping Wharf, price: 1600, size_sqm: 62, description: "Balcony and concierge"}
      stokes: {name: Stokes Croft, price: 925, size_sqm: 30, description: "Studio, bills included"}
      church: {name: Church Road, price: 1325, size_sqm: 74, description: "Pets allowed"}
  - {user: 'biggest one still available?', intent: ask, event: switched, active: church}
  - {user: 'deposit on the 1,150 one', intent: ask, event: switched, active: elm}
  - {user: 'i lived on church road as a student funnily enough', intent: chat, event: same, active: elm}
  - {user: 'can i view the balcony one', intent: select, event: switched, active: wharf}
  - {user: 'not the studio btw id go mad', intent: reject, event: referenced, referenced: [stokes]}
  - {user: 'what u got in [Bath](city)', intent: search, event: created, label: bath}
  - offers:
      crescent: {name: Camden Crescent, price: 1750, size_sqm: 55}
      oldfield: {name: Oldfield Park, price: 1200, size_sqm: 50}
  - {user: 'the cheeper of those', intent: select, event: switched, active: oldfield}
  - {user: 'council tax band for the other one?', intent: ask, event: switched, active: crescent}
  - {user: 'meh. take me back to that elm grove flat', intent: go_back, event: switched, active: elm}
- name: flowers for mum
  steps:
  - {user: 'forgot mums bday need [flowers](item)', intent: search, label: flowers}
  - offers:
      blush: {name: Blush Garden, price: 34.99, colour: pink, flower: roses}
      sunny: {name: Sunny Side, price: 24.5, colour: yellow, flower: sunflowers}
      grace: {name: Pure Grace, price: 42, colour: white, flower: lilies}
      dutch: {name: Dutch Spring, price: 19.99, colour: purple, flower: tulips}
  - {user: 'not lillies she has a cat', intent: reject, event: referenced, referenced: [grace]}
  - {user: 'teh yellow ones', intent: select, event: switched, active: sunny}
  - {user: 'do they come with a vase', intent: ask, event: same, active: sunny}
  - {user: 'how many stems in the 20 quid bunch', intent: ask, event: switched, active: dutch}
  - {user: 'feels stingy. 1st one', intent: select, event: switched, active: blush}
  - {user: 'second year running ive forgotten, worst son ever', intent: chat, event: same, active: blush}
  - {user: 'sister already got her roses!! switch to tulips', intent: select, event: switched, active: dutch}
  - {user: 'sunflowers* sorry', intent: select, event: switched, active: sunny}
  - {user: 'yep those, go ahead', intent: select, event: same, active: sunny}
