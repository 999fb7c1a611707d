# Model-written and model-labelled.
config:
  slots: [town, pet, pickup, subject]
  acts: {find: inform, choose: switch_frame, resume: switch_frame, add: select_frames, question: request,
         weigh_up: request_compare, others: request_alts, agree: affirm, refuse: negate, smalltalk: thankyou}
conversations:
- name: 'boarding for the dog, then the cat'
  tags: [messy, pets]
  steps:
  - {user: 'hiya need somewhere to leave my [dog](pet) for a week, we''re in [Leeds](town)', intent: find, label: leeds}
  - {offers: {
      barking: {id: "kn_80412", name: "Barking Mad Country Kennels & Spa", price_per_night: 34, rating: 4.6, distance_km: 11.2, features: ["heated runs", "grooming"], url: "https://petstay.example/k/80412"},
      whit: {id: "kn_80977", name: "Whitaker's Home Boarding", price_per_night: 42, rating: 4.9, distance_km: 3.4, features: ["sleeps indoors", "daily photos"], url: "https://petstay.example/k/80977"},
      meadow: {id: "kn_81130", name: "Meadowcroft Farm Boarding", price_per_night: 26, rating: 4.1, distance_km: 17.8, features: ["private paddock", "grooming"], url: "https://petstay.example/k/81130"},
      pawsh: {id: "kn_81566", name: "The Pawsh Hotel Headingley", price_per_night: 58, rating: 4.7, distance_km: 1.9, features: ["webcam", "hydrotherapy pool"], url: "https://petstay.example/k/81566"},
      tails: {id: "kn_82001", name: "Happy Tails Lodge", price_per_night: 31, rating: 3.8, distance_km: 7.5, features: ["vet on site", "collection service"], url: "https://petstay.example/k/82001"}}}
  - {user: 'its his first time away from us so im a wreck lol', intent: smalltalk, event: same, active: leeds}
  - {user: 'does whittakers take un-neutered males', intent: question, event: switched, active: whit}
  - {user: 'and do they want to meet him beforehand?', intent: question, event: same, active: whit}
  - {user: 'wait one of them has a POOL?? how deep is it', intent: question, event: switched, active: pawsh}
  - {user: 'nah 58 a night is more than my own hotel, forget it', intent: refuse, event: referenced, active: pawsh, referenced: [pawsh]}
  - {user: 'whichever is nearest then', intent: choose, event: switched, active: whit}
  - {user: 'hmm he''s 13 and on 2 lots of tablets, so really the one with the vet makes more sense', intent: choose, event: switched, active: tails}
  - {user: 'or the one that does grooming, he stinks', intent: choose, event: ambiguous, active: tails, referenced: [barking, meadow]}
  - {user: 'the cheaper of those two', intent: choose, event: switched, active: meadow}
  - {user: 'one sec, someone at the door', intent: smalltalk, event: same, active: meadow}
  - {user: 'ok back. my mum says she could drop him off, so try [York](town)', intent: find, event: created, label: york}
  - {offers: {
      minster: {id: "kn_90210", name: "Minster View Pet Retreat", price_per_night: 39, rating: 4.8, distance_km: 4.0, features: ["river walks", "webcam"], url: "https://petstay.example/k/90210"},
      foss: {id: "kn_90344", name: "Fossgate Dog House", price_per_night: 45, rating: 4.3, distance_km: 0.8, features: ["24h staff"], url: "https://petstay.example/k/90344"},
      popp: {id: "kn_90781", name: "Poppleton Paws", price_per_night: 29, rating: 4.5, distance_km: 6.6, features: ["raw diet", "agility course"], url: "https://petstay.example/k/90781"}}}
  - {user: 'the first, no sorry the secnd', intent: choose, event: switched, active: foss}
  - {user: 'whats the deposit at the 29 quid place', intent: question, event: switched, active: popp}
  - {user: 'mum only trusts reviews so go with best rated', intent: choose, event: switched, active: minster}
  - {user: 'ugh shes just texted shes away too. back to [Leeds](town)', intent: resume, event: switched, active: leeds}
  - {user: 'top of the list pls', intent: choose, event: switched, active: barking}
  - {user: 'oh and the [cat](pet) needs somewhere as well, nearly forgot her', intent: find, event: created, label: cat}
  - {offers: {
      purr: {id: "ct_1102", name: "Purrfect Stay Cattery", price_per_night: 16, rating: 4.4, features: ["garden view"], description: "Quiet chalets, cats only."},
      nine: {id: "ct_1187", name: "Nine Lives Luxury Suites", price_per_night: 24, rating: 4.9, features: ["underfloor heating"], description: "Split-level suites with climbing trees."}}}
  - {user: 'not the luxury one, shes spoilt enough', intent: choose, event: switched, active: purr}
  - {user: 'yep thats fine', intent: agree, event: same, active: purr}
  - {user: 'going back to the dog a mo, is Whitaker''s open on bank holidays', intent: question, event: switched, active: whit}
  - {user: 'actually just book Cliffside Kennels, next door uses them', intent: choose, event: ambiguous, active: whit}
  - {user: 'not on there? fine. medowcroft. final answer', intent: choose, event: switched, active: meadow}
  - {user: 'cheers, thats the last job off my list', intent: smalltalk, event: same, active: meadow}
- name: 'van for a house move'
  tags: [messy, vans]
  steps:
  - {user: 'moving flat on saturday, need a van from [Bristol](pickup)', intent: find, label: bristol}
  - {offers: {
      caddy: {offer_id: "V-2291", vehicle: {make: "Volkswagen", model: "Caddy Cargo", fuel: "diesel", gearbox: "manual"}, supplier: "Enterprise", price: "£44.00", load_m3: 3.1, seats: 2},
      transit: {offer_id: "V-2307", vehicle: {make: "Ford", model: "Transit Custom", fuel: "diesel", gearbox: "automatic"}, supplier: "Europcar", price: "£67.50", load_m3: 6.0, seats: 3},
      vivaro: {offer_id: "V-2316", vehicle: {make: "Vauxhall", model: "Vivaro", fuel: "electric", gearbox: "automatic"}, supplier: "Hertz", price: "£72.00", load_m3: 5.3, seats: 3},
      sprinter: {offer_id: "V-2348", vehicle: {make: "Mercedes-Benz", model: "Sprinter LWB", fuel: "diesel", gearbox: "manual"}, supplier: "Sixt", price: "£89.99", load_m3: 14.0, seats: 3},
      luton: {offer_id: "V-2350", vehicle: {make: "Ford", model: "Luton Box with Tail Lift", fuel: "diesel", gearbox: "manual"}, supplier: "Enterprise", price: "£118.00", load_m3: 19.0, seats: 3},
      kangoo: {offer_id: "V-2372", vehicle: {make: "Renault", model: "Kangoo", fuel: "petrol", gearbox: "manual"}, supplier: "Thrifty", price: "£39.00", load_m3: 3.3, seats: 2}}}
  - {user: 'new place is on the 3rd floor, no stairs carpet, 2 very lazy brothers helping. pray for me', intent: smalltalk, event: same, active: bristol}
  - {user: 'ill have the ford', intent: choose, event: ambiguous, active: bristol, referenced: [transit, luton]}
  - {user: 'oh theres two. the tail lift one', intent: choose, event: switched, active: luton}
  - {user: 'can i drive that on a normal licence', intent: question, event: same, active: luton}
  - {user: 'hang on i cant do gears anymore with my knee. cheapest automatic', intent: choose, event: switched, active: transit}
  - {user: 'how far does the electric one go on a charge', intent: question, event: switched, active: vivaro}
  - {user: 'so whats the actual diffrence between that and the transit', intent: weigh_up, event: referenced, active: vivaro, referenced: [transit, vivaro]}
  - {user: 'nowhere to plug it in so no to the vauxhall', intent: refuse, event: referenced, active: vivaro, referenced: [vivaro]}
  - {user: 'ok Dave says he''ll drive, he did 6 years as a courier apparently, so the merc', intent: choose, event: switched, active: sprinter}
  - {user: 'just curious what fits in the very last one', intent: question, event: switched, active: kangoo}
  - {user: 'lol no. back to the one i had before', intent: choose, event: switched, active: sprinter}
  - {user: 'what about collecting in [Bath](pickup), dave lives there', intent: find, event: created, label: bath}
  - {offers: {
      master: {offer_id: "V-5510", vehicle: {make: "Renault", model: "Master", fuel: "diesel", gearbox: "manual"}, supplier: "Practical", price: "£81.00", load_m3: 13.0, opens: "07:30"},
      boxer: {offer_id: "V-5524", vehicle: {make: "Peugeot", model: "Boxer", fuel: "diesel", gearbox: "manual"}, supplier: "Kendall", price: "£76.25", load_m3: 11.5, opens: "09:00"},
      daily: {offer_id: "V-5539", vehicle: {make: "Iveco", model: "Daily", fuel: "diesel", gearbox: "automatic"}, supplier: "Northgate", price: "£104.00", load_m3: 16.0, opens: "08:00"},
      relay: {offer_id: "V-5541", vehicle: {make: "Citroën", model: "Relay", fuel: "diesel", gearbox: "manual"}, supplier: "Arnold Clark", price: "£79.00", load_m3: 10.0, opens: "08:30"}}}
  - {user: 'we need an early start so whoever opens earliest', intent: choose, event: switched, active: master}
  - {user: 'is insurance included on the pugeot', intent: question, event: switched, active: boxer}
  - {user: 'and on the one after it?', intent: question, event: switched, active: daily}
  - {user: 'citroen then i guess', intent: choose, event: switched, active: relay}
  - {user: 'last time i hired one i got 2 parking tickets in 1 day', intent: smalltalk, event: same, active: relay}
  - {user: 'no wait the sofa. i need the one with the most load space', intent: choose, event: switched, active: daily}
  - {user: 'how does it stack up against the sprinter', intent: weigh_up, event: referenced, active: daily, referenced: [daily, sprinter]}
  - {user: 'hm show me the first search again', intent: resume, event: switched, active: bristol}
  - {user: 'the 89.99', intent: choose, event: switched, active: sprinter}
  - {user: 'yes yes that one go ahead', intent: agree, event: same, active: sprinter}
  - {user: '10/10 thanks', intent: smalltalk, event: same, active: sprinter}
- name: 'evening classes'
  tags: [messy, classes]
  steps:
  - {user: 'new years resolution time. any [pottery](subject) classes', intent: find, label: pottery}
  - {offers: {
      wheel: {code: "CER101", title: "Wheel Throwing for Absolute Beginners", tutor: {name: "Siobhan Gallagher"}, day: "Monday", starts: "18:30", weeks: 10, fee: {amount: 210, currency: "GBP"}},
      hand: {code: "CER115", title: "Hand-building: Pinch, Coil and Slab", tutor: {name: "Tomasz Wrobel"}, day: "Wednesday", starts: "19:00", weeks: 6, fee: {amount: 135, currency: "GBP"}},
      raku: {code: "CER240", title: "Raku Firing Intensive", tutor: {name: "Keiko Mori"}, day: "Saturday", starts: "10:00", weeks: 2, fee: {amount: 160, currency: "GBP"}},
      glaze: {code: "CER220", title: "Glaze Chemistry Without Tears", tutor: {name: "Siobhan Gallagher"}, day: "Thursday", starts: "17:45", weeks: 4, fee: {amount: 95, currency: "GBP"}}}}
  - {user: 'whats raku when its at home', intent: question, event: switched, active: raku}
  - {user: 'my friend raves about siobhan, put me in her class', intent: choose, event: ambiguous, active: raku, referenced: [wheel, glaze]}
  - {user: 'the thurs one', intent: choose, event: switched, active: glaze}
  - {user: 'oh its chemistry?? god no. her other one', intent: choose, event: switched, active: wheel}
  - {user: 'do i get to keep what i make in the first week', intent: question, event: same, active: wheel}
  - {user: 'hmm 210 though. the six week one is probly more realistic', intent: choose, event: switched, active: hand}
  - {user: 'i gave up on the last 3 hobbies by february so', intent: smalltalk, event: same, active: hand}
  - {user: 'do you do [spanish](subject) too', intent: find, event: created, label: spanish}
  - {offers: {
      sp1: {code: "SPA100", title: "Spanish from Scratch", tutor: {name: "Inés Carrasco"}, day: "Tuesday", starts: "18:00", weeks: 12, mode: "classroom", fee: {amount: 180, currency: "GBP"}},
      sp2: {code: "SPA105", title: "Holiday Spanish", tutor: {name: "Mateo Ruiz"}, day: "Tuesday", starts: "20:00", weeks: 5, mode: "online", fee: {amount: 70, currency: "GBP"}},
      sp3: {code: "SPA210", title: "Conversation and Tapas", tutor: {name: "Lucía Ferrer"}, day: "Friday", starts: "19:30", weeks: 8, mode: "classroom", fee: {amount: 155, currency: "GBP"}},
      sp4: {code: "SPA300", title: "DELE B2 Exam Preparation", tutor: {name: "Mateo Ruiz"}, day: "Sunday", starts: "11:00", weeks: 14, mode: "online", fee: {amount: 260, currency: "GBP"}},
      sp5: {code: "SPA150", title: "Spanish Through Film", tutor: {name: "Álvaro Peña"}, day: "Monday", starts: "19:15", weeks: 7, mode: "classroom", fee: {amount: 110, currency: "GBP"}}}}
  - {user: 'def not the exam one', intent: refuse, event: referenced, active: spanish, referenced: [sp4]}
  - {user: 'tuesday works, the later one tho cos i dont finish til 6', intent: choose, event: switched, active: sp2}
  - {user: 'is the food included in number 3', intent: question, event: switched, active: sp3}
  - {user: 'honestly i know about 4 words so i should do the one ines teaches', intent: choose, event: switched, active: sp1}
  - {user: 'what level is spa150', intent: question, event: switched, active: sp5}
  - {user: 'are there subtitles', intent: question, event: same, active: sp5}
  - {user: 'nah. gimme the one thats under a hundred', intent: choose, event: switched, active: sp2}
  - {user: 'ok random but [guitar](subject)?', intent: find, event: created, label: guitar}
  - {offers: {
      g1: {code: "MUS110", title: "Acoustic Strumming Circle", tutor: {name: "Ben Okafor"}, day: "Wednesday", starts: "18:15", weeks: 9, fee: {amount: 120, currency: "GBP"}},
      g2: {code: "MUS230", title: "Blues Lead Playing", tutor: {name: "Carla Hendry"}, day: "Friday", starts: "20:15", weeks: 9, fee: {amount: 145, currency: "GBP"}},
      g3: {code: "MUS180", title: "Classical Fingerstyle", tutor: {name: "Paul Devereux"}, day: "Thursday", starts: "19:00", weeks: 11, fee: {amount: 175, currency: "GBP"}}}}
  - {user: 'middle one looks fun', intent: choose, event: switched, active: g2}
  - {user: 'on second thoughts, not blues and not classical, the remaining one', intent: choose, event: switched, active: g1}
  - {user: 'my neighbours at number 2 are going to love me', intent: smalltalk, event: same, active: g1}
  - {user: 'who am i kidding i dont own a guitar. lets go back to [pottery](subject)', intent: resume, event: switched, active: pottery}
  - {user: 'the weekend one', intent: choose, event: switched, active: raku}
  - {user: 'sorry 1 more q, does tomas provide aprons in his', intent: question, event: switched, active: hand}
  - {user: 'great sign me up for it', intent: agree, event: same, active: hand}
  - {user: 'ta, first thing ive done for myself in ages', intent: smalltalk, event: same, active: hand}
