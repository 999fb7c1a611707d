# Model-written and model-labelled.
config:
  language: en
  slots: [area, product]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou}
conversations:
- name: alpaca studs
  steps:
  - {user: 'looking for an alpaca stud in [Devon](area)', intent: search, label: devon}
  - offers:
      ape: {name: Apollo, price: 600, colour: white, age: 7, breed: huacaya}
      bra: {name: Bramble, price: 350, colour: brown, age: 4, breed: suri}
      cas: {name: Caspian, price: 850, colour: grey, age: 9, breed: huacaya}
      dom: {name: Domino, price: 400, colour: black, age: 5, breed: huacaya}
      elv: {name: Elvis, price: 720, colour: white, age: 6, breed: suri}
      fud: {name: Fudge, price: 280, colour: brown, age: 3, breed: huacaya}
  - {user: 'compare the first three for me', intent: compare, event: referenced, referenced: [ape, bra, cas]}
  - {user: 'how do the two cheapest stack up', intent: compare, event: referenced, referenced: [fud, bra]}
  - {user: 'any difference in fleece between the white ones', intent: compare, event: referenced, referenced: [ape, elv]}
  - {user: 'is the second brown one proven?', intent: ask, event: switched, active: fud}
  - {user: 'does he travel or do my girls come to him', intent: ask, event: same, active: fud}
  - {user: 'no suris, wrong for my herd', intent: reject, event: referenced, referenced: [bra, elv]}
  - {user: 'whats the oldest huacaya like to handle', intent: ask, event: switched, active: cas}
  - {user: 'apollo v domino?', intent: compare, event: referenced, referenced: [ape, dom]}
  - {user: 'we''ll have the cheaper of those two', intent: select, event: switched, active: dom}
- name: shipping containers
  steps:
  - {user: 'need a [shipping container](product) for a workshop', intent: search, label: cont}
  - offers:
      a: {name: Harbour Box, price: 1900, length_ft: 20, condition: used, insulated: false}
      b: {name: Polar Reefer, price: 5200, length_ft: 40, condition: used, insulated: true}
      c: {name: Yard Cube, price: 2300, length_ft: 10, condition: new, insulated: false}
      d: {name: Site Office, price: 6100, length_ft: 20, condition: new, insulated: true}
      e: {name: Long Hauler, price: 2700, length_ft: 40, condition: used, insulated: false}
      f: {name: Side Opener, price: 4400, length_ft: 20, condition: new, insulated: false}
  - {user: 'put 2 to 5 side by side', intent: compare, event: referenced, referenced: [b, c, d, e]}
  - {user: 'compare just the insulated ones', intent: compare, event: referenced, referenced: [b, d]}
  - {user: 'any rust on the cheapest 40 footer', intent: ask, event: switched, active: e}
  - {user: 'whats the difference between the new ones', intent: compare, event: referenced, referenced: [c, d, f]}
  - {user: 'does the last new one come with a lock', intent: ask, event: switched, active: f}
  - {user: 'just measured the drive, both 40ft ones are out', intent: reject, event: referenced, referenced: [b, e]}
  - {user: 'delivery in the first two weeks of may possible on it?', intent: ask, event: same, active: f}
  - {user: 'and bin the most expensive', intent: reject, event: referenced, referenced: [d]}
  - {user: 'used 20ft will do', intent: select, event: switched, active: a}
- name: bagpipe players
  steps:
  - {user: 'piper for a wedding in [Perthshire](area)', intent: search, label: perth}
  - offers:
      ang: {name: Angus Reid, price: 250, rating: 4.6, distance_miles: 12, pipes: highland}
      mor: {name: Morag Sinclair, price: 320, rating: 5.0, distance_miles: 30, pipes: highland}
      fin: {name: Finlay Ross, price: 140, rating: 4.1, distance_miles: 5, pipes: smallpipes}
      isl: {name: Isla Munro, price: 280, rating: 4.9, distance_miles: 44, pipes: smallpipes}
      ham: {name: Hamish Boyd, price: 190, rating: 4.3, distance_miles: 18, pipes: highland}
  - {user: 'can i see the 2 best rated next to each other', intent: compare, event: referenced, referenced: [mor, isl]}
  - {user: 'compare everyone except finlay', intent: compare, event: referenced, referenced: [ang, mor, isl, ham]}
  - {user: 'and the ones under 200, how do they compare', intent: compare, event: referenced, referenced: [fin, ham]}
  - {user: 'has the closest highland piper got any videos', intent: ask, event: switched, active: ang}
  - {user: 'mum says smallpipes are too quiet for outdoors so lose those', intent: reject, event: referenced, referenced: [fin, isl]}
  - {user: 'would he play the first dance and the last two songs', intent: ask, event: same, active: ang}
  - {user: 'morag or hamish, whos been playing longer', intent: compare, event: referenced, referenced: [mor, ham]}
  - {user: 'nobody over 300 actually', intent: reject, event: referenced, referenced: [mor]}
  - {user: 'book hamish', intent: select, event: switched, active: ham}
- name: pottery kilns
  steps:
  - {user: 'shopping for a [kiln](product)', intent: search, label: kiln}
  - offers:
      emb: {name: Ember Mini, price: 890, litres: 18, fuel: electric, loading: top}
      rak: {name: Raku Drum, price: 540, litres: 55, fuel: gas, loading: top}
      stu: {name: Studio Pro, price: 3200, litres: 140, fuel: electric, loading: front}
      vul: {name: Vulcan, price: 4700, litres: 260, fuel: gas, loading: front}
      hea: {name: Hearthside, price: 1650, litres: 70, fuel: electric, loading: top}
      ana: {name: Anagama Kit, price: 2400, litres: 400, fuel: wood, loading: front}
      bis: {name: Bisque Buddy, price: 1200, litres: 45, fuel: electric, loading: top}
  - {user: 'how do the last three differ', intent: compare, event: referenced, referenced: [hea, ana, bis]}
  - {user: 'compare the ones between 1000 and 2000', intent: compare, event: referenced, referenced: [hea, bis]}
  - {user: 'first two electric ones, which heats quicker', intent: compare, event: referenced, referenced: [emb, stu]}
  - {user: 'running costs of the three biggest compared pls', intent: compare, event: referenced, referenced: [ana, vul, stu]}
  - {user: 'landlord would have a fit about flames so rule out anything that isnt electric', intent: reject, event: referenced, referenced: [rak, vul, ana]}
  - {user: 'does the smallest run off a normal plug', intent: ask, event: switched, active: emb}
  - {user: 'would 4 to 6 mugs fit', intent: ask, event: same, active: emb}
  - {user: 'an electric top loader is what i want, go with that', intent: select, event: ambiguous}
  - {user: 'hearthside', intent: select, event: switched, active: hea}
- name: husky sled trips
  steps:
  - {user: 'dog sledding around [Kiruna](area)', intent: search, label: kiruna}
  - offers:
      pup: {name: Puppy Loop, price: 70, km: 5, time: morning, self_drive: false}
      aur: {name: Aurora Run, price: 190, km: 18, time: night, self_drive: false}
      mus: {name: Musher School, price: 240, km: 25, time: morning, self_drive: true}
      tun: {name: Tundra Trek, price: 520, km: 60, time: morning, self_drive: true}
  - {user: 'whats the diff between the self drive ones', intent: compare, event: referenced, referenced: [mus, tun]}
  - {user: 'first and last are both a no', intent: reject, event: referenced, referenced: [pup, tun]}
  - {user: 'compare the two that are left', intent: compare, event: referenced, referenced: [aur, mus]}
  - {user: 'more options?', intent: more, event: same, active: kiruna}
  - offers:
      riv: {name: River Dash, price: 130, km: 12, time: afternoon, self_drive: true}
      moo: {name: Moonlight Camp, price: 310, km: 30, time: night, self_drive: true}
      fik: {name: Fika Ride, price: 110, km: 9, time: afternoon, self_drive: false}
      ice: {name: Ice Road Transfer, price: 280, km: 15, time: morning, self_drive: false}
  - {user: 'compare the top 2 on this page', intent: compare, event: referenced, referenced: [riv, moo]}
  - {user: 'moonlight camp vs the aurora one from before', intent: compare, event: referenced, referenced: [moo, aur]}
  - {user: 'is coffee included on the cheaper afternoon one', intent: ask, event: switched, active: fik}
  - {user: 'we have plans after lunch tho, drop both afternoon trips', intent: reject, event: referenced, referenced: [riv, fik]}
  - {user: 'the night one where we drive ourselves. lets do it', intent: select, event: switched, active: moo}
- name: koi carp
  steps:
  - {user: 'what [koi](product) have you got in', intent: search, label: koi}
  - offers:
      koh: {name: Kohaku, price: 180, length_cm: 30, sex: female, origin: Japan}
      sho: {name: Showa, price: 460, length_cm: 48, sex: male, origin: Japan}
      cha: {name: Chagoi, price: 120, length_cm: 55, sex: female, origin: Israel}
      ogo: {name: Platinum Ogon, price: 45, length_cm: 15, sex: male, origin: UK}
      tan: {name: Tancho, price: 750, length_cm: 42, sex: female, origin: Japan}
      asa: {name: Asagi, price: 90, length_cm: 22, sex: male, origin: Israel}
  - {user: 'compare all the ones from japan', intent: compare, event: referenced, referenced: [koh, sho, tan]}
  - {user: '1, 3 and 6 which is hardiest', intent: compare, event: referenced, referenced: [koh, cha, asa]}
  - {user: 'cheapest against dearest, what am i actually paying for', intent: compare, event: referenced, referenced: [ogo, tan]}
  - {user: 'how old is the biggest male', intent: ask, event: switched, active: sho}
  - {user: 'nothing under 25cm, the heron had all my little ones last year', intent: reject, event: referenced, referenced: [ogo, asa]}
  - {user: 'compare the females', intent: compare, event: referenced, referenced: [koh, cha, tan]}
  - {user: 'second female please', intent: select, event: switched, active: cha}
  - {user: 'will she get on with the other three in my pond', intent: ask, event: same, active: cha}
  - {user: 'you can take the two most expensive off the list', intent: reject, event: referenced, referenced: [tan, sho]}
- name: billboard sites
  steps:
  - {user: 'billboard space in [Tulsa](area)', intent: search, label: tulsa}
  - offers:
      exp: {name: Expressway North, price: 3800, daily_views: 92000, type: digital, lit: true}
      fair: {name: Fairgrounds Gate, price: 1100, daily_views: 21000, type: poster, lit: false}
      air: {name: Airport Approach, price: 2900, daily_views: 54000, type: digital, lit: true}
      grain: {name: Grain Elevator, price: 1700, daily_views: 33000, type: mural, lit: false}
      dep: {name: Bus Depot, price: 650, daily_views: 12000, type: poster, lit: true}
  - {user: 'Give me a comparison of the top 3 by daily views.', intent: compare, event: referenced, referenced: [exp, air, grain]}
  - {user: 'Now all but the last.', intent: compare, event: referenced, referenced: [exp, fair, air, grain]}
  - {user: 'Minimum term on the cheapest digital?', intent: ask, event: switched, active: air}
  - {user: 'We are a late night diner, so remove any that are not lit.', intent: reject, event: referenced, referenced: [fair, grain]}
  - {user: 'What do you have in [Broken Arrow](area)?', intent: search, event: created, label: ba}
  - offers:
      rose: {name: Rose District, price: 1400, daily_views: 26000, type: poster, lit: true}
      turn: {name: Turnpike Exit, price: 2500, daily_views: 61000, type: digital, lit: true}
      stad: {name: Stadium Lot, price: 900, daily_views: 15000, type: poster, lit: true}
      wat: {name: Water Tower, price: 2000, daily_views: 30000, type: mural, lit: true}
  - {user: 'Compare these four.', intent: compare, event: referenced, referenced: [rose, turn, stad, wat]}
  - {user: 'Scrap all of these apart from the turnpike.', intent: reject, event: referenced, referenced: [rose, stad, wat]}
  - {user: 'How does Turnpike Exit compare to Expressway North?', intent: compare, event: referenced, referenced: [turn, exp]}
  - {user: 'Go with the 2500 one.', intent: select, event: switched, active: turn}
- name: unicycles
  steps:
  - {user: 'i wanna buy a [unicycle](product) lol', intent: search, label: uni}
  - offers:
      wob: {name: Wobbler, price: 75, wheel_inches: 16, colour: red, brake: false}
      club: {name: Club Classic, price: 130, wheel_inches: 20, colour: chrome, brake: false}
      mud: {name: Mudlark, price: 410, wheel_inches: 26, colour: black, brake: true}
      gir: {name: Giraffe, price: 290, wheel_inches: 20, colour: red, brake: false}
      road: {name: Roadrunner, price: 680, wheel_inches: 36, colour: blue, brake: true}
      hop: {name: Hopper, price: 220, wheel_inches: 19, colour: black, brake: false}
  - {user: 'compare 1-3', intent: compare, event: referenced, referenced: [wob, club, mud]}
  - {user: 'now the other three', intent: compare, event: referenced, referenced: [gir, road, hop]}
  - {user: 'of the ones w brakes which is lighter', intent: compare, event: referenced, referenced: [mud, road]}
  - {user: 'compare the 3 cheapest, no actually just the 2 cheapest', intent: compare, event: referenced, referenced: [wob, club]}
  - {user: 'ew no red ones', intent: reject, event: referenced, referenced: [wob, gir]}
  - {user: 'ill take the black one', intent: select, event: ambiguous}
  - {user: 'number 6', intent: select, event: switched, active: hop}
  - {user: 'anything over 400 can go im a student', intent: reject, event: referenced, referenced: [mud, road]}
  - {user: 'all my mates think ive lost it, both parents too', intent: chat, event: same, active: hop}
- name: silent retreats
  steps:
  - {user: 'silent retreat somewhere in [Vermont](area)', intent: search, label: vt}
  - offers:
      bir: {name: Birch Hollow, price: 420, nights: 3, room: private, meals: vegan}
      sti: {name: Stillwater Abbey, price: 300, nights: 5, room: dorm, meals: vegetarian}
      gra: {name: Granite Hermitage, price: 980, nights: 7, room: private, meals: self-catered}
      map: {name: Maple Sangha, price: 150, nights: 2, room: dorm, meals: vegan}
      fer: {name: Fern Ridge, price: 1350, nights: 10, room: private, meals: vegetarian}
      lan: {name: Lantern House, price: 560, nights: 4, room: private, meals: vegan}
  - {user: 'could you compare the two shortest', intent: compare, event: referenced, referenced: [map, bir]}
  - {user: 'what about second through fourth, how do the schedules differ', intent: compare, event: referenced, referenced: [sti, gra, map]}
  - {user: 'compare the vegan ones that have a private room', intent: compare, event: referenced, referenced: [bir, lan]}
  - {user: 'do they take your phone at the first vegetarian one', intent: ask, event: switched, active: sti}
  - {user: 'is the second most expensive heated in winter', intent: ask, event: switched, active: gra}
  - {user: 'i snore like a tractor and it would be the only sound in the building so please take out the dorms', intent: reject, event: referenced, referenced: [sti, map]}
  - {user: 'cheapest with a private room then', intent: select, event: switched, active: bir}
  - {user: 'yeah i couldnt do more than 5 nights anyway, cross those off', intent: reject, event: referenced, referenced: [gra, fer]}
  - {user: 'are the first two days the hardest there?', intent: ask, event: same, active: bir}
