"""Writing a store as patches or a snapshot, and folding those back. See docs/store-format.md."""

import logging
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from rasa_frames.memory import codec
from rasa_frames.memory.codec import Json, read, read_names
from rasa_frames.memory.frame import Frame, Listing, Values
from rasa_frames.memory.lists import MOST_LISTS, added_lists, from_batches, with_list, with_lists
from rasa_frames.memory.store import FrameStore, new_id
from rasa_frames.memory.values import present

logger = logging.getLogger(__name__)

FORMAT = 1
REMEMBERED_PATCHES = 32
"""How many patch ids a snapshot carries, to recognise a patch that arrives again after it."""


def diff(before: FrameStore, after: FrameStore, *, with_event: bool = False) -> Json | None:
    """The patch that turns one store into the other, or None if there is nothing to write."""
    if before.newer is not None:
        return None
    if before.damaged:
        # Replaces the history, so that the damage is not met again on every turn.
        return snapshot(after) | {"id": new_id()}
    added, changed = [], {}
    for id, frame in after.frames.items():
        if (old := before.frames.get(id)) is frame:
            continue
        # An offer that moved to another goal is dropped and added again.
        if old is None or old.made != frame.made:
            added.append(frame)
        elif changes := _changes(old, frame):
            changed[id] = changes
    moved = [frame.id for frame in added if frame.id in before.frames]
    lists = [] if before.lists is after.lists else added_lists(before.lists, after.lists)
    parts: Json = {
        "drop": [id for id in before.frames if id not in after.frames] + moved,
        "add": codec.encode_frames(added),
        "set": changed,
        "active": after.active_id != before.active_id and after.active_id,
        **_write_lists(after, lists),
        "size": after.size != before.size and after.size,
        "settings": after.settings != before.settings and after.settings.to_json(),
    }
    patch = {key: part for key, part in parts.items() if part}
    if after.restored != before.restored:
        patch["restored"] = list(after.restored)
    if with_event or (patch and after.event != before.event):
        patch["event"] = codec.encode_event(after.event)
    return {"v": FORMAT, "id": new_id(), **patch} if patch else None


def snapshot(store: FrameStore) -> Json:
    """The whole store. Written to the slot, it replaces all that came before."""
    return {
        "v": FORMAT,
        "frames": codec.encode_frames(store.frames.values()),
        "active": store.active_id,
        **_write_lists(store, store.lists),
        "size": store.size,
        "settings": store.settings.to_json(),
        "event": codec.encode_event(store.event),
        "applied": list(store.applied[-REMEMBERED_PATCHES:]),
        **({"restored": list(store.restored)} if store.restored else {}),
    }


def fold(values: Iterable[Any], start: FrameStore | None = None) -> FrameStore:
    """The store that a slot's values add up to. Never raises, and never changes a value."""
    store = start.copy() if start else FrameStore()
    applied = dict.fromkeys(store.applied)
    for value in values if store.newer is None else ():
        try:
            if value is None:
                store, applied = FrameStore(), {}
                continue
            version = read(value, "v", int)
            if version > FORMAT:
                logger.error(
                    "This conversation's frames have format %s, and this version of rasa_frames "
                    "reads up to %s. They are left untouched and not tracked. Upgrade rasa_frames.",
                    version,
                    FORMAT,
                )
                store.newer = value
                break
            id = read(value, "id", str, None) if "frames" in value else read(value, "id", str)
            if id in applied:
                continue
            if "frames" in value:
                store = _restore(value, store)
                applied |= dict.fromkeys(store.applied)
            else:
                _apply(store, value)
            if id:
                applied[id] = None
        except ValueError as error:
            _skip(store, error)
    store.applied = tuple(applied)
    moments = [f.made if f.made > f.visited else f.visited for f in store.frames.values()]
    store.clock = max(moments + [listing.at for listing in store.lists], default=0)
    return store


def _write_lists(store: FrameStore, lists: Sequence[Listing]) -> Json:
    """The list in view has a key of its own, which is all that the first release reads."""
    entries = [codec.encode_listing(each, store.common_goal(each.frames)) for each in lists]
    if lists and lists[-1].at and lists[-1] == store.lists[-1]:
        return {"lists": entries[:-1], "shown": entries[-1]}
    return {"lists": entries}


def _read_lists(value: Json, store: FrameStore) -> list[Listing]:
    entries = [*read(value, "lists", list, []), *([value["shown"]] if "shown" in value else [])]
    lists = [codec.decode_listing(entry, store.common_goal) for entry in entries]
    # The first release writes an empty `shown` where nothing was.
    return [listing for listing in lists if listing.at or listing.name]


def _changes(old: Frame, new: Frame) -> Json:
    changes = {
        k: codec.write_attribute(new, k)
        for k in codec.ATTRIBUTES
        if getattr(new, k) != getattr(old, k)
    }
    for key in ("constraints", "fields"):
        held, values = getattr(old, key), getattr(new, key)
        if held is not values and (merge := _merge_patch(held, values)):
            changes[key] = merge
    return changes


def _merge_patch(old: Values, new: Values) -> Json:
    # By repr, since Python holds 0 and False equal.
    return {k: new.get(k) for k in {**old, **new} if repr(old.get(k)) != repr(new.get(k))}


def _apply(store: FrameStore, patch: Json) -> None:
    """Reads all of a patch before it changes anything, so that a bad one leaves no trace."""
    dropped = read_names(patch, "drop")
    added = [f for entry in read(patch, "add", list, []) for f in codec.decode_frames(entry)]
    changed = [
        _changed(store.frames[id], changes)
        for id, changes in read(patch, "set", dict, {}).items()
        if id in store.frames
    ]
    state = _read_state(patch)
    lists = _read_lists(patch, store)

    store.frames.update((frame.id, frame) for frame in changed)
    for id in dropped:
        store.frames.pop(id, None)
    _add(store, added)
    if lists:
        # Read again, since a list's goal is that of the frames as they now stand.
        store.lists = with_lists(store.lists, _read_lists(patch, store))
    if state.get("active_id") not in store.frames:
        state.pop("active_id", None)
    vars(store).update(state)


def _changed(frame: Frame, changes: Any) -> Frame:
    merged: Json = {
        key: present({**getattr(frame, key), **merge})
        for key in ("constraints", "fields")
        if (merge := read(changes, key, dict, None))
    }
    return replace(frame, **merged, **codec.read_attributes(changes))


def _add(store: FrameStore, frames: Iterable[Frame]) -> None:
    number = store.next_number()
    for frame in frames:
        if frame.id not in store.frames:
            # Two writers may have chosen one number.
            frame = replace(frame, number=number) if frame.number < number else frame
            store.frames[frame.id], number = frame, frame.number + 1


def _read_state(value: Json) -> Json:
    state: Json = {}
    if "active" in value:
        state["active_id"] = read(value, "active", str, None)
    if "restored" in value:
        state["restored"] = read_names(value, "restored")
    if "size" in value:
        state["size"] = read(value, "size", int, None)
    if "settings" in value:
        state["settings"] = codec.decode_settings(value["settings"])
    if "event" in value:
        state["event"] = codec.decode_event(value["event"])
    return state


def _restore(value: Json, earlier: FrameStore) -> FrameStore:
    """Keeps whatever is readable, and of a damaged snapshot's predecessor as well."""
    store = FrameStore(applied=read_names(value, "applied"))
    for entry in read(value, "frames", list):
        try:
            _add(store, codec.decode_frames(entry))
        except ValueError as error:
            _skip(store, error)
    for key, part in value.items():
        try:
            vars(store).update(_read_state({key: part}))
        except ValueError as error:
            _skip(store, error)
    try:
        store.lists = tuple(_read_lists(value, store)[-MOST_LISTS:])
    except ValueError as error:
        _skip(store, error)
    if "lists" not in value and store.lists:
        store.lists = with_list(from_batches(store.frames.values()), store.lists[-1])
    if store.damaged:
        _add(store, earlier.frames.values())
    return store


def _skip(store: FrameStore, error: ValueError) -> None:
    logger.warning("Skipped an unreadable value in the slot `frames`: %s.", error)
    store.damaged = True
