"""What evaluating a reference gives."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Referents:
    frames: tuple[int, ...] = ()
    """The goals or else the offers, whichever the wording suits."""
    goals: tuple[int, ...] = ()
    offers: tuple[int, ...] = ()
    strained: bool = False
    """Whether they fit only a part of what was said."""
    nearness: float = 0.0
    margin: float = 0.0
    """For a pick by meaning: how near the nearest offer is, and how much nearer than the next."""
