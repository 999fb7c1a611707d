"""Answers questions on packages from their frames, with no second look at the catalogue."""

import re
from typing import Any

from rasa_sdk import Action, Tracker
from rasa_sdk.events import EventType
from rasa_sdk.executor import CollectingDispatcher

from rasa_frames import Frame, Frames

from .ready_made import AskWhichTrip
from .searching import offers_of, resume_form
from .wording import details

# Field -> the words that ask for it, and the answer. A pair holds the answers for yes and no.
TOPICS: dict[str, tuple[str, str | tuple[str, str]]] = {
    "price": (r"price|cost|how much|total", "costs €{price} for {n_adults}, flights included"),
    "nights": (r"how long|how many (night|day)|duration", "is for {nights} nights"),
    "stars": (r"how many stars|category", "has {stars} stars"),
    "rating": (r"rating|how .*rated|review|any good", "is rated {rating} by guests"),
    "area": (r"where|locat|area|central|neighbo", "is in the {area} of {dst_city}"),
    "breakfast": (r"bre?a?kfa?st|meal|food", ("includes breakfast", "does not include breakfast")),
    "wifi": (r"wi-?fi|internet", ("has wifi", "has no wifi")),
    "pool": (r"pool|swim", ("has a pool", "has no pool")),
}


class ActionAnswer(Action):
    """Answers "tell me about the second one" and "do they have a pool?"."""

    def name(self) -> str:
        return "action_answer"

    def run(
        self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: dict[str, Any]
    ) -> list[EventType]:
        frames = Frames.of(tracker)
        question = (tracker.latest_message.get("text") or "").lower()
        fields = [field for field, (words, _) in TOPICS.items() if re.search(words, question)]
        # A short answer for each candidate is quicker than asking which one is meant.
        if frames.event.kind == "ambiguous" and not (fields and frames.event.referenced):
            return AskWhichTrip().run(dispatcher, tracker, domain)
        offers = [
            offer
            for frame in frames.event.referenced or [frames.active]
            for offer in ([frame] if frame.is_offer else _listed(frames, frame))
        ]
        if not offers:
            return resume_form()
        lines = (_answer(offer, fields) if fields else details(offer) for offer in offers)
        dispatcher.utter_message(text="\n".join(lines))
        if len(offers) > 1 and set(offers) != set(frames.shown):
            frames.show(offers)
        return frames.events()


def _listed(frames: Frames, goal: Frame) -> list[Frame]:
    """A question on a search is about the packages last listed for it."""
    offers = offers_of(frames, goal)
    shown = [offer for offer in frames.shown if offer in offers]
    return shown or [offer for offer in offers if offer.batch == offers[-1].batch]


def _answer(offer: Frame, fields: list[str]) -> str:
    values, parts = offer.values, []
    for field in fields:
        text = TOPICS[field][1]
        parts.append(text.format_map(values) if isinstance(text, str) else text[not values[field]])
    return f"{values['hotel']} {' and '.join(parts)}."
