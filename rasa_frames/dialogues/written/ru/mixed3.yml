# Model-written and model-labelled.
config:
  language: ru
  slots: [size, day, occasion, stroller_type, genre, building, subject]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou}
conversations:
- name: зимняя резина
  steps:
  - {user: 'здравствуйте нужна зимняя резина [205/55 R16](size)', intent: search, label: r16}
  - offers:
      kama: {name: Кама Евро 519, price: 4600, type: шипы, country: Россия}
      michelin: {name: Мишлен X-Ice, price: 12900, type: липучка, country: Испания}
      nordman: {name: Нордман 8, price: 7200, type: шипы, country: Россия}
      hankook: {name: Ханкук Winter, price: 8400, type: шипы, country: Корея}
  - {user: 'нордман какого года выпуска?', intent: ask, event: switched, active: nordman}
  - {user: 'комплект в наличии есть?', intent: ask, event: same, active: nordman}
  - {user: 'а липучка на льду нормально держит', intent: ask, event: switched, active: michelin}
  - {user: 'самые дешевые сильно шумят?', intent: ask, event: switched, active: kama}
  - {user: 'не, каму не надо, наездился уже', intent: reject, event: referenced, referenced: [kama]}
  - {user: 'на корейские гарантия какая', intent: ask, event: switched, active: hankook}
  - {user: 'что дольше проходит, третьи или четвертые', intent: compare, event: referenced, referenced: [nordman, hankook]}
  - {user: 'мишлен дороговато, отпадает', intent: reject, event: referenced, referenced: [michelin]}
  - {user: 'давайте вернемся к нордману', intent: go_back, event: switched, active: nordman}
  - {user: 'шиномонтаж бесплатно будет?', intent: ask, event: same, active: nordman}
  - {user: 'а те что по 8400 до субботы отложить можно', intent: ask, event: switched, active: hankook}
  - {user: 'у нордмана сколько шипов на колесе', intent: ask, event: switched, active: nordman}
  - {user: 'ладно беру ханкук 4 штуки', intent: select, event: switched, active: hankook}
- name: баня на компанию
  steps:
  - {user: 'хотим баню снять в [субботу](day)', intent: search, label: sat}
  - offers:
      izba: {name: Русская изба, price: 2500, capacity: 8, type: на дровах}
      laguna: {name: Лагуна, price: 3200, capacity: 12, type: финская сауна}
      vostok: {name: Восток, price: 4000, capacity: 10, type: хамам}
      bochka: {name: Бочка, price: 1400, capacity: 4, type: кедровая парная}
  - {user: 'в той что на дровах купель есть?', intent: ask, event: switched, active: izba}
  - {user: 'веники свои можно?', intent: ask, event: same, active: izba}
  - {user: 'а во второй бассейн большой?', intent: ask, event: switched, active: laguna}
  - {user: 'бочка мимо, нас семеро', intent: reject, event: referenced, referenced: [bochka]}
  - {user: 'хамам до скольки работает', intent: ask, event: switched, active: vostok}
  - {user: 'где комната отдыха больше в избе или в лагуне', intent: compare, event: referenced, referenced: [izba, laguna]}
  - {user: 'а на [пятницу](day) что свободно', intent: search, event: created, label: fri}
  - offers:
      bereg: {name: Тихий берег, price: 2800, capacity: 9, type: у озера}
      kupec: {name: Купеческая, price: 5500, capacity: 20, type: двухэтажный сруб}
  - {user: 'в купеческой банщик входит в цену?', intent: ask, event: switched, active: kupec}
  - {user: 'до той что у озера далеко ехать?', intent: ask, event: switched, active: bereg}
  - {user: 'мангал там дают?', intent: ask, event: same, active: bereg}
  - {user: 'не, обе не подходят', intent: reject, event: referenced, referenced: [bereg, kupec]}
  - {user: 'давайте обратно на [субботу](day)', intent: go_back, event: switched, active: sat}
  - {user: 'в лагуне предоплата нужна?', intent: ask, event: switched, active: laguna}
  - {user: 'бронируйте избу с шести', intent: select, event: switched, active: izba}
- name: торт дочке
  steps:
  - {user: 'Добрый день! Нужен торт на [день рождения](occasion) дочке', intent: search, label: tort}
  - offers:
      medovik: {name: Медовик, price: 1800, weight_kg: 1.5, filling: сметанный крем}
      barhat: {name: Красный бархат, price: 2600, weight_kg: 2, filling: крем-чиз}
      praga: {name: Прага, price: 2100, weight_kg: 1.2, filling: шоколад}
  - {user: 'В бархате краситель натуральный?', intent: ask, event: switched, active: barhat}
  - {user: 'А в шоколадном алкоголя нет?', intent: ask, event: switched, active: praga}
  - {user: 'Тогда его не рассматриваем', intent: reject, event: referenced, referenced: [praga]}
  - {user: 'Первый на сколько человек хватит?', intent: ask, event: switched, active: medovik}
  - {user: 'Орехи в нём есть?', intent: ask, event: same, active: medovik}
  - {user: 'А ещё какие-нибудь покажете?', intent: more}
  - offers:
      edinorog: {name: Единорог, price: 4900, weight_kg: 3, filling: клубника}
      oblako: {name: Облако, price: 2300, weight_kg: 1.4, filling: манговый мусс}
      bento: {name: Бенто, price: 990, weight_kg: 0.4, filling: банан}
  - {user: 'Трёхкилограммовый за сколько дней заказывать?', intent: ask, event: switched, active: edinorog}
  - {user: 'А с манго очень сладкий?', intent: ask, event: switched, active: oblako}
  - {user: 'Надпись на нём сделаете?', intent: ask, event: same, active: oblako}
  - {user: 'Последний совсем крошечный, нам такой ни к чему', intent: reject, event: referenced, referenced: [bento]}
  - {user: 'Что лучше дорогу перенесёт, облако или бархат?', intent: compare, event: referenced, referenced: [oblako, barhat]}
  - {user: 'Можно ещё раз медовик посмотреть', intent: go_back, event: switched, active: medovik}
  - {user: 'У единорога фигурка съедобная?', intent: ask, event: switched, active: edinorog}
  - {user: 'Всё, дочка увидела, берём его))', intent: select, event: same, active: edinorog}
- name: коляска
  steps:
  - {user: 'ищу [прогулочную](stroller_type) коляску', intent: search, label: kolyaska}
  - offers:
      luna: {name: Луна Эйр, price: 11900, weight_kg: 5.8, colour: бежевый}
      taiga: {name: Тайга Кросс, price: 24500, weight_kg: 12.5, colour: зелёный}
      siti: {name: Сити Плюс, price: 16700, weight_kg: 8.4, colour: серый}
      trost: {name: Трость Мини, price: 5400, weight_kg: 6.5, colour: розовый}
      milano: {name: Милано, price: 38000, weight_kg: 9.7, colour: чёрный}
  - {user: 'самую легкую в ручную кладь пустят?', intent: ask, event: switched, active: luna}
  - {user: 'зеленая по снегу проедет?', intent: ask, event: switched, active: taiga}
  - {user: 'а в лифт влезет, какая ширина', intent: ask, event: same, active: taiga}
  - {user: 'розовую точно нет, у нас мальчик)', intent: reject, event: referenced, referenced: [trost]}
  - {user: 'у третьей спинка до конца опускается?', intent: ask, event: switched, active: siti}
  - {user: 'а за 38 тыщ что в комплекте идет', intent: ask, event: switched, active: milano}
  - {user: 'ну нет, за такие деньги спасибо не надо', intent: reject, event: referenced, referenced: [milano]}
  - {user: 'сравните луну и сити пожалуйста', intent: compare, event: referenced, referenced: [luna, siti]}
  - {user: 'у тайги ручка перекидная?', intent: ask, event: switched, active: taiga}
  - {user: 'хотя 12 кг я не утащу, вычеркиваем', intent: reject, event: referenced, referenced: [taiga]}
  - {user: 'вернусь к бежевой', intent: go_back, event: switched, active: luna}
  - {user: 'дождевик к ней есть?', intent: ask, event: same, active: luna}
  - {user: 'серая одной рукой складывается?', intent: ask, event: switched, active: siti}
  - {user: 'оформляйте первую', intent: select, event: switched, active: luna}
- name: квест с друзьями
  steps:
  - {user: 'привет, какие есть [страшные](genre) квесты', intent: search, label: horror}
  - offers:
      klinika: {name: Заброшенная клиника, price: 5000, minutes: 60, age: 18+}
      podval: {name: Подвал, price: 3500, minutes: 50, age: 14+}
      proklyatie: {name: Проклятие монахини, price: 6500, minutes: 90, age: 16+}
  - {user: 'в клинике актеры трогают?', intent: ask, event: switched, active: klinika}
  - {user: 'а впятером можно', intent: ask, event: same, active: klinika}
  - {user: 'тот что на 90 минут где находится', intent: ask, event: switched, active: proklyatie}
  - {user: 'второй новичкам норм?', intent: ask, event: switched, active: podval}
  - {user: '18+ не катит, с нами брат мелкий', intent: reject, event: referenced, referenced: [klinika]}
  - {user: 'а [детективные](genre) есть?', intent: search, event: created, label: detektiv}
  - offers:
      sherlok: {name: Кабинет Шерлока, price: 4000, minutes: 60, age: 12+}
      bank: {name: Ограбление банка, price: 4500, minutes: 75, age: 10+}
      ekspress: {name: Ночной экспресс, price: 3000, minutes: 45, age: 8+}
  - {user: 'про банк сложный?', intent: ask, event: switched, active: bank}
  - {user: 'на последний сегодня вечером время есть?', intent: ask, event: switched, active: ekspress}
  - {user: 'шерлока уже проходили, убери', intent: reject, event: referenced, referenced: [sherlok]}
  - {user: 'у кого отзывы лучше у ограбления или экспресса', intent: compare, event: referenced, referenced: [bank, ekspress]}
  - {user: 'не, давай назад к [страшным](genre)', intent: go_back, event: switched, active: horror}
  - {user: 'в монахине ползать надо?', intent: ask, event: switched, active: proklyatie}
  - {user: 'скидка имениннику есть?', intent: ask, event: same, active: proklyatie}
  - {user: 'короче идем в подвал', intent: select, event: switched, active: podval}
- name: входная дверь
  steps:
  - {user: 'Нужна входная дверь в [квартиру](building)', intent: search, label: dver}
  - offers:
      strazh: {name: Страж, price: 19500, steel_mm: 1.2, finish: антик медь}
      bastion: {name: Бастион, price: 34000, steel_mm: 2, finish: дуб}
      elegia: {name: Элегия, price: 41000, steel_mm: 1.5, finish: зеркало}
      fort: {name: Форт Премиум, price: 67000, steel_mm: 3, finish: графит}
  - {user: 'Та что с зеркалом бывает с левым открыванием?', intent: ask, event: switched, active: elegia}
  - {user: 'Какие замки стоят на бастионе', intent: ask, event: switched, active: bastion}
  - {user: 'Шум из подъезда слышно будет?', intent: ask, event: same, active: bastion}
  - {user: 'Сколько весит самая дорогая?', intent: ask, event: switched, active: fort}
  - {user: 'Первая жестянка какая-то, её не предлагайте', intent: reject, event: referenced, referenced: [strazh]}
  - {user: 'Чем форт отличается от бастиона кроме толщины', intent: compare, event: referenced, referenced: [bastion, fort]}
  - {user: 'За 41000 это уже с установкой?', intent: ask, event: switched, active: elegia}
  - {user: 'А старую демонтируете?', intent: ask, event: same, active: elegia}
  - {user: 'Жена против этой, убираем', intent: reject, event: referenced, referenced: [elegia]}
  - {user: 'Которая под дуб, её долго ждать?', intent: ask, event: switched, active: bastion}
  - {user: 'Давайте еще раз про форт', intent: go_back, event: switched, active: fort}
  - {user: 'На вторую рассрочка действует?', intent: ask, event: switched, active: bastion}
  - {user: 'Остановлюсь на графитовой, присылайте замерщика', intent: select, event: switched, active: fort}
- name: курсы программирования
  steps:
  - {user: 'хочу выучить [python](subject), что у вас есть', intent: search, label: python}
  - offers:
      start: {name: Быстрый старт, price: 9900, months: 1, format: в записи}
      analitik: {name: Аналитик данных, price: 78000, months: 6, format: вебинары}
      backend: {name: Бэкенд-разработчик, price: 135000, months: 12, format: с наставником}
      boty: {name: Телеграм-боты, price: 24000, months: 2, format: очно}
  - {user: 'на аналитика математика нужна?', intent: ask, event: switched, active: analitik}
  - {user: 'сколько часов в неделю уходит', intent: ask, event: same, active: analitik}
  - {user: 'после годового с работой помогаете?', intent: ask, event: switched, active: backend}
  - {user: 'а самый короткий вообще с нуля?', intent: ask, event: switched, active: start}
  - {user: 'очно не смогу я в другом городе', intent: reject, event: referenced, referenced: [boty]}
  - {user: 'после какого проще устроиться, 2 или 3', intent: compare, event: referenced, referenced: [analitik, backend]}
  - {user: 'там где наставник можно паузу взять если что', intent: ask, event: switched, active: backend}
  - {user: 'налоговый вычет за него дадут?', intent: ask, event: same, active: backend}
  - {user: 'в записи я заброшу сто процентов, не мое', intent: reject, event: referenced, referenced: [start]}
  - {user: 'верни аналитика плиз', intent: go_back, event: switched, active: analitik}
  - {user: 'у бэкенда когда ближайший поток', intent: ask, event: switched, active: backend}
  - {user: 'не, год это слишком долго', intent: reject, event: referenced, referenced: [backend]}
  - {user: 'записывайте на полугодовой', intent: select, event: switched, active: analitik}
