# Model-written and model-labelled.
config:
  language: en
  slots: [destination, item, month, service, place, wine, area, account]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou}
conversations:
- name: island ferry
  steps:
  - {user: 'ferry over to [Naxos](destination) tmrw', intent: search, label: naxos}
  - offers:
      del: {vessel: Delphini, departs: '07:25', hours: 5.5, fare: 38}
      jet: {vessel: Aegean Jet, departs: '10:00', hours: 3, fare: 79}
      art: {vessel: Artemis, departs: '17:30', hours: 7, fare: 27}
  - {user: 'is the fastest one bumpy, i get seasick', intent: ask, event: switched, active: jet}
  - {user: 'can you sit outside', intent: ask, event: same, active: jet}
  - {user: 'then the jets a no go', intent: reject, event: referenced, referenced: [jet]}
  - {user: 'how early do we board for the 7:25', intent: ask, event: switched, active: del}
  - {user: 'any cabins on artemis', intent: ask, event: switched, active: art}
  - {user: 'what if we went to [Paros](destination)', intent: search, event: created, label: paros}
  - offers:
      kal: {vessel: Kalypso, departs: '08:50', hours: 4, fare: 42}
      pos: {vessel: Poseidon Star, departs: '13:15', hours: 4.5, fare: 35}
      sel: {vessel: Selene, departs: '23:00', hours: 6, fare: 24}
  - {user: 'calypso take scooters?', intent: ask, event: switched, active: kal}
  - {user: 'how much extra', intent: ask, event: same, active: kal}
  - {user: 'and on the afternoon boat', intent: ask, event: switched, active: pos}
  - {user: 'which port does the last leave from', intent: ask, event: switched, active: sel}
  - {user: 'we''re not doing the 11pm', intent: reject, event: referenced, referenced: [sel]}
  - {user: 'poseidon a bigger ship than delphini?', intent: compare, event: referenced, referenced: [pos, del]}
  - {user: 'stick with [Naxos](destination) after all', intent: go_back, event: switched, active: naxos}
  - {user: '2 tickets on delphini', intent: select, event: switched, active: del}
- name: commuter bike
  steps:
  - {user: 'want an [ebike](item) for getting to work', intent: search, label: ebike}
  - offers:
      volt: {name: Voltaire City, price: 1350, range_km: 70, frame: step-through}
      tuck: {name: Tuckaway, price: 990, range_km: 40, frame: folding}
      mule: {name: Packmule, price: 2800, range_km: 95, frame: cargo}
  - {user: 'could i carry the folding bike up two flights', intent: ask, event: switched, active: tuck}
  - {user: 'does the battery pop out', intent: ask, event: same, active: tuck}
  - {user: 'charge time for the one with the most range?', intent: ask, event: switched, active: mule}
  - {user: 'hows the voltair on hills', intent: ask, event: switched, active: volt}
  - {user: 'nowhere to keep the cargo one so ditch it', intent: reject, event: referenced, referenced: [mule]}
  - {user: 'others?', intent: more}
  - offers:
      zip: {name: Zephyr One, price: 1720, range_km: 60, frame: road}
      bram: {name: Bramble, price: 1490, range_km: 80, frame: mountain}
      metro: {name: Metroglide, price: 849, range_km: 35, frame: hybrid}
  - {user: 'what brakes do they put on 3', intent: ask, event: switched, active: metro}
  - {user: 'bramble, will that take mudguards', intent: ask, event: switched, active: bram}
  - {user: 'and a rack?', intent: ask, event: same, active: bram}
  - {user: 'zephyrs not for me', intent: reject, event: referenced, referenced: [zip]}
  - {user: 'weigh up the bramble and the voltaire', intent: compare, event: referenced, referenced: [bram, volt]}
  - {user: 'can i finance the 849 one', intent: ask, event: switched, active: metro}
  - {user: 'scroll back to tuckaway', intent: go_back, event: switched, active: tuck}
  - {user: 'ok decided, the step through', intent: select, event: switched, active: volt}
- name: wedding venues
  steps:
  - {user: 'hi! venues free next [June](month)?', intent: search, label: june}
  - offers:
      barn: {name: Thistledown Barn, capacity: 120, hire: 4800, catering: external}
      manor: {name: Ashcombe Manor, capacity: 200, hire: 9500, catering: in-house}
      glass: {name: The Glasshouse, capacity: 70, hire: 3200, catering: in-house}
  - {user: 'what time does the music have to stop at the barn', intent: ask, event: switched, active: barn}
  - {user: 'how many of our guests could sleep over in ashcombe', intent: ask, event: switched, active: manor}
  - {user: 'are the rooms part of the hire', intent: ask, event: same, active: manor}
  - {user: 'we''d never fit in the glasshouse so that can go', intent: reject, event: referenced, referenced: [glass]}
  - {user: 'thistledowns corkage?', intent: ask, event: switched, active: barn}
  - {user: 'my fiance wants to see [September](month) too', intent: search, event: created, label: september}
  - offers:
      boat: {name: Heron Boathouse, capacity: 100, hire: 4100, catering: in-house}
      abbey: {name: Wrenfield Abbey, capacity: 160, hire: 7000, catering: external}
      brew: {name: Copper Brewery, capacity: 140, hire: 2900, catering: food trucks}
  - {user: 'can we have the ceremony itself at number two', intent: ask, event: switched, active: abbey}
  - {user: 'and if it rains?', intent: ask, event: same, active: abbey}
  - {user: 'the heron place - wheelchair friendly? its for my nan', intent: ask, event: switched, active: boat}
  - {user: 'would we have the least expensive one to ourselves', intent: ask, event: switched, active: brew}
  - {user: 'neither of us likes the brewery', intent: reject, event: referenced, referenced: [brew]}
  - {user: 'all in, how do the abbey and the barn stack up', intent: compare, event: referenced, referenced: [abbey, barn]}
  - {user: 'pencil in the boathouse!!', intent: select, event: switched, active: boat}
  - {user: 'just one more look at [June](month)', intent: go_back, event: switched, active: june}
- name: spa afternoon
  steps:
  - {user: 'id like a [massage](service)', intent: search, label: massage}
  - offers:
      deep: {name: Deep Tissue, minutes: 60, price: 70, therapist: Ruta}
      stone: {name: Hot Stones, minutes: 90, price: 95, therapist: Celine}
      express: {name: Express Back, minutes: 25, price: 35, therapist: Marco}
  - {user: 'will i be sore after the deep one', intent: ask, event: switched, active: deep}
  - {user: 'does the 25 min include neck', intent: ask, event: switched, active: express}
  - {user: 'shoulders too?', intent: ask, event: same, active: express}
  - {user: 'what oils are used in celines treatment', intent: ask, event: switched, active: stone}
  - {user: 'express is too short, no thanks', intent: reject, event: referenced, referenced: [express]}
  - {user: 'ill go for the one with ruta', intent: select, event: switched, active: deep}
  - {user: 'do you do a [facial](service)', intent: search, event: created, label: facial}
  - offers:
      dew: {name: Dewdrop Hydration, minutes: 45, price: 58, therapist: Noor}
      peel: {name: Glycolic Peel, minutes: 30, price: 80, therapist: Abby}
      lux: {name: Pearl Ritual, minutes: 75, price: 130, therapist: Simone}
  - {user: 'do i need a patch test before the peel', intent: ask, event: switched, active: peel}
  - {user: 'mm dont fancy that', intent: reject, event: referenced, referenced: [peel]}
  - {user: 'what makes the third so dear', intent: ask, event: switched, active: lux}
  - {user: 'dew drop alright for sensitive skin?', intent: ask, event: switched, active: dew}
  - {user: 'can i wear makeup afterwards', intent: ask, event: same, active: dew}
  - {user: 'which lasts longer results wise, this or the pearl', intent: compare, event: referenced, referenced: [dew, lux]}
  - {user: 'back to the deep tissue then', intent: go_back, event: switched, active: deep}
- name: airport parking
  steps:
  - {user: 'parking [Gatwick](place) 1 wk', intent: search, label: gatwick}
  - offers:
      valet: {name: Meet and Greet, price: 128, transfer_min: 0, covered: false}
      long: {name: Long Stay South, price: 76, transfer_min: 12, covered: false}
      multi: {name: Terminal Multistorey, price: 154, transfer_min: 3, covered: true}
  - {user: 'height limit in the covered one', intent: ask, event: switched, active: multi}
  - {user: 'van wont fit. remove', intent: reject, event: referenced, referenced: [multi]}
  - {user: 'how often is the long stay''s shuttle', intent: ask, event: switched, active: long}
  - {user: 'runs at 4am?', intent: ask, event: same, active: long}
  - {user: 'who has my keys with option 1', intent: ask, event: switched, active: valet}
  - {user: 'flight might be from [Luton](place)', intent: search, event: created, label: luton}
  - offers:
      purple: {name: Purple Zone, price: 59, transfer_min: 15, covered: false}
      slip: {name: Slipend Compound, price: 44, transfer_min: 25, covered: false}
      prio: {name: Priority Deck, price: 110, transfer_min: 2, covered: true}
  - {user: 'cctv at the 44 quid one', intent: ask, event: switched, active: slip}
  - {user: 'at purple?', intent: ask, event: switched, active: purple}
  - {user: 'charge if im back late', intent: ask, event: same, active: purple}
  - {user: 'priority walkable to departures?', intent: ask, event: switched, active: prio}
  - {user: 'not slipend', intent: reject, event: referenced, referenced: [slip]}
  - {user: 'safer of 1 and 3', intent: compare, event: referenced, referenced: [purple, prio]}
  - {user: 'checked. its [Gatwick](place), go back', intent: go_back, event: switched, active: gatwick}
  - {user: 'meet n greet. book', intent: select, event: switched, active: valet}
- name: wine for in-laws
  steps:
  - {user: 'need a decent [red](wine), in laws are coming', intent: search, label: reds}
  - offers:
      rioja: {name: Vina Alta Rioja, country: Spain, vintage: 2018, price: 16}
      malbec: {name: Los Cerros Malbec, country: Argentina, vintage: 2022, price: 11}
      barolo: {name: Castello Barolo, country: Italy, vintage: 2015, price: 42}
  - {user: 'would lamb go with the spanish one', intent: ask, event: switched, active: rioja}
  - {user: 'should i decant the oldest', intent: ask, event: switched, active: barolo}
  - {user: 'for how long', intent: ask, event: same, active: barolo}
  - {user: 'i dont like them 42 pounds much. barolo out', intent: reject, event: referenced, referenced: [barolo]}
  - {user: 'malbeck screw top or cork', intent: ask, event: switched, active: malbec}
  - {user: 'smoother than the rioja?', intent: compare, event: referenced, referenced: [malbec, rioja]}
  - {user: 'better get a [white](wine) as well', intent: search, event: created, label: whites}
  - offers:
      sauv: {name: Cloud Bay Sauvignon, country: New Zealand, vintage: 2023, price: 14}
      ries: {name: Steinberg Riesling, country: Germany, vintage: 2021, price: 13}
      chab: {name: Domaine Roux Chablis, country: France, vintage: 2020, price: 25}
  - {user: 'how sweet is the reisling', intent: ask, event: switched, active: ries}
  - {user: 'yuck, no', intent: reject, event: referenced, referenced: [ries]}
  - {user: 'any deal on six of the sauv', intent: ask, event: switched, active: sauv}
  - {user: 'what about the french bottle', intent: ask, event: switched, active: chab}
  - {user: 'is it oaked', intent: ask, event: same, active: chab}
  - {user: 'stick the chablis and the rioja in my basket', intent: add, event: referenced, referenced: [chab, rioja]}
  - {user: 'show us the [reds](wine) from before', intent: go_back, event: switched, active: reds}
- name: nursery place
  steps:
  - {user: 'nurseries in [Redland](area) for a 1yo', intent: search, label: redland}
  - offers:
      acorn: {name: Little Acorns, daily: 68, closes: '18:00', places: 30}
      rain: {name: Rainbow House, daily: 59, closes: '17:00', places: 55}
  - {user: 'whats the waiting list like for acorns', intent: ask, event: switched, active: acorn}
  - {user: 'and for the other place', intent: ask, event: switched, active: rain}
  - {user: 'nappies included? sorry typing one handed', intent: ask, event: same, active: rain}
  - {user: 'the smaller one do half days?', intent: ask, event: switched, active: acorn}
  - {user: 'id never make pickup at rainbow, thats out', intent: reject, event: referenced, referenced: [rain]}
  - {user: 'try [Clifton](area)', intent: search, event: created, label: clifton}
  - offers:
      duck: {name: Puddleducks, daily: 74, closes: '18:30', places: 42}
      mont: {name: Oriel Montessori, daily: 88, closes: '17:30', places: 24}
      owl: {name: Busy Owls, daily: 65, closes: '19:00', places: 80}
  - {user: 'staff ratio at the one thats open latest', intent: ask, event: switched, active: owl}
  - {user: 'can i visit the montesori', intent: ask, event: switched, active: mont}
  - {user: 'do they close in school holidays', intent: ask, event: same, active: mont}
  - {user: 'oh that rules oriel out for us', intent: reject, event: referenced, referenced: [mont]}
  - {user: 'how was puddleducks last inspection', intent: ask, event: switched, active: duck}
  - {user: 'more outdoor space there or at owls', intent: compare, event: referenced, referenced: [duck, owl]}
  - {user: 'go back to little acorns a min', intent: go_back, event: switched, active: acorn}
  - {user: 'register her at busy owls please', intent: select, event: switched, active: owl}
- name: bank accounts
  steps:
  - {user: 'I want to open a [savings account](account)', intent: search, label: savings}
  - offers:
      easy: {name: Easy Access, rate: 3.1, minimum: 1, term: none}
      fixed: {name: Fixed Bond, rate: 4.6, minimum: 5000, term: 2 years}
      notice: {name: Notice Saver, rate: 3.9, minimum: 500, term: 90 days}
  - {user: 'Can I withdraw early from the highest rate one', intent: ask, event: switched, active: fixed}
  - {user: 'When is interest paid on the 3.9', intent: ask, event: switched, active: notice}
  - {user: 'Can it be held jointly', intent: ask, event: same, active: notice}
  - {user: 'The bond doesn''t suit me', intent: reject, event: referenced, referenced: [fixed]}
  - {user: 'As for the first, is the rate variable', intent: ask, event: switched, active: easy}
  - {user: 'Fine, open the 90 day one', intent: select, event: switched, active: notice}
  - {user: 'Now a [credit card](account)', intent: search, event: created, label: cards}
  - offers:
      voy: {name: Voyager, annual_fee: 95, apr: 27.9, perk: air miles}
      penny: {name: Pennywise, annual_fee: 0, apr: 22.9, perk: cashback}
      bridge: {name: Bridge, annual_fee: 20, apr: 18.9, perk: balance transfer}
  - {user: 'Is there a cap with the cashback card', intent: ask, event: switched, active: penny}
  - {user: 'Any charges abroad', intent: ask, event: same, active: penny}
  - {user: 'How about Voyager', intent: ask, event: switched, active: voy}
  - {user: 'I have no use for the third', intent: reject, event: referenced, referenced: [bridge]}
  - {user: 'What income do I need for the fee-free one', intent: ask, event: switched, active: penny}
  - {user: 'Which earns me more, Voyager or Pennywise', intent: compare, event: referenced, referenced: [voy, penny]}
  - {user: 'Leave that for now and return to the Notice Saver', intent: go_back, event: switched, active: notice}
