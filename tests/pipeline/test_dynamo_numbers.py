"""Rasa's DynamoDB store gives every number back as a float."""

from boto3.dynamodb.types import TypeDeserializer, TypeSerializer
from rasa.core.tracker_store import DynamoTrackerStore
from rasa.core.utils import replace_decimals_with_floats
from rasa.shared.core.trackers import DialogueStateTracker
from rasa_sdk.events import SlotSet

from tests.desk import Desk


def save_and_retrieve(desk):
    """The store's own conversions and boto3's, without the table between them."""
    item = TypeSerializer().serialize(DynamoTrackerStore.serialise_tracker(desk.tracker))
    events = replace_decimals_with_floats(TypeDeserializer().deserialize(item)["events"])
    desk.tracker = DialogueStateTracker.from_dict("desk", events, desk.domain.slots)


def test_frames_outlast_the_store():
    desk = Desk()
    desk.say("[Rome](city)")
    desk.offer({"hotel": "Plaza", "stars": 4}, {"hotel": "Astra", "stars": 5})
    desk.say("[Oslo](city)")
    before = desk.frames.store
    save_and_retrieve(desk)
    assert repr(desk.patches[0]["v"]) == "1.0"
    assert desk.frames.store == before
    assert desk.say("back to the Astra", "switch_frame").kind == "switched"
    assert desk.slots["city"] == "Rome"


def test_a_goal_that_is_not_yet_written_keeps_its_id():
    desk = Desk()
    desk.say("[Rome](city) for [900](budget)")
    desk.act([SlotSet("budget", 2500)])
    named = desk.frames.active.id
    save_and_retrieve(desk)
    assert desk.frames.active.id == named
