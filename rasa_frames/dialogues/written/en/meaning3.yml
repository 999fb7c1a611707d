# Model-written and model-labelled.
config:
  language: en
  slots: [category, country, budget, trip, day, guests, console, size, customer]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou, agree: affirm}
conversations:
- name: podcasts
  steps:
  - {user: 'recommend me some [factual](category) podcasts', intent: search, label: factual}
  - offers:
      cold: {name: Cold Trail, episodes: 48, rating: 4.7, description: "A retired detective reopens killings that were never solved."}
      legion: {name: Marble and Legions, episodes: 130, rating: 4.8, description: "The rise and fall of the Caesars, one reign at a time."}
      nest: {name: Nest Egg, episodes: 85, rating: 4.3, description: "Plain talk about index funds, pensions and getting out of debt."}
      tiny: {name: Tiny Tyrants, episodes: 62, rating: 4.5, description: "Two mothers on tantrums, potty training and lost sleep."}
  - {user: 'true crime every time', intent: select, event: switched, active: cold}
  - {user: 'does it get gory', intent: ask, event: same, active: cold}
  - {user: 'no kids so skip the parenting show', intent: reject, event: referenced, referenced: [tiny]}
  - {user: 'who hosts the roman history one', intent: ask, event: switched, active: legion}
  - {user: 'do i need to start from the first episode', intent: ask, event: same, active: legion}
  - {user: 'i really should sort my finances out, subscribe me to that', intent: select, event: switched, active: nest}
  - {user: 'ok now some [fiction](category)', intent: search, event: created, label: fiction}
  - offers:
      orbit: {name: Last Orbit, episodes: 20, rating: 4.6, description: "A freighter crew wakes from cryosleep three centuries off course."}
      manor: {name: Hollow Manor, episodes: 16, rating: 4.4, description: "Something dead walks the corridors of a Yorkshire estate."}
      desk: {name: Reply All Hands, episodes: 30, rating: 4.1, description: "A sitcom about the worst HR department in Ohio."}
  - {user: 'the haunted house', intent: select, event: switched, active: manor}
  - {user: 'is the sci fi finished or still going', intent: ask, event: switched, active: orbit}
  - {user: 'eh i need a laugh, the funny one', intent: select, event: switched, active: desk}
  - {user: 'much swearing?', intent: ask, event: same, active: desk}
  - {user: 'save the ghost story and the spaceship one for later', intent: add, event: referenced, referenced: [manor, orbit]}
- name: cheesemonger
  steps:
  - {user: 'after some [italian](country) cheese', intent: search, label: italian}
  - offers:
      parm: {name: Parmigiano Reggiano, price: 7.5, milk: cow, description: "Aged thirty months until hard, crumbly and crystalline."}
      gorg: {name: Gorgonzola Piccante, price: 5.2, milk: cow, description: "Sharp and salty, shot through with veins of mould."}
      mozz: {name: Mozzarella di Bufala, price: 4.4, milk: buffalo, description: "Fresh white balls packed in their own whey."}
      masc: {name: Mascarpone, price: 3.1, milk: cow, description: "A rich, sweet, spoonable cream for puddings."}
  - {user: 'the one you grate over spaghetti', intent: select, event: switched, active: parm}
  - {user: 'how long will it keep once opened', intent: ask, event: same, active: parm}
  - {user: 'cant stand blue cheese', intent: reject, event: referenced, referenced: [gorg]}
  - {user: 'im making tiramisu so i need whichever goes in that', intent: select, event: switched, active: masc}
  - {user: 'is the buffalo one pasteurised', intent: ask, event: switched, active: mozz}
  - {user: 'any [french](country)?', intent: search, event: created, label: french}
  - offers:
      crottin: {name: Crottin de Chavignol, price: 4.8, milk: goat, description: "A small nutty round from the Loire."}
      epoi: {name: Epoisses, price: 9.9, milk: cow, description: "Washed in brandy, with an aroma that clears a room."}
      racl: {name: Raclette de Savoie, price: 6.3, milk: cow, description: "Heat until bubbling and scrape over potatoes."}
  - {user: 'go on, the stinky one', intent: select, event: switched, active: epoi}
  - {user: 'what wine goes with it', intent: ask, event: same, active: epoi}
  - {user: 'how much of the melty ski chalet one would i need for six', intent: ask, event: switched, active: racl}
  - {user: 'and a wedge of the orange one with chillies in', intent: select, event: ambiguous}
  - {user: 'never mind, crottin', intent: select, event: switched, active: crottin}
  - {user: 'yep', intent: agree, event: same, active: crottin}
- name: kitchen appliances
  steps:
  - {user: 'browsing [kitchen gadgets](category)', intent: search, label: gadgets}
  - {user: 'max [200](budget)', intent: search, event: same, active: gadgets}
  - offers:
      air: {name: Ninja AF100, price: 89, watts: 1550, description: "Circulating heat crisps chips and wings with hardly any oil."}
      crock: {name: Crock-Pot 5.6L, price: 45, watts: 240, description: "Load it in the morning and come home to a tender stew."}
      soda: {name: SodaStream Terra, price: 79, watts: 0, description: "Carbonates tap water at the push of a button."}
      mixer: {name: Kenwood Prospero, price: 169, watts: 1000, description: "Kneads dough, creams butter and whips meringue hands-free."}
  - {user: 'the air fryer', intent: select, event: switched, active: air}
  - {user: 'dishwasher safe?', intent: ask, event: same, active: air}
  - {user: 'is it noisier than my old kenwood', intent: ask, event: same, active: air}
  - {user: 'what do refills cost for the fizzy drinks maker', intent: ask, event: switched, active: soda}
  - {user: 'already own a slow cooker', intent: reject, event: referenced, referenced: [crock]}
  - {user: 'my daughter has got into baking cakes in a big way since that tv show so lets have the one for that', intent: select, event: switched, active: mixer}
  - {user: 'now [cleaning](category) things', intent: search, event: created, label: cleaning}
  - offers:
      robo: {name: Eufy RoboVac 11S, price: 149, description: "Roams the floors on its own and returns to its dock."}
      win: {name: Karcher WV2, price: 55, description: "Leaves glass and mirrors free of streaks."}
      spot: {name: Bissell SpotClean, price: 129, description: "Lifts spills and pet accidents out of carpet and upholstery."}
  - {user: 'whatever gets red wine out of a sofa', intent: select, event: switched, active: spot}
  - {user: 'can the roomba type thing do stairs', intent: ask, event: switched, active: robo}
  - {user: 'could i just order the window one', intent: ask, event: switched, active: win}
  - {user: 'and the karcher k4', intent: select, event: ambiguous}
  - {user: 'ok only the WV2', intent: select, event: same, active: win}
- name: outdoor shop
  steps:
  - {user: 'need gear for [wild camping](trip)', intent: search, label: camping}
  - offers:
      filter: {name: Sawyer Mini, price: 32, grams: 57, description: "Removes bacteria and parasites from streams and lakes."}
      stove: {name: Jetboil Flash, price: 115, grams: 371, description: "A gas burner and pot in one, bubbling in 100 seconds."}
      lamp: {name: Petzl Actik, price: 44, grams: 98, description: "450 lumens worn on an elastic band, leaving your hands free."}
      pad: {name: Therm-a-Rest NeoAir, price: 180, grams: 370, description: "Inflates to put 7 cm of warmth between you and the ground."}
  - {user: 'head torch first', intent: select, event: switched, active: lamp}
  - {user: 'rechargeable?', intent: ask, event: same, active: lamp}
  - {user: 'is the mattress crinkly when u roll over', intent: ask, event: switched, active: pad}
  - {user: 'bit steep for me', intent: reject, event: referenced, referenced: [pad]}
  - {user: 'i want the thing that makes river water drinkable', intent: select, event: switched, active: filter}
  - {user: 'cant function without morning coffee so add the cooker', intent: add, event: switched, active: stove}
  - {user: 'can i take that on a plane', intent: ask, event: same, active: stove}
  - {user: 'next month im going [winter hiking](trip), what do you have for that', intent: search, event: created, label: winter}
  - offers:
      spikes: {name: Kahtoola Microspikes, price: 65, description: "Steel teeth that stretch over boots for traction on frozen paths."}
      reach: {name: Garmin inReach Mini, price: 320, description: "Sends an SOS by satellite where phones have no signal."}
      flask: {name: Stanley Classic 1L, price: 40, description: "Keeps tea piping hot for 24 hours."}
  - {user: 'the ones that stop you slipping on ice', intent: select, event: switched, active: spikes}
  - {user: 'does the emergency beacon need a subscription', intent: ask, event: switched, active: reach}
  - {user: 'ill take the tent', intent: select, event: ambiguous}
  - {user: 'oops. 3rd', intent: select, event: switched, active: flask}
  - {user: 'does the thermos leak', intent: ask, event: same, active: flask}
- name: day spa
  steps:
  - {user: 'any treatments free on [saturday](day)', intent: search, label: sat}
  - offers:
      deep: {name: Deep Tissue Release, price: 85, minutes: 60, description: "Firm pressure works the knots out of shoulders and spine."}
      glow: {name: Vitamin C Glow, price: 70, minutes: 45, description: "Cleanse, peel and mask for a brighter complexion."}
      float: {name: Zero Gravity Pod, price: 55, minutes: 60, description: "Drift in warm salt water in total darkness and silence."}
      pedi: {name: Luxe Pedicure, price: 42, minutes: 50, description: "Soak, heel buff and polish."}
  - {user: '[just me](guests)', intent: search, event: same, active: sat}
  - {user: 'my back is killing me so the massage', intent: select, event: switched, active: deep}
  - {user: 'can i request a female therapist', intent: ask, event: same, active: deep}
  - {user: 'sensory deprivation sounds terrifying no thanks', intent: reject, event: referenced, referenced: [float]}
  - {user: 'is the facial ok for rosacea', intent: ask, event: switched, active: glow}
  - {user: 'yes and getting my toes done, i want that', intent: agree, event: switched, active: pedi}
  - {user: 'gel or regular?', intent: ask, event: same, active: pedi}
  - {user: 'hang on what about [sunday](day)', intent: search, event: created, label: sun}
  - offers:
      hammam: {name: Hammam Ritual, price: 78, minutes: 75, description: "Steam, black soap and a vigorous scrub on heated marble."}
      acu: {name: Meridian Balance, price: 65, minutes: 50, description: "Traditional Chinese acupuncture for stress and headaches."}
      bronze: {name: Riviera Bronze, price: 35, minutes: 20, description: "An all-over mist for a week of sun-kissed colour."}
  - {user: 'the turkish bath', intent: select, event: switched, active: hammam}
  - {user: 'do i bring a swimsuit', intent: ask, event: same, active: hammam}
  - {user: 'does the one with needles hurt', intent: ask, event: switched, active: acu}
  - {user: 'no no i meant to book the fake tan', intent: reject, event: switched, active: bronze}
  - {user: 'show me [saturday](day) again', intent: go_back, event: switched, active: sat}
- name: video games
  steps:
  - {user: 'games for [switch](console)', intent: search, label: nintendo}
  - offers:
      stardew: {name: Stardew Valley, price: 14, age: 7, description: "Inherit an overgrown plot, plant crops and raise chickens."}
      kart: {name: Mario Kart 8 Deluxe, price: 49, age: 3, description: "Drift round 48 circuits and hurl shells at your friends."}
      ring: {name: Ring Fit Adventure, price: 69, age: 7, description: "Defeat monsters with real squats and planks."}
      ace: {name: Ace Attorney Trilogy, price: 29, age: 12, description: "Cross-examine witnesses and win acquittals for your clients."}
  - {user: 'cozy farming one pls', intent: select, event: switched, active: stardew}
  - {user: 'can i play it with friends', intent: ask, event: same, active: stardew}
  - {user: 'does the workout game need much floor space', intent: ask, event: switched, active: ring}
  - {user: 'racing ive already got, and courtroom stuff bores me', intent: reject, event: referenced, referenced: [kart, ace]}
  - {user: 'what about [ps5](console)', intent: search, event: created, label: ps}
  - offers:
      stray: {name: Stray, price: 25, age: 12, description: "A lost feline prowls a neon city inhabited by machines."}
      ghost: {name: Ghost of Tsushima, price: 59, age: 18, description: "Take up the katana against the Mongol invasion of 1274."}
      fc: {name: EA Sports FC 25, price: 45, age: 3, description: "Lead your club to Champions League glory."}
      nba: {name: NBA 2K25, price: 39, age: 3, description: "Dunk your way from rookie to the Hall of Fame."}
  - {user: 'u get to be a cat?? sold', intent: select, event: switched, active: stray}
  - {user: 'how big is the download for the samurai game', intent: ask, event: switched, active: ghost}
  - {user: 'is there an easy mode', intent: ask, event: same, active: ghost}
  - {user: 'get the ball game for my brother', intent: select, event: ambiguous}
  - {user: 'the fc one', intent: select, event: switched, active: fc}
  - {user: 'who has more ppl online, soccer or basketball', intent: compare, event: referenced, referenced: [fc, nba]}
  - {user: 'eh he prefers shooting hoops anyway, swap to that', intent: select, event: switched, active: nba}
- name: bike shop
  steps:
  - {user: 'bikes in a [medium](size) frame', intent: search, label: medium}
  - offers:
      bromp: {name: Brompton C Line, price: 1450, gears: 6, description: "Collapses to the size of a suitcase in twenty seconds."}
      marlin: {name: Trek Marlin 7, price: 875, gears: 10, description: "Front suspension and knobbly tyres for rocky singletrack."}
      gaz: {name: Gazelle Grenoble, price: 2900, gears: 7, description: "A quiet mid-drive motor assists you for up to 120 km."}
  - {user: 'i commute by train so the foldy one', intent: select, event: switched, active: bromp}
  - {user: 'how heavy is it to carry', intent: ask, event: same, active: bromp}
  - {user: 'could i pay it off over 10 months', intent: ask, event: same, active: bromp}
  - {user: 'how long does the ebike take to charge', intent: ask, event: switched, active: gaz}
  - {user: 'i never go off road, lose the mountain bike', intent: reject, event: referenced, referenced: [marlin]}
  - {user: 'id love to not arrive sweaty so yes the powered one', intent: select, event: same, active: gaz}
  - {user: 'is that everything?', intent: more}
  - offers:
      arrow: {name: Urban Arrow Family, price: 5200, gears: 8, description: "A big front box carries two children and the weekly shop."}
      allez: {name: Specialized Allez, price: 1100, gears: 16, description: "Drop bars and skinny tyres for fast miles on tarmac."}
  - {user: 'oh the cargo one would do the school run', intent: select, event: switched, active: arrow}
  - {user: 'rain cover available?', intent: ask, event: same, active: arrow}
  - {user: 'does the racer come with pedals', intent: ask, event: switched, active: allez}
  - {user: 'go back to the previous one', intent: go_back, event: switched, active: arrow}
  - {user: 'how much was the tandem', intent: ask, event: ambiguous}
  - {user: 'must have imagined it. brompton, final answer', intent: select, event: switched, active: bromp}
- name: insurance
  steps:
  - {user: 'what cover do you do for [individuals](customer)', intent: search, label: personal}
  - offers:
      roam: {name: Roamer Annual, monthly: 9, excess: 75, description: "Lost luggage, cancelled flights and hospital bills abroad."}
      paws: {name: Four Paws, monthly: 24, excess: 100, description: "Pays vet fees up to 7000 a year."}
      smile: {name: SmileCare, monthly: 15, excess: 0, description: "Check-ups, fillings and crowns at any practice."}
      legacy: {name: Legacy Term, monthly: 19, excess: 0, description: "A lump sum for your family should you die within 25 years."}
  - {user: 'the one for my spaniel', intent: select, event: switched, active: paws}
  - {user: 'pre existing conditions?', intent: ask, event: same, active: paws}
  - {user: 'does the holiday policy include skiing', intent: ask, event: switched, active: roam}
  - {user: 'i get life insurance through work so not that', intent: reject, event: referenced, referenced: [legacy]}
  - {user: 'my teeth are a disaster, need a quote on that one', intent: search, event: switched, active: smile}
  - {user: 'is there a waiting period', intent: ask, event: same, active: smile}
  - {user: 'bundle the travel and pet ones', intent: add, event: referenced, referenced: [roam, paws]}
  - {user: 'i also run a [small business](customer)', intent: search, event: created, label: biz}
  - offers:
      cyber: {name: Breach Response, monthly: 38, excess: 500, description: "Recovery costs after ransomware or stolen customer data."}
      liab: {name: Public Liability, monthly: 12, excess: 250, description: "Legal costs when a visitor is injured on your premises."}
  - {user: 'getting hacked is my big worry so that', intent: select, event: switched, active: cyber}
  - {user: 'whats the max payout on the one for someone tripping over in my shop', intent: ask, event: switched, active: liab}
  - {user: 'alright', intent: agree, event: same, active: liab}
  - {user: 'anything more for firms', intent: more}
  - offers:
      van: {name: Trade Wheels, monthly: 61, excess: 350, description: "Comprehensive cover for one delivery vehicle."}
  - {user: 'yes please', intent: agree, event: switched, active: van}
