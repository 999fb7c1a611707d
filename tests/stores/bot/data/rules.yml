version: "3.1"
rules:
- rule: search
  steps: [intent: search, action: action_search]
- rule: search_slowly
  steps: [intent: search_slowly, action: action_search_slowly]
- rule: select
  steps: [intent: select, action: action_describe]
- rule: ask_price
  steps: [intent: ask_price, action: action_describe]
- rule: go_back
  steps: [intent: go_back, action: utter_trip]
- rule: compare
  steps: [intent: compare, action: utter_compare]
- rule: thankyou
  steps: [intent: thankyou, action: utter_welcome]
- rule: ask_hours
  steps: [intent: ask_hours, action: utter_hours]
