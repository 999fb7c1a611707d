"""Names for frames in an exported conversation file."""

import re
from collections.abc import Iterable
from itertools import count

from rasa_frames.inspection import outline
from rasa_frames.memory.frame import Frame
from rasa_frames.memory.store import FrameStore


class Labels(dict[str, str]):
    """Frame id -> label."""

    def add(self, frame: Frame, store: FrameStore) -> str:
        """The frame's label, made from its name if it has none yet."""
        if frame.id not in self:
            words = re.findall(r"[^\W_]+", outline.name(frame, store).partition(" (")[0].lower())
            stem = "_".join(words[:3])
            if not stem[:1].isalpha():
                stem = f"{'offer' if frame.is_offer else 'goal'}_{stem}".strip("_")
            taken = set(self.values())
            names = (stem if n == 1 else f"{stem}_{n}" for n in count(1))
            self[frame.id] = next(name for name in names if name not in taken)
        return self[frame.id]

    def for_active(self, store: FrameStore) -> dict[str, str]:
        """A step's `label`, if it leaves a frame active that has none."""
        if store.active.is_empty or store.active.id in self:
            return {}
        return {"label": self.add(store.active, store)}

    def of(self, ids: Iterable[str]) -> list[str]:
        return [self[id] for id in ids if id in self]
