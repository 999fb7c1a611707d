# Model-written and model-labelled.
config:
  language: en
  slots: [destination, item, area, occasion, software, country, day, instrument]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou}
conversations:
- name: business train
  steps:
  - {user: 'Train to [Edinburgh](destination), tomorrow', intent: search, label: edinburgh}
  - offers:
      t1: {departs: '06:30', arrives: '10:50', fare: 118, changes: 0}
      t2: {departs: '08:04', arrives: '13:20', fare: 64, changes: 2}
      t3: {departs: '09:00', arrives: '13:35', fare: 92, changes: 1}
  - {user: 'Is breakfast served on the direct train?', intent: ask, event: switched, active: t1}
  - {user: 'Can I get a table seat?', intent: ask, event: same, active: t1}
  - {user: 'How tight is the connection for the 9am?', intent: ask, event: switched, active: t3}
  - {user: 'Not the one with two changes.', intent: reject, event: referenced, referenced: [t2]}
  - {user: 'The one arriving 10:50, is it usually on time?', intent: ask, event: switched, active: t1}
  - {user: 'Client may move it to [Glasgow](destination). Options?', intent: search, event: created, label: glasgow}
  - offers:
      g1: {departs: '05:45', arrives: '10:15', fare: 79, changes: 0}
      g2: {departs: '07:30', arrives: '12:01', fare: 146, changes: 0}
      g3: {departs: '10:10', arrives: '15:25', fare: 55, changes: 1}
  - {user: 'Is the 146 ticket flexible?', intent: ask, event: switched, active: g2}
  - {user: 'And the 05:45?', intent: ask, event: switched, active: g1}
  - {user: 'Which platform?', intent: ask, event: same, active: g1}
  - {user: 'Third gets in too late, discard.', intent: reject, event: referenced, referenced: [g3]}
  - {user: 'Which is less crowded, 05:45 or 07:30?', intent: compare, event: referenced, referenced: [g1, g2]}
  - {user: 'Cost of an upgrade on the second?', intent: ask, event: switched, active: g2}
  - {user: 'Revert to [Edinburgh](destination).', intent: go_back, event: switched, active: edinburgh}
  - {user: '06:30 please, with a receipt.', intent: select, event: switched, active: t1}
- name: mattress for a bad back
  steps:
  - {user: 'my back is wrecked, need a new [mattress](item)', intent: search, label: mattress}
  - offers:
      cloud: {name: Cloudnine, type: memory foam, firmness: soft, price: 399}
      ortho: {name: Orthorest, type: pocket sprung, firmness: firm, price: 620}
      bal: {name: Equilibrium, type: hybrid, firmness: medium, price: 780}
  - {user: 'can a side sleeper get on with the firm one', intent: ask, event: switched, active: ortho}
  - {user: 'does the foam get hot', intent: ask, event: switched, active: cloud}
  - {user: 'im sweaty enough, cloudnine is off the list', intent: reject, event: referenced, referenced: [cloud]}
  - {user: 'trial period on the equilibirum?', intent: ask, event: switched, active: bal}
  - {user: 'and you collect it if i hate it?', intent: ask, event: same, active: bal}
  - {user: 'show a few more', intent: more}
  - offers:
      nat: {name: Naturalis, type: latex, firmness: medium, price: 1050}
      shep: {name: Shepherds Rest, type: wool, firmness: medium, price: 1390}
      snooze: {name: Snoozer Basic, type: open coil, firmness: soft, price: 169}
  - {user: 'is there a smell off the latex', intent: ask, event: switched, active: nat}
  - {user: 'how many years guarantee', intent: ask, event: same, active: nat}
  - {user: 'would i need to flip the shepherd mattress', intent: ask, event: switched, active: shep}
  - {user: 'whats the weight limit for the bottom one', intent: ask, event: switched, active: snooze}
  - {user: 'neither snoozer nor shepherds thanks', intent: reject, event: referenced, referenced: [snooze, shep]}
  - {user: 'for lower back pain is naturalis or orthorest better', intent: compare, event: referenced, referenced: [nat, ortho]}
  - {user: 'back to the hybrid from earlier', intent: go_back, event: switched, active: bal}
  - {user: 'on reflection order the ortho', intent: select, event: switched, active: ortho}
- name: coworking desk
  steps:
  - {user: 'desk space in [Kreuzberg](area)', intent: search, label: kreuzberg}
  - offers:
      werk: {name: Werkhalle, monthly: 240, desk: hot desk, access: 24/7}
      nest: {name: The Nest, monthly: 380, desk: fixed desk, access: weekdays}
      kanal: {name: Kanal Studios, monthly: 690, desk: private office, access: 24/7}
  - {user: 'im on calls all day, has werkhalle got booths', intent: ask, event: switched, active: werk}
  - {user: 'need booking?', intent: ask, event: same, active: werk}
  - {user: 'could two of us share the private office', intent: ask, event: switched, active: kanal}
  - {user: 'with the fixed desk do i get a monitor', intent: ask, event: switched, active: nest}
  - {user: 'kanal is overkill, kill it', intent: reject, event: referenced, referenced: [kanal]}
  - {user: 'same search in [Mitte](area)', intent: search, event: created, label: mitte}
  - offers:
      hub: {name: Foundry Hub, monthly: 310, desk: hot desk, access: weekdays}
      loft: {name: Atrium Loft, monthly: 450, desk: fixed desk, access: 24/7}
      cafe: {name: Cafe Commons, monthly: 130, desk: shared table, access: daytime}
  - {user: 'atriums notice period?', intent: ask, event: switched, active: loft}
  - {user: 'can i register my company there', intent: ask, event: same, active: loft}
  - {user: 'and at 1?', intent: ask, event: switched, active: hub}
  - {user: 'how fast is internet in the cafe one', intent: ask, event: switched, active: cafe}
  - {user: 'dealbreaker, thats out', intent: reject, event: referenced, referenced: [cafe]}
  - {user: 'diff between foundry and nest', intent: compare, event: referenced, referenced: [hub, nest]}
  - {user: 'i preferred [Kreuzberg](area), go back', intent: go_back, event: switched, active: kreuzberg}
  - {user: 'set up a trial day at the nest', intent: select, event: switched, active: nest}
- name: cake order
  steps:
  - {user: 'need a [birthday](occasion) cake for sunday', intent: search, label: birthday}
  - offers:
      fudge: {name: Fudge Mountain, flavour: chocolate, serves: 16, price: 38}
      uni: {name: Unicorn Dream, flavour: vanilla, serves: 24, price: 62}
      driz: {name: Sunny Drizzle, flavour: lemon, serves: 10, price: 22}
  - {user: 'any nuts in the choc', intent: ask, event: switched, active: fudge}
  - {user: 'can you write a name on the unicorn', intent: ask, event: switched, active: uni}
  - {user: 'is the horn edible lol', intent: ask, event: same, active: uni}
  - {user: 'kids wont eat the lemon', intent: reject, event: referenced, referenced: [driz]}
  - {user: 'could the one that serves 16 be made egg free', intent: ask, event: switched, active: fudge}
  - {user: 'she has seen the unicorn so unicorn it has to be', intent: select, event: switched, active: uni}
  - {user: 'also got a [retirement](occasion) do coming up', intent: search, event: created, label: retire}
  - offers:
      carrot: {name: Carrot Traybake, flavour: carrot, serves: 40, price: 45}
      opera: {name: Opera Slice, flavour: coffee, serves: 20, price: 70}
      fruit: {name: Dundee Round, flavour: fruit, serves: 30, price: 52}
  - {user: 'does the traybake come ready cut', intent: ask, event: switched, active: carrot}
  - {user: 'the coffee cake - fridge or not?', intent: ask, event: switched, active: opera}
  - {user: 'how much notice do you need for it', intent: ask, event: same, active: opera}
  - {user: 'booze in the last one?', intent: ask, event: switched, active: fruit}
  - {user: 'he''s teetotal so we cant have the dundee', intent: reject, event: referenced, referenced: [fruit]}
  - {user: 'what travels better carrot or opera', intent: compare, event: referenced, referenced: [carrot, opera]}
  - {user: 'sorry can i go back to my unicorn one', intent: go_back, event: switched, active: uni}
- name: small business software
  steps:
  - {user: 'we need [accounting](software) software, small joinery firm', intent: search, label: accounting}
  - offers:
      tally: {name: Tallybook, monthly: 12, users: 1, support: email}
      ledger: {name: Ledgerly, monthly: 34, users: 5, support: chat}
      summit: {name: Summit Finance, monthly: 99, users: 25, support: phone}
  - {user: 'can i import spreadsheets into ledgerley', intent: ask, event: switched, active: ledger}
  - {user: 'does it file vat', intent: ask, event: same, active: ledger}
  - {user: 'does the single user one?', intent: ask, event: switched, active: tally}
  - {user: 'are we tied in with the summit package', intent: ask, event: switched, active: summit}
  - {user: 'three years, you must be joking. no summit', intent: reject, event: referenced, referenced: [summit]}
  - {user: 'what does 2 do that 1 doesnt', intent: compare, event: referenced, referenced: [ledger, tally]}
  - {user: 'and for [payroll](software)?', intent: search, event: created, label: payroll}
  - offers:
      wage: {name: Wagewise, monthly: 20, employees: 10, support: chat}
      crew: {name: CrewPay, monthly: 45, employees: 50, support: phone}
  - {user: 'is there an app for crew pay', intent: ask, event: switched, active: crew}
  - {user: 'other one handle pensions?', intent: ask, event: switched, active: wage}
  - {user: 'automatically?', intent: ask, event: same, active: wage}
  - {user: 'what hours is crewpays helpline open', intent: ask, event: switched, active: crew}
  - {user: 'we''d outgrow wagewise, exclude it', intent: reject, event: referenced, referenced: [wage]}
  - {user: 'over to the [accounting](software) ones again', intent: go_back, event: switched, active: accounting}
  - {user: 'the 34 a month one gets my vote', intent: select, event: switched, active: ledger}
- name: ski week
  steps:
  - {user: 'ski deals [Austria](country)', intent: search, label: austria}
  - offers:
      edel: {name: Chalet Edelweiss, price: 890, board: catered, lift_m: 400}
      post: {name: Hotel Post, price: 1140, board: half board, lift_m: 50}
      berg: {name: Bergblick Apartments, price: 560, board: self catering, lift_m: 1500}
  - {user: 'is there a ski bus from bergblik', intent: ask, event: switched, active: berg}
  - {user: 'nearest one to the lift got a hot tub?', intent: ask, event: switched, active: post}
  - {user: 'free for guests?', intent: ask, event: same, active: post}
  - {user: 'would we be sharing the chalet with randoms', intent: ask, event: switched, active: edel}
  - {user: 'the lads dont want the self catering', intent: reject, event: referenced, referenced: [berg]}
  - {user: 'hows [France](country) looking', intent: search, event: created, label: france}
  - offers:
      marm: {name: Les Marmottes, price: 740, board: breakfast, lift_m: 250}
      club: {name: Club Soleil, price: 1320, board: all inclusive, lift_m: 100}
      ours: {name: Refuge du Lac, price: 480, board: room only, lift_m: 900}
  - {user: 'lift pass part of the all inclusive?', intent: ask, event: switched, active: club}
  - {user: 'beer too?', intent: ask, event: same, active: club}
  - {user: 'transfer time to marmots', intent: ask, event: switched, active: marm}
  - {user: 'the 480, thats dorms isnt it', intent: ask, event: switched, active: ours}
  - {user: 'yeah nah', intent: reject, event: referenced, referenced: [ours]}
  - {user: 'better nightlife near soleil or edelweiss', intent: compare, event: referenced, referenced: [club, edel]}
  - {user: 'rewind to hotel post', intent: go_back, event: switched, active: post}
  - {user: 'votes are in, club soleil', intent: select, event: switched, active: club}
- name: hair appointment
  steps:
  - {user: 'can anyone cut my hair [today](day)', intent: search, label: today}
  - offers:
      jade: {stylist: Jade, level: junior, time: '13:00', price: 25}
      remy: {stylist: Remy, level: director, time: '15:30', price: 78}
      fatima: {stylist: Fatima, level: senior, time: '17:00', price: 52}
  - {user: 'does fatima know curly hair', intent: ask, event: switched, active: fatima}
  - {user: 'is a blow dry in that price', intent: ask, event: same, active: fatima}
  - {user: 'how long has the junior been cutting', intent: ask, event: switched, active: jade}
  - {user: 'no offence but not jade', intent: reject, event: referenced, referenced: [jade]}
  - {user: 'would i be out by half four with the 3.30', intent: ask, event: switched, active: remy}
  - {user: 'whos in [tomorrow](day)', intent: search, event: created, label: tomorrow}
  - offers:
      oli: {stylist: Oliver, level: senior, time: '09:00', price: 50}
      suki: {stylist: Suki, level: colourist, time: '11:45', price: 60}
      bern: {stylist: Bernadette, level: stylist, time: '18:30', price: 40}
  - {user: 'can i see pics of sukis work', intent: ask, event: switched, active: suki}
  - {user: 'and bernadettes', intent: ask, event: switched, active: bern}
  - {user: 'would she have time for a fringe too', intent: ask, event: same, active: bern}
  - {user: 'cant make the 9', intent: reject, event: referenced, referenced: [oli]}
  - {user: 'could i add a toner to the 11:45', intent: ask, event: switched, active: suki}
  - {user: 'who gets better reviews, her or remy', intent: compare, event: referenced, referenced: [suki, remy]}
  - {user: 'ugh i cant wait, back to [today](day)', intent: go_back, event: switched, active: today}
  - {user: '5pm pls', intent: select, event: switched, active: fatima}
- name: first instrument
  steps:
  - {user: 'beginner [guitar](instrument) for a 12 year old', intent: search, label: guitars}
  - offers:
      alma: {name: Almeria, type: classical, finish: natural, price: 95}
      rock: {name: Rocket Junior, type: electric, finish: red, price: 170}
      west: {name: Westwood, type: acoustic, finish: sunburst, price: 135}
  - {user: 'do we need to buy an amp for the electric', intent: ask, event: switched, active: rock}
  - {user: 'can he plug headphones in', intent: ask, event: same, active: rock}
  - {user: 'is the sunburst guitar made left handed', intent: ask, event: switched, active: west}
  - {user: 'what size is the first', intent: ask, event: switched, active: alma}
  - {user: 'he''s turned his nose up at the almeria', intent: reject, event: referenced, referenced: [alma]}
  - {user: 'easier on the fingers, rocket or westwood?', intent: compare, event: referenced, referenced: [rock, west]}
  - {user: 'now hes saying [keyboard](instrument), give me strength', intent: search, event: created, label: keys}
  - offers:
      tone: {name: Tonelight, keys: 61, weighted: false, price: 110}
      con: {name: Concerto, keys: 88, weighted: true, price: 420}
      mini: {name: Minikey, keys: 37, weighted: false, price: 45}
  - {user: 'does a stand come with the 88 key', intent: ask, event: switched, active: con}
  - {user: 'tone light, has that got built in lessons', intent: ask, event: switched, active: tone}
  - {user: 'batteries or mains', intent: ask, event: same, active: tone}
  - {user: 'we can do without the mini', intent: reject, event: referenced, referenced: [mini]}
  - {user: 'could we rent the weighted one', intent: ask, event: switched, active: con}
  - {user: 'and he''s back to [guitars](instrument)', intent: go_back, event: switched, active: guitars}
  - {user: 'the red one before he changes his mind', intent: select, event: switched, active: rock}
