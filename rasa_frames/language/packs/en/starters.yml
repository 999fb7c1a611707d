# What `rasa-frames init` writes into a bot. In the examples of an intent, {task} stands for a task's
# name in words, and {value} and {other} for values from the bot's own examples.

switch_frame:
  plain:
    - go back
    - go back to the previous one
    - back to the first one
    - let's go back to the second one
    - can we go back to the earlier one?
    - take me back to what we had before
    - switch back to the original
    - go back to my first search
    - back to my last request
    - resume where we left off
    - pick up the earlier one again
    - bring back the one from before
  task:
    - go back to the {task}
    - back to my earlier {task}
    - resume the previous {task}
    - let's go back to the first {task}
  value:
    - go back to {value}
    - back to the {value} one
    - switch back to {value}
    - can we go back to the one with {value}?
  both:
    - go back to the {task} with {value}
    - back to the {value} {task}
    - go back to my {task} for {value}

request_compare:
  plain:
    - compare them
    - compare the two
    - compare the first and the second
    - compare this with the previous one
    - how do they compare?
    - what's the difference between them?
    - how does this differ from the earlier one?
    - show them side by side
  value:
    - compare {value} and {other}
    - compare this with {value}

list_frames:
  plain:
    - what have we discussed?
    - what have we looked at so far?
    - list everything we talked about
    - give me a recap
    - recap this conversation
    - remind me what we have covered
    - what have I asked for so far?
    - sum up what we did so far

affirm:
  plain: ["yes", yes please, yeah, yep, sure, go ahead, "yes, go ahead", do it]

negate:
  plain: ["no", no thanks, nope, nah, "no, don't", leave it, "no, leave it", better not]

# An intent of the bot that has one of these as an example is its yes, or its no.
answers:
  affirm: ["yes", yeah, yep, yes please]
  negate: ["no", nope, nah, no thanks]

# An intent of the bot whose examples hold these is about comparing.
comparing: [compare, comparing, comparison, versus]

# Stands for {other} where the bot has one value only.
first: the first

# Values of Duckling's entities, which examples do not mark up.
unmarked:
  amount-of-money: [$50, 200 dollars]
  duration: [3 days, 2 hours]
  number: ["8", "12"]
  time: [last week, tomorrow]

# The reply to a no after "Shall I go ahead?".
declined: Okay, I will leave it.
