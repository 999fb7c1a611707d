"""Cuts an event log at each message and action, and finds the frames before and after each.

Rasa's own tracker applies the events, since in a form it rewinds more than one turn.
"""

from dataclasses import dataclass, field

from rasa.shared.core import events as rasa_events
from rasa.shared.core.trackers import DialogueStateTracker

from rasa_frames.inspection.sources import Log
from rasa_frames.memory import patches
from rasa_frames.memory.codec import Json, read
from rasa_frames.memory.history import read_history
from rasa_frames.memory.reconcile import reconcile
from rasa_frames.memory.settings import STORE_SLOT
from rasa_frames.memory.store import FrameStore
from rasa_frames.pipeline.slot import FrameStoreSlot

LISTEN = "action_listen"
_BARE_EVENTS = {
    event.type_name: event
    for event in (
        rasa_events.AllSlotsReset,
        rasa_events.ActionReverted,
        rasa_events.Restarted,
        rasa_events.SessionStarted,
        rasa_events.UserUttered,
        rasa_events.UserUtteranceReverted,
    )
}


@dataclass(frozen=True)
class State:
    store: FrameStore = field(default_factory=FrameStore)
    """What an action would get from `Frames.of`."""
    written: FrameStore = field(default_factory=FrameStore)
    """What the patches add up to, before the slots are taken into account."""
    slots: Json = field(default_factory=dict)


@dataclass
class Span:
    """A message or an action, and the events up to the next one."""

    opening: Json
    """Empty at the start of a log that begins with neither."""
    number: int = 0
    """The opening event's place in the log, from 1."""
    lead: list[Json] = field(default_factory=list)
    """What was set while the bot waited for this message. The component's events land here."""
    events: list[Json] = field(default_factory=list)
    before: State = State()
    after: State = State()
    undone: bool = False
    continues: bool = False
    """Whether it is the rest of an action, from an event that undoes what came before."""

    @property
    def is_message(self) -> bool:
        return self.opening.get("event") == "user"

    @property
    def action(self) -> str | None:
        return None if self.is_message else self.opening.get("name")

    @property
    def is_waiting(self) -> bool:
        return not self.is_message and self.action in (LISTEN, None)

    def of_kind(self, *kinds: str) -> list[Json]:
        return [event for event in self.events if event["event"] in kinds]


def read_spans(log: Log) -> list[Span]:
    """Raises ValueError for a malformed event."""
    spans, player = _cut(log), _Player()
    for span in spans:
        player.play(span)
    return spans


def final_store(log: Log, spans: list[Span]) -> FrameStore:
    """A tracker's `slots` hold all the frames, even if its events are cut."""
    last, slots = spans[-1].after, log.slots or {}
    if slots.get(STORE_SLOT) is None:
        return last.store
    written = patches.fold([slots[STORE_SLOT]])
    if written.applied[-1:] == last.written.applied[-1:] and written.frames == last.written.frames:
        return last.store
    return reconcile(written, read_history((), written.applied), slots)


def _cut(log: Log) -> list[Span]:
    spans = [Span({})]
    for number, raw in enumerate(log.events, 1):
        try:
            event = _checked(raw)
        except ValueError as error:
            raise log.error(number, error) from error
        last = spans[-1]
        if event["event"] in ("rewind", "undo"):
            opening = {} if last.is_message else last.opening
            spans.append(Span(opening, number, events=[event], continues=True))
            continue
        if event["event"] not in ("user", "action"):
            last.events.append(event)
            continue
        spans.append(Span(event, number))
        if event["event"] == "user" and last.is_waiting:
            while last.events and last.events[-1]["event"] in ("slot", "active_loop"):
                spans[-1].lead.insert(0, last.events.pop())
    return spans


def _checked(event: Json) -> Json:
    kind = read(event, "event", str)
    name = read(event, "name", str) if kind == "slot" else read(event, "name", str, None)
    if kind == "action":
        name = name or "an end-to-end reply"
    if kind in ("user", "bot"):
        read(event, "text", str, None)
    return {"value": None} | event | {"name": name}


class _Player:
    def __init__(self) -> None:
        self.tracker = DialogueStateTracker("", None)
        self.slot = self.tracker.slots[STORE_SLOT] = FrameStoreSlot(STORE_SLOT, [])
        self.played: list[Json] = []
        self.state = State()
        self.standing: list[tuple[int, Span]] = []
        """This session's spans that nothing has undone, each with its place in the tracker."""

    def play(self, span: Span) -> None:
        span.before = self.state
        for event in span.lead:
            self._apply(event)
        if span.opening and not span.continues:
            self.standing.append((len(self.tracker.events), span))
            self._apply(span.opening)
        for event in span.events:
            self._apply(event)
        slots = {n: slot.value for n, slot in self.tracker.slots.items() if n != STORE_SLOT}
        written = self.slot.store
        history = read_history(reversed(self.played), written.applied)
        span.after = self.state = State(reconcile(written, history, slots), written, slots)

    def _apply(self, event: Json) -> None:
        self.played.append(event)
        kind, name = event["event"], event["name"]
        if kind == "slot":
            self.tracker.update(rasa_events.SlotSet(name, event["value"]))
        elif kind == "action":
            self.tracker.update(rasa_events.ActionExecuted(name))
        elif kind == "active_loop":
            self.tracker.update(rasa_events.ActiveLoop(name))
        elif kind == "action_execution_rejected":
            self.tracker.update(rasa_events.ActionExecutionRejected(name))
        elif kind in _BARE_EVENTS:
            self.tracker.update(_BARE_EVENTS[kind]())
        if kind in ("restart", "session_started"):
            self.standing.clear()
        elif kind in ("rewind", "undo"):
            self._mark_undone()

    def _mark_undone(self) -> None:
        applied = {id(event) for event in self.tracker.applied_events()}
        kept = (n for n, event in enumerate(self.tracker.events) if id(event) in applied)
        last = max(kept, default=-1)
        while self.standing and self.standing[-1][0] > last:
            self.standing.pop()[1].undone = True
