"""Matches a message with a menu's titles letter for letter, since a title can be any words."""

import re
from collections.abc import Sequence
from itertools import combinations

from rapidfuzz.distance import OSA

from rasa_frames.actions.phrases import packs
from rasa_frames.language.lexicon import Lexicon
from rasa_frames.language.token import HOUR
from rasa_frames.language.tokens import tokenize
from rasa_frames.language.words import fold, has_alnum, split
from rasa_frames.pipeline.menus.framing import framing_of
from rasa_frames.reading.only_pick import only_frames, squeezed

_MOST_QUOTED = 8
_REAL_WORD = 3.0
"""From this Zipf frequency on, a word is no slip."""
_EVERYDAY_WORD = 4.0
"""From this one on, it is no other spelling of a title either."""
_LONG_WORD = 7


def named(text: str, names: Sequence[Sequence[str]], lexicon: Lexicon) -> int | None:
    """Which choice the message types out one of the names of, if just one.

    >>> named("Go back, please", [["Next"], ["⬅ Go back"]], english())
    1
    """
    sizes: dict[int, int] = {}
    for place, own in enumerate(names):
        for name in filter(None, own):
            rest = _around(text, name, lexicon)
            if rest is not None and only_frames(*rest, framing_of(lexicon), not name.isdecimal()):
                sizes[place] = max(sizes.get(place, 0), len(text) - len("".join(rest)))
    longest = [place for place, size in sizes.items() if size == max(sizes.values())]
    return longest[0] if len(longest) == 1 else None


def _around(text: str, name: str, lexicon: Lexicon) -> tuple[str, str] | None:
    """What stands before and after a name, whatever its case, accents and punctuation."""
    wanted = [word for word, _, _ in _words(name, lexicon)]
    if not wanted:
        return ("", "") if fold(text).strip(" \ufe0f") == fold(name).strip(" \ufe0f") else None
    said = _words(text, lexicon)
    for at in range(len(said) - len(wanted) + 1):
        if [word for word, _, _ in said[at : at + len(wanted)]] == wanted:
            after = text[said[at + len(wanted) - 1][2] :]
            return text[: said[at][1]], after.replace("?", "") if "?" in name else after
    return None


def quoted(text: str, titles: Sequence[str], lexicon: Lexicon) -> int | None:
    """Which title has all that the message says, if that is several words in a row."""
    spans = [(start, end) for _, start, end in _words(text, lexicon)]
    for first, last in combinations(spans, 2) if len(spans) <= _MOST_QUOTED else ():
        part = text[first[0] : last[1]]
        places = [n for n, title in enumerate(titles) if _around(title, part, lexicon)]
        if (
            len(places) == 1
            and any(token.is_content and not token.numbers for token in tokenize(part, lexicon))
            and only_frames(text[: first[0]], text[last[1] :], framing_of(lexicon))
        ):
            return places[0]
    return None


def respelt(text: str, titles: Sequence[str], lexicon: Lexicon) -> str:
    """With the titles' word for each that is a slip of just one of them."""
    own = {word for title in titles for word, _, _ in _words(title, lexicon) if len(word) > 3}
    for word, start, end in _words(text, lexicon)[::-1]:
        frequency = lexicon.vocabulary.frequencies.get(word, 0)
        near = [other for other in own if _is_slip(word, other, frequency)]
        if word.isalpha() and word not in own and len(near) == 1:
            text = text[:start] + near[0] + text[end:]
    return text


def _is_slip(typed: str, word: str, frequency: float) -> bool:
    """A real word is one only if it sounds the same: "margarita", but not "Australia"."""
    distance = OSA.distance(squeezed(typed), word)
    if frequency < _REAL_WORD and distance <= 1:
        return True
    is_near = len(word) >= _LONG_WORD and distance <= 2 and frequency < _EVERYDAY_WORD
    return is_near and _sound(typed) == _sound(word)


def _sound(word: str) -> str:
    """Its ends, which tell Daniel from Daniela, and the consonants between them."""
    return re.sub(r"(.)\1+", r"\1", word[0] + re.sub("[aeiouyh]", "", word[1:-1]) + word[-1])


def _words(text: str, lexicon: Lexicon) -> list[tuple[str, int, int]]:
    """With the signs that are part of a name, as in "C++" and "C#"."""
    return [
        (word, start, end)
        for word, start, end in split(text, lexicon.vocabulary.elides)
        if word == "+" or has_alnum(word) or word == "#" and text[:start][-1:].isalpha()
    ]


def without(text: str, title: str, lexicon: Lexicon) -> str:
    """The rest of a message that has a button's title, or its first word. Else nothing."""
    for name in (title, *(word for word, _, _ in _words(title, lexicon)[:1])):
        if rest := _around(text, name, lexicon):
            tokens = tokenize(rest[1], lexicon)
            linked = tokens[0].end if tokens and tokens[0].has("of", "with") else 0
            return f"{rest[0]} {rest[1][linked:]}".strip()
    return ""


def answer_in(title: str, lexicon: Lexicon) -> str | None:
    """`affirm` for "Yes, go on", `negate` for "No thanks", and None for "No sugar"."""
    words = [word for word, _, _ in _words(title, lexicon)]
    if words[:1] == [fold(packs()[lexicon.language]["Wording"]["yes"])]:
        return "affirm"
    tokens = [token for token in tokenize(title, lexicon) if any(map(str.isalnum, token.word))]
    is_no = words and any(token.has("no") for token in tokenize(words[0], lexicon))
    is_bare = not any(token.is_content for token in tokens[1:2]) or "," in title
    return "negate" if is_no and is_bare else None


def answered(text: str, titles: Sequence[str], lexicon: Lexicon) -> int | None:
    """Which title a bare yes or no opens, if just one."""
    answer, words = answer_in(text, lexicon), _words(text, lexicon)
    if answer is None or not only_frames("", text[words[0][2] :], framing_of(lexicon)):
        return None
    places = [n for n, title in enumerate(titles) if answer_in(title, lexicon) == answer]
    return places[0] if len(places) == 1 else None


def is_terse(text: str, titles: Sequence[str], lexicon: Lexicon) -> bool:
    """Whether nothing that could hedge comes before a title, and at most a "please" after it."""
    around = [rest for title in titles if (rest := _around(text, title, lexicon))]
    return not around or any(
        not _words(before, lexicon) and len(_words(after, lexicon)) < 2 for before, after in around
    )


def are_amounts(titles: Sequence[str], lexicon: Lexicon) -> bool:
    """Whether a bare number would be taken for a title like these: "2 people", "$20"."""
    amounts = []
    for title in titles:
        tokens = [t for t in tokenize(title, lexicon) if t.word[:1].isalnum() and not t.currency]
        if tokens and tokens[0].numbers and tokens[0].is_figure:
            amounts.append(not tokens[1:] or tokens[0].numbers[0] <= len(titles))
    return len(amounts) > 1 and any(amounts)


def has_count(title: str, count: int, is_number: bool, lexicon: Lexicon) -> bool:
    """Whether "2" could be said for it, as for "Room 2" and "14:00"; or "second", if no number."""
    tokens = tokenize(title, lexicon)
    if not is_number:
        return any(token.ordinal == count for token in tokens)
    minutes = (minute for token in tokens if token.moment for minute in token.moment.minutes)
    hours = {(minute // HOUR - 1) % 12 + 1 for minute in minutes}
    return count in hours or any(count in token.numbers for token in tokens)


def has_other_currency(text: str, titles: Sequence[str], lexicon: Lexicon) -> bool:
    """As "€100" has after "Pay $100"."""
    said = {token.currency for token in tokenize(text, lexicon) if token.currency}
    own = {t.currency for title in titles if said for t in tokenize(title, lexicon) if t.currency}
    return bool(own and said - own)
