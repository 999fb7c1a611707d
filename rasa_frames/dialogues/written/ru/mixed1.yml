# Model-written and model-labelled.
config:
  language: ru
  slots: [destination, date, season, diameter, subject, grade, dessert, budget, guests, day, amount, currency]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou, agree: affirm}
conversations:
- name: авиабилеты
  steps:
  - {user: 'здрасте, нужен билет в [Калининград](destination)', intent: search, label: kgd}
  - {user: 'на [14 июня](date)', intent: search, event: same, active: kgd}
  - offers:
      pobeda: {name: Победа, departure: "06:10", airport: Внуково, price: 5400, baggage: без багажа}
      afl: {name: Аэрофлот, departure: "12:35", airport: Шереметьево, price: 9800, baggage: 23 кг}
      ural: {name: Уральские авиалинии, departure: "21:50", airport: Домодедово, price: 7200, baggage: 10 кг}
  - {user: 'давайте самый дешевый', intent: select, event: switched, active: pobeda}
  - {user: 'а место в первом ряду сколько стоит', intent: ask, event: same, active: pobeda}
  - {user: 'стоп это ж в три ночи вставать. не, не пойдет', intent: reject, event: referenced, referenced: [pobeda]}
  - {user: 'у аэрофлота тариф возвратный?', intent: ask, event: switched, active: afl}
  - {user: 'а который из домодедово', intent: ask, event: switched, active: ural}
  - {user: 'во сколько прилетает', intent: ask, event: same, active: ural}
  - {user: 'гляньте еще [15 июня](date)', intent: search, event: created, label: june15}
  - offers:
      s7: {name: S7, departure: "09:20", airport: Домодедово, price: 8100, baggage: 23 кг}
      smart: {name: Smartavia, departure: "14:05", airport: Шереметьево, price: 6300, baggage: без багажа}
      nord: {name: Nordwind, departure: "18:40", airport: Шереметьево, price: 6900, baggage: 20 кг}
  - {user: 'сравните те что с багажом', intent: compare, event: referenced, referenced: [s7, nord]}
  - {user: 'беру ютэйр', intent: select, event: ambiguous}
  - {user: 'тьфу перепутал, третий', intent: select, event: switched, active: nord}
  - {user: 'с котом в салон пустят?', intent: ask, event: same, active: nord}
  - {user: 'да, оформляем', intent: agree, event: same, active: nord}
  - {user: 'спс', intent: chat, event: same, active: nord}
- name: зимняя резина
  steps:
  - {user: 'нужна [зимняя](season) резина на [16](diameter)', intent: search, label: r16}
  - offers:
      nordman: {name: Nordman 7, price: 6450, type: шипы, country: Россия, stock: 12}
      ice: {name: Michelin X-Ice, price: 11900, type: липучка, country: Испания, stock: 4}
      kama: {name: Кама Евро 519, price: 4300, type: шипы, country: Россия, stock: 20}
      yoko: {name: Yokohama IceGuard, price: 8200, type: липучка, country: Япония, stock: 2}
  - {user: 'липучки сразу мимо, у нас во дворе каток', intent: reject, event: referenced, referenced: [ice, yoko]}
  - {user: 'кама сильно гудит?', intent: ask, event: switched, active: kama}
  - {user: 'год выпуска какой', intent: ask, event: same, active: kama}
  - {user: 'чем первая лучше этой', intent: compare, event: referenced, referenced: [nordman, kama]}
  - {user: 'ладно давай нордман 8', intent: select, event: ambiguous}
  - {user: 'а, там семерка. ну нордман 7 значит', intent: select, event: switched, active: nordman}
  - {user: 'если 4 штуки возьму монтаж бесплатно?', intent: ask, event: same, active: nordman}
  - {user: 'еще на машину жены надо, там [15](diameter) радиус', intent: search, event: created, label: r15}
  - offers:
      cordiant: {name: Cordiant Snow Cross, price: 4900, type: шипы, country: Россия, stock: 8}
      hankook: {name: Hankook Winter, price: 6100, type: шипы, country: Корея, stock: 6}
      triangle: {name: Triangle IceLynx, price: 3700, type: шипы, country: Китай, stock: 16}
  - {user: 'китай не надо', intent: reject, event: referenced, referenced: [triangle]}
  - {user: 'мужики в гаражах корейскую хвалили, третий сезон катают и хоть бы хны, ее и возьму', intent: select, event: switched, active: hankook}
  - {user: 'гарантия от грыжи есть', intent: ask, event: same, active: hankook}
  - {user: 'хотя лучше за 4900', intent: search, event: switched, active: cordiant}
  - {user: 'короче в заказ кордиант и нордман, по комплекту', intent: add, event: referenced, referenced: [cordiant, nordman]}
- name: репетитор для сына
  steps:
  - {user: 'Добрый вечер! Ищу сыну репетитора по [математике](subject)', intent: search, label: math}
  - {user: 'Он в [9 классе](grade)', intent: search, event: same, active: math}
  - offers:
      olga: {name: Ольга Смирнова, price: 1800, experience: 22 года, format: у себя дома, rating: 4.8}
      artem: {name: Артём Ковалёв, price: 900, experience: 2 года, format: онлайн, rating: 4.6}
      olga2: {name: Ольга Ким, price: 1400, experience: 9 лет, format: с выездом, rating: 5.0}
  - {user: 'Запишите нас к Ольге', intent: select, event: ambiguous}
  - {user: 'К Смирновой', intent: select, event: switched, active: olga}
  - {user: 'Первое занятие платное?', intent: ask, event: same, active: olga}
  - {user: 'А если он заболеет, она сможет провести онлайн?', intent: ask, event: same, active: olga}
  - {user: 'Та, что с выездом, в Бутово поедет?', intent: ask, event: switched, active: olga2}
  - {user: 'Артёма не рассматриваем, опыта маловато', intent: reject, event: referenced, referenced: [artem]}
  - {user: 'У кого из двух Ольг ученики лучше сдают ОГЭ?', intent: compare, event: referenced, referenced: [olga, olga2]}
  - {user: 'Хорошо, остановимся на Ким', intent: select, event: same, active: olga2}
  - {user: 'И по [физике](subject) посмотрите, пожалуйста', intent: search, event: created, label: phys}
  - offers:
      boris: {name: Борис Гуревич, price: 1600, experience: 30 лет, format: онлайн, rating: 4.9}
  - {user: 'Подходит', intent: agree, event: switched, active: boris}
  - {user: 'Домашних заданий много задаёт?', intent: ask, event: same, active: boris}
  - {user: 'Ох, скорее бы этот год закончился)) Спасибо вам', intent: chat, event: same, active: boris}
- name: кондитерская
  steps:
  - {user: 'приветик, хочу [торт](dessert) заказать маме на юбилей', intent: search, label: tort}
  - offers:
      med: {name: Медовик, price: 1900, weight: 1.5 кг, filling: сметанный крем}
      barhat: {name: Красный бархат, price: 2700, weight: 1.8 кг, filling: крем-чиз}
      les: {name: Чёрный лес, price: 3200, weight: 2.5 кг, filling: вишня и шоколад}
      tropik: {name: Тропики, price: 2400, weight: 1.2 кг, filling: манго}
  - {user: 'тот что с вишней он с алкоголем?', intent: ask, event: switched, active: les}
  - {user: 'жаль, там дети будут, тогда нет', intent: reject, event: referenced, referenced: [les]}
  - {user: 'бархат хочуу', intent: select, event: switched, active: barhat}
  - {user: 'надпись сделаете?', intent: ask, event: same, active: barhat}
  - {user: 'а сверху кусочками манго украсить можно', intent: ask, event: same, active: barhat}
  - {user: 'или медовик взять.. да, давайте его', intent: agree, event: switched, active: med}
  - {user: 'ой нет верните как было', intent: go_back, event: switched, active: barhat}
  - {user: 'а [пирожные](dessert) какие есть?', intent: search, event: created, label: pir}
  - offers:
      ekler: {name: Эклеры, price: 780, pieces: 6, filling: ваниль}
      kart: {name: Картошка, price: 520, pieces: 4, filling: какао}
      makaron: {name: Макаронс, price: 1350, pieces: 12, filling: фисташка}
  - {user: 'всё кроме картошки положите', intent: add, event: referenced, referenced: [ekler, makaron]}
  - {user: 'фисташковые сколько хранятся', intent: ask, event: switched, active: makaron}
  - {user: 'а в чизкейке глютен есть?', intent: ask, event: ambiguous}
  - {user: 'это я в соцсетях у вас видела) ладно, про эклеры тогда расскажите', intent: ask, event: switched, active: ekler}
  - {user: 'прощай диета 😂', intent: chat, event: same, active: ekler}
- name: телефон
  steps:
  - {user: 'посоветуй телефон до [25к](budget)', intent: search, label: k25}
  - offers:
      redmi: {name: Redmi Note 13, price: 17990, storage: 256 ГБ, battery: 5000 мАч, color: голубой}
      a25: {name: Samsung Galaxy A25, price: 22490, storage: 128 ГБ, battery: 4800 мАч, color: чёрный}
      tecno: {name: Tecno Pova 6, price: 19990, storage: 256 ГБ, battery: 6000 мАч, color: зелёный}
  - {user: 'мне тот где батарея больше всех, я курьер, к обеду уже в ноль', intent: select, event: switched, active: tecno}
  - {user: 'нфс есть?', intent: ask, event: same, active: tecno}
  - {user: 'зарядка от старого самсунга к нему подойдет', intent: ask, event: same, active: tecno}
  - {user: 'че по камере у редми', intent: ask, event: switched, active: redmi}
  - {user: '128 гигов это ни о чем, его убирай', intent: reject, event: referenced, referenced: [a25]}
  - {user: 'еще че есть', intent: more, event: same, active: redmi}
  - offers:
      poco: {name: Poco X6, price: 24990, storage: 512 ГБ, battery: 5100 мАч, color: белый}
      realme: {name: Realme C67, price: 14990, storage: 256 ГБ, battery: 5000 мАч, color: золотой}
      honor: {name: Honor X8b, price: 20490, storage: 256 ГБ, battery: 4500 мАч, color: серебристый}
  - {user: '1', intent: select, event: switched, active: poco}
  - {user: 'греется?', intent: ask, event: same, active: poco}
  - {user: 'он или техно, что живучее', intent: compare, event: referenced, referenced: [poco, tecno]}
  - {user: 'второй и третий вообще не нравятся', intent: reject, event: referenced, referenced: [realme, honor]}
  - {user: 'а если накинуть до [35к](budget)', intent: search, event: created, label: k35}
  - offers:
      nord: {name: OnePlus Nord CE4, price: 31990, storage: 256 ГБ, battery: 5500 мАч, color: мятный}
      a55: {name: Samsung Galaxy A55, price: 34990, storage: 256 ГБ, battery: 5000 мАч, color: сиреневый}
  - {user: 'не, оба того не стоят', intent: reject, event: referenced, referenced: [nord, a55]}
  - {user: 'вернись к поко', intent: go_back, event: switched, active: poco}
  - {user: 'ага', intent: agree, event: same, active: poco}
- name: баня
  steps:
  - {user: 'Хотим баньку снять в [пятницу](day)', intent: search, label: fri}
  - {user: 'нас [пятеро](guests)', intent: search, event: same, active: fri}
  - offers:
      izba: {name: Охотничья изба, steam: на дровах, price: 2200, capacity: 6, extra: купель}
      fin: {name: Финский зал, steam: сауна, price: 1700, capacity: 8, extra: бассейн}
      vostok: {name: Восточная сказка, steam: хамам, price: 2600, capacity: 6, extra: караоке}
      terem: {name: Боярский терем, steam: на дровах, price: 3900, capacity: 14, extra: бильярд}
  - {user: 'Нам ту что на дровах', intent: select, event: ambiguous}
  - {user: 'Избу', intent: select, event: switched, active: izba}
  - {user: 'Веники свои нести?', intent: ask, event: same, active: izba}
  - {user: 'на 3 часа сколько выйдет', intent: ask, event: same, active: izba}
  - {user: 'А самая большая со скольки свободна', intent: ask, event: switched, active: terem}
  - {user: 'Да не, я про ту где бассейн', intent: reject, event: switched, active: fin}
  - {user: 'Глубокий?', intent: ask, event: same, active: fin}
  - {user: 'Только без караоке, а то Михалыч петь начнет', intent: reject, event: referenced, referenced: [vostok]}
  - {user: 'А в [субботу](day) что есть', intent: search, event: created, label: sat}
  - offers:
      bochka: {name: Баня-бочка, steam: на дровах, price: 1500, capacity: 4, extra: мангал}
  - {user: 'Не влезем мы в нее', intent: reject, event: referenced, referenced: [bochka]}
  - {user: 'Возвращаемся к [пятнице](day)', intent: go_back, event: switched, active: fri}
  - {user: 'охотничью на семь вечера', intent: search, event: switched, active: izba}
- name: вклад
  steps:
  - {user: 'Здравствуйте. Хочу открыть вклад в [рублях](currency)', intent: search, label: rub}
  - {user: 'Сумма [600 тысяч](amount)', intent: search, event: same, active: rub}
  - offers:
      maks: {name: Максимальный, rate: 18, term: 6 месяцев, payout: в конце срока}
      udob: {name: Удобный, rate: 14, term: 1 год, payout: ежемесячно}
      nadezh: {name: Надёжное будущее, rate: 12.5, term: 3 года, payout: ежеквартально}
  - {user: 'Интересует под 14 процентов', intent: select, event: switched, active: udob}
  - {user: 'Какой у него максимальный размер пополнения?', intent: ask, event: same, active: udob}
  - {user: 'Что будет если снять досрочно', intent: ask, event: same, active: udob}
  - {user: 'На три года замораживать не хочу, мало ли что', intent: reject, event: referenced, referenced: [nadezh]}
  - {user: 'Посчитайте доход по первым двум, где больше получится', intent: compare, event: referenced, referenced: [maks, udob]}
  - {user: 'Тогда где ставка выше', intent: ask, event: switched, active: maks}
  - {user: 'Он продлевается автоматически?', intent: ask, event: same, active: maks}
  - {user: 'А в [юанях](currency) что предложите', intent: search, event: created, label: cny}
  - offers:
      vostok: {name: Восточный, rate: 4, term: 1 год, payout: в конце срока}
      shelk: {name: Шёлковый путь, rate: 2.8, term: 3 месяца, payout: ежемесячно}
  - {user: 'По последнему какая минимальная сумма', intent: ask, event: switched, active: shelk}
  - {user: 'Соседка говорила про Пенсионный плюс, мне бы его', intent: select, event: ambiguous}
  - {user: 'Значит это в другом банке. Открывайте Максимальный', intent: select, event: switched, active: maks}
  - {user: 'Благодарю, всего доброго', intent: chat, event: same, active: maks}
