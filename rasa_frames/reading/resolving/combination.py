"""Joined references add up. Others narrow what came before, or else the weightier stands."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from rasa_frames.reading.act_groups import ABOUT_SEVERAL, ASKING_ABOUT
from rasa_frames.reading.evaluation import evaluate
from rasa_frames.reading.references import REMAINING, Reference
from rasa_frames.reading.referents.found import Referents
from rasa_frames.reading.resolving.outcome import Resolution
from rasa_frames.reading.resolving.rivalry import Group, clear_winner, weighed
from rasa_frames.reading.view import View


def combined(references: Sequence[Reference], view: View, excluded: Collection[int]) -> Resolution:
    combination = _Combination(view, excluded)
    for reference in sorted(references, key=lambda r: not (r.firm or r.joined)):
        combination.add(reference)
    return combination.resolution()


class _Combination:
    def __init__(self, view: View, excluded: Collection[int]) -> None:
        self.view, self.turn, self.excluded = view, view.turn, excluded
        self.groups: list[Group] = []
        self.rivals: tuple[int, ...] = ()

    def add(self, reference: Reference) -> None:
        latest = self.groups[-1] if self.groups else None
        if latest and (self._filters_order(latest, reference) or _scopes(reference, latest.last)):
            self.groups[-1] = self._ordered_among(latest, reference)
            return
        later = self._beside(latest, reference) or Group((reference,), self._evaluate(reference))
        if not self.groups or _is_added(self.groups[-1], later):
            self.groups.append(later)
            return
        earlier = self.groups[-1]
        if narrowed := self._narrowed(earlier, later):
            self.groups[-1] = narrowed
        elif not reference.firm or self._repeats(earlier, later):
            return
        elif self._is_another(earlier, later):
            self.groups.append(later)
        elif winner := clear_winner(earlier, later):
            self.groups[-1] = winner
        else:
            self.groups[-1], self.rivals = weighed(earlier, later, self.turn)

    def _evaluate(self, reference: Reference) -> Referents:
        excluded = list(self.excluded)
        if reference.pointer in REMAINING:
            excluded += [i for group in self.groups for i in group.frames]
        return evaluate(reference, self.view, excluded=excluded)

    def _beside(self, earlier: Group | None, reference: Reference) -> Group | None:
        """In "of the oak ones, the first and the last", both count in the same frames."""
        if not (earlier and earlier.scope and reference.joined and reference.selects):
            return None
        if reference.filters or reference.within or reference.shelf:
            return None
        found = evaluate(reference, self.view, earlier.scope, self.excluded)
        return Group((reference,), found, earlier.scope)

    def _filters_order(self, earlier: Group, reference: Reference) -> bool:
        """As in "I want a shave, so the cheapest", which orders those that fit."""
        is_order = len(earlier.references) == 1 and earlier.last.order is not None
        is_feature = not reference.firm and not reference.order
        return is_order and is_feature and not self.turn.has("request", "request_compare")

    def _ordered_among(self, earlier: Group, reference: Reference) -> Group:
        if any(found.kind == "text" for found in reference.filters):
            return earlier
        whole = replace(earlier.last, filters=earlier.last.filters + reference.filters, within=None)
        found = evaluate(whole, self.view, excluded=self.excluded)
        return Group((whole,), found) if found.frames else earlier

    def _narrowed(self, earlier: Group, later: Group) -> Group | None:
        """Reads the later among the frames of the earlier, as in "a blue one, the cheapest"."""
        reference = later.last
        if not self._may_narrow(earlier, reference):
            return None
        scope = self._scope(earlier, reference)
        if len(scope) < 2:
            return None
        found = evaluate(reference, self.view, scope, self.excluded)
        fits_better_alone = found.strained and later.frames and not later.found.strained
        if not found.frames or fits_better_alone:
            return None
        return Group((*earlier.references, reference), found, tuple(scope))

    def _may_narrow(self, earlier: Group, reference: Reference) -> bool:
        if self._is_side(earlier) or not reference.describes:
            return False
        if reference.firm or not earlier.last.describes:
            return True
        # In a question or a refusal, a stray word is what is asked, or the reason.
        is_remark = self.turn.has(*ASKING_ABOUT, "request_compare", "negate")
        return not is_remark and not earlier.last.is_plural

    def _scope(self, earlier: Group, reference: Reference) -> Sequence[int]:
        """Its frames; for a goal, the goal's offers, which only a firm reference picks among."""
        is_goal = len(earlier.frames) == 1 and not self.view.frames[earlier.frames[0]].is_offer
        if not is_goal:
            return earlier.frames
        if not reference.firm:
            return ()
        page = self.view.page_of(earlier.frames[0])
        return page.frames if page else earlier.found.offers

    def _is_side(self, group: Group) -> bool:
        """Whether it is one side of a comparison."""
        return self.turn.has("request_compare") and not any(r.is_plural for r in group.references)

    def _repeats(self, earlier: Group, later: Group) -> bool:
        """As in "the second, the blue one"."""
        is_covered = bool(earlier.frames) and set(earlier.frames) <= set(later.frames)
        adds_set = self.turn.has(*ABOUT_SEVERAL) and later.last.is_plural
        return is_covered and not adds_set and not self._is_side(earlier)

    def _is_another(self, earlier: Group, later: Group) -> bool:
        """As in "compare the first to the third", where no "and" joins them."""
        both_fit = bool(earlier.frames and later.frames)
        is_remark = later.last.commented and not self._is_side(earlier)
        return both_fit and self.turn.has(*ABOUT_SEVERAL) and not is_remark

    def resolution(self) -> Resolution:
        groups = self.groups
        fitting = dict.fromkeys(i for group in groups for i in group.frames)
        frames = tuple(i for i in fitting if i not in self.excluded)
        least_sure = max((group.found for group in groups), key=_doubtfulness)
        is_whole = len(groups) == 1 and not self.excluded
        is_miscounted = is_whole and _stated_count(groups[0].last) not in (None, len(frames))
        may_be_quantity = is_whole and self._may_be_quantity(groups[0])
        followed = tuple(reference for group in groups for reference in group.references)
        is_missing = not all(group.frames for group in groups) or any(r.foreign for r in followed)
        return Resolution(
            meant=replace(least_sure, frames=frames),
            followed=followed,
            several=len(frames) > 1 and _means_several(groups),
            rivals=(self.turn.active,) if may_be_quantity else self.rivals or self._other_goals(),
            unmet=is_miscounted or may_be_quantity or is_missing,
        )

    def _other_goals(self) -> tuple[int, ...]:
        """Of "back to Bern or Oslo" only one can become active, so the first is a rival."""
        if not self.turn.has("switch_frame") or self.turn.has(*ABOUT_SEVERAL):
            return ()
        *earlier, last = self.groups
        frames = (i for group in earlier for i in group.frames if i not in last.frames)
        return tuple(i for i in frames if not self.view.frames[i].is_offer)

    def _may_be_quantity(self, group: Group) -> bool:
        """After a question about an offer, "I'll take 2" may be two of it."""
        position, turn = group.last.position, self.turn
        is_taken = position is not None and position.may_count
        is_elsewhere = self.view.is_settled and turn.active not in group.frames
        return is_taken and is_elsewhere and turn.has("select_frames") and not turn.pending


def _scopes(reference: Reference, earlier: Reference) -> bool:
    """As in "das zweite von Rom", where the pack lacks the word that links the two."""
    is_next = 0 <= reference.start - earlier.end <= 1
    is_search = all(found.fills and found.kind in ("name", "word") for found in reference.filters)
    is_linked = is_next and reference.clause == earlier.clause and not reference.joined
    return is_linked and is_search and reference.is_held and earlier.selects


def _is_added(earlier: Group, later: Group) -> bool:
    """As in "the first and the third", unlike "the first and quickly"."""
    reference = later.last
    is_vague = not (later.frames or reference.identifies or reference.determined)
    return reference.joined and not (is_vague and earlier.frames)


def _doubtfulness(found: Referents) -> tuple[bool, bool, float]:
    return found.strained, bool(found.nearness), -found.margin


def _stated_count(reference: Reference) -> int | None:
    """How many frames it says that there are, as "both" and "those three" do."""
    if reference.order or reference.pointer == "previous":
        return None
    return reference.count or (2 if reference.pointer == "both" else None)


def _means_several(groups: Sequence[Group]) -> bool:
    """Whether there are several frames on purpose, and not because a reference is ambiguous."""
    if len(groups) > 1:
        return all(len(group.frames) == 1 or group.last.is_plural for group in groups)
    first, last = groups[0].references[0], groups[0].last
    return last.is_plural or (first.is_plural and not last.firm)
