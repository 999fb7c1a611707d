# Model-written and model-labelled.
config:
  language: en
  slots: [product, colour, size, material]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou}
conversations:
- name: phones
  steps:
  - {user: 'need a new [phone](product), mine just died', intent: search, label: phones}
  - offers:
      pix: {sku: "6559271", name: Pixel 8a, brand: Google, price: {amount: 449, currency: USD}, url: "https://mobile.example/sku/6559271", colours: [black, mint, blue], sizes: [128GB, 256GB], specs: {screen: {inches: 6.1}, camera: {main_mp: 64}, battery_mah: 4492}, description: "Seven years of updates."}
      a55: {sku: "6570344", name: Galaxy A55, brand: Samsung, price: {amount: 399, currency: USD}, url: "https://mobile.example/sku/6570344", colours: [navy, lilac], sizes: [128GB, 256GB], specs: {screen: {inches: 6.6}, camera: {main_mp: 50}, battery_mah: 5000}, description: "Metal frame and a microSD slot."}
      s24: {sku: "6569850", name: Galaxy S24 Ultra, brand: Samsung, price: {amount: 1199, currency: USD}, url: "https://mobile.example/sku/6569850", colours: [grey, violet], sizes: [256GB, 512GB], specs: {screen: {inches: 6.8}, camera: {main_mp: 200}, battery_mah: 5000}, description: "Titanium body with a built-in stylus."}
      iph: {sku: "6525418", name: iPhone 15, brand: Apple, price: {amount: 729, currency: USD}, url: "https://mobile.example/sku/6525418", colours: [black, pink, yellow], sizes: [128GB, 256GB], specs: {screen: {inches: 6.1}, camera: {main_mp: 48}, battery_mah: 3349}, description: "Dynamic Island and USB-C."}
  - {user: 'the 200mp one, is it huge?', intent: ask, event: switched, active: s24}
  - {user: 'i want the iphone 13 mini', intent: select, event: ambiguous}
  - {user: 'ugh ok iphone 15', intent: select, event: switched, active: iph}
  - {user: 'in [pink](colour) with [256gb](size)', intent: select, event: same, active: iph}
  - {user: 'can i trade in my old motorola for it', intent: ask, event: same, active: iph}
  - {user: 'how do the two samsungs differ', intent: compare, event: referenced, referenced: [a55, s24]}
  - {user: 'whats the battery on sku 6559271', intent: ask, event: switched, active: pix}
  - {user: 'ok add this one and the a55, one is for my dad', intent: add, event: referenced, referenced: [pix, a55]}
- name: dining furniture
  steps:
  - {user: 'We are looking for [oak](material) [dining chairs](product)', intent: search, label: oak_chairs}
  - offers:
      hald: {id: f-3301, sku: 803.441.27, name: Halden Chair, brand: Moberg, price: 119, url: "https://furn.example/halden", colours: [natural, black], specs: {material: oak, seat: paper cord, dimensions: {width_cm: 48, height_cm: 78}, stackable: false}, description: "Curved back and a hand-woven seat."}
      rye: {id: f-3318, sku: 803.552.90, name: Rye Chair, brand: Ashcombe, price: 85, url: "https://furn.example/rye", colours: [natural, white], specs: {material: oak, seat: plywood, dimensions: {width_cm: 44, height_cm: 80}, stackable: true}, description: "Light and simple for small kitchens."}
      ott: {id: f-3342, sku: 804.110.63, name: Otto Armchair, brand: Moberg, price: 189, url: "https://furn.example/otto", colours: [tan, black], specs: {material: oak, seat: leather, dimensions: {width_cm: 57, height_cm: 82}, stackable: false}, description: "Padded carver for the head of the table."}
  - {user: 'How wide is the one with the leather seat?', intent: ask, event: switched, active: ott}
  - {user: 'Too big for us. The stackable one might be more practical.', intent: select, event: switched, active: rye}
  - {user: 'We would need six.', intent: add, event: same, active: rye}
  - {user: 'Could I have them in [white](colour)?', intent: ask, event: same, active: rye}
  - {user: 'Before I commit, can you search for similar chairs in [walnut](material)?', intent: search, event: created, label: walnut_chairs}
  - offers:
      sora: {id: f-4105, sku: 905.220.14, name: Sora Chair, brand: Kita, price: 159, url: "https://furn.example/sora", colours: [brown], specs: {material: walnut, seat: rattan, dimensions: {width_cm: 46, height_cm: 79}, stackable: false}, description: "Slim tapered legs."}
      bram: {id: f-4127, sku: 905.318.72, name: Bram Chair, brand: Ashcombe, price: 139, url: "https://furn.example/bram", colours: [green, rust], specs: {material: walnut, seat: velvet, dimensions: {width_cm: 50, height_cm: 81}, stackable: false}, description: "Mid-century shape with removable covers."}
  - {user: 'Is the velvet easy to clean? We have two toddlers.', intent: ask, event: switched, active: bram}
  - {user: 'How does it compare with the Halden?', intent: compare, event: referenced, referenced: [bram, hald]}
  - {user: 'Add one of each so we can try them at home.', intent: add, event: referenced, referenced: [bram, hald]}
  - {user: 'And remind me of the price of article 803.552.90', intent: ask, event: switched, active: rye}
- name: skincare
  steps:
  - {user: 'heyy looking for a [serum](product)', intent: search, label: serums}
  - offers:
      ord: {id: 551, sku: SK551, name: Niacinamide 10% + Zinc, brand: The Ordinary, price: 6.0, url: "https://glow.example/p/551", sizes: [30ml, 60ml], specs: {skin_type: oily, formula: {vegan: true, fragrance: false}}, description: "Helps with pores and shine."}
      cer: {id: 574, sku: SK574, name: Resurfacing Retinol Serum, brand: CeraVe, price: 21.0, url: "https://glow.example/p/574", sizes: [30ml], specs: {skin_type: combination, formula: {vegan: false, fragrance: false}}, description: "Fades marks overnight."}
      ink: {id: 590, sku: SK590, name: Hyaluronic Acid Serum, brand: The Inkey List, price: 9.0, url: "https://glow.example/p/590", sizes: [30ml, 100ml], specs: {skin_type: dry, formula: {vegan: true, fragrance: false}}, description: "Lightweight hydration."}
      lrp: {id: 612, sku: SK612, name: Pure Vitamin C10, brand: La Roche-Posay, price: 45.0, url: "https://glow.example/p/612", sizes: [30ml], specs: {skin_type: sensitive, formula: {vegan: false, fragrance: true}}, description: "Brightens a dull complexion."}
  - {user: 'is the one for dry skin sticky', intent: ask, event: switched, active: ink}
  - {user: 'do u have the [100ml](size) of that', intent: ask, event: same, active: ink}
  - {user: 'add the vegan ones to my bag', intent: add, event: referenced, referenced: [ord, ink]}
  - {user: 'omg and the cerave foaming cleanser', intent: add, event: ambiguous}
  - {user: 'oh its not on there lol. the retinol then', intent: add, event: switched, active: cer}
  - {user: 'first time using it, how often should i put it on', intent: ask, event: same, active: cer}
  - {user: 'does the la roche posay have perfume in it', intent: ask, event: switched, active: lrp}
  - {user: 'tysm ur the best one ive talked to', intent: chat, event: same, active: lrp}
- name: tents over two pages
  steps:
  - {user: 'after a [tent](product) for the summer', intent: search, label: tents}
  - offers:
      msr: {product_id: 18820, sku: TN-MSR-HH2, name: Hubba Hubba, brand: MSR, price: 480, url: "https://camp.example/18820", colours: [sand], specs: {sleeps: 2, weight_kg: 1.5, build: {shape: dome, poles: composite}}, description: "Freestanding backpacking shelter."}
      van: {product_id: 18844, sku: TN-VNG-OM3, name: Omega, brand: Vango, price: 230, url: "https://camp.example/18844", colours: [green], specs: {sleeps: 3, weight_kg: 4.9, build: {shape: tunnel, poles: alloy}}, description: "Big porch for wet gear."}
      col: {product_id: 18871, sku: TN-COL-SD4, name: Sundome, brand: Coleman, price: 95, url: "https://camp.example/18871", colours: [navy, green], specs: {sleeps: 4, weight_kg: 4.4, build: {shape: dome, poles: fibreglass}}, description: "Goes up in ten minutes."}
  - {user: 'hmm not sold yet, show me a few more', intent: more, event: same, active: tents}
  - offers:
      out: {product_id: 18910, sku: TN-OUT-NV6, name: Nevada, brand: Outwell, price: 690, url: "https://camp.example/18910", colours: [blue], specs: {sleeps: 6, weight_kg: 21, build: {shape: tunnel, poles: inflatable}}, description: "Family tent with standing height."}
      nat: {product_id: 18933, sku: TN-NAT-CU1, name: Cloud Up, brand: Naturehike, price: 110, url: "https://camp.example/18933", colours: [grey, orange], specs: {sleeps: 1, weight_kg: 1.2, build: {shape: wedge, poles: alloy}}, description: "Solo tent that packs small."}
      que: {product_id: 18958, sku: TN-QUE-FB2, name: Fresh Pop-Up, brand: Quechua, price: 120, url: "https://camp.example/18958", colours: [white], specs: {sleeps: 2, weight_kg: 3.3, build: {shape: dome, poles: fibreglass}}, description: "Dark bedroom for festival lie-ins."}
  - {user: 'last one, how small does it pack', intent: ask, event: switched, active: que}
  - {user: 'what was the weight of the second one in the first list', intent: ask, event: switched, active: van}
  - {user: 'show me the one that sleeps 6', intent: select, event: switched, active: out}
  - {user: 'would 2 adults and 3 kids be comfy in it', intent: ask, event: same, active: out}
  - {user: 'forget the msr and the vango', intent: reject, event: referenced, referenced: [msr, van]}
  - {user: 'add the sundome and the cloud up', intent: add, event: referenced, referenced: [col, nat]}
  - {user: 'now [sleeping bags](product)', intent: search, event: created, label: bags}
- name: office supplies
  steps:
  - {user: 'Need [notebooks](product) for the office', intent: search, label: notebooks}
  - offers:
      mole: {id: 1401, sku: NB-1401, name: Moleskine Classic, brand: Moleskine, price: 19.9, url: "https://paper.example/1401", colours: [black, red], sizes: [A5, A6], specs: {paper: {ruling: lined, gsm: 70, pages: 240}, binding: sewn}, description: "Hard cover with an elastic strap."}
      leu: {id: 1417, sku: NB-1417, name: Leuchtturm1917 Medium, brand: Leuchtturm, price: 22.5, url: "https://paper.example/1417", colours: [navy, sage, black], sizes: [A5], specs: {paper: {ruling: dotted, gsm: 80, pages: 251}, binding: sewn}, description: "Numbered pages and two ribbons."}
      oxf: {id: 1432, sku: NB-1432, name: Oxford Campus, brand: Oxford, price: 4.2, url: "https://paper.example/1432", colours: [blue, purple], sizes: [A4, A5], specs: {paper: {ruling: lined, gsm: 90, pages: 140}, binding: spiral}, description: "Perforated sheets, punched for filing."}
      rho: {id: 1458, sku: NB-1458, name: Rhodia Bloc, brand: Rhodia, price: 5.8, url: "https://paper.example/1458", colours: [orange, black], sizes: [A4, A5], specs: {paper: {ruling: squared, gsm: 80, pages: 160}, binding: stapled}, description: "Flip-top pad."}
      muji: {id: 1473, sku: NB-1473, name: Muji Recycled Notebook, brand: Muji, price: 2.5, url: "https://paper.example/1473", colours: [beige], sizes: [A5, B5], specs: {paper: {ruling: plain, gsm: 70, pages: 60}, binding: glued}, description: "Kraft cover with no logo."}
  - {user: 'add the last three', intent: add, event: referenced, referenced: [oxf, rho, muji]}
  - {user: '20 x NB-1432', intent: add, event: switched, active: oxf}
  - {user: 'those in [A4](size) pls', intent: add, event: same, active: oxf}
  - {user: 'how many pages in the dotted one', intent: ask, event: switched, active: leu}
  - {user: 'put in 5', intent: add, event: same, active: leu}
  - {user: 'also NB-1990', intent: add, event: ambiguous}
  - {user: 'sorry, old catalogue. the moleskine', intent: add, event: switched, active: mole}
  - {user: 'add 4 more of nb-1458 and 10 of nb-1473', intent: add, event: referenced, referenced: [rho, muji]}
  - {user: 'PO number for the invoice is 2024-1188, thanks', intent: chat, event: same, active: mole}
- name: house plants
  steps:
  - {user: 'i want some [house plants](product)', intent: search, label: plants}
  - offers:
      mon: {id: pl_21, sku: HP-MON-17, name: Monstera Deliciosa, brand: Leaf Lane, price: 34, url: "https://plants.example/monstera", sizes: [medium, large], specs: {care: {light: bright indirect, water: weekly}, pet_safe: false, height_cm: 70}, description: "The Swiss cheese plant."}
      cal: {id: pl_34, sku: HP-CAL-14, name: Calathea Orbifolia, brand: Leaf Lane, price: 26, url: "https://plants.example/calathea", sizes: [small, medium], specs: {care: {light: partial shade, water: twice weekly}, pet_safe: true, height_cm: 45}, description: "Round striped leaves that love humidity."}
      snake: {id: pl_40, sku: HP-SAN-12, name: Snake Plant, brand: Urban Root, price: 18, url: "https://plants.example/snake", sizes: [small, large], specs: {care: {light: low, water: monthly}, pet_safe: false, height_cm: 50}, description: "Nearly impossible to kill."}
      pil: {id: pl_52, sku: HP-PIL-09, name: Pilea Peperomioides, brand: Urban Root, price: 12, url: "https://plants.example/pilea", sizes: [small], specs: {care: {light: bright indirect, water: weekly}, pet_safe: true, height_cm: 20}, description: "The Chinese money plant."}
  - {user: 'ok so i travel a lot for work and honestly forget everything, so the one you only water monthly is probably me', intent: select, event: switched, active: snake}
  - {user: 'is there a [large](size) version', intent: ask, event: same, active: snake}
  - {user: 'wait is it toxic to cats', intent: ask, event: same, active: snake}
  - {user: 'yikes. just add the two pet safe ones', intent: add, event: referenced, referenced: [cal, pil]}
  - {user: 'how tall is the calthea', intent: ask, event: switched, active: cal}
  - {user: 'id like the fiddle leaf fig too', intent: add, event: ambiguous}
  - {user: 'no? ok a monstera for my desk at work', intent: add, event: switched, active: mon}
  - {user: 'got any [pots](product)', intent: search, event: created, label: pots}
- name: watches
  steps:
  - {user: 'show me [silver](colour) [watches](product)', intent: search, label: silver}
  - offers:
      seiko: {id: 7001, sku: SRPD55K1, name: Seiko 5 Sports, brand: Seiko, price: 275, url: "https://time.example/w/7001", colours: [silver, black], specs: {movement: automatic, case: {diameter_mm: 42, glass: hardlex}, water_resistance_m: 100}, description: "Day-date with a rotating bezel."}
      casio: {id: 7019, sku: A168WA-1, name: Casio Vintage, brand: Casio, price: 35, url: "https://time.example/w/7019", colours: [silver], specs: {movement: digital, case: {diameter_mm: 36, glass: resin}, water_resistance_m: 30}, description: "Alarm, stopwatch and backlight."}
      tis: {id: 7044, sku: T137410, name: Tissot PRX, brand: Tissot, price: 375, url: "https://time.example/w/7044", colours: [silver, blue], specs: {movement: quartz, case: {diameter_mm: 40, glass: sapphire}, water_resistance_m: 100}, description: "Integrated bracelet, seventies style."}
  - {user: 'srpd55k1', intent: select, event: switched, active: seiko}
  - {user: 'how thick is the case', intent: ask, event: same, active: seiko}
  - {user: 'i prefer the one with saphire glass', intent: select, event: switched, active: tis}
  - {user: 'that comes in [blue](colour) as well right', intent: ask, event: same, active: tis}
  - {user: 'find me something like it in [gold](colour), any brand', intent: search, event: created, label: gold}
  - offers:
      cit: {id: 7102, sku: BM7532-54P, name: Citizen Corso, brand: Citizen, price: 295, url: "https://time.example/w/7102", colours: [gold], specs: {movement: solar, case: {diameter_mm: 41, glass: mineral}, water_resistance_m: 100}, description: "Never needs a battery."}
      tim: {id: 7131, sku: TW2U62000, name: Timex Q Reissue, brand: Timex, price: 189, url: "https://time.example/w/7131", colours: [gold], specs: {movement: quartz, case: {diameter_mm: 38, glass: acrylic}, water_resistance_m: 50}, description: "Woven bracelet and domed lens."}
  - {user: 'can i swim with the 38mm', intent: ask, event: switched, active: tim}
  - {user: 'let me get the casio g-shock', intent: select, event: ambiguous}
  - {user: 'right, the casio vintage you showed before', intent: select, event: switched, active: casio}
  - {user: 'add that plus the citizen and im done', intent: add, event: referenced, referenced: [casio, cit]}
- name: bike parts
  steps:
  - {user: '[bike lights](product)', intent: search, label: lights}
  - offers:
      lez: {id: 33010, sku: LT-33010, name: Lezyne Macro Drive, brand: Lezyne, price: 79.99, url: "https://cycle.example/33010", colours: [black], specs: {mount: front, output: {lumens: 1400, modes: 7}, power: USB-C}, description: "For unlit lanes."}
      cat: {id: 33024, sku: LT-33024, name: Cateye Omni, brand: Cateye, price: 12.99, url: "https://cycle.example/33024", colours: [red], specs: {mount: rear, output: {lumens: 15, modes: 3}, power: AAA}, description: "Simple clip-on flasher."}
      knog: {id: 33051, sku: LT-33051, name: Knog Plug, brand: Knog, price: 24.99, url: "https://cycle.example/33051", colours: [black, blue], specs: {mount: front, output: {lumens: 250, modes: 5}, power: USB-A}, description: "Small commuter light."}
      gar: {id: 33078, sku: LT-33078, name: Garmin Varia, brand: Garmin, price: 169.99, url: "https://cycle.example/33078", colours: [black], specs: {mount: rear, output: {lumens: 65, modes: 4}, power: micro USB}, description: "Radar warns of cars behind."}
  - {user: 'runtime on the 1400 lumen one?', intent: ask, event: switched, active: lez}
  - {user: 'ill have the rear one', intent: select, event: ambiguous}
  - {user: 'the garmin', intent: select, event: switched, active: gar}
  - {user: 'does it pair with a wahoo', intent: ask, event: same, active: gar}
  - {user: 'add everything below 30 quid for the kids bikes', intent: add, event: referenced, referenced: [cat, knog]}
  - {user: 'make it two of the knog', intent: add, event: switched, active: knog}
  - {user: 'show me [locks](product) as well', intent: search, event: created, label: locks}
  - offers:
      kry: {id: 41002, sku: LK-41002, name: Kryptonite Evolution, brand: Kryptonite, price: 64.99, url: "https://cycle.example/41002", colours: [orange], specs: {type: D-lock, weight_g: 1600}, description: "Hardened shackle, three keys."}
      abus: {id: 41036, sku: LK-41036, name: Abus Bordo, brand: Abus, price: 89.99, url: "https://cycle.example/41036", colours: [black], specs: {type: folding, weight_g: 1220}, description: "Comes with a frame holder."}
  - {user: 'both pls, had two bikes nicked this year', intent: add, event: referenced, referenced: [kry, abus]}
- name: wine over two pages
  steps:
  - {user: 'Id like to order some [wine](product)', intent: search, label: wine}
  - offers:
      mal: {id: w901, sku: WN-901, name: Catena Malbec, brand: Catena, price: 16, url: "https://cellar.example/w901", sizes: [75cl, magnum], specs: {origin: {country: Argentina, region: Mendoza}, vintage: 2021, abv: 13.5}, description: "Plum and violets, great with steak."}
      rio: {id: w915, sku: WN-915, name: Muga Reserva, brand: Muga, price: 24, url: "https://cellar.example/w915", sizes: [75cl, magnum], specs: {origin: {country: Spain, region: Rioja}, vintage: 2019, abv: 14}, description: "Oak-aged with vanilla and spice."}
      sauv: {id: w922, sku: WN-922, name: Cloudy Bay Sauvignon Blanc, brand: Cloudy Bay, price: 27, url: "https://cellar.example/w922", sizes: [75cl], specs: {origin: {country: New Zealand, region: Marlborough}, vintage: 2023, abv: 13}, description: "Zesty citrus and passion fruit."}
  - {user: 'keep going', intent: more, event: same, active: wine}
  - offers:
      pro: {id: w940, sku: WN-940, name: Mionetto Prosecco, brand: Mionetto, price: 11, url: "https://cellar.example/w940", sizes: [75cl], specs: {origin: {country: Italy, region: Veneto}, vintage: 2023, abv: 11}, description: "Light and sparkling."}
      rose: {id: w951, sku: WN-951, name: Whispering Angel, brand: Esclans, price: 21, url: "https://cellar.example/w951", sizes: [75cl, magnum], specs: {origin: {country: France, region: Provence}, vintage: 2022, abv: 13}, description: "Pale dry rose."}
      ries: {id: w968, sku: WN-968, name: Dr Loosen Riesling, brand: Loosen, price: 13, url: "https://cellar.example/w968", sizes: [75cl], specs: {origin: {country: Germany, region: Mosel}, vintage: 2022, abv: 8.5}, description: "Off-dry with green apple."}
      port: {id: w977, sku: WN-977, name: Taylors LBV Port, brand: Taylors, price: 18, url: "https://cellar.example/w977", sizes: [75cl], specs: {origin: {country: Portugal, region: Douro}, vintage: 2018, abv: 20}, description: "Rich and sweet, for the cheese board."}
  - {user: 'everything on this page but the port', intent: add, event: referenced, referenced: [pro, rose, ries]}
  - {user: 'what year is the rioja', intent: ask, event: switched, active: rio}
  - {user: 'half a dozen bottles of that', intent: add, event: same, active: rio}
  - {user: 'and the first and third from the page before', intent: add, event: referenced, referenced: [mal, sauv]}
  - {user: 'can i get the whispering angel as a [magnum](size)', intent: ask, event: switched, active: rose}
  - {user: 'lovely, its for our 25th anniversary', intent: chat, event: same, active: rose}
  - {user: 'better have 12 of the prosecco come to think of it', intent: add, event: switched, active: pro}
- name: suitcases
  steps:
  - {user: 'need a [cabin](size) [suitcase](product)', intent: search, label: cabin}
  - offers:
      sam: {id: 6120, sku: LG-6120-55, name: Samsonite Essens, brand: Samsonite, price: 199, url: "https://bags.example/6120", colours: [graphite, yellow], sizes: [cabin, medium], specs: {shell: polypropylene, wheels: 4, capacity: {litres: 39, expandable: false}, weight_kg: 2.9}, description: "Three-point locking with no zip."}
      east: {id: 6147, sku: LG-6147-51, name: Eastpak Tranverz, brand: Eastpak, price: 135, url: "https://bags.example/6147", colours: [black, denim], sizes: [cabin], specs: {shell: polyester, wheels: 2, capacity: {litres: 42, expandable: false}, weight_kg: 2.3}, description: "Soft double-deck trolley."}
      ant: {id: 6183, sku: LG-6183-56, name: Antler Clifton, brand: Antler, price: 179, url: "https://bags.example/6183", colours: [navy, coral], sizes: [cabin], specs: {shell: polycarbonate, wheels: 4, capacity: {litres: 37, expandable: true}, weight_kg: 2.7}, description: "Lifetime warranty."}
  - {user: 'the lightest one, will ryanair accept it', intent: ask, event: switched, active: east}
  - {user: 'hm 2 wheels is annoying. show me the expandable one', intent: select, event: switched, active: ant}
  - {user: '[coral](colour) please', intent: select, event: same, active: ant}
  - {user: 'what other cases like that do you have in [large](size)', intent: search, event: created, label: large}
  - offers:
      del: {id: 6301, sku: LG-6301-77, name: Delsey Chatelet, brand: Delsey, price: 329, url: "https://bags.example/6301", colours: [cream, brown], sizes: [large], specs: {shell: polycarbonate, wheels: 4, capacity: {litres: 110, expandable: false}, weight_kg: 5.1}, description: "Has a wheel brake."}
      amt: {id: 6322, sku: LG-6322-77, name: American Tourister Soundbox, brand: American Tourister, price: 169, url: "https://bags.example/6322", colours: [red, teal], sizes: [large], specs: {shell: polypropylene, wheels: 4, capacity: {litres: 97, expandable: true}, weight_kg: 4.2}, description: "Ribbed scratch-resistant finish."}
  - {user: 'whats the difference between them', intent: compare, event: referenced, referenced: [del, amt]}
  - {user: 'go with the 110 litre', intent: select, event: switched, active: del}
  - {user: 'add LG-6183-56 and LG-6301-77 and take me to checkout', intent: add, event: referenced, referenced: [ant, del]}
  - {user: 'great, we fly on the 2nd so hope it gets here', intent: chat, event: same, active: del}
