# Model-written and model-labelled.
config: {"language": "fr", "slots": ["city"], "acts": {"find": "inform", "choose": "switch_frame", "resume": "switch_frame", "add": "select_frames", "question": "request", "weigh_up": "request_compare", "refuse": "negate", "smalltalk": "thankyou"}}
conversations:
- name: c3
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "cour intérieure", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "cour intérieure", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vue sur la mer", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "cour intérieure", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "celui avec vue sur mer", "intent": "choose", "event": "switched", "active": "o3"}
- name: c8
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "cour intérieure", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "cour intérieure", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vue sur la mer", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "cour intérieure", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "celui face à la mer", "intent": "choose", "event": "switched", "active": "o3"}
- name: c13
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "cour intérieure", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "cour intérieure", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vue sur la mer", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "cour intérieure", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "le deuxième est dispo ?", "intent": "question", "event": "switched", "active": "o2"}
- name: c18
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "cour intérieure", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "cour intérieure", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vue sur la mer", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "cour intérieure", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "je préfère le deuxième au premier", "intent": "choose", "event": "switched", "active": "o2"}
- name: c23
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "cour intérieure", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "cour intérieure", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vue sur la mer", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "cour intérieure", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "le premier ne me plaît pas du tout", "intent": "refuse", "event": "referenced", "active": "g", "referenced": ["o1"]}
- name: c28
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "cour intérieure", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "cour intérieure", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vue sur la mer", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "cour intérieure", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "j'aime pas le premier", "intent": "refuse", "event": "referenced", "active": "g", "referenced": ["o1"]}
- name: c33
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "cour intérieure", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "cour intérieure", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vue sur la mer", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "cour intérieure", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "pas de miramar", "intent": "refuse", "event": "referenced", "active": "g", "referenced": ["o1"]}
- name: c38
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "cour intérieure", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "cour intérieure", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vue sur la mer", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "cour intérieure", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "je vais prendre le 2", "intent": "choose", "event": "switched", "active": "o2"}
- name: c43
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "cour intérieure", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "cour intérieure", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vue sur la mer", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "cour intérieure", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "lequel est le mieux, le 1 ou le 2", "intent": "weigh_up", "event": "referenced", "active": "g", "referenced": ["o1", "o2"]}
- name: c48
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "cour intérieure", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "cour intérieure", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vue sur la mer", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "cour intérieure", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "c'est combien le troisième", "intent": "question", "event": "switched", "active": "o3"}
- name: c53
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "cour intérieure", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "cour intérieure", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vue sur la mer", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "cour intérieure", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "l'option deux", "intent": "choose", "event": "switched", "active": "o2"}
- name: c58
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "cour intérieure", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "cour intérieure", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vue sur la mer", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "cour intérieure", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "celui sans parking", "intent": "choose", "event": "switched", "active": "o4"}
- name: c63
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "cour intérieure", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "cour intérieure", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vue sur la mer", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "cour intérieure", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "bon bah le mieux noté", "intent": "choose", "event": "switched", "active": "o3"}
- name: c68
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "cour intérieure", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "cour intérieure", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vue sur la mer", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "cour intérieure", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "le + proche stp", "intent": "choose", "event": "switched", "active": "o2"}
- name: c73
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "cour intérieure", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "cour intérieure", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vue sur la mer", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "cour intérieure", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "celui où ya une piscine", "intent": "choose", "event": "switched", "active": "o1"}
- name: c78
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "cour intérieure", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "cour intérieure", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vue sur la mer", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "cour intérieure", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "le premier... ah nan le deuxième", "intent": "choose", "event": "switched", "active": "o2"}
- name: c83
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "cour intérieure", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "cour intérieure", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vue sur la mer", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "cour intérieure", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "le dernier c'est mort", "intent": "refuse", "event": "referenced", "active": "g", "referenced": ["o4"]}
- name: c88
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "cour intérieure", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "cour intérieure", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vue sur la mer", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "cour intérieure", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "ni le miramar ni le belvedere", "intent": "refuse", "event": "referenced", "active": "g", "referenced": ["o1", "o3"]}
- name: c93
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "cour intérieure", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "cour intérieure", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vue sur la mer", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "cour intérieure", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "c quoi la diff entre les deux premiers", "intent": "weigh_up", "event": "referenced", "active": "g", "referenced": ["o1", "o2"]}
- name: c98
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "cour intérieure", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "cour intérieure", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vue sur la mer", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "cour intérieure", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "celui qui n'a pas de parking", "intent": "choose", "event": "switched", "active": "o4"}
- name: c103
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "cour intérieure", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "cour intérieure", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vue sur la mer", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "cour intérieure", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "le moins cher des trois premiers", "intent": "choose", "event": "switched", "active": "o2"}
- name: c108
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "cour intérieure", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "cour intérieure", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vue sur la mer", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "cour intérieure", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "celui juste après l'olivia", "intent": "choose", "event": "switched", "active": "o3"}
- name: c113
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "cour intérieure", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "cour intérieure", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vue sur la mer", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "cour intérieure", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "celui à moins de 70", "intent": "choose", "event": "switched", "active": "o4"}
- name: c118
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "cour intérieure", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "cour intérieure", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vue sur la mer", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "cour intérieure", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "et le second il accepte les chiens ?", "intent": "question", "event": "switched", "active": "o2"}
- name: c123
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "cour intérieure", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "cour intérieure", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vue sur la mer", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "cour intérieure", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "deux secondes je demande à ma femme", "intent": "smalltalk", "event": "same", "active": "g"}
- name: c128
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "cour intérieure", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "cour intérieure", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vue sur la mer", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "cour intérieure", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "vire tout sauf le premier", "intent": "refuse", "event": "referenced", "active": "g", "referenced": ["o2", "o3", "o4"]}
- name: c133
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "cour intérieure", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "cour intérieure", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vue sur la mer", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "cour intérieure", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "pas le 2, le 3", "intent": "choose", "event": "switched", "active": "o3"}
- name: c138
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "cour intérieure", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "cour intérieure", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vue sur la mer", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "cour intérieure", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "le deuxième moins cher", "intent": "choose", "event": "switched", "active": "o2"}
- name: c143
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "cour intérieure", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "cour intérieure", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vue sur la mer", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "cour intérieure", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "n'importe lequel avec piscine", "intent": "choose", "event": "switched", "active": "o1"}
- name: c148
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "cour intérieure", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "cour intérieure", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vue sur la mer", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "cour intérieure", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "le n°3", "intent": "choose", "event": "switched", "active": "o3"}
- name: c153
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "cour intérieure", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "cour intérieure", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vue sur la mer", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "cour intérieure", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "plutôt celui avec le ptit dej", "intent": "choose", "event": "switched", "active": "o2"}
- name: c158
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Hotel Miramar", "price": 120, "rating": 8.1, "distance_km": 2.5, "view": "cour intérieure", "pool": true, "breakfast": false, "parking": true}, "o2": {"name": "Casa Olivia", "price": 85, "rating": 7.4, "distance_km": 0.4, "view": "cour intérieure", "pool": false, "breakfast": true, "parking": true}, "o3": {"name": "Palace Belvedere", "price": 210, "rating": 9.3, "distance_km": 1.2, "view": "vue sur la mer", "pool": false, "breakfast": false, "parking": true}, "o4": {"name": "Hostal Faro", "price": 60, "rating": 6.8, "distance_km": 4, "view": "cour intérieure", "pool": false, "breakfast": false, "parking": false}}}
  - {"user": "le belvedere est hors budget", "intent": "refuse", "event": "referenced", "active": "g", "referenced": ["o3"]}
- name: c163
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"carrier": "Vueling", "departure": "07:15", "arrival": "11:15", "duration_minutes": 240, "price": 89, "stops": 1}, "o2": {"carrier": "Ryanair", "departure": "09:30", "arrival": "14:30", "duration_minutes": 300, "price": 45.5, "stops": 2}, "o3": {"carrier": "Lufthansa", "departure": "13:00", "arrival": "15:00", "duration_minutes": 120, "price": 160, "stops": 0}, "o4": {"carrier": "Volotea", "departure": "19:45", "arrival": "23:05", "duration_minutes": 200, "price": 72, "stops": 1}}}
  - {"user": "celui qui part le plus tôt", "intent": "choose", "event": "switched", "active": "o1"}
- name: c168
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"carrier": "Vueling", "departure": "07:15", "arrival": "11:15", "duration_minutes": 240, "price": 89, "stops": 1}, "o2": {"carrier": "Ryanair", "departure": "09:30", "arrival": "14:30", "duration_minutes": 300, "price": 45.5, "stops": 2}, "o3": {"carrier": "Lufthansa", "departure": "13:00", "arrival": "15:00", "duration_minutes": 120, "price": 160, "stops": 0}, "o4": {"carrier": "Volotea", "departure": "19:45", "arrival": "23:05", "duration_minutes": 200, "price": 72, "stops": 1}}}
  - {"user": "celui de 9h30", "intent": "choose", "event": "switched", "active": "o2"}
- name: c173
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"carrier": "Vueling", "departure": "07:15", "arrival": "11:15", "duration_minutes": 240, "price": 89, "stops": 1}, "o2": {"carrier": "Ryanair", "departure": "09:30", "arrival": "14:30", "duration_minutes": 300, "price": 45.5, "stops": 2}, "o3": {"carrier": "Lufthansa", "departure": "13:00", "arrival": "15:00", "duration_minutes": 120, "price": 160, "stops": 0}, "o4": {"carrier": "Volotea", "departure": "19:45", "arrival": "23:05", "duration_minutes": 200, "price": 72, "stops": 1}}}
  - {"user": "le 13h", "intent": "choose", "event": "switched", "active": "o3"}
- name: c178
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"carrier": "Vueling", "departure": "07:15", "arrival": "11:15", "duration_minutes": 240, "price": 89, "stops": 1}, "o2": {"carrier": "Ryanair", "departure": "09:30", "arrival": "14:30", "duration_minutes": 300, "price": 45.5, "stops": 2}, "o3": {"carrier": "Lufthansa", "departure": "13:00", "arrival": "15:00", "duration_minutes": 120, "price": 160, "stops": 0}, "o4": {"carrier": "Volotea", "departure": "19:45", "arrival": "23:05", "duration_minutes": 200, "price": 72, "stops": 1}}}
  - {"user": "celui de huit heures moins le quart", "intent": "choose", "event": "switched", "active": "o4"}
- name: c183
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"carrier": "Vueling", "departure": "07:15", "arrival": "11:15", "duration_minutes": 240, "price": 89, "stops": 1}, "o2": {"carrier": "Ryanair", "departure": "09:30", "arrival": "14:30", "duration_minutes": 300, "price": 45.5, "stops": 2}, "o3": {"carrier": "Lufthansa", "departure": "13:00", "arrival": "15:00", "duration_minutes": 120, "price": 160, "stops": 0}, "o4": {"carrier": "Volotea", "departure": "19:45", "arrival": "23:05", "duration_minutes": 200, "price": 72, "stops": 1}}}
  - {"user": "le sans escale", "intent": "choose", "event": "switched", "active": "o3"}
- name: c188
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"carrier": "Vueling", "departure": "07:15", "arrival": "11:15", "duration_minutes": 240, "price": 89, "stops": 1}, "o2": {"carrier": "Ryanair", "departure": "09:30", "arrival": "14:30", "duration_minutes": 300, "price": 45.5, "stops": 2}, "o3": {"carrier": "Lufthansa", "departure": "13:00", "arrival": "15:00", "duration_minutes": 120, "price": 160, "stops": 0}, "o4": {"carrier": "Volotea", "departure": "19:45", "arrival": "23:05", "duration_minutes": 200, "price": 72, "stops": 1}}}
  - {"user": "celui qui met le moins de temps", "intent": "choose", "event": "switched", "active": "o3"}
- name: c193
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"carrier": "Vueling", "departure": "07:15", "arrival": "11:15", "duration_minutes": 240, "price": 89, "stops": 1}, "o2": {"carrier": "Ryanair", "departure": "09:30", "arrival": "14:30", "duration_minutes": 300, "price": 45.5, "stops": 2}, "o3": {"carrier": "Lufthansa", "departure": "13:00", "arrival": "15:00", "duration_minutes": 120, "price": 160, "stops": 0}, "o4": {"carrier": "Volotea", "departure": "19:45", "arrival": "23:05", "duration_minutes": 200, "price": 72, "stops": 1}}}
  - {"user": "celui du soir", "intent": "choose", "event": "switched", "active": "o4"}
- name: c198
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"carrier": "Vueling", "departure": "07:15", "arrival": "11:15", "duration_minutes": 240, "price": 89, "stops": 1}, "o2": {"carrier": "Ryanair", "departure": "09:30", "arrival": "14:30", "duration_minutes": 300, "price": 45.5, "stops": 2}, "o3": {"carrier": "Lufthansa", "departure": "13:00", "arrival": "15:00", "duration_minutes": 120, "price": 160, "stops": 0}, "o4": {"carrier": "Volotea", "departure": "19:45", "arrival": "23:05", "duration_minutes": 200, "price": 72, "stops": 1}}}
  - {"user": "le plus matinal", "intent": "choose", "event": "switched", "active": "o1"}
- name: c203
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"carrier": "Vueling", "departure": "07:15", "arrival": "11:15", "duration_minutes": 240, "price": 89, "stops": 1}, "o2": {"carrier": "Ryanair", "departure": "09:30", "arrival": "14:30", "duration_minutes": 300, "price": 45.5, "stops": 2}, "o3": {"carrier": "Lufthansa", "departure": "13:00", "arrival": "15:00", "duration_minutes": 120, "price": 160, "stops": 0}, "o4": {"carrier": "Volotea", "departure": "19:45", "arrival": "23:05", "duration_minutes": 200, "price": 72, "stops": 1}}}
  - {"user": "celui qui arrive le plus tard", "intent": "choose", "event": "switched", "active": "o4"}
- name: c208
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"carrier": "Vueling", "departure": "07:15", "arrival": "11:15", "duration_minutes": 240, "price": 89, "stops": 1}, "o2": {"carrier": "Ryanair", "departure": "09:30", "arrival": "14:30", "duration_minutes": 300, "price": 45.5, "stops": 2}, "o3": {"carrier": "Lufthansa", "departure": "13:00", "arrival": "15:00", "duration_minutes": 120, "price": 160, "stops": 0}, "o4": {"carrier": "Volotea", "departure": "19:45", "arrival": "23:05", "duration_minutes": 200, "price": 72, "stops": 1}}}
  - {"user": "celui à 45€50", "intent": "choose", "event": "switched", "active": "o2"}
- name: c213
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"carrier": "Vueling", "departure": "07:15", "arrival": "11:15", "duration_minutes": 240, "price": 89, "stops": 1}, "o2": {"carrier": "Ryanair", "departure": "09:30", "arrival": "14:30", "duration_minutes": 300, "price": 45.5, "stops": 2}, "o3": {"carrier": "Lufthansa", "departure": "13:00", "arrival": "15:00", "duration_minutes": 120, "price": 160, "stops": 0}, "o4": {"carrier": "Volotea", "departure": "19:45", "arrival": "23:05", "duration_minutes": 200, "price": 72, "stops": 1}}}
  - {"user": "ryanair jamais de la vie", "intent": "refuse", "event": "referenced", "active": "g", "referenced": ["o2"]}
- name: c218
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"carrier": "Vueling", "departure": "07:15", "arrival": "11:15", "duration_minutes": 240, "price": 89, "stops": 1}, "o2": {"carrier": "Ryanair", "departure": "09:30", "arrival": "14:30", "duration_minutes": 300, "price": 45.5, "stops": 2}, "o3": {"carrier": "Lufthansa", "departure": "13:00", "arrival": "15:00", "duration_minutes": 120, "price": 160, "stops": 0}, "o4": {"carrier": "Volotea", "departure": "19:45", "arrival": "23:05", "duration_minutes": 200, "price": 72, "stops": 1}}}
  - {"user": "vueling ou volotea ?", "intent": "weigh_up", "event": "referenced", "active": "g", "referenced": ["o1", "o4"]}
- name: c223
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"carrier": "Vueling", "departure": "07:15", "arrival": "11:15", "duration_minutes": 240, "price": 89, "stops": 1}, "o2": {"carrier": "Ryanair", "departure": "09:30", "arrival": "14:30", "duration_minutes": 300, "price": 45.5, "stops": 2}, "o3": {"carrier": "Lufthansa", "departure": "13:00", "arrival": "15:00", "duration_minutes": 120, "price": 160, "stops": 0}, "o4": {"carrier": "Volotea", "departure": "19:45", "arrival": "23:05", "duration_minutes": 200, "price": 72, "stops": 1}}}
  - {"user": "un qui part avant 8h", "intent": "choose", "event": "switched", "active": "o1"}
- name: c228
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"carrier": "Vueling", "departure": "07:15", "arrival": "11:15", "duration_minutes": 240, "price": 89, "stops": 1}, "o2": {"carrier": "Ryanair", "departure": "09:30", "arrival": "14:30", "duration_minutes": 300, "price": 45.5, "stops": 2}, "o3": {"carrier": "Lufthansa", "departure": "13:00", "arrival": "15:00", "duration_minutes": 120, "price": 160, "stops": 0}, "o4": {"carrier": "Volotea", "departure": "19:45", "arrival": "23:05", "duration_minutes": 200, "price": 72, "stops": 1}}}
  - {"user": "celui qui dure 2h", "intent": "choose", "event": "switched", "active": "o3"}
- name: c233
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"carrier": "Vueling", "departure": "07:15", "arrival": "11:15", "duration_minutes": 240, "price": 89, "stops": 1}, "o2": {"carrier": "Ryanair", "departure": "09:30", "arrival": "14:30", "duration_minutes": 300, "price": 45.5, "stops": 2}, "o3": {"carrier": "Lufthansa", "departure": "13:00", "arrival": "15:00", "duration_minutes": 120, "price": 160, "stops": 0}, "o4": {"carrier": "Volotea", "departure": "19:45", "arrival": "23:05", "duration_minutes": 200, "price": 72, "stops": 1}}}
  - {"user": "l'avant dernier", "intent": "choose", "event": "switched", "active": "o3"}
- name: c238
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"carrier": "Vueling", "departure": "07:15", "arrival": "11:15", "duration_minutes": 240, "price": 89, "stops": 1}, "o2": {"carrier": "Ryanair", "departure": "09:30", "arrival": "14:30", "duration_minutes": 300, "price": 45.5, "stops": 2}, "o3": {"carrier": "Lufthansa", "departure": "13:00", "arrival": "15:00", "duration_minutes": 120, "price": 160, "stops": 0}, "o4": {"carrier": "Volotea", "departure": "19:45", "arrival": "23:05", "duration_minutes": 200, "price": 72, "stops": 1}}}
  - {"user": "garde moi le 1 et le 3", "intent": "add", "event": "referenced", "active": "g", "referenced": ["o1", "o3"]}
- name: c243
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"carrier": "Vueling", "departure": "07:15", "arrival": "11:15", "duration_minutes": 240, "price": 89, "stops": 1}, "o2": {"carrier": "Ryanair", "departure": "09:30", "arrival": "14:30", "duration_minutes": 300, "price": 45.5, "stops": 2}, "o3": {"carrier": "Lufthansa", "departure": "13:00", "arrival": "15:00", "duration_minutes": 120, "price": 160, "stops": 0}, "o4": {"carrier": "Volotea", "departure": "19:45", "arrival": "23:05", "duration_minutes": 200, "price": 72, "stops": 1}}}
  - {"user": "va pour 9h30", "intent": "choose", "event": "switched", "active": "o2"}
- name: c248
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"carrier": "Vueling", "departure": "07:15", "arrival": "11:15", "duration_minutes": 240, "price": 89, "stops": 1}, "o2": {"carrier": "Ryanair", "departure": "09:30", "arrival": "14:30", "duration_minutes": 300, "price": 45.5, "stops": 2}, "o3": {"carrier": "Lufthansa", "departure": "13:00", "arrival": "15:00", "duration_minutes": 120, "price": 160, "stops": 0}, "o4": {"carrier": "Volotea", "departure": "19:45", "arrival": "23:05", "duration_minutes": 200, "price": 72, "stops": 1}}}
  - {"user": "faut d'abord que je pose mes congés", "intent": "smalltalk", "event": "same", "active": "g"}
- name: c253
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"carrier": "Vueling", "departure": "07:15", "arrival": "11:15", "duration_minutes": 240, "price": 89, "stops": 1}, "o2": {"carrier": "Ryanair", "departure": "09:30", "arrival": "14:30", "duration_minutes": 300, "price": 45.5, "stops": 2}, "o3": {"carrier": "Lufthansa", "departure": "13:00", "arrival": "15:00", "duration_minutes": 120, "price": 160, "stops": 0}, "o4": {"carrier": "Volotea", "departure": "19:45", "arrival": "23:05", "duration_minutes": 200, "price": 72, "stops": 1}}}
  - {"user": "le tout dernier", "intent": "choose", "event": "switched", "active": "o4"}
- name: c258
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"carrier": "Vueling", "departure": "07:15", "arrival": "11:15", "duration_minutes": 240, "price": 89, "stops": 1}, "o2": {"carrier": "Ryanair", "departure": "09:30", "arrival": "14:30", "duration_minutes": 300, "price": 45.5, "stops": 2}, "o3": {"carrier": "Lufthansa", "departure": "13:00", "arrival": "15:00", "duration_minutes": 120, "price": 160, "stops": 0}, "o4": {"carrier": "Volotea", "departure": "19:45", "arrival": "23:05", "duration_minutes": 200, "price": 72, "stops": 1}}}
  - {"user": "il arrive à quelle heure le lufthansa", "intent": "question", "event": "switched", "active": "o3"}
- name: c263
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Lenovo Ideapad", "color": "rouge", "price": 549, "weight_kg": 1.7, "screen_inches": 15.6, "storage_gb": 512, "battery_hours": 8}, "o2": {"name": "Asus Zenbook", "color": "bleu", "price": 899, "weight_kg": 1.1, "screen_inches": 14, "storage_gb": 1000, "battery_hours": 12}, "o3": {"name": "Acer Nitro", "color": "noir", "price": 1200, "weight_kg": 2.6, "screen_inches": 17.3, "storage_gb": 2000, "battery_hours": 5}, "o4": {"name": "Dell Inspiron", "color": "blanc", "price": 430, "weight_kg": 1.5, "screen_inches": 13.3, "storage_gb": 256, "battery_hours": 10}}}
  - {"user": "celui qui pèse le moins", "intent": "choose", "event": "switched", "active": "o2"}
- name: c268
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Lenovo Ideapad", "color": "rouge", "price": 549, "weight_kg": 1.7, "screen_inches": 15.6, "storage_gb": 512, "battery_hours": 8}, "o2": {"name": "Asus Zenbook", "color": "bleu", "price": 899, "weight_kg": 1.1, "screen_inches": 14, "storage_gb": 1000, "battery_hours": 12}, "o3": {"name": "Acer Nitro", "color": "noir", "price": 1200, "weight_kg": 2.6, "screen_inches": 17.3, "storage_gb": 2000, "battery_hours": 5}, "o4": {"name": "Dell Inspiron", "color": "blanc", "price": 430, "weight_kg": 1.5, "screen_inches": 13.3, "storage_gb": 256, "battery_hours": 10}}}
  - {"user": "celui avec le plus grand écran", "intent": "choose", "event": "switched", "active": "o3"}
- name: c273
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Lenovo Ideapad", "color": "rouge", "price": 549, "weight_kg": 1.7, "screen_inches": 15.6, "storage_gb": 512, "battery_hours": 8}, "o2": {"name": "Asus Zenbook", "color": "bleu", "price": 899, "weight_kg": 1.1, "screen_inches": 14, "storage_gb": 1000, "battery_hours": 12}, "o3": {"name": "Acer Nitro", "color": "noir", "price": 1200, "weight_kg": 2.6, "screen_inches": 17.3, "storage_gb": 2000, "battery_hours": 5}, "o4": {"name": "Dell Inspiron", "color": "blanc", "price": 430, "weight_kg": 1.5, "screen_inches": 13.3, "storage_gb": 256, "battery_hours": 10}}}
  - {"user": "celui qui a la meilleure autonomie", "intent": "choose", "event": "switched", "active": "o2"}
- name: c278
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Lenovo Ideapad", "color": "rouge", "price": 549, "weight_kg": 1.7, "screen_inches": 15.6, "storage_gb": 512, "battery_hours": 8}, "o2": {"name": "Asus Zenbook", "color": "bleu", "price": 899, "weight_kg": 1.1, "screen_inches": 14, "storage_gb": 1000, "battery_hours": 12}, "o3": {"name": "Acer Nitro", "color": "noir", "price": 1200, "weight_kg": 2.6, "screen_inches": 17.3, "storage_gb": 2000, "battery_hours": 5}, "o4": {"name": "Dell Inspiron", "color": "blanc", "price": 430, "weight_kg": 1.5, "screen_inches": 13.3, "storage_gb": 256, "battery_hours": 10}}}
  - {"user": "la noire", "intent": "choose", "event": "switched", "active": "o3"}
- name: c283
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Lenovo Ideapad", "color": "rouge", "price": 549, "weight_kg": 1.7, "screen_inches": 15.6, "storage_gb": 512, "battery_hours": 8}, "o2": {"name": "Asus Zenbook", "color": "bleu", "price": 899, "weight_kg": 1.1, "screen_inches": 14, "storage_gb": 1000, "battery_hours": 12}, "o3": {"name": "Acer Nitro", "color": "noir", "price": 1200, "weight_kg": 2.6, "screen_inches": 17.3, "storage_gb": 2000, "battery_hours": 5}, "o4": {"name": "Dell Inspiron", "color": "blanc", "price": 430, "weight_kg": 1.5, "screen_inches": 13.3, "storage_gb": 256, "battery_hours": 10}}}
  - {"user": "le 256 go", "intent": "choose", "event": "switched", "active": "o4"}
- name: c288
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Lenovo Ideapad", "color": "rouge", "price": 549, "weight_kg": 1.7, "screen_inches": 15.6, "storage_gb": 512, "battery_hours": 8}, "o2": {"name": "Asus Zenbook", "color": "bleu", "price": 899, "weight_kg": 1.1, "screen_inches": 14, "storage_gb": 1000, "battery_hours": 12}, "o3": {"name": "Acer Nitro", "color": "noir", "price": 1200, "weight_kg": 2.6, "screen_inches": 17.3, "storage_gb": 2000, "battery_hours": 5}, "o4": {"name": "Dell Inspiron", "color": "blanc", "price": 430, "weight_kg": 1.5, "screen_inches": 13.3, "storage_gb": 256, "battery_hours": 10}}}
  - {"user": "celui à mille deux cents", "intent": "choose", "event": "switched", "active": "o3"}
- name: c293
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Lenovo Ideapad", "color": "rouge", "price": 549, "weight_kg": 1.7, "screen_inches": 15.6, "storage_gb": 512, "battery_hours": 8}, "o2": {"name": "Asus Zenbook", "color": "bleu", "price": 899, "weight_kg": 1.1, "screen_inches": 14, "storage_gb": 1000, "battery_hours": 12}, "o3": {"name": "Acer Nitro", "color": "noir", "price": 1200, "weight_kg": 2.6, "screen_inches": 17.3, "storage_gb": 2000, "battery_hours": 5}, "o4": {"name": "Dell Inspiron", "color": "blanc", "price": 430, "weight_kg": 1.5, "screen_inches": 13.3, "storage_gb": 256, "battery_hours": 10}}}
  - {"user": "j'allais prendre le dell mais je pars sur l'asus", "intent": "choose", "event": "switched", "active": "o2"}
- name: c298
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Lenovo Ideapad", "color": "rouge", "price": 549, "weight_kg": 1.7, "screen_inches": 15.6, "storage_gb": 512, "battery_hours": 8}, "o2": {"name": "Asus Zenbook", "color": "bleu", "price": 899, "weight_kg": 1.1, "screen_inches": 14, "storage_gb": 1000, "battery_hours": 12}, "o3": {"name": "Acer Nitro", "color": "noir", "price": 1200, "weight_kg": 2.6, "screen_inches": 17.3, "storage_gb": 2000, "battery_hours": 5}, "o4": {"name": "Dell Inspiron", "color": "blanc", "price": 430, "weight_kg": 1.5, "screen_inches": 13.3, "storage_gb": 256, "battery_hours": 10}}}
  - {"user": "le noir est trop lourd", "intent": "refuse", "event": "referenced", "active": "g", "referenced": ["o3"]}
- name: c303
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Lenovo Ideapad", "color": "rouge", "price": 549, "weight_kg": 1.7, "screen_inches": 15.6, "storage_gb": 512, "battery_hours": 8}, "o2": {"name": "Asus Zenbook", "color": "bleu", "price": 899, "weight_kg": 1.1, "screen_inches": 14, "storage_gb": 1000, "battery_hours": 12}, "o3": {"name": "Acer Nitro", "color": "noir", "price": 1200, "weight_kg": 2.6, "screen_inches": 17.3, "storage_gb": 2000, "battery_hours": 5}, "o4": {"name": "Dell Inspiron", "color": "blanc", "price": 430, "weight_kg": 1.5, "screen_inches": 13.3, "storage_gb": 256, "battery_hours": 10}}}
  - {"user": "compare le bleu au blanc", "intent": "weigh_up", "event": "referenced", "active": "g", "referenced": ["o2", "o4"]}
- name: c308
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Lenovo Ideapad", "color": "rouge", "price": 549, "weight_kg": 1.7, "screen_inches": 15.6, "storage_gb": 512, "battery_hours": 8}, "o2": {"name": "Asus Zenbook", "color": "bleu", "price": 899, "weight_kg": 1.1, "screen_inches": 14, "storage_gb": 1000, "battery_hours": 12}, "o3": {"name": "Acer Nitro", "color": "noir", "price": 1200, "weight_kg": 2.6, "screen_inches": 17.3, "storage_gb": 2000, "battery_hours": 5}, "o4": {"name": "Dell Inspiron", "color": "blanc", "price": 430, "weight_kg": 1.5, "screen_inches": 13.3, "storage_gb": 256, "battery_hours": 10}}}
  - {"user": "le moins onéreux", "intent": "choose", "event": "switched", "active": "o4"}
- name: c313
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Lenovo Ideapad", "color": "rouge", "price": 549, "weight_kg": 1.7, "screen_inches": 15.6, "storage_gb": 512, "battery_hours": 8}, "o2": {"name": "Asus Zenbook", "color": "bleu", "price": 899, "weight_kg": 1.1, "screen_inches": 14, "storage_gb": 1000, "battery_hours": 12}, "o3": {"name": "Acer Nitro", "color": "noir", "price": 1200, "weight_kg": 2.6, "screen_inches": 17.3, "storage_gb": 2000, "battery_hours": 5}, "o4": {"name": "Dell Inspiron", "color": "blanc", "price": 430, "weight_kg": 1.5, "screen_inches": 13.3, "storage_gb": 256, "battery_hours": 10}}}
  - {"user": "à la place du lenovo mets le zenbook", "intent": "choose", "event": "switched", "active": "o2"}
- name: c318
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Lenovo Ideapad", "color": "rouge", "price": 549, "weight_kg": 1.7, "screen_inches": 15.6, "storage_gb": 512, "battery_hours": 8}, "o2": {"name": "Asus Zenbook", "color": "bleu", "price": 899, "weight_kg": 1.1, "screen_inches": 14, "storage_gb": 1000, "battery_hours": 12}, "o3": {"name": "Acer Nitro", "color": "noir", "price": 1200, "weight_kg": 2.6, "screen_inches": 17.3, "storage_gb": 2000, "battery_hours": 5}, "o4": {"name": "Dell Inspiron", "color": "blanc", "price": 430, "weight_kg": 1.5, "screen_inches": 13.3, "storage_gb": 256, "battery_hours": 10}}}
  - {"user": "celui de 2 to", "intent": "choose", "event": "switched", "active": "o3"}
- name: c323
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Lenovo Ideapad", "color": "rouge", "price": 549, "weight_kg": 1.7, "screen_inches": 15.6, "storage_gb": 512, "battery_hours": 8}, "o2": {"name": "Asus Zenbook", "color": "bleu", "price": 899, "weight_kg": 1.1, "screen_inches": 14, "storage_gb": 1000, "battery_hours": 12}, "o3": {"name": "Acer Nitro", "color": "noir", "price": 1200, "weight_kg": 2.6, "screen_inches": 17.3, "storage_gb": 2000, "battery_hours": 5}, "o4": {"name": "Dell Inspiron", "color": "blanc", "price": 430, "weight_kg": 1.5, "screen_inches": 13.3, "storage_gb": 256, "battery_hours": 10}}}
  - {"user": "ajoute les 2 derniers", "intent": "add", "event": "referenced", "active": "g", "referenced": ["o3", "o4"]}
- name: c328
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Lenovo Ideapad", "color": "rouge", "price": 549, "weight_kg": 1.7, "screen_inches": 15.6, "storage_gb": 512, "battery_hours": 8}, "o2": {"name": "Asus Zenbook", "color": "bleu", "price": 899, "weight_kg": 1.1, "screen_inches": 14, "storage_gb": 1000, "battery_hours": 12}, "o3": {"name": "Acer Nitro", "color": "noir", "price": 1200, "weight_kg": 2.6, "screen_inches": 17.3, "storage_gb": 2000, "battery_hours": 5}, "o4": {"name": "Dell Inspiron", "color": "blanc", "price": 430, "weight_kg": 1.5, "screen_inches": 13.3, "storage_gb": 256, "battery_hours": 10}}}
  - {"user": "celui dans les 550", "intent": "choose", "event": "switched", "active": "o1"}
- name: c333
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Lenovo Ideapad", "color": "rouge", "price": 549, "weight_kg": 1.7, "screen_inches": 15.6, "storage_gb": 512, "battery_hours": 8}, "o2": {"name": "Asus Zenbook", "color": "bleu", "price": 899, "weight_kg": 1.1, "screen_inches": 14, "storage_gb": 1000, "battery_hours": 12}, "o3": {"name": "Acer Nitro", "color": "noir", "price": 1200, "weight_kg": 2.6, "screen_inches": 17.3, "storage_gb": 2000, "battery_hours": 5}, "o4": {"name": "Dell Inspiron", "color": "blanc", "price": 430, "weight_kg": 1.5, "screen_inches": 13.3, "storage_gb": 256, "battery_hours": 10}}}
  - {"user": "le 2eme", "intent": "choose", "event": "switched", "active": "o2"}
- name: c338
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Lenovo Ideapad", "color": "rouge", "price": 549, "weight_kg": 1.7, "screen_inches": 15.6, "storage_gb": 512, "battery_hours": 8}, "o2": {"name": "Asus Zenbook", "color": "bleu", "price": 899, "weight_kg": 1.1, "screen_inches": 14, "storage_gb": 1000, "battery_hours": 12}, "o3": {"name": "Acer Nitro", "color": "noir", "price": 1200, "weight_kg": 2.6, "screen_inches": 17.3, "storage_gb": 2000, "battery_hours": 5}, "o4": {"name": "Dell Inspiron", "color": "blanc", "price": 430, "weight_kg": 1.5, "screen_inches": 13.3, "storage_gb": 256, "battery_hours": 10}}}
  - {"user": "aucun ne me plaît", "intent": "refuse", "event": "referenced", "active": "g", "referenced": ["o1", "o2", "o3", "o4"]}
- name: c343
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Lenovo Ideapad", "color": "rouge", "price": 549, "weight_kg": 1.7, "screen_inches": 15.6, "storage_gb": 512, "battery_hours": 8}, "o2": {"name": "Asus Zenbook", "color": "bleu", "price": 899, "weight_kg": 1.1, "screen_inches": 14, "storage_gb": 1000, "battery_hours": 12}, "o3": {"name": "Acer Nitro", "color": "noir", "price": 1200, "weight_kg": 2.6, "screen_inches": 17.3, "storage_gb": 2000, "battery_hours": 5}, "o4": {"name": "Dell Inspiron", "color": "blanc", "price": 430, "weight_kg": 1.5, "screen_inches": 13.3, "storage_gb": 256, "battery_hours": 10}}}
  - {"user": "un moins cher que le lenovo", "intent": "choose", "event": "switched", "active": "o4"}
- name: c348
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Lenovo Ideapad", "color": "rouge", "price": 549, "weight_kg": 1.7, "screen_inches": 15.6, "storage_gb": 512, "battery_hours": 8}, "o2": {"name": "Asus Zenbook", "color": "bleu", "price": 899, "weight_kg": 1.1, "screen_inches": 14, "storage_gb": 1000, "battery_hours": 12}, "o3": {"name": "Acer Nitro", "color": "noir", "price": 1200, "weight_kg": 2.6, "screen_inches": 17.3, "storage_gb": 2000, "battery_hours": 5}, "o4": {"name": "Dell Inspiron", "color": "blanc", "price": 430, "weight_kg": 1.5, "screen_inches": 13.3, "storage_gb": 256, "battery_hours": 10}}}
  - {"user": "le deuxième en partant du bas", "intent": "choose", "event": "switched", "active": "o3"}
- name: c353
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Lenovo Ideapad", "color": "rouge", "price": 549, "weight_kg": 1.7, "screen_inches": 15.6, "storage_gb": 512, "battery_hours": 8}, "o2": {"name": "Asus Zenbook", "color": "bleu", "price": 899, "weight_kg": 1.1, "screen_inches": 14, "storage_gb": 1000, "battery_hours": 12}, "o3": {"name": "Acer Nitro", "color": "noir", "price": 1200, "weight_kg": 2.6, "screen_inches": 17.3, "storage_gb": 2000, "battery_hours": 5}, "o4": {"name": "Dell Inspiron", "color": "blanc", "price": 430, "weight_kg": 1.5, "screen_inches": 13.3, "storage_gb": 256, "battery_hours": 10}}}
  - {"user": "mon ancien m'a lâché mdr", "intent": "smalltalk", "event": "same", "active": "g"}
- name: c358
  steps:
  - {"user": "[Roma](city)", "intent": "find", "label": "g"}
  - {"offers": {"o1": {"name": "Lenovo Ideapad", "color": "rouge", "price": 549, "weight_kg": 1.7, "screen_inches": 15.6, "storage_gb": 512, "battery_hours": 8}, "o2": {"name": "Asus Zenbook", "color": "bleu", "price": 899, "weight_kg": 1.1, "screen_inches": 14, "storage_gb": 1000, "battery_hours": 12}, "o3": {"name": "Acer Nitro", "color": "noir", "price": 1200, "weight_kg": 2.6, "screen_inches": 17.3, "storage_gb": 2000, "battery_hours": 5}, "o4": {"name": "Dell Inspiron", "color": "blanc", "price": 430, "weight_kg": 1.5, "screen_inches": 13.3, "storage_gb": 256, "battery_hours": 10}}}
  - {"user": "je veux pas le rouge je veux le bleu", "intent": "choose", "event": "switched", "active": "o2"}
- name: c363
  steps:
  - {"user": "[Lima](city)", "intent": "find", "label": "Lima"}
  - {"user": "[Roma](city)", "intent": "find", "label": "Roma"}
  - {"user": "[Oslo](city)", "intent": "find", "label": "Oslo"}
  - {"user": "[Praga](city)", "intent": "find", "label": "Praga"}
  - {"user": "reviens à celle d'avant", "intent": "resume", "event": "switched", "active": "Oslo"}
- name: c370
  steps:
  - {"user": "[Lima](city)", "intent": "find", "label": "Lima"}
  - {"user": "[Roma](city)", "intent": "find", "label": "Roma"}
  - {"user": "[Oslo](city)", "intent": "find", "label": "Oslo"}
  - {"user": "[Praga](city)", "intent": "find", "label": "Praga"}
  - {"user": "plutôt ma première recherche", "intent": "resume", "event": "switched", "active": "Lima"}
- name: c377
  steps:
  - {"user": "[Lima](city)", "intent": "find", "label": "Lima"}
  - {"user": "[Roma](city)", "intent": "find", "label": "Roma"}
  - {"user": "[Oslo](city)", "intent": "find", "label": "Oslo"}
  - {"user": "[Praga](city)", "intent": "find", "label": "Praga"}
  - {"user": "on peut revoir Roma", "intent": "resume", "event": "switched", "active": "Roma"}
- name: c384
  steps:
  - {"user": "[Lima](city)", "intent": "find", "label": "Lima"}
  - {"user": "[Roma](city)", "intent": "find", "label": "Roma"}
  - {"user": "[Oslo](city)", "intent": "find", "label": "Oslo"}
  - {"user": "[Praga](city)", "intent": "find", "label": "Praga"}
  - {"user": "reprends ce que je voulais au départ", "intent": "resume", "event": "switched", "active": "Lima"}
