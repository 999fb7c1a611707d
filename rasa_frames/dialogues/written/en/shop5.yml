# Model-written and model-labelled.
config:
  language: en
  slots: [product, pet, flavour, colour]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou, agree: affirm}
conversations:
- name: dog food
  steps:
  - {user: '[dry food](product) for my [dog](pet)', intent: search, label: kibble}
  - {user: 'she likes [chicken](flavour)', intent: search, event: same, active: kibble}
  - offers:
      burns: {name: Original Adult, sku: DF-2106, brand: Burns, price: 31, specs: {bag_kg: 6, grain_free: false}, flavours: [chicken, lamb, fish]}
      lily: {name: Countryside Casserole, sku: DF-2207, brand: Lily's Kitchen, price: 52, specs: {bag_kg: 7, grain_free: true}, flavours: [chicken, duck]}
      senior: {name: Senior Light, sku: DF-2312, brand: Harringtons, price: 28, specs: {bag_kg: 12, grain_free: false}, flavours: [chicken]}
  - {user: 'vet said try grain free so that one', intent: select, event: switched, active: lily}
  - {user: 'she weighs 12 kg, how long would a bag last', intent: ask, event: same, active: lily}
  - {user: 'are the pieces small', intent: ask, event: same, active: lily}
  - {user: 'can i have it in the [duck](flavour) for a change', intent: ask, event: same, active: lily}
  - {user: 'shes only 3 so not the senior', intent: reject, event: referenced, referenced: [senior]}
  - {user: 'whats in the burns kibble', intent: ask, event: switched, active: burns}
  - {user: 'ok back to the other one i was on', intent: go_back, event: switched, active: lily}
  - {user: '2 bags', intent: add, event: same, active: lily}
  - {user: 'is there anything similar for a [cat](pet)', intent: search, event: created, label: catfood}
  - offers:
      applaws: {name: Complete Indoor, sku: CF-1102, brand: Applaws, price: 17, specs: {bag_kg: 2, grain_free: true}, flavours: [chicken, duck]}
      hairball: {name: Hairball Care, sku: CF-1240, brand: Royal Canin, price: 36, specs: {bag_kg: 4, grain_free: false}, flavours: [chicken, duck]}
  - {user: 'he usually has royal canin urinary, that one', intent: select, event: ambiguous}
  - {user: 'hm ok lets try applaws', intent: select, event: switched, active: applaws}
  - {user: 'is it ok for a neutered male', intent: ask, event: same, active: applaws}
  - {user: 'alright', intent: agree, event: same, active: applaws}
- name: protein powder
  steps:
  - {user: '[vanilla](flavour) [protein powder](product)', intent: search, label: vanilla}
  - offers:
      gold: {name: Gold Standard Whey, sku: NP-9001, brand: Optimum, price: 34, specs: {protein_g: 24, servings: 29}, flavours: [vanilla, chocolate, banana]}
      pea: {name: Plant Blend, sku: NP-9144, brand: Form, price: 27, specs: {protein_g: 30, servings: 13}, flavours: [vanilla, peanut]}
      iso: {name: Pure Isolate, sku: NP-9260, brand: Bulk, price: 41, specs: {protein_g: 26, servings: 33}, flavours: [vanilla, strawberry]}
      mass: {name: Mega Gainer, sku: NP-9385, brand: Mutant, price: 46, specs: {protein_g: 56, servings: 8}, flavours: [vanilla, cookies]}
  - {user: 'im cutting, gainer is out', intent: reject, event: referenced, referenced: [mass]}
  - {user: 'cost per serving first vs third', intent: compare, event: referenced, referenced: [gold, iso]}
  - {user: 'isolate', intent: select, event: switched, active: iso}
  - {user: 'lactose?', intent: ask, event: same, active: iso}
  - {user: 'does it blend ok with just water', intent: ask, event: same, active: iso}
  - {user: 'ill do that one in [strawberry](flavour)', intent: add, event: same, active: iso}
  - {user: 'is the plant one chalky, gf is vegan', intent: ask, event: switched, active: pea}
  - {user: 'she wants to see other powders like it in [salted caramel](flavour)', intent: search, event: created, label: caramel}
  - offers:
      huel: {name: Complete Protein, sku: NP-9410, brand: Huel, price: 30, specs: {protein_g: 20, servings: 26}, description: "Vegan, with added vitamins."}
      vivo: {name: Perform, sku: NP-9522, brand: Vivo Life, price: 49, specs: {protein_g: 25, servings: 28}, description: "Vegan, fermented pea and hemp."}
      soy: {name: Soy Basics, sku: NP-9637, brand: Peak, price: 15, specs: {protein_g: 22, servings: 25}, description: "Vegan, unfussy."}
  - {user: 'what sweetener is in the hemp one', intent: ask, event: switched, active: vivo}
  - {user: 'she says huel', intent: search, event: switched, active: huel}
  - {user: 'scoop included?', intent: ask, event: same, active: huel}
  - {user: 'add that plus NP-9001 for my gym locker', intent: add, event: referenced, referenced: [huel, gold]}
  - {user: 'legend', intent: chat, event: same, active: huel}
- name: harness for a puppy
  steps:
  - {user: 'hello! need a [red](colour) [harness](product) for a [puppy](pet)', intent: search, label: redharness}
  - offers:
      range: {name: Front Range, sku: PH-310, brand: Ruffwear, price: 45, specs: {clips: 2, padded: true}, colours: [red, blue, green]}
      idc: {name: IDC Power, sku: PH-422, brand: Julius-K9, price: 33, specs: {clips: 1, padded: true}, colours: [red, black]}
      mesh: {name: Step-In Mesh, sku: PH-105, brand: Ancol, price: 12, specs: {clips: 1, padded: false}, colours: [red, pink]}
  - {user: 'does the 12 pound one adjust much? he is growing so fast', intent: ask, event: switched, active: mesh}
  - {user: 'aw no then', intent: reject, event: referenced, referenced: [mesh]}
  - {user: 'the lady at puppy class had the ruffwear on her cockapoo and it looked really comfy so maybe that', intent: select, event: switched, active: range}
  - {user: 'will it stop him pulling', intent: ask, event: same, active: range}
  - {user: 'his name is Julius haha, can it be embroidered?', intent: ask, event: same, active: range}
  - {user: 'ooh wait [green](colour) would suit him, same harness', intent: select, event: same, active: range}
  - {user: 'yes!', intent: agree, event: same, active: range}
  - {user: 'and a [lead](product) to go with it', intent: search, event: created, label: leads}
  - offers:
      rope: {name: Rope Lead, sku: PL-150, brand: Hound & Co, price: 16, specs: {length_m: 1.5, reflective: true}, colours: [green, red]}
      longline: {name: Recall Line, sku: PL-910, brand: Halti, price: 14, specs: {length_m: 10, reflective: false}, colours: [green, red]}
      flexi: {name: Classic Retractable, sku: PL-505, brand: Flexi, price: 21, specs: {length_m: 5, reflective: false}, colours: [green, red]}
  - {user: 'whats the 10m one for', intent: ask, event: switched, active: longline}
  - {user: 'does it tangle', intent: ask, event: same, active: longline}
  - {user: 'I''ll have all but the retractable', intent: add, event: referenced, referenced: [rope, longline]}
  - {user: 'oh and the poo bag holder', intent: add, event: ambiguous}
  - {user: 'no worries. can I check the rope lead has a padded handle', intent: ask, event: switched, active: rope}
- name: loose tea
  steps:
  - {user: 'I''d like to browse your [loose leaf tea](product)', intent: search, label: teas}
  - offers:
      assam: {name: Assam Second Flush, sku: T-014, brand: Leafhouse, price: 7.5, specs: {origin: India, caffeine: high}, sizes: [100 g, 250 g]}
      sencha: {name: Spring Sencha, sku: T-027, brand: Midori, price: 11, specs: {origin: Japan, caffeine: medium}, sizes: [50 g, 100 g]}
      rooibos: {name: Honey Rooibos, sku: T-039, brand: Cederberg, price: 5, specs: {origin: South Africa, caffeine: none}, sizes: [100 g, 500 g]}
  - {user: 'What water temperature for the Japanese one?', intent: ask, event: switched, active: sencha}
  - {user: 'Can the leaves take a second steep?', intent: ask, event: same, active: sencha}
  - {user: 'Something for the evenings too. The caffeine free one, please', intent: select, event: switched, active: rooibos}
  - {user: 'Are there any more?', intent: more}
  - offers:
      oolong: {name: Milk Oolong, sku: T-052, brand: High Peak, price: 14, specs: {origin: Taiwan, caffeine: medium}, sizes: [50 g]}
      lapsang: {name: Smoky Lapsang, sku: T-066, brand: Leafhouse, price: 8, specs: {origin: China, caffeine: high}, sizes: [100 g]}
      jasmine: {name: Jasmine Pearls, sku: T-071, brand: High Peak, price: 16, specs: {origin: China, caffeine: low}, sizes: [50 g, 125 g]}
  - {user: 'The Chinese one sounds nice', intent: select, event: ambiguous}
  - {user: 'The pearls', intent: select, event: switched, active: jasmine}
  - {user: 'Is it scented with real flowers?', intent: ask, event: same, active: jasmine}
  - {user: 'I can''t abide lapsang, it''s like drinking a bonfire', intent: reject, event: referenced, referenced: [lapsang]}
  - {user: 'Is there actual dairy in the first one?', intent: ask, event: switched, active: oolong}
  - {user: 'And the top one on the earlier page, does that take milk well?', intent: ask, event: switched, active: assam}
  - {user: 'The 250 g pouch of it then', intent: add, event: same, active: assam}
  - {user: 'Along with the sencha, rooibos and jasmine', intent: add, event: referenced, referenced: [sencha, rooibos, jasmine]}
  - {user: 'Now, [teapots](product)', intent: search, event: created, label: teapots}
- name: lipstick
  steps:
  - {user: 'looking for a [nude](colour) [lipstick](product)', intent: search, label: nude}
  - offers:
      ink: {name: SuperStay Ink, sku: LP-6065, brand: Maybelline, price: 10, specs: {finish: matte, wear_hours: 16}, colours: [nude, mauve, red]}
      butter: {name: Butter Gloss, sku: LP-6114, brand: NYX, price: 7, specs: {finish: glossy, wear_hours: 3}, colours: [nude, peach]}
      silk: {name: Silk Rouge, sku: LP-6290, brand: Odile, price: 29, specs: {finish: satin, wear_hours: 6}, colours: [nude, rose, coral]}
      crayon: {name: Velvet Crayon, sku: LP-6348, brand: Kiko, price: 9, specs: {finish: matte, wear_hours: 8}, colours: [nude, brick]}
  - {user: 'the matte one', intent: select, event: ambiguous}
  - {user: 'maybeline', intent: select, event: switched, active: ink}
  - {user: 'is it drying', intent: ask, event: same, active: ink}
  - {user: 'can i put a gloss on top or does that ruin it', intent: ask, event: same, active: ink}
  - {user: 'is odile cruelty free', intent: ask, event: switched, active: silk}
  - {user: 'swatch of it in [rose](colour)?', intent: ask, event: same, active: silk}
  - {user: 'pretty but i cant justify that', intent: reject, event: referenced, referenced: [silk]}
  - {user: 'nyx or kiko for everyday?', intent: compare, event: referenced, referenced: [butter, crayon]}
  - {user: 'theyre cheap ill get both', intent: add, event: referenced, referenced: [butter, crayon]}
  - {user: 'what do u have like the crayon but in a [plum](colour)', intent: search, event: created, label: plum}
  - offers:
      chubby: {name: Chubby Stick Intense, sku: LP-6477, brand: Clinique, price: 21, specs: {finish: cream, wear_hours: 5}, colours: [plum, berry]}
  - {user: 'okk why not', intent: agree, event: switched, active: chubby}
  - {user: 'do i need a sharpener for it', intent: ask, event: same, active: chubby}
  - {user: 'can i see the [nude](colour) results again', intent: go_back, event: switched, active: nude}
- name: aquarium kit
  steps:
  - {user: 'need a [tank](product) for a [betta](pet)', intent: search, label: tanks}
  - offers:
      spec: {name: Spec V, sku: AQ-5019, brand: Fluval, price: 95, specs: {litres: 19, filter: true, heater: false}, description: "Long and low."}
      cube: {name: Nano Cube, sku: AQ-5130, brand: Dennerle, price: 70, specs: {litres: 30, filter: false, heater: false}, description: "Rimless glass."}
      starter: {name: Starter Line, sku: AQ-5254, brand: Tetra, price: 82, specs: {litres: 54, filter: true, heater: true}, description: "Everything in one box."}
  - {user: 'is the flow gentle on the fluval', intent: ask, event: switched, active: spec}
  - {user: 'would it be ok on a shelf 30 cm deep', intent: ask, event: same, active: spec}
  - {user: 'id rather have the fluval flex', intent: select, event: ambiguous}
  - {user: 'no? ok the tetra aquarium kit', intent: select, event: switched, active: starter}
  - {user: 'dimensions', intent: ask, event: same, active: starter}
  - {user: 'side by side with the cube?', intent: compare, event: referenced, referenced: [starter, cube]}
  - {user: 'sticking with the starter line', intent: select, event: same, active: starter}
  - {user: 'what [food](product) should i get him', intent: search, event: created, label: fishfood}
  - offers:
      pellet: {name: Bio-Gold Pellets, sku: FF-020, brand: Hikari, price: 4.5, specs: {grams: 20, floats: true}, description: "Daily staple."}
      worm: {name: Dried Bloodworm, sku: FF-107, brand: King British, price: 3.8, specs: {grams: 7, floats: true}, description: "A weekly treat."}
      bug: {name: Insect Granules, sku: FF-230, brand: Tropical, price: 6.2, specs: {grams: 30, floats: false}, description: "Made from fly larvae."}
  - {user: 'how many of the pellets per day', intent: ask, event: switched, active: pellet}
  - {user: 'expiry date on them?', intent: ask, event: same, active: pellet}
  - {user: 'one of each of the three', intent: add, event: referenced, referenced: [pellet, worm, bug]}
  - {user: 'did the 54 litre come with a light, forgot to ask', intent: ask, event: switched, active: starter}
  - {user: 'cool', intent: agree, event: same, active: starter}
- name: chocolate gifts
  steps:
  - {user: '[chocolates](product) for the team at work, [orange](flavour) if you have it', intent: search, label: orange}
  - offers:
      thins: {name: After Dinner Thins, sku: CX-118, brand: Whitakers, price: 4, specs: {cocoa: 55%, pieces: 20}, flavours: [orange, mint]}
      truffle: {name: Champagne Truffles, sku: CX-342, brand: Belcourt, price: 24, specs: {cocoa: 40%, pieces: 12}, flavours: [orange, raspberry]}
      slab: {name: Giant Slab, sku: CX-507, brand: Cocoa Shed, price: 15, specs: {cocoa: 36%, pieces: 1}, flavours: [orange, honeycomb]}
      peel: {name: Dipped Peel, sku: CX-263, brand: Sevilla, price: 8, specs: {cocoa: 70%, pieces: 30}, flavours: [orange]}
  - {user: 'do the truffles contain alcohol', intent: ask, event: switched, active: truffle}
  - {user: 'ah a few people dont drink so not those', intent: reject, event: referenced, referenced: [truffle]}
  - {user: 'the 70% ones look classy', intent: select, event: switched, active: peel}
  - {user: 'nut free?', intent: ask, event: same, active: peel}
  - {user: 'there are 15 of us, is a box enough', intent: ask, event: same, active: peel}
  - {user: 'three boxes to be safe', intent: add, event: same, active: peel}
  - {user: 'i''ll grab the whitakers as well', intent: ask, event: switched, active: thins}
  - {user: 'make those the [mint](flavour) ones', intent: select, event: same, active: thins}
  - {user: 'how much was the hamper', intent: ask, event: ambiguous}
  - {user: 'no i mean the slab thing', intent: reject, event: switched, active: slab}
  - {user: 'can you write a message on it', intent: ask, event: same, active: slab}
  - {user: 'do a fresh search for [coffee](flavour) ones, my boss is obsessed', intent: search, event: created, label: coffee}
- name: cat tree
  steps:
  - {user: '[scratching post](product) for two [cats](pet)', intent: search, label: posts}
  - offers:
      tower: {name: Everest Tower, sku: CT-1740, brand: Feandrea, price: 84, specs: {height_cm: 174, platforms: 5}, colours: [grey, beige]}
      barrel: {name: Sisal Barrel, sku: CT-0700, brand: Trixie, price: 56, specs: {height_cm: 70, platforms: 2}, colours: [grey, brown]}
      cactus: {name: Cactus Post, sku: CT-0550, brand: Petface, price: 22, specs: {height_cm: 55, platforms: 0}, colours: [green]}
  - {user: 'tallest one', intent: select, event: switched, active: tower}
  - {user: 'does it wobble, one of them is an absolute barrel of a cat', intent: ask, event: same, active: tower}
  - {user: 'comes in [beige](colour) right?', intent: ask, event: same, active: tower}
  - {user: 'lol how sturdy is the cactus', intent: ask, event: switched, active: cactus}
  - {user: 'cute but useless, no', intent: reject, event: referenced, referenced: [cactus]}
  - {user: 'footprint of the remaining two?', intent: compare, event: referenced, referenced: [tower, barrel]}
  - {user: 'flat is tiny so trixie wins', intent: select, event: switched, active: barrel}
  - {user: 'do the cushions come out for washing', intent: ask, event: same, active: barrel}
  - {user: 'buy', intent: add, event: same, active: barrel}
