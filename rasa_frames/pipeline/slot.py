"""The slot that holds the frames."""

from typing import Any, Optional

from rasa.shared.core.slots import InvalidSlotConfigError, Slot

from rasa_frames.memory import patches
from rasa_frames.memory.folds import Fold, folds
from rasa_frames.memory.settings import STORE_SLOT
from rasa_frames.memory.store import FrameStore

VALID_FORM = """\
slots:
  frames:
    type: rasa_frames.FrameStoreSlot
    influence_conversation: false
    mappings: [{type: custom}]
  frame_event:
    type: categorical
    values: [created, switched, referenced, ambiguous]
    influence_conversation: false   # remove this line once a rule uses the slot
    mappings: [{type: custom}]"""


class _Link:
    """One value and all before it. Trackers copy slots shallowly, so a link never changes."""

    __slots__ = ("before", "fold", "snapshot", "value")

    def __init__(self, before: Optional["_Link"], value: Any) -> None:
        self.before, self.value = before, value
        self.fold: Fold | None = None
        self.snapshot: Any = None

    def values(self) -> list[Any]:
        values: list[Any] = []
        link: _Link | None = self
        while link is not None:
            values.append(link.value)
            link = link.before
        return values[::-1]

    def folded(self) -> FrameStore:
        if self.fold is None:
            values: list[Any] = []
            link: _Link | None = self
            while link is not None and link.fold is None:
                values.append(link.value)
                link = link.before
            # The values of a link that was read are the remembered ones, so they compare at once.
            earlier = link.fold.values if link and link.fold else []
            self.fold = folds.fold(earlier + values[::-1])
        return self.fold.store

    def __reduce__(self) -> tuple[Any, ...]:
        # Flat, since a deep copy of a long chain would exceed the recursion limit.
        return _chain, (self.values(),)


def _chain(values: list[Any]) -> _Link | None:
    link = None
    for value in values:
        link = _Link(link, value)
    return link


class FrameStoreSlot(Slot):
    """Is given patches, and reads as the snapshot that they add up to."""

    __module__ = "rasa_frames"
    type_name = "rasa_frames.FrameStoreSlot"

    def __init__(
        self,
        name: str,
        mappings: list[dict[str, Any]],
        initial_value: Any = None,
        value_reset_delay: int | None = None,
        influence_conversation: bool = False,
    ) -> None:
        if name != STORE_SLOT or influence_conversation or initial_value is not None:
            raise InvalidSlotConfigError(
                f"The slot `{name}` is a FrameStoreSlot, so it must be named `{STORE_SLOT}`, with "
                f"no `initial_value` and no `influence_conversation`:\n{VALID_FORM}"
            )
        super().__init__(name, mappings, None, value_reset_delay, False)
        self._last: _Link | None = None

    @property
    def store(self) -> FrameStore:
        """A copy, so that no caller can change what other trackers read."""
        return self._last.folded().copy() if self._last else FrameStore()

    @property
    def value(self) -> Any:
        if self._last is None:
            return None
        if self._last.snapshot is None:
            store = self._last.folded()
            self._last.snapshot = store.newer or patches.snapshot(store)
        return self._last.snapshot

    @value.setter
    def value(self, value: Any) -> None:
        self._last = None if value is None else _Link(self._last, value)
        self._has_been_set = True

    def _as_feature(self) -> list[float]:
        return []
