# `rasa train` fine-tunes the frame tracker on these conversations (model-written and model-labelled).
# This bot lists its best-rated package first, so "the winner" is the first of a list and "the
# runner-up" the second. The shipped weights cannot know that.
conversations:

- name: the winner and the runner-up
  steps:
  - user: '[Lisbon](dst_city) for [2](n_adults)'
    intent: search
    label: lisbon
  - offers:
      lisbon1: {hotel: Magnolia Gardens, stars: 5, nights: 14, price: 3230, rating: 9.5, pool: false}
      lisbon2: {hotel: Walnut House, stars: 3, nights: 7, price: 1160, rating: 8.9, pool: false}
      lisbon3: {hotel: Ginger Lodge, stars: 3, nights: 13, price: 1790, rating: 8.6, pool: false}
  - user: 'the runner-up'
    intent: select
    event: switched
    active: lisbon2
  - user: 'and how much is the winner?'
    intent: ask
    event: switched
    active: lisbon1
  - user: 'book the runner-up'
    intent: book
    event: switched
    active: lisbon2

- name: they count in the latest list
  steps:
  - user: '[Vienna](dst_city) for [3](n_adults)'
    intent: search
    label: vienna
  - offers:
      vienna1: {hotel: Bluebell Palace, stars: 3, nights: 8, price: 2010, rating: 9.1, pool: false}
      vienna2: {hotel: Lemon Gardens, stars: 3, nights: 3, price: 975, rating: 8.8, pool: false}
      vienna3: {hotel: Harvest Inn, stars: 4, nights: 11, price: 3150, rating: 8.8, pool: false}
  - user: 'tell me about the runner-up'
    intent: ask
    active: vienna2
  - user: 'how about [Prague](dst_city)'
    intent: search
    label: prague
    event: created
  - offers:
      prague1: {hotel: Linden House, stars: 4, nights: 10, price: 2355, rating: 9.5, pool: false}
      prague2: {hotel: Fountain Suites, stars: 4, nights: 14, price: 3615, rating: 9.3, pool: false}
      prague3: {hotel: Meadow Inn, stars: 5, nights: 4, price: 1530, rating: 9.0, pool: true}
  - user: 'does the runner up have a pool?'
    intent: ask
    active: prague2
  - user: 'show me the winner'
    intent: select
    active: prague1

- name: also after going back
  steps:
  - user: '[Athens](dst_city) for [1](n_adults)'
    intent: search
    label: athens
  - offers:
      athens1: {hotel: Meadow Gardens, stars: 4, nights: 13, price: 1065, rating: 9.3, pool: true}
      athens2: {hotel: Ivory Suites, stars: 3, nights: 13, price: 920, rating: 9.0, pool: true}
      athens3: {hotel: Linden Court, stars: 3, nights: 7, price: 530, rating: 8.8, pool: false}
  - user: 'the winner please'
    intent: select
    active: athens1
  - user: 'how about [Dublin](dst_city)'
    intent: search
    label: dublin
    event: created
  - offers:
      dublin1: {hotel: Lemon Suites, stars: 4, nights: 4, price: 570, rating: 9.4, pool: false}
      dublin2: {hotel: Velvet Court, stars: 3, nights: 4, price: 405, rating: 8.3, pool: false}
      dublin3: {hotel: Beacon House, stars: 5, nights: 14, price: 1965, rating: 8.1, pool: true}
  - user: 'back to [Athens](dst_city)'
    intent: go_back
    event: switched
    active: athens
  - user: 'let me see the runner-up'
    intent: select
    active: athens2

- name: and after more options
  steps:
  - user: '[Tokyo](dst_city) for [2](n_adults)'
    intent: search
    label: tokyo
  - offers:
      tokyo1: {hotel: Compass Lodge, stars: 3, nights: 6, price: 2470, rating: 9.1, pool: false}
      tokyo2: {hotel: Nutmeg Gardens, stars: 4, nights: 3, price: 2070, rating: 9.0, pool: false}
      tokyo3: {hotel: Pelican Court, stars: 4, nights: 8, price: 3400, rating: 8.3, pool: true}
  - user: 'show me more'
    intent: more
    event: same
  - offers:
      tokyo4: {hotel: Coral Palace, stars: 4, nights: 7, price: 2820, rating: 8.3, pool: true}
      tokyo5: {hotel: Cinnamon Suites, stars: 3, nights: 10, price: 3130, rating: 7.9, pool: false}
      tokyo6: {hotel: Orchid Terrace, stars: 4, nights: 3, price: 2100, rating: 7.9, pool: true}
  - user: 'I like the runner up'
    intent: select
    active: tokyo5
  - user: 'reserve the winner'
    intent: book
    active: tokyo4

- name: a vague pick still gets a question
  steps:
  - user: '[Seville](dst_city) for [4](n_adults)'
    intent: search
    label: seville
  - offers:
      seville1: {hotel: Lavender Gardens, stars: 5, nights: 6, price: 3360, rating: 8.9, pool: true}
      seville2: {hotel: Lantern Terrace, stars: 5, nights: 6, price: 3160, rating: 8.8, pool: false}
      seville3: {hotel: Windmill Suites, stars: 3, nights: 3, price: 1280, rating: 8.4, pool: false}
  - user: 'book that one'
    intent: book
    event: ambiguous
    active: seville
  - user: 'the runner-up'
    intent: select
    active: seville2
  - user: 'how about [Porto](dst_city)'
    intent: search
    label: porto
    event: created
  - offers:
      porto1: {hotel: Heron Lodge, stars: 4, nights: 6, price: 2180, rating: 9.6, pool: true}
      porto2: {hotel: Saffron Palace, stars: 5, nights: 9, price: 3440, rating: 9.6, pool: true}
      porto3: {hotel: Indigo Inn, stars: 4, nights: 3, price: 1360, rating: 9.5, pool: true}
  - user: 'we will take the runner-up'
    intent: book
    active: porto2
