# Model-written and model-labelled.
config:
  language: de
  slots: [city, product, topic, guests]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou}
conversations:
- name: wohnungssuche
  steps:
  - {user: 'moin, suche ne wohnung in [Leipzig](city)', intent: search, label: leipzig}
  - offers:
      altbau: {name: Altbau am Kanal, district: Plagwitz, rent: 780, area_sqm: 64, floor: 3, description: "Dielenboden, Badewanne, kein Aufzug"}
      dach: {name: Dachgeschoss Kochstraße, district: Südvorstadt, rent: 1150, area_sqm: 82, floor: 5, description: "Maisonette mit Kamin"}
      garten: {name: Gartenwohnung Rosental, district: Gohlis, rent: 920, area_sqm: 71, floor: 0, description: "Terrasse, Haustiere erlaubt"}
      studio: {name: Studio am Park, district: Reudnitz, rent: 540, area_sqm: 38, floor: 2, description: "Möbliert, mit Einbauküche"}
  - {user: 'ist die für 1.150 warm oder kalt?', intent: ask, event: switched, active: dach}
  - {user: 'und wie hoch is da die kaution', intent: ask, event: same, active: dach}
  - {user: 'hm. ab wann wär die in gohlis frei', intent: ask, event: switched, active: garten}
  - {user: 'könnte ich da auch erst zum 1. märz rein?', intent: ask, event: same, active: garten}
  - {user: 'die moeblierte fällt raus, hab eigene sachen', intent: reject, event: referenced, referenced: [studio]}
  - {user: 'vergleich mal bitte die ersten beiden wg nebenkosten', intent: compare, event: referenced, referenced: [altbau, dach]}
  - {user: 'habt ihr auch was in [Halle](city)', intent: search, event: created, label: halle}
  - offers:
      paulus: {name: Stadtvilla Paulusviertel, rent: 850, area_sqm: 90, floor: 1}
      saale: {name: Saaleblick, rent: 610, area_sqm: 58, floor: 4}
  - {user: 'hat die größere nen keller', intent: ask, event: switched, active: paulus}
  - {user: 'ach ne pendeln nervt, doch lieber wieder [Leipzig](city)', intent: go_back, event: switched, active: leipzig}
- name: waschmaschine
  steps:
  - {user: 'Guten Tag, ich benötige eine neue [Waschmaschine](product).', intent: search, label: wama}
  - offers:
      bosch: {name: Bosch Serie 6 WGG244, price: 649.00, capacity_kg: 9, noise_db: 71, type: Frontlader}
      beko: {name: Beko WML71465S, price: 329.99, capacity_kg: 7, noise_db: 76, type: Frontlader}
      miele: {name: Miele WWD320, price: 1049.00, capacity_kg: 8, noise_db: 68, type: Frontlader}
      bauk: {name: Bauknecht WAT Prime 652, price: 459.00, capacity_kg: 6, noise_db: 78, type: Toplader}
  - {user: 'Wie breit ist denn der Toplader?', intent: ask, event: switched, active: bauk}
  - {user: 'Liefern Sie den auch in den dritten Stock?', intent: ask, event: same, active: bauk}
  - {user: 'Wieviel Garantie hat die zu 329,99 €', intent: ask, event: switched, active: beko}
  - {user: 'Worin unterscheidet sich die Miele von der Bosch?', intent: compare, event: referenced, referenced: [miele, bosch]}
  - {user: 'Alles über 1.000 Euro kommt nicht in Frage.', intent: reject, event: referenced, referenced: [miele]}
  - {user: 'Dann nehme ich einen Frontlader', intent: select, event: ambiguous}
  - {user: 'Die von Bosch bitte', intent: select, event: switched, active: bosch}
  - {user: 'Vielen Dank. Unsere letzte hat 14 Jahre gehalten, mal sehen', intent: chat, event: same, active: bosch}
- name: vhs kurse
  steps:
  - {user: 'gibts noch plätze für [spanisch](topic)', intent: search, label: spanisch}
  - offers:
      abend: {name: Spanisch nach Feierabend, teacher: Carmen Ruiz, day: Dienstag, time: "18:30", price: 129}
      kompakt: {name: Spanisch kompakt, teacher: Jens Albrecht, day: Samstag, time: "10:00", price: 185}
      reise: {name: Fit für die Reise, teacher: Lucía Ortega, day: Donnerstag, time: "17:00", price: 89}
  - {user: 'wie viele leute sind in carmens kurs', intent: ask, event: switched, active: abend}
  - {user: 'und der samstags, is der in präsenz?', intent: ask, event: switched, active: kompakt}
  - {user: 'gibts noch andere', intent: more, event: same, active: kompakt}
  - offers:
      online: {name: Spanisch online, teacher: Pablo Vidal, day: Montag, time: "20:00", price: 99}
      cafe: {name: Sprachcafé, teacher: Ana Molina, day: Mittwoch, time: "19:00", price: 45}
      gramm: {name: Grammatik intensiv, teacher: Ute Brandt, day: Freitag, time: "16:00", price: 140}
  - {user: 'der 2. klingt nice, den will ich', intent: select, event: switched, active: cafe}
  - {user: 'is mein erster kurs bei euch, muss ich was mitbringen?', intent: ask, event: same, active: cafe}
  - {user: 'bloß nicht den bei frau brandt lol', intent: reject, event: referenced, referenced: [gramm]}
  - {user: 'was braucht man für vorkenntnisse beim reisekurs von vorhin', intent: ask, event: switched, active: reise}
  - {user: 'pack mir den online kurs und das sprachcafe auf die merkliste', intent: add, event: referenced, referenced: [online, cafe]}
- name: gebrauchtwagen
  steps:
  - {user: 'servus such an [kombi](product)', intent: search, label: kombi}
  - offers:
      octavia: {name: Škoda Octavia Combi, price: 17490, mileage_km: 68000, year: 2020, fuel: Diesel, color: grau}
      passat: {name: VW Passat Variant, price: 14900, mileage_km: 132000, year: 2017, fuel: Diesel, color: schwarz}
      corolla: {name: Toyota Corolla Touring Sports, price: 23800, mileage_km: 24000, year: 2022, fuel: Hybrid, color: weiß}
      focus: {name: Ford Focus Turnier, price: 12250, mileage_km: 89000, year: 2019, fuel: Benzin, color: blau}
  - {user: 'is der skoda unfallfrei', intent: ask, event: switched, active: octavia}
  - {user: 'der mit den wenigsten kilometern, hat der ne ahk?', intent: ask, event: switched, active: corolla}
  - {user: 'wie lang hat der noch tüv', intent: ask, event: same, active: corolla}
  - {user: 'die beiden diesel kannst streichen, fahr nur kurzstrecke', intent: reject, event: referenced, referenced: [octavia, passat]}
  - {user: 'geht beim blauen preislich noch was', intent: ask, event: switched, active: focus}
  - {user: 'ok da seh ich schwarz mit meim budget haha', intent: chat, event: same, active: focus}
  - {user: 'egal, wird finanziert. ich nehm den für 23.800', intent: select, event: switched, active: corolla}
  - {user: 'für meine tochter bräucht ich noch nen [kleinwagen](product)', intent: search, event: created, label: klein}
- name: ferienhaus
  steps:
  - {user: 'hallo wir wollen im august nach [Usedom](city)', intent: search, label: usedom}
  - {user: 'sind [4](guests) personen', intent: search, event: same, active: usedom}
  - offers:
      moewe: {name: Haus Möwe, price: 135, rating: 4.3, beach_distance_m: 150, features: [Strandkorb, Balkon]}
      kate: {name: Alte Fischerkate, price: 110, rating: 4.9, beach_distance_m: 900, features: [Reetdach, Garten]}
      duene: {name: Villa Dünenglück, price: 210, rating: 4.6, beach_distance_m: 300, features: [Sauna, Kamin]}
  - {user: 'darf ins haus moewe ein hund mit?', intent: ask, event: switched, active: moewe}
  - {user: 'kostet ein zweiter extra?', intent: ask, event: same, active: moewe}
  - {user: 'wir hätten gern das am besten bewertete', intent: select, event: switched, active: kate}
  - {user: 'was bieten die anderen beiden denn im vergleich zueinander', intent: compare, event: referenced, referenced: [moewe, duene]}
  - {user: 'also mein mann guckt mir grad über die schulter und meint wenns eh die ganze woche regnet dann will er das mit der sauna, also das bitte', intent: select, event: switched, active: duene}
  - {user: 'nur mal interessehalber, wie siehts auf [Rügen](city) aus', intent: search, event: created, label: ruegen}
  - {user: 'ne lass, zurück zu [Usedom](city)', intent: go_back, event: switched, active: usedom}
- name: weinhandel
  steps:
  - {user: 'brauch [weißwein](product) für samstag', intent: search, label: wein}
  - {user: 'ich nehm den da', intent: select, event: ambiguous}
  - offers:
      riesling: {name: Riesling Schieferlay, region: Mosel, price: 12.50, vintage: 2021, taste: feinherb}
      grau: {name: Grauburgunder Löss, region: Baden, price: 8.90, vintage: 2023, taste: trocken}
      silvaner: {name: Silvaner Alte Reben, region: Franken, price: 16.00, vintage: 2019, taste: trocken}
      scheu: {name: Scheurebe Spätlese, region: Pfalz, price: 10.40, vintage: 2022, taste: lieblich}
  - {user: 'ah jetzt lädts. den ersten', intent: select, event: switched, active: riesling}
  - {user: 'sry nicht den riesling, meinte den grauburgunder', intent: select, event: switched, active: grau}
  - {user: 'davon 3 flaschen', intent: add, event: same, active: grau}
  - {user: 'passt der 2019er zu fisch?', intent: ask, event: switched, active: silvaner}
  - {user: 'den lieblichen mag hier keiner', intent: reject, event: referenced, referenced: [scheu]}
  - {user: 'was is der unterschied zw den zwei trockenen', intent: compare, event: referenced, referenced: [grau, silvaner]}
  - {user: 'von dem für 12,50 doch auch noch eine', intent: add, event: switched, active: riesling}
- name: handytarif
  steps:
  - {user: 'yo brauch nen neuen [handyvertrag](product)', intent: search, label: tarif}
  - offers:
      start: {name: Start S, price: 7.99, data_gb: 10, term: monatlich kündbar}
      allnet: {name: Allnet M, price: 14.99, data_gb: 30, term: 24 Monate}
      young: {name: Young L, price: 19.99, data_gb: 60, term: 24 Monate}
      power: {name: Power XL, price: 34.99, data_gb: 150, term: 12 Monate}
  - {user: 'hat der mit 30gb auch 5g', intent: ask, event: switched, active: allnet}
  - {user: 'und der billigste?', intent: ask, event: switched, active: start}
  - {user: 'eine sek, akku gleich leer', intent: chat, event: same, active: start}
  - {user: 'nr 3 vs nr 4 was lohnt mehr', intent: compare, event: referenced, referenced: [young, power]}
  - {user: 'den mit 24 monaten dann', intent: select, event: ambiguous}
  - {user: 'young', intent: select, event: switched, active: young}
  - {user: 'ja genau den, kann ich meine nr mitnehmen?', intent: ask, event: same, active: young}
  - {user: 'alle anderen können weg', intent: reject, event: referenced, referenced: [start, allnet, power]}
