# Model-written and model-labelled.
config:
  language: en
  slots: [category, location, guests, month, genre]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou, agree: affirm}
conversations:
- name: used cars
  steps:
  - {user: 'what used [hatchbacks](category) have you got in', intent: search, label: hatch}
  - offers:
      fiesta: {name: Ford Fiesta, year: 2017, price: 6900, mileage: 61000, fuel: petrol}
      golf: {name: VW Golf, year: 2016, price: 8200, mileage: 94000, fuel: diesel}
      jazz: {name: Honda Jazz, year: 2021, price: 14500, mileage: 22000, fuel: hybrid}
      focus: {name: Ford Focus, year: 2019, price: 9800, mileage: 83000, fuel: diesel}
      clio: {name: Renault Clio, year: 2020, price: 9400, mileage: 35000, fuel: petrol}
      polo: {name: VW Polo, year: 2018, price: 8900, mileage: 47000, fuel: petrol}
  - {user: 'insurance wise how do the fords compare', intent: compare, event: referenced, referenced: [fiesta, focus]}
  - {user: 'not touching anything with more than 80k on the clock', intent: reject, event: referenced, referenced: [golf, focus]}
  - {user: 'line up the ones from 2020 or newer', intent: compare, event: referenced, referenced: [jazz, clio]}
  - {user: 'lowest mileage under ten grand, show me that', intent: select, event: switched, active: clio}
  - {user: 'how many owners', intent: ask, event: same, active: clio}
  - {user: 'would you take my old fiesta in part ex against it', intent: ask, event: same, active: clio}
  - {user: 'is it more economical than the other petrols', intent: compare, event: referenced, referenced: [clio, fiesta, polo]}
  - {user: 'has the honda civic got a full history', intent: ask, event: ambiguous}
  - {user: 'jazz i mean', intent: select, event: switched, active: jazz}
  - {user: 'cant stretch to that', intent: reject, event: referenced, referenced: [jazz]}
  - {user: 'when is the mot due on the 2018', intent: ask, event: switched, active: polo}
  - {user: 'of the three still standing which holds its value best', intent: compare, event: referenced, referenced: [fiesta, clio, polo]}
  - {user: 'book me a test drive in the polo', intent: select, event: same, active: polo}
- name: wedding venues
  steps:
  - {user: 'hiya! wedding venues in [Kent](location)?', intent: search, label: kent}
  - {user: 'about [90](guests) people', intent: search, event: same, active: kent}
  - offers:
      tithe: {name: Tithe Barn, price: 5200, capacity: 140, style: barn, rooms: false}
      leigh: {name: Leigh Castle, price: 11800, capacity: 200, style: castle, rooms: true}
      orang: {name: The Orangery, price: 6400, capacity: 95, style: garden, rooms: false}
      hop: {name: Hop Loft, price: 4300, capacity: 110, style: barn, rooms: true}
      marine: {name: Marine Hotel, price: 7100, capacity: 160, style: hotel, rooms: true}
  - {user: 'ooh how do the barns differ', intent: compare, event: referenced, referenced: [tithe, hop]}
  - {user: 'castle is a dream but lol no', intent: reject, event: referenced, referenced: [leigh]}
  - {user: 'compare the last 3 for catering', intent: compare, event: referenced, referenced: [orang, hop, marine]}
  - {user: 'can we have fireworks at the smallest', intent: ask, event: switched, active: orang}
  - {user: 'is there a hotel near it', intent: ask, event: same, active: orang}
  - {user: 'hmm mum says people have to be able to stay over. cut the ones with no rooms', intent: reject, event: referenced, referenced: [tithe, orang]}
  - {user: 'ok so whats between the two that are left', intent: compare, event: referenced, referenced: [hop, marine]}
  - {user: 'yes the cheaper one', intent: agree, event: switched, active: hop}
  - {user: 'curfew?', intent: ask, event: same, active: hop}
  - {user: 'just out of nosiness whats in [Sussex](location)', intent: search, event: created, label: sussex}
  - offers:
      down: {name: Downland Manor, price: 8900, capacity: 120, style: manor, rooms: true}
      pier: {name: Pier Pavilion, price: 7600, capacity: 180, style: seaside, rooms: false}
  - {user: 'no to both', intent: reject, event: referenced, referenced: [down, pier]}
  - {user: 'take me back to hop loft', intent: go_back, event: switched, active: hop}
- name: headphones
  steps:
  - {user: '[headphones](category)', intent: search, label: phones}
  - offers:
      xm: {name: Sony WH-1000XM5, price: 299, type: over-ear, noise_cancelling: true, battery: 30 h}
      tune: {name: JBL Tune 520, price: 39, type: on-ear, noise_cancelling: false, battery: 57 h}
      qc: {name: Bose QC Ultra, price: 379, type: over-ear, noise_cancelling: true, battery: 24 h}
      c5: {name: Sony WF-C510, price: 55, type: in-ear, noise_cancelling: false, battery: 11 h}
      q30: {name: Soundcore Q30, price: 69, type: over-ear, noise_cancelling: true, battery: 40 h}
      elite: {name: Jabra Elite 8, price: 169, type: in-ear, noise_cancelling: true, battery: 8 h}
  - {user: '1 3 5 compare', intent: compare, event: referenced, referenced: [xm, qc, q30]}
  - {user: 'the sony', intent: select, event: ambiguous}
  - {user: 'xm5', intent: select, event: switched, active: xm}
  - {user: 'foldable?', intent: ask, event: same, active: xm}
  - {user: 'in ears always fall out on me. remove', intent: reject, event: referenced, referenced: [c5, elite]}
  - {user: 'mic quality on the two with the longest battery', intent: compare, event: referenced, referenced: [tune, q30]}
  - {user: 'jbl out', intent: reject, event: referenced, referenced: [tune]}
  - {user: 'can it connect to 2 devices, the xm5', intent: ask, event: same, active: xm}
  - {user: 'noise cancelling under 100, that one', intent: select, event: switched, active: q30}
  - {user: 'what am i losing vs the most expensive', intent: compare, event: referenced, referenced: [q30, qc]}
  - {user: 'warranty 1 year or 3', intent: ask, event: same, active: q30}
  - {user: 'k', intent: agree, event: same, active: q30}
- name: audiobooks
  steps:
  - {user: 'can you recommend some [crime](genre) for a long drive', intent: search, label: crime}
  - offers:
      salt: {title: The Salt Marsh, author: Ann Keller, hours: 11, rating: 4.4}
      cold: {title: Cold Ledger, author: Tom Achebe, hours: 19, rating: 4.1}
      ninth: {title: Widow's Walk, author: Ann Keller, hours: 9, rating: 4.7}
      quiet: {title: A Quiet Street, author: Mira Sandhu, hours: 7, rating: 3.9}
      ash: {title: Ash and Ivy, author: Leo Brandt, hours: 22, rating: 4.5}
  - {user: 'which of the ann kellers is darker', intent: compare, event: referenced, referenced: [salt, ninth]}
  - {user: 'ive already heard both of hers come to think of it, so not those', intent: reject, event: referenced, referenced: [salt, ninth]}
  - {user: 'how do the rest compare', intent: compare, event: referenced, referenced: [cold, quiet, ash]}
  - {user: 'who narrates ledger', intent: ask, event: switched, active: cold}
  - {user: 'is it the first in a series', intent: ask, event: same, active: cold}
  - {user: 'on reflection leave out anything longer than 15 hours', intent: reject, event: referenced, referenced: [cold, ash]}
  - {user: 'so that leaves the sandhu, ill try it', intent: select, event: switched, active: quiet}
  - {user: 'and some [history](genre) for the way home', intent: search, event: created, label: history}
  - offers:
      silk: {title: Silk and Silver, author: Ruth Adler, hours: 14, rating: 4.6}
      plague: {title: The Plague Year, author: Owen Pryce, hours: 8, rating: 4.0}
      north: {title: Northmen, author: Kari Holm, hours: 12, rating: 4.8}
      rome: {title: Rome Burning, author: Paul Ferro, hours: 10, rating: 3.7}
  - {user: 'top two by rating, which is the easier listen', intent: compare, event: referenced, referenced: [silk, north]}
  - {user: 'not 2 or 4', intent: reject, event: referenced, referenced: [plague, rome]}
  - {user: 'my grandad always swore we were descended from that lot so northmen, go on', intent: select, event: switched, active: north}
  - {user: 'can i download it for offline', intent: ask, event: same, active: north}
- name: office software
  steps:
  - {user: 'We are evaluating [helpdesk software](category).', intent: search, label: helpdesk}
  - offers:
      desk: {name: Deskly, per_seat: 12, sso: false, hosting: US, free_trial: true}
      tick: {name: Ticketron, per_seat: 39, sso: true, hosting: EU, free_trial: false}
      reply: {name: Replywise, per_seat: 25, sso: true, hosting: US, free_trial: true}
      hive: {name: Helphive, per_seat: 19, sso: false, hosting: EU, free_trial: true}
      serv: {name: Servio, per_seat: 65, sso: true, hosting: EU, free_trial: true}
      queue: {name: Queuebird, per_seat: 29, sso: true, hosting: EU, free_trial: true}
  - {user: 'Feature matrix for options two through five, please.', intent: compare, event: referenced, referenced: [tick, reply, hive, serv]}
  - {user: 'Legal will not approve US hosting. Exclude those vendors.', intent: reject, event: referenced, referenced: [desk, reply]}
  - {user: 'Now contrast the EU ones that have SSO.', intent: compare, event: referenced, referenced: [tick, serv, queue]}
  - {user: 'Is SSO on the roadmap for Helphive?', intent: ask, event: switched, active: hive}
  - {user: 'Does its price change above 25 seats?', intent: ask, event: same, active: hive}
  - {user: 'That will not work for us.', intent: reject, event: referenced, referenced: [hive]}
  - {user: 'Do Servio and Queuebird both have an API?', intent: ask, event: referenced, referenced: [serv, queue]}
  - {user: 'Can we proceed with the lowest priced of the remaining ones?', intent: ask, event: switched, active: queue}
  - {user: 'How long does onboarding take?', intent: ask, event: same, active: queue}
  - {user: 'My manager prefers Zendesk, so let us take that.', intent: select, event: ambiguous}
  - {user: 'Understood. Option 2, then.', intent: select, event: switched, active: tick}
  - {user: 'Please undo that, I overlooked that there is no trial.', intent: go_back, event: switched, active: queue}
  - {user: 'Discard Ticketron along with the most expensive one.', intent: reject, event: referenced, referenced: [tick, serv]}
- name: package holiday
  steps:
  - {user: 'week in [Crete](location)', intent: search, label: crete}
  - {user: 'sometime in [june](month)', intent: search, event: same, active: crete}
  - offers:
      blue: {name: Blue Bay, price: 689, board: all inclusive, stars: 4, adults_only: false}
      eleni: {name: Eleni Studios, price: 399, board: self catering, stars: 2, adults_only: false}
      minos: {name: Minos Grand, price: 1120, board: half board, stars: 5, adults_only: true}
      olive: {name: Olive Grove, price: 545, board: half board, stars: 3, adults_only: false}
      aqua: {name: Aqua Village, price: 760, board: all inclusive, stars: 4, adults_only: false}
      zen: {name: Selene Retreat, price: 905, board: all inclusive, stars: 5, adults_only: true}
  - {user: 'were bringing the baby so adults only ones r no good', intent: reject, event: referenced, referenced: [minos, zen]}
  - {user: 'transfer times for the 3 cheapest?', intent: compare, event: referenced, referenced: [eleni, olive, blue]}
  - {user: 'im not cooking on holiday, self catering can go too', intent: reject, event: referenced, referenced: [eleni]}
  - {user: 'the 4 star', intent: select, event: ambiguous}
  - {user: 'number 5', intent: select, event: switched, active: aqua}
  - {user: 'has it got a blue flag beach', intent: ask, event: same, active: aqua}
  - {user: 'is the food better there or at the top one', intent: compare, event: referenced, referenced: [aqua, blue]}
  - {user: 'and the 545, do they do cots', intent: ask, event: switched, active: olive}
  - {user: 'is [september](month) cheaper', intent: search, event: created, label: sept}
  - offers:
      palm: {name: Palm Court, price: 590, board: all inclusive, stars: 4, adults_only: false}
      kri: {name: Kri Kri Apartments, price: 340, board: self catering, stars: 2, adults_only: false}
      lyra: {name: Lyra Beach, price: 640, board: all inclusive, stars: 4, adults_only: false}
  - {user: 'either end of that list, which is better for little ones', intent: compare, event: referenced, referenced: [palm, lyra]}
  - {user: 'lyra!! thats literally her name haha sold', intent: select, event: switched, active: lyra}
- name: garden plants
  steps:
  - {user: 'I need [shrubs](category) for the back border', intent: search, label: shrubs}
  - offers:
      hyd: {name: Hydrangea Annabelle, price: 22, light: shade, flower: white, evergreen: false}
      lav: {name: Lavender Hidcote, price: 8, light: sun, flower: purple, evergreen: true}
      cam: {name: Camellia Debbie, price: 34, light: shade, flower: pink, evergreen: true}
      bud: {name: Buddleia Buzz, price: 13, light: sun, flower: purple, evergreen: false}
      skim: {name: Skimmia Rubella, price: 17, light: shade, flower: white, evergreen: true}
  - {user: 'which of the purple ones do bees like more', intent: compare, event: referenced, referenced: [lav, bud]}
  - {user: 'mind you it faces north. the sun lovers are no use to me', intent: reject, event: referenced, referenced: [lav, bud]}
  - {user: 'how tall do the other three get', intent: compare, event: referenced, referenced: [hyd, cam, skim]}
  - {user: 'I like the white evergreen', intent: select, event: switched, active: skim}
  - {user: 'do the buds turn pink in winter', intent: ask, event: same, active: skim}
  - {user: 'is it hardier than the third', intent: compare, event: referenced, referenced: [skim, cam]}
  - {user: 'does annabelle flop over in the rain', intent: ask, event: switched, active: hyd}
  - {user: 'oh dear, no thank you then', intent: reject, event: referenced, referenced: [hyd]}
  - {user: 'back to the skimmia', intent: go_back, event: switched, active: skim}
  - {user: 'do you sell [climbers](category) as well', intent: search, event: created, label: climbers}
  - offers:
      honey: {name: Honeysuckle Serotina, price: 15, light: shade, flower: red, evergreen: false}
  - {user: 'yes that will do nicely', intent: agree, event: switched, active: honey}
  - {user: 'would two of them cover a fence panel', intent: ask, event: same, active: honey}
- name: e-bikes
  steps:
  - {user: 'thinking about an [ebike](category) for commuting', intent: search, label: ebikes}
  - offers:
      urb: {name: Urbano One, price: 1299, range: 60 km, weight: 21 kg, folding: false}
      tuck: {name: Tuck Mini, price: 999, range: 40 km, weight: 16 kg, folding: true}
      haul: {name: Haulster, price: 3199, range: 90 km, weight: 34 kg, folding: false}
      glide: {name: Glide Tour, price: 2249, range: 120 km, weight: 25 kg, folding: false}
      origami: {name: Origami Pro, price: 1849, range: 70 km, weight: 14 kg, folding: true}
      dash: {name: Dash Lite, price: 849, range: 35 km, weight: 19 kg, folding: false}
  - {user: 'gimme a rundown of the first four', intent: compare, event: referenced, referenced: [urb, tuck, haul, glide]}
  - {user: 'i live up three flights so the two heaviest are a non starter', intent: reject, event: referenced, referenced: [haul, glide]}
  - {user: 'folders against each other', intent: compare, event: referenced, referenced: [tuck, origami]}
  - {user: 'could 6 handle hills', intent: ask, event: switched, active: dash}
  - {user: 'my ride is 21 km each way, would it manage', intent: ask, event: same, active: dash}
  - {user: 'right so scratch that and anything else below 50km range', intent: reject, event: referenced, referenced: [dash, tuck]}
  - {user: 'urbano then', intent: select, event: switched, active: urb}
  - {user: 'battery removable?', intent: ask, event: same, active: urb}
  - {user: 'weigh it up against the second to last', intent: compare, event: referenced, referenced: [urb, origami]}
  - {user: 'no, give me the origami, my back will thank me', intent: reject, event: switched, active: origami}
  - {user: 'all in all a productive lunch break, cheers', intent: chat, event: same, active: origami}
