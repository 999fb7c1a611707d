# Model-written and model-labelled.
config:
  language: en
  slots: [amount, country, payout, payee, account, date, bill_type, period, status, term, service, town, frequency, speed, budget]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou, agree: affirm}
conversations:
- name: sending money home, chatty
  steps:
  - {user: 'Good evening, my mother''s roof is leaking again and I want to send her [600 pounds](amount), she is in the [Philippines](country)', intent: search, label: bank}
  - {user: 'Usually I do it as a [bank deposit](payout), she has an account although she does not like using it', intent: search, event: same, active: bank}
  - offers:
      padala: {name: Padala Direct, fee: 2.99, rate: 72.4, arrives: next day}
      wave: {name: BlueWave Transfer, fee: 0, rate: 71.1, arrives: 3 days}
  - {user: 'The roofer only takes notes and the branch is far from her, so maybe [cash pickup](payout) is easier this time', intent: search, event: created, label: cash}
  - offers:
      pera: {name: PeraPoint, fee: 5.99, rate: 71.8, arrives: minutes}
  - {user: 'What does she need to bring with her to collect it? Her passport is expired', intent: ask, event: switched, active: pera}
  - {user: 'My brother just messaged that he will also contribute through me, so please change it to [900 pounds](amount)', intent: search, event: created, label: nine}
  - offers:
      isla: {name: Isla Remit, fee: 7.50, rate: 72.0, arrives: 1 hour}
  - {user: 'I do not like her carrying so much on the bus. What if it goes to her [mobile wallet](payout)?', intent: search, event: created, label: wallet}
  - offers:
      tap: {name: TapSend, fee: 1.49, rate: 72.2, arrives: minutes}
  - {user: 'Sorry, I remember now she is locked out of that app, please undo', intent: go_back, event: switched, active: nine}
  - {user: 'Please undo again, because my brother now says he will send his part himself, always like this with him', intent: go_back, event: switched, active: cash}
  - {user: 'Which way does she end up with more in her hand, this search or the [bank deposit](payout) one?', intent: compare, event: referenced, referenced: [cash, bank]}
  - {user: 'That one with no fee that you showed me at the start, is there some hidden charge on her side?', intent: ask, event: switched, active: wave}
  - {user: 'It is too slow anyway, the rain will not wait, so not this one', intent: reject, event: referenced, referenced: [wave]}
  - {user: 'My cousin can take her on the motorbike today so I will use PeraPoint after all', intent: select, event: switched, active: pera}
  - {user: 'Will she get the code by text direct, or must I forward it to her?', intent: ask, event: same, active: pera}
- name: paying people, terse
  steps:
  - {user: 'send [250](amount) to [marta](payee) from [checking](account)', intent: search, label: marta}
  - offers:
      instant: {name: Instant Pay, fee: 1.50, arrives: seconds, cancellable: false}
      ach: {name: Standard ACH, fee: 0, arrives: 2 days, cancellable: true}
  - {user: '[520](amount) not [250](amount)', intent: search, event: created, label: fixed}
  - offers:
      same: {name: Same Day Transfer, fee: 3, arrives: by 5pm, cancellable: false}
  - {user: 'use [savings](account)', intent: search, event: created, label: savings}
  - offers:
      sweep: {name: Savings Sweep, fee: 5, arrives: 3 days, cancellable: true}
  - {user: 'nvm go back', intent: go_back, event: switched, active: fixed}
  - {user: 'same day cutoff?', intent: ask, event: switched, active: same}
  - {user: 'do it', intent: agree, event: same, active: same}
  - {user: 'next, [1400](amount) to [oakview rentals](payee)', intent: search, event: created, label: rent}
  - {user: 'on [the 30th](date)', intent: search, event: same, active: rent}
  - offers:
      wire: {name: Domestic Wire, fee: 20, arrives: 2 hours, cancellable: false}
      check: {name: Mailed Check, fee: 0, arrives: 5 days, cancellable: true}
  - {user: 'zelle', intent: select, event: ambiguous}
  - {user: 'ugh ok the wire', intent: select, event: switched, active: wire}
  - {user: 'can i check its status after', intent: ask, event: same, active: wire}
  - {user: 'my very first one again but to [dan](payee)', intent: go_back, event: created, label: dan}
  - offers:
      link: {name: Pay by Link, fee: 0, arrives: when claimed, cancellable: true}
  - {user: 'yes', intent: agree, event: switched, active: link}
- name: sorting out a fathers bills, chatty
  steps:
  - {user: 'I look after my dad''s money now and I am trying to get on top of the paperwork, could you find any [unpaid](status) [energy](bill_type) bills from [March](period)', intent: search, label: energy}
  - offers:
      gas: {name: Northern Gas, total: 142.60, due: 18 April, reading: estimated}
      elec: {name: Brightspark Electric, total: 88.15, due: 25 April, reading: actual}
  - {user: 'The estimated one looks awfully high for a man who won''t put the heating on, can that be challenged?', intent: ask, event: switched, active: gas}
  - {user: 'I will ring them. Could you do the same for [water](bill_type), as I found a red letter behind the clock', intent: search, event: created, label: water}
  - offers:
      dales: {name: Dales Water, total: 61.00, due: 2 April, reading: actual}
  - {user: 'Oh no, has a late charge been added to it yet?', intent: ask, event: switched, active: dales}
  - {user: 'Yes, go ahead, let''s get that out of the way', intent: agree, event: same, active: dales}
  - {user: 'I dread to ask, but is there anything lurking from [February](period) as well?', intent: search, event: created, label: feb}
  - offers:
      sewer: {name: County Drainage, total: 24.30, due: 5 March, reading: fixed}
  - {user: 'Now could we go back to the [energy](bill_type) search, except I want the ones that are [paid](status), so I can see what is normal for him', intent: go_back, event: created, label: paid}
  - offers:
      oil: {name: Moorside Heating Oil, total: 70.00, due: 10 March, reading: actual}
  - {user: 'How do the totals in this search compare with the first one I did?', intent: compare, event: referenced, referenced: [paid, energy]}
  - {user: 'Alright, that makes more sense. Put the [February](period) one back on the screen for me, I got distracted', intent: go_back, event: switched, active: feb}
  - {user: 'Leave the drainage one, I am fairly sure my sister sent them a cheque', intent: reject, event: referenced, referenced: [sewer]}
  - {user: 'And then back to my first search, and I promise that is the last of the jumping about', intent: go_back, event: switched, active: energy}
  - {user: 'The Brightspark bill looks right to me, so could you settle that one today?', intent: ask, event: switched, active: elec}
  - {user: 'Will it have cleared by the 18th? I am visiting him then and he is bound to ask', intent: ask, event: same, active: elec}
- name: fixed savings, terse
  steps:
  - {user: '[fixed bond](account) [10k](amount) [1 year](term)', intent: search, label: one}
  - offers:
      shire: {name: Shire Saver, aer: 4.6, interest: yearly, app: true}
      kite: {name: Kite Bank, aer: 4.4, interest: monthly, app: true}
  - {user: 'next page', intent: more, event: same, active: one}
  - offers:
      abbey: {name: Abbeyfield BS, aer: 4.3, interest: yearly, app: false}
      moss: {name: Moss Ethical, aer: 4.0, interest: yearly, app: false}
  - {user: 'both worse, no', intent: reject, event: referenced, referenced: [abbey, moss]}
  - {user: '[3 years](term)', intent: search, event: created, label: three}
  - offers:
      granite: {name: Granite Growth, aer: 4.2, interest: yearly, app: true}
  - {user: 'as an [isa](account)', intent: search, event: created, label: isa}
  - offers:
      haven: {name: Haven Tax Free, aer: 4.05, interest: yearly, app: true}
  - {user: 'early withdrawal penalty', intent: ask, event: switched, active: haven}
  - {user: 'with [20k](amount)', intent: search, event: created, label: twenty}
  - offers:
      crown: {name: Crown Premier, aer: 4.25, interest: monthly, app: false}
  - {user: '[20k](amount) one against [1 year](term) one', intent: compare, event: referenced, referenced: [twenty, one]}
  - {user: '[1 year](term) again', intent: search, event: switched, active: one}
  - {user: 'the 4.6, protected?', intent: ask, event: switched, active: shire}
  - {user: 'not that, kite', intent: reject, event: switched, active: kite}
  - {user: 'top ups allowed', intent: ask, event: same, active: kite}
- name: broadband switch, chatty
  steps:
  - {user: 'hiya our broadband bill has crept up to something ridiculous and i want out, were in [Stockport](town), need about [100 meg](speed) and id like to stay under [30 quid](budget)', intent: search, label: hundred}
  - offers:
      fibrely: {name: Fibrely Home, monthly: 26, setup: 0, router: basic}
      hatter: {name: HatterNet, monthly: 23, setup: 35, router: mesh}
  - {user: 'the teenager has just informed me that is quote unusable, so what is there at [500 meg](speed)', intent: search, event: created, label: fast}
  - offers:
      bolt: {name: Bolt Lite, monthly: 30, setup: 60, router: basic}
  - {user: 'he says he will chip in from his saturday job, ill believe it when i see it, but go up to [45 quid](budget)', intent: search, event: created, label: dear}
  - {user: 'oh and no longer than [12 months](term), i am not getting trapped again', intent: search, event: same, active: dear}
  - offers:
      giga: {name: GigaStreet Gamer, monthly: 42, setup: 0, router: mesh}
      loop: {name: Loop Max, monthly: 38, setup: 20, router: basic}
  - {user: 'our walls are about two foot thick so does the mesh one come with extra boosters for upstairs', intent: ask, event: switched, active: giga}
  - {user: 'and do they have to drill or bolt anything to the front of the house', intent: ask, event: same, active: giga}
  - {user: 'be straight with me, what am i really gaining in this search over the [100 meg](speed) one', intent: compare, event: referenced, referenced: [dear, hundred]}
  - {user: 'he has now withdrawn his offer of funding, shocker, so were back on my second search', intent: go_back, event: switched, active: fast}
  - {user: 'sixty pound just to plug it in is daylight robbery, bolt can do one', intent: reject, event: referenced, referenced: [bolt]}
  - {user: 'he can suffer like we did with dial up, bring the [100 meg](speed) results back', intent: go_back, event: switched, active: hundred}
  - {user: 'ill have the Fibrely Ultra please, i saw it on the side of a bus', intent: select, event: ambiguous}
  - {user: 'oh is it called Fibrely Home, yes that one, sorry its been a long day', intent: agree, event: switched, active: fibrely}
  - {user: 'will they tell the old lot im leaving or do i have to sit on hold', intent: ask, event: same, active: fibrely}
- name: home cleaning, terse
  steps:
  - {user: '[cleaner](service) in [watford](town) [weekly](frequency)', intent: search, label: weekly}
  - {user: '[fridays](date)', intent: search, event: same, active: weekly}
  - offers:
      spark: {name: Sparkle Maids, hourly: 19, min_hours: 2, supplies: true}
      rosa: {name: Rosa's Home Help, hourly: 16, min_hours: 3, supplies: false}
  - {user: '[fortnightly](frequency)', intent: search, event: created, label: fort}
  - offers:
      mop: {name: Mop Squad, hourly: 21, min_hours: 3, supplies: true}
  - {user: '[mondays](date) better', intent: search, event: created, label: mon}
  - offers:
      neat: {name: Neat Freaks, hourly: 24, min_hours: 4, supplies: true}
  - {user: 'back', intent: go_back, event: switched, active: fort}
  - {user: 'back', intent: go_back, event: switched, active: weekly}
  - {user: 'rosa ok with dogs?', intent: ask, event: switched, active: rosa}
  - {user: 'ironing?', intent: ask, event: same, active: rosa}
  - {user: 'also need a [gardener](service), [monthly](frequency)', intent: search, event: created, label: garden}
  - offers:
      hedge: {name: Hedge Fund Gardens, hourly: 28, min_hours: 2, supplies: true}
  - {user: 'ha. book them', intent: select, event: switched, active: hedge}
  - {user: '[cleaner](service) [weekly](frequency) again', intent: go_back, event: switched, active: weekly}
  - {user: 'whichever brings supplies', intent: select, event: switched, active: spark}
- name: bookkeeper for a bakery, chatty
  steps:
  - {user: 'I own a bakery in [Kendal](town) and my receipts live in a flour sack, so it is high time I paid someone for [bookkeeping](service), probably [monthly](frequency)', intent: search, label: monthly}
  - offers:
      fell: {name: Fellside Accounts, fee: 160, visits: true, software: Xero}
      tally: {name: TallyHo Online, fee: 95, visits: false, software: QuickBooks}
  - {user: 'We are only tiny though, and I wonder if I could get away with [quarterly](frequency)', intent: search, event: created, label: quarter}
  - offers:
      birk: {name: Birkett and Co, fee: 330, visits: true, software: Sage}
  - {user: 'Would they be horrified by the flour sack, or do they sort through it all for you?', intent: ask, event: switched, active: birk}
  - {user: 'The other thing that keeps me up at night is the girls'' wages, so could you look up [payroll](service), done [weekly](frequency)', intent: search, event: created, label: payroll}
  - offers:
      slip: {name: Payslip Pals, fee: 18, visits: false, software: BrightPay}
      wage: {name: WageWise, fee: 25, visits: false, software: Xero}
  - {user: 'Silly me, the business is registered at home, so it should say [Windermere](town) where I put [Kendal](town)', intent: search, event: created, label: winder}
  - offers:
      mere: {name: Mere Numbers, fee: 32, visits: true, software: Sage}
  - {user: 'Although it is the shop they would be dealing with, isn''t it, so ignore that and go back to the one before', intent: go_back, event: switched, active: payroll}
  - {user: 'Does number two take care of the pension letters as well? Those terrify me', intent: ask, event: switched, active: wage}
  - {user: 'Oh yes, that is just what I need', intent: agree, event: same, active: wage}
  - {user: 'Going back over the [bookkeeping](service), which works out less across a year, the [monthly](frequency) search or the [quarterly](frequency) one?', intent: compare, event: referenced, referenced: [monthly, quarter]}
  - {user: 'I would only let it pile up again if they came less often, so open the [monthly](frequency) one for me', intent: go_back, event: switched, active: monthly}
  - {user: 'I want a human being I can bribe with a sticky bun, which means Fellside', intent: search, event: switched, active: fell}
  - {user: 'And could they tally up the till rolls for me too, or is that extra?', intent: ask, event: same, active: fell}
- name: card transactions, terse
  steps:
  - {user: 'payments to [amazon](payee) [last month](period) on [credit card](account)', intent: search, label: card}
  - offers:
      prime: {name: Prime Membership, total: 8.99, posted: 3 May, recurring: true}
      mktp: {name: Marketplace Order 7741, total: 64.20, posted: 19 May, recurring: false}
  - {user: 'whats the 64.20', intent: ask, event: switched, active: mktp}
  - {user: 'check [debit card](account)', intent: search, event: created, label: debit}
  - offers:
      kindle: {name: Kindle Store, total: 4.99, posted: 11 May, recurring: false}
  - {user: 'not that one', intent: reject, event: referenced, referenced: [kindle]}
  - {user: '[this month](period)', intent: search, event: created, label: now}
  - offers:
      audible: {name: Audible Plan, total: 7.99, posted: 2 June, recurring: true}
      fresh: {name: Fresh Groceries, total: 52.75, posted: 6 June, recurring: false}
  - {user: 'i mean [paypal](payee) not [amazon](payee)', intent: reject, event: created, label: paypal}
  - offers:
      game: {name: GameVault Ltd, total: 79.00, posted: 8 June, recurring: true}
  - {user: 'who authorised that', intent: ask, event: switched, active: game}
  - {user: 'dispute it', intent: select, event: same, active: game}
  - {user: 'totals for search 1 vs search 3', intent: compare, event: referenced, referenced: [card, now]}
  - {user: 'reopen the [credit card](account) one', intent: go_back, event: switched, active: card}
  - {user: 'same thing for [april](period)', intent: search, event: created, label: april}
  - offers:
      music: {name: Music Unlimited, total: 10.99, posted: 14 April, recurring: true}
  - {user: 'still active?', intent: ask, event: switched, active: music}
  - {user: 'and audible, when does it renew', intent: ask, event: switched, active: audible}
