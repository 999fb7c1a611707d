"""The slot values that put a bot on a frame."""

from typing import Any

from rasa_frames.memory.frame import Frame, Values
from rasa_frames.memory.settings import Settings
from rasa_frames.memory.values import differing


def restored_slots(settings: Settings, frame: Frame, left: Frame, live: Values) -> dict[str, Any]:
    """The slots to set: the frame's task's and no others, and no consent given before."""
    task, values = settings.task(frame.task), frame.values
    wanted = {slot: values.get(slot, settings.initial.get(slot)) for slot in task.slots}
    wanted |= dict.fromkeys(task.confirm + settings.task(left.task).confirm)
    return differing(live, wanted)
