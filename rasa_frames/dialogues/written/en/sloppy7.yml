# Model-written and model-labelled.
config:
  language: en
  slots: [town, month]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou}
conversations:
- name: narrowboat moorings
  steps:
  - {user: 'after a mooring for my narrowboat near [Skipton](town)', intent: search, label: skipton}
  - offers:
      heron: {name: Heron Wharf, price: 210, max_length_ft: 57, electric: true, description: "Gated pontoon with showers and a laundry room"}
      snay: {name: Snaygill Basin, price: 265, max_length_ft: 70, electric: true, description: "Residential berths with parking and a diesel pump"}
      low: {name: Lowfield Farm, price: 115, max_length_ft: 62, electric: false, description: "Quiet grass bank with a water tap"}
      cross: {name: Crossley Marina, price: 240, max_length_ft: 60, electric: true, description: "Dry dock and chandlery on site"}
  - {user: 'whats the waiting list like at snaygil', intent: ask, event: switched, active: snay}
  - {user: 'and can i get post delivered there', intent: ask, event: same, active: snay}
  - {user: 'hmm i have solar anyway so the one without electric would do me', intent: select, event: switched, active: low}
  - {user: 'this is my first winter aboard, does it flood?', intent: ask, event: same, active: low}
  - {user: 'ah. ok the first one, no hang on, the last one', intent: select, event: switched, active: cross}
  - {user: 'anything over in [Bingley](town)', intent: search, event: created, label: bingley}
  - offers:
      five: {name: Five Rise Moorings, price: 195, max_length_ft: 58, electric: true, description: "Towpath side, next to a cafe"}
      dow: {name: Dowley Gap Boatyard, price: 170, max_length_ft: 65, electric: false, description: "Working yard with a crane"}
  - {user: 'is the 170 one noisy', intent: ask, event: switched, active: dow}
  - {user: 'partner says she wont live anywhere without a washing machine so it''s the place with the laundry room from before i guess', intent: select, event: switched, active: heron}
  - {user: 'brill, one less thing to worry about', intent: chat, event: same, active: heron}
- name: falconry days
  steps:
  - {user: 'hi looking for a falconry thing for my dad in [June](month)', intent: search, label: june}
  - offers:
      owl: {name: Twilight Encounter, price: 45, hours: 1.5, bird: barn owl, description: "Evening handling session with hot chocolate"}
      hawk: {name: Woodland Wander, price: 70, hours: 2, bird: Harris hawk, description: "A forest walk with the bird following overhead"}
      eagle: {name: Summit Masterclass, price: 160, hours: 4, bird: golden eagle, description: "Private tuition on the open moor"}
      app: {name: Apprentice Day, price: 125, hours: 7, bird: peregrine, description: "Lure work and feeding, lunch included"}
  - {user: 'how heavy is the eagle?? he has a dodgy shoulder', intent: ask, event: switched, active: eagle}
  - {user: 'what time does the longest one start', intent: ask, event: switched, active: app}
  - {user: 'not the owl, he finds them creepy', intent: reject, event: referenced, referenced: [owl]}
  - {user: 'Right, I have spoken to my sister and since we are splitting it and she has just had her boiler done, we will go for the Woodland Wonder please.', intent: select, event: switched, active: hawk}
  - {user: 'can 2 of us come along and watch', intent: ask, event: same, active: hawk}
  - {user: 'just out of interest whats on in [September](month)', intent: search, event: created, label: sept}
  - offers:
      kite: {name: Hide and Lens, price: 55, hours: 3, bird: red kite, description: "Photography from a feeding station"}
      vult: {name: Meet the Scavengers, price: 38, hours: 1, bird: hooded vulture, description: "Behind the scenes with a keeper"}
  - {user: 'does he need his own camera for the photography one', intent: ask, event: switched, active: kite}
  - {user: 'nah show me [June](month) again', intent: go_back, event: switched, active: june}
  - {user: 'the 70 quid one, final answer', intent: select, event: switched, active: hawk}
- name: piano tuners
  steps:
  - {user: 'need a piano tuner in [Duluth](town)', intent: search, label: duluth}
  - offers:
      ing: {name: Ingrid Halvorsen, price: 145, years_experience: 31, rating: 4.7, description: "Concert grands and voicing"}
      tom: {name: Tomasz Wojcik, price: 110, years_experience: 12, rating: 4.9, description: "Uprights, sticky keys and pedal repairs"}
      ray: {name: Ray Okafor, price: 95, years_experience: 4, rating: 4.4, description: "Evening and weekend visits"}
  - {user: 'anyone but ray, he never turned up last time', intent: select, event: ambiguous}
  - {user: 'lets say thomas wojik', intent: select, event: switched, active: tom}
  - {user: 'how long does he take', intent: ask, event: same, active: tom}
  - {user: 'is the most experienced one free this week?', intent: ask, event: switched, active: ing}
  - {user: 'one sec, door', intent: chat, event: same, active: ing}
  - {user: 'got anybody else', intent: more, event: same, active: ing}
  - offers:
      mei: {name: Mei Lindqvist, price: 130, years_experience: 18, rating: 4.6, description: "Player pianos and antique restoration"}
      carl: {name: Carl Dubois, price: 120, years_experience: 9, rating: 4.5, description: "Installs humidity control systems"}
  - {user: 'does #2 charge for travel', intent: ask, event: switched, active: carl}
  - {user: 'it was my great grandmas and nobody has touched it since 1988 so probably whoever does antiques', intent: select, event: switched, active: mei}
  - {user: 'ugh sorry to flip flop. not mei, ingrid', intent: select, event: switched, active: ing}
- name: goat hire for brush clearing
  steps:
  - {user: 'can i rent goats to clear a slope in [Ukiah](town)', intent: search, label: ukiah}
  - offers:
      munch: {name: Munch Bunch, price: 450, goats: 15, fencing_included: true, description: "Dwarf herd for small back yards"}
      ridge: {name: Ridgeline Grazers, price: 1200, goats: 80, fencing_included: true, description: "Firebreak work with a shepherd on site"}
      billy: {name: Billy and Co, price: 380, goats: 25, fencing_included: false, description: "Good on blackberry and poison oak"}
      cap: {name: Capra Verde, price: 790, goats: 40, fencing_included: true, description: "Comes with a guard llama"}
  - {user: 'LOL a llama. that one obviously', intent: select, event: switched, active: cap}
  - {user: 'does it spit', intent: ask, event: same, active: cap}
  - {user: 'how fast would the 80 goats get thru 2 acres', intent: ask, event: switched, active: ridge}
  - {user: '1200 is a lot tho, is that per week?', intent: ask, event: same, active: ridge}
  - {user: 'gimme the cheapest', intent: select, event: switched, active: billy}
  - {user: 'oh wait i have no fence. one with fencing included then', intent: select, event: ambiguous}
  - {user: 'top of the list', intent: select, event: switched, active: munch}
  - {user: 'my neighbor used ridgeline and they wrecked her driveway so def not them', intent: reject, event: referenced, referenced: [ridge]}
  - {user: 'kids are begging. put me back on capra verdi', intent: select, event: switched, active: cap}
- name: ice fishing huts
  steps:
  - {user: 'ice hut rental [Orillia](town)', intent: search, label: orillia}
  - offers:
      perch: {name: Perch Palace, price: 140, holes: 4, heating: propane, description: "Day hut with bait supplied"}
      big: {name: Big Walt, price: 320, holes: 8, heating: wood stove, description: "Overnight cabin with bunks and a toilet"}
      pop: {name: Frostbite Pop-up, price: 60, holes: 2, heating: none, description: "Portable shelter on a sled"}
  - {user: 'how far out is the middle one', intent: ask, event: switched, active: big}
  - {user: 'dont need overnight, we''ll do the propane one', intent: select, event: switched, active: perch}
  - {user: 'buddy lives in [Keswick](town) what do you have there', intent: search, event: created, label: keswick}
  - offers:
      red: {name: The Red Shanty, price: 110, holes: 3, heating: propane, description: "Short walk from shore"}
      trout: {name: Trout Lodge, price: 260, holes: 6, heating: diesel, description: "Snowmobile shuttle and underwater camera"}
      min: {name: Minnow Box, price: 85, holes: 2, heating: electric, description: "Insulated hut for a pair"}
      loon: {name: Loon Landing, price: 180, holes: 5, heating: wood stove, description: "Wheelchair ramp and a barbecue"}
  - {user: 'second last one have a window?', intent: ask, event: switched, active: min}
  - {user: 'whichever has 6 holes', intent: select, event: switched, active: trout}
  - {user: 'last time we froze our butts off, how warm does it get in there', intent: ask, event: same, active: trout}
  - {user: 'make it the shanty.. sorry i mean loon, his dad needs the ramp', intent: select, event: switched, active: loon}
  - {user: 'and he just bailed. great. back to [Orillia](town)', intent: go_back, event: switched, active: orillia}
  - {user: 'pearch palace pls', intent: select, event: switched, active: perch}
- name: bell ringing and carillon lessons
  steps:
  - {user: 'I would like to learn bell ringing in [Hereford](town).', intent: search, label: hereford}
  - {user: 'The second one, please.', intent: select, event: ambiguous}
  - offers:
      rope: {name: Learning the Ropes, price: 40, day: Monday, tutor: Margaret, stairs: 64, description: "Tower bells for complete beginners"}
      hand: {name: Handbell Circle, price: 25, day: Wednesday, tutor: Colin, stairs: 0, description: "Seated group in the parish hall"}
      car: {name: Carillon Keys, price: 90, day: Saturday, tutor: Anneke, stairs: 112, description: "Individual tuition at the keyboard"}
  - {user: 'Ah, there they are. Carillon Keys, please.', intent: select, event: switched, active: car}
  - {user: 'Must one be able to read music?', intent: ask, event: same, active: car}
  - {user: 'What time does Margaret''s class finish? My last bus is at nine.', intent: ask, event: switched, active: rope}
  - {user: 'I had my knee replaced in the spring and the surgeon was very firm with me, so on reflection I had better take the one with no stairs.', intent: select, event: switched, active: hand}
  - {user: 'Could my wife Margaret come to it as well?', intent: ask, event: same, active: hand}
  - {user: 'Does the dearest one offer a pensioner discount?', intent: ask, event: switched, active: car}
  - {user: 'Mondays are impossible so you may cross that class off.', intent: reject, event: referenced, referenced: [rope]}
  - {user: 'Wednesday it is, then.', intent: select, event: switched, active: hand}
- name: mascot costume hire
  steps:
  - {user: 'need a mascot suit for a fun run in [Geelong](town)', intent: search, label: geelong}
  - offers:
      wom: {name: Wally Wombat, price: 85, colour: brown, weight_kg: 6, description: "Plush suit with a fan in the head"}
      ban: {name: Top Banana, price: 30, colour: yellow, weight_kg: 1, description: "Foam tunic with an open face"}
      rex: {name: Rowdy Rex, price: 55, colour: green, weight_kg: 2, description: "Inflatable dinosaur, battery powered"}
      cock: {name: Captain Cockatoo, price: 120, colour: white, weight_kg: 5, description: "Feathered wings and a moving beak"}
      frog: {name: Freddie Frog, price: 70, colour: green, weight_kg: 4, description: "Full body suit with webbed feet"}
  - {user: 'green one', intent: select, event: ambiguous}
  - {user: 'oh ha theres two. the inflatible', intent: select, event: switched, active: rex}
  - {user: 'will it last 5k', intent: ask, event: same, active: rex}
  - {user: 'can u see ok out of the 4th', intent: ask, event: switched, active: cock}
  - {user: 'its gonna be 34 degrees so honestly just the lightest', intent: select, event: switched, active: ban}
  - {user: 'how loud is the fan in the wombat', intent: ask, event: switched, active: wom}
  - {user: 'no frog thx', intent: reject, event: referenced, referenced: [frog]}
  - {user: 'yeah nah dino, not wombat', intent: select, event: switched, active: rex}
  - {user: 'gonna come dead last but worth it', intent: chat, event: same, active: rex}
- name: allotment plots
  steps:
  - {user: 'any allotments free in [Stroud](town)', intent: search, label: stroud}
  - offers:
      gas: {name: Gasworks Lane, price: 48, size_sqm: 125, soil: clay, description: "Overgrown, has an old shed"}
      sum: {name: Summer Street, price: 92, size_sqm: 250, soil: loam, description: "South facing with a greenhouse"}
  - {user: 'can i keep hens on the bigger one', intent: ask, event: switched, active: sum}
  - {user: 'and the other one?', intent: ask, event: switched, active: gas}
  - {user: 'try [Nailsworth](town)', intent: search, event: created, label: nails}
  - offers:
      park: {name: Parklands, price: 35, size_sqm: 60, soil: compost, description: "Raised beds by the gate"}
      ship: {name: Shortwood Hill, price: 66, size_sqm: 180, soil: chalk, description: "Mature apple trees, steep access"}
      mill: {name: Millbrook, price: 74, size_sqm: 140, soil: silt, description: "Beside a stream, beehives permitted"}
  - {user: 'ooh apple trees yes please', intent: select, event: switched, active: ship}
  - {user: 'is there a tap near 3', intent: ask, event: switched, active: mill}
  - {user: 'how about [Dursley](town), i work there', intent: search, event: created, label: dursley}
  - offers:
      king: {name: Kingshill, price: 58, size_sqm: 150, soil: sand, description: "Rabbit fencing and a shared polytunnel"}
      rect: {name: Rectory Field, price: 80, size_sqm: 200, soil: loam, description: "Organic growers only"}
  - {user: 'who else uses the polytunnel at kings hill', intent: ask, event: switched, active: king}
  - {user: 'can i see my very first search again', intent: go_back, event: switched, active: stroud}
  - {user: 'go on then i''ll have the greenhouse one, always wanted to do tomatoes properly', intent: select, event: switched, active: sum}
- name: hot air balloon flights
  steps:
  - {user: 'balloon flights in [October](month)?', intent: search, label: oct}
  - offers:
      dawn: {name: Dawn Patrol, price: 199, minutes: 60, basket_size: 12, description: "Sunrise launch over the river"}
      two: {name: Sweetheart Drift, price: 540, minutes: 75, basket_size: 2, description: "Private basket with champagne"}
      teth: {name: Tethered Taster, price: 35, minutes: 10, basket_size: 4, description: "Stays roped to the ground"}
      mesa: {name: Mesa Crossing, price: 310, minutes: 120, basket_size: 8, description: "High altitude route with a picnic"}
  - {user: 'is the $35 one ok for kids', intent: ask, event: switched, active: teth}
  - {user: 'tell me about number 2, oops typo, 4', intent: ask, event: switched, active: mesa}
  - {user: 'how high does it go', intent: ask, event: same, active: mesa}
  - {user: 'yikes. the one thats around 200 bucks then', intent: select, event: switched, active: dawn}
  - {user: 'do i pay first or on the day', intent: ask, event: same, active: dawn}
  - {user: 'ok dont tell anyone but im thinking of proposing and i really dont want ten strangers in there with us, so the private one', intent: select, event: switched, active: two}
  - {user: 'what about [November](month)', intent: search, event: created, label: nov}
  - offers:
      frost: {name: First Frost, price: 175, minutes: 50, basket_size: 10, description: "Blankets and cider provided"}
      glow: {name: Evening Glow, price: 230, minutes: 45, basket_size: 6, description: "Sunset flight"}
  - {user: 'neither of those', intent: reject, event: referenced, referenced: [frost, glow]}
  - {user: 'stick w the sweethart one', intent: select, event: switched, active: two}
