# Model-written and model-labelled.
config:
  language: nl
  slots: [bike_type, occasion, budget, city, cuisine, people, day, device, cover]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou, agree: affirm}
conversations:
- name: fiets gejat
  steps:
  - {user: 'hoi mn fiets is weer eens gejat, zoek een [stadsfiets](bike_type)', intent: search, label: stad}
  - offers:
      gazelle: {name: Gazelle Esprit, price: 649, color: zwart, gears: 3, brakes: terugtraprem}
      cortina: {name: Cortina U4, price: 729, color: mintgroen, gears: 7, brakes: handremmen}
      altec: {name: Altec Roma, price: 279, color: zwart, gears: 1, brakes: terugtraprem}
  - {user: 'doe die zwarte maar', intent: select, event: ambiguous}
  - {user: 'de altec, dan is het minder erg als ie weer verdwijnt', intent: select, event: switched, active: altec}
  - {user: 'zit er een slot bij', intent: ask, event: same, active: altec}
  - {user: 'kan er een tweede op? ben nu paranoia', intent: ask, event: same, active: altec}
  - {user: 'hoe zwaar is die met 7 versnellingen', intent: ask, event: switched, active: cortina}
  - {user: 'mwah nee laat maar', intent: reject, event: referenced, referenced: [cortina]}
  - {user: 'wat is het verschil tussen de andere twee', intent: compare, event: referenced, referenced: [gazelle, altec]}
  - {user: 'en als ik voor een [e-bike](bike_type) ga?', intent: search, event: created, label: ebike}
  - offers:
      sparta: {name: Sparta c-Grid, price: 2199, color: blauw, range: 70 km}
      batavus: {name: Batavus Finez, price: 2899, color: grijs, range: 120 km}
      stella: {name: Stella Livorno, price: 1599, color: wit, range: 55 km}
  - {user: 'die met de grootste actieradius, kan die via het fietsplan?', intent: ask, event: switched, active: batavus}
  - {user: 'accu uitneembaar?', intent: ask, event: same, active: batavus}
  - {user: 'pff eigenlijk zijn ze alle drie veel te duur', intent: reject, event: referenced, referenced: [sparta, batavus, stella]}
  - {user: 'terug naar de gewone [stadsfietsen](bike_type) graag', intent: go_back, event: switched, active: stad}
  - {user: 'het wordt de gazelle', intent: agree, event: switched, active: gazelle}
  - {user: 'top thanks', intent: chat, event: same, active: gazelle}
- name: bloemen bezorgen
  steps:
  - {user: 'Goedemorgen, ik wil bloemen laten bezorgen voor een [verjaardag](occasion)', intent: search, label: jarig}
  - {user: 'Tot een euro of [40](budget)', intent: search, event: same, active: jarig}
  - offers:
      zon: {name: Zonnestraal, flowers: zonnebloemen, color: geel, price: 24.95}
      lief: {name: Lieve Groet, flowers: rozen, color: roze, price: 32.5}
      pluk: {name: Plukgeluk, flowers: veldbloemen, color: bont, price: 27.5}
      puur: {name: Puur Elegant, flowers: lelies, color: wit, price: 39.95}
  - {user: 'Geen lelies alstublieft, ze heeft een kat', intent: reject, event: referenced, referenced: [puur]}
  - {user: 'Hoe lang blijft het gele boeket mooi?', intent: ask, event: switched, active: zon}
  - {user: 'Mijn zus wordt zestig en ze is altijd in haar volkstuintje aan het rommelen dus ik denk dat Plukgeluk het best bij haar past', intent: select, event: switched, active: pluk}
  - {user: 'Kunnen daar een paar rozen tussen?', intent: ask, event: same, active: pluk}
  - {user: 'En een kaartje erbij', intent: ask, event: same, active: pluk}
  - {user: 'Of nee, toch de tulpen', intent: select, event: ambiguous}
  - {user: 'Ach die zijn er niet. Nummer twee dan', intent: select, event: switched, active: lief}
  - {user: 'Sorry hoor, wilt u dat weer ongedaan maken', intent: go_back, event: switched, active: pluk}
  - {user: 'Ik heb ook nog iets nodig voor een [geboorte](occasion)', intent: search, event: created, label: baby}
  - offers:
      welkom: {name: Welkom Kleintje, flowers: gerbera en gipskruid, color: pastel, price: 29.95}
  - {user: 'Ja leuk', intent: agree, event: switched, active: welkom}
  - {user: 'Kan het morgen voor twaalven bezorgd worden?', intent: ask, event: same, active: welkom}
  - {user: 'Dan graag deze en de veldbloemen in het mandje', intent: add, event: referenced, referenced: [welkom, pluk]}
  - {user: 'Fijne dag verder!', intent: chat, event: same, active: welkom}
- name: huurwoning
  steps:
  - {user: 'hebben jullie iets te huur in [Utrecht](city)', intent: search, label: utrecht}
  - offers:
      kanaal: {name: Kanaalstraat 88, type: studio, price: 925, size: 28 m², outdoor: geen}
      berlijn: {name: Berlijnplein 14, type: appartement, price: 1380, size: 66 m², outdoor: balkon}
      vecht: {name: Vechtdijk 203, type: benedenwoning, price: 1540, size: 59 m², outdoor: tuin}
  - {user: 'is die van 1380 incl servicekosten', intent: ask, event: switched, active: berlijn}
  - {user: 'zit het op de eerste verdieping of hoger', intent: ask, event: same, active: berlijn}
  - {user: 'de studio valt af, we zijn met zn tweeën', intent: reject, event: referenced, referenced: [kanaal]}
  - {user: 'en 203?', intent: ask, event: switched, active: vecht}
  - {user: 'wat is de inkomenseis', intent: ask, event: same, active: vecht}
  - {user: 'wat een woningmarkt zeg, om te janken', intent: chat, event: same, active: vecht}
  - {user: 'probeer [Amersfoort](city) eens', intent: search, event: created, label: amersfoort}
  - offers:
      eem: {name: Eemplein 31, type: appartement, price: 1195, size: 72 m², outdoor: balkon}
      soester: {name: Soesterweg 150, type: tussenwoning, price: 1425, size: 96 m², outdoor: tuin}
      kamp: {name: Kamp 9, type: bovenwoning, price: 1090, size: 54 m², outdoor: dakterras}
  - {user: 'de grootste graag', intent: search, event: switched, active: soester}
  - {user: 'zet die eens naast de vechtdijk qua energielabel', intent: compare, event: referenced, referenced: [soester, vecht]}
  - {user: 'mogen er huisdieren in die met dakterras', intent: ask, event: switched, active: kamp}
  - {user: 'dan houdt het op voor deze', intent: reject, event: referenced, referenced: [kamp]}
  - {user: 'schrijf ons in voor de bovenste twee', intent: add, event: referenced, referenced: [eem, soester]}
  - {user: 'wanneer is de bezichtiging op het eemplein', intent: ask, event: switched, active: eem}
- name: uit eten
  steps:
  - {user: 'zin in [indonesisch](cuisine) vanavond, waar is nog plek', intent: search, label: indo}
  - {user: 'we zijn met [zes](people)', intent: search, event: same, active: indo}
  - offers:
      bunga: {name: Bunga Melati, area: Centrum, time: "18:00", rating: 8.4, price: 38}
      toko: {name: Toko Oma Lien, area: Oost, time: "19:30", rating: 9.1, price: 27}
      sawah: {name: De Sawah, area: Noord, time: "21:00", rating: 7.8, price: 33}
  - {user: 'de best beoordeelde natuurlijk', intent: select, event: switched, active: toko}
  - {user: 'is dat ver lopen vanaf het centrum', intent: ask, event: same, active: toko}
  - {user: 'hebben ze vega rijsttafel', intent: ask, event: same, active: toko}
  - {user: '21:00 is sowieso te laat', intent: reject, event: referenced, referenced: [sawah]}
  - {user: 'heeft bunga een terras', intent: ask, event: switched, active: bunga}
  - {user: 'zucht de groepsapp wil nu ineens [tapas](cuisine)', intent: search, event: created, label: tapas}
  - offers:
      pepe: {name: Casa Pepe, area: Centrum, time: "19:00", rating: 8.0, price: 35}
      bodega: {name: La Bodega, area: West, time: "19:00", rating: 8.7, price: 42}
  - {user: 'welke van de twee is gezelliger', intent: compare, event: referenced, referenced: [pepe, bodega]}
  - {user: 'boek die van 19:00 maar', intent: select, event: ambiguous}
  - {user: 'oja haha de onderste', intent: select, event: switched, active: bodega}
  - {user: 'nee wacht ik bedoelde pepe', intent: reject, event: switched, active: pepe}
  - {user: 'kunnen we daar apart afrekenen', intent: ask, event: same, active: pepe}
  - {user: 'is goed', intent: agree, event: same, active: pepe}
- name: sloep huren
  steps:
  - {user: 'Sloepje huren op [zaterdag](day), kan dat nog?', intent: search, label: za}
  - offers:
      fuut: {name: De Fuut, seats: 6, engine: elektrisch, price: 140, extra: zwemtrap}
      reiger: {name: De Reiger, seats: 8, engine: diesel, price: 175, extra: buiskap}
      zwaan: {name: De Zwaan, seats: 12, engine: elektrisch, price: 260, extra: koelkast}
      eend: {name: Het Eendje, seats: 4, engine: benzine, price: 85, extra: kussens}
  - {user: 'Vergelijk de elektrische even voor me', intent: compare, event: referenced, referenced: [fuut, zwaan]}
  - {user: 'Met koelkast, dat is m. Het bier moet koud blijven', intent: select, event: switched, active: zwaan}
  - {user: 'Vaarbewijs nodig?', intent: ask, event: same, active: zwaan}
  - {user: 'Kunnen we om 8 uur al weg', intent: ask, event: same, active: zwaan}
  - {user: 'Hoeveel borg zit er op de achtpersoons', intent: ask, event: switched, active: reiger}
  - {user: 'De twee kleinste kun je schrappen, daar passen we nooit in', intent: reject, event: referenced, referenced: [fuut, eend]}
  - {user: 'Nog andere boten?', intent: more, event: same, active: reiger}
  - offers:
      meerkoet: {name: De Meerkoet, seats: 10, engine: elektrisch, price: 215, extra: zonnedek}
      salon: {name: Salonboot Wilhelmina, seats: 20, engine: diesel, price: 590, extra: schipper}
  - {user: 'De eerste lijkt me wel wat', intent: ask, event: switched, active: meerkoet}
  - {user: 'Wat als het regent', intent: ask, event: same, active: meerkoet}
  - {user: 'Mag je barbecueën op de Pelikaan?', intent: ask, event: ambiguous}
  - {user: 'Al die vogels ook. De Meerkoet dus', intent: select, event: same, active: meerkoet}
  - {user: 'Buienradar geeft onweer, kijk eens voor [zondag](day)', intent: search, event: created, label: zo}
  - offers:
      ijsvogel: {name: De IJsvogel, seats: 10, engine: elektrisch, price: 225, extra: bimini}
  - {user: 'Prima, doen', intent: agree, event: switched, active: ijsvogel}
- name: laptop voor de studie
  steps:
  - {user: 'heb n [laptop](device) nodig voor school', intent: search, label: laptop}
  - {user: 'max [900](budget)', intent: search, event: same, active: laptop}
  - offers:
      ideapad: {name: Lenovo IdeaPad Slim 3, price: 529, screen: 15 inch, memory: 8 GB, weight: 1.6 kg}
      zenbook: {name: Asus Zenbook, price: 879, screen: 14 inch, memory: 16 GB, weight: 1.2 kg}
      pavilion: {name: HP Pavilion, price: 699, screen: 17 inch, memory: 16 GB, weight: 2.1 kg}
      yoga: {name: Lenovo Yoga 6, price: 799, screen: 13 inch, memory: 8 GB, weight: 1.4 kg}
  - {user: 'hoelang gaat de accu mee van de lichtste', intent: ask, event: switched, active: zenbook}
  - {user: 'werkt mn hp printer daar gwn op', intent: ask, event: same, active: zenbook}
  - {user: 'die lenovos hoef ik allebei niet', intent: reject, event: referenced, referenced: [ideapad, yoga]}
  - {user: 'kan je gamen op die 17 inch', intent: ask, event: switched, active: pavilion}
  - {user: 'ik neem de asus vivobook', intent: select, event: ambiguous}
  - {user: 'zenbok bedoel ik srry', intent: select, event: switched, active: zenbook}
  - {user: 'studentenkorting?', intent: ask, event: same, active: zenbook}
  - {user: 'of is een [tablet](device) handiger, laat eens zien', intent: search, event: created, label: tablet}
  - offers:
      ipad: {name: iPad Air, price: 719, screen: 11 inch, storage: 128 GB}
      tab: {name: Galaxy Tab S9 FE, price: 449, screen: 12 inch, storage: 256 GB}
  - {user: 'zit er n pen bij de goedkopere', intent: ask, event: switched, active: tab}
  - {user: 'neh niks voor mij', intent: reject, event: referenced, referenced: [tab]}
  - {user: 'ga maar terug naar die asus', intent: go_back, event: switched, active: zenbook}
  - {user: 'ff mn pa om een tikkie vragen lol', intent: chat, event: same, active: zenbook}
- name: aanvullende zorgverzekering
  steps:
  - {user: 'Goeiedag, ik zoek een aanvullende verzekering voor [fysio](cover)', intent: search, label: fysio}
  - offers:
      start: {name: Aanvullend Start, price: 8.5, sessions: 6, abroad: Europa}
      plus: {name: Aanvullend Plus, price: 19.75, sessions: 12, abroad: Europa}
      top: {name: Aanvullend Top, price: 41, sessions: 27, abroad: wereldwijd}
  - {user: 'de middelste graag', intent: select, event: switched, active: plus}
  - {user: 'start de dekking meteen of is er een wachttijd', intent: ask, event: same, active: plus}
  - {user: 'ah top, dank je', intent: chat, event: same, active: plus}
  - {user: 'wat krijg ik bij de duurste meer dan bij deze', intent: compare, event: referenced, referenced: [top, plus]}
  - {user: 'zes behandelingen is met mijn knie echt te weinig dus die niet', intent: reject, event: referenced, referenced: [start]}
  - {user: 'ik ga in maart maanden backpacken dus doe toch maar wereldwijd', intent: search, event: switched, active: top}
  - {user: 'moet ik daarvoor medische vragen invullen', intent: ask, event: same, active: top}
  - {user: 'en voor de [tandarts](cover)?', intent: search, event: created, label: tand}
  - offers:
      gaaf: {name: Tand Gaaf, price: 12, limit: 250, orthodontics: false}
      sterk: {name: Tand Sterk, price: 22, limit: 500, orthodontics: false}
      compleet: {name: Tand Compleet, price: 46, limit: 1000, orthodontics: true}
  - {user: 'valt een kroon onder die tot 500', intent: ask, event: switched, active: sterk}
  - {user: 'bij 1 ook?', intent: ask, event: switched, active: gaaf}
  - {user: 'dan liever die ik hiervoor had', intent: go_back, event: switched, active: sterk}
  - {user: 'akkoord', intent: agree, event: same, active: sterk}
  - {user: 'zet Top en Sterk samen op de offerte aub', intent: add, event: referenced, referenced: [top, sterk]}
