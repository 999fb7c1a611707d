# Model-written and model-labelled.
config:
  language: en
  slots: [product, size, max_price]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou, agree: affirm}
conversations:
- name: drill and bits
  steps:
  - {user: '[cordless drill](product) under [150](max_price)', intent: search, label: drills}
  - offers:
      makita: {name: DHP485 Combi, sku: PT-48501, brand: Makita, price: 139, specs: {volts: 18, torque_nm: 50, batteries: 1}, description: "Brushless with hammer mode."}
      bosch: {name: EasyDrill 1200, sku: PT-12007, brand: Bosch, price: 64, specs: {volts: 12, torque_nm: 30, batteries: 1}, description: "Light, for flat-pack jobs."}
      dewalt: {name: DCD778 Kit, sku: PT-77812, brand: DeWalt, price: 149, specs: {volts: 18, torque_nm: 65, batteries: 2}, description: "Comes in a hard case."}
  - {user: 'will the bosch go into brick', intent: ask, event: switched, active: bosch}
  - {user: 'no good then', intent: reject, event: referenced, referenced: [bosch]}
  - {user: 'the 18v', intent: select, event: ambiguous}
  - {user: 'makita drill', intent: select, event: switched, active: makita}
  - {user: 'charger in the box?', intent: ask, event: same, active: makita}
  - {user: 'can it do a 12 mm hole in concrete', intent: ask, event: same, active: makita}
  - {user: 'torque on this and the dewalt', intent: compare, event: referenced, referenced: [makita, dewalt]}
  - {user: 'always running flat halfway up a ladder so give us the one with 2 batteries', intent: select, event: switched, active: dewalt}
  - {user: 'aye', intent: agree, event: same, active: dewalt}
  - {user: 'need [drill bits](product) an all', intent: search, event: created, label: bits}
  - offers:
      masonry: {name: Masonry Set, sku: AC-3107, brand: Heller, price: 11, specs: {pieces: 7, shank: round}, description: "Carbide tips."}
      wood: {name: Brad Point Set, sku: AC-3208, brand: Trend, price: 14, specs: {pieces: 8, shank: hex}, description: "Clean holes in wood."}
      cobalt: {name: Cobalt HSS Set, sku: AC-3319, brand: Dormer, price: 42, specs: {pieces: 19, shank: round}, description: "For steel."}
      driver: {name: Impact Driver Bits, sku: AC-3432, brand: Wera, price: 26, specs: {pieces: 32, shank: hex}, description: "Pozi, Torx and slotted."}
  - {user: 'the lot bar the cobalt', intent: add, event: referenced, referenced: [masonry, wood, driver]}
  - {user: 'is there a holder with the wera ones', intent: ask, event: switched, active: driver}
  - {user: 'whats the warranty on PT-77812 again', intent: ask, event: switched, active: dewalt}
- name: tent for a festival
  steps:
  - {user: 'hiya looking for a [2 person](size) [tent](product)', intent: search, label: twoman}
  - offers:
      pop: {name: Galiano Pop-Up, sku: TN-2210, brand: Coleman, price: 69, specs: {weight_kg: 2.5, head_mm: 2000}, sizes: [2 person, 4 person]}
      nevis: {name: Nevis 200, sku: TN-2345, brand: Vango, price: 115, specs: {weight_kg: 2.0, head_mm: 3000}, sizes: [2 person]}
      hubba: {name: Hubba Hubba, sku: TN-2788, brand: MSR, price: 480, specs: {weight_kg: 1.5, head_mm: 1200}, sizes: [1 person, 2 person]}
  - {user: 'hahaha not the 480 one, someone will fall on it', intent: reject, event: referenced, referenced: [hubba]}
  - {user: 'pop up sounds like my level', intent: select, event: switched, active: pop}
  - {user: 'is it a nightmare to fold away', intent: ask, event: same, active: pop}
  - {user: 'how much more is this one as a [4 person](size)', intent: ask, event: same, active: pop}
  - {user: 'does the vango have a porch for wellies', intent: ask, event: switched, active: nevis}
  - {user: 'ok group chat says theres more of us now. tents like that but [6 person](size)?', intent: search, event: created, label: sixman}
  - offers:
      bell: {name: Luna Bell, sku: TN-6102, brand: Boho Camp, price: 399, specs: {weight_kg: 24, head_mm: 3000}, description: "Canvas with a centre pole."}
      tunnel: {name: Huntsville Tunnel, sku: TN-6240, brand: Easy Camp, price: 229, specs: {weight_kg: 13, head_mm: 3000}, description: "Two bedrooms."}
      dark: {name: Midnight Dome, sku: TN-6377, brand: Trailside, price: 259, specs: {weight_kg: 11, head_mm: 4500}, description: "Blackout fabric for lie-ins."}
  - {user: 'BLACKOUT yes that one', intent: agree, event: switched, active: dark}
  - {user: 'can you stand up inside', intent: ask, event: same, active: dark}
  - {user: 'jess wants the outwell one', intent: select, event: ambiguous}
  - {user: 'she says she means the luna', intent: select, event: switched, active: bell}
  - {user: 'weights for that and the midnight? we have to carry it from the car park', intent: compare, event: referenced, referenced: [bell, dark]}
  - {user: 'yeah no. previous one', intent: go_back, event: switched, active: dark}
  - {user: 'will it be here by thursday', intent: ask, event: same, active: dark}
- name: bike helmet and lights
  steps:
  - {user: 'I need a [bike helmet](product)', intent: search, label: helmets}
  - {user: 'size [M](size), max [90](max_price)', intent: search, event: same, active: helmets}
  - offers:
      giro: {name: Register II, sku: HL-551, brand: Giro, price: 55, specs: {mips: true, vents: 22}, sizes: [S, M, L]}
      abus: {name: Hyban 2.0, sku: HL-608, brand: Abus, price: 62, specs: {mips: false, vents: 13}, sizes: [M, L, XL]}
      lazer: {name: Tonic, sku: HL-673, brand: Lazer, price: 70, specs: {mips: false, vents: 18}, sizes: [S, M]}
      bern: {name: Hudson, sku: HL-719, brand: Bern, price: 88, specs: {mips: true, vents: 11}, sizes: [M, L]}
  - {user: 'cross off the two without mips', intent: reject, event: referenced, referenced: [abus, lazer]}
  - {user: 'is the bern lid sweaty in summer', intent: ask, event: switched, active: bern}
  - {user: 'the giro syntax is what I had before, same again please', intent: select, event: ambiguous}
  - {user: 'Register will do', intent: select, event: switched, active: giro}
  - {user: 'my head is 62 cm, which size of it fits', intent: ask, event: same, active: giro}
  - {user: '[L](size) then for that one', intent: select, event: same, active: giro}
  - {user: 'what have you got in [bike lights](product)', intent: search, event: created, label: lights}
  - offers:
      front: {name: AMPP 800 Front, sku: BL-800, brand: Cateye, price: 45, specs: {lumens: 800, charge: USB-C}, description: "Wide beam."}
      rear: {name: Strip Drive Rear, sku: BL-150, brand: Lezyne, price: 32, specs: {lumens: 150, charge: USB-C}, description: "Daytime flash mode."}
      spoke: {name: SpokeLit, sku: BL-012, brand: Nite Ize, price: 9, specs: {lumens: 12, charge: coin cell}, description: "Clips to the wheel."}
  - {user: 'runtime for the cateye on full', intent: ask, event: switched, active: front}
  - {user: 'and the lezyne?', intent: ask, event: switched, active: rear}
  - {user: 'does it fit an aero seatpost', intent: ask, event: same, active: rear}
  - {user: 'front and rear please', intent: add, event: referenced, referenced: [front, rear]}
  - {user: 'thanks, that should keep me alive till spring', intent: chat, event: same, active: rear}
- name: home gym
  steps:
  - {user: 'setting up the garage, show me [weights](product)', intent: search, label: weights}
  - offers:
      kb: {name: Cast Kettlebell, sku: GY-1016, brand: Wolverson, price: 48, specs: {finish: powder coat, handle_mm: 33}, sizes: [12 kg, 16 kg, 24 kg]}
      hex: {name: Hex Dumbbell Pair, sku: GY-1210, brand: Mirafit, price: 59, specs: {finish: rubber, handle_mm: 32}, sizes: [10 kg, 15 kg]}
      dial: {name: SelectTech 552, sku: GY-1552, brand: Bowflex, price: 349, specs: {finish: moulded, handle_mm: 30}, description: "Adjustable with a dial."}
      slam: {name: Slam Ball, sku: GY-1408, brand: Bulldog, price: 27, specs: {finish: tread, diameter_cm: 23}, sizes: [6 kg, 9 kg]}
  - {user: 'kettlebell', intent: select, event: switched, active: kb}
  - {user: 'the [24 kg](size) version', intent: select, event: same, active: kb}
  - {user: 'extra shipping for something that heavy?', intent: ask, event: same, active: kb}
  - {user: 'what does the adjustable set go up to', intent: ask, event: switched, active: dial}
  - {user: 'would it survive being dropped', intent: ask, event: same, active: dial}
  - {user: 'more pls', intent: more}
  - offers:
      vest: {name: Tactical Vest, sku: GY-2110, brand: Gravity, price: 85, specs: {finish: nylon, plates: 2}, sizes: [10 kg, 20 kg]}
      sand: {name: Training Sandbag, sku: GY-2230, brand: Bulldog, price: 44, specs: {finish: canvas, handles: 6}, sizes: [30 kg]}
      ankle: {name: Ankle Cuffs, sku: GY-2302, brand: Reebok, price: 16, specs: {finish: neoprene, strap: velcro}, sizes: [1 kg, 2 kg]}
  - {user: 'does #2 ship filled', intent: ask, event: switched, active: sand}
  - {user: 'cba buying sand, next', intent: reject, event: referenced, referenced: [sand]}
  - {user: 'ill take the squat rack', intent: add, event: ambiguous}
  - {user: 'thought i saw one. the vest then', intent: select, event: switched, active: vest}
  - {user: 'does it bounce on runs, i do about 16 miles a week', intent: ask, event: same, active: vest}
  - {user: 'from page 1 add the first and the last', intent: add, event: referenced, referenced: [kb, slam]}
  - {user: 'and this too', intent: add, event: same, active: vest}
- name: spinning reels
  steps:
  - {user: 'after a [spinning reel](product), [2500](size) size, [80](max_price) tops', intent: search, label: cheapreels}
  - offers:
      sedona: {name: Sedona FJ, sku: FR-7125, brand: Shimano, price: 62, specs: {bearings: 4, drag_kg: 9}, sizes: [1000, 2500, 4000]}
      ninja: {name: Ninja LT, sku: FR-7240, brand: Daiwa, price: 49, specs: {bearings: 5, drag_kg: 10}, sizes: [2500, 3000]}
      ceymar: {name: Ceymar HD, sku: FR-7366, brand: Okuma, price: 57, specs: {bearings: 8, drag_kg: 7}, sizes: [2500]}
  - {user: 'eight bearings for that money, lets have a look at it', intent: select, event: switched, active: ceymar}
  - {user: 'alright in salt water?', intent: ask, event: same, active: ceymar}
  - {user: 'spare spool with the daiwa?', intent: ask, event: switched, active: ninja}
  - {user: 'can the handle go on the other side', intent: ask, event: same, active: ninja}
  - {user: 'whats the shimano stradic going for', intent: ask, event: ambiguous}
  - {user: 'just the sedona in this price range then. open that', intent: select, event: switched, active: sedona}
  - {user: 'wife is out so lets raise it to [200](max_price) and see', intent: search, event: created, label: dearreels}
  - offers:
      stradic: {name: Stradic FM, sku: FR-8125, brand: Shimano, price: 179, specs: {bearings: 7, drag_kg: 9}, sizes: [2500, 4000]}
      battle: {name: Battle IV, sku: FR-8290, brand: Penn, price: 118, specs: {bearings: 6, drag_kg: 6}, sizes: [2500, 5000]}
  - {user: 'theres my stradic', intent: select, event: switched, active: stradic}
  - {user: 'what do i actually gain over the sedona', intent: compare, event: referenced, referenced: [stradic, sedona]}
  - {user: 'never got on with penn', intent: reject, event: referenced, referenced: [battle]}
  - {user: 'can you spool it with braid before posting', intent: ask, event: same, active: stradic}
  - {user: 'deal', intent: agree, event: same, active: stradic}
  - {user: 'one ninja reel for the grandson while im here', intent: add, event: switched, active: ninja}
- name: car care
  steps:
  - {user: 'what [car cleaning stuff](product) do u stock', intent: search, label: carcare}
  - offers:
      shampoo: {name: Gold Class Shampoo, sku: CC-114, brand: Meguiar's, price: 13, specs: {ph: neutral, washes: 30}, sizes: [500 ml, 2 litre]}
      wheel: {name: Dragon Wheel Cleaner, sku: CC-236, brand: ValetPro, price: 12, specs: {ph: neutral, form: spray}, sizes: [500 ml]}
      wax: {name: UHD Wax, sku: CC-358, brand: Autoglym, price: 52, specs: {lasts_months: 6, form: paste}, sizes: [150 g]}
      mitt: {name: Noodle Mitt, sku: CC-470, brand: Kent, price: 5, specs: {fabric: microfibre, cuff: elastic}, colours: [green, orange]}
      polish: {name: Super Resin Polish, sku: CC-592, brand: Autoglym, price: 18, specs: {cut: light, form: liquid}, sizes: [325 ml, 1 litre]}
  - {user: 'anything below 15 just add', intent: add, event: referenced, referenced: [shampoo, wheel, mitt]}
  - {user: 'is the wheel spray safe on diamond cut alloys', intent: ask, event: switched, active: wheel}
  - {user: 'does it stink', intent: ask, event: same, active: wheel}
  - {user: 'can the shampoo be the [2 litre](size) bottle', intent: ask, event: switched, active: shampoo}
  - {user: 'will it strip the wax thats already on my car', intent: ask, event: same, active: shampoo}
  - {user: 'want the autoglym too', intent: add, event: ambiguous}
  - {user: 'the polish', intent: select, event: switched, active: polish}
  - {user: 'can i do it by hand', intent: ask, event: same, active: polish}
  - {user: 'hang on whats the difference between that and the uhd', intent: compare, event: referenced, referenced: [polish, wax]}
  - {user: 'so i need the pair of them. fine', intent: add, event: referenced, referenced: [polish, wax]}
  - {user: 'cc470 x3', intent: add, event: switched, active: mitt}
  - {user: 'nice one', intent: chat, event: same, active: mitt}
- name: ski goggles and gloves
  steps:
  - {user: '[ski gloves](product) in [small](size)', intent: search, label: smallgloves}
  - offers:
      heli: {name: Heli Mitt, sku: SG-4401, brand: Hestra, price: 125, specs: {shell: goat leather, liner: removable}, sizes: [small, medium]}
      camino: {name: Camino, sku: SG-4520, brand: Dakine, price: 58, specs: {shell: polyester, liner: touchscreen}, sizes: [x-small, small, medium]}
      heat: {name: Ultra Heat, sku: SG-4699, brand: Therm-ic, price: 210, specs: {shell: softshell, liner: battery heated}, sizes: [small, large]}
  - {user: 'I get terrible circulation, like actually numb fingers on the first lift, so I want the heated pair', intent: ask, event: switched, active: heat}
  - {user: 'how many hours do they stay warm', intent: ask, event: same, active: heat}
  - {user: 'allowed on a plane?', intent: ask, event: same, active: heat}
  - {user: 'are 1 and 3 about as warm as each other', intent: compare, event: referenced, referenced: [heli, heat]}
  - {user: 'go to the dakine', intent: select, event: switched, active: camino}
  - {user: 'oops not those, I meant the hestra mittens', intent: reject, event: switched, active: heli}
  - {user: 'does the leather need treating', intent: ask, event: same, active: heli}
  - {user: 'add to cart', intent: add, event: same, active: heli}
  - {user: 'my husband needs some too, can you search the same type in [XXL](size)', intent: search, event: created, label: biggloves}
  - offers:
      guide: {name: Guide Lobster, sku: SG-4815, brand: Black Diamond, price: 140, specs: {shell: goat leather, liner: wool}, sizes: [XL, XXL]}
  - {user: 'sure', intent: agree, event: switched, active: guide}
  - {user: 'wrist leash on them?', intent: ask, event: same, active: guide}
  - {user: 'go back to my list, the [small](size) ones', intent: go_back, event: switched, active: smallgloves}
- name: lawn mower
  steps:
  - {user: 'Do you have [lawn mowers](product)?', intent: search, label: mowers}
  - offers:
      hover: {name: Hover Vac 250, sku: GM-250H, brand: Flymo, price: 89, specs: {power: corded, cut_cm: 25}, description: "Floats over slopes."}
      ryobi: {name: One+ 33, sku: GM-330R, brand: Ryobi, price: 229, specs: {power: battery, cut_cm: 33}, description: "Folds for storage."}
      honda: {name: Izy 416, sku: GM-416P, brand: Honda, price: 499, specs: {power: petrol, cut_cm: 41}, description: "Self-propelled."}
  - {user: 'No petrol thanks', intent: reject, event: referenced, referenced: [honda]}
  - {user: 'How long is the cable on the Flymo machine', intent: ask, event: switched, active: hover}
  - {user: 'What about GM-990X', intent: ask, event: ambiguous}
  - {user: 'That was off an old leaflet. I''ll look at the Ryobi', intent: select, event: switched, active: ryobi}
  - {user: 'My lawn is about 250 square metres, would one charge do it?', intent: ask, event: same, active: ryobi}
  - {user: 'Does it leave stripes', intent: ask, event: same, active: ryobi}
  - {user: 'Right, the battery mower please', intent: select, event: same, active: ryobi}
  - {user: 'Much obliged', intent: chat, event: same, active: ryobi}
