"""How like a held value one is that NLU tagged."""

from functools import lru_cache

from rapidfuzz.distance import OSA

from rasa_frames.language.entries import Unit
from rasa_frames.language.lexicon import Lexicon
from rasa_frames.language.pack import TIME
from rasa_frames.language.token import DAY, Moment
from rasa_frames.reading.quantities import number_match
from rasa_frames.reading.terms import WHOLE
from rasa_frames.reading.times import moment_match
from rasa_frames.reading.values import Value

_DAYS_A_WEEK = 7
_WEEK = Unit(TIME, _DAYS_A_WEEK * DAY)
_SAME_LETTERS, _NEARLY, _SAME_WORDS, _VAGUER, _INITIALS = 1.05, 0.95, 0.9, 0.8, 0.75
_ONE_SLIP, _CLIPPED, _TWO_SLIPS = 0.8, 0.75, 0.7
_CHANCE = 0.3
"""A lower similarity counts as none."""
_SHORTEST, _LONG_WORD = 4, 6
"""The letters that a word needs to be matched with one slip, and with two."""


@lru_cache(maxsize=8192)
def similarity(said: Value, held: Value, lexicon: Lexicon) -> float:
    if said.key == held.key:
        return 1 + WHOLE
    if "id" in (said.kind, held.kind):
        return 0.0
    has_text = "text" in (said.kind, held.kind)
    may_be_name = has_text and said.amounts
    if said.moments and held.moments and not may_be_name:
        return max(_moment_similarity(one, two) for one in said.moments for two in held.moments)
    words = [key for key in said.keys if key[:1].isalpha()]
    ours = [key for key in words if key not in lexicon.vocabulary.common] or words
    denied = held.denied - said.denied
    theirs = [key for key in held.keys if key[:1].isalpha() and key not in denied]
    both_have_words = bool(ours and theirs)
    if _numbers(said) and _numbers(held):
        # "Gate 5" is not "Room 5".
        differ_in_words = has_text and both_have_words and not _words_found(ours, theirs)
        return 0.0 if differ_in_words else _number_similarity(said, held)
    return _text_similarity(ours, theirs) if both_have_words else 0.0


def _moment_similarity(said: Moment, held: Moment) -> float:
    # Duckling gives a day, or a month, as its first midnight.
    said = said._replace(minutes=tuple(filter(None, said.minutes)))
    vaguer = _VAGUER * moment_match(held, said) if said.month == held.month else 0.0
    return max(moment_match(said, held), vaguer)


def _numbers(value: Value) -> list[float]:
    """Its amounts, its weeks as days, and its days of the month."""
    weeks = [_DAYS_A_WEEK * amount.number for amount in value.amounts if amount.unit == _WEEK]
    days = [float(moment.day) for moment in value.moments if moment.day]
    return [amount.number for amount in value.amounts] + weeks + days


def _number_similarity(said: Value, held: Value) -> float:
    currencies = {amount.currency for amount in (*said.amounts, *held.amounts)} - {None}
    if len(currencies) > 1:
        return 0.0
    others = _numbers(held)
    return _NEARLY * max(number_match(one, two) for one in _numbers(said) for two in others)


def _text_similarity(ours: list[str], theirs: list[str]) -> float:
    """Word by word, run together as in "newyork", or by initials as in "NY" and "NYC"."""
    joined = _word_match("".join(ours), "".join(theirs))
    initials = "".join(key[0] for key in theirs)
    is_abbreviation = len(initials) > 1 and ours[0] in (initials, initials + "c")
    score = max(
        _SAME_WORDS * _words_found(ours, theirs) / len(ours),
        _SAME_LETTERS if joined == 1 else _NEARLY * joined,
        _INITIALS * is_abbreviation,
    )
    return score if score >= _CHANCE else 0.0


def _words_found(ours: list[str], theirs: list[str]) -> float:
    return sum(max(_word_match(key, other) for other in theirs) for key in ours)


def _word_match(said: str, held: str) -> float:
    """1 for the same word, less for a slip of the keyboard or a clipped form, else 0."""
    if said == held:
        return 1.0
    shorter = min(len(said), len(held))
    if shorter < _SHORTEST:
        return 0.0
    if held.startswith(said):
        return _CLIPPED
    slips, starts_alike = OSA.distance(said, held, score_cutoff=2), said[0] == held[0]
    if slips == 1 and (starts_alike or shorter > _SHORTEST):
        return _ONE_SLIP
    return _TWO_SLIPS if slips == 2 and starts_alike and shorter >= _LONG_WORD else 0.0
