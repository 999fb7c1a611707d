"""Works out from an action's patch which calls of `Frames` made it, as steps of a file."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from rasa_frames.inspection.labels import Labels
from rasa_frames.memory.codec import Json
from rasa_frames.memory.frame import Frame, Listing
from rasa_frames.memory.records import leaves
from rasa_frames.memory.store import FrameStore
from rasa_frames.memory.values import differing


class Calls:
    """`before` is what the action found, and `after` what it wrote."""

    def __init__(self, before: FrameStore, after: FrameStore, labels: Labels, pages: bool) -> None:
        self._before, self._after, self._labels = before, after, labels
        self._pages_by_default = pages
        self._lists = [listing for listing in after.lists if listing not in before.lists]
        self._offered = [
            offer
            for offer in after.offers
            if offer.id not in before.frames or before.frames[offer.id].made != offer.made
        ]

    def steps(self, is_snapshot: bool) -> list[Json]:
        """Only `forget` writes a snapshot. A frame that a patch drops was pushed out by a limit."""
        forgetting = list(self._forgetting()) if is_snapshot else []
        forgotten = {s["forget"].get("slot") for s in forgetting if isinstance(s["forget"], dict)}
        return [*forgetting, *self._moves(), *self._updates(forgotten), *self._listings()]

    def _forgetting(self) -> Iterator[Json]:
        before, after = self._before.frames, self._after.frames
        gone = {id: f for id, f in before.items() if id not in after and not f.is_empty}
        if gone and before.keys().isdisjoint(after):
            yield {"forget": {"everything": True}}
            return
        alone = (id for id, frame in gone.items() if not (frame.is_offer and frame.parent in gone))
        yield from ({"forget": label} for label in self._labels.of(alone))
        kept = [id for id in before if id in after]
        left = {slot for id in kept for slot in after[id].values}
        lost = dict.fromkeys(slot for id in kept for slot in before[id].values if slot not in left)
        yield from ({"forget": {"slot": slot}} for slot in lost)

    def _moves(self) -> Iterator[Json]:
        """Switches and offers, in the order of the store's clock."""
        moves: list[tuple[int, Frame | list[Frame]]] = [
            (frame.visited, frame)
            for frame in self._after.frames.values()
            if frame.visited > self._before.clock and not frame.is_empty
        ]
        offered = sorted(self._offered, key=lambda offer: offer.made)
        moves += [(at, list(run)) for at, run in groupby(offered, lambda offer: offer.made)]
        active = self._before.active
        if (
            self._after.restored
            and not self._before.restored
            and self._after.active_id == active.id
        ):
            # A switch to the active frame leaves only the mark that its values were restored.
            yield from self._switch(active)
        for _, move in sorted(moves, key=lambda pair: pair[0]):
            if isinstance(move, list):
                goal = self._after.goal_of(move[0])
                # A frame's clock tells only of its last visit.
                if not goal.is_offer and goal.id not in (
                    active.id,
                    active.is_offer and active.parent,
                ):
                    yield from self._switch(active := goal)
                yield self._offers(move)
            elif move.id != active.id:
                yield from self._switch(active := move)

    def _switch(self, frame: Frame) -> Iterator[Json]:
        if frame.id in self._labels:
            yield {"switch": self._labels[frame.id]}
        elif frame.parent and frame.parent in self._labels:
            # Switching to a finished goal opens a copy.
            label = self._labels.add(frame, self._after)
            yield {"switch": self._labels[frame.parent], "label": label}

    def _offers(self, offers: list[Frame]) -> Json:
        listing = next((each for each in self._lists if offers[0].id in each.frames), None)
        key = self._key(offers)
        records = {
            self._labels.add(offer, self._after): {
                name: value for name, value in offer.fields.items() if name not in offer.noted
            }
            for offer in offers
        }
        return {"offers": records} | ({"key": key} if key else {}) | self._options(listing)

    def _key(self, offers: Sequence[Frame]) -> str | list[str] | None:
        """Fields by which the offers that came again are known, and no others."""
        earlier = self._before.frames
        again = [offer for offer in offers if offer.id in earlier]
        if not again:
            return None
        steady = [
            path
            for path in _scalars(again[0])
            if all(path in _scalars(offer) for offer in offers)
            and all(_scalars(earlier[o.id]).get(path) == _scalars(o)[path] for o in again)
        ]
        everyone = {offer.id: offer for offer in (*self._before.offers, *offers)}.values()
        for path in steady:
            held = [_scalars(offer).get(path) for offer in everyone]
            if all(held.count(_scalars(offer)[path]) == 1 for offer in offers):
                return path
        return steady

    def _options(self, listing: Listing | None) -> Json:
        if listing is None or not listing.at:
            return {}
        options: Json = {"name": listing.name} if listing.name else {}
        if listing.page > 1 or self._pages_by_default:
            options["next_page"] = listing.page > 1
        return options | ({"start": listing.start} if listing.start != 1 else {})

    def _updates(self, forgotten: set[str | None]) -> Iterator[Json]:
        updates = {}
        for id, frame in self._after.frames.items():
            old = self._before.frames.get(id)
            if frame in self._offered:
                changes = {name: frame.fields[name] for name in frame.noted if name in frame.fields}
            elif old and old is not frame:
                lost = dict.fromkeys(old.values.keys() - forgotten)
                changes = differing(old.values, lost | frame.values)
            else:
                continue
            if changes and id in self._labels:
                updates[self._labels[id]] = dict(sorted(changes.items()))
        if updates:
            yield {"update": updates}

    def _listings(self) -> Iterator[Json]:
        offered = [offer.id for offer in sorted(self._offered, key=lambda offer: offer.made)]
        for listing in self._lists:
            labels = self._labels.of(listing.frames)
            own = [id for id in offered if id in listing.frames]
            if not listing.at:
                yield {"set_list": labels, "name": listing.name}
            elif not own or own != list(listing.frames):
                yield {"show": labels} | self._options(listing)


def _scalars(offer: Frame) -> Json:
    found: Json = {}
    for path, value in leaves(offer.fields):
        found[path] = None if path in found else value
    return {path: value for path, value in found.items() if value not in (None, "")}
