# Model-written and model-labelled.
config:
  language: ru
  slots: [size, district, product, subject, genre, service, city]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou}
conversations:
- name: зимние шины
  steps:
  - {user: 'здрасте, нужна зимняя резина [R16](size)', intent: search, label: r16}
  - offers:
      kama: {name: Кама Евро, price: 4300, type: шипованная, country: Россия}
      nordman: {name: Nordman 8, price: 6900, type: шипованная, country: Финляндия}
      yoko: {name: Yokohama IceGuard, price: 8200, type: липучка, country: Япония}
      michelin: {name: Michelin X-Ice, price: 11500, type: липучка, country: Франция}
  - {user: 'японская какого года выпуска?', intent: ask, event: switched, active: yoko}
  - {user: 'а то первый снег уже выпал а я на летней', intent: chat, event: same, active: yoko}
  - {user: 'сравни обе шипованные', intent: compare, event: referenced, referenced: [kama, nordman]}
  - {user: 'каму не надо, была уже', intent: reject, event: referenced, referenced: [kama]}
  - {user: 'нордман сильно шумит?', intent: ask, event: switched, active: nordman}
  - {user: 'а на [R17](size) что есть', intent: search, event: created, label: r17}
  - offers:
      pirelli: {name: Pirelli Ice Zero, price: 12400, type: шипованная, country: Италия}
      hankook: {name: Hankook Winter, price: 9700, type: липучка, country: Корея}
  - {user: 'та что подешевле в наличии?', intent: ask, event: switched, active: hankook}
  - {user: 'не, давай обратно к [R16](size)', intent: go_back, event: switched, active: r16}
  - {user: 'беру за 6900, 4 штуки', intent: select, event: switched, active: nordman}
- name: баня
  steps:
  - {user: 'хотим баньку на субботу в [Сокольниках](district)', intent: search, label: sokol}
  - offers:
      berloga: {name: Берлога, price: 2500, capacity: 8, features: "на дровах, купель"}
      laguna: {name: Лагуна, price: 3200, capacity: 10, features: "бассейн, караоке"}
      izba: {name: Избушка, price: 1500, capacity: 4, features: мангал}
      usadba: {name: Усадьба, price: 5000, capacity: 16, features: "бассейн, бильярд"}
  - {user: 'в берлоге веники свои или покупать', intent: ask, event: switched, active: berloga}
  - {user: 'на 2 часа можно?', intent: ask, event: same, active: berloga}
  - {user: 'избушка отпадает, нас шестеро', intent: reject, event: referenced, referenced: [izba]}
  - {user: 'давайте ту что с бассейном', intent: select, event: ambiguous}
  - {user: 'лагуну', intent: select, event: switched, active: laguna}
  - {user: 'со своей едой пускают?', intent: ask, event: same, active: laguna}
  - {user: 'а в самой большой парковка есть', intent: ask, event: switched, active: usadba}
  - {user: 'короче мужики посовещались и хотят которая на дровах, бронируйте', intent: select, event: switched, active: berloga}
  - {user: 'спс, в последний раз парились год назад))', intent: chat, event: same, active: berloga}
- name: вклады
  steps:
  - {user: 'Добрый день. Хочу открыть [вклад](product)', intent: search, label: vklad}
  - offers:
      start: {name: Быстрый старт, rate: 16%, term: 3 месяца, description: без пополнения}
      kopilka: {name: Копилка, rate: 13%, term: 12 месяцев, description: с пополнением}
      max: {name: Максимальный доход, rate: 18%, term: 6 месяцев, description: проценты в конце срока}
      pens: {name: Пенсионный, rate: 14%, term: 24 месяца, description: частичное снятие}
  - {user: 'Какая минимальная сумма там, где самая высокая ставка?', intent: ask, event: switched, active: max}
  - {user: 'Во-первых, он застрахован? Во-вторых, нужно ли идти в отделение?', intent: ask, event: same, active: max}
  - {user: 'Пенсионный мне не подходит', intent: reject, event: referenced, referenced: [pens]}
  - {user: 'Чем первый отличается от второго?', intent: compare, event: referenced, referenced: [start, kopilka]}
  - {user: 'Давайте тот, что на год', intent: select, event: switched, active: kopilka}
  - {user: 'Можно открыть его на третье лицо?', intent: ask, event: same, active: kopilka}
  - {user: 'Хотя нет, лучше под 16 процентов', intent: select, event: switched, active: start}
  - {user: 'А какие у вас [кредитные карты](product)?', intent: search, event: created, label: karty}
  - {user: 'Ладно, это потом. Вернёмся к [вкладам](product)', intent: go_back, event: switched, active: vklad}
- name: репетиторы
  steps:
  - {user: 'ищу сыну репетитора по [математике](subject)', intent: search, label: math}
  - offers:
      olga: {name: Ольга Смирнова, price: 1800, experience: 22 года, format: у себя дома}
      artem: {name: Артём Волков, price: 900, experience: 2 года, format: онлайн}
      marina: {name: Марина Ким, price: 1400, experience: 9 лет, format: с выездом}
  - {user: 'у ольги есть время по вечерам?', intent: ask, event: switched, active: olga}
  - {user: 'онлайн не хотим, он там в телефоне сидит', intent: reject, event: referenced, referenced: [artem]}
  - {user: 'еще кто нибудь есть?', intent: more, event: same, active: olga}
  - offers:
      igor: {name: Игорь Лебедев, price: 2500, experience: 15 лет, format: в центре}
      dina: {name: Дина Сафина, price: 1200, experience: 5 лет, format: в мини-группе}
      pavel: {name: Павел Орлов, price: 1600, experience: 7 лет, format: у себя дома}
  - {user: 'последний к огэ готовит?', intent: ask, event: switched, active: pavel}
  - {user: 'у нас за вторую четверть тройка выходит, я в ужасе', intent: chat, event: same, active: pavel}
  - {user: 'у кого отзывы лучше, у него или у лебедева', intent: compare, event: referenced, referenced: [pavel, igor]}
  - {user: 'запишите к дине', intent: select, event: switched, active: dina}
  - {user: 'ой нет, не к дине а к марине, из прошлого списка', intent: select, event: switched, active: marina}
  - {user: 'первое занятие бесплатное?', intent: ask, event: same, active: marina}
- name: пуховики
  steps:
  - {user: 'привет нужен [пуховик](product)', intent: search, label: puh}
  - offers:
      aliaska: {name: Аляска, price: 14990, color: хаки, length: 95 см, filling: пух}
      oblako: {name: Облако, price: 7990, color: белый, length: 60 см, filling: синтепон}
      taiga: {name: Тайга, price: 21990, color: чёрный, length: 120 см, filling: пух}
      siti: {name: Сити, price: 9990, color: бордовый, length: 80 см, filling: холлофайбер}
  - {user: 'самый длинный до скольки градусов', intent: ask, event: switched, active: taiga}
  - {user: '46 размер есть?', intent: ask, event: same, active: taiga}
  - {user: 'белый точно нет я на метро езжу', intent: reject, event: referenced, referenced: [oblako]}
  - {user: 'у бордового капюшон отстегивается?', intent: ask, event: switched, active: siti}
  - {user: 'с черными ботинками норм будет смотреться?', intent: ask, event: same, active: siti}
  - {user: 'отложите на примерку оба которые на пуху', intent: add, event: referenced, referenced: [aliaska, taiga]}
  - {user: 'а хотя че мерить, оформляйте аляску', intent: select, event: switched, active: aliaska}
  - {user: 'пасиб', intent: chat, event: same, active: aliaska}
- name: настольные игры
  steps:
  - {user: 'посоветуйте настолку, [стратегию](genre) какую нить', intent: search, label: strat}
  - offers:
      kark: {name: Каркассон, price: 1990, duration: 40 минут, theme: средневековье}
      mars: {name: Покорение Марса, price: 4490, duration: 120 минут, theme: космос}
      kryl: {name: Крылья, price: 3990, duration: 60 минут, theme: птицы}
      bilet: {name: Билет на поезд, price: 3490, duration: 50 минут, theme: железные дороги}
  - {user: 'та что про птиц вдвоем играется?', intent: ask, event: switched, active: kryl}
  - {user: 'каркасон у нас уже есть, убери', intent: reject, event: referenced, referenced: [kark]}
  - {user: 'в самой дорогой правила сложные?', intent: ask, event: switched, active: mars}
  - {user: 'сравни две последние', intent: compare, event: referenced, referenced: [kryl, bilet]}
  - {user: 'кидай в корзину 4ю', intent: add, event: switched, active: bilet}
  - {user: 'ну вы просто космос, так быстро отвечаете', intent: chat, event: same, active: bilet}
  - {user: 'а [детективные](genre) есть?', intent: search, event: created, label: detektiv}
  - offers:
      kluedo: {name: Клуэдо, price: 2790, duration: 45 минут, theme: особняк}
      mikro: {name: МикроМакро, price: 1790, duration: 20 минут, theme: город}
  - {user: 'обе давай', intent: add, event: referenced, referenced: [kluedo, mikro]}
- name: переезд
  steps:
  - {user: 'нужен [квартирный переезд](service) на выходных', intent: search, label: pereezd}
  - offers:
      kabluk: {name: Ларгус, price: 1900, capacity: 700 кг, description: без грузчиков}
      gazel: {name: Газель стандарт, price: 4200, capacity: 1500 кг, description: один грузчик}
      gazelxl: {name: Газель удлинённая, price: 5900, capacity: 2000 кг, description: два грузчика}
      foton: {name: Фотон, price: 9500, capacity: 5000 кг, description: гидроборт и упаковка}
  - {user: 'газель давайте', intent: select, event: ambiguous}
  - {user: 'удлиненную', intent: select, event: switched, active: gazelxl}
  - {user: 'подъем на 4 этаж входит?', intent: ask, event: same, active: gazelxl}
  - {user: 'без грузчиков вариант сразу мимо, у меня спина', intent: reject, event: referenced, referenced: [kabluk]}
  - {user: 'а который с гидробортом во двор заедет?', intent: ask, event: switched, active: foton}
  - {user: 'в чем разница между газелями', intent: compare, event: referenced, referenced: [gazel, gazelxl]}
  - {user: 'вещей не так много, хватит той что за 4200', intent: select, event: switched, active: gazel}
  - {user: 'оплата после?', intent: ask, event: same, active: gazel}
- name: санатории
  steps:
  - {user: 'Здравствуйте, подберите санаторий в [Кисловодске](city)', intent: search, label: kislovodsk}
  - offers:
      rodnik: {name: Родник, price: 5600, profile: сердце и сосуды, rating: 4.5}
      zarya: {name: Заря, price: 7800, profile: суставы, rating: 4.8}
      elbrus: {name: Эльбрус, price: 4100, profile: органы дыхания, rating: 4.0}
  - {user: 'Где суставы лечат, там питание трёхразовое?', intent: ask, event: switched, active: zarya}
  - {user: 'А гору Эльбрус там из окон видно?', intent: ask, event: same, active: zarya}
  - {user: 'Далеко ли от Родника до парка', intent: ask, event: switched, active: rodnik}
  - {user: 'С самым низким рейтингом не предлагайте', intent: reject, event: referenced, referenced: [elbrus]}
  - {user: 'Сравните оставшиеся по процедурам', intent: compare, event: referenced, referenced: [rodnik, zarya]}
  - {user: 'Остановлюсь всё-таки на Заре', intent: select, event: switched, active: zarya}
