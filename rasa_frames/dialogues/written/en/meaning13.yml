# Model-written and model-labelled.
# The pick by name or position after an ambiguous turn is left unchecked: only references by meaning are scored.
config:
  language: en
  slots: [item, city]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou}
conversations:
- name: dinner delivery
  steps:
  - {user: 'whats open for [dinner](item) near me', intent: search, label: dinner}
  - offers:
      hana: {name: Hana House, delivery_fee: 3.5, description: "Nigiri, sashimi and maki rolls cut to order. Miso soup with every box."}
      gino: {name: Da Gino, delivery_fee: 2, description: "Wood-fired margherita, lasagne and homemade tiramisu."}
      loco: {name: El Camino, delivery_fee: 2.5, description: "Tacos, burritos and quesadillas with fresh guacamole."}
      raj: {name: Saffron Court, delivery_fee: 1.5, description: "Tikka masala, rogan josh and naan from the tandoor."}
      pit: {name: Big Earl, delivery_fee: 4, description: "Brisket and pork ribs smoked for fourteen hours over hickory."}
  - {user: 'ooh lets do mexican', intent: select, event: switched, active: loco}
  - {user: 'how long does the mexican place take to get here', intent: ask, event: same, active: loco}
  - {user: 'no raw fish please, my wife is pregnant', intent: reject, event: referenced, referenced: [hana]}
  - {user: 'hmm she says she wants a curry', intent: select, event: switched, active: raj}
  - {user: 'does the bbq joint do any sides', intent: ask, event: switched, active: pit}
  - {user: 'which is quicker, the italian or the indian', intent: compare, event: referenced, referenced: [gino, raj]}
  - {user: 'ok kids have outvoted us, pizza it is', intent: select, event: switched, active: gino}
  - {user: 'wait can we do the greek place', intent: select, event: ambiguous}
  - {user: 'oh nvm, Saffron Court then', intent: select}
  - {user: 'sorry last change i swear. the barbecue', intent: select, event: switched, active: pit}
- name: animal shelter
  steps:
  - {user: 'hi we would like to adopt a [pet](item)', intent: search, label: pet}
  - offers:
      bruno: {name: Bruno, fee: 180, description: "Four-year-old Labrador who loves fetch and long walks."}
      misty: {name: Misty, fee: 90, description: "Quiet Siamese, litter trained. Purrs on any lap she can find."}
      clover: {name: Clover, fee: 40, description: "Lop-eared rabbit, neutered. Needs a large hutch and plenty of hay."}
      rio: {name: Rio, fee: 250, description: "African grey parrot with a vocabulary of sixty words."}
      otto: {name: Otto, fee: 110, description: "Hermann's tortoise, aged twelve. Hibernates from November to March."}
  - {user: 'aww the bunny', intent: select, event: switched, active: clover}
  - {user: 'is the dog ok around toddlers?', intent: ask, event: switched, active: bruno}
  - {user: 'and has the doggo had his shots', intent: ask, event: same, active: bruno}
  - {user: 'definitely not the bird, neighbours would kill us', intent: reject, event: referenced, referenced: [rio]}
  - {user: 'my son is begging for the slow guy with the shell', intent: select, event: switched, active: otto}
  - {user: 'could you put us down to meet the kitty and the bunny', intent: add, event: referenced, referenced: [misty, clover]}
  - {user: 'We have talked it over and we will take the cat.', intent: select, event: switched, active: misty}
  - {user: 'can i see the furry one again', intent: select, event: ambiguous}
- name: gift experiences
  steps:
  - {user: 'looking for a [gift experience](item) for my sisters 40th', intent: search, label: gift}
  - offers:
      sky: {name: The Big Drop, price: 260, description: "Tandem skydive from 13,000 feet with a certified instructor."}
      spa: {name: Willow Day, price: 120, description: "Full-body massage, facial and use of the sauna."}
      vine: {name: Chalk Hill Afternoon, price: 65, description: "Tour the vineyard and sample six vintages with a sommelier."}
      track: {name: Pole Position, price: 190, description: "Five laps of the circuit in a Ferrari or Lamborghini."}
  - {user: 'the one where you jump out of a plane', intent: select, event: switched, active: sky}
  - {user: 'is there a weight limit for the parachute thing', intent: ask, event: same, active: sky}
  - {user: 'she might chicken out tbh. go with the pampering', intent: select, event: switched, active: spa}
  - {user: 'does she need a licence for the sports car one', intent: ask, event: switched, active: track}
  - {user: 'scrap the wine tasting, she doesnt drink', intent: reject, event: referenced, referenced: [vine]}
  - {user: 'compare the two adrenaline ones for me', intent: compare, event: referenced, referenced: [sky, track]}
  - {user: 'nah shes been so stressed lately, ill get the relaxing one', intent: select, event: switched, active: spa}
  - {user: 'oh or the cooking class', intent: select, event: ambiguous}
  - {user: 'my bad that was another site. The Big Drop', intent: select}
  - {user: 'actually she loves driving fast, give me that one', intent: select, event: switched, active: track}
- name: tool hire
  steps:
  - {user: 'need to hire some [tools](item) for the weekend', intent: search, label: tools}
  - offers:
      saw: {name: Stihl MS 181, per_day: 38, description: "Petrol chainsaw with a 35 cm bar for felling and logging."}
      wash: {name: Karcher HD 5, per_day: 29, description: "Pressure washer delivering 150 bar. Lifts moss and grime from paving."}
      gen: {name: Honda EU22, per_day: 42, description: "Portable 2.2 kW generator with two mains sockets."}
      dry: {name: Ebac BD70, per_day: 18, description: "Dehumidifier that extracts twenty litres of moisture a day."}
      ladder: {name: Lyte Trade 3, per_day: 14, description: "Triple extension ladder reaching seven metres."}
  - {user: 'the thing for cutting down trees', intent: select, event: switched, active: saw}
  - {user: 'does the patio cleaner come with a hose', intent: ask, event: switched, active: wash}
  - {user: 'ok and i want the one for drying out a damp basement', intent: select, event: switched, active: dry}
  - {user: 'dont need the one you climb, neighbour has one', intent: reject, event: referenced, referenced: [ladder]}
  - {user: 'show me the one that makes electricity', intent: select, event: switched, active: gen}
  - {user: 'how loud is that backup power thing', intent: ask, event: same, active: gen}
  - {user: 'book me the tree cutter and the patio cleaner', intent: add, event: referenced, referenced: [saw, wash]}
  - {user: 'and the one for digging trenches', intent: select, event: ambiguous}
- name: cinema tonight
  steps:
  - {user: 'what [films](item) are on tonight', intent: search, label: films}
  - offers:
      ghost: {name: Room Nineteen, price: 11, description: "A family moves into a haunted farmhouse where a demon stalks them after dark."}
      love: {name: Second Tuesday, price: 11, description: "Two rival bakers fall for each other in the week before a wedding."}
      mars: {name: Far Signal, price: 14, description: "Astronauts stranded in orbit around Jupiter make contact with aliens."}
      toon: {name: Pip and Waddle, price: 8, description: "Animated adventure about a penguin and a seal pup. Suitable for ages three and up."}
      west: {name: Red Mesa, price: 10, description: "An ageing sheriff rides after a gang of outlaws in 1870s Arizona."}
  - {user: '2 for the scary one', intent: select, event: switched, active: ghost}
  - {user: 'how gory is the horror', intent: ask, event: same, active: ghost}
  - {user: 'gf says no lol. the romcom', intent: select, event: switched, active: love}
  - {user: 'is the space one in imax', intent: ask, event: switched, active: mars}
  - {user: 'not the kids cartoon obviously', intent: reject, event: referenced, referenced: [toon]}
  - {user: 'id be up for the cowboy movie', intent: select, event: switched, active: west}
  - {user: 'which finishes earlier, the romance or the horror', intent: compare, event: referenced, referenced: [love, ghost]}
  - {user: 'screw it, sci fi', intent: select, event: switched, active: mars}
- name: music shop
  steps:
  - {user: 'my daughter wants to learn an [instrument](item), what do you rent out', intent: search, label: instr}
  - offers:
      violin: {name: Stentor Student II, monthly: 12, description: "Three-quarter size violin in solid spruce and maple, with case."}
      piano: {name: Yamaha P-45, monthly: 22, description: "Digital piano with 88 weighted keys and a sustain pedal."}
      drums: {name: Pearl Roadshow, monthly: 28, description: "Five-piece drum kit including cymbals and stool."}
      trumpet: {name: Bach TR650, monthly: 17, description: "B-flat trumpet with three valves and a lacquer finish."}
      flute: {name: Jupiter 700, monthly: 15, description: "Silver-plated flute with a curved head joint for short arms."}
  - {user: 'She likes the one you play with a bow.', intent: select, event: switched, active: violin}
  - {user: 'Does the fiddle arrive already tuned?', intent: ask, event: same, active: violin}
  - {user: 'No percussion, please. We live in a flat.', intent: reject, event: referenced, referenced: [drums]}
  - {user: 'Let me look at the keyboard', intent: select, event: switched, active: piano}
  - {user: 'What is the difference between the two you blow into?', intent: compare, event: referenced, referenced: [trumpet, flute]}
  - {user: 'Her grandad was in a colliery band so maybe the brass one', intent: select, event: switched, active: trumpet}
  - {user: 'She has changed her mind again, the woodwind please', intent: select, event: switched, active: flute}
  - {user: 'Sorry, now she is asking for the one you strum like Taylor Swift', intent: select, event: ambiguous}
  - {user: 'Never mind. The Yamaha.', intent: select}
  - {user: 'On reflection we will go with the string instrument', intent: select, event: switched, active: violin}
- name: holiday stays
  steps:
  - {user: 'somewhere unusual to stay near [Inverness](city)', intent: search, label: inv}
  - offers:
      castle: {name: Dunmorrow, price: 310, description: "Fifteenth-century castle with turrets, a moat and four-poster beds."}
      boat: {name: The Maggie May, price: 140, description: "Converted barge moored on the Caledonian Canal."}
      tree: {name: The Perch, price: 185, description: "Timber cabin built eight metres high in the branches of an oak."}
      farm: {name: Easter Croft, price: 95, description: "Room on a working smallholding. Guests can feed the lambs and collect eggs."}
      yurt: {name: Heather Rest, price: 70, description: "Canvas yurt in a meadow, with a wood stove and shared showers."}
  - {user: 'omg the treehouse', intent: select, event: switched, active: tree}
  - {user: 'does the houseboat rock much? i get seasick', intent: ask, event: switched, active: boat}
  - {user: 'im not sleeping in a tent in october, rule that out', intent: reject, event: referenced, referenced: [yurt]}
  - {user: 'the kids would go mad for the one with farm animals', intent: select, event: switched, active: farm}
  - {user: 'is breakfast included at the farm', intent: ask, event: same, active: farm}
  - {user: 'save the treehouse and the floating one for me', intent: add, event: referenced, referenced: [tree, boat]}
  - {user: 'you know what its our anniversary, we never go anywhere, lets do the medieval fortress', intent: select, event: switched, active: castle}
  - {user: 'or the lighthouse', intent: select, event: ambiguous}
- name: job agency
  steps:
  - {user: 'any part time jobs in [Leeds](city)', intent: search, label: leeds}
  - offers:
      cafe: {name: Northside Ltd, hourly: 12.2, description: "Barista preparing espresso and lattes for morning commuters."}
      van: {name: Swiftway, hourly: 13.5, description: "Courier taking parcels to homes in a company van."}
      care: {name: Rosewood, hourly: 12.8, description: "Assist elderly residents with washing, dressing and meals."}
      guard: {name: Keystone Group, hourly: 14, description: "Patrol an office block and monitor CCTV from 10 pm to 6 am."}
      tutor: {name: Bright Steps, hourly: 19, description: "Tutor GCSE pupils in algebra and geometry."}
  - {user: 'the coffee shop one', intent: select, event: switched, active: cafe}
  - {user: 'do i need my own insurance for the delivery driver job', intent: ask, event: switched, active: van}
  - {user: 'cant do night shifts so not that one', intent: reject, event: referenced, referenced: [guard]}
  - {user: 'id be good at looking after old people, did it for my nan', intent: select, event: switched, active: care}
  - {user: 'does the nursing home give training', intent: ask, event: same, active: care}
  - {user: 'open the maths teaching one', intent: select, event: switched, active: tutor}
  - {user: 'send my cv to the coffee place and the driving job', intent: add, event: referenced, referenced: [cafe, van]}
  - {user: 'i think my first choice is doing deliverys', intent: select, event: switched, active: van}
- name: dessert counter
  steps:
  - {user: 'need a [cake](item) for saturday', intent: search, label: cake}
  - offers:
      choc: {name: Midnight, price: 32, description: "Three layers of cocoa sponge under a 70% ganache."}
      lemon: {name: Amalfi, price: 26, description: "Lemon curd and lime zest on a crisp shortcrust base."}
      nut: {name: Piedmont, price: 35, description: "Hazelnut praline, roasted almonds and pistachio cream."}
      rum: {name: Old Harbour, price: 30, description: "Savarin soaked in rum and finished with a brandy glaze."}
      berry: {name: Wimbledon, price: 28, description: "Pavlova heaped with strawberries, raspberries and blueberries."}
  - {user: 'the chocolate one pls', intent: select, event: switched, active: choc}
  - {user: 'how many does the choccy one feed', intent: ask, event: same, active: choc}
  - {user: 'nothing with booze in, its for a 9 year old', intent: reject, event: referenced, referenced: [rum]}
  - {user: 'hmm maybe the citrusy one', intent: select, event: switched, active: lemon}
  - {user: 'is the meringue gluten free', intent: ask, event: switched, active: berry}
  - {user: 'the nutty one sounds amazing tho, switch to that', intent: select, event: switched, active: nut}
  - {user: 'actually the fruity one', intent: select, event: ambiguous}
  - {user: 'Wimbledon', intent: select}
  - {user: 'ugh he just told me he wants the sour one. that one', intent: select, event: switched, active: lemon}
- name: insurance add-ons
  steps:
  - {user: 'what [insurance](item) can i add to my account', intent: search, label: ins}
  - offers:
      trip: {name: Compass, monthly: 7, description: "Pays for cancelled flights, lost luggage and hospital bills abroad."}
      pet: {name: Companion, monthly: 19, description: "Veterinary fees up to 5,000 a year for one animal."}
      dent: {name: Bright Plus, monthly: 12, description: "Two dental check-ups a year, plus fillings and crowns."}
      road: {name: Rescue 24, monthly: 6, description: "Roadside repair and towing to the nearest garage."}
      life: {name: Legacy, monthly: 15, description: "A lump sum of 200,000 for your dependants on your death."}
  - {user: 'i want the one for my teeth', intent: select, event: switched, active: dent}
  - {user: 'does the travel one include skiing', intent: ask, event: switched, active: trip}
  - {user: 'and is there an excess on that holiday cover', intent: ask, event: same, active: trip}
  - {user: 'the one for when my car breaks down', intent: select, event: switched, active: road}
  - {user: 'already got life cover through work so drop that', intent: reject, event: referenced, referenced: [life]}
  - {user: 'oh and we just got a puppy so ill take the one for him', intent: select, event: switched, active: pet}
  - {user: 'add the teeth one and the breakdown one too', intent: add, event: referenced, referenced: [dent, road]}
  - {user: 'and the one for a cracked phone screen', intent: select, event: ambiguous}
