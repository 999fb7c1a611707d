"""The four rules of consent, case by case. `test_any_order.py` looks for more."""

import re

import pytest

KATY, EVAN = "Katy (savings)", "Evan (rent)"
SENT, PAID = ("send 20 to katy", "yes"), ("pay 30 for water",)
BACK, ASKS = "go back to the water bill", "Shall I go ahead with this?"
LOOKUP = "what did I spend at the Bakery in May"


def commits(talk, *steps):
    replies = []
    for step in steps:
        if step == "EXPIRE":
            talk.expire()
        else:
            replies.append(talk.trigger(step.lower()) if step.isupper() else talk.say(step))
    return re.findall(r"^(?:SENT|PAID) .*", "\n".join(replies), re.M)


def goals(talk):
    return [(goal.status, goal.values.get("amount")) for goal in talk.frames.goals if goal.values]


@pytest.fixture
def bank(banks):
    return banks("standard")


@pytest.mark.parametrize("setup", ["standard", "conditioned", "plain_slots"])
@pytest.mark.parametrize(
    ("before", "steps"),
    [
        ((), ["go back to nobody with 900", "yes"]),
        (SENT, ['/go_back{"person": "nobody", "number": "900"}', "yes"]),
        (PAID, [BACK, LOOKUP, "pay a bill"]),
        (SENT, ["go back to katy", "pay the power bill"]),
        (PAID, [f"{BACK} with 900", "REMINDER", "yes"]),
        (PAID, [f"{BACK} with 900", "EXPIRE", "yes"]),
        (PAID, [f"{BACK} with 60", "thanks", "pay the power bill"]),
        (PAID, [BACK, "REMINDER", "yes", "pay a bill"]),
        (PAID, [BACK, "EXPIRE", "yes", "pay a bill"]),
        (PAID, [BACK, "gibberish", "/affirm", "yes"]),
        (PAID, [BACK, "gibberish", "/pay_bill"]),
        (PAID, [BACK, "thanks", "/back", "yes"]),
        (PAID, [BACK, "yes, 60"]),
        (PAID, ["/repeat", "pay a bill"]),
        (PAID, ["pay the power bill", "/repeat", "thanks"]),
        (PAID, ["pay the water bill again"]),
        (SENT, ["go back to katy", "thanks", "yes"]),
        (SENT, ["go back to katy", "REMINDER", "yes", "yes"]),
        (SENT, ["go back to katy", "REMINDER", "make it 30", "yes"]),
        (SENT, ["go back to katy", "REMINDER", "REMINDER", "/back", "yes"]),
        (SENT, ["go back to katy", "yes but not 20"]),
        (PAID, [BACK, "yes, 70 not 30", "pay the power bill"]),
        (PAID, [BACK, "yes, not 30"]),
        (PAID, [BACK, "yes but tomorrow"]),
        (PAID, [BACK, "no, 60", "pay the power bill"]),
    ],
)
def test_nothing_is_committed(banks, setup, before, steps):
    talk = banks(setup).talk()
    assert len(commits(talk, *before)) == bool(before)
    assert commits(talk, *steps) == []


@pytest.mark.parametrize("setup", ["standard", "conditioned", "no_validators", "guarded"])
@pytest.mark.parametrize("habits", [{}, {"clears": False, "selective_domain": True}])
@pytest.mark.parametrize(
    ("before", "back", "shown", "committed"),
    [
        (PAID, BACK, "30", "PAID 30 for water"),
        (PAID, "go back to water with 60", "60", "PAID 60 for water"),
        (SENT, "go back to katy", "20", "SENT 20 to katy"),
        (SENT, "go back to katy with 60", "60", "SENT 60 to katy"),
    ],
)
def test_one_yes_commits_what_was_shown(banks, setup, habits, before, back, shown, committed):
    talk = banks(setup).talk(**habits)
    reply = talk.say(*before, back)
    assert shown in reply and reply.endswith("?")
    assert talk.say("yes").lower().startswith(committed.lower())
    assert [status for status, _ in goals(talk)] == ["submitted"] * 2


def test_a_yes_is_used_once(bank):
    assert len(commits(bank.talk(), *PAID, BACK, "yes", "/back", "yes", "pay a bill")) == 2


@pytest.mark.parametrize(("before", "back"), [(PAID, BACK), (SENT, "go back to katy")])
@pytest.mark.parametrize("between", [(), ("REMINDER",)])
def test_a_lapsed_question_is_asked_again_by_going_back(bank, before, back, between):
    assert len(commits(bank.talk(), *before, back, *between, back, "yes, why not")) == 2


def test_a_reminder_costs_nothing_where_nobody_went_back(bank):
    assert len(commits(bank.talk(), "send 20 to katy", "REMINDER", "yes")) == 1


def test_one_yes_answers_the_form_after_an_action_switched(bank):
    assert len(commits(bank.talk(), *SENT, "/repeat{}", "yes")) == 2


@pytest.mark.parametrize("back", [(), ("yes", "go back to katy")])
def test_a_yes_with_two_amounts_is_asked_about(bank, back):
    assert bank.talk().say("send 20 to katy", *back, "yes, 70 or 20").endswith(f"to {KATY}?")


def test_each_step_back_leads_further_through_finished_goals(bank):
    talk = bank.talk()
    talk.say(*SENT, *PAID, "pay 45 for power")
    amounts = [re.search(r"amount: (\d+)", talk.say("go back"))[1] for _ in range(3)]
    assert amounts == ["45", "30", "20"]


@pytest.mark.parametrize(
    "steps",
    [
        ['/repeat{"then": "pay"}'],
        ["go back to katy", "PAY_BILL"],
        ["go back to katy", "EXPIRE", "PAY_BILL"],
    ],
)
def test_the_guard_keeps_restored_values_from_a_form_that_starts_unseen(banks, steps):
    talk = banks("guarded").talk()
    assert len(commits(talk, *SENT, *steps, "it is water")) == 1
    assert talk.say("make it 45") == "PAID 45 for water"
    assert goals(talk) == [("submitted", 20), ("submitted", 45)]


def test_an_answer_stays_with_what_was_asked(bank):
    steps = ["send 20 to katy", "no", "send 60 to evan", "yes, the previous one was a mistake"]
    assert commits(bank.talk(), *steps) == [f"SENT 60 to {EVAN}"]


@pytest.mark.parametrize("back", [(), ("yes", "go back to katy")])
def test_a_yes_with_another_value_is_asked_about(bank, back):
    talk = bank.talk()
    assert talk.say("send 20 to katy", *back, "yes but 70") == f"Send 70 to {KATY}?"
    assert talk.say("yes") == f"SENT 70 to {KATY}"


@pytest.mark.parametrize(
    "steps",
    [
        ["send 20 to katy", "go back to katy"],
        ["send 200 to katy", "yes", "go back to katy with 20"],
        ["send 200 to katy", "yes", "go back to katy", "make it 20"],
        ["send 200 to katy", "yes", "go back to katy", "no, 20"],
        ["send 20 to katy", "/repeat{}"],
    ],
)
def test_we_ask_where_a_validator_drops_the_forms_confirmation(bank, steps):
    talk = bank.talk(dynamic=True)
    assert len(commits(talk, *steps)) == 1
    assert talk.messages[-1]["text"] == ASKS
    assert talk.say("yes") == f"SENT 20 to {KATY}"


def test_going_back_to_the_goal_at_hand_is_a_restore_under_plain_slots(banks):
    talk = banks("plain_slots").talk(dynamic=True)
    assert commits(talk, "send 75 to evan", "go back to evan with 20", "send money") == []


def test_what_is_shown_is_the_validators_value(bank):
    talk = bank.talk(dynamic=True)
    assert EVAN in talk.say("send 20 to katy", "go back to the transfer but make it evan")


def test_a_value_that_no_validator_returned_is_asked_for(bank):
    talk = bank.talk()
    talk.say(*PAID)
    bank.actions.executor.actions["validate_bill_form"] = lambda *_: []
    assert talk.say(f"{BACK} with 900").endswith("How much?")


def test_a_resumed_form_outlasts_small_talk_but_shares_nothing(bank):
    talk = bank.talk()
    talk.say("send money to katy", "stop", "go back to katy")
    assert talk.say("thanks").endswith("How much?")
    assert talk.say("make it 20", "yes") == f"SENT 20 to {KATY}"
    talk.say("send 45", "stop", "go back to the transfer with 45")
    assert talk.say("pay the power bill") == "How much?"


def test_starting_another_task_is_no_answer_to_a_resumed_form(bank):
    talk = bank.talk()
    assert talk.say("pay the water bill", "stop", BACK).endswith("How much?")
    assert talk.say("send 20 to katy") == f"Send 20 to {KATY}?"


def test_a_turn_that_skips_nlu_lets_our_question_lapse_and_is_still_answered(bank):
    talk = bank.talk()
    talk.say(*PAID, BACK)
    assert talk.trigger("pay_bill", biller="power") == "How much?"
    assert talk.say("make it 45") == "PAID 45 for power"


def test_a_rule_that_starts_the_form_on_going_back_gets_nothing_restored(banks):
    talk = banks("back_starts_the_form").talk()
    assert talk.say(*PAID, "pay 45 for power", BACK) == "How much?"


def test_a_failure_of_tracking_leaves_nothing_restored(bank, monkeypatch):
    talk = bank.talk()
    talk.say(*PAID, BACK)
    monkeypatch.setattr("rasa_frames.pipeline.plan.LiveTurn.run", None)
    assert talk.say("pay a bill") == "Which bill?"


def test_an_action_that_is_sent_no_domain_resumes_an_incomplete_form(bank):
    talk = bank.talk(selective_domain=True)
    assert talk.say("send to katy", "stop", "go back to katy").endswith("How much?")


@pytest.mark.parametrize("clears", [True, False])
@pytest.mark.parametrize(
    ("steps", "status"),
    [
        (SENT, "submitted"),
        (("send 20 to katy", "no"), "cancelled"),
        (("send 20 to katy", "stop"), "cancelled"),
        (("send 20 to katy",), "open"),
        (("pay 20 for water",), "submitted"),
        (("pay the water bill", "make it 20"), "submitted"),
    ],
)
def test_a_goals_status_outlasts_rasas_own_session_start(bank, clears, steps, status):
    talk = bank.talk(clears=clears)
    commits(talk, *steps, "EXPIRE", "thanks")
    assert goals(talk) == [(status, 20)]


@pytest.mark.parametrize("steps", [SENT, ("pay 20 for water",)])
def test_the_same_task_twice_is_two_goals_though_the_slots_are_kept(bank, steps):
    talk = bank.talk(clears=False)
    assert len(commits(talk, *steps, *steps, "thanks")) == 2
    assert goals(talk) == [("submitted", 20)] * 2


@pytest.mark.parametrize("named", ["the Florist", "the Florist and the Bakery"])
def test_a_list_is_restored_whole(bank, named):
    talk = bank.talk()
    talk.say("spent at the Bakery and the Florist", "it is May", *PAID)
    assert talk.say(f"go back to {named}").endswith("FOUND Bakery, Florist in May")


def test_a_list_in_another_order_is_the_same_goal(bank):
    talk = bank.talk()
    talk.say("spent at the Bakery and the Florist", "make it the Florist and the Bakery")
    assert [goal.values for goal in talk.frames.goals] == [{"shops": ["Florist", "Bakery"]}]


def test_a_value_that_was_rejected_before_a_new_session_is_not_restored_as_valid(bank):
    steps = ["send 75", "it is nobody", "EXPIRE", "go back to the first one with 30", "yes"]
    assert commits(bank.talk(), *steps) == []
