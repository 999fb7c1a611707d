# Model-written and model-labelled.
config:
  language: en
  slots: [item]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou}
conversations:
- name: power tools
  steps:
  - {user: 'gday, chasing a [cordless drill](item)', intent: search, label: s_drill}
  - offers:
      compact: {sku: PT-12C, name: Rokka 12V Compact, price: 79, torque_nm: 30, kits: [bare, one battery]}
      combi: {sku: PT-18H, name: Brakk 18V Combi, price: 159, torque_nm: 65, kits: [bare, two batteries], description: Brushless motor.}
      sds: {sku: PT-SDS, name: Mauler SDS Rotary Hammer, price: 289, kits: [bare], impact_j: 2.6}
      home: {sku: PT-4V, name: Homely 4V Screwdriver, price: 25, torque_nm: 5, kits: [usb]}
  - {user: 'reckon the rokka would go into brick?', intent: ask, event: switched, active: compact}
  - {user: 'yeah nah not that one', intent: reject, event: referenced, referenced: [compact]}
  - {user: 'give us a look at the brushless', intent: select, event: switched, active: combi}
  - {user: 'charger in the box?', intent: ask, event: same, active: combi}
  - {user: 'maulers overkill and the 4v is a toy, lose em both', intent: reject, event: referenced, referenced: [sds, home]}
  - {user: 'ill have the two battery kit', intent: add, event: same, active: combi}
  - {user: 'whatve you got in [drill bits](item)', intent: search, event: created, label: s_bits}
  - offers:
      masonry: {sku: DB-07M, name: Tegra Masonry Set, price: 14, pieces: 7, sizes: [4mm, 6mm, 8mm, 10mm]}
      cobalt: {sku: DB-19C, name: Halden Cobalt Set, price: 38, pieces: 19, material: cobalt steel}
      spade: {sku: DB-06S, name: Timbo Spade Bits, price: 17, pieces: 6, sizes: [16mm, 20mm, 25mm]}
      multi: {sku: DB-05X, name: Omni Multi-Material, price: 23, pieces: 5}
  - {user: 'omni or tegra on concrete', intent: compare, event: referenced, referenced: [multi, masonry]}
  - {user: 'the 19 piece come in a tin?', intent: ask, event: switched, active: cobalt}
  - {user: 'whack the hole saw in the cart', intent: add, event: ambiguous}
  - {user: 'no worries, timbo bits instead', intent: add, event: switched, active: spade}
  - {user: 'they hex shank?', intent: ask, event: same, active: spade}
  - {user: 'masonry n cobalt too cheers', intent: add, event: referenced, referenced: [masonry, cobalt]}
  - {user: 'actually whats the biggest in the omni set', intent: ask, event: switched, active: multi}
- name: party supplies
  steps:
  - {user: 'need [balloons](item) for a 30th', intent: search, label: s_balloons}
  - offers:
      latex: {sku: PY-100, name: Popsy Latex 12in, price: 3.50, pack: bag of 25, colours: [black, white, hot pink]}
      number: {sku: PY-130, name: Glimmer Giant Foil Number, price: 5.00, pack: single, colours: [gold, silver]}
      arch: {sku: PY-162, name: Fete Arch Kit, price: 19.00, pack: 110 pieces, colours: [pastel, sage]}
      confetti: {sku: PY-178, name: Popsy Confetti Filled, price: 4.50, pack: bag of 6, colours: [rainbow]}
  - {user: 'do the giant numbers come inflated', intent: ask, event: switched, active: number}
  - {user: 'a 3 and a 0 in gold', intent: add, event: same, active: number}
  - {user: 'venue bans confetti so cant have them', intent: reject, event: referenced, referenced: [confetti]}
  - {user: 'how long does the kit take to put up', intent: ask, event: switched, active: arch}
  - {user: 'lol no i dont have 2 hours', intent: reject, event: referenced, referenced: [arch]}
  - {user: 'four bags of hot pink', intent: add, event: switched, active: latex}
  - {user: '[tableware](item) now', intent: search, event: created, label: s_table}
  - offers:
      scallop: {sku: PY-410, name: Fete Scalloped Plates, price: 4.20, pack: pack of 8, colours: [blush, mint]}
      palm: {sku: PY-425, name: Terraware Palm Leaf Plates, price: 9.00, pack: pack of 25, sizes: [7in, 10in]}
      flute: {sku: PY-447, name: Clink Plastic Flutes, price: 6.50, pack: sleeve of 12, colours: [clear]}
      straw: {sku: PY-460, name: Sippy Paper Straws, price: 1.80, pack: box of 50, colours: [striped]}
  - {user: 'which of the plates holds up better to curry', intent: compare, event: referenced, referenced: [scallop, palm]}
  - {user: 'palm leaf 10in x2', intent: add, event: switched, active: palm}
  - {user: 'are they microwave safe', intent: ask, event: same, active: palm}
  - {user: 'what size is the sequin tablecloth', intent: ask, event: ambiguous}
  - {user: 'oh ok. 4 sleeves of flutes', intent: add, event: switched, active: flute}
  - {user: 'and the 1.80 thing, one box', intent: add, event: switched, active: straw}
  - {user: 'do they go soggy', intent: ask, event: same, active: straw}
- name: winter coat
  steps:
  - {user: 'im freezing, show me [coats](item)', intent: search, label: s_coats}
  - offers:
      puffer: {sku: OW-701, name: Norra Longline Puffer, price: 140, colours: [black, stone], sizes: [8, 10, 12, 14, 16]}
      wrap: {sku: OW-724, name: Adair Wool Wrap Coat, price: 195, colours: [camel], sizes: [10, 12, 14], description: Belted waist.}
      teddy: {sku: OW-748, name: Mimi Teddy Jacket, price: 65, colours: [cream, chocolate], sizes: [6, 8, 10, 12]}
  - {user: 'is the camel one lined', intent: ask, event: switched, active: wrap}
  - {user: 'would a 12 fit over a jumper', intent: ask, event: same, active: wrap}
  - {user: 'id look like an actual bear in the teddy, no', intent: reject, event: referenced, referenced: [teddy]}
  - {user: 'lets see a few more', intent: more}
  - offers:
      parka: {sku: OW-760, name: Kettu Arctic Parka, price: 220, colours: [khaki, navy], sizes: [10, 12, 14, 18], waterproof: true}
      trench: {sku: OW-781, name: Belgrave Trench, price: 160, colours: [beige], sizes: [8, 12, 16], waterproof: false}
      gilet: {sku: OW-795, name: Ashgill Quilted Gilet, price: 48, colours: [olive, berry], sizes: [S, M, L]}
      duffle: {sku: OW-803, name: Harbour Duffle, price: 130, colours: [red], sizes: [10, 12, 14], description: Horn toggles and tartan lining.}
  - {user: 'aw the one with toggles', intent: select, event: switched, active: duffle}
  - {user: 'any colour apart from red?', intent: ask, event: same, active: duffle}
  - {user: 'warmth wise how does the parka compare with that puffer', intent: compare, event: referenced, referenced: [parka, puffer]}
  - {user: 'does the kettu coats hood come off', intent: ask, event: switched, active: parka}
  - {user: 'second one on this page isnt warm enough, forget that', intent: reject, event: referenced, referenced: [trench]}
  - {user: 'can i see the leather biker', intent: select, event: ambiguous}
  - {user: 'ok decided. longline, stone, 12, to my basket', intent: add, event: switched, active: puffer}
  - {user: 'when would it get here', intent: ask, event: same, active: puffer}
  - {user: 'sneak a medium gilet in there too', intent: add, event: switched, active: gilet}
  - {user: 'berry for that one pls', intent: add, event: same, active: gilet}
- name: aquarium
  steps:
  - {user: 'i need a [filter](item) for a 20 gallon tank', intent: search, label: s_filter}
  - offers:
      sponge: {sku: AQ-110, name: Bubbly Sponge Filter, price: 9, sizes: [small, large], description: Safe for shrimp.}
      hob: {sku: AQ-145, name: Tidal Hang-On 30, price: 34, flow_gph: 150, colours: [smoke]}
      can: {sku: AQ-190, name: Aquon Canister 200, price: 110, flow_gph: 210, colours: [gray]}
  - {user: 'how loud is the hang on, its for a bedroom', intent: ask, event: switched, active: hob}
  - {user: 'maintenance on it versus the canister?', intent: compare, event: referenced, referenced: [hob, can]}
  - {user: 'i do keep shrimp so probably the safe one', intent: select, event: switched, active: sponge}
  - {user: 'do i need an air pump for that', intent: ask, event: same, active: sponge}
  - {user: 'get me 2 large', intent: add, event: same, active: sponge}
  - {user: 'do you carry [live plants](item)', intent: search, event: created, label: s_plants}
  - offers:
      fern: {sku: AP-21, name: Greenreef Java Fern, price: 7, forms: [bare root, on driftwood], light: low}
      anubias: {sku: AP-28, name: Greenreef Anubias Nana, price: 9, forms: [pot], light: low}
      carpet: {sku: AP-36, name: Vitro Monte Carlo Carpet, price: 11, forms: [cup], light: high}
      duck: {sku: AP-43, name: Pondlife Duckweed, price: 3, forms: [portion], light: any}
  - {user: 'god not duckweed', intent: reject, event: referenced, referenced: [duck]}
  - {user: 'can monte carlo grow without co2', intent: ask, event: switched, active: carpet}
  - {user: 'ill give that a miss', intent: reject, event: referenced, referenced: [carpet]}
  - {user: 'three of the moss balls', intent: add, event: ambiguous}
  - {user: 'then 3 pots of anubis', intent: add, event: switched, active: anubias}
  - {user: 'are they snail free', intent: ask, event: same, active: anubias}
  - {user: 'the one on driftwood can go in my cart also', intent: add, event: switched, active: fern}
  - {user: 'how tall does it get', intent: ask, event: same, active: fern}
- name: chemist
  steps:
  - {user: '[plasters](item) please', intent: search, label: s_plasters}
  - offers:
      fabric: {sku: PH-2001, name: Mendwell Fabric Strips, price: 2.20, count: 40, tones: [light, medium, dark]}
      aqua: {sku: PH-2018, name: Aquaseal Waterproof, price: 3.10, count: 20, tones: [clear]}
      blister: {sku: PH-2035, name: Heelix Blister Gel, price: 4.90, count: 6, sizes: [toe, heel]}
      kids: {sku: PH-2052, name: Ouchies Kids, price: 2.50, count: 24, description: Dinosaur prints.}
  - {user: 'my son will want the dinosaurs, 2 boxes', intent: add, event: switched, active: kids}
  - {user: 'latex free are they?', intent: ask, event: same, active: kids}
  - {user: 'would the aquaseal plasters stay on swimming', intent: ask, event: switched, active: aqua}
  - {user: 'a box of those and a box of heel ones', intent: add, event: referenced, referenced: [aqua, blister]}
  - {user: 'fabric ones always fray, dont bother', intent: reject, event: referenced, referenced: [fabric]}
  - {user: 'also out of [toothpaste](item)', intent: search, event: created, label: s_paste}
  - offers:
      sens: {sku: PH-4100, name: Calmadent Sensitive, price: 4.50, sizes: [75ml], fluoride_ppm: 1450}
      white: {sku: PH-4122, name: Brite Whitening, price: 5.80, sizes: [75ml, 125ml], fluoride_ppm: 1450}
      herbal: {sku: PH-4147, name: Meadow Fennel Paste, price: 3.90, sizes: [100ml], fluoride_ppm: 0}
      milk: {sku: PH-4160, name: Little Gnashers, price: 1.90, sizes: [50ml], flavours: [strawberry, mild mint]}
  - {user: 'dont want the one with no fluoride', intent: reject, event: referenced, referenced: [herbal]}
  - {user: 'is brite harsher than calmadent', intent: compare, event: referenced, referenced: [white, sens]}
  - {user: '3 tubes sensitive', intent: add, event: switched, active: sens}
  - {user: 'is the colgate on offer', intent: ask, event: ambiguous}
  - {user: 'ok what age is little gnashers for', intent: ask, event: switched, active: milk}
  - {user: 'strawberry, just the one', intent: add, event: same, active: milk}
  - {user: 'are the heelix ones reusable at all', intent: ask, event: switched, active: blister}
- name: board game night
  steps:
  - {user: 'recommend me some [board games](item)', intent: search, label: s_games}
  - offers:
      harbor: {sku: BG-501, name: Meepleworks Harbor Barons, price: 45, players: 2-4, minutes: 90, description: Trading and shipbuilding.}
      manor: {sku: BG-523, name: Gloam Whisper Manor, price: 38, players: 1-5, minutes: 60, description: Cooperative ghost hunt.}
      llama: {sku: BG-547, name: Snort Llama Drama, price: 15, players: 3-8, minutes: 20, description: Bluffing party game.}
      star: {sku: BG-569, name: Ironsun Star Dominion, price: 120, players: 3-6, minutes: 300}
  - {user: 'five hours?? star dominion can go', intent: reject, event: referenced, referenced: [star]}
  - {user: 'the ghost one intrigues me', intent: select, event: switched, active: manor}
  - {user: 'too scary for a 10 year old?', intent: ask, event: same, active: manor}
  - {user: 'does the barons game play well at two', intent: ask, event: switched, active: harbor}
  - {user: 'whats on page 2', intent: more}
  - offers:
      quilt: {sku: BG-580, name: Thimble Quilt Duel, price: 22, players: '2', minutes: 30}
      moth: {sku: BG-594, name: Fernlight Mothwing, price: 50, players: 1-4, minutes: 50, editions: [standard, deluxe]}
      quiz: {sku: BG-610, name: Brainbox Pub Quiz, price: 18, players: 2-12, minutes: 45}
  - {user: 'is mothwing simpler to teach than harbor barons', intent: compare, event: referenced, referenced: [moth, harbor]}
  - {user: 'ill take a copy of catan', intent: add, event: ambiguous}
  - {user: 'fair enough, a copy of mothwing', intent: add, event: switched, active: moth}
  - {user: 'whats extra in the deluxe', intent: ask, event: same, active: moth}
  - {user: 'yeah make mine deluxe', intent: add, event: same, active: moth}
  - {user: 'quizzes cause fights in this house, veto', intent: reject, event: referenced, referenced: [quiz]}
  - {user: 'how big is the box on the $22 one', intent: ask, event: switched, active: quilt}
  - {user: 'round it off with whisper manor and the llama thing', intent: add, event: referenced, referenced: [manor, llama]}
  - {user: 'does quilt duel have a solo mode', intent: ask, event: same, active: quilt}
- name: horse yard
  steps:
  - {user: 'after a [turnout rug](item) for my cob', intent: search, label: s_rugs}
  - offers:
      lite: {sku: EQ-600, name: Paddock Rain Sheet, price: 52, fill_g: 0, sizes: [5ft9, 6ft0, 6ft3], colours: [navy]}
      medium: {sku: EQ-620, name: Galloway Storm Combo, price: 109, fill_g: 200, sizes: [6ft0, 6ft3, 6ft6], colours: [purple, green]}
      heavy: {sku: EQ-645, name: Tundra Heavyweight, price: 145, fill_g: 400, sizes: [6ft3, 6ft6], colours: [black]}
  - {user: 'hed boil in the 400g so not that', intent: reject, event: referenced, referenced: [heavy]}
  - {user: 'does the neck detach on the galloway rug', intent: ask, event: switched, active: medium}
  - {user: 'what denier', intent: ask, event: same, active: medium}
  - {user: '6ft3 purple pls', intent: add, event: same, active: medium}
  - {user: 'and a rain sheet the same size for spring', intent: add, event: switched, active: lite}
  - {user: 'can i do [feed](item) on the same order', intent: search, event: created, label: s_feed}
  - offers:
      chaff: {sku: FD-110, name: Meadowlite Chaff, price: 13.50, sizes: [15kg], sugar_pct: 4}
      nuts: {sku: FD-126, name: Stableyard Pony Nuts, price: 11.20, sizes: [20kg], sugar_pct: 6}
      comp: {sku: FD-149, name: Gallop Competition Mix, price: 18.90, sizes: [20kg], sugar_pct: 12}
      bal: {sku: FD-163, name: Equiwise Lo-Cal Balancer, price: 29.00, sizes: [5kg, 20kg], sugar_pct: 3}
  - {user: 'starch in the nuts v the balancer?', intent: compare, event: referenced, referenced: [nuts, bal]}
  - {user: '3 bales chaff', intent: add, event: switched, active: chaff}
  - {user: 'is there alfalfa in it', intent: ask, event: same, active: chaff}
  - {user: '2 bags of the sugar beet', intent: add, event: ambiguous}
  - {user: 'ill get that elsewhere. how long would a small equiwise last', intent: ask, event: switched, active: bal}
  - {user: 'competition mix would send him loopy, definitely not', intent: reject, event: referenced, referenced: [comp]}
  - {user: 'sack of nuts, small balancer, ta', intent: add, event: referenced, referenced: [nuts, bal]}
  - {user: 'are the pony nuts molassed', intent: ask, event: switched, active: nuts}
- name: small kitchen appliances
  steps:
  - {user: 'kindly show [kettles](item)', intent: search, label: s_kettle}
  - offers:
      glass: {sku: EL-3301, name: Lumio Glass Kettle, price: 32, litres: 1.7, colours: [clear]}
      goose: {sku: EL-3328, name: Ostra Gooseneck, price: 85, litres: 0.9, colours: [matte black], description: Variable temperature.}
      retro: {sku: EL-3354, name: Bellina Retro Dome, price: 59, litres: 1.5, colours: [pistachio, cream, red]}
      travel: {sku: EL-3370, name: Dinky Folding Kettle, price: 18, litres: 0.6, colours: [blue]}
  - {user: 'we are family of six, 2nd and 4th are too small', intent: reject, event: referenced, referenced: [goose, travel]}
  - {user: 'pistachio one is having steel inside?', intent: ask, event: switched, active: retro}
  - {user: 'warranty how many years', intent: ask, event: same, active: retro}
  - {user: 'please add philips one', intent: add, event: ambiguous}
  - {user: 'ok then lumio only, add 1 piece', intent: add, event: switched, active: glass}
  - {user: 'one [toaster](item) also required', intent: search, event: created, label: s_toaster}
  - offers:
      two: {sku: EL-4402, name: Homely 2 Slice, price: 16, watts: 750, colours: [white]}
      four: {sku: EL-4431, name: Brandt Family 4 Slice, price: 49, watts: 1600, colours: [steel, black]}
      press: {sku: EL-4466, name: Panino Sandwich Press, price: 37, watts: 1000, colours: [silver], description: Removable plates.}
  - {user: 'brandt toaster is taking thick bread or not', intent: ask, event: switched, active: four}
  - {user: 'between this and homely which is faster', intent: compare, event: referenced, referenced: [four, two]}
  - {user: 'tell about removable plates one', intent: ask, event: switched, active: press}
  - {user: 'ok add the same to my basket', intent: add, event: same, active: press}
  - {user: 'white one not needed', intent: reject, event: referenced, referenced: [two]}
  - {user: 'what is the cost of that oven type model', intent: ask, event: ambiguous}
  - {user: 'leave it. 4 slice in black I will purchase', intent: add, event: switched, active: four}
  - {user: 'crumb tray is there?', intent: ask, event: same, active: four}
