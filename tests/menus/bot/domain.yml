version: "3.1"
session_config: {session_expiration_time: 60, carry_over_slots_to_new_session: true}
intents: [plans, choose, branches, hours, more, inform, go_back, book, select, send, order, affirm,
  deny, stop, out_of_scope, nlu_fallback]
entities: [plan, city, number, size, delivery]
slots:
  plan: {type: any, mappings: [{type: from_entity, entity: plan}]}
  city: {type: any, mappings: [{type: from_entity, entity: city}]}
  size: {type: any, mappings: [{type: from_entity, entity: size}]}
  crust:
    type: any
    mappings:
    - {type: from_text, conditions: [{active_loop: order_form, requested_slot: crust}]}
  count:
    type: any
    mappings:
    - type: from_entity
      entity: number
      conditions: [{active_loop: order_form, requested_slot: count}]
  delivery: {type: any, mappings: [{type: from_entity, entity: delivery}]}
  frames:
    type: rasa_frames.FrameStoreSlot
    influence_conversation: false
    mappings: [{type: custom}]
  frame_event:
    type: categorical
    values: [created, switched, referenced, ambiguous]
    influence_conversation: false
    mappings: [{type: custom}]
forms:
  order_form: {required_slots: [size, crust, count, delivery]}
responses:
  utter_plans:
  - text: Which plan?
    buttons:
    - {title: Basic 5 GB, payload: '/choose{{"plan": "basic"}}'}
    - {title: Smart 40 GB, payload: '/choose{{"plan": "smart"}}'}
    - {title: "👪 **Family Plus**", payload: '/choose{{"plan": "family"}}'}
  utter_branches:
  - text: "Our branches:\n1. Harbour Street\n2. Mill Lane\n3. Old Town"
  utter_more:
  - text: Anything else?
    buttons:
    - {title: "Yes", payload: /affirm}
    - {title: "No", payload: /deny}
  utter_ask_size:
  - text: Which size?
    buttons:
    - {title: Small, payload: '/inform{{"size": "S"}}'}
    - {title: Regular, payload: '/inform{{"size": "M"}}'}
    - {title: Gigantic, payload: '/inform{{"size": "L"}}'}
  utter_ask_crust:
  - text: Which crust?
    buttons:
    - {title: Thin and crispy, payload: thin}
    - {title: Deep pan, payload: deep}
  utter_ask_count:
  - text: How many?
    buttons:
    - {title: Cancel, payload: /stop}
    - {title: Opening hours, payload: /hours}
  utter_ask_delivery:
  - text: How do you want it?
    buttons:
    - {title: Courier delivery, payload: '/inform{{"delivery": "courier"}}'}
    - {title: Collection, payload: '/inform{{"delivery": "collect"}}'}
  utter_ordered: [{text: "Ordered {count} {size} {crust} by {delivery}."}]
  utter_chosen: [{text: "Chosen: {plan}"}]
  utter_hours: [{text: Nine to five.}]
  utter_noted: [{text: Noted.}]
  utter_default: [{text: "Sorry?"}]
  utter_ask_rephrase: [{text: Please rephrase.}]
actions: [action_selected, action_send]
