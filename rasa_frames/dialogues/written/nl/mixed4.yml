# Model-written and model-labelled.
config:
  language: nl
  slots: [city, product, date, profession, animal]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou}
conversations:
- name: elektrische fiets
  steps:
  - {user: 'hoi ik zoek een [e-bike](product) voor woon werk', intent: search, label: ebike}
  - offers:
      gazelle: {name: Gazelle Grenoble C7, price: 2799, range_km: 110, weight_kg: 25, color: donkerblauw}
      batavus: {name: Batavus Finez, price: 2349, range_km: 90, weight_kg: 27, color: zwart}
      tenways: {name: Tenways CGO600, price: 1499, range_km: 70, weight_kg: 16, color: groen}
      cortina: {name: Cortina E-U4, price: 1999, range_km: 60, weight_kg: 29, color: zwart}
  - {user: 'kan de accu eruit bij die van 2.799,-', intent: ask, event: switched, active: gazelle}
  - {user: 'en bij de lichtste?', intent: ask, event: switched, active: tenways}
  - {user: 'krijg ik m denk je de trap op, woon op de derde', intent: ask, event: same, active: tenways}
  - {user: 'doe toch maar die zwarte', intent: select, event: ambiguous}
  - {user: 'de batavus', intent: select, event: switched, active: batavus}
  - {user: 'die laatste hoef ik iig niet', intent: reject, event: referenced, referenced: [cortina]}
  - {user: 'wat is t verschil tussen de gazelle en die groene', intent: compare, event: referenced, referenced: [gazelle, tenways]}
  - {user: 'hebben jullie ook een [bakfiets](product)', intent: search, event: created, label: bakfiets}
  - {user: 'laat maar, ff terug naar de [e-bikes](product)', intent: go_back, event: switched, active: ebike}
- name: uit eten
  steps:
  - {user: 'tafeltje in [Utrecht](city) graag', intent: search, label: utrecht}
  - {user: 'voor [vrijdag](date)', intent: search, event: same, active: utrecht}
  - offers:
      zwaan: {name: De Witte Zwaan, cuisine: Frans, price: 52.50, rating: 9.1, description: "Viergangenmenu in een werfkelder"}
      nonna: {name: Nonna Rosa, cuisine: Italiaans, price: 29.50, rating: 8.2, description: "Verse pasta en houtoven"}
      sari: {name: Sari Rasa, cuisine: Indonesisch, price: 34.00, rating: 8.7, description: "Uitgebreide rijsttafel"}
      hoek: {name: Eetcafé 't Hoekje, cuisine: Hollands, price: 21.00, rating: 7.6, description: "Daghap en verwarmd terras"}
  - {user: 'heeft die italiaan ook glutenvrij', intent: ask, event: switched, active: nonna}
  - {user: 'kan je bij t hoekje pinnen', intent: ask, event: switched, active: hoek}
  - {user: 'ff aan Frans vragen, die rijdt', intent: chat, event: same, active: hoek}
  - {user: 'hij wil die met de rijsttafel dus die wordt het', intent: select, event: switched, active: sari}
  - {user: 'kan dat om half 8?', intent: ask, event: same, active: sari}
  - {user: 'de duurste mag je schrappen hoor', intent: reject, event: referenced, referenced: [zwaan]}
  - {user: 'en in [Amersfoort](city)?', intent: search, event: created, label: amersfoort}
- name: asiel
  steps:
  - {user: 'Goedemiddag, wij willen graag een [kat](animal) adopteren', intent: search, label: kat}
  - offers:
      saar: {name: Saartje, age: 9, sex: poes, color: grijs, description: "Rustige schootkat"}
      tijger: {name: Tijger, age: 2, sex: kater, color: rood, description: "Speels, wil naar buiten"}
      moos: {name: Moos, age: 5, sex: kater, color: zwart, description: "Verlegen, heeft dieetvoer nodig"}
  - {user: 'Is de oudste nog goed gezond?', intent: ask, event: switched, active: saar}
  - {user: 'Kan ze tegen kinderen? Onze jongste is 2', intent: ask, event: same, active: saar}
  - {user: 'Welke van de twee katers is het aanhankelijkst?', intent: compare, event: referenced, referenced: [tijger, moos]}
  - {user: 'Die rooie valt helaas af, we wonen op een flat', intent: reject, event: referenced, referenced: [tijger]}
  - {user: 'Zijn er nog meer?', intent: more, event: same, active: saar}
  - offers:
      pip: {name: Pip, age: 1, sex: poes, color: wit, description: "Doof, moet binnen blijven"}
      bram: {name: Bram, age: 7, sex: kater, color: cypers, description: "Gewend aan honden"}
  - {user: 'Ach, de eerste willen we graag ontmoeten', intent: select, event: switched, active: pip}
  - {user: 'Wat is Brams achtergrond eigenlijk?', intent: ask, event: switched, active: bram}
  - {user: 'Zet u Saartje en Pip maar op de lijst voor zaterdag', intent: add, event: referenced, referenced: [saar, pip]}
- name: energiecontract
  steps:
  - {user: 'wil overstappen met [stroom en gas](product)', intent: search, label: energie}
  - offers:
      eneco: {name: Eneco Zeker, monthly_price: 168.40, contract: 3 jaar vast, cashback: 150}
      budget: {name: Budget Energie Basis, monthly_price: 154.75, contract: 1 jaar vast, cashback: 280}
      tibber: {name: Tibber Flex, monthly_price: 141.20, contract: dynamisch, cashback: 0}
      essent: {name: Essent Vrij, monthly_price: 177.00, contract: variabel, cashback: 50}
  - {user: 'hoe werkt dat dynamische precies', intent: ask, event: switched, active: tibber}
  - {user: 'is dat incl btw', intent: ask, event: same, active: tibber}
  - {user: 'zet 1 en 2 es naast elkaar', intent: compare, event: referenced, referenced: [eneco, budget]}
  - {user: 'geen essent aub, alleen maar gezeik mee gehad', intent: reject, event: referenced, referenced: [essent]}
  - {user: 'doe die met de hoogste cashback maar', intent: select, event: switched, active: budget}
  - {user: 'zit er een opzegboete op die van 168,40', intent: ask, event: switched, active: eneco}
  - {user: 'pff krijg hier echt geen energie van haha', intent: chat, event: same, active: eneco}
  - {user: 'nee niet eneco, ik ga voor de goedkoopste', intent: select, event: switched, active: tibber}
- name: bloemist
  steps:
  - {user: 'goeiemorgen kan ik een [boeket](product) laten leveren', intent: search, label: boeket}
  - offers:
      lente: {name: Lentekriebels, price: 19.95, flowers: tulpen, color: geel}
      liefs: {name: Veel Liefs, price: 34.95, flowers: rozen, color: rood}
      sereen: {name: Sereen, price: 29.50, flowers: lelies, color: wit}
      veld: {name: Veldgeluk, price: 24.95, flowers: veldbloemen, color: gemengd}
      pioen: {name: Zomerdroom, price: 42.50, flowers: pioenen, color: roze}
  - {user: 'hoelang blijven die tulpjes goed', intent: ask, event: switched, active: lente}
  - {user: 'da witte zeker ni, precies een begrafenis', intent: reject, event: referenced, referenced: [sereen]}
  - {user: 'geef mij het voorlaatste maar', intent: select, event: switched, active: veld}
  - {user: 'kan er een kaartje bij met "dikke kus van ons drie"', intent: ask, event: same, active: veld}
  - {user: 'welk van die twee boven de 30 euro is het grootst', intent: compare, event: referenced, referenced: [liefs, pioen]}
  - {user: 'goh weet ge wat, ons ma wordt maar ene keer tachtig en ze had die vroeger in den hof staan, ik pak de pioenen', intent: select, event: switched, active: pioen}
  - {user: 'amai merci, ze gaat content zijn', intent: chat, event: same, active: pioen}
  - {user: 'doe lentekriebels en veldgeluk er ook bij voor mn zussen', intent: add, event: referenced, referenced: [lente, veld]}
- name: vacatures
  steps:
  - {user: 'zoek werk als [verpleegkundige](profession) in [Zwolle](city)', intent: search, label: zwolle}
  - offers:
      isala: {name: Verpleegkundige cardiologie, employer: Isala, hours: 32, salary: 3850, shifts: wisseldienst}
      wijk: {name: Wijkverpleegkundige, employer: Icare, hours: 24, salary: 3100, shifts: dagdienst}
      ggz: {name: Verpleegkundige crisisdienst, employer: Dimence, hours: 36, salary: 4300, shifts: nachtdienst}
  - {user: 'heb je voor die bij icare n eigen auto nodig', intent: ask, event: switched, active: wijk}
  - {user: 'en krijg je bij die van 32 uur reiskosten?', intent: ask, event: switched, active: isala}
  - {user: 'die met nachtdiensten zie ik niet zitten', intent: reject, event: referenced, referenced: [ggz]}
  - {user: 'is er ook iets in [Deventer](city)', intent: search, event: created, label: deventer}
  - offers:
      dz: {name: Verpleegkundige dagbehandeling, employer: Deventer Ziekenhuis, hours: 28, salary: 3400}
      carinova: {name: Teamleider thuiszorg, employer: Carinova, hours: 34, salary: 4100}
      solis: {name: Verpleegkundige revalidatie, employer: Solis, hours: 20, salary: 2450}
  - {user: 'de middelste lijkt me wel wat', intent: select, event: switched, active: carinova}
  - {user: 'wanneer is t eerste gesprek dan', intent: ask, event: same, active: carinova}
  - {user: 'mag ik die van [Zwolle](city) nog ff allemaal zien', intent: go_back, event: switched, active: zwolle}
  - {user: 'ik wil solliciteren op cardiologie', intent: select, event: switched, active: isala}
- name: theater
  steps:
  - {user: 'wat is er [zaterdag](date) te doen', intent: search, label: zaterdag}
  - offers:
      cab: {name: Niks Aan De Hand, genre: cabaret, time: "20:15", price: 27.50, hall: Grote Zaal}
      kind: {name: Kikker op Reis, genre: jeugd, time: "14:00", price: 12.00, hall: Kleine Zaal}
      musical: {name: Anna en de Zee, genre: musical, time: "19:30", price: 59.00, hall: Grote Zaal}
      jazz: {name: Trio Noël, genre: jazz, time: "21:00", price: 18.50, hall: Foyer}
  - {user: 'zijn t zitplaatsen bij trio noel', intent: ask, event: switched, active: jazz}
  - {user: 'doe die in de grote zaal maar', intent: select, event: ambiguous}
  - {user: 'oh sorry de 3e', intent: select, event: switched, active: musical}
  - {user: 'is er nog plek op de eerste rij', intent: ask, event: same, active: musical}
  - {user: 'hoe lang duurt die van 20.15', intent: ask, event: switched, active: cab}
  - {user: 'top 2 kaartjes daarvoor', intent: add, event: same, active: cab}
  - {user: 'kikker en die jazz hoeven niet', intent: reject, event: referenced, referenced: [kind, jazz]}
