"""Whether a message stays with the offer at hand, though its words match others too."""

from collections.abc import Mapping, Sequence

from rasa_frames.reading.act_groups import ASKING_ABOUT
from rasa_frames.reading.evaluation import evaluate
from rasa_frames.reading.references import PRONOUNS, Reference
from rasa_frames.reading.referents.pointers import under_discussion
from rasa_frames.reading.resolving.kinds import Kinds
from rasa_frames.reading.view import View


def asks_about_it(kinds: Kinds, view: View) -> bool:
    """In "is it the kind with a pool?", what follows the pronoun is the question."""
    is_question = view.turn.has(*ASKING_ABOUT) and view.is_settled
    if not (is_question and kinds.pronouns and kinds.described):
        return False
    return all(_is_asked_of(kinds.pronouns[0], reference) for reference in kinds.described)


def _is_asked_of(pronoun: Reference, reference: Reference) -> bool:
    follows = pronoun.clause == reference.clause and pronoun.start < reference.start
    is_definite = reference.noun and reference.determined and reference.is_matched
    # "Is this the last one?" and "is that the cheap one?" are about the one at hand.
    is_last = reference.position is not None and reference.position.place < 0
    is_said = pronoun.end == reference.start and (is_last or not reference.identifies)
    is_kind = reference.start == pronoun.end + 1 and not (reference.determined or reference.selects)
    is_kind = is_kind and not (reference.joined or reference.prepositional)
    return follows and (is_said or is_kind or not (reference.identifies or is_definite))


def is_variant(references: Sequence[Reference], view: View) -> bool:
    """As in "add one in blue", "and red" and "make it 4"."""
    matched = [r for r in references if r.is_matched]
    if not (view.turn.has("switch_frame") and view.is_settled and matched):
        return False
    if any(map(_points_elsewhere, references)) or not all(_is_option(r, view) for r in matched):
        return False
    if view.turn.has("select_frames"):
        return True
    return all(r.prepositional and _fits_active(r, view) for r in matched)


def _points_elsewhere(reference: Reference) -> bool:
    has_pointer = reference.pointer not in (None, *PRONOUNS)
    return reference.firm and bool(reference.unexplained or reference.order or has_pointer)


def _is_option(reference: Reference, view: View) -> bool:
    """Whether it is just a quantity, a colour or a size."""
    if reference.position:
        is_off_list = reference.position.may_count and not evaluate(reference, view).frames
        return not reference.firm or (is_off_list and view.turn.has("select_frames"))
    is_set = reference.noun == "ones" or reference.pointer in ("all", "both")
    is_pick = reference.determined or reference.order or reference.within
    if is_set or is_pick:
        return False
    return all(
        found.kind in ("word", "number")
        and (reference.prepositional or view.turn.active in found.scores)
        for found in reference.filters
    )


def is_own_option(references: Sequence[Reference], view: View) -> bool:
    """As in "those in large" and "is there a blue version?", of an offer with sizes or colours."""
    matched = [r for r in references if r.is_matched]
    is_at_hand = view.is_settled and not view.turn.pending and len(under_discussion(view)) < 2
    if not (matched and is_at_hand and view.turn.has("select_frames", *ASKING_ABOUT)):
        return False
    return not any(map(_points_elsewhere, references)) and all(_varies(r, view) for r in matched)


def _varies(reference: Reference, view: View) -> bool:
    """Whether all its values are of fields in which the active offer gives a choice."""
    is_pick = reference.selects or reference.within or reference.shelf or reference.count
    is_offer = reference.noun and (reference.determined or reference.noun != "offer")
    if is_pick or is_offer or reference.asks_which:
        return False
    active = view.turn.active
    is_of_it = reference.prepositional or reference.pointer in PRONOUNS
    return all(
        (active in found.scores or (is_of_it and view.turn.has(*ASKING_ABOUT)))
        and not found.negated
        and any(_is_list(view.frames[active].fields, path) for path in found.paths)
        for found in reference.filters
    )


def _is_list(fields: object, path: str) -> bool:
    for key in path.split("."):
        if isinstance(fields, Mapping):
            fields = fields.get(key)
    return isinstance(fields, list | tuple)


def is_said_of_it(pronouns: Sequence[Reference], matching: Sequence[Reference], view: View) -> bool:
    """As the last word is in "add it in blue" and "does it have wifi"."""
    turn = view.turn
    is_at_hand = view.is_settled and not turn.pending
    if not is_at_hand and turn.has("switch_frame", "negate"):
        return False
    following = (
        r for r in matching if any(p.clause == r.clause and p.start < r.end for p in pronouns)
    )
    is_pick = turn.has("switch_frame")
    return any(not is_pick or r.prepositional or _fits_active(r, view) for r in following)


def _fits_active(reference: Reference, view: View) -> bool:
    return view.turn.active in evaluate(reference, view).frames
