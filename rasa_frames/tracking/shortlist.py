"""The frames that a turn is read against, when a conversation has many."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from heapq import nlargest
from itertools import islice
from operator import attrgetter

from rasa_frames.language.lexicon import Lexicon
from rasa_frames.memory.frame import Frame
from rasa_frames.memory.lists import named_lists
from rasa_frames.memory.store import FrameStore
from rasa_frames.reading.turn import Act
from rasa_frames.tracking.hits import FEW, Hits, said_keys
from rasa_frames.tracking.word_index import WordIndex

WHOLE_UP_TO = 60
"""A conversation with no more frames than this has no shortlist."""
FIRST, RECENT = 3, 6
"""How many of the first goals and offers are kept, and of the latest."""
_BEST_HITS = 12
_VISITED = attrgetter("visited")


class Shortlist:
    """Frames are named by id."""

    def __init__(self, store: FrameStore, text: str, acts: Sequence[Act], lexicon: Lexicon) -> None:
        self.store, self._lexicon = store, lexicon
        self._text, self._acts = text, acts

    @cached_property
    def goals(self) -> list[Frame]:
        return self.store.goals

    @cached_property
    def offers(self) -> list[Frame]:
        return self.store.offers

    @cached_property
    def offer_index(self) -> WordIndex:
        return self._index(self.offers, "fields")

    @cached_property
    def hits(self) -> list[Hits]:
        """Of offers' fields, of goals' constraints, and of what actions noted on goals."""
        noted = [goal for goal in self.goals if goal.fields]
        indexes = (
            self.offer_index,
            self._index(self.goals, "constraints"),
            self._index(noted, "fields"),
        )
        keys = said_keys(self._text, self._acts, self._lexicon)
        return [Hits(keys, index) for index in indexes]

    def _index(self, frames: Sequence[Frame], part: str) -> WordIndex:
        return WordIndex(frames, part, self._lexicon, len(self.store.frames))

    def likely(self) -> set[str]:
        """What is in view, first or recent, and what the message hits best."""
        kept = {*self._in_view(), *self._landmarks()}
        for listing in (*self.store.lists[::-1][:RECENT], *self.store.lists[:1]):
            if len(wider := kept.union(listing.frames)) <= WHOLE_UP_TO:
                kept = wider
        offers, goals, notes = (self._best(hits) for hits in self.hits)
        # Two tell whether "the Lisbon offer" can be only one.
        latest = (id for goal in goals[:FIRST] for id in self.offers_of([goal])[-2:])
        # The reader knows "waterproof" or "lightest" only by a frame that has such a field.
        return kept.union(offers, goals, notes, latest, self.offer_index.samples()[:_BEST_HITS])

    def offers_of(self, goals: Iterable[str | None]) -> list[str]:
        wanted = set(goals)
        return [offer.id for offer in self.offers if offer.parent in wanted]

    def _in_view(self) -> Iterator[str]:
        """All that `View` may take for the list in view, whole, so that positions hold."""
        store, active = self.store, self.store.active
        yield from (active.id, *store.event.referenced, *store.shown)
        for listing in named_lists(store.lists):
            yield from listing.frames
        goal = store.goal_of(active)
        own = [listing for listing in store.lists if listing.goal == goal.id]
        own = [listing for listing in own if listing.name == own[0].name]
        holding = [listing for listing in store.lists if active.id in listing.frames]
        holding = [listing for listing in holding if listing.goal] or holding
        for listing in (*own[-1:], *holding[-1:]):
            yield from listing.frames
        # Only the latest lists are remembered. For an older one, its batch of offers stands in.
        unlisted = [] if own else store.existing(self.offers_of([goal.id])[-1:])
        unlisted += [active] * (active.is_offer and not holding)
        if batches := {offer.batch for offer in unlisted}:
            yield from (offer.id for offer in self.offers if offer.batch in batches)

    def _landmarks(self) -> Iterator[str]:
        """Where "the very first one", "my original search" and each step back lead."""
        store, goals = self.store, self.goals
        frames = [
            *goals[: FIRST + 1],
            *goals[-RECENT:],
            *self.offers[:FIRST],
            *self.offers[-FIRST:],
        ]
        visited = sorted(self._visited, key=lambda frame: (frame.undone, -frame.visited))
        frames += visited[: RECENT + 1]
        frames += islice((frame for frame in visited if frame.is_offer), RECENT + 1)
        # A goal was last seen when one of its offers was.
        seen = {frame.parent if frame.is_offer else frame.id: 0 for frame in visited}
        frames += store.existing(islice(seen, RECENT + 1))
        frames += {frame.task: frame for frame in visited[::-1] if not frame.is_offer}.values()
        yield from (frame.id for frame in frames)
        # Lists are counted by their goals.
        yield from (listing.goal for listing in store.lists if listing.goal)

    def _best(self, hits: Hits) -> list[str]:
        """The best overall, and for each word, since a message may name several frames."""
        ranks = {id: (hits.scores[id], *self._recency(id)) for id in hits.frames}
        best = nlargest(_BEST_HITS, ranks, key=ranks.__getitem__)
        for holders in hits.by_word:
            best += nlargest(FEW, holders, key=lambda id: (holders[id], ranks[id]))  # noqa: B023
        return list(dict.fromkeys(best))

    def _recency(self, id: str) -> tuple[int, int]:
        frame = self.store.frames[id]
        return max(frame.made, self._last_seen.get(id, frame).visited), frame.number

    @cached_property
    def _last_seen(self) -> Mapping[str, Frame]:
        """For a goal, the frame among it and its offers that was active last."""
        return {(f.parent or "") if f.is_offer else f.id: f for f in self._visited}

    @cached_property
    def _visited(self) -> list[Frame]:
        return sorted(filter(_VISITED, self.store.frames.values()), key=_VISITED)

    def frames(self, ids: Iterable[str]) -> Sequence[Frame]:
        """Oldest first, with all that tells an offer's goal, and when a goal was last seen."""
        held, kept = self.store.frames, dict[str, Frame]()
        waiting = list(ids)
        while waiting:
            if (frame := held.get(waiting.pop())) and frame.id not in kept:
                kept[frame.id] = frame
                seen = self._last_seen.get(frame.id, frame)
                waiting.append((frame.parent or "") if frame.is_offer else seen.id)
        return sorted(kept.values(), key=attrgetter("number"))
