"""What a shortlist lacks for a message that counts, orders or filters beyond the list in view."""

from collections.abc import Iterable, Iterator

from rasa_frames.reading.evaluation import evaluate
from rasa_frames.reading.reading import Reading
from rasa_frames.reading.references import Reference
from rasa_frames.reading.referents.places import shelved
from rasa_frames.reading.terms import Filter, Order
from rasa_frames.tracking.shortlist import FIRST, RECENT, Shortlist

_WORDS = ("id", "name", "word", "text", "task")
_POINTING = ("switch_frame", "request_compare", "negate")


def reached(reading: Reading, shortlist: Shortlist) -> set[str]:
    """The ids of all the frames that could change what the message's references mean."""
    followed = reading.resolution.followed
    references = [r for r in reading.references if r.firm or r in followed]
    is_alone = sum(reference.describes for reference in references) == 1
    return {id for r in references for id in _reach(r, reading, shortlist, is_alone)}


def _reach(
    reference: Reference, reading: Reading, shortlist: Shortlist, is_alone: bool
) -> Iterable[str]:
    parts, view, store = reference.parts, reading.view, shortlist.store
    filters = [found for part in parts for found in part.filters]
    is_ever = any(part.ever or part.pointer == "origin" for part in parts)
    if any(part.pointer == "previous" and (part.count or 1) >= RECENT for part in parts):
        return store.frames
    if reference.shelf and len(parts) == 1:
        return _shelved(reference, reading, shortlist)
    if is_ever and not filters:
        return _ever(reference, shortlist, is_alone)
    meant = evaluate(reference, view)
    at_hand = {*view.listed, *view.turn.pending, *view.turn.discussed}
    is_at_hand = meant.frames and not meant.strained and at_hand.issuperset(meant.frames)
    is_past = any(part.position and abs(part.position.place) > len(view.listed) for part in parts)
    is_past &= view.page.start == 1 or not is_at_hand
    if is_at_hand and not (is_ever or is_past or any(part.shelf for part in parts)):
        return ()
    if filters and all(map(_is_indexed, filters)) or any(f.identifies for f in filters):
        # "The June one" may be held as a date, and "the 900 one" as 899.
        is_inexact = view.turn.has(*_POINTING) and any(f.kind not in _WORDS for f in filters)
        goals = [goal.id for goal in shortlist.goals] if is_inexact else []
        return [*goals, *_hit(reference, meant.frames == meant.goals != (), shortlist)]
    if filters or len(parts) > 1 and any(part.position or part.order for part in parts):
        return store.frames
    if reference.noun == "goal" or not shortlist.offers:
        position = reference.position
        is_near = not position or -FIRST <= position.place <= FIRST and position.place
        is_one = is_near and not (reference.order or reference.is_plural)
        return () if is_one else [goal.id for goal in shortlist.goals]
    pages = view.run_of(view.page) if is_past else ()
    listings = zip(view.turn.pages, store.lists, strict=True)
    return [id for page, listing in listings if page in pages for id in listing.frames]


def _is_indexed(found: Filter) -> bool:
    """Whether the word index knows all the frames that pass."""
    return not found.negated and (found.kind in _WORDS or found.fills)


def _shelved(reference: Reference, reading: Reading, shortlist: Shortlist) -> Iterator[str]:
    assert reference.shelf
    wanted = shelved(reference.shelf, reading.view)
    for page, listing in zip(reading.turn.pages, shortlist.store.lists, strict=True):
        if page is wanted:
            yield from listing.frames


def _ever(reference: Reference, shortlist: Shortlist, is_alone: bool) -> Iterable[str]:
    """As in "the very first one" and "the cheapest of all"."""
    position, order = reference.position, reference.order
    is_plain = is_alone and not any(part.describes for part in reference.parts[1:])
    if is_plain and order and not (position or reference.relation or reference.noun == "goal"):
        return _extremes(order, shortlist) or shortlist.store.frames
    is_first = not position or 0 < abs(position.place) <= FIRST - position.count + 1
    is_first &= not (order or reference.is_plural and not position)
    return () if is_first and len(reference.parts) == 1 else shortlist.store.frames


def _extremes(order: Order, shortlist: Shortlist) -> list[str]:
    frames, sizes = shortlist.store.frames, shortlist.offer_index.magnitudes(order.path)
    keys = {id: -order.sign * size for id, size in sizes.items()}
    places = sorted({key for id, key in keys.items() if not frames[id].rejected})
    wanted = places[: order.rank + order.count]
    return [id for id, key in keys.items() if wanted and key <= wanted[-1]]


def _hit(reference: Reference, means_goal: bool, shortlist: Shortlist) -> Iterable[str]:
    """The shortlist has only the best hits, and of equally good ones the latest."""
    parts, (offers, goals, _) = reference.parts, shortlist.hits
    filters = [found for part in parts for found in part.filters]
    is_counted = any(
        p.position or p.order or p.is_plural or p.ever or p.pointer == "origin" for p in parts
    )
    if not is_counted:
        top = max((offers.scores[id] for id in offers.frames), default=0)
        is_wish = means_goal or all(found.fills for found in filters)
        return () if is_wish else [id for id in offers.frames if offers.scores[id] > top - 0.2]
    if any(found.kind == "task" for found in filters) or any(part.shelf for part in parts):
        return shortlist.store.frames
    ids = {*offers.frames, *goals.frames, *shortlist.offers_of(goals.frames)}
    if any(part.position for part in parts):
        lists = (listing.frames for listing in shortlist.store.lists)
        ids.update(*[frames for frames in lists if not ids.isdisjoint(frames)])
    return ids
