"""How a turn's frames stand to each other, and which of them the user has in view."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import groupby

from rasa_frames.memory.frame import Values
from rasa_frames.reading.referents.found import Referents
from rasa_frames.reading.turn import Page, Turn


def _after_reply(turn: Turn) -> Turn:
    """A list that answered the last turn takes the place of what that turn was about."""
    if not turn.shown or turn.shown_age or not (turn.pending or turn.discussed):
        return turn
    # Candidates that the bot listed itself count in the order that the user saw.
    pending = turn.shown if set(turn.shown) <= set(turn.pending) else ()
    # A basket that shows the two just added leaves "the dearer one" between those two.
    is_repeated = len(turn.discussed) <= 2 and set(turn.discussed) <= set(turn.shown)
    stands = is_repeated or not turn.shown[1:]
    discussed = tuple(i for i in turn.discussed if stands or turn.frames[i].rejected)
    return replace(turn, pending=pending, discussed=discussed)


class View:
    def __init__(self, turn: Turn) -> None:
        turn = _after_reply(turn)
        self.turn, self.frames = turn, turn.frames
        place = {frame.id: i for i, frame in enumerate(self.frames)}
        self.parent = [place.get(frame.parent or "") for frame in self.frames]
        self.offers = [i for i, frame in enumerate(self.frames) if frame.is_offer]
        self.goal_of: list[int | None] = []
        for i, (frame, parent) in enumerate(zip(self.frames, self.parent, strict=True)):
            inherited = self.goal_of[parent] if parent is not None and parent < i else None
            self.goal_of.append(inherited if frame.is_offer else i)
        self.goal = self.goal_of[turn.active]
        self.goals = [i for i, f in enumerate(self.frames) if not (f.is_offer or f.is_empty)]
        self.variants = {
            i for i in self.offers if (p := self.parent[i]) and self.frames[p].is_offer
        }
        """Offers that refine another offer."""
        self.rejected = {i for i in self.offers if self.frames[i].rejected}
        self.last_seen = [frame.visited for frame in self.frames]
        """A goal counts as seen while one of its offers is active."""
        for i in self.offers:
            if (goal := self.goal_of[i]) is not None:
                self.last_seen[goal] = max(self.last_seen[goal], self.last_seen[i])
        self.pages = turn.pages or self._batches()
        self.page = self._page()
        self.listed = list(self.page.frames)
        """The list in view."""
        self.candidates = list(turn.pending) or self.listed
        """What a pick is first made among."""
        self.evaluated: dict[int, tuple[object, Referents]] = {}

    def _batches(self) -> tuple[Page, ...]:
        runs = (tuple(run) for _, run in groupby(self.offers, lambda i: self.frames[i].batch))
        return tuple(Page(run, goal=self.goal_of[run[0]]) for run in runs)

    def _page(self) -> Page:
        turn, active = self.turn, self.frames[self.turn.active]
        shown = next((p for p in self.pages[::-1] if p.frames == turn.shown), Page(turn.shown))
        if turn.shown and (turn.shown_at > active.visited or turn.active in turn.shown):
            return shown
        if not active.is_offer:
            return self.page_of(self.goal) or shown
        holding = [page for page in self.pages if turn.active in page.frames]
        own = [page for page in holding if page.goal is not None] or holding
        return own[-1] if own else Page(tuple(self.latest_list([turn.active], whole=True)))

    def page_of(self, goal: int | None) -> Page | None:
        """The latest offers for a goal."""
        own = [page for page in self.pages if page.goal == goal and goal is not None]
        if own := [page for page in own if page.name == own[0].name]:
            return own[-1]
        offers = self.latest_list([i for i in self.offers if self.goal_of[i] == goal])
        return Page(tuple(offers), goal=goal) if offers else None

    def run_of(self, page: Page) -> list[Page]:
        """All the pages of the list that a page is of."""
        runs: list[list[Page]] = []
        for other in self.pages:
            if other.name == page.name:
                runs += [[]] * (other.number == 1 or not runs)
                runs[-1].append(other)
        run = next((run for run in runs[::-1] if page in run), [page])
        return sorted({page.number: page for page in run}.values(), key=lambda page: page.number)

    def latest_list(self, offers: Sequence[int], whole: bool = False) -> list[int]:
        """Those of the offers that came in the latest list among them, or all of that list."""
        batch = self.frames[max(offers)].batch if offers else None
        return [i for i in (self.offers if whole else offers) if self.frames[i].batch == batch]

    @property
    def is_settled(self) -> bool:
        """Whether an offer is active, and no list that lacks it has come since."""
        return self.frames[self.turn.active].is_offer and self.turn.active in self.listed

    def standing(self, frames: Iterable[int]) -> list[int]:
        """Without the rejected ones, unless those are all."""
        frames = list(frames)
        return [i for i in frames if i not in self.rejected] or frames

    def roots(self, frames: Iterable[int]) -> list[int]:
        """Without the variants that the user has not taken up, where their origin is here too."""
        frames = list(frames)
        idle = {i for i in self.variants if not self.last_seen[i] and self.parent[i] in frames}
        return [i for i in frames if i not in idle]

    def last_visited(self, frames: Iterable[int]) -> set[int]:
        seen = [i for i in frames if self.last_seen[i]]
        return {max(seen, key=self.last_seen.__getitem__)} if seen else set()

    def last_touched(self, frames: Iterable[int]) -> set[int]:
        moments = {i: (max(self.frames[i].made, self.last_seen[i]), i) for i in self.roots(frames)}
        return {max(moments, key=moments.__getitem__)} if moments else set()

    def trail(self, frames: Iterable[int]) -> list[int]:
        """Where each step back leads: the frames last active, but none that a step has left."""
        seen = [i for i in frames if self.last_seen[i] and i != self.turn.active]
        return sorted(seen, key=lambda i: (self.frames[i].undone, -self.last_seen[i], -i))

    @cached_property
    def earlier_goals(self) -> list[int]:
        """A reopened copy stands for the goal that it was made of."""
        reopened = {self.parent[i] for i in {*self.goals} - {*self.searches()}}
        return self.trail(i for i in self.goals if i != self.goal and i not in reopened)

    @cached_property
    def earlier_frames(self) -> list[int]:
        seen = [i for i, frame in enumerate(self.frames) if frame.visited and not frame.is_empty]
        seen.sort(key=lambda i: (self.frames[i].undone, -self.frames[i].visited))
        return [i for i in seen if i != self.turn.active]

    def distinct(self, frames: Iterable[int]) -> list[int]:
        """Of offers that were made again unchanged, the latest."""
        kept: list[int] = []
        alike: dict[frozenset[object], list[Values]] = {}
        for i in sorted(frames, reverse=True):
            fields = self.frames[i].fields
            plain = frozenset([v for v in fields.values() if isinstance(v, (str, int, float))])
            others = alike.setdefault(plain, [])
            if not fields or fields not in others:
                kept.append(i)
                others.append(fields)
        return kept[::-1]

    def searches(self) -> list[int]:
        """The goals as a user counts them: a reopened copy is not another."""
        return [
            i
            for i in self.goals
            if (parent := self.parent[i]) is None
            or self.frames[parent].constraints != self.frames[i].constraints
        ]
