"""Consent: going back commits nothing that the user has not seen and confirmed.

For every task that is not `read_only`:

1. After a restore, a form submits only values that were validated, then shown, and then confirmed
   by the answer to that very question. If anything comes between, the question lapses.
2. An answer to a confirmation, ours or the form's own, never moves to another frame.
3. Restored values reach no other form, and no later start of the same one, unless the user took
   them up: confirmed them, or answered that form's next question.
4. Where it cannot be known whether a form would submit, the bot asks.

The only state is `FrameStore.restored`, which Rasa rewinds and carries over with the slots. The
component, `ActionResumeFrame` and `Frames.switch` all go through `Consent`.
"""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from rasa_frames.memory import goals
from rasa_frames.memory.frame import Frame, FrameEvent, Values
from rasa_frames.memory.history import Event
from rasa_frames.memory.restore import unvalidated
from rasa_frames.memory.settings import CONSENT, REQUESTED_SLOT, STORE_SLOT, Form, Settings, Task
from rasa_frames.memory.store import FrameStore
from rasa_frames.memory.values import differing, is_refusal, present

Verdict = Literal["answer", "muddled", "correction", "continuation", "other"]
"""What a message is to the bot's last question.

An `answer` to a confirmation leaves the frames alone. So does a `muddled` one, whose values must
fill no slot. A `correction` changes what was to be confirmed, and a `continuation` gives a resumed
form what it asked for: both stay on the active frame.
"""


@dataclass(frozen=True)
class Reply:
    """A user's message, as far as consent depends on it."""

    act: str | None = None
    fills: Values = field(default_factory=dict)
    """The slots that it fills as an answer to the form that asked."""
    confirms_anywhere: bool = False
    """Whether it fills a confirmation slot even when that is not asked for."""
    named: Collection[Any] = ()
    """The ids of the frames that its button names."""
    starts: Collection[str | None] = ()
    """The forms that its intent is known to start."""
    is_next: bool = True
    """Whether nothing came between the bot's question and it."""
    hedges: bool = False
    """Whether it is a yes with a reservation, as in "yes, but tomorrow"."""

    @property
    def points(self) -> bool:
        return self.act in ("switch_frame", "select_frames")

    @property
    def may_start_form(self) -> bool:
        """Bots start forms on statements and on a yes, and not on going back or on a question."""
        return bool(self.starts) or not self.named and self.act in (None, "inform", "affirm")


def commits(settings: Settings, form: str | None) -> bool:
    """Whether submitting a form may commit a task's values."""
    if task := settings.task_of_form(form):
        return not task.read_only
    return any(
        is_guarded(settings, task) and _may_need(settings, form, task) for task in settings.tasks
    )


def is_guarded(settings: Settings, task: Task) -> bool:
    """Whether the four rules hold for a task. Plain `slots` name no form, so any may be theirs."""
    needed = task.form or any(_may_need(settings, form, task) for form in settings.forms)
    return bool(needed) and not task.read_only


def _may_need(settings: Settings, name: str | None, task: Task) -> bool:
    form = settings.forms.get(name or "")
    if form is None or not task.slots:
        return False
    return bool(set(form.required) & set(task.slots) or form.validator and not form.required)


def is_next(newest_first: Iterable[Event]) -> bool:
    """Whether the bot's last deed was to ask for `requested_slot`.

    Rewound events count too: Rasa forgets them, and the user does not.
    """
    events, asked = iter(newest_first), False
    if next(events, {}).get("name") != "action_listen":
        return False
    for event in events:
        if event["event"] in ("action", "user", "rewind", "undo", "session_started", "restart"):
            return asked and event["event"] == "action"
        asked |= event["event"] == "slot" and event.get("name") == REQUESTED_SLOT
    return False


def is_first_asking(newest_first: Iterable[Event]) -> bool:
    """Whether a form's question is of the turn that restored or corrected its values.

    A form also repeats it after a reminder or a rewind, which the component does not see.
    """
    events = iter(newest_first)
    for event in events:
        if event["event"] in ("rewind", "undo", "session_started", "restart"):
            return False
        if _patch(event).get("restored"):
            return True
        if event["event"] == "user":
            # While values are held, the component writes a patch before each message.
            return "event" in _patch(next(events, {}))
    return False


def _patch(event: Event) -> Mapping[str, Any]:
    is_patch = event.get("name") == STORE_SLOT and isinstance(event.get("value"), dict)
    return event["value"] if is_patch else {}


class Consent:
    """Applies the rules to a store, and collects the Rasa events that go with that.

    Before `hear`, it also tells whether a guess about the next message could commit anything:

        consent = Consent(store, slots, loop="transfer_form")
        consent.asks_confirmation or consent.may_submit("transfer_form", {"amount": 20})
    """

    def __init__(self, store: FrameStore, slots: Values, loop: str | None) -> None:
        self.store, self.settings = store, store.settings
        self.slots, self.loop = dict(slots), loop
        self.events: list[dict[str, Any]] = []
        if self.asked == CONSENT:
            # The action asks about whatever frame is active, restored or not.
            self._hold(self.task.slots)

    @property
    def task(self) -> Task:
        return self.settings.task(self.store.active.task)

    @property
    def asked(self) -> str | None:
        """The slot that a running form asks for, or CONSENT."""
        slot = self.slots.get(REQUESTED_SLOT)
        return slot if slot == CONSENT or self.loop in self.settings.forms else None

    @property
    def asks_confirmation(self) -> bool:
        """Whether the bot's question is "shall I go ahead?", or a committing form's own."""
        # A form that no task names may commit the active frame without requiring its slots.
        owner = self.settings.task_of_form(self.loop)
        read_only = all(task.read_only for task in ([owner] if owner else self.settings.tasks))
        return self.asked == CONSENT or self.asked in self._confirm and not read_only

    def may_submit(self, form: str | None, values: Values | None = None) -> bool:
        """Whether a form, given these values too, might commit with no further question.

        A validator may drop any required slot, so a form that has one always might.
        """
        has_validator = self._form(form).validator is not None
        return commits(self.settings, form) and (has_validator or self.completes(form, values))

    def completes(self, form: str | None, values: Values | None = None) -> bool:
        """Whether these values leave a committing form none of the domain's slots to ask for."""
        slots = {**self.slots, **(values or {})}
        lacking = any(slots.get(slot) is None for slot in self._form(form).required)
        return commits(self.settings, form) and not lacking

    # A user's message

    def hear(self, reply: Reply) -> Verdict:
        """Takes a message as the answer to the bot's question, or lets that lapse."""
        if self.asked == CONSENT:
            return self._hear_ours(reply)
        if self.asks_confirmation:
            return self._hear_the_forms(reply)
        if self._is_waiting(reply) and self.asked in reply.fills and not reply.points:
            self.store.restored = ()
            return "continuation"
        return "other"

    def _hear_ours(self, reply: Reply) -> Verdict:
        form = self.task.form
        unchecked = set(self._unchecked()) & set(self._form(form).required)
        is_yes = reply.act == "affirm" and not self._changes(reply, form)
        if form and is_yes and reply.is_next and not unchecked:
            self.store.restored = ()
            self.enter(form)
            return "answer"
        self.enter(None)
        if reply.act not in ("affirm", "negate"):
            return "other"
        # The 60 of "no, 60" is for this goal, and must not wait in its slot for the next form.
        self.withdraw()
        return "muddled"

    def _hear_the_forms(self, reply: Reply) -> Verdict:
        held = bool(self.store.restored)
        answers = reply.act in ("affirm", "negate") or self.asked in reply.fills
        if reply.points:
            return "other"
        if held and not reply.is_next:
            self.withdraw()
            return "muddled" if answers else "other"
        refuses = reply.act == "negate" or is_refusal(reply.fills.get(self.asked or ""))
        changes = self._changes(reply, self.loop)
        if answers and (refuses and not held or not changes):
            return "answer"
        if not answers:
            gives = changes and reply.act in (None, "inform") and self._is_waiting(reply)
            return "correction" if gives else "other"
        # "Yes, but 70" confirms what nobody was shown. The form is to ask again.
        self.set({REQUESTED_SLOT: None})
        if not reply.confirms_anywhere:
            return "correction" if held else "answer"
        if held:
            self.withdraw()
        else:
            self.set(dict.fromkeys(changes))
        return "muddled"

    def _changes(self, reply: Reply, form: str | None) -> list[str]:
        """The slots that a message would make other than they were shown."""
        slots = [
            s for s in (*self.task.slots, *self._form(form).required) if s not in self._confirm
        ]
        is_hedged = reply.hedges and self.store.restored
        if is_hedged or any(id != self.store.active.id for id in reply.named):
            return slots
        return [slot for slot in differing(self.slots, reply.fills) if slot in slots]

    def _is_waiting(self, reply: Reply) -> bool:
        """Whether a resumed form has asked something, and the message is for no other form."""
        form = self.task.form
        is_own = self.loop == form if form else commits(self.settings, self.loop)
        # An intent such as `inform` may start a form, but answers one that is running.
        starts = reply.act not in ("inform", "affirm") and set(reply.starts) - {self.loop}
        is_foreign = starts or self._fills_other_task(reply)
        return bool(self.store.restored and self.asked and is_own and not is_foreign)

    def _fills_other_task(self, reply: Reply) -> bool:
        own = {*self.task.slots, *self._form(self.loop).required}
        return any(slot in self.settings.slots and slot not in own for slot in reply.fills)

    def allows(self, reply: Reply, frames: Iterable[Frame]) -> bool:
        """Whether a message may take values from these frames. An offer is the user's own pick."""
        tasks = [self.settings.task(frame.task) for frame in frames if not frame.is_offer]
        return not (reply.may_start_form and any(is_guarded(self.settings, t) for t in tasks))

    def lapse(self) -> None:
        """Ends any question, and takes back all that was restored."""
        self.enter(None)
        self.withdraw()
        self.store.event = FrameEvent(previous=self.store.active.id, base=self.store.active.id)

    def pass_over(self, reply: Reply) -> None:
        """The message took nothing up, and a rule or story may start any form on it."""
        if not self.store.restored:
            return
        if self.task.read_only:
            # A search goes on from its values, unless a form that commits may be next.
            is_unknown = not (reply.starts or reply.act or reply.fills)
            starts = any(commits(self.settings, form) for form in reply.starts)
            if starts or is_unknown or self._fills_other_task(reply):
                self.withdraw(leave=False)
        elif self._is_waiting(reply) and not (
            self.asks_confirmation or reply.starts or self.asked in reply.fills
        ):
            # The form will ask again, also for what another form could have taken.
            self.withdraw(self._shared(self.store.restored), leave=False)
        else:
            self.withdraw()

    def withdraw(self, slots: Collection[str] | None = None, *, leave: bool = True) -> None:
        """Takes restored values out of the slots, by default all. Their frame keeps them."""
        held, frame = self.store.restored, self.store.active
        gone = [slot for slot in held if slots is None or slot in slots]
        self.store.restored = tuple(slot for slot in held if slot not in gone)
        if leave and held:
            self.set(dict.fromkeys(self.task.confirm))
            if commits(self.settings, self.loop):
                self.enter(None)
        self.set({slot: self.settings.initial.get(slot) for slot in gone})
        if not frame.is_offer and frame.constraints.keys() & set(gone):
            goals.step_off(self.store, gone)

    # Going back

    def restore(self, left: Frame, slots: Values, fills: Values | None = None) -> None:
        """Puts the bot on the active frame, whose `slots` these are. A message gave it `fills`."""
        frame, task, fills = self.store.active, self.task, fills or {}
        guarded, earlier = is_guarded(self.settings, task), self.store.restored
        own = {**frame.fields, **left.fields, **fills}
        inherited = [slot for slot in slots if slot in task.slots and slot not in own]
        goal = self.store.goal_of(frame)
        at_hand = goal.id == self.store.goal_of(left).id and not (goal.is_finished or inherited)
        # Picking an offer takes its goal's values up, unless a form's question is to do that.
        is_pick = frame.is_offer and at_hand and not (earlier and guarded and task.form)

        self.set({s: self.settings.initial.get(s) for s in earlier if s not in task.slots})
        self.set(slots)
        self.store.restored = ()
        self._pass_originals(goal)
        if guarded and not is_pick:
            self.set(self._leftovers())
            is_other = frame.id != left.id or fills.keys() & set(task.slots)
            is_whole = task.form or is_other and not frame.is_offer
            self._hold(task.slots if is_whole else [*earlier, *inherited])
        elif task.read_only and not is_pick:
            self._hold(self._shared([*earlier, *inherited]))
        check = self.completes if is_pick else self.may_submit
        self._steer(fills, lambda form: guarded and check(form, fills))

    def _pass_originals(self, goal: Frame) -> None:
        """A step back to the finished goal that this one repeats would only open it again."""
        for other in self.store.goals:
            is_same = (other.task, other.constraints) == (goal.task, goal.constraints)
            if is_same and other.is_finished and not other.undone:
                self.store.change(other, undone=True)

    def _steer(self, fills: Values, submits: Callable[[str | None], bool]) -> None:
        """Chooses the form that hears the message. One that might submit must not."""
        form, stale = self.task.form, bool(unvalidated(self.store))
        if form and fills.keys() & set(self.store.event.given) and not (stale or submits(form)):
            # A form that is active before the message validates its new values and no others.
            if self.loop != form:
                self.enter(form)
        elif self.loop in self.settings.forms:
            is_foreign = self.settings.task_of_form(self.loop) not in (None, self.task)
            if stale or is_foreign or submits(self.loop):
                self.enter(None)

    def keep(self, slots: Values) -> None:
        """The bot sets these after a reset. Those that the slots had lost are thereby restored."""
        self.store.restored = tuple(slot for slot in self.store.restored if slot in slots)
        if is_guarded(self.settings, self.task):
            self._hold(differing(self.slots, slots))

    def correct(self, fills: Values, resumer: str | None) -> None:
        """New values at a resumed form's confirmation are validated and shown like the first."""
        self._hold(fills.keys())
        if self.may_submit(self.loop, fills):
            if resumer and self.task.form:
                self.enter(resumer)
            else:
                self.withdraw()

    def validate(self, resumer: str) -> bool:
        """Has the form's validator run by itself, and then the action `resumer` once more.

        So new values are validated before they are shown, and the validator says what it would
        ask for, while no form runs that could submit. False if there is no validator to run.
        """
        form = self._form(self.task.form)
        if form.validator is None or self.task.read_only:
            return False
        self.set(dict.fromkeys(self.task.confirm) | self._leftovers())
        if self.completes(self.task.form):
            # Nobody checked these when they were given, and no question of the form is to come.
            self.set(dict.fromkeys(set(unvalidated(self.store)) & set(form.required)))
        # RulePolicy returns to the active loop after any other action.
        self.enter(resumer)
        self.events.append({"event": "followup", "name": form.validator})
        # rasa_sdk validates the slot events that end the tracker.
        self.events += [_slot_event(slot, self.slots[slot]) for slot in self._unchecked()]
        return True

    def resume(self, resumer: str, validated: Values) -> bool:
        """Runs the form if it is sure to ask something. If not, True: the caller is to ask.

        `validated` is what the validator set in `validate`.
        """
        form = self.task.form
        self.set(dict.fromkeys(set(self._unchecked()) & set(self._form(form).required)))
        self.set(
            {slot: value for slot, value in self._leftovers().items() if slot not in validated}
        )
        if self.task.read_only and unvalidated(self.store):
            # Starting the form validates them.
            self.events.append({"event": "followup", "name": form})
            return False
        if REQUESTED_SLOT in validated:
            submits = commits(self.settings, form) and validated[REQUESTED_SLOT] is None
        else:
            submits = self.completes(form)
        # A form that is already active skips the validation that comes with activation.
        # While its question stands, `resumer` is the loop, so it sees turns that skip NLU.
        self.enter(resumer if submits else form)
        self.set({REQUESTED_SLOT: CONSENT if submits else None})
        self.events.append({"event": "followup", "name": "action_listen" if submits else form})
        return submits

    def to_show(self) -> Frame:
        """The active frame with the values that its form would submit."""
        frame = self.store.active
        live = present(
            self.settings.meant({slot: self.slots.get(slot) for slot in self.task.slots})
        )
        if not (self.task.form and is_guarded(self.settings, self.task) and live):
            return frame
        live = {slot: live[slot] for slot in (*frame.values, *live) if slot in live}
        if frame.is_offer:
            return replace(frame, fields={**frame.fields, **live})
        return replace(frame, constraints=live)

    # Events

    def set(self, slots: Values) -> None:
        changed = {s: v for s, v in slots.items() if repr(v) != repr(self.slots.get(s))}
        self.slots |= changed
        self.events += [_slot_event(slot, value) for slot, value in changed.items()]

    def enter(self, loop: str | None) -> None:
        if loop != self.loop:
            self.loop = loop
            self.events.append({"event": "active_loop", "name": loop})
        self.set({REQUESTED_SLOT: None})

    def leave(self, loop: str) -> list[dict[str, Any]]:
        """Ends a loop if it is the running one. Returns all the events."""
        if self.loop == loop:
            self.enter(None)
        return self.events

    @property
    def _confirm(self) -> Collection[str]:
        return {slot for task in self.settings.tasks for slot in task.confirm}

    def _form(self, name: str | None) -> Form:
        return self.settings.forms.get(name or "", Form())

    def _hold(self, slots: Collection[str]) -> None:
        filled = set(slots) & set(self.task.slots) & self.store.active.values.keys()
        self.store.restored = tuple(sorted({*self.store.restored, *filled}))

    def _leftovers(self) -> dict[str, Any]:
        """Resets what a committing form requires and no frame holds: it may be another goal's."""
        form = self.task.form or (
            self.loop if _may_need(self.settings, self.loop, self.task) else None
        )
        required = () if self.task.read_only else self._form(form).required
        kept = (*self.task.slots, *self._confirm)
        return {slot: self.settings.initial.get(slot) for slot in required if slot not in kept}

    def _shared(self, slots: Collection[str]) -> list[str]:
        """Those of these slots that another form could take."""
        own, taken = self.task.form or self.loop, []
        for name, form in self.settings.forms.items():
            task = self.settings.task_of_form(name)
            if name != own and (not self.task.read_only or task and not task.read_only):
                taken += [*form.required, *(task.slots if task else ())]
        return [slot for slot in slots if slot in taken]

    def _unchecked(self) -> list[str]:
        """The filled slots that the form's validator has yet to see."""
        if self.task.read_only or self._form(self.task.form).validator is None:
            return []
        goal = self.store.goal_of(self.store.active)
        return [s for s in self.task.slots if s in goal.unchecked and self.slots.get(s) is not None]


def _slot_event(name: str, value: Any) -> dict[str, Any]:
    return {"event": "slot", "name": name, "value": value}
