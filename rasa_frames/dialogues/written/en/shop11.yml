# Model-written and model-labelled.
config:
  language: en
  slots: [product]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou}
conversations:
- name: cheese counter
  steps:
  - {user: 'putting a board together, what [cheese](product) is good', intent: search, label: s_cheese}
  - offers:
      cheddar: {sku: DL-101, name: Quarry Farm Cave Aged Cheddar, price: 6.80, sizes: [200g, 400g], milk: cow}
      blue: {sku: DL-114, name: Colwick Blue, price: 5.90, sizes: [150g, 300g], milk: cow}
      goat: {sku: DL-129, name: Capra Ash Log, price: 7.40, sizes: [180g], milk: goat}
      brie: {sku: DL-136, name: St Aubin Truffle Brie, price: 9.50, sizes: [200g], milk: cow}
      ewe: {sku: DL-148, name: Don Pelayo Manchego, price: 8.20, sizes: [250g], milk: sheep}
  - {user: 'truffle, obviously', intent: select, event: switched, active: brie}
  - {user: 'is it pasteurised? one guest is pregnant', intent: ask, event: same, active: brie}
  - {user: 'two wedges', intent: add, event: same, active: brie}
  - {user: 'goat tastes like a farmyard to me, leave it off', intent: reject, event: referenced, referenced: [goat]}
  - {user: 'how long has the sheep one been matured', intent: ask, event: switched, active: ewe}
  - {user: 'that, the cheddar and a small colwick can all go in', intent: add, event: referenced, referenced: [ewe, cheddar, blue]}
  - {user: '[crackers](product) to go with', intent: search, event: created, label: s_crackers}
  - offers:
      char: {sku: DL-410, name: Millers Charcoal Wafers, price: 3.20, sizes: [125g], gluten_free: false}
      oat: {sku: DL-422, name: Strathy Rough Oatcakes, price: 2.10, sizes: [250g], gluten_free: true}
      sour: {sku: DL-437, name: Pia Sourdough Thins, price: 3.90, flavours: [rosemary, sea salt]}
  - {user: 'are wafers or thins the crunchier', intent: compare, event: referenced, referenced: [char, sour]}
  - {user: 'a couple of boxes of rosemary', intent: add, event: switched, active: sour}
  - {user: 'do the breadsticks have sesame', intent: ask, event: ambiguous}
  - {user: 'sorry i was looking at the oatcakes, do they', intent: ask, event: switched, active: oat}
  - {user: 'great a packet of them', intent: add, event: same, active: oat}
  - {user: 'charcoal is a no', intent: reject, event: referenced, referenced: [char]}
  - {user: 'how strong is that quarry farm cheese', intent: ask, event: switched, active: cheddar}
- name: runner
  steps:
  - {user: 'womens [running shoes](product)', intent: search, label: s_run}
  - offers:
      glide: {sku: RN-9001, name: Stryde Glide 7, price: 115, colours: [coral, black], sizes: [4, 5, 6, 7], drop_mm: 10}
      carbon: {sku: RN-9050, name: Volant Carbon Elite, price: 230, colours: [volt], sizes: [5, 6, 7], drop_mm: 6}
      mud: {sku: RN-9073, name: Torvik Mudclaw Trail, price: 98, colours: [plum], sizes: [4, 5, 6, 8], drop_mm: 4}
      anchor: {sku: RN-9026, name: Pacer Anchor, price: 125, colours: [mint, navy], sizes: [5, 6, 7, 8], description: Support for overpronation.}
  - {user: 'physio says i need support so that one', intent: select, event: switched, active: anchor}
  - {user: 'true to size?', intent: ask, event: same, active: anchor}
  - {user: 'are they heavier than the glides', intent: compare, event: referenced, referenced: [anchor, glide]}
  - {user: 'mint 6 add', intent: add, event: same, active: anchor}
  - {user: 'could i wear the plum pair on tarmac', intent: ask, event: switched, active: mud}
  - {user: 'not for me then, nor the carbons', intent: reject, event: referenced, referenced: [mud, carbon]}
  - {user: 'show [leggings](product)', intent: search, event: created, label: s_leg}
  - offers:
      pocket: {sku: AP-310, name: Stryde Pocket Tight, price: 42, colours: [black, wine], sizes: [XS, S, M, L]}
      fleece: {sku: AP-327, name: Norra Fleece Lined, price: 55, colours: [charcoal], sizes: [S, M, L], description: Reflective ankles.}
      capri: {sku: AP-344, name: Lumi Capri, price: 24, colours: [floral, teal], sizes: [S, M, XL]}
  - {user: 'will an iphone fit in the first pair', intent: ask, event: switched, active: pocket}
  - {user: 'do they stay up', intent: ask, event: same, active: pocket}
  - {user: 'add the gymshark ones in M', intent: add, event: ambiguous}
  - {user: 'ok the norra leggings in M', intent: add, event: switched, active: fleece}
  - {user: 'plus wine, medium, for warmer days', intent: add, event: switched, active: pocket}
  - {user: 'capris never suit me', intent: reject, event: referenced, referenced: [capri]}
  - {user: 'can the fleece ones go in the dryer', intent: ask, event: switched, active: fleece}
- name: cat supplies
  steps:
  - {user: 'out of [cat litter](product) help', intent: search, label: s_litter}
  - offers:
      clay: {sku: CL-10, name: Purrfect Clumping Clay, price: 9.99, sizes: [10L, 20L], scented: true}
      wood: {sku: CL-22, name: Timbercat Pine Pellets, price: 7.49, sizes: [15L, 30L], scented: false}
      crystal: {sku: CL-35, name: Arctix Silica Crystals, price: 12.99, sizes: [5L], scented: false}
      tofu: {sku: CL-48, name: Mochi Tofu Litter, price: 14.50, sizes: [6L], description: Flushable.}
  - {user: 'wait u can flush one? show me', intent: select, event: switched, active: tofu}
  - {user: 'does it track everywhere', intent: ask, event: same, active: tofu}
  - {user: 'she refuses to step on crystals', intent: reject, event: referenced, referenced: [crystal]}
  - {user: 'clay or pine for smell', intent: compare, event: referenced, referenced: [clay, wood]}
  - {user: '30L sack of pellets', intent: add, event: switched, active: wood}
  - {user: 'might as well get [wet food](product)', intent: search, event: created, label: s_wet}
  - offers:
      jelly: {sku: WF-201, name: Whiskerly Chunks in Jelly, price: 5.20, pack: 12 pouches, flavours: [tuna, beef]}
      pate: {sku: WF-219, name: Duchess Fine Pate, price: 8.80, pack: 8 tins, flavours: [duck, rabbit]}
      kitten: {sku: WF-230, name: Tiny Paws Kitten Mousse, price: 6.10, pack: 12 tins, flavours: [chicken]}
      broth: {sku: WF-246, name: Mochi Shredded Broth, price: 10.40, pack: 6 pots, flavours: [mackerel]}
  - {user: 'is the duck grain free', intent: ask, event: switched, active: pate}
  - {user: 'how big are the tins', intent: ask, event: same, active: pate}
  - {user: '3 boxes of her usual the felix', intent: add, event: ambiguous}
  - {user: 'hm whiskerly tuna then, 3 boxes', intent: add, event: switched, active: jelly}
  - {user: 'actually 4', intent: add, event: same, active: jelly}
  - {user: 'is the priciest one a complete food', intent: ask, event: switched, active: broth}
  - {user: 'skip it. skip the kitten one too shes 11', intent: reject, event: referenced, referenced: [broth, kitten]}
  - {user: 'tack on one bag of the tofu to try', intent: add, event: switched, active: tofu}
- name: luggage
  steps:
  - {user: 'I need a [cabin suitcase](product) by Thursday.', intent: search, label: s_case}
  - offers:
      shell: {sku: LG-5501, name: Voyant Hardshell Spinner, price: 129, colours: [navy, blush], litres: 38, weight_kg: 2.9}
      alu: {sku: LG-5560, name: Kessler Aluminium Carry-On, price: 395, colours: [silver], litres: 35, weight_kg: 4.4}
      soft: {sku: LG-5523, name: Featherway Softside, price: 79, colours: [black, burgundy], litres: 42, weight_kg: 1.8}
  - {user: 'Warranty on the Kessler case?', intent: ask, event: switched, active: alu}
  - {user: 'Too heavy. Discard.', intent: reject, event: referenced, referenced: [alu]}
  - {user: 'Compare the remaining two.', intent: compare, event: referenced, referenced: [shell, soft]}
  - {user: 'The lightest.', intent: select, event: switched, active: soft}
  - {user: 'External dimensions?', intent: ask, event: same, active: soft}
  - {user: 'Fine. Black. Add it.', intent: add, event: same, active: soft}
  - {user: 'Now [travel accessories](product).', intent: search, event: created, label: s_acc}
  - offers:
      cubes: {sku: TA-110, name: Tidytrip Packing Cubes, price: 22, colours: [grey, teal], count: 4}
      adapter: {sku: TA-134, name: Globetek Universal Adapter, price: 26, colours: [white], usb_ports: 3}
      neck: {sku: TA-152, name: Dormo Neck Pillow, price: 19, colours: [grey]}
      lock: {sku: TA-170, name: Securo TSA Padlock, price: 8, colours: [red, black]}
  - {user: 'Will the Globetek charge a laptop?', intent: ask, event: switched, active: adapter}
  - {user: 'Add the luggage scale.', intent: add, event: ambiguous}
  - {user: 'Then a set of cubes, teal.', intent: add, event: switched, active: cubes}
  - {user: 'Do they compress?', intent: ask, event: same, active: cubes}
  - {user: 'No pillow.', intent: reject, event: referenced, referenced: [neck]}
  - {user: 'One adapter, two padlocks. That is all.', intent: add, event: referenced, referenced: [adapter, lock]}
  - {user: 'Is the Securo lock key or combination?', intent: ask, event: switched, active: lock}
- name: bathroom tiles
  steps:
  - {user: 'doing up the ensuite, after [wall tiles](product)', intent: search, label: s_tiles}
  - offers:
      metro: {sku: TL-1020, name: Bevello Metro Gloss, price: 16.50, unit: box, colours: [white, sage, black], size_mm: 100x200}
      zell: {sku: TL-1088, name: Fassi Zellige, price: 58.00, unit: box, colours: [emerald, pearl], description: Handmade with uneven edges.}
      marble: {sku: TL-1143, name: Carrano Marble Effect, price: 29.00, unit: box, colours: [white], size_mm: 300x600}
  - {user: 'do the handmade ones need sealing', intent: ask, event: switched, active: zell}
  - {user: 'how many to a box', intent: ask, event: same, active: zell}
  - {user: 'everyone has metro, bored of it', intent: reject, event: referenced, referenced: [metro]}
  - {user: 'got any different ones', intent: more}
  - offers:
      hex: {sku: TL-1201, name: Apis Hexagon Matt, price: 34.00, unit: box, colours: [terracotta, ink], size_mm: 150x173}
      penny: {sku: TL-1236, name: Dotto Penny Mosaic, price: 7.50, unit: sheet, colours: [pink, aqua]}
      terr: {sku: TL-1270, name: Lido Terrazzo, price: 41.00, unit: box, colours: [multi], size_mm: 600x600}
      slate: {sku: TL-1294, name: Cambria Split Slate, price: 46.00, unit: box, colours: [anthracite]}
  - {user: 'can the lido tiles go on the floor as well', intent: ask, event: switched, active: terr}
  - {user: 'are they slippy wet', intent: ask, event: same, active: terr}
  - {user: 'whats easier to lay, those or the hexagons', intent: compare, event: referenced, referenced: [terr, hex]}
  - {user: '9 boxes of the marble effect to my basket', intent: add, event: switched, active: marble}
  - {user: 'stick an extra box on for breakages', intent: add, event: same, active: marble}
  - {user: 'i liked the herringbone', intent: select, event: ambiguous}
  - {user: 'mustve been instagram. six sheets of penny in aqua for the niche', intent: add, event: switched, active: penny}
  - {user: 'slate would be a nightmare to clean so no', intent: reject, event: referenced, referenced: [slate]}
  - {user: 'and 2 boxes emerald for behind the sink', intent: add, event: switched, active: zell}
  - {user: 'much shade variation in them?', intent: ask, event: same, active: zell}
- name: phone bits
  steps:
  - {user: '[phone case](product) pixel 8', intent: search, label: s_cases}
  - offers:
      clear: {sku: PC-801, name: Nudo Clear Case, price: 12, colours: [clear], drop_m: 1.2}
      tank: {sku: PC-815, name: Bastion Tank, price: 35, colours: [black, army green], drop_m: 4, description: Built-in kickstand.}
      wallet: {sku: PC-829, name: Folio & Co Wallet, price: 26, colours: [tan, navy], card_slots: 3}
      soft: {sku: PC-840, name: Jelli Soft Touch, price: 15, colours: [lavender, peach], drop_m: 1.5}
  - {user: 'clear 1 go yellow?', intent: ask, event: switched, active: clear}
  - {user: 'nope then', intent: reject, event: referenced, referenced: [clear]}
  - {user: 'kickstand', intent: select, event: switched, active: tank}
  - {user: 'wireless charging thru it?', intent: ask, event: same, active: tank}
  - {user: 'bulkier than the wallet?', intent: compare, event: referenced, referenced: [tank, wallet]}
  - {user: 'ad the lavendar one', intent: add, event: switched, active: soft}
  - {user: '[cables](product)', intent: search, event: created, label: s_cables}
  - offers:
      braid: {sku: CB-100, name: Ampra Braided USB-C, price: 9, lengths: [1m, 2m, 3m], watts: 60}
      angle: {sku: CB-116, name: Vexx Right Angle, price: 11, lengths: [1.5m], watts: 100}
      coil: {sku: CB-131, name: Roadmate Coiled Car Cable, price: 7, lengths: [1m], watts: 30}
  - {user: '2x braided 2m', intent: add, event: switched, active: braid}
  - {user: 'n a 3m', intent: add, event: same, active: braid}
  - {user: 'magnetic one hw much', intent: ask, event: ambiguous}
  - {user: 'k does #3 do android auto', intent: ask, event: switched, active: coil}
  - {user: 'that + the vexx in basket', intent: add, event: referenced, referenced: [coil, angle]}
  - {user: 'whats the 4 dollar one', intent: ask, event: ambiguous}
  - {user: 'nm. folio case real leather?', intent: ask, event: switched, active: wallet}
  - {user: 'ya tan one pls add', intent: add, event: same, active: wallet}
- name: home baker
  steps:
  - {user: 'Hello! Which [flour](product) do you have in?', intent: search, label: s_flour}
  - offers:
      strong: {sku: FL-01, name: Weirside Strong White, price: 2.60, sizes: [1.5kg, 16kg], protein_pct: 13}
      rye: {sku: FL-06, name: Weirside Dark Rye, price: 3.10, sizes: [1kg], protein_pct: 8}
      pizza: {sku: FL-12, name: Molino Rossi Tipo 00, price: 2.90, sizes: [1kg, 5kg], description: For pizza and pasta.}
      spelt: {sku: FL-17, name: Old Acre Spelt, price: 4.20, sizes: [1kg], description: Stoneground with a nutty taste.}
  - {user: 'A 16kg sack of strong white to start with', intent: add, event: switched, active: strong}
  - {user: 'How long will that keep once open?', intent: ask, event: same, active: strong}
  - {user: 'I am curious about the nutty one', intent: select, event: switched, active: spelt}
  - {user: 'Would it rise better than the rye?', intent: compare, event: referenced, referenced: [spelt, rye]}
  - {user: 'Let me have a bag of each of those two', intent: add, event: referenced, referenced: [spelt, rye]}
  - {user: 'The pizza flour I can do without', intent: reject, event: referenced, referenced: [pizza]}
  - {user: 'I could use some [bread tools](product) too', intent: search, event: created, label: s_tools}
  - offers:
      bann: {sku: BK-210, name: Levain Rattan Banneton, price: 14.00, shapes: [round, oval]}
      lame: {sku: BK-224, name: Grigne Scoring Lame, price: 9.00, blades: 5}
      scraper: {sku: BK-238, name: Benchly Dough Scraper, price: 3.50, colours: [red, white]}
      cloche: {sku: BK-259, name: Hearth Clay Cloche, price: 52.00, colours: [terracotta]}
  - {user: 'Does the rattan basket come with a liner?', intent: ask, event: switched, active: bann}
  - {user: 'One round and one oval, please', intent: add, event: same, active: bann}
  - {user: 'What does the £52 thing actually do?', intent: ask, event: switched, active: cloche}
  - {user: 'I have nowhere to store it, so no', intent: reject, event: referenced, referenced: [cloche]}
  - {user: 'I will take the thermometer though', intent: add, event: ambiguous}
  - {user: 'Ah well. Just a red scraper then!', intent: add, event: switched, active: scraper}
  - {user: 'Are spare blades sold for the Grigne?', intent: ask, event: switched, active: lame}
- name: earrings for an anniversary
  steps:
  - {user: 'anniversary on friday and i have no clue. [earrings](product)?', intent: search, label: s_ear}
  - offers:
      hoop: {sku: JW-301, name: Orla Chunky Hoops, price: 58, metals: [gold, silver], diameter_mm: 22}
      pearl: {sku: JW-318, name: Marin Pearl Drops, price: 85, metals: [silver], description: Freshwater pearls.}
      stud: {sku: JW-335, name: Vega Diamond Studs, price: 260, metals: [white gold], carat: 0.2}
      moon: {sku: JW-352, name: Selene Moon Huggies, price: 39, metals: [rose gold, silver]}
  - {user: 'are the marin earrings ok for sensitive ears', intent: ask, event: switched, active: pearl}
  - {user: 'how far do they hang down', intent: ask, event: same, active: pearl}
  - {user: 'i love her but 260 is not happening', intent: reject, event: referenced, referenced: [stud]}
  - {user: 'of the hoops and the moon ones which sells more', intent: compare, event: referenced, referenced: [hoop, moon]}
  - {user: 'right, rose gold pair in the basket before i overthink it', intent: add, event: switched, active: moon}
  - {user: 'maybe a [necklace](product) as well', intent: search, event: created, label: s_neck}
  - offers:
      initial: {sku: JW-510, name: Orla Initial Pendant, price: 45, metals: [gold, silver], lengths: [16in, 18in]}
      locket: {sku: JW-527, name: Evermore Oval Locket, price: 72, metals: [silver], description: Holds two photos.}
      chain: {sku: JW-544, name: Linq Paperclip Chain, price: 64, metals: [gold], lengths: [18in, 20in]}
  - {user: 'the photos one, shed cry', intent: select, event: switched, active: locket}
  - {user: 'can you engrave the back', intent: ask, event: same, active: locket}
  - {user: 'what about the sapphire one', intent: ask, event: ambiguous}
  - {user: 'no idea where i got that from. is the paperclip solid gold', intent: ask, event: switched, active: chain}
  - {user: 'its a no to that and to the initial', intent: reject, event: referenced, referenced: [chain, initial]}
  - {user: 'locket. done. add', intent: add, event: switched, active: locket}
  - {user: 'will it arrive by thursday', intent: ask, event: same, active: locket}
