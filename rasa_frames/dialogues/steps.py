"""The steps of a conversation file: what the user says, and what the bot's actions do."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from rasa_frames.memory.frame import Kind, Values

EXPECTATIONS = ("event", "active", "referenced", "slots")
MENUS = ("buttons", "quick_replies", "elements")

Undone = Literal["turn", "action"]
ResetKind = Literal["slots", "session", "restart"]
Kept = Literal["frames", "all"]


@dataclass(frozen=True)
class UserStep:
    line: int
    text: str
    intent: str
    entities: tuple[dict[str, Any], ...] = ()
    label: str | None = None
    event: Kind | None = None
    active: str | None = None
    referenced: tuple[str, ...] | None = None
    slots: Values | None = None
    validated: Values = field(default_factory=dict)
    """What validation and custom mappings set, once the expectations have been checked."""
    external: bool = False
    """Whether the message skips NLU and the component, as a reminder does."""

    @property
    def is_checked(self) -> bool:
        return any(getattr(self, name) is not None for name in EXPECTATIONS)


@dataclass(frozen=True)
class ActionStep:
    """By itself, an action that does nothing."""

    line: int
    action: str | None = field(default=None, kw_only=True)
    """The name of an action that starts here, and lasts until the next name or message."""
    label: str | None = field(default=None, kw_only=True)


@dataclass(frozen=True)
class BotStep(ActionStep):
    text: str
    data: Values = field(default_factory=dict)
    """Its `buttons`, `quick_replies` and `elements`, as Rasa logs them."""
    labels: Values = field(default_factory=dict)
    """Label -> a value of the offer that the component will read from this message."""


@dataclass(frozen=True)
class OffersStep(ActionStep):
    offers: Mapping[str, Values]
    options: Values = field(default_factory=dict)
    """The keyword arguments of `Frames.offer`."""


@dataclass(frozen=True)
class ShowStep(ActionStep):
    frames: tuple[str, ...]
    options: Values = field(default_factory=dict)
    """The keyword arguments of `Frames.show`."""


@dataclass(frozen=True)
class SetListStep(ActionStep):
    frames: tuple[str, ...]
    name: str


@dataclass(frozen=True)
class SwitchStep(ActionStep):
    frame: str


@dataclass(frozen=True)
class UpdateStep(ActionStep):
    changes: Mapping[str, Values]


@dataclass(frozen=True)
class ForgetStep(ActionStep):
    """With neither a frame nor a slot, it forgets everything."""

    frame: str | None = None
    slot: str | None = None


@dataclass(frozen=True)
class SetStep(ActionStep):
    slots: Values


@dataclass(frozen=True)
class FormStep(ActionStep):
    form: str | None


@dataclass(frozen=True)
class UndoStep(ActionStep):
    undone: Undone


@dataclass(frozen=True)
class ResetStep(ActionStep):
    kind: ResetKind
    keep: Kept | None = None


@dataclass(frozen=True)
class EarlierStep(ActionStep):
    """The frames from before a log that is cut: a snapshot, whose ids are labels."""

    snapshot: Values


Step = UserStep | ActionStep
