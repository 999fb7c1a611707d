recipe: default.v1
language: en
assistant_id: menus
pipeline:
- name: WhitespaceTokenizer
- name: KeywordIntentClassifier
  case_sensitive: false
- name: RegexEntityExtractor
- name: FallbackClassifier
  threshold: 0.5
- name: rasa_frames.FrameTracker
  slots: [city]
  offers_from: [buttons, carousels, lists]
  pick_intent: select
  acts: {go_back: switch_frame, deny: negate, book: select_frames}
policies:
- name: RulePolicy
