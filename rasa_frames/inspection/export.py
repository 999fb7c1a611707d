"""A real conversation as a conversation file, with the tracker's decisions as its expectations."""

from typing import Any

from rasa_frames.dialogues.markup import rename_in_payloads
from rasa_frames.dialogues.steps import MENUS
from rasa_frames.dialogues.writing import write_recorded
from rasa_frames.inspection.calls import Calls
from rasa_frames.inspection.labels import Labels
from rasa_frames.inspection.messages import Messages
from rasa_frames.inspection.spans import Span
from rasa_frames.inspection.timeline import Timeline, menus_of
from rasa_frames.memory import patches
from rasa_frames.memory.codec import Json
from rasa_frames.memory.frame import Frame
from rasa_frames.memory.settings import REQUESTED_SLOT, STORE_SLOT
from rasa_frames.memory.store import FrameStore
from rasa_frames.memory.values import differing, equal

HEADER = """\
# A recorded conversation. It holds what the user typed: read it before you share or commit it.
# The expectations are what the tracker decided. Correct a wrong one, and you have a failing test.
"""
_RESETS = {"restart": "restart", "session_started": "session", "reset_slots": "slots"}
_UNDOS = {"rewind": "turn", "undo": "action"}
_TWO_STAGE = "action_two_stage_fallback"


def conversation_file(timeline: Timeline) -> str:
    """Raises ValueError if there is nothing to test."""
    if not any(span.is_message for span in timeline.spans):
        raise ValueError("it has no message to export.")
    if any(span.after.written.newer is not None for span in timeline.spans):
        raise ValueError("its frames have a newer format. Upgrade rasa_frames.")
    steps = _Exporter(timeline.spans).steps()
    return HEADER + write_recorded(timeline.id, steps)


class _Exporter:
    def __init__(self, spans: list[Span]) -> None:
        self._spans, self._labels = spans, Labels()
        self._slots = _slots_that_matter(spans)
        self._messages = Messages(self._labels, self._slots)
        self._steps: list[Json] = []
        self._form: str | None = None

    def steps(self) -> list[Json]:
        for span in self._spans:
            if span.is_message:
                self._label_menus(span)
                self._steps += self._messages.steps(span)
                self._steps += [self._bot(event) for event in span.of_kind("bot")]
            else:
                self._steps += self._action(span)
            for event in (*span.lead, *span.events):
                self._form = event["name"] if event["event"] == "active_loop" else self._form
        # A button may name an offer that its action made after sending it.
        for step in self._steps:
            step |= {
                key: rename_in_payloads(step[key], self._labels) for key in step.keys() & MENUS
            }
        return self._steps

    def _action(self, span: Span) -> list[Json]:
        steps: list[Json] = []
        # To end two-stage fallback, the component rewinds by itself.
        if not (span.is_waiting and self._form == _TWO_STAGE):
            steps += [{"undo": _UNDOS[event["event"]]} for event in span.of_kind(*_UNDOS)]
        steps += [self._bot(event) for event in span.of_kind("bot")]
        if span.of_kind(*_RESETS) or span is self._spans[0]:
            steps += self._reset(span)
        else:
            steps += self._changes(span)
        if steps and (label := self._labels.for_active(span.after.store)):
            steps += [{"set": {}}] * ("label" in steps[-1])
            steps[-1] |= label
        if span.is_waiting or span.continues or not (steps or self._steps):
            return steps
        return [{"action": span.action, **(steps[0] if steps else {})}, *steps[1:]]

    def _changes(self, span: Span) -> list[Json]:
        slots = {event["name"]: event["value"] for event in span.of_kind("slot")}
        steps, written = [], span.after.written
        if isinstance(slots.get(STORE_SLOT), dict):
            pages = written.settings.acts.get(self._messages.intent) == "request_alts"
            calls = Calls(span.before.store, written.copy(), self._labels, pages)
            steps = calls.steps(is_snapshot="frames" in slots[STORE_SLOT])
        if any(step.keys() & {"switch", "update", "forget"} for step in steps):
            # Those calls restore the active frame's slots by themselves.
            held = written.copy().active.values
            own = {s for s in written.settings.slots if s in slots and equal(slots[s], held.get(s))}
            slots = {slot: value for slot, value in slots.items() if slot not in own}
        forms = [{"form": event["name"]} for event in span.of_kind("active_loop")]
        slots = {slot: value for slot, value in slots.items() if slot in self._slots}
        return [*steps, *forms, *([{"set": slots}] if slots else [])]

    def _reset(self, span: Span) -> list[Json]:
        before, after = span.before, span.after
        held = [frame for frame in after.store.frames.values() if not frame.is_empty]
        steps: list[Json] = [{"reset": _RESETS[e["event"]]} for e in span.of_kind(*_RESETS)]
        slots: Json = {}
        if not self._messages.seen and not before.written.frames:
            steps = [{"earlier": self._snapshot(after.store)}] if held else []
        elif steps and held and after.written.frames:
            keeps_slots = not after.store.active.is_empty
            steps[-1]["keep"] = "all" if keeps_slots else "frames"
            slots = before.slots if keeps_slots else {}
        changes = differing(slots, {slot: after.slots.get(slot) for slot in sorted(self._slots)})
        return steps + [{"set": changes}] * bool(changes)

    def _snapshot(self, store: FrameStore) -> Json:
        for frame in store.frames.values():
            self._labels.add(frame, store)
        snapshot = patches.snapshot(store)
        del snapshot["applied"], snapshot["event"], snapshot["settings"]
        return _relabelled(snapshot, self._labels)

    def _bot(self, event: Json) -> Json:
        return {"bot": event.get("text") or "", **menus_of(event)}

    def _label_menus(self, span: Span) -> None:
        """Labels the offers that the component read from what the bot had sent."""
        store, known = span.after.store, span.before.store.frames
        read = [offer for offer in store.offers if offer.id not in known and offer.fields]
        sent = next((step for step in reversed(self._steps) if "bot" in step), None)
        if read and sent:
            values = {self._labels.add(offer, store): _telling_value(offer, read) for offer in read}
            sent["labels"] = sent.get("labels", {}) | values


def _telling_value(offer: Frame, offers: list[Frame]) -> Any:
    others = [value for other in offers if other is not offer for value in other.fields.values()]
    values = list(offer.fields.values())
    return next((value for value in values if value not in others), values[0])


def _slots_that_matter(spans: list[Span]) -> set[str]:
    """Those that frames hold, and those that a form asked for. Others may be large, or secret."""
    slots = {REQUESTED_SLOT}
    for span in spans:
        slots.update(s for t in span.after.written.settings.tasks for s in (*t.slots, *t.confirm))
        if isinstance(asked := span.after.slots.get(REQUESTED_SLOT), str):
            slots.add(asked)
    return slots


def _relabelled(value: Any, labels: Labels) -> Any:
    if isinstance(value, dict):
        return {key: _relabelled(item, labels) for key, item in value.items()}
    if isinstance(value, list):
        return [_relabelled(item, labels) for item in value]
    return labels.get(value, value) if isinstance(value, str) else value
