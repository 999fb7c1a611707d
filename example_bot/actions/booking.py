"""Books the active package, after asking."""

from typing import Any

from rasa_sdk import Action, Tracker
from rasa_sdk.events import EventType, FollowupAction, SlotSet
from rasa_sdk.executor import CollectingDispatcher

from rasa_frames import Frames

PACKAGE = "{hotel} in {dst_city}, {nights} nights for {n_adults}, at €{price}"


class ActionAskToBook(Action):
    """Answers "book it" and "I'll take the cheapest"."""

    def name(self) -> str:
        return "action_ask_to_book"

    def run(
        self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: dict[str, Any]
    ) -> list[EventType]:
        frames = Frames.of(tracker)
        offer, to_book = frames.active, None
        if not frames.offers:
            text = "There is nothing to book yet. Tell me about the trip you have in mind."
        elif not offer.is_offer:
            text = 'Which package would you like? Give its name or place, as in "the first one".'
        elif "booking" in offer.values:
            text = "{hotel} is already booked, under {booking}.".format_map(offer.values)
        else:
            text, to_book = f"Shall I book {PACKAGE.format_map(offer.values)}?", offer.id
        dispatcher.utter_message(text=text)
        return [SlotSet("to_book", to_book)]


class ActionBook(Action):
    def name(self) -> str:
        return "action_book"

    def run(
        self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: dict[str, Any]
    ) -> list[EventType]:
        frames = Frames.of(tracker)
        offer = frames.active
        # "Yes, the third one" agrees to a package that the bot did not ask about.
        if offer.id != tracker.get_slot("to_book"):
            return [FollowupAction("action_ask_to_book")]
        reference = offer.id[-6:].upper()
        frames.update(offer, {"booking": reference})
        dispatcher.utter_message(
            text=f"Booked: {PACKAGE.format_map(offer.values)}. Your reference is {reference}. "
            "(This is a demo, so nothing is charged.)"
        )
        return [*frames.events(), SlotSet("to_book", None)]
