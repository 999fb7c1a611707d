# Model-written and model-labelled.
config:
  language: en
  slots: [item]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou}
conversations:
- name: jeans and a belt
  steps:
  - {user: 'mens [jeans](item)', intent: search, label: s_jeans}
  - offers:
      slim: {sku: DN-4410, name: Harlan 12 Slim, price: 55, colours: [indigo, black], waists: [30, 32, 34, 36], stretch: true}
      selv: {sku: DN-4478, name: Okada Selvedge Straight, price: 140, colours: [raw], waists: [30, 32, 34], stretch: false}
      carp: {sku: DN-4502, name: Dockhand Carpenter Loose, price: 68, colours: [stonewash, ecru], waists: [32, 34, 36, 38], stretch: false}
      skin: {sku: DN-4533, name: Riot Ripped Skinny, price: 32, colours: [grey], waists: [28, 30, 32], stretch: true}
  - {user: 'im 45, no rips', intent: reject, event: referenced, referenced: [skin]}
  - {user: 'why are the okada jeans so much', intent: ask, event: switched, active: selv}
  - {user: 'will they shrink', intent: ask, event: same, active: selv}
  - {user: 'top pair, what leg lengths', intent: ask, event: switched, active: slim}
  - {user: '34 waist indigo, bag them', intent: add, event: same, active: slim}
  - {user: 'ill grab the carpenters in ecru as well', intent: add, event: switched, active: carp}
  - {user: 'got [belts](item)?', intent: search, event: created, label: s_belts}
  - offers:
      bridle: {sku: AC-120, name: Tanner Row Bridle Belt, price: 45, colours: [tan, oxblood], width_mm: 35}
      woven: {sku: AC-133, name: Marlo Woven Elastic, price: 18, colours: [navy, khaki], width_mm: 32}
      rev: {sku: AC-149, name: Fenwick Reversible, price: 28, colours: [black/brown], width_mm: 30}
  - {user: 'oxblood one real leather?', intent: ask, event: switched, active: bridle}
  - {user: 'would it outlast the fenwick', intent: compare, event: referenced, referenced: [bridle, rev]}
  - {user: 'lets see the studded one', intent: select, event: ambiguous}
  - {user: 'wrong tab sorry. reversible', intent: select, event: switched, active: rev}
  - {user: 'yep add', intent: add, event: same, active: rev}
  - {user: 'you can bin the elastic thing', intent: reject, event: referenced, referenced: [woven]}
  - {user: 'put the tan bridle through as well', intent: add, event: switched, active: bridle}
- name: new parent at night
  steps:
  - {user: '[nappies](item) pls', intent: search, label: s_nappies}
  - offers:
      dry: {sku: BB-0141, name: Snuggo Dry Nights, price: 9.50, sizes: [2, 3, 4, 5], count: 48}
      bamboo: {sku: BB-0177, name: Little Fern Bamboo, price: 12.00, sizes: [1, 2, 3], count: 36, description: Compostable liner.}
      pants: {sku: BB-0203, name: Tumble Pull-Up Pants, price: 8.00, sizes: [4, 5, 6], count: 40}
      cloth: {sku: BB-0250, name: Bumkin Reusable Starter Kit, price: 58.00, sizes: [adjustable], count: 6}
  - {user: 'cant face washing reusables', intent: reject, event: referenced, referenced: [cloth]}
  - {user: 'snuggo or little fern which leaks less', intent: compare, event: referenced, referenced: [dry, bamboo]}
  - {user: 'dry nights size 3 x4 packs', intent: add, event: switched, active: dry}
  - {user: 'and a pack of the next size up', intent: add, event: same, active: dry}
  - {user: 'wat age r the pull ups for', intent: ask, event: switched, active: pants}
  - {user: 'oh not them then shes 5 months', intent: reject, event: referenced, referenced: [pants]}
  - {user: '[wipes](item) too', intent: search, event: created, label: s_wipes}
  - offers:
      water: {sku: BW-310, name: Purely Water Wipes, price: 2.60, sizes: [single, box of 12], scented: false}
      aloe: {sku: BW-322, name: Tumble Aloe Wipes, price: 1.10, sizes: [single, box of 6], scented: true}
      travel: {sku: BW-348, name: Dinky Travel Minis, price: 0.80, sizes: [single], scented: false}
  - {user: 'first ones ok on eczema?', intent: ask, event: switched, active: water}
  - {user: 'are they plastic free', intent: ask, event: same, active: water}
  - {user: 'box of 12 to basket', intent: add, event: same, active: water}
  - {user: '2 of the huggies', intent: add, event: ambiguous}
  - {user: 'so tired lol. meant the minis, 2 of them', intent: add, event: switched, active: travel}
  - {user: 'actually lemme try a pack of those bamboo nappies from before', intent: add, event: switched, active: bamboo}
  - {user: 'do they have a wetness line', intent: ask, event: same, active: bamboo}
- name: paint for a hallway
  steps:
  - {user: 'Im repainting the hall and need [emulsion](item)', intent: search, label: s_paint}
  - offers:
      scrub: {sku: PT-7100, name: Corvale Scrubbable Matt, price: 34, sizes: [2.5L, 5L], colours: [pebble, white, duck egg]}
      chalk: {sku: PT-7240, name: Ember & Slate Chalky Estate, price: 56, sizes: [2.5L], colours: [ochre, ink, blush]}
      contract: {sku: PT-7015, name: Sitepro Contract, price: 21, sizes: [10L], colours: [magnolia, white]}
      silk: {sku: PT-7166, name: Lumina Silk, price: 25, sizes: [2.5L, 5L], colours: [lemon, dove]}
  - {user: 'How many coats does the ochre need', intent: ask, event: switched, active: chalk}
  - {user: 'Is there a tester pot of it', intent: ask, event: same, active: chalk}
  - {user: 'Scrubbable is probably wiser with three kids', intent: select, event: switched, active: scrub}
  - {user: 'Two 5L tins of duck egg', intent: add, event: same, active: scrub}
  - {user: 'Cross off the silk and the contract stuff', intent: reject, event: referenced, referenced: [silk, contract]}
  - {user: 'What [rollers](item) do you have', intent: search, event: created, label: s_rollers}
  - offers:
      tray: {sku: DC-410, name: Sitepro Roller & Tray Set, price: 7, sizes: [9in], pile: medium}
      micro: {sku: DC-426, name: Harrow Microfibre Roller, price: 12, sizes: [9in, 12in], pile: short}
      rad: {sku: DC-439, name: Harrow Radiator Mini, price: 5, sizes: [4in], pile: short}
      pole: {sku: DC-455, name: Reacha Telescopic Roller, price: 22, sizes: [9in], pile: long}
  - {user: 'How far does the telescopic extend', intent: ask, event: switched, active: pole}
  - {user: 'Smoother finish from 1 or 2?', intent: compare, event: referenced, referenced: [tray, micro]}
  - {user: 'Does the Purdy shed', intent: ask, event: ambiguous}
  - {user: 'OK, microfibre in the 12 inch goes in the basket', intent: add, event: switched, active: micro}
  - {user: 'Can it be washed and reused', intent: ask, event: same, active: micro}
  - {user: 'Ill need the radiator one and the tray set on top of that', intent: add, event: referenced, referenced: [rad, tray]}
  - {user: 'Whats the coverage on that Corvale paint', intent: ask, event: switched, active: scrub}
- name: loose leaf tea
  steps:
  - {user: 'what [loose tea](item) do you do', intent: search, label: s_tea}
  - offers:
      assam: {sku: T-014, name: Cardew Assam Breakfast, price: 5.80, sizes: [100g, 250g], description: Strong and malty.}
      earl: {sku: T-022, name: Cardew Earl Grey Blue Flower, price: 6.40, sizes: [100g, 250g], description: Bergamot and cornflowers.}
      lapsang: {sku: T-037, name: Red Crane Lapsang, price: 7.90, sizes: [100g], description: Smoky pine finish.}
      sencha: {sku: T-051, name: Midori Sencha, price: 11.00, sizes: [80g], description: Fresh green tea.}
  - {user: 'malty one', intent: select, event: switched, active: assam}
  - {user: 'good with milk?', intent: ask, event: same, active: assam}
  - {user: 'a big pouch of that', intent: add, event: same, active: assam}
  - {user: 'anything but the smoky, hate it', intent: reject, event: referenced, referenced: [lapsang]}
  - {user: 'how hot should the water be for the midori tea', intent: ask, event: switched, active: sencha}
  - {user: 'keep going', intent: more}
  - offers:
      chai: {sku: T-063, name: Tiffin Masala Chai, price: 6.90, sizes: [100g, 500g], caffeine: true}
      rooi: {sku: T-070, name: Karoo Vanilla Rooibos, price: 4.90, sizes: [100g, 250g], caffeine: false}
      mint: {sku: T-078, name: Meadow Whole Peppermint, price: 4.20, sizes: [50g], caffeine: false}
      pearl: {sku: T-085, name: Red Crane Jasmine Pearls, price: 15.50, sizes: [50g, 100g], caffeine: true}
  - {user: 'is the 15.50 one sold in a tin', intent: ask, event: switched, active: pearl}
  - {user: 'rooibos and peppermint, whats nicer before bed', intent: compare, event: referenced, referenced: [rooi, mint]}
  - {user: 'basket both of those', intent: add, event: referenced, referenced: [rooi, mint]}
  - {user: 'and 100g of the darjeeling', intent: add, event: ambiguous}
  - {user: 'no darjeeling? earl grey will do, 100g', intent: add, event: switched, active: earl}
  - {user: 'how spicy is the chia', intent: ask, event: switched, active: chai}
  - {user: 'hm ill pass on it', intent: reject, event: referenced, referenced: [chai]}
  - {user: 'tiny bag of jasmine to finish', intent: add, event: switched, active: pearl}
- name: bike commuter
  steps:
  - {user: 'bike got a flat again, want tougher [tyres](item)', intent: search, label: s_tyres}
  - offers:
      armour: {sku: CY-8812, name: Stahl Armour Plus, price: 36, sizes: [700x28, 700x32, 700x38], weight_g: 810}
      race: {sku: CY-8840, name: Veloce Corsa Race, price: 52, sizes: [700x25, 700x28], weight_g: 230}
      gravel: {sku: CY-8871, name: Dirtwise Gravel Knob, price: 41, sizes: [700x40], weight_g: 490}
  - {user: 'armour any good against glass', intent: ask, event: switched, active: armour}
  - {user: 'hard to fit?', intent: ask, event: same, active: armour}
  - {user: 'the other two are no use to me', intent: reject, event: referenced, referenced: [race, gravel]}
  - {user: 'a pair in 32', intent: add, event: same, active: armour}
  - {user: 'while im here, [lights](item)', intent: search, event: created, label: s_lights}
  - offers:
      beam: {sku: LT-301, name: Nocta Beam 900 Front, price: 45, lumens: 900, colours: [black]}
      blink: {sku: LT-318, name: Nocta Blink Rear, price: 17, lumens: 50, colours: [black]}
      frog: {sku: LT-340, name: Pip Silicone Clip Set, price: 9, lumens: 20, colours: [orange, blue, green]}
      dynamo: {sku: LT-377, name: Stahl Dynamo Headlamp, price: 72, lumens: 400, colours: [chrome]}
  - {user: 'runtime on the 900', intent: ask, event: switched, active: beam}
  - {user: 'usb c?', intent: ask, event: same, active: beam}
  - {user: 'does that chrome lamp need a special hub', intent: ask, event: switched, active: dynamo}
  - {user: 'too much faff, forget it', intent: reject, event: referenced, referenced: [dynamo]}
  - {user: 'ill take both noctas', intent: add, event: referenced, referenced: [beam, blink]}
  - {user: 'is the helmet mounted one waterproof', intent: ask, event: ambiguous}
  - {user: 'nvm show me the pip', intent: select, event: switched, active: frog}
  - {user: 'orange set for the kid, add it', intent: add, event: same, active: frog}
  - {user: 'add a spare armour plus tyre while youre at it', intent: add, event: switched, active: armour}
- name: skincare
  steps:
  - {user: 'heyy i need a new [moisturiser](item)', intent: search, label: s_moist}
  - offers:
      cloud: {sku: SKN-204, name: Dewlab Cloud Gel, price: 18, sizes: [50ml], skin: oily}
      barrier: {sku: SKN-219, name: Cerra Barrier Cream, price: 14, sizes: [50ml, 175ml], skin: dry, description: With ceramides.}
      rose: {sku: SKN-233, name: Maison Lis Rose Night Balm, price: 49, sizes: [30ml], skin: mature}
      daily: {sku: SKN-240, name: Solen Daily SPF30, price: 22, sizes: [40ml, 75ml], skin: all}
  - {user: 'does the spf one leave a white cast', intent: ask, event: switched, active: daily}
  - {user: 'ok under makeup?', intent: ask, event: same, active: daily}
  - {user: 'rose gives me a headache so thats out', intent: reject, event: referenced, referenced: [rose]}
  - {user: 'torn between cloud and barrier, whats lighter', intent: compare, event: referenced, referenced: [cloud, barrier]}
  - {user: 'the ceramides one pls, big tub, add to bag', intent: add, event: switched, active: barrier}
  - {user: 'omg do u have [lip balm](item)', intent: search, event: created, label: s_lip}
  - offers:
      tint: {sku: LP-12, name: Poppi Tinted Butter, price: 8, shades: [cherry, nude, plum]}
      honey: {sku: LP-19, name: Hive Honey Stick, price: 3.5, shades: [clear]}
      mask: {sku: LP-27, name: Dewlab Overnight Lip Mask, price: 16, shades: [peach]}
  - {user: 'cherry!!', intent: select, event: switched, active: tint}
  - {user: 'what other shades is it in', intent: ask, event: same, active: tint}
  - {user: 'one cherry one plum', intent: add, event: same, active: tint}
  - {user: 'can i get the watermelon scrub too', intent: add, event: ambiguous}
  - {user: 'aw ok. is the overnight thing sticky', intent: ask, event: switched, active: mask}
  - {user: 'eh just throw in 3 honey sticks', intent: add, event: switched, active: honey}
  - {user: 'wait is that cloud gel moisturiser vegan', intent: ask, event: switched, active: cloud}
  - {user: 'yay ill have a jar', intent: add, event: same, active: cloud}
- name: pans for a first flat
  steps:
  - {user: 'I am searching a [frying pan](item)', intent: search, label: s_pans}
  - offers:
      iron: {sku: KW-550, name: Forgeby Cast Iron Skillet, price: 39, sizes: [20cm, 26cm], induction: true}
      ceramic: {sku: KW-562, name: Verda Ceramic Nonstick, price: 32, sizes: [24cm, 28cm], colours: [sage, pink], induction: true}
      copper: {sku: KW-590, name: Dumont Copper Saute, price: 155, sizes: [24cm], induction: false}
      basic: {sku: KW-505, name: Homely Basics Frypan, price: 11, sizes: [24cm], induction: false}
  - {user: 'my stove is induction so the copper and the basics are not for me', intent: reject, event: referenced, referenced: [copper, basic]}
  - {user: 'how much weighs the skillet', intent: ask, event: switched, active: iron}
  - {user: 'it can go in oven?', intent: ask, event: same, active: iron}
  - {user: 'what is more easy to clean, this or verda', intent: compare, event: referenced, referenced: [iron, ceramic]}
  - {user: 'I take the sage one in 28', intent: add, event: switched, active: ceramic}
  - {user: 'also I need [knife](item)', intent: search, event: created, label: s_knives}
  - offers:
      chef: {sku: KN-101, name: Brandt Chef Knife, price: 48, sizes: [16cm, 20cm], handle: black resin}
      santoku: {sku: KN-118, name: Hoshi Santoku, price: 74, sizes: [17cm], handle: walnut}
      paring: {sku: KN-130, name: Zesty Paring Trio, price: 12, sizes: [9cm], handle: plastic}
      bread: {sku: KN-144, name: Millstone Bread Knife, price: 24, sizes: [23cm], handle: beech}
  - {user: 'the one with walnut is beautiful, show me', intent: select, event: switched, active: santoku}
  - {user: 'is for left hand also?', intent: ask, event: same, active: santoku}
  - {user: 'put the cleaver to my basket', intent: add, event: ambiguous}
  - {user: 'sorry my english. the chef knife, 20cm, put this', intent: add, event: switched, active: chef}
  - {user: 'the 12 euro ones have covers?', intent: ask, event: switched, active: paring}
  - {user: 'good, then number 3 and number 4 also in basket', intent: add, event: referenced, referenced: [paring, bread]}
  - {user: 'how much is the one with 5 knives and wood block', intent: ask, event: ambiguous}
  - {user: 'ok no problem. add the forgeby pan, small size', intent: add, event: switched, active: iron}
  - {user: 'must I put oil before first use?', intent: ask, event: same, active: iron}
- name: knitting yarn
  steps:
  - {user: 'Looking for [yarn](item) for a cardigan', intent: search, label: s_yarn}
  - offers:
      alpaca: {sku: Y-3021, name: Andina Baby Alpaca DK, price: 7.20, colours: [oat, rust, fog], metres: 110}
      tweed: {sku: Y-3055, name: Glenmorrow Tweed Aran, price: 9.50, colours: [moss, heather], metres: 160}
      acrylic: {sku: Y-3102, name: Knitwit Value Acrylic, price: 2.10, colours: [white, red, navy], metres: 290}
  - {user: 'Is the Glenmorrow wool itchy?', intent: ask, event: switched, active: tweed}
  - {user: 'What needles does it call for?', intent: ask, event: same, active: tweed}
  - {user: 'I never knit with acrylic', intent: reject, event: referenced, referenced: [acrylic]}
  - {user: 'Next page please', intent: more}
  - offers:
      mohair: {sku: Y-3140, name: Nuage Silk Mohair, price: 10.80, colours: [blush, midnight], metres: 210}
      cotton: {sku: Y-3168, name: Riva Organic Cotton, price: 4.40, colours: [coral, sky], metres: 105}
      chunky: {sku: Y-3191, name: Big Ewe Super Chunky, price: 13.00, colours: [mustard, cream], metres: 80}
      sock: {sku: Y-3215, name: Dyepot Speckled Sock, price: 18.00, colours: [confetti], metres: 400}
  - {user: 'Does the mustard pill?', intent: ask, event: switched, active: chunky}
  - {user: 'Which is warmer, mohair or alpaca?', intent: compare, event: referenced, referenced: [mohair, alpaca]}
  - {user: 'Eleven balls of the rust, please', intent: add, event: switched, active: alpaca}
  - {user: 'Will they all be the same dye lot?', intent: ask, event: same, active: alpaca}
  - {user: 'Better make it twelve to be safe', intent: add, event: same, active: alpaca}
  - {user: 'I quite like the sound of the cashmere', intent: select, event: ambiguous}
  - {user: 'Must have imagined it. A skein of the speckled as a treat', intent: add, event: switched, active: sock}
  - {user: 'Not keen on the Riva or the Big Ewe', intent: reject, event: referenced, referenced: [cotton, chunky]}
  - {user: 'Oh go on, 2 Nuage in blush and 1 tweed in moss', intent: add, event: referenced, referenced: [mohair, tweed]}
  - {user: 'Is the Dyepot superwash?', intent: ask, event: same, active: sock}
