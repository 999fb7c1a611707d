"""Why the tracker decided as it did, from a message's parse data."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from rasa_frames.memory.codec import Json, read, read_names
from rasa_frames.memory.settings import PARSE_KEY


@dataclass(frozen=True)
class Grounds:
    """Older conversations have only the confidence and the evidence."""

    confidence: float | None
    """None for an ambiguous turn, where nothing was picked."""
    doubt: float | None
    reference: str
    unexplained: tuple[str, ...]
    evidence: tuple[str, ...]
    scores: Mapping[str, float]
    """By frame id."""

    @property
    def sureness(self) -> str:
        name, value = "confidence", self.confidence
        if value is None:
            name, value = "doubt", self.doubt
        return "" if value is None else f"{name} {percent(value)}"

    @property
    def reasons(self) -> dict[str, str]:
        found = {
            "followed": self.reference,
            "not understood": ", ".join(self.unexplained),
            "evidence": ", ".join(self.evidence),
        }
        return {name: text for name, text in found.items() if text}


def read_grounds(parse_data: Mapping[str, Any]) -> Grounds | None:
    """None if the tracker was not asked. Raises ValueError for anything malformed."""
    told = read(dict(parse_data), PARSE_KEY, dict, None)
    if not told:
        return None
    confidence, doubt = _share(told, "confidence"), _share(told, "doubt")
    if told.get("kind") == "ambiguous":
        confidence, doubt = None, confidence if doubt is None else doubt
    scores = read(told, "scores", dict, {})
    return Grounds(
        confidence,
        doubt,
        read(told, "reference", str, ""),
        read_names(told, "unexplained"),
        read_names(told, "evidence"),
        {id: score for id in scores if (score := _share(scores, id)) is not None},
    )


def percent(share: float) -> str:
    """Only what is certain reads as 100%."""
    return "99%" if 0.99 < share < 1 else f"{share:.0%}"


def _share(source: Json, key: str) -> float | None:
    value = source.get(key)
    if value is not None and not (isinstance(value, int | float) and 0 <= value <= 1):
        raise ValueError(f"`{key}` must be a number from 0 to 1")
    return value
