"""What a later reference changes about an earlier one: it joins it, or takes it back."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise, takewhile

from rasa_frames.reading.act_groups import ABOUT_SEVERAL
from rasa_frames.reading.references import Reference, is_exact
from rasa_frames.reading.sentence import Sentence
from rasa_frames.reading.terms import Filter, Position


def with_sides(references: Sequence[Reference], sentence: Sentence) -> list[Reference]:
    """Both sides of "A or B" point, even if neither would alone."""
    result = list(references)
    for n, (left, right) in enumerate(pairwise(references)):
        if _are_sides(left, right) or _are_listed(result[n], right, sentence):
            result[n : n + 2] = replace(left, firm=True), replace(right, firm=True)
        elif right.joined and sentence[right.start - 1].has("or"):
            for at, side, other in ((n, left, right), (n + 1, right, left)):
                if other.firm and other.identifies and _is_unknown_name(side, sentence):
                    result[at] = replace(side, firm=True, determined=True)
    return result


def _is_unknown_name(reference: Reference, sentence: Sentence) -> bool:
    words = reference.unexplained
    is_named = (
        any(sentence.is_capitalised(at) for at in words) and not sentence.vocabulary.compounds
    )
    is_definite = reference.determined and bool(words)
    return (is_named or is_definite) and not reference.is_matched


def with_ranges(references: Sequence[Reference], sentence: Sentence) -> list[Reference]:
    """The ends of "everything from Alder to Cedar" become one reference."""
    for n, (first, last) in enumerate(pairwise(references)):
        joint = sentence[last.start - 1]
        are_ends = first.identifies and last.identifies and last.start - first.end <= 1
        if not (are_ends and joint.has("through") and joint.word.isalpha()):
            continue
        # "Change from Alder to Cedar" is no range.
        is_run = first.pointer == "all" or first.noun == "ones" or not joint.has("of")
        if is_run and sentence.turn.has(*ABOUT_SEVERAL) and not (first.relation or last.relation):
            ends = tuple(replace(end, pointer=None, noun=None) for end in (first, last))
            run = Reference(first.start, last.end, relation="through", anchors=ends, noun="ones")
            run = replace(
                run, firm=True, stance=first.stance, joined=first.joined, clause=first.clause
            )
            return [*references[:n], run, *references[n + 2 :]]
    return list(references)


def with_options(references: Sequence[Reference], sentence: Sentence) -> list[Reference]:
    """Marks "the first in red", which may ask for the first, and not for the first red one."""

    def is_option(found: Filter, position: Position) -> bool:
        link = sentence[found.start - 1]
        is_in = link.has("of") and not link.has("source", "with")
        return is_in and found.kind == "word" and found.start > position.end

    return [
        replace(r, names_option=True)
        if r.position and r.filters and all(is_option(found, r.position) for found in r.filters)
        else r
        for r in references
    ]


def _are_sides(left: Reference, right: Reference) -> bool:
    are_alike = left.is_matched and right.is_matched and left.stance == right.stance
    are_words = all(found.kind in ("name", "word") for found in left.filters + right.filters)
    return right.joined and are_alike and (left.firm or right.firm or are_words)


def _are_listed(left: Reference, right: Reference, sentence: Sentence) -> bool:
    """As the names are in "add alder birch cedar", though no word joins them."""
    are_names = all(r.filters and r.identifies and r.stance == "wanted" for r in (left, right))
    is_run = are_names and left.end == right.start and (left.firm or right.firm)
    return is_run and sentence.turn.has(*ABOUT_SEVERAL)


def with_contrast(references: Sequence[Reference], sentence: Sentence) -> list[Reference]:
    """In "why the first and not the second?", the one that is denied is compared too."""
    is_question = sentence.turn.has("request_compare") and sentence[0].has("ask", "is")
    sides = [r for r in references if r.firm]
    if not is_question or [r.stance for r in sides] != ["wanted", "denied"] or sides[0].is_plural:
        return list(references)
    return [replace(r, stance="wanted", joined=True) if r is sides[1] else r for r in references]


def with_shared_scopes(references: Sequence[Reference]) -> list[Reference]:
    """In "the first and third on page 2", both count on that page."""
    result = list(references)
    for n in reversed(range(len(result) - 1)):
        left, right = result[n : n + 2]
        is_bare = not (left.filters or left.within or left.shelf or left.noun or left.relation)
        if right.joined and left.selects and right.selects and is_bare:
            # "The first and last oak ones", unlike "the first and the cheapest oak one".
            filters = right.filters if right.noun and not right.determined else ()
            result[n] = replace(left, within=right.within, shelf=right.shelf, filters=filters)
    return result


def with_removals(references: Sequence[Reference], sentence: Sentence) -> list[Reference]:
    """Under `select_frames`, "remove the first" picks it: the intent says what is done with it."""
    refusals = [t for t in sentence.tokens if t.has("drop", "deny", "no", "out")]
    only_drops = bool(refusals) and refusals[0].has("drop") and not refusals[0].has("deny")
    wants_another = any(r.stance == "wanted" and r.firm and not r.is_pronoun for r in references)
    if wants_another or not (only_drops and sentence.turn.has("select_frames")):
        return list(references)
    # In "remove the first, not the second", the denial stands.
    denial = next((t.start for t in refusals if not t.has("drop")), len(sentence.turn.text))
    return [
        replace(r, stance="wanted")
        if r.stance == "denied" and sentence[r.start].start < denial
        else r
        for r in references
    ]


def with_retractions(references: Sequence[Reference], sentence: Sentence) -> tuple[Reference, ...]:
    """The last word stands: a correction takes back as many references as it gives."""
    result = list(references)
    for n, correction in enumerate(references):
        if not _is_correction(correction, result[n - 1] if n else None):
            continue
        size = 1 + len(list(takewhile(lambda later: later.joined, references[n + 1 :])))
        taken_back = _corrected(correction, result[:n], sentence)
        if sentence.turn.has(*ABOUT_SEVERAL) and not correction.is_plural:
            taken_back = taken_back[-size:]
        for m in taken_back:
            result[m] = replace(result[m], stance="retracted")
            result[n] = replace(correction, joined=size == 1 and result[m].joined, firm=True)
    return tuple(result)


def _is_correction(reference: Reference, before: Reference | None) -> bool:
    """As in "the first, sorry, the second" and "drop 2, sorry, drop 3"."""
    if not reference.corrects or reference.is_pronoun:
        return False
    follows_rejection = before is not None and before.stance == "denied"
    starts_with_value = bool(reference.filters) and is_exact(reference.filters[0])
    points = reference.firm or starts_with_value
    return points and (reference.stance == "wanted" or follows_rejection)


def _corrected(
    correction: Reference, earlier: Sequence[Reference], sentence: Sentence
) -> list[int]:
    """The places of the references that it may take back."""
    places = [
        m
        for m, reference in enumerate(earlier)
        if reference.stance == correction.stance and not reference.is_pronoun
    ]
    slots = _slots(correction, sentence)
    if slots and not (correction.determined or correction.noun):
        # "Back to Rome, but make it 900" takes back no city.
        places = [m for m in places if slots & _slots(earlier[m], sentence)]
    return [m for m in places if earlier[m].firm] or places


def _slots(reference: Reference, sentence: Sentence) -> set[str]:
    return {
        sentence.arguments[found.triple].slot
        for found in reference.filters
        if found.fills and found.triple is not None
    }
