# Model-written and model-labelled.
config:
  slots: [product, platform]
  acts: {find: inform, choose: switch_frame, resume: switch_frame, add: select_frames, question: request,
         weigh_up: request_compare, others: request_alts, agree: affirm, refuse: negate, smalltalk: thankyou}
conversations:
- name: 'controllers in colours'
  tags: [shop, colours, typed-id]
  steps:
  - {user: 'need a [controller](product) for [pc](platform)', intent: find, label: g}
  - offers:
      vip: {sku: "CT-4410", title: "Vortek Viper Wireless Gamepad", brand: Vortek, price: 49.99, colours: [black, white, red], specs: {connection: bluetooth, battery_h: 30}}
      core: {sku: "CT-4425", title: "Vortek Core Gamepad", brand: Vortek, price: 22.99, colours: [black, blue], specs: {connection: wired}}
      ret: {sku: "CT-5108", title: "PixelPad Retro Classic", brand: PixelPad, price: 27.5, colours: [grey, purple], specs: {connection: bluetooth, battery_h: 18}}
      eli: {sku: "CT-7730", title: "Ironclaw Elite Pro with Back Paddles", brand: Ironclaw, price: 139.0, colours: [black, red], specs: {connection: dongle, battery_h: 40}}
      stick: {sku: "CT-9002", title: "Brawlbox Arcade Fight Stick", brand: Brawlbox, price: 95.0, colours: [white, yellow], specs: {connection: wired}}
  - {user: 'does the viper get stick drift', intent: question, event: switched, active: vip}
  - {user: 'k add it in red', intent: add, event: same, active: vip}
  - {user: 'and the one that comes in purple for my gf', intent: add, event: switched, active: ret}
  - {user: 'whats the warranty on ct-7730', intent: question, event: switched, active: eli}
  - {user: 'add the dualsense too', intent: add, event: ambiguous, active: eli}
  - {user: 'fine, both wired ones', intent: add, event: referenced, active: eli, referenced: [core, stick]}
  - {user: 'make it 3 of the core actually, lads are coming over', intent: add, event: switched, active: core}
  - {user: 'in blue', intent: add, event: same, active: core}
  - {user: 'cheers thats my whole wage gone', intent: smalltalk, event: same, active: core}
- name: 'board games over three pages'
  tags: [shop, pages]
  steps:
  - {user: 'show me [board games](product)', intent: find, label: g}
  - offers:
      har: {id: "bg_1001", name: "Harbour Barons", price: "£38.00", details: {players: "2-4", minutes: 90, mechanic: trading}}
      mush: {id: "bg_1002", name: "Mushroom Kingdoms", price: "£24.00", details: {players: "2-5", minutes: 40, mechanic: tile laying}}
      plag: {id: "bg_1003", name: "Last Lighthouse", price: "£42.00", details: {players: "1-4", minutes: 60, mechanic: cooperative}}
      fib: {id: "bg_1004", name: "Fibbers!", price: "£12.00", details: {players: "4-10", minutes: 15, mechanic: bluffing}}
  - {user: 'next page', intent: others, event: same, active: g}
  - offers:
      star: {id: "bg_1005", name: "Starfall Dominion: Collector's Edition", price: "£119.00", details: {players: "3-6", minutes: 240, mechanic: area control}}
      tea: {id: "bg_1006", name: "Teahouse Duel", price: "£18.00", details: {players: "2", minutes: 25, mechanic: drafting}}
      rail: {id: "bg_1007", name: "Alpine Railways", price: "£35.00", details: {players: "2-5", minutes: 55, mechanic: route building}}
      murd: {id: "bg_1008", name: "Murder at Pemberly Grange", price: "£21.00", details: {players: "1-6", minutes: 120, mechanic: deduction}}
  - {user: 'add the second one', intent: add, event: switched, active: tea}
  - {user: 'and the 3rd one from page 1', intent: add, event: switched, active: plag}
  - {user: 'any more?', intent: others}
  - offers:
      goat: {id: "bg_1009", name: "Goat Stack", price: "£14.00", details: {players: "2-6", minutes: 10, mechanic: dexterity}}
      deep: {id: "bg_1010", name: "Deepdelve Legacy", price: "£74.00", details: {players: "1-4", minutes: 100, mechanic: campaign}}
      word: {id: "bg_1011", name: "Letterbox Spies", price: "£16.00", details: {players: "4-8", minutes: 20, mechanic: word game}}
  - {user: 'first and last on this page pls', intent: add, event: referenced, active: plag, referenced: [goat, word]}
  - {user: 'is the last one on the previous page replayable', intent: question, event: switched, active: murd}
  - {user: 'chuck in the top two from the first page', intent: add, event: referenced, active: murd, referenced: [har, mush]}
  - {user: 'the bluffing one x2, ones a present', intent: add, event: switched, active: fib}
  - {user: 'oh and catan', intent: add, event: ambiguous, active: fib}
  - {user: 'bg_1007', intent: add, event: switched, active: rail}
- name: 'sale games under a price'
  tags: [shop, price-limit, several]
  steps:
  - {user: 'whats in the [video game](product) sale', intent: find, label: g}
  - offers:
      moss: {appid: 482210, name: "Mosslight", price: {final: 4.99, currency: USD}, genres: [platformer], developer: "Tiny Anvil"}
      drift: {appid: 517740, name: "Neon Drift Overdrive", price: {final: 14.99, currency: USD}, genres: [racing], developer: "Redline Works"}
      farm: {appid: 603380, name: "Turnip Valley", price: {final: 8.49, currency: USD}, genres: [farming, simulation], developer: "Tiny Anvil"}
      ash: {appid: 655120, name: "Crown of Ash: Definitive Edition", price: {final: 39.99, currency: USD}, genres: [RPG], developer: "Greyhall"}
      ward: {appid: 701950, name: "The Quiet Ward", price: {final: 11.99, currency: USD}, genres: [horror], developer: "Cold Room"}
      cog: {appid: 744060, name: "Cogs & Cats", price: {final: 2.99, currency: USD}, genres: [puzzle], developer: "Purrfect Logic"}
      void: {appid: 790830, name: "Voidborne Saga", price: {final: 24.99, currency: USD}, genres: [RPG], developer: "Greyhall"}
  - {user: 'add everything under 10 bucks', intent: add, event: referenced, active: g, referenced: [moss, farm, cog]}
  - {user: 'add the rpg', intent: add, event: ambiguous, active: g, referenced: [ash, void]}
  - {user: 'oh huh. which is longer, crown of ash or voidborne', intent: weigh_up, event: referenced, active: g, referenced: [ash, void]}
  - {user: 'screw it both', intent: add, event: referenced, active: g, referenced: [ash, void]}
  - {user: 'no horror tho im a baby', intent: refuse, event: referenced, active: g, referenced: [ward]}
  - {user: 'add 517740', intent: add, event: switched, active: drift}
  - {user: 'does it do split screen', intent: question, event: same, active: drift}
  - {user: 'my backlog is like 200 games why am i like this', intent: smalltalk, event: same, active: drift}
- name: 'dice for the whole table'
  tags: [shop, exceptions, quantity]
  steps:
  - {user: '[dice](product) for my dnd group', intent: find, label: g}
  - offers:
      neb: {sku: "D-NEB", name: "Nebula Swirl Set", price: 9.5, attributes: {material: resin, finish: glitter}, colours: [purple, teal]}
      forge: {sku: "D-FRG", name: "Dwarven Forge Set", price: 32, attributes: {material: metal, finish: antique}, colours: [copper, silver]}
      glow: {sku: "D-GLW", name: "Ghostlight Set", price: 11, attributes: {material: resin, finish: glow in the dark}, colours: [green, teal]}
      oak: {sku: "D-DRU", name: "Druid's Grove Set", price: 26, attributes: {material: wood, finish: oiled}, colours: [natural]}
      gem: {sku: "D-HRD", name: "Dragon Hoard Set", price: 68, attributes: {material: gemstone, finish: polished}, colours: [purple, black]}
  - {user: 'one of each except the dragon hoard', intent: add, event: referenced, active: g, referenced: [neb, forge, glow, oak]}
  - {user: 'will the metal ones dent my table', intent: question, event: switched, active: forge}
  - {user: 'whatever, ill take those in silver', intent: add, event: same, active: forge}
  - {user: '4 of the glow in the dark', intent: add, event: switched, active: glow}
  - {user: 'teal for those', intent: add, event: same, active: glow}
  - {user: 'make it 5', intent: add, event: same, active: glow}
  - {user: 'another of the wooden and another nebula', intent: add, event: referenced, active: glow, referenced: [oak, neb]}
  - {user: 'and the chessex ones', intent: add, event: ambiguous, active: glow}
  - {user: 'ok im the dm i deserve it. most expensive set, in black', intent: add, event: switched, active: gem}
- name: 'headsets, a grandparent buying'
  tags: [shop, nested, both]
  steps:
  - {user: 'My grandsons have asked for a [headset](product) for the [xbox](platform)', intent: find, label: g}
  - offers:
      s3: {item: "HS-30117", name: "Auralis S300", price: "$39.95", colours: [black, green], specs: {wireless: false, weight_g: 240, mic: fixed}, warranty: {years: 1}}
      s7: {item: "HS-30254", name: "Auralis S700", price: "$89.95", colours: [black, white], specs: {wireless: true, weight_g: 310, mic: retractable}, warranty: {years: 2}}
      kod: {item: "HS-41880", name: "Kodiak Rumble Surround", price: "$74.00", colours: [camo, orange], specs: {wireless: true, weight_g: 365, mic: detachable}, warranty: {years: 3}}
      jun: {item: "HS-52006", name: "LittleEars Junior Volume-Limited", price: "$24.99", colours: [blue, pink, green], specs: {wireless: false, weight_g: 160, mic: fixed}, warranty: {years: 1}}
  - {user: 'Please add the Auralis S500', intent: add, event: ambiguous, active: g}
  - {user: 'I must have written it down wrong. Add the Auralis', intent: add, event: ambiguous, active: g, referenced: [s3, s7]}
  - {user: 'What is the difference between the two wireless ones', intent: weigh_up, event: referenced, active: g, referenced: [s7, kod]}
  - {user: 'I will take them both and the boys can fight it out', intent: add, event: referenced, active: g, referenced: [s7, kod]}
  - {user: 'Is the lightest one suitable for a 6 year old', intent: question, event: switched, active: jun}
  - {user: 'Put that in the basket in green please', intent: add, event: same, active: jun}
  - {user: 'Does the one with the 3 year warranty need batteries', intent: question, event: switched, active: kod}
  - {user: 'orange for that one', intent: add, event: same, active: kod}
  - {user: 'Also HS 30117 for their father', intent: add, event: switched, active: s3}
- name: 'card supplies, two searches'
  tags: [shop, several, earlier-search]
  steps:
  - {user: '[card sleeves](product)', intent: find, label: sleeves}
  - offers:
      matte: {id: "SL100M", name: "Wyrmguard Matte", pack: {count: 100, size: standard}, price: 10.5, colours: [black, crimson, jade]}
      penny: {id: "SL500P", name: "Budget Penny Sleeves", pack: {count: 500, size: standard}, price: 4.0, colours: [clear]}
      small: {id: "SL060J", name: "Sakura Gloss", pack: {count: 60, size: japanese}, price: 6.25, colours: [pink, white]}
      art: {id: "SL100A", name: "Wyrmguard Art Series: Kraken", pack: {count: 100, size: standard}, price: 13.0, colours: [printed]}
  - {user: 'both wyrmguards', intent: add, event: referenced, active: sleeves, referenced: [matte, art]}
  - {user: '2x the 500 pack', intent: add, event: switched, active: penny}
  - {user: 'now [deck boxes](product)', intent: find, event: created, label: boxes}
  - offers:
      flip: {id: "DB080F", name: "Flip Case", holds: 80, price: 3.5, colours: [red, blue, black]}
      vault: {id: "DB100V", name: "Magnetic Vault", holds: 100, price: 19.0, colours: [black, white]}
      tower: {id: "DB200T", name: "Twin Tower with Dice Tray", holds: 200, price: 29.0, colours: [grey, blue]}
      chest: {id: "DB900C", name: "Archive Chest", holds: 900, price: 45.0, colours: [brown]}
      tin: {id: "DB075N", name: "Pocket Tin", holds: 75, price: 6.0, colours: [gold]}
  - {user: '1, 2 and 5', intent: add, event: referenced, active: boxes, referenced: [flip, vault, tin]}
  - {user: 'twin tower fit double sleeved?', intent: question, event: switched, active: tower}
  - {user: 'add in blue', intent: add, event: same, active: tower}
  - {user: 'also the archive chest + those japanese size sleeves from before', intent: add, event: referenced, active: tower, referenced: [chest, small]}
  - {user: 'n the ultra pro satin', intent: add, event: ambiguous, active: tower}
  - {user: 'one more db100v', intent: add, event: switched, active: vault}
- name: 'jigsaws for a care home'
  tags: [shop, exceptions, pages]
  steps:
  - {user: 'hi im after [jigsaws](product) for the care home i work at', intent: find, label: g}
  - offers:
      cott: {code: "JG-201", title: "Rose Cottage", maker: Larkfield, spec: {pieces: 250, piece_size: XL}, price: "£9.99"}
      steam: {code: "JG-214", title: "Steam Engines of the Fifties", maker: Larkfield, spec: {pieces: 500, piece_size: XL}, price: "£12.99"}
      beans: {code: "JG-330", title: "Impossible Baked Beans", maker: Fiendish, spec: {pieces: 1000, piece_size: standard}, price: "£15.99"}
      birds: {code: "JG-408", title: "Garden Birds", maker: Owlet, spec: {pieces: 100, piece_size: XL}, price: "£7.49"}
      map: {code: "JG-552", title: "Antique World Map", maker: Owlet, spec: {pieces: 2000, piece_size: standard}, price: "£24.99"}
  - {user: 'all the ones with xl pieces please', intent: add, event: referenced, active: g, referenced: [cott, steam, birds]}
  - {user: 'not the beans, that would start a riot', intent: refuse, event: referenced, active: g, referenced: [beans]}
  - {user: 'have u got more', intent: others, event: same, active: g}
  - offers:
      sweet: {code: "JG-601", title: "The Old Sweet Shop", maker: Larkfield, spec: {pieces: 500, piece_size: XL}, price: "£13.49"}
      pier: {code: "JG-617", title: "Seaside Pier", maker: Owlet, spec: {pieces: 300, piece_size: XL}, price: "£10.49"}
      globe: {code: "JG-745", title: "3D Globe", maker: Fiendish, spec: {pieces: 540, piece_size: curved}, price: "£29.99"}
      pups: {code: "JG-780", title: "Basket of Puppies", maker: Owlet, spec: {pieces: 63, piece_size: XL}, price: "£6.99"}
  - {user: 'everything on this page bar the globe', intent: add, event: referenced, active: g, referenced: [sweet, pier, pups]}
  - {user: 'how big is the 2000 piece one when its done', intent: question, event: switched, active: map}
  - {user: 'go on add it, arthur likes a challenge', intent: add, event: same, active: map}
  - {user: 'an extra two of the puppys, they always lose bits', intent: add, event: switched, active: pups}
  - {user: 'and a spare of the 2nd one on the page before', intent: add, event: switched, active: steam}
  - {user: 'add the ravensburger one aswell', intent: add, event: ambiguous, active: steam}
- name: 'handhelds'
  tags: [shop, unlisted-model, nested]
  steps:
  - {user: 'lookin at [handheld consoles](product)', intent: find, label: g}
  - offers:
      mini: {mpn: "PK-M2", name: "Pokko Mini 2", price: 59, hardware: {screen: {inches: 2.8, panel: IPS}, storage_gb: 32}, colours: [grey, yellow, mint]}
      max: {mpn: "PK-X4", name: "Pokko Max 4", price: 149, hardware: {screen: {inches: 5.5, panel: IPS}, storage_gb: 128}, colours: [black, mint]}
      zen: {mpn: "ZN-G1", name: "Zenith Go", price: 499, hardware: {screen: {inches: 7.4, panel: OLED}, storage_gb: 512}, colours: [white]}
      clam: {mpn: "FL-SP", name: "Fliptop SP Clamshell", price: 79, hardware: {screen: {inches: 3.5, panel: IPS}, storage_gb: 64}, colours: [silver, yellow]}
  - {user: 'add the steam deck', intent: add, event: ambiguous, active: g}
  - {user: 'rip. hows battery on the oled one', intent: question, event: switched, active: zen}
  - {user: 'add the pokko mini 3', intent: add, event: ambiguous, active: zen}
  - {user: 'the 128gb one then', intent: add, event: switched, active: max}
  - {user: 'can i have it in mint', intent: add, event: same, active: max}
  - {user: 'add the yellow one for my bro', intent: add, event: ambiguous, active: max, referenced: [mini, clam]}
  - {user: 'compare those 2', intent: weigh_up, event: referenced, active: max, referenced: [mini, clam]}
  - {user: 'eh add the pair of em', intent: add, event: referenced, active: max, referenced: [mini, clam]}
- name: 'miniature painting'
  tags: [shop, price-limit, exceptions]
  steps:
  - {user: 'getting into minis, need [painting supplies](product)', intent: find, label: g}
  - offers:
      prim: {sku: "99-101", name: "Spray Primer", price: "€11,50", colours: [black, white, grey]}
      brush: {sku: "99-214", name: "Sable Detail Brush Trio", price: "€17,00"}
      paints: {sku: "99-330", name: "Starter Acrylics, 12 Pots", price: "€34,00"}
      glue: {sku: "99-407", name: "Plastic Cement", price: "€5,20"}
      clip: {sku: "99-518", name: "Sprue Clippers", price: "€13,90"}
      air: {sku: "99-690", name: "Airbrush & Compressor Kit", price: "€145,00"}
      lamp: {sku: "99-742", name: "Magnifier Lamp", price: "€48,00", colours: [black, white]}
  - {user: 'anything below 20 euro, add it, apart from the clippers i have those', intent: add, event: referenced, active: g, referenced: [prim, brush, glue]}
  - {user: 'the primer should be grey', intent: add, event: switched, active: prim}
  - {user: '2 cans', intent: add, event: same, active: prim}
  - {user: 'acrylics and the airbrush. no sorry acrylics and the LAMP', intent: add, event: referenced, active: prim, referenced: [paints, lamp]}
  - {user: 'how noisy is 99-690', intent: question, event: switched, active: air}
  - {user: 'nah leave that out', intent: refuse, event: referenced, active: air, referenced: [air]}
  - {user: 'extra 99-407 and 99-214 pls', intent: add, event: referenced, active: air, referenced: [glue, brush]}
- name: 'party games in a hurry'
  tags: [shop, several]
  steps:
  - {user: '[party games](product) quick ppl arrive at 8', intent: find, label: g}
  - offers:
      draw: {id: "pg-a7", name: "Doodle Disaster", price: 18, fulfilment: {method: same-day courier}}
      wolf: {id: "pg-b3", name: "Wolves Among Us", price: 12, fulfilment: {method: same-day courier}}
      quiz: {id: "pg-c9", name: "Pub Quiz in a Box", price: 22, fulfilment: {method: post}}
      hum: {id: "pg-d1", name: "Hum That Tune", price: 16, fulfilment: {method: post}}
  - {user: 'whatever ships same day, all of it', intent: add, event: referenced, active: g, referenced: [draw, wolf]}
  - {user: 'eh and the other two for next time', intent: add, event: referenced, active: g, referenced: [quiz, hum]}
  - {user: 'need 2 wolves theres loads of us', intent: add, event: switched, active: wolf}
  - {user: 'yep checkout', intent: agree, event: same, active: wolf}
