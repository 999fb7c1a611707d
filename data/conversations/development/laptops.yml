# Model-written and model-labelled.
config:
  slots: [brand, purpose, max_price, os]
  acts:
    give_requirements: inform
    choose_product: switch_frame
    resume_search: switch_frame
    compare_products: request_compare
    product_question: request
    show_more: request_alts
    confirm: affirm
    decline: negate
    smalltalk: thankyou
  scales:
    price: {low: [cheap, affordable], high: [expensive, costly]}
    weight: {low: [light], high: [heavy]}
    screen: {low: [small], high: [big, large]}
conversations:

- name: requirements trickle in
  tags: [fill]
  steps:
  - user: need a new laptop, mostly [coding](purpose)
    intent: give_requirements
    label: coding
    slots: {brand: null, purpose: coding, max_price: null, os: null}
  - user: '[linux]{"entity": "os", "value": "Linux"} if poss'
    intent: give_requirements
    event: same
    active: coding
    slots: {brand: null, purpose: coding, max_price: null, os: Linux}
  - user: 'cap is [1.3k]{"entity": "max_price", "value": 1300}'
    intent: give_requirements
    event: same
    active: coding
    slots: {brand: null, purpose: coding, max_price: 1300, os: Linux}
  - user: do u ship to PO boxes
    intent: product_question
    event: same
    active: coding
  - user: like i said it's for [coding](purpose). always had luck with [Lenovo](brand)
    intent: give_requirements
    event: same
    active: coding
    slots: {brand: Lenovo, purpose: coding, max_price: 1300, os: Linux}

- name: the limit and the brand move
  tags: [change, ignore]
  steps:
  - user: '[Asus](brand) [gaming](purpose) rig under [1200](max_price)'
    intent: give_requirements
    label: asus
  - offers:
      tuf: {model: TUF A15, price: 1099, weight: 2.2}
      strix: {model: Strix G16, price: 1199, weight: 2.5}
  - user: bump the limit to [1600](max_price)
    intent: give_requirements
    event: created
    slots: {brand: Asus, purpose: gaming, max_price: 1600}
  - offers:
      zephyrus: {model: Zephyrus G14, price: 1549, weight: 1.7}
  - user: what gpu's in it
    intent: product_question
    event: switched
    active: zephyrus
    slots: {brand: Asus, purpose: gaming, max_price: 1600}
  - user: meh. switch the brand to [MSI](brand)
    intent: give_requirements
    event: created
    slots: {brand: MSI, purpose: gaming, max_price: 1600, os: null}

- name: return to a brand, then return with a new limit
  tags: [go-back]
  steps:
  - user: show me [Dell](brand) machines for [office work](purpose)
    intent: give_requirements
    label: dell
  - user: same thing from [HP](brand)
    intent: give_requirements
    event: created
    label: hp
    slots: {brand: HP, purpose: office work}
  - user: has to run [Windows](os), no more than [800](max_price)
    intent: give_requirements
    event: same
    active: hp
    slots: {brand: HP, purpose: office work, max_price: 800, os: Windows}
  - user: pull up the [Dell](brand) search again
    intent: resume_search
    event: switched
    active: dell
    slots: {brand: Dell, purpose: office work, max_price: null, os: null}
  - user: ok return to the [HP](brand) search, only make the limit [950](max_price)
    intent: resume_search
    event: created
    slots: {brand: HP, purpose: office work, max_price: 950, os: Windows}

- name: undo one step, then to the start
  tags: [go-back]
  steps:
  - user: something for [school](purpose), [500](max_price) bucks
    intent: give_requirements
    label: start
  - user: what does [700](max_price) get me
    intent: give_requirements
    event: created
    label: mid
    slots: {purpose: school, max_price: 700}
  - user: and at [1000](max_price) with [macOS](os)?
    intent: give_requirements
    event: created
    slots: {purpose: school, max_price: 1000, os: macOS}
  - user: too rich for me, the search before this one pls
    intent: resume_search
    event: switched
    active: mid
    slots: {brand: null, purpose: school, max_price: 700, os: null}
  - user: honestly just go to what I asked for at the very beginning
    intent: resume_search
    event: switched
    active: start
    slots: {brand: null, purpose: school, max_price: 500, os: null}

- name: numbered results
  tags: [ordinal]
  steps:
  - user: laptops for [photo editing](purpose)
    intent: give_requirements
    label: photo
  - offers:
      proart: {model: ProArt P16, price: 1899, weight: 1.9}
      xps: {model: XPS 14, price: 1699, weight: 1.7}
      yoga: {model: Yoga Pro, price: 1499, weight: 1.6}
      spectre: {model: Spectre x360, price: 1399, weight: 1.4}
  - user: number 3, does it have an sd slot
    intent: product_question
    event: switched
    active: yoga
  - user: how's the battery on the first
    intent: product_question
    event: switched
    active: proart
  - user: put the last one in my cart
    intent: choose_product
    event: switched
    active: spectre
    slots: {purpose: photo editing}

- name: counting inside a brand
  tags: [ordinal]
  steps:
  - user: '[Acer](brand), below [900](max_price)'
    intent: give_requirements
    label: acer
  - offers:
      aspire: {model: Aspire Vero, price: 649, weight: 1.8}
      swift: {model: Swift Go, price: 829, weight: 1.3}
      nitro: {model: Nitro V, price: 879, weight: 2.1}
  - user: now [Samsung](brand)
    intent: give_requirements
    event: created
    slots: {brand: Samsung, max_price: 900}
  - offers:
      book: {model: Galaxy Book, price: 849, weight: 1.6}
      chrome: {model: Chromebook Plus, price: 699, weight: 1.2}
  - user: is the second backlit
    intent: product_question
    event: switched
    active: chrome
    slots: {brand: Samsung}
  - user: gimme the third [Acer](brand)
    intent: choose_product
    event: switched
    active: nitro
    slots: {brand: Acer, max_price: 900}
  - user: no wait, the very first laptop you listed today
    intent: choose_product
    event: switched
    active: aspire
    slots: {brand: Acer, max_price: 900}

- name: model names, whole, short and mangled
  tags: [name]
  steps:
  - user: 'what [Lenovos]{"entity": "brand", "value": "Lenovo"} are good for [travel](purpose)'
    intent: give_requirements
    label: lenovo
  - offers:
      carbon: {model: ThinkPad Carbon, price: 1750, weight: 1.1}
      slim: {model: IdeaPad Slim, price: 720, weight: 1.4}
      yoga: {model: Yoga Aura, price: 1280, weight: 1.3}
  - user: warranty on the [IdeaPad Slim](model)?
    intent: product_question
    event: switched
    active: slim
  - user: does the [Carbon](model) charge over usb-c
    intent: product_question
    event: switched
    active: carbon
  - user: ill get the yoga arua
    intent: choose_product
    event: switched
    active: yoga
    slots: {brand: Lenovo, purpose: travel}

- name: picking by spec
  tags: [attribute]
  steps:
  - user: I do a lot of [video editing](purpose) and can spend [2500](max_price)
    intent: give_requirements
    label: video
  - offers:
      creator: {model: Creator M, price: 1800, weight: 2.3, screen: 17, ram: 16, panel: IPS}
      vivo: {model: Vivobook Pro, price: 1950, weight: 1.8, screen: 15, ram: 24, panel: OLED}
      prec: {model: Precision, price: 2400, weight: 2.0, screen: 14, ram: 64, panel: IPS}
  - user: 'is the [64gb]{"entity": "ram", "value": 64} one in stock'
    intent: product_question
    event: switched
    active: prec
  - user: how loud are the fans on the [17](screen) inch
    intent: product_question
    event: switched
    active: creator
  - user: going with the oled one
    intent: choose_product
    event: switched
    active: vivo
    slots: {purpose: video editing, max_price: 2500}

- name: lightest, biggest, least expensive
  tags: [superlative]
  steps:
  - user: '[Windows](os) laptop for [uni](purpose)'
    intent: give_requirements
    label: uni
  - offers:
      gram: {model: Gram, price: 1150, weight: 1.0, screen: 14}
      envy: {model: Envy, price: 990, weight: 2.4, screen: 17}
      inspiron: {model: Inspiron, price: 560, weight: 1.7, screen: 15}
  - user: how many ports does the lightest have
    intent: product_question
    event: switched
    active: gram
  - user: would the biggest one fit a normal backpack
    intent: product_question
    event: switched
    active: envy
  - user: whatever, i'm broke, least expensive one
    intent: choose_product
    event: switched
    active: inspiron
    slots: {purpose: uni, os: Windows}

- name: it, that one, the other
  tags: [anaphora]
  steps:
  - user: got any [Apple](brand) for under [1100](max_price)
    intent: give_requirements
    label: apple
  - offers:
      air: {model: MacBook Air, price: 999, weight: 1.2}
  - user: ooh that one
    intent: choose_product
    event: switched
    active: air
    slots: {brand: Apple, max_price: 1100}
  - user: does it come with a charger
    intent: product_question
    event: same
    active: air
  - user: just curious, what about [Microsoft](brand)
    intent: give_requirements
    event: created
    slots: {brand: Microsoft, max_price: 1100}
  - offers:
      surfgo: {model: Surface Go, price: 699, weight: 1.1}
      surfpro: {model: Surface Pro, price: 1049, weight: 0.9}
  - user: keyboard included with the first one?
    intent: product_question
    event: switched
    active: surfgo
  - user: and with the other?
    intent: product_question
    event: switched
    active: surfpro

- name: head to head
  tags: [compare]
  steps:
  - user: '[HP](brand) for [gaming](purpose), [1400](max_price)'
    intent: give_requirements
    label: hp
  - offers:
      victus: {model: Victus, price: 899, weight: 2.3, screen: 15}
      omen: {model: Omen, price: 1349, weight: 2.4, screen: 16}
      transcend: {model: Transcend, price: 1399, weight: 1.6, screen: 14}
  - user: which of these runs coolest
    intent: compare_products
    event: referenced
    active: hp
    referenced: [victus, omen, transcend]
  - user: first vs third?
    intent: compare_products
    event: referenced
    active: hp
    referenced: [victus, transcend]
  - user: let's see [Razer](brand) up to [2200](max_price)
    intent: give_requirements
    event: created
    label: razer
    slots: {brand: Razer, purpose: gaming, max_price: 2200}
  - offers:
      blade: {model: Blade, price: 2099, weight: 1.8, screen: 14}
  - user: '[Blade](model) vs the [HP](brand) Omen, what do I get for the extra money'
    intent: compare_products
    event: referenced
    active: razer
    referenced: [blade, omen]
    slots: {brand: Razer, purpose: gaming, max_price: 2200}

- name: crossing things off
  tags: [reject]
  steps:
  - user: basic [browsing](purpose) machine for my dad, [450](max_price)
    intent: give_requirements
    label: dad
  - offers:
      stream: {model: Stream, price: 249, weight: 1.4}
      flex: {model: Flex, price: 399, weight: 1.6}
      aspire: {model: Aspire, price: 429, weight: 1.8}
  - user: scratch the [Stream](model), reviews are terrible
    intent: decline
    event: referenced
    active: dad
    referenced: [stream]
    slots: {purpose: browsing, max_price: 450}
  - user: don't want the last one either
    intent: decline
    event: referenced
    active: dad
    referenced: [aspire]
  - user: '[Flex](model) it is'
    intent: choose_product
    event: switched
    active: flex

- name: two of the same product line
  tags: [ambiguous, name]
  steps:
  - user: '[Asus](brand) for [writing](purpose)'
    intent: give_requirements
    label: asus
  - offers:
      duo: {model: Zenbook Duo, price: 1499, weight: 1.7}
      vivo: {model: Vivobook Go, price: 449, weight: 1.4}
      flip: {model: Zenbook Flip, price: 1099, weight: 1.3}
  - user: i want the [Zenbook](model)
    intent: choose_product
    event: ambiguous
    active: asus
    referenced: [duo, flip]
    slots: {brand: Asus, purpose: writing}
  - user: the flip
    intent: choose_product
    event: switched
    active: flip
  - user: when would it arrive
    intent: product_question
    event: same
    active: flip

- name: reuse the limit from another search
  tags: [carry-over]
  steps:
  - user: '[Dell](brand) for [CAD](purpose), max [1800](max_price)'
    intent: give_requirements
    label: dell
  - user: what can [Acer](brand) do for [1000](max_price)
    intent: give_requirements
    event: created
    slots: {brand: Acer, purpose: CAD, max_price: 1000}
  - user: try [Lenovo](brand), with the price limit I gave you for [Dell](brand)
    intent: give_requirements
    event: created
    slots: {brand: Lenovo, purpose: CAD, max_price: 1800}
  - offers:
      station: {model: ThinkPad P, price: 1720, weight: 1.9}
  - user: yep sold
    intent: confirm
    event: switched
    active: station
    slots: {brand: Lenovo, purpose: CAD, max_price: 1800}

- name: chatter that sounds like picking
  tags: [ignore]
  steps:
  - user: after a [ChromeOS](os) thing under [400](max_price)
    intent: give_requirements
    label: chrome
  - offers:
      duet: {model: Duet, price: 329, weight: 0.9}
      spin: {model: Spin, price: 389, weight: 1.4}
  - user: one second, someone's at the door
    intent: smalltalk
    event: same
    active: chrome
  - user: k im back
    intent: smalltalk
    event: same
    active: chrome
  - user: this is my first time buying a computer online lol
    intent: smalltalk
    event: same
    active: chrome
    slots: {max_price: 400, os: ChromeOS}
  - user: my last laptop ran [Windows](os) and I'd rather stick with that actually
    intent: give_requirements
    event: created
    slots: {max_price: 400, os: Windows}

- name: the laptop from way up the chat
  tags: [long, attribute]
  steps:
  - user: '[Framework](brand) for [coding](purpose)'
    intent: give_requirements
    label: framework
  - offers:
      diy: {model: DIY Edition, price: 1049, weight: 1.3}
      prebuilt: {model: Prebuilt, price: 1399, weight: 1.3}
  - user: '[Dell](brand)?'
    intent: give_requirements
    event: created
  - offers:
      latitude: {model: Latitude, price: 1210, weight: 1.5}
  - user: '[Apple](brand), limit [2000](max_price)'
    intent: give_requirements
    event: created
    slots: {brand: Apple, purpose: coding, max_price: 2000}
  - offers:
      pro: {model: MacBook Pro, price: 1899, weight: 1.6}
      air: {model: MacBook Air, price: 1299, weight: 1.2}
  - user: '[LG](brand) with [Windows](os)'
    intent: give_requirements
    event: created
    slots: {brand: LG, purpose: coding, max_price: 2000, os: Windows}
  - offers:
      gram: {model: Gram, price: 1450, weight: 1.1}
  - user: there was one for [1049](price) way up there, that's the one i'm buying
    intent: choose_product
    event: switched
    active: diy
    slots: {brand: Framework, purpose: coding, max_price: null, os: null}
