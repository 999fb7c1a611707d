"""Any sequence of turns, offers, rewinds and JSON round trips keeps the store valid."""

import json

from hypothesis import given, settings
from hypothesis import strategies as st
from rasa.shared.core.events import Event
from rasa.shared.core.trackers import DialogueStateTracker
from rasa_sdk.events import AllSlotsReset, SlotSet, UserUtteranceReverted

from rasa_frames.memory.patches import diff, fold, snapshot
from rasa_frames.memory.values import equal
from tests.desk import SLOTS, Desk

TURNS = [
    *((f"[{city}](city)", "inform") for city in ("Rome", "Oslo", "Lima")),
    ("for [2](guests), up to [900](budget)", "inform"),
    ("make it [3](guests)", "inform"),
    ("back to [Rome](city)", "switch_frame"),
    ("back to [Oslo](city) but for [5](guests)", "switch_frame"),
    ("the previous search", "switch_frame"),
    ("the second one", "switch_frame"),
    ("compare them with [Lima](city)", "request_compare"),
    ("not the first one", "negate"),
    ("thanks", "thankyou"),
]
OTHERS = ["offer", "offer", "rewind", "round trip", "clear", "reset", "switch", "forget"]


def take(desk, step):
    frames = desk.frames
    if step == "offer":
        desk.offer({"hotel": "Plaza", "price": 700}, {"hotel": "Astra", "city": "Ostia"})
    elif step == "round trip":
        events = json.loads(json.dumps([event.as_dict() for event in desk.tracker.events]))
        desk.tracker = DialogueStateTracker.from_events(
            "desk", map(Event.from_parameters, events), desk.domain.slots
        )
        assert [f.values for f in desk.frames.goals] == [f.values for f in frames.goals]
    elif step == "switch":
        frames.switch(frames.goals[0])
        desk.act(frames.events())
    elif step == "forget":
        frames.forget(frames.active)
        desk.act(frames.events())
    elif step in OTHERS:
        clear = [SlotSet(slot, None) for slot in SLOTS]
        desk.act({"rewind": [UserUtteranceReverted()], "reset": [AllSlotsReset()]}.get(step, clear))
    else:
        desk.say(*step)


@settings(max_examples=60)
@given(st.lists(st.sampled_from(TURNS + OTHERS), min_size=4, max_size=20))
def test_the_store_stays_valid_and_agrees_with_the_slots(steps):
    desk = Desk(limits={"frames": 8})
    desk.say("hello", "greeting")
    for step in steps:
        take(desk, step)
        frames, stored = desk.frames, desk.tracker.slots["frames"].store
        numbers = [frame.number for frame in frames.store.frames.values()]
        assert numbers == sorted(set(numbers)) and not stored.damaged
        if stored.settings.slots:
            assert len(numbers) <= 8
            assert all(equal(frames.active.values.get(slot), desk.slots[slot]) for slot in SLOTS)
        assert fold([json.loads(json.dumps(snapshot(stored)))]) == stored
        if patch := diff(stored, frames.store):
            assert fold([snapshot(stored), patch]).frames == frames.store.frames
