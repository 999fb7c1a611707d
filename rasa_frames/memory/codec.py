"""The JSON form of a store's parts. Decoding raises ValueError for anything malformed."""

from collections.abc import Callable, Iterable
from dataclasses import fields
from itertools import groupby
from operator import attrgetter
from typing import Any, get_args

from rasa_frames.memory.frame import Frame, FrameEvent, Kind, Listing, Status
from rasa_frames.memory.settings import Form, Limits, Settings, Task

Json = dict[str, Any]

ATTRIBUTES: dict[str, tuple[type, Any]] = {
    "task": (str, None),
    "status": (str, "open"),
    "rejected": (bool, False),
    "undone": (bool, False),
    "visited": (int, 0),
    "unchecked": (list, ()),
    "noted": (list, ()),
}
"""What a patch may set on a frame, with its type and default."""
_OWN = [key for key in ATTRIBUTES if key != "task"]
_DEFAULTS = tuple(ATTRIBUTES[key][1] for key in _OWN)
_own_attributes = attrgetter(*_OWN)
_STATUSES = get_args(Status)


def read(source: Any, key: str, kind: type, default: Any = ...) -> Any:
    if not isinstance(source, dict):
        raise ValueError(f"expected an object with `{key}`, not {type(source).__name__}")
    value = source.get(key)
    if type(value) is kind:
        return value
    if value is None and default is not ...:
        return default
    if kind is int and isinstance(value, float) and value.is_integer():
        # Rasa's DynamoDB store gives every number back as a float.
        return int(value)
    if not isinstance(value, kind):
        raise ValueError(f"`{key}` must be of type {kind.__name__}")
    return value


def read_names(source: Any, key: str) -> tuple[str, ...]:
    names = read(source, key, list, [])
    if not all(isinstance(name, str) for name in names):
        raise ValueError(f"`{key}` must be a list of text")
    return tuple(names)


def read_attributes(source: Json) -> Json:
    if ATTRIBUTES.keys().isdisjoint(source):
        return {}
    found = {key: read(source, key, *ATTRIBUTES[key]) for key in ATTRIBUTES if key in source}
    if found.get("status", "open") not in _STATUSES:
        raise ValueError(f"`status` must be one of {_STATUSES}")
    return found | {key: read_names(source, key) for key in found if ATTRIBUTES[key][0] is list}


def write_attribute(frame: Frame, key: str) -> Any:
    value = getattr(frame, key)
    return list(value) if isinstance(value, tuple) else value


def encode_frames(frames: Iterable[Frame]) -> list[Json]:
    """A goal is one entry. So is a run of offers, which writes their constraints once."""
    entries = []
    for _, run in groupby(frames, key=lambda f: (f.batch or f.id, f.made, f.task, f.constraints)):
        members = list(run)
        first = members[0]
        shared = {"parent": first.parent, "task": first.task, "made": first.made}
        entry: Json = {key: value for key, value in shared.items() if value}
        entry["constraints"] = dict(first.constraints)
        if first.is_offer:
            entry["batch"] = first.batch
            entry["offers"] = [_own(offer) for offer in members]
        else:
            entry |= _own(first)
        entries.append(entry)
    return entries


def _own(frame: Frame) -> Json:
    own: Json = {"id": frame.id, "number": frame.number}
    if frame.fields:
        own["fields"] = dict(frame.fields)
    if (values := _own_attributes(frame)) != _DEFAULTS:
        for key, value, default in zip(_OWN, values, _DEFAULTS, strict=True):
            if value != default:
                own[key] = write_attribute(frame, key)
    return own


def decode_frames(entry: Any) -> list[Frame]:
    shared = {
        "parent": read(entry, "parent", str, None),
        "task": read(entry, "task", str, None),
        "made": read(entry, "made", int, 0),
        "constraints": read(entry, "constraints", dict),
    }
    if "offers" not in entry:
        return [_decode(entry, shared)]
    shared |= {"source": "bot", "batch": read(entry, "batch", str)}
    return [_decode(offer, shared) for offer in read(entry, "offers", list)]


def _decode(own: Json, shared: Json) -> Frame:
    return Frame(
        read(own, "id", str),
        read(own, "number", int),
        fields=read(own, "fields", dict, {}),
        **shared | read_attributes(own),
    )


def encode_listing(listing: Listing, goal: str | None) -> Json:
    """`goal` is what a reader will take it for, going by the frames."""
    entry: Json = {"frames": list(listing.frames), "at": listing.at}
    for key, default in (("name", None), ("page", 1), ("start", 1), ("goal", goal)):
        if (value := getattr(listing, key)) != default:
            entry[key] = value
    return entry


def decode_listing(source: Any, goal_of: Callable[[Iterable[str]], str | None]) -> Listing:
    frames = read_names(source, "frames")
    return Listing(
        frames,
        read(source, "at", int),
        read(source, "name", str, None),
        read(source, "page", int, 1),
        read(source, "start", int, 1),
        read(source, "goal", str, None) if "goal" in source else goal_of(frames),
    )


def encode_event(event: FrameEvent) -> Json:
    parts = {
        "kind": event.kind,
        "previous": event.previous,
        "referenced": list(event.referenced),
        "base": None if event.base == event.previous else event.base,
        "given": list(event.given),
    }
    return {key: value for key, value in parts.items() if value}


def decode_event(source: Any) -> FrameEvent:
    kind = read(source, "kind", str)
    if kind not in get_args(Kind):
        raise ValueError(f"`kind` must be one of {get_args(Kind)}")
    previous = read(source, "previous", str, None)
    base = read(source, "base", str, previous)
    return FrameEvent(
        kind, previous, read_names(source, "referenced"), base, read_names(source, "given")
    )


def decode_settings(source: Any) -> Settings:
    tasks = tuple(
        Task(
            read(task, "name", str, None),
            read_names(task, "slots"),
            read(task, "form", str, None),
            read_names(task, "confirm"),
            read(task, "read_only", bool, False),
        )
        for task in read(source, "tasks", list)
    )
    given = read(source, "limits", dict, {})
    limits = Limits(*(read(given, limit.name, int, limit.default) for limit in fields(Limits)))
    initial, intents = read(source, "initial", dict, {}), read(source, "intents", dict, {})
    acts, language = read(source, "acts", dict, {}), read(source, "language", str, "en")
    forms = {
        name: Form(read_names(form, "required"), read(form, "validator", str, None))
        for name, form in read(source, "forms", dict, {}).items()
    }
    carry_over = read(source, "carry_over", bool, True)
    return Settings(tasks or (Task(),), limits, initial, intents, acts, language, forms, carry_over)
