# The words that may stand around a pick. Model-written. ../en/framing.yml explains each key.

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
