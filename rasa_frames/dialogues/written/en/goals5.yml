# Model-written and model-labelled.
config:
  language: en
  slots: [origin, destination, load, date, mode, weight, passengers, product, quantity, material]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou, agree: affirm}
conversations:
- name: pallet freight, terse
  steps:
  - {user: '[4 pallets](load) [leeds](origin) > [lyon](destination)', intent: search, label: lyon}
  - {user: 'collect [monday](date)', intent: search, event: same, active: lyon}
  - offers:
      trans: {name: TransManche Groupage, price: 780, days: 4, tail_lift: false}
      rapid: {name: Rapido Cargo, price: 1120, days: 2, tail_lift: true}
  - {user: 'dest [milan](destination)', intent: search, event: created, label: milan}
  - offers:
      alp: {name: Alpina Spedizioni, price: 990, days: 5, tail_lift: true}
  - {user: 'customs incl?', intent: ask, event: switched, active: alp}
  - {user: '[6 pallets](load) not [4](load)', intent: search, event: created, label: six}
  - offers:
      brenner: {name: Brenner Line, price: 1380, days: 4, tail_lift: false}
      vesta: {name: Vesta Haulage, price: 1510, days: 3, tail_lift: true}
  - {user: 'from [hull](origin) depot', intent: search, event: created, label: hull}
  - offers:
      humber: {name: Humber Euro, price: 1440, days: 5, tail_lift: false}
  - {user: 'prev', intent: go_back, event: switched, active: six}
  - {user: 'need the tail lift one', intent: select, event: switched, active: vesta}
  - {user: 'pickup before 2?', intent: ask, event: same, active: vesta}
  - {user: 'confirmed', intent: agree, event: same, active: vesta}
  - {user: 'now the [lyon](destination) job again', intent: go_back, event: switched, active: lyon}
  - {user: 'rapido too much', intent: reject, event: referenced, referenced: [rapid]}
  - {user: 'book transmanche', intent: select, event: switched, active: trans}
- name: first import, chatty
  steps:
  - {user: 'Hello, this is my first time importing anything so bear with me, my supplier has a [20ft container](load) of plant pots to go from [Ningbo](origin) to [Felixstowe](destination) by [sea](mode)', intent: search, label: felix}
  - offers:
      ocean: {name: Oceanic Bridge, price: 2350, days: 36, direct: true}
      lotus: {name: Lotus Marine, price: 1980, days: 44, direct: false}
  - {user: 'When it says the Lotus one isn''t direct, where does it stop, and do things tend to go missing there?', intent: ask, event: switched, active: lotus}
  - {user: 'Our warehouse is actually a lot closer to [Southampton](destination), I only said the other because it is the port I had heard of', intent: search, event: created, label: soton}
  - offers:
      solent: {name: Solent Star Line, price: 2420, days: 34, direct: true}
  - {user: 'The factory is pushing me to double the order, so out of curiosity what would a [40ft container](load) be', intent: search, event: created, label: forty}
  - offers:
      titan: {name: Titan Box Lines, price: 3600, days: 35, direct: true}
  - {user: 'And is [rail](mode) a real thing on that route or did I dream it? I would love to have them before spring', intent: search, event: created, label: rail}
  - offers:
      silk: {name: Silk Road Express, price: 7900, days: 22, direct: false}
  - {user: 'Good grief, they are only plant pots. Take that back, please', intent: go_back, event: switched, active: forty}
  - {user: 'And take back the bigger order too, I have nowhere to put it all, so one more step', intent: go_back, event: switched, active: soton}
  - {user: 'Can you show me how this one and the [Felixstowe](destination) search differ, because I have to justify it to my business partner', intent: compare, event: referenced, referenced: [soton, felix]}
  - {user: 'She says go with Maersk because it is the only name she knows', intent: select, event: ambiguous}
  - {user: 'Ah, they weren''t one of the choices, were they. We will have Solent Star in that case', intent: select, event: switched, active: solent}
  - {user: 'How many free days do I get at the port before they start charging me, someone told me 22 but that sounds generous', intent: ask, event: same, active: solent}
  - {user: 'Brilliant, I feel almost like a proper importer now, thank you', intent: chat, event: same, active: solent}
- name: parcel, terse
  steps:
  - {user: 'parcel to [toronto](destination) [3kg](weight) [express](mode)', intent: search, label: exp}
  - offers:
      jet: {name: JetPost Priority, price: 58, days: 2, tracked: true}
      arrow: {name: Arrow Worldwide, price: 49, days: 3, tracked: true}
  - {user: 'tracked one', intent: select, event: ambiguous}
  - {user: 'the second', intent: select, event: switched, active: arrow}
  - {user: 'how much [economy](mode)', intent: search, event: created, label: eco}
  - offers:
      snail: {name: Saver Surface, price: 21, days: 30, tracked: false}
  - {user: 'lol no', intent: reject, event: referenced, referenced: [snail]}
  - {user: 'anything else', intent: more, event: same, active: eco}
  - offers:
      maple: {name: Maple Mail, price: 29, days: 9, tracked: true}
      globe: {name: GlobeDrop, price: 26, days: 12, tracked: false}
  - {user: '1 need a signature?', intent: ask, event: switched, active: maple}
  - {user: 'reweighed, its [5kg](weight)', intent: search, event: created, label: heavy}
  - offers:
      moose: {name: Northbound Standard, price: 41, days: 10, tracked: true}
  - {user: 'the [express](mode) one at [5kg](weight)', intent: go_back, event: created, label: exp5}
  - offers:
      falcon: {name: Falcon Air, price: 72, days: 2, tracked: true}
  - {user: 'compare to previous search', intent: compare, event: referenced, referenced: [exp5, heavy]}
  - {user: 'batteries allowed w falcon', intent: ask, event: switched, active: falcon}
  - {user: 'northbound is fine', intent: agree, event: switched, active: moose}
  - {user: 'print label at shop?', intent: ask, event: same, active: moose}
- name: coach for a choir, chatty
  steps:
  - {user: 'Dear sir or madam, I am secretary of a male voice choir and we require a coach from [Wrexham](origin) to [Harrogate](destination) on [5 October](date)', intent: search, label: fifth}
  - {user: 'Counting the accompanist and a few wives we shall be [48](passengers)', intent: search, event: same, active: fifth}
  - offers:
      pat: {name: Pat's Coaches, price: 940, seats: 53, toilet: true}
      border: {name: Border Travel, price: 810, seats: 49, toilet: false}
  - {user: 'Given the average age of the basses, I am afraid the one without a toilet is out of the question', intent: reject, event: referenced, referenced: [border]}
  - {user: 'Some of the men would like to go up the night before and make a weekend of it, which would mean [4 October](date)', intent: search, event: created, label: fourth}
  - offers:
      dee: {name: Dee Valley Executive, price: 1180, seats: 51, toilet: true}
  - {user: 'Does that figure include the driver''s bed and breakfast, or are we expected to find it?', intent: ask, event: switched, active: dee}
  - {user: 'Only about [20](passengers) would go early, I now gather, so perhaps you could look for something smaller', intent: search, event: created, label: small}
  - offers:
      midi: {name: Clwyd Midi Hire, price: 620, seats: 24, toilet: false}
      vale: {name: Vale Cruisers, price: 700, seats: 29, toilet: true}
  - {user: 'The treasurer will want to know how the search for [20](passengers) compares with the one for [5 October](date), per head', intent: compare, event: referenced, referenced: [small, fifth]}
  - {user: 'The committee has ruled that we travel together on the day or not at all. Kindly return to my initial enquiry', intent: go_back, event: switched, active: fifth}
  - {user: 'Has Pat''s got room underneath for a keyboard and our staging?', intent: ask, event: switched, active: pat}
  - {user: 'Oh dear, I have the letter in front of me and the festival is at [Halifax](destination), not [Harrogate](destination). What a good thing I checked', intent: search, event: created, label: halifax}
  - offers:
      pennine: {name: Pennine Premier, price: 860, seats: 53, toilet: true}
  - {user: 'That will do admirably, please reserve it in the name of the choir', intent: select, event: switched, active: pennine}
  - {user: 'Might the driver stop once we are over the border, for a cup of tea?', intent: ask, event: same, active: pennine}
- name: printing, terse
  steps:
  - {user: '[500](quantity) [flyers](product) by [friday](date)', intent: search, label: five}
  - {user: '[gloss](material)', intent: search, event: same, active: five}
  - offers:
      ink: {name: Inkwell Rapid, price: 42, gsm: 150, proof: false}
      press: {name: Pressgang, price: 55, gsm: 250, proof: true}
  - {user: '[1000](quantity)', intent: search, event: created, label: thou}
  - offers:
      bulk: {name: PrintBarn, price: 61, gsm: 170, proof: false}
  - {user: 'on [recycled](material)', intent: search, event: created, label: recyc}
  - offers:
      leaf: {name: Leaf Litho, price: 88, gsm: 200, proof: true}
  - {user: 'ctrl z', intent: go_back, event: switched, active: thou}
  - {user: 'one more back', intent: go_back, event: switched, active: five}
  - {user: 'thicker one double sided?', intent: ask, event: switched, active: press}
  - {user: 'also price [50](quantity) [posters](product)', intent: search, event: created, label: poster}
  - offers:
      wide: {name: Wideformat Co, price: 95, gsm: 200, proof: true}
  - {user: 'a2?', intent: ask, event: switched, active: wide}
  - {user: 'the [recycled](material) search', intent: go_back, event: switched, active: recyc}
  - {user: 'leaf vs printbarn', intent: compare, event: referenced, referenced: [leaf, bulk]}
  - {user: 'go w leaf', intent: select, event: switched, active: leaf}
  - {user: 'is the ink veg based', intent: ask, event: same, active: leaf}
- name: moving a classic car, chatty
  steps:
  - {user: 'so ive done something daft and won a [classic car](load) at auction that doesnt run, its sat in [Tucson](origin) and i live in [Portland](destination)', intent: search, label: open}
  - {user: 'an [open trailer](mode) is probably fine, and they want it off their lot by [the 20th](date)', intent: search, event: same, active: open}
  - offers:
      desert: {name: Desert Auto Haul, price: 1150, days: 6, winch: true}
      road: {name: Roadrunner Carriers, price: 980, days: 8, winch: false}
  - {user: 'the guys on the owners forum are yelling at me that it has to go [enclosed](mode) or the paint gets sandblasted, how bad is that going to hurt', intent: search, event: created, label: enc}
  - offers:
      glove: {name: White Glove Motors, price: 2100, days: 5, winch: true}
  - {user: 'ouch. for that kind of money i assume its insured for the full hammer price?', intent: ask, event: switched, active: glove}
  - {user: 'other option is i send it straight to my buddys shop in [Boise](destination), since hes doing the engine anyway', intent: search, event: created, label: boise}
  - offers:
      gem: {name: Gem State Transport, price: 1650, days: 4, winch: true}
      canyon: {name: Canyon Classics, price: 1790, days: 3, winch: true}
  - {user: 'it wont move under its own power so give me whichever has the winch', intent: select, event: ambiguous}
  - {user: 'oh both, nice. then gem state, no reason to pay extra to save a day', intent: select, event: switched, active: gem}
  - {user: 'hold up, he says its getting a full respray so who cares about paint. pull up that [open trailer](mode) search but going to [Boise](destination)', intent: go_back, event: created, label: openboise}
  - offers:
      spud: {name: Snake River Towing, price: 840, days: 5, winch: true}
  - {user: 'for my own sanity can you put this next to the search i started out with', intent: compare, event: referenced, referenced: [openboise, open]}
  - {user: 'and now hes telling me he has no space till summer, unbelievable. ok back to the first one i asked for', intent: go_back, event: switched, active: open}
  - {user: 'roadrunner cant even get it on the truck so cross them off', intent: reject, event: referenced, referenced: [road]}
  - {user: 'guess that leaves desert auto haul, lock it in before my wife sees this chat', intent: select, event: switched, active: desert}
  - {user: 'will the driver call ahead? im never home before 5', intent: ask, event: same, active: desert}
- name: landscaping materials, chatty
  steps:
  - {user: 'Afternoon, I am finally doing the driveway after three years of promising, and I need [gravel](product) brought out to [Ludlow](destination), about [4 tonnes](weight) by my reckoning', intent: search, label: four}
  - offers:
      cots: {name: Cotswold Buff, price: 420, size_mm: 20, delivery: bulk bags}
      pea: {name: Golden Pea, price: 360, size_mm: 10, delivery: loose tip}
  - {user: 'If the cheaper one is tipped loose, can the lorry get it over a low wall or does it end up in the lane?', intent: ask, event: switched, active: pea}
  - {user: 'That won''t do then, the neighbours would have my guts', intent: reject, event: referenced, referenced: [pea]}
  - {user: 'I have been out with the tape again and I forgot the turning circle, so it is [7 tonnes](weight) I want and not [4](weight)', intent: search, event: created, label: seven}
  - offers:
      quarry: {name: Clee Hill Grey, price: 610, size_mm: 14, delivery: bulk bags}
  - {user: 'My wife has seen [slate chippings](product) in a magazine, so I am instructed to ask about those', intent: search, event: created, label: slate}
  - offers:
      plum: {name: Welsh Plum, price: 1190, size_mm: 40, delivery: bulk bags}
      blue: {name: Blue Ridge, price: 1120, size_mm: 20, delivery: bulk bags}
  - {user: 'Spell out the gap between this and the previous search, would you, so I can show her in black and white', intent: compare, event: referenced, referenced: [slate, seven]}
  - {user: 'She has gone very quiet, which I am taking as permission to go back to what I had before', intent: go_back, event: switched, active: seven}
  - {user: 'I nearly forgot, it needs to come on [Friday](date) when my son-in-law is here to do the shovelling', intent: search, event: same, active: seven}
  - {user: 'Remind me, does that Cotswold stuff from earlier go green in the shade?', intent: ask, event: switched, active: cots}
  - {user: 'Thought as much. The local stone will match the house anyway, so Clee Hill Grey for me', intent: search, event: switched, active: quarry}
  - {user: 'Do they want the empty bags back afterwards?', intent: ask, event: same, active: quarry}
  - {user: 'Right you are', intent: agree, event: same, active: quarry}
- name: same day courier, terse
  steps:
  - {user: '[bike](mode) courier [soho](origin) to [canary wharf](destination), [documents](load)', intent: search, label: docs}
  - offers:
      pedal: {name: Pedal Pronto, price: 18, eta_min: 45, signature: true}
  - {user: 'pickup is [holborn](origin), not [soho](origin)', intent: search, event: created, label: holborn}
  - offers:
      zip: {name: Zipline Riders, price: 15, eta_min: 35, signature: true}
      dash: {name: City Dash, price: 12, eta_min: 70, signature: false}
  - {user: 'fastest', intent: select, event: switched, active: zip}
  - {user: 'can he wait 12 mins at reception', intent: ask, event: same, active: zip}
  - {user: 'another job: [3 boxes](load) by [van](mode)', intent: search, event: created, label: boxes}
  - offers:
      volt: {name: Volt Freight, price: 46, eta_min: 60, signature: true}
  - {user: 'to [stratford](destination) tho', intent: search, event: created, label: strat}
  - offers:
      east: {name: Eastway Logistics, price: 52, eta_min: 75, signature: true}
  - {user: 'wrong, undo', intent: go_back, event: switched, active: boxes}
  - {user: 'volt carry upstairs?', intent: ask, event: switched, active: volt}
  - {user: 'show [documents](load) from [holborn](origin) again', intent: search, event: switched, active: holborn}
  - {user: 'scrap city dash and pedal', intent: reject, event: referenced, referenced: [dash, pedal]}
  - {user: 'send zipline', intent: select, event: switched, active: zip}
  - {user: 'yes zipline, now pls', intent: select, event: same, active: zip}
