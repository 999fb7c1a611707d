# Model-written and model-labelled.
config:
  slots: [destination, weight, service, area]
  acts: {find: inform, choose: switch_frame, resume: switch_frame, add: select_frames, question: request,
         weigh_up: request_compare, others: request_alts, agree: affirm, refuse: negate, smalltalk: thankyou}
conversations:
- name: 'from the end'
  tags: [position-from-end]
  steps:
  - {user: 'parcel to [dublin](destination)', intent: find, label: g}
  - offers:
      a: {rate_id: "r_a81f", carrier: "Parcelhawk", amount: "11.20", currency: GBP, est_days: 4}
      b: {rate_id: "r_77c0", carrier: "Swiftline", amount: "18.95", currency: GBP, est_days: 2}
      c: {rate_id: "r_09de", carrier: "Boxwell", amount: "9.40", currency: GBP, est_days: 6}
      d: {rate_id: "r_e5b2", carrier: "Celtic Freight", amount: "13.10", currency: GBP, est_days: 3}
      e: {rate_id: "r_3c4a", carrier: "Redwing", amount: "27.00", currency: GBP, est_days: 1}
      f: {rate_id: "r_b6f9", carrier: "Postino", amount: "10.75", currency: GBP, est_days: 5}
  - {user: 'second to last', intent: choose, event: switched, active: e}
  - {user: 'hm no 3rd from the bottom', intent: choose, event: switched, active: d}
  - {user: 'is the very last one tracked', intent: question, event: switched, active: f}
  - {user: 'ok the last but one after all', intent: choose, event: switched, active: e}
- name: 'middle and neighbours'
  tags: [position-middle, position-relative]
  steps:
  - {user: 'which places do [bulky waste](service) drop off', intent: find, label: g}
  - offers:
      a: {site_id: "HWRC-N", name: "Northgate Recycling Centre", distance_mi: 1.8, booking_required: true}
      b: {site_id: "HWRC-Q", name: "Quarry Lane Depot", distance_mi: 2.4, booking_required: false}
      c: {site_id: "HWRC-F", name: "Ferry Road Household Waste Site", distance_mi: 3.9, booking_required: true}
      d: {site_id: "HWRC-T", name: "Tannery Yard Reuse Hub", distance_mi: 5.0, booking_required: false}
      e: {site_id: "HWRC-A", name: "Ashcombe Transfer Station", distance_mi: 7.7, booking_required: true}
  - {user: 'the middle one', intent: choose, event: switched, active: c}
  - {user: 'whats the one under northgate, do they take mattresses', intent: question, event: switched, active: b}
  - {user: 'the one just above ashcombe', intent: choose, event: switched, active: d}
  - {user: 'nah next one down', intent: choose, event: switched, active: e}
  - {user: 'actually the one listed between quarry lane and tannery', intent: choose, event: switched, active: c}
- name: 'past ten over two numbered pages'
  tags: [position-past-ten]
  steps:
  - {user: 'parcel lockers in [camden](area)', intent: find, label: g}
  - offers:
      l1: {number: 1, name: "Station Forecourt Locker", id: "LK-QA"}
      l2: {number: 2, name: "Lock Market Locker", id: "LK-QB"}
      l3: {number: 3, name: "Parkway Petrol Locker", id: "LK-QC"}
      l4: {number: 4, name: "Library Steps Locker", id: "LK-QD"}
      l5: {number: 5, name: "Brewery Mews Locker", id: "LK-QE"}
      l6: {number: 6, name: "Canal Bridge Locker", id: "LK-QF"}
      l7: {number: 7, name: "Roundhouse Locker", id: "LK-QG"}
      l8: {number: 8, name: "Leisure Centre Locker", id: "LK-QH"}
  - {user: 'more', intent: others, event: same, active: g}
  - offers:
      l9: {number: 9, name: "College Gate Locker", id: "LK-QJ"}
      l10: {number: 10, name: "Crescent Launderette Locker", id: "LK-QK"}
      l11: {number: 11, name: "Hospital Car Park Locker", id: "LK-QL"}
      l12: {number: 12, name: "Bus Garage Locker", id: "LK-QM"}
      l13: {number: 13, name: "Primrose Pharmacy Locker", id: "LK-QN"}
      l14: {number: 14, name: "Cinema Arcade Locker", id: "LK-QP"}
  - {user: 'number 12', intent: choose, event: switched, active: l12}
  - {user: 'is the eleventh open at night', intent: question, event: switched, active: l11}
  - {user: 'go w the 14th', intent: choose, event: switched, active: l14}
  - {user: 'thirteen, sorry', intent: choose, event: switched, active: l13}
  - {user: 'or number 19', intent: choose, event: ambiguous, active: l13}
- name: 'bare numbers'
  tags: [bare-number]
  steps:
  - {user: 'need a [parking permit](service)', intent: find, label: g}
  - offers:
      a: {code: RES, name: "Resident Annual Permit", fee: "£96"}
      b: {code: VIS, name: "Visitor Scratchcard Book", fee: "£18"}
      c: {code: BUS, name: "Business Bay Permit", fee: "£410"}
      d: {code: CAR, name: "Carer Permit", fee: "£25"}
  - {user: '2', intent: choose, event: switched, active: b}
  - {user: '#4', intent: choose, event: switched, active: d}
  - {user: 'three', intent: choose, event: switched, active: c}
  - {user: 'no. 1 pls', intent: choose, event: switched, active: a}
  - {user: '410', intent: choose, event: switched, active: c}
- name: 'bare letters'
  tags: [bare-letter]
  steps:
  - {user: 'i want to change my [bins](service)', intent: find, label: g}
  - offers:
      oa: {option: A, description: "Small wheelie bin, weekly", litres: 140, annual_charge: 0}
      ob: {option: B, description: "Standard wheelie bin, fortnightly", litres: 240, annual_charge: 35}
      oc: {option: C, description: "Large family bin, fortnightly", litres: 360, annual_charge: 70}
      od: {option: D, description: "Sacks for flats, weekly", litres: 90, annual_charge: 12}
  - {user: 'c', intent: choose, event: switched, active: oc}
  - {user: 'how wide is B', intent: question, event: switched, active: ob}
  - {user: 'what a faff this all is', intent: smalltalk, event: same, active: ob}
  - {user: 'option a then', intent: choose, event: switched, active: oa}
- name: 'positions in an earlier list'
  tags: [earlier-list]
  steps:
  - {user: 'box to [oslo](destination)', intent: find, label: oslo}
  - offers:
      a: {service: "Fjord Economy", price_eur: 21, transit: "6-8 days"}
      b: {service: "Nordlink Road", price_eur: 29, transit: "4-5 days"}
      c: {service: "Polar Air", price_eur: 54, transit: "1-2 days"}
  - {user: 'and one to [lisbon](destination)', intent: find, event: created, label: lis}
  - offers:
      d: {service: "Iberia Ground", price_eur: 17, transit: "5-7 days"}
      e: {service: "Atlantico Plus", price_eur: 33, transit: "3 days"}
      f: {service: "Tejo Overnight", price_eur: 61, transit: "1 day"}
  - {user: 'the 2nd one from the [oslo](destination) list', intent: choose, event: switched, active: b}
  - {user: 'and for [lisbon](destination) the first', intent: choose, event: switched, active: d}
  - {user: 'does the last one in the first list include insurance', intent: question, event: switched, active: c}
- name: 'clock times'
  tags: [time]
  steps:
  - {user: 'appointment to [register a birth](service)', intent: find, label: g}
  - offers:
      a: {slot_id: "s-kfa", time: "08:45", office: "Town Hall"}
      b: {slot_id: "s-kfb", time: "10:30", office: "Town Hall"}
      c: {slot_id: "s-kfc", time: "12:00", office: "Central Library"}
      d: {slot_id: "s-kfd", time: "14:00", office: "Town Hall"}
      e: {slot_id: "s-kfe", time: "16:15", office: "Central Library"}
  - {user: '2pm', intent: choose, event: switched, active: d}
  - {user: 'thats nap time actually. half ten', intent: choose, event: switched, active: b}
  - {user: 'or quarter to nine, were up anyway', intent: choose, event: switched, active: a}
  - {user: 'is there a lift at the noon one', intent: question, event: switched, active: c}
  - {user: 'partner can only do the 4.15', intent: choose, event: switched, active: e}
  - {user: 'ill have the 6pm', intent: choose, event: ambiguous, active: e}
- name: 'morning or evening pickup'
  tags: [time]
  steps:
  - {user: 'book a [courier pickup](service)', intent: find, label: g}
  - offers:
      a: {pickup_id: "pu_mx", ready_at: "2026-03-10T07:30:00", surcharge: 4.0}
      b: {pickup_id: "pu_nq", ready_at: "2026-03-10T13:10:00", surcharge: 0}
      c: {pickup_id: "pu_rz", ready_at: "2026-03-10T19:30:00", surcharge: 6.5}
  - {user: 'ten past one works', intent: choose, event: switched, active: b}
  - {user: 'no make it the seven thirty', intent: choose, event: ambiguous, active: b, referenced: [a, c]}
  - {user: '730 in the evening', intent: choose, event: switched, active: c}
  - {user: 'ugh football. earliest one', intent: choose, event: switched, active: a}
- name: 'dates'
  tags: [date]
  steps:
  - {user: 'when are the [planning meetings](service)', intent: find, label: g}
  - offers:
      a: {meeting_id: "PC-aa", date: "2026-09-22", weekday: Tuesday, venue: "Council Chamber"}
      b: {meeting_id: "PC-ab", date: "2026-10-01", weekday: Thursday, venue: "Council Chamber"}
      c: {meeting_id: "PC-ac", date: "2026-10-19", weekday: Monday, venue: "Guildhall"}
      d: {meeting_id: "PC-ad", date: "2026-11-04", weekday: Wednesday, venue: "Council Chamber"}
      e: {meeting_id: "PC-ae", date: "2026-12-15", weekday: Tuesday, venue: "Online"}
  - {user: 'the one on the 4th', intent: choose, event: switched, active: d}
  - {user: 'can the public speak on oct 1st', intent: question, event: switched, active: b}
  - {user: '22/9 then', intent: choose, event: switched, active: a}
  - {user: 'no im away. the october one', intent: choose, event: ambiguous, active: a, referenced: [b, c]}
  - {user: 'nineteenth', intent: choose, event: switched, active: c}
  - {user: 'and is the dec one recorded', intent: question, event: switched, active: e}
- name: 'tiny amounts'
  tags: [amount]
  steps:
  - {user: 'i need [mailers](service) for my etsy stuff', intent: find, label: g}
  - offers:
      a: {sku: "PM-POLY", name: "Poly Mailer", unit_price: 0.08, currency: USD}
      b: {sku: "PM-BUBL", name: "Bubble Mailer", unit_price: 0.35, currency: USD}
      c: {sku: "PM-RIGD", name: "Rigid Photo Mailer", unit_price: 0.8, currency: USD}
      d: {sku: "PM-TUBE", name: "Poster Tube", unit_price: 1.5, currency: USD}
  - {user: 'the 8 cent ones', intent: choose, event: switched, active: a}
  - {user: 'r the .35 ones recyclable', intent: question, event: switched, active: b}
  - {user: 'the buck fifty one', intent: choose, event: switched, active: d}
  - {user: 'no the 80c', intent: choose, event: switched, active: c}
- name: 'large amounts'
  tags: [amount]
  steps:
  - {user: 'what [community grants](service) are open', intent: find, label: g}
  - offers:
      a: {ref: "GR/SP", name: "Street Party Fund", max_award: "£2,500"}
      b: {ref: "GR/GS", name: "Green Spaces Grant", max_award: "£25,000"}
      c: {ref: "GR/HB", name: "Heritage Buildings Repair Scheme", max_award: "£250,000"}
      d: {ref: "GR/TC", name: "Town Centre Renewal Programme", max_award: "£1,200,000"}
  - {user: 'the 25k one', intent: choose, event: switched, active: b}
  - {user: 'who on earth gets the 1.2m one', intent: question, event: switched, active: d}
  - {user: 'deadline for the quarter million one?', intent: question, event: switched, active: c}
  - {user: 'lets be realistic, two and a half grand', intent: choose, event: switched, active: a}
- name: 'currencies'
  tags: [currency]
  steps:
  - {user: 'quotes to ship a bike to [osaka](destination)', intent: find, label: g}
  - offers:
      a: {quote: "Q-HL", forwarder: "Harbourline", total: {value: 180, currency: USD}}
      b: {quote: "Q-VC", forwarder: "Velocargo", total: {value: 180, currency: EUR}}
      c: {quote: "Q-KM", forwarder: "Kamome Logistics", total: {value: 31000, currency: JPY}}
      d: {quote: "Q-AL", forwarder: "Albion Overseas", total: {value: 165, currency: GBP}}
  - {user: 'the 180 one', intent: choose, event: ambiguous, active: g, referenced: [a, b]}
  - {user: '€180', intent: choose, event: switched, active: b}
  - {user: 'is the one in yen door to door', intent: question, event: switched, active: c}
  - {user: 'go with 180 dollars', intent: choose, event: switched, active: a}
- name: 'names inside names'
  tags: [contained-name]
  steps:
  - {user: 'sending docs to [toronto](destination)', intent: find, label: g}
  - offers:
      a: {code: XPS, name: "Express Plus Saturday", price: 58.0}
      b: {code: XP, name: "Express", price: 31.0}
      c: {code: XPP, name: "Express Plus", price: 44.0}
      d: {code: ST, name: "Standard", price: 12.0}
      e: {code: STS, name: "Standard Signed", price: 15.5}
  - {user: 'express plus', intent: choose, event: switched, active: c}
  - {user: 'hm just plain express', intent: choose, event: switched, active: b}
  - {user: 'how slow is standard signed', intent: question, event: switched, active: e}
  - {user: 'express plus saturday, it has to get there', intent: choose, event: switched, active: a}
  - {user: 'lol they extended the deadline. standard, no signing', intent: choose, event: switched, active: d}
- name: 'libraries with nested names'
  tags: [contained-name, unlisted-name]
  steps:
  - {user: 'which [libraries](service) have study rooms', intent: find, label: g}
  - offers:
      a: {branch: "West Hampton Library", closes: "17:00", url: "https://council.example/lib/wha"}
      b: {branch: "Hampton Library", closes: "20:00", url: "https://council.example/lib/ham"}
      c: {branch: "Hampton Wick Library", closes: "18:00", url: "https://council.example/lib/hwk"}
  - {user: 'hampton library', intent: choose, event: switched, active: b}
  - {user: 'wifi at west hampton?', intent: question, event: switched, active: a}
  - {user: 'ill go to the teddington library', intent: choose, event: ambiguous, active: a}
  - {user: 'oh. hampton wick', intent: choose, event: switched, active: c}
- name: 'carriers never listed'
  tags: [unlisted-name]
  steps:
  - {user: 'ship a guitar to [denver](destination)', intent: find, label: g}
  - offers:
      a: {carrier: "Prairie Parcel", service: Ground, rate: "$38.20"}
      b: {carrier: "Summit Courier", service: Two-Day, rate: "$71.00"}
      c: {carrier: "Blue Mule", service: Fragile Care, rate: "$55.45"}
  - {user: 'fedex one', intent: choose, event: ambiguous, active: g}
  - {user: 'ok blu mule', intent: choose, event: switched, active: c}
  - {user: 'actually ill take roadrunner freight', intent: choose, event: ambiguous, active: c}
  - {user: 'switch me to dhl', intent: choose, event: ambiguous, active: c}
- name: 'going back twice'
  tags: [back-twice]
  steps:
  - {user: '[allotments](service) in [eastfield](area)', intent: find, label: east}
  - offers:
      a: {site: "Gasworks Plots", waiting_list: 42, rent: "£55/yr"}
      b: {site: "Vicarage Field", waiting_list: 15, rent: "£70/yr"}
  - {user: 'what about [marsh end](area)', intent: find, event: created, label: marsh}
  - offers:
      c: {site: "Heron Way Gardens", waiting_list: 8, rent: "£48/yr"}
      d: {site: "Sluice Lane", waiting_list: 27, rent: "£40/yr"}
  - {user: 'and [old town](area)', intent: find, event: created, label: old}
  - offers:
      e: {site: "Castle Ditch", waiting_list: 90, rent: "£85/yr"}
      f: {site: "Priory Walk", waiting_list: 64, rent: "£80/yr"}
  - {user: 'yikes. go back to the previous search', intent: resume, event: switched, active: marsh}
  - {user: 'and back one more, the one before that', intent: resume, event: switched, active: east}
  - {user: 'second one', intent: choose, event: switched, active: b}
- name: 'undoing twice'
  tags: [undo-twice]
  steps:
  - {user: '[2kg](weight) to [madrid](destination)', intent: find, label: two}
  - {user: 'make it [5kg](weight)', intent: find, event: created, label: five}
  - {user: 'and to [seville](destination)', intent: find, event: created, label: sev}
  - {user: 'oops undo that', intent: resume, event: switched, active: five}
  - {user: 'undo again', intent: resume, event: switched, active: two}
- name: 'back through picks'
  tags: [back-twice]
  steps:
  - {user: '[hall hire](service) for a kids party', intent: find, label: g}
  - offers:
      a: {name: "Jubilee Pavilion", hourly: 22, capacity: 60}
      b: {name: "Millbrook Community Centre", hourly: 30, capacity: 120}
      c: {name: "Scout Hut", hourly: 12, capacity: 35}
      d: {name: "Assembly Rooms", hourly: 65, capacity: 250}
  - {user: 'millbrook', intent: choose, event: switched, active: b}
  - {user: 'or the assembly rooms', intent: choose, event: switched, active: d}
  - {user: 'or the hut', intent: choose, event: switched, active: c}
  - {user: 'no go back to the one i had just before', intent: resume, event: switched, active: d}
  - {user: 'sorry back again, to the one i originally picked', intent: resume, event: switched, active: b}
- name: 'x not y, shipping'
  tags: [x-not-y]
  steps:
  - {user: '[3kg](weight) parcel to [austria](destination)', intent: find, label: at}
  - offers:
      a: {service: "Alpen Paket", price: 14.9}
      b: {service: "Danube Direct", price: 22.0}
  - {user: 'bloody autocorrect. [australia](destination), not [austria](destination)', intent: find, event: created, label: au, slots: {destination: australia, weight: 3kg}}
  - {user: 'and its not [3kg](weight) its [8kg](weight)', intent: find, event: created, label: au8, slots: {destination: australia, weight: 8kg}}
- name: 'x not y, council'
  tags: [x-not-y]
  steps:
  - {user: 'report [graffiti](service) in [southbank](area)', intent: find, label: g}
  - {user: 'sorry i meant [fly tipping](service) not [graffiti](service)', intent: find, event: created, label: fly, slots: {service: fly tipping, area: southbank}}
  - {user: 'not [southbank](area) btw, [millside](area)', intent: find, event: created, label: mill, slots: {service: fly tipping, area: millside}}
- name: 'numbers that point at nothing'
  tags: [no-reference]
  steps:
  - {user: 'ways to pay my [council tax](service)', intent: find, label: g}
  - offers:
      a: {plan: "Monthly Direct Debit", instalments: 12, each: "£148.50"}
      b: {plan: "Half-Yearly", instalments: 2, each: "£891.00"}
      c: {plan: "Pay in Full", instalments: 1, each: "£1,782.00"}
  - {user: 'hang on a second', intent: smalltalk, event: same, active: g}
  - {user: 'first of all can i just say this is daylight robbery', intent: smalltalk, event: same, active: g}
  - {user: 'direct debit i suppose', intent: choose, event: switched, active: a}
  - {user: 'im at flat 2 on the third floor, will the letter get to me', intent: question, event: same, active: a}
  - {user: 'at last something that works. one less thing 2 do', intent: smalltalk, event: same, active: a}
