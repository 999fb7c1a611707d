"""The values of a turn's frames, by word and by field. Each record is read once."""

from collections import OrderedDict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from rasa_frames.language.lexicon import Lexicon
from rasa_frames.language.token import Token
from rasa_frames.memory.frame import Frame, Values
from rasa_frames.memory.records import leaves
from rasa_frames.reading.values import Field, Kind, Value, read_value

MOST_LEAVES = 200
"""How many of a record's values are read."""
_MOST_RECORDS = 2560
"""Enough for one conversation at the default `limits.frames`."""
_TITLES = ("name", "title")


class Record:
    """An offer's fields, or a goal's constraints."""

    def __init__(self, values: Values, lexicon: Lexicon) -> None:
        found = zip(
            leaves({k: _start(v) for k, v in values.items()}), range(MOST_LEAVES), strict=False
        )
        self.values = [read_value(path, raw, lexicon) for (path, raw), _ in found]
        self.by_key: dict[str, list[Value]] = {}
        self.prose = [value for value in self.values if value.kind == "prose"]
        for value in self.values:
            for key in () if value.kind == "prose" else dict.fromkeys(value.keys):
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


class Holding(NamedTuple):
    value: Value
    frame: int
    own: bool
    """False for what an offer has only inherited from its goal."""


class _Entry:
    """A frame's values, and for each whether it is the frame's own."""

    def __init__(self, frame: Frame, lexicon: Lexicon) -> None:
        self._keyed_by = (frame.constraints, frame.fields, lexicon)
        self.asked, self.told = Record(frame.constraints, lexicon), Record(frame.fields, lexicon)
        fields = {(value.field, value.kind) for value in self.told.values}
        self._inherited = {v for v in self.asked.values if not _is_overruled(v, fields)}
        self._is_goal = not frame.is_offer
        self.by_path: dict[str, list[tuple[Value, bool]]] = {}
        for pair in self._marked(self.asked.values, self.told.values):
            self.by_path.setdefault(pair[0].field.path, []).append(pair)
        self.last = {path: pairs[-1][0] for path, pairs in self.by_path.items()}

    @cached_property
    def counted(self) -> set[str]:
        return {path for path, pairs in self.by_path.items() for v, _ in pairs if v.amounts}

    @cached_property
    def timed(self) -> set[str]:
        return {path for path, pairs in self.by_path.items() for v, _ in pairs if v.moments}

    def having(self, key: str) -> list[tuple[Value, bool]]:
        return self._marked(self.asked.by_key.get(key, ()), self.told.by_key.get(key, ()))

    def describing(self, key: str) -> list[tuple[Value, bool]]:
        asked, told = ([v for v in r.prose if v.has(key)] for r in (self.asked, self.told))
        return self._marked(asked, told)

    def _marked(self, asked: Iterable[Value], told: Iterable[Value]) -> list[tuple[Value, bool]]:
        # An offer that repeats its goal's value tells nothing of its own.
        own = [(value, value not in self.asked.values) for value in told]
        return [(value, self._is_goal) for value in asked if value in self._inherited] + own


_entries: OrderedDict[tuple[int, int, str, int], _Entry] = OrderedDict()


def _entry(frame: Frame, lexicon: Lexicon) -> _Entry:
    """Frames never change their values, and the entry keeps them alive, so `id` is a safe key."""
    key = (id(frame.constraints), id(frame.fields), frame.source, id(lexicon.own))
    known = _entries.pop(key, None)
    entry = _entries[key] = known or _Entry(frame, lexicon)
    if len(_entries) > _MOST_RECORDS:
        _entries.popitem(last=False)
    return entry


class _ByPath(Mapping[str, list[Holding]]):
    """Gathers a field's values when they are first asked for: a message needs few fields."""

    def __init__(self, entries: Sequence[_Entry], paths: Collection[str]) -> None:
        self._entries, self._paths = entries, paths
        self._gathered: dict[str, list[Holding]] = {}

    def __getitem__(self, path: str) -> list[Holding]:
        if path not in self._gathered:
            if path not in self._paths:
                raise KeyError(path)
            self._gathered[path] = [
                Holding(value, i, own)
                for i, entry in enumerate(self._entries)
                for value, own in entry.by_path.get(path, ())
            ]
        return self._gathered[path]

    def __contains__(self, path: object) -> bool:
        return path in self._paths

    def __iter__(self) -> Iterator[str]:
        return iter(self._paths)

    def __len__(self) -> int:
        return len(self._paths)


class Index:
    def __init__(self, frames: Sequence[Frame], lexicon: Lexicon) -> None:
        self.frames, self.lexicon = frames, lexicon
        self._entries = [_entry(frame, lexicon) for frame in frames]
        self.asked = [entry.asked for entry in self._entries]
        self.told = [entry.told for entry in self._entries]
        self.latest: dict[str, Value] = {}
        """Each field's last value."""
        for entry in self._entries:
            self.latest.update(entry.last)
        self.by_path: Mapping[str, list[Holding]] = _ByPath(self._entries, self.latest)
        self.fields = [value.field for value in self.latest.values()]
        self._field_words = {word for field in self.fields for word in field.words}
        self._by_key: dict[str, list[Holding]] = {}
        self._in_prose: dict[str, list[Holding]] = {}

    def __contains__(self, key: object) -> bool:
        if key in self._field_words or key in self._short:
            return True
        return isinstance(key, str) and bool(self.holding(key) or self.describing(key))

    def holding(self, key: str) -> list[Holding]:
        """The values that have a word, other than prose."""
        if key not in self._by_key:
            self._by_key[key] = [
                Holding(value, i, own)
                for i, entry in enumerate(self._entries)
                if key in entry.asked.by_key or key in entry.told.by_key
                for value, own in entry.having(key)
            ]
        return self._by_key[key]

    def describing(self, key: str) -> list[Holding]:
        """The prose that has a word."""
        if key not in self._in_prose:
            self._in_prose[key] = [
                Holding(value, i, own)
                for i, entry in enumerate(self._entries)
                if entry.asked.prose or entry.told.prose
                for value, own in entry.describing(key)
            ]
        return self._in_prose[key]

    def naming(self, key: str) -> list[Holding]:
        """The names and other short values that have a word."""
        if key not in self._short:
            return []
        return [holding for holding in self.holding(key) if holding.value.kind == "text"]

    @cached_property
    def _short(self) -> set[str]:
        return set[str]().union(*(record.short_keys for record in (*self.asked, *self.told)))

    @cached_property
    def holdings(self) -> list[Holding]:
        return self.of(self.fields)

    @cached_property
    def counted(self) -> list[Holding]:
        """The values that have amounts."""
        paths = set[str]().union(*(entry.counted for entry in self._entries))
        return [h for h in self.of(f for f in self.fields if f.path in paths) if h.value.amounts]

    @cached_property
    def timed(self) -> list[Holding]:
        """The values that have moments."""
        paths = set[str]().union(*(entry.timed for entry in self._entries))
        return [h for h in self.of(f for f in self.fields if f.path in paths) if h.value.moments]

    @cached_property
    def short_keys(self) -> list[str]:
        """The words of names and other short values, which a misspelling may stand for."""
        return sorted(filter(str.isalpha, self._short))

    def is_title(self, holding: Holding) -> bool:
        return holding.value is self.told[holding.frame].title

    def is_name(self, value: Value) -> bool:
        """Whether some offer goes by it."""
        return any(value is record.title for record in self.told)

    def named(self, token: Token) -> list[Field]:
        """The fields that a word names, by their own name or else by another word for it."""
        key = token.key.replace(" ", "").replace("-", "")
        if key in self._field_words:
            return [field for field in self.fields if key in field.words]
        return [
            field
            for field in (self.fields if token.measures else ())
            if not self.latest[field.path].measures.isdisjoint(token.measures)
        ]

    def of(self, fields: Iterable[Field]) -> list[Holding]:
        return [holding for field in fields for holding in self.by_path[field.path]]


def _is_overruled(asked: Value, told: Iterable[tuple[Field, Kind]]) -> bool:
    """A goal's `color` is no fact about an offer that has `colors` of its own."""
    is_colour = asked.kind == "text" and "colour" in asked.field.measures
    return any(
        field.words == asked.field.words
        or is_colour
        and kind == "text"
        and "colour" in field.measures
        for field, kind in told
    )
