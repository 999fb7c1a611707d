"""The parts that a reference is built from. Each covers the tokens from `start` up to `end`."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Literal

from rasa_frames.reading.index import Holding

FilterKind = Literal["id", "name", "word", "text", "flag", "number", "moment", "bound", "task"]
Matches = list[tuple[Holding, float]]

WHOLE = 0.15
"""What saying all of a value adds, so that "Garden" beats "Garden Suite"."""
IN_PROSE = 0.6
"""What a match counts for inside a description."""


def weight_of(holding: Holding) -> float:
    return IN_PROSE if holding.value.kind == "prose" else 1.0


@dataclass(frozen=True)
class Filter:
    """The frames that have what the words say: "with drawers", "under 100"."""

    start: int
    end: int
    kind: FilterKind
    label: str
    matches: Mapping[Holding, float] = field(default_factory=dict)
    scores: Mapping[int, float] = field(default_factory=dict)
    """Frame -> how well it matches. Above 1 if all of a value was said."""
    own: frozenset[int] = frozenset()
    """The frames that match by a value which they did not just inherit."""
    telling: bool = False
    """Whether it would point at a frame even with no phrase around it, as a rare name does."""
    negated: bool = False
    triple: int | None = None
    """The argument that NLU tagged these words as."""
    fills: bool = False
    """Whether that argument may be a new constraint instead."""

    @classmethod
    def of(
        cls,
        span: tuple[int, int],
        kind: FilterKind,
        label: str,
        matches: Iterable[tuple[Holding, float]],
        telling: bool = False,
    ) -> "Filter":
        found: dict[Holding, float] = {}
        scores: dict[int, float] = {}
        for holding, score in matches:
            if score > found.get(holding, 0):
                found[holding] = score
                scores[holding.frame] = max(score, scores.get(holding.frame, 0))
        own = frozenset(holding.frame for holding in found if holding.own)
        return cls(*span, kind, label, found, scores, own, telling)

    @property
    def identifies(self) -> bool:
        return self.kind in ("id", "name") and not self.negated

    @property
    def paths(self) -> set[str]:
        return {holding.value.field.path for holding in self.matches}


@dataclass(frozen=True)
class Order:
    """An end of a scale: "the cheapest"."""

    start: int
    end: int
    path: str
    sign: int
    magnitudes: Mapping[int, float]
    degree: int = 0
    """0 for "cheap", 1 for "cheaper", 2 for "cheapest"."""
    rank: int = 1
    count: int = 1


@dataclass(frozen=True)
class Position:
    """Counted from 1, or from -1 at the end; 0 is the middle."""

    start: int
    end: int
    place: int
    count: int = 1
    numbered: bool = False
    """Whether it is the number beside an offer, which a later page may not start from 1."""
    telling: bool = False
    bare: bool = False
    """A number or a letter with no word that makes it a position."""
    recalls: bool = False
    """Whether it counts in what was just spoken of, as "the latter" does."""
    may_count: bool = False
    """Whether it may as well say how many, as in "I'll take 2"."""


@dataclass(frozen=True)
class Shelf:
    """One list or page, by its name or its place."""

    start: int
    end: int
    name: str | None = None
    place: int = 0
    """From 1, or from -1 at the end; 0 for the one that `step` leads to."""
    step: int = 0
    is_page: bool = False


@dataclass(frozen=True)
class Aside:
    """Words that look like a reference, and are none: "the first floor", "two of"."""

    start: int
    end: int
    unknown: bool = False
    """Whether they still name something, as an id that no frame has does."""
    is_model: bool = False
    """Whether they go on from the name before, to make one that no frame has."""


Term = Filter | Order | Position | Shelf | Aside
