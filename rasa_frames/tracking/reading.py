"""A message read against the frames: its clues and selectors, and the frames that they fit."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from rasa_frames.language.lexicon import Lexicon
from rasa_frames.language.tokens import tokenize
from rasa_frames.tracking.clues import Clue, ClueFinder
from rasa_frames.tracking.index import ValueIndex
from rasa_frames.tracking.layout import Layout
from rasa_frames.tracking.selectors import Selector, find_selectors
from rasa_frames.tracking.turn import Turn

TIE = 0.09
"""Scores this close fit equally."""
MAX_TOKENS = 96


@dataclass
class Description:
    """Clues and at most one selector, taken to describe one thing."""

    clues: list[Clue] = field(default_factory=list)
    selector: Selector | None = None
    denied: bool = False

    def totals(self) -> dict[int, float]:
        totals: dict[int, float] = {}
        for clue in self.clues:
            for i, score in clue.scores.items():
                totals[i] = totals.get(i, 0) + score
        return totals

    def fitting(self, among: Iterable[int]) -> list[int]:
        """Those that fit the clues best, in the given order."""
        totals = self.totals()
        scored = [i for i in among if i in totals]
        top = max((totals[i] for i in scored), default=0)
        return [i for i in scored if totals[i] >= top - TIE]

    def offers(self, layout: Layout) -> set[int]:
        """The offers that fit best. Those in view come first, and rejected ones last."""
        fitting = layout.roots(self.fitting(layout.offers))
        for scope in (layout.turn.pending, layout.listed):
            if inside := [i for i in fitting if i in scope]:
                return set(layout.standing(inside))
        return set(layout.distinct(layout.standing(fitting)))

    def selected(self, layout: Layout) -> set[int]:
        """What the selector picks among the offers that fit, or in the list in view."""
        if self.selector is None:
            return set()
        fitting = self.fitting(layout.offers)
        scopes: list[Sequence[int]] = [layout.turn.pending, layout.listed]
        if (
            self.selector.order
            and len(discussed := set(layout.turn.discussed) - layout.rejected) > 1
        ):
            scopes.insert(1, sorted(discussed))
        if self.selector.order:
            # What is in view may be a list of goals, which have no place on the scale.
            scopes.append(layout.present_list())
        if fitting:
            scopes = [[i for i in scope if i in fitting] for scope in scopes]
            scopes += [fitting] if self.selector.order else [layout.latest_list(fitting), fitting]
        if self.selector.order:
            scopes = [layout.distinct(layout.standing(scope)) for scope in scopes]
        return next((picked for scope in scopes if (picked := self.selector.pick(scope))), set())

    def goal(self, layout: Layout) -> set[int]:
        """Of the goals that fit best, the one last active; the present one only if it is alone."""
        fitting = self.fitting(layout.goals)
        return layout.last_visited([i for i in fitting if i != layout.goal] or fitting)

    def names_offer(self, layout: Layout) -> bool:
        """Whether the clues fit an offer better than any goal."""
        totals = self.totals()
        offer, goal = (
            max((totals.get(i, 0) for i in frames), default=0)
            for frames in (layout.offers, layout.goals)
        )
        return offer > goal + TIE

    def meant(self, layout: Layout) -> set[int]:
        if self.selector:
            return self.selected(layout)
        return self.offers(layout) if self.names_offer(layout) else self.goal(layout)


class Reading:
    def __init__(self, turn: Turn, lexicon: Lexicon) -> None:
        self.turn, self.lexicon = turn, lexicon
        self.layout = Layout(turn)
        self.index = ValueIndex(turn.frames, lexicon)
        names = set(self.index.by_word).union(*self.index.slot_words.values())
        self.tokens = tokenize(turn.text, lexicon, names)[:MAX_TOKENS]
        self.finder = ClueFinder(turn, self.tokens, self.index)
        tagged = list(self.finder.tagged())
        self.selectors = find_selectors(self.finder)
        counted = {s.start for s in self.selectors if s.tagged and s.end == s.start + 1}
        clues = [clue for clue in tagged if clue.start not in counted or clue.end != clue.start + 1]
        self.clues = sorted([*clues, *self.finder.untagged()], key=lambda clue: clue.start)
        firm = [clue for clue in self.clues if clue.firm]
        selector = max(reversed(self.selectors), key=lambda s: s.definite, default=None)
        self.whole = Description(firm, selector)
        self.parts = self._parts(firm)
        """The message as one description after another, as in "A or B" and "not A, B"."""

    def _parts(self, clues: list[Clue]) -> list[Description]:
        parts: list[Description] = []
        items: list[Clue | Selector] = [*(c for c in clues if c.scores), *self.selectors]
        end = 0
        for item in sorted(items, key=lambda item: item.start):
            between = {cue for token in self.tokens[end : item.start] for cue in token.cues}
            if not parts or not self._joins(parts[-1], item, between):
                near = self.tokens[max(end, item.start - 4) : item.start]
                pauses = [at for at, token in enumerate(near) if token.word in ",.!;"]
                near = near[pauses[-1] :] if pauses else near
                parts.append(Description(denied=any("deny" in token.cues for token in near)))
            if isinstance(item, Clue):
                parts[-1].clues.append(item)
            else:
                parts[-1].selector = item
            end = max(end, item.end)
        return parts

    def _joins(self, part: Description, item: Clue | Selector, between: set[str]) -> bool:
        is_flag = isinstance(item, Clue) and item.kind == "flag"
        if not is_flag and between & {"and", "but"}:
            return False
        if isinstance(item, Selector):
            return part.selector is None and not self._is_one_offer(part.clues)
        if part.selector and self._is_one_offer([item]):
            return not part.selected(self.layout).isdisjoint(item.scores)
        return bool(set(item.scores).intersection(*(clue.scores for clue in part.clues)))

    def _is_one_offer(self, clues: list[Clue]) -> bool:
        described = Description(clues)
        return (
            described.names_offer(self.layout) and len(described.fitting(self.layout.offers)) == 1
        )
