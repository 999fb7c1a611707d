# Model-written and model-labelled.
config:
  language: en
  slots: [item, size, city, nights]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou, agree: affirm}
conversations:
- name: running shoes
  steps:
  - {user: 'need new [running shoes](item)', intent: search, label: shoes}
  - {user: 'im a [10](size)', intent: search, event: same, active: shoes}
  - offers:
      peg: {name: Nike Pegasus 41, price: 130, colour: black, use: daily miles}
      ghost: {name: Brooks Ghost 16, price: 140, colour: blue, use: soft landing}
      clifton: {name: Hoka Clifton 9, price: 145, colour: white, use: long runs}
  - {user: 'the pegasus trainers pls', intent: select, event: switched, active: peg}
  - {user: 'ok for a first marathon?', intent: ask, event: same, active: peg}
  - {user: 'actually give me the hoka bondi', intent: select, event: ambiguous}
  - {user: 'ah clifton, yeah the hoka clifton pair', intent: select, event: switched, active: clifton}
  - {user: 'hmm no, white will last about a day round here', intent: reject, event: referenced, referenced: [clifton]}
  - {user: 'ill have the orange ones', intent: select, event: ambiguous}
  - {user: 'fine the brooks', intent: select, event: switched, active: ghost}
  - {user: 'any others before i pay', intent: more, event: same, active: ghost}
  - offers:
      kayano: {name: Asics Gel-Kayano 31, price: 165, colour: grey, use: stability}
      ride: {name: Saucony Ride 17, price: 120, colour: green, use: all-rounder}
  - {user: 'how much is the asics nimbus', intent: ask, event: ambiguous}
  - {user: 'my physio keeps banging on about my ankles rolling in and i really dont want another six weeks off so kayano please', intent: select, event: switched, active: kayano}
  - {user: 'do they run narrow', intent: ask, event: same, active: kayano}
  - {user: 'sounds good', intent: agree, event: same, active: kayano}
- name: work trip hotel
  steps:
  - {user: 'hotel in [Boston](city), [2](nights) nights', intent: search, label: boston}
  - offers:
      hilton: {name: Hilton Back Bay, price: 289, rating: 8.4, perk: indoor pool}
      lenox: {name: The Lenox, price: 340, rating: 9.1, perk: fireplaces}
      harbor: {name: Harborside Inn, price: 199, rating: 8.2, perk: near the aquarium}
  - {user: 'Book the Hilton Garden Inn', intent: select, event: ambiguous}
  - {user: 'Oh I misread. The Back Bay property, yes', intent: select, event: switched, active: hilton}
  - {user: 'Do they have a shuttle from Logan?', intent: ask, event: same, active: hilton}
  - {user: 'Switch me to the Lenox hotel', intent: select, event: switched, active: lenox}
  - {user: 'Finance will never approve that rate, scratch it', intent: reject, event: referenced, referenced: [lenox]}
  - {user: 'Harborview Suites then', intent: select, event: ambiguous}
  - {user: 'The third one you listed', intent: select, event: switched, active: harbor}
  - {user: 'Meeting just moved. Check [Providence](city)', intent: search, event: created, label: prov}
  - offers:
      omni: {name: Omni Providence, price: 219, rating: 8.6, perk: skybridge to convention center}
      dean: {name: The Dean, price: 149, rating: 8.3, perk: karaoke bar}
  - {user: 'Option 4', intent: select, event: ambiguous}
  - {user: 'Fat fingers. 1', intent: select, event: switched, active: omni}
  - {user: 'Definitely not the Dean, I need to actually sleep', intent: reject, event: referenced, referenced: [dean]}
  - {user: 'Can you put my company name on the invoice', intent: ask, event: same, active: omni}
  - {user: 'Confirm the Omni reservation', intent: select, event: same, active: omni}
- name: phone upgrade
  steps:
  - {user: 'smashed my screen, what [phones](item) have you got', intent: search, label: phones}
  - offers:
      s24: {name: Samsung Galaxy S24, price: 699, storage: 128 GB, colour: violet}
      pixel: {name: Google Pixel 8a, price: 449, storage: 128 GB, colour: mint}
      iphone: {name: iPhone 15, price: 799, storage: 256 GB, colour: pink}
      moto: {name: Motorola Edge 50, price: 379, storage: 512 GB, colour: black}
  - {user: 'galaxy a55', intent: select, event: ambiguous}
  - {user: 'oh only the s24? ok that samsung handset then', intent: select, event: switched, active: s24}
  - {user: 'is the edge of the screen curved', intent: ask, event: same, active: s24}
  - {user: 'no iphone for me, id have to rebuy all my apps', intent: reject, event: referenced, referenced: [iphone]}
  - {user: 'i fancy the pixel 9 pro', intent: select, event: ambiguous}
  - {user: 'go with the little pixel 8a', intent: select, event: switched, active: pixel}
  - {user: 'camera better on that or the motorola', intent: compare, event: referenced, referenced: [pixel, moto]}
  - {user: 'whats the battery like on the 512', intent: ask, event: switched, active: moto}
  - {user: 'the 1tb one is what i need', intent: select, event: ambiguous}
  - {user: 'ok ok moto edge phone, ive got nine thousand pics of my dog and im not deleting one', intent: select, event: same, active: moto}
  - {user: 'ugh sorry, mate says get the google one, so that', intent: search, event: switched, active: pixel}
  - {user: 'cheers', intent: chat, event: same, active: pixel}
- name: whisky present
  steps:
  - {user: 'want a [single malt](item) for my father in law', intent: search, label: malts}
  - offers:
      fiddich: {name: Glenfiddich 12, price: 39, region: Speyside, notes: pear and oak}
      laga: {name: Lagavulin 16, price: 82, region: Islay, notes: heavy smoke}
      balvenie: {name: Balvenie DoubleWood, price: 52, region: Speyside, notes: honey and sherry}
      talisker: {name: Talisker 10, price: 46, region: Skye, notes: pepper and sea salt}
  - {user: 'the glenlivet will do', intent: select, event: ambiguous}
  - {user: 'all these glens. i mean the first on your list', intent: select, event: switched, active: fiddich}
  - {user: 'does it come boxed', intent: ask, event: same, active: fiddich}
  - {user: 'make it the glenfiddich 18', intent: select, event: ambiguous}
  - {user: 'never mind, a bottle of the talisker whisky', intent: select, event: switched, active: talisker}
  - {user: 'he turns 82 on the 16th, will it get here by then', intent: ask, event: same, active: talisker}
  - {user: 'wife says he hates smoky stuff so lose the lagavulin and the talisker', intent: reject, event: referenced, referenced: [laga, talisker]}
  - {user: 'the speyside one', intent: select, event: ambiguous}
  - {user: 'that nice balvenie malt', intent: select, event: switched, active: balvenie}
  - {user: 'and a [gin](item) for her mum', intent: search, event: created, label: gins}
  - offers:
      hendricks: {name: "Hendrick's Original", price: 32, region: Ayrshire, notes: cucumber and rose}
  - {user: 'perfect yes', intent: agree, event: switched, active: hendricks}
  - {user: 'does someone have to sign for your deliveries', intent: ask, event: same, active: hendricks}
- name: cordless tools
  steps:
  - {user: '[cordless drill](item)', intent: search, label: drills}
  - offers:
      dewalt: {name: DeWalt DCD796, price: 149, voltage: 18V, includes: two batteries}
      makita: {name: Makita DHP484, price: 99, voltage: 18V, includes: body only}
      ryobi: {name: Ryobi One Plus, price: 79, voltage: 18V, includes: charger and bag}
  - {user: 'makita combi drill', intent: select, event: switched, active: makita}
  - {user: 'hang on thats no good to me without a battery', intent: reject, event: referenced, referenced: [makita]}
  - {user: 'dewalt dcd999 then', intent: select, event: ambiguous}
  - {user: 'the dewalt dcd796 kit', intent: select, event: switched, active: dewalt}
  - {user: 'go through brick?', intent: ask, event: same, active: dewalt}
  - {user: 'is the 12v any lighter', intent: ask, event: ambiguous}
  - {user: 'its only for a few shelves and then itll sit in the shed for five years so ryobi', intent: select, event: switched, active: ryobi}
  - {user: 'nah undo that, buy cheap buy twice', intent: go_back, event: switched, active: dewalt}
  - {user: 'need a [sander](item) an all', intent: search, event: created, label: sanders}
  - offers:
      bosch: {name: Bosch PEX 220, price: 55, type: orbital, power: corded}
      mouse: {name: Black and Decker Mouse, price: 32, type: detail, power: corded}
      mirka: {name: Mirka Deros, price: 420, type: orbital, power: corded}
  - {user: '420 for a sander?? not a chance', intent: reject, event: referenced, referenced: [mirka]}
  - {user: 'chuck in the fifth one', intent: add, event: ambiguous}
  - {user: 'can i get the wee mouse thing', intent: ask, event: switched, active: mouse}
- name: game night
  steps:
  - {user: 'hey! after some [board games](item) for a cabin weekend', intent: search, label: games}
  - offers:
      ticket: {name: Ticket to Ride Europe, price: 45, players: 2-5, minutes: 60}
      catan: {name: Catan, price: 42, players: 3-4, minutes: 90}
      codenames: {name: Codenames, price: 18, players: 4-8, minutes: 15}
      wing: {name: Wingspan, price: 55, players: 1-5, minutes: 70}
  - {user: 'the wingspan game looks gorgeous, that one', intent: select, event: switched, active: wing}
  - {user: 'hard to teach?', intent: ask, event: same, active: wing}
  - {user: 'we''re banned from catan since my brother flipped the table lol', intent: reject, event: referenced, referenced: [catan]}
  - {user: 'add ticket to ride nordic countries', intent: add, event: ambiguous}
  - {user: 'europe is fine too, add the ticket to ride box', intent: add, event: switched, active: ticket}
  - {user: 'does it work with just 2', intent: ask, event: same, active: ticket}
  - {user: 'and codebreakers', intent: add, event: ambiguous}
  - {user: 'codenames!! the party game', intent: select, event: switched, active: codenames}
  - {user: 'show me a few more', intent: more, event: same, active: codenames}
  - offers:
      azul: {name: Azul, price: 35, players: 2-4, minutes: 40}
      pandemic: {name: Pandemic, price: 38, players: 2-4, minutes: 45}
      dixit: {name: Dixit, price: 29, players: 3-8, minutes: 30}
  - {user: 'im a nurse, had enough of pandemic for one lifetime thanks', intent: reject, event: referenced, referenced: [pandemic]}
  - {user: 'whats the $22 one about', intent: ask, event: ambiguous}
  - {user: 'oops 29. dixit, my aunt barely speaks english and picture cards would mean she can join in', intent: select, event: switched, active: dixit}
  - {user: 'ok final basket is dixit, wingspan and codenames', intent: add, event: referenced, referenced: [dixit, wing, codenames]}
- name: mattress
  steps:
  - {user: 'I need a new [mattress](item)', intent: search, label: mattress}
  - {user: '[king](size) size', intent: search, event: same, active: mattress}
  - offers:
      emma: {name: Emma Original, price: 499, feel: medium, trial: 200 nights}
      simba: {name: Simba Hybrid, price: 749, feel: medium firm, trial: 100 nights}
      tempur: {name: Tempur Cloud, price: 1899, feel: soft, trial: 60 nights}
  - {user: 'I like the look of the Simba mattress', intent: select, event: switched, active: simba}
  - {user: 'Emma, my wife, gets very hot at night. Does it breathe?', intent: ask, event: same, active: simba}
  - {user: 'Perhaps the Tempur Sensation instead', intent: select, event: ambiguous}
  - {user: 'Right, the squishy Tempur Cloud one', intent: select, event: switched, active: tempur}
  - {user: 'On reflection no. My back would not thank me for something that soft', intent: reject, event: referenced, referenced: [tempur]}
  - {user: 'The one with the 365 night trial', intent: select, event: ambiguous}
  - {user: 'Must have seen that elsewhere. The Emma Original model please', intent: select, event: switched, active: emma}
  - {user: 'Does it need turning', intent: ask, event: same, active: emma}
  - {user: 'How does it differ from the Simba', intent: compare, event: referenced, referenced: [emma, simba]}
  - {user: 'No, I meant for you to order the Simba', intent: reject, event: switched, active: simba}
  - {user: 'Yes', intent: agree, event: same, active: simba}
- name: first guitar
  steps:
  - {user: 'lookin for an [electric guitar](item)', intent: search, label: guitars}
  - offers:
      strat: {name: Fender Player Stratocaster, price: 749, finish: sunburst, pickups: single coil}
      paul: {name: Epiphone Les Paul, price: 549, finish: ebony, pickups: humbucker}
      pacifica: {name: Yamaha Pacifica 112V, price: 299, finish: sonic blue, pickups: mixed}
  - {user: 'fender telecaster all day', intent: select, event: ambiguous}
  - {user: 'lol its a strat. sure the sunburst strat guitar', intent: select, event: switched, active: strat}
  - {user: 'comes w a case?', intent: ask, event: same, active: strat}
  - {user: 'les paul is a no, tried my buddys and my shoulder ached for days', intent: reject, event: referenced, referenced: [paul]}
  - {user: 'yeah ok rent is due and i know like four chords, the humble pacifica makes more sense', intent: agree, event: switched, active: pacifica}
  - {user: 'what [amps](item) u got', intent: search, event: created, label: amps}
  - offers:
      katana: {name: Boss Katana 50, price: 269, watts: 50, extra: built-in effects}
      crush: {name: Orange Crush 20, price: 149, watts: 20, extra: headphone out}
  - {user: 'the katana 100', intent: select, event: ambiguous}
  - {user: 'boss katana combo amp, the one u showed', intent: select, event: switched, active: katana}
  - {user: 'how loud is the marshall', intent: ask, event: ambiguous}
  - {user: 'nvm number 2', intent: select, event: switched, active: crush}
  - {user: 'take me back to the [electric guitar](item) search', intent: go_back, event: switched, active: guitars}
