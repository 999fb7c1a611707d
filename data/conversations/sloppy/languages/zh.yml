# Model-written and model-labelled.
config:
  language: zh
  slots: [city]
  acts: {find: inform, choose: switch_frame, add: select_frames, question: request, weigh_up: request_compare, refuse: negate}
conversations:
- name: zh 1
  steps:
  - {user: '我想找[杭州](city)的', intent: find, label: goal}
  - offers: {"oa": {"name": "如家酒店", "price": 120, "rating": 8.1, "distance_km": 2.5, "breakfast": true, "pool": false}, "ob": {"name": "青芝坞客栈", "price": 85, "rating": 7.4, "distance_km": 4.0, "breakfast": false, "pool": false}, "oc": {"name": "西子宾馆", "price": 240, "rating": 9.3, "distance_km": 0.4, "breakfast": false, "pool": true}, "od": {"name": "全季酒店", "price": 150, "rating": 8.8, "distance_km": 1.2, "breakfast": false, "pool": false}}
  - {user: '要最便宜的', intent: choose, event: switched, active: ob}
- name: zh 2
  steps:
  - {user: '我想找[杭州](city)的', intent: find, label: goal}
  - offers: {"oa": {"name": "如家酒店", "price": 120, "rating": 8.1, "distance_km": 2.5, "breakfast": true, "pool": false}, "ob": {"name": "青芝坞客栈", "price": 85, "rating": 7.4, "distance_km": 4.0, "breakfast": false, "pool": false}, "oc": {"name": "西子宾馆", "price": 240, "rating": 9.3, "distance_km": 0.4, "breakfast": false, "pool": true}, "od": {"name": "全季酒店", "price": 150, "rating": 8.8, "distance_km": 1.2, "breakfast": false, "pool": false}}
  - {user: '带泳池的那家', intent: choose, event: switched, active: oc}
- name: zh 3
  steps:
  - {user: '我想找[杭州](city)的', intent: find, label: goal}
  - offers: {"oa": {"name": "如家酒店", "price": 120, "rating": 8.1, "distance_km": 2.5, "breakfast": true, "pool": false}, "ob": {"name": "青芝坞客栈", "price": 85, "rating": 7.4, "distance_km": 4.0, "breakfast": false, "pool": false}, "oc": {"name": "西子宾馆", "price": 240, "rating": 9.3, "distance_km": 0.4, "breakfast": false, "pool": true}, "od": {"name": "全季酒店", "price": 150, "rating": 8.8, "distance_km": 1.2, "breakfast": false, "pool": false}}
  - {user: '评分最高的那个吧', intent: choose, event: switched, active: oc}
- name: zh 4
  steps:
  - {user: '我想找[杭州](city)的', intent: find, label: goal}
  - offers: {"oa": {"name": "如家酒店", "price": 120, "rating": 8.1, "distance_km": 2.5, "breakfast": true, "pool": false}, "ob": {"name": "青芝坞客栈", "price": 85, "rating": 7.4, "distance_km": 4.0, "breakfast": false, "pool": false}, "oc": {"name": "西子宾馆", "price": 240, "rating": 9.3, "distance_km": 0.4, "breakfast": false, "pool": true}, "od": {"name": "全季酒店", "price": 150, "rating": 8.8, "distance_km": 1.2, "breakfast": false, "pool": false}}
  - {user: '第2个，不对，第4个', intent: choose, event: switched, active: od}
- name: zh 5
  steps:
  - {user: '我想找[杭州](city)的', intent: find, label: goal}
  - offers: {"oa": {"name": "如家酒店", "price": 120, "rating": 8.1, "distance_km": 2.5, "breakfast": true, "pool": false}, "ob": {"name": "青芝坞客栈", "price": 85, "rating": 7.4, "distance_km": 4.0, "breakfast": false, "pool": false}, "oc": {"name": "西子宾馆", "price": 240, "rating": 9.3, "distance_km": 0.4, "breakfast": false, "pool": true}, "od": {"name": "全季酒店", "price": 150, "rating": 8.8, "distance_km": 1.2, "breakfast": false, "pool": false}}
  - {user: '第一个不要', intent: refuse, event: referenced, referenced: [oa]}
- name: zh 6
  steps:
  - {user: '我想找[杭州](city)的', intent: find, label: goal}
  - offers: {"oa": {"name": "如家酒店", "price": 120, "rating": 8.1, "distance_km": 2.5, "breakfast": true, "pool": false}, "ob": {"name": "青芝坞客栈", "price": 85, "rating": 7.4, "distance_km": 4.0, "breakfast": false, "pool": false}, "oc": {"name": "西子宾馆", "price": 240, "rating": 9.3, "distance_km": 0.4, "breakfast": false, "pool": true}, "od": {"name": "全季酒店", "price": 150, "rating": 8.8, "distance_km": 1.2, "breakfast": false, "pool": false}}
  - {user: '把如家去掉', intent: refuse, event: referenced, referenced: [oa]}
- name: zh 7
  steps:
  - {user: '我想找[杭州](city)的', intent: find, label: goal}
  - offers: {"oa": {"name": "如家酒店", "price": 120, "rating": 8.1, "distance_km": 2.5, "breakfast": true, "pool": false}, "ob": {"name": "青芝坞客栈", "price": 85, "rating": 7.4, "distance_km": 4.0, "breakfast": false, "pool": false}, "oc": {"name": "西子宾馆", "price": 240, "rating": 9.3, "distance_km": 0.4, "breakfast": false, "pool": true}, "od": {"name": "全季酒店", "price": 150, "rating": 8.8, "distance_km": 1.2, "breakfast": false, "pool": false}}
  - {user: '全季和青芝坞有啥区别', intent: weigh_up, event: referenced, referenced: [ob, od]}
- name: zh 8
  steps:
  - {user: '我想找[杭州](city)的', intent: find, label: goal}
  - offers: {"oa": {"name": "如家酒店", "price": 120, "rating": 8.1, "distance_km": 2.5, "breakfast": true, "pool": false}, "ob": {"name": "青芝坞客栈", "price": 85, "rating": 7.4, "distance_km": 4.0, "breakfast": false, "pool": false}, "oc": {"name": "西子宾馆", "price": 240, "rating": 9.3, "distance_km": 0.4, "breakfast": false, "pool": true}, "od": {"name": "全季酒店", "price": 150, "rating": 8.8, "distance_km": 1.2, "breakfast": false, "pool": false}}
  - {user: '倒数第二家有wifi吗', intent: question, event: switched, active: oc}
- name: zh 9
  steps:
  - {user: '我想找[杭州](city)的', intent: find, label: goal}
  - offers: {"oa": {"name": "如家酒店", "price": 120, "rating": 8.1, "distance_km": 2.5, "breakfast": true, "pool": false}, "ob": {"name": "青芝坞客栈", "price": 85, "rating": 7.4, "distance_km": 4.0, "breakfast": false, "pool": false}, "oc": {"name": "西子宾馆", "price": 240, "rating": 9.3, "distance_km": 0.4, "breakfast": false, "pool": true}, "od": {"name": "全季酒店", "price": 150, "rating": 8.8, "distance_km": 1.2, "breakfast": false, "pool": false}}
  - {user: '150块的那个', intent: choose, event: switched, active: od}
- name: zh 10
  steps:
  - {user: '我想找[杭州](city)的', intent: find, label: goal}
  - offers: {"oa": {"name": "如家酒店", "price": 120, "rating": 8.1, "distance_km": 2.5, "breakfast": true, "pool": false}, "ob": {"name": "青芝坞客栈", "price": 85, "rating": 7.4, "distance_km": 4.0, "breakfast": false, "pool": false}, "oc": {"name": "西子宾馆", "price": 240, "rating": 9.3, "distance_km": 0.4, "breakfast": false, "pool": true}, "od": {"name": "全季酒店", "price": 150, "rating": 8.8, "distance_km": 1.2, "breakfast": false, "pool": false}}
  - {user: '第二便宜的', intent: choose, event: switched, active: oa}
- name: zh 11
  steps:
  - {user: '我想找[杭州](city)的', intent: find, label: goal}
  - offers: {"oa": {"name": "如家酒店", "price": 120, "rating": 8.1, "distance_km": 2.5, "breakfast": true, "pool": false}, "ob": {"name": "青芝坞客栈", "price": 85, "rating": 7.4, "distance_km": 4.0, "breakfast": false, "pool": false}, "oc": {"name": "西子宾馆", "price": 240, "rating": 9.3, "distance_km": 0.4, "breakfast": false, "pool": true}, "od": {"name": "全季酒店", "price": 150, "rating": 8.8, "distance_km": 1.2, "breakfast": false, "pool": false}}
  - {user: '第一个和第三个都不行', intent: refuse, event: referenced, referenced: [oa, oc]}
- name: zh 12
  steps:
  - {user: '我想找[杭州](city)的', intent: find, label: goal}
  - offers: {"oa": {"name": "如家酒店", "price": 120, "rating": 8.1, "distance_km": 2.5, "breakfast": true, "pool": false}, "ob": {"name": "青芝坞客栈", "price": 85, "rating": 7.4, "distance_km": 4.0, "breakfast": false, "pool": false}, "oc": {"name": "西子宾馆", "price": 240, "rating": 9.3, "distance_km": 0.4, "breakfast": false, "pool": true}, "od": {"name": "全季酒店", "price": 150, "rating": 8.8, "distance_km": 1.2, "breakfast": false, "pool": false}}
  - {user: '不是第一个，是最后一个', intent: choose, event: switched, active: od}
- name: zh 13
  steps:
  - {user: '我想找[杭州](city)的', intent: find, label: goal}
  - offers: {"oa": {"name": "如家酒店", "price": 120, "rating": 8.1, "distance_km": 2.5, "breakfast": true, "pool": false}, "ob": {"name": "青芝坞客栈", "price": 85, "rating": 7.4, "distance_km": 4.0, "breakfast": false, "pool": false}, "oc": {"name": "西子宾馆", "price": 240, "rating": 9.3, "distance_km": 0.4, "breakfast": false, "pool": true}, "od": {"name": "全季酒店", "price": 150, "rating": 8.8, "distance_km": 1.2, "breakfast": false, "pool": false}}
  - {user: '后两个对比一下', intent: weigh_up, event: referenced, referenced: [oc, od]}
- name: zh 14
  steps:
  - {user: '我想找[杭州](city)的', intent: find, label: goal}
  - offers: {"oa": {"name": "如家酒店", "price": 120, "rating": 8.1, "distance_km": 2.5, "breakfast": true, "pool": false}, "ob": {"name": "青芝坞客栈", "price": 85, "rating": 7.4, "distance_km": 4.0, "breakfast": false, "pool": false}, "oc": {"name": "西子宾馆", "price": 240, "rating": 9.3, "distance_km": 0.4, "breakfast": false, "pool": true}, "od": {"name": "全季酒店", "price": 150, "rating": 8.8, "distance_km": 1.2, "breakfast": false, "pool": false}}
  - {user: '有早餐的那家酒店', intent: choose, event: switched, active: oa}
- name: zh 15
  steps:
  - {user: '我想找[杭州](city)的', intent: find, label: goal}
  - offers: {"oa": {"name": "如家酒店", "price": 120, "rating": 8.1, "distance_km": 2.5, "breakfast": true, "pool": false}, "ob": {"name": "青芝坞客栈", "price": 85, "rating": 7.4, "distance_km": 4.0, "breakfast": false, "pool": false}, "oc": {"name": "西子宾馆", "price": 240, "rating": 9.3, "distance_km": 0.4, "breakfast": false, "pool": true}, "od": {"name": "全季酒店", "price": 150, "rating": 8.8, "distance_km": 1.2, "breakfast": false, "pool": false}}
  - {user: '西子宾馆太贵了', intent: refuse, event: referenced, referenced: [oc]}
- name: zh 16
  steps:
  - {user: '我想找[杭州](city)的', intent: find, label: goal}
  - offers: {"oa": {"name": "如家酒店", "price": 120, "rating": 8.1, "distance_km": 2.5, "breakfast": true, "pool": false}, "ob": {"name": "青芝坞客栈", "price": 85, "rating": 7.4, "distance_km": 4.0, "breakfast": false, "pool": false}, "oc": {"name": "西子宾馆", "price": 240, "rating": 9.3, "distance_km": 0.4, "breakfast": false, "pool": true}, "od": {"name": "全季酒店", "price": 150, "rating": 8.8, "distance_km": 1.2, "breakfast": false, "pool": false}}
  - {user: '离得最近的', intent: choose, event: switched, active: oc}
- name: zh 17
  steps:
  - {user: '我想找[杭州](city)的', intent: find, label: goal}
  - offers: {"oa": {"name": "如家酒店", "price": 120, "rating": 8.1, "distance_km": 2.5, "breakfast": true, "pool": false}, "ob": {"name": "青芝坞客栈", "price": 85, "rating": 7.4, "distance_km": 4.0, "breakfast": false, "pool": false}, "oc": {"name": "西子宾馆", "price": 240, "rating": 9.3, "distance_km": 0.4, "breakfast": false, "pool": true}, "od": {"name": "全季酒店", "price": 150, "rating": 8.8, "distance_km": 1.2, "breakfast": false, "pool": false}}
  - {user: '除了第三个都要', intent: add, event: referenced, referenced: [oa, ob, od]}
- name: zh 18
  steps:
  - {user: '我想找[杭州](city)的', intent: find, label: goal}
  - offers: {"oa": {"name": "如家酒店", "price": 120, "rating": 8.1, "distance_km": 2.5, "breakfast": true, "pool": false}, "ob": {"name": "青芝坞客栈", "price": 85, "rating": 7.4, "distance_km": 4.0, "breakfast": false, "pool": false}, "oc": {"name": "西子宾馆", "price": 240, "rating": 9.3, "distance_km": 0.4, "breakfast": false, "pool": true}, "od": {"name": "全季酒店", "price": 150, "rating": 8.8, "distance_km": 1.2, "breakfast": false, "pool": false}}
  - {user: '100块以内的', intent: choose, event: switched, active: ob}
- name: zh 19
  steps:
  - {user: '我想找[杭州](city)的', intent: find, label: goal}
  - offers: {"oa": {"name": "如家酒店", "price": 120, "rating": 8.1, "distance_km": 2.5, "breakfast": true, "pool": false}, "ob": {"name": "青芝坞客栈", "price": 85, "rating": 7.4, "distance_km": 4.0, "breakfast": false, "pool": false}, "oc": {"name": "西子宾馆", "price": 240, "rating": 9.3, "distance_km": 0.4, "breakfast": false, "pool": true}, "od": {"name": "全季酒店", "price": 150, "rating": 8.8, "distance_km": 1.2, "breakfast": false, "pool": false}}
  - {user: '要先付钱吗', intent: question, event: same}
- name: zh 20
  steps:
  - {user: '我想找[杭州](city)的', intent: find, label: goal}
  - offers: {"oa": {"name": "如家酒店", "price": 120, "rating": 8.1, "distance_km": 2.5, "breakfast": true, "pool": false}, "ob": {"name": "青芝坞客栈", "price": 85, "rating": 7.4, "distance_km": 4.0, "breakfast": false, "pool": false}, "oc": {"name": "西子宾馆", "price": 240, "rating": 9.3, "distance_km": 0.4, "breakfast": false, "pool": true}, "od": {"name": "全季酒店", "price": 150, "rating": 8.8, "distance_km": 1.2, "breakfast": false, "pool": false}}
  - {user: '就2号吧', intent: choose, event: switched, active: ob}
- name: zh 21
  steps:
  - {user: '我想找[杭州](city)的', intent: find, label: goal}
  - offers: {"oa": {"carrier": "国航", "departure": "07:30", "duration_minutes": 190, "price": 1500}, "ob": {"carrier": "东航", "departure": "12:15", "duration_minutes": 140, "price": 2200}, "oc": {"carrier": "春秋航空", "departure": "15:45", "duration_minutes": 260, "price": 900}, "od": {"carrier": "海南航空", "departure": "19:30", "duration_minutes": 200, "price": 3100}}
  - {user: '晚上七点半那班', intent: choose, event: switched, active: od}
- name: zh 22
  steps:
  - {user: '我想找[杭州](city)的', intent: find, label: goal}
  - offers: {"oa": {"carrier": "国航", "departure": "07:30", "duration_minutes": 190, "price": 1500}, "ob": {"carrier": "东航", "departure": "12:15", "duration_minutes": 140, "price": 2200}, "oc": {"carrier": "春秋航空", "departure": "15:45", "duration_minutes": 260, "price": 900}, "od": {"carrier": "海南航空", "departure": "19:30", "duration_minutes": 200, "price": 3100}}
  - {user: '最早的一班', intent: choose, event: switched, active: oa}
- name: zh 23
  steps:
  - {user: '我想找[杭州](city)的', intent: find, label: goal}
  - offers: {"oa": {"carrier": "国航", "departure": "07:30", "duration_minutes": 190, "price": 1500}, "ob": {"carrier": "东航", "departure": "12:15", "duration_minutes": 140, "price": 2200}, "oc": {"carrier": "春秋航空", "departure": "15:45", "duration_minutes": 260, "price": 900}, "od": {"carrier": "海南航空", "departure": "19:30", "duration_minutes": 200, "price": 3100}}
  - {user: '越晚越好', intent: choose, event: switched, active: od}
- name: zh 24
  steps:
  - {user: '我想找[杭州](city)的', intent: find, label: goal}
  - offers: {"oa": {"carrier": "国航", "departure": "07:30", "duration_minutes": 190, "price": 1500}, "ob": {"carrier": "东航", "departure": "12:15", "duration_minutes": 140, "price": 2200}, "oc": {"carrier": "春秋航空", "departure": "15:45", "duration_minutes": 260, "price": 900}, "od": {"carrier": "海南航空", "departure": "19:30", "duration_minutes": 200, "price": 3100}}
  - {user: '最快的就行', intent: choose, event: switched, active: ob}
- name: zh 25
  steps:
  - {user: '我想找[杭州](city)的', intent: find, label: goal}
  - offers: {"oa": {"carrier": "国航", "departure": "07:30", "duration_minutes": 190, "price": 1500}, "ob": {"carrier": "东航", "departure": "12:15", "duration_minutes": 140, "price": 2200}, "oc": {"carrier": "春秋航空", "departure": "15:45", "duration_minutes": 260, "price": 900}, "od": {"carrier": "海南航空", "departure": "19:30", "duration_minutes": 200, "price": 3100}}
  - {user: '下午三点四十五的', intent: choose, event: switched, active: oc}
- name: zh 26
  steps:
  - {user: '我想找[杭州](city)的', intent: find, label: goal}
  - offers: {"oa": {"carrier": "国航", "departure": "07:30", "duration_minutes": 190, "price": 1500}, "ob": {"carrier": "东航", "departure": "12:15", "duration_minutes": 140, "price": 2200}, "oc": {"carrier": "春秋航空", "departure": "15:45", "duration_minutes": 260, "price": 900}, "od": {"carrier": "海南航空", "departure": "19:30", "duration_minutes": 200, "price": 3100}}
  - {user: '12点15那趟', intent: choose, event: switched, active: ob}
- name: zh 27
  steps:
  - {user: '我想找[杭州](city)的', intent: find, label: goal}
  - offers: {"oa": {"carrier": "国航", "departure": "07:30", "duration_minutes": 190, "price": 1500}, "ob": {"carrier": "东航", "departure": "12:15", "duration_minutes": 140, "price": 2200}, "oc": {"carrier": "春秋航空", "departure": "15:45", "duration_minutes": 260, "price": 900}, "od": {"carrier": "海南航空", "departure": "19:30", "duration_minutes": 200, "price": 3100}}
  - {user: '春秋太慢了', intent: refuse, event: referenced, referenced: [oc]}
- name: zh 28
  steps:
  - {user: '我想找[杭州](city)的', intent: find, label: goal}
  - offers: {"oa": {"carrier": "国航", "departure": "07:30", "duration_minutes": 190, "price": 1500}, "ob": {"carrier": "东航", "departure": "12:15", "duration_minutes": 140, "price": 2200}, "oc": {"carrier": "春秋航空", "departure": "15:45", "duration_minutes": 260, "price": 900}, "od": {"carrier": "海南航空", "departure": "19:30", "duration_minutes": 200, "price": 3100}}
  - {user: '东航后面那个', intent: choose, event: switched, active: oc}
- name: zh 29
  steps:
  - {user: '我想找[杭州](city)的', intent: find, label: goal}
  - offers: {"oa": {"carrier": "国航", "departure": "07:30", "duration_minutes": 190, "price": 1500}, "ob": {"carrier": "东航", "departure": "12:15", "duration_minutes": 140, "price": 2200}, "oc": {"carrier": "春秋航空", "departure": "15:45", "duration_minutes": 260, "price": 900}, "od": {"carrier": "海南航空", "departure": "19:30", "duration_minutes": 200, "price": 3100}}
  - {user: '第三班要飞多久', intent: question, event: switched, active: oc}
- name: zh 30
  steps:
  - {user: '我想找[杭州](city)的', intent: find, label: goal}
  - offers: {"oa": {"carrier": "国航", "departure": "07:30", "duration_minutes": 190, "price": 1500}, "ob": {"carrier": "东航", "departure": "12:15", "duration_minutes": 140, "price": 2200}, "oc": {"carrier": "春秋航空", "departure": "15:45", "duration_minutes": 260, "price": 900}, "od": {"carrier": "海南航空", "departure": "19:30", "duration_minutes": 200, "price": 3100}}
  - {user: '倒数第2个', intent: choose, event: switched, active: oc}
- name: zh 31
  steps:
  - {user: '我想找[杭州](city)的', intent: find, label: goal}
  - offers: {"oa": {"carrier": "国航", "departure": "07:30", "duration_minutes": 190, "price": 1500}, "ob": {"carrier": "东航", "departure": "12:15", "duration_minutes": 140, "price": 2200}, "oc": {"carrier": "春秋航空", "departure": "15:45", "duration_minutes": 260, "price": 900}, "od": {"carrier": "海南航空", "departure": "19:30", "duration_minutes": 200, "price": 3100}}
  - {user: '1和3哪个好', intent: weigh_up, event: referenced, referenced: [oa, oc]}
- name: zh 32
  steps:
  - {user: '我想找[杭州](city)的', intent: find, label: goal}
  - offers: {"oa": {"carrier": "国航", "departure": "07:30", "duration_minutes": 190, "price": 1500}, "ob": {"carrier": "东航", "departure": "12:15", "duration_minutes": 140, "price": 2200}, "oc": {"carrier": "春秋航空", "departure": "15:45", "duration_minutes": 260, "price": 900}, "od": {"carrier": "海南航空", "departure": "19:30", "duration_minutes": 200, "price": 3100}}
  - {user: '早上的不行', intent: refuse, event: referenced, referenced: [oa]}
- name: zh 33
  steps:
  - {user: '我想找[杭州](city)的', intent: find, label: goal}
  - offers: {"oa": {"carrier": "国航", "departure": "07:30", "duration_minutes": 190, "price": 1500}, "ob": {"carrier": "东航", "departure": "12:15", "duration_minutes": 140, "price": 2200}, "oc": {"carrier": "春秋航空", "departure": "15:45", "duration_minutes": 260, "price": 900}, "od": {"carrier": "海南航空", "departure": "19:30", "duration_minutes": 200, "price": 3100}}
  - {user: '一千五那个', intent: choose, event: switched, active: oa}
- name: zh 34
  steps:
  - {user: '我想找[杭州](city)的', intent: find, label: goal}
  - offers: {"oa": {"carrier": "国航", "departure": "07:30", "duration_minutes": 190, "price": 1500}, "ob": {"carrier": "东航", "departure": "12:15", "duration_minutes": 140, "price": 2200}, "oc": {"carrier": "春秋航空", "departure": "15:45", "duration_minutes": 260, "price": 900}, "od": {"carrier": "海南航空", "departure": "19:30", "duration_minutes": 200, "price": 3100}}
  - {user: '便宜点的', intent: choose, event: switched, active: oc}
- name: zh 35
  steps:
  - {user: '我想找[杭州](city)的', intent: find, label: goal}
  - offers: {"oa": {"carrier": "国航", "departure": "07:30", "duration_minutes": 190, "price": 1500}, "ob": {"carrier": "东航", "departure": "12:15", "duration_minutes": 140, "price": 2200}, "oc": {"carrier": "春秋航空", "departure": "15:45", "duration_minutes": 260, "price": 900}, "od": {"carrier": "海南航空", "departure": "19:30", "duration_minutes": 200, "price": 3100}}
  - {user: '晚上的吧', intent: choose, event: switched, active: od}
- name: zh 36
  steps:
  - {user: '我想找[杭州](city)的', intent: find, label: goal}
  - offers: {"oa": {"carrier": "国航", "departure": "07:30", "duration_minutes": 190, "price": 1500}, "ob": {"carrier": "东航", "departure": "12:15", "duration_minutes": 140, "price": 2200}, "oc": {"carrier": "春秋航空", "departure": "15:45", "duration_minutes": 260, "price": 900}, "od": {"carrier": "海南航空", "departure": "19:30", "duration_minutes": 200, "price": 3100}}
  - {user: '2和4不考虑', intent: refuse, event: referenced, referenced: [ob, od]}
- name: zh 37
  steps:
  - {user: '我想找[杭州](city)的', intent: find, label: goal}
  - offers: {"oa": {"carrier": "国航", "departure": "07:30", "duration_minutes": 190, "price": 1500}, "ob": {"carrier": "东航", "departure": "12:15", "duration_minutes": 140, "price": 2200}, "oc": {"carrier": "春秋航空", "departure": "15:45", "duration_minutes": 260, "price": 900}, "od": {"carrier": "海南航空", "departure": "19:30", "duration_minutes": 200, "price": 3100}}
  - {user: '18点以后的', intent: choose, event: switched, active: od}
- name: zh 38
  steps:
  - {user: '我想找[杭州](city)的', intent: find, label: goal}
  - offers: {"oa": {"carrier": "国航", "departure": "07:30", "duration_minutes": 190, "price": 1500}, "ob": {"carrier": "东航", "departure": "12:15", "duration_minutes": 140, "price": 2200}, "oc": {"carrier": "春秋航空", "departure": "15:45", "duration_minutes": 260, "price": 900}, "od": {"carrier": "海南航空", "departure": "19:30", "duration_minutes": 200, "price": 3100}}
  - {user: '我还是选第一个吧', intent: choose, event: switched, active: oa}
- name: zh 39
  steps:
  - {user: '我想找[杭州](city)的', intent: find, label: goal}
  - offers: {"oa": {"carrier": "国航", "departure": "07:30", "duration_minutes": 190, "price": 1500}, "ob": {"carrier": "东航", "departure": "12:15", "duration_minutes": 140, "price": 2200}, "oc": {"carrier": "春秋航空", "departure": "15:45", "duration_minutes": 260, "price": 900}, "od": {"carrier": "海南航空", "departure": "19:30", "duration_minutes": 200, "price": 3100}}
  - {user: '海南航空那班管饭吗', intent: question, event: switched, active: od}
- name: zh 40
  steps:
  - {user: '我想找[杭州](city)的', intent: find, label: goal}
  - offers: {"oa": {"carrier": "国航", "departure": "07:30", "duration_minutes": 190, "price": 1500}, "ob": {"carrier": "东航", "departure": "12:15", "duration_minutes": 140, "price": 2200}, "oc": {"carrier": "春秋航空", "departure": "15:45", "duration_minutes": 260, "price": 900}, "od": {"carrier": "海南航空", "departure": "19:30", "duration_minutes": 200, "price": 3100}}
  - {user: '九百的那个', intent: choose, event: switched, active: oc}
- name: zh 41
  steps:
  - {user: '我想找[杭州](city)的', intent: find, label: goal}
  - offers: {"oa": {"name": "联想小新", "color": "黑色", "weight_kg": 1.9, "price": 650}, "ob": {"name": "苹果MacBook Air", "color": "银色", "weight_kg": 1.1, "price": 1200}, "oc": {"name": "宏碁非凡", "color": "蓝色", "weight_kg": 2.4, "price": 480}, "od": {"name": "华为MateBook", "color": "白色", "weight_kg": 1.4, "price": 990}}
  - {user: '蓝色的', intent: choose, event: switched, active: oc}
- name: zh 42
  steps:
  - {user: '我想找[杭州](city)的', intent: find, label: goal}
  - offers: {"oa": {"name": "联想小新", "color": "黑色", "weight_kg": 1.9, "price": 650}, "ob": {"name": "苹果MacBook Air", "color": "银色", "weight_kg": 1.1, "price": 1200}, "oc": {"name": "宏碁非凡", "color": "蓝色", "weight_kg": 2.4, "price": 480}, "od": {"name": "华为MateBook", "color": "白色", "weight_kg": 1.4, "price": 990}}
  - {user: '最轻的那台', intent: choose, event: switched, active: ob}
- name: zh 43
  steps:
  - {user: '我想找[杭州](city)的', intent: find, label: goal}
  - offers: {"oa": {"name": "联想小新", "color": "黑色", "weight_kg": 1.9, "price": 650}, "ob": {"name": "苹果MacBook Air", "color": "银色", "weight_kg": 1.1, "price": 1200}, "oc": {"name": "宏碁非凡", "color": "蓝色", "weight_kg": 2.4, "price": 480}, "od": {"name": "华为MateBook", "color": "白色", "weight_kg": 1.4, "price": 990}}
  - {user: '白的那个吧', intent: choose, event: switched, active: od}
- name: zh 44
  steps:
  - {user: '我想找[杭州](city)的', intent: find, label: goal}
  - offers: {"oa": {"name": "联想小新", "color": "黑色", "weight_kg": 1.9, "price": 650}, "ob": {"name": "苹果MacBook Air", "color": "银色", "weight_kg": 1.1, "price": 1200}, "oc": {"name": "宏碁非凡", "color": "蓝色", "weight_kg": 2.4, "price": 480}, "od": {"name": "华为MateBook", "color": "白色", "weight_kg": 1.4, "price": 990}}
  - {user: '不要苹果', intent: refuse, event: referenced, referenced: [ob]}
- name: zh 45
  steps:
  - {user: '我想找[杭州](city)的', intent: find, label: goal}
  - offers: {"oa": {"name": "联想小新", "color": "黑色", "weight_kg": 1.9, "price": 650}, "ob": {"name": "苹果MacBook Air", "color": "银色", "weight_kg": 1.1, "price": 1200}, "oc": {"name": "宏碁非凡", "color": "蓝色", "weight_kg": 2.4, "price": 480}, "od": {"name": "华为MateBook", "color": "白色", "weight_kg": 1.4, "price": 990}}
  - {user: '银色那款我不喜欢', intent: refuse, event: referenced, referenced: [ob]}
- name: zh 46
  steps:
  - {user: '我想找[杭州](city)的', intent: find, label: goal}
  - offers: {"oa": {"name": "联想小新", "color": "黑色", "weight_kg": 1.9, "price": 650}, "ob": {"name": "苹果MacBook Air", "color": "银色", "weight_kg": 1.1, "price": 1200}, "oc": {"name": "宏碁非凡", "color": "蓝色", "weight_kg": 2.4, "price": 480}, "od": {"name": "华为MateBook", "color": "白色", "weight_kg": 1.4, "price": 990}}
  - {user: '宏碁和联想都加购物车', intent: add, event: referenced, referenced: [oa, oc]}
- name: zh 47
  steps:
  - {user: '我想找[杭州](city)的', intent: find, label: goal}
  - offers: {"oa": {"name": "联想小新", "color": "黑色", "weight_kg": 1.9, "price": 650}, "ob": {"name": "苹果MacBook Air", "color": "银色", "weight_kg": 1.1, "price": 1200}, "oc": {"name": "宏碁非凡", "color": "蓝色", "weight_kg": 2.4, "price": 480}, "od": {"name": "华为MateBook", "color": "白色", "weight_kg": 1.4, "price": 990}}
  - {user: '最贵的', intent: choose, event: switched, active: ob}
- name: zh 48
  steps:
  - {user: '我想找[杭州](city)的', intent: find, label: goal}
  - offers: {"oa": {"name": "联想小新", "color": "黑色", "weight_kg": 1.9, "price": 650}, "ob": {"name": "苹果MacBook Air", "color": "银色", "weight_kg": 1.1, "price": 1200}, "oc": {"name": "宏碁非凡", "color": "蓝色", "weight_kg": 2.4, "price": 480}, "od": {"name": "华为MateBook", "color": "白色", "weight_kg": 1.4, "price": 990}}
  - {user: '华为那台多重', intent: question, event: switched, active: od}
- name: zh 49
  steps:
  - {user: '我想找[杭州](city)的', intent: find, label: goal}
  - offers: {"oa": {"name": "联想小新", "color": "黑色", "weight_kg": 1.9, "price": 650}, "ob": {"name": "苹果MacBook Air", "color": "银色", "weight_kg": 1.1, "price": 1200}, "oc": {"name": "宏碁非凡", "color": "蓝色", "weight_kg": 2.4, "price": 480}, "od": {"name": "华为MateBook", "color": "白色", "weight_kg": 1.4, "price": 990}}
  - {user: '1.4公斤的', intent: choose, event: switched, active: od}
- name: zh 50
  steps:
  - {user: '我想找[杭州](city)的', intent: find, label: goal}
  - offers: {"oa": {"name": "联想小新", "color": "黑色", "weight_kg": 1.9, "price": 650}, "ob": {"name": "苹果MacBook Air", "color": "银色", "weight_kg": 1.1, "price": 1200}, "oc": {"name": "宏碁非凡", "color": "蓝色", "weight_kg": 2.4, "price": 480}, "od": {"name": "华为MateBook", "color": "白色", "weight_kg": 1.4, "price": 990}}
  - {user: '1000左右的', intent: choose, event: switched, active: od}
- name: zh 51
  steps:
  - {user: '我想找[杭州](city)的', intent: find, label: goal}
  - offers: {"oa": {"name": "联想小新", "color": "黑色", "weight_kg": 1.9, "price": 650}, "ob": {"name": "苹果MacBook Air", "color": "银色", "weight_kg": 1.1, "price": 1200}, "oc": {"name": "宏碁非凡", "color": "蓝色", "weight_kg": 2.4, "price": 480}, "od": {"name": "华为MateBook", "color": "白色", "weight_kg": 1.4, "price": 990}}
  - {user: '最上面那个', intent: choose, event: switched, active: oa}
- name: zh 52
  steps:
  - {user: '我想找[杭州](city)的', intent: find, label: goal}
  - offers: {"oa": {"name": "联想小新", "color": "黑色", "weight_kg": 1.9, "price": 650}, "ob": {"name": "苹果MacBook Air", "color": "银色", "weight_kg": 1.1, "price": 1200}, "oc": {"name": "宏碁非凡", "color": "蓝色", "weight_kg": 2.4, "price": 480}, "od": {"name": "华为MateBook", "color": "白色", "weight_kg": 1.4, "price": 990}}
  - {user: '黑色的比蓝色的好吗', intent: weigh_up, event: referenced, referenced: [oa, oc]}
- name: zh 53
  steps:
  - {user: '我想找[杭州](city)的', intent: find, label: goal}
  - offers: {"oa": {"name": "联想小新", "color": "黑色", "weight_kg": 1.9, "price": 650}, "ob": {"name": "苹果MacBook Air", "color": "银色", "weight_kg": 1.1, "price": 1200}, "oc": {"name": "宏碁非凡", "color": "蓝色", "weight_kg": 2.4, "price": 480}, "od": {"name": "华为MateBook", "color": "白色", "weight_kg": 1.4, "price": 990}}
  - {user: '苹果，啊不，华为', intent: choose, event: switched, active: od}
- name: zh 54
  steps:
  - {user: '我想找[杭州](city)的', intent: find, label: goal}
  - offers: {"oa": {"name": "联想小新", "color": "黑色", "weight_kg": 1.9, "price": 650}, "ob": {"name": "苹果MacBook Air", "color": "银色", "weight_kg": 1.1, "price": 1200}, "oc": {"name": "宏碁非凡", "color": "蓝色", "weight_kg": 2.4, "price": 480}, "od": {"name": "华为MateBook", "color": "白色", "weight_kg": 1.4, "price": 990}}
  - {user: '前两个都不要', intent: refuse, event: referenced, referenced: [oa, ob]}
- name: zh 55
  steps:
  - {user: '我想找[杭州](city)的', intent: find, label: goal}
  - offers: {"oa": {"name": "联想小新", "color": "黑色", "weight_kg": 1.9, "price": 650}, "ob": {"name": "苹果MacBook Air", "color": "银色", "weight_kg": 1.1, "price": 1200}, "oc": {"name": "宏碁非凡", "color": "蓝色", "weight_kg": 2.4, "price": 480}, "od": {"name": "华为MateBook", "color": "白色", "weight_kg": 1.4, "price": 990}}
  - {user: '重量最小的', intent: choose, event: switched, active: ob}
- name: zh 56
  steps:
  - {user: '我想找[杭州](city)的', intent: find, label: goal}
  - offers: {"oa": {"name": "联想小新", "color": "黑色", "weight_kg": 1.9, "price": 650}, "ob": {"name": "苹果MacBook Air", "color": "银色", "weight_kg": 1.1, "price": 1200}, "oc": {"name": "宏碁非凡", "color": "蓝色", "weight_kg": 2.4, "price": 480}, "od": {"name": "华为MateBook", "color": "白色", "weight_kg": 1.4, "price": 990}}
  - {user: '选b', intent: choose, event: switched, active: ob}
- name: zh 57
  steps:
  - {user: '我想找[杭州](city)的', intent: find, label: goal}
  - offers: {"oa": {"name": "联想小新", "color": "黑色", "weight_kg": 1.9, "price": 650}, "ob": {"name": "苹果MacBook Air", "color": "银色", "weight_kg": 1.1, "price": 1200}, "oc": {"name": "宏碁非凡", "color": "蓝色", "weight_kg": 2.4, "price": 480}, "od": {"name": "华为MateBook", "color": "白色", "weight_kg": 1.4, "price": 990}}
  - {user: '最便宜的两台', intent: add, event: referenced, referenced: [oa, oc]}
- name: zh 58
  steps:
  - {user: '我想找[杭州](city)的', intent: find, label: goal}
  - offers: {"oa": {"name": "联想小新", "color": "黑色", "weight_kg": 1.9, "price": 650}, "ob": {"name": "苹果MacBook Air", "color": "银色", "weight_kg": 1.1, "price": 1200}, "oc": {"name": "宏碁非凡", "color": "蓝色", "weight_kg": 2.4, "price": 480}, "od": {"name": "华为MateBook", "color": "白色", "weight_kg": 1.4, "price": 990}}
  - {user: '戴尔那台', intent: choose, event: ambiguous}
- name: zh 59
  steps:
  - {user: '我想找[杭州](city)的', intent: find, label: goal}
  - offers: {"oa": {"name": "联想小新", "color": "黑色", "weight_kg": 1.9, "price": 650}, "ob": {"name": "苹果MacBook Air", "color": "银色", "weight_kg": 1.1, "price": 1200}, "oc": {"name": "宏碁非凡", "color": "蓝色", "weight_kg": 2.4, "price": 480}, "od": {"name": "华为MateBook", "color": "白色", "weight_kg": 1.4, "price": 990}}
  - {user: '你们下周上班吗', intent: question, event: same}
- name: zh 60
  steps:
  - {user: '我想找[杭州](city)的', intent: find, label: goal}
  - offers: {"oa": {"name": "联想小新", "color": "黑色", "weight_kg": 1.9, "price": 650}, "ob": {"name": "苹果MacBook Air", "color": "银色", "weight_kg": 1.1, "price": 1200}, "oc": {"name": "宏碁非凡", "color": "蓝色", "weight_kg": 2.4, "price": 480}, "od": {"name": "华为MateBook", "color": "白色", "weight_kg": 1.4, "price": 990}}
  - {user: '不要宏碁，要联想', intent: choose, event: switched, active: oa}
