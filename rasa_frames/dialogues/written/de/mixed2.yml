# Model-written and model-labelled.
config:
  language: de
  slots: [job, hours, wine, budget, animal, subject, level, energy, usage, genre, size]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou, agree: affirm}
conversations:
- name: stellensuche
  steps:
  - {user: 'Hallo, ich suche nach der Elternzeit wieder was in der [Buchhaltung](job)', intent: search, label: buch}
  - {user: 'am liebsten [Teilzeit](hours)', intent: search, event: same, active: buch}
  - offers:
      stadtwerke: {name: Stadtwerke Kassel, role: Kreditorenbuchhaltung, salary: 2300, weekly_hours: 25, workplace: vor Ort}
      kanzlei: {name: Kanzlei Albers & Roth, role: Lohnbuchhaltung, salary: 2050, weekly_hours: 20, workplace: hybrid}
      finovo: {name: Finovo GmbH, role: Finanzbuchhaltung, salary: 2900, weekly_hours: 30, workplace: Homeoffice}
  - {user: 'Erzähl mir mehr über die bestbezahlte', intent: ask, event: switched, active: finovo}
  - {user: 'Könnte man da auch auf 25 Stunden runtergehen?', intent: ask, event: same, active: finovo}
  - {user: 'Lohn hab ich noch nie gemacht, die Kanzlei also eher nicht', intent: reject, event: referenced, referenced: [kanzlei]}
  - {user: 'Wie schneiden die übrigen beiden beim Urlaub ab?', intent: compare, event: referenced, referenced: [stadtwerke, finovo]}
  - {user: 'Ist das bei den Stadtwerken unbefristet', intent: ask, event: switched, active: stadtwerke}
  - {user: 'Gleitzeit?', intent: ask, event: same, active: stadtwerke}
  - {user: 'Zeig ruhig noch ein paar', intent: more, event: same, active: stadtwerke}
  - offers:
      klinik: {name: Klinikum Nordhessen, role: Patientenabrechnung, salary: 2450, weekly_hours: 28, workplace: vor Ort}
      autohaus: {name: Autohaus Pfeiffer, role: Debitorenbuchhaltung, salary: 1900, weekly_hours: 22, workplace: vor Ort}
  - {user: 'Bei der Sparkasse würde ich mich gern bewerben', intent: select, event: ambiguous}
  - {user: 'Oh, das war in einem anderen Tab 🙈 Dann das Klinikum', intent: select, event: switched, active: klinik}
  - {user: 'Bis wann läuft die Frist?', intent: ask, event: same, active: klinik}
  - {user: 'Speicher mir die und die Homeoffice-Stelle', intent: add, event: referenced, referenced: [klinik, finovo]}
  - {user: 'Drück mir die Daumen!', intent: chat, event: same, active: klinik}
- name: weinhandel
  steps:
  - {user: 'servus, bräuchte an [weißwein](wine) für samstag, schwiegereltern kommen', intent: search, label: weiss}
  - offers:
      riesling: {name: Riesling Schieferhang, price: 12.5, region: Mosel, taste: feinherb, year: 2022}
      silvaner: {name: Silvaner Alte Reben, price: 15.9, region: Franken, taste: trocken, year: 2021}
      veltliner: {name: Grüner Veltliner Steinfeder, price: 9.8, region: Wachau, taste: trocken, year: 2023}
      scheu: {name: Scheurebe Spätlese, price: 11.2, region: Pfalz, taste: lieblich, year: 2020}
  - {user: 'lieblich geht gar ned', intent: reject, event: referenced, referenced: [scheu]}
  - {user: 'nehm ma den trockenen', intent: select, event: ambiguous}
  - {user: 'den veltliner mein i', intent: select, event: switched, active: veltliner}
  - {user: 'passt der zu forelle', intent: ask, event: same, active: veltliner}
  - {user: 'hat der 2021er viel säure?', intent: ask, event: switched, active: silvaner}
  - {user: 'der schwiegervater is da nämlich empfindlich, der jammert dann drei tag', intent: chat, event: same, active: silvaner}
  - {user: 'vom mosel und vom franken je zwei flaschen', intent: add, event: referenced, referenced: [riesling, silvaner]}
  - {user: 'jetzt noch an [roten](wine)', intent: search, event: created, label: rot}
  - {user: 'so bis [20 euro](budget)', intent: search, event: same, active: rot}
  - offers:
      zweigelt: {name: Zweigelt Heideboden, price: 10.9, region: Burgenland, taste: fruchtig, year: 2022}
      spaet: {name: Spätburgunder Kalkmergel, price: 18.5, region: Baden, taste: samtig, year: 2018}
      lemberger: {name: Lemberger Barrique, price: 16, region: Württemberg, taste: kräftig, year: 2020}
  - {user: 'den ältesten, des macht was her', intent: select, event: switched, active: spaet}
  - {user: 'muss ma den vorher atmen lassen', intent: ask, event: same, active: spaet}
  - {user: 'für mich selber no den um 10,90', intent: search, event: switched, active: zweigelt}
  - {user: 'jawoll', intent: agree, event: same, active: zweigelt}
- name: tierheim
  steps:
  - {user: 'hallöchen wir möchten einen [hund](animal) adoptieren', intent: search, label: hund}
  - offers:
      bruno: {name: Bruno, breed: Schäferhund-Mix, age: 7, sex: Rüde, character: wachsam}
      lotte: {name: Lotte, breed: Beagle, age: 3, sex: Hündin, character: verspielt}
      fiete: {name: Fiete, breed: Dackel, age: 11, sex: Rüde, character: ruhig}
      nala: {name: Nala, breed: Labrador-Mix, age: 1, sex: Hündin, character: stürmisch}
  - {user: 'awww der dackel 😍 warum wurde er abgegeben?', intent: ask, event: switched, active: fiete}
  - {user: 'schafft er treppen? wir wohnen im dritten stock', intent: ask, event: same, active: fiete}
  - {user: 'meine mutter hat einen beagle, würde er sich mit dem vertragen', intent: ask, event: same, active: fiete}
  - {user: 'ist die jüngste schon stubenrein', intent: ask, event: switched, active: nala}
  - {user: 'ich glaub das trauen wir uns nicht zu', intent: reject, event: referenced, referenced: [nala]}
  - {user: 'wer von den beiden rüden kann besser allein bleiben', intent: compare, event: referenced, referenced: [bruno, fiete]}
  - {user: 'und lotte', intent: ask, event: switched, active: lotte}
  - {user: 'vielleicht wäre eine [katze](animal) doch vernünftiger', intent: search, event: created, label: katze}
  - offers:
      minka: {name: Minka, breed: Hauskatze, age: 5, color: getigert, character: scheu}
      carlo: {name: Carlo, breed: Hauskatze, age: 2, color: schwarz, character: verschmust}
  - {user: 'braucht der schwarze freigang?', intent: ask, event: switched, active: carlo}
  - {user: 'dann passen leider beide nicht, wir haben nicht mal nen balkon', intent: reject, event: referenced, referenced: [minka, carlo]}
  - {user: 'lass uns wieder bei den [hunden](animal) schauen', intent: go_back, event: switched, active: hund}
  - {user: 'ganz ehrlich mein herz hängt schon die ganze zeit an fiete, scheiß auf die treppen, ich trag ihn halt', intent: select, event: switched, active: fiete}
  - {user: 'wie hoch ist die schutzgebühr', intent: ask, event: same, active: fiete}
  - {user: 'einverstanden', intent: agree, event: same, active: fiete}
- name: volkshochschule
  steps:
  - {user: 'Ich möchte [Italienisch](subject) lernen', intent: search, label: ital}
  - {user: 'bin kompletter [Anfänger](level)', intent: search, event: same, active: ital}
  - offers:
      abend: {name: Italienisch am Abend, day: Montag, teacher: Giulia Ferri, price: 118, sessions: 12}
      reise: {name: Fit für die Reise, day: Samstag, teacher: Marco Conti, price: 64, sessions: 4}
      online: {name: Italienisch online, day: Mittwoch, teacher: Giulia Ferri, price: 96, sessions: 10}
  - {user: 'Montags habe ich Chor, der geht nicht', intent: reject, event: referenced, referenced: [abend]}
  - {user: 'Dann zu Herrn Conti', intent: select, event: switched, active: reise}
  - {user: 'Kann ich das Lehrbuch dafür online kaufen', intent: ask, event: same, active: reise}
  - {user: 'wie groß ist die Gruppe bei 3', intent: ask, event: switched, active: online}
  - {user: 'Braucht man eine Kamera ? Mit Computern habe ich es nicht so', intent: ask, event: same, active: online}
  - {user: 'Bitte wieder zum vorherigen', intent: go_back, event: switched, active: reise}
  - {user: 'Ja den Samstagskurs buchen', intent: select, event: same, active: reise}
  - {user: 'Meine Frau fragt ob Sie auch [Töpfern](subject) anbieten', intent: search, event: created, label: ton}
  - offers:
      scheibe: {name: Drehen an der Scheibe, day: Freitag, teacher: Ute Lindner, price: 142, sessions: 6}
  - {user: 'Ja, sehr schön', intent: agree, event: switched, active: scheibe}
  - {user: 'Ist das Material im Preis enthalten', intent: ask, event: same, active: scheibe}
  - {user: 'Und wann fängt der Aquarellkurs an', intent: ask, event: ambiguous}
  - {user: 'Das stand wohl im alten Heft. Es bleibt bei Drehen an der Scheibe', intent: select, event: same, active: scheibe}
  - {user: 'Mit freundlichen Grüßen Werner Kuhl', intent: chat, event: same, active: scheibe}
- name: stromanbieter wechseln
  steps:
  - {user: 'mein anbieter hat schon wieder erhöht. neuer [strom](energy)tarif muss her', intent: search, label: strom}
  - {user: 'verbrauch ca [2800 kwh](usage)', intent: search, event: same, active: strom}
  - offers:
      natur: {name: NaturWatt Klassik, price: 88, guarantee: 12 Monate, bonus: 0, source: Wasserkraft}
      spar: {name: Sparfuchs Direkt, price: 74, guarantee: keine, bonus: 150, source: Strommix}
      fix: {name: Rheinstrom Fix, price: 91, guarantee: 24 Monate, bonus: 50, source: Strommix}
      wind: {name: Küstenkraft Pur, price: 83, guarantee: 6 Monate, bonus: 80, source: Windkraft}
  - {user: 'wo ist der haken bei sparfuchs', intent: ask, event: switched, active: spar}
  - {user: 'dacht ich mir. weg damit', intent: reject, event: referenced, referenced: [spar]}
  - {user: '1 vs 4', intent: compare, event: referenced, referenced: [natur, wind]}
  - {user: 'ich will vor allem meine ruhe also den mit der längsten preisgarantie', intent: select, event: switched, active: fix}
  - {user: 'wird der bonus schon im ersten jahr ausgezahlt', intent: ask, event: same, active: fix}
  - {user: 'der für 83, kündigen die für mich?', intent: ask, event: switched, active: wind}
  - {user: 'gut dann wechsel ich zu naturwatt premium', intent: select, event: ambiguous}
  - {user: 'ja klassik halt', intent: agree, event: switched, active: natur}
  - {user: 'jetzt das gleiche für [gas](energy)', intent: search, event: created, label: gas}
  - offers:
      waerme: {name: WärmePlus, price: 42, guarantee: 12 Monate, bonus: 60, source: Erdgas}
      bio: {name: Landgas Bio, price: 55, guarantee: 18 Monate, bonus: 0, source: Biogas}
  - {user: 'taugt beides nix, da zahl ich jetzt weniger', intent: reject, event: referenced, referenced: [waerme, bio]}
  - {user: 'zurück zum naturwatt', intent: go_back, event: switched, active: natur}
  - {user: 'zählernummer such ich gleich raus, moment', intent: chat, event: same, active: natur}
- name: karten als geschenk
  steps:
  - {user: 'hey läuft demnächst irgendwo [comedy](genre)? soll n geschenk werden', intent: search, label: comedy}
  - offers:
      jule: {name: Jule Petersen live, venue: Stadthalle, date: 8. März, price: 39}
      slam: {name: Lachflash Open Mic, venue: Kulturkeller, date: 21. März, price: 12}
      duo: {name: Kalle & Kemal, venue: Capitol, date: 5. April, price: 32}
  - {user: 'das im april!! da hat sie geburtstag', intent: select, event: switched, active: duo}
  - {user: 'gibts noch was in der ersten reihe', intent: ask, event: same, active: duo}
  - {user: '2 plätze nebeneinander wenigstens?', intent: ask, event: same, active: duo}
  - {user: 'och nö dann nicht', intent: reject, event: referenced, referenced: [duo]}
  - {user: 'wann is einlass im kulturkeller', intent: ask, event: switched, active: slam}
  - {user: 'ne sorry stadthalle wollt ich', intent: reject, event: switched, active: jule}
  - {user: 'sie mag auch [jazz](genre), habt ihr da was', intent: search, event: created, label: jazz}
  - offers:
      trio: {name: Mara Lindt Trio, venue: Alte Gießerei, date: 11. April, price: 28}
      bigband: {name: Hafen Bigband, venue: Opernhaus, date: 19. April, price: 54}
      swing: {name: Swing bei Kerzenschein, venue: Schlosskapelle, date: 2. Mai, price: 45}
      jam: {name: Late Night Jam, venue: Alte Gießerei, date: 16. Mai, price: 15}
  - {user: 'die ersten zwei kommen schon mal auf den merkzettel', intent: add, event: referenced, referenced: [trio, bigband]}
  - {user: 'ist das konzert in der gießerei bestuhlt', intent: ask, event: ambiguous}
  - {user: 'das trio', intent: select, event: switched, active: trio}
  - {user: 'obwohl, das vorletzte klingt voll romantisch, da heult sie bestimmt haha. das nehm ich', intent: select, event: switched, active: swing}
  - {user: 'kommen die tickets per post', intent: ask, event: same, active: swing}
  - {user: 'hast mich gerettet ❤️', intent: chat, event: same, active: swing}
- name: matratze
  steps:
  - {user: 'matratze in [140x200](size) gesucht', intent: search, label: m140}
  - offers:
      luna: {name: Luna Komfort, material: Kaltschaum, firmness: H2, height: 18 cm, price: 249}
      ortho: {name: OrthoPro 500, material: Federkern, firmness: H4, height: 25 cm, price: 499}
      natura: {name: Natura Vital, material: Latex, firmness: H3, height: 21 cm, price: 679}
  - {user: 'die aus latex, riecht die stark?', intent: ask, event: switched, active: natura}
  - {user: 'bezug waschbar', intent: ask, event: same, active: natura}
  - {user: 'ich tendiere zu der unter 300', intent: select, event: switched, active: luna}
  - {user: 'gibt es die auch in h3', intent: ask, event: same, active: luna}
  - {user: 'lohnt sich der aufpreis von der hier zur orthopro', intent: compare, event: referenced, referenced: [luna, ortho]}
  - {user: 'sonst nichts im angebot?', intent: more, event: same, active: luna}
  - offers:
      wolke: {name: Wolke Sieben, material: Gelschaum, firmness: H2, height: 28 cm, price: 559}
      basic: {name: Basic Roll, material: Komfortschaum, firmness: H3, height: 12 cm, price: 119}
      duo: {name: Duo Wendematratze, material: Kaltschaum, firmness: H3/H4, height: 20 cm, price: 349}
  - {user: 'weder die erste noch die zweite', intent: reject, event: referenced, referenced: [wolke, basic]}
  - {user: 'die wendematraze bitte', intent: ask, event: switched, active: duo}
  - {user: 'wie lange darf ich probeschlafen', intent: ask, event: same, active: duo}
  - {user: 'mist hab grad nachgemessen, das bett ist [160x200](size)', intent: search, event: created, label: m160}
  - offers:
      grande: {name: Duo Grande, material: Kaltschaum, firmness: H3/H4, height: 20 cm, price: 419}
  - {user: 'ok', intent: agree, event: switched, active: grande}
  - {user: 'wird die bis in die wohnung geliefert', intent: ask, event: same, active: grande}
  - {user: 'ab in den warenkorb damit', intent: add, event: same, active: grande}
