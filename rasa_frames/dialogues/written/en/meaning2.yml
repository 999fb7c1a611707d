# Model-written and model-labelled.
config:
  language: en
  slots: [decade, course, recipient, budget, schedule, condition, room, players, branch]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou, agree: affirm}
conversations:
- name: karaoke queue
  steps:
  - {user: 'need an [80s](decade) song', intent: search, label: eighties}
  - offers:
      tiger: {name: Eye of the Tiger, artist: Survivor, length: "4:05", description: "The pounding training anthem written for Rocky III."}
      xmas: {name: Last Christmas, artist: Wham!, length: "4:22", description: "Sleigh bells and synths over a December heartbreak."}
      thrill: {name: Thriller, artist: Michael Jackson, length: "5:57", description: "Ghouls rise from the grave to a funk bassline."}
      islands: {name: Islands in the Stream, artist: Dolly Parton and Kenny Rogers, length: "4:10", description: "A warm country love song for two voices."}
  - {user: 'me and my sister want the duet', intent: select, event: switched, active: islands}
  - {user: 'can you drop the key a bit?', intent: ask, event: same, active: islands}
  - {user: 'its july, get that festive one out of here', intent: reject, event: referenced, referenced: [xmas]}
  - {user: 'does the zombie one show the video', intent: ask, event: switched, active: thrill}
  - {user: 'dave is doing the boxing song', intent: select, event: switched, active: tiger}
  - {user: 'now [70s](decade)', intent: search, event: created, label: seventies}
  - offers:
      queen: {name: Dancing Queen, artist: ABBA, length: "3:51", description: "Glittering disco from Stockholm's famous four."}
      birds: {name: Three Little Birds, artist: Bob Marley, length: "3:00", description: "A laid-back Jamaican reminder not to worry."}
      rocket: {name: Rocket Man, artist: Elton John, length: "4:41", description: "A piano ballad about a homesick worker on his way to Mars."}
  - {user: 'reggae for me', intent: select, event: switched, active: birds}
  - {user: 'are there backing vocals', intent: ask, event: same, active: birds}
  - {user: 'whats harder to sing, the astronaut one or the swedish one', intent: compare, event: referenced, referenced: [rocket, queen]}
  - {user: 'put on abba waterloo', intent: select, event: ambiguous}
  - {user: 'ugh ok dancing queen', intent: select, event: switched, active: queen}
  - {user: 'how long til were up', intent: ask, event: same, active: queen}
  - {user: 'oh and queue the lonely spaceman after', intent: add, event: switched, active: rocket}
- name: bistro order
  steps:
  - {user: 'what [mains](course) do you have tonight', intent: search, label: mains}
  - offers:
      moules: {name: Moules Marinieres, price: 19, description: "A pot of mussels steamed with white wine and shallots."}
      rib: {name: Entrecote Frites, price: 29, description: "Dry-aged ribeye from the grill with bearnaise."}
      ris: {name: Woodland Risotto, price: 17, description: "Carnaroli with porcini, chanterelles and thyme."}
      duck: {name: Confit de Canard, price: 24, description: "A slow-cooked duck leg with crisp skin on lentils."}
  - {user: 'steak and chips for me', intent: select, event: switched, active: rib}
  - {user: 'can i have it medium rare', intent: ask, event: same, active: rib}
  - {user: 'could it come with lentils on the side', intent: ask, event: same, active: rib}
  - {user: 'allergic to shellfish so def not that one', intent: reject, event: referenced, referenced: [moules]}
  - {user: 'my partner doesnt eat meat or fish, she''ll have whichever that leaves', intent: select, event: switched, active: ris}
  - {user: 'is the poultry dish very fatty', intent: ask, event: switched, active: duck}
  - {user: 'lets see [desserts](course)', intent: search, event: created, label: desserts}
  - offers:
      brulee: {name: Creme Brulee, price: 8, description: "Vanilla custard beneath a torched caramel crust."}
      sorbet: {name: Sorbet Trio, price: 6, description: "Scoops of lemon, mango and raspberry."}
      fondant: {name: Fondant Noir, price: 9, description: "A warm 70% cocoa pudding with a molten centre."}
      board: {name: Plateau de Fromages, price: 12, description: "Comte, Roquefort and Brie with crackers."}
  - {user: 'the chocolate lava thing omg', intent: select, event: switched, active: fondant}
  - {user: 'any nuts in there', intent: ask, event: same, active: fondant}
  - {user: 'is the cheeseboard big enough to share', intent: ask, event: switched, active: board}
  - {user: 'add the frozen fruity one and the one you crack with a spoon', intent: add, event: referenced, referenced: [sorbet, brulee]}
  - {user: 'and the apple pie', intent: select, event: ambiguous}
  - {user: 'oh thats gone? another fondant then', intent: select, event: switched, active: fondant}
- name: gift finder
  steps:
  - {user: 'present for my [dad](recipient), hes impossible', intent: search, label: dad}
  - {user: '[under 60](budget) ideally', intent: search, event: same, active: dad}
  - offers:
      brew: {name: Hop Shed Starter Kit, price: 45, description: "Everything needed to ferment forty pints of pale ale in the garage."}
      feeder: {name: Copper Garden Feeder, price: 28, description: "Draws finches and robins, and keeps squirrels off the seed."}
      slip: {name: Shearling Mules, price: 52, description: "Soft wool-lined footwear for evenings indoors."}
      dna: {name: RootsFinder Test, price: 59, description: "Post a saliva sample and learn where your forebears came from."}
  - {user: 'hes been doing the family tree so that one is perfect', intent: select, event: switched, active: dna}
  - {user: 'how long do results take', intent: ask, event: same, active: dna}
  - {user: 'he gave up drinking so not the beer thing', intent: reject, event: referenced, referenced: [brew]}
  - {user: 'do the slippers come in an 11', intent: ask, event: switched, active: slip}
  - {user: 'hmm he does love watching birds. yeah that', intent: agree, event: switched, active: feeder}
  - {user: 'will it rust', intent: ask, event: same, active: feeder}
  - {user: 'while im here, something for my [niece](recipient)', intent: search, event: created, label: niece}
  - offers:
      scope: {name: Starling 70 Refractor, price: 55, description: "Shows lunar craters and the rings of Saturn."}
      paint: {name: Aquarelle Box, price: 24, description: "Twenty-four pans of colour, three brushes and a pad."}
      locket: {name: Silver Heart Locket, price: 38, description: "Holds a tiny photo on a 40 cm chain."}
  - {user: 'the telescope', intent: select, event: switched, active: scope}
  - {user: 'can the necklace be engraved', intent: ask, event: switched, active: locket}
  - {user: 'no shes more the arty type, go with that', intent: reject, event: switched, active: paint}
  - {user: 'do you gift wrap', intent: ask, event: same, active: paint}
  - {user: 'back to the list for [dad](recipient) a sec', intent: go_back, event: switched, active: dad}
- name: adult education
  steps:
  - {user: 'Hello, which [evening](schedule) courses start this term?', intent: search, label: evening}
  - offers:
      wheel: {name: At the Wheel, fee: 190, weeks: 8, description: "Throw, glaze and fire your own bowls and mugs."}
      py: {name: Python from Zero, fee: 240, weeks: 10, description: "Write small scripts that automate dull office chores."}
      bsl: {name: BSL Level 1, fee: 210, weeks: 12, description: "Hold everyday conversations with Deaf people using your hands."}
      podium: {name: Own the Room, fee: 150, weeks: 6, description: "Beat your nerves and deliver talks that people remember."}
  - {user: 'I have always wanted to try pottery.', intent: select, event: switched, active: wheel}
  - {user: 'Are materials included?', intent: ask, event: same, active: wheel}
  - {user: 'What happens if I miss the second week?', intent: ask, event: same, active: wheel}
  - {user: 'Is there an exam for the sign language class?', intent: ask, event: switched, active: bsl}
  - {user: 'Computer programming is not for me, I''m afraid.', intent: reject, event: referenced, referenced: [py]}
  - {user: 'On reflection I have a wedding speech to give in June and I am dreading it, so I had better take the one that helps with that.', intent: select, event: switched, active: podium}
  - {user: 'And at the [weekend](schedule)?', intent: search, event: created, label: weekend}
  - offers:
      aid: {name: Emergency Response Basics, fee: 65, weeks: 1, description: "CPR, choking and bleeding control, with a three-year certificate."}
      hive: {name: Your First Hive, fee: 95, weeks: 2, description: "Handle a colony safely and harvest its honey."}
      dough: {name: Wild Yeast Workshop, fee: 80, weeks: 1, description: "Feed a starter and bake two crusty loaves to take home."}
  - {user: 'Beekeeping, please.', intent: select, event: switched, active: hive}
  - {user: 'Do you lend out the protective suits?', intent: ask, event: same, active: hive}
  - {user: 'Which finishes earlier in the day, first aid or breadmaking?', intent: compare, event: referenced, referenced: [aid, dough]}
  - {user: 'Please enrol my husband on the car maintenance one.', intent: select, event: ambiguous}
  - {user: 'My mistake. The last one on the list for him.', intent: select, event: switched, active: dough}
- name: car dealer
  steps:
  - {user: 'show me [used](condition) cars', intent: search, label: used}
  - offers:
      leaf: {name: Nissan Leaf, price: 11900, miles: 34000, description: "Zero tailpipe emissions and 160 miles on a charge."}
      mx: {name: Mazda MX-5, price: 14500, miles: 28000, description: "A two-seat roadster whose roof folds away in seconds."}
      hilux: {name: Toyota Hilux, price: 21000, miles: 67000, description: "Diesel workhorse with an open load bed and a 3.5 tonne tow rating."}
      galaxy: {name: Ford Galaxy, price: 16200, miles: 52000, description: "Seven full-size seats and three-zone climate control."}
  - {user: 'the convertible looks fun', intent: select, event: switched, active: mx}
  - {user: 'ever been in an accident?', intent: ask, event: same, active: mx}
  - {user: 'who am i kidding i have 5 kids. the minivan', intent: select, event: switched, active: galaxy}
  - {user: 'would you take my old nissan in part exchange for it', intent: ask, event: same, active: galaxy}
  - {user: 'hows the battery health on the EV', intent: ask, event: switched, active: leaf}
  - {user: 'got no use for a pickup', intent: reject, event: referenced, referenced: [hilux]}
  - {user: 'insurance cost, electric vs the soft top?', intent: compare, event: referenced, referenced: [leaf, mx]}
  - {user: 'id like to test drive the ford focus', intent: select, event: ambiguous}
  - {user: 'galaxy sorry', intent: select, event: switched, active: galaxy}
  - {user: 'out of interest what have you got [new](condition)', intent: search, event: created, label: brandnew}
  - offers:
      cali: {name: VW California, price: 64000, description: "Pop-up roof, two beds, a hob and a fridge."}
      fiat: {name: Fiat 500, price: 16900, description: "Just 3.6 m long, it slips into the tightest city spaces."}
  - {user: 'oooh the campervan', intent: select, event: switched, active: cali}
  - {user: 'way too much money', intent: reject, event: referenced, referenced: [cali]}
  - {user: 'does the little italian come as an automatic', intent: ask, event: switched, active: fiat}
- name: houseplants
  steps:
  - {user: 'plants for my [kitchen](room)', intent: search, label: kitchen}
  - offers:
      basil: {name: Genovese Basil, price: 4, height: 20 cm, description: "Pinch off the fragrant leaves for pesto and pizza."}
      venus: {name: Dionaea muscipula, price: 9, height: 10 cm, description: "Toothed jaws snap shut on any insect that lands."}
      aloe: {name: Aloe Vera, price: 8, height: 30 cm, description: "The gel in its fleshy spears soothes scalded skin."}
      pothos: {name: Golden Pothos, price: 14, height: 60 cm, description: "Long vines tumble from a high shelf."}
  - {user: 'the carnivorous one, we have so many flies', intent: select, event: switched, active: venus}
  - {user: 'is tap water ok', intent: ask, event: same, active: venus}
  - {user: 'is the trailing one toxic to cats', intent: ask, event: switched, active: pothos}
  - {user: 'ah no good then', intent: reject, event: referenced, referenced: [pothos]}
  - {user: 'chuck the herb in my basket', intent: add, event: switched, active: basil}
  - {user: 'im forever burning myself on the oven so ill have the one for that as well', intent: select, event: switched, active: aloe}
  - {user: 'what about the [living room](room)', intent: search, event: created, label: living}
  - offers:
      barrel: {name: Golden Barrel, price: 18, height: 25 cm, description: "A spiny desert globe that needs a drink once a month."}
      orchid: {name: White Phalaenopsis, price: 22, height: 55 cm, description: "Elegant blooms that last for three months."}
      juniper: {name: Kyoto Juniper, price: 48, height: 28 cm, description: "A miniature tree, shaped by hand for ten years in a shallow dish."}
  - {user: 'bonsai pls', intent: select, event: switched, active: juniper}
  - {user: 'how often would i have to trim it', intent: ask, event: same, active: juniper}
  - {user: 'does the cactus come with a pot', intent: ask, event: switched, active: barrel}
  - {user: 'undo', intent: go_back, event: switched, active: juniper}
  - {user: 'which needs more sun, the prickly one or the orchid', intent: compare, event: referenced, referenced: [barrel, orchid]}
- name: board games
  steps:
  - {user: 'board game for [4 people](players)', intent: search, label: four}
  - offers:
      pand: {name: Pandemic, price: 36, minutes: 45, description: "Everyone wins or loses together while racing to cure four diseases."}
      ticket: {name: Ticket to Ride, price: 42, minutes: 60, description: "Claim railway routes between North American cities."}
      clue: {name: Cluedo, price: 22, minutes: 40, description: "Deduce who killed the host, where, and with which weapon."}
      scrab: {name: Scrabble, price: 19, minutes: 90, description: "Lay letter tiles on the grid for the highest score."}
  - {user: 'we always end up arguing so the co-op one', intent: select, event: switched, active: pand}
  - {user: 'rules hard to pick up?', intent: ask, event: same, active: pand}
  - {user: 'any expansions for the train game', intent: ask, event: switched, active: ticket}
  - {user: 'i cant spell to save my life, bin the word game', intent: reject, event: referenced, referenced: [scrab]}
  - {user: 'whodunnit sounds like a laugh', intent: select, event: switched, active: clue}
  - {user: 'or the one where you buy streets and charge rent', intent: select, event: ambiguous}
  - {user: 'right its not there. number 1', intent: select, event: switched, active: pand}
  - {user: 'others?', intent: more}
  - offers:
      wing: {name: Wingspan, price: 49, minutes: 70, description: "Attract owls, herons and warblers to your nature reserve."}
  - {user: 'sounds good', intent: agree, event: switched, active: wing}
  - {user: 'does it need a big table', intent: ask, event: same, active: wing}
  - {user: 'is the bird one more complicated than the virus one', intent: compare, event: referenced, referenced: [wing, pand]}
  - {user: 'think ill go for the murder mystery after all', intent: select, event: switched, active: clue}
- name: gym timetable
  steps:
  - {user: 'classes at the [Northside](branch) gym', intent: search, label: north}
  - offers:
      spin: {name: Revolution 45, price: 9, starts: "07:00", description: "Sprints and climbs on stationary bikes to loud music."}
      aqua: {name: AquaFit, price: 7, starts: "10:30", description: "Low-impact moves in the shallow end, kind to sore joints."}
      box: {name: Ring Ready, price: 11, starts: "18:00", description: "Gloves on for jabs, hooks and heavy bag rounds."}
      yin: {name: Candlelit Yin, price: 10, starts: "20:15", description: "Long floor stretches and slow breathing on the mat."}
  - {user: 'had a rubbish week i need to punch something', intent: select, event: switched, active: box}
  - {user: 'beginners welcome?', intent: ask, event: same, active: box}
  - {user: 'is the music loud in it', intent: ask, event: same, active: box}
  - {user: 'can my mum join the pool one without being a member', intent: ask, event: switched, active: aqua}
  - {user: 'hate cycling and the yoga would send me to sleep', intent: reject, event: referenced, referenced: [spin, yin]}
  - {user: 'try [Harbour](branch)', intent: search, event: created, label: harbour}
  - offers:
      zumba: {name: Zumba Fiesta, price: 8, starts: "19:00", description: "Easy salsa and merengue routines that feel like a party."}
      iron: {name: Barbell Club, price: 12, starts: "17:30", description: "Coached squats, presses and deadlifts."}
      bump: {name: Bump and Breathe, price: 9, starts: "11:00", description: "Gentle exercise for expectant mothers."}
      kettle: {name: Kettlebell Power, price: 10, starts: "12:15", description: "Heavy swings and carries to build muscle."}
  - {user: 'looking for the latin dance one', intent: search, event: switched, active: zumba}
  - {user: 'is the prenatal class safe at 32 weeks? asking for my sister', intent: ask, event: switched, active: bump}
  - {user: 'and sign me up for strength training', intent: select, event: ambiguous}
  - {user: 'the barbell one', intent: select, event: switched, active: iron}
  - {user: 'who teaches the 12:15', intent: ask, event: switched, active: kettle}
  - {user: 'great thx', intent: chat, event: same, active: kettle}
