# The words that may stand around a pick. Model-written. ../en/framing.yml explains each key.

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
