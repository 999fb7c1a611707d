"""Which of two references stands, when they lead to different frames."""

from dataclasses import dataclass

from rasa_frames.reading.act_groups import ASKING_ABOUT
from rasa_frames.reading.references import Reference
from rasa_frames.reading.referents.found import Referents
from rasa_frames.reading.turn import Turn

_FIRM, _ACCEPTED, _COMMENTED = 4, 2, -2
"""What each adds to a reference's weight. Lesser signs count 1."""


@dataclass(frozen=True)
class Group:
    """References that mean the same thing, each narrowing those before, and what they fit."""

    references: tuple[Reference, ...]
    found: Referents
    scope: tuple[int, ...] = ()
    """The frames that its last reference picked among, if the others narrowed them."""

    @property
    def last(self) -> Reference:
        return self.references[-1]

    @property
    def frames(self) -> tuple[int, ...]:
        return self.found.frames

    @property
    def weight(self) -> int:
        return max(map(_weight, self.references)) - (not self.frames)


def clear_winner(earlier: Group, later: Group) -> Group | None:
    """The only one that fits a frame, unless the other is plainly what the user means."""
    if earlier.frames and not later.frames:
        return None if _overrides(later.last, earlier.last) else earlier
    if later.frames and not earlier.frames:
        return None if _holds_out(earlier.last, later.last) else later
    return None


def weighed(earlier: Group, later: Group, turn: Turn) -> tuple[Group, tuple[int, ...]]:
    """The weightier one, and the other's frames if it weighs the same."""
    if earlier.weight != later.weight:
        return (later if later.weight > earlier.weight else earlier), ()
    # A question is about its subject. Elsewhere the last word stands.
    is_subject = turn.has(*ASKING_ABOUT) and later.last.clause == earlier.last.clause
    return (earlier, later.frames) if is_subject else (later, earlier.frames)


def _overrides(later: Reference, earlier: Reference) -> bool:
    """As in "the blue is dull, the green one" and "I saw the first, I'll take the cosy one"."""
    is_remark = earlier.commented and not earlier.identifies
    is_definite = later.noun is not None and later.determined
    if later.corrects or (is_remark and is_definite):
        return True
    is_passed_over = earlier.position is not None and not earlier.accepted
    is_unknown_offer = later.noun == "offer" and bool(later.unexplained) and not later.filters
    return is_passed_over and is_unknown_offer and later.accepted


def _holds_out(earlier: Reference, later: Reference) -> bool:
    """As in "I'll take the Patagonia, I like blue"."""
    is_taken = earlier.accepted and earlier.determined
    return earlier.corrects or (is_taken and not later.identifies)


def _weight(reference: Reference) -> int:
    is_shaped = reference.identifies or reference.determined or reference.noun is not None
    is_described = reference.filters or reference.nearness or reference.selects
    is_empty = not (is_described or reference.within or reference.shelf)
    is_bare = reference.position is not None and reference.position.bare and not reference.corrects
    # As in "is the Alder quiet? My sister stayed at the Birch".
    is_in_passing = reference.prepositional and reference.clause > 0 and not reference.corrects
    # As in "the Alder, our last landlord was awful".
    may_be_other_thing = reference.position is not None and reference.head is not None
    return (
        _FIRM * reference.firm
        + _ACCEPTED * reference.accepted
        + _COMMENTED * reference.commented
        + is_shaped
        - is_empty
        - is_bare
        - is_in_passing
        - may_be_other_thing
    )
