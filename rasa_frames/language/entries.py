"""Lists the phrases of a pack and of libraries, each with what it means."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from rasa_frames.language import libraries
from rasa_frames.language.pack import Pack
from rasa_frames.language.words import is_unspaced

Label = tuple[str, Any]
"""What a phrase is, such as ("cue", "deny") or ("month", 3)."""
Entries = Iterator[tuple[str, Label]]

PLAIN, COMPARATIVE, SUPERLATIVE = range(3)
"""The degrees of "cheap", of "cheaper" or any other inflection, and of "cheapest"."""
_TABLES = {"cues": "cue", "currencies": "currency", "lists": "list_name", "variants": "synonym"}


class Scale(NamedTuple):
    """An end of a measure, or of a field that the bot's own `scales` name."""

    measure: str
    sign: int
    """1 for the high end, -1 for the low."""
    degree: int = PLAIN
    is_field: bool = False


class Unit(NamedTuple):
    kind: str
    size: int


def entries(language: str, pack: Pack) -> Entries:
    yield from _listed(pack)
    yield from _of_measures(language, pack)
    yield from _of_libraries(language)


def _listed(pack: Pack) -> Entries:
    yield from ((phrase, ("idiom", True)) for phrase in pack.get("idioms", []))
    for key, kind in _TABLES.items():
        for value, phrases in pack.get(key, {}).items():
            yield from ((phrase, (kind, value)) for phrase in phrases)
    for place, phrases in pack.get("positions", {}).items():
        yield from ((phrase, ("ordinal", int(place))) for phrase in phrases)
    for key, kind in (("numbers", "number"), ("multipliers", "multiplier")):
        yield from ((word, (kind, int(n))) for word, n in pack.get(key, {}).items())
    # A cue file's rows follow the pack's, so a year or a week may come round twice.
    for key, kind, size, first in (("months", "month", 12, 1), ("weekdays", "weekday", 7, 0)):
        for n, names in enumerate(pack.get(key, [])):
            yield from ((name, (kind, n % size + first)) for name in names)
    for kind, sizes in pack["units"].items():
        for size, words in sizes.items():
            yield from ((word, ("unit", Unit(kind, int(size)))) for word in words)


def _of_measures(language: str, pack: Pack) -> Entries:
    for key, entry in pack["measures"].items():
        # Other languages' users do not say "cat" or "lb", but a cue file's names are theirs.
        names = entry.get("names", []) if language == "en" or " " in key else []
        for word in (*names, *(name + "s" for name in names), *entry.get("words", [])):
            yield word, ("measure", key)
        yield from ((form, ("scale", scale)) for form, scale in scale_forms(pack, key, entry))


def _of_libraries(language: str) -> Entries:
    for kind, pairs in (
        ("number", libraries.spelt_numbers(language, ordinal=False)),
        ("ordinal", libraries.spelt_numbers(language, ordinal=True)),
        ("month", libraries.calendar(language, "months")),
        ("weekday", libraries.calendar(language, "days")),
    ):
        yield from ((phrase, (kind, value)) for phrase, value in pairs)
    yield from ((name, ("currency", code)) for name, code in libraries.currencies(language))


def scale_forms(
    pack: Pack, measure: str, ends: Mapping[str, Sequence[str]]
) -> Iterator[tuple[str, Scale]]:
    """Each word for either end, with its comparative and superlative."""
    for end, sign in (("low", -1), ("high", 1)):
        for word in ends.get(end, []):
            yield from ((form, Scale(measure, sign, n)) for form, n in _degrees(pack, word))


def _degrees(pack: Pack, word: str) -> Iterator[tuple[str, int]]:
    """A phrase such as "best rated" compares already. Packs list forms in pairs of degrees."""
    yield word, COMPARATIVE if " " in word or "-" in word else PLAIN
    if not word.isalpha() or is_unspaced(word):
        return
    if irregular := pack.get("irregular", {}).get(word):
        yield from ((form, COMPARATIVE + n % 2) for n, form in enumerate(irregular))
        return
    # Cheap-er, larg-er, bigg-er, heavi-er.
    roots = {word, word.removesuffix("e"), word + word[-1], re.sub("e?y$", "i", word)}
    for n, ending in enumerate(pack.get("comparison_endings", [])):
        yield from ((root + ending, COMPARATIVE + n % 2) for root in roots)
