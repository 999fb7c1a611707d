# Model-written and model-labelled.
config:
  language: it
  slots: [city, product, island, service, animal]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou}
conversations:
- name: traghetti
  steps:
  - {user: 'salve, traghetti per la [Sardegna](island)?', intent: search, label: sardegna}
  - offers:
      azzurra: {name: Linea Azzurra, departure_port: Livorno, departure: "08:00", duration_h: 9, price: 68.5, cabin: false}
      maestrale: {name: Maestrale Lines, departure_port: Genova, departure: "21:30", duration_h: 12, price: 142, cabin: true}
      freccia: {name: Freccia del Mare, departure_port: Civitavecchia, departure: "14:15", duration_h: 6, price: 95, cabin: false}
  - {user: 'su quello da genova posso portare il cane?', intent: ask, event: switched, active: maestrale}
  - {user: 'quanto tempo prima devo essere al porto?', intent: ask, event: same, active: maestrale}
  - {user: 'mi confronti i due senza cabina', intent: compare, event: referenced, referenced: [azzurra, freccia]}
  - {user: 'quello delle 8 no, troppo presto', intent: reject, event: referenced, referenced: [azzurra]}
  - {user: 'e x la [Corsica](island) invece?', intent: search, event: created, label: corsica}
  - offers:
      gabbiano: {name: Gabbiano Ferries, departure_port: Savona, departure: "23:00", duration_h: 8, price: 110, cabin: true}
      tirreno: {name: Tirreno Jet, departure_port: Piombino, departure: "10:40", duration_h: 3, price: 54, cabin: false}
  - {user: 'in quello da 54 euro l''auto e inclusa?', intent: ask, event: switched, active: tirreno}
  - {user: 'vabbe torniamo alla [Sardegna](island)', intent: go_back, event: switched, active: sardegna}
  - {user: 'prendo il piu veloce', intent: select, event: switched, active: freccia}
  - {user: 'grazie, mi riduco sempre all''ultimo', intent: chat, event: same, active: freccia}
- name: divani
  steps:
  - {user: 'ciao cerco un [divano](product)', intent: search, label: divano}
  - offers:
      nuvola: {name: Nuvola, price: 899, material: tessuto, color: grigio, width_cm: 210, description: "Sfoderabile, tre posti"}
      milord: {name: Milord, price: 2350, material: pelle, color: marrone, width_cm: 230, description: "Schienale capitonné"}
      ospite: {name: Morfeo, price: 1190, material: tessuto, color: grigio, width_cm: 185, description: "Divano letto con materasso incluso"}
      riva: {name: Riva, price: 1640, material: velluto, color: verde, width_cm: 290, description: "Angolare con penisola"}
  - {user: 'bello quello grigio, lo prendo', intent: select, event: ambiguous}
  - {user: 'il terzo', intent: select, event: switched, active: ospite}
  - {user: 'secondo te e comodo per dormirci tutte le notti?', intent: ask, event: same, active: ospite}
  - {user: 'quello da 1.640 c''è anche in altri colori?', intent: ask, event: switched, active: riva}
  - {user: 'quello in pelle escludilo, il gatto me lo distrugge', intent: reject, event: referenced, referenced: [milord]}
  - {user: 'tra nuvola e morfeo cosa cambia', intent: compare, event: referenced, referenced: [nuvola, ospite]}
  - {user: 'guarda ho appena rifatto il bagno e tra idraulico e piastrelle sono al verde, quindi andiamo su quello che costa meno', intent: select, event: switched, active: nuvola}
  - {user: 'abito al quarto piano, lo portate su voi?', intent: ask, event: same, active: nuvola}
  - {user: 'ok, avete anche [tappeti](product)?', intent: search, event: created, label: tappeti}
- name: ristoranti
  steps:
  - {user: 'un posto x cenare stasera a [Bologna](city)', intent: search, label: bologna}
  - offers:
      nonna: {name: Trattoria Nonna Ida, cuisine: emiliana, price: 30, rating: 4.5, outdoor_seating: false}
      sakura: {name: Sakura, cuisine: giapponese, price: 38, rating: 4.1, outdoor_seating: false}
      scoglio: {name: Lo Scoglio, cuisine: pesce, price: 60, rating: 4.8, outdoor_seating: true}
  - {user: 'il giapponese fa all you can eat?', intent: ask, event: switched, active: sakura}
  - {user: 'meglio quello coi tavoli all''aperto', intent: select, event: switched, active: scoglio}
  - {user: 'hanno un menu con primo e secondo a prezzo fisso?', intent: ask, event: same, active: scoglio}
  - {user: 'fammene vedere altri', intent: more, event: same, active: scoglio}
  - offers:
      brace: {name: La Brace, cuisine: carne alla griglia, price: 45, rating: 4.3, outdoor_seating: true}
      orto: {name: Orto Urbano, cuisine: vegana, price: 26, rating: 4.6, outdoor_seating: false}
      ciro: {name: Da Ciro, cuisine: pizzeria, price: 18, rating: 4.4, outdoor_seating: false}
  - {user: 'i primi due di questi nn mi ispirano', intent: reject, event: referenced, referenced: [brace, orto]}
  - {user: 'la pizzeria fa senza glutine?', intent: ask, event: switched, active: ciro}
  - {user: 'anzi no torniamo alla trattoria di prima', intent: go_back, event: switched, active: nonna}
  - {user: 'siamo in 3, c''e posto?', intent: ask, event: same, active: nonna}
- name: enoteca
  steps:
  - {user: 'Buonasera, vorrei del [vino rosso](product) da regalare', intent: search, label: rosso}
  - offers:
      barolo: {name: Barolo Cascina Alta, region: Piemonte, year: 2017, price: 48, alcohol: 14.5}
      chianti: {name: Chianti Classico Poggio, region: Toscana, year: 2021, price: 16.5, alcohol: 13.5}
      primitivo: {name: Primitivo Terre Rosse, region: Puglia, year: 2022, price: 11.9, alcohol: 15}
      etna: {name: Etna Rosso Sciara, region: Sicilia, year: 2020, price: 23, alcohol: 13}
      barbera: {name: Barbera Tre Colli, region: Piemonte, year: 2023, price: 9.8, alcohol: 12.5}
  - {user: 'Quello del 2020 con cosa si abbina?', intent: ask, event: switched, active: etna}
  - {user: 'Che differenza c''è tra i due del Piemonte?', intent: compare, event: referenced, referenced: [barolo, barbera]}
  - {user: 'Il più vecchio è già pronto da bere?', intent: ask, event: switched, active: barolo}
  - {user: 'Bene, è per mio suocero, un classico insomma', intent: chat, event: same, active: barolo}
  - {user: 'Lasciamo stare quelli sotto i 15 euro', intent: reject, event: referenced, referenced: [primitivo, barbera]}
  - {user: 'Mi metta nel carrello il chianti e il penultimo', intent: add, event: referenced, referenced: [chianti, etna]}
  - {user: 'Quello da 16,50 esiste anche magnum?', intent: ask, event: switched, active: chianti}
  - {user: 'Ne aggiunga altre due bottiglie', intent: add, event: same, active: chianti}
- name: offerte internet
  steps:
  - {user: 'vorrei cambiare [internet casa](service)', intent: search, label: casa}
  - offers:
      base: {name: Casa Base, price: 22.9, speed_mbps: 200, contract_months: 24, description: "Modem a noleggio"}
      ultra: {name: Fibra Ultra, price: 34.9, speed_mbps: 2500, contract_months: 18, description: "Modem wifi 6 incluso"}
      libera: {name: Libera, price: 27.9, speed_mbps: 1000, contract_months: 0, description: "Senza vincoli, disdici quando vuoi"}
      tutto: {name: Famiglia Max, price: 44.9, speed_mbps: 1000, contract_months: 24, description: "Con TV e calcio inclusi"}
  - {user: 'quella senza vincoli ha costi di attivazione?', intent: ask, event: switched, active: libera}
  - {user: 'in base a cosa cambia la velocita reale?', intent: ask, event: same, active: libera}
  - {user: 'qlla col calcio non mi serve', intent: reject, event: referenced, referenced: [tutto]}
  - {user: 'attivami la prima', intent: select, event: switched, active: base}
  - {user: 'scusa ho sbagliato, non la prima, la seconda', intent: select, event: switched, active: ultra}
  - {user: 'cmq x il [cellulare](service) che avete?', intent: search, event: created, label: mobile}
  - offers:
      smart: {name: Smart 100, price: 7.99, data_gb: 100, network: 4G}
      top: {name: Giga Top, price: 12.99, data_gb: 300, network: 5G}
  - {user: 'quella con piu giga vale anche all estero?', intent: ask, event: switched, active: top}
  - {user: 'ci penso. riprendiamo [internet casa](service)', intent: go_back, event: switched, active: casa}
- name: canile
  steps:
  - {user: 'vorremmo adottare un [cane](animal)', intent: search, label: cane}
  - offers:
      birba: {name: Birba, sex: femmina, age_years: 1, size: piccola, breed: meticcio, color: nero}
      otto: {name: Otto, sex: maschio, age_years: 9, size: media, breed: beagle, color: tricolore}
      luna: {name: Luna, sex: femmina, age_years: 4, size: grande, breed: pastore maremmano, color: bianco}
      rocco: {name: Rocco, sex: maschio, age_years: 3, size: media, breed: setter, color: fulvo}
  - {user: 'ci piacerebbe conoscere la femmina', intent: select, event: ambiguous}
  - {user: 'birba!', intent: select, event: switched, active: birba}
  - {user: 'mia figlia ha otto anni, va d accordo coi bimbi?', intent: ask, event: same, active: birba}
  - {user: 'e il piu anziano sta bene di salute?', intent: ask, event: switched, active: otto}
  - {user: 'poverino che tenerezza 🥺', intent: chat, event: same, active: otto}
  - {user: 'quella di taglia grande purtroppo no, stiamo in un bilocale', intent: reject, event: referenced, referenced: [luna]}
  - {user: 'dei due maschi qual e il piu tranquillo?', intent: compare, event: referenced, referenced: [otto, rocco]}
  - {user: 'veniamo a vedere il setter allora', intent: select, event: switched, active: rocco}
- name: biciclette
  steps:
  - {user: 'raga avete [bici elettriche](product)?', intent: search, label: bici}
  - offers:
      metro: {name: Metro Fold, price: 990, range_km: 45, weight_kg: 17, type: pieghevole}
      stelvio: {name: Stelvio X, price: 2790, range_km: 90, weight_kg: 24, type: mountain bike}
      viale: {name: Viale, price: 1350, range_km: 70, weight_kg: 22, type: da città}
      mulo: {name: Mulo, price: 3400, range_km: 110, weight_kg: 38, type: cargo}
  - {user: 'la piu leggera si puo portare in treno?', intent: ask, event: switched, active: metro}
  - {user: 'e quella che fa 90 km in quanto si ricarica', intent: ask, event: switched, active: stelvio}
  - {user: 'un secondo che mi chiamano', intent: chat, event: same, active: stelvio}
  - {user: 'eccomi. togli le due piu care va, nn ci arrivo', intent: reject, event: referenced, referenced: [stelvio, mulo]}
  - {user: 'la pieghevole o la viale, quale va meglio in salita?', intent: compare, event: referenced, referenced: [metro, viale]}
  - {user: 'vada x quella da 1350€', intent: select, event: switched, active: viale}
  - {user: 'non e che arriva smontata?', intent: ask, event: same, active: viale}
