# Model-written and model-labelled. Each menu is what a bot sends. Under `picks`, a message is
# followed by the value that its tap gives, or by the title of the line that becomes active.
- send:
  - text: Which plan?
    buttons:
    - {title: Basic 5 GB, payload: '/choose{"plan": "basic"}'}
    - {title: Smart 40 GB, payload: '/choose{"plan": "smart"}'}
    - {title: 👪 Family Plus, payload: '/choose{"plan": "family"}'}
    - {title: ⬅️ Go back, payload: '/choose{"plan": "back"}'}
  picks: {"2": smart, "2.": smart, "#3": family, option 1 please: basic, two: smart, 2️⃣: smart,
    "I'll take the third one": family, FAMILY PLUS!: family, basic: basic, go back: back,
    "can I have the second one?": smart, smart sounds good: smart, the 5gb plan: basic,
    "not the first, the second": smart, "hmm ok the 2nd, thanks": smart, number three: family,
    "3, sorry, 2": smart, "let's go with basic": basic, the second is fine: smart, family: family,
    "i think the first": basic, the one with 40 gigs: smart}
  others: [what is family plus, "is the second one cheaper?", I already have Family Plus,
    "I'm on basic", cancel my smart plan, tell me more about the second, not the first, 2 people,
    first I need my bill, wait a second, thanks, "I have 2 phones", my family, 1 and 2, "9",
    "do I have family plus?", this is the third time, see you at 3, help with the second,
    compare 1 and 2, "I don't want basic", that was smart, "no", hello]
- send: ["Free slots:\n\n*6.* Monday 9:00\n*7.* Tuesday 14:30\n*8.* Friday 11:00", "Which suits you?"]
  picks: {"7": "Tuesday 14:30", the first one: "Monday 9:00", friday: "Friday 11:00",
    "14:30": "Tuesday 14:30", last: "Friday 11:00", number 6: "Monday 9:00"}
  others: ["2", "I can't do Monday", "are you closed on friday?", thursday, my son is 7]
- send: ["a) **Margherita** - tomato, €8\nb) **Diavola** - salami, €11\nc) **Funghi** - mushrooms, €9"]
  picks: {b: Diavola, a: Margherita, "C)": Funghi, option b: Diavola, the cheapest: Margherita,
    the one with mushrooms: Funghi, margerita: Margherita, "a, no wait c": Funghi}
  others: [a pizza, I hate mushrooms, "how much is the diavola", I need a minute, vitamin c]
- send: ["1️⃣ Track a parcel\n2️⃣ Report damage\n9️⃣ Talk to an agent\n0️⃣ Main menu"]
  picks: {"9": Talk to an agent, "0": Main menu, report damage: Report damage, the first: Track a parcel}
  others: ["3", my parcel is late, the agent was rude]
- send: ["We have:\n• Yoga\n• Pilates\n• Boxing"]
  picks: {pilates pls: Pilates, the middle one: Pilates, "3": Boxing}
  others: [I did yoga last year, "boxing day hours?"]
- send:
  - text: How many?
    buttons:
    - {title: 2 people, payload: '/choose{"plan": "two"}'}
    - {title: 4 people, payload: '/choose{"plan": "four"}'}
    - {title: 6 people, payload: '/choose{"plan": "six"}'}
  picks: {"2": two, four people: four, the last one: six}
  others: ["3", "1", 5 people]
- send:
  - text: "1. Lisbon, 3 nights\n2. Prague, 4 nights\n3. Vienna, 2 nights"
    buttons:
    - {title: More, payload: '/choose{"plan": "more"}'}
    - {title: Start over, payload: '/choose{"plan": "restart"}'}
  picks: {"2": Prague, more: more, start over please: restart, vienna: Vienna}
  others: [no more, "how is the weather in Prague"]
- send:
  - text: "1. Oak desk, $140\n2. Pine desk, $60"
    buttons:
    - {title: "1", payload: '/choose{"plan": "oak"}'}
    - {title: "2", payload: '/choose{"plan": "pine"}'}
  picks: {"2": pine, the oak one: oak, the cheaper one: pine}
  others: [the desk, the teak one]
- send:
  - {text: "Alder Lodge\n$90 a night", buttons: [{title: Select, payload: '/choose{"plan": "alder"}'}]}
  - {text: "Birch House\n$70 a night", buttons: [{title: Select, payload: '/choose{"plan": "birch"}'}]}
  picks: {birch: birch, select the first: alder}
  others: [select]
- send:
  - attachment:
      type: template
      payload:
        template_type: generic
        elements:
        - {title: Trail Runner, subtitle: Waterproof, buttons: [{type: postback, title: Buy, payload: '/choose{"plan": "trail"}'}]}
        - {title: City Walker, subtitle: Leather, buttons: [{type: postback, title: Buy, payload: '/choose{"plan": "city"}'}]}
  picks: {the leather one: city, buy the first: trail, trail runer: trail}
  others: ["is it waterproof?", I live in the city]
- send:
  - quick_replies:
    - {content_type: text, title: 👍, payload: '/choose{"plan": "up"}'}
    - {content_type: text, title: 👎, payload: '/choose{"plan": "down"}'}
  picks: {👎: down, "1": up}
  others: [🙂]
- send:
  - text: Shall I order it?
    buttons:
    - {title: "Yes, order it", payload: '/choose{"plan": "order"}'}
    - {title: No thanks, payload: '/choose{"plan": "leave"}'}
  picks: {"yes": order, no thanks: leave, "yes, order it": order}
  others: [yes but tomorrow, no idea]
- send:
  - custom:
      reply_markup:
        inline_keyboard: [[{text: Tea, callback_data: '/choose{"plan": "tea"}'}], [{text: Site, url: "https://example.org"}],
          [{text: Coffee, callback_data: '/choose{"plan": "coffee"}'}]]
  picks: {"3": coffee, tea: tea}
  others: ["2", site]
- send:
  - custom:
      blocks:
      - {type: section, text: {type: mrkdwn, text: Pick a size}}
      - type: actions
        elements:
        - {type: button, text: {type: plain_text, text: Small}, value: '/choose{"plan": "s"}'}
        - {type: button, text: {type: plain_text, text: Large}, value: '/choose{"plan": "l"}'}
  picks: {large: l, the small one: s}
  others: [too large]
- send:
  - custom:
      interactive:
        action:
          sections:
          - title: Cards
            rows: [{id: '/choose{"plan": "lost"}', title: Lost card}, {id: '/choose{"plan": "pin"}', title: New PIN}]
  picks: {"2": pin, lost card: lost}
  others: [I found my card]
- send:
  - buttons:
    - {title: Pay my bill, payload: '/choose{"plan": "pay"}'}
    - {title: Family Plus - $35, payload: '/choose{"plan": "family"}'}
  picks: {I want to pay my bill: pay, famly plus pls: family, famly: family, the $35 one: family}
  others: [my bill is wrong, pay 50 to Bob]
- send: ["Hot:\n1. Tea\n2. Coffee\nCold:\n1. Juice\n2. Water"]
  picks: {coffee: Coffee, the juice please: Juice}
  others: ["2", the first]
- send: ["1. Harbour Street\n2. The Mill Lane branch is open late and has a big car park"]
  picks: {mill lane: The Mill Lane branch is open late and has a big car park}
  others: [car, "is it open late?"]
- send: [{text: "How many?", buttons: [{title: Cancel, payload: '/choose{"plan": "cancel"}'}]}]
  picks: {cancel: cancel}
  others: ["1"]
