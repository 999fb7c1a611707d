"""What new values do to the goals."""

from collections.abc import Collection
from dataclasses import replace

from rasa_frames.memory.frame import Frame, Kind, Values
from rasa_frames.memory.settings import Task
from rasa_frames.memory.store import FrameStore
from rasa_frames.memory.values import differing, present


def constrain(store: FrameStore, base: Frame, values: Values) -> Kind:
    """Lays values on a frame and activates the result. None drops a constraint.

    Returns `same` if the frame took them, `switched` if they recreate an earlier goal, and
    `created` for a new goal.
    """
    changes = differing(base.values, values)
    if not changes or not (base.is_finished or changes.keys() & base.values.keys()):
        store.activate(base)
        fill(store, base, changes)
        return "same"
    kept = {slot: value for slot, value in base.values.items() if slot in values}
    wanted = present({**base.constraints, **kept, **changes})
    twin = store.twin(wanted, base.task)
    store.activate(twin or store.add_goal(wanted, store.goal_of(base), base.task))
    return "switched" if twin else "created"


def fill(store: FrameStore, frame: Frame, values: Values) -> None:
    """Gives a frame, and an offer's goal too, the values that it lacks."""
    for target in {frame, store.goal_of(frame)}:
        held = store.frames[target.id].constraints
        gained = {slot: value for slot, value in values.items() if slot not in held}
        if gained and not target.is_finished:
            store.change(target, constraints={**held, **gained})


def reopen(store: FrameStore, frame: Frame) -> Frame:
    """The frame to go back to. A finished goal stays as it ended, and a copy is opened."""
    if not frame.is_finished:
        return frame
    twin = store.twin(frame.constraints, frame.task)
    return twin or store.add_goal(frame.constraints, frame, frame.task)


def step_off(store: FrameStore, slots: Collection[str]) -> None:
    """Goes on from the active goal without these slots. A copy that was only looked at goes."""
    goal, event = store.active, store.event
    origin = store.frames.get(goal.parent or "")
    left = {slot: value for slot, value in goal.constraints.items() if slot not in slots}
    twin = store.twin(left, goal.task) if left else None
    fresh = store.activate(twin or store.add_goal(left, goal if left else None, goal.task))
    is_copy = origin and origin.is_finished and origin.constraints == goal.constraints
    is_named = goal.id in event.referenced or any(
        f.parent == goal.id for f in store.frames.values()
    )
    if is_copy and not (goal.is_finished or is_named):
        del store.frames[goal.id]
    store.event = replace(event, base=fresh.id, given=())


def begin(store: FrameStore, task: Task, slots: Values, given: Values | None = None) -> Frame:
    """Activates the task's open goal that the bot's slots continue, or else a new one.

    The values just `given` are left for `constrain` to lay on it.
    """
    given = given or {}
    held = present({slot: slots.get(slot) for slot in task.slots if slot not in given})
    goals = store.open_goals(task.name)
    goal = next((g for g in goals if not differing({**held, **given}, g.constraints)), None)
    if goal is None and store.active.is_empty:
        goal = store.change(store.active, task=task.name)
    goal = store.activate(goal or store.add_goal({}, task=task.name))
    # No form of this task has seen them.
    gained = held.keys() - goal.constraints.keys() if task.form else set()
    fill(store, goal, held)
    return store.change(goal, unchecked=tuple(sorted({*goal.unchecked, *gained})))


def task_for(store: FrameStore, values: Values, form: str | None = None) -> Task | None:
    """The task that values belong to, or None if that cannot be told before a form starts."""
    settings = store.settings
    overlap = {task: len(values.keys() & set(task.slots)) for task in settings.tasks}
    most = max(overlap.values())
    running = settings.task_of_form(form)
    if running and overlap[running]:
        return running
    fitting = [task for task in settings.tasks if overlap[task] == most > 0]
    current = settings.task(store.active.task)
    if current in fitting:
        return current
    return fitting[0] if len(fitting) == 1 else None


def base_for(store: FrameStore, task: Task, slots: Values, given: Values) -> Frame:
    """The frame that a task's values are laid on when the user points at none."""
    active = store.active
    if store.settings.task(active.task) == task and not active.is_empty:
        return active
    return begin(store, task, slots, given)
