# Model-written and model-labelled.
config:
  language: en
  slots: [town, day, specialty, product, format, cover]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou, agree: affirm}
conversations:
- name: doctor for a child, busy parent
  steps:
  - {user: 'need a [gp](specialty) appt for my son, earache', intent: search, label: gp}
  - {user: '[tuesday](day) ideally', intent: search, event: same, active: gp}
  - offers:
      ngu: {name: Dr Helen Nguyen, time: "08:20", type: in person, site: Mill Street}
      bra: {name: Dr Paul Braithwaite, time: "11:00", type: phone, site: remote}
      osei: {name: Dr Abena Osei, time: "15:50", type: in person, site: Northgate}
      lind: {name: Dr Erik Lindqvist, time: "17:30", type: video, site: remote}
  - {user: 'not phone or video someone needs to actually look in it', intent: reject, event: referenced, referenced: [bra, lind]}
  - {user: '3.50', intent: select, event: switched, active: osei}
  - {user: 'ok to bring my other 2 along?', intent: ask, event: same, active: osei}
  - {user: 'is there parking at mill st', intent: ask, event: switched, active: ngu}
  - {user: 'anything on [monday](day), hes getting worse', intent: search, event: created, label: mon}
  - offers:
      shah: {name: Dr Mina Shah, time: "09:10", type: in person, site: Northgate}
      sharp: {name: Dr Colin Sharpe, time: "12:40", type: in person, site: Mill Street}
      wal: {name: Nurse Jo Walcott, time: "16:15", type: in person, site: Mill Street}
  - {user: 'any but dr sharp, he terrifies him', intent: reject, event: referenced, referenced: [sharp]}
  - {user: 'can the nurse prescribe', intent: ask, event: switched, active: wal}
  - {user: 'actually sooner the better, earliest one', intent: select, event: switched, active: shah}
  - {user: 'does she run late usually, ive got a call at 11', intent: ask, event: same, active: shah}
  - {user: 'or dr patel we had last time, can we have her', intent: select, event: ambiguous}
  - {user: 'no worries keep shah', intent: select, event: same, active: shah}
  - {user: 'thx lifesaver', intent: chat, event: same, active: shah}
- name: hearing aids, pensioner
  steps:
  - {user: 'My family insist that I look into [hearing aids](product).', intent: search, label: aids}
  - offers:
      c20: {name: Clarion 20, price: 595, style: behind the ear, power: batteries, warranty: 2 years}
      c50: {name: Clarion 50, price: 1195, style: behind the ear, power: rechargeable, warranty: 4 years}
      whis: {name: Whisperfit Mini, price: 1650, style: invisible, power: batteries, warranty: 3 years}
  - {user: 'Is the dearest really invisible?', intent: ask, event: switched, active: whis}
  - {user: 'I should only lose it. No thank you.', intent: reject, event: referenced, referenced: [whis]}
  - {user: 'The Clarion, I suppose.', intent: select, event: ambiguous}
  - {user: 'I beg your pardon. The 50.', intent: select, event: switched, active: c50}
  - {user: 'Is that the price for one ear or two', intent: ask, event: same, active: c50}
  - {user: 'I have worn spectacles for 20 years, will it get in their way?', intent: ask, event: same, active: c50}
  - {user: 'And how often must one change the batteries in the cheap one?', intent: ask, event: switched, active: c20}
  - {user: 'Do you also sell [amplified telephones](product)?', intent: search, event: created, label: phones}
  - offers:
      big: {name: BigTel Classic, price: 45, type: corded, feature: photo buttons}
      amp: {name: Amplicall Roam, price: 79, type: cordless, feature: answering machine}
  - {user: 'I will have the cordless, no, on second thoughts the corded, then I shall know where it is.', intent: select, event: switched, active: big}
  - {user: 'Does it flash when it rings', intent: ask, event: same, active: big}
  - {user: 'Now back to the [hearing aids](product) if you would.', intent: go_back, event: switched, active: aids}
  - {user: 'My fingers are not what they were so the rechargable is the one for me.', intent: select, event: switched, active: c50}
  - {user: 'Quite right.', intent: agree, event: same, active: c50}
- name: counselling, teenager
  steps:
  - {user: 'um can i see a [counsellor](specialty) about exam stress, [online](format) if thats ok', intent: search, label: online}
  - offers:
      jas: {name: Jasmine Cole, fee: 30, approach: CBT, available: evenings, length: 50 min}
      ben: {name: Benedict Hart, fee: 45, approach: mindfulness, available: mornings, length: 60 min}
      row: {name: Rowan Ellis, fee: 20, approach: text chat, available: weekends, length: 30 min}
  - {user: 'cant do mornings im at school', intent: reject, event: referenced, referenced: [ben]}
  - {user: 'the texting one maybe, i hate cameras', intent: select, event: switched, active: row}
  - {user: 'would they tell my parents stuff', intent: ask, event: same, active: row}
  - {user: 'what do u even say the first time', intent: ask, event: same, active: row}
  - {user: 'does jas give u homework', intent: ask, event: switched, active: jas}
  - {user: 'what abt [in person](format), my house is kinda loud', intent: search, event: created, label: person}
  - offers:
      tom: {name: Tomasz Wrona, fee: 35, approach: walk and talk, available: Thursdays, length: 45 min}
      ife: {name: Ifeoma Clarke, fee: 40, approach: art therapy, available: Tuesdays, length: 60 min}
      gwe: {name: Gwen Pritchard, fee: 0, approach: group, available: Fridays, length: 90 min}
  - {user: 'wait is 3 actually free', intent: ask, event: switched, active: gwe}
  - {user: 'oh its a group nope nope nope', intent: reject, event: referenced, referenced: [gwe]}
  - {user: 'art sounds kinda nice', intent: agree, event: switched, active: ife}
  - {user: 'do i have to be good at drawing', intent: ask, event: same, active: ife}
  - {user: 'her or thomas whos got the shorter waitlist', intent: compare, event: referenced, referenced: [ife, tom]}
  - {user: 'idk can i just go back to rowen for now', intent: go_back, event: switched, active: row}
  - {user: 'okay yeah', intent: agree, event: same, active: row}
- name: dentist, non-native speaker
  steps:
  - {user: 'i have pain in tooth, need [dentist](specialty) in [Cork](town)', intent: search, label: cork}
  - offers:
      lee: {name: Leeside Dental, checkup: 60, wait: 5 days, languages: English, rating: 4.8}
      smi: {name: Smile Quay, checkup: 45, wait: 2 weeks, languages: English and Polish, rating: 4.2}
      osu: {name: O'Sullivan Clinic, checkup: 75, wait: tomorrow, languages: English and Portuguese, rating: 4.5}
  - {user: 'the one of 45 include the x ray?', intent: ask, event: switched, active: smi}
  - {user: 'ah but 2 weeks i cannot support. no', intent: reject, event: referenced, referenced: [smi]}
  - {user: 'who speak portuguese, i want there', intent: select, event: switched, active: osu}
  - {user: 'hurts already 5 days, they can take it out in same visit?', intent: ask, event: same, active: osu}
  - {user: 'can pay in parts?', intent: ask, event: same, active: osu}
  - {user: 'exist more options?', intent: more, event: same, active: osu}
  - offers:
      bla: {name: Blackpool Dental Care, checkup: 55, wait: today, languages: English, rating: 3.9}
      dou: {name: Douglas Tooth Studio, checkup: 90, wait: today, languages: English and French, rating: 4.9}
  - {user: 'today! yes i go in this of today', intent: select, event: ambiguous}
  - {user: 'the up one, black pool', intent: select, event: switched, active: bla}
  - {user: 'why people give so low note', intent: ask, event: same, active: bla}
  - {user: 'hm. and duglas until what hour is open', intent: ask, event: switched, active: dou}
  - {user: 'lee side and douglas, which is more near of centre', intent: compare, event: referenced, referenced: [lee, dou]}
  - {user: 'i think better explain in my language, i stay with sulivan', intent: select, event: switched, active: osu}
  - {user: 'obrigada, thank you', intent: chat, event: same, active: osu}
- name: physio, dictated
  steps:
  - {user: 'I have done my back in and I need a [physio](specialty)', intent: search, label: physio}
  - {user: 'near [Chester](town) I cannot drive far like this', intent: search, event: same, active: physio}
  - offers:
      sean: {name: Sean Gallagher, price: 48, focus: sports injuries, home_visits: false, distance: 2 miles}
      leigh: {name: Leigh Marsden, price: 65, focus: spine, home_visits: true, distance: 6 miles}
      aiko: {name: Aiko Burton, price: 54, focus: acupuncture, home_visits: false, distance: 1 mile}
  - {user: 'is the nearest one upstairs or on the ground floor', intent: ask, event: switched, active: aiko}
  - {user: 'hang on is that needles no not for me', intent: reject, event: referenced, referenced: [aiko]}
  - {user: 'book shaun', intent: select, event: switched, active: sean}
  - {user: 'will he give me exercises to do at home', intent: ask, event: same, active: sean}
  - {user: 'no sorry it was lee I wanted the spine person', intent: reject, event: switched, active: leigh}
  - {user: 'how many sessions does it normally take', intent: ask, event: same, active: leigh}
  - {user: 'my wife reckons I should try an [osteopath](specialty) instead', intent: search, event: created, label: osteo}
  - offers:
      row: {name: The Rows Osteopathy, price: 58, focus: lower back, home_visits: false, distance: 3 miles}
      hoo: {name: Hoole Bodyworks, price: 72, focus: posture, home_visits: false, distance: 4 miles}
  - {user: 'do I need a doctors letter for the former', intent: ask, event: switched, active: row}
  - {user: 'neither of them comes out to you so forget both', intent: reject, event: referenced, referenced: [row, hoo]}
  - {user: 'what I was looking at before the [physio](specialty) list', intent: go_back, event: switched, active: physio}
  - {user: 'could I get the one that does home visits', intent: ask, event: switched, active: leigh}
  - {user: 'yep ow yep', intent: agree, event: same, active: leigh}
- name: health insurance, busy parent
  steps:
  - {user: 'quotes for [family](cover) health cover pls', intent: search, label: fam}
  - offers:
      vle: {name: Vitalis Essential, monthly: 68, excess: 500, includes: hospital only}
      vlc: {name: Vitalis Complete, monthly: 142, excess: 100, includes: dental and optical}
      hea: {name: Heartwood Mutual, monthly: 99, excess: 250, includes: online GP}
      bri: {name: Brightwell Care, monthly: 175, excess: 0, includes: maternity}
  - {user: 'we are DONE having babies so not the last', intent: reject, event: referenced, referenced: [bri]}
  - {user: 'dental one do braces?', intent: ask, event: switched, active: vlc}
  - {user: 'third kid extra or same price', intent: ask, event: same, active: vlc}
  - {user: 'what do i lose going from that to essential', intent: compare, event: referenced, referenced: [vlc, vle]}
  - {user: 'under 100 but not the bare bones hospital one', intent: select, event: switched, active: hea}
  - {user: 'asthma covered? she already has it', intent: ask, event: same, active: hea}
  - {user: 'do i have to complete a medical', intent: ask, event: same, active: hea}
  - {user: 'how much if its [children only](cover)', intent: search, event: created, label: kids}
  - offers:
      acorn: {name: Acorn Junior, monthly: 39, excess: 50, includes: specialists and scans}
  - {user: 'ooh ok', intent: agree, event: switched, active: acorn}
  - {user: 'up to what age', intent: ask, event: same, active: acorn}
  - {user: 'work newsletter mentions vitalis flex, ill take that', intent: select, event: ambiguous}
  - {user: 'ah ok. hartwood then so we are all on it', intent: select, event: switched, active: hea}
  - {user: 'can it start on the 1st', intent: ask, event: same, active: hea}
- name: mobility aids, dictated by a pensioner
  steps:
  - {user: 'I am after one of those [rollators](product) the walking frame with wheels', intent: search, label: roll}
  - offers:
      fea: {name: Featherway, price: 189, weight: 5 kg, colour: silver, seat: true}
      tri: {name: Trio Compact, price: 69, weight: 6 kg, colour: red, seat: false}
      ram: {name: Rambler All Terrain, price: 240, weight: 9 kg, colour: green, seat: true}
  - {user: 'the red one looks cheerful', intent: select, event: switched, active: tri}
  - {user: 'has it got brakes', intent: ask, event: same, active: tri}
  - {user: 'oh there is nowhere to sit on it well that is no use', intent: reject, event: referenced, referenced: [tri]}
  - {user: 'would the lightest go in the boot of a small car', intent: ask, event: switched, active: fea}
  - {user: 'I am five foot two do the handles come down', intent: ask, event: same, active: fea}
  - {user: 'and the all terrain does that manage gravel', intent: ask, event: switched, active: ram}
  - {user: 'what about a [mobility scooter](product) while we are at it', intent: search, event: created, label: scoot}
  - offers:
      zip: {name: Zippy Fold, price: 899, range: 8 miles, colour: blue, folds: true}
      reg: {name: Regent Cruiser, price: 1750, range: 25 miles, colour: black, folds: false}
      town: {name: Townsman, price: 1150, range: 15 miles, colour: blue, folds: false}
  - {user: 'I like the blue', intent: select, event: ambiguous}
  - {user: 'towns man', intent: select, event: switched, active: town}
  - {user: 'do you need a licence for the one that goes furthest', intent: ask, event: switched, active: reg}
  - {user: 'no I am not ready for all that take me back to the [rollators](product)', intent: go_back, event: switched, active: roll}
  - {user: 'I will have the rambler no I could never lift it the feather one', intent: select, event: switched, active: fea}
  - {user: 'that is right the silver', intent: select, event: same, active: fea}
  - {user: 'you have been very kind', intent: chat, event: same, active: fea}
