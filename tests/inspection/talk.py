"""Makes event logs with the real component and Rasa's own tracker, but no server."""

import json

from rasa.core.actions.action import ActionSessionStart
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import (
    ActionExecuted,
    BotUttered,
    Event,
    SessionStarted,
    SlotSet,
    UserUttered,
)
from rasa.shared.core.trackers import DialogueStateTracker, EventVerbosity
from rasa.shared.core.training_data.story_reader.yaml_story_reader import YAMLStoryReader
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.utils.io import read_config_file
from rasa_sdk import Tracker

from rasa_frames import Frames
from rasa_frames.inspection.sources import Log
from rasa_frames.inspection.timeline import replay
from rasa_frames.pipeline.domain_checks import settings_for
from rasa_frames.pipeline.options import read_options
from rasa_frames.pipeline.turns import TurnHandler
from rasa_frames.tracking.baselines import RulesTracker
from tests.stores.trip_bot import SOURCE

DOMAIN = Domain.load(SOURCE / "domain.yml")
OPTIONS = read_options(read_config_file(SOURCE / "config.yml")["pipeline"][-1])
LEXICON = OPTIONS.lexicon()
HANDLER = TurnHandler(
    OPTIONS, DOMAIN, settings_for(OPTIONS, DOMAIN), LEXICON, RulesTracker(LEXICON)
)
HOTELS = [{"hotel": "Plaza", "price": 850}, {"hotel": "Garden", "price": 700}]


class Talk:
    def __init__(self, sender="ann"):
        self.tracker = DialogueStateTracker(sender, DOMAIN.slots)
        self.new_session()

    def new_session(self):
        carried = ActionSessionStart._slot_set_events_from_tracker(self.tracker)
        self.add(ActionExecuted("action_session_start"), SessionStarted(), *carried)
        self.add(ActionExecuted("action_listen"))

    def add(self, *events):
        for event in events:
            self.tracker.update(Event.from_parameters(event) if isinstance(event, dict) else event)

    def say(
        self, text, intent=None, *, offers=(), reply=None, then=(), do=None, told=None, **values
    ):
        """One turn: the message, then an action that calls `do`, offers, replies, returns `then`.

        `told` is laid over what the component says of its decision.
        """
        entities = [
            {"entity": k, "value": v, "start": text.index(v), "end": text.index(v) + len(v)}
            for k, v in values.items()
        ]
        message = Message({"text": text, "intent": {"name": intent}, "entities": entities})
        HANDLER.handle(message, self.tracker)
        parsed = YAMLStoryReader.unpack_regex_message(message, DOMAIN).as_dict()
        if told:
            parsed["frame_tracking"] |= told
        self.add(UserUttered(text, parsed["intent"], parsed["entities"], parsed))
        self.add(*(SlotSet(e["entity"], e["value"]) for e in parsed["entities"] if "role" not in e))
        frames = self.frames
        if do:
            do(frames)
        frames.offer(offers)
        sent = reply if isinstance(reply, BotUttered) else BotUttered(reply)
        self.add(ActionExecuted("action_search"), *[sent] * bool(reply))
        self.add(*(frames.events() if offers or do else []), *then, ActionExecuted("action_listen"))

    @property
    def state(self):
        return json.loads(json.dumps(self.tracker.current_state(EventVerbosity.ALL)))

    @property
    def frames(self):
        return Frames.of(Tracker.from_dict(self.state))

    @property
    def timeline(self):
        return replay(Log(self.tracker.sender_id, self.state["events"]))


def two_trips():
    """#1 is Rome, with the offers #2 and #3; #4 is Oslo."""
    talk = Talk()
    talk.say("a trip to Rome", "search", city="Rome", offers=HOTELS, reply="Plaza or Garden?")
    talk.say("what about Oslo", "search", city="Oslo")
    return talk
