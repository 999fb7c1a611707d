"""Tokens, letter trigrams and edit distance, and the dictionaries that number them."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import Levenshtein
from nltk.tokenize import TweetTokenizer

from rasa_frames.reading.turn import Turn

UNKNOWN = 0
# A GRU's time grows with the length, and a live bot can be sent anything.
TEXT_CHARACTERS = 400
VALUE_CHARACTERS = 60

_TOKENIZER = TweetTokenizer()


def spell_text(text: str) -> str:
    return text[:TEXT_CHARACTERS].lower()


def spell_value(value: Any) -> str:
    """Any JSON value as text; a missing one is empty."""
    if value is None:
        return ""
    if not isinstance(value, str):
        value = json.dumps(value, sort_keys=True, ensure_ascii=False, default=str)
    return value[:VALUE_CHARACTERS].lower()


@lru_cache(maxsize=2**15)
def tokens(text: str) -> tuple[str, ...]:
    return tuple(_TOKENIZER.tokenize(text))


def trigrams(token: str) -> list[str]:
    """`hello` -> `#he hel ell llo lo#`."""
    marked = f"#{token}#"
    return [marked[start : start + 3] for start in range(len(token))]


def likeness(one: str, other: str) -> float:
    """One less the normalised edit distance."""
    return 1 - Levenshtein.distance(one, other) / max(len(one), len(other), 1)


@dataclass(frozen=True)
class Dictionaries:
    """Numbers from 1 for what the training turns held; all else is UNKNOWN."""

    trigrams: dict[str, int]
    acts: dict[str, int]
    slots: dict[str, int]

    @classmethod
    def of(cls, turns: Sequence[Turn]) -> "Dictionaries":
        frames = {id(frame): frame for turn in turns for frame in turn.frames}.values()
        pairs = [pair for frame in frames for pair in frame.values.items()]
        pairs += [(given.slot, given.value) for turn in turns for _, given in turn.triples()]
        texts = {spell_text(turn.text) for turn in turns}
        texts |= {spell_value(value) for _, value in pairs}
        words = {token for text in texts for token in tokens(text)}
        return cls(
            trigrams=_numbered(trigram for word in words for trigram in trigrams(word)),
            acts=_numbered(act.name for turn in turns for act in turn.acts),
            slots=_numbered(slot for slot, _ in pairs),
        )


def _numbered(names: Iterable[str]) -> dict[str, int]:
    return {name: number for number, name in enumerate(sorted(set(names)), UNKNOWN + 1)}
