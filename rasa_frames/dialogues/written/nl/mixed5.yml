# Model-written and model-labelled.
config:
  language: nl
  slots: [product, sector, city, treatment, occasion, room]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou}
conversations:
- name: fietsenwinkel
  steps:
  - {user: 'hoi ik zoek een [e-bike](product) voor woon-werk', intent: search, label: ebike}
  - offers:
      grenoble: {name: Gazelle Grenoble, price: 2899, range: 120 km, color: blauw}
      finez: {name: Batavus Finez, price: 2499, range: 90 km, color: zwart}
      paris: {name: Gazelle Paris, price: 1999, range: 70 km, color: wit}
      cortina: {name: Cortina E-U4, price: 1749, range: 55 km, color: groen}
  - {user: 'heeft die zwarte een middenmotor', intent: ask, event: switched, active: finez}
  - {user: 'mn laatste fiets is gejat bij het station dus ik baal nog steeds', intent: chat, event: same, active: finez}
  - {user: 'die goedkoopste hoef ik niet, komt niet ver genoeg', intent: reject, event: referenced, referenced: [cortina]}
  - {user: 'doe de gazelle maar', intent: select, event: ambiguous}
  - {user: 'de paris', intent: select, event: switched, active: paris}
  - {user: 'kan de accu eruit?', intent: ask, event: same, active: paris}
  - {user: 'wat is het verschil met de batavus', intent: compare, event: referenced, referenced: [paris, finez]}
  - {user: 'ik ga toch voor die met de grootste actieradius', intent: select, event: switched, active: grenoble}
  - {user: 'zit de eerste beurt bij de prijs in', intent: ask, event: same, active: grenoble}
- name: vacatures
  steps:
  - {user: 'hebben jullie werk in de [logistiek](sector)', intent: search, label: logistiek}
  - offers:
      picker: {name: Orderpicker, wage: 14.50, hours: 24, location: Tilburg}
      heftruck: {name: Heftruckchauffeur, wage: 16.80, hours: 40, location: Waalwijk}
      planner: {name: Transportplanner, wage: 21.00, hours: 32, location: Breda}
  - {user: 'heb je voor die in breda een diploma nodig', intent: ask, event: switched, active: planner}
  - {user: '40 uur wil ik niet dus die valt af', intent: reject, event: referenced, referenced: [heftruck]}
  - {user: 'is de bovenste ook in het weekend?', intent: ask, event: switched, active: picker}
  - {user: 'krijg je reiskosten', intent: ask, event: same, active: picker}
  - {user: 'en in de [horeca](sector)?', intent: search, event: created, label: horeca}
  - offers:
      barista: {name: Barista, wage: 14.20, hours: 20, location: Eindhoven}
      kok: {name: Zelfstandig werkend kok, wage: 18.50, hours: 38, location: Den Bosch}
  - {user: 'nee allebei niks voor mij', intent: reject, event: referenced, referenced: [barista, kok]}
  - {user: 'ga maar terug naar [logistiek](sector)', intent: go_back, event: switched, active: logistiek}
  - {user: 'ik wil solliciteren op die van 21 euro per uur', intent: select, event: switched, active: planner}
  - {user: 'spannend!! dankjewel', intent: chat, event: same, active: planner}
- name: kamerplanten
  steps:
  - {user: 'ik zoek een plant voor de [woonkamer](room)', intent: search, label: woonkamer}
  - offers:
      monstera: {name: Monstera, price: 24.95, height: 70 cm, light: halfschaduw}
      kentia: {name: Kentiapalm, price: 59.95, height: 140 cm, light: halfschaduw}
      cactus: {name: Cowboycactus, price: 34.95, height: 50 cm, light: volle zon}
  - {user: 'hoe vaak moet de hoogste water', intent: ask, event: switched, active: kentia}
  - {user: 'geen cactus aub, heb een peuter rondlopen', intent: reject, event: referenced, referenced: [cactus]}
  - {user: 'heb je er nog meer', intent: more, event: same, active: kentia}
  - offers:
      calathea: {name: Calathea, price: 19.95, height: 45 cm, light: schaduw}
      pannenkoek: {name: Pannenkoekenplant, price: 8.95, height: 20 cm, light: halfschaduw}
      ficus: {name: Ficus Lyrata, price: 44.95, height: 110 cm, light: veel licht}
  - {user: 'ah de tweede is schattig, die wil ik', intent: select, event: switched, active: pannenkoek}
  - {user: 'zit er een potje bij', intent: ask, event: same, active: pannenkoek}
  - {user: 'welke is makkelijker, de calatea of de ficus', intent: compare, event: referenced, referenced: [calathea, ficus]}
  - {user: 'is die monstera van net giftig?', intent: ask, event: switched, active: monstera}
  - {user: 'oke doe de palm en de calathea ook in mn mandje', intent: add, event: referenced, referenced: [kentia, calathea]}
- name: bootverhuur
  steps:
  - {user: 'Wij willen zaterdag een boot huren in [Sneek](city)', intent: search, label: sneek}
  - offers:
      fuut: {name: De Fuut, type: elektrische sloep, price: 165, capacity: 8 personen}
      valk: {name: Polyvalk, type: zeilboot, price: 95, capacity: 5 personen}
      reiger: {name: De Reiger, type: salonboot, price: 340, capacity: 14 personen}
      eend: {name: Het Eendje, type: roeiboot, price: 40, capacity: 3 personen}
  - {user: 'Heb je voor die sloep een vaarbewijs nodig?', intent: ask, event: switched, active: fuut}
  - {user: 'Het is voor ons de eerste keer namelijk', intent: chat, event: same, active: fuut}
  - {user: 'De zeilboot en de roeiboot mogen eraf', intent: reject, event: referenced, referenced: [valk, eend]}
  - {user: 'Zit er een toilet op die voor 14 personen?', intent: ask, event: switched, active: reiger}
  - {user: 'Kunt u de twee overgebleven boten naast elkaar zetten?', intent: compare, event: referenced, referenced: [fuut, reiger]}
  - {user: 'Wat ligt er in [Grou](city)?', intent: search, event: created, label: grou}
  - offers:
      pik: {name: Pikmeer 600, type: tender, price: 190, capacity: 7 personen}
      tante: {name: Tante Sjoukje, type: praam, price: 220, capacity: 12 personen}
  - {user: 'Hoeveel borg is die laatste?', intent: ask, event: switched, active: tante}
  - {user: 'Toch liever weer [Sneek](city), dat is dichterbij', intent: go_back, event: switched, active: sneek}
  - {user: 'Reserveert u de Fuut maar', intent: select, event: switched, active: fuut}
- name: kapper
  steps:
  - {user: 'kan ik deze week langskomen voor [knippen](treatment)', intent: search, label: knippen}
  - offers:
      sanne: {name: Sanne, day: dinsdag, time: "09:30", price: 32}
      mo: {name: Mo, day: donderdag, time: "13:00", price: 29}
      fleur: {name: Fleur, day: donderdag, time: "19:15", price: 38}
      daan: {name: Daan, day: zaterdag, time: "11:00", price: 35}
  - {user: 'donderdag graag', intent: select, event: ambiguous}
  - {user: 'bij fleur', intent: select, event: switched, active: fleur}
  - {user: 'is dat incl wassen', intent: ask, event: same, active: fleur}
  - {user: 'dinsdag lukt sowieso niet', intent: reject, event: referenced, referenced: [sanne]}
  - {user: 'is daan goed met krullen?', intent: ask, event: switched, active: daan}
  - {user: 'ff in mn agenda kijken 1 sec', intent: chat, event: same, active: daan}
  - {user: 'nee niet zaterdag, doe die van 13:00', intent: select, event: switched, active: mo}
  - {user: 'kan ik pinnen', intent: ask, event: same, active: mo}
- name: laptops
  steps:
  - {user: 'yo ik moet een [laptop](product) hebben voor school', intent: search, label: laptop}
  - offers:
      acer: {name: Acer Aspire 3, price: 429, screen: 15 inch, weight: 1.8 kg, storage: 256 GB}
      lenovo: {name: Lenovo Yoga 7, price: 899, screen: 14 inch, weight: 1.5 kg, storage: 512 GB}
      mac: {name: MacBook Air, price: 1149, screen: 13 inch, weight: 1.2 kg, storage: 256 GB}
      hp: {name: HP Pavilion, price: 699, screen: 17 inch, weight: 2.4 kg, storage: 1 TB}
  - {user: 'hoe lang gaat de lichtste mee op 1 lading', intent: ask, event: switched, active: mac}
  - {user: 'vergelijk die onder de 700 ff', intent: compare, event: referenced, referenced: [acer, hp]}
  - {user: 'die 17 inch past nooit in mn tas, weg ermee', intent: reject, event: referenced, referenced: [hp]}
  - {user: 'heeft nr 2 touchscreen', intent: ask, event: switched, active: lenovo}
  - {user: 'werkt ie met mijn hp printer?', intent: ask, event: same, active: lenovo}
  - {user: 'hebben jullie m ook tweedehands', intent: ask, event: same, active: lenovo}
  - {user: 'mn pa betaalt en die zegt net dat het die van 429 wordt lol', intent: select, event: switched, active: acer}
  - {user: 'en wat heb je aan [tablets](product)', intent: search, event: created, label: tablets}
  - {user: 'laat maar, terug naar de [laptops](product)', intent: go_back, event: switched, active: laptop}
- name: banketbakker
  steps:
  - {user: 'ik wil een taart bestellen voor een [verjaardag](occasion)', intent: search, label: verjaardag}
  - offers:
      slagroom: {name: Slagroomtaart, price: 22.50, servings: 12, description: met vers fruit}
      appel: {name: Appeltaart, price: 16.50, servings: 8, description: met kaneel en rozijnen}
      hazel: {name: Hazelnootschuimtaart, price: 27.00, servings: 10, description: glutenvrij}
      choco: {name: Chocoladetaart, price: 34.00, servings: 16, description: pure ganache}
  - {user: 'zit er lactose in die glutenvrije', intent: ask, event: switched, active: hazel}
  - {user: 'die met rozijnen lust niemand hier haha', intent: reject, event: referenced, referenced: [appel]}
  - {user: 'kan er een foto op de onderste?', intent: ask, event: switched, active: choco}
  - {user: 'mijn dochter wordt 12', intent: chat, event: same, active: choco}
  - {user: 'kan ik hem vrijdag ophalen', intent: ask, event: same, active: choco}
  - {user: 'doe de eerste en de derde er ook maar bij', intent: add, event: referenced, referenced: [slagroom, hazel]}
  - {user: 'hoe lang blijft de slagroom taart goed', intent: ask, event: switched, active: slagroom}
- name: opslagruimte
  steps:
  - {user: 'goeiedag, ik zoek opslagruimte in [Gent](city)', intent: search, label: gent}
  - offers:
      locker: {name: Locker, price: 29, area: 2 m², floor: kelder}
      box: {name: Tussenbox, price: 74, area: 6 m², floor: verdieping}
      garage: {name: Garagebox, price: 139, area: 15 m², floor: gelijkvloers}
  - {user: 'past een zetel in die van 6 m2?', intent: ask, event: switched, active: box}
  - {user: 'amai mijn eigen kelder staat al bomvol, vandaar', intent: chat, event: same, active: box}
  - {user: 'de kleinste moogt ge schrappen', intent: reject, event: referenced, referenced: [locker]}
  - {user: 'kan ik bij die op het gelijkvloers met de camionette tot aan de deur', intent: ask, event: switched, active: garage}
  - {user: 'goed, die neem ik', intent: select, event: same, active: garage}
  - {user: 'of nee wacht, geef toch maar de middelste', intent: select, event: switched, active: box}
  - {user: 'wat is de opzegtermijn', intent: ask, event: same, active: box}
