version: "3.1"

intents:
- search
- go_back
- select
- ask
- compare
- reject
- more
- book
- keep
- drop
- shortlist
- affirm
- deny
- drop_budget
- widen
- start_over
- recap
- destinations
- greet
- help
- thank
- wait
- goodbye
- out_of_scope

entities:
- dst_city: {influence_conversation: false}
- or_city: {influence_conversation: false}
- budget: {influence_conversation: false}
- n_adults: {influence_conversation: false}
- nights: {influence_conversation: false}
- month: {influence_conversation: false}

slots:
  # The two slots that rasa_frames needs.
  frames:
    type: rasa_frames.FrameStoreSlot
    influence_conversation: false
    mappings: [{type: custom}]
  frame_event:
    type: categorical
    values: [created, switched, referenced, ambiguous]
    mappings: [{type: custom}]

  dst_city:
    type: any
    mappings:
    - type: from_entity
      entity: dst_city
      # "What's the weather in Oslo?" must not start a search.
      intent: &about_trips [search, go_back, select, ask, compare, reject, more, book, affirm]
  or_city:
    type: any
    mappings: [{type: from_entity, entity: or_city, intent: *about_trips}]
  budget:
    type: any
    mappings: [{type: from_entity, entity: budget, intent: *about_trips}]
  n_adults:
    type: any
    mappings: [{type: from_entity, entity: n_adults, intent: *about_trips}]
  nights:
    type: any
    mappings: [{type: from_entity, entity: nights, intent: *about_trips}]
  month:
    type: any
    mappings: [{type: from_entity, entity: month, intent: *about_trips}]

  # The id of the offer that the bot last asked to book. It is not tracked, so going back never
  # restores it.
  to_book:
    type: any
    mappings: [{type: custom}]

forms:
  trip_form:
    required_slots: [dst_city, n_adults]

actions:
- action_answer
- action_ask_to_book
- action_ask_which_frame
- action_book
- action_compare_frames
- action_drop_budget
- action_list_destinations
- action_list_frames
- action_more
- action_reject
- action_search
- action_session_start
- action_shortlist
- action_show_frame
- action_start_over
- action_validate_slot_mappings
- action_widen

responses:
  utter_greet:
  - text: Hello! I find holiday packages, and I remember every search. Try "a week in Rome for two, up to 2500".
  utter_help:
  - text: |-
      Tell me where to and for how many, and if you like a budget, a length, a month or an airport. Then try:
      - "what about Oslo?", and later "go back to Rome"
      - "tell me about the second one", "does the cheapest have a pool?"
      - "compare the first and the last", "not that one", "show me more"
      - "keep the first two", "compare my shortlist", "drop the dearer one"
      - "what have we looked at?", "book it"
  utter_ask_dst_city:
  - text: Where would you like to go?
  utter_ask_n_adults:
  - text: How many of you are travelling?
  utter_not_booked:
  - text: All right, I have not booked it. You can pick another, or change the search.
  utter_all_right:
  - text: All right. You can ask for more options, change the search, or go back to an earlier one.
  utter_welcome:
  - text: My pleasure!
  utter_no_hurry:
  - text: No hurry. I'll keep everything as it is.
  utter_goodbye:
  - text: Goodbye, and safe travels!
  utter_out_of_scope:
  - text: I can't help with that, I only know holiday packages. Say "help" to see what I can do.
  utter_default:
  - text: Sorry, I didn't understand that. Try "ten days in Lisbon for three", or say "help".

session_config:
  session_expiration_time: 60
  carry_over_slots_to_new_session: true
