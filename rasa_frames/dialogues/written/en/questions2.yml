# Model-written and model-labelled.
config:
  language: en
  slots: [product, town, date, bedrooms, budget]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou, agree: affirm}
conversations:
- name: renting a flat
  steps:
  - {user: 'flats to rent in [Bristol](town)', intent: search, label: bristol}
  - {user: '[2](bedrooms) bed ideally', intent: search, event: same, active: bristol}
  - offers:
      vic: {name: 14 Victoria Terrace, rent: 1450, area: Clifton, floor: ground, extra: shared garden}
      wharf: {name: Wapping Wharf Apartment, rent: 1700, area: Harbourside, floor: fifth, extra: balcony}
      church: {name: 88 Church Road, rent: 1200, area: Redfield, floor: first, extra: newly painted}
  - {user: 'what council tax band is the harbourside one', intent: ask, event: switched, active: wharf}
  - {user: 'would victoria (my partner) need to be on the lease as well', intent: ask, event: same, active: wharf}
  - {user: 'is it free from the 14th', intent: ask, event: same, active: wharf}
  - {user: 'do they want the first month up front', intent: ask, event: same, active: wharf}
  - {user: 'any history of damp in the 1200 one?', intent: ask, event: switched, active: church}
  - {user: 'furnished or not', intent: ask, event: same, active: church}
  - {user: 'how long do your reference checks usually take', intent: ask, event: same, active: church}
  - {user: 'would any of the three allow a rabbit', intent: ask, event: referenced, referenced: [vic, wharf, church]}
  - {user: 'what else is on', intent: more, event: same, active: church}
  - offers:
      mews: {name: Cotham Mews, rent: 1550, area: Cotham, floor: top, extra: parking space}
      paint: {name: Paintworks Loft, rent: 1625, area: Arnos Vale, floor: second, extra: bike store}
  - {user: 'can i see a floorplan of the first one', intent: ask, event: switched, active: mews}
  - {user: 'has it got a loft for storage', intent: ask, event: same, active: mews}
  - {user: 'and who is the landlord for victoria terrace', intent: ask, event: switched, active: vic}
  - {user: 'id like viewings at the mews and wapping wharf', intent: add, event: referenced, referenced: [mews, wharf]}
- name: laptop for college
  steps:
  - {user: 'yo i need a [laptop](product) for college', intent: search, label: laptops}
  - offers:
      air: {name: MacBook Air 13, price: 999, memory: 16 GB, color: midnight}
      yoga: {name: Lenovo Yoga 7, price: 799, memory: 16 GB, color: grey}
      swift: {name: Acer Swift Go, price: 599, memory: 8 GB, color: silver}
      zeph: {name: Asus ROG Zephyrus, price: 1499, memory: 32 GB, color: white}
  - {user: 'hows the battery on the zeph', intent: ask, event: switched, active: zeph}
  - {user: 'does it blow hot air on ur mouse hand', intent: ask, event: same, active: zeph}
  - {user: 'if i order before midnight does it ship tmrw', intent: ask, event: same, active: zeph}
  - {user: 'can it go 7 hrs just taking notes', intent: ask, event: same, active: zeph}
  - {user: 'oof pass', intent: reject, event: referenced, referenced: [zeph]}
  - {user: 'could i upgrade the 8gb one later', intent: ask, event: switched, active: swift}
  - {user: 'yall do student discount?', intent: ask, event: same, active: swift}
  - {user: 'do the first two have hdmi', intent: ask, event: referenced, referenced: [air, yoga]}
  - {user: 'is a pen included w the lenovo', intent: ask, event: switched, active: yoga}
  - {user: 'backlit keys?', intent: ask, event: same, active: yoga}
  - {user: 'how heavy is the macbook pro', intent: ask, event: ambiguous}
  - {user: 'oh its the air my bad. gimme that', intent: select, event: switched, active: air}
  - {user: 'wait undo', intent: go_back, event: switched, active: yoga}
- name: dentist
  steps:
  - {user: 'I need a dentist in [Galway](town)', intent: search, label: galway}
  - offers:
      walsh: {name: Dr Aoife Walsh, clinic: Salthill Dental, next: Monday, fee: 60}
      chen: {name: Dr Michael Chen, clinic: Bridge Street Practice, next: Wednesday, fee: 75}
      white: {name: Dr Sarah White, clinic: Eyre Square Smiles, next: Friday, fee: 50}
  - {user: 'is dr walsh good with nervous patients', intent: ask, event: switched, active: walsh}
  - {user: 'does she do white fillings', intent: ask, event: same, active: walsh}
  - {user: 'i have a bridge thats come loose since friday, could she look at that in the same visit', intent: ask, event: same, active: walsh}
  - {user: 'can my husband michael come in with me', intent: ask, event: same, active: walsh}
  - {user: 'what time is the wednesday appointment', intent: ask, event: switched, active: chen}
  - {user: 'do they offer sedation there', intent: ask, event: same, active: chen}
  - {user: 'xrays extra?', intent: ask, event: same, active: chen}
  - {user: 'does every one of them take the medical card', intent: ask, event: referenced, referenced: [walsh, chen, white]}
  - {user: 'who sees my details when i book on this website', intent: ask, event: same, active: chen}
  - {user: 'how do i get to eyre square smiles by bus', intent: ask, event: switched, active: white}
  - {user: 'no no dont book her, i want aoife', intent: reject, event: switched, active: walsh}
  - {user: 'grand', intent: agree, event: same, active: walsh}
- name: ferry crossing
  steps:
  - {user: 'ferries to [Dublin](town) on [12 June](date)', intent: search, label: twelfth}
  - offers:
      ulysses: {name: Ulysses, operator: Irish Ferries, departs: "02:40", fare: 139}
      estrid: {name: Stena Estrid, operator: Stena Line, departs: "09:00", fare: 165}
      fast: {name: Dublin Swift, operator: Irish Ferries, departs: "16:45", fare: 189}
  - {user: 'when does the 16:45 get in', intent: ask, event: switched, active: fast}
  - {user: 'Does it get cancelled much? Last time we were stuck for 9 hours', intent: ask, event: same, active: fast}
  - {user: 'are there kennels aboard estrid', intent: ask, event: switched, active: estrid}
  - {user: 'how early do we need to be in line', intent: ask, event: same, active: estrid}
  - {user: 'is that fare for 2 adults and the car', intent: ask, event: same, active: estrid}
  - {user: 'are the two irish ferries sailings refundable', intent: ask, event: referenced, referenced: [ulysses, fast]}
  - {user: 'not doing the 02:40, im too old for that', intent: reject, event: referenced, referenced: [ulysses]}
  - {user: 'how about [13 June](date)', intent: search, event: created, label: thirteenth}
  - offers:
      adv: {name: Stena Adventurer, operator: Stena Line, departs: "14:45", fare: 152}
  - {user: 'ok that works', intent: agree, event: switched, active: adv}
  - {user: 'any cabins left', intent: ask, event: same, active: adv}
  - {user: 'do you email tickets or post them', intent: ask, event: same, active: adv}
  - {user: 'just checking, was breakfast included on the 165 one', intent: ask, event: switched, active: estrid}
  - {user: 'adventurer then, 14:45, final answer', intent: search, event: switched, active: adv}
- name: plants for a shady fence
  steps:
  - {user: 'Good morning, I am after some [climbers](product)', intent: search, label: climbers}
  - offers:
      jasmine: {name: Star Jasmine, price: 24, light: full sun, flowers: June}
      clem: {name: Clematis Montana, price: 16, light: part shade, flowers: May}
      honey: {name: Honeysuckle Graham Thomas, price: 18, light: part shade, flowers: July}
      ivy: {name: Boston Ivy, price: 12, light: any, flowers: none}
  - {user: 'How hard should one prune the clematis', intent: ask, event: switched, active: clem}
  - {user: 'May I plant it in a pot', intent: ask, event: same, active: clem}
  - {user: 'My granddaughter Ivy puts everything in her mouth. Is it poisonous', intent: ask, event: same, active: clem}
  - {user: 'Oh dear, I had better not have that', intent: reject, event: referenced, referenced: [clem]}
  - {user: 'Has number three much of a scent', intent: ask, event: switched, active: honey}
  - {user: 'Will it cover a 12 foot fence', intent: ask, event: same, active: honey}
  - {user: 'We are away all of June, would it survive without watering', intent: ask, event: same, active: honey}
  - {user: 'Do you accept garden centre gift tokens', intent: ask, event: same, active: honey}
  - {user: 'Would frost kill the jasmine', intent: ask, event: switched, active: jasmine}
  - {user: 'Do that and the honeysuckle both need a trellis', intent: ask, event: referenced, referenced: [jasmine, honey]}
  - {user: 'Might I have the Graham Thomas please, it reminds me of our old house', intent: ask, event: switched, active: honey}
  - {user: 'Thank you, most helpful', intent: chat, event: same, active: honey}
- name: gym membership
  steps:
  - {user: 'gyms in [Denver](town)', intent: search, label: denver}
  - {user: 'up to [90](budget) a month', intent: search, event: same, active: denver}
  - offers:
      planet: {name: Planet Fitness, monthly: 15, area: Lakewood, perk: massage chairs}
      anytime: {name: Anytime Fitness, monthly: 45, area: Highlands, perk: open 24 hours}
      ymca: {name: Downtown YMCA, monthly: 62, area: Downtown, perk: pool and childcare}
  - {user: 'what ages does the ymca childcare take', intent: ask, event: switched, active: ymca}
  - {user: 'can i cancel anytime', intent: ask, event: same, active: ymca}
  - {user: 'could my 15 yr old lift there with me', intent: ask, event: same, active: ymca}
  - {user: 'sauna?', intent: ask, event: same, active: ymca}
  - {user: 'whats the catch with the $15 one', intent: ask, event: switched, active: planet}
  - {user: 'i only get 45 mins at lunch, are they packed around then', intent: ask, event: same, active: planet}
  - {user: 'they all charge a signup fee right', intent: ask, event: referenced, referenced: [planet, anytime, ymca]}
  - {user: 'am i talking to a real person btw', intent: ask, event: same, active: planet}
  - {user: 'how many squat racks in the highlands location', intent: ask, event: switched, active: anytime}
  - {user: 'is it better equipped than planet', intent: compare, event: referenced, referenced: [anytime, planet]}
  - {user: 'drop both the fitness chains, i need a pool', intent: reject, event: referenced, referenced: [planet, anytime]}
  - {user: 'sign me up at the downtown one', intent: select, event: switched, active: ymca}
- name: coffee gear
  steps:
  - {user: 'do u sell [espresso machines](product)', intent: search, label: machines}
  - offers:
      bambino: {name: Breville Bambino Plus, price: 499, finish: steel, note: automatic milk wand}
      gaggia: {name: Gaggia Classic, price: 449, finish: red, note: commercial portafilter}
      magnifica: {name: DeLonghi Magnifica, price: 649, finish: black, note: built-in grinder}
  - {user: 'how often do u descale the magnif', intent: ask, event: switched, active: magnifica}
  - {user: 'can it make a classic cappuccino', intent: ask, event: same, active: magnifica}
  - {user: 'whats the red light on the front in the pic', intent: ask, event: same, active: magnifica}
  - {user: 'warm up time for #1', intent: ask, event: switched, active: bambino}
  - {user: 'i drink mine black, does it do plain hot water too', intent: ask, event: same, active: bambino}
  - {user: 'are spare parts easy to get for gagia', intent: ask, event: switched, active: gaggia}
  - {user: 'whats ur return window', intent: ask, event: same, active: gaggia}
  - {user: 'cool add it', intent: add, event: same, active: gaggia}
  - {user: 'guess i need [grinders](product) now', intent: search, event: created, label: grinders}
  - offers:
      encore: {name: Baratza Encore ESP, price: 199, burrs: conical, settings: 40}
      opus: {name: Fellow Opus, price: 195, burrs: conical, settings: 41}
      eureka: {name: Eureka Mignon, price: 379, burrs: flat, settings: stepless}
  - {user: 'is the conical one noisy', intent: ask, event: ambiguous}
  - {user: 'the opus', intent: select, event: switched, active: opus}
  - {user: 'i live in a tiny flat, how tall is it', intent: ask, event: same, active: opus}
  - {user: 'can all 3 grinders do french press as well', intent: ask, event: referenced, referenced: [encore, opus, eureka]}
- name: theatre night
  steps:
  - {user: 'whats on in [London](town) on [friday](date)', intent: search, label: fri}
  - offers:
      matilda: {name: Matilda the Musical, venue: Cambridge Theatre, starts: "19:00", price: 55}
      six: {name: Six, venue: Vaudeville Theatre, starts: "20:00", price: 44}
      mouse: {name: The Mousetrap, venue: "St Martin's Theatre", starts: "19:30", price: 32}
  - {user: 'how long is mousetrap', intent: ask, event: switched, active: mouse}
  - {user: 'are there six seats together', intent: ask, event: same, active: mouse}
  - {user: 'last train to cambridge is at 11, will we be out in time', intent: ask, event: same, active: mouse}
  - {user: 'too scary for my niece? matilda is only 9 and jumps at everything', intent: ask, event: same, active: mouse}
  - {user: 'is there swearing in Six', intent: ask, event: switched, active: six}
  - {user: 'interval?', intent: ask, event: same, active: six}
  - {user: 'are you an official seller or resale', intent: ask, event: same, active: six}
  - {user: 'does each show have booster seats', intent: ask, event: referenced, referenced: [matilda, six, mouse]}
  - {user: 'where would we be sat for 55', intent: ask, event: switched, active: matilda}
  - {user: 'lovely, matilda it is, she''ll be thrilled', intent: select, event: same, active: matilda}
