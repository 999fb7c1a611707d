"""The parts that need no trained bot."""

import pytest
from rasa.shared.core.events import ActiveLoop, SlotSet

from rasa_frames.pipeline.menus.lines import find_lists
from rasa_frames.pipeline.options import OptionError, read_options
from tests.desk import Desk, domain_dict
from tests.menus.shop import buttons, send


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("1) Tea\n2) Coffee", {"1": "Tea", "2": "Coffee"}),
        ("Pick: 1. Tea 2. Coffee", {"1": "Tea", "2": "Coffee"}),
        ("[1] Tea<br>[2] <b>Coffee</b>", {"1": "Tea", "2": "Coffee"}),
        ("Hot\n1 - Tea\n  - green\nCold\n2 - Juice", {"1": "Tea", "2": "Juice"}),
        ("① 茶\n② 咖啡", {"1": "茶", "2": "咖啡"}),
        ("A. [Tea](https://example.org)\nB. Coffee", {"a": "Tea", "b": "Coffee"}),
        ("1.5 kg of tea\n2.5 kg of coffee", {}),
        ("9:00 opens\n10:30 closes", {}),
        ("1. Only this", {}),
    ],
)
def test_lists_in_text(text, lines):
    assert {c.label: c.line for menu in find_lists([text]) for c in menu.choices} == lines


def test_only_a_bot_with_menus_may_track_no_slot():
    assert read_options({"offers_from": "buttons"}).tasks[0].slots == ()
    with pytest.raises(OptionError, match="`slots` is empty"):
        read_options({"slots": []})


def desk_after(message, **config):
    desk = Desk(domain_dict() | {"intents": ["choose", "chat"], "entities": ["plan"]}, **config)
    send(desk.tracker, [message])
    return desk


@pytest.mark.parametrize("config", [{}, {"offers_from": ["lists", "carousels"]}])
def test_buttons_that_were_not_asked_for_change_nothing(config):
    desk = desk_after(buttons("Tea", "Coffee"), **config)
    desk.say("2", "chat")
    assert (desk.tracker.latest_message.intent_name, desk.frames.offers) == ("chat", [])


@pytest.mark.parametrize(
    ("language", "pick", "other"),
    [
        ("de", "ich nehme das zweite, bitte", "mein zweites Kind ist krank"),
        ("de", "Luna bitte", "ich habe Luna"),
        ("en", "could you give me the second one?", "I was second"),
        ("es", "la segunda, por favor", "un segundo, estoy hablando"),
        ("fr", "je prends le deuxième, merci", "c'est quoi le deuxième ?"),
        ("it", "il secondo, grazie", "quanto costa il secondo?"),
        ("pt", "quero o segundo", "tenho 2 filhos"),
        ("nl", "de tweede graag", "wat is de tweede?"),
        ("ru", "давайте второй", "у меня 2 вопроса"),
        ("zh", "我要第二个", "第二个多少钱"),
    ],
)
def test_other_languages_on_a_bot_without_slots(language, pick, other):
    for text, entities in ((pick, ["Luna"]), (other, [])):
        menu = buttons("Sol", "Luna", "Terra")
        desk = desk_after(menu, slots=[], offers_from="buttons", language=language)
        desk.say(text, "chat")
        assert [entity["value"] for entity in desk.tracker.latest_message.entities] == entities


def asked(slot, mappings, payloads, **config):
    """A desk whose form asks for its last slot, with buttons."""
    domain = domain_dict(**{slot: {"type": "any", "mappings": mappings}})
    domain["forms"] = {"form": {"required_slots": [slot]}}
    desk = Desk(domain, offers_from="buttons", **config)
    send(desk.tracker, [{"buttons": [{"title": t, "payload": p} for t, p in payloads.items()]}])
    desk.tracker.update_with_events([ActiveLoop("form"), SlotSet("requested_slot", slot)], None)
    return desk


@pytest.mark.parametrize(
    ("payloads", "value"),
    [
        ({"Cancel": "/negate", "Help": "/chat"}, "2"),
        ({"$10": "10", "$20": "20"}, "2"),
    ],
)
def test_a_number_answers_a_question_for_text(payloads, value):
    desk = asked("amount", [{"type": "from_text"}], payloads)
    desk.say("2", "inform")
    assert (
        desk.tracker.latest_message.parse_data["text"] == desk.tracker.get_slot("amount") == value
    )


@pytest.mark.parametrize(
    ("typed", "read_only", "agreed"),
    [
        ("send the money", False, True),
        ("1", False, True),
        ("send the mony", False, None),
        ("money", False, None),
        ("maybe send the money", False, None),
        ("money", True, True),
    ],
)
def test_no_guess_answers_a_confirmation(typed, read_only, agreed):
    mappings = [{"type": "from_intent", "intent": "affirm", "value": True}]
    payloads = {"Send the money": "/affirm", "Cancel": "/negate"}
    desk = asked("confirmed", mappings, payloads, read_only=read_only)
    desk.say(typed, "chat")
    assert desk.tracker.get_slot("confirmed") is agreed
