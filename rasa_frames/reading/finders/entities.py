"""Lays the entities that NLU tagged over what their words were read as."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from rasa_frames.language.pack import TIME
from rasa_frames.reading.arguments import POINTING_SLOTS, Tagged
from rasa_frames.reading.quantities import TELLING_NUMBER
from rasa_frames.reading.sentence import Sentence
from rasa_frames.reading.terms import Filter, FilterKind, Order, Position, Term
from rasa_frames.reading.turn import ORDINAL
from rasa_frames.reading.values import Value

_LONGEST_LABEL = 60
_ASKED_FIELD = "attribute"
"""The entity by which a knowledge-base bot tags what is asked, which names no offer."""


def with_argument(sentence: Sentence, term: Term | None, n: int, tagged: Tagged) -> Term | None:
    """The term for the words of argument `n`, which the finders read as `term`."""
    (start, end), argument, value = sentence.places[n], tagged.argument, tagged.value
    if tagged.place is not None:
        is_known = argument.slot == ORDINAL and term is not None
        return term if is_known else Position(start, end, tagged.place, telling=True)
    if value is None or argument.slot in POINTING_SLOTS:
        return term
    if argument.slot == _ASKED_FIELD and not (argument.fills or tagged.matches):
        return term
    if term is None:
        # Duckling tags the "one" of "that one".
        is_pronoun = end == start + 1 and sentence[start].has("offer") and sentence[start].numbers
        return None if is_pronoun else _filter(sentence, n, tagged, value)
    if term.end >= end:
        if isinstance(term, Position) and not _is_no_place(sentence, n, term, value):
            return term
        if isinstance(term, Filter) and _says_more(term, (start, end), tagged):
            return replace(term, triple=n, fills=argument.fills)
        if isinstance(term, Order) and not (tagged.matches or argument.fills):
            return term
    found = _filter(sentence, n, tagged, value)
    if isinstance(term, Filter) and (term.start, term.end) == (start, end):
        found = _merged(found, term)
    return replace(found, start=min(start, term.start), end=max(end, term.end))


def unwritten(sentence: Sentence, arguments: Sequence[Tagged]) -> Iterator[Term]:
    """A button's entities have no words."""
    for n, (tagged, (start, end)) in enumerate(zip(arguments, sentence.places, strict=True)):
        if start < end:
            continue
        if tagged.place is not None:
            yield Position(start, end, tagged.place, telling=True)
        elif tagged.value and tagged.argument.slot not in POINTING_SLOTS:
            yield _filter(sentence, n, tagged, tagged.value)


def _is_no_place(sentence: Sentence, n: int, term: Position, value: Value) -> bool:
    """Whether the entity is right instead: a date such as "the 3rd", or the 2 of "for 2"."""
    if value.moments:
        return True
    is_guess = term.bare and not term.telling
    is_day = sentence[sentence.places[n][0]].ordinal and TIME in value.measures
    return sentence.arguments[n].fills and bool(not value.amounts or is_guess or is_day)


def _says_more(term: Filter, place: tuple[int, int], tagged: Tagged) -> bool:
    """As "under 100" and "100 euros" do of a tagged "100"."""
    if not term.scores or term.kind == "text":
        return False
    if term.kind in ("name", "word"):
        return (term.start, term.end) != place
    return term.kind != "number" or term.end > place[1] or not tagged.matches


def _merged(found: Filter, term: Filter) -> Filter:
    """A tagged value may also be a member of a list that an offer holds under another name."""
    if term.kind == "number":
        return found
    matches = [(h, score) for h, score in term.matches.items() if h.value.kind != "prose"]
    kind = term.kind if matches and term.kind != "text" else found.kind
    both = Filter.of((term.start, term.end), kind, found.label, (*found.matches.items(), *matches))
    return replace(found, kind=kind, matches=both.matches, scores=both.scores, own=both.own)


def _filter(sentence: Sentence, n: int, tagged: Tagged, value: Value) -> Filter:
    kind, label = _kind(sentence, tagged, value), str(value.raw)[:_LONGEST_LABEL]
    is_small = kind == "number" and all(a.number < TELLING_NUMBER for a in value.amounts)
    telling = kind != "flag" and not is_small
    found = Filter.of(sentence.places[n], kind, label, tagged.matches.items(), telling)
    return replace(found, triple=n, fills=tagged.argument.fills)


def _kind(sentence: Sentence, tagged: Tagged, value: Value) -> FilterKind:
    if value.kind == "measured":
        return "moment" if value.moments else "number"
    if value.kind in ("flag", "id"):
        return "flag" if value.kind == "flag" else "id"
    is_title = any(map(sentence.index.is_title, tagged.matches))
    return "name" if is_title or not tagged.argument.fills else "word"
