# Model-written and model-labelled.
config:
  language: en
  slots: [category, region, month]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou, agree: affirm}
conversations:
- name: unusual stays
  steps:
  - {user: 'somewhere quirky to stay in [Wales](region)', intent: search, label: wales}
  - offers:
      nest: {id: st-801, name: The Rookery, description: "A timber cabin built high among oak branches.", tags: [sleeps 2], price: 165}
      barge: {id: st-802, name: Myfanwy, description: "A converted barge moored on a quiet canal.", tags: [sleeps 4, stove], price: 120}
      beam: {id: st-803, name: Keeper's Watch, description: "Rooms in a tower whose beam once warned ships off the rocks.", tags: [sleeps 4], price: 190}
      keep: {id: st-804, name: Tower of Gwern, description: "A medieval stronghold with battlements and a moat.", tags: [sleeps 10], price: 480}
      felt: {id: st-805, name: Steppe Meadow, description: "A round Mongolian felt dwelling in a field.", tags: [off-grid], price: 75}
  - {user: 'in [september](month)', intent: search, event: same, active: wales}
  - {user: 'treehouse!', intent: select, event: switched, active: nest}
  - {user: 'is there a stove in it', intent: ask, event: same, active: nest}
  - {user: 'always dreamed of sleeping in a lighthouse, switch to that', intent: select, event: switched, active: beam}
  - {user: 'does the houseboat rock much', intent: ask, event: switched, active: barge}
  - {user: 'castle is way over the top for two of us', intent: reject, event: referenced, referenced: [keep]}
  - {user: 'we could just do the yurt', intent: select, event: switched, active: felt}
  - {user: 'the windmill one', intent: select, event: ambiguous}
  - {user: 'sorry, the rookery', intent: select, event: switched, active: nest}
  - {user: 'try [Scotland](region)', intent: search, event: created, label: scotland}
  - offers:
      rail: {id: st-901, name: Platform Two, description: "A restored Pullman carriage on a disused siding.", tags: [sleeps 2], price: 130}
      kirk: {id: st-902, name: St Bride's, description: "A former chapel that keeps its pulpit and stained glass.", tags: [sleeps 6], price: 210}
      dome: {id: st-903, name: Orion Pod, description: "A clear dome under the darkest night skies in the country.", tags: [telescope], price: 155}
      croft: {id: st-904, name: Balnacraig, description: "Help feed lambs and collect eggs on a working croft.", tags: [family], price: 95}
  - {user: 'the stargazing bubble', intent: select, event: switched, active: dome}
  - {user: 'is the old church cold', intent: ask, event: switched, active: kirk}
  - {user: 'hubby is a train nut so its got to be that', intent: select, event: switched, active: rail}
- name: pet shop
  steps:
  - {user: 'got a rescue pup, what [dog stuff](category) do i need', intent: search, label: dog}
  - offers:
      beacon: {id: 60211, name: Homeward Tag, description: "Clips to a collar and shows its live position on a map.", tags: [waterproof], price: 45}
      maze: {id: 60212, name: Maze Dish, description: "Ridges make gulping a meal impossible.", tags: [dishwasher safe], price: 12}
      hug: {id: 60213, name: StormHug, description: "A snug vest that calms trembling during loud bangs.", tags: [five sizes], price: 36}
      rake: {id: 60214, name: FurAway, description: "Steel comb that lifts loose undercoat.", tags: [grooming], price: 18}
      ramp: {id: 60215, name: Easy Up, description: "A folding slope for getting into the car boot.", tags: [non-slip], price: 59}
  - {user: 'gps tracker for sure hes a runner', intent: select, event: switched, active: beacon}
  - {user: 'he wolfs his food down and throws up, the one for that', intent: select, event: switched, active: maze}
  - {user: 'what sizes are there', intent: ask, event: same, active: maze}
  - {user: 'does the anxiety jacket really work for fireworks', intent: ask, event: switched, active: hug}
  - {user: 'my sofa is covered in hair. brush please', intent: select, event: switched, active: rake}
  - {user: 'the squeaky ball', intent: select, event: ambiguous}
  - {user: 'ok the homeward tag', intent: select, event: switched, active: beacon}
  - {user: 'also need [cat things](category)', intent: search, event: created, label: cat}
  - offers:
      sisal: {id: 61301, name: Sisal Tower, description: "A rope-wound column that spares your furniture from claws.", tags: [80 cm], price: 29}
      spring: {id: 61302, name: Babbling Bowl, description: "Circulates filtered water to encourage drinking.", tags: [quiet pump], price: 27}
      portal: {id: 61303, name: Private Entrance, description: "A hatch that unlocks only for your pet's microchip.", tags: [battery], price: 70}
      sift: {id: 61304, name: SiftBot, description: "Rakes waste into a sealed drawer after each visit.", tags: [odour control], price: 240}
      voyage: {id: 61305, name: Voyager, description: "Ventilated hard case with a handle for journeys.", tags: [airline approved], price: 33}
  - {user: 'scratching post', intent: select, event: switched, active: sisal}
  - {user: 'im not paying that for a self cleaning litter tray', intent: reject, event: referenced, referenced: [sift]}
  - {user: 'next doors tom keeps getting in so i want the flap', intent: select, event: switched, active: portal}
  - {user: 'how often do you clean the fountain', intent: ask, event: switched, active: spring}
  - {user: 'something to take her to the vet in, that one', intent: search, event: switched, active: voyage}
- name: leisure centre
  steps:
  - {user: 'list your [fitness classes](category)', intent: search, label: classes}
  - offers:
      ride: {id: c1, name: Revolution, description: "Pedal through sprints and climbs on a stationary bike.", tags: [45 min], price: 9}
      aqua: {id: c2, name: Making Waves, description: "Low-impact moves in the shallow end.", tags: [all ages], price: 7}
      jab: {id: c3, name: Southpaw, description: "Jabs and hooks on pads and heavy bags.", tags: [gloves provided], price: 11}
      bump: {id: c4, name: Bloom, description: "Gentle stretching and breathing for expectant mothers.", tags: [midwife-led], price: 10}
      salsa: {id: c5, name: Fiesta, description: "Salsa and merengue routines to loud music.", tags: [60 min], price: 8}
  - {user: 'spinning', intent: select, event: switched, active: ride}
  - {user: 'had a rubbish week and want to punch something, book that instead', intent: select, event: switched, active: jab}
  - {user: 'is it 45 min as well?', intent: ask, event: same, active: jab}
  - {user: 'im not pregnant so not that one haha', intent: reject, event: referenced, referenced: [bump]}
  - {user: 'what time is the pool class', intent: ask, event: switched, active: aqua}
  - {user: 'ill do the latin dancing', intent: select, event: switched, active: salsa}
  - {user: 'which burns more, cycling or boxing', intent: compare, event: referenced, referenced: [ride, jab]}
  - {user: 'trampolining pls', intent: select, event: ambiguous}
  - {user: 'ugh ok southpaw', intent: select, event: switched, active: jab}
  - {user: 'any [spa treatments](category) for after', intent: search, event: created, label: spa}
  - offers:
      knead: {id: t1, name: Deep Release, description: "Firm kneading of knotted shoulder and back muscles.", tags: [50 min], price: 60}
      glow: {id: t2, name: Fresh Start, description: "Cleanse, peel and mask for a clearer complexion.", tags: [40 min], price: 48}
      tips: {id: t3, name: Perfect Ten, description: "Fingertips filed, buffed and painted in gel.", tags: [30 min], price: 28}
      bronze: {id: t4, name: Riviera Mist, description: "An even bronze colour without any sunshine.", tags: [20 min], price: 25}
  - {user: 'massage 100%', intent: select, event: switched, active: knead}
  - {user: 'how many days does the fake tan last', intent: ask, event: switched, active: bronze}
  - {user: 'nah ill get my nails done', intent: reject, event: switched, active: tips}
- name: smart home
  steps:
  - {user: 'what have you got in [smart home](category)', intent: search, label: smart}
  - offers:
      porch: {id: SH-A1, name: Porchlight, description: "Shows who is on your step and lets you answer from anywhere.", tags: [wifi, hd], price: 99}
      ember: {id: SH-B4, name: Ember Dial, description: "Learns your routine and runs the boiler only when needed.", tags: [wifi], price: 170}
      puddle: {id: SH-C2, name: Puddle Puck, description: "Alerts you the moment moisture appears under a sink.", tags: [zigbee], price: 24}
      rover: {id: SH-D7, name: Dusty, description: "Roams the floors collecting crumbs, then docks itself.", tags: [lidar], price: 280}
      mesh: {id: SH-E3, name: Everywhere Trio, description: "Three nodes that carry your broadband to every room.", tags: [tri-band], price: 190}
  - {user: 'the video doorbell', intent: select, event: switched, active: porch}
  - {user: 'will it talk to zigbee', intent: ask, event: same, active: porch}
  - {user: 'main goal is lower heating bills, so go with whichever does that', intent: select, event: switched, active: ember}
  - {user: 'can the robot hoover manage rugs', intent: ask, event: switched, active: rover}
  - {user: 'too expensive', intent: reject, event: referenced, referenced: [rover]}
  - {user: 'internet is hopeless in the loft. i need that fix', intent: select, event: switched, active: mesh}
  - {user: 'leak detector', intent: add, event: switched, active: puddle}
  - {user: 'and those colour changing bulbs', intent: select, event: ambiguous}
  - {user: 'no worries, the 170 one', intent: select, event: switched, active: ember}
  - {user: 'moving on to [office gear](category)', intent: search, event: created, label: office}
  - offers:
      rise: {id: OF-10, name: Altitude, description: "A motorised worktop that lifts to elbow height.", tags: [oak], price: 390}
      cocoon: {id: OF-14, name: Cocoon 2, description: "Over-ear cups that electronically silence your surroundings.", tags: [bluetooth], price: 210}
      confetti: {id: OF-21, name: Confetti X, description: "Cross-cuts confidential papers into tiny particles.", tags: [10 sheets], price: 55}
      vault: {id: OF-33, name: Ark 4TB, description: "Keeps a nightly copy of every file on your computer.", tags: [usb-c], price: 105}
  - {user: 'standing desk, my back is killing me', intent: select, event: switched, active: rise}
  - {user: 'do the noise cancelling headphones have a mic', intent: ask, event: switched, active: cocoon}
  - {user: 'lost all my photos once, never again, backup drive please', intent: select, event: switched, active: vault}
  - {user: 'whats ink cost for the printer', intent: ask, event: ambiguous}
- name: legal desk
  steps:
  - {user: 'i need some [legal help](category), fixed fee if poss', intent: search, label: legal}
  - offers:
      will: {id: L01, name: Last Wishes, description: "Sets out who inherits your estate.", tags: [home visit], price: 180}
      part: {id: L02, name: Clean Break, description: "Ends a marriage by mutual consent without a hearing.", tags: [family], price: 600}
      keys: {id: L03, name: Keys in Hand, description: "Searches, contracts and title transfer for a property purchase.", tags: [conveyancing], price: 950}
      work: {id: L04, name: Fair Exit, description: "Challenges an unjust dismissal by your employer.", tags: [tribunal], price: 400}
      visa: {id: L05, name: Right to Remain, description: "Prepares residence permit applications for foreign nationals.", tags: [interpreters], price: 750}
  - {user: 'got sacked last week for no reason, so that one', intent: select, event: switched, active: work}
  - {user: 'would there be a hearing', intent: ask, event: same, active: work}
  - {user: 'how long does the divorce package take, asking for my sister', intent: ask, event: switched, active: part}
  - {user: 'we arent buying a house, remove that', intent: reject, event: referenced, referenced: [keys]}
  - {user: 'the immigration service for my husband', intent: select, event: switched, active: visa}
  - {user: 'i ought to make a will too, open that', intent: select, event: switched, active: will}
  - {user: 'the speeding ticket one', intent: select, event: ambiguous}
  - {user: 'ok fair exit', intent: select, event: switched, active: work}
  - {user: 'do you have [career services](category)', intent: search, event: created, label: career}
  - offers:
      cv: {id: K01, name: First Impression, description: "An editor rewrites your two-page work history.", tags: [48 hours], price: 90}
      mock: {id: K02, name: Hot Seat, description: "Rehearse tough questions with a former hiring manager.", tags: [video call], price: 70}
      raise: {id: K03, name: Know Your Worth, description: "Coaching on bargaining for a higher salary.", tags: [one to one], price: 120}
      shot: {id: K04, name: Best Face, description: "Studio portraits for online profiles.", tags: [retouched], price: 60}
  - {user: 'my resume is ten years old, start there', intent: select, event: switched, active: cv}
  - {user: 'interview practice might be more use', intent: select, event: switched, active: mock}
  - {user: 'yes ok', intent: agree, event: same, active: mock}
  - {user: 'how many pics do i get with the linkedin headshots', intent: ask, event: switched, active: shot}
- name: trekking shop
  steps:
  - {user: 'kitting out for my first trek, [camping gear](category) pls', intent: search, label: camping}
  - offers:
      glow: {id: 9-114, name: Firefly 300, description: "A beam worn on the brow that leaves both hands free.", tags: [usb], price: 28}
      burn: {id: 9-127, name: Pocket Dragon, description: "Folding gas burner that boils a litre in three minutes.", tags: [85 g], price: 35}
      cloud: {id: 9-139, name: Cloudbase, description: "Inflatable insulated layer between you and the ground.", tags: [repair kit], price: 90}
      sos: {id: 9-142, name: Lifeline Mini, description: "Sends your coordinates to rescuers by satellite.", tags: [subscription], price: 260}
      sun: {id: 9-156, name: Helio Fold, description: "Turns daylight into power for USB devices.", tags: [21 W], price: 60}
  - {user: 'head torch', intent: select, event: switched, active: glow}
  - {user: 'the one i can cook on', intent: select, event: switched, active: burn}
  - {user: 'could i take that on a plane', intent: ask, event: same, active: burn}
  - {user: 'is the air mattress crinkly', intent: ask, event: switched, active: cloud}
  - {user: 'mum will only let me go if i carry the emergency beacon so, that', intent: select, event: switched, active: sos}
  - {user: 'skip the solar charger its scotland', intent: reject, event: referenced, referenced: [sun]}
  - {user: 'ill take the hammock', intent: select, event: ambiguous}
  - {user: 'third one then', intent: select, event: switched, active: cloud}
  - {user: 'now [clothing](category)', intent: search, event: created, label: clothing}
  - offers:
      shell: {id: 7-201, name: Squall Shell, description: "Hooded outer layer with taped seams for downpours.", tags: [breathable], price: 140}
      base: {id: 7-215, name: Merino 200 Set, description: "Wool top and leggings worn next to the skin.", tags: [odour resistant], price: 85}
      boot: {id: 7-228, name: Ridgeway Mid, description: "Leather uppers, ankle support and a lugged sole.", tags: [wide fit], price: 130}
      shade: {id: 7-240, name: Glacier View, description: "Polarised lenses that cut glare.", tags: [category 4], price: 50}
  - {user: 'raincoat first obvs', intent: select, event: switched, active: shell}
  - {user: 'are the thermals itchy', intent: ask, event: switched, active: base}
  - {user: 'can i get the walking shoes', intent: ask, event: switched, active: boot}
  - {user: 'and those gloves', intent: select, event: ambiguous}
- name: holiday camps
  steps:
  - {user: '[kids camps](category) in [July](month), shes 10', intent: search, label: july}
  - offers:
      code: {id: kc_31, name: Byte Club, description: "Children write their own computer games in Scratch.", tags: [laptops provided], price: 210}
      stage: {id: kc_32, name: Curtain Up, description: "Rehearse a play and perform it for families on Friday.", tags: [costumes], price: 175}
      pony: {id: kc_33, name: Hoofbeats, description: "Saddle up, trot and muck out at a country stable.", tags: [helmets provided], price: 290}
      wild: {id: kc_34, name: Wildwood, description: "Build shelters, light fires and forage among the trees.", tags: [all weather], price: 160}
      sail: {id: kc_35, name: Ready About, description: "Rig and steer a dinghy on the reservoir.", tags: [buoyancy aids], price: 260}
  - {user: 'shes horse mad so that one', intent: select, event: switched, active: pony}
  - {user: 'whats pickup time on friday', intent: ask, event: same, active: pony}
  - {user: 'how big are the groups at the coding camp', intent: ask, event: switched, active: code}
  - {user: 'no boats, she hates the water', intent: reject, event: referenced, referenced: [sail]}
  - {user: 'just asked her and apparently she wants to be an actress now. drama please', intent: select, event: switched, active: stage}
  - {user: 'the survival skills week for her brother', intent: select, event: switched, active: wild}
  - {user: 'is tennis full?', intent: ask, event: ambiguous}
  - {user: 'go with curtain up', intent: select, event: switched, active: stage}
  - {user: 'and in [August](month)?', intent: search, event: created, label: august}
  - offers:
      lab: {id: kc_41, name: Fizz Bang, description: "Goggles on for erupting volcanoes and slime experiments.", tags: [indoors], price: 185}
      top: {id: kc_42, name: Big Top, description: "Juggling, stilts and a low trapeze.", tags: [active], price: 200}
      chef: {id: kc_43, name: Little Aprons, description: "Make pasta, bread and puddings from scratch.", tags: [lunch included], price: 195}
      easel: {id: kc_44, name: Splash Studio, description: "Watercolour, charcoal and printmaking.", tags: [materials included], price: 150}
  - {user: 'circus school sounds brill', intent: select, event: switched, active: top}
  - {user: 'can the cookery one handle a nut allergy', intent: ask, event: switched, active: chef}
  - {user: 'safer to do science i think', intent: select, event: switched, active: lab}
  - {user: 'yep the chemistry one', intent: select, event: same, active: lab}
- name: charity gifts
  steps:
  - {user: 'id like to give a [charity gift](category) instead of a present', intent: search, label: charity}
  - offers:
      well: {id: GF-5, name: Turn on the Tap, description: "Helps sink a borehole for a village.", tags: [card included], price: 40}
      sight: {id: GF-6, name: A Clear Morning, description: "Funds one cataract operation.", tags: [health], price: 35}
      wood: {id: GF-7, name: Tomorrow's Forest, description: "Puts twenty saplings on a bare hillside.", tags: [climate], price: 20}
      desk: {id: GF-8, name: A Seat in Class, description: "Covers a girl's fees, uniform and books for a year.", tags: [card included], price: 60}
      tusk: {id: GF-9, name: Gentle Giants, description: "Pays rangers who protect elephants from poachers.", tags: [soft toy], price: 30}
  - {user: 'clean drinking water', intent: select, event: switched, active: well}
  - {user: 'she was an optician so the one that stops someone going blind is more her', intent: select, event: switched, active: sight}
  - {user: 'which country is the tree planting in', intent: ask, event: switched, active: wood}
  - {user: 'do i get a card with it', intent: ask, event: same, active: wood}
  - {user: 'not the wildlife one', intent: reject, event: referenced, referenced: [tusk]}
  - {user: 'education. final answer', intent: select, event: switched, active: desk}
  - {user: 'wait the earthquake appeal', intent: select, event: ambiguous}
  - {user: 'then a clear morning', intent: select, event: switched, active: sight}
  - {user: 'maybe a small [hamper](category) to go with it', intent: search, event: created, label: hamper}
  - offers:
      dairy: {id: HM-1, name: The Ploughman, description: "Stilton, brie and aged cheddar with crackers.", tags: [chilled], price: 38}
      cocoa: {id: HM-2, name: Pure Indulgence, description: "Truffles, pralines and fudge.", tags: [letterbox], price: 24}
      soak: {id: HM-3, name: Do Not Disturb, description: "Bath salts, a candle and body butter.", tags: [lavender], price: 32}
      fire: {id: HM-4, name: Scoville Trail, description: "Six chilli sauces of rising ferocity.", tags: [glass bottles], price: 27}
  - {user: 'she has a real sweet tooth, that one', intent: select, event: switched, active: cocoa}
  - {user: 'nothing spicy', intent: reject, event: referenced, referenced: [fire]}
  - {user: 'how long does the cheese box keep', intent: ask, event: switched, active: dairy}
  - {user: 'lets do the pamper set', intent: select, event: switched, active: soak}
