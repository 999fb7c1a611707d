# The conversation in inspect.png. Model-written and model-labelled, on the example bot's packages.
recorded: true
conversations:
- name: demo
  steps:
  - action: action_session_start
  - user: '[a week](nights) in [Rome](dst_city) for [two](n_adults), up to [2500](budget)'
    intent: search
    event: same
    validated: {budget: 2500, n_adults: 2, nights: 7}
    label: rome
  - action: trip_form
    form: trip_form
  - form: null
  - set: {dst_city: Rome, budget: 2500, n_adults: 2, nights: 7, requested_slot: null}
  - action: action_search
    bot: |-
      Rome for 2, 7 nights, up to €2500:
      1. Thistle Lodge, 3 stars, 7 nights, €1280, pool
      2. Maple Court, 4 stars, 8 nights, €1830, wifi
      3. Nutmeg House, 3 stars, 7 nights, €1150, wifi, pool
  - offers:
      thistle_lodge: {hotel: Thistle Lodge, stars: 3, nights: 7, price: 1280, rating: 9.3, area: port district, breakfast: false, wifi: false, pool: true}
      maple_court: {hotel: Maple Court, stars: 4, nights: 8, price: 1830, rating: 9.1, area: centre, breakfast: false, wifi: true, pool: false}
      nutmeg_house: {hotel: Nutmeg House, stars: 3, nights: 7, price: 1150, rating: 8.8, area: market quarter, breakfast: false, wifi: true, pool: true}
  - user: tell me about the second one
    intent: ask
    event: switched
    active: maple_court
  - action: action_answer
    bot: 'Maple Court is a 4-star hotel in the centre of Rome, rated 9.1 by guests. 8 nights for 2 cost €1830, flights included. Breakfast: no. Wifi: yes. Pool: no.'
  - user: show me more
    intent: more
    event: same
    active: maple_court
  - action: action_more
    bot: |-
      More for Rome for 2, 7 nights, up to €2500:
      1. Compass Palace, 2 stars, 6 nights, €890, breakfast
      2. Pelican Gardens, 2 stars, 6 nights, €850, wifi
      3. Cinnamon Terrace, 4 stars, 7 nights, €1410, breakfast, wifi
  - switch: rome
  - offers:
      compass_palace: {hotel: Compass Palace, stars: 2, nights: 6, price: 890, rating: 8.7, area: port district, breakfast: true, wifi: false, pool: false}
      pelican_gardens: {hotel: Pelican Gardens, stars: 2, nights: 6, price: 850, rating: 8.4, area: hills, breakfast: false, wifi: true, pool: false}
      cinnamon_terrace: {hotel: Cinnamon Terrace, stars: 4, nights: 7, price: 1410, rating: 8.2, area: hills, breakfast: true, wifi: true, pool: false}
    next_page: true
  - user: the one with breakfast
    intent: select
    event: ambiguous
    referenced: [compass_palace, cinnamon_terrace]
  - action: action_ask_which_frame
    bot: Which one do you mean?
    buttons:
    - {title: Compass Palace, payload: '/select{"frame": "compass_palace"}'}
    - {title: Cinnamon Terrace, payload: '/select{"frame": "cinnamon_terrace"}'}
  - user: Cinnamon please
    intent: select
    event: switched
    active: cinnamon_terrace
