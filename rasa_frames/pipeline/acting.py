"""Does in a replay what the bot's actions did, and logs the events that they would return."""

from collections.abc import Iterable
from typing import Any

from rasa.shared.core import events
from rasa.shared.core.trackers import DialogueStateTracker, EventVerbosity
from rasa_sdk import Tracker

from rasa_frames.actions.frames import Frames
from rasa_frames.dialogues import steps
from rasa_frames.dialogues.markup import rename_in_payloads
from rasa_frames.memory.frame import Frame, Values
from rasa_frames.memory.settings import STORE_SLOT

_RESETS = {
    "slots": events.AllSlotsReset,
    "session": events.SessionStarted,
    "restart": events.Restarted,
}
_UNDOS = {"turn": events.UserUtteranceReverted, "action": events.ActionReverted}


def frames_of(tracker: DialogueStateTracker) -> Frames:
    return Frames.of(Tracker.from_dict(tracker.current_state(EventVerbosity.ALL)))


class Actor:
    """Plays action steps on a tracker. Raises ValueError for one that cannot be done."""

    def __init__(self, tracker: DialogueStateTracker, labels: dict[str, str]) -> None:
        self._tracker, self._labels = tracker, labels
        self._is_named = False
        self._unlogged: Frames | None = None
        """One action has one `Frames`, so that all it offers is one list."""

    @property
    def frames(self) -> Frames:
        self._unlogged = self._unlogged or frames_of(self._tracker)
        return self._unlogged

    def start(self, action: str | None) -> None:
        self.finish()
        form = self._tracker.active_loop_name
        if form not in (None, action) and self._tracker.latest_action_name == "action_listen":
            # Rasa tries the running form first, and `Frames.switch` leaves only one that refused.
            self._tracker.update(events.ActionExecutionRejected(form))
        self._tracker.update(events.ActionExecuted(action or "action_unnamed"))
        self._is_named = action is not None

    def finish(self) -> None:
        self._log_frames()
        self._is_named = False

    def play(self, step: steps.ActionStep) -> None:
        if step.action or not self._is_named:
            self.start(step.action)
        self._do(step)
        if step.label:
            self._labels[step.label] = (self._unlogged or frames_of(self._tracker)).active.id

    def set_slots(self, slots: Values) -> None:
        for slot in slots:
            if slot not in self._tracker.slots:
                raise ValueError(f"the bot has no slot `{slot}`.")
        self._log(events.SlotSet(slot, value) for slot, value in slots.items())

    def _do(self, step: steps.ActionStep) -> None:
        match step:
            case steps.BotStep():
                data = rename_in_payloads(step.data, self._labels)
                self._tracker.update(events.BotUttered(step.text or None, data))
            case steps.OffersStep():
                offers = self.frames.offer(step.offers.values(), **step.options)
                self._labels.update(zip(step.offers, (offer.id for offer in offers), strict=True))
            case steps.ShowStep():
                self.frames.show(map(self._frame, step.frames), **step.options)
            case steps.SetListStep():
                self.frames.set_list(step.name, map(self._frame, step.frames))
            case steps.SwitchStep():
                self.frames.switch(self._frame(step.frame))
            case steps.UpdateStep():
                for label, values in step.changes.items():
                    self.frames.update(self._frame(label), values)
            case steps.ForgetStep():
                frame = self._frame(step.frame) if step.frame else None
                self.frames.forget(frame, slot=step.slot, everything=not (frame or step.slot))
            case steps.SetStep():
                self.set_slots(step.slots)
            case steps.FormStep():
                self._log([events.ActiveLoop(step.form)])
            case steps.UndoStep():
                self._log([_UNDOS[step.undone]()])
            case steps.ResetStep():
                self._reset(step)
            case steps.EarlierStep():
                self._log([events.SlotSet(STORE_SLOT, dict(step.snapshot))])
                self._labels.update((id, id) for id in self._tracker.slots[STORE_SLOT].store.frames)

    def _reset(self, step: steps.ResetStep) -> None:
        self._log_frames()
        slots = self._tracker.current_slot_values() if step.keep == "all" else {}
        held = {s: v for s, v in slots.items() if v is not None and s != STORE_SLOT}
        kept = frames_of(self._tracker).keep(with_slots=step.keep == "all") if step.keep else []
        self._log([_RESETS[step.kind]()])
        self.set_slots(held)
        self._log(_parsed(event for event in kept if event["name"] == STORE_SLOT))

    def _frame(self, label: str) -> Frame:
        frame = self.frames.get(self._labels.get(label))
        if frame is None:
            raise ValueError(f"there is no frame `{label}` at this step.")
        return frame

    def _log(self, logged: Iterable[events.Event]) -> None:
        self._log_frames()
        for event in logged:
            self._tracker.update(event)

    def _log_frames(self) -> None:
        frames, self._unlogged = self._unlogged, None
        for event in _parsed(frames.events() if frames else []):
            self._tracker.update(event)


def _parsed(returned: Iterable[dict[str, Any]]) -> list[events.Event]:
    return [events.Event.from_parameters(event) for event in returned]
