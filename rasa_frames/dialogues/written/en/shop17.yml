# Model-written and model-labelled.
config:
  language: en
  slots: [category]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, add: select_frames, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou}
conversations:
- name: pizza night
  steps:
  - {user: 'lemme see the [pizzas](category)', intent: search, label: pizzas}
  - offers:
      marg: {title: Margherita, id: 301, price: {amount: 9, currency: USD}, toppings: [mozzarella, basil], dietary: [vegetarian]}
      diavola: {title: Diavola, id: 302, price: {amount: 12, currency: USD}, toppings: [salami, chilli], dietary: []}
      bosco: {title: Bosco, id: 305, price: {amount: 13, currency: USD}, toppings: [mushrooms, truffle oil], dietary: [vegetarian]}
      aloha: {title: Aloha, id: 309, price: {amount: 11, currency: USD}, toppings: [ham, pineapple], dietary: []}
  - {user: '2 margheritas n a diavola', intent: add, event: referenced, referenced: [marg, diavola]}
  - {user: 'nobody wants the pineapple one', intent: reject, event: referenced, referenced: [aloha]}
  - {user: 'is the mushroom one a white base', intent: ask, event: switched, active: bosco}
  - {user: 'k gimme one', intent: add, event: same, active: bosco}
  - {user: 'what [sides](category) u got', intent: search, event: created, label: sides}
  - offers:
      bread: {title: Garlic Bread, id: 410, price: {amount: 4, currency: USD}}
      w6: {title: Wings, id: 421, price: {amount: 7, currency: USD}, portion: {pieces: 6}}
      w12: {title: Wings, id: 422, price: {amount: 12, currency: USD}, portion: {pieces: 12}}
  - {user: 'add wings', intent: add, event: ambiguous}
  - {user: 'the last one', intent: add, event: switched, active: w12}
  - {user: 'garlic bread and the 6 piece too', intent: add, event: referenced, referenced: [bread, w6]}
  - {user: 'jake just showed up, one more of the salami pizza', intent: add, event: switched, active: diavola}
- name: light bulbs
  steps:
  - {user: 'I need [light bulbs](category)', intent: search, label: bulbs}
  - offers:
      classic: {name: Classic LED, sku: LB2201, price: 3.5, specs: {fitting: E27, watts: 9, lumens: 806, dimmable: false}}
      candle: {name: Candle LED, sku: LB2214, price: 2.8, specs: {fitting: E14, watts: 4, lumens: 470, dimmable: false}}
      spot: {name: Spot LED, sku: LB3310, price: 2.2, specs: {fitting: GU10, watts: 5, lumens: 345, dimmable: true}}
      globe: {name: Globe LED, sku: LB4027, price: 8, specs: {fitting: E27, watts: 13, lumens: 1521, dimmable: true}}
  - {user: 'Six of the gu10', intent: add, event: switched, active: spot}
  - {user: 'Sorry make it 4', intent: add, event: same, active: spot}
  - {user: 'How do the E27s differ', intent: compare, event: referenced, referenced: [classic, globe]}
  - {user: 'The dimmable E27 please', intent: add, event: switched, active: globe}
  - {user: 'Is the 4 watt warm white', intent: ask, event: switched, active: candle}
  - {user: 'Add the B22 as well', intent: add, event: ambiguous}
  - {user: 'Never mind, the Classic', intent: add, event: switched, active: classic}
  - {user: 'Does the one with the most lumens get hot', intent: ask, event: switched, active: globe}
  - {user: 'For spares add 2 x LB2214 and 2 x LB3310', intent: add, event: referenced, referenced: [candle, spot]}
- name: books three pages
  steps:
  - {user: 'new [crime novels](category)', intent: search, label: crime}
  - offers:
      salt: {title: The Salt House, authors: [Nora Keane], price: 8.99, edition: {format: paperback, pages: 352}}
      cold: {title: Cold Harbour, authors: [Idris Bell], price: 20, edition: {format: hardback, pages: 480}}
      wren: {title: A Wren Falls, authors: [Nora Keane], price: 4.99, edition: {format: ebook, pages: 290}}
  - {user: 'is the hardback signed', intent: ask, event: switched, active: cold}
  - {user: 'both nora keanes please', intent: add, event: referenced, referenced: [salt, wren]}
  - {user: 'more', intent: more}
  - offers:
      ledger: {title: The Ledger, authors: [Paul Amadi, Ruth Fenn], price: 9.99, edition: {format: paperback, pages: 410}}
      night: {title: Night Ferry, authors: [Sofia Lind], price: 14, edition: {format: audiobook}}
      ash: {title: Ash Lane, authors: [Colm Reddy], price: 7.99, edition: {format: paperback, pages: 265}}
  - {user: 'who reads the audiobook', intent: ask, event: switched, active: night}
  - {user: '3 copies of the top one for book club', intent: add, event: switched, active: ledger}
  - {user: 'is it book 2 of a series tho', intent: ask, event: same, active: ledger}
  - {user: 'keep going', intent: more}
  - offers:
      fox: {title: Foxglove, authors: [Mina Das], price: 6.99, edition: {format: paperback, pages: 330}}
      debt: {title: Old Debts, authors: [Hugh Tolland], price: 18, edition: {format: hardback, pages: 610}}
  - {user: 'add the second one plus ash lane', intent: add, event: referenced, referenced: [debt, ash]}
  - {user: 'and the new richard osman', intent: add, event: ambiguous}
  - {user: 'no? foxglove then', intent: add, event: switched, active: fox}
  - {user: 'oh go on the idris bell as well', intent: add, event: switched, active: cold}
- name: printer ink
  steps:
  - {user: '[ink](category) for my printer', intent: search, label: ink}
  - offers:
      bk: {name: 604 Black, mpn: T10G1, price: 13, attributes: {yield_pages: 150}}
      xl: {name: 604XL Black, mpn: T10H1, price: 29, attributes: {yield_pages: 500}}
      cy: {name: 604 Cyan, mpn: T10G2, price: 8, attributes: {yield_pages: 130}}
      mg: {name: 604 Magenta, mpn: T10G3, price: 8, attributes: {yield_pages: 130}}
      ye: {name: 604 Yellow, mpn: T10G4, price: 8, attributes: {yield_pages: 130}}
  - {user: 'compare the two blacks', intent: compare, event: referenced, referenced: [bk, xl]}
  - {user: 'the 500 page one', intent: add, event: switched, active: xl}
  - {user: 'does it fit an xp-2200', intent: ask, event: same, active: xl}
  - {user: 'cyan magenta yellow 1 each', intent: add, event: referenced, referenced: [cy, mg, ye]}
  - {user: 'old one says T10G3 on it, add a spare of that', intent: add, event: switched, active: mg}
  - {user: 'add the multipack', intent: add, event: ambiguous}
  - {user: 'ok just another yellow', intent: add, event: switched, active: ye}
  - {user: 'this thing drinks ink, third order this year', intent: chat, event: same, active: ye}
  - {user: 'so two more of the last three', intent: add, event: referenced, referenced: [cy, mg, ye]}
- name: garden plants
  steps:
  - {user: 'looking for [perennials](category)', intent: search, label: plants}
  - offers:
      lav: {name: Lavender Hidcote, price: 6, care: {light: full sun, height_cm: 50}, flowers: [purple], tags: [scented, evergreen]}
      hosta: {name: Hosta Halcyon, price: 9, care: {light: shade, height_cm: 40}, flowers: [lilac], tags: [foliage]}
      rud: {name: Rudbeckia Goldsturm, price: 7, care: {light: full sun, height_cm: 70}, flowers: [yellow], tags: [bee friendly]}
      ast: {name: Astilbe Fanal, price: 8, care: {light: shade, height_cm: 60}, flowers: [red], tags: [moist soil]}
      del: {name: Delphinium Pacific, price: 11, care: {light: full sun, height_cm: 150}, flowers: [blue, white], tags: [cut flower]}
  - {user: 'a dozen lavender', intent: add, event: switched, active: lav}
  - {user: 'is that enough for 4 metres', intent: ask, event: same, active: lav}
  - {user: 'three each of the shade ones', intent: add, event: referenced, referenced: [hosta, ast]}
  - {user: 'does the tallest need staking', intent: ask, event: switched, active: del}
  - {user: 'when does the bee friendly one flower', intent: ask, event: switched, active: rud}
  - {user: 'lovely, 5 of those', intent: add, event: same, active: rud}
  - {user: 'skip the delphinium, too windy here', intent: reject, event: referenced, referenced: [del]}
  - {user: 'pop the peony in too', intent: add, event: ambiguous}
  - {user: 'must have been another site. one more hosta', intent: add, event: switched, active: hosta}
- name: pc storage
  steps:
  - {user: '[ssds](category)', intent: search, label: ssds}
  - offers:
      s1: {name: 990 Pro 1TB, brand: {name: Samsung}, sku: MZ-V9P1T0, price: 99, specs: {interface: NVMe, heatsink: false}, reviews: {average: 4.8}}
      s2: {name: 990 Pro 2TB, brand: {name: Samsung}, sku: MZ-V9P2T0, price: 169, specs: {interface: NVMe, heatsink: true}, reviews: {average: 4.9}}
      mx: {name: MX500 1TB, brand: {name: Crucial}, sku: CT1000MX, price: 72, specs: {interface: SATA, heatsink: false}, reviews: {average: 4.6}}
      nv: {name: NV2 4TB, brand: {name: Kingston}, sku: SNV2S-4000, price: 229, specs: {interface: NVMe, heatsink: false}, reviews: {average: 4.2}}
  - {user: 'sata one come with a cable?', intent: ask, event: switched, active: mx}
  - {user: 'add the 990 pro', intent: add, event: ambiguous}
  - {user: '990 pro 2tb', intent: add, event: switched, active: s2}
  - {user: 'does it work in a gen 3 slot', intent: ask, event: same, active: s2}
  - {user: 'is the kingston qlc', intent: ask, event: switched, active: nv}
  - {user: 'compare the 1tb drives', intent: compare, event: referenced, referenced: [s1, mx]}
  - {user: 'MZ-V9P1T0 x1, CT1000MX x2', intent: add, event: referenced, referenced: [s1, mx]}
  - {user: 'whats the tbw on the one w the heatsink', intent: ask, event: switched, active: s2}
  - {user: 'pass on the 4tb', intent: reject, event: referenced, referenced: [nv]}
- name: paint tins
  steps:
  - {user: 'interior [paint](category)', intent: search, label: paint}
  - offers:
      sage1: {name: Sage Leaf, price: 24, options: {finish: matt, litres: 2.5}}
      sage2: {name: Sage Leaf, price: 39, options: {finish: matt, litres: 5}}
      chalk: {name: Chalk White, price: 48, options: {finish: silk, litres: 10}}
      ink: {name: Midnight Ink, price: 18, options: {finish: gloss, litres: 0.75}}
  - {user: 'the bigger tin of sage', intent: add, event: switched, active: sage2}
  - {user: 'will it cover in 1 coat', intent: ask, event: same, active: sage2}
  - {user: 'is the gloss water based', intent: ask, event: switched, active: ink}
  - {user: 'add that and the 10 litre', intent: add, event: referenced, referenced: [ink, chalk]}
  - {user: 'and [brushes](category)', intent: search, event: created, label: brushes}
  - offers:
      sash: {name: Angled Sash Brush, price: 6, options: {width_mm: 25}}
      wall: {name: Wall Brush, price: 11, options: {width_mm: 100}}
      roller: {name: Roller Kit, price: 14, includes: [tray, sleeves]}
  - {user: 'one of each', intent: add, event: referenced, referenced: [sash, wall, roller]}
  - {user: 'extra 25mm', intent: add, event: switched, active: sash}
  - {user: 'go back to the [paint](category)', intent: go_back, event: switched, active: paint}
  - {user: 'better get the 2.5l too in case', intent: add, event: switched, active: sage1}
- name: camping
  steps:
  - {user: '[tents](category) for a festival', intent: search, label: tents}
  - offers:
      solo: {name: Ridgeline Solo, price: 149, specs: {sleeps: 1, weight_kg: 1.1}, features: [ripstop]}
      pop: {name: QuickPitch, price: 55, specs: {sleeps: 2, weight_kg: 2.9}, features: [pop-up]}
      dusk: {name: Dusk Dome, price: 110, specs: {sleeps: 3, weight_kg: 4.2}, features: [blackout, porch]}
  - {user: 'is the pop up waterproof', intent: ask, event: switched, active: pop}
  - {user: 'blackout one sounds ideal', intent: select, event: switched, active: dusk}
  - {user: 'not the 1 man', intent: reject, event: referenced, referenced: [solo]}
  - {user: 'any others', intent: more}
  - offers:
      tunnel: {name: Valley Tunnel, price: 199, specs: {sleeps: 4, weight_kg: 8.5}, features: [porch]}
      bell: {name: Meadow Bell, price: 420, specs: {sleeps: 6, weight_kg: 24}, features: [canvas, stove hole]}
      air: {name: AirLodge, price: 350, specs: {sleeps: 5, weight_kg: 15}, features: [inflatable]}
  - {user: 'pump included w the inflatable?', intent: ask, event: switched, active: air}
  - {user: 'compare the two that have a porch', intent: compare, event: referenced, referenced: [dusk, tunnel]}
  - {user: 'the one that sleeps six', intent: select, event: switched, active: bell}
  - {user: 'could 1 person put it up', intent: ask, event: same, active: bell}
  - {user: 'lol no. add the 4 person and two quickpitches', intent: add, event: referenced, referenced: [tunnel, pop]}
  - {user: 'n a dusk dome for me', intent: add, event: switched, active: dusk}
- name: car parts
  steps:
  - {user: '[service parts](category) for a mk7 golf', intent: search, label: parts}
  - offers:
      oilf: {name: Oil Filter, brand: Mann, part_no: W712-95, price: 9, stock: {branch: 14}}
      airf: {name: Air Filter, brand: Bosch, part_no: S0287, price: 15, stock: {branch: 3}}
      plugs: {name: Spark Plug, brand: NGK, part_no: "94968", price: 12, stock: {branch: 40}}
      padf: {name: Brake Pads, brand: Brembo, part_no: P85126, price: 42, fitment: {axle: front}}
      padr: {name: Brake Pads, brand: Pagid, part_no: T2280, price: 29, fitment: {axle: rear}}
  - {user: 'both filters', intent: add, event: referenced, referenced: [oilf, airf]}
  - {user: '4 plugs', intent: add, event: switched, active: plugs}
  - {user: 'they right for the 1.4?', intent: ask, event: same, active: plugs}
  - {user: 'and a set of pads', intent: add, event: ambiguous}
  - {user: 'the brembos', intent: add, event: switched, active: padf}
  - {user: 'do the rears come with clips', intent: ask, event: switched, active: padr}
  - {user: 'stick another w712-95 on', intent: add, event: switched, active: oilf}
  - {user: 'mate wants the bosch and the pagid for his, add those', intent: add, event: referenced, referenced: [airf, padr]}
  - {user: 'how many miles do the ngks last', intent: ask, event: switched, active: plugs}
- name: board games
  steps:
  - {user: '[board games](category) for xmas', intent: search, label: games}
  - offers:
      isles: {name: Spice Isles, price: 42, was_price: 55, details: {minutes: 90, min_age: 12}, tags: [strategy, trading]}
      exp: {name: "Spice Isles: Monsoon", price: 24, details: {minutes: 120, min_age: 12}, tags: [expansion]}
      blurt: {name: Blurt It, price: 15, details: {minutes: 15, min_age: 8}, tags: [party]}
      rescue: {name: Reef Rescue, price: 28, details: {minutes: 45, min_age: 6}, tags: [cooperative]}
      duel: {name: Tower Duel, price: 19, details: {minutes: 30, min_age: 10}, tags: [cards]}
  - {user: 'is the cooperative one any fun for adults', intent: ask, event: switched, active: rescue}
  - {user: 'does it work with 2', intent: ask, event: same, active: rescue}
  - {user: 'add spice isles and the expansion', intent: add, event: referenced, referenced: [isles, exp]}
  - {user: 'three of the party game for stockings', intent: add, event: switched, active: blurt}
  - {user: 'we always end up fighting over monopoly lol', intent: chat, event: same, active: blurt}
  - {user: 'how long is the one reduced from 55 on sale for', intent: ask, event: switched, active: isles}
  - {user: 'add catan', intent: add, event: ambiguous}
  - {user: 'shame. tower duel', intent: add, event: switched, active: duel}
  - {user: '2 of number 4 and 1 more of number 3', intent: add, event: referenced, referenced: [rescue, blurt]}
