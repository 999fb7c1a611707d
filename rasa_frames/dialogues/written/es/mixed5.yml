# Model-written and model-labelled.
config:
  language: es
  slots: [city, product, specialty, destination, dish]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou}
conversations:
- name: pisos de alquiler
  steps:
  - {user: 'buenas, busco piso de alquiler en [Zaragoza](city)', intent: search, label: zaragoza}
  - offers:
      delicias: {name: Piso en Delicias, price: 690, bedrooms: 2, area_m2: 64, elevator: false, description: "Tercero exterior, cocina reformada"}
      atico: {name: Ático en La Magdalena, price: 1150, bedrooms: 2, area_m2: 78, elevator: true, description: "Con terraza y aire acondicionado"}
      actur: {name: Piso en Actur, price: 940, bedrooms: 3, area_m2: 96, elevator: true, description: "Garaje y trastero incluidos"}
      estudio: {name: Estudio en San José, price: 520, bedrooms: 1, area_m2: 35, elevator: true, description: "Amueblado, ideal estudiantes"}
  - {user: 'el de 1.150 lleva la comunidad incluida?', intent: ask, event: switched, active: atico}
  - {user: 'y piden el primer mes x adelantado?', intent: ask, event: same, active: atico}
  - {user: 'el q no tiene ascensor descartalo, voy con carrito de bebe', intent: reject, event: referenced, referenced: [delicias]}
  - {user: 'a ver enseñame el mas grande', intent: select, event: switched, active: actur}
  - {user: 'y en [Huesca](city) teneis algo?', intent: search, event: created, label: huesca}
  - offers:
      coso: {name: Piso en Coso Alto, price: 720, bedrooms: 3, area_m2: 88, elevator: true, description: "Céntrico, calefacción central"}
      duplex: {name: Dúplex en Los Olivos, price: 850, bedrooms: 4, area_m2: 120, elevator: true, description: "Urbanización con piscina"}
  - {user: 'en el duplex admiten perro?', intent: ask, event: switched, active: duplex}
  - {user: 'nada, me pilla lejisimos del curro. volvamos a la busqueda de [Zaragoza](city)', intent: go_back, event: switched, active: zaragoza}
  - {user: 'quiero visitar el de la terraza', intent: select, event: switched, active: atico}
  - {user: 'genial, eres el primero q me contesta hoy jajaja', intent: chat, event: same, active: atico}
- name: celulares en México
  steps:
  - {user: 'hola q [celulares](product) manejan', intent: search, label: celulares}
  - offers:
      galaxy: {name: Samsung Galaxy A35, price: 6499, color: lila, storage_gb: 128, battery_mah: 5000}
      moto: {name: Motorola Edge 50, price: 8999, color: verde, storage_gb: 512, battery_mah: 4500}
      redmi: {name: Xiaomi Redmi 13, price: 3299, color: negro, storage_gb: 128, battery_mah: 5030}
      honor: {name: Honor X7c, price: 4599, color: blanco, storage_gb: 256, battery_mah: 6000}
  - {user: 'el de $6,499 viene liberado?', intent: ask, event: switched, active: galaxy}
  - {user: 'lo puedo sacar a 3 meses sin intereses?', intent: ask, event: same, active: galaxy}
  - {user: 'oye y q diferencia hay entre los ultimos dos', intent: compare, event: referenced, referenced: [redmi, honor]}
  - {user: 'el mas caro ni de chiste, no me alcanza', intent: reject, event: referenced, referenced: [moto]}
  - {user: 'mejor el de 256 gigas', intent: select, event: switched, active: honor}
  - {user: 'perame un segundo voy x mi tarjeta', intent: chat, event: same, active: honor}
  - {user: 'sabes q, siempre no el blanco, dame el negro', intent: select, event: switched, active: redmi}
  - {user: 'trae cargador?', intent: ask, event: same, active: redmi}
  - {user: 'ya q ando aqui, tienen [bocinas](product)?', intent: search, event: created, label: bocinas}
- name: turno con dermatólogo
  steps:
  - {user: 'hola necesito turno para [dermatologia](specialty)', intent: search, label: derma}
  - offers:
      ferreyra: {name: Dra. Lucía Ferreyra, day: lunes, time: "09:15", location: Sede Belgrano, price: 28000}
      paz: {name: Dr. Martín Paz, day: miércoles, time: "17:30", location: Sede Caballito, price: 35000}
      ibanez: {name: Dra. Noelia Ibáñez, day: miércoles, time: "11:00", location: Sede Palermo, price: 31500}
  - {user: 'dale, el del miercoles', intent: select, event: ambiguous}
  - {user: 'ah perdon, con ibañez', intent: select, event: switched, active: ibanez}
  - {user: 'es mi primera vez, tengo q llevar algo?', intent: ask, event: same, active: ibanez}
  - {user: 'che y el de 35 mil acepta obra social?', intent: ask, event: switched, active: paz}
  - {user: 'el del lunes imposible, laburo', intent: reject, event: referenced, referenced: [ferreyra]}
  - {user: 'no tenes otros horarios?', intent: more, event: same, active: paz}
  - offers:
      sosa: {name: Dr. Ramiro Sosa, day: jueves, time: "19:00", location: Sede Flores, price: 30000}
      klein: {name: Dra. Paula Klein, day: sábado, time: "10:30", location: Sede Recoleta, price: 42000}
  - {user: 'el primero me viene barbaro', intent: select, event: switched, active: sosa}
  - {user: 'aunque pensandolo bien en la semana salgo re tarde de la oficina y con el transito no llego ni a palos, pasame al del sabado porfa', intent: select, event: switched, active: klein}
  - {user: 'mil gracias, ahora si me quedo en paz', intent: chat, event: same, active: klein}
- name: autobuses
  steps:
  - {user: 'bus a [Granada](destination) para mañana', intent: search, label: granada}
  - offers:
      exp: {name: Surbus Exprés, departure: "07:00", duration_min: 270, price: 34.5, stops: 0}
      eco: {name: Rutasol Económico, departure: "10:45", duration_min: 350, price: 17.9, stops: 3}
      plus: {name: Veleta Plus, departure: "16:30", duration_min: 295, price: 46, stops: 1}
      buho: {name: Búho Nocturno, departure: "23:30", duration_min: 320, price: 22.4, stops: 2}
  - {user: 'el mas barato tiene baño?', intent: ask, event: switched, active: eco}
  - {user: 'comparame el 1º y el 3º', intent: compare, event: referenced, referenced: [exp, plus]}
  - {user: 'del nocturno paso', intent: reject, event: referenced, referenced: [buho]}
  - {user: 'ponme el de las 16.30', intent: select, event: switched, active: plus}
  - {user: 'se pueden llevar 2 maletas?', intent: ask, event: same, active: plus}
  - {user: 'y a [Almería](destination) q hay', intent: search, event: created, label: almeria}
  - offers:
      indalo: {name: Indalo Directo, departure: "08:20", duration_min: 390, price: 41, stops: 0}
      cabo: {name: Autocares Cabo, departure: "14:10", duration_min: 460, price: 29.95, stops: 4}
  - {user: 'uff ninguno de estos dos', intent: reject, event: referenced, referenced: [indalo, cabo]}
  - {user: 'vuelve a lo de [Granada](destination)', intent: go_back, event: switched, active: granada}
  - {user: 'venga cojo el q menos tarda', intent: select, event: switched, active: exp}
- name: empanadas a domicilio
  steps:
  - {user: 'buenas tienen [empanadas](dish)?', intent: search, label: empanadas}
  - offers:
      criolla: {name: La Criolla, filling: carne y papa, price: 4500, spicy: false}
      diabla: {name: La Diabla, filling: chorizo y ají, price: 5200, spicy: true}
      huerta: {name: La Huerta, filling: espinaca y queso, price: 4000, spicy: false}
      costena: {name: La Costeña, filling: camarón, price: 7800, spicy: false}
      ranchera: {name: La Ranchera, filling: pollo y maíz, price: 4800, spicy: false}
  - {user: 'la de camaron es frita o al horno', intent: ask, event: switched, active: costena}
  - {user: 'la picante no q es para los niños', intent: reject, event: referenced, referenced: [diabla]}
  - {user: 'y la ultima q tan grande es', intent: ask, event: switched, active: ranchera}
  - {user: 'la ultima vez se demoraron resto, pero bueno', intent: chat, event: same, active: ranchera}
  - {user: 'regaleme la criolla y la de espinaca xfa', intent: add, event: referenced, referenced: [criolla, huerta]}
  - {user: 'agregue tambien la de 7.800', intent: add, event: switched, active: costena}
  - {user: 'de esa q sean 3', intent: add, event: same, active: costena}
  - {user: 'listo veci grax', intent: chat, event: same, active: costena}
- name: lavadoras
  steps:
  - {user: 'Buenos días. Se me ha roto la [lavadora](product) y necesito otra.', intent: search, label: lavadora}
  - offers:
      balay: {name: Balay 3TS, price: 429, capacity_kg: 8, noise_db: 72, color: blanco, loading: frontal}
      beko: {name: Beko WTE, price: 279.99, capacity_kg: 7, noise_db: 77, color: blanco, loading: frontal}
      lg: {name: LG Serie 500, price: 615, capacity_kg: 10, noise_db: 68, color: gris, loading: frontal}
      candy: {name: Candy Smart, price: 359, capacity_kg: 6, noise_db: 79, color: blanco, loading: superior}
  - {user: '¿Cuánto mide de ancho la de carga superior?', intent: ask, event: switched, active: candy}
  - {user: 'Vivo en un tercero, ¿me la suben?', intent: ask, event: same, active: candy}
  - {user: 'Hábleme de la más silenciosa', intent: ask, event: switched, active: lg}
  - {user: 'Compáreme las dos más baratas, por favor', intent: compare, event: referenced, referenced: [beko, candy]}
  - {user: 'Ni la Beko ni la Candy, se me quedan pequeñas', intent: reject, event: referenced, referenced: [beko, candy]}
  - {user: 'Pues la de ocho kilos', intent: select, event: switched, active: balay}
  - {user: '¿No tendrá mucho gasto de luz, verdad?', intent: ask, event: same, active: balay}
  - {user: 'Mi mujer insiste en la gris, así que póngame esa', intent: select, event: switched, active: lg}
- name: gimnasios
  steps:
  - {user: 'gimnasios en [Murcia](city)', intent: search, label: murcia}
  - offers:
      forja: {name: La Forja, price: 24.9, rating: 4.1, pool: false, description: "Abierto 24 horas, peso libre"}
      aqua: {name: Centro Segura, price: 49, rating: 4.4, pool: true, description: "Sauna y clases dirigidas"}
      pulso: {name: Pulso Studio, price: 65, rating: 4.9, pool: false, description: "Grupos reducidos con entrenador"}
      olimpo: {name: Club Olimpo, price: 55, rating: 3.8, pool: true, description: "Pistas de pádel y ludoteca"}
  - {user: 'me interesa el de la piscina', intent: select, event: ambiguous}
  - {user: 'el olinpo', intent: select, event: switched, active: olimpo}
  - {user: 'el mejor valorado tiene permanencia?', intent: ask, event: switched, active: pulso}
  - {user: 'q diferencia hay entre los q tienen piscina', intent: compare, event: referenced, referenced: [aqua, olimpo]}
  - {user: 'el de 24,90 cobra matricula??', intent: ask, event: switched, active: forja}
  - {user: 'quita los de mas de 50 pavos', intent: reject, event: referenced, referenced: [pulso, olimpo]}
  - {user: 'apuntame al segundo', intent: select, event: switched, active: aqua}
  - {user: 'a ver si a la tercera va la vencida y esta vez voy xD', intent: chat, event: same, active: aqua}
