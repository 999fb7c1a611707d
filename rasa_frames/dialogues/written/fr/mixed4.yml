# Model-written and model-labelled.
config:
  language: fr
  slots: [city, product, region, subject, date]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou}
conversations:
- name: voitures d'occasion
  steps:
  - {user: 'bjr je cherche une [citadine](product) d''occaz', intent: search, label: citadine}
  - offers:
      clio: {name: Renault Clio V, price: 12490, year: 2020, mileage_km: 61000, fuel: diesel, gearbox: manuelle, color: gris}
      yaris: {name: Toyota Yaris, price: 16900, year: 2022, mileage_km: 38000, fuel: hybride, gearbox: automatique, color: rouge}
      c3: {name: Citroën C3, price: 7990, year: 2017, mileage_km: 112000, fuel: essence, gearbox: manuelle, color: blanc}
      polo: {name: Volkswagen Polo, price: 14200, year: 2021, mileage_km: 29000, fuel: essence, gearbox: manuelle, color: bleu}
  - {user: 'celle a 12 490 elle a le CT ok ?', intent: ask, event: switched, active: clio}
  - {user: 'c une premiere main ?', intent: ask, event: same, active: clio}
  - {user: 'et la moins kilométrée elle est garantie cb de temps', intent: ask, event: switched, active: polo}
  - {user: 'oubliez la blanche, trop vieille', intent: reject, event: referenced, referenced: [c3]}
  - {user: 'entre la diesel et l''hybride laquelle consomme le moins ?', intent: compare, event: referenced, referenced: [clio, yaris]}
  - {user: 'vous avez des [breaks](product) sinon', intent: search, event: created, label: breaks}
  - offers:
      octavia: {name: Skoda Octavia Combi, price: 19500, year: 2020, mileage_km: 84000, fuel: diesel, gearbox: manuelle, color: noir}
      focus: {name: Ford Focus SW, price: 15300, year: 2019, mileage_km: 97000, fuel: essence, gearbox: manuelle, color: vert}
  - {user: 'le 2e il a un attelage ?', intent: ask, event: switched, active: focus}
  - {user: 'bof, on revient aux [citadines](product)', intent: go_back, event: switched, active: citadine}
  - {user: 'je veux essayer celle en boite auto', intent: select, event: switched, active: yaris}
- name: campings
  steps:
  - {user: 'un camping en [Ardèche](region) pour cet été svp', intent: search, label: ardeche}
  - offers:
      chenes: {name: Les Chênes Verts, price: 540, stars: 3, pool: true, pets: true, description: "Mobil-homes ombragés, club enfants"}
      moulin: {name: Le Vieux Moulin, price: 385, stars: 2, pool: false, pets: true, description: "Au bord de la rivière, location de canoës"}
      domaine: {name: Domaine des Gorges, price: 1120, stars: 5, pool: true, pets: false, description: "Toboggans, spa et restaurant"}
  - {user: 'le 5 etoiles c''est draps compris ?', intent: ask, event: switched, active: domaine}
  - {user: 'celui au bord de la riviere me tente bien', intent: select, event: switched, active: moulin}
  - {user: 'par contre pas celui qui refuse les animaux, on a un labrador', intent: reject, event: referenced, referenced: [domaine]}
  - {user: 'on peut arriver le premier aout ?', intent: ask, event: same, active: moulin}
  - {user: 'vs en avez d''autres ?', intent: more, event: same, active: moulin}
  - offers:
      cigales: {name: Les Cigales, price: 610, stars: 3, pool: true, pets: true, description: "Chalets en bois, soirées à thème"}
      lavande: {name: Mas des Lavandes, price: 790, stars: 4, pool: true, pets: true, description: "Yourtes tout confort"}
      ferme: {name: La Ferme d'Élise, price: 290, stars: 1, pool: false, pets: true, description: "Emplacements nus, produits fermiers"}
  - {user: 'le dernier a des douches chaudes au moins ?', intent: ask, event: switched, active: ferme}
  - {user: 'comparez moi les cigales et les chenes verts', intent: compare, event: referenced, referenced: [cigales, chenes]}
  - {user: 'bon les enfants ont vu la photo par dessus mon épaule et depuis ils me lachent plus, donc ce sera les yourtes', intent: select, event: switched, active: lavande}
  - {user: 'merci bcp, service 5 étoiles !', intent: chat, event: same, active: lavande}
- name: cours particuliers
  steps:
  - {user: 'slt il me faut un prof de [maths](subject) pour mon fils', intent: search, label: maths}
  - offers:
      camille: {name: Camille Roux, price: 22, format: en visio, experience_years: 2, rating: 4.6}
      karim: {name: Karim Benali, price: 38, format: à domicile, experience_years: 15, rating: 4.8}
      helene: {name: Hélène Petit, price: 30, format: à domicile, experience_years: 7, rating: 5.0}
  - {user: 'je prends le prof a domicile', intent: select, event: ambiguous}
  - {user: 'karim pardon', intent: select, event: switched, active: karim}
  - {user: 'mon fils est en troisième, il fait ce niveau ?', intent: ask, event: same, active: karim}
  - {user: 'et la mieux notée elle est dispo le mercredi ?', intent: ask, event: switched, active: helene}
  - {user: 'pas celle en visio, il va jamais suivre', intent: reject, event: referenced, referenced: [camille]}
  - {user: 'et en [anglais](subject) vous avez qqn ?', intent: search, event: created, label: anglais}
  - offers:
      emma: {name: Emma Walsh, price: 34, format: à domicile, experience_years: 9, rating: 4.7}
      theo: {name: Théo Garnier, price: 19.5, format: à domicile, experience_years: 1, rating: 4.3}
  - {user: 'celui à 19€50 il est étudiant ?', intent: ask, event: switched, active: theo}
  - {user: 'ok on verra plus tard, revenons aux [maths](subject)', intent: go_back, event: switched, active: maths}
  - {user: 'va pour mme petit', intent: select, event: switched, active: helene}
- name: fleuriste
  steps:
  - {user: 'Bonjour, je voudrais faire livrer un [bouquet](product)', intent: search, label: bouquet}
  - offers:
      aurore: {name: Aurore, flowers: pivoines, color: rose, price: 44.9}
      soleil: {name: Plein Soleil, flowers: tournesols, color: jaune, price: 29.9}
      neige: {name: Douceur, flowers: lys, color: blanc, price: 52}
      passion: {name: Passion, flowers: tulipes, color: rouge, price: 35}
      prairie: {name: Prairie, flowers: fleurs séchées, color: beige, price: 24.5}
  - {user: 'Les pivoines tiennent combien de jours ?', intent: ask, event: switched, active: aurore}
  - {user: 'C''est pour ma mère, le jardinage c''est sa passion', intent: chat, event: same, active: aurore}
  - {user: 'Ni le jaune ni les fleurs séchées en tout cas', intent: reject, event: referenced, referenced: [soleil, prairie]}
  - {user: 'L''avant-dernier fait quelle taille ?', intent: ask, event: switched, active: passion}
  - {user: 'Allez, le plus cher, elle le mérite', intent: select, event: switched, active: neige}
  - {user: 'Ah non mince elle a un chat, pas les lys ! Plutôt le premier', intent: select, event: switched, active: aurore}
  - {user: 'Vous pouvez le livrer au 2ème étage ?', intent: ask, event: same, active: aurore}
  - {user: 'Ajoutez aussi celui à 35 euros pour ma soeur', intent: add, event: switched, active: passion}
- name: théâtre
  steps:
  - {user: 'y a quoi comme spectacles [samedi](date)', intent: search, label: samedi}
  - offers:
      voisins: {name: Chers Voisins, genre: comédie, time: "20:30", price: 28, duration_min: 90}
      illusions: {name: Illusions, genre: magie, time: "15:00", price: 19, duration_min: 70}
      nora: {name: Nora sans filtre, genre: stand-up, time: "21:45", price: 24, duration_min: 60}
      reine: {name: La Reine d'hiver, genre: opéra, time: "19:00", price: 72, duration_min: 185}
  - {user: 'le truc de magie c a partir de quel age', intent: ask, event: switched, active: illusions}
  - {user: 'l''opera non merci mdr', intent: reject, event: referenced, referenced: [reine]}
  - {user: 'il reste des places pr celui de 20h30 ?', intent: ask, event: switched, active: voisins}
  - {user: 'au deuxieme rang c possible ?', intent: ask, event: same, active: voisins}
  - {user: 'le 1 et le 3 lequel est le plus drole', intent: compare, event: referenced, referenced: [voisins, nora]}
  - {user: 'jvais prendre le plus court', intent: select, event: switched, active: nora}
  - {user: 'att 2 sec je demande a ma copine', intent: chat, event: same, active: nora}
  - {user: 'elle bosse en fait.. et [dimanche](date) ?', intent: search, event: created, label: dimanche}
- name: fromagerie
  steps:
  - {user: 'je cherche des [fromages](product) pour un plateau', intent: search, label: fromages}
  - offers:
      comte: {name: Comté 18 mois, milk: vache, price: 8.9, weight_g: 250, organic: false}
      crottin: {name: Crottin fermier, milk: chèvre, price: 3.6, weight_g: 60, organic: true}
      ossau: {name: Ossau-Iraty, milk: brebis, price: 7.4, weight_g: 200, organic: false}
      brie: {name: Brie truffé, milk: vache, price: 13.5, weight_g: 300, organic: false}
      roquefort: {name: Roquefort, milk: brebis, price: 6.2, weight_g: 150, organic: false}
  - {user: 'le bio il est fort en gout ?', intent: ask, event: switched, active: crottin}
  - {user: 'c quoi la diff entre les deux brebis', intent: compare, event: referenced, referenced: [ossau, roquefort]}
  - {user: 'mettez moi les deux premiers', intent: add, event: referenced, referenced: [comte, crottin]}
  - {user: 'celui à 13,50 c de la vraie truffe ?', intent: ask, event: switched, active: brie}
  - {user: 'ah oui quand meme, pas donné mais je m''en rends bien compte c du bon', intent: chat, event: same, active: brie}
  - {user: 'pas de roquefort, personne aime ca chez moi', intent: reject, event: referenced, referenced: [roquefort]}
  - {user: 'rajoutez l''osso iraty', intent: add, event: switched, active: ossau}
  - {user: 'il se garde cb de tps ?', intent: ask, event: same, active: ossau}
- name: garde-meuble
  steps:
  - {user: 'besoin d''un box de stockage sur [Nantes](city)', intent: search, label: nantes}
  - {user: 'je prends le deuxième', intent: select, event: ambiguous}
  - offers:
      stock: {name: Stock Malin, area_m2: 4, price: 59, distance_km: 6.5, description: "À l'étage, monte-charge"}
      cube: {name: Cube Atlantique, area_m2: 9, price: 129, distance_km: 1.2, description: "Chauffé, vidéosurveillance"}
      hangar: {name: Hangar Ouest, area_m2: 15, price: 149, distance_km: 11, description: "Accès direct en camion"}
      cave: {name: Ma Cave en Plus, area_m2: 2, price: 35, distance_km: 3, description: "En sous-sol, sans engagement"}
  - {user: 'ah voila la liste. hangar ouest alors', intent: select, event: switched, active: hangar}
  - {user: 'le plus proche ouvre le dimanche ?', intent: ask, event: switched, active: cube}
  - {user: 'c pour vider la cave de ma grand mere, y a pas d''humidité ?', intent: ask, event: same, active: cube}
  - {user: 'virez ceux de moins de 5m2', intent: reject, event: referenced, referenced: [stock, cave]}
  - {user: 'comparez les deux qui restent', intent: compare, event: referenced, referenced: [cube, hangar]}
  - {user: 'finalement celui ou on accede en camion', intent: select, event: switched, active: hangar}
  - {user: 'nickel, je change plus d''avis promis', intent: chat, event: same, active: hangar}
