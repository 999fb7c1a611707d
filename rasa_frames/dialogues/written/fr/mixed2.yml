# Model-written and model-labelled.
config:
  language: fr
  slots: [machine, job, city, product, day, duration, eyewear, game, players, ticket, resort]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou, agree: affirm}
conversations:
- name: souffleuse au Québec
  steps:
  - {user: 'allo je magasine une [souffleuse](machine), chu tanné de pelleter', intent: search, label: souffleuse}
  - offers:
      toro: {name: Toro Power Clear, price: 899, width_in: 21, power: essence, warranty_years: 2}
      ego: {name: EGO Peak, price: 1299, width_in: 24, power: batterie, warranty_years: 5}
      ariens: {name: Ariens Deluxe, price: 2149, width_in: 30, power: essence, warranty_years: 3}
      joe: {name: Snow Joe Ultra, price: 279, width_in: 18, power: filaire, warranty_years: 1}
  - {user: 'celle à batterie a dure combien de temps', intent: ask, event: switched, active: ego}
  - {user: 'a part tu à moins 30?', intent: ask, event: same, active: ego}
  - {user: 'ouin non laisse faire celle-là', intent: reject, event: referenced, referenced: [ego]}
  - {user: 'la filaire non plus, c''est une bébelle', intent: reject, event: referenced, referenced: [joe]}
  - {user: 'compare moi donc les deux à essence', intent: compare, event: referenced, referenced: [toro, ariens]}
  - {user: 'mon entrée fait quatre chars de long pis la charrue me laisse un méchant banc de neige fait que m''a y aller avec la plus large', intent: select, event: switched, active: ariens}
  - {user: 'vous livrez tu à Rimouski', intent: ask, event: same, active: ariens}
  - {user: 'pis la toro power max est combien', intent: ask, event: ambiguous}
  - {user: 'pas grave je garde la ariens', intent: select, event: same, active: ariens}
  - {user: 'tant qu''à y être avez-vous une [génératrice](machine)', intent: search, event: created, label: generatrice}
  - offers:
      champion: {name: Champion 4500, price: 749, power: propane, warranty_years: 3}
  - {user: 'ouais c''est beau', intent: agree, event: switched, active: champion}
  - {user: 'est tu ben bruyante', intent: ask, event: same, active: champion}
  - {user: 'ajoute la champion pis la ariens à ma commande', intent: add, event: referenced, referenced: [champion, ariens]}
  - {user: 'merci là, bonne journée', intent: chat, event: same, active: champion}
- name: offres d'emploi en Belgique
  steps:
  - {user: 'bonjour je cherche du travail comme [magasinier](job)', intent: search, label: liege}
  - {user: 'du côté de [Liège](city)', intent: search, event: same, active: liege}
  - offers:
      meuse: {name: Meuse Logistique, salary: 2450, contract: CDI, shift: nuit, distance_km: 12}
      brico: {name: BricoStock, salary: 2180, contract: CDD, shift: jour, distance_km: 4}
      frigo: {name: Frigo Ardenne, salary: 2620, contract: intérim, shift: week-end, distance_km: 35}
  - {user: 'le mieux payé il faut le brevet cariste ?', intent: ask, event: switched, active: frigo}
  - {user: 'ah non je saurai pas aller si loin sans auto', intent: reject, event: referenced, referenced: [frigo]}
  - {user: 'le cdi m''intéresse', intent: select, event: switched, active: meuse}
  - {user: 'c''est combien d''heures par jour', intent: ask, event: same, active: meuse}
  - {user: 'chèques repas ?', intent: ask, event: same, active: meuse}
  - {user: 'et sur [Namur](city) ça donne quoi', intent: search, event: created, label: namur}
  - offers:
      pharma: {name: Pharmadis, salary: 2390, contract: CDI, shift: matin, distance_km: 6}
      sambre: {name: Sambre Colis, salary: 2050, contract: intérim, shift: soir, distance_km: 2}
      brasserie: {name: Brasserie du Confluent, salary: 2300, contract: CDI, shift: jour, distance_km: 9}
  - {user: 'l''intérim j''en veux plus', intent: reject, event: referenced, referenced: [sambre]}
  - {user: 'je postule à celui en cdi', intent: select, event: ambiguous}
  - {user: 'la brasserie hein évidemment', intent: select, event: switched, active: brasserie}
  - {user: 'en net ça fait une grosse différence avec pharmadis ?', intent: compare, event: referenced, referenced: [brasserie, pharma]}
  - {user: 'vous savez me mettre plutôt sur le premier ?', intent: ask, event: switched, active: pharma}
  - {user: 'ça commence quand', intent: ask, event: same, active: pharma}
  - {user: 'remontrez un peu la recherche sur [Liège](city)', intent: go_back, event: switched, active: liege}
  - {user: 'envoyez aussi mon cv chez meuse et bricostock', intent: add, event: referenced, referenced: [meuse, brico]}
- name: fleuriste
  steps:
  - {user: 'Bonjour je voudrais faire livrer un [bouquet](product) à ma grand-mère', intent: search, label: bouquet}
  - {user: 'pour [jeudi](day)', intent: search, event: same, active: bouquet}
  - offers:
      aurore: {name: Aurore, price: 39, flowers: pivoines, color: rose, stems: 9}
      soleil: {name: Plein Soleil, price: 27, flowers: tournesols, color: jaune, stems: 7}
      neige: {name: Première Neige, price: 55, flowers: lys, color: blanc, stems: 12}
      champs: {name: Clé des Champs, price: 32, flowers: tulipes, color: multicolore, stems: 25}
  - {user: 'les pivoines !! c''est ses préférées', intent: select, event: switched, active: aurore}
  - {user: 'ça tient longtemps si elle le met au soleil ?', intent: ask, event: same, active: aurore}
  - {user: 'surtout pas le blanc ça fait enterrement', intent: reject, event: referenced, referenced: [neige]}
  - {user: 'celui à 32 est vendu avec le vase ?', intent: ask, event: switched, active: champs}
  - {user: 'hmm retour au précédent', intent: go_back, event: switched, active: aurore}
  - {user: 'on peut joindre un petit mot', intent: ask, event: same, active: aurore}
  - {user: 'remarque une [plante](product) ça durerait plus', intent: search, event: created, label: plante}
  - offers:
      orchidee: {name: Orchidée Papillon, price: 36, color: mauve, height_cm: 60}
      citron: {name: Citronnier, price: 49, color: vert, height_cm: 80}
      azalee: {name: Azalée, price: 22, color: rouge, height_cm: 30}
  - {user: 'la plus petite, elle a pas beaucoup de place en maison de retraite', intent: select, event: switched, active: azalee}
  - {user: 'faut l''arroser plus souvent que l''orchidée ?', intent: compare, event: referenced, referenced: [azalee, orchidee]}
  - {user: 'et l''hortensia ?', intent: ask, event: ambiguous}
  - {user: 'bon d''accord l''orchidée', intent: agree, event: switched, active: orchidee}
  - {user: 'elle va être trop contente, 90 ans quand même', intent: chat, event: same, active: orchidee}
- name: garde-meuble
  steps:
  - {user: 'besoin d''un box de stockage à [Toulouse](city) pour [6 mois](duration)', intent: search, label: six}
  - offers:
      minimes: {name: Box Minimes, price: 59, size_m2: 4, floor: sous-sol, access: 24h/24}
      purpan: {name: Box Purpan, price: 105, size_m2: 9, floor: rez-de-chaussée, access: en journée}
      labege: {name: Box Labège, price: 168, size_m2: 16, floor: étage, access: 24h/24}
  - {user: '9m2', intent: search, event: switched, active: purpan}
  - {user: 'un t3 ça rentre dedans ?', intent: ask, event: same, active: purpan}
  - {user: 'sous-sol = humidité, donc pas celui-là', intent: reject, event: referenced, referenced: [minimes]}
  - {user: 'à labege y a un monte-charge ?', intent: ask, event: switched, active: labege}
  - {user: 'trop cher pour stocker des cartons', intent: reject, event: referenced, referenced: [labege]}
  - {user: 'd''autres centres ?', intent: more}
  - offers:
      balma: {name: Box Balma, price: 119, size_m2: 11, floor: rez-de-chaussée, access: 24h/24}
      muret: {name: Conteneur Muret, price: 89, size_m2: 14, floor: extérieur, access: en journée}
      carmes: {name: Box Carmes, price: 135, size_m2: 7, floor: étage, access: sur rendez-vous}
  - {user: 'n°2', intent: select, event: switched, active: muret}
  - {user: 'c surveillé la nuit ?', intent: ask, event: same, active: muret}
  - {user: 'balma vs purpan, assurance comprise ?', intent: compare, event: referenced, referenced: [balma, purpan]}
  - {user: 'pas le conteneur en fait, celui à 119', intent: reject, event: switched, active: balma}
  - {user: 'le dernier mois est dû en entier si je pars avant ?', intent: ask, event: same, active: balma}
  - {user: 'et si je prends [un an](duration)', intent: search, event: created, label: an}
  - {user: 'non annule, reviens où on en était', intent: go_back, event: switched, active: balma}
  - {user: 'ok go', intent: agree, event: same, active: balma}
- name: opticien
  steps:
  - {user: 'coucou, je dois changer mes [lunettes de vue](eyewear)', intent: search, label: vue}
  - offers:
      colette: {name: Colette, price: 129, shape: papillon, material: acétate, color: écaille}
      arsene: {name: Arsène, price: 89, shape: ronde, material: métal, color: doré}
      plume: {name: Plume, price: 210, shape: rectangulaire, material: titane, color: argent}
      basile: {name: Basile, price: 65, shape: ronde, material: plastique, color: noir}
  - {user: 'j''aime bien les rondes, je les prends', intent: select, event: ambiguous}
  - {user: 'les dorées', intent: select, event: switched, active: arsene}
  - {user: 'elles existent en noir ?', intent: ask, event: same, active: arsene}
  - {user: 'les verres sont compris dans le prix ou pas', intent: ask, event: same, active: arsene}
  - {user: 'celles en titane pèsent combien', intent: ask, event: switched, active: plume}
  - {user: 'la première et la dernière paire je les aime pas du tout', intent: reject, event: referenced, referenced: [colette, basile]}
  - {user: 'c''est plus solide que les arsène ?', intent: compare, event: referenced, referenced: [plume, arsene]}
  - {user: 'vu que je m''assois dessus tous les quatre matins je valide les plume', intent: select, event: same, active: plume}
  - {user: 'faites voir les [solaires](eyewear)', intent: search, event: created, label: solaires}
  - offers:
      riviera: {name: Riviera, price: 145, shape: pilote, lens: polarisés, color: bronze}
      cassis: {name: Cassis, price: 79, shape: carrée, lens: dégradés, color: bordeaux}
      glacier: {name: Glacier, price: 175, shape: masque, lens: miroir, color: bleu}
  - {user: 'verres polarisés pour moi, je conduis bcp', intent: search, event: switched, active: riviera}
  - {user: 'adaptables à ma vue ?', intent: ask, event: same, active: riviera}
  - {user: 'ah bah non alors', intent: reject, event: referenced, referenced: [riviera]}
  - {user: 'rajoutez les cassis à la place', intent: add, event: switched, active: cassis}
  - {user: 'nickel', intent: agree, event: same, active: cassis}
- name: boutique de jeux
  steps:
  - {user: 'yo, un [jeu de société](game) à [4](players) vous conseillez quoi', intent: search, label: societe}
  - offers:
      dragons: {name: Dragons et Marchands, price: 54, minutes: 120, min_age: 14, type: stratégie}
      naufrages: {name: Les Naufragés, price: 35, minutes: 45, min_age: 10, type: coopératif}
      patate: {name: Patate Chaude, price: 13, minutes: 15, min_age: 6, type: ambiance}
      manoir: {name: Le Manoir Maudit, price: 42, minutes: 75, min_age: 12, type: enquête}
  - {user: 'le coopératif, comme ça personne s''engueule mdr', intent: select, event: switched, active: naufrages}
  - {user: 'les règles sont dures pour une première partie ?', intent: ask, event: same, active: naufrages}
  - {user: 'tout ce qui dépasse une heure tu peux jeter', intent: reject, event: referenced, referenced: [dragons, manoir]}
  - {user: 'et patate c marrant entre adultes ?', intent: ask, event: switched, active: patate}
  - {user: 'jprends ça et les naufragés', intent: add, event: referenced, referenced: [patate, naufrages]}
  - {user: 'faudrait aussi un [puzzle](game) pour ma daronne', intent: search, event: created, label: puzzle}
  - offers:
      venise: {name: Venise la Nuit, price: 19, pieces: 1000, material: carton}
      jardin: {name: Jardin Japonais, price: 44, pieces: 500, material: bois}
      monde: {name: Carte du Monde, price: 31, pieces: 3000, material: carton}
  - {user: 'celui de 2000 pièces', intent: select, event: ambiguous}
  - {user: 'oups 3000', intent: select, event: switched, active: monde}
  - {user: 'il fait quelle taille une fois fini', intent: ask, event: same, active: monde}
  - {user: 'ah ouais non, plutôt celui en bois', intent: reject, event: switched, active: jardin}
  - {user: 'les pièces sont plus grosses que sur venise ?', intent: compare, event: referenced, referenced: [jardin, venise]}
  - {user: 'attends 2 sec on sonne', intent: chat, event: same, active: jardin}
  - {user: 're. vous faites les paquets cadeau ?', intent: ask, event: same, active: jardin}
- name: ski en Suisse
  steps:
  - {user: 'bonjour, des [cours de ski](ticket) à [Villars](resort) pour un débutant', intent: search, label: villars}
  - offers:
      collectif: {name: Cours Collectif, price: 70, hours: 3, start: '09:30', instructor: Maude}
      prive: {name: Leçon Privée, price: 190, hours: 2, start: '13:00', instructor: Loïc}
      stage: {name: Stage Intensif, price: 260, hours: 6, start: '08:45', instructor: Reto}
  - {user: 'celui à septante francs on est combien dans le groupe ?', intent: ask, event: switched, active: collectif}
  - {user: 'le matériel est prêté ?', intent: ask, event: same, active: collectif}
  - {user: 'six heures je tiendrai jamais, enlevez le stage', intent: reject, event: referenced, referenced: [stage]}
  - {user: 'avec loïc ça me dirait bien, une collègue m''en a dit que du bien', intent: select, event: switched, active: prive}
  - {user: 'c''est sur les pistes du Meilleret ?', intent: ask, event: same, active: prive}
  - {user: 'à [Leysin](resort) c''est meilleur marché ?', intent: search, event: created, label: leysin}
  - offers:
      decouverte: {name: Matinée Découverte, price: 85, hours: 3, start: '10:00', instructor: Chloé}
      nocturne: {name: Initiation Nocturne, price: 60, hours: 2, start: '18:00', instructor: Yann}
  - {user: 'ils valent quoi l''un par rapport à l''autre', intent: compare, event: referenced, referenced: [decouverte, nocturne]}
  - {user: 'le second se termine à quelle heure', intent: ask, event: switched, active: nocturne}
  - {user: 'ni l''un ni l''autre, ça joue pas avec mon train', intent: reject, event: referenced, referenced: [decouverte, nocturne]}
  - {user: 'on retourne à [Villars](resort)', intent: go_back, event: switched, active: villars}
  - {user: 'inscrivez-moi avec Sandrine', intent: select, event: ambiguous}
  - {user: 'je confonds, c''est Maude, le collectif', intent: select, event: switched, active: collectif}
  - {user: 'volontiers oui', intent: agree, event: same, active: collectif}
