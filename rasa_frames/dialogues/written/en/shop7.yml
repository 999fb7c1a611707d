# Model-written and model-labelled.
config:
  language: en
  slots: [product]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou}
conversations:
- name: hiking boots and socks
  steps:
  - {user: 'hi after some [walking boots](product)', intent: search, label: s_boots}
  - offers:
      ridge: {sku: HB-2210, name: Torvik Ridgeline Mid GTX, price: 149.00, colours: [brown, charcoal], sizes: [7, 8, 9, 10, 11], weight_g: 1080}
      fell: {sku: HB-2245, name: Ashgill Fellmaster Leather, price: 185.00, colours: [chestnut], sizes: [8, 9, 10, 12], weight_g: 1420}
      scree: {sku: HB-2301, name: Nuvo Scree Lite, price: 89.00, colours: [teal, black], sizes: [6, 7, 8, 9], weight_g: 760}
      bog: {sku: HB-2318, name: Kettu Bogtrotter High, price: 120.00, colours: [olive], sizes: [9, 10, 11], weight_g: 1300}
  - {user: 'do the torvik boots come in a 10', intent: ask, event: switched, active: ridge}
  - {user: 'are they wide fitting', intent: ask, event: same, active: ridge}
  - {user: 'and the leather pair, how heavy', intent: ask, event: switched, active: fell}
  - {user: 'oof no. not lugging those up a hill', intent: reject, event: referenced, referenced: [fell]}
  - {user: 'ridgeline vs bogtrotter for wet ground?', intent: compare, event: referenced, referenced: [ridge, bog]}
  - {user: 'put the olive ones in my basket, size 10', intent: add, event: switched, active: bog}
  - {user: 'need [socks](product) to go with them', intent: search, event: created, label: s_socks}
  - offers:
      merino: {sku: SK-110, name: Ashgill Merino Trek Sock, price: 16.00, colours: [grey, navy], sizes: [M, L]}
      liner: {sku: SK-124, name: Nuvo Coolmesh Liner, price: 7.50, colours: [white], sizes: [S, M, L]}
      summit: {sku: SK-131, name: Kettu Summit Thermal, price: 21.00, colours: [red, black], sizes: [L, XL]}
  - {user: '3 pairs of the merino', intent: add, event: switched, active: merino}
  - {user: 'plus one more pair in navy', intent: add, event: same, active: merino}
  - {user: 'how much are the bridgedale ones', intent: ask, event: ambiguous}
  - {user: 'ok the liner then', intent: select, event: switched, active: liner}
  - {user: 'only white?', intent: ask, event: same, active: liner}
  - {user: 'chuck in the liners and the thermals, a pair of each', intent: add, event: referenced, referenced: [liner, summit]}
  - {user: 'were the teal boots waterproof', intent: ask, event: switched, active: scree}
- name: builder buying fixings
  steps:
  - {user: '[wood screws](product)', intent: search, label: s_screws}
  - offers:
      gold: {sku: '40418', name: Fixmor Goldline 4x40mm, price: 5.49, pack: box of 200, head: countersunk, finishes: [yellow zinc]}
      deck: {sku: '40566', name: Brakk Decking Screw 4.5x60mm, price: 12.99, pack: box of 250, head: countersunk, finishes: [green, tan]}
      steel: {sku: '40702', name: Halden Stainless 5x50mm, price: 17.80, pack: box of 100, head: pan, finishes: [plain]}
  - {user: '4 boxes goldline', intent: add, event: switched, active: gold}
  - {user: 'pozi or torx', intent: ask, event: same, active: gold}
  - {user: 'decking screws come with a bit?', intent: ask, event: switched, active: deck}
  - {user: 'gimme 2 boxes in green', intent: add, event: same, active: deck}
  - {user: 'stainless is too dear mate', intent: reject, event: referenced, referenced: [steel]}
  - {user: 'what else u got', intent: more}
  - offers:
      coach: {sku: '41120', name: Brakk Coach Screw 8x100mm, price: 14.20, pack: bag of 25, head: hex, finishes: [galvanised]}
      floor: {sku: '41233', name: Tegra Floorboard Screw 4x45mm, price: 8.60, pack: box of 200, description: Twin thread stops squeaks.}
      trade: {sku: '41390', name: Fixmor Assorted Trade Case, price: 29.00, pack: case of 1400, description: Twelve lengths in a carry case.}
      brass: {sku: '41415', name: Halden Brass Slotted 3x20mm, price: 4.10, pack: bag of 50, finishes: [polished, antique]}
  - {user: 'the one for squeaks', intent: select, event: switched, active: floor}
  - {user: 'need a pilot hole with them?', intent: ask, event: same, active: floor}
  - {user: 'whats in the 29 quid one', intent: ask, event: switched, active: trade}
  - {user: 'nah got loads of them already', intent: reject, event: referenced, referenced: [trade]}
  - {user: 'add a tub of the spax', intent: add, event: ambiguous}
  - {user: 'fine, bag of coach screws', intent: add, event: switched, active: coach}
  - {user: 'is the last one solid or plated', intent: ask, event: switched, active: brass}
  - {user: '1 bag of these and a box of the tegra and im done', intent: add, event: referenced, referenced: [brass, floor]}
  - {user: 'hang on, another box of goldline', intent: add, event: switched, active: gold}
- name: coffee beans then a grinder
  steps:
  - {user: 'Good morning, I would like some [coffee beans](product).', intent: search, label: s_beans}
  - offers:
      guji: {sku: CF-ETH-01, name: Larkhill Ethiopia Guji, price: 12.50, sizes: [250g, 1kg], roast: light, description: Blueberry and jasmine.}
      night: {sku: CF-BLD-04, name: Foundry Night Shift Espresso, price: 9.00, sizes: [250g, 500g, 1kg], roast: dark, description: Treacle and cocoa.}
      decaf: {sku: CF-DEC-02, name: Larkhill Colombia Decaf, price: 10.75, sizes: [250g], roast: medium, description: Toffee and red apple.}
      santos: {sku: CF-BRA-07, name: Mokka Bros Brazil Santos, price: 8.25, sizes: [250g, 1kg], roast: medium, description: Smooth with hazelnut.}
  - {user: 'Blueberry sounds lovely, that one please.', intent: select, event: switched, active: guji}
  - {user: 'When was it roasted?', intent: ask, event: same, active: guji}
  - {user: 'Two of the 250g bags, then.', intent: add, event: same, active: guji}
  - {user: 'I have no use for decaf.', intent: reject, event: referenced, referenced: [decaf]}
  - {user: 'Which is less bitter, the second or the fourth?', intent: compare, event: referenced, referenced: [night, santos]}
  - {user: 'Please add a kilo of the Brazil to my basket.', intent: add, event: switched, active: santos}
  - {user: 'Do you sell [grinders](product) as well?', intent: search, event: created, label: s_grinders}
  - offers:
      hand: {sku: GR-100, name: Pell Pocket Hand Mill, price: 34.00, colours: [silver], settings: 18}
      burr: {sku: GR-220, name: Ostra Conical Burr 40, price: 119.00, colours: [black, cream], settings: 40}
      blade: {sku: GR-050, name: Whizzo Blade Grinder, price: 19.00, colours: [red], settings: 1}
  - {user: 'Is the Ostra machine noisy?', intent: ask, event: switched, active: burr}
  - {user: 'What colours can I have it in?', intent: ask, event: same, active: burr}
  - {user: 'Tell me about the Baratza Encore.', intent: ask, event: ambiguous}
  - {user: 'Never mind. How much does the hand mill hold?', intent: ask, event: switched, active: hand}
  - {user: 'Neither that nor the Whizzo will do, I am afraid.', intent: reject, event: referenced, referenced: [hand, blade]}
  - {user: 'I shall have the cream one.', intent: add, event: switched, active: burr}
  - {user: 'Is it guaranteed?', intent: ask, event: same, active: burr}
- name: student after earbuds
  steps:
  - {user: 'yo any [earbuds](product)', intent: search, label: s_buds}
  - offers:
      pulse: {sku: AU7741, name: Zenko Pulse Buds 2, price: 59.99, colours: [black, lilac], battery_h: 7, anc: true}
      sprint: {sku: AU7802, name: Kova Sprint Hook, price: 44.99, colours: [lime, black], battery_h: 9, anc: false}
      mini: {sku: AU7655, name: Bopp Mini, price: 19.99, colours: [white], battery_h: 4, anc: false}
      studio: {sku: AU7910, name: Aurel Studio Pro, price: 169.00, colours: [graphite, sand], battery_h: 8, anc: true}
  - {user: '169 lmao absolutely not', intent: reject, event: referenced, referenced: [studio]}
  - {user: 'r the cheapest ones any good', intent: ask, event: switched, active: mini}
  - {user: 'do they have a mic', intent: ask, event: same, active: mini}
  - {user: 'ooh the lilac ones', intent: select, event: switched, active: pulse}
  - {user: 'how do these stack up against the kova', intent: compare, event: referenced, referenced: [pulse, sprint]}
  - {user: 'show more', intent: more}
  - offers:
      doze: {sku: AU8011, name: Hushly Doze, price: 49.00, colours: [blue], battery_h: 10, description: Flat shape for sleeping on your side.}
      raid: {sku: AU8057, name: Vexx Raid TWS, price: 64.00, colours: [black, red], battery_h: 6, description: Low latency gaming mode.}
      wire: {sku: AU8090, name: Bopp Wired USB-C, price: 11.00, colours: [white, pink]}
  - {user: 'gaming ones work w ps5?', intent: ask, event: switched, active: raid}
  - {user: 'red in stock?', intent: ask, event: same, active: raid}
  - {user: 'nothing wired pls', intent: reject, event: referenced, referenced: [wire]}
  - {user: 'just add the airpods', intent: add, event: ambiguous}
  - {user: 'ugh ok zenko buds in my cart', intent: add, event: switched, active: pulse}
  - {user: 'make it 2 my sister wants some', intent: add, event: same, active: pulse}
  - {user: 'n a pair of the doze for mum', intent: add, event: switched, active: doze}
  - {user: 'would they fall out in bed', intent: ask, event: same, active: doze}
- name: dog food and chews
  steps:
  - {user: 'looking for [dry dog food](product) for our lab', intent: search, label: s_food}
  - offers:
      lamb: {sku: PF-3301, name: Barkley Farm Lamb & Rice, price: 38.00, sizes: [2kg, 12kg], protein_pct: 24}
      salmon: {sku: PF-3340, name: Wildtrail Grain Free Salmon, price: 54.00, sizes: [6kg, 12kg], protein_pct: 30}
      senior: {sku: PF-3388, name: Vetwise Senior Light, price: 46.00, sizes: [3kg, 10kg], protein_pct: 21, description: With glucosamine for joints.}
      puppy: {sku: PF-3312, name: Pawsome Puppy Chicken, price: 29.00, sizes: [2kg, 8kg], protein_pct: 29}
  - {user: 'hes 9 so we can skip the puppy stuff', intent: reject, event: referenced, referenced: [puppy]}
  - {user: 'the joints one looks right', intent: select, event: switched, active: senior}
  - {user: 'whats the biggest bag', intent: ask, event: same, active: senior}
  - {user: 'is there any chicken in the wildtrail food', intent: ask, event: switched, active: salmon}
  - {user: 'calories in lamb compared to senior?', intent: compare, event: referenced, referenced: [lamb, senior]}
  - {user: 'well go with two 10kg bags of vetwise', intent: add, event: switched, active: senior}
  - {user: 'now [chews](product)', intent: search, event: created, label: s_chews}
  - offers:
      dental: {sku: TR-510, name: Gnashers Dental Sticks, price: 8.50, sizes: [small, medium, large], count: 28}
      antler: {sku: TR-544, name: Wildtrail Split Antler, price: 12.00, sizes: [medium, large], count: 1}
      yak: {sku: TR-561, name: Himal Yak Milk Bar, price: 6.25, sizes: [70g, 140g], count: 1}
      tripe: {sku: TR-579, name: Barkley Farm Tripe Twists, price: 4.00, sizes: [200g], count: 15}
  - {user: 'how long does number 3 last', intent: ask, event: switched, active: yak}
  - {user: 'ok ill try one', intent: add, event: same, active: yak}
  - {user: 'and a pack of the pigs ears', intent: add, event: ambiguous}
  - {user: 'oh thought i saw some. dental sticks instead, large', intent: add, event: switched, active: dental}
  - {user: 'can he have them every day', intent: ask, event: same, active: dental}
  - {user: 'tripe stinks the house out, no thanks', intent: reject, event: referenced, referenced: [tripe]}
  - {user: 'stick an antler in too', intent: add, event: switched, active: antler}
  - {user: 'medium size for that, just 1', intent: add, event: same, active: antler}
- name: bedding for a spare room
  steps:
  - {user: 'show me [duvet covers](product)', intent: search, label: s_covers}
  - offers:
      linen: {sku: BD-901, name: Maison Oru Washed Linen Set, price: 110, colours: [clay, sage], sizes: [double, king]}
      stripe: {sku: BD-917, name: Hemsley Ticking Stripe, price: 48, colours: [blue], sizes: [single, double, king], material: cotton}
      sateen: {sku: BD-930, name: Belgrave Hotel Sateen, price: 75, colours: [white, ivory], sizes: [double, king, super king], thread_count: 400}
      fern: {sku: BD-952, name: Nook Fern Print, price: 26, colours: [green], sizes: [single, double], material: polycotton}
  - {user: 'does the stripy set include pillowcases', intent: ask, event: switched, active: stripe}
  - {user: 'buttons or poppers?', intent: ask, event: same, active: stripe}
  - {user: 'what about the one at 75, does it crease', intent: ask, event: switched, active: sateen}
  - {user: 'first and last arent really my taste', intent: reject, event: referenced, referenced: [linen, fern]}
  - {user: 'ivory, king size, add to basket', intent: add, event: same, active: sateen}
  - {user: 'can i see [pillows](product) next', intent: search, event: created, label: s_pillows}
  - offers:
      goose: {sku: PL-21, name: Belgrave Goose Down Pillow, price: 62, firmness: soft, sizes: [standard, king]}
      foam: {sku: PL-35, name: Dormo Contour Memory Foam, price: 39, firmness: firm, sizes: [standard]}
      bounce: {sku: PL-48, name: Nook Bounceback Pair, price: 15, firmness: medium, sizes: [standard]}
  - {user: 'can the bounceback pillows go in the machine', intent: ask, event: switched, active: bounce}
  - {user: 'do they go flat quickly', intent: ask, event: same, active: bounce}
  - {user: 'difference between the other two?', intent: compare, event: referenced, referenced: [goose, foam]}
  - {user: 'id like the bamboo one', intent: select, event: ambiguous}
  - {user: 'sorry, contour', intent: select, event: switched, active: foam}
  - {user: 'ill have one of those and 2 goose down', intent: add, event: referenced, referenced: [foam, goose]}
  - {user: 'also the hemsley cover in a single for the box room', intent: add, event: switched, active: stripe}
  - {user: 'and a pillow in silk', intent: add, event: ambiguous}
- name: office supplies order
  steps:
  - {user: 'need [pens](product) for the office', intent: search, label: s_pens}
  - offers:
      ball: {sku: ST-1001, name: Scrivo Everyday Ballpoint, price: 6.40, pack: box of 50, colours: [blue, black, red]}
      gel: {sku: ST-1044, name: Inkai Glide Gel 0.5, price: 11.90, pack: box of 12, colours: [black, purple]}
      fine: {sku: ST-1078, name: Rotha Fineliner, price: 9.20, pack: wallet of 10, colours: [assorted]}
      fount: {sku: ST-1190, name: Penrose Regent Fountain Pen, price: 42.00, pack: single, colours: [burgundy]}
  - {user: 'three boxes of ballpoints in blue', intent: add, event: switched, active: ball}
  - {user: 'same again in black', intent: add, event: same, active: ball}
  - {user: 'do the inkai pens smudge', intent: ask, event: switched, active: gel}
  - {user: 'refillable?', intent: ask, event: same, active: gel}
  - {user: 'nobody here needs a fountain pen', intent: reject, event: referenced, referenced: [fount]}
  - {user: 'next: [printer paper](product)', intent: search, event: created, label: s_paper}
  - offers:
      copy: {sku: PA-200, name: Clearline Copy A4, price: 4.30, gsm: 75, sheets: 500, colours: [white]}
      eco: {sku: PA-215, name: Evergrove Recycled A4, price: 5.10, gsm: 80, sheets: 500, colours: [natural]}
      laid: {sku: PA-260, name: Penrose Laid Letterhead, price: 13.50, gsm: 120, sheets: 250, colours: [cream, vellum]}
      pastel: {sku: PA-288, name: Tinto Pastel Mix, price: 7.80, gsm: 80, sheets: 200, colours: [pink, yellow, mint]}
  - {user: 'which jams less, clearline or evergrove', intent: compare, event: referenced, referenced: [copy, eco]}
  - {user: '10 reams recycled', intent: add, event: switched, active: eco}
  - {user: 'will the 120gsm go through a laser', intent: ask, event: switched, active: laid}
  - {user: 'leave that, over budget', intent: reject, event: referenced, referenced: [laid]}
  - {user: 'price on item 6?', intent: ask, event: ambiguous}
  - {user: 'i mean 4', intent: select, event: switched, active: pastel}
  - {user: 'add a pack of it along with a wallet of the fineliners', intent: add, event: referenced, referenced: [pastel, fine]}
  - {user: 'do the pastels come as card', intent: ask, event: same, active: pastel}
- name: spring bulbs
  steps:
  - {user: 'hello dear have you any [tulip bulbs](product)', intent: search, label: s_tulips}
  - offers:
      queen: {sku: BU-61, name: Van Aller Midnight Queen, price: 6.99, pack: bag of 15, colours: [purple], height_cm: 60}
      parrot: {sku: BU-64, name: Van Aller Flaming Parrot, price: 8.49, pack: bag of 10, colours: [red, yellow], description: Ruffled petals.}
      dwarf: {sku: BU-70, name: Hedgerow Little Gem, price: 4.99, pack: bag of 20, colours: [pink], description: Dwarf variety for window boxes.}
  - {user: 'the ruffled ones take my fancy', intent: select, event: switched, active: parrot}
  - {user: 'how deep do i plant them', intent: ask, event: same, active: parrot}
  - {user: 'lovely, 3 bags', intent: add, event: same, active: parrot}
  - {user: 'when do the purple flower', intent: ask, event: switched, active: queen}
  - {user: 'are there any others', intent: more}
  - offers:
      swan: {sku: BU-73, name: Hedgerow White Swan, price: 5.99, pack: bag of 12, colours: [white], height_cm: 50}
      apricot: {sku: BU-77, name: Polder Apricot Dawn, price: 7.49, pack: bag of 12, colours: [apricot], description: Sweetly scented.}
      mix: {sku: BU-82, name: Polder Bumper Mix, price: 19.99, pack: sack of 100, colours: [mixed]}
  - {user: 'a hundred is far too many for me so not the sack', intent: reject, event: referenced, referenced: [mix]}
  - {user: 'pop a bag of the scented in my basket would you', intent: add, event: switched, active: apricot}
  - {user: 'will they come up again next year', intent: ask, event: same, active: apricot}
  - {user: 'is the swan taller than midnight queen', intent: compare, event: referenced, referenced: [swan, queen]}
  - {user: 'my neighbour has angelique, ill take those', intent: add, event: ambiguous}
  - {user: 'what a shame. do the little gem bulbs mind shade', intent: ask, event: switched, active: dwarf}
  - {user: 'one bag little gem and two white swan please', intent: add, event: referenced, referenced: [dwarf, swan]}
  - {user: 'ive gone off the midnight ones', intent: reject, event: referenced, referenced: [queen]}
  - {user: 'and how tall does apricot dawn get', intent: ask, event: switched, active: apricot}
