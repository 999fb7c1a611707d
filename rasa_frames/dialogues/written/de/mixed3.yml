# Model-written and model-labelled.
config:
  language: de
  slots: [body_type, town, appliance, household, destination, subject, animal]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou}
conversations:
- name: gebrauchter kombi
  steps:
  - {user: 'hallo, suche nen gebrauchten [Kombi](body_type)', intent: search, label: kombi}
  - offers:
      octavia: {name: Skoda Octavia Combi, price: 14900, year: 2019, km: 88000, colour: grau}
      passat: {name: VW Passat Variant, price: 17500, year: 2018, km: 121000, colour: schwarz}
      focus: {name: Ford Focus Turnier, price: 9800, year: 2016, km: 143000, colour: blau}
      corolla: {name: Toyota Corolla Touring, price: 21900, year: 2022, km: 39000, colour: weiß}
      astra: {name: Opel Astra Sports Tourer, price: 11400, year: 2017, km: 97000, colour: rot}
  - {user: 'hat der passat ne anhängerkupplung?', intent: ask, event: switched, active: passat}
  - {user: 'und wie lange noch tüv', intent: ask, event: same, active: passat}
  - {user: 'wieviele vorbesitzer hatte der billigste', intent: ask, event: switched, active: focus}
  - {user: 'ach ne 143000 km, den kannste streichen', intent: reject, event: referenced, referenced: [focus]}
  - {user: 'ist der erste scheckheftgepflegt', intent: ask, event: switched, active: octavia}
  - {user: 'was verbraucht der weiße so im schnitt', intent: ask, event: switched, active: corolla}
  - {user: 'wer hat mehr kofferraum, skoda oder toyota?', intent: compare, event: referenced, referenced: [octavia, corolla]}
  - {user: 'gibts da noch garantie drauf', intent: ask, event: same, active: corolla}
  - {user: 'opel kommt mir nicht mehr ins haus', intent: reject, event: referenced, referenced: [astra]}
  - {user: 'nochmal zurück zum passat bitte', intent: go_back, event: switched, active: passat}
  - {user: 'geht bei dem für 14900 noch was am preis?', intent: ask, event: switched, active: octavia}
  - {user: 'der vw ist raus, sagt meine frau', intent: reject, event: referenced, referenced: [passat]}
  - {user: 'könnte man den mit den wenigsten kilometern auch finanzieren', intent: ask, event: switched, active: corolla}
  - {user: 'ok wird der octavia, komme samstag vorbei', intent: select, event: switched, active: octavia}
- name: ferienwohnung an der küste
  steps:
  - {user: 'Guten Tag, wir suchen eine Ferienwohnung in [Binz](town)', intent: search, label: binz}
  - offers:
      moewe: {name: Haus Möwe, price: 95, beds: 4, location: Ortsmitte}
      duene: {name: Dünenblick, price: 140, beds: 4, location: Strandpromenade}
      kate: {name: Alte Fischerkate, price: 118, beds: 6, location: Waldrand}
      anker: {name: Studio Anker, price: 68, beds: 2, location: Bahnhofsnähe}
  - {user: 'Sind in der Fischerkate Hunde erlaubt?', intent: ask, event: switched, active: kate}
  - {user: 'Kostet das extra?', intent: ask, event: same, active: kate}
  - {user: 'Hat die zweite Wohnung einen Balkon?', intent: ask, event: switched, active: duene}
  - {user: 'Das Studio ist uns zu klein.', intent: reject, event: referenced, referenced: [anker]}
  - {user: 'Wie sieht es bei der in der Ortsmitte mit Parken aus?', intent: ask, event: switched, active: moewe}
  - {user: 'Was hätten Sie denn in [Prerow](town)?', intent: search, event: created, label: prerow}
  - offers:
      reet: {name: Reethaus Darß, price: 165, beds: 5, location: Ortsrand}
      kiefer: {name: Kiefernhof, price: 89, beds: 4, location: am Deich}
      lotse: {name: Lotsenstube, price: 105, beds: 3, location: am Hafen}
  - {user: 'Ist die letzte ebenerdig? Mein Mann ist schlecht zu Fuß', intent: ask, event: switched, active: lotse}
  - {user: 'Ist bei der für 89 Euro die Endreinigung schon dabei', intent: ask, event: switched, active: kiefer}
  - {user: 'Was liegt näher am Strand, Kiefernhof oder Lotsenstube?', intent: compare, event: referenced, referenced: [kiefer, lotse]}
  - {user: '165 die Nacht können wir uns leider nicht leisten', intent: reject, event: referenced, referenced: [reet]}
  - {user: 'Dann doch lieber wieder [Binz](town)', intent: go_back, event: switched, active: binz}
  - {user: 'Wäre Dünenblick in der ersten Juniwoche frei?', intent: ask, event: switched, active: duene}
  - {user: 'Ab wann kann man anreisen?', intent: ask, event: same, active: duene}
  - {user: 'Wir haben uns für die Fischerkate entschieden.', intent: select, event: switched, active: kate}
- name: waschmaschine kaputt
  steps:
  - {user: 'unsere ist grad abgeraucht, brauche schnell ne [waschmaschine](appliance)', intent: search, label: wama}
  - offers:
      beko: {name: Beko WM 710, price: 329, load_kg: 7, noise_db: 78}
      bosch: {name: Bosch Serie 6, price: 599, load_kg: 9, noise_db: 72}
      miele: {name: Miele WWD 320, price: 949, load_kg: 8, noise_db: 70}
  - {user: 'wie tief ist die mittlere', intent: ask, event: switched, active: bosch}
  - {user: 'passt die unter ne arbeitsplatte?', intent: ask, event: same, active: bosch}
  - {user: 'was kann die teuerste denn so besonderes', intent: ask, event: switched, active: miele}
  - {user: 'hat nr 1 ein kurzprogramm', intent: ask, event: switched, active: beko}
  - {user: 'nee die nicht, viel zu laut', intent: reject, event: referenced, referenced: [beko]}
  - {user: 'habt ihr noch andere', intent: more}
  - offers:
      aeg: {name: AEG Lavamat 7000, price: 649, load_kg: 8, noise_db: 75}
      samsung: {name: Samsung WW11, price: 579, load_kg: 11, noise_db: 74}
      gorenje: {name: Gorenje WNEI 74, price: 379, load_kg: 7, noise_db: 76}
  - {user: 'die mit 11 kg, wieviel strom zieht die', intent: ask, event: switched, active: samsung}
  - {user: 'wann wär die dritte lieferbar', intent: ask, event: switched, active: gorenje}
  - {user: 'solang kann ich nich warten, vergiss die', intent: reject, event: referenced, referenced: [gorenje]}
  - {user: 'unterschied zwischen bosch und aeg?', intent: compare, event: referenced, referenced: [bosch, aeg]}
  - {user: 'hat die lavamat aquastop', intent: ask, event: switched, active: aeg}
  - {user: 'nehmt ihr die alte dann mit', intent: ask, event: same, active: aeg}
  - {user: 'ich komm doch nochmal auf die bosch zurück', intent: go_back, event: switched, active: bosch}
  - {user: 'miele und samsung brauch ich nicht mehr', intent: reject, event: referenced, referenced: [miele, samsung]}
  - {user: 'passt, die nehm ich', intent: select, event: same, active: bosch}
- name: stromtarif
  steps:
  - {user: 'moin, brauche strom für [3 personen](household)', intent: search, label: strom}
  - offers:
      basis: {name: Basis Strom, monthly: 98, term_months: 1, bonus: 0}
      natur: {name: NaturPlus, monthly: 104, term_months: 12, bonus: 50}
      fix: {name: Fix 24, monthly: 91, term_months: 24, bonus: 120}
      dyn: {name: Smart Dynamisch, monthly: 84, term_months: 3, bonus: 0}
      regio: {name: Regio Heimat, monthly: 101, term_months: 12, bonus: 80}
  - {user: 'brauch ich für den dynamischen nen neuen zähler', intent: ask, event: switched, active: dyn}
  - {user: 'wer zahlt den einbau?', intent: ask, event: same, active: dyn}
  - {user: 'hm dann lieber nicht', intent: reject, event: referenced, referenced: [dyn]}
  - {user: 'wann wird der 120€ bonus ausgezahlt', intent: ask, event: switched, active: fix}
  - {user: 'woher kommt der strom bei tarif 2', intent: ask, event: switched, active: natur}
  - {user: 'vergleich mal den zweiten mit dem letzten', intent: compare, event: referenced, referenced: [natur, regio]}
  - {user: 'kann beim monatlich kündbaren der preis einfach steigen?', intent: ask, event: switched, active: basis}
  - {user: 'zwei jahre binden will ich mich auf keinen fall', intent: reject, event: referenced, referenced: [fix]}
  - {user: 'gilt heimat auch wenn ich in den nachbarort ziehe', intent: ask, event: switched, active: regio}
  - {user: 'und wie hoch ist da der grundpreis', intent: ask, event: same, active: regio}
  - {user: 'zeig nochmal naturplus', intent: go_back, event: switched, active: natur}
  - {user: 'was kostet die kwh im basis', intent: ask, event: switched, active: basis}
  - {user: 'gut dann machen wir den regio', intent: select, event: switched, active: regio}
- name: zug nach hause
  steps:
  - {user: 'zug nach [leipzig](destination) morgen', intent: search, label: leipzig}
  - offers:
      frueh: {name: ICE 503, departure: "06:34", price: 29, changes: 0}
      ic: {name: IC 2037, departure: "09:12", price: 42, changes: 1}
      mittag: {name: ICE 709, departure: "12:36", price: 67, changes: 0}
      re: {name: RE 13, departure: "17:05", price: 35, changes: 2}
  - {user: 'wo muss ich bei dem um 9:12 umsteigen', intent: ask, event: switched, active: ic}
  - {user: 'wieviel zeit hab ich da', intent: ask, event: same, active: ic}
  - {user: 'wann kommt der früheste an', intent: ask, event: switched, active: frueh}
  - {user: 'wie voll ist der 709', intent: ask, event: switched, active: mittag}
  - {user: 'zweimal umsteigen mit koffer nein danke', intent: reject, event: referenced, referenced: [re]}
  - {user: 'welcher von den beiden ICEs ist schneller', intent: compare, event: referenced, referenced: [frueh, mittag]}
  - {user: 'kann man im 2037 n fahrrad mitnehmen', intent: ask, event: switched, active: ic}
  - {user: 'und nach [halle](destination)?', intent: search, event: created, label: halle}
  - offers:
      h1: {name: ICE 1005, departure: "08:30", price: 54, changes: 0}
      h2: {name: FLX 10, departure: "14:18", price: 15, changes: 0}
  - {user: 'is beim 15 euro ticket n sitzplatz dabei', intent: ask, event: switched, active: h2}
  - {user: 'passen mir beide zeitlich nicht', intent: reject, event: referenced, referenced: [h1, h2]}
  - {user: 'zurück zu [leipzig](destination)', intent: go_back, event: switched, active: leipzig}
  - {user: 'hat der 503 ein bordbistro', intent: ask, event: switched, active: frueh}
  - {user: 'stornierbar?', intent: ask, event: same, active: frueh}
  - {user: 'ach egal ich will ausschlafen, buch den um 12:36', intent: select, event: switched, active: mittag}
- name: yogakurs an der vhs
  steps:
  - {user: 'Hallo :) gibt es bei euch [Yoga](subject) Kurse?', intent: search, label: yoga}
  - offers:
      hatha: {name: Hatha für Einsteiger, day: Montag, fee: 72, teacher: Frau Brandt}
      yin: {name: Yin am Abend, day: Mittwoch, fee: 85, teacher: Herr Özdemir}
      ruecken: {name: Rückenyoga, day: Donnerstag, fee: 96, teacher: Frau Lindner}
      power: {name: Power Flow, day: Samstag, fee: 60, teacher: Herr Vogt}
  - {user: 'um wieviel uhr geht der am mittwoch los?', intent: ask, event: switched, active: yin}
  - {user: 'zahlt die krankenkasse beim rückenkurs was dazu', intent: ask, event: switched, active: ruecken}
  - {user: 'wie viele termine sind das insgesamt', intent: ask, event: same, active: ruecken}
  - {user: 'sind bei frau brandt noch plätze frei', intent: ask, event: switched, active: hatha}
  - {user: 'samstags kann ich nie', intent: reject, event: referenced, referenced: [power]}
  - {user: 'was ist anstrengender, hatha oder yin', intent: compare, event: referenced, referenced: [hatha, yin]}
  - {user: 'und der dritte, wo findet der statt', intent: ask, event: switched, active: ruecken}
  - {user: 'ich würd den einsteigerkurs nehmen', intent: select, event: switched, active: hatha}
  - {user: 'muss ich ne matte mitbringen?', intent: ask, event: same, active: hatha}
  - {user: 'mist, montag hab ich ja spätschicht. den doch nicht', intent: reject, event: referenced, referenced: [hatha]}
  - {user: 'kann man bei herrn özdemir mal reinschnuppern', intent: ask, event: switched, active: yin}
  - {user: 'dann nochmal zu dem rückenyoga von eben', intent: go_back, event: switched, active: ruecken}
  - {user: 'wisst ihr was, meldet mich für mittwoch und donnerstag an', intent: add, event: referenced, referenced: [yin, ruecken]}
- name: hund aus dem tierheim
  steps:
  - {user: 'wir würden gern einen [hund](animal) adoptieren', intent: search, label: hund}
  - offers:
      bruno: {name: Bruno, breed: Labrador-Mix, age: 6, size_cm: 58}
      lotte: {name: Lotte, breed: Dackel, age: 11, size_cm: 23}
      rocky: {name: Rocky, breed: Schäferhund, age: 4, size_cm: 65}
      mila: {name: Mila, breed: Pudel, age: 1, size_cm: 40}
      fiete: {name: Fiete, breed: Beagle, age: 3, size_cm: 37}
  - {user: 'ist die jüngste schon stubenrein?', intent: ask, event: switched, active: mila}
  - {user: 'verträgt sich der labbi mit katzen', intent: ask, event: switched, active: bruno}
  - {user: 'warum wurde er denn abgegeben', intent: ask, event: same, active: bruno}
  - {user: 'braucht der dackel medikamente', intent: ask, event: switched, active: lotte}
  - {user: 'einen schäferhund trauen wir uns ehrlich gesagt nicht zu', intent: reject, event: referenced, referenced: [rocky]}
  - {user: 'kann der ganz unten paar stunden allein bleiben', intent: ask, event: switched, active: fiete}
  - {user: 'ist er kastriert', intent: ask, event: same, active: fiete}
  - {user: 'wer passt besser zu kleinen kindern bruno oder fiete', intent: compare, event: referenced, referenced: [bruno, fiete]}
  - {user: 'lotte fällt leider weg, wir wohnen im 4. stock', intent: reject, event: referenced, referenced: [lotte]}
  - {user: 'nochmal zu mila', intent: go_back, event: switched, active: mila}
  - {user: 'wie hoch ist die schutzgebühr für den 6jährigen', intent: ask, event: switched, active: bruno}
  - {user: 'den pudel eher nicht, zu wuselig für uns', intent: reject, event: referenced, referenced: [mila]}
  - {user: 'die kinder haben abgestimmt, fiete solls sein 😍', intent: select, event: switched, active: fiete}
