version: "3.1"
nlu:
- intent: go_back
  examples: |
    - back to
    - go back
- intent: transfer
  examples: |
    - send
    - wire
- intent: pay_bill
  examples: |
    - pay
    - settle
- intent: lookup
  examples: |
    - spend
    - spent
- intent: stop
  examples: |
    - stop
    - cancel
- intent: affirm
  examples: |
    - yes
    - sure
- intent: deny
  examples: |
    - no
    - nope
- intent: thanks
  examples: |
    - thanks
    - cheers
- intent: inform
  examples: |
    - make it
    - it is
    - for [katy](person) or [25](number) or [water](biller) or [Bakery](shop) or [May](month)
- regex: number
  examples: |
    - \d+
- lookup: person
  examples: |
    - katy
    - evan
    - nobody
- lookup: biller
  examples: |
    - water
    - power
- lookup: shop
  examples: |
    - Bakery
    - Florist
- lookup: month
  examples: |
    - May
    - June
