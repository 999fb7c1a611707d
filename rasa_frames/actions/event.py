"""What the user's latest message did and said, as an action reads it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, Literal, NamedTuple

from rasa_sdk import Tracker

from rasa_frames.memory.frame import Frame, Kind, Values
from rasa_frames.memory.settings import FRAME_ENTITY, PARSE_KEY
from rasa_frames.memory.store import FrameStore

ANSWER_KEY = "answers_which_frame"
"""In the parse data of a typed pick that answers "which one?"."""


class Order(NamedTuple):
    """One end of a scale: "which is lighter?" gives `Order("specs.weight", "low")`."""

    field: str
    end: Literal["low", "high"]


@dataclass(frozen=True)
class TurnEvent:
    """What the user's latest message did.

    After "add the first two in blue", `meant` holds two offers, and `values` the colour.
    """

    kind: Kind
    previous: Frame
    """The frame that was active before it."""
    referenced: list[Frame]
    """The frames picked together, compared, rejected, borrowed from, or to choose between."""
    confidence: float
    meant: list[Frame] = field(default_factory=list)
    """The frames to act on. Empty if that is unclear, and after a rejection."""
    act: str | None = None
    """The act of the message's intent; failing that, the intent."""
    unexplained: str = ""
    """The words that matched nothing, as typed: "Patagonia" in "add the Patagonia"."""
    values: Values = field(default_factory=dict)
    """The values that it names, by entity and by the offers' dotted field: {"colors": "blue"}."""
    fields: tuple[str, ...] = ()
    """The offers' dotted fields that it names or asks about."""
    order: Order | None = None


def read_event(store: FrameStore, tracker: Tracker) -> TurnEvent:
    event, message, unclear = store.event, tracker.latest_message, _clarified(tracker)
    parsed = message.get(PARSE_KEY) or {}
    said = unclear.get(PARSE_KEY) or parsed
    act = store.settings.act_of(_intent(message))
    words, order = parsed.get("unexplained") or "", said.get("order")
    return TurnEvent(
        event.kind,
        store.frames.get(event.previous or "") or Frame(event.previous or "", 0),
        store.existing(event.referenced),
        parsed.get("confidence", 1.0),
        _meant(store, act, message),
        act,
        words if isinstance(words, str) else " ".join(words),
        _entities(unclear) | _entities(message) | (said.get("values") or {}),
        tuple(said.get("fields") or ()),
        Order(order["field"], order["end"]) if order else None,
    )


def _intent(message: Mapping[str, Any]) -> str | None:
    return (message.get("intent") or {}).get("name")


def _clarified(tracker: Tracker) -> Mapping[str, Any]:
    """The message that an answer to "which one?" completes, so that "in blue" is not lost."""
    is_tap = (tracker.latest_message.get("text") or "").startswith("/")
    if not (is_tap or tracker.latest_message.get(ANSWER_KEY)):
        return {}
    messages = (e.get("parse_data") or {} for e in reversed(tracker.events) if e["event"] == "user")
    before = next(islice(messages, 1, None), {})
    was_unclear = (before.get(PARSE_KEY) or {}).get("kind") == "ambiguous"
    return before if was_unclear and _intent(before) == _intent(tracker.latest_message) else {}


def _meant(store: FrameStore, act: str | None, message: Mapping[str, Any]) -> list[Frame]:
    kind = store.event.kind
    if kind == "ambiguous":
        return []
    if kind == "referenced":
        return [] if act == "negate" else store.existing(store.event.referenced)
    if kind == "same":
        # A "no" or a comparison that points at nothing is not about the active frame, and nor is
        # a typed pick that the tracker failed to read.
        is_typed = not (message.get("text") or "/").lstrip().startswith(("/", "EXTERNAL: "))
        unread = act in ("switch_frame", "select_frames") and is_typed and PARSE_KEY not in message
        if unread or act in ("negate", "request_compare"):
            return []
    return [] if store.active.is_empty else [store.active]


def _entities(message: Mapping[str, Any]) -> dict[str, Any]:
    """An entity that is given several values has a list of them."""
    found: dict[str, list[Any]] = {}
    for entity in message.get("entities") or ():
        values = found.setdefault(entity["entity"], [])
        if entity.get("value") not in values:
            values.append(entity.get("value"))
    found.pop(FRAME_ENTITY, None)
    return {name: values[0] if len(values) == 1 else values for name, values in found.items()}
