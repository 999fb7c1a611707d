# Model-written and model-labelled. No user step has the intent of a payload.
config: {slots: [plan], offers_from: [buttons, carousels, lists], pick_intent: select}
conversations:
- name: buttons
  steps:
  - bot: Which plan?
    buttons:
    - {title: Basic, payload: '/choose{"plan": "basic"}'}
    - {title: Smart, payload: '/choose{"plan": "smart", "months": 12}'}
  - {user: the second, intent: nlu_fallback, slots: {plan: smart}}
- name: cards
  steps:
  - bot: Or one of these?
    elements:
    - {title: Family, buttons: [{title: Buy, payload: '/buy{"plan": "family"}'}]}
    - {title: Senior, buttons: [{title: Buy, payload: '/buy{"plan": "senior"}'}]}
  - {user: senior please, intent: nlu_fallback, slots: {plan: senior}}
- name: lines
  steps:
  - {bot: "1. Harbour Street\n2. Mill Lane", labels: {mill: Mill Lane}}
  - {user: "2", intent: nlu_fallback, event: switched, active: mill}
