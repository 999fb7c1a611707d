"""How the ready-made actions put frames into words."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from rasa_frames.actions import facts
from rasa_frames.actions.channels import clipped
from rasa_frames.actions.phrases import Translated, translated
from rasa_frames.memory.frame import Frame
from rasa_frames.memory.records import leaves, words_of
from rasa_frames.memory.values import canonical

_NAMES = ("name", "title")
_FILLERS = ("specs", "attributes", "properties", "details", "data", "amount", "value", "name")
"""Parts of a path that add nothing to a label."""


def _is_word(value: Any) -> bool:
    return isinstance(value, str) and value[:1].isalpha()


class Wording(Translated):
    """Override any of these in a subclass of an action. A nested field has a dotted name.

    class Compare(ActionCompareFrames):
        hidden = ["stock.warehouse"]
    """

    hidden: Sequence[str] = ()
    """Fields that are never shown. An offer's ids and URLs are left out anyway."""
    longest = 120
    """How many characters of an offer's value are shown beside others."""
    yes: str
    no: str
    missing: str
    searched: str
    """Marks a value that the user asked for, and that the offer itself does not state."""

    def label(self, field: str) -> str:
        parts = field.split(".")
        if len(parts) > 1:
            parts = [part for part in parts if part not in _FILLERS] or parts[-1:]
        english = " ".join(parts).replace("_", " ")
        return translated("labels", english, english)

    def value(self, field: str, value: Any) -> str:
        if value is None:
            return self.missing
        if isinstance(value, bool):
            return self.yes if value else self.no
        if isinstance(value, Mapping) and facts.is_quantity(value):
            return " ".join(Wording.value(self, "", part) for part in facts.quantity(value))
        if isinstance(value, Mapping):
            return ", ".join(f"{key} {self.value(field, item)}" for key, item in value.items())
        if isinstance(value, list):
            return ", ".join(self.value(field, item) for item in value)
        return str(value).removesuffix(".0") if isinstance(value, float) else str(value)

    def title(self, frame: Frame) -> str:
        """A frame's short name: an offer's `name` or `title`, or else the first value in words."""

        def rank(leaf: tuple[str, Any]) -> tuple[bool, int, bool]:
            path, value = leaf
            is_name = frame.is_offer and (words_of(path) or [""])[-1] in _NAMES
            return not (_is_word(value) or is_name), path.count("."), not is_name

        own = {field: self._fact(frame, field) for field in self.fields(frame)}
        path, _ = min(leaves(own), key=rank, default=(None, None))
        return f"#{frame.number}" if path is None else self._text(frame, path)

    def describe(self, frame: Frame) -> str:
        return self.pairs(frame, self._parts([frame], self.fields(frame))) or self.title(frame)

    def fields(self, frame: Frame) -> list[str]:
        return list(facts.own_facts(frame, self.hidden))

    def pairs(self, frame: Frame, fields: Iterable[str]) -> str:
        return ", ".join(self._pair(frame, field) for field in fields)

    def _pair(self, frame: Frame, field: str) -> str:
        label = self.label(field)
        if facts.value_at(facts.wishes(frame, self.hidden), field) is not None:
            label = self.searched.format(field=label)
        text = self._text(frame, field)
        # What the user gave is never cut short: they may be about to confirm it.
        is_given = not frame.is_offer or field.split(".")[0] in frame.constraints
        return f"{label}: {text if is_given else clipped(text, self.longest)}"

    def _text(self, frame: Frame, field: str) -> str:
        return self.value(field, self._fact(frame, field))

    def _fact(self, frame: Frame, field: str) -> Any:
        """A field's value as it may be said, or None."""
        value = facts.fact(frame, field, self.hidden)
        # A subclass's `fields` may name an id on purpose.
        if value is None and field in frame.fields and field in self.fields(frame):
            return frame.fields[field]
        return value

    def _parts(self, frames: Sequence[Frame], fields: Iterable[str]) -> list[str]:
        """Nested fields of offers by their parts, unless a subclass words such a field whole."""
        paths = []
        for field in fields:
            values = [self._fact(frame, field) for frame in frames]
            parts = [path for value in values for path in facts.paths_in(field, value)]
            is_whole = (
                set(parts) <= {field}
                or not all(frame.is_offer for frame in frames)
                or self.label(field) != Wording.label(self, field)
                or any(self.value(field, v) != Wording.value(self, field, v) for v in values)
            )
            paths += [field] if is_whole else parts
        return list(dict.fromkeys(paths))

    def differences(self, frames: Sequence[Frame]) -> list[str]:
        """The fields in which frames differ, their own before the inherited."""
        own = (field for frame in frames for field in self.fields(frame))
        inherited = (field for frame in frames for field in facts.wishes(frame, self.hidden))
        return self._differing(frames, dict.fromkeys([*own, *inherited]))

    def _differing(self, frames: Sequence[Frame], fields: Iterable[str]) -> list[str]:
        return [f for f in fields if len({canonical(self._fact(frame, f)) for frame in frames}) > 1]

    def distinct_titles(self, frames: Sequence[Frame]) -> list[str]:
        """Titles, each with just enough added to tell it from the others."""
        titles = [self.title(frame) for frame in frames]
        result = []
        for frame, title in zip(frames, titles, strict=True):
            rivals = [
                f for f, t in zip(frames, titles, strict=True) if t == title and f is not frame
            ]
            telling = []
            while rivals:
                two = [frame, rivals[0]]
                fields = self._differing(two, self._parts(two, self.differences(two)))
                if not fields:
                    break
                telling.append(fields[0])
                rivals = [f for f in rivals if not self._differing([frame, f], fields[:1])]
            details = [self.pairs(frame, telling)] * bool(telling)
            details += [f"#{frame.number}"] * bool(rivals)
            result.append(f"{title} ({', '.join(details)})" if details else title)
        return result
