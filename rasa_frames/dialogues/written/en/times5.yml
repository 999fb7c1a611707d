# Model-written and model-labelled.
config:
  language: en
  slots: [city, item, service]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou}
conversations:
- name: trains north
  steps:
  - {user: 'trains to [Edinburgh](city) tomorrow', intent: search, label: edinburgh}
  - offers:
      a: {name: Lumo, departs: "06:45", arrives: "11:10", price: 39}
      b: {name: LNER Azuma, departs: "09:30", arrives: "13:50", price: 84}
      c: {name: Avanti, departs: "12:00", arrives: "17:35", price: 66}
      d: {name: CrossCountry, departs: "15:15", arrives: "21:05", price: 58}
      e: {name: LNER Evening, departs: "19:00", arrives: "23:25", price: 47}
  - {user: 'the half nine', intent: select, event: switched, active: b}
  - {user: 'is there room for 2 bikes', intent: ask, event: same, active: b}
  - {user: 'is the one after that direct', intent: ask, event: switched, active: c}
  - {user: 'how busy does the 7pm get', intent: ask, event: switched, active: e}
  - {user: 'quarter past three is better actually', intent: select, event: switched, active: d}
  - {user: 'whats the first class upgrade cost', intent: ask, event: same, active: d}
  - {user: 'hm no i need the one that gets in before noon', intent: select, event: switched, active: a}
  - {user: 'compare the 9.30 and the midday', intent: compare, event: referenced, referenced: [b, c]}
  - {user: 'ok second from last, final answer', intent: select, event: switched, active: d}
- name: dentist slots
  steps:
  - {user: 'need a [check-up](service)', intent: search, label: checkup}
  - offers:
      mon: {name: Dr Shah, day: Monday, date: "2026-03-09", time: "08:30"}
      tue: {name: Dr Olsen, day: Tuesday, date: "2026-03-10", time: "14:00"}
      thu1: {name: Dr Shah, day: Thursday, date: "2026-03-12", time: "10:15"}
      thu2: {name: Dr Moreno, day: Thursday, date: "2026-03-12", time: "16:45"}
      fri: {name: Dr Olsen, day: Friday, date: "2026-03-20", time: "11:00"}
  - {user: 'thursday works', intent: select, event: ambiguous}
  - {user: 'with dr moreno', intent: select, event: switched, active: thu2}
  - {user: 'should i come 10 mins early', intent: ask, event: same, active: thu2}
  - {user: 'ah school run. thurs morning instead', intent: select, event: switched, active: thu1}
  - {user: 'is the 2pm at the same surgery', intent: ask, event: switched, active: tue}
  - {user: 'the 20th is better, after payday', intent: select, event: switched, active: fri}
  - {user: 'its been about 3 years since i went, oops', intent: chat, event: same, active: fri}
  - {user: 'cant do tuesday at all', intent: reject, event: referenced, referenced: [tue]}
  - {user: 'tooth just twinged, give me the soonest', intent: select, event: switched, active: mon}
- name: loans
  steps:
  - {user: 'looking for a [personal loan](item)', intent: search, label: loan}
  - offers:
      starter: {name: Starter Loan, amount: 2500, apr: 12.9, term_months: 12}
      flex: {name: Flex Loan, amount: 5000, apr: 8.4, term_months: 24}
      home: {name: Homeowner Loan, amount: 10000, apr: 5.9, term_months: 48}
      premier: {name: Premier Loan, amount: 15000, apr: 6.5, term_months: 60}
  - {user: 'monthly payment on the 10k?', intent: ask, event: switched, active: home}
  - {user: 'can i pay on the 1st of each month', intent: ask, event: same, active: home}
  - {user: 'five grand is enough really', intent: select, event: switched, active: flex}
  - {user: 'is the 6.5% one fixed', intent: ask, event: switched, active: premier}
  - {user: 'why is the two and a half thousand one such a high rate', intent: ask, event: switched, active: starter}
  - {user: 'ive banked with you 15 years you know', intent: chat, event: same, active: starter}
  - {user: 'the one over 4 years then', intent: select, event: switched, active: home}
  - {user: 'compare the 5,000 and the 15,000', intent: compare, event: referenced, referenced: [flex, premier]}
  - {user: 'go with the 24 month', intent: select, event: switched, active: flex}
- name: cinema
  steps:
  - {user: 'whats on in [Cardiff](city)', intent: search, label: cardiff}
  - offers:
      paws: {name: Paws in Space, time: "11:20", runtime_min: 88, price: 6}
      tide: {name: Low Tide, time: "14:10", runtime_min: 124, price: 9}
      heist: {name: The Geneva Job, time: "17:30", runtime_min: 112, price: 11}
      crown: {name: Iron Crown, time: "20:00", runtime_min: 171, price: 14}
      hollow: {name: Hollow, time: "22:45", runtime_min: 97, price: 10}
  - {user: '8 oclock one', intent: select, event: switched, active: crown}
  - {user: '3 tickets', intent: select, event: same, active: crown}
  - {user: 'is row 5 too close to the screen', intent: ask, event: same, active: crown}
  - {user: 'whats the one just above it about', intent: ask, event: switched, active: heist}
  - {user: 'is the quarter to eleven one scary', intent: ask, event: switched, active: hollow}
  - {user: 'morning showing then, bringing the kids', intent: select, event: switched, active: paws}
  - {user: 'theyre 4 and 2, is that ok', intent: ask, event: same, active: paws}
  - {user: 'oh grans having them. the one just after 2', intent: select, event: switched, active: tide}
  - {user: 'make it the 530 sorry', intent: select, event: switched, active: heist}
- name: storage units
  steps:
  - {user: 'need a [storage unit](item)', intent: search, label: storage}
  - offers:
      locker: {name: Locker, size_sqft: 15, price: 28}
      closet: {name: Closet, size_sqft: 35, price: 52}
      room: {name: Box Room, size_sqft: 50, price: 74}
      garage: {name: Garage, size_sqft: 100, price: 129}
      double: {name: Workshop, size_sqft: 150, price: 185}
      ware: {name: Warehouse, size_sqft: 250, price: 290}
  - {user: 'the 50 sq ft', intent: select, event: switched, active: room}
  - {user: 'would a 2 bed flat fit in it', intent: ask, event: same, active: room}
  - {user: 'ok next one down the list', intent: select, event: switched, active: garage}
  - {user: 'got maybe 35 boxes, will they go in', intent: ask, event: same, active: garage}
  - {user: 'is the last but one drive up', intent: ask, event: switched, active: double}
  - {user: 'the bottom one is overkill', intent: reject, event: referenced, referenced: [ware]}
  - {user: 'how tall is the one between the locker and the box room', intent: ask, event: switched, active: closet}
  - {user: 'ill take the seventy four a month one', intent: select, event: switched, active: room}
  - {user: 'no sorry the hundred square foot', intent: select, event: switched, active: garage}
- name: cruises
  steps:
  - {user: 'I would like a [cruise](item) next year', intent: search, label: cruise}
  - offers:
      canary: {name: Canary Sunshine, date: "2027-02-14", nights: 10, price: 1099}
      fjord: {name: Norwegian Fjords, date: "2027-05-03", nights: 7, price: 899}
      baltic: {name: Baltic Capitals, date: "2027-05-22", nights: 14, price: 1750}
      greek: {name: Greek Isles, date: "2027-09-11", nights: 12, price: 1480}
      markets: {name: Winter Markets, date: "2027-12-05", nights: 4, price: 429}
  - {user: 'Where does the September one sail from?', intent: ask, event: switched, active: greek}
  - {user: 'We would like the sailing in May', intent: select, event: ambiguous}
  - {user: 'The Fjords', intent: select, event: switched, active: fjord}
  - {user: 'May I bring my own wine aboard?', intent: ask, event: same, active: fjord}
  - {user: 'Are tips included on the two week one', intent: ask, event: switched, active: baltic}
  - {user: 'It will be our 4th cruise with you', intent: chat, event: same, active: baltic}
  - {user: 'My husband prefers 14 Feb', intent: select, event: switched, active: canary}
  - {user: 'Not the December one, too cold', intent: reject, event: referenced, referenced: [markets]}
  - {user: 'On reflection we will take May 3rd', intent: select, event: switched, active: fjord}
- name: grocery delivery slots
  steps:
  - {user: 'book a [delivery slot](service)', intent: search, label: slot}
  - offers:
      fri: {name: Friday late, day: Friday, start: "21:00", end: "22:00", price: 1.5}
      sat1: {name: Saturday early, day: Saturday, start: "07:00", end: "08:00", price: 4}
      sat2: {name: Saturday lunchtime, day: Saturday, start: "13:00", end: "14:00", price: 6.5}
      sun: {name: Sunday standard, day: Sunday, start: "10:00", end: "11:00", price: 5}
      mon: {name: Monday saver, day: Monday, start: "16:00", end: "17:00", price: 0}
  - {user: 'sat 1pm', intent: select, event: switched, active: sat2}
  - {user: 'im on the 4th floor will they carry it up', intent: ask, event: same, active: sat2}
  - {user: 'min spend for the free one?', intent: ask, event: switched, active: mon}
  - {user: 'the £1.50 one', intent: select, event: switched, active: fri}
  - {user: 'its flat 3 btw, buzzer is broken', intent: chat, event: same, active: fri}
  - {user: '7am is a no from me', intent: reject, event: referenced, referenced: [sat1]}
  - {user: 'oh im out fri. 10 to 11 pls', intent: select, event: switched, active: sun}
  - {user: 'actually wednesday', intent: select, event: ambiguous}
  - {user: 'oh there isnt one. bottom of the list then', intent: select, event: switched, active: mon}
- name: evening classes
  steps:
  - {user: '[pottery classes](service)?', intent: search, label: pottery}
  - offers:
      taster: {name: Clay Taster, date: "2026-10-02", hours: 2, price: 35}
      wheel: {name: Wheel Basics, date: "2026-10-17", hours: 6, price: 110}
      glaze: {name: Glazing Lab, date: "2026-10-29", hours: 3, price: 55}
      raku: {name: Raku Firing, date: "2026-11-08", hours: 5, price: 90}
      mugs: {name: Make a Mug, date: "2026-11-21", hours: 1.5, price: 28}
  - {user: 'spaces left on oct 17?', intent: ask, event: switched, active: wheel}
  - {user: 'theres 3 of us, that ok?', intent: ask, event: same, active: wheel}
  - {user: 'the one at the end of october is better for me', intent: select, event: switched, active: glaze}
  - {user: 'is the one listed under raku for kids', intent: ask, event: switched, active: mugs}
  - {user: 'lunch included in the five hour one?', intent: ask, event: switched, active: raku}
  - {user: 'give me a second to check my diary', intent: chat, event: same, active: raku}
  - {user: 'compare the november ones', intent: compare, event: referenced, referenced: [raku, mugs]}
  - {user: 'book the 2nd of october', intent: select, event: switched, active: taster}
  - {user: 'ugh clash. third from the bottom', intent: select, event: switched, active: glaze}
- name: heating oil
  steps:
  - {user: 'price for [heating oil](item)', intent: search, label: oil}
  - offers:
      moor: {name: Moorland Fuels, litres: 500, price: 345, delivery_days: 5}
      county: {name: County Oil, litres: 750, price: 498, delivery_days: 3}
      tanner: {name: Tanner Bros, litres: 1000, price: 640, delivery_days: 7}
      express: {name: Heat Express, litres: 300, price: 260, delivery_days: 1}
  - {user: 'thousand litres', intent: select, event: switched, active: tanner}
  - {user: 'tank is 30 metres from the road will the hose reach', intent: ask, event: same, active: tanner}
  - {user: 'is vat in the 498', intent: ask, event: switched, active: county}
  - {user: 'last winter we got through it in no time', intent: chat, event: same, active: county}
  - {user: 'do the 500l lot deliver saturdays', intent: ask, event: switched, active: moor}
  - {user: 'just dipped the tank and were nearly dry, the 1 day delivery one', intent: select, event: switched, active: express}
  - {user: 'ring me on 07700 900123 when its close', intent: chat, event: same, active: express}
  - {user: 'hmm i can last. the one that comes in three days', intent: select, event: switched, active: county}
  - {user: 'can i pay in 4 instalments', intent: ask, event: same, active: county}
- name: ferry crossing
  steps:
  - {user: 'ferry to [Dublin](city)', intent: search, label: dublin}
  - offers:
      ulysses: {name: Ulysses, departs: "02:40", duration_min: 195, price: 119}
      estrid: {name: Estrid, departs: "08:55", duration_min: 210, price: 165}
      swift: {name: Swift, departs: "13:15", duration_min: 135, price: 210}
      adventurer: {name: Adventurer, departs: "14:45", duration_min: 200, price: 172}
      yeats: {name: Yeats, departs: "20:30", duration_min: 205, price: 138}
  - {user: 'can u get a cabin on the 2.40am', intent: ask, event: switched, active: ulysses}
  - {user: 'quarter to three in the afternoon suits', intent: select, event: switched, active: adventurer}
  - {user: '2 adults 1 dog', intent: chat, event: same, active: adventurer}
  - {user: 'does the sailing before that one take dogs', intent: ask, event: switched, active: swift}
  - {user: 'the one around 9 in the morning', intent: select, event: switched, active: estrid}
  - {user: 'whens last check in', intent: ask, event: same, active: estrid}
  - {user: 'wed never make that. evening crossing', intent: select, event: switched, active: yeats}
  - {user: 'compare the afternoon ones quick', intent: compare, event: referenced, referenced: [swift, adventurer]}
  - {user: 'penultimate one, book it', intent: select, event: switched, active: adventurer}
