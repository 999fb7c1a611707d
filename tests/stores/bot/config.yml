recipe: default.v1
assistant_id: trips
language: en
pipeline:
- name: WhitespaceTokenizer
- name: RegexEntityExtractor
- name: KeywordIntentClassifier
  case_sensitive: false
- name: rasa_frames.FrameTracker
  slots: [city, budget]
  acts:
    search: inform
    select: switch_frame
    go_back: switch_frame
    compare: request_compare
    ask_price: request
  scales:
    price: {low: [cheap], high: [expensive]}
policies:
- name: RulePolicy
