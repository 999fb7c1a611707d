# Model-written and model-labelled.
config:
  language: fr
  slots: [wine, city, occasion, destination, region, product, service]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou}
conversations:
- name: caviste
  steps:
  - {user: 'bonsoir je cherche un [rouge](wine) pour dimanche', intent: search, label: rouge}
  - offers:
      morgon: {name: Morgon Les Charmes, price: 16, year: 2022, description: "fruité, léger"}
      cahors: {name: Cahors Clos Vidal, price: 12, year: 2020, description: "corsé, tannique"}
      pomerol: {name: Pomerol La Croix, price: 48, year: 2015, description: "boisé, velouté"}
      chinon: {name: Chinon Vieilles Vignes, price: 19, year: 2021, description: "bio, épicé"}
  - {user: 'le plus vieux faut le carafer ?', intent: ask, event: switched, active: pomerol}
  - {user: 'c''est la première fois que je reçois mes beaux-parents, pression', intent: chat, event: same, active: pomerol}
  - {user: 'pas le cahors, j''aime pas trop', intent: reject, event: referenced, referenced: [cahors]}
  - {user: 'et le bio il irait avec un gigot ?', intent: ask, event: switched, active: chinon}
  - {user: 'vous avez quoi en [blanc](wine)', intent: search, event: created, label: blanc}
  - offers:
      chablis: {name: Chablis Saint-Martin, price: 24, year: 2022, description: "sec, minéral"}
      jurancon: {name: Jurançon Lapeyre, price: 15, year: 2021, description: moelleux}
  - {user: 'mettez moi le moelleux pour le dessert', intent: add, event: switched, active: jurancon}
  - {user: 'on revient aux [rouges](wine) svp', intent: go_back, event: switched, active: rouge}
  - {user: 'ajoutez le morgon et le pomerol', intent: add, event: referenced, referenced: [morgon, pomerol]}
  - {user: 'merci bien, bonne soirée', intent: chat, event: same, active: rouge}
- name: coworking
  steps:
  - {user: 'slt il me faut un coworking sur [Nantes](city)', intent: search, label: nantes}
  - offers:
      ruche: {name: La Ruche, price: 190, district: Chantenay, features: "terrasse, café offert"}
      hangar: {name: Hangar 21, price: 260, district: Île de Nantes, features: "parking, douches"}
      bocal: {name: Le Bocal, price: 140, district: Doulon, features: casiers}
      atelier: {name: Atelier Graslin, price: 340, district: Centre, features: "parking, bureau fermé"}
  - {user: 'le moins cher est ouvert le week end ?', intent: ask, event: switched, active: bocal}
  - {user: 'y a la fibre ?', intent: ask, event: same, active: bocal}
  - {user: 'bon je vais prendre celui avec parking', intent: select, event: ambiguous}
  - {user: 'le hangar', intent: select, event: switched, active: hangar}
  - {user: 'je peux commencer le 1er ?', intent: ask, event: same, active: hangar}
  - {user: 'ça vaut quoi par rapport à la ruche', intent: compare, event: referenced, referenced: [hangar, ruche]}
  - {user: 'oublie celui à 340 balles', intent: reject, event: referenced, referenced: [atelier]}
  - {user: 'finalement celui de chantenay, c a 5 min de chez moi', intent: select, event: switched, active: ruche}
  - {user: 'nickel', intent: chat, event: same, active: ruche}
- name: fleuriste
  steps:
  - {user: 'Bonjour, je voudrais un bouquet pour un [anniversaire](occasion)', intent: search, label: anniv}
  - offers:
      aurore: {name: Aurore, price: 35, flowers: pivoines, color: rose}
      soleil: {name: Plein Soleil, price: 29, flowers: tournesols, color: jaune}
      opale: {name: Opale, price: 52, flowers: lys, color: blanc}
  - {user: 'Celui aux pivoines tient combien de jours ?', intent: ask, event: switched, active: aurore}
  - {user: 'Surtout pas les lys, elle a un chat', intent: reject, event: referenced, referenced: [opale]}
  - {user: 'Vous en avez d''autres ?', intent: more, event: same, active: aurore}
  - offers:
      prairie: {name: Prairie, price: 27, flowers: marguerites, color: blanc}
      lagon: {name: Lagon, price: 44, flowers: hortensias, color: bleu}
      carmen: {name: Carmen, price: 39, flowers: dahlias, color: rouge}
  - {user: 'Celui du milieu est très joli, je le prends', intent: select, event: switched, active: lagon}
  - {user: 'Désolée de m''y prendre au dernier moment', intent: chat, event: same, active: lagon}
  - {user: 'Lequel est le plus gros entre Carmen et Prairie ?', intent: compare, event: referenced, referenced: [carmen, prairie]}
  - {user: 'Tout compte fait je reviens sur les tournesols, ça lui rappellera la maison de son enfance', intent: select, event: switched, active: soleil}
  - {user: 'On peut joindre une carte rouge avec un petit mot ?', intent: ask, event: same, active: soleil}
- name: covoiturage
  steps:
  - {user: 'covoit pour [Rennes](destination) vendredi', intent: search, label: rennes}
  - offers:
      karim: {name: Karim, departure: "08:00", price: 24, car: Peugeot 308, rating: 4.6}
      elodie: {name: Élodie, departure: "12:30", price: 19, car: Clio, rating: 4.9}
      marc: {name: Marc, departure: "17:45", price: 31, car: Tesla, rating: 4.3}
      ines: {name: Inès, departure: "20:00", price: 22, car: Twingo, rating: 4.7}
  - {user: 'elodie elle accepte les grosses valises ?', intent: ask, event: switched, active: elodie}
  - {user: 'ah mince en fait les deux premiers c mort je bosse jusqu''à 17h', intent: reject, event: referenced, referenced: [karim, elodie]}
  - {user: 'le mec en tesla il part d''où', intent: ask, event: switched, active: marc}
  - {user: 'il reste 2 places ?', intent: ask, event: same, active: marc}
  - {user: 'et le trajet de 20h ?', intent: ask, event: switched, active: ines}
  - {user: 'sinon pour [Vannes](destination) y a quoi', intent: search, event: created, label: vannes}
  - offers:
      loic: {name: Loïc, departure: "18:15", price: 35, car: Kangoo, rating: 4.8}
      awa: {name: Awa, departure: "19:00", price: 33, car: Yaris, rating: 4.5}
  - {user: 'trop chers les deux', intent: reject, event: referenced, referenced: [loic, awa]}
  - {user: 'remets [Rennes](destination) stp', intent: go_back, event: switched, active: rennes}
  - {user: 'vas y je pars avec marc', intent: select, event: switched, active: marc}
- name: camping
  steps:
  - {user: 'on cherche un camping en [Ardèche](region) pour août', intent: search, label: ardeche}
  - offers:
      cigales: {name: Les Cigales, price: 590, stars: 3, features: "piscine, mini-golf"}
      pont: {name: Le Vieux Pont, price: 420, stars: 2, features: bord de rivière}
      domaine: {name: Domaine des Gorges, price: 1150, stars: 5, features: "toboggans, spa"}
      chenes: {name: Les Chênes Verts, price: 780, stars: 4, features: club enfants}
  - {user: 'le 4 étoiles prend les petits à partir de quel age', intent: ask, event: switched, active: chenes}
  - {user: 'parce que mon dernier a que 3 ans', intent: chat, event: same, active: chenes}
  - {user: 'tu peux comparer les deux moins chers', intent: compare, event: referenced, referenced: [cigales, pont]}
  - {user: 'celui au bord de la riviere est ombragé ?', intent: ask, event: switched, active: pont}
  - {user: 'enlève celui à plus de 1000€', intent: reject, event: referenced, referenced: [domaine]}
  - {user: 'on part sur le 1', intent: select, event: switched, active: cigales}
  - {user: 'vous prenez les chèques vacances ?', intent: ask, event: same, active: cigales}
  - {user: 'ah non ma femme veut pas les cigales mais les chenes verts', intent: select, event: switched, active: chenes}
- name: opticien
  steps:
  - {user: 'je voudrais des [lunettes de soleil](product)', intent: search, label: solaires}
  - offers:
      jules: {name: Jules, price: 89, shape: ronde, color: écaille, material: acétate}
      romy: {name: Romy, price: 129, shape: papillon, color: noir, material: acétate}
      sacha: {name: Sacha, price: 159, shape: pilote, color: doré, material: titane}
      noa: {name: Noa, price: 59, shape: carrée, color: noir, material: plastique recyclé}
  - {user: 'les rondes sont polarisées ?', intent: ask, event: switched, active: jules}
  - {user: 'j''ai le visage plutôt carré, elles m''iraient ?', intent: ask, event: same, active: jules}
  - {user: 'je préfère les noires je crois', intent: select, event: ambiguous}
  - {user: 'la 2eme paire', intent: select, event: switched, active: romy}
  - {user: 'on peut les faire à ma vue ?', intent: ask, event: same, active: romy}
  - {user: 'pk celles en titane sont si chères', intent: ask, event: switched, active: sacha}
  - {user: 'ni les jules ni les noa en tout cas', intent: reject, event: referenced, referenced: [jules, noa]}
  - {user: 'mets les deux qui restent dans mon essai à domicile', intent: add, event: referenced, referenced: [romy, sacha]}
- name: garde d'enfants
  steps:
  - {user: 'besoin de quelqu''un pour la [sortie d''école](service)', intent: search, label: ecole}
  - offers:
      manon: {name: Manon Leroy, price: 11, experience: 2 ans, description: "étudiante, aide aux devoirs"}
      fatou: {name: Fatou Diallo, price: 14, experience: 12 ans, description: véhiculée}
      claire: {name: Claire Petit, price: 13, experience: 5 ans, description: bilingue anglais}
  - {user: 'la plus expérimentée est dispo le jeudi ?', intent: ask, event: switched, active: fatou}
  - {user: 'ok merci, la réponse est claire', intent: chat, event: same, active: fatou}
  - {user: 'mon fils a 5 ans, elle a un siège auto ?', intent: ask, event: same, active: fatou}
  - {user: 'et l''étudiante elle habite loin ?', intent: ask, event: switched, active: manon}
  - {user: 'j''hésite entre elle et la troisième', intent: compare, event: referenced, referenced: [manon, claire]}
  - {user: 'je vais rencontrer celle qui parle anglais', intent: select, event: switched, active: claire}
  - {user: 'vous faites aussi la [garde de nuit](service) ?', intent: search, event: created, label: nuit}
  - offers:
      odile: {name: Odile Garnier, price: 18, experience: 20 ans, description: ancienne infirmière}
      lea: {name: Léa Moreau, price: 15, experience: 3 ans, description: auxiliaire de puériculture}
  - {user: 'madame garnier a des références ?', intent: ask, event: switched, active: odile}
  - {user: 'bon on verra plus tard, revenons à ma première recherche', intent: go_back, event: switched, active: ecole}
- name: poele de chauffage
  steps:
  - {user: 'bjr je cherche un [poele à granulés](product)', intent: search, label: poele}
  - offers:
      vosges: {name: Vosges, price: 1490, power: 6 kW, finish: acier}
      jura: {name: Jura, price: 2190, power: 8 kW, finish: fonte}
      vercors: {name: Vercors, price: 2890, power: 12 kW, finish: céramique}
      morvan: {name: Morvan, price: 1790, power: 7 kW, finish: pierre ollaire}
  - {user: 'le plus puissant chauffe combien de m2', intent: ask, event: switched, active: vercors}
  - {user: 'la pose est comprise?', intent: ask, event: same, active: vercors}
  - {user: 'on a droit à une prime pour une résidence secondaire?', intent: ask, event: same, active: vercors}
  - {user: 'comparez moi ceux à moins de 2000', intent: compare, event: referenced, referenced: [vosges, morvan]}
  - {user: 'faites moi un devis pour celui en fonte', intent: select, event: switched, active: jura}
  - {user: 'pardon je me suis trompé, le 7 kw', intent: select, event: switched, active: morvan}
  - {user: 'les autres ne m''interessent pas', intent: reject, event: referenced, referenced: [vosges, jura, vercors]}
