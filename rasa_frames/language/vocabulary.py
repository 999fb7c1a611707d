"""Every phrase of a language that means something here, and how that language is built."""

import json
from collections.abc import Iterator
from functools import lru_cache

from rasa_frames.language import LANGUAGES, libraries
from rasa_frames.language.entries import Label, entries
from rasa_frames.language.pack import Pack, combined
from rasa_frames.language.phrases import Phrases, spelt_out
from rasa_frames.language.words import fold, singular, words_of

_OWN_WORD = 4.2
"""From this Zipf frequency on, a word is English too, whatever other language has it."""
_SHORTEST_CORRECTED = 5
_CORRECTED_KINDS = ("ordinal", "month", "weekday", "scale")
_CORRECTED_CUES = frozenset(
    {"previous", "origin", "other", "both", "except", "without", "numbered", "correction", "page"}
    | {"under", "above", "below", "all", "goal", "between", "most", "least", "back"}
)


class Vocabulary:
    def __init__(self, language: str, pack: Pack) -> None:
        self.language, self.pack = language, pack
        self.elides = pack.get("elides") == "true"
        self.adjectives_follow = pack.get("adjectives_follow") == "true"
        self.noun_last = pack.get("noun_last") == "true"
        self.compounds = pack.get("compounds") == "true"
        self.no_articles = pack.get("no_articles") == "true"
        self.comma_relatives = pack.get("comma_relatives") == "true"
        self.stem = libraries.stemmer(language)
        self.frequencies = libraries.frequencies(language)
        self.decimal_mark = libraries.decimal_mark(language)
        self.suffixes = frozenset(map(fold, pack.get("position_suffixes", [])))
        self.multiples = {fold(word): int(n) for word, n in pack.get("multiples", {}).items()}
        self.rank_prefixes = {fold(w): int(n) for w, n in pack.get("rank_prefixes", {}).items()}
        self.foreign = self._foreign() if language == "en" else frozenset()
        listed = set(map(fold, pack.get("common", [])))
        self.common = libraries.function_words(language) | listed | self.foreign
        endings = pack.get("comparison_endings")
        self.superlative = endings[-1][-2:] if endings else ""
        """The letters that end "most" and "least", but not "more" and "less"."""
        self.measures = {
            key: tuple(singular(fold(name)) for name in entry.get("names", []))
            for key, entry in pack["measures"].items()
        }
        """Measure -> the words that its fields' names may hold, the likeliest first."""
        self.phrases: Phrases[Label] = Phrases()
        labelled = list(self._labelled())
        for words, label in labelled:
            self.phrases.add(words, label)
        self.keywords = sorted({words[0] for words, label in labelled if _is_keyword(words, label)})
        """The pointing words whose misspellings are corrected."""

    def _labelled(self) -> Iterator[tuple[list[str], Label]]:
        for pattern, label in entries(self.language, self.pack):
            for phrase, ahead in spelt_out(pattern):
                words = self.split(phrase)
                if ahead:
                    following = self.split(ahead)
                    words += following
                    yield words, ("ahead", len(following))
                yield words, label

    def _foreign(self) -> frozenset[str]:
        """Other languages' function words: a bot that chose no pack may not speak English."""
        words = (word for other in LANGUAGES for word in libraries.function_words(other))
        return frozenset(word for word in words if self.frequencies.get(word, 0) < _OWN_WORD)

    def split(self, phrase: str) -> list[str]:
        """A phrase's words, each with its `*`."""
        words: list[str] = []
        for word in words_of(phrase, self.elides):
            if word == "*" and words:
                words[-1] += word
            else:
                words.append(word)
        return words


def _is_keyword(words: list[str], label: Label) -> bool:
    kind, value = label
    points = value in _CORRECTED_CUES if kind == "cue" else kind in _CORRECTED_KINDS
    is_one_word = len(words) == 1 and words[0].isalpha()
    return points and is_one_word and len(words[0]) >= _SHORTEST_CORRECTED


def vocabulary(language: str, cue_file: Pack | None = None) -> Vocabulary:
    return _vocabulary(language, json.dumps(cue_file or {}))


@lru_cache(maxsize=16)
def _vocabulary(language: str, cue_file: str) -> Vocabulary:
    return Vocabulary(language, combined(language, json.loads(cue_file)))
