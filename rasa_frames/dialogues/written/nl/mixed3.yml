# Model-written and model-labelled.
config:
  language: nl
  slots: [city, product, occasion, plant_type]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou}
conversations:
- name: kinderopvang
  steps:
  - {user: 'hoi, wij zoeken kinderopvang in [Utrecht](city) voor onze dochter', intent: search, label: utrecht}
  - offers:
      bijtje: {name: Het Bijtje, type: kinderdagverblijf, hourly: 10.25, wait_months: 6}
      anja: {name: Bij Anja, type: gastouder, hourly: 7.50, wait_months: 1}
      hoeve: {name: De Kleine Hoeve, type: boerderijopvang, hourly: 10.90, wait_months: 9}
      stars: {name: Little Stars, type: tweetalig, hourly: 12.40, wait_months: 3}
  - {user: 'hoeveel kindjes heeft de gastouder tegelijk?', intent: ask, event: switched, active: anja}
  - {user: 'en wat als ze ziek is', intent: ask, event: same, active: anja}
  - {user: 'slapen ze op die boerderij ook buiten', intent: ask, event: switched, active: hoeve}
  - {user: 'zijn luiers inbegrepen bij de eerste?', intent: ask, event: switched, active: bijtje}
  - {user: '9 maanden wachten gaat niet lukken, die valt af', intent: reject, event: referenced, referenced: [hoeve]}
  - {user: 'tot hoe laat is die tweetalige open', intent: ask, event: switched, active: stars}
  - {user: 'wat is het verschil tussen het bijtje en little stars', intent: compare, event: referenced, referenced: [bijtje, stars]}
  - {user: 'krijgen ze daar warm eten?', intent: ask, event: same, active: stars}
  - {user: 'heeft die met de kortste wachttijd plek op dinsdag', intent: ask, event: switched, active: anja}
  - {user: 'little stars vinden we toch te prijzig', intent: reject, event: referenced, referenced: [stars]}
  - {user: 'nog even terug naar het bijtje', intent: go_back, event: switched, active: bijtje}
  - {user: 'krijg je bij anja ook gewoon toeslag?', intent: ask, event: switched, active: anja}
  - {user: 'hm nee toch liever geen gastouder', intent: reject, event: referenced, referenced: [anja]}
  - {user: 'schrijf ons maar in bij het bijtje', intent: select, event: switched, active: bijtje}
- name: bootje huren
  steps:
  - {user: 'bootje huren in [Sneek](city) zaterdag, kan dat', intent: search, label: sneek}
  - offers:
      sloep: {name: Sloep Aaltje, seats: 8, price: 185, drive: diesel}
      fluister: {name: Fluisterboot Reiger, seats: 5, price: 95, drive: elektrisch}
      valk: {name: Polyvalk, seats: 6, price: 80, drive: zeil}
      kruiser: {name: Kruiser Neptunus, seats: 12, price: 340, drive: diesel}
  - {user: 'hoe lang gaat de accu van die elektrische mee', intent: ask, event: switched, active: fluister}
  - {user: 'heb je voor de grootste een vaarbewijs nodig?', intent: ask, event: switched, active: kruiser}
  - {user: 'zit er een wc op', intent: ask, event: same, active: kruiser}
  - {user: 'zeilen kan niemand van ons haha dus die niet', intent: reject, event: referenced, referenced: [valk]}
  - {user: 'is die van 185 inclusief brandstof', intent: ask, event: switched, active: sloep}
  - {user: 'en in [Grou](city)?', intent: search, event: created, label: grou}
  - offers:
      tender: {name: Tender Pikmeer, seats: 7, price: 160, drive: benzine}
      bbq: {name: BBQ-donut, seats: 10, price: 250, drive: elektrisch}
  - {user: 'zit het vlees erbij bij die donut', intent: ask, event: switched, active: bbq}
  - {user: 'hoeveel borg is de bovenste', intent: ask, event: switched, active: tender}
  - {user: 'welke is ruimer, de tender of aaltje', intent: compare, event: referenced, referenced: [tender, sloep]}
  - {user: 'laat die bbq maar zitten', intent: reject, event: referenced, referenced: [bbq]}
  - {user: 'doe toch maar weer [Sneek](city)', intent: go_back, event: switched, active: sneek}
  - {user: 'heeft aaltje een kap voor als het regent', intent: ask, event: switched, active: sloep}
  - {user: 'mag de hond mee?', intent: ask, event: same, active: sloep}
  - {user: 'we gaan voor de neptunus!', intent: select, event: switched, active: kruiser}
- name: laptop voor de studie
  steps:
  - {user: 'ik zoek een [laptop](product) voor mn studie', intent: search, label: laptop}
  - offers:
      acer: {name: Acer Aspire 3, price: 449, screen_inch: 15, ram_gb: 8}
      mac: {name: MacBook Air, price: 1149, screen_inch: 13, ram_gb: 16}
      lenovo: {name: Lenovo IdeaPad Slim, price: 699, screen_inch: 14, ram_gb: 16}
  - {user: 'heeft de lenovo een hdmi poort', intent: ask, event: switched, active: lenovo}
  - {user: 'zit er studentenkorting op de duurste?', intent: ask, event: switched, active: mac}
  - {user: 'draait spss daarop', intent: ask, event: same, active: mac}
  - {user: 'kun je bij nummer 1 het geheugen uitbreiden', intent: ask, event: switched, active: acer}
  - {user: 'nee dan hoef ik die niet', intent: reject, event: referenced, referenced: [acer]}
  - {user: 'heb je er nog meer', intent: more}
  - offers:
      hp: {name: HP Pavilion 17, price: 799, screen_inch: 17, ram_gb: 16}
      asus: {name: Asus Zenbook, price: 999, screen_inch: 14, ram_gb: 32}
      chrome: {name: Samsung Chromebook, price: 299, screen_inch: 12, ram_gb: 4}
  - {user: 'hoe zwaar is de middelste', intent: ask, event: switched, active: asus}
  - {user: 'chromebook mag niet van de opleiding', intent: reject, event: referenced, referenced: [chrome]}
  - {user: 'past die 17 inch in een normale rugtas?', intent: ask, event: switched, active: hp}
  - {user: 'zenbook vs macbook qua accu?', intent: compare, event: referenced, referenced: [asus, mac]}
  - {user: 'mag ik die ideapad van net nog eens zien', intent: go_back, event: switched, active: lenovo}
  - {user: 'morgen in huis als ik nu bestel?', intent: ask, event: same, active: lenovo}
  - {user: 'heeft die met 32 gb een touchscreen', intent: ask, event: switched, active: asus}
  - {user: 'doe die van 699 maar', intent: select, event: switched, active: lenovo}
- name: bloemen voor moeder
  steps:
  - {user: 'Goedemiddag, ik wil bloemen laten bezorgen voor een [verjaardag](occasion)', intent: search, label: boeket}
  - offers:
      pluk: {name: Vrolijk Plukboeket, price: 27, colour: bont}
      rozen: {name: Twintig Rozen, price: 45, colour: rood}
      tulpen: {name: Hollandse Tulpen, price: 18, colour: geel}
      lelie: {name: Leliepracht, price: 34, colour: wit}
      pioen: {name: Pioenen Deluxe, price: 52, colour: roze}
  - {user: 'Hoe lang blijven de pioenen mooi?', intent: ask, event: switched, active: pioen}
  - {user: 'Wat zit er allemaal in het eerste boeket?', intent: ask, event: switched, active: pluk}
  - {user: 'Kan daar een vaas bij?', intent: ask, event: same, active: pluk}
  - {user: 'Geen lelies alstublieft, ze heeft een kat', intent: reject, event: referenced, referenced: [lelie]}
  - {user: 'Hoeveel stelen zijn het bij de goedkoopste?', intent: ask, event: switched, active: tulpen}
  - {user: 'Welke is groter, het plukboeket of de pioenen?', intent: compare, event: referenced, referenced: [pluk, pioen]}
  - {user: 'Zijn de rozen er ook in een andere kleur?', intent: ask, event: switched, active: rozen}
  - {user: 'De rozen en de tulpen worden het niet', intent: reject, event: referenced, referenced: [rozen, tulpen]}
  - {user: 'Kan dat roze boeket vandaag nog bezorgd worden?', intent: ask, event: switched, active: pioen}
  - {user: 'Wat zijn de bezorgkosten?', intent: ask, event: same, active: pioen}
  - {user: 'Toch even terug naar dat bonte', intent: go_back, event: switched, active: pluk}
  - {user: 'Zit er bij die van 52 euro een kaartje?', intent: ask, event: switched, active: pioen}
  - {user: 'Prima, die wordt het', intent: select, event: same, active: pioen}
- name: vergaderzaal
  steps:
  - {user: 'zoek een vergaderruimte in [Zwolle](city) voor een teamdag', intent: search, label: zwolle}
  - offers:
      zolder: {name: De Zolder, capacity: 12, price: 220, location: binnenstad}
      spoor: {name: Spoorzaal, capacity: 20, price: 310, location: station}
      kas: {name: De Kas, capacity: 35, price: 480, location: landgoed}
      board: {name: Boardroom A28, capacity: 8, price: 150, location: bedrijventerrein}
  - {user: 'hangt er een scherm in die bij het station', intent: ask, event: switched, active: spoor}
  - {user: 'koffie en thee inbegrepen?', intent: ask, event: same, active: spoor}
  - {user: 'is de zolder rolstoeltoegankelijk', intent: ask, event: switched, active: zolder}
  - {user: 'dan kan die van de lijst', intent: reject, event: referenced, referenced: [zolder]}
  - {user: 'wordt het in de kas niet bloedheet in juli?', intent: ask, event: switched, active: kas}
  - {user: '8 plekken is te weinig, we zijn met elf', intent: reject, event: referenced, referenced: [board]}
  - {user: 'hebben jullie ook iets in [Deventer](city)', intent: search, event: created, label: deventer}
  - offers:
      pakhuis: {name: Het Pakhuis, capacity: 16, price: 260, location: haven}
      kapel: {name: De Kapel, capacity: 40, price: 395, location: centrum}
      ijssel: {name: IJsselkamer, capacity: 14, price: 205, location: aan de rivier}
  - {user: 'kun je gratis parkeren bij de onderste', intent: ask, event: switched, active: ijssel}
  - {user: 'en bij het pakhuis?', intent: ask, event: switched, active: pakhuis}
  - {user: 'zet 1 en 2 eens naast elkaar', intent: compare, event: referenced, referenced: [pakhuis, kapel]}
  - {user: 'galmt het erg in die voor 40 man', intent: ask, event: switched, active: kapel}
  - {user: 'terug naar [Zwolle](city) graag', intent: go_back, event: switched, active: zwolle}
  - {user: 'doen ze op dat landgoed ook lunch', intent: ask, event: switched, active: kas}
  - {user: 'tot wanneer kan ik kosteloos annuleren', intent: ask, event: same, active: kas}
  - {user: 'leg de spoorzaal maar vast', intent: select, event: switched, active: spoor}
- name: rijlessen
  steps:
  - {user: 'heyy ik wil rijles in [Tilburg](city)', intent: search, label: rijles}
  - offers:
      jansen: {name: Rijschool Jansen, lesson_price: 58, pass_rate: 64, car: Golf}
      turbo: {name: TurboPass, lesson_price: 66, pass_rate: 51, car: BMW}
      samira: {name: Samira Rijopleiding, lesson_price: 62, pass_rate: 78, car: Yaris}
      budget: {name: BudgetDrive, lesson_price: 47, pass_rate: 39, car: Corsa}
  - {user: 'heeft die met het hoogste slagingspercentage een wachtlijst', intent: ask, event: switched, active: samira}
  - {user: 'kan je daar ook savonds lessen', intent: ask, event: same, active: samira}
  - {user: 'doet die met de bmw spoedcursussen?', intent: ask, event: switched, active: turbo}
  - {user: 'hoelang duurt een les bij de laatste', intent: ask, event: switched, active: budget}
  - {user: '39 procent is echt niks, weg ermee', intent: reject, event: referenced, referenced: [budget]}
  - {user: 'is de proefles gratis bij jansen', intent: ask, event: switched, active: jansen}
  - {user: 'wie is beter met faalangst jansen of samira', intent: compare, event: referenced, referenced: [jansen, samira]}
  - {user: 'kan ik bij de 2e in termijnen betalen', intent: ask, event: switched, active: turbo}
  - {user: 'mwah turbopass spreekt me niet zo aan', intent: reject, event: referenced, referenced: [turbo]}
  - {user: 'halen ze je bij die van 58 thuis op', intent: ask, event: switched, active: jansen}
  - {user: 'wat kost het examen erbij', intent: ask, event: same, active: jansen}
  - {user: 'ff terug naar samira', intent: go_back, event: switched, active: samira}
  - {user: 'ja top meld me daar maar aan', intent: select, event: same, active: samira}
- name: haag voor de tuin
  steps:
  - {user: 'we willen een [haag](plant_type) langs de achtertuin', intent: search, label: haag}
  - offers:
      beuk: {name: Groene beuk, price: 3, height_cm: 80, evergreen: false}
      laurier: {name: Laurier Rotundifolia, price: 11, height_cm: 120, evergreen: true}
      taxus: {name: Taxus baccata, price: 19, height_cm: 100, evergreen: true}
      liguster: {name: Liguster, price: 4, height_cm: 60, evergreen: false}
      thuja: {name: Thuja Smaragd, price: 28, height_cm: 180, evergreen: true}
  - {user: 'hoe snel groeit laurier', intent: ask, event: switched, active: laurier}
  - {user: 'hoeveel heb ik er per meter nodig?', intent: ask, event: same, active: laurier}
  - {user: 'is de derde giftig? we hebben konijnen lopen', intent: ask, event: switched, active: taxus}
  - {user: 'oei, die dus zeker niet', intent: reject, event: referenced, referenced: [taxus]}
  - {user: 'worden die van 180 cm met kluit geleverd', intent: ask, event: switched, active: thuja}
  - {user: 'doet beuk het op kleigrond', intent: ask, event: switched, active: beuk}
  - {user: 'wat moet je vaker snoeien, beuk of liguster', intent: compare, event: referenced, referenced: [beuk, liguster]}
  - {user: 'mijn vrouw vindt thuja foeilelijk dus skip die maar', intent: reject, event: referenced, referenced: [thuja]}
  - {user: 'kan die van 4 euro in de schaduw staan', intent: ask, event: switched, active: liguster}
  - {user: 'kan ik die nu nog planten', intent: ask, event: same, active: liguster}
  - {user: 'ik kom toch weer terug bij de laurier', intent: go_back, event: switched, active: laurier}
  - {user: 'zit er aangroeigarantie op de goedkoopste', intent: ask, event: switched, active: beuk}
  - {user: 'ok 30 stuks van de laurier graag', intent: select, event: switched, active: laurier}
