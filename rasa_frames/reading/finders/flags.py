"""Finds what an offer has or lacks: "with drawers", "free delivery", "in euros"."""

from collections.abc import Iterable

from rasa_frames.language.pack import MONEY
from rasa_frames.reading.fields import Field
from rasa_frames.reading.finders.names import find_name
from rasa_frames.reading.finders.naming import GRAMMAR
from rasa_frames.reading.index import Holding
from rasa_frames.reading.sentence import NOUNS, Sentence
from rasa_frames.reading.terms import Aside, Filter

_NO_FIELD = (*GRAMMAR, *NOUNS, "numbered", "accept")
_DIRECT, _STOPS = "direct", "stops"
_EMPTY = ("none", "")


def find_flag(sentence: Sentence, start: int) -> Filter | None:
    """A field that says yes or no, that costs nothing, or that only some offers have."""
    token, index = sentence[start], sentence.index
    if token.has("the") and not sentence.fields(start):
        return None
    if token.currency and sentence[start - 1].has("of"):
        return _flag(sentence, start, start + 1, _priced_in(sentence, token.currency))
    describes = token.is_content or sentence[start + 1].is_content
    if not (describes or sentence.fields(start) or token.has("gratis")):
        return None
    is_free = token.has("gratis") and not sentence.fields(start)
    at = start + 1 if is_free and sentence.fields(start + 1) else start
    if (named := _named_fields(sentence, at)) is None:
        return None
    fields, end = named
    holdings = [h for h in index.of(fields) if h.own and index.frames[h.frame].is_offer]
    if flags := [holding for holding in holdings if holding.value.flag is not None]:
        matches = [(holding, 1.0) for holding in flags if holding.value.flag]
        matches += _in_words(sentence, at, end, flags)
        return Filter.of((start, end), "flag", sentence.text(start, end), matches)
    if is_free:
        having = [h for h in holdings or _prices(sentence) if h.value.magnitude == 0]
    elif _DIRECT in token.measures and not (fields or find_name(sentence, at)):
        stops = index.of([field for field in index.fields if _STOPS in field.measures])
        having = [h for h in stops if h.own and h.value.magnitude == 0]
    else:
        having = _had_by_some(sentence, at, end, holdings)
    return _flag(sentence, start, end, having) if having else None


def find_waiver(sentence: Sentence, start: int) -> Aside | None:
    """A feature that the user can do without counts neither for an offer nor against it."""
    if not sentence[start].has("waive") or sentence.turn.has("negate"):
        return None
    at = start + 1 + sentence[start + 1].has("a")
    feature = find_flag(sentence, at) or find_name(sentence, at)
    if feature is None or feature.identifies or sentence[feature.end].has(*NOUNS):
        return None
    return Aside(start, feature.end)


def _flag(sentence: Sentence, start: int, end: int, holdings: Iterable[Holding]) -> Filter:
    return Filter.of((start, end), "flag", sentence.text(start, end), ((h, 1.0) for h in holdings))


def _prices(sentence: Sentence) -> list[Holding]:
    return [h for h in sentence.index.holdings if h.own and MONEY in h.value.measures]


def _priced_in(sentence: Sentence, currency: str) -> list[Holding]:
    return [
        holding
        for holding in _prices(sentence)
        if sentence.index.told[holding.frame].currency == currency
        or any(amount.currency == currency for amount in holding.value.amounts)
    ]


def _named_fields(sentence: Sentence, at: int) -> tuple[list[Field], int] | None:
    """The fields that the words here name, and where those end. None for grammar."""
    token, second = sentence[at], sentence.past_dash(at + 1)
    fields, end = sentence.fields(at), at + 1
    # "Water proof" and "wi-fi" are one word in a field's name.
    joined = token._replace(key=token.word + sentence[second].key, measures=())
    is_stray_letter = len(token.word) < 2 and not fields
    if sentence[at + 1].word and (both := sentence.index.named(joined)):
        fields, end = both, second + 1
    elif token.has(*_NO_FIELD) or is_stray_letter:
        return None
    while shared := [f for f in fields if f in sentence.fields(sentence.past_dash(end))]:
        fields, end = shared, sentence.past_dash(end) + 1
    return fields, end


def _in_words(
    sentence: Sentence, at: int, end: int, flags: list[Holding]
) -> list[tuple[Holding, float]]:
    """The frames that have no such flag, but have its name among their values."""
    named = find_name(sentence, at)
    if named is None or named.end != end:
        return []
    flagged = {holding.frame for holding in flags}
    return [(h, score) for h, score in named.matches.items() if h.frame not in flagged]


def _had_by_some(sentence: Sentence, at: int, end: int, holdings: list[Holding]) -> list[Holding]:
    """As in "with a garden", where some offer has none; but not "with a garden of 20 sqm"."""
    having = [h for h in holdings if h.value.magnitude != 0 and h.value.key not in _EMPTY]
    if not having or sentence[end].numbers or sentence[end].has("of"):
        return []
    is_lacked = not {holding.frame for holding in having}.issuperset(sentence.view.candidates)
    is_had = any(sentence[at - back].has("with", "without", "no") for back in (1, 2))
    return having if is_lacked and is_had else []
