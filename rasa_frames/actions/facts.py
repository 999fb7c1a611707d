"""What may be said of a frame: no ids or URLs, and no wish that its own fields contradict."""

import re
from collections.abc import Collection, Mapping
from dataclasses import replace
from decimal import Decimal
from typing import Any

from rasa_frames.memory.frame import Frame, Values
from rasa_frames.memory.records import is_opaque, leaves, words_of
from rasa_frames.memory.values import equal

_URL = re.compile(r"\b(?:https?://|www\.)\S+")
_AMOUNTS = {"amount", "value"}
_UNITS = {"currency", "currency_code", "currencyCode", "unit", "units"}
_MEASURE = re.compile(r"([^\w\s-]?|[A-Z]{3})\s?(-?\d{1,30}(?:\.\d{1,2})?)\s?(\D{0,12})")


def own_facts(frame: Frame, hidden: Collection[str]) -> dict[str, Any]:
    """An offer's fields, or a goal's values. What the user gave is theirs to hear, ids too."""
    facts = {} if frame.is_offer else dict(frame.constraints)
    for field, value in frame.fields.items():
        is_given = field in frame.constraints and equal(value, frame.constraints[field])
        if (fact := value if is_given else _sayable(field, value, hidden)) is not None:
            facts[field] = fact
    return {field: value for field, value in facts.items() if field not in hidden}


def wishes(offer: Frame, hidden: Collection[str]) -> dict[str, Any]:
    """The constraints that an offer inherited, less those on which it has a field of its own."""
    return {
        slot: value
        for slot, value in offer.constraints.items()
        if offer.is_offer and slot not in hidden and not paths_for(slot, offer.fields)
    }


def fact(frame: Frame, path: str, hidden: Collection[str]) -> Any:
    """One of those values, or None. Only its branch of the record is read."""
    branch = {name: value for name, value in frame.fields.items() if path.startswith(name)}
    own = value_at(own_facts(replace(frame, fields=branch), hidden), path)
    if own is None and value_at(frame.constraints, path) is not None:
        return value_at(wishes(frame, hidden), path)
    return own


def paths_for(name: str, values: Values) -> list[str]:
    """The fields that a slot or entity stands for: `color` for `colors` and `specs.colour`."""
    paths = dict.fromkeys(path for path, _ in leaves(values))
    return [path for path in paths if _stem(name) in map(_stem, path.split("."))]


def value_at(values: Values, path: str) -> Any:
    """The value at a dotted path. Through a list it is the list of the distinct values there."""
    if path in values:
        return values[path]
    for name, value in values.items():
        if path.startswith(f"{name}."):
            rest = path[len(name) + 1 :]
            if isinstance(value, Mapping):
                return value if is_quantity(value) else value_at(value, rest)
            found = [leaf for at, leaf in leaves({name: value}) if f"{at}.".startswith(f"{path}.")]
            return list(dict.fromkeys(found)) or None
    return None


def paths_in(path: str, value: Any) -> list[str]:
    """The paths by which a nested value is read out, part by part."""
    if isinstance(value, Mapping) and not is_quantity(value):
        return [part for key, item in value.items() for part in paths_in(f"{path}.{key}", item)]
    if isinstance(value, list):
        return list(dict.fromkeys(at for at, _ in leaves({path: value})))
    return [] if value is None else [path]


def is_quantity(value: Values) -> bool:
    """Whether a dict is one value, such as {"amount": 189, "currency": "EUR"}."""
    return len(value) == 2 and bool(value.keys() & _AMOUNTS and value.keys() & _UNITS)


def is_unit(path: str) -> bool:
    return path.rpartition(".")[2] in _UNITS


def quantity(value: Values) -> list[Any]:
    """Its amount and its unit."""
    return [value[key] for key in sorted(value, key=_UNITS.__contains__)]


def numbers(values: list[Any]) -> list[Decimal] | None:
    """The values as numbers, if all are in one unit. "900 g" and "1.2 kg" are not."""
    found = []
    for value in values:
        unit = ""
        if isinstance(value, Mapping) and is_quantity(value):
            value, unit = quantity(value)
        if isinstance(value, int | float) and not isinstance(value, bool):
            found.append((Decimal(str(value)), str(unit)))
        elif isinstance(value, str) and (match := _MEASURE.fullmatch(value)):
            found.append((Decimal(match[2]), f"{match[1]}{match[3]}{unit}"))
        else:
            return None
    return [number for number, _ in found] if len({unit for _, unit in found}) == 1 else None


def _stem(name: str) -> str:
    return " ".join(words_of(name)).replace("our", "or").removesuffix("s")


def _sayable(path: str, value: Any, hidden: Collection[str]) -> Any:
    """None if nothing is left."""
    if path in hidden:
        return None
    if isinstance(value, Mapping):
        items = {k: _sayable(f"{path}.{k}", v, hidden) for k, v in value.items()}
        return {key: item for key, item in items.items() if item is not None} or None
    if isinstance(value, list):
        members = (_sayable(path, item, hidden) for item in value)
        return [item for item in members if item is not None] or None
    if is_opaque(path, value):
        return None
    return _URL.sub("…", value) if isinstance(value, str) else value
