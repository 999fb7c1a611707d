# Model-written and model-labelled.
config:
  language: it
  slots: [destination, product, district, utility, city, trade, genre]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou}
conversations:
- name: traghetti
  steps:
  - {user: 'salve, traghetto per [Olbia](destination) il 12 luglio', intent: search, label: olbia}
  - offers:
      moby: {name: Moby Aki, departure: "08:30", price: 64, port: Livorno}
      gnv: {name: GNV Allegra, departure: "19:00", price: 112, port: Genova}
      grimaldi: {name: Grimaldi Cruise, departure: "22:45", price: 78, port: Civitavecchia}
  - {user: 'quello da genova quanto ci mette', intent: ask, event: switched, active: gnv}
  - {user: 'quanto prima devo essere all''imbarco?', intent: ask, event: same, active: gnv}
  - {user: 'civitavecchia no, troppo lontana', intent: reject, event: referenced, referenced: [grimaldi]}
  - {user: 'su quello del mattino posso portare il cane?', intent: ask, event: switched, active: moby}
  - {user: 'e per [Porto Torres](destination)?', intent: search, event: created, label: torres}
  - offers:
      athara: {name: Tirrenia Athara, departure: "20:30", price: 95, port: Genova}
      mega: {name: Mega Express, departure: "17:00", price: 71, port: Savona}
  - {user: 'che differenza c''è tra questi due', intent: compare, event: referenced, referenced: [athara, mega]}
  - {user: 'il secondo ha le cabine?', intent: ask, event: switched, active: mega}
  - {user: 'vabbè torniamo a [Olbia](destination)', intent: go_back, event: switched, active: olbia}
  - {user: 'prenoto quello da 64 euro', intent: select, event: switched, active: moby}
- name: macchine da caffe
  steps:
  - {user: 'cerco una [macchina del caffè](product)', intent: search, label: caffe}
  - offers:
      gioia: {name: Bialetti Gioia, price: 69, type: capsule, color: rosso}
      dedica: {name: DeLonghi Dedica, price: 179, type: manuale, color: acciaio}
      magnifica: {name: DeLonghi Magnifica, price: 349, type: automatica, color: nero}
      frog: {name: Didiesse Frog, price: 125, type: cialde, color: verde}
  - {user: 'quella a cialde fa anche il cappuccino?', intent: ask, event: switched, active: frog}
  - {user: 'quella a capsule non la voglio, troppa plastica', intent: reject, event: referenced, referenced: [gioia]}
  - {user: 'prendo la delonghi', intent: select, event: ambiguous}
  - {user: 'la dedica', intent: select, event: switched, active: dedica}
  - {user: 'secondo te è difficile da pulire?', intent: ask, event: same, active: dedica}
  - {user: 'e la più cara cos''ha di speciale', intent: ask, event: switched, active: magnifica}
  - {user: 'fammi un confronto con la frog', intent: compare, event: referenced, referenced: [magnifica, frog]}
  - {user: 'ok dai vada per la verde', intent: select, event: switched, active: frog}
  - {user: 'che gioia finalmente un caffè decente in ufficio 😂', intent: chat, event: same, active: frog}
- name: ristorante
  steps:
  - {user: 'un posto per cena a [Trastevere](district)', intent: search, label: trastevere}
  - offers:
      nando: {name: Da Nando, price: 28, cuisine: romana, rating: 4.4}
      lampara: {name: La Lampara, price: 55, cuisine: pesce, rating: 4.7}
      sakura: {name: Sakura, price: 35, cuisine: giapponese, rating: 4.0}
  - {user: 'da nando hanno tavoli fuori?', intent: ask, event: switched, active: nando}
  - {user: 'quanto costa un primo più o meno', intent: ask, event: same, active: nando}
  - {user: 'gli altri due scartali', intent: reject, event: referenced, referenced: [lampara, sakura]}
  - {user: 'c''è altro?', intent: more, event: same, active: nando}
  - offers:
      forno: {name: Il Forno Vecchio, price: 18, cuisine: pizzeria, rating: 4.3}
      orto: {name: Orto Matto, price: 30, cuisine: vegetariana, rating: 4.6}
      brace: {name: Brace e Vino, price: 45, cuisine: carne, rating: 4.2}
  - {user: 'l''ultimo ha posto alle 21?', intent: ask, event: switched, active: brace}
  - {user: 'ah no aspe viene pure mia cognata che è fissata, meglio il vegetariano', intent: select, event: switched, active: orto}
  - {user: 'siamo in 3', intent: chat, event: same, active: orto}
  - {user: 'è più tranquillo questo o la pizzeria?', intent: compare, event: referenced, referenced: [orto, forno]}
  - {user: 'senti prenota da nando e non se ne parla più', intent: select, event: switched, active: nando}
- name: bollette
  steps:
  - {user: 'Buongiorno, vorrei cambiare fornitore della [luce](utility)', intent: search, label: luce}
  - offers:
      serena: {name: Casa Serena, price: 58, type: prezzo fisso, duration: 24 mesi}
      dinamica: {name: Dinamica Web, price: 49, type: prezzo variabile, duration: 12 mesi}
      notte: {name: Notte e Festivi, price: 53, type: bioraria, duration: 12 mesi}
      verde: {name: Tutto Verde, price: 64, type: rinnovabile, duration: 36 mesi}
  - {user: 'Mi spiega come funziona la bioraria?', intent: ask, event: switched, active: notte}
  - {user: 'Vale anche per una seconda casa?', intent: ask, event: same, active: notte}
  - {user: 'Quella da 36 mesi la escludo', intent: reject, event: referenced, referenced: [verde]}
  - {user: 'Mi confronta le prime due?', intent: compare, event: referenced, referenced: [serena, dinamica]}
  - {user: 'Non la variabile, preferisco quella a prezzo fisso', intent: select, event: switched, active: serena}
  - {user: 'L''ultima bolletta è stata una mazzata, guardi', intent: chat, event: same, active: serena}
  - {user: 'E per il [gas](utility) cosa proponete?', intent: search, event: created, label: gas}
  - offers:
      tepore: {name: Tepore, price: 72, type: prezzo fisso, duration: 12 mesi}
      fiamma: {name: Fiamma Smart, price: 66, type: prezzo variabile, duration: 12 mesi}
  - {user: 'La meno cara delle due ha penali?', intent: ask, event: switched, active: fiamma}
  - {user: 'Ci penso. Intanto torniamo alla [luce](utility)', intent: go_back, event: switched, active: luce}
- name: divani
  steps:
  - {user: 'ciao mi serve un [divano](product)', intent: search, label: divano}
  - offers:
      oslo: {name: Oslo, price: 590, material: tessuto, color: grigio, width: 180 cm}
      capri: {name: Capri, price: 1290, material: velluto, color: blu, width: 240 cm}
      brera: {name: Brera, price: 1890, material: pelle, color: marrone, width: 210 cm}
      nido: {name: Nido, price: 449, material: tessuto, color: beige, width: 150 cm}
      riva: {name: Riva, price: 990, material: lino, color: bianco, width: 200 cm}
  - {user: 'quello in velluto è sfoderabile?', intent: ask, event: switched, active: capri}
  - {user: 'via quello di pelle e quello bianco, ho due gatti', intent: reject, event: referenced, referenced: [brera, riva]}
  - {user: 'il più piccolo diventa letto?', intent: ask, event: switched, active: nido}
  - {user: 'sto al quarto piano senza ascensore, me lo portate su?', intent: ask, event: same, active: nido}
  - {user: 'tra i due in tessuto qual è più comodo', intent: compare, event: referenced, referenced: [oslo, nido]}
  - {user: 'metti nel carrello quello da 180', intent: add, event: switched, active: oslo}
  - {user: 'col tappeto blu che ho ci starà benissimo', intent: chat, event: same, active: oslo}
  - {user: 'si puo pagare a rate?', intent: ask, event: same, active: oslo}
- name: visite guidate
  steps:
  - {user: 'che tour ci sono a [Napoli](city)', intent: search, label: napoli}
  - offers:
      sotto: {name: Napoli Sotterranea, price: 15, duration: 2 ore, transport: a piedi}
      food: {name: Street Food ai Decumani, price: 39, duration: 3 ore, transport: a piedi}
      golfo: {name: Tramonto sul Golfo, price: 60, duration: 4 ore, transport: barca}
      pompei: {name: Pompei e Vesuvio, price: 95, duration: 8 ore, transport: pullman}
  - {user: 'il più lungo include il pranzo?', intent: ask, event: switched, active: pompei}
  - {user: 'la barca no, soffro il mal di mare', intent: reject, event: referenced, referenced: [golfo]}
  - {user: 'prenotami quello a piedi', intent: select, event: ambiguous}
  - {user: 'il primo', intent: select, event: switched, active: sotto}
  - {user: 'anzi no scusa il secondo', intent: select, event: switched, active: food}
  - {user: 'c''è qualcosa x celiaci?', intent: ask, event: same, active: food}
  - {user: 'salvami questo e pompei', intent: add, event: referenced, referenced: [food, pompei]}
  - {user: 'grazie mille non vedo l''ora', intent: chat, event: same, active: food}
- name: pronto intervento
  steps:
  - {user: 'mi serve un [idraulico](trade) ho il bagno allagato', intent: search, label: idraulico}
  - offers:
      russo: {name: Fratelli Russo, price: 70, distance: 6 km, available: domani}
      sos: {name: SOS Casa, price: 120, distance: 9 km, available: oggi}
      conti: {name: Mario Conti, price: 50, distance: 1 km, available: giovedì}
  - {user: 'il più vicino non riesce a passare prima?', intent: ask, event: switched, active: conti}
  - {user: 'allora quello che viene oggi', intent: select, event: switched, active: sos}
  - {user: 'accetta il bancomat? non ho contanti', intent: ask, event: same, active: sos}
  - {user: 'madonna a conti fatti sta casa mi costa piu di un figlio', intent: chat, event: same, active: sos}
  - {user: 'i russo quanto prendono all ora', intent: ask, event: switched, active: russo}
  - {user: 'conti lascialo perdere cmq', intent: reject, event: referenced, referenced: [conti]}
  - {user: 'no non posso aspettare, mandami sos casa', intent: select, event: switched, active: sos}
  - {user: 'avete anche un [elettricista](trade)? è saltata pure la corrente', intent: search, event: created, label: elettricista}
- name: libreria
  steps:
  - {user: 'consigliami un [giallo](genre) da regalare', intent: search, label: giallo}
  - offers:
      nebbia: {name: Nebbia sui Navigli, author: Carla Ferri, price: 14, pages: 280}
      faro: {name: Il guardiano del faro, author: Luca Serra, price: 19, pages: 520}
      lettera: {name: La lettera rubata, author: Anna Greco, price: 9, pages: 160}
      sale: {name: Sangue e sale, author: Luca Serra, price: 17, pages: 340}
  - {user: 'di che parla quello della ferri', intent: ask, event: switched, active: nebbia}
  - {user: 'quelli di serra li ha già letti tutti e due', intent: reject, event: referenced, referenced: [faro, sale]}
  - {user: 'il penultimo c''è con copertina rigida?', intent: ask, event: switched, active: lettera}
  - {user: 'è l''ultima copia?', intent: ask, event: same, active: lettera}
  - {user: 'mmm 160 pagine le finisce in una sera, dammi nebbia sui navili', intent: select, event: switched, active: nebbia}
  - {user: 'fate il pacchetto regalo?', intent: ask, event: same, active: nebbia}
