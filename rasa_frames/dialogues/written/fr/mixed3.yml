# Model-written and model-labelled.
config:
  language: fr
  slots: [region, product, wine_colour, specialty, connection, day, city]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou}
conversations:
- name: camping en famille
  steps:
  - {user: 'bonjour on cherche un camping en [Ardèche](region) pour cet été', intent: search, label: ardeche}
  - offers:
      chenes: {name: Les Chênes Verts, stars: 3, price: 540, setting: forêt}
      galets: {name: Domaine des Galets, stars: 5, price: 1120, setting: bord de rivière}
      ferme: {name: La Ferme de Marius, stars: 2, price: 310, setting: campagne}
      soleil: {name: Plein Soleil, stars: 4, price: 780, setting: village}
  - {user: 'le 5 étoiles a un club enfants ?', intent: ask, event: switched, active: galets}
  - {user: 'à partir de quel âge', intent: ask, event: same, active: galets}
  - {user: 'y a une piscine dans le moins cher ?', intent: ask, event: switched, active: ferme}
  - {user: 'ah bah non alors, les petits vont me tuer', intent: reject, event: referenced, referenced: [ferme]}
  - {user: 'celui en forêt accepte les chiens?', intent: ask, event: switched, active: chenes}
  - {user: 'entre les chênes et plein soleil lequel est le plus calme', intent: compare, event: referenced, referenced: [chenes, soleil]}
  - {user: 'et dans les [Landes](region) vous avez quoi', intent: search, event: created, label: landes}
  - offers:
      oyats: {name: Les Oyats, stars: 4, price: 960, setting: bord de mer}
      etang: {name: L'Étang Bleu, stars: 3, price: 620, setting: lac}
      pignada: {name: La Pignada, stars: 3, price: 690, setting: pinède}
  - {user: 'le 2e est loin des commerces ?', intent: ask, event: switched, active: etang}
  - {user: 'il reste de la place aux oyats début août', intent: ask, event: switched, active: oyats}
  - {user: 'la pignada on a déjà fait, plus jamais', intent: reject, event: referenced, referenced: [pignada]}
  - {user: 'bon on repart sur l''[Ardèche](region)', intent: go_back, event: switched, active: ardeche}
  - {user: 'celui à 780 prend les chèques vacances ?', intent: ask, event: switched, active: soleil}
  - {user: 'les draps sont fournis?', intent: ask, event: same, active: soleil}
  - {user: 'allez on se fait plaisir, les galets', intent: select, event: switched, active: galets}
- name: vélo pour le boulot
  steps:
  - {user: 'slt je cherche un [vélo électrique](product) pour aller au taf', intent: search, label: vae}
  - offers:
      city: {name: Citadin 300, price: 1099, range_km: 60, weight_kg: 24, colour: noir}
      pli: {name: Pliant Métro, price: 849, range_km: 40, weight_kg: 17, colour: gris}
      cargo: {name: Cargo Tribu, price: 3290, range_km: 80, weight_kg: 38, colour: vert}
      rando: {name: Rando Évasion, price: 2190, range_km: 130, weight_kg: 23, colour: rouge}
  - {user: 'le pliant il rentre dans un coffre de clio ?', intent: ask, event: switched, active: pli}
  - {user: 'celui qui a le plus d''autonomie il charge en combien de temps', intent: ask, event: switched, active: rando}
  - {user: 'la batterie s''enlève ?', intent: ask, event: same, active: rando}
  - {user: 'pas besoin du cargo j''ai pas de gosses', intent: reject, event: referenced, referenced: [cargo]}
  - {user: 'et le premier il existe en taille L', intent: ask, event: switched, active: city}
  - {user: 'c quoi la diff entre le citadin et le rando', intent: compare, event: referenced, referenced: [city, rando]}
  - {user: 'le plus léger il monte bien les côtes ?', intent: ask, event: switched, active: pli}
  - {user: 'ok laisse tomber celui là', intent: reject, event: referenced, referenced: [pli]}
  - {user: 'le rouge est payable en 4 fois ?', intent: ask, event: switched, active: rando}
  - {user: 'reviens sur le citadin stp', intent: go_back, event: switched, active: city}
  - {user: 'il est garanti cb de temps', intent: ask, event: same, active: city}
  - {user: 'y a un antivol avec celui à 2190 ?', intent: ask, event: switched, active: rando}
  - {user: 'bon je prends le noir', intent: select, event: switched, active: city}
- name: vin pour dimanche
  steps:
  - {user: 'Bonsoir, il me faudrait du [rouge](wine_colour) pour un repas de famille', intent: search, label: rouge}
  - offers:
      morgon: {name: Morgon Côte du Py, vintage: 2021, price: 17, region: Beaujolais}
      emilion: {name: Saint-Émilion Grand Cru, vintage: 2016, price: 38, region: Bordeaux}
      chinon: {name: Chinon Les Granges, vintage: 2022, price: 11, region: Loire}
  - {user: 'Faut-il carafer le bordeaux ?', intent: ask, event: switched, active: emilion}
  - {user: 'Il peut se garder encore longtemps ?', intent: ask, event: same, active: emilion}
  - {user: 'Le dernier est-il bio ?', intent: ask, event: switched, active: chinon}
  - {user: 'Et le 2021, ça irait avec un gigot ?', intent: ask, event: switched, active: morgon}
  - {user: 'Oubliez le chinon, mon beau-père déteste ça', intent: reject, event: referenced, referenced: [chinon]}
  - {user: 'Vous auriez autre chose ?', intent: more}
  - offers:
      gigondas: {name: Gigondas Vieilles Vignes, vintage: 2019, price: 26, region: Rhône}
      cahors: {name: Cahors Tradition, vintage: 2020, price: 9, region: Sud-Ouest}
      pommard: {name: Pommard Premier Cru, vintage: 2018, price: 64, region: Bourgogne}
  - {user: 'Le premier fait combien de degrés ?', intent: ask, event: switched, active: gigondas}
  - {user: 'Celui à 9 euros n''est pas trop tannique ?', intent: ask, event: switched, active: cahors}
  - {user: '64 euros la bouteille c''est hors budget', intent: reject, event: referenced, referenced: [pommard]}
  - {user: 'Lequel est le plus fruité, le gigondas ou le morgon ?', intent: compare, event: referenced, referenced: [gigondas, morgon]}
  - {user: 'Revenons au saint-émilion', intent: go_back, event: switched, active: emilion}
  - {user: 'Vous l''avez en magnum ?', intent: ask, event: same, active: emilion}
  - {user: 'Il y a une remise par carton sur le gigondas ?', intent: ask, event: switched, active: gigondas}
  - {user: 'Mettez-moi le morgon et le gigondas', intent: add, event: referenced, referenced: [morgon, gigondas]}
- name: rendez-vous dentiste
  steps:
  - {user: 'il me faut un rdv chez un [dentiste](specialty) assez vite', intent: search, label: dentiste}
  - offers:
      morel: {name: Dr Morel, day: lundi, time: "08h30", distance_km: 4}
      benali: {name: Dr Benali, day: mardi, time: "12h15", distance_km: 0.6}
      nguyen: {name: Dr Nguyen, day: jeudi, time: "18h45", distance_km: 2}
      centre: {name: Centre dentaire Jaurès, day: vendredi, time: "10h00", distance_km: 7}
  - {user: 'le plus proche fait des dépassements d''honoraires ?', intent: ask, event: switched, active: benali}
  - {user: 'c''est à quelle adresse celui de jeudi', intent: ask, event: switched, active: nguyen}
  - {user: 'ya un parking ?', intent: ask, event: same, active: nguyen}
  - {user: 'pas de centre dentaire svp, mauvaise expérience', intent: reject, event: referenced, referenced: [centre]}
  - {user: 'morel prend les nouveaux patients ?', intent: ask, event: switched, active: morel}
  - {user: 'qui a les meilleurs avis, morel ou benali', intent: compare, event: referenced, referenced: [morel, benali]}
  - {user: 'le rdv de 18h45 dure combien de temps', intent: ask, event: switched, active: nguyen}
  - {user: 'lundi c''est mort je bosse', intent: reject, event: referenced, referenced: [morel]}
  - {user: 'va pour mardi', intent: select, event: switched, active: benali}
  - {user: 'faut que j''amène mes radios ?', intent: ask, event: same, active: benali}
  - {user: 'au fait le dr nguyen soigne aussi les enfants ?', intent: ask, event: switched, active: nguyen}
  - {user: 'd''accord, on revient à mon rdv avec benali', intent: go_back, event: switched, active: benali}
  - {user: 'jeudi vous pouvez l''enlever du coup', intent: reject, event: referenced, referenced: [nguyen]}
- name: box internet
  steps:
  - {user: 'je déménage et je voudrais la [fibre](connection)', intent: search, label: fibre}
  - offers:
      ess: {name: Essentielle, monthly: 23, speed_mbps: 400, commitment: sans engagement}
      fam: {name: Famille TV, monthly: 35, speed_mbps: 1000, commitment: 12 mois}
      ultra: {name: Ultra Gamer, monthly: 52, speed_mbps: 8000, commitment: 24 mois}
      duo: {name: Duo Box et Mobile, monthly: 45, speed_mbps: 2000, commitment: 12 mois}
  - {user: 'y a combien de chaines dans l''offre famille', intent: ask, event: switched, active: fam}
  - {user: 'le prix augmente au bout d''un an ?', intent: ask, event: same, active: fam}
  - {user: 'celle sans engagement a des frais de mise en service?', intent: ask, event: switched, active: ess}
  - {user: 'la plus rapide est dispo partout ?', intent: ask, event: switched, active: ultra}
  - {user: '24 mois d''engagement très peu pour moi', intent: reject, event: referenced, referenced: [ultra]}
  - {user: 'avec la 4 je peux garder mon numéro de portable ?', intent: ask, event: switched, active: duo}
  - {user: 'et ça marche en suisse', intent: ask, event: same, active: duo}
  - {user: 'tu peux me comparer la 2 et la 4', intent: compare, event: referenced, referenced: [fam, duo]}
  - {user: 'pour celle à 23e le technicien passe sous combien de jours', intent: ask, event: switched, active: ess}
  - {user: 'bof, pas celle-ci finalement', intent: reject, event: referenced, referenced: [ess]}
  - {user: 'remontre moi la famille tv', intent: go_back, event: switched, active: fam}
  - {user: 'la duo a un répéteur wifi ?', intent: ask, event: switched, active: duo}
  - {user: 'parfait je prends ça', intent: select, event: same, active: duo}
- name: sortie au théâtre
  steps:
  - {user: 'qu''est-ce qui se joue [samedi](day) ?', intent: search, label: samedi}
  - offers:
      avare: {name: L'Avare, genre: classique, price: 32, time: "20h00"}
      voisins: {name: Chers Voisins, genre: comédie, price: 27, time: "21h00"}
      illusions: {name: Illusions, genre: magie, price: 45, time: "17h00"}
      ines: {name: Inès sans filtre, genre: stand-up, price: 19, time: "22h15"}
  - {user: 'le spectacle de magie c''est bien pour un enfant de 8 ans ?', intent: ask, event: switched, active: illusions}
  - {user: 'l''avare dure combien de temps', intent: ask, event: switched, active: avare}
  - {user: 'avec entracte ?', intent: ask, event: same, active: avare}
  - {user: '22h15 ça fait bien trop tard pour nous', intent: reject, event: referenced, referenced: [ines]}
  - {user: 'qui joue dans la comédie ?', intent: ask, event: switched, active: voisins}
  - {user: 'et [dimanche](day) ?', intent: search, event: created, label: dimanche}
  - offers:
      prince: {name: Le Petit Prince, genre: jeune public, price: 16, time: "11h00"}
      carmen: {name: Carmen, genre: opéra, price: 68, time: "15h00"}
      impro: {name: Match d'impro, genre: improvisation, price: 14, time: "18h00"}
  - {user: 'celui de 11h c''est dans quelle salle', intent: ask, event: switched, active: prince}
  - {user: 'ni l''opéra ni l''impro, c''est pas notre truc', intent: reject, event: referenced, referenced: [carmen, impro]}
  - {user: 'le plus court c''est le petit prince ou illusions ?', intent: compare, event: referenced, referenced: [prince, illusions]}
  - {user: 'revoyons [samedi](day)', intent: go_back, event: switched, active: samedi}
  - {user: 'il reste 3 places côte à côte pour les voisins ?', intent: ask, event: switched, active: voisins}
  - {user: 'y a un tarif réduit ?', intent: ask, event: same, active: voisins}
  - {user: 'la pièce à 32 € est en costumes d''époque ?', intent: ask, event: switched, active: avare}
  - {user: 'on va prendre la magie', intent: select, event: switched, active: illusions}
- name: garde-meuble
  steps:
  - {user: 'besoin d''un garde meuble sur [Nantes](city) pendant mes travaux', intent: search, label: nantes}
  - offers:
      a12: {name: Box A12, m2: 3, monthly: 49, access: étage}
      b07: {name: Box B07, m2: 6, monthly: 88, access: sous-sol}
      c21: {name: Box C21, m2: 10, monthly: 135, access: rez-de-chaussée}
      cont: {name: Conteneur D4, m2: 15, monthly: 119, access: extérieur}
  - {user: 'un canapé et un lit ça tient dans le 6m2 ?', intent: ask, event: switched, active: b07}
  - {user: 'le conteneur est isolé ? j''ai peur de l''humidité', intent: ask, event: switched, active: cont}
  - {user: 'on peut se garer devant ?', intent: ask, event: same, active: cont}
  - {user: 'le tout petit ne me servira à rien', intent: reject, event: referenced, referenced: [a12]}
  - {user: 'c''est quoi la hauteur sous plafond du c21', intent: ask, event: switched, active: c21}
  - {user: 'niveau sécurité le troisième et le quatrième c''est pareil ?', intent: compare, event: referenced, referenced: [c21, cont]}
  - {user: 'y a un monte charge pour celui au sous sol', intent: ask, event: switched, active: b07}
  - {user: 'je préfère éviter celui en extérieur', intent: reject, event: referenced, referenced: [cont]}
  - {user: 'l''assurance est comprise dans les 135 ?', intent: ask, event: switched, active: c21}
  - {user: 'et le préavis c''est combien', intent: ask, event: same, active: c21}
  - {user: 'attendez je reviens au B07', intent: go_back, event: switched, active: b07}
  - {user: 'non ça va être trop juste, tant pis', intent: reject, event: referenced, referenced: [b07]}
  - {user: 'réservez moi celui du rez de chaussée', intent: select, event: switched, active: c21}
