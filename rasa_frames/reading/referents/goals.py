"""The goals that a reference fits, and whether it means them rather than offers."""

from collections.abc import Sequence

from rasa_frames.reading.act_groups import ABOUT_SEVERAL
from rasa_frames.reading.references import BACKWARD, Reference
from rasa_frames.reading.referents.places import LAST, ordered, placed, shelved, steps_back
from rasa_frames.reading.referents.scores import TIE, best, picking_filters, totals
from rasa_frames.reading.terms import Position
from rasa_frames.reading.view import View


def fitting_goals(reference: Reference, view: View) -> Sequence[int]:
    if reference.shelf:
        page = shelved(reference.shelf, view)
        goal = page.goal if page else None
        return [] if goal is None or goal == view.goal else [goal]
    filters = [
        f
        for f in picking_filters(reference)
        if f.scores or f.triple is not None or f.kind == "task"
    ]
    fitting = best(totals(filters, view.goals)) if filters else view.goals
    if reference.position:
        return _placed_goals(reference.position, view, fitting)
    if reference.order:
        return ordered(reference.order, fitting)
    if reference.pointer == "origin":
        return fitting[:1]
    if reference.pointer == "both":
        return fitting[-2:]
    if reference.pointer in ("all", "them"):
        return fitting
    earlier = [i for i in view.earlier_goals if i in fitting]
    if reference.pointer == "other":
        task = view.frames[view.turn.active].task
        earlier = [i for i in earlier if view.frames[i].task == task] or earlier
    if reference.pointer in ("previous", "other"):
        return steps_back(reference, earlier) or (fitting[:1] if filters else [])
    if filters:
        return sorted(view.last_visited(earlier or fitting)) or fitting[-1:]
    return [view.goal] if reference.noun == "goal" and view.goal is not None else []


def _placed_goals(position: Position, view: View, fitting: Sequence[int]) -> Sequence[int]:
    if listed := [i for i in view.candidates if i in fitting]:
        return placed(position, listed)
    searches = [i for i in view.searches() if i in fitting] or list(fitting)
    is_last = position.place == LAST and position.count == 1
    if is_last and searches[-1:] == [view.goal]:
        # "My last search" is not the one at hand.
        return [i for i in view.earlier_goals if i in fitting][:1]
    return placed(position, searches)


def means_goal(
    reference: Reference, view: View, goals: Sequence[int], offers: Sequence[int]
) -> bool:
    if reference.noun == "goal":
        describes_offers = offers and (reference.filters or reference.shelf)
        return bool(goals) or not describes_offers
    is_ranked = reference.position or reference.order
    if reference.shelf:
        is_whole_list = not (is_ranked or reference.filters or reference.noun)
        return bool(goals) and is_whole_list
    if is_ranked:
        are_goals_listed = any(not view.frames[i].is_offer for i in view.candidates)
        names_task = any(found.kind == "task" for found in reference.filters)
        return not offers and (are_goals_listed or names_task or not view.offers)
    if reference.pointer in BACKWARD and not reference.filters:
        return not offers or _goes_back_to_goal(reference, view, goals)
    if not goals or not reference.filters:
        return not view.offers and reference.pointer == "other"
    return not _describes_offers(reference, view, goals[0], offers)


def _goes_back_to_goal(reference: Reference, view: View, goals: Sequence[int]) -> bool:
    """From an offer, "go back" leads to the frame before; from a goal, to the goal before."""
    if reference.pointer == "origin":
        return reference.noun is None
    is_at_goal = not view.frames[view.turn.active].is_offer
    return is_at_goal and (reference.noun is None or bool(goals))


def _describes_offers(reference: Reference, view: View, goal: int, offers: Sequence[int]) -> bool:
    """Whether a description that a goal fits is still of offers, as "the Rome ones" may be."""
    filters = picking_filters(reference)
    fits_offer_better = any(
        i in found.own and found.scores[i] > found.scores.get(goal, 0) + TIE
        for found in filters
        for i in offers
    )
    if fits_offer_better or any(found.negated for found in filters):
        return True
    is_set = reference.is_plural and view.turn.has(*ABOUT_SEVERAL, "request")
    says_offer = reference.noun == "offer" and not reference.pointer
    is_one = says_offer and (len(offers) == 1 or goal == view.goal)
    return bool(offers) and (is_set or is_one)
