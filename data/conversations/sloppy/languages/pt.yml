# Model-written and model-labelled.
config: {"language": "pt", "slots": ["city"], "acts": {"find": "inform", "choose": "switch_frame", "resume": "switch_frame", "add": "select_frames", "question": "request", "weigh_up": "request_compare", "refuse": "negate", "smalltalk": "thankyou"}}
conversations:
- name: c3
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "pátio interno", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "pátio interno", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vista para o mar", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "pátio interno", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "o com vista pro mar", "intent": "choose", "event": "switched", "active": "o3"}
- name: c8
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "pátio interno", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "pátio interno", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vista para o mar", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "pátio interno", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "o segundo está disponível?", "intent": "question", "event": "switched", "active": "o2"}
- name: c13
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "pátio interno", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "pátio interno", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vista para o mar", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "pátio interno", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "prefiro o segundo ao primeiro", "intent": "choose", "event": "switched", "active": "o2"}
- name: c18
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "pátio interno", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "pátio interno", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vista para o mar", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "pátio interno", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "não gostei do primeiro", "intent": "refuse", "event": "referenced", "active": "g", "referenced": ["o1"]}
- name: c23
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "pátio interno", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "pátio interno", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vista para o mar", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "pátio interno", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "o primeiro não, o segundo", "intent": "choose", "event": "switched", "active": "o2"}
- name: c28
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "pátio interno", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "pátio interno", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vista para o mar", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "pátio interno", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "a segunda opção", "intent": "choose", "event": "switched", "active": "o2"}
- name: c33
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "pátio interno", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "pátio interno", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vista para o mar", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "pátio interno", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "o primeiro é caro vou no segundo", "intent": "choose", "event": "switched", "active": "o2"}
- name: c38
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "pátio interno", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "pátio interno", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vista para o mar", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "pátio interno", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "qual é melhor o primeiro ou o segundo", "intent": "weigh_up", "event": "referenced", "active": "g", "referenced": ["o1", "o2"]}
- name: c43
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "pátio interno", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "pátio interno", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vista para o mar", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "pátio interno", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "quanto custa o terceiro", "intent": "question", "event": "switched", "active": "o3"}
- name: c48
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "pátio interno", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "pátio interno", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vista para o mar", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "pátio interno", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "opção dois", "intent": "choose", "event": "switched", "active": "o2"}
- name: c53
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "pátio interno", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "pátio interno", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vista para o mar", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "pátio interno", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "a quarta", "intent": "choose", "event": "switched", "active": "o4"}
- name: c58
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "pátio interno", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "pátio interno", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vista para o mar", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "pátio interno", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "aquele sem estacionamento", "intent": "choose", "event": "switched", "active": "o4"}
- name: c63
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "pátio interno", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "pátio interno", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vista para o mar", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "pátio interno", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "vou no mais bem avaliado", "intent": "choose", "event": "switched", "active": "o3"}
- name: c68
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "pátio interno", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "pátio interno", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vista para o mar", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "pátio interno", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "o mais pertinho", "intent": "choose", "event": "switched", "active": "o2"}
- name: c73
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "pátio interno", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "pátio interno", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vista para o mar", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "pátio interno", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "aquele q tem piscina", "intent": "choose", "event": "switched", "active": "o1"}
- name: c78
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "pátio interno", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "pátio interno", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vista para o mar", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "pátio interno", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "o primeiro... não, pera, o segundo", "intent": "choose", "event": "switched", "active": "o2"}
- name: c83
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "pátio interno", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "pátio interno", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vista para o mar", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "pátio interno", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "o último nem a pau", "intent": "refuse", "event": "referenced", "active": "g", "referenced": ["o4"]}
- name: c88
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "pátio interno", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "pátio interno", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vista para o mar", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "pátio interno", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "nem o miramar nem o belvedere", "intent": "refuse", "event": "referenced", "active": "g", "referenced": ["o1", "o3"]}
- name: c93
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "pátio interno", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "pátio interno", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vista para o mar", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "pátio interno", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "qual a diferença entre os dois primeiros", "intent": "weigh_up", "event": "referenced", "active": "g", "referenced": ["o1", "o2"]}
- name: c98
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "pátio interno", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "pátio interno", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vista para o mar", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "pátio interno", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "o que não tem estacionamento", "intent": "choose", "event": "switched", "active": "o4"}
- name: c103
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "pátio interno", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "pátio interno", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vista para o mar", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "pátio interno", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "o mais barato dos três primeiros", "intent": "choose", "event": "switched", "active": "o2"}
- name: c108
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "pátio interno", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "pátio interno", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vista para o mar", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "pátio interno", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "o que vem depois do olivia", "intent": "choose", "event": "switched", "active": "o3"}
- name: c113
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "pátio interno", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "pátio interno", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vista para o mar", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "pátio interno", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "o de menos de 70", "intent": "choose", "event": "switched", "active": "o4"}
- name: c118
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "pátio interno", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "pátio interno", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vista para o mar", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "pátio interno", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "e o segundo aceita cachorro?", "intent": "question", "event": "switched", "active": "o2"}
- name: c123
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "pátio interno", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "pátio interno", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vista para o mar", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "pátio interno", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "só um segundo vou perguntar pra minha esposa", "intent": "smalltalk", "event": "same", "active": "g"}
- name: c128
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "pátio interno", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "pátio interno", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vista para o mar", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "pátio interno", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "tira todos menos o primeiro", "intent": "refuse", "event": "referenced", "active": "g", "referenced": ["o2", "o3", "o4"]}
- name: c133
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "pátio interno", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "pátio interno", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vista para o mar", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "pátio interno", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "não o 2, o 3", "intent": "choose", "event": "switched", "active": "o3"}
- name: c138
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "pátio interno", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "pátio interno", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vista para o mar", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "pátio interno", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "o segundo mais barato", "intent": "choose", "event": "switched", "active": "o2"}
- name: c143
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "pátio interno", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "pátio interno", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vista para o mar", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "pátio interno", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "qualquer um com piscina", "intent": "choose", "event": "switched", "active": "o1"}
- name: c148
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "pátio interno", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "pátio interno", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vista para o mar", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "pátio interno", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "o nº 3", "intent": "choose", "event": "switched", "active": "o3"}
- name: c153
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "pátio interno", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "pátio interno", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vista para o mar", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "pátio interno", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "melhor o com café da manhã", "intent": "choose", "event": "switched", "active": "o2"}
- name: c158
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "pátio interno", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "pátio interno", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vista para o mar", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "pátio interno", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "o belvedere tá fora do orçamento", "intent": "refuse", "event": "referenced", "active": "g", "referenced": ["o3"]}
- name: c163
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"carrier": "Vueling", "departure": "07:15", "arrival": "11:15", "duration_minutes": 240, "price": 89, "stops": 1}, "o2": {"carrier": "Ryanair", "departure": "09:30", "arrival": "14:30", "duration_minutes": 300, "price": 45.5, "stops": 2}, "o3": {"carrier": "Lufthansa", "departure": "13:00", "arrival": "15:00", "duration_minutes": 120, "price": 160, "stops": 0}, "o4": {"carrier": "Volotea", "departure": "19:45", "arrival": "23:05", "duration_minutes": 200, "price": 72, "stops": 1}}}
  - {"user": "o que sai mais cedo", "intent": "choose", "event": "switched", "active": "o1"}
- name: c168
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"carrier": "Vueling", "departure": "07:15", "arrival": "11:15", "duration_minutes": 240, "price": 89, "stops": 1}, "o2": {"carrier": "Ryanair", "departure": "09:30", "arrival": "14:30", "duration_minutes": 300, "price": 45.5, "stops": 2}, "o3": {"carrier": "Lufthansa", "departure": "13:00", "arrival": "15:00", "duration_minutes": 120, "price": 160, "stops": 0}, "o4": {"carrier": "Volotea", "departure": "19:45", "arrival": "23:05", "duration_minutes": 200, "price": 72, "stops": 1}}}
  - {"user": "o das nove e meia", "intent": "choose", "event": "switched", "active": "o2"}
- name: c173
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"carrier": "Vueling", "departure": "07:15", "arrival": "11:15", "duration_minutes": 240, "price": 89, "stops": 1}, "o2": {"carrier": "Ryanair", "departure": "09:30", "arrival": "14:30", "duration_minutes": 300, "price": 45.5, "stops": 2}, "o3": {"carrier": "Lufthansa", "departure": "13:00", "arrival": "15:00", "duration_minutes": 120, "price": 160, "stops": 0}, "o4": {"carrier": "Volotea", "departure": "19:45", "arrival": "23:05", "duration_minutes": 200, "price": 72, "stops": 1}}}
  - {"user": "o das 13h", "intent": "choose", "event": "switched", "active": "o3"}
- name: c178
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"carrier": "Vueling", "departure": "07:15", "arrival": "11:15", "duration_minutes": 240, "price": 89, "stops": 1}, "o2": {"carrier": "Ryanair", "departure": "09:30", "arrival": "14:30", "duration_minutes": 300, "price": 45.5, "stops": 2}, "o3": {"carrier": "Lufthansa", "departure": "13:00", "arrival": "15:00", "duration_minutes": 120, "price": 160, "stops": 0}, "o4": {"carrier": "Volotea", "departure": "19:45", "arrival": "23:05", "duration_minutes": 200, "price": 72, "stops": 1}}}
  - {"user": "o das 19h45", "intent": "choose", "event": "switched", "active": "o4"}
- name: c183
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"carrier": "Vueling", "departure": "07:15", "arrival": "11:15", "duration_minutes": 240, "price": 89, "stops": 1}, "o2": {"carrier": "Ryanair", "departure": "09:30", "arrival": "14:30", "duration_minutes": 300, "price": 45.5, "stops": 2}, "o3": {"carrier": "Lufthansa", "departure": "13:00", "arrival": "15:00", "duration_minutes": 120, "price": 160, "stops": 0}, "o4": {"carrier": "Volotea", "departure": "19:45", "arrival": "23:05", "duration_minutes": 200, "price": 72, "stops": 1}}}
  - {"user": "o sem escala", "intent": "choose", "event": "switched", "active": "o3"}
- name: c188
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"carrier": "Vueling", "departure": "07:15", "arrival": "11:15", "duration_minutes": 240, "price": 89, "stops": 1}, "o2": {"carrier": "Ryanair", "departure": "09:30", "arrival": "14:30", "duration_minutes": 300, "price": 45.5, "stops": 2}, "o3": {"carrier": "Lufthansa", "departure": "13:00", "arrival": "15:00", "duration_minutes": 120, "price": 160, "stops": 0}, "o4": {"carrier": "Volotea", "departure": "19:45", "arrival": "23:05", "duration_minutes": 200, "price": 72, "stops": 1}}}
  - {"user": "o que demora menos", "intent": "choose", "event": "switched", "active": "o3"}
- name: c193
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"carrier": "Vueling", "departure": "07:15", "arrival": "11:15", "duration_minutes": 240, "price": 89, "stops": 1}, "o2": {"carrier": "Ryanair", "departure": "09:30", "arrival": "14:30", "duration_minutes": 300, "price": 45.5, "stops": 2}, "o3": {"carrier": "Lufthansa", "departure": "13:00", "arrival": "15:00", "duration_minutes": 120, "price": 160, "stops": 0}, "o4": {"carrier": "Volotea", "departure": "19:45", "arrival": "23:05", "duration_minutes": 200, "price": 72, "stops": 1}}}
  - {"user": "o da noite", "intent": "choose", "event": "switched", "active": "o4"}
- name: c198
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"carrier": "Vueling", "departure": "07:15", "arrival": "11:15", "duration_minutes": 240, "price": 89, "stops": 1}, "o2": {"carrier": "Ryanair", "departure": "09:30", "arrival": "14:30", "duration_minutes": 300, "price": 45.5, "stops": 2}, "o3": {"carrier": "Lufthansa", "departure": "13:00", "arrival": "15:00", "duration_minutes": 120, "price": 160, "stops": 0}, "o4": {"carrier": "Volotea", "departure": "19:45", "arrival": "23:05", "duration_minutes": 200, "price": 72, "stops": 1}}}
  - {"user": "o que sai primeiro", "intent": "choose", "event": "switched", "active": "o1"}
- name: c203
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"carrier": "Vueling", "departure": "07:15", "arrival": "11:15", "duration_minutes": 240, "price": 89, "stops": 1}, "o2": {"carrier": "Ryanair", "departure": "09:30", "arrival": "14:30", "duration_minutes": 300, "price": 45.5, "stops": 2}, "o3": {"carrier": "Lufthansa", "departure": "13:00", "arrival": "15:00", "duration_minutes": 120, "price": 160, "stops": 0}, "o4": {"carrier": "Volotea", "departure": "19:45", "arrival": "23:05", "duration_minutes": 200, "price": 72, "stops": 1}}}
  - {"user": "o que chega mais tarde", "intent": "choose", "event": "switched", "active": "o4"}
- name: c208
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"carrier": "Vueling", "departure": "07:15", "arrival": "11:15", "duration_minutes": 240, "price": 89, "stops": 1}, "o2": {"carrier": "Ryanair", "departure": "09:30", "arrival": "14:30", "duration_minutes": 300, "price": 45.5, "stops": 2}, "o3": {"carrier": "Lufthansa", "departure": "13:00", "arrival": "15:00", "duration_minutes": 120, "price": 160, "stops": 0}, "o4": {"carrier": "Volotea", "departure": "19:45", "arrival": "23:05", "duration_minutes": 200, "price": 72, "stops": 1}}}
  - {"user": "o de 45 e 50", "intent": "choose", "event": "switched", "active": "o2"}
- name: c213
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"carrier": "Vueling", "departure": "07:15", "arrival": "11:15", "duration_minutes": 240, "price": 89, "stops": 1}, "o2": {"carrier": "Ryanair", "departure": "09:30", "arrival": "14:30", "duration_minutes": 300, "price": 45.5, "stops": 2}, "o3": {"carrier": "Lufthansa", "departure": "13:00", "arrival": "15:00", "duration_minutes": 120, "price": 160, "stops": 0}, "o4": {"carrier": "Volotea", "departure": "19:45", "arrival": "23:05", "duration_minutes": 200, "price": 72, "stops": 1}}}
  - {"user": "ryanair não pfv", "intent": "refuse", "event": "referenced", "active": "g", "referenced": ["o2"]}
- name: c218
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"carrier": "Vueling", "departure": "07:15", "arrival": "11:15", "duration_minutes": 240, "price": 89, "stops": 1}, "o2": {"carrier": "Ryanair", "departure": "09:30", "arrival": "14:30", "duration_minutes": 300, "price": 45.5, "stops": 2}, "o3": {"carrier": "Lufthansa", "departure": "13:00", "arrival": "15:00", "duration_minutes": 120, "price": 160, "stops": 0}, "o4": {"carrier": "Volotea", "departure": "19:45", "arrival": "23:05", "duration_minutes": 200, "price": 72, "stops": 1}}}
  - {"user": "vueling ou volotea?", "intent": "weigh_up", "event": "referenced", "active": "g", "referenced": ["o1", "o4"]}
- name: c223
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"carrier": "Vueling", "departure": "07:15", "arrival": "11:15", "duration_minutes": 240, "price": 89, "stops": 1}, "o2": {"carrier": "Ryanair", "departure": "09:30", "arrival": "14:30", "duration_minutes": 300, "price": 45.5, "stops": 2}, "o3": {"carrier": "Lufthansa", "departure": "13:00", "arrival": "15:00", "duration_minutes": 120, "price": 160, "stops": 0}, "o4": {"carrier": "Volotea", "departure": "19:45", "arrival": "23:05", "duration_minutes": 200, "price": 72, "stops": 1}}}
  - {"user": "um que saia antes das 8", "intent": "choose", "event": "switched", "active": "o1"}
- name: c228
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"carrier": "Vueling", "departure": "07:15", "arrival": "11:15", "duration_minutes": 240, "price": 89, "stops": 1}, "o2": {"carrier": "Ryanair", "departure": "09:30", "arrival": "14:30", "duration_minutes": 300, "price": 45.5, "stops": 2}, "o3": {"carrier": "Lufthansa", "departure": "13:00", "arrival": "15:00", "duration_minutes": 120, "price": 160, "stops": 0}, "o4": {"carrier": "Volotea", "departure": "19:45", "arrival": "23:05", "duration_minutes": 200, "price": 72, "stops": 1}}}
  - {"user": "o que dura 2 horas", "intent": "choose", "event": "switched", "active": "o3"}
- name: c233
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"carrier": "Vueling", "departure": "07:15", "arrival": "11:15", "duration_minutes": 240, "price": 89, "stops": 1}, "o2": {"carrier": "Ryanair", "departure": "09:30", "arrival": "14:30", "duration_minutes": 300, "price": 45.5, "stops": 2}, "o3": {"carrier": "Lufthansa", "departure": "13:00", "arrival": "15:00", "duration_minutes": 120, "price": 160, "stops": 0}, "o4": {"carrier": "Volotea", "departure": "19:45", "arrival": "23:05", "duration_minutes": 200, "price": 72, "stops": 1}}}
  - {"user": "o penúltimo", "intent": "choose", "event": "switched", "active": "o3"}
- name: c238
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"carrier": "Vueling", "departure": "07:15", "arrival": "11:15", "duration_minutes": 240, "price": 89, "stops": 1}, "o2": {"carrier": "Ryanair", "departure": "09:30", "arrival": "14:30", "duration_minutes": 300, "price": 45.5, "stops": 2}, "o3": {"carrier": "Lufthansa", "departure": "13:00", "arrival": "15:00", "duration_minutes": 120, "price": 160, "stops": 0}, "o4": {"carrier": "Volotea", "departure": "19:45", "arrival": "23:05", "duration_minutes": 200, "price": 72, "stops": 1}}}
  - {"user": "salva o 1 e o 3", "intent": "add", "event": "referenced", "active": "g", "referenced": ["o1", "o3"]}
- name: c243
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"carrier": "Vueling", "departure": "07:15", "arrival": "11:15", "duration_minutes": 240, "price": 89, "stops": 1}, "o2": {"carrier": "Ryanair", "departure": "09:30", "arrival": "14:30", "duration_minutes": 300, "price": 45.5, "stops": 2}, "o3": {"carrier": "Lufthansa", "departure": "13:00", "arrival": "15:00", "duration_minutes": 120, "price": 160, "stops": 0}, "o4": {"carrier": "Volotea", "departure": "19:45", "arrival": "23:05", "duration_minutes": 200, "price": 72, "stops": 1}}}
  - {"user": "pode ser às 9:30", "intent": "choose", "event": "switched", "active": "o2"}
- name: c248
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"carrier": "Vueling", "departure": "07:15", "arrival": "11:15", "duration_minutes": 240, "price": 89, "stops": 1}, "o2": {"carrier": "Ryanair", "departure": "09:30", "arrival": "14:30", "duration_minutes": 300, "price": 45.5, "stops": 2}, "o3": {"carrier": "Lufthansa", "departure": "13:00", "arrival": "15:00", "duration_minutes": 120, "price": 160, "stops": 0}, "o4": {"carrier": "Volotea", "departure": "19:45", "arrival": "23:05", "duration_minutes": 200, "price": 72, "stops": 1}}}
  - {"user": "primeiro preciso pedir férias", "intent": "smalltalk", "event": "same", "active": "g"}
- name: c253
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"carrier": "Vueling", "departure": "07:15", "arrival": "11:15", "duration_minutes": 240, "price": 89, "stops": 1}, "o2": {"carrier": "Ryanair", "departure": "09:30", "arrival": "14:30", "duration_minutes": 300, "price": 45.5, "stops": 2}, "o3": {"carrier": "Lufthansa", "departure": "13:00", "arrival": "15:00", "duration_minutes": 120, "price": 160, "stops": 0}, "o4": {"carrier": "Volotea", "departure": "19:45", "arrival": "23:05", "duration_minutes": 200, "price": 72, "stops": 1}}}
  - {"user": "o último da lista", "intent": "choose", "event": "switched", "active": "o4"}
- name: c258
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"carrier": "Vueling", "departure": "07:15", "arrival": "11:15", "duration_minutes": 240, "price": 89, "stops": 1}, "o2": {"carrier": "Ryanair", "departure": "09:30", "arrival": "14:30", "duration_minutes": 300, "price": 45.5, "stops": 2}, "o3": {"carrier": "Lufthansa", "departure": "13:00", "arrival": "15:00", "duration_minutes": 120, "price": 160, "stops": 0}, "o4": {"carrier": "Volotea", "departure": "19:45", "arrival": "23:05", "duration_minutes": 200, "price": 72, "stops": 1}}}
  - {"user": "que horas chega o da lufthansa", "intent": "question", "event": "switched", "active": "o3"}
- name: c263
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Lenovo Ideapad", "color": "vermelho", "price": 549, "weight_kg": 1.7, "screen_inches": 15.6, "storage_gb": 512, "battery_hours": 8}, "o2": {"name": "Asus Zenbook", "color": "azul", "price": 899, "weight_kg": 1.1, "screen_inches": 14, "storage_gb": 1000, "battery_hours": 12}, "o3": {"name": "Acer Nitro", "color": "preto", "price": 1200, "weight_kg": 2.6, "screen_inches": 17.3, "storage_gb": 2000, "battery_hours": 5}, "o4": {"name": "Dell Inspiron", "color": "branco", "price": 430, "weight_kg": 1.5, "screen_inches": 13.3, "storage_gb": 256, "battery_hours": 10}}}
  - {"user": "o que pesa menos", "intent": "choose", "event": "switched", "active": "o2"}
- name: c268
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Lenovo Ideapad", "color": "vermelho", "price": 549, "weight_kg": 1.7, "screen_inches": 15.6, "storage_gb": 512, "battery_hours": 8}, "o2": {"name": "Asus Zenbook", "color": "azul", "price": 899, "weight_kg": 1.1, "screen_inches": 14, "storage_gb": 1000, "battery_hours": 12}, "o3": {"name": "Acer Nitro", "color": "preto", "price": 1200, "weight_kg": 2.6, "screen_inches": 17.3, "storage_gb": 2000, "battery_hours": 5}, "o4": {"name": "Dell Inspiron", "color": "branco", "price": 430, "weight_kg": 1.5, "screen_inches": 13.3, "storage_gb": 256, "battery_hours": 10}}}
  - {"user": "o de tela maior", "intent": "choose", "event": "switched", "active": "o3"}
- name: c273
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Lenovo Ideapad", "color": "vermelho", "price": 549, "weight_kg": 1.7, "screen_inches": 15.6, "storage_gb": 512, "battery_hours": 8}, "o2": {"name": "Asus Zenbook", "color": "azul", "price": 899, "weight_kg": 1.1, "screen_inches": 14, "storage_gb": 1000, "battery_hours": 12}, "o3": {"name": "Acer Nitro", "color": "preto", "price": 1200, "weight_kg": 2.6, "screen_inches": 17.3, "storage_gb": 2000, "battery_hours": 5}, "o4": {"name": "Dell Inspiron", "color": "branco", "price": 430, "weight_kg": 1.5, "screen_inches": 13.3, "storage_gb": 256, "battery_hours": 10}}}
  - {"user": "o que tem mais bateria", "intent": "choose", "event": "switched", "active": "o2"}
- name: c278
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Lenovo Ideapad", "color": "vermelho", "price": 549, "weight_kg": 1.7, "screen_inches": 15.6, "storage_gb": 512, "battery_hours": 8}, "o2": {"name": "Asus Zenbook", "color": "azul", "price": 899, "weight_kg": 1.1, "screen_inches": 14, "storage_gb": 1000, "battery_hours": 12}, "o3": {"name": "Acer Nitro", "color": "preto", "price": 1200, "weight_kg": 2.6, "screen_inches": 17.3, "storage_gb": 2000, "battery_hours": 5}, "o4": {"name": "Dell Inspiron", "color": "branco", "price": 430, "weight_kg": 1.5, "screen_inches": 13.3, "storage_gb": 256, "battery_hours": 10}}}
  - {"user": "a vermelha", "intent": "choose", "event": "switched", "active": "o1"}
- name: c283
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Lenovo Ideapad", "color": "vermelho", "price": 549, "weight_kg": 1.7, "screen_inches": 15.6, "storage_gb": 512, "battery_hours": 8}, "o2": {"name": "Asus Zenbook", "color": "azul", "price": 899, "weight_kg": 1.1, "screen_inches": 14, "storage_gb": 1000, "battery_hours": 12}, "o3": {"name": "Acer Nitro", "color": "preto", "price": 1200, "weight_kg": 2.6, "screen_inches": 17.3, "storage_gb": 2000, "battery_hours": 5}, "o4": {"name": "Dell Inspiron", "color": "branco", "price": 430, "weight_kg": 1.5, "screen_inches": 13.3, "storage_gb": 256, "battery_hours": 10}}}
  - {"user": "o de 256 gigas", "intent": "choose", "event": "switched", "active": "o4"}
- name: c288
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Lenovo Ideapad", "color": "vermelho", "price": 549, "weight_kg": 1.7, "screen_inches": 15.6, "storage_gb": 512, "battery_hours": 8}, "o2": {"name": "Asus Zenbook", "color": "azul", "price": 899, "weight_kg": 1.1, "screen_inches": 14, "storage_gb": 1000, "battery_hours": 12}, "o3": {"name": "Acer Nitro", "color": "preto", "price": 1200, "weight_kg": 2.6, "screen_inches": 17.3, "storage_gb": 2000, "battery_hours": 5}, "o4": {"name": "Dell Inspiron", "color": "branco", "price": 430, "weight_kg": 1.5, "screen_inches": 13.3, "storage_gb": 256, "battery_hours": 10}}}
  - {"user": "o de mil e duzentos", "intent": "choose", "event": "switched", "active": "o3"}
- name: c293
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Lenovo Ideapad", "color": "vermelho", "price": 549, "weight_kg": 1.7, "screen_inches": 15.6, "storage_gb": 512, "battery_hours": 8}, "o2": {"name": "Asus Zenbook", "color": "azul", "price": 899, "weight_kg": 1.1, "screen_inches": 14, "storage_gb": 1000, "battery_hours": 12}, "o3": {"name": "Acer Nitro", "color": "preto", "price": 1200, "weight_kg": 2.6, "screen_inches": 17.3, "storage_gb": 2000, "battery_hours": 5}, "o4": {"name": "Dell Inspiron", "color": "branco", "price": 430, "weight_kg": 1.5, "screen_inches": 13.3, "storage_gb": 256, "battery_hours": 10}}}
  - {"user": "ia pegar o dell mas vou de asus", "intent": "choose", "event": "switched", "active": "o2"}
- name: c298
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Lenovo Ideapad", "color": "vermelho", "price": 549, "weight_kg": 1.7, "screen_inches": 15.6, "storage_gb": 512, "battery_hours": 8}, "o2": {"name": "Asus Zenbook", "color": "azul", "price": 899, "weight_kg": 1.1, "screen_inches": 14, "storage_gb": 1000, "battery_hours": 12}, "o3": {"name": "Acer Nitro", "color": "preto", "price": 1200, "weight_kg": 2.6, "screen_inches": 17.3, "storage_gb": 2000, "battery_hours": 5}, "o4": {"name": "Dell Inspiron", "color": "branco", "price": 430, "weight_kg": 1.5, "screen_inches": 13.3, "storage_gb": 256, "battery_hours": 10}}}
  - {"user": "o preto é pesado demais", "intent": "refuse", "event": "referenced", "active": "g", "referenced": ["o3"]}
- name: c303
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Lenovo Ideapad", "color": "vermelho", "price": 549, "weight_kg": 1.7, "screen_inches": 15.6, "storage_gb": 512, "battery_hours": 8}, "o2": {"name": "Asus Zenbook", "color": "azul", "price": 899, "weight_kg": 1.1, "screen_inches": 14, "storage_gb": 1000, "battery_hours": 12}, "o3": {"name": "Acer Nitro", "color": "preto", "price": 1200, "weight_kg": 2.6, "screen_inches": 17.3, "storage_gb": 2000, "battery_hours": 5}, "o4": {"name": "Dell Inspiron", "color": "branco", "price": 430, "weight_kg": 1.5, "screen_inches": 13.3, "storage_gb": 256, "battery_hours": 10}}}
  - {"user": "compara o azul com o branco", "intent": "weigh_up", "event": "referenced", "active": "g", "referenced": ["o2", "o4"]}
- name: c308
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Lenovo Ideapad", "color": "vermelho", "price": 549, "weight_kg": 1.7, "screen_inches": 15.6, "storage_gb": 512, "battery_hours": 8}, "o2": {"name": "Asus Zenbook", "color": "azul", "price": 899, "weight_kg": 1.1, "screen_inches": 14, "storage_gb": 1000, "battery_hours": 12}, "o3": {"name": "Acer Nitro", "color": "preto", "price": 1200, "weight_kg": 2.6, "screen_inches": 17.3, "storage_gb": 2000, "battery_hours": 5}, "o4": {"name": "Dell Inspiron", "color": "branco", "price": 430, "weight_kg": 1.5, "screen_inches": 13.3, "storage_gb": 256, "battery_hours": 10}}}
  - {"user": "o mais em conta", "intent": "choose", "event": "switched", "active": "o4"}
- name: c313
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Lenovo Ideapad", "color": "vermelho", "price": 549, "weight_kg": 1.7, "screen_inches": 15.6, "storage_gb": 512, "battery_hours": 8}, "o2": {"name": "Asus Zenbook", "color": "azul", "price": 899, "weight_kg": 1.1, "screen_inches": 14, "storage_gb": 1000, "battery_hours": 12}, "o3": {"name": "Acer Nitro", "color": "preto", "price": 1200, "weight_kg": 2.6, "screen_inches": 17.3, "storage_gb": 2000, "battery_hours": 5}, "o4": {"name": "Dell Inspiron", "color": "branco", "price": 430, "weight_kg": 1.5, "screen_inches": 13.3, "storage_gb": 256, "battery_hours": 10}}}
  - {"user": "em vez do lenovo põe o zenbook", "intent": "choose", "event": "switched", "active": "o2"}
- name: c318
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Lenovo Ideapad", "color": "vermelho", "price": 549, "weight_kg": 1.7, "screen_inches": 15.6, "storage_gb": 512, "battery_hours": 8}, "o2": {"name": "Asus Zenbook", "color": "azul", "price": 899, "weight_kg": 1.1, "screen_inches": 14, "storage_gb": 1000, "battery_hours": 12}, "o3": {"name": "Acer Nitro", "color": "preto", "price": 1200, "weight_kg": 2.6, "screen_inches": 17.3, "storage_gb": 2000, "battery_hours": 5}, "o4": {"name": "Dell Inspiron", "color": "branco", "price": 430, "weight_kg": 1.5, "screen_inches": 13.3, "storage_gb": 256, "battery_hours": 10}}}
  - {"user": "o de 2 teras", "intent": "choose", "event": "switched", "active": "o3"}
- name: c323
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Lenovo Ideapad", "color": "vermelho", "price": 549, "weight_kg": 1.7, "screen_inches": 15.6, "storage_gb": 512, "battery_hours": 8}, "o2": {"name": "Asus Zenbook", "color": "azul", "price": 899, "weight_kg": 1.1, "screen_inches": 14, "storage_gb": 1000, "battery_hours": 12}, "o3": {"name": "Acer Nitro", "color": "preto", "price": 1200, "weight_kg": 2.6, "screen_inches": 17.3, "storage_gb": 2000, "battery_hours": 5}, "o4": {"name": "Dell Inspiron", "color": "branco", "price": 430, "weight_kg": 1.5, "screen_inches": 13.3, "storage_gb": 256, "battery_hours": 10}}}
  - {"user": "adiciona os 2 últimos", "intent": "add", "event": "referenced", "active": "g", "referenced": ["o3", "o4"]}
- name: c328
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Lenovo Ideapad", "color": "vermelho", "price": 549, "weight_kg": 1.7, "screen_inches": 15.6, "storage_gb": 512, "battery_hours": 8}, "o2": {"name": "Asus Zenbook", "color": "azul", "price": 899, "weight_kg": 1.1, "screen_inches": 14, "storage_gb": 1000, "battery_hours": 12}, "o3": {"name": "Acer Nitro", "color": "preto", "price": 1200, "weight_kg": 2.6, "screen_inches": 17.3, "storage_gb": 2000, "battery_hours": 5}, "o4": {"name": "Dell Inspiron", "color": "branco", "price": 430, "weight_kg": 1.5, "screen_inches": 13.3, "storage_gb": 256, "battery_hours": 10}}}
  - {"user": "o de uns 550", "intent": "choose", "event": "switched", "active": "o1"}
- name: c333
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Lenovo Ideapad", "color": "vermelho", "price": 549, "weight_kg": 1.7, "screen_inches": 15.6, "storage_gb": 512, "battery_hours": 8}, "o2": {"name": "Asus Zenbook", "color": "azul", "price": 899, "weight_kg": 1.1, "screen_inches": 14, "storage_gb": 1000, "battery_hours": 12}, "o3": {"name": "Acer Nitro", "color": "preto", "price": 1200, "weight_kg": 2.6, "screen_inches": 17.3, "storage_gb": 2000, "battery_hours": 5}, "o4": {"name": "Dell Inspiron", "color": "branco", "price": 430, "weight_kg": 1.5, "screen_inches": 13.3, "storage_gb": 256, "battery_hours": 10}}}
  - {"user": "o 2º", "intent": "choose", "event": "switched", "active": "o2"}
- name: c338
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Lenovo Ideapad", "color": "vermelho", "price": 549, "weight_kg": 1.7, "screen_inches": 15.6, "storage_gb": 512, "battery_hours": 8}, "o2": {"name": "Asus Zenbook", "color": "azul", "price": 899, "weight_kg": 1.1, "screen_inches": 14, "storage_gb": 1000, "battery_hours": 12}, "o3": {"name": "Acer Nitro", "color": "preto", "price": 1200, "weight_kg": 2.6, "screen_inches": 17.3, "storage_gb": 2000, "battery_hours": 5}, "o4": {"name": "Dell Inspiron", "color": "branco", "price": 430, "weight_kg": 1.5, "screen_inches": 13.3, "storage_gb": 256, "battery_hours": 10}}}
  - {"user": "não gostei de nenhum", "intent": "refuse", "event": "referenced", "active": "g", "referenced": ["o1", "o2", "o3", "o4"]}
- name: c343
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Lenovo Ideapad", "color": "vermelho", "price": 549, "weight_kg": 1.7, "screen_inches": 15.6, "storage_gb": 512, "battery_hours": 8}, "o2": {"name": "Asus Zenbook", "color": "azul", "price": 899, "weight_kg": 1.1, "screen_inches": 14, "storage_gb": 1000, "battery_hours": 12}, "o3": {"name": "Acer Nitro", "color": "preto", "price": 1200, "weight_kg": 2.6, "screen_inches": 17.3, "storage_gb": 2000, "battery_hours": 5}, "o4": {"name": "Dell Inspiron", "color": "branco", "price": 430, "weight_kg": 1.5, "screen_inches": 13.3, "storage_gb": 256, "battery_hours": 10}}}
  - {"user": "um mais barato que o lenovo", "intent": "choose", "event": "switched", "active": "o4"}
- name: c348
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Lenovo Ideapad", "color": "vermelho", "price": 549, "weight_kg": 1.7, "screen_inches": 15.6, "storage_gb": 512, "battery_hours": 8}, "o2": {"name": "Asus Zenbook", "color": "azul", "price": 899, "weight_kg": 1.1, "screen_inches": 14, "storage_gb": 1000, "battery_hours": 12}, "o3": {"name": "Acer Nitro", "color": "preto", "price": 1200, "weight_kg": 2.6, "screen_inches": 17.3, "storage_gb": 2000, "battery_hours": 5}, "o4": {"name": "Dell Inspiron", "color": "branco", "price": 430, "weight_kg": 1.5, "screen_inches": 13.3, "storage_gb": 256, "battery_hours": 10}}}
  - {"user": "o segundo de baixo pra cima", "intent": "choose", "event": "switched", "active": "o3"}
- name: c353
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Lenovo Ideapad", "color": "vermelho", "price": 549, "weight_kg": 1.7, "screen_inches": 15.6, "storage_gb": 512, "battery_hours": 8}, "o2": {"name": "Asus Zenbook", "color": "azul", "price": 899, "weight_kg": 1.1, "screen_inches": 14, "storage_gb": 1000, "battery_hours": 12}, "o3": {"name": "Acer Nitro", "color": "preto", "price": 1200, "weight_kg": 2.6, "screen_inches": 17.3, "storage_gb": 2000, "battery_hours": 5}, "o4": {"name": "Dell Inspiron", "color": "branco", "price": 430, "weight_kg": 1.5, "screen_inches": 13.3, "storage_gb": 256, "battery_hours": 10}}}
  - {"user": "o meu antigo quebrou kkk", "intent": "smalltalk", "event": "same", "active": "g"}
- name: c358
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Lenovo Ideapad", "color": "vermelho", "price": 549, "weight_kg": 1.7, "screen_inches": 15.6, "storage_gb": 512, "battery_hours": 8}, "o2": {"name": "Asus Zenbook", "color": "azul", "price": 899, "weight_kg": 1.1, "screen_inches": 14, "storage_gb": 1000, "battery_hours": 12}, "o3": {"name": "Acer Nitro", "color": "preto", "price": 1200, "weight_kg": 2.6, "screen_inches": 17.3, "storage_gb": 2000, "battery_hours": 5}, "o4": {"name": "Dell Inspiron", "color": "branco", "price": 430, "weight_kg": 1.5, "screen_inches": 13.3, "storage_gb": 256, "battery_hours": 10}}}
  - {"user": "quero o vermelho não, quero o azul", "intent": "choose", "event": "switched", "active": "o2"}
- name: c363
  steps:
  - {"user": "[Lima](city)", "intent": "find", "label": "Lima"}
  - {"user": "[Roma](city)", "intent": "find", "label": "Roma"}
  - {"user": "[Oslo](city)", "intent": "find", "label": "Oslo"}
  - {"user": "[Praga](city)", "intent": "find", "label": "Praga"}
  - {"user": "volta pra de antes", "intent": "resume", "event": "switched", "active": "Oslo"}
- name: c370
  steps:
  - {"user": "[Lima](city)", "intent": "find", "label": "Lima"}
  - {"user": "[Roma](city)", "intent": "find", "label": "Roma"}
  - {"user": "[Oslo](city)", "intent": "find", "label": "Oslo"}
  - {"user": "[Praga](city)", "intent": "find", "label": "Praga"}
  - {"user": "melhor a primeira busca", "intent": "resume", "event": "switched", "active": "Lima"}
- name: c377
  steps:
  - {"user": "[Lima](city)", "intent": "find", "label": "Lima"}
  - {"user": "[Roma](city)", "intent": "find", "label": "Roma"}
  - {"user": "[Oslo](city)", "intent": "find", "label": "Oslo"}
  - {"user": "[Praga](city)", "intent": "find", "label": "Praga"}
  - {"user": "deixa eu ver Roma de novo", "intent": "resume", "event": "switched", "active": "Roma"}
- name: c384
  steps:
  - {"user": "[Lima](city)", "intent": "find", "label": "Lima"}
  - {"user": "[Roma](city)", "intent": "find", "label": "Roma"}
  - {"user": "[Oslo](city)", "intent": "find", "label": "Oslo"}
  - {"user": "[Praga](city)", "intent": "find", "label": "Praga"}
  - {"user": "volta pro que eu pedi no começo", "intent": "resume", "event": "switched", "active": "Lima"}
