"""A logged message as a `user` step: as NLU gave it, and with what the tracker made of it."""

from rasa_frames.dialogues.markup import Entity, rename_frames, write_markup
from rasa_frames.inspection.labels import Labels
from rasa_frames.inspection.spans import Span
from rasa_frames.memory.codec import Json, read
from rasa_frames.memory.frame import FrameEvent
from rasa_frames.memory.settings import REQUESTED_SLOT, STORE_SLOT
from rasa_frames.memory.store import FrameStore
from rasa_frames.pipeline.utterance import POINTER_ROLE

_ENTITY_KEYS = ("entity", "value", "role", "group", "start", "end", "additional_info")


class Messages:
    def __init__(self, labels: Labels, slots: set[str]) -> None:
        self._labels, self._slots = labels, slots
        self.seen: list[Json] = []
        self.intent = ""
        """Of the latest message."""

    def steps(self, span: Span) -> list[Json]:
        event, parsed = span.opening, read(span.opening, "parse_data", dict, {})
        self.intent = read(read(parsed, "intent", dict, {}), "name", str, "nlu_fallback")
        text, is_external = event.get("text") or "", self._skipped_nlu(event)
        is_payload = text.lstrip().startswith("/") and not is_external
        entities = [] if is_payload else self._entities(event)
        text = rename_frames(text, self._labels)
        marked = write_markup(text, entities)
        step: Json = {"user": text if marked is None else marked, "intent": self.intent}
        step |= {"entities": entities} if marked is None else {}
        validated = self._validated(span, _logged_entities(event))
        step |= {"external": True} if is_external else self._expectations(span, validated)
        step |= {"validated": validated} if validated else {}
        step |= self._labels.for_active(span.after.store)
        self.seen.append(event)
        outside = self._set_from_outside(span)
        return [{"set": outside}, step] if outside else [step]

    def _skipped_nlu(self, event: Json) -> bool:
        """A reminder or a triggered intent, or a message that two-stage fallback logs again."""
        id = event.get("message_id")
        is_repeated = id is not None and any(id == seen.get("message_id") for seen in self.seen)
        return is_repeated or bool(read(event, "metadata", dict, {}).get("is_external"))

    def _entities(self, event: Json) -> list[Entity]:
        """Without the component's work: the role of a pointer, and an earlier message's values."""
        text, found = event.get("text") or "", []
        for entity in _logged_entities(event):
            words = _words(entity, text)
            is_carried = any(
                entity in _logged_entities(seen) and _words(entity, seen.get("text") or "") != words
                for seen in self.seen
            )
            if is_carried:
                continue
            own = {key: entity[key] for key in _ENTITY_KEYS if entity.get(key) is not None}
            dropped = ["role"] * (own.get("role") == POINTER_ROLE)
            dropped += ["start", "end"] * (words is None)
            found.append({"value": None} | {k: v for k, v in own.items() if k not in dropped})
        return [{"entity": entity["entity"]} | entity for entity in found]

    def _validated(self, span: Span, entities: list[Entity]) -> Json:
        """What Rasa set from the message, other than values that stand in it."""
        said = [span.opening.get("text"), *(entity.get("value") for entity in entities)]

        def is_said(value: object) -> bool:
            members = value if isinstance(value, list) and value else [value]
            return all(any(repr(member) == repr(each) for each in said) for member in members)

        slots = {event["name"]: event["value"] for event in span.of_kind("slot")}
        return {s: v for s, v in slots.items() if s in self._slots and not is_said(v)}

    def _expectations(self, span: Span, validated: Json) -> Json:
        store = _decided(span) if validated else span.after.store
        event, active = store.event, store.active
        if event.kind != _decided(span).event.kind:
            return {}  # Slots that Rasa filled made this event, and the component had no say.
        found: Json = {"event": event.kind}
        if event.kind in ("same", "switched") and active.id in self._labels:
            found["active"] = self._labels[active.id]
        elif event.kind in ("created", "switched"):
            # A new frame has no label to expect, so its values stand for it.
            slots = span.after.slots
            held = active.constraints.items()
            values = {s: v for s, v in held if s not in validated and slots.get(s) == v}
            found |= {"slots": values} if values else {}
        referenced = self._labels.of(event.referenced)
        if referenced and len(referenced) == len(event.referenced):
            found["referenced"] = referenced
        return found

    def _set_from_outside(self, span: Span) -> Json:
        """Slots set through Rasa's API, as opposed to those of a frame that was restored."""
        slots = {event["name"]: event["value"] for event in span.lead if event["event"] == "slot"}
        event = _decided(span).event
        restores = event.base != event.previous or event.referenced
        outside = self._slots - {REQUESTED_SLOT}
        if STORE_SLOT in slots:
            return {
                s: v for s, v in slots.items() if s in outside and v is not None and not restores
            }
        return {slot: value for slot, value in slots.items() if slot in outside}


def _decided(span: Span) -> FrameStore:
    """The frames as the component left them, before validation."""
    if any(event["name"] == STORE_SLOT for event in span.lead):
        return span.after.written.copy()
    store = span.before.store.copy()
    store.event = FrameEvent()
    return store


def _logged_entities(event: Json) -> list[Entity]:
    entities = read(read(event, "parse_data", dict, {}), "entities", list, [])
    return [entity for entity in entities if read(entity, "entity", str)]


def _words(entity: Entity, text: str) -> str | None:
    start, end = entity.get("start"), entity.get("end")
    is_span = isinstance(start, int) and isinstance(end, int) and 0 <= start <= end <= len(text)
    return text[start:end] if is_span else None
