recipe: default.v1
assistant_id: travel_bot
language: en

pipeline:
- name: WhitespaceTokenizer
- name: RegexFeaturizer
  case_sensitive: false
- name: LexicalSyntacticFeaturizer
  # No features of letter case, since people type "rome" as often as "Rome".
  features:
  - [prefix5, digit]
  - [BOS, EOS, prefix2, suffix3, digit]
  - [prefix5, digit]
- name: CountVectorsFeaturizer
- name: CountVectorsFeaturizer
  # Letter n-grams carry a word through its typos.
  analyzer: char_wb
  min_ngram: 2
  max_ngram: 4
- name: DIETClassifier
  epochs: 25
  learning_rate: 0.003
  batch_size: [32, 64]
  number_of_transformer_layers: 1
  transformer_size: 128
  connection_density: 1.0
  drop_rate: 0.3
  constrain_similarities: true
  random_seed: 1
- name: EntitySynonymMapper
- name: FallbackClassifier
  threshold: 0.45
  ambiguity_threshold: 0
- name: rasa_frames.FrameTracker
  slots: [dst_city, or_city, budget, n_adults, nights, month]
  # Searching commits nothing, so a finished form leaves its goal open.
  read_only: true
  acts:
    search: inform
    go_back: switch_frame
    select: switch_frame
    book: switch_frame
    keep: select_frames
    drop: select_frames
    ask: request
    compare: request_compare
    more: request_alts
    reject: negate
  # After a list, a bare "2" is a pick, though NLU takes it for a party of two.
  pick_intent: select
  scales:
    price: {low: [cheap, affordable], high: [expensive, pricey]}
    nights: {low: [short], high: [long]}
    stars: {low: [basic, simple], high: [fancy, posh, luxurious]}
  conversations: data/frames
  # Uncomment to pick by meaning, as in "the quiet one". Training then downloads 90 MB.
  # encoder: sentence-transformers/all-MiniLM-L6-v2

policies:
- name: RulePolicy
