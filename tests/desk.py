"""The component on Rasa's own tracker and slot extraction, with no training and no policies."""

import asyncio
import json
from functools import cache

from rasa.core.actions.action import ActionExtractSlots
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import ActionExecuted, Event, SlotSet, UserUttered
from rasa.shared.core.trackers import DialogueStateTracker, EventVerbosity
from rasa.shared.core.training_data.story_reader.yaml_story_reader import YAMLStoryReader
from rasa.shared.nlu.training_data.entities_parser import parse_training_example
from rasa_sdk import Tracker
from rasa_sdk.executor import CollectingDispatcher

from rasa_frames import Frames
from rasa_frames.network.relational import RelationalTracker
from rasa_frames.pipeline.component import FrameComponent
from rasa_frames.pipeline.domain_checks import settings_for
from rasa_frames.pipeline.options import read_options
from rasa_frames.pipeline.turns import TurnHandler
from rasa_frames.reading.turn import ACTS

SLOTS = ["city", "budget", "guests"]
shipped = cache(RelationalTracker.shipped)


def domain_dict(**slots):
    tracked = {
        s: {"type": "any", "mappings": [{"type": "from_entity", "entity": s}]} for s in SLOTS
    }
    own = {
        "frames": {"type": "rasa_frames.FrameStoreSlot", "mappings": [{"type": "custom"}]},
        "frame_event": {
            "type": "categorical",
            "values": ["created", "switched", "referenced", "ambiguous"],
            "mappings": [{"type": "custom"}],
        },
    }
    return {
        "version": "3.1",
        "intents": [*ACTS, "chat"],
        "entities": [*SLOTS, "hotel", "mention", "place"],
        "slots": {name: slot for name, slot in (tracked | own | slots).items() if slot},
    }


class Desk:
    def __init__(self, domain=None, cue_file=None, synonyms=None, **config):
        self.domain = Domain.from_dict(domain or domain_dict())
        options = read_options({"slots": SLOTS, **config})
        lexicon = options.lexicon(cue_file, synonyms)
        settings = settings_for(options, self.domain)
        self.handler = TurnHandler(
            options, self.domain, settings, lexicon, shipped().reading(lexicon)
        )
        self.component = FrameComponent(options, None, None, self.handler)
        self.tracker = DialogueStateTracker("desk", self.domain.slots)

    def say(self, marked, intent="inform"):
        """Returns the turn's event."""
        self.tracker.update(ActionExecuted("action_listen"))
        message = parse_training_example(marked)
        message.set("intent", {"name": intent, "confidence": 1.0})
        self.component.process([message], self.tracker)
        parsed = {"entities": [], **YAMLStoryReader.unpack_regex_message(message, self.domain).data}
        self.tracker.update(
            UserUttered(parsed["text"], parsed["intent"], parsed["entities"], parsed)
        )
        for event in asyncio.run(
            ActionExtractSlots(None).run(None, None, self.tracker, self.domain)
        ):
            self.tracker.update(event)
        return self.frames.event

    def act(self, events, name="action_custom"):
        self.tracker.update(ActionExecuted(name))
        for event in json.loads(json.dumps(events, allow_nan=False)):
            self.tracker.update(Event.from_parameters(event))

    def offer(self, *items):
        frames = self.frames
        offers = frames.offer(items)
        self.act(frames.events())
        return offers

    def run(self, action):
        """Returns the action's messages."""
        dispatcher = CollectingDispatcher()
        self.act(action.run(dispatcher, self.sdk_tracker, self.domain.as_dict()), action.name())
        return dispatcher.messages

    @property
    def sdk_tracker(self):
        state = self.tracker.current_state(EventVerbosity.ALL)
        return Tracker.from_dict(json.loads(json.dumps(state)))

    @property
    def frames(self):
        return Frames.of(self.sdk_tracker)

    @property
    def slots(self):
        return {slot: self.tracker.get_slot(slot) for slot in SLOTS}

    @property
    def patches(self):
        return [
            e.value for e in self.tracker.events if isinstance(e, SlotSet) and e.key == "frames"
        ]
