"""What a message's references come to together: the frames meant, and those turned down."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from rasa_frames.reading.evaluation import Referents, evaluate
from rasa_frames.reading.references import Reference
from rasa_frames.reading.view import View


@dataclass(frozen=True)
class Resolution:
    meant: Referents = Referents()
    followed: tuple[Reference, ...] = ()
    """The references that lead there."""
    denied: tuple[int, ...] = ()
    several: bool = False
    """Whether more than one frame is meant on purpose."""
    by_exclusion: bool = False
    """Whether they are only what is left, as in "not the first"."""
    rivals: tuple[int, ...] = ()
    """What another reference, as firm as the one followed, points at."""
    unmet: bool = False
    """Whether one of the references followed fits nothing, or not as many as it says."""


def resolve(references: Sequence[Reference], view: View) -> Resolution:
    references = _with_antecedents(references)
    refusing = _refusals([r for r in references if r.stance == "denied"])
    excepting = _refusals([r for r in references if r.stance == "excepted"])
    if view.turn.has("negate") and any(r.firm and r.describes for r in refusing):
        references = [r for r in references if r.firm]
    wanted = _wanted(
        [r for r in references if r.stance == "wanted"], view, bool(refusing or excepting)
    )
    excepted = _union(excepting, view)
    kept = _union([r for r in wanted if r.pointer not in ("rest", "other")], view)
    refused = _union(refusing, view, spoken=kept.frames)
    denied = tuple(i for i in refused.frames if i not in excepted.frames) or (
        () if wanted else excepted.frames
    )
    unwanted = {*denied, *excepted.frames}
    is_unmet = any(
        not evaluate(r, view).frames for r in (*refusing, *excepting) if r.firm and r.describes
    )
    if wanted:
        # A name or a place stands even where a vaguer word turns it down.
        named = {
            i
            for r in wanted
            if r.identifies and not r.is_plural and len(fit := evaluate(r, view).frames) == 1
            for i in fit
        }
        found = _combined(wanted, view, unwanted - named)
        is_short = is_unmet and (found.several or len(found.meant.frames) > 1)
        return replace(
            found,
            denied=tuple(i for i in denied if i not in named),
            unmet=found.unmet or is_short,
            followed=(*found.followed, *excepting),
        )
    if not (refusing or excepting):
        return Resolution()
    left = [i for i in view.candidates if i not in unwanted] if unwanted else []
    left = view.standing(left) if view.turn.has("switch_frame", "request_compare") else []
    if (
        refusing
        and excepting
        and any(r.is_plural for r in refusing)
        and not view.turn.has("negate")
    ):
        left = list(excepted.frames)
    meant = replace(
        refused if refusing else excepted, frames=tuple(left), offers=tuple(left), goals=()
    )
    several = len(left) > 1 and not refusing and view.turn.has("select_frames", "request_compare")
    return Resolution(
        meant, (*refusing, *excepting), denied, several, by_exclusion=True, unmet=is_unmet
    )


def _with_antecedents(references: Sequence[Reference]) -> list[Reference]:
    """In "the blue ones are dull, drop both", the last word stands for what was just described."""
    result: list[Reference] = []
    for reference in references:
        is_echo = reference.pointer in ("both", "them") and not reference.describes
        before = result[-1] if result else None
        if (
            is_echo
            and before
            and before.filters
            and before.is_matched
            and reference.stance == "denied"
        ):
            result[-1] = replace(before, stance="denied", firm=True, noun="ones")
        else:
            result.append(reference)
    return result


def _is_variant(references: Sequence[Reference], view: View) -> bool:
    """ "Add one in blue", "and red" and "make it 4" go on about the offer at hand."""
    matched = [r for r in references if r.is_matched]
    if not (view.turn.has("switch_frame") and view.is_settled and matched):
        return False
    is_held = all(r.prepositional and view.turn.active in evaluate(r, view).frames for r in matched)
    if not (view.turn.has("select_frames") or is_held):
        return False
    if any(
        r.firm and (r.unexplained or r.pointer not in (None, "it", "them")) or r.firm and r.order
        for r in references
    ):
        return False
    return all(
        not r.firm
        if r.position
        else not (
            r.determined or r.order or r.within or r.noun == "ones" or r.pointer in ("all", "both")
        )
        and all(
            f.kind in ("word", "number") and (r.prepositional or view.turn.active in f.scores)
            for f in r.filters
        )
        for r in matched
    )


def _refusals(references: list[Reference]) -> list[Reference]:
    firm = [r for r in references if r.firm and not r.is_pronoun]
    matching = [
        r for r in references if r.describes and not r.firm and any(f.scores for f in r.filters)
    ]
    return (
        firm + [r for r in matching if r.joined]
        if firm
        else [r for r in references if r.is_matched or r.nearness]
        or [r for r in references if r.pointer]
        or references
    )


def _union(references: Sequence[Reference], view: View, spoken: Collection[int] = ()) -> Referents:
    found = [
        evaluate(r, view, excluded=spoken if r.pointer in ("rest", "other") else ())
        for r in references
    ]
    frames = tuple(dict.fromkeys(i for each in found for i in each.frames))
    return replace(found[-1], frames=frames) if found else Referents()


def _wanted(references: list[Reference], view: View, has_refusal: bool) -> list[Reference]:
    """The references that count: a description before a pointer, and that before a stray word."""
    turn = view.turn
    described = [
        r for r in references if r.firm and (r.describes or r.noun == "goal" and r.pointer)
    ]
    pointers = [
        r for r in references if r.firm and r not in described and r.pointer and not r.is_pronoun
    ]
    pronouns = [r for r in references if r.is_pronoun]
    weak = [r for r in references if not r.firm]
    if turn.has("request_compare"):
        sides = [*described, *pointers, *pronouns]
        # In "which is the cheapest?" the order is the question, and no side of the comparison.
        plain = [
            r
            for r in described
            if r.order and r.order.count == 1 and not (r.filters or r.joined or r.within)
        ]
        if (
            plain
            and len({i for r in sides if r not in plain for i in evaluate(r, view).frames}) > 1
            or len(sides) == len(plain) == 1
            and not turn.frames[turn.active].is_offer
        ):
            described = [r for r in described if r not in plain]
        described += [
            r
            for r in weak
            if (r.position or r.joined or not described)
            and any(f.scores and f.kind != "flag" for f in r.filters)
            or r.position
            and r.joined
        ]
        if len({i for r in described for i in evaluate(r, view).frames}) < 2:
            described += pointers + [r for r in pronouns if not described or r.pointer == "it"][:1]
        return sorted(described, key=lambda r: r.start)
    is_asked = turn.has("request", "confirm", "moreinfo") and view.is_settled
    if (
        is_asked
        and pronouns
        and all(
            p.clause == r.clause
            and p.start < r.start
            and not (r.identifies or r.noun and r.determined and r.is_matched)
            for p in pronouns[:1]
            for r in described
        )
        and described
    ):
        return pronouns[:1]
    if _is_variant(references, view):
        return [Reference(0, 0, pointer="it", firm=True)]
    if any(f.scores and f.kind != "text" for r in weak for f in r.filters):
        described = [
            r
            for r in described
            if r.is_matched
            or r.filters
            or r.noun
            or r.corrects
            or r.joined
            or r.accepted
            or not r.unexplained
        ]
    if turn.has("negate"):
        weak = [r for r in weak if r.is_matched or r.nearness and r.determined]
    if described:
        joined = [
            r
            for r in (*pointers, *pronouns, *weak)
            if _is_joined(r, references)
            and (r.firm or r.position or any(f.scores and not f.fills for f in r.filters))
        ]
        narrowing = [
            r
            for r in weak
            if r not in joined
            and not r.position
            and (r.order and r.order.degree or any(f.scores for f in r.filters))
        ]
        return sorted([*described, *joined, *narrowing], key=lambda r: r.start)
    useful = [r for r in weak if r.describes or r.pointer]
    matching = [
        r for r in useful if r.order or r.position or r.nearness or any(f.scores for f in r.filters)
    ]
    if pointers:
        return pointers + [r for r in matching if not r.position]
    # "Add it in blue" and "does it have wifi" are about the offer at hand.
    is_at_hand = view.is_settled and not turn.pending or not turn.has("switch_frame", "negate")
    if (
        pronouns
        and not has_refusal
        and (
            not matching
            or is_at_hand
            and any(
                p.clause == r.clause
                and p.start < r.end
                and (
                    r.prepositional
                    or not turn.has("switch_frame")
                    or turn.active in evaluate(r, view).frames
                )
                for p in pronouns
                for r in matching
            )
        )
    ):
        return pronouns[:1]
    return matching or ([] if has_refusal else useful)


def _is_joined(reference: Reference, references: list[Reference]) -> bool:
    at = references.index(reference)
    is_first = at + 1 < len(references) and references[at + 1].joined and references[at + 1].firm
    return (reference.joined and at > 0 and references[at - 1].describes or is_first) and not (
        reference.is_pronoun and not is_first
    )


def _weight(reference: Reference) -> int:
    is_shaped = reference.identifies or reference.determined or reference.noun is not None
    is_empty = not (
        reference.filters
        or reference.nearness
        or reference.order
        or reference.position
        or reference.relation
        or reference.within
        or reference.shelf
    )
    is_bare = bool(reference.position and reference.position.bare) and not reference.corrects
    return (
        4 * reference.firm
        + 2 * reference.accepted
        + is_shaped
        - 2 * reference.commented
        - is_empty
        - is_bare
    )


def _combined(references: Sequence[Reference], view: View, excluded: Collection[int]) -> Resolution:
    """Joined references add up. Others narrow what came before, or else the weightier stands."""
    adds = view.turn.has("request_compare", "negate", "select_frames")
    groups: list[tuple[list[Reference], Referents]] = []
    rivals: tuple[int, ...] = ()
    for reference in sorted(references, key=lambda r: not (r.firm or r.joined)):
        spoken = (
            [i for _, each in groups for i in each.frames]
            if reference.pointer in ("rest", "other")
            else []
        )
        found = evaluate(reference, view, excluded=[*excluded, *spoken])
        if (
            groups
            and not reference.firm
            and groups[-1][0][-1].order
            and len(groups[-1][0]) == 1
            and not reference.order
            and not view.turn.has("request", "request_compare")
        ):
            # "I want a shave, so the cheapest" orders those that fit.
            ordered = replace(
                groups[-1][0][0], filters=groups[-1][0][0].filters + reference.filters, within=None
            )
            if (narrowed := evaluate(ordered, view, excluded=excluded)).frames and all(
                f.kind != "text" for f in reference.filters
            ):
                groups[-1] = ([ordered], narrowed)
            continue
        if (
            not groups
            or reference.joined
            and not (
                groups[-1][1].frames
                and not found.frames
                and not reference.identifies
                and not reference.determined
            )
        ):
            groups.append(([reference], found))
            continue
        earlier, before = groups[-1]
        is_side = view.turn.has("request_compare") and not any(r.is_plural for r in earlier)
        is_goal = len(before.frames) == 1 and not view.frames[before.frames[0]].is_offer
        scope = (
            page.frames
            if is_goal and (page := view.page_of(before.frames[0]))
            else before.offers
            if is_goal
            else before.frames
        )
        inner = (
            evaluate(reference, view, scope, excluded)
            if len(scope) > 1
            and not is_side
            and (reference.firm or not is_goal)
            and reference.describes
            else Referents()
        )
        if (
            inner.frames
            and not (inner.strained and found.frames and not found.strained)
            and (
                reference.firm
                or not view.turn.has("request", "request_compare", "negate", "confirm", "moreinfo")
                and not earlier[-1].is_plural
                or not earlier[-1].describes
            )
        ):
            groups[-1] = ([*earlier, reference], inner)
        elif (
            not reference.firm
            or set(before.frames) <= set(found.frames)
            and before.frames
            and not is_side
            and not (adds and reference.is_plural)
        ):
            continue
        elif adds and found.frames and before.frames and (is_side or not reference.commented):
            groups.append(([reference], found))
        elif (
            before.frames
            and not found.frames
            and not reference.corrects
            and not (
                reference.noun
                and reference.determined
                and earlier[-1].commented
                and not earlier[-1].identifies
                or reference.accepted
                and reference.noun == "offer"
                and not earlier[-1].accepted
                and reference.unexplained
                and not reference.filters
                and earlier[-1].position
            )
        ):
            continue
        elif (
            found.frames
            and not before.frames
            and not earlier[-1].corrects
            and (reference.identifies or not (earlier[-1].accepted and earlier[-1].determined))
        ):
            groups[-1] = ([reference], found)
        else:
            theirs, ours = (
                max(map(_weight, earlier)) - (not before.frames),
                _weight(reference) - (not found.frames),
            )
            is_subject = (
                view.turn.has("request", "confirm", "moreinfo")
                and reference.clause == earlier[-1].clause
            )
            stands = ours > theirs or ours == theirs and not is_subject
            rivals = (before if stands else found).frames if ours == theirs else ()
            groups[-1] = ([reference], found) if stands else groups[-1]
    frames = tuple(
        dict.fromkeys(i for _, found in groups for i in found.frames if i not in excluded)
    )
    followed = tuple(reference for group, _ in groups for reference in group)
    last = followed[-1]
    is_miscounted = (
        len(groups) == 1
        and not excluded
        and last.pointer != "previous"
        and (last.count or 2 * (last.pointer == "both")) not in (0, len(frames))
        and not last.order
    )
    meant = replace(
        max(
            (found for _, found in groups),
            key=lambda found: (found.strained, bool(found.nearness), -found.margin),
        ),
        frames=frames,
    )
    return Resolution(
        meant,
        followed,
        several=len(frames) > 1
        and (
            len(groups) > 1
            and all(len(found.frames) == 1 or group[-1].is_plural for group, found in groups)
            or len(groups) == 1
            and (last.is_plural or not last.firm and followed[0].is_plural)
        ),
        rivals=rivals,
        unmet=is_miscounted or any(not found.frames for _, found in groups),
    )
