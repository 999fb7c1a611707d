"""How well two values match, across spellings, number words and date formats."""

import json
import re
from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import Levenshtein

from rasa_frames.language.lexicon import Lexicon
from rasa_frames.language.phrases import stem, words_of
from rasa_frames.language.tokens import tokenize
from rasa_frames.memory.values import canonical

MAX_VALUE_CHARS = 200
"""How much of a value is read. Nobody points with the end of a long description."""

_COMPOUND = (dict, list, tuple)
_ISO_DATE = re.compile(r"(\d{4})-(\d\d)-(\d\d)(?:[T ](\d\d):(\d\d)\S*)?")


@dataclass(frozen=True, eq=False)
class Profile:
    """A value, read once."""

    key: Hashable
    words: tuple[str, ...] = ()
    numbers: tuple[float, ...] = ()
    month: int | None = None
    flag: bool | None = None
    magnitude: tuple[float, ...] | None = None
    """What orders it on a scale."""


def profile(value: Any, lexicon: Lexicon) -> Profile:
    if isinstance(value, _COMPOUND):
        return _compound(json.dumps(value, default=str), lexicon)
    return _simple(value, lexicon)


@lru_cache(maxsize=4096)
def _compound(text: str, lexicon: Lexicon) -> Profile:
    value = json.loads(text)
    parts = [_simple(leaf, lexicon) for leaf, _ in zip(_leaves(value), range(32), strict=False)]
    return Profile(
        canonical(value),
        tuple(word for part in parts for word in part.words),
        tuple(number for part in parts for number in part.numbers),
        next((part.month for part in parts if part.month), None),
        magnitude=next((part.magnitude for part in parts if part.magnitude), None),
    )


def _leaves(value: Any) -> Iterator[Any]:
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _leaves(item)
    else:
        yield value


@lru_cache(maxsize=32768, typed=True)
def _simple(value: Any, lexicon: Lexicon) -> Profile:
    if value is None or isinstance(value, bool):
        return Profile(canonical(value), flag=value)
    text = str(value)[:MAX_VALUE_CHARS]
    if (meant := lexicon.synonyms.get(words_of(text))) is not None:
        value, text = meant, str(meant)
    key = canonical(value)
    if key in ("true", "false", "yes", "no"):
        flag = key in ("true", "yes")
        return Profile(canonical(flag), flag=flag)
    if date := _ISO_DATE.fullmatch(text):
        parts = tuple(float(part or 0) for part in date.groups())
        return Profile(key, numbers=parts[2:3], month=int(parts[1]), magnitude=parts)
    tokens = tokenize(text, lexicon)
    sign = -1 if text.startswith("-") else 1
    numbers = tuple(sign * number for token in tokens for number in token.numbers[:1])
    month = next((token.month for token in tokens if token.month), None)
    words = tuple(
        stem(t.word) for t in tokens if t.word[:1].isalpha() and not (t.numbers or t.month)
    )
    magnitude = ((month, *numbers) if month else numbers) or None
    return Profile(key, words, numbers, month, magnitude=magnitude)


@lru_cache(maxsize=65536)
def word_match(said: str, held: str) -> float:
    """1 for the same word, less for a slip of the keyboard or a clipped form, else 0."""
    if said == held:
        return 1.0
    shorter = min(len(said), len(held))
    if shorter < 3 or max(len(said), len(held)) < 4:
        return 0.0
    if len(said) >= 4 and held.startswith(said):
        return 0.75
    distance = Levenshtein.distance(said, held, score_cutoff=2)
    swapped = distance == 2 and sorted(said) == sorted(held)
    if swapped or distance == 1 and (shorter > 4 or said[0] == held[0] and shorter > 3):
        return 0.8
    return 0.7 if distance == 2 and shorter >= 7 and said[0] == held[0] else 0.0


def number_match(said: float, held: float) -> float:
    """People round large numbers and drop decimals."""
    if said == held:
        return 1.0
    if said == int(said) and abs(held) >= 100:
        if abs(said - held) < 1:
            return 0.95
        if said % 50 == 0 and abs(said - held) <= 0.025 * abs(held):
            return 0.6
    return 0.0


@lru_cache(maxsize=65536)
def similarity(said: Profile, held: Profile, lexicon: Lexicon) -> float:
    if said.key == held.key:
        return 1.0
    if said.month and held.month and said.month != held.month:
        return 0.0
    ours = [word for word in said.words if word not in lexicon.common] or said.words
    found = sum(max((word_match(w, other) for other in held.words), default=0) for w in ours)
    if said.numbers and held.numbers:
        if ours and held.words and not found and not said.month:
            return 0.0
        return 0.95 * max(number_match(a, b) for a in said.numbers for b in held.numbers)
    if said.month and held.month:
        return 0.8
    if not (ours and held.words):
        return 0.0
    joined = word_match("".join(said.words), "".join(held.words))
    initials = "".join(word[0] for word in held.words)
    abbreviated = len(initials) > 1 and said.words[0] in (initials, initials + "c")
    score = max(0.9 * found / len(ours), 0.95 * joined, 0.75 * abbreviated)
    return score if score >= 0.3 else 0.0
