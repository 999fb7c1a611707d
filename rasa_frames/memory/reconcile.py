"""Bringing the store up to date with what validators and actions did to the slots."""

from collections.abc import Collection
from dataclasses import replace

from rasa_frames.memory import goals
from rasa_frames.memory.frame import FrameEvent, Status, Values
from rasa_frames.memory.history import USER, History, Step
from rasa_frames.memory.settings import CONSENT, REQUESTED_SLOT, Form, Task
from rasa_frames.memory.store import FrameStore
from rasa_frames.memory.values import alike, differing, is_refusal, present


def reconcile(store: FrameStore, history: History, slots: Values) -> FrameStore:
    """A copy of the store that agrees with the events since its last patch and the live slots."""
    result = store.copy()
    in_step = history.patch_id == (store.applied[-1] if store.applied else None)
    replay = _Replay(result, history if in_step else History(), slots)
    replay.run()
    if not history.event_is_current:
        result.event = FrameEvent(previous=result.active.id, base=result.active.id)
    return result


class _Replay:
    def __init__(self, store: FrameStore, history: History, slots: Values) -> None:
        self.store, self.history, self.settings = store, history, store.settings
        self.final = self.settings.meant(self.settings.tracked(slots))
        touched = {slot for step in history.steps for slot in step.slots}
        self.live = {slot: value for slot, value in self.final.items() if slot not in touched}
        self.form = history.form
        self.outcome: Status = "closed"
        self.refused = False
        # The change of the turn being replayed, while it can still be taken back.
        self.change = store.event if history.provisional else None
        self.is_own_turn = history.provisional
        # A new session repeats slot events alone, so a form shows only by what it asked.
        carried = [step for step in history.steps if step.actor is None]
        last = max(
            (i for i, step in enumerate(carried) if REQUESTED_SLOT in step.slots), default=-1
        )
        self.carried_form = carried[: last + 1]

    def run(self) -> None:
        self.store.activate(self.store.active)
        # The first message after a turn's patch is that turn's own.
        own_message_is_next = self.history.provisional and not self.history.carried
        for step in self.history.steps:
            if step.actor == USER:
                if not own_message_is_next:
                    self.change, self.is_own_turn = None, False
                    self.outcome, self.refused = "closed", False
                own_message_is_next = False
            self._take(step)
        self._catch_up()

    @property
    def task(self) -> Task:
        return self.settings.task(self.store.active.task)

    @property
    def validator(self) -> str | None:
        """Going back runs it by itself, outside its form."""
        form = self.settings.forms.get(self.task.form or "")
        return form.validator if form else None

    def _take(self, step: Step) -> None:
        values = self.settings.tracked(step.slots)
        by_form = step.actor is not None and step.actor in (step.started, self.form, self.validator)
        validating = by_form or step.actor == USER or any(step is s for s in self.carried_form)
        if not validating:
            values = self.settings.meant(values)
        self.live |= values
        self.form = step.started or self.form
        if (started := self.settings.task_of_form(step.started)) is not None:
            self._start(started)
        if step.started and any(task.form for task in self.settings.tasks):
            # A starting form extracts the message again, also into slots that were just cleared.
            values = {s: v for s, v in values.items() if started and s in started.slots}
        unset = {slot for slot, value in values.items() if value is None}
        if by_form and step.started:
            self._normalise(present(values))
        # Unsetting a slot that the message did not fill is no rejection: a mapping dropped it.
        dropped = set() if by_form else unset - set(self._change().given if validating else ())
        self._amend(present(values), rejected=unset - dropped)
        lists = [slot for slot, value in values.items() if isinstance(value, list)]
        self._respell(values, [*self._change().given, *lists] if step.actor == USER else values)
        self._note_validation(step, unset)
        self.refused |= any(is_refusal(step.slots.get(s)) for s in self.task.confirm)
        self._release(step)
        if step.ended:
            self._end(step.ended, "submitted" if by_form and not self.refused else "cancelled")
        elif any(step is s and not s.slots[REQUESTED_SLOT] for s in self.carried_form[-1:]):
            self._end_carried()
        self._clear(dropped)

    def _start(self, task: Task) -> None:
        """A form tells for certain which task the user is at."""
        active = self.store.active
        if task == self.task and not active.is_finished and not active.is_empty:
            return
        if task != self.task:
            self._undo()
        had = len(self.store.goals)
        goal = goals.begin(self.store, task, self.live)
        given = tuple(goal.constraints) if len(self.store.goals) > had or active.is_empty else ()
        self._record(replace(self._change(), kind="same", base=goal.id, given=given))

    def _normalise(self, values: Values) -> None:
        """A starting form validates earlier values too: that corrects the goal in place."""
        active, given = self.store.active, self._change().given
        held = {s: v for s, v in values.items() if s in active.constraints and s not in given}
        if not active.is_offer and (corrected := differing(active.constraints, held)):
            self.store.change(active, constraints={**active.constraints, **corrected})

    def _amend(self, values: Values, rejected: set[str]) -> None:
        """Makes the turn's change again, with the values as they now stand."""
        change, active = self._change(), self.store.active
        task = self.task if change.given else goals.task_for(self.store, values, self.form)
        if task is None:
            return
        news = {slot: value for slot, value in values.items() if slot in task.slots}
        if task == self.task:
            news = differing(active.values, news)
        rejected = rejected & set(change.given) & active.values.keys()
        if not news and not rejected:
            return
        given = {slot: active.values.get(slot) for slot in change.given} | news
        self._undo()
        base = self.store.frames.get(change.base or "")
        if base is None or base.is_empty or self.settings.task(base.task) != task:
            base = goals.base_for(self.store, task, self.live, given)
        accepted = differing(base.values, {s: v for s, v in given.items() if s not in rejected})
        if accepted.keys() & base.values.keys():
            accepted |= {slot: None for slot in rejected if slot in base.constraints}
        if not accepted:
            # The values of a finished goal, given again, are another goal.
            base = goals.reopen(self.store, base)
        kind = goals.constrain(self.store, base, accepted)
        if kind == "same" and base.id != change.previous and base.task == self._task_before(change):
            kind = "switched"
        if kind == "same" and change.kind in ("referenced", "ambiguous"):
            kind = change.kind
        self._record(replace(change, kind=kind, base=base.id, given=tuple(accepted)))

    def _respell(self, values: Values, slots: Collection[str]) -> None:
        """An equal value is no change, but the frame takes its spelling, type and order."""
        active = self.store.active
        for frame in {active, self.store.goal_of(active)}:
            held = frame.constraints
            spelt = {s: values[s] for s in slots if s in values and s in held}
            spelt = {
                s: v for s, v in spelt.items() if repr(v) != repr(held[s]) and alike(v, held[s])
            }
            if spelt and not frame.is_finished:
                self.store.change(frame, constraints={**held, **spelt})

    def _note_validation(self, step: Step, unset: set[str]) -> None:
        goal, form = self.store.goal_of(self.store.active), self.task.form
        if form is None or goal.is_offer:
            return
        unchecked = set(goal.unchecked)
        if step.actor is not None and step.actor in (form, self.validator):
            # What it rejects now was never a value of this goal's.
            kept = {s: v for s, v in goal.constraints.items() if s not in unchecked & unset}
            if kept.keys() != goal.constraints.keys():
                goal = self.store.change(goal, constraints=kept)
            # A form's step shows only the slots that its validator returned.
            seen = {*step.slots, *(self._change().given if step.actor == form else ())}
            unchecked -= unchecked if step.started else seen
        elif step.actor == USER or step.actor is None and self.history.carried:
            asked = step.actor is None and step.slots.get(REQUESTED_SLOT, CONSENT) != CONSENT
            given = set(self._change().given)
            passed = {slot for slot in given if asked and self.live.get(slot) is not None}
            unchecked = (unchecked | given) - passed
        if (slots := tuple(sorted(unchecked & goal.constraints.keys()))) != goal.unchecked:
            self.store.change(goal, unchecked=slots)

    def _release(self, step: Step) -> None:
        """A slot that was emptied, or that a later message filled, holds nothing restored."""
        is_new = step.actor == USER and not self.is_own_turn
        values = self.settings.meant(step.slots)
        self.store.restored = tuple(
            s
            for s in self.store.restored
            if s not in values or not is_new and values[s] is not None
        )

    def _task_before(self, change: FrameEvent) -> str | None:
        previous = self.store.frames.get(change.previous or "")
        return previous.task if previous and not previous.is_finished else ""

    def _undo(self) -> None:
        change, active = self._change(), self.store.active
        base = self.store.frames.get(change.base or "")
        if not change.given or base is None:
            return
        if active.id == base.id:
            for frame in {active, self.store.goal_of(active)}:
                kept = {
                    slot: value
                    for slot, value in frame.constraints.items()
                    if slot not in change.given or not alike(value, active.constraints.get(slot))
                }
                self.store.change(frame, constraints=kept)
        else:
            self.store.activate(base)
            if change.kind == "created":
                self.store.frames.pop(active.id, None)
        self._record(replace(change, kind="same", given=()))

    def _end(self, form: str, status: Status) -> None:
        self.form = None
        if self.settings.forms and form not in self.settings.forms:
            return
        self.outcome = status
        if status == "submitted":
            owner = self.settings.task_of_form(form) or self.task
            taken = () if owner.read_only else owner.slots
            self.store.restored = tuple(s for s in self.store.restored if s not in taken)
        # A search whose slots stay filled is still the goal at hand.
        if self.task.form == form and not self.task.read_only:
            self._finish()

    def _end_carried(self) -> None:
        """The form submitted if its last question was answered, or if it lacked nothing."""
        if self.task.form is None:
            return
        known, answered = self.store.active.values, False
        for slot, value in (pair for step in self.carried_form for pair in step.slots.items()):
            known[slot] = value
            if slot == REQUESTED_SLOT:
                answered &= value is None
            elif slot in (*self.task.slots, *self.task.confirm):
                answered = value is not None
        required = self.settings.forms.get(self.task.form, Form()).required
        complete = all(known.get(slot) is not None for slot in required)
        submitted = (answered or complete) and not self.refused
        self._end(self.task.form, "submitted" if submitted else "cancelled")

    def _finish(self) -> None:
        goal = self.store.goal_of(self.store.active)
        if not (goal.is_offer or goal.is_empty or goal.is_finished):
            self.store.change(goal, status=self.outcome)
        self.change, self.is_own_turn = None, False

    def _clear(self, slots: set[str]) -> None:
        """The bot cleared slots: the frame keeps its values, and the rest go on as a new goal."""
        active = self.store.active
        if not slots & active.values.keys() & set(self.task.slots):
            return
        left = {s: v for s, v in active.constraints.items() if s not in slots}
        if not present(self.settings.meant(left)):
            left = {}
        if not left or self.outcome != "closed":
            self._finish()
        self.change, self.outcome = None, "closed"
        task = active.task if left else None
        twin = self.store.twin(left, task) if left else None
        self.store.activate(twin or self.store.add_goal(left, active if left else None, task))

    def _catch_up(self) -> None:
        """Covers what the events do not show: truncated history, or a plugin added midway."""
        live = present({slot: self.final.get(slot) for slot in self.task.slots})
        if live and not self.store.active.is_finished:
            self._amend(live, rejected=set())

    def _change(self) -> FrameEvent:
        active = self.store.active
        return self.change or FrameEvent(previous=active.id, base=active.id)

    def _record(self, change: FrameEvent) -> None:
        self.change = change
        if self.is_own_turn:
            self.store.event = change
