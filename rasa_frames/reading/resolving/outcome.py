"""What resolving a message's references gives."""

from dataclasses import dataclass

from rasa_frames.reading.references import Reference
from rasa_frames.reading.referents.found import Referents


@dataclass(frozen=True)
class Resolution:
    meant: Referents = Referents()
    followed: tuple[Reference, ...] = ()
    """The references that lead there."""
    denied: tuple[int, ...] = ()
    several: bool = False
    """Whether more than one frame is meant on purpose."""
    by_exclusion: bool = False
    """Whether they are only what is left, as in "not the first"."""
    rivals: tuple[int, ...] = ()
    """What another reference, as firm as the one followed, points at."""
    unmet: bool = False
    """Whether one of the references followed fits nothing, or not as many as it says."""
