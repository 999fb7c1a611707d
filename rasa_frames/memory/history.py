"""What the tail of Rasa's event log says about the frames."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain
from typing import Any

from rasa_frames.memory.settings import REQUESTED_SLOT, STORE_SLOT

Event = Mapping[str, Any]

USER = "<user>"
OLDEST_LIST = 3
"""A list that is older than this many user turns counts as this old."""


@dataclass
class Step:
    """What one message, or one action, did to the slots and the form."""

    actor: str | None
    """USER, an action's name, or None for what a new session carried over."""
    slots: dict[str, Any] = field(default_factory=dict)
    started: str | None = None
    ended: str | None = None


@dataclass(frozen=True)
class History:
    steps: tuple[Step, ...] = ()
    """From the one that wrote the last patch."""
    patch_id: str | None = None
    form: str | None = None
    """The form that was running at the last patch."""
    provisional: bool = False
    """Whether the last patch is a turn's own, written before validation."""
    carried: bool = False
    """Whether a new session repeated it, with the slot events of its turn."""
    event_is_current: bool = False
    """Whether the store's event belongs to the latest message."""
    shown_age: int = OLDEST_LIST
    """User messages since the bot last listed frames."""


def read_history(
    newest_first: Iterable[Event], applied: Sequence[str], *, has_loops: bool = True
) -> History:
    """Reads no further back than it must. `applied` are the patches that the store holds.

    Unless it is told that no event is an `active_loop`, it may read all of them to find one.
    """
    events = _standing(newest_first, applied)
    since: list[Event] = []
    found: dict[str, Any] = {}
    messages, before_message, is_turn_patch = 0, False, False
    lead: list[Event] | None = []
    for event in events:
        patch = event["value"] if _is_patch(event) else None
        if patch is not None:
            if "patch_id" not in found:
                found |= {"patch_id": patch.get("id"), "provisional": before_message}
                is_turn_patch = "event" in patch and "frames" not in patch
            if before_message and messages == 1 and "event" in patch:
                found["event_is_current"] = True
            if "shown" in patch and not before_message:
                found.setdefault("shown_age", min(messages, OLDEST_LIST))
        elif "patch_id" not in found:
            since.append(event)
        elif lead is not None and not found["provisional"]:
            # An action may return slot events before its patch as well as after.
            if event["event"] in ("slot", "action"):
                lead.append(event)
            if event["event"] in ("user", "action"):
                since += lead if event["event"] == "action" else []
                lead = None
        if event["event"] == "active_loop" and "patch_id" in found:
            found.setdefault("form", event.get("name"))
        if event["event"] in ("user", "action"):
            before_message = event["event"] == "user"
            messages += before_message
        if "patch_id" in found and messages > OLDEST_LIST:
            break
    if is_turn_patch and lead is not None and not found["provisional"]:
        found |= {"provisional": True, "carried": True}
    if has_loops and "form" not in found and any(event["event"] != "slot" for event in since):
        loops = (event.get("name") for event in events if event["event"] == "active_loop")
        found["form"] = next(loops, None)
    return History(tuple(_steps(reversed(since), found.get("form"))), **found)


def _is_patch(event: Event) -> bool:
    is_store = event["event"] == "slot" and event.get("name") == STORE_SLOT
    return is_store and isinstance(event.get("value"), dict)


def _standing(newest_first: Iterable[Event], applied: Sequence[str] = ()) -> Iterator[Event]:
    """The events that no rewind has undone, back to the last reset.

    In a loop, Rasa rewinds several turns at once. A patch that the store lacks shows how far.
    """
    undoing: list[str] = []
    doubtful: list[Event] | None = None
    for event in newest_first:
        kind = event["event"]
        if kind in ("restart", "session_started") or kind == "reset_slots" and not undoing:
            break
        if kind in ("rewind", "undo"):
            undoing += ["action", "user"] if kind == "rewind" else ["action"]
            doubtful = (doubtful or []) if applied else None
        elif undoing:
            if kind == undoing[-1]:
                undoing.pop()
        elif doubtful is None:
            yield event
        elif not _is_patch(event):
            doubtful.append(event)
        elif event["value"].get("id") in applied:
            yield from (*doubtful, event)
            doubtful = None
        else:
            doubtful, undoing = [], ["action"]
    yield from doubtful or ()


def _steps(events: Iterable[Event], form: str | None) -> Iterator[Step]:
    step = Step(None)
    for event in chain(events, [{"event": "action"}]):
        kind, name = event["event"], event.get("name")
        if kind in ("user", "action"):
            if step.slots or step.started or step.ended or step.actor == USER:
                yield step
            step = Step(USER if kind == "user" else name)
        elif kind == "slot" and name:
            # Session carry-over repeats many turns' events in one step.
            flips = any((v is None) != (event.get("value") is None) for v in step.slots.values())
            # A form's question, or its end, is the last thing that it sets.
            ends = REQUESTED_SLOT in step.slots or flips and name != REQUESTED_SLOT
            if step.actor is None and (name in step.slots or ends):
                yield step
                step = Step(None)
            step.slots[name] = event.get("value")
        elif kind == "active_loop":
            if name is None:
                step.ended = form
            elif name != form:
                step.started = name
            form = name


def store_values(events: Sequence[Event]) -> list[Any]:
    """All that the slot has been given and still holds, oldest first."""
    return [event["value"] for event in _standing(reversed(events)) if _is_patch(event)][::-1]
