# Model-written and model-labelled.
config:
  language: de
  slots: [city, product, plan, destination, specialty, body, animal, subject]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou}
conversations:
- name: ferienwohnung
  steps:
  - {user: 'moin, wir suchen ne fewo in [Büsum](city)', intent: search, label: buesum}
  - offers:
      deich: {name: Haus Deichblick, price: 110, rooms: 3, features: "Balkon, Meerblick"}
      moewe: {name: Kleine Möwe, price: 68, rooms: 1, features: "Terrasse, Fahrradschuppen"}
      kate: {name: Alte Fischerkate, price: 145, rooms: 4, features: "Sauna, Kamin"}
  - {user: 'darf man in die mit sauna nen hund mitbringen', intent: ask, event: switched, active: kate}
  - {user: 'wär nämlich unser erster urlaub mit ihm', intent: chat, event: same, active: kate}
  - {user: 'ist bettwäsche dabei?', intent: ask, event: same, active: kate}
  - {user: 'die möwe ist zu klein für uns', intent: reject, event: referenced, referenced: [moewe]}
  - {user: 'wie weit ists von der ersten zum strand', intent: ask, event: switched, active: deich}
  - {user: 'und was gibts in [Husum](city)', intent: search, event: created, label: husum}
  - offers:
      speicher: {name: Hafenspeicher, price: 98, rooms: 2, features: "Aufzug, Tiefgarage"}
      krokus: {name: Apartment Krokus, price: 79, rooms: 2, features: "Garten, Grill"}
  - {user: 'zeig mal die günstigere von den beiden', intent: select, event: switched, active: krokus}
  - {user: 'hm ne, lass nochmal zurück zu [Büsum](city)', intent: go_back, event: switched, active: buesum}
  - {user: 'wir nehmen die fischerkate, man gönnt sich ja sonst nix', intent: select, event: switched, active: kate}
- name: waschmaschine
  steps:
  - {user: 'Guten Tag, ich brauche dringend eine neue [Waschmaschine](product).', intent: search, label: wm}
  - offers:
      bosch7: {name: Bosch Serie 4, price: 499, capacity: 7 kg, noise: 74 dB}
      beko: {name: Beko WML 616, price: 299, capacity: 6 kg, noise: 78 dB}
      miele: {name: Miele Active, price: 949, capacity: 8 kg, noise: 68 dB}
      bosch9: {name: Bosch Serie 6, price: 679, capacity: 9 kg, noise: 71 dB}
  - {user: 'Worin unterscheiden sich die beiden von Bosch?', intent: compare, event: referenced, referenced: [bosch7, bosch9]}
  - {user: 'Wie lange ist die Garantie bei der leisesten?', intent: ask, event: switched, active: miele}
  - {user: 'Liefern Sie auch in den dritten Stock?', intent: ask, event: same, active: miele}
  - {user: 'Die Beko möchte ich auf keinen Fall.', intent: reject, event: referenced, referenced: [beko]}
  - {user: 'Ich glaube, ich nehme die Bosch.', intent: select, event: ambiguous}
  - {user: 'Die Serie 6 meinte ich.', intent: select, event: switched, active: bosch9}
  - {user: 'Nehmen Sie meine alte Miele dann gleich mit?', intent: ask, event: same, active: bosch9}
  - {user: 'Mein Mann sagt gerade, die mit 7 Kilo reicht uns völlig, die Kinder sind ja aus dem Haus. Dann bitte die.', intent: select, event: switched, active: bosch7}
  - {user: 'Vielen Dank für die Beratung', intent: chat, event: same, active: bosch7}
- name: handytarif
  steps:
  - {user: 'brauch nen [handyvertrag](plan)', intent: search, label: vertrag}
  - offers:
      start: {name: Allnet Start, price: 9.99, data: 10 GB, term: 24 Monate}
      flex: {name: Allnet Flex, price: 17.99, data: 25 GB, term: monatlich kündbar}
      giga: {name: Giga Pro, price: 29.99, data: 80 GB, term: 24 Monate}
  - {user: 'hat der monatlich kündbare 5g', intent: ask, event: switched, active: flex}
  - {user: 'der mit 10gb fällt raus das hab ich in ner woche weg', intent: reject, event: referenced, referenced: [start]}
  - {user: 'gibts noch andere', intent: more, event: same, active: flex}
  - offers:
      campus: {name: Campus, price: 14.99, data: 40 GB, term: 12 Monate}
      reise: {name: Weltenbummler, price: 34.99, data: 50 GB, term: 24 Monate}
      surf: {name: Surfer XL, price: 44.99, data: unbegrenzt, term: 24 Monate}
  - {user: 'der letzte klingt nice', intent: select, event: switched, active: surf}
  - {user: 'sekunde, telefon', intent: chat, event: same, active: surf}
  - {user: 'geht der für 14,99 auch für azubis?', intent: ask, event: switched, active: campus}
  - {user: 'vergleich den mal mit giga pro', intent: compare, event: referenced, referenced: [campus, giga]}
  - {user: 'ach egal ich nehm doch den flex von vorhin', intent: select, event: switched, active: flex}
- name: bahn
  steps:
  - {user: 'morgen nach [Leipzig](destination) bitte', intent: search, label: leipzig}
  - offers:
      frueh: {name: ICE 593, departure: "06:14", price: 39.90, changes: 0}
      ic: {name: IC 2037, departure: "09:42", price: 27.90, changes: 1}
      re: {name: RE 50, departure: "12:05", price: 22.50, changes: 2}
      spaet: {name: ICE 1655, departure: "17:20", price: 64.90, changes: 0}
  - {user: 'wann kommt der früheste an', intent: ask, event: switched, active: frueh}
  - {user: 'kann ich da erste klasse dazubuchen?', intent: ask, event: same, active: frueh}
  - {user: 'die letzten beiden sind mir zu spät', intent: reject, event: referenced, referenced: [re, spaet]}
  - {user: 'wo muss ich bei dem um 9:42 umsteigen', intent: ask, event: switched, active: ic}
  - {user: 'letztes mal stand ich 2 stunden in fulda rum, herrlich', intent: chat, event: same, active: ic}
  - {user: 'und wenn ich nach [Halle](destination) fahre?', intent: search, event: created, label: halle}
  - offers:
      h1: {name: ICE 834, departure: "07:02", price: 49.90, changes: 0}
      h2: {name: IC 2441, departure: "08:30", price: 31.90, changes: 1}
  - {user: 'den ohne umstieg', intent: select, event: switched, active: h1}
  - {user: 'sorry termin bleibt doch in [Leipzig](destination), zeig die nochmal', intent: go_back, event: switched, active: leipzig}
  - {user: 'ice 593 buchen', intent: select, event: switched, active: frueh}
- name: arzttermin
  steps:
  - {user: 'suche termin beim [hautarzt](specialty)', intent: search, label: haut}
  - offers:
      yilmaz: {name: Dr. Aylin Yilmaz, day: Dienstag, district: Ehrenfeld, rating: 4.9}
      kurz: {name: Dr. Peter Kurz, day: Mittwoch, district: Deutz, rating: 3.8}
      brandt: {name: Dr. Sabine Brandt, day: Freitag, district: Nippes, rating: 4.4}
      nowak: {name: Dr. Jan Nowak, day: Freitag, district: Sülz, rating: 4.1}
  - {user: 'nimmt frau yilmaz auch kassenpatienten', intent: ask, event: switched, active: yilmaz}
  - {user: 'ganz kurz noch, brauch ich ne überweisung?', intent: ask, event: same, active: yilmaz}
  - {user: 'mittwoch kann ich gar nicht', intent: reject, event: referenced, referenced: [kurz]}
  - {user: 'ich nehm den termin am freitag', intent: select, event: ambiguous}
  - {user: 'bei dr brandt', intent: select, event: switched, active: brandt}
  - {user: 'ist die praxis barrierefrei', intent: ask, event: same, active: brandt}
  - {user: 'und die in sülz?', intent: ask, event: switched, active: nowak}
  - {user: 'wer hat kürzere wartezeiten, nowak oder brandt', intent: compare, event: referenced, referenced: [nowak, brandt]}
  - {user: 'wissen sie was, ich geh einfach dahin wo die bewertung am besten ist', intent: select, event: switched, active: yilmaz}
- name: gebrauchtwagen
  steps:
  - {user: 'servus, habt ihr nen gebrauchten [kombi](body) da', intent: search, label: kombi}
  - offers:
      skoda: {name: Skoda Octavia, price: 15900, mileage: 88000, fuel: Diesel, color: grau}
      ford: {name: Ford Focus Turnier, price: 11500, mileage: 104000, fuel: Benzin, color: blau}
      toyota: {name: Toyota Corolla, price: 22400, mileage: 36000, fuel: Hybrid, color: weiß}
      vw: {name: VW Passat, price: 13800, mileage: 152000, fuel: Diesel, color: schwarz}
      opel: {name: Opel Astra, price: 12900, mileage: 71000, fuel: Benzin, color: rot}
  - {user: 'hat der blaue ne ahk', intent: ask, event: switched, active: ford}
  - {user: 'die diesel kannste beide streichen', intent: reject, event: referenced, referenced: [skoda, vw]}
  - {user: 'ist der mit den wenigsten kilometern unfallfrei?', intent: ask, event: switched, active: toyota}
  - {user: 'aus erster hand?', intent: ask, event: same, active: toyota}
  - {user: 'stell mal die zwei benziner gegenüber', intent: compare, event: referenced, referenced: [ford, opel]}
  - {user: 'probefahrt mit dem focus bitte', intent: select, event: switched, active: ford}
  - {user: 'quatsch nicht focus, astra mein ich', intent: select, event: switched, active: opel}
  - {user: 'wann muss der zum tüv', intent: ask, event: same, active: opel}
  - {user: 'pack den und den corola auf die merkliste', intent: add, event: referenced, referenced: [opel, toyota]}
- name: tierheim
  steps:
  - {user: 'hallo :) wir würden gern eine [katze](animal) adoptieren', intent: search, label: katze}
  - offers:
      minka: {name: Minka, age: 11, color: getigert, description: "ruhig und verschmust"}
      oskar: {name: Oskar, age: 3, color: rot, description: "braucht Freigang"}
      luna: {name: Luna, age: 1, color: schwarz, description: "verspielt, kennt Kinder"}
      flocke: {name: Flocke, age: 6, color: weiß, description: "taub, etwas scheu"}
  - {user: 'ohh ist die jüngste schon kastriert?', intent: ask, event: switched, active: luna}
  - {user: 'unsere letzte ist 19 geworden, wir vermissen sie sehr', intent: chat, event: same, active: luna}
  - {user: 'oskar geht leider nicht, wir wohnen an der hauptstraße', intent: reject, event: referenced, referenced: [oskar]}
  - {user: 'kommt die taube katze mit kindern klar', intent: ask, event: switched, active: flocke}
  - {user: 'und minkas impfungen sind aktuell?', intent: ask, event: switched, active: minka}
  - {user: 'setzt bitte alle außer oskar auf unsere besuchsliste', intent: add, event: referenced, referenced: [minka, luna, flocke]}
  - {user: 'habt ihr eigentlich auch [kaninchen](animal)', intent: search, event: created, label: kaninchen}
  - offers:
      krumel: {name: Krümel, age: 2, color: braun}
      lotte: {name: Lotte, age: 4, color: gescheckt}
  - {user: 'ach nee, zurück zu den [katzen](animal)', intent: go_back, event: switched, active: katze}
  - {user: 'es wird luna ❤️', intent: select, event: switched, active: luna}
- name: volkshochschule
  steps:
  - {user: 'welche kurse für [spanisch](subject) gibt es', intent: search, label: spanisch}
  - offers:
      abend: {name: Feierabendkurs A1, price: 120, day: Montag, location: Rathaus}
      urlaub: {name: Fit für den Urlaub, price: 65, day: Samstag, location: Stadtbücherei}
      intensiv: {name: Intensivkurs A1, price: 240, day: Donnerstag, location: online}
  - {user: 'warum kostet der teuerste so viel', intent: ask, event: switched, active: intensiv}
  - {user: 'kann ich das auf 2 raten zahlen', intent: ask, event: same, active: intensiv}
  - {user: 'unterschied zwischen 1 und 2?', intent: compare, event: referenced, referenced: [abend, urlaub]}
  - {user: 'der mittlere wär was', intent: select, event: switched, active: urlaub}
  - {user: 'ok ich mach jetzt gleich feierabend, muss mich also beeilen', intent: chat, event: same, active: urlaub}
  - {user: 'den onlinekurs will ich nicht, sitz eh den ganzen tag am pc', intent: reject, event: referenced, referenced: [intensiv]}
  - {user: 'lieber montags statt samstags, meld mich da an', intent: select, event: switched, active: abend}
  - {user: 'brauch ich ein buch dafür', intent: ask, event: same, active: abend}
