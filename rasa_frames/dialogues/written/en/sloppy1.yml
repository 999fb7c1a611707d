# Model-written and model-labelled.
config:
  language: en
  slots: [town, day, service, device, pet, language]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou, agree: affirm}
conversations:
- name: plumber, parent with a leak
  steps:
  - {user: 'sink leaking everywhere need a plumber in [Reading](town)', intent: search, label: reading}
  - {user: '[today](day) if poss', intent: search, event: same, active: reading}
  - offers:
      hask: {name: Haskell Plumbing, callout: 65, rating: 4.8, arrives: 4pm, guarantee: 12 months}
      drip: {name: DripStop, callout: 90, rating: 4.3, arrives: 1pm, guarantee: 6 months}
      okaf: {name: Okafor and Sons, callout: 55, rating: 4.5, arrives: 6pm, guarantee: 3 months}
  - {user: 'whoever can get here earliest', intent: select, event: switched, active: drip}
  - {user: 'does that cover the first hour', intent: ask, event: same, active: drip}
  - {user: 'hang on 90 just to turn up?? no', intent: reject, event: referenced, referenced: [drip]}
  - {user: 'do haskel carry spare traps in the van', intent: ask, event: switched, active: hask}
  - {user: 'im not back from school run til 3.55 would he wait', intent: ask, event: same, active: hask}
  - {user: 'and the 55 quid lot, do they take card', intent: ask, event: switched, active: okaf}
  - {user: 'who else is there', intent: more, event: same, active: okaf}
  - offers:
      vall: {name: Valley Heating, callout: 70, rating: 4.1, arrives: 5pm, guarantee: 24 months}
      pipe: {name: Pipewise, callout: 75, rating: 4.6, arrives: 2pm, guarantee: 6 months}
  - {user: '2nd', intent: select, event: switched, active: pipe}
  - {user: 'pipewise v haskell whats the difference really', intent: compare, event: referenced, referenced: [pipe, hask]}
  - {user: 'neighbour keeps saying use bob tranter, book him', intent: select, event: ambiguous}
  - {user: 'ok forget him, toddler is now paddling in it, just send the 4.8 one', intent: select, event: switched, active: hask}
  - {user: 'yep', intent: agree, event: same, active: hask}
  - {user: 'ta, one less thing', intent: chat, event: same, active: hask}
- name: phone repair, teenager
  steps:
  - {user: 'yo who fixes [iphone](device) screens', intent: search, label: phone}
  - offers:
      crack: {name: Crack Attack, price: 49, wait: 3 hours, location: market hall, warranty: none}
      fone: {name: FoneMedic, price: 79, wait: 30 minutes, location: train station, warranty: 1 year}
      volt: {name: Voltlab Repairs, price: 110, wait: 2 days, location: retail park, warranty: 2 years}
  - {user: 'cheapest obvs im broke', intent: select, event: switched, active: crack}
  - {user: 'will they need my passcode', intent: ask, event: same, active: crack}
  - {user: 'its only like 2 years old does that matter', intent: ask, event: same, active: crack}
  - {user: 'wait is the station one open after school', intent: ask, event: switched, active: fone}
  - {user: 'def not volt lmao who has 110', intent: reject, event: referenced, referenced: [volt]}
  - {user: 'also my [ipad](device) is cracked can u look for that', intent: search, event: created, label: tablet}
  - offers:
      tab: {name: Tab Surgery, price: 95, wait: 1 day, location: high street, warranty: 6 months}
      glass: {name: Glassworks, price: 85, wait: 4 days, location: by post, warranty: 6 months}
  - {user: 'the 6 month warranty one', intent: select, event: ambiguous}
  - {user: 'oh lol. glasswrks', intent: select, event: switched, active: glass}
  - {user: 'who pays postage', intent: ask, event: same, active: glass}
  - {user: 'mum says only one thing this month so back to the [iphone](device)', intent: go_back, event: switched, active: phone}
  - {user: 'crack att- actually no fonemedic i cant go 3 hrs without it', intent: select, event: switched, active: fone}
  - {user: 'bet', intent: agree, event: same, active: fone}
  - {user: 'do i get a text when its done', intent: ask, event: same, active: fone}
- name: gardener, pensioner
  steps:
  - {user: 'Good morning. I am looking for somebody to do some [hedge cutting](service) in [Ludlow](town).', intent: search, label: hedge}
  - offers:
      pugh: {name: Gareth Pugh, hourly: 22, experience: 30 years, waste_removal: true, day: Monday}
      fern: {name: Fern Whitlock, hourly: 26, experience: 8 years, waste_removal: true, day: Thursday}
      dom: {name: Dominic Ashby, hourly: 17, experience: 2 years, waste_removal: false, day: Saturday}
      mara: {name: Mara Kowalczyk, hourly: 30, experience: 12 years, waste_removal: true, day: Friday}
  - {user: 'Anyone but Mr Ashby, please. He left my gate open last spring.', intent: reject, event: referenced, referenced: [dom]}
  - {user: 'Does the one with the most experience bring his own ladder?', intent: ask, event: switched, active: pugh}
  - {user: 'There is a large fern by the wall which was my late wife''s. Would he be careful of it?', intent: ask, event: same, active: pugh}
  - {user: 'Oh dear, Mondays are my hospital day, so he will not do.', intent: reject, event: referenced, referenced: [pugh]}
  - {user: 'Is Mrs Kowalchick insured (forgive my spelling)', intent: ask, event: switched, active: mara}
  - {user: 'How does she compare with Miss Whitlock?', intent: compare, event: referenced, referenced: [mara, fern]}
  - {user: 'I think the Thursday lady, as my daughter is here then and can make the tea.', intent: select, event: switched, active: fern}
  - {user: 'Would a cheque be acceptable?', intent: ask, event: same, active: fern}
  - {user: 'While I have you, is there anybody for [gutter clearing](service)?', intent: search, event: created, label: gutter}
  - offers:
      teme: {name: Teme Gutter Care, price: 60, method: vacuum pole, day: Wednesday}
  - {user: 'Yes, that sounds very suitable.', intent: agree, event: switched, active: teme}
  - {user: 'Need I be at home', intent: ask, event: same, active: teme}
  - {user: 'May we return to Fern Witlock for a moment.', intent: go_back, event: switched, active: fern}
  - {user: 'Put me down for her then.', intent: select, event: same, active: fern}
  - {user: 'Thank you. This is the first time I have used one of these. Regards, Arthur', intent: chat, event: same, active: fern}
- name: translation, non-native speaker
  steps:
  - {user: 'hello i need translate my diploma from [Romanian](language)', intent: search, label: ro}
  - offers:
      ling: {name: LinguaPort, price: 35, turnaround: 5 days, notarised: false, delivery: email}
      verb: {name: Verbatim Office, price: 62, turnaround: 3 days, notarised: true, delivery: courier}
      scri: {name: Scriptorium, price: 48, turnaround: 24 hours, notarised: false, delivery: pickup}
  - {user: 'the most fast, it is price for one page or all?', intent: ask, event: switched, active: scri}
  - {user: 'my diploma have 2 page', intent: chat, event: same, active: scri}
  - {user: 'university say must be notarised so i take this who is notarised', intent: select, event: switched, active: verb}
  - {user: 'i can send scan by email or they want original', intent: ask, event: same, active: verb}
  - {user: 'first and third is not good for me', intent: reject, event: referenced, referenced: [ling, scri]}
  - {user: 'and for my husband, his paper is in [Ukrainian](language)', intent: search, event: created, label: uk}
  - offers:
      slov: {name: Slovo Bureau, price: 58, turnaround: 4 days, notarised: true, delivery: post}
      atl: {name: Atlas Certified, price: 74, turnaround: 2 days, notarised: true, delivery: courier}
      word: {name: Wordbridge, price: 40, turnaround: 7 days, notarised: false, delivery: email}
  - {user: 'also with notary please that one', intent: select, event: ambiguous}
  - {user: 'number 1', intent: select, event: switched, active: slov}
  - {user: 'no no sorry i wanted say atlas', intent: reject, event: switched, active: atl}
  - {user: 'why is more expensive', intent: ask, event: same, active: atl}
  - {user: 'i prefer of 58 then', intent: search, event: switched, active: slov}
  - {user: 'and verbatin from before, they are open saturday?', intent: ask, event: switched, active: verb}
  - {user: 'ok is good', intent: agree, event: same, active: verb}
- name: pet sitter, dictated
  steps:
  - {user: 'hi I need someone to look after our [dog](pet) next weekend', intent: search, label: dog}
  - {user: 'we are in [Stockport](town) by the way', intent: search, event: same, active: dog}
  - offers:
      pri: {name: Priyanka Rao, nightly: 32, home: flat, other_pets: none, rating: 4.9}
      ste: {name: Stephen Moss, nightly: 25, home: house with garden, other_pets: two cats, rating: 4.4}
      bel: {name: Annabel Frith, nightly: 40, home: farm, other_pets: horses, rating: 4.7}
  - {user: 'does steven do pick ups or would we have to drop off', intent: ask, event: switched, active: ste}
  - {user: 'oh I just saw the cats no that would be a disaster', intent: reject, event: referenced, referenced: [ste]}
  - {user: 'let us try the farm he would love all that space', intent: select, event: switched, active: bel}
  - {user: 'is it a flat rate or is sunday extra', intent: ask, event: same, active: bel}
  - {user: 'how many walks does the top one on the list do', intent: ask, event: switched, active: pri}
  - {user: 'can she give tablets he has three a day', intent: ask, event: same, active: pri}
  - {user: 'show me a couple more before I decide', intent: more, event: same, active: pri}
  - offers:
      joy: {name: Joyce Tembo, nightly: 28, home: bungalow, other_pets: a spaniel, rating: 4.6}
      cal: {name: Callum Reid, nightly: 36, home: terrace, other_pets: none, rating: 4.2}
  - {user: 'how old is the spaniel', intent: ask, event: switched, active: joy}
  - {user: 'not keen on the last guy', intent: reject, event: referenced, referenced: [cal]}
  - {user: 'put joyce next to priya for me so I can see them both', intent: compare, event: referenced, referenced: [joy, pri]}
  - {user: 'okay go with the forty pound one no sorry thirty two the thirty two pound one', intent: select, event: switched, active: pri}
  - {user: 'yeah priyanka', intent: select, event: same, active: pri}
  - {user: 'great thanks get down off there not you sorry', intent: chat, event: same, active: pri}
- name: house cleaning, busy parent
  steps:
  - {user: '[deep clean](service) on [friday](day), in laws coming', intent: search, label: fri}
  - offers:
      spb: {name: Sparkle Basic, price: 85, hours: 3, extras: none}
      spp: {name: Sparkle Plus, price: 130, hours: 5, extras: oven and fridge}
      mop: {name: Mop Squad, price: 105, hours: 4, extras: windows}
      leaf: {name: Greenleaf Home, price: 150, hours: 5, extras: carpets}
  - {user: 'sparkle', intent: select, event: ambiguous}
  - {user: 'the plus', intent: select, event: switched, active: spp}
  - {user: 'can they manage 4 bedrooms in that time', intent: ask, event: same, active: spp}
  - {user: 'what do u get w the priciest', intent: ask, event: switched, active: leaf}
  - {user: 'we dont even have carpets so no', intent: reject, event: referenced, referenced: [leaf]}
  - {user: 'argh theyre coming early. [wednesday](day)?', intent: search, event: created, label: wed}
  - offers:
      dust: {name: Dustbusters, price: 115, hours: 4, extras: ironing}
      neat: {name: Neat Street, price: 98, hours: 3, extras: bed linen}
      hive: {name: Busy Hive, price: 140, hours: 6, extras: laundry}
  - {user: 'middle one bring own hoover?', intent: ask, event: switched, active: neat}
  - {user: 'can i have whichever stays longest', intent: ask, event: switched, active: hive}
  - {user: 'products ok round a baby?', intent: ask, event: same, active: hive}
  - {user: 'false alarm husband read the text wrong. [friday](day) again', intent: go_back, event: switched, active: fri}
  - {user: 'sparkle premium pls', intent: select, event: ambiguous}
  - {user: 'sorry no sleep. mop sqaud', intent: select, event: switched, active: mop}
  - {user: 'inside and out on the windows?', intent: ask, event: same, active: mop}
  - {user: 'fine do it', intent: agree, event: same, active: mop}
- name: driving lessons, teenager
  steps:
  - {user: 'driving instructors in [Derby](town) just got my provisional!!', intent: search, label: derby}
  - offers:
      moh: {name: Mohammed Iqbal, price: 36, gearbox: manual, pass_rate: 78%, car: Fiesta}
      tra: {name: Tracey Boon, price: 39, gearbox: automatic, pass_rate: 71%, car: Yaris}
      kev: {name: Kevin Latimer, price: 31, gearbox: manual, pass_rate: 60%, car: Corsa}
      sio: {name: Siobhan Daly, price: 42, gearbox: manual, pass_rate: 85%, car: Mini}
  - {user: 'literally anyone except kev he made my cousin cry', intent: reject, event: referenced, referenced: [kev]}
  - {user: 'omg the mini', intent: select, event: switched, active: sio}
  - {user: 'is the first lesson cheaper', intent: ask, event: same, active: sio}
  - {user: 'does mo do block bookings', intent: ask, event: switched, active: moh}
  - {user: 'can he get me from college', intent: ask, event: same, active: moh}
  - {user: 'hows 2 diff from 4', intent: compare, event: referenced, referenced: [tra, sio]}
  - {user: 'ngl gears scare me gimme the auto', intent: select, event: switched, active: tra}
  - {user: 'wait undo', intent: go_back, event: switched, active: moh}
  - {user: 'dad says i have to learn manual so no tracy', intent: reject, event: referenced, referenced: [tra]}
  - {user: 'is the guy w the tesla free weekends', intent: ask, event: ambiguous}
  - {user: 'nvm wrong app. shivon or however u spell it, siobahn', intent: select, event: switched, active: sio}
  - {user: 'is that 85% first time passes', intent: ask, event: same, active: sio}
  - {user: 'yeah best pass rate ill take it', intent: agree, event: same, active: sio}
  - {user: 'tysm', intent: chat, event: same, active: sio}
