"""Splitting text into words, without case and accents."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache

_UNSPACED = "\u3040-\u9fff"
"""Scripts written without spaces go by the character."""
_LETTER = rf"[^\W\d_{_UNSPACED}]"
_RUN = rf"{_LETTER}(?:{_LETTER}|[\u0300-\u036f])*"
_FIGURES = (
    r"\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d[\d:.]*(?:Z|[+-]\d\d:?\d\d)?)?"
    r"|\d{1,2}[:：]\d\d(?::\d\d)?(?!\d)"
    r"|\d+(?:[.,]\d+)*|(?<![\w.])\.\d+"
)
_JOINING = re.compile(rf"{_FIGURES}|{_RUN}(?:['’`´]{_RUN})?|[^\s_]|\n")
_ELIDING = re.compile(rf"{_FIGURES}|{_RUN}|[^\s_'’`´]|\n")
_MARKS = re.compile("(?<=[a-z])[\u0300-\u036f]+|(?<=е)\u0308|['’`´](?=.)")
_KEPT = ("è", "é", "nº")
"""Folded, "is" would be "and", and "number" would be "no"."""
_CAMEL = re.compile(r"(?<=[a-z])(?=[A-Z])")
_IS_UNSPACED = re.compile(f"[{_UNSPACED}]")


@lru_cache(maxsize=16384)
def fold(word: str) -> str:
    """Without case, apostrophes, and the accents that people leave out."""
    if word.lower() in _KEPT:
        return word.lower()
    letters = _MARKS.sub("", unicodedata.normalize("NFKD", word.casefold().replace("´", "'")))
    return unicodedata.normalize("NFC", letters)


def has_alnum(word: str) -> bool:
    """Whether it is more than punctuation."""
    return word.isalnum() or any(map(str.isalnum, word))


def split(text: str, elides: bool = False) -> Iterator[tuple[str, int, int]]:
    """Each folded word, with where it starts and ends. With `elides`, "l'altra" is two."""
    pattern = _ELIDING if elides else _JOINING
    return ((fold(match[0]), *match.span()) for match in pattern.finditer(text))


@lru_cache(maxsize=8192)
def words_of(text: str, elides: bool = False) -> tuple[str, ...]:
    return tuple(word for word, _, _ in split(text, elides))


@lru_cache(maxsize=4096)
def name_words(name: str) -> tuple[str, ...]:
    """The words of an identifier, such as `max_size`, `maxSize` or `specs.size`."""
    return tuple(word for word in words_of(_CAMEL.sub(" ", name)) if word.isalpha())


def singular(word: str) -> str:
    """For the names of fields, where a stemmer would take `rating` for `rate`."""
    return word[:-1] if len(word) > 2 and word.endswith("s") and word[-2] != "s" else word


def is_unspaced(word: str) -> bool:
    return bool(_IS_UNSPACED.match(word))
