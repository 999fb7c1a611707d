# Model-written and model-labelled.
config:
  language: en
  slots: [trade, item, dish, role, day, region, genre, cover]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou}
conversations:
- name: leak in the ceiling
  steps:
  - {user: 'NEED A [PLUMBER](trade) water coming thru ceiling', intent: search, label: plumber}
  - offers:
      doyle: {name: Doyle and Sons, callout: 65, arrives: '15:00', rating: 4.8}
      rapid: {name: RapidFlow, callout: 120, arrives: '11:30', rating: 4.3}
      kaz: {name: Kaz Plumbing, callout: 50, arrives: '18:00', rating: 4.5}
  - {user: 'does whoever gets here soonest take card', intent: ask, event: switched, active: rapid}
  - {user: 'parts on top of that?', intent: ask, event: same, active: rapid}
  - {user: 'could doyles come any sooner', intent: ask, event: switched, active: doyle}
  - {user: 'cant wait for kaz, no', intent: reject, event: referenced, referenced: [kaz]}
  - {user: 'just send rapid', intent: select, event: switched, active: rapid}
  - {user: 'gonna need a [plasterer](trade) after this', intent: search, event: created, label: plasterer}
  - offers:
      smooth: {name: Smooth Finish, day_rate: 210, available: Monday, rating: 4.9}
      gallo: {name: Gallo Interiors, day_rate: 260, available: Wednesday, rating: 4.6}
      pete: {name: Pete Marsh, day_rate: 160, available: Friday, rating: 3.9}
  - {user: 'what do the bad reviews say about pete', intent: ask, event: switched, active: pete}
  - {user: 'not him then', intent: reject, event: referenced, referenced: [pete]}
  - {user: 'the wednesday lot, do they paint as well', intent: ask, event: switched, active: gallo}
  - {user: 'and the top one', intent: ask, event: switched, active: smooth}
  - {user: 'are they insured', intent: ask, event: same, active: smooth}
  - {user: 'whod finish faster them or gallo', intent: compare, event: referenced, referenced: [smooth, gallo]}
  - {user: 'will i get a written quote from gallos', intent: ask, event: switched, active: gallo}
  - {user: 'back to rapidflow a sec', intent: go_back, event: switched, active: rapid}
- name: sofa and armchair
  steps:
  - {user: 'hiya we''re after a [sofa](item) x', intent: search, label: sofas}
  - offers:
      harlow: {name: Harlow, material: velvet, colour: green, width_cm: 210, price: 899}
      benson: {name: Benson, material: leather, colour: tan, width_cm: 228, price: 1450}
      isla: {name: Isla, material: linen, colour: cream, width_cm: 175, price: 640}
  - {user: 'do the covers come off the isla', intent: ask, event: switched, active: isla}
  - {user: 'machine washable?', intent: ask, event: same, active: isla}
  - {user: 'we have a really narrow hall with a bend in it and the last one had to go in through the window, does the widest one come apart', intent: ask, event: switched, active: benson}
  - {user: 'ooh and what other colours for the velvet', intent: ask, event: switched, active: harlow}
  - {user: 'hubby isnt keen on the leather one so lose that', intent: reject, event: referenced, referenced: [benson]}
  - {user: 'is harlow firmer than isla', intent: compare, event: referenced, referenced: [harlow, isla]}
  - {user: 'can i peek at an [armchair](item) while im here', intent: search, event: created, label: chairs}
  - offers:
      winnie: {name: Winnie Wingback, material: wool, colour: mustard, price: 420}
      drift: {name: Drift Recliner, material: cord, colour: navy, price: 560}
      pod: {name: Pebble Swivel, material: boucle, colour: white, price: 310}
  - {user: 'is the recliner electric', intent: ask, event: switched, active: drift}
  - {user: 'how high is winnies seat', intent: ask, event: switched, active: winnie}
  - {user: 'when could you deliver it', intent: ask, event: same, active: winnie}
  - {user: 'and for the navy chair?', intent: ask, event: switched, active: drift}
  - {user: 'the white one with toddlers haha no chance', intent: reject, event: referenced, referenced: [pod]}
  - {user: 'pop back to the [sofas](item) for me', intent: go_back, event: switched, active: sofas}
  - {user: 'going with the green xx', intent: select, event: switched, active: harlow}
- name: late night takeaway
  steps:
  - {user: '[pizza](dish)', intent: search, label: pizza}
  - offers:
      diav: {name: Diavola, price: 12, size: 12 inch, vegetarian: false}
      marg: {name: Margherita, price: 9, size: 12 inch, vegetarian: true}
      feast: {name: Butchers Feast, price: 17, size: 16 inch, vegetarian: false}
      haw: {name: Hawaiian, price: 11, size: 10 inch, vegetarian: false}
  - {user: 'hawaiian can get in the bin', intent: reject, event: referenced, referenced: [haw]}
  - {user: 'wats on the big one', intent: ask, event: switched, active: feast}
  - {user: 'how many slices', intent: ask, event: same, active: feast}
  - {user: 'diavolo v spicy?', intent: ask, event: switched, active: diav}
  - {user: 'can i get stuffed crust on the marg', intent: ask, event: switched, active: marg}
  - {user: 'acc show [burgers](dish)', intent: search, event: created, label: burgers}
  - offers:
      smash: {name: Double Smash, price: 10, patty: beef, calories: 920}
      cluck: {name: Clucker, price: 8, patty: chicken, calories: 710}
      garden: {name: Garden Stack, price: 7, patty: bean, calories: 540}
  - {user: 'chicken one fried or grilled', intent: ask, event: switched, active: cluck}
  - {user: 'do u get chips w 1', intent: ask, event: switched, active: smash}
  - {user: 'can they leave the pickles off', intent: ask, event: same, active: smash}
  - {user: 'nah to the bean', intent: reject, event: referenced, referenced: [garden]}
  - {user: 'whats quicker smash or clucker', intent: compare, event: referenced, referenced: [smash, cluck]}
  - {user: 'wot sauce is in the cluker', intent: ask, event: switched, active: cluck}
  - {user: 'nvm bk to [pizza](dish)', intent: go_back, event: switched, active: pizza}
  - {user: 'one butchers feast ta', intent: select, event: switched, active: feast}
- name: warehouse job search
  steps:
  - {user: 'any [warehouse](role) jobs going', intent: search, label: warehouse}
  - offers:
      kest: {company: Kestrel Logistics, shift: nights, hourly: 15.2, contract: permanent}
      fresh: {company: Freshway Foods, shift: mornings, hourly: 12.6, contract: temporary}
      box: {company: Boxwell, shift: weekends, hourly: 13.8, contract: casual}
  - {user: 'do i need a forklift ticket for the best paid one', intent: ask, event: switched, active: kest}
  - {user: 'would they train me', intent: ask, event: same, active: kest}
  - {user: 'how long does the temp job run', intent: ask, event: switched, active: fresh}
  - {user: 'boxwell''s no good, i have my kids then', intent: reject, event: referenced, referenced: [box]}
  - {user: 'keep going', intent: more}
  - offers:
      parcel: {company: Parcelpoint, shift: afternoons, hourly: 13.1, contract: permanent}
      oak: {company: Oakhurst Timber, shift: days, hourly: 14.0, contract: permanent}
      polar: {company: Polar Storage, shift: rotating, hourly: 14.7, contract: agency}
  - {user: 'much heavy lifting at the timber place?', intent: ask, event: switched, active: oak}
  - {user: 'whats the pattern on the rotating one', intent: ask, event: switched, active: polar}
  - {user: 'count me out of that', intent: reject, event: referenced, referenced: [polar]}
  - {user: 'first one on this page, is it weekly pay', intent: ask, event: switched, active: parcel}
  - {user: 'any overtime', intent: ask, event: same, active: parcel}
  - {user: 'who gives more holiday oakhurst or kestrel', intent: compare, event: referenced, referenced: [oak, kest]}
  - {user: 'when is oakhursts closing date', intent: ask, event: switched, active: oak}
  - {user: 'bring the nights job back up', intent: go_back, event: switched, active: kest}
  - {user: 'think ill apply to parcelpoint', intent: select, event: switched, active: parcel}
- name: yoga timetable
  steps:
  - {user: 'which classes run on [monday](day)', intent: search, label: monday}
  - offers:
      vin: {name: Vinyasa Flow, teacher: Amara, time: '07:00', minutes: 60}
      hot: {name: Hot Power, teacher: Jonas, time: '12:30', minutes: 45}
      yin: {name: Candlelit Yin, teacher: Bea, time: '20:00', minutes: 75}
  - {user: 'would a total beginner cope in amara''s class', intent: ask, event: switched, active: vin}
  - {user: 'how warm is the room for the lunchtime one', intent: ask, event: switched, active: hot}
  - {user: 'oof. anything but that one', intent: reject, event: referenced, referenced: [hot]}
  - {user: 'what do you actually do in yin', intent: ask, event: switched, active: yin}
  - {user: 'should i bring my own mat', intent: ask, event: same, active: yin}
  - {user: 'and if i came [wednesday](day)?', intent: search, event: created, label: wednesday}
  - offers:
      pil: {name: Mat Pilates, teacher: Corinne, time: '09:15', minutes: 50}
      hatha: {name: Gentle Hatha, teacher: Dev, time: '17:45', minutes: 70}
      ash: {name: Ashtanga, teacher: Milo, time: '19:15', minutes: 90}
  - {user: 'are there spaces in the 5:45', intent: ask, event: switched, active: hatha}
  - {user: 'the pilates?', intent: ask, event: switched, active: pil}
  - {user: 'is it ok with a dodgy knee', intent: ask, event: same, active: pil}
  - {user: 'does the longest class have a break', intent: ask, event: switched, active: ash}
  - {user: 'i''ll skip ashtanga', intent: reject, event: referenced, referenced: [ash]}
  - {user: 'how is hatha different to the candlelit one', intent: compare, event: referenced, referenced: [hatha, yin]}
  - {user: 'reserve me a spot with dev', intent: select, event: switched, active: hatha}
  - {user: 'flip back to [monday](day)', intent: go_back, event: switched, active: monday}
- name: camping trip
  steps:
  - {user: 'campsites in [Cornwall](region) please', intent: search, label: cornwall}
  - offers:
      gull: {name: Gull Rock, nightly: 34, setting: clifftop, pitches: 40}
      trev: {name: Trevanna Farm, nightly: 21, setting: meadow, pitches: 15}
      sands: {name: Golden Sands Park, nightly: 49, setting: beach, pitches: 320}
  - {user: 'are fires allowed on the farm', intent: ask, event: switched, active: trev}
  - {user: 'do they sell logs', intent: ask, event: same, active: trev}
  - {user: 'how windy does it get up at the clifftop site', intent: ask, event: switched, active: gull}
  - {user: 'golden sands sounds like my idea of hell', intent: reject, event: referenced, referenced: [sands]}
  - {user: 'smallest site have hot showers?', intent: ask, event: switched, active: trev}
  - {user: 'might do [Devon](region), less driving', intent: search, event: created, label: devon}
  - offers:
      badger: {name: Badger Wood, nightly: 26, setting: forest, pitches: 25}
      weir: {name: Weirside, nightly: 30, setting: river, pitches: 60}
      tor: {name: High Tor, nightly: 14, setting: moor, pitches: 20}
  - {user: 'can you swim at wierside', intent: ask, event: switched, active: weir}
  - {user: 'is there a pub within walking distance', intent: ask, event: same, active: weir}
  - {user: 'what do you get for the 14 a night one', intent: ask, event: switched, active: tor}
  - {user: 'a tap and a field? rule it out', intent: reject, event: referenced, referenced: [tor]}
  - {user: 'badgers got electric hookup?', intent: ask, event: switched, active: badger}
  - {user: 'of the first two which is better for kids', intent: compare, event: referenced, referenced: [badger, weir]}
  - {user: 'lets revisit gull rock', intent: go_back, event: switched, active: gull}
  - {user: 'no, the river one wins. 3 nights', intent: select, event: switched, active: weir}
- name: book club choice
  steps:
  - {user: 'I''m choosing a [crime](genre) novel for our book club', intent: search, label: crime}
  - offers:
      salt: {title: The Salt Ledger, author: Ines Carvalho, pages: 312, price: 9}
      winter: {title: A Winter Alibi, author: Hugh Prentice, pages: 640, price: 12}
      moth: {title: Moth Hour, author: Yuki Tanabe, pages: 208, price: 8}
  - {user: 'Is the Prentice part of a series?', intent: ask, event: switched, active: winter}
  - {user: 'What happens in the shortest?', intent: ask, event: switched, active: moth}
  - {user: 'Very gory?', intent: ask, event: same, active: moth}
  - {user: 'None of us would finish Winter Alibi, strike that', intent: reject, event: referenced, referenced: [winter]}
  - {user: 'Do you stock Salt Ledger in large print?', intent: ask, event: switched, active: salt}
  - {user: 'Perhaps a [memoir](genre) for a change', intent: search, event: created, label: memoir}
  - offers:
      bees: {title: My Father Kept Bees, author: Orla Quinn, pages: 256, price: 10}
      ward: {title: Ward Nine, author: Samir Haddad, pages: 340, price: 11}
      tide: {title: Against the Tide, author: Greta Moss, pages: 410, price: 18}
  - {user: 'The bee book, has it won anything?', intent: ask, event: switched, active: bees}
  - {user: 'Could you get eight copies by Friday?', intent: ask, event: same, active: bees}
  - {user: 'And of the second?', intent: ask, event: switched, active: ward}
  - {user: 'When is Greta Moss''s out in paperback?', intent: ask, event: switched, active: tide}
  - {user: 'We can forget that, then.', intent: reject, event: referenced, referenced: [tide]}
  - {user: 'Which would give us more to discuss, Ward Nine or Moth Hour?', intent: compare, event: referenced, referenced: [ward, moth]}
  - {user: 'Let me see the [crime](genre) ones again', intent: go_back, event: switched, active: crime}
  - {user: 'We''ll read the Carvalho.', intent: select, event: switched, active: salt}
- name: travel cover
  steps:
  - {user: 'quote for [single trip](cover) insurance', intent: search, label: single}
  - offers:
      bronze: {name: Bronze, premium: 18, excess: 250, baggage_limit: 750}
      silver: {name: Silver, premium: 29, excess: 100, baggage_limit: 1500}
      gold: {name: Gold, premium: 47, excess: 0, baggage_limit: 3000}
  - {user: 'is my phone covered under silver', intent: ask, event: switched, active: silver}
  - {user: 'even if i just lose it?', intent: ask, event: same, active: silver}
  - {user: 'and under the zero excess one', intent: ask, event: switched, active: gold}
  - {user: 'what does bronze leave out', intent: ask, event: switched, active: bronze}
  - {user: 'thats useless to me', intent: reject, event: referenced, referenced: [bronze]}
  - {user: 'side by side of 2 and 3 please', intent: compare, event: referenced, referenced: [silver, gold]}
  - {user: 'price up [annual](cover) as well', intent: search, event: created, label: annual}
  - offers:
      roam: {name: Roamer, premium: 64, excess: 150, area: Europe}
      globe: {name: Globetrotter, premium: 112, excess: 75, area: worldwide}
  - {user: 'can i ski on the worldwide policy', intent: ask, event: switched, active: globe}
  - {user: 'whats the max trip length with the other', intent: ask, event: switched, active: roam}
  - {user: 'does it auto renew', intent: ask, event: same, active: roam}
  - {user: 'would i have to declare asthma for globetroter', intent: ask, event: switched, active: globe}
  - {user: 'dont bother with roamer', intent: reject, event: referenced, referenced: [roam]}
  - {user: 'can we go back to the silver quote', intent: go_back, event: switched, active: silver}
  - {user: 'eh make it gold', intent: select, event: switched, active: gold}
