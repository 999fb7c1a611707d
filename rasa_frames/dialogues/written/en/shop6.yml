# Model-written and model-labelled.
config:
  language: en
  slots: [category, colour, age, budget]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou, agree: affirm}
conversations:
- name: birthday toys
  steps:
  - {user: '[building toys](category) for a [6 year old](age)', intent: search, label: six}
  - offers:
      fire: {name: Fire Station, sku: TY-60320, brand: Lego, price: 54, specs: {pieces: 540, batteries: false}, description: "With truck and five figures."}
      tiles: {name: Magnetic Tiles, sku: TY-41032, brand: Connetix, price: 65, specs: {pieces: 62, batteries: false}, description: "Translucent shapes."}
      marble: {name: Marble Rush, sku: TY-52209, brand: VTech, price: 29, specs: {pieces: 79, batteries: true}, description: "Lights and sounds."}
      dino: {name: Take-Apart Dinosaur, sku: TY-33871, brand: Tinker Tots, price: 16, specs: {pieces: 34, batteries: false}, description: "Toy screwdriver included."}
  - {user: 'nothing with batteries, my sister would never forgive me', intent: reject, event: referenced, referenced: [marble]}
  - {user: 'the lego police station', intent: select, event: ambiguous}
  - {user: 'fire station, yes, that', intent: select, event: switched, active: fire}
  - {user: 'could he build it on his own', intent: ask, event: same, active: fire}
  - {user: 'how big is the dino', intent: ask, event: switched, active: dino}
  - {user: 'ok the first and the fourth', intent: add, event: referenced, referenced: [fire, dino]}
  - {user: 'better get something along the same lines for his brother whos [2](age) or there will be tears', intent: search, event: created, label: two}
  - offers:
      blocks: {name: Big Building Bag, sku: TY-20880, brand: Mega Bloks, price: 15, specs: {pieces: 80, material: plastic}, colours: [blue, pink]}
      rainbow: {name: Stacking Rainbow, sku: TY-21406, brand: Grimms, price: 38, specs: {pieces: 6, material: wood}, colours: [bright, pastel]}
      train: {name: Number Train, sku: TY-22954, brand: Duplo, price: 18, specs: {pieces: 23, material: plastic}, colours: [multi]}
  - {user: 'is the paint on the wooden one safe to chew', intent: ask, event: switched, active: rainbow}
  - {user: 'he is mad about trains tho so the choo choo train', intent: select, event: switched, active: train}
  - {user: 'any small parts', intent: ask, event: same, active: train}
  - {user: 'can it come in a gift bag', intent: ask, event: same, active: train}
  - {user: 'yes do that', intent: agree, event: same, active: train}
  - {user: 'on the older boys list, number 2, are the magnets sealed in?', intent: ask, event: switched, active: tiles}
  - {user: 'ill save it for christmas, not today', intent: reject, event: referenced, referenced: [tiles]}
- name: first electric guitar
  steps:
  - {user: 'want an [electric guitar](category), [black](colour), budget [300](budget)', intent: search, label: blackguitars}
  - offers:
      pacifica: {name: Pacifica 112V, sku: GT-11254, brand: Yamaha, price: 249, specs: {body: alder, pickups: HSS}, colours: [black, sunburst, blue]}
      tele: {name: Affinity Telecaster, sku: GT-20871, brand: Squier, price: 219, specs: {body: poplar, pickups: SS}, colours: [black, butterscotch]}
      strat: {name: Sonic Stratocaster, sku: GT-20433, brand: Squier, price: 159, specs: {body: poplar, pickups: SSS}, colours: [black, white]}
      sg: {name: SG Special, sku: GT-31790, brand: Epiphone, price: 289, specs: {body: mahogany, pickups: P90}, colours: [black, cherry]}
  - {user: 'the squier', intent: select, event: ambiguous}
  - {user: 'tele', intent: select, event: switched, active: tele}
  - {user: 'does it need any special setup out of the box', intent: ask, event: same, active: tele}
  - {user: 'lefty version?', intent: ask, event: same, active: tele}
  - {user: 'is the mahogany one heavy', intent: ask, event: switched, active: sg}
  - {user: 'every youtuber and their dog says get the yamaha so who am i to argue', intent: select, event: switched, active: pacifica}
  - {user: 'ooh it comes in [sunburst](colour), ill have that finish', intent: select, event: same, active: pacifica}
  - {user: 'is the neck thinner than on the sonic', intent: compare, event: referenced, referenced: [pacifica, strat]}
  - {user: 'guess i need an [amp](category)', intent: search, event: created, label: amps}
  - offers:
      katana: {name: Katana Mini, sku: AM-007, brand: Boss, price: 89, specs: {watts: 7, headphone_out: true}, description: "Runs on batteries."}
      champ: {name: Champion 20, sku: AM-020, brand: Fender, price: 129, specs: {watts: 20, headphone_out: true}, description: "Built-in effects."}
  - {user: 'would 20 watts annoy the neighbours', intent: ask, event: switched, active: champ}
  - {user: 'yeah too loud for my building', intent: reject, event: referenced, referenced: [champ]}
  - {user: 'boss practice amp then', intent: select, event: switched, active: katana}
  - {user: 'cable included or', intent: ask, event: same, active: katana}
  - {user: 'checkout with the pacifica and the katana', intent: add, event: referenced, referenced: [pacifica, katana]}
- name: art supplies
  steps:
  - {user: 'Starting a class next week and need [watercolour supplies](category)', intent: search, label: watercolour}
  - offers:
      pans: {name: Cotman Pocket Box, sku: AR-1012, brand: Winsor & Newton, price: 17, specs: {pans: 12, grade: student}, description: "Travel paint set."}
      tubes: {name: Essentials Tubes, sku: AR-1106, brand: Daniel Smith, price: 39, specs: {tubes: 6, grade: artist}, description: "Warm and cool primaries."}
      pad: {name: Aquafine Pad, sku: AR-2300, brand: Daler-Rowney, price: 9, specs: {gsm: 300, sheets: 12}, sizes: [A5, A4, A3]}
      brush: {name: Neptune Round Brush, sku: AR-3008, brand: Princeton, price: 11, specs: {hair: synthetic, handle: short}, sizes: [4, 8, 12]}
  - {user: 'Is there much between the Cotman and the Daniel Smith for a beginner?', intent: compare, event: referenced, referenced: [pans, tubes]}
  - {user: 'Student grade is fine for me', intent: select, event: switched, active: pans}
  - {user: 'Is there a little brush tucked inside it?', intent: ask, event: same, active: pans}
  - {user: 'Does the pad buckle when wet?', intent: ask, event: switched, active: pad}
  - {user: 'A4, and I''d like two', intent: add, event: same, active: pad}
  - {user: 'Show me the rest', intent: more}
  - offers:
      mask: {name: Masking Fluid, sku: AR-4075, brand: Pebeo, price: 6, specs: {ml: 45, latex: true}, description: "Peels off when dry."}
      palette: {name: Daisy Palette, sku: AR-4210, brand: Jakar, price: 5, specs: {wells: 7, material: porcelain}, description: "Will not stain."}
      easel: {name: Table Easel, sku: AR-4588, brand: Mabef, price: 48, specs: {max_cm: 60, material: beech}, description: "Tilts flat."}
      tape: {name: Low Tack Tape, sku: AR-4634, brand: Tesa, price: 3, specs: {width_mm: 25, length_m: 50}, description: "For clean edges."}
  - {user: 'I''m allergic to latex so the first is out', intent: reject, event: referenced, referenced: [mask]}
  - {user: 'Second and last, please', intent: add, event: referenced, referenced: [palette, tape]}
  - {user: 'Does the easel fold up small enough for the bus?', intent: ask, event: switched, active: easel}
  - {user: 'My list also says the Princeton Velvetouch', intent: add, event: ambiguous}
  - {user: 'The Neptune is close enough', intent: select, event: switched, active: brush}
  - {user: 'In a 4 please', intent: select, event: same, active: brush}
  - {user: 'Does it hold a good point?', intent: ask, event: same, active: brush}
  - {user: 'Wonderful, wish me luck', intent: chat, event: same, active: brush}
- name: pushchair
  steps:
  - {user: 'need a [stroller](category) for travelling', intent: search, label: strollers}
  - {user: 'shes [9 months](age)', intent: search, event: same, active: strollers}
  - offers:
      yoyo: {name: Yoyo 3, sku: BB-7003, brand: Stokke, price: 399, specs: {weight_kg: 6.2, cabin_size: true}, colours: [black, olive, toffee]}
      pact: {name: Pact Pro, sku: BB-7128, brand: Joie, price: 180, specs: {weight_kg: 6.3, cabin_size: false}, colours: [grey, navy]}
      pockit: {name: Pockit Air, sku: BB-7260, brand: GB, price: 149, specs: {weight_kg: 4.6, cabin_size: true}, colours: [black, red]}
  - {user: 'lightest one?', intent: ask, event: switched, active: pockit}
  - {user: 'does it recline', intent: ask, event: same, active: pockit}
  - {user: 'thats a dealbreaker, she naps in it', intent: reject, event: referenced, referenced: [pockit]}
  - {user: 'sorry typing one handed. joie buggy', intent: select, event: switched, active: pact}
  - {user: 'raincover incl?', intent: ask, event: same, active: pact}
  - {user: 'what about the bugaboo', intent: ask, event: ambiguous}
  - {user: 'yoyo i mean. no sleep', intent: select, event: switched, active: yoyo}
  - {user: 'we fly on the 2nd, will it arrive in time', intent: ask, event: same, active: yoyo}
  - {user: 'is [olive](colour) available for this', intent: search, event: same, active: yoyo}
  - {user: 'which has the bigger basket, this or the pact', intent: compare, event: referenced, referenced: [yoyo, pact]}
  - {user: 'ok the stokke. done', intent: add, event: same, active: yoyo}
  - {user: '[travel cots](category)?', intent: search, event: created, label: cots}
  - {user: 'actually hotel has one, go back', intent: go_back, event: switched, active: yoyo}
- name: board game night
  steps:
  - {user: 'recommend me some [board games](category) under [30](budget)', intent: search, label: cheapgames}
  - offers:
      codenames: {name: Codenames, sku: BG-0316, brand: CGE, price: 17, specs: {players: 4-8, minutes: 15}, description: "Word clues in teams."}
      patchwork: {name: Patchwork, sku: BG-0422, brand: Lookout, price: 21, specs: {players: "2", minutes: 30}, description: "Sew the best quilt."}
      crew: {name: The Crew, sku: BG-0587, brand: Kosmos, price: 13, specs: {players: 3-5, minutes: 20}, description: "Cooperative trick taking in space."}
      azul: {name: Azul, sku: BG-0649, brand: Plan B, price: 29, specs: {players: 2-4, minutes: 45}, description: "Draft tiles for a palace wall."}
  - {user: 'the space one sounds fun', intent: select, event: switched, active: crew}
  - {user: 'does it work with 2', intent: ask, event: same, active: crew}
  - {user: 'hard to teach?', intent: ask, event: same, active: crew}
  - {user: 'we already own codenames and azul', intent: reject, event: referenced, referenced: [codenames, azul]}
  - {user: 'how much table does the quilt game take up', intent: ask, event: switched, active: patchwork}
  - {user: 'what if i stretch to [60](budget)', intent: search, event: created, label: deargames}
  - offers:
      wingspan: {name: Wingspan, sku: BG-0910, brand: Stonemaier, price: 49, specs: {players: 1-5, minutes: 70}, description: "Attract birds to your reserve."}
      heat: {name: Heat, sku: BG-0975, brand: Days of Wonder, price: 55, specs: {players: 1-6, minutes: 60}, description: "Vintage car racing."}
      quacks: {name: Quacks, sku: BG-0838, brand: Schmidt, price: 38, specs: {players: 2-4, minutes: 45}, description: "Push your luck brewing potions."}
  - {user: 'birds!! my mum would actually play that', intent: select, event: switched, active: wingspan}
  - {user: 'is it the latest printing', intent: ask, event: same, active: wingspan}
  - {user: 'and stonemaier''s scythe, how long does that take', intent: ask, event: ambiguous}
  - {user: 'nvm. 3', intent: select, event: switched, active: quacks}
  - {user: 'more luck based than wingspan?', intent: compare, event: referenced, referenced: [quacks, wingspan]}
  - {user: 'ugh i want them both, add them', intent: add, event: referenced, referenced: [quacks, wingspan]}
  - {user: 'sneak in a copy of the crew for free shipping', intent: add, event: switched, active: crew}
- name: watch as a present
  steps:
  - {user: 'Looking for a [watch](category) with a [blue](colour) dial for my husband', intent: search, label: bluewatch}
  - offers:
      seiko: {name: 5 Sports, sku: WT-5051, brand: Seiko, price: 260, specs: {movement: automatic, case_mm: 42}, colours: [blue, black, green]}
      citizen: {name: Chandler, sku: WT-6180, brand: Citizen, price: 179, specs: {movement: solar, case_mm: 37}, colours: [blue, khaki]}
      tissot: {name: PRX, sku: WT-7137, brand: Tissot, price: 345, specs: {movement: quartz, case_mm: 40}, colours: [blue, silver]}
  - {user: 'Does the solar one ever need a battery?', intent: ask, event: switched, active: citizen}
  - {user: 'He''s turning 40, can it be engraved with that?', intent: ask, event: same, active: citizen}
  - {user: 'He sent me a code as a not very subtle hint, WT-7137', intent: select, event: switched, active: tissot}
  - {user: 'Can he swim in it?', intent: ask, event: same, active: tissot}
  - {user: 'Let me peek at the Seiko wristwatch', intent: select, event: switched, active: seiko}
  - {user: 'Looks a bit chunky for him', intent: reject, event: referenced, referenced: [seiko]}
  - {user: 'Are there watches in the style of the PRX with a [white](colour) face?', intent: search, event: created, label: whitewatch}
  - offers:
      timex: {name: Q Reissue, sku: WT-8079, brand: Timex, price: 159, specs: {movement: quartz, case_mm: 38}, colours: [white, gold]}
      casio: {name: Edifice Slim, sku: WT-8108, brand: Casio, price: 119, specs: {movement: quartz, case_mm: 39}, colours: [white, black]}
  - {user: 'What glass do these two have?', intent: compare, event: referenced, referenced: [timex, casio]}
  - {user: 'I don''t love either of them', intent: reject, event: referenced, referenced: [timex, casio]}
  - {user: 'Back to the [blue](colour) ones', intent: go_back, event: switched, active: bluewatch}
  - {user: 'OK the Tissot, he did ask', intent: agree, event: switched, active: tissot}
  - {user: 'Is the parcel plain? He works from home', intent: ask, event: same, active: tissot}
  - {user: 'Great', intent: agree, event: same, active: tissot}
- name: yarn for a jumper
  steps:
  - {user: '[mustard](colour) [yarn](category) please', intent: search, label: mustard}
  - offers:
      merino: {name: Merino Extra Fine, sku: YN-3030, brand: Drops, price: 3.6, specs: {weight: DK, metres: 105}, colours: [mustard, rust, cream]}
      tweed: {name: Felted Tweed, sku: YN-3181, brand: Rowan, price: 9.5, specs: {weight: DK, metres: 175}, colours: [mustard, pine]}
      chunky: {name: Special Chunky, sku: YN-3823, brand: Stylecraft, price: 2.4, specs: {weight: chunky, metres: 144}, colours: [mustard, plum]}
      mohair: {name: Silk Mohair, sku: YN-3907, brand: Isager, price: 11, specs: {weight: lace, metres: 212}, colours: [mustard, ivory]}
  - {user: 'pattern calls for DK so that one', intent: select, event: ambiguous}
  - {user: 'oh theres 2. the rowan wool', intent: select, event: switched, active: tweed}
  - {user: 'is it itchy', intent: ask, event: same, active: tweed}
  - {user: 'meterage on the drops?', intent: ask, event: switched, active: merino}
  - {user: 'would it hold up in a lace panel', intent: ask, event: same, active: merino}
  - {user: '11 balls of it, same dye lot if you can', intent: add, event: same, active: merino}
  - {user: 'and one extra in [cream](colour) for the cuffs', intent: add, event: same, active: merino}
  - {user: 'chunky and mohair are no use for this', intent: reject, event: referenced, referenced: [chunky, mohair]}
  - {user: 'do you stock [circular needles](category)', intent: search, event: created, label: needles}
  - offers:
      lace: {name: Red Lace Circular, sku: ND-4080, brand: ChiaoGoo, price: 12, specs: {material: steel, cable_cm: 80}, sizes: [3.5 mm, 4 mm, 4.5 mm]}
  - {user: 'thatll do nicely', intent: agree, event: switched, active: lace}
  - {user: 'is the join smooth', intent: ask, event: same, active: lace}
  - {user: 'thank you, my stash did not need this', intent: chat, event: same, active: lace}
- name: suitcases
  steps:
  - {user: '[luggage](category)', intent: search, label: luggage}
  - offers:
      cabin: {name: Soundbox Cabin, sku: LG-5535, brand: American Tourister, price: 109, specs: {litres: 35, wheels: 4}, colours: [yellow, navy]}
      big: {name: Clifton Large, sku: LG-8012, brand: Antler, price: 230, specs: {litres: 120, wheels: 4}, colours: [sage, black]}
      duffel: {name: Base Camp Duffel, sku: LG-7100, brand: North Face, price: 125, specs: {litres: 71, wheels: 0}, colours: [red, black]}
      cubes: {name: Packing Cubes, sku: LG-0304, brand: Osprey, price: 28, specs: {pieces: 3, wheels: 0}, colours: [grey, teal]}
  - {user: 'whats the antler suitcase weigh empty', intent: ask, event: switched, active: big}
  - {user: 'tsa lock?', intent: ask, event: same, active: big}
  - {user: 'last one i had lost a wheel on its first trip, is that covered', intent: ask, event: same, active: big}
  - {user: 'i''m taking the 35l as well', intent: ask, event: switched, active: cabin}
  - {user: '[yellow](colour) for that so i can spot it', intent: select, event: same, active: cabin}
  - {user: 'dont want the duffel', intent: reject, event: referenced, referenced: [duffel]}
  - {user: 'so add everything else', intent: add, event: referenced, referenced: [cabin, big, cubes]}
  - {user: 'do the osprey things compress', intent: ask, event: switched, active: cubes}
  - {user: 'k', intent: agree, event: same, active: cubes}
