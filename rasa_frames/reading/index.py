"""The values of a turn's frames, by word and by field. Each record is read once."""

from collections import OrderedDict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from rasa_frames.language.lexicon import Lexicon
from rasa_frames.language.token import Token
from rasa_frames.memory.frame import Frame, Values
from rasa_frames.memory.records import leaves
from rasa_frames.reading.values import Field, Value, read_field, read_value

MOST_LEAVES = 200
"""How many of a record's values are read."""
_MOST_RECORDS = 4096
_TITLES = ("name", "title")


class Record:
    """An offer's fields, or a goal's constraints."""

    def __init__(self, values: Values, lexicon: Lexicon) -> None:
        found = zip(
            leaves({k: _start(v) for k, v in values.items()}), range(MOST_LEAVES), strict=False
        )
        self.values = [read_value(path, raw, lexicon) for (path, raw), _ in found]
        self.by_key: dict[str, list[Value]] = {}
        for value in self.values:
            for key in dict.fromkeys(value.keys):
                self.by_key.setdefault(key, []).append(value)
        self.short_keys = {k for v in self.values if v.kind == "text" for k in v.keys}
        texts = [value for value in self.values if value.kind in ("text", "prose")]
        named = [value for value in texts if value.field.path.lower().endswith(_TITLES)]
        self.title = next(iter(named or [v for v in texts if v.kind == "text"]), None)
        codes = (v for v in self.values if "currency" in v.field.path.lower())
        self.currency = next((str(value.raw).upper() for value in codes), None)


def _start(value: Any) -> Any:
    """Duckling's interval for June ends on the first of July, which is no part of it."""
    is_interval = isinstance(value, Mapping) and value.keys() == {"from", "to"}
    return value["from"] or value["to"] if is_interval and "T" in str(value["to"]) else value


_records: OrderedDict[tuple[int, Lexicon], tuple[Values, Record]] = OrderedDict()


def record(values: Values, lexicon: Lexicon) -> Record:
    """Frames never change their values, and the entry keeps them alive, so `id` is a safe key."""
    key = (id(values), lexicon)
    entry = _records.pop(key, None) or (values, Record(values, lexicon))
    _records[key] = entry
    if len(_records) > _MOST_RECORDS:
        _records.popitem(last=False)
    return entry[1]


class Holding(NamedTuple):
    value: Value
    frame: int
    own: bool
    """False for what an offer has only inherited from its goal."""


class Index:
    def __init__(self, frames: Sequence[Frame], lexicon: Lexicon) -> None:
        self.frames, self.lexicon = frames, lexicon
        self.asked = [record(frame.constraints, lexicon) for frame in frames]
        self.told = [record(frame.fields, lexicon) for frame in frames]
        self.by_path: dict[str, list[Holding]] = {}
        self._overruled: list[set[Value]] = []
        for i, (asked, told) in enumerate(zip(self.asked, self.told, strict=True)):
            self._overruled.append({v for v in asked.values if _is_overruled(v, told)})
            for holding in self._holdings(i, asked.values, told.values):
                self.by_path.setdefault(holding.value.field.path, []).append(holding)
        self.fields = [read_field(path, lexicon) for path in self.by_path]
        self._field_words = {word for field in self.fields for word in field.words}

    def _holdings(self, i: int, asked: Iterable[Value], told: Iterable[Value]) -> Iterator[Holding]:
        is_goal, wanted = not self.frames[i].is_offer, self.asked[i].values
        yield from (Holding(v, i, is_goal) for v in asked if v not in self._overruled[i])
        # An offer that repeats its goal's value tells nothing of its own.
        yield from (Holding(value, i, value not in wanted) for value in told)

    def __contains__(self, key: object) -> bool:
        records = (*self.asked, *self.told)
        return key in self._field_words or any(key in record.by_key for record in records)

    def holding(self, key: str) -> list[Holding]:
        """The values that have a word."""
        return [
            holding
            for i, (asked, told) in enumerate(zip(self.asked, self.told, strict=True))
            if key in asked.by_key or key in told.by_key
            for holding in self._holdings(i, asked.by_key.get(key, ()), told.by_key.get(key, ()))
        ]

    @cached_property
    def holdings(self) -> list[Holding]:
        return [holding for holdings in self.by_path.values() for holding in holdings]

    @cached_property
    def short_keys(self) -> list[str]:
        """The words of names and other short values, which a misspelling may stand for."""
        keys = set[str]().union(*(record.short_keys for record in {*self.asked, *self.told}))
        return sorted(key for key in keys if key.isalpha())

    def is_title(self, holding: Holding) -> bool:
        return holding.value is self.told[holding.frame].title

    def named(self, token: Token) -> list[Field]:
        """The fields that a word names, by their own name or else by another word for it."""
        key = token.key.replace(" ", "").replace("-", "")
        if key in self._field_words:
            return [field for field in self.fields if key in field.words]
        return [
            field
            for field in (self.fields if token.measures else ())
            if not self.by_path[field.path][-1].value.measures.isdisjoint(token.measures)
        ]

    def of(self, fields: Iterable[Field]) -> list[Holding]:
        return [holding for field in fields for holding in self.by_path[field.path]]


def _is_overruled(asked: Value, told: Record) -> bool:
    """A goal's `color` is no fact about an offer that has `colors` of its own."""
    field = asked.field
    return any(
        value.field.words == field.words
        or asked.kind == value.kind == "text"
        and "colour" in field.measures & value.field.measures
        for value in told.values
    )
