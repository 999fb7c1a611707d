# Model-written and model-labelled.
config:
  language: es
  slots: [district, sport, cuisine, vehicle, show, city, size, destination]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou}
conversations:
- name: pisos de alquiler
  steps:
  - {user: 'buenas, busco piso por [Ruzafa](district)', intent: search, label: ruzafa}
  - offers:
      atico: {name: Ático en calle Sueca, price: 1350, area: 70 m², features: "terraza, ascensor"}
      estudio: {name: Estudio en calle Cuba, price: 720, area: 32 m², features: amueblado}
      bajo: {name: Bajo en calle Denia, price: 980, area: 85 m², features: patio interior}
      duplex: {name: Dúplex en Centelles, price: 1500, area: 110 m², features: garaje}
  - {user: 'el de la terraza admite mascotas?', intent: ask, event: switched, active: atico}
  - {user: 'piden el primer mes por adelantado?', intent: ask, event: same, active: atico}
  - {user: 'el mas caro quitalo, ni de broma llego', intent: reject, event: referenced, referenced: [duplex]}
  - {user: 'y el de 980 tiene luz natural', intent: ask, event: switched, active: bajo}
  - {user: 'es que estudio en casa y me paso el dia ahi metida', intent: chat, event: same, active: bajo}
  - {user: 'q teneis en [Benimaclet](district)', intent: search, event: created, label: beni}
  - offers:
      murta: {name: Piso en calle Murta, price: 850, area: 64 m², features: balcón}
      baro: {name: Piso en Emilio Baró, price: 920, area: 78 m², features: trastero}
  - {user: 'enseñame el mas grande de estos dos', intent: select, event: switched, active: baro}
  - {user: 'nah, volvamos a [Ruzafa](district)', intent: go_back, event: switched, active: ruzafa}
  - {user: 'quiero visitar el atico', intent: select, event: switched, active: atico}
- name: zapatillas
  steps:
  - {user: 'hola quiero unas zapatillas de [running](sport)', intent: search, label: running}
  - offers:
      pegasus: {name: Nike Pegasus, price: 119, color: negro, weight: 280 g}
      nimbus: {name: Asics Nimbus, price: 169, color: azul, weight: 305 g}
      adizero: {name: Adidas Adizero, price: 135, color: naranja, weight: 215 g}
      revolution: {name: Nike Revolution, price: 55, color: blanco, weight: 290 g}
  - {user: 'me llevo las nike', intent: select, event: ambiguous}
  - {user: 'las pegasus perdon', intent: select, event: switched, active: pegasus}
  - {user: 'hay en 42?', intent: ask, event: same, active: pegasus}
  - {user: 'las mas ligeras valen para asfalto?', intent: ask, event: switched, active: adizero}
  - {user: 'es para mi primera media maraton jaja', intent: chat, event: same, active: adizero}
  - {user: 'las blancas no que se ensucian un monton', intent: reject, event: referenced, referenced: [revolution]}
  - {user: 'cuales amortiguan mas, las asics o las adidas', intent: compare, event: referenced, referenced: [nimbus, adizero]}
  - {user: 'venga pues las azules', intent: select, event: switched, active: nimbus}
  - {user: 'si no me quedan las puedo devolver no?', intent: ask, event: same, active: nimbus}
- name: comida a domicilio
  steps:
  - {user: 'qué onda, se me antojan unos [tacos](cuisine)', intent: search, label: tacos}
  - offers:
      pastor: {name: Orden al pastor, price: 85, description: "cerdo adobado con piña"}
      suadero: {name: Orden de suadero, price: 95, description: "res, cebolla y cilantro"}
      baja: {name: Tacos Baja, price: 140, description: "camarón capeado y chipotle"}
      huerto: {name: Tacos del huerto, price: 70, description: "nopales y champiñones"}
  - {user: 'los de piña pican mucho?', intent: ask, event: switched, active: pastor}
  - {user: 'los de camaron no xfa soy alergico', intent: reject, event: referenced, referenced: [baja]}
  - {user: 'agrégame los dos primeros', intent: add, event: referenced, referenced: [pastor, suadero]}
  - {user: 'que mas hay', intent: more, event: same, active: pastor}
  - offers:
      gringa: {name: Gringa, price: 78, description: "tortilla de harina con queso"}
      birria: {name: Quesabirria, price: 125, description: "incluye consomé"}
      canasta: {name: Tacos de canasta, price: 50, description: "papa y frijol"}
  - {user: 'cuantos vienen en el ultimo', intent: ask, event: switched, active: canasta}
  - {user: 'aguanta un segundo deja le pregunto a mi novia', intent: chat, event: same, active: canasta}
  - {user: 'dice que ella quiere la que trae consome', intent: add, event: switched, active: birria}
  - {user: 'me pueden mandar 3 salsas aparte?', intent: ask, event: same, active: birria}
  - {user: 'ah y ponme tambien los de nopales que me enseñaste antes', intent: add, event: switched, active: huerto}
- name: seguro
  steps:
  - {user: 'Buenos días. Quería asegurar mi [moto](vehicle).', intent: search, label: moto}
  - offers:
      basico: {name: Terceros Básico, price: 145, coverage: responsabilidad civil}
      ampliado: {name: Terceros Ampliado, price: 230, coverage: robo e incendio}
      riesgo: {name: Todo Riesgo, price: 510, coverage: daños propios}
  - {user: '¿Qué diferencia hay entre los dos de terceros?', intent: compare, event: referenced, referenced: [basico, ampliado]}
  - {user: '¿El más económico incluye grúa?', intent: ask, event: switched, active: basico}
  - {user: '¿Y puedo poner a mi hijo de segundo conductor?', intent: ask, event: same, active: basico}
  - {user: 'El todo riesgo no me compensa, tiene ya doce años', intent: reject, event: referenced, referenced: [riesgo]}
  - {user: 'Mire, duerme en la calle y a un vecino se la llevaron en agosto, así que mejor el que cubre robo', intent: select, event: switched, active: ampliado}
  - {user: '¿Y para un [coche](vehicle) qué tienen?', intent: search, event: created, label: coche}
  - offers:
      esencial: {name: Auto Esencial, price: 290, coverage: lunas}
      premium: {name: Auto Premium, price: 680, coverage: vehículo de sustitución}
  - {user: 'Uf, no me convence ninguno de los dos', intent: reject, event: referenced, referenced: [esencial, premium]}
  - {user: 'Sigamos con lo de la [moto](vehicle)', intent: go_back, event: switched, active: moto}
  - {user: 'Contrato el de 230 euros', intent: select, event: switched, active: ampliado}
- name: entradas
  steps:
  - {user: 'che qué hay de [teatro](show) este finde', intent: search, label: teatro}
  - offers:
      cena: {name: La última cena en familia, price: 18000, day: viernes, genre: comedia}
      lluvia: {name: Lluvia de abril, price: 12000, day: sábado, genre: drama}
      arrabal: {name: Arrabal, price: 32000, day: sábado, genre: musical}
      testigo: {name: El testigo, price: 15000, day: domingo, genre: suspenso}
  - {user: 'cuánto dura la comedia?', intent: ask, event: switched, active: cena}
  - {user: 'queda algo en segunda fila?', intent: ask, event: same, active: cena}
  - {user: 'comparame las del sábado', intent: compare, event: referenced, referenced: [lluvia, arrabal]}
  - {user: 'el musical ni loco', intent: reject, event: referenced, referenced: [arrabal]}
  - {user: 'de qué trata la cuarta', intent: ask, event: switched, active: testigo}
  - {user: 'dale, dame dos para esa', intent: select, event: same, active: testigo}
  - {user: 'no pará, el domingo laburo. mejor la del viernes', intent: select, event: switched, active: cena}
  - {user: 'genial, ojalá no nos agarre la lluvia jaja', intent: chat, event: same, active: cena}
- name: gimnasio
  steps:
  - {user: 'gimnasios en [Sevilla](city)', intent: search, label: sevilla}
  - offers:
      pulso: {name: Pulso Nervión, price: 29, rating: 4.1, features: abierto 24 horas}
      aqua: {name: AquaFit Triana, price: 52, rating: 4.5, features: "piscina, spa"}
      fragua: {name: La Fragua, price: 65, rating: 4.9, features: "crossfit, boxeo"}
      olimpo: {name: Club Olimpo, price: 47, rating: 3.9, features: "piscina, pádel"}
  - {user: 'el mejor valorado tiene permanencia?', intent: ask, event: switched, active: fragua}
  - {user: 'de los que tienen piscina cual esta menos lleno', intent: compare, event: referenced, referenced: [aqua, olimpo]}
  - {user: 'apuntame al de la piscina', intent: select, event: ambiguous}
  - {user: 'al aquafit', intent: select, event: switched, active: aqua}
  - {user: 'a ultima hora hay clases?', intent: ask, event: same, active: aqua}
  - {user: 'y el que abre 24h cobra matricula', intent: ask, event: switched, active: pulso}
  - {user: 'descarta todos menos ese', intent: reject, event: referenced, referenced: [aqua, fragua, olimpo]}
  - {user: 'a ver si esta vez duro mas de 2 semanas xd', intent: chat, event: same, active: pulso}
- name: colchones
  steps:
  - {user: 'necesito un colchon de [150x190](size)', intent: search, label: grande}
  - offers:
      nube: {name: Nube, price: 349, material: viscoelástica, firmness: media}
      roble: {name: Roble, price: 499, material: muelles ensacados, firmness: alta}
      natura: {name: Natura, price: 720, material: látex, firmness: media}
      siesta: {name: Siesta, price: 189, material: espuma, firmness: baja}
  - {user: 'el de latex da calor?', intent: ask, event: switched, active: natura}
  - {user: 'compara el primero con el ultimo', intent: compare, event: referenced, referenced: [nube, siesta]}
  - {user: 'me interesa el de firmeza alta por la espalda', intent: select, event: switched, active: roble}
  - {user: 'es que me levanto doblada hasta de la siesta hija', intent: chat, event: same, active: roble}
  - {user: 'cuanto tarda en llegar', intent: ask, event: same, active: roble}
  - {user: 'el de espuma fuera, esos no duran nada', intent: reject, event: referenced, referenced: [siesta]}
  - {user: 'ponme el tercero', intent: select, event: switched, active: natura}
  - {user: 'ay no el tercero no, queria decir el segundo', intent: select, event: switched, active: roble}
  - {user: 'y de [90x190](size) para el niño?', intent: search, event: created, label: pequeno}
- name: autobuses
  steps:
  - {user: 'pasajes a [Arequipa](destination) para mañana', intent: search, label: arequipa}
  - offers:
      andino: {name: Expreso Andino, departure: "07:30", price: 70, seat: semicama}
      condor: {name: Cóndor Bus, departure: "14:00", price: 55, seat: estándar}
      misti: {name: Turismo Misti, departure: "21:15", price: 130, seat: cama 180}
  - {user: 'el de la noche incluye cena?', intent: ask, event: switched, active: misti}
  - {user: 'hay asiento en el primer piso?', intent: ask, event: same, active: misti}
  - {user: 'con condor no viajo mas, me perdieron la maleta', intent: reject, event: referenced, referenced: [condor]}
  - {user: 'el de las 7 y media a q hora llega', intent: ask, event: switched, active: andino}
  - {user: 'cual de los dos que quedan es mas rapido', intent: compare, event: referenced, referenced: [andino, misti]}
  - {user: 'mejor el de 130 soles nomas', intent: select, event: switched, active: misti}
  - {user: 'ya, mil gracias señorita', intent: chat, event: same, active: misti}
