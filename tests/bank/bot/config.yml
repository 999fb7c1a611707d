recipe: default.v1
language: en
assistant_id: bank
pipeline:
- name: WhitespaceTokenizer
- name: KeywordIntentClassifier
- name: RegexEntityExtractor
  use_regexes: false
# Tags names a second time, as a bot with two extractors does.
- name: RegexEntityExtractor
- name: FallbackClassifier
  threshold: 0.5
- name: rasa_frames.FrameTracker
  tasks:
    transfer:
      slots: [recipient, amount, cents]
      form: transfer_form
      intents: [transfer]
    bill:
      slots: [biller, amount, cents]
      form: bill_form
      intents: [pay_bill]
    lookup:
      slots: [shops, month]
      form: lookup_form
      read_only: true
      intents: [lookup]
  acts: {go_back: switch_frame, deny: negate, thanks: thankyou}
policies:
- name: RulePolicy
