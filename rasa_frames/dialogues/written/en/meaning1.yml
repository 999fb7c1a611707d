# Model-written and model-labelled.
config:
  language: en
  slots: [genre, format, ingredient, animal, brand, spirit, city, day, platform]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou, agree: affirm}
conversations:
- name: bookshop classics
  steps:
  - {user: 'trying to finally read some [classics](genre)', intent: search, label: classics}
  - {user: 'in [paperback](format) if poss', intent: search, event: same, active: classics}
  - offers:
      moby: {name: Moby-Dick, author: Herman Melville, price: 9.99, pages: 720, description: "Captain Ahab drives the crew of the Pequod across the oceans in pursuit of the creature that took his leg."}
      pride: {name: Pride and Prejudice, author: Jane Austen, price: 6.99, pages: 432, description: "Elizabeth Bennet spars with the aloof Mr Darcy while her mother hunts for husbands for five daughters."}
      drac: {name: Dracula, author: Bram Stoker, price: 7.99, pages: 488, description: "Letters and diaries trace a Transylvanian count's sinister arrival in England."}
      orwell: {name: Nineteen Eighty-Four, author: George Orwell, price: 8.49, pages: 336, description: "Winston Smith rebels against a Party that watches every citizen and rewrites the past."}
  - {user: 'the whale one', intent: select, event: switched, active: moby}
  - {user: 'is it heavy going', intent: ask, event: same, active: moby}
  - {user: 'hmm how long is the vampire book', intent: ask, event: switched, active: drac}
  - {user: 'not really in the mood for a love story so scrap that one', intent: reject, event: referenced, referenced: [pride]}
  - {user: 'my brother keeps going on about the big brother dystopia, ill get that', intent: select, event: switched, active: orwell}
  - {user: 'is the print tiny?', intent: ask, event: same, active: orwell}
  - {user: 'also got any [crime](genre)', intent: search, event: created, label: crime}
  - offers:
      orient: {name: Murder on the Orient Express, author: Agatha Christie, price: 8.99, description: "Snow halts a luxury sleeper, and Poirot must question a carriage full of suspects."}
      hound: {name: The Hound of the Baskervilles, author: Arthur Conan Doyle, price: 5.99, description: "Holmes and Watson investigate a spectral beast on Dartmoor."}
      rose: {name: The Name of the Rose, author: Umberto Eco, price: 10.99, description: "In 1327 a Franciscan friar looks into a string of deaths at an Italian abbey."}
  - {user: 'medieval monks sounds right up my street', intent: select, event: switched, active: rose}
  - {user: 'which is the easier read, sherlock or the train one?', intent: compare, event: referenced, referenced: [hound, orient]}
  - {user: 'gimme the one about the bank heist', intent: select, event: ambiguous}
  - {user: 'oh i mixed up the tabs. second one', intent: select, event: switched, active: hound}
  - {user: 'ok', intent: agree, event: same, active: hound}
- name: film night
  steps:
  - {user: 'want to rent a [blockbuster](genre) tonight', intent: search, label: block}
  - offers:
      jp: {name: Jurassic Park, year: 1993, price: 3.49, description: "Cloned prehistoric attractions break loose on a billionaire's island."}
      titanic: {name: Titanic, year: 1997, price: 3.99, description: "A penniless artist and a society girl fall for each other on a doomed maiden voyage."}
      martian: {name: The Martian, year: 2015, price: 2.99, description: "Left behind by his crew, a botanist must survive alone on the red planet."}
      topgun: {name: "Top Gun: Maverick", year: 2022, price: 4.99, description: "A veteran naval aviator trains young graduates for a near-impossible strike."}
  - {user: 'dinosaurs!!', intent: select, event: switched, active: jp}
  - {user: 'would it freak out a 9 year old', intent: ask, event: same, active: jp}
  - {user: 'does the fighter jet movie come in 4k', intent: ask, event: switched, active: topgun}
  - {user: 'subtitles?', intent: ask, event: same, active: topgun}
  - {user: 'no sinking ships please, we go on a cruise next week lol', intent: reject, event: referenced, referenced: [titanic]}
  - {user: 'lets do the guy stuck in space growing potatoes', intent: select, event: switched, active: martian}
  - {user: 'wife says she wants [animation](genre) instead', intent: search, event: created, label: anim}
  - offers:
      rat: {name: Ratatouille, year: 2007, price: 3.49, description: "A rodent with a fine palate secretly runs a Paris restaurant kitchen."}
      nemo: {name: Finding Nemo, year: 2003, price: 3.49, description: "An anxious clownfish crosses the ocean to rescue his son."}
      walle: {name: WALL-E, year: 2008, price: 2.49, description: "A lonely waste-compacting machine tidies up an abandoned Earth."}
  - {user: 'the cute little robot', intent: select, event: switched, active: walle}
  - {user: 'put the cooking one and the underwater one on my watchlist', intent: add, event: referenced, referenced: [rat, nemo]}
  - {user: 'play the one with the ice princess', intent: select, event: ambiguous}
  - {user: 'fine, nemo', intent: select, event: switched, active: nemo}
  - {user: 'how many days do we get to finish it', intent: ask, event: same, active: nemo}
- name: weeknight recipes
  steps:
  - {user: 'what can i make with [chicken](ingredient)', intent: search, label: chicken}
  - offers:
      vind: {name: Goan Vindaloo, minutes: 55, kcal: 540, description: "Thighs simmered with vinegar and a fierce amount of red chilli."}
      caesar: {name: Classic Caesar, minutes: 15, kcal: 420, description: "Romaine, croutons and shaved parmesan in an anchovy dressing."}
      broth: {name: Grandma's Noodle Broth, minutes: 70, kcal: 290, description: "A soothing bowlful with carrot, celery and dill."}
      faj: {name: Sizzling Fajitas, minutes: 25, kcal: 610, description: "Seared strips with mild peppers and guacamole, folded into warm tortillas."}
  - {user: 'ive got a stinking cold so the soup', intent: select, event: switched, active: broth}
  - {user: 'can i freeze leftovers', intent: ask, event: same, active: broth}
  - {user: 'would it be ok with peppers thrown in', intent: ask, event: same, active: broth}
  - {user: 'how many does the mexican thing feed', intent: ask, event: switched, active: faj}
  - {user: 'the curry and the salad are both a no from me', intent: reject, event: referenced, referenced: [vind, caesar]}
  - {user: 'yeah go with the wraps', intent: select, event: same, active: faj}
  - {user: 'i also have a load of [apples](ingredient) to use up', intent: search, event: created, label: apples}
  - offers:
      crumble: {name: Orchard Crumble, minutes: 45, kcal: 380, description: "Baked fruit under a buttery brown sugar topping, served with custard."}
      chutney: {name: Autumn Chutney, minutes: 120, kcal: 40, description: "A tangy preserve that lasts a year in sealed jars."}
      smoothie: {name: Green Morning Smoothie, minutes: 5, kcal: 160, description: "Blitzed with spinach, ginger and ice."}
  - {user: 'the dessert obviously', intent: select, event: switched, active: crumble}
  - {user: 'what temp', intent: ask, event: same, active: crumble}
  - {user: 'do i need a fancy blender for the drink', intent: ask, event: switched, active: smoothie}
  - {user: 'actually show me the relish, i can give it out at christmas', intent: search, event: switched, active: chutney}
  - {user: 'can i see the [chicken](ingredient) ideas again', intent: go_back, event: switched, active: chicken}
- name: animal shelter
  steps:
  - {user: 'hi we are hoping to adopt a [dog](animal)', intent: search, label: dogs}
  - offers:
      bolt: {name: Bolt, breed: Greyhound, fee: 180, description: "Left the track last spring and now sleeps on the sofa most of the day."}
      pip: {name: Pip, breed: Dachshund, fee: 220, description: "Short in the leg and bold in spirit. Barks at the postman."}
      juno: {name: Juno, breed: Border Collie, fee: 200, description: "Raised on a hill farm. Needs hours of exercise and a job to do."}
      ollie: {name: Ollie, breed: Labrador, fee: 90, description: "A grey-muzzled gentleman of twelve looking for a quiet last home."}
  - {user: 'aww the sausage dog', intent: select, event: switched, active: pip}
  - {user: 'is he house trained', intent: ask, event: same, active: pip}
  - {user: 'would the ex racer chase squirrels', intent: ask, event: switched, active: bolt}
  - {user: 'we both work so the high energy one is out', intent: reject, event: referenced, referenced: [juno]}
  - {user: 'honestly my heart goes out to the senior, nobody ever takes them. id like to meet him', intent: select, event: switched, active: ollie}
  - {user: 'any meds?', intent: ask, event: same, active: ollie}
  - {user: 'what [cats](animal) do you have', intent: search, event: created, label: cats}
  - offers:
      dobby: {name: Dobby, breed: Sphynx, fee: 150, description: "Has no coat at all, so he wears jumpers in winter."}
      duo: {name: Salt and Pepper, breed: Domestic shorthair, fee: 130, description: "Littermates who must be rehomed together."}
      marm: {name: Marmalade, breed: Domestic longhair, fee: 70, description: "An orange tom who hides from visitors until he trusts them."}
  - {user: 'the bald one haha', intent: select, event: switched, active: dobby}
  - {user: 'are the siblings vaccinated', intent: ask, event: switched, active: duo}
  - {user: 'who would cope better in a flat, the shy ginger or the hairless guy', intent: compare, event: referenced, referenced: [marm, dobby]}
  - {user: 'ill take the siamese', intent: select, event: ambiguous}
  - {user: 'marmalade then', intent: select, event: switched, active: marm}
- name: tool hire
  steps:
  - {user: 'what [makita](brand) stuff can i hire', intent: search, label: makita}
  - offers:
      drill: {name: Makita HR2630 Rotary Hammer, per_day: 18, weight: 2.9 kg, description: "Bores into concrete, brick and stone up to 26 mm."}
      sander: {name: Makita BO5041 Orbital Sander, per_day: 11, weight: 1.4 kg, description: "Leaves timber with a fine, swirl-free finish."}
      jig: {name: Makita 4329 Jigsaw, per_day: 9, weight: 1.9 kg, description: "Follows curves and tight corners in sheet material."}
  - {user: 'i need the one for making holes in a wall', intent: select, event: switched, active: drill}
  - {user: 'bits included?', intent: ask, event: same, active: drill}
  - {user: 'can i keep it 9 days', intent: ask, event: same, active: drill}
  - {user: 'and the thing for smoothing down a tabletop, does that make much mess', intent: ask, event: switched, active: sander}
  - {user: 'dont need to cut anything so drop that one', intent: reject, event: referenced, referenced: [jig]}
  - {user: 'book me the makita DHP484', intent: select, event: ambiguous}
  - {user: 'ok the HR2630', intent: select, event: switched, active: drill}
  - {user: 'and from [bosch](brand)?', intent: search, event: created, label: bosch}
  - offers:
      laser: {name: Bosch GLL 2-15 Cross Line Laser, per_day: 12, description: "Projects perfectly level horizontal and vertical beams."}
      detect: {name: Bosch GMS 120 Detector, per_day: 7, description: "Locates live cables, metal and studs behind plaster."}
      heat: {name: Bosch GHG 20 Heat Gun, per_day: 8, description: "Softens old varnish and gloss so that it scrapes away."}
  - {user: 'the gadget that stops me hitting a wire', intent: select, event: switched, active: detect}
  - {user: 'want my shelves to be straight so add whichever does that', intent: add, event: switched, active: laser}
  - {user: 'does it come w a tripod', intent: ask, event: same, active: laser}
  - {user: 'whats the deposit on the paint stripper', intent: ask, event: switched, active: heat}
  - {user: 'go back', intent: go_back, event: switched, active: laser}
- name: cocktail bar
  steps:
  - {user: 'something with [vodka](spirit) pls', intent: search, label: vodka}
  - offers:
      esp: {name: Espresso Martini, price: 11, description: "Shaken hard with a fresh double shot and Kahlua."}
      mary: {name: Bloody Mary, price: 10, description: "Tomato juice, Tabasco, Worcestershire sauce and a celery stick."}
      mule: {name: Moscow Mule, price: 9, description: "Ginger beer and lime over ice in a copper mug."}
  - {user: 'im falling asleep, give me the one with caffeine', intent: select, event: switched, active: esp}
  - {user: 'how strong is that', intent: ask, event: same, active: esp}
  - {user: 'can the savoury one be made extra hot', intent: ask, event: switched, active: mary}
  - {user: 'nah', intent: reject, event: referenced, referenced: [mary]}
  - {user: 'the fizzy one in the metal cup', intent: select, event: switched, active: mule}
  - {user: 'my mate drinks [rum](spirit), whats there for him', intent: search, event: created, label: rum}
  - offers:
      pina: {name: Pina Colada, price: 10, description: "Pineapple and coconut cream blended with crushed ice."}
      mojito: {name: Mojito, price: 9, description: "Muddled mint, lime and sugar topped with soda."}
      butter: {name: Buttered Grog, price: 8, description: "Served steaming, with cinnamon and cloves."}
      daiq: {name: Daiquiri, price: 9.5, description: "Just lime and sugar, served straight up."}
  - {user: 'he wants the tropical milkshakey thing', intent: select, event: switched, active: pina}
  - {user: 'dairy free?', intent: ask, event: same, active: pina}
  - {user: 'no wait he says the one that will warm him up', intent: reject, event: switched, active: butter}
  - {user: 'and one of the citrusy ones', intent: select, event: ambiguous}
  - {user: 'the mojito', intent: select, event: switched, active: mojito}
  - {user: 'cheers', intent: chat, event: same, active: mojito}
- name: city tours
  steps:
  - {user: 'tours in [Rome](city)', intent: search, label: rome}
  - {user: 'were free on [thursday](day)', intent: search, event: same, active: rome}
  - offers:
      colo: {name: Colosseum Arena Floor, price: 69, hours: 3, description: "Stand where fighters once faced lions before fifty thousand spectators."}
      vat: {name: Vatican Before Opening, price: 89, hours: 3.5, description: "See the Sistine Chapel and St Peter's ahead of the crowds."}
      trast: {name: Taste of Trastevere, price: 75, hours: 4, description: "Suppli, pasta and gelato at six family-run places."}
      cata: {name: Crypts and Catacombs, price: 55, hours: 2.5, description: "Descend into burial tunnels and a chapel decorated with bones."}
      vespa: {name: Vespa Panorama, price: 130, hours: 2, description: "Ride pillion behind a local driver to the best viewpoints."}
  - {user: 'my son is obsessed with gladiators so that one', intent: select, event: switched, active: colo}
  - {user: 'where do we meet', intent: ask, event: same, active: colo}
  - {user: 'is there a dress code for the michelangelo one', intent: ask, event: switched, active: vat}
  - {user: 'im claustrophobic, the underground thing is a hard no', intent: reject, event: referenced, referenced: [cata]}
  - {user: 'scooter ride vs the foodie walk, which gets better reviews', intent: compare, event: referenced, referenced: [vespa, trast]}
  - {user: 'we''ll do the one where you eat', intent: select, event: switched, active: trast}
  - {user: 'do we need to pay extra for a second helping', intent: ask, event: same, active: trast}
  - {user: 'anything else on?', intent: more}
  - offers:
      pomp: {name: Pompeii Day Trip, price: 140, hours: 12, description: "By coach to the town that Vesuvius buried in AD 79."}
  - {user: 'ooh yes', intent: agree, event: switched, active: pomp}
  - {user: 'is lunch provided', intent: ask, event: same, active: pomp}
  - {user: 'ok lock in the volcano one', intent: select, event: same, active: pomp}
  - {user: 'and the gondola ride too', intent: select, event: ambiguous}
  - {user: 'lol wrong city. i meant the vespa', intent: select, event: switched, active: vespa}
- name: app store
  steps:
  - {user: 'best apps for a new [android](platform) phone', intent: search, label: android}
  - offers:
      drift: {name: Driftwell, price: 4.99, rating: 4.7, description: "Rain sounds and bedtime stories for restless nights."}
      penny: {name: Pennywise, price: 2.99, rating: 4.4, description: "Sorts your bank transactions and warns you before you overspend."}
      parlo: {name: Parlo, price: 6.99, rating: 4.6, description: "Five-minute daily lessons in Spanish, French or Japanese."}
      vault: {name: Keyhaven, price: 1.99, rating: 4.8, description: "Stores all your logins encrypted and fills them in for you."}
  - {user: 'i keep forgetting my passwords so that one', intent: select, event: switched, active: vault}
  - {user: 'does it sync with my laptop', intent: ask, event: same, active: vault}
  - {user: 'is there a trial for the budgeting app', intent: ask, event: switched, active: penny}
  - {user: 'can i get the insomnia one', intent: ask, event: switched, active: drift}
  - {user: 'works offline?', intent: ask, event: same, active: drift}
  - {user: 'not interested in the duolingo clone', intent: reject, event: referenced, referenced: [parlo]}
  - {user: 'show more', intent: more}
  - offers:
      stride: {name: Stride, price: 3.49, rating: 4.5, description: "Takes you from the couch to 5 km in nine weeks with audio coaching."}
      leaf: {name: LeafLens, price: 0, rating: 4.2, description: "Point the camera at any flower or tree to learn its species."}
      fret: {name: Fretmate, price: 5.49, rating: 4.3, description: "Tuner, metronome and chord charts for six strings."}
  - {user: 'install the jogging thing', intent: select, event: switched, active: stride}
  - {user: 'how accurate is the plant identifier', intent: ask, event: switched, active: leaf}
  - {user: 'and 3, does that have ads', intent: ask, event: switched, active: fret}
  - {user: 'sweet ill have the guitar app', intent: select, event: same, active: fret}
  - {user: 'does the dating one cost anything', intent: ask, event: ambiguous}
  - {user: 'nvm just stride', intent: select, event: switched, active: stride}
