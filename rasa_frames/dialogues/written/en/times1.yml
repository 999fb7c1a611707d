# Model-written and model-labelled.
config:
  language: en
  slots: [service, destination, origin, film, party, area]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou, agree: affirm}
conversations:
- name: dentist
  steps:
  - {user: 'need to book a [check-up](service)', intent: search, label: checkup}
  - offers:
      a: {start: "2025-03-10T08:30", day: Monday, dentist: Dr Patel, minutes: 20}
      b: {start: "2025-03-10T14:15", day: Monday, dentist: Dr Novak, minutes: 20}
      c: {start: "2025-03-12T11:00", day: Wednesday, dentist: Dr Patel, minutes: 20}
      d: {start: "2025-03-13T16:45", day: Thursday, dentist: Dr Osei, minutes: 20}
      e: {start: "2025-03-21T09:40", day: Friday, dentist: Dr Novak, minutes: 20}
  - {user: 'monday', intent: select, event: ambiguous}
  - {user: 'the second one, quarter past two', intent: select, event: switched, active: b}
  - {user: 'will i be out by 3', intent: ask, event: same, active: b}
  - {user: 'one sec checking my calendar', intent: chat, event: same, active: b}
  - {user: 'argh no ive got a meeting then', intent: reject, event: referenced, referenced: [b]}
  - {user: 'march 13th', intent: select, event: switched, active: d}
  - {user: 'its my first visit, do i need to fill anything in', intent: ask, event: same, active: d}
  - {user: 'is the 21st at the same branch', intent: ask, event: switched, active: e}
  - {user: 'half 8 is impossible with the school run', intent: reject, event: referenced, referenced: [a]}
  - {user: 'you know what, boss is away weds so sneak me in at 11', intent: select, event: switched, active: c}
  - {user: 'can i bring my 4 year old along', intent: ask, event: same, active: c}
  - {user: 'i should see the [hygienist](service) too', intent: search, event: created, label: hyg}
  - offers:
      h: {start: "2025-03-12T11:30", day: Wednesday, dentist: Ms Lowe, minutes: 30}
  - {user: 'perfect', intent: agree, event: switched, active: h}
- name: train north
  steps:
  - {user: 'trains to [Edinburgh](destination)', intent: search, label: edi}
  - {user: 'from [York](origin)', intent: search, event: same, active: edi}
  - offers:
      t1: {departs: "07:37", arrives: "10:10", price: "£64.20", changes: 0}
      t2: {departs: "09:55", arrives: "12:22", price: "£48.90", changes: 0}
      t3: {departs: "12:30", arrives: "15:41", price: "£29.50", changes: 1}
      t4: {departs: "15:53", arrives: "18:20", price: "£55.00", changes: 0}
      t5: {departs: "19:05", arrives: "21:38", price: "£36.80", changes: 0}
  - {user: 'is there a trolley on the 955', intent: ask, event: switched, active: t2}
  - {user: 'how much for first class', intent: ask, event: same, active: t2}
  - {user: 'where do i change on the one thats about 30 quid', intent: ask, event: switched, active: t3}
  - {user: 'is 5 minutes enough to switch platforms there', intent: ask, event: same, active: t3}
  - {user: 'ill take the one after it', intent: select, event: switched, active: t4}
  - {user: 'that or the five past seven, which is usually quieter', intent: compare, event: referenced, referenced: [t4, t5]}
  - {user: 'def not the one that gets in after 9pm', intent: reject, event: referenced, referenced: [t5]}
  - {user: 'put me on the 13:45', intent: select, event: ambiguous}
  - {user: 'oh was looking at an old timetable. the earliest', intent: select, event: switched, active: t1}
  - {user: 'i have a 16-25 railcard does that work', intent: ask, event: same, active: t1}
  - {user: 'who am i kidding ill never be up. undo', intent: go_back, event: switched, active: t4}
  - {user: 'yep 3.53pm', intent: agree, event: same, active: t4}
- name: cinema
  steps:
  - {user: 'when is [Paper Moons](film) on', intent: search, label: moons}
  - offers:
      s1: {time: "1:10 PM", format: 2D, screen: 6, price: "$9.50"}
      s2: {time: "4:00 PM", format: 3D, screen: 8, price: "$14.00"}
      s3: {time: "6:45 PM", format: IMAX, screen: 12, price: "$21.00"}
      s4: {time: "8:20 PM", format: 2D, screen: 6, price: "$12.75"}
      s5: {time: "10:30 PM", format: 3D, screen: 8, price: "$15.50"}
  - {user: '2 tickets for quarter to seven', intent: select, event: switched, active: s3}
  - {user: 'anything left in row 4', intent: ask, event: same, active: s3}
  - {user: '21 bucks each?? no', intent: reject, event: referenced, referenced: [s3]}
  - {user: 'next to last showing', intent: select, event: switched, active: s4}
  - {user: 'ok for a 10 year old?', intent: ask, event: same, active: s4}
  - {user: 'are glasses included at the 4 oclock', intent: ask, event: switched, active: s2}
  - {user: 'no no i still want 20:20', intent: reject, event: switched, active: s4}
  - {user: 'third time seeing it lol', intent: chat, event: same, active: s4}
  - {user: 'what times for [Night Ferry](film)', intent: search, event: created, label: ferry}
  - offers:
      f1: {time: "12:00 PM", format: 2D, screen: 3, price: "$8.00"}
      f2: {time: "5:15 PM", format: 2D, screen: 3, price: "$11.25"}
      f3: {time: "9:00 PM", format: 2D, screen: 7, price: "$13.25"}
  - {user: 'is the noon one subtitled', intent: ask, event: switched, active: f1}
  - {user: '515 vs 9, which has better seats left', intent: compare, event: referenced, referenced: [f2, f3]}
  - {user: 'meh, back to [Paper Moons](film)', intent: go_back, event: switched, active: moons}
- name: anniversary table
  steps:
  - {user: 'Table for [4](party) please', intent: search, label: four}
  - offers:
      a: {time: "2025-06-14T17:30:00", seating: terrace, deposit: "€0"}
      b: {time: "2025-06-14T19:00:00", seating: bar, deposit: "€0"}
      c: {time: "2025-06-14T19:45:00", seating: window, deposit: "€40"}
      d: {time: "2025-06-14T21:15:00", seating: terrace, deposit: "€20"}
  - {user: 'Half five is too early for us', intent: reject, event: referenced, referenced: [a]}
  - {user: 'Is the 7pm on high stools?', intent: ask, event: switched, active: b}
  - {user: 'One of us is 84, would she manage?', intent: ask, event: same, active: b}
  - {user: 'Then seven forty-five would be better', intent: select, event: switched, active: c}
  - {user: 'Do I get the forty euros back?', intent: ask, event: same, active: c}
  - {user: 'It''s our 20th anniversary, by the way', intent: chat, event: same, active: c}
  - {user: 'Is the kitchen still fully open for the latest one?', intent: ask, event: switched, active: d}
  - {user: 'Oh, my son and his wife are coming now, so [6](party)', intent: search, event: created, label: six}
  - offers:
      e: {time: "2025-06-14T18:15:00", seating: booth, deposit: "€60"}
      f: {time: "2025-06-14T20:00:00", seating: garden room, deposit: "€60"}
      g: {time: "2025-06-14T20:30:00", seating: cellar, deposit: "€90"}
  - {user: 'The one with the 60 euro deposit', intent: select, event: ambiguous}
  - {user: 'The middle one', intent: select, event: switched, active: f}
  - {user: 'Could we bring 3 bottles of our own?', intent: ask, event: same, active: f}
  - {user: 'Yes, eight sharp, lovely', intent: select, event: same, active: f}
- name: boiler quotes
  steps:
  - {user: 'quotes for a [boiler replacement](service)', intent: search, label: boiler}
  - offers:
      a: {option: A, firm: Hartley Heating, total: "£2,480.00", start: "2025-10-06", warranty: 7 years}
      b: {option: B, firm: WarmFix, total: "£1,975.00", start: "2025-10-27", warranty: 5 years}
      c: {option: C, firm: Ahmed & Sons, total: "£3,120.00", start: "2025-09-30", warranty: 12 years}
      d: {option: D, firm: Blue Flame, total: "£2,790.00", start: "2025-11-03", warranty: 10 years}
  - {user: 'does b include vat', intent: ask, event: switched, active: b}
  - {user: 'is a filter part of it', intent: ask, event: same, active: b}
  - {user: 'why is the 3.1k one so much', intent: ask, event: switched, active: c}
  - {user: 'can it be split over 10 months', intent: ask, event: same, active: c}
  - {user: 'A v D', intent: compare, event: referenced, referenced: [a, d]}
  - {user: 'cant wait till november with no heating so that ones out', intent: reject, event: referenced, referenced: [d]}
  - {user: 'talked it over with the missus and were going for the two and a half grand one', intent: select, event: switched, active: a}
  - {user: 'were at number 3, end of the terrace, can they get a van down', intent: ask, event: same, active: a}
  - {user: 'whats in quote F', intent: ask, event: ambiguous}
  - {user: 'fat fingers. C', intent: select, event: switched, active: c}
  - {user: 'hmm no, whoever starts 6 oct', intent: reject, event: switched, active: a}
  - {user: 'tell the just-under-2k lot no thanks', intent: reject, event: referenced, referenced: [b]}
  - {user: 'thats it, 10/10 service', intent: chat, event: same, active: a}
- name: voice haircut
  steps:
  - {user: 'book me a [haircut](service)', intent: search, label: cut}
  - offers:
      a: {time: "10:30", day: Tuesday, stylist: Jo}
  - {user: 'how long does that take', intent: ask, event: switched, active: a}
  - {user: 'no i can''t do that', intent: reject, event: referenced, referenced: [a]}
  - {user: 'what else have you got', intent: more}
  - offers:
      b: {time: "13:00", day: Tuesday, stylist: Marco}
      c: {time: "17:20", day: Thursday, stylist: Jo}
  - {user: 'um twenty past five', intent: select, event: switched, active: c}
  - {user: 'who''s that with', intent: ask, event: same, active: c}
  - {user: 'sorry no make it one o''clock', intent: reject, event: switched, active: b}
  - {user: 'hang on a second someone''s at the door', intent: chat, event: same, active: b}
  - {user: 'anything at the weekend', intent: more, event: same, active: b}
  - offers:
      d: {time: "09:15", day: Saturday, stylist: Priya}
      e: {time: "11:50", day: Saturday, stylist: Marco}
      f: {time: "14:40", day: Sunday, stylist: Priya}
  - {user: 'saturday please', intent: select, event: ambiguous}
  - {user: 'ten to twelve the second one', intent: select, event: switched, active: e}
  - {user: 'can you remind me two hours before', intent: ask, event: same, active: e}
  - {user: 'yes', intent: agree, event: same, active: e}
- name: broadband plans
  steps:
  - {user: '[broadband](service) deals', intent: search, label: bb}
  - {user: 'im in [Galway](area)', intent: search, event: same, active: bb}
  - offers:
      p1: {name: Fibre 150, monthly: "€29.99", term: 12 months, setup: "€49"}
      p2: {name: Fibre 500, monthly: "€39.99", term: 24 months, setup: "€0"}
      p3: {name: Gigabit, monthly: "€54.50", term: 18 months, setup: "€0"}
      p4: {name: Air Home, monthly: "€24.95", term: no contract, setup: "€99"}
  - {user: 'upload speed on the 500?', intent: ask, event: switched, active: p2}
  - {user: 'theres 4 of us and 3 are gamers, enough?', intent: ask, event: same, active: p2}
  - {user: 'does the 30 euro one go up after a year', intent: ask, event: switched, active: p1}
  - {user: 'paying 55 with my current crowd and its brutal', intent: chat, event: same, active: p1}
  - {user: 'compare it with the 25ish one', intent: compare, event: referenced, referenced: [p1, p4]}
  - {user: '99 for setup is robbery, not that', intent: reject, event: referenced, referenced: [p4]}
  - {user: '3', intent: select, event: switched, active: p3}
  - {user: 'could it be installed by the 1st', intent: ask, event: same, active: p3}
  - {user: 'actually the one just above', intent: select, event: switched, active: p2}
  - {user: 'is fibre 900 much dearer', intent: ask, event: ambiguous}
  - {user: 'grand ill stick with fibre 500 so', intent: select, event: same, active: p2}
- name: coach to the airport
  steps:
  - {user: 'bus to [Logan airport](destination)', intent: search, label: logan}
  - offers:
      b1: {leaves: "Fri Aug 8, 5:00 am", fare: 24, stops: 0, route: X7}
      b2: {leaves: "Fri Aug 8, 11:25 am", fare: 31, stops: 2, route: "62"}
      b3: {leaves: "Fri Aug 8, 5:00 pm", fare: 38, stops: 0, route: X7}
      b4: {leaves: "Sat Aug 9, 6:10 am", fare: 19, stops: 3, route: "62"}
      b5: {leaves: "Sun Aug 10, 2:35 pm", fare: 27, stops: 0, route: X9}
  - {user: 'the 5 oclock', intent: select, event: ambiguous}
  - {user: 'third one, 1700', intent: select, event: switched, active: b3}
  - {user: 'does it stop at terminal B', intent: ask, event: same, active: b3}
  - {user: 'flight number is UA 1125 if you need it', intent: chat, event: same, active: b3}
  - {user: 'wifi on the 8/9 bus?', intent: ask, event: switched, active: b4}
  - {user: 'the 10th is too late, ill be gone', intent: reject, event: referenced, referenced: [b5]}
  - {user: 'how do the two friday morning ones compare', intent: compare, event: referenced, referenced: [b1, b2]}
  - {user: 'thirty one dollars one', intent: search, event: switched, active: b2}
  - {user: '2 bags ok?', intent: ask, event: same, active: b2}
  - {user: 'go back to the one i had before', intent: go_back, event: switched, active: b4}
  - {user: 'sure', intent: agree, event: same, active: b4}
