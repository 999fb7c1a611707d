"""The options that are recorded in the store, because actions cannot read config.yml."""

import logging
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from functools import cached_property
from typing import Any

from rasa_frames.memory.frame import Values
from rasa_frames.memory.values import equal, storable

logger = logging.getLogger(__name__)

STORE_SLOT = "frames"
EVENT_SLOT = "frame_event"
REQUESTED_SLOT = "requested_slot"
PARSE_KEY = "frame_tracking"
"""Where a turn's confidence and chief evidence stand in the message's parse data."""
CONSENT = "frame_consent"
"""What `requested_slot` holds while the bot asks whether to submit a restored form."""
FRAME_ENTITY = "frame"
"""The key by which a button's payload names a frame."""


@dataclass(frozen=True)
class Task:
    """A kind of goal. A bot configured with `slots` has one, whose name is None."""

    name: str | None = None
    slots: tuple[str, ...] = ()
    form: str | None = None
    confirm: tuple[str, ...] = ()
    """Slots that hold the user's consent: never stored, and cleared on a switch."""
    read_only: bool = False
    """Whether submitting the form commits nothing, as in a search."""


@dataclass(frozen=True)
class Form:
    """What the domain says of a form. With a selective domain, actions are not sent it."""

    required: tuple[str, ...] = ()
    validator: str | None = None
    """The action that validates it, and that may change what it requires."""


@dataclass(frozen=True)
class Limits:
    frames: int = 2000
    offers: int = 200
    value_bytes: int = 16384
    text_chars: int = 1000
    total_bytes: int = 0
    """0 sets no limit, and a very large store is only warned of."""


@dataclass(frozen=True)
class Settings:
    tasks: tuple[Task, ...] = (Task(),)
    limits: Limits = Limits()
    initial: Values = field(default_factory=dict)
    """The domain's initial values, which stand for "unset"."""
    intents: Mapping[str, str] = field(default_factory=dict)
    """Act -> an intent of the bot that has it, for buttons."""
    acts: Mapping[str, str] = field(default_factory=dict)
    """Intent -> its act, where their names differ."""
    language: str = "en"
    forms: Mapping[str, Form] = field(default_factory=dict)
    carry_over: bool = True
    """Whether the domain carries slots over to a new session."""

    def act_of(self, intent: str | None) -> str | None:
        return self.acts.get(intent or "", intent)

    @cached_property
    def slots(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(slot for task in self.tasks for slot in task.slots))

    def task(self, name: str | None) -> Task:
        """The named task. Frames from before a change of config belong to the only task, if any."""
        fallback = self.tasks[0] if len(self.tasks) == 1 else Task()
        return next((task for task in self.tasks if task.name == name), fallback)

    def task_of_form(self, form: str | None) -> Task | None:
        return next((task for task in self.tasks if form and task.form == form), None)

    def tracked(self, values: Values) -> dict[str, Any]:
        """The slot values that frames may hold."""
        kept: dict[str, Any] = {}
        for slot in self.slots:
            if slot in values:
                try:
                    kept |= storable({slot: values[slot]}, self.limits.value_bytes)
                except ValueError as error:
                    logger.warning("%s The frames go on without it.", error)
        return kept

    def meant(self, values: Values) -> dict[str, Any]:
        """Initial values read as unset."""
        initial = self.initial
        return {k: None if k in initial and equal(initial[k], v) else v for k, v in values.items()}

    def to_json(self) -> dict[str, Any]:
        tasks = [
            {**asdict(task), "slots": list(task.slots), "confirm": list(task.confirm)}
            for task in self.tasks
        ]
        forms = {
            name: {"required": list(form.required), "validator": form.validator}
            for name, form in self.forms.items()
        }
        return {
            "tasks": tasks,
            "limits": asdict(self.limits),
            "initial": dict(self.initial),
            "intents": dict(self.intents),
            "acts": dict(self.acts),
            "language": self.language,
            **({"forms": forms} if forms else {}),
            **({} if self.carry_over else {"carry_over": False}),
        }
