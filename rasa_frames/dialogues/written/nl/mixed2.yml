# Model-written and model-labelled.
config:
  language: nl
  slots: [product, budget, city, day, people, size]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou, agree: affirm}
conversations:
- name: fietsenwinkel
  steps:
  - {user: 'hoi mn fiets is weer eens gejat, ik zoek een [stadsfiets](product)', intent: search, label: stad}
  - {user: 'tot [700 euro](budget) ongeveer', intent: search, event: same, active: stad}
  - offers:
      oma: {name: Dijkstra Oma, price: 279, gears: 1, color: zwart, description: "Terugtraprem, degelijk stalen frame"}
      cargo: {name: Dijkstra Transport, price: 449, gears: 3, color: legergroen, description: "Met voordrager en krat"}
      vlot: {name: Reiger Vlot, price: 679, gears: 7, color: blauw, description: "Riemaandrijving, weinig onderhoud"}
  - {user: 'zit er een slot bij die met het krat?', intent: ask, event: switched, active: cargo}
  - {user: 'hoe zwaar is ie', intent: ask, event: same, active: cargo}
  - {user: 'ik moet elke dag 7 km, is dat te doen daarop', intent: ask, event: same, active: cargo}
  - {user: 'terugtraprem wil ik sowieso niet', intent: reject, event: referenced, referenced: [oma]}
  - {user: 'doe toch maar de blauwe', intent: select, event: switched, active: vlot}
  - {user: 'is die echt zoveel beter dan de transport?', intent: compare, event: referenced, referenced: [vlot, cargo]}
  - {user: 'wat hebben jullie qua [vouwfiets](product)', intent: search, event: created, label: vouw}
  - offers:
      perron: {name: Perron 16, price: 520, gears: 3, color: grijs, description: "Mag gratis mee in de trein"}
      knik: {name: Knik Compact, price: 365, gears: 1, color: oranje, description: "In tien seconden ingeklapt"}
  - {user: 'kan ik op de knik een proefrit maken', intent: ask, event: switched, active: knik}
  - {user: 'mwah nee ziet er niet uit', intent: reject, event: referenced, referenced: [knik]}
  - {user: 'het wordt de reiger', intent: select, event: switched, active: vlot}
  - {user: 'top thanks', intent: chat, event: same, active: vlot}
- name: kaasboer
  steps:
  - {user: 'Goedemiddag, ik wil graag wat [kaas](product) voor een borrelplank', intent: search, label: kaas}
  - offers:
      jong: {name: Polder Jong, price: 6.50, milk: koe, age: 4 weken, description: "Zacht en romig"}
      brok: {name: Opa's Brokkel, price: 12.95, milk: koe, age: 3 jaar, description: "Pittig, met zoutkristallen"}
      geit: {name: Witte Mekker, price: 9.75, milk: geit, age: 8 weken, description: "Met honing en tijm"}
      komijn: {name: Leidse Sleutel, price: 8.25, milk: koe, age: 6 maanden, description: "Mager, met komijn"}
  - {user: 'Een pondje van de oudste graag', intent: add, event: switched, active: brok}
  - {user: 'Blijft dat 4 weken goed als u het vacumeert?', intent: ask, event: same, active: brok}
  - {user: 'Is de geitenkaas gepasteuriseerd? Mijn dochter is zwanger', intent: ask, event: switched, active: geit}
  - {user: 'Prima, doet u maar', intent: agree, event: same, active: geit}
  - {user: 'Komijn lust hier niemand', intent: reject, event: referenced, referenced: [komijn]}
  - {user: 'Heeft u nog meer soorten?', intent: more, event: same, active: geit}
  - offers:
      truffel: {name: Boeren Truffel, price: 14.50, milk: koe, age: 10 weken, description: "Met zwarte zomertruffel"}
      blauw: {name: Blauwe Wadden, price: 13.25, milk: schaap, age: 3 maanden, description: "Milde blauwader"}
      rook: {name: Veluwse Rookkaas, price: 7.95, milk: koe, age: 6 weken, description: "Gerookt op beukenhout"}
  - {user: 'Hoe sterk is de tweede?', intent: ask, event: switched, active: blauw}
  - {user: 'En een stukje brie erbij', intent: add, event: ambiguous}
  - {user: 'O die heeft u niet. Dan die van 14,50', intent: add, event: switched, active: truffel}
  - {user: 'Voor de kleinkinderen nog de gerookte en de Polder Jong', intent: add, event: referenced, referenced: [rook, jong]}
  - {user: 'Dat was het, fijne dag verder', intent: chat, event: same, active: truffel}
- name: bloemist
  steps:
  - {user: 'ik wil een [boeket](product) laten bezorgen in [Zwolle](city)', intent: search, label: boeket}
  - offers:
      pluk: {name: Vrolijke Pluk, price: 22.50, color: bont, description: "Veldbloemen van het seizoen"}
      liefs: {name: Veel Liefs, price: 39.95, color: rood, description: "Twintig lange rozen"}
      sereen: {name: Sereen, price: 34, color: wit, description: "Lelies met eucalyptus"}
      blos: {name: Zachte Blos, price: 29.95, color: roze, description: "Trosrozen en gipskruid"}
  - {user: 'die met rozen', intent: select, event: ambiguous}
  - {user: 'roze, het is voor mn moeder haha', intent: select, event: switched, active: blos}
  - {user: 'kan er een kaartje aan met veel liefs van Sanne', intent: ask, event: same, active: blos}
  - {user: 'hoelang blijven ze mooi', intent: ask, event: same, active: blos}
  - {user: 'geen lelies iig, ze heeft een kat', intent: reject, event: referenced, referenced: [sereen]}
  - {user: 'is de goedkoopste een beetje een volle bos?', intent: ask, event: switched, active: pluk}
  - {user: 'hm doe de vorige maar weer', intent: go_back, event: switched, active: blos}
  - {user: 'oh en een [vaas](product), die heeft ze nooit', intent: search, event: created, label: vaas}
  - offers:
      melk: {name: Melkbus Glas, price: 12.50, height: 25 cm, description: "Van gerecycled glas"}
  - {user: 'ja leuk', intent: agree, event: switched, active: melk}
  - {user: 'mag die in de vaatwasser', intent: ask, event: same, active: melk}
  - {user: 'dus de zachte blos + de melkbus in mn mandje aub', intent: add, event: referenced, referenced: [blos, melk]}
  - {user: 'gaat ze blij mee zijn!', intent: chat, event: same, active: melk}
- name: opslagruimte
  steps:
  - {user: 'wij gaan verbouwen en hebben opslag nodig in [Utrecht](city)', intent: search, label: utrecht}
  - offers:
      kluis: {name: Kofferkluis, price: 35, area: 2 m2, floor: tweede verdieping, description: "Voor dozen en koffers"}
      kamer: {name: Kamerbox, price: 98, area: 8 m2, floor: eerste verdieping, description: "Verwarmd, met goederenlift"}
      garage: {name: Garagebox, price: 185, area: 18 m2, floor: begane grond, description: "Met de auto tot aan de deur"}
  - {user: 'nummer 1 is veel te klein', intent: reject, event: referenced, referenced: [kluis]}
  - {user: 'past er een hoekbank in de 8 m2?', intent: ask, event: switched, active: kamer}
  - {user: 'is de eerste maand gratis? dat stond op de site', intent: ask, event: same, active: kamer}
  - {user: 'met mijn rug ga ik eigenlijk niet lopen sjouwen, begane grond dus', intent: select, event: switched, active: garage}
  - {user: 'opzegtermijn?', intent: ask, event: same, active: garage}
  - {user: 'is het in [Nieuwegein](city) voordeliger?', intent: search, event: created, label: nieuwegein}
  - offers:
      cont: {name: Zeecontainer, price: 120, area: 14 m2, floor: buitenterrein, description: "Onverwarmd, dag en nacht open"}
      loods: {name: Loodsvak, price: 150, area: 20 m2, floor: begane grond, description: "Alleen tijdens kantooruren"}
  - {user: 'zet de container eens naast die garagebox van net', intent: compare, event: referenced, referenced: [cont, garage]}
  - {user: 'kan ik bij dat loodsvak echt niet in het weekend terecht', intent: ask, event: switched, active: loods}
  - {user: 'dan valt die af', intent: reject, event: referenced, referenced: [loods]}
  - {user: 'terug naar [Utrecht](city) graag', intent: go_back, event: switched, active: utrecht}
  - {user: 'kun je de garagebox voor me vastzetten?', intent: ask, event: switched, active: garage}
- name: regenjassen
  steps:
  - {user: 'zeiknat geregend vandaag. [regenjas](product) nodig', intent: search, label: jas}
  - {user: 'maat [L](size)', intent: search, event: same, active: jas}
  - offers:
      bui: {name: Noordkaap Bui, price: 59, color: geel, length: kort, description: "Opvouwbaar in eigen zak"}
      storm: {name: Noordkaap Storm, price: 149, color: marine, length: lang, description: "Gevoerd, getapete naden"}
      forens: {name: Drup Forens, price: 110, color: olijf, length: lang, description: "Reflecterend, met kniebescherming"}
      poncho: {name: Plens Poncho, price: 25, color: rood, length: lang, description: "Valt over het stuur"}
  - {user: 'poncho en die gele no way', intent: reject, event: referenced, referenced: [poncho, bui]}
  - {user: 'welke ademt beter, 2 of 3', intent: compare, event: referenced, referenced: [storm, forens]}
  - {user: 'olijf vind ik wel nice', intent: select, event: switched, active: forens}
  - {user: 'blijft de capuchon zitten bij storm?', intent: ask, event: same, active: forens}
  - {user: 'valt ie groot', intent: ask, event: same, active: forens}
  - {user: 'mn huisgenoot heeft de noordkaap orkaan, die wil ik', intent: select, event: ambiguous}
  - {user: 'ok de storm dan', intent: agree, event: switched, active: storm}
  - {user: 'kan de voering eruit', intent: ask, event: same, active: storm}
  - {user: 'nee dan toch die van drup', intent: reject, event: switched, active: forens}
  - {user: 'wedden dat het nu weken droog blijft lol', intent: chat, event: same, active: forens}
- name: sloepverhuur
  steps:
  - {user: 'Kunnen we [zaterdag](day) een bootje huren met [6 man](people)?', intent: search, label: zes}
  - offers:
      fuut: {name: De Fuut, price: 95, seats: 6, engine: elektrisch, description: "Fluisterstil, met kussens"}
      zwaan: {name: Witte Zwaan, price: 160, seats: 8, engine: diesel, description: "Buiskap en zwemtrap"}
      smul: {name: De Smulpaap, price: 210, seats: 9, engine: elektrisch, description: "Ronde boot met barbecue"}
  - {user: 'bbq op het water?? ja die dus', intent: select, event: switched, active: smul}
  - {user: 'zit het vlees erbij in', intent: ask, event: same, active: smul}
  - {user: 'heb je voor die diesel een vaarbewijs nodig', intent: ask, event: switched, active: zwaan}
  - {user: 'en de borg?', intent: ask, event: same, active: zwaan}
  - {user: 'hoe lang gaat de accu mee bij de twee elektrische, scheelt dat?', intent: compare, event: referenced, referenced: [fuut, smul]}
  - {user: 'groepsapp ontploft, we zijn nu met [12](people)', intent: search, event: created, label: twaalf}
  - offers:
      praam: {name: Friese Praam, price: 240, seats: 14, engine: diesel, description: "Zelf varen, lange tafel"}
      salon: {name: Salonboot Emma, price: 480, seats: 20, engine: elektrisch, description: "Met schipper en toilet"}
  - {user: 'die met wc, mag je daar eigen drank meenemen', intent: ask, event: switched, active: salon}
  - {user: 'pff 480 is wel erg gortig, laat maar', intent: reject, event: referenced, referenced: [salon]}
  - {user: 'de bovenste van deze twee', intent: select, event: switched, active: praam}
  - {user: 'kunnen we om 2 uur vertrekken', intent: ask, event: same, active: praam}
  - {user: 'is goed', intent: agree, event: same, active: praam}
- name: verfwinkel in Vlaanderen
  steps:
  - {user: 'goeiendag, ik zoek [muurverf](product) voor de living', intent: search, label: verf}
  - offers:
      basis: {name: Dekker Basis, price: 29, finish: mat, volume: 10 liter, description: "Wit, voor plafonds en wanden"}
      schrob: {name: Dekker Schrobvast, price: 64, finish: zijdeglans, volume: 5 liter, description: "Afwasbaar, op kleur gemengd"}
      kalk: {name: Atelier Kalk, price: 82, finish: poedermat, volume: 2.5 liter, description: "Natuurlijk wolkeneffect"}
  - {user: 'met drie klein mannen in huis pak ik best de afwasbare denk ik', intent: select, event: switched, active: schrob}
  - {user: 'hoeveel lagen moet ge zetten', intent: ask, event: same, active: schrob}
  - {user: 'is dat op basis van water?', intent: ask, event: same, active: schrob}
  - {user: 'amai die van 82, wat is daar zo speciaal aan', intent: ask, event: switched, active: kalk}
  - {user: 'niks voor mij', intent: reject, event: referenced, referenced: [kalk]}
  - {user: 'de grootste pot moogt ge erbij zetten voor het plafond', intent: add, event: switched, active: basis}
  - {user: 'spat dat fel?', intent: ask, event: same, active: basis}
  - {user: 'ik moet ook nog [rollers](product) hebben', intent: search, event: created, label: rollers}
  - offers:
      vacht: {name: Vachtroller, price: 8, width: 25 cm, description: "Voor ruwe muren"}
      micro: {name: Microvezelroller, price: 11, width: 18 cm, description: "Voor glad pleisterwerk"}
      hoek: {name: Hoekrollertje, price: 4, width: 5 cm, description: "Voor randen en achter radiatoren"}
  - {user: 'de laatste twee', intent: add, event: referenced, referenced: [micro, hoek]}
  - {user: 'pluist die microvezel niet', intent: ask, event: switched, active: micro}
  - {user: 'ja die neem ik zeker', intent: select, event: same, active: micro}
  - {user: 'merci hè, salut', intent: chat, event: same, active: micro}
- name: kinderwagens
  steps:
  - {user: 'Hallo! in maart uitgerekend en we orienteren ons op een [kinderwagen](product)', intent: search, label: wagen}
  - offers:
      city: {name: Ooievaar City, price: 549, weight: 8 kg, color: zand, description: "Met een hand in te klappen"}
      duin: {name: Ooievaar Duin, price: 799, weight: 13 kg, color: antraciet, description: "Luchtbanden voor bos en strand"}
      duo: {name: Pimpel Duo, price: 1095, weight: 15 kg, color: salie, description: "Uit te breiden voor twee kinderen"}
  - {user: 'we wonen 3 hoog dus de lichtste', intent: select, event: switched, active: city}
  - {user: 'past er een autostoeltje op?', intent: ask, event: same, active: city}
  - {user: 'en kan ie tot 15 kg mee?', intent: ask, event: same, active: city}
  - {user: 'mijn vriend vraagt of die luchtbanden lek kunnen', intent: ask, event: switched, active: duin}
  - {user: 'laat nog eens wat andere zien', intent: more, event: same, active: duin}
  - offers:
      reis: {name: Wolkje Reis, price: 329, weight: 6 kg, color: zwart, description: "Mag mee als handbagage"}
      retro: {name: Juliana Klassiek, price: 925, weight: 17 kg, color: donkerblauw, description: "Rieten bak en spaakwielen"}
  - {user: 'is de eerste al vanaf de geboorte?', intent: ask, event: switched, active: reis}
  - {user: 'wolkje vs city, welke is kleiner ingeklapt', intent: compare, event: referenced, referenced: [reis, city]}
  - {user: 'de juliana en de pimpel mogen van de lijst', intent: reject, event: referenced, referenced: [retro, duo]}
  - {user: 'we gaan voor de ooievaar', intent: select, event: ambiguous}
  - {user: 'oja er zijn er twee, de city in zand', intent: search, event: switched, active: city}
  - {user: 'levertijd?', intent: ask, event: same, active: city}
