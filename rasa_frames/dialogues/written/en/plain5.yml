# Model-written and model-labelled.
config:
  language: en
  slots: [city, item, day, course, vehicle, spot, activity, connection]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou}
conversations:
- name: holiday excursions
  steps:
  - {user: 'things to do in [Naples](city)', intent: search, label: naples}
  - offers:
      pomp: {name: Pompeii Day Trip, hours: 7, price: 85, starts: '08:00'}
      food: {name: Street Food Walk, hours: 3, price: 40, starts: '11:30'}
      cata: {name: Catacombs Tour, hours: 1.5, price: 18, starts: '15:00'}
  - {user: 'do we get lunch on the pompei trip', intent: ask, event: switched, active: pomp}
  - {user: 'hotel pickup?', intent: ask, event: same, active: pomp}
  - {user: 'moms claustrophobic so no catacombs', intent: reject, event: referenced, referenced: [cata]}
  - {user: 'where do you meet for the food thing', intent: ask, event: switched, active: food}
  - {user: 'is there shade on the 7 hour one', intent: ask, event: switched, active: pomp}
  - {user: 'we''re in [Sorrento](city) after that', intent: search, event: created, label: sorrento}
  - offers:
      capri: {name: Capri by Boat, hours: 8, price: 120, starts: '09:00'}
      lemon: {name: Lemon Grove Tasting, hours: 2, price: 28, starts: '16:30'}
      kayak: {name: Sunset Kayak, hours: 2.5, price: 55, starts: '18:30'}
      cook: {name: Cooking Class, hours: 4, price: 95, starts: '10:00'}
  - {user: 'what dishes do you make in the fourth', intent: ask, event: switched, active: cook}
  - {user: 'the lemon one, can kids come', intent: ask, event: switched, active: lemon}
  - {user: 'do they pay full price', intent: ask, event: same, active: lemon}
  - {user: 'no one here is up for kayaking', intent: reject, event: referenced, referenced: [kayak]}
  - {user: 'does capri get cancelled much', intent: ask, event: switched, active: capri}
  - {user: 'less walking on capri or pompeii?', intent: compare, event: referenced, referenced: [capri, pomp]}
  - {user: 'four of us for the cooking please', intent: select, event: switched, active: cook}
  - {user: 'now back to the [Naples](city) stuff', intent: go_back, event: switched, active: naples}
- name: headphones sloppy typing
  steps:
  - {user: 'lookin 4 [headphones](item)', intent: search, label: phones}
  - offers:
      hush: {name: Hushwave, price: 229, battery_h: 35, colour: black}
      boom: {name: Boomer XL, price: 69, battery_h: 50, colour: red}
      stud: {name: Studio Arc, price: 149, battery_h: 22, colour: silver}
  - {user: 'r the hushwaves comfy w glasses', intent: ask, event: switched, active: hush}
  - {user: 'do thye fold', intent: ask, event: same, active: hush}
  - {user: 'hows the mic on teh silver ones', intent: ask, event: switched, active: stud}
  - {user: 'wb the 2nd', intent: ask, event: switched, active: boom}
  - {user: 'boomers look tacky ngl, no', intent: reject, event: referenced, referenced: [boom]}
  - {user: 'wat [earbuds](item) u got', intent: search, event: created, label: buds}
  - offers:
      pip: {name: Pipit, price: 39, battery_h: 5, colour: white}
      sprint: {name: Sprint Hook, price: 85, battery_h: 9, colour: lime}
      onyx: {name: Opal Pro, price: 179, battery_h: 7, colour: lilac}
  - {user: 'can i shower in the sprints', intent: ask, event: switched, active: sprint}
  - {user: 'opals case charge wireless?', intent: ask, event: switched, active: onyx}
  - {user: 'wat if i lose one', intent: ask, event: same, active: onyx}
  - {user: 'any lag wen gaming with the 39 ones', intent: ask, event: switched, active: pip}
  - {user: 'k not those', intent: reject, event: referenced, referenced: [pip]}
  - {user: 'noise canceling opal v hushwave', intent: compare, event: referenced, referenced: [onyx, hush]}
  - {user: 'lemme see studio arc agian', intent: go_back, event: switched, active: stud}
  - {user: 'ima take the lime ones', intent: select, event: switched, active: sprint}
- name: live gigs
  steps:
  - {user: 'gigs this [saturday](day)', intent: search, label: saturday}
  - offers:
      fox: {act: The Paper Foxes, genre: indie, venue: Roundel, doors: '19:00', price: 24}
      mira: {act: Mira Sol Quartet, genre: jazz, venue: Cellar Bar, doors: '20:30', price: 18}
      grave: {act: Gravemouth, genre: metal, venue: Ironworks, doors: '18:00', price: 31}
  - {user: 'whos supporting the foxes', intent: ask, event: switched, active: fox}
  - {user: 'is the jazz seated', intent: ask, event: switched, active: mira}
  - {user: 'can you eat there', intent: ask, event: same, active: mira}
  - {user: 'gf says no metal', intent: reject, event: referenced, referenced: [grave]}
  - {user: 'curfew for the roundel show?', intent: ask, event: switched, active: fox}
  - {user: 'what else is on', intent: more}
  - offers:
      kilo: {act: DJ Kilowatt, genre: techno, venue: Depot, doors: '23:00', price: 15}
      annie: {act: Annie Rourke, genre: folk, venue: St Lukes, doors: '19:30', price: 20}
      brass: {act: Big Easy Brass, genre: funk, venue: Pavilion, doors: '20:00', price: 27}
  - {user: 'has annie nearly sold out', intent: ask, event: switched, active: annie}
  - {user: 'and the brass band?', intent: ask, event: switched, active: brass}
  - {user: 'theres a booking fee i assume?', intent: ask, event: same, active: brass}
  - {user: 'too old for the techno night, skip', intent: reject, event: referenced, referenced: [kilo]}
  - {user: 'which ends earlier 2 or 3', intent: compare, event: referenced, referenced: [annie, brass]}
  - {user: 'at the folk gig is there a bar', intent: ask, event: switched, active: annie}
  - {user: 'circle back to mira sol', intent: go_back, event: switched, active: mira}
  - {user: 'she picked paper foxes, two please', intent: select, event: switched, active: fox}
- name: evening courses retiree
  steps:
  - {user: 'I have just retired and would like to learn [pottery](course)', intent: search, label: pottery}
  - offers:
      wheel: {name: Wheel Basics, day: Tuesday, weeks: 8, fee: 190}
      hand: {name: Handbuilding, day: Thursday, weeks: 6, fee: 135}
      raku: {name: Raku Workshop, day: Sunday, weeks: 1, fee: 75}
  - {user: 'I have a touch of arthritis, would I manage the Tuesday course', intent: ask, event: switched, active: wheel}
  - {user: 'is the clay supplied', intent: ask, event: same, active: wheel}
  - {user: 'who teaches hand building', intent: ask, event: switched, active: hand}
  - {user: 'is the one at 75 pounds held outdoors', intent: ask, event: switched, active: raku}
  - {user: 'I think I will give raku a miss', intent: reject, event: referenced, referenced: [raku]}
  - {user: 'my neighbour suggests [painting](course)', intent: search, event: created, label: painting}
  - offers:
      water: {name: Watercolour Landscapes, day: Monday, weeks: 10, fee: 160}
      oil: {name: Portraits in Oil, day: Wednesday, weeks: 12, fee: 240}
      abst: {name: Abstract Acrylics, day: Friday, weeks: 5, fee: 95}
  - {user: 'the abstract one is not my cup of tea', intent: reject, event: referenced, referenced: [abst]}
  - {user: 'must one be able to draw for the portrait class', intent: ask, event: switched, active: oil}
  - {user: 'how many people are there in watercolours', intent: ask, event: switched, active: water}
  - {user: 'and is there a reduction for pensioners', intent: ask, event: same, active: water}
  - {user: 'what date does the twelve week one begin', intent: ask, event: switched, active: oil}
  - {user: 'which of the first two is the easier', intent: compare, event: referenced, referenced: [water, oil]}
  - {user: 'I should like to go back to [pottery](course)', intent: go_back, event: switched, active: pottery}
  - {user: 'please enrol me on the Thursday one', intent: select, event: switched, active: hand}
- name: moving day van
  steps:
  - {user: 'need to hire a [van](vehicle)', intent: search, label: vans}
  - offers:
      caddy: {name: VW Caddy, daily: 39, load_m3: 3, gearbox: manual}
      transit: {name: Ford Transit, daily: 62, load_m3: 10, gearbox: automatic}
      luton: {name: Luton Box, daily: 94, load_m3: 19, gearbox: manual}
  - {user: 'can i drive the biggest on a normal licence', intent: ask, event: switched, active: luton}
  - {user: 'tail lift on it?', intent: ask, event: same, active: luton}
  - {user: 'will a king mattress fit in the automatic', intent: ask, event: switched, active: transit}
  - {user: 'caddy way too small', intent: reject, event: referenced, referenced: [caddy]}
  - {user: 'whats the lutons deposit', intent: ask, event: switched, active: luton}
  - {user: 'transit will do', intent: select, event: switched, active: transit}
  - {user: 'also a [car](vehicle) for the week after', intent: search, event: created, label: cars}
  - offers:
      pic: {name: Kia Picanto, daily: 24, seats: 4, fuel: petrol}
      leaf: {name: Nissan Leaf, daily: 41, seats: 5, fuel: electric}
      tour: {name: VW Touran, daily: 58, seats: 7, fuel: diesel}
  - {user: 'do i have to return the electric one charged', intent: ask, event: switched, active: leaf}
  - {user: 'cable in the boot?', intent: ask, event: same, active: leaf}
  - {user: 'mileage cap for the kia', intent: ask, event: switched, active: pic}
  - {user: 'same on the 7 seater?', intent: ask, event: switched, active: tour}
  - {user: 'cheaper to run, leaf or picanto', intent: compare, event: referenced, referenced: [leaf, pic]}
  - {user: 'scratch 2 and 3', intent: reject, event: referenced, referenced: [leaf, tour]}
  - {user: 'jump back to the transit', intent: go_back, event: switched, active: transit}
- name: houseplants
  steps:
  - {user: 'plants for my [bedroom](spot) pls i kill everything', intent: search, label: bedroom}
  - offers:
      snake: {name: Snake Plant, height_cm: 60, price: 18, light: low}
      fiddle: {name: Fiddle Leaf Fig, height_cm: 140, price: 65, light: bright}
      pothos: {name: Golden Pothos, height_cm: 25, price: 9, light: medium}
  - {user: 'how often would i water the tall one', intent: ask, event: switched, active: fiddle}
  - {user: 'lol it would be dead in a week, not the fig', intent: reject, event: referenced, referenced: [fiddle]}
  - {user: 'can i hang the pothos', intent: ask, event: switched, active: pothos}
  - {user: 'does it grow fast', intent: ask, event: same, active: pothos}
  - {user: 'snake plants come potted?', intent: ask, event: switched, active: snake}
  - {user: 'ooh and something for the [bathroom](spot)', intent: search, event: created, label: bathroom}
  - offers:
      fern: {name: Boston Fern, height_cm: 45, price: 15, light: medium}
      cala: {name: Calathea, height_cm: 50, price: 27, light: low}
      air: {name: Air Plant Trio, height_cm: 10, price: 12, light: bright}
  - {user: 'is the calathia safe for cats', intent: ask, event: switched, active: cala}
  - {user: 'and number one', intent: ask, event: switched, active: fern}
  - {user: 'will it shed everywhere', intent: ask, event: same, active: fern}
  - {user: 'those air things, do they really not need soil', intent: ask, event: switched, active: air}
  - {user: 'harder to kill: fern or snake plant', intent: compare, event: referenced, referenced: [fern, snake]}
  - {user: 'calathea sounds like a diva, leave her out', intent: reject, event: referenced, referenced: [cala]}
  - {user: 'the fern is coming home with me', intent: select, event: switched, active: fern}
  - {user: 'ok where was that [bedroom](spot) list', intent: go_back, event: switched, active: bedroom}
- name: birthday outing
  steps:
  - {user: '[escape rooms](activity) for 6 ppl', intent: search, label: escape}
  - offers:
      tomb: {name: The Lost Tomb, difficulty: easy, slot: '14:00', price: 96}
      sub: {name: Submarine, difficulty: hard, slot: '16:00', price: 132}
      asy: {name: Asylum, difficulty: medium, slot: '19:00', price: 120}
  - {user: 'how many teams get out of the hardest', intent: ask, event: switched, active: sub}
  - {user: 'do you get hints', intent: ask, event: same, active: sub}
  - {user: 'live actors in asylum??', intent: ask, event: switched, active: asy}
  - {user: 'nope nope nope not that one', intent: reject, event: referenced, referenced: [asy]}
  - {user: 'would adults be bored by the 2pm', intent: ask, event: switched, active: tomb}
  - {user: 'group chat is saying [karaoke](activity)', intent: search, event: created, label: karaoke}
  - offers:
      neon: {name: Neon Booth, capacity: 6, slot: '18:00', price: 54}
      disco: {name: Disco Lounge, capacity: 12, slot: '21:00', price: 110}
  - {user: 'can we bring a cake into the lounge', intent: ask, event: switched, active: disco}
  - {user: 'min spend on drinks?', intent: ask, event: same, active: disco}
  - {user: 'and in the other room', intent: ask, event: switched, active: neon}
  - {user: 'could the 9pm be extended an hour', intent: ask, event: switched, active: disco}
  - {user: 'everyone voted against neon', intent: reject, event: referenced, referenced: [neon]}
  - {user: 'per head whats disco vs the submarine', intent: compare, event: referenced, referenced: [disco, sub]}
  - {user: 'aaand we''re back on [escape rooms](activity)', intent: go_back, event: switched, active: escape}
  - {user: 'lock in the sub', intent: select, event: switched, active: sub}
- name: broadband grumbler
  steps:
  - {user: 'sick of my provider. what [fibre](connection) can i get', intent: search, label: fibre}
  - offers:
      hive: {provider: Hivenet, speed: 150 Mbps, monthly: 27, contract_months: 18}
      light: {provider: Lightspan, speed: 900 Mbps, monthly: 49, contract_months: 24}
      plain: {provider: Plaincom, speed: 65 Mbps, monthly: 22, contract_months: 12}
  - {user: 'plaincom is who im leaving so obviously not', intent: reject, event: referenced, referenced: [plain]}
  - {user: 'will they have to drill for the 900', intent: ask, event: switched, active: light}
  - {user: 'and how long do i wait for an engineer', intent: ask, event: same, active: light}
  - {user: 'does a human answer the phone at hive', intent: ask, event: switched, active: hive}
  - {user: 'lightspans router any good', intent: ask, event: switched, active: light}
  - {user: 'what about [5G](connection)', intent: search, event: created, label: mobile}
  - offers:
      beam: {provider: Beamly, speed: 200 Mbps, monthly: 30, contract_months: 1}
      orbit: {provider: Orbitel, speed: 100 Mbps, monthly: 19, contract_months: 36}
      kite: {provider: Kite Mobile, speed: 300 Mbps, monthly: 35, contract_months: 6}
  - {user: 'whats the catch with the 19 a month', intent: ask, event: switched, active: orbit}
  - {user: 'knew it. get rid', intent: reject, event: referenced, referenced: [orbit]}
  - {user: 'do kite throttle you', intent: ask, event: switched, active: kite}
  - {user: 'shortest contract one, anything to pay upfront', intent: ask, event: switched, active: beam}
  - {user: 'can i send it back if the signals rubbish', intent: ask, event: same, active: beam}
  - {user: 'is beamly as reliable as hivenet', intent: compare, event: referenced, referenced: [beam, hive]}
  - {user: 'thought not. [fibre](connection) list again', intent: go_back, event: switched, active: fibre}
  - {user: 'switch me to hivenet', intent: select, event: switched, active: hive}
