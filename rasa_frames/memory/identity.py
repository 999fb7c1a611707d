"""Recognising a record that is offered again."""

from collections.abc import Sequence

from rasa_frames.memory.frame import Frame, Values
from rasa_frames.memory.records import leaves
from rasa_frames.memory.store import FrameStore

Identity = tuple[str, ...]


def put_records(
    store: FrameStore, records: Sequence[Values], key: str | Sequence[str] | None, batch: str
) -> list[Frame]:
    """An offer for each record. With a `key`, a task has one offer for each value of it."""
    if key is None:
        return store.put_offers([(record, None) for record in records], batch)
    paths = (key,) if isinstance(key, str) else key
    if not (isinstance(paths, list | tuple) and paths and all(isinstance(p, str) for p in paths)):
        raise ValueError(f"`key` must be a field's name, or a list of names, not {key!r}.")
    identities, distinct = [], dict[Identity, Values]()
    for place, record in enumerate(records, start=1):
        identity = _identity(record, paths)
        if identity is None:
            raise ValueError(f"Item {place} has no single value for the key {key!r}.")
        if distinct.setdefault(identity, record) != record:
            raise ValueError(f"Item {place} differs from an earlier item with the same {key!r}.")
        identities.append(identity)
    task = store.settings.task(store.active.task)
    known = {
        _identity(offer.fields, paths): offer
        for offer in store.offers
        if store.settings.task(offer.task) == task
    }
    offers = store.put_offers([(record, known.get(i)) for i, record in distinct.items()], batch)
    by_identity = dict(zip(distinct, offers, strict=True))
    return [by_identity[identity] for identity in identities]


def _identity(record: Values, paths: Sequence[str]) -> Identity | None:
    parts = []
    for path in paths:
        branch = {name: value for name, value in record.items() if path.startswith(name)}
        found = [value for at, value in leaves(branch) if at == path]
        if len(found) != 1 or found[0] == "":
            return None
        # Case counts in an id. Its type does not: a tracker store may return 7 as 7.0.
        is_whole = isinstance(found[0], float) and found[0].is_integer()
        parts.append(str(int(found[0]) if is_whole else found[0]))
    return tuple(parts)
