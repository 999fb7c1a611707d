# Model-written and model-labelled.
config:
  slots: [area, bedrooms, cuisine, city, genre]
  acts: {find: inform, choose: switch_frame, resume: switch_frame, add: select_frames, question: request,
         weigh_up: request_compare, others: request_alts, agree: affirm, refuse: negate, smalltalk: thankyou}
conversations:
- name: 'flat hunting with a long list'
  tags: [messy, flats]
  steps:
  - {user: 'looking to rent in [Northside](area), lease is up in march and im panicking', intent: find, label: north}
  - {offers: {
      f1: {listing_id: 771203, address: "14 Alder Street, Apt 2B", rent: "$1,450/mo", sqft: 610, amenities: ["dishwasher"], available: "2026-03-01"},
      f2: {listing_id: 771288, address: "902 Kenmore Avenue", rent: "$1,725/mo", sqft: 780, amenities: ["balcony", "garage"], available: "2026-03-15"},
      f3: {listing_id: 771310, address: "The Foundry Lofts, Unit 408", rent: "$2,100/mo", sqft: 940, amenities: ["gym", "roof deck"], available: "2026-04-01"},
      f4: {listing_id: 771356, address: "37 Pruitt Lane", rent: "$1,195/mo", sqft: 480, amenities: ["shared laundry"], available: "2026-03-01"},
      f5: {listing_id: 771402, address: "5500 Lakeshore Drive, Apt 19F", rent: "$2,480/mo", sqft: 1020, amenities: ["doorman", "pool"], available: "2026-05-01"},
      f6: {listing_id: 771467, address: "218 Winthrop Road", rent: "$1,560/mo", sqft: 700, amenities: ["fireplace"], available: "2026-03-10"},
      f7: {listing_id: 771493, address: "66 Marquette Court", rent: "$1,380/mo", sqft: 590, amenities: ["balcony"], available: "2026-04-15"},
      f8: {listing_id: 771520, address: "1201 Sycamore Boulevard", rent: "$1,890/mo", sqft: 860, amenities: ["gym", "garage"], available: "2026-03-20"},
      f9: {listing_id: 771574, address: "81 Tannery Row", rent: "$1,275/mo", sqft: 520, amenities: ["bike storage"], available: "2026-02-15"},
      f10: {listing_id: 771611, address: "430 Belvedere Terrace", rent: "$1,995/mo", sqft: 1150, amenities: ["fenced yard"], available: "2026-04-01"},
      f11: {listing_id: 771648, address: "29 Orchard Mews", rent: "$1,640/mo", sqft: 720, amenities: ["dishwasher", "patio"], available: "2026-03-05"},
      f12: {listing_id: 771690, address: "755 Halsted Street, Garden Unit", rent: "$1,090/mo", sqft: 450, amenities: ["heat included"], available: "2026-03-01"},
      f13: {listing_id: 771733, address: "340 Juniper Way", rent: "$1,510/mo", sqft: 660, amenities: ["central air"], available: "2026-06-01"},
      f14: {listing_id: 771781, address: "58 Cathedral Place", rent: "$1,810/mo", sqft: 800, amenities: ["elevator"], available: "2026-03-25"},
      f15: {listing_id: 771809, address: "1600 Ravenswood Avenue", rent: "$1,335/mo", sqft: 560, amenities: ["furnished"], available: "2026-04-10"}}}
  - {user: 'whoa 15 of them ok let me get my glasses', intent: smalltalk, event: same, active: north}
  - {user: 'is the eleventh pet friendly', intent: question, event: switched, active: f11}
  - {user: 'what about second from the bottom', intent: question, event: switched, active: f14}
  - {user: 'realistically i should take the lowest rent', intent: choose, event: switched, active: f12}
  - {user: 'oh garden unit means basement doesnt it. no thanks', intent: refuse, event: referenced, active: f12, referenced: [f12]}
  - {user: 'ok whats cheapest now, ill take that', intent: choose, event: switched, active: f4}
  - {user: 'out of pure nosiness whats the deposit on the biggest', intent: question, event: switched, active: f10}
  - {user: 'i do want the one with the balcony tho', intent: choose, event: ambiguous, active: f10, referenced: [f2, f7]}
  - {user: 'balcony AND garage i mean', intent: choose, event: switched, active: f2}
  - {user: 'which is free soonest, could i see it tmrw?', intent: question, event: switched, active: f9}
  - {user: 'my sister (she''s moved 4 times in 5 years so she thinks shes an expert) says winthorp road and honestly shes probably right', intent: choose, event: switched, active: f6}
  - {user: 'is it on the first floor', intent: question, event: same, active: f6}
  - {user: 'anything in [Riverside](area)?', intent: find, event: created, label: river}
  - {offers: {
      r1: {listing_id: 880114, address: "12 Ferry Landing", rent: "$1,600/mo", sqft: 690, amenities: ["river view"], description: "Sunny corner unit with hardwood floors."},
      r2: {listing_id: 880159, address: "Millrace Commons, Unit 7", rent: "$1,420/mo", sqft: 640, amenities: ["parking"], description: "Converted mill with exposed brick."},
      r3: {listing_id: 880203, address: "95 Quayside Walk", rent: "$1,750/mo", sqft: 810, amenities: ["parking", "sauna"], description: "New build next to the tram stop."}}}
  - {user: 'ooh exposed brick yes pls', intent: choose, event: switched, active: r2}
  - {user: 'how much are utilities at the other one with parking', intent: question, event: switched, active: r3}
  - {user: 'lets say the 1600 one', intent: choose, event: switched, active: r1}
  - {user: 'eh the commute would kill me. [Northside](area) again', intent: resume, event: switched, active: north}
  - {user: '#13, any chance they''d let me in before june?', intent: question, event: switched, active: f13}
  - {user: 'i own like 1 chair so the furnished place', intent: choose, event: switched, active: f15}
  - {user: 'no. you know what. YOLO. foundry lofts', intent: choose, event: switched, active: f3}
  - {user: 'there goes the last of my savings', intent: smalltalk, event: same, active: f3}
- name: 'dinner for a fussy house'
  tags: [messy, takeaway]
  steps:
  - {user: 'starving. [thai](cuisine) delivery pls', intent: find, label: thai}
  - {offers: {
      orchid: {id: "r-3fa9", name: "Golden Orchid Thai Kitchen", eta_minutes: 45, delivery_fee: 2.49, rating: {score: 4.5, count: 1208}, tags: ["halal"], menu_url: "https://eats.example/golden-orchid"},
      bkk: {id: "r-77c1", name: "Bangkok Street", eta_minutes: 25, delivery_fee: 3.99, rating: {score: 4.1, count: 342}, tags: ["late night"], menu_url: "https://eats.example/bangkok-street"},
      lemon: {id: "r-90be", name: "Lemongrass & Lime", eta_minutes: 35, delivery_fee: 0, rating: {score: 4.7, count: 89}, tags: ["vegan", "gluten free"], menu_url: "https://eats.example/lemongrass"},
      ele: {id: "r-a412", name: "Golden Elephant", eta_minutes: 55, delivery_fee: 1.5, rating: {score: 3.9, count: 610}, tags: ["family bundles"], menu_url: "https://eats.example/golden-elephant"}}}
  - {user: 'fastest. i dont care which', intent: choose, event: switched, active: bkk}
  - {user: 'havent eaten since 11 and there were only 2 biscuits left', intent: smalltalk, event: same, active: bkk}
  - {user: 'flatmate is shouting get the golden one', intent: choose, event: ambiguous, active: bkk, referenced: [orchid, ele]}
  - {user: 'she says not the elephant', intent: choose, event: switched, active: orchid}
  - {user: 'do they do a green curry thats not insanely hot', intent: question, event: same, active: orchid}
  - {user: 'the vegan place, is there a minimum order', intent: question, event: switched, active: lemon}
  - {user: '2 or 3, which has bigger portions', intent: weigh_up, event: referenced, active: lemon, referenced: [bkk, lemon]}
  - {user: 'change of plan everyone wants [pizza](cuisine) now', intent: find, event: created, label: pizza}
  - {offers: {
      gio: {id: "r-b100", name: "Giovanni's Wood Fired Pizzeria", eta_minutes: 40, delivery_fee: 2.99, rating: {score: 4.8, count: 960}, tags: ["neapolitan"]},
      slice: {id: "r-b245", name: "Slice of Heaven", eta_minutes: 20, delivery_fee: 1.99, rating: {score: 4.0, count: 2210}, tags: ["new york style"]},
      four: {id: "r-b377", name: "Four Corners Detroit Pies", eta_minutes: 50, delivery_fee: 4.5, rating: {score: 4.6, count: 178}, tags: ["deep dish"]},
      crust: {id: "r-b402", name: "Crust Almighty", eta_minutes: 30, delivery_fee: 0.99, rating: {score: 4.3, count: 540}, tags: ["sourdough"]},
      mamma: {id: "r-b588", name: "Mamma Rosa", eta_minutes: 60, delivery_fee: 3.25, rating: {score: 4.4, count: 75}, tags: ["pasta", "desserts"]}}}
  - {user: 'four corners', intent: choose, event: switched, active: four}
  - {user: 'theres 5 of us and 3 voted for giovanis so thats that', intent: choose, event: switched, active: gio}
  - {user: 'and im not waiting 60 mins for anyone so that ones out', intent: refuse, event: referenced, active: gio, referenced: [mamma]}
  - {user: 'does the 99p delivery one do garlic bread', intent: question, event: switched, active: crust}
  - {user: 'the one with the most reviews cant be bad right, go with that', intent: choose, event: switched, active: slice}
  - {user: 'or dominos. just do dominos', intent: choose, event: ambiguous, active: slice}
  - {user: 'sorry, 3rd time weve changed our minds i know', intent: smalltalk, event: same, active: slice}
  - {user: 'youre going to hate me. [thai](cuisine) after all', intent: resume, event: switched, active: thai}
  - {user: 'third. FOURTH. sorry fourth', intent: choose, event: switched, active: ele}
  - {user: 'actually why am i paying for delivery, the one with no delivery fee', intent: choose, event: switched, active: lemon}
  - {user: 'yes order from there before anyone speaks', intent: agree, event: same, active: lemon}
  - {user: 'can they leave it at flat 4', intent: question, event: same, active: lemon}
  - {user: 'for next time, is giovanni''s open mondays', intent: question, event: switched, active: gio}
  - {user: 'cool. anyway back to lemongras', intent: resume, event: switched, active: lemon}
  - {user: 'ur a star', intent: smalltalk, event: same, active: lemon}
- name: 'gig tickets as a present'
  tags: [messy, tickets]
  steps:
  - {user: 'want [jazz](genre) tickets in [Chicago](city) for my dads 70th', intent: find, label: jazz}
  - {offers: {
      j1: {event_id: "G5vYZ91a", name: "Marguerite Okonjo Quartet: Blue Hours Tour", venue: {name: "Green Mill", seating: "tables"}, start: "2026-05-08T20:00:00", price: {min: 35, currency: "USD"}},
      j2: {event_id: "G5vYZ47k", name: "Lakefront Big Band Plays Ellington", venue: {name: "Symphony Center", seating: "reserved"}, start: "2026-05-10T15:00:00", price: {min: 62, currency: "USD"}},
      j3: {event_id: "G5vYZ88c", name: "Dmitri Halvorsen Trio", venue: {name: "Constellation", seating: "standing"}, start: "2026-05-16T21:30:00", price: {min: 22, currency: "USD"}},
      j4: {event_id: "G5vYZ02p", name: "An Evening with Celeste Baptiste", venue: {name: "Symphony Center", seating: "reserved"}, start: "2026-06-02T19:30:00", price: {min: 88, currency: "USD"}}}}
  - {user: 'he played sax for 30 years, second chair in the army band, he will have Opinions', intent: smalltalk, event: same, active: jazz}
  - {user: 'the standing one is a no, his hip', intent: refuse, event: referenced, active: jazz, referenced: [j3]}
  - {user: 'cheapest then', intent: choose, event: switched, active: j1}
  - {user: 'is the one on the 10th wheelchair accessible', intent: question, event: switched, active: j2}
  - {user: 'and the june one?', intent: question, event: switched, active: j4}
  - {user: 'how long does she usually play', intent: question, event: same, active: j4}
  - {user: 'he nods off by 9, lets do the afternoon show', intent: choose, event: switched, active: j2}
  - {user: 'hm is there any [blues](genre) on, he likes that too', intent: find, event: created, label: blues}
  - {offers: {
      b1: {event_id: "H2kLm310", name: "Big Otis Rayburn & The Night Shift", venue: {name: "Kingston Mines"}, start: "2026-05-09T21:00:00", price: {min: 25, currency: "USD"}},
      b2: {event_id: "H2kLm355", name: "Harmonica Summit 2026", venue: {name: "Thalia Hall"}, start: "2026-05-22T19:00:00", price: {min: 48, currency: "USD"}},
      b3: {event_id: "H2kLm391", name: "Queens of the Delta", venue: {name: "Rosa's Lounge"}, start: "2026-05-22T20:30:00", price: {min: 30, currency: "USD"}}}}
  - {user: 'his actual birthday is may 22 so that one!', intent: choose, event: ambiguous, active: blues, referenced: [b2, b3]}
  - {user: 'the 8:30', intent: choose, event: switched, active: b3}
  - {user: 'whos otis rayburn, is he any good', intent: question, event: switched, active: b1}
  - {user: 'i said rosas earlier but i meant thalia hall, he loves that building', intent: choose, event: switched, active: b2}
  - {user: 'can i get 3 seats together', intent: question, event: same, active: b2}
  - {user: 'what about [Milwaukee](city), my brother is up there', intent: find, event: created, label: milw}
  - {offers: {
      m1: {event_id: "K9pQr101", name: "Brew City Slide Guitar Night", venue: {name: "Turner Hall"}, start: "2026-05-23T19:00:00", price: {min: 28, currency: "USD"}},
      m2: {event_id: "K9pQr144", name: "Lorraine Tibbs Farewell Concert", venue: {name: "Pabst Theater"}, start: "2026-05-30T20:00:00", price: {min: 74, currency: "USD"}}}}
  - {user: 'the pricier one, you only turn 70 once', intent: choose, event: switched, active: m2}
  - {user: 'is there parking at the other one', intent: question, event: switched, active: m1}
  - {user: 'my brother is the middle child and it shows, he wont answer his phone', intent: smalltalk, event: same, active: m1}
  - {user: 'forget him. back to [jazz](genre) in [Chicago](city)', intent: resume, event: switched, active: jazz}
  - {user: 'the later of the two at symphony center', intent: choose, event: switched, active: j4}
  - {user: 'argh no, elington. he''d never forgive me', intent: choose, event: switched, active: j2}
  - {user: 'yep lock it in', intent: agree, event: same, active: j2}
  - {user: 'is row 1 too loud for someone with hearing aids', intent: question, event: same, active: j2}
  - {user: 'oh and for me and my wife another night, do they serve food at the green mill', intent: question, event: switched, active: j1}
  - {user: 'quartet or trio, which is more of a date night', intent: weigh_up, event: referenced, active: j1, referenced: [j1, j3]}
  - {user: 'ill have the 35 dollar one, we can skip dinner at 6 and eat there', intent: choose, event: same, active: j1}
  - {user: 'right thats 2 presents sorted in 10 mins, thank u', intent: smalltalk, event: same, active: j1}
