# Model-written and model-labelled.
config:
  language: en
  slots: [item, colour, size]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou, agree: affirm}
conversations:
- name: running shoes
  steps:
  - {user: '[running shoes](item) in a [42](size) please', intent: search, label: run42}
  - offers:
      ghost: {name: Ghost 16, sku: RS-16GH, brand: Brooks, price: 135, specs: {drop_mm: 12, surface: road}, sizes: [41, 42, 43, 44]}
      clifton: {name: Clifton 9, sku: RS-09CL, brand: Hoka, price: 140, specs: {drop_mm: 5, surface: road}, sizes: [40, 42, 43]}
      cross: {name: Speedcross 6, sku: RS-06SX, brand: Salomon, price: 120, specs: {drop_mm: 10, surface: trail}, sizes: [42, 45]}
      contend: {name: Gel Contend 8, sku: RS-08GC, brand: Asics, price: 65, specs: {drop_mm: 8, surface: road}, sizes: [39, 41, 42]}
  - {user: 'i only run on pavement so scrap the trail pair', intent: reject, event: referenced, referenced: [cross]}
  - {user: 'physio said lots of cushioning, lets look at the hoka trainers', intent: select, event: switched, active: clifton}
  - {user: 'do they come up small', intent: ask, event: same, active: clifton}
  - {user: 'better do them in [43](size) then', intent: select, event: same, active: clifton}
  - {user: 'ok for a first half marathon? its in 16 weeks', intent: ask, event: same, active: clifton}
  - {user: 'why are the asics so cheap', intent: ask, event: switched, active: contend}
  - {user: 'what about the brooks adrenaline', intent: ask, event: ambiguous}
  - {user: 'ghost, sorry, i mix them up', intent: select, event: switched, active: ghost}
  - {user: 'heel drop on these compared to the cliftons?', intent: compare, event: referenced, referenced: [ghost, clifton]}
  - {user: 'send both and i''ll return whichever rubs', intent: add, event: referenced, referenced: [ghost, clifton]}
  - {user: 'got any [running socks](item)', intent: search, event: created, label: socks}
  - offers:
      blister: {name: Blister Guard Quarter, sku: SK-221, brand: Balega, price: 14, specs: {fabric: mohair blend, cushion: medium}, colours: [grey, lime]}
  - {user: 'those will do', intent: agree, event: switched, active: blister}
  - {user: 'three pairs', intent: add, event: same, active: blister}
- name: wedding guest dress
  steps:
  - {user: 'heyy i need a [green](colour) [midi dress](item) for a wedding', intent: search, label: greendress}
  - {user: 'im a [12](size) btw', intent: search, event: same, active: greendress}
  - offers:
      ivy: {name: Ivy Wrap Dress, sku: DR-5531, brand: Marlowe, price: 68, specs: {fabric: crepe, sleeve: long}, colours: [green, navy, rust]}
      sienna: {name: Sienna Slip, sku: DR-5608, brand: Lune, price: 54, specs: {fabric: satin, sleeve: none}, colours: [green, champagne]}
      flora: {name: Flora Pleated, sku: DR-5742, brand: Oak & Ash, price: 89, specs: {fabric: chiffon, sleeve: cap}, colours: [green, blush]}
  - {user: 'omg the satin one 😍', intent: select, event: switched, active: sienna}
  - {user: 'is it lined', intent: ask, event: same, active: sienna}
  - {user: 'could i wear a wrap over it or would that look weird', intent: ask, event: same, active: sienna}
  - {user: 'how long is flora? im only 5ft2', intent: ask, event: switched, active: flora}
  - {user: 'ugh id be tripping over it, no', intent: reject, event: referenced, referenced: [flora]}
  - {user: 'back to the slip', intent: go_back, event: switched, active: sienna}
  - {user: 'NOO just found out the bridesmaids are wearing that colour. find me similar dresses but [burgundy](colour)', intent: search, event: created, label: winedress}
  - offers:
      margot: {name: Margot Cowl Neck, sku: DR-6014, brand: Lune, price: 59, specs: {fabric: satin, sleeve: none}, colours: [burgundy, black]}
      esme: {name: Esme Ruched, sku: DR-6120, brand: Marlowe, price: 72, specs: {fabric: velvet, sleeve: long}, colours: [burgundy]}
      tilda: {name: Tilda Tea Dress, sku: DR-6277, brand: Penny Lane, price: 45, specs: {fabric: viscose, sleeve: short}, colours: [burgundy, mustard]}
  - {user: 'the sequin one', intent: select, event: ambiguous}
  - {user: 'lol ignore me i was on insta. top one', intent: select, event: switched, active: margot}
  - {user: 'is there a [14](size) left in it just in case', intent: ask, event: same, active: margot}
  - {user: 'not feeling esme or tilda tbh', intent: reject, event: referenced, referenced: [esme, tilda]}
  - {user: 'margot it is!!', intent: select, event: same, active: margot}
  - {user: 'ty ur a lifesaver', intent: chat, event: same, active: margot}
- name: school uniform run
  steps:
  - {user: '[school uniform](item) for [age 7](size)', intent: search, label: age7}
  - offers:
      polo: {name: Polo Shirt 3-Pack, sku: SU-101, brand: Little Acorn, price: 9, specs: {fabric: cotton, care: tumble dry}, colours: [white, sky]}
      trousers: {name: Tough Knee Trousers, sku: SU-145, brand: Playproof, price: 12, specs: {fabric: twill, care: non-iron}, colours: [grey, black]}
      jumper: {name: V-Neck Jumper, sku: SU-162, brand: Little Acorn, price: 14, specs: {fabric: acrylic, care: wash at 40}, colours: [navy, red]}
      blazer: {name: Junior Blazer, sku: SU-190, brand: Crestwell, price: 32, specs: {fabric: polyester, care: dry clean}, colours: [navy]}
      shorts: {name: PE Shorts, sku: SU-208, brand: Playproof, price: 5, specs: {fabric: mesh, care: quick dry}, colours: [black]}
  - {user: 'do the trousers have an adjustable waist', intent: ask, event: switched, active: trousers}
  - {user: 'he is 4 foot 1 and skinny, will they stay up', intent: ask, event: same, active: trousers}
  - {user: 'ok 2 pairs in [grey](colour)', intent: add, event: same, active: trousers}
  - {user: 'plus the polos, the jumper and the pe shorts', intent: add, event: referenced, referenced: [polo, jumper, shorts]}
  - {user: 'dont need a blazer at his school', intent: reject, event: referenced, referenced: [blazer]}
  - {user: 'does SU-162 bobble after washing', intent: ask, event: switched, active: jumper}
  - {user: 'now the same sort of things for his sister, [age 10](size)', intent: search, event: created, label: age10}
  - offers:
      pinafore: {name: Zip Pinafore, sku: SU-310, brand: Crestwell, price: 13, specs: {fabric: twill, care: non-iron}, colours: [grey, navy]}
      cardi: {name: Scallop Cardigan, sku: SU-327, brand: Little Acorn, price: 15, specs: {fabric: cotton, care: wash at 40}, colours: [navy, red]}
      blouse: {name: Blouse 2-Pack, sku: SU-344, brand: Little Acorn, price: 10, specs: {fabric: polycotton, care: easy iron}, colours: [white]}
      tights: {name: Cosy Tights, sku: SU-366, brand: Playproof, price: 7, specs: {fabric: knit, care: wash at 30}, colours: [grey]}
  - {user: 'pockets on the pinafore? she will ask', intent: ask, event: switched, active: pinafore}
  - {user: 'the little acorn one as well', intent: add, event: ambiguous}
  - {user: 'cardigan', intent: search, event: switched, active: cardi}
  - {user: 'can you sew a name label in it', intent: ask, event: same, active: cardi}
  - {user: 'right, everything on this list apart from the tights', intent: add, event: referenced, referenced: [pinafore, cardi, blouse]}
  - {user: 'phew thats that done for another year', intent: chat, event: same, active: cardi}
- name: jeans on two pages
  steps:
  - {user: 'mens [jeans](item) [34](size) waist', intent: search, label: jeans}
  - offers:
      levi: {name: 511 Slim, sku: JN-80511, brand: Levi's, price: 85, specs: {stretch: true, fly: zip}, sizes: [30, 32, 34, 36]}
      texas: {name: Texas Straight, sku: JN-80734, brand: Wrangler, price: 62, specs: {stretch: false, fly: zip}, sizes: [32, 34, 38]}
      daren: {name: Daren Regular, sku: JN-80962, brand: Lee, price: 70, specs: {stretch: true, fly: button}, sizes: [34, 36]}
  - {user: 'the levis 501', intent: select, event: ambiguous}
  - {user: 'fine show me the 511', intent: select, event: switched, active: levi}
  - {user: 'tight on the thigh?', intent: ask, event: same, active: levi}
  - {user: 'not for me then', intent: reject, event: referenced, referenced: [levi]}
  - {user: 'next page', intent: more}
  - offers:
      rad: {name: Rad Rufus, sku: JN-81205, brand: Nudie, price: 130, specs: {stretch: false, fly: button}, sizes: [32, 34]}
      rugged: {name: Rugged Flex Relaxed, sku: JN-81377, brand: Carhartt, price: 58, specs: {stretch: true, fly: zip}, sizes: [34, 36, 40]}
      chris: {name: Chris Loose, sku: JN-81440, brand: Jack & Jones, price: 40, specs: {stretch: false, fly: zip}, sizes: [30, 34]}
  - {user: 'middle one', intent: select, event: switched, active: rugged}
  - {user: 'can they go straight in the dryer', intent: ask, event: same, active: rugged}
  - {user: '130?? what are those made of, gold', intent: ask, event: switched, active: rad}
  - {user: 'second pair from the page before, what leg lengths', intent: ask, event: switched, active: texas}
  - {user: 'which is heavier denim, wrangler or carhartt', intent: compare, event: referenced, referenced: [texas, rugged]}
  - {user: 'carhartt work jeans for me', intent: select, event: switched, active: rugged}
  - {user: 'actually [36](size) in those, christmas is coming', intent: search, event: same, active: rugged}
  - {user: 'ok', intent: agree, event: same, active: rugged}
- name: rain jacket
  steps:
  - {user: 'Going to Scotland next month and I own no [rain jacket](item). Size [M](size)', intent: search, label: jackets}
  - offers:
      torrent: {name: Torrentshell, sku: OJ-3301, brand: Patagonia, price: 180, specs: {waterproof_mm: 20000, weight_g: 400}, colours: [black, teal]}
      paclite: {name: Deluge Pro, sku: OJ-3428, brand: Berghaus, price: 110, specs: {waterproof_mm: 15000, weight_g: 470}, colours: [navy, red]}
      pack: {name: Pack-It III, sku: OJ-3079, brand: Regatta, price: 25, specs: {waterproof_mm: 5000, weight_g: 210}, colours: [yellow, navy]}
  - {user: 'How do the three compare?', intent: compare, event: referenced, referenced: [torrent, paclite, pack]}
  - {user: 'Would the 5000mm one survive a whole day outside?', intent: ask, event: switched, active: pack}
  - {user: 'Thought not. Skip it', intent: reject, event: referenced, referenced: [pack]}
  - {user: 'I had a berghaus coat as a kid and it outlived two dogs and a caravan, so that one I reckon', intent: select, event: switched, active: paclite}
  - {user: 'Does it pack down small?', intent: ask, event: same, active: paclite}
  - {user: 'I''d want room for a fleece, can I have it in [L](size)', intent: ask, event: same, active: paclite}
  - {user: 'Pit zips on the patagonia?', intent: ask, event: switched, active: torrent}
  - {user: 'Take me back to the one before', intent: go_back, event: switched, active: paclite}
  - {user: 'Into the bag with it', intent: add, event: same, active: paclite}
  - {user: 'Suppose I need [overtrousers](item) too', intent: search, event: created, label: overtrousers}
  - offers:
      downpour: {name: Downpour Pants, sku: OT-1160, brand: Rab, price: 85, specs: {zip: full length, weight_g: 220}, sizes: [S, M, L]}
      storm: {name: Stormbreak, sku: OT-1022, brand: Peter Storm, price: 20, specs: {zip: ankle, weight_g: 300}, sizes: [M, L, XL]}
  - {user: 'The ones with the full length zip', intent: select, event: switched, active: downpour}
  - {user: 'Will they go on over boots?', intent: ask, event: same, active: downpour}
  - {user: 'Grand', intent: agree, event: same, active: downpour}
- name: work bag
  steps:
  - {user: 'show me [tan](colour) [work bags](item)', intent: search, label: tanbags}
  - offers:
      tote: {name: Hampton Tote, sku: BG-7712, brand: Fenwick Row, price: 145, specs: {material: leather, laptop_in: 15}, colours: [tan, black]}
      satchel: {name: Scholar Satchel, sku: BG-7840, brand: Bramley, price: 175, specs: {material: leather, laptop_in: 13}, colours: [tan, oxblood]}
      roll: {name: Metro Rolltop, sku: BG-7955, brand: Kinfold, price: 79, specs: {material: waxed canvas, laptop_in: 16}, colours: [tan, olive]}
      sling: {name: Dash Crossbody, sku: BG-7603, brand: Mila, price: 49, specs: {material: cork, laptop_in: 0}, colours: [tan]}
  - {user: 'i like the leather one', intent: select, event: ambiguous}
  - {user: 'the hamton', intent: select, event: switched, active: tote}
  - {user: 'does it zip shut? i take the metro and worry about pickpockets', intent: ask, event: same, active: tote}
  - {user: 'strap drop?', intent: ask, event: same, active: tote}
  - {user: 'the last one is way too small', intent: reject, event: referenced, referenced: [sling]}
  - {user: 'i''d like the canvas rucksack instead', intent: ask, event: switched, active: roll}
  - {user: 'got a pic of it in [olive](colour)?', intent: ask, event: same, active: roll}
  - {user: 'what other bags of this kind do you have in [black](colour)', intent: search, event: created, label: blackbags}
  - offers:
      hilo: {name: Hilo Backpack, sku: BG-8101, brand: Sandvik, price: 95, specs: {material: recycled nylon, laptop_in: 16}, colours: [black]}
      flip: {name: Flip Convertible, sku: BG-8266, brand: Mila, price: 110, specs: {material: polyester, laptop_in: 14}, colours: [black, stone]}
  - {user: 'how does the convertible convert', intent: ask, event: switched, active: flip}
  - {user: 'meh, neither of these two', intent: reject, event: referenced, referenced: [hilo, flip]}
  - {user: 'return to the [tan](colour) results', intent: go_back, event: switched, active: tanbags}
  - {user: 'bg-7955 please, final answer', intent: add, event: switched, active: roll}
  - {user: 'how many days do i get to return it', intent: ask, event: same, active: roll}
- name: band tees
  steps:
  - {user: 'yo [graphic tees](item)', intent: search, label: tees}
  - {user: '[XL](size)', intent: search, event: same, active: tees}
  - offers:
      moth: {name: Death Moth Tee, sku: TE-041, brand: Inkwell, price: 22, specs: {gsm: 180, fit: regular}, colours: [black, bone]}
      ramen: {name: Ramen Cat Tee, sku: TE-058, brand: Oishi, price: 18, specs: {gsm: 160, fit: regular}, colours: [white, pink]}
      ufo: {name: Abduction Club Tee, sku: TE-073, brand: Voidwear, price: 29, specs: {gsm: 240, fit: oversized}, colours: [charcoal]}
      frog: {name: Wizard Frog Tee, sku: TE-096, brand: Inkwell, price: 19, specs: {gsm: 180, fit: boxy}, colours: [moss, black]}
  - {user: 'bruh the frog shirt goes unreasonably hard', intent: select, event: switched, active: frog}
  - {user: 'print gonna crack after like 3 washes?', intent: ask, event: same, active: frog}
  - {user: 'cop it in [moss](colour)', intent: add, event: same, active: frog}
  - {user: 'how baggy we talking on the oversized one', intent: ask, event: switched, active: ufo}
  - {user: 'pass', intent: reject, event: referenced, referenced: [ufo]}
  - {user: 'first two go in the cart too', intent: add, event: referenced, referenced: [moth, ramen]}
  - {user: 'n the skeleton one', intent: add, event: ambiguous}
  - {user: 'nah i meant death moth, wanna see it up close', intent: reject, event: switched, active: moth}
  - {user: 'anything on the back?', intent: ask, event: same, active: moth}
  - {user: 'x2 on that, my bro will steal one', intent: add, event: same, active: moth}
  - {user: 'bet', intent: agree, event: same, active: moth}
- name: slippers for dad
  steps:
  - {user: 'Gents [slippers](item), size [10](size)', intent: search, label: slippers}
  - offers:
      mocc: {name: Dalesman Moccasin, sku: SL-2041, brand: Hearth, price: 39, specs: {lining: sheepskin, sole: suede}, sizes: [8, 9, 10, 11]}
      velcro: {name: Easy Fasten Bootee, sku: SL-2318, brand: Comfylux, price: 28, specs: {lining: fleece, sole: rubber}, sizes: [9, 10, 11, 12]}
      mule: {name: Felt Mule, sku: SL-2455, brand: Alpen, price: 33, specs: {lining: wool, sole: cork}, sizes: [7, 10]}
  - {user: 'Not the mule, he would walk straight out of it', intent: reject, event: referenced, referenced: [mule]}
  - {user: 'Are the sheepskin ones slippery on tiles?', intent: ask, event: switched, active: mocc}
  - {user: 'Better have the rubber sole then', intent: select, event: switched, active: velcro}
  - {user: 'Machine washable?', intent: ask, event: same, active: velcro}
  - {user: 'His feet swell so could we go up to an [11](size) in these', intent: ask, event: same, active: velcro}
  - {user: 'Yes please', intent: agree, event: same, active: velcro}
  - {user: 'Can they be sent to a second address, he lives in Leeds', intent: ask, event: same, active: velcro}
  - {user: 'Could you look for a [dressing gown](item) as well', intent: search, event: created, label: gowns}
