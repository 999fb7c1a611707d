"""Where to look for the offers that a reference means, the nearest place first."""

from collections.abc import Iterator, Sequence

from rasa_frames.reading.references import Reference
from rasa_frames.reading.referents.found import Referents
from rasa_frames.reading.referents.places import shelved
from rasa_frames.reading.referents.pointers import under_discussion
from rasa_frames.reading.referents.scores import best, totals
from rasa_frames.reading.terms import Filter, Position
from rasa_frames.reading.view import View

NEARER = 0.3
"""How much better a frame must fit to be meant rather than one in view."""

_SUPERLATIVE = 2

Scopes = Iterator[Sequence[int]]


def scopes(reference: Reference, view: View, filters: Sequence[Filter], inner: Referents) -> Scopes:
    """`inner` is what the reference that it is `within` fits."""
    if reference.shelf:
        if page := shelved(reference.shelf, view):
            yield page.frames
        return
    if reference.within:
        scope = _stated_scope(reference, reference.within, view, inner)
        yield scope
        if _is_confined(reference, reference.within, scope):
            return
    if reference.ever or reference.pointer == "origin":
        yield view.offers
    yield from _in_view(reference, view, filters)
    yield from _out_of_view(reference, view, filters)


def _stated_scope(
    reference: Reference, within: Reference, view: View, inner: Referents
) -> Sequence[int]:
    is_just_them = within.pointer in ("them", "all") and not within.describes
    if is_just_them and reference.position:
        if reference.position.place <= len(view.candidates):
            return view.candidates
        return [i for page in view.run_of(view.page) for i in page.frames]
    pages = (view.page_of(i) for i in inner.frames if not view.frames[i].is_offer)
    return [i for page in pages if page for i in page.frames] or inner.offers


def _is_confined(reference: Reference, within: Reference, scope: Sequence[int]) -> bool:
    """Whether to look no further. A name is found anywhere, and an unknown scope limits nothing."""
    if within.unexplained and not scope:
        return False
    is_real_scope = bool(scope or within.filters or within.shelf)
    return not reference.identifies or (reference.position is not None and is_real_scope)


def _in_view(reference: Reference, view: View, filters: Sequence[Filter]) -> Scopes:
    position, pending = reference.position, view.turn.pending
    if position and position.numbered and not pending:
        yield from _page_with_number(position, view)
    if not _is_nearer_outside(reference, pending):
        yield pending
    discussed = under_discussion(view)
    if len(discussed) > 1 and _is_among(reference, view, filters, len(discussed)):
        yield discussed
    yield view.listed


def _is_nearer_outside(reference: Reference, scope: Sequence[int]) -> bool:
    """A user may answer "which one?" with an offer that was not asked about."""
    nearness = reference.nearness
    inside = max((nearness[i] for i in scope if i in nearness), default=0)
    return max(nearness.values(), default=0) > inside + NEARER


def _page_with_number(position: Position, view: View) -> Scopes:
    """Where later pages count on, "number 2" may be on an earlier one."""
    if view.page.start <= 1:
        return
    for page in view.run_of(view.page):
        if page.start <= position.place < page.start + len(page.frames):
            yield page.frames
            return


def _is_among(reference: Reference, view: View, filters: Sequence[Filter], size: int) -> bool:
    """Whether it picks among those just discussed: "the cheaper" of two, "the cheapest" of more."""
    if reference.pointer == "them" or (reference.count == size and not filters):
        return True
    if reference.position and reference.position.recalls:
        return True
    order = reference.order
    if order is None or order.count != 1 or view.turn.has("request_compare", "negate"):
        return False
    return order.degree < _SUPERLATIVE or size > 2


def _out_of_view(reference: Reference, view: View, filters: Sequence[Filter]) -> Scopes:
    position = reference.position
    if position and not filters:
        yield from _pages_so_far(position, view)
    if reference.order and (page := view.page_of(view.goal)):
        # What is in view may be a list of goals, which have no place on the scale.
        yield page.frames
    if not filters or reference.nearness:
        return
    if position:
        yield view.latest_list(best(totals(filters, view.offers)))
    else:
        yield [i for i in view.offers if view.goal_of[i] == view.goal]
    yield view.offers


def _pages_so_far(position: Position, view: View) -> Scopes:
    """Past the end of a later page, the count goes on from the pages before."""
    run = view.run_of(view.page)
    if view.page.start == 1 and view.page in run:
        before = [i for page in run[: run.index(view.page)] for i in page.frames]
        if position.place > len(before):
            yield [*before, *view.listed]
