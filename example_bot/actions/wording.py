"""Puts searches and packages into words."""

from collections.abc import Iterable
from typing import Any

from rasa_frames import Frame
from rasa_frames.actions.wording import Wording

EXTRAS = ("breakfast", "wifi", "pool")
_LABELS = {"dst_city": "city", "or_city": "from", "n_adults": "people"}
_WISHES = {
    "n_adults": " for {}",
    "nights": ", {} nights",
    "month": ", in {}",
    "or_city": ", from {}",
    "budget": ", up to €{}",
}


def trip(frame: Frame) -> str:
    """As in "Rome for 2, 7 nights, up to €2500"."""
    wishes = frame.constraints
    parts = (text.format(wishes[slot]) for slot, text in _WISHES.items() if slot in wishes)
    return f"{wishes.get('dst_city', 'a trip')}{''.join(parts)}"


def summary(offer: Frame) -> str:
    extras = "".join(f", {extra}" for extra in EXTRAS if offer.values[extra])
    return "{hotel}, {stars} stars, {nights} nights, €{price}".format_map(offer.values) + extras


def listing(offers: Iterable[Frame]) -> str:
    return "\n".join(
        f"{place}. {summary(offer)}{' (turned down)' * offer.rejected}"
        for place, offer in enumerate(offers, start=1)
    )


def details(offer: Frame) -> str:
    extras = (
        f"{extra.capitalize()}: {'yes' if offer.values[extra] else 'no'}." for extra in EXTRAS
    )
    return (
        "{hotel} is a {stars}-star hotel in the {area} of {dst_city}, rated {rating} by guests. "
        "{nights} nights for {n_adults} cost €{price}, flights included. ".format_map(offer.values)
        + " ".join([*extras, offer.values.get("description", "")]).strip()
    )


class TravelWording(Wording):
    """Gives the ready-made actions this bot's words."""

    hidden = ("booking", "description")

    def label(self, field: str) -> str:
        return _LABELS.get(field, field)

    def value(self, field: str, value: Any) -> str:
        text = super().value(field, value)
        return f"€{text}" if value and field in ("price", "budget") else text

    def title(self, frame: Frame) -> str:
        return frame.values.get("hotel") or frame.values.get("dst_city") or trip(frame)

    def describe(self, frame: Frame) -> str:
        return summary(frame) if frame.is_offer else trip(frame)
