"""Reading an offer's fields as an API returns them: nested, and full of ids and URLs."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any

from rasa_frames.memory.frame import Values

_WORD = re.compile(r"[A-Z]{2,}s?(?![a-z])|[A-Z]?[a-z]+|[^\W\d_]+")
_IDS = "id uuid guid pk sku ean upc gtin isbn asin barcode slug etag checksum cursor token"
_OPAQUE_NAMES = frozenset(f"{_IDS} url uri href permalink payload typename".split())
_OPAQUE_VALUE = re.compile(
    r"""(?:[a-z][a-z0-9+.-]{0,20}://|//|www\.|data:[a-z]+/|urn:)\S+  # a URL
    | /[\w.~%-]+/\S*                                                 # a path
    | \S+\.(?:jpe?g|png|gif|webp|avif|svg|pdf|html?)(?:\?\S*)?       # a file
    | [0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}                    # a UUID
    | (?=\d*[a-f])[0-9a-f]{16,}                                      # a hash
    """,
    re.IGNORECASE | re.VERBOSE,
)


def leaves(values: Values) -> Iterator[tuple[str, Any]]:
    """Each scalar with its dotted path, in order. A list's members have the list's path.

    >>> list(leaves({"specs": {"weight": 410}, "colors": ["red", "blue"], "sale": None}))
    [('specs.weight', 410), ('colors', 'red'), ('colors', 'blue')]
    """
    stack = list(values.items())[::-1]
    while stack:
        path, value = stack.pop()
        if isinstance(value, Mapping):
            stack += [(f"{path}.{key}", item) for key, item in value.items()][::-1]
        elif isinstance(value, list | tuple):
            stack += [(path, item) for item in reversed(value)]
        elif value is not None:
            yield path, value


def is_opaque(path: str, value: Any) -> bool:
    """Whether a leaf is an id or a URL, by its name (`productId`, `image_url`) or by its shape.

    Such a value means nothing to a reader, and one that is nearly equal is another one.
    """
    if isinstance(value, bool):
        return False
    return _is_opaque_name(path) or isinstance(value, str) and bool(_OPAQUE_VALUE.fullmatch(value))


def words_of(name: str) -> list[str]:
    """The words of a field's name, in snake case or camel case."""
    return [word.lower() for word in _WORD.findall(name)]


@lru_cache(maxsize=4096)
def _is_opaque_name(path: str) -> bool:
    *parents, last = (["", *words_of(part)][-1] for part in path.split("."))
    return last.removesuffix("s") in _OPAQUE_NAMES or "ids" in parents
