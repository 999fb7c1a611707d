"""Unsets `frame_event` on turns that skip NLU."""

from typing import Any

from rasa_sdk import Action, Tracker
from rasa_sdk.events import SlotSet
from rasa_sdk.executor import CollectingDispatcher

from rasa_frames.actions.frames import Event, Frames
from rasa_frames.memory.settings import EVENT_SLOT


class ActionUnsetFrameEvent(Action):
    """For the slot's mapping, since the component never sees a reminder or a triggered intent:

    mappings: [{type: custom, intent: [EXTERNAL_reminder], action: action_unset_frame_event}]
    """

    def name(self) -> str:
        return "action_unset_frame_event"

    def run(
        self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: dict[str, Any]
    ) -> list[Event]:
        is_stale = tracker.get_slot(EVENT_SLOT) and Frames.of(tracker).event.kind == "same"
        return [SlotSet(EVENT_SLOT, None)] if is_stale else []
