# Model-written and model-labelled.
config:
  language: en
  slots: [query]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou}
conversations:
- name: supplements
  steps:
  - {user: 'sup, need [protein powder](query)', intent: search, label: s_protein}
  - offers:
      whey: {sku: NU-1010, name: Ironcore Whey Classic, price: 32.99, flavors: [chocolate, vanilla, banana], sizes: [2lb, 5lb], protein_g: 24}
      iso: {sku: NU-1042, name: Apex Clear Isolate, price: 44.99, flavors: [mango, lemonade], sizes: [1lb], protein_g: 22}
      pea: {sku: NU-1077, name: Rooted Pea Blend, price: 28.99, flavors: [mocha, unflavored], sizes: [2lb], protein_g: 20}
      mass: {sku: NU-1095, name: Titan Mass Gainer, price: 54.99, flavors: [cookies], sizes: [6lb, 12lb], protein_g: 50}
  - {user: 'im cutting so no gainer', intent: reject, event: referenced, referenced: [mass]}
  - {user: 'carbs in the mango one', intent: ask, event: switched, active: iso}
  - {user: 'does it foam up', intent: ask, event: same, active: iso}
  - {user: 'apex vs ironcore per serving', intent: compare, event: referenced, referenced: [iso, whey]}
  - {user: 'lemme get a 5lb tub of banana', intent: add, event: switched, active: whey}
  - {user: 'what [bars](query) yall got', intent: search, event: created, label: s_bars}
  - offers:
      crunch: {sku: NB-210, name: Brawn Crunch Bar, price: 24.00, pack: box of 12, flavors: [peanut, caramel]}
      oat: {sku: NB-233, name: Trailhead Oat Flapjack, price: 15.00, pack: box of 12, flavors: [berry, maple]}
      keto: {sku: NB-251, name: Zerro Keto Wafer, price: 27.00, pack: box of 10, flavors: [hazelnut]}
  - {user: 'box of quest bars', intent: add, event: ambiguous}
  - {user: 'damn ok. wafers got sugar alcohols?', intent: ask, event: switched, active: keto}
  - {user: 'yeah hard pass on those', intent: reject, event: referenced, referenced: [keto]}
  - {user: 'brawn it is', intent: select, event: switched, active: crunch}
  - {user: '2 boxes peanut 1 caramel', intent: add, event: same, active: crunch}
  - {user: 'toss in the maple ones and that pea blend for my roommate', intent: add, event: referenced, referenced: [oat, pea]}
  - {user: 'flapjacks have nuts in em?', intent: ask, event: switched, active: oat}
- name: living room rug and lamp
  steps:
  - {user: 'We just moved and the living room needs a [rug](query)', intent: search, label: s_rugs}
  - offers:
      jute: {sku: RG-4401, name: Tala Braided Jute, price: 129, sizes: [5x8, 8x10], colors: [natural]}
      shag: {sku: RG-4436, name: Nordhem Cloud Shag, price: 199, sizes: [5x8, 6x9], colors: [ivory, gray]}
      medal: {sku: RG-4470, name: Isfar Vintage Medallion, price: 249, sizes: [6x9, 8x10, runner], colors: [rust, navy], description: Machine washable.}
      geo: {sku: RG-4492, name: Modo Geometric Flatweave, price: 89, sizes: [4x6, 5x8], colors: [black]}
  - {user: 'Is the jute scratchy on bare feet?', intent: ask, event: switched, active: jute}
  - {user: 'Washable would be a lifesaver, let me see that one', intent: select, event: switched, active: medal}
  - {user: 'Does it need a pad underneath?', intent: ask, event: same, active: medal}
  - {user: 'The dog would destroy the shag so we can forget about that', intent: reject, event: referenced, referenced: [shag]}
  - {user: 'Add the 8x10 in rust to my cart', intent: add, event: same, active: medal}
  - {user: 'And the matching runner', intent: add, event: same, active: medal}
  - {user: 'Could I look at [floor lamps](query)?', intent: search, event: created, label: s_lamps}
  - offers:
      arc: {sku: LM-810, name: Lucent Arc Lamp, price: 159, colors: [brass, nickel], height_in: 78}
      tripod: {sku: LM-826, name: Alder Tripod, price: 95, colors: [oak], height_in: 60}
      paper: {sku: LM-841, name: Kumo Paper Column, price: 45, colors: [white], height_in: 52}
  - {user: 'Can the brass one be dimmed?', intent: ask, event: switched, active: arc}
  - {user: 'Which gives more light, the Alder or the Kumo?', intent: compare, event: referenced, referenced: [tripod, paper]}
  - {user: 'How tall is the stained glass one?', intent: ask, event: ambiguous}
  - {user: 'I must be mixing up sites. We will take two of the paper lamps', intent: add, event: switched, active: paper}
  - {user: 'Do they ship with bulbs?', intent: ask, event: same, active: paper}
  - {user: 'Going back a bit, how thick was the Modo rug?', intent: ask, event: switched, active: geo}
  - {user: 'Too thin, we can rule it out', intent: reject, event: referenced, referenced: [geo]}
- name: fishing tackle
  steps:
  - {user: '[bass lures](query)', intent: search, label: s_lures}
  - offers:
      frog: {sku: FL-220, name: Swampking Hollow Frog, price: 8.49, colors: [leopard, black], weight_oz: 0.6}
      crank: {sku: FL-247, name: Rattlin Ray Squarebill, price: 6.99, colors: [shad, firetiger], depth_ft: 5}
      worm: {sku: FL-263, name: Yazoo Stick Worm, price: 5.29, colors: [pumpkin, junebug], pack: bag of 10}
      spin: {sku: FL-281, name: Flashco Double Willow Spinner, price: 7.79, colors: [chartreuse, white], weight_oz: 0.5}
  - {user: '5 bags a them worms in junebug', intent: add, event: switched, active: worm}
  - {user: 'they salted', intent: ask, event: same, active: worm}
  - {user: 'how deep the squarebill run', intent: ask, event: switched, active: crank}
  - {user: 'never caught a thing on a frog keep it', intent: reject, event: referenced, referenced: [frog]}
  - {user: 'one firetiger crank and one white spinner', intent: add, event: referenced, referenced: [crank, spin]}
  - {user: 'need [line](query) too', intent: search, event: created, label: s_line}
  - offers:
      braid: {sku: LN-50B, name: Toughcast 8 Strand Braid, price: 21.99, tests: [20lb, 30lb, 50lb], yards: 150}
      fluoro: {sku: LN-12F, name: Ghostline Fluorocarbon, price: 17.49, tests: [8lb, 12lb, 15lb], yards: 200}
      mono: {sku: LN-10M, name: Old Pal Mono, price: 6.49, tests: [6lb, 10lb, 14lb], yards: 700}
  - {user: 'whats stretch less ghostline or old pal', intent: compare, event: referenced, referenced: [fluoro, mono]}
  - {user: 'that 21.99 line fade any', intent: ask, event: switched, active: braid}
  - {user: 'spool of 30', intent: add, event: same, active: braid}
  - {user: 'and the steel leader', intent: add, event: ambiguous}
  - {user: 'well then the fluoro in 12lb', intent: add, event: switched, active: fluoro}
  - {user: 'dont care for the bottom one', intent: reject, event: referenced, referenced: [mono]}
  - {user: 'better double that ghostline order', intent: add, event: same, active: fluoro}
- name: toys for a grandchild
  steps:
  - {user: 'I WANT [TOYS](query) FOR MY GRANDDAUGHTER SHE IS 4', intent: search, label: s_toys}
  - offers:
      train: {sku: TY-3010, name: Maplewood Train Set, price: 35, age: 3+, pieces: 48}
      drum: {sku: TY-3044, name: Bangabout Drum Kit, price: 29, age: 3+, colors: [red, blue]}
      bunny: {sku: TY-3071, name: Cuddleton Floppy Bunny, price: 18, sizes: [small, large], colors: [pink, cream]}
      slime: {sku: TY-3098, name: Goopy Slime Lab, price: 15, age: 8+, pieces: 20}
  - {user: 'NO DRUMS HER MOTHER WOULD KILL ME', intent: reject, event: referenced, referenced: [drum]}
  - {user: 'DOES THE TRAIN TAKE BATTERIES', intent: ask, event: switched, active: train}
  - {user: 'HOW BIG IS THE PINK ONE', intent: ask, event: switched, active: bunny}
  - {user: 'CAN IT BE WASHED', intent: ask, event: same, active: bunny}
  - {user: 'I WILL TAKE A LARGE', intent: add, event: same, active: bunny}
  - {user: 'WHAT ELSE IS THERE', intent: more}
  - offers:
      tea: {sku: TY-3120, name: Posy Tin Tea Set, price: 22, age: 3+, pieces: 15}
      puzzle: {sku: TY-3145, name: Brightly Floor Puzzle, price: 12, age: 3+, description: Jungle animals in 24 big pieces.}
      scooter: {sku: TY-3177, name: Zoomi Three Wheel Scooter, price: 55, age: 3+, colors: [purple, aqua]}
      doctor: {sku: TY-3190, name: Maplewood Doctor Bag, price: 26, age: 3+, pieces: 11}
  - {user: 'THE JUNGLE ONE', intent: select, event: switched, active: puzzle}
  - {user: 'PUT IT IN MY BASKET PLEASE', intent: add, event: same, active: puzzle}
  - {user: 'WHICH IS STURDIER THE TEA SET OR THE DOCTOR BAG', intent: compare, event: referenced, referenced: [tea, doctor]}
  - {user: 'I WOULD LIKE THE DOLLHOUSE', intent: add, event: ambiguous}
  - {user: 'THEN ADD THE TEA SET', intent: add, event: switched, active: tea}
  - {user: 'SHE HAS A SCOOTER ALREADY AND IS TOO YOUNG FOR SLIME', intent: reject, event: referenced, referenced: [scooter, slime]}
  - {user: 'AND THE TRAIN SET FOR CHRISTMAS', intent: add, event: switched, active: train}
- name: work gloves and eye protection
  steps:
  - {user: 'ordering [work gloves](query) for the crew', intent: search, label: s_gloves}
  - offers:
      nitrile: {sku: PPE-101, name: Gripfast Nitrile Palm, price: 2.10, sizes: [M, L, XL], colors: [gray]}
      rigger: {sku: PPE-118, name: Oxhide Rigger, price: 4.80, sizes: [L, XL], colors: [tan]}
      cut: {sku: PPE-135, name: Bladeshield Cut Level 5, price: 8.90, sizes: [S, M, L, XL], colors: [blue]}
      winter: {sku: PPE-152, name: Frostline Insulated, price: 11.50, sizes: [M, L, XL], colors: [orange]}
  - {user: '24 pairs gripfast in L', intent: add, event: switched, active: nitrile}
  - {user: 'another 12 in XL', intent: add, event: same, active: nitrile}
  - {user: 'can you use a touchscreen in the blue gloves', intent: ask, event: switched, active: cut}
  - {user: 'do they run small', intent: ask, event: same, active: cut}
  - {user: 'wont need insulated this job', intent: reject, event: referenced, referenced: [winter]}
  - {user: 'a dozen riggers', intent: add, event: switched, active: rigger}
  - {user: 'pull up [safety glasses](query)', intent: search, event: created, label: s_glasses}
  - offers:
      clear: {sku: EYE-20, name: Vizor Lite, price: 3.20, lenses: [clear, smoke], anti_fog: false}
      otg: {sku: EYE-34, name: Vizor Overspec, price: 6.40, lenses: [clear], description: Fits over prescription frames.}
      goggle: {sku: EYE-51, name: Sealtite Dust Goggle, price: 9.70, lenses: [clear, amber], anti_fog: true}
  - {user: 'whats the difference in the two vizors', intent: compare, event: referenced, referenced: [clear, otg]}
  - {user: 'need 3 of the ones that go over prescription', intent: add, event: switched, active: otg}
  - {user: 'is the face shield ansi rated', intent: ask, event: ambiguous}
  - {user: 'the goggles i mean', intent: ask, event: switched, active: goggle}
  - {user: 'are they vented', intent: ask, event: same, active: goggle}
  - {user: '6 of them and 20 lites', intent: add, event: referenced, referenced: [goggle, clear]}
  - {user: 'strap replaceable on the sealtites?', intent: ask, event: same, active: goggle}
- name: candles as gifts
  steps:
  - {user: 'hiii looking for [candles](query) for teacher gifts', intent: search, label: s_candles}
  - offers:
      fig: {sku: CN-11, name: Wick & Willow Black Fig, price: 24, sizes: [4oz, 9oz], burn_h: 45}
      linen: {sku: CN-17, name: Homebody Fresh Linen, price: 14, sizes: [8oz], burn_h: 35}
      cabin: {sku: CN-23, name: Northwoods Cabin, price: 28, sizes: [10oz], burn_h: 55, description: Cedar with a crackling wood wick.}
      cake: {sku: CN-30, name: Sugarplum Birthday Cake, price: 12, sizes: [6oz], burn_h: 25}
  - {user: 'ooo crackling', intent: select, event: switched, active: cabin}
  - {user: 'is it soy', intent: ask, event: same, active: cabin}
  - {user: 'the cake one sounds sickly', intent: reject, event: referenced, referenced: [cake]}
  - {user: 'does the fig candle come gift boxed', intent: ask, event: switched, active: fig}
  - {user: 'perfect ill do three of the small', intent: add, event: same, active: fig}
  - {user: 'any more?', intent: more}
  - offers:
      taper: {sku: CN-41, name: Hive Beeswax Tapers, price: 11, pack: pair, colors: [honey, forest, berry]}
      tea: {sku: CN-48, name: Homebody Tealights, price: 7, pack: bag of 50, burn_h: 4}
      citrus: {sku: CN-55, name: Amalfi Grove Three Wick, price: 42, sizes: [18oz], description: Lemon and basil.}
  - {user: 'do the tapers drip', intent: ask, event: switched, active: taper}
  - {user: '2 pairs in forest pls', intent: add, event: same, active: taper}
  - {user: 'is amalfi a stronger scent than fresh linen', intent: compare, event: referenced, referenced: [citrus, linen]}
  - {user: 'oh and the pumpkin spice!', intent: add, event: ambiguous}
  - {user: 'sad. ok amalfi grove for me, add that', intent: add, event: switched, active: citrus}
  - {user: 'im good on tealights, dont want those', intent: reject, event: referenced, referenced: [tea]}
  - {user: 'one cabin and one linen and im checking out', intent: add, event: referenced, referenced: [cabin, linen]}
  - {user: 'oh wait can the tapers be gift wrapped', intent: ask, event: switched, active: taper}
- name: car care
  steps:
  - {user: '[wiper blades](query) for a 2016 civic', intent: search, label: s_wipers}
  - offers:
      beam: {sku: WP-26B, name: Clearvue Beam, price: 19.99, sizes: [18in, 22in, 26in], warranty_months: 12}
      sil: {sku: WP-26S, name: Stormex Silicone, price: 27.99, sizes: [18in, 26in], warranty_months: 24}
      econ: {sku: WP-26E, name: Roadmate Economy, price: 7.99, sizes: [16in, 18in, 26in], warranty_months: 3}
  - {user: 'not the cheapest, been burned before', intent: reject, event: referenced, referenced: [econ]}
  - {user: 'is the stormex worth 8 more than the beam', intent: compare, event: referenced, referenced: [sil, beam]}
  - {user: 'go with silicone', intent: select, event: switched, active: sil}
  - {user: 'do they squeak', intent: ask, event: same, active: sil}
  - {user: 'add a 26 and an 18', intent: add, event: same, active: sil}
  - {user: 'also [motor oil](query)', intent: search, event: created, label: s_oil}
  - offers:
      syn: {sku: OL-020, name: Veltro Full Synthetic, price: 29.99, grades: [0W-20, 5W-30], size: 5 qt jug}
      miles: {sku: OL-075, name: Longhaul High Mileage, price: 26.49, grades: [0W-20, 10W-30], size: 5 qt jug}
      conv: {sku: OL-010, name: Roadmate Conventional, price: 5.49, grades: [5W-30], size: 1 qt}
      diesel: {sku: OL-140, name: Bigrig Diesel HD, price: 22.99, grades: [15W-40], size: 1 gal}
  - {user: 'take 3 and 4 off the list', intent: reject, event: referenced, referenced: [conv, diesel]}
  - {user: 'change interval on the veltro oil?', intent: ask, event: switched, active: syn}
  - {user: 'how bout the castrol', intent: ask, event: ambiguous}
  - {user: 'ok does longhaul help with leaks', intent: ask, event: switched, active: miles}
  - {user: 'it come in 0w20?', intent: ask, event: same, active: miles}
  - {user: 'two jugs', intent: add, event: same, active: miles}
  - {user: 'throw a 22in clearvue in there for the wifes car', intent: add, event: switched, active: beam}
  - {user: 'does that fit a hook arm', intent: ask, event: same, active: beam}
- name: art student
  steps:
  - {user: 'starting a class, need [watercolours](query)', intent: search, label: s_paints}
  - offers:
      pocket: {sku: AR-1201, name: Corot Pocket Box, price: 17, count: 12, format: half pans}
      tubes: {sku: AR-1238, name: Hallam Artist Tubes, price: 64, count: 18, format: 5ml tubes}
      metal: {sku: AR-1260, name: Kirari Metallic Palette, price: 13, count: 6, colors: [gold, bronze, pearl]}
      pencil: {sku: AR-1284, name: Rotha Aquarelle Pencils, price: 21, count: 24, format: pencils}
  - {user: 'is there a brush in the pocket set', intent: ask, event: switched, active: pocket}
  - {user: 'how much better is the 64 one than that', intent: compare, event: referenced, referenced: [tubes, pocket]}
  - {user: 'tutor said no pencils or metallics', intent: reject, event: referenced, referenced: [pencil, metal]}
  - {user: 'sod it, buying the tubes', intent: add, event: switched, active: tubes}
  - {user: 'are they lightfast', intent: ask, event: same, active: tubes}
  - {user: 'and [paper](query)', intent: search, event: created, label: s_paper}
  - offers:
      cold: {sku: PP-300C, name: Millford Cold Press Pad, price: 14, sizes: [A4, A3], gsm: 300}
      hot: {sku: PP-300H, name: Aubrac Hot Press Block, price: 31, sizes: [A4], gsm: 300, description: Pure cotton.}
      spiral: {sku: PP-200S, name: Daub Spiral Sketchbook, price: 8, sizes: [A5, A4], gsm: 200}
      post: {sku: PP-POST, name: Daub Blank Postcards, price: 5, sizes: [A6], gsm: 250}
  - {user: 'sheets in the cotton one?', intent: ask, event: switched, active: hot}
  - {user: 'does the 200gsm buckle', intent: ask, event: switched, active: spiral}
  - {user: 'the big roll please', intent: select, event: ambiguous}
  - {user: 'ok 2 pads of milford A3', intent: add, event: switched, active: cold}
  - {user: 'i ll have the black paper as well', intent: add, event: ambiguous}
  - {user: 'fine just add the postcards', intent: add, event: switched, active: post}
  - {user: 'how many do you get', intent: ask, event: same, active: post}
  - {user: 'add a corot too for taking outside', intent: add, event: switched, active: pocket}
