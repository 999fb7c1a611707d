# Model-written and model-labelled.
config:
  language: en
  slots: [subject, level, day, format, budget, area, gearbox, time, age, month]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou, agree: affirm}
conversations:
- name: tutor for a son, chatty
  steps:
  - {user: 'Hi, we have just come back from a fairly grim parents'' evening and I think my son needs help with [maths](subject), he is doing his [GCSE](level) next summer', intent: search, label: maths}
  - {user: 'He has football most nights, so realistically it can only be [Wednesdays](day), and [in person](format) or he will just play games in another tab', intent: search, event: same, active: maths}
  - offers:
      priya: {name: Priya Raman, rate: 38, years: 9, examiner: true}
      tom: {name: Tom Whitlock, rate: 25, years: 2, examiner: false}
  - {user: 'He might respond better to someone less teachery, has Tom worked with kids who have lost their confidence?', intent: ask, event: switched, active: tom}
  - {user: 'could he stay until 9 now and then, when there is a mock coming up', intent: ask, event: same, active: tom}
  - {user: 'While I have you, his [chemistry](subject) report was not much better, who is there for that?', intent: search, event: created, label: chem}
  - offers:
      okafor: {name: Dr Helen Okafor, rate: 55, years: 20, examiner: true}
  - {user: 'I am sure she is marvellous but we simply can''t pay that every week', intent: reject, event: referenced, referenced: [okafor]}
  - {user: 'I may have to eat my words and try [online](format), if that brings the price down', intent: search, event: created, label: chemweb}
  - offers:
      luis: {name: Luis Ferreira, rate: 28, years: 4, examiner: false}
      bea: {name: Bea Collins, rate: 32, years: 6, examiner: false}
  - {user: 'Let me deal with the urgent one first, can you bring back the [maths](subject) search', intent: go_back, event: switched, active: maths}
  - {user: 'My husband says if we are paying at all we should get somebody who marks the actual papers, so the examiner please', intent: select, event: switched, active: priya}
  - {user: 'Argh, the coach has this minute moved training. I need that same search for [Mondays](day), not [Wednesdays](day)', intent: search, event: created, label: monday}
  - offers:
      grace: {name: Grace Adeyemi, rate: 35, years: 11, examiner: true}
  - {user: 'Would she come to the house or do we drive to her?', intent: ask, event: switched, active: grace}
  - {user: 'And how does she compare with Priya, in your honest opinion?', intent: compare, event: referenced, referenced: [grace, priya]}
  - {user: 'Lovely, we will stick with Grace and see how he gets on', intent: select, event: same, active: grace}
- name: language class, terse
  steps:
  - {user: '[spanish](subject) [beginner](level) [evenings](time)', intent: search, label: beg}
  - offers:
      hola: {name: Hola Start, price: 180, weeks: 10, group_size: 12}
  - {user: 'actually [intermediate](level)', intent: search, event: created, label: inter}
  - offers:
      charla: {name: Charla Club, price: 150, weeks: 8, group_size: 6}
      puente: {name: Puente Course, price: 240, weeks: 12, group_size: 10}
  - {user: '[mornings](time)?', intent: search, event: created, label: morn}
  - offers:
      cafe: {name: Cafe con Letras, price: 130, weeks: 8, group_size: 8}
  - {user: 'no undo', intent: reject, event: switched, active: inter}
  - {user: 'smaller group one, any homework', intent: ask, event: switched, active: charla}
  - {user: 'ok for a 10 yr gap since school', intent: ask, event: same, active: charla}
  - {user: 'the [beginner](level) search but [portuguese](subject)', intent: go_back, event: created, label: port}
  - {user: '[online](format)', intent: search, event: same, active: port}
  - offers:
      bom: {name: Bom Dia Basics, price: 165, weeks: 10, group_size: 9}
  - {user: 'brazilian accent?', intent: ask, event: switched, active: bom}
  - {user: 'not for me', intent: reject, event: referenced, referenced: [bom]}
  - {user: 'search number 2 again', intent: go_back, event: switched, active: inter}
  - {user: 'enrol me in puente', intent: select, event: switched, active: puente}
  - {user: 'sure', intent: agree, event: same, active: puente}
- name: driving lessons, chatty
  steps:
  - {user: 'ok so im 31 and still cant drive which is getting embarrassing, looking for [manual](gearbox) lessons round [Croydon](area), [weekends](day) only cos of work', intent: search, label: manual}
  - offers:
      dave: {name: Dave's Driving School, hourly: 36, pass_rate: 68, car: Corsa}
      green: {name: Green Light Tuition, hourly: 39, pass_rate: 74, car: Fiesta}
  - {user: 'my sister says i have the coordination of a baby giraffe and should just learn [automatic](gearbox), what have you got for that', intent: search, event: created, label: auto}
  - offers:
      glide: {name: Glide Academy, hourly: 44, pass_rate: 71, car: Yaris}
  - {user: 'i could also do it straight from the office which is in [Bromley](area), might be quieter roads', intent: search, event: created, label: bromley}
  - offers:
      nadia: {name: Learn with Nadia, hourly: 42, pass_rate: 80, car: Leaf}
      ace: {name: Ace Pass, hourly: 37, pass_rate: 55, car: Jazz}
  - {user: 'well if im going from the office it would have to be [weekdays](day) wouldnt it, not [weekends](day), brain not working', intent: search, event: created, label: weekday}
  - offers:
      steady: {name: Steady Eddie, hourly: 40, pass_rate: 66, car: Clio}
  - {user: 'thinking about it id be a wreck after a full day of meetings, can you step back one', intent: go_back, event: switched, active: bromley}
  - {user: 'and back another, no way am i trekking over there on my day off', intent: go_back, event: switched, active: auto}
  - {user: 'is there a big gap between what i get in this search and the [manual](gearbox) one, like in price and how many pass', intent: compare, event: referenced, referenced: [auto, manual]}
  - {user: 'that one with the 80 pass rate is stuck in my head tho, would she travel out to me', intent: ask, event: switched, active: nadia}
  - {user: 'shame. you know what im going to prove my sister wrong, show me the first search i did', intent: go_back, event: switched, active: manual}
  - {user: 'my dad has a fiesta i could practise in so the one that teaches in that is a no brainer', intent: select, event: switched, active: green}
  - {user: 'do they knock anything off if i pay for a block up front, my mate dave got a free hour that way', intent: ask, event: same, active: green}
  - {user: 'amazing ta, stay off the pavements everyone', intent: chat, event: same, active: green}
- name: music lessons, terse
  steps:
  - {user: '[piano](subject) teacher [hackney](area)', intent: search, label: piano}
  - {user: 'under [40](budget)/hr', intent: search, event: same, active: piano}
  - offers:
      annak: {name: Anna Kowal, rate: 38, style: classical, trial: true}
      annab: {name: Anna Brandt, rate: 35, style: jazz, trial: false}
  - {user: 'anna', intent: select, event: ambiguous}
  - {user: 'brandt', intent: select, event: switched, active: annab}
  - {user: 'does she do classical too', intent: ask, event: same, active: annab}
  - {user: 'what about [guitar](subject)', intent: search, event: created, label: guitar}
  - offers:
      milo: {name: Milo Reyes, rate: 30, style: rock, trial: true}
  - {user: 'in [islington](area)', intent: search, event: created, label: isl}
  - offers:
      fern: {name: Fern Ashby, rate: 40, style: folk, trial: true}
      joel: {name: Joel Mensah, rate: 34, style: blues, trial: false}
  - {user: 'not folk', intent: reject, event: referenced, referenced: [fern]}
  - {user: 'joel or milo, whos better', intent: compare, event: referenced, referenced: [joel, milo]}
  - {user: '[piano](subject) search, budget [60](budget)', intent: go_back, event: created, label: sixty}
  - offers:
      ivan: {name: Ivan Petrov, rate: 58, style: classical, trial: false}
  - {user: 'takes adults?', intent: ask, event: switched, active: ivan}
  - {user: 'back to [guitar](subject) in [hackney](area)', intent: go_back, event: switched, active: guitar}
  - {user: 'trial with milo?', intent: select, event: switched, active: milo}
- name: childcare, chatty
  steps:
  - {user: 'I go back to work in [January](month) and I am in a slight panic about it, I need a [nursery](format) in [Didsbury](area) for a little girl who will be [11 months](age)', intent: search, label: jan}
  - offers:
      acorns: {name: Little Acorns, daily: 74, opens: '7:30', meals: true}
  - {user: 'Only the one? Is there honestly nothing else, even with a waiting list?', intent: more, event: same, active: jan}
  - offers:
      owl: {name: Owl and Pussycat, daily: 81, opens: '7:00', meals: true}
      bumble: {name: Bumblebees, daily: 68, opens: '8:30', meals: false}
  - {user: 'I have to be on the ward by eight, so the second one is no good to me I am afraid', intent: reject, event: referenced, referenced: [bumble]}
  - {user: 'A friend from my antenatal group raves about having a [childminder](format), says it is more homely, could we see those', intent: search, event: created, label: minder}
  - offers:
      sue: {name: Sue Hartley, daily: 55, opens: '7:15', meals: true}
  - {user: 'She sounds nice. What happens if she is ill, does she have anyone who covers?', intent: ask, event: switched, active: sue}
  - {user: 'It wouldn''t hurt to look in [Chorlton](area) too, since I drive through it every morning anyway', intent: search, event: created, label: chorlton}
  - offers:
      amina: {name: Amina Yusuf, daily: 58, opens: '7:00', meals: true}
      kath: {name: Kath Doyle, daily: 50, opens: '7:45', meals: false}
  - {user: 'My head is spinning a bit. Can you set what we have here against the [nursery](format) search, pros and cons?', intent: compare, event: referenced, referenced: [chorlton, jan]}
  - {user: 'I think I need somewhere that never closes for sickness, so the [nursery](format) one again but from [March](month), as HR say I can tack on my leave', intent: go_back, event: created, label: march}
  - offers:
      tree: {name: Treehouse Day Care, daily: 77, opens: '7:00', meals: true}
  - {user: 'Do they have a garden, and do the babies actually get taken out in it?', intent: ask, event: switched, active: tree}
  - {user: 'We have looked at the bank balance and can''t afford the extra time off after all, so my original search please', intent: go_back, event: switched, active: jan}
  - {user: 'I walked past Owl and Pussycat last week and they were all singing, and I nearly cried, so that is where I want her', intent: search, event: switched, active: owl}
  - {user: 'Are there some little settling-in visits before the first proper day?', intent: ask, event: same, active: owl}
- name: swim lessons, terse
  steps:
  - {user: 'kids [swimming](subject), age [5](age), [saturday](day), [leith](area)', intent: search, label: sat}
  - offers:
      duck: {name: Ducklings, price: 9, minutes: 30, class_size: 8}
      splash: {name: Splash Squad, price: 14, minutes: 45, class_size: 4}
  - {user: '[sunday](day) instead', intent: search, event: created, label: sun}
  - offers:
      seal: {name: Seal Pups, price: 11, minutes: 30, class_size: 6}
  - {user: 'parent in the water?', intent: ask, event: switched, active: seal}
  - {user: 'now for my [9](age) yr old', intent: search, event: created, label: nine}
  - offers:
      shark: {name: Junior Sharks, price: 12, minutes: 45, class_size: 10}
  - {user: '[diving](subject) rather than [swimming](subject)', intent: search, event: created, label: dive}
  - offers:
      spring: {name: Springboard Starters, price: 18, minutes: 60, class_size: 6}
  - {user: 'undo pls', intent: go_back, event: switched, active: nine}
  - {user: 'sharks ok', intent: agree, event: switched, active: shark}
  - {user: 'hats needed?', intent: ask, event: same, active: shark}
  - {user: '[saturday](day) one again', intent: go_back, event: switched, active: sat}
  - {user: 'the turtles class', intent: select, event: ambiguous}
  - {user: 'sry ducklings', intent: select, event: switched, active: duck}
  - {user: 'first two searches side by side', intent: compare, event: referenced, referenced: [sat, sun]}
  - {user: 'no i want seal pups', intent: reject, event: switched, active: seal}
- name: career course, chatty
  steps:
  - {user: 'After fifteen years in retail I have decided to retrain, and [data analysis](subject) appeals to me, though it would have to be [part-time](format) while I am still earning', intent: search, label: data}
  - {user: 'There is a bit of redundancy money from my last place, so I could go to [3000](budget) at a push', intent: search, event: same, active: data}
  - offers:
      pivot: {name: Pivot Analytics Track, fee: 2800, weeks: 24, mentor: true}
      query: {name: QueryCraft, fee: 1450, weeks: 16, mentor: false}
  - {user: 'My nephew keeps telling me all the jobs are in [cyber security](subject), so I had better at least look', intent: search, event: created, label: cyber}
  - offers:
      blue: {name: Blue Team Foundations, fee: 2950, weeks: 30, mentor: true}
  - {user: 'Part of me wonders about ripping the plaster off and going [full-time](format), what would that open up?', intent: search, event: created, label: full}
  - offers:
      fort: {name: Fortress Bootcamp, fee: 3000, weeks: 10, mentor: false}
  - {user: 'Just reading that gave me palpitations. Please reverse that last change', intent: go_back, event: switched, active: cyber}
  - {user: 'In fact reverse the one before as well, it is my career and not my nephew''s', intent: go_back, event: switched, active: data}
  - {user: 'Why is the 1450 one so much cheaper, is it all just pre-recorded videos?', intent: ask, event: switched, active: query}
  - {user: 'I know myself, I would give up by week three with nobody chasing me, so not that', intent: reject, event: referenced, referenced: [query]}
  - {user: 'Since I already do the shop''s accounts, could you swap the subject to [bookkeeping](subject) and leave the rest?', intent: search, event: created, label: books}
  - offers:
      ledger: {name: Ledger Diploma, fee: 1200, weeks: 36, mentor: true}
  - {user: 'Between the [bookkeeping](subject) route and the [data analysis](subject) route, which gets me qualified sooner?', intent: compare, event: referenced, referenced: [books, data]}
  - {user: 'Nothing ventured, as my gran used to say. Would you put my name down for the Pivot course?', intent: ask, event: switched, active: pivot}
  - {user: 'Can the fee be spread out, say over 10 instalments?', intent: ask, event: same, active: pivot}
  - {user: 'Yes, that works for me', intent: agree, event: same, active: pivot}
- name: sports coaching, terse
  steps:
  - {user: '[tennis](subject) coach [richmond](area) [tuesdays](day)', intent: search, label: tennis}
  - {user: '[6pm](time)', intent: search, event: same, active: tennis}
  - offers:
      marco: {name: Marco Bellini, rate: 50, court: indoor, racket_loan: true}
      jess: {name: Jess Turner, rate: 38, court: outdoor, racket_loan: false}
  - {user: 'outdoor one floodlit?', intent: ask, event: switched, active: jess}
  - {user: '[padel](subject)', intent: search, event: created, label: padel}
  - offers:
      nico: {name: Nico Alvarez, rate: 60, court: indoor, racket_loan: true}
  - {user: 'pricey, nope', intent: reject, event: referenced, referenced: [nico]}
  - {user: '[7am](time) then', intent: search, event: created, label: early}
  - offers:
      sol: {name: Sol Marin, rate: 42, court: outdoor, racket_loan: true}
  - {user: 'move it to [putney](area)', intent: search, event: created, label: putney}
  - offers:
      will: {name: Will Hardy, rate: 45, court: indoor, racket_loan: false}
  - {user: 'last 2 searches, which is cheaper', intent: compare, event: referenced, referenced: [early, putney]}
  - {user: 'return to [tennis](subject)', intent: go_back, event: switched, active: tennis}
  - {user: 'but [thursdays](day)', intent: search, event: created, label: thurs}
  - offers:
      hana: {name: Hana Sato, rate: 44, court: indoor, racket_loan: true}
  - {user: 'sounds good', intent: agree, event: switched, active: hana}
  - {user: 'will she bring balls', intent: ask, event: same, active: hana}
