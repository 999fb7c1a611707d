version: "3.1"
nlu:
- intent: search
  examples: |
    - trip to
    - what about
    - fly [4 people](guests) to [Rome](city) for [900](budget)
    - fly [2 people](guests) to [Oslo](city) for [1500](budget)
- intent: select
  examples: |
    - take the
    - book the
- intent: go_back
  examples: |
    - back to
    - return to
- intent: compare
  examples: |
    - compare
    - difference
- intent: ask_price
  examples: |
    - how much
    - what does it cost
- intent: thankyou
  examples: |
    - thanks
    - thank you
- intent: ask_hours
  examples: |
    - are you open
    - opening hours
- intent: search_slowly
  examples: |
    - slowly
    - no hurry
- regex: budget
  examples: |
    - \b\d{3,5}\b
- regex: guests
  examples: |
    - \b\d people\b
- lookup: city
  examples: |
    - Athens
    - Berlin
    - Dublin
    - Lisbon
    - Madrid
    - Oslo
    - Paris
    - Prague
    - Rome
    - Vienna
