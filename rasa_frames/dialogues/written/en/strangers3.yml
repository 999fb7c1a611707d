# Model-written and model-labelled.
config:
  language: en
  slots: [category, area, budget, when, role]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou, agree: affirm}
conversations:
- name: electric car lease
  steps:
  - {user: 'what [electric cars](category) can i lease', intent: search, label: evs}
  - {user: 'keep it below [500](budget) a month', intent: search, event: same, active: evs}
  - offers:
      tesla: {name: Tesla Model 3, monthly: 399, range: 318 miles, body: saloon}
      ioniq: {name: Hyundai Ioniq 5, monthly: 365, range: 298 miles, body: crossover}
      mg: {name: MG4 Trophy, monthly: 259, range: 270 miles, body: hatchback}
  - {user: 'model y please', intent: select, event: ambiguous}
  - {user: 'ah ok. the tesla car you have there', intent: select, event: switched, active: tesla}
  - {user: 'does it seat 5 adults comfortably', intent: ask, event: same, active: tesla}
  - {user: 'the dog wont get in that boot, so thats a no', intent: reject, event: referenced, referenced: [tesla]}
  - {user: 'how fast does the ioniq 6 charge', intent: ask, event: ambiguous}
  - {user: 'yes sorry the funky hyundai crossover', intent: select, event: switched, active: ioniq}
  - {user: 'what else have you got', intent: more, event: same, active: ioniq}
  - offers:
      enyaq: {name: Skoda Enyaq, monthly: 420, range: 348 miles, body: SUV}
      id3: {name: Volkswagen ID.3, monthly: 310, range: 266 miles, body: hatchback}
      niro: {name: Kia Niro EV, monthly: 335, range: 285 miles, body: crossover}
  - {user: 'the vw id buzz', intent: select, event: ambiguous}
  - {user: 'we drive to cornwall every other month and i cannot face stopping twice with three kids, give me the enyaq', intent: select, event: switched, active: enyaq}
  - {user: 'both hatchbacks are too cramped, bin them', intent: reject, event: referenced, referenced: [mg, id3]}
  - {user: 'tyres covered?', intent: ask, event: same, active: enyaq}
  - {user: 'great, the skoda lease deal it is', intent: select, event: same, active: enyaq}
- name: emergency plumber
  steps:
  - {user: 'need a plumber in [Croydon](area) [today](when), water everywhere', intent: search, label: today}
  - offers:
      patel: {name: Patel & Sons, callout: 70, arrives: 2 pm, rating: 4.9}
      aqua: {name: AquaFix, callout: 95, arrives: 11 am, rating: 4.5}
      hughes: {name: Dave Hughes Heating, callout: 55, arrives: 6 pm, rating: 4.7}
  - {user: 'send the aquafix guys', intent: select, event: switched, active: aqua}
  - {user: 'is that 95 on top of labour', intent: ask, event: same, active: aqua}
  - {user: 'daylight robbery forget them', intent: reject, event: referenced, referenced: [aqua]}
  - {user: 'dave harris', intent: select, event: ambiguous}
  - {user: 'hughes. the dave hughes bloke', intent: select, event: switched, active: hughes}
  - {user: 'can he come before 2', intent: ask, event: same, active: hughes}
  - {user: 'ill have the 9am one', intent: select, event: ambiguous}
  - {user: 'ok patel and sons plumbing firm', intent: select, event: switched, active: patel}
  - {user: 'found the stopcock, panic over. who can do [tomorrow](when)', intent: search, event: created, label: tomorrow}
  - offers:
      drip: {name: Drip Doctors, callout: 45, arrives: 8 am, rating: 4.6}
  - {user: 'yeah fine', intent: agree, event: switched, active: drip}
  - {user: 'they take card?', intent: ask, event: same, active: drip}
  - {user: 'sorry to mess about but next door used patel for her bathroom and wont shut up about how tidy they were so ill stick with them', intent: select, event: switched, active: patel}
- name: headphones and speaker
  steps:
  - {user: '[noise cancelling headphones](category) for the office', intent: search, label: cans}
  - offers:
      sony: {name: Sony WH-1000XM5, price: 329, battery: 30 h, color: silver}
      bose: {name: Bose QuietComfort 45, price: 249, battery: 22 h, color: black}
      senn: {name: Sennheiser Momentum 4, price: 279, battery: 60 h, color: white}
      jbl: {name: JBL Tune 770, price: 99, battery: 44 h, color: blue}
  - {user: 'the bose wireless headset', intent: select, event: switched, active: bose}
  - {user: 'comfy with glasses?', intent: ask, event: same, active: bose}
  - {user: 'hmm or the sony xm4, lets do those', intent: select, event: ambiguous}
  - {user: 'sony xm5 over ears, right', intent: select, event: switched, active: sony}
  - {user: 'had two jbls snap at the hinge, never again', intent: reject, event: referenced, referenced: [jbl]}
  - {user: 'sixth one down', intent: select, event: ambiguous}
  - {user: 'i can count i swear. the sennheiser cans', intent: select, event: switched, active: senn}
  - {user: 'can they pair to 2 things at once', intent: ask, event: same, active: senn}
  - {user: 'also want a [speaker](category) for the kitchen', intent: search, event: created, label: speakers}
  - offers:
      era: {name: Sonos Era 100, price: 219, power: mains, color: black}
      ember: {name: Marshall Emberton, price: 129, power: battery, color: cream}
      boom: {name: UE Wonderboom, price: 79, power: battery, color: pink}
  - {user: 'sonos roam', intent: select, event: ambiguous}
  - {user: 'can i have that retro marshall speaker', intent: ask, event: switched, active: ember}
  - {user: 'is the megaboom waterproof', intent: ask, event: ambiguous}
  - {user: 'wonderboom yeah, ill take it since it will 100% end up in the sink', intent: select, event: switched, active: boom}
- name: job board
  steps:
  - {user: 'any [warehouse](role) jobs going', intent: search, label: jobs}
  - {user: 'around [Doncaster](area)', intent: search, event: same, active: jobs}
  - offers:
      amazon: {name: Picker Packer, employer: Amazon, pay: 13.50, shift: nights}
      dhl: {name: Forklift Driver, employer: DHL, pay: 14.80, shift: earlies}
      lidl: {name: Goods In Operative, employer: Lidl, pay: 13.95, shift: afternoons}
      ikea: {name: Stock Controller, employer: IKEA, pay: 15.20, shift: weekends}
  - {user: 'apply me for the dpd job', intent: select, event: ambiguous}
  - {user: 'dhl sorry, the forklift vacancy', intent: select, event: switched, active: dhl}
  - {user: 'my ticket ran out last year do they retrain you', intent: ask, event: same, active: dhl}
  - {user: 'cant do nights or weekends, ive got my daughter then', intent: reject, event: referenced, referenced: [amazon, ikea]}
  - {user: 'whats the holiday at aldi', intent: ask, event: ambiguous}
  - {user: 'the lidl role i meant', intent: select, event: switched, active: lidl}
  - {user: 'temp or perm', intent: ask, event: same, active: lidl}
  - {user: 'id prefer the 17 an hour one', intent: select, event: ambiguous}
  - {user: 'worth a try lol. number 2 then, its on my bus route and id be done in time for school pickup', intent: select, event: switched, active: dhl}
  - {user: 'save that and the goods in position to my list', intent: add, event: referenced, referenced: [dhl, lidl]}
  - {user: 'nice one thanks', intent: chat, event: same, active: dhl}
- name: camping gear
  steps:
  - {user: 'looking for a [backpacking tent](category)', intent: search, label: tents}
  - offers:
      hubba: {name: MSR Hubba Hubba, price: 480, weight: 1.5 kg, sleeps: 2}
      banshee: {name: Vango Banshee 200, price: 150, weight: 2.4 kg, sleeps: 2}
      copper: {name: Big Agnes Copper Spur, price: 550, weight: 1.7 kg, sleeps: 3}
  - {user: 'the vango budget tent', intent: select, event: switched, active: banshee}
  - {user: 'im 6 foot 3, can i sit up in it', intent: ask, event: same, active: banshee}
  - {user: 'nope, not spending a week in a coffin', intent: reject, event: referenced, referenced: [banshee]}
  - {user: 'msr elixir then', intent: select, event: ambiguous}
  - {user: 'right, the lightweight hubba hubba', intent: select, event: switched, active: hubba}
  - {user: 'which stands up to wind better, it or big agnes', intent: compare, event: referenced, referenced: [hubba, copper]}
  - {user: 'give us the 4 person', intent: select, event: ambiguous}
  - {user: 'copper spur shelter will do, the dog comes everywhere and sleeps diagonally', intent: search, event: switched, active: copper}
  - {user: 'now [stoves](category)', intent: search, event: created, label: stoves}
  - offers:
      jet: {name: Jetboil Flash, price: 125, fuel: gas, weight: 371 g}
      trangia: {name: Trangia 27, price: 70, fuel: spirit, weight: 720 g}
  - {user: 'does the jetboil minimo simmer', intent: ask, event: ambiguous}
  - {user: 'good old trangia cookset for me', intent: select, event: switched, active: trangia}
  - {user: 'no hang on, the jetboil is what i meant', intent: reject, event: switched, active: jet}
  - {user: 'do you price match', intent: ask, event: same, active: jet}
- name: cinema tickets
  steps:
  - {user: 'whats showing [tonight](when)', intent: search, label: tonight}
  - offers:
      dune: {name: Dune Part Two, time: "19:15", screen: IMAX, price: 17}
      inside: {name: Inside Out 2, time: "17:30", screen: standard, price: 10}
      alien: {name: Alien Romulus, time: "21:45", screen: standard, price: 12}
      wicked: {name: Wicked, time: "18:40", screen: recliner, price: 14}
  - {user: 'tickets for alien covenant', intent: select, event: ambiguous}
  - {user: 'the new romulus movie yeah', intent: select, event: switched, active: alien}
  - {user: 'can we take our own snacks inside', intent: ask, event: same, active: alien}
  - {user: 'gf says no horror, she wont sleep', intent: reject, event: referenced, referenced: [alien]}
  - {user: 'the 20:30', intent: select, event: ambiguous}
  - {user: 'ok the dune screening', intent: select, event: switched, active: dune}
  - {user: 'wicked, how long is it', intent: ask, event: same, active: dune}
  - {user: 'whats insidious rated', intent: ask, event: ambiguous}
  - {user: 'lmao i cant read. that inside out cartoon, lets do it', intent: select, event: switched, active: inside}
  - {user: 'undo, we wont make it in time', intent: go_back, event: switched, active: dune}
  - {user: 'she has been singing the songs all week and i owe her for the football so its gonna have to be wicked', intent: select, event: switched, active: wicked}
  - {user: 'sure', intent: agree, event: same, active: wicked}
- name: pet supplies
  steps:
  - {user: 'hello i need [dry cat food](category)', intent: search, label: food}
  - offers:
      royal: {name: Royal Canin Indoor, price: 34, bag: 4 kg, flavour: poultry}
      purina: {name: Purina One Adult, price: 17, bag: 3 kg, flavour: salmon}
      hills: {name: "Hill's Science Plan", price: 29, bag: 2.5 kg, flavour: lamb}
  - {user: 'royal canin kitten please', intent: select, event: ambiguous}
  - {user: 'ok the royal canin indoor kibble, for the older one', intent: select, event: switched, active: royal}
  - {user: 'he is 17 with few teeth, are the pieces small', intent: ask, event: same, active: royal}
  - {user: 'not the salmon, fish makes him sick', intent: reject, event: referenced, referenced: [purina]}
  - {user: 'maybe i take the duck flavour', intent: select, event: ambiguous}
  - {user: 'then a bag of hills biscuits', intent: select, event: switched, active: hills}
  - {user: 'also [litter](category)', intent: search, event: created, label: litter}
  - offers:
      catsan: {name: Catsan Hygiene, price: 12, type: non-clumping, volume: 20 L}
      ever: {name: Ever Clean Lavender, price: 19, type: clumping, volume: 10 L}
      best: {name: "Cat's Best Original", price: 15, type: clumping, volume: 17 L}
  - {user: 'the clumping one', intent: select, event: ambiguous}
  - {user: 'ever clean scented stuff', intent: select, event: switched, active: ever}
  - {user: 'is it dusty', intent: ask, event: same, active: ever}
  - {user: 'are the other 2 unscented', intent: ask, event: referenced, referenced: [catsan, best]}
  - {user: 'ok catsan granules, last time i changed brand he protested on my pillow for a week', intent: agree, event: switched, active: catsan}
- name: running watch
  steps:
  - {user: 'show me [sports watches](category)', intent: search, label: watches}
  - offers:
      fore: {name: Garmin Forerunner 265, price: 399, battery: 13 days, strap: aqua}
      apple: {name: Apple Watch SE, price: 249, battery: 18 hours, strap: starlight}
      coros: {name: Coros Pace 3, price: 229, battery: 15 days, strap: red}
  - {user: 'i want the garmin fenix', intent: select, event: ambiguous}
  - {user: 'forerunner gps watch is ok too', intent: select, event: switched, active: fore}
  - {user: 'does it show pace per km', intent: ask, event: same, active: fore}
  - {user: 'how much for the apple watch ultra', intent: ask, event: ambiguous}
  - {user: 'alright the basic apple watch se', intent: select, event: switched, active: apple}
  - {user: 'charging every single day would drive me mad actually, no', intent: reject, event: referenced, referenced: [apple]}
  - {user: 'anything different?', intent: more, event: same, active: apple}
  - offers:
      polar: {name: Polar Vantage M3, price: 349, battery: 7 days, strap: black}
      fitbit: {name: Fitbit Charge 6, price: 139, battery: 7 days, strap: coral}
  - {user: 'fitbit versa', intent: select, event: ambiguous}
  - {user: 'the fitbit charge tracker band', intent: select, event: switched, active: fitbit}
  - {user: 'subscription needed?', intent: ask, event: same, active: fitbit}
  - {user: 'half my club has the coros and nobody has a bad word to say, plus its my birthday money, so that one', intent: select, event: switched, active: coros}
