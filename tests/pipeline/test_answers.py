"""What a form asked for stays the answer, though NLU takes it for going back or comparing."""

import pytest
from rasa.shared.nlu.training_data.entities_parser import parse_training_example
from rasa_sdk.events import ActiveLoop, SlotSet

from tests.desk import Desk, domain_dict

POINTING = ["switch_frame", "request_compare"]
NOTE = {
    "type": "text",
    "mappings": [
        {
            "type": "from_text",
            "not_intent": [*POINTING, "goodbye"],
            "conditions": [{"active_loop": "booking", "requested_slot": "note"}],
        }
    ],
}


MOOD = {
    "type": "text",
    "mappings": [{"type": "from_intent", "intent": "thankyou", "value": "good"}],
}


def asking(slot, *offers, later=()):
    forms = {"booking": {"required_slots": ["city", "guests", "note", *later]}}
    desk = Desk(domain_dict(note=NOTE, mood=MOOD) | {"forms": forms})
    desk.say("[Rome](city) for [2](guests)")
    desk.say("[Oslo](city)")
    if offers:
        desk.offer(*offers)
    ask(desk, slot)
    return desk


def ask(desk, slot):
    desk.act([ActiveLoop("booking"), SlotSet("requested_slot", slot)], "booking")


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("the browser will not go back after the update", "switch_frame"),
        ("the screen freezes when I go back to the previous window", "switch_frame"),
        ("I can't resume my earlier remote desktop session", "switch_frame"),
        ("Excel crashes when I compare the two sheets", "request_compare"),
        ("5", "switch_frame"),
    ],
)
def test_free_text_stays_the_answer(text, intent):
    desk = asking("note")
    assert desk.say(text, intent).kind == "same"
    assert (desk.tracker.get_slot("note"), desk.slots["city"]) == (text, "Oslo")
    assert desk.tracker.latest_message.intent_name == "inform"


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("go back", "switch_frame"),
        ("the first", "switch_frame"),
        ("[Rome](city)", "switch_frame"),
        ("my wife and kids want to go back to [Rome](city)", "switch_frame"),
        ("my wife and kids want to go back to the previous one", "switch_frame"),
        ("sorry, wrong town, take me back to the seaside holiday", "switch_frame"),
        ("let's return to the email issue we discussed", "switch_frame"),
        ("compare the two tickets", "request_compare"),
    ],
)
def test_a_request_stays_one(text, intent):
    desk = asking("note")
    desk.say(text, intent)
    assert desk.tracker.get_slot("note") is None
    assert desk.tracker.latest_message.intent_name == intent


STORIES = [
    "Since the update Outlook keeps crashing. Can I go back to the previous version?",
    "Teams audio cuts out when I switch back to my headset, same as the previous ticket",
]


@pytest.mark.parametrize("text", STORIES)
def test_a_story_that_also_points_stays_the_answer_if_more_is_to_be_asked(text):
    desk = asking("note", later=["budget"])
    desk.say(text, "switch_frame")
    assert (desk.tracker.get_slot("note"), desk.slots["city"]) == (text, "Oslo")


def test_such_a_story_does_not_submit_the_form():
    desk = asking("note")
    desk.say(STORIES[0], "switch_frame")
    assert desk.tracker.get_slot("note") is None


@pytest.mark.parametrize(
    "text",
    [
        "my wife hates snow and frozen fjords, go back to [Rome](city)",
        "sorry, wrong town, take me back to the previous search",
    ],
)
def test_a_request_with_a_reason_stays_one(text):
    desk = asking("note", later=["budget"])
    desk.say(text, "switch_frame")
    assert (desk.tracker.get_slot("note"), desk.slots["city"]) == (None, "Rome")


@pytest.mark.parametrize(
    ("text", "offers", "intent", "city"),
    [
        ("[Ghent](city)", [], "inform", "Ghent"),
        ("[Rome](city)", [], "switch_frame", "Rome"),
        ("back to [Ghent](city)", [], "switch_frame", "Oslo"),
        ("[Ghent](city)", [{"hotel": "Plaza"}], "switch_frame", "Oslo"),
    ],
)
def test_outside_a_form_only_a_bare_new_value_is_an_answer(text, offers, intent, city):
    desk = Desk()
    desk.say("[Rome](city)")
    if offers:
        desk.offer(*offers)
    desk.say("[Oslo](city)")
    desk.say(text, "switch_frame")
    assert (desk.tracker.latest_message.intent_name, desk.slots["city"]) == (intent, city)


def test_a_bare_new_value_starts_no_form():
    desk = Desk()
    desk.handler.starters = {"inform": {"booking"}}
    desk.say("[Ghent](city)", "switch_frame")
    assert desk.tracker.latest_message.intent_name == "switch_frame"


def test_the_likeliest_intent_that_fills_that_slot_alone_is_given():
    desk = asking("note")
    message = parse_training_example("the browser will not go back after the update")
    names = ["switch_frame", "goodbye", "restart", "affirm", "thankyou", "chat", "inform"]
    ranking = [{"name": name, "confidence": 1 / 2**n} for n, name in enumerate(names, start=1)]
    message.set("intent", ranking[0])
    message.set("intent_ranking", ranking)
    desk.component.process([message], desk.tracker)
    assert message.get("intent") == {"name": "chat", "confidence": 1 / 64}


def test_a_bare_value_fills_the_slot_that_was_asked_for():
    desk = asking("guests")
    desk.say("[1](guests)", "switch_frame")
    assert (desk.slots["city"], desk.slots["guests"]) == ("Oslo", "1")


def test_a_bare_number_counts_in_a_fresh_list():
    desk = asking("note", {"hotel": "Plaza"}, {"hotel": "Astra"})
    desk.say("2", "switch_frame")
    assert (desk.frames.active.values["hotel"], desk.tracker.get_slot("note")) == ("Astra", None)


def test_a_guess_does_not_submit_restored_values():
    desk = asking("note")
    desk.say("back to [Rome](city)", "switch_frame")
    ask(desk, "note")
    desk.say("the browser will not go back after the update", "switch_frame")
    assert desk.tracker.get_slot("note") is None
