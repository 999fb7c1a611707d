# Model-written and model-labelled.
config:
  slots: [item, room]
  acts: {find: inform, choose: switch_frame, resume: switch_frame, add: select_frames, question: request,
         weigh_up: request_compare, others: request_alts, agree: affirm, refuse: negate, smalltalk: thankyou}
conversations:
- name: 'sofas, comparing'
  tags: [sets, furniture]
  steps:
  - {user: 'need a new [sofa](item) the cat has won', intent: find, label: sofa}
  - offers:
      harl: {sku: "SF-20417", name: "Harlow 3-Seater Sofa", material: velvet, colour: green, width_cm: 214, price: 899, delivery: "2 weeks"}
      brix: {sku: "SF-20552", name: "Brixham Chesterfield", material: leather, colour: brown, width_cm: 228, price: 1650, delivery: "8 weeks"}
      nook: {sku: "SF-20610", name: "Nook Compact Loveseat", material: linen, colour: grey, width_cm: 142, price: 379, delivery: "3 days"}
      oslo: {sku: "SF-20788", name: "Oslund Corner Sofa with Storage", material: chenille, colour: grey, width_cm: 270, price: 1199, delivery: "5 weeks"}
      marl: {sku: "SF-20834", name: "Marlowe Sofa Bed", material: velvet, colour: navy, width_cm: 190, price: 649, delivery: "10 days"}
      tusc: {sku: "SF-20901", name: "Tuscany Power Recliner Sofa", material: leather, colour: black, width_cm: 205, price: 1420, delivery: "6 weeks"}
  - {user: 'harlow vs oslund', intent: weigh_up, event: referenced, active: sofa, referenced: [harl, oslo]}
  - {user: 'whats the diff between the two velvet ones', intent: weigh_up, event: referenced, active: sofa, referenced: [harl, marl]}
  - {user: 'put 1 3 and 5 side by side', intent: weigh_up, event: referenced, active: sofa, referenced: [harl, nook, marl]}
  - {user: 'how do the ones over a grand stack up', intent: weigh_up, event: referenced, active: sofa, referenced: [brix, oslo, tusc]}
  - {user: 'nothing leather, he would shred it in a day', intent: refuse, event: referenced, active: sofa, referenced: [brix, tusc]}
  - {user: 'the sofa bed looks decent', intent: choose, event: switched, active: marl}
  - {user: 'is it comfier than the loveseat tho', intent: weigh_up, event: referenced, active: marl, referenced: [marl, nook]}
  - {user: 'actually bin both greys, so depressing', intent: refuse, event: referenced, active: marl, referenced: [nook, oslo]}
- name: 'dining tables'
  tags: [sets, furniture]
  steps:
  - {user: '[dining tables](item) pls', intent: find, label: tables}
  - offers:
      farm: {id: 88120, title: "Farmhouse Extending Table", top: oak, shape: rectangular, seats: 8, price: "€749,00", url: "https://home.example/p/88120"}
      tulip: {id: 88177, title: "Lumi Pedestal Table", top: marble, shape: round, seats: 4, price: "€980,00", url: "https://home.example/p/88177"}
      glass: {id: 88204, title: "Vetro Chrome-Leg Table", top: glass, shape: rectangular, seats: 6, price: "€420,00", url: "https://home.example/p/88204"}
      drop: {id: 88263, title: "Pippin Drop-Leaf", top: pine, shape: round, seats: 2, price: "€129,00", url: "https://home.example/p/88263"}
      live: {id: 88311, title: "Sequoia Live Edge Table", top: walnut, shape: rectangular, seats: 10, price: "€1.890,00", url: "https://home.example/p/88311"}
  - {user: 'compare all of em', intent: weigh_up, event: referenced, active: tables, referenced: [farm, tulip, glass, drop, live]}
  - {user: 'cheapest against the dearest, what am i actually paying for', intent: weigh_up, event: referenced, active: tables, referenced: [drop, live]}
  - {user: 'torn between the oak and the wallnut', intent: weigh_up, event: referenced, active: tables, referenced: [farm, live]}
  - {user: 'first three, which is easiest to keep clean', intent: weigh_up, event: referenced, active: tables, referenced: [farm, tulip, glass]}
  - {user: 'round wont work in our room so those are out', intent: refuse, event: referenced, active: tables, referenced: [tulip, drop]}
  - {user: 'and im not feeling the vetro or the sequoia either', intent: refuse, event: referenced, active: tables, referenced: [glass, live]}
- name: 'beds, eight of them'
  tags: [sets, furniture]
  steps:
  - {user: 'show me [beds](item) for the [guest room](room)', intent: find, label: beds}
  - offers:
      ada: {ref: "BD-A1", name: "Adair Metal Frame", brand: Slumberly, size: double, price: 159, rating: 3.7, in_stock: true}
      bel: {ref: "BD-B4", name: "Belmont Ottoman Bed", brand: Northwood, size: king, price: 620, rating: 4.6, in_stock: true}
      cov: {ref: "BD-C2", name: "Cove Daybed", brand: Hearth & Co, size: single, price: 245, rating: 4.3, in_stock: false}
      dor: {ref: "BD-D9", name: "Dorset Sleigh Bed", brand: Northwood, size: double, price: 540, rating: 4.5, in_stock: true}
      elm: {ref: "BD-E3", name: "Elmira Four Poster", brand: Hearth & Co, size: king, price: 1100, rating: 4.8, in_stock: false}
      fut: {ref: "BD-F7", name: "Futaba Low Platform", brand: Kiso, size: double, price: 310, rating: 4.4, in_stock: true}
      gus: {ref: "BD-G5", name: "Gusto Folding Bed", brand: Slumberly, size: single, price: 89, rating: 3.4, in_stock: true}
      hav: {ref: "BD-H8", name: "Haven Upholstered Divan", brand: Kiso, size: double, price: 430, rating: 4.2, in_stock: true}
  - {user: 'how r the northwoods different from each other', intent: weigh_up, event: referenced, active: beds, referenced: [bel, dor]}
  - {user: 'run me thru 2-4', intent: weigh_up, event: referenced, active: beds, referenced: [bel, cov, dor]}
  - {user: 'last two, pros n cons', intent: weigh_up, event: referenced, active: beds, referenced: [gus, hav]}
  - {user: 'compare the doubles except the metal one', intent: weigh_up, event: referenced, active: beds, referenced: [dor, fut, hav]}
  - {user: 'no point in whatever is out of stock, mil arrives next week', intent: refuse, event: referenced, active: beds, referenced: [cov, elm]}
  - {user: 'lose anything rated under 4', intent: refuse, event: referenced, active: beds, referenced: [ada, gus]}
  - {user: 'futaba or haven, which would u get', intent: weigh_up, event: referenced, active: beds, referenced: [fut, hav]}
  - {user: 'hmm neither tbh', intent: refuse, event: referenced, active: beds, referenced: [fut, hav]}
- name: 'wardrobes then drawers'
  tags: [sets, furniture]
  steps:
  - {user: 'Looking for a [wardrobe](item)', intent: find, label: ward}
  - offers:
      pax: {article: "604.118.22", name: "Stavik Sliding Wardrobe", finish: white, size: {w: 200, h: 236}, features: [mirror, soft close], price: 560}
      arm: {article: "711.904.03", name: "Provence Armoire", finish: cream, size: {w: 110, h: 195}, features: [pre-assembled], price: 790}
      rail: {article: "290.337.81", name: "Loft Open Rail System", finish: black, size: {w: 150, h: 180}, features: [shoe shelf], price: 120}
      trip: {article: "455.260.47", name: "Kendal Triple Wardrobe", finish: oak, size: {w: 160, h: 205}, features: [mirror, hanging rail], price: 445}
  - {user: 'Of the ones with a mirror which holds more', intent: weigh_up, event: referenced, active: ward, referenced: [pax, trip]}
  - {user: 'Is the 790 one really that much better than the 445', intent: weigh_up, event: referenced, active: ward, referenced: [arm, trip]}
  - {user: 'ok and [chests of drawers](item)', intent: find, event: created, label: chest}
  - offers:
      tall: {article: "118.552.90", name: "Ludlow Tallboy", finish: walnut, size: {w: 55, h: 130}, features: [wall anchor], price: 230}
      wide: {article: "367.019.14", name: "Bergen Wide Chest", finish: grey, size: {w: 140, h: 78}, features: [soft close], price: 275}
      rat: {article: "842.673.55", name: "Bali Rattan Chest", finish: natural, size: {w: 80, h: 85}, features: [], price: 199}
  - {user: 'would the ludlow or that armoire from before be harder to get upstairs', intent: weigh_up, event: referenced, active: chest, referenced: [tall, arm]}
  - {user: 'top and bottom one compared please', intent: weigh_up, event: referenced, active: chest, referenced: [tall, rat]}
  - {user: 'No I dont like any of these three', intent: refuse, event: referenced, active: chest, referenced: [tall, wide, rat]}
  - {user: 'back to the [wardrobes]{"entity": "item", "value": "wardrobe"}', intent: resume, event: switched, active: ward}
  - {user: 'You can get rid of all but the Kendal', intent: refuse, event: referenced, active: ward, referenced: [pax, arm, rail]}
- name: 'armchairs, slangy'
  tags: [sets, furniture]
  steps:
  - {user: 'want a big [armchair](item) to rot in', intent: find, label: chairs}
  - offers:
      wing: {id: "ac_01", name: "Windermere Wingback", colour: mustard, price: "$480", swivel: false, reviews: {avg: 4.5, count: 210}}
      egg: {id: "ac_02", name: "Orbit Egg Chair", colour: white, price: "$725", swivel: true, reviews: {avg: 4.1, count: 54}}
      rock: {id: "ac_03", name: "Juniper Rocker", colour: sage, price: "$310", swivel: false, reviews: {avg: 4.8, count: 96}}
      bean: {id: "ac_04", name: "Blobby XXL Beanbag", colour: pink, price: "$140", swivel: false, reviews: {avg: 3.9, count: 870}}
      cud: {id: "ac_05", name: "Snuggler Cuddle Chair", colour: rust, price: "$655", swivel: true, reviews: {avg: 4.7, count: 133}}
  - {user: 'egg n rocker, fight', intent: weigh_up, event: referenced, active: chairs, referenced: [egg, rock]}
  - {user: 'which of the swivel ones is deeper', intent: weigh_up, event: referenced, active: chairs, referenced: [egg, cud]}
  - {user: 'compare the 2 best rated', intent: weigh_up, event: referenced, active: chairs, referenced: [rock, cud]}
  - {user: 'wingback vs beanbag, wait no, wingback vs snuggler', intent: weigh_up, event: referenced, active: chairs, referenced: [wing, cud]}
  - {user: 'pink? ew. mustard also ew', intent: refuse, event: referenced, active: chairs, referenced: [bean, wing]}
  - {user: 'cant do anything above 600 im broke', intent: refuse, event: referenced, active: chairs, referenced: [egg, cud]}
- name: 'bookcases, two pages'
  tags: [sets, furniture]
  steps:
  - {user: '[bookcase](item) for the [hall](room)', intent: find, label: books}
  - offers:
      lad: {sku: "BK1180", name: "Leaning Ladder Shelf", material: bamboo, height_cm: 180, price: 75}
      cube: {sku: "BK2245", name: "Cubix Storage Unit", material: particleboard, height_cm: 147, price: 59}
      barr: {sku: "BK3390", name: "Barrister Glass-Door Bookcase", material: mahogany, height_cm: 160, price: 520}
  - {user: 'nah none of those', intent: refuse, event: referenced, active: books, referenced: [lad, cube, barr]}
  - {user: 'what else u got', intent: others, event: same, active: books}
  - offers:
      pipe: {sku: "BK4412", name: "Foundry Pipe Shelving", material: steel, height_cm: 210, price: 189}
      low: {sku: "BK5067", name: "Tatton Low Bookcase", material: oak, height_cm: 85, price: 165}
      tree: {sku: "BK6128", name: "Branching Tree Bookshelf", material: MDF, height_cm: 140, price: 98}
      lib: {sku: "BK7733", name: "Bodley Library Wall", material: oak, height_cm: 230, price: 870}
      spin: {sku: "BK8051", name: "Revolving Book Tower", material: birch, height_cm: 120, price: 135}
  - {user: 'second and fourth whats the difference apart from size', intent: weigh_up, event: referenced, active: books, referenced: [low, lib]}
  - {user: 'how does the tree one compare to the revolving one and the pipe one', intent: weigh_up, event: referenced, active: books, referenced: [tree, spin, pipe]}
  - {user: 'ceilings low so scrap the ones taller than 2m', intent: refuse, event: referenced, active: books, referenced: [pipe, lib]}
  - {user: 'tatton maybe', intent: choose, event: switched, active: low}
  - {user: 'this or the last one, which takes more paperbacks', intent: weigh_up, event: referenced, active: low, referenced: [low, spin]}
  - {user: 'yeah forget #3 & #5', intent: refuse, event: referenced, active: low, referenced: [tree, spin]}
- name: 'garden sets, a couple disagrees'
  tags: [sets, furniture]
  steps:
  - {user: 'we need [patio furniture](item)', intent: find, label: patio}
  - offers:
      bis: {item_no: "G-310", name: "Montmartre Bistro Set", material: cast iron, seats: 2, price: 149.99, extras: []}
      rat: {item_no: "G-422", name: "Antigua Lounge Set", material: rattan, seats: 5, price: 699.0, extras: [cushions, cover]}
      teak: {item_no: "G-538", name: "Kew Dining Set", material: teak, seats: 6, price: 1249.0, extras: [parasol]}
      pic: {item_no: "G-604", name: "Pub-Style Picnic Bench", material: pine, seats: 6, price: 189.0, extras: []}
      fire: {item_no: "G-777", name: "Ember Fire Pit Set", material: aluminium, seats: 4, price: 999.0, extras: [cushions]}
      stack: {item_no: "G-815", name: "Breeze Stacking Set", material: plastic, seats: 4, price: 119.0, extras: [parasol]}
  - {user: 'i like the antigua, hubby likes the fire pit, settle it for us', intent: weigh_up, event: referenced, active: patio, referenced: [rat, fire]}
  - {user: 'both the 6 seaters - which lasts longer outside', intent: weigh_up, event: referenced, active: patio, referenced: [teak, pic]}
  - {user: 'can u do a lil table of the three cheapest', intent: weigh_up, event: referenced, active: patio, referenced: [bis, pic, stack]}
  - {user: 'compare everything other than the bistro', intent: weigh_up, event: referenced, active: patio, referenced: [rat, teak, pic, fire, stack]}
  - {user: 'neither the plastic nor the cast iron thanks', intent: refuse, event: referenced, active: patio, referenced: [stack, bis]}
  - {user: 'kew is too posh and the picnic bench isnt posh enough, antigua can stay for now', intent: refuse, event: referenced, active: patio, referenced: [teak, pic]}
  - {user: 'so the two that are left, which is less work', intent: weigh_up, event: referenced, active: patio, referenced: [rat, fire]}
