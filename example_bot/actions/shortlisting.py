"""Keeps a shortlist: a named list of frames, which may come from any of the searches."""

from typing import Any

from rasa_sdk import Action, Tracker
from rasa_sdk.events import EventType
from rasa_sdk.executor import CollectingDispatcher

from rasa_frames import Frames

from .searching import leave_offer
from .wording import listing

SHORTLIST = "shortlist"


class ActionShortlist(Action):
    """Answers "keep the first two", "drop the dearer one" and "show my shortlist"."""

    def name(self) -> str:
        return "action_shortlist"

    def run(
        self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: dict[str, Any]
    ) -> list[EventType]:
        frames, intent = Frames.of(tracker), tracker.get_intent_of_latest_message()
        kept = frames.listed(SHORTLIST)
        picked = [frame for frame in frames.event.meant if frame.is_offer]
        if intent != "shortlist" and not picked:
            dispatcher.utter_message(text='Which packages? Say, for example, "the first two".')
            return []
        if intent == "keep":
            kept += [offer for offer in picked if offer not in kept]
        elif intent == "drop":
            if others := [offer.values["hotel"] for offer in picked if offer not in kept]:
                dispatcher.utter_message(text=f"Not on your shortlist: {', '.join(others)}.")
                return []
            kept = [offer for offer in kept if offer not in picked]
            # "Book it" must not mean the package that was just dropped.
            leave_offer(frames)
        if kept:
            dispatcher.utter_message(text=f"Your shortlist:\n{listing(kept)}")
            frames.show(kept, name=SHORTLIST)
        else:
            dispatcher.utter_message(text='Your shortlist is empty. Try "keep the first two".')
            frames.set_list(SHORTLIST, [])
        return frames.events()
