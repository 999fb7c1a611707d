"""What a message's references come to together: the frames meant, and those turned down."""

from collections.abc import Sequence
from dataclasses import replace

from rasa_frames.reading.act_groups import KEEPING_SEVERAL
from rasa_frames.reading.evaluation import evaluate
from rasa_frames.reading.references import REMAINING, Reference
from rasa_frames.reading.resolving.combination import combined
from rasa_frames.reading.resolving.outcome import Resolution
from rasa_frames.reading.resolving.ranking import ranked_among
from rasa_frames.reading.resolving.refusals import Refusals, with_antecedents
from rasa_frames.reading.resolving.wanted import wanted_references
from rasa_frames.reading.view import View


def resolve(references: Sequence[Reference], view: View) -> Resolution:
    references = with_antecedents(references, view)
    refusals = Refusals(references, view)
    if view.turn.has("negate") and any(r.firm and r.describes for r in refusals.denying):
        references = [r for r in references if r.firm]
    candidates = [r for r in references if r.stance == "wanted"]
    if wanted := wanted_references(candidates, view, has_refusal=bool(refusals.references)):
        return ranked_among(candidates, view) or _by_choice(wanted, refusals, view)
    return _by_exclusion(refusals, view) if refusals.references else Resolution()


def _by_choice(wanted: Sequence[Reference], refusals: Refusals, view: View) -> Resolution:
    if not refusals.references:
        return _with_rest_denied(combined(wanted, view, excluded=()), view)
    fits = [(reference, evaluate(reference, view).frames) for reference in wanted]
    kept = [i for r, frames in fits if r.pointer not in REMAINING for i in frames]
    # A name or a place stands even where a vaguer word turns it down.
    is_sweeping = not any(r.describes or not r.is_plural for r in refusals.references)
    named = {
        frames[0]
        for r, frames in fits
        if len(frames) == 1 and (_names_one(r) or (is_sweeping and r.firm and r.describes))
    }
    excepted = refusals.excepted.frames
    denied = [i for i in refusals.denied(kept).frames if i not in excepted]
    found = combined(wanted, view, {*denied, *excepted} - named)
    may_keep_too_many = len(found.meant.frames) > 1 and refusals.is_unmet
    return replace(
        found,
        denied=tuple(i for i in denied if i not in named),
        unmet=found.unmet or may_keep_too_many,
        followed=(*found.followed, *refusals.excepting),
    )


def _with_rest_denied(found: Resolution, view: View) -> Resolution:
    """A rejection that says "keep only the oak ones" is of the others."""
    keeps = found.several and all(reference.accepted for reference in found.followed)
    if not (keeps and view.turn.has("negate")):
        return found
    return replace(found, denied=tuple(i for i in view.candidates if i not in found.meant.frames))


def _names_one(reference: Reference) -> bool:
    return reference.identifies and not reference.is_plural


def _by_exclusion(refusals: Refusals, view: View) -> Resolution:
    """With nothing wanted, as in "not the first", what is left may be meant."""
    refused, excepted = refusals.denied(), refusals.excepted
    denied = excepted.frames
    if refusals.denying:
        denied = tuple(i for i in refused.frames if i not in excepted.frames)
    left = _left(refusals, view, {*denied, *excepted.frames})
    meant = replace(refused if refusals.denying else excepted, frames=left, offers=left, goals=())
    several = len(left) > 1 and not refusals.denying and view.turn.has(*KEEPING_SEVERAL)
    return Resolution(
        meant, refusals.references, denied, several, by_exclusion=True, unmet=refusals.is_unmet
    )


def _left(refusals: Refusals, view: View, unwanted: set[int]) -> tuple[int, ...]:
    denies_several = any(reference.is_plural for reference in refusals.denying)
    if denies_several and refusals.excepting and not view.turn.has("negate"):
        # As in "none of them except the second".
        return refusals.excepted.frames
    if unwanted and view.turn.has("switch_frame", "request_compare"):
        return tuple(view.standing(i for i in view.candidates if i not in unwanted))
    return ()
