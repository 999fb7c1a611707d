"""A memory for Rasa bots: every user goal and bot offer is kept as a frame."""

from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from rasa_frames.actions.frames import Frames
    from rasa_frames.memory.frame import Frame
    from rasa_frames.pipeline.component import FrameComponent as FrameTracker
    from rasa_frames.pipeline.slot import FrameStoreSlot

__version__ = "0.1.0"
__all__ = ["Frame", "FrameStoreSlot", "FrameTracker", "Frames"]

# Loaded on first use, so that an action server needs neither rasa nor TensorFlow.
_HOMES = {
    "Frame": "rasa_frames.memory.frame",
    "Frames": "rasa_frames.actions.frames",
    "FrameStoreSlot": "rasa_frames.pipeline.slot",
}


@cache
def _frame_tracker() -> type:
    """Trained models record a component's module, and Rasa reads the class's source from it.

    So the public class is defined here, and the files behind it are free to move.
    """
    from rasa_frames.pipeline.component import FrameComponent, register

    @register
    class FrameTracker(FrameComponent):
        """Decides each turn which frames the user means, and restores their slots."""

    return FrameTracker


def __getattr__(name: str) -> Any:
    if name == "FrameTracker":
        return _frame_tracker()
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
