# Model-written and model-labelled.
config:
  slots: [radtyp, marke, rahmen, preisgrenze]
  acts:
    wunsch: inform
    nehmen: switch_frame
    zurueck: switch_frame
    vergleich: request_compare
    frage: request
    mehr_zeigen: request_alts
    ja: affirm
    nein: negate
    schnack: thankyou
  scales:
    preis: {low: [billig, günstig], high: [teuer]}
    gewicht: {low: [leicht], high: [schwer]}
    reichweite: {low: [gering, klein], high: [groß, weit]}
    baujahr: {low: [alt], high: [neu]}
conversations:

- name: Stück für Stück
  tags: [fill]
  steps:
  - user: 'moin, mir ham se das rad geklaut, brauch n neues [trekkingrad]{"entity": "radtyp", "value": "Trekkingrad"}'
    intent: wunsch
    label: trekking
    slots: {radtyp: Trekkingrad, marke: null, rahmen: null, preisgrenze: null}
  - user: rahmen müsste [56](rahmen) sein
    intent: wunsch
    event: same
    active: trekking
    slots: {radtyp: Trekkingrad, marke: null, rahmen: 56, preisgrenze: null}
  - user: kann man bei euch auch in raten zahlen
    intent: frage
    event: same
    active: trekking
    slots: {radtyp: Trekkingrad, marke: null, rahmen: 56, preisgrenze: null}
  - user: 'mehr als [tausend]{"entity": "preisgrenze", "value": 1000} is nich drin'
    intent: wunsch
    event: same
    active: trekking
    slots: {radtyp: Trekkingrad, marke: null, rahmen: 56, preisgrenze: 1000}
  - user: genau, [Trekkingrad](radtyp), am liebsten von [Velora](marke)
    intent: wunsch
    event: same
    active: trekking
    slots: {radtyp: Trekkingrad, marke: Velora, rahmen: 56, preisgrenze: 1000}

- name: doch was anderes
  tags: [change]
  steps:
  - user: 'habt ihr [Rennräder]{"entity": "radtyp", "value": "Rennrad"} von [Falkner](marke) bis [1800](preisgrenze)'
    intent: wunsch
    label: renn
  - offers:
      pfeil: {modell: Pfeil, preis: 1749, gewicht: 8.6}
  - user: was is da für ne schaltung dran
    intent: frage
    event: switched
    active: pfeil
    slots: {radtyp: Rennrad, marke: Falkner, rahmen: null, preisgrenze: 1800}
  - user: hm bei uns is eh nur schotter, mach mal [Gravelbike](radtyp)
    intent: wunsch
    event: created
    label: gravel
    slots: {radtyp: Gravelbike, marke: Falkner, rahmen: null, preisgrenze: 1800}
  - user: 'chef hat bonus gezahlt, geht jetzt bis [2.500]{"entity": "preisgrenze", "value": 2500}'
    intent: wunsch
    event: created
    label: bonus
    slots: {radtyp: Gravelbike, marke: Falkner, rahmen: null, preisgrenze: 2500}
  - user: und das ganze von [Nordrad](marke)?
    intent: wunsch
    event: created
    label: nordrad
    slots: {radtyp: Gravelbike, marke: Nordrad, rahmen: null, preisgrenze: 2500}

- name: hin und her
  tags: [go-back]
  steps:
  - user: 'zeig mal [Klappräder]{"entity": "radtyp", "value": "Klapprad"}'
    intent: wunsch
    label: klapp
  - user: oder n [Hollandrad](radtyp), so bis [600](preisgrenze)
    intent: wunsch
    event: created
    label: holland
    slots: {radtyp: Hollandrad, marke: null, rahmen: null, preisgrenze: 600}
  - user: rahmen [50](rahmen) übrigens
    intent: wunsch
    event: same
    active: holland
    slots: {radtyp: Hollandrad, marke: null, rahmen: 50, preisgrenze: 600}
  - user: nee geh nochmal zu der [Klapprad](radtyp) suche
    intent: zurueck
    event: switched
    active: klapp
    slots: {radtyp: Klapprad, marke: null, rahmen: null, preisgrenze: null}
  - user: ach mann, doch wieder [Hollandrad](radtyp)
    intent: zurueck
    event: switched
    active: holland
    slots: {radtyp: Hollandrad, marke: null, rahmen: 50, preisgrenze: 600}
  - user: und was is mit [Lastenrad](radtyp) für [3000](preisgrenze)
    intent: wunsch
    event: created
    label: lasten
    slots: {radtyp: Lastenrad, marke: null, rahmen: 50, preisgrenze: 3000}
  - user: puh. zurück zum [Hollandrad](radtyp), aber diesmal bis [750](preisgrenze)
    intent: zurueck
    event: created
    label: mehr
    slots: {radtyp: Hollandrad, marke: null, rahmen: 50, preisgrenze: 750}

- name: der Reihe nach
  tags: [ordinal]
  steps:
  - user: 'was gibts an [Mountainbikes]{"entity": "radtyp", "value": "Mountainbike"} von [Steinbock](marke)'
    intent: wunsch
    label: steinbock
  - offers:
      grat: {modell: Grat, preis: 1190, gewicht: 13.8}
      geroell: {modell: Geröll, preis: 1590, gewicht: 14.4}
      gipfel: {modell: Gipfelstürmer, preis: 2290, gewicht: 12.9}
  - user: 'is das [dritte]{"entity": "mention", "value": "3"} n fully'
    intent: frage
    event: switched
    active: gipfel
    slots: {radtyp: Mountainbike, marke: Steinbock, rahmen: null, preisgrenze: null}
  - user: ok und von [Wildwuchs](marke)
    intent: wunsch
    event: created
    label: wildwuchs
    slots: {radtyp: Mountainbike, marke: Wildwuchs, rahmen: null, preisgrenze: null}
  - offers:
      farn: {modell: Farn, preis: 990, gewicht: 14.9}
      wurzel: {modell: Wurzelwerk, preis: 1390, gewicht: 13.5}
  - user: 'das [letzte]{"entity": "mention", "value": "LAST"} da, wieviel federweg hat das'
    intent: frage
    event: switched
    active: wurzel
    slots: {radtyp: Mountainbike, marke: Wildwuchs, rahmen: null, preisgrenze: null}
  - user: 'und nummer [1]{"entity": "mention", "value": "1"}?'
    intent: frage
    event: switched
    active: farn
    slots: {radtyp: Mountainbike, marke: Wildwuchs, rahmen: null, preisgrenze: null}
  - user: 'ich glaub ich nehm das [zweite]{"entity": "mention", "value": "2"} von [Steinbock](marke)'
    intent: nehmen
    event: switched
    active: geroell
    slots: {radtyp: Mountainbike, marke: Steinbock, rahmen: null, preisgrenze: null}

- name: Namen frei Schnauze
  tags: [name]
  steps:
  - user: such n [Cityrad](radtyp) für meine freundin
    intent: wunsch
    label: city
  - offers:
      flaneur: {modell: Flaneur Deluxe, preis: 679, gewicht: 16.5}
      kiez: {modell: Kiezflitzer, preis: 549, gewicht: 14.2}
      prom: {modell: Promenade Klassik, preis: 729, gewicht: 17.8}
  - user: hat der [Kiezflitzer](modell) rücktritt
    intent: frage
    event: switched
    active: kiez
    slots: {radtyp: Cityrad, marke: null, rahmen: null, preisgrenze: null}
  - user: gibts das flaneur auch in mint
    intent: frage
    event: switched
    active: flaneur
    slots: {radtyp: Cityrad, marke: null, rahmen: null, preisgrenze: null}
  - user: pack mal das promnade klasik ein
    intent: nehmen
    event: switched
    active: prom
    slots: {radtyp: Cityrad, marke: null, rahmen: null, preisgrenze: null}

- name: acht Gänge und acht Kilo
  tags: [attribute]
  steps:
  - user: '[Fitnessbike](radtyp), rahmen [54](rahmen)'
    intent: wunsch
    label: fitness
  - offers:
      puls: {modell: Puls, preis: 650, gewicht: 12 Kilo, gaenge: 8 Gänge, farbe: schwarz, lieferbar: August}
      sprint: {modell: Spurt, preis: 1500, gewicht: 8 Kilo, gaenge: 22 Gänge, farbe: weiß, lieferbar: Oktober}
      takt: {modell: Taktgeber, preis: 890, gewicht: 10 Kilo, gaenge: 11 Gänge, farbe: orange, lieferbar: September}
  - user: das mit 8 gängen, is das ne nabe
    intent: frage
    event: switched
    active: puls
    slots: {radtyp: Fitnessbike, marke: null, rahmen: 54, preisgrenze: null}
  - user: 'is das für [1.500 €]{"entity": "preis", "value": 1500} aus carbon'
    intent: frage
    event: switched
    active: sprint
    slots: {radtyp: Fitnessbike, marke: null, rahmen: 54, preisgrenze: null}
  - user: kann ich das in orange mal probefahren
    intent: frage
    event: switched
    active: takt
    slots: {radtyp: Fitnessbike, marke: null, rahmen: 54, preisgrenze: null}
  - user: egal, ich wohn im dachgeschoss, ich nehm das mit 8 kilo
    intent: nehmen
    event: switched
    active: sprint
    slots: {radtyp: Fitnessbike, marke: null, rahmen: 54, preisgrenze: null}

- name: leicht, weit, neu und billig
  tags: [superlative]
  steps:
  - user: ich will jetzt auch n [E-Bike](radtyp)
    intent: wunsch
    label: ebike
  - offers:
      funke: {modell: Funke, preis: 2600, gewicht: 17, reichweite: 70, baujahr: 2022}
      dauer: {modell: Dauerläufer, preis: 3400, gewicht: 27, reichweite: 160, baujahr: 2023}
      blitz: {modell: Wetterleuchten, preis: 3900, gewicht: 23, reichweite: 110, baujahr: 2025}
      brumm: {modell: Hummel, preis: 1700, gewicht: 25, reichweite: 60, baujahr: 2021}
  - user: kann man beim leichtesten den akku rausnehmen
    intent: frage
    event: switched
    active: funke
    slots: {radtyp: E-Bike, marke: null, rahmen: null, preisgrenze: null}
  - user: wie lang lädt das mit der größten reichweite
    intent: frage
    event: switched
    active: dauer
    slots: {radtyp: E-Bike, marke: null, rahmen: null, preisgrenze: null}
  - user: was fürn motor hat das neueste
    intent: frage
    event: switched
    active: blitz
    slots: {radtyp: E-Bike, marke: null, rahmen: null, preisgrenze: null}
  - user: ach komm, das billigste tuts auch
    intent: nehmen
    event: switched
    active: brumm
    slots: {radtyp: E-Bike, marke: null, rahmen: null, preisgrenze: null}

- name: das Teurere einer Marke
  tags: [superlative]
  steps:
  - user: '[Tandems]{"entity": "radtyp", "value": "Tandem"} von [Velora](marke), gibts sowas'
    intent: wunsch
    label: velora
  - offers:
      duett: {modell: Duett, preis: 1900, gewicht: 24}
      zwilling: {modell: Zwilling, preis: 2700, gewicht: 21}
  - user: und bei [Falkner](marke)
    intent: wunsch
    event: created
    label: falkner
    slots: {radtyp: Tandem, marke: Falkner, rahmen: null, preisgrenze: null}
  - offers:
      paar: {modell: Paarlauf, preis: 3300, gewicht: 19}
      gespann: {modell: Gespann, preis: 2100, gewicht: 26}
  - user: wir nehmen das teurere von [Velora](marke)
    intent: nehmen
    event: switched
    active: zwilling
    slots: {radtyp: Tandem, marke: Velora, rahmen: null, preisgrenze: null}

- name: eins reicht
  tags: [anaphora]
  steps:
  - user: habt ihr n [BMX](radtyp) bis [400](preisgrenze)
    intent: wunsch
    label: bmx
  - offers:
      rampe: {modell: Rampensau, preis: 359, gewicht: 11.4}
  - user: jo passt
    intent: ja
    event: switched
    active: rampe
    slots: {radtyp: BMX, marke: null, rahmen: null, preisgrenze: 400}
  - user: sind da pegs dabei
    intent: frage
    event: same
    active: rampe
    slots: {radtyp: BMX, marke: null, rahmen: null, preisgrenze: 400}
  - user: für die kleine noch n [Kinderrad](radtyp)
    intent: wunsch
    event: created
    label: kinder
    slots: {radtyp: Kinderrad, marke: null, rahmen: null, preisgrenze: 400}
  - offers:
      floh: {modell: Floh, preis: 239, gewicht: 7.2}
  - user: geil, genau das
    intent: nehmen
    event: switched
    active: floh
    slots: {radtyp: Kinderrad, marke: null, rahmen: null, preisgrenze: 400}

- name: eins gegen das andere
  tags: [compare]
  steps:
  - user: '[Reiserad](radtyp) von [Nordrad](marke)'
    intent: wunsch
    label: nordrad
  - offers:
      fjord: {modell: Fernweh, preis: 1850, gewicht: 15.6}
      kap: {modell: Polarkreis, preis: 2350, gewicht: 14.7}
  - user: was is denn bei den beiden anders außer der farbe
    intent: vergleich
    event: referenced
    active: nordrad
    referenced: [fjord, kap]
    slots: {radtyp: Reiserad, marke: Nordrad, rahmen: null, preisgrenze: null}
  - user: guck mal bei [Steinbock](marke)
    intent: wunsch
    event: created
    label: steinbock
    slots: {radtyp: Reiserad, marke: Steinbock, rahmen: null, preisgrenze: null}
  - offers:
      pass: {modell: Passhöhe, preis: 1990, gewicht: 15.1}
      karawane: {modell: Karawane, preis: 1650, gewicht: 16.9}
      etappe: {modell: Etappe, preis: 2150, gewicht: 13.9}
  - user: '[zweites]{"entity": "mention", "value": "2"} gegen [letztes]{"entity": "mention", "value": "LAST"}, was hält mehr aus'
    intent: vergleich
    event: referenced
    active: steinbock
    referenced: [karawane, etappe]
    slots: {radtyp: Reiserad, marke: Steinbock, rahmen: null, preisgrenze: null}
  - user: taugt die karawane mehr als das [Fernweh](modell) von [Nordrad](marke)?
    intent: vergleich
    event: referenced
    active: steinbock
    referenced: [karawane, fjord]
    slots: {radtyp: Reiserad, marke: Steinbock, rahmen: null, preisgrenze: null}

- name: aussortiert ist aussortiert
  tags: [reject, attribute]
  steps:
  - user: n [Singlespeed](radtyp) bitte
    intent: wunsch
    label: single
  - offers:
      nackt: {modell: Purist, preis: 899, farbe: gold}
  - user: nee, bloß nich
    intent: nein
    event: referenced
    active: single
    referenced: [nackt]
    slots: {radtyp: Singlespeed, marke: null, rahmen: null, preisgrenze: null}
  - user: haste noch andere
    intent: mehr_zeigen
    active: single
    slots: {radtyp: Singlespeed, marke: null, rahmen: null, preisgrenze: null}
  - offers:
      kurier: {modell: Kurier, preis: 480, farbe: grau}
      asphalt: {modell: Bordstein, preis: 520, farbe: rot}
      nebel: {modell: Nebelkrähe, preis: 610, farbe: grau}
  - user: 'das [erste]{"entity": "mention", "value": "1"} kannste streichen'
    intent: nein
    event: referenced
    active: single
    referenced: [kurier]
    slots: {radtyp: Singlespeed, marke: null, rahmen: null, preisgrenze: null}
  - user: dann halt das in [grau](farbe)
    intent: nehmen
    event: switched
    active: nebel
    slots: {radtyp: Singlespeed, marke: null, rahmen: null, preisgrenze: null}

- name: zwei aus einer Serie
  tags: [ambiguous, superlative]
  steps:
  - user: '[Gravelbike](radtyp) von [Wildwuchs](marke)'
    intent: wunsch
    label: gravel
  - offers:
      alu: {modell: Feldweg Alu, preis: 1290, gewicht: 10.8}
      staub: {modell: Staubwolke, preis: 2990, gewicht: 7.9}
      titan: {modell: Feldweg Titan, preis: 2490, gewicht: 9.3}
  - user: das [Feldweg](modell) will ich
    intent: nehmen
    event: ambiguous
    active: gravel
    referenced: [alu, titan]
    slots: {radtyp: Gravelbike, marke: Wildwuchs, rahmen: null, preisgrenze: null}
  - user: ach so, na das leichtere von denen
    intent: nehmen
    event: switched
    active: titan
    slots: {radtyp: Gravelbike, marke: Wildwuchs, rahmen: null, preisgrenze: null}
  - user: top, danke dir
    intent: schnack
    event: same
    active: titan
    slots: {radtyp: Gravelbike, marke: Wildwuchs, rahmen: null, preisgrenze: null}

- name: verzählt
  tags: [ambiguous, name]
  steps:
  - user: 'gibts [Liegeräder]{"entity": "radtyp", "value": "Liegerad"}'
    intent: wunsch
    label: liege
  - offers:
      sofa: {modell: Hängematte, preis: 2200, gewicht: 16}
      flunder: {modell: Flunder, preis: 2850, gewicht: 13}
  - user: 'her mit dem [vierten]{"entity": "mention", "value": "4"}'
    intent: nehmen
    event: ambiguous
    active: liege
    slots: {radtyp: Liegerad, marke: null, rahmen: null, preisgrenze: null}
  - user: ups, die flunder mein ich
    intent: nehmen
    event: switched
    active: flunder
    slots: {radtyp: Liegerad, marke: null, rahmen: null, preisgrenze: null}

- name: die Grenze von eben
  tags: [carry-over]
  steps:
  - user: '[Velora](marke) bis [800](preisgrenze)'
    intent: wunsch
    label: velora
  - user: nur mal träumen, [Falkner](marke) bis [5000](preisgrenze)
    intent: wunsch
    event: created
    label: falkner
    slots: {radtyp: null, marke: Falkner, rahmen: null, preisgrenze: 5000}
  - user: ok jetzt [Nordrad](marke), gleiche preisgrenze wie bei [Velora](marke)
    intent: wunsch
    event: created
    label: nordrad
    slots: {radtyp: null, marke: Nordrad, rahmen: null, preisgrenze: 800}

- name: nur Gerede
  tags: [ignore]
  steps:
  - user: brauch n [Pendlerrad](radtyp)
    intent: wunsch
    label: pendler
  - offers:
      gleis: {modell: Gleiswechsel, preis: 780, gewicht: 13}
      frueh: {modell: Frühschicht, preis: 940, gewicht: 15}
  - user: sekunde, bin in 2 minuten wieder da
    intent: schnack
    event: same
    active: pendler
    slots: {radtyp: Pendlerrad, marke: null, rahmen: null, preisgrenze: null}
  - user: gar nich so leicht sich zu entscheiden haha
    intent: schnack
    event: same
    active: pendler
    slots: {radtyp: Pendlerrad, marke: null, rahmen: null, preisgrenze: null}
  - user: mein letztes hatte rahmen [58](rahmen), das brauch ich wieder
    intent: wunsch
    event: same
    active: pendler
    slots: {radtyp: Pendlerrad, marke: null, rahmen: 58, preisgrenze: null}

- name: ganz vom Anfang
  tags: [long, attribute]
  steps:
  - user: fang mal mit [Steinbock](marke) an
    intent: wunsch
    label: steinbock
  - offers:
      alm: {modell: Almrausch, preis: 1149, gewicht: 14.1}
      kamm: {modell: Kammweg, preis: 1479, gewicht: 13.2}
  - user: jetzt [Velora](marke) bis [1300](preisgrenze)
    intent: wunsch
    event: created
    label: velora
    slots: {radtyp: null, marke: Velora, rahmen: null, preisgrenze: 1300}
  - offers:
      brise: {modell: Brise, preis: 869, gewicht: 15.3}
  - user: '[Wildwuchs](marke) mit rahmen [52](rahmen)?'
    intent: wunsch
    event: created
    label: wildwuchs
    slots: {radtyp: null, marke: Wildwuchs, rahmen: 52, preisgrenze: 1300}
  - offers:
      moos: {modell: Moos, preis: 1099, gewicht: 14.6}
      distel: {modell: Distel, preis: 1249, gewicht: 13.7}
  - user: einen noch, [Falkner](marke)
    intent: wunsch
    event: created
    label: falkner
    slots: {radtyp: null, marke: Falkner, rahmen: 52, preisgrenze: 1300}
  - offers:
      habicht: {modell: Habicht, preis: 1289, gewicht: 10.4}
  - user: ganz oben war doch eins für 1149, das hol ich mir
    intent: nehmen
    event: switched
    active: alm
    slots: {radtyp: null, marke: Steinbock, rahmen: null, preisgrenze: null}
