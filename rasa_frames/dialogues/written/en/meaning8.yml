# Model-written and model-labelled.
config:
  language: en
  slots: [category, town, budget]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou, agree: affirm}
conversations:
- name: insurance cover
  steps:
  - {user: 'hi what [insurance](category) do you do', intent: search, label: insurance}
  - offers:
      paws: {id: POL-1, name: Companion Care, description: "Pays veterinary bills for cats and dogs.", tags: [lifetime], price: 21}
      roam: {id: POL-2, name: Wanderer Annual, description: "Covers cancelled flights, lost luggage and treatment overseas.", tags: [worldwide], price: 8}
      wage: {id: POL-3, name: Steady Pay, description: "Replaces most of your salary while illness keeps you home.", tags: [long term], price: 34}
      legacy: {id: POL-4, name: Legacy Promise, description: "A lump sum for your dependants after your death.", tags: [fixed premium], price: 18}
      smile: {id: POL-5, name: Bright Plan, description: "Refunds fillings, crowns and hygienist visits.", tags: [no excess], price: 13}
  - {user: 'the one for my labrador', intent: select, event: switched, active: paws}
  - {user: 'is there an excess', intent: ask, event: same, active: paws}
  - {user: 'does the holiday cover include skiing', intent: ask, event: switched, active: roam}
  - {user: 'im self employed, if i cant work i earn nothing. so thats the policy i want', intent: select, event: switched, active: wage}
  - {user: 'already have life insurance thanks', intent: reject, event: referenced, referenced: [legacy]}
  - {user: 'dental', intent: select, event: switched, active: smile}
  - {user: 'and quote me the motorbike one', intent: select, event: ambiguous}
  - {user: 'fine, steady pay', intent: select, event: switched, active: wage}
  - {user: 'what about [bank accounts](category)', intent: search, event: created, label: accounts}
  - offers:
      acorn: {id: ACC-1, name: Little Acorn, description: "A place for under-16s to keep pocket money.", tags: [parental controls], price: 0}
      duo: {id: ACC-2, name: Together, description: "One balance and two cards for partners who split bills.", tags: [everyday], price: 2}
      autumn: {id: ACC-3, name: Golden Years, description: "Tax-advantaged investing that unlocks when you stop working at sixty.", tags: [long term], price: 4}
      trade: {id: ACC-4, name: Venture, description: "Banking with VAT reports for sole traders and companies.", tags: [bookkeeping], price: 9}
  - {user: 'joint account please', intent: select, event: switched, active: duo}
  - {user: 'whats the minimum for the pension', intent: ask, event: switched, active: autumn}
  - {user: 'lets open the kids one first', intent: select, event: switched, active: acorn}
  - {user: 'no sorry the business one', intent: reject, event: switched, active: trade}
- name: kitchen gadgets
  steps:
  - {user: 'show me [kitchen appliances](category)', intent: search, label: appliances}
  - offers:
      crisp: {id: 77010, name: CrispWave, description: "Circulates hot air to brown food with barely any oil.", tags: [4 litre], price: 89}
      simmer: {id: 77011, name: All Day Pot, description: "Simmers stews unattended for up to ten hours.", tags: [ceramic, timer], price: 42}
      fizz: {id: 77012, name: Effervo, description: "Carbonates tap water at the push of a lever.", tags: [cylinder included], price: 69}
      whirl: {id: 77013, name: Vortex Go, description: "Purees fruit and ice straight into a travel cup.", tags: [900 W], price: 55}
      churn: {id: 77014, name: Dolce Churn, description: "Freezes custard into gelato in half an hour.", tags: [compressor], price: 149}
  - {user: 'ideally [under 150](budget)', intent: search, event: same, active: appliances}
  - {user: 'i want dinner ready when i get in from work, the one that does that', intent: select, event: switched, active: simmer}
  - {user: 'hmm or the smoothie maker. yeah smoothie maker', intent: select, event: switched, active: whirl}
  - {user: 'how much are refills for the sparkling drinks machine', intent: ask, event: switched, active: fizz}
  - {user: 'ice cream machine would just gather dust, take it off', intent: reject, event: referenced, referenced: [churn]}
  - {user: 'the healthy chips one', intent: select, event: switched, active: crisp}
  - {user: 'has it got a timer', intent: ask, event: same, active: crisp}
  - {user: 'ill grab the toaster too', intent: select, event: ambiguous}
  - {user: 'ah ok just the all day pot', intent: select, event: switched, active: simmer}
  - {user: 'and [utensils](category)?', intent: search, event: created, label: utensils}
  - offers:
      probe: {id: 78001, name: TrueCore, description: "A probe that reads the internal heat of a roast in seconds.", tags: [digital], price: 19}
      hone: {id: 78002, name: Keen Stone, description: "Restores the edge on dull blades.", tags: [two grits], price: 24}
      gram: {id: 78003, name: Gramwise, description: "Glass platform that measures ingredients up to five kilos.", tags: [digital, tare], price: 15}
      twist: {id: 78004, name: EasyTwist, description: "Grips and loosens stubborn lids.", tags: [rubber], price: 8}
  - {user: 'knife sharpener', intent: select, event: switched, active: hone}
  - {user: 'mum has arthritis and cant open jars, that ones perfect for her', intent: select, event: switched, active: twist}
  - {user: 'put the scales and the meat thermometer in my basket', intent: add, event: referenced, referenced: [gram, probe]}
- name: volunteering
  steps:
  - {user: 'I have just retired and would like to find [volunteering](category) in [Norwich](town)', intent: search, label: norwich}
  - offers:
      ladle: {id: v21, name: The Open Table, description: "Cook and serve hot lunches to people sleeping rough.", tags: [weekdays], price: 0}
      ring: {id: v22, name: Friendly Voices, description: "A weekly phone chat with an isolated older person.", tags: [remote], price: 0}
      shore: {id: v23, name: Tideline Crew, description: "Collect plastic washed up along the coast.", tags: [outdoors, weekends], price: 0}
      page: {id: v24, name: Page Turners, description: "Listen to primary pupils practise their books aloud.", tags: [background check], price: 18}
      kennel: {id: v25, name: Second Chance, description: "Exercise and groom abandoned greyhounds awaiting adoption.", tags: [outdoors], price: 0}
  - {user: 'The soup kitchen appeals to me', intent: select, event: switched, active: ladle}
  - {user: 'Would I be needed at weekends?', intent: ask, event: same, active: ladle}
  - {user: 'I taught for thirty years, so perhaps helping children to read is the better choice', intent: select, event: switched, active: page}
  - {user: 'Where is the animal shelter exactly?', intent: ask, event: switched, active: kennel}
  - {user: 'My knees are not up to litter picking', intent: reject, event: referenced, referenced: [shore]}
  - {user: 'Put me down for keeping lonely pensioners company', intent: select, event: switched, active: ring}
  - {user: 'Or the charity shop', intent: select, event: ambiguous}
  - {user: 'I see. The first on the list then', intent: select, event: switched, active: ladle}
  - {user: 'Is there anything in [Cromer](town)?', intent: search, event: created, label: cromer}
  - offers:
      wheels: {id: v31, name: Door to Door, description: "Take patients to their appointments in your own car.", tags: [mileage paid], price: 0}
      relic: {id: v32, name: Keepers of the Past, description: "Show visitors round the fossil and fishing exhibits.", tags: [indoors], price: 0}
      fix: {id: v33, name: The Tinker Shed, description: "Bring neighbours' broken lamps and radios back to life.", tags: [monthly], price: 5}
      plot: {id: v34, name: Common Ground, description: "Grow beans and potatoes on a shared plot.", tags: [outdoors], price: 10}
  - {user: 'Museum guide, how lovely. That one', intent: select, event: switched, active: relic}
  - {user: 'Is there an age limit for the hospital drivers?', intent: ask, event: switched, active: wheels}
  - {user: 'I shall go for the allotment', intent: select, event: switched, active: plot}
- name: car accessories
  steps:
  - {user: '[car accessories](category)', intent: search, label: car}
  - offers:
      witness: {id: CA-310, name: RoadWitness, description: "Records the view ahead on a continuous loop.", tags: [1440p], price: 79}
      spark: {id: CA-322, name: Lazarus Pack, description: "Portable booster that fires up an engine with a flat battery.", tags: [lithium, clamps], price: 64}
      puff: {id: CA-335, name: PSI Buddy, description: "Cordless compressor that stops at a preset pressure.", tags: [gauge], price: 35}
      pod: {id: CA-348, name: SkyPod 420, description: "Lockable shell that carries luggage on top of the vehicle.", tags: [aerodynamic], price: 260}
      claw: {id: CA-351, name: Alpine Claw, description: "Steel links that wrap the wheels for grip on icy passes.", tags: [pair], price: 58}
  - {user: 'dashcam', intent: select, event: switched, active: witness}
  - {user: 'does it drain the battery when parked', intent: ask, event: same, active: witness}
  - {user: 'need the one for when it wont start in the morning', intent: search, event: switched, active: spark}
  - {user: 'will the roof box go on a golf', intent: ask, event: switched, active: pod}
  - {user: 'tyre pump then mate', intent: select, event: switched, active: puff}
  - {user: 'snow chains lol i live in brisbane, no', intent: reject, event: referenced, referenced: [claw]}
  - {user: 'gimme the sat nav', intent: select, event: ambiguous}
  - {user: 'the lazarus', intent: select, event: switched, active: spark}
  - {user: 'u do [workshop services](category) too?', intent: search, event: created, label: workshop}
  - offers:
      chill: {id: WS-1, name: Arctic Refresh, description: "Recharges refrigerant so the vents blow cold again.", tags: [45 min], price: 70}
      track: {id: WS-2, name: Straight and True, description: "Laser adjustment for steering that drifts to one side.", tags: [1 hour], price: 55}
      valet: {id: WS-3, name: Showroom Finish, description: "Hand wash, wax and a full interior vacuum.", tags: [3 hours], price: 95}
      chip: {id: WS-4, name: ChipAway, description: "Resin injection for stone damage in the front glass.", tags: [30 min], price: 40}
  - {user: 'aircon regas yep', intent: agree, event: switched, active: chill}
  - {user: 'actually do the cracked windscreen first', intent: select, event: switched, active: chip}
  - {user: 'can i wait while u do the wheel alignment', intent: ask, event: switched, active: track}
  - {user: 'stuff it, cars filthy, book the clean', intent: select, event: switched, active: valet}
- name: podcast subscriptions
  steps:
  - {user: 'need new [podcasts](category) for my commute', intent: search, label: podcasts}
  - offers:
      cold: {id: pc_901, name: The Evidence Locker, description: "A retired detective reopens real unsolved homicides.", tags: [serial], price: 3}
      legion: {id: pc_902, name: All Roads, description: "Emperors and legions from Augustus to the fall.", tags: [weekly], price: 2}
      pitch: {id: pc_903, name: Stoppage Time, description: "Premier League results and transfer gossip.", tags: [twice weekly], price: 0}
      bull: {id: pc_904, name: Compound, description: "Shares, bonds and index funds in plain words.", tags: [short], price: 4}
      tots: {id: pc_905, name: Crumbs Everywhere, description: "Two mothers on tantrums, naps and potty training.", tags: [chatty], price: 0}
  - {user: 'true crime obviously', intent: select, event: switched, active: cold}
  - {user: 'is it weekly', intent: ask, event: same, active: cold}
  - {user: 'who hosts the ancient history show', intent: ask, event: switched, active: legion}
  - {user: 'no football and no parenting stuff', intent: reject, event: referenced, referenced: [pitch, tots]}
  - {user: 'i should really learn about investing, subscribe me to that', intent: select, event: switched, active: bull}
  - {user: 'play the cooking one', intent: select, event: ambiguous}
  - {user: 'evidence locker then', intent: select, event: switched, active: cold}
  - {user: 'how about [audiobooks](category)', intent: search, event: created, label: books}
  - offers:
      wyrm: {id: ab_11, name: The Ember Throne, description: "An apprentice wizard bargains with the last dragon.", tags: [22 hours], price: 14}
      duke: {id: ab_12, name: A Season in Bath, description: "A governess and a duke fall for each other against their will.", tags: [9 hours], price: 9}
      habit: {id: ab_13, name: Start Small, description: "A psychologist's method for no longer putting things off.", tags: [5 hours], price: 11}
      amp: {id: ab_14, name: Louder, description: "A drummer recounts her own forty years on tour.", tags: [read by the author], price: 13}
      creak: {id: ab_15, name: The Upstairs Room, description: "Something dead walks the halls of a family's new home.", tags: [8 hours], price: 10}
  - {user: 'the fantasy epic', intent: select, event: switched, active: wyrm}
  - {user: 'im in the mood to be scared actually', intent: select, event: switched, active: creak}
  - {user: 'how long is the rock memoir', intent: ask, event: switched, active: amp}
  - {user: 'ok the procrastination book, before i change my mind again', intent: select, event: switched, active: habit}
  - {user: 'is the spy thriller abridged', intent: ask, event: ambiguous}
- name: plant nursery
  steps:
  - {user: 'after some [outdoor plants](category) for a new garden', intent: search, label: outdoor}
  - offers:
      laurel: {id: N-14, name: Cherry Laurel, description: "Grows quickly into a dense evergreen wall three metres high.", tags: [hardy], price: 16}
      budd: {id: N-27, name: Buddleia Royal, description: "Nectar-rich spikes that draw pollinators all summer.", tags: [purple], price: 12}
      fern: {id: N-33, name: Hart's Tongue, description: "Glossy fronds that thrive where the sun never reaches.", tags: [native], price: 8}
      clem: {id: N-48, name: Clematis Montana, description: "Scrambles up trellises and over arches.", tags: [pink, spring], price: 15}
      cox: {id: N-52, name: Dwarf Cox, description: "Bears crisp dessert apples from its second year.", tags: [patio], price: 34}
  - {user: 'the one thatll stop the neighbours seeing in', intent: select, event: switched, active: laurel}
  - {user: 'can i plant it in spring', intent: ask, event: same, active: laurel}
  - {user: 'id love the one for bees and butterflies', intent: select, event: switched, active: budd}
  - {user: 'does the fruit tree need a partner', intent: ask, event: switched, active: cox}
  - {user: 'got a dark shady corner to fill so whichever copes with that', intent: select, event: switched, active: fern}
  - {user: 'the climber pls', intent: select, event: switched, active: clem}
  - {user: 'and the water lily', intent: select, event: ambiguous}
  - {user: 'oh never mind. the laurel', intent: select, event: switched, active: laurel}
  - {user: 'what [garden supplies](category) have you got', intent: search, event: created, label: supplies}
  - offers:
      drip: {id: S-03, name: DripMaster, description: "Timed tubing that irrigates pots with nobody home.", tags: [kit], price: 38}
      copper: {id: S-09, name: Copper Guard, description: "A metal tape that molluscs refuse to cross.", tags: [poison-free], price: 7}
      fleece: {id: S-15, name: Winter Jacket, description: "Breathable wrap that shields tender shrubs below zero.", tags: [reusable], price: 10}
      rot: {id: S-22, name: Black Gold Tumbler, description: "Rotating drum that rots peelings into rich humus.", tags: [160 litre], price: 85}
  - {user: 'slugs eat everything here, ill have that', intent: select, event: switched, active: copper}
  - {user: 'does the compost bin smell', intent: ask, event: switched, active: rot}
  - {user: 'go for the automatic watering', intent: select, event: switched, active: drip}
  - {user: 'take me back to the [outdoor plants](category)', intent: go_back, event: switched, active: outdoor}
- name: wedding suppliers
  steps:
  - {user: 'we need [wedding entertainment](category) near [Austin](town)', intent: search, label: fun}
  - offers:
      bow: {id: w100, name: The Linden Four, description: "Two violins, viola and cello playing Bach and Vivaldi.", tags: [ceremony], price: 900}
      trick: {id: w101, name: Marvelous Otto, description: "Sleight of hand with cards and coins at each table.", tags: [reception], price: 550}
      snap: {id: w102, name: Strike a Pose, description: "A curtained cabin with silly props and instant prints.", tags: [attendant], price: 650}
      boom: {id: w103, name: Skybloom, description: "Eight minutes of rockets and aerial shells after dark.", tags: [permit included], price: 1800}
      deck: {id: w104, name: Vinyl Vic, description: "Mixes floor-filling records until two in the morning.", tags: [lighting rig], price: 800}
  - {user: 'omg the photo booth', intent: select, event: switched, active: snap}
  - {user: 'would the string quartet learn a taylor swift song', intent: ask, event: switched, active: bow}
  - {user: 'and can they play outside', intent: ask, event: same, active: bow}
  - {user: 'venue bans fireworks so thats out', intent: reject, event: referenced, referenced: [boom]}
  - {user: 'we def want the dj', intent: select, event: switched, active: deck}
  - {user: 'my fiance just looked over my shoulder and is insisting on the magician, sigh, ok him', intent: select, event: switched, active: trick}
  - {user: 'is the bouncy castle free in may', intent: ask, event: ambiguous}
  - {user: 'oops other tab. vinyl vic', intent: select, event: switched, active: deck}
  - {user: 'next up [catering](category)', intent: search, event: created, label: food}
  - offers:
      pit: {id: w200, name: Low and Slow, description: "Brisket and ribs smoked over oak on site.", tags: [buffet], price: 34}
      leaf: {id: w201, name: Root and Leaf, description: "Three courses with no animal products at all.", tags: [plated], price: 42}
      taco: {id: w202, name: La Rueda, description: "Tacos and quesadillas served from a vintage van.", tags: [casual], price: 19}
      shake: {id: w203, name: Shaken, description: "Bartenders mixing martinis and mojitos to order.", tags: [licensed], price: 26}
  - {user: 'bbq, its texas', intent: select, event: switched, active: pit}
  - {user: 'can we do a tasting with the vegan ppl', intent: ask, event: switched, active: leaf}
  - {user: 'could we just book the mexican food truck', intent: ask, event: switched, active: taco}
  - {user: 'plus the cake baker', intent: select, event: ambiguous}
- name: living at home longer
  steps:
  - {user: 'my dad is 86 and lives alone, looking at [daily living aids](category)', intent: search, label: aids}
  - offers:
      pend: {id: DL4410, name: CareCall Pendant, description: "Summons help at one press after a tumble.", tags: [monitored], price: 99}
      dose: {id: DL4425, name: DoseWheel, description: "Releases the right tablets at set times with a chime.", tags: [lockable], price: 65}
      reach: {id: DL4437, name: LongArm, description: "Trigger-operated jaws retrieve things from the floor.", tags: [aluminium], price: 12}
      loupe: {id: DL4441, name: BrightPage, description: "An illuminated lens that enlarges small print five times.", tags: [handheld], price: 22}
      roll: {id: DL4458, name: Promenade, description: "Four-wheeled frame with brakes for steadier outings.", tags: [folding], price: 110}
  - {user: 'he keeps forgetting his meds so that one', intent: select, event: switched, active: dose}
  - {user: 'does the fall alarm work in the garden', intent: ask, event: switched, active: pend}
  - {user: 'any monthly fee?', intent: ask, event: same, active: pend}
  - {user: 'he would never be seen with a walker', intent: reject, event: referenced, referenced: [roll]}
  - {user: 'ill get the magnifying glass for his newspaper', intent: select, event: switched, active: loupe}
  - {user: 'the grabber stick', intent: select, event: switched, active: reach}
  - {user: 'lets have the hearing aid', intent: select, event: ambiguous}
  - {user: 'ok dosewheel for now', intent: select, event: switched, active: dose}
  - {user: 'do you arrange [home visits](category) as well', intent: search, event: created, label: visits}
  - offers:
      meal: {id: HV01, name: Warm Plate, description: "A cooked lunch brought to the door every day.", tags: [daily], price: 8}
      foot: {id: HV02, name: Sole Comfort, description: "Toenail trimming and corn treatment in an armchair.", tags: [six-weekly], price: 35}
      tidy: {id: HV03, name: Spick and Span, description: "Dusting, hoovering and a change of bed linen.", tags: [weekly], price: 40}
      move: {id: HV04, name: Back on Track, description: "Guided exercises to regain strength after an operation.", tags: [registered], price: 55}
  - {user: 'meals on wheels, he lives on toast', intent: select, event: switched, active: meal}
  - {user: 'is it the same cleaner each time', intent: ask, event: switched, active: tidy}
  - {user: 'book the physio for his new hip', intent: select, event: switched, active: move}
