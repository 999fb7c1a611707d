# Model-written and model-labelled.
config:
  slots: [city, genre, instrument, day]
  acts: {find: inform, choose: switch_frame, resume: switch_frame, add: select_frames, question: request,
         weigh_up: request_compare, others: request_alts, agree: affirm, refuse: negate, smalltalk: thankyou}
conversations:
- name: 'gig for a birthday, rambler'
  tags: [messy, music]
  steps:
  - {user: 'heyy so its my sisters bday soon, any gigs on in [leeds](city)? she likes [folk](genre)', intent: find, label: leeds}
  - offers:
      marrow: {id: "evt_8Kq21", title: "Marrow & Finch: The Long Harvest Tour", venue: {name: "Brickworks Social Club", capacity: 400}, date: "2026-05-08", doors: "19:30", price: 22.5, currency: GBP, admission: standing, url: "https://tix.example/e/8Kq21"}
      orla: {id: "evt_3Lm77", title: "An Evening with Orla Quennell", venue: {name: "St Aidan's Chapel", capacity: 180}, date: "2026-05-09", doors: "19:00", price: 31, currency: GBP, admission: seated, url: "https://tix.example/e/3Lm77"}
      tinker: {id: "evt_9Zx04", title: "The Tinkerbridge Ramblers + Special Guests", venue: {name: "Canal Wharf", capacity: 250}, date: "2026-05-15", doors: "20:00", price: 14, currency: GBP, admission: standing, url: "https://tix.example/e/9Zx04"}
      hollow: {id: "evt_5Tt60", title: "Hollow Oak All-Dayer", venue: {name: "Corn Exchange", capacity: 1200}, date: "2026-05-23", doors: "13:00", price: 48, currency: GBP, admission: standing, url: "https://tix.example/e/5Tt60"}
      bex: {id: "evt_1Pw38", title: "Bex Adeyemi - Album Launch", venue: {name: "Canal Wharf", capacity: 250}, date: "2026-05-29", doors: "19:45", price: 17.5, currency: GBP, admission: standing, url: "https://tix.example/e/1Pw38"}
  - {user: 'ooh ok gimme a sec, first time ive ever organised anything lol', intent: smalltalk, event: same, active: leeds}
  - {user: 'how long does the orla quenel thing go on for', intent: question, event: switched, active: orla}
  - {user: 'and is there a bar', intent: question, event: same, active: orla}
  - {user: 'hmm what about the canal wharf one', intent: choose, event: ambiguous, active: orla, referenced: [tinker, bex]}
  - {user: 'oh theres two, sorry. the cheaper of them', intent: choose, event: switched, active: tinker}
  - {user: 'actually she would LOVE a whole day of it, mum is chipping in anyway so lets say the all dayer, dont tell her', intent: choose, event: switched, active: hollow}
  - {user: 'shes turning 31 and acts like shes 14', intent: smalltalk, event: same, active: hollow}
  - {user: 'wait she might be in [sheffield](city) that month, check there', intent: find, event: created, label: sheff}
  - offers:
      wren: {id: "evt_2Aa19", title: "Wren Castellano (solo acoustic)", venue: {name: "The Lantern Theatre", capacity: 90}, date: "2026-05-07", doors: "19:15", price: 19, currency: GBP, admission: seated}
      ceilidh: {id: "evt_6Bc52", title: "Steel City Ceilidh with The Spindle Band", venue: {name: "Cutlers Hall", capacity: 500}, date: "2026-05-16", doors: "18:30", price: 12, currency: GBP, admission: standing}
      pike: {id: "evt_7Dd83", title: "Pike & Pennyroyal: Farewell Show", venue: {name: "Foundry Arts Centre", capacity: 700}, date: "2026-05-21", doors: "20:00", price: 36, currency: GBP, admission: seated}
      salt: {id: "evt_4Ef26", title: "Saltmarsh Sisters", venue: {name: "The Greyhound", capacity: 150}, date: "2026-05-30", doors: "20:30", price: 16, currency: GBP, admission: standing}
  - {user: 'the 2nd, no hang on the 3rd one', intent: choose, event: switched, active: pike}
  - {user: 'oof 36. is there a seated one thats less', intent: choose, event: switched, active: wren}
  - {user: 'not the ceilidh btw, last time she broke a toe', intent: refuse, event: referenced, active: wren, referenced: [ceilidh]}
  - {user: 'who is supporting on the 30th', intent: question, event: switched, active: salt}
  - {user: 'ugh shes just texted, she IS home. back to [leeds](city)', intent: resume, event: switched, active: leeds}
  - {user: 'top one', intent: choose, event: switched, active: marrow}
  - {user: 'do they do e-tickets or do i have to print', intent: question, event: same, active: marrow}
  - {user: 'just for me now, any [jazz](genre)', intent: find, event: created, label: jazz}
  - offers:
      trio: {id: "evt_0Gh11", title: "Ishaan Verlaine Trio", venue: {name: "Blue Cellar", capacity: 80}, date: "2026-06-04", doors: "21:00", price: 15, currency: GBP, admission: seated}
      big: {id: "evt_8Jk45", title: "Northern Lights Big Band plays the Swing Era", venue: {name: "Town Hall", capacity: 1500}, date: "2026-06-12", doors: "19:00", price: 27, currency: GBP, admission: seated}
      jam: {id: "evt_3Mn90", title: "Late Jam Session", venue: {name: "Blue Cellar", capacity: 80}, date: "2026-06-19", doors: "23:00", price: 5, currency: GBP, admission: standing}
  - {user: 'blue cellar but not the jam, im in bed by 11', intent: choose, event: switched, active: trio}
  - {user: 'yep go on then', intent: agree, event: same, active: trio}
  - {user: 'and for her, sorry i know im all over the place, that album launch from before', intent: choose, event: switched, active: bex}
  - {user: 'no. NO. the chapel. final answer', intent: choose, event: switched, active: orla}
  - {user: 'thanks a million, 10 out of 10', intent: smalltalk, event: same, active: orla}
- name: 'used instruments, terse'
  tags: [messy, music]
  steps:
  - {user: 'used [bass](instrument)', intent: find, label: bass}
  - offers:
      kest: {listing_id: 774102, title: "Kestrel PB-4 Standard Electric Bass, Sunburst", year: 2018, condition: Good, price: "$420.00", includes: [gig bag], seller: {name: "Lowend Larry", rating: 4.6}}
      moro: {listing_id: 774388, title: "Morozov Custom Fretless Bass, Natural Ash", year: 2009, condition: Excellent, price: "$1,150.00", includes: [hard case, strap], seller: {name: "Tone Attic", rating: 4.9}}
      dunm: {listing_id: 775019, title: "Dunmore Short Scale Bass, Seafoam Green", year: 2022, condition: Mint, price: "$365.00", includes: [], seller: {name: "gearflip88", rating: 4.1}}
      halc: {listing_id: 775240, title: "Halcyon Active 5-String Bass, Black", year: 2020, condition: Good, price: "$610.00", includes: [hard case], seller: {name: "Midtown Pawn", rating: 4.3}}
      vint: {listing_id: 775871, title: "Teller Hollowbody Bass, Cherry Red", year: 1974, condition: Fair, price: "$890.00", includes: [], seller: {name: "Tone Attic", rating: 4.9}}
      star: {listing_id: 776003, title: "Rockwell Starter Bass Pack, Black", year: 2021, condition: Fair, price: "$140.00", includes: [practice amp, cable], seller: {name: "dadsgarage", rating: 3.8}}
  - {user: '5 string', intent: choose, event: switched, active: halc}
  - {user: 'weight?', intent: question, event: same, active: halc}
  - {user: 'oldest one. original pickups?', intent: question, event: switched, active: vint}
  - {user: 'morozof', intent: choose, event: switched, active: moro}
  - {user: 'lol thats 2 months of groceries', intent: smalltalk, event: same, active: moro}
  - {user: 'the 365', intent: choose, event: switched, active: dunm}
  - {user: 'black one', intent: choose, event: ambiguous, active: dunm, referenced: [halc, star]}
  - {user: 'w the amp', intent: choose, event: switched, active: star}
  - {user: 'k now [keyboards](instrument)', intent: find, event: created, label: keys}
  - offers:
      stage: {listing_id: 810221, title: "Norrland Stage 88 Weighted Piano", year: 2019, condition: Excellent, price: "$1,320.00", includes: [sustain pedal], seller: {name: "Keys To The City", rating: 4.8}}
      mini: {listing_id: 810457, title: "Pixelwave Mini Analog Synth", year: 2023, condition: Mint, price: "$275.00", includes: [power supply], seller: {name: "bleepbloop", rating: 4.7}}
      organ: {listing_id: 811090, title: "Vantone Combo Organ", year: 1981, condition: Fair, price: "$540.00", includes: [stand], seller: {name: "Estate Finds", rating: 4.0}}
      port: {listing_id: 811633, title: "Cassia Portable 61-Key", year: 2017, condition: Good, price: "$95.00", includes: [stand, headphones], seller: {name: "mrs_okafor", rating: 5.0}}
  - {user: 'cheapest', intent: choose, event: switched, active: port}
  - {user: 'other one that comes w a stand', intent: choose, event: switched, active: organ}
  - {user: 'brb 2 min', intent: smalltalk, event: same, active: organ}
  - {user: 'pixlewave got midi?', intent: question, event: switched, active: mini}
  - {user: 'no to the norrland', intent: refuse, event: referenced, active: mini, referenced: [stage]}
  - {user: 'back to [basses]{"entity": "instrument", "value": "bass"}', intent: resume, event: switched, active: bass}
  - {user: 'one larrys selling', intent: choose, event: switched, active: kest}
  - {user: 'nvm. cheapest w a hard case', intent: choose, event: switched, active: halc}
  - {user: 'ya', intent: agree, event: same, active: halc}
- name: 'lessons for a child, distracted parent'
  tags: [messy, music]
  steps:
  - {user: 'Hi looking for [violin](instrument) lessons for my daughter', intent: find, label: violin}
  - {user: 'we are in [Bristol](city)', intent: find, event: same, active: violin}
  - offers:
      agn: {tutor_id: "T-2041", name: "Agnieszka Wojciechowska", rate_per_hour: 42, rating: 4.9, reviews: 112, mode: [studio], bio: "Suzuki method specialist for young beginners."}
      tom: {tutor_id: "T-1877", name: "Tom Hargreaves", rate_per_hour: 28, rating: 4.4, reviews: 19, mode: [home visits, online], bio: "Conservatoire student, relaxed lessons, fiddle tunes."}
      priya: {tutor_id: "T-3302", name: "Dr Priya Raman", rate_per_hour: 60, rating: 5.0, reviews: 47, mode: [studio, online], bio: "Exam and audition preparation, former orchestra leader."}
      luc: {tutor_id: "T-0956", name: "Lucien Abara", rate_per_hour: 35, rating: 4.7, reviews: 63, mode: [home visits], bio: "Patient teacher, instrument loan included."}
  - {user: 'shes in year 4 and has had one lesson at school, thats it', intent: smalltalk, event: same, active: violin}
  - {user: 'does agneiska have a waiting list', intent: question, event: switched, active: agn}
  - {user: 'hmm id rather the one that does home visits', intent: choose, event: ambiguous, active: agn, referenced: [tom, luc]}
  - {user: 'whichever of those is rated higher', intent: choose, event: switched, active: luc}
  - {user: 'sorry the 2 year old had my phone', intent: smalltalk, event: same, active: luc}
  - {user: 'why is the third one so much dearer??', intent: question, event: switched, active: priya}
  - {user: 'right ok. not her then, we arent made of money', intent: refuse, event: referenced, active: priya, referenced: [priya]}
  - {user: 'she has just announced she wants to do [drums](instrument) instead. god help me', intent: find, event: created, label: drums}
  - offers:
      kit: {tutor_id: "T-4410", name: "Kit Mulvaney", rate_per_hour: 30, rating: 4.8, reviews: 88, mode: [studio], bio: "Rock and pop grades in a soundproofed garage."}
      sam: {tutor_id: "T-4528", name: "Samira Haddad", rate_per_hour: 38, rating: 4.9, reviews: 140, mode: [studio, home visits], bio: "Brings an electronic kit with headphones."}
      beat: {tutor_id: "T-5001", name: "Beat Factory Junior Academy", rate_per_hour: 15, rating: 4.2, reviews: 205, mode: [studio], bio: "Group classes, maximum six children."}
      gaz: {tutor_id: "T-5163", name: "Gareth Pugh", rate_per_hour: 25, rating: 4.5, reviews: 8, mode: [online], bio: "Touring session drummer, evenings only."}
      noor: {tutor_id: "T-5290", name: "Noor van Dijk", rate_per_hour: 45, rating: 4.6, reviews: 31, mode: [studio], bio: "Orchestral percussion and marimba."}
  - {user: 'HEADPHONES. yes. that one, the neighbours already hate us', intent: choose, event: switched, active: sam}
  - {user: 'is she dbs checked', intent: question, event: same, active: sam}
  - {user: 'how old are the other kids in the group classes', intent: question, event: switched, active: beat}
  - {user: 'my husband says gareth, i say kit, and im the one driving so kit', intent: choose, event: switched, active: kit}
  - {user: 'third tantrum of the day over here', intent: smalltalk, event: same, active: kit}
  - {user: 'can i see the [violin](instrument) people again, shes wavering', intent: resume, event: switched, active: violin}
  - {user: 'the 28 an hour lad', intent: choose, event: switched, active: tom}
  - {user: 'oh wait we dont own one. whoever it was that loans you the instrument', intent: choose, event: switched, active: luc}
  - {user: 'Yes please book him', intent: agree, event: same, active: luc}
- name: 'band needs a practice room'
  tags: [messy, music]
  steps:
  - {user: 'yo need a rehearsal room in [glasgow](city) on [tuesday](day)', intent: find, label: tue}
  - offers:
      bunk: {room_id: "rm-bk-a", name: "The Bunker - Live Room", start: "18:00", hours: 3, total: "£39", size_m2: 32, gear: [drum kit, PA, bass amp]}
      loft: {room_id: "rm-rl-t", name: "Riverside Loft Studios", start: "19:30", hours: 3, total: "£57", size_m2: 55, gear: [drum kit, PA, upright piano]}
      shed: {room_id: "rm-ns-x", name: "Noise Shed Southside", start: "21:00", hours: 2, total: "£20", size_m2: 16, gear: [PA]}
  - {user: 'theres 5 of us n the drummer counts as 2 so biggest one', intent: choose, event: switched, active: loft}
  - {user: 'any parkin at the bunkr', intent: question, event: switched, active: bunk}
  - {user: 'ach dougie cannae make it. [thursday](day)?', intent: find, event: created, label: thu}
  - offers:
      arch: {room_id: "rm-ar-q", name: "Railway Arches Rehearsal", start: "17:00", hours: 4, total: "£48", size_m2: 40, gear: [drum kit, PA]}
      crypt: {room_id: "rm-cr-m", name: "The Crypt at Kelvin Hall", start: "20:00", hours: 3, total: "£33", size_m2: 24, gear: [drum kit, PA, guitar amp]}
      echo: {room_id: "rm-ec-z", name: "Echo Chamber Premium Suite", start: "19:00", hours: 3, total: "£75", size_m2: 48, gear: [drum kit, PA, multitrack recorder]}
  - {user: 'we dont finish work till 6 so no the arches', intent: refuse, event: referenced, active: thu, referenced: [arch]}
  - {user: 'the 33 quid job looks sound', intent: choose, event: switched, active: crypt}
  - {user: 'our second single got 48 plays btw. famous', intent: smalltalk, event: same, active: crypt}
  - {user: 'oh wait one has a recorder?? that', intent: choose, event: switched, active: echo}
  - {user: 'lads say too dear. sack dougie, gies the last one off the [tuesday](day) list', intent: choose, event: switched, active: shed}
  - {user: 'can we bring cans in', intent: question, event: same, active: shed}
  - {user: 'book the one wi the hot tub', intent: choose, event: ambiguous, active: shed}
  - {user: 'kiddin. the piano one, keys player wont carry his own', intent: choose, event: switched, active: loft}
