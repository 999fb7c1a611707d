"""Which frames a message's words, ids, numbers and tagged values hit, and how well."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import pairwise

from rasa_frames.language.lexicon import Lexicon
from rasa_frames.language.tokens import tokenize
from rasa_frames.memory.records import leaves
from rasa_frames.reading.sentence import MAX_TOKENS
from rasa_frames.reading.turn import Act
from rasa_frames.reading.values import id_key
from rasa_frames.tracking.word_index import WordIndex, keys_of

FEW = 6
"""A word that no more frames hold than this may be a name, even "Next" or "One"."""
_ALIKE, _DESCRIBED = 0.7, 0.3
"""What a misspelt word counts, and one in a description, beside a word of a name."""
_SMALL_NUMBER = 13

Keys = dict[str, bool]
"""A key of the word index -> whether it is content, rather than grammar or a guess."""


def said_keys(text: str, acts: Iterable[Act], lexicon: Lexicon) -> Keys:
    vocabulary, tokens = lexicon.vocabulary, tokenize(text, lexicon)[:MAX_TOKENS]
    tagged = {str(n): a.value for n, a in enumerate(a for act in acts for a in act.arguments)}
    given = [str(raw)[:200] for _, raw in leaves(tagged)]
    given += [token.synonym for token in tokens if token.synonym]
    given += [token.word for token in tokens if token.is_content and not token.numbers]
    given += [f"{number:.0f}" for t in tokens for number in t.numbers if number >= _SMALL_NUMBER]
    pieces = text.split()[:MAX_TOKENS]
    keys = {key: False for piece in pieces for key in keys_of(piece, vocabulary)}
    # A name or an id may be written as one word and typed as two.
    keys |= {vocabulary.stem(a.word + b.word): False for a, b in pairwise(tokens) if a.is_content}
    keys |= {id_key(a + b): False for a, b in pairwise(pieces)}
    pieces = " ".join(given).split()[:MAX_TOKENS]
    return keys | {key: True for piece in pieces for key in keys_of(piece, vocabulary)}


class Hits:
    def __init__(self, keys: Keys, index: WordIndex) -> None:
        self.scores: Counter[str] = Counter()
        """Frame -> how many of the words it holds. A rare word counts a little more."""
        self.by_word: list[dict[str, float]] = []
        """The holders of each word that could describe a frame."""
        for key, is_content in keys.items():
            if holders := dict(_holders(key, is_content, index)):
                rarity = 1 + 1 / len(holders)
                self.scores.update({id: rarity * score for id, score in holders.items()})
                self.by_word += [holders] * (is_content or len(holders) <= FEW)
        self.frames = set[str]().union(*self.by_word)


def _holders(key: str, is_content: bool, index: WordIndex) -> Iterator[tuple[str, float]]:
    """The weakest first."""
    named = index.naming(key)
    if is_content:
        yield from ((id, _DESCRIBED) for id in index.describing(key))
        if not named and len(key) > 2 and key.isalpha():
            yield from ((id, _ALIKE) for id in index.resembling(key))
    yield from ((id, 1.0) for id in named)
