"""Finds a time or a date that a frame holds: "the 9:30", "on Friday", "the 3rd"."""

import math
import re

from rasa_frames.language.pack import TIME
from rasa_frames.language.token import HOUR, Moment
from rasa_frames.reading.sentence import NOUNS, Sentence
from rasa_frames.reading.terms import Filter, Matches
from rasa_frames.reading.times import moment_matches, nearest_times

_DAY_DOT_MONTH = re.compile(r"(\d\d?)\.(\d\d?)")
_MOST_DIGITS = 4
_READ_OTHERWISE = 0.9
"""The score of a value that has the same words or figures, though not as a moment."""


def find_moment(sentence: Sentence, at: int) -> Filter | None:
    token = sentence[at]
    if not (token.moment or token.ordinal or token.is_figure):
        return None
    moments, end = _moments(sentence, at)
    if not moments:
        return None
    matches = [match for moment in moments for match in moment_matches(sentence, moment, at)]
    if token.moment:
        if sentence[at - 1].has("around"):
            matches += nearest_times(sentence, token.moment, at)
        is_time_in_words = token.moment.minutes and " " in token.word
        if is_time_in_words and not any(score for _, score in matches):
            matches = _as_amount(sentence, token.moment.minutes[0])
        if not token.is_figure:
            holdings = sentence.index.holding(token.key)
            matches += [(h, _READ_OTHERWISE) for h in holdings if h.value.kind == "text"]
    telling = any(moment.minutes or moment.day for moment in moments)
    found = Filter.of((at, end), "moment", sentence.text(at, end), matches, telling)
    # Where no frame has a time, one in a question is what is asked.
    may_pick = bool(sentence.index.timed) or not sentence.asks
    return found if found.scores or (token.moment and may_pick) else None


def _moments(sentence: Sentence, at: int) -> tuple[list[Moment], int]:
    """Each moment that the words may be, and where they end. "3/4" is either of two days."""
    token, past_slash = sentence[at], sentence[at + 2]
    if token.word.isdecimal() and sentence[at + 1].word == "/" and past_slash.word.isdecimal():
        one, two = int(token.word[:_MOST_DIGITS]), int(past_slash.word[:_MOST_DIGITS])
        return [Moment(month=one, day=two), Moment(month=two, day=one)], at + 3
    if token.moment:
        return [token.moment], at + 1
    if sentence.vocabulary.decimal_mark == "," and (dotted := _DAY_DOT_MONTH.fullmatch(token.word)):
        return [Moment(month=int(dotted[2]), day=int(dotted[1]))], at + 1
    if token.ordinal and _is_day(sentence, at, token.ordinal):
        return [Moment(day=token.ordinal)], at + 1
    return [], at + 1


def _is_day(sentence: Sentence, at: int, day: int) -> bool:
    """Among mere dates "the 3rd" is one of them. Among named offers, it takes "on the 3rd"."""
    opener, after, shown = sentence[at - 2], sentence[at + 1], sentence.view.candidates
    if day > len(shown) or opener.weekday is not None:
        return True
    ranks = after.numbers or after.ordinal or after.scales
    if ranks or after.has(*NOUNS, "from_end"):
        return False
    is_on = opener.has("of") and not sentence.asks
    go_by_date = all(sentence.index.told[i].title is None for i in shown)
    if not (is_on or (sentence[at].is_figure and go_by_date)):
        return False
    held = (h for h, score in moment_matches(sentence, Moment(day=day)) if score)
    return any(h.own and h.value.kind != "prose" and h.frame in shown for h in held)


def _as_amount(sentence: Sentence, minutes: int) -> Matches:
    """Where no frame has that time, "six fifty" may be a sum, and "2h" a length of time."""
    hour, minute = divmod(minutes, HOUR)
    sums = (hour + minute / 100, hour * 100 + minute) if minute else ()
    priced = [
        holding
        for holding, amount in sentence.amounts
        if any(math.isclose(amount.number, number) for number in sums)
    ]
    lasting = [
        holding
        for holding, amount in sentence.amounts
        if amount.unit and amount.unit.kind == TIME
        if holding.value.magnitude in (minutes, minutes / amount.unit.size)
    ]
    return [(holding, _READ_OTHERWISE) for holding in priced + lasting]
