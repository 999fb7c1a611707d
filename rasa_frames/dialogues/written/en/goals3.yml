# Model-written and model-labelled.
config:
  language: en
  slots: [cover, excess, mileage, pet, age, amount, term, trade, staff, device, start, city]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou, agree: affirm}
conversations:
- name: car insurance renewal, chatty
  steps:
  - {user: 'My renewal has come through and it has nearly doubled for no reason I can see, so I am shopping around for [comprehensive](cover), I do about [8000 miles](mileage) a year', intent: search, label: base}
  - {user: 'For the excess put [250](excess), that''s what I have always had', intent: search, event: same, active: base}
  - offers:
      harbour: {name: Harbour Motor Plus, annual: 612, courtesy_car: true, breakdown: false}
      keel: {name: Keel Direct, annual: 575, courtesy_car: false, breakdown: true}
  - {user: 'Better, but still steep. I have never claimed in my life, so what happens if I risk [500](excess)?', intent: search, event: created, label: ex500}
  - offers:
      otter: {name: Otter Drive, annual: 498, courtesy_car: true, breakdown: false}
  - {user: 'Come to think of it I work from home three days now, so [5000 miles](mileage) is probably nearer the truth', intent: search, event: created, label: low}
  - offers:
      tick: {name: TickTock Low Miler, annual: 430, courtesy_car: false, breakdown: false}
  - {user: 'And as the car is hardly worth anything, let''s see it as [third party](cover) only', intent: search, event: created, label: tp}
  - offers:
      bare: {name: Barebones Auto, annual: 465, courtesy_car: false, breakdown: false}
  - {user: 'How on earth is that dearer? Scrap that change and put it back how it was', intent: go_back, event: switched, active: low}
  - {user: 'Does TickTock mean having one of those black boxes spying on me?', intent: ask, event: switched, active: tick}
  - {user: 'Then no thank you, I am not being marked out of ten on my cornering', intent: reject, event: referenced, referenced: [tick]}
  - {user: 'Could you lay out my first search and my second one side by side so I can see what I am really saving', intent: compare, event: referenced, referenced: [base, ex500]}
  - {user: 'I would sleep better with the [250](excess) excess, so let''s have that one back up', intent: go_back, event: switched, active: base}
  - {user: 'I got stranded on the M5 last winter and vowed never again, so give me the one that includes breakdown', intent: select, event: switched, active: keel}
  - {user: 'Can I put my wife on it as a second driver?', intent: ask, event: same, active: keel}
  - {user: 'Alright then, let''s do it', intent: agree, event: same, active: keel}
- name: pet insurance, terse
  steps:
  - {user: 'insure my [dog](pet)', intent: search, label: dog}
  - {user: 'hes [4](age)', intent: search, event: same, active: dog}
  - {user: '[lifetime](cover) cover', intent: search, event: same, active: dog}
  - offers:
      paws: {name: Pawsure Gold, monthly: 41, vet_limit: 7000, dental: true}
      fetch: {name: Fetchwell Classic, monthly: 29, vet_limit: 4000, dental: false}
  - {user: 'oops [6](age) not [4](age)', intent: search, event: created, label: six}
  - offers:
      wag: {name: Waggle Complete, monthly: 52, vet_limit: 8000, dental: true}
      biscuit: {name: Biscuit Essential, monthly: 36, vet_limit: 3000, dental: false}
  - {user: 'waggle platinum?', intent: select, event: ambiguous}
  - {user: 'waggle complete then', intent: select, event: switched, active: wag}
  - {user: 'covers the first vaccination?', intent: ask, event: same, active: wag}
  - {user: 'price for [accident only](cover)', intent: search, event: created, label: accident}
  - offers:
      bump: {name: Bumps and Scrapes, monthly: 9, vet_limit: 1500, dental: false}
  - {user: 'now my [cat](pet), age [2](age)', intent: search, event: created, label: cat}
  - offers:
      whisker: {name: Whisker Basic, monthly: 5, vet_limit: 1500, dental: false}
  - {user: 'waiting period?', intent: ask, event: switched, active: whisker}
  - {user: 'back to [dog](pet) [6](age) [lifetime](cover)', intent: go_back, event: switched, active: six}
  - {user: 'biscuit limit too low, no', intent: reject, event: referenced, referenced: [biscuit]}
  - {user: 'buy the 52 a month', intent: select, event: switched, active: wag}
- name: life cover after a baby, chatty
  steps:
  - {user: 'We had our first baby in the spring and it has made me rather morbid, so I want to price up [level term](cover) life cover, I am [34](age), say [200k](amount) over [20 years](term)', intent: search, label: first}
  - offers:
      oak: {name: Oakline Family, monthly: 11.40, medical: false, terminal_illness: true}
  - {user: 'That is less than my phone bill, what''s the catch, can the premium go up later on?', intent: ask, event: switched, active: oak}
  - {user: 'My partner points out that would barely clear the mortgage, so can we bump it to [350k](amount)', intent: search, event: created, label: more}
  - offers:
      beacon: {name: Beacon Life, monthly: 17.80, medical: false, terminal_illness: true}
      stern: {name: Sterne Mutual, monthly: 15.20, medical: true, terminal_illness: true}
  - {user: 'We might well have another in a few years, in which case it ought to run for [30 years](term) really', intent: search, event: created, label: long}
  - offers:
      ever: {name: Evergreen Protect, monthly: 26.10, medical: true, terminal_illness: true}
  - {user: 'I read somewhere that [decreasing](cover) cover is the thrifty way to do it, could you try that', intent: search, event: created, label: decr}
  - offers:
      taper: {name: HomeGuard Taper, monthly: 16.50, medical: false, terminal_illness: false}
  - {user: 'Oh I see, the payout shrinks, that isn''t what I am after at all. Can you undo it?', intent: go_back, event: switched, active: long}
  - {user: 'and undo the change before that too please, I am getting ahead of myself with imaginary children', intent: go_back, event: switched, active: more}
  - {user: 'For the one that needs a medical, does that involve needles? I am a terrible fainter', intent: ask, event: switched, active: stern}
  - {user: 'Yeah, forget that one, it is not worth passing out over a couple of quid', intent: reject, event: referenced, referenced: [stern]}
  - {user: 'Just weigh up Beacon against that Oakline policy from the beginning for me', intent: compare, event: referenced, referenced: [beacon, oak]}
  - {user: 'What would the [200k](amount) search look like if it ran [25 years](term), as a sort of middle road?', intent: search, event: created, label: middle}
  - offers:
      lantern: {name: Lantern Assurance, monthly: 13.30, medical: false, terminal_illness: true}
  - {user: 'No, I keep dithering and the baby is waking up, just sign me up with Beacon', intent: reject, event: switched, active: beacon}
  - {user: 'Thanks so much, that is a weight off', intent: chat, event: same, active: beacon}
- name: trade liability, terse
  steps:
  - {user: '[public liability](cover) for a [plumber](trade), [1m](amount)', intent: search, label: one}
  - offers:
      tool: {name: Toolbelt Starter, annual: 140, tools_cover: false, hot_work: false}
  - {user: 'hot work add on?', intent: ask, event: switched, active: tool}
  - {user: 'site wants [5m](amount)', intent: search, event: created, label: five}
  - {user: '[2 employees](staff) btw', intent: search, event: same, active: five}
  - offers:
      anvil: {name: Anvil Trade Pro, annual: 520, tools_cover: true, hot_work: true}
      grafter: {name: Grafter Shield, annual: 445, tools_cover: false, hot_work: true}
  - {user: 'more', intent: more, event: same, active: five}
  - offers:
      mason: {name: Mason and Hale, annual: 610, tools_cover: true, hot_work: true}
      spark: {name: SiteSure, annual: 399, tools_cover: false, hot_work: false}
  - {user: 'neither', intent: reject, event: referenced, referenced: [mason, spark]}
  - {user: 'quote as [heating engineer](trade)', intent: search, event: created, label: heat}
  - offers:
      flue: {name: FlueSafe Contractor, annual: 780, tools_cover: true, hot_work: true}
  - {user: 'why so diff from last search', intent: compare, event: referenced, referenced: [heat, five]}
  - {user: 'one before', intent: go_back, event: switched, active: five}
  - {user: 'anvil', intent: search, event: switched, active: anvil}
  - {user: 'tools covered in van overnight?', intent: ask, event: same, active: anvil}
  - {user: 'cert today?', intent: ask, event: same, active: anvil}
  - {user: 'go on then', intent: agree, event: same, active: anvil}
- name: contents cover, chatty
  steps:
  - {user: 'hello, the flat downstairs got burgled last week and it has finally scared me into getting [contents](cover) insurance, im in [Sheffield](city)', intent: search, label: twenty}
  - {user: 'ive walked round adding things up and id guess it all comes to [20,000](amount), starting [tomorrow](start) if poss', intent: search, event: same, active: twenty}
  - offers:
      nest: {name: NestEgg Renters, monthly: 8, bikes: true, accidental_damage: false}
      latch: {name: Latchkey Standard, monthly: 11, bikes: true, accidental_damage: true}
  - {user: 'i cycle everywhere so ill go for the one that covers bikes', intent: select, event: ambiguous}
  - {user: 'oh they both do, duh. in that case latchkey, seeing as i knock over everything i own', intent: select, event: switched, active: latch}
  - {user: 'wait i completely forgot my cello, that takes it to more like [35,000](amount), can you requote', intent: search, event: created, label: cello}
  - offers:
      aria: {name: Aria Home, monthly: 19, bikes: false, accidental_damage: true}
  - {user: 'would it still be covered when i take it out to rehearsals and gigs', intent: ask, event: switched, active: aria}
  - {user: 'im also half thinking of moving in with my girlfriend in [Nottingham](city), does the price change much over there', intent: search, event: created, label: notts}
  - offers:
      lace: {name: Lacemarket Cover, monthly: 23, bikes: true, accidental_damage: true}
      robin: {name: Robin Simple, monthly: 16, bikes: false, accidental_damage: false}
  - {user: 'thats a conversation we havent really had yet lol so best go back to the search i had before this', intent: go_back, event: switched, active: cello}
  - {user: 'so all in all how much worse off am i insuring [35,000](amount) compared to [20,000](amount) here in [Sheffield](city)', intent: compare, event: referenced, referenced: [cello, twenty]}
  - {user: 'ok mum says the cello is still on her policy, so give me the [20,000](amount) one again but starting [on the 1st](start) when ive been paid', intent: go_back, event: created, label: payday}
  - offers:
      burrow: {name: Burrow Flex, monthly: 9, bikes: true, accidental_damage: true}
  - {user: 'yeah that sounds good to me', intent: agree, event: switched, active: burrow}
  - {user: 'do they mind that my front door only has a latch and no deadlock', intent: ask, event: same, active: burrow}
- name: gadget cover, terse
  steps:
  - {user: '[phone](device) insurance, [theft](cover), [12 months](term)', intent: search, label: phone}
  - offers:
      pocket: {name: PocketGuard, monthly: 7, replacement: refurbished, abroad: true}
      zap: {name: Zapcover Lite, monthly: 5, replacement: refurbished, abroad: false}
  - {user: 'same for [laptop](device)', intent: search, event: created, label: laptop}
  - offers:
      clam: {name: Clamshell Care, monthly: 12, replacement: new, abroad: true}
  - {user: '[camera](device)?', intent: search, event: created, label: camera}
  - offers:
      shutter: {name: ShutterSafe, monthly: 15, replacement: new, abroad: true}
  - {user: 'lenses too?', intent: ask, event: switched, active: shutter}
  - {user: 'meh pass', intent: reject, event: referenced, referenced: [shutter]}
  - {user: '[laptop](device) one again', intent: search, event: switched, active: laptop}
  - {user: 'i need [accidental damage](cover) not [theft](cover)', intent: reject, event: created, label: damage}
  - offers:
      oops: {name: Oopsie Total, monthly: 10, replacement: new, abroad: false}
      rugged: {name: Rugged Plan, monthly: 14, replacement: new, abroad: true}
  - {user: 'spills on #1?', intent: ask, event: switched, active: oops}
  - {user: 'max 2 claims?', intent: ask, event: same, active: oops}
  - {user: 'original search pls', intent: go_back, event: switched, active: phone}
  - {user: 'compare both plans', intent: compare, event: referenced, referenced: [pocket, zap]}
  - {user: 'pocketguard', intent: select, event: switched, active: pocket}
- name: health cover for a small firm, chatty
  steps:
  - {user: 'Good morning, I run a small design studio in [Brighton](city) and would like to offer [private medical](cover) as a perk, there are [nine](staff) of us on the payroll', intent: search, label: med}
  - {user: 'It would be tidiest if it began with our financial year, so [April](start)', intent: search, event: same, active: med}
  - offers:
      vita: {name: Vitalis Team, per_person: 58, mental_health: true, gp_app: true}
      meridian: {name: Meridian Core, per_person: 44, mental_health: false, gp_app: true}
  - {user: 'That is rather more than I had pencilled in. Our accountant mentioned a [cash plan](cover) as the poor man''s version, do you do those?', intent: search, event: created, label: cash}
  - offers:
      penny: {name: Pennywell Everyday, per_person: 12, mental_health: false, gp_app: false}
  - {user: 'And for completeness, since everybody seems to have bad teeth, what does [dental](cover) come to?', intent: search, event: created, label: dental}
  - offers:
      molar: {name: BrightBite Group, per_person: 17, mental_health: false, gp_app: false}
  - {user: 'I need to present this to my co-director, so could you summarise the [cash plan](cover) results versus the [dental](cover) ones', intent: compare, event: referenced, referenced: [cash, dental]}
  - {user: 'She has read it over my shoulder and says if we are doing it we do it properly, so back to where we began, please', intent: go_back, event: switched, active: med}
  - {user: 'Counselling is the thing people have actually asked for, so Meridian is off the table', intent: reject, event: referenced, referenced: [meridian]}
  - {user: 'With Vitalis, is there a cap on the number of therapy sessions each person gets?', intent: ask, event: switched, active: vita}
  - {user: 'I beg your pardon, I have miscounted, with the new hires we will be [twelve](staff) rather than [nine](staff)', intent: search, event: created, label: twelve}
  - offers:
      vitaplus: {name: Vitalis Business, per_person: 51, mental_health: true, gp_app: true}
      corner: {name: Cornerstone Health, per_person: 55, mental_health: true, gp_app: false}
  - {user: 'I was with Bupa at my old agency and liked them, how much is theirs?', intent: ask, event: ambiguous}
  - {user: 'Never mind then. The first of those two looks the better deal and she is nodding, so we will go with it', intent: agree, event: switched, active: vitaplus}
  - {user: 'Can people add their partners at their own expense, or is it strictly for the core team?', intent: ask, event: same, active: vitaplus}
- name: personal loan, terse
  steps:
  - {user: 'loan [8000](amount) over [3 yrs](term) from [next week](start)', intent: search, label: three}
  - offers:
      north: {name: Northgate Personal, apr: 6.9, monthly: 246, early_fee: true}
  - {user: '[5 yrs](term)', intent: search, event: created, label: five}
  - offers:
      ladder: {name: Ladder Finance, apr: 7.4, monthly: 159, early_fee: false}
      crest: {name: Crest Bank Fixed, apr: 7.1, monthly: 158, early_fee: true}
  - {user: 'up it to [10000](amount)', intent: search, event: created, label: tenk}
  - offers:
      union: {name: Union Saver Loan, apr: 6.5, monthly: 195, early_fee: false}
  - {user: 'and [15000](amount)', intent: search, event: created, label: fifteen}
  - offers:
      summit: {name: Summit Credit, apr: 6.4, monthly: 292, early_fee: true}
  - {user: 'undo that', intent: go_back, event: switched, active: tenk}
  - {user: 'and again', intent: go_back, event: switched, active: five}
  - {user: 'total interest, this search vs the [3 yrs](term) one', intent: compare, event: referenced, referenced: [five, three]}
  - {user: 'the no early fee one, hard credit check?', intent: ask, event: switched, active: ladder}
  - {user: 'was union fixed rate', intent: ask, event: switched, active: union}
  - {user: 'my first search with [6000](amount)', intent: go_back, event: created, label: sixk}
  - offers:
      acorn: {name: Acorn Lending, apr: 8.2, monthly: 188, early_fee: false}
  - {user: 'apply', intent: select, event: switched, active: acorn}
  - {user: 'when is payment 1 due', intent: ask, event: same, active: acorn}
