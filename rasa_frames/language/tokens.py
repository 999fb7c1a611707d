"""Text as tokens: a word, or a known phrase, with all that it can mean."""

import re
from collections.abc import Container
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from rasa_frames.language.lexicon import Lexicon
from rasa_frames.language.moments import with_moments
from rasa_frames.language.numbers import with_numbers
from rasa_frames.language.token import Token
from rasa_frames.language.vocabulary import Label, Vocabulary
from rasa_frames.language.words import split

_PAUSES = frozenset(",.;:!?…—–()\n。、")
_SINGLE = ("ordinal", "multiplier", "currency", "unit", "month", "weekday", "list_name", "synonym")
_STRETCHED = re.compile(r"([^\W\d])\1{2,}")


def tokenize(text: str, lexicon: Lexicon, held: Container[str] | None = None) -> list[Token]:
    """With `held`, the stems that frames hold, any other misspelt pointing word is corrected."""
    vocabulary = lexicon.vocabulary
    found = list(split(text, vocabulary.elides))
    words = [word for word, _, _ in found]
    if held is not None:
        words = [w if vocabulary.stem(w) in held else _corrected(w, vocabulary) for w in words]
    tokens, at = [], 0
    while at < len(words):
        end, labels = vocabulary.phrases.longest(words, at)
        own_end, own = lexicon.own.longest(words, at)
        if own and own_end >= end:
            end, labels = own_end, own + (labels if own_end == end else [])
        end = max(end, at + 1)
        glued = at > 0 and found[at - 1][2] == found[at][1]
        token = _token(tuple(words[at:end]), tuple(labels), vocabulary)
        if token.word == "+" and glued and words[at - 1].isalpha():
            token = token._replace(key="plus")
        tokens.append(Token(found[at][1], found[end - 1][2], glued, *token[3:]))
        at = end
    return with_moments(with_numbers(tokens, vocabulary))


@lru_cache(maxsize=32768)
def _token(words: tuple[str, ...], labels: tuple[Label, ...], vocabulary: Vocabulary) -> Token:
    def of(kind: str) -> tuple:
        return tuple(value for name, value in labels if name == kind)

    word = " ".join(words)
    cues = set(of("cue")) | ({"pause"} if word in _PAUSES else set())
    is_plain = word in vocabulary.common or not any(map(str.isalnum, word))
    return Token(
        0,
        0,
        False,
        word,
        " ".join(map(vocabulary.stem, words)),
        frozenset({"idiom"} if of("idiom") else cues),
        common=is_plain or len(words) > 1 and set(words) <= vocabulary.common,
        frequency=vocabulary.frequencies.get("".join(words), 0.0),
        numbers=tuple(map(float, of("number")[:1])),
        measures=of("measure"),
        scales=of("scale"),
        **{kind: next(iter(of(kind)), None) for kind in _SINGLE},
    )


@lru_cache(maxsize=16384)
def _corrected(word: str, vocabulary: Vocabulary) -> str:
    """A real word is never a slip: "fist" is not "first"."""
    if len(word) < 4 or not word.isalpha() or word in vocabulary.frequencies:
        return word
    if word in vocabulary.common or vocabulary.phrases.longest([word], 0)[1]:
        return word
    for squeezed in (_STRETCHED.sub(r"\1", word), _STRETCHED.sub(r"\1\1", word)):
        if squeezed in vocabulary.frequencies or squeezed in vocabulary.common:
            return squeezed
    near = process.extractOne(word, vocabulary.keywords, scorer=OSA.distance, score_cutoff=1)
    return near[0] if near and near[0][0] == word[0] else word
