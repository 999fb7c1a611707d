# Model-written and model-labelled.
config:
  language: en
  slots: [category]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou}
conversations:
- name: laptops
  steps:
  - {user: 'need a [laptop](category) for uni', intent: search, label: laptops}
  - offers:
      acer: {name: Acer Aspire 5, sku: LT-4410, price: 499, specs: {ram_gb: 8, storage_gb: 256, screen_in: 15.6}, ports: [HDMI, Ethernet]}
      zen: {name: Asus Zenbook 14, sku: LT-5027, price: 899, specs: {ram_gb: 16, storage_gb: 512, screen_in: 14}, ports: [HDMI, Thunderbolt]}
      legion: {name: Lenovo Legion Pro, sku: LT-7730, price: 1499, specs: {ram_gb: 32, storage_gb: 1000, screen_in: 16}, ports: [HDMI, Ethernet]}
      xps: {name: Dell XPS 13, sku: LT-6105, price: 1149, specs: {ram_gb: 16, storage_gb: 512, screen_in: 13.4}, ports: [Thunderbolt]}
  - {user: 'battery life on the 32gb one?', intent: ask, event: switched, active: legion}
  - {user: 'compare the ones with thunderbolt', intent: compare, event: referenced, referenced: [zen, xps]}
  - {user: 'the 14 inch', intent: select, event: switched, active: zen}
  - {user: 'will it run 2 monitors', intent: ask, event: same, active: zen}
  - {user: 'is LT-6105 in stock', intent: ask, event: switched, active: xps}
  - {user: 'add the macbook', intent: add, event: ambiguous}
  - {user: 'oh ok the acer then', intent: select, event: switched, active: acer}
  - {user: 'not the one with no hdmi', intent: reject, event: referenced, referenced: [xps]}
  - {user: 'put the acer and the zenbook in my basket, dad can decide', intent: add, event: referenced, referenced: [acer, zen]}
- name: t-shirt variants
  steps:
  - {user: 'plain [t-shirts](category)', intent: search, label: tees}
  - offers:
      bm: {name: Everyday Tee, sku: TS-101-BM, price: 15, variant: {colour: black, size: M}}
      bl: {name: Everyday Tee, sku: TS-101-BL, price: 15, variant: {colour: black, size: L}}
      wm: {name: Everyday Tee, sku: TS-101-WM, price: 15, variant: {colour: white, size: M}}
      ol: {name: Heavyweight Tee, sku: TS-240-OL, price: 26, variant: {colour: olive, size: L}}
      nx: {name: Pocket Tee, sku: TS-310-NX, price: 19, variant: {colour: navy, size: XL}}
  - {user: 'add the black one', intent: add, event: ambiguous}
  - {user: 'the second one', intent: add, event: switched, active: bl}
  - {user: 'make that 3', intent: add, event: same, active: bl}
  - {user: 'is the white see through', intent: ask, event: switched, active: wm}
  - {user: 'black in M for my bf', intent: add, event: switched, active: bm}
  - {user: '2 olive and 1 navy too', intent: add, event: referenced, referenced: [ol, nx]}
  - {user: 'does the xl shrink', intent: ask, event: switched, active: nx}
  - {user: 'one more of ts-240-ol', intent: add, event: switched, active: ol}
  - {user: 'and another of both black ones', intent: add, event: referenced, referenced: [bm, bl]}
- name: coffee two pages
  steps:
  - {user: '[coffee beans](category)', intent: search, label: coffee}
  - offers:
      yirga: {name: Yirgacheffe, price: 11.5, origin: {country: Ethiopia}, roast: light, notes: [jasmine, lemon]}
      huila: {name: Huila Supremo, price: 9, origin: {country: Colombia}, roast: medium, notes: [caramel, apple]}
      santos: {name: Santos, price: 7.5, origin: {country: Brazil}, roast: dark, notes: [chocolate, hazelnut]}
  - {user: '2 bags of the chocolate hazelnut one', intent: add, event: switched, active: santos}
  - {user: 'is the one from ethiopia ok for espresso', intent: ask, event: switched, active: yirga}
  - {user: 'show more', intent: more}
  - offers:
      nyeri: {name: Nyeri AA, price: 13, origin: {country: Kenya}, roast: light, notes: [blackcurrant]}
      mandheling: {name: Mandheling, price: 10, origin: {country: Indonesia}, roast: dark, notes: [cedar, spice]}
      decaf: {name: Night Owl Decaf, price: 8.5, origin: {country: Peru}, roast: medium, notes: [toffee]}
  - {user: 'add the first and the third', intent: add, event: referenced, referenced: [nyeri, decaf]}
  - {user: 'when was number 2 roasted', intent: ask, event: switched, active: mandheling}
  - {user: 'ill have 3 bags', intent: add, event: same, active: mandheling}
  - {user: 'also that caramel one from before', intent: add, event: switched, active: huila}
  - {user: 'nyeri vs yirgacheffe, which is fruitier', intent: compare, event: referenced, referenced: [nyeri, yirga]}
  - {user: 'and a bag of the blue mountain', intent: add, event: ambiguous}
  - {user: 'nvm just another decaf', intent: add, event: switched, active: decaf}
- name: drills and bits
  steps:
  - {user: 'cordless [drills](category)', intent: search, label: drills}
  - offers:
      bosch: {name: Bosch EasyDrill, sku: "88213", price: 59, specs: {voltage: 12, torque_nm: 30}, includes: [charger]}
      makita: {name: Makita DHP485, sku: "90455", price: 139, specs: {voltage: 18, torque_nm: 50}, includes: [charger, case]}
      dewalt: {name: DeWalt DCD796, sku: "71902", price: 179, specs: {voltage: 18, torque_nm: 70}, includes: [charger, case, belt hook]}
  - {user: 'will the 12v do brick', intent: ask, event: switched, active: bosch}
  - {user: 'compare the 18 volt ones', intent: compare, event: referenced, referenced: [makita, dewalt]}
  - {user: 'most torque, add it', intent: add, event: switched, active: dewalt}
  - {user: 'warranty on item 90455?', intent: ask, event: switched, active: makita}
  - {user: 'need [drill bits](category) too', intent: search, event: created, label: bits}
  - offers:
      masonry: {name: Masonry Bit Set, sku: "30118", price: 12, specs: {pieces: 7}}
      wood: {name: Wood Bit Set, sku: "30126", price: 9, specs: {pieces: 5}}
      hss: {name: HSS Metal Set, sku: "30140", price: 21, specs: {pieces: 19}}
  - {user: 'masonry and wood, one of each', intent: add, event: referenced, referenced: [masonry, wood]}
  - {user: 'chuck in the 19 piece as well', intent: add, event: switched, active: hss}
  - {user: 'back to the [drills](category) a sec', intent: go_back, event: switched, active: drills}
  - {user: 'add the dhp485 for the apprentice', intent: add, event: switched, active: makita}
- name: dog food
  steps:
  - {user: 'dry [dog food](category)', intent: search, label: food}
  - offers:
      pup: {name: Barkwell Puppy, price: 14, pack: {weight_kg: 2}, ingredients: [chicken, rice]}
      adult: {name: Barkwell Adult, price: 46, pack: {weight_kg: 12}, ingredients: [lamb, barley]}
      wild: {name: Wild Coast, price: 38, pack: {weight_kg: 6}, ingredients: [salmon, sweet potato]}
      senior: {name: Golden Years, price: 24, pack: {weight_kg: 4}, ingredients: [chicken, oats]}
  - {user: 'is the salmon one grain free', intent: ask, event: switched, active: wild}
  - {user: 'hes 12kg how much a day', intent: ask, event: same, active: wild}
  - {user: 'ok two bags', intent: add, event: same, active: wild}
  - {user: 'compare the barkwells', intent: compare, event: referenced, referenced: [pup, adult]}
  - {user: 'nothing with chicken it makes him itch', intent: reject, event: referenced, referenced: [pup, senior]}
  - {user: 'how long does the 12kg sack keep', intent: ask, event: switched, active: adult}
  - {user: 'add the royal canin', intent: add, event: ambiguous}
  - {user: 'fine, wild coast again', intent: add, event: switched, active: wild}
  - {user: 'tell u what, 1 more lamb and 1 more salmon', intent: add, event: referenced, referenced: [adult, wild]}
- name: phone variants
  steps:
  - {user: 'unlocked [phones](category)', intent: search, label: phones}
  - offers:
      p128: {name: Pixel 9, sku: PX9-128-BK, price: 699, variant: {storage: 128GB, colour: black}}
      p256: {name: Pixel 9, sku: PX9-256-PK, price: 799, variant: {storage: 256GB, colour: pink}}
      pro: {name: Pixel 9 Pro, sku: PX9P-512-GY, price: 1099, variant: {storage: 512GB, colour: grey}}
      s24: {name: Galaxy S24, sku: GS24-256-VT, price: 749, variant: {storage: 256GB, colour: violet}}
      a55: {name: Galaxy A55, sku: GA55-128-NV, price: 369, variant: {storage: 128GB, colour: navy}}
  - {user: 'pixel with 256', intent: select, event: switched, active: p256}
  - {user: 'can i trade in my iphone 11 against it', intent: ask, event: same, active: p256}
  - {user: 'hows the zoom on the pro', intent: ask, event: switched, active: pro}
  - {user: 'compare the galaxys', intent: compare, event: referenced, referenced: [s24, a55]}
  - {user: 'add the 128gb', intent: add, event: ambiguous}
  - {user: 'the a55', intent: add, event: switched, active: a55}
  - {user: 'PX9-128-BK ships when?', intent: ask, event: switched, active: p128}
  - {user: 'the 512 is too much money', intent: reject, event: referenced, referenced: [pro]}
  - {user: 'add the pink and the violet, its for the twins', intent: add, event: referenced, referenced: [p256, s24]}
- name: office order
  steps:
  - {user: 'reordering [office supplies](category)', intent: search, label: office}
  - offers:
      paper: {name: A4 Copier Paper, sku: OF-1001, price: 4.8, pack: {count: 500}}
      pens: {name: Ballpoint Pens, sku: OF-2040, price: 6.2, pack: {count: 50}}
      notes: {name: Sticky Notes, sku: OF-3315, price: 7.5, pack: {count: 12}}
      env: {name: C5 Envelopes, sku: OF-4120, price: 9.9, pack: {count: 250}}
      staples: {name: Staples 26/6, sku: OF-5008, price: 1.4, pack: {count: 5000}}
  - {user: '10x paper, 2x pens, 4x sticky notes', intent: add, event: referenced, referenced: [paper, pens, notes]}
  - {user: 'Are the envelopes self seal', intent: ask, event: switched, active: env}
  - {user: '5 boxes please', intent: add, event: same, active: env}
  - {user: 'OF-5008 qty 3', intent: add, event: switched, active: staples}
  - {user: 'Our PO number is 2040 by the way', intent: chat, event: same, active: staples}
  - {user: 'Also OF-9100', intent: add, event: ambiguous}
  - {user: 'Wrong code sorry. 3 more of the first item', intent: add, event: switched, active: paper}
  - {user: 'Second delivery for the Hull office, add of-2040 and of-4120', intent: add, event: referenced, referenced: [pens, env]}
  - {user: 'And add one of everything except the staples for reception', intent: add, event: referenced, referenced: [paper, pens, notes, env]}
- name: tvs
  steps:
  - {user: '[tvs](category) on offer?', intent: search, label: tvs}
  - offers:
      hisense: {name: Hisense A6, price: 279, display: {size_in: 43, panel: LED, refresh_hz: 60}, stock: {available: true}}
      lg: {name: LG C4, price: 1199, display: {size_in: 55, panel: OLED, refresh_hz: 144}, stock: {available: true}}
      samsung: {name: Samsung Q70, price: 849, display: {size_in: 65, panel: QLED, refresh_hz: 120}, stock: {available: false}}
  - {user: 'does the oled get burn in', intent: ask, event: switched, active: lg}
  - {user: 'whens the 65" back in', intent: ask, event: switched, active: samsung}
  - {user: 'not the 60hz one, its for ps5', intent: reject, event: referenced, referenced: [hisense]}
  - {user: 'next page', intent: more}
  - offers:
      tcl: {name: TCL C805, price: 649, display: {size_in: 50, panel: Mini LED, refresh_hz: 144}, stock: {available: true}}
      sony: {name: Sony Bravia 7, price: 1799, display: {size_in: 75, panel: Mini LED, refresh_hz: 120}, stock: {available: true}}
  - {user: 'first one', intent: select, event: switched, active: tcl}
  - {user: 'has it got 2 hdmi 2.1 ports', intent: ask, event: same, active: tcl}
  - {user: 'this vs the lg', intent: compare, event: referenced, referenced: [tcl, lg]}
  - {user: 'how heavy is the 75', intent: ask, event: switched, active: sony}
  - {user: 'the c4 from the first page, add that', intent: add, event: switched, active: lg}
  - {user: 'add the tcl and the sony too so i can see the total', intent: add, event: referenced, referenced: [tcl, sony]}
- name: skincare
  steps:
  - {user: 'hiya any [serums](category)', intent: search, label: serums}
  - offers:
      glow: {name: Morning Glow, price: 22, size: {ml: 30}, actives: [vitamin C], tags: [vegan]}
      renew: {name: Night Renew, price: 34, size: {ml: 15}, actives: [retinol, squalane], tags: []}
      dew: {name: Dew Drop, price: 16, size: {ml: 50}, actives: [hyaluronic acid], tags: [vegan, fragrance free]}
      clear: {name: Clear Days, price: 12, size: {ml: 30}, actives: [niacinamide, zinc], tags: [bestseller]}
  - {user: 'can i use the retinol every day', intent: ask, event: switched, active: renew}
  - {user: 'fragrance free one pls', intent: add, event: switched, active: dew}
  - {user: 'x2', intent: add, event: same, active: dew}
  - {user: 'whats the diff between the 30ml ones', intent: compare, event: referenced, referenced: [glow, clear]}
  - {user: 'add them both', intent: add, event: referenced, referenced: [glow, clear]}
  - {user: 'does the vit c go orange', intent: ask, event: switched, active: glow}
  - {user: 'oh and the snail one off tiktok', intent: add, event: ambiguous}
  - {user: 'aw ok. night renew', intent: add, event: switched, active: renew}
  - {user: 'and one of each vegan one for my sis', intent: add, event: referenced, referenced: [glow, dew]}
- name: running shoes
  steps:
  - {user: '[running shoes](category)', intent: search, label: shoes}
  - offers:
      peg: {name: Nike Pegasus 41, price: 130, specs: {surface: road, weight_g: 297}, colours: [black, lime]}
      speed: {name: Hoka Speedgoat 6, price: 145, specs: {surface: trail, weight_g: 278}, colours: [orange]}
      ghost: {name: Brooks Ghost 16, price: 135, specs: {surface: road, weight_g: 269}, colours: [blue, grey]}
      cross: {name: Salomon Speedcross, price: 120, specs: {surface: trail, weight_g: 310}, colours: [black, red]}
  - {user: 'compare the trail pairs', intent: compare, event: referenced, referenced: [speed, cross]}
  - {user: 'do the ones that come in lime run small', intent: ask, event: switched, active: peg}
  - {user: 'ghosts in a 6 please', intent: add, event: switched, active: ghost}
  - {user: 'and the black trail ones', intent: add, event: switched, active: cross}
  - {user: 'can i send them back if i need a 7', intent: ask, event: same, active: cross}
  - {user: 'got [socks](category)?', intent: search, event: created, label: socks}
  - offers:
      merino: {name: Merino Crew, price: 16, pack: {pairs: 1}}
      ankle: {name: Cushion Ankle, price: 18, pack: {pairs: 3}}
      comp: {name: Compression Knee, price: 28, pack: {pairs: 1}}
  - {user: 'the 3 pack', intent: add, event: switched, active: ankle}
  - {user: 'plus 2 merino and the hokas from earlier', intent: add, event: referenced, referenced: [merino, speed]}
  - {user: 'no compression ones ta', intent: reject, event: referenced, referenced: [comp]}
