"""Finds amounts, times and dates, and bounds on them: "the 60 euro one", "before 3pm"."""

import math
import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

from rasa_frames.language.pack import MONEY, TIME
from rasa_frames.language.token import Moment, Token
from rasa_frames.language.vocabulary import Unit
from rasa_frames.reading.index import Holding
from rasa_frames.reading.orders import find_order
from rasa_frames.reading.sentence import NOUNS, Sentence
from rasa_frames.reading.terms import Aside, Filter
from rasa_frames.reading.values import Amount

TELLING_NUMBER = 32
"""Numbers from here on rarely match by chance, as counts and days of the month do."""
_BOUNDS: dict[str, Callable[[float, float], bool]] = {
    "under": lambda held, said: held < said,
    "over": lambda held, said: held > said,
    "at_most": lambda held, said: held <= said,
    "at_least": lambda held, said: held >= said,
}
_ONE_SIGN = ({"USD", "CAD", "AUD", "NZD", "MXN"}, {"JPY", "CNY"})
_LATER_FIELD = 0.85
"""Of an offer's several times, people mean the first, such as a departure."""


class Quantity(NamedTuple):
    """A number with what the words around it say of it."""

    numbers: tuple[float, ...]
    end: int
    currency: str | None = None
    unit: Unit | None = None
    amounts: list[tuple[Holding, Amount]] | None = None
    """The amounts that it can be one of; None if no word tells."""


def read_quantity(sentence: Sentence, start: int) -> Quantity | None:
    at = start + bool(sentence[start].currency)
    token, end = sentence[at], at + 1
    after = sentence.past_dash(end) + sentence[end].has("around", "or_more")
    numbers = token.numbers
    if (
        not numbers
        and (token.ordinal or 0) > 0
        and (
            sentence.fields(after)
            or token.is_figure
            and sentence[start - 1].has("under", "at_most")
            and not sentence[start - 1].has("above", "below")
        )
    ):
        numbers = (float(token.ordinal or 0),)
    if not numbers:
        return None
    word = sentence[after]
    cents = sentence[after + 1]
    if (
        (word.currency or word.has("and", "with"))
        and cents.word.isdecimal()
        and len(cents.word) == 2
    ):
        # "9€50" and "12 e 50", where something costs just that.
        total, money = numbers[0] + int(cents.word) / 100, _money(sentence)
        if any(math.isclose(amount.number, total) for _, amount in money):
            return Quantity((total,), after + 2, word.currency, amounts=money)
    if currency := sentence[start].currency or word.currency:
        end = after + 1 if word.currency else end
        return Quantity(
            numbers, _past_rate(sentence, end), currency, amounts=_money(sentence, currency)
        )
    if word.has("cents") and (money := _money(sentence)) and not _counted(sentence, after):
        return Quantity((numbers[0] / 100,), after + 1, amounts=money)
    if _past_rate(sentence, end) > end and (money := _money(sentence)):
        return Quantity(numbers, _past_rate(sentence, end), amounts=money)
    if (counted := _counted(sentence, after)) is not None:
        multiple = sentence.vocabulary.multiples.get(word.word)
        if multiple:
            numbers, counted = (
                (*numbers, numbers[0] * multiple),
                [*counted, *_money(sentence) * word.glued],
            )
        return Quantity(numbers, after + 1, unit=word.unit, amounts=counted)
    # "Crew of 3", "rating is 4.5", "size 10".
    before = start - 1
    while sentence[before].has("of", "is", "around", *_BOUNDS) and not sentence.fields(before):
        before -= 1
    is_unit = token.has("offer") or sentence[before - 1].numbers or sentence[before].has("numbered")
    named = None if is_unit else _named(sentence, before)
    return Quantity(numbers, end, amounts=named or None)


def _past_rate(sentence: Sentence, at: int) -> int:
    """Past "a month" in "12 a month"."""
    return at + 2 if sentence[at].has("per") and sentence[at + 1].unit else at


def _money(sentence: Sentence, currency: str | None = None) -> list[tuple[Holding, Amount]]:
    """Sums of money, but none in another currency."""
    found = [
        (holding, amount, amount.currency or sentence.index.told[holding.frame].currency)
        for holding, amount in _amounts(sentence)
        if amount.currency
        or MONEY in holding.value.measures
        or not holding.value.measures
        and holding.value.kind == "measured"
        and not amount.unit
        and not amount.beside
    ]
    is_held = any(own == currency for *_, own in found)
    alike = {
        currency,
        None,
        *(() if is_held else next((s for s in _ONE_SIGN if currency in s), ())),
    }
    return [(holding, amount) for holding, amount, own in found if currency is None or own in alike]


def _amounts(sentence: Sentence) -> Iterator[tuple[Holding, Amount]]:
    return ((h, amount) for h in sentence.index.holdings for amount in h.value.amounts)


def _named(sentence: Sentence, at: int) -> list[tuple[Holding, Amount]]:
    holdings = sentence.index.of(sentence.fields(at))
    return [(h, amount) for h in holdings if h.value.kind != "prose" for amount in h.value.amounts]


def _counted(sentence: Sentence, at: int) -> list[tuple[Holding, Amount]] | None:
    """The amounts of which the word here is the name or the unit. None if it is neither."""
    word = sentence[at]
    if not word.word or word.numbers or word.has("pause", *NOUNS) and not word.measures:
        return None
    is_word = word.is_content or word.unit or word.measures or word.has("idle")
    found = _named(sentence, at) if is_word else []
    if word.unit:
        # "3 nights" is no `price_per_night`.
        found = [(h, amount) for h, amount in found if MONEY not in h.value.measures]
    found += [
        (holding, amount)
        for holding, amount in (_amounts(sentence) if is_word else ())
        if amount.beside == word.key
        or word.unit
        and amount.unit
        and amount.unit.kind == word.unit.kind
    ]
    if any(holding.own and sentence.turn.frames[holding.frame].is_offer for holding, _ in found):
        return found
    if not (word.measures or word.unit or found) or word.has("with"):
        return None
    # A field whose name no pack knows may be of any unit.
    return found + [
        (holding, amount)
        for holding, amount in _amounts(sentence)
        if holding.value.kind == "measured"
        and (not holding.value.measures or not holding.value.measures.isdisjoint(word.measures))
    ]


def _in_unit(amount: Amount, unit: Unit | None) -> float:
    if unit and amount.unit and amount.unit.kind == unit.kind:
        return amount.number * amount.unit.size / unit.size
    return amount.number


def number_match(said: float, held: float) -> float:
    """People round large numbers and drop decimals."""
    if math.isclose(said, held, rel_tol=1e-9):
        return 1.0
    if said == int(said) and abs(held) >= 5 and abs(said - held) < 1:
        return 0.85 if abs(said - held) <= 0.1 else 0.7
    if (
        said >= 100
        and said % 10 == 0
        and abs(said - held) <= (0.025 if said % 50 == 0 else 0.006) * held
    ):
        return 0.55
    return 0.0


def find_amount(sentence: Sentence, start: int) -> Filter | Aside | None:
    is_rough = sentence[start].has("around")
    at = start + is_rough
    if (said := read_quantity(sentence, at)) is None:
        return None
    token = sentence[at + bool(sentence[at].currency)]
    is_pronoun = token.has("offer", "a") and (
        not said.amounts or sentence[at + 1].has("with", "verb")
    )
    is_group = sentence[at - 1].has("the", "them", "all", "other", "both") and not token.is_figure
    is_group |= (
        sentence[at - 1].has("them", "all", "other")
        or sentence[at + 1].has("with", "ones")
        and sentence[at - 1].has("the")
    )
    if (
        is_pronoun
        or is_group
        and said.amounts is None
        and said.numbers[0] in range(2, 10)
        and not sentence[said.end].has("offer")
    ):
        return None
    pairs = list(_amounts(sentence)) if said.amounts is None else said.amounts
    matches = [
        (
            holding,
            _weight(holding)
            * max(number_match(n, _in_unit(amount, said.unit)) for n in said.numbers),
        )
        for holding, amount in pairs
    ]
    if token.has("offer", "a") and not any(score for _, score in matches):
        return None
    if (
        said.amounts is None
        or "." in token.word
        and not said.currency
        and not any(score for _, score in matches)
    ):
        matches += _as_time(sentence, token)
    is_rough = is_rough or any(
        sentence[n].has("around") for n in (at + 1, said.end) if not sentence[n].has("with")
    )
    if is_rough and (number := said.numbers[0]) and not any(score > 0.9 for _, score in matches):
        gaps = [
            (h, abs(_in_unit(amount, said.unit) / number - 1))
            for h, amount in pairs
            if h.value.kind == "measured"
        ]
        matches = [(holding, 0.9 - 2 * gap) for holding, gap in gaps if gap <= 0.2]
    is_large = said.numbers[0] >= TELLING_NUMBER or said.numbers[0] % 1 > 0
    found = Filter.of(
        (start, said.end), "number", sentence.text(start, said.end), matches, is_large
    )
    is_chance = not (
        is_large or said.amounts or sentence.is_determined(start) or sentence[said.end].has(*NOUNS)
    )
    if (is_chance or sentence[said.end].word == "%" and not found.scores) and (
        sentence[said.end].is_content or sentence[said.end].has("idle", "step") or not found.scores
    ):
        return None if sentence[said.end].has("step", "goal", "back") else Aside(start, said.end)
    return found


def _weight(holding: Holding) -> float:
    return 0.6 if holding.value.kind == "prose" else 1.0


def _as_time(sentence: Sentence, token: Token) -> Iterator[tuple[Holding, float]]:
    """ "The 9", "the 930" and "the 9.30" among times."""
    if (moment := _clock(token)) is not None:
        yield from ((holding, 0.95 * score) for holding, score in _at(sentence, moment))


def _clock(token: Token) -> Moment | None:
    hour, point, minute = token.word.partition(".")
    if not point and token.word.isdecimal() and len(hour) in (3, 4):
        hour, minute = hour[:-2], hour[-2:]
    elif not point and token.numbers:
        hour, minute = f"{token.numbers[0]:g}", "00"
    if not (
        hour.isdecimal()
        and minute.isdecimal()
        and len(minute) == 2
        and int(hour) < 25
        and int(minute) < 60
    ):
        return None
    minutes = int(hour) * 60 + int(minute)
    return Moment((minutes, minutes + 720) if minutes < 720 else (minutes,))


def moment_match(said: Moment, held: Moment) -> float:
    """1 if all that was said fits, a little less for the right hour, else 0."""
    for part in ("month", "day"):
        if getattr(said, part) not in (None, getattr(held, part)):
            return 0.0
    if said.year and held.year and said.year != held.year:
        return 0.0
    if said.weekdays and not said.day and set(said.weekdays).isdisjoint(held.weekdays):
        return 0.0
    if said.period:
        is_inside = any(said.period[0] <= minute < said.period[1] for minute in held.minutes[:1])
        return float(is_inside or held.period == said.period)
    if not said.minutes or said.day and not held.minutes or set(said.minutes) & set(held.minutes):
        return 1.0
    return 0.7 * any(
        0 < minute - hour < 60 for hour in said.minutes if hour % 60 == 0 for minute in held.minutes
    )


def _timed(sentence: Sentence, at: int = -9) -> Iterator[tuple[Holding, float]]:
    """The values with moments, and how likely each is the one meant."""
    named = {field for back in (1, 2, 3) for field in sentence.fields(at - back)}
    first: dict[int, str] = {}
    for holding in sentence.index.holdings:
        value = holding.value
        if value.moments:
            is_clock = value.kind != "prose" and any(moment.minutes for moment in value.moments)
            is_first = (
                not is_clock
                or first.setdefault(holding.frame, value.field.path) == value.field.path
            )
            is_meant = value.field in named or is_first and not named
            yield holding, _weight(holding) * (1.0 if is_meant else _LATER_FIELD)


def _at(sentence: Sentence, said: Moment, at: int = -9) -> Iterator[tuple[Holding, float]]:
    for holding, weight in _timed(sentence, at):
        yield holding, weight * max(moment_match(said, held) for held in holding.value.moments)


def find_moment(sentence: Sentence, at: int) -> Filter | None:
    token, end = sentence[at], at + 1
    moments = [token.moment] if token.moment else []
    if token.word.isdecimal() and sentence[end].word == "/" and sentence[at + 2].word.isdecimal():
        one, two = int(token.word[:4]), int(sentence[at + 2].word[:4])
        moments, end = [Moment(month=one, day=two), Moment(month=two, day=one)], at + 3
    elif (
        sentence.vocabulary.decimal_mark == ","
        and (dotted := re.fullmatch(r"(\d\d?)\.(\d\d?)", token.word))
        and not moments
    ):
        moments = [Moment(month=int(dotted[2]), day=int(dotted[1]))]
    elif not moments and token.ordinal and _is_day(sentence, at):
        moments = [Moment(day=token.ordinal)]
    if not moments:
        return None
    matches = [match for moment in moments for match in _at(sentence, moment, at)]
    if (
        token.moment
        and not any(score for _, score in matches)
        and token.moment.minutes
        and " " in token.word
    ):
        # "Six fifty" may be a sum, and "2h" a length of time.
        hour, minute = divmod(token.moment.minutes[0], 60)
        sums = (hour + minute / 100, hour * 100 + minute)
        spans = [
            (h, 0.9)
            for h, amount in _amounts(sentence)
            if amount.unit
            and amount.unit.kind == TIME
            and h.value.magnitude in (hour * 60 + minute, (hour * 60 + minute) / amount.unit.size)
        ]
        matches = [
            (h, 0.9)
            for h, amount in _amounts(sentence)
            if minute and any(math.isclose(amount.number, n) for n in sums)
        ]
        matches += spans
    if token.moment and not token.is_figure:
        matches += [
            (holding, 0.9)
            for holding in sentence.index.holding(token.key)
            if holding.value.kind == "text"
        ]
    found = Filter.of(
        (at, end),
        "moment",
        sentence.text(at, end),
        matches,
        any(m.minutes or m.day for m in moments),
    )
    return found if found.scores or token.moment else None


def _is_day(sentence: Sentence, at: int) -> bool:
    """Among dates, "the 3rd" is one of them, and "the 3rd one" a position."""
    token, after = sentence[at], sentence[at + 1]
    if (token.ordinal or 0) > len(sentence.view.candidates) or sentence[at - 2].weekday is not None:
        return True
    if after.has(*NOUNS, "from_end") or after.numbers or after.ordinal or after.scales:
        return False
    days = [
        h
        for h, score in _at(sentence, Moment(day=token.ordinal))
        if score and h.own and h.value.kind != "prose"
    ]
    is_on = sentence[at - 2].has("of") and not sentence.asks
    return (token.is_figure or is_on) and any(
        holding.frame in sentence.view.candidates for holding in days
    )


def find_bound(sentence: Sentence, start: int) -> Filter | None:
    token, at, path = sentence[start], start + 1, None
    relation = next((cue for cue in _BOUNDS if token.has(cue)), None)
    if (order := find_order(sentence, start)) and sentence[order.end].has("than"):
        relation, at, path = "over" if order.sign > 0 else "under", order.end + 1, order.path
    if relation is None and not token.has("between"):
        at = start
    at += at > start and (
        sentence[at].has("a")
        and not sentence[at].numbers
        or sentence[at].has("the")
        and bool(sentence[at + 1].moment)
    )
    said = read_quantity(sentence, at)
    if (
        sentence[at].moment
        or relation
        and said
        and said.amounts is None
        and _is_hour(sentence, start, at)
    ):
        if relation is None and sentence[at + 1].has("or_less", "or_more"):
            tail = "at_most" if sentence[at + 1].has("or_less") else "at_least"
            found = _time_bound(sentence, start, at, tail)
            return found and replace(found, end=at + 2)
        return _time_bound(sentence, start, at, relation) if relation else None
    if sentence[at].unit and sentence[at - 1].has("a") and at > start:
        said = Quantity((1.0,), at + 1, unit=sentence[at].unit, amounts=_counted(sentence, at))
    if said is None or sentence[at].has("offer") and said.amounts is None:
        return None
    limits, end = [(relation, said.numbers[0])], said.end
    if token.has("between"):
        if (
            not sentence[end].has("and", "through")
            or (upper := read_quantity(sentence, end + 1)) is None
        ):
            return None
        if (
            upper.amounts is None
            and said.amounts is None
            and upper.numbers[0] <= len(sentence.view.candidates)
        ):
            return None
        limits, end = [("at_least", said.numbers[0]), ("at_most", upper.numbers[0])], upper.end
        said = said if upper.amounts is None else upper
    elif relation is None:
        tail = next((n for n in (at + 1, end) if sentence[n].has("or_less", "or_more")), None)
        if tail is None or sentence[max(tail + 1, end)].numbers or sentence[tail + 1].has("the"):
            return None
        limits, end = (
            [("at_most" if sentence[tail].has("or_less") else "at_least", said.numbers[0])],
            max(end, tail + 1),
        )
    elif (
        said.amounts is None
        and token.has("above", "below", "through")
        and _is_place(sentence, said)
    ):
        return None
    pairs = _bounded(sentence, said, path)
    matches = (
        (holding, 1.0)
        for holding, amount in pairs
        if all(_BOUNDS[str(name)](_in_unit(amount, said.unit), limit) for name, limit in limits)
    )
    return (
        Filter.of((start, end), "bound", sentence.text(start, end), matches)
        if pairs or relation
        else None
    )


def _is_place(sentence: Sentence, said: Quantity) -> bool:
    """ "The one after 2" counts in the list, unless some amount in view is as small."""
    held = [a.number for h, a in _bounded(sentence, said, None) if MONEY in h.value.measures]
    number = said.numbers[0]
    return (
        number % 1 == 0
        and number <= len(sentence.view.candidates)
        and min(held, default=99) > 2 * number
    )


def _bounded(sentence: Sentence, said: Quantity, path: str | None) -> list[tuple[Holding, Amount]]:
    """The one field that a bound is on: money if that is near, else the nearest in size."""
    frames = sentence.turn.frames
    by_path: dict[str, list[tuple[Holding, Amount]]] = {}
    for holding, amount in _amounts(sentence) if said.amounts is None else said.amounts:
        value = holding.value
        is_fit = value.kind == "measured" or said.amounts is not None and value.kind == "text"
        if (
            is_fit
            and holding.own
            and frames[holding.frame].is_offer
            and path in (None, value.field.path)
        ):
            by_path.setdefault(value.field.path, []).append((holding, amount))

    def distance(pairs: list[tuple[Holding, Amount]]) -> tuple[bool, bool, float]:
        shown = [pair for pair in pairs if pair[0].frame in sentence.view.listed]
        sizes = [abs(_in_unit(amount, said.unit)) for _, amount in shown or pairs]
        number = abs(said.numbers[0])
        gap = max(min(sizes) / (number or 1e-9), number / (max(sizes) or 1e-9), 1)
        return not shown, not (MONEY in pairs[0][0].value.measures and gap < 2.5), gap

    return min(by_path.values(), key=distance, default=[])


def _is_hour(sentence: Sentence, start: int, at: int) -> bool:
    """ "After 3" among offers that have times."""
    token = sentence[start]
    is_temporal = (
        token.has("below")
        and token.has("over")
        or token.has("earlier")
        or any(s.measure == TIME for s in token.scales)
    )
    shown = (h for h, _ in _timed(sentence) if h.frame in sentence.view.listed)
    return (
        is_temporal
        and _clock(sentence[at]) is not None
        and any(m.minutes for h in shown for m in h.value.moments)
    )


def _time_bound(sentence: Sentence, start: int, at: int, relation: str) -> Filter | None:
    said = sentence[at].moment or _clock(sentence[at]) or Moment()
    # Nobody means three in the night.
    minutes = next((minute for minute in said.minutes if minute >= 7 * 60), None)
    minutes = minutes or next(iter(said.minutes), None)

    def fits(held: Moment) -> bool:
        if said.month:
            day = said.day or held.day or 0
            return bool(held.month) and _BOUNDS[relation](
                (held.month or 0) * 31 + (held.day or 0), said.month * 31 + day
            )
        return bool(held.minutes) and _BOUNDS[relation](held.minutes[0], minutes or 0)

    if minutes is None and not said.month:
        return None
    timed = [(h, weight) for h, weight in _timed(sentence, start) if h.own]
    top = max((weight for _, weight in timed), default=0)
    matches = (
        (h, 1.0) for h, weight in timed if weight == top and any(map(fits, h.value.moments[:2]))
    )
    return Filter.of((start, at + 1), "bound", sentence.text(start, at + 1), matches)
