version: "3.1"
rules:
- rule: start transfer_form
  steps:
  - intent: transfer
  - action: transfer_form
  - active_loop: transfer_form
- rule: submit transfer_form
  condition:
  - active_loop: transfer_form
  steps:
  - action: transfer_form
  - active_loop: null
  - slot_was_set: [{requested_slot: null}]
  - action: action_transfer
- rule: start bill_form
  steps:
  - intent: pay_bill
  - action: bill_form
  - active_loop: bill_form
- rule: submit bill_form
  condition:
  - active_loop: bill_form
  steps:
  - action: bill_form
  - active_loop: null
  - slot_was_set: [{requested_slot: null}]
  - action: action_pay
- rule: start lookup_form
  steps:
  - intent: lookup
  - action: lookup_form
  - active_loop: lookup_form
- rule: submit lookup_form
  condition:
  - active_loop: lookup_form
  steps:
  - action: lookup_form
  - active_loop: null
  - slot_was_set: [{requested_slot: null}]
  - action: action_look_up
- rule: stop
  steps:
  - intent: stop
  - action: action_deactivate_loop
  - active_loop: null
  - action: action_stop
- rule: thanks
  steps:
  - intent: thanks
  - action: utter_welcome
- rule: reminder
  steps:
  - intent: reminder
  - action: utter_reminder
- rule: forget
  steps:
  - or: [{intent: forget_amounts}, {intent: forget_all}]
  - action: action_forget
- rule: reset
  steps:
  - or: [{intent: reset}, {intent: reset_keeping}]
  - action: action_reset
- rule: unclear
  steps:
  - intent: nlu_fallback
  - action: action_two_stage_fallback
  - active_loop: action_two_stage_fallback
