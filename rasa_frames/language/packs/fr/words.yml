# French. Model-written. docs/languages.md explains each key. Every value is read as text.
# The longest phrase at a place wins, and has only the classes that list that very phrase.
# Numbers, ordinals, months, weekdays and currencies come from libraries.

elides: true
adjectives_follow: true
numbers: {douzaine: 12, quatre vingt: 80, quatre-vingt: 80, septante: 70, huitante: 80, nonante: 90}
multipliers: {mille: 1000, k: 1000, million: 1000000, millions: 1000000}

cues:
  # What a phrase is made of.
  the: [le, la, l, les, mon, ma, mes, ton, ta, tes, votre, vos, notre, nos, du, des, au, aux, ce, cet,
    cette, ces, celui, celle, celui-ci, celui-là, celui ci, celui là, celle-ci, celle-là, celle ci,
    celle là, çui, celui de, celui d, celui du, celui des, celui à, celui au, celui aux, celui en,
    celui qui, celui que, celui qu, celle de, celle d, celle du, celle des, celle à, celle au,
    celle aux, celle en, celle qui, celle que, celle qu, ceux, celles, ceux-ci, ceux-là, ceux ci,
    ceux là, celles-ci, celles-là, celles ci, celles là, ceux de, ceux d, ceux du, ceux à, ceux qui,
    ceux que, celles de, celles d, celles du, celles à, celles qui, celles que, que le, que la, que l,
    que les, que celui, que celle, qu le, qu la, qu l, qu les, qu celui, qu celle, celui d'avant,
    celle d'avant, celui de tout à l'heure, celle de tout à l'heure, "le +", "la +", "les +", mme, mr,
    mlle, madame, monsieur, dr, maître,
    le|la|l (bio|épicé*|piquant*|végan*|végé|végétarien*|étanche|imperméable|meublé*|automatique|électrique|pliable|reconditionné*|remboursable|soldé*|illimité*)]
  a: [un, une, quelques]
  offer: [celui, celle, celui-ci, celui-là, celui ci, celui là, celle-ci, celle-là, celle ci, celle là,
    çui, celui de, celui d, celui du, celui des, celui à, celui au, celui aux, celui en, celui qui,
    celui que, celui qu, celle de, celle d, celle du, celle des, celle à, celle au, celle aux, celle en,
    celle qui, celle que, celle qu, option, offre, résultat, formule, forfait, choix, proposition,
    suggestion, article, produit, modèle, version, truc, chose, endroit, lieu, hôtel, appartement,
    appart, logement, voiture, ordi, ordinateur, téléphone, tel, restaurant, resto, formation, poste,
    job, emploi, billet, voyage, séjour, film, chanson, recette, plat, candidat, alternative, service,
    contrat, compte, carte, magasin, boutique, médecin, docteur, prof, gars, mec, dame, monsieur,
    entreprise, société, marque, annonce, devis, abonnement, pack, celui d'avant, celle d'avant,
    celui de tout à l'heure, celle de tout à l'heure,
    le|la|l (bio|épicé*|piquant*|végan*|végé|végétarien*|étanche|imperméable|meublé*|automatique|électrique|pliable|reconditionné*|remboursable|soldé*|illimité*)]
  timed: [vol, train, tgv, bus, ferry, séance, créneau, rendez-vous, rdv, cours, départ, horaire,
    trajet, session]
  ones: [ceux, celles, ceux-ci, ceux-là, ceux ci, ceux là, celles-ci, celles-là, celles ci,
    celles là, ceux de, ceux d, ceux du, ceux à, ceux qui, ceux que, celles de, celles d, celles du,
    celles à, celles qui, celles que, options, offres, résultats, formules, forfaits, propositions,
    suggestions, articles, produits, modèles, trucs, hôtels, numéros, vols, trains, annonces]
  goal: [recherche, recherches, demande, requête, critères, filtre, filtres, plan, idée, projet,
    préférences, paramètres, cherchais, cherchait, cherché, demandais, regardait, regardais]
  list: [liste, listes, résultats, série, lot, sélection]
  page: [page, pages]
  numbered: [nº, numéro, numéros, num, "n°", "no", nr, "#", option, options, offre, choix, article,
    résultat, recherche, proposition, lettre]
  with: [au, aux, avec, ac, avc, qui, ki, que, qu, dont, pour, par, chez, à, appelé, s'appelle, près de,
    près du, proche de, proche du, incluant, ont, avait, inclut, comprend, propose, coûte, coûtait,
    accepte, possède, part, fait, où il y a, où y a, où ya, qui a, qui est, face à|au]
  verb: [ont, avait, inclut, comprend, propose, coûte, coûtait, accepte, possède, part, fait,
    a l'air, semble, paraît]
  of: [du, des, au, aux, de, d, dans, en, parmi, sur, à, entre, d'entre]
  source: [de, du, des]
  any: [n'importe quel, n'importe quelle, n'importe lequel, n'importe laquelle, n'importe quoi,
    quelque chose, qqch, qqc, quelqu'un, peu importe lequel, peu importe laquelle]

  # Joining, denying and correcting.
  and: [et, "&", "+", ainsi que, et aussi, puis, et puis]
  or: [ou, ni, "/", vs, versus, contre, ou bien, ou alors, par rapport à, par rapport au,
    par rapport aux, comparé à, comparé au, de plus que,
    face au (plus|moins|premier|deuxième|second|troisième|dernier)]
  than: [que le, que la, que l, que les, que celui, que celle, qu le, qu la, qu l, qu les, qu celui,
    qu celle]
  reason: [parce que, puisque]
  because: [parce que, parce qu, pcq, psk, parce, car, puisque, donc, alors, vu que, vu qu, si,
    quand, du coup, même si]
  subject: [je, j, "on", nous, je pense que, je pense qu, je crois que, je crois qu,
    on est|sera|serait|était, nous sommes|serons|serions, on va être]
  but: [mais, par contre, cette fois, cette fois-ci, sauf que, sauf qu, seulement, cependant]
  except: [sauf, à part, excepté, hormis, à l'exception de, à l'exception du, au lieu de,
    au lieu du, au lieu d, à la place de, à la place du, plutôt que, plutôt qu, mais pas,
    en dehors de, en dehors du, autre que]
  deny: [pas, jamais, surtout pas, veux pas, veux plus, voulons pas, voulons plus, veut pas,
    veut plus, veux pas de, veux pas du, veux pas d, veux plus de, veux plus du, veux plus d,
    voulons pas de, voulons pas du, voulons pas d, voulons plus de, voulons plus du, voulons plus d,
    veut pas de, veut pas du, veut pas d, veut plus de, veut plus du, veut plus d, aime pas,
    non plus, aucun, aucune, rien, aucun des deux, aucune des deux, ni l'un ni l'autre,
    ni l'une ni l'autre, pas de, pas d]
  without: [sans, ss, zéro, qui n'a pas de, qui n'a pas d, n'a pas de, n'a pas d, refuse, refusent,
    interdit, interdisent, n'accepte|n'acceptent|accepte|acceptent pas]
  "no": [non, nan, nope, nn]
  drop: [oublie, oubliez, oublions, oublier, enlève, enlevez, enlever, retire, retirez, retirer,
    supprime, supprimez, supprimer, élimine, éliminez, éliminer, écarte, écartez, écarter, vire, virez,
    laisse tomber, laissez tomber, laisser tomber, laissons tomber, zappe, raye, ignore, exclus,
    exclure, déteste, efface, je refuse, jette, dégage, élimines, retires, enlèves, supprimes, oublies,
    barre, barrez, rayez, effacez, éliminons, retirons, enlevons, écartons, sors, sortez, détestent,
    horreur de|du|des]
  out: [me plaît pas, me plaît plus, me plaît rien, me plaisent pas, me plaisent plus, me plaisent rien,
    me convient pas, me convient plus, me convient rien, me conviennent pas, me conviennent plus,
    me conviennent rien, me va pas, me va plus, me va rien, me vont pas, me vont plus, me vont rien,
    me tente pas, me tente plus, me tente rien, me dit pas, me dit plus, me dit rien, nous plaît pas,
    nous plaît plus, nous plaît rien, nous plaisent pas, nous plaisent plus, nous plaisent rien,
    nous convient pas, nous convient plus, nous convient rien, nous conviennent pas,
    nous conviennent plus, nous conviennent rien, nous va pas, nous va plus, nous va rien,
    nous vont pas, nous vont plus, nous vont rien, nous tente pas, nous tente plus, nous tente rien,
    nous dit pas, nous dit plus, nous dit rien, m intéresse pas, m intéresse plus, m intéressent pas,
    m intéressent plus, nous intéresse pas, nous intéresse plus, nous intéressent pas,
    nous intéressent plus, non merci, c'est non, c'est mort, hors de question, bof, pas pour moi,
    est nul, ça ne va pas, ça va pas, pas question, hors budget, jamais de la vie, est hors budget,
    c'est hors budget, c mort, non parce|car|pcq, c non, c'est|c niet|exclu|éliminé|rédhibitoire,
    sans façon, très peu pour moi]
  too: [trop, beaucoup trop, bien trop]
  correction: [pardon, désolé, désolée, dsl, attends, attendez, att, non attends, en fait, enfait,
    enfin, plutôt, ou plutôt, non plutôt, je veux dire, je voulais dire, je me suis trompé,
    je me suis trompée, oups, euh non, ah non, finalement, tout compte fait, tout bien réfléchi,
    compte fait, bien réfléchi, réflexion faite, j'ai changé d'avis, je changé d'avis, je corrige,
    je rectifie, autant pour moi, au temps pour moi, erreur, "*", à la place, en vrai, jme suis trompé,
    jme suis trompée, jveux dire, atta, attend]
  aside: [j'allais dire, j'allais prendre, j'allais choisir, je pensais, j'avais pensé, j'hésitais,
    j'ai failli, je sais que, déjà vu, j'ai déjà, je connais déjà]
  prefer: [préfère, préférerais]
  accept: [prends, prend, prenons, prendre, prendrai, prendrais, jprends, veux, voudrais, jveux,
    voulons, aimerais, aime, adore, choisis, choisi, choisir, préfère, préférerais, réserve, réservez,
    réserver, réservons, achète, acheter, commande, commander, pars sur, part sur, partir sur,
    partons sur, va pour, ok pour, go pour, c'est parti pour, partant pour, partante pour, opte pour,
    garde, retiens, valide, confirme, sélectionne, ajoute, ajoutez, ajouter, rajoute, rajoutez,
    rajouter, mets, mettez, donne, donnez, montre, montrez, parle-moi, parlez-moi, me plaît, me va,
    me convient, me tente, m'intéresse, parfait, détails, plus d'infos, plus de détails,
    plus d'informations, savoir plus, dire plus, moi plus, ce sera, ouvre, affiche, je pencherais pour,
    je penche pour, me branche, me botte, me dit bien, inscris-moi, ajoutes, rajoutes, mettre,
    jvais prendre, inscrivez, inscris, commandez, louer, loue, souscris, souscrire, notez, gardez,
    gardons, je signe, craque pour, banco pour, adjugé,
    en prends|prend|prendrai|prendrais|veux|voudrais|faut|faudrait|mettre|ajouter|commande,
    mettez|mets|donnez|donne|ajoutez|rajoutez m'en, mettez|mets|ajoutez|ajoute|rajoutez en, mettez-en,
    mets-en, ajoutez-en]

  # Pointing without describing.
  it: [ce, cet, cette, celui, celle, celui-ci, celui-là, celui ci, celui là, celle-ci, celle-là,
    celle ci, celle là, çui, ça, cela, ceci, lui, là-bas, il, elle,
    le|la|l (avez|as|auriez|faites|vendez|livrez|prends|veux|voudrais)]
  them: [ces, ceux, celles, ceux-ci, ceux-là, ceux ci, ceux là, celles-ci, celles-là, celles ci,
    celles là, eux, ils, elles, les]
  both: [aucun des deux, aucune des deux, ni l'un ni l'autre, ni l'une ni l'autre, tous les deux,
    toutes les deux, l'un et l'autre, l'un ou l'autre, l'une et l'autre, l'une ou l'autre]
  all: [aucun, aucune, rien, tout, tous, toutes, chaque, chacun, chacune, l'ensemble]
  rest: [autres, le reste, restants, restantes, tout le reste, ceux qui restent, celles qui restent,
    qui restent, restant en lice]
  other: [autre, restant, restante, celui qui reste, celle qui reste, autres]
  more: [autre chose, d'autres, plus d'options, plus de choix, plus de résultats, différent,
    différente, différents, différentes, similaire, similaires, alternatives, du même genre]
  back: [revenir, revenons, revenez, reviens, revient, retour, retourne, retourner, retournons,
    retournez, reprends, reprend, reprendre, reprenons, reprenez, remets, remontre, revoir,
    réaffiche, à nouveau, de nouveau, encore, en arrière, rappelle-moi, après tout]
  previous: [précédent, précédente, précédents, précédentes, précédemment, juste avant,
    encore avant, antérieur, antérieure, celui d'avant, celle d'avant, celui de tout à l'heure,
    celle de tout à l'heure]
  earlier: [avant, d'avant, de tout à l'heure, tout à l'heure, de tt à l'heure, tt à l'heure,
    auparavant, tantôt]
  step: [étape, étapes, fois, cran, crans]
  twice: [deux fois]
  origin: [initial, initiale, initialement, original, originale, origine, début, de départ,
    au départ, du départ, de base, à la base, commencé]
  ever: [tout, toute, de tous, de toutes, de tout, au total, jusqu'ici, jusqu'à présent,
    jusqu'à maintenant, en tout]
  shown: [montré, montrés, montrée, montrées, proposé, proposés, proposée, proposées, suggéré,
    recommandé, mentionné, cité, donné, affiché, trouvé, envoyé, vu, vus, vue, vues, présenté]
  mine: [mon, ma, mes, notre, nos]
  next: [suivant, suivante, suivants, suivantes, prochain, prochaine, d'après, celui d'après,
    celle d'après]
  above: [au-dessus, au-dessus de, au-dessus du, au dessus, au dessus de, au dessus du, en-dessus,
    en-dessus de, en-dessus du, en dessus, en dessus de, en dessus du, avant, juste avant,
    juste au|en dessus, juste au|en dessus de|du, juste au-dessus, juste au-dessus de|du]
  below: [en-dessous, en-dessous de, en-dessous du, en dessous, en dessous de, en dessous du,
    au-dessous, au-dessous de, au-dessous du, au dessous, au dessous de, au dessous du, après,
    juste après, sous, juste au|en dessous, juste au|en dessous de|du, juste en-dessous,
    juste en-dessous de|du]
  beside: [à côté de, à côté du]
  from_end: [en partant du bas, en partant de la fin, depuis la fin, depuis le bas, à partir du bas,
    à partir de la fin]
  from_start: [en partant du haut, en partant du début, depuis le haut, à partir du haut]
  through: [à, au, jusqu'à, jusqu'au, "-"]
  top: [top]
  same: [même, mêmes, pareil, pareille, idem, comme avant, identique, identiques, garde]
  change: [et si, et pour, essaie, essaye, essayez, essayons, change, changez, changer, changeons,
    plutôt, passe, augmente, aussi, regarde, sinon]
  ask: ["?", quel, quels, quelle, quelles, lequel, laquelle, lesquels, lesquelles, quoi, comment,
    pourquoi, qu'est-ce que, qu'est-ce qu, qu'est-ce qui, qu'est ce que, qu'est ce qu,
    qu'est ce qui, est-ce que, est-ce qu, est ce que, est ce qu, c'est quoi]
  is: [est, sont, était, étaient, sera, serait, c'est, il y a, y a, peut, a-t-il, a-t-elle, a t il,
    a t elle, y a-t-il, y a-t-elle, y a t il, y a t elle, est-il, est-elle, est il, est elle]

  # Amounts and times.
  most: [plus, le plus de, maximum, max, davantage, "le +", "la +", "les +", le plus d, "le + de",
    "le + d"]
  least: [moins, le moins de, minimum, moindre, le moins d]
  under: [moins de, moins d, en dessous de, inférieur à, inférieure à, avant, sous, "<"]
  over: [plus de, plus d, au-dessus de, au dessus de, supérieur à, supérieure à, après, ">", "+ de"]
  at_most: [au plus, au maximum, maximum, max, jusqu'à, pas plus de, "<="]
  at_least: [au moins, au minimum, minimum, à partir de, pas moins de, ">="]
  or_less: [ou moins, max, maxi, maximum]
  or_more: [ou plus, et plus, minimum, "+"]
  around: [environ, à peu près, autour de, vers, presque, et quelques, "~"]
  between: [entre]
  cents: [centime, centimes, cts]
  per: [par, "/", la, le]
  gratis: [gratuit, gratuite, gratuits, gratuites, offert, offerte, offerts, offertes, sans frais]
  oclock: [h, heure, heures]
  morning: [matin, du matin, matinée]
  afternoon: [après-midi, après midi, aprem, de l'après-midi, de l'après midi]
  evening: [soir, du soir, soirée, ce soir, de nuit]
  noon: [midi]
  midnight: [minuit]
  weekend: [week-end, weekend, week end, we]
  less_quarter: [moins le quart, moins quart]
  and_half: [et demi, et demie]
  and_quarter: [et quart]

  # After a position, these are no offer.
  idle: [étage, fois, jour, nuit, semaine, mois, année, an, moitié, nom, classe, main, avis, minute,
    essai, question, visite, paiement, mensualité, enfant, anniversaire, langue, heure, partie, rang,
    arrondissement, quinzaine, échange, révision, livraison, achat, facture, prélèvement, versement,
    dose, vaccin, bagage, valise, conducteur, clé, trimestre, semestre, leçon, consultation, degré,
    abord, vue, en prends|prend|prendrai|prendrais|veux|voudrais|faut|faudrait|mettre|ajouter|commande,
    mettez|mets|donnez|donne|ajoutez|rajoutez m'en, mettez|mets|ajoutez|ajoute|rajoutez en, mettez-en,
    mets-en, ajoutez-en]

  piece: [unité, unités, bouteille, bouteilles, boîtes, cartons, caisses, canettes, sachets, sacs, pots,
    paquets, packs, parts, portions, billets, tickets, entrées, exemplaires, paires, bouquets, rouleaux,
    morceaux, tranches]
# Phrases whose words point at nothing.
idioms: [une seconde, une sec, une secondes, deux seconde, deux sec, deux secondes, "2 seconde",
  "2 sec", "2 secondes", un instant, un moment, une minute, seconde main, tout d'abord, d'abord,
  en premier lieu, dans un premier temps, avant tout, dernière minute, une dernière chose,
  une dernière question, dernière chose, dernière question, je reviens plus tard,
  je reviens tout de suite, je reviens vers vous, aller-retour, aller retour, merci encore,
  bonjour encore, encore merci, semaine prochaine, semaine dernière, année prochaine, année dernière,
  mois prochain, mois dernier, an prochain, an dernier, week-end prochain, week-end dernier,
  prochaine fois, l'autre jour, autre question, d'autre part, c'est tout, tout à fait, tout de suite,
  tout compris, du tout, pour tout, de rien, pas mal, pas grave, pas sûr, pas sûre, pas de souci,
  pas de problème, pas de pb, pas de soucis, pourquoi pas, sais pas, peu importe, s'il te plaît,
  s'il vous plaît, d'accord, bien sûr, quand même, un peu, au fait, en plus, de toute façon, à bientôt,
  à plus, bonne journée, bonne soirée, au revoir, sans doute, peut-être, peut être, en tout cas,
  n'est-ce pas, ça marche, à mon avis, en fin de compte, au final,
  tout|toute|tous|toutes le|la|les|l jour|jours|journée|nuit|nuits|semaine|semaines|mois|an|ans|année|temps|monde|famille|vie,
  tout inclus,
  est|suis|sont|entre|passe|rentre|élève|classe en|de première|seconde|troisième|quatrième|cinquième|sixième,
  niveau première|seconde|troisième|quatrième|cinquième|sixième, grand|grands mère|père|parents,
  grand-mère, grand-père, grands-parents, petit|petite|petits ami|amie|fils|fille|enfants|frère|soeur,
  mon|ma|notre petit|petite|grand|grande dernier|dernière,
  commencer|débuter|démarrer|arriver|partir|emménager|venir|livrer|livré|livrée|dès le 1er|premier,
  en 2|3|4|10|12 x, et on n'en parle plus, meilleur|meilleure moyen|façon|manière|moment|période,
  autre|autres couleur|couleurs|coloris|taille|tailles|parfum|parfums|moyen|moyens,
  d'autres couleurs|coloris|tailles|parfums|moyens, tout est inclus|compris|fourni,
  pas mauvais|mauvaise, pas si mal]

position_suffixes: [er, ère, re, e, ème, em, ième, nd, nde, ers, ères, "°"]
positions:
  "1": [du haut, en haut, d'en haut, tout en haut, celui du haut, celui d'en haut, celui en haut,
    celle du haut, celle d'en haut, celle en haut]
  "2": [second, seconde, deuz]
  "-1": [dernier, derniers, dernière, dernières, du bas, en bas, d'en bas, tout en bas,
    celui du bas, celui d'en bas, celui en bas, celle du bas, celle d'en bas, celle en bas,
    celui de la fin, celle de la fin]
  "-2": [avant-dernier, avant-dernière, avant dernier, avant dernière]
  "-3": [antépénultième, avant-avant-dernier, avant-avant-dernière, avant-avant dernier,
    avant-avant dernière, avant avant-dernier, avant avant-dernière, avant avant dernier,
    avant avant dernière]
  "0": [milieu]
units:
  time:
    "1": [mn]
    "60": [heure, heures]
    "1440": [jour, jours, nuit, nuits]
    "10080": [semaine, semaines]
    "43800": [mois]
    "525600": [an, ans, année, années]
  mass:
    "1": [gramme, grammes]
  data:
    "1": [mo]
    "1000": [go, giga, gigas]
    "1000000": [to, téra, téras]
  length:
    "1000000": [kilomètre, kilomètres]
currencies:
  EUR: [euros, balles]
  USD: [dollar, dollars, piasses]
  GBP: [livres sterling]
  CHF: [franc, francs]
variants:
  automatique: [auto, boîte auto, bva]
  blanc: [blanche, blanches]
  roux: [rousse]
  doux: [douce]
  sec: [sèche]
  violet: [violette]
  frais: [fraîche]
lists:
  basket: [panier, caddie]
  shortlist: [favoris, présélection, liste d'envies]

measures:
  price:
    names: [prix, tarif, coût, montant, loyer, budget, frais, mensualité, cotisation]
    words: [prix, tarif, tarifs, coût, montant, loyer, budget, frais, mensualité, cotisation,
      combien ça coûte, combien il coûte, combien elle coûte, combien coûte, c'est combien, coûte,
      coûtent, argent, payer]
    low: [abordable, abordables, économique, économiques, bon marché, pas cher, pas chère,
      pas chers, pas chères, meilleur prix, meilleur marché, meilleur tarif]
    high: [cher, chers, chère, chères, coûteux, coûteuse, onéreux, onéreuse]
  duration:
    names: [durée, délai, nuit, jour, semaine, heure, mois]
    words: [durée, délai, nuit, nuits, jour, jours, semaine, semaines, heure, heures, mois, minutes,
      dure, temps, combien de temps]
    low: [court, courte, courts, courtes, rapide, rapides, bref, vite]
    high: [long, longs, longue, longues, lent, lente, lents, lentes, longtemps]
  rating:
    names: [note, évaluation, avis, étoile]
    words: [note, notes, évaluation, avis, étoile, étoiles, notée, notées, notation]
    low: [pire, pires, moins bien noté, moins bien notée, mauvais, mauvaise]
    high: [meilleur, meilleure, meilleurs, meilleures, mieux noté, mieux notée, mieux notés,
      mieux notées, mieux évalué, mieux évaluée, mieux évalués, mieux évaluées, mieux classé,
      mieux classée, mieux classés, mieux classées, bien noté, bien notée, mieux]
  stars:
    names: [étoile, catégorie]
    words: [étoile, étoiles, catégorie]
    high: [luxueux, luxueuse, chic]
  popularity:
    names: [popularité, vente]
    words: [popularité, vente, ventes, avis]
    high: [populaire, populaires, vendu, vendue, vendus, vendues]
  weight:
    names: [poids]
    words: [poids, pèse]
    low: [léger, légers, légère, légères]
    high: [lourd, lourde, lourds, lourdes]
  size:
    names: [taille, surface, superficie, écran, capacité, pouce]
    words: [taille, surface, superficie, écran, capacité, pouce, pouces, espace, mètres carrés]
    low: [petit, petite, petits, petites, compact, compacte, compacts, compactes]
    high: [grand, grande, grands, grandes, gros, grosse, grosses, spacieux, spacieuse, vaste]
  height:
    names: [hauteur]
    words: [hauteur]
    low: [bas, basse, basses]
    high: [haut, haute, hauts, hautes, élevé, élevée, élevés, élevées]
  width:
    names: [largeur]
    words: [largeur]
    low: [étroit, étroite, étroits, étroites, mince, fine]
    high: [large, larges]
  distance:
    names: [éloignement, kilométrage]
    words: [éloignement, kilométrage, distance, kilomètres, km, kms, bornes]
    low: [proche, proches, près, central, centrale]
    high: [loin, éloigné, éloignée, éloignés, éloignées]
  speed:
    names: [vitesse, débit]
    words: [vitesse, débit]
    low: [lent, lente, lents, lentes]
    high: [rapide, rapides]
  power:
    names: [puissance]
    words: [puissance, chevaux, ch]
    low: [faible, faibles]
    high: [puissant, puissante, puissants, puissantes, fort, forte, forts, fortes]
  noise:
    names: [bruit]
    words: [bruit]
    low: [silencieux, silencieuse, calme, calmes]
    high: [bruyant, bruyante, bruyants, bruyantes]
  age:
    names: [ancienneté]
    words: [ancienneté, âge]
    low: [jeune, jeunes, neuve]
    high: [vieux, vieille, âgé, âgée]
  year:
    names: [année, vintage, millésime]
    words: [année, vintage, millésime]
    low: [vieux, vieille, ancien, ancienne]
    high: [récent, récente, récents, récentes, nouveau, nouvelle, moderne]
  time:
    names: [heure, horaire, départ]
    words: [heure, horaire, départ, date, part, commence, décolle, quelle heure, démarre, parte]
    low: [tôt, matinal, matinale]
    high: [tard, tardif]
  arrival:
    names: [arrivée]
    words: [arrivée, arrive, atterrit, finit]
  salary:
    names: [salaire, rémunération]
    words: [salaire, rémunération, paie, paye, payée, payés, payées]
    high: [mieux payé, mieux payée, mieux payés, mieux payées, mieux rémunéré, mieux rémunérée,
      mieux rémunérés, mieux rémunérées]
  experience:
    names: [expérience]
    words: [expérience]
    high: [expérimenté, expérimentée, expérimentés, expérimentées]
  people:
    names: [personne, adulte, voyageur, passager]
    words: [personne, personnes, adulte, adultes, voyageur, voyageurs, passager, passagers, places,
      pers, couverts, couchages]
  children:
    names: [enfant]
    words: [enfant, enfants, gosses]
  origin:
    names: [provenance, aéroport]
    words: [provenance, aéroport]
  memory:
    names: [mémoire, stockage]
    words: [mémoire, stockage, ram, go, gigas, données]
  bedrooms:
    names: [chambre, pièce]
    words: [chambre, chambres, pièce, pièces, lits]
  stops:
    names: [escale, arrêt, correspondance, changement]
    words: [escale, escales, arrêt, arrêts, correspondance, correspondances, changement,
      changements]
    low: [direct, directe, directs]
  colour:
    names: [couleur, coloris]
    words: [couleur, couleurs, coloris]
  wifi:
    names: [connexion]
    words: [connexion, wifi, wi-fi, internet]
  pets:
    names: [animaux]
    words: [animaux, animal, chien, chiens, chat, chats]
  parking:
    names: [stationnement]
    words: [stationnement, parking, garage]
  delivery:
    names: [livraison, expédition]
    words: [livraison, expédition, livré, livrée, livrés, livrées, frais de port]
  stock:
    names: [disponibilité]
    words: [disponibilité, stock, dispo, dispos, disponible, disponibles]
  location:
    names: [quartier, ville, adresse, emplacement, localisation]
    words: [quartier, ville, adresse, emplacement, localisation]
  breakfast:
    names: [déjeuner]
    words: [déjeuner, petit-déjeuner, petit-déj, petit déjeuner, petit déj, ptit déj, ptit déjeuner,
      pdj]
  pool:
    names: [piscine]
    words: [piscine]
  waterproof:
    names: [étanche, imperméable]
    words: [étanche, étanches, imperméable, imperméables, waterproof]
  warranty:
    names: [garantie]
    words: [garantie]
  discount:
    names: [réduction, remise, promo]
    words: [réduction, remise, promo, promotion, soldé, soldée, soldés, soldées, réduc]
  vegetarian:
    names: [végétarien]
    words: [végétarien, végétarienne, végé]
  balcony:
    names: [balcon, terrasse]
    words: [balcon, terrasse]
  garden:
    names: [jardin]
    words: [jardin]
  lift:
    names: [ascenseur]
    words: [ascenseur]
  furnished:
    names: [meublé]
    words: [meublé, meublée]
  floor:
    names: [étage]
    words: [étage]
  direct:
    names: [direct]
    words: [direct, directe, directs]
  refund:
    names: [remboursable, remboursement, annulation]
    words: [remboursable, remboursement, annulation, annulable]
  battery:
    names: [batterie, autonomie]
    words: [batterie, autonomie]
  online:
    names: [distanciel, télétravail]
    words: [distanciel, télétravail, en ligne, à distance, visio]
  organic: {words: [bio, biologique*]}
  spicy: {words: [épicé*, piquant*, pimenté*, relevé, relevée]}
  vegan: {words: [végan*, végétalien*]}
  calories:
    words: [calorie*, calorique*, kcal]
    low: [léger, légère]
  protein: {words: [protéine*]}
  sugar: {words: [sucre]}
  alcohol:
    words: [alcool*, degrés]
    low: [léger, légère]
    high: [fort, forte]
  outdoor: {words: [terrasse, dehors, extérieur, plein air]}
  aircon: {words: [clim, climatisation, climatisé*]}
  heating: {words: [chauffage, chauffé*]}
  kitchen: {words: [cuisine]}
  bathrooms: {words: [salle|salles de bain|bains, sdb]}
  view: {words: [vue]}
  beach: {words: [plage, mer]}
  centre: {words: [centre, centre-ville]}
  gym: {words: [salle de sport, fitness]}
  sauna: {words: [sauna, spa]}
  accessible: {words: [pmr, fauteuil roulant, accessible*]}
  luggage: {words: [bagage*, valise*, coffre]}
  insurance: {words: [assurance, assuré*]}
  deductible: {words: [franchise]}
  coverage: {words: [couverture, couvre]}
  deposit: {words: [caution, acompte]}
  interest: {words: [taux, intérêts, taeg, rendement]}
  cashback: {words: [prime, bonus, cashback]}
  contract: {words: [engagement]}
  unlimited: {words: [illimité*]}
  certificate: {words: [certificat*, certifié*, diplôme]}
  trial: {words: [d'essai]}
  sales: {words: [ventes]}
  pages:
    words: [nombre de pages]
    high: [épais, épaisse]
  mileage:
    words: [kilométrage, roulé]
    high: [kilométré, kilométrée, kilométrés, kilométrées]
  range: {words: [autonomie]}
  consumption:
    words: [consommation, conso, consomme]
    low: [sobre, économe]
  automatic: {words: [automatique*]}
  electric: {words: [électrique*]}
  wireless: {words: [sans fil]}
  foldable: {words: [pliable*, pliant*]}
  suction: {words: [aspiration]}
  camera: {words: [caméra, appareil photo]}
  load: {words: [charge, supporte]}
  capacity: {words: [capacité, contenance]}
  length: {words: [longueur]}
  depth: {words: [profondeur], high: [profond, profonde]}
  thickness: {words: [épaisseur], low: [mince], high: [épais, épaisse]}
  difficulty:
    words: [difficulté, niveau]
    low: [facile, faciles]
    high: [difficile, difficiles]
  elevation: {words: [dénivelé, altitude]}
  places: {words: [places restantes]}
  guide: {words: [guide, guidé*]}
  meals: {words: [repas, dîner]}
  installation: {words: [installation, montage]}
  used: {words: [d'occasion, reconditionné*]}
  vaccinated: {words: [vacciné*]}
  neutered: {words: [castré*, stérilisé*]}
  brand: {words: [fabricant]}
  material: {words: [matière, matériau]}
  private: {words: [privé, privée, privatif, privative, particulier]}
  flavour: {words: [goût, saveur, parfum]}

# Words that describe nothing. The commonest words of a language count without being listed.
common: [bonjour, bjr, salut, slt, bonsoir, coucou, merci, mci, stp, svp, ok, okay, oki, oui, ouais,
  ouai, "yes", bon, bonne, ben, bah, beh, euh, heu, hmm, ah, oh, eh, hein, voilà, super, génial, nickel,
  top, cool, mdr, lol, ptdr, bref, allez, allons, vas, va, vais, aller, carrément, vraiment,
  franchement, juste, très, assez, beaucoup, bcp, peu, tant, déjà, toujours, maintenant, ici, ci,
  ensuite, sûrement, exactement, plutôt, mieux, moi, toi, te, tu, vous, leur, leurs, suis, es, sommes,
  êtes, soit, avoir, as, avez, avons, avais, aurais, aurait, peux, pouvez, pourrais, pourriez, possible,
  faut, faudrait, dois, besoin, cherche, chercher, cherchons, voir, vois, voyons, regarder, savoir,
  sais, dire, dis, dites, dit, pense, crois, trouve, voulais, veut, fais, faites, compare, comparez,
  comparer, comparaison, différence, différences, info, infos, informations, inclus, incluse, compris,
  comprise, combien, cb, jai, cest, chui, ya, pr, ds, tt, air, sympa, intéressant, intéressante, hésite,
  conseilles, conseillez, donc, quoi, t, ne, "n", c, yen, yena, pitié, venir, puisse, marche,
  fonctionne, diff, jsp, jpense, jcrois, chais, qd, tjs, tjrs, mtn, dac, dacc, ki, koi, kel, pk, pq,
  svpl, siouplait, met, plait, genre, malheureusement, hélas, sincèrement, honnêtement, évidemment,
  clairement, directement, définitivement, forcément, apparemment, simplement, sinon, dailleurs,
  ailleurs, jvais, jsuis, jvoudrais, cmb, cbn, pcq, tkt, wsh, qq, existe, existent, peuvent, pourrait,
  font, vont, savez, sait, tester, connaître, essayer, vaut, valent, vient, viennent, reste, auriez,
  aura, seraient, please]
