# Model-written and model-labelled.
config:
  language: en
  slots: [city, bedrooms, budget, origin, destination, date, vehicle, duration, size, equipment, people]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou, agree: affirm}
conversations:
- name: flat for a new job, chatty
  steps:
  - {user: 'Hi there, I have just been offered a job up north and need somewhere to live fairly quickly, ideally a [two bed](bedrooms) in [Leeds](city)', intent: search, label: leeds}
  - {user: 'I did the sums last night and I really can''t stretch past [1100](budget) a month', intent: search, event: same, active: leeds}
  - offers:
      wharf: {name: Brewery Wharf Apartment, rent: 1075, floor: 4, furnished: true, parking: false}
      moor: {name: Moorland Terrace, rent: 950, floor: 0, furnished: false, parking: true}
  - {user: 'I own nothing but a mattress and a kettle, so could you tell me what exactly comes with the furnished one?', intent: ask, event: switched, active: wharf}
  - {user: 'and is there a lift, or would I be hauling the shopping up all those stairs', intent: ask, event: same, active: wharf}
  - {user: 'A colleague says she commutes from [York](city) and loves it, so would you mind running the same thing there', intent: search, event: created, label: york}
  - offers:
      foss: {name: Foss Court, rent: 1100, floor: 1, furnished: false, parking: false}
  - {user: 'Right at my limit, oh dear. Is council tax on top of that?', intent: ask, event: switched, active: foss}
  - {user: 'No, in that case it''s too dear for me, I would be living on toast', intent: reject, event: referenced, referenced: [foss]}
  - {user: 'I suppose I could do without the spare room, what is there with just [one bedroom](bedrooms)', intent: search, event: created, label: york1}
  - offers:
      holgate: {name: Holgate Mews, rent: 875, floor: 2, furnished: true, parking: false}
      clifton: {name: Clifton Green Lodge, rent: 920, floor: 1, furnished: false, parking: true}
  - {user: 'Help me think this through, how does the [one bedroom](bedrooms) search stack up against what we found in [Leeds](city)?', intent: compare, event: referenced, referenced: [york1, leeds]}
  - {user: 'You know what, the train fares would eat up any saving, so let me see the [Leeds](city) one again please', intent: go_back, event: switched, active: leeds}
  - {user: 'My dad has offered me his old sofa and his car, bless him, so Moorland Terrace suddenly makes a lot of sense', intent: select, event: switched, active: moor}
  - {user: 'would the landlord let me have the keys on the 4th, do you think?', intent: ask, event: same, active: moor}
  - {user: 'Yes please, that would be wonderful', intent: agree, event: same, active: moor}
- name: removals, terse
  steps:
  - {user: 'movers [bristol](origin) to [cardiff](destination) [3 may](date)', intent: search, label: cardiff}
  - offers:
      severn: {name: Severn Shifters, price: 540, crew: 2, packing: false}
  - {user: '[swansea](destination), not [cardiff](destination)', intent: search, event: created, label: swansea}
  - offers:
      dragon: {name: Red Dragon Removals, price: 690, crew: 3, packing: true}
      pugh: {name: Pugh and Sons, price: 610, crew: 2, packing: false}
  - {user: '[10 may](date)?', intent: search, event: created, label: may10}
  - offers:
      box: {name: BoxCart, price: 745, crew: 2, packing: true}
  - {user: 'try [17 may](date)', intent: search, event: created, label: may17}
  - offers:
      atlas: {name: Atlas Home Moves, price: 820, crew: 4, packing: true}
  - {user: 'undo', intent: go_back, event: switched, active: may10}
  - {user: 'undo', intent: go_back, event: switched, active: swansea}
  - {user: 'pugh insured?', intent: ask, event: switched, active: pugh}
  - {user: 'can they do 3 flights of stairs', intent: ask, event: same, active: pugh}
  - {user: 'dragon vs boxcart', intent: compare, event: referenced, referenced: [dragon, box]}
  - {user: 'what about pickfords', intent: ask, event: ambiguous}
  - {user: 'k red dragon then', intent: select, event: switched, active: dragon}
  - {user: 'deposit?', intent: ask, event: same, active: dragon}
  - {user: 'fine', intent: agree, event: same, active: dragon}
- name: van hire to clear a house, chatty
  steps:
  - {user: 'Morning! We are clearing out my late aunt''s bungalow and I reckon I need a [van](vehicle) in [Norwich](city) for [two days](duration)', intent: search, label: two}
  - offers:
      transit: {name: Ford Transit Custom, per_day: 58, gearbox: manual, payload_kg: 1100}
      vivaro: {name: Vauxhall Vivaro, per_day: 64, gearbox: automatic, payload_kg: 1000}
  - {user: 'Having now seen the state of the loft I think we had better say [four days](duration), she never threw anything away', intent: search, event: created, label: four}
  - offers:
      sprinter: {name: Mercedes Sprinter, per_day: 71, gearbox: manual, payload_kg: 1350}
  - {user: 'That sounds enormous, am I allowed to drive it on an ordinary licence?', intent: ask, event: switched, active: sprinter}
  - {user: 'My brother is going to share the driving and he lives in [Ipswich](city), so perhaps it makes more sense to collect there', intent: search, event: created, label: ipswich}
  - offers:
      boxer: {name: Peugeot Boxer, per_day: 66, gearbox: manual, payload_kg: 1400}
      master: {name: Renault Master, per_day: 69, gearbox: manual, payload_kg: 1500}
  - {user: 'He has just reminded me he can''t work a clutch since his knee op, so neither of those is any use to us', intent: reject, event: referenced, referenced: [boxer, master]}
  - {user: 'Could you take me back to the very first thing I searched for? I have a feeling there was something suitable', intent: go_back, event: switched, active: two}
  - {user: 'Ah there it is. Does the automatic have a sliding door at the side?', intent: ask, event: switched, active: vivaro}
  - {user: 'and if something gets broken in transit, is that covered at all', intent: ask, event: same, active: vivaro}
  - {user: 'Sorry to be a pain, can we keep that first search as it was but have it for [three days](duration) as a compromise', intent: go_back, event: created, label: three}
  - offers:
      trafic: {name: Renault Trafic, per_day: 61, gearbox: automatic, payload_kg: 1050}
  - {user: 'Just so I can tell him, what is the difference overall between hiring for [two days](duration) and for [three days](duration)?', intent: compare, event: referenced, referenced: [two, three]}
  - {user: 'That settles it, go ahead and book it before I change my mind again', intent: select, event: switched, active: trafic}
  - {user: 'You have been ever so patient, thank you', intent: chat, event: same, active: trafic}
- name: storage unit, terse
  steps:
  - {user: 'storage unit [reading](city)', intent: search, label: fifty}
  - {user: '[50 sq ft](size)', intent: search, event: same, active: fifty}
  - {user: 'for [6 months](duration)', intent: search, event: same, active: fifty}
  - offers:
      lok: {name: LokBox Central, monthly: 92, access: 24h, heated: false}
      squirrel: {name: Squirrel Store, monthly: 78, access: daytime, heated: true}
  - {user: 'any others', intent: more, event: same, active: fifty}
  - offers:
      kennet: {name: Kennet Self Storage, monthly: 85, access: 24h, heated: true}
      yard: {name: The Container Yard, monthly: 60, access: daytime, heated: false}
  - {user: 'is 2 damp', intent: ask, event: switched, active: yard}
  - {user: 'nah', intent: reject, event: referenced, referenced: [yard]}
  - {user: 'need bigger. [100 sq ft](size)', intent: search, event: created, label: hundred}
  - offers:
      vault: {name: Vault Eleven, monthly: 155, access: 24h, heated: true}
  - {user: 'same in [slough](city)', intent: search, event: created, label: slough}
  - offers:
      keep: {name: KeepSafe Trading Estate, monthly: 170, access: daytime, heated: false}
  - {user: 'previous search', intent: go_back, event: switched, active: hundred}
  - {user: '[50 sq ft](size) vs the [slough](city) search', intent: compare, event: referenced, referenced: [fifty, slough]}
  - {user: 'back to [50 sq ft](size)', intent: go_back, event: switched, active: fifty}
  - {user: 'kennet pls', intent: search, event: switched, active: kennet}
  - {user: 'padlock included?', intent: ask, event: same, active: kennet}
- name: digger hire for a garden, chatty
  steps:
  - {user: 'hiya, bit of a novice here, im putting in a pond and everyone tells me to get a [mini digger](equipment), im in [Derby](city) and was hoping for [saturday](date)', intent: search, label: sat}
  - offers:
      kubota: {name: Kubota K008, price: 95, width_cm: 70, delivery: true}
      jcb: {name: JCB 8018, price: 130, width_cm: 98, delivery: true}
  - {user: 'the side gate is really tight so tell me more about whichever is narrower, does it come with buckets', intent: ask, event: switched, active: kubota}
  - {user: 'ugh just seen the forecast, chucking it down all weekend, can we look at [tuesday](date)', intent: search, event: created, label: tue}
  - offers:
      bobcat: {name: Bobcat E10, price: 88, width_cm: 71, delivery: false}
  - {user: 'hang on i read my rota wrong, my day off is [thursday](date) and not [tuesday](date), sorry', intent: search, event: created, label: thu}
  - offers:
      take: {name: Takeuchi TB210, price: 99, width_cm: 75, delivery: true}
  - {user: 'while im at it the lawn needs turning over too, what would a [rotavator](equipment) cost me instead', intent: search, event: created, label: rota}
  - offers:
      camon: {name: Camon C8, price: 55, width_cm: 60, delivery: false}
  - {user: 'no im getting carried away, one job at a time, undo that last bit', intent: go_back, event: switched, active: thu}
  - {user: 'is there much in it pricewise between doing it [saturday](date) and doing it [thursday](date)', intent: compare, event: referenced, referenced: [sat, thu]}
  - {user: 'my neighbour swears by the Kubota U27, can you put me down for that', intent: select, event: ambiguous}
  - {user: 'oh right you dont have it, no bother, i will have the takeuchi', intent: select, event: switched, active: take}
  - {user: 'does the driver show you how the levers work, this will be my first go on one', intent: ask, event: same, active: take}
  - {user: 'you can bin the jcb by the way, it would never get down the passage', intent: reject, event: referenced, referenced: [jcb]}
  - {user: 'so yeah takeuchi it is, wish me and the water main luck', intent: select, event: same, active: take}
- name: office space, terse
  steps:
  - {user: 'office for [6](people) in [manchester](city), max [2500](budget)', intent: search, label: six}
  - offers:
      loom: {name: The Loom, monthly: 2300, term: 12 months, meeting_room: true}
  - {user: 'break clause?', intent: ask, event: switched, active: loom}
  - {user: 'make it [10](people) ppl', intent: search, event: created, label: ten}
  - offers:
      arch: {name: Arch 14, monthly: 2450, term: 24 months, meeting_room: false}
  - {user: 'raise budget to [4000](budget)', intent: search, event: created, label: rich}
  - offers:
      piccadilly: {name: Piccadilly Works, monthly: 3800, term: 6 months, meeting_room: true}
      canal: {name: Canal House, monthly: 3400, term: 12 months, meeting_room: true}
  - {user: 'the one with a meeting room', intent: select, event: ambiguous}
  - {user: 'canal', intent: select, event: switched, active: canal}
  - {user: 'how far from piccadilly station is it', intent: ask, event: same, active: canal}
  - {user: 'first search but in [salford](city)', intent: go_back, event: created, label: salford}
  - offers:
      quay: {name: Quayside Studios, monthly: 1900, term: 3 months, meeting_room: false}
  - {user: 'compare with my first search', intent: compare, event: referenced, referenced: [salford, six]}
  - {user: 'the [4000](budget) search again', intent: go_back, event: switched, active: rich}
  - {user: 'arch 14 is out', intent: reject, event: referenced, referenced: [arch]}
  - {user: 'viewing slots for the 3800 one?', intent: ask, event: switched, active: piccadilly}
  - {user: 'ok good', intent: agree, event: same, active: piccadilly}
- name: shipping a household abroad, chatty
  steps:
  - {user: 'Good afternoon. My husband and I are retiring and need our things taken from [Guildford](origin) to [Porto](destination), some time in [September](date).', intent: search, label: porto}
  - {user: 'A man came round with a clipboard and told us it all comes to about [30 cubic metres](size), if that helps you at all.', intent: search, event: same, active: porto}
  - offers:
      iberia: {name: Iberia Link Movers, price: 5200, days: 6, load: dedicated}
      gentle: {name: Gentle Giant International, price: 3900, days: 18, load: shared}
  - {user: 'The sale is dragging on, as these things do, so I wonder whether [November](date) might be more realistic.', intent: search, event: created, label: nov}
  - offers:
      bishop: {name: Bishop Overseas, price: 3600, days: 12, load: shared}
  - {user: 'And supposing we gave the dining set and the wardrobes to our daughter, which would bring it down to [20 cubic metres](size)?', intent: search, event: created, label: small}
  - offers:
      swift: {name: Swiftsure Part Loads, price: 2700, days: 21, load: shared}
  - {user: 'She has just texted to say she doesn''t want them, charming. Please go back a step.', intent: go_back, event: switched, active: nov}
  - {user: 'And one more step back, if you would, as Gerald insists we shall be out on time.', intent: go_back, event: switched, active: porto}
  - {user: 'What is the actual difference between Iberia Link and the Gentle Giant people, apart from the money?', intent: compare, event: referenced, referenced: [iberia, gentle]}
  - {user: 'We can''t sit on deckchairs for weeks on end, so I think we had better have the dedicated load.', intent: select, event: switched, active: iberia}
  - {user: 'Would they be gentle with a grandfather clock? It was my mother''s.', intent: ask, event: same, active: iberia}
  - {user: 'Purely as a fallback, did Bishop''s quote include the customs paperwork?', intent: ask, event: switched, active: bishop}
  - {user: 'Oh no, don''t reserve that, I meant for you to reserve Iberia Link.', intent: reject, event: switched, active: iberia}
  - {user: 'That all sounds perfectly satisfactory.', intent: agree, event: same, active: iberia}
- name: car rental, terse
  steps:
  - {user: '[suv](vehicle) [denver](city) [june 4](date) [5 days](duration)', intent: search, label: suv}
  - offers:
      rav: {name: Toyota RAV4, total: 410, seats: 5, mileage: unlimited}
      tahoe: {name: Chevy Tahoe, total: 640, seats: 7, mileage: limited}
  - {user: '[sedan](vehicle) instead', intent: search, event: created, label: sedan}
  - offers:
      altima: {name: Nissan Altima, total: 265, seats: 5, mileage: unlimited}
  - {user: 'trunk size', intent: ask, event: switched, active: altima}
  - {user: 'too small', intent: reject, event: referenced, referenced: [altima]}
  - {user: '[minivan](vehicle)', intent: search, event: created, label: minivan}
  - offers:
      pacifica: {name: Chrysler Pacifica, total: 520, seats: 7, mileage: unlimited}
  - {user: 'cheaper overall, [suv](vehicle) or [minivan](vehicle)?', intent: compare, event: referenced, referenced: [suv, minivan]}
  - {user: 'show the [suv](vehicle) results again', intent: search, event: switched, active: suv}
  - {user: 'tahoe mileage cap?', intent: ask, event: switched, active: tahoe}
  - {user: 'redo the [suv](vehicle) one for [8 days](duration)', intent: go_back, event: created, label: eight}
  - offers:
      explorer: {name: Ford Explorer, total: 705, seats: 7, mileage: unlimited}
  - {user: 'yep', intent: agree, event: switched, active: explorer}
  - {user: 'can i pick it up at 5', intent: ask, event: same, active: explorer}
  - {user: 'thx', intent: chat, event: same, active: explorer}
