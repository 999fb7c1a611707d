"""Plays conversation files through the component, on Rasa's own tracker and slot extraction."""

import asyncio
import textwrap
from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from rasa.core.actions.action import ActionExtractSlots
from rasa.core.channels.channel import CollectingOutputChannel
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import ActionExecuted, Event, SlotSet, UserUttered
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.core.training_data.story_reader.yaml_story_reader import YAMLStoryReader
from rasa.shared.nlu.training_data.message import Message

from rasa_frames.dialogues.conversations import Conversation, ConversationFile
from rasa_frames.dialogues.markup import rename_frames
from rasa_frames.dialogues.steps import BotStep, FormStep, SetStep, Step, UserStep
from rasa_frames.memory.frame import Frame, Kind, Values
from rasa_frames.memory.settings import EVENT_SLOT, STORE_SLOT
from rasa_frames.memory.store import FrameStore
from rasa_frames.memory.values import differing, equal
from rasa_frames.pipeline.acting import Actor, frames_of
from rasa_frames.pipeline.domain_checks import EVENT_VALUES
from rasa_frames.pipeline.options import OptionError, Options, read_options
from rasa_frames.pipeline.repair import repair
from rasa_frames.pipeline.turns import TurnHandler
from rasa_frames.pipeline.utterance import POINTER_ROLE

Parse = Callable[[UserStep, DialogueStateTracker], dict[str, Any]]
"""Runs NLU and the component on a step, and returns the parse data."""
Verdict = Literal["right", "asked", "astray"]


@dataclass(frozen=True)
class Result:
    step: UserStep
    faults: list[str]
    """Each expectation that was missed, with what was found."""
    parse_data: Mapping[str, Any]
    event: Kind = "same"

    @property
    def verdict(self) -> Verdict:
        """A miss is `asked` if the bot would ask which frame is meant, and else `astray`."""
        if not self.faults:
            return "right"
        return "asked" if self.event == "ambiguous" else "astray"


def file_options(file: ConversationFile, config: Mapping[str, Any]) -> Options:
    """The file's own `config` laid over a bot's."""
    shape = ("slots", "tasks", "read_only", "confirm")
    redefined = "slots" in file.config or "tasks" in file.config
    base = {key: value for key, value in config.items() if not (redefined and key in shape)}
    try:
        return read_options({**base, **file.config})
    except OptionError as error:
        line = file.config_lines.get(error.option, min(file.config_lines.values(), default=1))
        raise file.error(line, f"in `config`: {error.problem}") from error


def practice_domain(options: Options, file: ConversationFile, bot: Domain | None = None) -> Domain:
    """Fills each slot from the entity of its name, and from those that the bot maps to it.

    A recorded file gets the bot's own domain, if there is one.
    """
    if file.recorded and bot:
        return bot
    steps = file.user_steps()
    mapped = {slot.name: slot for slot in bot.slots} if bot else {}
    slots: dict[str, Any] = {
        STORE_SLOT: {"type": "rasa_frames.FrameStoreSlot", "mappings": []},
        EVENT_SLOT: {"type": "categorical", "values": list(EVENT_VALUES), "mappings": []},
    }
    entities = {entity["entity"] for step in steps for entity in step.entities}
    for name in (slot for task in options.tasks for slot in (*task.slots, *task.confirm)):
        own = mapped[name].mappings if name in mapped else []
        mappings = [
            {
                key: value
                for key, value in mapping.items()
                if key in ("type", "entity", "role", "group")
            }
            for mapping in [*own, {"type": "from_entity", "entity": name}]
            if mapping["type"] == "from_entity"
        ]
        entities.update(mapping["entity"] for mapping in mappings)
        is_list = name in mapped and mapped[name].type_name == "list"
        slots[name] = {"type": "list" if is_list else "any", "mappings": mappings}
    forms: dict[str, Any] = {}
    for step in file.steps():
        if isinstance(step, FormStep) and step.form:
            forms[step.form] = {"required_slots": list(options.tasks[0].slots)}
        for name in _set_by(step):
            slots.setdefault(name, {"type": "any", "mappings": []})
    forms |= {t.form: {"required_slots": list(t.slots)} for t in options.tasks if t.form}
    intents = {step.intent for step in steps} | set(options.acts) | set(options.task_intents)
    return Domain.from_dict(
        {"intents": sorted(intents), "entities": sorted(entities), "slots": slots, "forms": forms}
    )


def _set_by(step: Step) -> Values:
    if isinstance(step, UserStep):
        return step.validated
    return step.slots if isinstance(step, SetStep) else {}


def parse_as_written(handler: TurnHandler) -> Parse:
    """Takes the file's intent and entities in place of NLU."""

    def parse(step: UserStep, conversation: DialogueStateTracker) -> dict[str, Any]:
        message = Message(_as_written(step))
        handler.handle(message, conversation)
        return YAMLStoryReader.unpack_regex_message(message, handler.domain).as_dict()

    return parse


def _as_written(step: UserStep) -> dict[str, Any]:
    intent = {"name": step.intent, "confidence": 1.0}
    return {"text": step.text, "intent": intent, "entities": [dict(e) for e in step.entities]}


@dataclass
class Replay:
    file: ConversationFile
    domain: Domain
    parse: Parse
    labels: dict[str, str] = field(default_factory=dict)
    """Label -> frame id, in the conversation being played."""
    repair: bool = False
    """Whether to make the expected frame active after a miss, so that it causes no other."""
    tracker: DialogueStateTracker | None = field(default=None, init=False)
    """Rasa's log of the conversation being played."""
    _menus: dict[str, object] = field(default_factory=dict, init=False)
    """Label -> a value of an offer that the component has yet to read from a bot's message."""

    def play(self, conversation: Conversation) -> Iterator[Result]:
        self.labels, self._menus = {}, {}
        tracker = self.tracker = DialogueStateTracker(conversation.name, self.domain.slots)
        actor = Actor(tracker, self.labels)
        for step in conversation.steps:
            if isinstance(step, UserStep):
                actor.finish()
                yield self._say(step, tracker, actor)
                continue
            with self._at(step):
                actor.play(step)
            if isinstance(step, BotStep):
                self._menus |= step.labels
        actor.finish()

    def _say(self, step: UserStep, tracker: DialogueStateTracker, actor: Actor) -> Result:
        for slot in step.slots or {}:
            if slot not in tracker.slots:
                raise self.file.error(step.line, f"`slots` expects `{slot}`, which the bot lacks.")
        before = frames_of(tracker).active if self.repair else None
        parsed, extracted = self._hear(step, tracker)
        store = frames_of(tracker).store
        self.labels.update(self._menu_labels(store))
        self._menus = {}
        slots = {slot: tracker.get_slot(slot) for slot in step.slots or {}}
        faults, active = self.faults(step, store, slots), store.active
        if step.validated:
            withheld = self._withheld(parsed) - extracted
            with self._at(step):
                actor.set_slots({s: v for s, v in step.validated.items() if s not in withheld})
            active = frames_of(tracker).active
        if faults and before:
            actor.start("action_repair")
            repair(actor.frames, step, before, self.labels)
            active = actor.frames.active
            actor.finish()
        if step.label:
            self.labels[step.label] = active.id
        return Result(step, faults, parsed, store.event.kind)

    def _hear(
        self, step: UserStep, tracker: DialogueStateTracker
    ) -> tuple[dict[str, Any], set[str]]:
        """Logs the message. Returns its parse data, and the slots that Rasa filled from it."""
        tracker.update(ActionExecuted("action_listen"))
        text = rename_frames(step.text, self.labels)
        if step.external:
            parsed = _as_written(step)
        else:
            parsed = self.parse(step if text == step.text else replace(step, text=text), tracker)
        tracker.update(UserUttered(text, parsed["intent"], parsed["entities"], parsed))
        extraction = _Extraction(None).run(CollectingOutputChannel(), None, tracker, self.domain)
        # Rasa may train inside a running event loop, where no other can start.
        with ThreadPoolExecutor(1) as thread:
            events = thread.submit(asyncio.run, extraction).result()
        for event in events:
            tracker.update(event)
        return parsed, {event.key for event in events if isinstance(event, SlotSet)}

    def _withheld(self, parsed: Mapping[str, Any]) -> set[str]:
        """The slots of entities that only point. No validator would have seen those."""
        pointing = {e["entity"] for e in parsed["entities"] if e.get("role") == POINTER_ROLE}
        return {
            slot.name
            for slot in self.domain.slots
            if any(mapping.get("entity") in pointing for mapping in slot.mappings)
        }

    def _menu_labels(self, store: FrameStore) -> dict[str, str]:
        return {
            label: offer.id
            for label, value in self._menus.items()
            for offer in store.offers
            if any(equal(value, held) for held in offer.fields.values())
        }

    @contextmanager
    def _at(self, step: Step) -> Iterator[None]:
        try:
            yield
        except ValueError as error:
            raise self.file.error(step.line, str(error)) from error

    def faults(self, step: UserStep, store: FrameStore, slots: Values) -> list[str]:
        active, event = store.active, store.event
        labels = self.labels | self._menu_labels(store)
        labels |= {step.label: active.id} if step.label else {}

        def name(frame: Frame) -> str:
            label = next((label for label, id in labels.items() if id == frame.id), None)
            own = frame.fields if frame.is_offer else frame.constraints
            values = ", ".join(f"{slot}: {value}" for slot, value in own.items())
            values = textwrap.shorten(values, 120, placeholder=" ...")
            return f"{label or ('an offer' if frame.is_offer else 'a goal')} {{{values}}}"

        def expected(wanted: Iterable[str]) -> str:
            frames = {label: store.frames.get(labels.get(label, "")) for label in wanted}
            found = (name(f) if f else f"{label} (no such frame)" for label, f in frames.items())
            return ", ".join(found) or "none"

        def reopened(id: str | None) -> str | None:
            """Going back to a finished goal opens a copy, which answers to the same label."""
            goal = store.frames.get(id or "")
            copy = store.twin(goal.constraints, goal.task) if goal and goal.is_finished else None
            return copy.id if copy else id

        faults = []
        if step.event not in (None, event.kind):
            faults.append(f"event: expected {step.event}, got {event.kind}")
        if step.active is not None and reopened(labels.get(step.active)) != reopened(active.id):
            faults.append(f"active: expected {expected([step.active])}, got {name(active)}")
        referenced = {reopened(labels.get(label)) for label in step.referenced or ()}
        if step.referenced is not None and referenced != set(map(reopened, event.referenced)):
            found = ", ".join(map(name, store.existing(event.referenced))) or "none"
            faults.append(f"referenced: expected {expected(step.referenced)}, got {found}")
        for slot, value in differing(slots, step.slots or {}).items():
            faults.append(f"slot {slot}: expected {value!r}, got {slots.get(slot)!r}")
        return faults


class _Extraction(ActionExtractSlots):
    """A replay has no action server."""

    async def _run_custom_action(self, *args: Any, **kwargs: Any) -> list[Event]:
        return []
