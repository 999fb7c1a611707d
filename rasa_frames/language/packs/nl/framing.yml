# The words that may stand around a pick. Model-written. ../en/framing.yml explains each key.

anywhere: [alsjeblieft, alstublieft, aub, graag, ok, oké, okay, ja, jazeker, zeker, hmm, eh, ah, oh, nou,
  dan, maar, toch, gewoon, even, nu, liever, voor mij, voor ons, natuurlijk, hoor, zou]
opening: [goed, prima, top, laten we, probeer, alleen]
closing: [is goed, is prima, is oké, is ok, is perfect, hebben, krijgen]
greeting: [bedankt, dank je, dank u, dankjewel, dank je wel, dank u wel, hoi, hallo]
request: [mag ik, kan ik, kunnen we, kun je, kunt u]
hedge: [misschien, waarschijnlijk, ik denk, denk ik]
remark: [vertel, meer over, details]
endings: [eerd]
