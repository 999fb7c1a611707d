# Model-written and model-labelled.
config: {"language": "es", "slots": ["city"], "acts": {"find": "inform", "choose": "switch_frame", "resume": "switch_frame", "add": "select_frames", "question": "request", "weigh_up": "request_compare", "refuse": "negate", "smalltalk": "thankyou"}}
conversations:
- name: c3
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "patio interior", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "patio interior", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vistas al mar", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "patio interior", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "el del mar", "intent": "choose", "event": "switched", "active": "o3"}
- name: c8
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "patio interior", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "patio interior", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vistas al mar", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "patio interior", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "el que tiene vistas al mar", "intent": "choose", "event": "switched", "active": "o3"}
- name: c13
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "patio interior", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "patio interior", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vistas al mar", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "patio interior", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "el segundo está disponible?", "intent": "question", "event": "switched", "active": "o2"}
- name: c18
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "patio interior", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "patio interior", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vistas al mar", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "patio interior", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "me gusta más el segundo que el primero", "intent": "choose", "event": "switched", "active": "o2"}
- name: c23
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "patio interior", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "patio interior", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vistas al mar", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "patio interior", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "prefiero el olivia al miramar", "intent": "choose", "event": "switched", "active": "o2"}
- name: c28
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "patio interior", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "patio interior", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vistas al mar", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "patio interior", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "el primero no me gusta nada", "intent": "refuse", "event": "referenced", "active": "g", "referenced": ["o1"]}
- name: c33
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "patio interior", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "patio interior", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vistas al mar", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "patio interior", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "el primero no, el segundo", "intent": "choose", "event": "switched", "active": "o2"}
- name: c38
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "patio interior", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "patio interior", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vistas al mar", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "patio interior", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "no quiero el primero quiero el segundo", "intent": "choose", "event": "switched", "active": "o2"}
- name: c43
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "patio interior", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "patio interior", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vistas al mar", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "patio interior", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "cuál es mejor el primero o el segundo", "intent": "weigh_up", "event": "referenced", "active": "g", "referenced": ["o1", "o2"]}
- name: c48
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "patio interior", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "patio interior", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vistas al mar", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "patio interior", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "cuánto cuesta el tercero", "intent": "question", "event": "switched", "active": "o3"}
- name: c53
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "patio interior", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "patio interior", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vistas al mar", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "patio interior", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "la opción dos", "intent": "choose", "event": "switched", "active": "o2"}
- name: c58
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "patio interior", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "patio interior", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vistas al mar", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "patio interior", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "el que no tiene piscina pero sí desayuno", "intent": "choose", "event": "switched", "active": "o2"}
- name: c63
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "patio interior", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "patio interior", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vistas al mar", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "patio interior", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "pues tiraría por el mejor puntuado", "intent": "choose", "event": "switched", "active": "o3"}
- name: c68
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "patio interior", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "patio interior", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vistas al mar", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "patio interior", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "el q esté más cerquita", "intent": "choose", "event": "switched", "active": "o2"}
- name: c73
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "patio interior", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "patio interior", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vistas al mar", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "patio interior", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "el q tiene pileta che", "intent": "choose", "event": "switched", "active": "o1"}
- name: c78
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "patio interior", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "patio interior", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vistas al mar", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "patio interior", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "el primero... ay no, el segundo", "intent": "choose", "event": "switched", "active": "o2"}
- name: c83
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "patio interior", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "patio interior", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vistas al mar", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "patio interior", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "el último ni de broma", "intent": "refuse", "event": "referenced", "active": "g", "referenced": ["o4"]}
- name: c88
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "patio interior", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "patio interior", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vistas al mar", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "patio interior", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "ni el miramar ni el belvedere", "intent": "refuse", "event": "referenced", "active": "g", "referenced": ["o1", "o3"]}
- name: c93
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "patio interior", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "patio interior", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vistas al mar", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "patio interior", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "q diferencia hay entre los dos primeros", "intent": "weigh_up", "event": "referenced", "active": "g", "referenced": ["o1", "o2"]}
- name: c98
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "patio interior", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "patio interior", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vistas al mar", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "patio interior", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "el que no tiene parking", "intent": "choose", "event": "switched", "active": "o4"}
- name: c103
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "patio interior", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "patio interior", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vistas al mar", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "patio interior", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "el más barato de los tres primeros", "intent": "choose", "event": "switched", "active": "o2"}
- name: c108
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "patio interior", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "patio interior", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vistas al mar", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "patio interior", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "el de después del olivia", "intent": "choose", "event": "switched", "active": "o3"}
- name: c113
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "patio interior", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "patio interior", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vistas al mar", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "patio interior", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "el de menos de 70", "intent": "choose", "event": "switched", "active": "o4"}
- name: c118
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "patio interior", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "patio interior", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vistas al mar", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "patio interior", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "y el segundo admite perros?", "intent": "question", "event": "switched", "active": "o2"}
- name: c123
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "patio interior", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "patio interior", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vistas al mar", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "patio interior", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "espera un segundo que pregunto a mi mujer", "intent": "smalltalk", "event": "same", "active": "g"}
- name: c128
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "patio interior", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "patio interior", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vistas al mar", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "patio interior", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "quita todos menos el primero", "intent": "refuse", "event": "referenced", "active": "g", "referenced": ["o2", "o3", "o4"]}
- name: c133
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "patio interior", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "patio interior", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vistas al mar", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "patio interior", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "no el 2 sino el 3", "intent": "choose", "event": "switched", "active": "o3"}
- name: c138
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "patio interior", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "patio interior", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vistas al mar", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "patio interior", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "el segundo más barato", "intent": "choose", "event": "switched", "active": "o2"}
- name: c143
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "patio interior", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "patio interior", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vistas al mar", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "patio interior", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "cualquiera con piscina", "intent": "choose", "event": "switched", "active": "o1"}
- name: c148
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "patio interior", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "patio interior", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vistas al mar", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "patio interior", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "el nº 3", "intent": "choose", "event": "switched", "active": "o3"}
- name: c153
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "patio interior", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "patio interior", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vistas al mar", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "patio interior", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "mejor el del desayuno", "intent": "choose", "event": "switched", "active": "o2"}
- name: c158
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "patio interior", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "patio interior", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vistas al mar", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "patio interior", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "el belvedere se me va de presupuesto", "intent": "refuse", "event": "referenced", "active": "g", "referenced": ["o3"]}
- name: c163
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"carrier": "Vueling", "departure": "07:15", "arrival": "11:15", "duration_minutes": 240, "price": 89, "stops": 1}, "o2": {"carrier": "Ryanair", "departure": "09:30", "arrival": "14:30", "duration_minutes": 300, "price": 45.5, "stops": 2}, "o3": {"carrier": "Lufthansa", "departure": "13:00", "arrival": "15:00", "duration_minutes": 120, "price": 160, "stops": 0}, "o4": {"carrier": "Volotea", "departure": "19:45", "arrival": "23:05", "duration_minutes": 200, "price": 72, "stops": 1}}}
  - {"user": "el que sale antes", "intent": "choose", "event": "switched", "active": "o1"}
- name: c168
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"carrier": "Vueling", "departure": "07:15", "arrival": "11:15", "duration_minutes": 240, "price": 89, "stops": 1}, "o2": {"carrier": "Ryanair", "departure": "09:30", "arrival": "14:30", "duration_minutes": 300, "price": 45.5, "stops": 2}, "o3": {"carrier": "Lufthansa", "departure": "13:00", "arrival": "15:00", "duration_minutes": 120, "price": 160, "stops": 0}, "o4": {"carrier": "Volotea", "departure": "19:45", "arrival": "23:05", "duration_minutes": 200, "price": 72, "stops": 1}}}
  - {"user": "el de las nueve y media", "intent": "choose", "event": "switched", "active": "o2"}
- name: c173
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"carrier": "Vueling", "departure": "07:15", "arrival": "11:15", "duration_minutes": 240, "price": 89, "stops": 1}, "o2": {"carrier": "Ryanair", "departure": "09:30", "arrival": "14:30", "duration_minutes": 300, "price": 45.5, "stops": 2}, "o3": {"carrier": "Lufthansa", "departure": "13:00", "arrival": "15:00", "duration_minutes": 120, "price": 160, "stops": 0}, "o4": {"carrier": "Volotea", "departure": "19:45", "arrival": "23:05", "duration_minutes": 200, "price": 72, "stops": 1}}}
  - {"user": "el de la una", "intent": "choose", "event": "switched", "active": "o3"}
- name: c178
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"carrier": "Vueling", "departure": "07:15", "arrival": "11:15", "duration_minutes": 240, "price": 89, "stops": 1}, "o2": {"carrier": "Ryanair", "departure": "09:30", "arrival": "14:30", "duration_minutes": 300, "price": 45.5, "stops": 2}, "o3": {"carrier": "Lufthansa", "departure": "13:00", "arrival": "15:00", "duration_minutes": 120, "price": 160, "stops": 0}, "o4": {"carrier": "Volotea", "departure": "19:45", "arrival": "23:05", "duration_minutes": 200, "price": 72, "stops": 1}}}
  - {"user": "el de las ocho menos cuarto", "intent": "choose", "event": "switched", "active": "o4"}
- name: c183
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"carrier": "Vueling", "departure": "07:15", "arrival": "11:15", "duration_minutes": 240, "price": 89, "stops": 1}, "o2": {"carrier": "Ryanair", "departure": "09:30", "arrival": "14:30", "duration_minutes": 300, "price": 45.5, "stops": 2}, "o3": {"carrier": "Lufthansa", "departure": "13:00", "arrival": "15:00", "duration_minutes": 120, "price": 160, "stops": 0}, "o4": {"carrier": "Volotea", "departure": "19:45", "arrival": "23:05", "duration_minutes": 200, "price": 72, "stops": 1}}}
  - {"user": "el sin escalas", "intent": "choose", "event": "switched", "active": "o3"}
- name: c188
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"carrier": "Vueling", "departure": "07:15", "arrival": "11:15", "duration_minutes": 240, "price": 89, "stops": 1}, "o2": {"carrier": "Ryanair", "departure": "09:30", "arrival": "14:30", "duration_minutes": 300, "price": 45.5, "stops": 2}, "o3": {"carrier": "Lufthansa", "departure": "13:00", "arrival": "15:00", "duration_minutes": 120, "price": 160, "stops": 0}, "o4": {"carrier": "Volotea", "departure": "19:45", "arrival": "23:05", "duration_minutes": 200, "price": 72, "stops": 1}}}
  - {"user": "el que menos tarde", "intent": "choose", "event": "switched", "active": "o3"}
- name: c193
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"carrier": "Vueling", "departure": "07:15", "arrival": "11:15", "duration_minutes": 240, "price": 89, "stops": 1}, "o2": {"carrier": "Ryanair", "departure": "09:30", "arrival": "14:30", "duration_minutes": 300, "price": 45.5, "stops": 2}, "o3": {"carrier": "Lufthansa", "departure": "13:00", "arrival": "15:00", "duration_minutes": 120, "price": 160, "stops": 0}, "o4": {"carrier": "Volotea", "departure": "19:45", "arrival": "23:05", "duration_minutes": 200, "price": 72, "stops": 1}}}
  - {"user": "el de la noche", "intent": "choose", "event": "switched", "active": "o4"}
- name: c198
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"carrier": "Vueling", "departure": "07:15", "arrival": "11:15", "duration_minutes": 240, "price": 89, "stops": 1}, "o2": {"carrier": "Ryanair", "departure": "09:30", "arrival": "14:30", "duration_minutes": 300, "price": 45.5, "stops": 2}, "o3": {"carrier": "Lufthansa", "departure": "13:00", "arrival": "15:00", "duration_minutes": 120, "price": 160, "stops": 0}, "o4": {"carrier": "Volotea", "departure": "19:45", "arrival": "23:05", "duration_minutes": 200, "price": 72, "stops": 1}}}
  - {"user": "el más tempranito", "intent": "choose", "event": "switched", "active": "o1"}
- name: c203
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"carrier": "Vueling", "departure": "07:15", "arrival": "11:15", "duration_minutes": 240, "price": 89, "stops": 1}, "o2": {"carrier": "Ryanair", "departure": "09:30", "arrival": "14:30", "duration_minutes": 300, "price": 45.5, "stops": 2}, "o3": {"carrier": "Lufthansa", "departure": "13:00", "arrival": "15:00", "duration_minutes": 120, "price": 160, "stops": 0}, "o4": {"carrier": "Volotea", "departure": "19:45", "arrival": "23:05", "duration_minutes": 200, "price": 72, "stops": 1}}}
  - {"user": "el que llega más tarde", "intent": "choose", "event": "switched", "active": "o4"}
- name: c208
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"carrier": "Vueling", "departure": "07:15", "arrival": "11:15", "duration_minutes": 240, "price": 89, "stops": 1}, "o2": {"carrier": "Ryanair", "departure": "09:30", "arrival": "14:30", "duration_minutes": 300, "price": 45.5, "stops": 2}, "o3": {"carrier": "Lufthansa", "departure": "13:00", "arrival": "15:00", "duration_minutes": 120, "price": 160, "stops": 0}, "o4": {"carrier": "Volotea", "departure": "19:45", "arrival": "23:05", "duration_minutes": 200, "price": 72, "stops": 1}}}
  - {"user": "el de 45 con 50", "intent": "choose", "event": "switched", "active": "o2"}
- name: c213
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"carrier": "Vueling", "departure": "07:15", "arrival": "11:15", "duration_minutes": 240, "price": 89, "stops": 1}, "o2": {"carrier": "Ryanair", "departure": "09:30", "arrival": "14:30", "duration_minutes": 300, "price": 45.5, "stops": 2}, "o3": {"carrier": "Lufthansa", "departure": "13:00", "arrival": "15:00", "duration_minutes": 120, "price": 160, "stops": 0}, "o4": {"carrier": "Volotea", "departure": "19:45", "arrival": "23:05", "duration_minutes": 200, "price": 72, "stops": 1}}}
  - {"user": "ryanair no porfa", "intent": "refuse", "event": "referenced", "active": "g", "referenced": ["o2"]}
- name: c218
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"carrier": "Vueling", "departure": "07:15", "arrival": "11:15", "duration_minutes": 240, "price": 89, "stops": 1}, "o2": {"carrier": "Ryanair", "departure": "09:30", "arrival": "14:30", "duration_minutes": 300, "price": 45.5, "stops": 2}, "o3": {"carrier": "Lufthansa", "departure": "13:00", "arrival": "15:00", "duration_minutes": 120, "price": 160, "stops": 0}, "o4": {"carrier": "Volotea", "departure": "19:45", "arrival": "23:05", "duration_minutes": 200, "price": 72, "stops": 1}}}
  - {"user": "vueling o volotea?", "intent": "weigh_up", "event": "referenced", "active": "g", "referenced": ["o1", "o4"]}
- name: c223
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"carrier": "Vueling", "departure": "07:15", "arrival": "11:15", "duration_minutes": 240, "price": 89, "stops": 1}, "o2": {"carrier": "Ryanair", "departure": "09:30", "arrival": "14:30", "duration_minutes": 300, "price": 45.5, "stops": 2}, "o3": {"carrier": "Lufthansa", "departure": "13:00", "arrival": "15:00", "duration_minutes": 120, "price": 160, "stops": 0}, "o4": {"carrier": "Volotea", "departure": "19:45", "arrival": "23:05", "duration_minutes": 200, "price": 72, "stops": 1}}}
  - {"user": "uno que salga antes de las 8", "intent": "choose", "event": "switched", "active": "o1"}
- name: c228
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"carrier": "Vueling", "departure": "07:15", "arrival": "11:15", "duration_minutes": 240, "price": 89, "stops": 1}, "o2": {"carrier": "Ryanair", "departure": "09:30", "arrival": "14:30", "duration_minutes": 300, "price": 45.5, "stops": 2}, "o3": {"carrier": "Lufthansa", "departure": "13:00", "arrival": "15:00", "duration_minutes": 120, "price": 160, "stops": 0}, "o4": {"carrier": "Volotea", "departure": "19:45", "arrival": "23:05", "duration_minutes": 200, "price": 72, "stops": 1}}}
  - {"user": "el que dura 2 horas", "intent": "choose", "event": "switched", "active": "o3"}
- name: c233
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"carrier": "Vueling", "departure": "07:15", "arrival": "11:15", "duration_minutes": 240, "price": 89, "stops": 1}, "o2": {"carrier": "Ryanair", "departure": "09:30", "arrival": "14:30", "duration_minutes": 300, "price": 45.5, "stops": 2}, "o3": {"carrier": "Lufthansa", "departure": "13:00", "arrival": "15:00", "duration_minutes": 120, "price": 160, "stops": 0}, "o4": {"carrier": "Volotea", "departure": "19:45", "arrival": "23:05", "duration_minutes": 200, "price": 72, "stops": 1}}}
  - {"user": "el penúltimo", "intent": "choose", "event": "switched", "active": "o3"}
- name: c238
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"carrier": "Vueling", "departure": "07:15", "arrival": "11:15", "duration_minutes": 240, "price": 89, "stops": 1}, "o2": {"carrier": "Ryanair", "departure": "09:30", "arrival": "14:30", "duration_minutes": 300, "price": 45.5, "stops": 2}, "o3": {"carrier": "Lufthansa", "departure": "13:00", "arrival": "15:00", "duration_minutes": 120, "price": 160, "stops": 0}, "o4": {"carrier": "Volotea", "departure": "19:45", "arrival": "23:05", "duration_minutes": 200, "price": 72, "stops": 1}}}
  - {"user": "guárdame el 1 y el 3", "intent": "add", "event": "referenced", "active": "g", "referenced": ["o1", "o3"]}
- name: c243
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"carrier": "Vueling", "departure": "07:15", "arrival": "11:15", "duration_minutes": 240, "price": 89, "stops": 1}, "o2": {"carrier": "Ryanair", "departure": "09:30", "arrival": "14:30", "duration_minutes": 300, "price": 45.5, "stops": 2}, "o3": {"carrier": "Lufthansa", "departure": "13:00", "arrival": "15:00", "duration_minutes": 120, "price": 160, "stops": 0}, "o4": {"carrier": "Volotea", "departure": "19:45", "arrival": "23:05", "duration_minutes": 200, "price": 72, "stops": 1}}}
  - {"user": "el de las 9:30 mismo", "intent": "choose", "event": "switched", "active": "o2"}
- name: c248
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"carrier": "Vueling", "departure": "07:15", "arrival": "11:15", "duration_minutes": 240, "price": 89, "stops": 1}, "o2": {"carrier": "Ryanair", "departure": "09:30", "arrival": "14:30", "duration_minutes": 300, "price": 45.5, "stops": 2}, "o3": {"carrier": "Lufthansa", "departure": "13:00", "arrival": "15:00", "duration_minutes": 120, "price": 160, "stops": 0}, "o4": {"carrier": "Volotea", "departure": "19:45", "arrival": "23:05", "duration_minutes": 200, "price": 72, "stops": 1}}}
  - {"user": "primero tengo que pedir vacaciones", "intent": "smalltalk", "event": "same", "active": "g"}
- name: c253
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"carrier": "Vueling", "departure": "07:15", "arrival": "11:15", "duration_minutes": 240, "price": 89, "stops": 1}, "o2": {"carrier": "Ryanair", "departure": "09:30", "arrival": "14:30", "duration_minutes": 300, "price": 45.5, "stops": 2}, "o3": {"carrier": "Lufthansa", "departure": "13:00", "arrival": "15:00", "duration_minutes": 120, "price": 160, "stops": 0}, "o4": {"carrier": "Volotea", "departure": "19:45", "arrival": "23:05", "duration_minutes": 200, "price": 72, "stops": 1}}}
  - {"user": "el ultimito", "intent": "choose", "event": "switched", "active": "o4"}
- name: c258
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"carrier": "Vueling", "departure": "07:15", "arrival": "11:15", "duration_minutes": 240, "price": 89, "stops": 1}, "o2": {"carrier": "Ryanair", "departure": "09:30", "arrival": "14:30", "duration_minutes": 300, "price": 45.5, "stops": 2}, "o3": {"carrier": "Lufthansa", "departure": "13:00", "arrival": "15:00", "duration_minutes": 120, "price": 160, "stops": 0}, "o4": {"carrier": "Volotea", "departure": "19:45", "arrival": "23:05", "duration_minutes": 200, "price": 72, "stops": 1}}}
  - {"user": "a q hora llega el de lufthansa", "intent": "question", "event": "switched", "active": "o3"}
- name: c263
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Lenovo Ideapad", "color": "rojo", "price": 549, "weight_kg": 1.7, "screen_inches": 15.6, "storage_gb": 512, "battery_hours": 8}, "o2": {"name": "Asus Zenbook", "color": "azul", "price": 899, "weight_kg": 1.1, "screen_inches": 14, "storage_gb": 1000, "battery_hours": 12}, "o3": {"name": "Acer Nitro", "color": "negro", "price": 1200, "weight_kg": 2.6, "screen_inches": 17.3, "storage_gb": 2000, "battery_hours": 5}, "o4": {"name": "Dell Inspiron", "color": "blanco", "price": 430, "weight_kg": 1.5, "screen_inches": 13.3, "storage_gb": 256, "battery_hours": 10}}}
  - {"user": "el que pese menos", "intent": "choose", "event": "switched", "active": "o2"}
- name: c268
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Lenovo Ideapad", "color": "rojo", "price": 549, "weight_kg": 1.7, "screen_inches": 15.6, "storage_gb": 512, "battery_hours": 8}, "o2": {"name": "Asus Zenbook", "color": "azul", "price": 899, "weight_kg": 1.1, "screen_inches": 14, "storage_gb": 1000, "battery_hours": 12}, "o3": {"name": "Acer Nitro", "color": "negro", "price": 1200, "weight_kg": 2.6, "screen_inches": 17.3, "storage_gb": 2000, "battery_hours": 5}, "o4": {"name": "Dell Inspiron", "color": "blanco", "price": 430, "weight_kg": 1.5, "screen_inches": 13.3, "storage_gb": 256, "battery_hours": 10}}}
  - {"user": "el de la pantalla más grande", "intent": "choose", "event": "switched", "active": "o3"}
- name: c273
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Lenovo Ideapad", "color": "rojo", "price": 549, "weight_kg": 1.7, "screen_inches": 15.6, "storage_gb": 512, "battery_hours": 8}, "o2": {"name": "Asus Zenbook", "color": "azul", "price": 899, "weight_kg": 1.1, "screen_inches": 14, "storage_gb": 1000, "battery_hours": 12}, "o3": {"name": "Acer Nitro", "color": "negro", "price": 1200, "weight_kg": 2.6, "screen_inches": 17.3, "storage_gb": 2000, "battery_hours": 5}, "o4": {"name": "Dell Inspiron", "color": "blanco", "price": 430, "weight_kg": 1.5, "screen_inches": 13.3, "storage_gb": 256, "battery_hours": 10}}}
  - {"user": "el que tenga más batería", "intent": "choose", "event": "switched", "active": "o2"}
- name: c278
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Lenovo Ideapad", "color": "rojo", "price": 549, "weight_kg": 1.7, "screen_inches": 15.6, "storage_gb": 512, "battery_hours": 8}, "o2": {"name": "Asus Zenbook", "color": "azul", "price": 899, "weight_kg": 1.1, "screen_inches": 14, "storage_gb": 1000, "battery_hours": 12}, "o3": {"name": "Acer Nitro", "color": "negro", "price": 1200, "weight_kg": 2.6, "screen_inches": 17.3, "storage_gb": 2000, "battery_hours": 5}, "o4": {"name": "Dell Inspiron", "color": "blanco", "price": 430, "weight_kg": 1.5, "screen_inches": 13.3, "storage_gb": 256, "battery_hours": 10}}}
  - {"user": "la roja", "intent": "choose", "event": "switched", "active": "o1"}
- name: c283
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Lenovo Ideapad", "color": "rojo", "price": 549, "weight_kg": 1.7, "screen_inches": 15.6, "storage_gb": 512, "battery_hours": 8}, "o2": {"name": "Asus Zenbook", "color": "azul", "price": 899, "weight_kg": 1.1, "screen_inches": 14, "storage_gb": 1000, "battery_hours": 12}, "o3": {"name": "Acer Nitro", "color": "negro", "price": 1200, "weight_kg": 2.6, "screen_inches": 17.3, "storage_gb": 2000, "battery_hours": 5}, "o4": {"name": "Dell Inspiron", "color": "blanco", "price": 430, "weight_kg": 1.5, "screen_inches": 13.3, "storage_gb": 256, "battery_hours": 10}}}
  - {"user": "el de 256 gigas", "intent": "choose", "event": "switched", "active": "o4"}
- name: c288
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Lenovo Ideapad", "color": "rojo", "price": 549, "weight_kg": 1.7, "screen_inches": 15.6, "storage_gb": 512, "battery_hours": 8}, "o2": {"name": "Asus Zenbook", "color": "azul", "price": 899, "weight_kg": 1.1, "screen_inches": 14, "storage_gb": 1000, "battery_hours": 12}, "o3": {"name": "Acer Nitro", "color": "negro", "price": 1200, "weight_kg": 2.6, "screen_inches": 17.3, "storage_gb": 2000, "battery_hours": 5}, "o4": {"name": "Dell Inspiron", "color": "blanco", "price": 430, "weight_kg": 1.5, "screen_inches": 13.3, "storage_gb": 256, "battery_hours": 10}}}
  - {"user": "el de mil doscientos", "intent": "choose", "event": "switched", "active": "o3"}
- name: c293
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Lenovo Ideapad", "color": "rojo", "price": 549, "weight_kg": 1.7, "screen_inches": 15.6, "storage_gb": 512, "battery_hours": 8}, "o2": {"name": "Asus Zenbook", "color": "azul", "price": 899, "weight_kg": 1.1, "screen_inches": 14, "storage_gb": 1000, "battery_hours": 12}, "o3": {"name": "Acer Nitro", "color": "negro", "price": 1200, "weight_kg": 2.6, "screen_inches": 17.3, "storage_gb": 2000, "battery_hours": 5}, "o4": {"name": "Dell Inspiron", "color": "blanco", "price": 430, "weight_kg": 1.5, "screen_inches": 13.3, "storage_gb": 256, "battery_hours": 10}}}
  - {"user": "iba a coger el dell pero me llevo el asus", "intent": "choose", "event": "switched", "active": "o2"}
- name: c298
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Lenovo Ideapad", "color": "rojo", "price": 549, "weight_kg": 1.7, "screen_inches": 15.6, "storage_gb": 512, "battery_hours": 8}, "o2": {"name": "Asus Zenbook", "color": "azul", "price": 899, "weight_kg": 1.1, "screen_inches": 14, "storage_gb": 1000, "battery_hours": 12}, "o3": {"name": "Acer Nitro", "color": "negro", "price": 1200, "weight_kg": 2.6, "screen_inches": 17.3, "storage_gb": 2000, "battery_hours": 5}, "o4": {"name": "Dell Inspiron", "color": "blanco", "price": 430, "weight_kg": 1.5, "screen_inches": 13.3, "storage_gb": 256, "battery_hours": 10}}}
  - {"user": "el negro pesa demasiado", "intent": "refuse", "event": "referenced", "active": "g", "referenced": ["o3"]}
- name: c303
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Lenovo Ideapad", "color": "rojo", "price": 549, "weight_kg": 1.7, "screen_inches": 15.6, "storage_gb": 512, "battery_hours": 8}, "o2": {"name": "Asus Zenbook", "color": "azul", "price": 899, "weight_kg": 1.1, "screen_inches": 14, "storage_gb": 1000, "battery_hours": 12}, "o3": {"name": "Acer Nitro", "color": "negro", "price": 1200, "weight_kg": 2.6, "screen_inches": 17.3, "storage_gb": 2000, "battery_hours": 5}, "o4": {"name": "Dell Inspiron", "color": "blanco", "price": 430, "weight_kg": 1.5, "screen_inches": 13.3, "storage_gb": 256, "battery_hours": 10}}}
  - {"user": "compárame el azul con el blanco", "intent": "weigh_up", "event": "referenced", "active": "g", "referenced": ["o2", "o4"]}
- name: c308
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Lenovo Ideapad", "color": "rojo", "price": 549, "weight_kg": 1.7, "screen_inches": 15.6, "storage_gb": 512, "battery_hours": 8}, "o2": {"name": "Asus Zenbook", "color": "azul", "price": 899, "weight_kg": 1.1, "screen_inches": 14, "storage_gb": 1000, "battery_hours": 12}, "o3": {"name": "Acer Nitro", "color": "negro", "price": 1200, "weight_kg": 2.6, "screen_inches": 17.3, "storage_gb": 2000, "battery_hours": 5}, "o4": {"name": "Dell Inspiron", "color": "blanco", "price": 430, "weight_kg": 1.5, "screen_inches": 13.3, "storage_gb": 256, "battery_hours": 10}}}
  - {"user": "el menos caro", "intent": "choose", "event": "switched", "active": "o4"}
- name: c313
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Lenovo Ideapad", "color": "rojo", "price": 549, "weight_kg": 1.7, "screen_inches": 15.6, "storage_gb": 512, "battery_hours": 8}, "o2": {"name": "Asus Zenbook", "color": "azul", "price": 899, "weight_kg": 1.1, "screen_inches": 14, "storage_gb": 1000, "battery_hours": 12}, "o3": {"name": "Acer Nitro", "color": "negro", "price": 1200, "weight_kg": 2.6, "screen_inches": 17.3, "storage_gb": 2000, "battery_hours": 5}, "o4": {"name": "Dell Inspiron", "color": "blanco", "price": 430, "weight_kg": 1.5, "screen_inches": 13.3, "storage_gb": 256, "battery_hours": 10}}}
  - {"user": "en vez del lenovo ponme el zenbook", "intent": "choose", "event": "switched", "active": "o2"}
- name: c318
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Lenovo Ideapad", "color": "rojo", "price": 549, "weight_kg": 1.7, "screen_inches": 15.6, "storage_gb": 512, "battery_hours": 8}, "o2": {"name": "Asus Zenbook", "color": "azul", "price": 899, "weight_kg": 1.1, "screen_inches": 14, "storage_gb": 1000, "battery_hours": 12}, "o3": {"name": "Acer Nitro", "color": "negro", "price": 1200, "weight_kg": 2.6, "screen_inches": 17.3, "storage_gb": 2000, "battery_hours": 5}, "o4": {"name": "Dell Inspiron", "color": "blanco", "price": 430, "weight_kg": 1.5, "screen_inches": 13.3, "storage_gb": 256, "battery_hours": 10}}}
  - {"user": "el de 2 teras", "intent": "choose", "event": "switched", "active": "o3"}
- name: c323
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Lenovo Ideapad", "color": "rojo", "price": 549, "weight_kg": 1.7, "screen_inches": 15.6, "storage_gb": 512, "battery_hours": 8}, "o2": {"name": "Asus Zenbook", "color": "azul", "price": 899, "weight_kg": 1.1, "screen_inches": 14, "storage_gb": 1000, "battery_hours": 12}, "o3": {"name": "Acer Nitro", "color": "negro", "price": 1200, "weight_kg": 2.6, "screen_inches": 17.3, "storage_gb": 2000, "battery_hours": 5}, "o4": {"name": "Dell Inspiron", "color": "blanco", "price": 430, "weight_kg": 1.5, "screen_inches": 13.3, "storage_gb": 256, "battery_hours": 10}}}
  - {"user": "añade los dos últimos", "intent": "add", "event": "referenced", "active": "g", "referenced": ["o3", "o4"]}
- name: c328
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Lenovo Ideapad", "color": "rojo", "price": 549, "weight_kg": 1.7, "screen_inches": 15.6, "storage_gb": 512, "battery_hours": 8}, "o2": {"name": "Asus Zenbook", "color": "azul", "price": 899, "weight_kg": 1.1, "screen_inches": 14, "storage_gb": 1000, "battery_hours": 12}, "o3": {"name": "Acer Nitro", "color": "negro", "price": 1200, "weight_kg": 2.6, "screen_inches": 17.3, "storage_gb": 2000, "battery_hours": 5}, "o4": {"name": "Dell Inspiron", "color": "blanco", "price": 430, "weight_kg": 1.5, "screen_inches": 13.3, "storage_gb": 256, "battery_hours": 10}}}
  - {"user": "el de 550 más o menos", "intent": "choose", "event": "switched", "active": "o1"}
- name: c333
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Lenovo Ideapad", "color": "rojo", "price": 549, "weight_kg": 1.7, "screen_inches": 15.6, "storage_gb": 512, "battery_hours": 8}, "o2": {"name": "Asus Zenbook", "color": "azul", "price": 899, "weight_kg": 1.1, "screen_inches": 14, "storage_gb": 1000, "battery_hours": 12}, "o3": {"name": "Acer Nitro", "color": "negro", "price": 1200, "weight_kg": 2.6, "screen_inches": 17.3, "storage_gb": 2000, "battery_hours": 5}, "o4": {"name": "Dell Inspiron", "color": "blanco", "price": 430, "weight_kg": 1.5, "screen_inches": 13.3, "storage_gb": 256, "battery_hours": 10}}}
  - {"user": "el 2do", "intent": "choose", "event": "switched", "active": "o2"}
- name: c338
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Lenovo Ideapad", "color": "rojo", "price": 549, "weight_kg": 1.7, "screen_inches": 15.6, "storage_gb": 512, "battery_hours": 8}, "o2": {"name": "Asus Zenbook", "color": "azul", "price": 899, "weight_kg": 1.1, "screen_inches": 14, "storage_gb": 1000, "battery_hours": 12}, "o3": {"name": "Acer Nitro", "color": "negro", "price": 1200, "weight_kg": 2.6, "screen_inches": 17.3, "storage_gb": 2000, "battery_hours": 5}, "o4": {"name": "Dell Inspiron", "color": "blanco", "price": 430, "weight_kg": 1.5, "screen_inches": 13.3, "storage_gb": 256, "battery_hours": 10}}}
  - {"user": "no me convence ninguno", "intent": "refuse", "event": "referenced", "active": "g", "referenced": ["o1", "o2", "o3", "o4"]}
- name: c343
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Lenovo Ideapad", "color": "rojo", "price": 549, "weight_kg": 1.7, "screen_inches": 15.6, "storage_gb": 512, "battery_hours": 8}, "o2": {"name": "Asus Zenbook", "color": "azul", "price": 899, "weight_kg": 1.1, "screen_inches": 14, "storage_gb": 1000, "battery_hours": 12}, "o3": {"name": "Acer Nitro", "color": "negro", "price": 1200, "weight_kg": 2.6, "screen_inches": 17.3, "storage_gb": 2000, "battery_hours": 5}, "o4": {"name": "Dell Inspiron", "color": "blanco", "price": 430, "weight_kg": 1.5, "screen_inches": 13.3, "storage_gb": 256, "battery_hours": 10}}}
  - {"user": "uno más barato que el lenovo", "intent": "choose", "event": "switched", "active": "o4"}
- name: c348
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Lenovo Ideapad", "color": "rojo", "price": 549, "weight_kg": 1.7, "screen_inches": 15.6, "storage_gb": 512, "battery_hours": 8}, "o2": {"name": "Asus Zenbook", "color": "azul", "price": 899, "weight_kg": 1.1, "screen_inches": 14, "storage_gb": 1000, "battery_hours": 12}, "o3": {"name": "Acer Nitro", "color": "negro", "price": 1200, "weight_kg": 2.6, "screen_inches": 17.3, "storage_gb": 2000, "battery_hours": 5}, "o4": {"name": "Dell Inspiron", "color": "blanco", "price": 430, "weight_kg": 1.5, "screen_inches": 13.3, "storage_gb": 256, "battery_hours": 10}}}
  - {"user": "el segundo empezando por abajo", "intent": "choose", "event": "switched", "active": "o3"}
- name: c353
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Lenovo Ideapad", "color": "rojo", "price": 549, "weight_kg": 1.7, "screen_inches": 15.6, "storage_gb": 512, "battery_hours": 8}, "o2": {"name": "Asus Zenbook", "color": "azul", "price": 899, "weight_kg": 1.1, "screen_inches": 14, "storage_gb": 1000, "battery_hours": 12}, "o3": {"name": "Acer Nitro", "color": "negro", "price": 1200, "weight_kg": 2.6, "screen_inches": 17.3, "storage_gb": 2000, "battery_hours": 5}, "o4": {"name": "Dell Inspiron", "color": "blanco", "price": 430, "weight_kg": 1.5, "screen_inches": 13.3, "storage_gb": 256, "battery_hours": 10}}}
  - {"user": "el mío anterior se rompió jaja", "intent": "smalltalk", "event": "same", "active": "g"}
- name: c358
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Lenovo Ideapad", "color": "rojo", "price": 549, "weight_kg": 1.7, "screen_inches": 15.6, "storage_gb": 512, "battery_hours": 8}, "o2": {"name": "Asus Zenbook", "color": "azul", "price": 899, "weight_kg": 1.1, "screen_inches": 14, "storage_gb": 1000, "battery_hours": 12}, "o3": {"name": "Acer Nitro", "color": "negro", "price": 1200, "weight_kg": 2.6, "screen_inches": 17.3, "storage_gb": 2000, "battery_hours": 5}, "o4": {"name": "Dell Inspiron", "color": "blanco", "price": 430, "weight_kg": 1.5, "screen_inches": 13.3, "storage_gb": 256, "battery_hours": 10}}}
  - {"user": "me quedo con el azulito", "intent": "choose", "event": "switched", "active": "o2"}
- name: c363
  steps:
  - {"user": "[Lima](city)", "intent": "find", "label": "Lima"}
  - {"user": "[Roma](city)", "intent": "find", "label": "Roma"}
  - {"user": "[Oslo](city)", "intent": "find", "label": "Oslo"}
  - {"user": "[Praga](city)", "intent": "find", "label": "Praga"}
  - {"user": "volvamos a lo de antes", "intent": "resume", "event": "switched", "active": "Oslo"}
- name: c370
  steps:
  - {"user": "[Lima](city)", "intent": "find", "label": "Lima"}
  - {"user": "[Roma](city)", "intent": "find", "label": "Roma"}
  - {"user": "[Oslo](city)", "intent": "find", "label": "Oslo"}
  - {"user": "[Praga](city)", "intent": "find", "label": "Praga"}
  - {"user": "mejor la primera búsqueda", "intent": "resume", "event": "switched", "active": "Lima"}
- name: c377
  steps:
  - {"user": "[Lima](city)", "intent": "find", "label": "Lima"}
  - {"user": "[Roma](city)", "intent": "find", "label": "Roma"}
  - {"user": "[Oslo](city)", "intent": "find", "label": "Oslo"}
  - {"user": "[Praga](city)", "intent": "find", "label": "Praga"}
  - {"user": "a ver otra vez lo de Roma", "intent": "resume", "event": "switched", "active": "Roma"}
- name: c384
  steps:
  - {"user": "[Lima](city)", "intent": "find", "label": "Lima"}
  - {"user": "[Roma](city)", "intent": "find", "label": "Roma"}
  - {"user": "[Oslo](city)", "intent": "find", "label": "Oslo"}
  - {"user": "[Praga](city)", "intent": "find", "label": "Praga"}
  - {"user": "vuelve a lo que te pedí al principio", "intent": "resume", "event": "switched", "active": "Lima"}
