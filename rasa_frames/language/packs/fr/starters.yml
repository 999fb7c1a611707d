# What `rasa-frames init` writes into a bot in French. Model-written; ../en/starters.yml explains the keys.

switch_frame:
  plain:
    - reviens en arrière
    - reviens au précédent
    - retour au premier
    - revenons au deuxième
    - on peut revenir à celui d'avant ?
    - reviens à ce qu'on avait avant
    - repasse à celui du début
    - reviens à ma première recherche
    - retour à ma dernière demande
    - reprends là où on s'est arrêtés
    - reprenons le précédent
    - remets celui de tout à l'heure
  task:
    - reviens à {task}
    - retour à {task} de tout à l'heure
    - reprenons {task}
  value:
    - reviens à {value}
    - revenons à celui avec {value}
    - repasse à {value}
    - on peut revenir à {value} ?
  both:
    - reviens à {task} avec {value}
    - retour à {task} pour {value}

request_compare:
  plain:
    - compare-les
    - compare les deux
    - compare le premier et le deuxième
    - compare celui-ci avec le précédent
    - fais une comparaison
    - quelle est la différence entre les deux ?
    - en quoi diffère-t-il de celui d'avant ?
    - mets-les côte à côte
  value:
    - compare {value} et {other}
    - compare celui-ci avec {value}

list_frames:
  plain:
    - de quoi avons-nous parlé ?
    - qu'est-ce qu'on a vu jusqu'ici ?
    - liste tout ce dont on a parlé
    - fais-moi un récapitulatif
    - résume cette conversation
    - rappelle-moi ce qu'on a vu
    - qu'est-ce que j'ai demandé jusqu'ici ?
    - récapitule ce qu'on a fait

affirm:
  plain:
    - oui
    - oui merci
    - ouais
    - oui, s'il vous plaît
    - d'accord
    - vas-y
    - oui, allez-y
    - bien sûr

negate:
  plain:
    - non
    - non merci
    - nan
    - pas du tout
    - non, ne le fais pas
    - laisse tomber
    - non, laisse
    - plutôt pas

answers:
  affirm: [oui, oui merci, ouais, "oui, s'il vous plaît"]
  negate: [non, non merci, nan]

comparing: [compare, comparer, comparaison]
first: le premier

unmarked:
  amount-of-money: [50 euros, 200 €]
  duration: [3 jours, 2 heures]
  number: ["8", "12"]
  time: [la semaine dernière, demain]

declined: D'accord, je laisse tomber.
