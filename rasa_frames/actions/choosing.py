"""Asks which frame the user means."""

from typing import Any

from rasa_sdk import Action, Tracker
from rasa_sdk.executor import CollectingDispatcher

from rasa_frames.actions.frames import Event, Frames
from rasa_frames.actions.question import Question


class ActionAskWhichFrame(Question, Action):
    """Answers an `ambiguous` turn, such as "book the 4 star one" when two have four stars."""

    def name(self) -> str:
        return "action_ask_which_frame"

    def run(
        self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: dict[str, Any]
    ) -> list[Event]:
        self.ask_which(dispatcher, tracker, Frames.of(tracker))
        return []
