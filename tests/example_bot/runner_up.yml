# Model-written and model-labelled. Neither the cities nor the sentences are in the bot's lessons.
conversations:

- name: the runner-up is the second of a list
  steps:
  - user: '[Berlin](dst_city) for [2](n_adults)'
    intent: search
    label: berlin
  - offers:
      berlin1: {hotel: Compass Inn, stars: 4, nights: 9, price: 1610, rating: 9.5, pool: true}
      berlin2: {hotel: Thistle House, stars: 4, nights: 3, price: 680, rating: 9.1, pool: false}
      berlin3: {hotel: Mosaic Terrace, stars: 4, nights: 14, price: 2650, rating: 8.9, pool: true}
  - user: 'how about [Krakow](dst_city)'
    intent: search
    label: krakow
    event: created
  - offers:
      krakow1: {hotel: Willow Gardens, stars: 5, nights: 6, price: 1030, rating: 9.8, pool: false}
      krakow2: {hotel: Bluebell House, stars: 5, nights: 14, price: 2190, rating: 9.7, pool: true}
      krakow3: {hotel: Harvest Court, stars: 5, nights: 10, price: 1490, rating: 9.3, pool: true}
  - user: 'what is the runner-up like?'
    intent: ask
    event: switched
    active: krakow2
  - user: 'go back to [Berlin](dst_city)'
    intent: go_back
    event: switched
    active: berlin
    slots: {dst_city: Berlin, n_adults: 2}
  - user: 'the last one'
    intent: select
    active: berlin3
