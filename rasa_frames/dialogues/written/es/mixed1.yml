# Model-written and model-labelled.
config:
  language: es
  slots: [city, rooms, body, fuel, destination, day, appliance, wine, area, guests, instrument]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou, agree: affirm}
conversations:
- name: piso de alquiler
  steps:
  - {user: 'buenas, busco piso de alquiler en [Zaragoza](city)', intent: search, label: zgz}
  - {user: 'de [dos habitaciones](rooms) a poder ser', intent: search, event: same, active: zgz}
  - offers:
      delicias: {name: Piso en Delicias, price: 620, size_m2: 58, heating: butano, elevator: false}
      atico: {name: Ático en La Magdalena, price: 890, size_m2: 66, heating: eléctrica, elevator: true}
      actur: {name: Piso en Actur, price: 780, size_m2: 84, heating: central, elevator: true}
      torrero: {name: Bajo en Torrero, price: 560, size_m2: 51, heating: gas natural, elevator: false}
  - {user: 'uy a ver ese ático', intent: select, event: switched, active: atico}
  - {user: 'cuantos meses de fianza piden', intent: ask, event: same, active: atico}
  - {user: 'y queda lejos de delicias? es que curro allí', intent: ask, event: same, active: atico}
  - {user: 'buf pues no, se me va medio sueldo', intent: reject, event: referenced, referenced: [atico]}
  - {user: 'el de 780 viene amueblado?', intent: ask, event: switched, active: actur}
  - {user: 'los que no tienen ascensor quítamelos que voy con carrito', intent: reject, event: referenced, referenced: [delicias, torrero]}
  - {user: 'y en [Utebo](city) hay algo?', intent: search, event: created, label: utebo}
  - offers:
      duplex: {name: Dúplex Las Fuentes, price: 740, size_m2: 92, heating: gas natural, elevator: true}
      estacion: {name: Piso junto a la estación, price: 590, size_m2: 63, heating: eléctrica, elevator: true}
      olivos: {name: Residencial Los Olivos, price: 690, size_m2: 75, heating: aerotermia, elevator: true}
  - {user: 'me interesa el chalet', intent: select, event: ambiguous}
  - {user: 'perdón el duplex quería decir', intent: select, event: switched, active: duplex}
  - {user: 'qué diferencia hay de gastos entre este y los olivos', intent: compare, event: referenced, referenced: [duplex, olivos]}
  - {user: 'mira casi que el más barato, que hay que ahorrar', intent: agree, event: switched, active: estacion}
  - {user: 'se podría ver el día 3 por la tarde?', intent: ask, event: same, active: estacion}
  - {user: 'vale perfecto', intent: agree, event: same, active: estacion}
- name: coche de segunda mano
  steps:
  - {user: 'quiero un [utilitario](body) de segunda mano para mi hija', intent: search, label: util}
  - offers:
      ibiza: {name: Seat Ibiza, price: 9400, year: 2018, km: 88000, color: rojo}
      clio: {name: Renault Clio, price: 7900, year: 2016, km: 121000, color: blanco}
      yaris: {name: Toyota Yaris, price: 13500, year: 2021, km: 42000, color: blanco}
  - {user: 'el blanco', intent: select, event: ambiguous}
  - {user: 'ah q hay dos jaja el toyota', intent: select, event: switched, active: yaris}
  - {user: 'es de primera mano?', intent: ask, event: same, active: yaris}
  - {user: 'y el de 2018 tiene la itv pasada?', intent: ask, event: switched, active: ibiza}
  - {user: 'el seat león por cuánto sale', intent: ask, event: ambiguous}
  - {user: 'nada me he liado, sigo con el ibiza', intent: select, event: same, active: ibiza}
  - {user: 'descarta el que tiene más kilómetros', intent: reject, event: referenced, referenced: [clio]}
  - {user: 'tenéis alguno más?', intent: more}
  - offers:
      corsa: {name: Opel Corsa, price: 8600, year: 2017, km: 73000, color: gris}
      polo: {name: Volkswagen Polo, price: 11900, year: 2019, km: 61000, color: azul}
      fabia: {name: Skoda Fabia, price: 10200, year: 2020, km: 95000, color: verde}
  - {user: 'el segundo tiene buena pinta', intent: select, event: switched, active: polo}
  - {user: 'garantia?', intent: ask, event: same, active: polo}
  - {user: 'compáramelo con el yaris de antes', intent: compare, event: referenced, referenced: [polo, yaris]}
  - {user: 'ni el opel ni el skoda le gustan, dice que son de abuelo', intent: reject, event: referenced, referenced: [corsa, fabia]}
  - {user: 'madre mía lo que han subido, mi primer coche me costó cuatro duros', intent: chat, event: same, active: polo}
  - {user: 'bueno al final manda ella y se ha encaprichado del rojo, así que ese', intent: select, event: switched, active: ibiza}
  - {user: 'lo financiáis?', intent: ask, event: same, active: ibiza}
- name: billetes de tren
  steps:
  - {user: 'trenes a [Sevilla](destination) para el [viernes](day)', intent: search, label: viernes}
  - offers:
      avlo: {name: Avlo 2070, departure: '06:30', price: 25, duration_min: 170, fare: básica}
      iryo: {name: Iryo 6118, departure: '11:55', price: 48, duration_min: 159, fare: flexible}
      ave: {name: AVE 2160, departure: '16:00', price: 79, duration_min: 148, fare: confort}
      alvia: {name: Alvia 2384, departure: '20:05', price: 54, duration_min: 185, fare: básica}
  - {user: 'a las 6:30 ni de coña', intent: reject, event: referenced, referenced: [avlo]}
  - {user: 'el de las 16', intent: select, event: switched, active: ave}
  - {user: 'puedo subir al perro? pesa 4 kilos', intent: ask, event: same, active: ave}
  - {user: 'y el último a qué hora llega', intent: ask, event: switched, active: alvia}
  - {user: 'uf no, muy tarde', intent: reject, event: referenced, referenced: [alvia]}
  - {user: 'mírame el [sábado](day) porfa', intent: search, event: created, label: sabado}
  - offers:
      ouigo: {name: Ouigo 6541, departure: '09:10', price: 19, duration_min: 165, fare: esencial}
      avesab: {name: AVE 2140, departure: '14:20', price: 62, duration_min: 152, fare: confort}
  - {user: 'cuál de los dos deja llevar más equipaje', intent: compare, event: referenced, referenced: [ouigo, avesab]}
  - {user: '19 euros?? ese ese', intent: select, event: switched, active: ouigo}
  - {user: 'hay enchufes', intent: ask, event: same, active: ouigo}
  - {user: 'ostras que la cena es la noche antes, vuelve a lo del [viernes](day)', intent: go_back, event: switched, active: viernes}
  - {user: 'necesito el de tarifa flexible por si acaso', intent: search, event: switched, active: iryo}
  - {user: 'si lo cambio a última hora me cobran algo?', intent: ask, event: same, active: iryo}
  - {user: 'venga dale', intent: agree, event: same, active: iryo}
  - {user: 'gracias majo', intent: chat, event: same, active: iryo}
- name: lavadora rota
  steps:
  - {user: 'se me ha muerto la [lavadora](appliance) y necesito otra ya', intent: search, label: lavadora}
  - offers:
      balay: {name: Balay 3TS873, price: 399, capacity_kg: 7, noise_db: 75, load: frontal}
      lg: {name: LG Vivace, price: 549, capacity_kg: 10, noise_db: 71, load: frontal}
      candy: {name: Candy Smart, price: 319, capacity_kg: 6, noise_db: 79, load: superior}
      bosch: {name: Bosch Serie 6, price: 629, capacity_kg: 9, noise_db: 68, load: frontal}
  - {user: 'cuánto mide la de carga superior', intent: ask, event: switched, active: candy}
  - {user: 'no no, yo quiero la de 10 kilos que somos cinco en casa', intent: reject, event: switched, active: lg}
  - {user: 'os lleváis la vieja? es una balay del año de la polca', intent: ask, event: same, active: lg}
  - {user: 'y me la subís a un tercero sin ascensor?', intent: ask, event: same, active: lg}
  - {user: 'enséñame la que menos ruido haga', intent: select, event: switched, active: bosch}
  - {user: 'merece la pena frente a la lg?', intent: compare, event: referenced, referenced: [bosch, lg]}
  - {user: 'déjalo, vuelve a la que estaba mirando antes', intent: go_back, event: switched, active: lg}
  - {user: 'las dos más baratas fuera', intent: reject, event: referenced, referenced: [balay, candy]}
  - {user: 'pues échala al carrito', intent: add, event: same, active: lg}
  - {user: 'ya puestos, [secadora](appliance) tenéis?', intent: search, event: created, label: secadora}
  - offers:
      beko: {name: Beko DryPro, price: 429, capacity_kg: 8, noise_db: 64, load: frontal}
  - {user: 'sí, me vale', intent: agree, event: switched, active: beko}
  - {user: 'necesita desague o va con deposito', intent: ask, event: same, active: beko}
  - {user: 'y la siemens qué precio tiene?', intent: ask, event: ambiguous}
  - {user: 'da igual, ponme la beko y la lg y listo', intent: add, event: referenced, referenced: [beko, lg]}
- name: vino para el suegro
  steps:
  - {user: 'hola! un [tinto](wine) para quedar bien con mi suegro', intent: search, label: tinto}
  - offers:
      crianza: {name: Viña Almena Crianza, price: 11.5, region: Rioja, vintage: 2020, grape: tempranillo}
      reserva: {name: Viña Almena Reserva, price: 22, region: Rioja, vintage: 2017, grape: tempranillo}
      lobo: {name: Pago del Lobo, price: 38, region: Ribera del Duero, vintage: 2019, grape: tinta fina}
      pizarra: {name: Pizarra Negra, price: 16, region: Bierzo, vintage: 2022, grape: mencía}
  - {user: 'el almena', intent: select, event: ambiguous}
  - {user: 'el reserva', intent: select, event: switched, active: reserva}
  - {user: 'pega con cordero? de primero hay sopa pero eso da igual', intent: ask, event: same, active: reserva}
  - {user: 'el del bierzo es muy fuerte?', intent: ask, event: switched, active: pizarra}
  - {user: 'nah', intent: reject, event: referenced, referenced: [pizarra]}
  - {user: 'venga un día es un día y me acaban de ingresar la extra, el más caro y que sea lo que dios quiera', intent: select, event: switched, active: lobo}
  - {user: 'viene en caja de madera?', intent: ask, event: same, active: lobo}
  - {user: 'ahora un [blanco](wine) para el aperitivo', intent: search, event: created, label: blanco}
  - offers:
      marea: {name: Marea Baja, price: 14, region: Rías Baixas, vintage: 2023, grape: albariño}
      cierzo: {name: Flor de Cierzo, price: 7.9, region: Rueda, vintage: 2024, grape: verdejo}
      sil: {name: Orillas del Sil, price: 18, region: Valdeorras, vintage: 2021, grape: godello}
  - {user: 'entre el albariño y el godello cuál es más seco', intent: compare, event: referenced, referenced: [marea, sil]}
  - {user: 'me pones el del medio?', intent: ask, event: switched, active: cierzo}
  - {user: 'que sean 3 botellas', intent: add, event: same, active: cierzo}
  - {user: 'los otros dos blancos no los quiero', intent: reject, event: referenced, referenced: [marea, sil]}
  - {user: 'ah y añade tb el de 11,50 para mí', intent: add, event: switched, active: crianza}
  - {user: 'ok', intent: agree, event: same, active: crianza}
- name: casa rural con amigos
  steps:
  - {user: 'estamos mirando casa rural por [Gredos](area)', intent: search, label: gredos}
  - {user: 'seríamos [8](guests)', intent: search, event: same, active: gredos}
  - offers:
      pajar: {name: El Pajar de Tía Juana, price: 210, bedrooms: 4, rating: 8.7, feature: barbacoa}
      molino: {name: Molino del Tormes, price: 340, bedrooms: 6, rating: 9.1, feature: piscina}
      cabra: {name: La Cabra Montés, price: 265, bedrooms: 5, rating: 9.6, feature: jacuzzi}
  - {user: 'la mejor valorada', intent: select, event: switched, active: cabra}
  - {user: 'tiene barbacoa también?', intent: ask, event: same, active: cabra}
  - {user: 'y la 1?', intent: ask, event: switched, active: pajar}
  - {user: 'un segundo que lo paso al grupo', intent: chat, event: same, active: pajar}
  - {user: 'dicen que si hay algo por [Cazorla](area)', intent: search, event: created, label: cazorla}
  - offers:
      cortijo: {name: Cortijo Los Almendros, price: 295, bedrooms: 5, rating: 8.2, feature: huerto}
      berrea: {name: Casa La Berrea, price: 180, bedrooms: 3, rating: 7.8, feature: chimenea}
      mirador: {name: Mirador del Tranco, price: 390, bedrooms: 7, rating: 8.9, feature: sauna}
  - {user: 'ponme las tres en una tabla o algo', intent: compare, event: referenced, referenced: [cortijo, berrea, mirador]}
  - {user: 'en la berrea la leña va incluida?', intent: ask, event: switched, active: berrea}
  - {user: 'no nos convence ninguna de estas tres la verdad', intent: reject, event: referenced, referenced: [cortijo, berrea, mirador]}
  - {user: 'volvamos a [Gredos](area)', intent: go_back, event: switched, active: gredos}
  - {user: 'la que tenía pista de pádel', intent: select, event: ambiguous}
  - {user: 'la habré visto en otra web. pues el molino', intent: select, event: switched, active: molino}
  - {user: 'cuanto hay q dejar de señal', intent: ask, event: same, active: molino}
- name: primera guitarra
  steps:
  - {user: 'quería una [guitarra](instrument) para empezar', intent: search, label: guitarra}
  - offers:
      admira: {name: Admira Alba, price: 115, type: clásica, color: natural}
      fender: {name: Fender CD-60, price: 169, type: acústica, color: negro}
      ibanez: {name: Ibanez Gio, price: 229, type: eléctrica, color: azul}
      alhambra: {name: Alhambra 3F, price: 480, type: flamenca, color: miel}
  - {user: 'todo lo que pase de 400 olvídalo', intent: reject, event: referenced, referenced: [alhambra]}
  - {user: 'la electrica trae ampli?', intent: ask, event: switched, active: ibanez}
  - {user: 'entonces esa no, que los vecinos me matan', intent: reject, event: referenced, referenced: [ibanez]}
  - {user: 'de las dos primeras cuál hace menos daño en los dedos', intent: compare, event: referenced, referenced: [admira, fender]}
  - {user: 'vale pues la negra', intent: agree, event: switched, active: fender}
  - {user: 'la hay para zurdos?', intent: ask, event: same, active: fender}
  - {user: 'que no, que me he equivocado, la admira', intent: reject, event: switched, active: admira}
  - {user: 'me regaláis la funda o qué', intent: ask, event: same, active: admira}
  - {user: 'me quedo con la alba sí', intent: select, event: same, active: admira}
  - {user: 'por curiosidad, algún [ukelele](instrument)?', intent: search, event: created, label: ukelele}
  - {user: 'bah deshaz eso, que me lío', intent: go_back, event: switched, active: admira}
  - {user: 'cuándo me llegaría', intent: ask, event: same, active: admira}
  - {user: 'genial, a ver si esta vez no lo dejo a las dos semanas', intent: chat, event: same, active: admira}
