"""The references that count: a description before a pointer, and that before a stray word."""

from rasa_frames.reading.act_groups import ASKING_ABOUT
from rasa_frames.reading.references import Reference, is_exact
from rasa_frames.reading.resolving.at_hand import (
    asks_about_it,
    is_own_option,
    is_said_of_it,
    is_variant,
)
from rasa_frames.reading.resolving.comparison import compared, weighed_in_question
from rasa_frames.reading.resolving.kinds import Kinds, as_typed
from rasa_frames.reading.view import View

_IT = Reference(0, 0, pointer="it", firm=True)


def wanted_references(
    references: list[Reference], view: View, has_refusal: bool
) -> list[Reference]:
    references = _without_reasons(references)
    kinds = Kinds(references)
    if view.turn.has("request_compare"):
        return compared(kinds, view)
    if sides := weighed_in_question(references, view):
        return sides
    if asks_about_it(kinds, view):
        return kinds.pronouns[:1]
    if is_variant(references, view) or is_own_option(references, view):
        return [_IT]
    if any(is_exact(found) for r in kinds.weak for found in r.filters):
        kinds.described = [r for r in kinds.described if not _is_stray_name(r)]
    if view.turn.has("negate"):
        kinds.weak = [r for r in kinds.weak if _may_be_rejected(r)]
    if kinds.described:
        return _around_descriptions(kinds, references)
    return _without_descriptions(kinds, view, has_refusal)


def _without_reasons(references: list[Reference]) -> list[Reference]:
    """A reason stays if nothing else points, or only a later pronoun, which stands for it."""
    first = next((r.start for r in references if r.is_reason and r.firm), None)
    others = [r for r in references if r.firm and not r.is_reason]
    if all(r.is_pronoun and first is not None and r.start > first for r in others):
        return references
    return [r for r in references if not r.is_reason]


def _is_stray_name(reference: Reference) -> bool:
    """Whether it is only unknown words, which yield to a value that a frame holds."""
    has_terms = reference.is_matched or reference.filters or reference.noun
    is_stressed = reference.corrects or reference.joined or reference.accepted
    return bool(reference.unexplained) and not (has_terms or is_stressed)


def _may_be_rejected(reference: Reference) -> bool:
    return reference.is_matched or (bool(reference.nearness) and reference.determined)


def _around_descriptions(kinds: Kinds, references: list[Reference]) -> list[Reference]:
    """The descriptions, with what is joined to them and what narrows them."""
    others = (*kinds.pointers, *kinds.pronouns, *kinds.weak)
    joined = [r for r in others if _may_point(r) and _is_joined(r, references)]
    narrowing = [r for r in kinds.weak if _may_narrow(r) and r not in joined]
    return as_typed([*kinds.described, *joined, *narrowing])


def _may_point(reference: Reference) -> bool:
    has_value = any(found.scores and not found.fills for found in reference.filters)
    return reference.firm or reference.position is not None or has_value


def _may_narrow(reference: Reference) -> bool:
    """As "cheaper" and "blue" may."""
    compares = reference.order is not None and reference.order.degree > 0
    return not reference.position and (compares or reference.is_held)


def _is_joined(reference: Reference, references: list[Reference]) -> bool:
    """Whether "and" or "or" ties it to a firm reference after it, or to a description before."""
    at = references.index(reference)
    if any(after.joined and after.firm for after in references[at + 1 : at + 2]):
        return True
    follows_description = at > 0 and references[at - 1].describes
    return reference.joined and follows_description and not reference.is_pronoun


def _without_descriptions(kinds: Kinds, view: View, has_refusal: bool) -> list[Reference]:
    useful = [r for r in kinds.weak if r.describes or r.pointer]
    matching = [r for r in useful if r.is_matched or r.nearness]
    if kinds.pointers:
        # As in "this one and the next".
        joints = {r.start - 1 for r in kinds.pointers if r.joined}
        joined = [r for r in kinds.pronouns if r.end in joints]
        # In "are both oak?" the feature is the question.
        is_asked = view.turn.has(*ASKING_ABOUT) and all(r.is_plural for r in kinds.pointers)
        narrowing = [r for r in matching if not r.position and (r.asks_which or not is_asked)]
        return joined + kinds.pointers + narrowing
    if has_refusal:
        return matching
    if kinds.pronouns and view.turn.has("switch_frame") and not matching:
        # In "got a Zorblat? I'll take that", the pronoun is not the offer at hand.
        pronoun = kinds.pronouns[0]
        return [r for r in useful if r.foreign and r.end <= pronoun.start][-1:] or [pronoun]
    if kinds.pronouns and (not matching or is_said_of_it(kinds.pronouns, matching, view)):
        return kinds.pronouns[:1]
    return matching or useful
