# Model-written and model-labelled.
config:
  language: en
  slots: [category, day, town, budget, city, customer, room, hours]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou, agree: affirm}
conversations:
- name: bakery
  steps:
  - {user: 'i want to order a [cake](category)', intent: search, label: cakes}
  - {user: 'for pickup [tomorrow](day)', intent: search, event: same, active: cakes}
  - offers:
      forest: {name: Black Forest Gateau, price: 34, serves: 12, description: "Cocoa sponge soaked in kirsch, layered with cherries."}
      drizzle: {name: Sicilian Drizzle, price: 18, serves: 8, description: "A sharp lemon loaf with a crunchy sugar top."}
      uni: {name: Stardust Unicorn, price: 45, serves: 16, description: "Rainbow layers, a golden horn and edible glitter."}
      carrot: {name: Garden Patch, price: 26, serves: 10, description: "Grated carrot, walnuts and pecans under cream cheese frosting."}
  - {user: 'its for a little girl turning five so the sparkly one', intent: select, event: switched, active: uni}
  - {user: 'can you write her name on it', intent: ask, event: same, active: uni}
  - {user: 'one guest has a nut allergy so rule that one out', intent: reject, event: referenced, referenced: [carrot]}
  - {user: 'how boozy is the german chocolate one', intent: ask, event: switched, active: forest}
  - {user: 'the citrus one for the grown ups', intent: select, event: switched, active: drizzle}
  - {user: 'does it have to go in the fridge', intent: ask, event: same, active: drizzle}
  - {user: 'now [bread](category)', intent: search, event: created, label: bread}
  - offers:
      bag: {name: Baguette Tradition, price: 2.4, description: "Long, thin and crackly, baked three times a day."}
      foc: {name: Focaccia Genovese, price: 4.5, description: "A dimpled slab with olive oil and rosemary."}
      buck: {name: Buckwheat Tin, price: 5.2, description: "Made in a separate room without wheat, and safe for coeliacs."}
  - {user: 'french stick x2', intent: select, event: switched, active: bag}
  - {user: 'is the gluten free loaf sliced', intent: ask, event: switched, active: buck}
  - {user: 'no i wanted the flat herby italian one', intent: reject, event: switched, active: foc}
  - {user: 'thats right', intent: agree, event: same, active: foc}
- name: chemist
  steps:
  - {user: 'looking at [skincare](category)', intent: search, label: skin}
  - offers:
      spf: {name: Solar Veil SPF 50, price: 16, size: 50 ml, description: "Invisible daily defence against UVA and UVB."}
      clear: {name: Clear Days Gel, price: 11, size: 30 ml, description: "Salicylic acid unclogs pores and calms blemishes."}
      ret: {name: Retinol Renew, price: 29, size: 30 ml, description: "Softens fine lines and crow's feet overnight."}
      balm: {name: Barrier Balm, price: 9, size: 100 ml, description: "Thick shea butter for cracked, flaky patches."}
  - {user: 'the acne one, my teenager is suffering', intent: select, event: switched, active: clear}
  - {user: 'does it sting', intent: ask, event: same, active: clear}
  - {user: 'once daily or twice', intent: ask, event: same, active: clear}
  - {user: 'is the sunscreen greasy under makeup', intent: ask, event: switched, active: spf}
  - {user: 'i dont need anti aging thank you very much', intent: reject, event: referenced, referenced: [ret]}
  - {user: 'my hands get so dry in winter, i need the stuff for that', intent: search, event: switched, active: balm}
  - {user: 'do you have [hair products](category) too', intent: search, event: created, label: hair}
  - offers:
      dry: {name: Second Day Mist, price: 5, description: "Absorbs oil at the roots so you can put off washing."}
      silver: {name: Silver Toner, price: 12, description: "Violet pigments cancel brassiness after bleaching."}
      curl: {name: Coil Custard, price: 14, description: "Defines ringlets and tames frizz."}
  - {user: 'purple shampoo, the one for blondes', intent: select, event: switched, active: silver}
  - {user: 'will it stain my towels', intent: ask, event: same, active: silver}
  - {user: 'is the curly girl one tested on animals', intent: ask, event: switched, active: curl}
  - {user: 'and ill grab the nit treatment', intent: select, event: ambiguous}
  - {user: 'ok just the mist', intent: select, event: switched, active: dry}
- name: volunteering
  steps:
  - {user: 'id like to volunteer somewhere in [Hove](town)', intent: search, label: hove}
  - offers:
      friend: {name: Friendly Voices, commitment: 1 h a week, organiser: Age Together, description: "Ring an isolated pensioner for a regular natter."}
      shore: {name: Shoreline Sweep, commitment: 3 h a month, organiser: Blue Coast, description: "Gather plastic and old rope along the tideline."}
      pantry: {name: Community Pantry, commitment: 4 h a week, organiser: St Anne's, description: "Sort donated tins and pack parcels for families in hardship."}
      read: {name: Page Turners, commitment: 2 h a week, organiser: City Council, description: "Listen to primary pupils practise their books aloud."}
  - {user: 'the food bank appeals', intent: select, event: switched, active: pantry}
  - {user: 'much lifting involved?', intent: ask, event: same, active: pantry}
  - {user: 'do i need a background check to help kids with reading', intent: ask, event: switched, active: read}
  - {user: 'my knees arent up to litter picking on a beach', intent: reject, event: referenced, referenced: [shore]}
  - {user: 'since mum passed ive thought a lot about how lonely old people get, so i think phoning them is the one for me', intent: select, event: switched, active: friend}
  - {user: 'is training given', intent: ask, event: same, active: friend}
  - {user: 'i could get to [Lewes](town) as well', intent: search, event: created, label: lewes}
  - offers:
      repair: {name: Repair Cafe, commitment: 3 h a month, description: "Bring neighbours' toasters and lamps back to life."}
      hog: {name: Prickles Rescue, commitment: 4 h a week, description: "Feed and weigh injured hedgehogs until their release."}
      lift: {name: Wheels to Wards, commitment: flexible, description: "Take patients to their appointments in your own car."}
  - {user: 'im handy with a screwdriver, put me down for fixing things', intent: select, event: switched, active: repair}
  - {user: 'is petrol reimbursed for the driving one', intent: ask, event: switched, active: lift}
  - {user: 'which is more short of people, the wildlife place or the hospital transport', intent: compare, event: referenced, referenced: [hog, lift]}
  - {user: 'the animals then', intent: select, event: switched, active: hog}
  - {user: 'actually undo that', intent: go_back, event: switched, active: lift}
- name: camera shop
  steps:
  - {user: '[cameras](category) pls', intent: search, label: cams}
  - {user: 'got about [500](budget) to spend', intent: search, event: same, active: cams}
  - offers:
      gopro: {name: GoPro Hero 12, price: 349, weight: 154 g, description: "Rugged, submersible to 10 m and mounts on a helmet."}
      instax: {name: Instax Mini 12, price: 79, weight: 306 g, description: "Pops out a credit-card-sized print seconds after each shot."}
      dji: {name: DJI Mini 3, price: 439, weight: 249 g, description: "Aerial footage with 38 minutes of flight time."}
      trail: {name: Bushnell Core, price: 139, weight: 400 g, description: "Strap it to a tree and it records passing animals in infrared."}
  - {user: 'the drone', intent: select, event: switched, active: dji}
  - {user: 'do i have to register it', intent: ask, event: same, active: dji}
  - {user: 'how much is film for the polaroid type one', intent: ask, event: switched, active: instax}
  - {user: 'meh, pass', intent: reject, event: referenced, referenced: [instax]}
  - {user: 'want to find out whats digging up my lawn at night so that one', intent: select, event: switched, active: trail}
  - {user: 'ill also take the one i can go snorkelling with', intent: select, event: switched, active: gopro}
  - {user: 'does it shoot 60 frames a second', intent: ask, event: same, active: gopro}
  - {user: 'make it the hero 9', intent: select, event: ambiguous}
  - {user: 'fine stick with the gopro you listed', intent: select, event: same, active: gopro}
  - {user: 'what [accessories](category) are there', intent: search, event: created, label: acc}
  - offers:
      pod: {name: Manfrotto Befree, price: 150, description: "Three aluminium legs hold things steady for long exposures."}
      rode: {name: Rode Wireless Go, price: 179, description: "Clips to a collar and captures crisp speech."}
      sd: {name: SanDisk Extreme 256GB, price: 28, description: "Room for ten hours of 4K."}
  - {user: 'memory card', intent: select, event: switched, active: sd}
  - {user: 'will the mic or the tripod arrive sooner', intent: compare, event: referenced, referenced: [rode, pod]}
- name: museum tickets
  steps:
  - {user: 'museums in [Amsterdam](city)', intent: search, label: ams}
  - offers:
      gogh: {name: Van Gogh Museum, price: 22, closes: "18:00", description: "The largest collection of the troubled painter's canvases."}
      anne: {name: Anne Frank House, price: 16, closes: "22:00", description: "The secret annex where a Jewish family hid for two years."}
      nemo: {name: NEMO, price: 17.5, closes: "17:30", description: "Five floors of hands-on experiments for young minds."}
      heine: {name: Heineken Experience, price: 23, closes: "19:30", description: "Walk through the old brewery and finish with two cold glasses."}
  - {user: 'the sunflowers guy', intent: select, event: switched, active: gogh}
  - {user: 'are photos allowed', intent: ask, event: same, active: gogh}
  - {user: 'is the one about the girl with the diary wheelchair accessible', intent: ask, event: switched, active: anne}
  - {user: 'how far ahead does it sell out', intent: ask, event: same, active: anne}
  - {user: 'we can skip the beer place', intent: reject, event: referenced, referenced: [heine]}
  - {user: 'kids are voting for science so science it is', intent: select, event: switched, active: nemo}
  - {user: 'after that we go to [London](city)', intent: search, event: created, label: london}
  - offers:
      tuss: {name: Madame Tussauds, price: 38, description: "Pose beside lifelike figures of film stars and royals."}
      war: {name: Churchill War Rooms, price: 32, description: "The underground headquarters from which Britain was run during the Blitz."}
      cutty: {name: Cutty Sark, price: 20, description: "Board the last surviving tea clipper."}
  - {user: 'waxworks', intent: select, event: switched, active: tuss}
  - {user: 'audio guide in the ww2 bunker?', intent: ask, event: switched, active: war}
  - {user: 'how about we just do the old sailing ship', intent: ask, event: switched, active: cutty}
  - {user: 'and tickets for the place with the mummies', intent: select, event: ambiguous}
  - {user: 'ah ok. 2', intent: select, event: switched, active: war}
  - {user: 'return to the [Amsterdam](city) options please', intent: go_back, event: switched, active: ams}
- name: bank products
  steps:
  - {user: 'what do you offer [personal](customer) customers', intent: search, label: personal}
  - offers:
      rainy: {name: Instant Saver, rate: 3.8%, fee: 0, description: "Put money by and withdraw it whenever you need to."}
      first: {name: First Keys, rate: 4.9%, fee: 999, description: "Borrow up to 95% of the value of your first property."}
      globe: {name: Globetrotter Card, rate: 24.9%, fee: 0, description: "No charges on spending in foreign currencies."}
      acorn: {name: Little Acorns, rate: 4.2%, fee: 0, description: "Locked away tax-free until your child turns eighteen."}
  - {user: 'the mortgage', intent: select, event: switched, active: first}
  - {user: 'can i overpay', intent: ask, event: same, active: first}
  - {user: 'can grandparents pay into the kids account', intent: ask, event: switched, active: acorn}
  - {user: 'i never go abroad so that ones pointless', intent: reject, event: referenced, referenced: [globe]}
  - {user: 'really what i need is an emergency fund i can dip into, open that', intent: select, event: switched, active: rainy}
  - {user: 'minimum deposit?', intent: ask, event: same, active: rainy}
  - {user: 'and if i pay in 999 a month is there a cap', intent: ask, event: same, active: rainy}
  - {user: 'anything besides those', intent: more}
  - offers:
      auto: {name: DriveAway Loan, rate: 7.4%, fee: 0, description: "Spread the cost of a new or used vehicle over five years."}
      golden: {name: Golden Years Plan, rate: variable, fee: 45, description: "Invest monthly for an income once you stop working."}
      clean: {name: Clean Slate, rate: 9.9%, fee: 0, description: "Roll everything you owe into a single repayment."}
  - {user: 'pension please, im 47 and have nothing', intent: select, event: switched, active: golden}
  - {user: 'would applying for the debt consolidation hurt my credit score', intent: ask, event: switched, active: clean}
  - {user: 'is that quicker to approve than the car finance', intent: compare, event: referenced, referenced: [clean, auto]}
  - {user: 'sign me up for the bitcoin one', intent: select, event: ambiguous}
  - {user: 'lol ok golden years', intent: select, event: switched, active: golden}
- name: furniture
  steps:
  - {user: 'furnishing a [spare room](room)', intent: search, label: spare}
  - offers:
      sofa: {name: Nora Click-Clack, price: 399, width: 190 cm, description: "Seats three by day and folds flat for overnight visitors."}
      desk: {name: Elevate Pro, price: 329, width: 140 cm, description: "A motorised worktop that rises from sitting to full height."}
      ward: {name: Alden Two-Door, price: 259, width: 100 cm, description: "A hanging rail for coats and dresses, with a drawer below."}
      shelf: {name: Linden Tall, price: 89, width: 80 cm, description: "Six open tiers hold around 200 paperbacks."}
  - {user: 'sofa bed, the in laws are coming', intent: select, event: switched, active: sofa}
  - {user: 'do the covers come off', intent: ask, event: same, active: sofa}
  - {user: 'will it get through a 80 cm doorway', intent: ask, event: same, active: sofa}
  - {user: 'how much weight can the standing desk take', intent: ask, event: switched, active: desk}
  - {user: 'are the wardrobe and the bookcase the same wood', intent: compare, event: referenced, referenced: [ward, shelf]}
  - {user: 'ok and the one for putting clothes in', intent: agree, event: switched, active: ward}
  - {user: 'flat pack?', intent: ask, event: same, active: ward}
  - {user: 'next the [patio](room)', intent: search, event: created, label: patio}
  - offers:
      ham: {name: Tulum Swing, price: 119, description: "Woven cotton slung between two posts for lazy afternoons."}
      para: {name: Riva Cantilever, price: 179, description: "A three-metre canopy that tilts to block the midday glare."}
      fire: {name: Ember Bowl, price: 139, description: "Burn logs in cast iron and stay out after dark."}
  - {user: 'we desperately need shade so that', intent: select, event: switched, active: para}
  - {user: 'is the fire pit safe on decking', intent: ask, event: switched, active: fire}
  - {user: 'then no', intent: reject, event: referenced, referenced: [fire]}
  - {user: 'treat myself to the hammock instead', intent: select, event: switched, active: ham}
- name: job board
  steps:
  - {user: 'any [part time](hours) jobs going', intent: search, label: part}
  - offers:
      bar: {name: Barista at Grind House, pay: 12.2, distance: 1 km, description: "Pull shots and steam milk during the morning rush."}
      guard: {name: Night Patrol Officer, pay: 14.5, distance: 6 km, description: "Watch the CCTV and walk the perimeter from 10 pm to 6 am."}
      tutor: {name: GCSE Tutor, pay: 25, distance: remote, description: "Coach teenagers through algebra and geometry by video call."}
      rider: {name: Courier at Zoomeats, pay: 11.8, distance: 2 km, description: "Bring hot meals to doorsteps on your own bicycle."}
  - {user: 'the coffee shop one', intent: select, event: switched, active: bar}
  - {user: 'do they want experience', intent: ask, event: same, active: bar}
  - {user: 'cant do security, and im not delivering takeaways in the rain', intent: reject, event: referenced, referenced: [guard, rider]}
  - {user: 'does teaching maths need a degree', intent: ask, event: switched, active: tutor}
  - {user: 'yeah the work from home one suits me', intent: select, event: same, active: tutor}
  - {user: 'what if i went [full time](hours)', intent: search, event: created, label: full}
  - offers:
      care: {name: Support Worker at Elm Lodge, pay: 12.9, description: "Help elderly residents wash, dress and eat."}
      pick: {name: Fulfilment Associate, pay: 13.4, description: "Pick and pack orders in a large distribution centre."}
      desk: {name: Front of House at The Grand, pay: 13, description: "Check guests in and hand out room keys."}
  - {user: 'hotel receptionist sounds like me', intent: select, event: switched, active: desk}
  - {user: 'uniform provided?', intent: ask, event: same, active: desk}
  - {user: 'when does the warehouse job close', intent: ask, event: switched, active: pick}
  - {user: 'send my cv to the nursing home', intent: select, event: switched, active: care}
  - {user: 'any more', intent: more}
  - offers:
      life: {name: Lifeguard at Central Baths, pay: 12.6, description: "Supervise swimmers. Rescue training is paid for."}
  - {user: 'sure why not', intent: agree, event: switched, active: life}
