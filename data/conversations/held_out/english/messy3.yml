# Model-written and model-labelled.
config:
  slots: [need, building, day, headcount]
  acts: {find: inform, choose: switch_frame, resume: switch_frame, add: select_frames, question: request,
         weigh_up: request_compare, others: request_alts, agree: affirm, refuse: negate, smalltalk: thankyou}
conversations:
- name: 'meeting room between calls'
  tags: [messy, office]
  steps:
  - {user: 'need a [room](need) in [north tower](building) [wednesday](day)', intent: find, label: north}
  - offers:
      curie: {resource_email: "curie@rooms.example.com", displayName: "Curie", floor: 2, seats: 6, free_from: "09:00", equipment: [whiteboard]}
      love: {resource_email: "lovelace@rooms.example.com", displayName: "Lovelace", floor: 7, seats: 12, free_from: "11:30", equipment: [video conferencing, whiteboard]}
      board: {resource_email: "board@rooms.example.com", displayName: "Executive Boardroom", floor: 14, seats: 24, free_from: "15:00", equipment: [video conferencing, projector]}
      pod: {resource_email: "pod@rooms.example.com", displayName: "Focus Pod", floor: 7, seats: 2, free_from: "08:00", equipment: []}
      rama: {resource_email: "ramanujan@rooms.example.com", displayName: "Ramanujan", floor: 9, seats: 8, free_from: "13:00", equipment: [tv screen]}
  - {user: 'its for the q3 review, our 4th attempt at scheduling it', intent: smalltalk, event: same, active: north}
  - {user: 'the 12 seater', intent: choose, event: switched, active: love}
  - {user: 'does the camera in there actually work', intent: question, event: same, active: love}
  - {user: 'ramanujam might be better, closer to my desk', intent: choose, event: switched, active: rama}
  - {user: 'no wait need a projector', intent: choose, event: switched, active: board}
  - {user: 'sry was on mute in my 1:1', intent: smalltalk, event: same, active: board}
  - {user: 'is the one on the 2nd floor still being painted', intent: question, event: switched, active: curie}
  - {user: 'ok try the [annex](building)', intent: find, event: created, label: annex}
  - offers:
      green: {resource_email: "greenhouse@rooms.example.com", displayName: "The Greenhouse", floor: 1, seats: 10, free_from: "10:00", equipment: [projector, whiteboard]}
      traina: {resource_email: "train-e@rooms.example.com", displayName: "Training Suite East", floor: 3, seats: 30, free_from: "14:00", equipment: [projector, microphones]}
      trainb: {resource_email: "train-w@rooms.example.com", displayName: "Training Suite West", floor: 3, seats: 20, free_from: "09:30", equipment: [projector]}
      snug: {resource_email: "snug@rooms.example.com", displayName: "Snug", floor: 1, seats: 4, free_from: "12:00", equipment: [sofa]}
  - {user: 'training suite', intent: choose, event: ambiguous, active: annex, referenced: [traina, trainb]}
  - {user: 'the smaller of the 2', intent: choose, event: switched, active: trainb}
  - {user: 'not the greenhouse whatever happens, its 35 degrees in there', intent: refuse, event: referenced, active: trainb, referenced: [green]}
  - {user: 'hm dana wants mics. so that one', intent: choose, event: switched, active: traina}
  - {user: 'can u add 15 min for setup', intent: question, event: same, active: traina}
  - {user: 'and now nobody wants to walk over. [north tower](building) again pls', intent: resume, event: switched, active: north}
  - {user: 'smallest one that still has video conf', intent: choose, event: switched, active: love}
  - {user: 'y', intent: agree, event: same, active: love}
  - {user: 'also grab me the pod so i can cry after', intent: choose, event: switched, active: pod}
  - {user: 'thx. 3 more meetings and im free', intent: smalltalk, event: same, active: pod}
- name: 'team lunch, office manager'
  tags: [messy, office]
  steps:
  - {user: 'hiya can you find [catering](need) for [friday](day)', intent: find, label: fri}
  - {user: 'about [25](headcount) ppl', intent: find, event: same, active: fri}
  - offers:
      taco: {vendor_id: "v_9f2c", vendor: "Taqueria El Farolero", package: "Build-Your-Own Taco Bar", per_head: 16.5, delivery_fee: 25, dietary: [vegetarian, gluten-free], rating: 4.7}
      deli: {vendor_id: "v_11ab", vendor: "Schwartzberg's Delicatessen", package: "Classic Sandwich Platter", per_head: 12, delivery_fee: 15, dietary: [kosher], rating: 4.4}
      pho: {vendor_id: "v_77de", vendor: "Saigon Lantern", package: "Banh Mi & Summer Roll Boxes", per_head: 14.25, delivery_fee: 0, dietary: [vegan, dairy-free], rating: 4.8}
      pizza: {vendor_id: "v_30c4", vendor: "Nonna Pia", package: "Pizza Party Bundle", per_head: 9, delivery_fee: 10, dietary: [vegetarian], rating: 4.0}
      mezze: {vendor_id: "v_5e61", vendor: "Byblos Kitchen", package: "Mezze & Grill Spread", per_head: 19, delivery_fee: 30, dietary: [halal, vegan], rating: 4.9}
      sushi: {vendor_id: "v_c8a0", vendor: "Umi Corporate", package: "Premium Sushi Selection", per_head: 28, delivery_fee: 40, dietary: [dairy-free], rating: 4.5}
  - {user: 'if i order pizza one more time there will be a mutiny so no', intent: refuse, event: referenced, active: fri, referenced: [pizza]}
  - {user: 'whats cheapest then, go with that', intent: choose, event: switched, active: deli}
  - {user: 'oh shoot we have vegans now. the vegan one', intent: choose, event: ambiguous, active: deli, referenced: [pho, mezze]}
  - {user: 'vegan AND halal', intent: choose, event: switched, active: mezze}
  - {user: 'do they bring plates n stuff', intent: question, event: same, active: mezze}
  - {user: 'finance rejected 2 of my expenses last month im still bitter', intent: smalltalk, event: same, active: mezze}
  - {user: 'so yeah maybe the one w no delivery fee', intent: choose, event: switched, active: pho}
  - {user: 'how spicy is the taqeria stuff, greg cant handle pepper', intent: question, event: switched, active: taco}
  - {user: 'boss just moved it to [monday](day) 🙃', intent: find, event: created, label: mon}
  - offers:
      curry: {vendor_id: "v_a402", vendor: "Tiffin Express", package: "Thali Lunch", per_head: 13.5, delivery_fee: 12, dietary: [vegan, halal], rating: 4.6}
      salad: {vendor_id: "v_b913", vendor: "Leaf & Ladle", package: "Soup and Salad Station", per_head: 11, delivery_fee: 20, dietary: [vegan, gluten-free], rating: 4.1}
      bbq: {vendor_id: "v_d275", vendor: "Hickory Hank's Smokehouse", package: "Brisket Buffet", per_head: 22, delivery_fee: 35, dietary: [], rating: 4.8}
  - {user: 'personally id kill for the brisket but its not about me is it. tiffin', intent: choose, event: switched, active: curry}
  - {user: 'can they be here by 12', intent: question, event: same, active: curry}
  - {user: 'what soup is it in the 11 dollar one', intent: question, event: switched, active: salad}
  - {user: 'you will not believe this. its [friday](day) again', intent: resume, event: switched, active: fri}
  - {user: 'he can pay for it then. most expensive one', intent: choose, event: switched, active: sushi}
  - {user: 'jk i like having a job. biblos', intent: choose, event: switched, active: mezze}
  - {user: 'yes confirm before he changes it a third time', intent: agree, event: same, active: mezze}
- name: 'new starter wants kit'
  tags: [messy, office]
  steps:
  - {user: 'hello i am new, IT said i can choose [laptop](need) here', intent: find, label: laptop}
  - offers:
      air: {asset_tag: "LT-00412", model: "Corvid Air 13", specs: {ram_gb: 16, storage_gb: 512, weight_kg: 1.1}, os: Windows, lead_time_days: 2, approval_needed: false}
      pro: {asset_tag: "LT-00587", model: "Tessera Workstation 16", specs: {ram_gb: 64, storage_gb: 2000, weight_kg: 2.5}, os: Linux, lead_time_days: 21, approval_needed: true}
      flip: {asset_tag: "LT-00633", model: "Corvid Flip 14 Touchscreen", specs: {ram_gb: 16, storage_gb: 256, weight_kg: 1.4}, os: Windows, lead_time_days: 5, approval_needed: false}
      dev: {asset_tag: "LT-00701", model: "Halden DevBook 15", specs: {ram_gb: 32, storage_gb: 1000, weight_kg: 1.8}, os: Linux, lead_time_days: 7, approval_needed: false}
  - {user: 'is only my second day sorry if questions are stupid', intent: smalltalk, event: same, active: laptop}
  - {user: 'i want the one with most ram', intent: choose, event: switched, active: pro}
  - {user: 'who must approve it?', intent: question, event: same, active: pro}
  - {user: 'ah too long. the other linux then', intent: choose, event: switched, active: dev}
  - {user: 'the most light one, how is battery', intent: question, event: switched, active: air}
  - {user: 'touchscreen i dont want', intent: refuse, event: referenced, active: air, referenced: [flip]}
  - {user: 'ok i think about it. show me [monitor](need)', intent: find, event: created, label: monitor}
  - offers:
      basic: {asset_tag: "MN-01120", model: "Viewline Office 24", specs: {inches: 24, resolution: "1080p"}, ports: [HDMI], lead_time_days: 1, condition: refurbished}
      uhd: {asset_tag: "MN-01244", model: "Viewline Studio 27", specs: {inches: 27, resolution: "4K"}, ports: [USB-C, HDMI], lead_time_days: 4, condition: new}
      wide: {asset_tag: "MN-01309", model: "Panorama Curved Ultrawide 34", specs: {inches: 34, resolution: "1440p"}, ports: [USB-C, DisplayPort], lead_time_days: 14, condition: new}
      trav: {asset_tag: "MN-01377", model: "Nomad Portable 15", specs: {inches: 15, resolution: "1080p"}, ports: [USB-C], lead_time_days: 3, condition: new}
  - {user: 'the 4k', intent: choose, event: switched, active: uhd}
  - {user: 'my colleague has 3 screens, he looks like pilot', intent: smalltalk, event: same, active: uhd}
  - {user: 'first one. no sorry is refurbished, i mean curved one', intent: choose, event: switched, active: wide}
  - {user: 'can i take home the nomad?', intent: question, event: switched, active: trav}
  - {user: 'ok return to [laptop](need) please', intent: resume, event: switched, active: laptop}
  - {user: 'the 32 gb', intent: choose, event: switched, active: dev}
  - {user: 'yes is good', intent: agree, event: same, active: dev}
  - {user: 'and from screens the 27 inch', intent: choose, event: switched, active: uhd}
- name: 'mandatory training, grumpy'
  tags: [messy, office]
  steps:
  - {user: 'apparently i have to do some [training](need) by year end. whats on [tuesday](day)', intent: find, label: tue}
  - offers:
      excel: {session_id: "LMS-4471", title: "Spreadsheets Beyond the Basics: Pivot Tables", start: "09:00", minutes: 180, format: classroom, trainer: "Bernadette Oyelaran", credits: 3, seats_left: 9}
      phish: {session_id: "LMS-4502", title: "Spot the Phish: Security Awareness", start: "11:00", minutes: 30, format: webinar, trainer: "Colin Marsh", credits: 1, seats_left: 140}
      convo: {session_id: "LMS-4538", title: "Having Difficult Conversations (with role play)", start: "13:30", minutes: 120, format: classroom, trainer: "Yusuf Demir", credits: 2, seats_left: 4}
      aid: {session_id: "LMS-4590", title: "Emergency First Aid at Work", start: "08:30", minutes: 420, format: classroom, trainer: "Sandra Kowal", credits: 6, seats_left: 1}
  - {user: 'whichever is over quickest', intent: choose, event: switched, active: phish}
  - {user: 'do i need my camera on', intent: question, event: same, active: phish}
  - {user: 'id sooner resign than do role play', intent: refuse, event: referenced, active: phish, referenced: [convo]}
  - {user: 'hang on first aid is worth 6?? that then, get it all done', intent: choose, event: switched, active: aid}
  - {user: '30 years ive worked here and never once needed any of this', intent: smalltalk, event: same, active: aid}
  - {user: 'is bernadets one the same as last years', intent: question, event: switched, active: excel}
  - {user: 'what about [thursday](day)', intent: find, event: created, label: thu}
  - offers:
      fire: {session_id: "LMS-4611", title: "Fire Warden Certification", start: "10:00", minutes: 150, format: classroom, trainer: "Derek Amato", credits: 3, seats_left: 6}
      gdpr: {session_id: "LMS-4647", title: "Data Protection Refresher", start: "14:00", minutes: 45, format: webinar, trainer: "Ingrid Solheim", credits: 1, seats_left: 88}
      pens: {session_id: "LMS-4680", title: "Planning for Retirement", start: "16:00", minutes: 60, format: webinar, trainer: "Paul Nwosu", credits: 2, seats_left: 35}
  - {user: 'the webinar', intent: choose, event: ambiguous, active: thu, referenced: [gdpr, pens]}
  - {user: 'the later one. cant come soon enough', intent: choose, event: switched, active: pens}
  - {user: 'do you get a hi vis if you do dereks', intent: question, event: switched, active: fire}
  - {user: 'put me on the forklift one', intent: choose, event: ambiguous, active: fire}
  - {user: 'fine. that [tuesday](day) one with only 1 seat left before someone nicks it', intent: choose, event: switched, active: aid}
  - {user: 'yes yes', intent: agree, event: same, active: aid}
  - {user: 'two stars. goodbye', intent: smalltalk, event: same, active: aid}
