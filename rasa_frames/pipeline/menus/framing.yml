# The words that may stand around a pick, besides a pack's `accept` and `prefer`. Model-written.
# A missing word leaves a pick to NLU, and a wrong one taps a button, so these lists are short.
#   anywhere  courtesy, and verbs of choosing
#   opening   only before the pick
#   closing   only after it
#   greeting  not just before a name, which it would address
#   request   makes a question mark no question
#   hedge     makes the pick a loose one
#   remark    words of `accept` that praise or ask, and do not choose
#   endings   make a title's verb a report: "card locked" is no pick of "Lock card"

en:
  anywhere: [please, pls, plz, plse, kindly, ok, okay, k, kk, "yes", yeah, yea, yep, yup, ya, sure,
    alright, all right, hmm, hm, um, uh, ah, oh, ooh, well, so, just, then, now, right now, for me, for us,
    definitely, defo, def, of course, lol, haha, mate, sir, asap, tbh, final answer, go, go on, today]
  opening: [lets, let me, lemme, want, wanna, need, would like, would love, id love, like to, will, get,
    get us, give us, try, going, gonna, will have, well have, lets have, i said, do the, make it, go to, open,
    great, cool, "good,", fine, "nice,", awesome, "lovely,", brilliant, right, really, put me down for, settle for,
    decided on, has to be, its gotta be, only, send me]
  closing: [is fine, is ok, is okay, is good, is perfect, is best, is the one, is what i want, thats fine,
    would be fine, would be good, would be great, would be nice, would be perfect, would be best,
    will be fine, should do, sounds fine, sounds nice, sounds perfect, sounds best, sounds right,
    looks fine, looks perfect, looks best, seems fine, seems good, seems best, suits me, it is, you showed,
    you listed, you sent, you mentioned, you suggested, you offered]
  greeting: [thanks, thank you, thank u, thanks a lot, many thanks, thx, ty, ta, cheers, hi, hey, hello]
  request: [can i, can i have, can i do, could i, could i have, may i, may i have, can we, can we have,
    can we do, could we, could we have, can you, can u, could you, would you]
  hedge: [maybe, perhaps, probably, i think, i guess, i suppose, i reckon, might]
  remark: [love, tell me, details]
  endings: [ed]

de:
  anywhere: [bitte, bitteschön, pls, ok, okay, oki, ja, jo, jap, jep, klar, alles klar, hm, hmm, äh, ähm,
    ah, ach, oh, na, naja, na gut, also, also gut, dann, mal, doch, einfach, gern, gerne, lieber,
    am liebsten, jetzt, für mich, für uns, mir, uns, einmal, natürlich, auf jeden fall, definitiv, unbedingt,
    hätte ich gern, hätte ich gerne, hätte lieber, würde, würden, würd, wuerde, aus]
  opening: [gut, super, prima, genau, brauche, brauch, brauchen, lass uns, wollen, gib, geben sie mir, mach,
    machen wir, probiere, bekomme, entscheide mich für, nur]
  closing: [ist gut, ist ok, ist okay, ist perfekt, ist in ordnung, wäre gut, wäre super, wäre toll,
    wäre perfekt, reicht, haben, bekommen]
  greeting: [danke, dankeschön, danke schön, vielen dank, besten dank, hallo, hi, hey, moin, guten tag]
  request: [kann ich, könnte ich, darf ich, können wir, kannst du, können sie, könnten sie]
  hedge: [vielleicht, vllt, eventuell, evtl, wahrscheinlich, wohl, eher, ich denke, ich glaube, denke ich,
    glaube ich, glaub ich]
  remark: [erzähl, erzähle, details, mehr zu, mehr über]
  endings: [iert]

es:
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

fr:
  anywhere: [s'il te plaît, s'il vous plaît, svp, stp, ok, okay, oui, ouais, d'accord, bon, ben, bah, euh,
    hmm, ah, oh, alors, donc, plutôt, bien, pour moi, pour nous, moi, bien sûr, finalement, maintenant]
  opening: [allez, super, vais, va, allons, disons, juste, il me faut, essayer]
  closing: [c'est bien, c'est bon, c'est parfait, est parfait, ira, ira bien, ça ira, ça marche, serait bien,
    a l'air bien]
  greeting: [merci, merci beaucoup, merci bien, bonjour, bonsoir, salut]
  request: [je peux, je peux avoir, puis-je, puis-je avoir, pourrais-je avoir, pouvez-vous, peux-tu]
  hedge: [peut-être, peut être, sans doute, je pense, je pense que, je crois, je crois que, je dirais]
  remark: [adore, parle-moi, parlez-moi, détails, plus d'infos, plus de détails]
  endings: [ée]

it:
  anywhere: [per favore, per piacere, per cortesia, ok, okay, sì, certo, d'accordo, allora, dunque, beh, mah,
    ehm, hmm, ah, oh, dai, pure, per me, per noi, ora, adesso, sicuramente, meglio]
  opening: [bene, ottimo, facciamo, vai, proviamo, provo, mi serve, solo]
  closing: [è ok, è perfetto, è perfetta, andrebbe bene, sembra buono]
  greeting: [grazie, grazie mille, ciao, salve, buongiorno, buonasera]
  request: [posso, posso avere, potrei, potrei avere, puoi darmi, mi dai]
  hedge: [forse, magari, credo, credo che, penso, penso che, direi, direi che]
  remark: [parlami, dettagli, più info, più informazioni, più dettagli, dimmi di più]
  endings: [ato, ata]

pt:
  anywhere: [por favor, por gentileza, pfv, pf, ok, okay, sim, claro, tá, tá bom, beleza, bom, então, hmm, hum,
    ah, oh, agora, mesmo, para mim, pra mim, com certeza, melhor]
  opening: [ótimo, legal, vou, vamos, preciso, preciso de, escolher, pedir, só]
  closing: [está bom, está ótimo, tá ótimo, é perfeito, serve, parece bom, seria ótimo]
  greeting: [obrigado, obrigada, muito obrigado, muito obrigada, obg, valeu, oi, olá, bom dia, boa tarde]
  request: [posso, podemos, pode ser, pode me dar]
  hedge: [talvez, acho, acho que, acho q, creio que, penso que]
  remark: [adorei, amei, me fala, me conta, detalhes, mais detalhes, mais informações, mais info]
  endings: [ado, ada, ido, ida]

nl:
  anywhere: [alsjeblieft, alstublieft, aub, graag, ok, oké, okay, ja, jazeker, zeker, hmm, eh, ah, oh, nou,
    dan, maar, toch, gewoon, even, nu, liever, voor mij, voor ons, natuurlijk, hoor, zou]
  opening: [goed, prima, top, laten we, probeer, alleen]
  closing: [is goed, is prima, is oké, is ok, is perfect, hebben, krijgen]
  greeting: [bedankt, dank je, dank u, dankjewel, dank je wel, dank u wel, hoi, hallo]
  request: [mag ik, kan ik, kunnen we, kun je, kunt u]
  hedge: [misschien, waarschijnlijk, ik denk, denk ik]
  remark: [vertel, meer over, details]
  endings: [eerd]

ru:
  anywhere: [пожалуйста, плиз, пжл, пж, ок, окей, ok, да, ага, ладно, ну, хм, эм, тогда, лучше, мне, нам,
    для меня, сейчас, конечно, точно, бы, все-таки, все же]
  opening: [хорошо, отлично, так, нужен, нужна, нужно, буду, попробую, только]
  closing: [подходит, норм, нормально, вполне]
  greeting: [спасибо, большое спасибо, спс, благодарю, привет, здравствуйте, добрый день]
  request: [можно, можно мне, можете]
  hedge: [наверное, может, может быть, пожалуй, возможно, думаю]
  remark: [расскажи, расскажите, подробнее, поподробнее]
  endings: [ован, ована, овано]

zh:
  anywhere: [请, 麻烦, 吧, 啊, 呀, 哦, 噢, 嗯, 嗯嗯, 呃, 哈, 哈哈, 啦, 呗, 喽, 好的, 好吧, 好啊, 好呀, ok, okay, emm, 当然, 现在]
  opening: [好, 行, 对, 是的, 那, 那就, 还是, 想, 帮我, 需要, 决定, 打算, 直接, 先, 只要, 就是, 用, 试试, 来一个, 来个, 来一份, 来一杯]
  closing: [就行, 就好, 就可以, 即可, 好了, 可以, 就行了, 就好了, 就可以了]
  greeting: [谢谢, 多谢, 感谢, 谢了, 你好, 您好]
  request: [可以吗, 好吗, 行吗, 能给我, 可以给我]
  hedge: [可能, 也许, 应该, 好像, 觉得]
  remark: [介绍, 详情, 说说, 讲讲]
