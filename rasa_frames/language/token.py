"""A token, and the point in time that it may name."""

from collections.abc import Sequence
from typing import NamedTuple

from rasa_frames.language.entries import Scale, Unit

HOUR = 60
"""Times of day and lengths of time are in minutes."""
NOON, DAY = 12 * HOUR, 24 * HOUR
LONGEST_MONTH = 31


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


Found = tuple[Moment, int] | None
"""A moment that was read, and the place of the token after it."""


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
    """The value that the bot's NLU data gives for it, or the word that it is a variant of."""

    def has(self, *cues: str) -> bool:
        return not self.cues.isdisjoint(cues)

    def whole(self, low: int, high: int) -> int | None:
        """Its number, if that is a whole one within the limits."""
        if self.numbers and self.numbers[0] % 1 == 0 and low <= self.numbers[0] <= high:
            return int(self.numbers[0])
        return None

    @property
    def is_figure(self) -> bool:
        return self.word.lstrip(".")[:1].isdecimal()

    @property
    def is_numeral(self) -> bool:
        """As "2", "two" and "second" are."""
        return bool(self.numbers) or self.ordinal is not None

    @property
    def is_first_or_last(self) -> bool:
        return self.ordinal in (1, -1)

    @property
    def is_content(self) -> bool:
        """Whether it could describe something, rather than hold a sentence together."""
        return bool(self.word) and not (self.common or self.cues)


NOTHING = Token(0, 0)


def token_at(tokens: Sequence[Token], at: int) -> Token:
    return tokens[at] if 0 <= at < len(tokens) else NOTHING
