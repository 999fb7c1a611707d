"""Makes what users and bots wrote safe to print."""

import re

LONGEST_LINE = 400
# Control codes, line separators, overrides of the writing direction, and lone surrogates.
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def shortened(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"


def printable(text: str) -> str:
    """Shortened, and with all that a terminal would obey spelt out."""
    return _UNPRINTABLE.sub(lambda found: ascii(found[0])[1:-1], shortened(text, LONGEST_LINE))
