# Model-written and model-labelled.
config:
  language: es
  slots: [genero, ciudad, servicio, barrio, idioma, nivel]
  acts: {find: inform, choose: switch_frame, resume: switch_frame, add: select_frames, question: request,
         weigh_up: request_compare, others: request_alts, agree: affirm, refuse: negate, smalltalk: thankyou}
conversations:
- name: 'Conciertos del finde'
  tags: [music]
  steps:
  - {user: 'q conciertos de [indie](genero) hay este finde x [madrid]{"entity": "ciudad", "value": "Madrid"}', intent: find, label: mad}
  - {offers: {
      faro: {event_id: "EV-88120", artist: "Los Faros Rotos", venue: "Sala La Riviera", day: "viernes", starts_at: "21:00", price: "32,50 €", ticket_type: "Pista de pie"},
      nuri: {event_id: "EV-88164", artist: "Nuria Calderón y la Marea", venue: "Teatro Lara", day: "sábado", starts_at: "19:30", price: "45,00 €", ticket_type: "Butaca numerada"},
      tibu: {event_id: "EV-88203", artist: "Tiburón de Secano", venue: "Sala El Sol", day: "sábado", starts_at: "22:30", price: "18,00 €", ticket_type: "Pista de pie"},
      club: {event_id: "EV-88251", artist: "Club Melancolía", venue: "Café Berlín", day: "domingo", starts_at: "13:00", price: "14,00 €", ticket_type: "Pista con consumición"}}}
  - {user: 'pillame el del sabado', intent: choose, event: ambiguous, active: mad, referenced: [nuri, tibu]}
  - {user: 'el de las diez y media', intent: choose, event: switched, active: tibu}
  - {user: 'hay telonero?', intent: question, event: same, active: tibu}
  - {user: 'seria mi tercer concierto este mes jajaj estoy arruinada', intent: smalltalk, event: same, active: tibu}
  - {user: 'oye y los faros a q hora acaban mas o menos', intent: question, event: switched, active: faro}
  - {user: 'el del domingo descartado q como con mis padres', intent: refuse, event: referenced, active: faro, referenced: [club]}
  - {user: 'entre el 1o y el 2o cual tiene mejor sonido', intent: weigh_up, event: referenced, active: faro, referenced: [faro, nuri]}
  - {user: 'va el de 45 pavos q asi vamos sentadas', intent: choose, event: switched, active: nuri}
  - {user: 'espera q igual nos vamos a [valencia]{"entity": "ciudad", "value": "Valencia"}, mira alli', intent: find, label: vlc, event: created, active: vlc}
  - {offers: {
      pale: {event_id: "EV-90310", artist: "Palmera Eléctrica", venue: "Sala Moon", day: "viernes", starts_at: "22:00", price: "20,00 €", ticket_type: "Pista de pie"},
      herm: {event_id: "EV-90342", artist: "Hermanas Quiroga", venue: "La Rambleta", day: "sábado", starts_at: "20:00", price: "27,00 €", ticket_type: "Grada"}}}
  - {user: 'lo de las quiroga es al aire libre?', intent: question, event: switched, active: herm}
  - {user: 'uf no, mejor el otro', intent: choose, event: switched, active: pale}
  - {user: 'o sino dame el del jueves', intent: choose, event: ambiguous, active: pale}
  - {user: 'nada q al final no viajamos, vuelve a lo de [madrid]{"entity": "ciudad", "value": "Madrid"}', intent: resume, event: switched, active: mad}
  - {user: 'el tercero, no no perdon el primero', intent: choose, event: switched, active: faro}
  - {user: 'sii ese', intent: agree, event: same, active: faro}
  - {user: 'mil graciasss', intent: smalltalk, event: same, active: faro}
- name: 'Uñas antes de la boda'
  tags: [beauty]
  steps:
  - {user: 'hola kiero cita pa [manicura](servicio) mañana', intent: find, label: mani}
  - {user: 'por la [roma norte]{"entity": "barrio", "value": "Roma Norte"} si se puede', intent: find, event: same, active: mani}
  - {offers: {
      lupi: {slot_id: 40211, salon: "Uñas Divinas by Lupita", treatment: "Manicura con gel semipermanente", staff: "Ximena", time: "09:45", price_mxn: 380, rating: 4.6},
      jaca: {slot_id: 40236, salon: "Casa Jacaranda Spa & Nails", treatment: "Manicura spa con parafina", staff: "Rocío", time: "12:00", price_mxn: 1250, rating: 4.9},
      coli: {slot_id: 40258, salon: "Estudio Colibrí", treatment: "Manicura exprés", staff: "Fernanda", time: "16:15", price_mxn: 220, rating: 4.1},
      obsi: {slot_id: 40277, salon: "Obsidiana Nail Bar", treatment: "Manicura rusa con gel", staff: "Itzel", time: "17:45", price_mxn: 560, rating: 4.8},
      buga: {slot_id: 40290, salon: "Salón Bugambilia", treatment: "Manicura con acrílico", staff: "Mariana", time: "19:00", price_mxn: 640, rating: 4.3}}}
  - {user: 'q incluye la de $1,250?? ta carisima', intent: question, event: switched, active: jaca}
  - {user: 'ni la expres ni la de acrilico porfa', intent: refuse, event: referenced, active: jaca, referenced: [coli, buga]}
  - {user: 'la mas barata de las q quedan', intent: choose, event: switched, active: lupi}
  - {user: 'es q se casa mi prima el 15 y soy la segunda dama', intent: smalltalk, event: same, active: lupi}
  - {user: 'ay no a esa hr trabajo, mejor la de cuarto para las 6', intent: choose, event: switched, active: obsi}
  - {user: 'aceptan tarjeta ahi', intent: question, event: same, active: obsi}
  - {user: 'quien trabaja mejor xime o itzel', intent: weigh_up, event: referenced, active: obsi, referenced: [lupi, obsi]}
  - {user: 'sabes q, me voy a consentir, la mejor calificada', intent: choose, event: switched, active: jaca}
  - {user: 'tmb ocupo [pestañas](servicio)', intent: find, label: pest, event: created, active: pest}
  - {offers: {
      lift: {slot_id: 51004, salon: "Mirada de Luna", treatment: "Lifting de pestañas con tinte", staff: "Paola", time: "10:30", price_mxn: 550, rating: 4.7},
      clas: {slot_id: 51019, salon: "Mirada de Luna", treatment: "Extensiones clásicas pelo a pelo", staff: "Daniela", time: "15:00", price_mxn: 890, rating: 4.7},
      volu: {slot_id: 51033, salon: "Atelier Frida", treatment: "Extensiones volumen egipcio", staff: "Citlali", time: "18:30", price_mxn: 1100, rating: 4.5}}}
  - {user: 'agendame en mirada de luna', intent: choose, event: ambiguous, active: pest, referenced: [lift, clas]}
  - {user: 'la q no es de extensiones', intent: choose, event: switched, active: lift}
  - {user: 'nomas x curiosidad cuanto duran las de la ultima', intent: question, event: switched, active: volu}
  - {user: 'a ver regresame a las de [manicura](servicio)', intent: resume, event: switched, active: mani}
  - {user: 'la de con rocio', intent: choose, event: switched, active: jaca}
  - {user: 'sale va', intent: agree, event: same, active: jaca}
- name: 'Clases de idiomas'
  tags: [courses]
  steps:
  - {user: 'buenas busco curso de [ingles]{"entity": "idioma", "value": "inglés"} nivel [b1]{"entity": "nivel", "value": "B1"}', intent: find, label: ing}
  - {offers: {
      inte: {code: "ING-B1-07", title: "Inglés intensivo de verano", mode: "presencial", days: ["lunes", "martes", "miércoles", "jueves"], start_time: "09:00", weeks: 4, fee: 420},
      conv: {code: "ING-B1-12", title: "Taller de conversación con profesorado nativo", mode: "en línea", days: ["miércoles"], start_time: "20:00", weeks: 12, fee: 165},
      camb: {code: "ING-B1-15", title: "Preparación del examen de Cambridge", mode: "presencial", days: ["sábado"], start_time: "10:00", weeks: 20, fee: 590}}}
  - {user: 'el intensivo imposible, curro x las mañanas entre semana', intent: refuse, event: referenced, active: ing, referenced: [inte]}
  - {user: 'q mas teneis', intent: others, event: same, active: ing}
  - {offers: {
      nego: {code: "ING-B1-21", title: "Inglés para negocios y reuniones", mode: "en línea", days: ["martes", "jueves"], start_time: "19:00", weeks: 10, fee: 340},
      viaj: {code: "ING-B1-24", title: "Inglés práctico para viajar", mode: "presencial", days: ["viernes"], start_time: "17:30", weeks: 6, fee: 130},
      sani: {code: "ING-B1-30", title: "Inglés para personal sanitario", mode: "semipresencial", days: ["lunes"], start_time: "18:00", weeks: 14, fee: 275}}}
  - {user: 'cuanta gente hay x clase en el segundo', intent: question, event: switched, active: viaj}
  - {user: 'yo es q no lo toco desde 4o de la eso', intent: smalltalk, event: same, active: viaj}
  - {user: 'me tira mas el de 14 semanas', intent: choose, event: switched, active: sani}
  - {user: 'comparame el de negocios con el de sanitarios', intent: weigh_up, event: referenced, active: sani, referenced: [nego, sani]}
  - {user: 'y el de cambridge d antes incluye las tasas?', intent: question, event: switched, active: camb}
  - {user: 'y de [aleman]{"entity": "idioma", "value": "alemán"} hay algo? es pa mi novio', intent: find, label: ale, event: created, active: ale}
  - {offers: {
      gram: {code: "ALE-B1-02", title: "Gramática alemana sin miedo", mode: "en línea", days: ["lunes"], start_time: "20:30", weeks: 8, fee: 190},
      goet: {code: "ALE-B1-05", title: "Preparación Goethe-Zertifikat", mode: "presencial", days: ["martes", "jueves"], start_time: "18:30", weeks: 16, fee: 610},
      trab: {code: "ALE-B1-09", title: "Alemán para trabajar en Suiza", mode: "en línea", days: ["sábado"], start_time: "11:00", weeks: 12, fee: 310}}}
  - {user: 'de los online el mas caro', intent: choose, event: switched, active: trab}
  - {user: 'dame 1 seg q le pregunto', intent: smalltalk, event: same, active: trab}
  - {user: 'dice q findes no, el de menos de 200', intent: choose, event: switched, active: gram}
  - {user: 'vale ahora lo mio, lo de [ingles]{"entity": "idioma", "value": "inglés"} otra vez', intent: resume, event: switched, active: ing}
  - {user: 'apuntame al de conversacion y al de viajar, los 2', intent: add, event: referenced, active: ing, referenced: [conv, viaj]}
  - {user: 'genial, lo primero es quitarme la verguenza jeje', intent: smalltalk, event: same, active: ing}
