# Model-written and model-labelled.
config:
  language: en
  slots: [place, item]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou}
conversations:
- name: sourdough starters and cultures
  steps:
  - {user: 'do u sell [sourdough starter](item)', intent: search, label: sour}
  - offers:
      yuk: {name: Yukon Gold Rush, price: 14, flour: wheat, age_years: 120, description: "Dried flakes, very tangy"}
      bab: {name: Babushka, price: 11, flour: rye, age_years: 45, description: "Live jar for dark loaves"}
      nonna: {name: Nonna Lucia, price: 18, flour: spelt, age_years: 70, description: "Stiff and mild, good for panettone"}
      pip: {name: Little Pip, price: 9, flour: rice, age_years: 3, description: "Gluten free and forgiving"}
  - {user: 'is the oldest one really that old or is that marketing', intent: ask, event: switched, active: yuk}
  - {user: 'ive killed three of these already, how often do i feed it', intent: ask, event: same, active: yuk}
  - {user: 'the rye. actually scratch that my roommate cant have gluten, the gluten free one', intent: select, event: switched, active: pip}
  - {user: 'also curious about [kefir grains](item)', intent: search, event: created, label: kefir}
  - offers:
      cau: {name: Caucasus Pearls, price: 12, base: milk, description: "Thick and creamy in 24 hours"}
      tib: {name: Tibicos Crystals, price: 10, base: water, description: "Makes a fizzy vegan soda"}
  - {user: 'not the milk one, the other', intent: select, event: switched, active: tib}
  - {user: 'does it go bad in the mail', intent: ask, event: same, active: tib}
  - {user: 'eh too many jars. back to the [sourdough starter](item)', intent: go_back, event: switched, active: sour}
  - {user: 'how big is the babooshka jar', intent: ask, event: switched, active: bab}
  - {user: 'k i''ll get little pip like i said', intent: select, event: switched, active: pip}
- name: farriers
  steps:
  - {user: 'farrier needed near [Kildare](place), mare threw a shoe', intent: search, label: kildare}
  - offers:
      sio: {name: Siobhan Keane, price: 95, distance_km: 8, available: Friday, description: "Hot shoeing, patient with nervous horses"}
      dec: {name: Declan Furlong, price: 80, distance_km: 22, available: today, description: "Racing plates and cold shoeing"}
      pad: {name: Padraig Nolan, price: 140, distance_km: 15, available: Tuesday, description: "Remedial work for laminitis"}
  - {user: 'whoever can come today', intent: select, event: switched, active: dec}
  - {user: 'will he do just the one shoe', intent: ask, event: same, active: dec}
  - {user: 'does the nearest take card', intent: ask, event: switched, active: sio}
  - {user: 'why is nolan so dear', intent: ask, event: switched, active: pad}
  - {user: 'right well anyone but him', intent: select, event: ambiguous}
  - {user: 'siobhann so. the mare is a complete lunatic and kicked the last lad across the yard', intent: select, event: switched, active: sio}
  - {user: 'will she text me today to confirm', intent: ask, event: same, active: sio}
  - {user: 'ah no i forgot we have a show thursday, cant wait for siobhan. the 80 euro fella', intent: select, event: switched, active: dec}
  - {user: 'grand thanks a million', intent: chat, event: same, active: dec}
- name: pinball machines
  steps:
  - {user: 'lookin for a used [pinball machine](item)', intent: search, label: pin}
  - offers:
      cos: {name: Cosmic Carnival, price: 3400, year: 1992, condition: restored, description: "Three ramps and multiball"}
      sal: {name: Saloon Showdown, price: 1500, year: 1974, condition: working, description: "Cowboy theme with real chimes"}
      kra: {name: Kraken Deep, price: 6900, year: 2019, condition: mint, description: "LCD screen and a shaker motor"}
      tur: {name: Turbo Alley, price: 700, year: 1986, condition: for parts, description: "Dead board, cracked backglass"}
      wiz: {name: Wizard Keep, price: 2800, year: 1989, condition: working, description: "Talking dragon and a drawbridge"}
  - {user: 'how many plays on the newest', intent: ask, event: switched, active: kra}
  - {user: 'whats missing from the for parts one', intent: ask, event: switched, active: tur}
  - {user: 'man my uncle had one just like the 1974 in his basement, we played it every thanksgiving till the flippers gave out. gotta be that one', intent: select, event: switched, active: sal}
  - {user: 'can you deliver to a second floor', intent: ask, event: same, active: sal}
  - {user: 'is the 3.4k one negotiable', intent: ask, event: switched, active: cos}
  - {user: 'got a [jukebox](item) too?', intent: search, event: created, label: juke}
  - offers:
      bub: {name: Bubbler Deluxe, price: 5200, year: 1995, format: CD, description: "Arched cabinet with colour tubes"}
      din: {name: Diner Star, price: 4100, year: 1961, format: vinyl, description: "Chrome front, holds fifty singles"}
  - {user: 'records included w the vinyl one?', intent: ask, event: switched, active: din}
  - {user: 'forget it wife would kill me. that pinball with the dragon, ill take it', intent: select, event: switched, active: wiz}
  - {user: 'keep the kracken, way outta my league', intent: reject, event: referenced, referenced: [kra]}
- name: lighthouse keeper stays
  steps:
  - {user: 'we want to stay in a lighthouse in [Shetland](place)', intent: search, label: shet}
  - offers:
      skaw: {name: Skaw Point, price: 165, sleeps: 4, dogs: true, description: "Cliff cottage above a puffin colony"}
      bres: {name: Bressay Light, price: 210, sleeps: 6, dogs: false, description: "Sauna in the old engine room"}
      muck: {name: Muckle Rock, price: 340, sleeps: 2, dogs: false, description: "Reached by boat, bed in the tower"}
  - {user: 'omg the tower one!!', intent: select, event: switched, active: muck}
  - {user: 'what happens if its too rough to get back', intent: ask, event: same, active: muck}
  - {user: 'wait we''d have biscuit with us. the one that allows dogs', intent: select, event: switched, active: skaw}
  - {user: 'is [Orkney](place) any cheaper', intent: search, event: created, label: ork}
  - offers:
      can: {name: Cantick House, price: 130, sleeps: 5, dogs: true, description: "Walled garden and a peat fire"}
      noup: {name: Noup Bothy, price: 75, sleeps: 3, dogs: true, description: "Off grid, bring sleeping bags"}
      start: {name: Sanday Station, price: 185, sleeps: 8, dogs: false, description: "Tidal causeway access"}
  - {user: 'does the bothy have a loo', intent: ask, event: switched, active: noup}
  - {user: 'lol no. i dont want the cheapest, i want the first one', intent: select, event: switched, active: can}
  - {user: 'remind me, the shetland one with the sauna, was that extra?', intent: ask, event: switched, active: bres}
  - {user: 'ok show me [Orkney](place) again', intent: go_back, event: switched, active: ork}
  - {user: 'cantik house. done. before i change my mind', intent: select, event: switched, active: can}
- name: ant colonies
  steps:
  - {user: 'my son wants an [ant colony](item) help', intent: search, label: ants}
  - offers:
      gard: {name: Black Garden Ant, price: 15, workers: 20, difficulty: beginner, description: "Hardy, hibernates in winter"}
      harv: {name: Red Harvester, price: 42, workers: 35, difficulty: intermediate, description: "Stores seeds, can sting"}
      leaf: {name: Leafcutter, price: 190, workers: 200, difficulty: expert, description: "Farms its own fungus"}
      carp: {name: Giant Carpenter, price: 36, workers: 8, difficulty: beginner, description: "Large and slow, easy to watch"}
  - {user: 'absolutely not the ones that sting', intent: reject, event: referenced, referenced: [harv]}
  - {user: 'the beginner one i suppose', intent: select, event: ambiguous}
  - {user: 'the bottom one', intent: select, event: switched, active: carp}
  - {user: 'im no expert, can they chew their way out?', intent: ask, event: same, active: carp}
  - {user: 'he''s reading over my shoulder and wants to know what the leaf cutters eat', intent: ask, event: switched, active: leaf}
  - {user: 'he is 8 so thats not happening haha', intent: chat, event: same, active: leaf}
  - {user: 'least expensive please, he''ll be bored of them by easter', intent: select, event: switched, active: gard}
  - {user: 'does the queen come with them', intent: ask, event: same, active: gard}
  - {user: 'sorry sorry he''s crying now, back to the giant ones', intent: select, event: switched, active: carp}
- name: wedding town criers and toastmasters
  steps:
  - {user: 'want to hire a town crier in [Chester](place) for a shop opening', intent: search, label: chester}
  - offers:
      bar: {name: Barnaby Thistlewood, price: 180, coat: red, decibels: 104, description: "Writes a rhyming proclamation"}
      gwen: {name: Gwendolyn Pryce, price: 150, coat: blue, decibels: 98, description: "Cries in Welsh and English"}
      hor: {name: Horace Pike, price: 220, coat: green, decibels: 112, description: "National champion, brings a drummer"}
      alf: {name: Alfie Pike, price: 90, coat: black, decibels: 95, description: "Student, weekends only"}
  - {user: 'pike', intent: select, event: ambiguous}
  - {user: 'horris', intent: select, event: switched, active: hor}
  - {user: 'are he and his drummer insured', intent: ask, event: same, active: hor}
  - {user: 'would the bloke in red mention our brand name', intent: ask, event: switched, active: bar}
  - {user: 'its on a tuesday so alfies no good', intent: reject, event: referenced, referenced: [alf]}
  - {user: 'half our customers come over from wrexham so maybe rather than barnaby we have the welsh speaker', intent: select, event: switched, active: gwen}
  - {user: 'our second shop opens in spring, would she do a deal for both', intent: ask, event: same, active: gwen}
  - {user: 'boss just walked past and said get the one with the most decibels. so. that', intent: select, event: switched, active: hor}
- name: metal detector hire
  steps:
  - {user: 'lost my ring on the beach need to hire a [metal detector](item)', intent: search, label: det}
  - offers:
      mole: {name: Mole 250, price: 18, depth_cm: 20, waterproof: false, description: "Simple switch on and go"}
      surf: {name: Surfhound Pro, price: 39, depth_cm: 35, waterproof: true, description: "Copes with wet salt sand"}
      rel: {name: Relic King, price: 55, depth_cm: 60, waterproof: false, description: "Large coil with wireless headphones"}
  - {user: 'the one that goes deepest', intent: select, event: switched, active: rel}
  - {user: 'does it pick up 18 carat', intent: ask, event: same, active: rel}
  - {user: 'tides coming in tho. water proof one instead', intent: select, event: switched, active: surf}
  - {user: 'any others', intent: more, event: same, active: surf}
  - offers:
      nug: {name: Nugget Seeker, price: 48, depth_cm: 30, waterproof: false, description: "Tuned for small gold"}
      jun: {name: Junior Scout, price: 10, depth_cm: 12, waterproof: false, description: "Short shaft for children"}
      dive: {name: Divemate, price: 62, depth_cm: 40, waterproof: true, description: "Submersible, with a scoop"}
  - {user: 'is 1 hard to use', intent: ask, event: switched, active: nug}
  - {user: 'whats the deposit on the one w the scoop', intent: ask, event: switched, active: dive}
  - {user: 'the kids one is no use to me', intent: reject, event: referenced, referenced: [jun]}
  - {user: 'ok the mole, NO not mole sorry im shaking, surf hound', intent: select, event: switched, active: surf}
  - {user: 'you''re the best, wish me luck', intent: chat, event: same, active: surf}
- name: cave tours
  steps:
  - {user: 'hello, we search cave tour near [Postojna](place)', intent: search, label: post}
  - offers:
      tra: {name: Crystal Railway, price: 29, hours: 1.5, min_age: 0, description: "Ride a small train through lit halls"}
      kay: {name: Black River Kayak, price: 68, hours: 4, min_age: 14, description: "Paddle flooded tunnels in a wetsuit"}
      bat: {name: Bat Gallery, price: 17, hours: 1, min_age: 6, description: "Lantern walk under the castle"}
  - {user: 'the tour of 4 hours, is it very cold?', intent: ask, event: switched, active: kay}
  - {user: 'my daughter has only 5 years so we take that with train', intent: select, event: switched, active: tra}
  - {user: 'we are 3 persons, exists family ticket?', intent: ask, event: same, active: tra}
  - {user: 'and near [Divaca](place) what you have', intent: search, event: created, label: div}
  - offers:
      can: {name: Canyon Bridge, price: 24, hours: 2, min_age: 4, description: "Footbridge over an underground gorge"}
      fai: {name: Fairy Grotto, price: 12, hours: 1, min_age: 0, description: "Storytelling for families"}
      abs: {name: Abyss Descent, price: 110, hours: 6, min_age: 18, description: "Rope descent with a guide"}
  - {user: 'third no, it is too dangerous', intent: reject, event: referenced, referenced: [abs]}
  - {user: 'fairy groto is in english?', intent: ask, event: switched, active: fai}
  - {user: 'my husband prefer the one for 24 euro, so ok, this', intent: select, event: switched, active: can}
  - {user: 'sorry can we return to [Postojna](place)', intent: go_back, event: switched, active: post}
  - {user: 'again the railway please', intent: select, event: switched, active: tra}
- name: vintage typewriters
  steps:
  - {user: 'in the market for a [typewriter](item)', intent: search, label: type}
  - offers:
      her: {name: Hermes 3000, price: 420, colour: mint, year: 1962, typeface: pica, description: "Serviced, original case"}
      oli: {name: Olivetti Lettera, price: 190, colour: blue, year: 1968, typeface: cursive, description: "Slim portable"}
      und: {name: Underwood No 5, price: 260, colour: black, year: 1923, typeface: pica, description: "Cast iron with glass keys"}
      bro: {name: Brother Deluxe, price: 85, colour: orange, year: 1977, typeface: elite, description: "Plastic shell, new ribbon"}
  - {user: 'wait one of them types in cursive?? want', intent: select, event: switched, active: oli}
  - {user: 'its a present for my brother, can you gift wrap it', intent: ask, event: same, active: oli}
  - {user: 'whats shipping on the underwod', intent: ask, event: switched, active: und}
  - {user: 'why does the priciest cost that much', intent: ask, event: switched, active: her}
  - {user: 'hmm. i''ll take the one under 100', intent: select, event: switched, active: bro}
  - {user: 'will it take a red and black ribbon', intent: ask, event: same, active: bro}
  - {user: 'hes going to hate orange isnt he. one of the pica ones', intent: select, event: ambiguous}
  - {user: 'third', intent: select, event: switched, active: und}
  - {user: 'no u know what, go back to the blue one, should have trusted my gut', intent: select, event: switched, active: oli}
