"""A value that a frame holds, read once: its words, amounts and moments."""

import re
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple

from rasa_frames.language.lexicon import Lexicon
from rasa_frames.language.pack import MONEY, TIME
from rasa_frames.language.token import Moment, Token, token_at
from rasa_frames.language.tokens import tokenize
from rasa_frames.language.vocabulary import Unit
from rasa_frames.language.words import fold, is_unspaced, name_words, singular, words_of
from rasa_frames.memory.records import is_opaque
from rasa_frames.memory.values import canonical

Scalar = str | int | float | bool
Kind = Literal["flag", "id", "measured", "text", "prose"]

MAX_CHARS = 1500
"""How much of a value is read."""
_MOST_NAME_WORDS = 10
_CODE = re.compile(r"[A-Za-z]{1,6}[-_]\w*\d\d[\w-]*")
_NAMING = ("name", "title", "model")
_FLAGS = {"true": True, "yes": True, "false": False, "no": False}


class Field(NamedTuple):
    path: str
    words: frozenset[str]
    """The stems of its name."""
    stems: frozenset[str]
    """Its words in the singular, as packs list them."""
    measures: frozenset[str]
    unit: Unit | None


class Amount(NamedTuple):
    number: float
    unit: Unit | None = None
    currency: str | None = None
    beside: str = ""
    """The stem of the word after it, as in "5 lessons"."""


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
        is_money = self.kind == "measured" and any(amount.currency for amount in self.amounts)
        return self.field.measures | {MONEY} if is_money else self.field.measures


@lru_cache(maxsize=8192)
def read_field(path: str, lexicon: Lexicon) -> Field:
    vocabulary = lexicon.vocabulary
    words = name_words(path)
    stems = {singular(word) for word in words}
    tokens = tokenize(" ".join(words), lexicon)
    measures = {key for key, names in vocabulary.measures.items() if not stems.isdisjoint(names)}
    measures.update(key for token in tokens if token.word not in words for key in token.measures)
    if lexicon.language != "en":
        measures.update(key for token in tokens for key in token.measures)
    telling = [w for w in words if len(w) > 1 and vocabulary.frequencies.get(w, 0) < 6]
    joined = "".join(name_words(path.rpartition(".")[2]))
    # In `price_per_night`, the night is not what is counted.
    units = [token.unit for token in tokens if token.unit and MONEY not in measures]
    own = frozenset(map(vocabulary.stem, [*telling, joined]))
    return Field(path, own, frozenset(stems), frozenset(measures), next(iter(units), None))


@lru_cache(maxsize=65536, typed=True)
def read_value(path: str, raw: Scalar, lexicon: Lexicon) -> Value:
    field, key = read_field(path, lexicon), canonical(raw)
    if (flag := raw if isinstance(raw, bool) else _FLAGS.get(str(key))) is not None:
        return Value(field, raw, canonical(flag), "flag", flag=flag)
    if is_opaque(path, raw) or _CODE.fullmatch(str(raw)) and field.stems.isdisjoint(_NAMING):
        return Value(field, raw, key, "id", _id_keys(str(raw)))
    if not isinstance(raw, str):
        amount = Amount(float(min(max(raw, -1e300), 1e300)), field.unit)
        return Value(field, raw, key, "measured", amounts=(amount,), magnitude=amount.number)
    text = raw[:MAX_CHARS]
    if len(text) < 100 and (meant := lexicon.synonyms.get(words_of(text))) is not None:
        key = canonical(meant)
    tokens = [
        token
        for token in tokenize(text, lexicon)
        if any(map(str.isalnum, token.key)) or token.currency
    ]
    amounts = tuple(_amounts(tokens, field, -1 if text.startswith("-") else 1))
    moments = tuple(token.moment for token in tokens if token.moment)
    kind = _kind(tokens, text)
    content = [
        token.key
        for token in tokens
        if token.key == "plus" or not token.has("the", "a", "and", "of")
    ]
    return Value(
        field,
        raw,
        key,
        kind,
        tuple(token.key for token in tokens if not token.currency or token.word.isalpha()),
        tuple(content),
        frozenset(_denied(tokens)),
        amounts,
        moments,
        magnitude=None if kind == "prose" else _magnitude(tokens, amounts, moments),
    )


def id_key(text: str) -> str:
    return "".join(filter(str.isalnum, fold(text)))


def _id_keys(text: str) -> tuple[str, ...]:
    """An id is matched whole, or by its one long number: "7701" for "Q-7701"."""
    figures = re.findall(r"\d{3,}", text) if len(text) < 24 and "/" not in text else []
    return (id_key(text[:MAX_CHARS]), *figures[: len(figures) == 1])


def _kind(tokens: Sequence[Token], text: str) -> Kind:
    size = sum(0.5 if is_unspaced(token.word) else 1 for token in tokens)
    is_title = (
        size <= 2 * _MOST_NAME_WORDS and 2 * sum(text[t.start].isupper() for t in tokens) >= size
    )
    is_sentence = size > 5 and sum(token.common for token in tokens) > 2
    if (size > _MOST_NAME_WORDS or is_sentence) and not is_title:
        return "prose"
    first = next((token for token in tokens if not token.has("at_least", "around", "of")), None)
    opens = first and (first.numbers and first.is_figure or first.currency or first.moment)
    words = [t for t in tokens if t.is_content and not (t.numbers or t.moment or t.currency)]
    words = [token for token in words if not (token.unit or token.measures)]
    return "measured" if opens and len(words) <= bool(first and not first.moment) else "text"


def _amounts(tokens: Sequence[Token], field: Field, sign: int) -> Iterator[Amount]:
    for at, token in enumerate(tokens):
        if token.numbers and not token.has("a", "offer"):
            after = token_at(tokens, at + 1)
            currency = after.currency or token_at(tokens, at - 1).currency
            number = token.numbers[0] * (sign if at == 0 else 1)
            yield Amount(
                number, None if currency else after.unit or field.unit, currency, after.key
            )
        elif (token.ordinal or 0) > 0 and (token.is_figure or len(tokens) == 1):
            yield Amount(float(token.ordinal or 0))


def _denied(tokens: Sequence[Token]) -> Iterator[str]:
    for at, token in enumerate(tokens):
        if token.has("no", "without", "deny"):
            following = tokens[at + 1 : at + 3]
            close = [t for n, t in enumerate(following) if t.start - tokens[at + n].end < 2]
            yield from [t.key for t in close if not t.common][:1]
        elif token.has("gratis") and at and token.start - tokens[at - 1].end < 2:
            yield tokens[at - 1].key


def _magnitude(
    tokens: Sequence[Token], amounts: Sequence[Amount], moments: Sequence[Moment]
) -> float | None:
    dated = next((m for m in moments if m.month or m.weekdays), None)
    timed = next((m for m in moments if m.minutes), None)
    if dated or timed:
        days = 0
        if dated:
            days = ((dated.year or 0) * 12 + (dated.month or 0)) * 31 + (dated.day or 0)
            days = days or dated.weekdays[0]
        return float(days * 24 * 60 + (timed.minutes[0] if timed else 0))
    if not amounts:
        return 0.0 if len(tokens) == 1 and tokens[0].has("gratis") else None
    first = amounts[0]
    if first.unit is None:
        return first.number
    # "1 h 30" has its minutes in a second number.
    rest = amounts[1].number if len(amounts) > 1 and first.unit == Unit("time", 60) else 0
    return first.number * first.unit.size + rest
