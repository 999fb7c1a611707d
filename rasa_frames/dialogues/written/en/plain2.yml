# Model-written and model-labelled.
config:
  language: en
  slots: [destination, body, animal, subject, item, plan_type, occasion, area]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou}
conversations:
- name: flights in a hurry
  steps:
  - {user: 'flights to [Lisbon](destination) asap', intent: search, label: lisbon}
  - offers:
      sky: {airline: Skylark, departs: '06:10', price: 89, stops: 0}
      mer: {airline: Meridian Air, departs: '13:25', price: 142, stops: 0}
      alt: {airline: Altura, departs: '19:50', price: 71, stops: 1}
  - {user: 'where do i change on the evening flight', intent: ask, event: switched, active: alt}
  - {user: 'how long is the layover', intent: ask, event: same, active: alt}
  - {user: 'ugh no altura', intent: reject, event: referenced, referenced: [alt]}
  - {user: 'meridan include a checked bag?', intent: ask, event: switched, active: mer}
  - {user: 'what terminal for the 6.10', intent: ask, event: switched, active: sky}
  - {user: 'legroom, first vs second', intent: compare, event: referenced, referenced: [sky, mer]}
  - {user: 'check [Faro](destination)', intent: search, event: created, label: faro}
  - offers:
      sun: {airline: Sunhopper, departs: '08:45', price: 64, stops: 0}
      cor: {airline: Coral Wings, departs: '11:30', price: 118, stops: 0}
      nor: {airline: Norvia, departs: '16:05', price: 205, stops: 1}
  - {user: 'is the 205 fare business class or what', intent: ask, event: switched, active: nor}
  - {user: 'can i change dates with coral', intent: ask, event: switched, active: cor}
  - {user: 'for a fee?', intent: ask, event: same, active: cor}
  - {user: 'how about with number 1', intent: ask, event: switched, active: sun}
  - {user: 'bin the last one', intent: reject, event: referenced, referenced: [nor]}
  - {user: 'go back to that skylark flight', intent: go_back, event: switched, active: sky}
  - {user: 'no wait. sunhopper, final answer', intent: select, event: switched, active: sun}
- name: used car for a daughter
  steps:
  - {user: 'after a used [hatchback](body) for my daughter', intent: search, label: hatch}
  - offers:
      fiesta: {name: Ford Fiesta, year: 2017, miles: 58000, price: 7200, colour: red}
      yaris: {name: Toyota Yaris, year: 2019, miles: 34000, price: 10400, colour: white}
      corsa: {name: Vauxhall Corsa, year: 2014, miles: 91000, price: 3600, colour: black}
      polo: {name: VW Polo, year: 2018, miles: 47000, price: 9100, colour: grey}
  - {user: 'how many owners has the newest one had', intent: ask, event: switched, active: yaris}
  - {user: 'any rust on the 2014', intent: ask, event: switched, active: corsa}
  - {user: 'when was the clutch done', intent: ask, event: same, active: corsa}
  - {user: 'i wouldnt touch the corsa then', intent: reject, event: referenced, referenced: [corsa]}
  - {user: 'that red car, has it been in an accident', intent: ask, event: switched, active: fiesta}
  - {user: 'have you got the polos service history', intent: ask, event: switched, active: polo}
  - {user: 'would it cost more to insure than the ford', intent: compare, event: referenced, referenced: [polo, fiesta]}
  - {user: 'wife reckons an [suv](body) is safer, what have you got', intent: search, event: created, label: suv}
  - offers:
      juke: {name: Nissan Juke, year: 2016, miles: 66000, price: 7900, colour: yellow}
      captur: {name: Renault Captur, year: 2020, miles: 29000, price: 12500, colour: blue}
      duster: {name: Dacia Duster, year: 2015, miles: 73000, price: 5800, colour: brown}
  - {user: 'could she test drive the capture', intent: ask, event: switched, active: captur}
  - {user: 'manual or auto?', intent: ask, event: same, active: captur}
  - {user: 'and the dacia', intent: ask, event: switched, active: duster}
  - {user: 'she says absolutely not the yellow one', intent: reject, event: referenced, referenced: [juke]}
  - {user: 'right back to the [hatchbacks](body)', intent: go_back, event: switched, active: hatch}
  - {user: 'hold the toyota for us', intent: select, event: switched, active: yaris}
- name: shelter dogs
  steps:
  - {user: 'we would love to adopt a [dog](animal)!!', intent: search, label: dogs}
  - offers:
      biscuit: {name: Biscuit, breed: beagle, age: 4, sex: male}
      luna: {name: Luna, breed: greyhound, age: 7, sex: female}
      rocco: {name: Rocco, breed: husky, age: 1, sex: male}
  - {user: 'awww is luna ok with kids', intent: ask, event: switched, active: luna}
  - {user: 'why was she given up?', intent: ask, event: same, active: luna}
  - {user: 'how much walking does the youngest need', intent: ask, event: switched, active: rocco}
  - {user: 'oh gosh we couldnt manage rocco', intent: reject, event: referenced, referenced: [rocco]}
  - {user: 'can you leave the beagle alone for a few hours?', intent: ask, event: switched, active: biscuit}
  - {user: 'who else is there', intent: more}
  - offers:
      mabel: {name: Mabel, breed: spaniel, age: 10, sex: female}
      ziggy: {name: Ziggy, breed: terrier, age: 3, sex: male}
      otis: {name: Otis, breed: labrador, age: 6, sex: male}
  - {user: 'any health problems with the 10 year old', intent: ask, event: switched, active: mabel}
  - {user: 'what about the lab', intent: ask, event: switched, active: otis}
  - {user: 'does he pull on the lead', intent: ask, event: same, active: otis}
  - {user: 'could our cat live with zigy', intent: ask, event: switched, active: ziggy}
  - {user: 'so ziggy is a no, sadly', intent: reject, event: referenced, referenced: [ziggy]}
  - {user: 'whos calmer out of otis and biscuit', intent: compare, event: referenced, referenced: [otis, biscuit]}
  - {user: 'i keep thinking about luna, show me her again', intent: go_back, event: switched, active: luna}
  - {user: 'the kids have spoken, we want to meet mabel', intent: select, event: switched, active: mabel}
- name: tutor for a son
  steps:
  - {user: 'my son need tutor for [maths](subject)', intent: search, label: maths}
  - offers:
      priya: {name: Priya Nair, rate: 35, years_teaching: 9, mode: online}
      tom: {name: Tom Whitlock, rate: 22, years_teaching: 2, mode: home visits}
      helen: {name: Helen Baptiste, rate: 48, years_teaching: 21, mode: own studio}
  - {user: 'tom he has police check?', intent: ask, event: switched, active: tom}
  - {user: 'he can come saturday?', intent: ask, event: same, active: tom}
  - {user: 'the most experienced teacher, where she is located', intent: ask, event: switched, active: helen}
  - {user: 'too far for us. not helen', intent: reject, event: referenced, referenced: [helen]}
  - {user: 'is there free trial with online one', intent: ask, event: switched, active: priya}
  - {user: 'ok we take mr whitlock', intent: select, event: switched, active: tom}
  - {user: 'now please for [chemistry](subject)', intent: search, event: created, label: chem}
  - offers:
      anders: {name: Anders Holm, rate: 40, years_teaching: 12, mode: online}
      joy: {name: Joy Adeyemi, rate: 30, years_teaching: 5, mode: home visits}
      carl: {name: Carl Dunmore, rate: 26, years_teaching: 3, mode: library}
  - {user: 'what degree has number 2', intent: ask, event: switched, active: joy}
  - {user: 'and anders?', intent: ask, event: switched, active: anders}
  - {user: 'gives homework also?', intent: ask, event: same, active: anders}
  - {user: 'how long is lesson of carl', intent: ask, event: switched, active: carl}
  - {user: 'who is more strict joy or carl', intent: compare, event: referenced, referenced: [joy, carl]}
  - {user: 'my son dont want anders', intent: reject, event: referenced, referenced: [anders]}
  - {user: 'the one for 30 is good, book', intent: select, event: switched, active: joy}
- name: student laptop
  steps:
  - {user: '[laptop](item) for uni', intent: search, label: laptops}
  - offers:
      aero: {name: Aerobook 13, price: 749, ram: 8 GB, weight_kg: 1.1}
      titan: {name: Titanix G, price: 1299, ram: 32 GB, weight_kg: 2.6}
      scholar: {name: Scholar Plus, price: 429, ram: 4 GB, weight_kg: 1.7}
      vega: {name: Vega Flip, price: 880, ram: 16 GB, weight_kg: 1.4}
  - {user: 'battery life on the aero', intent: ask, event: switched, active: aero}
  - {user: '4?', intent: ask, event: switched, active: vega}
  - {user: 'does it come w a pen', intent: ask, event: same, active: vega}
  - {user: 'can u upgrade the cheapest', intent: ask, event: switched, active: scholar}
  - {user: 'lol ok scholars out', intent: reject, event: referenced, referenced: [scholar]}
  - {user: 'how loud do the fans get in the 32gb one', intent: ask, event: switched, active: titan}
  - {user: 'screen better on aerobook or vega', intent: compare, event: referenced, referenced: [aero, vega]}
  - {user: 'tbh maybe a [tablet](item) is enough', intent: search, event: created, label: tablets}
  - offers:
      slate: {name: Slate Ten, price: 299, storage: 64 GB, weight_kg: 0.5}
      canvas: {name: Canvas Max, price: 690, storage: 256 GB, weight_kg: 0.7}
  - {user: 'is there a keyboard for the canvas thing', intent: ask, event: switched, active: canvas}
  - {user: 'sold separately?', intent: ask, event: same, active: canvas}
  - {user: 'other one got an sd slot?', intent: ask, event: switched, active: slate}
  - {user: 'meh dont want the slate or the canvas', intent: reject, event: referenced, referenced: [slate, canvas]}
  - {user: '[laptops](item) again pls', intent: go_back, event: switched, active: laptops}
  - {user: 'getting the flip', intent: select, event: switched, active: vega}
- name: phone plan
  steps:
  - {user: 'what [sim only](plan_type) deals are there', intent: search, label: simonly}
  - offers:
      lite: {name: Lite, data: 5 GB, monthly: 7, term: 1 month}
      every: {name: Everyday, data: 40 GB, monthly: 13, term: 12 months}
      bound: {name: Boundless, data: unlimited, monthly: 24, term: 24 months}
  - {user: 'am i allowed to tether on unlimited', intent: ask, event: switched, active: bound}
  - {user: 'does the price go up halfway', intent: ask, event: same, active: bound}
  - {user: 'what happens if i run out on the 5gb', intent: ask, event: switched, active: lite}
  - {user: 'the middle plan include roaming?', intent: ask, event: switched, active: every}
  - {user: 'not signing up for 24 months, take that one off', intent: reject, event: referenced, referenced: [bound]}
  - {user: 'and your [family](plan_type) plans?', intent: search, event: created, label: family}
  - offers:
      duo: {name: Duo Share, lines: 2, data: 60 GB, monthly: 22}
      house: {name: Household, lines: 4, data: 150 GB, monthly: 39}
      clan: {name: Clan, lines: 6, data: 300 GB, monthly: 58}
  - {user: 'do i get parental controls with the 4 line one', intent: ask, event: switched, active: house}
  - {user: 'could we all keep our numbers', intent: ask, event: same, active: house}
  - {user: 'whats duo''s setup fee', intent: ask, event: switched, active: duo}
  - {user: 'we dont need clan', intent: reject, event: referenced, referenced: [clan]}
  - {user: 'work out duo against everyday for me', intent: compare, event: referenced, referenced: [duo, every]}
  - {user: 'household, can that be done as esim', intent: ask, event: switched, active: house}
  - {user: 'return to [sim only](plan_type)', intent: go_back, event: switched, active: simonly}
  - {user: 'sign me up to everyday', intent: select, event: switched, active: every}
- name: forgot the flowers
  steps:
  - {user: 'help i need [anniversary](occasion) flowers today', intent: search, label: anniv}
  - offers:
      velvet: {name: Velvet Dozen, flower: roses, colour: red, price: 55}
      dawn: {name: Dawn Chorus, flower: tulips, colour: yellow, price: 32}
      swan: {name: Swansong, flower: lilies, colour: white, price: 44}
  - {user: 'can the roses get there by 5', intent: ask, event: switched, active: velvet}
  - {user: 'with a card?', intent: ask, event: same, active: velvet}
  - {user: 'no lilies', intent: reject, event: referenced, referenced: [swan]}
  - {user: 'how many stems in the yellow bunch', intent: ask, event: switched, active: dawn}
  - {user: 'got anything fancier', intent: more}
  - offers:
      empress: {name: The Empress, flower: orchids, colour: purple, price: 90}
      blush: {name: Blush Hatbox, flower: peonies, colour: pink, price: 72}
      harbour: {name: Harbour Mist, flower: hydrangeas, colour: blue, price: 61}
  - {user: 'how long will the peonys last', intent: ask, event: switched, active: blush}
  - {user: 'the priciest one, does a vase come with that', intent: ask, event: switched, active: empress}
  - {user: 'how tall is it', intent: ask, event: same, active: empress}
  - {user: 'do you have a photo of the third', intent: ask, event: switched, active: harbour}
  - {user: 'nope she''d hate it', intent: reject, event: referenced, referenced: [harbour]}
  - {user: 'which looks bigger the hatbox or the velvet', intent: compare, event: referenced, referenced: [blush, velvet]}
  - {user: 'can i add chocolates to blush', intent: ask, event: switched, active: blush}
  - {user: 'lets see those roses once more', intent: go_back, event: switched, active: velvet}
  - {user: 'sod it send the empress', intent: select, event: switched, active: empress}
- name: joining a gym
  steps:
  - {user: 'gyms near [Docklands](area)', intent: search, label: docklands}
  - offers:
      forge: {name: The Forge, monthly: 42, opens: '05:30', pool: false}
      aqua: {name: Aquarius Club, monthly: 79, opens: '06:30', pool: true}
      basic: {name: BudgetFit, monthly: 19, opens: '07:00', pool: false}
  - {user: 'how many squat racks they got at forge', intent: ask, event: switched, active: forge}
  - {user: 'does the one with the pool have a sauna too', intent: ask, event: switched, active: aqua}
  - {user: 'towels provided?', intent: ask, event: same, active: aqua}
  - {user: 'how rammed is budget fit after work', intent: ask, event: switched, active: basic}
  - {user: 'yeah thats a hard pass', intent: reject, event: referenced, referenced: [basic]}
  - {user: 'whats around [Old Town](area), i work there', intent: search, event: created, label: oldtown}
  - offers:
      pulse: {name: Pulse Studio, monthly: 55, opens: '06:00', pool: false}
      atlas: {name: Atlas Barbell, monthly: 36, opens: '05:00', pool: false}
      baths: {name: Victoria Baths, monthly: 48, opens: '08:00', pool: true}
  - {user: 'joining fee for no. 2?', intent: ask, event: switched, active: atlas}
  - {user: 'is it staffed at weekends', intent: ask, event: same, active: atlas}
  - {user: 'are pulses classes extra', intent: ask, event: switched, active: pulse}
  - {user: 'the baths open too late so cross them off', intent: reject, event: referenced, referenced: [baths]}
  - {user: 'atlas and forge, whats the difference in kit', intent: compare, event: referenced, referenced: [atlas, forge]}
  - {user: 'can i freeze membership at aquarius', intent: ask, event: switched, active: aqua}
  - {user: 'save pulse and the forge for later', intent: add, event: referenced, referenced: [pulse, forge]}
  - {user: 'start me on atlas', intent: select, event: switched, active: atlas}
