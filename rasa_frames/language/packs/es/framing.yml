# The words that may stand around a pick. Model-written. ../en/framing.yml explains each key.

anywhere: [por favor, porfavor, por fa, porfa, porfi, porfis, xfa, pls, plis, ok, okay, vale, va, venga,
  dale, sí, sip, claro, bueno, pues, entonces, mejor, mmm, hmm, eh, ah, oh, ahora, para mí, para nosotros,
  de acuerdo, por supuesto, sin duda, definitivamente, al final, listo]
opening: [a ver, bien, genial, necesito, necesitamos, quería, voy a, vamos a, elegir, escoger, coger, tomar,
  llevar, probar, pedir, que sea, solo, me das, me da, me pones, me pone]
closing: [está bien, estaría bien, suena bien, me parece bien, es perfecto, es perfecta, me vale]
greeting: [gracias, muchas gracias, mil gracias, hola, buenas, buenos días, buenas tardes]
request: [puedo, podría, podemos, puedes, podrías, me puedes dar, me puede dar, me das, me da, me pones,
  me pone]
hedge: [quizá, quizás, tal vez, a lo mejor, creo, creo que, creo q, supongo, supongo que, pienso que]
remark: [me encanta, cuéntame, háblame, detalles, más info, más información, más detalles]
endings: [ado, ada, ido, ida]
