# Model-written and model-labelled.
config:
  slots: [city, day]
  acts: {find: inform, choose: switch_frame, resume: switch_frame, add: select_frames, question: request,
         weigh_up: request_compare, others: request_alts, agree: affirm, refuse: negate, smalltalk: thankyou}
conversations:
- name: 'it with an active offer'
  tags: [pronoun]
  steps:
  - {user: 'hotel in [Porto](city)', intent: find, label: g}
  - {offers: {
      a: {name: "Ribeira Inn"},
      b: {name: "Casa Azul"}}}
  - {user: 'casa azul', intent: choose, event: switched, active: b}
  - {user: 'does it have a lift', intent: question, event: same, active: b}
- name: 'it with nothing active'
  tags: [pronoun]
  steps:
  - {user: 'hotel in [Porto](city)', intent: find, label: g}
  - {offers: {
      a: {name: "Ribeira Inn"},
      b: {name: "Casa Azul"}}}
  - {user: 'ill take it', intent: choose, event: ambiguous, active: g, referenced: [a, b]}
- name: 'that one with nothing active'
  tags: [pronoun]
  steps:
  - {user: 'barber in [Cork](city)', intent: find, label: g}
  - {offers: {
      a: {name: "Sharp"},
      b: {name: "Fade Lab"},
      c: {name: "Murphy's"}}}
  - {user: 'yeah that one', intent: choose, event: ambiguous, active: g, referenced: [a, b, c]}
- name: 'it after one of two is rejected'
  tags: [pronoun]
  steps:
  - {user: 'locksmith in [Hull](city)', intent: find, label: g}
  - {offers: {
      a: {name: "KeyFast", price: 70},
      b: {name: "LockDoc", price: 85}}}
  - {user: 'no way am i using keyfast again', intent: refuse, event: referenced, active: g, referenced: [a]}
  - {user: 'the other one, book it', intent: choose, event: switched, active: b}
- name: 'they after a question'
  tags: [pronoun]
  steps:
  - {user: 'dentist in [Bath](city)', intent: find, label: g}
  - {offers: {
      a: {name: "Smile Co"},
      b: {name: "Abbey Dental"}}}
  - {user: 'is smile co taking new patients', intent: question, event: switched, active: a}
  - {user: 'ok go with them', intent: agree, event: same, active: a}
- name: 'it is the weather'
  tags: [pronoun]
  steps:
  - {user: 'campsite near [Keswick](city)', intent: find, label: g}
  - {offers: {
      a: {name: "Castlerigg"},
      b: {name: "Low Manesty"}}}
  - {user: 'it always rains when we go lol', intent: smalltalk, event: same, active: g}
- name: 'first time'
  tags: [no-reference]
  steps:
  - {user: 'ski school in [Bansko](city)', intent: find, label: g}
  - {offers: {
      a: {name: "Ulen"},
      b: {name: "Pirin Pro"}}}
  - {user: 'this is my first ski trip ever', intent: smalltalk, event: same, active: g}
  - {user: 'last year we just went to the beach', intent: smalltalk, event: same, active: g}
- name: 'wait a second'
  tags: [no-reference]
  steps:
  - {user: 'taxi in [Leeds](city)', intent: find, label: g}
  - {offers: {
      a: {name: "Amber"},
      b: {name: "Veezu"}}}
  - {user: 'gimme a second', intent: smalltalk, event: same, active: g}
  - {user: 'sorry, last minute panic. amber please', intent: choose, event: switched, active: a}
- name: 'floor'
  tags: [no-reference]
  steps:
  - {user: 'plumber in [York](city)', intent: find, label: g}
  - {offers: {
      a: {name: "DripStop"},
      b: {name: "Hall Bros"},
      c: {name: "AquaFix"}}}
  - {user: 'dripstop pls', intent: choose, event: switched, active: a}
  - {user: 'will they come up to the 3rd floor', intent: question, event: same, active: a}
- name: 'date ordinal'
  tags: [no-reference]
  steps:
  - {user: 'florist in [Ely](city)', intent: find, label: g}
  - {offers: {
      a: {name: "Petals"},
      b: {name: "Stem"},
      c: {name: "Bloom Room"}}}
  - {user: 'her birthday is on the 2nd so im early for once', intent: smalltalk, event: same, active: g}
  - {user: 'bloom room, for the 1st of may', intent: choose, event: switched, active: c}
- name: 'order number'
  tags: [no-reference]
  steps:
  - {user: 'printers in [Graz](city)', intent: find, label: g}
  - {offers: {
      a: {name: "CopyMax", price: 12},
      b: {name: "Druckwerk", price: 45}}}
  - {user: 'btw order 45 turned up fine, thanks for that', intent: smalltalk, event: same, active: g}
- name: 'children and their firsts'
  tags: [no-reference]
  steps:
  - {user: 'swim lessons [Perth](city)', intent: find, label: g}
  - {offers: {
      a: {name: "Little Fins"},
      b: {name: "Aqua Tots"},
      c: {name: "Splash"}}}
  - {user: 'its for my third, the older 2 already swim', intent: smalltalk, event: same, active: g}
  - {user: 'first things first, lets do aqua tots', intent: choose, event: switched, active: b}
- name: 'last train'
  tags: [no-reference]
  steps:
  - {user: 'bars in [Lyon](city)', intent: find, label: g}
  - {offers: {
      a: {name: "Le Sucre"},
      b: {name: "Soda"}}}
  - {user: 'le sucre', intent: choose, event: switched, active: a}
  - {user: 'when are last orders there', intent: question, event: same, active: a}
- name: 'first class'
  tags: [no-reference]
  steps:
  - {user: 'trains to [Bern](city)', intent: find, label: g}
  - {offers: {
      a: {operator: "SBB"},
      b: {operator: "BLS"}}}
  - {user: 'does the bls have first class', intent: question, event: switched, active: b}
- name: 'at last'
  tags: [no-reference]
  steps:
  - {user: 'tailor in [Derry](city)', intent: find, label: g}
  - {offers: {
      a: {name: "Stitch"},
      b: {name: "Hem & Co"}}}
  - {user: 'at last! a bot that works', intent: smalltalk, event: same, active: g}
- name: 'short name inside a long one'
  tags: [names]
  steps:
  - {user: 'hotel [Oslo](city)', intent: find, label: g}
  - {offers: {
      a: {name: "Grand Hotel Terminus"},
      b: {name: "Grand Hotel"}}}
  - {user: 'the grand hotel', intent: choose, event: switched, active: b}
  - {user: 'sorry i meant grand hotel terminus', intent: choose, event: switched, active: a}
- name: 'sequels'
  tags: [names]
  steps:
  - {user: 'films on [friday](day)', intent: find, label: g}
  - {offers: {
      a: {title: "Alien"},
      b: {title: "Aliens"},
      c: {title: "Alien: Romulus"}}}
  - {user: 'aliens', intent: choose, event: switched, active: b}
  - {user: 'no just alien, the original', intent: choose, event: switched, active: a}
- name: 'numbered title'
  tags: [names]
  steps:
  - {user: 'kids films [sunday](day)', intent: find, label: g}
  - {offers: {
      a: {title: "Paddington 2"},
      b: {title: "Paddington"},
      c: {title: "Wonka"}}}
  - {user: 'paddington 2 please', intent: choose, event: switched, active: a}
- name: 'ann and annabel'
  tags: [names]
  steps:
  - {user: 'piano teacher [Leith](city)', intent: find, label: g}
  - {offers: {
      a: {name: "Annabel Ross"},
      b: {name: "Ann Ross"},
      c: {name: "Joanna Rossi"}}}
  - {user: 'ann ross', intent: choose, event: switched, active: b}
- name: 'ordinal in a name'
  tags: [names]
  steps:
  - {user: 'coffee in [Austin](city)', intent: find, label: g}
  - {offers: {
      a: {name: "Third Wave"},
      b: {name: "Last Drop"},
      c: {name: "First Light"}}}
  - {user: 'first light', intent: choose, event: switched, active: c}
  - {user: 'does last drop have wifi', intent: question, event: switched, active: b}
- name: 'shared part of a name'
  tags: [names]
  steps:
  - {user: 'pubs in [Ludlow](city)', intent: find, label: g}
  - {offers: {
      a: {name: "The Red Lion"},
      b: {name: "The White Lion"},
      c: {name: "The Feathers"}}}
  - {user: 'the lion', intent: choose, event: ambiguous, active: g, referenced: [a, b]}
  - {user: 'white', intent: choose, event: switched, active: b}
- name: 'hotel never listed'
  tags: [unlisted]
  steps:
  - {user: 'hotel in [Riga](city)', intent: find, label: g}
  - {offers: {
      a: {name: "Neiburgs"},
      b: {name: "Hotel Bergs"}}}
  - {user: 'book the hilton', intent: choose, event: ambiguous, active: g}
- name: 'doctor never listed'
  tags: [unlisted]
  steps:
  - {user: 'gp on [monday](day)', intent: find, label: g}
  - {offers: {
      a: {name: "Dr. Patel"},
      b: {name: "Dr. Novak"}}}
  - {user: 'dr patel', intent: choose, event: switched, active: a}
  - {user: 'actually id rather see dr henderson', intent: choose, event: ambiguous, active: a}
- name: 'shares a word with a listed name'
  tags: [unlisted]
  steps:
  - {user: 'chinese in [Leeds](city)', intent: find, label: g}
  - {offers: {
      a: {name: "Jade Garden"},
      b: {name: "Red Chilli"}}}
  - {user: 'lets go to Imperial Garden', intent: choose, event: ambiguous, active: g}
- name: 'colour never listed'
  tags: [unlisted]
  steps:
  - {user: 'bike hire [Ghent](city)', intent: find, label: g}
  - {offers: {
      a: {name: "Cruiser", colour: "red"},
      b: {name: "Tourer", colour: "black"}}}
  - {user: 'the yellow one', intent: choose, event: ambiguous, active: g}
- name: 'position past the end'
  tags: [position]
  steps:
  - {user: 'yoga in [Hove](city)', intent: find, label: g}
  - {offers: {
      a: {name: "Flow"},
      b: {name: "Unit"},
      c: {name: "Space"}}}
  - {user: 'the fifth one', intent: choose, event: ambiguous, active: g}
  - {user: 'oops i mean the last', intent: choose, event: switched, active: c}
- name: 'from the end'
  tags: [position]
  steps:
  - {user: 'museums [Delft](city)', intent: find, label: g}
  - {offers: {
      a: {name: "Prinsenhof"},
      b: {name: "Vermeer Centrum"},
      c: {name: "Royal Delft"},
      d: {name: "Science Centre"},
      e: {name: "Tetar"}}}
  - {user: 'last but one', intent: choose, event: switched, active: d}
  - {user: 'no, third from the bottom', intent: choose, event: switched, active: c}
- name: 'middle and top'
  tags: [position]
  steps:
  - {user: 'spa in [Baden](city)', intent: find, label: g}
  - {offers: {
      a: {name: "Aqua"},
      b: {name: "Therme"},
      c: {name: "Vita"}}}
  - {user: 'the one in the middle', intent: choose, event: switched, active: b}
  - {user: 'hm the one above that', intent: choose, event: switched, active: a}
- name: 'former and latter'
  tags: [position]
  steps:
  - {user: 'garage in [Stoke](city)', intent: find, label: g}
  - {offers: {
      a: {name: "Kwik"},
      b: {name: "Bennett's"}}}
  - {user: 'the latter', intent: choose, event: switched, active: b}
  - {user: 'does the former do MOTs', intent: question, event: switched, active: a}
- name: 'hash and no.'
  tags: [position]
  steps:
  - {user: 'tours in [Rome](city)', intent: find, label: g}
  - {offers: {
      a: {name: "Forum"},
      b: {name: "Vatican"},
      c: {name: "Catacombs"},
      d: {name: "Trastevere"}}}
  - {user: 'no. 4', intent: choose, event: switched, active: d}
  - {user: 'make that #2', intent: choose, event: switched, active: b}
- name: 'next one down'
  tags: [position]
  steps:
  - {user: 'hostels [Split](city)', intent: find, label: g}
  - {offers: {
      a: {name: "Tchaikovsky"},
      b: {name: "Dvor"},
      c: {name: "Gravitas"},
      d: {name: "Ciri Biri"}}}
  - {user: '2nd one got lockers?', intent: question, event: switched, active: b}
  - {user: 'and the next one down?', intent: question, event: switched, active: c}
- name: 'penultimate'
  tags: [position]
  steps:
  - {user: 'walks near [Hexham](city)', intent: find, label: g}
  - {offers: {
      a: {name: "Wall"},
      b: {name: "River"},
      c: {name: "Moor"},
      d: {name: "Woods"}}}
  - {user: 'penultimate one ta', intent: choose, event: switched, active: c}
- name: 'bare digit'
  tags: [bare]
  steps:
  - {user: 'vets in [Truro](city)', intent: find, label: g}
  - {offers: {
      a: {name: "Clifton"},
      b: {name: "Penmellyn"},
      c: {name: "Kenwyn"}}}
  - {user: '3', intent: choose, event: switched, active: c}
  - {user: 'two', intent: choose, event: switched, active: b}
- name: 'bare number is a price'
  tags: [bare]
  steps:
  - {user: 'massage in [Bonn](city)', intent: find, label: g}
  - {offers: {
      a: {name: "Swedish", price: 55},
      b: {name: "Hot Stone", price: 80}}}
  - {user: '80', intent: choose, event: switched, active: b}
- name: 'bare letter'
  tags: [bare]
  steps:
  - {user: 'parking at [Gatwick](city)', intent: find, label: g}
  - {offers: {
      a: {name: "Lot A"},
      b: {name: "Lot B"},
      c: {name: "Lot C"}}}
  - {user: 'b', intent: choose, event: switched, active: b}
  - {user: 'A actually', intent: choose, event: switched, active: a}
- name: 'the article is no letter'
  tags: [bare]
  steps:
  - {user: 'rooms for [tuesday](day)', intent: find, label: g}
  - {offers: {
      a: {name: "Room A"},
      b: {name: "Room B"}}}
  - {user: 'room b', intent: choose, event: switched, active: b}
  - {user: 'is there a projector', intent: question, event: same, active: b}
- name: 'bus numbers'
  tags: [bare]
  steps:
  - {user: 'bus to [Otley](city)', intent: find, label: g}
  - {offers: {
      a: {line: "84"},
      b: {line: "33"},
      c: {line: "2"}}}
  - {user: '33', intent: choose, event: switched, active: b}
  - {user: 'no ill get line 2', intent: choose, event: switched, active: c}
- name: '24 hour record'
  tags: [clock]
  steps:
  - {user: 'trains to [Lille](city)', intent: find, label: g}
  - {offers: {
      a: {departs: "07:15"},
      b: {departs: "14:40"},
      c: {departs: "19:15"}}}
  - {user: '7.15pm', intent: choose, event: switched, active: c}
  - {user: 'or no, twenty to three', intent: choose, event: switched, active: b}
- name: '12 hour record'
  tags: [clock]
  steps:
  - {user: 'haircut [saturday](day)', intent: find, label: g}
  - {offers: {
      a: {time: "9:30 AM"},
      b: {time: "12:00 PM"},
      c: {time: "4:45 PM"}}}
  - {user: '1645', intent: choose, event: switched, active: c}
  - {user: 'midday is better actually', intent: choose, event: switched, active: b}
- name: 'morning or evening'
  tags: [clock]
  steps:
  - {user: 'ferry to [Mull](city)', intent: find, label: g}
  - {offers: {
      a: {departs: "08:00"},
      b: {departs: "13:00"},
      c: {departs: "20:00"}}}
  - {user: 'the 8 oclock', intent: choose, event: ambiguous, active: g, referenced: [a, c]}
  - {user: 'in the evening', intent: choose, event: switched, active: c}
- name: 'iso dates'
  tags: [dates]
  steps:
  - {user: 'driving test in [Slough](city)', intent: find, label: g}
  - {offers: {
      a: {date: "2026-03-14"},
      b: {date: "2026-03-21"},
      c: {date: "2026-04-02"}}}
  - {user: '21/3', intent: choose, event: switched, active: b}
  - {user: 'no april 2nd', intent: choose, event: switched, active: c}
- name: 'written dates'
  tags: [dates]
  steps:
  - {user: 'boiler service [Ayr](city)', intent: find, label: g}
  - {offers: {
      a: {date: "3 Nov 2026"},
      b: {date: "17 Nov 2026"},
      c: {date: "1 Dec 2026"}}}
  - {user: 'nov 3rd', intent: choose, event: switched, active: a}
  - {user: 'make it the seventeenth', intent: choose, event: switched, active: b}
- name: 'cents'
  tags: [amounts]
  steps:
  - {user: 'photo prints in [Reno](city)', intent: find, label: g}
  - {offers: {
      a: {name: "Matte", price: 0.15},
      b: {name: "Gloss", price: 0.09},
      c: {name: "Pearl", price: 0.5}}}
  - {user: 'the 9 cent ones', intent: choose, event: switched, active: b}
  - {user: 'nah the .50 ones', intent: choose, event: switched, active: c}
- name: 'pence'
  tags: [amounts]
  steps:
  - {user: 'car charging in [Kendal](city)', intent: find, label: g}
  - {offers: {
      a: {name: "Osprey", per_kwh: "£0.79"},
      b: {name: "Pod Point", per_kwh: "£0.44"}}}
  - {user: '44p one', intent: choose, event: switched, active: b}
- name: 'same number in two currencies'
  tags: [amounts]
  steps:
  - {user: 'sim card for [Istanbul](city)', intent: find, label: g}
  - {offers: {
      a: {name: "Roamly", price: "$20"},
      b: {name: "Nomad", price: "€20"}}}
  - {user: 'the 20 euro one', intent: choose, event: switched, active: b}
  - {user: 'hm no the twenty bucks one', intent: choose, event: switched, active: a}
- name: 'decimal comma'
  tags: [amounts]
  steps:
  - {user: 'day ticket [Mainz](city)', intent: find, label: g}
  - {offers: {
      a: {name: "City", price: "2,50 €"},
      b: {name: "Region", price: "25,00 €"}}}
  - {user: 'the 2.50 one', intent: choose, event: switched, active: a}
- name: 'back twice over searches'
  tags: [back]
  steps:
  - {user: 'hotels in [Pisa](city)', intent: find, label: g}
  - {user: 'now [Lucca](city)', intent: find, label: g2}
  - {user: 'and [Siena](city)', intent: find, label: g3}
  - {user: 'go back', intent: resume, event: switched, active: g2}
  - {user: 'and back one more', intent: resume, event: switched, active: g}
- name: 'undo twice over picks'
  tags: [back]
  steps:
  - {user: 'lunch in [Bury](city)', intent: find, label: g}
  - {offers: {
      a: {name: "Katsouris"},
      b: {name: "Tina's"},
      c: {name: "Automatic"}}}
  - {user: 'katsouris', intent: choose}
  - {user: 'no tinas', intent: choose}
  - {user: 'no the third', intent: choose}
  - {user: 'undo that', intent: resume, event: switched, active: b}
  - {user: 'undo again, the one before', intent: resume, event: switched, active: a}
- name: 'position after going back'
  tags: [back]
  steps:
  - {user: 'b&b in [Tenby](city)', intent: find, label: g}
  - {offers: {
      a: {name: "Harbour View"},
      b: {name: "Gulls"}}}
  - {user: 'what about [Barmouth](city)', intent: find, label: g2}
  - {offers: {
      c: {name: "Sandbanks"},
      d: {name: "Tal y Don"}}}
  - {user: 'back to the original search', intent: resume, event: switched, active: g}
  - {user: 'second one', intent: choose, event: switched, active: b}
- name: 'two searches ago'
  tags: [back]
  steps:
  - {user: 'flights to [Faro](city)', intent: find, label: g}
  - {user: '[Malaga](city)?', intent: find, label: g2}
  - {user: '[Palma](city)?', intent: find, label: g3}
  - {user: 'go back two searches', intent: resume, event: switched, active: g}
- name: 'x not y'
  tags: [slot-correction]
  steps:
  - {user: 'hotel in [Newark](city)', intent: find, label: g}
  - {user: '[New York](city), not [Newark](city)', intent: find, event: created, label: g2, slots: {city: New York}}
- name: 'not y but x'
  tags: [slot-correction]
  steps:
  - {user: 'table for [tuesday](day)', intent: find, label: g}
  - {user: 'not [tuesday](day), [thursday](day)!!', intent: find, event: created, label: g2, slots: {day: thursday}}
- name: 'x not y keeps the search'
  tags: [slot-correction]
  steps:
  - {user: 'flights to [Austin](city)', intent: find, label: g}
  - {user: 'just to be clear thats [Austin](city) not [Boston](city)', intent: find, event: same, active: g}
- name: 'x not y goes back'
  tags: [slot-correction]
  steps:
  - {user: 'museums in [Basel](city)', intent: find, label: g}
  - {user: 'and in [Zurich](city)', intent: find, event: created, label: g2}
  - {user: 'no stick with [Basel](city), not [Zurich](city)', intent: resume, event: switched, active: g}
- name: 'not the attribute one'
  tags: [negation]
  steps:
  - {user: 'car hire [Nice](city)', intent: find, label: g}
  - {offers: {
      a: {name: "Clio", gearbox: "manual"},
      b: {name: "Yaris", gearbox: "automatic"}}}
  - {user: 'not the manual one', intent: choose, event: switched, active: b}
- name: 'not the expensive one'
  tags: [negation]
  steps:
  - {user: 'car wash [Waco](city)', intent: find, label: g}
  - {offers: {
      a: {name: "Deluxe", price: 30},
      b: {name: "Basic", price: 9}}}
  - {user: 'well not the expensive one obviously', intent: choose, event: switched, active: b}
- name: 'not the first one'
  tags: [negation]
  steps:
  - {user: 'sushi in [Kiel](city)', intent: find, label: g}
  - {offers: {
      a: {name: "Kyoto"},
      b: {name: "Umi"}}}
  - {user: 'book whichever, just not the first one', intent: choose, event: switched, active: b}
- name: 'not the one among three'
  tags: [negation]
  steps:
  - {user: 'sushi in [Kiel](city)', intent: find, label: g}
  - {offers: {
      a: {name: "Kyoto"},
      b: {name: "Umi"},
      c: {name: "Hana"}}}
  - {user: 'not the kyoto one', intent: refuse, event: referenced, active: g, referenced: [a]}
- name: 'pick and then wishes'
  tags: [wishes]
  steps:
  - {user: 'dinner in [Turin](city)', intent: find, label: g}
  - {offers: {
      a: {name: "Scannabue"},
      b: {name: "Consorzio"},
      c: {name: "Terrace Bar"}}}
  - {user: 'consorzio, and a table for 3 on the terrace if poss', intent: choose, event: switched, active: b}
- name: 'pick and a cheap extra'
  tags: [wishes]
  steps:
  - {user: 'hotel [Brno](city)', intent: find, label: g}
  - {offers: {
      a: {name: "Barcelo", price: 140},
      b: {name: "Ibis", price: 60}}}
  - {user: 'the first one, with the cheapest breakfast and 2 extra pillows', intent: choose, event: switched, active: a}
- name: 'pick and a seat'
  tags: [wishes]
  steps:
  - {user: 'coach to [Bristol](city)', intent: find, label: g}
  - {offers: {
      a: {name: "Megabus"},
      b: {name: "Flixbus"},
      c: {name: "National Express"}}}
  - {user: 'flixbus pls and not in the last row', intent: choose, event: switched, active: b}
- name: 'heard about another'
  tags: [ask-mention]
  steps:
  - {user: 'gym in [Cork](city)', intent: find, label: g}
  - {offers: {
      a: {name: "Flyefit"},
      b: {name: "Mardyke"}}}
  - {user: 'i know flyefit has showers but does mardyke', intent: question, event: switched, active: b}
- name: 'asks first and mentions after'
  tags: [ask-mention]
  steps:
  - {user: 'hotel in [Bled](city)', intent: find, label: g}
  - {offers: {
      a: {name: "Vila Ana"},
      b: {name: "Triglav"}}}
  - {user: 'is vila ana quiet? my sister stayed at triglav and didnt sleep a wink', intent: question, event: switched, active: a}
- name: 'asks about the active and mentions another'
  tags: [ask-mention]
  steps:
  - {user: 'nursery in [Sale](city)', intent: find, label: g}
  - {offers: {
      a: {name: "Acorns"},
      b: {name: "Busy Bees"}}}
  - {user: 'acorns', intent: choose, event: switched, active: a}
  - {user: 'what time does it shut? asking cos busy bees used to fine us for being late', intent: question, event: same, active: a}
- name: 'one as a pronoun'
  tags: [pronoun]
  steps:
  - {user: 'cake shop in [Lund](city)', intent: find, label: g}
  - {offers: {
      a: {name: "Ramklints"},
      b: {name: "Broder Jakobs"}}}
  - {user: 'does broder jakobs deliver', intent: question, event: switched, active: b}
  - {user: 'this one then', intent: choose, event: same, active: b}
- name: 'second opinion'
  tags: [no-reference]
  steps:
  - {user: 'mechanic in [Crewe](city)', intent: find, label: g}
  - {offers: {
      a: {name: "AutoCare"},
      b: {name: "Dean's"}}}
  - {user: 'its a second hand car so my hopes are low', intent: smalltalk, event: same, active: g}
  - {user: 'autocare, i just want a second opinion', intent: choose, event: switched, active: a}
- name: 'flat number'
  tags: [no-reference]
  steps:
  - {user: 'laundry pickup [wednesday](day)', intent: find, label: g}
  - {offers: {
      a: {name: "Suds"},
      b: {name: "Fresh Fold"}}}
  - {user: 'suds. im at flat 2', intent: choose, event: switched, active: a}
  - {user: 'can they do my last order again, number 1182', intent: question, event: same, active: a}
- name: 'free and nearly free'
  tags: [amounts]
  steps:
  - {user: 'parking in [Wells](city)', intent: find, label: g}
  - {offers: {
      a: {name: "Union St", price: "£1.20"},
      b: {name: "Tucker St", price: "£0.00"},
      c: {name: "Market", price: "£1.00"}}}
  - {user: 'the one thats a quid', intent: choose, event: switched, active: c}
  - {user: 'oh wait, the free one', intent: choose, event: switched, active: b}
- name: 'not the named one of two'
  tags: [negation]
  steps:
  - {user: 'optician [monday](day)', intent: find, label: g}
  - {offers: {
      a: {name: "Boots", time: "09:00"},
      b: {name: "Specsavers", time: "15:00"}}}
  - {user: 'not the morning one pls', intent: choose, event: switched, active: b}
  - {user: 'ugh school run. ok not the specsavers one then', intent: choose, event: switched, active: a}
