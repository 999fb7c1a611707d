"""Language packs and cue files: one format, which docs/languages.md describes."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import jsonschema

from rasa_frames.safe_yaml import YamlError, read_yaml

Pack = Mapping[str, Any]

PACKS = Path(__file__).with_name("packs")
CUES = (
    *("the", "a", "offer", "timed", "ones", "goal", "list", "page", "numbered", "with", "of"),
    "any",
    *("and", "or", "than", "but", "except", "deny", "without", "no", "drop", "out", "too"),
    *("correction", "aside", "accept", "it", "them", "both", "all", "rest", "other", "more"),
    *("back", "previous", "step", "twice", "origin", "ever", "shown", "mine", "next", "above"),
    *("below", "beside", "from_end", "from_start", "through", "top", "same", "change", "ask", "is"),
    *("most", "least", "under", "over", "at_most", "at_least", "or_less", "or_more", "around"),
    *("between", "gratis", "idle", "verb", "because", "subject", "earlier"),
)
"""The classes of words that the network sees."""
_READERS_CUES = (
    *("past_hour", "to_hour", "reason"),
    *("am", "pm", "oclock", "at_hour", "half_past", "half_to", "quarter_past", "quarter_to"),
    *("and_half", "and_quarter", "morning", "afternoon", "evening", "noon", "midnight", "weekend"),
    *("day", "cents", "per", "less_quarter", "prefer", "piece"),
    *("source", "waive", "plus_half", "except_after"),
)
"""The classes that only the reader needs."""
MONEY, TIME = "price", "time"
"""The measures that a currency and a date belong to, whatever their field is called."""
SUMS = (MONEY, "salary")
"""The measures whose scales may order sums of money."""
COUNT = "count"
"""The word by which a field's name says that it counts, as `review_count` does."""
_RENAMED = {"before_that": ("previous",), "that_one": ("it",)}
"""Classes that cue files of format 1 may name."""


def _record(**properties: Any) -> dict[str, Any]:
    return {"type": "object", "properties": properties, "additionalProperties": False}


def _table(values: dict[str, Any]) -> dict[str, Any]:
    return {"type": "object", "additionalProperties": values}


def _rows(count: int) -> dict[str, Any]:
    return {"type": "array", "items": _WORDS, "minItems": count, "maxItems": count}


_WORDS = {"type": "array", "items": {"type": "string"}}
_WHOLE = {"type": "string", "pattern": "^-?[0-9]{1,12}$"}
_POSITIVE = {"type": "string", "pattern": "^[1-9][0-9]{0,11}$"}
_SWITCHES = (
    "replace",
    "elides",
    "adjectives_follow",
    "noun_last",
    "compounds",
    "no_articles",
    "comma_relatives",
)
_LISTS = ("idioms", "position_suffixes", "number_joiners", "common", "comparison_endings")
_SCHEMA = _record(
    cues=_record(**dict.fromkeys((*CUES, *_READERS_CUES, *_RENAMED), _WORDS)),
    positions={**_table(_WORDS), "propertyNames": _WHOLE},
    measures=_table(_record(names=_WORDS, words=_WORDS, low=_WORDS, high=_WORDS)),
    scales={"type": "array", "items": _record(fields=_WORDS, low=_WORDS, high=_WORDS)},
    fields={"type": "array", "items": {**_WORDS, "minItems": 1}},
    amounts=_record(low=_WORDS, high=_WORDS),
    units=_table({**_table(_WORDS), "propertyNames": _POSITIVE}),
    months=_rows(12),
    weekdays=_rows(7),
    **dict.fromkeys(_SWITCHES, {"enum": ["true", "false"]}),
    **dict.fromkeys(_LISTS, _WORDS),
    **dict.fromkeys(("irregular", "currencies", "lists", "variants"), _table(_WORDS)),
    **dict.fromkeys(("numbers", "multipliers", "multiples", "rank_prefixes"), _table(_WHOLE)),
)


class CueFileError(ValueError):
    """A cue file cannot be used."""


def pack_path(language: str) -> Path:
    return PACKS / language / "words.yml"


def read_cue_file(path: Path) -> dict[str, Any]:
    try:
        content = read_yaml(path, as_text=True)
        jsonschema.validate(content, _SCHEMA)
    except YamlError as error:
        raise CueFileError(f"Cannot read the cue file {error}") from error
    except jsonschema.ValidationError as error:
        place = ".".join(map(str, error.absolute_path)) or "the top level"
        raise CueFileError(
            f"In the cue file {path}, at {place}: {error.message}. "
            f"{pack_path('en')} shows the valid form."
        ) from error
    return content


@cache
def built_in(language: str) -> Pack:
    return read_cue_file(pack_path(language))


@cache
def glossary() -> Pack:
    """What else fields are called in English. Users of other languages need words for these."""
    return read_cue_file(PACKS / "fields.yml")


def combined(language: str, cue_file: Pack) -> Pack:
    """A pack with a bot's cue file added, or in its place. Fields keep their English names."""
    names = {key: {"names": entry["names"]} for key, entry in built_in("en")["measures"].items()}
    pack: Pack = {"measures": names, "units": built_in("en")["units"]}
    if cue_file.get("replace") != "true":
        own = built_in(language)
        pack = own if language == "en" else _merged(_merged(pack, glossary()), own)
    return _merged(pack, _migrated(cue_file))


def is_migrated(measure: str) -> bool:
    """Whether it stands for one of format 1's lists, which had no names."""
    return not measure.isalpha()


def _migrated(file: Pack) -> Pack:
    """Format 1 had fewer classes of cue, and lists where there are now `measures`."""
    cues: dict[str, list[str]] = {}
    for name, words in file.get("cues", {}).items():
        for cue in _RENAMED.get(name, (name,)):
            cues.setdefault(cue, []).extend(words)
    amounts = file.get("amounts", {})
    cues = _merged(cues, {"least": amounts.get("low", []), "most": amounts.get("high", [])})
    measures = {
        **{f"fields {n}": {"names": names} for n, names in enumerate(file.get("fields", []))},
        **{
            f"scale {n}": {**scale, "names": scale.get("fields", [])}
            for n, scale in enumerate(file.get("scales", []))
        },
    }
    return _merged({**file, "cues": cues}, {"measures": measures})


def _merged(base: Any, extra: Any) -> Any:
    if isinstance(base, dict):
        return {**base, **{key: _merged(base.get(key), value) for key, value in extra.items()}}
    return base + extra if isinstance(base, list) else extra
