"""The two shapes of evidence."""

from collections.abc import Collection, Mapping

Facts = dict[str, float]
"""What is true of a turn or an argument, mostly from 0 to 1."""
Support = Collection[int] | Mapping[int, float]
"""The frames of which something is true, or how far it is true of each."""


def only(frames: Collection[int]) -> Collection[int]:
    return frames if len(frames) == 1 else ()
