# Model-written and model-labelled.
config:
  language: it
  slots: [product, budget, city, day, people, size]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou, agree: affirm}
conversations:
- name: macchine da caffè
  steps:
  - {user: 'buongiorno, mi è morta la [macchina del caffè](product) e ne devo prendere una nuova', intent: search, label: macchine}
  - {user: 'ah, massimo [300 euro](budget)', intent: search, event: same, active: macchine}
  - offers:
      lampo: {name: Brema Lampo, price: 79, type: capsule, color: rosso, description: "Pronta in 20 secondi, occupa poco spazio"}
      barista: {name: Torretta Barista 15, price: 189, type: macinato, color: acciaio, description: "Con lancia vapore per il cappuccino"}
      chicco: {name: Valdor Chicco Più, price: 295, type: grani, color: nero, description: "Automatica con macinino integrato"}
      nina: {name: Brema Nina, price: 115, type: cialde, color: crema, description: "Linea retrò, scaldatazze incluso"}
  - {user: 'quella a cialde quanto consuma?', intent: ask, event: switched, active: nina}
  - {user: 'e ci mette tanto a scaldarsi', intent: ask, event: same, active: nina}
  - {user: 'io faccio il primo caffè alle 6, è rumorosa?', intent: ask, event: same, active: nina}
  - {user: 'le capsule no, troppa plastica', intent: reject, event: referenced, referenced: [lampo]}
  - {user: 'che differenza c''è tra la torretta e la valdor', intent: compare, event: referenced, referenced: [barista, chicco]}
  - {user: 'vabbè crepi l''avarizia, dammi la più cara', intent: select, event: switched, active: chicco}
  - {user: 'si pulisce da sola?', intent: ask, event: same, active: chicco}
  - {user: 'anzi no torna a quella di prima', intent: go_back, event: switched, active: nina}
  - {user: 'e la Torretta Barista 20 quanto viene?', intent: ask, event: ambiguous}
  - {user: 'ah ho letto male, intendevo la seconda della lista', intent: select, event: switched, active: barista}
  - {user: 'sì va bene', intent: agree, event: same, active: barista}
  - {user: 'grazie mille gentilissimi', intent: chat, event: same, active: barista}
- name: pasticceria
  steps:
  - {user: 'ciao! vorrei ordinare una [torta](product) per [sabato](day)', intent: search, label: torte}
  - offers:
      mille: {name: Millefoglie, price: 28, servings: 8, flavor: crema chantilly, description: "Sfoglia caramellata, farcita al momento"}
      caprese: {name: Caprese, price: 24, servings: 8, flavor: cioccolato e mandorle, description: "Senza glutine"}
      mimosa: {name: Mimosa, price: 35, servings: 12, flavor: ananas, description: "Pan di Spagna con bagna al liquore"}
  - {user: 'mia suocera è celiaca quindi andrei su quella senza glutine', intent: select, event: switched, active: caprese}
  - {user: 'se siamo in 12 dite che basta?', intent: ask, event: same, active: caprese}
  - {user: 'altro da farmi vedere?', intent: more, event: same, active: caprese}
  - offers:
      delizia: {name: Delizia di Sorrento, price: 32, servings: 10, flavor: limone, description: "Cupola soffice con glassa"}
      bronte: {name: Semifreddo Bronte, price: 42, servings: 10, flavor: pistacchio, description: "Da conservare in freezer"}
      crostata: {name: Crostata del Bosco, price: 22, servings: 6, flavor: more e lamponi, description: "Frolla al burro e frutta fresca"}
  - {user: 'uhh pistacchio 😍 quella', intent: select, event: switched, active: bronte}
  - {user: 'regge mezz''ora di macchina?', intent: ask, event: same, active: bronte}
  - {user: 'nella prima c''è alcol? ci sono bimbi', intent: ask, event: switched, active: delizia}
  - {user: 'ah allora niente', intent: reject, event: referenced, referenced: [delizia]}
  - {user: 'mettimi la caprese e il semifreddo così accontento tutti', intent: add, event: referenced, referenced: [caprese, bronte]}
  - {user: 'e aggiungi pure la crostatina da 22', intent: add, event: switched, active: crostata}
  - {user: 'avete anche dei [pasticcini](product)?', intent: search, event: created, label: paste}
  - offers:
      vassoio: {name: Vassoio Mignon, price: 18, pieces: 20, description: "Bignè, cannoncini e babà assortiti"}
  - {user: 'ok perfetto', intent: agree, event: switched, active: vassoio}
  - {user: 'la dieta la inizio lunedì ahah', intent: chat, event: same, active: vassoio}
- name: gommista
  steps:
  - {user: 'salve preventivo [gomme invernali](product) [205/55 r16](size)', intent: search, label: invernali}
  - offers:
      nord: {name: Kelvar Nordica, price: 68, noise: 72 dB, origin: Turchia, description: "Per uso cittadino"}
      alp: {name: Stradia Alpen 5, price: 104, noise: 69 dB, origin: Italia, description: "Ottima frenata sul bagnato"}
      ice: {name: Stradia Ice Pro, price: 131, noise: 71 dB, origin: Germania, description: "Chiodabile, per alta montagna"}
  - {user: 'quelle da 68 sono comprese di montaggio?', intent: ask, event: switched, active: nord}
  - {user: 'quanti km ci faccio', intent: ask, event: same, active: nord}
  - {user: 'a natale devo salire in germania, sono omologate anche lì?', intent: ask, event: same, active: nord}
  - {user: 'mah preferisco le stradia', intent: select, event: ambiguous}
  - {user: 'le alpen', intent: select, event: switched, active: alp}
  - {user: 'rispetto alle ice pro tengono meno sulla neve?', intent: compare, event: referenced, referenced: [alp, ice]}
  - {user: 'e se mettessi delle [4 stagioni](product)?', intent: search, event: created, label: stagioni}
  - offers:
      sempre: {name: Kelvar Sempre, price: 85, noise: 70 dB, origin: Polonia, description: "Marcatura M+S"}
      meteo: {name: Orbis Meteo, price: 119, noise: 68 dB, origin: Francia, description: "Mescola a lunga durata"}
  - {user: 'le più silenziose di queste due le avete in casa?', intent: ask, event: switched, active: meteo}
  - {user: 'due settimane?? no lasci stare', intent: reject, event: referenced, referenced: [meteo]}
  - {user: 'torniamo alla ricerca delle [gomme invernali](product)', intent: go_back, event: switched, active: invernali}
  - {user: 'mi monti le alpen 5 e non ci pensiamo più', intent: search, event: switched, active: alp}
  - {user: 'la ringrazio, buon lavoro', intent: chat, event: same, active: alp}
- name: stabilimenti balneari
  steps:
  - {user: 'cerco un ombrellone a [Cervia](city)', intent: search, label: cervia}
  - {user: 'per [domenica](day), siamo in [3](people)', intent: search, event: same, active: cervia}
  - offers:
      delfino: {name: Bagno Delfino, price: 26, dogs: false, description: "Area giochi e animazione per bambini"}
      oasi: {name: Oasi Beach, price: 48, dogs: false, description: "Gazebo con teli, piscina e dj set"}
      marisa: {name: Lido Marisa, price: 21, dogs: true, description: "Gestione familiare, chiosco piadine"}
      vela: {name: La Vela Bianca, price: 34, dogs: false, description: "Campi da beach volley e noleggio sup"}
  - {user: 'dove costa meno c''è la doccia calda?', intent: ask, event: switched, active: marisa}
  - {user: 'si può avere la prima fila?', intent: ask, event: same, active: marisa}
  - {user: 'togli quello col dj e quello con l''animazione, voglio dormire', intent: reject, event: referenced, referenced: [delfino, oasi]}
  - {user: 'l''ultimo ha il parcheggio?', intent: ask, event: switched, active: vela}
  - {user: 'fino a che ora è aperto', intent: ask, event: same, active: vela}
  - {user: 'guarda un po'' anche a [Cesenatico](city)', intent: search, event: created, label: cesenatico}
  - offers:
      faro: {name: Bagno del Faro, price: 29, dogs: true, description: "Ristorante di pesce sulla sabbia"}
      conch: {name: Conchiglia 54, price: 24, dogs: false, description: "Cabina privata compresa"}
  - {user: 'conchiglia e marisa, quale è più vicino alla stazione?', intent: compare, event: referenced, referenced: [conch, marisa]}
  - {user: 'raga mio marito ha letto ristorante di pesce e non ragiona più, prenotiamo lì', intent: select, event: switched, active: faro}
  - {user: 'se piove rimborsano?', intent: ask, event: same, active: faro}
  - {user: 'confermo il faro', intent: select, event: same, active: faro}
  - {user: 'speriamo nel sole', intent: chat, event: same, active: faro}
- name: ottico
  steps:
  - {user: 'mi servirebbero degli [occhiali da vista](product)', intent: search, label: vista}
  - offers:
      brera: {name: Brera, price: 129, shape: tondi, color: tartarugato, material: acetato}
      filo: {name: Filo, price: 210, shape: rettangolari, color: argento, material: titanio}
      diva: {name: Diva, price: 145, shape: a gatto, color: bordeaux, material: acetato}
      porto: {name: Portofino, price: 89, shape: tondi, color: oro, material: metallo}
  - {user: 'mi piacciono quelli tondi', intent: select, event: ambiguous}
  - {user: 'i tartarugati scusa', intent: select, event: switched, active: brera}
  - {user: 'le lenti sono a parte immagino', intent: ask, event: same, active: brera}
  - {user: 'mi mancano 4 diottrie, vengono spesse?', intent: ask, event: same, active: brera}
  - {user: 'e in titanio quanto pesano?', intent: ask, event: switched, active: filo}
  - {user: 'belli ma fuori budget', intent: reject, event: referenced, referenced: [filo]}
  - {user: 'provo i numero 3', intent: select, event: switched, active: diva}
  - {user: 'no aspe volevo dire i 4', intent: reject, event: switched, active: porto}
  - {user: 'hanno nichel? sono allergica', intent: ask, event: same, active: porto}
  - {user: 'me li metti a confronto coi brera', intent: compare, event: referenced, referenced: [porto, brera]}
  - {user: 'ok allora brera', intent: agree, event: switched, active: brera}
  - {user: 'passo domani con la ricetta, ciao', intent: chat, event: same, active: brera}
- name: enoteca
  steps:
  - {user: 'un [rosso](product) da portare a cena, sui [25€](budget)', intent: search, label: rossi}
  - offers:
      poggio: {name: Poggio Antico Chianti, price: 14, region: Toscana, year: 2021, description: "Fresco, da tutto pasto"}
      nebbie: {name: Tre Nebbie Langhe, price: 24, region: Piemonte, year: 2019, description: "Ideale con brasati"}
      sciara: {name: Sciara Etna Rosso, price: 21, region: Sicilia, year: 2022, description: "Biologico, minerale"}
      trullo: {name: Trullo Nero Primitivo, price: 11, region: Puglia, year: 2023, description: "Morbido e fruttato"}
  - {user: 'parlami del 2019', intent: ask, event: switched, active: nebbie}
  - {user: 'va aperto prima?', intent: ask, event: same, active: nebbie}
  - {user: 'con un secondo di agnello ci sta?', intent: ask, event: same, active: nebbie}
  - {user: 'il bio invece quanti gradi fa', intent: ask, event: switched, active: sciara}
  - {user: 'del sassicaia prendo una bottiglia', intent: add, event: ambiguous}
  - {user: 'eh ci ho provato 😂 dammi il toscano va, il poggio', intent: add, event: switched, active: poggio}
  - {user: 'e anche due del secondo e una del terzo', intent: add, event: referenced, referenced: [nebbie, sciara]}
  - {user: 'il primitivo non mi fa impazzire', intent: reject, event: referenced, referenced: [trullo]}
  - {user: 'per il brindisi mi serve uno [spumante](product)', intent: search, event: created, label: bolle}
  - offers:
      perla: {name: Perla dei Colli Brut, price: 17, region: Veneto, year: 2023, description: "Bollicina fine, note di mela"}
  - {user: 'aggiudicato', intent: agree, event: switched, active: perla}
  - {user: 'me lo fate trovare già freddo?', intent: ask, event: same, active: perla}
  - {user: 'siete dei grandi', intent: chat, event: same, active: perla}
- name: palestra
  steps:
  - {user: 'info abbonamenti sede di [Bologna](city)', intent: search, label: bologna}
  - offers:
      matt: {name: Mattiniero, price: 29, hours: "7-14", commitment: 12 mesi, description: "Solo sala pesi"}
      open: {name: Open, price: 49, hours: "7-23", commitment: 6 mesi, description: "Sala pesi e tutti i corsi"}
      well: {name: Wellness, price: 75, hours: "7-23", commitment: 12 mesi, description: "Con piscina e sauna"}
  - {user: 'il primo scartalo che la mattina lavoro', intent: reject, event: referenced, referenced: [matt]}
  - {user: 'gli altri due in cosa cambiano?', intent: compare, event: referenced, referenced: [open, well]}
  - {user: 'vada per quello con la sauna', intent: select, event: switched, active: well}
  - {user: 'serve il certificato medico?', intent: ask, event: same, active: well}
  - {user: 'posso sospenderlo ad agosto o pago lo stesso', intent: ask, event: same, active: well}
  - {user: 'mmm nn avete qualcos''altro?', intent: more, event: same, active: well}
  - offers:
      carnet: {name: Carnet 10 Ingressi, price: 90, hours: "7-23", commitment: nessuno, description: "Valido quattro mesi"}
      flex: {name: Flex, price: 59, hours: "7-23", commitment: nessuno, description: "Mensile, disdici quando vuoi"}
  - {user: 'conoscendomi a febbraio ho già mollato quindi meglio quello che disdico quando voglio', intent: select, event: switched, active: flex}
  - {user: 'c''è quota d''iscrizione?', intent: ask, event: same, active: flex}
  - {user: 'il carnet si può dividere con la mia ragazza?', intent: ask, event: switched, active: carnet}
  - {user: 'peccato. indietro', intent: go_back, event: switched, active: flex}
  - {user: 'sisi procedi', intent: agree, event: same, active: flex}
- name: materassi
  steps:
  - {user: 'Buonasera, io e mia moglie dovremmo cambiare il [materasso](product)', intent: search, label: materassi}
  - {user: 'La misura è [160x190](size)', intent: search, event: same, active: materassi}
  - offers:
      nuvola: {name: Nuvola, price: 449, material: memory, firmness: morbido, height: 22 cm}
      quercia: {name: Quercia Ortopedico, price: 590, material: molle insacchettate, firmness: rigido, height: 25 cm}
      natura: {name: Natura, price: 780, material: lattice, firmness: medio, height: 20 cm}
      reale: {name: Gran Reale, price: 1150, material: ibrido, firmness: medio, height: 31 cm}
  - {user: 'Ho la schiena a pezzi e il fisioterapista insiste, mi orienterei sul rigido', intent: select, event: switched, active: quercia}
  - {user: 'È detraibile come dispositivo medico?', intent: ask, event: same, active: quercia}
  - {user: 'Lo portate fino al terzo piano senza ascensore?', intent: ask, event: same, active: quercia}
  - {user: 'Per curiosità, il più alto come mai costa tanto?', intent: ask, event: switched, active: reale}
  - {user: 'No no, è un''esagerazione', intent: reject, event: referenced, referenced: [reale]}
  - {user: 'Tra memory e lattice quale scalda meno d''estate?', intent: compare, event: referenced, referenced: [nuvola, natura]}
  - {user: 'Prendo quello da 650 euro', intent: select, event: ambiguous}
  - {user: 'Mi scusi, ho fatto confusione. Il Natura', intent: select, event: switched, active: natura}
  - {user: 'Mia moglie dice di no al lattice, vuole l''ortopedico', intent: reject, event: switched, active: quercia}
  - {user: 'Mi può segnare il Quercia per favore?', intent: ask, event: same, active: quercia}
  - {user: 'Grazie della pazienza', intent: chat, event: same, active: quercia}
