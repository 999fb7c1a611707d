"""A frame, and what a turn did to the frames."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

Values = Mapping[str, Any]
Source = Literal["user", "bot"]
Status = Literal["open", "submitted", "cancelled", "closed"]
Kind = Literal["same", "created", "switched", "referenced", "ambiguous"]


@dataclass(frozen=True)
class Frame:
    """A user's goal or a bot's offer."""

    id: str
    number: int
    """For display only: ids are what never collide."""
    source: Source = "user"
    parent: str | None = None
    """The id of the frame that this one came from."""
    task: str | None = None
    constraints: Values = field(default_factory=dict)
    """What the user asked for. The offers of one list share one copy."""
    fields: Values = field(default_factory=dict)
    """What an offer adds or overrides, or an action noted on a goal. Never inherited."""
    status: Status = "open"
    rejected: bool = False
    undone: bool = False
    """Whether the user stepped back from it. It holds until the frame is active again."""
    unchecked: tuple[str, ...] = ()
    """A goal's slots that were filled outside its task's form, and so are not yet validated."""
    noted: tuple[str, ...] = ()
    """The fields that an action added to an offer. They stay when its record is offered again."""
    batch: str | None = None
    """Shared by the offers of one list."""
    made: int = 0
    """The store's clock when the frame was made."""
    visited: int = 0
    """The store's clock when the frame last became active; 0 if it never did."""

    def __hash__(self) -> int:
        return hash(self.id)

    @property
    def values(self) -> dict[str, Any]:
        return {**self.constraints, **self.fields}

    @property
    def is_offer(self) -> bool:
        return self.source == "bot"

    @property
    def is_empty(self) -> bool:
        return not (self.constraints or self.is_offer)

    @property
    def is_finished(self) -> bool:
        return self.status != "open"


@dataclass(frozen=True)
class Listing:
    """A list, or one page of a list, as the bot showed it."""

    frames: tuple[str, ...]
    """Ids, in order. A frame that has since been dropped keeps its place."""
    at: int
    """The store's clock when it was shown; 0 for a named list that was set but not shown."""
    name: str | None = None
    page: int = 1
    """A later page continues the latest earlier list of the same name."""
    start: int = 1
    """The number that the user sees beside its first frame."""
    goal: str | None = None
    """The goal that all its offers then had. One that is offered again moves to the later goal."""


@dataclass(frozen=True)
class FrameEvent:
    """What a turn did. Frames are named by id."""

    kind: Kind = "same"
    previous: str | None = None
    referenced: tuple[str, ...] = ()
    base: str | None = None
    """The frame that the message's values were laid on."""
    given: tuple[str, ...] = ()
    """The slots that the message changed. Validators may still reject or normalise them."""
