# Model-written and model-labelled.
config:
  language: en
  slots: [service, city, destination]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou}
conversations:
- name: dentist with ISO times
  steps:
  - {user: 'need to book a [check-up](service)', intent: search, label: checkup}
  - offers:
      mon: {start: "2025-03-10T09:30:00", dentist: Dr Okafor, duration_min: 30}
      tue: {start: "2025-03-11T14:15:00", dentist: Dr Lindqvist, duration_min: 30}
      wed: {start: "2025-03-12T12:00:00", dentist: Dr Okafor, duration_min: 30}
      thu: {start: "2025-03-13T16:45:00", dentist: Dr Mehta, duration_min: 30}
      fri: {start: "2025-03-21T08:00:00", dentist: Dr Lindqvist, duration_min: 30}
  - {user: '2.15pm works', intent: select, event: switched, active: tue}
  - {user: 'ah no i have a meeting. half past nine?', intent: select, event: switched, active: mon}
  - {user: 'whos the dentist on march 13th', intent: ask, event: switched, active: thu}
  - {user: 'actually the noon one is easiest', intent: select, event: switched, active: wed}
  - {user: 'my date of birth is 21/03/1987', intent: chat, event: same, active: wed}
  - {user: 'or could i do the 6pm', intent: select, event: ambiguous}
  - {user: 'ok the last one then, on the 21st', intent: select, event: switched, active: fri}
  - {user: 'its my first visit, do i need to bring anything', intent: ask, event: same, active: fri}
- name: trains and going back twice
  steps:
  - {user: 'trains to [Edinburgh](destination) tomorrow', intent: search, label: edi}
  - offers:
      e1: {operator: LNER, departs: "07:00", arrives: "11:20", changes: 0, price: "£84.50"}
      e2: {operator: Lumo, departs: "10:45", arrives: "15:10", changes: 0, price: "£49.90"}
      e3: {operator: Avanti, departs: "18:30", arrives: "23:55", changes: 1, price: "£67.00"}
  - {user: 'is there wifi on the quarter to eleven', intent: ask, event: switched, active: e2}
  - {user: 'and the 6:30pm, where do i change', intent: ask, event: switched, active: e3}
  - {user: 'what about [York](destination)', intent: search, event: created, label: york}
  - {user: 'or [Durham](destination)?', intent: search, event: created, label: durham}
  - {user: 'no go back', intent: go_back, event: switched, active: york}
  - {user: 'and back again, to [Edinburgh](destination)', intent: go_back, event: switched, active: edi}
  - {user: 'ill take the one thats about 50 quid', intent: select, event: switched, active: e2}
  - {user: 'can i upgrade to first class on it', intent: ask, event: same, active: e2}
  - {user: 'hmm i need to be there by lunch. 7am it is', intent: select, event: switched, active: e1}
- name: plans with nested names
  steps:
  - {user: 'what [mobile plans](service) do you do', intent: search, label: plans}
  - offers:
      flex: {name: Flex, price: 9.99, currency: EUR, data: 5 GB, contract: monthly}
      flexplus: {name: Flex Plus, price: 14.99, currency: EUR, data: 20 GB, contract: monthly}
      unl: {name: Unlimited, price: 29.99, currency: EUR, data: unlimited, contract: 12 months}
      unlmax: {name: Unlimited Max, price: 39.99, currency: EUR, data: unlimited, contract: 24 months}
      fam: {name: Flex Plus Family, price: 54.99, currency: EUR, data: 80 GB shared, contract: 12 months}
  - {user: 'tell me about flex plus', intent: ask, event: switched, active: flexplus}
  - {user: 'and just flex?', intent: ask, event: switched, active: flex}
  - {user: 'unlimited vs unlimited max whats the difference', intent: compare, event: referenced, referenced: [unl, unlmax]}
  - {user: 'does the 40 euro one include roaming', intent: ask, event: switched, active: unlmax}
  - {user: 'how many sims on flex plus family', intent: ask, event: switched, active: fam}
  - {user: 'nah give me the €14,99 one', intent: select, event: switched, active: flexplus}
  - {user: 'can i keep my number, its 087 555 2999', intent: ask, event: same, active: flexplus}
  - {user: 'and can the bill go out on the 1st of each month', intent: ask, event: same, active: flexplus}
- name: plumbers
  steps:
  - {user: 'need a [plumber](service) in [Denver](city), sink is leaking', intent: search, label: plumb}
  - offers:
      ace: {name: Ace Plumbing, callout: "$89", rating: 4.5, available: "today 3-5 pm"}
      ortiz: {name: Ortiz & Sons, callout: "$120", rating: 4.9, available: "tomorrow 8-10 am"}
      mile: {name: Mile High Drains, callout: "$65", rating: 4.1, available: "Friday 1-3 pm"}
      acepro: {name: Ace Plumbing & Heating, callout: "$149", rating: 4.7, available: "today 7-9 pm"}
      rap: {name: Rapid Rooter, callout: "$198", rating: 4.3, available: "within the hour"}
  - {user: 'is the middle one licensed', intent: ask, event: switched, active: mile}
  - {user: 'what about the one right above them', intent: ask, event: switched, active: ortiz}
  - {user: 'almost 200 bucks for a callout?? not that one', intent: reject, event: referenced, referenced: [rap]}
  - {user: 'does ace plumbing and heating charge extra for evenings', intent: ask, event: switched, active: acepro}
  - {user: 'ok go with the 90ish dollar guys', intent: select, event: switched, active: ace}
  - {user: 'address is 120 Second Street, apt 4', intent: chat, event: same, active: ace}
  - {user: 'third floor, last door on the left', intent: chat, event: same, active: ace}
  - {user: 'i also need an [electrician](service)', intent: search, event: created, label: elec}
- name: a long gym timetable
  steps:
  - {user: 'what [classes](service) are on saturday', intent: search, label: classes}
  - offers:
      c1: {name: Sunrise Yoga, time: "06:30", coach: Priya}
      c2: {name: Spin, time: "07:15", coach: Marco}
      c3: {name: Bootcamp, time: "08:00", coach: Dee}
      c4: {name: Pilates, time: "09:00", coach: Hanna}
      c5: {name: Aqua Fit, time: "10:00", coach: Tom}
      c6: {name: Zumba, time: "10:30", coach: Luz}
      c7: {name: Kettlebells, time: "12:30", coach: Dee}
      c8: {name: Spin Express, time: "13:15", coach: Marco}
      c9: {name: Barre, time: "14:00", coach: Hanna}
      c10: {name: Boxing, time: "15:00", coach: Kofi}
      c11: {name: Reformer Pilates, time: "16:00", coach: Ines}
      c12: {name: Circuits, time: "17:30", coach: Tom}
      c13: {name: Tai Chi, time: "18:15", coach: Wen}
      c14: {name: Deep Stretch, time: "19:45", coach: Priya}
  - {user: 'is number 11 ok for beginners', intent: ask, event: switched, active: c11}
  - {user: 'how hard is the twelfth one', intent: ask, event: switched, active: c12}
  - {user: 'and second to last?', intent: ask, event: switched, active: c13}
  - {user: 'whats the one straight after zumba like', intent: ask, event: switched, active: c7}
  - {user: 'book me on spin express', intent: select, event: switched, active: c8}
  - {user: 'membership no is 10414', intent: chat, event: same, active: c8}
  - {user: 'sign my sister up for the 3pm and the 7.45pm', intent: add, event: referenced, referenced: [c10, c14]}
  - {user: 'is there space in the 14:00', intent: ask, event: switched, active: c9}
- name: lettered insurance quotes
  steps:
  - {user: 'Could I get a quote for [home insurance](service)?', intent: search, label: home}
  - offers:
      qa: {option: A, insurer: Harbour Mutual, premium: 412.80, currency: GBP, excess: 250}
      qb: {option: B, insurer: Oakline, premium: 298.40, currency: GBP, excess: 500}
      qc: {option: C, insurer: Sentinel, premium: 655.00, currency: GBP, excess: 100}
      qd: {option: D, insurer: Crown Direct, premium: 1190.00, currency: GBP, excess: 0}
  - {user: 'Does option C cover flooding?', intent: ask, event: switched, active: qc}
  - {user: 'Is there a cooling-off period?', intent: ask, event: same, active: qc}
  - {user: 'Please compare A and B', intent: compare, event: referenced, referenced: [qa, qb]}
  - {user: 'Why on earth is one of them £1,190?', intent: ask, event: switched, active: qd}
  - {user: 'I will take the one at just under three hundred pounds.', intent: select, event: switched, active: qb}
  - {user: 'The property is Flat C, 4 Mill Road.', intent: chat, event: same, active: qb}
  - {user: 'Can it start on the third of June?', intent: ask, event: same, active: qb}
  - {user: 'On second thoughts, option a.', intent: select, event: switched, active: qa}
- name: hair salon with text dates
  steps:
  - {user: 'can i get a [cut and colour](service) next week', intent: search, label: cut}
  - offers:
      s1: {when: "Tuesday 3 June, 11:00 am", stylist: Jo, price: 95}
      s2: {when: "Wednesday 4 June, 5:30 pm", stylist: Amara, price: 120}
      s3: {when: "Friday 6 June, 9:15 am", stylist: Kit, price: 80}
      s4: {when: "Friday 6 June, 1:00 pm", stylist: Jo, price: 95}
  - {user: 'friday pls', intent: select, event: ambiguous}
  - {user: 'kit, quarter past 9', intent: select, event: switched, active: s3}
  - {user: 'wait is weds still free', intent: ask, event: switched, active: s2}
  - {user: 'how long would 17:30 take, i have to get the kids', intent: ask, event: same, active: s2}
  - {user: 'hmm do june 3rd instead', intent: select, event: switched, active: s1}
  - {user: 'one sec checking my calendar', intent: chat, event: same, active: s1}
  - {user: 'sorry!! fri afternoon, final answer', intent: select, event: switched, active: s4}
  - {user: 'thanks, last time i went somewhere else and it came out orange', intent: chat, event: same, active: s4}
- name: flights with offsets
  steps:
  - {user: 'flights to [Lisbon](destination) in october', intent: search, label: lis}
  - offers:
      f1: {airline: TAP, flight: TP1331, departure: "2025-10-02T06:10:00+01:00", price: {amount: 142.30, currency: EUR}}
      f2: {airline: easyJet, flight: U28511, departure: "2025-10-14T13:40:00+01:00", price: {amount: 78.99, currency: EUR}}
      f3: {airline: British Airways, flight: BA502, departure: "2025-10-18T19:25:00+01:00", price: {amount: 203.50, currency: EUR}}
      f4: {airline: Ryanair, flight: FR1886, departure: "2025-10-25T21:50:00+01:00", price: {amount: 41.00, currency: EUR}}
  - {user: 'does the one on 14/10 include a bag', intent: ask, event: switched, active: f2}
  - {user: 'and oct 2?', intent: ask, event: switched, active: f1}
  - {user: 'the ~200 eur one, which terminal', intent: ask, event: switched, active: f3}
  - {user: 'not the ten to ten at night, id land way too late', intent: reject, event: referenced, referenced: [f4]}
  - {user: 'check [Faro](destination) for me', intent: search, event: created, label: faro}
  - {user: 'and [Seville](destination)', intent: search, event: created, label: sev}
  - {user: 'back to [Faro](destination)', intent: go_back, event: switched, active: faro}
  - {user: 'meh, back to the very first search', intent: go_back, event: switched, active: lis}
  - {user: 'book the 1:40 pm', intent: select, event: switched, active: f2}
- name: storage units
  steps:
  - {user: 'looking for [self storage](service) in [Leeds](city)', intent: search, label: storage}
  - offers:
      u1: {name: Locker, area: 10 sq ft, monthly: "GBP 24.00"}
      u2: {name: Small Room, area: 35 sq ft, monthly: "GBP 61.50"}
      u3: {name: Garage, area: 100 sq ft, monthly: "GBP 148.00"}
      u4: {name: Double Garage, area: 200 sq ft, monthly: "GBP 255.00"}
      u5: {name: Container, area: 160 sq ft, monthly: "GBP 179.00"}
      u6: {name: Warehouse Bay, area: 400 sq ft, monthly: "GBP 520.00"}
  - {user: 'would a sofa fit in the sixty-odd pound one', intent: ask, event: switched, active: u2}
  - {user: 'ok what about the garage', intent: ask, event: switched, active: u3}
  - {user: 'is it enough for a 2 bed house', intent: ask, event: same, active: u3}
  - {user: 'is the 2nd from the bottom heated', intent: ask, event: switched, active: u5}
  - {user: 'top one and bottom one are no use to me', intent: reject, event: referenced, referenced: [u1, u6]}
  - {user: 'double garage then', intent: select, event: switched, active: u4}
  - {user: 'wed be moving in on the 5th, postcode LS6 2AB', intent: chat, event: same, active: u4}
- name: car service
  steps:
  - {user: 'my car needs an [oil change](service)', intent: search, label: oil}
  - offers:
      g1: {garage: QuickLube Northside, slot: "2025-08-04 08:30", price_usd: 49.95}
      g2: {garage: Hendersons Auto, slot: "2025-08-05 11:00", price_usd: 74.00}
      g3: {garage: City Motors, slot: "2025-08-07 15:30", price_usd: 102.00}
  - {user: 'is the hundred dollar one full synthetic', intent: ask, event: switched, active: g3}
  - {user: 'its a 2015 mazda 2 with 74k miles if that matters', intent: chat, event: same, active: g3}
  - {user: 'can i wait on site for the 8/5 appt', intent: ask, event: switched, active: g2}
  - {user: 'ill do the $35 one', intent: select, event: ambiguous}
  - {user: 'oh misread. the first, eight thirty', intent: select, event: switched, active: g1}
  - {user: 'can i use coupon 3RD-VISIT-10 there', intent: ask, event: same, active: g1}
  - {user: 'ugh boss just moved my shift, make it half past 3 on aug 7', intent: select, event: switched, active: g3}
