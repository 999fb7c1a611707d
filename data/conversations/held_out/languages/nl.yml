# Model-written and model-labelled.
config:
  language: nl
  slots: [meubel, stijl, maaltijd, personen, activiteit, plaats]
  acts: {find: inform, choose: switch_frame, resume: switch_frame, add: select_frames, question: request,
         weigh_up: request_compare, others: request_alts, agree: affirm, refuse: negate, smalltalk: thankyou}
conversations:
- name: 'Tweedehands eettafel'
  tags: [furniture]
  steps:
  - {user: 'hoi zoek n 2dehands [eettafel](meubel)', intent: find, label: tafel}
  - {user: 'liefst beetje [vintage](stijl)', intent: find, event: same, active: tafel}
  - {offers: {
      teak: {itemId: "m2098811423", title: "Deense uitschuiftafel jaren 60", material: "teak", shape: "ovaal", length_cm: 180, askingPrice: "€ 650,-", location: "Haarlem"},
      kloo: {itemId: "m2098790017", title: "Zware kloostertafel uit boerderij", material: "eiken", shape: "rechthoekig", length_cm: 260, askingPrice: "€ 1.200,-", location: "Deventer"},
      form: {itemId: "m2098654302", title: "Retro keukentafel mintgroen", material: "formica", shape: "rechthoekig", length_cm: 110, askingPrice: "€ 75,-", location: "Utrecht"},
      tulp: {itemId: "m2098511980", title: "Witte tulptafel space age", material: "marmer", shape: "rond", length_cm: 120, askingPrice: "€ 425,-", location: "Breda"}}}
  - {user: 'die van twaalfhonderd kan die uit elkaar?', intent: question, event: switched, active: kloo}
  - {user: 'we wonen 3 hoog dus dat wordt nog wat haha', intent: smalltalk, event: same, active: kloo}
  - {user: 'dat groene tafeltje iig niet', intent: refuse, event: referenced, active: kloo, referenced: [form]}
  - {user: 'doe dan maar de goedkoopste die over is', intent: choose, event: switched, active: tulp}
  - {user: 'zitten er krassen op', intent: question, event: same, active: tulp}
  - {user: 'aan welke passen meer mensen die ronde of die ovale', intent: weigh_up, event: referenced, active: tulp, referenced: [teak, tulp]}
  - {user: 'toch die in haarlem, lekker dichtbij', intent: choose, event: switched, active: teak}
  - {user: 'heb je ook [stoelen](meubel)', intent: find, label: stoel, event: created, active: stoel}
  - {offers: {
      rota: {itemId: "m2099100245", title: "Buisframe stoelen met rotan zitting", quantity: 4, color: "naturel", askingPrice: "€ 320,-", location: "Leiden"},
      cafe: {itemId: "m2099133870", title: "Thonet caféstoelen gebogen hout", quantity: 6, color: "donkerbruin", askingPrice: "€ 270,-", location: "Zwolle"},
      kuip: {itemId: "m2099187051", title: "Kuipstoeltjes jaren 70", quantity: 4, color: "oranje", askingPrice: "€ 140,-", location: "Tilburg"}}}
  - {user: 'dat setje van 4 graag', intent: choose, event: ambiguous, active: stoel, referenced: [rota, kuip]}
  - {user: 'niet die oranje, die andere', intent: choose, event: switched, active: rota}
  - {user: 'wiebelen die thonets niet?', intent: question, event: switched, active: cafe}
  - {user: 'weet je wat doe nr 1. nee wacht 3 bedoel ik', intent: choose, event: switched, active: kuip}
  - {user: 'mag ik de [tafels]{"entity": "meubel", "value": "eettafel"} nog ff zien', intent: resume, event: switched, active: tafel}
  - {user: 'de langste, yolo', intent: choose, event: switched, active: kloo}
  - {user: 'jaa doen', intent: agree, event: same, active: kloo}
  - {user: 'thx, eerste rondje is van mij', intent: smalltalk, event: same, active: kloo}
- name: 'Lunch voor het team'
  tags: [office]
  steps:
  - {user: 'kun je morgen [lunch](maaltijd) regelen op kantoor voor [15](personen) man', intent: find, label: lunch}
  - {offers: {
      brood: {offer_id: "CT-1180", caterer: "Bakkerij Van Doorn", menu: "Belegde broodjes met karnemelk en fruit", price_pp: 8.75, delivery_time: "11:30", dietary: ["vegetarisch mogelijk"], rating: 8.1},
      poke: {offer_id: "CT-1194", caterer: "Aloha Keuken", menu: "Pokébowls met zalm of tofu", price_pp: 14.5, delivery_time: "12:30", dietary: ["glutenvrij"], rating: 8.8},
      soep: {offer_id: "CT-1207", caterer: "De Soepfabriek", menu: "Twee soepen met desembrood", price_pp: 7.95, delivery_time: "12:00", dietary: ["veganistisch"], rating: 7.6},
      rijs: {offer_id: "CT-1222", caterer: "Toko Sari Rasa", menu: "Kleine Indische rijsttafel", price_pp: 19.25, delivery_time: "13:00", dietary: ["halal"], rating: 9.3},
      mezz: {offer_id: "CT-1239", caterer: "Habibi & Zonen", menu: "Mezzeplank met falafel", price_pp: 12.5, delivery_time: "12:15", dietary: ["halal", "veganistisch"], rating: 8.5}}}
  - {user: 'die om half 1 zit daar bestek bij', intent: question, event: switched, active: poke}
  - {user: 'geen broodjes en geen soep aub dat hebben we elke week al', intent: refuse, event: referenced, active: poke, referenced: [brood, soep]}
  - {user: 'doe die halal optie maar', intent: choose, event: ambiguous, active: poke, referenced: [rijs, mezz]}
  - {user: 'die ook vegan is', intent: choose, event: switched, active: mezz}
  - {user: 'sorry zat ff in mn 4e meeting vd dag', intent: smalltalk, event: same, active: mezz}
  - {user: 'wat vult beter de bowls of de toko', intent: weigh_up, event: referenced, active: mezz, referenced: [poke, rijs]}
  - {user: 'we gaan voor die met het hoogste cijfer, baas betaalt', intent: choose, event: switched, active: rijs}
  - {user: 'is dat erg pittig?', intent: question, event: same, active: rijs}
  - {user: 'oh en we willen ook nog een [borrel](maaltijd)', intent: find, label: borrel, event: created, active: borrel}
  - {offers: {
      bitt: {offer_id: "CT-2051", caterer: "Café De Klok", menu: "Bittergarnituur met fust pils", price_pp: 16, delivery_time: "16:30", rating: 7.9},
      kaas: {offer_id: "CT-2068", caterer: "Kaashuis Terpstra", menu: "Kaasplank met natuurwijn", price_pp: 22.5, delivery_time: "17:15", rating: 9}}}
  - {user: 'is die 22,50 incl btw', intent: question, event: switched, active: kaas}
  - {user: 'oei. de andere dan', intent: choose, event: switched, active: bitt}
  - {user: 'of nee doe die met sushi', intent: choose, event: ambiguous, active: bitt}
  - {user: 'zet ze allebei eens naast elkaar', intent: weigh_up, event: referenced, active: bitt, referenced: [bitt, kaas]}
  - {user: 'nog heel ff terug naar de [lunch](maaltijd)', intent: resume, event: switched, active: lunch}
  - {user: 'de een na laatste blijft het', intent: choose, event: switched, active: rijs}
  - {user: 'top, zit zelf op de 2e verdieping mocht je me zoeken lol', intent: smalltalk, event: same, active: rijs}
- name: 'Dagje wadlopen'
  tags: [outdoor]
  steps:
  - {user: 'wil zaterdag gaan [wadlopen](activiteit) vanuit [pieterburen]{"entity": "plaats", "value": "Pieterburen"}', intent: find, label: wad}
  - {offers: {
      kwel: {id: 311, name: "Kweldertocht voor gezinnen", start_time: "10:30", duration: "2 uur", distance_km: 4, level: "licht", price: 17.5, guide: "Sjoukje"},
      zand: {id: 318, name: "Zwerftocht naar de zandplaat", start_time: "08:45", duration: "3,5 uur", distance_km: 9, level: "gemiddeld", price: 26, guide: "Harm"},
      schi: {id: 325, name: "Oversteek naar Schiermonnikoog", start_time: "06:15", duration: "5 uur", distance_km: 19, level: "zwaar", price: 54, guide: "Wiebe"}}}
  - {user: 'hoe kom je terug van schier', intent: question, event: switched, active: schi}
  - {user: 'hm 19km is wel veel. die van kwart voor 9 dan', intent: choose, event: switched, active: zand}
  - {user: 'laat het hele lijstje nog es zien', intent: resume, event: switched, active: wad}
  - {user: 'is er nog meer', intent: others, event: same, active: wad}
  - {offers: {
      zeeh: {id: 340, name: "Zeehonden spotten op het wad", start_time: "11:00", duration: "3 uur", distance_km: 7, level: "gemiddeld", price: 32, guide: "Geertje"},
      oest: {id: 346, name: "Oesters rapen en proeven", start_time: "09:15", duration: "2,5 uur", distance_km: 5, level: "licht", price: 45, guide: "Tjeerd"},
      avon: {id: 352, name: "Avondtocht bij ondergaande zon", start_time: "20:00", duration: "1,5 uur", distance_km: 3, level: "licht", price: 21, guide: "Anneke"}}}
  - {user: 'de 2e niet, gatver', intent: refuse, event: referenced, active: wad, referenced: [oest]}
  - {user: 'die van anderhalf uur lijkt me wel wat', intent: choose, event: switched, active: avon}
  - {user: 'mag de hond mee bij geertjes tocht', intent: question, event: switched, active: zeeh}
  - {user: 'hij is pas 1 en luistert voor geen meter', intent: smalltalk, event: same, active: zeeh}
  - {user: 'wat is zwaarder, de zeehondentocht of die met harm', intent: weigh_up, event: referenced, active: zeeh, referenced: [zeeh, zand]}
  - {user: 'en als we gaan [suppen](activiteit) ipv lopen?', intent: find, label: sup, event: created, active: sup}
  - {offers: {
      les: {id: 501, name: "Suples voor beginners", start_time: "10:00", duration: "1,5 uur", level: "licht", price: 35, guide: "Femke"},
      maren: {id: 507, name: "Suptocht over de Groninger maren", start_time: "13:30", duration: "3 uur", level: "gemiddeld", price: 49, guide: "Bas"}}}
  - {user: 'krijg je bij die smiddags een wetsuit', intent: question, event: switched, active: maren}
  - {user: 'laat maar, geen van beide', intent: refuse, event: referenced, active: maren, referenced: [les, maren]}
  - {user: 'boek de zeehonden en de avondtocht maar allebei', intent: add, event: referenced, active: maren, referenced: [zeeh, avon]}
  - {user: 'dankje! nu op zoek naar 2 paar oude gympen', intent: smalltalk, event: same, active: maren}
