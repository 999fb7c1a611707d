"""Picks frames by where they stand: in a list, on a scale, or beside another."""

from collections.abc import Sequence

from rasa_frames.reading.references import Reference
from rasa_frames.reading.terms import Order, Position, Shelf
from rasa_frames.reading.turn import Page
from rasa_frames.reading.view import View

MIDDLE, LAST = 0, -1


def placed(position: Position, frames: Sequence[int]) -> list[int]:
    """Nothing if the list is too short."""
    size, place, count = len(frames), position.place, position.count
    if place == MIDDLE:
        width = count if count > 1 else 2 - size % 2
        return list(frames[(size - width) // 2 :][:width]) if size > width else []
    first = place - 1 if place > 0 else size + place - count + 1
    return list(frames[first : first + count]) if first >= 0 and first + count <= size else []


def ordered(order: Order, frames: Sequence[int]) -> list[int]:
    """Several frames if they tie."""
    keys = {i: -order.sign * order.magnitudes[i] for i in frames if i in order.magnitudes}
    places = sorted(keys.values()) if order.count > 1 else sorted(set(keys.values()))
    wanted = places[order.rank - 1 :][: order.count]
    return [i for i, key in keys.items() if key in wanted]


def steps_back(reference: Reference, trail: Sequence[int]) -> Sequence[int]:
    """The frame that its count of steps leads to, if the trail is that long."""
    steps = reference.count or 1
    return trail[steps - 1 : steps]


def related(reference: Reference, view: View, anchors: Sequence[Sequence[int]]) -> Sequence[int]:
    """The offers in its relation to the anchors, or else to the active offer."""
    if not anchors and view.frames[view.turn.active].is_offer:
        anchors = [[view.turn.active]]
    ends = [frames[0] for frames in anchors if len(frames) == 1]
    if not ends:
        return []
    if (order := reference.order) and reference.relation == "than":
        limit = order.magnitudes.get(ends[0], 0)
        return [i for i, size in order.magnitudes.items() if (size - limit) * order.sign > 0]
    for page in (view.page, *reversed(view.pages)):
        if set(ends) <= set(page.frames):
            return _neighbours(reference, page.frames, ends)
    return []


def _neighbours(reference: Reference, listed: tuple[int, ...], ends: list[int]) -> Sequence[int]:
    places = sorted(map(listed.index, ends))
    first, last = places[0], places[-1]
    if reference.relation == "between":
        return listed[first + 1 : last]
    if reference.relation == "through":
        return listed[first : last + 1] if len(ends) > 1 else ()
    reach = reference.count or (len(listed) if reference.is_plural else 1)
    above, below = listed[max(first - reach, 0) : first], listed[first + 1 :][:reach]
    if reference.relation == "above":
        return above
    return below if reference.relation == "below" else above + below


def shelved(shelf: Shelf, view: View) -> Page | None:
    """The page that "my cart", "the first list" or "the next page" stands for."""
    if shelf.name:
        return next((page for page in reversed(view.pages) if page.name == shelf.name), None)
    here, pages = _counted_pages(shelf, view)
    is_last_list = shelf.place == LAST and not shelf.is_page
    if is_last_list and len(pages) > 1 and pages[-1] == here:
        # "The last list" is not the one in view.
        return pages[-2]
    if shelf.place:
        at = shelf.place - 1 if shelf.place > 0 else len(pages) + shelf.place
    elif here in pages:
        at = pages.index(here) + shelf.step
    else:
        return None
    return pages[at] if 0 <= at < len(pages) else None


def _counted_pages(shelf: Shelf, view: View) -> tuple[Page, list[Page]]:
    """The current results, and what a shelf counts in: their pages, or all lists of results."""
    results = [page for page in view.pages if page.goal is not None or page.name is None]
    here = view.page if view.page in results or not results else results[-1]
    run = view.run_of(here)
    has_one_search = len({page.goal for page in results}) == 1
    means_page = shelf.is_page or shelf.step or has_one_search
    return here, (run if means_page and len(run) > 1 else results)
