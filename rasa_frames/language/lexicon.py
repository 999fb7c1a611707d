"""The words that a bot's tracker knows: a cue file, and the bot's own scales and synonyms."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import jsonschema
from ruamel.yaml import YAML, YAMLError

from rasa_frames.language.phrases import Phrases, fold, stem, words_of

ENGLISH = Path(__file__).with_name("english.yml")
CUES = (
    *("back", "previous", "before_that", "next", "origin", "goal", "offer", "mine", "ever", "it"),
    *("that_one", "other", "more", "both", "same", "but", "accept", "change", "deny", "with"),
    *("and", "ask", "the", "most", "least", "too", "than", "numbered"),
)

_CORRECTED_CUES = ("previous", "origin", "other")

Scales = Mapping[str, Mapping[str, Sequence[str]]]


def _record(**properties: Any) -> dict[str, Any]:
    return {"type": "object", "properties": properties, "additionalProperties": False}


_WORDS = {"type": "array", "items": {"type": "string"}}
_GROUPS = {"type": "array", "items": {**_WORDS, "minItems": 1}}
_WHOLE = {"type": "string", "pattern": "^-?[0-9]+$"}
_NUMBERS = {"type": "object", "additionalProperties": _WHOLE}
_SCHEMA = _record(
    replace={"enum": ["true", "false"]},
    cues=_record(**dict.fromkeys(CUES, _WORDS)),
    positions={"type": "object", "propertyNames": _WHOLE, "additionalProperties": _WORDS},
    irregular={"type": "object", "additionalProperties": _WORDS},
    scales={"type": "array", "items": _record(fields=_WORDS, low=_WORDS, high=_WORDS)},
    amounts=_record(low=_WORDS, high=_WORDS),
    months={**_GROUPS, "minItems": 12, "maxItems": 12},
    fields=_GROUPS,
    **dict.fromkeys(("idioms", "position_suffixes", "number_joiners", "common"), _WORDS),
    **dict.fromkeys(("numbers", "multipliers", "multiples"), _NUMBERS),
)


class CueFileError(ValueError):
    """A cue file cannot be used."""


def read_cue_file(path: Path) -> dict[str, Any]:
    try:
        content = YAML(typ="base").load(path.read_bytes())
        jsonschema.validate(content, _SCHEMA)
    except (OSError, YAMLError) as error:
        raise CueFileError(f"Cannot read the cue file {path}: {error}") from error
    except jsonschema.ValidationError as error:
        place = ".".join(map(str, error.absolute_path)) or "the top level"
        raise CueFileError(
            f"In the cue file {path}, at {place}: {error.message}. {ENGLISH} shows the valid form."
        ) from error
    return content


@cache
def _english() -> dict[str, Any]:
    return read_cue_file(ENGLISH)


def _merged(base: Any, extra: Any) -> Any:
    if isinstance(base, dict):
        return {**base, **{key: _merged(base.get(key), value) for key, value in extra.items()}}
    return base + extra if isinstance(base, list) else extra


@dataclass(frozen=True)
class ScaleWord:
    sign: int
    """1 for the high end, -1 for the low."""
    inflected: bool
    field: str | None = None
    """The bot's own field, if the word is from its `scales`."""
    field_words: tuple[str, ...] = ()
    """Otherwise the words of the fields that it orders, the likeliest first; or none, if it
    needs a field named beside it."""


class Lexicon:
    def __init__(
        self,
        cue_file: Mapping[str, Any] | None = None,
        scales: Scales | None = None,
        synonyms: Mapping[str, Any] | None = None,
        task_words: Mapping[str, Sequence[str]] | None = None,
        language: str = "en",
        encoder: Any = None,
    ) -> None:
        self.language, self.encoder = language, encoder
        extra = dict(cue_file or {})
        data = extra if extra.get("replace") == "true" else _merged(_english(), extra)
        self.cues = Phrases(_labelled(data.get("cues", {})))
        self.idioms = Phrases((phrase, None) for phrase in data.get("idioms", []))
        self.positions = Phrases((p, int(n)) for p, n in _labelled(data.get("positions", {})))
        self.position_suffixes = frozenset(map(fold, data.get("position_suffixes", [])))
        self.numbers, self.multipliers, self.multiples = (
            {fold(word): int(number) for word, number in data.get(key, {}).items()}
            for key in ("numbers", "multipliers", "multiples")
        )
        self.number_joiners = frozenset(map(fold, data.get("number_joiners", [])))
        self.months = {
            fold(name): i % 12 + 1
            for i, names in enumerate(data.get("months", []))
            for name in names
        }
        self.common = frozenset(map(fold, data.get("common", [])))
        self.field_groups: dict[str, int] = {
            stem("".join(word for word in words_of(name) if word != "-")): group
            for group, names in enumerate(data.get("fields", []))
            for name in names
        }
        self.synonyms = {words_of(text): value for text, value in (synonyms or {}).items()}
        self.synonym_phrases = Phrases((synonyms or {}).items())
        self.task_words = {
            task: frozenset(stem(word) for text in (task, *words) for word in name_words(text))
            for task, words in (task_words or {}).items()
        }
        self._irregular = data.get("irregular", {})
        scale_words = list(self._scale_words(data, scales or {}))
        self.scale_words = Phrases(scale_words)
        keywords = [p for p, _ in _labelled(data.get("positions", {}))]
        phrases = (p for p, cue in _labelled(data.get("cues", {})) if cue in _CORRECTED_CUES)
        keywords += [word for phrase in phrases for word in words_of(phrase)]
        keywords += [word for word, scale in scale_words if scale.inflected]
        self.keywords = frozenset(
            fold(word) for word in keywords if len(word) > 4 and word.isalpha()
        )
        """The pointing words whose misspellings are corrected."""
        self.scale_stems = [
            (root, ScaleWord(sign, True, field))
            for field, ends in (scales or {}).items()
            for word, sign in _ends(ends)
            for root in _roots(fold(word))
        ]

    def _scale_words(self, data: Mapping[str, Any], own: Scales) -> Iterator[tuple[str, ScaleWord]]:
        sources: list[tuple[Mapping[str, Sequence[str]], str | None]] = [
            *((ends, field) for field, ends in own.items()),
            *((ends, None) for ends in [*data.get("scales", []), data.get("amounts", {})]),
        ]
        for ends, field in sources:
            names = tuple(stem(fold(name)) for name in ends.get("fields", []))
            for word, sign in _ends(ends):
                yield word, ScaleWord(sign, False, field, names)
                first, space, rest = word.partition(" ")
                for form in self._irregular.get(first) or _regular_forms(first):
                    yield form + space + rest, ScaleWord(sign, True, field, names)


@cache
def english() -> Lexicon:
    return Lexicon()


@lru_cache(maxsize=4096)
def name_words(name: str) -> tuple[str, ...]:
    """The words of an identifier, such as `max_size` or `maxSize`."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name)
    return tuple(word for word in words_of(spaced) if word.isalpha())


def _labelled(groups: Mapping[str, Sequence[str]]) -> Iterator[tuple[str, str]]:
    return ((phrase, label) for label, phrases in groups.items() for phrase in phrases)


def _ends(ends: Mapping[str, Sequence[str]]) -> Iterator[tuple[str, int]]:
    for end, sign in (("low", -1), ("high", 1)):
        yield from ((word, sign) for word in ends.get(end, []))


def _regular_forms(word: str) -> list[str]:
    roots = {word.removesuffix("e"), word + word[-1:], re.sub("e?y$", "i", word)}
    return [root + ending for root in sorted(roots) for ending in ("er", "est")]


def _roots(word: str) -> set[str]:
    """What inflected forms start with in other languages: teuer, teur-ere; barato, barat-a."""
    roots = {word, re.sub("e([lr])$", r"\1", word), word.rstrip("aeo")}
    return {root for root in roots if len(root) >= 4 or root == word and len(root) == 3}
