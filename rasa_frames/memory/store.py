"""All the frames of one conversation."""

import hashlib
import json
import secrets
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from rasa_frames.memory.eviction import limit_bytes, limit_frames, size_of
from rasa_frames.memory.frame import Frame, FrameEvent, Listing, Values
from rasa_frames.memory.lists import with_list
from rasa_frames.memory.settings import Settings
from rasa_frames.memory.values import differing, present, whole_numbers

ID_LENGTH = 12


def new_id() -> str:
    return secrets.token_hex(ID_LENGTH // 2)


@dataclass
class FrameStore:
    """Change a `copy`, then write its difference from the original as a patch."""

    frames: dict[str, Frame] = field(default_factory=dict)
    active_id: str | None = None
    settings: Settings = Settings()
    event: FrameEvent = FrameEvent()
    lists: tuple[Listing, ...] = ()
    """The latest lists, oldest first. The last is the one that the user saw last."""
    restored: tuple[str, ...] = ()
    """The slots that hold values from going back, which the user has not taken up."""
    size: int | None = None
    """The bytes of all frames' `fields`, as a running count. None until they are first measured."""
    clock: int = 0
    applied: tuple[str, ...] = ()
    """The ids of the patches so far, oldest first."""
    damaged: bool = False
    """Whether something unreadable was skipped."""
    newer: Any = None
    """A value in a later format. While there is one, nothing may be written."""

    def copy(self) -> "FrameStore":
        # Several times faster than `replace`, and a turn makes several.
        other = object.__new__(FrameStore)
        vars(other).update(vars(self), frames=self.frames.copy())
        return other

    @property
    def active(self) -> Frame:
        """The active frame; failing that, the one last active; failing that, an empty goal."""
        if self.active_id not in self.frames:
            last = max(self.frames.values(), key=lambda frame: frame.visited, default=None)
            self.activate(last or self.add_goal({}))
        assert self.active_id is not None
        return self.frames[self.active_id]

    @property
    def shown(self) -> tuple[str, ...]:
        """The frames that the bot last listed, in order."""
        return self.lists[-1].frames if self.shown_at else ()

    @property
    def shown_at(self) -> int:
        return self.lists[-1].at if self.lists else 0

    @property
    def goals(self) -> list[Frame]:
        return [frame for frame in self.frames.values() if frame.source != "bot"]

    @property
    def offers(self) -> list[Frame]:
        return [frame for frame in self.frames.values() if frame.source == "bot"]

    def existing(self, ids: Iterable[str | None]) -> list[Frame]:
        return [self.frames[id] for id in ids if id is not None and id in self.frames]

    def goal_of(self, frame: Frame) -> Frame:
        """An offer's goal, if that still exists; otherwise the frame itself."""
        return self.frames.get(frame.parent or "", frame) if frame.is_offer else frame

    def common_goal(self, ids: Iterable[str]) -> str | None:
        """The id of the one goal that these frames are all offers for."""
        held = filter(None, map(self.frames.get, ids))
        parents = {frame.parent if frame.is_offer else None for frame in held}
        return parents.pop() if len(parents) == 1 else None

    def open_goals(self, task: str | None) -> list[Frame]:
        """A task's unfinished goals, the most recently active first."""
        goals = [goal for goal in self.goals if goal.task == task and not goal.is_finished]
        return sorted(goals, key=lambda goal: -goal.visited)

    def twin(self, constraints: Values, task: str | None) -> Frame | None:
        """The unfinished goal that has exactly these constraints."""
        alike = (
            goal for goal in self.open_goals(task) if len(goal.constraints) == len(constraints)
        )
        return next((goal for goal in alike if not differing(goal.constraints, constraints)), None)

    def add_goal(
        self, constraints: Values, parent: Frame | None = None, task: str | None = None
    ) -> Frame:
        self.clock += 1
        # Derived from the last patch, so that all who reconcile one history name the goal alike.
        seed = self.applied[-1] if self.applied else new_id()
        content = json.dumps([seed, self.clock, task, whole_numbers(constraints)], sort_keys=True)
        goal = Frame(
            id=hashlib.sha256(content.encode()).hexdigest()[:ID_LENGTH],
            number=self.next_number(),
            parent=parent.id if parent and not parent.is_empty else None,
            task=task,
            constraints=present(constraints),
            unchecked=parent.unchecked if parent else (),
            made=self.clock,
        )
        self.frames[goal.id] = goal
        limit_frames(self, keep={goal.id})
        return goal

    def add_offers(self, items: Sequence[Values], batch: str | None = None) -> list[Frame]:
        """Lists offers under the active goal. The active frame does not move."""
        offers = self.put_offers([(fields, None) for fields in items], batch)
        self.show(offers)
        return offers

    def put_offers(
        self, items: Sequence[tuple[Values, Frame | None]], batch: str | None = None
    ) -> list[Frame]:
        """Adds offers without listing them. Each comes with the frame that it is, if known."""
        active = self.active
        self.clock += 1
        template = Frame(
            id="",
            number=0,
            source="bot",
            parent=active.parent if active.is_offer else active.id,
            task=active.task,
            constraints=active.constraints,
            batch=batch or new_id(),
            made=self.clock,
        )
        offers = [self._put_offer(template, present(fields), known) for fields, known in items]
        keep = {offer.id for offer in offers}
        limit_frames(self, keep)
        limit_bytes(self, keep | {template.parent or ""})
        return offers

    def _put_offer(self, template: Frame, fields: Values, known: Frame | None) -> Frame:
        offer = replace(template, id=new_id(), number=self.next_number(), fields=fields)
        if known:
            notes = {k: known.fields[k] for k in known.noted if k in known.fields.keys() - fields}
            renewed: dict[str, Any] = {"fields": {**fields, **notes}, "noted": tuple(notes)}
            if (known.parent, known.constraints) == (offer.parent, offer.constraints):
                return self.change(known, **renewed)
            # It moves behind its new goal, so that picking it does not restore an older search.
            self.drop(known)
            offer = replace(
                offer, id=known.id, rejected=known.rejected, visited=known.visited, **renewed
            )
        self._count({}, offer.fields)
        self.frames[offer.id] = offer
        return offer

    def show(
        self, frames: Iterable[Frame], name: str | None = None, page: int = 1, start: int = 1
    ) -> None:
        self.clock += 1
        ids = tuple(frame.id for frame in frames)
        listing = Listing(ids, self.clock, name, page, start, self.common_goal(ids))
        self.lists = with_list(self.lists, listing)

    def change(self, frame: Frame, **changes: Any) -> Frame:
        if "fields" in changes:
            self._count(self.frames[frame.id].fields, changes["fields"])
        self.frames[frame.id] = replace(self.frames[frame.id], **changes)
        return self.frames[frame.id]

    def drop(self, frame: Frame) -> None:
        self._count(self.frames.pop(frame.id).fields, {})

    def _count(self, old: Values, new: Values) -> None:
        if self.size is not None:
            self.size += size_of(new) - size_of(old)

    def activate(self, frame: Frame) -> Frame:
        if frame.id == self.active_id:
            return self.frames[frame.id]
        left = self.frames.get(self.active_id or "")
        if left and left.is_empty and all(f.parent != left.id for f in self.frames.values()):
            del self.frames[left.id]
        self.clock += 1
        self.active_id = frame.id
        return self.change(frame, visited=self.clock, undone=False)

    def next_number(self) -> int:
        return next(reversed(self.frames.values())).number + 1 if self.frames else 1
