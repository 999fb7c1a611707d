"""Puts a replay back on the expected frame after a miss."""

from collections.abc import Mapping

from rasa_frames.actions.frames import Frames
from rasa_frames.dialogues.steps import UserStep
from rasa_frames.memory.frame import Frame, Values
from rasa_frames.memory.values import differing, present


def repair(frames: Frames, step: UserStep, before: Frame, labels: Mapping[str, str]) -> None:
    """Does what an action could. `before` is the frame that was active, as it then was.

    The wrong frame stays in the history, as it would for a user who corrected the bot.
    """
    if step.active is not None and step.active != step.label:
        expected = frames.get(labels.get(step.active))
    elif step.event == "created":
        expected = (
            frames.active if frames.event.kind == "created" else _create(frames, step, before)
        )
    elif step.event == "switched":
        expected = None  # The step does not say to which frame.
    else:
        expected = frames.get(before.id) if step.event else frames.active
    if expected is None:
        return
    if expected.id != frames.active.id:
        expected = frames.switch(expected)
    slots = {slot: v for slot, v in (step.slots or {}).items() if slot in frames.task.slots}
    if not expected.is_offer and (wrong := differing(expected.values, slots)):
        frames.update(expected, wrong)


def _create(frames: Frames, step: UserStep, before: Frame) -> Frame:
    """The goal that the message's values make when they are laid on the frame that was active."""
    store = frames.store
    given: Values = {e["entity"]: e["value"] for e in step.entities} | dict(step.slots or {})
    own = store.settings.task(before.task)
    task = max((own, *store.settings.tasks), key=lambda t: len(given.keys() & set(t.slots)))
    values = {**before.constraints, **given}
    constraints = present({slot: values.get(slot) for slot in task.slots})
    held = frames.get(before.id)
    if held and not held.is_empty:
        # A miss may have given the message's values to the old frame.
        store.change(held, constraints=before.constraints)
    return store.add_goal(constraints, store.goal_of(held) if held else None, task.name)
