"""A token, and the point in time that it may name."""

from collections.abc import Sequence
from typing import NamedTuple

from rasa_frames.language.vocabulary import Scale, Unit


class Moment(NamedTuple):
    """As much of a date and a time of day as was given."""

    minutes: tuple[int, ...] = ()
    """Since midnight. "Nine o'clock" has two."""
    period: tuple[int, int] | None = None
    """A part of the day, in minutes."""
    year: int | None = None
    month: int | None = None
    day: int | None = None
    weekdays: tuple[int, ...] = ()


class Token(NamedTuple):
    start: int
    end: int
    glued: bool = False
    """Whether no space parts it from the token before."""
    word: str = ""
    """Folded. A phrase has spaces between its words."""
    key: str = ""
    """What it is matched by: its stem, or its digits."""
    cues: frozenset[str] = frozenset()
    common: bool = False
    frequency: float = 0.0
    """On the Zipf scale; 0 for a rare word, a misspelling or an invented name."""
    numbers: tuple[float, ...] = ()
    """Each way to read it as a number, the likeliest first: "1.500" has two."""
    ordinal: int | None = None
    """Counted from 1, or from -1 at the end; 0 is the middle."""
    multiplier: int | None = None
    currency: str | None = None
    unit: Unit | None = None
    month: int | None = None
    weekday: int | None = None
    moment: Moment | None = None
    measures: tuple[str, ...] = ()
    scales: tuple[Scale, ...] = ()
    list_name: str | None = None
    synonym: str | None = None
    """The value that the bot's NLU data gives for it."""

    def has(self, *cues: str) -> bool:
        return not self.cues.isdisjoint(cues)

    @property
    def is_figure(self) -> bool:
        return self.word.lstrip(".")[:1].isdecimal()

    @property
    def is_content(self) -> bool:
        """Whether it could describe something, rather than hold a sentence together."""
        return bool(self.word) and not (self.common or self.cues)


NOTHING = Token(0, 0)


def token_at(tokens: Sequence[Token], at: int) -> Token:
    return tokens[at] if 0 <= at < len(tokens) else NOTHING
