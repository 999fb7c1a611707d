# Model-written and model-labelled.
config:
  language: en
  slots: [kind, age, level, region, guests, size, day, area]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou, agree: affirm}
conversations:
- name: tea merchant
  steps:
  - {user: 'id like some [herbal](kind) tea', intent: search, label: herbal}
  - offers:
      moon: {name: Moonlight Meadow, price: 6.5, grams: 50, description: "Chamomile and valerian to wind down before bed."}
      after: {name: After Supper, price: 5.8, grams: 60, description: "Peppermint and fennel that settle the digestion."}
      ruby: {name: Ruby Cooler, price: 7.2, grams: 100, description: "Hibiscus and berries, best steeped overnight in the fridge."}
  - {user: 'the sleepy one', intent: select, event: switched, active: moon}
  - {user: 'loose or bags', intent: ask, event: same, active: moon}
  - {user: 'is the tummy one alright while breastfeeding', intent: ask, event: switched, active: after}
  - {user: 'its boiling out, ill go for the iced fruity thing', intent: select, event: switched, active: ruby}
  - {user: 'sweetened at all?', intent: ask, event: same, active: ruby}
  - {user: 'and [caffeinated](kind) ones for the office', intent: search, event: created, label: caff}
  - offers:
      lap: {name: Lapsang Souchong, price: 8, grams: 100, description: "Black leaves dried over smouldering pinewood."}
      matcha: {name: Uji Matcha, price: 22, grams: 30, description: "Stone-ground in Kyoto, to be whisked into a jade froth."}
      chai: {name: Masala Chai, price: 7, grams: 100, description: "Assam with cardamom, cinnamon and ginger. Simmer in milk."}
      earl: {name: Earl Grey, price: 6, grams: 125, description: "Ceylon scented with oil of bergamot."}
  - {user: 'that japanese green powder', intent: select, event: switched, active: matcha}
  - {user: 'do i need special equipment', intent: ask, event: same, active: matcha}
  - {user: 'not the one that tastes like a bonfire, tried it once, never again', intent: reject, event: referenced, referenced: [lap]}
  - {user: 'is the spicy indian one stronger than the citrusy one', intent: compare, event: referenced, referenced: [chai, earl]}
  - {user: 'ill have the one with the chewy tapioca balls', intent: select, event: ambiguous}
  - {user: 'shame. chai it is', intent: select, event: switched, active: chai}
  - {user: 'lovely ta', intent: chat, event: same, active: chai}
- name: toy shop
  steps:
  - {user: 'toys for a [6 year old](age)', intent: search, label: six}
  - offers:
      dig: {name: Fossil Dig Kit, price: 15, brand: Geoworld, description: "Chip away the plaster block to uncover a T. rex skeleton."}
      drum: {name: Junior Beat Set, price: 48, brand: Bontempi, description: "Three drums, a cymbal and a stool."}
      doc: {name: Little Medic Bag, price: 22, brand: Hape, description: "Wooden stethoscope, thermometer and bandages."}
      kite: {name: Rainbow Delta, price: 12, brand: Brookite, description: "Soars in the lightest breeze on 30 m of line."}
  - {user: 'absolutely not the noisy one, her parents would kill me', intent: reject, event: referenced, referenced: [drum]}
  - {user: 'she loves playing hospitals with her teddies so that', intent: select, event: switched, active: doc}
  - {user: 'any small parts? theres a baby in the house', intent: ask, event: same, active: doc}
  - {user: 'how messy is the dinosaur thing', intent: ask, event: switched, active: dig}
  - {user: 'we are off to the beach so maybe the kite is best', intent: select, event: switched, active: kite}
  - {user: 'does it pack down small', intent: ask, event: same, active: kite}
  - {user: 'her brother is [11](age), anything for him', intent: search, event: created, label: eleven}
  - offers:
      magic: {name: Marvin's Box of 150 Illusions, price: 25, description: "Vanishing coins, rigged cards and a wand."}
      rc: {name: Dune Basher, price: 39, description: "A radio-operated buggy that reaches 25 km/h."}
      micro: {name: Discovery 900x, price: 34, description: "Examine cells and pond life on glass slides."}
  - {user: 'remote control car, easy', intent: select, event: switched, active: rc}
  - {user: 'batteries in the box?', intent: ask, event: same, active: rc}
  - {user: 'is the microscope a proper one or just plastic', intent: ask, event: switched, active: micro}
  - {user: 'ok yeah the magician set, hes such a show off', intent: agree, event: switched, active: magic}
  - {user: 'plus the pirate ship', intent: add, event: ambiguous}
  - {user: 'sorry that was another site. add the dune basher', intent: add, event: switched, active: rc}
- name: music shop
  steps:
  - {user: 'instruments for a [total beginner](level)', intent: search, label: beginner}
  - offers:
      uke: {name: Kala KA-15S, price: 59, maker: Kala, description: "Four nylon strings and a sunny Hawaiian sound in a tiny body."}
      piano: {name: Yamaha P-45, price: 379, maker: Yamaha, description: "88 weighted keys and a headphone socket."}
      harp: {name: Hohner Special 20, price: 42, maker: Hohner, description: "Ten holes of pocket-sized blues. Just blow and draw."}
      cajon: {name: Meinl Jam Cajon, price: 75, maker: Meinl, description: "A birch box that you sit on and slap for bass and snare tones."}
  - {user: 'ukulele looks doable', intent: select, event: switched, active: uke}
  - {user: 'comes with a case?', intent: ask, event: same, active: uke}
  - {user: 'could i learn a song on it in ten days', intent: ask, event: same, active: uke}
  - {user: 'does the piano include a stand', intent: ask, event: switched, active: piano}
  - {user: 'i have zero rhythm so no percussion', intent: reject, event: referenced, referenced: [cajon]}
  - {user: 'the mouth organ, my grandad had one', intent: select, event: switched, active: harp}
  - {user: 'what about the yamaha p-225, ill take that', intent: select, event: ambiguous}
  - {user: 'alright the P-45', intent: select, event: switched, active: piano}
  - {user: 'my flatmate is [advanced](level), what would suit her', intent: search, event: created, label: advanced}
  - offers:
      sax: {name: Selmer Axos Alto, price: 3100, description: "A lacquered brass reed horn with a smoky jazz voice."}
      strat: {name: Fender Player Stratocaster, price: 720, description: "Three pickups and a tremolo arm. Plug in and play like Hendrix."}
      violin: {name: Stentor Messina 4/4, price: 480, description: "Carved spruce and maple with a bow and rosin."}
  - {user: 'electric guitar for sure', intent: select, event: switched, active: strat}
  - {user: 'left handed version?', intent: ask, event: same, active: strat}
  - {user: 'would the fiddle or the saxophone annoy the neighbours more', intent: compare, event: referenced, referenced: [violin, sax]}
- name: unusual stays
  steps:
  - {user: 'quirky places to stay in [Wales](region)', intent: search, label: wales}
  - {user: 'for [2 adults](guests)', intent: search, event: same, active: wales}
  - offers:
      canopy: {name: The Canopy, price: 175, rating: 4.9, description: "A cabin nine metres up an ancient oak, reached by rope bridge."}
      keeper: {name: Keeper's Quarters, price: 150, rating: 4.7, description: "Sleep under the turning beam that still warns ships off the rocks."}
      myf: {name: Myfanwy, price: 110, rating: 4.5, description: "A restored narrowboat moored on the Llangollen Canal."}
      yurt: {name: Bryn Yurt, price: 85, rating: 4.4, description: "A round canvas dwelling in a meadow, with a compost loo."}
  - {user: 'treehouse!', intent: select, event: switched, active: canopy}
  - {user: 'is it heated', intent: ask, event: same, active: canopy}
  - {user: 'can you park near the lighthouse', intent: ask, event: switched, active: keeper}
  - {user: 'my wife refuses to sleep in a tent however posh', intent: reject, event: referenced, referenced: [yurt]}
  - {user: 'think we fancy the floating one', intent: select, event: switched, active: myf}
  - {user: 'wifi?', intent: ask, event: same, active: myf}
  - {user: 'just to see, what is there in [Scotland](region)', intent: search, event: created, label: scot}
  - offers:
      tower: {name: Dunvarra Tower, price: 260, rating: 4.8, description: "A clan stronghold of 1540 with battlements and four-poster beds."}
      sleeper: {name: Carriage No. 9, price: 120, rating: 4.6, description: "A 1950s Pullman parked at a disused Highland station."}
      croft: {name: Achna Croft, price: 95, rating: 4.7, description: "Help feed the lambs and collect your own eggs."}
  - {user: 'always wanted to spend a night in a castle, that one', intent: select, event: switched, active: tower}
  - {user: 'are dogs allowed at the farm', intent: ask, event: switched, active: croft}
  - {user: 'can you put us down for the old train', intent: ask, event: switched, active: sleeper}
  - {user: 'hmm no its too far. back to [Wales](region)', intent: go_back, event: switched, active: wales}
  - {user: 'book the one up in the branches', intent: select, event: switched, active: canopy}
- name: small pets
  steps:
  - {user: 'do you sell [small furries](kind)', intent: search, label: furry}
  - offers:
      ham: {name: Syrian Hamster, price: 14, lifespan: 2 years, description: "Lives alone, wakes at dusk and stuffs its cheeks with food."}
      lop: {name: Mini Lop, price: 55, lifespan: 9 years, description: "Droopy ears, a twitching nose and a love of hay. Hops about the garden."}
      rats: {name: Fancy Rat Pair, price: 26, lifespan: 3 years, description: "Very clever, with long bare tails. They learn their names and simple tricks."}
  - {user: 'the bunny', intent: select, event: switched, active: lop}
  - {user: 'neutered?', intent: ask, event: same, active: lop}
  - {user: 'is it ok alone while im at work', intent: ask, event: same, active: lop}
  - {user: 'do the smart ones you can train bite', intent: ask, event: switched, active: rats}
  - {user: 'dont want the nocturnal loner, it would be on its wheel all night', intent: reject, event: referenced, referenced: [ham]}
  - {user: 'turns out my son is allergic. got any [exotics](kind)?', intent: search, event: created, label: exotic}
  - offers:
      corn: {name: Corn Snake, price: 70, lifespan: 18 years, description: "A docile constrictor fed one thawed mouse a week."}
      tort: {name: Hermann's Tortoise, price: 190, lifespan: 70 years, description: "Plods about grazing on weeds and hibernates in winter."}
      tara: {name: Chilean Rose Tarantula, price: 35, lifespan: 20 years, description: "Slow-moving, hairy and about the size of a palm."}
      grey: {name: African Grey, price: 1400, lifespan: 50 years, description: "A gifted mimic that can pick up hundreds of words."}
      gecko: {name: Leopard Gecko, price: 50, lifespan: 15 years, description: "Spotted, gentle and happy to be held."}
  - {user: 'NO spiders', intent: reject, event: referenced, referenced: [tara]}
  - {user: 'he wants the one that talks', intent: select, event: switched, active: grey}
  - {user: 'what size tank does the lizard need', intent: ask, event: switched, active: gecko}
  - {user: 'yeah the little spotty fella will do', intent: select, event: same, active: gecko}
  - {user: 'no hang on, the one with a shell', intent: reject, event: switched, active: tort}
  - {user: 'does it need a licence', intent: ask, event: same, active: tort}
- name: shoe shop
  steps:
  - {user: 'womens shoes size [6](size)', intent: search, label: sz6}
  - offers:
      hunter: {name: Hunter Original Tall, price: 125, colour: olive, description: "Knee-high natural rubber for puddles and mud."}
      pegasus: {name: Nike Pegasus 41, price: 130, colour: white, description: "Springy cushioning for daily road miles."}
      court: {name: Vivienne Court, price: 89, colour: black, description: "Patent leather on a 10 cm stiletto."}
      birk: {name: Birkenstock Arizona, price: 80, colour: tan, description: "Two buckled straps, open toes and a cork footbed."}
  - {user: 'need the wellies for a festival', intent: select, event: switched, active: hunter}
  - {user: 'do they fit wide calves', intent: ask, event: same, active: hunter}
  - {user: 'do they do them in black', intent: ask, event: same, active: hunter}
  - {user: 'cant walk in heels so forget those', intent: reject, event: referenced, referenced: [court]}
  - {user: 'are the sandals real leather', intent: ask, event: switched, active: birk}
  - {user: 'signed up for a half marathon god help me so ill take those', intent: select, event: switched, active: pegasus}
  - {user: 'and for my husband in a [10](size)', intent: search, event: created, label: sz10}
  - offers:
      site: {name: CAT Holton, price: 110, colour: brown, description: "Steel toecaps and a nail-proof sole."}
      oxford: {name: Loake Aldwych, price: 240, colour: black, description: "A polished Oxford to wear with a suit."}
      copa: {name: Adidas Copa Mundial, price: 150, colour: black, description: "Moulded studs for firm grass pitches."}
  - {user: 'he works on a building site, so the safety ones', intent: select, event: switched, active: site}
  - {user: 'can the smart formal pair be resoled', intent: ask, event: switched, active: oxford}
  - {user: 'throw in the football boots', intent: add, event: switched, active: copa}
  - {user: 'whats the returns policy on them', intent: ask, event: same, active: copa}
  - {user: 'and the flip flops', intent: select, event: ambiguous}
  - {user: 'ok leave it at the holton', intent: select, event: switched, active: site}
- name: box office
  steps:
  - {user: 'whats on [friday](day)', intent: search, label: fri}
  - offers:
      swan: {name: Swan Lake, price: 58, starts: "19:30", description: "Tchaikovsky's score, with forty dancers on pointe."}
      mic: {name: "Jo Patel: Overthinking", price: 24, starts: "20:00", description: "One woman, one microphone and ninety minutes of jokes."}
      mac: {name: Macbeth, price: 36, starts: "19:00", description: "Three witches set a Scottish general on a bloody path to the throne."}
      fab: {name: The Fab Faux, price: 30, starts: "21:00", description: "Four lookalikes play everything from Love Me Do to Let It Be."}
  - {user: 'two for the ballet', intent: select, event: switched, active: swan}
  - {user: 'is there an interval', intent: ask, event: same, active: swan}
  - {user: 'had enough shakespeare at school', intent: reject, event: referenced, referenced: [mac]}
  - {user: 'is the beatles tribute seated or standing', intent: ask, event: switched, active: fab}
  - {user: 'you know what, stand up. we could do with cheering up', intent: select, event: switched, active: mic}
  - {user: 'anything left in the first row', intent: ask, event: same, active: mic}
  - {user: 'and [sunday](day)?', intent: search, event: created, label: sun}
  - offers:
      aero: {name: Cirque Aerial, price: 42, starts: "15:00", description: "Trapeze, tumbling and a human pyramid."}
      gruff: {name: The Gruffalo Live, price: 14, starts: "11:00", description: "Puppets and songs for ages three and up."}
      trav: {name: La Traviata, price: 75, starts: "18:00", description: "Verdi's tragedy, sung in Italian."}
  - {user: 'the one i can bring my toddler to', intent: select, event: switched, active: gruff}
  - {user: 'which runs longer, the opera or the acrobats', intent: compare, event: referenced, referenced: [trav, aero]}
  - {user: 'circus please', intent: select, event: switched, active: aero}
  - {user: 'the 75 one, does that include a programme', intent: ask, event: switched, active: trav}
- name: home services
  steps:
  - {user: 'need tradespeople in [Croydon](area), just bought a wreck', intent: search, label: croydon}
  - offers:
      flow: {name: FlowRight, callout: 70, rating: 4.6, description: "Burst pipes, dripping taps and blocked drains."}
      spark: {name: Okafor and Sons, callout: 65, rating: 4.9, description: "Rewiring, fuse boards and extra sockets."}
      pest: {name: Pied Piper Ltd, callout: 90, rating: 4.4, description: "Discreet removal of rodents, wasps and bedbugs."}
      key: {name: KeyMasters 24h, callout: 85, rating: 4.2, description: "Doors opened and cylinders replaced, day or night."}
  - {user: 'plumber first, the toilet wont stop running', intent: select, event: switched, active: flow}
  - {user: 'how soon can they come', intent: ask, event: same, active: flow}
  - {user: 'is the electrician certified', intent: ask, event: switched, active: spark}
  - {user: 'weve got mice in the loft so whoever deals with that', intent: select, event: switched, active: pest}
  - {user: 'do they use poison', intent: ask, event: same, active: pest}
  - {user: 'locksmith not needed, did it myself', intent: reject, event: referenced, referenced: [key]}
  - {user: 'get me the roofer', intent: select, event: ambiguous}
  - {user: 'right, okafor for now', intent: select, event: switched, active: spark}
  - {user: 'who else is there', intent: more}
  - offers:
      green: {name: Green Thumb Crew, callout: 40, rating: 4.5, description: "Lawns mown, hedges clipped and brambles cleared."}
  - {user: 'yeah go on', intent: agree, event: switched, active: green}
  - {user: 'do the gardeners take the waste away', intent: ask, event: same, active: green}
  - {user: 'who has been trading longer, the exterminator or the leak guys', intent: compare, event: referenced, referenced: [pest, flow]}
