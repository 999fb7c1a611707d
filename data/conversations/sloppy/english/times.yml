# Model-written and model-labelled.
config:
  slots: [service, day]
  acts: {find: inform, choose: switch_frame, resume: switch_frame, add: select_frames, question: request,
         weigh_up: request_compare, others: request_alts, agree: affirm, refuse: negate, smalltalk: thankyou}
conversations:
- name: 'time pick 1'
  tags: [times]
  steps:
  - {user: 'Hi, can you help me get a [haircut](service) on [Friday](day)?', intent: find, label: goal}
  - {offers: {
      t1: {time: "10:00am"},
      t2: {time: "1:15pm"},
      t3: {time: "4:30pm"}}}
  - {user: 'I think 4:30 would work best for me, thank you.', intent: choose, event: switched, active: t3}
- name: 'time pick 2'
  tags: [times]
  steps:
  - {user: 'I need a [dental cleaning](service), please.', intent: find, label: goal}
  - {offers: {
      t1: {time: "9 am"},
      t2: {time: "11 am"},
      t3: {time: "2 pm"}}}
  - {user: 'Eleven would be perfect.', intent: choose, event: switched, active: t2}
- name: 'time pick 3'
  tags: [times]
  steps:
  - {user: 'I would like to book an [oil change](service) for [tomorrow](day).', intent: find, label: goal}
  - {offers: {
      t1: {start: "2026-04-07T08:00:00"},
      t2: {start: "2026-04-07T12:30:00"},
      t3: {start: "2026-04-07T15:00:00"}}}
  - {user: 'Let''s go with 3 in the afternoon please.', intent: choose, event: switched, active: t3}
- name: 'time pick 4'
  tags: [times]
  steps:
  - {user: 'Hi, can you help me get [movie tickets](service) for [tonight](day)?', intent: find, label: goal}
  - {offers: {
      t1: {time: "5:10pm"},
      t2: {time: "7:40pm"},
      t3: {time: "10:05pm"}}}
  - {user: 'the 740 showing', intent: choose, event: switched, active: t2}
- name: 'time pick 5'
  tags: [times]
  steps:
  - {user: 'I need a [table](service) for [Saturday](day), please.', intent: find, label: goal}
  - {offers: {
      t1: {time: "6:00 pm"},
      t2: {time: "6:30 pm"},
      t3: {time: "7:00 pm"},
      t4: {time: "7:30 pm"}}}
  - {user: 'Half past six sounds lovely, thanks so much.', intent: choose, event: switched, active: t2}
- name: 'time pick 6'
  tags: [times]
  steps:
  - {user: 'I would like to book an [eye exam](service).', intent: find, label: goal}
  - {offers: {
      t1: {time: "10:15 am"},
      t2: {time: "3:45 pm"}}}
  - {user: 'I would prefer the morning appointment if that''s okay.', intent: choose, event: switched, active: t1}
- name: 'time pick 7'
  tags: [times]
  steps:
  - {user: 'Hi, can you help me get a [massage](service)?', intent: find, label: goal}
  - {offers: {
      t1: {time: "1 pm"},
      t2: {time: "2 pm"},
      t3: {time: "3 pm"},
      t4: {time: "4 pm"}}}
  - {user: '4 is good for me', intent: choose, event: switched, active: t4}
- name: 'time pick 8'
  tags: [times]
  steps:
  - {user: 'I need a [tennis court](service) for [Sunday](day), please.', intent: find, label: goal}
  - {offers: {
      t1: {time: "2pm"},
      t2: {time: "3pm"},
      t3: {time: "5pm"}}}
  - {user: 'Two o''clock, please.', intent: choose, event: switched, active: t1}
- name: 'time pick 9'
  tags: [times]
  steps:
  - {user: 'I would like to book a [vet visit](service).', intent: find, label: goal}
  - {offers: {
      t1: {time: "8:30am"},
      t2: {time: "12:00pm"},
      t3: {time: "5:15pm"}}}
  - {user: 'Noon works, I can bring her over on my lunch break.', intent: choose, event: switched, active: t2}
- name: 'time pick 10'
  tags: [times]
  steps:
  - {user: 'Hi, can you help me get a [checkup](service)?', intent: find, label: goal}
  - {offers: {
      t1: {provider: "Dr. Alvarez", time: "9:00 am"},
      t2: {provider: "Dr. Chen", time: "9:00 am"},
      t3: {provider: "Dr. Chen", time: "11:30 am"}}}
  - {user: 'I''ll take the 9 am with Dr. Chen, please.', intent: choose, event: switched, active: t2}
- name: 'time pick 11'
  tags: [times]
  steps:
  - {user: 'I need [movie tickets](service), please.', intent: find, label: goal}
  - {offers: {
      t1: {title: "The Long Harbor", time: "4:00pm"},
      t2: {title: "Paper Tigers", time: "6:45pm"},
      t3: {title: "The Long Harbor", time: "9:20pm"}}}
  - {user: 'We''d like the later showing of The Long Harbor.', intent: choose, event: switched, active: t3}
- name: 'time pick 12'
  tags: [times]
  steps:
  - {user: 'I would like to book a [tire rotation](service).', intent: find, label: goal}
  - {offers: {
      t1: {time: "7:30 am"},
      t2: {time: "10 am"},
      t3: {time: "1:30 pm"}}}
  - {user: 'The earliest you have would be great, I need to be at work by 10.', intent: choose, event: switched, active: t1}
- name: 'time pick 13'
  tags: [times]
  steps:
  - {user: 'Hi, can you help me get a [manicure](service) on [Thursday](day)?', intent: find, label: goal}
  - {offers: {
      t1: {time: "11 am"},
      t2: {time: "2:30pm"},
      t3: {time: "6pm"}}}
  - {user: 'I don''t get off until 5, so it will have to be the 6.', intent: choose, event: switched, active: t3}
- name: 'time pick 14'
  tags: [times]
  steps:
  - {user: 'I need a [piano lesson](service), please.', intent: find, label: goal}
  - {offers: {
      t1: {time: "15:15"},
      t2: {time: "16:15"},
      t3: {time: "17:45"}}}
  - {user: 'Quarter to six would suit us nicely.', intent: choose, event: switched, active: t3}
- name: 'time pick 15'
  tags: [times]
  steps:
  - {user: 'I would like to book a [flu shot](service).', intent: find, label: goal}
  - {offers: {
      t1: {time: "9:15am"},
      t2: {time: "9:45am"},
      t3: {time: "10:15am"},
      t4: {time: "10:45am"},
      t5: {time: "11:15am"}}}
  - {user: 'quarter past ten', intent: choose, event: switched, active: t3}
- name: 'time pick 16'
  tags: [times]
  steps:
  - {user: 'Hi, can you help me get a [table](service)?', intent: find, label: goal}
  - {offers: {
      t1: {time: "5:30pm"},
      t2: {time: "7pm"},
      t3: {time: "8:45pm"}}}
  - {user: '7 pm for 3 people, please.', intent: choose, event: switched, active: t2}
- name: 'time pick 17'
  tags: [times]
  steps:
  - {user: 'I need a [plumber](service) on [Monday](day), please.', intent: find, label: goal}
  - {offers: {
      t1: {time: "8 am"},
      t2: {time: "1 pm"},
      t3: {time: "4 pm"}}}
  - {user: '8 is too early for me. Could we do 1?', intent: choose, event: switched, active: t2}
- name: 'time pick 18'
  tags: [times]
  steps:
  - {user: 'I would like to book a [haircut](service).', intent: find, label: goal}
  - {offers: {
      t1: {stylist: "Dana", time: "10:30am"},
      t2: {stylist: "Marcus", time: "12:15pm"},
      t3: {stylist: "Priya", time: "3pm"}}}
  - {user: 'Marcus did a great job last time, so I''ll take his slot.', intent: choose, event: switched, active: t2}
- name: 'time pick 19'
  tags: [times]
  steps:
  - {user: 'Hi, can you help me get a [bank appointment](service)?', intent: find, label: goal}
  - {offers: {
      t1: {start: "2026-05-12T09:30:00-04:00"},
      t2: {start: "2026-05-12T14:00:00-04:00"}}}
  - {user: 'Yes, 2pm is fine. Thank you for your help!', intent: choose, event: switched, active: t2}
- name: 'time pick 20'
  tags: [times]
  steps:
  - {user: 'I need a [yoga class](service), please.', intent: find, label: goal}
  - {offers: {
      t1: {time: "6:30 am"},
      t2: {time: "12:15 pm"},
      t3: {time: "6:30 pm"}}}
  - {user: '6:30 in the evening, I am not a morning person.', intent: choose, event: switched, active: t3}
- name: 'time pick 21'
  tags: [times]
  steps:
  - {user: 'I would like to book a [car inspection](service).', intent: find, label: goal}
  - {offers: {
      t1: {time: "9am"},
      t2: {time: "10am"},
      t3: {time: "11am"}}}
  - {user: 'Please put me down for 10:00 a.m.', intent: choose, event: switched, active: t2}
- name: 'time pick 22'
  tags: [times]
  steps:
  - {user: 'Hi, can you help me get a [bowling lane](service) for [Friday](day)?', intent: find, label: goal}
  - {offers: {
      t1: {time: "7:00pm"},
      t2: {time: "8:00pm"},
      t3: {time: "9:00pm"},
      t4: {time: "10:00pm"}}}
  - {user: 'We can do eight. There will be four of us.', intent: choose, event: switched, active: t2}
- name: 'time pick 23'
  tags: [times]
  steps:
  - {user: 'I need a [house viewing](service), please.', intent: find, label: goal}
  - {offers: {
      t1: {time: "11:00"},
      t2: {time: "13:30"},
      t3: {time: "16:00"}}}
  - {user: '1.30 would be ideal thanks', intent: choose, event: switched, active: t2}
- name: 'time pick 24'
  tags: [times]
  steps:
  - {user: 'I would like to book a [shuttle](service).', intent: find, label: goal}
  - {offers: {
      t1: {time: "4:50 am"},
      t2: {time: "6:20 am"},
      t3: {time: "7:50 am"}}}
  - {user: 'My flight is at 9:15 so I''d better get the 6:20.', intent: choose, event: switched, active: t2}
- name: 'time pick 25'
  tags: [times]
  steps:
  - {user: 'Hi, can you help me get a [tax consultation](service)?', intent: find, label: goal}
  - {offers: {
      t1: {time: "10 am"},
      t2: {time: "2 pm"},
      t3: {time: "4:30pm"}}}
  - {user: 'Four thirty is the only one I can make.', intent: choose, event: switched, active: t3}
- name: 'time pick 26'
  tags: [times]
  steps:
  - {user: 'I need [movie tickets](service), please.', intent: find, label: goal}
  - {offers: {
      t1: {time: "1:20pm"},
      t2: {time: "4:10pm"},
      t3: {time: "7:00pm"},
      t4: {time: "9:50pm"}}}
  - {user: 'The last showing of the night, please.', intent: choose, event: switched, active: t4}
- name: 'time pick 27'
  tags: [times]
  steps:
  - {user: 'I would like to book a [dog grooming](service).', intent: find, label: goal}
  - {offers: {
      t1: {time: "9:00am"},
      t2: {time: "11:30am"},
      t3: {time: "2:00pm"}}}
  - {user: 'The second time you mentioned works for me.', intent: choose, event: switched, active: t2}
- name: 'time pick 28'
  tags: [times]
  steps:
  - {user: 'Hi, can you help me get a [physio session](service)?', intent: find, label: goal}
  - {offers: {
      t1: {start: "2026-06-03T10:00:00"},
      t2: {start: "2026-06-04T10:00:00"},
      t3: {start: "2026-06-04T16:00:00"}}}
  - {user: 'June 4th at 10 would be wonderful.', intent: choose, event: switched, active: t2}
- name: 'time pick 29'
  tags: [times]
  steps:
  - {user: 'I need a [museum tour](service), please.', intent: find, label: goal}
  - {offers: {
      t1: {title: "Ancient Egypt", time: "10:30 am"},
      t2: {title: "Impressionists", time: "1 pm"},
      t3: {title: "Ancient Egypt", time: "3:30 pm"}}}
  - {user: 'We would love the Egypt tour in the morning.', intent: choose, event: switched, active: t1}
- name: 'time pick 30'
  tags: [times]
  steps:
  - {user: 'I would like to book a [blood test](service).', intent: find, label: goal}
  - {offers: {
      t1: {time: "7:10am"},
      t2: {time: "7:40am"},
      t3: {time: "8:20am"}}}
  - {user: 'twenty past eight pls', intent: choose, event: switched, active: t3}
- name: 'time pick 31'
  tags: [times]
  steps:
  - {user: 'Hi, can you help me get a [table](service) for [tonight](day)?', intent: find, label: goal}
  - {offers: {
      t1: {time: "6:15 pm"},
      t2: {time: "8:15 pm"}}}
  - {user: 'Not the 6:15, the other one would be better.', intent: choose, event: switched, active: t2}
- name: 'time pick 32'
  tags: [times]
  steps:
  - {user: 'I need a [driving lesson](service), please.', intent: find, label: goal}
  - {offers: {
      t1: {time: "9 am"},
      t2: {time: "12 pm"},
      t3: {time: "3 pm"}}}
  - {user: 'Let''s do 12. Oh wait, I have class then, make it 3.', intent: choose, event: switched, active: t3}
- name: 'time pick 33'
  tags: [times]
  steps:
  - {user: 'I would like to book a [cable installation](service).', intent: find, label: goal}
  - {offers: {
      t1: {time: "8:00am"},
      t2: {time: "11:00am"},
      t3: {time: "2:00pm"}}}
  - {user: 'Anything after lunch is fine, so the afternoon one.', intent: choose, event: switched, active: t3}
- name: 'time pick 34'
  tags: [times]
  steps:
  - {user: 'Hi, can you help me get a [facial](service)?', intent: find, label: goal}
  - {offers: {
      t1: {time: "1:00pm"},
      t2: {time: "1:30pm"},
      t3: {time: "2:00pm"}}}
  - {user: 'One o''clock is great, thank you kindly.', intent: choose, event: switched, active: t1}
- name: 'time pick 35'
  tags: [times]
  steps:
  - {user: 'I need a [tee time](service) on [Saturday](day), please.', intent: find, label: goal}
  - {offers: {
      t1: {time: "7:08 AM"},
      t2: {time: "7:16 AM"},
      t3: {time: "7:24 AM"},
      t4: {time: "7:32 AM"}}}
  - {user: 'We''ll take the 7:24 for two golfers.', intent: choose, event: switched, active: t3}
- name: 'time pick 36'
  tags: [times]
  steps:
  - {user: 'I would like to book a [passport appointment](service).', intent: find, label: goal}
  - {offers: {
      t1: {start: "2026-02-18T08:45:00"},
      t2: {start: "2026-02-18T11:15:00"},
      t3: {start: "2026-02-18T15:45:00"}}}
  - {user: 'I can be there at 3:45.', intent: choose, event: switched, active: t3}
- name: 'time pick 37'
  tags: [times]
  steps:
  - {user: 'Hi, can you help me get a [therapy session](service)?', intent: find, label: goal}
  - {offers: {
      t1: {provider: "Laura Whitfield, LCSW", time: "4pm"},
      t2: {provider: "Omar Siddiqui, PhD", time: "5pm"}}}
  - {user: 'I''d be more comfortable with Laura, thank you.', intent: choose, event: switched, active: t1}
- name: 'time pick 38'
  tags: [times]
  steps:
  - {user: 'I need a [swim lane](service), please.', intent: find, label: goal}
  - {offers: {
      t1: {time: "6 am"},
      t2: {time: "7 am"},
      t3: {time: "7 pm"}}}
  - {user: '7 AM.', intent: choose, event: switched, active: t2}
- name: 'time pick 39'
  tags: [times]
  steps:
  - {user: 'I would like to book an [escape room](service).', intent: find, label: goal}
  - {offers: {
      t1: {title: "The Vault", time: "2:00pm"},
      t2: {title: "Midnight Express", time: "2:00pm"},
      t3: {title: "The Vault", time: "5:00pm"}}}
  - {user: 'Midnight Express at 2 sounds like fun!', intent: choose, event: switched, active: t2}
- name: 'time pick 40'
  tags: [times]
  steps:
  - {user: 'Hi, can you help me get a [grocery delivery](service)?', intent: find, label: goal}
  - {offers: {
      t1: {time: "10 am"},
      t2: {time: "1 pm"},
      t3: {time: "5 pm"},
      t4: {time: "8 pm"}}}
  - {user: 'Five should be fine, someone will be home by then.', intent: choose, event: switched, active: t3}
- name: 'time pick 41'
  tags: [times]
  steps:
  - {user: 'I need a [haircut](service), please.', intent: find, label: goal}
  - {offers: {
      t1: {time: "9:45am"},
      t2: {time: "12:20pm"},
      t3: {time: "4:50pm"}}}
  - {user: 'Whichever is closest to 5 pm, please.', intent: choose, event: switched, active: t3}
- name: 'time pick 42'
  tags: [times]
  steps:
  - {user: 'I would like to book a [phone repair](service).', intent: find, label: goal}
  - {offers: {
      t1: {time: "11:30 am"},
      t2: {time: "2:30 pm"},
      t3: {time: "5:30 pm"}}}
  - {user: '2 30 works', intent: choose, event: switched, active: t2}
- name: 'time pick 43'
  tags: [times]
  steps:
  - {user: 'Hi, can you help me get a [ferry](service) on [Wednesday](day)?', intent: find, label: goal}
  - {offers: {
      t1: {time: "06:45"},
      t2: {time: "12:10"},
      t3: {time: "18:45"}}}
  - {user: 'I would like to book the 6:45 pm crossing.', intent: choose, event: switched, active: t3}
- name: 'time pick 44'
  tags: [times]
  steps:
  - {user: 'I need a [parent conference](service), please.', intent: find, label: goal}
  - {offers: {
      t1: {time: "3:20pm"},
      t2: {time: "3:40pm"},
      t3: {time: "4:00pm"},
      t4: {time: "4:20pm"},
      t5: {time: "4:40pm"}}}
  - {user: 'Could I have 4 on the dot? My son is in 2nd grade.', intent: choose, event: switched, active: t3}
- name: 'time pick 45'
  tags: [times]
  steps:
  - {user: 'I would like to book a [brunch table](service).', intent: find, label: goal}
  - {offers: {
      t1: {time: "10 am"},
      t2: {time: "11:30 am"},
      t3: {time: "1 pm"}}}
  - {user: 'The middle one seems like a good compromise.', intent: choose, event: switched, active: t2}
- name: 'time pick 46'
  tags: [times]
  steps:
  - {user: 'Hi, can you help me get a [chiropractor](service)?', intent: find, label: goal}
  - {offers: {
      t1: {time: "8:15 am"},
      t2: {time: "5:45 pm"}}}
  - {user: 'After work is easier, so the evening slot please.', intent: choose, event: switched, active: t2}
- name: 'time pick 47'
  tags: [times]
  steps:
  - {user: 'I need [movie tickets](service), please.', intent: find, label: goal}
  - {offers: {
      t1: {title: "Seven Winters", time: "3:30pm"},
      t2: {title: "Glass Town", time: "7:00pm"},
      t3: {title: "Night Ferry", time: "9:30pm"}}}
  - {user: 'Two tickets for Seven Winters, please.', intent: choose, event: switched, active: t1}
- name: 'time pick 48'
  tags: [times]
  steps:
  - {user: 'I would like to book a [test drive](service).', intent: find, label: goal}
  - {offers: {
      t1: {time: "10:00 a.m."},
      t2: {time: "12:30 p.m."},
      t3: {time: "3:00 p.m."}}}
  - {user: 'Twelve thirty would be just fine, I appreciate it.', intent: choose, event: switched, active: t2}
- name: 'time pick 49'
  tags: [times]
  steps:
  - {user: 'Hi, can you help me get a [hearing test](service)?', intent: find, label: goal}
  - {offers: {
      t1: {start: "2026-09-21T09:00:00"},
      t2: {start: "2026-09-21T13:00:00"},
      t3: {start: "2026-09-21T16:30:00"}}}
  - {user: 'Oh, 9 is perfect, I''m always up at 6 anyway.', intent: choose, event: switched, active: t1}
- name: 'time pick 50'
  tags: [times]
  steps:
  - {user: 'I need a [spin class](service), please.', intent: find, label: goal}
  - {offers: {
      t1: {instructor: "Jess", time: "5:30pm"},
      t2: {instructor: "Tyrone", time: "6:30pm"},
      t3: {instructor: "Jess", time: "7:30pm"}}}
  - {user: 'Jess''s earlier class.', intent: choose, event: switched, active: t1}
- name: 'time pick 51'
  tags: [times]
  steps:
  - {user: 'I would like to book a [furniture delivery](service).', intent: find, label: goal}
  - {offers: {
      t1: {time: "9 am"},
      t2: {time: "12 pm"},
      t3: {time: "4 pm"}}}
  - {user: 'I can''t do 9 or 12, but the remaining time is good.', intent: choose, event: switched, active: t3}
- name: 'time pick 52'
  tags: [times]
  steps:
  - {user: 'Hi, can you help me get a [table](service)?', intent: find, label: goal}
  - {offers: {
      t1: {time: "5:00 PM"},
      t2: {time: "5:45 PM"},
      t3: {time: "9:15 PM"}}}
  - {user: 'Hmm, I was hoping for 7, but I guess 5:45 will do.', intent: choose, event: switched, active: t2}
- name: 'time pick 53'
  tags: [times]
  steps:
  - {user: 'I need a [tutoring session](service), please.', intent: find, label: goal}
  - {offers: {
      t1: {time: "3pm"},
      t2: {time: "4pm"},
      t3: {time: "5pm"}}}
  - {user: 'three pm would be great thank you', intent: choose, event: switched, active: t1}
- name: 'time pick 54'
  tags: [times]
  steps:
  - {user: 'I would like to book an [x-ray](service).', intent: find, label: goal}
  - {offers: {
      t1: {time: "10:20am"},
      t2: {time: "11:50am"},
      t3: {time: "2:10pm"}}}
  - {user: 'Ten to twelve suits me.', intent: choose, event: switched, active: t2}
- name: 'time pick 55'
  tags: [times]
  steps:
  - {user: 'Hi, can you help me get a [boat tour](service)?', intent: find, label: goal}
  - {offers: {
      t1: {time: "11 am"},
      t2: {time: "2 pm"},
      t3: {time: "6:30pm"}}}
  - {user: 'That 11 o''clock one sounds good to me.', intent: choose, event: switched, active: t1}
- name: 'time pick 56'
  tags: [times]
  steps:
  - {user: 'I need a [dress fitting](service), please.', intent: find, label: goal}
  - {offers: {
      t1: {time: "12:00"},
      t2: {time: "14:00"},
      t3: {time: "17:00"}}}
  - {user: 'Would you be so kind as to reserve 5pm for me?', intent: choose, event: switched, active: t3}
- name: 'time pick 57'
  tags: [times]
  steps:
  - {user: 'I would like to book a [dermatologist](service).', intent: find, label: goal}
  - {offers: {
      t1: {provider: "Dr. Nguyen", time: "8:40 am"},
      t2: {provider: "Dr. Nguyen", time: "1:10 pm"},
      t3: {provider: "Dr. Feldman", time: "2:50 pm"}}}
  - {user: 'Dr Nguyen in the afternoon, if you would.', intent: choose, event: switched, active: t2}
- name: 'time pick 58'
  tags: [times]
  steps:
  - {user: 'Hi, can you help me get a [karaoke room](service)?', intent: find, label: goal}
  - {offers: {
      t1: {time: "8 pm"},
      t2: {time: "10 pm"},
      t3: {time: "12 am"}}}
  - {user: 'Midnight! We''ll come after the party.', intent: choose, event: switched, active: t3}
- name: 'time pick 59'
  tags: [times]
  steps:
  - {user: 'I need a [bike repair](service), please.', intent: find, label: goal}
  - {offers: {
      t1: {time: "9:30am"},
      t2: {time: "1:30pm"}}}
  - {user: 'Either could work but let''s say 9:30.', intent: choose, event: switched, active: t1}
- name: 'time pick 60'
  tags: [times]
  steps:
  - {user: 'I would like to book a [library room](service).', intent: find, label: goal}
  - {offers: {
      t1: {time: "1 pm"},
      t2: {time: "2 pm"},
      t3: {time: "3 pm"}}}
  - {user: 'I''ll take 2 p.m. for one hour.', intent: choose, event: switched, active: t2}
- name: 'time pick 61'
  tags: [times]
  steps:
  - {user: 'Hi, can you help me get a [train](service)?', intent: find, label: goal}
  - {offers: {
      t1: {start: "2026-08-14T06:52:00"},
      t2: {start: "2026-08-14T09:07:00"},
      t3: {start: "2026-08-14T17:33:00"}}}
  - {user: 'The one just after nine, please.', intent: choose, event: switched, active: t2}
- name: 'time pick 62'
  tags: [times]
  steps:
  - {user: 'I need a [pedicure](service), please.', intent: find, label: goal}
  - {offers: {
      t1: {time: "10:45am"},
      t2: {time: "12:45pm"},
      t3: {time: "2:45pm"},
      t4: {time: "4:45pm"}}}
  - {user: '12;45 is good', intent: choose, event: switched, active: t2}
- name: 'time pick 63'
  tags: [times]
  steps:
  - {user: 'I would like to book a [photo session](service).', intent: find, label: goal}
  - {offers: {
      t1: {time: "9 am"},
      t2: {time: "11 am"},
      t3: {time: "3 pm"}}}
  - {user: 'The baby naps from 11 to 3, so 9 would be best.', intent: choose, event: switched, active: t1}
- name: 'time pick 64'
  tags: [times]
  steps:
  - {user: 'Hi, can you help me get a [comedy show](service)?', intent: find, label: goal}
  - {offers: {
      t1: {title: "Open Mic", time: "7:00pm"},
      t2: {title: "Headliner Night", time: "9:30pm"}}}
  - {user: 'Let''s do the late show.', intent: choose, event: switched, active: t2}
- name: 'time pick 65'
  tags: [times]
  steps:
  - {user: 'I need a [pharmacy consult](service), please.', intent: find, label: goal}
  - {offers: {
      t1: {time: "10 am"},
      t2: {time: "10:30 am"},
      t3: {time: "4 pm"}}}
  - {user: 'ten thirty', intent: choose, event: switched, active: t2}
- name: 'time pick 66'
  tags: [times]
  steps:
  - {user: 'I would like to book a [meeting with a lawyer](service).', intent: find, label: goal}
  - {offers: {
      t1: {provider: "Hart & Lowe", time: "9:30 am"},
      t2: {provider: "Benson Legal", time: "11 am"},
      t3: {provider: "Hart & Lowe", time: "3:30 pm"}}}
  - {user: 'Benson at eleven will be fine. It''s my first time needing one.', intent: choose, event: switched, active: t2}
- name: 'time pick 67'
  tags: [times]
  steps:
  - {user: 'Hi, can you help me get a [window cleaner](service)?', intent: find, label: goal}
  - {offers: {
      t1: {time: "8am"},
      t2: {time: "10am"},
      t3: {time: "2pm"},
      t4: {time: "4pm"}}}
  - {user: 'First thing in the morning would be great.', intent: choose, event: switched, active: t1}
- name: 'time pick 68'
  tags: [times]
  steps:
  - {user: 'I need a [wine tasting](service), please.', intent: find, label: goal}
  - {offers: {
      t1: {time: "1:00 pm"},
      t2: {time: "3:00 pm"},
      t3: {time: "5:00 pm"}}}
  - {user: 'My wife says 5 but I''m driving and I say 3, so 3 please.', intent: choose, event: switched, active: t2}
- name: 'time pick 69'
  tags: [times]
  steps:
  - {user: 'I would like to book an [orthodontist](service).', intent: find, label: goal}
  - {offers: {
      t1: {start: "2026-10-05T15:30:00"},
      t2: {start: "2026-10-06T15:30:00"},
      t3: {start: "2026-10-09T08:00:00"}}}
  - {user: 'The 3:30 on the 6th, thanks.', intent: choose, event: switched, active: t2}
- name: 'time pick 70'
  tags: [times]
  steps:
  - {user: 'Hi, can you help me get a [sauna](service)?', intent: find, label: goal}
  - {offers: {
      t1: {time: "4:30pm"},
      t2: {time: "6 pm"},
      t3: {time: "7:30pm"}}}
  - {user: 'Sure, 19:30 works for me. Have a nice day.', intent: choose, event: switched, active: t3}
