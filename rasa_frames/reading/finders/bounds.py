"""Finds bounds on amounts and times: "under 100", "cheaper than 50", "before 3pm"."""

import operator
from collections.abc import Callable
from typing import NamedTuple

from rasa_frames.language.pack import MONEY, TIME
from rasa_frames.language.token import HOUR, LONGEST_MONTH, Moment, Token
from rasa_frames.reading.finders.orders import find_order
from rasa_frames.reading.quantities import (
    TELLING_NUMBER,
    Amounts,
    Quantity,
    counted_by,
    read_quantity,
)
from rasa_frames.reading.sentence import NOUNS, Sentence
from rasa_frames.reading.terms import Filter
from rasa_frames.reading.times import as_clock, timed_values

Relation = Callable[[float, float], bool]
"""Whether what is held, the first, is within the limit that was said."""

_RELATIONS: dict[str, Relation] = {
    "under": operator.lt,
    "over": operator.gt,
    "at_most": operator.le,
    "at_least": operator.ge,
}
_TAILS = ("or_less", "or_more")
_MORNING = 7 * HOUR
"""Nobody means three in the night."""
_NEAR = 2.5
"""A limit within this factor of the prices is on them."""
_TINY = 1e-9


class _Opening(NamedTuple):
    """The words before the limit, such as "cheaper than"."""

    relation: Relation | None
    end: int
    path: str | None = None


def find_bound(sentence: Sentence, start: int) -> Filter | None:
    token = sentence[start]
    opening = _opening(sentence, start)
    if opening is None:
        if not (token.is_numeral or token.currency or token.moment or token.has("a")):
            return None
        return _with_tail(sentence, start) or _span(sentence, start)
    relation, at = opening.relation, _past_article(sentence, opening.end)
    said = read_quantity(sentence, at)
    is_bare = said is not None and said.amounts is None
    if sentence[at].moment or (relation and is_bare and _is_hour(sentence, start, at)):
        if relation is None:
            return _time_with_tail(sentence, start, at)
        return _time_bound(sentence, start, at, at + 1, relation)
    if sentence[at].unit and sentence[at - 1].has("a"):
        # "Under an hour".
        said = Quantity((1.0,), at + 1, unit=sentence[at].unit, amounts=counted_by(sentence, at))
    if said is None or _is_pronoun(sentence[at], said):
        return None
    if relation is None or token.has("between"):
        return _between(sentence, start, said, opening)
    if token.has("above", "below", "through") and _is_place(sentence, said):
        return None
    pairs = _bounded(sentence, said, opening.path)
    return _filter(sentence, start, said, pairs, [(relation, said.numbers[0])])


def _opening(sentence: Sentence, start: int) -> _Opening | None:
    token = sentence[start]
    if (order := find_order(sentence, start)) and sentence[order.end].has("than"):
        return _Opening(operator.gt if order.sign > 0 else operator.lt, order.end + 1, order.path)
    if not token.has("between", *_RELATIONS):
        return None
    return _Opening(next((r for cue, r in _RELATIONS.items() if token.has(cue)), None), start + 1)


def _past_article(sentence: Sentence, at: int) -> int:
    """Past that of "under a hundred", "onder de 100" and "before the 5th of May"."""
    token, after = sentence[at], sentence[at + 1]
    is_indefinite = token.has("a") and not token.numbers
    is_measured = sentence[at + 2].currency or sentence[at + 2].unit
    is_sum = after.numbers and (after.numbers[0] >= TELLING_NUMBER or is_measured)
    is_noun = any(later.has(*NOUNS) for later in sentence.tokens[at + 2 : at + 4])
    is_limit = after.moment or (is_sum and not is_noun)
    return at + 1 if is_indefinite or (token.has("the") and is_limit) else at


def _is_pronoun(token: Token, said: Quantity) -> bool:
    """The "one" of "the above one"."""
    return token.has("offer") and said.amounts is None


def _tail_relation(tail: Token) -> Relation:
    return operator.le if tail.has("or_less") else operator.ge


def _with_tail(sentence: Sentence, start: int) -> Filter | None:
    """As in "100 or less" and "3+ bedrooms", but not "2 plus the third"."""
    if sentence[start].moment:
        return _time_with_tail(sentence, start, start)
    said = read_quantity(sentence, start)
    if said is None or _is_pronoun(sentence[start], said):
        return None
    tail = next((at for at in (start + 1, said.end) if sentence[at].has(*_TAILS)), None)
    if tail is None:
        return None
    said = said._replace(end=max(said.end, tail + 1))
    if sentence[said.end].numbers or sentence[tail + 1].has("the"):
        return None
    pairs = _bounded(sentence, said)
    limits = [(_tail_relation(sentence[tail]), said.numbers[0])]
    return _filter(sentence, start, said, pairs, limits) if pairs else None


def _span(sentence: Sentence, start: int) -> Filter | None:
    """As in "100-150" and "from 80 to 120". Two amounts that offers have name those offers."""
    lower = read_quantity(sentence, start)
    if lower is None or not sentence[lower.end].has("through") or sentence.arguments:
        return None
    upper = read_quantity(sentence, lower.end + 1)
    if upper is None or not TELLING_NUMBER <= lower.numbers[0] < upper.numbers[0]:
        return None
    held = {amount.number for _, amount in sentence.amounts}
    if held.issuperset((lower.numbers[0], upper.numbers[0])):
        return None
    return _between(sentence, start, lower, _Opening(None, start))


def _between(sentence: Sentence, start: int, lower: Quantity, opening: _Opening) -> Filter | None:
    """As in "between 50 and 80"; "between 1 and 3" compares two offers."""
    if not sentence[lower.end].has("and", "through"):
        return None
    if (upper := read_quantity(sentence, lower.end + 1)) is None:
        return None
    is_told = upper.amounts and any(h.own for h, _ in upper.amounts)
    said = upper if is_told or upper.currency or upper.unit else lower._replace(end=upper.end)
    if said.amounts is None and upper.numbers[0] <= len(sentence.view.candidates):
        return None
    pairs = _bounded(sentence, said, opening.path)
    limits = [(_RELATIONS["at_least"], lower.numbers[0]), (_RELATIONS["at_most"], upper.numbers[0])]
    return _filter(sentence, start, said, pairs, limits) if pairs or opening.relation else None


def _filter(
    sentence: Sentence,
    start: int,
    said: Quantity,
    pairs: Amounts,
    limits: list[tuple[Relation, float]],
) -> Filter:
    matches = (
        (holding, 1.0)
        for holding, amount in pairs
        if all(relation(amount.in_unit(said.unit), limit) for relation, limit in limits)
    )
    return Filter.of((start, said.end), "bound", sentence.text(start, said.end), matches)


def _is_place(sentence: Sentence, said: Quantity) -> bool:
    """In "the one after 2" it counts in the list, unless some price is about as small."""
    number = said.numbers[0]
    is_in_list = number % 1 == 0 and number <= len(sentence.view.candidates)
    if said.amounts is not None or not is_in_list:
        return False
    prices = (a.number for h, a in _bounded(sentence, said) if MONEY in h.value.measures)
    return all(price > 2 * number for price in prices)


def _bounded(sentence: Sentence, said: Quantity, path: str | None = None) -> Amounts:
    """The one field that a bound is on: money if that is near, else the nearest in size."""
    kinds = ("measured",) if said.amounts is None else ("measured", "text")
    by_path: dict[str, Amounts] = {}
    for holding, amount in said.among(sentence):
        value = holding.value
        is_offered = holding.own and sentence.turn.frames[holding.frame].is_offer
        if is_offered and value.kind in kinds and path in (None, value.field.path):
            by_path.setdefault(value.field.path, []).append((holding, amount))

    def distance(pairs: Amounts) -> tuple[bool, bool, float]:
        shown = [(h, amount) for h, amount in pairs if h.frame in sentence.view.listed]
        sizes = [abs(amount.in_unit(said.unit)) for _, amount in shown or pairs]
        number = abs(said.numbers[0])
        factor = max(min(sizes) / (number or _TINY), number / (max(sizes) or _TINY), 1)
        is_near_price = MONEY in pairs[0][0].value.measures and factor < _NEAR
        return not shown, not is_near_price, factor

    return min(by_path.values(), key=distance, default=[])


def _is_hour(sentence: Sentence, start: int, at: int) -> bool:
    """As in "after 3" among offers that have times."""
    token = sentence[start]
    is_after = token.has("below") and token.has("over")
    is_temporal = is_after or token.has("earlier") or any(s.measure == TIME for s in token.scales)
    if not (is_temporal and as_clock(sentence[at])):
        return False
    shown = (h.value for h in sentence.index.timed if h.frame in sentence.view.listed)
    return any(moment.minutes for value in shown for moment in value.moments)


def _time_with_tail(sentence: Sentence, start: int, at: int) -> Filter | None:
    """As in "3pm or later"."""
    tail = sentence[at + 1]
    if not tail.has(*_TAILS):
        return None
    return _time_bound(sentence, start, at, at + 2, _tail_relation(tail))


def _time_bound(
    sentence: Sentence, start: int, at: int, end: int, relation: Relation
) -> Filter | None:
    said = sentence[at].moment or as_clock(sentence[at])
    if said is None or not (said.minutes or said.month):
        return None
    timed = [(h, weight) for h, weight in timed_values(sentence, start) if h.own]
    top = max((weight for _, weight in timed), default=0)
    matches = (
        (holding, 1.0)
        for holding, weight in timed
        if weight == top and any(_fits(held, relation, said) for held in holding.value.moments[:2])
    )
    return Filter.of((start, end), "bound", sentence.text(start, end), matches)


def _fits(held: Moment, relation: Relation, said: Moment) -> bool:
    if said.month:
        day = held.day or 0
        limit = said.month * LONGEST_MONTH + (said.day or day)
        return relation(held.month * LONGEST_MONTH + day, limit) if held.month else False
    limit = next((minute for minute in said.minutes if minute >= _MORNING), said.minutes[0])
    return bool(held.minutes) and relation(held.minutes[0], limit)
