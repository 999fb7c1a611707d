# Model-written and model-labelled.
config:
  language: en
  slots: [product, colour, budget]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou, agree: affirm}
conversations:
- name: headphones for the commute
  steps:
  - {user: 'hi, after some [black](colour) [headphones](product) for the train', intent: search, label: blackphones}
  - offers:
      sony: {name: WH-CH720N, sku: AU-1042, brand: Sony, price: 99, specs: {battery_hours: 35, weight_g: 192}, colours: [black, white, blue]}
      jbl: {name: Tune 770NC, sku: AU-1177, brand: JBL, price: 79, specs: {battery_hours: 70, weight_g: 232}, colours: [black, purple]}
      bose: {name: QuietComfort SC, sku: AU-2203, brand: Bose, price: 229, specs: {battery_hours: 24, weight_g: 240}, colours: [black]}
      anker: {name: Space One, sku: AU-1590, brand: Soundcore, price: 89, specs: {battery_hours: 55, weight_g: 265}, colours: [black, cream]}
  - {user: 'show me the sony headphones', intent: select, event: switched, active: sony}
  - {user: 'how long do they last on a charge', intent: ask, event: same, active: sony}
  - {user: 'my commute is 70 minutes each way, would they get uncomfortable?', intent: ask, event: same, active: sony}
  - {user: 'can i get them in [blue](colour)', intent: ask, event: same, active: sony}
  - {user: 'whats so special about the 229 ones', intent: ask, event: switched, active: bose}
  - {user: 'too pricey', intent: reject, event: referenced, referenced: [bose]}
  - {user: 'jbl vs soundcore, which is lighter', intent: compare, event: referenced, referenced: [jbl, anker]}
  - {user: 'actually my brother swears by the jbl live 660, i''ll take those', intent: select, event: ambiguous}
  - {user: 'oh you dont list them. tune 770 then', intent: select, event: switched, active: jbl}
  - {user: 'foldable?', intent: ask, event: same, active: jbl}
  - {user: 'sounds good', intent: agree, event: same, active: jbl}
  - {user: 'i also need a [bluetooth speaker](product)', intent: search, event: created, label: speakers}
  - offers:
      roam: {name: Stormbox Micro 2, sku: SP-3310, brand: Tribit, price: 55, specs: {battery_hours: 12, rating: IP67}, colours: [black]}
      boom: {name: Wonderboom 4, sku: SP-3471, brand: Ultimate Ears, price: 75, specs: {battery_hours: 14, rating: IP67}, colours: [black, pink]}
  - {user: 'the little tribit speaker looks handy', intent: select, event: switched, active: roam}
  - {user: 'ok put the stormbox and the tune 770 in my basket', intent: add, event: referenced, referenced: [roam, jbl]}
- name: desk lamps over two pages
  steps:
  - {user: 'do you sell [desk lamps](product)', intent: search, label: lamps}
  - {user: 'no more than [60](budget) quid', intent: search, event: same, active: lamps}
  - offers:
      arc: {name: Arc Task Lamp, sku: LM-201, brand: Lumo, price: 42, specs: {lumens: 600, mount: clamp}, description: "Long swing arm with touch dimmer."}
      pebble: {name: Pebble Mini, sku: LM-118, brand: Nordlys, price: 24, specs: {lumens: 250, mount: base}, description: "Rechargeable and cordless."}
      banker: {name: Heritage Banker, sku: LM-340, brand: Whitby, price: 58, specs: {lumens: 470, mount: base}, description: "Brass stem and a glass shade."}
  - {user: 'is the first one dimmable', intent: ask, event: switched, active: arc}
  - {user: 'will it fit a 24 mm thick desktop', intent: ask, event: same, active: arc}
  - {user: 'and the cordless one, how do you charge it?', intent: ask, event: switched, active: pebble}
  - {user: 'what else is there', intent: more}
  - offers:
      halo: {name: Halo Ring, sku: LM-415, brand: Lumo, price: 49, specs: {lumens: 800, mount: base}, description: "Ring light for video calls."}
      stick: {name: Screenline Bar, sku: LM-502, brand: Deskly, price: 35, specs: {lumens: 400, mount: monitor}, description: "USB powered, no glare."}
      mush: {name: Porcini, sku: LM-277, brand: Casa Viva, price: 31, specs: {lumens: 300, mount: base}, description: "Mushroom shape, warm glow."}
  - {user: 'number 2 pls', intent: select, event: switched, active: stick}
  - {user: 'does it work on a curved screen', intent: ask, event: same, active: stick}
  - {user: 'hm remind me what the third one on the first page was made of', intent: ask, event: switched, active: banker}
  - {user: 'nah', intent: reject, event: referenced, referenced: [banker]}
  - {user: 'LM-415', intent: search, event: switched, active: halo}
  - {user: 'how does it stack up against the arc for brightness', intent: compare, event: referenced, referenced: [halo, arc]}
  - {user: 'sod it, both. one for home one for the office', intent: add, event: referenced, referenced: [halo, arc]}
  - {user: 'cheers, been a big help', intent: chat, event: same, active: halo}
- name: kettle then toaster
  steps:
  - {user: 'our [kettle](product) died this morning. want a [cream](colour) one', intent: search, label: kettles}
  - offers:
      retro: {name: Retro Dome, sku: KT-7701, brand: Swan, price: 45, specs: {litres: 1.8, watts: 3000}, colours: [cream, red, grey]}
      quiet: {name: Quiet Boil, sku: KT-6420, brand: Russell Hobbs, price: 38, specs: {litres: 1.7, watts: 3000}, colours: [cream, black]}
      travel: {name: Compact Jug, sku: KT-5108, brand: Russell Hobbs, price: 22, specs: {litres: 0.85, watts: 1000}, colours: [cream]}
  - {user: 'I have always had Russell Hobbs so I will have that one', intent: select, event: ambiguous}
  - {user: 'Sorry, the Quiet Boil', intent: select, event: switched, active: quiet}
  - {user: 'Is there a limescale filter in it?', intent: ask, event: same, active: quiet}
  - {user: 'Do I need to rinse it before the first use', intent: ask, event: same, active: quiet}
  - {user: 'What guarantee comes with the Swan kettle?', intent: ask, event: switched, active: retro}
  - {user: 'I would like this one in [red](colour) please', intent: select, event: same, active: retro}
  - {user: 'The 0.85 litre one is no use to us, there are five in the house', intent: reject, event: referenced, referenced: [travel]}
  - {user: 'Have you any [toasters](product) in the same style?', intent: search, event: created, label: toasters}
  - offers:
      four: {name: Diner Four Slice, sku: TS-2240, brand: Swan, price: 52, specs: {slots: 4, watts: 1600}, colours: [cream, red]}
  - {user: 'Yes lovely', intent: agree, event: switched, active: four}
  - {user: 'Will it take crumpets?', intent: ask, event: same, active: four}
  - {user: 'My daughter says to get the Dualit', intent: select, event: ambiguous}
  - {user: 'Never mind, she is not paying. Let me see the Retro Dome again', intent: go_back, event: switched, active: retro}
  - {user: 'Please add this and the Diner toaster', intent: add, event: referenced, referenced: [retro, four]}
- name: charging bits
  steps:
  - {user: 'need [phone chargers](product) n cables', intent: search, label: chargers}
  - offers:
      nano: {name: Nano Wall Plug, sku: CH-030A, brand: Anker, price: 17, specs: {watts: 30, ports: 1}, description: "Folding pins."}
      nexode: {name: Nexode Trio, sku: CH-065U, brand: Ugreen, price: 36, specs: {watts: 65, ports: 3}, description: "Charges a laptop too."}
      cable: {name: Braided USB-C Cable, sku: CB-200B, brand: Baseus, price: 8, specs: {watts: 100, length_m: 2}, description: "Nylon jacket."}
      pad: {name: BoostCharge Pad, sku: CH-015W, brand: Belkin, price: 27, specs: {watts: 15, ports: 0}, description: "Wireless, with non-slip top."}
      car: {name: Road Duo, sku: CH-024C, brand: Spigen, price: 13, specs: {watts: 24, ports: 2}, description: "Car adapter for the 12 V socket."}
  - {user: 'gimme 3 of the braided cable', intent: add, event: switched, active: cable}
  - {user: 'make it 4', intent: add, event: same, active: cable}
  - {user: 'does it do data as well', intent: ask, event: same, active: cable}
  - {user: 'the 65w one, how many ports', intent: ask, event: switched, active: nexode}
  - {user: 'does it slow down when i plug in a second device', intent: ask, event: same, active: nexode}
  - {user: 'diff between 1 and 2?', intent: compare, event: referenced, referenced: [nano, nexode]}
  - {user: 'wireless pad is a no, my case is too thick', intent: reject, event: referenced, referenced: [pad]}
  - {user: 'how much is the anker 737', intent: ask, event: ambiguous}
  - {user: 'k the anker nano charger', intent: select, event: switched, active: nano}
  - {user: 'uk plug yeah?', intent: ask, event: same, active: nano}
  - {user: 'is ch-024c in stock', intent: ask, event: switched, active: car}
  - {user: 'ykw just chuck in everything under 20', intent: add, event: referenced, referenced: [nano, cable, car]}
  - {user: 'ta', intent: chat, event: same, active: car}
- name: keyboard in another colour
  steps:
  - {user: '[mechanical keyboard](product), [white](colour), up to [150](budget)', intent: search, label: whitekeys}
  - offers:
      k2: {name: K2 Pro, sku: KB-8812, brand: Keychron, price: 109, specs: {switch: tactile, layout: 75%, wireless: true}, colours: [white, grey]}
      ducky: {name: One 3 Mini, sku: KB-7430, brand: Ducky, price: 119, specs: {switch: clicky, layout: 60%, wireless: false}, colours: [white, yellow]}
      air: {name: Air96, sku: KB-9054, brand: NuPhy, price: 134, specs: {switch: linear, layout: 96%, wireless: true}, colours: [white, black]}
  - {user: 'whichever has the linear switches, thats what im used to', intent: select, event: switched, active: air}
  - {user: 'hot swappable?', intent: ask, event: same, active: air}
  - {user: 'will it pair with my mac mini', intent: ask, event: same, active: air}
  - {user: 'open the keychron board', intent: select, event: switched, active: k2}
  - {user: 'go back', intent: go_back, event: switched, active: air}
  - {user: 'is the [black](colour) version of it the same price', intent: ask, event: same, active: air}
  - {user: 'not the ducky, my flatmate would murder me over the noise', intent: reject, event: referenced, referenced: [ducky]}
  - {user: 'out of curiosity search for other boards like this but in [green](colour)', intent: search, event: created, label: greenkeys}
  - offers:
      matcha: {name: Matcha 5075, sku: KB-6601, brand: Akko, price: 92, specs: {switch: linear, layout: 75%, wireless: true}, colours: [green]}
      forest: {name: Forest TKL, sku: KB-6745, brand: Varmilo, price: 145, specs: {switch: silent, layout: 80%, wireless: false}, colours: [green, brown]}
  - {user: 'ooh the akko', intent: agree, event: switched, active: matcha}
  - {user: 'what are the keycaps made of', intent: ask, event: same, active: matcha}
  - {user: 'put the matcha next to the air96 for me', intent: compare, event: referenced, referenced: [matcha, air]}
  - {user: 'yeah the matcha is the one', intent: select, event: same, active: matcha}
  - {user: 'can i see my [white](colour) search once more before i pay', intent: go_back, event: switched, active: whitekeys}
- name: monitors for a small office
  steps:
  - {user: 'Looking for [monitors](product) for our new hires', intent: search, label: monitors}
  - offers:
      dell: {name: P2425H, sku: MN-44810, brand: Dell, price: 169, specs: {inches: 24, panel: IPS, hz: 100}, description: "Height adjustable stand."}
      lg: {name: UltraWide 34WQ, sku: MN-51022, brand: LG, price: 329, specs: {inches: 34, panel: IPS, hz: 60}, description: "Two windows side by side."}
      aoc: {name: Q27G4, sku: MN-47365, brand: AOC, price: 189, specs: {inches: 27, panel: VA, hz: 180}, description: "Built for gaming."}
      benq: {name: GW2790, sku: MN-46209, brand: BenQ, price: 129, specs: {inches: 27, panel: IPS, hz: 100}, description: "Eye care mode and speakers."}
  - {user: 'The 27 inch one please', intent: select, event: ambiguous}
  - {user: 'Right, there are two. The BenQ display.', intent: select, event: switched, active: benq}
  - {user: 'Is it VESA mountable?', intent: ask, event: same, active: benq}
  - {user: 'Would it work with Dell laptops over HDMI?', intent: ask, event: same, active: benq}
  - {user: 'We can rule out the gaming one and the ultrawide.', intent: reject, event: referenced, referenced: [aoc, lg]}
  - {user: 'Does the P2425H rotate to portrait?', intent: ask, event: switched, active: dell}
  - {user: 'Lead time?', intent: ask, event: same, active: dell}
  - {user: 'Anything further down the list?', intent: more}
  - offers:
      iiyama: {name: ProLite XUB24, sku: MN-40177, brand: iiyama, price: 115, specs: {inches: 24, panel: IPS, hz: 75}, description: "Thin bezels."}
      think: {name: ThinkVision T32, sku: MN-53980, brand: Lenovo, price: 399, specs: {inches: 32, panel: IPS, hz: 60}, description: "USB-C docking built in."}
  - {user: 'What resolution is the one with docking?', intent: ask, event: switched, active: think}
  - {user: 'Finance will never sign off on that', intent: reject, event: referenced, referenced: [think]}
  - {user: 'Please compare the ProLite with the first one from the previous page', intent: compare, event: referenced, referenced: [iiyama, dell]}
  - {user: '6 x MN-40177', intent: add, event: switched, active: iiyama}
  - {user: 'Can we get a VAT invoice for those?', intent: ask, event: same, active: iiyama}
- name: smart home starter
  steps:
  - {user: 'just moved in, want some [smart home gear](product)', intent: search, label: smart}
  - offers:
      plug: {name: Mini Plug P110, sku: SH-110, brand: Tapo, price: 11, specs: {protocol: wifi, power: mains}, description: "Tracks energy use."}
      bulb: {name: Ambiance Bulb, sku: SH-227, brand: Philips, price: 26, specs: {protocol: zigbee, power: mains}, description: "Warm to cool light, E27."}
      bell: {name: Video Doorbell C210, sku: SH-384, brand: Eufy, price: 74, specs: {protocol: wifi, power: battery}, description: "Local storage."}
      leak: {name: Leak Sensor T1, sku: SH-409, brand: Aqara, price: 18, specs: {protocol: zigbee, power: battery}, description: "Alerts you to water under the sink."}
  - {user: 'does the doorbell need a subscription', intent: ask, event: switched, active: bell}
  - {user: 'do i have to plug it in anywhere', intent: ask, event: same, active: bell}
  - {user: 'tell me about the thermostat', intent: ask, event: ambiguous}
  - {user: 'my bad that was another tab lol. the philips light thingy', intent: select, event: switched, active: bulb}
  - {user: 'hub needed?', intent: ask, event: same, active: bulb}
  - {user: 'and 4?', intent: ask, event: switched, active: leak}
  - {user: 'which of the two zigbee ones has better range', intent: compare, event: referenced, referenced: [bulb, leak]}
  - {user: 'add all of them except the doorbell, need to ask the landlord about that', intent: add, event: referenced, referenced: [plug, bulb, leak]}
  - {user: 'and bump the tapo plug up to two', intent: add, event: switched, active: plug}
  - {user: 'yep', intent: agree, event: same, active: plug}
  - {user: 'now [robot vacuums](product)', intent: search, event: created, label: vacs}
  - {user: 'around [250](budget) if poss', intent: search, event: same, active: vacs}
  - offers:
      q7: {name: Q7 Max, sku: RV-700, brand: Roborock, price: 239, specs: {suction_pa: 4200, mop: true}, description: "Laser mapping."}
      d9: {name: D9 Slim, sku: RV-915, brand: Dreame, price: 179, specs: {suction_pa: 3000, mop: false}, description: "Fits under low sofas."}
  - {user: 'im skint after the deposit so the cheaper one', intent: select, event: switched, active: d9}
  - {user: 'hows it with cat hair', intent: ask, event: same, active: d9}
- name: e-reader gift
  steps:
  - {user: 'want an [e-reader](product) for my mum', intent: search, label: readers}
  - offers:
      clara: {name: Clara BW, sku: ER-6010, brand: Kobo, price: 119, specs: {inches: 6, storage_gb: 16}, colours: [black]}
      verse: {name: Verse Pro, sku: ER-6233, brand: PocketBook, price: 149, specs: {inches: 6, storage_gb: 8}, colours: [red, azure]}
      page: {name: Go Seven, sku: ER-7145, brand: Boox, price: 219, specs: {inches: 7, storage_gb: 64}, colours: [black, white]}
  - {user: 'her eyes arent great so the one with the biggest screen', intent: select, event: switched, active: page}
  - {user: 'is it easy to use, it would be her first', intent: ask, event: same, active: page}
  - {user: 'hmm sounds fiddly, leave that one', intent: reject, event: referenced, referenced: [page]}
  - {user: 'kobo sage?', intent: select, event: ambiguous}
  - {user: 'the second one then', intent: select, event: switched, active: verse}
  - {user: 'no sorry i meant the clara', intent: reject, event: switched, active: clara}
  - {user: 'can she borrow library books on it', intent: ask, event: same, active: clara}
  - {user: 'is delivery before the 8th doable', intent: ask, event: same, active: clara}
  - {user: 'great add it', intent: add, event: same, active: clara}
  - {user: 'thanks shes going to love it', intent: chat, event: same, active: clara}
