"""The values that hold a word, however it is spelt."""

import re
from collections.abc import Iterator

from anyascii import anyascii
from rapidfuzz import process
from rapidfuzz.distance import OSA

from rasa_frames.language.token import Token
from rasa_frames.language.words import has_alnum, is_unspaced
from rasa_frames.reading.index import Holding
from rasa_frames.reading.sentence import Sentence

Hits = dict[Holding, float]
"""Values, and how well each matches."""

_REAL_WORD = 3.0
"""From this Zipf frequency on, a word is no slip: "Marta" is not "Maria"."""
_EVERYDAY_WORD = 4.5
"""From this one on, it is no clipped form of another."""
_SHORTEST = 4
"""Words with fewer letters are only matched exactly."""
_LONG_WORD = 8
"""Words with this many letters may have two slips."""
_LONGEST_ENDING = 2
_CLOSE, _DERIVED, _PART, _PER_SLIP = 0.9, 0.8, 0.75, 0.1


def word_hits(sentence: Sentence, at: int, lenient: bool = False) -> Hits:
    """`lenient` takes even a real word for a slip, where the rest of a name bears that out."""
    token, index = sentence[at], sentence.index
    if not has_alnum(token.key):
        return {}
    named = index.naming(token.key)
    # "The" and "one" are in every description, and name none.
    describes = token.is_content and not (token.is_numeral or token.moment) or token.has("timed")
    described = index.describing(token.key) if describes or is_unspaced(token.word) else []
    hits = dict.fromkeys((*named, *described), 1.0)
    if named or not _may_be_misspelt(sentence, at):
        return hits
    is_real = token.frequency >= _REAL_WORD and (not lenient or sentence.is_capitalised(at))
    is_everyday = is_real and token.frequency >= _EVERYDAY_WORD
    alike = (
        *_slips(token, index.short_keys, is_real),
        *_forms(sentence, token.key, is_real, is_everyday),
    )
    for key, quality in alike:
        hits |= dict.fromkeys(index.naming(key), quality)
    return hits


def slips_of(sentence: Sentence, at: int, keys: list[str]) -> set[str]:
    """Those of some other words that this one misspells, if no frame holds it."""
    token = sentence[at]
    if token.frequency >= _REAL_WORD or not _may_be_misspelt(sentence, at):
        return set()
    return set() if word_hits(sentence, at) else {key for key, _ in _slips(token, keys, False)}


def _may_be_misspelt(sentence: Sentence, at: int) -> bool:
    """Whether it is a long enough word that means nothing else here."""
    token = sentence[at]
    if not token.is_content or len(token.word) < _SHORTEST or not token.key.isalpha():
        return False
    is_known = token.scales or token.measures or sentence.fields(at)
    return not (is_known or token.is_numeral)


def _slips(token: Token, keys: list[str], is_real: bool) -> Iterator[tuple[str, float]]:
    """The keys that are a slip of the keyboard away: "cedar" for "cedra"."""
    # A slip hides an ending from the stemmer, which writes "family" as "famili".
    typed = {token.key, token.word, re.sub("y$", "i", token.word)}
    forms = set() if is_real else set(typed)
    if not is_unspaced(token.key):
        # Brands are also typed in Cyrillic.
        forms |= {anyascii(form) for form in typed} - typed
    most = 2 if len(token.word) >= _LONG_WORD else 1
    for form in sorted(forms):
        for key, slips, _ in process.extract(form, keys, scorer=OSA.distance, score_cutoff=most):
            starts_alike = len(key) >= _SHORTEST and key[0] == form[0]
            if starts_alike or (slips == 1 and len(key) > _SHORTEST):
                yield key, _CLOSE - _PER_SLIP * slips


def _forms(
    sentence: Sentence, said: str, is_real: bool, is_everyday: bool
) -> Iterator[tuple[str, float]]:
    """Held words that this one is an inflection, a clipping or a compound of."""
    keys, inflects = sentence.index.short_keys, sentence.vocabulary.no_articles
    for key in keys:
        overlaps = said in key or key in said
        if overlaps and not is_real and _is_run_together(sentence, said, key):
            yield key, _CLOSE
        elif overlaps and (quality := _overlap(sentence, said, key, is_everyday)):
            yield key, quality
        elif inflects and _share_root(said, key):
            yield key, _DERIVED


def _is_run_together(sentence: Sentence, said: str, key: str) -> bool:
    """As "oakdesk" is of the held words "oak" and "desk"."""
    return len(key) > 1 and said.startswith(key) and said[len(key) :] in sentence.index.short_keys


def _overlap(sentence: Sentence, said: str, key: str, is_everyday: bool) -> float:
    """How well two words match, of which one holds the other."""
    vocabulary = sentence.vocabulary
    short, long = sorted((said, key), key=len)
    if len(short) < _SHORTEST:
        return 0.0
    has_ending = long.startswith(short) and len(long) - len(short) <= _LONGEST_ENDING
    if has_ending and vocabulary.language != "en":
        return _CLOSE
    is_compound = vocabulary.compounds and (long.startswith(short) or long.endswith(short))
    is_clipped = key.startswith(said) and not is_everyday
    ends_coinage = key.endswith(said) and key not in vocabulary.frequencies
    return _PART if is_compound or is_clipped or ends_coinage else 0.0


def _share_root(one: str, other: str) -> bool:
    """Whether all but the last letter of the shorter word start the longer one."""
    short, long = sorted((one, other), key=len)
    return len(short) >= _SHORTEST and long.startswith(short[: max(_SHORTEST, len(short) - 1)])
