# Model-written and model-labelled.
config:
  language: en
  slots: [category, colour, size]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou}
conversations:
- name: running shoes
  steps:
  - {user: 'hi need [running shoes](category) in [black](colour)', intent: search, label: black_shoes}
  - offers:
      peg: {id: 48211, sku: NK-PG41-010, name: Nike Pegasus 41, brand: Nike, price: 139.99, currency: USD, url: "https://shop.example/p/nike-pegasus-41", colours: [black, white, blue], sizes: [8, 9, 10, 11], specs: {weight_g: 297, drop_mm: 10, upper: engineered mesh, waterproof: false}, description: "Responsive daily trainer for the road."}
      ghost: {id: 48307, sku: BR-GH16-020, name: Brooks Ghost 16, brand: Brooks, price: 129.95, currency: USD, url: "https://shop.example/p/brooks-ghost-16", colours: [black, grey], sizes: [8, 9, 10, 11, 12], specs: {weight_g: 269, drop_mm: 12, upper: air mesh, waterproof: false}, description: "Smooth neutral shoe with soft cushioning."}
      speed: {id: 49120, sku: SL-SC6G-001, name: Salomon Speedcross 6, brand: Salomon, price: 165.00, currency: USD, url: "https://shop.example/p/salomon-speedcross-6", colours: [black, olive], sizes: [9, 10, 11], specs: {weight_g: 328, drop_mm: 10, upper: Gore-Tex, waterproof: true}, description: "Deep lugs for muddy trails."}
      clif: {id: 49455, sku: HK-CL9-100, name: Hoka Clifton 9, brand: Hoka, price: 145.00, currency: USD, url: "https://shop.example/p/hoka-clifton-9", colours: [black, orange], sizes: [7, 8, 9, 10], specs: {weight_g: 248, drop_mm: 5, upper: knit, waterproof: false}, description: "Plush ride for long distances."}
  - {user: 'whats the drop on the hokas', intent: ask, event: switched, active: clif}
  - {user: 'do they come in [orange](colour) too', intent: ask, event: same, active: clif}
  - {user: 'tell me about the goretex pair', intent: ask, event: switched, active: speed}
  - {user: 'actually ill take the nike vomero', intent: select, event: ambiguous}
  - {user: 'my bad, meant the pegasus', intent: select, event: switched, active: peg}
  - {user: 'got them in a [10](size)?', intent: ask, event: same, active: peg}
  - {user: 'brooks vs hoka, which is better for bad knees', intent: compare, event: referenced, referenced: [ghost, clif]}
  - {user: 'ok add both, i can always send a pair back', intent: add, event: referenced, referenced: [ghost, clif]}
  - {user: 'thanks! its my first half marathon so im kinda nervous', intent: chat, event: same, active: peg}
- name: headphones over two pages
  steps:
  - {user: 'looking for [headphones](category)', intent: search, label: phones}
  - offers:
      sony: {id: p_7701, sku: AU-10442, name: Sony WH-1000XM5, brand: Sony, price: 329, url: "https://audio.example/i/7701", colours: [black, silver], specs: {battery: {hours: 30, port: USB-C}, anc: true, weight_g: 250}, description: "Flagship over-ear with eight microphones."}
      jbl: {id: p_7714, sku: AU-10518, name: JBL Tune 520BT, brand: JBL, price: 49, url: "https://audio.example/i/7714", colours: [black, purple, white], specs: {battery: {hours: 57, port: USB-C}, anc: false, weight_g: 157}, description: "Foldable on-ear with punchy bass."}
      bose: {id: p_7730, sku: AU-10977, name: Bose QuietComfort Ultra, brand: Bose, price: 399, url: "https://audio.example/i/7730", colours: [black, sand], specs: {battery: {hours: 24, port: USB-C}, anc: true, weight_g: 253}, description: "Spatial audio and soft ear cushions."}
  - {user: 'what else u got', intent: more, event: same, active: phones}
  - offers:
      senn: {id: p_7802, sku: AU-11203, name: Sennheiser Momentum 4, brand: Sennheiser, price: 279, url: "https://audio.example/i/7802", colours: [black, white], specs: {battery: {hours: 60, port: USB-C}, anc: true, weight_g: 293}, description: "Detailed sound with an adjustable EQ."}
      anker: {id: p_7811, sku: AU-11350, name: Soundcore Life Q30, brand: Anker, price: 79, url: "https://audio.example/i/7811", colours: [black, pink], specs: {battery: {hours: 40, port: USB-C}, anc: true, weight_g: 260}, description: "Hybrid noise cancelling with a travel case."}
      marsh: {id: p_7829, sku: AU-11689, name: Marshall Major IV, brand: Marshall, price: 119, url: "https://audio.example/i/7829", colours: [black, brown], specs: {battery: {hours: 80, port: USB-C}, anc: false, weight_g: 165}, description: "Retro on-ear with wireless charging."}
  - {user: 'is the second one noise cancelling', intent: ask, event: switched, active: anker}
  - {user: 'and the one with 80 hrs battery, how heavy is that', intent: ask, event: switched, active: marsh}
  - {user: 'show me the first one from the previous page again', intent: select, event: switched, active: sony}
  - {user: 'how does the bose compare to the sennheiser', intent: compare, event: referenced, referenced: [bose, senn]}
  - {user: 'gimme the airpods max', intent: select, event: ambiguous}
  - {user: 'oh ok. the jbl then', intent: select, event: switched, active: jbl}
  - {user: 'add 2 of them, i have twins lol', intent: add, event: same, active: jbl}
  - {user: 'also add AU-11203', intent: add, event: switched, active: senn}
- name: kitchen bits
  steps:
  - {user: 'Hello, I am after some [pans](category) for a new flat', intent: search, label: pans}
  - offers:
      lodge: {id: 3011, sku: KT-LDG-26, title: Lodge Classic Skillet, brand: Lodge, price: 34.90, currency: GBP, url: "https://cook.example/products/3011", colours: [black], specs: {material: cast iron, diameter_cm: 26, care: {dishwasher: false, oven_safe: true}}, description: "Pre-seasoned and built to last."}
      tefal: {id: 3046, sku: KT-TFL-24, title: Tefal Easy Cook Frying Pan, brand: Tefal, price: 22.00, currency: GBP, url: "https://cook.example/products/3046", colours: [black, red], specs: {material: aluminium, diameter_cm: 24, care: {dishwasher: true, oven_safe: false}}, description: "Non-stick with a heat indicator."}
      mauv: {id: 3102, sku: KT-MVL-20, title: Mauviel Heritage Saucepan, brand: Mauviel, price: 210.00, currency: GBP, url: "https://cook.example/products/3102", colours: [copper], specs: {material: copper, diameter_cm: 20, care: {dishwasher: false, oven_safe: true}}, description: "Made in Normandy with a bronze handle."}
      wok: {id: 3177, sku: KT-KNH-31, title: Ken Hom Excellence Wok, brand: Ken Hom, price: 28.50, currency: GBP, url: "https://cook.example/products/3177", colours: [grey], specs: {material: carbon steel, diameter_cm: 31, care: {dishwasher: false, oven_safe: false}}, description: "Flat base and wooden handle."}
      zwil: {id: 3190, sku: KT-ZWL-28, title: Zwilling Pro Saute Pan, brand: Zwilling, price: 89.00, currency: GBP, url: "https://cook.example/products/3190", colours: [silver], specs: {material: stainless steel, diameter_cm: 28, care: {dishwasher: true, oven_safe: true}}, description: "Deep sides, lid included."}
  - {user: 'Can the cast iron one go in the dishwasher?', intent: ask, event: switched, active: lodge}
  - {user: 'What about the oven?', intent: ask, event: same, active: lodge}
  - {user: 'Please put everything under £40 in my basket.', intent: add, event: referenced, referenced: [lodge, tefal, wok]}
  - {user: 'Does the 28cm one have a lid?', intent: ask, event: switched, active: zwil}
  - {user: 'Give me a second, I need to measure the hob.', intent: chat, event: same, active: zwil}
  - {user: 'Definitely not the Mauviel, that price is absurd', intent: reject, event: referenced, referenced: [mauv]}
  - {user: 'Right, I will have one of these as well.', intent: add, event: same, active: zwil}
  - {user: 'Do you sell [knives](category)?', intent: search, event: created, label: knives}
- name: t-shirts
  steps:
  - {user: '[white](colour) [t-shirts](category) size [M](size)', intent: search, label: white_tees}
  - offers:
      crew: {id: "gid://shop/Product/88101", sku: TS-2201, name: Everyday Crew Tee, brand: Northloom, price: 18, url: "https://wear.example/products/everyday-crew", colours: [white, black, navy], sizes: [S, M, L, XL], specs: {fabric: organic cotton, gsm: 160, fit: regular}, description: "Soft basic with a ribbed collar."}
      boxy: {id: "gid://shop/Product/88134", sku: TS-2318, name: Boxy Pocket Tee, brand: Carhartt, price: 35, url: "https://wear.example/products/boxy-pocket", colours: [white, brown], sizes: [M, L, XL], specs: {fabric: cotton jersey, gsm: 240, fit: oversized}, description: "Dropped shoulders and a chest pocket."}
      vee: {id: "gid://shop/Product/88152", sku: TS-2440, name: Riviera V-Neck, brand: Solano, price: 29, url: "https://wear.example/products/riviera", colours: [white, sage], sizes: [XS, S, M], specs: {fabric: linen, gsm: 130, fit: slim}, description: "Airy top for hot days."}
  - {user: 'ooh the oversized one', intent: select, event: switched, active: boxy}
  - {user: 'can i get that in [L](size) instead', intent: ask, event: same, active: boxy}
  - {user: 'show me other tees like this but in [green](colour)', intent: search, event: created, label: green_tees}
  - offers:
      field: {id: "gid://shop/Product/88260", sku: TS-3105, name: Field Henley, brand: Northloom, price: 32, url: "https://wear.example/products/field-henley", colours: [green, grey], sizes: [M, L], specs: {fabric: slub cotton, gsm: 200, fit: relaxed}, description: "Three-button placket."}
      ring: {id: "gid://shop/Product/88271", sku: TS-3177, name: Varsity Ringer, brand: Champion, price: 24, url: "https://wear.example/products/varsity-ringer", colours: [green, red], sizes: [S, M, L], specs: {fabric: cotton blend, gsm: 180, fit: relaxed}, description: "Contrast trim on neck and sleeves."}
      mer: {id: "gid://shop/Product/88293", sku: TS-3290, name: Summit Tee, brand: Icebreaker, price: 70, url: "https://wear.example/products/summit", colours: [green, charcoal], sizes: [M, L, XL], specs: {fabric: merino wool, gsm: 150, fit: relaxed}, description: "Odour resistant for travel."}
  - {user: 'add 1 and 2', intent: add, event: referenced, referenced: [field, ring]}
  - {user: 'is the merino one itchy', intent: ask, event: switched, active: mer}
  - {user: 'go back to the [white](colour) results', intent: go_back, event: switched, active: white_tees}
  - {user: 'i want 3 of the everyday crew', intent: add, event: switched, active: crew}
  - {user: 'actually make it 2', intent: add, event: same, active: crew}
  - {user: 'cool, last order came super quick btw', intent: chat, event: same, active: crew}
- name: power tools
  steps:
  - {user: 'need a [cordless drill](category)', intent: search, label: drills}
  - offers:
      mak: {id: 90412, sku: "551-2087", name: Makita DHP485 Combi, brand: Makita, price: 149, url: "https://tools.example/p/90412", specs: {power: {voltage: 18V, motor: brushless}, torque_nm: 50, batteries_included: 1}, description: "Compact hammer drill in a stacking case."}
      b12: {id: 90455, sku: "551-3310", name: Bosch EasyDrill 1200, brand: Bosch, price: 69, url: "https://tools.example/p/90455", specs: {power: {voltage: 12V, motor: brushed}, torque_nm: 30, batteries_included: 1}, description: "Small driver for flat-pack and shelves."}
      dew: {id: 90518, sku: "551-4726", name: DeWalt DCD796, brand: DeWalt, price: 189, url: "https://tools.example/p/90518", specs: {power: {voltage: 18V, motor: brushless}, torque_nm: 70, batteries_included: 2}, description: "Site-grade drill with an LED work light."}
      b18: {id: 90560, sku: "551-5094", name: Bosch UniversalImpact 18, brand: Bosch, price: 99, url: "https://tools.example/p/90560", specs: {power: {voltage: 18V, motor: brushed}, torque_nm: 40, batteries_included: 1}, description: "All-rounder for wood and masonry."}
  - {user: 'ill go with the bosch', intent: select, event: ambiguous}
  - {user: 'the easydrill', intent: select, event: switched, active: b12}
  - {user: 'will it do brick? im on the 3rd floor of an old building, walls are like rock', intent: ask, event: same, active: b12}
  - {user: 'lemme see the one with the most torque', intent: select, event: switched, active: dew}
  - {user: 'does it come with 2 batteries', intent: ask, event: same, active: dew}
  - {user: 'is 551-2087 in stock', intent: ask, event: switched, active: mak}
  - {user: 'my mate has the dewalt dcd999, ill have that', intent: select, event: ambiguous}
  - {user: 'fine the dcd796', intent: select, event: switched, active: dew}
  - {user: 'stick the makita and the 12v one in the cart for the lads', intent: add, event: referenced, referenced: [mak, b12]}
- name: coffee beans
  steps:
  - {user: 'do you have [coffee beans](category)', intent: search, label: beans}
  - offers:
      yirg: {id: cb-101, sku: CF101, name: Yirgacheffe Konga, brand: Hill Roasters, price: 14.5, url: "https://beans.example/cb-101", sizes: [250g, 1kg], specs: {origin: {country: Ethiopia, altitude_m: 2000}, roast: light, notes: [jasmine, lemon]}, description: "Floral and bright, best as filter."}
      sant: {id: cb-114, sku: CF114, name: Santos Gold, brand: Hill Roasters, price: 9.5, url: "https://beans.example/cb-114", sizes: [250g, 500g, 1kg], specs: {origin: {country: Brazil, altitude_m: 1100}, roast: medium, notes: [hazelnut, cocoa]}, description: "Easy drinking, good with milk."}
      owl: {id: cb-120, sku: CF120, name: Night Owl Decaf, brand: Ember, price: 11, url: "https://beans.example/cb-120", sizes: [250g], specs: {origin: {country: Colombia, altitude_m: 1700}, roast: medium, notes: [caramel, apple]}, description: "Sugarcane process, no caffeine."}
      mand: {id: cb-133, sku: CF133, name: Mandheling Reserve, brand: Ember, price: 13, url: "https://beans.example/cb-133", sizes: [250g, 1kg], specs: {origin: {country: Indonesia, altitude_m: 1400}, roast: dark, notes: [cedar, molasses]}, description: "Heavy body and low acidity."}
  - {user: 'add all of them except the decaf', intent: add, event: referenced, referenced: [yirg, sant, mand]}
  - {user: 'is the one from ethiopia ok for espresso', intent: ask, event: switched, active: yirg}
  - {user: 'is there a [1kg](size) bag of it', intent: ask, event: same, active: yirg}
  - {user: 'how bitter is the dark roast', intent: ask, event: switched, active: mand}
  - {user: 'nice. i drink like 4 cups a day haha', intent: chat, event: same, active: mand}
  - {user: 'two more bags of the santos pls', intent: add, event: switched, active: sant}
  - {user: 'and the jamaican blue mountain', intent: add, event: ambiguous}
  - {user: 'shame. ok one night owl for my wife then', intent: add, event: switched, active: owl}
- name: monitors over three pages
  steps:
  - {user: 'show me [monitors](category)', intent: search, label: monitors}
  - offers:
      dell: {id: 61001, sku: MN-D2723, name: Dell UltraSharp U2723QE, brand: Dell, price: 549, url: "https://pc.example/item/61001", specs: {display: {inches: 27, panel: IPS, refresh_hz: 60}, ports: [USB-C, HDMI, DisplayPort]}, description: "4K office screen with a built-in hub."}
      aoc: {id: 61022, sku: MN-A24G2, name: AOC 24G2, brand: AOC, price: 139, url: "https://pc.example/item/61022", specs: {display: {inches: 24, panel: IPS, refresh_hz: 144}, ports: [HDMI, VGA]}, description: "Entry gaming screen with a height-adjustable stand."}
      sams: {id: 61047, sku: MN-SG5, name: Samsung Odyssey G5, brand: Samsung, price: 279, url: "https://pc.example/item/61047", specs: {display: {inches: 32, panel: VA, refresh_hz: 165}, ports: [HDMI, DisplayPort]}, description: "Curved QHD screen."}
  - {user: 'next page', intent: more, event: same, active: monitors}
  - offers:
      lg: {id: 61110, sku: MN-L27GR, name: LG UltraGear 27GR95, brand: LG, price: 799, url: "https://pc.example/item/61110", specs: {display: {inches: 27, panel: OLED, refresh_hz: 240}, ports: [HDMI, DisplayPort]}, description: "Perfect blacks and instant response."}
      benq: {id: 61135, sku: MN-B2490, name: BenQ GW2490, brand: BenQ, price: 109, url: "https://pc.example/item/61135", specs: {display: {inches: 24, panel: IPS, refresh_hz: 100}, ports: [HDMI, DisplayPort]}, description: "Eye-care screen with speakers."}
  - {user: 'any more?', intent: more, event: same, active: monitors}
  - offers:
      asus: {id: 61203, sku: MN-PA278, name: Asus ProArt PA278CV, brand: Asus, price: 319, url: "https://pc.example/item/61203", specs: {display: {inches: 27, panel: IPS, refresh_hz: 75}, ports: [USB-C, HDMI]}, description: "Factory calibrated for photo work."}
      msi: {id: 61240, sku: MN-M342, name: MSI MAG 342, brand: MSI, price: 369, url: "https://pc.example/item/61240", specs: {display: {inches: 34, panel: VA, refresh_hz: 180}, ports: [HDMI, DisplayPort]}, description: "Ultrawide for sims and spreadsheets."}
  - {user: 'what ports does the first one have', intent: ask, event: switched, active: asus}
  - {user: 'the third one on page 1, is that wall mountable', intent: ask, event: switched, active: sams}
  - {user: 'whats the warranty on the oled', intent: ask, event: switched, active: lg}
  - {user: 'compare the two 24 inch ones', intent: compare, event: referenced, referenced: [aoc, benq]}
  - {user: 'ill take both', intent: add, event: referenced, referenced: [aoc, benq]}
  - {user: 'mn-d2723 x2 as well', intent: add, event: switched, active: dell}
  - {user: 'can it charge my lenovo over usb-c?', intent: ask, event: same, active: dell}
- name: bedding
  steps:
  - {user: 'im looking for a [grey](colour) [duvet cover](category)', intent: search, label: grey_duvet}
  - offers:
      alma: {id: 2204, sku: BD-ALM-01, name: Alma Duvet Set, brand: Nordhem, price: 59, url: "https://home.example/alma", colours: [grey, white, blush], sizes: [single, double, king], specs: {fabric: {material: cotton percale, thread_count: 200}, closure: buttons}, description: "Crisp and cool with two pillowcases."}
      isla: {id: 2231, sku: BD-ISL-04, name: Isla Duvet Set, brand: Fenwick Mill, price: 129, url: "https://home.example/isla", colours: [grey, ochre], sizes: [double, king], specs: {fabric: {material: washed linen}, closure: ties}, description: "Relaxed look that softens over time."}
      luxe: {id: 2278, sku: BD-SAV-09, name: Savoy Duvet Set, brand: Nordhem, price: 95, url: "https://home.example/savoy", colours: [grey, ivory], sizes: [double, king], specs: {fabric: {material: cotton sateen, thread_count: 600}, closure: zip}, description: "Smooth hotel finish."}
  - {user: 'the 600 thread count one sounds nice', intent: select, event: switched, active: luxe}
  - {user: 'is it available in [ivory](colour)', intent: ask, event: same, active: luxe}
  - {user: 'and in [king](size)?', intent: ask, event: same, active: luxe}
  - {user: 'does the linen one shrink? had one from somewhere else and after two washes it barely fit', intent: ask, event: switched, active: isla}
  - {user: 'add both the nordhem ones', intent: add, event: referenced, referenced: [alma, luxe]}
  - {user: 'have you got [curtains](category) in a similar style to this', intent: search, event: created, label: curtains}
  - offers:
      dusk: {id: 5102, sku: CU-DSK-02, name: Dusk Blackout Pair, brand: Nordhem, price: 75, url: "https://home.example/dusk", colours: [grey, navy], sizes: [137cm, 183cm], specs: {heading: eyelet, lining: thermal}, description: "Blocks light and draughts."}
      mist: {id: 5140, sku: CU-MST-07, name: Mist Voile Pair, brand: Fenwick Mill, price: 42, url: "https://home.example/mist", colours: [grey, white], sizes: [183cm, 228cm], specs: {heading: tab top, lining: unlined}, description: "Sheer panels for daytime privacy."}
  - {user: '2 pairs of the eyelet ones please', intent: add, event: switched, active: dusk}
  - {user: 'oh and how much was the isla again', intent: ask, event: switched, active: isla}
- name: board games
  steps:
  - {user: 'yo any good [board games](category)', intent: search, label: games}
  - offers:
      catan: {id: 13, sku: BG-0013, name: Catan, brand: Kosmos, price: 42.99, url: "https://play.example/g/catan", specs: {players: {min: 3, max: 4}, minutes: 90, age: 10}, description: "Trade and build on an island."}
      azul: {id: 230, sku: BG-0230, name: Azul, brand: Next Move, price: 31.99, url: "https://play.example/g/azul", specs: {players: {min: 2, max: 4}, minutes: 40, age: 8}, description: "Draft tiles to decorate a palace."}
      code: {id: 178, sku: BG-0178, name: Codenames, brand: CGE, price: 17.99, url: "https://play.example/g/codenames", specs: {players: {min: 4, max: 8}, minutes: 15, age: 12}, description: "Party word game for teams."}
      wing: {id: 266, sku: BG-0266, name: Wingspan, brand: Stonemaier, price: 54.99, url: "https://play.example/g/wingspan", specs: {players: {min: 1, max: 5}, minutes: 70, age: 10}, description: "Attract birds to your nature reserve."}
      dob: {id: 63, sku: BG-0063, name: Dobble, brand: Zygomatic, price: 12.99, url: "https://play.example/g/dobble", specs: {players: {min: 2, max: 8}, minutes: 10, age: 6}, description: "Spot the matching symbol."}
  - {user: 'already own catan so not that', intent: reject, event: referenced, referenced: [catan]}
  - {user: 'how long does the bird one take', intent: ask, event: switched, active: wing}
  - {user: 'does it work with just 2', intent: ask, event: same, active: wing}
  - {user: 'chuck in anything thats less than 20 bucks', intent: add, event: referenced, referenced: [code, dob]}
  - {user: 'and monopoly', intent: add, event: ambiguous}
  - {user: 'ok nvm, azul', intent: add, event: switched, active: azul}
  - {user: 'can u gift wrap it, my niece turns 13 on the 4th', intent: ask, event: same, active: azul}
  - {user: 'second and fourth, which is easier to learn', intent: compare, event: referenced, referenced: [azul, wing]}
- name: dog food
  steps:
  - {user: '[dog food](category) please', intent: search, label: dogfood}
  - offers:
      acana: {id: 7310, sku: PF-7310-A, name: Acana Pacifica, brand: Acana, price: 64.0, url: "https://pets.example/7310", sizes: [2kg, 6kg, 11kg], specs: {recipe: {protein: herring, grain_free: true}, life_stage: adult}, description: "Fish-rich kibble for a glossy coat."}
      royal: {id: 7355, sku: PF-7355-B, name: Royal Canin Medium Starter, brand: Royal Canin, price: 48.0, url: "https://pets.example/7355", sizes: [4kg, 12kg], specs: {recipe: {protein: chicken, grain_free: false}, life_stage: puppy}, description: "Small pieces that soften in water."}
      burns: {id: 7402, sku: PF-7402-C, name: Burns Original, brand: Burns, price: 39.0, url: "https://pets.example/7402", sizes: [2kg, 6kg, 12kg], specs: {recipe: {protein: lamb, grain_free: false}, life_stage: adult}, description: "Simple recipe for sensitive stomachs."}
      hills: {id: 7466, sku: PF-7466-D, name: Hills Science Plan Mature, brand: Hills, price: 55.0, url: "https://pets.example/7466", sizes: [2.5kg, 14kg], specs: {recipe: {protein: turkey, grain_free: false}, life_stage: senior}, description: "Supports joints and kidneys."}
  - {user: 'whats in the grain free one', intent: ask, event: switched, active: acana}
  - {user: 'my old bag says PF-7402-C on the label, thats the one i want', intent: select, event: switched, active: burns}
  - {user: 'the [12kg](size) bag, three of them', intent: add, event: same, active: burns}
  - {user: 'we foster too so add the puppy one and the senior one', intent: add, event: referenced, referenced: [royal, hills]}
  - {user: 'and the acana wild prairie', intent: add, event: ambiguous}
  - {user: 'ok pacifica will do', intent: add, event: switched, active: acana}
  - {user: 'leave it at number 2 if im out', intent: chat, event: same, active: acana}
  - {user: 'now i need [cat litter](category)', intent: search, event: created, label: litter}
