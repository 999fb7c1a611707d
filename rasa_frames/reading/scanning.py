"""Cuts a sentence into terms. At each place the longest wins, and then the first finder."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from rasa_frames.reading.arguments import Tagged
from rasa_frames.reading.names import find_flag, find_id, find_name, find_task
from rasa_frames.reading.orders import find_order
from rasa_frames.reading.positions import find_position, find_shelf
from rasa_frames.reading.quantities import TELLING_NUMBER, find_amount, find_bound, find_moment
from rasa_frames.reading.sentence import Sentence
from rasa_frames.reading.terms import Aside, Filter, FilterKind, Order, Position, Term
from rasa_frames.reading.turn import ANAPHOR, MENTION, ORDINAL

FINDERS: tuple[Callable[[Sentence, int], Term | None], ...] = (
    find_id,
    find_shelf,
    find_bound,
    find_moment,
    find_flag,
    find_task,
    find_name,
    find_order,
    find_position,
    find_amount,
)


def scan(sentence: Sentence, arguments: Sequence[Tagged]) -> tuple[Term, ...]:
    terms: list[Term] = []
    at, size = 0, len(sentence.tokens)
    while at < size:
        found = [term for finder in FINDERS if (term := finder(sentence, at))]
        term = max(found, key=lambda term: (term.end, _rank(sentence, term)), default=None)
        end = term.end if term else at + 1
        for n, (start, stop) in enumerate(sentence.places):
            if at <= start < end and stop > start:
                term = _with_argument(sentence, term, n, arguments[n])
        terms += [term] if term else []
        at = max(at + 1, term.end if term else 0)
    return (*terms, *_unwritten(sentence, arguments))


def _rank(sentence: Sentence, term: Term) -> int:
    """Between equally long readings: a guess gives way, and so does what is not in view."""
    if isinstance(term, Aside):
        return -2 if term.unknown else -1
    if isinstance(term, Filter) and term.kind in ("name", "word", "text"):
        if term.kind == "text":
            return -1 if sentence[term.start].scales or term.end > term.start + 1 else 0
        return (
            -1
            if term.scores.keys().isdisjoint(sentence.view.candidates)
            and sentence[term.start].scales
            else 0
        )
    if isinstance(term, Filter) and term.kind == "moment" and not term.scores:
        return -1
    return 1 if isinstance(term, Order) and term.degree else 0


def _with_argument(sentence: Sentence, term: Term | None, n: int, tagged: Tagged) -> Term | None:
    """What NLU says of these words, laid over what they were read as."""
    (start, end), argument = sentence.places[n], tagged.argument
    if tagged.place is not None:
        is_known = argument.slot == ORDINAL and term is not None
        return term if is_known else Position(start, end, tagged.place, telling=True)
    if tagged.value is None or argument.slot in (MENTION, ANAPHOR, ORDINAL):
        return term
    if end == start + 1 and sentence[start].has("offer") and sentence[start].numbers and not term:
        return None
    is_date = bool(tagged.value.moments) or argument.fills and not tagged.value.amounts
    if (
        isinstance(term, Position)
        and term.end >= end
        and not (is_date or argument.fills and term.bare and not term.telling)
    ):
        is_value = argument.fills and sentence[start].ordinal and "time" in tagged.value.measures
        if not is_value:
            return term
    if isinstance(term, Filter) and term.end >= end and term.scores and term.kind != "text":
        is_same = (term.start, term.end) == (start, end) and term.kind in ("name", "word")
        if not is_same and (term.kind != "number" or term.end > end or not tagged.matches):
            return replace(term, triple=n, fills=argument.fills)
    if isinstance(term, Order) and term.end >= end and not tagged.matches and not argument.fills:
        return term
    found = _argument_filter(sentence, n, tagged)
    if (
        isinstance(term, Filter)
        and (term.start, term.end) == (start, end)
        and term.kind != "number"
    ):
        # A tagged colour is also a member of an offer's `colors`.
        matches = [(h, s) for h, s in term.matches.items() if h.value.kind != "prose"]
        kind = term.kind if matches and term.kind != "text" else found.kind
        both = Filter.of((start, end), kind, found.label, (*found.matches.items(), *matches))
        found = replace(found, kind=kind, matches=both.matches, scores=both.scores, own=both.own)
    return replace(
        found,
        start=min(start, term.start if term else start),
        end=max(end, term.end if term else end),
    )


def _argument_filter(sentence: Sentence, n: int, tagged: Tagged) -> Filter:
    value, argument = tagged.value, tagged.argument
    assert value is not None
    is_title = any(map(sentence.index.is_title, tagged.matches))
    kinds: dict[str, FilterKind] = {
        "flag": "flag",
        "id": "id",
        "measured": "moment" if value.moments else "number",
    }
    kind = kinds.get(value.kind, "name" if is_title or not argument.fills else "word")
    is_small = (
        kind == "flag" or kind == "number" and all(a.number < TELLING_NUMBER for a in value.amounts)
    )
    found = Filter.of(
        sentence.places[n], kind, str(value.raw)[:60], tagged.matches.items(), not is_small
    )
    return replace(found, triple=n, fills=argument.fills)


def _unwritten(sentence: Sentence, arguments: Sequence[Tagged]) -> Iterator[Term]:
    """A button's entities have no words."""
    for n, (tagged, (start, end)) in enumerate(zip(arguments, sentence.places, strict=True)):
        if start == end and tagged.place is not None:
            yield Position(start, end, tagged.place, telling=True)
        elif (
            start == end
            and tagged.value
            and tagged.argument.slot not in (MENTION, ANAPHOR, ORDINAL)
        ):
            yield _argument_filter(sentence, n, tagged)
