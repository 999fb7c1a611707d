# Model-written and model-labelled.
config:
  language: en
  slots: [topic]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou}
conversations:
- name: lunch menu
  steps:
  - {user: 'whats for [lunch](topic)', intent: search, label: start}
  - offers:
      salmon: {name: Grilled Salmon, price: 17, description: "With lemon and capers"}
      ribeye: {name: Chargrilled Ribeye, price: 24, description: "Aged 28 days"}
      penne: {name: Penne Arrabbiata, price: 12, description: "Tomato, garlic and chilli"}
      mine: {name: Classic Minestrone, price: 8, description: "Served with sourdough"}
      tira: {name: Tiramisu, price: 7, description: "Made in house"}
  - {user: 'ill have the fish', intent: select, event: switched, active: salmon}
  - {user: 'hmm no the pasta', intent: select, event: switched, active: penne}
  - {user: 'does the steak come with chips', intent: ask, event: switched, active: ribeye}
  - {user: 'not that hungry tbh just the soup', intent: select, event: switched, active: mine}
  - {user: 'sod it, straight to dessert', intent: select, event: switched, active: tira}
  - {user: 'and the beef for my husband', intent: add, event: switched, active: ribeye}
- name: home services
  steps:
  - {user: 'need some [help around the house](topic)', intent: search, label: start}
  - offers:
      plumb: {name: Harris Plumbing, price: 70, description: "Fully insured"}
      elec: {name: Brightside Electrical, price: 65, description: "Certified engineers"}
      pest: {name: Apex Pest Control, price: 90, description: "Discreet visits"}
      garden: {name: Greenway Gardening, price: 35, description: "Weekly or one-off"}
      lock: {name: City Locksmiths, price: 80, description: "No call-out fee"}
  - {user: 'whoever can fix a dripping tap', intent: select, event: switched, active: plumb}
  - {user: 'next the people for the mice', intent: select, event: switched, active: pest}
  - {user: 'someone to mow the lawn', intent: select, event: switched, active: garden}
  - {user: 'the guys who do sockets and wiring', intent: select, event: switched, active: elec}
  - {user: 'my key snapped in the door so that lot first', intent: select, event: switched, active: lock}
  - {user: 'how soon can the exterminator come', intent: ask, event: switched, active: pest}
- name: kitchen appliances
  steps:
  - {user: '[small appliances](topic) in the sale', intent: search, label: start}
  - offers:
      kettle: {name: Breville Rapid Kettle, price: 35, description: "1.7 litres, brushed steel"}
      blender: {name: Ninja Power Blender, price: 79, description: "1000 W motor"}
      espresso: {name: DeLonghi Espresso Machine, price: 169, description: "15 bar pump"}
      toaster: {name: Dualit Toaster, price: 85, description: "Four slots"}
      vac: {name: Shark Cordless Vacuum, price: 199, description: "40 minute runtime"}
  - {user: 'the one for smoothies', intent: select, event: switched, active: blender}
  - {user: 'actually the coffee maker', intent: select, event: switched, active: espresso}
  - {user: 'how heavy is the hoover', intent: ask, event: switched, active: vac}
  - {user: 'i just need to boil water', intent: select, event: switched, active: kettle}
  - {user: 'and the thing that browns bread', intent: add, event: switched, active: toaster}
  - {user: 'go on then, the one thatll get dog hair off the carpet', intent: select, event: switched, active: vac}
- name: holiday excursions
  steps:
  - {user: 'what [excursions](topic) do you run', intent: search, label: start}
  - offers:
      vine: {name: Vineyard Tour, price: 60, description: "Half day at a family estate"}
      scuba: {name: Discover Scuba, price: 95, description: "Instructor and kit included"}
      balloon: {name: Sunrise Balloon Ride, price: 180, description: "Hotel pickup"}
      ruins: {name: Roman Ruins Walk, price: 25, description: "With a local guide"}
      ranch: {name: Pony Trekking, price: 50, description: "Small groups"}
  - {user: 'the wine one obviously', intent: select, event: switched, active: vine}
  - {user: 'id rather be underwater', intent: select, event: switched, active: scuba}
  - {user: 'my daughter is mad about horses so that one', intent: select, event: switched, active: ranch}
  - {user: 'how long is the history thing', intent: ask, event: switched, active: ruins}
  - {user: 'lets do the one up in the sky', intent: select, event: switched, active: balloon}
  - {user: 'wife says no. diving it is', intent: select, event: switched, active: scuba}
- name: pharmacy
  steps:
  - {user: 'stocking up on [travel medicines](topic)', intent: search, label: start}
  - offers:
      ibu: {name: Ibuprofen 200mg, price: 2, description: "16 tablets"}
      spf: {name: Soltan SPF 50 Lotion, price: 8, description: "200 ml"}
      deet: {name: Insect Repellent Spray, price: 7, description: "50% DEET"}
      plasters: {name: Fabric Plasters, price: 3, description: "Assorted sizes"}
      loz: {name: Honey Lemon Lozenges, price: 4, description: "Pack of 24"}
  - {user: 'the painkillers', intent: select, event: switched, active: ibu}
  - {user: 'something for mosquitoes', intent: select, event: switched, active: deet}
  - {user: 'the sunscreen', intent: select, event: switched, active: spf}
  - {user: 'are the band aids waterproof', intent: ask, event: switched, active: plasters}
  - {user: 'the ones you suck for a sore throat', intent: select, event: switched, active: loz}
  - {user: 'more of the stuff that stops me burning at the beach', intent: add, event: switched, active: spf}
- name: adult education
  steps:
  - {user: 'show me [evening courses](topic)', intent: search, label: start}
  - offers:
      spanish: {name: Spanish for Beginners, price: 120, description: "Ten weeks"}
      python: {name: Introduction to Python, price: 180, description: "Laptops provided"}
      water: {name: Watercolour Landscapes, price: 95, description: "Materials included"}
      books: {name: Bookkeeping Essentials, price: 150, description: "Certificate on completion"}
      sour: {name: Sourdough Workshop, price: 70, description: "Aprons supplied"}
  - {user: 'the coding one', intent: select, event: switched, active: python}
  - {user: 'or maybe learn a foreign language, yeah that', intent: select, event: switched, active: spanish}
  - {user: 'what night is the painting class', intent: ask, event: switched, active: water}
  - {user: 'i really should learn to do my own accounts', intent: select, event: switched, active: books}
  - {user: 'boring tho. baking bread!', intent: select, event: switched, active: sour}
  - {user: 'sign me up for the arty one', intent: select, event: switched, active: water}
- name: insurance
  steps:
  - {user: 'what [insurance](topic) do you do', intent: search, label: start}
  - offers:
      pet: {name: PetCare Plus, price: 18, description: "Lifetime policy"}
      motor: {name: Motor Comprehensive, price: 52, description: "No-claims protection"}
      travel: {name: Annual Travel, price: 7, description: "Worldwide"}
      dental: {name: Dental Plan, price: 14, description: "No waiting period"}
      home: {name: Buildings and Contents, price: 23, description: "New for old"}
  - {user: 'the one for my car', intent: select, event: switched, active: motor}
  - {user: 'now the one that pays vet bills', intent: select, event: switched, active: pet}
  - {user: 'whats the excess on the holiday cover', intent: ask, event: switched, active: travel}
  - {user: 'i need the one for if the house gets burgled', intent: select, event: switched, active: home}
  - {user: 'teeth one please', intent: select, event: switched, active: dental}
  - {user: 'lets finish the one for the puppy first', intent: select, event: switched, active: pet}
- name: winter clothes
  steps:
  - {user: '[winter bits](topic) on sale', intent: search, label: start}
  - offers:
      parka: {name: Alpine Down Parka, price: 160, description: "Recycled fill"}
      beanie: {name: Ribbed Beanie, price: 15, description: "Merino blend"}
      mitts: {name: Sheepskin Mittens, price: 32, description: "Fleece lined"}
      boots: {name: Chelsea Boots, price: 95, description: "Brown leather"}
      pull: {name: Cable Knit Pullover, price: 58, description: "Relaxed fit"}
  - {user: 'the hat', intent: select, event: switched, active: beanie}
  - {user: 'ooh no the big coat', intent: select, event: switched, active: parka}
  - {user: 'is the jumper itchy', intent: ask, event: switched, active: pull}
  - {user: 'my hands are always freezing so those', intent: select, event: switched, active: mitts}
  - {user: 'the shoes pls', intent: select, event: switched, active: boots}
  - {user: 'and the sweater', intent: add, event: switched, active: pull}
- name: salon
  steps:
  - {user: 'what [treatments](topic) are free saturday', intent: search, label: start}
  - offers:
      mani: {name: Gel Manicure, price: 32, description: "45 minutes"}
      massage: {name: Deep Tissue Massage, price: 65, description: "One hour"}
      facial: {name: Hydrating Facial, price: 55, description: "Organic products"}
      cut: {name: Cut and Blow Dry, price: 48, description: "Senior stylist"}
      tan: {name: Spray Tan, price: 28, description: "Lasts a week"}
  - {user: 'get my nails done', intent: select, event: switched, active: mani}
  - {user: 'actually my back is killing me, the one for that', intent: select, event: switched, active: massage}
  - {user: 'the hair appointment', intent: select, event: switched, active: cut}
  - {user: 'im so pale, want to look like ive been on holiday', intent: select, event: switched, active: tan}
  - {user: 'is the skincare one ok with acne', intent: ask, event: switched, active: facial}
  - {user: 'ok final answer the one for knots in my shoulders', intent: select, event: switched, active: massage}
- name: music shop
  steps:
  - {user: 'second hand [instruments](topic)', intent: search, label: start}
  - offers:
      strat: {name: Fender Stratocaster, price: 520, description: "Sunburst, light wear"}
      piano: {name: Yamaha Digital Piano, price: 380, description: "With stand"}
      drums: {name: Pearl Drum Kit, price: 450, description: "Five piece"}
      trumpet: {name: Bach Student Trumpet, price: 290, description: "Recently serviced"}
      violin: {name: Stentor Violin, price: 140, description: "Full size"}
  - {user: 'the guitar', intent: select, event: switched, active: strat}
  - {user: 'is the keyboard weighted', intent: ask, event: switched, active: piano}
  - {user: 'hes joining a brass band so that one', intent: select, event: switched, active: trumpet}
  - {user: 'ill take the fiddle', intent: select, event: switched, active: violin}
  - {user: 'now he wants the one you bash with sticks, god help us', intent: select, event: switched, active: drums}
  - {user: 'neighbours would kill us. the one u play with a bow', intent: select, event: switched, active: violin}
- name: whats on
  steps:
  - {user: '[tickets](topic) for this weekend', intent: search, label: start}
  - offers:
      swan: {name: Swan Lake, price: 48, description: "Theatre Royal"}
      comedy: {name: Stand-Up Showcase, price: 15, description: "Four comedians"}
      derby: {name: Arsenal v Chelsea, price: 85, description: "Premier League"}
      beet: {name: Beethoven Symphony No. 9, price: 38, description: "City Philharmonic"}
      monet: {name: Monet and the Impressionists, price: 20, description: "National Gallery"}
  - {user: 'the ballet', intent: select, event: switched, active: swan}
  - {user: 'he wants the football', intent: select, event: switched, active: derby}
  - {user: 'honestly we could both do with a laugh', intent: select, event: switched, active: comedy}
  - {user: 'what time is the classical concert', intent: ask, event: switched, active: beet}
  - {user: 'the art exhibition then', intent: select, event: switched, active: monet}
  - {user: 'no lets see the dancing', intent: select, event: switched, active: swan}
- name: tool hire
  steps:
  - {user: '[tool hire](topic) for the weekend', intent: search, label: start}
  - offers:
      saw: {name: Stihl Chainsaw, price: 45, description: "Safety gear included"}
      wash: {name: Karcher Pressure Washer, price: 30, description: "150 bar"}
      ladder: {name: Extension Ladder, price: 18, description: "Aluminium"}
      digger: {name: Mini Excavator, price: 140, description: "Delivered to site"}
      dehum: {name: Industrial Dehumidifier, price: 35, description: "240 V"}
  - {user: 'the one for cutting down a tree', intent: select, event: switched, active: saw}
  - {user: 'need to blast the muck off the patio', intent: select, event: switched, active: wash}
  - {user: 'do i need a licence for the digger', intent: ask, event: switched, active: digger}
  - {user: 'something to get me up on the roof', intent: select, event: switched, active: ladder}
  - {user: 'the thing for drying out a damp room', intent: select, event: switched, active: dehum}
  - {user: 'and whatever does a trench', intent: add, event: switched, active: digger}
- name: rehoming centre
  steps:
  - {user: 'which [animals](topic) need homes', intent: search, label: start}
  - offers:
      spaniel: {name: Cocker Spaniel, price: 200, description: "Male, vaccinated"}
      siamese: {name: Siamese Kitten, price: 120, description: "Female, microchipped"}
      parrot: {name: African Grey Parrot, price: 300, description: "Hand reared"}
      gecko: {name: Leopard Gecko, price: 40, description: "Enclosure included"}
      rabbit: {name: Mini Lop Rabbit, price: 45, description: "Neutered"}
  - {user: 'the dog please', intent: select, event: switched, active: spaniel}
  - {user: 'does the bird talk', intent: ask, event: switched, active: parrot}
  - {user: 'my son wants the lizard', intent: select, event: switched, active: gecko}
  - {user: 'id prefer the bunny', intent: select, event: switched, active: rabbit}
  - {user: 'we have agreed on the cat', intent: select, event: switched, active: siamese}
  - {user: 'he is crying now. the reptile', intent: select, event: switched, active: gecko}
- name: getting to the airport
  steps:
  - {user: '[airport transport](topic) options', intent: search, label: start}
  - offers:
      rail: {name: Express Rail, price: 22, description: "Every 15 minutes"}
      coach: {name: National Coach, price: 9, description: "From Victoria"}
      taxi: {name: Private Taxi, price: 65, description: "Fixed fare"}
      hire: {name: Hertz Rental, price: 48, description: "Unlimited mileage"}
      heli: {name: Helicopter Transfer, price: 600, description: "Twelve minutes"}
  - {user: 'ill get the train', intent: select, event: switched, active: rail}
  - {user: 'is there a loo on the bus', intent: ask, event: switched, active: coach}
  - {user: 'too many bags, cab', intent: select, event: switched, active: taxi}
  - {user: 'actually id like to drive myself', intent: select, event: switched, active: hire}
  - {user: 'company is paying lol, the chopper', intent: select, event: switched, active: heli}
  - {user: 'boss said no. the one where a driver picks me up at home', intent: select, event: switched, active: taxi}
- name: baby shop
  steps:
  - {user: '[baby essentials](topic)', intent: search, label: start}
  - offers:
      stroller: {name: CityLite Stroller, price: 249, description: "One-hand fold"}
      crib: {name: Oak Bedside Crib, price: 179, description: "Mattress included"}
      chair: {name: Classic Highchair, price: 69, description: "Removable tray"}
      monitor: {name: Video Monitor, price: 99, description: "300 m range"}
      diapers: {name: Bamboo Diapers, price: 24, description: "Box of 96"}
  - {user: 'the pram', intent: select, event: switched, active: stroller}
  - {user: 'somewhere for her to sleep', intent: select, event: switched, active: crib}
  - {user: 'what size are the nappies', intent: ask, event: switched, active: diapers}
  - {user: 'the seat for mealtimes', intent: select, event: switched, active: chair}
  - {user: 'the camera so i can watch her from downstairs', intent: select, event: switched, active: monitor}
  - {user: 'ok checkout with the buggy', intent: select, event: switched, active: stroller}
