# Model-written and model-labelled.
config:
  language: ru
  slots: [furniture, genre, players, service, district, day, movers, pet, age, city, speed]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou, agree: affirm}
conversations:
- name: мебель после ремонта
  steps:
  - {user: 'доделали наконец ремонт, теперь нужен [диван](furniture)', intent: search, label: divan}
  - offers:
      oslo: {name: Осло, shape: прямой, fabric: рогожка, color: серый, price: 34900}
      madrid: {name: Мадрид, shape: угловой, fabric: велюр, color: изумрудный, price: 58900}
      boston: {name: Бостон, shape: прямой, fabric: экокожа, color: коричневый, price: 41500}
      loft: {name: Лофт, shape: модульный, fabric: шенилл, color: серый, price: 76000}
  - {user: 'угол у мадрида на какую сторону?', intent: ask, event: switched, active: madrid}
  - {user: 'а в сером он бывает', intent: ask, event: same, active: madrid}
  - {user: 'экокожу не предлагайте, у нас такой за год облез', intent: reject, event: referenced, referenced: [boston]}
  - {user: 'самый дорогой и самый дешевый чем отличаются кроме цены', intent: compare, event: referenced, referenced: [loft, oslo]}
  - {user: 'муж из кухни орет что хочет модульный, ну пусть будет по его', intent: select, event: switched, active: loft}
  - {user: 'подъем на второй этаж платный?', intent: ask, event: same, active: loft}
  - {user: 'а ждать сколько', intent: ask, event: same, active: loft}
  - {user: 'два месяца?! нет уж', intent: reject, event: referenced, referenced: [loft]}
  - {user: 'тогда осло', intent: search, event: switched, active: oslo}
  - {user: 'покажите к нему [кресла](furniture)', intent: search, event: created, label: kreslo}
  - offers:
      uyut: {name: Уют, shape: качалка, fabric: букле, color: молочный, price: 18700}
      retro: {name: Ретро, shape: с ушами, fabric: велюр, color: горчичный, price: 22300}
  - {user: 'горчичное прям огонь', intent: select, event: switched, active: retro}
  - {user: 'качалка какой вес выдерживает', intent: ask, event: switched, active: uyut}
  - {user: 'оба кресла в корзину, гулять так гулять', intent: add, event: referenced, referenced: [uyut, retro]}
- name: квест на день рождения
  steps:
  - {user: 'ку, есть [хоррор](genre) квесты?', intent: search, label: horror}
  - {user: 'нас [4](players) если че', intent: search, event: same, active: horror}
  - offers:
      palata: {name: Палата 13, duration: 60 мин, actors: true, age_limit: 18+, price: 5000}
      dom: {name: Дом на болоте, duration: 90 мин, actors: true, age_limit: 16+, price: 6500}
      kukla: {name: Кукольник, duration: 50 мин, actors: false, age_limit: 12+, price: 3500}
  - {user: 'без актеров скучно, минус', intent: reject, event: referenced, referenced: [kukla]}
  - {user: 'из оставшихся какой страшнее', intent: compare, event: referenced, referenced: [palata, dom]}
  - {user: 'го в палату', intent: select, event: switched, active: palata}
  - {user: 'там трогают?', intent: ask, event: same, active: palata}
  - {user: 'блин одной из нас 17, отпадает', intent: reject, event: referenced, referenced: [palata]}
  - {user: 'на болоте переодеваться надо?', intent: ask, event: switched, active: dom}
  - {user: 'девчонки струсили ахах, давай [детектив](genre)', intent: search, event: created, label: det}
  - offers:
      express: {name: Ночной экспресс, duration: 75 мин, difficulty: средний, price: 4800}
      muzey: {name: Кража в музее, duration: 60 мин, difficulty: лёгкий, price: 4000}
      delo: {name: Дело антиквара, duration: 100 мин, difficulty: сложный, price: 5600}
  - {user: 'хотим про шерлока', intent: select, event: ambiguous}
  - {user: 'пон, тогда антиквара', intent: select, event: switched, active: delo}
  - {user: 'мы в первый раз, подсказки дают?', intent: ask, event: same, active: delo}
  - {user: 'а на тот что за 4к скидка имениннику есть', intent: ask, event: switched, active: muzey}
  - {user: 'норм, го', intent: agree, event: same, active: muzey}
  - {user: 'пасиб, ща всем скину', intent: chat, event: same, active: muzey}
- name: запись в салон
  steps:
  - {user: 'Девочки здравствуйте, можно на [маникюр](service)', intent: search, label: mani}
  - {user: 'в салон на [Соколе](district)', intent: search, event: same, active: mani}
  - offers:
      alina: {name: Алина, level: топ-мастер, day: среда, time: "11:00", price: 3200}
      gulya: {name: Гульнара, level: мастер, day: среда, time: "19:30", price: 2400}
      vika: {name: Виктория, level: стажёр, day: четверг, time: "15:00", price: 1200}
  - {user: 'Мне на среду', intent: select, event: ambiguous}
  - {user: 'к Гульнаре, я до шести работаю', intent: select, event: switched, active: gulya}
  - {user: 'Снятие входит?', intent: ask, event: same, active: gulya}
  - {user: 'В прошлый раз мне Алина френч делала, а эта девушка так умеет?', intent: ask, event: same, active: gulya}
  - {user: 'А стажер долго делает?', intent: ask, event: switched, active: vika}
  - {user: 'Ой нет, столько я не высижу', intent: reject, event: referenced, referenced: [vika]}
  - {user: 'Давайте предыдущий вариант', intent: go_back, event: switched, active: gulya}
  - {user: 'А другие окошки есть?', intent: more, event: same, active: gulya}
  - offers:
      marina: {name: Марина, level: мастер, day: суббота, time: "10:00", price: 2400}
      sabina: {name: Сабина, level: топ-мастер, day: воскресенье, time: "13:30", price: 3200}
  - {user: 'О, в субботу идеально', intent: agree, event: switched, active: marina}
  - {user: 'И еще [брови](service) бы сделать', intent: search, event: created, label: brovi}
  - offers:
      dasha: {name: Дарья, level: бровист, day: суббота, time: "12:15", price: 1500}
  - {user: 'Да, отлично', intent: agree, event: switched, active: dasha}
  - {user: 'Она хной красит или краской', intent: ask, event: same, active: dasha}
  - {user: 'Значит записывайте к Марине и к Дарье', intent: add, event: referenced, referenced: [marina, dasha]}
- name: переезд
  steps:
  - {user: 'надо вещи перевезти в [воскресенье](day)', intent: search, label: sun}
  - {user: 'с [двумя](movers) грузчиками', intent: search, event: same, active: sun}
  - offers:
      largus: {name: Ларгус, payload: 700 кг, length: 1.9 м, body: фургон, price: 1400}
      gazel: {name: Газель Стандарт, payload: 1500 кг, length: 3 м, body: тент, price: 1900}
      next: {name: Газель Некст, payload: 1500 кг, length: 4.2 м, body: фургон, price: 2300}
      isuzu: {name: Исузу, payload: 5000 кг, length: 6 м, body: фургон с гидробортом, price: 3600}
  - {user: 'в самую маленькую холодильник стоя войдет?', intent: ask, event: switched, active: largus}
  - {user: 'ясно не вариант', intent: reject, event: referenced, referenced: [largus]}
  - {user: 'газель тогда', intent: select, event: ambiguous}
  - {user: 'некст', intent: select, event: switched, active: next}
  - {user: 'минималка 3 часа или меньше можно', intent: ask, event: same, active: next}
  - {user: 'а с гидробортом во двор проедет? у нас арка', intent: ask, event: switched, active: isuzu}
  - {user: 'обе газели по высоте сравни', intent: compare, event: referenced, referenced: [gazel, next]}
  - {user: 'нет мне нужна та что за 1900', intent: reject, event: switched, active: gazel}
  - {user: 'если дождь не промокнет?', intent: ask, event: same, active: gazel}
  - {user: 'может в [понедельник](day) дешевле будет', intent: search, event: created, label: mon}
  - offers:
      transit: {name: Форд Транзит, payload: 1200 кг, length: 3.4 м, body: фургон, price: 1850}
      porter: {name: Портер, payload: 950 кг, length: 2.8 м, body: тент, price: 1700}
  - {user: 'ради таких копеек отгул брать смысла нет, ни тот ни другой', intent: reject, event: referenced, referenced: [transit, porter]}
  - {user: 'назад на [воскресенье](day)', intent: go_back, event: switched, active: sun}
  - {user: 'стандарт оформляй', intent: select, event: switched, active: gazel}
- name: зоомагазин
  steps:
  - {user: 'подскажите корм для [кота](pet)', intent: search, label: cat}
  - {user: 'ему [8 лет](age)', intent: search, event: same, active: cat}
  - offers:
      proplan: {name: Pro Plan Senior, flavor: лосось, weight: 1.5 кг, price: 1650}
      sirius: {name: Сириус, flavor: утка, weight: 10 кг, price: 4900}
      grandorf: {name: Grandorf, flavor: кролик, weight: 2 кг, price: 2800}
      blitz: {name: Blitz Classic, flavor: курица, weight: 400 г, price: 390}
  - {user: 'на курицу у него аллергия(', intent: reject, event: referenced, referenced: [blitz]}
  - {user: 'с кроликом стерилизованным можно?', intent: ask, event: switched, active: grandorf}
  - {user: 'а курицы в составе точно нет', intent: ask, event: same, active: grandorf}
  - {user: 'гранулы крупные? зубов у нас уже не полный комплект', intent: ask, event: same, active: grandorf}
  - {user: 'где белка больше, тут или в проплане', intent: compare, event: referenced, referenced: [grandorf, proplan]}
  - {user: 'возьму самый большой мешок чтоб на полгода забыть', intent: add, event: switched, active: sirius}
  - {user: 'хотя отмените, вдруг его величество жрать не станет', intent: go_back, event: switched, active: grandorf}
  - {user: 'вот его и кладите', intent: add, event: same, active: grandorf}
  - {user: 'для [попугая](pet) что-нибудь есть?', intent: search, event: created, label: bird}
  - offers:
      rio: {name: RIO Основной рацион, flavor: просо и овёс, weight: 500 г, price: 260}
      zhorka: {name: Жорка, flavor: с орехами, weight: 450 г, price: 140}
      fiory: {name: Fiory, flavor: с мёдом, weight: 1 кг, price: 720}
  - {user: 'рио для линьки пожалуйста', intent: add, event: ambiguous}
  - {user: 'нету? ну жорку', intent: add, event: switched, active: zhorka}
  - {user: 'весь зоопарк накормлен, спасибо)', intent: chat, event: same, active: zhorka}
- name: экскурсии
  steps:
  - {user: 'Какие есть экскурсии по [Казани](city)?', intent: search, label: kazan}
  - offers:
      kreml: {name: Тайны Кремля, transport: пешком, duration: 2 часа, guide: Ринат, price: 900}
      ogni: {name: Огни большого города, transport: автобус, duration: 3 часа, guide: Елена, price: 1400}
      volga: {name: Закат на Волге, transport: теплоход, duration: 1.5 часа, guide: Тимур, price: 1800}
      vkus: {name: Вкусная слобода, transport: пешком, duration: 4 часа, guide: Алсу, price: 3200}
  - {user: 'Пешие нам не подойдут, мама с палочкой', intent: reject, event: referenced, referenced: [kreml, vkus]}
  - {user: 'Откуда отправляется автобусная?', intent: ask, event: switched, active: ogni}
  - {user: 'Мимо Кремля проезжает?', intent: ask, event: same, active: ogni}
  - {user: 'Знаете, мы тут посовещались, папа всю жизнь в речфлоте проработал, так что поплывём на теплоходе', intent: select, event: switched, active: volga}
  - {user: 'Пенсионерам льготы есть?', intent: ask, event: same, active: volga}
  - {user: 'Замечательно, согласны', intent: agree, event: same, active: volga}
  - {user: 'Потом мы едем в [Нижний Новгород](city), что там?', intent: search, event: created, label: nn}
  - offers:
      kanat: {name: Над рекой, transport: канатная дорога, duration: 2 часа, guide: Павел, price: 1300}
      tram: {name: Купеческий маршрут, transport: ретро-трамвай, duration: 1 час, guide: Нина, price: 700}
      gorodets: {name: Пряничный Городец, transport: микроавтобус, duration: 7 часов, guide: Сергей, price: 3900}
  - {user: 'В самой длинной обед предусмотрен?', intent: ask, event: switched, active: gorodets}
  - {user: 'Тяжеловато будет, пожалуй откажемся', intent: reject, event: referenced, referenced: [gorodets]}
  - {user: 'У кого отзывы лучше, у Павла или у Нины?', intent: compare, event: referenced, referenced: [kanat, tram]}
  - {user: 'Можно нам вторую', intent: ask, event: switched, active: tram}
  - {user: 'Ступеньки там высокие?', intent: ask, event: same, active: tram}
  - {user: 'Первый раз с ботом общаюсь, а всё понятно', intent: chat, event: same, active: tram}
- name: домашний интернет
  steps:
  - {user: 'хочу подключить инет, хватит [100 мбит](speed)', intent: search, label: m100}
  - offers:
      prosto: {name: Просто интернет, price: 450, tv: нет, router: покупка}
      semya: {name: Семейный, price: 790, tv: 180 каналов, router: в аренду}
      kino: {name: Кино и сериалы, price: 990, tv: 240 каналов, router: в подарок}
  - {user: 'там где роутер дарят, цена потом не вырастет?', intent: ask, event: switched, active: kino}
  - {user: 'на второй телек приставку дадите', intent: ask, event: same, active: kino}
  - {user: 'а по 790?', intent: ask, event: switched, active: semya}
  - {user: 'да кого я обманываю, я тв вообще не смотрю. оба с каналами не нужны', intent: reject, event: referenced, referenced: [semya, kino]}
  - {user: 'верхний', intent: select, event: switched, active: prosto}
  - {user: 'кино в 4к потянет?', intent: ask, event: same, active: prosto}
  - {user: 'тогда покажи на [500](speed)', intent: search, event: created, label: m500}
  - offers:
      igra: {name: Игровой, price: 950, extra: белый IP, router: в аренду}
      turbo: {name: Турбо, price: 750, extra: антивирус, router: в аренду}
      vse: {name: Всё в одном, price: 1250, extra: сим-карта, router: покупка}
  - {user: 'в чем разница между ними всеми', intent: compare, event: referenced, referenced: [igra, turbo, vse]}
  - {user: 'подключай тот с арендой роутера', intent: select, event: ambiguous}
  - {user: 'трубо', intent: select, event: switched, active: turbo}
  - {user: 'а не, мне ж белый ip нужен для работы, значит его', intent: reject, event: switched, active: igra}
  - {user: 'мастер когда придет', intent: ask, event: same, active: igra}
  - {user: 'ок', intent: agree, event: same, active: igra}
