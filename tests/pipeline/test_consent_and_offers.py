"""Consent where frames meet forms in ways that the bank bot has not: offers, and shared slots."""

import pytest
from rasa_sdk.events import ActiveLoop, SlotSet

from rasa_frames.actions import ActionResumeFrame, ActionSessionStart
from tests.desk import Desk, domain_dict

OFFERS = ({"hotel": "Plaza"}, {"hotel": "Astra"})


def desk_with(required, slots=None, /, **config):
    domain = domain_dict(**slots or {}) | {"forms": {"booking": {"required_slots": required}}}
    desk = Desk(domain, **config)
    desk.say("[Rome](city) for [900](budget)")
    return desk


def go_back_to_rome(desk):
    desk.say("[Oslo](city)")
    desk.say("back to [Rome](city)", "switch_frame")
    assert desk.slots["city"] == "Rome"


@pytest.mark.parametrize(
    ("required", "config", "city"),
    [(["city"], {}, None), (["city"], {"read_only": True}, "Rome"), (["guests"], {}, "Rome")],
)
def test_plain_slots_are_guarded_only_if_a_form_could_commit_them(required, config, city):
    desk = desk_with(required, slots=["city", "budget"], **config)
    go_back_to_rome(desk)
    desk.say("book", "chat")
    assert desk.slots["city"] == city


def test_picking_an_offer_takes_its_restored_goal_up():
    desk = desk_with(["city"])
    desk.offer(*OFFERS)
    go_back_to_rome(desk)
    desk.say(desk.frames.payload(desk.frames.offers[0]))
    desk.say("book", "chat")
    assert (desk.slots["city"], desk.frames.active.values["hotel"]) == ("Rome", "Plaza")


def test_an_offer_of_another_goal_stays_active_when_the_goals_values_lapse():
    desk = desk_with(["city"])
    plaza, _ = desk.offer(*OFFERS)
    desk.say("[Oslo](city)")
    desk.say(desk.frames.payload(plaza))
    desk.say("book", "chat")
    assert (desk.slots["city"], desk.frames.active.id) == (None, plaza.id)


def test_a_search_keeps_its_values_but_lends_none_to_a_form_that_commits():
    tasks = {
        "search": {"slots": ["city", "budget"], "read_only": True},
        "book": {"slots": ["budget", "guests"], "form": "booking", "intents": ["chat"]},
    }
    desk = desk_with(["budget", "guests"], slots=None, tasks=tasks)
    desk.say("[Oslo](city) for [500](budget)")
    desk.say(desk.frames.payload(desk.frames.goals[0]))
    desk.say("thanks", "thankyou")
    assert desk.slots["budget"] == "900"
    desk.say("book for [2](guests)", "chat")
    assert desk.slots == {"city": "Rome", "budget": None, "guests": "2"}


def test_a_yes_to_a_form_that_books_the_active_offer_does_not_move():
    confirm = {
        "type": "bool",
        "mappings": [{"type": "from_intent", "intent": "affirm", "value": True}],
    }
    desk = desk_with(["confirm"], {"confirm": confirm})
    plaza, astra = desk.offer(*OFFERS)
    desk.say(desk.frames.payload(plaza))
    desk.act([ActiveLoop("booking"), SlotSet("requested_slot", "confirm")], "booking")
    desk.say("yes, the Astra was too dear", "affirm")
    assert (desk.frames.active.id, desk.tracker.get_slot("confirm")) == (plaza.id, True)


def test_a_catch_all_mapping_cannot_complete_the_form_on_going_back():
    desk = desk_with(
        ["city", "note"], {"note": {"type": "any", "mappings": [{"type": "from_text"}]}}
    )
    desk.say("[Oslo](city)")
    desk.act(
        [SlotSet("note", None), ActiveLoop("booking"), SlotSet("requested_slot", "note")], "booking"
    )
    desk.say("back to [Rome](city)", "switch_frame")
    assert (desk.slots["city"], desk.tracker.active_loop_name) == ("Rome", None)


def test_our_session_start_carries_no_restored_value():
    desk = desk_with(["city"])
    go_back_to_rome(desk)
    desk.run(ActionSessionStart())
    assert desk.slots["city"] is None and desk.frames.find(city="Rome")


@pytest.mark.parametrize("carries", [True, False])
def test_our_session_start_knows_what_carries_over_without_the_domain(carries):
    session = {"session_expiration_time": 60, "carry_over_slots_to_new_session": carries}
    desk = Desk(domain_dict() | {"session_config": session})
    desk.say("[Rome](city)")
    desk.act(ActionSessionStart().run(None, desk.sdk_tracker, {}))
    assert desk.slots["city"] == ("Rome" if carries else None)


@pytest.mark.parametrize(("read_only", "kept"), [(False, (None, "EUR")), (True, ("DE11", "NOK"))])
def test_a_restore_resets_what_the_form_requires_and_no_frame_holds(read_only, kept):
    custom = {"type": "any", "mappings": [{"type": "custom"}]}
    slots = {"iban": custom, "currency": custom | {"initial_value": "EUR"}}
    task = {"slots": ["city", "budget"], "form": "booking", "read_only": read_only}
    desk = desk_with(["city", "iban", "currency"], slots, slots=None, tasks={"book": task})
    desk.act([SlotSet("iban", "DE11"), SlotSet("currency", "NOK")])
    go_back_to_rome(desk)
    assert (desk.tracker.get_slot("iban"), desk.tracker.get_slot("currency")) == kept


@pytest.mark.parametrize(("channel", "layout"), [("telegram", "vertical"), ("rest", None)])
def test_our_question_is_fitted_to_the_channel(channel, layout):
    desk = desk_with(["city"], slots=None, tasks={"book": {"slots": ["city"], "form": "booking"}})
    go_back_to_rome(desk)
    desk.tracker.latest_message.input_channel = channel
    question = desk.run(ActionResumeFrame())[-1]
    assert [button["payload"] for button in question["buttons"]] == ["/affirm", "/negate"]
    assert question.get("button_type") == layout
