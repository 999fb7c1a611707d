"""What users stored with format 1 must open in every later version. Never remake these files."""

import json
from pathlib import Path

from rasa.shared.core.trackers import DialogueStateTracker
from rasa_sdk import Tracker

from rasa_frames import Frames
from rasa_frames.network.relational import RelationalTracker
from tests.desk import Desk

FOLDER = Path(__file__).with_name("format_1")
STORED = json.loads((FOLDER / "conversation.json").read_text())
ROME = {"city": "Rome", "budget": "2500"}
OSLO = {"city": "Oslo", "budget": "2500", "guests": "2"}
FRAMES = [
    ("user", "open", False, ROME),
    ("bot", "open", True, ROME | {"hotel": "Plaza", "price": 1800}),
    ("bot", "open", False, ROME | {"hotel": "Astra", "price": 1500, "wifi": True}),
    ("user", "closed", False, OSLO),
    ("user", "open", False, {"city": "Lima"}),
]


def contents(frames):
    return [(f.source, f.status, f.rejected, f.values) for f in frames.store.frames.values()]


def resumed():
    desk = Desk()
    desk.tracker = DialogueStateTracker.from_dict("stored", STORED["events"], desk.domain.slots)
    return desk


def test_the_snapshot_opens_in_an_action():
    frames = Frames.of(Tracker.from_dict(STORED))
    assert contents(frames) == FRAMES
    assert (frames.event.kind, frames.active.values["hotel"]) == ("switched", "Astra")


def test_the_patches_open_and_the_conversation_goes_on():
    desk = resumed()
    assert contents(desk.frames) == FRAMES
    desk.say("back to [Oslo](city)", "switch_frame")
    assert desk.slots == OSLO


def test_fine_tuned_weights_open_and_keep_what_they_were_taught():
    """They were taught that "square uno" is the first search."""
    desk = resumed()
    desk.say("back to [Lima](city)", "switch_frame")
    desk.say("what about [Quito](city)")
    desk.handler.tracker = RelationalTracker.load(FOLDER / "taught.npz")
    desk.say("back to square uno", "switch_frame")
    assert desk.frames.active.values == ROME
