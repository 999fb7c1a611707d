"""Which values a frame can hold, and when two are equal."""

import json
import math
import re
from collections import Counter
from collections.abc import Hashable, Mapping
from datetime import date, time
from decimal import Decimal
from typing import Any

from rasa_frames.memory.frame import Values

# A leading zero marks a code, such as "01234", and not a number.
_NUMBER = re.compile(r"-?(0|[1-9][0-9]{0,63})(\.[0-9]{1,64})?")


def canonical(value: Any) -> Hashable:
    """A key that is equal for equal values: 900, "900" and 900.0, but not 0 and False."""
    if isinstance(value, str):
        text = " ".join(value.casefold().split())
        return Decimal(text) if _NUMBER.fullmatch(text) else text
    if isinstance(value, bool):
        return ("bool", value)
    if isinstance(value, int | float):
        return Decimal(str(value))
    if isinstance(value, Mapping):
        return frozenset((key, canonical(item)) for key, item in value.items())
    if isinstance(value, list | tuple):
        return ("list", *map(canonical, value))
    return value


def equal(one: Any, other: Any) -> bool:
    if one is None or other is None:
        return one is other
    is_identical = type(one) is type(other) and type(one) in (str, int) and one == other
    return is_identical or canonical(one) == canonical(other)


def alike(one: Any, other: Any) -> bool:
    """Whether two values of a slot ask for the same. A list's members may come in any order."""
    if isinstance(one, list | tuple) and isinstance(other, list | tuple):
        return Counter(map(canonical, one)) == Counter(map(canonical, other))
    return equal(one, other)


def whole_numbers(value: Any) -> Any:
    """With 20 for 20.0, since a tracker store may give back either."""
    if isinstance(value, Mapping):
        return {key: whole_numbers(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [whole_numbers(item) for item in value]
    return int(value) if isinstance(value, float) and value.is_integer() else value


def is_refusal(value: Any) -> bool:
    """Whether a confirmation slot's value says no."""
    return any(equal(value, no) for no in (False, "no", "false", "deny"))


def differing(held: Values, values: Values) -> dict[str, Any]:
    """Those of `values` that `held` does not have."""
    return {slot: value for slot, value in values.items() if not alike(held.get(slot), value)}


def present(values: Values) -> dict[str, Any]:
    return {slot: value for slot, value in values.items() if value is not None}


def storable(values: Values, limit: int) -> dict[str, Any]:
    """A copy in plain JSON, with dates as ISO 8601 text and Decimals as exact text.

    Raises ValueError, naming the field, for anything else and for more than `limit` bytes.
    """
    if not isinstance(values, Mapping):
        raise ValueError(f"Expected a dict of fields, not {type(values).__name__}.")
    result = {}
    for name, value in values.items():
        # In JSON, no character takes more than six bytes.
        is_short = type(value) is str and value.isascii() and 6 * len(value) + 2 <= limit
        is_short |= type(value) is int and value.bit_length() + 2 <= min(limit, 64)
        if type(name) is str and (is_short or value is None and limit >= len("null")):
            result[name] = value
            continue
        try:
            if not isinstance(name, str):
                raise ValueError("a field's name must be text")
            result[name] = _plain(value)
            is_long = isinstance(value, str) and len(value) > limit
            size = (
                len(value)
                if is_long
                else len(json.dumps(result[name], ensure_ascii=False).encode())
            )
            if size > limit:
                raise ValueError(
                    f"it takes at least {size} bytes, and `limits.value_bytes` is {limit}"
                )
        except (ValueError, RecursionError) as error:
            raise ValueError(f"Cannot store the field {name!r}: {error}.") from None
    return result


def _plain(value: Any) -> Any:
    if isinstance(value, float | Decimal) and not math.isfinite(value):
        raise ValueError(f"JSON cannot hold {value}")
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, Decimal):
        return format(value, "f")
    if isinstance(value, date | time):
        return value.isoformat()
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    if isinstance(value, Mapping):
        if not all(isinstance(key, str) for key in value):
            raise ValueError("the keys of a dict must be text")
        return {key: _plain(item) for key, item in value.items()}
    raise ValueError(f"JSON cannot hold a {type(value).__name__}")
