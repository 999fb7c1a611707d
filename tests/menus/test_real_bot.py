"""Typed picks through a trained agent, whose NLU knows none of them."""

import pytest
from rasa.shared.core.events import SlotSet

from tests.menus.shop import Chat, buttons, choose

HOTELS = [{"name": "Plaza", "price": 180}, {"name": "Astra", "price": 150}]


def patches(chat):
    return [e for e in chat.tracker.events if isinstance(e, SlotSet) and e.key == "frames"]


@pytest.mark.parametrize(
    ("typed", "plan"),
    [
        ("3", "family"),
        ("famly plus pls", "family"),
        ("1, no wait the last", "family"),
        ("the 40 GB one", "smart"),
        ("yes, the first one", "basic"),
    ],
)
def test_a_typed_pick_acts_as_the_tap_and_keeps_its_text(agent, typed, plan):
    typing, tapping = Chat(agent), Chat(agent)
    assert typing.say("/plans", typed) == tapping.say("/plans", choose(plan)) == f"Chosen: {plan}"
    said, tapped = typing.tracker.latest_message, tapping.tracker.latest_message
    assert (said.text, said.intent, said.entities) == (typed, tapped.intent, tapped.entities)
    assert {**typing.slots, "frames": None} == {**tapping.slots, "frames": None}


@pytest.mark.parametrize(
    ("typed", "intent"),
    [
        ("Are you open on the first of May?", "hours"),
        ("my family is away this week", "nlu_fallback"),
        ("one second, on the phone", "nlu_fallback"),
        ("7", "nlu_fallback"),
        ("1 or 2", "nlu_fallback"),
    ],
)
def test_everything_else_is_left_to_nlu(chat, typed, intent):
    for menu in ("/plans", "/branches"):
        chat.say(menu, typed)
        assert chat.last.intent_name == intent


def test_a_number_picks_nothing_once_the_bot_has_moved_on(chat):
    assert chat.say("/plans", "/hours", "2") == "Sorry?"


def test_a_menu_outlasts_a_fallbacks_rewind(chat):
    assert chat.say("/plans", "blorp") == "Sorry?"
    assert chat.say("2") == "Chosen: smart"
    assert len(chat.frames.offers) == 3


def test_a_line_becomes_the_active_offer(chat):
    assert chat.say("/branches", "the second one") == "Selected: Mill Lane"
    assert chat.frames.active.fields == {"title": "Mill Lane"}
    assert chat.slots["frame_event"] == "switched"
    assert chat.say("/branches", "old town") == "Selected: Old Town"


def test_an_actions_offers_are_picked_and_not_copied_from_its_text(chat):
    chat.hear("1. Plaza, 180\n2. Astra, 150", offers=HOTELS)
    assert chat.say("the cheaper one") == "Selected: Astra"
    assert [offer.fields for offer in chat.frames.offers] == HOTELS


def test_an_intent_of_the_bots_own_keeps_its_pick(chat):
    assert chat.say("/branches", "book the second") == "Noted."
    assert chat.frames.active.fields == {"title": "Mill Lane"}


def test_an_unclear_pick_taps_nothing_and_activates_nothing(chat):
    assert chat.hear(buttons("Red shirt", "Red hat", "Blue cap")).say("the red one") == "Sorry?"
    assert chat.hear("1. Red shirt\n2. Red hat\n3. Cap").say("the red one") == "Selected: which?"
    assert not chat.frames.active.is_offer


def test_a_menu_sent_again_writes_nothing(chat):
    chat.say("/plans", "/plans")
    written = len(patches(chat))
    chat.say("/plans", "/hours", "/plans", "2")
    assert len(patches(chat)) == written
    chat.say("/branches", "/plans", "going to Rome", "/branches", "going to Oslo", "/branches", "1")
    assert len(chat.frames.offers) == 6
    assert chat.slots["city"] == "Oslo"


def test_a_yes_and_a_no_leave_the_list_in_view(chat):
    assert chat.say("/branches", "/more", "2") == "Selected: Mill Lane"
    assert chat.say("/plans", "/more", "2") == "Chosen: smart"
    assert len(chat.frames.offers) == 6


def test_a_button_draws_no_other_message_to_itself(chat):
    cities = [{"title": c, "payload": f'/inform{{"city": "{c}"}}'} for c in ("Rome", "Oslo")]
    chat.say("going to Rome", "going to Oslo")
    chat.hear({"text": "Where?", "buttons": cities}).say("go back to Rome")
    assert (chat.frames.active.is_offer, chat.slots["city"]) == (False, "Rome")


def test_picks_in_a_form(chat):
    assert chat.say("/order", "gigantc") == "Which crust?"
    assert chat.say("the second") == "How many?"
    assert chat.slots["crust"] == "deep"
    assert chat.last.metadata["typed_text"] == "the second"
    assert chat.say("2") == "How do you want it?"
    assert chat.say("collection please") == "Ordered 2 L deep by collect."


@pytest.mark.parametrize("typed", ["colection", "courier", "the secnod one", "curier delivery"])
def test_no_loose_match_completes_a_form(chat, typed):
    assert "Ordered" not in chat.say("/order", "1", "1", "3", typed)
    assert chat.slots["delivery"] is None


def test_a_payload_of_plain_text_goes_through_nlu(chat):
    texts = [
        {"title": "Rome", "payload": "going to Rome"},
        {"title": "Times", "payload": "are you open"},
    ]
    assert chat.hear({"text": "?", "buttons": texts}).say("2") == "Nine to five."
    assert chat.hear({"text": "?", "buttons": texts}).say("first") == "Noted."
    assert (chat.slots["city"], chat.tracker.latest_message.text) == ("Rome", "first")


@pytest.mark.filterwarnings("ignore:Failed to parse")
def test_broken_json_acts_as_its_tap(chat):
    broken = [{"title": "Plans", "payload": "/plans"}, {"title": "Times", "payload": "/hours{'a'}"}]
    assert chat.hear({"text": "?", "buttons": broken}).say("times") == "Nine to five."


def test_a_card_with_several_buttons(chat):
    cards = [
        {
            "title": name,
            "subtitle": price,
            "buttons": [
                {"title": "Website", "type": "web_url", "url": "https://example.org"},
                {"title": "Choose", "payload": choose(name)},
                {"title": "Details", "payload": choose(f"about {name}")},
            ],
        }
        for name, price in (("Alder", "Oak, $140"), ("Birch", "Pine, $60"))
    ]
    assert chat.hear({"elements": cards}).say("the cheapest") == "Chosen: Birch"
    assert chat.hear({"elements": cards}).say("details for the oak one") == "Chosen: about Alder"
    assert chat.frames.offers[0].fields == {
        "title": "Alder",
        "subtitle": "Oak, $140",
        "price": "$140",
        "plan": "Alder",
    }


def test_two_stage_fallbacks_buttons_are_no_offers(chat):
    assert chat.say("/branches", "/out_of_scope") == "Did you mean 'out_of_scope'?"
    assert chat.say("2") == "Selected: Mill Lane"
    assert chat.say("/plans", "/out_of_scope", "the last") == "Chosen: family"
    chat.say("/out_of_scope", "/hours")
    assert not {"Yes", "No"} & {offer.fields["title"] for offer in chat.frames.offers}
