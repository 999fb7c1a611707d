version: "3.1"

# `frame_event` is unset on ordinary turns. Where two rules fit a turn, Rasa takes the more
# specific, so a rule on `frame_event` overrides the intent's plain rule.
rules:

- rule: Ask for what a search lacks
  steps:
  - intent: search
  - action: trip_form
  - active_loop: trip_form

- rule: Search once the form is complete
  condition:
  - active_loop: trip_form
  steps:
  - action: trip_form
  - active_loop: null
  - slot_was_set:
    - requested_slot: null
  - action: action_search

- rule: Go on with the form after a wish that it does not ask for, such as a budget
  condition:
  - active_loop: trip_form
  steps:
  - intent: search
  - action: action_show_frame

- rule: A new goal is a new search, as in "what else is there for three?"
  condition:
  - slot_was_set:
    - frame_event: created
  steps:
  - or:
    - intent: ask
    - intent: compare
    - intent: reject
    - intent: more
    - intent: book
    - intent: affirm
  - action: action_show_frame

- rule: Ask which one, rather than guess
  condition:
  - slot_was_set:
    - frame_event: ambiguous
  steps:
  - or:
    - intent: search
    - intent: go_back
    - intent: select
    - intent: compare
    - intent: reject
    - intent: more
    - intent: book
    - intent: affirm
    - intent: keep
    - intent: drop
  - action: action_ask_which_frame

- rule: Show the search or package that the user went to
  steps:
  - or:
    - intent: go_back
    - intent: select
  - action: action_show_frame

- rule: Compare
  steps:
  - intent: compare
  - action: action_compare_frames

- rule: Pointing at several, as in "show me both", compares them
  condition:
  - slot_was_set:
    - frame_event: referenced
  steps:
  - or:
    - intent: search
    - intent: go_back
    - intent: select
  - action: action_compare_frames

- rule: Answer a question
  steps:
  - intent: ask
  - action: action_answer

- rule: Turn a package down
  steps:
  - intent: reject
  - action: action_reject

- rule: Change or show the shortlist
  steps:
  - or:
    - intent: keep
    - intent: drop
    - intent: shortlist
  - action: action_shortlist

- rule: Show more packages
  steps:
  - intent: more
  - action: action_more

- rule: Ask before booking
  steps:
  - or:
    - intent: book
    - intent: affirm
  - action: action_ask_to_book

- rule: Book only on a yes straight after that question
  steps:
  - action: action_ask_to_book
  - intent: affirm
  - action: action_book

- rule: A no to that question books nothing
  steps:
  - action: action_ask_to_book
  - intent: deny
  - action: utter_not_booked

- rule: Any other no
  steps:
  - intent: deny
  - action: utter_all_right

- rule: Drop the budget
  steps:
  - intent: drop_budget
  - action: action_drop_budget
  - action: trip_form
  - active_loop: trip_form

- rule: Drop all but the destination and the party
  steps:
  - intent: widen
  - action: action_widen
  - action: trip_form
  - active_loop: trip_form

- rule: Start over
  steps:
  - intent: start_over
  - action: action_start_over
  - action: trip_form
  - active_loop: trip_form

- rule: List what was discussed
  steps:
  - intent: recap
  - action: action_list_frames

- rule: List the destinations
  steps:
  - intent: destinations
  - action: action_list_destinations

- rule: Greet
  steps:
  - intent: greet
  - action: utter_greet

- rule: Help
  steps:
  - intent: help
  - action: utter_help

- rule: Thanks
  steps:
  - intent: thank
  - action: utter_welcome

- rule: Wait
  steps:
  - intent: wait
  - action: utter_no_hurry

- rule: Goodbye
  steps:
  - intent: goodbye
  - action: utter_goodbye

- rule: Out of scope
  steps:
  - intent: out_of_scope
  - action: utter_out_of_scope

- rule: Not understood
  steps:
  - intent: nlu_fallback
  - action: utter_default
