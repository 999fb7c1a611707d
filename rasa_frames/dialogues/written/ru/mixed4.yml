# Model-written and model-labelled.
config:
  language: ru
  slots: [city, product, doctor, date, genre]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou}
conversations:
- name: поезд
  steps:
  - {user: 'нужен билет в [Казань](city)', intent: search, label: kazan}
  - {user: 'на [пятницу](date)', intent: search, event: same, active: kazan}
  - offers:
      prem: {name: 002Й Премиум, departure: "20:50", duration_hours: 11, class: купе, price: 5400}
      plac: {name: 112М Пассажирский, departure: "13:08", duration_hours: 14, class: плацкарт, price: 2350}
      dvuh: {name: 024М Двухэтажный, departure: "23:10", duration_hours: 12, class: купе, price: 4100}
      sv: {name: 050М Волга, departure: "18:20", duration_hours: 13, class: СВ, price: 11200}
  - {user: 'в двухэтажном есть розетки?', intent: ask, event: switched, active: dvuh}
  - {user: 'а на первом этаже места остались', intent: ask, event: same, active: dvuh}
  - {user: 'плацкарт не надо, наездился', intent: reject, event: referenced, referenced: [plac]}
  - {user: 'за 11 200 это с питанием хоть?', intent: ask, event: switched, active: sv}
  - {user: 'не, давайте купе', intent: select, event: ambiguous}
  - {user: 'первый который, в 20.50', intent: select, event: switched, active: prem}
  - {user: 'а до [Самары](city) что есть', intent: search, event: created, label: samara}
  - {user: 'ладно вернемся к [Казани](city)', intent: go_back, event: switched, active: kazan}
- name: запись к врачу
  steps:
  - {user: 'Здравствуйте, хочу записаться к [неврологу](doctor)', intent: search, label: nevro}
  - offers:
      sokolova: {name: Соколова Ирина Петровна, experience_years: 24, price: 3200, branch: Таганская, rating: 4.7}
      kovalev: {name: Ковалёв Андрей Ильич, experience_years: 11, price: 2500, branch: Бауманская, rating: 4.9}
      gusein: {name: Гусейнова Лейла Рашидовна, experience_years: 6, price: 1900, branch: Марьино, rating: 4.5}
  - {user: 'У Ковалева есть время вечером?', intent: ask, event: switched, active: kovalev}
  - {user: 'А второй прием у него дешевле?', intent: ask, event: same, active: kovalev}
  - {user: 'Врач с самым большим стажем по ДМС принимает?', intent: ask, event: switched, active: sokolova}
  - {user: 'В Марьино не поеду, очень далеко', intent: reject, event: referenced, referenced: [gusein]}
  - {user: 'Кто лучше по мигреням, Соколова или Ковалев?', intent: compare, event: referenced, referenced: [sokolova, kovalev]}
  - {user: 'Запишите все таки к Андрею Ильичу', intent: select, event: switched, active: kovalev}
  - {user: 'Спасибо, а то третий день голова раскалывается', intent: chat, event: same, active: kovalev}
  - {user: 'И еще маме нужно к [окулисту](doctor)', intent: search, event: created, label: okulist}
- name: смартфон
  steps:
  - {user: 'прив, подбери [смартфон](product) норм', intent: search, label: phone}
  - offers:
      samsung: {name: Samsung Galaxy A55, price: 34990, storage_gb: 256, battery_mah: 5000, color: сиреневый}
      redmi: {name: Redmi Note 13, price: 17990, storage_gb: 128, battery_mah: 5000, color: чёрный}
      iphone: {name: iPhone 15, price: 72000, storage_gb: 128, battery_mah: 3349, color: голубой}
      honor: {name: Honor X9b, price: 27000, storage_gb: 512, battery_mah: 5800, color: зелёный}
  - {user: 'у самсунга зарядка в комплекте?', intent: ask, event: switched, active: samsung}
  - {user: 'а тот что за 27к с нфс?', intent: ask, event: switched, active: honor}
  - {user: 'айфон сразу мимо, я не миллионер))', intent: reject, event: referenced, referenced: [iphone]}
  - {user: 'сравни 1 и 2 по камере плз', intent: compare, event: referenced, referenced: [samsung, redmi]}
  - {user: 'ща сек', intent: chat, event: same, active: honor}
  - {user: 'го самый дешевый', intent: select, event: switched, active: redmi}
  - {user: 'в черную пятницу на него скидка будет?', intent: ask, event: same, active: redmi}
  - {user: 'хотя не, лучше где 512 гигов', intent: select, event: switched, active: honor}
- name: доставка пиццы
  steps:
  - {user: 'хочу [пиццу](product)', intent: search, label: pizza}
  - offers:
      marg: {name: Маргарита, price: 490, weight_g: 450, ingredients: [томаты, моцарелла, базилик]}
      gav: {name: Гавайская, price: 620, weight_g: 540, ingredients: [курица, ананасы, моцарелла]}
      syr: {name: Четыре сыра, price: 710, weight_g: 500, ingredients: [дорблю, пармезан, чеддер, моцарелла]}
  - {user: 'только не с ананасами', intent: reject, event: referenced, referenced: [gav]}
  - {user: 'в маргарите скок см', intent: ask, event: switched, active: marg}
  - {user: 'а еще какие есть', intent: more, event: same, active: marg}
  - offers:
      ohot: {name: Охотничья, price: 750, weight_g: 620, ingredients: [колбаски, огурцы, лук]}
      grib: {name: Лесная, price: 580, weight_g: 510, ingredients: [грибы, сливочный соус]}
      diablo: {name: Дьябло, price: 690, weight_g: 530, ingredients: [пепперони, халапеньо]}
  - {user: 'последняя сильно острая?', intent: ask, event: switched, active: diablo}
  - {user: 'давайте лучше с грибами', intent: select, event: switched, active: grib}
  - {user: 'ее 2 шт', intent: add, event: same, active: grib}
  - {user: 'и еще охотничью и 4 сыра добавьте', intent: add, event: referenced, referenced: [ohot, syr]}
  - {user: 'спс, курьеру скажите второй подъезд', intent: chat, event: same, active: grib}
- name: вклады
  steps:
  - {user: 'добрый день интересуют [вклады](product)', intent: search, label: vklad}
  - offers:
      nad: {name: Надёжный, rate: 16.5, term_months: 12, min_amount: 50000, description: "Проценты в конце срока"}
      start: {name: Быстрый старт, rate: 18.2, term_months: 3, min_amount: 100000, description: "Только для новых клиентов"}
      kop: {name: Копилка, rate: 14.0, term_months: 6, min_amount: 10000, description: "С пополнением и частичным снятием"}
      pens: {name: Пенсионный, rate: 15.3, term_months: 24, min_amount: 1000, description: "Ежемесячная выплата процентов"}
  - {user: 'где 16,5% там капитализация есть?', intent: ask, event: switched, active: nad}
  - {user: 'а если закрою его через 3 месяца что будет', intent: ask, event: same, active: nad}
  - {user: 'пенсионный уберите мне 35 лет', intent: reject, event: referenced, referenced: [pens]}
  - {user: 'расскажите про тот где ставка самая высокая', intent: ask, event: switched, active: start}
  - {user: 'чем копилка отличается от надежного', intent: compare, event: referenced, referenced: [kop, nad]}
  - {user: 'понимаете у нас ремонт и деньги могут понадобиться в любой момент, поэтому открою тот который с частичным снятием', intent: select, event: switched, active: kop}
  - {user: 'по [кредиткам](product) что у вас', intent: search, event: created, label: credit}
  - {user: 'нет давайте обратно к [вкладам](product)', intent: go_back, event: switched, active: vklad}
- name: книжный
  steps:
  - {user: 'посоветуйте [детектив](genre) в подарок', intent: search, label: det}
  - offers:
      azazel: {name: Азазель, author: Борис Акунин, price: 540, pages: 256, binding: мягкая обложка}
      nil: {name: Смерть на Ниле, author: Агата Кристи, price: 390, pages: 320, binding: мягкая обложка}
      sneg: {name: Снеговик, author: Ю Несбё, price: 890, pages: 512, binding: твёрдый переплёт}
      kamen: {name: Лунный камень, author: Уилки Коллинз, price: 1250, pages: 640, binding: твёрдый переплёт}
  - {user: 'акунина она уже всего прочла, не надо', intent: reject, event: referenced, referenced: [azazel]}
  - {user: 'в снеговике много жести?', intent: ask, event: switched, active: sneg}
  - {user: 'а самая толстая о чем', intent: ask, event: switched, active: kamen}
  - {user: 'там иллюстрации есть?', intent: ask, event: same, active: kamen}
  - {user: 'из двух в твердом переплете какая наряднее', intent: compare, event: referenced, referenced: [sneg, kamen]}
  - {user: 'возьму агату кристи', intent: select, event: switched, active: nil}
  - {user: 'вечно я с подарками в последний момент 🙈', intent: chat, event: same, active: nil}
  - {user: 'и ту что за 890р тоже в корзину', intent: add, event: switched, active: sneg}
- name: баня
  steps:
  - {user: 'баню снять в [Тюмени](city)', intent: search, label: banya}
  - offers:
      bereza: {name: Берёзка, price_per_hour: 1500, capacity: 6, features: [купель, мангал]}
      medved: {name: Три медведя, price_per_hour: 2800, capacity: 15, features: [бассейн, бильярд]}
      usadba: {name: Купеческая усадьба, price_per_hour: 3500, capacity: 10, features: [бассейн, караоке]}
      par: {name: Лёгкий пар, price_per_hour: 1100, capacity: 4, features: [чан на улице]}
  - {user: 'в березке веники дают?', intent: ask, event: switched, active: bereza}
  - {user: 'давай ту что с бассейном', intent: select, event: ambiguous}
  - {user: '3ю', intent: select, event: switched, active: usadba}
  - {user: 'тьфу не третью а вторую', intent: select, event: switched, active: medved}
  - {user: 'на 4 часа скока выйдет', intent: ask, event: same, active: medved}
  - {user: 'а в купеческой со своим можно?', intent: ask, event: switched, active: usadba}
  - {user: 'те что без бассейна убирай', intent: reject, event: referenced, referenced: [bereza, par]}
  - {user: 'какая из оставшихся двух ближе к центру', intent: compare, event: referenced, referenced: [medved, usadba]}
