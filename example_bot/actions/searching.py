"""Finds packages, and shows the search or package that the user went back to."""

from typing import Any

from rasa_sdk import Action, Tracker
from rasa_sdk.events import ActiveLoop, EventType, FollowupAction, SlotSet
from rasa_sdk.executor import CollectingDispatcher

from rasa_frames import Frame, Frames

from . import catalogue
from .wording import details, listing, trip

PAGE = 3


class ActionSearch(Action):
    """Runs when the form is complete: "a week in Rome for two", "what about Oslo?"."""

    def name(self) -> str:
        return "action_search"

    def run(
        self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: dict[str, Any]
    ) -> list[EventType]:
        frames = Frames.of(tracker)
        if frames.active.is_offer and frames.event.kind == "switched":
            dispatcher.utter_message(text=details(frames.active))
            return []
        goal = leave_offer(frames)
        found = catalogue.search(goal.constraints)
        is_back = frames.event.kind == "switched" or tracker.get_intent_of_latest_message() in (
            "go_back",
            "select",
        )
        opening = f"Back to {trip(goal)}" if is_back and offers_of(frames, goal) else None
        if not found:
            dispatcher.utter_message(text=why_nothing(goal))
            return frames.events()
        # Listing a package again must not make a second frame of it.
        known = {offer.values["hotel"]: offer for offer in offers_of(frames, goal)}
        page = [known.get(package["hotel"]) for package in found[:PAGE]]
        if all(offer and offer.constraints == goal.constraints for offer in page):
            frames.show(page)
        else:
            page = frames.offer(found[:PAGE])
        dispatcher.utter_message(text=f"{opening or trip(goal)}:\n{listing(page)}")
        return frames.events()


class ActionShowFrame(Action):
    """Answers "go back to Rome" and "the second one". The slots are already restored."""

    def name(self) -> str:
        return "action_show_frame"

    def run(
        self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: dict[str, Any]
    ) -> list[EventType]:
        frames = Frames.of(tracker)
        if frames.active.is_offer:
            dispatcher.utter_message(text=details(frames.active))
            # A form left half filled is complete now, and would list the whole search.
            return (
                [ActiveLoop(None), SlotSet("requested_slot", None)] if tracker.active_loop else []
            )
        if frames.event.kind == "switched" and not is_complete(frames.active):
            dispatcher.utter_message(text=f"Back to {trip(frames.active)}.")
        return resume_form()


class ActionMore(Action):
    """Answers "what else have you got?" and "anything cheaper?"."""

    def name(self) -> str:
        return "action_more"

    def run(
        self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: dict[str, Any]
    ) -> list[EventType]:
        frames = Frames.of(tracker)
        if not is_complete(frames.active):
            return resume_form()
        text = (tracker.latest_message.get("text") or "").lower()
        offer_more(frames, dispatcher, cheaper="cheap" in text or "less" in text)
        return frames.events()


class ActionReject(Action):
    """Answers "not the first one". The tracker has already marked it as rejected."""

    def name(self) -> str:
        return "action_reject"

    def run(
        self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: dict[str, Any]
    ) -> list[EventType]:
        frames = Frames.of(tracker)
        rejected = frames.event.referenced
        if not rejected:
            dispatcher.utter_message(response="utter_all_right")
            return []
        names = (frame.values.get("hotel") or trip(frame) for frame in rejected)
        dispatcher.utter_message(text=f"All right, not {' or '.join(names)}.")
        if frames.active in rejected:
            leave_offer(frames)
        # The list is not numbered anew: "the third one" still means what the user can see.
        left = [offer for offer in frames.shown if offer.is_offer and not offer.rejected]
        if not all(frame.is_offer for frame in rejected):
            dispatcher.utter_message(text="Name another city, or go back to an earlier search.")
        elif left:
            hotels = " and ".join(offer.values["hotel"] for offer in left)
            dispatcher.utter_message(text=f"That leaves {hotels}, or I can show you more.")
        elif is_complete(frames.active):
            offer_more(frames, dispatcher)
        return frames.events()


class ActionListDestinations(Action):
    """Answers "where can I go?"."""

    def name(self) -> str:
        return "action_list_destinations"

    def run(
        self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: dict[str, Any]
    ) -> list[EventType]:
        dispatcher.utter_message(text=f"I have trips to {', '.join(catalogue.destinations())}.")
        return []


def is_complete(frame: Frame) -> bool:
    return frame.constraints.keys() >= {"dst_city", "n_adults"}


def resume_form() -> list[EventType]:
    """The form asks for what is missing, and then the search runs."""
    return [FollowupAction("trip_form")]


def leave_offer(frames: Frames) -> Frame:
    """The search at hand. If one of its packages is active, the search becomes active again."""
    goal = frames.get(frames.active.parent) if frames.active.is_offer else None
    return frames.switch(goal) if goal else frames.active


def offers_of(frames: Frames, goal: Frame) -> list[Frame]:
    return [offer for offer in frames.offers if offer.parent == goal.id]


def offer_more(frames: Frames, dispatcher: CollectingDispatcher, cheaper: bool = False) -> None:
    goal = leave_offer(frames)
    seen = [offer.fields for offer in offers_of(frames, goal)]
    if cheaper and seen:
        below = min(package["price"] for package in seen) - 1
        fresh = catalogue.search({**goal.constraints, "budget": below})
    else:
        hotels = {package["hotel"] for package in seen}
        fresh = [p for p in catalogue.search(goal.constraints) if p["hotel"] not in hotels]
    if fresh:
        text = f"More for {trip(goal)}:\n{listing(frames.offer(fresh[:PAGE]))}"
    elif catalogue.search(goal.constraints):
        lacking = "nothing cheaper" if cheaper else "nothing more"
        text = f"I have {lacking} for {trip(goal)}. Try another length, budget or city."
    else:
        text = why_nothing(goal)
    dispatcher.utter_message(text=text)


def why_nothing(goal: Frame) -> str:
    """Names the wish that stands in the way."""
    nothing = f"I have nothing for {trip(goal)}."
    if found := catalogue.search({**goal.constraints, "budget": None}):
        lowest = min(package["price"] for package in found)
        return f'{nothing} Prices start at €{lowest}: raise the budget, or say "drop the budget".'
    for slot, name in (("nights", "length"), ("month", "month"), ("or_city", "airport")):
        if catalogue.search({**goal.constraints, "budget": None, slot: None}):
            return f'{nothing} Try another {name}, or say "show me anything".'
    return f'{nothing} Say "show me anything" to see what there is.'
