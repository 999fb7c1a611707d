"""What a tracker sees of a user's turn."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from rasa_frames.memory.frame import Frame

ACTS = (
    "inform",
    "switch_frame",
    "request",
    "request_compare",
    "request_alts",
    "moreinfo",
    "confirm",
    "affirm",
    "negate",
    "thankyou",
    "greeting",
    "goodbye",
)
SELECT = "select_frames"
"""A pick that may be of several frames. To the network it is a `switch_frame`."""
ORDINAL = "ordinal"
"""Duckling's entity for "third"."""
MENTION = "mention"
"""The slot of an argument that gives a position: "1" to "10", or "LAST"."""
ANAPHOR = "anaphor"
"""The slot of an argument that is a pointing phrase, such as "that one"."""


@dataclass(frozen=True)
class Argument:
    """A slot and its value. With its act, this is one of the paper's triples."""

    slot: str
    value: Any = None
    span: tuple[int, int] | None = None
    """Where the value stands in the text, if known."""
    fills: bool = False
    """Whether the value would become a constraint if the user is not just pointing with it."""


@dataclass(frozen=True)
class Act:
    name: str
    """One of ACTS in a bot; a corpus may have others."""
    arguments: tuple[Argument, ...] = ()

    @property
    def family(self) -> str:
        return "switch_frame" if self.name == SELECT else self.name


@dataclass(frozen=True)
class Page:
    """A list that the bot showed, or one page of it."""

    frames: tuple[int, ...]
    name: str | None = None
    number: int = 1
    start: int = 1
    """The number that the user sees beside its first frame."""
    goal: int | None = None


@dataclass(frozen=True)
class Turn:
    """A user's message and the frames before it. Frames are named by their index."""

    text: str
    acts: tuple[Act, ...]
    frames: tuple[Frame, ...]
    """Oldest first. Index `len(frames)` stands for the frame that the turn may create."""
    active: int
    clock: int = 0
    """Now, on the scale of `Frame.made` and `Frame.visited`."""
    shown: tuple[int, ...] = ()
    """The frames that the bot last listed, in order."""
    shown_at: int = 0
    """The clock when it did."""
    shown_age: int = 0
    """User turns since then: 0 if this turn answers the list."""
    pending: tuple[int, ...] = ()
    """The candidates of the last turn, if that was ambiguous."""
    discussed: tuple[int, ...] = ()
    """The frames that the last turn compared or rejected."""
    answering: bool = False
    """Whether the bot has just asked for a slot."""
    intent: str = ""
    """The bot's own name for the intent."""
    pages: tuple[Page, ...] = ()
    """The lists so far, oldest first. Without them, each batch of offers counts as one."""

    def triples(self) -> Iterator[tuple[Act, Argument]]:
        for act in self.acts:
            for argument in act.arguments:
                yield act, argument

    def has(self, *names: str) -> bool:
        return any(name in names for act in self.acts for name in (act.name, act.family))
