"""Remembers what a slot's values added up to, since Rasa reads them anew on every turn."""

import threading
from collections import OrderedDict
from typing import Any, NamedTuple

from rasa_frames.memory import patches
from rasa_frames.memory.store import FrameStore

MOST_CONVERSATIONS = 256
MOST_CHARACTERS = 16_000_000
"""Of all remembered values, as text. The latest conversation stays, whatever its size."""
_KEPT_FOLDS = 6
"""For each conversation, so that a rewind finds one to go on from."""


class Fold(NamedTuple):
    values: list[Any]
    store: FrameStore
    """Shared: copy it before any use."""
    characters: int

    def begins(self, values: list[Any]) -> bool:
        """By content: an id alone would mistake an edited or hand-written patch for another."""
        size = len(self.values)
        return (
            size <= len(values)
            and self.values[-1] == values[size - 1]
            and self.values == values[:size]
        )


class Folds:
    """Gives what `patches.fold` gives. A frame that no new patch touches stays the same object."""

    def __init__(self) -> None:
        self._conversations: OrderedDict[str, list[Fold]] = OrderedDict()
        self._lock = threading.Lock()
        self.characters = 0

    def __len__(self) -> int:
        return len(self._conversations)

    def fold(self, values: list[Any]) -> Fold:
        with self._lock:
            key = _key(values)
            folds = self._conversations.pop(key, [])
            self.characters -= _characters(folds)
            longest = sorted(folds, key=lambda fold: -len(fold.values))
            known = next((fold for fold in longest if fold.begins(values)), None)
            latest = _extended(known or Fold([], FrameStore(), 0), values)
            kept = [fold for fold in folds if known and fold is not known]
            kept += [known] if known and known is not latest else []
            self._remember(key, [*kept, latest][-_KEPT_FOLDS:])
            return latest

    def clear(self) -> None:
        with self._lock:
            self._conversations.clear()
            self.characters = 0

    def _remember(self, key: str, folds: list[Fold]) -> None:
        self._conversations[key] = folds
        self.characters += _characters(folds)
        while len(self) > MOST_CONVERSATIONS or len(self) > 1 and self.characters > MOST_CHARACTERS:
            self.characters -= _characters(self._conversations.popitem(last=False)[1])


def _key(values: list[Any]) -> str:
    """`v` tells the DynamoDB store's numbers apart: it gives back 20 as 20.0, which is equal."""
    first, last = (value if isinstance(value, dict) else {} for value in (values[0], values[-1]))
    return str((first.get("id"), first.get("active"), first.get("v"), last.get("v")))


def _extended(fold: Fold, values: list[Any]) -> Fold:
    if not (new := values[len(fold.values) :]):
        return fold
    store = patches.fold(new, fold.store)
    return Fold(fold.values + new, store, fold.characters + len(repr(new)))


def _characters(folds: list[Fold]) -> int:
    """A conversation's folds share their values."""
    return max((fold.characters for fold in folds), default=0)


folds = Folds()
