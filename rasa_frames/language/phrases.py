"""Splitting text into words, and finding phrases among them."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Generic, TypeVar

Label = TypeVar("Label")

# Scripts written without spaces go by the character.
_LETTER = r"[^\W\d_\u3040-\u9fff]"
_WORD = re.compile(rf"\d+(?:[.,]\d+)*|{_LETTER}+(?:['’]{_LETTER}+)?|[^\s_]")


@lru_cache(maxsize=65536)
def fold(word: str) -> str:
    """Without case and accents."""
    letters = unicodedata.normalize("NFKD", word.casefold().replace("’", "'"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def split(text: str) -> Iterator[tuple[str, int, int]]:
    """Each folded word, with where it starts and ends."""
    return ((fold(match[0]), *match.span()) for match in _WORD.finditer(text))


@lru_cache(maxsize=8192)
def words_of(text: str) -> tuple[str, ...]:
    return tuple(word for word, _, _ in split(text))


def stem(word: str) -> str:
    """Enough to equate a plural or possessive with its noun."""
    word = word.removesuffix("'s")
    if len(word) > 4 and word.endswith(("ches", "shes", "sses")):
        return word[:-2]
    return word[:-1] if len(word) > 3 and word.endswith("s") and word[-2] != "s" else word


class Phrases(Generic[Label]):
    def __init__(self, labelled: Iterable[tuple[str, Label]]) -> None:
        self._by_first: dict[str, list[tuple[tuple[str, ...], Label]]] = {}
        for phrase, label in labelled:
            if words := words_of(phrase):
                self._by_first.setdefault(words[0], []).append((words, label))
        for entries in self._by_first.values():
            entries.sort(key=lambda entry: -len(entry[0]))

    def find(self, words: Sequence[str]) -> Iterator[tuple[int, int, Label]]:
        """Every occurrence as (start, end, label), the longest first at each start."""
        for start, word in enumerate(words):
            for phrase, label in self._by_first.get(word, ()):
                end = start + len(phrase)
                if len(phrase) == 1 or tuple(words[start:end]) == phrase:
                    yield start, end, label
