# Model-written and model-labelled.
config:
  language: en
  slots: [item, place, role, subject, level, budget]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou, agree: affirm}
conversations:
- name: uni laptop
  steps:
  - {user: 'my daughter needs a [laptop](item) for uni', intent: search, label: laptops}
  - {user: 'up to [1200](budget) i suppose', intent: search, event: same, active: laptops}
  - offers:
      idea: {name: Lenovo IdeaPad 3, price: 429, ram: 8 GB, screen: 15.6 inch, touchscreen: false}
      air: {name: Apple MacBook Air, price: 1099, ram: 16 GB, screen: 13.6 inch, touchscreen: false}
      yoga: {name: Lenovo Yoga 7, price: 849, ram: 16 GB, screen: 14 inch, touchscreen: true}
      aspire: {name: Acer Aspire Go, price: 349, ram: 8 GB, screen: 15.6 inch, touchscreen: false}
      zen: {name: Asus Zenbook, price: 949, ram: 32 GB, screen: 14 inch, touchscreen: true}
      pav: {name: HP Pavilion, price: 599, ram: 16 GB, screen: 16 inch, touchscreen: false}
  - {user: 'how do the three most expensive compare on battery', intent: compare, event: referenced, referenced: [air, zen, yoga]}
  - {user: 'ive been told 8gb isnt enough these days so take those off', intent: reject, event: referenced, referenced: [idea, aspire]}
  - {user: 'is the hp heavy', intent: ask, event: switched, active: pav}
  - {user: 'will it pair with her apple earbuds', intent: ask, event: same, active: pav}
  - {user: 'no thats too big to lug about', intent: reject, event: referenced, referenced: [pav]}
  - {user: 'touchscreen ones head to head', intent: compare, event: referenced, referenced: [yoga, zen]}
  - {user: 'shes just texted asking for the macbook pro', intent: select, event: ambiguous}
  - {user: 'well the air then', intent: select, event: switched, active: air}
  - {user: 'student discount?', intent: ask, event: same, active: air}
  - {user: 'is it much better than the one below it', intent: compare, event: referenced, referenced: [air, yoga]}
  - {user: 'its my money and im saying the least expensive touchscreen', intent: select, event: switched, active: yoga}
  - {user: 'does it have 2 usb ports at least', intent: ask, event: same, active: yoga}
- name: job board
  steps:
  - {user: '[data analyst](role) jobs', intent: search, label: analyst}
  - offers:
      north: {company: Northgate Bank, salary: 52000, mode: on-site, contract: permanent}
      pixel: {company: Pixelforge, salary: 46000, mode: remote, contract: permanent}
      council: {company: County Council, salary: 34000, mode: hybrid, contract: fixed term}
      medi: {company: Medivia, salary: 58000, mode: remote, contract: fixed term}
      fresh: {company: Freshcart, salary: 38000, mode: on-site, contract: permanent}
      orbit: {company: Orbit Energy, salary: 49000, mode: hybrid, contract: permanent}
  - {user: 'skip whatever pays less than 40k', intent: reject, event: referenced, referenced: [council, fresh]}
  - {user: 'benefits at the remote ones, compared', intent: compare, event: referenced, referenced: [pixel, medi]}
  - {user: 'open the best paid permanent role', intent: select, event: switched, active: north}
  - {user: 'any chance theyd go hybrid after probation', intent: ask, event: same, active: north}
  - {user: 'pass', intent: reject, event: referenced, referenced: [north]}
  - {user: 'how many office days is 6', intent: ask, event: switched, active: orbit}
  - {user: 'what else is out there', intent: more, event: same, active: orbit}
  - offers:
      bet: {company: LuckyStar Gaming, salary: 61000, mode: remote, contract: permanent}
      rail: {company: Midland Rail, salary: 47000, mode: on-site, contract: permanent}
      uni: {company: Ashby University, salary: 43000, mode: hybrid, contract: fixed term}
      kite: {company: Kite Insurance, salary: 54000, mode: hybrid, contract: permanent}
  - {user: 'first three are a no from me', intent: reject, event: referenced, referenced: [bet, rail, uni]}
  - {user: 'kite v orbit v pixelforge', intent: compare, event: referenced, referenced: [kite, orbit, pixel]}
  - {user: 'right, cv is polished, coffee is made, sending it to kite', intent: select, event: switched, active: kite}
  - {user: 'closing date', intent: ask, event: same, active: kite}
  - {user: 'anything for [data engineer](role)?', intent: search, event: created, label: engineer}
  - {user: 'eh im not qualified. go back', intent: go_back, event: switched, active: kite}
- name: dog rescue
  steps:
  - {user: 'we would love to adopt a [dog](item)!', intent: search, label: dogs}
  - offers:
      biscuit: {name: Biscuit, breed: Beagle, age: 2, sex: male, good_with_cats: false}
      luna: {name: Luna, breed: Greyhound, age: 6, sex: female, good_with_cats: false}
      otis: {name: Otis, breed: Labrador, age: 9, sex: male, good_with_cats: true}
      pip: {name: Pip, breed: Terrier, age: 1, sex: female, good_with_cats: true}
      maple: {name: Maple, breed: Labrador, age: 4, sex: female, good_with_cats: true}
      bruno: {name: Bruno, breed: Boxer, age: 7, sex: male, good_with_cats: true}
  - {user: 'aww. how are the two youngest different in energy', intent: compare, event: referenced, referenced: [biscuit, pip]}
  - {user: 'sadly we have to rule out any that arent good with cats', intent: reject, event: referenced, referenced: [biscuit, luna]}
  - {user: 'is the labrador house trained', intent: ask, event: ambiguous}
  - {user: 'otis sorry', intent: select, event: switched, active: otis}
  - {user: 'can he be left for 4 hours', intent: ask, event: same, active: otis}
  - {user: 'who needs more walking, him or the other lab', intent: compare, event: referenced, referenced: [otis, maple]}
  - {user: 'whats the story with the boxer', intent: ask, event: switched, active: bruno}
  - {user: 'poor boy. is he ok round kids? ours are 6 and 9', intent: ask, event: same, active: bruno}
  - {user: 'compare pip, maple and otis on vet costs', intent: compare, event: referenced, referenced: [pip, maple, otis]}
  - {user: 'i dont think we can manage the terrier', intent: reject, event: referenced, referenced: [pip]}
  - {user: 'could we come and meet the female lab?', intent: ask, event: switched, active: maple}
  - {user: 'yes please!!', intent: agree, event: same, active: maple}
- name: language classes
  steps:
  - {user: 'i want learn [spanish](subject)', intent: search, label: spanish}
  - {user: '[beginner](level)', intent: search, event: same, active: spanish}
  - offers:
      hola: {name: Hola Start, price: 180, format: classroom, weeks: 10, certificate: false}
      sprint: {name: Summer Sprint, price: 420, format: classroom, weeks: 2, certificate: true}
      sofa: {name: Sofa Spanish, price: 95, format: online, weeks: 12, certificate: false}
      path: {name: Exam Pathway, price: 340, format: online, weeks: 20, certificate: true}
      cafe: {name: Cafe Conversation, price: 120, format: classroom, weeks: 8, certificate: false}
  - {user: 'what is difference from number 1 until number 3', intent: compare, event: referenced, referenced: [hola, sprint, sofa]}
  - {user: 'and between the courses with certificate?', intent: compare, event: referenced, referenced: [sprint, path]}
  - {user: 'online i dont like, please remove', intent: reject, event: referenced, referenced: [sofa, path]}
  - {user: 'the 2 weeks course is how many hours in a day', intent: ask, event: switched, active: sprint}
  - {user: 'is too much expensive for me', intent: reject, event: referenced, referenced: [sprint]}
  - {user: 'please compare the others', intent: compare, event: referenced, referenced: [hola, cafe]}
  - {user: 'i take the longer from these two', intent: select, event: switched, active: hola}
  - {user: 'there is exam in the end?', intent: ask, event: same, active: hola}
  - {user: 'my husband ask if you have also [italian](subject)', intent: search, event: created, label: italian}
  - offers:
      ciao: {name: Ciao Basics, price: 175, format: classroom, weeks: 10, certificate: false}
  - {user: 'ok good', intent: agree, event: switched, active: ciao}
  - {user: 'this and hola start, they are in same building?', intent: ask, event: referenced, referenced: [ciao, hola]}
- name: wine for a dinner
  steps:
  - {user: 'Need some [wine](item) for a dinner party', intent: search, label: wine}
  - offers:
      rioja: {name: Vega Alta Rioja, price: 14, colour: red, country: Spain, year: 2019}
      chablis: {name: Moreau Chablis, price: 27, colour: white, country: France, year: 2022}
      malbec: {name: Los Andes Malbec, price: 11, colour: red, country: Argentina, year: 2022}
      rose: {name: Mirabelle, price: 16, colour: rosé, country: France, year: 2023}
      barolo: {name: Conti Barolo, price: 42, colour: red, country: Italy, year: 2017}
      soave: {name: Pieve Soave, price: 9, colour: white, country: Italy, year: 2023}
      rhone: {name: Saint-Roch Rhone, price: 18, colour: red, country: France, year: 2020}
  - {user: 'How do the French ones compare?', intent: compare, event: referenced, referenced: [chablis, rose, rhone]}
  - {user: 'It''s lamb, so forget everything that isn''t red', intent: reject, event: referenced, referenced: [chablis, rose, soave]}
  - {user: 'Which is fuller bodied out of the first two reds?', intent: compare, event: referenced, referenced: [rioja, malbec]}
  - {user: 'Does the oldest need decanting?', intent: ask, event: switched, active: barolo}
  - {user: 'Would it keep until 2030?', intent: ask, event: same, active: barolo}
  - {user: 'Wasted on my in-laws, frankly. Not that one', intent: reject, event: referenced, referenced: [barolo]}
  - {user: 'Give me tasting notes side by side for the reds between 10 and 20', intent: compare, event: referenced, referenced: [rioja, malbec, rhone]}
  - {user: 'Second cheapest red, as is tradition', intent: select, event: switched, active: rioja}
  - {user: 'Any discount on 6?', intent: ask, event: same, active: rioja}
  - {user: 'Is the pinot noir vegan?', intent: ask, event: ambiguous}
  - {user: 'Ignore me, wrong tab. The Rioja', intent: select, event: same, active: rioja}
  - {user: 'Lovely, you''ve been a lot more use than the other two shops', intent: chat, event: same, active: rioja}
- name: gyms
  steps:
  - {user: 'gyms round [Hackney](place)', intent: search, label: hackney}
  - offers:
      iron: {name: Iron Yard, monthly: 45, distance: 0.4 km, pool: false, sauna: false}
      lido: {name: Lido Fitness, monthly: 62, distance: 1.8 km, pool: true, sauna: true}
      pulse: {name: Pulse, monthly: 24, distance: 0.9 km, pool: false, sauna: false}
      haus: {name: Bodyhaus, monthly: 110, distance: 1.2 km, pool: true, sauna: true}
      kings: {name: Kings Leisure, monthly: 38, distance: 3.5 km, pool: true, sauna: false}
  - {user: 'closest two, which gets less busy', intent: compare, event: referenced, referenced: [iron, pulse]}
  - {user: 'ditch the priciest and the furthest', intent: reject, event: referenced, referenced: [haus, kings]}
  - {user: 'joining fee for pulse?', intent: ask, event: switched, active: pulse}
  - {user: 'how many squat racks', intent: ask, event: same, active: pulse}
  - {user: 'how does that measure up against the first two', intent: compare, event: referenced, referenced: [pulse, iron, lido]}
  - {user: 'go with the cheapest that has a sauna', intent: select, event: switched, active: lido}
  - {user: 'is the first month free', intent: ask, event: same, active: lido}
  - {user: 'try near work, [Holborn](place)', intent: search, event: created, label: holborn}
  - offers:
      vault: {name: The Vault, monthly: 89, distance: 0.2 km, pool: false, sauna: true}
      oasis: {name: Oasis Centre, monthly: 49, distance: 0.6 km, pool: true, sauna: true}
      box: {name: Boxroom, monthly: 75, distance: 0.3 km, pool: false, sauna: false}
      temple: {name: Temple Club, monthly: 140, distance: 0.8 km, pool: true, sauna: true}
  - {user: 'all of those bar the oasis can go', intent: reject, event: referenced, referenced: [vault, box, temple]}
  - {user: 'lido or oasis, whos got the longer pool', intent: compare, event: referenced, referenced: [lido, oasis]}
  - {user: 'sign me up for #2', intent: select, event: switched, active: oasis}
  - {user: 'towels provided?', intent: ask, event: same, active: oasis}
- name: sofas
  steps:
  - {user: 'show me [sofas](item)', intent: search, label: sofas}
  - offers:
      a: {name: Harlow, price: 899, material: velvet, colour: green, seats: 3}
      b: {name: Nook, price: 449, material: linen, colour: grey, seats: 2}
      c: {name: Chester, price: 1599, material: leather, colour: brown, seats: 3}
      d: {name: Malmo, price: 749, material: linen, colour: grey, seats: 3}
      e: {name: Bijou, price: 579, material: velvet, colour: navy, seats: 2}
      f: {name: Grande, price: 1899, material: leather, colour: black, seats: 5}
      g: {name: Tilda, price: 999, material: cord, colour: grey, seats: 4}
      h: {name: Ashdown, price: 679, material: cord, colour: rust, seats: 3}
  - {user: 'compair 5 thru 8', intent: compare, event: referenced, referenced: [e, f, g, h]}
  - {user: 'no leather, no 2 seaters', intent: reject, event: referenced, referenced: [b, c, e, f]}
  - {user: 'which is deeper of the grey ones that are left', intent: compare, event: referenced, referenced: [d, g]}
  - {user: 'the cord one', intent: select, event: ambiguous}
  - {user: 'very last one', intent: select, event: switched, active: h}
  - {user: 'do the covers come off', intent: ask, event: same, active: h}
  - {user: 'would it clash with a green rug', intent: ask, event: same, active: h}
  - {user: 'noo wait i wanted tilda', intent: reject, event: switched, active: g}
  - {user: 'id like it compared with 1 and 4', intent: compare, event: referenced, referenced: [g, a, d]}
  - {user: 'neither of those two is as nice, take harlow and malmo away', intent: reject, event: referenced, referenced: [a, d]}
  - {user: 'lead time?', intent: ask, event: same, active: g}
  - {user: 'ten weeks!! ok previous one again', intent: go_back, event: switched, active: h}
- name: campsites
  steps:
  - {user: 'any campsites in [Cornwall](place)', intent: search, label: cornwall}
  - offers:
      gull: {name: Gull Rock, price: 32, dogs: true, hookup: true, rating: 8.9}
      meadow: {name: Long Meadow, price: 18, dogs: true, hookup: false, rating: 8.1}
      sands: {name: Silver Sands, price: 47, dogs: false, hookup: true, rating: 9.3}
      trevor: {name: Trevose Farm, price: 24, dogs: true, hookup: true, rating: 7.4}
  - {user: 'compare everything but the last', intent: compare, event: referenced, referenced: [gull, meadow, sands]}
  - {user: 'highest rated place that takes dogs', intent: search, event: switched, active: gull}
  - {user: 'campfires allowed?', intent: ask, event: same, active: gull}
  - {user: 'are the other three any closer to a beach than this', intent: compare, event: referenced, referenced: [gull, meadow, sands, trevor]}
  - {user: 'middle two wont work for us', intent: reject, event: referenced, referenced: [meadow, sands]}
  - {user: 'why is the farm only 7.4', intent: ask, event: switched, active: trevor}
  - {user: 'got a few more?', intent: more, event: same, active: trevor}
  - offers:
      tin: {name: Tinners Field, price: 21, dogs: true, hookup: true, rating: 8.6}
      cove: {name: Smugglers Cove, price: 36, dogs: true, hookup: true, rating: 9.1}
  - {user: 'compare both', intent: compare, event: referenced, referenced: [tin, cove]}
  - {user: 'the kids will go bananas for anything piratey so smugglers', intent: select, event: switched, active: cove}
  - {user: 'is the pitch long enough for a 7m van', intent: ask, event: same, active: cove}
  - {user: 'delete trevose + tinners', intent: reject, event: referenced, referenced: [trevor, tin]}
  - {user: 'sounds good', intent: agree, event: same, active: cove}
