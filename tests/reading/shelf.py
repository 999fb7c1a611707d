"""Offers on a store, and messages read against them, with neither Rasa nor TensorFlow."""

import re

from rasa_frames.language.lexicon import Lexicon
from rasa_frames.memory.frame import FrameEvent
from rasa_frames.memory.settings import Settings, Task
from rasa_frames.memory.store import FrameStore
from rasa_frames.reading.reading import read
from rasa_frames.reading.turn import Act, Argument
from rasa_frames.tracking import changes
from rasa_frames.tracking.baselines import RulesTracker
from rasa_frames.tracking.context import make_turn
from rasa_frames.tracking.decision import decide

SLOTS = ("city", "budget", "color", "date")
DESKS = [
    {"name": "Alder", "price": 140, "wood": "oak", "specs": {"drawers": True}, "sku": "DK-2041"},
    {"name": "Birch", "price": 59.99, "wood": "pine", "specs": {"drawers": False}, "sku": "DK-3"},
    {"name": "Cedar", "price": 210, "wood": "teak", "specs": {"drawers": True}, "sku": "DK-7719"},
    {"name": "Dunmore", "price": 180, "wood": "oak", "specs": {"drawers": False}, "sku": "DK-5"},
    {"name": "Elmfield", "price": 95, "wood": "ash", "specs": {"drawers": True}, "sku": "DK-880"},
]


class Shelf:
    def __init__(self, offers=DESKS, **options):
        self.lexicon = Lexicon(**options)
        self.store = FrameStore(settings=Settings((Task(None, SLOTS),)))
        self.offer(offers)

    def offer(self, offers, **listing):
        self.store.activate(self.store.active)
        self.shown_age = 0
        if offers:
            made = self.store.put_offers([(fields, None) for fields in offers])
            self.store.show(made, **listing)
        return self

    def turn(self, marked, act="switch_frame", **values):
        """Takes Rasa's markup. `values` gives an entity another value than its text."""
        text, arguments = "", []
        for plain, said, slot in re.findall(r"([^[]*)(?:\[(.*?)\]\((\w+)\))?", marked):
            text += plain
            if slot:
                span = (len(text), len(text) + len(said))
                arguments.append(Argument(slot, values.get(slot, said), span, slot in SLOTS))
                text += said
        acts = [Act(act, tuple(arguments))]
        return make_turn(self.store, text, acts, shown_age=self.shown_age, intent="intent")

    def read(self, marked, act="switch_frame", **values):
        return read(self.turn(marked, act, **values), self.lexicon)

    def meant(self, marked, act="switch_frame", **values):
        """The first value of each frame that the message comes to."""
        reading = self.read(marked, act, **values)
        return self.names(reading, reading.resolution.meant.frames)

    def names(self, reading, frames):
        found = (reading.turn.frames[i] for i in sorted(frames))
        return [next(iter((frame.fields or frame.constraints).values())) for frame in found]

    def say(self, marked, act="switch_frame", **values) -> FrameEvent:
        turn = self.turn(marked, act, **values)
        decision = decide(turn, RulesTracker(self.lexicon).predict([turn])[0])
        self.shown_age += 1
        return changes.apply(self.store, turn, decision, changes.given_values(turn, decision))
