"""Joins the tokens of a time or a date: "half past 4", "14 h 30", "the 5th of May"."""

import re
from contextlib import suppress
from datetime import date

from rasa_frames.language.token import Moment, Token, token_at

_ISO = re.compile(r"(\d{4})-(\d\d)-(\d\d)(?:[t ](\d\d):(\d\d).*)?")
_CLOCK = re.compile(r"([01]?\d|2[0-4])[:.]([0-5]\d)(?::\d\d)?")
_DOTTED = re.compile(r"(\d\d?)\.(\d\d?)\.(\d{4})")
_NOON, _DAY = 12 * 60, 24 * 60
_PERIODS = {"morning": (4 * 60, _NOON), "afternoon": (_NOON, 18 * 60), "evening": (17 * 60, _DAY)}
_BEFORE_HOUR = {"half_past": 30, "half_to": -30, "quarter_past": 15, "quarter_to": -15}
_AFTER_HOUR = {"and_half": 30, "and_quarter": 15, "less_quarter": -15}
_HALVES = ("am", "pm", *_PERIODS)
_OPENING = (*_PERIODS, *_BEFORE_HOUR, "at_hour", "weekend", "noon", "midnight")

Found = tuple[Moment, int] | None
"""A moment, and the token after it."""


def with_moments(tokens: list[Token]) -> list[Token]:
    result, at = [], 0
    while at < len(tokens):
        token, end = tokens[at], at + 1
        if _may_open(token) and (
            found := _date(tokens, at) or _time(tokens, at) or _alone(tokens, at)
        ):
            moment, end = found
            if end > at + 1 or token.is_figure:
                word = " ".join(part.word for part in tokens[at:end])
                token = Token(token.start, tokens[end - 1].end, token.glued, word, word)
            token = token._replace(moment=moment)
        result.append(token)
        at = end
    return result


def _may_open(token: Token) -> bool:
    is_counted = token.is_figure or bool(token.numbers) or token.ordinal is not None
    return is_counted or bool(token.month) or token.weekday is not None or token.has(*_OPENING)


def _alone(tokens: list[Token], at: int) -> Found:
    token, before = tokens[at], token_at(tokens, at - 1)
    # "May" and "sat" are other words too.
    is_plain = not token.is_content or len(token.word) < 4 and token.word.isascii()
    if token.month and (not is_plain or before.has("the", "of")):
        return Moment(month=token.month), at + 1
    if token.weekday is not None and (token.is_content or before.has("the", "of")):
        return Moment(weekdays=(token.weekday,)), at + 1
    if token.has("weekend"):
        return Moment(weekdays=(5, 6)), at + 1
    if token.has("noon", "midnight"):
        return Moment((_NOON if token.has("noon") else 0,)), at + 1
    period = next((span for cue, span in _PERIODS.items() if token.has(cue)), None)
    return (Moment(period=period), at + 1) if period else None


def _whole(token: Token, low: int, high: int) -> int | None:
    number = token.numbers[0] if token.numbers else -1
    return int(number) if number % 1 == 0 and low <= number <= high else None


def _dated(year: int | None, month: int, day: int | None, minutes: tuple[int, ...] = ()) -> Moment:
    weekdays: tuple[int, ...] = ()
    with suppress(ValueError):
        weekdays = (date(year or 0, month, day or 0).weekday(),)
    return Moment(minutes, None, year, month, day, weekdays)


def _day(token: Token) -> int | None:
    if token.has("a", "offer"):
        return None
    return token.ordinal if 0 < (token.ordinal or 0) <= 31 else _whole(token, 1, 31)


def _date(tokens: list[Token], at: int) -> Found:
    token, after = tokens[at], token_at(tokens, at + 1)
    if iso := _ISO.fullmatch(token.word):
        year, month, day, hour, minute = (int(part or 0) for part in iso.groups())
        return _dated(year, month, day, (hour * 60 + minute,) if iso[4] else ()), at + 1
    if dotted := _DOTTED.fullmatch(token.word):
        return _dated(int(dotted[3]), int(dotted[2]), int(dotted[1])), at + 1
    if token.month:
        end = at + 1 + after.has("the")
        if (number := _day(token_at(tokens, end))) and not _time(tokens, end):
            end += 1 + token_at(tokens, end + 1).has("day")
            return _with_year(tokens, end, token.month, number)
        return _with_year(tokens, at + 1, token.month, None) if _whole(after, 1900, 2100) else None
    if number := _day(token):
        end = at + 1 + after.has("of")
        if named := token_at(tokens, end).month:
            return _with_year(tokens, end + 1, named, number)
        if after.has("day"):
            return Moment(day=number), at + 2
    return None


def _with_year(tokens: list[Token], end: int, month: int, day: int | None) -> Found:
    year = _whole(token_at(tokens, end), 1900, 2100)
    return _dated(year, month, day), end + bool(year)


def _time(tokens: list[Token], start: int) -> Found:
    """Needs a sign that the number is a time: a colon, or a word of the clock."""
    at, halves, shift, is_time = start, set[str](), 0, False
    if tokens[at].has(*_PERIODS):
        halves, at = set(tokens[at].cues), at + 1
    if token_at(tokens, at).has("at_hour"):
        is_time, at = True, at + 1
    for cue, minutes in _BEFORE_HOUR.items():
        if not shift and token_at(tokens, at).has(cue):
            is_time, shift, at = True, minutes, at + 1
    token, at = token_at(tokens, at), at + 1
    clock = _CLOCK.fullmatch(token.word)
    hour, minute = (int(clock[1]), int(clock[2])) if clock else (_whole(token, 0, 24), None)
    if hour is None and shift < 0 and 0 < (token.ordinal or 0) <= 12:
        # "В половине восьмого".
        hour = token.ordinal
    if hour is None and (compact := _whole(token, 100, 1259)) and compact % 100 < 60:
        is_marked = token_at(tokens, at).has("am", "pm")
        hour, minute = divmod(compact, 100) if is_marked else (None, None)
    if hour is None:
        return None
    is_time |= ":" in token.word
    if token_at(tokens, at).has("oclock"):
        is_time, at = True, at + 1
    after = token_at(tokens, at)
    if (part := next((n for cue, n in _AFTER_HOUR.items() if after.has(cue)), None)) is not None:
        is_time, minute, at = True, part, at + 1
    elif minute is None and (number := _whole(after, 0, 59)) is not None and len(after.word) > 1:
        is_spelt = not (token.is_figure or after.is_figure) and number >= 10 and hour <= 12
        if not after.has("offer") and (
            is_time or is_spelt or token_at(tokens, at + 1).has(*_HALVES)
        ):
            is_time, minute, at = True, number, at + 1
    if token_at(tokens, at).has(*_HALVES):
        is_time, halves, at = True, halves | tokens[at].cues, at + 1
    if not is_time:
        return None
    if halves.intersection(_HALVES) and hour <= 12:
        hours = [hour % 12 + (0 if halves & {"am", "morning"} else 12)]
    else:
        is_plain = 0 < hour <= 12 and not token.word.startswith("0")
        hours = [hour, (hour + 12) % 24] if is_plain else [hour]
    return Moment(tuple((h * 60 + (minute or 0) + shift) % _DAY for h in hours)), at
