# Model-written and model-labelled.
config:
  language: en
  slots: [to, from, kind, genre, show, passengers, town]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou, agree: affirm}
conversations:
- name: flights to Lisbon
  steps:
  - {user: 'flights [Dublin](from) to [Lisbon](to)', intent: search, label: lis}
  - {user: '[2](passengers) adults', intent: search, event: same, active: lis}
  - offers:
      f1: {flight: FR 7328, departure: "2025-05-02T06:20:00+01:00", price: 87.99, currency: EUR, bag: false}
      f2: {flight: EI 482, departure: "2025-05-02T13:05:00+01:00", price: 149.0, currency: EUR, bag: true}
      f3: {flight: TP 1329, departure: "2025-05-03T10:45:00+01:00", price: 203.4, currency: EUR, bag: true}
      f4: {flight: FR 7330, departure: "2025-05-04T20:50:00+01:00", price: 61.5, currency: EUR, bag: false}
  - {user: 'whats the legroom like on ei482', intent: ask, event: switched, active: f2}
  - {user: 'terminal 1 or 2?', intent: ask, event: same, active: f2}
  - {user: 'the 200ish one is more than i want to spend', intent: reject, event: referenced, referenced: [f3]}
  - {user: 'what time does the one on the fourth of may land', intent: ask, event: switched, active: f4}
  - {user: 'nope', intent: reject, event: referenced, referenced: [f4]}
  - {user: 'crack of dawn it is then, 6.20, god help us', intent: select, event: switched, active: f1}
  - {user: 'how much to add a 20kg case', intent: ask, event: same, active: f1}
  - {user: 'with that added is it still cheaper than the €149', intent: compare, event: referenced, referenced: [f1, f2]}
  - {user: 'what if we flew into [Faro](to)', intent: search, event: created, label: faro}
  - offers:
      g1: {flight: EI 490, departure: "2025-05-02T07:40:00+01:00", price: 118.0, currency: EUR, bag: true}
      g2: {flight: FR 7032, departure: "2025-05-02T16:30:00+01:00", price: 72.25, currency: EUR, bag: false}
      g3: {flight: EI 496, departure: "2025-05-05T12:15:00+01:00", price: 96.0, currency: EUR, bag: true}
  - {user: 'half four', intent: select, event: switched, active: g2}
  - {user: 'can we get seats 3A and 3B', intent: ask, event: same, active: g2}
  - {user: 'good, book it', intent: agree, event: same, active: g2}
- name: voice film night
  steps:
  - {user: 'find me a [comedy](genre)', intent: search, label: comedy}
  - offers:
      dates: {title: Three Bad Dates, year: 2019, minutes: 94}
      second: {title: Second Helpings, year: 2023, minutes: 108}
      uncle: {title: Uncle Moose, year: 1998, minutes: 87}
  - {user: 'who''s in three bad dates', intent: ask, event: switched, active: dates}
  - {user: 'is it under two hours', intent: ask, event: same, active: dates}
  - {user: 'what''s the one from ninety eight about', intent: ask, event: switched, active: uncle}
  - {user: 'nah seen it', intent: reject, event: referenced, referenced: [uncle]}
  - {user: 'play uh the helpings one', intent: select, event: switched, active: second}
  - {user: 'turn it up to three', intent: chat, event: same, active: second}
  - {user: 'actually we''re more in the mood for a [thriller](genre)', intent: search, event: created, label: thriller}
  - offers:
      train: {title: Last Train Out, year: 2021, minutes: 116}
      room: {title: Room 217, year: 2015, minutes: 101}
  - {user: 'room two seventeen', intent: select, event: switched, active: room}
  - {user: 'can my twelve year old watch it', intent: ask, event: same, active: room}
  - {user: 'the other one then', intent: select, event: switched, active: train}
  - {user: 'put on die hard', intent: select, event: ambiguous}
  - {user: 'fine just play last train out', intent: select, event: same, active: train}
- name: theatre dates
  steps:
  - {user: 'Tickets for [The Winter Guest](show), please', intent: search, label: winter}
  - offers:
      p1: {date: "2025-12-02", time: "19:30", seats: stalls, price: "£58"}
      p2: {date: "2025-12-06", time: "14:30", seats: dress circle, price: "£72.50"}
      p3: {date: "2025-12-06", time: "19:30", seats: balcony, price: "£26"}
      p4: {date: "2025-12-23", time: "18:00", seats: stalls, price: "£89"}
      p5: {date: "2026-01-15", time: "19:30", seats: box, price: "£121"}
  - {user: 'The 2nd of December would suit', intent: select, event: switched, active: p1}
  - {user: 'Is there a reduction for over 60s?', intent: ask, event: same, active: p1}
  - {user: 'How many does the January one seat?', intent: ask, event: switched, active: p5}
  - {user: 'A hundred and twenty odd pounds is rather steep. No.', intent: reject, event: referenced, referenced: [p5]}
  - {user: 'What is the difference in view between the two on the 6th?', intent: compare, event: referenced, referenced: [p2, p3]}
  - {user: 'We shall have the 7.30', intent: select, event: ambiguous}
  - {user: 'I beg your pardon. The third on your list.', intent: select, event: switched, active: p3}
  - {user: 'Are there many stairs? I had my second hip done in January.', intent: ask, event: same, active: p3}
  - {user: 'In that case, might we have the afternoon performance?', intent: ask, event: switched, active: p2}
  - {user: 'Will it be finished by 6?', intent: ask, event: same, active: p2}
  - {user: 'You can forget 23/12, we are at my sister''s', intent: reject, event: referenced, referenced: [p4]}
  - {user: 'Thank you. I first saw it in 1972, you know.', intent: chat, event: same, active: p2}
- name: car insurance
  steps:
  - {user: 'quote me for [comprehensive](kind) cover', intent: search, label: comp}
  - offers:
      q1: {insurer: Kestrel, annual: "$1,184.60", deductible: "$500", roadside: true}
      q2: {insurer: Plainsman, annual: "$896.00", deductible: "$1,500", roadside: false}
      q3: {insurer: Harbor Mutual, annual: "$1,412.35", deductible: "$250", roadside: true}
      q4: {insurer: Zipsure, annual: "$1,049.99", deductible: "$750", roadside: false}
      q5: {insurer: Evergreen, annual: "$1,730.00", deductible: "$100", roadside: true}
  - {user: 'whats the catch with the 900 dollar one', intent: ask, event: switched, active: q2}
  - {user: 'i had 1 ticket in 2022 does that change it', intent: ask, event: same, active: q2}
  - {user: 'tell me about the fourteen hundred', intent: ask, event: switched, active: q3}
  - {user: 'covered if i drive 500 miles out of state?', intent: ask, event: same, active: q3}
  - {user: 'bottom one is insane, toss it', intent: reject, event: referenced, referenced: [q5]}
  - {user: '1184 vs 1050, whats the extra get me', intent: compare, event: referenced, referenced: [q1, q4]}
  - {user: 'ok gimme the $750 deductible', intent: select, event: switched, active: q4}
  - {user: 'can it start on the 3rd', intent: ask, event: same, active: q4}
  - {user: 'wait i saw one for like 600, want that', intent: select, event: ambiguous}
  - {user: 'musta been another site. 1', intent: select, event: switched, active: q1}
  - {user: 'my zip is 17300', intent: chat, event: same, active: q1}
  - {user: 'how bout just [liability](kind)', intent: search, event: created, label: liab}
  - {user: 'nvm the bank wont allow it, go back', intent: go_back, event: switched, active: q1}
- name: grocery slots
  steps:
  - {user: '[home delivery](kind) slots this week', intent: search, label: deliv}
  - offers:
      a: {day: Tue 16 Sep, window: "07:00-08:00", fee: "£1.50"}
      b: {day: Tue 16 Sep, window: "18:00-19:00", fee: "£5.50"}
      c: {day: Wed 17 Sep, window: "12:00-13:00", fee: "£3.00"}
      d: {day: Thu 18 Sep, window: "21:00-22:00", fee: "£0.99"}
      e: {day: Sat 20 Sep, window: "09:00-10:00", fee: "£7.00"}
  - {user: 'tues eve', intent: select, event: switched, active: b}
  - {user: 'im on the 3rd floor will they carry it up', intent: ask, event: same, active: b}
  - {user: 'oh just seen the 99p one, that pls', intent: select, event: switched, active: d}
  - {user: 'buzzer is 17', intent: chat, event: same, active: d}
  - {user: 'whens the cutoff for changing the lunchtime one', intent: ask, event: switched, active: c}
  - {user: 'not paying 7 quid for saturday', intent: reject, event: referenced, referenced: [e]}
  - {user: 'can i do 7-8am', intent: ask, event: switched, active: a}
  - {user: 'do they text first', intent: ask, event: same, active: a}
  - {user: 'is [click and collect](kind) any quicker', intent: search, event: created, label: collect}
  - offers:
      k: {day: Mon 15 Sep, window: "16:00-18:00", fee: "£0.00"}
  - {user: 'ooh yes', intent: agree, event: switched, active: k}
  - {user: 'what if im 20 mins late', intent: ask, event: same, active: k}
  - {user: 'monday 4 till 6 confirmed then', intent: select, event: same, active: k}
- name: driving lessons
  steps:
  - {user: 'wanna book a [driving lesson](kind)', intent: search, label: lesson}
  - {user: 'pickup in [Reading](town)', intent: search, event: same, active: lesson}
  - offers:
      l1: {when: "2025-04-07 09:00", instructor: Dave, length: 60 min, price: 36}
      l2: {when: "2025-04-08 15:30", instructor: Sunita, length: 90 min, price: 52}
      l3: {when: "2025-04-11 12:00", instructor: Dave, length: 120 min, price: 68}
      l4: {when: "2025-04-22 17:45", instructor: Kofi, length: 60 min, price: 39}
  - {user: '330 on the 8th', intent: select, event: switched, active: l2}
  - {user: 'failed my test 3 times lol is she patient', intent: ask, event: same, active: l2}
  - {user: 'does the 2 hour one have a break', intent: ask, event: switched, active: l3}
  - {user: 'apr 7 and apr 22 are both no good', intent: reject, event: referenced, referenced: [l1, l4]}
  - {user: 'any in may', intent: more, event: same, active: l3}
  - offers:
      m1: {when: "2025-05-01 08:15", instructor: Kofi, length: 60 min, price: 39}
      m2: {when: "2025-05-03 10:00", instructor: Sunita, length: 90 min, price: 55}
      m3: {when: "2025-05-14 13:20", instructor: Dave, length: 60 min, price: 36}
      m4: {when: "2025-05-19 18:30", instructor: Sunita, length: 60 min, price: 41}
  - {user: 'may 3rd', intent: select, event: switched, active: m2}
  - {user: 'oops no the one before that in the list', intent: reject, event: switched, active: m1}
  - {user: 'can he drop me at college, its like 10 mins away', intent: ask, event: same, active: m1}
  - {user: 'second from the bottom, is that manual', intent: ask, event: switched, active: m3}
  - {user: 'shift got moved typical, so itll have to be 6:30pm', intent: select, event: switched, active: m4}
  - {user: 'ya', intent: agree, event: same, active: m4}
- name: voice ferry
  steps:
  - {user: 'when''s the next ferry to [Bainbridge](to)', intent: search, label: bain}
  - offers:
      a: {departs: "2:05 p.m.", vessel: Tacoma, car_spaces: 4}
      b: {departs: "3:00 p.m.", vessel: Wenatchee, car_spaces: 38}
      c: {departs: "4:45 p.m.", vessel: Tacoma, car_spaces: 71}
  - {user: 'is the two oh five running on time', intent: ask, event: switched, active: a}
  - {user: 'i''m about thirty eight miles out can i make it', intent: ask, event: same, active: a}
  - {user: 'okay the next one', intent: select, event: switched, active: b}
  - {user: 'how much for one car and two adults', intent: ask, event: same, active: b}
  - {user: 'no wait a quarter to five', intent: reject, event: switched, active: c}
  - {user: 'and later than that', intent: more, event: same, active: c}
  - offers:
      d: {departs: "6:20 p.m.", vessel: Wenatchee, car_spaces: 90}
      e: {departs: "11:55 p.m.", vessel: Tacoma, car_spaces: 150}
  - {user: 'not the one that''s nearly midnight', intent: reject, event: referenced, referenced: [e]}
  - {user: 'reserve the seven thirty', intent: select, event: ambiguous}
  - {user: 'six twenty i said it wrong', intent: select, event: switched, active: d}
  - {user: 'is the galley open', intent: ask, event: same, active: d}
  - {user: 'alright', intent: agree, event: same, active: d}
- name: savings terms
  steps:
  - {user: 'what [fixed deposits](kind) do you offer', intent: search, label: fd}
  - offers:
      a: {plan: A, term: 6 months, rate: "6.25%", minimum: "₹10,000"}
      b: {plan: B, term: 12 months, rate: "7.10%", minimum: "₹25,000"}
      c: {plan: C, term: 24 months, rate: "7.40%", minimum: "₹50,000"}
      d: {plan: D, term: 60 months, rate: "6.90%", minimum: "₹5,000"}
  - {user: 'kindly explain the 7.1 percent one', intent: ask, event: switched, active: b}
  - {user: 'is there a penalty if i withdraw after 6 months', intent: ask, event: same, active: b}
  - {user: 'five years is too long, not interested in that', intent: reject, event: referenced, referenced: [d]}
  - {user: 'a and c, what is the difference in payout', intent: compare, event: referenced, referenced: [a, c]}
  - {user: 'the one with 50k rupees minimum, is interest paid monthly', intent: ask, event: switched, active: c}
  - {user: 'can i add a second holder', intent: ask, event: same, active: c}
  - {user: 'my account ends 5000', intent: chat, event: same, active: c}
  - {user: 'we may need the funds for my niece''s marriage so better to go with half a year only', intent: select, event: switched, active: a}
  - {user: 'auto renewal is there?', intent: ask, event: same, active: a}
  - {user: 'sorry for the trouble, make it Rs 25000 plan', intent: search, event: switched, active: b}
  - {user: 'yes plan b', intent: select, event: same, active: b}
