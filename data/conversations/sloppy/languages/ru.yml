# Model-written and model-labelled.
config:
  language: ru
  slots: [city]
  acts: {find: inform, choose: switch_frame, add: select_frames, question: request, weigh_up: request_compare, refuse: negate}
conversations:
- name: ru 1
  steps:
  - {user: 'ищу в [Казани](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Отель Волга", "price": 120, "rating": 8.1, "distance_km": 2.5, "breakfast": true, "pool": false}, "ob": {"name": "Хостел Берёзка", "price": 85, "rating": 7.4, "distance_km": 4.0, "breakfast": false, "pool": false}, "oc": {"name": "Гранд Палас", "price": 240, "rating": 9.3, "distance_km": 0.4, "breakfast": false, "pool": true}, "od": {"name": "Усадьба Орлова", "price": 150, "rating": 8.8, "distance_km": 1.2, "breakfast": false, "pool": false}}
  - {user: 'давайте самый дешёвый', intent: choose, event: switched, active: ob}
- name: ru 2
  steps:
  - {user: 'ищу в [Казани](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Отель Волга", "price": 120, "rating": 8.1, "distance_km": 2.5, "breakfast": true, "pool": false}, "ob": {"name": "Хостел Берёзка", "price": 85, "rating": 7.4, "distance_km": 4.0, "breakfast": false, "pool": false}, "oc": {"name": "Гранд Палас", "price": 240, "rating": 9.3, "distance_km": 0.4, "breakfast": false, "pool": true}, "od": {"name": "Усадьба Орлова", "price": 150, "rating": 8.8, "distance_km": 1.2, "breakfast": false, "pool": false}}
  - {user: 'тот что с бассейном', intent: choose, event: switched, active: oc}
- name: ru 3
  steps:
  - {user: 'ищу в [Казани](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Отель Волга", "price": 120, "rating": 8.1, "distance_km": 2.5, "breakfast": true, "pool": false}, "ob": {"name": "Хостел Берёзка", "price": 85, "rating": 7.4, "distance_km": 4.0, "breakfast": false, "pool": false}, "oc": {"name": "Гранд Палас", "price": 240, "rating": 9.3, "distance_km": 0.4, "breakfast": false, "pool": true}, "od": {"name": "Усадьба Орлова", "price": 150, "rating": 8.8, "distance_km": 1.2, "breakfast": false, "pool": false}}
  - {user: 'тот, у которого рейтинг выше всех', intent: choose, event: switched, active: oc}
- name: ru 4
  steps:
  - {user: 'ищу в [Казани](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Отель Волга", "price": 120, "rating": 8.1, "distance_km": 2.5, "breakfast": true, "pool": false}, "ob": {"name": "Хостел Берёзка", "price": 85, "rating": 7.4, "distance_km": 4.0, "breakfast": false, "pool": false}, "oc": {"name": "Гранд Палас", "price": 240, "rating": 9.3, "distance_km": 0.4, "breakfast": false, "pool": true}, "od": {"name": "Усадьба Орлова", "price": 150, "rating": 8.8, "distance_km": 1.2, "breakfast": false, "pool": false}}
  - {user: 'номер 2, ой нет, 4', intent: choose, event: switched, active: od}
- name: ru 5
  steps:
  - {user: 'ищу в [Казани](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Отель Волга", "price": 120, "rating": 8.1, "distance_km": 2.5, "breakfast": true, "pool": false}, "ob": {"name": "Хостел Берёзка", "price": 85, "rating": 7.4, "distance_km": 4.0, "breakfast": false, "pool": false}, "oc": {"name": "Гранд Палас", "price": 240, "rating": 9.3, "distance_km": 0.4, "breakfast": false, "pool": true}, "od": {"name": "Усадьба Орлова", "price": 150, "rating": 8.8, "distance_km": 1.2, "breakfast": false, "pool": false}}
  - {user: 'первый не хочу', intent: refuse, event: referenced, referenced: [oa]}
- name: ru 6
  steps:
  - {user: 'ищу в [Казани](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Отель Волга", "price": 120, "rating": 8.1, "distance_km": 2.5, "breakfast": true, "pool": false}, "ob": {"name": "Хостел Берёзка", "price": 85, "rating": 7.4, "distance_km": 4.0, "breakfast": false, "pool": false}, "oc": {"name": "Гранд Палас", "price": 240, "rating": 9.3, "distance_km": 0.4, "breakfast": false, "pool": true}, "od": {"name": "Усадьба Орлова", "price": 150, "rating": 8.8, "distance_km": 1.2, "breakfast": false, "pool": false}}
  - {user: 'волгу уберите', intent: refuse, event: referenced, referenced: [oa]}
- name: ru 7
  steps:
  - {user: 'ищу в [Казани](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Отель Волга", "price": 120, "rating": 8.1, "distance_km": 2.5, "breakfast": true, "pool": false}, "ob": {"name": "Хостел Берёзка", "price": 85, "rating": 7.4, "distance_km": 4.0, "breakfast": false, "pool": false}, "oc": {"name": "Гранд Палас", "price": 240, "rating": 9.3, "distance_km": 0.4, "breakfast": false, "pool": true}, "od": {"name": "Усадьба Орлова", "price": 150, "rating": 8.8, "distance_km": 1.2, "breakfast": false, "pool": false}}
  - {user: 'чем усадьба отличается от берёзки', intent: weigh_up, event: referenced, referenced: [ob, od]}
- name: ru 8
  steps:
  - {user: 'ищу в [Казани](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Отель Волга", "price": 120, "rating": 8.1, "distance_km": 2.5, "breakfast": true, "pool": false}, "ob": {"name": "Хостел Берёзка", "price": 85, "rating": 7.4, "distance_km": 4.0, "breakfast": false, "pool": false}, "oc": {"name": "Гранд Палас", "price": 240, "rating": 9.3, "distance_km": 0.4, "breakfast": false, "pool": true}, "od": {"name": "Усадьба Орлова", "price": 150, "rating": 8.8, "distance_km": 1.2, "breakfast": false, "pool": false}}
  - {user: 'а в предпоследнем вайфай есть?', intent: question, event: switched, active: oc}
- name: ru 9
  steps:
  - {user: 'ищу в [Казани](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Отель Волга", "price": 120, "rating": 8.1, "distance_km": 2.5, "breakfast": true, "pool": false}, "ob": {"name": "Хостел Берёзка", "price": 85, "rating": 7.4, "distance_km": 4.0, "breakfast": false, "pool": false}, "oc": {"name": "Гранд Палас", "price": 240, "rating": 9.3, "distance_km": 0.4, "breakfast": false, "pool": true}, "od": {"name": "Усадьба Орлова", "price": 150, "rating": 8.8, "distance_km": 1.2, "breakfast": false, "pool": false}}
  - {user: 'за 150', intent: choose, event: switched, active: od}
- name: ru 10
  steps:
  - {user: 'ищу в [Казани](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Отель Волга", "price": 120, "rating": 8.1, "distance_km": 2.5, "breakfast": true, "pool": false}, "ob": {"name": "Хостел Берёзка", "price": 85, "rating": 7.4, "distance_km": 4.0, "breakfast": false, "pool": false}, "oc": {"name": "Гранд Палас", "price": 240, "rating": 9.3, "distance_km": 0.4, "breakfast": false, "pool": true}, "od": {"name": "Усадьба Орлова", "price": 150, "rating": 8.8, "distance_km": 1.2, "breakfast": false, "pool": false}}
  - {user: 'второй по дешевизне', intent: choose, event: switched, active: oa}
- name: ru 11
  steps:
  - {user: 'ищу в [Казани](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Отель Волга", "price": 120, "rating": 8.1, "distance_km": 2.5, "breakfast": true, "pool": false}, "ob": {"name": "Хостел Берёзка", "price": 85, "rating": 7.4, "distance_km": 4.0, "breakfast": false, "pool": false}, "oc": {"name": "Гранд Палас", "price": 240, "rating": 9.3, "distance_km": 0.4, "breakfast": false, "pool": true}, "od": {"name": "Усадьба Орлова", "price": 150, "rating": 8.8, "distance_km": 1.2, "breakfast": false, "pool": false}}
  - {user: 'ни первый ни третий', intent: refuse, event: referenced, referenced: [oa, oc]}
- name: ru 12
  steps:
  - {user: 'ищу в [Казани](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Отель Волга", "price": 120, "rating": 8.1, "distance_km": 2.5, "breakfast": true, "pool": false}, "ob": {"name": "Хостел Берёзка", "price": 85, "rating": 7.4, "distance_km": 4.0, "breakfast": false, "pool": false}, "oc": {"name": "Гранд Палас", "price": 240, "rating": 9.3, "distance_km": 0.4, "breakfast": false, "pool": true}, "od": {"name": "Усадьба Орлова", "price": 150, "rating": 8.8, "distance_km": 1.2, "breakfast": false, "pool": false}}
  - {user: 'не первый а последний', intent: choose, event: switched, active: od}
- name: ru 13
  steps:
  - {user: 'ищу в [Казани](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Отель Волга", "price": 120, "rating": 8.1, "distance_km": 2.5, "breakfast": true, "pool": false}, "ob": {"name": "Хостел Берёзка", "price": 85, "rating": 7.4, "distance_km": 4.0, "breakfast": false, "pool": false}, "oc": {"name": "Гранд Палас", "price": 240, "rating": 9.3, "distance_km": 0.4, "breakfast": false, "pool": true}, "od": {"name": "Усадьба Орлова", "price": 150, "rating": 8.8, "distance_km": 1.2, "breakfast": false, "pool": false}}
  - {user: 'сравни два последних', intent: weigh_up, event: referenced, referenced: [oc, od]}
- name: ru 14
  steps:
  - {user: 'ищу в [Казани](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Отель Волга", "price": 120, "rating": 8.1, "distance_km": 2.5, "breakfast": true, "pool": false}, "ob": {"name": "Хостел Берёзка", "price": 85, "rating": 7.4, "distance_km": 4.0, "breakfast": false, "pool": false}, "oc": {"name": "Гранд Палас", "price": 240, "rating": 9.3, "distance_km": 0.4, "breakfast": false, "pool": true}, "od": {"name": "Усадьба Орлова", "price": 150, "rating": 8.8, "distance_km": 1.2, "breakfast": false, "pool": false}}
  - {user: 'отель, где есть завтрак', intent: choose, event: switched, active: oa}
- name: ru 15
  steps:
  - {user: 'ищу в [Казани](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Отель Волга", "price": 120, "rating": 8.1, "distance_km": 2.5, "breakfast": true, "pool": false}, "ob": {"name": "Хостел Берёзка", "price": 85, "rating": 7.4, "distance_km": 4.0, "breakfast": false, "pool": false}, "oc": {"name": "Гранд Палас", "price": 240, "rating": 9.3, "distance_km": 0.4, "breakfast": false, "pool": true}, "od": {"name": "Усадьба Орлова", "price": 150, "rating": 8.8, "distance_km": 1.2, "breakfast": false, "pool": false}}
  - {user: 'палас дороговат', intent: refuse, event: referenced, referenced: [oc]}
- name: ru 16
  steps:
  - {user: 'ищу в [Казани](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Отель Волга", "price": 120, "rating": 8.1, "distance_km": 2.5, "breakfast": true, "pool": false}, "ob": {"name": "Хостел Берёзка", "price": 85, "rating": 7.4, "distance_km": 4.0, "breakfast": false, "pool": false}, "oc": {"name": "Гранд Палас", "price": 240, "rating": 9.3, "distance_km": 0.4, "breakfast": false, "pool": true}, "od": {"name": "Усадьба Орлова", "price": 150, "rating": 8.8, "distance_km": 1.2, "breakfast": false, "pool": false}}
  - {user: 'который поближе', intent: choose, event: switched, active: oc}
- name: ru 17
  steps:
  - {user: 'ищу в [Казани](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Отель Волга", "price": 120, "rating": 8.1, "distance_km": 2.5, "breakfast": true, "pool": false}, "ob": {"name": "Хостел Берёзка", "price": 85, "rating": 7.4, "distance_km": 4.0, "breakfast": false, "pool": false}, "oc": {"name": "Гранд Палас", "price": 240, "rating": 9.3, "distance_km": 0.4, "breakfast": false, "pool": true}, "od": {"name": "Усадьба Орлова", "price": 150, "rating": 8.8, "distance_km": 1.2, "breakfast": false, "pool": false}}
  - {user: 'все кроме третьего', intent: add, event: referenced, referenced: [oa, ob, od]}
- name: ru 18
  steps:
  - {user: 'ищу в [Казани](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Отель Волга", "price": 120, "rating": 8.1, "distance_km": 2.5, "breakfast": true, "pool": false}, "ob": {"name": "Хостел Берёзка", "price": 85, "rating": 7.4, "distance_km": 4.0, "breakfast": false, "pool": false}, "oc": {"name": "Гранд Палас", "price": 240, "rating": 9.3, "distance_km": 0.4, "breakfast": false, "pool": true}, "od": {"name": "Усадьба Орлова", "price": 150, "rating": 8.8, "distance_km": 1.2, "breakfast": false, "pool": false}}
  - {user: 'что-нибудь до 100', intent: choose, event: switched, active: ob}
- name: ru 19
  steps:
  - {user: 'ищу в [Казани](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Отель Волга", "price": 120, "rating": 8.1, "distance_km": 2.5, "breakfast": true, "pool": false}, "ob": {"name": "Хостел Берёзка", "price": 85, "rating": 7.4, "distance_km": 4.0, "breakfast": false, "pool": false}, "oc": {"name": "Гранд Палас", "price": 240, "rating": 9.3, "distance_km": 0.4, "breakfast": false, "pool": true}, "od": {"name": "Усадьба Орлова", "price": 150, "rating": 8.8, "distance_km": 1.2, "breakfast": false, "pool": false}}
  - {user: 'сначала надо платить?', intent: question, event: same}
- name: ru 20
  steps:
  - {user: 'ищу в [Казани](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Отель Волга", "price": 120, "rating": 8.1, "distance_km": 2.5, "breakfast": true, "pool": false}, "ob": {"name": "Хостел Берёзка", "price": 85, "rating": 7.4, "distance_km": 4.0, "breakfast": false, "pool": false}, "oc": {"name": "Гранд Палас", "price": 240, "rating": 9.3, "distance_km": 0.4, "breakfast": false, "pool": true}, "od": {"name": "Усадьба Орлова", "price": 150, "rating": 8.8, "distance_km": 1.2, "breakfast": false, "pool": false}}
  - {user: 'с самым высоким рейтингом', intent: choose, event: switched, active: oc}
- name: ru 21
  steps:
  - {user: 'ищу в [Казани](city)', intent: find, label: goal}
  - offers: {"oa": {"carrier": "Сапсан", "departure": "07:30", "duration_minutes": 190, "price": 1500}, "ob": {"carrier": "Ласточка", "departure": "12:15", "duration_minutes": 140, "price": 2200}, "oc": {"carrier": "Стриж", "departure": "15:45", "duration_minutes": 260, "price": 900}, "od": {"carrier": "Экспресс", "departure": "19:30", "duration_minutes": 200, "price": 3100}}
  - {user: 'в половине восьмого вечера', intent: choose, event: switched, active: od}
- name: ru 22
  steps:
  - {user: 'ищу в [Казани](city)', intent: find, label: goal}
  - offers: {"oa": {"carrier": "Сапсан", "departure": "07:30", "duration_minutes": 190, "price": 1500}, "ob": {"carrier": "Ласточка", "departure": "12:15", "duration_minutes": 140, "price": 2200}, "oc": {"carrier": "Стриж", "departure": "15:45", "duration_minutes": 260, "price": 900}, "od": {"carrier": "Экспресс", "departure": "19:30", "duration_minutes": 200, "price": 3100}}
  - {user: 'самый ранний', intent: choose, event: switched, active: oa}
- name: ru 23
  steps:
  - {user: 'ищу в [Казани](city)', intent: find, label: goal}
  - offers: {"oa": {"carrier": "Сапсан", "departure": "07:30", "duration_minutes": 190, "price": 1500}, "ob": {"carrier": "Ласточка", "departure": "12:15", "duration_minutes": 140, "price": 2200}, "oc": {"carrier": "Стриж", "departure": "15:45", "duration_minutes": 260, "price": 900}, "od": {"carrier": "Экспресс", "departure": "19:30", "duration_minutes": 200, "price": 3100}}
  - {user: 'как можно позже', intent: choose, event: switched, active: od}
- name: ru 24
  steps:
  - {user: 'ищу в [Казани](city)', intent: find, label: goal}
  - offers: {"oa": {"carrier": "Сапсан", "departure": "07:30", "duration_minutes": 190, "price": 1500}, "ob": {"carrier": "Ласточка", "departure": "12:15", "duration_minutes": 140, "price": 2200}, "oc": {"carrier": "Стриж", "departure": "15:45", "duration_minutes": 260, "price": 900}, "od": {"carrier": "Экспресс", "departure": "19:30", "duration_minutes": 200, "price": 3100}}
  - {user: 'побыстрее который', intent: choose, event: switched, active: ob}
- name: ru 25
  steps:
  - {user: 'ищу в [Казани](city)', intent: find, label: goal}
  - offers: {"oa": {"carrier": "Сапсан", "departure": "07:30", "duration_minutes": 190, "price": 1500}, "ob": {"carrier": "Ласточка", "departure": "12:15", "duration_minutes": 140, "price": 2200}, "oc": {"carrier": "Стриж", "departure": "15:45", "duration_minutes": 260, "price": 900}, "od": {"carrier": "Экспресс", "departure": "19:30", "duration_minutes": 200, "price": 3100}}
  - {user: 'без пятнадцати четыре', intent: choose, event: switched, active: oc}
- name: ru 26
  steps:
  - {user: 'ищу в [Казани](city)', intent: find, label: goal}
  - offers: {"oa": {"carrier": "Сапсан", "departure": "07:30", "duration_minutes": 190, "price": 1500}, "ob": {"carrier": "Ласточка", "departure": "12:15", "duration_minutes": 140, "price": 2200}, "oc": {"carrier": "Стриж", "departure": "15:45", "duration_minutes": 260, "price": 900}, "od": {"carrier": "Экспресс", "departure": "19:30", "duration_minutes": 200, "price": 3100}}
  - {user: 'на 12:15', intent: choose, event: switched, active: ob}
- name: ru 27
  steps:
  - {user: 'ищу в [Казани](city)', intent: find, label: goal}
  - offers: {"oa": {"carrier": "Сапсан", "departure": "07:30", "duration_minutes": 190, "price": 1500}, "ob": {"carrier": "Ласточка", "departure": "12:15", "duration_minutes": 140, "price": 2200}, "oc": {"carrier": "Стриж", "departure": "15:45", "duration_minutes": 260, "price": 900}, "od": {"carrier": "Экспресс", "departure": "19:30", "duration_minutes": 200, "price": 3100}}
  - {user: 'стриж слишком долго идёт', intent: refuse, event: referenced, referenced: [oc]}
- name: ru 28
  steps:
  - {user: 'ищу в [Казани](city)', intent: find, label: goal}
  - offers: {"oa": {"carrier": "Сапсан", "departure": "07:30", "duration_minutes": 190, "price": 1500}, "ob": {"carrier": "Ласточка", "departure": "12:15", "duration_minutes": 140, "price": 2200}, "oc": {"carrier": "Стриж", "departure": "15:45", "duration_minutes": 260, "price": 900}, "od": {"carrier": "Экспресс", "departure": "19:30", "duration_minutes": 200, "price": 3100}}
  - {user: 'тогда тот что после ласточки', intent: choose, event: switched, active: oc}
- name: ru 29
  steps:
  - {user: 'ищу в [Казани](city)', intent: find, label: goal}
  - offers: {"oa": {"carrier": "Сапсан", "departure": "07:30", "duration_minutes": 190, "price": 1500}, "ob": {"carrier": "Ласточка", "departure": "12:15", "duration_minutes": 140, "price": 2200}, "oc": {"carrier": "Стриж", "departure": "15:45", "duration_minutes": 260, "price": 900}, "od": {"carrier": "Экспресс", "departure": "19:30", "duration_minutes": 200, "price": 3100}}
  - {user: 'сколько идёт 3-й', intent: question, event: switched, active: oc}
- name: ru 30
  steps:
  - {user: 'ищу в [Казани](city)', intent: find, label: goal}
  - offers: {"oa": {"carrier": "Сапсан", "departure": "07:30", "duration_minutes": 190, "price": 1500}, "ob": {"carrier": "Ласточка", "departure": "12:15", "duration_minutes": 140, "price": 2200}, "oc": {"carrier": "Стриж", "departure": "15:45", "duration_minutes": 260, "price": 900}, "od": {"carrier": "Экспресс", "departure": "19:30", "duration_minutes": 200, "price": 3100}}
  - {user: 'второй с конца', intent: choose, event: switched, active: oc}
- name: ru 31
  steps:
  - {user: 'ищу в [Казани](city)', intent: find, label: goal}
  - offers: {"oa": {"carrier": "Сапсан", "departure": "07:30", "duration_minutes": 190, "price": 1500}, "ob": {"carrier": "Ласточка", "departure": "12:15", "duration_minutes": 140, "price": 2200}, "oc": {"carrier": "Стриж", "departure": "15:45", "duration_minutes": 260, "price": 900}, "od": {"carrier": "Экспресс", "departure": "19:30", "duration_minutes": 200, "price": 3100}}
  - {user: '1 или 3?', intent: weigh_up, event: referenced, referenced: [oa, oc]}
- name: ru 32
  steps:
  - {user: 'ищу в [Казани](city)', intent: find, label: goal}
  - offers: {"oa": {"carrier": "Сапсан", "departure": "07:30", "duration_minutes": 190, "price": 1500}, "ob": {"carrier": "Ласточка", "departure": "12:15", "duration_minutes": 140, "price": 2200}, "oc": {"carrier": "Стриж", "departure": "15:45", "duration_minutes": 260, "price": 900}, "od": {"carrier": "Экспресс", "departure": "19:30", "duration_minutes": 200, "price": 3100}}
  - {user: 'утром не могу', intent: refuse, event: referenced, referenced: [oa]}
- name: ru 33
  steps:
  - {user: 'ищу в [Казани](city)', intent: find, label: goal}
  - offers: {"oa": {"carrier": "Сапсан", "departure": "07:30", "duration_minutes": 190, "price": 1500}, "ob": {"carrier": "Ласточка", "departure": "12:15", "duration_minutes": 140, "price": 2200}, "oc": {"carrier": "Стриж", "departure": "15:45", "duration_minutes": 260, "price": 900}, "od": {"carrier": "Экспресс", "departure": "19:30", "duration_minutes": 200, "price": 3100}}
  - {user: 'за полторы тысячи', intent: choose, event: switched, active: oa}
- name: ru 34
  steps:
  - {user: 'ищу в [Казани](city)', intent: find, label: goal}
  - offers: {"oa": {"carrier": "Сапсан", "departure": "07:30", "duration_minutes": 190, "price": 1500}, "ob": {"carrier": "Ласточка", "departure": "12:15", "duration_minutes": 140, "price": 2200}, "oc": {"carrier": "Стриж", "departure": "15:45", "duration_minutes": 260, "price": 900}, "od": {"carrier": "Экспресс", "departure": "19:30", "duration_minutes": 200, "price": 3100}}
  - {user: 'подешевле', intent: choose, event: switched, active: oc}
- name: ru 35
  steps:
  - {user: 'ищу в [Казани](city)', intent: find, label: goal}
  - offers: {"oa": {"carrier": "Сапсан", "departure": "07:30", "duration_minutes": 190, "price": 1500}, "ob": {"carrier": "Ласточка", "departure": "12:15", "duration_minutes": 140, "price": 2200}, "oc": {"carrier": "Стриж", "departure": "15:45", "duration_minutes": 260, "price": 900}, "od": {"carrier": "Экспресс", "departure": "19:30", "duration_minutes": 200, "price": 3100}}
  - {user: 'вечерний', intent: choose, event: switched, active: od}
- name: ru 36
  steps:
  - {user: 'ищу в [Казани](city)', intent: find, label: goal}
  - offers: {"oa": {"carrier": "Сапсан", "departure": "07:30", "duration_minutes": 190, "price": 1500}, "ob": {"carrier": "Ласточка", "departure": "12:15", "duration_minutes": 140, "price": 2200}, "oc": {"carrier": "Стриж", "departure": "15:45", "duration_minutes": 260, "price": 900}, "od": {"carrier": "Экспресс", "departure": "19:30", "duration_minutes": 200, "price": 3100}}
  - {user: '2 и 4 отпадают', intent: refuse, event: referenced, referenced: [ob, od]}
- name: ru 37
  steps:
  - {user: 'ищу в [Казани](city)', intent: find, label: goal}
  - offers: {"oa": {"carrier": "Сапсан", "departure": "07:30", "duration_minutes": 190, "price": 1500}, "ob": {"carrier": "Ласточка", "departure": "12:15", "duration_minutes": 140, "price": 2200}, "oc": {"carrier": "Стриж", "departure": "15:45", "duration_minutes": 260, "price": 900}, "od": {"carrier": "Экспресс", "departure": "19:30", "duration_minutes": 200, "price": 3100}}
  - {user: 'любой после 18:00', intent: choose, event: switched, active: od}
- name: ru 38
  steps:
  - {user: 'ищу в [Казани](city)', intent: find, label: goal}
  - offers: {"oa": {"carrier": "Сапсан", "departure": "07:30", "duration_minutes": 190, "price": 1500}, "ob": {"carrier": "Ласточка", "departure": "12:15", "duration_minutes": 140, "price": 2200}, "oc": {"carrier": "Стриж", "departure": "15:45", "duration_minutes": 260, "price": 900}, "od": {"carrier": "Экспресс", "departure": "19:30", "duration_minutes": 200, "price": 3100}}
  - {user: 'наверно всё-таки первый возьму', intent: choose, event: switched, active: oa}
- name: ru 39
  steps:
  - {user: 'ищу в [Казани](city)', intent: find, label: goal}
  - offers: {"oa": {"carrier": "Сапсан", "departure": "07:30", "duration_minutes": 190, "price": 1500}, "ob": {"carrier": "Ласточка", "departure": "12:15", "duration_minutes": 140, "price": 2200}, "oc": {"carrier": "Стриж", "departure": "15:45", "duration_minutes": 260, "price": 900}, "od": {"carrier": "Экспресс", "departure": "19:30", "duration_minutes": 200, "price": 3100}}
  - {user: 'в экспрессе кормят?', intent: question, event: switched, active: od}
- name: ru 40
  steps:
  - {user: 'ищу в [Казани](city)', intent: find, label: goal}
  - offers: {"oa": {"carrier": "Сапсан", "departure": "07:30", "duration_minutes": 190, "price": 1500}, "ob": {"carrier": "Ласточка", "departure": "12:15", "duration_minutes": 140, "price": 2200}, "oc": {"carrier": "Стриж", "departure": "15:45", "duration_minutes": 260, "price": 900}, "od": {"carrier": "Экспресс", "departure": "19:30", "duration_minutes": 200, "price": 3100}}
  - {user: 'за 2,2к', intent: choose, event: switched, active: ob}
- name: ru 41
  steps:
  - {user: 'ищу в [Казани](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Lenovo IdeaPad", "color": "чёрный", "weight_kg": 1.9, "price": 650}, "ob": {"name": "Apple MacBook Air", "color": "серебристый", "weight_kg": 1.1, "price": 1200}, "oc": {"name": "Acer Aspire", "color": "синий", "weight_kg": 2.4, "price": 480}, "od": {"name": "Samsung Galaxy Book", "color": "белый", "weight_kg": 1.4, "price": 990}}
  - {user: 'синий', intent: choose, event: switched, active: oc}
- name: ru 42
  steps:
  - {user: 'ищу в [Казани](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Lenovo IdeaPad", "color": "чёрный", "weight_kg": 1.9, "price": 650}, "ob": {"name": "Apple MacBook Air", "color": "серебристый", "weight_kg": 1.1, "price": 1200}, "oc": {"name": "Acer Aspire", "color": "синий", "weight_kg": 2.4, "price": 480}, "od": {"name": "Samsung Galaxy Book", "color": "белый", "weight_kg": 1.4, "price": 990}}
  - {user: 'самый лёгкий', intent: choose, event: switched, active: ob}
- name: ru 43
  steps:
  - {user: 'ищу в [Казани](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Lenovo IdeaPad", "color": "чёрный", "weight_kg": 1.9, "price": 650}, "ob": {"name": "Apple MacBook Air", "color": "серебристый", "weight_kg": 1.1, "price": 1200}, "oc": {"name": "Acer Aspire", "color": "синий", "weight_kg": 2.4, "price": 480}, "od": {"name": "Samsung Galaxy Book", "color": "белый", "weight_kg": 1.4, "price": 990}}
  - {user: 'беленький давай', intent: choose, event: switched, active: od}
- name: ru 44
  steps:
  - {user: 'ищу в [Казани](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Lenovo IdeaPad", "color": "чёрный", "weight_kg": 1.9, "price": 650}, "ob": {"name": "Apple MacBook Air", "color": "серебристый", "weight_kg": 1.1, "price": 1200}, "oc": {"name": "Acer Aspire", "color": "синий", "weight_kg": 2.4, "price": 480}, "od": {"name": "Samsung Galaxy Book", "color": "белый", "weight_kg": 1.4, "price": 990}}
  - {user: 'только не apple', intent: refuse, event: referenced, referenced: [ob]}
- name: ru 45
  steps:
  - {user: 'ищу в [Казани](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Lenovo IdeaPad", "color": "чёрный", "weight_kg": 1.9, "price": 650}, "ob": {"name": "Apple MacBook Air", "color": "серебристый", "weight_kg": 1.1, "price": 1200}, "oc": {"name": "Acer Aspire", "color": "синий", "weight_kg": 2.4, "price": 480}, "od": {"name": "Samsung Galaxy Book", "color": "белый", "weight_kg": 1.4, "price": 990}}
  - {user: 'серебристый мне не нравится', intent: refuse, event: referenced, referenced: [ob]}
- name: ru 46
  steps:
  - {user: 'ищу в [Казани](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Lenovo IdeaPad", "color": "чёрный", "weight_kg": 1.9, "price": 650}, "ob": {"name": "Apple MacBook Air", "color": "серебристый", "weight_kg": 1.1, "price": 1200}, "oc": {"name": "Acer Aspire", "color": "синий", "weight_kg": 2.4, "price": 480}, "od": {"name": "Samsung Galaxy Book", "color": "белый", "weight_kg": 1.4, "price": 990}}
  - {user: 'закинь acer и lenovo в корзину', intent: add, event: referenced, referenced: [oa, oc]}
- name: ru 47
  steps:
  - {user: 'ищу в [Казани](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Lenovo IdeaPad", "color": "чёрный", "weight_kg": 1.9, "price": 650}, "ob": {"name": "Apple MacBook Air", "color": "серебристый", "weight_kg": 1.1, "price": 1200}, "oc": {"name": "Acer Aspire", "color": "синий", "weight_kg": 2.4, "price": 480}, "od": {"name": "Samsung Galaxy Book", "color": "белый", "weight_kg": 1.4, "price": 990}}
  - {user: 'самый дорогой', intent: choose, event: switched, active: ob}
- name: ru 48
  steps:
  - {user: 'ищу в [Казани](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Lenovo IdeaPad", "color": "чёрный", "weight_kg": 1.9, "price": 650}, "ob": {"name": "Apple MacBook Air", "color": "серебристый", "weight_kg": 1.1, "price": 1200}, "oc": {"name": "Acer Aspire", "color": "синий", "weight_kg": 2.4, "price": 480}, "od": {"name": "Samsung Galaxy Book", "color": "белый", "weight_kg": 1.4, "price": 990}}
  - {user: 'сколько весит самсунг', intent: question, event: switched, active: od}
- name: ru 49
  steps:
  - {user: 'ищу в [Казани](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Lenovo IdeaPad", "color": "чёрный", "weight_kg": 1.9, "price": 650}, "ob": {"name": "Apple MacBook Air", "color": "серебристый", "weight_kg": 1.1, "price": 1200}, "oc": {"name": "Acer Aspire", "color": "синий", "weight_kg": 2.4, "price": 480}, "od": {"name": "Samsung Galaxy Book", "color": "белый", "weight_kg": 1.4, "price": 990}}
  - {user: 'который 1,4 кг', intent: choose, event: switched, active: od}
- name: ru 50
  steps:
  - {user: 'ищу в [Казани](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Lenovo IdeaPad", "color": "чёрный", "weight_kg": 1.9, "price": 650}, "ob": {"name": "Apple MacBook Air", "color": "серебристый", "weight_kg": 1.1, "price": 1200}, "oc": {"name": "Acer Aspire", "color": "синий", "weight_kg": 2.4, "price": 480}, "od": {"name": "Samsung Galaxy Book", "color": "белый", "weight_kg": 1.4, "price": 990}}
  - {user: 'тот что около 1000', intent: choose, event: switched, active: od}
- name: ru 51
  steps:
  - {user: 'ищу в [Казани](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Lenovo IdeaPad", "color": "чёрный", "weight_kg": 1.9, "price": 650}, "ob": {"name": "Apple MacBook Air", "color": "серебристый", "weight_kg": 1.1, "price": 1200}, "oc": {"name": "Acer Aspire", "color": "синий", "weight_kg": 2.4, "price": 480}, "od": {"name": "Samsung Galaxy Book", "color": "белый", "weight_kg": 1.4, "price": 990}}
  - {user: 'верхний', intent: choose, event: switched, active: oa}
- name: ru 52
  steps:
  - {user: 'ищу в [Казани](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Lenovo IdeaPad", "color": "чёрный", "weight_kg": 1.9, "price": 650}, "ob": {"name": "Apple MacBook Air", "color": "серебристый", "weight_kg": 1.1, "price": 1200}, "oc": {"name": "Acer Aspire", "color": "синий", "weight_kg": 2.4, "price": 480}, "od": {"name": "Samsung Galaxy Book", "color": "белый", "weight_kg": 1.4, "price": 990}}
  - {user: 'чёрный лучше синего?', intent: weigh_up, event: referenced, referenced: [oa, oc]}
- name: ru 53
  steps:
  - {user: 'ищу в [Казани](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Lenovo IdeaPad", "color": "чёрный", "weight_kg": 1.9, "price": 650}, "ob": {"name": "Apple MacBook Air", "color": "серебристый", "weight_kg": 1.1, "price": 1200}, "oc": {"name": "Acer Aspire", "color": "синий", "weight_kg": 2.4, "price": 480}, "od": {"name": "Samsung Galaxy Book", "color": "белый", "weight_kg": 1.4, "price": 990}}
  - {user: 'macbook, точнее galaxy', intent: choose, event: switched, active: od}
- name: ru 54
  steps:
  - {user: 'ищу в [Казани](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Lenovo IdeaPad", "color": "чёрный", "weight_kg": 1.9, "price": 650}, "ob": {"name": "Apple MacBook Air", "color": "серебристый", "weight_kg": 1.1, "price": 1200}, "oc": {"name": "Acer Aspire", "color": "синий", "weight_kg": 2.4, "price": 480}, "od": {"name": "Samsung Galaxy Book", "color": "белый", "weight_kg": 1.4, "price": 990}}
  - {user: 'первые два не то', intent: refuse, event: referenced, referenced: [oa, ob]}
- name: ru 55
  steps:
  - {user: 'ищу в [Казани](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Lenovo IdeaPad", "color": "чёрный", "weight_kg": 1.9, "price": 650}, "ob": {"name": "Apple MacBook Air", "color": "серебристый", "weight_kg": 1.1, "price": 1200}, "oc": {"name": "Acer Aspire", "color": "синий", "weight_kg": 2.4, "price": 480}, "od": {"name": "Samsung Galaxy Book", "color": "белый", "weight_kg": 1.4, "price": 990}}
  - {user: 'тот который меньше всех весит', intent: choose, event: switched, active: ob}
- name: ru 56
  steps:
  - {user: 'ищу в [Казани](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Lenovo IdeaPad", "color": "чёрный", "weight_kg": 1.9, "price": 650}, "ob": {"name": "Apple MacBook Air", "color": "серебристый", "weight_kg": 1.1, "price": 1200}, "oc": {"name": "Acer Aspire", "color": "синий", "weight_kg": 2.4, "price": 480}, "od": {"name": "Samsung Galaxy Book", "color": "белый", "weight_kg": 1.4, "price": 990}}
  - {user: 'последний давайте оформим', intent: choose, event: switched, active: od}
- name: ru 57
  steps:
  - {user: 'ищу в [Казани](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Lenovo IdeaPad", "color": "чёрный", "weight_kg": 1.9, "price": 650}, "ob": {"name": "Apple MacBook Air", "color": "серебристый", "weight_kg": 1.1, "price": 1200}, "oc": {"name": "Acer Aspire", "color": "синий", "weight_kg": 2.4, "price": 480}, "od": {"name": "Samsung Galaxy Book", "color": "белый", "weight_kg": 1.4, "price": 990}}
  - {user: 'два самых дешёвых', intent: add, event: referenced, referenced: [oa, oc]}
- name: ru 58
  steps:
  - {user: 'ищу в [Казани](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Lenovo IdeaPad", "color": "чёрный", "weight_kg": 1.9, "price": 650}, "ob": {"name": "Apple MacBook Air", "color": "серебристый", "weight_kg": 1.1, "price": 1200}, "oc": {"name": "Acer Aspire", "color": "синий", "weight_kg": 2.4, "price": 480}, "od": {"name": "Samsung Galaxy Book", "color": "белый", "weight_kg": 1.4, "price": 990}}
  - {user: 'хочу асер', intent: choose, event: switched, active: oc}
- name: ru 59
  steps:
  - {user: 'ищу в [Казани](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Lenovo IdeaPad", "color": "чёрный", "weight_kg": 1.9, "price": 650}, "ob": {"name": "Apple MacBook Air", "color": "серебристый", "weight_kg": 1.1, "price": 1200}, "oc": {"name": "Acer Aspire", "color": "синий", "weight_kg": 2.4, "price": 480}, "od": {"name": "Samsung Galaxy Book", "color": "белый", "weight_kg": 1.4, "price": 990}}
  - {user: 'вы на следующей неделе работаете', intent: question, event: same}
- name: ru 60
  steps:
  - {user: 'ищу в [Казани](city)', intent: find, label: goal}
  - offers: {"oa": {"name": "Lenovo IdeaPad", "color": "чёрный", "weight_kg": 1.9, "price": 650}, "ob": {"name": "Apple MacBook Air", "color": "серебристый", "weight_kg": 1.1, "price": 1200}, "oc": {"name": "Acer Aspire", "color": "синий", "weight_kg": 2.4, "price": 480}, "od": {"name": "Samsung Galaxy Book", "color": "белый", "weight_kg": 1.4, "price": 990}}
  - {user: 'лучше lenovo вместо acer', intent: choose, event: switched, active: oa}
