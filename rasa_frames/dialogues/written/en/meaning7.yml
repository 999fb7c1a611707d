# Model-written and model-labelled.
config:
  language: en
  slots: [category, city, day]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou, agree: affirm}
conversations:
- name: rental depot
  steps:
  - {user: 'what [garden machines](category) do you hire out', intent: search, label: garden}
  - offers:
      timber: {id: R-104, name: TimberJaw 60, description: "Turns branches up to 6 cm thick into mulch.", tags: [petrol, towable], price: 78}
      jet: {id: R-117, name: AquaForce Pro, description: "Blasts algae and grime off paving with a 180 bar jet.", tags: [electric, exterior], price: 32}
      terra: {id: R-121, name: Terra Mate, description: "Rotating tines break up compacted soil before planting.", tags: [petrol, beds], price: 45}
      gale: {id: R-133, name: Gale 400, description: "Backpack air cannon that herds fallen foliage into piles.", tags: [cordless, autumn], price: 19}
      auger: {id: R-140, name: Badger Auger, description: "Bores neat vertical shafts a metre into the ground.", tags: [petrol, two-person], price: 52}
  - {user: 'the pressure washer pls', intent: select, event: switched, active: jet}
  - {user: 'does it come with a hose', intent: ask, event: same, active: jet}
  - {user: 'actually the veg patch is more urgent, give me the thing for digging it over', intent: select, event: switched, active: terra}
  - {user: 'how loud is the wood chipper', intent: ask, event: switched, active: timber}
  - {user: 'no use for a leaf blower', intent: reject, event: referenced, referenced: [gale]}
  - {user: 'i need the one for fence post holes', intent: select, event: switched, active: auger}
  - {user: 'and the ride on mower', intent: select, event: ambiguous}
  - {user: 'ok just the terra mate then', intent: select, event: switched, active: terra}
  - {user: 'now show me [indoor tools](category)', intent: search, event: created, label: indoor}
  - offers:
      arid: {id: R-202, name: Arid 50, description: "Pulls fifty litres of moisture from the air each day.", tags: [mains, continuous], price: 24}
      peel: {id: R-215, name: PeelEasy, description: "A steam plate that loosens old paste and wall coverings.", tags: [decorating], price: 12}
      drum: {id: R-223, name: Heritage Drum, description: "Abrasive belt machine that takes boards back to bare timber.", tags: [heavy, dust bag], price: 48}
      revive: {id: R-238, name: Revive Extractor, description: "Shampoos and rinses rugs and upholstery in one pass.", tags: [domestic], price: 27}
  - {user: 'whichever dries out a flooded cellar', intent: select, event: switched, active: arid}
  - {user: 'floor sander', intent: select, event: switched, active: drum}
  - {user: 'would the carpet cleaner fit in a hatchback?', intent: ask, event: switched, active: revive}
  - {user: 'wife says we start with getting the wallpaper off so that one', intent: select, event: switched, active: peel}
- name: evening classes
  steps:
  - {user: 'any [evening classes](category) in [Leeds](city)?', intent: search, label: leeds}
  - offers:
      wheel: {id: 3101, name: Earth and Fire, description: "Throw bowls on the wheel and glaze them for the kiln.", tags: [craft, messy], price: 140}
      floor: {id: 3102, name: Take the Floor, description: "Learn to address an audience with a steady voice.", tags: [confidence, career], price: 95}
      mend: {id: 3103, name: Make Do and Mend, description: "Hem, darn and patch worn garments by hand.", tags: [textiles, thrift], price: 60}
      ciao: {id: 3104, name: Ciao a Tutti, description: "Everyday phrases for travellers to Rome and Florence.", tags: [beginner, conversation], price: 110}
      guard: {id: 3105, name: Stand Your Ground, description: "Escape grabs and fend off an attacker.", tags: [active, safety], price: 75}
  - {user: 'pottery sounds fun, that one', intent: select, event: switched, active: wheel}
  - {user: 'is it ok for a total beginner', intent: ask, event: same, active: wheel}
  - {user: 'hmm i have a best man speech in june and im terrified. put me in the one that helps with that', intent: select, event: switched, active: floor}
  - {user: 'how many weeks is the language course', intent: ask, event: switched, active: ciao}
  - {user: 'sewing isnt for me', intent: reject, event: referenced, referenced: [mend]}
  - {user: 'self defence please', intent: select, event: switched, active: guard}
  - {user: 'what else is on', intent: more, event: same, active: guard}
  - offers:
      ledger: {id: 3106, name: Pounds and Pence, description: "Plan household spending and clear your debts.", tags: [life skills], price: 40}
      lens: {id: 3107, name: Beyond Auto, description: "Master aperture, shutter speed and composition.", tags: [creative, own equipment], price: 120}
      roots: {id: 3108, name: Who Came Before, description: "Trace ancestors through census and parish records.", tags: [research], price: 70}
      hive: {id: 3109, name: The Backyard Hive, description: "Look after a colony from spring to the first harvest.", tags: [outdoors, suit provided], price: 155}
  - {user: 'ooh the family tree one', intent: select, event: switched, active: roots}
  - {user: 'id like to finally learn to use my camera', intent: search, event: switched, active: lens}
  - {user: 'sign me up for the guitar lessons', intent: select, event: ambiguous}
  - {user: 'oh ok. Pounds and Pence', intent: select, event: switched, active: ledger}
  - {user: 'scratch that, making my own honey wins', intent: select, event: switched, active: hive}
- name: new parent
  steps:
  - {user: 'looking for [baby gear](category), first kid and clueless', intent: search, label: baby}
  - offers:
      joey: {id: bb-11, name: Joey Wrap, description: "Stretchy cloth that holds an infant against your chest.", tags: [newborn, cotton], price: 39}
      owl: {id: bb-12, name: Night Owl, description: "Streams picture and sound from the nursery to your phone.", tags: [wifi, infrared], price: 119}
      hush: {id: bb-13, name: Hush Pebble, description: "Plays a steady rushing sound to settle little ones at bedtime.", tags: [rechargeable], price: 25}
      perch: {id: bb-14, name: Little Perch, description: "A raised seat with a wipe-clean tray for mealtimes.", tags: [beech, 6m+], price: 89}
      sentry: {id: bb-15, name: Sentry Swing, description: "Pressure-fit barrier for doorways and landings.", tags: [steel, no drilling], price: 34}
  - {user: 'the sling', intent: select, event: switched, active: joey}
  - {user: 'machine washable?', intent: ask, event: same, active: joey}
  - {user: 'can the monitor be hacked', intent: ask, event: switched, active: owl}
  - {user: 'nah too pricey', intent: reject, event: referenced, referenced: [owl]}
  - {user: 'ill have the white noise thing, we are not sleeping at all', intent: select, event: switched, active: hush}
  - {user: 'the one that stops her falling down the stairs', intent: select, event: switched, active: sentry}
  - {user: 'i want the pram', intent: select, event: ambiguous}
  - {user: 'right, number 4 then', intent: select, event: switched, active: perch}
  - {user: 'got any [toys](category)', intent: search, event: created, label: toys}
  - offers:
      gum: {id: bb-31, name: Chilly Ring, description: "Coolable silicone loop that soothes sore gums.", tags: [3m+], price: 7}
      trundle: {id: bb-32, name: Trundle Cart, description: "A weighted wagon to lean on during first steps.", tags: [wood, 10m+], price: 45}
      quack: {id: bb-33, name: Quack Pack, description: "Three floating rubber birds that squirt water.", tags: [mould-free], price: 9}
      plink: {id: bb-34, name: Plink Plonk, description: "Eight tuned metal bars and a soft mallet.", tags: [rainbow, 12m+], price: 18}
  - {user: 'something for teething yes that one', intent: select, event: switched, active: gum}
  - {user: 'bath ducks', intent: select, event: switched, active: quack}
  - {user: 'add the xylophone and the walker', intent: add, event: referenced, referenced: [plink, trundle]}
  - {user: 'oh and the bottle steriliser', intent: select, event: ambiguous}
- name: small business software
  steps:
  - {user: 'I need [business apps](category) for a small firm.', intent: search, label: apps}
  - offers:
      tally: {id: app_71, name: Tallybird, description: "Sends bills to clients and chases overdue ones automatically.", tags: [finance], price: 14}
      rota: {id: app_72, name: Crewgrid, description: "Builds weekly rosters and lets employees swap with each other.", tags: [hr, mobile], price: 22}
      vault: {id: app_73, name: Keyhaven, description: "Stores the team's login credentials in an encrypted vault.", tags: [security], price: 6}
      quill: {id: app_74, name: Inkless, description: "Collects legally binding approvals on PDF documents.", tags: [legal, paperless], price: 17}
      shelf: {id: app_75, name: Binwise, description: "Counts goods on hand and warns when it is time to reorder.", tags: [warehouse, barcode], price: 29}
  - {user: 'The invoicing tool, please.', intent: select, event: switched, active: tally}
  - {user: 'Is there a mobile version?', intent: ask, event: same, active: tally}
  - {user: 'Our real headache is who works which shift, so I will take that one instead.', intent: select, event: switched, active: rota}
  - {user: 'How many users does the password manager allow?', intent: ask, event: switched, active: vault}
  - {user: 'We have no inventory so you can drop that one.', intent: reject, event: referenced, referenced: [shelf]}
  - {user: 'Let me try the e-signature app.', intent: select, event: switched, active: quill}
  - {user: 'I would like the video conferencing one.', intent: select, event: ambiguous}
  - {user: 'My mistake. Tallybird.', intent: select, event: switched, active: tally}
  - {user: 'Yes, the one that gets customers to pay me on time.', intent: select, event: same, active: tally}
  - {user: 'What about [marketing tools](category)?', intent: search, event: created, label: marketing}
  - offers:
      post: {id: app_81, name: Pigeonpost, description: "Designs and sends monthly bulletins to your subscribers' inboxes.", tags: [campaigns], price: 19}
      climb: {id: app_82, name: Summit Rank, description: "Suggests keywords that lift your pages in search results.", tags: [traffic], price: 49}
      pulse: {id: app_83, name: Pulsecheck, description: "Gathers buyers' opinions through short questionnaires.", tags: [insight], price: 12}
      queue: {id: app_84, name: Chirpline, description: "Queues posts for Instagram and Facebook weeks ahead.", tags: [calendar], price: 15}
  - {user: 'I want to be found on Google, so that one.', intent: select, event: switched, active: climb}
  - {user: 'On reflection, the email newsletter.', intent: select, event: switched, active: post}
  - {user: 'Which is easier to learn, the survey thing or the social media one?', intent: compare, event: referenced, referenced: [pulse, queue]}
- name: coastal outings
  steps:
  - {user: 'stuff to do in [Madeira](city)', intent: search, label: madeira}
  - offers:
      blue: {id: X501, name: Giants of the Blue, description: "A catamaran cruise in search of large marine mammals.", tags: [3 hours, wildlife], price: 45}
      cask: {id: X502, name: Cask and Cellar, description: "Sample six vintages at a family estate.", tags: [adults only], price: 38}
      dawn: {id: X503, name: First Light, description: "Walk to the highest summit in time for daybreak.", tags: [strenuous, pickup], price: 42}
      wing: {id: X504, name: Ride the Thermals, description: "Soar off a cliff under a canopy, harnessed to a pilot.", tags: [tandem, adrenaline], price: 110}
  - {user: 'were there on [saturday](day)', intent: search, event: same, active: madeira}
  - {user: 'whale watching!!', intent: select, event: switched, active: blue}
  - {user: 'how early do we get up for the sunrise hike', intent: ask, event: switched, active: dawn}
  - {user: 'lol no', intent: reject, event: referenced, referenced: [dawn]}
  - {user: 'wine tasting is more our speed', intent: select, event: switched, active: cask}
  - {user: 'bf is begging for the paragliding so go on then', intent: agree, event: switched, active: wing}
  - {user: 'book the golf', intent: select, event: ambiguous}
  - {user: 'k the second one', intent: select, event: switched, active: cask}
  - {user: 'after that we fly to [Lisbon](city), whats there', intent: search, event: created, label: lisbon}
  - offers:
      fado: {id: X611, name: Saudade Nights, description: "Singers and guitarists perform traditional laments by candlelight.", tags: [evening], price: 30}
      nata: {id: X612, name: Nata Lab, description: "Make your own custard tarts with a pastry chef.", tags: [hands-on], price: 55}
      sintra: {id: X613, name: Crowns of Sintra, description: "Coach excursion to the hilltop residences of former kings.", tags: [full day], price: 70}
      swell: {id: X614, name: Atlantic Swell, description: "Learn to stand on a board and catch your first wave.", tags: [wetsuit included], price: 40}
      wall: {id: X615, name: Painted Walls, description: "A guided stroll past the city's best murals.", tags: [small group], price: 18}
  - {user: 'the baking class', intent: select, event: switched, active: nata}
  - {user: 'id rather see the palaces tbh', intent: select, event: switched, active: sintra}
  - {user: 'do u need to be a strong swimmer for surfing', intent: ask, event: switched, active: swell}
  - {user: 'ok lets keep it chill, live music', intent: select, event: switched, active: fado}
  - {user: 'no wait i meant the graffiti tour', intent: reject, event: switched, active: wall}
- name: chemist shelf
  steps:
  - {user: 'need some [travel health](category) bits', intent: search, label: travel}
  - offers:
      steady: {id: P8801, name: SteadyGo, description: "Chewable tablets that prevent nausea on boats and winding roads.", tags: [12 pack], price: 5.2}
      buzz: {id: P8802, name: Jungle Veil, description: "Keeps biting insects away for eight hours.", tags: [deet, pump], price: 8.5}
      shade: {id: P8803, name: Solara 50, description: "Water-resistant lotion that blocks UVA and UVB rays.", tags: [200 ml], price: 11}
      heel: {id: P8804, name: Second Skin, description: "Gel patches that cushion heels rubbed raw by shoes.", tags: [adhesive], price: 4.6}
      pure: {id: P8805, name: ClearSpring Drops, description: "Kills germs in a litre from any stream or tap.", tags: [chlorine dioxide], price: 9}
  - {user: 'mozzie spray', intent: select, event: switched, active: buzz}
  - {user: 'safe for a 12 year old?', intent: ask, event: same, active: buzz}
  - {user: 'i get horribly seasick, need that one', intent: select, event: switched, active: steady}
  - {user: 'is the suncream greasy', intent: ask, event: switched, active: shade}
  - {user: 'gimme the blister plasters', intent: select, event: switched, active: heel}
  - {user: 'wont need the water purifier, its a hotel', intent: reject, event: referenced, referenced: [pure]}
  - {user: 'the hayfever ones', intent: select, event: ambiguous}
  - {user: 'nvm, steadygo', intent: select, event: switched, active: steady}
  - {user: 'also [sleep aids](category)', intent: search, event: created, label: sleep}
  - offers:
      dark: {id: P9101, name: Midnight Contour, description: "Padded silk band that shuts out all light.", tags: [washable], price: 13}
      quiet: {id: P9102, name: Mute Minis, description: "Soft foam inserts that cut noise by 35 decibels.", tags: [10 pairs], price: 4}
      nose: {id: P9103, name: AirLift Strips, description: "Hold the nostrils open for quieter breathing at night.", tags: [drug-free], price: 7}
      brew: {id: P9104, name: Evening Meadow, description: "Chamomile and valerian infusion to sip before bed.", tags: [20 bags], price: 3.5}
  - {user: 'the eye mask looks good', intent: select, event: switched, active: dark}
  - {user: 'herbal tea for me actually', intent: select, event: switched, active: brew}
  - {user: 'are the earplugs reusable', intent: ask, event: switched, active: quiet}
  - {user: 'ill take the weighted blanket', intent: select, event: ambiguous}
- name: tradespeople
  steps:
  - {user: 'just bought a wreck in [Bristol](city), who have you got for [home repairs](category)', intent: search, label: repairs}
  - offers:
      flow: {id: 551, name: Marsh and Daughter, description: "Fix dripping taps, burst pipes and blocked drains.", tags: [24h, insured], price: 70}
      volt: {id: 552, name: Brightside Services, description: "Rewiring, new sockets and fuse board upgrades.", tags: [certified], price: 65}
      slate: {id: 553, name: Top Notch, description: "Replace slipped slates, flashing and ridge tiles.", tags: [scaffold], price: 90}
      trap: {id: 554, name: Pied Piper Ltd, description: "Discreet removal of rodents, wasps and cockroaches.", tags: [unmarked vans], price: 85}
      latch: {id: 555, name: Open Sesame, description: "Emergency entry and replacement of door cylinders.", tags: [24h], price: 60}
  - {user: 'send the plumber', intent: select, event: switched, active: flow}
  - {user: 'are they certified', intent: ask, event: same, active: flow}
  - {user: 'hang on, just saw a mouse run across the kitchen. whoever deals with THAT first', intent: select, event: switched, active: trap}
  - {user: 'when is the sparky free', intent: ask, event: switched, active: volt}
  - {user: 'ok sounds good', intent: agree, event: same, active: volt}
  - {user: 'old owner still has keys so i want the people who can sort that', intent: select, event: switched, active: latch}
  - {user: 'the roofers', intent: select, event: switched, active: slate}
  - {user: 'anyone else', intent: more, event: same, active: slate}
  - offers:
      pane: {id: 556, name: Clearview Bros, description: "Cut and fit new panes for cracked or misted units.", tags: [same day], price: 80}
      soot: {id: 557, name: Lucky Bert, description: "Brushes soot and nests out of flues.", tags: [certificate issued], price: 55}
      haul: {id: 558, name: Gone Today, description: "Haul away old furniture, rubble and clutter.", tags: [licensed carrier], price: 120}
      oak: {id: 559, name: Canopy Care, description: "Prune or fell overgrown oaks and conifers.", tags: [climbers], price: 150}
  - {user: 'chimney sweep please', intent: select, event: switched, active: soot}
  - {user: 'go with the junk removal guys', intent: select, event: switched, active: haul}
  - {user: 'dont need a tree surgeon or a glazier', intent: reject, event: referenced, referenced: [oak, pane]}
  - {user: 'what does the painter charge', intent: ask, event: ambiguous}
- name: game night
  steps:
  - {user: 'recommend me some [board games](category)', intent: search, label: games}
  - offers:
      manor: {id: g-40, name: Blackwood Manor, description: "Question suspects and examine clues to unmask a killer.", tags: [deduction], price: 32}
      acre: {id: g-41, name: Forty Acres, description: "Sow wheat, breed sheep and bring in the harvest.", tags: [strategy], price: 48}
      scrawl: {id: g-42, name: Scrawl, description: "Sketch a secret word while friends shout guesses.", tags: [party], price: 20}
      orbit: {id: g-43, name: Far Orbit, description: "Command fleets and settle distant planets.", tags: [strategy, long], price: 75}
      wits: {id: g-44, name: Know It All, description: "Two thousand questions on history, sport and science.", tags: [teams], price: 25}
  - {user: 'the whodunnit', intent: select, event: switched, active: manor}
  - {user: 'how long does a round take', intent: ask, event: same, active: manor}
  - {user: 'my dad loves a pub quiz, get the one hed like', intent: select, event: switched, active: wits}
  - {user: 'can two play the farming game', intent: ask, event: switched, active: acre}
  - {user: 'not the drawing one i have zero talent', intent: reject, event: referenced, referenced: [scrawl]}
  - {user: 'sci fi it is', intent: select, event: switched, active: orbit}
  - {user: 'or that zombie one', intent: select, event: ambiguous}
  - {user: 'must have imagined it. blackwood', intent: select, event: switched, active: manor}
  - {user: 'do you sell [jigsaws](category)', intent: search, event: created, label: jigsaws}
  - offers:
      canal: {id: j-10, name: La Serenissima, description: "Gondolas drift beneath the Rialto at dusk.", tags: [1000 pieces], price: 16}
      rex: {id: j-11, name: Lost World, description: "A tyrannosaur stalks a herd of triceratops.", tags: [100 pieces], price: 9}
      reef: {id: j-12, name: Coral Kingdom, description: "Clownfish and turtles swim over a reef.", tags: [500 pieces], price: 13}
      loco: {id: j-13, name: Highland Express, description: "A steam locomotive crosses a viaduct.", tags: [1000 pieces], price: 17}
  - {user: 'dinosaurs, for my nephew', intent: select, event: switched, active: rex}
  - {user: 'we honeymooned in venice so can i have that one', intent: ask, event: switched, active: canal}
  - {user: 'how big is the underwater scene when finished', intent: ask, event: switched, active: reef}
