"""Keeping a store within `limits.frames` and `limits.total_bytes`."""

import json
import logging
from collections.abc import Collection
from typing import TYPE_CHECKING

from rasa_frames.memory.frame import Frame, Values
from rasa_frames.memory.lists import named_lists

if TYPE_CHECKING:
    from rasa_frames.memory.store import FrameStore

logger = logging.getLogger(__name__)

WARN_BYTES = 10_000_000


def size_of(values: Values) -> int:
    text = json.dumps(dict(values), ensure_ascii=False, default=str) if values else ""
    return len(text.encode(errors="replace"))


def limit_frames(store: "FrameStore", keep: Collection[str]) -> None:
    excess = len(store.frames) - store.settings.limits.frames
    if excess > 0:
        for frame in _spare(store, keep)[:excess]:
            store.drop(frame)


def limit_bytes(store: "FrameStore", keep: Collection[str]) -> None:
    """Runs when fields were added. Only a store that has no running count is measured whole."""
    if store.size is None:
        store.size = sum(size_of(frame.fields) for frame in store.frames.values())
    total = store.size + sum(size_of(goal.constraints) for goal in store.goals)
    limit = store.settings.limits.total_bytes
    if not limit and total > WARN_BYTES:
        logger.warning(
            "This conversation's frames take %s bytes, which Rasa loads on every turn. "
            "Offer fewer fields, or set `limits.total_bytes` to drop the oldest frames.",
            total,
        )
    for frame in _spare(store, keep) if 0 < limit < total else ():
        store.drop(frame)
        total -= size_of(frame.fields) + (0 if frame.is_offer else size_of(frame.constraints))
        if total <= limit:
            break


def _spare(store: "FrameStore", keep: Collection[str]) -> list[Frame]:
    """The frames that may go, the least recently used first and those of named lists last."""
    used = {id: listing.at for listing in store.lists for id in listing.frames}
    named = {id for listing in named_lists(store.lists) for id in listing.frames}
    spare = [f for f in store.frames.values() if f.id not in keep and f.id != store.active_id]
    return sorted(spare, key=lambda f: (f.id in named, max(f.made, f.visited, used.get(f.id, 0))))
