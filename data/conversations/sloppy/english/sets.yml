# Model-written and model-labelled.
config:
  slots: [service, town]
  acts: {find: inform, choose: switch_frame, resume: switch_frame, add: select_frames, question: request,
         weigh_up: request_compare, others: request_alts, agree: affirm, refuse: negate, smalltalk: thankyou}
conversations:
- name: 'broadband deals'
  tags: [sets]
  steps:
  - {user: 'need new [broadband](service)', intent: find, label: g}
  - {offers: {
      a: {id: "bb-101", provider: "Virgin Media", plan: "M250", monthly: "£33.00", speed_mbps: 264, contract_months: 18, tech: "cable"},
      b: {id: "bb-102", provider: "Plusnet", plan: "Unlimited Basic", monthly: "£24.99", speed_mbps: 66, contract_months: 24, tech: "copper"},
      c: {id: "bb-103", provider: "Hyperoptic", plan: "Hyperfast", monthly: "£45.00", speed_mbps: 900, contract_months: 12, tech: "fibre"},
      d: {id: "bb-104", provider: "Vodafone", plan: "Pro II", monthly: "£39.00", speed_mbps: 500, contract_months: 24, tech: "fibre"},
      e: {id: "bb-105", provider: "TalkTalk", plan: "Essentials", monthly: "£22.00", speed_mbps: 38, contract_months: 18, tech: "copper"},
      f: {id: "bb-106", provider: "Zen", plan: "Home 100", monthly: "£31.50", speed_mbps: 100, contract_months: 12, tech: "fibre"}}}
  - {user: 'put the top three side by side', intent: weigh_up, event: referenced, active: g, referenced: [a, b, c]}
  - {user: 'virgin v vodaphone?', intent: weigh_up, event: referenced, active: g, referenced: [a, d]}
  - {user: 'how do the fibre ones differ', intent: weigh_up, event: referenced, active: g, referenced: [c, d, f]}
  - {user: 'is there much in it between the two cheapest', intent: weigh_up, event: referenced, active: g, referenced: [b, e]}
  - {user: 'compare fastest and slowest just so i get the idea', intent: weigh_up, event: referenced, active: g, referenced: [c, e]}
  - {user: '2 and 5, sorry 2 and 6, whats the difference', intent: weigh_up, event: referenced, active: g, referenced: [b, f]}
  - {user: 'not signing anything for 24 months, bin those', intent: refuse, event: referenced, active: g, referenced: [b, d]}
  - {user: 'and talktalk can get lost, 3 hrs on hold last time', intent: refuse, event: referenced, active: g, referenced: [e]}
  - {user: 'cheapest thats left', intent: choose, event: switched, active: f}
  - {user: 'how does this compare to the first one', intent: weigh_up, event: referenced, active: f, referenced: [f, a]}
- name: 'gyms'
  tags: [sets]
  steps:
  - {user: '[gym](service) in [Derby](town)', intent: find, label: g}
  - {offers: {
      a: {club_id: 41, name: "PureGym Kingsway", monthly_fee: 21.99, facilities: ["weights", "classes"], miles: 2.4},
      b: {club_id: 57, name: "David Lloyd Pride Park", monthly_fee: 109, facilities: ["pool", "tennis", "sauna"], miles: 3.1},
      c: {club_id: 63, name: "PureGym City Centre", monthly_fee: 25.99, facilities: ["weights"], miles: 0.5},
      d: {club_id: 78, name: "Moorways Sports Village", monthly_fee: 38, facilities: ["pool", "classes"], miles: 2.9},
      e: {club_id: 85, name: "Ironworks Barbell Club", monthly_fee: 45, facilities: ["weights", "sauna"], miles: 1.2},
      f: {club_id: 92, name: "Nuffield Health", monthly_fee: 72, facilities: ["pool", "physio"], miles: 4.6},
      h: {club_id: 99, name: "Anytime Fitness Mickleover", monthly_fee: 41, facilities: ["weights", "classes"], miles: 5.3}}}
  - {user: 'why are the 2 puregyms different prices', intent: weigh_up, event: referenced, active: g, referenced: [a, c]}
  - {user: 'compare everything with a pool', intent: weigh_up, event: referenced, active: g, referenced: [b, d, f]}
  - {user: 'lay out 2 thru 5 for me', intent: weigh_up, event: referenced, active: g, referenced: [b, c, d, e]}
  - {user: 'ironworks or the anytime one, which is less scary for a beginner', intent: weigh_up, event: referenced, active: g, referenced: [e, h]}
  - {user: 'how do the ones under 40 quid compare', intent: weigh_up, event: referenced, active: g, referenced: [a, c, d]}
  - {user: 'first vs last', intent: weigh_up, event: referenced, active: g, referenced: [a, h]}
  - {user: 'anything over 50 a month is a no', intent: refuse, event: referenced, active: g, referenced: [b, f]}
  - {user: 'neither puregym, my ex works for them', intent: refuse, event: referenced, active: g, referenced: [a, c]}
  - {user: 'right compare whats left', intent: weigh_up, event: referenced, active: g, referenced: [d, e, h]}
  - {user: 'closest of those', intent: choose, event: switched, active: e}
- name: 'removal quotes'
  tags: [sets]
  steps:
  - {user: 'quotes for [removals](service) pls', intent: find, label: g}
  - {offers: {
      a: {quote_ref: "Q-88121", company: "Pickering & Sons Removals Ltd", total: "£640", crew: 3, date: "2026-07-03", includes: ["packing", "insurance"]},
      b: {quote_ref: "Q-88134", company: "Swift Shift", total: "£395", crew: 2, date: "2026-07-04", includes: []},
      c: {quote_ref: "Q-88150", company: "Gentle Giants Moving Co.", total: "£820", crew: 4, date: "2026-07-03", includes: ["packing", "insurance", "storage"]},
      d: {quote_ref: "Q-88167", company: "AnyLoad", total: "£450", crew: 2, date: "2026-07-06", includes: ["insurance"]},
      e: {quote_ref: "Q-88179", company: "Brannigan Brothers", total: "£575", crew: 3, date: "2026-07-07", includes: ["insurance", "dismantling"]}}}
  - {user: 'can u do a table of all of em', intent: weigh_up, event: referenced, active: g, referenced: [a, b, c, d, e]}
  - {user: 'same again but leave out gentle giants', intent: weigh_up, event: referenced, active: g, referenced: [a, b, d, e]}
  - {user: 'what do i get for 640 that i dont get for 575', intent: weigh_up, event: referenced, active: g, referenced: [a, e]}
  - {user: 'both the july 3rd ones, how do they compare', intent: weigh_up, event: referenced, active: g, referenced: [a, c]}
  - {user: 'and the bottom two?', intent: weigh_up, event: referenced, active: g, referenced: [d, e]}
  - {user: 'actually scrap both of those, keys go back on the 5th', intent: refuse, event: referenced, active: g, referenced: [d, e]}
  - {user: 'not the one without insurance either, i have a piano', intent: refuse, event: referenced, active: g, referenced: [b]}
  - {user: 'do gentle giants do pianos', intent: question, event: switched, active: c}
  - {user: 'hm ok the other one then', intent: choose, event: switched, active: a}
- name: 'cleaners'
  tags: [sets]
  steps:
  - {user: 'after a [cleaner](service), fortnightly', intent: find, label: g}
  - {offers: {
      a: {id: "u_5521", name: "Agnieszka P.", hourly: 17, rating: 4.9, languages: ["Polish", "English"], days: ["Monday", "Thursday"]},
      b: {id: "u_5588", name: "Rosa M.", hourly: 15, rating: 4.2, languages: ["Spanish", "English"], days: ["Tuesday"]},
      c: {id: "u_5610", name: "Declan F.", hourly: 19, rating: 4.7, languages: ["English"], days: ["Friday"]},
      d: {id: "u_5674", name: "Blessing O.", hourly: 16, rating: 3.8, languages: ["English", "Yoruba"], days: ["Monday", "Friday"]}}}
  - {user: 'whos better out of agnieska and declan', intent: weigh_up, event: referenced, active: g, referenced: [a, c]}
  - {user: 'compare the people who can do fridays', intent: weigh_up, event: referenced, active: g, referenced: [c, d]}
  - {user: 'drop anyone rated below 4.5', intent: refuse, event: referenced, active: g, referenced: [b, d]}
  - {user: 'hmm and thinking about it no to the first and third as well', intent: refuse, event: referenced, active: g, referenced: [a, c]}
  - {user: 'who else is there', intent: others}
  - {offers: {
      e: {id: "u_5702", name: "Marta K.", hourly: 18, rating: 4.8, days: ["Wednesday"]},
      f: {id: "u_5745", name: "Hollie T.", hourly: 14, rating: 4.6, days: ["Saturday"]},
      h: {id: "u_5790", name: "Samir A.", hourly: 21, rating: 5.0, days: ["Wednesday"]}}}
  - {user: 'first two, pros and cons', intent: weigh_up, event: referenced, active: g, referenced: [e, f]}
  - {user: 'is samir really better than that agnieszka from before', intent: weigh_up, event: referenced, active: g, referenced: [h, a]}
  - {user: 'wednesdays dont work so not them', intent: refuse, event: referenced, active: g, referenced: [e, h]}
- name: 'tyre fitting in two towns'
  tags: [sets]
  steps:
  - {user: '[tyres](service) fitted in [Luton](town)', intent: find, label: g}
  - {offers: {
      a: {sku: "TY-20555-MI", brand: "Michelin", model: "CrossClimate 2", season: "all-season", price: 118.5, noise_db: 69},
      b: {sku: "TY-20555-CO", brand: "Continental", model: "PremiumContact 7", season: "summer", price: 104, noise_db: 71},
      c: {sku: "TY-20555-NO", brand: "Nokian", model: "Snowproof", season: "winter", price: 97, noise_db: 70},
      d: {sku: "TY-20555-MP", brand: "Michelin", model: "Primacy", season: "summer", price: 109, noise_db: 68},
      e: {sku: "TY-20555-LS", brand: "Landsail", model: "LS388", season: "summer", price: 54, noise_db: 73}}}
  - {user: 'michelin vs michelin whats the diff', intent: weigh_up, event: referenced, active: g, referenced: [a, d]}
  - {user: 'never mind the winter one, compare the summer ones', intent: weigh_up, event: referenced, active: g, referenced: [b, d, e]}
  - {user: 'get rid of everything that isnt michelin', intent: refuse, event: referenced, active: g, referenced: [b, c, e]}
  - {user: 'which of the two lasts longer', intent: weigh_up, event: referenced, active: g, referenced: [a, d]}
  - {user: 'try [Bedford](town) its nearer work', intent: find, event: created, label: g2}
  - {offers: {
      f: {sku: "TY-20555-PI", brand: "Pirelli", model: "Cinturato", price: 101},
      h: {sku: "TY-20555-GY", brand: "Goodyear", model: "Vector", price: 112},
      i: {sku: "TY-20555-HK", brand: "Hankook", model: "Ventus", price: 83}}}
  - {user: 'goodyear against the crossclimate?', intent: weigh_up, event: referenced, active: g2, referenced: [h, a]}
  - {user: 'how do these three do in the wet', intent: weigh_up, event: referenced, active: g2, referenced: [f, h, i]}
  - {user: 'meh, none of these', intent: refuse, event: referenced, active: g2, referenced: [f, h, i]}
- name: 'photographers'
  tags: [sets]
  steps:
  - {user: 'wedding [photographer](service)', intent: find, label: g}
  - {offers: {
      a: {id: 301, studio: "Salt and Light Photography", style: "documentary", hours: 8, price: "€1,900"},
      b: {id: 302, studio: "Fenwick Studio", style: "classic", hours: 6, price: "€1,250"},
      c: {id: 303, studio: "Wild Hearts", style: "documentary", hours: 10, price: "€2,600"},
      d: {id: 304, studio: "Noor Haddad", style: "editorial", hours: 8, price: "€2,200"},
      e: {id: 305, studio: "Snap Happy", style: "classic", hours: 4, price: "€700"}}}
  - {user: 'torn between salt and light and noor, help', intent: weigh_up, event: referenced, active: g, referenced: [a, d]}
  - {user: '1,3,5 compare', intent: weigh_up, event: referenced, active: g, referenced: [a, c, e]}
  - {user: 'lose the dearest and the cheapest', intent: refuse, event: referenced, active: g, referenced: [c, e]}
  - {user: 'i like noor and the first one but fenwick is a no', intent: refuse, event: referenced, active: g, referenced: [b]}
  - {user: 'fiance has spoken, rule out all of them that are left apart from noor', intent: refuse, event: referenced, active: g, referenced: [a]}
  - {user: 'just so i can show my mum, noor next to the 1,250 one', intent: weigh_up, event: referenced, active: g, referenced: [d, b]}
