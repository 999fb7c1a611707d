"""Text as tokens: a word, or a known phrase, with all that it can mean."""

import re
from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache
from typing import Any, Protocol

from rapidfuzz import process
from rapidfuzz.distance import OSA

from rasa_frames.language.clock import PERIODS
from rasa_frames.language.entries import Label
from rasa_frames.language.lexicon import Lexicon
from rasa_frames.language.moments import with_moments
from rasa_frames.language.numbers import with_numbers
from rasa_frames.language.pieces import with_pieces
from rasa_frames.language.token import Token
from rasa_frames.language.vocabulary import Vocabulary
from rasa_frames.language.words import has_alnum, is_unspaced, split

_PAUSES = frozenset(",.;:!?…—–()\n。、")
_TIMES = (*PERIODS, "noon")
_SHORTEST_SLIP = 4
_STRETCHED = re.compile(r"([^\W\d])\1{2,}")


class Held(Protocol):
    """The stems that frames hold."""

    @property
    def short_keys(self) -> Collection[str]:
        """Those outside descriptions."""

    def __contains__(self, key: str) -> bool: ...


def tokenize(text: str, lexicon: Lexicon, held: Held | None = None) -> list[Token]:
    """With `held`, a misspelt pointing word is corrected, unless it may be one of those."""
    vocabulary = lexicon.vocabulary
    found = list(split(text, vocabulary.elides))
    words = [word for word, _, _ in found]
    if held is not None:
        pairs = [(word, _corrected(word, vocabulary)) for word in words]
        words = [w if w == to or _is_held(w, to, held, vocabulary) else to for w, to in pairs]
    tokens = []
    for at, end, labels in _phrases(words, lexicon):
        glued = at > 0 and found[at - 1][2] == found[at][1]
        token = _token(tuple(words[at:end]), tuple(labels), vocabulary)
        if token.word == "+" and glued and words[at - 1].isalpha():
            # "Pro+" is also typed "Pro plus".
            token = token._replace(key="plus")
        tokens.append(Token(found[at][1], found[end - 1][2], glued, *token[3:]))
    if vocabulary.rank_prefixes:
        tokens = [part for token in tokens for part in _ranked(token, vocabulary)]
    return with_moments(with_pieces(with_numbers(tokens, vocabulary), vocabulary))


def _is_held(word: str, corrected: str, held: Held, vocabulary: Vocabulary) -> bool:
    """Or as near to a held word as to its correction. Swapped or doubled letters are nearer."""
    key = vocabulary.stem(word)
    if key in held:
        return True
    if set(word) == set(corrected) or vocabulary.stem(corrected) in held:
        return False
    keys = (other for other in held.short_keys if len(other) >= _SHORTEST_SLIP)
    return any(other[0] == key[0] and OSA.distance(key, other) == 1 for other in keys)


def _phrases(words: list[str], lexicon: Lexicon) -> Iterator[tuple[int, int, list[Label]]]:
    """The start, the end and the labels of each token."""
    at = 0
    while at < len(words):
        end, labels = _phrase(words, at, lexicon)
        if end > at + 1:
            end -= next((size for kind, size in labels if kind == "ahead"), 0)
        if end > at + 1 and _is_time(labels):
            # "O da tarde" is "the one of" and "the afternoon", though "tarde" alone is "late".
            middle, opening = _phrase(words[: end - 1], at, lexicon)
            if ("cue", "the") in opening and ("cue", "offer") in opening:
                yield at, middle, opening
                at = middle
        yield at, end, labels
        at = end


def _is_time(labels: Iterable[Label]) -> bool:
    return any(kind == "weekday" or (kind == "cue" and name in _TIMES) for kind, name in labels)


def _ranked(token: Token, vocabulary: Vocabulary) -> list[Token]:
    """Splits "zweitbilligste" into "second" and "cheapest"."""
    for prefix, rank in vocabulary.rank_prefixes.items():
        if not token.word.startswith(prefix) or token.is_numeral:
            continue
        rest = token.word.removeprefix(prefix)
        adjective = _token((rest,), tuple(vocabulary.phrases.longest([rest], 0)[1]), vocabulary)
        if adjective.scales or adjective.has("most", "least"):
            middle = token.start + len(prefix)
            first = Token(token.start, middle, token.glued, prefix, prefix, ordinal=rank)
            return [first, adjective._replace(start=middle, end=token.end, glued=True)]
    return [token]


def _phrase(words: list[str], at: int, lexicon: Lexicon) -> tuple[int, list[Label]]:
    """The end and the labels of the longest phrase here, the bot's own first; or one word."""
    end, labels = lexicon.vocabulary.phrases.longest(words, at)
    own_end, own = lexicon.own.longest(words, at)
    if own_end > end:
        return own_end, own
    return max(end, at + 1), own + labels if own_end == end else labels


@lru_cache(maxsize=16384)
def _token(words: tuple[str, ...], labels: tuple[Label, ...], vocabulary: Vocabulary) -> Token:
    """All but its place in a text."""

    def every(kind: str) -> tuple[Any, ...]:
        return tuple(value for name, value in labels if name == kind)

    def first(kind: str) -> Any:
        return next(iter(every(kind)), None)

    word = " ".join(words)
    cues = {*every("cue"), "pause"} if word in _PAUSES else every("cue")
    is_common = word in vocabulary.common or vocabulary.common.issuperset(words)
    is_common |= "the" in cues and "offer" in cues
    # "Por la tarde" names the value "tarde".
    keyed = words[-1:] if not PERIODS.keys().isdisjoint(cues) and not is_unspaced(word) else words
    return Token(
        start=0,
        end=0,
        word=word,
        key=" ".join(map(vocabulary.stem, keyed)),
        cues=frozenset({"idiom"} if first("idiom") else cues),
        common=is_common or not has_alnum(word),
        frequency=vocabulary.frequencies.get("".join(words), 0.0),
        numbers=tuple(map(float, every("number")[:1])),
        ordinal=first("ordinal"),
        multiplier=first("multiplier"),
        currency=first("currency"),
        unit=first("unit"),
        month=first("month"),
        weekday=first("weekday"),
        measures=every("measure"),
        scales=every("scale"),
        list_name=first("list_name"),
        synonym=first("synonym"),
    )


@lru_cache(maxsize=16384)
def _corrected(word: str, vocabulary: Vocabulary) -> str:
    """A real word is never a slip: "fist" is not "first"."""
    if len(word) < _SHORTEST_SLIP or not word.isalpha() or word in vocabulary.frequencies:
        return word
    if word in vocabulary.common or vocabulary.phrases.longest([word], 0)[1]:
        return word
    for squeezed in (_STRETCHED.sub(r"\1", word), _STRETCHED.sub(r"\1\1", word)):
        if squeezed in vocabulary.frequencies or squeezed in vocabulary.common:
            return squeezed
    near = process.extractOne(word, vocabulary.keywords, scorer=OSA.distance, score_cutoff=1)
    return near[0] if near and near[0][0] == word[0] else word
