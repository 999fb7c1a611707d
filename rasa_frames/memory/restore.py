"""The slot values that put a bot on a frame."""

from collections.abc import Sequence
from typing import Any

from rasa_frames.memory.frame import Frame, Status, Values
from rasa_frames.memory.settings import Settings
from rasa_frames.memory.store import FrameStore
from rasa_frames.memory.values import differing


def restored_slots(settings: Settings, frame: Frame, left: Frame, live: Values) -> dict[str, Any]:
    """The slots to set: the frame's task's and no others, and no consent given before."""
    task, values = settings.task(frame.task), frame.values
    wanted = {slot: values.get(slot, settings.initial.get(slot)) for slot in task.slots}
    wanted |= dict.fromkeys(task.confirm + settings.task(left.task).confirm)
    return differing(live, wanted)


def would_submit(store: FrameStore, required: Sequence[str], slots: Values) -> bool:
    """Whether running a form on the active frame would commit it with no further question."""
    frame = store.active
    task = store.settings.task(frame.task)
    if task.read_only or any(slot in task.confirm for slot in required):
        return False
    # A validator may have dropped required slots, so what was submitted once counts as complete.
    return is_reopened(store, "submitted") or all(slots.get(slot) is not None for slot in required)


def unvalidated(store: FrameStore) -> list[str]:
    """The active frame's values that no form has seen, other than those of this turn."""
    goal = store.goal_of(store.active)
    return [slot for slot in goal.unchecked if slot not in store.event.given]


def is_reopened(store: FrameStore, *statuses: Status) -> bool:
    """Whether the active frame is an open goal that came from one which ended so."""
    frame = store.active
    origin = store.frames.get(frame.parent or "")
    return not (frame.is_offer or frame.is_finished) and bool(origin and origin.status in statuses)
