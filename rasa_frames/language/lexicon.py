"""The words that one bot's tracker knows: its language's, and its own."""

import copy
import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import Any, Protocol

from rasa_frames.language.entries import COMPARATIVE, Label, scale_forms
from rasa_frames.language.pack import CueFileError, Pack, read_cue_file
from rasa_frames.language.phrases import Phrases
from rasa_frames.language.vocabulary import vocabulary
from rasa_frames.language.words import fold, is_unspaced, name_words, words_of

__all__ = ["CueFileError", "Encoder", "Lexicon", "Scales", "english", "read_cue_file"]

Scales = Mapping[str, Mapping[str, Sequence[str]]]

_SHORTEST_ROOT = 4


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
            self._add_synonym(text, str(value))
        for field, ends in (scales or {}).items():
            self._add_scale(field, ends)

    def _add_synonym(self, text: str, value: str) -> None:
        """But none that is mere grammar, or that stands for a number."""
        is_grammar = set(words_of(text)) <= self.vocabulary.common
        if not (is_grammar or value[:1].isdigit()):
            self.own.add(self.vocabulary.split(text), ("synonym", value))

    def _add_scale(self, field: str, ends: Mapping[str, Sequence[str]]) -> None:
        for form, plain in scale_forms(self.vocabulary.pack, field, ends):
            scale = plain._replace(is_field=True)
            self.own.add(self.vocabulary.split(form), ("scale", scale))
            for root in () if scale.degree else _roots(fold(form)):
                self.own.add([root + "*"], ("scale", scale._replace(degree=COMPARATIVE)))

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
    if is_unspaced(word) or len(word) < _SHORTEST_ROOT - 1:
        return []
    cut = (re.sub("e([lr])$", r"\1", word), re.sub("[aeo]$|[ыио]й$", "", word))
    return sorted({word, *(root for root in cut if len(root) >= _SHORTEST_ROOT)})
