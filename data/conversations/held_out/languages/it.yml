# Model-written and model-labelled.
config:
  language: it
  slots: [strumento, budget, corso, citta, attivita, zona]
  acts: {find: inform, choose: switch_frame, resume: switch_frame, add: select_frames, question: request,
         weigh_up: request_compare, others: request_alts, agree: affirm, refuse: negate, smalltalk: thankyou}
conversations:
- name: 'Chitarra usata'
  tags: [music]
  steps:
  - {user: 'ciao cerco una [chitarra elettrica](strumento) usata', intent: find, label: chit}
  - {user: 'max [1.500 euro]{"entity": "budget", "value": "1500"}', intent: find, event: same, active: chit}
  - {offers: {
      stra: {listing_id: "A-771203", title: "Fender Player Stratocaster Messico 2019", finish: "nero", condition: "ottime condizioni", price: "590 €", seller_city: "Bologna", accessories: ["custodia morbida"]},
      lesp: {listing_id: "A-771488", title: "Gibson Les Paul Studio 2012", finish: "rosso vino", condition: "segni di usura", price: "1.150 €", seller_city: "Napoli", accessories: ["custodia rigida", "tracolla"]},
      paci: {listing_id: "A-772015", title: "Yamaha Pacifica 112V", finish: "azzurro", condition: "come nuova", price: "210 €", seller_city: "Padova", accessories: []},
      tele: {listing_id: "A-772340", title: "Fender Vintera Telecaster anni 50", finish: "bianco", condition: "buone condizioni", price: "780 €", seller_city: "Torino", accessories: ["cavo"]}}}
  - {user: 'mi ispira la fender', intent: choose, event: ambiguous, active: chit, referenced: [stra, tele]}
  - {user: 'nn quella nera, l altra', intent: choose, event: switched, active: tele}
  - {user: 'i tasti come sn messi?', intent: question, event: same, active: tele}
  - {user: 'e quella da 1150 ha mai avuto rotture alla paletta', intent: question, event: switched, active: lesp}
  - {user: 'la mia prima chitarra l ho pagata 80mila lire x dire quanto so vecchio', intent: smalltalk, event: same, active: lesp}
  - {user: 'la yamaha lascia sta ce l ho gia', intent: refuse, event: referenced, active: lesp, referenced: [paci]}
  - {user: 'tra le prime due quale pesa meno', intent: weigh_up, event: referenced, active: lesp, referenced: [stra, lesp]}
  - {user: 'vabbe prendo quella di bologna cosi la ritiro a mano', intent: choose, event: switched, active: stra}
  - {user: 'mo mi serve pure un [ampli]{"entity": "strumento", "value": "amplificatore"}', intent: find, label: ampli, event: created, active: ampli}
  - {offers: {
      kata: {listing_id: "A-780112", title: "Boss Katana 50 MkII", type: "digitale", watts: 50, price: "180 €", seller_city: "Modena"},
      vox: {listing_id: "A-780356", title: "Vox AC15 C1 combo", type: "valvolare", watts: 15, price: "520 €", seller_city: "Firenze"},
      mars: {listing_id: "A-780590", title: "Marshall DSL40CR con pedale", type: "valvolare", watts: 40, price: "610 €", seller_city: "Roma"}}}
  - {user: 'il valvolare ke costa meno', intent: choose, event: switched, active: vox}
  - {user: 'quello da 50 watt ha l uscita cuffie?', intent: question, event: switched, active: kata}
  - {user: 'cmq il marshall no, i vicini mi ammazzano', intent: refuse, event: referenced, active: kata, referenced: [mars]}
  - {user: 'rifammi vede le [chitarre]{"entity": "strumento", "value": "chitarra elettrica"}', intent: resume, event: switched, active: chit}
  - {user: 'ma si crepi l avarizia la piu cara', intent: choose, event: switched, active: lesp}
  - {user: 'sisi confermo', intent: agree, event: same, active: lesp}
  - {user: 'grz 1000', intent: smalltalk, event: same, active: lesp}
- name: 'Corso di cucina'
  tags: [courses]
  steps:
  - {user: 'ci sono corsi di [cucina](corso) a [milano]{"entity": "citta", "value": "Milano"}?', intent: find, label: cuc}
  - {offers: {
      past: {course_id: 5120, name: "Pasta fresca e ripiena della tradizione emiliana", teacher: "Ornella Bassi", weekday: "martedì", time: "19:30", lessons: 4, price: 180},
      sush: {course_id: 5134, name: "Sushi e sashimi per principianti", teacher: "Kenji Mori", weekday: "giovedì", time: "20:00", lessons: 2, price: 130},
      pane: {course_id: 5151, name: "Pane e pizza con lievito madre", teacher: "Gennaro Esposti", weekday: "sabato", time: "09:30", lessons: 3, price: 155}}}
  - {user: 'in quello del giovedi il pesce è compreso?', intent: question, event: switched, active: sush}
  - {user: 'mmm meglio quello con la ornella', intent: choose, event: switched, active: past}
  - {user: 'asp torna all elenco', intent: resume, event: switched, active: cuc}
  - {user: 'altri ce ne sn?', intent: others, event: same, active: cuc}
  - {offers: {
      vege: {course_id: 5203, name: "Cucina vegetale di stagione", teacher: "Marta Colombo", weekday: "lunedì", time: "18:30", lessons: 5, price: 210},
      riso: {course_id: 5217, name: "Il risotto perfetto", teacher: "Luigi Brambilla", weekday: "mercoledì", time: "20:30", lessons: 1, price: 65},
      brac: {course_id: 5240, name: "Carni alla brace e affumicatura", teacher: "Duccio Neri", weekday: "domenica", time: "11:00", lessons: 2, price: 145},
      cioc: {course_id: 5266, name: "Cioccolato e praline", teacher: "Elisa Ferraris", weekday: "venerdì", time: "17:00", lessons: 6, price: 320}}}
  - {user: 'il secondo', intent: choose, event: switched, active: riso}
  - {user: 'io coi primi sono negata, al massimo 2 spaghi in bianco ahah', intent: smalltalk, event: same, active: riso}
  - {user: 'gli ultimi due toglili proprio', intent: refuse, event: referenced, active: riso, referenced: [brac, cioc]}
  - {user: 'quello delle sei e mezza a che ora finisce', intent: question, event: switched, active: vege}
  - {user: 'rispetto al corso di pasta fresca quello vegetale è piu difficile?', intent: weigh_up, event: referenced, active: vege, referenced: [vege, past]}
  - {user: 'e se invece facessi [ceramica](corso)', intent: find, label: cera, event: created, active: cera}
  - {offers: {
      torn: {course_id: 6402, name: "Tornio per chi parte da zero", teacher: "Anna Sala", weekday: "martedì", time: "18:00", lessons: 8, price: 360},
      raku: {course_id: 6425, name: "Laboratorio di cottura raku", teacher: "Piero Galli", weekday: "sabato", time: "15:00", lessons: 1, price: 90}}}
  - {user: 'raku!! anzi no scusa tornio', intent: choose, event: switched, active: torn}
  - {user: 'oppure segnami a quello del lunedi mattina', intent: choose, event: ambiguous, active: torn}
  - {user: 'che differenza c''è tra i due', intent: weigh_up, event: referenced, active: torn, referenced: [torn, raku]}
  - {user: 'niente dai torno al risotto di prima', intent: choose, event: switched, active: riso}
  - {user: 'il grembiule lo devo portare io?', intent: question, event: same, active: riso}
  - {user: 'ok a dopo, stacco alle 6', intent: smalltalk, event: same, active: riso}
- name: 'Gita in montagna'
  tags: [outdoor]
  steps:
  - {user: 'vorrei fare un [escursione](attivita) guidata sul [garda]{"entity": "zona", "value": "Garda"} domenica', intent: find, label: garda}
  - {offers: {
      bald: {id: "exc-201", title: "Creste del Monte Baldo con funivia", difficulty: "media", length_km: 11.5, elevation_gain_m: 650, departure: "08:15", price: "48,00"},
      pona: {id: "exc-207", title: "Sentiero del Ponale fino a Pregasina", difficulty: "facile", length_km: 9, elevation_gain_m: 450, departure: "09:30", price: "25,00"},
      capi: {id: "exc-212", title: "Ferrata di Cima Capi", difficulty: "difficile", length_km: 7.2, elevation_gain_m: 900, departure: "07:00", price: "85,00"},
      uliv: {id: "exc-230", title: "Passeggiata tra gli ulivi con degustazione", difficulty: "facile", length_km: 4.5, elevation_gain_m: 120, departure: "15:30", price: "35,00"}}}
  - {user: 'ferrata manco morto soffro di vertigini', intent: refuse, event: referenced, active: garda, referenced: [capi]}
  - {user: 'facciamo quella facile', intent: choose, event: ambiguous, active: garda, referenced: [pona, uliv]}
  - {user: 'quella facile della mattina', intent: choose, event: switched, active: pona}
  - {user: 'ma in quella delle 8 e un quarto la funivia si paga a parte?', intent: question, event: switched, active: bald}
  - {user: 'l ultima volta dopo 3 km ero gia morto 😂', intent: smalltalk, event: same, active: bald}
  - {user: 'ecco appunto, quella con meno dislivello', intent: choose, event: switched, active: uliv}
  - {user: 'sulle [dolomiti]{"entity": "zona", "value": "Dolomiti"} invece?', intent: find, label: dolo, event: created, active: dolo}
  - {offers: {
      cime: {id: "exc-410", title: "Giro delle Tre Cime di Lavaredo", difficulty: "media", length_km: 10, elevation_gain_m: 400, departure: "08:00", price: "55,00"},
      brai: {id: "exc-418", title: "Lago di Braies all'alba", difficulty: "facile", length_km: 3.6, elevation_gain_m: 60, departure: "05:15", price: "30,00"},
      sece: {id: "exc-433", title: "Seceda e malghe delle Odle", difficulty: "media", length_km: 13, elevation_gain_m: 720, departure: "09:00", price: "62,00"}}}
  - {user: 'alle tre cime si puo portare il cane', intent: question, event: switched, active: cime}
  - {user: 'quella che parte prima', intent: choose, event: switched, active: brai}
  - {user: 'fammi un confronto tra la 1 e la 3', intent: weigh_up, event: referenced, active: brai, referenced: [cime, sece]}
  - {user: 'troppa strada xo, rimettimi quelle sul [garda]{"entity": "zona", "value": "Garda"}', intent: resume, event: switched, active: garda}
  - {user: 'prenota sia ponale che ulivi, una x me e una x i miei', intent: add, event: referenced, active: garda, referenced: [pona, uliv]}
  - {user: 'grazie sei il numero 1', intent: smalltalk, event: same, active: garda}
