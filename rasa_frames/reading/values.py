"""A value that a frame holds, read once: its words, amounts and moments."""

import re
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from operator import attrgetter
from typing import Literal, NamedTuple

from rasa_frames.language.entries import Unit
from rasa_frames.language.lexicon import Lexicon
from rasa_frames.language.pack import MONEY, TIME
from rasa_frames.language.token import DAY, HOUR, LONGEST_MONTH, Moment, Token, token_at
from rasa_frames.language.tokens import tokenize
from rasa_frames.language.vocabulary import Vocabulary
from rasa_frames.language.words import fold, has_alnum, is_unspaced, split, words_of
from rasa_frames.memory.records import is_opaque
from rasa_frames.memory.values import canonical
from rasa_frames.reading.fields import Field, read_field

Scalar = str | int | float | bool
Kind = Literal["flag", "id", "measured", "text", "prose"]

MAX_CHARS = 1500
"""How much of a value is read."""
LONGEST_NAME = 250
"""In characters. Any longer text is prose."""
_LONGEST_SYNONYM = 100
_LONGEST_SPOKEN_ID = 24
_MOST_NAME_WORDS, _MOST_TITLE_WORDS = 10, 20
_SENTENCE_WORDS, _SENTENCE_GRAMMAR = 5, 2
"""With more words than this, and more of them common, a text is a sentence."""
_LARGEST = 1e300
"""JSON's whole numbers may be too large for a float."""
_MONTHS = 12
_CODE = re.compile(r"[A-Za-z]{1,6}[-_]\w*\d\d[\w-]*")
_NAMING = ("name", "title", "model")
_FLAGS = {"true": True, "yes": True, "false": False, "no": False}


class Amount(NamedTuple):
    number: float
    unit: Unit | None = None
    currency: str | None = None
    beside: str = ""
    """The stem of the word after it, as in "5 lessons"."""

    def in_unit(self, unit: Unit | None) -> float:
        """Its number, converted if the unit is of its own kind."""
        if unit and self.unit and self.unit.kind == unit.kind:
            return self.number * self.unit.size / unit.size
        return self.number


@dataclass(frozen=True, eq=False)
class Value:
    field: Field
    raw: Scalar
    key: Hashable
    kind: Kind
    keys: tuple[str, ...] = ()
    """Of all its tokens, in order."""
    content: tuple[str, ...] = ()
    """Of those that a user would have to say to have said all of it."""
    denied: frozenset[str] = frozenset()
    """Of those that it negates, as in "no traffic"."""
    amounts: tuple[Amount, ...] = ()
    moments: tuple[Moment, ...] = ()
    flag: bool | None = None
    magnitude: float | None = None
    """What orders it on a scale."""

    @property
    def measures(self) -> frozenset[str]:
        if self.kind == "measured" and self.moments:
            return self.field.measures | {TIME}
        unit = self.amounts[0].unit if self.kind == "measured" and self.amounts else None
        if unit and unit.kind == TIME and not self.field.unit:
            # As `delivery: 3 days` is.
            return self.field.measures | {"duration"}
        is_money = self.kind == "measured" and any(amount.currency for amount in self.amounts)
        return self.field.measures | {MONEY} if is_money else self.field.measures

    def has(self, key: str) -> bool:
        """Whether it has a word, by its stem."""
        return key in self.keys


class _Description(Value):
    """Long prose. Most picks need none of it, so it is read when a message first does."""

    def __init__(self, field: Field, raw: str, key: Hashable, lexicon: Lexicon) -> None:
        vars(self).update(field=field, raw=raw, key=key, kind="prose", _lexicon=lexicon)

    @cached_property
    def _read(self) -> Value:
        return _read_text(self.field, str(self.raw), self.key, vars(self)["_lexicon"])

    @cached_property
    def _stems(self) -> tuple[str, ...]:
        vocabulary = vars(self)["_lexicon"].vocabulary
        pieces = set(str(self.raw)[:MAX_CHARS].split())
        return tuple({stem for piece in pieces for stem in stems_of(piece, vocabulary)})

    keys = property(attrgetter("_read.keys"))  # type: ignore[assignment]
    content = property(attrgetter("_read.content"))  # type: ignore[assignment]
    denied = property(attrgetter("_read.denied"))  # type: ignore[assignment]
    amounts = property(attrgetter("_read.amounts"))  # type: ignore[assignment]
    moments = property(attrgetter("_read.moments"))  # type: ignore[assignment]

    def has(self, key: str) -> bool:
        return key.partition(" ")[0] in self._stems and key in self.keys


def stems_of(piece: str, vocabulary: Vocabulary) -> tuple[str, ...]:
    """Of the words in text without spaces."""
    return (_stems if len(piece) < _LONGEST_SPOKEN_ID else _stems.__wrapped__)(piece, vocabulary)


@lru_cache(maxsize=16384)
def _stems(piece: str, vocabulary: Vocabulary) -> tuple[str, ...]:
    words = (word for word, _, _ in split(piece, vocabulary.elides))
    return tuple(vocabulary.stem(word) for word in words if word.isalpha())


@lru_cache(maxsize=16384, typed=True)
def read_value(path: str, raw: Scalar, lexicon: Lexicon) -> Value:
    field, key = read_field(path, lexicon), canonical(raw)
    flag = raw if isinstance(raw, bool) else _FLAGS.get(str(key))
    if flag is not None:
        return Value(field, raw, canonical(flag), "flag", flag=flag)
    # "XR-200" is an id, unless the field says that it is a name.
    is_code = _CODE.fullmatch(str(raw)) and field.stems.isdisjoint(_NAMING)
    if is_code or is_opaque(path, raw):
        return Value(field, raw, key, "id", _id_keys(str(raw)))
    if isinstance(raw, str):
        read = _Description if len(raw) > LONGEST_NAME else _read_text
        return read(field, raw, key, lexicon)
    amount = Amount(float(min(max(raw, -_LARGEST), _LARGEST)), field.unit)
    return Value(field, raw, key, "measured", amounts=(amount,), magnitude=amount.number)


def _read_text(field: Field, raw: str, key: Hashable, lexicon: Lexicon) -> Value:
    text = raw[:MAX_CHARS]
    meant = lexicon.synonyms.get(words_of(text)) if len(text) < _LONGEST_SYNONYM else None
    tokens = [token for token in tokenize(text, lexicon) if has_alnum(token.key) or token.currency]
    amounts = tuple(_amounts(tokens, field, -1 if text.startswith("-") else 1))
    moments = tuple(token.moment for token in tokens if token.moment)
    kind = _kind(tokens, text, is_name=not field.stems.isdisjoint(_NAMING))
    return Value(
        field,
        raw,
        key if meant is None else canonical(meant),
        kind,
        keys=tuple(token.key for token in tokens if not token.currency or token.word.isalpha()),
        content=tuple(token.key for token in tokens if is_needed(token)),
        denied=frozenset(_denied(tokens)),
        amounts=amounts,
        moments=moments,
        magnitude=None if kind == "prose" else _magnitude(tokens, amounts, moments),
    )


def is_needed(token: Token) -> bool:
    """Whether a name is incomplete without it, as it is not without "the" or "of"."""
    return token.key == "plus" or not token.has("the", "a", "and", "of")


def id_key(text: str) -> str:
    return "".join(filter(str.isalnum, fold(text)))


def _id_keys(text: str) -> tuple[str, ...]:
    """An id is matched whole, or by its one long number: "7701" for "Q-7701"."""
    is_spoken = len(text) < _LONGEST_SPOKEN_ID and "/" not in text
    figures = re.findall(r"\d{3,}", text) if is_spoken else []
    whole = id_key(text[:MAX_CHARS])
    return (whole, figures[0]) if len(figures) == 1 else (whole,)


def _kind(tokens: Sequence[Token], text: str, is_name: bool) -> Kind:
    if _is_prose(tokens, text):
        return "prose"
    # As a name, "501 Original" counts no originals.
    has_word = is_name and any(token.is_content and not _quantifies(token) for token in tokens)
    return "measured" if _is_measured(tokens) and not has_word else "text"


def _is_prose(tokens: Sequence[Token], text: str) -> bool:
    """A long text or a sentence, unless half its words have capitals, as a book's title has."""
    size = sum(0.5 if is_unspaced(token.word) else 1 for token in tokens)
    capitals = sum(text[token.start].isupper() for token in tokens)
    is_title = size <= _MOST_TITLE_WORDS and 2 * capitals >= size
    is_sentence = size > _SENTENCE_WORDS and sum(t.common for t in tokens) > _SENTENCE_GRAMMAR
    return (size > _MOST_NAME_WORDS or is_sentence) and not is_title


def _is_measured(tokens: Sequence[Token]) -> bool:
    """As "from $20", "5 lessons" and "Friday 9:30" are, but not "12 Angry Men"."""
    first = next((token for token in tokens if not token.has("at_least", "around", "of")), None)
    if first is None:
        return False
    words = sum(token.is_content and not _quantifies(token) for token in tokens)
    if first.moment:
        return words == 0
    is_figure = first.numbers and first.is_figure
    return bool(is_figure or first.currency) and words <= 1


def _quantifies(token: Token) -> bool:
    return any((token.numbers, token.moment, token.currency, token.unit, token.measures))


def _amounts(tokens: Sequence[Token], field: Field, sign: int) -> Iterator[Amount]:
    for at, token in enumerate(tokens):
        if token.numbers and not token.has("a", "offer"):
            after = token_at(tokens, at + 1)
            currency = after.currency or token_at(tokens, at - 1).currency
            unit = None if currency else after.unit or field.unit
            yield Amount(token.numbers[0] * (sign if at == 0 else 1), unit, currency, after.key)
        elif token.ordinal and token.ordinal > 0 and (token.is_figure or len(tokens) == 1):
            yield Amount(float(token.ordinal))


def _denied(tokens: Sequence[Token]) -> Iterator[str]:
    """The "traffic" of "no traffic", and the "gluten" of "gluten-free"."""

    def adjoins(at: int) -> bool:
        return 0 < at < len(tokens) and tokens[at].start - tokens[at - 1].end <= 1

    for at, token in enumerate(tokens):
        if token.has("no", "without", "deny"):
            close = [tokens[n] for n in (at + 1, at + 2) if adjoins(n)]
            yield from [word.key for word in close if not word.common][:1]
        elif token.has("gratis") and adjoins(at):
            yield tokens[at - 1].key


def _magnitude(
    tokens: Sequence[Token], amounts: Sequence[Amount], moments: Sequence[Moment]
) -> float | None:
    days = [_days(moment) for moment in moments if moment.month or moment.weekdays]
    times = [moment.minutes[0] for moment in moments if moment.minutes]
    if days or times:
        return float(next(iter(days), 0) * DAY + next(iter(times), 0))
    if not amounts:
        return 0.0 if len(tokens) == 1 and tokens[0].has("gratis") else None
    first = amounts[0]
    if first.unit is None:
        return first.number
    # "1 h 30" has its minutes in a second number.
    rest = amounts[1].number if len(amounts) > 1 and first.unit == Unit(TIME, HOUR) else 0
    return first.number * first.unit.size + rest


def _days(moment: Moment) -> int:
    """A number that orders dates, or else the days of a week."""
    months = (moment.year or 0) * _MONTHS + (moment.month or 0)
    return months * LONGEST_MONTH + (moment.day or 0) or moment.weekdays[0]
