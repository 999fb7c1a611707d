# Model-written and model-labelled.
config:
  language: es
  slots: [device, budget, specialty, district, service, animal, size, city, people, product, day, sport]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou, agree: affirm}
conversations:
- name: celular en México
  steps:
  - {user: 'qué onda, ando buscando un [celular](device)', intent: search, label: cel}
  - {user: 'traigo como [7 mil](budget)', intent: search, event: same, active: cel}
  - offers:
      a15: {name: Samsung Galaxy A15, price: 3299, storage_gb: 128, battery_mah: 5000, color: amarillo}
      moto: {name: Motorola G54, price: 4199, storage_gb: 256, battery_mah: 6000, color: verde}
      a35: {name: Samsung Galaxy A35, price: 6499, storage_gb: 256, battery_mah: 5000, color: lila}
      redmi: {name: Redmi Note 13 Pro, price: 5799, storage_gb: 512, battery_mah: 5100, color: negro}
  - {user: 'el samsung viene liberado?', intent: ask, event: ambiguous}
  - {user: 'el a35', intent: select, event: switched, active: a35}
  - {user: 'lo manejan a 15 meses sin intereses?', intent: ask, event: same, active: a35}
  - {user: 'híjole no, está muy cariñoso', intent: reject, event: referenced, referenced: [a35]}
  - {user: 'soy repartidor y ando todo el día en la calle, ocupo el que traiga más batería', intent: search, event: switched, active: moto}
  - {user: 'aguanta la lluvia?', intent: ask, event: same, active: moto}
  - {user: 'q tal sale contra el de 512', intent: compare, event: referenced, referenced: [moto, redmi]}
  - {user: 'a ver otros', intent: more}
  - offers:
      honor: {name: Honor X8b, price: 4899, storage_gb: 256, battery_mah: 4500, color: plata}
      oppo: {name: Oppo A79, price: 4499, storage_gb: 128, battery_mah: 5000, color: morado}
  - {user: 'el primero incluye cargador?', intent: ask, event: switched, active: honor}
  - {user: 'el morado ni regalado jajaja', intent: reject, event: referenced, referenced: [oppo]}
  - {user: 'mejor regrésame al motorola', intent: go_back, event: switched, active: moto}
  - {user: 'sale, va', intent: agree, event: same, active: moto}
  - {user: 'puedo pagar en el oxxo', intent: ask, event: same, active: moto}
- name: cita médica en Bogotá
  steps:
  - {user: 'Buenos días, me colabora con una cita de [dermatología](specialty) por favor', intent: search, label: derma}
  - offers:
      rojas: {name: Dra. Paula Rojas, price: 180000, weekday: martes, time: '08:00', clinic: Chapinero}
      cardenas: {name: Dr. Iván Cárdenas, price: 140000, weekday: jueves, time: '15:30', clinic: Suba}
      mejia: {name: Dra. Luz Mejía, price: 220000, weekday: sábado, time: '10:00', clinic: Usaquén}
  - {user: 'Con la doctora, por favor', intent: select, event: ambiguous}
  - {user: 'Qué pena, con la doctora Rojas', intent: select, event: switched, active: rojas}
  - {user: '¿Ella recibe prepagada?', intent: ask, event: same, active: rojas}
  - {user: 'Ay no, ese día tengo pico y placa', intent: reject, event: referenced, referenced: [rojas]}
  - {user: '¿La del sábado en qué dirección es?', intent: ask, event: switched, active: mejia}
  - {user: '¿Y por qué cobra tanto más que el doctor Cárdenas?', intent: compare, event: referenced, referenced: [mejia, cardenas]}
  - {user: '¿Me regala entonces la de 140 mil?', intent: ask, event: switched, active: cardenas}
  - {user: 'Es mi primera vez, ¿debo llevar exámenes?', intent: ask, event: same, active: cardenas}
  - {user: 'Listo, sí señor', intent: agree, event: same, active: cardenas}
  - {user: 'Aprovecho y pido una de [nutrición](specialty)', intent: search, event: created, label: nutri}
  - offers:
      ospina: {name: Dra. Marcela Ospina, price: 95000, weekday: lunes, time: '17:00', clinic: Teusaquillo}
  - {user: 'Bueno, me sirve', intent: agree, event: switched, active: ospina}
  - {user: '¿Puede ser virtual?', intent: ask, event: same, active: ospina}
  - {user: 'Déjeme agendadas la de Cárdenas y la de Ospina', intent: add, event: referenced, referenced: [cardenas, ospina]}
  - {user: 'Muy amable, que esté bien', intent: chat, event: same, active: ospina}
- name: internet hogar en Chile
  steps:
  - {user: 'hola necesito [internet](service) pa la casa, vivo en [Maipú](district)', intent: search, label: net}
  - offers:
      inicia: {name: Plan Inicia, price: 12990, speed_mbps: 300, technology: cable, contract_months: 0}
      familia: {name: Plan Familia, price: 17990, speed_mbps: 600, technology: fibra, contract_months: 12}
      gamer: {name: Plan Gamer, price: 25990, speed_mbps: 940, technology: fibra, contract_months: 18}
  - {user: 'el mas rapido po', intent: select, event: switched, active: gamer}
  - {user: 'alcanza pa toda la familia conectada al mismo tiempo?', intent: ask, event: same, active: gamer}
  - {user: 'y la señal llega al segundo piso?', intent: ask, event: same, active: gamer}
  - {user: 'en q se diferencian los de fibra', intent: compare, event: referenced, referenced: [familia, gamer]}
  - {user: 'ya, cámbiame al de 600', intent: select, event: switched, active: familia}
  - {user: 'el de cable no, ya tuve y se caía a cada rato', intent: reject, event: referenced, referenced: [inicia]}
  - {user: 'y el plan pyme cuanto sale', intent: ask, event: ambiguous}
  - {user: 'ah filo, el familia nomas', intent: select, event: same, active: familia}
  - {user: 'oye y de [tele](service) q tienen', intent: search, event: created, label: tele}
  - offers:
      lite: {name: TV Lite, price: 9990, channels: 45, extra: canales infantiles}
      cancha: {name: TV Cancha, price: 21990, channels: 80, extra: fútbol}
      butaca: {name: TV Butaca, price: 18990, channels: 110, extra: películas}
  - {user: 'mi viejo no me perdona si no contrato el del futbol así que ese altiro', intent: select, event: switched, active: cancha}
  - {user: 'cuantos decos trae', intent: ask, event: same, active: cancha}
  - {user: 'y el 3?', intent: ask, event: switched, active: butaca}
  - {user: 'noo vuelve al q tenía recién', intent: go_back, event: switched, active: cancha}
  - {user: 'bacán gracias', intent: chat, event: same, active: cancha}
- name: adopción en Argentina
  steps:
  - {user: 'holaa quiero adoptar un [perro](animal)', intent: search, label: perro}
  - offers:
      tango: {name: Tango, age_years: 7, sex: macho, weight_kg: 31, coat: negro}
      mora: {name: Mora, age_years: 3, sex: hembra, weight_kg: 14, coat: atigrado}
      pipo: {name: Pipo, age_years: 1, sex: macho, weight_kg: 8, coat: blanco}
      canela: {name: Canela, age_years: 11, sex: hembra, weight_kg: 19, coat: marrón}
  - {user: 'ay me muero, contame de mora', intent: ask, event: switched, active: mora}
  - {user: 'se lleva bien con chicos? tengo uno de 7', intent: ask, event: same, active: mora}
  - {user: 'ta castrada?', intent: ask, event: same, active: mora}
  - {user: 'el de 31 kilos imposible, vivo en un dos ambientes', intent: reject, event: referenced, referenced: [tango]}
  - {user: 'y la más viejita toma alguna medicación?', intent: ask, event: switched, active: canela}
  - {user: 'de las dos hembras cual es mas tranqui', intent: compare, event: referenced, referenced: [mora, canela]}
  - {user: 'che y [gatos](animal) tienen?', intent: search, event: created, label: gato}
  - offers:
      mate: {name: Mate, age_years: 2, sex: macho, weight_kg: 5, coat: naranja}
      frida: {name: Frida, age_years: 4, sex: hembra, weight_kg: 3, coat: tricolor}
      humo: {name: Humo, age_years: 6, sex: macho, weight_kg: 6, coat: gris}
  - {user: 'quiero al siamés', intent: select, event: ambiguous}
  - {user: 'ah ya lo adoptaron capaz. bueno el naranja', intent: select, event: switched, active: mate}
  - {user: 'larga mucho pelo?', intent: ask, event: same, active: mate}
  - {user: 'me dice mi marido que es alérgico, sacá a mate, frida y humo', intent: reject, event: referenced, referenced: [mate, frida, humo]}
  - {user: 'mostrame de nuevo los [perros](animal)', intent: go_back, event: switched, active: perro}
  - {user: 'dale vamos con pipo', intent: agree, event: switched, active: pipo}
  - {user: 'cuando lo puedo ir a conocer', intent: ask, event: same, active: pipo}
- name: tours en Perú
  steps:
  - {user: 'q tours tienen en [Cusco](city)', intent: search, label: cusco}
  - {user: 'para [3 adultos](people)', intent: search, event: same, active: cusco}
  - offers:
      valle: {name: Valle Sagrado, price: 110, hours: 11, difficulty: fácil, lunch: true}
      colores: {name: Montaña de Colores, price: 130, hours: 14, difficulty: exigente, lunch: true}
      maras: {name: Maras y Moray, price: 65, hours: 6, difficulty: fácil, lunch: false}
      laguna: {name: Laguna Humantay, price: 145, hours: 13, difficulty: exigente, lunch: true}
  - {user: 'los exigentes no xq voy con mi mamá', intent: reject, event: referenced, referenced: [colores, laguna]}
  - {user: 'el más cortito a qué hora sale', intent: ask, event: switched, active: maras}
  - {user: 'recogen del hotel? estamos en el hostal La Laguna', intent: ask, event: same, active: maras}
  - {user: 'sepárame ese y el del valle', intent: add, event: referenced, referenced: [maras, valle]}
  - {user: 'de ahí nos vamos a [Arequipa](city), qué hay allá', intent: search, event: created, label: aqp}
  - offers:
      colca: {name: Cañón del Colca, price: 120, hours: 15, difficulty: moderada, lunch: true}
      sillar: {name: Ruta del Sillar, price: 45, hours: 4, difficulty: fácil, lunch: false}
      centro: {name: Centro Histórico a Pie, price: 30, hours: 3, difficulty: fácil, lunch: false}
  - {user: 'el de 45 soles', intent: select, event: switched, active: sillar}
  - {user: 'no perdón, el que incluye almuerzo', intent: reject, event: switched, active: colca}
  - {user: 'las entradas son aparte?', intent: ask, event: same, active: colca}
  - {user: 'asu 15 horas, recién leo. no pues', intent: reject, event: referenced, referenced: [colca]}
  - {user: 'el de 200 soles q incluye', intent: ask, event: ambiguous}
  - {user: 'leí mal sorry. el ultimo de la lista', intent: select, event: switched, active: centro}
  - {user: 'aceptan yape', intent: ask, event: same, active: centro}
  - {user: 'ya, chévere', intent: agree, event: same, active: centro}
- name: pastelería
  steps:
  - {user: 'buenas tardes quisiera encargar un [pastel](product) para el [domingo](day)', intent: search, label: pastel}
  - offers:
      leches: {name: Tres Leches, price: 420, servings: 15, topping: durazno}
      selva: {name: Selva Negra, price: 560, servings: 20, topping: cerezas}
      zanahoria: {name: Pastel de Zanahoria, price: 380, servings: 10, topping: nuez}
      moka: {name: Moka Imperial, price: 790, servings: 30, topping: chocolate amargo}
  - {user: 'el de tres leches porfis', intent: select, event: switched, active: leches}
  - {user: 'le pueden poner feliz 30 arriba?', intent: ask, event: same, active: leches}
  - {user: 'nada con nuez eh, la festejada es alergica', intent: reject, event: referenced, referenced: [zanahoria]}
  - {user: 'fíjese que me acaban de confirmar los primos de toluca y son un montón, deme el que rinda más', intent: select, event: switched, active: moka}
  - {user: 'hay q refrigerarlo?', intent: ask, event: same, active: moka}
  - {user: 'cual empalaga menos, el 2 o el 4', intent: compare, event: referenced, referenced: [selva, moka]}
  - {user: 'el de las cerezas lleva licor?', intent: ask, event: switched, active: selva}
  - {user: 'ah no entonces no, van niños', intent: reject, event: referenced, referenced: [selva]}
  - {user: 'quedamos en el de moca', intent: select, event: switched, active: moka}
  - {user: 'también hacen [gelatinas](product)?', intent: search, event: created, label: gelatina}
  - offers:
      mosaico: {name: Gelatina de Mosaico, price: 190, servings: 12, topping: lechera}
  - {user: 'ándele sí', intent: agree, event: switched, active: mosaico}
  - {user: 'y el flan napolitano a cómo', intent: ask, event: ambiguous}
  - {user: 'bueno nada más anóteme la de mosaico', intent: add, event: same, active: mosaico}
  - {user: 'mil gracias, ya se me antojó', intent: chat, event: same, active: mosaico}
- name: cancha en Montevideo
  steps:
  - {user: 'buenas, cancha de [fútbol 5](sport) para el [miércoles](day) hay?', intent: search, label: miercoles}
  - offers:
      galpon: {name: El Galpón, price: 2200, time: '19:00', surface: parquet, roof: techada}
      rambla: {name: Complejo Rambla, price: 1800, time: '21:00', surface: sintético, roof: abierta}
      pibes: {name: Club Los Pibes, price: 1300, time: '23:00', surface: cemento, roof: abierta}
  - {user: 'la techada', intent: select, event: switched, active: galpon}
  - {user: 'prestan pelota y chalecos?', intent: ask, event: same, active: galpon}
  - {user: 'esa no, a esa hora no llega nadie. la de las 21', intent: reject, event: switched, active: rambla}
  - {user: 'tiene parrillero? los pibes quieren hacer asado después', intent: ask, event: same, active: rambla}
  - {user: 'en cemento ni loco bo, me rompo las rodillas', intent: reject, event: referenced, referenced: [pibes]}
  - {user: 'fijate el [jueves](day) por las dudas', intent: search, event: created, label: jueves}
  - offers:
      prado: {name: Arena Prado, price: 2500, time: '20:00', surface: sintético, roof: techada}
      buceo: {name: Gol Buceo, price: 1600, time: '20:00', surface: sintético, roof: abierta}
      faro: {name: El Faro, price: 1950, time: '22:00', surface: césped, roof: abierta}
  - {user: 'reservame la de las 20', intent: select, event: ambiguous}
  - {user: 'la de buceo', intent: search, event: switched, active: buceo}
  - {user: 'si llueve devuelven la seña?', intent: ask, event: same, active: buceo}
  - {user: 'es más grande que la del faro?', intent: compare, event: referenced, referenced: [buceo, faro]}
  - {user: 'y la más cara tiene duchas?', intent: ask, event: switched, active: prado}
  - {user: 'pará que el golero no puede, volvé al [miércoles](day)', intent: go_back, event: switched, active: miercoles}
  - {user: 'ta, rambla y no se habla más', intent: select, event: switched, active: rambla}
