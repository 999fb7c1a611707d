version: "3.1"
nlu:
- intent: affirm
  examples: |
    - yes
    - yep
- intent: deny
  examples: |
    - nope
    - never
- intent: hours
  examples: |
    - opening hours
    - are you open
- intent: inform
  examples: |
    - going to [Rome](city)
    - going to [Oslo](city)
    - party of [4](number)
- intent: go_back
  examples: |
    - go back
    - back to
- intent: book
  examples: |
    - book
    - reserve
- regex: number
  examples: |
    - \d+
- lookup: city
  examples: |
    - Rome
    - Oslo
