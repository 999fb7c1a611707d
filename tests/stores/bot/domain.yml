version: "3.1"
intents: [search, select, go_back, compare, ask_price, thankyou, ask_hours, search_slowly]
entities: [city, budget, guests]
slots:
  city:
    type: text
    influence_conversation: false
    mappings: [{type: from_entity, entity: city}]
  budget:
    type: text
    influence_conversation: false
    mappings: [{type: from_entity, entity: budget}]
  guests:
    type: text
    influence_conversation: false
    mappings: [{type: from_entity, entity: guests}]
  frames:
    type: rasa_frames.FrameStoreSlot
    influence_conversation: false
    mappings: [{type: custom}]
  frame_event:
    type: categorical
    values: [created, switched, referenced, ambiguous]
    mappings: [{type: custom}]
responses:
  utter_trip:
  - text: "{city} for {budget}."
  utter_compare:
  - text: They differ in price and stars.
  utter_welcome:
  - text: You are welcome.
  utter_hours:
  - text: We are open all day.
actions: [action_search, action_search_slowly, action_describe]
session_config:
  session_expiration_time: 60
  carry_over_slots_to_new_session: true
