# Model-written and model-labelled.
config:
  language: en
  slots: [cuisine, guests, date, city, budget, venue_type, flavour, duration, act, time]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou, agree: affirm}
conversations:
- name: catering a sixtieth, chatty
  steps:
  - {user: 'Hello! It''s my mum''s sixtieth and somehow I have ended up in charge of food, we''re thinking [Indian](cuisine) for around [40](guests) people', intent: search, label: indian}
  - {user: 'Oh I never said when, did I. The hall is booked for [12 April](date)', intent: search, event: same, active: indian}
  - offers:
      saffron: {name: Saffron Table, per_head: 22, service: buffet, staff: true}
      tiffin: {name: Tiffin Sisters, per_head: 16, service: drop-off, staff: false}
  - {user: 'My uncle is already grumbling about spice in the family chat, so to keep the peace could I see [Italian](cuisine) as well', intent: search, event: created, label: italian}
  - offers:
      nonna: {name: Nonna Pia, per_head: 25, service: plated, staff: true}
  - {user: 'Looks lovely, but two of the cousins are coeliac, can they cope with that?', intent: ask, event: switched, active: nonna}
  - {user: 'Someone has now suggested a [barbecue](cuisine), which is optimistic given the weather, but go on, show me', intent: search, event: created, label: bbq}
  - offers:
      smoke: {name: Smoke and Ember, per_head: 28, service: live grill, staff: true}
      pit: {name: The Pit Crew, per_head: 31, service: live grill, staff: true}
  - {user: 'Blimey, no, both of those are way over what we can chip in', intent: reject, event: referenced, referenced: [smoke, pit]}
  - {user: 'If you put the [Indian](cuisine) and the [Italian](cuisine) options next to each other, which gives us more for the money?', intent: compare, event: referenced, referenced: [indian, italian]}
  - {user: 'It''s her birthday and not my uncle''s, so let''s return to what I asked for at the start', intent: go_back, event: switched, active: indian}
  - {user: 'With the drop-off one, does the food arrive hot or am I going to be stuck in the kitchen all night', intent: ask, event: switched, active: tiffin}
  - {user: 'could they do a saffron rice with it, that''s her favourite', intent: ask, event: same, active: tiffin}
  - {user: 'Right, she has gone and invited the entire choir, so it''s the same [Indian](cuisine) search but we are now [65](guests)', intent: search, event: created, label: choir}
  - offers:
      masala: {name: Masala Wheels, per_head: 15, service: buffet, staff: true}
  - {user: 'Oh that is perfect, yes please', intent: agree, event: switched, active: masala}
  - {user: 'How late can I give them final numbers, knowing what she is like?', intent: ask, event: same, active: masala}
- name: meeting room, terse
  steps:
  - {user: '[boardroom](venue_type) [birmingham](city) [tues](date) [12](guests) pax', intent: search, label: tues}
  - offers:
      colmore: {name: Colmore Suite, price: 320, screen: true, lunch: false}
      mint: {name: The Old Mint, price: 410, screen: true, lunch: true}
  - {user: 'sorry [weds](date) not [tues](date)', intent: search, event: created, label: weds}
  - offers:
      temple: {name: Temple Row Rooms, price: 290, screen: false, lunch: false}
      brindley: {name: Brindley Hub, price: 360, screen: true, lunch: true}
  - {user: 'and for [20](guests)', intent: search, event: created, label: twenty}
  - offers:
      exchange: {name: Exchange Hall, price: 580, screen: true, lunch: true}
  - {user: '[coventry](city) any cheaper', intent: search, event: created, label: cov}
  - offers:
      spire: {name: Three Spires Centre, price: 440, screen: true, lunch: false}
  - {user: 'go back', intent: go_back, event: switched, active: twenty}
  - {user: 'back again', intent: go_back, event: switched, active: weds}
  - {user: 'not temple row', intent: reject, event: referenced, referenced: [temple]}
  - {user: 'brindley wifi?', intent: ask, event: switched, active: brindley}
  - {user: 'step free?', intent: ask, event: same, active: brindley}
  - {user: 'diff between my 2nd and 3rd searches', intent: compare, event: referenced, referenced: [weds, twenty]}
  - {user: 'exchange hall, book', intent: select, event: switched, active: exchange}
  - {user: 'can they invoice us', intent: ask, event: same, active: exchange}
- name: wedding venue, chatty
  steps:
  - {user: 'We got engaged at Christmas and have no idea what we are doing, but we both love the idea of a [barn](venue_type) somewhere near [Bath](city) in [June](date)', intent: search, label: june}
  - {user: 'The list is at [90](guests) at the moment and I am determined it stays there', intent: search, event: same, active: june}
  - offers:
      tithe: {name: Priory Tithe Barn, hire: 7800, bedrooms: 8, curfew: midnight}
      wick: {name: Wick Meadow, hire: 6400, bedrooms: 0, curfew: 11pm}
  - {user: 'Gosh. People keep telling me that off season is half the price, is that so for [February](date)?', intent: search, event: created, label: feb}
  - offers:
      ash: {name: Ashgrove Farm, hire: 3500, bedrooms: 4, curfew: midnight}
  - {user: 'Is it properly heated though? I don''t want my nan sitting through the speeches in her coat', intent: ask, event: switched, active: ash}
  - {user: 'Sam thinks if it''s winter we should go the whole hog and look at a [castle](venue_type), so humour us', intent: search, event: created, label: castle}
  - offers:
      thorn: {name: Thornleigh Keep, hire: 9200, bedrooms: 22, curfew: 1am}
  - {user: 'Ha, well it was nice to dream, but that one is a definite no', intent: reject, event: referenced, referenced: [thorn]}
  - {user: 'I keep picturing long light evenings, could you pull up the [June](date) search we did', intent: go_back, event: switched, active: june}
  - {user: 'Wasn''t there one with a lake and a little boathouse? I would love that one', intent: select, event: ambiguous}
  - {user: 'I must have seen it on Instagram, ignore me. Tell me about the Priory, can we have the ceremony there too?', intent: ask, event: switched, active: tithe}
  - {user: 'Could you try the [June](date) one around [Frome](city), leaving everything else alone? Sam''s parents are out that way', intent: go_back, event: created, label: frome}
  - offers:
      mells: {name: Mells Granary, hire: 5600, bedrooms: 5, curfew: midnight}
      cley: {name: Cley Hill Byre, hire: 4900, bedrooms: 0, curfew: 10pm}
  - {user: 'How do these results measure up to the ones from our original search?', intent: compare, event: referenced, referenced: [frome, june]}
  - {user: 'We have had a whispered conference on the sofa and we both adore Mells, could you pencil us in?', intent: ask, event: switched, active: mells}
  - {user: 'and would 10pm be too late for fireworks there', intent: ask, event: same, active: mells}
- name: cake order, terse
  steps:
  - {user: '[chocolate](flavour) cake for [friday](date)', intent: search, label: choc}
  - {user: 'serves [15](guests)', intent: search, event: same, active: choc}
  - offers:
      fudge: {name: Triple Fudge Stack, price: 48, tiers: 1, nut_free: false}
      velvet: {name: Midnight Ganache, price: 55, tiers: 2, nut_free: true}
  - {user: 'got [lemon](flavour)?', intent: search, event: created, label: lemon}
  - offers:
      drizzle: {name: Sicilian Drizzle, price: 39, tiers: 1, nut_free: true}
  - {user: 'or [carrot](flavour)', intent: search, event: created, label: carrot}
  - offers:
      harvest: {name: Harvest Spice, price: 42, tiers: 1, nut_free: false}
  - {user: 'eww no', intent: reject, event: referenced, referenced: [harvest]}
  - {user: 'the search before this', intent: go_back, event: switched, active: lemon}
  - {user: 'can u write on the drizzle', intent: ask, event: switched, active: drizzle}
  - {user: '[chocolate](flavour) again but [25](guests) servings', intent: go_back, event: created, label: big}
  - offers:
      slab: {name: Brownie Party Slab, price: 62, tiers: 1, nut_free: false}
      tower: {name: Cocoa Tower, price: 89, tiers: 3, nut_free: true}
  - {user: '2', intent: select, event: switched, active: tower}
  - {user: 'keeps for 1 day out of the fridge?', intent: ask, event: same, active: tower}
  - {user: 'this vs the ganache', intent: compare, event: referenced, referenced: [tower, velvet]}
  - {user: 'ganache will do', intent: agree, event: switched, active: velvet}
  - {user: 'ok', intent: agree, event: same, active: velvet}
- name: entertainment for a staff party, chatty
  steps:
  - {user: 'hey so ive been volunteered to sort the work do, boss wants a [live band](act), its in [Glasgow](city) on [13 December](date) and i have [1500](budget) to play with', intent: search, label: band}
  - offers:
      clyde: {name: The Clyde Valley Stompers, fee: 1400, members: 6, own_pa: true}
      neon: {name: Neon Tuesday, fee: 1150, members: 4, own_pa: true}
  - {user: 'never heard of either lol, is that everyone or have you got more tucked away', intent: more, event: same, active: band}
  - offers:
      brass: {name: Brass Monkeys, fee: 1500, members: 8, own_pa: false}
      june: {name: Juniper Duo, fee: 600, members: 2, own_pa: true}
  - {user: 'that first lot sound fun, how big a stage would they be needing', intent: ask, event: switched, active: brass}
  - {user: 'finance have just been on and apparently its [800](budget), not [1500](budget), love that for me', intent: search, event: created, label: cut}
  - offers:
      porch: {name: Back Porch Trio, fee: 750, members: 3, own_pa: true}
  - {user: 'for that money we might get a better night out of a [DJ](act) to be honest, have a look', intent: search, event: created, label: dj}
  - offers:
      kez: {name: Kez Spins, fee: 450, members: 1, own_pa: true}
  - {user: 'and just because sandra in accounts wont let it go, what about a [magician](act)', intent: search, event: created, label: magic}
  - offers:
      marvo: {name: Marvo Close Up, fee: 520, members: 1, own_pa: false}
  - {user: 'right i can tell her i looked. undo please', intent: go_back, event: switched, active: dj}
  - {user: 'actually undo once more, the boss did specifically say he wanted instruments', intent: go_back, event: switched, active: cut}
  - {user: 'he is going to ask what we lose by having less money, so can you line this search up against the [1500](budget) one', intent: compare, event: referenced, referenced: [cut, band]}
  - {user: 'that duo from earlier would leave me change for the bar, do they play anything you can dance to', intent: ask, event: switched, active: june}
  - {user: 'hmm no, sounds a bit sleepy for our crowd', intent: reject, event: referenced, referenced: [june]}
  - {user: 'sod it, back porch trio, and if anyone moans they can organise it next year', intent: select, event: switched, active: porch}
- name: office lunch, terse
  steps:
  - {user: 'lunch delivery [thursday](date), [18](guests) heads, [mexican](cuisine)', intent: search, label: mex}
  - {user: 'arrive [12:30](time)', intent: search, event: same, active: mex}
  - offers:
      taco: {name: Taco Libre Bar, total: 250, vegan: true, cutlery: true}
      burro: {name: Burro Box Lunches, total: 215, vegan: true, cutlery: false}
  - {user: 'the vegan one', intent: select, event: ambiguous}
  - {user: 'top one', intent: select, event: switched, active: taco}
  - {user: 'comes in a box or trays', intent: ask, event: same, active: taco}
  - {user: 'check [thai](cuisine)', intent: search, event: created, label: thai}
  - offers:
      basil: {name: Holy Basil Platters, total: 280, vegan: true, cutlery: true}
  - {user: 'peanuts in it?', intent: ask, event: switched, active: basil}
  - {user: 'switch to [sushi](cuisine), [friday](date)', intent: search, event: created, label: sushi}
  - offers:
      maki: {name: Maki Mono, total: 365, vegan: false, cutlery: true}
  - {user: '[sushi](cuisine) v [mexican](cuisine)', intent: compare, event: referenced, referenced: [sushi, mex]}
  - {user: '1st search', intent: go_back, event: switched, active: mex}
  - {user: 'drop maki and basil', intent: reject, event: referenced, referenced: [maki, basil]}
  - {user: 'order the 215 one', intent: select, event: switched, active: burro}
  - {user: 'ya burro', intent: select, event: same, active: burro}
- name: hall for a childs party, chatty
  steps:
  - {user: 'Hi, my twins turn seven soon and I cannot face having it at home again, is there a [community hall](venue_type) in [Exeter](city) free on [9 March](date)?', intent: search, label: hall}
  - {user: 'I should think [three hours](duration) would do it, including sweeping up afterwards', intent: search, event: same, active: hall}
  - offers:
      luke: {name: St Luke's Rooms, price: 54, kitchen: true, parking: false}
  - {user: 'That is cheaper than I feared. Do they allow a bouncy castle indoors?', intent: ask, event: switched, active: luke}
  - {user: 'Their dad reckons a [soft play](venue_type) would be less work for us, and he may have a point for once', intent: search, event: created, label: soft}
  - offers:
      jungle: {name: Jungle Jacks, price: 210, kitchen: false, parking: true}
      tumble: {name: Tumble Town, price: 175, kitchen: false, parking: true}
  - {user: 'We went to Jungle Jacks last year and everyone came home with a tummy bug, so never again', intent: reject, event: referenced, referenced: [jungle]}
  - {user: 'I have just found out another child in the class has nabbed that day, so it will have to be [16 March](date)', intent: search, event: created, label: soft16}
  - offers:
      pirate: {name: Pirate Cove, price: 240, kitchen: false, parking: true}
  - {user: 'It all adds up, doesn''t it. Can we go back to the [community hall](venue_type) idea, only on [16 March](date) this time?', intent: go_back, event: created, label: hall16}
  - offers:
      scout: {name: Alphington Scout Hut, price: 45, kitchen: true, parking: true}
      heavi: {name: Heavitree Pavilion, price: 72, kitchen: true, parking: false}
  - {user: 'Remind me how this search compares with the one just before it, I have lost track with the kids shouting', intent: compare, event: referenced, referenced: [hall16, soft16]}
  - {user: 'Would the Pavilion have enough little chairs and tables, do you know?', intent: ask, event: switched, active: heavi}
  - {user: 'You won''t believe this, the other party is cancelled. Take me right back to my first search!', intent: go_back, event: switched, active: hall}
  - {user: 'St Luke''s is round the corner from school, so that''s the one for us', intent: search, event: switched, active: luke}
  - {user: 'Who do I get the key from on the day? We are doing a pirate theme so I need to get in and decorate', intent: ask, event: same, active: luke}
- name: private dining, terse
  steps:
  - {user: 'private dining [edinburgh](city) [8](guests) people [sat](date) [7pm](time)', intent: search, label: seven}
  - offers:
      cellar: {name: The Cellar at Noble's, min_spend: 600, courses: 3, corkage: 20}
  - {user: 'later, [9pm](time)', intent: search, event: created, label: nine}
  - offers:
      loft: {name: Thistle Loft, min_spend: 450, courses: 3, corkage: 15}
      chef: {name: Orrin Chef's Table, min_spend: 880, courses: 7, corkage: 30}
  - {user: '7 courses one, how long does it take', intent: ask, event: switched, active: chef}
  - {user: 'too long', intent: reject, event: referenced, referenced: [chef]}
  - {user: 'we''re [11](guests) now not [8](guests)', intent: search, event: created, label: eleven}
  - offers:
      library: {name: The Library Room, min_spend: 770, courses: 4, corkage: 18}
  - {user: '[sunday](date) prices', intent: search, event: created, label: sunday}
  - offers:
      shore: {name: Shore Snug, min_spend: 500, courses: 3, corkage: 10}
  - {user: 'revert', intent: go_back, event: switched, active: eleven}
  - {user: 'library room dress code', intent: ask, event: switched, active: library}
  - {user: 'what did i get for [7pm](time) again, show me', intent: go_back, event: switched, active: seven}
  - {user: 'that one w [11](guests) people', intent: search, event: created, label: seven11}
  - offers:
      garden: {name: Garden Annexe, min_spend: 690, courses: 3, corkage: 12}
  - {user: 'book it', intent: select, event: switched, active: garden}
  - {user: 'cheers', intent: chat, event: same, active: garden}
