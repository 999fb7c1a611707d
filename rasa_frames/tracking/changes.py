"""From a decision to changes in the store."""

from dataclasses import replace
from typing import Any

from rasa_frames.memory import goals
from rasa_frames.memory.frame import Frame, FrameEvent, Values
from rasa_frames.memory.store import FrameStore
from rasa_frames.memory.values import differing
from rasa_frames.reading.reading import Reading
from rasa_frames.reading.turn import Turn
from rasa_frames.tracking.decision import Decision


def given_values(turn: Turn, decision: Decision) -> dict[str, Any]:
    """The constraints that a turn gives, where each argument fills the slot of its name."""
    pairs = zip(turn.triples(), decision.sets, strict=True)
    return {argument.slot: argument.value for (_, argument), sets in pairs if sets}


def apply(
    store: FrameStore,
    turn: Turn,
    decision: Decision,
    values: Values,
    form: str | None = None,
    slots: Values | None = None,
) -> FrameEvent:
    """Changes the store, and records the turn's event in it.

    The bot's `form` and `slots` tell which task the values are for, if it has several.
    """
    previous, reading = store.active, decision.reading
    about = [turn.frames[i] for i in decision.about]
    ids = tuple(frame.id for frame in about)
    if decision.move == "go":
        target = turn.frames[decision.frame]
        for source in decision.about:
            lent = reading.borrowed(source) if reading else turn.frames[source].values
            values = {**differing(target.values, lent), **values}
        store.event = replace(_go(store, target, values, form, slots or {}), referenced=ids)
        if reading and decision.frame != turn.active:
            _retrace(store, reading, decision.frame)
        return store.event
    if decision.move == "refer" and turn.has("negate"):
        for frame in about:
            store.change(frame, rejected=True)
    kind = "referenced" if decision.move == "refer" else "ambiguous"
    store.event = FrameEvent(kind, previous.id, ids, previous.id)  # type: ignore[arg-type]
    return store.event


def _retrace(store: FrameStore, reading: Reading, target: int) -> None:
    """Marks what a step back has left, so that the next one goes further and does not return."""
    view = reading.view
    trail = (
        view.earlier_frames
        if view.frames[target].is_offer or target == view.goal
        else view.earlier_goals
    )
    if target in trail[: reading.steps_back]:
        left = [view.turn.active, *trail[: trail.index(target)]]
        left += [view.goal] if view.goal not in (None, view.goal_of[target]) else []  # type: ignore[list-item]
        for frame in store.existing(view.frames[i].id for i in left):
            if frame.id != store.active.id:
                store.change(frame, undone=True)


def _go(
    store: FrameStore,
    target: Frame,
    values: Values,
    form: str | None,
    slots: Values,
) -> FrameEvent:
    previous = store.active
    switching = target.id != previous.id
    if switching:
        task = store.settings.task(target.task)
        values = {slot: value for slot, value in values.items() if slot in task.slots}
        base = target if differing(target.values, values) else goals.reopen(store, target)
        if base.rejected:
            base = store.change(base, rejected=False)
    elif (meant := goals.task_for(store, values, form)) is not None:
        values = {slot: value for slot, value in values.items() if slot in meant.slots}
        base = goals.base_for(store, meant, slots, values)
    else:
        base, values = previous, {}
    changes = differing(base.values, values)
    kind = goals.constrain(store, base, values)
    if switching and kind == "same":
        kind = "switched"
    elif store.active.id == previous.id:
        kind = "same"
    return FrameEvent(kind, previous.id, (), base.id, tuple(changes))
