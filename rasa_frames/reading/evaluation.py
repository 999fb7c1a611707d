"""The frames that a reference fits. Evaluating one is a pure function of it and the view."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from rasa_frames.reading.references import Reference
from rasa_frames.reading.terms import Filter, Order, Position, Shelf
from rasa_frames.reading.turn import Page
from rasa_frames.reading.view import View

TIE = 0.09
"""Scores this close fit equally."""
_NEARER = 0.3
"""How much better a frame must fit to be meant rather than one in view."""
_FIRMLY = 0.65
"""From this score on, a value is the frame's own, and not a word in its description."""
_WORDS_IN_MEANING = 0.2
_SET_OF_NEAREST = 0.6


@dataclass(frozen=True)
class Referents:
    frames: tuple[int, ...] = ()
    """The goals or else the offers, whichever the wording suits."""
    goals: tuple[int, ...] = ()
    offers: tuple[int, ...] = ()
    strained: bool = False
    """Whether they fit only a part of what was said."""
    nearness: float = 0.0
    margin: float = 0.0
    """For a pick by meaning: how near the nearest offer is, and how much nearer than the next."""


def evaluate(
    reference: Reference,
    view: View,
    among: Sequence[int] | None = None,
    excluded: Collection[int] = (),
) -> Referents:
    """`among` takes the place of what is in view, and no filter or order picks the `excluded`."""
    found = _offers(reference, view, among, excluded)
    goals = tuple(i for i in _goals(reference, view) if among is None or i in among)
    frames = goals if _means_goal(reference, view, goals, found.offers) else found.offers
    return replace(found, frames=frames, goals=goals)


def totals(filters: Iterable[Filter], frames: Iterable[int]) -> dict[int, float]:
    filters = list(filters)
    return {i: sum(_score(found, i) for found in filters) for i in frames}


def best(scores: dict[int, float]) -> list[int]:
    top = max(scores.values(), default=0)
    return [i for i, score in scores.items() if score > 0 and score >= top - TIE]


def _score(found: Filter, i: int) -> float:
    score = found.scores.get(i, 0)
    return float(not score) if found.negated else score


def _filters(reference: Reference) -> list[Filter]:
    """A tagged value that no frame holds is a new wish, unless it is all that was said."""
    known = [found for found in reference.filters if found.scores or not found.fills]
    is_all = not (
        known
        or reference.order
        or reference.position
        or reference.pointer not in (None, "previous")
    )
    return list(reference.filters) if is_all else known


# Goals


def _goals(reference: Reference, view: View) -> Sequence[int]:
    filters, pointer = (
        [f for f in _filters(reference) if f.scores or f.triple is not None],
        reference.pointer,
    )
    if reference.shelf:
        page = _page(reference.shelf, view)
        return [page.goal] if page and page.goal not in (None, view.goal) else []  # type: ignore[list-item]
    fitting = best(totals(filters, view.goals)) if filters else view.goals
    if reference.position:
        listed = [i for i in view.candidates if i in fitting]
        searches = [i for i in view.searches() if i in fitting] or fitting
        if (
            reference.position.place == -1
            and reference.position.count == 1
            and not listed
            and searches[-1:] == [view.goal]
        ):
            # "My last search" is not the one at hand.
            return [i for i in view.earlier_goals if i in fitting][:1]
        return _placed(reference.position, listed or searches)
    if reference.order:
        return _ordered(reference.order, fitting)
    if pointer == "origin":
        return fitting[:1]
    if pointer in ("both", "all", "them"):
        return fitting[-2:] if pointer == "both" else fitting
    earlier = [i for i in view.earlier_goals if i in fitting]
    if pointer in ("previous", "other"):
        return earlier[(reference.count or 1) - 1 :][:1] or fitting[:1] * bool(filters)
    if filters:
        return sorted(view.last_visited(earlier or fitting)) or fitting[-1:]
    return [view.goal] if reference.noun == "goal" and view.goal is not None else []


def _means_goal(
    reference: Reference, view: View, goals: Sequence[int], offers: Sequence[int]
) -> bool:
    if reference.noun == "goal":
        return bool(goals) or not (offers and (reference.filters or reference.shelf))
    if reference.shelf:
        return bool(goals) and not (
            reference.position or reference.order or reference.filters or reference.noun
        )
    if reference.position or reference.order:
        is_listed = any(not view.frames[i].is_offer for i in view.candidates)
        return not offers and (is_listed or not view.offers)
    if reference.pointer in ("previous", "origin") and not reference.filters:
        is_offer = view.frames[view.turn.active].is_offer
        return (
            not offers
            or reference.noun is None
            and not (is_offer and reference.pointer == "previous")
            or not is_offer
            and bool(goals)
            and reference.pointer == "previous"
        )
    if not goals or not reference.filters:
        return not view.offers and reference.pointer == "other"
    filters = _filters(reference)
    is_told = any(
        i in found.own and found.scores[i] > found.scores.get(goals[0], 0) + TIE
        for found in filters
        for i in offers
    )
    if is_told or any(found.negated for found in filters):
        return False
    is_set = reference.is_plural and view.turn.has(
        "request_compare", "negate", "select_frames", "request"
    )
    is_one = (
        reference.noun == "offer"
        and not reference.pointer
        and (len(offers) == 1 or goals[0] == view.goal)
    )
    return not (offers and (is_set or is_one))


# Offers


def _offers(
    reference: Reference, view: View, among: Sequence[int] | None, excluded: Collection[int]
) -> Referents:
    filters = _filters(reference)
    if reference.relation and reference.pointer == "previous" and not reference.anchors:
        # "The one before that" goes up the list, unless the user is already retracing steps.
        is_listed = view.is_settled and not any(view.frames[i].undone for i in view.listed)
        is_listed = is_listed and view.listed[0] != view.turn.active
        reference = replace(reference, **{"pointer" if is_listed else "relation": None})
    is_selective = reference.position or reference.order or reference.relation
    if reference.unexplained and not (
        filters or is_selective or reference.nearness or reference.pointer
    ):
        return Referents()
    if not (
        filters
        or is_selective
        or reference.nearness
        or reference.shelf
        or reference.within
        or among
    ):
        return Referents(offers=tuple(_pointed(reference, view, excluded)))
    anywhere = max(totals(filters, view.offers).values(), default=0)
    scopes = [
        scope
        if reference.position or reference.order and reference.order.rank > 1
        else [i for i in scope if i not in excluded]
        for scope in ([among] if among is not None else _scopes(reference, view, filters))
    ]
    for strained in (False, True):
        for n, scope in enumerate(scopes):
            scores = _passing(
                reference, filters, [i for i in scope if view.frames[i].is_offer], strained
            )
            is_outdone = max(scores.values(), default=0) < anywhere - _NEARER and n + 1 < len(
                scopes
            )
            if scores and (
                is_selective or reference.nearness or not is_outdone or reference.is_plural
            ):
                if (found := _chosen(reference, view, scope, scores)).offers:
                    return replace(found, strained=strained)
    return Referents()


def _scopes(reference: Reference, view: View, filters: Sequence[Filter]) -> Iterator[Sequence[int]]:
    """Where to look, the nearest first."""
    turn, order, position = view.turn, reference.order, reference.position
    if reference.shelf:
        if page := _page(reference.shelf, view):
            yield page.frames
        return
    if (inner := reference.within) is not None:
        found = evaluate(replace(inner, noun=inner.noun if inner.noun == "goal" else "ones"), view)
        pages = (view.page_of(i) for i in found.frames if not view.frames[i].is_offer)
        scope = [i for page in pages if page for i in page.frames] or found.offers
        if inner.pointer in ("them", "all") and not inner.describes and position:
            scope = (
                view.candidates
                if position.place <= len(view.candidates)
                else [i for page in view.run_of(view.page) for i in page.frames]
            )
        yield scope
        if not reference.identifies or position and (scope or inner.filters or inner.shelf):
            if scope or not inner.unexplained:
                return
    if reference.ever or reference.pointer == "origin":
        yield view.offers
    if position and position.numbered and not turn.pending:
        numbered = (
            p for p in view.run_of(view.page) if p.start <= position.place < p.start + len(p.frames)
        )
        if view.page.start > 1 and (page := next(numbered, None)):
            yield page.frames
    if not _is_nearer_outside(reference, turn.pending):
        yield turn.pending
    discussed = [i for i in turn.discussed if i not in view.rejected]
    is_among = (
        order
        and order.count == 1
        and (order.degree < 2 or len(discussed) > 2)
        and not turn.has("request_compare", "negate")
    )
    if len(discussed) > 1 and (
        is_among or reference.pointer == "them" or reference.count == len(discussed) and not filters
    ):
        yield discussed
    yield view.listed
    run = view.run_of(view.page)
    if position and view.page.start == 1 and view.page in run and not filters:
        # Past the end of a later page, the count goes on from the pages before.
        before = [i for page in run[: run.index(view.page)] for i in page.frames]
        if position.place > len(before):
            yield [*before, *view.listed]
    if order and (page := view.page_of(view.goal)):
        # What is in view may be a list of goals, which have no place on the scale.
        yield page.frames
    if filters and not reference.nearness:
        yield [i for i in view.offers if view.goal_of[i] == view.goal] if not position else ()
        if position:
            fitting = best(totals(filters, view.offers))
            yield view.latest_list(fitting)
        yield view.offers


def _is_nearer_outside(reference: Reference, scope: Sequence[int]) -> bool:
    """A user may answer "which one?" with an offer that was not asked about."""
    nearness = reference.nearness
    inside = max((nearness[i] for i in scope if i in nearness), default=0)
    return max(nearness.values(), default=0) > inside + _NEARER


def _page(shelf: Shelf, view: View) -> Page | None:
    if shelf.name:
        named = [page for page in view.pages if page.name == shelf.name]
        return named[-1] if named else None
    results = [page for page in view.pages if page.goal is not None or page.name is None]
    here = view.page if view.page in results or not results else results[-1]
    run = view.run_of(here)
    pages = (
        run
        if len(run) > 1 and (shelf.is_page or len({p.goal for p in results}) == 1 or shelf.step)
        else results
    )
    if shelf.place == -1 and not shelf.is_page and pages[-1:] == [here] and len(pages) > 1:
        return pages[-2]
    at = (
        shelf.place - (shelf.place > 0)
        if shelf.place
        else pages.index(here) + shelf.step
        if here in pages
        else -1
    )
    return pages[at] if (-len(pages) if shelf.place else 0) <= at < len(pages) else None


def _passing(
    reference: Reference, filters: Sequence[Filter], scope: Sequence[int], strained: bool
) -> dict[int, float]:
    """The offers that pass every filter. `strained` lets a name stand against the others."""
    if reference.nearness:
        hard = [
            f
            for f in filters
            if f.kind in ("bound", "flag", "id") and not f.scores.keys().isdisjoint(scope)
        ]
    elif strained:
        hard = [found for found in filters if found.identifies and found.scores]
        if (
            not hard
            and not (reference.position and not any(f.fills for f in filters))
            or len(hard) == len(filters) > 0
        ):
            return {}
    else:
        hard = [found for found in filters if found.kind != "text" or found.negated]
    scores = totals(filters, (i for i in scope if all(_score(found, i) for found in hard)))
    is_needed = filters and not (strained or reference.nearness or reference.position)
    return {i: score or 1e-6 for i, score in scores.items() if score or not is_needed}


def _chosen(
    reference: Reference, view: View, scope: Sequence[int], scores: dict[int, float]
) -> Referents:
    found = Referents()
    is_rejection = view.turn.has("negate") or reference.stance != "wanted"
    if reference.nearness and not reference.position:
        found, passing = _nearest(
            reference, scores, several=bool(reference.order) or reference.is_plural
        )
    elif reference.position or reference.order or reference.relation or reference.is_plural:
        # A member of a set need not match as well as the best, but more than in passing.
        top = max(scores.values())
        passing = [i for i, score in scores.items() if score > top - 0.35]
    else:
        passing = best(scores)
    passing = view.roots(passing)
    if reference.relation:
        passing = [i for i in _related(reference, view) if i in passing]
    if position := reference.position:
        page = next((p for p in view.pages[::-1] if list(p.frames) == list(scope)), None)
        place = position.place
        if page and page.start > 1 and (position.numbered or place > len(scope)):
            place = place - page.start + 1 if place >= page.start else len(scope) + 1
        position = replace(position, place=place)
        plain = _placed(position, view.roots(scope))
        is_added = all(f.start > position.start and f.own & set(plain) for f in reference.filters)
        passing = (
            plain
            if is_added
            and reference.noun
            and all(f.start > position.end for f in reference.filters)
            else _placed(position, passing)
        )
    elif reference.order and reference.relation != "than":
        passing = _ordered(reference.order, _in_order(view.distinct(view.standing(passing)), scope))
    else:
        if reference.demonstrative and not reference.is_plural and view.turn.active in passing:
            passing = [view.turn.active]
        elif reference.pointer in ("other", "rest"):
            passing = [i for i in passing if i != view.turn.active]
        elif reference.pointer in ("previous", "origin") and len(passing) > 1:
            passing = (
                passing[:1] if reference.pointer == "origin" else view.trail(passing)[:1] or passing
            )
        passing = _in_order(
            view.distinct(passing if is_rejection else view.standing(passing)), scope
        )
    return replace(found, offers=tuple(passing))


def _in_order(frames: Collection[int], scope: Sequence[int]) -> list[int]:
    return [i for i in scope if i in frames]


def _nearest(
    reference: Reference, scores: dict[int, float], several: bool
) -> tuple[Referents, list[int]]:
    weighed = {
        i: reference.nearness[i] + _WORDS_IN_MEANING * score * (not reference.lacking)
        for i, score in scores.items()
        if i in reference.nearness
    }
    ranked = sorted(weighed, key=lambda i: -weighed[i])
    if not ranked:
        return Referents(), []
    top = weighed[ranked[0]]
    size = sum(weighed[i] >= _SET_OF_NEAREST * top for i in ranked) if several else 1
    size = reference.count or max(size, 1)
    # What the user means may not be listed at all: that rival stands at the scale's zero.
    rival = max([0.0, *(weighed[i] for i in ranked[size:])])
    has_choice = size < len(ranked) or size == 1
    margin = max(weighed[ranked[size - 1]] - rival, 0.0) if has_choice else 0.0
    chosen = ranked[size:] if reference.lacking else ranked[:size]
    return Referents(nearness=top, margin=margin), chosen


def _placed(position: Position, frames: Sequence[int]) -> list[int]:
    """None if the list is too short."""
    size, place, count = len(frames), position.place, position.count
    if place == 0:
        width = count if count > 1 else 2 - size % 2
        return list(frames[(size - width) // 2 :][:width]) if size > width else []
    first = place - 1 if place > 0 else size + place - count + 1
    return list(frames[first : first + count]) if first >= 0 and first + count <= size else []


def _ordered(order: Order, frames: Sequence[int]) -> list[int]:
    """Several frames if they tie."""
    keys = {i: -order.sign * order.magnitudes[i] for i in frames if i in order.magnitudes}
    places = sorted(keys.values()) if order.count > 1 else sorted(set(keys.values()))
    wanted = places[order.rank - 1 :][: order.count]
    return [i for i, key in keys.items() if key in wanted]


def _related(reference: Reference, view: View) -> Sequence[int]:
    anchors = [evaluate(anchor, view).offers for anchor in reference.anchors]
    at_hand = [view.turn.active] * view.frames[view.turn.active].is_offer
    ends = [frames[0] for frames in anchors or [at_hand] if len(frames) == 1]
    if not ends:
        return []
    if (order := reference.order) and reference.relation == "than":
        limit = order.magnitudes.get(ends[0], 0)
        return [i for i, size in order.magnitudes.items() if (size - limit) * order.sign > 0]
    pages = (
        page.frames for page in (view.page, *view.pages[::-1]) if set(ends) <= set(page.frames)
    )
    listed = next(pages, ())
    places = sorted(map(listed.index, ends)) if listed else [0]
    reach = len(listed) if reference.is_plural and not reference.count else reference.count or 1
    above, below = listed[max(places[0] - reach, 0) : places[0]], listed[places[0] + 1 :][:reach]
    between = listed[places[0] + 1 : places[-1]]
    return {"above": above, "below": below, "between": between}.get(
        reference.relation or "", above + below
    )


def _pointed(reference: Reference, view: View, excluded: Collection[int]) -> Sequence[int]:
    """What a pointer means with no description."""
    turn, pointer, active = view.turn, reference.pointer, view.turn.active
    listed = view.roots(i for i in view.listed if view.frames[i].is_offer)
    discussed = [i for i in turn.discussed if i not in view.rejected]
    is_rejection = turn.has("negate") and pointer != "rest"
    standing = listed if is_rejection else view.standing(listed)
    at_hand = list(turn.pending) or (discussed if len(discussed) > 1 else standing)
    is_one = (
        pointer == "it"
        or pointer == "them"
        and not reference.count
        and not turn.has("request_compare", "select_frames")
        and not reference.determined
        and len(discussed) < 2
        and not (is_rejection and reference.noun)
    )
    if is_one and view.is_settled and not turn.pending:
        return [active]
    if pointer == "it" and len(discussed) == 1:
        return discussed
    if (
        pointer == "both"
        and len(at_hand) > 2
        and len(seen := [i for i in at_hand if view.last_seen[i]]) >= 2
    ):
        return sorted(sorted(seen, key=view.last_seen.__getitem__)[-2:])
    if pointer in ("it", "them", "both"):
        return standing if reference.count == len(standing) != len(at_hand) else at_hand
    if pointer == "all":
        return view.standing(view.offers) if reference.ever else list(turn.pending) or standing
    if pointer in ("other", "rest"):
        pair = (
            turn.discussed
            if pointer == "other"
            and (
                active in turn.discussed
                or not excluded.__len__() == 0
                and set(excluded) < set(turn.discussed)
            )
            and len(turn.discussed) == 2
            else ()
        )
        spoken = excluded or (discussed if pointer == "rest" and discussed else [active])
        others = [
            i for i in pair or turn.pending or listed if i not in view.rejected and i not in spoken
        ]
        return others if len(others) < len(listed) or len(listed) > 1 else []
    if pointer == "next":
        return listed[listed.index(active) + 1 :][:1] if active in listed else []
    if pointer == "origin":
        return view.offers[:1]
    if pointer == "previous":
        steps = reference.count or 1
        if reference.noun is None:
            return view.earlier_frames[steps - 1 :][:1]
        seen = [i for i in view.earlier_frames if view.frames[i].is_offer]
        return seen[steps - 1 :][:1] or (
            listed[: listed.index(active)][-1:] if active in listed else []
        )
    return []
