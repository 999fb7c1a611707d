"""What counts after an unclear turn: the candidates, or whatever the bot showed instead."""

import pytest

from rasa_frames.actions import ActionAskWhichFrame
from rasa_frames.actions.channels import CHANNELS, Channel
from tests.desk import Desk, domain_dict
from tests.menus.shop import buttons, send

SHIRTS = [
    {"name": "Alder", "color": "red", "price": 30, "fits": ["slim", "wide"]},
    {"name": "Birch", "color": "blue", "price": 10},
    {"name": "Cedar", "color": "red", "price": 20, "fits": ["slim", "wide"]},
    {"name": "Dunmore", "color": "green", "price": 40},
]
MENUS = {"offers_from": ["buttons", "lists"], "pick_intent": "switch_frame"}


def shop(**config):
    domain = domain_dict()
    domain["intents"] += ["choose", "add"]
    domain["entities"] += ["plan"]
    return Desk(domain, **config)


def unclear(**config):
    desk = shop(**config)
    offers = desk.offer(*SHIRTS)
    assert desk.say("the red one", "switch_frame").kind == "ambiguous"
    return desk, offers


def show(desk, offers):
    frames = desk.frames
    frames.show(offers)
    desk.act(frames.events())


def picked(desk, text, intent="chat"):
    """The name of the offer or the button that the message picks."""
    event = desk.say(text, intent)
    if plan := next(desk.tracker.get_latest_entity_values("plan"), None):
        return plan
    is_pick = event.kind == "switched"
    return next(iter(desk.frames.active.fields.values())) if is_pick else None


@pytest.mark.parametrize(("config", "intent"), [({}, "switch_frame"), (MENUS, "chat")])
@pytest.mark.parametrize(
    ("places", "second"),
    [([], "Cedar"), ([0, 1, 2, 3], "Birch"), ([2, 0], "Alder"), ([1, 3], "Dunmore")],
)
def test_a_list_after_an_unclear_turn_is_what_counts(config, intent, places, second):
    desk, offers = unclear(**config)
    if places:
        show(desk, [offers[n] for n in places])
    assert picked(desk, "the second one", intent) == second


@pytest.mark.parametrize(
    ("reply", "second"),
    [
        ("Which?\n1. Alder\n2. Cedar", "Cedar"),
        ("Which?\n1. Cedar\n2. Alder", "Alder"),
        ("Try these:\n1. Hats\n2. Socks\n3. Belts", "Socks"),
        (buttons("Cedar", "Alder"), "Alder"),
        (buttons("Hats", "Socks"), "Socks"),
        (buttons("Cancel"), "Cedar"),
    ],
)
def test_a_menu_after_an_unclear_turn_is_what_counts(reply, second):
    desk, _ = unclear(**MENUS)
    send(desk.tracker, [reply])
    assert picked(desk, "the second one") == second


def test_candidates_from_a_written_list_still_count():
    desk = shop(**MENUS)
    send(desk.tracker, ["1. Red shirt\n2. Blue cap\n3. Red hat"])
    assert desk.say("the red one", "chat").kind == "ambiguous"
    send(desk.tracker, ["Which of the two?"])
    assert picked(desk, "the second one") == "Red hat"


def test_a_list_after_a_comparison_is_what_counts():
    desk = shop()
    desk.offer(*SHIRTS)
    desk.say("compare the first three", "request_compare")
    desk.offer({"name": "Elm", "price": 70}, {"name": "Fir", "price": 60})
    assert picked(desk, "the cheapest", "switch_frame") == "Fir"


def test_a_comparison_outlasts_buttons_and_a_list_that_is_not_shown():
    desk = shop(**MENUS)
    send(desk.tracker, ["1. Alder, $30\n2. Birch, $20\n3. Cedar, $25\n4. Dunmore, $5"])
    desk.say("compare the first three", "request_compare")
    send(desk.tracker, [buttons("Order", "Help")])
    assert picked(desk, "the cheapest", "switch_frame") == "Birch"

    desk = shop()
    desk.offer(*SHIRTS, {"name": "Elm", "price": 5})
    desk.say("compare the first three", "request_compare")
    frames = desk.frames
    frames.set_list("shortlist", frames.event.meant)
    desk.act(frames.events())
    assert picked(desk, "the cheapest", "switch_frame") == "Birch"


@pytest.fixture(
    params=[Channel(), Channel(title_chars=4), Channel(payload_bytes=4), CHANNELS["telegram"]],
    ids=["buttons", "clipped buttons", "text", "telegram"],
)
def channel(request, monkeypatch):
    monkeypatch.setattr(Channel, "of", lambda tracker: request.param)


def ask(desk):
    assert desk.frames.event.kind == "ambiguous"
    send(desk.tracker, desk.run(ActionAskWhichFrame()))


@pytest.mark.usefixtures("channel")
@pytest.mark.parametrize("offers_from", [[], ["buttons", "lists"]])
@pytest.mark.parametrize(
    ("typed", "intent"),
    [
        ("the second", "chat"),
        ("2", "inform"),
        ("cedar please", "chat"),
        ("the cheaper one", "switch_frame"),
        ("add the last", "add"),
    ],
)
def test_a_typed_answer_goes_on_with_what_was_asked(offers_from, typed, intent):
    desk = shop(offers_from=offers_from, pick_intent="switch_frame", acts={"add": "select_frames"})
    desk.offer(*SHIRTS)
    desk.say("add the red one in slim", "add")
    ask(desk)
    event = desk.say(typed, intent)
    assert desk.tracker.latest_message.intent_name == "add"
    assert [frame.fields["name"] for frame in event.meant] == ["Cedar"]
    assert event.values["fits"] == "slim"
    assert len(desk.frames.offers) == len(SHIRTS)


@pytest.mark.usefixtures("channel")
@pytest.mark.parametrize("typed", ["the second", "2", "cedar"])
def test_a_typed_answer_completes_a_question(typed):
    desk = shop(**MENUS)
    desk.offer(*SHIRTS)
    desk.say("how much is the red one?", "request")
    ask(desk)
    event = desk.say(typed, "chat")
    assert (event.act, event.fields) == ("request", ("price",))
    assert [frame.fields["name"] for frame in event.meant] == ["Cedar"]


@pytest.mark.usefixtures("channel")
@pytest.mark.parametrize("typed", ["the second", "2", "oslo"])
def test_a_typed_answer_goes_back_to_a_goal(typed):
    desk = shop(**MENUS)
    for city in ("Rome", "Bern", "Oslo", "Riga"):
        desk.say(f"to [{city}](city)")
    desk.say(desk.frames.payload(desk.frames.goals[1:3]))
    ask(desk)
    assert desk.say(typed, "chat").kind == "switched"
    assert desk.slots["city"] == "Oslo"


@pytest.mark.usefixtures("channel")
@pytest.mark.parametrize("typed", ["cedar was great", "7", "wait a second", "not the first"])
def test_what_is_no_answer_is_left_to_nlu(typed):
    desk, _ = unclear(**MENUS)
    ask(desk)
    desk.say(typed, "chat")
    assert desk.tracker.latest_message.intent_name == "chat"
