# Model-written and model-labelled.
config:
  language: en
  slots: [city, destination, item, day, area, cuisine]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou}
conversations:
- name: guesthouse weekend
  steps:
  - {user: 'looking for somewhere to stay in [York](city)', intent: search, label: york}
  - offers:
      bishop: {name: Bishopgate House, price: 110, rating: 8.9, type: guesthouse}
      otter: {name: The Sleepy Otter, price: 74, rating: 8.1, type: inn}
      marl: {name: Marlborough Grand, price: 185, rating: 9.3, type: hotel}
  - {user: 'does the otter do breakfast', intent: ask, event: switched, active: otter}
  - {user: 'cooked or just toast', intent: ask, event: same, active: otter}
  - {user: 'and the third?', intent: ask, event: switched, active: marl}
  - {user: 'is there parking at bishopgate', intent: ask, event: switched, active: bishop}
  - {user: 'marlborough is out, cant justify that', intent: reject, event: referenced, referenced: [marl]}
  - {user: 'which is quieter, 1 or 2', intent: compare, event: referenced, referenced: [bishop, otter]}
  - {user: 'how about [Harrogate](city) instead', intent: search, event: created, label: harrogate}
  - offers:
      fern: {name: Fernleigh Lodge, price: 92, rating: 8.4, type: guesthouse}
      crown: {name: Crown and Cushion, price: 68, rating: 7.6, type: inn}
      valley: {name: Valley Gardens Suites, price: 140, rating: 9.0, type: apartment}
  - {user: 'the 68 one, is it above a bar?', intent: ask, event: switched, active: crown}
  - {user: 'whats fernleighs cancellation policy', intent: ask, event: switched, active: fern}
  - {user: 'do they take a deposit', intent: ask, event: same, active: fern}
  - {user: 'no crown, we need our sleep', intent: reject, event: referenced, referenced: [crown]}
  - {user: 'could we bring a dog to the last one', intent: ask, event: switched, active: valley}
  - {user: 'hmm lets go back to [York](city)', intent: go_back, event: switched, active: york}
  - {user: 'book the sleepy otter pls', intent: select, event: switched, active: otter}
- name: coach tickets terse
  steps:
  - {user: 'coach to [Leeds](destination)', intent: search, label: leeds}
  - offers:
      c1: {operator: Arrowline, departs: '07:15', price: 14, minutes: 250}
      c2: {operator: Bluebird, departs: '09:40', price: 22, minutes: 215}
      c3: {operator: Citylink, departs: '12:05', price: 18, minutes: 270}
  - {user: 'wifi on the 9:40?', intent: ask, event: switched, active: c2}
  - {user: 'toilet?', intent: ask, event: same, active: c2}
  - {user: 'and on the earliest', intent: ask, event: switched, active: c1}
  - {user: 'where does 3 stop', intent: ask, event: switched, active: c3}
  - {user: 'not the 7:15', intent: reject, event: referenced, referenced: [c1]}
  - {user: 'anything later', intent: more}
  - offers:
      c4: {operator: Dalesman, departs: '14:30', price: 16, minutes: 240}
      c5: {operator: Swiftway, departs: '17:20', price: 29, minutes: 195}
      c6: {operator: Nightjar, departs: '22:45', price: 9, minutes: 300}
  - {user: 'cheapest one gets in when', intent: ask, event: switched, active: c6}
  - {user: 'nah not that', intent: reject, event: referenced, referenced: [c6]}
  - {user: 'bag limit with swiftway', intent: ask, event: switched, active: c5}
  - {user: 'per bag or total', intent: ask, event: same, active: c5}
  - {user: '14:30 refundable?', intent: ask, event: switched, active: c4}
  - {user: 'dalesman vs bluebird', intent: compare, event: referenced, referenced: [c4, c2]}
  - {user: 'back to bluebird', intent: go_back, event: switched, active: c2}
  - {user: 'its full? ok gimme the 17:20', intent: select, event: switched, active: c5}
- name: replacing kitchen appliances
  steps:
  - {user: 'Good morning. I need a new [washing machine](item).', intent: search, label: washers}
  - offers:
      halden: {name: Halden W7, price: 329, load: 7 kg, colour: white}
      corvina: {name: Corvina EcoSpin, price: 449, load: 9 kg, colour: graphite}
      brandt: {name: Brantley Pro, price: 599, load: 11 kg, colour: silver}
      nimbus: {name: Nimbus Slim, price: 279, load: 6 kg, colour: cream}
  - {user: 'How noisy is the Corvina machine?', intent: ask, event: switched, active: corvina}
  - {user: 'Would a double duvet go in the 7 kg one?', intent: ask, event: switched, active: halden}
  - {user: 'And is there a wool programme?', intent: ask, event: same, active: halden}
  - {user: 'The Brantley is far more than I need, so please leave it out.', intent: reject, event: referenced, referenced: [brandt]}
  - {user: 'Could you tell me the depth of number four?', intent: ask, event: switched, active: nimbus}
  - {user: 'How does it differ from the Halden?', intent: compare, event: referenced, referenced: [nimbus, halden]}
  - {user: 'I shall have the graphite one.', intent: select, event: switched, active: corvina}
  - {user: 'I also wanted to look at a [dishwasher](item).', intent: search, event: created, label: dishwashers}
  - offers:
      aster: {name: Aster Compact, price: 239, settings: 9, fitting: freestanding}
      lumley: {name: Lumley Quiet, price: 415, settings: 14, fitting: integrated}
      tovik: {name: Tovik Mini, price: 189, settings: 6, fitting: countertop}
  - {user: 'Is installation included for the integrated model?', intent: ask, event: switched, active: lumley}
  - {user: 'What about the Aster?', intent: ask, event: switched, active: aster}
  - {user: 'How long is its guarantee?', intent: ask, event: same, active: aster}
  - {user: 'Does the countertop one have to be plumbed in?', intent: ask, event: switched, active: tovik}
  - {user: 'Then no to the Tovik.', intent: reject, event: referenced, referenced: [tovik]}
  - {user: 'May we return to the Corvina, please.', intent: go_back, event: switched, active: corvina}
- name: cinema with mates
  steps:
  - {user: 'yo whats on [friday](day)', intent: search, label: friday}
  - offers:
      hollow: {title: Hollow Creek, genre: horror, time: '21:30', price: 11}
      uncles: {title: Three Bad Uncles, genre: comedy, time: '19:00', price: 10}
      orbit: {title: Orbitfall, genre: sci-fi, time: '20:15', price: 15}
  - {user: 'how longs orbitfal', intent: ask, event: switched, active: orbit}
  - {user: 'is it 3d', intent: ask, event: same, active: orbit}
  - {user: 'whos in the comedy', intent: ask, event: switched, active: uncles}
  - {user: 'nobody wants hollow creek lol', intent: reject, event: referenced, referenced: [hollow]}
  - {user: 'any back row seats left for the 20:15', intent: ask, event: switched, active: orbit}
  - {user: 'wait jay cant do that night, try [saturday](day)', intent: search, event: created, label: saturday}
  - offers:
      vault: {title: The Vault Job, genre: thriller, time: '18:00', price: 12}
      paper: {title: Paper Lanterns, genre: romance, time: '17:10', price: 9}
      iron: {title: Iron Monsoon, genre: action, time: '22:00', price: 13}
      pip: {title: Pip and the Whale, genre: animation, time: '14:00', price: 7}
  - {user: 'not the whale one or the romance', intent: reject, event: referenced, referenced: [pip, paper]}
  - {user: 'do we need id for monsoon', intent: ask, event: switched, active: iron}
  - {user: 'n the first one?', intent: ask, event: switched, active: vault}
  - {user: 'got a trailer for it?', intent: ask, event: same, active: vault}
  - {user: 'whats got better reviews vault or iron', intent: compare, event: referenced, referenced: [vault, iron]}
  - {user: 'the 10pm, when does that finish', intent: ask, event: switched, active: iron}
  - {user: 'omg now he can. [friday](day) again', intent: go_back, event: switched, active: friday}
  - {user: 'uncles it is', intent: select, event: switched, active: uncles}
- name: flat hunting
  steps:
  - {user: 'flats to rent in [Southside](area)', intent: search, label: southside}
  - offers:
      albion: {name: Albion Court, rent: 950, bedrooms: 1, furnished: true}
      tannery: {name: Tannery Wharf, rent: 1280, bedrooms: 2, furnished: false}
  - {user: 'are bills included at albion', intent: ask, event: switched, active: albion}
  - {user: 'and at the other?', intent: ask, event: switched, active: tannery}
  - {user: 'what floor is that on', intent: ask, event: same, active: tannery}
  - {user: 'when can i move into the furnished one', intent: ask, event: switched, active: albion}
  - {user: 'is that all you have', intent: more}
  - offers:
      quarry: {name: Quarry Mews, rent: 1100, bedrooms: 2, furnished: true}
      linden: {name: Linden Terrace, rent: 1540, bedrooms: 3, furnished: false}
      signal: {name: Signal House, rent: 820, bedrooms: 1, furnished: false}
  - {user: 'does the 3 bed have a garden', intent: ask, event: switched, active: linden}
  - {user: 'why is signal so cheap', intent: ask, event: switched, active: signal}
  - {user: 'has it had damp problems', intent: ask, event: same, active: signal}
  - {user: 'yeah forget that one', intent: reject, event: referenced, referenced: [signal]}
  - {user: 'the quarry flat''s landlord, are they ok with cats', intent: ask, event: switched, active: quarry}
  - {user: 'compare the floor space of quarry and tannery', intent: compare, event: referenced, referenced: [quarry, tannery]}
  - {user: 'linden is over budget, drop it', intent: reject, event: referenced, referenced: [linden]}
  - {user: 'shortlist albion and quarry', intent: add, event: referenced, referenced: [albion, quarry]}
  - {user: 'id like to view the wharf one on monday', intent: select, event: switched, active: tannery}
- name: team dinner
  steps:
  - {user: 'hi, organising a work dinner, thinking [italian](cuisine)', intent: search, label: italian}
  - offers:
      nonna: {name: Nonna Pia, price_per_head: 28, rating: 4.6, distance_km: 1.2}
      forno: {name: Forno Rosso, price_per_head: 19, rating: 4.2, distance_km: 0.3}
      bella: {name: Bellavista, price_per_head: 55, rating: 4.8, distance_km: 3.5}
  - {user: 'can the closest one seat twelve', intent: ask, event: switched, active: forno}
  - {user: 'one of us is coeliac and had a rotten time last year, so would she find anything to eat at nonnas?', intent: ask, event: switched, active: nonna}
  - {user: 'will they split the bill', intent: ask, event: same, active: nonna}
  - {user: 'private room at the top rated place?', intent: ask, event: switched, active: bella}
  - {user: 'finance would kill me, scrap bellavista', intent: reject, event: referenced, referenced: [bella]}
  - {user: 'people are now asking for [thai](cuisine)', intent: search, event: created, label: thai}
  - offers:
      lotus: {name: Lotus Pond, price_per_head: 32, rating: 4.5, distance_km: 0.9}
      tuk: {name: Tuk Tuk Canteen, price_per_head: 16, rating: 4.0, distance_km: 2.0}
      chao: {name: Chao Phraya, price_per_head: 41, rating: 4.7, distance_km: 1.6}
  - {user: 'second one licensed?', intent: ask, event: switched, active: tuk}
  - {user: 'can i see the chao menu', intent: ask, event: switched, active: chao}
  - {user: 'how late is the kitchen open', intent: ask, event: same, active: chao}
  - {user: 'same question for lotus', intent: ask, event: switched, active: lotus}
  - {user: 'my boss has vetoed the canteen', intent: reject, event: referenced, referenced: [tuk]}
  - {user: 'is lotus pond better for groups than nonna pia', intent: compare, event: referenced, referenced: [lotus, nonna]}
  - {user: 'take me back to the [italian](cuisine) list', intent: go_back, event: switched, active: italian}
  - {user: 'we''ll do forno, thanks', intent: select, event: switched, active: forno}
- name: running shoes
  steps:
  - {user: 'need [road shoes](item)', intent: search, label: road}
  - offers:
      glide: {name: Glidewell 5, price: 115, colour: blue, weight_g: 270}
      feather: {name: Featherstrike, price: 160, colour: orange, weight_g: 195}
      cruiser: {name: Daily Cruiser, price: 75, colour: black, weight_g: 305}
  - {user: 'do the cruisers come in wide', intent: ask, event: switched, active: cruiser}
  - {user: 'how many miles would i get out of the lightest pair', intent: ask, event: switched, active: feather}
  - {user: 'are they true to size', intent: ask, event: same, active: feather}
  - {user: 'the blue ones, any good for flat feet', intent: ask, event: switched, active: glide}
  - {user: 'im not wearing the orange ones', intent: reject, event: referenced, referenced: [feather]}
  - {user: 'first or third for a beginner?', intent: compare, event: referenced, referenced: [glide, cruiser]}
  - {user: 'show me [trail shoes](item) too', intent: search, event: created, label: trail}
  - offers:
      mud: {name: Mudlark, price: 98, colour: green, weight_g: 290}
      scree: {name: Scree Runner, price: 135, colour: grey, weight_g: 315}
      ridge: {name: Ridgeback, price: 89, colour: red, weight_g: 340}
  - {user: 'mudlarks waterproof?', intent: ask, event: switched, active: mud}
  - {user: 'and #2', intent: ask, event: switched, active: scree}
  - {user: 'got a 10 in stock?', intent: ask, event: same, active: scree}
  - {user: 'whats the drop on the ridgbacks', intent: ask, event: switched, active: ridge}
  - {user: 'pass on those', intent: reject, event: referenced, referenced: [ridge]}
  - {user: 'ill grab the green pair', intent: select, event: switched, active: mud}
  - {user: 'pull up the glidewells again', intent: go_back, event: switched, active: glide}
- name: dentist appointment
  steps:
  - {user: 'can i get a checkup on [tuesday](day)', intent: search, label: tuesday}
  - offers:
      okafor: {dentist: Dr Okafor, time: '08:30', clinic: Riverside, fee: 45}
      lind: {dentist: Dr Lindqvist, time: '11:00', clinic: High Street, fee: 60}
      mehta: {dentist: Dr Mehta, time: '16:15', clinic: Northgate, fee: 52}
  - {user: 'is dr mehta good with nervous patients', intent: ask, event: switched, active: mehta}
  - {user: 'how long would it take', intent: ask, event: same, active: mehta}
  - {user: 'do i get xrays in the 11 oclock appointment', intent: ask, event: switched, active: lind}
  - {user: '8:30 wont work, school run', intent: reject, event: referenced, referenced: [okafor]}
  - {user: 'which bus goes to the northgate one', intent: ask, event: switched, active: mehta}
  - {user: 'anything [thursday](day)?', intent: search, event: created, label: thursday}
  - offers:
      byrne: {dentist: Dr Byrne, time: '10:20', clinic: Castle Road, fee: 48}
      sato: {dentist: Dr Sato, time: '14:00', clinic: Elm Park, fee: 70}
  - {user: 'what does sato''s fee cover', intent: ask, event: switched, active: sato}
  - {user: 'and with the other dentist?', intent: ask, event: switched, active: byrne}
  - {user: 'can i pay on the day', intent: ask, event: same, active: byrne}
  - {user: 'is there a ramp for a pram at elm park', intent: ask, event: switched, active: sato}
  - {user: 'who has more experience, byrne or lindqvist', intent: compare, event: referenced, referenced: [byrne, lind]}
  - {user: 'id rather not see sato', intent: reject, event: referenced, referenced: [sato]}
  - {user: 'what were the [tuesday](day) ones again', intent: go_back, event: switched, active: tuesday}
  - {user: 'put me down for 16:15', intent: select, event: switched, active: mehta}
