# Model-written and model-labelled.
config:
  language: nl
  slots: [city]
  acts: {find: inform, choose: switch_frame, add: select_frames, question: request, weigh_up: request_compare, refuse: negate}
conversations:
- name: nl 1
  steps:
  - {user: 'ik zoek iets in [Gent](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Hotel Lindenhof", "price": 120, "rating": 8.1, "distance_km": 2.5, "breakfast": true, "pool": false}, "ob": {"name": "Pension Jansen", "price": 85, "rating": 7.4, "distance_km": 4.0, "breakfast": false, "pool": false}, "oc": {"name": "Scheldepaleis", "price": 240, "rating": 9.3, "distance_km": 0.4, "breakfast": false, "pool": true}, "od": {"name": "Herberg Arend", "price": 150, "rating": 8.8, "distance_km": 1.2, "breakfast": false, "pool": false}}
  - {user: 'doe de goedkoopste maar', intent: choose, event: switched, active: ob}
- name: nl 2
  steps:
  - {user: 'ik zoek iets in [Gent](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Hotel Lindenhof", "price": 120, "rating": 8.1, "distance_km": 2.5, "breakfast": true, "pool": false}, "ob": {"name": "Pension Jansen", "price": 85, "rating": 7.4, "distance_km": 4.0, "breakfast": false, "pool": false}, "oc": {"name": "Scheldepaleis", "price": 240, "rating": 9.3, "distance_km": 0.4, "breakfast": false, "pool": true}, "od": {"name": "Herberg Arend", "price": 150, "rating": 8.8, "distance_km": 1.2, "breakfast": false, "pool": false}}
  - {user: 'die met zwembad graag', intent: choose, event: switched, active: oc}
- name: nl 3
  steps:
  - {user: 'ik zoek iets in [Gent](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Hotel Lindenhof", "price": 120, "rating": 8.1, "distance_km": 2.5, "breakfast": true, "pool": false}, "ob": {"name": "Pension Jansen", "price": 85, "rating": 7.4, "distance_km": 4.0, "breakfast": false, "pool": false}, "oc": {"name": "Scheldepaleis", "price": 240, "rating": 9.3, "distance_km": 0.4, "breakfast": false, "pool": true}, "od": {"name": "Herberg Arend", "price": 150, "rating": 8.8, "distance_km": 1.2, "breakfast": false, "pool": false}}
  - {user: 'die met de beste reviews', intent: choose, event: switched, active: oc}
- name: nl 4
  steps:
  - {user: 'ik zoek iets in [Gent](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Hotel Lindenhof", "price": 120, "rating": 8.1, "distance_km": 2.5, "breakfast": true, "pool": false}, "ob": {"name": "Pension Jansen", "price": 85, "rating": 7.4, "distance_km": 4.0, "breakfast": false, "pool": false}, "oc": {"name": "Scheldepaleis", "price": 240, "rating": 9.3, "distance_km": 0.4, "breakfast": false, "pool": true}, "od": {"name": "Herberg Arend", "price": 150, "rating": 8.8, "distance_km": 1.2, "breakfast": false, "pool": false}}
  - {user: 'nr 2, oh nee, 4', intent: choose, event: switched, active: od}
- name: nl 5
  steps:
  - {user: 'ik zoek iets in [Gent](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Hotel Lindenhof", "price": 120, "rating": 8.1, "distance_km": 2.5, "breakfast": true, "pool": false}, "ob": {"name": "Pension Jansen", "price": 85, "rating": 7.4, "distance_km": 4.0, "breakfast": false, "pool": false}, "oc": {"name": "Scheldepaleis", "price": 240, "rating": 9.3, "distance_km": 0.4, "breakfast": false, "pool": true}, "od": {"name": "Herberg Arend", "price": 150, "rating": 8.8, "distance_km": 1.2, "breakfast": false, "pool": false}}
  - {user: 'de eerste hoef ik niet', intent: refuse, event: referenced, referenced: [oa]}
- name: nl 6
  steps:
  - {user: 'ik zoek iets in [Gent](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Hotel Lindenhof", "price": 120, "rating": 8.1, "distance_km": 2.5, "breakfast": true, "pool": false}, "ob": {"name": "Pension Jansen", "price": 85, "rating": 7.4, "distance_km": 4.0, "breakfast": false, "pool": false}, "oc": {"name": "Scheldepaleis", "price": 240, "rating": 9.3, "distance_km": 0.4, "breakfast": false, "pool": true}, "od": {"name": "Herberg Arend", "price": 150, "rating": 8.8, "distance_km": 1.2, "breakfast": false, "pool": false}}
  - {user: 'haal lindenhof er maar af', intent: refuse, event: referenced, referenced: [oa]}
- name: nl 7
  steps:
  - {user: 'ik zoek iets in [Gent](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Hotel Lindenhof", "price": 120, "rating": 8.1, "distance_km": 2.5, "breakfast": true, "pool": false}, "ob": {"name": "Pension Jansen", "price": 85, "rating": 7.4, "distance_km": 4.0, "breakfast": false, "pool": false}, "oc": {"name": "Scheldepaleis", "price": 240, "rating": 9.3, "distance_km": 0.4, "breakfast": false, "pool": true}, "od": {"name": "Herberg Arend", "price": 150, "rating": 8.8, "distance_km": 1.2, "breakfast": false, "pool": false}}
  - {user: 'wat is het verschil tussen arend en jansen', intent: weigh_up, event: referenced, referenced: [ob, od]}
- name: nl 8
  steps:
  - {user: 'ik zoek iets in [Gent](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Hotel Lindenhof", "price": 120, "rating": 8.1, "distance_km": 2.5, "breakfast": true, "pool": false}, "ob": {"name": "Pension Jansen", "price": 85, "rating": 7.4, "distance_km": 4.0, "breakfast": false, "pool": false}, "oc": {"name": "Scheldepaleis", "price": 240, "rating": 9.3, "distance_km": 0.4, "breakfast": false, "pool": true}, "od": {"name": "Herberg Arend", "price": 150, "rating": 8.8, "distance_km": 1.2, "breakfast": false, "pool": false}}
  - {user: 'heeft de een na laatste wifi?', intent: question, event: switched, active: oc}
- name: nl 9
  steps:
  - {user: 'ik zoek iets in [Gent](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Hotel Lindenhof", "price": 120, "rating": 8.1, "distance_km": 2.5, "breakfast": true, "pool": false}, "ob": {"name": "Pension Jansen", "price": 85, "rating": 7.4, "distance_km": 4.0, "breakfast": false, "pool": false}, "oc": {"name": "Scheldepaleis", "price": 240, "rating": 9.3, "distance_km": 0.4, "breakfast": false, "pool": true}, "od": {"name": "Herberg Arend", "price": 150, "rating": 8.8, "distance_km": 1.2, "breakfast": false, "pool": false}}
  - {user: 'die van 150', intent: choose, event: switched, active: od}
- name: nl 10
  steps:
  - {user: 'ik zoek iets in [Gent](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Hotel Lindenhof", "price": 120, "rating": 8.1, "distance_km": 2.5, "breakfast": true, "pool": false}, "ob": {"name": "Pension Jansen", "price": 85, "rating": 7.4, "distance_km": 4.0, "breakfast": false, "pool": false}, "oc": {"name": "Scheldepaleis", "price": 240, "rating": 9.3, "distance_km": 0.4, "breakfast": false, "pool": true}, "od": {"name": "Herberg Arend", "price": 150, "rating": 8.8, "distance_km": 1.2, "breakfast": false, "pool": false}}
  - {user: 'de op een na goedkoopste', intent: choose, event: switched, active: oa}
- name: nl 11
  steps:
  - {user: 'ik zoek iets in [Gent](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Hotel Lindenhof", "price": 120, "rating": 8.1, "distance_km": 2.5, "breakfast": true, "pool": false}, "ob": {"name": "Pension Jansen", "price": 85, "rating": 7.4, "distance_km": 4.0, "breakfast": false, "pool": false}, "oc": {"name": "Scheldepaleis", "price": 240, "rating": 9.3, "distance_km": 0.4, "breakfast": false, "pool": true}, "od": {"name": "Herberg Arend", "price": 150, "rating": 8.8, "distance_km": 1.2, "breakfast": false, "pool": false}}
  - {user: 'niet de eerste en ook niet de derde', intent: refuse, event: referenced, referenced: [oa, oc]}
- name: nl 12
  steps:
  - {user: 'ik zoek iets in [Gent](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Hotel Lindenhof", "price": 120, "rating": 8.1, "distance_km": 2.5, "breakfast": true, "pool": false}, "ob": {"name": "Pension Jansen", "price": 85, "rating": 7.4, "distance_km": 4.0, "breakfast": false, "pool": false}, "oc": {"name": "Scheldepaleis", "price": 240, "rating": 9.3, "distance_km": 0.4, "breakfast": false, "pool": true}, "od": {"name": "Herberg Arend", "price": 150, "rating": 8.8, "distance_km": 1.2, "breakfast": false, "pool": false}}
  - {user: 'niet de eerste maar de laatste', intent: choose, event: switched, active: od}
- name: nl 13
  steps:
  - {user: 'ik zoek iets in [Gent](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Hotel Lindenhof", "price": 120, "rating": 8.1, "distance_km": 2.5, "breakfast": true, "pool": false}, "ob": {"name": "Pension Jansen", "price": 85, "rating": 7.4, "distance_km": 4.0, "breakfast": false, "pool": false}, "oc": {"name": "Scheldepaleis", "price": 240, "rating": 9.3, "distance_km": 0.4, "breakfast": false, "pool": true}, "od": {"name": "Herberg Arend", "price": 150, "rating": 8.8, "distance_km": 1.2, "breakfast": false, "pool": false}}
  - {user: 'vergelijk de laatste twee eens', intent: weigh_up, event: referenced, referenced: [oc, od]}
- name: nl 14
  steps:
  - {user: 'ik zoek iets in [Gent](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Hotel Lindenhof", "price": 120, "rating": 8.1, "distance_km": 2.5, "breakfast": true, "pool": false}, "ob": {"name": "Pension Jansen", "price": 85, "rating": 7.4, "distance_km": 4.0, "breakfast": false, "pool": false}, "oc": {"name": "Scheldepaleis", "price": 240, "rating": 9.3, "distance_km": 0.4, "breakfast": false, "pool": true}, "od": {"name": "Herberg Arend", "price": 150, "rating": 8.8, "distance_km": 1.2, "breakfast": false, "pool": false}}
  - {user: 'het hotel waar ontbijt bij zit', intent: choose, event: switched, active: oa}
- name: nl 15
  steps:
  - {user: 'ik zoek iets in [Gent](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Hotel Lindenhof", "price": 120, "rating": 8.1, "distance_km": 2.5, "breakfast": true, "pool": false}, "ob": {"name": "Pension Jansen", "price": 85, "rating": 7.4, "distance_km": 4.0, "breakfast": false, "pool": false}, "oc": {"name": "Scheldepaleis", "price": 240, "rating": 9.3, "distance_km": 0.4, "breakfast": false, "pool": true}, "od": {"name": "Herberg Arend", "price": 150, "rating": 8.8, "distance_km": 1.2, "breakfast": false, "pool": false}}
  - {user: 'scheldepaleis vind ik te duur', intent: refuse, event: referenced, referenced: [oc]}
- name: nl 16
  steps:
  - {user: 'ik zoek iets in [Gent](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Hotel Lindenhof", "price": 120, "rating": 8.1, "distance_km": 2.5, "breakfast": true, "pool": false}, "ob": {"name": "Pension Jansen", "price": 85, "rating": 7.4, "distance_km": 4.0, "breakfast": false, "pool": false}, "oc": {"name": "Scheldepaleis", "price": 240, "rating": 9.3, "distance_km": 0.4, "breakfast": false, "pool": true}, "od": {"name": "Herberg Arend", "price": 150, "rating": 8.8, "distance_km": 1.2, "breakfast": false, "pool": false}}
  - {user: 'die het dichtst bij ligt', intent: choose, event: switched, active: oc}
- name: nl 17
  steps:
  - {user: 'ik zoek iets in [Gent](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Hotel Lindenhof", "price": 120, "rating": 8.1, "distance_km": 2.5, "breakfast": true, "pool": false}, "ob": {"name": "Pension Jansen", "price": 85, "rating": 7.4, "distance_km": 4.0, "breakfast": false, "pool": false}, "oc": {"name": "Scheldepaleis", "price": 240, "rating": 9.3, "distance_km": 0.4, "breakfast": false, "pool": true}, "od": {"name": "Herberg Arend", "price": 150, "rating": 8.8, "distance_km": 1.2, "breakfast": false, "pool": false}}
  - {user: 'allemaal behalve de derde', intent: add, event: referenced, referenced: [oa, ob, od]}
- name: nl 18
  steps:
  - {user: 'ik zoek iets in [Gent](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Hotel Lindenhof", "price": 120, "rating": 8.1, "distance_km": 2.5, "breakfast": true, "pool": false}, "ob": {"name": "Pension Jansen", "price": 85, "rating": 7.4, "distance_km": 4.0, "breakfast": false, "pool": false}, "oc": {"name": "Scheldepaleis", "price": 240, "rating": 9.3, "distance_km": 0.4, "breakfast": false, "pool": true}, "od": {"name": "Herberg Arend", "price": 150, "rating": 8.8, "distance_km": 1.2, "breakfast": false, "pool": false}}
  - {user: 'iets onder de 100 euro', intent: choose, event: switched, active: ob}
- name: nl 19
  steps:
  - {user: 'ik zoek iets in [Gent](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Hotel Lindenhof", "price": 120, "rating": 8.1, "distance_km": 2.5, "breakfast": true, "pool": false}, "ob": {"name": "Pension Jansen", "price": 85, "rating": 7.4, "distance_km": 4.0, "breakfast": false, "pool": false}, "oc": {"name": "Scheldepaleis", "price": 240, "rating": 9.3, "distance_km": 0.4, "breakfast": false, "pool": true}, "od": {"name": "Herberg Arend", "price": 150, "rating": 8.8, "distance_km": 1.2, "breakfast": false, "pool": false}}
  - {user: 'moet ik eerst betalen?', intent: question, event: same}
- name: nl 20
  steps:
  - {user: 'ik zoek iets in [Gent](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Hotel Lindenhof", "price": 120, "rating": 8.1, "distance_km": 2.5, "breakfast": true, "pool": false}, "ob": {"name": "Pension Jansen", "price": 85, "rating": 7.4, "distance_km": 4.0, "breakfast": false, "pool": false}, "oc": {"name": "Scheldepaleis", "price": 240, "rating": 9.3, "distance_km": 0.4, "breakfast": false, "pool": true}, "od": {"name": "Herberg Arend", "price": 150, "rating": 8.8, "distance_km": 1.2, "breakfast": false, "pool": false}}
  - {user: 'die met het hoogste cijfer', intent: choose, event: switched, active: oc}
- name: nl 21
  steps:
  - {user: 'ik zoek iets in [Gent](city)', intent: find, label: goal}
  - offers: {"oa": {"carrier": "Flixbus", "departure": "07:30", "duration_minutes": 190, "price": 1500}, "ob": {"carrier": "Eurostar", "departure": "12:15", "duration_minutes": 140, "price": 2200}, "oc": {"carrier": "Sprinter", "departure": "15:45", "duration_minutes": 260, "price": 900}, "od": {"carrier": "Nightjet", "departure": "19:30", "duration_minutes": 200, "price": 3100}}
  - {user: 'die van half acht s avonds', intent: choose, event: switched, active: od}
- name: nl 22
  steps:
  - {user: 'ik zoek iets in [Gent](city)', intent: find, label: goal}
  - offers: {"oa": {"carrier": "Flixbus", "departure": "07:30", "duration_minutes": 190, "price": 1500}, "ob": {"carrier": "Eurostar", "departure": "12:15", "duration_minutes": 140, "price": 2200}, "oc": {"carrier": "Sprinter", "departure": "15:45", "duration_minutes": 260, "price": 900}, "od": {"carrier": "Nightjet", "departure": "19:30", "duration_minutes": 200, "price": 3100}}
  - {user: 'de vroegste', intent: choose, event: switched, active: oa}
- name: nl 23
  steps:
  - {user: 'ik zoek iets in [Gent](city)', intent: find, label: goal}
  - offers: {"oa": {"carrier": "Flixbus", "departure": "07:30", "duration_minutes": 190, "price": 1500}, "ob": {"carrier": "Eurostar", "departure": "12:15", "duration_minutes": 140, "price": 2200}, "oc": {"carrier": "Sprinter", "departure": "15:45", "duration_minutes": 260, "price": 900}, "od": {"carrier": "Nightjet", "departure": "19:30", "duration_minutes": 200, "price": 3100}}
  - {user: 'zo laat mogelijk', intent: choose, event: switched, active: od}
- name: nl 24
  steps:
  - {user: 'ik zoek iets in [Gent](city)', intent: find, label: goal}
  - offers: {"oa": {"carrier": "Flixbus", "departure": "07:30", "duration_minutes": 190, "price": 1500}, "ob": {"carrier": "Eurostar", "departure": "12:15", "duration_minutes": 140, "price": 2200}, "oc": {"carrier": "Sprinter", "departure": "15:45", "duration_minutes": 260, "price": 900}, "od": {"carrier": "Nightjet", "departure": "19:30", "duration_minutes": 200, "price": 3100}}
  - {user: 'de snelste is prima', intent: choose, event: switched, active: ob}
- name: nl 25
  steps:
  - {user: 'ik zoek iets in [Gent](city)', intent: find, label: goal}
  - offers: {"oa": {"carrier": "Flixbus", "departure": "07:30", "duration_minutes": 190, "price": 1500}, "ob": {"carrier": "Eurostar", "departure": "12:15", "duration_minutes": 140, "price": 2200}, "oc": {"carrier": "Sprinter", "departure": "15:45", "duration_minutes": 260, "price": 900}, "od": {"carrier": "Nightjet", "departure": "19:30", "duration_minutes": 200, "price": 3100}}
  - {user: 'kwart voor vier', intent: choose, event: switched, active: oc}
- name: nl 26
  steps:
  - {user: 'ik zoek iets in [Gent](city)', intent: find, label: goal}
  - offers: {"oa": {"carrier": "Flixbus", "departure": "07:30", "duration_minutes": 190, "price": 1500}, "ob": {"carrier": "Eurostar", "departure": "12:15", "duration_minutes": 140, "price": 2200}, "oc": {"carrier": "Sprinter", "departure": "15:45", "duration_minutes": 260, "price": 900}, "od": {"carrier": "Nightjet", "departure": "19:30", "duration_minutes": 200, "price": 3100}}
  - {user: 'die om 12.15 uur', intent: choose, event: switched, active: ob}
- name: nl 27
  steps:
  - {user: 'ik zoek iets in [Gent](city)', intent: find, label: goal}
  - offers: {"oa": {"carrier": "Flixbus", "departure": "07:30", "duration_minutes": 190, "price": 1500}, "ob": {"carrier": "Eurostar", "departure": "12:15", "duration_minutes": 140, "price": 2200}, "oc": {"carrier": "Sprinter", "departure": "15:45", "duration_minutes": 260, "price": 900}, "od": {"carrier": "Nightjet", "departure": "19:30", "duration_minutes": 200, "price": 3100}}
  - {user: 'de sprinter duurt me te lang', intent: refuse, event: referenced, referenced: [oc]}
- name: nl 28
  steps:
  - {user: 'ik zoek iets in [Gent](city)', intent: find, label: goal}
  - offers: {"oa": {"carrier": "Flixbus", "departure": "07:30", "duration_minutes": 190, "price": 1500}, "ob": {"carrier": "Eurostar", "departure": "12:15", "duration_minutes": 140, "price": 2200}, "oc": {"carrier": "Sprinter", "departure": "15:45", "duration_minutes": 260, "price": 900}, "od": {"carrier": "Nightjet", "departure": "19:30", "duration_minutes": 200, "price": 3100}}
  - {user: 'dan die na de eurostar', intent: choose, event: switched, active: oc}
- name: nl 29
  steps:
  - {user: 'ik zoek iets in [Gent](city)', intent: find, label: goal}
  - offers: {"oa": {"carrier": "Flixbus", "departure": "07:30", "duration_minutes": 190, "price": 1500}, "ob": {"carrier": "Eurostar", "departure": "12:15", "duration_minutes": 140, "price": 2200}, "oc": {"carrier": "Sprinter", "departure": "15:45", "duration_minutes": 260, "price": 900}, "od": {"carrier": "Nightjet", "departure": "19:30", "duration_minutes": 200, "price": 3100}}
  - {user: 'hoe lang doet de 3e erover', intent: question, event: switched, active: oc}
- name: nl 30
  steps:
  - {user: 'ik zoek iets in [Gent](city)', intent: find, label: goal}
  - offers: {"oa": {"carrier": "Flixbus", "departure": "07:30", "duration_minutes": 190, "price": 1500}, "ob": {"carrier": "Eurostar", "departure": "12:15", "duration_minutes": 140, "price": 2200}, "oc": {"carrier": "Sprinter", "departure": "15:45", "duration_minutes": 260, "price": 900}, "od": {"carrier": "Nightjet", "departure": "19:30", "duration_minutes": 200, "price": 3100}}
  - {user: 'de tweede van onderen', intent: choose, event: switched, active: oc}
- name: nl 31
  steps:
  - {user: 'ik zoek iets in [Gent](city)', intent: find, label: goal}
  - offers: {"oa": {"carrier": "Flixbus", "departure": "07:30", "duration_minutes": 190, "price": 1500}, "ob": {"carrier": "Eurostar", "departure": "12:15", "duration_minutes": 140, "price": 2200}, "oc": {"carrier": "Sprinter", "departure": "15:45", "duration_minutes": 260, "price": 900}, "od": {"carrier": "Nightjet", "departure": "19:30", "duration_minutes": 200, "price": 3100}}
  - {user: '1 of 3?', intent: weigh_up, event: referenced, referenced: [oa, oc]}
- name: nl 32
  steps:
  - {user: 'ik zoek iets in [Gent](city)', intent: find, label: goal}
  - offers: {"oa": {"carrier": "Flixbus", "departure": "07:30", "duration_minutes": 190, "price": 1500}, "ob": {"carrier": "Eurostar", "departure": "12:15", "duration_minutes": 140, "price": 2200}, "oc": {"carrier": "Sprinter", "departure": "15:45", "duration_minutes": 260, "price": 900}, "od": {"carrier": "Nightjet", "departure": "19:30", "duration_minutes": 200, "price": 3100}}
  - {user: 's ochtends kan ik niet', intent: refuse, event: referenced, referenced: [oa]}
- name: nl 33
  steps:
  - {user: 'ik zoek iets in [Gent](city)', intent: find, label: goal}
  - offers: {"oa": {"carrier": "Flixbus", "departure": "07:30", "duration_minutes": 190, "price": 1500}, "ob": {"carrier": "Eurostar", "departure": "12:15", "duration_minutes": 140, "price": 2200}, "oc": {"carrier": "Sprinter", "departure": "15:45", "duration_minutes": 260, "price": 900}, "od": {"carrier": "Nightjet", "departure": "19:30", "duration_minutes": 200, "price": 3100}}
  - {user: 'die van vijftienhonderd', intent: choose, event: switched, active: oa}
- name: nl 34
  steps:
  - {user: 'ik zoek iets in [Gent](city)', intent: find, label: goal}
  - offers: {"oa": {"carrier": "Flixbus", "departure": "07:30", "duration_minutes": 190, "price": 1500}, "ob": {"carrier": "Eurostar", "departure": "12:15", "duration_minutes": 140, "price": 2200}, "oc": {"carrier": "Sprinter", "departure": "15:45", "duration_minutes": 260, "price": 900}, "od": {"carrier": "Nightjet", "departure": "19:30", "duration_minutes": 200, "price": 3100}}
  - {user: 'zo goedkoop mogelijk', intent: choose, event: switched, active: oc}
- name: nl 35
  steps:
  - {user: 'ik zoek iets in [Gent](city)', intent: find, label: goal}
  - offers: {"oa": {"carrier": "Flixbus", "departure": "07:30", "duration_minutes": 190, "price": 1500}, "ob": {"carrier": "Eurostar", "departure": "12:15", "duration_minutes": 140, "price": 2200}, "oc": {"carrier": "Sprinter", "departure": "15:45", "duration_minutes": 260, "price": 900}, "od": {"carrier": "Nightjet", "departure": "19:30", "duration_minutes": 200, "price": 3100}}
  - {user: 'de avondtrein', intent: choose, event: switched, active: od}
- name: nl 36
  steps:
  - {user: 'ik zoek iets in [Gent](city)', intent: find, label: goal}
  - offers: {"oa": {"carrier": "Flixbus", "departure": "07:30", "duration_minutes": 190, "price": 1500}, "ob": {"carrier": "Eurostar", "departure": "12:15", "duration_minutes": 140, "price": 2200}, "oc": {"carrier": "Sprinter", "departure": "15:45", "duration_minutes": 260, "price": 900}, "od": {"carrier": "Nightjet", "departure": "19:30", "duration_minutes": 200, "price": 3100}}
  - {user: '2 en 4 vallen af', intent: refuse, event: referenced, referenced: [ob, od]}
- name: nl 37
  steps:
  - {user: 'ik zoek iets in [Gent](city)', intent: find, label: goal}
  - offers: {"oa": {"carrier": "Flixbus", "departure": "07:30", "duration_minutes": 190, "price": 1500}, "ob": {"carrier": "Eurostar", "departure": "12:15", "duration_minutes": 140, "price": 2200}, "oc": {"carrier": "Sprinter", "departure": "15:45", "duration_minutes": 260, "price": 900}, "od": {"carrier": "Nightjet", "departure": "19:30", "duration_minutes": 200, "price": 3100}}
  - {user: 'iets na 18 uur', intent: choose, event: switched, active: od}
- name: nl 38
  steps:
  - {user: 'ik zoek iets in [Gent](city)', intent: find, label: goal}
  - offers: {"oa": {"carrier": "Flixbus", "departure": "07:30", "duration_minutes": 190, "price": 1500}, "ob": {"carrier": "Eurostar", "departure": "12:15", "duration_minutes": 140, "price": 2200}, "oc": {"carrier": "Sprinter", "departure": "15:45", "duration_minutes": 260, "price": 900}, "od": {"carrier": "Nightjet", "departure": "19:30", "duration_minutes": 200, "price": 3100}}
  - {user: 'ik denk dat ik toch de eerste neem', intent: choose, event: switched, active: oa}
- name: nl 39
  steps:
  - {user: 'ik zoek iets in [Gent](city)', intent: find, label: goal}
  - offers: {"oa": {"carrier": "Flixbus", "departure": "07:30", "duration_minutes": 190, "price": 1500}, "ob": {"carrier": "Eurostar", "departure": "12:15", "duration_minutes": 140, "price": 2200}, "oc": {"carrier": "Sprinter", "departure": "15:45", "duration_minutes": 260, "price": 900}, "od": {"carrier": "Nightjet", "departure": "19:30", "duration_minutes": 200, "price": 3100}}
  - {user: 'kan ik slapen in de nightjet', intent: question, event: switched, active: od}
- name: nl 40
  steps:
  - {user: 'ik zoek iets in [Gent](city)', intent: find, label: goal}
  - offers: {"oa": {"carrier": "Flixbus", "departure": "07:30", "duration_minutes": 190, "price": 1500}, "ob": {"carrier": "Eurostar", "departure": "12:15", "duration_minutes": 140, "price": 2200}, "oc": {"carrier": "Sprinter", "departure": "15:45", "duration_minutes": 260, "price": 900}, "od": {"carrier": "Nightjet", "departure": "19:30", "duration_minutes": 200, "price": 3100}}
  - {user: 'die om 10 voor 4, eh, de laatste', intent: choose, event: switched, active: od}
- name: nl 41
  steps:
  - {user: 'ik zoek iets in [Gent](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Lenovo IdeaPad", "color": "zwart", "weight_kg": 1.9, "price": 650}, "ob": {"name": "Apple MacBook Air", "color": "zilver", "weight_kg": 1.1, "price": 1200}, "oc": {"name": "Acer Aspire", "color": "blauw", "weight_kg": 2.4, "price": 480}, "od": {"name": "Samsung Galaxy Book", "color": "wit", "weight_kg": 1.4, "price": 990}}
  - {user: 'de blauwe', intent: choose, event: switched, active: oc}
- name: nl 42
  steps:
  - {user: 'ik zoek iets in [Gent](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Lenovo IdeaPad", "color": "zwart", "weight_kg": 1.9, "price": 650}, "ob": {"name": "Apple MacBook Air", "color": "zilver", "weight_kg": 1.1, "price": 1200}, "oc": {"name": "Acer Aspire", "color": "blauw", "weight_kg": 2.4, "price": 480}, "od": {"name": "Samsung Galaxy Book", "color": "wit", "weight_kg": 1.4, "price": 990}}
  - {user: 'de lichtste', intent: choose, event: switched, active: ob}
- name: nl 43
  steps:
  - {user: 'ik zoek iets in [Gent](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Lenovo IdeaPad", "color": "zwart", "weight_kg": 1.9, "price": 650}, "ob": {"name": "Apple MacBook Air", "color": "zilver", "weight_kg": 1.1, "price": 1200}, "oc": {"name": "Acer Aspire", "color": "blauw", "weight_kg": 2.4, "price": 480}, "od": {"name": "Samsung Galaxy Book", "color": "wit", "weight_kg": 1.4, "price": 990}}
  - {user: 'doe die witte maar', intent: choose, event: switched, active: od}
- name: nl 44
  steps:
  - {user: 'ik zoek iets in [Gent](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Lenovo IdeaPad", "color": "zwart", "weight_kg": 1.9, "price": 650}, "ob": {"name": "Apple MacBook Air", "color": "zilver", "weight_kg": 1.1, "price": 1200}, "oc": {"name": "Acer Aspire", "color": "blauw", "weight_kg": 2.4, "price": 480}, "od": {"name": "Samsung Galaxy Book", "color": "wit", "weight_kg": 1.4, "price": 990}}
  - {user: 'geen apple', intent: refuse, event: referenced, referenced: [ob]}
- name: nl 45
  steps:
  - {user: 'ik zoek iets in [Gent](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Lenovo IdeaPad", "color": "zwart", "weight_kg": 1.9, "price": 650}, "ob": {"name": "Apple MacBook Air", "color": "zilver", "weight_kg": 1.1, "price": 1200}, "oc": {"name": "Acer Aspire", "color": "blauw", "weight_kg": 2.4, "price": 480}, "od": {"name": "Samsung Galaxy Book", "color": "wit", "weight_kg": 1.4, "price": 990}}
  - {user: 'die zilveren vind ik niks', intent: refuse, event: referenced, referenced: [ob]}
- name: nl 46
  steps:
  - {user: 'ik zoek iets in [Gent](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Lenovo IdeaPad", "color": "zwart", "weight_kg": 1.9, "price": 650}, "ob": {"name": "Apple MacBook Air", "color": "zilver", "weight_kg": 1.1, "price": 1200}, "oc": {"name": "Acer Aspire", "color": "blauw", "weight_kg": 2.4, "price": 480}, "od": {"name": "Samsung Galaxy Book", "color": "wit", "weight_kg": 1.4, "price": 990}}
  - {user: 'gooi de acer en de lenovo in mn mandje', intent: add, event: referenced, referenced: [oa, oc]}
- name: nl 47
  steps:
  - {user: 'ik zoek iets in [Gent](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Lenovo IdeaPad", "color": "zwart", "weight_kg": 1.9, "price": 650}, "ob": {"name": "Apple MacBook Air", "color": "zilver", "weight_kg": 1.1, "price": 1200}, "oc": {"name": "Acer Aspire", "color": "blauw", "weight_kg": 2.4, "price": 480}, "od": {"name": "Samsung Galaxy Book", "color": "wit", "weight_kg": 1.4, "price": 990}}
  - {user: 'de duurste', intent: choose, event: switched, active: ob}
- name: nl 48
  steps:
  - {user: 'ik zoek iets in [Gent](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Lenovo IdeaPad", "color": "zwart", "weight_kg": 1.9, "price": 650}, "ob": {"name": "Apple MacBook Air", "color": "zilver", "weight_kg": 1.1, "price": 1200}, "oc": {"name": "Acer Aspire", "color": "blauw", "weight_kg": 2.4, "price": 480}, "od": {"name": "Samsung Galaxy Book", "color": "wit", "weight_kg": 1.4, "price": 990}}
  - {user: 'wat weegt die samsung eigenlijk', intent: question, event: switched, active: od}
- name: nl 49
  steps:
  - {user: 'ik zoek iets in [Gent](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Lenovo IdeaPad", "color": "zwart", "weight_kg": 1.9, "price": 650}, "ob": {"name": "Apple MacBook Air", "color": "zilver", "weight_kg": 1.1, "price": 1200}, "oc": {"name": "Acer Aspire", "color": "blauw", "weight_kg": 2.4, "price": 480}, "od": {"name": "Samsung Galaxy Book", "color": "wit", "weight_kg": 1.4, "price": 990}}
  - {user: 'die van 1,4 kilo', intent: choose, event: switched, active: od}
- name: nl 50
  steps:
  - {user: 'ik zoek iets in [Gent](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Lenovo IdeaPad", "color": "zwart", "weight_kg": 1.9, "price": 650}, "ob": {"name": "Apple MacBook Air", "color": "zilver", "weight_kg": 1.1, "price": 1200}, "oc": {"name": "Acer Aspire", "color": "blauw", "weight_kg": 2.4, "price": 480}, "od": {"name": "Samsung Galaxy Book", "color": "wit", "weight_kg": 1.4, "price": 990}}
  - {user: 'die van bijna 1000', intent: choose, event: switched, active: od}
- name: nl 51
  steps:
  - {user: 'ik zoek iets in [Gent](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Lenovo IdeaPad", "color": "zwart", "weight_kg": 1.9, "price": 650}, "ob": {"name": "Apple MacBook Air", "color": "zilver", "weight_kg": 1.1, "price": 1200}, "oc": {"name": "Acer Aspire", "color": "blauw", "weight_kg": 2.4, "price": 480}, "od": {"name": "Samsung Galaxy Book", "color": "wit", "weight_kg": 1.4, "price": 990}}
  - {user: 'pak de bovenste', intent: choose, event: switched, active: oa}
- name: nl 52
  steps:
  - {user: 'ik zoek iets in [Gent](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Lenovo IdeaPad", "color": "zwart", "weight_kg": 1.9, "price": 650}, "ob": {"name": "Apple MacBook Air", "color": "zilver", "weight_kg": 1.1, "price": 1200}, "oc": {"name": "Acer Aspire", "color": "blauw", "weight_kg": 2.4, "price": 480}, "od": {"name": "Samsung Galaxy Book", "color": "wit", "weight_kg": 1.4, "price": 990}}
  - {user: 'is de zwarte beter dan de blauwe', intent: weigh_up, event: referenced, referenced: [oa, oc]}
- name: nl 53
  steps:
  - {user: 'ik zoek iets in [Gent](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Lenovo IdeaPad", "color": "zwart", "weight_kg": 1.9, "price": 650}, "ob": {"name": "Apple MacBook Air", "color": "zilver", "weight_kg": 1.1, "price": 1200}, "oc": {"name": "Acer Aspire", "color": "blauw", "weight_kg": 2.4, "price": 480}, "od": {"name": "Samsung Galaxy Book", "color": "wit", "weight_kg": 1.4, "price": 990}}
  - {user: 'de macbook, eh, ik bedoel de galaxy', intent: choose, event: switched, active: od}
- name: nl 54
  steps:
  - {user: 'ik zoek iets in [Gent](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Lenovo IdeaPad", "color": "zwart", "weight_kg": 1.9, "price": 650}, "ob": {"name": "Apple MacBook Air", "color": "zilver", "weight_kg": 1.1, "price": 1200}, "oc": {"name": "Acer Aspire", "color": "blauw", "weight_kg": 2.4, "price": 480}, "od": {"name": "Samsung Galaxy Book", "color": "wit", "weight_kg": 1.4, "price": 990}}
  - {user: 'de eerste twee zijn niks', intent: refuse, event: referenced, referenced: [oa, ob]}
- name: nl 55
  steps:
  - {user: 'ik zoek iets in [Gent](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Lenovo IdeaPad", "color": "zwart", "weight_kg": 1.9, "price": 650}, "ob": {"name": "Apple MacBook Air", "color": "zilver", "weight_kg": 1.1, "price": 1200}, "oc": {"name": "Acer Aspire", "color": "blauw", "weight_kg": 2.4, "price": 480}, "od": {"name": "Samsung Galaxy Book", "color": "wit", "weight_kg": 1.4, "price": 990}}
  - {user: 'die het minst weegt', intent: choose, event: switched, active: ob}
- name: nl 56
  steps:
  - {user: 'ik zoek iets in [Gent](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Lenovo IdeaPad", "color": "zwart", "weight_kg": 1.9, "price": 650}, "ob": {"name": "Apple MacBook Air", "color": "zilver", "weight_kg": 1.1, "price": 1200}, "oc": {"name": "Acer Aspire", "color": "blauw", "weight_kg": 2.4, "price": 480}, "od": {"name": "Samsung Galaxy Book", "color": "wit", "weight_kg": 1.4, "price": 990}}
  - {user: 'optie b', intent: choose, event: switched, active: ob}
- name: nl 57
  steps:
  - {user: 'ik zoek iets in [Gent](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Lenovo IdeaPad", "color": "zwart", "weight_kg": 1.9, "price": 650}, "ob": {"name": "Apple MacBook Air", "color": "zilver", "weight_kg": 1.1, "price": 1200}, "oc": {"name": "Acer Aspire", "color": "blauw", "weight_kg": 2.4, "price": 480}, "od": {"name": "Samsung Galaxy Book", "color": "wit", "weight_kg": 1.4, "price": 990}}
  - {user: 'de twee goedkoopste', intent: add, event: referenced, referenced: [oa, oc]}
- name: nl 58
  steps:
  - {user: 'ik zoek iets in [Gent](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Lenovo IdeaPad", "color": "zwart", "weight_kg": 1.9, "price": 650}, "ob": {"name": "Apple MacBook Air", "color": "zilver", "weight_kg": 1.1, "price": 1200}, "oc": {"name": "Acer Aspire", "color": "blauw", "weight_kg": 2.4, "price": 480}, "od": {"name": "Samsung Galaxy Book", "color": "wit", "weight_kg": 1.4, "price": 990}}
  - {user: 'die van dell', intent: choose, event: ambiguous}
- name: nl 59
  steps:
  - {user: 'ik zoek iets in [Gent](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Lenovo IdeaPad", "color": "zwart", "weight_kg": 1.9, "price": 650}, "ob": {"name": "Apple MacBook Air", "color": "zilver", "weight_kg": 1.1, "price": 1200}, "oc": {"name": "Acer Aspire", "color": "blauw", "weight_kg": 2.4, "price": 480}, "od": {"name": "Samsung Galaxy Book", "color": "wit", "weight_kg": 1.4, "price": 990}}
  - {user: 'zijn jullie volgende week open', intent: question, event: same}
- name: nl 60
  steps:
  - {user: 'ik zoek iets in [Gent](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Lenovo IdeaPad", "color": "zwart", "weight_kg": 1.9, "price": 650}, "ob": {"name": "Apple MacBook Air", "color": "zilver", "weight_kg": 1.1, "price": 1200}, "oc": {"name": "Acer Aspire", "color": "blauw", "weight_kg": 2.4, "price": 480}, "od": {"name": "Samsung Galaxy Book", "color": "wit", "weight_kg": 1.4, "price": 990}}
  - {user: 'liever de lenovo dan de acer', intent: choose, event: switched, active: oa}
