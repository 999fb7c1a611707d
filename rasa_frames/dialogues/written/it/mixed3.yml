# Model-written and model-labelled.
config:
  language: it
  slots: [port, product, city, size, role, town]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou}
conversations:
- name: traghetto per la sardegna
  steps:
  - {user: 'ciao cerco un traghetto per [Olbia](port) il 3 agosto', intent: search, label: olbia}
  - offers:
      moby: {name: Moby Aki, origin: Livorno, departure: "08:00", price: 74, hours: 9}
      tirrenia: {name: Tirrenia Athara, origin: Genova, departure: "21:30", price: 112, hours: 12}
      grimaldi: {name: Grimaldi Cruise, origin: Civitavecchia, departure: "14:15", price: 58, hours: 7}
  - {user: 'in quello da genova la cabina è compresa?', intent: ask, event: switched, active: tirrenia}
  - {user: 'e il cane può stare con me?', intent: ask, event: same, active: tirrenia}
  - {user: 'il più veloce a che ora arriva', intent: ask, event: switched, active: grimaldi}
  - {user: 'sul moby quanto pago per l''auto', intent: ask, event: switched, active: moby}
  - {user: 'tra il primo e il terzo quale ha più servizi a bordo', intent: compare, event: referenced, referenced: [moby, grimaldi]}
  - {user: '12 ore di nave non ce la faccio, toglilo', intent: reject, event: referenced, referenced: [tirrenia]}
  - {user: 'e per [Cagliari](port)?', intent: search, event: created, label: cagliari}
  - offers:
      europa: {name: Europa Palace, origin: Napoli, departure: "19:00", price: 89, hours: 15}
      corfu: {name: Corfù, origin: Palermo, departure: "10:30", price: 67, hours: 13}
  - {user: 'quello delle 19 c''è tutti i giorni?', intent: ask, event: switched, active: europa}
  - {user: 'no vabbè lascia stare tutti e due', intent: reject, event: referenced, referenced: [europa, corfu]}
  - {user: 'torniamo a [Olbia](port)', intent: go_back, event: switched, active: olbia}
  - {user: 'il biglietto da 58 euro è rimborsabile?', intent: ask, event: switched, active: grimaldi}
  - {user: 'quanto prima devo essere al porto', intent: ask, event: same, active: grimaldi}
  - {user: 'su quello da livorno si può pranzare?', intent: ask, event: switched, active: moby}
  - {user: 'ok prenoto questo', intent: select, event: same, active: moby}
- name: macchina del caffè
  steps:
  - {user: 'vorrei regalare una [macchina del caffè](product) ai miei', intent: search, label: caffe}
  - offers:
      jolie: {name: Lavazza Jolie, type: capsule, price: 79, colour: rosso}
      dedica: {name: De'Longhi Dedica, type: manuale, price: 189, colour: acciaio}
      philips: {name: Philips 2200, type: automatica, price: 329, colour: nero}
      frog: {name: Didiesse Frog, type: cialde, price: 125, colour: giallo}
      gaggia: {name: Gaggia Classic, type: manuale, price: 449, colour: bianco}
  - {user: 'l''automatica fa anche il cappuccino?', intent: ask, event: switched, active: philips}
  - {user: 'è difficile da pulire?', intent: ask, event: same, active: philips}
  - {user: 'quella a cialde quanto è larga', intent: ask, event: switched, active: frog}
  - {user: 'niente capsule, mia madre è contraria', intent: reject, event: referenced, referenced: [jolie]}
  - {user: 'la più cara dove viene prodotta', intent: ask, event: switched, active: gaggia}
  - {user: 'che cambia tra le due manuali?', intent: compare, event: referenced, referenced: [dedica, gaggia]}
  - {user: 'la seconda si spegne da sola?', intent: ask, event: switched, active: dedica}
  - {user: 'la gaggia è troppo, scartiamola', intent: reject, event: referenced, referenced: [gaggia]}
  - {user: 'la gialla c''è anche in altri colori?', intent: ask, event: switched, active: frog}
  - {user: 'fammi rivedere la philips', intent: go_back, event: switched, active: philips}
  - {user: 'arriva entro venerdì?', intent: ask, event: same, active: philips}
  - {user: 'su quella da 189 fate il pacco regalo', intent: ask, event: switched, active: dedica}
  - {user: 'anzi no questa no, non la saprebbero usare', intent: reject, event: referenced, referenced: [dedica]}
  - {user: 'dai vada per la frog', intent: select, event: switched, active: frog}
- name: location per il matrimonio
  steps:
  - {user: 'Buonasera, cerchiamo una location per matrimonio vicino a [Verona](city)', intent: search, label: nozze}
  - offers:
      villa: {name: Villa Arvedi, capacity: 220, price: 145, setting: parco storico}
      cascina: {name: Cascina dei Ciliegi, capacity: 120, price: 90, setting: vigneti}
      castello: {name: Castello Bevilacqua, capacity: 300, price: 170, setting: borgo}
      terrazza: {name: Terrazza Benaco, capacity: 80, price: 130, setting: lago}
  - {user: 'In quella sul lago si può fare il rito civile?', intent: ask, event: switched, active: terrazza}
  - {user: 'La cascina ha una sala al chiuso se piove?', intent: ask, event: switched, active: cascina}
  - {user: 'Fino a che ora si può tenere la musica?', intent: ask, event: same, active: cascina}
  - {user: 'Il castello ha camere per gli ospiti?', intent: ask, event: switched, active: castello}
  - {user: 'Purtroppo quella da 80 posti non ci basta', intent: reject, event: referenced, referenced: [terrazza]}
  - {user: 'Mi confronta i menù della villa e del castello?', intent: compare, event: referenced, referenced: [villa, castello]}
  - {user: 'Ce ne sono altre?', intent: more}
  - offers:
      limonaia: {name: La Limonaia, capacity: 150, price: 115, setting: giardino}
      mulino: {name: Antico Mulino, capacity: 110, price: 75, setting: fiume}
  - {user: 'La prima di queste è libera il 14 giugno?', intent: ask, event: switched, active: limonaia}
  - {user: 'Nei 75 euro a persona è inclusa la torta?', intent: ask, event: switched, active: mulino}
  - {user: 'E il vino?', intent: ask, event: same, active: mulino}
  - {user: 'Al mio fidanzato non piacciono né il mulino né il castello', intent: reject, event: referenced, referenced: [castello, mulino]}
  - {user: 'Che caparra chiede Villa Arvedi?', intent: ask, event: switched, active: villa}
  - {user: 'Tornerei a quella tra i vigneti', intent: go_back, event: switched, active: cascina}
  - {user: 'Ci abbiamo pensato, scegliamo la Limonaia', intent: select, event: switched, active: limonaia}
- name: scarpe da corsa
  steps:
  - {user: 'scarpe da running numero [43](size)', intent: search, label: scarpe}
  - offers:
      pegasus: {name: Nike Pegasus, price: 129, weight_g: 285, colour: nere}
      nimbus: {name: Asics Nimbus, price: 179, weight_g: 305, colour: blu}
      clifton: {name: Hoka Clifton, price: 150, weight_g: 248, colour: arancioni}
      ghost: {name: Brooks Ghost, price: 109, weight_g: 277, colour: grigie}
  - {user: 'le asics vanno bene x chi pesa 90 kg?', intent: ask, event: switched, active: nimbus}
  - {user: 'le più leggere quanti km durano', intent: ask, event: switched, active: clifton}
  - {user: 'calzano strette?', intent: ask, event: same, active: clifton}
  - {user: 'come mai le ultime costano meno', intent: ask, event: switched, active: ghost}
  - {user: 'arancioni proprio no dai', intent: reject, event: referenced, referenced: [clifton]}
  - {user: 'più ammortizzate le pegasus o le nimbus', intent: compare, event: referenced, referenced: [pegasus, nimbus]}
  - {user: 'le nere ci sono in negozio da provare?', intent: ask, event: switched, active: pegasus}
  - {user: 'mah con nike mi son sempre trovato male, passo', intent: reject, event: referenced, referenced: [pegasus]}
  - {user: 'torna un attimo alle asics', intent: go_back, event: switched, active: nimbus}
  - {user: 'ci entra il plantare?', intent: ask, event: same, active: nimbus}
  - {user: 'quelle da 109 tengono sul bagnato?', intent: ask, event: switched, active: ghost}
  - {user: 'sulle blu vale il codice sconto?', intent: ask, event: switched, active: nimbus}
  - {user: 'prendo le brooks', intent: select, event: switched, active: ghost}
- name: lavoro in magazzino
  steps:
  - {user: 'salve cerco lavoro come [magazziniere](role)', intent: search, label: magazzino}
  - offers:
      logi: {name: LogiNord, contract: indeterminato, salary: 1550, shift: notte, town: Piacenza}
      fresco: {name: Fresco Market, contract: part-time, salary: 850, shift: mattina, town: Lodi}
      ricambi: {name: Ricambi Ferri, contract: determinato, salary: 1400, shift: giornata, town: Cremona}
      pharma: {name: PharmaLog, contract: somministrazione, salary: 1680, shift: a rotazione, town: Pavia}
  - {user: 'quello che paga di più richiede esperienza?', intent: ask, event: switched, active: pharma}
  - {user: 'serve il patentino del muletto?', intent: ask, event: same, active: pharma}
  - {user: 'il posto a cremona per quanti mesi è', intent: ask, event: switched, active: ricambi}
  - {user: 'il part time non mi interessa', intent: reject, event: referenced, referenced: [fresco]}
  - {user: 'nel primo annuncio si lavora anche il weekend', intent: ask, event: switched, active: logi}
  - {user: 'tra loginord e pharmalog chi da più ferie', intent: compare, event: referenced, referenced: [logi, pharma]}
  - {user: 'da ferri danno i buoni pasto?', intent: ask, event: switched, active: ricambi}
  - {user: 'quando si inizierebbe', intent: ask, event: same, active: ricambi}
  - {user: 'le notti non posso farle ho una bimba piccola', intent: reject, event: referenced, referenced: [logi]}
  - {user: 'per quello di pavia c''è la navetta?', intent: ask, event: switched, active: pharma}
  - {user: 'ritorniamo a quello dei ricambi', intent: go_back, event: switched, active: ricambi}
  - {user: 'il 3 e il 4 hanno le stesse ore settimanali?', intent: compare, event: referenced, referenced: [ricambi, pharma]}
  - {user: 'mi candido sia a cremona che a pavia', intent: add, event: referenced, referenced: [ricambi, pharma]}
- name: ombrellone al mare
  steps:
  - {user: 'un ombrellone a [Rimini](town) per domenica', intent: search, label: rimini}
  - offers:
      b26: {name: Bagno 26, price: 32, row: 1, extra: piscina}
      delfino: {name: Lido Delfino, price: 22, row: 5, extra: area bimbi}
      bau: {name: Bau Beach, price: 27, row: 3, extra: area cani}
      marisa: {name: Bagno Marisa, price: 18, row: 9, extra: bocce}
  - {user: 'quello con l''area bimbi ha l''animazione?', intent: ask, event: switched, active: delfino}
  - {user: 'al 26 i lettini sono inclusi?', intent: ask, event: switched, active: b26}
  - {user: 'docce calde ce ne sono', intent: ask, event: same, active: b26}
  - {user: 'quello dei cani no che sono allergica', intent: reject, event: referenced, referenced: [bau]}
  - {user: 'il più economico è lontano dalla stazione?', intent: ask, event: switched, active: marisa}
  - {user: 'prova un po'' a [Cattolica](town)', intent: search, event: created, label: cattolica}
  - offers:
      oasi: {name: Oasi, price: 35, row: 2, extra: idromassaggio}
      corallo: {name: Corallo, price: 24, row: 4, extra: ristorante}
      vela: {name: La Vela, price: 20, row: 7, extra: noleggio pedalò}
  - {user: 'alla vela quanto viene il pedalò', intent: ask, event: switched, active: vela}
  - {user: 'il secondo fa anche mezza giornata?', intent: ask, event: switched, active: corallo}
  - {user: 'si paga lì o online?', intent: ask, event: same, active: corallo}
  - {user: 'per parcheggiare meglio corallo o delfino?', intent: compare, event: referenced, referenced: [corallo, delfino]}
  - {user: '35 euro è un furto, no grazie', intent: reject, event: referenced, referenced: [oasi]}
  - {user: 'rimettimi quelli di [Rimini](town)', intent: go_back, event: switched, active: rimini}
  - {user: 'da marisa ci si può portare il pranzo?', intent: ask, event: switched, active: marisa}
  - {user: 'aggiudicato il delfino', intent: select, event: switched, active: delfino}
- name: divano nuovo
  steps:
  - {user: 'sto cercando un [divano](product) per il salotto', intent: search, label: divano}
  - offers:
      oslo: {name: Oslo, type: due posti, material: lino, width_cm: 165, price: 590}
      capri: {name: Capri, type: angolare, material: microfibra, width_cm: 290, price: 1390}
      morfeo: {name: Morfeo, type: divano letto, material: cotone, width_cm: 205, price: 890}
      chester: {name: Chester, type: tre posti, material: pelle, width_cm: 225, price: 2100}
      giada: {name: Giada, type: tre posti, material: velluto, width_cm: 215, price: 1050}
  - {user: 'l''angolare si può avere con la penisola a sinistra?', intent: ask, event: switched, active: capri}
  - {user: 'quello in velluto resiste ai graffi del gatto?', intent: ask, event: switched, active: giada}
  - {user: 'si sfodera?', intent: ask, event: same, active: giada}
  - {user: 'il primo e quello in pelle li escludo', intent: reject, event: referenced, referenced: [oslo, chester]}
  - {user: 'che materasso monta il divano letto', intent: ask, event: switched, active: morfeo}
  - {user: 'come seduta è più comodo questo o il giada?', intent: compare, event: referenced, referenced: [morfeo, giada]}
  - {user: 'il più grande arriva smontato? ho le scale strette', intent: ask, event: switched, active: capri}
  - {user: 'ho misurato adesso e non ci sta, peccato', intent: reject, event: referenced, referenced: [capri]}
  - {user: 'il numero 5 lo fate in verde?', intent: ask, event: switched, active: giada}
  - {user: 'rivediamo il morfeo va', intent: go_back, event: switched, active: morfeo}
  - {user: 'tempi di consegna?', intent: ask, event: same, active: morfeo}
  - {user: 'quello da 1050 si può prendere a rate', intent: ask, event: switched, active: giada}
  - {user: 'ordino il divano letto', intent: select, event: switched, active: morfeo}
