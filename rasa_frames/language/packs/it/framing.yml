# The words that may stand around a pick. Model-written. ../en/framing.yml explains each key.

anywhere: [per favore, per piacere, per cortesia, ok, okay, sì, certo, d'accordo, allora, dunque, beh, mah,
  ehm, hmm, ah, oh, dai, pure, per me, per noi, ora, adesso, sicuramente, meglio]
opening: [bene, ottimo, facciamo, vai, proviamo, provo, mi serve, solo]
closing: [è ok, è perfetto, è perfetta, andrebbe bene, sembra buono]
greeting: [grazie, grazie mille, ciao, salve, buongiorno, buonasera]
request: [posso, posso avere, potrei, potrei avere, puoi darmi, mi dai]
hedge: [forse, magari, credo, credo che, penso, penso che, direi, direi che]
remark: [parlami, dettagli, più info, più informazioni, più dettagli, dimmi di più]
endings: [ato, ata]
