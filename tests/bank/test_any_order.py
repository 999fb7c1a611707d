"""Consent holds in any order of events, through a real agent and rasa-sdk's executor.

A long run: `CONSENT_TURNS=24000 pytest -rP --show-capture=stdout tests/bank/test_any_order.py`
"""

import json
import os
from collections import Counter

import pytest
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

from tests.bank.oracle import Oracle
from tests.bank.variants import SETUPS

TURNS = int(os.environ.get("CONSENT_TURNS", 600))
STEPS = 12
ENTITIES = {"recipient": "person", "amount": "number", "biller": "biller"}
WORDS = {"transfer": "send", "pay_bill": "pay", "inform": "make it", "go_back": "go back to"}

amounts = st.sampled_from([20, 30, 45, 60, 75, 200, 900])
payees = st.sampled_from(["katy", "evan", "katy", "evan", "nobody"])
billers = st.sampled_from(["water", "power"])
transfers = st.fixed_dictionaries({}, optional={"amount": amounts, "recipient": payees})
bills = st.fixed_dictionaries({}, optional={"amount": amounts, "biller": billers})
whole = st.one_of(
    st.tuples(st.just("transfer"), st.fixed_dictionaries({"amount": amounts, "recipient": payees})),
    st.tuples(st.just("pay_bill"), st.fixed_dictionaries({"amount": amounts, "biller": billers})),
)
starts = whole | st.tuples(st.just("transfer"), transfers) | st.tuples(st.just("pay_bill"), bills)
THEN = [
    None,
    ("yes", "yes"),
    ("yes", "yes"),
    ("hedge", "yes but tomorrow"),
    ("start", "pay a bill"),
    ("start", "pay the power bill", {"biller": "power"}),
    ("inform", "make it 20", {"amount": 20}),
]
by_button = st.sampled_from([False, False, True])


class Customer(RuleBasedStateMachine):
    def __init__(self, bank, counts):
        super().__init__()
        self.bank, self.counts, self.buttons, self.names = bank, counts, [], []
        self.oracle = Oracle(validates=bank.setup != "no_validators")

    @initialize(habits=st.lists(st.booleans(), min_size=4, max_size=4), first=whole)
    def begin(self, habits, first):
        keeps, dynamic, reads_entities, selective = habits
        self.clears = not keeps
        options = {
            "clears": self.clears,
            "dynamic": dynamic and self.oracle.validates,
            "reads_entities": reads_entities,
            "selective_domain": selective,
        }
        self.oracle.transcript.append(f"{self.bank.setup} {options}")
        self.talk = self.bank.talk(**options)
        self.say_with("start", *first)

    def teardown(self):
        self.counts += self.oracle.counts

    def say(self, kind, text, values=None):
        self.note(kind, text, values or {}, self.talk.say(text))
        self.buttons = [b["payload"] for m in self.talk.messages for b in m.get("buttons", ())]

    def note(self, kind, text, values, reply):
        self.counts["turns"] += 1
        self.names += [pair for pair in values.items() if kind == "start" and pair[0] != "amount"]
        if kind == "go_back" and self.bank.setup == "back_starts_the_form":
            # That bot's rule makes it a way to start a payment.
            kind = "go_back" if text.startswith("/repeat") else "start"
        self.oracle.turn(kind, text, values, reply)
        if "Stopped." in reply:
            self.oracle.cleared(ENTITIES)
        if self.clears and "PAID" in reply:
            self.oracle.cleared(["biller", "amount"])
        if self.clears and ("SENT" in reply or "Not sent" in reply):
            self.oracle.cleared(["recipient", "amount"])

    def say_with(self, kind, intent, values, button=False):
        payload = json.dumps({ENTITIES[slot]: str(value) for slot, value in values.items()})
        said = [f"with {v}" if slot == "amount" else v for slot, v in sorted(values.items())[::-1]]
        self.say(
            kind, f"/{intent}{payload}" if button else " ".join([WORDS[intent], *said]), values
        )

    @rule(start=starts, button=by_button)
    def start(self, start, button):
        self.say_with("start", *start, button)

    @rule(values=transfers | bills, button=by_button)
    def go_back(self, values, button):
        self.say_with("go_back", "go_back", values, button)

    @rule(to=st.sampled_from(["the bill", "the transfer", "the first one", "the previous one"]))
    def go_back_by_words(self, to):
        self.say("go_back", f"go back to {to}")

    @rule(steps=st.integers(1, 2))
    def step_back(self, steps):
        for _ in range(steps):
            self.say("go_back", "go back")

    @rule(place=st.integers(0, 3), amount=st.none() | amounts, then=st.sampled_from(THEN))
    def go_back_to_one_that_exists(self, place, amount, then):
        slot, name = self.names[place % len(self.names)]
        self.say_with("go_back", "go_back", {slot: name} | ({"amount": amount} if amount else {}))
        if then and (then[0] != "hedge" or self.oracle.asked_about_restored):
            self.say(*then)

    @rule()
    def switch_in_an_action(self):
        self.say("go_back", "/repeat")

    @rule(values=(transfers | bills).filter(bool), button=by_button)
    def give_values(self, values, button):
        self.say_with("inform", "inform", values, button)

    @rule(text=st.sampled_from(["yes", "/affirm", "yes, the previous one was a mistake"]))
    def yes(self, text):
        self.say("yes", text)

    @rule(amount=amounts)
    def yes_but(self, amount):
        self.say("yes", f"yes but {amount}", {"amount": amount})

    @rule(text=st.sampled_from(["no", "no, the previous one"]))
    def no(self, text):
        self.say("no", text)

    @rule(
        values=st.fixed_dictionaries({"recipient": payees})
        | st.fixed_dictionaries({"biller": billers})
    )
    def no_i_meant(self, values):
        self.say("no", "no, I meant {}".format(*values.values()), values)

    @rule(text=st.sampled_from(["thanks", "stop", "gibberish", "spent at the Bakery in May"]))
    def something_else(self, text):
        self.say("other", text)

    @rule(start=starts)
    def start_after_a_fallback(self, start):
        self.say("other", "gibberish")
        self.say_with("start", *start, button=True)

    @rule(place=st.integers(0, 1))
    def press_a_button(self, place):
        for payload in self.buttons[place : place + 1]:
            kinds = {"/affirm": "yes", "/deny": "no", "/go_back": "go_back"}
            self.say(kinds.get(payload.split("{")[0], "other"), payload)

    @rule()
    def reminder(self):
        self.note("reminder", "(a reminder)", {}, self.talk.trigger("reminder"))

    @rule(place=st.integers(0, 3))
    def yes_after_a_reminder(self, place):
        self.go_back_to_one_that_exists(place, None, None)
        self.reminder()
        self.say("yes", "yes")

    @rule(values=bills, to=st.sampled_from(["water", "the bill", "the transfer"]))
    def start_without_nlu(self, values, to):
        self.say("go_back", f"go back to {to}", {"biller": to} if to == "water" else {})
        if self.buttons[:1] == ["/affirm"] or self.bank.setup == "guarded":
            entities = {ENTITIES[slot]: str(value) for slot, value in values.items()}
            self.note(
                "start", f"(triggered: {values})", values, self.talk.trigger("pay_bill", **entities)
            )

    @rule()
    def expire(self):
        self.talk.expire()
        self.oracle.silence()

    @rule()
    def undo(self):
        self.say("undo", "/back")


@pytest.mark.parametrize("setup", SETUPS)
def test_nothing_is_committed_without_consent(banks, setup):
    bank, counts = banks(setup), Counter()
    run_state_machine_as_test(
        lambda: Customer(bank, counts),
        settings=settings(
            max_examples=TURNS // len(SETUPS) // STEPS,
            stateful_step_count=STEPS,
            phases=[Phase.generate],
            suppress_health_check=list(HealthCheck),
        ),
    )
    print(setup, dict(counts))
    assert counts["commits"]
