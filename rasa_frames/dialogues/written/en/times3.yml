# Model-written and model-labelled.
config:
  language: en
  slots: [need, city, pet, topic, players]
  acts: {search: inform, select: switch_frame, go_back: switch_frame, ask: request, compare: request_compare, reject: negate, more: request_alts, chat: thankyou, agree: affirm}
conversations:
- name: vet visit
  steps:
  - {user: 'hi need to get [vaccinations](need) done', intent: search, label: vacc}
  - {user: 'for a [cat](pet)', intent: search, event: same, active: vacc}
  - offers:
      v1: {slot: "Mon, Feb 3 at 9:20am", vet: Dr Reyes, clinic: Elm Street, fee: "$68"}
      v2: {slot: "Tue, Feb 4 at 2:00pm", vet: Dr Whitlock, clinic: Riverside, fee: "$68"}
      v3: {slot: "Thu, Feb 6 at 5:40pm", vet: Dr Reyes, clinic: Riverside, fee: "$82"}
      v4: {slot: "Sat, Feb 15 at 10:15am", vet: Dr Chen, clinic: Elm Street, fee: "$95"}
  - {user: 'thurs after work would be ideal', intent: select, event: switched, active: v3}
  - {user: 'shes 15 and has 2 teeth left, can they look at her mouth too', intent: ask, event: same, active: v3}
  - {user: 'why does 2/15 cost more', intent: ask, event: switched, active: v4}
  - {user: 'yeah no', intent: reject, event: referenced, referenced: [v4]}
  - {user: 'ill do the $68', intent: select, event: ambiguous}
  - {user: 'no. 2', intent: select, event: switched, active: v2}
  - {user: 'her last shot was feb 3 last year, is that still ok', intent: ask, event: same, active: v2}
  - {user: 'is it less of a wait then or at 9.20', intent: compare, event: referenced, referenced: [v2, v1]}
  - {user: 'ok first thing monday', intent: agree, event: switched, active: v1}
  - {user: 'parking?', intent: ask, event: same, active: v1}
  - {user: 'call me on 555 0140 if anything changes', intent: chat, event: same, active: v1}
- name: night trains
  steps:
  - {user: 'Zurich to [Vienna](city) by train', intent: search, label: vienna}
  - offers:
      r1: {train: RJX 161, dep: "06:40", arr: "14:32", fare: CHF 79.00}
      r2: {train: RJX 165, dep: "10:40", arr: "18:32", fare: CHF 112.00}
      r3: {train: EC 163, dep: "13:15", arr: "22:05", fare: CHF 48.60}
      r4: {train: RJX 369, dep: "16:40", arr: "00:30", fare: CHF 64.00}
      r5: {train: NJ 467, dep: "21:40", arr: "07:55", fare: CHF 159.90}
  - {user: 'has the 21h40 real beds?', intent: ask, event: switched, active: r5}
  - {user: 'it is 4 or 6 persons in the compartment', intent: ask, event: same, active: r5}
  - {user: '160 francs is too much for me', intent: reject, event: referenced, referenced: [r5]}
  - {user: 'and arriving half past midnight i also dont want', intent: reject, event: referenced, referenced: [r4]}
  - {user: 'third from the end', intent: select, event: switched, active: r3}
  - {user: 'this price is 2nd class?', intent: ask, event: same, active: r3}
  - {user: 'is there a restaurant in 165', intent: ask, event: switched, active: r2}
  - {user: 'what is different to the train four hours earlier', intent: compare, event: referenced, referenced: [r2, r1]}
  - {user: 'then i save the money, 79.- please', intent: select, event: switched, active: r1}
  - {user: 'and if i go only until [Salzburg](city)', intent: search, event: created, label: salz}
  - offers:
      s1: {train: RJX 367, dep: "08:40", arr: "14:03", fare: CHF 55.00}
      s2: {train: RJX 169, dep: "14:40", arr: "20:03", fare: CHF 41.20}
  - {user: 'the one which arrives around 8 in the evening', intent: select, event: switched, active: s2}
  - {user: 'from which platform', intent: ask, event: same, active: s2}
  - {user: 'hm no, show again [Vienna](city)', intent: go_back, event: switched, active: vienna}
- name: voice podcasts
  steps:
  - {user: 'play a podcast about [space](topic)', intent: search, label: space}
  - offers:
      light: {title: First Light, host: Dana Cole, length: 42 minutes}
  - {user: 'sure', intent: agree, event: switched, active: light}
  - {user: 'how many episodes are there', intent: ask, event: same, active: light}
  - {user: 'what others are there', intent: more, event: same, active: light}
  - offers:
      mars: {title: Postcards from Mars, host: Ravi Menon, length: 25 minutes}
      eight: {title: Eight Planets, host: Lucy Tran, length: 61 minutes}
      dark: {title: The Dark Between, host: Sam Okoro, length: 14 minutes}
  - {user: 'the one that''s about an hour', intent: select, event: switched, active: eight}
  - {user: 'start from episode three', intent: chat, event: same, active: eight}
  - {user: 'ugh no i don''t like her voice', intent: reject, event: referenced, referenced: [eight]}
  - {user: 'the last one you said', intent: select, event: switched, active: dark}
  - {user: 'do they talk about mars in it', intent: ask, event: same, active: dark}
  - {user: 'try postcards', intent: select, event: switched, active: mars}
  - {user: 'go back', intent: go_back, event: switched, active: dark}
  - {user: 'got anything on [gardening](topic)', intent: search, event: created, label: garden}
  - offers:
      dig: {title: Dig It, host: Mo Farrell, length: 30 minutes}
      plot: {title: Losing the Plot, host: Bea Young, length: 48 minutes}
  - {user: 'the former', intent: select, event: switched, active: dig}
- name: removal quotes
  steps:
  - {user: 'after prices for a [house move](need)', intent: search, label: move}
  - {user: 'were in [Adelaide](city)', intent: search, event: same, active: move}
  - offers:
      m1: {ref: Q-4471, company: Two Blokes, price: 1290 AUD, date: 28 July 2025, crew: 2}
      m2: {ref: Q-4472, company: Southern Vans, price: 1845 AUD, date: 1 August 2025, crew: 3}
      m3: {ref: Q-4486, company: Carefree Removals, price: 2410 AUD, date: 4 August 2025, crew: 4}
      m4: {ref: Q-4490, company: Budget Shift, price: 985 AUD, date: 19 August 2025, crew: 2}
  - {user: 'is the one just shy of a grand insured', intent: ask, event: switched, active: m4}
  - {user: 'its a 3 bedder with 1 piano, same price?', intent: ask, event: same, active: m4}
  - {user: 'hang on lease ends on the 10th so thats useless', intent: reject, event: referenced, referenced: [m4]}
  - {user: 'does 4486 include packing', intent: ask, event: switched, active: m3}
  - {user: 'how many boxes do they give ya', intent: ask, event: same, active: m3}
  - {user: 'july mob vs the eighteen hundred odd', intent: compare, event: referenced, referenced: [m1, m2]}
  - {user: 'lock in first of aug', intent: select, event: switched, active: m2}
  - {user: 'deposit 10 or 20 percent?', intent: ask, event: same, active: m2}
  - {user: 'or maybe the crew of two', intent: select, event: switched, active: m1}
  - {user: 'nah stuff it i meant the $1,845', intent: reject, event: switched, active: m2}
  - {user: 'fourth move in five years, never again', intent: chat, event: same, active: m2}
- name: padel courts
  steps:
  - {user: 'any [padel](need) courts free', intent: search, label: padel}
  - offers:
      c1: {court: Court 4, start: "2025-07-09T07:00:00", indoor: false, price: "18,00 €"}
      c2: {court: Court 1, start: "2025-07-09T12:30:00", indoor: true, price: "24,00 €"}
      c3: {court: Court 6, start: "2025-07-09T19:00:00", indoor: true, price: "36,50 €"}
      c4: {court: Court 2, start: "2025-07-10T20:30:00", indoor: false, price: "30,00 €"}
      c5: {court: Court 9, start: "2025-07-12T22:00:00", indoor: true, price: "21,00 €"}
  - {user: 'court 1', intent: select, event: switched, active: c2}
  - {user: 'can we rent 4 rackets', intent: ask, event: same, active: c2}
  - {user: 'lads cant do midday', intent: reject, event: referenced, referenced: [c2]}
  - {user: '7 oclock then', intent: select, event: ambiguous}
  - {user: 'pm obviously, court 6', intent: select, event: switched, active: c3}
  - {user: 'is that 60 or 90 min', intent: ask, event: same, active: c3}
  - {user: 'floodlights on the jul 10 one?', intent: ask, event: switched, active: c4}
  - {user: 'we lost 6-1 6-2 last time so need the practice', intent: chat, event: same, active: c4}
  - {user: 'is the bar still open for the 10pm', intent: ask, event: switched, active: c5}
  - {user: 'first and last are both at silly hours, drop em', intent: reject, event: referenced, referenced: [c1, c5]}
  - {user: '36.50 split four ways is nothing, grab that', intent: select, event: switched, active: c3}
  - {user: '👍', intent: agree, event: same, active: c3}
- name: voice garage
  steps:
  - {user: 'schedule an [oil change](need)', intent: search, label: oil}
  - offers:
      a: {date: "2025-11-18", weekday: Tuesday, time: "08:00"}
      b: {date: "2025-11-20", weekday: Thursday, time: "15:10"}
  - {user: 'neither of those works', intent: reject, event: referenced, referenced: [a, b]}
  - {user: 'try the week after', intent: more}
  - offers:
      c: {date: "2025-11-24", weekday: Monday, time: "07:45"}
      d: {date: "2025-11-25", weekday: Tuesday, time: "12:30"}
      e: {date: "2025-11-28", weekday: Friday, time: "16:00"}
  - {user: 'the twenty fifth', intent: select, event: switched, active: d}
  - {user: 'can i wait there while they do it', intent: ask, event: same, active: d}
  - {user: 'it''s a twenty sixteen with twenty four thousand miles', intent: chat, event: same, active: d}
  - {user: 'is there a shuttle for the seven forty five', intent: ask, event: switched, active: c}
  - {user: 'hmm let''s say four in the afternoon', intent: select, event: switched, active: e}
  - {user: 'that''s right friday', intent: agree, event: same, active: e}
  - {user: 'oh and i need a [tire rotation](need)', intent: search, event: created, label: tires}
  - offers:
      f: {date: "2025-11-28", weekday: Friday, time: "16:40"}
  - {user: 'yeah that works', intent: agree, event: switched, active: f}
  - {user: 'do they do all four for that', intent: ask, event: same, active: f}
- name: escape room
  steps:
  - {user: '[escape room](need) for a birthday', intent: search, label: escape}
  - {user: 'therell be [5](players) of us', intent: search, event: same, active: escape}
  - offers:
      a: {room: The Heist, starts: "11.15", price: "£95", difficulty: easy}
      b: {room: Cell Block C, starts: "13.45", price: "£110", difficulty: hard}
      c: {room: Pharaoh's Tomb, starts: "16.00", price: "£124", difficulty: medium}
      d: {room: The Heist, starts: "18.30", price: "£139", difficulty: easy}
      e: {room: Submarine, starts: "20.10", price: "£149", difficulty: hard}
  - {user: 'is the quarter to 2 scary', intent: ask, event: switched, active: b}
  - {user: 'birthday boy is turning 11, too young?', intent: ask, event: same, active: b}
  - {user: 'ok not that', intent: reject, event: referenced, referenced: [b]}
  - {user: 'heist sounds fun lets do that', intent: select, event: ambiguous}
  - {user: 'the later one, half six', intent: select, event: switched, active: d}
  - {user: 'why is it dearer than the morning one', intent: compare, event: referenced, referenced: [d, a]}
  - {user: 'how early should we turn up, 15 min?', intent: ask, event: same, active: d}
  - {user: 'whats the one right after pharaoh cost per head again', intent: ask, event: same, active: d}
  - {user: 'ten past eight is past bedtime so lose that', intent: reject, event: referenced, referenced: [e]}
  - {user: 'hes just yelled MUMMIES from upstairs so i guess were doing the 4pm', intent: select, event: switched, active: c}
  - {user: 'do we get more than 3 hints', intent: ask, event: same, active: c}
  - {user: 'brill, 1 less thing to sort', intent: chat, event: same, active: c}
- name: storage units
  steps:
  - {user: 'self [storage](need) in [Toronto](city)', intent: search, label: toronto}
  - offers:
      u1: {unit: B12, size: 5x5, monthly: "CA$89", available: "2025-09-01"}
      u2: {unit: A3, size: 5x10, monthly: "CA$142", available: "2025-08-15"}
      u3: {unit: D7, size: 10x10, monthly: "CA$219", available: "2025-10-01"}
      u4: {unit: C20, size: 10x20, monthly: "CA$348", available: "2025-08-22"}
  - {user: 'would a queen bed go in the 5 by 10', intent: ask, event: switched, active: u2}
  - {user: 'plus maybe 20 boxes?', intent: ask, event: same, active: u2}
  - {user: 'd7 heated?', intent: ask, event: switched, active: u3}
  - {user: 'oh its not free til oct. cant use it', intent: reject, event: referenced, referenced: [u3]}
  - {user: 'the roughly 350 a month one', intent: select, event: switched, active: u4}
  - {user: 'is access 24/7', intent: ask, event: same, active: u4}
  - {user: 'what about unit E5', intent: ask, event: ambiguous}
  - {user: 'my bad. top of the list', intent: select, event: switched, active: u1}
  - {user: 'that against the mid august one, cost over 3 months', intent: compare, event: referenced, referenced: [u1, u2]}
  - {user: 'could i have the one forty two', intent: ask, event: switched, active: u2}
  - {user: 'first and last month up front?', intent: ask, event: same, active: u2}
  - {user: 'check [Mississauga](city) before i commit', intent: search, event: created, label: miss}
  - {user: 'eh too far, back to A3', intent: go_back, event: switched, active: u2}
