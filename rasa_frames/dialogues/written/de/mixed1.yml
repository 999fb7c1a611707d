# Model-written and model-labelled.
config:
  language: de
  slots: [region, guests, body_type, gearbox, data, dish, specialty, insurance, appliance, destination, day]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou, agree: affirm}
conversations:
- name: ferienwohnung an der ostsee
  steps:
  - {user: 'moin, wir suchen ne fewo auf [Rügen](region)', intent: search, label: ruegen}
  - {user: 'ach so, wir sind [4](guests) leute', intent: search, event: same, active: ruegen}
  - offers:
      moewe: {name: Haus Möwenblick, town: Binz, price: 135, size: 68 m², feature: Meerblick}
      reet: {name: Alte Reetkate, town: Göhren, price: 98, size: 80 m², feature: Kamin}
      duene: {name: Residenz Düne 7, town: Binz, price: 162, size: 74 m², feature: Sauna}
  - {user: 'wie weit ist es von der zweiten zum strand', intent: ask, event: switched, active: reet}
  - {user: 'gibts da auch ne sauna?', intent: ask, event: same, active: reet}
  - {user: 'hm mein mann will unbedingt die in binz', intent: select, event: ambiguous}
  - {user: 'möwenblick', intent: select, event: switched, active: moewe}
  - {user: 'bettwäsche inklusive?', intent: ask, event: same, active: moewe}
  - {user: 'die für 162 kannst du streichen, das sprengt unser budget', intent: reject, event: referenced, referenced: [duene]}
  - {user: 'wie siehts denn auf [Usedom](region) aus', intent: search, event: created, label: usedom}
  - offers:
      luise: {name: Villa Luise, town: Ahlbeck, price: 149, size: 62 m², feature: Balkon}
      fischer: {name: Fischerhof Krüger, town: Koserow, price: 89, size: 71 m², feature: Garten}
  - {user: 'oh mit garten wär natürlich ein traum für die kinder, die nehmen wir', intent: select, event: switched, active: fischer}
  - {user: 'können wir am ersten tag schon mittags rein', intent: ask, event: same, active: fischer}
  - {user: 'vergleich die bitte mal mit der reetkate von vorhin', intent: compare, event: referenced, referenced: [fischer, reet]}
  - {user: 'wir bleiben beim fischerhof', intent: select, event: same, active: fischer}
  - {user: 'ja passt', intent: agree, event: same, active: fischer}
  - {user: 'supi dankeschön', intent: chat, event: same, active: fischer}
- name: gebrauchter kombi
  steps:
  - {user: 'Guten Tag, ich interessiere mich für einen gebrauchten [Kombi](body_type).', intent: search, label: kombi}
  - offers:
      octavia: {name: Skoda Octavia Combi, price: 16900, mileage: 84000, color: grau, fuel: Diesel}
      passat: {name: VW Passat Variant, price: 19450, mileage: 112000, color: schwarz, fuel: Diesel}
      focus: {name: Ford Focus Turnier, price: 13200, mileage: 67000, color: blau, fuel: Benzin}
      corolla: {name: Toyota Corolla Touring, price: 22800, mileage: 39000, color: weiß, fuel: Hybrid}
  - {user: 'Die beiden Diesel scheiden aus, ich fahre fast nur Kurzstrecke.', intent: reject, event: referenced, referenced: [octavia, passat]}
  - {user: 'Hat der mit den wenigsten Kilometern noch Garantie?', intent: ask, event: switched, active: corolla}
  - {user: 'Ist er aus erster Hand?', intent: ask, event: same, active: corolla}
  - {user: 'Und der blaue?', intent: ask, event: switched, active: focus}
  - {user: 'Wann ist der nächste TÜV fällig', intent: ask, event: same, active: focus}
  - {user: 'Dann würde ich gern den Ford Mondeo probefahren', intent: select, event: ambiguous}
  - {user: 'Verzeihung, ich meinte natürlich den Focus.', intent: select, event: same, active: focus}
  - {user: 'Haben Sie noch weitere auf dem Hof?', intent: more, event: same, active: focus}
  - offers:
      astra: {name: Opel Astra Sports Tourer, price: 14700, mileage: 58000, color: rot, fuel: Benzin}
      ceed: {name: Kia Ceed SW, price: 17300, mileage: 45000, color: silber, fuel: Benzin}
      leon: {name: Seat Leon ST, price: 15500, mileage: 73000, color: grün, fuel: Erdgas}
  - {user: 'Der mittlere soll es sein', intent: ask, event: switched, active: ceed}
  - {user: 'Worin unterscheiden sich Opel und Kia bei der Ausstattung?', intent: compare, event: referenced, referenced: [astra, ceed]}
  - {user: 'Mein Schwager hatte mal einen Seat und war dauernd in der Werkstatt. Ist bei diesem hier das Scheckheft lückenlos?', intent: ask, event: same, active: ceed}
  - {user: 'Setzen Sie mir bitte den Toyota und den Astra auf die Merkliste', intent: add, event: referenced, referenced: [corolla, astra]}
  - {user: 'Ich bespreche das heute Abend mit meiner Frau. Vielen Dank!', intent: chat, event: same, active: ceed}
- name: handytarif
  steps:
  - {user: 'yo brauch nen tarif mit mindestens [20 gb](data)', intent: search, label: gb20}
  - offers:
      smart: {name: Smart M, price: 14.99, volume: 20 GB, term: 24 Monate}
      flex: {name: Flex Allnet, price: 19.99, volume: 25 GB, term: monatlich kündbar}
      young: {name: Young Plus, price: 24.99, volume: 40 GB, term: 12 Monate}
  - {user: 'einfach den billigsten', intent: select, event: switched, active: smart}
  - {user: 'kann ich meine nummer mitnehmen', intent: ask, event: same, active: smart}
  - {user: 'warte 2 jahre?? nee lass mal', intent: reject, event: referenced, referenced: [smart]}
  - {user: 'dann den wo man monatlich kündigen kann', intent: select, event: switched, active: flex}
  - {user: 'geht ne zweite sim dazu fürs tablet', intent: ask, event: same, active: flex}
  - {user: 'und bei dem mit 40 gb?', intent: ask, event: switched, active: young}
  - {user: 'ok wieder zurück', intent: go_back, event: switched, active: flex}
  - {user: 'habt ihr auch [unbegrenzt](data)', intent: search, event: created, label: unlimited}
  - offers:
      max: {name: Unlimited Max, price: 49.99, volume: unbegrenzt, term: 24 Monate}
  - {user: 'jo klingt gut', intent: agree, event: switched, active: max}
  - {user: 'anschlussgebühr?', intent: ask, event: same, active: max}
  - {user: 'uff bin halt azubi lol', intent: chat, event: same, active: max}
  - {user: 'egal mach doch flex, mehr verbrauch ich eh nie', intent: select, event: switched, active: flex}
  - {user: 'ab wann läuft der dann', intent: ask, event: same, active: flex}
- name: lieferdienst
  steps:
  - {user: 'hab mega hunger, was gibts an [pizza](dish)', intent: search, label: pizza}
  - offers:
      marg: {name: Margherita, price: 8.5, toppings: "Tomate, Mozzarella", vegetarian: true}
      diavola: {name: Diavola, price: 11.5, toppings: "scharfe Salami, Peperoni", vegetarian: false}
      tonno: {name: Tonno, price: 11, toppings: "Thunfisch, Zwiebeln", vegetarian: false}
      orto: {name: Ortolana, price: 10.5, toppings: "Zucchini, Paprika, Aubergine", vegetarian: true}
      bosco: {name: Bosco, price: 12.9, toppings: "Steinpilze, Speck", vegetarian: false}
  - {user: 'bloß nix mit thunfisch', intent: reject, event: referenced, referenced: [tonno]}
  - {user: 'was ist an den zwei vegetarischen unterschiedlich', intent: compare, event: referenced, referenced: [marg, orto]}
  - {user: 'einmal die 4', intent: add, event: switched, active: orto}
  - {user: 'kann man da noch peperoni draufmachen', intent: ask, event: same, active: orto}
  - {user: 'und für meinen mitbewohner ne hawaii', intent: add, event: ambiguous}
  - {user: 'ach habt ihr gar nicht. er sagt dann diavolo', intent: add, event: switched, active: diavola}
  - {user: 'wie scharf ist die so von 1 bis 5', intent: ask, event: same, active: diavola}
  - {user: 'zeig mal noch [salate](dish)', intent: search, event: created, label: salat}
  - offers:
      misto: {name: Insalata Mista, price: 5.5, toppings: "Gurke, Tomate, Mais", vegetarian: true}
      pollo: {name: Insalata Pollo, price: 9.9, toppings: "Hähnchen, Parmesan", vegetarian: false}
      greca: {name: Insalata Greca, price: 8.2, toppings: "Feta, Oliven", vegetarian: true}
  - {user: 'den ersten und den letzten dazu', intent: add, event: referenced, referenced: [misto, greca]}
  - {user: 'welches dressing ist beim hähnchensalat dabei', intent: ask, event: switched, active: pollo}
  - {user: 'bäh ne den nicht', intent: reject, event: referenced, referenced: [pollo]}
  - {user: 'ich wollte nochmal zu den [pizzen](dish) zurück', intent: go_back, event: switched, active: pizza}
  - {user: 'die teuerste auch noch, ist ja zahltag', intent: add, event: switched, active: bosco}
- name: arzttermin
  steps:
  - {user: 'ich bräuchte einen termin beim [hautarzt](specialty)', intent: search, label: haut}
  - {user: 'bin [gesetzlich](insurance) versichert', intent: search, event: same, active: haut}
  - offers:
      yilmaz: {name: Dr. Aylin Yilmaz, day: Dienstag, time: "08:15", district: Südstadt}
      brandt: {name: Dr. Holger Brandt, day: Donnerstag, time: "11:30", district: Linden}
      nowak: {name: Dr. Petra Nowak, day: Donnerstag, time: "16:45", district: Mitte}
  - {user: 'der am donnerstag wär gut', intent: select, event: ambiguous}
  - {user: 'bei frau nowak', intent: select, event: switched, active: nowak}
  - {user: 'ich war da noch nie, muss ich beim ersten mal was mitbringen?', intent: ask, event: same, active: nowak}
  - {user: 'ist die praxis in linden barrierefrei', intent: ask, event: switched, active: brandt}
  - {user: 'und parkplätze', intent: ask, event: same, active: brandt}
  - {user: 'seh grad im kalender dass ich auf fortbildung bin, die donnerstagstermine gehen beide nicht', intent: reject, event: referenced, referenced: [brandt, nowak]}
  - {user: 'dann halt 8:15, muss mein chef eben mal warten', intent: search, event: switched, active: yilmaz}
  - {user: 'gäbe es sonst noch was', intent: more, event: same, active: yilmaz}
  - offers:
      seidel: {name: Dr. Jonas Seidel, day: Freitag, time: "14:00", district: List}
  - {user: 'ja gerne', intent: agree, event: switched, active: seidel}
  - {user: 'brauch ich ne überweisung', intent: ask, event: same, active: seidel}
  - {user: 'gut, tragen sie mich bei dr seidel ein', intent: select, event: same, active: seidel}
  - {user: 'das ging ja flott, am telefon kommt man nie durch', intent: chat, event: same, active: seidel}
- name: waschmaschine kaputt
  steps:
  - {user: 'unsere [waschmaschine](appliance) hat den geist aufgegeben, brauche schnell ersatz', intent: search, label: wasch}
  - offers:
      bosch: {name: Bosch Serie 4, price: 549, load: 8 kg, noise: 71 dB, type: Frontlader}
      beko: {name: Beko WM 710, price: 329, load: 7 kg, noise: 76 dB, type: Frontlader}
      bauk: {name: Bauknecht WAT Prime, price: 449, load: 6 kg, noise: 78 dB, type: Toplader}
      miele: {name: Miele WWD 320, price: 999, load: 9 kg, noise: 68 dB, type: Frontlader}
  - {user: 'ich hätte gern die leiseste, das kinderzimmer ist direkt nebenan', intent: select, event: switched, active: miele}
  - {user: 'geht das auch in 4 raten', intent: ask, event: same, active: miele}
  - {user: 'puh, ist mir doch zu teuer', intent: reject, event: referenced, referenced: [miele]}
  - {user: 'hat die bosch serie 6 ein kurzprogramm', intent: ask, event: ambiguous}
  - {user: 'na die ganz oben in der liste', intent: select, event: switched, active: bosch}
  - {user: 'nehmt ihr das altgerät mit?', intent: ask, event: same, active: bosch}
  - {user: 'stell mal die zwei günstigsten gegenüber', intent: compare, event: referenced, referenced: [beko, bauk]}
  - {user: 'wie breit ist der toplader', intent: ask, event: switched, active: bauk}
  - {user: 'nein ich meinte die beko', intent: reject, event: switched, active: beko}
  - {user: 'außer der beko können alle weg', intent: reject, event: referenced, referenced: [bosch, bauk, miele]}
  - {user: 'wo ich schon dabei bin, einen [trockner](appliance) könnten wir auch gebrauchen', intent: search, event: created, label: trockner}
  - offers:
      aeg: {name: AEG Lavatherm, price: 629, load: 8 kg, type: Wärmepumpe}
      gorenje: {name: Gorenje DE71, price: 349, load: 7 kg, type: Kondens}
  - {user: 'was verbraucht der mit wärmepumpe im jahr', intent: ask, event: switched, active: aeg}
  - {user: 'und der andere?', intent: ask, event: switched, active: gorenje}
  - {user: 'okay den aeg', intent: agree, event: switched, active: aeg}
- name: zugverbindung
  steps:
  - {user: 'verbindung nach [Leipzig](destination) bitte', intent: search, label: leipzig}
  - {user: 'am [samstag](day)', intent: search, event: same, active: leipzig}
  - offers:
      ice: {name: ICE 1545, departure: "07:18", duration: 185 Min, changes: 0, price: 69.9}
      ic: {name: IC 2033, departure: "09:42", duration: 250 Min, changes: 1, price: 39.9}
      re: {name: RE 50, departure: "12:05", duration: 345 Min, changes: 3, price: 28}
  - {user: 'den ohne umsteigen, hab nen riesen koffer', intent: select, event: switched, active: ice}
  - {user: 'was kostet da die 2. klasse mit bahncard 50', intent: ask, event: same, active: ice}
  - {user: 'darf beim 2033 ein fahrrad mit', intent: ask, event: switched, active: ic}
  - {user: 'wie viel puffer hab ich beim umstieg', intent: ask, event: same, active: ic}
  - {user: 'der letzte fällt raus, so lang sitz ich nicht im zug', intent: reject, event: referenced, referenced: [re]}
  - {user: 'und wenn ich erst [sonntag](day) fahre', intent: search, event: created, label: sonntag}
  - offers:
      frueh: {name: ICE 591, departure: "06:50", duration: 195 Min, changes: 0, price: 34.9}
      mittag: {name: ICE 1651, departure: "13:20", duration: 178 Min, changes: 0, price: 79.9}
      abend: {name: IC 2239, departure: "18:36", duration: 240 Min, changes: 1, price: 44.9}
  - {user: 'alle drei mal im vergleich', intent: compare, event: referenced, referenced: [frueh, mittag, abend]}
  - {user: 'den um 15 uhr', intent: select, event: ambiguous}
  - {user: 'verguckt, nr 2', intent: select, event: switched, active: mittag}
  - {user: 'lieber doch den frühesten', intent: search, event: switched, active: frueh}
  - {user: 'mach das rückgängig, da steh ich im leben nicht auf', intent: go_back, event: switched, active: mittag}
  - {user: 'genau so', intent: agree, event: same, active: mittag}
