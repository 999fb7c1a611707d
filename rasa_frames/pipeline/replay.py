"""Plays conversation files through the component, on Rasa's own tracker and slot extraction."""

import asyncio
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Any, Literal

from rasa.core.actions.action import ActionExtractSlots
from rasa.core.channels.channel import CollectingOutputChannel
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import ActionExecuted, Event, UserUttered
from rasa.shared.core.trackers import DialogueStateTracker, EventVerbosity
from rasa.shared.core.training_data.story_reader.yaml_story_reader import YAMLStoryReader
from rasa.shared.nlu.training_data.message import Message
from rasa_sdk import Tracker

from rasa_frames.actions.frames import Frames
from rasa_frames.dialogues.conversations import Conversation, ConversationFile, OffersStep, UserStep
from rasa_frames.memory.frame import Frame, Kind, Values
from rasa_frames.memory.settings import EVENT_SLOT, STORE_SLOT
from rasa_frames.memory.store import FrameStore
from rasa_frames.memory.values import differing
from rasa_frames.pipeline.domain_checks import EVENT_VALUES
from rasa_frames.pipeline.options import OptionError, Options, read_options
from rasa_frames.pipeline.repair import repair
from rasa_frames.pipeline.turns import TurnHandler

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
    """Fills each slot from the entity of its name, and from those that the bot maps to it."""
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
    forms = {t.form: {"required_slots": list(t.slots)} for t in options.tasks if t.form}
    intents = {step.intent for step in steps} | set(options.acts) | set(options.task_intents)
    return Domain.from_dict(
        {"intents": sorted(intents), "entities": sorted(entities), "slots": slots, "forms": forms}
    )


def parse_as_written(handler: TurnHandler) -> Parse:
    """Takes the file's intent and entities in place of NLU."""

    def parse(step: UserStep, conversation: DialogueStateTracker) -> dict[str, Any]:
        intent = {"name": step.intent, "confidence": 1.0}
        entities = [dict(entity) for entity in step.entities]
        message = Message({"text": step.text, "intent": intent, "entities": entities})
        handler.handle(message, conversation)
        return YAMLStoryReader.unpack_regex_message(message, handler.domain).as_dict()

    return parse


@dataclass
class Replay:
    file: ConversationFile
    domain: Domain
    parse: Parse
    labels: dict[str, str] = field(default_factory=dict)
    """Label -> frame id, in the conversation being played."""
    repair: bool = False
    """Whether to make the expected frame active after a miss, so that it causes no other."""

    def play(self, conversation: Conversation) -> Iterator[Result]:
        self.labels = {}
        tracker = DialogueStateTracker(conversation.name, self.domain.slots)
        for step in conversation.steps:
            if isinstance(step, OffersStep):
                self._offer(step, tracker)
            else:
                yield self._say(step, tracker)

    def _offer(self, step: OffersStep, tracker: DialogueStateTracker) -> None:
        frames = _frames(tracker)
        try:
            offers = frames.offer(step.offers.values())
        except ValueError as error:
            raise self.file.error(step.line, str(error)) from error
        self.labels.update(zip(step.offers, (offer.id for offer in offers), strict=True))
        _log(tracker, "action_offer", frames)

    def _say(self, step: UserStep, tracker: DialogueStateTracker) -> Result:
        for slot in step.slots or {}:
            if slot not in tracker.slots:
                raise self.file.error(step.line, f"`slots` expects `{slot}`, which the bot lacks.")
        before = _frames(tracker).active if self.repair else None
        tracker.update(ActionExecuted("action_listen"))
        parsed = self.parse(step, tracker)
        tracker.update(UserUttered(step.text, parsed["intent"], parsed["entities"], parsed))
        extraction = _Extraction(None).run(CollectingOutputChannel(), None, tracker, self.domain)
        # Rasa may train inside a running event loop, where no other can start.
        with ThreadPoolExecutor(1) as thread:
            for event in thread.submit(asyncio.run, extraction).result():
                tracker.update(event)
        store = _frames(tracker).store
        slots = {slot: tracker.get_slot(slot) for slot in step.slots or {}}
        faults = self.faults(step, store, slots)
        active = store.active
        if faults and before:
            frames = _frames(tracker)
            repair(frames, step, before, self.labels)
            _log(tracker, "action_repair", frames)
            active = frames.active
        if step.label:
            self.labels[step.label] = active.id
        return Result(step, faults, parsed, store.event.kind)

    def faults(self, step: UserStep, store: FrameStore, slots: Values) -> list[str]:
        active, event = store.active, store.event
        labels = self.labels | ({step.label: active.id} if step.label else {})

        def name(frame: Frame) -> str:
            label = next((label for label, id in labels.items() if id == frame.id), None)
            own = frame.fields if frame.is_offer else frame.constraints
            values = ", ".join(f"{slot}: {value}" for slot, value in own.items())
            return f"{label or ('an offer' if frame.is_offer else 'a goal')} {{{values}}}"

        def names(frames: list[Frame]) -> str:
            return ", ".join(map(name, frames)) or "none"

        faults = []
        if step.event not in (None, event.kind):
            faults.append(f"event: expected {step.event}, got {event.kind}")
        if step.active is not None and labels[step.active] != active.id:
            expected = names(store.existing([labels[step.active]]))
            faults.append(f"active: expected {expected}, got {name(active)}")
        if step.referenced is not None:
            ids = [labels[label] for label in step.referenced]
            if set(ids) != set(event.referenced):
                found = names(store.existing(event.referenced))
                faults.append(f"referenced: expected {names(store.existing(ids))}, got {found}")
        for slot, value in differing(slots, step.slots or {}).items():
            faults.append(f"slot {slot}: expected {value!r}, got {slots.get(slot)!r}")
        return faults


class _Extraction(ActionExtractSlots):
    """A replay has no action server."""

    async def _run_custom_action(self, *args: Any, **kwargs: Any) -> list[Event]:
        return []


def _log(tracker: DialogueStateTracker, action: str, frames: Frames) -> None:
    tracker.update(ActionExecuted(action))
    for event in frames.events():
        tracker.update(Event.from_parameters(event))


def _frames(tracker: DialogueStateTracker) -> Frames:
    return Frames.of(Tracker.from_dict(tracker.current_state(EventVerbosity.ALL)))
