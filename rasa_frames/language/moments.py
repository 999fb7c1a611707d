"""Joins the tokens of a time or a date into one that holds its moment."""

from rasa_frames.language.clock import BEFORE_HOUR, PERIODS, read_time
from rasa_frames.language.dates import read_date
from rasa_frames.language.token import NOON, Found, Moment, Token, token_at

_OPENING = frozenset({*PERIODS, *BEFORE_HOUR, "at_hour", "weekend", "noon", "midnight"})
_WEEKEND = (5, 6)
_ABBREVIATION = 3


def with_moments(tokens: list[Token]) -> list[Token]:
    result, at = [], 0
    while at < len(tokens):
        token, end = tokens[at], at + 1
        if found := _read(tokens, at):
            moment, end = found
            if token.cues >= {"at_hour", "the", "offer"}:
                # "El de las 9" is still "the one".
                result.append(token)
                at, token = at + 1, tokens[at + 1]
            if end > at + 1 or token.is_figure:
                word = " ".join(part.word for part in tokens[at:end])
                token = Token(token.start, tokens[end - 1].end, token.glued, word, word)
            token = token._replace(moment=moment)
        result.append(token)
        at = end
    return result


def _read(tokens: list[Token], at: int) -> Found:
    token = tokens[at]
    is_number = token.is_figure or token.is_numeral
    is_of_calendar = token.month or token.weekday is not None
    if not (is_number or is_of_calendar or token.cues & _OPENING):
        return None
    if found := read_date(tokens, at) or read_time(tokens, at):
        return found
    moment = _alone(token, token_at(tokens, at - 1))
    return (moment, at + 1) if moment else None


def _alone(token: Token, before: Token) -> Moment | None:
    """A moment of one word. "May" and "sat" are other words too, except after "in" or "on"."""
    is_announced = before.has("the", "of")
    is_short = len(token.word) <= _ABBREVIATION and token.word.isascii()
    is_distinct = token.is_content and not is_short
    if token.month and (is_distinct or is_announced):
        return Moment(month=token.month)
    if token.weekday is not None and (token.is_content or is_announced):
        return Moment(weekdays=(token.weekday,))
    if token.has("weekend"):
        return Moment(weekdays=_WEEKEND)
    if token.has("noon", "midnight"):
        return Moment((NOON if token.has("noon") else 0,))
    return next((Moment(period=span) for cue, span in PERIODS.items() if token.has(cue)), None)
