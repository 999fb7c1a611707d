"""Compares frames."""

from typing import Any

from rasa_sdk import Action, Tracker
from rasa_sdk.executor import CollectingDispatcher

from rasa_frames.actions.channels import Channel
from rasa_frames.actions.comparison import Comparison
from rasa_frames.actions.frames import Event, Frames


class ActionCompareFrames(Comparison, Action):
    """Answers "compare the first and the last" with what differs between them."""

    def name(self) -> str:
        return "action_compare_frames"

    def run(
        self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: dict[str, Any]
    ) -> list[Event]:
        Channel.of(tracker).say(dispatcher, self.comparison(Frames.of(tracker).event.referenced))
        return []
