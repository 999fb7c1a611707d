# Model-written and model-labelled.
config:
  language: fr
  slots: [cadeau, destinataire, quartier, personnes, type_jeu, joueurs]
  acts: {find: inform, choose: switch_frame, resume: switch_frame, add: select_frames, question: request,
         weigh_up: request_compare, others: request_alts, agree: affirm, refuse: negate, smalltalk: thankyou}
conversations:
- name: 'Un cadeau pour maman'
  tags: [gifts]
  steps:
  - {user: 'slt je cherche des [fleurs](cadeau) a faire livrer', intent: find, label: fleurs}
  - {user: 'c pour ma [mere]{"entity": "destinataire", "value": "mère"}', intent: find, event: same, active: fleurs}
  - {offers: {
      pivo: {ref: "BQ-1042", label: "Brassée de pivoines Sarah Bernhardt", colors: ["rose"], price: "54,90 €", delivery: "demain avant 13h", extras: ["carte message"]},
      cham: {ref: "BQ-1107", label: "Bouquet champêtre Matin d'été", colors: ["jaune", "orange"], price: "32,00 €", delivery: "aujourd'hui avant 20h", extras: ["carte message"]},
      orch: {ref: "PL-2210", label: "Orchidée Phalaenopsis deux tiges", colors: ["blanc"], price: "39,90 €", delivery: "jeudi", extras: ["cache-pot"]},
      lys: {ref: "BQ-1188", label: "Lys majestueux et eucalyptus", colors: ["blanc", "vert"], price: "72,00 €", delivery: "vendredi", extras: ["vase en verre"]}}}
  - {user: 'les pivoines ca tient cb de tps', intent: question, event: switched, active: pivo}
  - {user: 'pas les lys elle a un chat', intent: refuse, event: referenced, active: pivo, referenced: [lys]}
  - {user: 'celui qui arrive ajd', intent: choose, event: switched, active: cham}
  - {user: 'elle fete ses 60 ans et jsuis tjs le dernier a y penser mdr', intent: smalltalk, event: same, active: cham}
  - {user: 'ah nan elle aime pas le jaune, mets le truc a 39e90', intent: choose, event: switched, active: orch}
  - {user: 'faut l''arroser souvent ?', intent: question, event: same, active: orch}
  - {user: 'tu prendrais quoi toi entre le 1er et l''orchidee', intent: weigh_up, event: referenced, active: orch, referenced: [pivo, orch]}
  - {user: 'sinon des [chocolats](cadeau) ca donne quoi', intent: find, label: choco, event: created, active: choco}
  - {offers: {
      pral: {ref: "CH-301", label: "Ballotin de pralinés à l'ancienne", chocolate: "lait", weight_g: 250, price: "24,50 €"},
      gana: {ref: "CH-318", label: "Écrin de ganaches grands crus", chocolate: "noir", weight_g: 500, price: "58,00 €"},
      oran: {ref: "CH-342", label: "Orangettes confites de Corse", chocolate: "noir", weight_g: 180, price: "19,00 €"}}}
  - {user: 'ceux au chocolat noir', intent: choose, event: ambiguous, active: choco, referenced: [gana, oran]}
  - {user: 'la plus grosse boite', intent: choose, event: switched, active: gana}
  - {user: 'ya des noisettes dans le ballotin?', intent: question, event: switched, active: pral}
  - {user: 'bof en fait aucun des trois', intent: refuse, event: referenced, active: pral, referenced: [pral, gana, oran]}
  - {user: 'reviens aux [fleurs](cadeau) stp', intent: resume, event: switched, active: fleurs}
  - {user: 'le 2.. euh nn le 1 pardon', intent: choose, event: switched, active: pivo}
  - {user: 'ouais nickel', intent: agree, event: same, active: pivo}
  - {user: 'merci t''es au top', intent: smalltalk, event: same, active: pivo}
- name: 'Salle pour le comité'
  tags: [office]
  steps:
  - {user: 'bjr il me faudrait une salle de reu vers [opera]{"entity": "quartier", "value": "Opéra"} pour [8](personnes) pers', intent: find, label: opera}
  - {offers: {
      haus: {room_id: "rm_0417", name: "Salon Haussmann", floor: 2, capacity: 12, available_from: "08:30", hourly_rate: 95, amenities: ["visioconférence", "café à volonté"]},
      verr: {room_id: "rm_0422", name: "La Verrière", floor: 6, capacity: 10, available_from: "14:00", hourly_rate: 80, amenities: ["terrasse", "vidéoprojecteur"]},
      cave: {room_id: "rm_0430", name: "La Cave voûtée", floor: -1, capacity: 8, available_from: "09:00", hourly_rate: 42, amenities: ["tableau blanc"]},
      cole: {room_id: "rm_0451", name: "Bureau Colette", floor: 1, capacity: 9, available_from: "10:15", hourly_rate: 58, amenities: ["visioconférence", "tableau blanc"]},
      garn: {room_id: "rm_0466", name: "Grand Atelier Garnier", floor: 3, capacity: 24, available_from: "16:30", hourly_rate: 140, amenities: ["vidéoprojecteur", "sonorisation"]}}}
  - {user: 'celle du 2eme etage elle est accessible en fauteuil ?', intent: question, event: switched, active: haus}
  - {user: 'vire la cave et celle a 140', intent: refuse, event: referenced, active: haus, referenced: [cave, garn]}
  - {user: 'la moins chere avec visio', intent: choose, event: switched, active: cole}
  - {user: 'dsl c la 3e fois qu''on decale cette reunion jen peux plus', intent: smalltalk, event: same, active: cole}
  - {user: 'et celle dispo a partir de 14h ya la clim?', intent: question, event: switched, active: verr}
  - {user: 'haussmann vs colette niveau bruit ?', intent: weigh_up, event: referenced, active: verr, referenced: [haus, cole]}
  - {user: 'bon va pour celle avec terrasse', intent: choose, event: same, active: verr}
  - {user: 'ah attends nan prends celle avec le babyfoot', intent: choose, event: ambiguous, active: verr}
  - {user: 'mon chef prefere [bastille]{"entity": "quartier", "value": "Bastille"} finalement 🙄', intent: find, label: bast, event: created, active: bast}
  - {offers: {
      forg: {room_id: "rm_0702", name: "L'Ancienne Forge", floor: 0, capacity: 14, available_from: "09:00", hourly_rate: 70, amenities: ["cour privée", "écran tactile"]},
      arse: {room_id: "rm_0719", name: "Loft de l'Arsenal", floor: 4, capacity: 10, available_from: "12:00", hourly_rate: 88, amenities: ["vue sur le port", "cuisine"]}}}
  - {user: 'celle a soixante dix de l''heure', intent: choose, event: switched, active: forg}
  - {user: 'et l''autre on peut l''annuler gratuitement?', intent: question, event: switched, active: arse}
  - {user: 'fais moi un comparatif des 2', intent: weigh_up, event: referenced, active: arse, referenced: [forg, arse]}
  - {user: '2 sec je l''ai au tel', intent: smalltalk, event: same, active: arse}
  - {user: 're.. on repart sur [opera]{"entity": "quartier", "value": "Opéra"} jvais le tuer', intent: resume, event: switched, active: opera}
  - {user: 'l''avant derniere', intent: choose, event: switched, active: cole}
  - {user: 'oui c bon validez', intent: agree, event: same, active: cole}
- name: 'Soirée jeux'
  tags: [games]
  steps:
  - {user: 't''as des jeux [coop]{"entity": "type_jeu", "value": "coopératif"} pour [4](joueurs) ?', intent: find, label: coop}
  - {offers: {
      phar: {id: 30551, title: "Les Gardiens du Phare - édition révisée", min_age: 10, playtime_min: 45, price: 34.9, themes: ["mer", "survie"]},
      mano: {id: 30618, title: "Minuit au Manoir Delacroix", min_age: 14, playtime_min: 120, price: 49.5, themes: ["enquête", "horreur"]},
      orbi: {id: 30702, title: "Orbite Basse", min_age: 8, playtime_min: 20, price: 14.9, themes: ["espace", "cartes"]}}}
  - {user: 'celui qui dure 2h il est rejouable ?', intent: question, event: switched, active: mano}
  - {user: 'trop long en vrai, le plus court plutot', intent: choose, event: switched, active: orbi}
  - {user: 'la derniere fois on a fini a 3h du mat et j''ai perdu 5 parties sur 6', intent: smalltalk, event: same, active: orbi}
  - {user: 'remontre la liste', intent: resume, event: switched, active: coop}
  - {user: 'ten as pas dautres', intent: others, event: same, active: coop}
  - {offers: {
      drui: {id: 31140, title: "Le Cercle des Druides", min_age: 12, playtime_min: 60, price: 42, themes: ["magie", "forêt"]},
      casse: {id: 31177, title: "Le Casse de Monte-Carlo", min_age: 12, playtime_min: 40, price: 29.9, themes: ["cambriolage", "temps réel"]},
      briga: {id: 31205, title: "Brigade en Cuisine", min_age: 7, playtime_min: 30, price: 29.9, themes: ["restaurant", "dés"]},
      tita: {id: 31260, title: "Titans d'Obsidienne : boîte de campagne", min_age: 16, playtime_min: 180, price: 119, themes: ["figurines", "dragons"]}}}
  - {user: '119 balles c mort', intent: refuse, event: referenced, active: coop, referenced: [tita]}
  - {user: 'jprends celui a 29,90', intent: choose, event: ambiguous, active: coop, referenced: [casse, briga]}
  - {user: 'pas celui de cuisine, l''autre', intent: choose, event: switched, active: casse}
  - {user: 'les druides c dur a expliquer?', intent: question, event: switched, active: drui}
  - {user: 'c mieux ou moins bien le phare par rapport aux druides', intent: weigh_up, event: referenced, active: drui, referenced: [phar, drui]}
  - {user: 'et en jeux d''[ambiance](type_jeu) ?', intent: find, label: amb, event: created, active: amb}
  - {offers: {
      mytho: {id: 42008, title: "Gros Mytho !", min_age: 12, playtime_min: 15, price: 12.5, themes: ["bluff"]},
      grib: {id: 42031, title: "Gribouille Express", min_age: 6, playtime_min: 25, price: 21, themes: ["dessin"]}}}
  - {user: 'le jeu de dessin direct', intent: choose, event: switched, active: grib}
  - {user: 'les feutres sont fournis?', intent: question, event: same, active: grib}
  - {user: 'ok mets gribouille + monte carlo ds le panier', intent: add, event: referenced, active: grib, referenced: [grib, casse]}
  - {user: 'parfait a un de ces 4', intent: smalltalk, event: same, active: grib}
