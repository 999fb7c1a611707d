# Model-written and model-labelled.
config:
  language: en
  slots: [city, item, service]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou}
conversations:
- name: seville hotels
  steps:
  - {user: 'hotels in [Seville](city)', intent: search, label: seville}
  - offers:
      patio: {name: El Patio, price: 88, stars: 3, pool: false, breakfast: true}
      alcazar: {name: Alcazar Palace, price: 240, stars: 5, pool: true, breakfast: true}
      triana: {name: Triana Rooms, price: 62, stars: 2, pool: false, breakfast: false}
      naranjo: {name: Hotel Naranjo, price: 135, stars: 4, pool: true, breakfast: false}
      giralda: {name: Giralda View, price: 160, stars: 4, pool: true, breakfast: true}
  - {user: 'compare the ones with a pool', intent: compare, event: referenced, referenced: [alcazar, naranjo, giralda]}
  - {user: 'whats the difference between the 4 star ones', intent: compare, event: referenced, referenced: [naranjo, giralda]}
  - {user: 'first vs third?', intent: compare, event: referenced, referenced: [patio, triana]}
  - {user: 'cheapest one with a pool pls', intent: select, event: switched, active: naranjo}
  - {user: 'is the pool open all year', intent: ask, event: same, active: naranjo}
  - {user: 'how does it compare to el patio', intent: compare, event: referenced, referenced: [naranjo, patio]}
  - {user: 'anything over 200 is out', intent: reject, event: referenced, referenced: [alcazar]}
  - {user: 'and drop the two cheapest, its our anniversary', intent: reject, event: referenced, referenced: [patio, triana]}
  - {user: 'ok the last one that has breakfast', intent: select, event: switched, active: giralda}
- name: flights to lisbon
  steps:
  - {user: 'flights to [Lisbon](city) friday', intent: search, label: lisbon}
  - offers:
      ry1: {name: Ryanair FR1882, price: 49, departs: "06:20", stops: 0}
      ib: {name: Iberia IB3163, price: 118, departs: "08:45", stops: 1}
      tap: {name: TAP TP1351, price: 142, departs: "11:10", stops: 0}
      klm: {name: KLM KL1008, price: 176, departs: "14:30", stops: 1}
      ry2: {name: Ryanair FR1886, price: 71, departs: "17:55", stops: 0}
      ba: {name: British Airways BA504, price: 205, departs: "19:40", stops: 0}
  - {user: 'compare the two ryanair ones', intent: compare, event: referenced, referenced: [ry1, ry2]}
  - {user: 'put the first three side by side', intent: compare, event: referenced, referenced: [ry1, ib, tap]}
  - {user: 'bags included on the second ryanair?', intent: ask, event: switched, active: ry2}
  - {user: 'how long is the layover on the cheapest one with a stop', intent: ask, event: switched, active: ib}
  - {user: 'the latest direct one then', intent: select, event: switched, active: ba}
  - {user: 'get rid of the ones with stops', intent: reject, event: referenced, referenced: [ib, klm]}
  - {user: 'no ryanair either, never again', intent: reject, event: referenced, referenced: [ry1, ry2]}
  - {user: 'compare whats left', intent: compare, event: referenced, referenced: [tap, ba]}
  - {user: 'cheaper of the two', intent: select, event: switched, active: tap}
- name: e-bikes
  steps:
  - {user: 'show me [e-bikes](item)', intent: search, label: bikes}
  - offers:
      metro: {name: Metro Fold, price: 1100, weight_kg: 17, range_km: 45, folding: true}
      ridge: {name: Ridge Trail, price: 2600, weight_kg: 24, range_km: 110, folding: false}
      swift: {name: Swift Air, price: 1900, weight_kg: 14, range_km: 70, folding: false}
      pocket: {name: Pocket Pro, price: 1500, weight_kg: 19, range_km: 60, folding: true}
      hauler: {name: Hauler, price: 3200, weight_kg: 33, range_km: 90, folding: false}
  - {user: 'how do the folding ones compare', intent: compare, event: referenced, referenced: [metro, pocket]}
  - {user: 'cheapest against the most expensive, what do i actually get', intent: compare, event: referenced, referenced: [metro, hauler]}
  - {user: 'i like the lighter of the folding ones', intent: select, event: switched, active: metro}
  - {user: 'do both wheels come off', intent: ask, event: same, active: metro}
  - {user: 'compare all of them except the hauler', intent: compare, event: referenced, referenced: [metro, ridge, swift, pocket]}
  - {user: 'bin anything heavier than 20kg, i live upstairs', intent: reject, event: referenced, referenced: [ridge, hauler]}
  - {user: 'longest range under 2000 is the one for me', intent: select, event: switched, active: swift}
  - {user: 'this or the pocket pro for hills?', intent: compare, event: referenced, referenced: [swift, pocket]}
  - {user: 'thanks for going through all of them', intent: chat, event: same, active: swift}
- name: maths tutors
  steps:
  - {user: 'need a [maths tutor](service) for my son', intent: search, label: maths}
  - offers:
      priya: {name: Priya Nair, price: 40, rating: 4.9, mode: online}
      tom: {name: Tom Walsh, price: 25, rating: 4.3, mode: in person}
      helen: {name: Helen Brandt, price: 55, rating: 4.8, mode: in person}
      yusuf: {name: Yusuf Kaya, price: 30, rating: 4.6, mode: online}
      meg: {name: Meg Liu, price: 35, rating: 4.1, mode: in person}
  - {user: 'Could you compare Priya, Tom and Meg', intent: compare, event: referenced, referenced: [priya, tom, meg]}
  - {user: 'And the two highest rated?', intent: compare, event: referenced, referenced: [priya, helen]}
  - {user: 'Lets go with the online one', intent: select, event: ambiguous}
  - {user: 'Yusuf', intent: select, event: switched, active: yusuf}
  - {user: 'Does he cover both algebra and geometry', intent: ask, event: same, active: yusuf}
  - {user: 'Hmm, the best rated in person one might suit him better', intent: select, event: switched, active: helen}
  - {user: 'Neither of the online ones, he just plays games', intent: reject, event: referenced, referenced: [priya, yusuf]}
  - {user: 'Rule out 2 and 5 as well', intent: reject, event: referenced, referenced: [tom, meg]}
  - {user: 'When can she start', intent: ask, event: same, active: helen}
- name: broadband two pages
  steps:
  - {user: '[broadband](service) deals', intent: search, label: broadband}
  - offers:
      basic: {name: Talkline Basic, price: 21, speed_mbps: 35}
      plus: {name: Talkline Plus, price: 26, speed_mbps: 67}
      hive: {name: Hive Home, price: 24, speed_mbps: 50}
  - {user: 'diff between the talklines?', intent: compare, event: referenced, referenced: [basic, plus]}
  - {user: 'none of these, way too slow', intent: reject, event: referenced, referenced: [basic, plus, hive]}
  - {user: 'what else', intent: more}
  - offers:
      zoom: {name: Zoom Fibre, price: 32, speed_mbps: 150, router: true}
      giga: {name: Gigaway, price: 55, speed_mbps: 900, router: true}
      comet: {name: Comet, price: 38, speed_mbps: 500, router: false}
      orbit: {name: Orbit Max, price: 44, speed_mbps: 300, router: true}
  - {user: 'compare 1 n 4', intent: compare, event: referenced, referenced: [zoom, orbit]}
  - {user: 'now the two fastest', intent: compare, event: referenced, referenced: [giga, comet]}
  - {user: 'fastest under 50 a month', intent: select, event: switched, active: comet}
  - {user: 'will it handle two of us gaming', intent: ask, event: same, active: comet}
  - {user: 'oh no router. second one with a router then', intent: select, event: switched, active: giga}
  - {user: 'scratch the last two', intent: reject, event: referenced, referenced: [comet, orbit]}
  - {user: 'zoom v gigaway on upload', intent: compare, event: referenced, referenced: [zoom, giga]}
- name: wine for a party
  steps:
  - {user: 'after some [wine](item)', intent: search, label: wine}
  - offers:
      rioja: {name: Vega Rioja, colour: red, country: Spain, price: 12}
      chablis: {name: Petit Chablis, colour: white, country: France, price: 21}
      malbec: {name: Alto Malbec, colour: red, country: Argentina, price: 9}
      albarino: {name: Mar Albarino, colour: white, country: Spain, price: 14}
      margaux: {name: Margaux Reserve, colour: red, country: France, price: 38}
      soave: {name: Soave Classico, colour: white, country: Italy, price: 8}
  - {user: 'compare the reds for me', intent: compare, event: referenced, referenced: [rioja, malbec, margaux]}
  - {user: 'how do the ones under a tenner stack up', intent: compare, event: referenced, referenced: [malbec, soave]}
  - {user: 'is the first white dry', intent: ask, event: switched, active: chablis}
  - {user: 'the red from spain looks good', intent: select, event: switched, active: rioja}
  - {user: 'first red vs last red', intent: compare, event: referenced, referenced: [rioja, margaux]}
  - {user: 'nothing from france, too dear', intent: reject, event: referenced, referenced: [chablis, margaux]}
  - {user: 'none of my friends can tell the difference anyway', intent: chat, event: same, active: rioja}
  - {user: 'cheapest red then', intent: select, event: switched, active: malbec}
  - {user: 'dont want the albarino or the soave', intent: reject, event: referenced, referenced: [albarino, soave]}
- name: job board
  steps:
  - {user: 'any [analyst jobs](item)', intent: search, label: jobs}
  - offers:
      north: {name: Northbank, salary: 52000, remote: false, contract: permanent}
      kite: {name: Kite Health, salary: 46000, remote: true, contract: permanent}
      loop: {name: Loop Retail, salary: 38000, remote: false, contract: temporary}
      quartz: {name: Quartz Labs, salary: 61000, remote: true, contract: temporary}
      civic: {name: Civic Trust, salary: 41000, remote: true, contract: permanent}
  - {user: 'compare the remote ones', intent: compare, event: referenced, referenced: [kite, quartz, civic]}
  - {user: 'and the ones that arent remote', intent: compare, event: referenced, referenced: [north, loop]}
  - {user: 'compare those paying over 50k', intent: compare, event: referenced, referenced: [north, quartz]}
  - {user: 'whens the deadline for the last remote one', intent: ask, event: switched, active: civic}
  - {user: 'not interested in the temporary ones', intent: reject, event: referenced, referenced: [loop, quartz]}
  - {user: 'ill apply to the permanent one with the highest salary', intent: select, event: switched, active: north}
  - {user: 'are the first two months probation', intent: ask, event: same, active: north}
  - {user: 'kite or civic, which has better holidays', intent: compare, event: referenced, referenced: [kite, civic]}
  - {user: 'forget both of those', intent: reject, event: referenced, referenced: [kite, civic]}
- name: van hire
  steps:
  - {user: 'hire car in [Glasgow](city)', intent: search, label: glasgow}
  - offers:
      picanto: {name: Kia Picanto, price: 24, seats: 4, gearbox: manual, fuel: petrol}
      leaf: {name: Nissan Leaf, price: 41, seats: 5, gearbox: automatic, fuel: electric}
      octavia: {name: Skoda Octavia, price: 37, seats: 5, gearbox: manual, fuel: diesel}
      sorento: {name: Kia Sorento, price: 72, seats: 7, gearbox: automatic, fuel: diesel}
      tesla: {name: Tesla Model 3, price: 89, seats: 5, gearbox: automatic, fuel: electric}
  - {user: 'compare 2-4', intent: compare, event: referenced, referenced: [leaf, octavia, sorento]}
  - {user: 'which of the electrics goes further', intent: compare, event: referenced, referenced: [leaf, tesla]}
  - {user: 'ill take the diesel', intent: select, event: ambiguous}
  - {user: 'the skoda', intent: select, event: switched, active: octavia}
  - {user: 'oops im american i need the cheapest automatic', intent: select, event: switched, active: leaf}
  - {user: 'take the manuals off the list', intent: reject, event: referenced, referenced: [picanto, octavia]}
  - {user: 'can both of us drive it', intent: ask, event: same, active: leaf}
  - {user: 'hmm chargers in the highlands.. the automatic that isnt electric', intent: select, event: switched, active: sorento}
  - {user: 'yeah no to both electric ones', intent: reject, event: referenced, referenced: [leaf, tesla]}
- name: wedding venues
  steps:
  - {user: 'wedding venues near [Chester](city)', intent: search, label: chester}
  - offers:
      barn: {name: Tithe Barn, price: 4200, capacity: 120, catering: false}
      hall: {name: Eaton Hall, price: 9500, capacity: 220, catering: true}
      boat: {name: The Boathouse, price: 2800, capacity: 60, catering: true}
      glass: {name: The Glasshouse, price: 5600, capacity: 150, catering: true}
      farm: {name: Willow Farm, price: 3300, capacity: 80, catering: false}
  - {user: 'can u compare all five', intent: compare, event: referenced, referenced: [barn, hall, boat, glass, farm]}
  - {user: 'just compare the ones between 3000 and 5000', intent: compare, event: referenced, referenced: [barn, farm]}
  - {user: 'the two without catering, how are they different', intent: compare, event: referenced, referenced: [barn, farm]}
  - {user: 'is the smallest one with catering free in june', intent: ask, event: switched, active: boat}
  - {user: 'his mum has just added half of ireland to the list so lets look at the second biggest', intent: select, event: switched, active: glass}
  - {user: 'cross off any with capacity below 100', intent: reject, event: referenced, referenced: [boat, farm]}
  - {user: 'is eaton hall really that much nicer than this one', intent: compare, event: referenced, referenced: [hall, glass]}
  - {user: 'both our families are going to love it', intent: chat, event: same, active: glass}
  - {user: 'most expensive one is a no', intent: reject, event: referenced, referenced: [hall]}
- name: mattresses
  steps:
  - {user: 'new [mattress](item)', intent: search, label: mattress}
  - offers:
      cloud: {name: Cloud Nine, price: 399, firmness: soft, type: foam}
      ortho: {name: OrthoRest, price: 649, firmness: firm, type: spring}
      duo: {name: Duo Sleep, price: 799, firmness: medium, type: hybrid}
      stone: {name: Keystone, price: 459, firmness: firm, type: foam}
      regal: {name: Regal, price: 1099, firmness: soft, type: spring}
  - {user: 'top two, whats different', intent: compare, event: referenced, referenced: [cloud, ortho]}
  - {user: 'hybrid vs the foam ones', intent: compare, event: referenced, referenced: [duo, cloud, stone]}
  - {user: 'a firm one please', intent: select, event: ambiguous}
  - {user: 'orthorest', intent: select, event: switched, active: ortho}
  - {user: 'soft ones are no good for my back', intent: reject, event: referenced, referenced: [cloud, regal]}
  - {user: 'compare the remaining three', intent: compare, event: referenced, referenced: [ortho, duo, stone]}
  - {user: 'the cheaper firm one will do', intent: select, event: switched, active: stone}
  - {user: 'can u sleep on either side', intent: ask, event: same, active: stone}
  - {user: 'good. remove the duo and the ortho one', intent: reject, event: referenced, referenced: [duo, ortho]}
