import itertools
import subprocess
import sys

import pytest

from tests.desk import Desk


@pytest.fixture
def desk():
    desk = Desk()
    desk.say("[Rome](city) for [2500](budget)")
    return desk


def test_importing_it_loads_neither_rasa_nor_tensorflow():
    code = (
        "import sys; from rasa_frames import Frames; from rasa_frames.actions import *\n"
        "sys.exit(', '.join({'rasa', 'tensorflow', 'numpy', 'nltk'} & set(sys.modules)) or 0)"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True).stderr == b""


def test_offers_inherit_and_override_without_moving_the_active_frame(desk):
    goal = desk.frames.active
    plaza, lido = desk.offer({"hotel": "Plaza"}, {"hotel": "Lido", "city": "Ostia"})
    assert plaza.values == {"city": "Rome", "budget": "2500", "hotel": "Plaza"}
    assert (lido.values["city"], lido.source, lido.parent, lido.number) == (
        "Ostia",
        "bot",
        goal.id,
        3,
    )
    assert (desk.frames.active, desk.frames.offers) == (goal, [plaza, lido])
    assert desk.frames.find(city="rome", budget=2500) == [goal, plaza]


def test_update_and_switch_come_back_as_events(desk):
    frames = desk.frames
    [lido] = frames.offer([{"hotel": "Lido", "city": "Ostia", "pool": True}])
    frames.update(lido, {"wifi": True, "pool": None})
    frames.switch(lido)
    desk.act(frames.events())
    assert desk.frames.active.fields == {"hotel": "Lido", "city": "Ostia", "wifi": True}
    assert desk.slots["city"] == "Ostia"


def test_updating_the_active_goal_sets_its_slots_and_makes_no_frame(desk):
    frames = desk.frames
    frames.update(frames.active, {"budget": 900, "results": 0})
    desk.act(frames.events())
    desk.say("[Oslo](city)")
    assert [goal.values for goal in desk.frames.goals] == [
        {"city": "Rome", "budget": 900, "results": 0},
        {"city": "Oslo", "budget": 900},
    ]


def test_reading_writes_nothing(desk):
    assert desk.frames.events() == []


def test_two_offer_calls_make_one_list(desk):
    frames = desk.frames
    frames.offer([{"hotel": "Plaza"}])
    frames.offer([{"hotel": "Astra"}])
    desk.act(frames.events())
    desk.say("the second one", "switch_frame")
    assert desk.frames.active.values["hotel"] == "Astra"


def test_a_late_action_loses_no_frame(desk):
    late = desk.frames
    late.offer([{"hotel": "Plaza"}])
    desk.say("[Oslo](city)")
    desk.offer({"hotel": "Fjord"})
    desk.act(late.events())
    frames = desk.frames
    assert [(o.values["hotel"], o.values["city"]) for o in frames.offers] == [
        ("Fjord", "Oslo"),
        ("Plaza", "Rome"),
    ]
    assert frames.active.values["city"] == "Oslo"


@pytest.mark.parametrize(
    ("items", "cause"),
    [
        (itertools.repeat({"hotel": "Plaza"}), "more than 200"),
        ([{"hotel": "Plaza"}, {"price": float("nan")}], "'price'"),
        ([{"notes": "x" * 20_000}], "'notes'"),
        ({"hotel": "Plaza"}, "a list of dicts"),
        (["Plaza"], "a dict of fields"),
    ],
)
def test_a_refused_offer_adds_nothing(desk, items, cause):
    frames = desk.frames
    with pytest.raises(ValueError, match=cause):
        frames.offer(items)
    assert frames.events() == []


def test_forgetting_a_goal_takes_its_offers_and_slots(desk):
    desk.say("[Oslo](city)")
    desk.offer({"hotel": "Fjord"})
    frames = desk.frames
    frames.forget(frames.active)
    desk.act(frames.events())
    desk.say("thanks", "thankyou")
    assert "Oslo" not in str(desk.tracker.current_slot_values())
    assert [goal.values for goal in desk.frames.goals] == [{"city": "Rome", "budget": "2500"}, {}]


def test_forget_needs_to_be_told_what(desk):
    with pytest.raises(ValueError, match="one of"):
        desk.frames.forget()
