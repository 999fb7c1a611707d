# Model-written and model-labelled.
config:
  slots: [recipient, category]
  acts: {find: inform, choose: switch_frame, resume: switch_frame, add: select_frames, question: request,
         weigh_up: request_compare, others: request_alts, agree: affirm, refuse: negate, smalltalk: thankyou}
conversations:
- name: 'gifts for dad'
  tags: [meaning, gifts]
  steps:
  - {user: 'present for my [dad](recipient), hes impossible', intent: find, label: g}
  - offers:
      tele: {id: "gf_1041", name: "Orion 70mm Refractor Telescope", price: 89.0, description: "Includes tripod and two eyepieces."}
      shears: {id: "gf_1187", name: "Forged Secateurs & Trowel Set", price: 34.5, description: "Ash handles, canvas roll."}
      malt: {id: "gf_1220", name: "Speyside Single Malt Miniatures", price: 42.0, description: "Five 5cl bottles, 43% ABV."}
      slip: {id: "gf_1356", name: "Sheepskin Moccasin Slippers", price: 55.0, description: "Suede upper, wool lining."}
      tees: {id: "gf_1409", name: "Indoor Putting Mat", price: 29.99, description: "Three metres, automatic ball return."}
      beans: {id: "gf_1533", name: "Ethiopian Espresso Beans & Hand Grinder", price: 38.0, description: "Medium roast, ceramic burr."}
  - {user: 'the thing for looking at stars', intent: choose, event: switched, active: tele}
  - {user: 'hmm or the booze', intent: choose, event: switched, active: malt}
  - {user: 'does the gardening one come wrapped', intent: question, event: switched, active: shears}
  - {user: 'his feet are always freezing so that one', intent: choose, event: switched, active: slip}
  - {user: 'ooh no the fishing one', intent: choose, event: ambiguous, active: slip}
  - {user: 'ok the golf thingy', intent: choose, event: switched, active: tees}
  - {user: 'mum says get him the caffeine', intent: choose, event: switched, active: beans}
- name: 'experience vouchers'
  tags: [meaning, gifts]
  steps:
  - {user: '[experience vouchers](category) for my [wife](recipient)', intent: find, label: g}
  - offers:
      sky: {voucher: "XP-SKY", title: "Tandem Skydive from 13,000ft", price: "£249", valid_months: 12}
      pot: {voucher: "XP-POT", title: "Pottery Wheel Workshop", price: "£60", valid_months: 9}
      alp: {voucher: "XP-ALP", title: "Alpaca Trek for Two", price: "£48", valid_months: 12}
      lap: {voucher: "XP-LAP", title: "Supercar Track Day, Six Laps", price: "£129", valid_months: 10}
      tea: {voucher: "XP-TEA", title: "Afternoon Tea at The Langford", price: "£75", valid_months: 6}
      esc: {voucher: "XP-ESC", title: "Pharaoh's Tomb Escape Room", price: "£64", valid_months: 12}
  - {user: 'the one with the fluffy animals', intent: choose, event: switched, active: alp}
  - {user: 'is there an age limit on jumping out of the plane', intent: question, event: switched, active: sky}
  - {user: 'she might prefer getting messy with clay', intent: choose, event: switched, active: pot}
  - {user: 'driving really fast, that one', intent: choose, event: switched, active: lap}
  - {user: 'thats more for me isnt it. scones and tiny sandwiches it is', intent: choose, event: switched, active: tea}
  - {user: 'or the boat trip', intent: choose, event: ambiguous, active: tea}
  - {user: 'how long do u get in the one where ur locked in solving puzzles', intent: question, event: switched, active: esc}
- name: 'salon menu'
  tags: [meaning, beauty]
  steps:
  - {user: 'what [treatments](category) can i book tmrw', intent: find, label: g}
  - offers:
      mani: {service_id: 301, name: "Gel Manicure", duration: "45 min", price: 32}
      pedi: {service_id: 305, name: "Luxury Pedicure with Callus Peel", duration: "60 min", price: 44}
      tan: {service_id: 412, name: "Full Body Spray Tan", duration: "25 min", price: 27}
      mass: {service_id: 520, name: "Deep Tissue Massage", duration: "55 min", price: 65}
      wax: {service_id: 608, name: "Full Leg Wax", duration: "40 min", price: 30}
      lash: {service_id: 714, name: "Lash Lift & Tint", duration: "50 min", price: 48}
  - {user: 'my back is in knots so whichever sorts that', intent: choose, event: switched, active: mass}
  - {user: 'the one for feet, does it tickle', intent: question, event: switched, active: pedi}
  - {user: 'want the one that makes me look like ive been on holiday', intent: choose, event: switched, active: tan}
  - {user: 'how much does the hair removal hurt', intent: question, event: switched, active: wax}
  - {user: 'book the teeth whitening', intent: choose, event: ambiguous, active: wax}
  - {user: 'the eye one then so i can skip mascara', intent: choose, event: switched, active: lash}
  - {user: 'no wait fingernails. they r a disgrace', intent: choose, event: switched, active: mani}
- name: 'skincare shelf'
  tags: [meaning, beauty]
  steps:
  - {user: 'i know nothing about [skincare](category) help', intent: find, label: g}
  - offers:
      spf: {ean: "5060111200341", brand: Solenne, name: "Daily Fluid SPF 50", size: "50 ml", price: "€18.90"}
      acne: {ean: "5060111200587", brand: Dermik, name: "Salicylic Blemish Gel", size: "15 ml", price: "€9.50"}
      ret: {ean: "5060111200723", brand: Atelier Nuit, name: "Retinol Age-Defying Serum", size: "30 ml", price: "€41.00"}
      balm: {ean: "5060111200969", brand: Hive, name: "Beeswax Lip Balm", size: "8 g", price: "€3.80"}
      mic: {ean: "5060111201102", brand: Purelle, name: "Micellar Cleansing Water", size: "400 ml", price: "€7.20"}
      eye: {ean: "5060111201348", brand: Dermik, name: "Caffeine Under-Eye Roller", size: "10 ml", price: "€14.00"}
  - {user: 'the one for zits', intent: choose, event: switched, active: acne}
  - {user: 'is the sunblock greasy', intent: question, event: switched, active: spf}
  - {user: 'gimme the wrinkle stuff', intent: choose, event: switched, active: ret}
  - {user: 'the one that takes ur makeup off', intent: choose, event: switched, active: mic}
  - {user: 'does the dark circles thing really work i look like a panda', intent: question, event: switched, active: eye}
  - {user: 'ill take the deodorant', intent: choose, event: ambiguous, active: eye}
  - {user: 'just the chapstick for now', intent: choose, event: switched, active: balm}
- name: 'perfumes'
  tags: [meaning, beauty]
  steps:
  - {user: 'after a new [perfume](category)', intent: find, label: g}
  - offers:
      cit: {id: "fr-08", name: "Capri Mattina", notes: [lemon, bergamot, grapefruit], ml: 50, price: 62}
      flo: {id: "fr-15", name: "Lady Ottoline", notes: [rose, peony, jasmine], ml: 50, price: 78}
      gou: {id: "fr-23", name: "Minuit", notes: [vanilla, caramel, praline], ml: 30, price: 55}
      sea: {id: "fr-31", name: "Skerry", notes: [salt, kelp, marine accord], ml: 100, price: 90}
      woo: {id: "fr-44", name: "Ranger", notes: [pine, cedar, moss], ml: 50, price: 70}
      spi: {id: "fr-52", name: "Caravan", notes: [cardamom, clove, black pepper], ml: 75, price: 84}
  - {user: 'the flowery one', intent: choose, event: switched, active: flo}
  - {user: 'does the one that smells like dessert last all day', intent: question, event: switched, active: gou}
  - {user: 'i think im more of a walk in the forest person', intent: choose, event: switched, active: woo}
  - {user: 'citrusy one for summer maybe', intent: choose, event: switched, active: cit}
  - {user: 'can i get a sample of the beachy one', intent: question, event: switched, active: sea}
  - {user: 'the minty one', intent: choose, event: ambiguous, active: sea}
  - {user: 'oh go on the spicy one', intent: choose, event: switched, active: spi}
- name: 'presents for a niece'
  tags: [meaning, gifts]
  steps:
  - {user: 'bday present for my [niece](recipient)', intent: find, label: g}
  - offers:
      dino: {asin: "B0T4RX1", title: "Dig & Discover T-Rex Fossil Kit", price: "$16.99", age: "6+"}
      uke: {asin: "B0U8KL2", title: "Soprano Ukulele with Songbook", price: "$29.00", age: "5+"}
      paint: {asin: "B0W3CL5", title: "Watercolour Set with Easel and Brushes", price: "$24.50", age: "4+"}
      scoot: {asin: "B0S9CT7", title: "Folding Kick Scooter", price: "$54.00", age: "6+"}
      plush: {asin: "B0P2BN4", title: "Giant Plush Rabbit", price: "$35.00", age: "0+"}
      magic: {asin: "B0M6GC8", title: "Junior Conjuror Box: Wand, Cards and Top Hat", price: "$19.95", age: "7+"}
  - {user: 'the dinosaur one!', intent: choose, event: switched, active: dino}
  - {user: 'how loud is the little guitar, my sister will kill me', intent: question, event: switched, active: uke}
  - {user: 'shes pretty arty so that one', intent: choose, event: switched, active: paint}
  - {user: 'is the cuddly bunny washable', intent: question, event: switched, active: plush}
  - {user: 'the one she can ride to school', intent: choose, event: switched, active: scoot}
  - {user: 'or the dollhouse', intent: choose, event: ambiguous, active: scoot}
  - {user: 'ok magic tricks. done', intent: choose, event: switched, active: magic}
- name: 'hair products'
  tags: [meaning, beauty]
  steps:
  - {user: '[hair](category) stuff pls', intent: find, label: g}
  - offers:
      dry: {sku: "HR-118", name: "Refresh Dry Shampoo", price: 6.5, claims: [absorbs oil, no rinse]}
      dand: {sku: "HR-204", name: "Zinc Anti-Dandruff Wash", price: 8.0, claims: [soothes scalp]}
      iron: {sku: "HR-377", name: "Ceramic Flat Iron", price: 59.0, claims: [heats in seconds, dual voltage]}
      dye: {sku: "HR-451", name: "Root Touch-Up Permanent Colour, Chestnut", price: 9.75, claims: [ammonia free]}
      mino: {sku: "HR-590", name: "Minoxidil Regrowth Foam", price: 32.0, claims: [clinically tested]}
      spray: {sku: "HR-633", name: "Ultra Hold Lacquer", price: 5.25, claims: [humidity resistant]}
  - {user: 'the one for flakes', intent: choose, event: switched, active: dand}
  - {user: 'do the straighteners turn off by themselves', intent: question, event: switched, active: iron}
  - {user: 'need the one that hides my greys', intent: choose, event: switched, active: dye}
  - {user: 'my bf is going bald, would that one work on him', intent: question, event: switched, active: mino}
  - {user: 'the nit treatment', intent: choose, event: ambiguous, active: mino}
  - {user: 'the one for when u cba to shower', intent: choose, event: switched, active: dry}
  - {user: 'actually whatever keeps an updo from moving all night', intent: choose, event: switched, active: spray}
- name: 'housewarming'
  tags: [meaning, gifts]
  steps:
  - {user: 'Housewarming gift for our new [neighbours](recipient)', intent: find, label: g}
  - offers:
      cact: {handle: "cactus-trio", title: "Cactus Trio in Terracotta", price: 21, url: "https://gifts.example/p/cactus-trio"}
      mat: {handle: "coir-doormat", title: "Personalised Coir Doormat", price: 28, url: "https://gifts.example/p/coir-doormat"}
      cand: {handle: "fig-candle", title: "Fig & Cassis Soy Candle", price: 24, url: "https://gifts.example/p/fig-candle"}
      cork: {handle: "corkscrew", title: "Rosewood Lever Corkscrew", price: 33, url: "https://gifts.example/p/corkscrew"}
      throw: {handle: "merino-throw", title: "Herringbone Merino Throw", price: 68, url: "https://gifts.example/p/merino-throw"}
      chee: {handle: "dairy-box", title: "Stilton, Brie & Cheddar Box", price: 39, url: "https://gifts.example/p/dairy-box"}
  - {user: 'The prickly plants are rather fun', intent: choose, event: switched, active: cact}
  - {user: 'What can be written on the thing you wipe your shoes on', intent: question, event: switched, active: mat}
  - {user: 'perhaps the wine opener', intent: choose, event: switched, active: cork}
  - {user: 'Something they can eat is safer. That one', intent: choose, event: switched, active: chee}
  - {user: 'Is the blanket itchy', intent: question, event: switched, active: throw}
  - {user: 'I will have the one for putting photos in', intent: choose, event: ambiguous, active: throw}
  - {user: 'Never mind, the one you light to make the room smell nice', intent: choose, event: switched, active: cand}
- name: 'leaving present'
  tags: [meaning, gifts]
  steps:
  - {user: 'leaving gift for a [coworker](recipient)', intent: find, label: g}
  - offers:
      pen: {id: 7001, name: "Engraved Fountain Pen", price: {amount: 4500, unit: cents}, ships_in: "5 days"}
      case: {id: 7014, name: "Passport Wallet & Luggage Tag", price: {amount: 3200, unit: cents}, ships_in: "2 days"}
      umb: {id: 7029, name: "Stormproof Compact Umbrella", price: {amount: 2600, unit: cents}, ships_in: "2 days"}
      yoga: {id: 7033, name: "Cork Yoga Mat with Blocks", price: {amount: 5800, unit: cents}, ships_in: "4 days"}
      choc: {id: 7048, name: "Belgian Truffle Assortment", price: {amount: 1900, unit: cents}, ships_in: "1 day"}
      don: {id: 7052, name: "Donation to a Food Bank in Their Name", price: {amount: 2500, unit: cents}, ships_in: "instant"}
  - {user: 'shes off travelling so the one for that', intent: choose, event: switched, active: case}
  - {user: 'any nuts in the chocs', intent: question, event: switched, active: choc}
  - {user: 'the charity one is kinda nice', intent: choose, event: switched, active: don}
  - {user: 'what colours does the rain thing come in', intent: question, event: switched, active: umb}
  - {user: 'team voted for the jewellery', intent: choose, event: ambiguous, active: umb}
  - {user: 'ok the exercise one', intent: choose, event: switched, active: yoga}
  - {user: 'nah the posh thing to write with', intent: choose, event: switched, active: pen}
- name: 'grooming for a man who hates shopping'
  tags: [meaning, beauty]
  steps:
  - {user: '[mens grooming](category)', intent: find, label: g}
  - offers:
      razor: {product_id: "MG44", title: "Double-Edge Safety Razor", price: "£24", stock: 31}
      oil: {product_id: "MG51", title: "Sandalwood Beard Oil", price: "£12", stock: 140}
      anti: {product_id: "MG63", title: "72h Antiperspirant Stick", price: "£5", stock: 410}
      rinse: {product_id: "MG78", title: "Peppermint Mouthwash", price: "£4", stock: 95}
      hand: {product_id: "MG82", title: "Heavy Duty Hand Repair Cream", price: "£7", stock: 58}
      pom: {product_id: "MG96", title: "High Shine Pomade", price: "£11", stock: 22}
  - {user: 'one for sweaty pits', intent: choose, event: switched, active: anti}
  - {user: 'the bad breath one, does it sting', intent: question, event: switched, active: rinse}
  - {user: 'knuckles are all cracked from work. that one', intent: choose, event: switched, active: hand}
  - {user: 'shaving thing', intent: choose, event: switched, active: razor}
  - {user: 'toenail cutters', intent: choose, event: ambiguous, active: razor}
  - {user: 'stuff to slick my hair back', intent: choose, event: switched, active: pom}
  - {user: 'or the one that softens ur whiskers', intent: choose, event: switched, active: oil}
- name: 'new baby'
  tags: [meaning, gifts]
  steps:
  - {user: 'my [best friend](recipient) just had a baby 🥹 ideas', intent: find, label: g}
  - offers:
      noise: {id: "nb-12", name: "Dreamy Owl White Noise & Lullaby Machine", price: 36}
      meals: {id: "nb-27", name: "Week of Frozen Dinners, Delivered", price: 70}
      sling: {id: "nb-35", name: "Organic Cotton Wrap Sling", price: 49}
      books: {id: "nb-48", name: "Classic Board Book Library", price: 22}
      duck: {id: "nb-56", name: "Hooded Towel & Rubber Duck", price: 26}
  - {user: 'the one that gets it to sleep, shes a zombie', intent: choose, event: switched, active: noise}
  - {user: 'ooh or the one so she doesnt have to cook', intent: choose, event: switched, active: meals}
  - {user: 'is the carrier thing hard to put on', intent: question, event: switched, active: sling}
  - {user: 'the pushchair', intent: choose, event: ambiguous, active: sling}
  - {user: 'aw the bathtime one', intent: choose, event: switched, active: duck}
  - {user: 'no im gonna be the auntie who gives stuff to read', intent: choose, event: switched, active: books}
- name: 'lipstick shades'
  tags: [meaning, beauty]
  steps:
  - {user: '[lipstick](category) for a party', intent: find, label: g}
  - offers:
      red: {variant_id: 40911, shade: "Scarlet", finish: matte, price: 19}
      plum: {variant_id: 40927, shade: "Deep Violet", finish: satin, price: 19}
      nude: {variant_id: 40934, shade: "Bare Beige", finish: cream, price: 17}
      gold: {variant_id: 40958, shade: "Gold Dust", finish: glitter, price: 22}
  - {user: 'the sparkly one', intent: choose, event: switched, active: gold}
  - {user: 'would the purple suit pale skin', intent: question, event: switched, active: plum}
  - {user: 'chickening out, the natural looking one', intent: choose, event: switched, active: nude}
  - {user: 'no u know what. RED', intent: choose, event: switched, active: red}
