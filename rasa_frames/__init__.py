"""A memory for Rasa bots: every user goal and bot offer is kept as a frame."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from rasa_frames.actions.frames import Frames
    from rasa_frames.memory.frame import Frame
    from rasa_frames.pipeline.component import FrameTracker
    from rasa_frames.pipeline.slot import FrameStoreSlot

__version__ = "0.1.0"
__all__ = ["Frame", "FrameStoreSlot", "FrameTracker", "Frames"]

# Loaded on first use, so that an action server needs neither rasa nor TensorFlow.
_HOMES = {
    "Frame": "rasa_frames.memory.frame",
    "Frames": "rasa_frames.actions.frames",
    "FrameStoreSlot": "rasa_frames.pipeline.slot",
    "FrameTracker": "rasa_frames.pipeline.component",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
