"""The words and the tree that the terminal and the page share."""

import json
from typing import Any

from rasa_frames.inspection.grounds import percent
from rasa_frames.inspection.text import shortened
from rasa_frames.inspection.timeline import Move, Reset, Turn
from rasa_frames.memory.frame import Frame
from rasa_frames.memory.records import is_opaque, leaves
from rasa_frames.memory.store import FrameStore

LONGEST_NAME = 40
MOST_NAMED = 5
_RELATIONS = {"referenced": "about ", "ambiguous": "between "}


class Name(str):
    """A part of a phrase that a user or a bot wrote, and that may run from right to left."""


Phrase = list[str]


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


def name(frame: Frame, store: FrameStore) -> str:
    """Its first value that a person would read. A goal adds what sets it apart from its like."""
    if frame.is_offer:
        readable = (leaf for path, leaf in leaves(frame.fields) if not is_opaque(path, leaf))
        return _short(_spelt(next(readable, next(iter(frame.fields.values()), ""))))
    values = dict(own_values(frame))
    first = next(iter(values), "")
    others = (dict(own_values(goal)) for goal in store.goals if goal.id != frame.id)
    rivals = [other for other in others if other.get(first) == values.get(first)]
    parts = [_short(values.get(first, ""))]
    for slot in dict.fromkeys([*values, *(slot for rival in rivals for slot in rival)]):
        alike = [rival for rival in rivals if rival.get(slot) == values.get(slot)]
        if len(alike) < len(rivals):
            parts.append(f"{slot} {_short(values[slot])}" if slot in values else f"no {slot}")
        rivals = alike
    return f"{parts[0]} ({', '.join(parts[1:])})" if parts[1:] else parts[0]


def title(frame: Frame, store: FrameStore) -> Phrase:
    return ["an empty goal"] if frame.is_empty else [f"#{frame.number} ", Name(name(frame, store))]


def _short(text: str) -> str:
    return shortened(text, LONGEST_NAME)


def marks(frame: Frame, store: FrameStore) -> list[str]:
    origin = None if frame.is_offer else store.frames.get(frame.parent or "")
    found = (
        None if frame.is_offer else frame.task,
        origin and f"from #{origin.number}",
        frame.is_finished and frame.status,
        frame.rejected and "rejected",
    )
    return [mark for mark in found if mark]


def target(turn: Turn) -> Phrase:
    """What the message pointed at, as in "about #2 Plaza, #3 Garden"."""
    others = _listed(turn)
    if turn.kind in _RELATIONS:
        return [_RELATIONS[turn.kind], *others] if others else ["no frame fits"]
    borrowing = [", borrowing from ", *others] if others else []
    return [*title(turn.chosen, turn.heard), *borrowing]


def _listed(turn: Turn) -> Phrase:
    scores = turn.grounds.scores if turn.grounds and turn.kind == "ambiguous" else {}
    phrase: Phrase = []
    for frame in turn.referenced[:MOST_NAMED]:
        phrase += [", "] * bool(phrase) + title(frame, turn.heard)
        phrase += [f" {percent(scores[frame.id])}"] if frame.id in scores else []
    more = len(turn.referenced) - MOST_NAMED
    return phrase + [f" and {more} more"] * (more > 0)


def sureness(turn: Turn) -> str:
    if turn.grounds:
        return turn.grounds.sureness
    return "button or payload" if turn.text.lstrip().startswith("/") else "tracker not asked"


def reasons(turn: Turn) -> dict[str, str]:
    given = ", ".join(turn.heard.event.given)
    return ({"gave": given} if given else {}) | (turn.grounds.reasons if turn.grounds else {})


def move_line(move: Move) -> Phrase:
    return [f"{move.action} moved to ", *title(move.store.active, move.store)]


def reset_line(reset: Reset) -> str:
    if not branches(reset.store):
        return reset.name
    return f"{reset.name}: frames {'erased' if reset.erased else 'kept'}"


def _spelt(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
