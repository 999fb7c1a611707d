# Model-written and model-labelled.
config:
  language: es
  slots: [city, product, guests, district, destination, size, vehicle]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou}
conversations:
- name: piso de alquiler
  steps:
  - {user: 'buenas, busco piso de alquiler en [Valencia](city)', intent: search, label: valencia}
  - offers:
      atico: {name: Ático en Ruzafa, rent: 1350, rooms: 2, m2: 70}
      estudio: {name: Estudio en El Carmen, rent: 720, rooms: 1, m2: 34}
      beni: {name: Piso en Benimaclet, rent: 980, rooms: 3, m2: 92}
      bajo: {name: Bajo en Cabanyal, rent: 850, rooms: 2, m2: 61}
  - {user: 'el de 3 habitaciones tiene ascensor?', intent: ask, event: switched, active: beni}
  - {user: 'y cuantos meses de fianza piden', intent: ask, event: same, active: beni}
  - {user: 'en el atico aceptan mascotas', intent: ask, event: switched, active: atico}
  - {user: 'el estudio descartado, somos dos y un gato', intent: reject, event: referenced, referenced: [estudio]}
  - {user: 'el de 850 viene amueblado??', intent: ask, event: switched, active: bajo}
  - {user: 'cual queda mas cerca del metro, benimaclet o cabanyal', intent: compare, event: referenced, referenced: [beni, bajo]}
  - {user: 'y en [Torrent](city) q teneis', intent: search, event: created, label: torrent}
  - offers:
      duplex: {name: Dúplex en El Vedat, rent: 1100, rooms: 4, m2: 130}
      centro: {name: Apartamento Plaza Mayor, rent: 690, rooms: 2, m2: 66}
  - {user: 'el primero lleva garaje?', intent: ask, event: switched, active: duplex}
  - {user: 'y el otro?', intent: ask, event: switched, active: centro}
  - {user: 'nada, no me convence ninguno de estos dos', intent: reject, event: referenced, referenced: [duplex, centro]}
  - {user: 'volvamos a lo de [Valencia](city)', intent: go_back, event: switched, active: valencia}
  - {user: 'el de ruzafa incluye comunidad', intent: ask, event: switched, active: atico}
  - {user: 'desde cuando esta libre', intent: ask, event: same, active: atico}
  - {user: 'venga me quedo con el de benimaclet', intent: select, event: switched, active: beni}
- name: celular nuevo
  steps:
  - {user: 'hola ando buscando un [celular](product) que no sea tan caro', intent: search, label: cel}
  - offers:
      moto: {name: Motorola G54, price: 3499, storage_gb: 128, colour: azul}
      galaxy: {name: Samsung Galaxy A35, price: 5999, storage_gb: 256, colour: lila}
      redmi: {name: Redmi 13C, price: 2399, storage_gb: 64, colour: verde}
      honor: {name: Honor Magic6 Lite, price: 6799, storage_gb: 512, colour: negro}
      oppo: {name: Oppo A79, price: 4299, storage_gb: 256, colour: blanco}
  - {user: 'el más barato trae cargador?', intent: ask, event: switched, active: redmi}
  - {user: 'qué tal sale la cámara del samsung', intent: ask, event: switched, active: galaxy}
  - {user: 'aguanta el agua?', intent: ask, event: same, active: galaxy}
  - {user: 'oye y el de 512 lo tienen a meses sin intereses', intent: ask, event: switched, active: honor}
  - {user: 'con 64 gb no me alcanza para nada, quítalo', intent: reject, event: referenced, referenced: [redmi]}
  - {user: 'entre el moto y el oppo a cuál le dura más la pila', intent: compare, event: referenced, referenced: [moto, oppo]}
  - {user: 'el azul viene liberado?', intent: ask, event: switched, active: moto}
  - {user: 'el honor no, se me sale del presupuesto', intent: reject, event: referenced, referenced: [honor]}
  - {user: 'cuánto tarda en llegar el último', intent: ask, event: switched, active: oppo}
  - {user: 'y de garantía cuánto tiene', intent: ask, event: same, active: oppo}
  - {user: 'a ver regrésame al galaxy', intent: go_back, event: switched, active: galaxy}
  - {user: 'el de 3499 acepta doble chip?', intent: ask, event: switched, active: moto}
  - {user: 'ya no me interesa el blanco', intent: reject, event: referenced, referenced: [oppo]}
  - {user: 'va, me llevo el lila', intent: select, event: switched, active: galaxy}
- name: cena de cumpleaños
  steps:
  - {user: 'Quería reservar para cenar el sábado, somos [8](guests)', intent: search, label: cena}
  - offers:
      paca: {name: Casa Paca, cuisine: casera, price: 25, rating: 4.4}
      sakura: {name: Sakura, cuisine: japonesa, price: 42, rating: 4.6}
      asador: {name: Asador El Roble, cuisine: parrilla, price: 50, rating: 4.8}
      nonna: {name: La Nonna, cuisine: italiana, price: 22, rating: 4.1}
  - {user: '¿El mejor valorado tiene reservado?', intent: ask, event: switched, active: asador}
  - {user: '¿Se puede llevar una tarta?', intent: ask, event: same, active: asador}
  - {user: '¿El italiano tiene cosas sin gluten? Mi cuñada es celíaca', intent: ask, event: switched, active: nonna}
  - {user: 'Japonés ni hablar, que viene mi padre', intent: reject, event: referenced, referenced: [sakura]}
  - {user: '¿Y el primero a qué hora cierra?', intent: ask, event: switched, active: paca}
  - {user: '¿Cuál es más tranquilo, Paca o la Nonna?', intent: compare, event: referenced, referenced: [paca, nonna]}
  - {user: '¿Hay alguno más?', intent: more}
  - offers:
      faro: {name: El Faro, cuisine: marisquería, price: 58, rating: 4.5}
      albufera: {name: Arrocería Albufera, cuisine: arroces, price: 33, rating: 4.3}
      patio: {name: El Patio Andaluz, cuisine: tapas, price: 28, rating: 4.2}
  - {user: '¿En el segundo hay que encargar el arroz antes?', intent: ask, event: switched, active: albufera}
  - {user: '¿El de tapas hace menú de grupo?', intent: ask, event: switched, active: patio}
  - {user: '¿Con bebida incluida?', intent: ask, event: same, active: patio}
  - {user: 'La marisquería se nos va de precio', intent: reject, event: referenced, referenced: [faro]}
  - {user: 'Vuelvo al asador que me dijiste antes', intent: go_back, event: switched, active: asador}
  - {user: 'Una duda, ¿en Casa Paca se aparca bien?', intent: ask, event: switched, active: paca}
  - {user: 'Pues resérvame en el Patio, a las nueve y media', intent: select, event: switched, active: patio}
- name: gimnasio en el barrio
  steps:
  - {user: 'holaa busco gimnasio por [Palermo](district)', intent: search, label: palermo}
  - offers:
      titan: {name: Titán Fitness, monthly: 32000, hours: 24 horas, speciality: musculación}
      aqua: {name: Club Aqua, monthly: 55000, hours: 7 a 22, speciality: natación}
      box: {name: Box Norte, monthly: 41000, hours: 8 a 21, speciality: crossfit}
      alma: {name: Espacio Alma, monthly: 38000, hours: 9 a 20, speciality: pilates}
  - {user: 'el que abre 24 hs cobra matrícula?', intent: ask, event: switched, active: titan}
  - {user: 'en el de natación piden apto físico?', intent: ask, event: switched, active: aqua}
  - {user: 'tenés la dirección?', intent: ask, event: same, active: aqua}
  - {user: 'crossfit ni en pedo, tengo la rodilla rota', intent: reject, event: referenced, referenced: [box]}
  - {user: 'el cuarto da clase de prueba', intent: ask, event: switched, active: alma}
  - {user: 'comparame el 1 y el 4', intent: compare, event: referenced, referenced: [titan, alma]}
  - {user: 'che y el más caro abre los domingos?', intent: ask, event: switched, active: aqua}
  - {user: 'mmm no, dejá, es mucha plata', intent: reject, event: referenced, referenced: [aqua]}
  - {user: 'volvamos al titan', intent: go_back, event: switched, active: titan}
  - {user: 'se llena mucho a la tarde?', intent: ask, event: same, active: titan}
  - {user: 'en alma cuántas veces por semana puedo ir', intent: ask, event: switched, active: alma}
  - {user: 'el de 32000 se puede pagar con débito', intent: ask, event: switched, active: titan}
  - {user: 'listo anotame en ese', intent: select, event: same, active: titan}
- name: vuelo a canarias
  steps:
  - {user: 'vuelos a [Tenerife](destination) para el viernes', intent: search, label: tenerife}
  - offers:
      ryan: {name: Ryanair FR2012, departure: "06:15", price: 39, stops: 0}
      iberia: {name: Iberia IB3942, departure: "11:40", price: 128, stops: 0}
      vueling: {name: Vueling VY3216, departure: "15:20", price: 84, stops: 1}
      europa: {name: Air Europa UX9048, departure: "21:05", price: 97, stops: 0}
  - {user: 'el de 39 lleva maleta de mano?', intent: ask, event: switched, active: ryan}
  - {user: 'cuanto seria facturando una', intent: ask, event: same, active: ryan}
  - {user: 'el que hace escala donde para', intent: ask, event: switched, active: vueling}
  - {user: 'uf paso de ese', intent: reject, event: referenced, referenced: [vueling]}
  - {user: 'a q hora aterriza el de la noche', intent: ask, event: switched, active: europa}
  - {user: 'iberia o air europa, cual da mas equipaje', intent: compare, event: referenced, referenced: [iberia, europa]}
  - {user: 'mirame tb a [Lanzarote](destination)', intent: search, event: created, label: lanzarote}
  - offers:
      binter: {name: Binter NT6011, departure: "09:30", price: 142, stops: 0}
      easy: {name: easyJet U27705, departure: "13:10", price: 66, stops: 0}
  - {user: 'en el de binter dan de comer?', intent: ask, event: switched, active: binter}
  - {user: 'quedan muchas plazas en el segundo', intent: ask, event: switched, active: easy}
  - {user: 'mejor sigo con [Tenerife](destination)', intent: go_back, event: switched, active: tenerife}
  - {user: 'el de las 6:15 fuera, no pienso madrugar tanto', intent: reject, event: referenced, referenced: [ryan]}
  - {user: 'el de las 11:40 permite cambios?', intent: ask, event: switched, active: iberia}
  - {user: 'de que terminal sale', intent: ask, event: same, active: iberia}
  - {user: 'ponme el de air europa', intent: select, event: switched, active: europa}
- name: colchón de matrimonio
  steps:
  - {user: 'necesito un colchon de [150x190](size)', intent: search, label: colchon}
  - offers:
      nube: {name: Nube Confort, material: viscoelástica, price: 349, firmness: suave}
      atlas: {name: Atlas Pro, material: muelles ensacados, price: 520, firmness: alta}
      natura: {name: Natura, material: látex, price: 790, firmness: media}
      eco: {name: Eco Básico, material: espuma, price: 159, firmness: media}
      duo: {name: Dúo Estaciones, material: híbrido, price: 610, firmness: media}
  - {user: 'el de visco da mucho calor en verano?', intent: ask, event: switched, active: nube}
  - {user: 'el de muelles cuanto peso aguanta', intent: ask, event: switched, active: atlas}
  - {user: 'y que altura tiene', intent: ask, event: same, active: atlas}
  - {user: 'de espuma no quiero que se hunden enseguida', intent: reject, event: referenced, referenced: [eco]}
  - {user: 'porque es tan caro el tercero', intent: ask, event: switched, active: natura}
  - {user: 'al duo hay que darle la vuelta?', intent: ask, event: switched, active: duo}
  - {user: 'que diferencia hay entre este y el atlas', intent: compare, event: referenced, referenced: [atlas, duo]}
  - {user: 'quita el nube y el de latex', intent: reject, event: referenced, referenced: [nube, natura]}
  - {user: 'otra vez el atlas porfa', intent: go_back, event: switched, active: atlas}
  - {user: 'el de 610 tiene noches de prueba?', intent: ask, event: switched, active: duo}
  - {user: 'me lo suben a casa? es un tercero sin ascensor', intent: ask, event: same, active: duo}
  - {user: 'el mas firme vale para canape?', intent: ask, event: switched, active: atlas}
  - {user: 'decidido, el hibrido', intent: select, event: switched, active: duo}
- name: seguro de moto
  steps:
  - {user: 'cuanto me sale asegurar una [scooter](vehicle) de 125', intent: search, label: moto}
  - offers:
      basico: {name: Terceros Básico, insurer: Mutua Sur, price: 135, excess: 0}
      ampliado: {name: Terceros Ampliado, insurer: Previsa, price: 198, excess: 0}
      riesgo: {name: Todo Riesgo, insurer: Aurora, price: 460, excess: 300}
      km: {name: Pago por Kilómetro, insurer: Rueda, price: 110, excess: 150}
  - {user: 'el ampliado cubre robo?', intent: ask, event: switched, active: ampliado}
  - {user: 'aunque duerma en la calle?', intent: ask, event: same, active: ampliado}
  - {user: 'como funciona lo de pagar por kilometro', intent: ask, event: switched, active: km}
  - {user: 'no me compensa, la uso a diario', intent: reject, event: referenced, referenced: [km]}
  - {user: 'la opcion 1 trae grua?', intent: ask, event: switched, active: basico}
  - {user: 'en el de la franquicia de 300 entra el casco', intent: ask, event: switched, active: riesgo}
  - {user: 'ponme lado a lado previsa y aurora', intent: compare, event: referenced, referenced: [ampliado, riesgo]}
  - {user: 'todo riesgo para una moto tan vieja como que no', intent: reject, event: referenced, referenced: [riesgo]}
  - {user: 'el de 198 se puede fraccionar', intent: ask, event: switched, active: ampliado}
  - {user: 'creo q tiro por el basico', intent: select, event: switched, active: basico}
  - {user: 'me cubre desde hoy?', intent: ask, event: same, active: basico}
  - {user: 'espera, con previsa puede conducirla mi hermano?', intent: ask, event: switched, active: ampliado}
  - {user: 'vale pues vuelvo al de mutua sur', intent: go_back, event: switched, active: basico}
