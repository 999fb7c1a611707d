# Model-written and model-labelled.
config:
  language: en
  slots: [product, quantity, city, staff, destination, day]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou, agree: affirm}
conversations:
- name: pallet freight, non-native speaker
  steps:
  - {user: 'Dear, we need transport of pallets to [Rotterdam](destination)', intent: search, label: rot}
  - {user: 'quantity is [6](quantity)', intent: search, event: same, active: rot}
  - offers:
      vel: {name: Veldman Logistics, price: 840, transit: 3 days, mode: road, tail_lift: true}
      rail: {name: EuroRail Cargo, price: 610, transit: 7 days, mode: rail, tail_lift: false}
      blitz: {name: Blitz Express, price: 1320, transit: 1 day, mode: van, tail_lift: false}
  - {user: 'In the most economic offer insurance is inside?', intent: ask, event: switched, active: rail}
  - {user: 'client cannot wait one week, we must refuse it', intent: reject, event: referenced, referenced: [rail]}
  - {user: 'they have no forklift there so please that with tail lift', intent: select, event: switched, active: vel}
  - {user: '1 pallet is more high, 190cm. is problem?', intent: ask, event: same, active: vel}
  - {user: 'for information, blits can load tomorrow?', intent: ask, event: switched, active: blitz}
  - {user: 'Kindly quote also to [Antwerp](destination)', intent: search, event: created, label: ant}
  - offers:
      sch: {name: Schelde Trans, price: 790, transit: 3 days, mode: road, tail_lift: true}
      maes: {name: Maes Freight, price: 725, transit: 4 days, mode: road, tail_lift: true}
      kor: {name: Korridor, price: 680, transit: 6 days, mode: barge, tail_lift: false}
  - {user: 'we go by road', intent: select, event: ambiguous}
  - {user: 'position 2', intent: select, event: switched, active: maes}
  - {user: 'payment 30 days is accepted?', intent: ask, event: same, active: maes}
  - {user: 'with corridor we had bad experience, never again', intent: reject, event: referenced, referenced: [kor]}
  - {user: 'my chief confirm now only the first order. come back to Weldman', intent: go_back, event: switched, active: vel}
  - {user: 'Agreed', intent: agree, event: same, active: vel}
  - {user: 'Best regards, Milos', intent: chat, event: same, active: vel}
- name: payroll software, parent running a salon
  steps:
  - {user: 'need [payroll software](product) for my salon, [7](staff) staff', intent: search, label: seven}
  - offers:
      pst: {name: Paywell Starter, monthly: 12, support: email, pensions: false, contract: rolling}
      ppr: {name: Paywell Pro, monthly: 29, support: chat, pensions: true, contract: rolling}
      wage: {name: WageBee, monthly: 22, support: phone, pensions: true, contract: 12 months}
      ledg: {name: Ledgerly People, monthly: 48, support: account manager, pensions: true, contract: 24 months}
  - {user: 'want a human i can ring. phone support one', intent: select, event: switched, active: wage}
  - {user: 'handles tips?', intent: ask, event: same, active: wage}
  - {user: 'got a new starter mid month can it pro rata her', intent: ask, event: same, active: wage}
  - {user: 'not signing up for 2 years so bin ledgerly', intent: reject, event: referenced, referenced: [ledg]}
  - {user: 'diff between the paywells, quick, at nursery gate', intent: compare, event: referenced, referenced: [pst, ppr]}
  - {user: '29 one have an app?', intent: ask, event: switched, active: ppr}
  - {user: 'accountant says get paywell enterprise', intent: select, event: ambiguous}
  - {user: 'she means pro apparently', intent: select, event: same, active: ppr}
  - {user: 'if we open the 2nd shop itd be [15](staff) staff, what then', intent: search, event: created, label: fifteen}
  - offers:
      crew: {name: Crewpay, monthly: 44, support: phone, pensions: true, contract: rolling}
      tal: {name: Tallyhouse, monthly: 61, support: chat, pensions: true, contract: 12 months}
  - {user: 'tally do rotas too?', intent: ask, event: switched, active: tal}
  - {user: 'getting ahead of myself. [7](staff) again', intent: go_back, event: switched, active: seven}
  - {user: 'the bee one', intent: select, event: switched, active: wage}
  - {user: 'yes fine gotta run', intent: agree, event: same, active: wage}
- name: plant hire, dictated on site
  steps:
  - {user: 'need a [mini digger](product) on site [Monday](day)', intent: search, label: dig}
  - offers:
      kub: {name: Kubota K008, daily: 75, weight: 1 tonne, width: 700 mm, power: diesel}
      jcb: {name: JCB 19C, daily: 140, weight: 2 tonnes, width: 980 mm, power: electric}
      tak: {name: Takeuchi TB230, daily: 115, weight: 3 tonnes, width: 1450 mm, power: diesel}
  - {user: 'it has got to go down a side alley so the narrowest you have', intent: select, event: switched, active: kub}
  - {user: 'does it come with three buckets', intent: ask, event: same, active: kub}
  - {user: 'how long does the electric run on a charge', intent: ask, event: switched, active: jcb}
  - {user: 'no good there is no power on site yet', intent: reject, event: referenced, referenced: [jcb]}
  - {user: 'what is delivery on the three tonner', intent: ask, event: switched, active: tak}
  - {user: 'now find me a [dumper](product) left a bit Dave left', intent: search, event: created, label: dump}
  - offers:
      muck: {name: Muck Truck, daily: 38, payload: 250 kg, type: pedestrian}
      thw: {name: Thwaites Hi-Tip, daily: 70, payload: 1000 kg, type: ride on}
      cor: {name: Cormidi C60, daily: 62, payload: 600 kg, type: tracked}
  - {user: 'give us the high tip no tell a lie the tracked it is like a bog out here', intent: select, event: switched, active: cor}
  - {user: 'will it reach into a skip', intent: ask, event: same, active: cor}
  - {user: 'any of them bar the muck truck really the lads hate it', intent: reject, event: referenced, referenced: [muck]}
  - {user: 'is the seventy quid dumper much wider than this one', intent: compare, event: referenced, referenced: [thw, cor]}
  - {user: 'right jump back to that cubota', intent: go_back, event: switched, active: kub}
  - {user: 'can you have it here for seven', intent: ask, event: same, active: kub}
  - {user: 'sound', intent: agree, event: same, active: kub}
- name: trade printing, retired business owner
  steps:
  - {user: 'I help with my daughter''s firm since retiring and we require [catalogues](product) printed.', intent: search, label: cat}
  - {user: 'About [500](quantity) should suffice.', intent: search, event: same, active: cat}
  - offers:
      cax: {name: Caxton Press, price: 640, lead_time: 10 days, paper: silk, binding: stitched}
      ink: {name: Inkredible, price: 455, lead_time: 4 days, paper: gloss, binding: stapled}
      thor: {name: Thorogood and Webb, price: 820, lead_time: 15 days, paper: recycled, binding: glued}
  - {user: 'Would Thoroughgood send a proof by post?', intent: ask, event: switched, active: thor}
  - {user: 'Staples look cheap in my opinion so not that firm.', intent: reject, event: referenced, referenced: [ink]}
  - {user: 'Might we have the first-named?', intent: ask, event: switched, active: cax}
  - {user: 'Are those working days', intent: ask, event: same, active: cax}
  - {user: 'Could they put a gloss on the cover only?', intent: ask, event: same, active: cax}
  - {user: 'Please price [1000](quantity) as she says I have underestimated.', intent: search, event: created, label: thousand}
  - offers:
      mer: {name: Meridian Litho, price: 890, lead_time: 8 days, paper: silk, binding: stitched}
      pen: {name: Pennine Print, price: 975, lead_time: 6 days, paper: matt, binding: spiral}
      fol: {name: Folio Works, price: 1240, lead_time: 12 days, paper: linen, binding: hardback}
  - {user: 'The quickest, since the trade fair is almost upon us.', intent: select, event: switched, active: pen}
  - {user: 'No, no, I have misread the line. I intended the one at £890.', intent: reject, event: switched, active: mer}
  - {user: 'Is the quality on a par with Caxtons?', intent: compare, event: referenced, referenced: [mer, cax]}
  - {user: 'And what did the people in Halifax quote?', intent: ask, event: ambiguous}
  - {user: 'Never mind, that was a letter I had. Meridien it is.', intent: select, event: same, active: mer}
  - {user: 'Much obliged.', intent: chat, event: same, active: mer}
- name: office catering, teenage apprentice
  steps:
  - {user: 'hi im the apprentice n ive been told to sort [lunch catering](product) for [thursday](day)', intent: search, label: lunch}
  - offers:
      wrap: {name: Wrap Stars, per_head: 8, food: wraps, minimum: 10, delivery: free}
      saf: {name: Saffron Table, per_head: 14, food: curry, minimum: 20, delivery: 15}
      umi: {name: Umi Platters, per_head: 19, food: sushi, minimum: 12, delivery: 25}
      crus: {name: Crust and Crumb, per_head: 6, food: sandwiches, minimum: 8, delivery: 10}
  - {user: 'most expensive lol not my money', intent: select, event: switched, active: umi}
  - {user: 'do they do veggie', intent: ask, event: same, active: umi}
  - {user: 'manager saw my screen. not that one', intent: reject, event: referenced, referenced: [umi]}
  - {user: 'is safron halal', intent: ask, event: switched, active: saf}
  - {user: 'could it come at 12', intent: ask, event: same, active: saf}
  - {user: 'wraps or sarnies which do u get more of', intent: compare, event: referenced, referenced: [wrap, crus]}
  - {user: 'is that all of em', intent: more, event: same, active: saf}
  - offers:
      taco: {name: Taco Depot, per_head: 11, food: tacos, minimum: 15, delivery: free}
      bowl: {name: Good Bowl, per_head: 10, food: salads, minimum: 6, delivery: 5}
  - {user: 'anything but salad theyd riot', intent: reject, event: referenced, referenced: [bowl]}
  - {user: 'ok yeah tacos', intent: agree, event: switched, active: taco}
  - {user: 'can they invoice cos i dont have a company card', intent: ask, event: same, active: taco}
  - {user: 'sandra from accounts wants the pizza place', intent: select, event: ambiguous}
  - {user: 'she says fine whatevers cheapest out of all of them, crust n crumb', intent: select, event: switched, active: crus}
  - {user: 'plates included or', intent: ask, event: same, active: crus}
  - {user: 'phew ty', intent: chat, event: same, active: crus}
- name: serviced office, non-native founder
  steps:
  - {user: 'we are startup and search office in [Berlin](city)', intent: search, label: ber}
  - {user: 'for [8](staff) persons', intent: search, event: same, active: ber}
  - offers:
      werk: {name: Werkhalle, monthly: 2400, space: open desks, term: monthly, extra: event stage}
      spree: {name: Spreeblick Suites, monthly: 3900, space: private office, term: 12 months, extra: reception}
      hof: {name: Hinterhof 21, monthly: 3100, space: private office, term: 6 months, extra: bike garage}
  - {user: 'we are all day in calls so open desks goes not', intent: reject, event: referenced, referenced: [werk]}
  - {user: 'from the rest the shorter contract', intent: select, event: switched, active: hof}
  - {user: 'who takes the parcels when there is no reception?', intent: ask, event: same, active: hof}
  - {user: 'become we a discount at spree if we pay the year before?', intent: ask, event: switched, active: spree}
  - {user: 'eventually [Leipzig](city) is also option', intent: search, event: created, label: lei}
  - offers:
      spin: {name: Spinnerei Studio, monthly: 1700, space: private loft, term: 3 months, extra: canteen}
  - {user: 'sounds not bad, yes', intent: agree, event: switched, active: spin}
  - {user: 'how fast is there the internet', intent: ask, event: same, active: spin}
  - {user: 'has it more square meters as hinterhof?', intent: compare, event: referenced, referenced: [spin, hof]}
  - {user: 'the team has voted, nobody will move. so again [Berlin](city)', intent: search, event: switched, active: ber}
  - {user: 'we take 3900.. pardon, typing mistake, 3100', intent: select, event: switched, active: hof}
  - {user: 'dogs are allowed?', intent: ask, event: same, active: hof}
- name: cafe wholesale, dictated by a parent
  steps:
  - {user: 'I run a cafe and I want a new supplier for [coffee beans](product)', intent: search, label: beans}
  - offers:
      ember: {name: Ember Roasters, per_kg: 17, roast: dark, minimum: 6 kg, perk: barista training}
      tide: {name: Tidewater Coffee, per_kg: 21, roast: light, minimum: 3 kg, perk: grinder loan}
      bulk: {name: Bulkbean Direct, per_kg: 11, roast: medium, minimum: 25 kg, perk: free cups}
  - {user: 'I have nowhere to put twenty five kilos so that one is out', intent: reject, event: referenced, referenced: [bulk]}
  - {user: 'who was it that lends you a grinder I will go with them', intent: select, event: switched, active: tide}
  - {user: 'could they do a dark one as well for the regulars', intent: ask, event: same, active: tide}
  - {user: 'do amber roasters send samples', intent: ask, event: switched, active: ember}
  - {user: 'hold on a second mummy is working', intent: chat, event: same, active: ember}
  - {user: 'okay next thing is [oat milk](product)', intent: search, event: created, label: oat}
  - offers:
      fba: {name: Fieldgood Barista, per_case: 19, case: 12 litres, organic: false, delivery: weekly}
      forg: {name: Fieldgood Organic, per_case: 24, case: 12 litres, organic: true, delivery: weekly}
      mor: {name: Morrow Oat, per_case: 15, case: 6 litres, organic: false, delivery: next day}
  - {user: 'field good is what we have now so that', intent: select, event: ambiguous}
  - {user: 'not the organic the normal one', intent: select, event: switched, active: fba}
  - {user: 'would it get here tomorrow', intent: ask, event: same, active: fba}
  - {user: 'oh we are nearly out I need the next day one then', intent: search, event: switched, active: mor}
  - {user: 'does it froth properly', intent: ask, event: same, active: mor}
  - {user: 'and going back to the [coffee beans](product)', intent: go_back, event: switched, active: beans}
  - {user: 'open an account with tide water', intent: select, event: switched, active: tide}
