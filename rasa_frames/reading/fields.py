"""What the name of a field says of its values: `weight_kg` is a weight, in kilograms."""

from functools import lru_cache
from typing import NamedTuple

from rasa_frames.language.entries import Unit
from rasa_frames.language.lexicon import Lexicon
from rasa_frames.language.pack import MONEY, SUMS
from rasa_frames.language.tokens import tokenize
from rasa_frames.language.words import name_words, singular

_GRAMMAR_WORD = 6
"""From this Zipf frequency on, a word such as the "has" of `has_pool` names no field."""
_PERIODIC = frozenset({"monthly"})
"""A price by itself, but beside another measure's name it only says how often."""


class Field(NamedTuple):
    path: str
    words: frozenset[str]
    """The stems of its name."""
    stems: frozenset[str]
    """Its words in the singular, as packs list them."""
    measures: frozenset[str]
    unit: Unit | None


@lru_cache(maxsize=8192)
def read_field(path: str, lexicon: Lexicon) -> Field:
    vocabulary, words = lexicon.vocabulary, name_words(path)
    stems = frozenset(map(singular, words))
    tokens = tokenize(" ".join(words), lexicon)
    measures = {key for key, names in vocabulary.measures.items() if not stems.isdisjoint(names)}
    is_only_periodic = stems.intersection(vocabulary.measures[MONEY]) == _PERIODIC
    if is_only_periodic and len(measures) > 1 and not measures.issuperset(SUMS):
        measures.remove(MONEY)
    for token in tokens:
        # A single English word tells a measure only as one of its `names`.
        if lexicon.language != "en" or token.word not in words:
            measures.update(token.measures)
    # In `price_per_night`, the night is not what is counted.
    unit = None if MONEY in measures else next((t.unit for t in tokens if t.unit), None)
    telling = [w for w in words if len(w) > 1 and vocabulary.frequencies.get(w, 0) < _GRAMMAR_WORD]
    joined = "".join(name_words(path.rpartition(".")[2]))
    own = frozenset(map(vocabulary.stem, [*telling, joined]))
    return Field(path, own, stems, frozenset(measures), unit)
