# Model-written and model-labelled.
config:
  language: en
  slots: [product, destination, day, budget, service]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou, agree: affirm}
conversations:
- name: flight to toronto
  steps:
  - {user: 'flights to [Toronto](destination)', intent: search, label: toronto}
  - {user: 'leaving [thursday](day)', intent: search, event: same, active: toronto}
  - offers:
      canada: {name: Air Canada AC855, departs: "12:05", stops: nonstop, price: 612}
      ba: {name: British Airways BA93, departs: "13:10", stops: nonstop, price: 688}
      ice: {name: Icelandair FI451, departs: "07:40", stops: via Keflavik, price: 431}
  - {user: 'the air france one', intent: select, event: ambiguous}
  - {user: 'duh. the air canada flight', intent: select, event: switched, active: canada}
  - {user: 'checked bag included?', intent: ask, event: same, active: canada}
  - {user: 'not icelandair, a layover with a toddler is my idea of hell', intent: reject, event: referenced, referenced: [ice]}
  - {user: 'put me on BA99', intent: select, event: ambiguous}
  - {user: 'the british airways lunchtime service', intent: select, event: switched, active: ba}
  - {user: 'do they let you take a buggy to the gate', intent: ask, event: same, active: ba}
  - {user: 'is [friday](day) any cheaper', intent: search, event: created, label: friday}
  - offers:
      transat: {name: Air Transat TS123, departs: "10:30", stops: nonstop, price: 455}
      klm: {name: KLM KL691, departs: "06:25", stops: via Amsterdam, price: 520}
  - {user: 'ill do the one via dublin', intent: select, event: ambiguous}
  - {user: 'ignore me. transat, my sister can only fetch us before her night shift and that gets in early enough', intent: select, event: switched, active: transat}
  - {user: 'seat pitch on that vs the klm', intent: compare, event: referenced, referenced: [transat, klm]}
  - {user: 'ok go ahead', intent: agree, event: same, active: transat}
- name: camera
  steps:
  - {user: 'Im after a [mirrorless camera](product) under [1200](budget)', intent: search, label: cams}
  - offers:
      sony: {name: Sony A6400, price: 899, megapixels: 24, strength: autofocus}
      canon: {name: Canon EOS R50, price: 679, megapixels: 24, strength: easy menus}
      fuji: {name: Fujifilm X-S20, price: 1199, megapixels: 26, strength: film simulations}
      nikon: {name: Nikon Z fc, price: 959, megapixels: 21, strength: retro dials}
  - {user: 'the canon camera body', intent: select, event: switched, active: canon}
  - {user: 'will my 24 mm lens from an old dslr fit it', intent: ask, event: same, active: canon}
  - {user: 'id rather have the Sony A7', intent: select, event: ambiguous}
  - {user: 'okay the trusty sony a6400', intent: select, event: switched, active: sony}
  - {user: 'the nikon is all looks and no grip, count it out', intent: reject, event: referenced, referenced: [nikon]}
  - {user: 'is the fujifilm x100v weather sealed', intent: ask, event: ambiguous}
  - {user: 'I hate editing, I just want to come home from a trip and have the pictures look nice already, so the X-S20', intent: select, event: switched, active: fuji}
  - {user: 'two card slots?', intent: ask, event: same, active: fuji}
  - {user: 'change to the 40 megapixel one', intent: select, event: ambiguous}
  - {user: 'then leave it on the fuji', intent: select, event: same, active: fuji}
  - {user: 'do the sony and canon have a mic input', intent: ask, event: referenced, referenced: [sony, canon]}
  - {user: 'thanks for your patience', intent: chat, event: same, active: fuji}
- name: hair appointment
  steps:
  - {user: 'can i book a [cut and colour](service) for [saturday](day)', intent: search, label: colour}
  - offers:
      joanna: {name: Joanna Pike, role: senior stylist, time: "09:30", price: 110}
      kieran: {name: Kieran Doyle, role: colour director, time: "12:00", price: 145}
      mei: {name: Mei Tanaka, role: graduate stylist, time: "15:15", price: 70}
  - {user: 'with joanna smith please x', intent: select, event: ambiguous}
  - {user: 'oh shes pike, yes the lovely joanna', intent: select, event: switched, active: joanna}
  - {user: 'wait cant do that, ive got the kids swimming till 10', intent: reject, event: referenced, referenced: [joanna]}
  - {user: 'the 5pm', intent: select, event: ambiguous}
  - {user: 'ok meis afternoon slot', intent: select, event: switched, active: mei}
  - {user: 'has she done much balayage', intent: ask, event: same, active: mei}
  - {user: 'is karen any good with curls', intent: ask, event: ambiguous}
  - {user: 'KIERAN stupid autocorrect', intent: select, event: switched, active: kieran}
  - {user: 'would i need a patch test first', intent: ask, event: same, active: kieran}
  - {user: 'keep me with kieran, i box dyed it black in january and it needs someone who knows what theyre doing', intent: select, event: same, active: kieran}
  - {user: 'any chance of a [manicure](service) too', intent: search, event: created, label: nails}
  - offers:
      tasha: {name: Tasha Green, role: nail technician, time: "14:30", price: 32}
  - {user: 'fab yes', intent: agree, event: switched, active: tasha}
  - {user: 'is there parking by the salon', intent: ask, event: same, active: tasha}
- name: bookshop
  steps:
  - {user: 'recommend me some [fantasy novels](product)', intent: search, label: fantasy}
  - offers:
      wind: {name: The Name of the Wind, author: Patrick Rothfuss, price: 10.99, pages: 662}
      kings: {name: The Way of Kings, author: Brandon Sanderson, price: 14.99, pages: 1007}
      piranesi: {name: Piranesi, author: Susanna Clarke, price: 8.99, pages: 245}
      crows: {name: Six of Crows, author: Leigh Bardugo, price: 9.49, pages: 465}
  - {user: 'the rothfuss book', intent: select, event: switched, active: wind}
  - {user: 'is the series finished', intent: ask, event: same, active: wind}
  - {user: 'then no, i refuse to be left hanging again', intent: reject, event: referenced, referenced: [wind]}
  - {user: 'ill take sandersons mistborn', intent: select, event: ambiguous}
  - {user: 'ok that massive way of kings novel', intent: select, event: switched, active: kings}
  - {user: 'a feast for crows as well', intent: add, event: ambiguous}
  - {user: 'wrong crows haha. the bardugo', intent: add, event: switched, active: crows}
  - {user: 'suitable for a 14 year old if my niece nicks it?', intent: ask, event: same, active: crows}
  - {user: 'got more?', intent: more, event: same, active: crows}
  - offers:
      circe: {name: Circe, author: Madeline Miller, price: 9.99, pages: 393}
      uprooted: {name: Uprooted, author: Naomi Novik, price: 7.99, pages: 438}
      babel: {name: Babel, author: R. F. Kuang, price: 11.49, pages: 560}
  - {user: 'read circe and babel already for book club so skip those', intent: reject, event: referenced, referenced: [circe, babel]}
  - {user: 'number 9', intent: select, event: ambiguous}
  - {user: 'a copy of uprooted', intent: search, event: switched, active: uprooted}
  - {user: 'actually im flying hand luggage only and want something i can finish before we land, piranesi wins', intent: select, event: switched, active: piranesi}
- name: commuter bike
  steps:
  - {user: 'want a [hybrid bike](product) for getting to work', intent: search, label: bikes}
  - {user: 'max [900](budget)', intent: search, event: same, active: bikes}
  - offers:
      trek: {name: Trek FX 2, price: 650, frame: aluminium, colour: red}
      giant: {name: Giant Escape 3, price: 480, frame: aluminium, colour: black}
      sirrus: {name: Specialized Sirrus X, price: 825, frame: aluminium, colour: olive}
      marin: {name: Marin Muirwoods, price: 720, frame: steel, colour: silver}
  - {user: 'trek marlin looks decent ill have that', intent: select, event: ambiguous}
  - {user: 'the trek fx bicycle i mean', intent: select, event: switched, active: trek}
  - {user: 'theres a giant hill on my route, enough gears on it?', intent: ask, event: same, active: trek}
  - {user: 'go for the carbon one', intent: select, event: ambiguous}
  - {user: 'that sporty looking sirrus', intent: select, event: switched, active: sirrus}
  - {user: 'too flashy, itd get nicked outside the station in a week', intent: reject, event: referenced, referenced: [sirrus]}
  - {user: 'can you put a rack on the steel one', intent: ask, event: switched, active: marin}
  - {user: 'weight of the giant talon?', intent: ask, event: ambiguous}
  - {user: 'just do the giant escape commuter, leaves me enough for a proper lock and some lights', intent: select, event: switched, active: giant}
  - {user: 'hmm go back', intent: go_back, event: switched, active: marin}
  - {user: 'are you on the cycle to work scheme', intent: ask, event: same, active: marin}
- name: perfume counter
  steps:
  - {user: '[perfume](product) for my girlfriend, i have no clue', intent: search, label: perfume}
  - offers:
      coco: {name: Chanel Coco Mademoiselle, price: 105, size: 50 ml, scent: citrus and patchouli}
      opium: {name: YSL Black Opium, price: 92, size: 50 ml, scent: coffee and vanilla}
      daisy: {name: Marc Jacobs Daisy, price: 58, size: 30 ml, scent: violet and berries}
  - {user: 'chanel no 5 i guess', intent: select, event: ambiguous}
  - {user: 'oh its a different chanel. the coco mademoiselle fragrance then', intent: select, event: switched, active: coco}
  - {user: 'can it be engraved with her name, its Daisy', intent: ask, event: same, active: coco}
  - {user: 'just realised my mum wears this. absolutely not', intent: reject, event: referenced, referenced: [coco]}
  - {user: 'black orchid', intent: select, event: ambiguous}
  - {user: 'the second one, whatever its called', intent: select, event: switched, active: opium}
  - {user: 'is it strong', intent: ask, event: same, active: opium}
  - {user: 'ill get the 100ml one', intent: select, event: ambiguous}
  - {user: 'could you do me the cute marc jacobs bottle', intent: ask, event: switched, active: daisy}
  - {user: 'maybe a [candle](product) to go with it', intent: search, event: created, label: candles}
  - offers:
      baies: {name: Diptyque Baies, price: 58, burn: 50 hours, scent: blackcurrant}
      yankee: {name: Yankee Clean Cotton, price: 25, burn: 110 hours, scent: fresh laundry}
  - {user: 'diptyque figuier, she mentioned that once', intent: select, event: ambiguous}
  - {user: 'eh the big yankee jar', intent: select, event: switched, active: yankee}
  - {user: 'yup', intent: agree, event: same, active: yankee}
- name: pizza order
  steps:
  - {user: 'starving, what [pizzas](product) r there', intent: search, label: pizzas}
  - offers:
      marg: {name: Margherita, price: 10, toppings: "mozzarella, basil", vegetarian: true}
      diavola: {name: Diavola, price: 13, toppings: "hot salami, chilli", vegetarian: false}
      formaggi: {name: Quattro Formaggi, price: 14, toppings: "gorgonzola, fontina, parmesan", vegetarian: false}
      bbq: {name: BBQ Chicken, price: 15, toppings: "chicken, red onion", vegetarian: false}
  - {user: 'one spicy diavola pizza', intent: select, event: switched, active: diavola}
  - {user: 'how hot we talking', intent: ask, event: same, active: diavola}
  - {user: 'plus a quattro stagioni', intent: add, event: ambiguous}
  - {user: 'the cheesy quattro formaggi thing, yeah add that', intent: add, event: switched, active: formaggi}
  - {user: 'no bbq, sweet sauce on pizza is a crime', intent: reject, event: referenced, referenced: [bbq]}
  - {user: 'flatmate wants the marinara', intent: add, event: ambiguous}
  - {user: 'she says a plain old margherita is fine', intent: add, event: switched, active: marg}
  - {user: 'can u do it gluten free', intent: ask, event: same, active: marg}
  - {user: '[desserts](product)?', intent: search, event: created, label: desserts}
  - offers:
      tira: {name: Tiramisu, price: 6, contains: "coffee, egg", serves: 1}
      cookie: {name: "Ben & Jerry's Cookie Dough", price: 7, contains: "milk, wheat", serves: 2}
  - {user: 'ben and jerrys phish food', intent: select, event: ambiguous}
  - {user: 'cookie dough tub then', intent: select, event: switched, active: cookie}
  - {user: 'no wait i meant the tiramisu', intent: reject, event: switched, active: tira}
- name: cruise
  steps:
  - {user: 'We are thinking of a cruise to [Norway](destination)', intent: search, label: norway}
  - offers:
      anne: {name: Queen Anne, line: Cunard, nights: 7, price: 1249, port: Southampton}
      iona: {name: Iona, line: "P&O", nights: 7, price: 849, port: Southampton}
      bolette: {name: Bolette, line: Fred Olsen, nights: 9, price: 1499, port: Newcastle}
  - {user: 'We should like the Queen Victoria', intent: select, event: ambiguous}
  - {user: 'I beg your pardon, the Cunard ship', intent: select, event: switched, active: anne}
  - {user: 'Are there formal evenings?', intent: ask, event: same, active: anne}
  - {user: 'Iona is far too big for us, we got lost on her last year', intent: reject, event: referenced, referenced: [iona]}
  - {user: 'What does the one from Liverpool cost?', intent: ask, event: ambiguous}
  - {user: 'Derek no longer likes motorway driving and our daughter could drop us at the quay, so the Bolette sailing it shall be', intent: select, event: switched, active: bolette}
  - {user: 'Are tips included on both that and the Queen Anne?', intent: ask, event: referenced, referenced: [bolette, anne]}
  - {user: 'Out of interest, what have you for [Iceland](destination)?', intent: search, event: created, label: iceland}
  - offers:
      sky: {name: Sky Princess, line: Princess, nights: 14, price: 1899, port: Southampton}
      ambience: {name: Ambience, line: Ambassador, nights: 12, price: 1349, port: Tilbury}
  - {user: 'Both too long to leave the cat, I am afraid', intent: reject, event: referenced, referenced: [sky, ambience]}
  - {user: 'Let us return to [Norway](destination)', intent: go_back, event: switched, active: norway}
  - {user: 'Yes, the Fred Olsen voyage please', intent: agree, event: switched, active: bolette}
