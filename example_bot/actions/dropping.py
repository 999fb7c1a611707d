"""Takes wishes back. Clearing a slot loses nothing: the search that had it stays in the frames."""

from typing import Any

from rasa_sdk import Action, Tracker
from rasa_sdk.events import EventType, SlotSet
from rasa_sdk.executor import CollectingDispatcher


class Clearing:
    """Not an Action itself, since the action server would try to register it."""

    slots: tuple[str, ...]
    reply: str

    def run(
        self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: dict[str, Any]
    ) -> list[EventType]:
        dispatcher.utter_message(text=self.reply)
        return [SlotSet(slot, None) for slot in self.slots]


class ActionDropBudget(Clearing, Action):
    """Answers "money is no object"."""

    slots = ("budget",)
    reply = "No limit on the price, then."

    def name(self) -> str:
        return "action_drop_budget"


class ActionWiden(Clearing, Action):
    """Answers "show me anything"."""

    slots = ("budget", "nights", "month", "or_city")
    reply = "Any price, length, month and airport, then."

    def name(self) -> str:
        return "action_widen"


class ActionStartOver(Clearing, Action):
    """Answers "let's start again"."""

    slots = (*ActionWiden.slots, "dst_city", "n_adults")
    reply = "A fresh start. You can still go back to anything we looked at."

    def name(self) -> str:
        return "action_start_over"
