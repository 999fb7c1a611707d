# Model-written and model-labelled.
config:
  language: en
  slots: [category, place, month, people, level]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou, agree: affirm}
conversations:
- name: wedding venue
  steps:
  - {user: 'hiya we just got engaged and want a venue in [Kent](place)', intent: search, label: kent}
  - {user: 'roughly [80](people) guests', intent: search, event: same, active: kent}
  - offers:
      barn: {name: Cherry Tree Barn, hire: 4500, capacity: 120, feature: orchard ceremonies}
      george: {name: The George Hotel, hire: 3200, capacity: 90, feature: 30 bedrooms}
      castle: {name: Westenhanger Castle, hire: 7800, capacity: 200, feature: fireworks allowed}
  - {user: 'can we use our own caterer at the barn', intent: ask, event: switched, active: barn}
  - {user: 'george (fiance) wants to know when the music has to stop', intent: ask, event: same, active: barn}
  - {user: 'would they let us put up a bouncy castle for the kids', intent: ask, event: same, active: barn}
  - {user: 'is 200 enough to hold the date', intent: ask, event: same, active: barn}
  - {user: 'what do you actually get for 7800', intent: ask, event: switched, active: castle}
  - {user: 'tables and linen too?', intent: ask, event: same, active: castle}
  - {user: 'yeah thats way over what we saved, no', intent: reject, event: referenced, referenced: [castle]}
  - {user: 'are the other two licensed for civil ceremonies', intent: ask, event: referenced, referenced: [barn, george]}
  - {user: 'has the george got a proper dance floor', intent: ask, event: switched, active: george}
  - {user: 'about 120 in the evening, could they squeeze that in', intent: ask, event: same, active: george}
  - {user: 'is your planning service free for couples', intent: ask, event: same, active: george}
  - {user: 'could we go with cherry tree, cant stop looking at the photos', intent: ask, event: switched, active: barn}
- name: savings account
  steps:
  - {user: 'what [savings accounts](category) do you list', intent: search, label: savings}
  - offers:
      marcus: {name: Marcus Online Saver, rate: "4.3%", access: instant, minimum: 1}
      nation: {name: Nationwide Fixed Bond, rate: "4.6%", access: locked 2 years, minimum: 500}
      chase: {name: Chase Boosted Saver, rate: "4.75%", access: instant, minimum: 0}
  - {user: 'how long does the 4.75 last', intent: ask, event: switched, active: chase}
  - {user: 'could i pay in 500 a month by standing order', intent: ask, event: same, active: chase}
  - {user: 'can it be joint with my brother marcus', intent: ask, event: same, active: chase}
  - {user: 'what happens if i need money out of the bond early', intent: ask, event: switched, active: nation}
  - {user: 'will they write when it matures or do i have to chase them', intent: ask, event: same, active: nation}
  - {user: 'interest monthly or yearly', intent: ask, event: same, active: nation}
  - {user: 'is my money protected in all of these', intent: ask, event: referenced, referenced: [marcus, nation, chase]}
  - {user: 'how often do you update this site', intent: ask, event: same, active: nation}
  - {user: 'is there an app for marcus', intent: ask, event: switched, active: marcus}
  - {user: 'let me see [credit cards](category) a sec', intent: search, event: created, label: cards}
  - offers:
      amex: {name: Amex Gold, fee: 195, perk: lounge passes, apr: "31%"}
      barclay: {name: Barclaycard Rewards, fee: 0, perk: no foreign fees, apr: "28.9%"}
  - {user: 'would applying for either hurt my score', intent: ask, event: referenced, referenced: [amex, barclay]}
  - {user: 'neither then, mortgage coming up', intent: reject, event: referenced, referenced: [amex, barclay]}
  - {user: 'back to the [savings accounts](category)', intent: go_back, event: switched, active: savings}
- name: used family car
  steps:
  - {user: 'got any used [hatchbacks](category)', intent: search, label: hatch}
  - offers:
      focus: {name: Ford Focus, year: 2019, miles: 48000, price: 10500, colour: blue}
      jazz: {name: Honda Jazz, year: 2020, miles: 31000, price: 13200, colour: silver}
      leon: {name: Seat Leon, year: 2018, miles: 62000, price: 8900, colour: red}
  - {user: 'how many owners has the 2020 had', intent: ask, event: switched, active: jazz}
  - {user: 'does the back seat fold flat', intent: ask, event: same, active: jazz}
  - {user: 'its for my son leon, just passed his test. what insurance group', intent: ask, event: same, active: jazz}
  - {user: 'main focus is safety really, has it got auto braking', intent: ask, event: same, active: jazz}
  - {user: 'cambelt been done on the red one?', intent: ask, event: switched, active: leon}
  - {user: 'any advisories', intent: ask, event: same, active: leon}
  - {user: 'do you take part ex, ive a 2019 corsa sat on the drive', intent: ask, event: same, active: leon}
  - {user: 'they all come with 2 keys?', intent: ask, event: referenced, referenced: [focus, jazz, leon]}
  - {user: 'and the fiesta, whats that like on fuel', intent: ask, event: ambiguous}
  - {user: 'focus sorry, always mix them up', intent: select, event: switched, active: focus}
  - {user: 'anything else on the forecourt', intent: more, event: same, active: focus}
  - offers:
      yaris: {name: Toyota Yaris, year: 2021, miles: 27000, price: 14400, colour: white}
      ceed: {name: Kia Ceed, year: 2022, miles: 39000, price: 12750, colour: grey}
  - {user: 'how much warranty is left on 2', intent: ask, event: switched, active: ceed}
  - {user: 'could he test drive it on the 1st', intent: ask, event: same, active: ceed}
- name: evening classes
  steps:
  - {user: 'id like to learn [spanish](category)', intent: search, label: spanish}
  - {user: 'total [beginner](level)', intent: search, event: same, active: spanish}
  - offers:
      travel: {name: Spanish for Travel, tutor: Lucia, day: Tuesday, weeks: 6, fee: 120}
      intensive: {name: Weekend Intensive, tutor: Pablo, day: Saturday, weeks: 3, fee: 210}
      cafe: {name: Conversation Cafe, tutor: Carmen, day: Thursday, weeks: 10, fee: 150}
  - {user: 'how big is carmens group', intent: ask, event: switched, active: cafe}
  - {user: 'i travel for work, is it recorded if i miss one', intent: ask, event: same, active: cafe}
  - {user: 'i finish at 6, what time does it start', intent: ask, event: same, active: cafe}
  - {user: 'need a textbook?', intent: ask, event: same, active: cafe}
  - {user: 'do i get a certificate from the intensive', intent: ask, event: switched, active: intensive}
  - {user: 'is the college cafe open at lunch', intent: ask, event: same, active: intensive}
  - {user: 'are lucia and pablo native speakers', intent: ask, event: referenced, referenced: [travel, intensive]}
  - {user: 'whats covered in the tuesday class', intent: ask, event: switched, active: travel}
  - {user: 'hmm take me back to the previous one', intent: go_back, event: switched, active: intensive}
  - {user: 'can i split it into 2 payments', intent: ask, event: same, active: intensive}
  - {user: 'alright', intent: agree, event: same, active: intensive}
- name: sofa shopping
  steps:
  - {user: 'looking at [sofas](category)', intent: search, label: sofas}
  - offers:
      harper: {name: Harper Corner Sofa, price: 1299, fabric: velvet, colour: navy, width: 260 cm}
      oslo: {name: Oslo Sofa Bed, price: 749, fabric: linen, colour: cream, width: 198 cm}
      chester: {name: Chesterfield Classic, price: 1650, fabric: leather, colour: tan, width: 215 cm}
  - {user: 'how thick is the mattress inside the oslo', intent: ask, event: switched, active: oslo}
  - {user: 'do the covers come off, harper is 2 and gets yoghurt on everything', intent: ask, event: same, active: oslo}
  - {user: 'theres a tight corner in our hallway, does it arrive in pieces', intent: ask, event: same, active: oslo}
  - {user: 'do you deliver as far as chesterfield', intent: ask, event: same, active: oslo}
  - {user: 'would cat claws wreck the leather one', intent: ask, event: switched, active: chester}
  - {user: 'does it need treating with a cream or anything', intent: ask, event: same, active: chester}
  - {user: 'sounds like too much faff', intent: reject, event: referenced, referenced: [chester]}
  - {user: 'lead time for the 260cm', intent: ask, event: switched, active: harper}
  - {user: 'can i get swatches of this one and the sofa bed', intent: ask, event: referenced, referenced: [harper, oslo]}
  - {user: 'any matching [footstools](category)', intent: search, event: created, label: stools}
  - offers:
      pebble: {name: Pebble Storage Stool, price: 139, fabric: boucle, colour: oat}
  - {user: 'ooh yes', intent: agree, event: switched, active: pebble}
  - {user: 'is the lid soft close', intent: ask, event: same, active: pebble}
- name: iceland day tours
  steps:
  - {user: 'day trips from [Reykjavik](place) in [March](month)', intent: search, label: march}
  - offers:
      circle: {name: Golden Circle Classic, price: 79, hours: 8, transport: coach}
      whale: {name: Whale Watching Cruise, price: 95, hours: 3, transport: boat}
      glacier: {name: South Coast Glacier Hike, price: 169, hours: 12, transport: minibus}
      lights: {name: Northern Lights Hunt, price: 60, hours: 4, transport: jeep}
  - {user: 'how fit must one be for the hike', intent: ask, event: switched, active: glacier}
  - {user: 'my father is 79 but walks every day, will they accept him?', intent: ask, event: same, active: glacier}
  - {user: 'we are 4 persons, is there group discount', intent: ask, event: same, active: glacier}
  - {user: 'boots are provided?', intent: ask, event: same, active: glacier}
  - {user: 'and if we see nothing on the whale trip, money back?', intent: ask, event: switched, active: whale}
  - {user: 'does it go far from the coast, my wife gets seasick', intent: ask, event: same, active: whale}
  - {user: 'all the tours have hotel pickup?', intent: ask, event: referenced, referenced: [circle, whale, glacier, lights]}
  - {user: 'where is your office please', intent: ask, event: same, active: whale}
  - {user: 'what hour does the last one return', intent: ask, event: switched, active: lights}
  - {user: 'is there a toilet on the 8 hour tour', intent: ask, event: switched, active: circle}
  - {user: 'good, we take golden circle and northern lights', intent: add, event: referenced, referenced: [circle, lights]}
  - {user: 'ok and the glacier also, father insists', intent: agree, event: switched, active: glacier}
- name: accounting software
  steps:
  - {user: 'need [bookkeeping software](category) for a small bakery', intent: search, label: books}
  - offers:
      xero: {name: Xero Grow, monthly: 33, users: unlimited, highlight: bank feeds}
      quick: {name: QuickBooks Essentials, monthly: 28, users: 3, highlight: mileage tracking}
      sage: {name: Sage Accounting Start, monthly: 15, users: 1, highlight: phone support}
      zoho: {name: Zoho Books Professional, monthly: 24, users: 5, highlight: stock control}
  - {user: 'can i import spreadsheets into zoho', intent: ask, event: switched, active: zoho}
  - {user: 'we have 15 staff, does it do payroll', intent: ask, event: same, active: zoho}
  - {user: 'if we grow to a second shop will it handle that', intent: ask, event: same, active: zoho}
  - {user: 'works on my phone?', intent: ask, event: same, active: zoho}
  - {user: 'does quickbks talk to a square till', intent: ask, event: switched, active: quick}
  - {user: 'how soon could i start using it', intent: ask, event: same, active: quick}
  - {user: 'is there a trial for each of the four', intent: ask, event: referenced, referenced: [xero, quick, sage, zoho]}
  - {user: 'whats missing from the single user plan', intent: ask, event: switched, active: sage}
  - {user: 'do you guys help with setup or just sell licences', intent: ask, event: same, active: sage}
  - {user: 'difference between 1 and 2?', intent: compare, event: referenced, referenced: [xero, quick]}
  - {user: 'no not sage, xero is the one my accountant wanted', intent: reject, event: switched, active: xero}
  - {user: 'will they put the price up after year 1', intent: ask, event: same, active: xero}
- name: summer camp
  steps:
  - {user: 'kids camps near [Austin](place) in [July](month)', intent: search, label: july}
  - offers:
      willow: {name: Camp Willow Creek, price: 420, ages: 7-12, activity: horse riding}
      code: {name: Code Ninjas Week, price: 350, ages: 8-14, activity: game design}
      splash: {name: Lake Travis Splash, price: 295, ages: 6-11, activity: kayaking}
  - {user: 'whats the counselor ratio at splash', intent: ask, event: switched, active: splash}
  - {user: 'willow has a nut allergy, can they keep her epipen on hand', intent: ask, event: same, active: splash}
  - {user: 'is there a promo code for siblings', intent: ask, event: same, active: splash}
  - {user: 'drop off as early as 7?', intent: ask, event: same, active: splash}
  - {user: 'has she got to bring a helmet to the horse one', intent: ask, event: switched, active: willow}
  - {user: 'her brother travis turns 7 the week before, would they take him', intent: ask, event: same, active: willow}
  - {user: 'is lunch provided at all of them', intent: ask, event: referenced, referenced: [willow, code, splash]}
  - {user: 'ninjas is out, they get enough screens', intent: reject, event: referenced, referenced: [code]}
  - {user: 'anything in [August](month)', intent: search, event: created, label: august}
  - offers:
      zoo: {name: Junior Zookeepers, price: 380, ages: 7-13, activity: animal care}
      stage: {name: Zach Stage School, price: 410, ages: 5-12, activity: drama}
  - {user: 'is the second one indoors', intent: ask, event: switched, active: stage}
  - {user: 'zookeepers for both kids please, theyre screaming yes', intent: search, event: switched, active: zoo}
