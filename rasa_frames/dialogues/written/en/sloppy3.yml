# Model-written and model-labelled.
config:
  language: en
  slots: [area, bedrooms, budget, month, size]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou, agree: affirm}
conversations:
- name: room in a shared house, non-native speaker
  steps:
  - {user: 'Hello, I am searching room in [Leeds](area)', intent: search, label: leeds}
  - {user: 'from [october](month) i start the work', intent: search, event: same, active: leeds}
  - offers:
      bru: {address: 14 Brudenell Road, rent: 420, housemates: 5, bills: extra, bathroom: shared}
      kir: {address: 8 Kirkstall Lane, rent: 560, housemates: 2, bills: included, bathroom: ensuite}
      har: {address: 71 Harehills Avenue, rent: 385, housemates: 4, bills: extra, bathroom: shared}
  - {user: 'what means ensuite in the second', intent: ask, event: switched, active: kir}
  - {user: 'owner accept if i have not guarantor?', intent: ask, event: same, active: kir}
  - {user: 'in brudnel the peoples are students or workers', intent: ask, event: switched, active: bru}
  - {user: 'then no, i must sleep early', intent: reject, event: referenced, referenced: [bru]}
  - {user: 'with bills, 385 and 560 become similar or not?', intent: compare, event: referenced, referenced: [har, kir]}
  - {user: 'I would like visit house number 71', intent: select, event: switched, active: har}
  - {user: 'i finish work at 8, is possible after?', intent: ask, event: same, active: har}
  - {user: 'my colleague tell me [Bradford](area) is more cheap, you can look', intent: search, event: created, label: brad}
  - offers:
      man: {address: 23 Manor Row, rent: 340, housemates: 3, bills: included, bathroom: shared}
      top: {address: 52 Toller Lane, rent: 310, housemates: 6, bills: extra, bathroom: shared}
  - {user: 'not the one with 6 persons, the other', intent: select, event: switched, active: man}
  - {user: 'there is furnitures?', intent: ask, event: same, active: man}
  - {user: 'hmm but train will cost a lot. show again [Leeds](area)', intent: search, event: switched, active: leeds}
  - {user: 'i decide for kirkstal, own bathroom is important for me', intent: select, event: switched, active: kir}
  - {user: 'Yes correct', intent: agree, event: same, active: kir}
- name: retirement flats, pensioner
  steps:
  - {user: 'I am thinking of a retirement flat near my son in [Worthing](area).', intent: search, label: wor}
  - offers:
      mag: {name: Magnolia Court, price: 165000, floor: ground, warden: resident, outlook: garden}
      adm: {name: Admiral House, price: 210000, floor: third, warden: daytime, outlook: sea}
      bee: {name: Beechcroft Lodge, price: 128000, floor: first, warden: none, outlook: car park}
  - {user: 'I have always wanted to look at the sea. Tell me about that one.', intent: ask, event: switched, active: adm}
  - {user: 'What happens if the lift breaks down?', intent: ask, event: same, active: adm}
  - {user: 'Perhaps the ground floor is wiser at 83.', intent: select, event: switched, active: mag}
  - {user: 'May I bring my cat. He is a house cat and no trouble', intent: ask, event: same, active: mag}
  - {user: 'You may cross off Beachcroft, I do not wish to stare at parked cars.', intent: reject, event: referenced, referenced: [bee]}
  - {user: 'Are there any further ones?', intent: more, event: same, active: mag}
  - offers:
      stj: {name: St Judes Mews, price: 182000, floor: ground, warden: daytime, outlook: bowling green}
      tam: {name: Tamarisk Place, price: 149000, floor: second, warden: resident, outlook: park}
      wyn: {name: Wyndham Grange, price: 245000, floor: first, warden: 24 hour, outlook: downs}
  - {user: 'What ever do you get for 245,000?', intent: ask, event: switched, active: wyn}
  - {user: 'Far too grand for me.', intent: reject, event: referenced, referenced: [wyn]}
  - {user: 'My friend Enid is at Rosemary Gardens, I should like that one.', intent: select, event: ambiguous}
  - {user: 'What a pity. Then the Tamarind, or Tamarisk rather.', intent: select, event: switched, active: tam}
  - {user: 'Is its service charge more than at St Jude''s?', intent: compare, event: referenced, referenced: [tam, stj]}
  - {user: 'I keep thinking about the Magnolia one you showed me earlier. Could we go back to it', intent: go_back, event: switched, active: mag}
  - {user: 'Is there a guest room for when my second son visits from Canada?', intent: ask, event: same, active: mag}
  - {user: 'Yes please do.', intent: agree, event: same, active: mag}
- name: student halls, teenager
  steps:
  - {user: 'need halls in [nottingham](area) got in thru clearing', intent: search, label: nott}
  - offers:
      fbr: {name: Foundry Bronze, weekly: 135, room: shared bathroom, campus: 20 min, perk: cinema room}
      fgo: {name: Foundry Gold, weekly: 189, room: studio, campus: 20 min, perk: cinema room}
      ral: {name: Raleigh Yard, weekly: 158, room: ensuite, campus: 5 min, perk: gym}
      cav: {name: Cavendish Hall, weekly: 214, room: single, campus: 10 min, perk: catered}
  - {user: 'closest to campus i am not a morning person', intent: select, event: switched, active: ral}
  - {user: 'is it mostly first years', intent: ask, event: same, active: ral}
  - {user: 'wifi good enough for gaming?', intent: ask, event: same, active: ral}
  - {user: 'whats the food like at cav', intent: ask, event: switched, active: cav}
  - {user: 'meh', intent: reject, event: referenced, referenced: [cav]}
  - {user: 'my mate got foundry silver put me in that', intent: select, event: ambiguous}
  - {user: 'oh. bronze then ig', intent: select, event: switched, active: fbr}
  - {user: 'how many ppl per shower', intent: ask, event: same, active: fbr}
  - {user: 'bronze vs gold', intent: compare, event: referenced, referenced: [fbr, fgo]}
  - {user: 'studio sounds lonely tbh take it off', intent: reject, event: referenced, referenced: [fgo]}
  - {user: 'how big is the deposit on 158', intent: ask, event: switched, active: ral}
  - {user: 'nan said shes paying the difference so yh rayleigh', intent: select, event: same, active: ral}
  - {user: 'ur a legend', intent: chat, event: same, active: ral}
- name: family rental, busy parent
  steps:
  - {user: '[3](bedrooms) bed to rent in [Didsbury](area), landlord is selling', intent: search, label: three}
  - offers:
      elm: {address: Elmsleigh Road, rent: 1650, type: semi, outside: big garden, parking: driveway}
      sch: {address: School Lane, rent: 1475, type: terrace, outside: yard, parking: permit}
      pal: {address: Palatine Heights, rent: 1390, type: apartment, outside: balcony, parking: underground}
  - {user: 'no balconies, i have a climber', intent: reject, event: referenced, referenced: [pal]}
  - {user: 'semi pls', intent: select, event: switched, active: elm}
  - {user: 'which school is it in catchment for', intent: ask, event: same, active: elm}
  - {user: 'when is the terrace free from', intent: ask, event: switched, active: sch}
  - {user: 'third bedroom a proper room or a cupboard', intent: ask, event: same, active: sch}
  - {user: 'hm try [4](bedrooms) beds', intent: search, event: created, label: four}
  - offers:
      fog: {address: Fog Lane, rent: 2100, type: detached, outside: lawn, parking: garage}
      bar: {address: Barlow Moor Road, rent: 1850, type: townhouse, outside: patio, parking: street}
      par: {address: Parrs Wood Avenue, rent: 1975, type: dormer bungalow, outside: decking, parking: carport}
  - {user: 'frog lane epc?', intent: ask, event: switched, active: fog}
  - {user: 'lowest rent of these', intent: select, event: switched, active: bar}
  - {user: 'busy road?', intent: ask, event: same, active: bar}
  - {user: 'who am i kidding cant afford any of these three', intent: reject, event: referenced, referenced: [fog, bar, par]}
  - {user: 'back to the [3](bedrooms) beds', intent: go_back, event: switched, active: three}
  - {user: 'viewing for school la- no the big garden one, they need to run about', intent: select, event: switched, active: elm}
  - {user: 'sounds good', intent: agree, event: same, active: elm}
- name: storage between homes, dictated
  steps:
  - {user: 'we are between houses and I need storage about [fifty square feet](size)', intent: search, label: fifty}
  - {user: 'somewhere round [Swindon](area)', intent: search, event: same, active: fifty}
  - offers:
      lok: {name: LokBox, monthly: 84, access: 24 hours, unit: indoor, deal: free padlock}
      barn: {name: Coate Barn Storage, monthly: 52, access: weekdays, unit: container, deal: none}
      squ: {name: Squirrel Store, monthly: 97, access: daytime, unit: heated, deal: free van}
  - {user: 'does lock box make you buy their insurance', intent: ask, event: switched, active: lok}
  - {user: 'could I get a van right up to the door', intent: ask, event: same, active: lok}
  - {user: 'there is a piano so thinking about it we had better have heated', intent: search, event: switched, active: squ}
  - {user: 'what notice do they need when we leave', intent: ask, event: same, active: squ}
  - {user: 'and scrap the container my brother had one and everything went mouldy', intent: reject, event: referenced, referenced: [barn]}
  - {user: 'I forgot about the loft make it [a hundred square feet](size)', intent: search, event: created, label: hundred}
  - offers:
      vau: {name: The Vault, monthly: 160, access: 24 hours, unit: heated, deal: half price month}
      att: {name: Attic Room, monthly: 135, access: daytime, unit: heated, deal: free boxes}
      yel: {name: Yellow Door, monthly: 118, access: daytime, unit: drive up, deal: none}
  - {user: 'heated again please', intent: select, event: ambiguous}
  - {user: 'um the first one', intent: select, event: switched, active: vau}
  - {user: 'no not that I meant the one that gives you boxes', intent: reject, event: switched, active: att}
  - {user: 'how many do you get', intent: ask, event: same, active: att}
  - {user: 'is that further from us than squirrel was', intent: compare, event: referenced, referenced: [att, squ]}
  - {user: 'alright then', intent: agree, event: same, active: att}
- name: buying a first flat, non-native speaker
  steps:
  - {user: 'we look to buy apartment in [Glasgow](area), maximum [180k](budget)', intent: search, label: low}
  - offers:
      den: {name: Dennistoun tenement, price: 172000, size: 68 m2, built: 1905, condition: needs renovation}
      gov: {name: Govan riverside, price: 158000, size: 55 m2, built: 2019, condition: like new}
      sha: {name: Shawlands top floor, price: 179000, size: 61 m2, built: 1962, condition: new kitchen}
  - {user: 'the most big one has humidity problem?', intent: ask, event: switched, active: den}
  - {user: 'we dont have time for works, so not this', intent: reject, event: referenced, referenced: [den]}
  - {user: 'of 2019 i like', intent: select, event: switched, active: gov}
  - {user: 'kitchen is separate or together with salon', intent: ask, event: same, active: gov}
  - {user: 'showlands have elevator?', intent: ask, event: switched, active: sha}
  - {user: 'bank called now, we can until [220k](budget)', intent: search, event: created, label: high}
  - offers:
      part: {name: Partick corner flat, price: 215000, size: 74 m2, built: 1898, condition: refurbished}
      fin: {name: Finnieston loft, price: 219000, size: 59 m2, built: 2008, condition: good}
      cath: {name: Cathcart garden flat, price: 198000, size: 80 m2, built: 1935, condition: good}
  - {user: 'patrick please', intent: select, event: switched, active: part}
  - {user: 'how much cost the heating in winter', intent: ask, event: same, active: part}
  - {user: 'and the duplex, when we can see?', intent: ask, event: ambiguous}
  - {user: 'sorry i confuse. last one, with the garden', intent: select, event: switched, active: cath}
  - {user: 'is only for us or all neighbours use it', intent: ask, event: same, active: cath}
  - {user: 'loft we dont want, small and expensive', intent: reject, event: referenced, referenced: [fin]}
  - {user: 'make me comparison of govan and cathcart', intent: compare, event: referenced, referenced: [gov, cath]}
  - {user: 'return to the search of [180k](budget), my husband is afraid of big mortgage', intent: go_back, event: switched, active: low}
- name: removals, dictated by a parent
  steps:
  - {user: 'I need a removal firm for a [two](bedrooms) bedroom house in [June](month)', intent: search, label: june}
  - offers:
      bish: {name: Bishop Brothers, quote: 780, crew: 3, packing: true, rating: 4.9}
      hump: {name: Hump It, quote: 390, crew: 2, packing: false, rating: 3.8}
      knig: {name: Knight Moves, quote: 560, crew: 2, packing: false, rating: 4.5}
      carr: {name: Carrington Relocation, quote: 920, crew: 4, packing: true, rating: 4.6}
  - {user: 'I do not mind who as long as it is not the one with the worst rating', intent: reject, event: referenced, referenced: [hump]}
  - {user: 'would night moves take the bunk beds apart', intent: ask, event: switched, active: knig}
  - {user: 'what if we do not get the keys until four', intent: ask, event: same, active: knig}
  - {user: 'between the two that do packing who is quicker', intent: compare, event: referenced, referenced: [bish, carr]}
  - {user: 'can you pencil in the bishops', intent: ask, event: switched, active: bish}
  - {user: 'is that with vat', intent: ask, event: same, active: bish}
  - {user: 'solicitor has just emailed it is going to be [July](month)', intent: search, event: created, label: july}
  - offers:
      anc: {name: Anchor Removals, quote: 695, crew: 3, packing: true, rating: 4.7}
  - {user: 'go on then', intent: agree, event: switched, active: anc}
  - {user: 'do they bring those wardrobe box things', intent: ask, event: same, active: anc}
  - {user: 'what was the deposit on the nine twenty quote just out of interest', intent: ask, event: switched, active: carr}
  - {user: 'yeah no way', intent: reject, event: referenced, referenced: [carr]}
  - {user: 'stick with anker shoes on please we are leaving', intent: select, event: switched, active: anc}
  - {user: 'brilliant bye', intent: chat, event: same, active: anc}
