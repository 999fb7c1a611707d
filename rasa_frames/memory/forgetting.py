"""Dropping values and frames for good."""

from collections.abc import Sequence

from rasa_frames.memory.frame import Frame, Values
from rasa_frames.memory.store import FrameStore
from rasa_frames.memory.values import alike


def forget_slot(store: FrameStore, slot: str) -> None:
    for frame in list(store.frames.values()):
        if slot in frame.values:
            store.change(
                frame,
                constraints={k: v for k, v in frame.constraints.items() if k != slot},
                fields={k: v for k, v in frame.fields.items() if k != slot},
            )


def forget_frames(store: FrameStore, frames: Sequence[Frame], slots: Values) -> list[str]:
    """Drops frames and their offers. Returns the slots to unset, which would bring them back."""
    active, ids = store.active, {frame.id for frame in frames}
    doomed = [f for f in store.frames.values() if f.id in ids or f.is_offer and f.parent in ids]
    for frame in doomed:
        store.drop(frame)
    if active.id not in store.frames:
        goal = store.goal_of(active)
        store.activate(goal if goal.id in store.frames else store.add_goal({}))
    kept = store.active.values
    return [
        slot
        for slot in store.settings.slots
        if not alike(kept.get(slot), slots.get(slot))
        and any(alike(frame.values.get(slot), slots.get(slot)) for frame in doomed)
    ]
