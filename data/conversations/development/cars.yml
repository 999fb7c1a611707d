# Model-written and model-labelled.
config:
  slots: [make, body, fuel, price_cap]
  acts:
    search_cars: inform
    want_car: switch_frame
    reopen_search: switch_frame
    compare_cars: request_compare
    car_query: request
    next_results: request_alts
    say_yes: affirm
    say_no: negate
    banter: thankyou
  scales:
    year: {low: [old], high: [new, recent]}
    mileage: {low: [low, few], high: [high]}
    condition: {low: [bad], high: [good]}
conversations:

- name: what the buyer needs, with typos
  tags: [fill]
  steps:
  - user: 'hi im lookin for a used [hatchbak]{"entity": "body", "value": "hatchback"}'
    intent: search_cars
    label: hatch
    slots: {make: null, body: hatchback, fuel: null, price_cap: null}
  - user: '[petrol](fuel) prefrably'
    intent: search_cars
    event: same
    active: hatch
    slots: {make: null, body: hatchback, fuel: petrol, price_cap: null}
  - user: do u guys do part exchnage
    intent: car_query
    event: same
    active: hatch
    slots: {make: null, body: hatchback, fuel: petrol, price_cap: null}
  - user: 'ive got [six grand]{"entity": "price_cap", "value": 6000} saved thats it'
    intent: search_cars
    event: same
    active: hatch
    slots: {make: null, body: hatchback, fuel: petrol, price_cap: 6000}

- name: fuel, body and money change
  tags: [change]
  steps:
  - user: '[Norvik](make) [estate](body), [diesel](fuel), upto [9000](price_cap)'
    intent: search_cars
    label: norvik
  - user: acutally diesels get charged in town now so [hybrid](fuel)
    intent: search_cars
    event: created
    label: hybrid
    slots: {make: Norvik, body: estate, fuel: hybrid, price_cap: 9000}
  - offers:
      fjell: {model: Fjell Tourer, price: 8850, year: 2016, mileage: 91000}
  - user: hows the battrey on it
    intent: car_query
    event: switched
    active: fjell
    slots: {make: Norvik, body: estate, fuel: hybrid, price_cap: 9000}
  - user: 'hmm wife says we need an [suv]{"entity": "body", "value": "SUV"} and we can go [12k]{"entity": "price_cap", "value": 12000}'
    intent: search_cars
    event: created
    label: suv
    slots: {make: Norvik, body: SUV, fuel: hybrid, price_cap: 12000}
  - user: dosnt have to be them, try [Tamura](make)
    intent: search_cars
    event: created
    label: tamura
    slots: {make: Tamura, body: SUV, fuel: hybrid, price_cap: 12000}

- name: searches reopened
  tags: [go-back]
  steps:
  - user: 'any [Belcar](make) [vans]{"entity": "body", "value": "van"}'
    intent: search_cars
    label: belcar
  - user: wat about [Ostrand](make), [7500](price_cap) max
    intent: search_cars
    event: created
    label: ostrand
    slots: {make: Ostrand, body: van, fuel: null, price_cap: 7500}
  - user: or [Kyoda](make), [electric](fuel)
    intent: search_cars
    event: created
    label: kyoda
    slots: {make: Kyoda, body: van, fuel: electric, price_cap: 7500}
  - user: no go bak to the one i serched just before this
    intent: reopen_search
    event: switched
    active: ostrand
    slots: {make: Ostrand, body: van, fuel: null, price_cap: 7500}
  - user: can i see the [Belcar](make) serch agian
    intent: reopen_search
    event: switched
    active: belcar
    slots: {make: Belcar, body: van, fuel: null, price_cap: null}
  - user: back to [Kyoda](make) but make it [11000](price_cap) this tiem
    intent: reopen_search
    event: created
    label: more
    slots: {make: Kyoda, body: van, fuel: electric, price_cap: 11000}

- name: places in two lists
  tags: [ordinal]
  steps:
  - user: '[saloons]{"entity": "body", "value": "saloon"} under [8000](price_cap) plz'
    intent: search_cars
    label: saloon
  - offers:
      regal: {model: Regalia, price: 7400, year: 2015, mileage: 83000}
      senda: {model: Senda, price: 6900, year: 2014, mileage: 97000}
      corvo: {model: Corvo, price: 7950, year: 2017, mileage: 71000}
  - user: how many ownrs has the thrid one had
    intent: car_query
    event: switched
    active: corvo
    slots: {make: null, body: saloon, fuel: null, price_cap: 8000}
  - user: 'ok now [coupes]{"entity": "body", "value": "coupe"}'
    intent: search_cars
    event: created
    label: coupe
    slots: {make: null, body: coupe, fuel: null, price_cap: 8000}
  - offers:
      dart: {model: Dartline, price: 7700, year: 2012, mileage: 88000}
      vento: {model: Ventaro, price: 6500, year: 2011, mileage: 104000}
  - user: is the 2nd one manuel
    intent: car_query
    event: switched
    active: vento
    slots: {make: null, body: coupe, fuel: null, price_cap: 8000}
  - user: nah il test drive the frist [saloon](body)
    intent: want_car
    event: switched
    active: regal
    slots: {make: null, body: saloon, fuel: null, price_cap: 8000}

- name: models spelt by ear
  tags: [name]
  steps:
  - user: 'show me [Tamura](make) [hybrids]{"entity": "fuel", "value": "hybrid"}'
    intent: search_cars
    label: tamura
  - offers:
      solstice: {model: Solenta Breeze, price: 10400, year: 2018, mileage: 54000}
      quill: {model: Quillon, price: 9200, year: 2017, mileage: 66000}
      marauder: {model: Wayfarer Cross, price: 13100, year: 2019, mileage: 48000}
  - user: dose the [quilon](model) have servise history
    intent: car_query
    event: switched
    active: quill
    slots: {make: Tamura, body: null, fuel: hybrid, price_cap: null}
  - user: wayfairer got a towbar?
    intent: car_query
    event: switched
    active: marauder
    slots: {make: Tamura, body: null, fuel: hybrid, price_cap: null}
  - user: think il have the breeze tbh
    intent: want_car
    event: switched
    active: solstice
    slots: {make: Tamura, body: null, fuel: hybrid, price_cap: null}

- name: price, colour, year and roof
  tags: [attribute]
  steps:
  - user: cheap runabout for my son, [hatchback](body), [3000](price_cap) tops
    intent: search_cars
    label: son
  - offers:
      pico: {model: Pico, price: 1500, year: 2009, colour: silver, sunroof: true}
      zip: {model: Zippa, price: 2650, year: 2013, colour: red, sunroof: true}
      mio: {model: Mio, price: 2200, year: 2011, colour: black, sunroof: false}
  - user: whats wrong with the $1,500 one lol
    intent: car_query
    event: switched
    active: pico
    slots: {make: null, body: hatchback, fuel: null, price_cap: 3000}
  - user: is the red one expencive to insure
    intent: car_query
    event: switched
    active: zip
    slots: {make: null, body: hatchback, fuel: null, price_cap: 3000}
  - user: they allways leak so gimme the one without sunroof
    intent: want_car
    event: switched
    active: mio
    slots: {make: null, body: hatchback, fuel: null, price_cap: 3000}

- name: seven seats and seven years
  tags: [attribute]
  steps:
  - user: need a [minivan](body) for the tribe
    intent: search_cars
    label: minivan
  - offers:
      clan: {model: Clanner, price: 11200, seats: 7, warranty: 2 years, mot: March}
      voya: {model: Voyara, price: 14900, seats: 6, warranty: 7 years, mot: September}
      omni: {model: Omnia, price: 12600, seats: 8, warranty: 1 year, mot: December}
  - user: the seven seat one, do the back ones fold flat
    intent: car_query
    event: switched
    active: clan
    slots: {make: null, body: minivan, fuel: null, price_cap: null}
  - user: and teh one with mot til sept, any rust?
    intent: car_query
    event: switched
    active: voya
    slots: {make: null, body: minivan, fuel: null, price_cap: null}

- name: newest, worst and cheapest
  tags: [superlative]
  steps:
  - user: '[pickup](body) truks, [diesel](fuel)'
    intent: search_cars
    label: pickup
  - offers:
      ox: {model: Oxhaul, price: 15800, year: 2020, mileage: 92000, condition: 7}
      ridge: {model: Ridgeback, price: 13900, year: 2016, mileage: 41000, condition: 9}
      mule: {model: Mulero, price: 9900, year: 2015, mileage: 118000, condition: 4}
      butte: {model: Butte, price: 8700, year: 2012, mileage: 150000, condition: 6}
  - user: is the newest one 4wd
    intent: car_query
    event: switched
    active: ox
    slots: {make: null, body: pickup, fuel: diesel, price_cap: null}
  - user: the one in the worst condtion, whats it need doing
    intent: car_query
    event: switched
    active: mule
    slots: {make: null, body: pickup, fuel: diesel, price_cap: null}
  - user: lowest mileage one, can u send pics
    intent: car_query
    event: switched
    active: ridge
    slots: {make: null, body: pickup, fuel: diesel, price_cap: null}
  - user: sod it its only for the farm, cheepest one
    intent: want_car
    event: switched
    active: butte
    slots: {make: null, body: pickup, fuel: diesel, price_cap: null}

- name: a nod and the other car
  tags: [anaphora]
  steps:
  - user: 'got a [convertable]{"entity": "body", "value": "convertible"} under [7000](price_cap)?'
    intent: search_cars
    label: convertible
  - offers:
      brisa: {model: Brisa, price: 6750, year: 2013, mileage: 69000}
  - user: yeh go on
    intent: say_yes
    event: switched
    active: brisa
    slots: {make: null, body: convertible, fuel: null, price_cap: 7000}
  - user: 'hang on be sensible, show me [estates]{"entity": "body", "value": "estate"}'
    intent: search_cars
    event: created
    label: estate
    slots: {make: null, body: estate, fuel: null, price_cap: 7000}
  - offers:
      cargo: {model: Cargona Wagon, price: 6200, year: 2014, mileage: 101000}
      lande: {model: Landa, price: 6900, year: 2015, mileage: 87000}
  - user: has the landa had its cambelt done
    intent: car_query
    event: switched
    active: lande
    slots: {make: null, body: estate, fuel: null, price_cap: 7000}
  - user: an the othe one?
    intent: car_query
    event: switched
    active: cargo
    slots: {make: null, body: estate, fuel: null, price_cap: 7000}

- name: running costs compared
  tags: [compare]
  steps:
  - user: '[electric](fuel) [Kyoda](make)'
    intent: search_cars
    label: kyoda
  - offers:
      volt: {model: Sparrow, price: 9800, year: 2018, mileage: 39000}
      ion: {model: Ionis, price: 12500, year: 2020, mileage: 28000}
  - user: whats the diffrence, there both the same to me
    intent: compare_cars
    event: referenced
    active: kyoda
    referenced: [volt, ion]
    slots: {make: Kyoda, body: null, fuel: electric, price_cap: null}
  - user: what do [Ostrand](make) have
    intent: search_cars
    event: created
    label: ostrand
    slots: {make: Ostrand, body: null, fuel: electric, price_cap: null}
  - offers:
      elva: {model: Elvara, price: 13400, year: 2019, mileage: 33000}
  - user: whats teh range on that
    intent: car_query
    event: switched
    active: elva
    slots: {make: Ostrand, body: null, fuel: electric, price_cap: null}
  - user: is it beter than the [Kyoda](make) ionis
    intent: compare_cars
    event: referenced
    active: elva
    referenced: [elva, ion]
    slots: {make: Ostrand, body: null, fuel: electric, price_cap: null}

- name: two crossed out and one left
  tags: [reject, anaphora]
  steps:
  - user: '[Belcar](make) for [5500](price_cap) or less'
    intent: search_cars
    label: belcar
  - offers:
      tempo: {model: Tempora, price: 5400, year: 2012, mileage: 139000}
  - user: no way thats been to the moon n back
    intent: say_no
    event: referenced
    active: belcar
    referenced: [tempo]
    slots: {make: Belcar, body: null, fuel: null, price_cap: 5500}
  - user: anythin else
    intent: next_results
    active: belcar
    slots: {make: Belcar, body: null, fuel: null, price_cap: 5500}
  - offers:
      lido: {model: Lido, price: 4900, year: 2013, mileage: 78000}
      arco: {model: Arco, price: 5250, year: 2014, mileage: 74000}
  - user: dont like the lido, ugly thing
    intent: say_no
    event: referenced
    active: belcar
    referenced: [lido]
    slots: {make: Belcar, body: null, fuel: null, price_cap: 5500}
  - user: il take the other one
    intent: want_car
    event: switched
    active: arco
    slots: {make: Belcar, body: null, fuel: null, price_cap: 5500}

- name: two blue cars
  tags: [ambiguous]
  steps:
  - user: '[suv]{"entity": "body", "value": "SUV"} runing on [petrol](fuel)'
    intent: search_cars
    label: suv
  - offers:
      trek: {model: Trekka, price: 10900, year: 2017, colour: blue}
      dune: {model: Dunas, price: 12400, year: 2021, colour: white}
      peak: {model: Peakline, price: 11600, year: 2019, colour: blue}
  - user: i like the blue one resrve it
    intent: want_car
    event: ambiguous
    active: suv
    referenced: [trek, peak]
    slots: {make: null, body: SUV, fuel: petrol, price_cap: null}
  - user: oh rite. the newer of the 2
    intent: want_car
    event: switched
    active: peak
    slots: {make: null, body: SUV, fuel: petrol, price_cap: null}

- name: a car nobody offered
  tags: [ambiguous, ordinal]
  steps:
  - user: '[Norvik](make) [coupe](body)'
    intent: search_cars
    label: norvik
  - offers:
      pil: {model: Pilen, price: 8300, year: 2014, mileage: 76000}
      storm: {model: Stormar, price: 9600, year: 2016, mileage: 62000}
  - user: il have the sixth one
    intent: want_car
    event: ambiguous
    active: norvik
    slots: {make: Norvik, body: coupe, fuel: null, price_cap: null}
  - user: my bad, stormar
    intent: want_car
    event: switched
    active: storm
    slots: {make: Norvik, body: coupe, fuel: null, price_cap: null}

- name: the cap from another make
  tags: [carry-over]
  steps:
  - user: '[Ostrand](make) [saloon](body) [6500](price_cap)'
    intent: search_cars
    label: ostrand
  - user: if i got a loan.. [Valmont](make) at [18000](price_cap)
    intent: search_cars
    event: created
    label: valmont
    slots: {make: Valmont, body: saloon, fuel: null, price_cap: 18000}
  - user: lol no. do [Tamura](make) with the same price cap i had for the [Ostrand](make)
    intent: search_cars
    event: created
    label: tamura
    slots: {make: Tamura, body: saloon, fuel: null, price_cap: 6500}

- name: second hand and first car
  tags: [ignore]
  steps:
  - user: after a [hybrid](fuel) [hatchback](body)
    intent: search_cars
    label: hybrid
  - offers:
      eco: {model: Ecora, price: 7300, year: 2016, mileage: 70000}
      lumo: {model: Lumo, price: 8100, year: 2017, mileage: 58000}
  - user: never bought second hand befor so bare with me
    intent: banter
    event: same
    active: hybrid
    slots: {make: null, body: hatchback, fuel: hybrid, price_cap: null}
  - user: my last car died on me so i only got [8500](price_cap)
    intent: search_cars
    event: same
    active: hybrid
    slots: {make: null, body: hatchback, fuel: hybrid, price_cap: 8500}
  - user: gota do the school run, ill be back in abit
    intent: banter
    event: same
    active: hybrid
    slots: {make: null, body: hatchback, fuel: hybrid, price_cap: 8500}

- name: the green one from the start
  tags: [long, attribute]
  steps:
  - user: '[Valmont](make) under [10000](price_cap)'
    intent: search_cars
    label: valmont
  - offers:
      duc: {model: Ducale, price: 9700, year: 2013, colour: green}
      prin: {model: Principe, price: 8950, year: 2012, colour: grey}
  - user: '[Kyoda](make)??'
    intent: search_cars
    event: created
    label: kyoda
    slots: {make: Kyoda, body: null, fuel: null, price_cap: 10000}
  - offers:
      hana: {model: Hanami, price: 7800, year: 2017, colour: white}
  - user: '[Belcar](make) but [petrol](fuel) only'
    intent: search_cars
    event: created
    label: belcar
    slots: {make: Belcar, body: null, fuel: petrol, price_cap: 10000}
  - offers:
      riva: {model: Rivetta, price: 6400, year: 2016, colour: black}
      moda: {model: Modara Sport, price: 9100, year: 2018, colour: red}
  - user: last go, [Norvik](make) upto [13000](price_cap)
    intent: search_cars
    event: created
    label: norvik
    slots: {make: Norvik, body: null, fuel: petrol, price_cap: 13000}
  - offers:
      isbre: {model: Isbre, price: 12700, year: 2019, colour: silver}
  - user: cant stop thinkin bout that green one u showd me ages ago, i want it
    intent: want_car
    event: switched
    active: duc
    slots: {make: Valmont, body: null, fuel: null, price_cap: 10000}

- name: all the way to the first car
  tags: [ordinal, long]
  steps:
  - user: '[campers]{"entity": "body", "value": "camper"} plz'
    intent: search_cars
    label: camper
  - offers:
      roam: {model: Roamer, price: 16500, year: 2010, mileage: 122000}
      nomad: {model: Nomada, price: 19900, year: 2014, mileage: 95000}
  - user: ouch. just a [van](body) then il convert it meself
    intent: search_cars
    event: created
    label: van
    slots: {make: null, body: van, fuel: null, price_cap: null}
  - offers:
      box: {model: Boxhall, price: 7200, year: 2016, mileage: 131000}
      lug: {model: Lugger, price: 8400, year: 2018, mileage: 109000}
  - user: can u stand up in teh last one
    intent: car_query
    event: switched
    active: lug
    slots: {make: null, body: van, fuel: null, price_cap: null}
  - user: who am i kiddin cant even put up a shelf. the very frist one u showed me
    intent: want_car
    event: switched
    active: roam
    slots: {make: null, body: camper, fuel: null, price_cap: null}
