# Model-written and model-labelled.
config: {"language": "it", "slots": ["city"], "acts": {"find": "inform", "choose": "switch_frame", "resume": "switch_frame", "add": "select_frames", "question": "request", "weigh_up": "request_compare", "refuse": "negate", "smalltalk": "thankyou"}}
conversations:
- name: c3
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "cortile interno", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "cortile interno", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vista mare", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "cortile interno", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "quello sul mare", "intent": "choose", "event": "switched", "active": "o3"}
- name: c8
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "cortile interno", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "cortile interno", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vista mare", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "cortile interno", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "il secondo è disponibile?", "intent": "question", "event": "switched", "active": "o2"}
- name: c13
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "cortile interno", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "cortile interno", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vista mare", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "cortile interno", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "preferisco il secondo al primo", "intent": "choose", "event": "switched", "active": "o2"}
- name: c18
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "cortile interno", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "cortile interno", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vista mare", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "cortile interno", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "il primo non mi piace per niente", "intent": "refuse", "event": "referenced", "active": "g", "referenced": ["o1"]}
- name: c23
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "cortile interno", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "cortile interno", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vista mare", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "cortile interno", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "il primo no, il secondo", "intent": "choose", "event": "switched", "active": "o2"}
- name: c28
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "cortile interno", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "cortile interno", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vista mare", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "cortile interno", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "la prima non mi piace", "intent": "refuse", "event": "referenced", "active": "g", "referenced": ["o1"]}
- name: c33
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "cortile interno", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "cortile interno", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vista mare", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "cortile interno", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "la prima che hai detto", "intent": "choose", "event": "switched", "active": "o1"}
- name: c38
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "cortile interno", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "cortile interno", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vista mare", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "cortile interno", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "il primo è caro prendo il secondo", "intent": "choose", "event": "switched", "active": "o2"}
- name: c43
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "cortile interno", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "cortile interno", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vista mare", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "cortile interno", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "qual è meglio il primo o il secondo", "intent": "weigh_up", "event": "referenced", "active": "g", "referenced": ["o1", "o2"]}
- name: c48
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "cortile interno", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "cortile interno", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vista mare", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "cortile interno", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "quanto costa il terzo", "intent": "question", "event": "switched", "active": "o3"}
- name: c53
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "cortile interno", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "cortile interno", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vista mare", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "cortile interno", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "l'opzione due", "intent": "choose", "event": "switched", "active": "o2"}
- name: c58
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "cortile interno", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "cortile interno", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vista mare", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "cortile interno", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "quello senza parcheggio", "intent": "choose", "event": "switched", "active": "o4"}
- name: c63
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "cortile interno", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "cortile interno", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vista mare", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "cortile interno", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "direi quello con le recensioni migliori", "intent": "choose", "event": "switched", "active": "o3"}
- name: c68
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "cortile interno", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "cortile interno", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vista mare", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "cortile interno", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "il + vicino", "intent": "choose", "event": "switched", "active": "o2"}
- name: c73
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "cortile interno", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "cortile interno", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vista mare", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "cortile interno", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "quello dove c'è la piscina", "intent": "choose", "event": "switched", "active": "o1"}
- name: c78
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "cortile interno", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "cortile interno", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vista mare", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "cortile interno", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "il primo... anzi no il secondo", "intent": "choose", "event": "switched", "active": "o2"}
- name: c83
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "cortile interno", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "cortile interno", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vista mare", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "cortile interno", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "l'ultimo manco morto", "intent": "refuse", "event": "referenced", "active": "g", "referenced": ["o4"]}
- name: c88
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "cortile interno", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "cortile interno", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vista mare", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "cortile interno", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "né il miramar né il belvedere", "intent": "refuse", "event": "referenced", "active": "g", "referenced": ["o1", "o3"]}
- name: c93
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "cortile interno", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "cortile interno", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vista mare", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "cortile interno", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "che differenza c'è tra i primi due", "intent": "weigh_up", "event": "referenced", "active": "g", "referenced": ["o1", "o2"]}
- name: c98
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "cortile interno", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "cortile interno", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vista mare", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "cortile interno", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "quello che non ha il parcheggio", "intent": "choose", "event": "switched", "active": "o4"}
- name: c103
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "cortile interno", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "cortile interno", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vista mare", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "cortile interno", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "il più economico dei primi tre", "intent": "choose", "event": "switched", "active": "o2"}
- name: c108
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "cortile interno", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "cortile interno", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vista mare", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "cortile interno", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "quello dopo l'olivia", "intent": "choose", "event": "switched", "active": "o3"}
- name: c113
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "cortile interno", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "cortile interno", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vista mare", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "cortile interno", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "quello sotto i 70", "intent": "choose", "event": "switched", "active": "o4"}
- name: c118
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "cortile interno", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "cortile interno", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vista mare", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "cortile interno", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "e il secondo accetta cani?", "intent": "question", "event": "switched", "active": "o2"}
- name: c123
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "cortile interno", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "cortile interno", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vista mare", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "cortile interno", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "un secondo che chiedo a mia moglie", "intent": "smalltalk", "event": "same", "active": "g"}
- name: c128
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "cortile interno", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "cortile interno", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vista mare", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "cortile interno", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "togli tutti tranne il primo", "intent": "refuse", "event": "referenced", "active": "g", "referenced": ["o2", "o3", "o4"]}
- name: c133
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "cortile interno", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "cortile interno", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vista mare", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "cortile interno", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "non il 2 ma il 3", "intent": "choose", "event": "switched", "active": "o3"}
- name: c138
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "cortile interno", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "cortile interno", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vista mare", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "cortile interno", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "il secondo meno caro", "intent": "choose", "event": "switched", "active": "o2"}
- name: c143
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "cortile interno", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "cortile interno", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vista mare", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "cortile interno", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "uno qualsiasi con piscina", "intent": "choose", "event": "switched", "active": "o1"}
- name: c148
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "cortile interno", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "cortile interno", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vista mare", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "cortile interno", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "il n. 3", "intent": "choose", "event": "switched", "active": "o3"}
- name: c153
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "cortile interno", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "cortile interno", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vista mare", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "cortile interno", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "meglio quello con la colazione", "intent": "choose", "event": "switched", "active": "o2"}
- name: c158
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "cortile interno", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "cortile interno", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vista mare", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "cortile interno", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "il belvedere è fuori budget", "intent": "refuse", "event": "referenced", "active": "g", "referenced": ["o3"]}
- name: c163
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"carrier": "Vueling", "departure": "07:15", "arrival": "11:15", "duration_minutes": 240, "price": 89, "stops": 1}, "o2": {"carrier": "Ryanair", "departure": "09:30", "arrival": "14:30", "duration_minutes": 300, "price": 45.5, "stops": 2}, "o3": {"carrier": "Lufthansa", "departure": "13:00", "arrival": "15:00", "duration_minutes": 120, "price": 160, "stops": 0}, "o4": {"carrier": "Volotea", "departure": "19:45", "arrival": "23:05", "duration_minutes": 200, "price": 72, "stops": 1}}}
  - {"user": "quello che parte prima", "intent": "choose", "event": "switched", "active": "o1"}
- name: c168
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"carrier": "Vueling", "departure": "07:15", "arrival": "11:15", "duration_minutes": 240, "price": 89, "stops": 1}, "o2": {"carrier": "Ryanair", "departure": "09:30", "arrival": "14:30", "duration_minutes": 300, "price": 45.5, "stops": 2}, "o3": {"carrier": "Lufthansa", "departure": "13:00", "arrival": "15:00", "duration_minutes": 120, "price": 160, "stops": 0}, "o4": {"carrier": "Volotea", "departure": "19:45", "arrival": "23:05", "duration_minutes": 200, "price": 72, "stops": 1}}}
  - {"user": "quello delle nove e mezza", "intent": "choose", "event": "switched", "active": "o2"}
- name: c173
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"carrier": "Vueling", "departure": "07:15", "arrival": "11:15", "duration_minutes": 240, "price": 89, "stops": 1}, "o2": {"carrier": "Ryanair", "departure": "09:30", "arrival": "14:30", "duration_minutes": 300, "price": 45.5, "stops": 2}, "o3": {"carrier": "Lufthansa", "departure": "13:00", "arrival": "15:00", "duration_minutes": 120, "price": 160, "stops": 0}, "o4": {"carrier": "Volotea", "departure": "19:45", "arrival": "23:05", "duration_minutes": 200, "price": 72, "stops": 1}}}
  - {"user": "quello dell'una", "intent": "choose", "event": "switched", "active": "o3"}
- name: c178
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"carrier": "Vueling", "departure": "07:15", "arrival": "11:15", "duration_minutes": 240, "price": 89, "stops": 1}, "o2": {"carrier": "Ryanair", "departure": "09:30", "arrival": "14:30", "duration_minutes": 300, "price": 45.5, "stops": 2}, "o3": {"carrier": "Lufthansa", "departure": "13:00", "arrival": "15:00", "duration_minutes": 120, "price": 160, "stops": 0}, "o4": {"carrier": "Volotea", "departure": "19:45", "arrival": "23:05", "duration_minutes": 200, "price": 72, "stops": 1}}}
  - {"user": "quello delle otto meno un quarto", "intent": "choose", "event": "switched", "active": "o4"}
- name: c183
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"carrier": "Vueling", "departure": "07:15", "arrival": "11:15", "duration_minutes": 240, "price": 89, "stops": 1}, "o2": {"carrier": "Ryanair", "departure": "09:30", "arrival": "14:30", "duration_minutes": 300, "price": 45.5, "stops": 2}, "o3": {"carrier": "Lufthansa", "departure": "13:00", "arrival": "15:00", "duration_minutes": 120, "price": 160, "stops": 0}, "o4": {"carrier": "Volotea", "departure": "19:45", "arrival": "23:05", "duration_minutes": 200, "price": 72, "stops": 1}}}
  - {"user": "quello senza scali", "intent": "choose", "event": "switched", "active": "o3"}
- name: c188
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"carrier": "Vueling", "departure": "07:15", "arrival": "11:15", "duration_minutes": 240, "price": 89, "stops": 1}, "o2": {"carrier": "Ryanair", "departure": "09:30", "arrival": "14:30", "duration_minutes": 300, "price": 45.5, "stops": 2}, "o3": {"carrier": "Lufthansa", "departure": "13:00", "arrival": "15:00", "duration_minutes": 120, "price": 160, "stops": 0}, "o4": {"carrier": "Volotea", "departure": "19:45", "arrival": "23:05", "duration_minutes": 200, "price": 72, "stops": 1}}}
  - {"user": "quello che ci mette meno", "intent": "choose", "event": "switched", "active": "o3"}
- name: c193
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"carrier": "Vueling", "departure": "07:15", "arrival": "11:15", "duration_minutes": 240, "price": 89, "stops": 1}, "o2": {"carrier": "Ryanair", "departure": "09:30", "arrival": "14:30", "duration_minutes": 300, "price": 45.5, "stops": 2}, "o3": {"carrier": "Lufthansa", "departure": "13:00", "arrival": "15:00", "duration_minutes": 120, "price": 160, "stops": 0}, "o4": {"carrier": "Volotea", "departure": "19:45", "arrival": "23:05", "duration_minutes": 200, "price": 72, "stops": 1}}}
  - {"user": "quello della sera", "intent": "choose", "event": "switched", "active": "o4"}
- name: c198
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"carrier": "Vueling", "departure": "07:15", "arrival": "11:15", "duration_minutes": 240, "price": 89, "stops": 1}, "o2": {"carrier": "Ryanair", "departure": "09:30", "arrival": "14:30", "duration_minutes": 300, "price": 45.5, "stops": 2}, "o3": {"carrier": "Lufthansa", "departure": "13:00", "arrival": "15:00", "duration_minutes": 120, "price": 160, "stops": 0}, "o4": {"carrier": "Volotea", "departure": "19:45", "arrival": "23:05", "duration_minutes": 200, "price": 72, "stops": 1}}}
  - {"user": "il più presto possibile", "intent": "choose", "event": "switched", "active": "o1"}
- name: c203
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"carrier": "Vueling", "departure": "07:15", "arrival": "11:15", "duration_minutes": 240, "price": 89, "stops": 1}, "o2": {"carrier": "Ryanair", "departure": "09:30", "arrival": "14:30", "duration_minutes": 300, "price": 45.5, "stops": 2}, "o3": {"carrier": "Lufthansa", "departure": "13:00", "arrival": "15:00", "duration_minutes": 120, "price": 160, "stops": 0}, "o4": {"carrier": "Volotea", "departure": "19:45", "arrival": "23:05", "duration_minutes": 200, "price": 72, "stops": 1}}}
  - {"user": "quello che arriva più tardi", "intent": "choose", "event": "switched", "active": "o4"}
- name: c208
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"carrier": "Vueling", "departure": "07:15", "arrival": "11:15", "duration_minutes": 240, "price": 89, "stops": 1}, "o2": {"carrier": "Ryanair", "departure": "09:30", "arrival": "14:30", "duration_minutes": 300, "price": 45.5, "stops": 2}, "o3": {"carrier": "Lufthansa", "departure": "13:00", "arrival": "15:00", "duration_minutes": 120, "price": 160, "stops": 0}, "o4": {"carrier": "Volotea", "departure": "19:45", "arrival": "23:05", "duration_minutes": 200, "price": 72, "stops": 1}}}
  - {"user": "quello da 45 e 50", "intent": "choose", "event": "switched", "active": "o2"}
- name: c213
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"carrier": "Vueling", "departure": "07:15", "arrival": "11:15", "duration_minutes": 240, "price": 89, "stops": 1}, "o2": {"carrier": "Ryanair", "departure": "09:30", "arrival": "14:30", "duration_minutes": 300, "price": 45.5, "stops": 2}, "o3": {"carrier": "Lufthansa", "departure": "13:00", "arrival": "15:00", "duration_minutes": 120, "price": 160, "stops": 0}, "o4": {"carrier": "Volotea", "departure": "19:45", "arrival": "23:05", "duration_minutes": 200, "price": 72, "stops": 1}}}
  - {"user": "ryanair no per carità", "intent": "refuse", "event": "referenced", "active": "g", "referenced": ["o2"]}
- name: c218
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"carrier": "Vueling", "departure": "07:15", "arrival": "11:15", "duration_minutes": 240, "price": 89, "stops": 1}, "o2": {"carrier": "Ryanair", "departure": "09:30", "arrival": "14:30", "duration_minutes": 300, "price": 45.5, "stops": 2}, "o3": {"carrier": "Lufthansa", "departure": "13:00", "arrival": "15:00", "duration_minutes": 120, "price": 160, "stops": 0}, "o4": {"carrier": "Volotea", "departure": "19:45", "arrival": "23:05", "duration_minutes": 200, "price": 72, "stops": 1}}}
  - {"user": "vueling o volotea?", "intent": "weigh_up", "event": "referenced", "active": "g", "referenced": ["o1", "o4"]}
- name: c223
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"carrier": "Vueling", "departure": "07:15", "arrival": "11:15", "duration_minutes": 240, "price": 89, "stops": 1}, "o2": {"carrier": "Ryanair", "departure": "09:30", "arrival": "14:30", "duration_minutes": 300, "price": 45.5, "stops": 2}, "o3": {"carrier": "Lufthansa", "departure": "13:00", "arrival": "15:00", "duration_minutes": 120, "price": 160, "stops": 0}, "o4": {"carrier": "Volotea", "departure": "19:45", "arrival": "23:05", "duration_minutes": 200, "price": 72, "stops": 1}}}
  - {"user": "uno che parta prima delle 8", "intent": "choose", "event": "switched", "active": "o1"}
- name: c228
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"carrier": "Vueling", "departure": "07:15", "arrival": "11:15", "duration_minutes": 240, "price": 89, "stops": 1}, "o2": {"carrier": "Ryanair", "departure": "09:30", "arrival": "14:30", "duration_minutes": 300, "price": 45.5, "stops": 2}, "o3": {"carrier": "Lufthansa", "departure": "13:00", "arrival": "15:00", "duration_minutes": 120, "price": 160, "stops": 0}, "o4": {"carrier": "Volotea", "departure": "19:45", "arrival": "23:05", "duration_minutes": 200, "price": 72, "stops": 1}}}
  - {"user": "quello che dura 2 ore", "intent": "choose", "event": "switched", "active": "o3"}
- name: c233
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"carrier": "Vueling", "departure": "07:15", "arrival": "11:15", "duration_minutes": 240, "price": 89, "stops": 1}, "o2": {"carrier": "Ryanair", "departure": "09:30", "arrival": "14:30", "duration_minutes": 300, "price": 45.5, "stops": 2}, "o3": {"carrier": "Lufthansa", "departure": "13:00", "arrival": "15:00", "duration_minutes": 120, "price": 160, "stops": 0}, "o4": {"carrier": "Volotea", "departure": "19:45", "arrival": "23:05", "duration_minutes": 200, "price": 72, "stops": 1}}}
  - {"user": "il penultimo", "intent": "choose", "event": "switched", "active": "o3"}
- name: c238
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"carrier": "Vueling", "departure": "07:15", "arrival": "11:15", "duration_minutes": 240, "price": 89, "stops": 1}, "o2": {"carrier": "Ryanair", "departure": "09:30", "arrival": "14:30", "duration_minutes": 300, "price": 45.5, "stops": 2}, "o3": {"carrier": "Lufthansa", "departure": "13:00", "arrival": "15:00", "duration_minutes": 120, "price": 160, "stops": 0}, "o4": {"carrier": "Volotea", "departure": "19:45", "arrival": "23:05", "duration_minutes": 200, "price": 72, "stops": 1}}}
  - {"user": "salvami l'1 e il 3", "intent": "add", "event": "referenced", "active": "g", "referenced": ["o1", "o3"]}
- name: c243
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"carrier": "Vueling", "departure": "07:15", "arrival": "11:15", "duration_minutes": 240, "price": 89, "stops": 1}, "o2": {"carrier": "Ryanair", "departure": "09:30", "arrival": "14:30", "duration_minutes": 300, "price": 45.5, "stops": 2}, "o3": {"carrier": "Lufthansa", "departure": "13:00", "arrival": "15:00", "duration_minutes": 120, "price": 160, "stops": 0}, "o4": {"carrier": "Volotea", "departure": "19:45", "arrival": "23:05", "duration_minutes": 200, "price": 72, "stops": 1}}}
  - {"user": "il volo delle 9.30", "intent": "choose", "event": "switched", "active": "o2"}
- name: c248
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"carrier": "Vueling", "departure": "07:15", "arrival": "11:15", "duration_minutes": 240, "price": 89, "stops": 1}, "o2": {"carrier": "Ryanair", "departure": "09:30", "arrival": "14:30", "duration_minutes": 300, "price": 45.5, "stops": 2}, "o3": {"carrier": "Lufthansa", "departure": "13:00", "arrival": "15:00", "duration_minutes": 120, "price": 160, "stops": 0}, "o4": {"carrier": "Volotea", "departure": "19:45", "arrival": "23:05", "duration_minutes": 200, "price": 72, "stops": 1}}}
  - {"user": "prima devo chiedere le ferie", "intent": "smalltalk", "event": "same", "active": "g"}
- name: c253
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"carrier": "Vueling", "departure": "07:15", "arrival": "11:15", "duration_minutes": 240, "price": 89, "stops": 1}, "o2": {"carrier": "Ryanair", "departure": "09:30", "arrival": "14:30", "duration_minutes": 300, "price": 45.5, "stops": 2}, "o3": {"carrier": "Lufthansa", "departure": "13:00", "arrival": "15:00", "duration_minutes": 120, "price": 160, "stops": 0}, "o4": {"carrier": "Volotea", "departure": "19:45", "arrival": "23:05", "duration_minutes": 200, "price": 72, "stops": 1}}}
  - {"user": "l'ultimo della lista", "intent": "choose", "event": "switched", "active": "o4"}
- name: c258
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"carrier": "Vueling", "departure": "07:15", "arrival": "11:15", "duration_minutes": 240, "price": 89, "stops": 1}, "o2": {"carrier": "Ryanair", "departure": "09:30", "arrival": "14:30", "duration_minutes": 300, "price": 45.5, "stops": 2}, "o3": {"carrier": "Lufthansa", "departure": "13:00", "arrival": "15:00", "duration_minutes": 120, "price": 160, "stops": 0}, "o4": {"carrier": "Volotea", "departure": "19:45", "arrival": "23:05", "duration_minutes": 200, "price": 72, "stops": 1}}}
  - {"user": "a che ora arriva il lufthansa", "intent": "question", "event": "switched", "active": "o3"}
- name: c263
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Lenovo Ideapad", "color": "rosso", "price": 549, "weight_kg": 1.7, "screen_inches": 15.6, "storage_gb": 512, "battery_hours": 8}, "o2": {"name": "Asus Zenbook", "color": "blu", "price": 899, "weight_kg": 1.1, "screen_inches": 14, "storage_gb": 1000, "battery_hours": 12}, "o3": {"name": "Acer Nitro", "color": "nero", "price": 1200, "weight_kg": 2.6, "screen_inches": 17.3, "storage_gb": 2000, "battery_hours": 5}, "o4": {"name": "Dell Inspiron", "color": "bianco", "price": 430, "weight_kg": 1.5, "screen_inches": 13.3, "storage_gb": 256, "battery_hours": 10}}}
  - {"user": "quello che pesa di meno", "intent": "choose", "event": "switched", "active": "o2"}
- name: c268
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Lenovo Ideapad", "color": "rosso", "price": 549, "weight_kg": 1.7, "screen_inches": 15.6, "storage_gb": 512, "battery_hours": 8}, "o2": {"name": "Asus Zenbook", "color": "blu", "price": 899, "weight_kg": 1.1, "screen_inches": 14, "storage_gb": 1000, "battery_hours": 12}, "o3": {"name": "Acer Nitro", "color": "nero", "price": 1200, "weight_kg": 2.6, "screen_inches": 17.3, "storage_gb": 2000, "battery_hours": 5}, "o4": {"name": "Dell Inspiron", "color": "bianco", "price": 430, "weight_kg": 1.5, "screen_inches": 13.3, "storage_gb": 256, "battery_hours": 10}}}
  - {"user": "quello con lo schermo più grande", "intent": "choose", "event": "switched", "active": "o3"}
- name: c273
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Lenovo Ideapad", "color": "rosso", "price": 549, "weight_kg": 1.7, "screen_inches": 15.6, "storage_gb": 512, "battery_hours": 8}, "o2": {"name": "Asus Zenbook", "color": "blu", "price": 899, "weight_kg": 1.1, "screen_inches": 14, "storage_gb": 1000, "battery_hours": 12}, "o3": {"name": "Acer Nitro", "color": "nero", "price": 1200, "weight_kg": 2.6, "screen_inches": 17.3, "storage_gb": 2000, "battery_hours": 5}, "o4": {"name": "Dell Inspiron", "color": "bianco", "price": 430, "weight_kg": 1.5, "screen_inches": 13.3, "storage_gb": 256, "battery_hours": 10}}}
  - {"user": "quello con più batteria", "intent": "choose", "event": "switched", "active": "o2"}
- name: c278
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Lenovo Ideapad", "color": "rosso", "price": 549, "weight_kg": 1.7, "screen_inches": 15.6, "storage_gb": 512, "battery_hours": 8}, "o2": {"name": "Asus Zenbook", "color": "blu", "price": 899, "weight_kg": 1.1, "screen_inches": 14, "storage_gb": 1000, "battery_hours": 12}, "o3": {"name": "Acer Nitro", "color": "nero", "price": 1200, "weight_kg": 2.6, "screen_inches": 17.3, "storage_gb": 2000, "battery_hours": 5}, "o4": {"name": "Dell Inspiron", "color": "bianco", "price": 430, "weight_kg": 1.5, "screen_inches": 13.3, "storage_gb": 256, "battery_hours": 10}}}
  - {"user": "la rossa", "intent": "choose", "event": "switched", "active": "o1"}
- name: c283
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Lenovo Ideapad", "color": "rosso", "price": 549, "weight_kg": 1.7, "screen_inches": 15.6, "storage_gb": 512, "battery_hours": 8}, "o2": {"name": "Asus Zenbook", "color": "blu", "price": 899, "weight_kg": 1.1, "screen_inches": 14, "storage_gb": 1000, "battery_hours": 12}, "o3": {"name": "Acer Nitro", "color": "nero", "price": 1200, "weight_kg": 2.6, "screen_inches": 17.3, "storage_gb": 2000, "battery_hours": 5}, "o4": {"name": "Dell Inspiron", "color": "bianco", "price": 430, "weight_kg": 1.5, "screen_inches": 13.3, "storage_gb": 256, "battery_hours": 10}}}
  - {"user": "quello da 256 giga", "intent": "choose", "event": "switched", "active": "o4"}
- name: c288
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Lenovo Ideapad", "color": "rosso", "price": 549, "weight_kg": 1.7, "screen_inches": 15.6, "storage_gb": 512, "battery_hours": 8}, "o2": {"name": "Asus Zenbook", "color": "blu", "price": 899, "weight_kg": 1.1, "screen_inches": 14, "storage_gb": 1000, "battery_hours": 12}, "o3": {"name": "Acer Nitro", "color": "nero", "price": 1200, "weight_kg": 2.6, "screen_inches": 17.3, "storage_gb": 2000, "battery_hours": 5}, "o4": {"name": "Dell Inspiron", "color": "bianco", "price": 430, "weight_kg": 1.5, "screen_inches": 13.3, "storage_gb": 256, "battery_hours": 10}}}
  - {"user": "quello da milleduecento", "intent": "choose", "event": "switched", "active": "o3"}
- name: c293
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Lenovo Ideapad", "color": "rosso", "price": 549, "weight_kg": 1.7, "screen_inches": 15.6, "storage_gb": 512, "battery_hours": 8}, "o2": {"name": "Asus Zenbook", "color": "blu", "price": 899, "weight_kg": 1.1, "screen_inches": 14, "storage_gb": 1000, "battery_hours": 12}, "o3": {"name": "Acer Nitro", "color": "nero", "price": 1200, "weight_kg": 2.6, "screen_inches": 17.3, "storage_gb": 2000, "battery_hours": 5}, "o4": {"name": "Dell Inspiron", "color": "bianco", "price": 430, "weight_kg": 1.5, "screen_inches": 13.3, "storage_gb": 256, "battery_hours": 10}}}
  - {"user": "stavo per prendere il dell ma vado con l'asus", "intent": "choose", "event": "switched", "active": "o2"}
- name: c298
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Lenovo Ideapad", "color": "rosso", "price": 549, "weight_kg": 1.7, "screen_inches": 15.6, "storage_gb": 512, "battery_hours": 8}, "o2": {"name": "Asus Zenbook", "color": "blu", "price": 899, "weight_kg": 1.1, "screen_inches": 14, "storage_gb": 1000, "battery_hours": 12}, "o3": {"name": "Acer Nitro", "color": "nero", "price": 1200, "weight_kg": 2.6, "screen_inches": 17.3, "storage_gb": 2000, "battery_hours": 5}, "o4": {"name": "Dell Inspiron", "color": "bianco", "price": 430, "weight_kg": 1.5, "screen_inches": 13.3, "storage_gb": 256, "battery_hours": 10}}}
  - {"user": "il nero pesa troppo", "intent": "refuse", "event": "referenced", "active": "g", "referenced": ["o3"]}
- name: c303
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Lenovo Ideapad", "color": "rosso", "price": 549, "weight_kg": 1.7, "screen_inches": 15.6, "storage_gb": 512, "battery_hours": 8}, "o2": {"name": "Asus Zenbook", "color": "blu", "price": 899, "weight_kg": 1.1, "screen_inches": 14, "storage_gb": 1000, "battery_hours": 12}, "o3": {"name": "Acer Nitro", "color": "nero", "price": 1200, "weight_kg": 2.6, "screen_inches": 17.3, "storage_gb": 2000, "battery_hours": 5}, "o4": {"name": "Dell Inspiron", "color": "bianco", "price": 430, "weight_kg": 1.5, "screen_inches": 13.3, "storage_gb": 256, "battery_hours": 10}}}
  - {"user": "confronta il blu col bianco", "intent": "weigh_up", "event": "referenced", "active": "g", "referenced": ["o2", "o4"]}
- name: c308
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Lenovo Ideapad", "color": "rosso", "price": 549, "weight_kg": 1.7, "screen_inches": 15.6, "storage_gb": 512, "battery_hours": 8}, "o2": {"name": "Asus Zenbook", "color": "blu", "price": 899, "weight_kg": 1.1, "screen_inches": 14, "storage_gb": 1000, "battery_hours": 12}, "o3": {"name": "Acer Nitro", "color": "nero", "price": 1200, "weight_kg": 2.6, "screen_inches": 17.3, "storage_gb": 2000, "battery_hours": 5}, "o4": {"name": "Dell Inspiron", "color": "bianco", "price": 430, "weight_kg": 1.5, "screen_inches": 13.3, "storage_gb": 256, "battery_hours": 10}}}
  - {"user": "quello che costa meno", "intent": "choose", "event": "switched", "active": "o4"}
- name: c313
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Lenovo Ideapad", "color": "rosso", "price": 549, "weight_kg": 1.7, "screen_inches": 15.6, "storage_gb": 512, "battery_hours": 8}, "o2": {"name": "Asus Zenbook", "color": "blu", "price": 899, "weight_kg": 1.1, "screen_inches": 14, "storage_gb": 1000, "battery_hours": 12}, "o3": {"name": "Acer Nitro", "color": "nero", "price": 1200, "weight_kg": 2.6, "screen_inches": 17.3, "storage_gb": 2000, "battery_hours": 5}, "o4": {"name": "Dell Inspiron", "color": "bianco", "price": 430, "weight_kg": 1.5, "screen_inches": 13.3, "storage_gb": 256, "battery_hours": 10}}}
  - {"user": "al posto del lenovo metti lo zenbook", "intent": "choose", "event": "switched", "active": "o2"}
- name: c318
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Lenovo Ideapad", "color": "rosso", "price": 549, "weight_kg": 1.7, "screen_inches": 15.6, "storage_gb": 512, "battery_hours": 8}, "o2": {"name": "Asus Zenbook", "color": "blu", "price": 899, "weight_kg": 1.1, "screen_inches": 14, "storage_gb": 1000, "battery_hours": 12}, "o3": {"name": "Acer Nitro", "color": "nero", "price": 1200, "weight_kg": 2.6, "screen_inches": 17.3, "storage_gb": 2000, "battery_hours": 5}, "o4": {"name": "Dell Inspiron", "color": "bianco", "price": 430, "weight_kg": 1.5, "screen_inches": 13.3, "storage_gb": 256, "battery_hours": 10}}}
  - {"user": "quello da 2 tera", "intent": "choose", "event": "switched", "active": "o3"}
- name: c323
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Lenovo Ideapad", "color": "rosso", "price": 549, "weight_kg": 1.7, "screen_inches": 15.6, "storage_gb": 512, "battery_hours": 8}, "o2": {"name": "Asus Zenbook", "color": "blu", "price": 899, "weight_kg": 1.1, "screen_inches": 14, "storage_gb": 1000, "battery_hours": 12}, "o3": {"name": "Acer Nitro", "color": "nero", "price": 1200, "weight_kg": 2.6, "screen_inches": 17.3, "storage_gb": 2000, "battery_hours": 5}, "o4": {"name": "Dell Inspiron", "color": "bianco", "price": 430, "weight_kg": 1.5, "screen_inches": 13.3, "storage_gb": 256, "battery_hours": 10}}}
  - {"user": "aggiungi gli ultimi 2", "intent": "add", "event": "referenced", "active": "g", "referenced": ["o3", "o4"]}
- name: c328
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Lenovo Ideapad", "color": "rosso", "price": 549, "weight_kg": 1.7, "screen_inches": 15.6, "storage_gb": 512, "battery_hours": 8}, "o2": {"name": "Asus Zenbook", "color": "blu", "price": 899, "weight_kg": 1.1, "screen_inches": 14, "storage_gb": 1000, "battery_hours": 12}, "o3": {"name": "Acer Nitro", "color": "nero", "price": 1200, "weight_kg": 2.6, "screen_inches": 17.3, "storage_gb": 2000, "battery_hours": 5}, "o4": {"name": "Dell Inspiron", "color": "bianco", "price": 430, "weight_kg": 1.5, "screen_inches": 13.3, "storage_gb": 256, "battery_hours": 10}}}
  - {"user": "quello sui 550", "intent": "choose", "event": "switched", "active": "o1"}
- name: c333
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Lenovo Ideapad", "color": "rosso", "price": 549, "weight_kg": 1.7, "screen_inches": 15.6, "storage_gb": 512, "battery_hours": 8}, "o2": {"name": "Asus Zenbook", "color": "blu", "price": 899, "weight_kg": 1.1, "screen_inches": 14, "storage_gb": 1000, "battery_hours": 12}, "o3": {"name": "Acer Nitro", "color": "nero", "price": 1200, "weight_kg": 2.6, "screen_inches": 17.3, "storage_gb": 2000, "battery_hours": 5}, "o4": {"name": "Dell Inspiron", "color": "bianco", "price": 430, "weight_kg": 1.5, "screen_inches": 13.3, "storage_gb": 256, "battery_hours": 10}}}
  - {"user": "il 2°", "intent": "choose", "event": "switched", "active": "o2"}
- name: c338
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Lenovo Ideapad", "color": "rosso", "price": 549, "weight_kg": 1.7, "screen_inches": 15.6, "storage_gb": 512, "battery_hours": 8}, "o2": {"name": "Asus Zenbook", "color": "blu", "price": 899, "weight_kg": 1.1, "screen_inches": 14, "storage_gb": 1000, "battery_hours": 12}, "o3": {"name": "Acer Nitro", "color": "nero", "price": 1200, "weight_kg": 2.6, "screen_inches": 17.3, "storage_gb": 2000, "battery_hours": 5}, "o4": {"name": "Dell Inspiron", "color": "bianco", "price": 430, "weight_kg": 1.5, "screen_inches": 13.3, "storage_gb": 256, "battery_hours": 10}}}
  - {"user": "non me ne piace nessuno", "intent": "refuse", "event": "referenced", "active": "g", "referenced": ["o1", "o2", "o3", "o4"]}
- name: c343
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Lenovo Ideapad", "color": "rosso", "price": 549, "weight_kg": 1.7, "screen_inches": 15.6, "storage_gb": 512, "battery_hours": 8}, "o2": {"name": "Asus Zenbook", "color": "blu", "price": 899, "weight_kg": 1.1, "screen_inches": 14, "storage_gb": 1000, "battery_hours": 12}, "o3": {"name": "Acer Nitro", "color": "nero", "price": 1200, "weight_kg": 2.6, "screen_inches": 17.3, "storage_gb": 2000, "battery_hours": 5}, "o4": {"name": "Dell Inspiron", "color": "bianco", "price": 430, "weight_kg": 1.5, "screen_inches": 13.3, "storage_gb": 256, "battery_hours": 10}}}
  - {"user": "uno più economico del lenovo", "intent": "choose", "event": "switched", "active": "o4"}
- name: c348
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Lenovo Ideapad", "color": "rosso", "price": 549, "weight_kg": 1.7, "screen_inches": 15.6, "storage_gb": 512, "battery_hours": 8}, "o2": {"name": "Asus Zenbook", "color": "blu", "price": 899, "weight_kg": 1.1, "screen_inches": 14, "storage_gb": 1000, "battery_hours": 12}, "o3": {"name": "Acer Nitro", "color": "nero", "price": 1200, "weight_kg": 2.6, "screen_inches": 17.3, "storage_gb": 2000, "battery_hours": 5}, "o4": {"name": "Dell Inspiron", "color": "bianco", "price": 430, "weight_kg": 1.5, "screen_inches": 13.3, "storage_gb": 256, "battery_hours": 10}}}
  - {"user": "il secondo dal basso", "intent": "choose", "event": "switched", "active": "o3"}
- name: c353
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Lenovo Ideapad", "color": "rosso", "price": 549, "weight_kg": 1.7, "screen_inches": 15.6, "storage_gb": 512, "battery_hours": 8}, "o2": {"name": "Asus Zenbook", "color": "blu", "price": 899, "weight_kg": 1.1, "screen_inches": 14, "storage_gb": 1000, "battery_hours": 12}, "o3": {"name": "Acer Nitro", "color": "nero", "price": 1200, "weight_kg": 2.6, "screen_inches": 17.3, "storage_gb": 2000, "battery_hours": 5}, "o4": {"name": "Dell Inspiron", "color": "bianco", "price": 430, "weight_kg": 1.5, "screen_inches": 13.3, "storage_gb": 256, "battery_hours": 10}}}
  - {"user": "il mio vecchio si è rotto ahah", "intent": "smalltalk", "event": "same", "active": "g"}
- name: c358
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Lenovo Ideapad", "color": "rosso", "price": 549, "weight_kg": 1.7, "screen_inches": 15.6, "storage_gb": 512, "battery_hours": 8}, "o2": {"name": "Asus Zenbook", "color": "blu", "price": 899, "weight_kg": 1.1, "screen_inches": 14, "storage_gb": 1000, "battery_hours": 12}, "o3": {"name": "Acer Nitro", "color": "nero", "price": 1200, "weight_kg": 2.6, "screen_inches": 17.3, "storage_gb": 2000, "battery_hours": 5}, "o4": {"name": "Dell Inspiron", "color": "bianco", "price": 430, "weight_kg": 1.5, "screen_inches": 13.3, "storage_gb": 256, "battery_hours": 10}}}
  - {"user": "secondo me è meglio il blu", "intent": "choose", "event": "switched", "active": "o2"}
- name: c363
  steps:
  - {"user": "[Lima](city)", "intent": "find", "label": "Lima"}
  - {"user": "[Roma](city)", "intent": "find", "label": "Roma"}
  - {"user": "[Oslo](city)", "intent": "find", "label": "Oslo"}
  - {"user": "[Praga](city)", "intent": "find", "label": "Praga"}
  - {"user": "torniamo a quella di prima", "intent": "resume", "event": "switched", "active": "Oslo"}
- name: c370
  steps:
  - {"user": "[Lima](city)", "intent": "find", "label": "Lima"}
  - {"user": "[Roma](city)", "intent": "find", "label": "Roma"}
  - {"user": "[Oslo](city)", "intent": "find", "label": "Oslo"}
  - {"user": "[Praga](city)", "intent": "find", "label": "Praga"}
  - {"user": "meglio la prima ricerca", "intent": "resume", "event": "switched", "active": "Lima"}
- name: c377
  steps:
  - {"user": "[Lima](city)", "intent": "find", "label": "Lima"}
  - {"user": "[Roma](city)", "intent": "find", "label": "Roma"}
  - {"user": "[Oslo](city)", "intent": "find", "label": "Oslo"}
  - {"user": "[Praga](city)", "intent": "find", "label": "Praga"}
  - {"user": "rivediamo Roma", "intent": "resume", "event": "switched", "active": "Roma"}
- name: c384
  steps:
  - {"user": "[Lima](city)", "intent": "find", "label": "Lima"}
  - {"user": "[Roma](city)", "intent": "find", "label": "Roma"}
  - {"user": "[Oslo](city)", "intent": "find", "label": "Oslo"}
  - {"user": "[Praga](city)", "intent": "find", "label": "Praga"}
  - {"user": "torna a quello che ti ho chiesto all inizio", "intent": "resume", "event": "switched", "active": "Lima"}
