"""A trained bot in this process, with a stopwatch on its turns and on the component."""

import asyncio
import cProfile
import functools
import re
import time
import uuid
from collections.abc import Awaitable, Callable, Iterable
from contextlib import nullcontext
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from rasa.core.agent import Agent
from rasa.core.channels.channel import UserMessage
from rasa.core.tracker_store import TrackerStore
from rasa.shared.core.events import ActionExecuted, Event, SlotSet
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.utils.endpoints import EndpointConfig

from rasa_frames.memory import patches
from rasa_frames.memory.codec import Json
from rasa_frames.memory.settings import STORE_SLOT

if TYPE_CHECKING:
    from rasa_frames.pipeline.turns import TurnHandler

_component_seconds: list[float] = []


def time_the_component() -> None:
    """Call this once, before loading a bot that has the plugin."""
    from rasa_frames.pipeline.component import FrameComponent

    process = FrameComponent.process

    @functools.wraps(process)
    def timed(*args: Any, **kwargs: Any) -> Any:
        start = time.process_time()
        result = process(*args, **kwargs)
        _component_seconds.append(time.process_time() - start)
        return result

    FrameComponent.process = timed  # type: ignore[method-assign]


@dataclass(frozen=True)
class Timing:
    """In milliseconds of processor time, which other work on the machine disturbs least."""

    turn: float
    component: float
    store: float
    """Rasa's tracker store, loading and saving events."""


class Bot:
    def __init__(self, model: Path, actions_url: str, actions_pid: int | None = None) -> None:
        """With `actions_pid`, a turn's time includes the action server's."""
        self._actions_pid, self._store_seconds = actions_pid, 0.0
        self.agent = Agent.load(model, action_endpoint=EndpointConfig(f"{actions_url}/webhook"))
        self.profile: cProfile.Profile | None = None

    @property
    def handler(self) -> "TurnHandler":
        nodes = self.agent.processor.graph_runner._instantiated_nodes.values()
        return next(n._component.handler for n in nodes if hasattr(n._component, "handler"))

    def _clock(self) -> float:
        if self._actions_pid is None:
            return time.process_time()
        nanoseconds = Path(f"/proc/{self._actions_pid}/schedstat").read_text().split()[0]
        return time.process_time() + int(nanoseconds) / 1e9

    def use(self, tracker_store: Json | None) -> None:
        """Takes an entry of endpoints.yml, or None for Rasa's store in memory."""
        config = EndpointConfig.from_dict(tracker_store) if tracker_store else None
        store = self.agent.processor.tracker_store = TrackerStore.create(config, self.agent.domain)
        store.retrieve, store.save = self._timed(store.retrieve), self._timed(store.save)

    def _timed(self, call: Callable[..., Awaitable[Any]]) -> Callable[..., Awaitable[Any]]:
        async def timed(*args: Any) -> Any:
            start = time.process_time()
            result = await call(*args)
            self._store_seconds += time.process_time() - start
            return result

        return timed

    def say(self, sender: str, text: str) -> Timing:
        _component_seconds.clear()
        self._store_seconds = 0
        start = self._clock()
        with self.profile or nullcontext():
            replies = asyncio.run(self.agent.handle_message(UserMessage(text, sender_id=sender)))
        seconds = self._clock() - start
        if not replies:
            raise RuntimeError(f"The bot did not answer {text!r}, so its time means nothing.")
        return Timing(1000 * seconds, 1000 * sum(_component_seconds), 1000 * self._store_seconds)

    def resume(self, events: list[Json], *, age: float = 0) -> str:
        """Stores events as a new conversation that ended `age` seconds ago. Returns its id."""
        shift = time.time() - age - events[-1]["timestamp"]
        moved = [event | {"timestamp": event["timestamp"] + shift} for event in events]
        tracker = DialogueStateTracker.from_dict(uuid.uuid4().hex, moved, self.agent.domain.slots)
        asyncio.run(self.agent.processor.tracker_store.save(tracker))
        return tracker.sender_id


class Recorder:
    """Plays a long conversation through a bot, and keeps its events.

    Rasa's cost per turn grows with the history, so playing 2,000 turns in one piece would take
    most of an hour. Each round starts from just the slots that the last one left.
    """

    def __init__(self, bot: Bot) -> None:
        self.bot, self.store = bot, _LiveStore(bot.agent.domain)
        self.events: list[Json] = []
        self.timings: list[Timing] = []

    def play(self, texts: Iterable[str]) -> None:
        self.bot.agent.processor.tracker_store = self.store
        carried = self._carried()
        self.store.tracker = DialogueStateTracker.from_events(
            "recorded", carried, self.bot.agent.domain.slots
        )
        self.timings += [self.bot.say("recorded", text) for text in texts]
        self.events += [e.as_dict() for e in list(self.store.tracker.events)[len(carried) :]]

    def _carried(self) -> list[Event]:
        if self.store.tracker is None:
            return []
        slots = self.store.tracker.current_slot_values()
        if snapshot := slots.pop(STORE_SLOT, None):
            # It stands in for the last patch.
            slots[STORE_SLOT] = snapshot | {"id": snapshot["applied"][-1]}
        events = [SlotSet(name, value) for name, value in slots.items() if value is not None]
        return [*events, ActionExecuted("action_listen")]


class _LiveStore(TrackerStore):
    tracker: Any = None

    async def save(self, tracker: DialogueStateTracker) -> None:
        self.tracker = tracker

    async def retrieve(self, sender_id: str) -> DialogueStateTracker:
        return self.tracker


def resident_megabytes() -> float:
    kilobytes = re.findall(r"VmRSS:\s*(\d+)", Path("/proc/self/status").read_text())[0]
    return int(kilobytes) * 1024 / 1e6


def count_frames(events: list[Json]) -> int:
    return len(patches.fold(e["value"] for e in events if e.get("name") == STORE_SLOT).frames)
