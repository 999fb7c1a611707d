"""How a time or a date that was said matches those that frames hold."""

from collections.abc import Iterator

from rasa_frames.language.token import HOUR, NOON, Moment, Token
from rasa_frames.reading.index import Holding
from rasa_frames.reading.sentence import Sentence
from rasa_frames.reading.terms import Matches, weight_of

_LATER_FIELD = 0.85
"""Of an offer's several times, people mean the first, such as a departure."""
_SAME_HOUR = 0.7
_LAST_HOUR = 24
_ROUGH, _REACH = 0.9, 2 * HOUR
"""The best score of a time that is about right, and how far off it may be."""


def as_clock(token: Token) -> Moment | None:
    """The time that a mere number would be: "9", "930" or "9.30"."""
    hour, point, minute = token.word.partition(".")
    if not point and hour.isdecimal() and len(hour) in (3, 4):
        hour, minute = hour[:-2], hour[-2:]
    elif not point and token.numbers:
        hour, minute = f"{token.numbers[0]:g}", "00"
    if not (hour.isdecimal() and minute.isdecimal() and len(minute) == 2):
        return None
    if float(hour) > _LAST_HOUR or int(minute) >= HOUR:
        return None
    minutes = int(float(hour)) * HOUR + int(minute)
    return Moment((minutes, minutes + NOON) if minutes < NOON else (minutes,))


def moment_match(said: Moment, held: Moment) -> float:
    """1 if all that was said fits, a little less for the right hour, else 0."""
    if not _date_fits(said, held):
        return 0.0
    if said.period:
        opens, closes = said.period
        is_inside = bool(held.minutes) and opens <= held.minutes[0] < closes
        return float(is_inside or held.period == said.period)
    day_suffices = not said.minutes or (said.day and not held.minutes)
    if day_suffices or set(said.minutes) & set(held.minutes):
        return 1.0
    hours = [minute for minute in said.minutes if minute % HOUR == 0]
    return _SAME_HOUR * any(0 < minute - hour < HOUR for hour in hours for minute in held.minutes)


def _date_fits(said: Moment, held: Moment) -> bool:
    if said.month not in (None, held.month) or said.day not in (None, held.day):
        return False
    if said.year and held.year and said.year != held.year:
        return False
    goes_by_weekday = said.weekdays and not said.day
    return not (goes_by_weekday and set(said.weekdays).isdisjoint(held.weekdays))


def timed_values(sentence: Sentence, at: int | None = None) -> Iterator[tuple[Holding, float]]:
    """The values with moments, and how likely each is meant after the words before `at`."""
    before = () if at is None else range(at - 3, at)
    named = {field for n in before for field in sentence.fields(n)}
    first_clock: dict[int, str] = {}
    for holding in sentence.index.timed:
        value, path = holding.value, holding.value.field.path
        is_clock = value.kind != "prose" and any(moment.minutes for moment in value.moments)
        is_later = is_clock and first_clock.setdefault(holding.frame, path) != path
        is_meant = value.field in named if named else not is_later
        yield holding, weight_of(holding) * (1.0 if is_meant else _LATER_FIELD)


def moment_matches(
    sentence: Sentence, said: Moment, at: int | None = None
) -> Iterator[tuple[Holding, float]]:
    for holding, weight in timed_values(sentence, at):
        yield holding, weight * max(moment_match(said, held) for held in holding.value.moments)


def listed_at_hour(sentence: Sentence, token: Token) -> list[Holding]:
    """The times in the list that a mere number gives exactly."""
    matches = moment_matches(sentence, clock) if (clock := as_clock(token)) else ()
    exact = (holding for holding, score in matches if score == 1 and holding.own)
    return [holding for holding in exact if holding.frame in sentence.view.listed]


def nearest_times(sentence: Sentence, said: Moment, at: int) -> Matches:
    """The times in the list that are closest, for "around five"."""
    gaps = [
        (holding, abs(minute - wanted))
        for holding, weight in timed_values(sentence, at)
        if weight == 1 and holding.frame in sentence.view.listed
        for held in holding.value.moments[:1]
        if _date_fits(said, held)
        for minute in held.minutes
        for wanted in said.minutes
    ]
    least = min([_REACH, *(gap for _, gap in gaps)])
    return [(holding, _ROUGH) for holding, gap in gaps if gap == least]
