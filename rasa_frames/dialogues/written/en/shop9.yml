# Model-written and model-labelled.
config:
  language: en
  slots: [category]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou}
conversations:
- name: desk setup
  steps:
  - {user: '[keyboards](category)', intent: search, label: s_keys}
  - offers:
      tkl: {sku: KB-87M, name: Klakk TKL Mechanical, price: 89, colours: [black, retro beige], wireless: false}
      slim: {sku: KB-SL2, name: Orbi Slimtype, price: 45, colours: [silver, rose], wireless: true}
      split: {sku: KB-ERG, name: Wristwell Split Ergo, price: 139, colours: [graphite], wireless: true}
      k10: {sku: KB-K10, name: Daxon K10, price: 14, colours: [black], wireless: false}
  - {user: 'what switches in the klakk', intent: ask, event: switched, active: tkl}
  - {user: 'hot swap?', intent: ask, event: same, active: tkl}
  - {user: 'k10 looks like junk', intent: reject, event: referenced, referenced: [k10]}
  - {user: 'battery life orbi v wristwell', intent: compare, event: referenced, referenced: [slim, split]}
  - {user: 'cart the split', intent: add, event: switched, active: split}
  - {user: 'now [mice](category)', intent: search, event: created, label: s_mice}
  - offers:
      vert: {sku: MS-V1, name: Upright Vertical Mouse, price: 42, colours: [graphite], dpi: 2400}
      ball: {sku: MS-TB5, name: Rollo Trackball, price: 65, colours: [grey, blue], dpi: 2000}
      feather: {sku: MS-G58, name: Vexx Feather 58, price: 79, colours: [white, black], dpi: 26000}
  - {user: 'middle one work on linux', intent: ask, event: switched, active: ball}
  - {user: 'how many buttons has it got', intent: ask, event: same, active: ball}
  - {user: 'mx master', intent: select, event: ambiguous}
  - {user: 'k. vertical', intent: select, event: switched, active: vert}
  - {user: 'two, one for home one for work', intent: add, event: same, active: vert}
  - {user: 'and the vexx mouse in white', intent: add, event: switched, active: feather}
  - {user: 'drop the trackball idea', intent: reject, event: referenced, referenced: [ball]}
  - {user: 'how heavy is the feather', intent: ask, event: same, active: feather}
- name: wine for a party
  steps:
  - {user: 'having people over saturday, need [red wine](category)', intent: search, label: s_red}
  - offers:
      rioja: {sku: W-1182, name: Casa Brena Rioja Crianza, price: 11.50, sizes: [75cl, magnum], abv: 13.5, description: Vanilla and cherry.}
      malbec: {sku: W-1207, name: Alto Viento Malbec, price: 9.00, sizes: [75cl], abv: 14, description: Plummy and bold.}
      pinot: {sku: W-1254, name: Tui Ridge Pinot Noir, price: 17.00, sizes: [75cl], abv: 12.5, description: Light and silky.}
      house: {sku: W-1003, name: Le Pichet House Red, price: 19.00, sizes: [3L box], abv: 12}
  - {user: 'im not serving wine out of a box', intent: reject, event: referenced, referenced: [house]}
  - {user: 'would the plummy one go with chilli', intent: ask, event: switched, active: malbec}
  - {user: 'half a dozen bottles then', intent: add, event: same, active: malbec}
  - {user: 'what year is the casa brena', intent: ask, event: switched, active: rioja}
  - {user: 'is it drier than the pinot', intent: compare, event: referenced, referenced: [rioja, pinot]}
  - {user: 'a magnum of the rioja would look fun, add one', intent: add, event: same, active: rioja}
  - {user: 'and some [fizz](category)', intent: search, event: created, label: s_fizz}
  - offers:
      pros: {sku: W-2210, name: Bellavita Prosecco, price: 8.50, sizes: [20cl, 75cl], abv: 11}
      champ: {sku: W-2288, name: Henri Valois Champagne, price: 36.00, sizes: [75cl], abv: 12}
      cava: {sku: W-2231, name: Montsol Cava Rosado, price: 10.00, sizes: [75cl], abv: 11.5}
      zero: {sku: W-2302, name: Clearhead Alcohol Free Sparkling, price: 6.00, sizes: [75cl], abv: 0}
  - {user: 'the 36 pound bottle is wasted on my friends, no', intent: reject, event: referenced, referenced: [champ]}
  - {user: 'case of the cremant', intent: add, event: ambiguous}
  - {user: 'oh you dont have it. how sweet is the montsol', intent: ask, event: switched, active: cava}
  - {user: '4 cava 4 prosecco', intent: add, event: referenced, referenced: [cava, pros]}
  - {user: 'better have a couple of the alcohol free for the drivers', intent: add, event: switched, active: zero}
  - {user: 'does that have a proper cork', intent: ask, event: same, active: zero}
  - {user: 'one tui ridge just for me', intent: add, event: switched, active: pinot}
- name: school shoes and shirts
  steps:
  - {user: 'boys [school shoes](category) please', intent: search, label: s_shoes}
  - offers:
      dino: {sku: KS-601, name: Stompers Dino Strap, price: 34, sizes: [10, 11, 12, 13], fastening: velcro}
      brogue: {sku: KS-618, name: Whitlow Junior Brogue, price: 46, sizes: [12, 13, 1, 2], fastening: laces}
      scuff: {sku: KS-633, name: Tuffkid Scuffguard, price: 29, sizes: [11, 12, 13, 1], fastening: velcro, description: Rubber toe bumper.}
      plim: {sku: KS-650, name: Playtime Plimsoll, price: 6, sizes: [10, 11, 12, 13], fastening: elastic}
  - {user: 'he cant do laces yet so not those', intent: reject, event: referenced, referenced: [brogue]}
  - {user: 'do the dino shoes light up', intent: ask, event: switched, active: dino}
  - {user: 'do they do half sizes', intent: ask, event: same, active: dino}
  - {user: 'tbh the toe bumper ones make more sense', intent: select, event: switched, active: scuff}
  - {user: 'in a 12 please, into the basket', intent: add, event: same, active: scuff}
  - {user: 'pair of plimsolls for PE same size', intent: add, event: switched, active: plim}
  - {user: 'he needs [shirts](category) and all', intent: search, event: created, label: s_shirts}
  - offers:
      polo: {sku: KU-210, name: Classmate Polo 3 Pack, price: 9, colours: [white, sky, red], ages: [4, 5, 6, 7]}
      noniron: {sku: KU-226, name: Smartstart Non-Iron Shirt 2 Pack, price: 12, colours: [white], ages: [5, 6, 7, 8]}
      organic: {sku: KU-241, name: Sprout Organic Long Sleeve, price: 14, colours: [white, grey], ages: [4, 5, 6]}
  - {user: 'are the smartstart shirts 100% cotton', intent: ask, event: switched, active: noniron}
  - {user: 'how do all three compare for softness', intent: compare, event: referenced, referenced: [polo, noniron, organic]}
  - {user: 'add the yellow ones', intent: add, event: ambiguous}
  - {user: 'ah no yellow. 2 packs of polos age 6 in white', intent: add, event: switched, active: polo}
  - {user: 'can they be tumble dried', intent: ask, event: same, active: polo}
  - {user: '14 for one shirt, wont be getting the sprout', intent: reject, event: referenced, referenced: [organic]}
  - {user: 'oh and a second pair of scuffguards, 13, to grow into', intent: add, event: switched, active: scuff}
- name: camping kit
  steps:
  - {user: 'need a [tent](category) for a festival', intent: search, label: s_tents}
  - offers:
      pop: {sku: CP-1102, name: Zipp Pop-Up 2, price: 39, colours: [blue, camo], sleeps: 2, weight_kg: 2.4}
      dark: {sku: CP-1140, name: Moorland Blackout Dome, price: 95, colours: [grey], sleeps: 3, weight_kg: 4.1}
      bell: {sku: CP-1199, name: Wander Canvas Bell, price: 420, colours: [sand], sleeps: 6, weight_kg: 27}
  - {user: 'blackout, yes, my hangover says thanks', intent: select, event: switched, active: dark}
  - {user: 'does it have a porch', intent: ask, event: same, active: dark}
  - {user: 'would the zipp tent survive heavy rain', intent: ask, event: switched, active: pop}
  - {user: 'scrap that one and the bell', intent: reject, event: referenced, referenced: [pop, bell]}
  - {user: 'moorland to my basket', intent: add, event: switched, active: dark}
  - {user: 'ok [sleeping bags](category)', intent: search, event: created, label: s_bags}
  - offers:
      mummy: {sku: SB-220, name: Kettu Mummy 300, price: 44, colours: [orange], sizes: [regular, long], comfort_c: 2}
      square: {sku: SB-205, name: Campa Summer Square, price: 18, colours: [navy, purple], sizes: [regular], comfort_c: 12}
      twin: {sku: SB-248, name: Snugpair Double, price: 59, colours: [green], sizes: [double], comfort_c: 7}
      down: {sku: SB-290, name: Alpina Ultralight Down, price: 180, colours: [yellow], sizes: [regular, long], comfort_c: -4}
  - {user: 'will i freeze in the 18 quid one', intent: ask, event: switched, active: square}
  - {user: 'orange or yellow, which packs smaller', intent: compare, event: referenced, referenced: [mummy, down]}
  - {user: 'whats the deal with the vango', intent: ask, event: ambiguous}
  - {user: 'ignore me. third one unzip into 2 singles?', intent: ask, event: switched, active: twin}
  - {user: 'meh dont want it', intent: reject, event: referenced, referenced: [twin]}
  - {user: 'ill buy the mummy bag in long', intent: add, event: switched, active: mummy}
  - {user: 'and a regular for my gf', intent: add, event: same, active: mummy}
  - {user: 'they come with stuff sacks right', intent: ask, event: same, active: mummy}
- name: guitar strings and picks
  steps:
  - {user: 'do you stock [acoustic strings](category)', intent: search, label: s_strings}
  - offers:
      phos: {sku: GS-12PB, name: Delmar Phosphor Bronze, price: 7.5, gauges: [light, medium], coated: false}
      ever: {sku: GS-12EV, name: Lumen Everbright, price: 16, gauges: [extra light, light], coated: true}
      silk: {sku: GS-11SS, name: Folkway Silk & Steel, price: 10, gauges: [light], description: Mellow and easy on the fingers.}
      nylon: {sku: GS-NYL, name: Segura Classical Nylon, price: 9, gauges: [normal, hard]}
  - {user: 'wrong guitar for nylon, rule those out', intent: reject, event: referenced, referenced: [nylon]}
  - {user: 'do everbrights really last longer than the delmars', intent: compare, event: referenced, referenced: [ever, phos]}
  - {user: 'mellow is what im after', intent: select, event: switched, active: silk}
  - {user: 'are they quieter unplugged', intent: ask, event: same, active: silk}
  - {user: 'cool 2 sets', intent: add, event: same, active: silk}
  - {user: 'one set of phosphor mediums for the dreadnought', intent: add, event: switched, active: phos}
  - {user: '[picks](category)?', intent: search, event: created, label: s_picks}
  - offers:
      cell: {sku: PK-CEL, name: Rex Celluloid 12 Pack, price: 4, colours: [tortoise, pearl], thickness_mm: 0.71}
      grip: {sku: PK-GRP, name: Gecko Grip 6 Pack, price: 5, colours: [green], thickness_mm: 0.88}
      thumb: {sku: PK-THB, name: Banjoe Thumb Pick, price: 2, colours: [white], sizes: [M, L]}
  - {user: 'how thick are the green', intent: ask, event: switched, active: grip}
  - {user: 'what sizes for the thumb one', intent: ask, event: switched, active: thumb}
  - {user: 'gimme the felt ones', intent: add, event: ambiguous}
  - {user: 'alright a pack of rex in tortoise', intent: add, event: switched, active: cell}
  - {user: 'pearl too why not', intent: add, event: same, active: cell}
  - {user: 'last thing, add the geckos plus a large banjoe', intent: add, event: referenced, referenced: [grip, thumb]}
  - {user: 'do the lumen strings come in 11s', intent: ask, event: switched, active: ever}
- name: garden centre bulk
  steps:
  - {user: 'Price on [compost](category)', intent: search, label: s_compost}
  - offers:
      multi: {sku: GC-5001, name: Greenacre Multipurpose, price: 6.50, sizes: [20L, 50L], peat_free: false}
      wool: {sku: GC-5027, name: Fellside Wool & Bracken, price: 11.00, sizes: [30L], peat_free: true}
      eric: {sku: GC-5044, name: Bloomwell Ericaceous, price: 7.25, sizes: [25L, 50L], description: For azaleas and blueberries.}
      seed: {sku: GC-5060, name: Sowright Seed & Cutting, price: 4.75, sizes: [10L, 20L], peat_free: true}
  - {user: 'Does the Fellside compost need feeding', intent: ask, event: switched, active: wool}
  - {user: 'Eight bags', intent: add, event: same, active: wool}
  - {user: 'One of the stuff for blueberries, 50 litre', intent: add, event: switched, active: eric}
  - {user: 'What pH is that', intent: ask, event: same, active: eric}
  - {user: 'Had the Greenacre last year. Full of twigs. Never again', intent: reject, event: referenced, referenced: [multi]}
  - {user: 'Rest of the list please', intent: more}
  - offers:
      manure: {sku: GC-5102, name: Stableyard Rotted Manure, price: 5.00, sizes: [50L]}
      tomato: {sku: GC-5118, name: Bloomwell Tomato Planter, price: 3.90, sizes: [35L], plants: 3}
      coir: {sku: GC-5133, name: Cocobloc Coir Brick, price: 2.40, sizes: [9L, 70L], description: Expands in water.}
      soil: {sku: GC-5150, name: Loamco Screened Topsoil, price: 89.00, sizes: [bulk bag]}
  - {user: 'Does the first one smell', intent: ask, event: switched, active: manure}
  - {user: 'Coir or the Sowright for starting leeks', intent: compare, event: referenced, referenced: [coir, seed]}
  - {user: 'Five sacks of the bark chippings', intent: add, event: ambiguous}
  - {user: 'Right. How is the topsoil delivered', intent: ask, event: switched, active: soil}
  - {user: 'No good, the lane is too narrow', intent: reject, event: referenced, referenced: [soil]}
  - {user: 'Put me down for 3 manure, 4 tomato planters and a coir brick', intent: add, event: referenced, referenced: [manure, tomato, coir]}
  - {user: 'And a small Sowright', intent: add, event: switched, active: seed}
- name: sunglasses and a hat
  steps:
  - {user: 'holiday next wk!! [sunglasses](category)', intent: search, label: s_sun}
  - offers:
      avi: {sku: SG-701, name: Solara Aviator, price: 65, colours: [gold, gunmetal], polarised: true}
      cat: {sku: SG-722, name: Bardot Cat Eye, price: 38, colours: [tortoiseshell, red], polarised: false}
      wrap: {sku: SG-745, name: Kova Sport Wrap, price: 49, colours: [neon], polarised: true}
      round: {sku: SG-760, name: Juno Round, price: 22, colours: [clear, black], polarised: false}
  - {user: 'love the tortoiseshell', intent: select, event: switched, active: cat}
  - {user: 'would they suit a small face', intent: ask, event: same, active: cat}
  - {user: 'do they come w a case', intent: ask, event: same, active: cat}
  - {user: 'the neon ones are hideous sorry', intent: reject, event: referenced, referenced: [wrap]}
  - {user: 'are the juno glasses uv400', intent: ask, event: switched, active: round}
  - {user: 'ok bardots for me and gold aviators for him', intent: add, event: referenced, referenced: [cat, avi]}
  - {user: 'any [sun hats](category)', intent: search, event: created, label: s_hats}
  - offers:
      floppy: {sku: HT-31, name: Riviera Floppy Straw, price: 28, colours: [natural], sizes: [S/M, M/L]}
      bucket: {sku: HT-44, name: Daze Bucket Hat, price: 16, colours: [lemon, denim], sizes: [one size]}
      panama: {sku: HT-58, name: Montero Panama, price: 70, colours: [ivory], sizes: [56, 58, 60]}
  - {user: 'can u roll the floppy up in a suitcase', intent: ask, event: switched, active: floppy}
  - {user: 'is its brim wider than the panamas', intent: compare, event: referenced, referenced: [floppy, panama]}
  - {user: 'i want the leopard visor', intent: add, event: ambiguous}
  - {user: 'boo. bucket hat in lemon then x', intent: add, event: switched, active: bucket}
  - {user: 'n a denim one', intent: add, event: same, active: bucket}
  - {user: 'dont need the other 2 hats', intent: reject, event: referenced, referenced: [floppy, panama]}
  - {user: 'wait are the aviators scratch resistant', intent: ask, event: switched, active: avi}
- name: cafe owner buying disposables
  steps:
  - {user: 'reordering [takeaway cups](category) for the cafe', intent: search, label: s_cups}
  - offers:
      ripple: {sku: CT-8100, name: Packwell Ripple Wall, price: 42, case_qty: 500, sizes: [8oz, 12oz, 16oz], colours: [kraft, black]}
      plant: {sku: CT-8144, name: Terraware Compostable Cup, price: 61, case_qty: 500, sizes: [8oz, 12oz], colours: [white]}
      espresso: {sku: CT-8020, name: Piccolo Espresso Cup, price: 24, case_qty: 1000, sizes: [4oz], colours: [white]}
      poly: {sku: CT-8005, name: Thermo Foam Cup, price: 19, case_qty: 1000, sizes: [10oz], colours: [white]}
  - {user: '2 cases ripple 12oz kraft', intent: add, event: switched, active: ripple}
  - {user: '1 of the 8oz', intent: add, event: same, active: ripple}
  - {user: 'lids included with the terraware cups?', intent: ask, event: switched, active: plant}
  - {user: 'we dont use foam', intent: reject, event: referenced, referenced: [poly]}
  - {user: 'case of the little 4oz ones', intent: add, event: switched, active: espresso}
  - {user: '[napkins](category) next', intent: search, event: created, label: s_napkins}
  - offers:
      cocktail: {sku: NP-240, name: Servo Cocktail Napkin, price: 14, case_qty: 2000, ply: 2, colours: [black, burgundy]}
      disp: {sku: NP-265, name: Packwell Dispenser Napkin, price: 27, case_qty: 6000, ply: 1, colours: [brown]}
      airlaid: {sku: NP-290, name: Finesse Airlaid Dinner, price: 39, case_qty: 500, colours: [white, slate], description: Feels like linen.}
  - {user: 'dimensions of the brown ones', intent: ask, event: switched, active: disp}
  - {user: 'they recycled?', intent: ask, event: same, active: disp}
  - {user: 'per unit cost against the servo?', intent: compare, event: referenced, referenced: [disp, cocktail]}
  - {user: 'how much were the gingham', intent: ask, event: ambiguous}
  - {user: 'other supplier, my bad. open the airlaid', intent: select, event: switched, active: airlaid}
  - {user: 'bit posh for us, no', intent: reject, event: referenced, referenced: [airlaid]}
  - {user: 'order the first two, case apiece', intent: add, event: referenced, referenced: [cocktail, disp]}
  - {user: 'and trial us a case of compostables in 8oz', intent: add, event: switched, active: plant}
