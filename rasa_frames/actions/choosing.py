"""Asks which frame the user means."""

from typing import Any

from rasa_sdk import Action, Tracker
from rasa_sdk.executor import CollectingDispatcher

from rasa_frames.actions.frames import Event, Frames
from rasa_frames.actions.wording import Wording


class ActionAskWhichFrame(Wording, Action):
    """Answers an `ambiguous` turn, such as "book the 4 star one" when two have four stars."""

    question = "Which one do you mean?"
    question_for_one = "Do you mean this one?"
    nothing = "I can't find that among what we have discussed."
    most = 10

    def name(self) -> str:
        return "action_ask_which_frame"

    def intent(self, tracker: Tracker) -> str | None:
        """The buttons repeat the user's own intent, so that the bot goes on with what was asked."""
        return tracker.get_intent_of_latest_message()

    def run(
        self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: dict[str, Any]
    ) -> list[Event]:
        frames = Frames.of(tracker)
        candidates = frames.event.referenced[: self.most]
        if not candidates:
            dispatcher.utter_message(text=self.nothing)
            return []
        buttons = [
            {"title": title, "payload": frames.payload(frame, self.intent(tracker))}
            for frame, title in zip(candidates, self.distinct_titles(candidates), strict=True)
        ]
        question = self.question if len(buttons) > 1 else self.question_for_one
        dispatcher.utter_message(text=question, buttons=buttons)
        return []
