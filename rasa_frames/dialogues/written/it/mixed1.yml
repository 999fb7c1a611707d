# Model-written and model-labelled.
config:
  language: it
  slots: [destination, vehicle, product, utility, sport, shoe_size, town, day, language, level]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou, agree: affirm}
conversations:
- name: traghetto per le ferie
  steps:
  - {user: 'salve, traghetti per [Olbia](destination)?', intent: search, label: olbia}
  - {user: 'ho anche il [camper](vehicle)', intent: search, event: same, active: olbia}
  - offers:
      moby: {name: Moby Fantasy, price: 310, port: Livorno, departure: '22:00', hours: 9}
      gnv: {name: GNV Allegra, price: 385, port: Genova, departure: '20:30', hours: 12}
      grimaldi: {name: Grimaldi Europa, price: 245, port: Civitavecchia, departure: '08:15', hours: 7}
  - {user: 'quello da livorno', intent: select, event: switched, active: moby}
  - {user: 'la cabina è compresa? siamo in 3', intent: ask, event: same, active: moby}
  - {user: 'e sul più veloce il cane può salire?', intent: ask, event: switched, active: grimaldi}
  - {user: 'no vabbè dovrei partire da casa alle due di notte, scartalo', intent: reject, event: referenced, referenced: [grimaldi]}
  - {user: 'tra moby e gnv quale ha la cancellazione gratis', intent: compare, event: referenced, referenced: [moby, gnv]}
  - {user: 'prova un po'' su [Porto Torres](destination)', intent: search, event: created, label: torres}
  - offers:
      janas: {name: Tirrenia Janas, price: 340, port: Genova, departure: '21:30', hours: 11}
      mega: {name: Mega Express, price: 275, port: Savona, departure: '18:00', hours: 13}
  - {user: 'quello che parte da napoli', intent: select, event: ambiguous}
  - {user: 'ah non c''è. allora il secondo', intent: select, event: switched, active: mega}
  - {user: 'quanto prima bisogna essere al porto', intent: ask, event: same, active: mega}
  - {user: 'mah, non mi convincono né questo né il tirrenia', intent: reject, event: referenced, referenced: [mega, janas]}
  - {user: 'torniamo a [Olbia](destination)', intent: go_back, event: switched, active: olbia}
  - {user: 'ok vada per quello da 310', intent: agree, event: switched, active: moby}
  - {user: 'grazie mille, non vedo l''ora', intent: chat, event: same, active: moby}
- name: macchina del caffè
  steps:
  - {user: 'ciao cerco una [macchina del caffè](product)', intent: search, label: macchina}
  - offers:
      dedica: {name: "De'Longhi Dedica", price: 179, system: macinato, color: acciaio, width_cm: 15}
      jolie: {name: Lavazza Jolie, price: 69, system: capsule, color: rosso, width_cm: 12}
      magnifica: {name: "De'Longhi Magnifica", price: 349, system: chicchi, color: nero, width_cm: 24}
      frog: {name: Didiesse Frog, price: 125, system: cialde, color: giallo, width_cm: 22}
  - {user: 'niente capsule, troppa plastica', intent: reject, event: referenced, referenced: [jolie]}
  - {user: 'la delonghi fa il cappuccino?', intent: ask, event: ambiguous}
  - {user: 'la magnifica dico', intent: select, event: switched, active: magnifica}
  - {user: 'è una rogna da pulire?', intent: ask, event: same, active: magnifica}
  - {user: 'costa un botto però, lascia stare', intent: reject, event: referenced, referenced: [magnifica]}
  - {user: 'quella gialla quanto ci mette a scaldarsi', intent: ask, event: switched, active: frog}
  - {user: 'e rispetto alla prima il caffè come viene?', intent: compare, event: referenced, referenced: [frog, dedica]}
  - {user: 'senti ho una cucina che è un buco e tra friggitrice e bimby non ci sta più niente, prendo quella da 15 cm', intent: select, event: switched, active: dedica}
  - {user: 'c''è anche in rosso?', intent: ask, event: same, active: dedica}
  - {user: 'mi servirebbe pure un [macinacaffè](product)', intent: search, event: created, label: macina}
  - offers:
      graef: {name: Graef CM702, price: 95, system: macine coniche, color: nero, width_cm: 13}
  - {user: 'sì va bene', intent: agree, event: switched, active: graef}
  - {user: 'fa tanto casino?', intent: ask, event: same, active: graef}
  - {user: 'metti nel carrello questo e la dedica', intent: add, event: referenced, referenced: [graef, dedica]}
- name: cambio fornitore
  steps:
  - {user: 'Buongiorno, vorrei cambiare gestore della [luce](utility)', intent: search, label: luce}
  - offers:
      sicura: {name: Casa Sicura, price: 62, rate: fissa, months: 24, bonus_eur: 30}
      flex: {name: Flex Web, price: 54, rate: variabile, months: 12, bonus_eur: 0}
      notte: {name: Notte e Festivi, price: 58, rate: bioraria, months: 12, bonus_eur: 50}
      verde: {name: Tutta Verde, price: 71, rate: fissa, months: 36, bonus_eur: 100}
  - {user: 'Mi spiega la differenza tra le due a tariffa fissa?', intent: compare, event: referenced, referenced: [sicura, verde]}
  - {user: 'Vediamo quella col bonus più alto', intent: select, event: switched, active: verde}
  - {user: 'Vale anche per la seconda casa?', intent: ask, event: same, active: verde}
  - {user: 'Se disdico dopo 24 mesi pago una penale?', intent: ask, event: same, active: verde}
  - {user: 'La variabile no, mi sono già scottato una volta', intent: reject, event: referenced, referenced: [flex]}
  - {user: 'Mi può attivare la bioraria? Di giorno non ci siamo mai', intent: ask, event: switched, active: notte}
  - {user: 'Devo cambiare il contatore?', intent: ask, event: same, active: notte}
  - {user: 'E per il [gas](utility) cosa proponete?', intent: search, event: created, label: gas}
  - offers:
      tepore: {name: Tepore, price: 88, rate: fissa, months: 12, bonus_eur: 20}
      fiamma: {name: Fiamma Smart, price: 79, rate: variabile, months: 12, bonus_eur: 40}
      inverno: {name: Inverno Sereno, price: 94, rate: rata costante, months: 18, bonus_eur: 60}
  - {user: 'Quella della pubblicità', intent: select, event: ambiguous}
  - {user: 'Credo fosse Inverno Sereno', intent: select, event: switched, active: inverno}
  - {user: 'No scusi, intendevo Tepore', intent: reject, event: switched, active: tepore}
  - {user: 'Le altre due del gas le tolga pure', intent: reject, event: referenced, referenced: [fiamma, inverno]}
  - {user: 'D''accordo, procediamo', intent: agree, event: same, active: tepore}
- name: scarpe da corsa
  steps:
  - {user: 'scarpe da [corsa](sport) uomo', intent: search, label: corsa}
  - {user: 'porto il [43](shoe_size)', intent: search, event: same, active: corsa}
  - offers:
      pegasus: {name: Nike Pegasus, price: 129, weight_g: 285, color: bianco, support: neutra}
      kayano: {name: Asics Kayano, price: 189, weight_g: 305, color: blu, support: antipronazione}
      clifton: {name: Hoka Clifton, price: 150, weight_g: 248, color: arancione, support: neutra}
  - {user: 'le hoka calzano strette?', intent: ask, event: switched, active: clifton}
  - {user: 'vanno bene x la mia prima maratona?', intent: ask, event: same, active: clifton}
  - {user: 'bianche no dai, dopo un giorno fanno schifo', intent: reject, event: referenced, referenced: [pegasus]}
  - {user: 'le asics nimbus invece?', intent: ask, event: ambiguous}
  - {user: 'ok allora fammi vedere le kayano', intent: select, event: switched, active: kayano}
  - {user: 'altro?', intent: more}
  - offers:
      ghost: {name: Brooks Ghost, price: 119, weight_g: 275, color: grigio, support: neutra}
      guide: {name: Saucony Guide, price: 135, weight_g: 268, color: verde, support: antipronazione}
      rider: {name: Mizuno Rider, price: 99, weight_g: 280, color: nero, support: neutra}
  - {user: 'le ultime', intent: select, event: switched, active: rider}
  - {user: 'come mai costano così poco', intent: ask, event: same, active: rider}
  - {user: 'confrontami saucony e kayano', intent: compare, event: referenced, referenced: [guide, kayano]}
  - {user: 'voglio quelle verdi', intent: search, event: switched, active: guide}
  - {user: 'anzi no rimetti quelle di un attimo fa', intent: go_back, event: switched, active: rider}
  - {user: 'il reso è gratis?', intent: ask, event: same, active: rider}
  - {user: 'sisi le mizuno, deciso', intent: select, event: same, active: rider}
- name: ombrellone
  steps:
  - {user: 'un ombrellone a [Cervia](town) per [sabato](day)', intent: search, label: cervia}
  - offers:
      delfino: {name: Bagno Delfino, price: 24, row: 6, rating: 4.1, service: area giochi}
      marisa: {name: Bagno Marisa, price: 32, row: 3, rating: 4.7, service: ristorante}
      fantini: {name: Onda Beach Club, price: 60, row: 1, rating: 4.4, service: piscina}
  - {user: '60 euro per un ombrellone?? quello ve lo tenete', intent: reject, event: referenced, referenced: [fantini]}
  - {user: 'da marisa', intent: select, event: switched, active: marisa}
  - {user: 'i lettini sono 2 o 1?', intent: ask, event: same, active: marisa}
  - {user: 'quello con l''area giochi ha il parcheggio?', intent: ask, event: switched, active: delfino}
  - {user: 'guarda anche a [Cesenatico](town) va''', intent: search, event: created, label: cesenatico}
  - offers:
      conchiglia: {name: La Conchiglia, price: 28, row: 2, rating: 4.5, service: cani ammessi}
      nettuno: {name: Lido Nettuno, price: 28, row: 4, rating: 3.9, service: beach volley}
      sirena: {name: Bagno Sirena, price: 18, row: 9, rating: 3.6, service: bar}
      paradiso: {name: Paradiso, price: 38, row: 5, rating: 4.9, service: idromassaggio}
  - {user: 'prenoto quello da 28', intent: select, event: ambiguous}
  - {user: 'quello dove posso portare il cane', intent: ask, event: switched, active: conchiglia}
  - {user: 'può fare anche il bagno?', intent: ask, event: same, active: conchiglia}
  - {user: 'via quelli sotto le 4 stelle', intent: reject, event: referenced, referenced: [nettuno, sirena]}
  - {user: 'e il quarto fino a che ora è aperto', intent: ask, event: switched, active: paradiso}
  - {user: 'raga alla fine la bestiola viene con noi perché mia suocera ha dato buca, quindi conchiglia', intent: select, event: switched, active: conchiglia}
  - {user: 'si paga lì o online', intent: ask, event: same, active: conchiglia}
  - {user: 'perfetto', intent: agree, event: same, active: conchiglia}
  - {user: 'sarà un paradiso dopo sta settimana', intent: chat, event: same, active: conchiglia}
- name: prima infanzia
  steps:
  - {user: 'ciao, partorisco a marzo e devo ancora prendere il [passeggino](product) aiuto', intent: search, label: passeggino}
  - offers:
      quid: {name: Inglesina Quid, price: 249, weight_kg: 5.9, color: beige, wheels: 4}
      goody: {name: Chicco Goody, price: 189, weight_kg: 7.2, color: grafite, wheels: 4}
      glide: {name: Thule Glide, price: 699, weight_kg: 11.5, color: petrolio, wheels: 3}
  - {user: 'quello che pesa meno, ho tre piani a piedi', intent: select, event: switched, active: quid}
  - {user: 'si chiude con una mano?', intent: ask, event: same, active: quid}
  - {user: 'parapioggia incluso?', intent: ask, event: same, active: quid}
  - {user: 'il tre ruote non mi serve, mica vado a correre', intent: reject, event: referenced, referenced: [glide]}
  - {user: 'cos''ha in più del chicco', intent: compare, event: referenced, referenced: [quid, goody]}
  - {user: 'aggiungilo alla lista nascita', intent: add, event: same, active: quid}
  - {user: 'passiamo al [seggiolone](product)', intent: search, event: created, label: seggiolone}
  - offers:
      tripp: {name: Stokke Tripp Trapp, price: 229, material: legno, color: noce, foldable: false}
      siesta: {name: Peg Perego Siesta, price: 199, material: ecopelle, color: salvia, foldable: true}
      pappa: {name: Cam Pappananna, price: 89, material: plastica, color: azzurro, foldable: true}
  - {user: 'bello quello in legno', intent: select, event: switched, active: tripp}
  - {user: 'va bene già dal primo mese?', intent: ask, event: same, active: tripp}
  - {user: 'dammi quello pieghevole', intent: select, event: ambiguous}
  - {user: 'il color salvia', intent: search, event: switched, active: siesta}
  - {user: 'il meno caro è reclinabile?', intent: ask, event: switched, active: pappa}
  - {user: 'naa', intent: reject, event: referenced, referenced: [pappa]}
  - {user: 'segna il siesta e non ci penso più', intent: add, event: switched, active: siesta}
- name: corso di lingua
  steps:
  - {user: 'info sui corsi di [inglese](language)', intent: search, label: inglese}
  - {user: 'dovrei essere un [B1](level) arrugginito', intent: search, event: same, active: inglese}
  - offers:
      serale: {name: Corso Serale, price: 420, hours: 40, mode: in aula, teacher: Emma}
      pranzo: {name: Pausa Pranzo, price: 260, hours: 24, mode: online, teacher: Patrick}
      immersion: {name: Full Immersion, price: 780, hours: 60, mode: in aula, teacher: Susan}
      tandem: {name: Conversazione, price: 150, hours: 12, mode: al pub, teacher: Liam}
  - {user: 'ahah quello al pub come funziona', intent: ask, event: switched, active: tandem}
  - {user: 'rilasciate un attestato?', intent: ask, event: same, active: tandem}
  - {user: 'allora non questo ma il serale', intent: reject, event: switched, active: serale}
  - {user: 'il 2 e il 3 non fanno per me', intent: reject, event: referenced, referenced: [pranzo, immersion]}
  - {user: 'se salto una lezione la recupero online?', intent: ask, event: same, active: serale}
  - {user: 'già che ci sono, [tedesco](language) lo fate?', intent: search, event: created, label: tedesco}
  - offers:
      sabato: {name: Tedesco del Sabato, price: 390, hours: 30, mode: in aula, teacher: Katrin}
  - {user: 'ok ci sta', intent: agree, event: switched, active: sabato}
  - {user: 'quando parte?', intent: ask, event: same, active: sabato}
  - {user: 'all''ora conviene più questo o quello di emma', intent: compare, event: referenced, referenced: [sabato, serale]}
  - {user: 'vabbè una lingua alla volta, torna al serale', intent: go_back, event: switched, active: serale}
  - {user: 'si può pagare a rate', intent: ask, event: same, active: serale}
  - {user: 'gentilissimi, buona serata', intent: chat, event: same, active: serale}
