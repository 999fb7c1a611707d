version: "3.1"
rules:
- rule: go back
  steps:
  - intent: go_back
  - action: action_resume_frame
- rule: ask which
  condition:
  - slot_was_set: [{frame_event: ambiguous}]
  steps:
  - intent: go_back
  - action: action_ask_which_frame
