# Model-written and model-labelled.
config:
  language: en
  slots: [product]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou}
conversations:
- name: swim shop
  steps:
  - {user: 'getting back into lengths, need [goggles](product)', intent: search, label: s_goggles}
  - offers:
      racer: {sku: SW-101, name: Finn Racer Mirror, price: 28, colours: [gold, blue], anti_fog: true}
      comfy: {sku: SW-117, name: Marlin Softseal, price: 17, colours: [clear, smoke], anti_fog: true}
      mask: {sku: SW-133, name: Baywater Panorama Mask, price: 33, colours: [aqua], description: Wide view for open water.}
      junior: {sku: SW-150, name: Splashy Junior, price: 8, colours: [pink, green], ages: 4-10}
  - {user: 'do the mirrored ones work indoors', intent: ask, event: switched, active: racer}
  - {user: 'would they leave worse marks than the softseal', intent: compare, event: referenced, referenced: [racer, comfy]}
  - {user: 'marlins for me, smoke lens, one pair', intent: add, event: switched, active: comfy}
  - {user: 'is the nose bridge adjustable on them', intent: ask, event: same, active: comfy}
  - {user: 'not interested in a mask', intent: reject, event: referenced, referenced: [mask]}
  - {user: 'two pairs of juniors for the twins', intent: add, event: switched, active: junior}
  - {user: 'how about [swim shorts](product)', intent: search, event: created, label: s_shorts}
  - offers:
      jammer: {sku: SW-410, name: Finn Endurance Jammer, price: 30, colours: [black], waists: [30, 32, 34, 36]}
      board: {sku: SW-428, name: Reefer Boardshort, price: 36, colours: [palm print, navy], waists: [32, 34, 36]}
      brief: {sku: SW-445, name: Torpedo Brief, price: 15, colours: [red], waists: [28, 30, 32]}
  - {user: 'the world is not ready for me in the briefs', intent: reject, event: referenced, referenced: [brief]}
  - {user: 'pockets on the palm print?', intent: ask, event: switched, active: board}
  - {user: 'show me those speedo trunks', intent: select, event: ambiguous}
  - {user: 'fine, number one', intent: select, event: switched, active: jammer}
  - {user: 'do they hold up to chlorine', intent: ask, event: same, active: jammer}
  - {user: 'sold, 34', intent: add, event: same, active: jammer}
  - {user: 'do the splashy goggles have a split strap', intent: ask, event: switched, active: junior}
- name: cleaning cupboard
  steps:
  - {user: '[laundry detergent](product)', intent: search, label: s_laundry}
  - offers:
      pods: {sku: HH-710, name: Sudso 3-in-1 Pods, price: 9.00, washes: 38, scents: [ocean, lavender]}
      powder: {sku: HH-726, name: Brightwash Bio Powder, price: 12.50, washes: 80, scents: [original]}
      liquid: {sku: HH-741, name: Gentl Non-Bio Liquid, price: 6.75, washes: 35, scents: [unscented]}
      sheets: {sku: HH-759, name: Leafy Laundry Sheets, price: 11.00, washes: 60, scents: [cotton]}
  - {user: 'no pods, toddler in the house', intent: reject, event: referenced, referenced: [pods]}
  - {user: 'do them sheet things dissolve at 20 degrees', intent: ask, event: switched, active: sheets}
  - {user: 'cost per wash powder and liquid', intent: compare, event: referenced, referenced: [powder, liquid]}
  - {user: 'unscented, 2 bottles', intent: add, event: switched, active: liquid}
  - {user: 'alright on wool?', intent: ask, event: same, active: liquid}
  - {user: 'box of brightwash for his work stuff', intent: add, event: switched, active: powder}
  - {user: '[bin bags](product)', intent: search, event: created, label: s_bins}
  - offers:
      draw: {sku: HH-901, name: Tuffsack Drawstring, price: 3.40, sizes: [30L, 50L], per_roll: 20}
      caddy: {sku: HH-918, name: Leafy Caddy Liners, price: 2.80, sizes: [7L, 10L], per_roll: 25}
      rubble: {sku: HH-934, name: Sitepro Rubble Sacks, price: 5.60, sizes: [60L], per_roll: 10}
  - {user: '5 rolls drawstring 50l', intent: add, event: switched, active: draw}
  - {user: 'couple of the 30s aswell', intent: add, event: same, active: draw}
  - {user: 'and the lemon scented pedal bin ones', intent: add, event: ambiguous}
  - {user: 'ok will the council take the caddy liners', intent: ask, event: switched, active: caddy}
  - {user: 'go on then a roll', intent: add, event: same, active: caddy}
  - {user: 'dont know why your showing me rubble sacks, no', intent: reject, event: referenced, referenced: [rubble]}
  - {user: 'make that two rolls of liners', intent: add, event: same, active: caddy}
- name: film photography
  steps:
  - {user: 'what [35mm film](product) is in stock', intent: search, label: s_film}
  - offers:
      gold: {sku: FM-200G, name: Solis Sunny 200, price: 9.50, exposures: [24, 36], type: colour}
      portrait: {sku: FM-400P, name: Solis Portrait 400, price: 17.00, exposures: [36], type: colour}
      mono: {sku: FM-400B, name: Ashford Mono Plus, price: 7.80, exposures: [24, 36], type: black and white}
      night: {sku: FM-800T, name: Cinelux Tungsten 800, price: 19.50, exposures: [36], description: Red halos around night lights.}
  - {user: 'the halos one is the look i want', intent: select, event: switched, active: night}
  - {user: 'can a normal lab develop it', intent: ask, event: same, active: night}
  - {user: 'just a single roll at that price', intent: add, event: same, active: night}
  - {user: 'grain on the two solis films, much in it?', intent: compare, event: referenced, referenced: [gold, portrait]}
  - {user: 'does the black and white push well', intent: ask, event: switched, active: mono}
  - {user: '5 ashford 3 sunny, all 36exp', intent: add, event: referenced, referenced: [mono, gold]}
  - {user: 'i also want a [camera strap](product)', intent: search, event: created, label: s_strap}
  - offers:
      rope: {sku: CS-14, name: Belay Rope Strap, price: 24, colours: [red, olive], length_cm: 110}
      leather: {sku: CS-27, name: Tanner Row Slim Leather, price: 46, colours: [cognac], length_cm: 120}
      wrist: {sku: CS-33, name: Pip Wrist Loop, price: 9, colours: [grey], length_cm: 22}
  - {user: 'i dont buy leather', intent: reject, event: referenced, referenced: [leather]}
  - {user: 'how much weight can the grey hold', intent: ask, event: switched, active: wrist}
  - {user: 'id prefer the embroidered one', intent: select, event: ambiguous}
  - {user: 'right, belay strap then', intent: select, event: switched, active: rope}
  - {user: 'split rings included?', intent: ask, event: same, active: rope}
  - {user: 'olive into the basket thanks', intent: add, event: same, active: rope}
  - {user: 'whats the expiry on the portrait film', intent: ask, event: switched, active: portrait}
- name: sweet shop
  steps:
  - {user: 'need [chocolates](product) to say sorry to someone', intent: search, label: s_choc}
  - offers:
      truffle: {sku: CH-12, name: Delphine Champagne Truffles, price: 16, sizes: [box of 12, box of 24], alcohol: true}
      caramel: {sku: CH-19, name: Saltmarsh Sea Salt Caramels, price: 11, sizes: [box of 9, box of 18]}
      praline: {sku: CH-26, name: Bruges Hazelnut Pralines, price: 14, sizes: [box of 16]}
      mints: {sku: CH-31, name: Evening Mint Thins, price: 5, sizes: [200g]}
  - {user: 'she has a nut allergy so def not the hazelnut', intent: reject, event: referenced, referenced: [praline]}
  - {user: 'are the saltmarsh chocs made near nuts', intent: ask, event: switched, active: caramel}
  - {user: 'milk or dark are they', intent: ask, event: same, active: caramel}
  - {user: 'the bigger box. i really messed up. add it', intent: add, event: same, active: caramel}
  - {user: 'the fiver ones look stingy, not them', intent: reject, event: referenced, referenced: [mints]}
  - {user: 'anything else', intent: more}
  - offers:
      fudge: {sku: CH-40, name: Polperro Chocolate Fudge, price: 6, sizes: [150g bag, 300g bag]}
      heart: {sku: CH-47, name: Delphine Giant Heart, price: 22, kinds: [milk, white], description: Piped with your own message.}
      orange: {sku: CH-53, name: Seville Candied Orange Sticks, price: 9, sizes: [120g]}
      buttons: {sku: CH-58, name: Nomoo Vegan Buttons, price: 4, sizes: [100g bag]}
  - {user: 'how many letters fit on the message one', intent: ask, event: switched, active: heart}
  - {user: 'which looks more impressive, that or the truffles', intent: compare, event: referenced, referenced: [heart, truffle]}
  - {user: 'add the cherry liqueurs', intent: add, event: ambiguous}
  - {user: 'ok 12 champagne truffles', intent: add, event: switched, active: truffle}
  - {user: 'do they need the fridge', intent: ask, event: same, active: truffle}
  - {user: 'small bag of fudge for me', intent: add, event: switched, active: fudge}
  - {user: 'and the last two on that list, one of each', intent: add, event: referenced, referenced: [orange, buttons]}
  - {user: 'is the fudge crumbly or soft', intent: ask, event: same, active: fudge}
- name: home office furniture
  steps:
  - {user: 'my back is killing me, i need a proper [office chair](product)', intent: search, label: s_chair}
  - offers:
      mesh: {sku: OF-2100, name: Postura Mesh Task, price: 219, colours: [black, grey], description: Adjustable lumbar support.}
      exec: {sku: OF-2144, name: Chairman Executive, price: 299, colours: [brown], material: bonded leather}
      kneel: {sku: OF-2170, name: Balans Kneeling Stool, price: 119, colours: [birch]}
      gamer: {sku: OF-2195, name: Vexx Throne, price: 249, colours: [red, blue], recline_deg: 160}
  - {user: 'im on video calls all day and cant be seen in something called a throne', intent: reject, event: referenced, referenced: [gamer]}
  - {user: 'can you really sit on the kneeling thing for eight hours', intent: ask, event: switched, active: kneel}
  - {user: 'how do the top two differ on seat height', intent: compare, event: referenced, referenced: [mesh, exec]}
  - {user: 'lumbar is the magic word, ill go for that', intent: select, event: switched, active: mesh}
  - {user: 'do the arms fold up', intent: ask, event: same, active: mesh}
  - {user: 'ok order it in grey', intent: add, event: same, active: mesh}
  - {user: 'since im spending money, [desks](product)', intent: search, event: created, label: s_desk}
  - offers:
      stand: {sku: DK-310, name: Elevo Electric Standing Desk, price: 379, widths: [120cm, 140cm, 160cm], colours: [white, bamboo]}
      corner: {sku: DK-336, name: Nook Corner Desk, price: 149, widths: [135cm], colours: [oak]}
      fold: {sku: DK-352, name: Stowaway Wall Desk, price: 89, widths: [70cm], colours: [white]}
  - {user: 'can the oak one be built left handed', intent: ask, event: switched, active: corner}
  - {user: 'is the glass top one heavy', intent: ask, event: ambiguous}
  - {user: 'different shop, ignore. does the elevo desk wobble', intent: ask, event: switched, active: stand}
  - {user: 'what widths are there', intent: ask, event: same, active: stand}
  - {user: 'you can get rid of the others, corner and wall both', intent: reject, event: referenced, referenced: [corner, fold]}
  - {user: '140 in bamboo, and dont tell my wife', intent: add, event: same, active: stand}
  - {user: 'how long to assemble it', intent: ask, event: same, active: stand}
- name: barbecue butcher
  steps:
  - {user: 'bbq sunday, what [sausages](product) u got', intent: search, label: s_saus}
  - offers:
      cumb: {sku: BT-110, name: Hartley Cumberland, price: 4.80, packs: [6, 12], pork_pct: 85}
      apple: {sku: BT-123, name: Hartley Pork & Apple, price: 5.10, packs: [6], pork_pct: 78}
      merg: {sku: BT-138, name: Atlas Lamb Merguez, price: 6.40, packs: [8], description: Fiery with harissa.}
      veg: {sku: BT-151, name: Rooted Veggie Bangers, price: 3.90, packs: [6]}
  - {user: 'how fiery we talking on the fiery ones', intent: ask, event: switched, active: merg}
  - {user: 'ha go on 2 packs', intent: add, event: same, active: merg}
  - {user: 'fruit has no business in a sausage, apple ones out', intent: reject, event: referenced, referenced: [apple]}
  - {user: 'cumberlands gluten free?', intent: ask, event: switched, active: cumb}
  - {user: 'a 12 of them and a pack of veggie for dave', intent: add, event: referenced, referenced: [cumb, veg]}
  - {user: '[steaks](product)?', intent: search, event: created, label: s_steak}
  - offers:
      rib: {sku: BT-410, name: Glen Angus Ribeye, price: 11.50, sizes: [8oz, 12oz], aged_days: 28}
      rump: {sku: BT-426, name: Glen Angus Rump, price: 6.90, sizes: [8oz, 10oz], aged_days: 21}
      toma: {sku: BT-449, name: Drover Tomahawk, price: 42.00, sizes: [1.1kg], aged_days: 35}
      flat: {sku: BT-463, name: Drover Flat Iron, price: 5.50, sizes: [7oz], aged_days: 21}
  - {user: 'how many does the 42 quid beast feed', intent: ask, event: switched, active: toma}
  - {user: 'more tender, rump or flat iron', intent: compare, event: referenced, referenced: [rump, flat]}
  - {user: '4 fillets', intent: add, event: ambiguous}
  - {user: 'none? 4 ribeyes 8oz', intent: add, event: switched, active: rib}
  - {user: 'can they be frozen', intent: ask, event: same, active: rib}
  - {user: 'wait 5, forgot myself', intent: add, event: same, active: rib}
  - {user: 'wont bother with either drover', intent: reject, event: referenced, referenced: [toma, flat]}
  - {user: 'are the hartley cumberland in natural skins', intent: ask, event: switched, active: cumb}
- name: yoga studio restock
  steps:
  - {user: 'Hi, I run a small studio and need [yoga mats](product)', intent: search, label: s_mats}
  - offers:
      cork: {sku: YG-201, name: Prana Vale Cork Mat, price: 58, thickness_mm: 4, colours: [natural]}
      studio: {sku: YG-214, name: Asana Studio Basic, price: 17, thickness_mm: 4.5, colours: [plum, slate, teal]}
      plush: {sku: YG-230, name: Kushi Extra Thick, price: 29, thickness_mm: 12, colours: [pink, black]}
      align: {sku: YG-247, name: Linea Pro, price: 95, thickness_mm: 5, colours: [green], description: Etched alignment lines.}
  - {user: 'Can the Asana mats take daily disinfecting?', intent: ask, event: switched, active: studio}
  - {user: 'Ten in slate and five in teal', intent: add, event: same, active: studio}
  - {user: 'The 12mm is too squishy to balance on, so we will leave that', intent: reject, event: referenced, referenced: [plush]}
  - {user: 'For grip, how does cork rate next to the Linea?', intent: compare, event: referenced, referenced: [cork, align]}
  - {user: 'Add one with the alignment lines for me to teach on', intent: add, event: switched, active: align}
  - {user: 'On to [props](product)', intent: search, event: created, label: s_props}
  - offers:
      block: {sku: YP-11, name: Asana Foam Blocks, price: 12, pack: pair, colours: [purple, grey]}
      strap: {sku: YP-24, name: Reach Cotton Strap, price: 6, lengths: [2m, 3m]}
      bolster: {sku: YP-38, name: Stillwater Bolster, price: 39, colours: [indigo, saffron], filling: buckwheat}
      eye: {sku: YP-45, name: Drift Eye Pillow, price: 8, colours: [lilac], filling: linseed}
  - {user: 'Does the cover come off the buckwheat one?', intent: ask, event: switched, active: bolster}
  - {user: 'Fifteen pairs of blocks, grey', intent: add, event: switched, active: block}
  - {user: 'Do they dent easily?', intent: ask, event: same, active: block}
  - {user: 'We will need six of the blankets', intent: add, event: ambiguous}
  - {user: 'Pity. What buckle is on the second item?', intent: ask, event: switched, active: strap}
  - {user: 'Eye pillows are not hygienic to share, so no to those', intent: reject, event: referenced, referenced: [eye]}
  - {user: 'Finish with 15 straps and 4 saffron bolsters', intent: add, event: referenced, referenced: [strap, bolster]}
  - {user: 'Is the Stillwater round or rectangular?', intent: ask, event: switched, active: bolster}
- name: light bulbs and batteries
  steps:
  - {user: 'lite bulbs. [led bulbs](product)', intent: search, label: s_bulbs}
  - offers:
      std: {sku: LB-60A, name: Brightway Classic A60, price: 6.00, pack: 4 pack, fittings: [B22, E27], lumens: 806}
      fil: {sku: LB-40F, name: Edisa Amber Filament Globe, price: 8.50, pack: single, fittings: [E27], lumens: 350}
      smart: {sku: LB-RGB, name: Nexa Smart Colour, price: 13.00, pack: single, fittings: [B22, E27], description: Controlled by app.}
      spot: {sku: LB-GU1, name: Brightway Spot, price: 11.00, pack: 10 pack, fittings: [GU10], lumens: 345}
  - {user: 'dont want nothing with an app', intent: reject, event: referenced, referenced: [smart]}
  - {user: 'the gu10s warm or cool', intent: ask, event: switched, active: spot}
  - {user: 'ok 1 pk', intent: add, event: same, active: spot}
  - {user: 'is the globe alot dimmer then the classic', intent: compare, event: referenced, referenced: [fil, std]}
  - {user: '2 candle bulbs', intent: add, event: ambiguous}
  - {user: 'the clasic then b22 2 pks', intent: add, event: switched, active: std}
  - {user: 'and [batterys](product)', intent: search, event: created, label: s_batt}
  - offers:
      alk: {sku: BA-24, name: Voltz Alkaline 24 Pack, price: 9.00, sizes: [AA, AAA]}
      rech: {sku: BA-4R, name: Reloop Rechargeable 4 Pack, price: 12.00, sizes: [AA, AAA], mah: 2000}
      coin: {sku: BA-CR, name: Pico Coin Cell 6 Pack, price: 4.00, sizes: [CR2032, CR2025]}
      nine: {sku: BA-9V, name: Sentry 9V Lithium, price: 7.00, description: Ten years in a smoke alarm.}
  - {user: 'smoke alarm one, bloody thing beeps all nite', intent: select, event: switched, active: nine}
  - {user: 'send me 3', intent: add, event: same, active: nine}
  - {user: 'do the reloop batterys come charged', intent: ask, event: switched, active: rech}
  - {user: 'cant be doing with them', intent: reject, event: referenced, referenced: [rech]}
  - {user: 'how much the duracell', intent: ask, event: ambiguous}
  - {user: 'voltz AA will do put in basket', intent: add, event: switched, active: alk}
  - {user: 'them coin ones fit a car key?', intent: ask, event: switched, active: coin}
