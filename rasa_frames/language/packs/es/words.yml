# Spanish. Model-written. docs/languages.md explains each key. Every value is read as text.
# The longest phrase at a place wins, and has only the classes that list that very phrase.
# Numbers, ordinals, months, weekdays and currencies come from libraries.

adjectives_follow: true
numbers: {par: 2, docena: 12, veintiún: 21}
multipliers: {mil: 1000, k: 1000, millón: 1000000, millones: 1000000, lucas: 1000}
months: [[], [], [], [], [], [], [], [], [setiembre, sep], [], [], []]

cues:
  # What a phrase is made of.
  the: [el, la, los, las, lo, mi, mis, tu, tus, nuestro, nuestra, nuestros, nuestras, del, al, ese, esa,
    este, esta, aquel, aquella, esos, esas, estos, estas, aquellos, aquellas, el de, el del, el que,
    el q, la de, la del, la que, la q, ese de, ese del, ese que, ese q, esa de, esa del, esa que, esa q,
    al de, al del, al que, al q, del de, del del, del que, del q, aquel de, aquel del, aquel que,
    aquel q, aquella de, aquella del, aquella que, aquella q, los de, los del, los que, los q, las de,
    las del, las que, las q, esos de, esos del, esos que, esos q, esas de, esas del, esas que, esas q,
    el de las, la de las, al de las, del de las, que el, que la, que los, que las, q el, q la, q los,
    q las, mejor el, mejor la, mejor los, mejor las, mejor al, mejor el de, mejor el del, mejor el que,
    mejor la de, mejor la del, mejor la que, el de la, la de la, el que está, el que esté,
    el que estaba, el q está, el q esté, el q estaba, la que está, la que esté, la que estaba,
    la q está, la q esté, la q estaba, "el +", "la +", sr, sra, srta, don, doña, dr, dra,
    el|la (ecológic*|orgánic*|picante|vegan*|vegetarian*|impermeable|amueblad*|automátic*|eléctric*|inalámbric*|plegable|usad*|reembolsable|rebajad*|ilimitad*)]
  a: [un, una, uno, unos, unas, algún, alguna, alguno]
  offer: [el de, el del, el que, el q, la de, la del, la que, la q, ese de, ese del, ese que, ese q,
    esa de, esa del, esa que, esa q, al de, al del, al que, al q, del de, del del, del que, del q,
    aquel de, aquel del, aquel que, aquel q, aquella de, aquella del, aquella que, aquella q, el de las,
    la de las, al de las, del de las, mejor el de, mejor el del, mejor el que, mejor la de,
    mejor la del, mejor la que, uno, opción, opc, oferta, resultado, paquete, propuesta, sugerencia,
    artículo, producto, modelo, versión, tipo, cosa, sitio, lugar, hotel, apartamento, departamento,
    depto, coche, carro, auto, portátil, móvil, celular, teléfono, restaurante, curso, trabajo, puesto,
    empleo, billete, boleto, pasaje, plan, viaje, película, peli, canción, receta, plato, candidato,
    alternativa, servicio, póliza, cuenta, tarjeta, tienda, clínica, médico, doctor, doctora, profe,
    profesor, profesora, chico, chica, señor, señora, empresa, compañía, proveedor, marca, evento,
    alojamiento, anuncio, ítem, el de la, la de la, el que está, el que esté, el que estaba, el q está,
    el q esté, el q estaba, la que está, la que esté, la que estaba, la q está, la q esté, la q estaba,
    aquel, aquella,
    el|la (ecológic*|orgánic*|picante|vegan*|vegetarian*|impermeable|amueblad*|automátic*|eléctric*|inalámbric*|plegable|usad*|reembolsable|rebajad*|ilimitad*)]
  timed: [vuelo, tren, bus, autobús, ferry, sesión, función, pase, cita, turno, hueco, clase,
    salida, horario, tour]
  ones: [los de, los del, los que, los q, las de, las del, las que, las q, esos de, esos del,
    esos que, esos q, esas de, esas del, esas que, esas q, opciones, ofertas, resultados, paquetes,
    propuestas, sugerencias, artículos, productos, modelos, cosas, sitios, lugares, hoteles, planes,
    números, vuelos, trenes, pisos]
  goal: [búsqueda, búsquedas, consulta, petición, solicitud, criterios, filtro, filtros, requisitos,
    plan, idea, preferencias, parámetros, busqué, buscaba, buscábamos, pedí, pedido, había pedido,
    estaba buscando, estaba mirando, estábamos buscando, estábamos mirando, estábamos viendo, lo de,
    lo del]
  list: [lista, listas, listado, resultados, tanda, grupo, ronda, lote]
  page: [página, páginas, pág]
  numbered: [nº, número, números, núm, nro, "n", "n°", n.º, "#", opción, opciones, opc, ítem, oferta,
    resultado, paquete, búsqueda, letra]
  with: [con, "c/", que, q, donde, cuyo, cuya, para, pa, por, x, llamado, llamada, se llama,
    cerca de, cerca del, junto al, en el que, en la que, tiene, tienes, tienen, tenga, tengan,
    tenía, incluye, incluya, incluía, lleva, lleve, trae, traiga, viene con, cuesta, cuestan,
    costaba, admite, admita, permite, ofrece, sale, salía, queda, que está, que esté, que es,
    que sea, q está, q esté, q es, q sea, frente a, frente al]
  verb: [tiene, tienes, tienen, tenga, tengan, tenía, incluye, incluya, incluía, lleva, lleve, trae,
    traiga, viene con, cuesta, cuestan, costaba, admite, admita, permite, ofrece, sale, salía,
    queda, parece, parecía, suena, pinta, se ve, está bien, está muy, está en, está a,
    está incluido, está incluida]
  of: [del, al, de, d, en, entre, a, sobre, desde, acerca de]
  source: [de, del, desde]
  any: [cualquier, cualquiera, algo, alguien, el que sea, la que sea, lo que sea, quien sea]

  # Joining, denying and correcting.
  and: ["y", e, "&", "+", además de, junto con, y también, y luego]
  or: [o, u, ni, "/", vs, versus, contra, comparado con, comparada con, o bien,
    que no tenga|tiene (el|la)]
  than: [que el, que la, que los, que las, q el, q la, q los, q las]
  reason: [porque, ya que]
  because: [porque, pq, xq, porq, ya que, así que, aunque, mientras, entonces, puesto que, es que,
    pues, aunq, esq, porke, pk]
  subject: [yo, nosotros, nosotras, creo que, creo q, pienso que, pienso q, supongo que, supongo q,
    parece que, parece q, somos, seremos, seríamos, vamos a ser, iríamos, éramos]
  but: [pero, xo, solo que, sino, esta vez, sin embargo, pero ahora]
  except: [excepto, salvo, a excepción de, a excepción del, aparte de, aparte del, quitando, sin contar,
    excluyendo, en vez de, en vez del, en lugar de, en lugar del, pero no, que no sea, que no seas,
    que no sean, fuera de, fuera del,
    menos (el|la|los|las|ese|esa|esos|esas|este|esta|estos|estas|aquel|aquella)]
  deny: ["no", nunca, jamás, tampoco, nada de, ni loco, no quiero, no queremos, no me interesa,
    no me gusta, no me gustan, no me convence, no me convencen, no me sirve, no me vale, no me va,
    no nos gusta, ningún, ninguno, ninguna, nada, ninguno de los dos, ninguno de las dos,
    ninguna de los dos, ninguna de las dos]
  without: [sin, "s/", libre de, que no tenga, que no tiene, que no lleve, que no lleva, que no incluya,
    cero, prohíbe, prohíben]
  "no": ["no", nop, nope, nah, nel, qué va, mejor no]
  drop: [descarta, descarto, descartar, descartamos, descartemos, descarte, quita, quito, quitar, quite,
    quitame, quitemos, elimina, elimino, eliminar, elimine, borra, borrar, borre, olvida, olvide,
    olvidar, olvidemos, olvidate, olvídate de, olvídate del, tacha, tachar, saca, sácame, ignora,
    paso de, paso del, odio, rechazo, excluye, descártalo, descártala, descártalos, descártalas,
    quítalo, quítala, quítalos, quítalas, bórralo, bórrala, bórralos, bórralas, olvídalo, olvídala,
    olvídalos, olvídalas, elimínalo, elimínala, elimínalos, elimínalas, sácalo, sácala, sácalos,
    sácalas, odia, odian, odiamos, detesto, detesta]
  out: [fuera, descartado, descartada, descartados, descartadas, ni hablar, ni de broma, ni de coña,
    no gracias, para nada, es horrible, sobra, se me va de presupuesto, se me va de precio,
    se me va del presupuesto, se me va del precio, se me pasa de presupuesto, se me pasa de precio,
    se me pasa del presupuesto, se me pasa del precio, se me sale de presupuesto, se me sale de precio,
    se me sale del presupuesto, se me sale del precio, se nos va de presupuesto, se nos va de precio,
    se nos va del presupuesto, se nos va del precio, se nos pasa de presupuesto, se nos pasa de precio,
    se nos pasa del presupuesto, se nos pasa del precio, se nos sale de presupuesto,
    se nos sale de precio, se nos sale del presupuesto, se nos sale del precio, fuera de presupuesto,
    ni de chiste, ni en pedo, ni loca, no q|que|pq|xq|porque,
    queda|quedan fuera|descartado|descartada|descartados|descartadas, ni de lejos, ni pensarlo,
    ni regalado|regalada]
  too: [demasiado, demasiada, demasiados, demasiadas]
  correction: [mejor el, mejor la, mejor los, mejor las, mejor al, mejor el de, mejor el del,
    mejor el que, mejor la de, mejor la del, mejor la que, perdón, perdona, perdone, disculpa, disculpe,
    espera, espere, no espera, digo, quise decir, quería decir, quiero decir, me refiero, me refería,
    o sea, osea, mejor dicho, más bien, o mejor, no mejor, en realidad, pensándolo bien,
    pensándolo mejor, me equivoqué, me he equivocado, me confundí, me he liado, cambié de idea,
    cambié de opinión, he cambiado de idea, he cambiado de opinión, cambio de idea, cambio de opinión,
    corrijo, rectifico, uy, ups, miento, mentira, "*", bueno no, mejor dame, mejor ponme, mejor quiero,
    mejor me quedo con, mejor prefiero, pera, perá, esperá, espérate, aguanta]
  aside: [iba a decir, iba a elegir, iba a coger, iba a pedir, iba a tomar, iba a reservar,
    estaba pensando, pensaba, había pensado, ya sé, ya vi, ya he visto, ya tengo, ya conozco,
    casi elijo, casi cojo, me tentaba]
  prefer: [prefiero, preferimos, preferiría]
  accept: [quiero, kiero, qiero, queremos, quisiera, querría, me quedo con, me quedo por,
    me quedaré con, me quedaré por, me voy con, me voy por, nos quedamos con, me lo quedo, me lo llevo,
    me la quedo, me la llevo, me los quedo, me los llevo, me las quedo, me las llevo, me llevo,
    me quedo, elijo, escojo, cojo, tomo, pillo, agarro, prefiero, preferimos, preferiría, reserva,
    reservo, reservar, reserve, reservame, reservamos, resérvalo, resérvala, resérvamelo, resérvamela,
    compro, comprar, compra, dame, deme, ponme, póngame, mándame, añade, añadir, añademe, añada, agrega,
    agregar, agregame, agregue, mete, apúntame, me apunto, selecciono, confirmo, contrato, contratar,
    vamos con, vamos a por, voy con, me gusta, me gustan, me encanta, me interesa, me interesan,
    me gustaría, me convence, me sirve, me late, me va bien, me viene bien, perfecto, adelante,
    cuéntame, háblame, muéstrame, enséñame, detalles, más info, más información, más detalles,
    me decido por, opto por, guarda, guárdame, me tira, me mola, me cuadra, me llama, me viene mejor,
    tiraría por, tiro por, apártame, anótame, agéndame, abre, ábreme, pónme, añádeme, agrégame, agregá,
    añádelo, añádela, agrégalo, agrégala, agrégalos, méteme, echa, échame, súmale, suma, tráeme,
    envíame, pido, pídeme, encargo, inscríbeme, resérveme, apúnteme, llevaré, me inclino por,
    me decanto por, dale con]

  # Pointing without describing.
  it: [ese, esa, este, esta, aquel, aquella, eso, esto, ello, ahí, allí, ella, ese mismo, ese misma,
    esa mismo, esa misma, este mismo, este misma, esta mismo, esta misma,
    lo|la (tienen|tienes|tiene|tenéis|tenés|hay|venden|vendéis|hacen|puedo|puedes|pueden|podéis|envían|mandan|traen|entregan|quiero|necesito)]
  them: [esos, esas, estos, estas, aquellos, aquellas, ellos, ellas, los]
  both: [ambos, ambas, ninguno de los dos, ninguno de las dos, ninguna de los dos,
    ninguna de las dos]
  all: [ningún, ninguno, ninguna, nada, todo, toda, todos, todas, cada, cada uno, cada una]
  rest: [demás, resto, otros, otras, restantes, todo lo demás, los que quedan, las que quedan,
    que|q quedan|faltan|sobran|restan]
  other: [otro, otra, restante, el que queda, el que falta, la que queda, la que falta, otros, otras,
    restantes]
  more: [más opciones, más resultados, otras opciones, algo más, alternativas, diferente,
    diferentes, distinto, distinta, distintos, distintas, parecido, parecida, parecidos, parecidas,
    similar*, otra cosa]
  back: [volver, volvamos, volvemos, volvé, vuelve, vuelvo, vuelva, regresa, regresar, regresemos,
    regreso, regrese, retoma, retomar, retomemos, recupera, recuperar, otra vez, de nuevo,
    de vuelta, atrás, recuérdame, después de todo, hace un rato, hace rato]
  previous: [anterior, anteriores, previo, previa, previos, previas, deshaz, deshacer, justo antes,
    retrocede, más atrás, de recién]
  earlier: [antes, de antes, anteriormente, antes de las, sale antes de, sale antes de las,
    salga antes de, salga antes de las, llega antes de, llega antes de las, llegue antes de,
    llegue antes de las, empieza antes de, empieza antes de las, empiece antes de,
    empiece antes de las]
  step: [paso, pasos, veces]
  twice: [dos veces]
  origin: [original, originales, inicial, inicialmente, principio, comienzo, inicio, empezamos,
    empecé, originalmente]
  ever: [de todos, de todas, de todo, en total, hasta ahora, en general]
  shown: [mostraste, mostrado, mostró, enseñaste, enseñado, dijiste, dicho, sugeriste, recomendaste,
    ofreciste, mencionaste, propusiste, diste, pusiste, pasaste, mandaste, vimos, vi, visto,
    encontraste]
  mine: [mi, mis, nuestro, nuestra, nuestros, nuestras]
  next: [siguiente, siguientes, próximo, próxima, el que sigue, la que sigue]
  above: [encima, encima de, encima del, arriba de, arriba del, antes de, antes del, delante de,
    delante del, anterior a, anterior al, antes, justo antes de, justo antes del]
  below: [debajo, después, debajo de, debajo del, abajo de, abajo del, después de, después del,
    detrás de, detrás del, tras, siguiente a, siguiente al, después de las]
  beside: [al lado de, al lado del, junto a]
  from_end: [por abajo, por el final, por atrás, desde abajo, desde el final, desde atrás,
    empezando por abajo, empezando por el final, empezando por atrás, empezando desde abajo,
    empezando desde el final, empezando desde atrás, contando por abajo, contando por el final,
    contando por atrás, contando desde abajo, contando desde el final, contando desde atrás]
  from_start: [por arriba, desde arriba, empezando por arriba, empezando desde arriba,
    contando por arriba, contando desde arriba, empezando por el principio,
    empezando desde el principio, contando por el principio, contando desde el principio]
  through: [a, al, hasta, "-"]
  top: [top]
  same: [mismo, misma, mismos, mismas, igual, iguales, igual que, como antes, mantén, mantener, usa,
    copia]
  change: [qué tal, y si, prueba, probemos, cambia, cambiar, cambio, cambiemos, cámbialo, que sea,
    que seas, que sean, mejor, sube, también, mira, ahora]
  ask: ["?", "¿", cuál, cuáles, cómo, cuándo, quién, cuánto, cuánta, cuántos, cuántas, por qué]
  is: [es, son, era, eran, están, estaba, será, sería, hay, puede, puedo, puedes, tiene, tienen,
    está en, está a, está incluido, está incluida]

  # Amounts and times.
  most: [más, mayor, mayores, máximo, máxima, "el +", "la +"]
  least: [menos, menor, menores, mínimo, mínima]
  under: [menos de, por debajo de, debajo de, inferior a, inferior de, menor a, menor de, antes de,
    antes del, "<", no llega a, antes de las, sale antes de, sale antes de las, salga antes de,
    salga antes de las, llega antes de, llega antes de las, llegue antes de, llegue antes de las,
    empieza antes de, empieza antes de las, empiece antes de, empiece antes de las]
  over: [más de, por encima de, encima de, superior a, superior de, mayor a, mayor de, después de,
    después del, ">", arriba de, después de las]
  at_most: [como mucho, como máximo, hasta, no más de, máximo, máx, que no pase de, a lo sumo, "<="]
  at_least: [al menos, por lo menos, como mínimo, mínimo, a partir de, desde, no menos de, ">="]
  or_less: [o menos, como mucho, como máximo, máximo, para abajo]
  or_more: [o más, en adelante, para arriba, "+"]
  around: [unos, unas, alrededor de, aprox, aproximadamente, más o menos, casi, y pico, y algo,
    en torno a, "~"]
  between: [entre]
  cents: [céntimo, céntimos, centavo, centavos]
  per: [por, al, "/", la, el, cada]
  gratis: [gratis, gratuito, gratuita, gratuitos, gratuitas, sin coste, sin costo, sin cargo]
  am: [am, a.m, a.m., de la madrugada]
  pm: [pm, p.m, p.m.]
  oclock: [en punto, h, hs, hrs]
  morning: [de la mañana, por la mañana, en la mañana, a la mañana, el de la mañana,
    la de la mañana, matutino, matutina]
  afternoon: [de la tarde, por la tarde, en la tarde, a la tarde, el de la tarde, la de la tarde]
  evening: [de la noche, por la noche, en la noche, a la noche, el de la noche, la de la noche,
    esta noche, de noche, nocturno, nocturna]
  noon: [mediodía]
  midnight: [medianoche]
  weekend: [fin de semana, finde]
  at_hour: [el de las, la de las, al de las, del de las, a las, de las, sobre las, para las,
    el de la, la de la]
  less_quarter: [menos cuarto]
  and_half: [y media]
  and_quarter: [y cuarto]

  # After a position, these are no offer.
  idle: [planta, piso, vez, veces, día, noche, semana, quincena, mes, año, mitad, nombre, apellido,
    clase, mano, opinión, minuto, intento, pregunta, visita, pago, cuota, hijo, hija, cumpleaños,
    idioma, hora, parte, fila, línea, edad, cambio, devolución, revisión, entrega, envío, compra,
    factura, mensualidad, dosis, vacuna, maleta, conductor, llave, trimestre, semestre, grado,
    residencia, vivienda, matrícula, lección, toma, impresión, sean, serían]

  piece: [unidad, unidades, uds, ud, piezas, botella, botellas, cajas, latas, bolsas, sacos, botes,
    frascos, packs, raciones, porciones, entradas, billetes, boletos, tickets, ejemplares, copias,
    pares, docenas, ramos, rollos, vasos]
# Phrases whose words point at nothing.
idioms: [un segundo, un seg, un momento, un momentito, un minuto, de segunda mano, segunda mano,
  primero que nada, primero de todo, antes que nada, antes de nada, en primer lugar, por último,
  última hora, último minuto, último momento, una última cosa, una última pregunta, una última duda,
  pero primero, primero dime, primero quiero saber, primero tengo que, primero necesito, primero déjame,
  ahora vuelvo, ya vuelvo, luego vuelvo, vuelvo luego, vuelvo enseguida, vuelvo más tarde, ida y vuelta,
  gracias de nuevo, hola de nuevo, hola otra vez, la próxima semana, la próxima mes, la próxima año,
  la próxima vez, la próximo semana, la próximo mes, la próximo año, la próximo vez, el próxima semana,
  el próxima mes, el próxima año, el próxima vez, el próximo semana, el próximo mes, el próximo año,
  el próximo vez, la semana que viene, el mes que viene, el año que viene, el otro día, por otro lado,
  otra pregunta, otra duda, eso es todo, todo bien, todo claro, todo el día, gracias por todo, por todo,
  de nada, nada más, no sé, no importa, no pasa nada, no hay problema, no te preocupes, no está mal,
  no estoy seguro, no estoy segura, no me decido, por qué no, cómo no, me da igual, me da lo mismo,
  da igual, da lo mismo, ahora mismo, por favor, por fa, por cierto, por supuesto, por ahora,
  a lo mejor, la verdad, a ver, un poco, buenos días, buenos tardes, buenos noches, buenas días,
  buenas tardes, buenas noches, hasta luego, hasta pronto, hasta mañana, más tarde te, lo siento,
  de acuerdo, sobre todo, una cosa más, sin duda, sin problema, sin prisa, de todos modos,
  de todas formas, al final, a la vez, a fin de cuentas, al fin y al cabo,
  todo|toda|todos|todas el|la|los|las día|días|noche|noches|semana|semanas|mes|meses|año|años|tiempo|mundo|familia|vida,
  todo incluido, de primero|segundo y, menú|menu con primero y segundo, primer|segundo plato y,
  primero|segundo|tercero|cuarto|quinto|sexto de primaria|eso|bachillerato|bachiller|secundaria|carrera,
  va|está|pasa a|en primero|segundo|tercero|cuarto|quinto|sexto, lo antes posible,
  mi|nuestro|nuestra mayor|pequeño|pequeña|peque|menor,
  mi hijo|hija|hermano|hermana mayor|menor|pequeño|pequeña, y no se hable|diga más,
  empezar|comenzar|entrar|llegar|mudarme|venir el 1|primero|uno, mejor forma|manera|modo|momento|época,
  otro|otra|otros|otras color|colores|talla|tallas|tamaño|tamaños|sabor|sabores|medida|medidas|forma|formas|manera,
  no está|están|es|pinta|suena nada mal|malo|mala, no están|pinta|suena mal, no es malo|mala, nada mal,
  viene|vienen|va con todo, incluye|incluyen todo, está todo,
  dejas|dejan|deja|dejar|dejáis más barato|barata]

position_suffixes: [o, a, "°", ro, ra, er, ero, era, do, da, to, ta, mo, ma, vo, va, ".º", ".ª"]
positions:
  "1": [el de arriba, el de más arriba, la de arriba, la de más arriba, de arriba, arriba del todo,
    primerito, primerita, el de hasta arriba, la de hasta arriba, de hasta arriba]
  "-1": [último, última, últimos, últimas, el de abajo, el de más abajo, la de abajo,
    la de más abajo, de abajo, el del final, la del final, abajo del todo, ultimito, ultimita,
    el de hasta abajo, la de hasta abajo, de hasta abajo]
  "-2": [penúltimo, penúltima, anteúltimo, anteúltima]
  "-3": [antepenúltimo, antepenúltima]
  "0": [el de en medio, el del medio, el de medio, la de en medio, la del medio, la de medio,
    el de enmedio, la de enmedio, del medio, de en medio, enmedio]
units:
  time:
    "1": [minuto, minutos]
    "60": [hora, horas, hs]
    "1440": [día, días, noche, noches]
    "10080": [semana, semanas]
    "43800": [mes, meses]
    "525600": [año, años]
  mass:
    "1": [gramo, gramos, gr]
    "1000": [kilogramo, kilogramos]
  data:
    "1000": [giga, gigas]
    "1000000": [tera, teras]
  length:
    "1000": [metro, metros]
    "1000000": [kilómetro, kilómetros]
  volume:
    "1000": [litro, litros]
currencies:
  EUR: [euros, pavos, eurillos]
  USD: [dólar, dólares, dls]
  GBP: [libra, libras]
  MXN: [pesos]
variants:
  rojo: [rojito, rojita]
  blanco: [blanquito, blanquita]
  negro: [negrito, negrita]
  azul: [azulito, azulita]
  verde: [verdecito, verdecita]
  gris: [grisecito, grisecita]
  amarillo: [amarillito, amarillita]
  plata: [plateado, plateada]
  oro: [dorado, dorada]
lists:
  basket: [carrito, cesta, canasta, bolsa]
  shortlist: [favoritos, favoritas, guardados, lista de deseos]

measures:
  price:
    names: [precio, coste, costo, tarifa, importe, alquiler, renta, cuota, presupuesto, monto,
      mensualidad]
    words: [precio, precios, coste, costo, tarifa, importe, alquiler, renta, cuota, presupuesto,
      monto, mensualidad, cuánto cuesta, cuánto cuestan, cuánto vale, cuánto valen, cuánto sale,
      cuánto es, cuánto cobra, cuánto costaba, cuesta, cuestan, cobra, dinero, plata, pagar, cueste,
      valga, cobre]
    low: [barato, barata, baratos, baratas, baratito, baratita, económico, económica, económicos,
      económicas, asequible, asequibles, mejor precio]
    high: [caro, cara, caros, caras, costoso, costosa, costosos, costosas, carísimo, carísima]
  duration:
    names: [duración, plazo, noche, día, semana, minuto, hora, mes, página]
    words: [duración, plazo, noche, noches, día, días, semana, semanas, minuto, minutos, hora,
      horas, mes, página, páginas, meses, dura, dure, tarda, tarde menos, cuánto dura, cuánto tarda,
      cuánto tiempo, tiempo, demora, demore]
    low: [corto, corta, cortos, cortas, rápido, rápida, rápidos, rápidas, breve, breves, cortito,
      cortita, rapidita, llega antes, llegue antes, menos tarde|tarda]
    high: [largo, larga, largos, largas, lento, lenta, lentos, lentas]
  rating:
    names: [valoración, puntuación, nota, calificación, reseña, estrella]
    words: [valoración, puntuación, nota, calificación, reseña, reseñas, estrella, estrellas,
      valoraciones, opiniones, valorado, valorada, valorados, valoradas, puntuado, puntuada,
      puntuados, puntuadas, calificado, calificada, calificados, calificadas, críticas]
    low: [peor, peores, peor valorado, peor valorada, peor valorados, peor valoradas, peor puntuado,
      peor puntuada, peor puntuados, peor puntuadas, peor calificado, peor calificada,
      peor calificados, peor calificadas]
    high: [mejor, mejores, mejor valorado, mejor valorada, mejor valorados, mejor valoradas,
      mejor puntuado, mejor puntuada, mejor puntuados, mejor puntuadas, mejor calificado,
      mejor calificada, mejor calificados, mejor calificadas]
  stars:
    names: [estrella, categoría]
    words: [estrella, estrellas, categoría]
    high: [lujoso, lujosa, lujosos, lujosas]
  popularity:
    names: [popularidad, voto, venta]
    words: [popularidad, voto, votos, venta, ventas, reseñas, opiniones]
    high: [popular, populares, vendido, vendida, vendidos, vendidas]
  weight:
    names: [peso]
    words: [peso, pesa, pese, cuánto pesa]
    low: [ligero, ligera, ligeros, ligeras, liviano, liviana, livianos, livianas, ligerito,
      ligerita, livianito, livianita]
    high: [pesado, pesada, pesados, pesadas]
  size:
    names: [tamaño, superficie, talla, pantalla, capacidad, pulgada, metro]
    words: [tamaño, superficie, talla, pantalla, capacidad, pulgada, pulgadas, metro, metros,
      espacio, mide, metros cuadrados]
    low: [pequeño, pequeña, pequeños, pequeñas, chiquito, chiquita, chiquitos, chiquitas, compacto,
      compacta, compactos, compactas, más chico, más chica, pequeñito, pequeñita, pequeñitos,
      pequeñitas, chiquitito, chiquitita, chiquititos, chiquititas]
    high: [grande, grandes, amplio, amplia, amplios, amplias, espacioso, espaciosa, espaciosos,
      espaciosas, grandecito, grandecita, grandote]
  height:
    names: [altura]
    words: [altura]
    low: [bajo, baja, bajos, bajas]
    high: [alto, alta, altos, altas]
  width:
    names: [anchura, ancho]
    words: [anchura, ancho]
    low: [estrecho, estrecha, estrechos, estrechas, fino, fina, delgado, delgada, delgados,
      delgadas]
    high: [ancho, ancha, anchos, anchas]
  distance:
    names: [distancia, kilometraje]
    words: [distancia, kilometraje, kilómetros, autonomía, km, kms]
    low: [cerca, cercano, cercana, cercanos, cercanas, céntrico, céntrica, céntricos, céntricas,
      cerquita]
    high: [lejos, lejano, lejana, lejanos, lejanas, alejado, alejada, alejados, alejadas]
  speed:
    names: [velocidad]
    words: [velocidad, megas]
    low: [lento, lenta, lentos, lentas]
    high: [rápido, rápida, rápidos, rápidas, veloz]
  power:
    names: [potencia]
    words: [potencia, caballos, cv, vatios]
    low: [débil, suave]
    high: [potente, potentes, fuerte, fuertes]
  noise:
    names: [ruido]
    words: [ruido]
    low: [silencioso, silenciosa, silenciosos, silenciosas, tranquilo, tranquila, tranquilos,
      tranquilas]
    high: [ruidoso, ruidosa, ruidosos, ruidosas]
  age:
    names: [edad, antigüedad]
    words: [edad, antigüedad]
    low: [nuevo, nueva, nuevos, nuevas, joven]
    high: [viejo, vieja, viejos, viejas, antiguo, antigua, antiguos, antiguas]
  year:
    names: [año, vintage, añada, cosecha]
    words: [año, vintage, añada, cosecha]
    low: [viejo, vieja, viejos, viejas, antiguo, antigua, antiguos, antiguas]
    high: [nuevo, nueva, nuevos, nuevas, reciente, recientes, moderno, moderna, modernos, modernas]
  time:
    names: [fecha, hora, salida, horario]
    words: [fecha, hora, salida, horario, sale, salga, empieza, a qué hora, salen, empiece]
    low: [temprano, temprana, pronto, tempranito, tempranita, prontito, madrugador, sale antes,
      salga antes, empieza antes, empiece antes]
    high: [tarde, tardío, tardía]
  arrival:
    names: [llegada]
    words: [llegada, llega, llegue, aterriza, termina]
    low: [llega antes, llegue antes, termina antes, termine antes, acaba antes, acabe antes]
  salary:
    names: [salario, sueldo]
    words: [salario, sueldo, paga, pagan, pagado, pagada, pagados, pagadas]
    high: [mejor pagado, mejor pagada, mejor pagados, mejor pagadas]
  experience:
    names: [experiencia]
    words: [experiencia]
    high: [experimentado, experimentada, experimentados, experimentadas]
  people:
    names: [persona, adulto, huésped, viajero, pasajero, plaza, comensal]
    words: [persona, personas, adulto, adultos, huésped, viajero, viajeros, pasajero, pasajeros,
      plaza, plazas, comensal, huéspedes, comensales, asientos]
  children:
    names: [niño]
    words: [niño, niños, niñas, hijos, peques]
  origin:
    names: [origen, aeropuerto]
    words: [origen, aeropuerto]
  memory:
    names: [memoria, almacenamiento]
    words: [memoria, almacenamiento, ram, gigas, datos, disco]
  bedrooms:
    names: [habitación, dormitorio, recámara]
    words: [habitación, dormitorio, dormitorios, recámara, recámaras, habitaciones, hab, camas,
      ambientes, cuartos]
  stops:
    names: [escala, parada, transbordo]
    words: [escala, escalas, parada, paradas, transbordo, transbordos, trasbordo, trasbordos]
    low: [directo, directa, directos, directas]
  colour:
    names: [color]
    words: [color, colores]
  wifi:
    names: [conexión]
    words: [conexión, wifi, wi-fi, internet]
  pets:
    names: [mascota]
    words: [mascota, mascotas, perro, perros, gato, gatos, animales]
  parking:
    names: [aparcamiento, estacionamiento, garaje, cochera]
    words: [aparcamiento, estacionamiento, garaje, cochera, parking, parqueadero]
  delivery:
    names: [envío, entrega]
    words: [envío, entrega, reparto, a domicilio]
  stock:
    names: [existencias, disponibilidad]
    words: [existencias, disponibilidad, stock, disponible, disponibles]
  location:
    names: [ubicación, barrio, zona, ciudad, dirección]
    words: [ubicación, barrio, zona, ciudad, dirección, colonia]
  breakfast:
    names: [desayuno]
    words: [desayuno]
  pool:
    names: [piscina, alberca, pileta]
    words: [piscina, alberca, pileta]
  waterproof:
    names: [impermeable]
    words: [impermeable, impermeables, resistente al agua, sumergible]
  warranty:
    names: [garantía]
    words: [garantía]
  discount:
    names: [descuento, rebaja]
    words: [descuento, rebaja, rebajado, rebajada, rebajados, rebajadas, en oferta, promoción]
  vegetarian:
    names: [vegetariano]
    words: [vegetariano, vegetariana, vegetarianos, vegetarianas]
  balcony:
    names: [balcón, terraza]
    words: [balcón, terraza]
  garden:
    names: [jardín]
    words: [jardín]
  lift:
    names: [ascensor, elevador]
    words: [ascensor, elevador]
  furnished:
    names: [amueblado]
    words: [amueblado, amueblada, amueblados, amuebladas, amoblado, amoblada, amoblados, amobladas,
      muebles]
  floor:
    names: [planta, piso]
    words: [planta, piso]
  direct:
    names: [directo]
    words: [directo, directa, directos, directas]
  refund:
    names: [reembolso, cancelación, reembolsable]
    words: [reembolso, cancelación, reembolsable, cancelable, devolución]
  battery:
    names: [batería]
    words: [batería]
  online:
    names: [remoto]
    words: [remoto, online, en línea, a distancia, teletrabajo, virtual]
  organic: {words: [ecológic*, orgánic*, bio, eco]}
  spicy: {words: [picante*, picos*, pica, pique]}
  vegan: {words: [vegan*]}
  calories:
    words: [caloría*, calóric*, kcal]
    low: [ligero, ligera, light]
  protein: {words: [proteína*, proteic*]}
  sugar: {words: [azúcar]}
  alcohol:
    words: [alcohol*, graduación, grados]
    low: [suave]
    high: [fuerte]
  outdoor: {words: [terraza, al aire libre, afuera, exterior]}
  aircon: {words: [aire acondicionado, climatizad*]}
  heating: {words: [calefacción, calefactad*]}
  kitchen: {words: [cocina]}
  bathrooms: {words: [baño, baños]}
  view: {words: [vista, vistas]}
  beach: {words: [playa]}
  centre: {words: [centro]}
  gym: {words: [gimnasio, gym]}
  sauna: {words: [sauna, spa]}
  accessible: {words: [accesible*, silla de ruedas]}
  luggage: {words: [equipaje, maleta*, maletero]}
  insurance: {words: [seguro incluido, asegurad*]}
  deductible: {words: [franquicia, deducible, copago*]}
  coverage: {words: [cobertura, cubre]}
  deposit: {words: [fianza, depósito]}
  interest: {words: [interés, intereses, tae, tasa, rentabilidad]}
  cashback: {words: [bonificación, cashback]}
  contract: {words: [permanencia]}
  unlimited: {words: [ilimitad*]}
  certificate: {words: [certificad*, diploma]}
  trial: {words: [de prueba]}
  sales: {words: [ventas]}
  pages:
    words: [páginas]
    high: [gordo, gorda, grueso, gruesa, extenso, extensa]
  mileage:
    words: [kilometraje]
    high: [kilometrad*, rodado, rodada]
  range: {words: [autonomía, alcance]}
  consumption:
    words: [consumo, consume, gasta]
    low: [eficiente*]
  automatic: {words: [automátic*]}
  electric: {words: [eléctric*]}
  wireless: {words: [inalámbric*, sin cable|cables]}
  foldable: {words: [plegable*]}
  suction: {words: [succión]}
  camera: {words: [cámara, megapíxeles]}
  load: {words: [carga, aguanta]}
  capacity: {words: [capacidad, cabe, caben, aforo]}
  length: {words: [longitud]}
  depth: {words: [profundidad], high: [profundo, profunda]}
  thickness: {words: [grosor], low: [fino, fina, delgado, delgada], high: [grueso, gruesa]}
  difficulty:
    words: [dificultad, nivel]
    low: [fácil, fáciles, sencill*]
    high: [difícil, difíciles, exigente]
  elevation: {words: [desnivel, altitud]}
  places: {words: [cupos, plazas libres]}
  guide: {words: [guía, guiad*]}
  meals: {words: [comida, almuerzo, cena]}
  installation: {words: [instalación, montaje]}
  used: {words: [usad*, reacondicionad*]}
  vaccinated: {words: [vacunad*]}
  neutered: {words: [castrad*, esterilizad*]}
  brand: {words: [fabricante]}
  material: {words: [material]}
  private: {words: [privad*, particular*, individual*]}
  flavour: {words: [sabor]}

# Words that describe nothing. The commonest words of a language count without being listed.
common: [hola, buenas, gracias, grax, porfa, porfi, porfis, xfa, pls, plis, ok, okay, oki, vale, va,
  venga, dale, listo, bueno, buena, bien, genial, guay, chévere, órale, claro, sí, sii, sip, jaja,
  jajaja, jeje, mmm, hmm, eh, ah, oh, ay, oye, che, tío, wey, pues, pos, entonces, quizá, quizás, tal,
  vez, definitivamente, realmente, simplemente, solo, justo, exactamente, bastante, tan, tanto, mucho,
  mucha, muchas, muchos, poco, ahora, ahorita, aquí, acá, allá, luego, aún, todavía, siempre, también,
  tb, tmb, nos, les, os, vos, usted, ustedes, me, te, se, le, soy, somos, eres, estoy, estamos, estás,
  sea, sean, ser, estar, he, has, hemos, han, había, tengo, tenemos, tienes, tener, hace, hacer, haz,
  hago, puedo, podemos, podría, podrías, poder, quería, querer, necesito, necesitamos, busco, buscamos,
  buscar, busca, ver, veo, veamos, mira, mirar, saber, decir, dime, di, dices, dije, creo, parece,
  gusta, gustó, interesa, voy, vamos, ir, da, dar, pon, poner, deja, dejar, déjame, compara, comparar,
  compárame, comparación, diferencia, diferencias, info, información, incluido, incluida, posible, así,
  verdad, favor, cuanto, cual, que, q, k, ke, mejor, mismo, misma, final, finalmente, viene, vienen,
  está, ya, pa, igual, conviene, recomiendas, elegir, escoger, coger, tomar, llevar, quedo, wenas, ola,
  porfavor, x, tmbn, dnd, ahi, esté, estén, queda, quedan, funciona, sirve, acepta, aceptan, venir,
  pueda, llevo, tira, anda, bro, amigo, nomás, viendo, seguro, desgraciadamente, lamentablemente,
  desafortunadamente, sinceramente, obviamente, seguramente, directamente, ojalá, además, encima, tbn,
  pf, porfaa, xfavor, plz, salu2, bn, toy, ps, po, mano, güey, vaya, existe, existen, sabes, sabe,
  saben, hacen, dan, van, pueden, podrían, puedan, tendría, tendrían, tendrá, habría, habrá, estaría,
  quiere, quieres, probar, conocer, cuanta, cdo, cuant, sirven, funcionan, dejan, rapidito]
