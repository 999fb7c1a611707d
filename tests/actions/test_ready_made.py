import pytest

from rasa_frames.actions import (
    ActionAskWhichFrame,
    ActionCompareFrames,
    ActionListFrames,
    ActionSessionStart,
)
from tests.desk import Desk

HOSTILE = 'Inn"}, "city": "{budget}\n/restart'


@pytest.fixture
def desk():
    desk = Desk()
    desk.say("[Rome](city)")
    desk.offer(
        {"hotel": "Plaza", "stars": 4, "price": 1800, "wifi": True},
        {"hotel": "Plaza", "stars": 4, "price": 2100, "wifi": True},
        {"hotel": HOSTILE, "stars": 4, "price": 900, "wifi": False},
    )
    return desk


def test_the_list_is_what_positions_then_count_in(desk):
    desk.say("not the last one", "negate")
    desk.say("[Oslo](city)")
    desk.say("[Lima](city)")
    desk.offer({"hotel": "Inca"}, {"hotel": "Condor"})
    [message] = desk.run(ActionListFrames())
    assert (
        f"1. city: Rome\n   Plaza; {HOSTILE} (turned down)\n2. city: Oslo\n3. city: Lima (current)"
        in message["text"]
    )
    desk.say("the second one", "switch_frame")
    assert desk.frames.active.values == {"city": "Oslo"}


def test_a_comparison_shows_only_what_differs(desk):
    desk.say("compare the first and the second", "request_compare")
    [message] = desk.run(ActionCompareFrames())
    assert message["text"].splitlines() == [
        "Plaza (price: 1800)",
        "  price: 1800",
        "Plaza (price: 2100)",
        "  price: 2100",
    ]


def test_buttons_tell_candidates_apart_and_keep_text_out_of_payloads(desk):
    assert desk.say("the 4 star one", "switch_frame").kind == "ambiguous"
    [message] = desk.run(ActionAskWhichFrame())
    titles = [button["title"] for button in message["buttons"]]
    assert titles == ["Plaza (price: 1800)", "Plaza (price: 2100)", HOSTILE]
    desk.say(message["buttons"][2]["payload"])
    assert (desk.frames.active.values["hotel"], desk.slots["city"]) == (HOSTILE, "Rome")


def test_wording_can_be_overridden(desk):
    class ActionFragen(ActionAskWhichFrame):
        question = "Welches?"

        def label(self, field):
            return {"price": "Preis"}[field]

    desk.say("the Plaza", "switch_frame")
    [message] = desk.run(ActionFragen())
    assert (message["text"], message["buttons"][0]["title"]) == ("Welches?", "Plaza (Preis: 1800)")


def test_a_new_session_carries_one_snapshot(desk):
    desk.say("[Oslo](city)")
    before, written = desk.frames.store.frames, len(desk.patches)
    desk.run(ActionSessionStart())
    assert len(desk.patches) == written + 1
    assert (desk.frames.store.frames, desk.slots["city"]) == (before, "Oslo")
    assert desk.tracker.get_slot("frame_event") is None
