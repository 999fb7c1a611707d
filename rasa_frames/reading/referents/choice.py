"""Which of the offers that pass a reference's filters it means."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from rasa_frames.reading.references import REMAINING, Reference
from rasa_frames.reading.referents.found import Referents
from rasa_frames.reading.referents.places import ordered, placed, related
from rasa_frames.reading.referents.scores import best
from rasa_frames.reading.terms import Position
from rasa_frames.reading.view import View

_SET_SLACK = 0.35
"""A member of a set need not match as well as the best, but more than in passing."""
_WORDS_IN_MEANING = 0.2
"""What a matching word adds to an offer's nearness in meaning."""
_SET_OF_NEAREST = 0.6
"""The share of the best nearness that a member of a set must reach."""


def chosen(
    reference: Reference,
    view: View,
    scope: Sequence[int],
    scores: dict[int, float],
    anchors: Sequence[Sequence[int]],
) -> Referents:
    """`scores` has the offers of the scope that pass, and `anchors` what each anchor fits."""
    fitting = _fitting(reference, view, scores)
    offers = view.roots(fitting.offers)
    if reference.relation:
        offers = [i for i in related(reference, view, anchors) if i in offers]
    if reference.position and reference.names_option:
        return _with_option(_on_page(reference.position, view, scope), view, scope, offers)
    if reference.position:
        offers = _at_position(reference, reference.position, view, scope, offers)
    elif reference.order and reference.relation != "than":
        offers = ordered(reference.order, _in_order(view.distinct(view.standing(offers)), scope))
    else:
        offers = _pointed_among(reference, view, offers)
        is_rejection = view.turn.has("negate") or reference.stance != "wanted"
        offers = _in_order(view.distinct(offers if is_rejection else view.standing(offers)), scope)
    return Referents(offers=tuple(offers), nearness=fitting.nearness, margin=fitting.margin)


def _in_order(frames: Collection[int], scope: Sequence[int]) -> list[int]:
    return [i for i in scope if i in frames]


def _fitting(reference: Reference, view: View, scores: dict[int, float]) -> Referents:
    """The offers that fit well enough to choose among."""
    if reference.nearness and not reference.position:
        return _nearest(reference, view, scores)
    if reference.selects or reference.is_plural:
        least = max(scores.values()) - _SET_SLACK
        return Referents(offers=tuple(i for i, score in scores.items() if score > least))
    return Referents(offers=tuple(best(scores)))


def _nearest(reference: Reference, view: View, scores: dict[int, float]) -> Referents:
    word_weight = 0 if reference.lacking else _WORDS_IN_MEANING
    weighed = {
        i: reference.nearness[i] + word_weight * score
        for i, score in scores.items()
        if i in reference.nearness
    }
    if not weighed:
        return Referents()
    ranked = sorted(weighed, key=lambda i: -weighed[i])
    if not reference.lacking:
        # An offer that was turned down may be named again, but it is no rival.
        ranked[1:] = [i for i in ranked[1:] if i not in view.rejected]
    weights = [weighed[i] for i in ranked]
    size = reference.count or _set_size(reference, weights)
    offers = ranked[size:] if reference.lacking else ranked[:size]
    return Referents(offers=tuple(offers), nearness=weights[0], margin=_margin(weights, size))


def _set_size(reference: Reference, weights: Sequence[float]) -> int:
    if not (reference.order or reference.is_plural):
        return 1
    return max(sum(weight >= _SET_OF_NEAREST * weights[0] for weight in weights), 1)


def _margin(weights: Sequence[float], size: int) -> float:
    """How far the first `size` of these falling weights are ahead of the rest."""
    has_choice = size < len(weights) or size == 1
    if not has_choice:
        return 0.0
    # What the user means may not be listed at all: that rival stands at the scale's zero.
    rival = max([0.0, *weights[size:]])
    return max(weights[size - 1] - rival, 0.0)


def _at_position(
    reference: Reference, position: Position, view: View, scope: Sequence[int], offers: list[int]
) -> list[int]:
    position = _on_page(position, view, scope)
    unfiltered = placed(position, view.roots(scope))
    # "The second one in blue" is the second if it is blue. "The second blue one" counts blue ones.
    only_confirm = all(
        found.start > position.end and not found.own.isdisjoint(unfiltered)
        for found in reference.filters
    )
    return unfiltered if reference.noun and only_confirm else placed(position, offers)


def _with_option(
    position: Position, view: View, scope: Sequence[int], offers: list[int]
) -> Referents:
    """The offer at that place. If it lacks the option, the place may count those that have it."""
    at_place = placed(position, view.roots(scope))
    lacks = not set(at_place) <= set(offers)
    return Referents(offers=tuple(placed(position, offers) if lacks else at_place), strained=lacks)


def _on_page(position: Position, view: View, scope: Sequence[int]) -> Position:
    """On a page that starts at 6, "number 7" is the second, and "number 2" is past its end."""
    page = next((page for page in reversed(view.pages) if list(page.frames) == list(scope)), None)
    is_running_number = position.numbered or position.place > len(scope)
    if page is None or page.start <= 1 or not is_running_number:
        return position
    place = position.place - page.start + 1
    return replace(position, place=place if place > 0 else len(scope) + 1)


def _pointed_among(reference: Reference, view: View, offers: list[int]) -> list[int]:
    """As in "that blue one", "the other blue one" and "the blue one from before"."""
    active = view.turn.active
    if reference.pointer in REMAINING:
        return [i for i in offers if i != active]
    if reference.demonstrative and not reference.is_plural and active in offers:
        return [active]
    if reference.pointer == "origin":
        return offers[:1]
    if reference.pointer == "previous":
        return view.trail(offers)[:1] or offers
    return offers
