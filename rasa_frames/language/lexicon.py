"""The words that one bot's tracker knows: its language's, and its own."""

import copy
import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import Any, Protocol

from rasa_frames.language.pack import CueFileError, Pack, read_cue_file
from rasa_frames.language.phrases import Phrases
from rasa_frames.language.vocabulary import Label, Scale, vocabulary
from rasa_frames.language.words import fold, is_unspaced, name_words, words_of

__all__ = ["CueFileError", "Encoder", "Lexicon", "Scales", "english", "read_cue_file"]

Scales = Mapping[str, Mapping[str, Sequence[str]]]


class Encoder(Protocol):
    def nearness(self, words: str, records: Sequence[Mapping[str, Any]]) -> list[float]:
        """For each record: about 0 if it has nothing to do with the words, 1 if they mean it."""


class Lexicon:
    def __init__(
        self,
        cue_file: Pack | None = None,
        scales: Scales | None = None,
        synonyms: Mapping[str, Any] | None = None,
        task_words: Mapping[str, Sequence[str]] | None = None,
        language: str = "en",
        encoder: Encoder | None = None,
    ) -> None:
        self.vocabulary = words = vocabulary(language, cue_file)
        self.language, self.encoder = language, encoder
        self.taught: frozenset[str] = frozenset()
        """Words from the bot's conversation files, which the network has learnt to read."""
        self.synonyms = {words_of(text): value for text, value in (synonyms or {}).items()}
        self.task_words = {
            task: frozenset(words.stem(w) for text in (task, *others) for w in name_words(text))
            for task, others in (task_words or {}).items()
        }
        self.own: Phrases[Label] = Phrases()
        for text, value in (synonyms or {}).items():
            if not set(words_of(text)) <= words.common and not str(value)[:1].isdigit():
                self.own.add(words.split(text), ("synonym", str(value)))
        for field, ends in (scales or {}).items():
            for form, scale in words.scale_forms(field, ends):
                self.own.add(words.split(form), ("scale", scale._replace(is_field=True)))
                for root in () if scale.degree else _roots(fold(form)):
                    self.own.add([root + "*"], ("scale", Scale(field, scale.sign, 1, True)))

    def __hash__(self) -> int:
        return id(self.own)

    def __eq__(self, other: object) -> bool:
        """Copies read values alike, so they share what is cached."""
        return isinstance(other, Lexicon) and other.own is self.own

    def knowing(self, taught: Iterable[str]) -> "Lexicon":
        other = copy.copy(self)
        other.taught = frozenset(taught)
        return other

    def hearing(self, encoder: Encoder) -> "Lexicon":
        other = copy.copy(self)
        other.encoder = encoder
        return other


@cache
def english() -> Lexicon:
    return Lexicon()


def _roots(word: str) -> list[str]:
    """What inflected forms start with: teuer, teur-ere; barato, barat-a."""
    roots = {word, re.sub("e([lr])$", r"\1", word), re.sub("[aeo]$|[ыио]й$", "", word)}
    long = (root for root in roots if len(root) >= 4 or root == word and len(root) == 3)
    return [] if is_unspaced(word) else sorted(long)
