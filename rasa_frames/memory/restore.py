"""The slot values that put a bot on a frame."""

from typing import Any

from rasa_frames.memory.frame import Frame, Values
from rasa_frames.memory.settings import Settings
from rasa_frames.memory.store import FrameStore
from rasa_frames.memory.values import equal


def restored_slots(settings: Settings, frame: Frame, left: Frame, live: Values) -> dict[str, Any]:
    """The slots to set: the frame's task's and no others, and no consent given before."""
    task, values = settings.task(frame.task), frame.values
    wanted = {slot: values.get(slot, settings.initial.get(slot)) for slot in task.slots}
    wanted |= dict.fromkeys(task.confirm + settings.task(left.task).confirm)
    # A list comes back in the frame's own order.
    return {slot: value for slot, value in wanted.items() if not equal(live.get(slot), value)}


def unvalidated(store: FrameStore) -> list[str]:
    """The active frame's values that no form has seen, other than those of this turn."""
    goal = store.goal_of(store.active)
    return [slot for slot in goal.unchecked if slot not in store.event.given]
