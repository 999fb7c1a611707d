# The words that may stand around a pick. Model-written. ../en/framing.yml explains each key.

anywhere: [por favor, por gentileza, pfv, pf, ok, okay, sim, claro, tá, tá bom, beleza, bom, então, hmm, hum,
  ah, oh, agora, mesmo, para mim, pra mim, com certeza, melhor]
opening: [ótimo, legal, vou, vamos, preciso, preciso de, escolher, pedir, só]
closing: [está bom, está ótimo, tá ótimo, é perfeito, serve, parece bom, seria ótimo]
greeting: [obrigado, obrigada, muito obrigado, muito obrigada, obg, valeu, oi, olá, bom dia, boa tarde]
request: [posso, podemos, pode ser, pode me dar]
hedge: [talvez, acho, acho que, acho q, creio que, penso que]
remark: [adorei, amei, me fala, me conta, detalhes, mais detalhes, mais informações, mais info]
endings: [ado, ada, ido, ida]
