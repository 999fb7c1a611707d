# Model-written and model-labelled.
# The pick by name or position after an ambiguous turn is left unchecked: only references by meaning are scored.
config:
  language: en
  slots: [item, city]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou}
conversations:
- name: leisure centre classes
  steps:
  - {user: 'what [classes](item) do u have in the evening', intent: search, label: classes}
  - offers:
      yoga: {name: Still Point, price: 9, description: "Slow hatha poses and breathwork, ending with a guided meditation."}
      box: {name: Round Twelve, price: 11, description: "Jabs, hooks and light sparring in the ring. Gloves provided."}
      spin: {name: Cadence, price: 10, description: "Forty-five minutes of sprints and climbs on stationary cycles."}
      aqua: {name: Lane Six, price: 8, description: "Front crawl and backstroke coaching in the heated pool."}
      salsa: {name: Havana Hour, price: 9, description: "Salsa and bachata steps for beginners. No partner needed."}
  - {user: 'the one where i get to punch stuff', intent: select, event: switched, active: box}
  - {user: 'do i need a gumshield for boxing', intent: ask, event: same, active: box}
  - {user: 'not swimming, hate getting my hair wet', intent: reject, event: referenced, referenced: [aqua]}
  - {user: 'what time does the bike one start', intent: ask, event: switched, active: spin}
  - {user: 'my mate wants to do the dancing so that one', intent: select, event: switched, active: salsa}
  - {user: 'which burns more calories the bikes or the boxing', intent: compare, event: referenced, referenced: [spin, box]}
  - {user: 'honestly im knackered just put me in yoga', intent: select, event: switched, active: yoga}
  - {user: 'or the weightlifting one', intent: select, event: ambiguous}
  - {user: 'oh thought i saw one. Cadence then', intent: select}
  - {user: 'no wait the latin one, final answer', intent: select, event: switched, active: salsa}
- name: vehicle rental
  steps:
  - {user: 'renting a vehicle in [Denver](city) next week', intent: search, label: denver}
  - offers:
      ev: {name: Nissan Leaf, per_day: 48, description: "Battery powered with a 200-mile range. Charging cable included."}
      cab: {name: Mazda MX-5, per_day: 85, description: "Two-seat roadster with a folding fabric roof."}
      jeep: {name: Wrangler Rubicon, per_day: 99, description: "Four-wheel drive with high clearance for mud, rocks and unpaved trails."}
      van: {name: Ford Transit, per_day: 70, description: "Empty cargo bay with a loading ramp. Takes a sofa, a bed and thirty boxes."}
      rv: {name: Winnebago Solis, per_day: 160, description: "Motorhome with four berths, a kitchenette and a shower."}
  - {user: 'gimme the convertible', intent: select, event: switched, active: cab}
  - {user: 'does the drop top come in automatic', intent: ask, event: same, active: cab}
  - {user: 'the electric one is out, nowhere to plug it in', intent: reject, event: referenced, referenced: [ev]}
  - {user: 'thinking about it we could skip hotels and take the camper', intent: select, event: switched, active: rv}
  - {user: 'whats the deposit on the offroader', intent: ask, event: switched, active: jeep}
  - {user: 'my brother needs the one for moving furniture, pull that up', intent: select, event: switched, active: van}
  - {user: 'gas mileage on the jeep vs the rv?', intent: compare, event: referenced, referenced: [jeep, rv]}
  - {user: 'ok im going with the 4x4', intent: select, event: switched, active: jeep}
- name: pharmacy
  steps:
  - {user: 'putting together a [travel medicine](item) bag, what should i get', intent: search, label: meds}
  - offers:
      hay: {name: Clearday, price: 4.5, description: "Non-drowsy antihistamine for sneezing and streaming eyes caused by pollen."}
      sleep: {name: Noctura, price: 6, description: "Short-term relief of insomnia. Take one twenty minutes before bedtime."}
      acid: {name: Settlers Duo, price: 3.8, description: "Chewable antacid for reflux and indigestion."}
      sun: {name: Solara 50, price: 9, description: "Water-resistant lotion with SPF 50 UVA and UVB protection."}
      bug: {name: Jungle Guard, price: 7, description: "Insect repellent spray with 50% DEET."}
  - {user: 'the hay fever tablets', intent: select, event: switched, active: hay}
  - {user: 'can i drink on the allergy pills', intent: ask, event: same, active: hay}
  - {user: 'i need the stuff that keeps mosquitoes away', intent: select, event: switched, active: bug}
  - {user: 'is the heartburn one safe in pregnancy', intent: ask, event: switched, active: acid}
  - {user: 'no sleeping pills thanks', intent: reject, event: referenced, referenced: [sleep]}
  - {user: 'sunscreen yes definitely', intent: select, event: switched, active: sun}
  - {user: 'chuck in the mozzie stuff and the heartburn one as well', intent: add, event: referenced, referenced: [bug, acid]}
  - {user: 'and the cough syrup', intent: select, event: ambiguous}
- name: city attractions
  steps:
  - {user: 'things to do in [Chicago](city) with a 10 year old', intent: search, label: chi}
  - offers:
      dino: {name: Hartley Hall, price: 24, description: "Fossil collection with a complete T. rex and a Triceratops skull."}
      fish: {name: The Blue Pavilion, price: 35, description: "Walk through a glass tunnel beneath sharks, rays and a coral reef."}
      art: {name: Whitmore Institute, price: 28, description: "Canvases by Monet, Renoir and Van Gogh across twelve rooms."}
      star: {name: Kepler Dome, price: 19, description: "Reclining seats and a projected tour of the constellations and galaxies."}
      deck: {name: Level 103, price: 38, description: "Observation deck at the top of a skyscraper, with a panorama of four states."}
  - {user: 'dinosaurs, no contest', intent: select, event: switched, active: dino}
  - {user: 'is the aquarium open mondays', intent: ask, event: switched, active: fish}
  - {user: 'do we need a time slot for the fish place', intent: ask, event: same, active: fish}
  - {user: 'he would be bored stiff looking at paintings, skip that', intent: reject, event: referenced, referenced: [art]}
  - {user: 'lets see the planetarium', intent: select, event: switched, active: star}
  - {user: 'my husband wants the tall building with the view', intent: select, event: switched, active: deck}
  - {user: 'add the aquarium and the dino museum to our plan', intent: add, event: referenced, referenced: [fish, dino]}
  - {user: 'and the one with the roller coasters', intent: select, event: ambiguous}
  - {user: 'ok forget that, Hartley Hall', intent: select}
  - {user: 'hes doing astronomy at school right now so lets start with that one instead', intent: select, event: switched, active: star}
- name: fancy dress
  steps:
  - {user: 'need a [costume](item) for a party friday', intent: search, label: costume}
  - offers:
      vamp: {name: The Count, price: 29, description: "High-collared cape, fangs and a tube of fake blood."}
      pirate: {name: Captain Flint, price: 34, description: "Tricorn, eye patch, cutlass and a shoulder parrot."}
      witch: {name: Old Agatha, price: 22, description: "Pointed hat, warty nose and a broomstick."}
      astro: {name: Apollo, price: 45, description: "White NASA jumpsuit with a visored helmet and moon boots."}
      clown: {name: Mr Bobo, price: 25, description: "Rainbow wig, giant shoes and a squirting flower."}
  - {user: 'the pirate', intent: select, event: switched, active: pirate}
  - {user: 'does the vampire come in xl', intent: ask, event: switched, active: vamp}
  - {user: 'is the dracula one machine washable', intent: ask, event: same, active: vamp}
  - {user: 'god not the clown, they freak me out', intent: reject, event: referenced, referenced: [clown]}
  - {user: 'spaceman could be a laugh, lets have that', intent: select, event: switched, active: astro}
  - {user: 'my girlfriend will have the witch', intent: select, event: switched, active: witch}
  - {user: 'whats better quality, vampire or astronaut', intent: compare, event: referenced, referenced: [vamp, astro]}
  - {user: 'ill be jack sparrow after all', intent: select, event: switched, active: pirate}
- name: kitchen appliances
  steps:
  - {user: 'show me [kitchen gadgets](item) on sale', intent: search, label: gadgets}
  - offers:
      blend: {name: Vortex 900, price: 69, description: "Jug blender that crushes ice and purees frozen fruit in seconds."}
      esp: {name: Barista Uno, price: 149, description: "Fifteen-bar espresso machine with a milk frother."}
      pod: {name: Capsula Mini, price: 59, description: "Brews a lungo or americano from capsules at one touch."}
      slow: {name: Homestead 6, price: 39, description: "Ceramic pot that simmers casseroles on low heat for up to ten hours."}
      mix: {name: Artisan Pro, price: 229, description: "Stand mixer with a dough hook, whisk and beater."}
  - {user: 'the smoothie maker', intent: select, event: switched, active: blend}
  - {user: 'can the smoothie thing go in the dishwasher', intent: ask, event: same, active: blend}
  - {user: 'i bake a lot of bread and cakes so the one for that', intent: select, event: switched, active: mix}
  - {user: 'how big is the slow cooker', intent: ask, event: switched, active: slow}
  - {user: 'ill take the coffee maker', intent: select, event: ambiguous}
  - {user: 'the Barista Uno', intent: select}
  - {user: 'not the pod one, too much waste', intent: reject, event: referenced, referenced: [pod]}
  - {user: 'actually with winter coming the one i can leave a stew in while im at work makes more sense', intent: select, event: switched, active: slow}
  - {user: 'put the baking one and the smoothie one on my wishlist', intent: add, event: referenced, referenced: [mix, blend]}
- name: local tradespeople
  steps:
  - {user: 'just bought a wreck of a house in [Bristol](city), who have you got', intent: search, label: bristol}
  - offers:
      plumb: {name: Harris and Son, callout: 65, description: "Burst pipes, dripping taps and blocked drains."}
      elec: {name: K. Nowak, callout: 70, description: "Rewiring, fuse boards and extra sockets. Part P registered."}
      pest: {name: ClearHome, callout: 90, description: "Discreet removal of rats, wasps and cockroaches."}
      lock: {name: Avon 24, callout: 80, description: "Emergency door opening, new cylinders and keys cut on site."}
      roof: {name: T. Bright Ltd, callout: 55, description: "Slipped slates, chimney flashing and gutters."}
  - {user: 'plumber first', intent: select, event: switched, active: plumb}
  - {user: 'can the plumber come tomorow', intent: ask, event: same, active: plumb}
  - {user: 'next i need the sparky', intent: select, event: switched, active: elec}
  - {user: 'is the exterminator insured', intent: ask, event: switched, active: pest}
  - {user: 'dont need a locksmith, did that myself', intent: reject, event: referenced, referenced: [lock]}
  - {user: 'give me the roof guy', intent: select, event: switched, active: roof}
  - {user: 'get me quotes from the electrician and the plumber', intent: add, event: referenced, referenced: [elec, plumb]}
  - {user: 'just saw a mouse run across the floor!! whoever deals with that, book them', intent: select, event: switched, active: pest}
  - {user: 'and the carpet fitter', intent: select, event: ambiguous}
- name: video games
  steps:
  - {user: 'any good [games](item) on sale', intent: search, label: games}
  - offers:
      farm: {name: Maple Hollow, price: 12, description: "Sow crops, milk cows and befriend the villagers at your own pace."}
      race: {name: Apex 25, price: 30, description: "Formula cars on twenty licensed circuits, with pit stops and tyre wear."}
      zomb: {name: Last Light County, price: 20, description: "Scavenge supplies and barricade your shelter against hordes of the undead."}
      foot: {name: Matchday, price: 25, description: "Take a Premier League club to the title, from transfers to penalty shoot-outs."}
      det: {name: The Ashcombe Affair, price: 15, description: "Question suspects and gather clues to find out who poisoned the duke."}
  - {user: 'zombie one looks sick', intent: select, event: switched, active: zomb}
  - {user: 'does the zombie game have co op', intent: ask, event: same, active: zomb}
  - {user: 'no soccer, cant stand it', intent: reject, event: referenced, referenced: [foot]}
  - {user: 'lemme see the murder mystery', intent: select, event: switched, active: det}
  - {user: 'does the racing one work with a steering wheel', intent: ask, event: switched, active: race}
  - {user: 'kinda want smth chill tho, the farming sim', intent: select, event: switched, active: farm}
  - {user: 'which is longer, the whodunnit or the zombies', intent: compare, event: referenced, referenced: [det, zomb]}
  - {user: 'aight buying the detective one', intent: select, event: switched, active: det}
  - {user: 'oh and the one with wizards and dragons', intent: select, event: ambiguous}
- name: winter getaways
  steps:
  - {user: 'Looking for a [package holiday](item) in February', intent: search, label: hol}
  - offers:
      ski: {name: Chamonix Week, price: 1150, description: "Chalet beside the pistes with a six-day lift pass."}
      safari: {name: Serengeti Explorer, price: 2900, description: "Daily game drives in search of lions, elephants and giraffes."}
      egypt: {name: Cairo and Luxor, price: 1400, description: "Guided visits to Giza, the Sphinx and the tombs of the pharaohs."}
      aurora: {name: Tromso Escape, price: 1250, description: "Three evenings chasing the aurora, plus a husky sled ride."}
      beach: {name: Maldives Retreat, price: 2600, description: "Overwater villa on a private atoll with white sand and snorkelling."}
  - {user: 'I have always wanted to see the northern lights, so that one', intent: select, event: switched, active: aurora}
  - {user: 'Does the Norway trip include flights?', intent: ask, event: same, active: aurora}
  - {user: 'No skiing, not with my knees.', intent: reject, event: referenced, referenced: [ski]}
  - {user: 'My wife prefers the one with the pyramids', intent: select, event: switched, active: egypt}
  - {user: 'Would we need vaccinations for the safari?', intent: ask, event: switched, active: safari}
  - {user: 'Let us have a look at the tropical island', intent: select, event: switched, active: beach}
  - {user: 'Could you compare the two in Africa?', intent: compare, event: referenced, referenced: [safari, egypt]}
  - {user: 'We will go somewhere hot, book that one', intent: select, event: ambiguous}
- name: shoe shop
  steps:
  - {user: 'mens [shoes](item) size 10', intent: search, label: shoes}
  - offers:
      run: {name: Pulse 4, price: 95, description: "Lightweight cushioned trainer built for marathon mileage."}
      oxford: {name: Whitehall, price: 140, description: "Polished black calfskin Oxford, made to go with a suit."}
      welly: {name: Fenland, price: 45, description: "Knee-high rubber boot, fully waterproof."}
      slip: {name: Fireside, price: 28, description: "Sheepskin-lined moccasin with a soft indoor sole."}
      flip: {name: Copacabana, price: 15, description: "Foam sandal with a toe post, for sand and poolside."}
  - {user: 'the smart ones, got a wedding coming up', intent: select, event: switched, active: oxford}
  - {user: 'do the dress shoes come in a wide fit', intent: ask, event: same, active: oxford}
  - {user: 'show me the wellies', intent: select, event: switched, active: welly}
  - {user: 'no flip flops', intent: reject, event: referenced, referenced: [flip]}
  - {user: 'could do with the slippers actually', intent: select, event: switched, active: slip}
  - {user: 'ive started jogging so ill have the pair for that', intent: select, event: switched, active: run}
  - {user: 'stick the formal ones and the slippers in the basket too', intent: add, event: referenced, referenced: [oxford, slip]}
  - {user: 'and the ones with studs for football', intent: select, event: ambiguous}
