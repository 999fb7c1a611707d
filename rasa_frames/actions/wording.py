"""How the ready-made actions put frames into words."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from rasa_frames.memory.frame import Frame
from rasa_frames.memory.values import canonical


def _is_word(value: Any) -> bool:
    return isinstance(value, str) and value[:1].isalpha()


class Wording:
    """Override any of these in a subclass of an action."""

    hidden: Sequence[str] = ()
    """Fields that are never shown, such as an internal id."""
    yes = "yes"
    no = "no"
    missing = "-"

    def label(self, field: str) -> str:
        return field.replace("_", " ")

    def value(self, field: str, value: Any) -> str:
        if value is None:
            return self.missing
        if isinstance(value, bool):
            return self.yes if value else self.no
        if isinstance(value, Mapping):
            return ", ".join(f"{key} {self.value(field, item)}" for key, item in value.items())
        if isinstance(value, list):
            return ", ".join(self.value(field, item) for item in value)
        return str(value).removesuffix(".0") if isinstance(value, float) else str(value)

    def title(self, frame: Frame) -> str:
        """A frame's short name: the first of its own values, a word rather than a number."""
        field = min(self.fields(frame), key=lambda f: not _is_word(frame.values[f]), default=None)
        return f"#{frame.number}" if field is None else self.value(field, frame.values[field])

    def describe(self, frame: Frame) -> str:
        return self.pairs(frame, self.fields(frame)) or self.title(frame)

    def fields(self, frame: Frame) -> list[str]:
        own = frame.fields if frame.is_offer else frame.values
        return [field for field in own if field not in self.hidden]

    def pairs(self, frame: Frame, fields: Iterable[str]) -> str:
        values = frame.values
        return ", ".join(f"{self.label(f)}: {self.value(f, values.get(f))}" for f in fields)

    def differences(self, frames: Sequence[Frame]) -> list[str]:
        """The fields in which frames differ, their own before the inherited."""
        own = (field for frame in frames for field in self.fields(frame))
        inherited = (field for frame in frames for field in frame.constraints)
        return [
            field
            for field in dict.fromkeys([*own, *inherited])
            if field not in self.hidden
            and len({canonical(frame.values.get(field)) for frame in frames}) > 1
        ]

    def distinct_titles(self, frames: Sequence[Frame]) -> list[str]:
        """Titles, each with just enough added to tell it from the others."""
        titles = [self.title(frame) for frame in frames]
        result = []
        for frame, title in zip(frames, titles, strict=True):
            rivals = [
                f for f, t in zip(frames, titles, strict=True) if t == title and f is not frame
            ]
            telling = []
            while rivals and (fields := self.differences([frame, rivals[0]])):
                telling.append(field := fields[0])
                mine = canonical(frame.values.get(field))
                rivals = [f for f in rivals if canonical(f.values.get(field)) == mine]
            details = [self.pairs(frame, telling)] * bool(telling) + [f"#{frame.number}"] * bool(
                rivals
            )
            result.append(f"{title} ({', '.join(details)})" if details else title)
        return result
