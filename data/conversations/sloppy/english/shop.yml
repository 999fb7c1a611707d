# Model-written and model-labelled.
config:
  slots: [product, color]
  acts: {find: inform, choose: switch_frame, resume: switch_frame, add: select_frames, question: request,
         weigh_up: request_compare, others: request_alts, agree: affirm, refuse: negate, smalltalk: thankyou}
conversations:
- name: 'headphones'
  tags: [shop]
  steps:
  - {user: 'looking for [headphones](product)', intent: find, label: g}
  - {offers: {
      a: {sku: "HP-4410", title: "Sony WH-1000XM5 Wireless Noise Cancelling Headphones", price: {amount: 329, currency: "USD"}, colors: ["black", "silver"], specs: {battery_hours: 30, weight_g: 250}, url: "https://shop.example/p/HP-4410"},
      b: {sku: "HP-4472", title: "Anker Soundcore Life Q30", price: {amount: 79.99, currency: "USD"}, colors: ["black", "pink"], specs: {battery_hours: 40, weight_g: 260}, url: "https://shop.example/p/HP-4472"},
      c: {sku: "HP-4503", title: "Bose QuietComfort Ultra", price: {amount: 379, currency: "USD"}, colors: ["black", "white"], specs: {battery_hours: 24, weight_g: 253}, url: "https://shop.example/p/HP-4503"},
      d: {sku: "HP-4558", title: "JBL Tune 520BT On-Ear", price: {amount: 39.95, currency: "USD"}, colors: ["blue", "purple"], specs: {battery_hours: 57, weight_g: 157}, url: "https://shop.example/p/HP-4558"},
      e: {sku: "HP-4590", title: "Sony WH-CH720N", price: {amount: 129, currency: "USD"}, colors: ["black", "blue"], specs: {battery_hours: 35, weight_g: 192}, url: "https://shop.example/p/HP-4590"}}}
  - {user: 'the one with the longest battery, does it fold', intent: question, event: switched, active: d}
  - {user: 'add the sony', intent: add, event: ambiguous, active: d, referenced: [a, e]}
  - {user: 'the xm5', intent: add, event: switched, active: a}
  - {user: 'add it in [silver](color)', intent: add, event: same, active: a}
  - {user: 'and the sennheisers', intent: add, event: ambiguous, active: a}
  - {user: 'ok the sony xm4 then', intent: add, event: ambiguous, active: a}
  - {user: 'anker vs jbl for a 12 year old?', intent: weigh_up, event: referenced, active: a, referenced: [b, d]}
  - {user: 'eh add both, shes got a brother', intent: add, event: referenced, active: a, referenced: [b, d]}
  - {user: 'is hp-4503 in stock', intent: question, event: switched, active: c}
  - {user: 'cool ill have 2', intent: add, event: same, active: c}
  - {user: 'and the 192 gram one for running', intent: add, event: switched, active: e}
- name: 'socks and quantities'
  tags: [shop]
  steps:
  - {user: 'need [socks](product), all mine have holes', intent: find, label: g}
  - {offers: {
      a: {id: 90311, name: "Merino Hiking Crew", brand: "Darn Tough", price: "$25.00", material: {main: "wool"}, pack: 1},
      b: {id: 90342, name: "Everyday Ankle 6-Pack", brand: "Hanes", price: "$11.49", material: {main: "cotton"}, pack: 6},
      c: {id: 90377, name: "No-Show Liner 3-Pack", brand: "Bombas", price: "$38.00", material: {main: "cotton"}, pack: 3},
      d: {id: 90405, name: "Compression Knee High", brand: "Sockwell", price: "$29.95", material: {main: "nylon"}, pack: 1},
      e: {id: 90418, name: "Bamboo Dress Sock", brand: "Boody", price: "$9.95", material: {main: "bamboo"}, pack: 1},
      f: {id: 90466, name: "Thermal Boot Sock", brand: "Carhartt", price: "$16.99", material: {main: "wool"}, pack: 1}}}
  - {user: '3 of the first one', intent: add, event: switched, active: a}
  - {user: 'make that 4', intent: add, event: same, active: a}
  - {user: 'two of the six packs', intent: add, event: switched, active: b}
  - {user: 'add all the wool ones', intent: add, event: referenced, active: b, referenced: [a, f]}
  - {user: 'and anything under 15 bucks', intent: add, event: referenced, active: b, referenced: [b, e]}
  - {user: '90405 x2 for my nan', intent: add, event: switched, active: d}
  - {user: '1 of the bombas and 5 of the bamboo', intent: add, event: referenced, active: d, referenced: [c, e]}
  - {user: 'do the carharts come in a size 13', intent: question, event: switched, active: f}
  - {user: 'i lose 2 a week to that dryer i swear', intent: smalltalk, event: same, active: f}
  - {user: 'you know what, one more of everything except the compression ones', intent: add, event: referenced, active: f, referenced: [a, b, c, e, f]}
- name: 'backpack in another colour'
  tags: [shop]
  steps:
  - {user: '[black](color) [backpack](product) for work', intent: find, label: g}
  - {offers: {
      a: {sku: "BP-100-BK", name: "Herschel Little America", price: 110, color: "black", details: {litres: 25, laptop_in: 15, closure: "drawstring"}},
      b: {sku: "BP-215-BK", name: "Osprey Daylite Plus", price: 75, color: "black", details: {litres: 20, laptop_in: 14, closure: "zip"}},
      c: {sku: "BP-330-BK", name: "Rains Rolltop Rucksack", price: 140, color: "black", details: {litres: 13, laptop_in: 16, closure: "roll top"}}}}
  - {user: 'the 20 litre looks about right', intent: choose, event: switched, active: b}
  - {user: 'got anything like that but in [green](color)?', intent: find, event: created, label: g2}
  - {offers: {
      d: {sku: "BP-410-GN", name: "Fjällräven Kånken Laptop", price: 115, color: "green", details: {litres: 18, closure: "zip"}},
      e: {sku: "BP-455-GN", name: "Patagonia Refugio", price: 99, color: "green", details: {litres: 26, closure: "zip"}},
      f: {sku: "BP-470-GN", name: "Cotopaxi Batac", price: 60, color: "green", details: {litres: 16, closure: "zip"}}}}
  - {user: 'is the fjallraven waterproof', intent: question, event: switched, active: d}
  - {user: 'compare it with the osprey', intent: weigh_up, event: referenced, active: d, referenced: [d, b]}
  - {user: 'add them both ill send one back', intent: add, event: referenced, active: d, referenced: [d, b]}
  - {user: 'chuck the cheapest green one in too', intent: add, event: switched, active: f}
  - {user: 'and the north face one', intent: add, event: ambiguous, active: f}
  - {user: 'show me the [black](color) ones again', intent: resume, event: switched, active: g}
  - {user: 'add the third', intent: add, event: switched, active: c}
  - {user: 'something similar in [yellow](color) for my daughter?', intent: find, event: created, label: g3}
  - {offers: {
      h: {sku: "BP-610-YL", name: "JanSport SuperBreak", price: 36, color: "yellow"},
      i: {sku: "BP-644-YL", name: "Eastpak Padded Pak'r", price: 52, color: "yellow"}}}
  - {user: 'add one, not the eastpak', intent: add, event: switched, active: h}
- name: 'paging through kettles'
  tags: [shop, pages]
  steps:
  - {user: '[kettle](product)', intent: find, label: g}
  - {offers: {
      a: {id: "KT-01A", name: "Russell Hobbs Inspire", price: "£29.00", specs: {capacity: "1.7 L", body: "plastic"}, rating: 4.4},
      b: {id: "KT-02F", name: "Smeg KLF03 Retro", price: "£149.00", specs: {capacity: "1.7 L", body: "steel"}, rating: 4.6},
      c: {id: "KT-03C", name: "Breville HotCup Dispenser", price: "£54.99", specs: {capacity: "2.0 L", body: "plastic"}, rating: 4.2}}}
  - {user: 'what else u got', intent: others, event: same, active: g}
  - {offers: {
      d: {id: "KT-04K", name: "Fellow Stagg EKG Gooseneck", price: "£165.00", specs: {capacity: "0.9 L", body: "steel"}, rating: 4.8},
      e: {id: "KT-05M", name: "Cosori Illuminated", price: "£32.99", specs: {capacity: "1.5 L", body: "glass"}, rating: 4.5},
      f: {id: "KT-06R", name: "Ninja Perfect Temperature", price: "£79.00", specs: {capacity: "1.7 L", body: "steel"}, rating: 4.7}}}
  - {user: 'next page', intent: others, event: same, active: g}
  - {offers: {
      h: {id: "KT-07T", name: "Bosch Styline", price: "£69.00", specs: {capacity: "1.5 L", body: "steel"}, rating: 4.3},
      i: {id: "KT-08B", name: "Kenwood Travel Jug", price: "£19.50", specs: {capacity: "0.5 L", body: "plastic"}, rating: 4.1}}}
  - {user: 'is the second one dual voltage', intent: question, event: switched, active: i}
  - {user: '2nd one on the first page, why so dear', intent: question, event: switched, active: b}
  - {user: 'i liked the last one on page 2', intent: choose, event: switched, active: f}
  - {user: 'that vs the bosch', intent: weigh_up, event: referenced, active: f, referenced: [f, h]}
  - {user: 'hmm add the glass one from earlier', intent: add, event: switched, active: e}
  - {user: 'plus the very first one you showed me, for the office', intent: add, event: switched, active: a}
  - {user: 'and a dualit', intent: add, event: ambiguous, active: a}
  - {user: 'kt08b too', intent: add, event: switched, active: i}
  - {user: 'sod it, the hotcup and the gooseneck as well', intent: add, event: referenced, active: i, referenced: [c, d]}
  - {user: 'thats 5 kettles. i may have a problem', intent: smalltalk, event: same, active: i}
- name: 't-shirts with colour lists'
  tags: [shop, colours]
  steps:
  - {user: 'plain [t-shirts](product)', intent: find, label: g}
  - {offers: {
      a: {id: "ts_7a1", name: "Heavyweight Boxy Tee", price: 28, colors: ["white", "black", "olive"], sizes: ["S", "M", "L"], fabric: {type: "cotton", gsm: 240}},
      b: {id: "ts_7b4", name: "Slim V-Neck", price: 15, colors: ["white", "navy"], sizes: ["XS", "S", "M"], fabric: {type: "modal", gsm: 140}},
      c: {id: "ts_7c9", name: "Relaxed Pocket Tee", price: 22, colors: ["mustard", "navy", "grey"], sizes: ["M", "L", "XXL"], fabric: {type: "cotton", gsm: 180}},
      d: {id: "ts_7d2", name: "Summer Henley", price: 34, colors: ["white", "rust"], sizes: ["M", "L"], fabric: {type: "linen", gsm: 160}}}}
  - {user: 'the one that comes in xxl, does it shrink', intent: question, event: switched, active: c}
  - {user: 'ok add it in [navy](color)', intent: add, event: same, active: c}
  - {user: 'is the pocket on the left', intent: question, event: same, active: c}
  - {user: 'the linen one aswell', intent: add, event: switched, active: d}
  - {user: '2 of those actually, size L', intent: add, event: same, active: d}
  - {user: 'which is less see through, boxy or v neck', intent: weigh_up, event: referenced, active: d, referenced: [a, b]}
  - {user: 'both pls', intent: add, event: referenced, active: d, referenced: [a, b]}
  - {user: 'hows the henley fit on the arms', intent: question, event: same, active: d}
  - {user: 'add the polo too', intent: add, event: ambiguous, active: d}
- name: 'colours pick the mug'
  tags: [shop, colours]
  steps:
  - {user: '[mugs](product) for the new kitchen', intent: find, label: g}
  - {offers: {
      a: {id: "MG-11", name: "Denby Halo Large", price: 18, colors: ["grey", "blue"], care: {dishwasher: true}},
      b: {id: "MG-24", name: "Le Creuset Stoneware", price: 17, colors: ["orange", "red", "blue"], care: {dishwasher: true}},
      c: {id: "MG-37", name: "Falcon Enamel", price: 9, colors: ["white", "red"], care: {dishwasher: true}},
      d: {id: "MG-52", name: "Gilded Bone China", price: 26, colors: ["ivory"], care: {dishwasher: false}}}}
  - {user: 'add the one that comes in [blue](color)', intent: add, event: ambiguous, active: g, referenced: [a, b]}
  - {user: 'denby, six of them', intent: add, event: switched, active: a}
  - {user: 'and both the ones you can get in [red](color)', intent: add, event: referenced, active: a, referenced: [b, c]}
  - {user: 'what size is the one that cant go in the dishwasher', intent: question, event: switched, active: d}
  - {user: 'nah not that', intent: refuse, event: referenced, active: d, referenced: [d]}
  - {user: 'one extra of each of the others, i break things', intent: add, event: referenced, active: d, referenced: [a, b, c]}
- name: 'tools with limits and exceptions'
  tags: [shop]
  steps:
  - {user: 'cordless [drill](product)', intent: find, label: g}
  - {offers: {
      a: {mpn: "DCD771C2", brand: "DeWalt", name: "20V MAX Drill Driver Kit", price: 99, specs: {motor: "brushed", batteries: 2}, stock: "in stock"},
      b: {mpn: "XFD131", brand: "Makita", name: "18V LXT Driver-Drill", price: 149, specs: {motor: "brushless", batteries: 1}, stock: "in stock"},
      c: {mpn: "PCL206K1", brand: "Ryobi", name: "ONE+ 18V Drill", price: 59, specs: {motor: "brushed", batteries: 1}, stock: "in stock"},
      d: {mpn: "2904-22", brand: "Milwaukee", name: "M18 FUEL Hammer Drill", price: 299, specs: {motor: "brushless", batteries: 2}, stock: "backorder"},
      e: {mpn: "DCD800D2", brand: "DeWalt", name: "20V XR Compact", price: 219, specs: {motor: "brushless", batteries: 2}, stock: "in stock"},
      f: {mpn: "LDX120C", brand: "Black+Decker", name: "20V Starter Drill", price: 45, specs: {motor: "brushed", batteries: 1}, stock: "in stock"},
      h: {mpn: "GSR12V-300", brand: "Bosch", name: "12V Pocket Driver", price: 119, specs: {motor: "brushless", batteries: 2}, stock: "in stock"},
      i: {mpn: "WX101L", brand: "Worx", name: "PowerShare Drill", price: 69, specs: {motor: "brushed", batteries: 1}, stock: "backorder"}}}
  - {user: 'kitting out a community workshop. cheapest brushless in the basket pls', intent: add, event: switched, active: h}
  - {user: 'both dewalts', intent: add, event: referenced, active: h, referenced: [a, e]}
  - {user: 'everything under $70 apart from the worx', intent: add, event: referenced, active: h, referenced: [c, f]}
  - {user: 'xfd131, qty 3', intent: add, event: switched, active: b}
  - {user: 'the makita XPH14 too', intent: add, event: ambiguous, active: b}
  - {user: 'compare the two most expensive', intent: weigh_up, event: referenced, active: b, referenced: [d, e]}
  - {user: 'add the dearer of them', intent: add, event: switched, active: d}
  - {user: 'one more each of the ones between 90 and 150', intent: add, event: referenced, active: d, referenced: [a, b, h]}
  - {user: 'when''s the worx back in', intent: question, event: switched, active: i}
  - {user: 'got a hilti? add that', intent: add, event: ambiguous, active: i}
  - {user: 'and spares of the top 3', intent: add, event: referenced, active: i, referenced: [a, b, c]}
- name: 'plants over two pages'
  tags: [shop, pages]
  steps:
  - {user: '[houseplants](product) i cant kill', intent: find, label: g}
  - {offers: {
      a: {id: "pl-201", name: "Snake Plant 'Laurentii'", price: "€14,95", care: {light: "low", water: "monthly"}},
      b: {id: "pl-207", name: "Golden Pothos", price: "€9,50", care: {light: "medium", water: "weekly"}},
      c: {id: "pl-219", name: "Monstera Deliciosa", price: "€32,00", care: {light: "bright", water: "weekly"}},
      d: {id: "pl-226", name: "ZZ Plant", price: "€19,95", care: {light: "low", water: "monthly"}}}}
  - {user: 'add the low light ones, my flat is a cave', intent: add, event: referenced, active: g, referenced: [a, d]}
  - {user: 'more pls', intent: others, event: same, active: g}
  - {offers: {
      e: {id: "pl-240", name: "Spider Plant", price: "€6,95", care: {light: "medium", water: "weekly"}},
      f: {id: "pl-248", name: "Peace Lily", price: "€16,50", care: {light: "medium", water: "weekly"}},
      h: {id: "pl-255", name: "Aloe Vera", price: "€8,25", care: {light: "bright", water: "monthly"}}}}
  - {user: 'all on this page but the lily, cat would eat it', intent: add, event: referenced, active: g, referenced: [e, h]}
  - {user: 'third one from the previous page', intent: add, event: switched, active: c}
  - {user: 'pl-207 and pl-240, two each', intent: add, event: referenced, active: c, referenced: [b, e]}
  - {user: 'another of the 8.25 one', intent: add, event: switched, active: h}
  - {user: 'oh and the fiddle leaf fig', intent: add, event: ambiguous, active: h}
  - {user: 'giving them 3 weeks tops', intent: smalltalk, event: same, active: h}
  - {user: 'snake or spider, which grows faster', intent: weigh_up, event: referenced, active: h, referenced: [a, e]}
  - {user: 'go on then another of each', intent: add, event: referenced, active: h, referenced: [a, e]}
