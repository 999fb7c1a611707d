"""Reads a time of day from tokens: "half past 4", "14 h 30", "930 pm"."""

import re

from rasa_frames.language.token import DAY, HOUR, NOON, Found, Moment, Token, token_at

PERIODS = {
    "morning": (4 * HOUR, NOON),
    "afternoon": (NOON, 18 * HOUR),
    "evening": (17 * HOUR, DAY),
}
BEFORE_HOUR = {"half_past": 30, "half_to": -30, "quarter_past": 15, "quarter_to": -15}
_AFTER_HOUR = {"and_half": 30, "and_quarter": 15, "less_quarter": -15}
_HALVES = ("am", "pm", *PERIODS)
_CLOCK = re.compile(r"([01]?\d|2[0-4])[:.]([0-5]\d)(?::\d\d)?")
_DIAL = 12
_COMPACT = (100, 1259)
"""From 1:00 to 12:59, without the colon."""


def read_time(tokens: list[Token], start: int) -> Found:
    """Needs a sign that the number is a time: a colon, or a word of the clock."""
    period = tokens[start].cues if tokens[start].has(*PERIODS) else frozenset()
    opening = start + bool(period)
    shift, hour_at = _lead(tokens, opening)
    if (face := _face(tokens, hour_at, shift)) is None:
        return None
    token, (hour, minute) = tokens[hour_at], face
    has_oclock = token_at(tokens, hour_at + 1).has("oclock")
    is_marked = hour_at > opening or ":" in token.word or has_oclock
    at = hour_at + 1 + has_oclock
    more = _minutes_of(token_at(tokens, at), _AFTER_HOUR)
    if more is None and minute is None:
        more = _counted_minutes(tokens, at, token, hour, is_marked)
    if more is not None:
        is_marked, minute, at = True, more, at + 1
    if (half := token_at(tokens, at)).has(*_HALVES):
        is_marked, period, at = True, period | half.cues, at + 1
    if not is_marked:
        return None
    hours = _hours(token, hour, period)
    return Moment(tuple((h * HOUR + (minute or 0) + shift) % DAY for h in hours)), at


def _minutes_of(token: Token, fractions: dict[str, int]) -> int | None:
    return next((minutes for cue, minutes in fractions.items() if token.has(cue)), None)


def _lead(tokens: list[Token], at: int) -> tuple[int, int]:
    """The minutes that the words before the hour add, as in "um halb acht", and where it is."""
    at += token_at(tokens, at).has("at_hour")
    if spoken := _spoken_minutes(tokens, at):
        return spoken, at + 2
    shift = _minutes_of(token_at(tokens, at), BEFORE_HOUR)
    return (shift, at + 1) if shift else (0, at)


def _spoken_minutes(tokens: list[Token], at: int) -> int:
    """Those of "twenty past eight" and "ten to twelve", but not of "five to ten euros"."""
    minutes, joint, hour, after = (token_at(tokens, at + n) for n in range(4))
    count = minutes.whole(1, HOUR // 2 - 1)
    if not count or count % 5 or not hour.whole(1, _DIAL) or after.currency or after.unit:
        return 0
    if joint.has("past_hour"):
        return count
    return -count if joint.has("to_hour") and not (minutes.is_figure or after.is_content) else 0


def _face(tokens: list[Token], at: int, shift: int) -> tuple[int, int | None] | None:
    """The hour that a token gives, and the minute if it gives that too."""
    token = token_at(tokens, at)
    if clock := _CLOCK.fullmatch(token.word):
        return int(clock[1]), int(clock[2])
    # "24 h" is how long something is open.
    if (hour := token.whole(0, DAY // HOUR - 1)) is not None:
        return hour, None
    if shift < 0 and token.ordinal and 0 < token.ordinal <= _DIAL:
        # "В половине восьмого".
        return token.ordinal, None
    compact = token.whole(*_COMPACT)
    if compact and compact % 100 < HOUR and token_at(tokens, at + 1).has("am", "pm"):
        return divmod(compact, 100)
    return None


def _counted_minutes(
    tokens: list[Token], at: int, hour_token: Token, hour: int, is_marked: bool
) -> int | None:
    """The second number of "14 h 30", "six fifty" and "6 30 pm"."""
    token = token_at(tokens, at)
    minute = token.whole(0, HOUR - 1)
    if minute is None or len(token.word) < 2 or token.has("offer"):
        return None
    in_words = not (hour_token.is_figure or token.is_figure)
    is_spoken_time = in_words and minute >= 10 and hour <= _DIAL
    has_half = token_at(tokens, at + 1).has(*_HALVES)
    return minute if is_marked or is_spoken_time or has_half else None


def _hours(token: Token, hour: int, period: frozenset[str]) -> list[int]:
    """Nine o'clock is either of two hours, but "09:00" and "9 pm" are one."""
    if period and hour <= _DIAL:
        is_early = "am" in period or "morning" in period
        return [hour % _DIAL + (0 if is_early else _DIAL)]
    is_open = 0 < hour <= _DIAL and not token.word.startswith("0")
    return [hour, hour + _DIAL] if is_open else [hour]
