"""Reads numbers as people type them, so that the bot needs no Duckling server."""

import re

_UNITS = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
_TEENS = "sixteen seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_WORDS = {word: n for n, word in enumerate(f"{_UNITS} {_TEENS}".split(), start=1)}
_WORDS |= {word: 10 * n for n, word in enumerate(_TENS.split(), start=2)}
_WORDS |= {"couple": 2, "few": 3}
_THOUSAND = ("thousand", "grand", "k")
_PERIODS = {"long weekend": 4, "weekend": 3, "fortnight": 14, "week": 7, "month": 30}


def read_number(text: object) -> int | None:
    """Reads "€2,500", "2.5k" and "two thousand five hundred". None if there is no number."""
    plain = re.sub(r"(?<=\d)[,. ](?=\d{3}\b)", "", str(text).lower()[:100])
    thousands, rest, found = 0.0, 0.0, False
    for token in re.findall(r"\d+(?:\.\d+)?|[a-z]+", plain):
        if token in _THOUSAND:
            thousands, rest = 1000 * (rest or 1), 0
        elif token == "hundred":
            rest = 100 * (rest or 1)
        elif token in _WORDS:
            rest += _WORDS[token]
        elif token[-1].isdigit():
            # In "2000-2500" or "2 or 3", the last number stands.
            thousands, rest = 0, float(token)
        else:
            continue
        found = True
    return round(thousands + rest) if found else None


def read_nights(text: object) -> int | None:
    """Reads "10 days", "two weeks" and "a long weekend"."""
    number = read_number(text)
    period = next((n for name, n in _PERIODS.items() if name in str(text).lower()), None)
    return period * (number or 1) if period else number
