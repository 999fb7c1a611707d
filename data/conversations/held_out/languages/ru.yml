# Model-written and model-labelled.
config:
  language: ru
  slots: [жанр, игроков, услуга, метро, подарок, кому]
  acts: {find: inform, choose: switch_frame, resume: switch_frame, add: select_frames, question: request,
         weigh_up: request_compare, others: request_alts, agree: affirm, refuse: negate, smalltalk: thankyou}
conversations:
- name: 'Квест на день рождения'
  tags: [games]
  steps:
  - {user: 'прив нужен квест [хоррор](жанр) на субботу', intent: find, label: horror}
  - {user: 'нас [пятеро]{"entity": "игроков", "value": "5"}', intent: find, event: same, active: horror}
  - {offers: {
      lech: {quest_id: 1841, title: "Заброшенная лечебница доктора Штерна", start: "18:30", duration_min: 90, price: "7 500 ₽", rating: 9.6, tags: ["с актёрами", "полная темнота"]},
      kukl: {quest_id: 1907, title: "Дом кукольника", start: "15:00", duration_min: 60, price: "4 000 ₽", rating: 8.9, tags: ["без актёров", "много загадок"]},
      pere: {quest_id: 2033, title: "Перевал: пропавшая экспедиция", start: "21:00", duration_min: 75, price: "5 500 ₽", rating: 9.2, tags: ["с актёрами", "спецэффекты"]},
      ved: {quest_id: 2110, title: "Ведьмина топь", start: "12:30", duration_min: 50, price: "3 200 ₽", rating: 7.8, tags: ["без актёров", "можно с детьми"]}}}
  - {user: 'а в лечебнице сильно страшно?', intent: question, event: switched, active: lech}
  - {user: 'ведьму убери, детский сад какойто', intent: refuse, event: referenced, active: lech, referenced: [ved]}
  - {user: 'давай тот что с актерами', intent: choose, event: ambiguous, active: lech, referenced: [lech, pere]}
  - {user: 'который за пять с половиной', intent: choose, event: switched, active: pere}
  - {user: 'я в первый раз вобще иду если че))', intent: smalltalk, event: same, active: pere}
  - {user: 'чем кукольник от перевала отличается', intent: weigh_up, event: referenced, active: pere, referenced: [kukl, pere]}
  - {user: 'не, давай на полседьмого лучше', intent: choose, event: switched, active: lech}
  - {user: 'парковка там есть?', intent: question, event: same, active: lech}
  - {user: 'блин девчонки боятся. глянь [детективы]{"entity": "жанр", "value": "детектив"}', intent: find, label: det, event: created, active: det}
  - {offers: {
      expr: {quest_id: 3015, title: "Убийство в ночном экспрессе", start: "17:00", duration_min: 60, price: "4 800 ₽", rating: 9.1, tags: ["ролевой"]},
      bake: {quest_id: 3062, title: "Тайна Бейкер-стрит", start: "19:15", duration_min: 80, price: "6 000 ₽", rating: 9.4, tags: ["механические загадки"]}}}
  - {user: 'за 6к это со всех или с человека', intent: question, event: switched, active: bake}
  - {user: 'дороговато, тогда другой', intent: choose, event: switched, active: expr}
  - {user: 'ща 5 сек в чат им скину', intent: smalltalk, event: same, active: expr}
  - {user: 'ахах передумали, верни [хорроры]{"entity": "жанр", "value": "хоррор"}', intent: resume, event: switched, active: horror}
  - {user: 'третий ой то есть второй', intent: choose, event: switched, active: kukl}
  - {user: 'ага бронь', intent: agree, event: same, active: kukl}
  - {user: 'спс от души', intent: smalltalk, event: same, active: kukl}
- name: 'Запись в салон'
  tags: [beauty]
  steps:
  - {user: 'здрасте хочу на [стрижку]{"entity": "услуга", "value": "стрижка"} завтра у [таганской]{"entity": "метро", "value": "Таганская"}', intent: find, label: str}
  - {offers: {
      olga: {slot_id: "s-60412", master: "Ольга Воронцова", grade: "топ-стилист", salon: "Студия красоты «Локон»", time: "10:00", price: 4200, reviews_count: 312},
      artem: {slot_id: "s-60438", master: "Артём Гусев", grade: "стилист", salon: "Парикмахерская «Чёлка»", time: "13:30", price: 2500, reviews_count: 87},
      mari: {slot_id: "s-60455", master: "Мария Ким", grade: "стажёр", salon: "Студия красоты «Локон»", time: "16:00", price: 900, reviews_count: 6},
      nata: {slot_id: "s-60471", master: "Наталья Белых", grade: "стилист", salon: "Салон «Шёлк»", time: "19:00", price: 2900, reviews_count: 154},
      dina: {slot_id: "s-60490", master: "Динара Сафина", grade: "арт-директор", salon: "Бюро «Пробор»", time: "20:30", price: 6500, reviews_count: 240}}}
  - {user: 'у артема укладка входит в цену?', intent: question, event: switched, active: artem}
  - {user: 'тока не к стажеру пож', intent: refuse, event: referenced, active: artem, referenced: [mari]}
  - {user: 'к той у кого больше всего отзывов', intent: choose, event: switched, active: olga}
  - {user: 'меня в последний раз так обкорнали что 2 месяца в шапке ходила', intent: smalltalk, event: same, active: olga}
  - {user: 'ой утром же не могу. из вечерних что подешевле', intent: choose, event: switched, active: nata}
  - {user: 'а кто лучше с кудрями работает наташа или динара', intent: weigh_up, event: referenced, active: nata, referenced: [nata, dina]}
  - {user: 'или запишите к светлане', intent: choose, event: ambiguous, active: nata}
  - {user: 'а почему у последней так дорого', intent: question, event: switched, active: dina}
  - {user: 'еще [брови](услуга) надо бы', intent: find, label: brov, event: created, active: brov}
  - {offers: {
      lami: {slot_id: "s-71102", master: "Алина Жукова", service: "Ламинирование бровей", time: "11:15", price: 2200},
      hna: {slot_id: "s-71126", master: "Алина Жукова", service: "Окрашивание хной", time: "17:45", price: 1500},
      vosk: {slot_id: "s-71140", master: "Вера Лапина", service: "Коррекция воском", time: "18:15", price: 800}}}
  - {user: 'к алине давайте', intent: choose, event: ambiguous, active: brov, referenced: [lami, hna]}
  - {user: 'на без пятнадцати шесть', intent: choose, event: switched, active: hna}
  - {user: 'скок держится?', intent: question, event: same, active: hna}
  - {user: 'ламинирование и воск точно не надо', intent: refuse, event: referenced, active: hna, referenced: [lami, vosk]}
  - {user: 'вернемся к [стрижке]{"entity": "услуга", "value": "стрижка"}', intent: resume, event: switched, active: str}
  - {user: 'к белых запишите всетаки', intent: choose, event: switched, active: nata}
  - {user: 'да да все верно', intent: agree, event: same, active: nata}
- name: 'Подарок коллеге'
  tags: [gifts]
  steps:
  - {user: 'нужен [подарочный набор](подарок) [коллеге]{"entity": "кому", "value": "коллега"} есть идеи?', intent: find, label: nab}
  - {offers: {
      chai: {sku: 774120, name: "Чайная коллекция «Байкальский вечер»", contents: ["иван-чай", "кедровые орехи", "варенье из шишек"], packaging: "деревянный ящик", price: "2 490,00", delivery: "завтра"},
      kofe: {sku: 774355, name: "Набор кофемана «Бодрое утро»", contents: ["кофе в зёрнах", "медная турка"], packaging: "крафтовая коробка", price: "3 790,00", delivery: "в четверг"},
      bany: {sku: 775018, name: "Банный набор «С лёгким паром»", contents: ["шапка", "рукавица", "пихтовое масло"], packaging: "холщовый мешок", price: "1 350,00", delivery: "сегодня"}}}
  - {user: 'банный както неловко дарить, нет', intent: refuse, event: referenced, active: nab, referenced: [bany]}
  - {user: 'а еще че есть', intent: others, event: same, active: nab}
  - {offers: {
      syr: {sku: 776201, name: "Сырная корзина «Ферма»", contents: ["камамбер", "мёд", "грецкие орехи"], packaging: "плетёная корзина", price: "4 900,00", delivery: "в пятницу"},
      ofis: {sku: 776340, name: "Деловой набор «Стратег»", contents: ["ежедневник", "перьевая ручка"], packaging: "футляр", price: "2 000,00", delivery: "завтра"},
      uyut: {sku: 776589, name: "Набор «Тёплый дом»", contents: ["плед", "свеча", "какао"], packaging: "шляпная коробка", price: "3 300,00", delivery: "в среду"}}}
  - {user: 'на втором гравировку сделать можно?', intent: question, event: switched, active: ofis}
  - {user: 'ему 50 стукнет, скидываемся всем третьим отделом', intent: smalltalk, event: same, active: ofis}
  - {user: 'мне с пледом нравится', intent: choose, event: switched, active: uyut}
  - {user: 'что солиднее смотрится, с пледом или тот с туркой', intent: weigh_up, event: referenced, active: uyut, referenced: [kofe, uyut]}
  - {user: 'а корзина не испортится за выхи?', intent: question, event: switched, active: syr}
  - {user: 'может лучше [сертификат](подарок) вообще', intent: find, label: sert, event: created, active: sert}
  - {offers: {
      aero: {sku: 880014, name: "Полёт в аэротрубе", valid_months: 6, price: "5 000,00"},
      gonch: {sku: 880072, name: "Гончарный мастер-класс на двоих", valid_months: 12, price: "4 400,00"},
      mass: {sku: 880105, name: "Тайский массаж", valid_months: 3, price: "3 600,00"}}}
  - {user: 'тот который год действует', intent: choose, event: switched, active: gonch}
  - {user: 'а в трубе ограничение по весу есть', intent: question, event: switched, active: aero}
  - {user: 'не, все три мимо, он никуда не пойдет', intent: refuse, event: referenced, active: aero, referenced: [aero, gonch, mass]}
  - {user: 'берем чайный из самого начала', intent: choose, event: switched, active: chai}
  - {user: 'и стратега к нему, короче оба', intent: add, event: referenced, active: chai, referenced: [chai, ofis]}
  - {user: 'пасиб, 100 лет так быстро не выбирала', intent: smalltalk, event: same, active: chai}
