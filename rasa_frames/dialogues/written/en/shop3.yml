# Model-written and model-labelled.
config:
  language: en
  slots: [category, material, colour]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou, agree: affirm}
conversations:
- name: sofa for a flat
  steps:
  - {user: 'we need a [sofa](category), thinking [velvet](material)', intent: search, label: velvet}
  - offers:
      otto: {name: Otto Loveseat, sku: SF-10420, brand: Nook, price: 549, specs: {width_cm: 140, seats: 2}, colours: [ochre, teal]}
      harlow: {name: Harlow Chaise, sku: SF-10877, brand: Maison Rue, price: 1199, specs: {width_cm: 255, seats: 4}, colours: [grey, emerald]}
      juno: {name: Juno Sofa Bed, sku: SF-10653, brand: Dormo, price: 799, specs: {width_cm: 198, seats: 3}, colours: [navy, blush, grey]}
  - {user: 'how deep is the harlow', intent: ask, event: switched, active: harlow}
  - {user: 'that wont fit, forget it', intent: reject, event: referenced, referenced: [harlow]}
  - {user: 'in-laws stay over a fair bit (sadly) so the sofa bed makes sense', intent: select, event: switched, active: juno}
  - {user: 'we are on the second floor with no lift, do the arms come off?', intent: ask, event: same, active: juno}
  - {user: 'is the mattress at least 140 wide', intent: ask, event: same, active: juno}
  - {user: 'we''d have it in [navy](colour)', intent: select, event: same, active: juno}
  - {user: 'partner just reminded me about the cat. anything along these lines in [leather](material)?', intent: search, event: created, label: leather}
  - offers:
      brooklyn: {name: Brooklyn Sleeper, sku: SF-20114, brand: Dormo, price: 1350, specs: {width_cm: 205, seats: 3}, colours: [navy, cognac]}
      club: {name: Club Compact, sku: SF-20390, brand: Tanner & Co, price: 980, specs: {width_cm: 165, seats: 2}, colours: [navy, brown]}
  - {user: 'does the tanner couch fold out', intent: ask, event: switched, active: club}
  - {user: 'brooklyn against juno, which is comfier to sleep on', intent: compare, event: referenced, referenced: [brooklyn, juno]}
  - {user: 'and the dormo oslo?', intent: ask, event: ambiguous}
  - {user: 'must have seen it elsewhere. we''ll risk the cat and go with juno', intent: select, event: switched, active: juno}
  - {user: 'can we pay in instalments', intent: ask, event: same, active: juno}
  - {user: 'perfect', intent: agree, event: same, active: juno}
- name: kitting out a kitchen
  steps:
  - {user: '[pans](category)', intent: search, label: pans}
  - offers:
      skillet: {name: Classic Skillet, sku: CK-026, brand: Lodge, price: 34, specs: {diameter_cm: 26, body: cast iron}, description: "Pre-seasoned."}
      wok: {name: Flat Base Wok, sku: CK-131, brand: Dexam, price: 28, specs: {diameter_cm: 34, body: carbon steel}, description: "Wooden handle."}
      sauce: {name: Tri-Ply Saucepan, sku: CK-218, brand: ProCook, price: 45, specs: {diameter_cm: 18, body: stainless}, description: "With glass lid."}
      dutch: {name: Round Cocotte, sku: CK-324, brand: Staub, price: 219, specs: {diameter_cm: 24, body: cast iron}, description: "Enamelled, for stews and bread."}
      crepe: {name: Crepe Pan, sku: CK-425, brand: Tefal, price: 19, specs: {diameter_cm: 25, body: aluminium}, description: "Non-stick with a low rim."}
  - {user: 'wok ok on induction?', intent: ask, event: switched, active: wok}
  - {user: 'does it come with a lid', intent: ask, event: same, active: wok}
  - {user: 'lemme see the cast iron one', intent: select, event: ambiguous}
  - {user: 'the lodge frying pan', intent: select, event: switched, active: skillet}
  - {user: 'weight?', intent: ask, event: same, active: skillet}
  - {user: 'could i make a crepe in it or will it stick', intent: ask, event: same, active: skillet}
  - {user: 'then i can live without the tefal', intent: reject, event: referenced, referenced: [crepe]}
  - {user: 'add 1, 2 and 3', intent: add, event: referenced, referenced: [skillet, wok, sauce]}
  - {user: 'next up [knives](category)', intent: search, event: created, label: knives}
  - offers:
      chef: {name: Fibrox Chef Knife, sku: KN-520, brand: Victorinox, price: 42, specs: {blade_cm: 20, edge: plain}, description: "Grippy handle."}
      santoku: {name: Wasabi Santoku, sku: KN-616, brand: Kai, price: 56, specs: {blade_cm: 16, edge: plain}, description: "Thin blade for vegetables."}
      bread: {name: Millennia Bread Knife, sku: KN-725, brand: Mercer, price: 21, specs: {blade_cm: 25, edge: serrated}, description: "Handles crusty loaves."}
  - {user: 'can the santoku go in the dishwasher', intent: ask, event: switched, active: santoku}
  - {user: 'ill have the other two instead', intent: add, event: referenced, referenced: [chef, bread]}
  - {user: 'still thinking about that staub pot... is it ever on sale', intent: ask, event: switched, active: dutch}
  - {user: 'go on then, add it before i change my mind', intent: add, event: same, active: dutch}
- name: bedding
  steps:
  - {user: 'Looking for a [white](colour) [duvet cover](category)', intent: search, label: whiteduvet}
  - {user: 'in [cotton](material) ideally', intent: search, event: same, active: whiteduvet}
  - offers:
      percale: {name: Crisp Percale Set, sku: BD-4410, brand: Somna, price: 55, specs: {thread_count: 200, closure: buttons}, colours: [white, sage, clay]}
      sateen: {name: Hotel Sateen Set, sku: BD-4482, brand: Belgrave, price: 89, specs: {thread_count: 600, closure: zip}, colours: [white, ivory]}
      waffle: {name: Waffle Weave Set, sku: BD-4539, brand: Loom Lane, price: 64, specs: {thread_count: 180, closure: poppers}, colours: [white, grey]}
  - {user: 'The 600 thread count sounds lush', intent: select, event: switched, active: sateen}
  - {user: 'does it sleep hot', intent: ask, event: same, active: sateen}
  - {user: 'oh no thanks, I''m a furnace as it is', intent: reject, event: referenced, referenced: [sateen]}
  - {user: 'percale or waffle for summer?', intent: compare, event: referenced, referenced: [percale, waffle]}
  - {user: 'Somna bedding please', intent: search, event: switched, active: percale}
  - {user: 'are pillowcases included', intent: ask, event: same, active: percale}
  - {user: 'is the [sage](colour) shade of this one in stock', intent: ask, event: same, active: percale}
  - {user: 'Two sets, so one can be in the wash', intent: add, event: same, active: percale}
  - {user: 'Do you do [towels](category)?', intent: search, event: created, label: towels}
  - offers:
      bale: {name: Spa Towel Bale, sku: TW-1206, brand: Belgrave, price: 48, specs: {gsm: 650, pieces: 6}, colours: [white, sage]}
  - {user: 'yeah ok', intent: agree, event: switched, active: bale}
  - {user: 'do they shed fluff', intent: ask, event: same, active: bale}
  - {user: 'lovely, thank you for your patience', intent: chat, event: same, active: bale}
- name: rugs over three pages
  steps:
  - {user: 'got any [wool](material) [rugs](category)', intent: search, label: woolrugs}
  - offers:
      atlas: {name: Atlas Shag, sku: RG-301, brand: Souk, price: 249, specs: {pile_mm: 35, pattern: diamond}, sizes: [120x170, 160x230]}
      fjord: {name: Fjord Flatweave, sku: RG-318, brand: Vev, price: 139, specs: {pile_mm: 5, pattern: stripe}, sizes: [140x200, 200x300]}
      tabriz: {name: Tabriz Faded, sku: RG-355, brand: Caravan, price: 320, specs: {pile_mm: 10, pattern: medallion}, sizes: [160x230]}
  - {user: 'is the stripey one reversible', intent: ask, event: switched, active: fjord}
  - {user: 'keep em coming', intent: more}
  - offers:
      pebble: {name: Pebble Loop, sku: RG-402, brand: Vev, price: 199, specs: {pile_mm: 18, pattern: plain}, sizes: [120x170, 160x230]}
      bauhaus: {name: Bauhaus Blocks, sku: RG-447, brand: Studio Ro, price: 275, specs: {pile_mm: 12, pattern: geometric}, sizes: [160x230, 200x300]}
      meadow: {name: Meadow Tufted, sku: RG-469, brand: Caravan, price: 185, specs: {pile_mm: 14, pattern: floral}, sizes: [150x150]}
  - {user: 'no florals, im not my nan', intent: reject, event: referenced, referenced: [meadow]}
  - {user: '2nd is cool', intent: select, event: switched, active: bauhaus}
  - {user: 'will it get faded by a sunny window', intent: ask, event: same, active: bauhaus}
  - {user: 'price for it in 200x300?', intent: ask, event: same, active: bauhaus}
  - {user: 'one more page', intent: more}
  - offers:
      check: {name: Checkmate, sku: RG-511, brand: Studio Ro, price: 210, specs: {pile_mm: 20, pattern: checkerboard}, sizes: [140x200]}
      braid: {name: Harbour Braid, sku: RG-538, brand: Cove, price: 115, specs: {pile_mm: 8, pattern: plain}, sizes: [80x250]}
  - {user: 'would the 115 one work in a hallway', intent: ask, event: switched, active: braid}
  - {user: 'pull up the very first rug you showed me', intent: go_back, event: switched, active: atlas}
  - {user: 'can a robot hoover get over it', intent: ask, event: same, active: atlas}
  - {user: 'the round jute one then', intent: select, event: ambiguous}
  - {user: 'ok stick to what you have. bauhaus', intent: select, event: switched, active: bauhaus}
  - {user: 'basket: bauhaus + harbour braid', intent: add, event: referenced, referenced: [bauhaus, braid]}
  - {user: 'and now show me [sisal](material) ones for the porch', intent: search, event: created, label: sisalrugs}
- name: garden pots
  steps:
  - {user: 'I am after some [planters](category) for the patio, [terracotta](material)', intent: search, label: terracotta}
  - offers:
      tom: {name: Long Tom, sku: GP-1120, brand: Wold Pottery, price: 12, specs: {litres: 6, frostproof: true}, description: "Tall and narrow for deep roots."}
      urn: {name: Tuscan Urn, sku: GP-1385, brand: Terrino, price: 68, specs: {litres: 45, frostproof: true}, description: "Hand thrown with a rolled rim."}
      straw: {name: Strawberry Tower, sku: GP-1247, brand: Wold Pottery, price: 29, specs: {litres: 15, frostproof: false}, description: "Nine planting pockets."}
      trough: {name: Sill Trough, sku: GP-1063, brand: Greenacre, price: 17, specs: {litres: 9, frostproof: true}, description: "Suits herbs."}
  - {user: 'Would the urn be large enough for an olive tree?', intent: ask, event: switched, active: urn}
  - {user: 'How long does delivery take', intent: ask, event: same, active: urn}
  - {user: 'Has it a drainage hole', intent: ask, event: same, active: urn}
  - {user: 'A pair of those, one each side of the door', intent: add, event: same, active: urn}
  - {user: 'I shall not bother with the one that is not frostproof', intent: reject, event: referenced, referenced: [straw]}
  - {user: 'Also whichever ones are less than £20', intent: add, event: referenced, referenced: [tom, trough]}
  - {user: 'What are the measurements of item GP-1063', intent: ask, event: switched, active: trough}
  - {user: 'Is there something of that shape in [zinc](material) rather than clay', intent: search, event: created, label: zinc}
  - offers:
      dolly: {name: Dolly Tub, sku: GP-2210, brand: Foundry, price: 44, specs: {litres: 50, frostproof: true}, description: "Ribbed, aged finish."}
      balcony: {name: Balcony Box, sku: GP-2274, brand: Foundry, price: 23, specs: {litres: 11, frostproof: true}, description: "Hooks over a railing."}
  - {user: 'The Foundry one', intent: select, event: ambiguous}
  - {user: 'I beg your pardon, the second', intent: select, event: switched, active: balcony}
  - {user: 'Will it rust?', intent: ask, event: same, active: balcony}
  - {user: 'On reflection no', intent: reject, event: referenced, referenced: [balcony]}
  - {user: 'Let us return to the [terracotta](material) list', intent: go_back, event: switched, active: terracotta}
- name: office chair
  steps:
  - {user: 'my back is wrecked, need a proper [office chair](category) in [grey](colour)', intent: search, label: greychairs}
  - offers:
      doro: {name: Doro C300, sku: OC-90031, brand: Sihoo, price: 279, specs: {max_kg: 135, armrests: 3D, headrest: true}, colours: [grey, black]}
      leap: {name: Series 1, sku: OC-90418, brand: Steelcase, price: 489, specs: {max_kg: 180, armrests: 4D, headrest: false}, colours: [grey, blue, black]}
      kneel: {name: Variable Kneeler, sku: OC-90772, brand: Varier, price: 349, specs: {max_kg: 110, armrests: none, headrest: false}, colours: [grey, red]}
  - {user: 'the one with a headrest', intent: select, event: switched, active: doro}
  - {user: 'im 180 tall, does it go high enough', intent: ask, event: same, active: doro}
  - {user: 'assembly hard?', intent: ask, event: same, active: doro}
  - {user: 'do you have the steelcase gesture', intent: ask, event: ambiguous}
  - {user: 'ok the series 1', intent: select, event: switched, active: leap}
  - {user: 'is it really worth 200 more than the sihoo', intent: compare, event: referenced, referenced: [leap, doro]}
  - {user: 'how do you even sit on no 3', intent: ask, event: switched, active: kneel}
  - {user: 'lol absolutely not', intent: reject, event: referenced, referenced: [kneel]}
  - {user: 'work is reimbursing me anyway so yolo, steelcase chair', intent: agree, event: switched, active: leap}
  - {user: 'swap it to [blue](colour)', intent: select, event: same, active: leap}
  - {user: 'what other [office chairs](category) come in [orange](colour) though, just wondering', intent: search, event: created, label: orangechairs}
  - {user: 'no wait undo that', intent: go_back, event: switched, active: leap}
  - {user: 'order it', intent: add, event: same, active: leap}
- name: tableware
  steps:
  - {user: '[stoneware](material) [dishes](category) pls', intent: search, label: dishes}
  - offers:
      dinner: {name: Tide Dinner Plate, sku: TB-271, brand: Kiln Co, price: 11, specs: {diameter_cm: 27, microwave: true}, colours: [blue, sand]}
      pasta: {name: Tide Pasta Bowl, sku: TB-222, brand: Kiln Co, price: 10, specs: {diameter_cm: 22, microwave: true}, colours: [blue, sand]}
      mug: {name: Speckle Mug, sku: TB-094, brand: Hygge Home, price: 7, specs: {ml: 350, microwave: true}, colours: [oat, charcoal]}
      platter: {name: Gilt Edge Platter, sku: TB-380, brand: Aurelia, price: 38, specs: {diameter_cm: 38, microwave: false}, colours: [white]}
  - {user: 'eight of the dinner plates', intent: add, event: switched, active: dinner}
  - {user: 'in [sand](colour) sorry should have said', intent: search, event: same, active: dinner}
  - {user: 'do they get cutlery marks', intent: ask, event: same, active: dinner}
  - {user: 'could i use the bowl for soup or is it too shallow', intent: ask, event: switched, active: pasta}
  - {user: 'how much does the hygge cup hold', intent: ask, event: switched, active: mug}
  - {user: 'stackable?', intent: ask, event: same, active: mug}
  - {user: 'TB-222 and TB-094 too then', intent: add, event: referenced, referenced: [pasta, mug]}
  - {user: 'and the matching butter dish', intent: add, event: ambiguous}
  - {user: 'shame. whats the deal with the last one, is that real gold', intent: ask, event: switched, active: platter}
  - {user: 'bit much for us', intent: reject, event: referenced, referenced: [platter]}
- name: wall shelves
  steps:
  - {user: '[oak](material) [shelves](category) for an alcove', intent: search, label: oak}
  - offers:
      float: {name: Floating Ledge, sku: WS-60F, brand: Grain, price: 32, specs: {length_cm: 60, load_kg: 8}, description: "Hidden fixings."}
      bracket: {name: Workshop Plank, sku: WS-90B, brand: Ironside, price: 47, specs: {length_cm: 90, load_kg: 25}, description: "Steel brackets included."}
      ladder: {name: Leaning Ladder, sku: WS-18L, brand: Nook, price: 129, specs: {length_cm: 55, load_kg: 40}, description: "Five tiers, stands on the floor."}
  - {user: 'how much weight can the floating one take', intent: ask, event: switched, active: float}
  - {user: 'even on plasterboard?', intent: ask, event: same, active: float}
  - {user: 'its for vinyl so i guess the 90cm', intent: select, event: switched, active: bracket}
  - {user: 'will i need a ladder and a drill or can one person manage', intent: ask, event: same, active: bracket}
  - {user: 'yes the workshop plank', intent: select, event: same, active: bracket}
  - {user: 'can it be cut to size', intent: ask, event: same, active: bracket}
  - {user: 'i need 3', intent: add, event: same, active: bracket}
  - {user: 'drop the other two', intent: reject, event: referenced, referenced: [float, ladder]}
  - {user: 'and for the bedroom something like these, only [walnut](material)', intent: search, event: created, label: walnut}
