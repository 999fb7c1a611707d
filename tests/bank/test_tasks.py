"""A bot with three forms, through real Rasa and a real action server."""

import json

import pytest
from rasa.shared.core.events import SlotSet

from tests.agents import Talk

KATY, EVAN = "Katy (savings)", "Evan (rent)"
KATY_20 = {"recipient": KATY, "amount": 20, "cents": 2000}
SENT = ("send 20 to katy", "yes")
PAID = ("pay 30 for water",)
FOUND = ("what did I spend at the Bakery", "it is May")


def goals(talk):
    return [(g.task, g.status, g.values) for g in talk.frames.goals if g.values]


@pytest.mark.parametrize(
    "texts",
    [
        [*SENT, "thanks", *SENT, "send 20 to evan", "no", "thanks"],
        [
            "send money",
            "it is nobody",
            "it is katy",
            "make it 900",
            "make it 40",
            "make it 20",
            "yes",
        ],
        ["send 20 to katy", "make it evan", "make it katy", "thanks", "stop", "send money"],
        [*PAID, *PAID, "pay the power bill", "make it 30", *FOUND, *FOUND, "yes", "no"],
        [
            "send money to katy",
            "pay the water bill",
            "make it 15",
            "send money",
            "make it 15",
            "yes",
        ],
        ['/transfer{"person": "evan", "number": "5"}', "/affirm", "gibberish", "/transfer"],
    ],
)
def test_transcripts_are_as_without_the_plugin_when_nobody_goes_back(agent, plain_agent, texts):
    ours, theirs = Talk(agent), Talk(plain_agent)
    transcript = [ours.say(text) for text in texts]
    assert transcript == [theirs.say(text) for text in texts]
    assert sum(map(bool, transcript)) > len(texts) / 2
    assert theirs.slots.items() <= ours.slots.items()


def test_tasks_that_share_a_slot_keep_their_own_frames(talk):
    talk.say(*SENT, *PAID)
    assert goals(talk) == [
        ("transfer", "submitted", KATY_20),
        ("bill", "submitted", {"biller": "water", "amount": 30, "cents": 3000}),
    ]


def test_naming_a_task_passes_over_later_goals_of_other_tasks(talk):
    talk.say(*SENT, *PAID, *FOUND)
    assert talk.say("go back to the earlier transfer").endswith(f"Send 20 to {KATY}?")


def test_going_back_leaves_the_running_form_and_asks_for_the_first_missing_slot(talk):
    talk.say("send money to katy", "what did I spend at the Florist")
    assert talk.tracker.active_loop_name == "lookup_form"
    assert talk.say("go back to the transfer").endswith("How much?")
    assert talk.tracker.active_loop_name == "transfer_form"
    assert set(talk.slots["shops"]) == {"Florist"}
    assert talk.say("make it 20", "yes") == f"SENT 2000 cents to {KATY}"
    assert talk.say("go back to the Florist").endswith("Which month?")


def test_a_restored_shared_slot_does_not_complete_the_running_form(talk):
    talk.say(*SENT, "pay the power bill")
    reply = talk.say("go back to katy")
    assert "PAID" not in reply and reply.endswith(f"Send 20 to {KATY}?")


@pytest.mark.parametrize(
    ("last", "status"), [("yes", "submitted"), ("no", "cancelled"), ("stop", "cancelled")]
)
def test_a_finished_goal_keeps_its_values_and_status(talk, last, status):
    talk.say("send 20 to katy", last)
    assert talk.slots["recipient"] is None
    assert goals(talk) == [("transfer", status, KATY_20)]
    talk.say("send money to evan")
    assert goals(talk) == [("transfer", status, KATY_20), ("transfer", "open", {"recipient": EVAN})]


def test_a_finished_transfer_is_copied_and_needs_a_fresh_confirmation(talk):
    talk.say(*SENT)
    assert "SENT" not in talk.say("go back to katy")
    assert talk.slots["agreed"] is None
    assert goals(talk) == [("transfer", "submitted", KATY_20), ("transfer", "open", KATY_20)]
    assert talk.say("yes") == f"SENT 2000 cents to {KATY}"


def test_a_confirmation_is_cleared_on_a_switch(talk):
    talk.say(*SENT, "send money to evan")
    talk.append(SlotSet("agreed", True))
    assert talk.say("go back to katy").endswith(f"Send 20 to {KATY}?")
    assert all("agreed" not in goal.values for goal in talk.frames.goals)


@pytest.mark.parametrize("running", [(), ("pay the power bill",)])
def test_a_form_without_a_confirmation_waits_for_the_users_say(talk, running):
    talk.say(*PAID, *running)
    assert talk.say("go back to the water bill").endswith("Shall I go ahead with this?")
    assert talk.say(talk.messages[-1]["buttons"][0]["payload"]) == "PAID 3000 cents for water"


@pytest.mark.parametrize("between", [("no",), ("thanks",), ("thanks", "yes"), ()])
def test_a_goal_that_was_only_looked_at_is_not_submitted_later(talk, between):
    talk.say(*PAID, "go back to the water bill")
    assert not any("PAID" in talk.say(text) for text in between)
    assert talk.say("pay a bill") == "Which bill?"


def test_a_read_only_task_runs_again_at_once(talk):
    talk.say(*FOUND, *SENT)
    assert talk.say("go back to the Bakery").endswith("FOUND Bakery in May")


@pytest.mark.parametrize("running", [(), ("send money to evan",), ("pay the power bill",)])
def test_only_the_new_value_is_validated_whatever_form_runs(talk, running):
    talk.say(*SENT, *running)
    assert talk.say("go back to katy but make it 35") == f"Send 35 to {KATY}?"
    assert talk.frames.active.values == {"recipient": KATY, "amount": 35, "cents": 3500}


def test_a_new_value_is_validated_before_the_users_say(talk):
    talk.say(*PAID)
    assert "PAID" not in talk.say("go back to the water bill but make it 45")
    assert talk.say("yes") == "PAID 4500 cents for water"
    reply = talk.say("go back to the water bill but make it 900")
    assert reply.startswith("I cannot use that amount.") and reply.endswith("How much?")
    assert talk.say("make it 50") == "PAID 5000 cents for water"


@pytest.mark.parametrize("text", ["make it 900", "make it nobody", "make it katy"])
def test_a_rejected_or_normalised_value_leaves_no_frame(talk, text):
    talk.say("send 20 to katy", text)
    assert talk.frames.event.kind == "same"
    assert goals(talk) == [("transfer", "open", KATY_20)]
    talk.say("thanks")
    assert goals(talk) == [("transfer", "open", KATY_20)]


def test_values_given_outside_a_form_are_validated_when_it_resumes(talk):
    talk.say("thanks katy", *FOUND)
    assert talk.frames.goals[0].values == {"recipient": "katy"}
    assert talk.say("go back to katy").endswith("How much?")
    assert talk.slots["recipient"] == KATY


def test_a_value_rejected_in_a_later_turn_leaves_the_frame(talk):
    talk.say('/reminder{"person": "nobody"}')
    assert "do not know" in talk.say("send 20")
    assert goals(talk) == [("transfer", "open", {"amount": 20, "cents": 2000})]


def test_a_value_rejected_while_going_back_leaves_the_frame(talk):
    talk.say("send 20", *FOUND)
    assert "do not know" in talk.say("go back to the transfer but make it nobody")
    talk.say("gibberish", "/out_of_scope", "thanks")
    assert "nobody" not in str(goals(talk))


def test_an_unvalidated_value_is_never_submitted(talk):
    talk.say('/reminder{"biller": "water", "number": "900"}', *FOUND)
    assert talk.frames.goals[0].values == {"biller": "water", "amount": "900"}
    assert talk.say("go back to the water bill").endswith("Which bill?")


def test_going_back_to_the_active_goal_refills_a_rejected_slot(talk):
    talk.say("send 20 to katy", "make it nobody")
    assert talk.say("go back to katy").endswith(f"Send 20 to {KATY}?")


def test_a_value_normalised_to_an_earlier_goals_switches_to_it(talk):
    talk.say("send 20 to katy", "make it evan", "make it katy")
    assert talk.frames.event.kind == "switched"
    assert [values["recipient"] for *_, values in goals(talk)] == [KATY, EVAN]


def test_two_extractors_give_one_value(talk):
    talk.say("what did I spend at the Bakery or the Florist")
    assert talk.frames.active.values == {"shops": ["Bakery", "Florist"]}


def test_a_number_that_points_back_fills_no_slot(talk):
    talk.say(*SENT, "send 70 to evan", "yes", "send money to evan", "go back to search number 1")
    assert talk.frames.active.values == KATY_20
    assert (talk.slots["amount"], talk.slots["last_number"]) == (20, "70")


def test_going_back_is_not_taken_as_a_typed_answer(talk):
    talk.say(*SENT, "send money")
    assert talk.say("go back to the first transfer").endswith(f"Send 20 to {KATY}?")


def test_a_payload_puts_into_a_frame_only_what_the_domain_puts_into_a_slot(talk):
    payload = {"person": "katy", "month": "May", "cents": 1, "recipient": "x", "frames": {"v": 9}}
    talk.say(f"/transfer{json.dumps(payload)}")
    assert [values for *_, values in goals(talk)] == [{"recipient": KATY}]


def test_a_turn_without_nlu_has_no_stale_event(talk):
    talk.say(*SENT, "go back to katy")
    assert (talk.frames.event.kind, talk.slots["frame_event"]) == ("switched", "switched")
    talk.trigger("reminder")
    assert (talk.frames.event.kind, talk.slots["frame_event"]) == ("same", "same")
    talk.say("thanks")
    assert talk.slots["frame_event"] is None


def test_values_given_without_nlu_reach_the_frames(talk):
    talk.say("send 20 to katy")
    talk.trigger("inform", number="60")
    assert [values["amount"] for *_, values in goals(talk)] == [20, 60]


@pytest.mark.parametrize("clarification", [["/go_back"], ["/out_of_scope", "go back to katy"]])
def test_a_switch_confirmed_through_two_stage_fallback_is_kept(talk, clarification):
    talk.say(*SENT, "send 70 to evan", "yes", *PAID)
    assert "Did you mean" in talk.say("the katy one again")
    assert talk.say(*clarification).endswith(f"Send 20 to {KATY}?")
    assert talk.frames.event.kind == "switched"


def test_a_forgotten_slot_stays_forgotten(talk):
    talk.say(*SENT, "send 70 to evan", "/forget_amounts", "thanks", "/session_start", "thanks")
    assert [values for *_, values in goals(talk)] == [{"recipient": KATY}, {"recipient": EVAN}]
    assert "2000" not in str(talk.slots["frames"]["frames"])


def test_forgetting_everything(talk):
    talk.say(*SENT, "send 70 to evan", "/forget_all", "thanks")
    assert goals(talk) == [] and talk.slots["recipient"] is None


@pytest.mark.parametrize(
    ("text", "kept"),
    [("/reset", False), ("/restart", False), ("/reset_keeping", True), ("/session_start", True)],
)
def test_what_resets_do_to_frames(talk, text, kept):
    talk.say(*SENT, text, "thanks")
    assert goals(talk) == [("transfer", "submitted", KATY_20)] * kept


@pytest.mark.parametrize("last", ["send 20 to katy", "pay 30 for water"])
def test_a_new_session_keeps_the_last_turns_validated_values(talk, last):
    talk.say(last)
    before = [values for *_, values in goals(talk)]
    talk.say("/session_start", "thanks")
    assert [values for *_, values in goals(talk)] == before != []


def test_back_rewinds_frames_and_slots_together(talk):
    talk.say(*PAID, "pay 40 for power")
    assert len(goals(talk)) == 2
    talk.say("/back")
    assert [values["biller"] for *_, values in goals(talk)] == ["water"]


def test_an_unknown_frame_is_asked_about_with_working_buttons(talk):
    talk.say(*SENT, "send 70 to evan", "yes")
    assert talk.say("go back to the fifth transfer") == "Which one do you mean?"
    buttons = talk.messages[0]["buttons"]
    assert [button["title"] for button in buttons] == [KATY, EVAN]
    assert talk.say(buttons[1]["payload"]).endswith(f"Send 70 to {EVAN}?")
