"""Finding known phrases among words."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import Generic, TypeVar

Label = TypeVar("Label")

MAX_ENDING = 5
"""How many letters the `*` that ends a word of a phrase may stand for."""


def spelt_out(pattern: str) -> Iterator[tuple[str, str]]:
    """Each phrase that "el|la otro|otra (vez)" stands for, and the words that must follow it."""
    if "|" not in pattern and " (" not in pattern:
        yield pattern, ""
        return
    own, _, ahead = pattern.removesuffix(")").partition(" (")
    yield from product(_choices(own), _choices(ahead))


def _choices(pattern: str) -> Iterator[str]:
    return map(" ".join, product(*(word.split("|") for word in pattern.split())))


class Phrases(Generic[Label]):
    """A trie of words. A word such as `billig*` also matches with an ending."""

    __slots__ = ("_after", "_roots", "labels")

    def __init__(self) -> None:
        self.labels: list[Label] = []
        self._after: dict[str, Phrases[Label]] = {}
        self._roots: dict[str, Phrases[Label]] = {}

    def add(self, words: Sequence[str], label: Label) -> None:
        node = self
        for word in words:
            is_root = len(word) > 1 and word.endswith("*")
            branches, key = (node._roots, word[:-1]) if is_root else (node._after, word)
            node = branches.get(key) or branches.setdefault(key, Phrases())
        if words and label not in node.labels:
            node.labels.append(label)

    def longest(self, words: Sequence[str], start: int) -> tuple[int, list[Label]]:
        """The end and the labels of the longest phrase at `start`. A word beats a root."""
        found: tuple[int, list[Label]] = (start, self.labels)
        if start < len(words):
            for branch in self._branches(words[start]):
                end, labels = branch.longest(words, start + 1)
                if labels and end > found[0]:
                    found = end, labels
        return found

    def _branches(self, word: str) -> list["Phrases[Label]"]:
        branches = [self._after[word]] if word in self._after else []
        if self._roots:
            roots = (word[: len(word) - cut] for cut in range(min(MAX_ENDING + 1, len(word))))
            branches += [self._roots[root] for root in roots if root in self._roots]
        return branches
