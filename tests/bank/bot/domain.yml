version: "3.1"
session_config: {session_expiration_time: 60, carry_over_slots_to_new_session: true}
intents: [transfer, pay_bill, lookup, inform, go_back, affirm, deny, thanks, stop, reminder,
  forget_amounts, forget_all, reset, reset_keeping, out_of_scope, nlu_fallback]
entities: [person, number, biller, shop, month]
slots:
  recipient:
    type: text
    influence_conversation: false
    mappings:
    - {type: from_entity, entity: person}
    - type: from_text
      not_intent: [go_back, stop, pay_bill, lookup, transfer, thanks, nlu_fallback]
      conditions: [{active_loop: transfer_form, requested_slot: recipient}]
  amount:
    type: any
    mappings:
    - {type: from_entity, entity: number, not_intent: [lookup, thanks]}
  cents: {type: any, mappings: [{type: custom}]}
  biller:
    type: text
    influence_conversation: false
    mappings: [{type: from_entity, entity: biller}]
  shops:
    type: list
    influence_conversation: false
    mappings: [{type: from_entity, entity: shop}]
  month:
    type: text
    influence_conversation: false
    mappings:
    - {type: from_entity, entity: month, conditions: [{active_loop: lookup_form}]}
  last_number:
    type: any
    mappings: [{type: from_entity, entity: number}]
  agreed:
    type: bool
    influence_conversation: false
    mappings:
    - type: from_intent
      intent: affirm
      value: true
      conditions: [{active_loop: transfer_form, requested_slot: agreed}]
    - type: from_intent
      intent: deny
      value: false
      conditions: [{active_loop: transfer_form, requested_slot: agreed}]
  frames:
    type: rasa_frames.FrameStoreSlot
    influence_conversation: false
    mappings: [{type: custom}]
  frame_event:
    type: categorical
    values: [created, switched, referenced, ambiguous]
    mappings: [{type: from_intent, intent: reminder, value: same}]
forms:
  transfer_form: {required_slots: [recipient, amount, agreed]}
  bill_form: {required_slots: [biller, amount]}
  lookup_form: {required_slots: [shops, month]}
responses:
  utter_ask_recipient: [{text: "To whom?"}]
  utter_ask_amount: [{text: "How much?"}]
  utter_ask_agreed: [{text: "Send {amount} to {recipient}?"}]
  utter_ask_biller: [{text: "Which bill?"}]
  utter_ask_shops: [{text: "Which shop?"}]
  utter_ask_month: [{text: "Which month?"}]
  utter_welcome: [{text: You are welcome.}]
  utter_stopped: [{text: Stopped.}]
  utter_reminder: [{text: A reminder.}]
  utter_default: [{text: "Sorry?"}]
  utter_ask_rephrase: [{text: Please rephrase.}]
actions: [validate_transfer_form, validate_bill_form, action_transfer, action_pay, action_look_up,
  action_stop, action_forget, action_reset, action_resume_frame, action_ask_which_frame]
