# Model-written and model-labelled.
config:
  language: es
  slots: [product, budget, area, day, level, vehicle]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou, agree: affirm}
conversations:
- name: palas de pádel
  steps:
  - {user: 'buenas, me he cargado la [pala](product) contra el cristal y necesito otra', intent: search, label: palas}
  - {user: 'soy nivel [intermedio](level)', intent: search, event: same, active: palas}
  - offers:
      control: {name: Lince Control, price: 119, shape: redonda, weight: 355 g, description: "Goma blanda, punto dulce amplio"}
      ataque: {name: Lince Ataque, price: 189, shape: diamante, weight: 375 g, description: "Carbono 12K, balance alto"}
      brisa: {name: Tarifa Brisa, price: 85, shape: lágrima, weight: 345 g, description: "Fibra de vidrio, muy manejable"}
      furia: {name: Kobra Furia Pro, price: 260, shape: diamante, weight: 370 g, description: "Cara rugosa, edición limitada"}
  - {user: 'la redonda va bien si tienes el codo tocado?', intent: ask, event: switched, active: control}
  - {user: 'y en ataque se queda muy corta?', intent: ask, event: same, active: control}
  - {user: 'las de diamante fuera, que me lesiono', intent: reject, event: referenced, referenced: [ataque, furia]}
  - {user: 'q tal la que menos pesa', intent: ask, event: switched, active: brisa}
  - {user: 'cuál aguanta más, esta o la primera', intent: compare, event: referenced, referenced: [brisa, control]}
  - {user: 'pues vuelvo a la de antes', intent: go_back, event: switched, active: control}
  - {user: 'trae funda?', intent: ask, event: same, active: control}
  - {user: 'enséñame [pelotas](product) ya que estoy', intent: search, event: created, label: pelotas}
  - offers:
      bote: {name: Bote Torneo, price: 5.50, units: 3, description: "Presurizadas, bote rápido"}
  - {user: 'venga vale', intent: agree, event: switched, active: bote}
  - {user: 'al carrito eso y la lince control', intent: add, event: referenced, referenced: [bote, control]}
  - {user: 'gracias crack', intent: chat, event: same, active: bote}
- name: mariachis
  steps:
  - {user: 'hola buenas tardes, ocupo un mariachi para el [viernes](day) en [Zapopan](area)', intent: search, label: viernes}
  - offers:
      gallos: {name: Los Gallos de Oro, price: 3500, musicians: 6, duration: 1 hora, description: "Repertorio ranchero clásico"}
      perlas: {name: Las Perlas Tapatías, price: 4800, musicians: 8, duration: 1 hora, description: "Mariachi femenil"}
      luna: {name: Trío Luna, price: 1900, musicians: 3, duration: 45 minutos, description: "Boleros románticos"}
      imperial: {name: Imperial de Jalisco, price: 8500, musicians: 12, duration: 2 horas, description: "Traje de gala y equipo de sonido"}
  - {user: 'ay el femenil, a mi mamá le va a encantar, cumple 70 y no se lo espera', intent: select, event: switched, active: perlas}
  - {user: 'pueden llegar a las 12 de la noche?', intent: ask, event: same, active: perlas}
  - {user: 'cuánto piden de anticipo', intent: ask, event: same, active: perlas}
  - {user: 'y los de 3500 cuántas canciones tocan', intent: ask, event: switched, active: gallos}
  - {user: 'el más grande ni de chiste, no caben en la cochera', intent: reject, event: referenced, referenced: [imperial]}
  - {user: 'fíjese que mejor el [sábado](day), que ya llegan mis hermanos', intent: search, event: created, label: sabado}
  - offers:
      agave: {name: Sol de Agave, price: 4200, musicians: 7, duration: 1 hora, description: "Incluye ramo de rosas"}
      juvenil: {name: Juvenil Alteño, price: 2800, musicians: 5, duration: 1 hora, description: "Éxitos actuales con mariachi"}
  - {user: 'tiene videos de los que llevan flores?', intent: ask, event: switched, active: agave}
  - {user: 'mmm no me laten', intent: reject, event: referenced, referenced: [agave]}
  - {user: 'regrésame a lo del [viernes](day) porfa', intent: go_back, event: switched, active: viernes}
  - {user: 'me aparta a las perlas?', intent: ask, event: switched, active: perlas}
  - {user: 'sale, así quedamos', intent: agree, event: same, active: perlas}
- name: mates
  steps:
  - {user: 'holaa busco un [mate](product) para regalar', intent: search, label: mates}
  - offers:
      imperial: {name: Imperial Cincelado, price: 48000, material: calabaza, color: negro, description: "Virola de alpaca, forrado en cuero"}
      camionero: {name: Camionero, price: 27000, material: calabaza, color: marrón, description: "Boca ancha"}
      pampa: {name: Pampa Térmico, price: 19000, material: acero, color: verde, description: "No necesita curado"}
      monte: {name: Monte, price: 12000, material: algarrobo, color: natural, description: "Torneado a mano"}
  - {user: 'me llevo el de calabaza', intent: select, event: ambiguous}
  - {user: 'uh perdón, el marrón', intent: select, event: switched, active: camionero}
  - {user: 'se le pueden grabar iniciales?', intent: ask, event: same, active: camionero}
  - {user: 'che y el de 48 lucas viene con caja?', intent: ask, event: switched, active: imperial}
  - {user: 'hermoso pero se me va de presupuesto mal', intent: reject, event: referenced, referenced: [imperial]}
  - {user: 'pensándolo bien mi viejo es un desastre y se le llenan de hongos, dame el que no hay que curar', intent: select, event: switched, active: pampa}
  - {user: 'quema la mano?', intent: ask, event: same, active: pampa}
  - {user: 'le entra la misma yerba que al de algarrobo?', intent: compare, event: referenced, referenced: [pampa, monte]}
  - {user: '[bombillas](product) tenés?', intent: search, event: created, label: bombillas}
  - offers:
      loro: {name: Pico de Loro, price: 9500, material: alpaca, description: "Curva, con filtro de pala"}
      resorte: {name: Resorte Clásica, price: 3500, material: acero, description: "Desarmable"}
      cepillo: {name: Chata con Cepillo, price: 5200, material: acero, description: "Incluye limpiador"}
  - {user: 'sumame la 1 y la 3', intent: add, event: referenced, referenced: [loro, cepillo]}
  - {user: 'la curva se tapa mucho?', intent: ask, event: switched, active: loro}
  - {user: 'joya, mil gracias genia', intent: chat, event: same, active: loro}
- name: jamonería
  steps:
  - {user: 'Quería un [jamón](product) para Nochebuena, hasta [400 €](budget)', intent: search, label: jamon}
  - offers:
      serrano: {name: Serrano Gran Reserva, price: 89, origin: Teruel, curing: 18 meses, weight: 8 kg}
      cebo: {name: Ibérico de Cebo, price: 195, origin: Guijuelo, curing: 30 meses, weight: 8.5 kg}
      bellota: {name: Bellota Dehesa Vieja, price: 390, origin: Jabugo, curing: 48 meses, weight: 7 kg}
  - {user: '¿El de Guijuelo lo mandan loncheado?', intent: ask, event: switched, active: cebo}
  - {user: '¿Cuántos sobres salen? Seremos 18', intent: ask, event: same, active: cebo}
  - {user: '¿Se nota mucho frente al de bellota?', intent: compare, event: referenced, referenced: [cebo, bellota]}
  - {user: 'Mire, un día es un día. El de más curación', intent: select, event: switched, active: bellota}
  - {user: '¿Llegaría a Teruel antes del 22?', intent: ask, event: same, active: bellota}
  - {user: 'De acuerdo', intent: agree, event: same, active: bellota}
  - {user: 'También necesito algo de [embutido](product)', intent: search, event: created, label: embutido}
  - offers:
      lomo: {name: Caña de Lomo, price: 42, weight: 900 g, description: "Adobo suave"}
      chorizo: {name: Chorizo Cular, price: 19, weight: 1 kg, description: "Picante"}
      salchichon: {name: Salchichón de la Sierra, price: 17, weight: 1 kg, description: "Con pimienta en grano"}
  - {user: 'Póngame de todo salvo el picante', intent: add, event: referenced, referenced: [lomo, salchichon]}
  - {user: '¿La sobrasada lleva lactosa?', intent: ask, event: ambiguous}
  - {user: 'Quería decir el salchichón, qué cabeza', intent: ask, event: switched, active: salchichon}
  - {user: 'Entonces quítelo, que mi nuera no puede', intent: reject, event: referenced, referenced: [salchichon]}
  - {user: 'Del lomo que sean 2 piezas', intent: add, event: switched, active: lomo}
  - {user: 'Felices fiestas a todos', intent: chat, event: same, active: lomo}
- name: lavadero de carros
  steps:
  - {user: 'buenas veci, qué lavados manejan para [camioneta](vehicle)', intent: search, label: camioneta}
  - offers:
      sencillo: {name: Sencillo, price: 28000, duration: 30 min, description: "Exterior y aspirado"}
      brillo: {name: Brillo Total, price: 65000, duration: 1 hora, description: "Polichado con cera"}
      trocha: {name: Trochero, price: 80000, duration: 90 min, description: "Chasis y motor a vapor"}
      cojineria: {name: Cojinería Profunda, price: 170000, duration: 5 horas, description: "Sillas, techo y alfombras"}
  - {user: 'vengo de la finca y eso es puro barro por debajo, regáleme el de chasis', intent: select, event: switched, active: trocha}
  - {user: 'no le pasa nada a lo eléctrico?', intent: ask, event: same, active: trocha}
  - {user: 'es sencillo pagar con nequi o toca efectivo', intent: ask, event: same, active: trocha}
  - {user: 'el último quita olor a perro?', intent: ask, event: switched, active: cojineria}
  - {user: 'y me la entregan seca', intent: ask, event: same, active: cojineria}
  - {user: 'uy no, muy demorado', intent: reject, event: referenced, referenced: [cojineria]}
  - {user: 'listo el de cera', intent: agree, event: switched, active: brillo}
  - {user: 'mentiras, ese no, el trochero como dije al principio', intent: reject, event: switched, active: trocha}
  - {user: 'y para la [moto](vehicle) qué hay', intent: search, event: created, label: moto}
  - offers:
      motofull: {name: Moto Full, price: 18000, duration: 40 min, description: "Desengrase y lubricación de cadena"}
  - {user: 'de una', intent: agree, event: switched, active: motofull}
  - {user: 'toca pedir cita?', intent: ask, event: same, active: motofull}
  - {user: 'bueno pues, mi dios le pague', intent: chat, event: same, active: motofull}
- name: juegos de mesa
  steps:
  - {user: 'recomendadme algún [juego de mesa](product) para una casa rural con colegas', intent: search, label: juegos}
  - offers:
      traidor: {name: El Traidor del Faro, price: 22, players: 5-10, duration: 30 min, description: "Roles ocultos y faroleo"}
      rutas: {name: Rutas de Seda, price: 55, players: 2-4, duration: 120 min, description: "Comercio y gestión de recursos"}
      garabato: {name: Garabato Loco, price: 18, players: 4-8, duration: 20 min, description: "Dibujar contra el reloj"}
  - {user: 'dos horas de partida ni de coña, ese descartado', intent: reject, event: referenced, referenced: [rutas]}
  - {user: 'el de roles ocultos es fácil de explicar?', intent: ask, event: switched, active: traidor}
  - {user: 'si te matan el primero te quedas mirando?', intent: ask, event: same, active: traidor}
  - {user: 'saca más anda', intent: more, event: same, active: traidor}
  - offers:
      cripta: {name: Escape de la Cripta, price: 14, players: 1-6, duration: 60 min, description: "Cooperativo, de un solo uso"}
      gatos: {name: Gatos Ninja, price: 12, players: 2-6, duration: 15 min, description: "Cartas rápidas"}
      temazo: {name: Temazo, price: 25, players: 2-12, duration: 40 min, description: "Adivina canciones con el móvil"}
  - {user: 'jajaja gatos ninja, necesito eso en mi vida', intent: select, event: switched, active: gatos}
  - {user: 'está en castellano no?', intent: ask, event: same, active: gatos}
  - {user: 'el tercero funciona sin cobertura?', intent: ask, event: switched, active: temazo}
  - {user: 'vaya. atrás', intent: go_back, event: switched, active: gatos}
  - {user: 'entre el de dibujar y el cooperativo cuál da más risas', intent: compare, event: referenced, referenced: [garabato, cripta]}
  - {user: 'me pillo el del faro, el garabato y los michis', intent: add, event: referenced, referenced: [traidor, garabato, gatos]}
  - {user: 'vamos a acabar todos peleados xd', intent: chat, event: same, active: gatos}
- name: academia de inglés
  steps:
  - {user: 'hola, info de los cursos de [inglés](product) porfa', intent: search, label: ingles}
  - {user: 'en el test me salió [B1](level)', intent: search, event: same, active: ingles}
  - offers:
      intensivo: {name: Intensivo Mañanas, price: 140000, mode: presencial, schedule: lunes a viernes, description: "Un nivel en dos meses"}
      club: {name: Club de Conversación, price: 45000, mode: online, schedule: martes, description: "Grupos de seis con profesor nativo"}
      negocios: {name: Inglés para Negocios, price: 98000, mode: online, schedule: lunes y miércoles, description: "Reuniones, correos y entrevistas"}
      sabatino: {name: Sabatino, price: 70000, mode: presencial, schedule: sábados, description: "Cuatro horas, libro incluido"}
  - {user: 'los presenciales no me sirven, vivo súper lejos', intent: reject, event: referenced, referenced: [intensivo, sabatino]}
  - {user: 'el online a qué hora es', intent: ask, event: ambiguous}
  - {user: 'el de los martes', intent: select, event: switched, active: club}
  - {user: 'quedan grabadas las clases?', intent: ask, event: same, active: club}
  - {user: 'es que lo necesito pa la pega, me tinca más el de entrevistas y correos', intent: select, event: switched, active: negocios}
  - {user: 'dan certificado', intent: ask, event: same, active: negocios}
  - {user: 'hay harta conversación o es pura gramática?', intent: ask, event: same, active: negocios}
  - {user: 'cuántas horas más son que en el club', intent: compare, event: referenced, referenced: [negocios, club]}
  - {user: 'ya po, inscríbeme en negocios', intent: select, event: same, active: negocios}
  - {user: 'bacán, te pasaste', intent: chat, event: same, active: negocios}
- name: sofás
  steps:
  - {user: 'nos acabamos de mudar y estamos sin [sofá](product)', intent: search, label: sofas}
  - offers:
      oslo: {name: Oslo 2 Plazas, price: 399, color: mostaza, width: 160 cm, description: "Patas de haya"}
      oslochaise: {name: Oslo Chaise Longue, price: 849, color: gris, width: 260 cm, description: "Con arcón, tela antimanchas"}
      siesta: {name: Siesta, price: 629, color: azul, width: 200 cm, description: "Sofá cama de apertura italiana"}
      club: {name: Windsor, price: 1290, color: coñac, width: 220 cm, description: "Piel natural con capitoné"}
  - {user: 'el que se hace cama es cómodo pa dormir a diario?', intent: ask, event: switched, active: siesta}
  - {user: 'abierto ocupa más de 220?', intent: ask, event: same, active: siesta}
  - {user: 'piel con dos gatos va a ser que no', intent: reject, event: referenced, referenced: [club]}
  - {user: 'a ver el gris', intent: select, event: switched, active: oslochaise}
  - {user: 'viene desmontado? el ascensor es enano', intent: ask, event: same, active: oslochaise}
  - {user: 'y el oslo rinconera qué precio tiene', intent: ask, event: ambiguous}
  - {user: 'ah que no hay. pues el más estrecho, el de 160', intent: select, event: switched, active: oslo}
  - {user: 'se desenfunda?', intent: ask, event: same, active: oslo}
  - {user: 'los dos oslo llevan el mismo relleno?', intent: compare, event: referenced, referenced: [oslo, oslochaise]}
  - {user: 'lo hemos hablado y como mis padres vienen cada dos por tres queremos el siesta en azul', intent: search, event: switched, active: siesta}
  - {user: 'se puede financiar sin intereses', intent: ask, event: same, active: siesta}
  - {user: 'sip, adelante', intent: agree, event: same, active: siesta}
