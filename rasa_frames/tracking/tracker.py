"""The interface that all trackers share, and the labels that they learn from."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from rasa_frames.language.lexicon import Lexicon
from rasa_frames.reading.reading import Reading
from rasa_frames.reading.turn import Turn

Scores = Sequence[float]


@dataclass(frozen=True)
class Prediction:
    """Probabilities over a turn's F frames and, where there are F + 1, a new frame."""

    active: Scores
    """F + 1: the frame that is active after the turn."""
    triples: Sequence[Scores]
    """For each triple, F + 1: the frame that it refers to."""
    acts: Sequence[Scores]
    """For each act, F + 1 independent probabilities: the frames that it refers to by itself."""

    # The rest is more than the paper's task; `decide` derives what a tracker leaves out.
    bases: Scores | None = None
    """F: the frame that a new goal would start from."""
    doubt: float = 0.0
    """That the user tries to pick one frame, and several fit or none."""
    about: Scores | None = None
    """F independent probabilities: compared, rejected, borrowed from, or to choose between."""
    sets: Scores | None = None
    """For each triple: that it gives a constraint, rather than points at a frame."""
    reading: Reading | None = None
    """What the tracker made of the message, if it reads references."""
    about_confidence: float = 1.0
    """That the frames above 0.5 in `about` are exactly the right ones."""


class Tracker(Protocol):
    def predict(self, turns: Sequence[Turn]) -> list[Prediction]:
        """One prediction for each turn, which depends on that turn alone."""


@dataclass(frozen=True)
class Answer:
    """The labels of a turn, in the terms of `Prediction`. None means not labelled."""

    active: int
    triples: tuple[int, ...]
    acts: tuple[frozenset[int], ...]
    base: int | None = None
    doubt: bool = False
    about: frozenset[int] | None = None
    sets: tuple[bool, ...] | None = None
    rivals: frozenset[int] = frozenset()
    """Frames that another reader might now and then take for the active one."""


@dataclass(frozen=True)
class Example:
    turn: Turn
    answer: Answer


@dataclass(frozen=True)
class Lesson:
    """An example, and the words of the bot that it comes from."""

    example: Example
    lexicon: Lexicon
    weight: int = 1
    """How often it comes in an epoch."""


def best(scores: Scores) -> int:
    """The index of the highest score."""
    return max(range(len(scores)), key=scores.__getitem__)
