version: "3.1"
rules:
- {rule: plans, steps: [{intent: plans}, {action: utter_plans}]}
- {rule: choose, steps: [{intent: choose}, {action: utter_chosen}]}
- {rule: branches, steps: [{intent: branches}, {action: utter_branches}]}
- {rule: hours, steps: [{intent: hours}, {action: utter_hours}]}
- {rule: more, steps: [{intent: more}, {action: utter_more}]}
- {rule: inform, steps: [{intent: inform}, {action: utter_noted}]}
- {rule: go back, steps: [{intent: go_back}, {action: utter_noted}]}
- {rule: book, steps: [{intent: book}, {action: utter_noted}]}
- {rule: select, steps: [{intent: select}, {action: action_selected}]}
- {rule: send, steps: [{intent: send}, {action: action_send}]}
- {rule: order, steps: [{intent: order}, {action: order_form}, {active_loop: order_form}]}
- rule: ordered
  condition: [{active_loop: order_form}]
  steps:
  - action: order_form
  - active_loop: null
  - action: utter_ordered
- rule: two stages
  steps:
  - intent: out_of_scope
  - action: action_two_stage_fallback
  - active_loop: action_two_stage_fallback
