"""The references that are the sides of a comparison."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise

from rasa_frames.reading.act_groups import ASKING_ABOUT
from rasa_frames.reading.evaluation import evaluate
from rasa_frames.reading.references import Reference
from rasa_frames.reading.resolving.kinds import Kinds, as_typed
from rasa_frames.reading.view import View

_REACH = 2
"""How many words may link an offer to its search."""


def compared(kinds: Kinds, view: View) -> list[Reference]:
    firm = _without_searches(_without_question(kinds, view), view)
    sides = firm + [r for r in kinds.weak if _is_weak_side(r, is_needed=not firm)]
    if not _fit_several(sides, view):
        pronouns = [r for r in kinds.pronouns if not sides or r.pointer == "it"]
        sides += kinds.pointers + pronouns[:1]
    else:
        # As in "how does it compare to the first two?".
        first = as_typed(sides)[0]
        joined = (r for r in kinds.pronouns if first.joined and r.end == first.start - 1)
        sides += [r for r in joined if r.pointer == "it"]
    return as_typed(sides)


def weighed_in_question(references: list[Reference], view: View) -> list[Reference]:
    """The two sides of "is it cheaper than the first?", which asks for no other cheaper offer."""
    if not view.turn.has(*ASKING_ABOUT):
        return []
    for subject, said in pairwise(references):
        is_predicate = said.relation == "than" and not (said.noun or said.filters or said.joined)
        is_subject = subject.firm and (subject.is_pronoun or subject.identifies)
        if is_predicate and is_subject and said.anchors and subject.clause == said.clause:
            return [subject, *(replace(anchor, joined=True) for anchor in said.anchors)]
    return []


def _without_question(kinds: Kinds, view: View) -> list[Reference]:
    """In "which is the cheapest?" the order is the question, and no side of the comparison."""
    paired = [left for left, right in pairwise(kinds.described) if right.joined and right.order]
    described = [r for r in kinds.described if r in paired or not _is_plain_order(r)]
    orders = len(kinds.described) - len(described)
    if not orders:
        return described
    others = [*described, *kinds.pointers, *kinds.pronouns]
    is_at_offer = view.frames[view.turn.active].is_offer
    is_about_list = orders == 1 and not others and not is_at_offer
    return described if is_about_list or _fit_several(others, view) else kinds.described


def _without_searches(sides: list[Reference], view: View) -> list[Reference]:
    """In "the Alder in Rome or the Birch", the city only says where the Alder is."""
    kept = sides[:1]
    for before, side in pairwise(sides):
        if side.prepositional and not side.joined and side.start - before.end <= _REACH:
            offers = (i for i in evaluate(before, view).frames if view.frames[i].is_offer)
            if {view.goal_of[i] for i in offers} & set(evaluate(side, view).frames):
                continue
        kept.append(side)
    return kept


def _is_plain_order(reference: Reference) -> bool:
    says_more = reference.filters or reference.joined or reference.within
    return reference.order is not None and reference.order.count == 1 and not says_more


def _is_weak_side(reference: Reference, is_needed: bool) -> bool:
    """As each is in "blue or red?" and "2 vs 3"."""
    if reference.position and reference.joined:
        return True
    has_value = any(found.scores and found.kind != "flag" for found in reference.filters)
    return has_value and (is_needed or reference.joined or reference.position is not None)


def _fit_several(references: Iterable[Reference], view: View) -> bool:
    return len({i for reference in references for i in evaluate(reference, view).frames}) > 1
