"""How a turn's frames stand to each other and to the user's attention."""

from collections.abc import Iterable, Sequence

from rasa_frames.tracking.turn import Turn


class Layout:
    def __init__(self, turn: Turn) -> None:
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
        self.listed = self._listed()
        """The list that the user is looking at."""
        self.focus = list(turn.pending) or self.listed
        """What a pick is first made among."""

    def _listed(self) -> list[int]:
        turn, active = self.turn, self.frames[self.turn.active]
        if turn.shown and (turn.shown_at > active.visited or turn.active in turn.shown):
            return list(turn.shown)
        if active.is_offer:
            return self.latest_list([turn.active], whole=True)
        return self.present_list() or list(turn.shown)

    def present_list(self) -> list[int]:
        """The latest offers for the present goal."""
        return self.latest_list([i for i in self.offers if self.goal_of[i] == self.goal])

    def latest_list(self, offers: Sequence[int], whole: bool = False) -> list[int]:
        """Those of the offers that came in the latest list among them, or all of that list."""
        batch = self.frames[max(offers)].batch if offers else None
        return [i for i in (self.offers if whole else offers) if self.frames[i].batch == batch]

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

    def distinct(self, frames: Iterable[int]) -> list[int]:
        """Of offers that were made again unchanged, the latest."""
        latest = {repr(self.frames[i].fields or i): i for i in sorted(frames)}
        return sorted(latest.values())

    def searches(self) -> list[int]:
        """The goals as a user counts them: a reopened copy is not another."""
        return [
            i
            for i in self.goals
            if (parent := self.parent[i]) is None
            or self.frames[parent].constraints != self.frames[i].constraints
        ]
