# Model-written and model-labelled.
config:
  language: fr
  slots: [bike, budget, cuisine, guests, insurance, furniture, genre, day, region, month, city]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou, agree: affirm}
conversations:
- name: vélo pour aller au boulot
  steps:
  - {user: 'salut je cherche un [vélo électrique](bike) pour aller au taf', intent: search, label: vae}
  - {user: '[2000 balles](budget) grand max', intent: search, event: same, active: vae}
  - offers:
      elops: {name: Elops 920, price: 1299, range_km: 70, weight_kg: 25, color: blanc}
      naka: {name: Nakamura Crossover, price: 1599, range_km: 100, weight_kg: 23, color: kaki}
      eovolt: {name: Eovolt Morning, price: 1849, range_km: 50, weight_kg: 16, color: orange}
  - {user: 'le plus léger', intent: select, event: switched, active: eovolt}
  - {user: 'il rentre dans un ascenseur ? j''habite au 2e', intent: ask, event: same, active: eovolt}
  - {user: 'mouais non, pas assez d''autonomie', intent: reject, event: referenced, referenced: [eovolt]}
  - {user: 'le kaki il a un porte bagage ?', intent: ask, event: switched, active: naka}
  - {user: 'par rapport au elops ça donne quoi en côte', intent: compare, event: referenced, referenced: [naka, elops]}
  - {user: 'vous avez rien d''autre ?', intent: more}
  - offers:
      lundi: {name: Moustache Lundi, price: 1990, range_km: 90, weight_kg: 24, color: noir}
      gitane: {name: Gitane Organ, price: 1150, range_km: 60, weight_kg: 26, color: bleu}
      peugeot: {name: Peugeot eC01, price: 1720, range_km: 80, weight_kg: 27, color: gris}
  - {user: 'je veux bien le moustache samedi 28', intent: select, event: ambiguous}
  - {user: 'ah oui pardon c''est un autre modèle. le premier de cette liste alors', intent: select, event: switched, active: lundi}
  - {user: 'batterie amovible ?', intent: ask, event: same, active: lundi}
  - {user: 'vire les deux derniers, c''est des enclumes', intent: reject, event: referenced, referenced: [gitane, peugeot]}
  - {user: 'bon mon banquier va préférer le nakamura je crois, je pars là dessus', intent: select, event: switched, active: naka}
  - {user: 'jpeux l''essayer lundi ?', intent: ask, event: same, active: naka}
  - {user: 'ça marche', intent: agree, event: same, active: naka}
- name: table pour un anniversaire
  steps:
  - {user: 'Bonsoir, un resto [italien](cuisine) pour [6](guests) ce soir svp', intent: search, label: italien}
  - offers:
      nonna: {name: Chez Nonna, price: 28, rating: 4.3, time: '19:30', setting: terrasse}
      forno: {name: Il Forno, price: 19, rating: 3.8, time: '20:00', setting: comptoir}
      vespa: {name: La Vespa Rossa, price: 45, rating: 4.8, time: '21:15', setting: cave voûtée}
  - {user: 'celui avec la terrasse', intent: select, event: switched, active: nonna}
  - {user: 'elle est chauffée ?', intent: ask, event: same, active: nonna}
  - {user: 'et le mieux noté, ils font du sans gluten ?', intent: ask, event: switched, active: vespa}
  - {user: 'Il Forno c''est non, j''y ai attendu une heure la dernière fois', intent: reject, event: referenced, referenced: [forno]}
  - {user: 'et si on faisait plutôt [libanais](cuisine)', intent: search, event: created, label: libanais}
  - offers:
      cedre: {name: Le Cèdre Bleu, price: 32, rating: 4.5, time: '20:30', setting: patio}
      mezze: {name: Mezzé et Compagnie, price: 24, rating: 4.1, time: '20:30', setting: véranda}
      byblos: {name: Byblos, price: 52, rating: 4.6, time: '22:00', setting: salon privé}
  - {user: 'je prends celui de 20h30', intent: select, event: ambiguous}
  - {user: 'le cedre', intent: search, event: switched, active: cedre}
  - {user: 'ils ont un plateau de mezzé à partager ?', intent: ask, event: same, active: cedre}
  - {user: 'le 2 et le 3 sont loin l''un de l''autre ?', intent: compare, event: referenced, referenced: [mezze, byblos]}
  - {user: 'rha ma sœur veut absolument des pâtes, on revient sur l''[italien](cuisine)', intent: go_back, event: switched, active: italien}
  - {user: 'va pour nonna', intent: select, event: switched, active: nonna}
  - {user: 'on peut amener notre gâteau ?', intent: ask, event: same, active: nonna}
  - {user: 'oui parfait', intent: agree, event: same, active: nonna}
  - {user: 'merci, vous me sauvez la soirée', intent: chat, event: same, active: nonna}
- name: mutuelle de retraité
  steps:
  - {user: 'Bonjour, je pars à la retraite et il me faut une [mutuelle](insurance).', intent: search, label: mutuelle}
  - offers:
      essentiel: {name: Formule Essentielle, price: 48, dental_percent: 100, optical_eur: 100, room: chambre double}
      equilibre: {name: Formule Équilibre, price: 76, dental_percent: 200, optical_eur: 250, room: chambre double}
      serenite: {name: Formule Sérénité, price: 109, dental_percent: 300, optical_eur: 350, room: chambre particulière}
      integrale: {name: Formule Intégrale, price: 154, dental_percent: 450, optical_eur: 500, room: chambre particulière}
  - {user: 'La plus chère est hors de question.', intent: reject, event: referenced, referenced: [integrale]}
  - {user: 'Pouvez-vous me comparer la deuxième et la troisième ?', intent: compare, event: referenced, referenced: [equilibre, serenite]}
  - {user: 'Voyons celle à 76 €', intent: select, event: switched, active: equilibre}
  - {user: 'Y a-t-il un délai de carence la première année ?', intent: ask, event: same, active: equilibre}
  - {user: 'Pour moi l''essentiel ce sont les prothèses auditives, sont-elles remboursées ?', intent: ask, event: same, active: equilibre}
  - {user: 'Et avec Sérénité ?', intent: ask, event: switched, active: serenite}
  - {user: 'Excusez-moi, je tape lentement, je n''ai pas l''habitude.', intent: chat, event: same, active: serenite}
  - {user: 'Mon voisin a la formule Senior Plus, je voudrais la même.', intent: select, event: ambiguous}
  - {user: 'Tant pis, restons sur Sérénité.', intent: select, event: same, active: serenite}
  - {user: 'Vous pouvez retirer les deux qui sont en chambre double.', intent: reject, event: referenced, referenced: [essentiel, equilibre]}
  - {user: 'Faites-vous aussi l''[assurance habitation](insurance) ?', intent: search, event: created, label: habitation}
  - offers:
      toit: {name: Mon Toit Tranquille, price: 21, deductible_eur: 150, cover: vol et dégâts des eaux}
  - {user: 'D''accord, cela me convient.', intent: agree, event: switched, active: toit}
  - {user: 'L''abri de jardin est compris ?', intent: ask, event: same, active: toit}
  - {user: 'Mettez celle-ci et Sérénité sur mon devis.', intent: add, event: referenced, referenced: [toit, serenite]}
- name: canapé
  steps:
  - {user: 'il me faudrait un [canapé](furniture)', intent: search, label: canape}
  - offers:
      oslo: {name: Oslo, price: 549, width_cm: 180, material: tissu, color: gris}
      gaston: {name: Gaston, price: 1390, width_cm: 220, material: cuir, color: cognac}
      lila: {name: Lila, price: 799, width_cm: 200, material: velours, color: vert sapin}
      nomade: {name: Nomade, price: 990, width_cm: 260, material: lin, color: gris}
  - {user: 'ohh le vert est canon', intent: select, event: switched, active: lila}
  - {user: 'il est déhoussable ? j''ai un chat gris qui perd ses poils partout', intent: ask, event: same, active: lila}
  - {user: 'pas de cuir svp', intent: reject, event: referenced, referenced: [gaston]}
  - {user: 'le gris se transforme en lit ?', intent: ask, event: ambiguous}
  - {user: 'celui en lin', intent: select, event: switched, active: nomade}
  - {user: 'ah mince il passera jamais, oublie', intent: reject, event: referenced, referenced: [nomade]}
  - {user: 'je peux avoir le moins cher du coup ?', intent: ask, event: switched, active: oslo}
  - {user: 'livré monté ou en kit', intent: ask, event: same, active: oslo}
  - {user: 'montrez moi les [fauteuils](furniture) aussi', intent: search, event: created, label: fauteuil}
  - offers:
      cocon: {name: Cocon, price: 259, width_cm: 82, material: bouclette, color: écru}
      bali: {name: Bali, price: 149, width_cm: 68, material: rotin, color: naturel}
      marcel: {name: Marcel, price: 329, width_cm: 75, material: velours côtelé, color: moutarde}
  - {user: 'celui du milieu', intent: select, event: switched, active: bali}
  - {user: 'euh non je voulais dire le moutarde', intent: reject, event: switched, active: marcel}
  - {user: 'lui ou le cocon, lequel est le plus confortable ?', intent: compare, event: referenced, referenced: [marcel, cocon]}
  - {user: 'allez hop oslo + marcel dans le panier', intent: add, event: referenced, referenced: [oslo, marcel]}
- name: billetterie
  steps:
  - {user: 'y a quoi comme [théâtre](genre) en ce moment', intent: search, label: theatre}
  - {user: 'plutôt un [vendredi](day)', intent: search, event: same, active: theatre}
  - offers:
      voisins: {name: Les Voisins du Dessus, price: 34, duration_min: 85, type: comédie, venue: Salle Gaveau}
      hiver: {name: Un Hiver à Brest, price: 22, duration_min: 170, type: drame, venue: La Fabrique}
      alibi: {name: Alibi pour Deux, price: 41, duration_min: 100, type: policier, venue: Le Trianon}
  - {user: 'le drame non merci, ma semaine m''a suffi', intent: reject, event: referenced, referenced: [hiver]}
  - {user: 'alibi ça parle de quoi', intent: ask, event: switched, active: alibi}
  - {user: 'il reste des places au premier rang ?', intent: ask, event: same, active: alibi}
  - {user: 'ok bah la plus courte alors, la baby-sitter part à 23h', intent: agree, event: switched, active: voisins}
  - {user: 'tarif réduit possible ?', intent: ask, event: same, active: voisins}
  - {user: 'et niveau [concerts](genre) ?', intent: search, event: created, label: concert}
  - offers:
      trio: {name: Trio Belleville, price: 18, duration_min: 90, type: jazz manouche, venue: Le Caveau}
      neon: {name: Néon Sauvage, price: 29, duration_min: 180, type: électro, venue: Le Hangar}
      jeanne: {name: Jeanne Aubry, price: 38, duration_min: 110, type: chanson, venue: La Cigale}
  - {user: 'celui au hangar c''est debout ?', intent: ask, event: switched, active: neon}
  - {user: 'bof, plus de mon âge', intent: reject, event: referenced, referenced: [neon]}
  - {user: 'le concert de gospel il est à quelle heure', intent: ask, event: ambiguous}
  - {user: 'j''ai dû rêver lol. le 1', intent: select, event: switched, active: trio}
  - {user: 'en fait nan reviens aux voisins du dessus', intent: go_back, event: switched, active: voisins}
  - {user: 'mets moi 2 places', intent: add, event: same, active: voisins}
- name: camping en famille
  steps:
  - {user: 'bjr un mobil home en [Vendée](region) en [juillet](month)', intent: search, label: vendee}
  - offers:
      pins: {name: Camping des Pins, price: 690, stars: 3, beach_m: 900, pool: true}
      dunes: {name: Les Dunes Dorées, price: 1180, stars: 5, beach_m: 50, pool: true}
      ferme: {name: La Ferme du Marais, price: 430, stars: 2, beach_m: 6000, pool: false}
      mouettes: {name: Les Mouettes, price: 850, stars: 4, beach_m: 400, pool: true}
  - {user: 'celui sans piscine vous pouvez l''enlever direct', intent: reject, event: referenced, referenced: [ferme]}
  - {user: 'le plus près de la plage', intent: select, event: switched, active: dunes}
  - {user: 'ya un club enfant ? ils ont 3 et 4 ans', intent: ask, event: same, active: dunes}
  - {user: 'et le 4 étoiles', intent: ask, event: switched, active: mouettes}
  - {user: 'les draps sont fournis', intent: ask, event: same, active: mouettes}
  - {user: 'pk autant d''écart de prix avec les pins', intent: compare, event: referenced, referenced: [mouettes, pins]}
  - {user: 'regardez en [Bretagne](region) pour voir', intent: search, event: created, label: bretagne}
  - offers:
      ker: {name: Ker Avel, price: 610, stars: 3, beach_m: 300, pool: true}
      menhirs: {name: Domaine des Menhirs, price: 940, stars: 4, beach_m: 1200, pool: true}
  - {user: 'c quoi la diff entre les 2', intent: compare, event: referenced, referenced: [ker, menhirs]}
  - {user: 'ma belle-mère habite pas loin et elle pourra garder les petits donc ker avel ça serait top', intent: select, event: switched, active: ker}
  - {user: 'non menhirs, dsl mon mari vient de changer d''avis', intent: reject, event: switched, active: menhirs}
  - {user: 'ils prennent les chèques vacances ?', intent: ask, event: same, active: menhirs}
  - {user: 'annulez, remettez celui d''avant', intent: go_back, event: switched, active: ker}
  - {user: 'voilà oui', intent: agree, event: same, active: ker}
  - {user: 'plus qu''à prier pour la météo', intent: chat, event: same, active: ker}
- name: garde d'enfant
  steps:
  - {user: 'je cherche une nounou sur [Nantes](city) pour les sorties d''école', intent: search, label: nantes}
  - offers:
      camiller: {name: Camille Robin, price: 12, experience_years: 2, language: espagnol, car: false}
      fatou: {name: Fatou Diallo, price: 15, experience_years: 14, language: anglais, car: true}
      camillel: {name: Camille Leroy, price: 13.5, experience_years: 6, language: allemand, car: true}
      ines: {name: Inès Morel, price: 11, experience_years: 1, language: italien, car: false}
  - {user: 'camille est dispo le mercredi ?', intent: ask, event: ambiguous}
  - {user: 'leroy', intent: select, event: switched, active: camillel}
  - {user: 'elle aide aux devoirs ? Inès, ma grande, est en CE2', intent: ask, event: same, active: camillel}
  - {user: 'celles qui n''ont pas de voiture ça va pas le faire', intent: reject, event: referenced, referenced: [camiller, ines]}
  - {user: 'il me faut la plus expérimentée', intent: search, event: switched, active: fatou}
  - {user: 'des références ?', intent: ask, event: same, active: fatou}
  - {user: 'on déménage peut-être à [Rezé](city), vous avez du monde là-bas ?', intent: search, event: created, label: reze}
  - offers:
      hugo: {name: Hugo Perrin, price: 14, experience_years: 4, language: portugais, car: true}
  - {user: 'ok pourquoi pas', intent: agree, event: switched, active: hugo}
  - {user: 'il a le bafa ?', intent: ask, event: same, active: hugo}
  - {user: 'sur un mois ça fait combien avec lui et combien avec fatou', intent: compare, event: referenced, referenced: [hugo, fatou]}
  - {user: 'finalement je préfère celle qui parle anglais', intent: select, event: switched, active: fatou}
  - {user: 'oui c''est bien Mme Diallo que je veux rencontrer', intent: select, event: same, active: fatou}
  - {user: 'super merci bcp', intent: chat, event: same, active: fatou}
