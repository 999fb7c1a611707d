# Model-written and model-labelled.
config:
  language: en
  slots: [product, city, area, size, people]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou, agree: affirm}
conversations:
- name: washer died
  steps:
  - {user: 'our [washing machine](product) just died mid cycle, help', intent: search, label: washers}
  - offers:
      beko: {name: Beko WTL74, price: 249, capacity: 7 kg, colour: white, wifi: false}
      bosch: {name: Bosch Serie 4, price: 479, capacity: 8 kg, colour: white, wifi: false}
      lg: {name: LG TurboWash, price: 529, capacity: 10 kg, colour: graphite, wifi: true}
      candy: {name: Candy Smart Pro, price: 279, capacity: 9 kg, colour: black, wifi: true}
      miele: {name: Miele W1, price: 899, capacity: 8 kg, colour: white, wifi: true}
      haier: {name: Haier i-Pro, price: 399, capacity: 11 kg, colour: graphite, wifi: true}
  - {user: 'whats the difference between the two cheapest', intent: compare, event: referenced, referenced: [beko, candy]}
  - {user: 'and the graphite ones, how do they stack up', intent: compare, event: referenced, referenced: [lg, haier]}
  - {user: 'anything over 500 is out im afraid', intent: reject, event: referenced, referenced: [lg, miele]}
  - {user: 'how loud is the bosch', intent: ask, event: switched, active: bosch}
  - {user: 'would it fit under a worktop? the old one was a beko and barely did', intent: ask, event: same, active: bosch}
  - {user: 'put this next to the last one for me', intent: compare, event: referenced, referenced: [bosch, haier]}
  - {user: 'three kids and a muddy spaniel so I reckon the 11kg', intent: select, event: switched, active: haier}
  - {user: 'do you take the broken one away', intent: ask, event: same, active: haier}
  - {user: 'wait is the bosch serie 8 any good', intent: ask, event: ambiguous}
  - {user: 'never mind, haier it is', intent: select, event: same, active: haier}
  - {user: 'might as well look at a [tumble dryer](product) while im here', intent: search, event: created, label: dryers}
  - offers:
      indesit: {name: Indesit I1, price: 199, type: vented, capacity: 7 kg}
      hoover: {name: Hoover H-Dry, price: 289, type: condenser, capacity: 9 kg}
      aeg: {name: AEG SensiDry, price: 599, type: heat pump, capacity: 8 kg}
      hisense: {name: Hisense DHQ, price: 429, type: heat pump, capacity: 9 kg}
  - {user: 'compare all of them except the vented', intent: compare, event: referenced, referenced: [hoover, aeg, hisense]}
  - {user: 'cheaper of the heat pump ones please', intent: select, event: switched, active: hisense}
  - {user: 'ok great', intent: agree, event: same, active: hisense}
- name: porto weekend
  steps:
  - {user: 'hotel in [Porto](city) pls', intent: search, label: porto}
  - {user: 'oh its for [2](people) btw', intent: search, event: same, active: porto}
  - offers:
      ribeira: {name: Ribeira House, price: 140, stars: 4, breakfast: true, pool: false}
      bolhao: {name: Bolhao Rooms, price: 68, stars: 2, breakfast: false, pool: false}
      foz: {name: Foz Palace, price: 235, stars: 5, breakfast: true, pool: true}
      azul: {name: Casa Azul, price: 92, stars: 3, breakfast: true, pool: false}
      vine: {name: Vineyard Terrace, price: 165, stars: 4, breakfast: false, pool: true}
  - {user: 'top 3 side by side?', intent: compare, event: referenced, referenced: [ribeira, bolhao, foz]}
  - {user: 'which of the 4 stars is more central', intent: compare, event: referenced, referenced: [ribeira, vine]}
  - {user: 'lets do the one with the pool', intent: select, event: ambiguous}
  - {user: 'oh didnt see there were two. vineyard', intent: select, event: switched, active: vine}
  - {user: 'is there a lift', intent: ask, event: same, active: vine}
  - {user: 'hm nah', intent: reject, event: referenced, referenced: [vine]}
  - {user: 'cheapest that has breakfast', intent: search, event: switched, active: azul}
  - {user: 'how long is the walk from there to the bolhao market', intent: ask, event: same, active: azul}
  - {user: 'what would [Braga](city) look like instead', intent: search, event: created, label: braga}
  - offers:
      se: {name: Cathedral Inn, price: 74, stars: 3, breakfast: true, pool: false}
      monte: {name: Monte Spa, price: 128, stars: 4, breakfast: true, pool: true}
      arco: {name: Arco Hostel, price: 39, stars: 1, breakfast: false, pool: false}
  - {user: 'is the cathedral inn nicer than casa azul', intent: compare, event: referenced, referenced: [se, azul]}
  - {user: 'not feeling any of these three', intent: reject, event: referenced, referenced: [se, monte, arco]}
  - {user: 'back to [Porto](city)', intent: go_back, event: switched, active: porto}
- name: sim only
  steps:
  - {user: 'after a [sim only deal](product)', intent: search, label: sims}
  - offers:
      mini: {name: Mini, price: "£6", data: 5 GB, contract: 1 month, roaming: false}
      every: {name: Everyday, price: "£10", data: 25 GB, contract: 12 months, roaming: false}
      wander: {name: Wanderer, price: "£15", data: 40 GB, contract: 1 month, roaming: true}
      stream: {name: Streamer, price: "£17", data: 100 GB, contract: 24 months, roaming: true}
      maxi: {name: Max, price: "£26", data: 250 GB, contract: 24 months, roaming: true}
      flex: {name: Flex, price: "£12", data: 30 GB, contract: 1 month, roaming: false}
  - {user: 'compare 2-4', intent: compare, event: referenced, referenced: [every, wander, stream]}
  - {user: 'no way im signing for 24 months, bin those', intent: reject, event: referenced, referenced: [stream, maxi]}
  - {user: 'can i hotspot on 6', intent: ask, event: switched, active: flex}
  - {user: 'whats the max speed on it', intent: ask, event: same, active: flex}
  - {user: 'how does it compare to the other 1 month plans', intent: compare, event: referenced, referenced: [flex, mini, wander]}
  - {user: '5gb wouldnt last me a week lol so not that', intent: reject, event: referenced, referenced: [mini]}
  - {user: 'of whats left ill have whichever has roaming', intent: select, event: switched, active: wander}
  - {user: 'keep my number?', intent: ask, event: same, active: wander}
  - {user: 'actually undo that', intent: go_back, event: switched, active: flex}
  - {user: 'is it really worth 2 quid more than everyday', intent: compare, event: referenced, referenced: [flex, every]}
  - {user: 'yeah go on then', intent: agree, event: same, active: flex}
  - {user: 'ta, third shop ive tried today', intent: chat, event: same, active: flex}
- name: flat hunt
  steps:
  - {user: 'Hello, I am looking for a flat to rent in [Leeds](city).', intent: search, label: leeds}
  - offers:
      canal: {name: Canal Wharf, rent: 1150, bedrooms: 2, furnished: true, pets: false}
      holly: {name: Holly Bank, rent: 795, bedrooms: 1, furnished: false, pets: true}
      print: {name: The Printworks, rent: 925, bedrooms: 1, furnished: true, pets: false}
      oak: {name: Oakwood Court, rent: 1050, bedrooms: 2, furnished: false, pets: true}
  - {user: 'Could you compare the two-bedroom flats?', intent: compare, event: referenced, referenced: [canal, oak]}
  - {user: 'I have a cat, so please remove those that do not allow pets.', intent: reject, event: referenced, referenced: [canal, print]}
  - {user: 'How do the remaining two differ?', intent: compare, event: referenced, referenced: [holly, oak]}
  - {user: 'What is the deposit at Oakwood?', intent: ask, event: switched, active: oak}
  - {user: 'Is it on the first floor or higher?', intent: ask, event: same, active: oak}
  - {user: 'Do you have any more?', intent: more, event: same, active: oak}
  - offers:
      abbey: {name: Abbey Mews, rent: 1200, bedrooms: 2, furnished: true, pets: true}
      rose: {name: Rosemont Road, rent: 740, bedrooms: 1, furnished: false, pets: true}
      tann: {name: Tannery Yard, rent: 980, bedrooms: 2, furnished: false, pets: true}
      grove: {name: Grove Lodge, rent: 860, bedrooms: 1, furnished: true, pets: true}
      kirk: {name: Kirk Heights, rent: 1390, bedrooms: 3, furnished: true, pets: true}
  - {user: 'The first and the last are beyond my means.', intent: reject, event: referenced, referenced: [abbey, kirk]}
  - {user: 'Please set number 3 against Oakwood Court.', intent: compare, event: referenced, referenced: [tann, oak]}
  - {user: 'Is the one on Victoria Street still available?', intent: ask, event: ambiguous}
  - {user: 'My mistake, that was another agency. I would like to view Tannery Yard.', intent: select, event: switched, active: tann}
  - {user: 'Are bills included?', intent: ask, event: same, active: tann}
  - {user: 'You may cross off Rosemont, Grove and Holly Bank.', intent: reject, event: referenced, referenced: [rose, grove, holly]}
- name: running shoes
  steps:
  - {user: 'yo need [running shoes](product)', intent: search, label: shoes}
  - {user: 'im a [10](size)', intent: search, event: same, active: shoes}
  - offers:
      peg: {name: Nike Pegasus 41, price: 130, colour: black, surface: road, weight: 297 g}
      speed: {name: Hoka Speedgoat 6, price: 155, colour: orange, surface: trail, weight: 278 g}
      ghost: {name: Brooks Ghost 16, price: 140, colour: blue, surface: road, weight: 269 g}
      clif: {name: Hoka Clifton 9, price: 145, colour: white, surface: road, weight: 248 g}
      cross: {name: Salomon Speedcross, price: 125, colour: black, surface: trail, weight: 305 g}
      contend: {name: Asics Contend, price: 70, colour: blue, surface: road, weight: 285 g}
  - {user: 'both hokas, whats different', intent: compare, event: referenced, referenced: [speed, clif]}
  - {user: 'ah i only run on pavement, lose the trail stuff', intent: reject, event: referenced, referenced: [speed, cross]}
  - {user: 'lemme see the lightest', intent: select, event: switched, active: clif}
  - {user: 'they come in black?', intent: ask, event: same, active: clif}
  - {user: 'bit spenny tbh', intent: reject, event: referenced, referenced: [clif]}
  - {user: 'the blue pair', intent: select, event: ambiguous}
  - {user: 'asics', intent: select, event: switched, active: contend}
  - {user: 'these vs the nikes vs the brooks for shin splints', intent: compare, event: referenced, referenced: [contend, peg, ghost]}
  - {user: 'my physio bangs on about cushioning nonstop so screw it, ghosts', intent: select, event: switched, active: ghost}
  - {user: 'true to size?', intent: ask, event: same, active: ghost}
  - {user: 'sweet', intent: agree, event: same, active: ghost}
- name: airport car
  steps:
  - {user: 'car hire [Malaga](city)', intent: search, label: malaga}
  - offers:
      panda: {name: Fiat Panda, price: 19, gearbox: manual, seats: 4, fuel: petrol}
      yaris: {name: Toyota Yaris, price: 31, gearbox: automatic, seats: 5, fuel: hybrid}
      leon: {name: Seat Leon, price: 28, gearbox: manual, seats: 5, fuel: diesel}
      touran: {name: VW Touran, price: 58, gearbox: automatic, seats: 7, fuel: diesel}
      mg: {name: MG4, price: 42, gearbox: automatic, seats: 5, fuel: electric}
      jogger: {name: Dacia Jogger, price: 39, gearbox: manual, seats: 7, fuel: petrol}
      kona: {name: Hyundai Kona, price: 46, gearbox: automatic, seats: 5, fuel: hybrid}
  - {user: 'boot space on the 7 seaters, which wins', intent: compare, event: referenced, referenced: [touran, jogger]}
  - {user: 'wife cant drive stick so none of the manuals', intent: reject, event: referenced, referenced: [panda, leon, jogger]}
  - {user: 'run me through the automatics under 45', intent: compare, event: referenced, referenced: [yaris, mg]}
  - {user: 'whats the range on the electric', intent: ask, event: switched, active: mg}
  - {user: 'is a second driver extra', intent: ask, event: same, active: mg}
  - {user: 'dont fancy hunting for chargers on holiday, scrap it', intent: reject, event: referenced, referenced: [mg]}
  - {user: 'the first hybrid on the list', intent: select, event: switched, active: yaris}
  - {user: 'no sorry i meant the other hybrid', intent: reject, event: switched, active: kona}
  - {user: 'will 4 cases go in', intent: ask, event: same, active: kona}
  - {user: 'touran or this one for mountain roads?', intent: compare, event: referenced, referenced: [touran, kona]}
  - {user: 'kona. final answer', intent: select, event: same, active: kona}
  - {user: 'get rid of the other two still on the list', intent: reject, event: referenced, referenced: [yaris, touran]}
- name: takeaway
  steps:
  - {user: 'whos delivering to [Didsbury](area) rn', intent: search, label: dids}
  - offers:
      nonna: {name: Nonna Rosa, cuisine: Italian, rating: 4.6, delivery_fee: 2.5, minutes: 35}
      lotus: {name: Golden Lotus, cuisine: Chinese, rating: 3.8, delivery_fee: 0, minutes: 25}
      tiffin: {name: Tiffin Box, cuisine: Indian, rating: 4.8, delivery_fee: 1.5, minutes: 55}
      slice: {name: Slice Club, cuisine: Italian, rating: 3.6, delivery_fee: 0, minutes: 20}
      chilli: {name: Green Chilli, cuisine: Indian, rating: 4.3, delivery_fee: 3, minutes: 30}
      seoul: {name: Seoul Kitchen, cuisine: Korean, rating: 4.5, delivery_fee: 2, minutes: 40}
  - {user: 'nothing rated under 4, learned that the hard way', intent: reject, event: referenced, referenced: [lotus, slice]}
  - {user: 'which of the two best rated does bigger portions', intent: compare, event: referenced, referenced: [tiffin, nonna]}
  - {user: 'had italian yesterday actually so not that', intent: reject, event: referenced, referenced: [nonna]}
  - {user: 'compare the bottom two', intent: compare, event: referenced, referenced: [chilli, seoul]}
  - {user: 'does the korean do anything vegan', intent: ask, event: switched, active: seoul}
  - {user: 'can they leave the chilli out', intent: ask, event: same, active: seoul}
  - {user: 'ugh flatmate wants curry. whichever indian is quicker', intent: select, event: switched, active: chilli}
  - {user: 'min order?', intent: ask, event: same, active: chilli}
  - {user: 'or we just get dominos', intent: select, event: ambiguous}
  - {user: 'k fine tiffin box, we can wait', intent: agree, event: switched, active: tiffin}
  - {user: 'do they take cash', intent: ask, event: same, active: tiffin}
  - {user: 'can you deliver to [Chorlton](area) instead, were heading to his', intent: search, event: created, label: chorlton}
  - offers:
      dosa: {name: Dosa Corner, cuisine: Indian, rating: 4.7, delivery_fee: 2, minutes: 30}
  - {user: 'yep', intent: agree, event: switched, active: dosa}
- name: mattress
  steps:
  - {user: 'looking at [mattresses](product), [king](size)', intent: search, label: king}
  - offers:
      cloud: {name: Cloud Nine, price: 449, type: memory foam, firmness: soft, trial_nights: 100}
      ortho: {name: OrthoRest, price: 620, type: pocket spring, firmness: firm, trial_nights: 60}
      duo: {name: Duo Balance, price: 780, type: hybrid, firmness: medium, trial_nights: 200}
      basic: {name: Dormo Basic, price: 229, type: memory foam, firmness: firm, trial_nights: 30}
      regent: {name: Regent Wool, price: 1290, type: pocket spring, firmness: medium, trial_nights: 100}
  - {user: 'what do you actually get going from the cheapest to the dearest', intent: compare, event: referenced, referenced: [basic, regent]}
  - {user: 'can i see all five in a table', intent: compare, event: referenced, referenced: [cloud, ortho, duo, basic, regent]}
  - {user: 'tell me about the middle one', intent: ask, event: switched, active: duo}
  - {user: 'is it firm at the edges', intent: ask, event: same, active: duo}
  - {user: 'we had memory foam before and i boiled every single night so neither of those', intent: reject, event: referenced, referenced: [cloud, basic]}
  - {user: 'pros and cons of the pocket sprung ones', intent: compare, event: referenced, referenced: [ortho, regent]}
  - {user: 'does the 620 one need flipping', intent: ask, event: switched, active: ortho}
  - {user: 'go back', intent: go_back, event: switched, active: duo}
  - {user: 'we sleep on our sides, both of us', intent: chat, event: same, active: duo}
  - {user: 'drop everything apart from the duo', intent: reject, event: referenced, referenced: [ortho, regent]}
  - {user: 'hang on he just measured, its a [double](size)', intent: search, event: created, label: double}
