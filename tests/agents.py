"""Real Rasa in this process, where a server would add nothing but start-up time."""

import asyncio
import os
import uuid
from contextlib import contextmanager
from json import dumps, loads
from pathlib import Path
from unittest import mock

from rasa.core.agent import Agent
from rasa.core.channels.channel import CollectingOutputChannel
from rasa.model_training import train as train_bot
from rasa.shared.core.trackers import EventVerbosity
from rasa.utils.endpoints import EndpointConfig
from rasa_sdk import Tracker
from rasa_sdk.executor import ActionExecutor

from rasa_frames import Frames


@contextmanager
def inside(bot):
    """Rasa reads the options' paths, and keeps its cache, in the working folder."""
    before = Path.cwd()
    os.chdir(bot)
    try:
        with mock.patch.dict(os.environ, RASA_CACHE_DIRECTORY=str(Path(bot, ".rasa/cache"))):
            yield
    finally:
        os.chdir(before)


def train(bot):
    with inside(bot):
        return Path(bot, train_bot("domain.yml", "config.yml", "data", output="models").model)


def load(model, actions=None):
    endpoint = EndpointConfig(f"{actions.url}/webhook") if actions else None
    return Agent.load(model, action_endpoint=endpoint)


class LocalActions(EndpointConfig):
    """rasa-sdk's executor in this process. Calls and replies pass through JSON, as over HTTP."""

    def __init__(self, **options):
        super().__init__("in this process", **options)
        self.executor = ActionExecutor()

    def serve(self, actions):
        self.executor.actions = {action.name(): action.run for action in actions}

    async def request(self, json, **_):
        return loads(dumps(await self.executor.run(loads(dumps(json)))))


class Talk:
    """One conversation with an agent."""

    def __init__(self, agent):
        self.agent, self.sender, self.messages = agent, uuid.uuid4().hex, []

    def say(self, *texts):
        """The reply to the last of the texts."""
        for text in texts:
            self.messages = asyncio.run(self.agent.handle_text(text, sender_id=self.sender))
        return "\n".join(message.get("text", "") for message in self.messages)

    def trigger(self, intent, **entities):
        channel = CollectingOutputChannel()
        asyncio.run(self.agent.trigger_intent(intent, entities, channel, self.tracker))
        return "\n".join(message["text"] for message in channel.messages)

    def append(self, *events):
        tracker = self.tracker
        for event in events:
            tracker.update(event)
        asyncio.run(self.agent.tracker_store.save(tracker))

    def expire(self):
        """Lets two hours pass."""
        if tracker := self.tracker:
            for event in tracker.events:
                event.timestamp -= 7200
            asyncio.run(self.agent.tracker_store.save(tracker))

    @property
    def tracker(self):
        return asyncio.run(self.agent.tracker_store.retrieve(self.sender))

    @property
    def slots(self):
        return self.tracker.current_slot_values()

    @property
    def frames(self):
        return Frames.of(Tracker.from_dict(self.tracker.current_state(EventVerbosity.ALL)))
