"""The frames that a reference fits. Evaluating one is a pure function of it and the view."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from rasa_frames.reading.references import Reference
from rasa_frames.reading.referents.choice import chosen
from rasa_frames.reading.referents.found import Referents
from rasa_frames.reading.referents.goals import fitting_goals, means_goal
from rasa_frames.reading.referents.pointers import pointed_offers
from rasa_frames.reading.referents.scopes import NEARER, scopes
from rasa_frames.reading.referents.scores import passing, picking_filters, totals
from rasa_frames.reading.terms import Filter
from rasa_frames.reading.view import View


def evaluate(
    reference: Reference,
    view: View,
    among: Sequence[int] | None = None,
    excluded: Collection[int] = (),
) -> Referents:
    """`among` takes the place of what is in view, and no filter or order picks the `excluded`."""
    if among is not None or excluded:
        return _evaluated(reference, view, among, excluded)
    # Resolving and each kind of evidence ask again. The entry keeps its key's reference alive.
    if id(reference) not in view.evaluated:
        view.evaluated[id(reference)] = reference, _evaluated(reference, view, None, ())
    return view.evaluated[id(reference)][1]


def _evaluated(
    reference: Reference, view: View, among: Sequence[int] | None, excluded: Collection[int]
) -> Referents:
    found = _offers(_with_one_way_back(reference, view), view, among, excluded)
    goals = tuple(i for i in fitting_goals(reference, view) if among is None or i in among)
    frames = goals if means_goal(reference, view, goals, found.offers) else found.offers
    return Referents(frames, goals, found.offers, found.strained, found.nearness, found.margin)


def _with_one_way_back(reference: Reference, view: View) -> Reference:
    """Reads "the one before that" as up the list, unless the user is already retracing steps."""
    if not reference.relation or reference.pointer != "previous" or reference.anchors:
        return reference
    is_retracing = any(view.frames[i].undone for i in view.listed)
    if view.is_settled and not is_retracing and view.listed[0] != view.turn.active:
        return replace(reference, pointer=None)
    return replace(reference, relation=None)


def _offers(
    reference: Reference, view: View, among: Sequence[int] | None, excluded: Collection[int]
) -> Referents:
    filters = picking_filters(reference)
    if not (filters or reference.selects or reference.nearness):
        if reference.unexplained and not reference.pointer:
            return Referents()
        if not (reference.shelf or reference.within or among):
            return Referents(offers=tuple(pointed_offers(reference, view, excluded)))
    places: Iterable[Sequence[int]] = (
        scopes(reference, view, filters, _inner(reference, view)) if among is None else [among]
    )
    if not _counts_places(reference):
        places = ([i for i in scope if i not in excluded] for scope in places)
    return _search(reference, view, filters, list(places))


def _inner(reference: Reference, view: View) -> Referents:
    """What "the blue ones" fits in "the cheapest of the blue ones"."""
    inner = reference.within
    if inner is None:
        return Referents()
    return evaluate(inner if inner.noun == "goal" else replace(inner, noun="ones"), view)


def _counts_places(reference: Reference) -> bool:
    """Whether excluded offers keep their places, as for "the third" and "the second cheapest"."""
    is_ranked = reference.order is not None and reference.order.rank > 1
    return reference.position is not None or is_ranked


def _search(
    reference: Reference, view: View, filters: Sequence[Filter], places: Sequence[Sequence[int]]
) -> Referents:
    """The offers in the nearest scope that has any. A partial fit is the last resort."""
    anchors = [evaluate(anchor, view).offers for anchor in reference.anchors]
    seeks_best_fit = not (reference.selects or reference.nearness or reference.is_plural)
    best_anywhere = max(totals(filters, view.offers).values(), default=0) if seeks_best_fit else 0
    miscounted = None
    for strained in (False, True):
        for n, scope in enumerate(places, start=1):
            offers = [i for i in scope if view.frames[i].is_offer]
            scores = passing(reference, filters, offers, strained)
            if not scores:
                continue
            is_outdone = max(scores.values()) < best_anywhere - NEARER
            if is_outdone and n < len(places):
                continue
            found = chosen(reference, view, scope, scores, anchors)
            found = replace(found, strained=True) if strained else found
            is_counted = reference.count and filters and not reference.selects
            if found.offers and is_counted and len(found.offers) != reference.count:
                # One of "the two oak ones" may be on an earlier page.
                miscounted = miscounted or found
            elif found.offers:
                return found
        if miscounted:
            return miscounted
    return Referents()
