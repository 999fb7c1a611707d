# Model-written and model-labelled.
config:
  language: en
  slots: [topic]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou}
conversations:
- name: takeaways
  steps:
  - {user: '[takeaways](topic) open now', intent: search, label: start}
  - offers:
      sushi: {name: Sakura Sushi, description: "Nigiri, maki and sashimi"}
      tandoor: {name: Bombay Tandoor, description: "Biryani, korma and naan"}
      taco: {name: El Toro Taqueria, description: "Burritos and quesadillas"}
      pizza: {name: Napoli Pizzeria, description: "Wood-fired oven"}
      wok: {name: Peking Garden, description: "Dim sum and chow mein"}
  - {user: 'fancy a curry', intent: select, event: switched, active: tandoor}
  - {user: 'nah mexican', intent: select, event: switched, active: taco}
  - {user: 'how long is delivery from the chinese', intent: ask, event: switched, active: wok}
  - {user: 'the japanese place', intent: select, event: switched, active: sushi}
  - {user: 'kids will only eat italian', intent: select, event: switched, active: pizza}
  - {user: 'theyre at their dads, raw fish for me', intent: select, event: switched, active: sushi}
- name: clinic departments
  steps:
  - {user: 'I need to book some [appointments](topic)', intent: search, label: start}
  - offers:
      derm: {name: Dermatology Consultation, price: 150, description: "Dr Amin"}
      opt: {name: Optometry Exam, price: 40, description: "Ground floor"}
      cardio: {name: Cardiology Review, price: 220, description: "Includes ECG"}
      pod: {name: Podiatry Clinic, price: 55, description: "Mondays and Fridays"}
      audio: {name: Audiology Assessment, price: 70, description: "Results same day"}
  - {user: 'The skin doctor', intent: select, event: switched, active: derm}
  - {user: 'Then the eye test', intent: select, event: switched, active: opt}
  - {user: 'Do I need a referral for the heart specialist', intent: ask, event: switched, active: cardio}
  - {user: 'The one for my feet', intent: select, event: switched, active: pod}
  - {user: 'My wife says I am going deaf so that one', intent: select, event: switched, active: audio}
  - {user: 'Start with the one for new glasses', intent: select, event: switched, active: opt}
- name: holiday packages
  steps:
  - {user: '[holidays](topic) for february', intent: search, label: start}
  - offers:
      ski: {name: Alpine Ski Week, price: 950, description: "Chalet and lift pass"}
      safari: {name: Serengeti Safari, price: 2800, description: "Daily game drives"}
      maldives: {name: Maldives Island Escape, price: 2400, description: "All inclusive villa"}
      nyc: {name: Manhattan Weekend, price: 780, description: "Midtown hotel"}
      nile: {name: Nile Cruise, price: 1300, description: "Luxor to Aswan"}
  - {user: 'i want snow', intent: select, event: switched, active: ski}
  - {user: 'or lions and elephants, yes that', intent: select, event: switched, active: safari}
  - {user: 'do we need a visa for the egypt one', intent: ask, event: switched, active: nile}
  - {user: 'new york pls', intent: select, event: switched, active: nyc}
  - {user: 'honestly im shattered i just want to lie on a beach', intent: select, event: switched, active: maldives}
  - {user: 'he gets bored. the boat trip with the temples', intent: select, event: switched, active: nile}
- name: bank products
  steps:
  - {user: 'what [products](topic) can i apply for', intent: search, label: start}
  - offers:
      mortgage: {name: Fixed Rate Mortgage, description: "Five year term"}
      pension: {name: Personal Pension, description: "Tax relief on contributions"}
      auto: {name: Auto Finance, description: "From 6.9% APR"}
      junior: {name: Junior Saver, description: "Ages 0 to 17"}
      fx: {name: Multi-Currency Card, description: "No exchange fees"}
  - {user: 'the one for buying a house', intent: select, event: switched, active: mortgage}
  - {user: 'the retirement thing', intent: select, event: switched, active: pension}
  - {user: 'want to put money aside for my kid', intent: select, event: switched, active: junior}
  - {user: 'how much can i get on the car loan', intent: ask, event: switched, active: auto}
  - {user: 'the one for spending abroad', intent: select, event: switched, active: fx}
  - {user: 'ok lets do the one for when i stop working', intent: select, event: switched, active: pension}
- name: bar order
  steps:
  - {user: '[drinks](topic) list', intent: search, label: start}
  - offers:
      ipa: {name: Hazy IPA, price: 6, description: "On tap"}
      merlot: {name: Chilean Merlot, price: 8, description: "175 ml"}
      mojito: {name: Classic Mojito, price: 10, description: "Rum, mint and lime"}
      lemonade: {name: Cloudy Lemonade, price: 3, description: "Homemade"}
      scotch: {name: Glenfiddich 12, price: 9, description: "Single malt"}
  - {user: 'a beer', intent: select, event: switched, active: ipa}
  - {user: 'make it the red wine', intent: select, event: switched, active: merlot}
  - {user: 'is the cocktail very sweet', intent: ask, event: switched, active: mojito}
  - {user: 'oh wait im driving, the soft drink', intent: select, event: switched, active: lemonade}
  - {user: 'dad will have the whisky', intent: add, event: switched, active: scotch}
  - {user: 'and a pint for tom', intent: add, event: switched, active: ipa}
- name: leisure centre
  steps:
  - {user: '[classes](topic) this week', intent: search, label: start}
  - offers:
      yoga: {name: Gentle Hatha Yoga, price: 9, description: "Mats provided"}
      spin: {name: Indoor Cycling, price: 10, description: "45 minutes"}
      box: {name: Boxing Fundamentals, price: 12, description: "All levels"}
      aqua: {name: Aqua Aerobics, price: 7, description: "Tuesday mornings"}
      salsa: {name: Salsa Social, price: 8, description: "No partner needed"}
  - {user: 'the one in the pool', intent: select, event: switched, active: aqua}
  - {user: 'after today i need to punch something', intent: select, event: switched, active: box}
  - {user: 'do i need special shoes for spin', intent: ask, event: switched, active: spin}
  - {user: 'the dance class', intent: select, event: switched, active: salsa}
  - {user: 'hm id rather just stretch and relax', intent: select, event: switched, active: yoga}
  - {user: 'book the bike one', intent: select, event: switched, active: spin}
- name: business software
  steps:
  - {user: 'which [add-ons](topic) can we get', intent: search, label: start}
  - offers:
      payroll: {name: Payroll Manager, price: 30, description: "Per month"}
      backup: {name: Cloud Backup, price: 12, description: "2 TB"}
      av: {name: Endpoint Antivirus, price: 18, description: "Ten devices"}
      video: {name: Video Conferencing, price: 15, description: "Up to 100 participants"}
      sign: {name: eSignature Pro, price: 20, description: "Legally binding"}
  - {user: 'the one for doing staff wages', intent: select, event: switched, active: payroll}
  - {user: 'we need the malware protection', intent: select, event: switched, active: av}
  - {user: 'can the zoom type thing record', intent: ask, event: switched, active: video}
  - {user: 'the one that keeps a copy of our files if a laptop dies', intent: select, event: switched, active: backup}
  - {user: 'the one so clients can ok contracts without printing them', intent: select, event: switched, active: sign}
  - {user: 'start the trial on the online meetings one', intent: select, event: switched, active: video}
- name: jewellery gifts
  steps:
  - {user: '[gift ideas](topic) for my gf', intent: search, label: start}
  - offers:
      pendant: {name: Silver Heart Pendant, price: 65, description: "On a fine chain"}
      edp: {name: Jasmine Eau de Parfum, price: 80, description: "50 ml"}
      truffles: {name: Belgian Truffle Box, price: 22, description: "24 pieces"}
      tote: {name: Leather Tote, price: 120, description: "Tan, zip pocket"}
      roses: {name: Dozen Red Roses, price: 40, description: "Hand tied"}
  - {user: 'the necklace', intent: select, event: switched, active: pendant}
  - {user: 'any nuts in the chocolates', intent: ask, event: switched, active: truffles}
  - {user: 'maybe the handbag', intent: select, event: switched, active: tote}
  - {user: 'flowers are safer', intent: select, event: switched, active: roses}
  - {user: 'her sister says get the fragrance', intent: select, event: switched, active: edp}
  - {user: 'plus the one she can eat', intent: add, event: switched, active: truffles}
- name: garage services
  steps:
  - {user: '[car services](topic) and prices', intent: search, label: start}
  - offers:
      aircon: {name: Air Conditioning Recharge, price: 60, description: "While you wait"}
      valet: {name: Full Valet, price: 75, description: "Interior and exterior"}
      battery: {name: Battery Replacement, price: 110, description: "Three year warranty"}
      screen: {name: Windscreen Repair, price: 45, description: "Resin injection"}
      tyre: {name: Tyre Fitting, price: 85, description: "Balancing included"}
  - {user: 'it needs a proper clean', intent: select, event: switched, active: valet}
  - {user: 'the one for a chip in the glass', intent: select, event: switched, active: screen}
  - {user: 'vents only blow warm so whichever fixes that', intent: select, event: switched, active: aircon}
  - {user: 'got a puncture, that one first', intent: select, event: switched, active: tyre}
  - {user: 'and now it wont start, just clicks, needed a jump twice. book that', intent: select, event: switched, active: battery}
  - {user: 'how long does the wash and hoover take', intent: ask, event: switched, active: valet}
- name: film night
  steps:
  - {user: 'suggest some [films](topic)', intent: search, label: start}
  - offers:
      haunt: {name: The Haunting of Marsh House, description: "A family is stalked by a vengeful spirit"}
      paris: {name: Two Hearts in Paris, description: "Strangers meet and fall for each other"}
      mars: {name: Beyond Andromeda, description: "A starship crew meets alien life"}
      west: {name: Showdown at Dry Creek, description: "A sheriff faces an outlaw gang"}
      ocean: {name: Secrets of the Rainforest, description: "Narrated by David Attenborough"}
  - {user: 'the scary one', intent: select, event: switched, active: haunt}
  - {user: 'she wants the romance', intent: select, event: switched, active: paris}
  - {user: 'how long is the sci fi', intent: ask, event: switched, active: mars}
  - {user: 'put the cowboy film on', intent: select, event: switched, active: west}
  - {user: 'nah the nature documentary', intent: select, event: switched, active: ocean}
  - {user: 'ok were doing space', intent: select, event: switched, active: mars}
- name: furniture outlet
  steps:
  - {user: '[furniture](topic) clearance', intent: search, label: start}
  - offers:
      sofa: {name: Hampton Sofa, price: 599, description: "Grey weave"}
      ward: {name: Oslo Wardrobe, price: 349, description: "Sliding doors"}
      desk: {name: Linden Desk, price: 179, description: "Solid oak"}
      lamp: {name: Arc Floor Lamp, price: 79, description: "Brass finish"}
      rug: {name: Berber Rug, price: 129, description: "Hand woven wool"}
  - {user: 'the couch', intent: select, event: switched, active: sofa}
  - {user: 'need somewhere to hang my clothes', intent: select, event: switched, active: ward}
  - {user: 'the one for working from home', intent: select, event: switched, active: desk}
  - {user: 'does the carpet shed', intent: ask, event: switched, active: rug}
  - {user: 'lounge is so dark, ill get the light', intent: select, event: switched, active: lamp}
  - {user: 'and the closet', intent: add, event: switched, active: ward}
- name: law firm
  steps:
  - {user: 'what [legal services](topic) do you offer', intent: search, label: start}
  - offers:
      will: {name: Wills and Probate, price: 250, description: "Fixed fee"}
      divorce: {name: Divorce and Separation, price: 600, description: "Free first meeting"}
      convey: {name: Residential Conveyancing, price: 950, description: "Searches included"}
      employ: {name: Employment Disputes, price: 300, description: "Tribunal representation"}
      immig: {name: Immigration Advice, price: 180, description: "Accredited advisers"}
  - {user: 'im ending my marriage so that one', intent: select, event: switched, active: divorce}
  - {user: 'ill also need the one for selling the house', intent: select, event: switched, active: convey}
  - {user: 'and sorting who inherits when i die', intent: select, event: switched, active: will}
  - {user: 'do the visa people speak polish, its for a friend', intent: ask, event: switched, active: immig}
  - {user: 'to top it off my boss just sacked me. that one please', intent: select, event: switched, active: employ}
  - {user: 'do the splitting up one first', intent: select, event: switched, active: divorce}
- name: gadgets
  steps:
  - {user: '[tech deals](topic)', intent: search, label: start}
  - offers:
      kindle: {name: Kindle Paperwhite, price: 129, description: "16 GB, glare free"}
      buds: {name: AirPods Pro, price: 199, description: "Active noise cancellation"}
      fitbit: {name: Fitbit Charge 6, price: 109, description: "Seven day battery"}
      ps: {name: PlayStation 5 Slim, price: 429, description: "Disc edition"}
      dji: {name: DJI Mini Drone, price: 279, description: "Under 249 g"}
  - {user: 'the earphones', intent: select, event: switched, active: buds}
  - {user: 'the one for reading books', intent: select, event: switched, active: kindle}
  - {user: 'does the console come with a controller', intent: ask, event: switched, active: ps}
  - {user: 'want the thing that counts my steps', intent: select, event: switched, active: fitbit}
  - {user: 'ooo no the flying camera', intent: select, event: switched, active: dji}
  - {user: 'who am i kidding, the gaming one', intent: select, event: switched, active: ps}
- name: places to stay
  steps:
  - {user: '[unusual stays](topic) for a weekend', intent: search, label: start}
  - offers:
      castle: {name: Dunmore Castle, price: 260, description: "Turret suite, built 1420"}
      barge: {name: Kingfisher Narrowboat, price: 130, description: "Moored on the canal"}
      tree: {name: Oakwood Treehouse, price: 190, description: "Reached by rope bridge"}
      farm: {name: Buttercup Dairy Farm, price: 95, description: "Help with the milking"}
      pent: {name: Skyline Penthouse, price: 340, description: "40th floor, downtown"}
  - {user: 'the one that floats', intent: select, event: switched, active: barge}
  - {user: 'kids would love the one with cows', intent: select, event: switched, active: farm}
  - {user: 'is the medieval place haunted', intent: ask, event: switched, active: castle}
  - {user: 'im more of a city apartment person', intent: select, event: switched, active: pent}
  - {user: 'outvoted. the cabin up in the branches', intent: select, event: switched, active: tree}
  - {user: 'birthday girl wants to be a princess so that one', intent: select, event: switched, active: castle}
- name: wedding suppliers
  steps:
  - {user: 'recommended [wedding suppliers](topic)', intent: search, label: start}
  - offers:
      photo: {name: Ellis Gray Photography, price: 1400, description: "Full day coverage"}
      florist: {name: Wild Stem Florists, price: 700, description: "Seasonal arrangements"}
      dj: {name: DJ Marco, price: 450, description: "Until midnight"}
      bakery: {name: Sugarloaf Bakery, price: 380, description: "Up to four tiers"}
      limo: {name: Regency Limousines, price: 520, description: "Uniformed chauffeur"}
  - {user: 'the cake people', intent: select, event: switched, active: bakery}
  - {user: 'next whoever takes the pictures', intent: select, event: switched, active: photo}
  - {user: 'does the music guy take requests', intent: ask, event: switched, active: dj}
  - {user: 'need my bouquet sorted', intent: select, event: switched, active: florist}
  - {user: 'the car to the church', intent: select, event: switched, active: limo}
  - {user: 'and lock in the disco', intent: select, event: switched, active: dj}
