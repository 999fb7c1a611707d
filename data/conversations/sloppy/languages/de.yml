# Model-written and model-labelled.
config:
  language: de
  slots: [city]
  acts: {find: inform, choose: switch_frame, add: select_frames, question: request, weigh_up: request_compare, refuse: negate}
conversations:
- name: de 1
  steps:
  - {user: 'ich suche was in [Köln](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Hotel Lindenhof", "price": 120, "rating": 8.1, "distance_km": 2.5, "breakfast": true, "pool": false}, "ob": {"name": "Pension Krüger", "price": 85, "rating": 7.4, "distance_km": 4.0, "breakfast": false, "pool": false}, "oc": {"name": "Rheinpalais", "price": 240, "rating": 9.3, "distance_km": 0.4, "breakfast": false, "pool": true}, "od": {"name": "Gasthaus Adler", "price": 150, "rating": 8.8, "distance_km": 1.2, "breakfast": false, "pool": false}}
  - {user: 'das billigste bitte', intent: choose, event: switched, active: ob}
- name: de 2
  steps:
  - {user: 'ich suche was in [Köln](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Hotel Lindenhof", "price": 120, "rating": 8.1, "distance_km": 2.5, "breakfast": true, "pool": false}, "ob": {"name": "Pension Krüger", "price": 85, "rating": 7.4, "distance_km": 4.0, "breakfast": false, "pool": false}, "oc": {"name": "Rheinpalais", "price": 240, "rating": 9.3, "distance_km": 0.4, "breakfast": false, "pool": true}, "od": {"name": "Gasthaus Adler", "price": 150, "rating": 8.8, "distance_km": 1.2, "breakfast": false, "pool": false}}
  - {user: 'ich würd gern das mit pool nehmen', intent: choose, event: switched, active: oc}
- name: de 3
  steps:
  - {user: 'ich suche was in [Köln](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Hotel Lindenhof", "price": 120, "rating": 8.1, "distance_km": 2.5, "breakfast": true, "pool": false}, "ob": {"name": "Pension Krüger", "price": 85, "rating": 7.4, "distance_km": 4.0, "breakfast": false, "pool": false}, "oc": {"name": "Rheinpalais", "price": 240, "rating": 9.3, "distance_km": 0.4, "breakfast": false, "pool": true}, "od": {"name": "Gasthaus Adler", "price": 150, "rating": 8.8, "distance_km": 1.2, "breakfast": false, "pool": false}}
  - {user: 'das, das am besten bewertet ist', intent: choose, event: switched, active: oc}
- name: de 4
  steps:
  - {user: 'ich suche was in [Köln](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Hotel Lindenhof", "price": 120, "rating": 8.1, "distance_km": 2.5, "breakfast": true, "pool": false}, "ob": {"name": "Pension Krüger", "price": 85, "rating": 7.4, "distance_km": 4.0, "breakfast": false, "pool": false}, "oc": {"name": "Rheinpalais", "price": 240, "rating": 9.3, "distance_km": 0.4, "breakfast": false, "pool": true}, "od": {"name": "Gasthaus Adler", "price": 150, "rating": 8.8, "distance_km": 1.2, "breakfast": false, "pool": false}}
  - {user: 'nr 2, ach nee, die 4', intent: choose, event: switched, active: od}
- name: de 5
  steps:
  - {user: 'ich suche was in [Köln](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Hotel Lindenhof", "price": 120, "rating": 8.1, "distance_km": 2.5, "breakfast": true, "pool": false}, "ob": {"name": "Pension Krüger", "price": 85, "rating": 7.4, "distance_km": 4.0, "breakfast": false, "pool": false}, "oc": {"name": "Rheinpalais", "price": 240, "rating": 9.3, "distance_km": 0.4, "breakfast": false, "pool": true}, "od": {"name": "Gasthaus Adler", "price": 150, "rating": 8.8, "distance_km": 1.2, "breakfast": false, "pool": false}}
  - {user: 'das erste will ich nicht', intent: refuse, event: referenced, referenced: [oa]}
- name: de 6
  steps:
  - {user: 'ich suche was in [Köln](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Hotel Lindenhof", "price": 120, "rating": 8.1, "distance_km": 2.5, "breakfast": true, "pool": false}, "ob": {"name": "Pension Krüger", "price": 85, "rating": 7.4, "distance_km": 4.0, "breakfast": false, "pool": false}, "oc": {"name": "Rheinpalais", "price": 240, "rating": 9.3, "distance_km": 0.4, "breakfast": false, "pool": true}, "od": {"name": "Gasthaus Adler", "price": 150, "rating": 8.8, "distance_km": 1.2, "breakfast": false, "pool": false}}
  - {user: 'den lindenhof kannste streichen', intent: refuse, event: referenced, referenced: [oa]}
- name: de 7
  steps:
  - {user: 'ich suche was in [Köln](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Hotel Lindenhof", "price": 120, "rating": 8.1, "distance_km": 2.5, "breakfast": true, "pool": false}, "ob": {"name": "Pension Krüger", "price": 85, "rating": 7.4, "distance_km": 4.0, "breakfast": false, "pool": false}, "oc": {"name": "Rheinpalais", "price": 240, "rating": 9.3, "distance_km": 0.4, "breakfast": false, "pool": true}, "od": {"name": "Gasthaus Adler", "price": 150, "rating": 8.8, "distance_km": 1.2, "breakfast": false, "pool": false}}
  - {user: 'was ist der unterschied zwischen adler und krüger', intent: weigh_up, event: referenced, referenced: [ob, od]}
- name: de 8
  steps:
  - {user: 'ich suche was in [Köln](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Hotel Lindenhof", "price": 120, "rating": 8.1, "distance_km": 2.5, "breakfast": true, "pool": false}, "ob": {"name": "Pension Krüger", "price": 85, "rating": 7.4, "distance_km": 4.0, "breakfast": false, "pool": false}, "oc": {"name": "Rheinpalais", "price": 240, "rating": 9.3, "distance_km": 0.4, "breakfast": false, "pool": true}, "od": {"name": "Gasthaus Adler", "price": 150, "rating": 8.8, "distance_km": 1.2, "breakfast": false, "pool": false}}
  - {user: 'hat das vorletzte auch wlan?', intent: question, event: switched, active: oc}
- name: de 9
  steps:
  - {user: 'ich suche was in [Köln](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Hotel Lindenhof", "price": 120, "rating": 8.1, "distance_km": 2.5, "breakfast": true, "pool": false}, "ob": {"name": "Pension Krüger", "price": 85, "rating": 7.4, "distance_km": 4.0, "breakfast": false, "pool": false}, "oc": {"name": "Rheinpalais", "price": 240, "rating": 9.3, "distance_km": 0.4, "breakfast": false, "pool": true}, "od": {"name": "Gasthaus Adler", "price": 150, "rating": 8.8, "distance_km": 1.2, "breakfast": false, "pool": false}}
  - {user: 'das für 150', intent: choose, event: switched, active: od}
- name: de 10
  steps:
  - {user: 'ich suche was in [Köln](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Hotel Lindenhof", "price": 120, "rating": 8.1, "distance_km": 2.5, "breakfast": true, "pool": false}, "ob": {"name": "Pension Krüger", "price": 85, "rating": 7.4, "distance_km": 4.0, "breakfast": false, "pool": false}, "oc": {"name": "Rheinpalais", "price": 240, "rating": 9.3, "distance_km": 0.4, "breakfast": false, "pool": true}, "od": {"name": "Gasthaus Adler", "price": 150, "rating": 8.8, "distance_km": 1.2, "breakfast": false, "pool": false}}
  - {user: 'das zweitgünstigste', intent: choose, event: switched, active: oa}
- name: de 11
  steps:
  - {user: 'ich suche was in [Köln](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Hotel Lindenhof", "price": 120, "rating": 8.1, "distance_km": 2.5, "breakfast": true, "pool": false}, "ob": {"name": "Pension Krüger", "price": 85, "rating": 7.4, "distance_km": 4.0, "breakfast": false, "pool": false}, "oc": {"name": "Rheinpalais", "price": 240, "rating": 9.3, "distance_km": 0.4, "breakfast": false, "pool": true}, "od": {"name": "Gasthaus Adler", "price": 150, "rating": 8.8, "distance_km": 1.2, "breakfast": false, "pool": false}}
  - {user: 'weder das erste noch das dritte', intent: refuse, event: referenced, referenced: [oa, oc]}
- name: de 12
  steps:
  - {user: 'ich suche was in [Köln](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Hotel Lindenhof", "price": 120, "rating": 8.1, "distance_km": 2.5, "breakfast": true, "pool": false}, "ob": {"name": "Pension Krüger", "price": 85, "rating": 7.4, "distance_km": 4.0, "breakfast": false, "pool": false}, "oc": {"name": "Rheinpalais", "price": 240, "rating": 9.3, "distance_km": 0.4, "breakfast": false, "pool": true}, "od": {"name": "Gasthaus Adler", "price": 150, "rating": 8.8, "distance_km": 1.2, "breakfast": false, "pool": false}}
  - {user: 'nicht das erste sondern das letzte', intent: choose, event: switched, active: od}
- name: de 13
  steps:
  - {user: 'ich suche was in [Köln](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Hotel Lindenhof", "price": 120, "rating": 8.1, "distance_km": 2.5, "breakfast": true, "pool": false}, "ob": {"name": "Pension Krüger", "price": 85, "rating": 7.4, "distance_km": 4.0, "breakfast": false, "pool": false}, "oc": {"name": "Rheinpalais", "price": 240, "rating": 9.3, "distance_km": 0.4, "breakfast": false, "pool": true}, "od": {"name": "Gasthaus Adler", "price": 150, "rating": 8.8, "distance_km": 1.2, "breakfast": false, "pool": false}}
  - {user: 'die letzten beiden mal vergleichen', intent: weigh_up, event: referenced, referenced: [oc, od]}
- name: de 14
  steps:
  - {user: 'ich suche was in [Köln](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Hotel Lindenhof", "price": 120, "rating": 8.1, "distance_km": 2.5, "breakfast": true, "pool": false}, "ob": {"name": "Pension Krüger", "price": 85, "rating": 7.4, "distance_km": 4.0, "breakfast": false, "pool": false}, "oc": {"name": "Rheinpalais", "price": 240, "rating": 9.3, "distance_km": 0.4, "breakfast": false, "pool": true}, "od": {"name": "Gasthaus Adler", "price": 150, "rating": 8.8, "distance_km": 1.2, "breakfast": false, "pool": false}}
  - {user: 'das hotel, das frühstück hat', intent: choose, event: switched, active: oa}
- name: de 15
  steps:
  - {user: 'ich suche was in [Köln](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Hotel Lindenhof", "price": 120, "rating": 8.1, "distance_km": 2.5, "breakfast": true, "pool": false}, "ob": {"name": "Pension Krüger", "price": 85, "rating": 7.4, "distance_km": 4.0, "breakfast": false, "pool": false}, "oc": {"name": "Rheinpalais", "price": 240, "rating": 9.3, "distance_km": 0.4, "breakfast": false, "pool": true}, "od": {"name": "Gasthaus Adler", "price": 150, "rating": 8.8, "distance_km": 1.2, "breakfast": false, "pool": false}}
  - {user: 'das rheinpalais ist uns zu teuer', intent: refuse, event: referenced, referenced: [oc]}
- name: de 16
  steps:
  - {user: 'ich suche was in [Köln](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Hotel Lindenhof", "price": 120, "rating": 8.1, "distance_km": 2.5, "breakfast": true, "pool": false}, "ob": {"name": "Pension Krüger", "price": 85, "rating": 7.4, "distance_km": 4.0, "breakfast": false, "pool": false}, "oc": {"name": "Rheinpalais", "price": 240, "rating": 9.3, "distance_km": 0.4, "breakfast": false, "pool": true}, "od": {"name": "Gasthaus Adler", "price": 150, "rating": 8.8, "distance_km": 1.2, "breakfast": false, "pool": false}}
  - {user: 'welches am nächsten dran ist, das nehm ich', intent: choose, event: switched, active: oc}
- name: de 17
  steps:
  - {user: 'ich suche was in [Köln](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Hotel Lindenhof", "price": 120, "rating": 8.1, "distance_km": 2.5, "breakfast": true, "pool": false}, "ob": {"name": "Pension Krüger", "price": 85, "rating": 7.4, "distance_km": 4.0, "breakfast": false, "pool": false}, "oc": {"name": "Rheinpalais", "price": 240, "rating": 9.3, "distance_km": 0.4, "breakfast": false, "pool": true}, "od": {"name": "Gasthaus Adler", "price": 150, "rating": 8.8, "distance_km": 1.2, "breakfast": false, "pool": false}}
  - {user: 'alle außer dem dritten', intent: add, event: referenced, referenced: [oa, ob, od]}
- name: de 18
  steps:
  - {user: 'ich suche was in [Köln](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Hotel Lindenhof", "price": 120, "rating": 8.1, "distance_km": 2.5, "breakfast": true, "pool": false}, "ob": {"name": "Pension Krüger", "price": 85, "rating": 7.4, "distance_km": 4.0, "breakfast": false, "pool": false}, "oc": {"name": "Rheinpalais", "price": 240, "rating": 9.3, "distance_km": 0.4, "breakfast": false, "pool": true}, "od": {"name": "Gasthaus Adler", "price": 150, "rating": 8.8, "distance_km": 1.2, "breakfast": false, "pool": false}}
  - {user: 'eins unter 100 euro', intent: choose, event: switched, active: ob}
- name: de 19
  steps:
  - {user: 'ich suche was in [Köln](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Hotel Lindenhof", "price": 120, "rating": 8.1, "distance_km": 2.5, "breakfast": true, "pool": false}, "ob": {"name": "Pension Krüger", "price": 85, "rating": 7.4, "distance_km": 4.0, "breakfast": false, "pool": false}, "oc": {"name": "Rheinpalais", "price": 240, "rating": 9.3, "distance_km": 0.4, "breakfast": false, "pool": true}, "od": {"name": "Gasthaus Adler", "price": 150, "rating": 8.8, "distance_km": 1.2, "breakfast": false, "pool": false}}
  - {user: 'muss ich das zuerst bezahlen?', intent: question, event: same}
- name: de 20
  steps:
  - {user: 'ich suche was in [Köln](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Hotel Lindenhof", "price": 120, "rating": 8.1, "distance_km": 2.5, "breakfast": true, "pool": false}, "ob": {"name": "Pension Krüger", "price": 85, "rating": 7.4, "distance_km": 4.0, "breakfast": false, "pool": false}, "oc": {"name": "Rheinpalais", "price": 240, "rating": 9.3, "distance_km": 0.4, "breakfast": false, "pool": true}, "od": {"name": "Gasthaus Adler", "price": 150, "rating": 8.8, "distance_km": 1.2, "breakfast": false, "pool": false}}
  - {user: 'das mit der höchsten bewertung', intent: choose, event: switched, active: oc}
- name: de 21
  steps:
  - {user: 'ich suche was in [Köln](city)', intent: find, label: goal}
  - offers: {"oa": {"carrier": "Flixtrain", "departure": "07:30", "duration_minutes": 190, "price": 1500}, "ob": {"carrier": "Sprinter", "departure": "12:15", "duration_minutes": 140, "price": 2200}, "oc": {"carrier": "Regio", "departure": "15:45", "duration_minutes": 260, "price": 900}, "od": {"carrier": "Nightjet", "departure": "19:30", "duration_minutes": 200, "price": 3100}}
  - {user: 'den um halb acht abends', intent: choose, event: switched, active: od}
- name: de 22
  steps:
  - {user: 'ich suche was in [Köln](city)', intent: find, label: goal}
  - offers: {"oa": {"carrier": "Flixtrain", "departure": "07:30", "duration_minutes": 190, "price": 1500}, "ob": {"carrier": "Sprinter", "departure": "12:15", "duration_minutes": 140, "price": 2200}, "oc": {"carrier": "Regio", "departure": "15:45", "duration_minutes": 260, "price": 900}, "od": {"carrier": "Nightjet", "departure": "19:30", "duration_minutes": 200, "price": 3100}}
  - {user: 'den frühesten', intent: choose, event: switched, active: oa}
- name: de 23
  steps:
  - {user: 'ich suche was in [Köln](city)', intent: find, label: goal}
  - offers: {"oa": {"carrier": "Flixtrain", "departure": "07:30", "duration_minutes": 190, "price": 1500}, "ob": {"carrier": "Sprinter", "departure": "12:15", "duration_minutes": 140, "price": 2200}, "oc": {"carrier": "Regio", "departure": "15:45", "duration_minutes": 260, "price": 900}, "od": {"carrier": "Nightjet", "departure": "19:30", "duration_minutes": 200, "price": 3100}}
  - {user: 'so spät wie möglich', intent: choose, event: switched, active: od}
- name: de 24
  steps:
  - {user: 'ich suche was in [Köln](city)', intent: find, label: goal}
  - offers: {"oa": {"carrier": "Flixtrain", "departure": "07:30", "duration_minutes": 190, "price": 1500}, "ob": {"carrier": "Sprinter", "departure": "12:15", "duration_minutes": 140, "price": 2200}, "oc": {"carrier": "Regio", "departure": "15:45", "duration_minutes": 260, "price": 900}, "od": {"carrier": "Nightjet", "departure": "19:30", "duration_minutes": 200, "price": 3100}}
  - {user: 'der schnellste passt', intent: choose, event: switched, active: ob}
- name: de 25
  steps:
  - {user: 'ich suche was in [Köln](city)', intent: find, label: goal}
  - offers: {"oa": {"carrier": "Flixtrain", "departure": "07:30", "duration_minutes": 190, "price": 1500}, "ob": {"carrier": "Sprinter", "departure": "12:15", "duration_minutes": 140, "price": 2200}, "oc": {"carrier": "Regio", "departure": "15:45", "duration_minutes": 260, "price": 900}, "od": {"carrier": "Nightjet", "departure": "19:30", "duration_minutes": 200, "price": 3100}}
  - {user: 'viertel vor vier', intent: choose, event: switched, active: oc}
- name: de 26
  steps:
  - {user: 'ich suche was in [Köln](city)', intent: find, label: goal}
  - offers: {"oa": {"carrier": "Flixtrain", "departure": "07:30", "duration_minutes": 190, "price": 1500}, "ob": {"carrier": "Sprinter", "departure": "12:15", "duration_minutes": 140, "price": 2200}, "oc": {"carrier": "Regio", "departure": "15:45", "duration_minutes": 260, "price": 900}, "od": {"carrier": "Nightjet", "departure": "19:30", "duration_minutes": 200, "price": 3100}}
  - {user: 'den um 12.15 uhr', intent: choose, event: switched, active: ob}
- name: de 27
  steps:
  - {user: 'ich suche was in [Köln](city)', intent: find, label: goal}
  - offers: {"oa": {"carrier": "Flixtrain", "departure": "07:30", "duration_minutes": 190, "price": 1500}, "ob": {"carrier": "Sprinter", "departure": "12:15", "duration_minutes": 140, "price": 2200}, "oc": {"carrier": "Regio", "departure": "15:45", "duration_minutes": 260, "price": 900}, "od": {"carrier": "Nightjet", "departure": "19:30", "duration_minutes": 200, "price": 3100}}
  - {user: 'der regio dauert mir zu lang', intent: refuse, event: referenced, referenced: [oc]}
- name: de 28
  steps:
  - {user: 'ich suche was in [Köln](city)', intent: find, label: goal}
  - offers: {"oa": {"carrier": "Flixtrain", "departure": "07:30", "duration_minutes": 190, "price": 1500}, "ob": {"carrier": "Sprinter", "departure": "12:15", "duration_minutes": 140, "price": 2200}, "oc": {"carrier": "Regio", "departure": "15:45", "duration_minutes": 260, "price": 900}, "od": {"carrier": "Nightjet", "departure": "19:30", "duration_minutes": 200, "price": 3100}}
  - {user: 'dann halt den nach dem sprinter', intent: choose, event: switched, active: oc}
- name: de 29
  steps:
  - {user: 'ich suche was in [Köln](city)', intent: find, label: goal}
  - offers: {"oa": {"carrier": "Flixtrain", "departure": "07:30", "duration_minutes": 190, "price": 1500}, "ob": {"carrier": "Sprinter", "departure": "12:15", "duration_minutes": 140, "price": 2200}, "oc": {"carrier": "Regio", "departure": "15:45", "duration_minutes": 260, "price": 900}, "od": {"carrier": "Nightjet", "departure": "19:30", "duration_minutes": 200, "price": 3100}}
  - {user: 'wie lang braucht der 3.', intent: question, event: switched, active: oc}
- name: de 30
  steps:
  - {user: 'ich suche was in [Köln](city)', intent: find, label: goal}
  - offers: {"oa": {"carrier": "Flixtrain", "departure": "07:30", "duration_minutes": 190, "price": 1500}, "ob": {"carrier": "Sprinter", "departure": "12:15", "duration_minutes": 140, "price": 2200}, "oc": {"carrier": "Regio", "departure": "15:45", "duration_minutes": 260, "price": 900}, "od": {"carrier": "Nightjet", "departure": "19:30", "duration_minutes": 200, "price": 3100}}
  - {user: 'den zweiten von unten', intent: choose, event: switched, active: oc}
- name: de 31
  steps:
  - {user: 'ich suche was in [Köln](city)', intent: find, label: goal}
  - offers: {"oa": {"carrier": "Flixtrain", "departure": "07:30", "duration_minutes": 190, "price": 1500}, "ob": {"carrier": "Sprinter", "departure": "12:15", "duration_minutes": 140, "price": 2200}, "oc": {"carrier": "Regio", "departure": "15:45", "duration_minutes": 260, "price": 900}, "od": {"carrier": "Nightjet", "departure": "19:30", "duration_minutes": 200, "price": 3100}}
  - {user: '1 vs 3', intent: weigh_up, event: referenced, referenced: [oa, oc]}
- name: de 32
  steps:
  - {user: 'ich suche was in [Köln](city)', intent: find, label: goal}
  - offers: {"oa": {"carrier": "Flixtrain", "departure": "07:30", "duration_minutes": 190, "price": 1500}, "ob": {"carrier": "Sprinter", "departure": "12:15", "duration_minutes": 140, "price": 2200}, "oc": {"carrier": "Regio", "departure": "15:45", "duration_minutes": 260, "price": 900}, "od": {"carrier": "Nightjet", "departure": "19:30", "duration_minutes": 200, "price": 3100}}
  - {user: 'morgens geht bei mir nicht', intent: refuse, event: referenced, referenced: [oa]}
- name: de 33
  steps:
  - {user: 'ich suche was in [Köln](city)', intent: find, label: goal}
  - offers: {"oa": {"carrier": "Flixtrain", "departure": "07:30", "duration_minutes": 190, "price": 1500}, "ob": {"carrier": "Sprinter", "departure": "12:15", "duration_minutes": 140, "price": 2200}, "oc": {"carrier": "Regio", "departure": "15:45", "duration_minutes": 260, "price": 900}, "od": {"carrier": "Nightjet", "departure": "19:30", "duration_minutes": 200, "price": 3100}}
  - {user: 'den für fünfzehnhundert', intent: choose, event: switched, active: oa}
- name: de 34
  steps:
  - {user: 'ich suche was in [Köln](city)', intent: find, label: goal}
  - offers: {"oa": {"carrier": "Flixtrain", "departure": "07:30", "duration_minutes": 190, "price": 1500}, "ob": {"carrier": "Sprinter", "departure": "12:15", "duration_minutes": 140, "price": 2200}, "oc": {"carrier": "Regio", "departure": "15:45", "duration_minutes": 260, "price": 900}, "od": {"carrier": "Nightjet", "departure": "19:30", "duration_minutes": 200, "price": 3100}}
  - {user: 'möglichst günstig', intent: choose, event: switched, active: oc}
- name: de 35
  steps:
  - {user: 'ich suche was in [Köln](city)', intent: find, label: goal}
  - offers: {"oa": {"carrier": "Flixtrain", "departure": "07:30", "duration_minutes": 190, "price": 1500}, "ob": {"carrier": "Sprinter", "departure": "12:15", "duration_minutes": 140, "price": 2200}, "oc": {"carrier": "Regio", "departure": "15:45", "duration_minutes": 260, "price": 900}, "od": {"carrier": "Nightjet", "departure": "19:30", "duration_minutes": 200, "price": 3100}}
  - {user: 'den nachmittagszug', intent: choose, event: switched, active: oc}
- name: de 36
  steps:
  - {user: 'ich suche was in [Köln](city)', intent: find, label: goal}
  - offers: {"oa": {"carrier": "Flixtrain", "departure": "07:30", "duration_minutes": 190, "price": 1500}, "ob": {"carrier": "Sprinter", "departure": "12:15", "duration_minutes": 140, "price": 2200}, "oc": {"carrier": "Regio", "departure": "15:45", "duration_minutes": 260, "price": 900}, "od": {"carrier": "Nightjet", "departure": "19:30", "duration_minutes": 200, "price": 3100}}
  - {user: '2 und 4 kommen nicht in frage', intent: refuse, event: referenced, referenced: [ob, od]}
- name: de 37
  steps:
  - {user: 'ich suche was in [Köln](city)', intent: find, label: goal}
  - offers: {"oa": {"carrier": "Flixtrain", "departure": "07:30", "duration_minutes": 190, "price": 1500}, "ob": {"carrier": "Sprinter", "departure": "12:15", "duration_minutes": 140, "price": 2200}, "oc": {"carrier": "Regio", "departure": "15:45", "duration_minutes": 260, "price": 900}, "od": {"carrier": "Nightjet", "departure": "19:30", "duration_minutes": 200, "price": 3100}}
  - {user: 'irgendeinen nach 18 uhr', intent: choose, event: switched, active: od}
- name: de 38
  steps:
  - {user: 'ich suche was in [Köln](city)', intent: find, label: goal}
  - offers: {"oa": {"carrier": "Flixtrain", "departure": "07:30", "duration_minutes": 190, "price": 1500}, "ob": {"carrier": "Sprinter", "departure": "12:15", "duration_minutes": 140, "price": 2200}, "oc": {"carrier": "Regio", "departure": "15:45", "duration_minutes": 260, "price": 900}, "od": {"carrier": "Nightjet", "departure": "19:30", "duration_minutes": 200, "price": 3100}}
  - {user: 'ich glaub ich nehm doch den ersten', intent: choose, event: switched, active: oa}
- name: de 39
  steps:
  - {user: 'ich suche was in [Köln](city)', intent: find, label: goal}
  - offers: {"oa": {"carrier": "Flixtrain", "departure": "07:30", "duration_minutes": 190, "price": 1500}, "ob": {"carrier": "Sprinter", "departure": "12:15", "duration_minutes": 140, "price": 2200}, "oc": {"carrier": "Regio", "departure": "15:45", "duration_minutes": 260, "price": 900}, "od": {"carrier": "Nightjet", "departure": "19:30", "duration_minutes": 200, "price": 3100}}
  - {user: 'kann ich im nightjet schlafen', intent: question, event: switched, active: od}
- name: de 40
  steps:
  - {user: 'ich suche was in [Köln](city)', intent: find, label: goal}
  - offers: {"oa": {"carrier": "Flixtrain", "departure": "07:30", "duration_minutes": 190, "price": 1500}, "ob": {"carrier": "Sprinter", "departure": "12:15", "duration_minutes": 140, "price": 2200}, "oc": {"carrier": "Regio", "departure": "15:45", "duration_minutes": 260, "price": 900}, "od": {"carrier": "Nightjet", "departure": "19:30", "duration_minutes": 200, "price": 3100}}
  - {user: 'den flix', intent: choose, event: switched, active: oa}
- name: de 41
  steps:
  - {user: 'ich suche was in [Köln](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Lenovo IdeaPad", "color": "schwarz", "weight_kg": 1.9, "price": 650}, "ob": {"name": "Apple MacBook Air", "color": "silber", "weight_kg": 1.1, "price": 1200}, "oc": {"name": "Acer Aspire", "color": "blau", "weight_kg": 2.4, "price": 480}, "od": {"name": "Samsung Galaxy Book", "color": "weiß", "weight_kg": 1.4, "price": 990}}
  - {user: 'das blaue', intent: choose, event: switched, active: oc}
- name: de 42
  steps:
  - {user: 'ich suche was in [Köln](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Lenovo IdeaPad", "color": "schwarz", "weight_kg": 1.9, "price": 650}, "ob": {"name": "Apple MacBook Air", "color": "silber", "weight_kg": 1.1, "price": 1200}, "oc": {"name": "Acer Aspire", "color": "blau", "weight_kg": 2.4, "price": 480}, "od": {"name": "Samsung Galaxy Book", "color": "weiß", "weight_kg": 1.4, "price": 990}}
  - {user: 'den leichtesten', intent: choose, event: switched, active: ob}
- name: de 43
  steps:
  - {user: 'ich suche was in [Köln](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Lenovo IdeaPad", "color": "schwarz", "weight_kg": 1.9, "price": 650}, "ob": {"name": "Apple MacBook Air", "color": "silber", "weight_kg": 1.1, "price": 1200}, "oc": {"name": "Acer Aspire", "color": "blau", "weight_kg": 2.4, "price": 480}, "od": {"name": "Samsung Galaxy Book", "color": "weiß", "weight_kg": 1.4, "price": 990}}
  - {user: 'den in weiß', intent: choose, event: switched, active: od}
- name: de 44
  steps:
  - {user: 'ich suche was in [Köln](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Lenovo IdeaPad", "color": "schwarz", "weight_kg": 1.9, "price": 650}, "ob": {"name": "Apple MacBook Air", "color": "silber", "weight_kg": 1.1, "price": 1200}, "oc": {"name": "Acer Aspire", "color": "blau", "weight_kg": 2.4, "price": 480}, "od": {"name": "Samsung Galaxy Book", "color": "weiß", "weight_kg": 1.4, "price": 990}}
  - {user: 'kein apple', intent: refuse, event: referenced, referenced: [ob]}
- name: de 45
  steps:
  - {user: 'ich suche was in [Köln](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Lenovo IdeaPad", "color": "schwarz", "weight_kg": 1.9, "price": 650}, "ob": {"name": "Apple MacBook Air", "color": "silber", "weight_kg": 1.1, "price": 1200}, "oc": {"name": "Acer Aspire", "color": "blau", "weight_kg": 2.4, "price": 480}, "od": {"name": "Samsung Galaxy Book", "color": "weiß", "weight_kg": 1.4, "price": 990}}
  - {user: 'das silberne gefällt mir nicht so', intent: refuse, event: referenced, referenced: [ob]}
- name: de 46
  steps:
  - {user: 'ich suche was in [Köln](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Lenovo IdeaPad", "color": "schwarz", "weight_kg": 1.9, "price": 650}, "ob": {"name": "Apple MacBook Air", "color": "silber", "weight_kg": 1.1, "price": 1200}, "oc": {"name": "Acer Aspire", "color": "blau", "weight_kg": 2.4, "price": 480}, "od": {"name": "Samsung Galaxy Book", "color": "weiß", "weight_kg": 1.4, "price": 990}}
  - {user: 'pack mir das acer und das lenovo ein', intent: add, event: referenced, referenced: [oa, oc]}
- name: de 47
  steps:
  - {user: 'ich suche was in [Köln](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Lenovo IdeaPad", "color": "schwarz", "weight_kg": 1.9, "price": 650}, "ob": {"name": "Apple MacBook Air", "color": "silber", "weight_kg": 1.1, "price": 1200}, "oc": {"name": "Acer Aspire", "color": "blau", "weight_kg": 2.4, "price": 480}, "od": {"name": "Samsung Galaxy Book", "color": "weiß", "weight_kg": 1.4, "price": 990}}
  - {user: 'das teuerste', intent: choose, event: switched, active: ob}
- name: de 48
  steps:
  - {user: 'ich suche was in [Köln](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Lenovo IdeaPad", "color": "schwarz", "weight_kg": 1.9, "price": 650}, "ob": {"name": "Apple MacBook Air", "color": "silber", "weight_kg": 1.1, "price": 1200}, "oc": {"name": "Acer Aspire", "color": "blau", "weight_kg": 2.4, "price": 480}, "od": {"name": "Samsung Galaxy Book", "color": "weiß", "weight_kg": 1.4, "price": 990}}
  - {user: 'was wiegt n das samsung', intent: question, event: switched, active: od}
- name: de 49
  steps:
  - {user: 'ich suche was in [Köln](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Lenovo IdeaPad", "color": "schwarz", "weight_kg": 1.9, "price": 650}, "ob": {"name": "Apple MacBook Air", "color": "silber", "weight_kg": 1.1, "price": 1200}, "oc": {"name": "Acer Aspire", "color": "blau", "weight_kg": 2.4, "price": 480}, "od": {"name": "Samsung Galaxy Book", "color": "weiß", "weight_kg": 1.4, "price": 990}}
  - {user: 'das mit 1,4 kg', intent: choose, event: switched, active: od}
- name: de 50
  steps:
  - {user: 'ich suche was in [Köln](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Lenovo IdeaPad", "color": "schwarz", "weight_kg": 1.9, "price": 650}, "ob": {"name": "Apple MacBook Air", "color": "silber", "weight_kg": 1.1, "price": 1200}, "oc": {"name": "Acer Aspire", "color": "blau", "weight_kg": 2.4, "price": 480}, "od": {"name": "Samsung Galaxy Book", "color": "weiß", "weight_kg": 1.4, "price": 990}}
  - {user: 'das für knapp 1000', intent: choose, event: switched, active: od}
- name: de 51
  steps:
  - {user: 'ich suche was in [Köln](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Lenovo IdeaPad", "color": "schwarz", "weight_kg": 1.9, "price": 650}, "ob": {"name": "Apple MacBook Air", "color": "silber", "weight_kg": 1.1, "price": 1200}, "oc": {"name": "Acer Aspire", "color": "blau", "weight_kg": 2.4, "price": 480}, "od": {"name": "Samsung Galaxy Book", "color": "weiß", "weight_kg": 1.4, "price": 990}}
  - {user: 'nimm das ganz oben', intent: choose, event: switched, active: oa}
- name: de 52
  steps:
  - {user: 'ich suche was in [Köln](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Lenovo IdeaPad", "color": "schwarz", "weight_kg": 1.9, "price": 650}, "ob": {"name": "Apple MacBook Air", "color": "silber", "weight_kg": 1.1, "price": 1200}, "oc": {"name": "Acer Aspire", "color": "blau", "weight_kg": 2.4, "price": 480}, "od": {"name": "Samsung Galaxy Book", "color": "weiß", "weight_kg": 1.4, "price": 990}}
  - {user: 'ist das schwarze besser als das blaue', intent: weigh_up, event: referenced, referenced: [oa, oc]}
- name: de 53
  steps:
  - {user: 'ich suche was in [Köln](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Lenovo IdeaPad", "color": "schwarz", "weight_kg": 1.9, "price": 650}, "ob": {"name": "Apple MacBook Air", "color": "silber", "weight_kg": 1.1, "price": 1200}, "oc": {"name": "Acer Aspire", "color": "blau", "weight_kg": 2.4, "price": 480}, "od": {"name": "Samsung Galaxy Book", "color": "weiß", "weight_kg": 1.4, "price": 990}}
  - {user: 'das macbook, äh, ich meinte das galaxy', intent: choose, event: switched, active: od}
- name: de 54
  steps:
  - {user: 'ich suche was in [Köln](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Lenovo IdeaPad", "color": "schwarz", "weight_kg": 1.9, "price": 650}, "ob": {"name": "Apple MacBook Air", "color": "silber", "weight_kg": 1.1, "price": 1200}, "oc": {"name": "Acer Aspire", "color": "blau", "weight_kg": 2.4, "price": 480}, "od": {"name": "Samsung Galaxy Book", "color": "weiß", "weight_kg": 1.4, "price": 990}}
  - {user: 'die ersten zwei sind nix', intent: refuse, event: referenced, referenced: [oa, ob]}
- name: de 55
  steps:
  - {user: 'ich suche was in [Köln](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Lenovo IdeaPad", "color": "schwarz", "weight_kg": 1.9, "price": 650}, "ob": {"name": "Apple MacBook Air", "color": "silber", "weight_kg": 1.1, "price": 1200}, "oc": {"name": "Acer Aspire", "color": "blau", "weight_kg": 2.4, "price": 480}, "od": {"name": "Samsung Galaxy Book", "color": "weiß", "weight_kg": 1.4, "price": 990}}
  - {user: 'das wo am wenigsten wiegt', intent: choose, event: switched, active: ob}
- name: de 56
  steps:
  - {user: 'ich suche was in [Köln](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Lenovo IdeaPad", "color": "schwarz", "weight_kg": 1.9, "price": 650}, "ob": {"name": "Apple MacBook Air", "color": "silber", "weight_kg": 1.1, "price": 1200}, "oc": {"name": "Acer Aspire", "color": "blau", "weight_kg": 2.4, "price": 480}, "od": {"name": "Samsung Galaxy Book", "color": "weiß", "weight_kg": 1.4, "price": 990}}
  - {user: 'option b', intent: choose, event: switched, active: ob}
- name: de 57
  steps:
  - {user: 'ich suche was in [Köln](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Lenovo IdeaPad", "color": "schwarz", "weight_kg": 1.9, "price": 650}, "ob": {"name": "Apple MacBook Air", "color": "silber", "weight_kg": 1.1, "price": 1200}, "oc": {"name": "Acer Aspire", "color": "blau", "weight_kg": 2.4, "price": 480}, "od": {"name": "Samsung Galaxy Book", "color": "weiß", "weight_kg": 1.4, "price": 990}}
  - {user: 'die beiden günstigsten', intent: add, event: referenced, referenced: [oa, oc]}
- name: de 58
  steps:
  - {user: 'ich suche was in [Köln](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Lenovo IdeaPad", "color": "schwarz", "weight_kg": 1.9, "price": 650}, "ob": {"name": "Apple MacBook Air", "color": "silber", "weight_kg": 1.1, "price": 1200}, "oc": {"name": "Acer Aspire", "color": "blau", "weight_kg": 2.4, "price": 480}, "od": {"name": "Samsung Galaxy Book", "color": "weiß", "weight_kg": 1.4, "price": 990}}
  - {user: 'das von dell', intent: choose, event: ambiguous}
- name: de 59
  steps:
  - {user: 'ich suche was in [Köln](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Lenovo IdeaPad", "color": "schwarz", "weight_kg": 1.9, "price": 650}, "ob": {"name": "Apple MacBook Air", "color": "silber", "weight_kg": 1.1, "price": 1200}, "oc": {"name": "Acer Aspire", "color": "blau", "weight_kg": 2.4, "price": 480}, "od": {"name": "Samsung Galaxy Book", "color": "weiß", "weight_kg": 1.4, "price": 990}}
  - {user: 'habt ihr nächste woche offen', intent: question, event: same}
- name: de 60
  steps:
  - {user: 'ich suche was in [Köln](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Lenovo IdeaPad", "color": "schwarz", "weight_kg": 1.9, "price": 650}, "ob": {"name": "Apple MacBook Air", "color": "silber", "weight_kg": 1.1, "price": 1200}, "oc": {"name": "Acer Aspire", "color": "blau", "weight_kg": 2.4, "price": 480}, "od": {"name": "Samsung Galaxy Book", "color": "weiß", "weight_kg": 1.4, "price": 990}}
  - {user: 'lieber das lenovo statt dem acer', intent: choose, event: switched, active: oa}
