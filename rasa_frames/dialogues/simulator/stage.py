"""The state of a simulated dialogue before a user's turn, and what the user then does."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from rasa_frames.dialogues.simulator.attributes import Attribute
from rasa_frames.dialogues.simulator.nearness import SimulatedEncoder
from rasa_frames.dialogues.simulator.speech import Piece, Speech, invent, misspell
from rasa_frames.dialogues.simulator.worlds import World
from rasa_frames.reading.turn import ANAPHOR, Turn
from rasa_frames.reading.view import View
from rasa_frames.tracking.decision import Move


@dataclass
class Scene:
    act: str
    text: str
    frame: int
    move: Move = "go"
    about: Collection[int] = ()
    goes_back: bool = False
    """Whether a bot would give it the intent for going back, rather than that for picking."""
    undoes: bool = False
    """Whether it steps back, so that the next step does not return."""
    announced: bool = False
    """Whether only a labelled `switch_frame` shows that it switches."""
    plain: bool = False
    """Whether the words alone show a switch, so that any intent may come with them."""


class Stage:
    def __init__(self, world: World, turn: Turn) -> None:
        self.world, self.random, self.view = world, world.random, View(turn)
        self.turn = self.view.turn
        self.frames, self.active = turn.frames, turn.frames[turn.active]
        self.foreign, self.annotated = world.style == "foreign", world.style == "annotated"
        tasks = list(world.tasks)
        keeps_task = self.active.task in tasks and self.chance(0.75)
        self.task = self.active.task if keeps_task or not tasks else self.random.choice(tasks)
        self.slots = world.tasks.get(self.task or "", world.slots)
        comparatives = [word for f in world.fields for word in f.low + f.high if "er" in word[-4:]]
        defaults = {
            "thing": [world.thing, world.fields[0].word],
            "field": [attribute.word for attribute in world.fields],
            "slot": [invent(self.random)],
            "s": comparatives or ["better"],
        }
        self.speech = Speech(self.random, defaults)
        self.say = self.speech.say
        self.encoder = SimulatedEncoder(self.random)

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    @property
    def in_view(self) -> list[int]:
        """The offers that "it" or "them" could mean: none once the user has moved on."""
        view = self.view
        if self.turn.pending:
            return list(self.turn.pending)
        listed = [i for i in view.listed if view.goal_of[i] == view.goal or self.active.is_empty]
        return view.roots(view.standing(i for i in listed if self.frames[i].is_offer))

    @property
    def is_settled(self) -> bool:
        """Whether an offer is active, and no list has come since."""
        return (
            self.active.is_offer
            and self.active.visited > self.turn.shown_at
            and not self.turn.pending
        )

    @property
    def is_fresh(self) -> bool:
        return bool(self.turn.pending) or bool(self.turn.shown) and self.turn.shown_age == 0

    def word(self, text: str) -> str:
        return self.speech.mark(Piece(text))

    def this(self) -> str:
        text = self.say("this")
        return self.speech.mark(Piece(text, ANAPHOR, text)) if self.annotated else text

    def giving(self, slot: Attribute, value: Any, restated: bool = False) -> str:
        """A value as a constraint, with the words around it."""
        spoken = self.world.spoken(slot, value)
        if self.annotated and slot.kind != "name" and self.chance(0.1 if restated else 0.15):
            spoken = self.random.choice((self.say("aside"), invent(self.random)))
        if restated and slot.kind == "name" and self.chance(0.2):
            spoken = self.random.choice(
                (misspell(self.random, spoken), spoken.split()[0], spoken[:4])
            )
        raw = self.annotated or slot.kind in ("name", "word") and not restated
        mark = self.speech.mark(
            Piece(spoken, slot.name, spoken if raw else value, sets=True, act="inform", meant=value)
        )
        if slot.kind == "count" and self.chance(0.4):
            mark += " " + self.word(slot.word)
        return self.say(
            "quantity" if slot.is_numeric else "value", v=mark, slot=self.word(slot.word)
        )

    def pointing(
        self, attribute: Attribute, value: Any, frame: int | None, spoken: str = ""
    ) -> str:
        """A value that points at a frame. NLU may miss it, or take it for a slot's."""
        spoken = spoken or self.world.spoken(attribute, value)
        is_slot = attribute in self.world.slots
        if not self.chance(0.88 if is_slot else self.world.tagging):
            return self.word(spoken)
        slot = attribute.name
        if not self.annotated and not is_slot and self.chance(0.15):
            slot = next((s.name for s in self.world.slots if s.kind == attribute.kind), slot)
        raw = (
            self.annotated
            or attribute.kind in ("name", "word", "list")
            or self.chance(0.3)
            and not self.foreign
        )
        return self.speech.mark(Piece(spoken, slot, spoken if raw else value, frame=frame))

    def stay(self, act: str, text: str) -> Scene:
        return Scene(act, text, self.turn.active)

    def refer(self, act: str, text: str, frames: Collection[int]) -> Scene:
        return Scene(act, text, self.turn.active, "refer", frames)

    def pick(self, act: str, text: str, frames: Collection[int]) -> Scene:
        """Goes to the one frame meant. If there are several, or none, the bot must ask."""
        if len(frames) == 1:
            return Scene(act, text, min(frames))
        return Scene(act, text, self.turn.active, "ask", frames or self.view.candidates)
