# Model-written and model-labelled.
config:
  language: de
  slots: [moebel, farbe, zielland, gewicht, aktivitaet, ort]
  acts: {find: inform, choose: switch_frame, resume: switch_frame, add: select_frames, question: request,
         weigh_up: request_compare, others: request_alts, agree: affirm, refuse: negate, smalltalk: thankyou}
conversations:
- name: 'Sofa und dann Couchtisch'
  tags: [furniture]
  steps:
  - {user: 'moin such n [schlafsofa]{"entity": "moebel", "value": "Schlafsofa"} fürs gästezimmer', intent: find, label: sofas}
  - {user: 'am liebsten in [grau](farbe)', intent: find, event: same, active: sofas}
  - {offers: {
      lund: {sku: "SF-20418", title: "Schlafsofa Lundby 3-Sitzer mit Bettkasten", color: "Hellgrau", material: "Webstoff", width_cm: 214, price: "1.149,00 €", delivery_days: 21},
      mira: {sku: "SF-20977", title: "Klappsofa Mirabell 2-Sitzer", color: "Steingrau", material: "Cord", width_cm: 156, price: "479,99 €", delivery_days: 5},
      hage: {sku: "SF-31102", title: "Ecksofa Hagenow mit Schlaffunktion, Ottomane links", color: "Anthrazit", material: "Samt", width_cm: 262, price: "1.399,00 €", delivery_days: 35},
      tove: {sku: "SF-18865", title: "Funktionssofa Tove mit Lattenrost", color: "Silbergrau", material: "Cord", width_cm: 188, price: "729,00 €", delivery_days: 12}}}
  - {user: 'das aus cord bitte', intent: choose, event: ambiguous, active: sofas, referenced: [mira, tove]}
  - {user: 'achso gibt ja zwei. das breitere von den beiden cordsofas', intent: choose, event: switched, active: tove}
  - {user: 'kann man da den bezug abnehmen?', intent: question, event: same, active: tove}
  - {user: 'wir wohnen übrigens im 3. stock ohne aufzug das wird n spass', intent: smalltalk, event: same, active: tove}
  - {user: 'hat das fur 1149 eig ne richtige matratze drin', intent: question, event: switched, active: lund}
  - {user: 'das ecksofa auf keinen fall viel zu wuchtig', intent: refuse, event: referenced, active: lund, referenced: [hage]}
  - {user: 'was isn bequemer lundby oder tove', intent: weigh_up, event: referenced, active: lund, referenced: [lund, tove]}
  - {user: 'ach egal ich nehm das was am schnellsten geliefert wird', intent: choose, event: switched, active: mira}
  - {user: 'brauch ausserdem nochn [couchtisch]{"entity": "moebel", "value": "Couchtisch"}', intent: find, label: tische, event: created, active: tische}
  - {offers: {
      ct1: {sku: "CT-5510", title: "Couchtisch Arvid rund", color: "Betongrau", material: "Beton", price: "219,00 €", delivery_days: 8},
      ct2: {sku: "CT-5734", title: "Couchtisch Nele mit Schublade", color: "Grau lasiert", material: "Eiche massiv", price: "289,00 €", delivery_days: 14},
      ct3: {sku: "CT-6021", title: "Couchtisch Piet höhenverstellbar", color: "Rauchgrau", material: "Glas", price: "139,90 €", delivery_days: 4}}}
  - {user: 'den ersten äh quatsch den zweiten mein ich', intent: choose, event: switched, active: ct2}
  - {user: 'oder nee ich nehm den aus marmor', intent: choose, event: ambiguous, active: ct2}
  - {user: 'glas geht gar nich mit den kids', intent: refuse, event: referenced, active: ct2, referenced: [ct3]}
  - {user: 'dann halt den günstigsten der noch übrig is', intent: choose, event: switched, active: ct1}
  - {user: 'zeig nochma die [schlafsofas]{"entity": "moebel", "value": "Schlafsofa"} von vorhin', intent: resume, event: switched, active: sofas}
  - {user: 'doch lieber das letzte', intent: choose, event: switched, active: tove}
  - {user: 'jo passt so', intent: agree, event: same, active: tove}
- name: 'Paket an die Schwester'
  tags: [shipping]
  steps:
  - {user: 'was kostet n paket nach [österreich]{"entity": "zielland", "value": "Österreich"}, ca [4,5kg]{"entity": "gewicht", "value": "4.5 kg"}', intent: find, label: at}
  - {offers: {
      dhl: {rate_id: "r_8f21a", carrier: "DHL", service: "Paket International bis 5 kg", total: 17.49, currency: EUR, transit_days: 3, features: ["Sendungsverfolgung", "Abgabe an Packstation"]},
      her: {rate_id: "r_8f21b", carrier: "Hermes", service: "S-Paket EU", total: 14.35, currency: EUR, transit_days: 5, features: ["Abgabe im PaketShop"]},
      ups: {rate_id: "r_8f21c", carrier: "UPS", service: "Express Saver", total: 41.8, currency: EUR, transit_days: 1, features: ["Sendungsverfolgung", "Abholung an der Haustür"]},
      gls: {rate_id: "r_8f21d", carrier: "GLS", service: "EuroParcel M", total: 19.9, currency: EUR, transit_days: 4, features: ["Sendungsverfolgung", "Abgabe im PaketShop"]},
      dpd: {rate_id: "r_8f21e", carrier: "DPD", service: "Classic Europa", total: 15.9, currency: EUR, transit_days: 4, features: ["Sendungsverfolgung", "Abholung an der Haustür"]}}}
  - {user: 'is das erste mal dass ich was ins ausland schick lol', intent: smalltalk, event: same, active: at}
  - {user: 'wieso isn ups so teuer', intent: question, event: switched, active: ups}
  - {user: 'hermes und gls kannste streichen, nur ärger mit denen gehabt', intent: refuse, event: referenced, active: ups, referenced: [her, gls]}
  - {user: 'das billigste wo die das bei mir abholen', intent: choose, event: switched, active: dpd}
  - {user: 'und bei dem zu 17,49 is da ne versicherung bei?', intent: question, event: switched, active: dhl}
  - {user: 'vergleich mal das oberste mit dem untersten', intent: weigh_up, event: referenced, active: dhl, referenced: [dhl, dpd]}
  - {user: 'ich nehm das mit packstation, bin eh nie daheim', intent: choose, event: same, active: dhl}
  - {user: 'sekunde 2 min, es klingelt grad', intent: smalltalk, event: same, active: dhl}
  - {user: 'und was wärs in die [schweiz]{"entity": "zielland", "value": "Schweiz"}? da wohnt mein bruder', intent: find, label: ch, event: created, active: ch}
  - {offers: {
      chp: {rate_id: "r_9c07a", carrier: "DHL", service: "Paket Welt Zone 2", total: 26.99, currency: EUR, transit_days: 6, features: ["Sendungsverfolgung"]},
      chf: {rate_id: "r_9c07b", carrier: "FedEx", service: "International Priority", total: 58.2, currency: EUR, transit_days: 2, features: ["Sendungsverfolgung", "Verzollung inklusive"]}}}
  - {user: 'bei fedex muss er dann nix mehr nachzahlen oder', intent: question, event: switched, active: chf}
  - {user: 'hm trotzdem zu happig, das andere', intent: choose, event: switched, active: chp}
  - {user: 'muss ich dafür n formular ausfüllen', intent: question, event: same, active: chp}
  - {user: 'ok zurück zu [österreich]{"entity": "zielland", "value": "Österreich"}', intent: resume, event: switched, active: at}
  - {user: 'wann würde dpd denn abholen', intent: question, event: switched, active: dpd}
  - {user: 'jap mach das', intent: agree, event: same, active: dpd}
  - {user: 'danke 1000x', intent: smalltalk, event: same, active: dpd}
- name: 'Paddeln am Wochenende'
  tags: [outdoor]
  steps:
  - {user: 'wollen samstag [paddeln]{"entity": "aktivitaet", "value": "Paddeln"} im [spreewald]{"entity": "ort", "value": "Spreewald"} gibts da touren', intent: find, label: spree}
  - {offers: {
      morg: {tour_id: 7714, name: "Morgennebel-Tour durch den Hochwald", start: "07:30", duration_min: 180, boat: "Kajak", price_pp: 34, includes: ["Schwimmweste", "Frühstück"]},
      gurk: {tour_id: 7720, name: "Große Gurkenrunde über Lehde", start: "10:30", duration_min: 300, boat: "Kanadier", price_pp: 49, includes: ["Schwimmweste", "Verkostung"]},
      bibe: {tour_id: 7731, name: "Auf den Spuren der Biber", start: "18:00", duration_min: 120, boat: "Kajak", price_pp: 29, includes: ["Schwimmweste", "Fernglas"]}}}
  - {user: 'die um halb elf, schafft man die als anfänger', intent: question, event: switched, active: gurk}
  - {user: 'die mit frühstück nich, da schlaf ich noch', intent: refuse, event: referenced, active: gurk, referenced: [morg]}
  - {user: 'eher die abends', intent: choose, event: switched, active: bibe}
  - {user: 'mein grosser wird am 2. nämlich 12 und redet von nix anderem', intent: smalltalk, event: same, active: bibe}
  - {user: 'geh nochma zur übersicht mit allen touren', intent: resume, event: switched, active: spree}
  - {user: 'gibts noch andere', intent: others, event: same, active: spree}
  - {offers: {
      fami: {tour_id: 7802, name: "Familienpaddeln ab Lübbenau", start: "11:00", duration_min: 90, boat: "Kanadier", price_pp: 22, includes: ["Schwimmweste", "Schatzkarte"]},
      schl: {tour_id: 7809, name: "Schleusentour rund um Burg", start: "14:00", duration_min: 240, boat: "Kajak", price_pp: 39, includes: ["Schwimmweste", "Picknick"]},
      mueh: {tour_id: 7815, name: "Mühlenfahrt ab Schlepzig", start: "14:00", duration_min: 150, boat: "Kanadier", price_pp: 36, includes: ["Schwimmweste", "Kaffee und Kuchen"]}}}
  - {user: 'die um 14 uhr klingt gut', intent: choose, event: ambiguous, active: spree, referenced: [schl, mueh]}
  - {user: 'die wo 4 std geht', intent: choose, event: switched, active: schl}
  - {user: 'wobei.. unterschied zwischen schleusentour und mühlenfahrt?', intent: weigh_up, event: referenced, active: schl, referenced: [schl, mueh]}
  - {user: 'guck ma spasseshalber an der [müritz]{"entity": "ort", "value": "Müritz"}', intent: find, label: mueritz, event: created, active: mueritz}
  - {offers: {
      adle: {tour_id: 9104, name: "Seeadler-Safari im Nationalpark", start: "09:00", duration_min: 240, boat: "Kajak", price_pp: 55, includes: ["Ranger"]},
      seer: {tour_id: 9111, name: "Seerosenroute Alte Fahrt", start: "12:15", duration_min: 210, boat: "Kanadier", price_pp: 42, includes: ["Rücktransfer"]},
      sonn: {tour_id: 9126, name: "Sonnenuntergang vor Waren", start: "19:30", duration_min: 90, boat: "Kajak", price_pp: 31, includes: ["Getränk"]}}}
  - {user: 'wo startet die mittlere', intent: question, event: switched, active: seer}
  - {user: 'nee sind alle drei nix', intent: refuse, event: referenced, active: seer, referenced: [adle, seer, sonn]}
  - {user: 'dann doch die bibertour von ganz am anfang', intent: choose, event: switched, active: bibe}
  - {user: 'weisste was pack beide ein, biber und das familienpaddeln', intent: add, event: referenced, active: bibe, referenced: [bibe, fami]}
  - {user: 'top, als erstes kauf ich mückenspray', intent: smalltalk, event: same, active: bibe}
