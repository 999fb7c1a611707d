# Model-written and model-labelled.
config:
  language: en
  slots: [town, item, region, kind, country, garment, service, diet]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou}
conversations:
- name: storage unit
  steps:
  - {user: 'storage units [Reading](town)', intent: search, label: reading}
  - offers:
      lock: {name: Lockaway, sq_ft: 50, weekly: 21, type: indoor}
      yard: {name: Cowley Yard, sq_ft: 160, weekly: 33, type: container}
      squir: {name: Squirrel Store, sq_ft: 25, weekly: 12, type: locker}
  - {user: 'would furniture go mouldy in the container', intent: ask, event: switched, active: yard}
  - {user: 'can i drive right up to it', intent: ask, event: same, active: yard}
  - {user: 'how many boxes does the smallest hold', intent: ask, event: switched, active: squir}
  - {user: 'not enough. squirrel wont do', intent: reject, event: referenced, referenced: [squir]}
  - {user: 'sunday access at lock away?', intent: ask, event: switched, active: lock}
  - {user: 'any in [Slough](town)', intent: search, event: created, label: slough}
  - offers:
      attic: {name: Spare Attic, sq_ft: 75, weekly: 28, type: indoor}
      fort: {name: Fortress, sq_ft: 100, weekly: 46, type: climate controlled}
  - {user: 'is insurance compulsory with fortress', intent: ask, event: switched, active: fort}
  - {user: 'with the other one?', intent: ask, event: switched, active: attic}
  - {user: 'ground floor?', intent: ask, event: same, active: attic}
  - {user: 'any intro offer on the 100 sq ft', intent: ask, event: switched, active: fort}
  - {user: 'six months at attic compared to lockaway', intent: compare, event: referenced, referenced: [attic, lock]}
  - {user: 'fortress costs too much, forget it', intent: reject, event: referenced, referenced: [fort]}
  - {user: 'show cowley yard again', intent: go_back, event: switched, active: yard}
  - {user: 'no ill have the 75 sq ft', intent: select, event: switched, active: attic}
- name: pushchair shopping
  steps:
  - {user: 'due in march and need a [pushchair](item)', intent: search, label: prams}
  - offers:
      wren: {name: Wren Compact, price: 260, weight_kg: 6.2, colour: sage}
      trek: {name: Trekker, price: 540, weight_kg: 12.5, colour: black}
      regal: {name: Regency, price: 980, weight_kg: 14, colour: navy}
  - {user: 'can a newborn go in the wren', intent: ask, event: switched, active: wren}
  - {user: 'one handed fold?', intent: ask, event: same, active: wren}
  - {user: 'we walk the dog through fields most days and it gets really boggy, how are the trekkers wheels in mud', intent: ask, event: switched, active: trek}
  - {user: 'what do you get in the box with the most expensive', intent: ask, event: switched, active: regal}
  - {user: 'i couldnt even lift it, regency is a no', intent: reject, event: referenced, referenced: [regal]}
  - {user: 'which has the bigger basket sage or black', intent: compare, event: referenced, referenced: [wren, trek]}
  - {user: 'next thing, [car seat](item)', intent: search, event: created, label: seats}
  - offers:
      coc: {name: Cocoon, price: 140, fitting: seatbelt, colour: grey}
      spin: {name: Spinsafe 360, price: 330, fitting: isofix, colour: charcoal}
      grow: {name: GrowWithMe, price: 210, fitting: isofix, colour: teal}
  - {user: 'up to what age for the 360', intent: ask, event: switched, active: spin}
  - {user: 'will your staff fit it for us', intent: ask, event: same, active: spin}
  - {user: 'how did the teal seat do in crash tests', intent: ask, event: switched, active: grow}
  - {user: 'and cocoon?', intent: ask, event: switched, active: coc}
  - {user: 'i dont trust that one then', intent: reject, event: referenced, referenced: [coc]}
  - {user: 'spinsafe for definite', intent: select, event: switched, active: spin}
  - {user: 'could you reopen the [pushchairs](item)', intent: go_back, event: switched, active: prams}
- name: first cruise
  steps:
  - {user: 'Wife and I fancy a cruise...[Norway](region) maybe', intent: search, label: norway}
  - offers:
      aur: {ship: Aurora Belle, nights: 7, from: Southampton, month: May, price: 999}
      nord: {ship: Nordkapp, nights: 12, from: Newcastle, month: February, price: 1850}
      maj: {ship: Ocean Majesty, nights: 9, from: Dover, month: August, price: 1320}
  - {user: 'Would we see the northern lights on the February sailing', intent: ask, event: switched, active: nord}
  - {user: 'The Dover one...is it adults only', intent: ask, event: switched, active: maj}
  - {user: 'Waterslides?? Not the Majesty thank you', intent: reject, event: referenced, referenced: [maj]}
  - {user: 'Which ports does Aurora call at', intent: ask, event: switched, active: aur}
  - {user: 'Are tips included', intent: ask, event: same, active: aur}
  - {user: 'She wants sun...try the [Canaries](region)', intent: search, event: created, label: canaries}
  - offers:
      sol: {ship: Solana, nights: 14, from: Liverpool, month: November, price: 1490}
      isa: {ship: Queen Isabel, nights: 10, from: Portsmouth, month: March, price: 2100}
      tra: {ship: Tradewind, nights: 5, from: Tenerife, month: January, price: 720}
  - {user: 'How many sea days in the 14 nighter', intent: ask, event: switched, active: sol}
  - {user: 'Must I wear a dinner jacket aboard the Isabel', intent: ask, event: switched, active: isa}
  - {user: 'Every night?', intent: ask, event: same, active: isa}
  - {user: 'We don''t fly so Tradewind is no use', intent: reject, event: referenced, referenced: [tra]}
  - {user: 'What would a balcony add on number 1', intent: ask, event: switched, active: sol}
  - {user: 'Is the food better on Solana or Nordkapp', intent: compare, event: referenced, referenced: [sol, nord]}
  - {user: 'Let''s have another look at [Norway](region)', intent: go_back, event: switched, active: norway}
  - {user: 'We have settled on the May one', intent: select, event: switched, active: aur}
- name: board game night
  steps:
  - {user: 'recommend some [board games](kind)', intent: search, label: games}
  - offers:
      emp: {name: Empires of Ash, players: 2-4, minutes: 180, price: 70}
      fib: {name: Fibbers, players: 4-10, minutes: 20, price: 15}
      orch: {name: Orchard Lane, players: 1-5, minutes: 45, price: 34}
  - {user: 'how hard is it to teach empires', intent: ask, event: switched, active: emp}
  - {user: 'my lot would mutiny. not empires', intent: reject, event: referenced, referenced: [emp]}
  - {user: 'the 20 minute one rude at all? gran plays', intent: ask, event: switched, active: fib}
  - {user: 'hows solo mode in orchard', intent: ask, event: switched, active: orch}
  - {user: 'any expansions', intent: ask, event: same, active: orch}
  - {user: 'next page', intent: more}
  - offers:
      light: {name: Lighthouse Keepers, players: 2-6, minutes: 60, price: 42}
      duel: {name: Duelling Chefs, players: '2', minutes: 30, price: 21}
      rail: {name: Railway Barons, players: 3-5, minutes: 90, price: 55}
  - {user: 'is lighthouse co op', intent: ask, event: switched, active: light}
  - {user: 'does it need an app', intent: ask, event: same, active: light}
  - {user: 'much luck involved in the railway game?', intent: ask, event: switched, active: rail}
  - {user: 'age rating for chefs', intent: ask, event: switched, active: duel}
  - {user: 'oh its only two players, never mind that one', intent: reject, event: referenced, referenced: [duel]}
  - {user: 'more replayable, barons or orchard lane', intent: compare, event: referenced, referenced: [rail, orch]}
  - {user: 'wishlist the first and the third', intent: add, event: referenced, referenced: [light, rail]}
  - {user: 'buying fibbers for now', intent: select, event: switched, active: fib}
- name: sending a parcel
  steps:
  - {user: 'hello i want send parcel to [Canada](country)', intent: search, label: canada}
  - offers:
      sea: {name: Surface Saver, days: 40, price: 19, tracked: false}
      air: {name: Airmail Standard, days: 8, price: 36, tracked: true}
      exp: {name: Express Courier, days: 2, price: 74, tracked: true}
  - {user: 'with quickest one who pay the customs', intent: ask, event: switched, active: exp}
  - {user: 'they collect from my house?', intent: ask, event: same, active: exp}
  - {user: 'and airmail?', intent: ask, event: switched, active: air}
  - {user: 'the 40 days no, is too slow', intent: reject, event: referenced, referenced: [sea]}
  - {user: 'can i put perfume in express', intent: ask, event: switched, active: exp}
  - {user: 'ok i choose second', intent: select, event: switched, active: air}
  - {user: 'i have one more box, for [Poland](country)', intent: search, event: created, label: poland}
  - offers:
      road: {name: EuroRoad, days: 5, price: 17, tracked: true}
      lock: {name: Locker Drop, days: 6, price: 11, tracked: true}
      night: {name: Overnight Plus, days: 1, price: 58, tracked: true}
  - {user: 'what is maximum size for locker', intent: ask, event: switched, active: lock}
  - {user: 'euro road service, it deliver to village also?', intent: ask, event: switched, active: road}
  - {user: 'need signature?', intent: ask, event: same, active: road}
  - {user: 'until what hour i can book the 58', intent: ask, event: switched, active: night}
  - {user: 'no need overnight, delete it', intent: reject, event: referenced, referenced: [night]}
  - {user: 'what is more safe for glass, first or second', intent: compare, event: referenced, referenced: [road, lock]}
  - {user: 'please return to [Canada](country) parcel', intent: go_back, event: switched, active: canada}
- name: wedding guest outfit
  steps:
  - {user: 'need a [dress](garment) for my cousins wedding', intent: search, label: dresses}
  - offers:
      cleo: {name: Cleo, length: midi, fabric: satin, colour: emerald, price: 89}
      posy: {name: Posy, length: maxi, fabric: chiffon, colour: floral, price: 120}
      bibi: {name: Bibi, length: mini, fabric: lace, colour: ivory, price: 65}
  - {user: 'ivory?? she would murder me, no', intent: reject, event: referenced, referenced: [bibi]}
  - {user: 'im 5ft2 would i trip over the maxi', intent: ask, event: switched, active: posy}
  - {user: 'is it lined', intent: ask, event: same, active: posy}
  - {user: 'any stretch to the satin one', intent: ask, event: switched, active: cleo}
  - {user: 'r posys straps adjustable', intent: ask, event: switched, active: posy}
  - {user: 'hmm maybe a [jumpsuit](garment)', intent: search, event: created, label: jumpsuits}
  - offers:
      sloane: {name: Sloane, cut: wide leg, fabric: crepe, colour: navy, price: 98}
      rio: {name: Rio, cut: halter, fabric: linen, colour: coral, price: 72}
      gigi: {name: Gigi, cut: tapered, fabric: sequin, colour: gold, price: 150}
  - {user: 'POCKETS in the navy?', intent: ask, event: switched, active: sloane}
  - {user: 'side zip or back', intent: ask, event: same, active: sloane}
  - {user: 'the halter tho, does it crease loads', intent: ask, event: switched, active: rio}
  - {user: 'can i return no 3 if it doesnt fit', intent: ask, event: switched, active: gigi}
  - {user: 'not feeling rio or gigi tbh', intent: reject, event: referenced, referenced: [rio, gigi]}
  - {user: 'whats dressier sloane or cleo', intent: compare, event: referenced, referenced: [sloane, cleo]}
  - {user: 'take me bk to [dresses](garment)', intent: go_back, event: switched, active: dresses}
  - {user: 'emerald in a 12 pleaseee', intent: select, event: switched, active: cleo}
- name: garage booking
  steps:
  - {user: 'cars due a [full service](service)', intent: search, label: servicing}
  - offers:
      mick: {garage: Micks Motors, price: 160, miles_away: 1, slot: Thursday}
      auto: {garage: Autocare Centre, price: 205, miles_away: 4, slot: Monday}
      dealer: {garage: Pemberton Main Dealer, price: 340, miles_away: 11, slot: Saturday}
  - {user: 'courtesy car from autocare?', intent: ask, event: switched, active: auto}
  - {user: 'does the nearest garage use genuine parts', intent: ask, event: switched, active: mick}
  - {user: 'will he ring before doing extra work', intent: ask, event: same, active: mick}
  - {user: 'can i wait on site at the saturday one', intent: ask, event: switched, active: dealer}
  - {user: 'pemberton can jog on at that price', intent: reject, event: referenced, referenced: [dealer]}
  - {user: 'micks then', intent: select, event: switched, active: mick}
  - {user: 'needs [tyres](service) an all', intent: search, event: created, label: tyres}
  - offers:
      grip: {garage: Gripfast, price: 72, brand: Michelin, fitting: workshop}
      roll: {garage: Rollup, price: 88, brand: Pirelli, fitting: mobile}
      barg: {garage: Bargain Treads, price: 38, brand: Roadking, fitting: workshop}
  - {user: 'are the 38 ones part worn', intent: ask, event: switched, active: barg}
  - {user: 'steer clear of them then', intent: reject, event: referenced, referenced: [barg]}
  - {user: 'would the mobile fitter come to my work', intent: ask, event: switched, active: roll}
  - {user: 'balancing thrown in with the michelins?', intent: ask, event: switched, active: grip}
  - {user: 'what about tracking', intent: ask, event: same, active: grip}
  - {user: 'total for four, gripfast against rollup', intent: compare, event: referenced, referenced: [grip, roll]}
  - {user: 'ill think on. back to micks motors', intent: go_back, event: switched, active: mick}
- name: meal kits
  steps:
  - {user: 'show me this weeks [vegetarian](diet) kits', intent: search, label: veggie}
  - offers:
      dal: {name: Coconut Dal, minutes: 25, calories: 540, price: 9}
      ris: {name: Mushroom Risotto, minutes: 45, calories: 680, price: 11}
      taco: {name: Halloumi Tacos, minutes: 15, calories: 760, price: 12}
      pep: {name: Stuffed Peppers, minutes: 55, calories: 430, price: 10}
  - {user: 'can you freeze the dahl', intent: ask, event: switched, active: dal}
  - {user: 'how many pans for the quickest one, i hate washing up', intent: ask, event: switched, active: taco}
  - {user: 'do the wraps have gluten', intent: ask, event: same, active: taco}
  - {user: 'no risotto, had it twice last week', intent: reject, event: referenced, referenced: [ris]}
  - {user: 'whats inside the peppers', intent: ask, event: switched, active: pep}
  - {user: 'and the [pescatarian](diet) menu?', intent: search, event: created, label: fish}
  - offers:
      sal: {name: Teriyaki Salmon, minutes: 20, calories: 610, price: 15}
      prawn: {name: Prawn Linguine, minutes: 30, calories: 720, price: 14}
      pie: {name: Haddock Pie, minutes: 60, calories: 830, price: 13}
  - {user: 'the salmon, farmed or wild', intent: ask, event: switched, active: sal}
  - {user: 'skin on?', intent: ask, event: same, active: sal}
  - {user: 'is there chilli in 2', intent: ask, event: switched, active: prawn}
  - {user: 'cba with the pie', intent: reject, event: referenced, referenced: [pie]}
  - {user: 'more protein in the linguine or the tacos', intent: compare, event: referenced, referenced: [prawn, taco]}
  - {user: 'what side comes with the teriaki dish', intent: ask, event: switched, active: sal}
  - {user: 'head back to the [vegetarian](diet) ones', intent: go_back, event: switched, active: veggie}
  - {user: 'tacos for me', intent: select, event: switched, active: taco}
