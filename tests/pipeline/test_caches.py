"""What a process remembers between turns changes no result."""

import json
import sys
from itertools import count
from unittest import mock

from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.products import model_name, small_offer
from rasa_frames.memory import folds as module
from rasa_frames.memory.folds import Folds, folds
from rasa_frames.memory.patches import diff, fold
from rasa_frames.memory.store import FrameStore
from rasa_frames.reading import index
from rasa_frames.tracking import word_index
from tests.desk import Desk
from tests.pipeline.test_properties import OTHERS, TURNS, take

PICKS = [
    (f"the {model_name(3)}", "switch_frame"),
    (f"not the {model_name(45)}", "negate"),
    ("the cheapest of all", "switch_frame"),
]


def forget_all():
    folds.clear()
    index._entries.clear()
    word_index._blocks.clear()
    for name, loaded in list(sys.modules.items()):
        if name.startswith(("rasa_frames.reading", "rasa_frames.tracking", "rasa_frames.evidence")):
            for thing in vars(loaded).values():
                if hasattr(thing, "cache_info") and thing.cache_info().maxsize:
                    thing.cache_clear()


def play(desk, steps, before_step):
    """The events. Every conversation here has the same ids, as a hand-written one might."""
    numbers = count()
    with mock.patch("secrets.token_hex", lambda _: f"{next(numbers):012x}"):
        desk.tracker = desk.tracker.init_copy()
        desk.say("[Rome](city)")
        desk.offer(*map(small_offer, range(55)))
        for step in steps:
            before_step()
            take(desk, "round trip")
            if isinstance(step, int):
                desk.offer(*map(small_offer, range(step, step + 8)))
            else:
                take(desk, step)
    return [event.as_dict() | {"timestamp": 0} for event in desk.tracker.events]


STEPS = st.lists(st.sampled_from([*TURNS, *2 * PICKS, *OTHERS, 60, 70]), min_size=3, max_size=8)


@settings(max_examples=15)
@given(STEPS, STEPS)
def test_a_warm_process_equals_a_cold_one(steps, others):
    desk = Desk()
    cold = play(desk, [80, *steps], forget_all)
    play(desk, [90, *others], lambda: None)
    assert play(desk, [80, *steps], lambda: None) == cold
    assert play(desk, [80, *steps], lambda: None) == cold


def patches_of(*names):
    store, values = FrameStore(), []
    for name in names:
        after = store.copy()
        after.add_offers([{"name": name, "sizes": [1]}])
        values.append(diff(store, after))
        store = fold(values)
    return values


def anew(values):
    return json.loads(json.dumps(values))


def test_a_frame_is_read_from_its_patch_once():
    values, memory = patches_of("a", "b", "c"), Folds()
    first = memory.fold(anew(values[:2])).store.offers[0]
    assert memory.fold(anew(values)).store.offers[0] is first
    assert memory.fold(anew(values[:2])).store == fold(values[:2])


def test_the_same_ids_with_other_content_are_other_frames():
    values, memory = patches_of("a", "b"), Folds()
    memory.fold(anew(values))
    edited = json.loads(json.dumps(values).replace('"name": "a"', '"name": "z"'))
    assert memory.fold(edited).store.offers[0].fields["name"] == "z"
    floats = json.loads(json.dumps(edited), parse_int=float)
    assert repr(memory.fold(floats).store.offers[0].fields["sizes"]) == "[1.0]"


def test_a_value_changed_in_place_reaches_no_later_turn():
    values, memory = patches_of("a"), Folds()
    memory.fold(anew(values)).store.offers[0].fields["sizes"].append(2)
    assert memory.fold(anew(values)).store == fold(values)


def test_the_memory_of_folds_is_bounded(monkeypatch):
    monkeypatch.setattr(module, "MOST_CONVERSATIONS", 5)
    monkeypatch.setattr(module, "MOST_CHARACTERS", 25_000)
    memory = Folds()
    for name, kept in (("a", 5), ("a" * 10_000, 2), ("a" * 30_000, 1)):
        for _ in range(8):
            memory.fold(patches_of(name))
        assert len(memory) == kept
