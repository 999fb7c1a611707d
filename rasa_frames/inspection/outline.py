"""The words and the tree that the terminal and the page share."""

import json
from typing import Any

from rasa_frames.inspection.timeline import Reset, Turn
from rasa_frames.memory.frame import Frame
from rasa_frames.memory.store import FrameStore

_RELATIONS = {"referenced": "about", "ambiguous": "between"}


def branches(store: FrameStore) -> dict[Frame, list[Frame]]:
    """Each goal with its offers. Goals are not nested: every search would go one level deeper."""
    tree: dict[Frame, list[Frame]] = {}
    for frame in store.frames.values():
        goal = store.goal_of(frame)
        offers = tree.setdefault(frame if goal.is_offer else goal, [])
        if not goal.is_offer and goal is not frame:
            offers.append(frame)
    return {goal: offers for goal, offers in tree.items() if offers or not goal.is_empty}


def own_values(frame: Frame) -> list[tuple[str, str]]:
    """An offer's own fields, since its goal shows the rest."""
    values = frame.fields if frame.is_offer else frame.values
    return [(name, _spelt(value)) for name, value in values.items()]


def title(frame: Frame) -> str:
    if frame.is_empty:
        return "an empty goal"
    return " ".join([f"#{frame.number}", *(value for _, value in own_values(frame)[:1])])


def marks(frame: Frame, store: FrameStore) -> list[str]:
    origin = None if frame.is_offer else store.frames.get(frame.parent or "")
    found = (
        None if frame.is_offer else frame.task,
        origin and f"from #{origin.number}",
        frame.is_finished and frame.status,
        frame.rejected and "rejected",
    )
    return [mark for mark in found if mark]


def target(turn: Turn) -> str:
    """What the turn pointed at, as in "about #2 Plaza, #3 Garden"."""
    others = ", ".join(map(title, turn.referenced))
    if turn.kind in _RELATIONS:
        return f"{_RELATIONS[turn.kind]} {others}" if others else "no frame fits"
    return title(turn.active) + (f", borrowing from {others}" if others else "")


def grounds(turn: Turn) -> str:
    if turn.confidence is None:
        return "button or payload" if turn.text.lstrip().startswith("/") else ""
    return ": ".join(filter(None, [f"confidence {turn.confidence:.0%}", ", ".join(turn.evidence)]))


def reset_line(reset: Reset) -> str:
    if not branches(reset.store):
        return reset.name
    return f"{reset.name}: frames {'erased' if reset.erased else 'kept'}"


def _spelt(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
