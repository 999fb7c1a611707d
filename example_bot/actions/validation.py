"""Checks and normalises what the user gives, inside the form and outside it.

A value that is refused leaves no frame behind, and one that is corrected is corrected in its frame.
"""

import calendar
from collections.abc import Sequence
from difflib import get_close_matches
from typing import Any

from rasa_sdk import Tracker, ValidationAction
from rasa_sdk.executor import CollectingDispatcher

from . import catalogue
from .amounts import read_nights, read_number

MOST_TRAVELLERS = 12
MONTHS = calendar.month_name[1:]

Slots = dict[str, Any]


class ValidateTrip(ValidationAction):
    def validate_dst_city(self, value: Any, dispatcher: CollectingDispatcher, *_: Any) -> Slots:
        city = _closest(value, catalogue.destinations())
        if city is None:
            dispatcher.utter_message(
                text=f'I have no trips to "{value}". I do have Lisbon, Prague, Tokyo and '
                f'{len(catalogue.destinations()) - 3} more: ask "where can I go?" for the list.'
            )
        return {"dst_city": city}

    def validate_or_city(
        self, value: Any, dispatcher: CollectingDispatcher, tracker: Tracker, _: Any
    ) -> Slots:
        city = _closest(value, catalogue.airports())
        if city is None:
            airports = ", ".join(catalogue.airports())
            dispatcher.utter_message(text=f'I have no flights from "{value}", only {airports}.')
        return _or_as_before("or_city", city, tracker)

    def validate_n_adults(
        self, value: Any, dispatcher: CollectingDispatcher, tracker: Tracker, _: Any
    ) -> Slots:
        party = read_number(value)
        if party is not None and not 1 <= party <= MOST_TRAVELLERS:
            dispatcher.utter_message(text=f"I can book for 1 to {MOST_TRAVELLERS} people.")
            return {"n_adults": None}
        return _or_as_before("n_adults", party, tracker)

    def validate_budget(
        self, value: Any, dispatcher: CollectingDispatcher, tracker: Tracker, _: Any
    ) -> Slots:
        budget = read_number(value)
        if not budget:
            dispatcher.utter_message(text='I didn\'t catch the budget. Try "up to 2000".')
        return _or_as_before("budget", budget, tracker)

    def validate_nights(
        self, value: Any, dispatcher: CollectingDispatcher, tracker: Tracker, _: Any
    ) -> Slots:
        nights = read_nights(value)
        if not nights:
            dispatcher.utter_message(text='I didn\'t catch how long. Try "for 10 nights".')
        return _or_as_before("nights", nights, tracker)

    def validate_month(
        self, value: Any, dispatcher: CollectingDispatcher, tracker: Tracker, _: Any
    ) -> Slots:
        begun = [month for month in MONTHS if month.lower().startswith(str(value).lower())]
        month = begun[0] if len(begun) == 1 else _closest(value, MONTHS)
        if month is None:
            dispatcher.utter_message(text='I didn\'t catch the month. Try "in June".')
        return _or_as_before("month", month, tracker)


def _or_as_before(slot: str, value: Any, tracker: Tracker) -> Slots:
    """A word that NLU tagged by mistake must not cost the user what they said earlier."""
    events = tracker.applied_events()
    earlier = [e["value"] for e in events if e["event"] == "slot" and e["name"] == slot][:-1]
    return {slot: value or (earlier[-1] if earlier else None)}


def _closest(value: Any, names: Sequence[str]) -> str | None:
    """The name that was meant, give or take a typo."""
    known = {name.lower(): name for name in names}
    typed = str(value).lower()
    # Swapped letters cost a short name too much of its similarity: "Olso".
    swapped = [name for name in known if name[0] == typed[:1] and sorted(name) == sorted(typed)]
    close = swapped or get_close_matches(typed, known, n=1, cutoff=0.8)
    return known[close[0]] if close else None
