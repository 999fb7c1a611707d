# Model-written and model-labelled.
config:
  language: en
  slots: [city, guests, item, day, subject]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou, agree: affirm}
conversations:
- name: guesthouse with mum
  steps:
  - {user: 'hi, after a place to stay in [York](city)', intent: search, label: york}
  - {user: 'there will be [three](guests) of us', intent: search, event: same, active: york}
  - offers:
      rose: {name: Rose Cottage, price: 92, area: Bootham, description: "Family run, with a walled garden"}
      inn: {name: Premier Inn Blossom Street, price: 78, area: Micklegate, description: "Five minutes from the station"}
      grays: {name: Grays Court Hotel, price: 240, area: Minster Quarter, description: "Historic house with fine dining"}
  - {user: 'does grays court have a lift', intent: ask, event: switched, active: grays}
  - {user: 'my mum rose is 78 and cant manage steps, is it level at the entrance too?', intent: ask, event: same, active: grays}
  - {user: 'could they send a taxi to get us from the station', intent: ask, event: same, active: grays}
  - {user: 'late checkout possible?', intent: ask, event: same, active: grays}
  - {user: 'hmm and what are the beds like at the premier inn', intent: ask, event: switched, active: inn}
  - {user: 'we arrive on the 3rd around midnight, will someone be on the desk', intent: ask, event: same, active: inn}
  - {user: 'do you lot add a booking fee', intent: ask, event: same, active: inn}
  - {user: 'do all three places do a cooked breakfast?', intent: ask, event: referenced, referenced: [rose, inn, grays]}
  - {user: 'wheres the parking for the 92 quid one', intent: ask, event: switched, active: rose}
  - {user: 'permit only is no use to us, not that one then', intent: reject, event: referenced, referenced: [rose]}
  - {user: 'oh go on its her birthday, book grays', intent: select, event: switched, active: grays}
  - {user: 'yes please', intent: agree, event: same, active: grays}
- name: washer then dryer
  steps:
  - {user: 'our [washing machine](item) just died', intent: search, label: washers}
  - offers:
      bosch: {name: Bosch Series 4, price: 479, load: 8 kg, feature: quiet night mode}
      beko: {name: Beko RecycledTub, price: 269, load: 7 kg, feature: quick wash}
      lg: {name: LG TurboWash, price: 599, load: 11 kg, feature: steam and wifi}
  - {user: 'how deep is number 2', intent: ask, event: switched, active: beko}
  - {user: 'will it cope with 4 kids worth of football kit', intent: ask, event: same, active: beko}
  - {user: 'quick q, is the door reversible', intent: ask, event: same, active: beko}
  - {user: 'would a king size duvet go in the 11kg', intent: ask, event: switched, active: lg}
  - {user: 'can your drivers take the old machine away', intent: ask, event: same, active: lg}
  - {user: 'bosch vs lg on running costs', intent: compare, event: referenced, referenced: [bosch, lg]}
  - {user: 'whats the guarantee on the hotpoint', intent: ask, event: ambiguous}
  - {user: 'sorry wrong tab lol. the bosch is what i want', intent: select, event: switched, active: bosch}
  - {user: 'might as well look at a [tumble dryer](item) too', intent: search, event: created, label: dryers}
  - offers:
      hoover: {name: Hoover H-Dry 300, price: 299, type: condenser, load: 9 kg}
      miele: {name: Miele T1 Active, price: 849, type: heat pump, load: 8 kg}
  - {user: 'why does the heat pump one cost so much', intent: ask, event: switched, active: miele}
  - {user: 'do i have to hoover the filter out or does it clean itself', intent: ask, event: same, active: miele}
  - {user: 'can either of them live in a cold garage', intent: ask, event: referenced, referenced: [hoover, miele]}
  - {user: 'ta, ill measure up tonight', intent: chat, event: same, active: miele}
- name: maths tutor
  steps:
  - {user: 'Looking for a [maths](subject) tutor for my son.', intent: search, label: maths}
  - offers:
      dan: {name: Daniel Okafor, rate: 35, mode: online, background: former secondary teacher}
      priya: {name: Priya Raman, rate: 42, mode: home visits, background: exam marker}
      tom: {name: Tom Whitlock, rate: 22, mode: online, background: engineering student}
  - {user: 'How long has Priya been tutoring?', intent: ask, event: switched, active: priya}
  - {user: 'Tom, my son, is dyslexic. Has she worked with children like him?', intent: ask, event: same, active: priya}
  - {user: 'Could she start on the 22nd?', intent: ask, event: same, active: priya}
  - {user: 'Is the first lesson free?', intent: ask, event: same, active: priya}
  - {user: 'Have they all been background checked?', intent: ask, event: referenced, referenced: [dan, priya, tom]}
  - {user: 'What do other parents say about Mr Okafor?', intent: ask, event: switched, active: dan}
  - {user: 'Does he set homework?', intent: ask, event: same, active: dan}
  - {user: 'I would rather not use the student, to be honest.', intent: reject, event: referenced, referenced: [tom]}
  - {user: 'Is there anybody else?', intent: more, event: same, active: dan}
  - offers:
      helen: {name: Helen Marsh, rate: 38, mode: home visits, background: special needs coordinator}
  - {user: 'Yes, sounds ideal.', intent: agree, event: switched, active: helen}
  - {user: 'Do I pay your agency monthly or per lesson?', intent: ask, event: same, active: helen}
  - {user: 'And would she talk to his teacher at school if needed?', intent: ask, event: same, active: helen}
- name: airport car hire
  steps:
  - {user: 'car hire [Faro](city) airport', intent: search, label: faro}
  - offers:
      fiat: {name: Fiat 500, supplier: Goldcar, daily: 19, gearbox: manual}
      golf: {name: VW Golf, supplier: Europcar, daily: 34, gearbox: manual}
      qash: {name: Nissan Qashqai, supplier: Sixt, daily: 52, gearbox: automatic}
  - {user: 'boot size on the automatic?', intent: ask, event: switched, active: qash}
  - {user: 'would two sets of golf clubs fit in it', intent: ask, event: same, active: qash}
  - {user: 'is the deposit more than 500', intent: ask, event: same, active: qash}
  - {user: 'how much to add a second driver', intent: ask, event: same, active: qash}
  - {user: 'whats the fuel policy with europcar', intent: ask, event: switched, active: golf}
  - {user: 'my lad is 19, is he allowed to drive it', intent: ask, event: same, active: golf}
  - {user: 'have both manuals got aircon', intent: ask, event: referenced, referenced: [fiat, golf]}
  - {user: 'fiats too small anyway', intent: reject, event: referenced, referenced: [fiat]}
  - {user: 'what if we flew into [Lisbon](city)', intent: search, event: created, label: lisbon}
  - offers:
      clio: {name: Renault Clio, supplier: Avis, daily: 28, gearbox: manual}
      octavia: {name: Skoda Octavia Estate, supplier: Hertz, daily: 45, gearbox: automatic}
  - {user: 'does 2 come with a toll tag', intent: ask, event: switched, active: octavia}
  - {user: 'is there a number i can ring you on from abroad', intent: ask, event: same, active: octavia}
  - {user: 'right stick me down for the skoda', intent: select, event: same, active: octavia}
- name: shelter dog
  steps:
  - {user: 'we would love to adopt a [dog](item)!', intent: search, label: dogs}
  - offers:
      bella: {name: Bella, breed: greyhound, age: 6, notes: "Calm, sleeps most of the day"}
      max: {name: Max, breed: border collie, age: 2, notes: "Needs a garden and lots of work"}
      biscuit: {name: Biscuit, breed: beagle, age: 4, notes: "Good with children"}
      olive: {name: Olive, breed: staffie, age: 9, notes: "Prefers a quiet home"}
  - {user: 'aww tell me about the greyhound', intent: ask, event: switched, active: bella}
  - {user: 'whats the max time she can be left alone', intent: ask, event: same, active: bella}
  - {user: 'our twins are 4, would she be ok with them', intent: ask, event: same, active: bella}
  - {user: 'we havent got a garden, is that a dealbreaker for her', intent: ask, event: same, active: bella}
  - {user: 'why was biscuit given up', intent: ask, event: switched, active: biscuit}
  - {user: 'house trained?', intent: ask, event: same, active: biscuit}
  - {user: 'my nan olive lives with us and has a cat, would he chase it', intent: ask, event: same, active: biscuit}
  - {user: 'are all of them chipped and vaccinated', intent: ask, event: referenced, referenced: [bella, max, biscuit, olive]}
  - {user: 'any health problems with the 9 year old', intent: ask, event: switched, active: olive}
  - {user: 'what time does the shelter open sundays', intent: ask, event: same, active: olive}
  - {user: 'put us down to meet bella and biscuit', intent: add, event: referenced, referenced: [bella, biscuit]}
  - {user: 'actually just biscuit, the kids saw his photo and thats that', intent: search, event: switched, active: biscuit}
- name: home internet
  steps:
  - {user: 'need [broadband](item) for a new flat', intent: search, label: bb}
  - {user: 'its in [Leeds](city)', intent: search, event: same, active: bb}
  - offers:
      sky: {name: Sky Superfast, monthly: 27, speed: 61 Mbps, contract: 18 months}
      virgin: {name: Virgin Media M350, monthly: 36, speed: 362 Mbps, contract: 18 months}
      hyper: {name: Hyperoptic Rolling, monthly: 40, speed: 150 Mbps, contract: none}
      plus: {name: Plusnet Full Fibre, monthly: 29, speed: 145 Mbps, contract: 24 months}
  - {user: 'upload speed for hyper?', intent: ask, event: switched, active: hyper}
  - {user: 'can they install before the 27th', intent: ask, event: same, active: hyper}
  - {user: 'do they have to drill? theres an old sky dish on the wall and the landlord already moaned about that', intent: ask, event: same, active: hyper}
  - {user: 'is that price plus vat', intent: ask, event: same, active: hyper}
  - {user: 'does the 18 month one go up in april', intent: ask, event: ambiguous}
  - {user: 'virgin i mean', intent: select, event: switched, active: virgin}
  - {user: 'router included', intent: ask, event: same, active: virgin}
  - {user: 'do you get commission for recommending stuff', intent: ask, event: same, active: virgin}
  - {user: 'do 1 and 4 need a phone line', intent: ask, event: referenced, referenced: [sky, plus]}
  - {user: 'nah scrap both of those then', intent: reject, event: referenced, referenced: [sky, plus]}
  - {user: 'go back to the one i was looking at before virgin', intent: go_back, event: switched, active: hyper}
  - {user: 'yep', intent: agree, event: same, active: hyper}
- name: birthday dinner
  steps:
  - {user: 'table in [Chicago](city) for [saturday](day)', intent: search, label: sat}
  - offers:
      marco: {name: "Marco's Trattoria", cuisine: Italian, time: "6:30 pm", note: patio seating}
      lotus: {name: Golden Lotus, cuisine: Cantonese, time: "7:00 pm", note: private rooms}
      ember: {name: Ember Chophouse, cuisine: steak, time: "8:15 pm", note: live piano}
  - {user: 'is there a dress code at ember', intent: ask, event: switched, active: ember}
  - {user: 'its my parents golden anniversary, do they do anything special', intent: ask, event: same, active: ember}
  - {user: 'uncle marco is vegan lol anything there for him', intent: ask, event: same, active: ember}
  - {user: 'how loud does the italian place get', intent: ask, event: switched, active: marco}
  - {user: 'corkage?', intent: ask, event: same, active: marco}
  - {user: 'which is closer to union station, lotus or ember', intent: compare, event: referenced, referenced: [lotus, ember]}
  - {user: 'does your app need a card to hold a reservation', intent: ask, event: same, active: marco}
  - {user: 'how many fit in the private rooms at the second one', intent: ask, event: switched, active: lotus}
  - {user: 'can we bring our own cake', intent: ask, event: same, active: lotus}
  - {user: 'ugh my sister is working. try [sunday](day)', intent: search, event: created, label: sun}
  - offers:
      maple: {name: Maple Street Kitchen, cuisine: American, time: "5:00 pm", note: buffet}
      athena: {name: Taverna Athena, cuisine: Greek, time: "7:30 pm", note: rooftop}
  - {user: 'are they both wheelchair accessible', intent: ask, event: referenced, referenced: [maple, athena]}
  - {user: 'never mind she swapped her shift, back to [saturday](day)', intent: go_back, event: switched, active: sat}
  - {user: 'can we just grab golden lotus before it goes', intent: ask, event: switched, active: lotus}
- name: pushchair
  steps:
  - {user: 'show me [strollers](item) pls', intent: search, label: strollers}
  - offers:
      fox: {name: Bugaboo Fox 5, price: 1099, weight: 10.4 kg, colour: forest green}
      yoyo: {name: Babyzen YOYO2, price: 449, weight: 6.2 kg, colour: toffee}
      joie: {name: Joie Litetrax, price: 190, weight: 9 kg, colour: grey}
  - {user: 'can i take the yoyo on a plane', intent: ask, event: switched, active: yoyo}
  - {user: 'shes 5 months, is it suitable already', intent: ask, event: same, active: yoyo}
  - {user: 'we walk in the forest a lot, how are the wheels on mud', intent: ask, event: same, active: yoyo}
  - {user: 'oh. not for us then', intent: reject, event: referenced, referenced: [yoyo]}
  - {user: 'does the cheapest lie flat', intent: ask, event: switched, active: joie}
  - {user: 'one second baby is crying', intent: chat, event: same, active: joie}
  - {user: 'ok back. folds one handed?', intent: ask, event: same, active: joie}
  - {user: 'do the fox and the joie both come with rain covers', intent: ask, event: referenced, referenced: [fox, joie]}
  - {user: 'have you got a showroom', intent: ask, event: same, active: joie}
  - {user: 'which car seats clip onto the green one', intent: ask, event: switched, active: fox}
  - {user: 'grandma says shes paying so yes bugaboo it is haha', intent: agree, event: same, active: fox}
