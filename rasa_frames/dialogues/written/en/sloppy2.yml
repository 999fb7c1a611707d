# Model-written and model-labelled.
config:
  language: en
  slots: [destination, day, month, guests, airport]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou, agree: affirm}
conversations:
- name: coach holiday, pensioner
  steps:
  - {user: 'My sister and I would like a coach holiday to [Scotland](destination).', intent: search, label: scot}
  - {user: 'In [May](month), before the midges.', intent: search, event: same, active: scot}
  - offers:
      loch: {name: Lochs and Glens, price: 489, nights: 5, board: half board, highlight: steam train}
      heb: {name: Hebridean Explorer, price: 760, nights: 8, board: full board, highlight: island ferries}
      edin: {name: Edinburgh Weekender, price: 275, nights: 2, board: breakfast only, highlight: castle visit}
  - {user: 'Is there much walking on the longest of them?', intent: ask, event: switched, active: heb}
  - {user: 'Could we have 2 single beds', intent: ask, event: same, active: heb}
  - {user: 'Maureen has just reminded me that she is sick on boats, so we had better not.', intent: reject, event: referenced, referenced: [heb]}
  - {user: 'Our father was a signalman for forty years so I expect it will have to be the steam train.', intent: select, event: switched, active: loch}
  - {user: 'WHERE DOES IT PICK UP', intent: ask, event: same, active: loch}
  - {user: 'Sorry about the capitals. What have you for [Cornwall](destination)?', intent: search, event: created, label: corn}
  - offers:
      gard: {name: Great Gardens, price: 540, nights: 6, board: half board, highlight: cream tea}
      harb: {name: Harbours and Coves, price: 430, nights: 4, board: half board, highlight: clifftop theatre}
  - {user: 'Has the hotel a lift on the less expensive one?', intent: ask, event: switched, active: harb}
  - {user: 'Kindly set out how those two differ.', intent: compare, event: referenced, referenced: [gard, harb]}
  - {user: 'We do not really care for either.', intent: reject, event: referenced, referenced: [gard, harb]}
  - {user: 'Let us look at [Scotland](destination) again.', intent: go_back, event: switched, active: scot}
  - {user: 'We shall take Locks and Glens.', intent: select, event: switched, active: loch}
  - {user: 'Is a deposit wanted before the weekend?', intent: ask, event: same, active: loch}
  - {user: 'Very good.', intent: agree, event: same, active: loch}
- name: hostel, teenager
  steps:
  - {user: 'hostels in [lisbon](destination) for [3](guests) of us after exams', intent: search, label: lis}
  - offers:
      sard: {name: Sardine Social, price: 19, room: 12 bed dorm, perk: pub crawl, rating: 8.1}
      azul: {name: Casa Azulejo, price: 34, room: private triple, perk: free pancakes, rating: 9.3}
      tram: {name: Tram Stop Hostel, price: 24, room: 6 bed dorm, perk: rooftop pool, rating: 8.7}
      nest: {name: Gull Nest, price: 15, room: 20 bed dorm, perk: surfboard hire, rating: 6.9}
  - {user: 'POOL. that one', intent: select, event: switched, active: tram}
  - {user: 'were 18 and 19 is that ok for them', intent: ask, event: same, active: tram}
  - {user: 'why is the bottom one so cheap whats wrong w it', intent: ask, event: switched, active: nest}
  - {user: 'ew ok hard pass', intent: reject, event: referenced, referenced: [nest]}
  - {user: 'azulayo got lockers?', intent: ask, event: switched, active: azul}
  - {user: 'curfew?', intent: ask, event: same, active: azul}
  - {user: 'gc is saying [seville](destination) now smh', intent: search, event: created, label: sev}
  - offers:
      nar: {name: Naranja House, price: 22, room: 8 bed dorm, perk: paella night, rating: 8.8}
      pat: {name: El Patio, price: 27, room: 4 bed dorm, perk: free bikes, rating: 9.0}
      tor: {name: Torre Backpackers, price: 17, room: 10 bed dorm, perk: games room, rating: 7.6}
  - {user: '22', intent: select, event: switched, active: nar}
  - {user: 'does it have aircon bc i will die', intent: ask, event: same, active: nar}
  - {user: 'nah i meant 27 my bad', intent: reject, event: switched, active: pat}
  - {user: 'is it better than the pancake place', intent: compare, event: referenced, referenced: [pat, azul]}
  - {user: 'they changed their minds AGAIN take me back to tram stop', intent: go_back, event: switched, active: tram}
  - {user: 'lock it in before anyone says anything', intent: select, event: same, active: tram}
- name: flights, dictated
  steps:
  - {user: 'find me a flight to [Dublin](destination) on [Thursday](day)', intent: search, label: thu}
  - offers:
      kes: {airline: Kestrel Air, departs: "06:15", price: 44, bag: false, stops: 0}
      emm: {airline: Emerald Link, departs: "11:40", price: 98, bag: true, stops: 0}
      nor: {airline: Northwing, departs: "19:05", price: 71, bag: true, stops: 1}
  - {user: 'what time does the eleven forty get in', intent: ask, event: switched, active: emm}
  - {user: 'and does it go from terminal one', intent: ask, event: same, active: emm}
  - {user: 'I am not getting up for a six fifteen so you can lose that', intent: reject, event: referenced, referenced: [kes]}
  - {user: 'how long is the stop on north wing', intent: ask, event: switched, active: nor}
  - {user: 'right give me the two thirty', intent: select, event: ambiguous}
  - {user: 'sorry I was looking at the train times I mean the emerald', intent: select, event: switched, active: emm}
  - {user: 'actually see what there is on [Friday](day) the meeting might move', intent: search, event: created, label: fri}
  - offers:
      k2: {airline: Kestrel Air, departs: "08:30", price: 59, bag: false, stops: 0}
      sh1: {airline: Shannon Jet, departs: "13:10", price: 83, bag: true, stops: 0}
      sh2: {airline: Shannon Jet, departs: "21:45", price: 52, bag: false, stops: 0}
  - {user: 'shannon jet will do', intent: select, event: ambiguous}
  - {user: 'the third no wait that is at night the second', intent: select, event: switched, active: sh1}
  - {user: 'can I change it if the meeting runs late', intent: ask, event: same, active: sh1}
  - {user: 'how much to put a bag on the half eight', intent: ask, event: switched, active: k2}
  - {user: 'go back', intent: go_back, event: switched, active: sh1}
  - {user: 'yes that is fine full stop', intent: agree, event: same, active: sh1}
  - {user: 'cheers that took about two minutes', intent: chat, event: same, active: sh1}
- name: holiday park, busy parent
  steps:
  - {user: 'caravan park [devon](destination) [august](month)', intent: search, label: aug}
  - {user: 'theres [5](guests) of us', intent: search, event: same, active: aug}
  - offers:
      sand: {name: Sandy Reach, price: 890, beach: 100 m, feature: kids club, dogs: false}
      oak: {name: Oakcombe Farm, price: 640, beach: 9 km, feature: petting zoo, dogs: true}
      wave: {name: Wavecrest Resort, price: 1150, beach: 1 km, feature: water slides, dogs: false}
  - {user: 'nearest the beach, not carrying all that stuff again', intent: select, event: switched, active: sand}
  - {user: 'club take 3 yr olds?', intent: ask, event: same, active: sand}
  - {user: 'nothing over a grand btw so wavecrest is out', intent: reject, event: referenced, referenced: [wave]}
  - {user: 'oh god forgot the dog. the one that allows dogs', intent: search, event: switched, active: oak}
  - {user: 'cot included', intent: ask, event: same, active: oak}
  - {user: 'any others', intent: more, event: same, active: oak}
  - offers:
      pine: {name: Pinewood Lodges, price: 780, beach: 3 km, feature: hot tub, dogs: true}
      gor: {name: Gorse Hill, price: 560, beach: 5 km, feature: soft play, dogs: true}
      est: {name: Estuary View, price: 705, beach: 2 km, feature: crabbing jetty, dogs: true}
  - {user: 'is 3 fenced off from the water', intent: ask, event: switched, active: est}
  - {user: 'no to that and no to the hot tub, id never relax', intent: reject, event: referenced, referenced: [est, pine]}
  - {user: 'gorse or the farm, which has bigger vans', intent: compare, event: referenced, referenced: [gor, oak]}
  - {user: 'could we just do gorse hil', intent: ask, event: switched, active: gor}
  - {user: 'is the beach there sandy or pebbles', intent: ask, event: same, active: gor}
  - {user: 'k', intent: agree, event: same, active: gor}
- name: car hire, non-native speaker
  steps:
  - {user: 'i want rent car in airport [Malaga](airport)', intent: search, label: mal}
  - offers:
      pan: {name: Fiat Panda, daily: 18, seats: 4, gearbox: manual, fuel: petrol}
      cor: {name: Toyota Corolla, daily: 37, seats: 5, gearbox: automatic, fuel: hybrid}
      jog: {name: Dacia Jogger, daily: 45, seats: 7, gearbox: manual, fuel: petrol}
      leo: {name: Seat Leon, daily: 29, seats: 5, gearbox: manual, fuel: diesel}
  - {user: 'how many baggages enter in the more cheap', intent: ask, event: switched, active: pan}
  - {user: 'is too much small, no', intent: reject, event: referenced, referenced: [pan]}
  - {user: 'give me toyota yaris', intent: select, event: ambiguous}
  - {user: 'ah yes is corola, excuse me. this', intent: select, event: switched, active: cor}
  - {user: 'is possible put seat for baby?', intent: ask, event: same, active: cor}
  - {user: 'second driver is how much', intent: ask, event: same, active: cor}
  - {user: 'now my wife say her parents come also so we need the of 7 places', intent: select, event: switched, active: jog}
  - {user: 'it consume more than the diesel one?', intent: compare, event: referenced, referenced: [jog, leo]}
  - {user: 'and if we arrive to [Alicante](airport)?', intent: search, event: created, label: ali}
  - offers:
      tou: {name: VW Touran, daily: 58, seats: 7, gearbox: automatic, fuel: diesel}
  - {user: 'ok yes', intent: agree, event: switched, active: tou}
  - {user: 'how much they block on my card', intent: ask, event: same, active: tou}
  - {user: 'uff. better we return to [Malaga](airport)', intent: go_back, event: switched, active: mal}
  - {user: 'reserve the joger', intent: select, event: switched, active: jog}
  - {user: 'thank you for the patience', intent: chat, event: same, active: jog}
- name: day trips, dictated by a pensioner
  steps:
  - {user: 'hello we are stopping in [Naples](destination) and would like an outing of some sort', intent: search, label: nap}
  - offers:
      pom: {name: Pompeii with a Guide, price: 55, hours: 4, transport: minibus, lunch: false}
      cap: {name: Capri by Sea, price: 120, hours: 9, transport: boat, lunch: true}
      ves: {name: Vesuvius Crater Hike, price: 42, hours: 5, transport: jeep, lunch: false}
      piz: {name: Pizza Workshop, price: 38, hours: 2, transport: on foot, lunch: true}
  - {user: 'well anything but the hike not with my knees', intent: reject, event: referenced, referenced: [ves]}
  - {user: 'is there any shade on the pompey one', intent: ask, event: switched, active: pom}
  - {user: 'would it get us back to our boat by five', intent: ask, event: same, active: pom}
  - {user: 'Derek wants the one where you get lunch', intent: select, event: ambiguous}
  - {user: 'he says number two', intent: select, event: switched, active: cap}
  - {user: 'is there a lavatory on board', intent: ask, event: same, active: cap}
  - {user: 'nine hours good heavens no we would be worn out', intent: reject, event: referenced, referenced: [cap]}
  - {user: 'can you sit down at the shortest one', intent: ask, event: switched, active: piz}
  - {user: 'have you anything else dear', intent: more, event: same, active: piz}
  - offers:
      bus: {name: Panoramic City Bus, price: 25, hours: 3, transport: open top bus, lunch: false}
      lem: {name: Lemon Grove Tasting, price: 68, hours: 6, transport: coach, lunch: true}
  - {user: 'oh yes the lemons that sounds lovely', intent: agree, event: switched, active: lem}
  - {user: 'does the guide speak english', intent: ask, event: same, active: lem}
  - {user: 'and is the twenty five one hop on hop off', intent: ask, event: switched, active: bus}
  - {user: 'no leave it we will have what we had just before', intent: go_back, event: switched, active: lem}
  - {user: 'thank you now how do I turn this off Derek', intent: chat, event: same, active: lem}
- name: airport parking, busy parent
  steps:
  - {user: 'parking at [gatwick](airport) for a week', intent: search, label: gat}
  - offers:
      long: {name: Long Stay North, price: 72, transfer: 12 min shuttle, covered: false, cancellation: free}
      val: {name: Maple Valet, price: 118, transfer: meet at terminal, covered: false, cancellation: free}
      mul: {name: Multistorey 6, price: 145, transfer: 3 min walk, covered: true, cancellation: none}
  - {user: 'not a shuttle. not with twins', intent: reject, event: referenced, referenced: [long]}
  - {user: 'cheaper of the other two', intent: select, event: switched, active: val}
  - {user: 'how long do we wait for the car coming back', intent: ask, event: same, active: val}
  - {user: 'multi story height limit? roofbox', intent: ask, event: switched, active: mul}
  - {user: 'wait just checked tickets its [luton](airport) kill me', intent: search, event: created, label: lut}
  - offers:
      term: {name: Terminal Car Park, price: 129, transfer: 4 min walk, covered: true, cancellation: free}
      air: {name: Airparks Saver, price: 54, transfer: 15 min shuttle, covered: false, cancellation: none}
      swi: {name: Swift Meet and Greet, price: 96, transfer: meet at terminal, covered: false, cancellation: free}
  - {user: 'first. no last. the swift thing', intent: select, event: switched, active: swi}
  - {user: 'are they there at 4am', intent: ask, event: same, active: swi}
  - {user: 'one sec someones crying', intent: chat, event: same, active: swi}
  - {user: 'do i keep my keys at the 129', intent: ask, event: switched, active: term}
  - {user: 'the free cancellation one then', intent: select, event: ambiguous}
  - {user: 'covered one, top of the list', intent: select, event: same, active: term}
  - {user: 'ya go ahead', intent: agree, event: same, active: term}
