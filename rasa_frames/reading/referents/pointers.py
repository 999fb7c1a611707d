"""The offers that a pointer means with no description: "it", "both", "the other", "the next"."""

from collections.abc import Collection, Sequence

from rasa_frames.reading.act_groups import ASKING_ABOUT
from rasa_frames.reading.references import Reference
from rasa_frames.reading.referents.places import steps_back
from rasa_frames.reading.view import View


def pointed_offers(reference: Reference, view: View, excluded: Collection[int]) -> Sequence[int]:
    active = view.turn.active
    listed = view.roots(i for i in view.listed if view.frames[i].is_offer)
    # "Drop them all" covers those that are rejected already.
    standing = listed if view.turn.has("negate") else view.standing(listed)
    match reference.pointer:
        case "it" | "them" | "both":
            return _at_hand(reference, view, standing)
        case "all" if reference.ever:
            return view.standing(view.offers)
        case "all":
            return view.turn.pending or standing
        case "other" | "rest":
            return _others(reference, view, listed, excluded)
        case "next" if active in listed:
            return listed[listed.index(active) + 1 :][: reference.count or 1]
        case "origin":
            return view.offers[:1]
        case "previous":
            return _previous(reference, view, listed)
    return []


def under_discussion(view: View) -> list[int]:
    """The frames that the last turn was about, and did not reject."""
    return [i for i in view.turn.discussed if i not in view.rejected]


def _at_hand(reference: Reference, view: View, standing: Sequence[int]) -> Sequence[int]:
    turn, discussed = view.turn, under_discussion(view)
    is_one = reference.pointer == "it" or (len(discussed) < 2 and _is_them_for_one(reference, view))
    if is_one and view.is_settled and not turn.pending:
        return [turn.active]
    if reference.pointer == "it" and len(discussed) == 1:
        return discussed
    at_hand = turn.pending or (discussed if len(discussed) > 1 else standing)
    if reference.pointer == "both" and len(at_hand) > 2:
        seen = sorted((i for i in at_hand if view.last_seen[i]), key=view.last_seen.__getitem__)
        if len(seen) >= 2:
            return sorted(seen[-2:])
    return standing if reference.count == len(standing) != len(at_hand) else at_hand


def _is_them_for_one(reference: Reference, view: View) -> bool:
    """As in "I'll take them", said of a pair of shoes."""
    if reference.pointer != "them" or reference.count:
        return False
    if reference.determined:
        # "Are the tickets refundable?"
        return view.turn.has(*ASKING_ABOUT) and bool(reference.noun) and not reference.demonstrative
    rejects_several = view.turn.has("negate") and reference.noun is not None
    return not (rejects_several or view.turn.has("request_compare"))


def _others(
    reference: Reference, view: View, listed: Sequence[int], excluded: Collection[int]
) -> Sequence[int]:
    turn = view.turn
    if reference.pointer == "rest":
        # After a rejection, the rest to compare includes the active offer.
        left = [i for i in listed if i not in view.rejected]
        follows_rejection = bool(turn.discussed) and not under_discussion(view)
        is_all_left = follows_rejection and turn.has("request_compare") and not reference.count
        if not excluded and (is_all_left or reference.count == len(left)):
            return left
        among, spoken = turn.pending or listed, excluded or under_discussion(view) or [turn.active]
    else:
        among = turn.discussed if _is_one_of_pair(view, excluded) else turn.pending or listed
        spoken = excluded or [turn.active]
    standing = [i for i in among if i not in view.rejected]
    if reference.count == len(standing) < len(among) and not excluded:
        # "The two that are left" may include the one at hand.
        return standing
    others = [i for i in standing if i not in spoken]
    return others if len(others) < len(listed) or len(listed) > 1 else []


def _is_one_of_pair(view: View, excluded: Collection[int]) -> bool:
    """Whether two frames were just discussed, and one of them is active or set aside."""
    pair = view.turn.discussed
    is_one_excluded = bool(excluded) and set(excluded) < set(pair)
    return len(pair) == 2 and (view.turn.active in pair or is_one_excluded)


def _previous(reference: Reference, view: View, listed: list[int]) -> Sequence[int]:
    if reference.noun is None:
        return steps_back(reference, view.earlier_frames)
    seen = [i for i in view.earlier_frames if view.frames[i].is_offer]
    above = listed[: listed.index(view.turn.active)] if view.turn.active in listed else []
    return steps_back(reference, seen) or above[-1:]
