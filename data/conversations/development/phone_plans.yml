# Model-written and model-labelled.
config:
  slots: [carrier, plan_type, lines, monthly_limit]
  acts:
    tell_needs: inform
    take_plan: switch_frame
    old_search: switch_frame
    plan_difference: request_compare
    plan_info: request
    more_plans: request_alts
    ok: affirm
    not_ok: negate
    social: thankyou
  scales:
    data: {low: [little, small], high: [much, big]}
    coverage: {low: [bad, weak], high: [good, strong]}
    months: {low: [short], high: [long]}
conversations:

- name: a newcomer explains
  tags: [fill]
  steps:
  - user: Hello, I am new in this country and I need [prepaid](plan_type) for my phone
    intent: tell_needs
    label: prepaid
    slots: {carrier: null, plan_type: prepaid, lines: null, monthly_limit: null}
  - user: 'Is for me and my husband, so [two]{"entity": "lines", "value": 2} lines'
    intent: tell_needs
    event: same
    active: prepaid
    slots: {carrier: null, plan_type: prepaid, lines: 2, monthly_limit: null}
  - user: It is necessary to show passport?
    intent: plan_info
    event: same
    active: prepaid
    slots: {carrier: null, plan_type: prepaid, lines: 2, monthly_limit: null}
  - user: We can to pay [50](monthly_limit) in the month, and yes [prepaid](plan_type) like I say
    intent: tell_needs
    event: same
    active: prepaid
    slots: {carrier: null, plan_type: prepaid, lines: 2, monthly_limit: 50}

- name: the family grows and the carrier changes
  tags: [change]
  steps:
  - user: I want [family](plan_type) plan of [Zentel](carrier) with [3](lines) lines
    intent: tell_needs
    label: zentel
  - user: Sorry, my mother also is coming, so we are [4](lines)
    intent: tell_needs
    event: created
    label: four
    slots: {carrier: Zentel, plan_type: family, lines: 4, monthly_limit: null}
  - offers:
      nest: {plan: Nest Together, price: 92, data: 60}
  - user: My neighbour say in our street only [Orbiq](carrier) has signal. Make with them please
    intent: tell_needs
    event: created
    label: orbiq
    slots: {carrier: Orbiq, plan_type: family, lines: 4, monthly_limit: null}
  - user: Maximum [100](monthly_limit) dollars
    intent: tell_needs
    event: same
    active: orbiq
    slots: {carrier: Orbiq, plan_type: family, lines: 4, monthly_limit: 100}
  - user: No, I counted again the money, [85](monthly_limit)
    intent: tell_needs
    event: created
    label: less
    slots: {carrier: Orbiq, plan_type: family, lines: 4, monthly_limit: 85}

- name: returning to searches
  tags: [go-back]
  steps:
  - user: What is having [Vomo](carrier)?
    intent: tell_needs
    label: vomo
  - user: And [Talkara](carrier), until [30](monthly_limit) dollars?
    intent: tell_needs
    event: created
    label: talkara
    slots: {carrier: Talkara, plan_type: null, lines: null, monthly_limit: 30}
  - user: Now please [Nimbo](carrier), type [SIM only](plan_type)
    intent: tell_needs
    event: created
    label: nimbo
    slots: {carrier: Nimbo, plan_type: SIM only, lines: null, monthly_limit: 30}
  - user: Can you return to the search what I did before this?
    intent: old_search
    event: switched
    active: talkara
    slots: {carrier: Talkara, plan_type: null, lines: null, monthly_limit: 30}
  - user: Please I want see again my first search
    intent: old_search
    event: switched
    active: vomo
    slots: {carrier: Vomo, plan_type: null, lines: null, monthly_limit: null}
  - user: We go again to [Nimbo](carrier) search, but now with [45](monthly_limit) dollars
    intent: old_search
    event: created
    label: higher
    slots: {carrier: Nimbo, plan_type: SIM only, lines: null, monthly_limit: 45}

- name: plans by their place
  tags: [ordinal]
  steps:
  - user: Show to me the plans of [Orbiq](carrier)
    intent: tell_needs
    label: orbiq
  - offers:
      moon: {plan: Moonlet, price: 14, data: 6}
      comet: {plan: Comet, price: 23, data: 18}
      nova: {plan: Supernova, price: 38, data: 70}
  - user: The third, it has calls to outside of country?
    intent: plan_info
    event: switched
    active: nova
    slots: {carrier: Orbiq, plan_type: null, lines: null, monthly_limit: null}
  - user: Okay and now of [Zentel](carrier)
    intent: tell_needs
    event: created
    label: zentel
    slots: {carrier: Zentel, plan_type: null, lines: null, monthly_limit: null}
  - offers:
      calm: {plan: Calm, price: 17, data: 9}
      flow: {plan: Flow, price: 29, data: 35}
  - user: In the 1st one I can keep my number?
    intent: plan_info
    event: switched
    active: calm
    slots: {carrier: Zentel, plan_type: null, lines: null, monthly_limit: null}
  - user: I think for me is good the second from [Orbiq](carrier)
    intent: take_plan
    event: switched
    active: comet
    slots: {carrier: Orbiq, plan_type: null, lines: null, monthly_limit: null}

- name: plan names as heard
  tags: [name]
  steps:
  - user: 'I search [contract](plan_type) for [one]{"entity": "lines", "value": 1} person'
    intent: tell_needs
    label: contract
  - offers:
      chat: {plan: Chatterbox Plus, price: 26, data: 12}
      globe: {plan: Globetrotter Max, price: 44, data: 50}
      owl: {plan: Night Owl Saver, price: 19, data: 20}
  - user: What means exactly [Night Owl](plan)?
    intent: plan_info
    event: switched
    active: owl
    slots: {carrier: null, plan_type: contract, lines: 1, monthly_limit: null}
  - user: The globetroter is working also in Asia?
    intent: plan_info
    event: switched
    active: globe
    slots: {carrier: null, plan_type: contract, lines: 1, monthly_limit: null}
  - user: Please activate for me this chaterbox
    intent: take_plan
    event: switched
    active: chat
    slots: {carrier: null, plan_type: contract, lines: 1, monthly_limit: null}

- name: twelve months and twelve gigabytes
  tags: [attribute]
  steps:
  - user: I need plan from [Talkara](carrier), not more of [40](monthly_limit)
    intent: tell_needs
    label: talkara
  - offers:
      echo: {plan: Echo, price: 21, data: 12 GB, months: 24, roaming: true}
      verse: {plan: Verse, price: 33, data: 45 GB, months: 12, roaming: true}
      hum: {plan: Hum, price: 16, data: 8 GB, months: 6, roaming: false}
  - user: The one of twelve months, what happen if I cancel early?
    intent: plan_info
    event: switched
    active: verse
    slots: {carrier: Talkara, plan_type: null, lines: null, monthly_limit: 40}
  - user: And this with 12 GB, is 5G?
    intent: plan_info
    event: switched
    active: echo
    slots: {carrier: Talkara, plan_type: null, lines: null, monthly_limit: 40}
  - user: I never travel, so give me the plan without roaming
    intent: take_plan
    event: switched
    active: hum
    slots: {carrier: Talkara, plan_type: null, lines: null, monthly_limit: 40}

- name: a phone included and a promotion that ends
  tags: [attribute]
  steps:
  - user: I would like [phone bundle](plan_type), my mobile is broken
    intent: tell_needs
    label: bundle
  - offers:
      prime: {plan: Prime Kit, price: 55, upfront: 1200, promo_until: December}
      lite: {plan: Feather Kit, price: 31, upfront: 240, promo_until: September}
      mid: {plan: Daily Kit, price: 42, upfront: 610, promo_until: February}
  - user: Why one is costing $1,200 in the beginning? Which phone is it?
    intent: plan_info
    event: switched
    active: prime
    slots: {carrier: null, plan_type: phone bundle, lines: null, monthly_limit: null}
  - user: I take the one who has promotion until Sept
    intent: take_plan
    event: switched
    active: lite
    slots: {carrier: null, plan_type: phone bundle, lines: null, monthly_limit: null}

- name: most data, worst signal, lowest price
  tags: [superlative]
  steps:
  - user: Which [SIM only](plan_type) you have?
    intent: tell_needs
    label: sim
  - offers:
      drop: {plan: Droplet, price: 9, data: 3, coverage: 91, months: 12}
      flood: {plan: Torrent, price: 35, data: 150, coverage: 94, months: 18}
      mist: {plan: Mist, price: 15, data: 25, coverage: 78, months: 6}
      river: {plan: Riverine, price: 28, data: 40, coverage: 99, months: 24}
  - user: The one with most data, I can share it to laptop?
    intent: plan_info
    event: switched
    active: flood
    slots: {carrier: null, plan_type: SIM only, lines: null, monthly_limit: null}
  - user: Which network is using the one with worst coverage?
    intent: plan_info
    event: switched
    active: mist
    slots: {carrier: null, plan_type: SIM only, lines: null, monthly_limit: null}
  - user: The most cheap has some hidden cost?
    intent: plan_info
    event: switched
    active: drop
    slots: {carrier: null, plan_type: SIM only, lines: null, monthly_limit: null}
  - user: I live in mountain so I must take the best coverage
    intent: take_plan
    event: switched
    active: river
    slots: {carrier: null, plan_type: SIM only, lines: null, monthly_limit: null}

- name: yes and the other plan
  tags: [anaphora]
  steps:
  - user: There is something for [student](plan_type) in [Vomo](carrier)?
    intent: tell_needs
    label: vomo
  - offers:
      campus: {plan: Campus, price: 13, data: 22}
  - user: Yes yes, this I like
    intent: ok
    event: switched
    active: campus
    slots: {carrier: Vomo, plan_type: student, lines: null, monthly_limit: null}
  - user: How many days for arrive the SIM?
    intent: plan_info
    event: same
    active: campus
    slots: {carrier: Vomo, plan_type: student, lines: null, monthly_limit: null}
  - user: Only for know, what has [Nimbo](carrier)?
    intent: tell_needs
    event: created
    label: nimbo
    slots: {carrier: Nimbo, plan_type: student, lines: null, monthly_limit: null}
  - offers:
      fresh: {plan: Fresher, price: 11, data: 14}
      grad: {plan: Graduate, price: 18, data: 32}
  - user: Fresher is permitted if I have 29 years?
    intent: plan_info
    event: switched
    active: fresh
    slots: {carrier: Nimbo, plan_type: student, lines: null, monthly_limit: null}
  - user: Ah, pity. So I choose the other one
    intent: take_plan
    event: switched
    active: grad
    slots: {carrier: Nimbo, plan_type: student, lines: null, monthly_limit: null}

- name: asking for the difference
  tags: [compare]
  steps:
  - user: '[Business]{"entity": "plan_type", "value": "business"} plans from [Zentel](carrier) please'
    intent: tell_needs
    label: zentel
  - offers:
      desk: {plan: Deskmate, price: 36, data: 40}
      board: {plan: Boardroom, price: 58, data: 120}
  - user: I don't understand what is different, can you explain me both?
    intent: plan_difference
    event: referenced
    active: zentel
    referenced: [desk, board]
    slots: {carrier: Zentel, plan_type: business, lines: null, monthly_limit: null}
  - user: And in [Talkara](carrier) how is?
    intent: tell_needs
    event: created
    label: talkara
    slots: {carrier: Talkara, plan_type: business, lines: null, monthly_limit: null}
  - offers:
      trade: {plan: Trader, price: 32, data: 30}
      found: {plan: Founder, price: 47, data: 80}
      exec: {plan: Executive, price: 66, data: 200}
  - user: Between first and last, which is more convenient?
    intent: plan_difference
    event: referenced
    active: talkara
    referenced: [trade, exec]
    slots: {carrier: Talkara, plan_type: business, lines: null, monthly_limit: null}
  - user: '[Founder](plan) is more fast than Boardroom of [Zentel](carrier)?'
    intent: plan_difference
    event: referenced
    active: talkara
    referenced: [found, board]
    slots: {carrier: Talkara, plan_type: business, lines: null, monthly_limit: null}

- name: refusals that count later
  tags: [reject, attribute]
  steps:
  - user: I want [Nimbo](carrier) for my daughter
    intent: tell_needs
    label: nimbo
  - offers:
      storm: {plan: Thunder, price: 49, data: 100}
  - user: No, this no. She is only child
    intent: not_ok
    event: referenced
    active: nimbo
    referenced: [storm]
    slots: {carrier: Nimbo, plan_type: null, lines: null, monthly_limit: null}
  - user: You have another ones?
    intent: more_plans
    active: nimbo
    slots: {carrier: Nimbo, plan_type: null, lines: null, monthly_limit: null}
  - offers:
      puff: {plan: Puff, price: 12, data: 5}
      cirrus: {plan: Cirrus, price: 20, data: 15}
      wisp: {plan: Wisp, price: 14, data: 5}
  - user: Puff I don't want, my friend had many problem
    intent: not_ok
    event: referenced
    active: nimbo
    referenced: [puff]
    slots: {carrier: Nimbo, plan_type: null, lines: null, monthly_limit: null}
  - user: So put the 5 GB one
    intent: take_plan
    event: switched
    active: wisp
    slots: {carrier: Nimbo, plan_type: null, lines: null, monthly_limit: null}

- name: two plans of one family
  tags: [ambiguous]
  steps:
  - user: I need [contract](plan_type) of [Orbiq](carrier)
    intent: tell_needs
    label: orbiq
  - offers:
      inf: {plan: Endless Basic, price: 34, months: 24}
      small: {plan: Pocket, price: 15, months: 3}
      infp: {plan: Endless Premium, price: 48, months: 12}
  - user: I buy the [Endless](plan)
    intent: take_plan
    event: ambiguous
    active: orbiq
    referenced: [inf, infp]
    slots: {carrier: Orbiq, plan_type: contract, lines: null, monthly_limit: null}
  - user: Ah there is two. The one which is more short
    intent: take_plan
    event: switched
    active: infp
    slots: {carrier: Orbiq, plan_type: contract, lines: null, monthly_limit: null}

- name: a plan that was not listed
  tags: [ambiguous, ordinal]
  steps:
  - user: '[Vomo](carrier) with [prepaid](plan_type), is possible?'
    intent: tell_needs
    label: vomo
  - offers:
      top: {plan: Topper, price: 10, data: 4}
      refill: {plan: Refill, price: 22, data: 16}
  - user: Give me please the fourth
    intent: take_plan
    event: ambiguous
    active: vomo
    slots: {carrier: Vomo, plan_type: prepaid, lines: null, monthly_limit: null}
  - user: Excuse me, I confuse the numbers in English. The first
    intent: take_plan
    event: switched
    active: top
    slots: {carrier: Vomo, plan_type: prepaid, lines: null, monthly_limit: null}

- name: the limit from another carrier
  tags: [carry-over]
  steps:
  - user: '[Talkara](carrier), [2](lines) lines, [55](monthly_limit) each month'
    intent: tell_needs
    label: talkara
  - user: For [Orbiq](carrier) I could pay even [90](monthly_limit)
    intent: tell_needs
    event: created
    label: orbiq
    slots: {carrier: Orbiq, plan_type: null, lines: 2, monthly_limit: 90}
  - user: Now look [Vomo](carrier), but monthly limit same like I told for [Talkara](carrier)
    intent: tell_needs
    event: created
    label: vomo
    slots: {carrier: Vomo, plan_type: null, lines: 2, monthly_limit: 55}

- name: talk that chooses nothing
  tags: [ignore]
  steps:
  - user: Please plans for [senior](plan_type)
    intent: tell_needs
    label: senior
  - offers:
      easy: {plan: Easy Call, price: 12, data: 2}
      gold: {plan: Golden, price: 19, data: 10}
  - user: Sorry for mistakes, English is not my first language
    intent: social
    event: same
    active: senior
    slots: {carrier: null, plan_type: senior, lines: null, monthly_limit: null}
  - user: Wait one second, I search my glasses
    intent: social
    event: same
    active: senior
    slots: {carrier: null, plan_type: senior, lines: null, monthly_limit: null}
  - user: Last month I paid too much, so now only [25](monthly_limit)
    intent: tell_needs
    event: same
    active: senior
    slots: {carrier: null, plan_type: senior, lines: null, monthly_limit: 25}

- name: a price remembered from far back
  tags: [long, attribute]
  steps:
  - user: First we look [Zentel](carrier)
    intent: tell_needs
    label: zentel
  - offers:
      still: {plan: Stillwater, price: 27, data: 30}
      lotus: {plan: Lotus, price: 41, data: 75}
  - user: Now [Nimbo](carrier) until [35](monthly_limit)
    intent: tell_needs
    event: created
    label: nimbo
    slots: {carrier: Nimbo, plan_type: null, lines: null, monthly_limit: 35}
  - offers:
      haze: {plan: Haze, price: 24, data: 16}
  - user: Also [Vomo](carrier), with [contract](plan_type)
    intent: tell_needs
    event: created
    label: vomo
    slots: {carrier: Vomo, plan_type: contract, lines: null, monthly_limit: 35}
  - offers:
      bond: {plan: Bonded, price: 32, data: 28}
      tie: {plan: Steady, price: 22, data: 11}
  - user: And for finish [Orbiq](carrier)
    intent: tell_needs
    event: created
    label: orbiq
    slots: {carrier: Orbiq, plan_type: contract, lines: null, monthly_limit: 35}
  - offers:
      ring: {plan: Ringlet, price: 34, data: 20}
  - user: Long time before you showed one for twenty-seven dollars. This I want
    intent: take_plan
    event: switched
    active: still
    slots: {carrier: Zentel, plan_type: null, lines: null, monthly_limit: null}
