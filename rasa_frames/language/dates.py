"""Reads a date from tokens: "2027-05-05", "5.5.2027", "the 5th of May"."""

import re
from datetime import date

from rasa_frames.language.clock import read_time
from rasa_frames.language.token import HOUR, LONGEST_MONTH, Found, Moment, Token, token_at

_ISO = re.compile(r"(\d{4})-(\d\d)-(\d\d)(?:[t ](\d\d):(\d\d).*)?")
_DOTTED = re.compile(r"(\d\d?)\.(\d\d?)\.(\d{4})")
_YEARS = (1900, 2100)


def read_date(tokens: list[Token], at: int) -> Found:
    token = tokens[at]
    if iso := _ISO.fullmatch(token.word):
        year, month, day, hour, minute = (int(part or 0) for part in iso.groups())
        return _dated(year, month, day, (hour * HOUR + minute,) if iso[4] else ()), at + 1
    if dotted := _DOTTED.fullmatch(token.word):
        return _dated(int(dotted[3]), int(dotted[2]), int(dotted[1])), at + 1
    return _month_first(tokens, at, token.month) if token.month else _day_first(tokens, at)


def _month_first(tokens: list[Token], at: int, month: int) -> Found:
    """As in "May the 5th", "5月5号" and "May 2027"; "May 5 pm" has no day."""
    after = token_at(tokens, at + 1)
    day_at = at + 1 + after.has("the")
    if (day := _day(token_at(tokens, day_at))) and not read_time(tokens, day_at):
        end = day_at + 1 + token_at(tokens, day_at + 1).has("day")
        return _with_year(tokens, end, month, day)
    return _with_year(tokens, at + 1, month, None) if after.whole(*_YEARS) else None


def _day_first(tokens: list[Token], at: int) -> Found:
    """As in "5 May", "5th of May" and "5号"."""
    if not (day := _day(tokens[at])):
        return None
    after = token_at(tokens, at + 1)
    month_at = at + 1 + after.has("of")
    if month := token_at(tokens, month_at).month:
        return _with_year(tokens, month_at + 1, month, day)
    return (Moment(day=day), at + 2) if after.has("day") else None


def _day(token: Token) -> int | None:
    """The "one" of "that one may do" is none."""
    if token.has("a", "offer"):
        return None
    is_ordinal_day = 0 < (token.ordinal or 0) <= LONGEST_MONTH
    return token.ordinal if is_ordinal_day else token.whole(1, LONGEST_MONTH)


def _with_year(tokens: list[Token], end: int, month: int, day: int | None) -> Found:
    year = token_at(tokens, end).whole(*_YEARS)
    return _dated(year, month, day), end + bool(year)


def _dated(year: int | None, month: int, day: int | None, minutes: tuple[int, ...] = ()) -> Moment:
    """With its weekday, if it is a whole date that the calendar has."""
    moment = Moment(minutes, year=year, month=month, day=day)
    try:
        return moment._replace(weekdays=(date(year or 0, month, day or 0).weekday(),))
    except ValueError:
        return moment
