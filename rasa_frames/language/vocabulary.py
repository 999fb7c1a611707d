"""Every phrase of a language that means something here, from its pack and from libraries."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from rasa_frames.language import LANGUAGES, libraries
from rasa_frames.language.pack import Pack, combined
from rasa_frames.language.phrases import Phrases
from rasa_frames.language.words import fold, is_unspaced, singular, words_of

Label = tuple[str, Any]
"""What a phrase is, such as ("cue", "deny") or ("month", 3)."""

_OWN_WORD = 4.2
_SHORTEST_CORRECTED = 4
_CORRECTED_CUES = frozenset(
    {"previous", "origin", "other", "both", "except", "without", "numbered", "correction", "page"}
    | {"under", "above", "below", "all", "goal", "between", "most", "least", "back"}
)


class Scale(NamedTuple):
    """An end of a measure, or of a field that the bot's own `scales` name."""

    measure: str
    sign: int
    """1 for the high end, -1 for the low."""
    degree: int = 0
    """0 for "cheap", 1 for "cheaper" or any other inflection, 2 for "cheapest"."""
    is_field: bool = False


class Unit(NamedTuple):
    kind: str
    size: int


class Vocabulary:
    def __init__(self, language: str, pack: Pack) -> None:
        self.language, self._pack = language, pack
        self.elides, self.adjectives_follow, self.noun_last, self.compounds = (
            pack.get(key) == "true"
            for key in ("elides", "adjectives_follow", "noun_last", "compounds")
        )
        self.no_articles, self.comma_relatives = (
            pack.get(key) == "true" for key in ("no_articles", "comma_relatives")
        )
        self.stem = libraries.stemmer(language)
        self.frequencies = libraries.frequencies(language)
        self.decimal_mark = libraries.decimal_mark(language)
        self.suffixes = frozenset(map(fold, pack.get("position_suffixes", [])))
        self.multiples = {fold(word): int(n) for word, n in pack.get("multiples", {}).items()}
        # A bot may speak another language than its pack's.
        foreign = (
            word
            for other in LANGUAGES * (language == "en")
            for word in libraries.function_words(other)
        )
        self.foreign = frozenset(w for w in foreign if self.frequencies.get(w, 0) < _OWN_WORD)
        own = libraries.function_words(language) | set(map(fold, pack.get("common", [])))
        self.common = own | self.foreign
        self.superlative = "".join(pack.get("comparison_endings", [])[-1:])[-2:]
        self.measures = {
            key: tuple(singular(fold(name)) for name in entry.get("names", []))
            for key, entry in pack["measures"].items()
        }
        """Measure -> the words that its fields' names may hold, the likeliest first."""
        self.phrases: Phrases[Label] = Phrases()
        keywords = set()
        for phrase, label in self._entries():
            words = self.split(phrase)
            self.phrases.add(words, label)
            kind, value = label
            points = (
                kind in ("ordinal", "month", "weekday")
                or kind == "cue"
                and value in _CORRECTED_CUES
            )
            if (points or kind == "scale") and len(words) == 1 and words[0].isalpha():
                keywords.add(words[0])
        self.keywords = sorted(word for word in keywords if len(word) > _SHORTEST_CORRECTED)
        """The pointing words whose misspellings are corrected."""

    def split(self, phrase: str) -> list[str]:
        """A phrase's words, each with its `*`."""
        words: list[str] = []
        for word in words_of(phrase, self.elides):
            if word == "*" and words:
                words[-1] += word
            else:
                words.append(word)
        return words

    def scale_forms(
        self, key: str, ends: Mapping[str, Sequence[str]]
    ) -> Iterator[tuple[str, Scale]]:
        """Each word for either end, with its comparative and superlative."""
        endings = self._pack.get("comparison_endings", [])
        for end, sign in (("low", -1), ("high", 1)):
            for word in ends.get(end, []):
                yield word, Scale(key, sign, int(" " in word or "-" in word))
                if word.isalpha() and not is_unspaced(word):
                    roots = {
                        word,
                        word.removesuffix("e"),
                        word + word[-1],
                        re.sub("e?y$", "i", word),
                    }
                    irregular = self._pack.get("irregular", {}).get(word, [])
                    for n, form in enumerate(irregular):
                        yield form, Scale(key, sign, n % 2 + 1)
                    for n, ending in enumerate(() if irregular else endings):
                        yield from ((root + ending, Scale(key, sign, n % 2 + 1)) for root in roots)

    def _entries(self) -> Iterator[tuple[str, Label]]:
        pack, language = self._pack, self.language
        yield from ((phrase, ("idiom", True)) for phrase in pack.get("idioms", []))
        for key, kind in (("cues", "cue"), ("currencies", "currency"), ("lists", "list_name")):
            for value, phrases in pack.get(key, {}).items():
                yield from ((phrase, (kind, value)) for phrase in phrases)
        for place, phrases in pack.get("positions", {}).items():
            yield from ((phrase, ("ordinal", int(place))) for phrase in phrases)
        for key, kind in (("numbers", "number"), ("multipliers", "multiplier")):
            yield from ((word, (kind, int(n))) for word, n in pack.get(key, {}).items())
        for key, kind, size, first in (("months", "month", 12, 1), ("weekdays", "weekday", 7, 0)):
            for n, names in enumerate(pack.get(key, [])):
                yield from ((name, (kind, n % size + first)) for name in names)
        for kind, sizes in pack["units"].items():
            for size, words in sizes.items():
                yield from ((word, ("unit", Unit(kind, int(size)))) for word in words)
        yield from self._measure_entries()
        known: list[tuple[str, Iterable[tuple[str, Any]]]] = [
            ("number", libraries.spelt_numbers(language, ordinal=False)),
            ("ordinal", libraries.spelt_numbers(language, ordinal=True)),
            ("month", libraries.calendar(language, "months")),
            ("weekday", libraries.calendar(language, "days")),
            ("currency", libraries.currencies(language)),
        ]
        for kind, pairs in known:
            yield from ((phrase, (kind, value)) for phrase, value in pairs)

    def _measure_entries(self) -> Iterator[tuple[str, Label]]:
        for key, entry in self._pack["measures"].items():
            # Other languages' users do not say "cat" or "lb", but a cue file's names are theirs.
            names = entry.get("names", []) if self.language == "en" or " " in key else []
            for word in (*names, *(name + "s" for name in names), *entry.get("words", [])):
                yield word, ("measure", key)
            yield from ((form, ("scale", scale)) for form, scale in self.scale_forms(key, entry))


def vocabulary(language: str, cue_file: Pack | None = None) -> Vocabulary:
    return _vocabulary(language, json.dumps(cue_file or {}))


@lru_cache(maxsize=16)
def _vocabulary(language: str, cue_file: str) -> Vocabulary:
    return Vocabulary(language, combined(language, json.loads(cue_file)))
