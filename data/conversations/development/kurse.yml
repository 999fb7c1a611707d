# Model-written and model-labelled.
config:
  slots: [fach, wochentag, niveau, budget]
  acts:
    kurs_suchen: inform
    kurs_waehlen: switch_frame
    suche_fortsetzen: switch_frame
    vergleichen: request_compare
    nachfragen: request
    weitere_kurse: request_alts
    zustimmen: affirm
    ablehnen: negate
    plaudern: thankyou
  scales:
    gebuehr: {low: [günstig, billig, preiswert], high: [teuer]}
    wochen: {low: [kurz], high: [lang]}
    plaetze: {low: [klein], high: [groß]}
conversations:

- name: Wünsche nach und nach
  tags: [fill]
  steps:
  - user: Guten Abend, ich würde gern einen Kurs in [Spanisch](fach) belegen.
    intent: kurs_suchen
    label: spanisch
    slots: {fach: Spanisch, wochentag: null, niveau: null, budget: null}
  - user: 'Zeit hätte ich nur [dienstags]{"entity": "wochentag", "value": "Dienstag"}.'
    intent: kurs_suchen
    event: same
    active: spanisch
    slots: {fach: Spanisch, wochentag: Dienstag, niveau: null, budget: null}
  - user: Vorkenntnisse habe ich keine, also bitte für [Anfänger](niveau).
    intent: kurs_suchen
    event: same
    active: spanisch
    slots: {fach: Spanisch, wochentag: Dienstag, niveau: Anfänger, budget: null}
  - user: 'Wie gesagt [Spanisch](fach), und mehr als [zweihundert]{"entity": "budget", "value": 200} Euro sollten es nicht werden.'
    intent: kurs_suchen
    event: same
    active: spanisch
    slots: {fach: Spanisch, wochentag: Dienstag, niveau: Anfänger, budget: 200}
  - user: Haben Sie vielen Dank.
    intent: plaudern
    event: same
    active: spanisch
    slots: {fach: Spanisch, wochentag: Dienstag, niveau: Anfänger, budget: 200}

- name: Tag, Fach und Budget ändern sich
  tags: [change]
  steps:
  - user: Ich suche [Yoga](fach) am [Montag](wochentag) für höchstens [120](budget) Euro.
    intent: kurs_suchen
    label: yoga
  - user: Verzeihung, da habe ich Chorprobe. Ginge auch [Donnerstag](wochentag)?
    intent: kurs_suchen
    event: created
    label: donnerstag
    slots: {fach: Yoga, wochentag: Donnerstag, niveau: null, budget: 120}
  - offers:
      atem: {titel: Atem und Balance, gebuehr: 110, wochen: 10}
  - user: Mein Arzt riet mir allerdings eher zu [Pilates](fach).
    intent: kurs_suchen
    event: created
    label: pilates
    slots: {fach: Pilates, wochentag: Donnerstag, niveau: null, budget: 120}
  - user: Dann erhöhe ich auf [160](budget) Euro und nehme den [Freitag](wochentag).
    intent: kurs_suchen
    event: created
    label: freitag
    slots: {fach: Pilates, wochentag: Freitag, niveau: null, budget: 160}

- name: zurück zu einem früheren Fach
  tags: [go-back]
  steps:
  - user: Bieten Sie [Töpfern](fach) an?
    intent: kurs_suchen
    label: toepfern
  - user: Und wie steht es mit [Nähen](fach), möglichst am [Mittwoch](wochentag)?
    intent: kurs_suchen
    event: created
    label: naehen
    slots: {fach: Nähen, wochentag: Mittwoch, niveau: null, budget: null}
  - user: Dafür könnte ich [150](budget) Euro ausgeben.
    intent: kurs_suchen
    event: same
    active: naehen
    slots: {fach: Nähen, wochentag: Mittwoch, niveau: null, budget: 150}
  - user: Bitte rufen Sie noch einmal die Suche nach [Töpfern](fach) auf.
    intent: suche_fortsetzen
    event: switched
    active: toepfern
    slots: {fach: Töpfern, wochentag: null, niveau: null, budget: null}
  - user: Kehren wir zum [Nähen](fach) zurück, nun aber am [Samstag](wochentag).
    intent: suche_fortsetzen
    event: created
    label: samstag
    slots: {fach: Nähen, wochentag: Samstag, niveau: null, budget: 150}

- name: dieselbe Suche noch einmal
  tags: [go-back, change]
  steps:
  - user: '[Italienisch](fach) für [Fortgeschrittene](niveau), bitte.'
    intent: kurs_suchen
    label: fortgeschritten
  - user: Vielleicht überschätze ich mich. Lieber [Mittelstufe](niveau).
    intent: kurs_suchen
    event: created
    label: mittel
    slots: {fach: Italienisch, wochentag: null, niveau: Mittelstufe, budget: null}
  - user: 'Ach was, ich traue mich: [Fortgeschrittene](niveau).'
    intent: kurs_suchen
    event: switched
    active: fortgeschritten
    slots: {fach: Italienisch, wochentag: null, niveau: Fortgeschrittene, budget: null}

- name: Plätze in zwei Listen
  tags: [ordinal]
  steps:
  - user: Was haben Sie im Bereich [Fotografie](fach)?
    intent: kurs_suchen
    label: foto
  - offers:
      licht: {titel: Licht und Schatten, gebuehr: 140, wochen: 8}
      portraet: {titel: Porträtwerkstatt, gebuehr: 185, wochen: 10}
      nacht: {titel: Stadt bei Nacht, gebuehr: 95, wochen: 5}
  - user: 'Benötige ich für den [zweiten]{"entity": "mention", "value": "2"} eine eigene Kamera?'
    intent: nachfragen
    event: switched
    active: portraet
    slots: {fach: Fotografie, wochentag: null, niveau: null, budget: null}
  - user: 'Und wo trifft sich der [letzte]{"entity": "mention", "value": "LAST"}?'
    intent: nachfragen
    event: switched
    active: nacht
    slots: {fach: Fotografie, wochentag: null, niveau: null, budget: null}
  - user: Zeigen Sie mir bitte auch [Zeichnen](fach).
    intent: kurs_suchen
    event: created
    label: zeichnen
    slots: {fach: Zeichnen, wochentag: null, niveau: null, budget: null}
  - offers:
      skizze: {titel: Das Skizzenbuch, gebuehr: 105, wochen: 7}
      kohle: {titel: Kohle und Kreide, gebuehr: 130, wochen: 9}
  - user: 'Ist beim [ersten]{"entity": "mention", "value": "1"} das Material inbegriffen?'
    intent: nachfragen
    event: switched
    active: skizze
    slots: {fach: Zeichnen, wochentag: null, niveau: null, budget: null}
  - user: 'Ich melde mich für den [zweiten]{"entity": "mention", "value": "2"} Kurs in [Fotografie](fach) an.'
    intent: kurs_waehlen
    event: switched
    active: portraet
    slots: {fach: Fotografie, wochentag: null, niveau: null, budget: null}

- name: Titel ganz, halb und vertippt
  tags: [name]
  steps:
  - user: 'Ich möchte endlich [Kochen](fach) lernen, am liebsten [freitags]{"entity": "wochentag", "value": "Freitag"}.'
    intent: kurs_suchen
    label: kochen
  - offers:
      feier: {titel: Flinke Feierabendküche, gebuehr: 125, wochen: 6}
      gewuerz: {titel: Reise ins Gewürzland, gebuehr: 170, wochen: 8}
      sauer: {titel: Sauerteig Grundlagen, gebuehr: 90, wochen: 4}
  - user: Wird bei [Flinke Feierabendküche](titel) auch vegetarisch gekocht?
    intent: nachfragen
    event: switched
    active: feier
    slots: {fach: Kochen, wochentag: Freitag, niveau: null, budget: null}
  - user: Wer leitet denn das mit dem Sauerteig?
    intent: nachfragen
    event: switched
    active: sauer
    slots: {fach: Kochen, wochentag: Freitag, niveau: null, budget: null}
  - user: Bitte tragen Sie mich bei Reise ins Gewürtzland ein.
    intent: kurs_waehlen
    event: switched
    active: gewuerz
    slots: {fach: Kochen, wochentag: Freitag, niveau: null, budget: null}

- name: zwölf Wochen und zwölf Plätze
  tags: [attribute]
  steps:
  - user: Gibt es [Buchhaltung](fach) bis [400](budget) Euro?
    intent: kurs_suchen
    label: buchhaltung
  - offers:
      soll: {titel: Soll und Haben, gebuehr: 290, wochen: 12, plaetze: 20, beginn: September}
      bilanz: {titel: Bilanzen lesen, gebuehr: 345, wochen: 8, plaetze: 12, beginn: Oktober}
      beleg: {titel: Belege im Griff, gebuehr: 180, wochen: 6, plaetze: 16, beginn: November}
  - user: Schließt der Kurs über 12 Wochen mit einer Prüfung ab?
    intent: nachfragen
    event: switched
    active: soll
    slots: {fach: Buchhaltung, wochentag: null, niveau: null, budget: 400}
  - user: Ist der für 180 € auch für Selbständige geeignet?
    intent: nachfragen
    event: switched
    active: beleg
    slots: {fach: Buchhaltung, wochentag: null, niveau: null, budget: 400}
  - user: 'In welchem Raum findet der mit den [zwölf]{"entity": "plaetze", "value": 12} Plätzen statt?'
    intent: nachfragen
    event: switched
    active: bilanz
    slots: {fach: Buchhaltung, wochentag: null, niveau: null, budget: 400}
  - user: Ich nehme den, der im Sept. anfängt.
    intent: kurs_waehlen
    event: switched
    active: soll
    slots: {fach: Buchhaltung, wochentag: null, niveau: null, budget: 400}

- name: günstig, lang und klein
  tags: [superlative]
  steps:
  - user: Ich interessiere mich für [Gitarre](fach).
    intent: kurs_suchen
    label: gitarre
  - offers:
      lager: {titel: Lieder am Lagerfeuer, gebuehr: 85, wochen: 8, plaetze: 14}
      zupf: {titel: Zupftechnik, gebuehr: 240, wochen: 6, plaetze: 10}
      blues: {titel: Blues Werkstatt, gebuehr: 190, wochen: 15, plaetze: 12}
      saite: {titel: Saitenweise, gebuehr: 160, wochen: 10, plaetze: 5}
  - user: Was wird im teuersten Kurs denn geboten?
    intent: nachfragen
    event: switched
    active: zupf
    slots: {fach: Gitarre, wochentag: null, niveau: null, budget: null}
  - user: Pausiert der längste während der Ferien?
    intent: nachfragen
    event: switched
    active: blues
    slots: {fach: Gitarre, wochentag: null, niveau: null, budget: null}
  - user: Ist in der kleinsten Gruppe noch etwas frei?
    intent: nachfragen
    event: switched
    active: saite
    slots: {fach: Gitarre, wochentag: null, niveau: null, budget: null}
  - user: Für den Anfang genügt mir der günstigste.
    intent: kurs_waehlen
    event: switched
    active: lager
    slots: {fach: Gitarre, wochentag: null, niveau: null, budget: null}

- name: ein einzelnes Angebot
  tags: [anaphora]
  steps:
  - user: Haben Sie etwas zu [Rhetorik](fach)?
    intent: kurs_suchen
    label: rhetorik
  - offers:
      frei: {titel: Souverän vortragen, gebuehr: 155, wochen: 5}
  - user: Ja, sehr gern.
    intent: zustimmen
    event: switched
    active: frei
    slots: {fach: Rhetorik, wochentag: null, niveau: null, budget: null}
  - user: Erhält man dort eine Bescheinigung?
    intent: nachfragen
    event: same
    active: frei
    slots: {fach: Rhetorik, wochentag: null, niveau: null, budget: null}
  - user: Mein Budget liegt übrigens bei [180](budget) Euro.
    intent: kurs_suchen
    event: same
    active: frei
    slots: {fach: Rhetorik, wochentag: null, niveau: null, budget: 180}
  - user: Für meinen Mann suche ich noch [Schach](fach).
    intent: kurs_suchen
    event: created
    label: schach
    slots: {fach: Schach, wochentag: null, niveau: null, budget: 180}
  - offers:
      matt: {titel: Eröffnung bis Endspiel, gebuehr: 70, wochen: 9}
  - user: Um wie viel Uhr geht der los?
    intent: nachfragen
    event: switched
    active: matt
    slots: {fach: Schach, wochentag: null, niveau: null, budget: 180}

- name: Vergleiche in und zwischen Suchen
  tags: [compare]
  steps:
  - user: '[Französisch](fach) am [Mittwoch](wochentag), bitte.'
    intent: kurs_suchen
    label: franz
  - offers:
      cafe: {titel: Plauderstunde, gebuehr: 115, wochen: 10}
      gramm: {titel: Grammatik kompakt, gebuehr: 135, wochen: 7}
  - user: Worin unterscheiden sich die beiden?
    intent: vergleichen
    event: referenced
    active: franz
    referenced: [cafe, gramm]
    slots: {fach: Französisch, wochentag: Mittwoch, niveau: null, budget: null}
  - user: Was gäbe es in [Schwedisch](fach)?
    intent: kurs_suchen
    event: created
    label: schwedisch
    slots: {fach: Schwedisch, wochentag: Mittwoch, niveau: null, budget: null}
  - offers:
      fika: {titel: Fika am Abend, gebuehr: 125, wochen: 9}
      nord: {titel: Nordlicht, gebuehr: 150, wochen: 12}
      elch: {titel: Urlaubswortschatz, gebuehr: 80, wochen: 4}
  - user: 'Stellen Sie bitte den [ersten]{"entity": "mention", "value": "1"} und den [dritten]{"entity": "mention", "value": "3"} gegenüber.'
    intent: vergleichen
    event: referenced
    active: schwedisch
    referenced: [fika, elch]
    slots: {fach: Schwedisch, wochentag: Mittwoch, niveau: null, budget: null}
  - user: Ist [Nordlicht](titel) anspruchsvoller als die Plauderstunde in [Französisch](fach)?
    intent: vergleichen
    event: referenced
    active: schwedisch
    referenced: [nord, cafe]
    slots: {fach: Schwedisch, wochentag: Mittwoch, niveau: null, budget: null}

- name: eine Absage bleibt bestehen
  tags: [reject, attribute]
  steps:
  - user: Ich würde gern [Tanzen](fach) gehen.
    intent: kurs_suchen
    label: tanzen
  - offers:
      walzer: {titel: Walzerabend, gebuehr: 100, wochen: 6}
  - user: Nein danke, das ist nichts für mich.
    intent: ablehnen
    event: referenced
    active: tanzen
    referenced: [walzer]
    slots: {fach: Tanzen, wochentag: null, niveau: null, budget: null}
  - user: Was steht sonst noch im Programm?
    intent: weitere_kurse
    active: tanzen
    slots: {fach: Tanzen, wochentag: null, niveau: null, budget: null}
  - offers:
      tango: {titel: Tango Salon, gebuehr: 145, wochen: 8}
      swing: {titel: Swing Keller, gebuehr: 120, wochen: 11}
      salsa: {titel: Salsa Feuer, gebuehr: 130, wochen: 8}
  - user: Tango kommt keinesfalls in Frage.
    intent: ablehnen
    event: referenced
    active: tanzen
    referenced: [tango]
    slots: {fach: Tanzen, wochentag: null, niveau: null, budget: null}
  - user: Dann buchen Sie mir bitte den mit 8 Wochen.
    intent: kurs_waehlen
    event: switched
    active: salsa
    slots: {fach: Tanzen, wochentag: null, niveau: null, budget: null}

- name: zwei Kurse im selben Haus
  tags: [ambiguous, superlative]
  steps:
  - user: Ich brauche einen Kurs in [Tabellenkalkulation](fach).
    intent: kurs_suchen
    label: tabellen
  - offers:
      formel: {titel: Formeln ohne Furcht, gebuehr: 175, ort: Lindenhof}
      zelle: {titel: Zelle für Zelle, gebuehr: 75, ort: Alte Weberei}
      diagramm: {titel: Diagramme gestalten, gebuehr: 130, ort: Lindenhof}
  - user: Ich hätte gern den im [Lindenhof](ort).
    intent: kurs_waehlen
    event: ambiguous
    active: tabellen
    referenced: [formel, diagramm]
    slots: {fach: Tabellenkalkulation, wochentag: null, niveau: null, budget: null}
  - user: Den günstigeren davon, bitte.
    intent: kurs_waehlen
    event: switched
    active: diagramm
    slots: {fach: Tabellenkalkulation, wochentag: null, niveau: null, budget: null}

- name: der fünfte von zweien
  tags: [ambiguous, ordinal]
  steps:
  - user: Gibt es [Imkerei](fach) für [Anfänger](niveau)?
    intent: kurs_suchen
    label: imkerei
  - offers:
      biene: {titel: Das Bienenjahr, gebuehr: 165, wochen: 14}
      honig: {titel: Honig vom Balkon, gebuehr: 95, wochen: 5}
  - user: 'Ich wähle den [fünften]{"entity": "mention", "value": "5"}.'
    intent: kurs_waehlen
    event: ambiguous
    active: imkerei
    slots: {fach: Imkerei, wochentag: null, niveau: Anfänger, budget: null}
  - user: 'Entschuldigung, gemeint war der [zweite]{"entity": "mention", "value": "2"}.'
    intent: kurs_waehlen
    event: switched
    active: honig
    slots: {fach: Imkerei, wochentag: null, niveau: Anfänger, budget: null}

- name: das Budget von vorhin
  tags: [carry-over]
  steps:
  - user: '[Aquarell](fach) bis [140](budget) Euro, bitte.'
    intent: kurs_suchen
    label: aquarell
  - user: Für [Goldschmieden](fach) würde ich sogar [450](budget) zahlen.
    intent: kurs_suchen
    event: created
    label: gold
    slots: {fach: Goldschmieden, wochentag: null, niveau: null, budget: 450}
  - user: Nun bitte [Kalligrafie](fach), mit demselben Budget wie bei [Aquarell](fach).
    intent: kurs_suchen
    event: created
    label: kalligrafie
    slots: {fach: Kalligrafie, wochentag: null, niveau: null, budget: 140}

- name: Nebenbemerkungen
  tags: [ignore]
  steps:
  - user: Ich suche einen Kurs in [Gebärdensprache](fach).
    intent: kurs_suchen
    label: gebaerden
  - offers:
      hand: {titel: Sprechende Hände, gebuehr: 150, wochen: 10}
      zeichen: {titel: Zeichen setzen, gebuehr: 110, wochen: 6}
  - user: Einen kurzen Augenblick, es klingelt an der Tür.
    intent: plaudern
    event: same
    active: gebaerden
    slots: {fach: Gebärdensprache, wochentag: null, niveau: null, budget: null}
  - user: Es ist das erste Mal seit 10 Jahren, dass ich wieder etwas lerne.
    intent: plaudern
    event: same
    active: gebaerden
    slots: {fach: Gebärdensprache, wochentag: null, niveau: null, budget: null}
  - user: Mir würde der [Montag](wochentag) passen.
    intent: kurs_suchen
    event: same
    active: gebaerden
    slots: {fach: Gebärdensprache, wochentag: Montag, niveau: null, budget: null}

- name: ein Kurs vom Anfang des Gesprächs
  tags: [long, name]
  steps:
  - user: Beginnen wir mit [Philosophie](fach).
    intent: kurs_suchen
    label: philosophie
  - offers:
      stoa: {titel: Gelassen wie die Stoiker, gebuehr: 88, wochen: 6}
      ethik: {titel: Ethik im Alltag, gebuehr: 104, wochen: 8}
  - user: Und [Astronomie](fach), bis [130](budget) Euro?
    intent: kurs_suchen
    event: created
    label: astronomie
    slots: {fach: Astronomie, wochentag: null, niveau: null, budget: 130}
  - offers:
      stern: {titel: Sternbilder erkennen, gebuehr: 119, wochen: 7}
  - user: Wie wäre es mit [Geschichte](fach) am [Dienstag](wochentag)?
    intent: kurs_suchen
    event: created
    label: geschichte
    slots: {fach: Geschichte, wochentag: Dienstag, niveau: null, budget: 130}
  - offers:
      burg: {titel: Burgen und Klöster, gebuehr: 97, wochen: 9}
      hanse: {titel: Kaufleute zur See, gebuehr: 112, wochen: 10}
  - user: Zuletzt noch [Literatur](fach).
    intent: kurs_suchen
    event: created
    label: literatur
    slots: {fach: Literatur, wochentag: Dienstag, niveau: null, budget: 130}
  - offers:
      lyrik: {titel: Lyrikzirkel, gebuehr: 76, wochen: 5}
  - user: Am meisten reizt mich doch der Kurs über die Stoiker von vorhin, den nehme ich.
    intent: kurs_waehlen
    event: switched
    active: stoa
    slots: {fach: Philosophie, wochentag: null, niveau: null, budget: null}
