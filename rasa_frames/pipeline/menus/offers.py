"""Keeps menus in the store, and out of the turns that have nothing to do with them."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from typing import Any

from rasa_frames.language.lexicon import Lexicon
from rasa_frames.language.tokens import tokenize
from rasa_frames.memory.frame import Frame
from rasa_frames.memory.settings import Settings
from rasa_frames.memory.store import FrameStore, new_id
from rasa_frames.memory.values import differing, present, storable
from rasa_frames.pipeline.menus.menu import Choice, Menu
from rasa_frames.pipeline.menus.payloads import payload_of
from rasa_frames.pipeline.menus.replies import Screen
from rasa_frames.pipeline.options import OFFER_SOURCES

_UNPOINTING = (None, "inform", "affirm", "thankyou", "greeting", "goodbye")


def fields_of(choice: Choice, settings: Settings, lexicon: Lexicon) -> dict[str, Any]:
    if choice.frame:
        return present({"menu_title": choice.title or None} | choice.frame.values)
    told = {
        "title": choice.title,
        "subtitle": choice.subtitle,
        "text": choice.line if choice.line != choice.title else "",
        "price": _price(f"{choice.line or choice.title}, {choice.subtitle}", lexicon),
    }
    # Picking an offer fills the tracked slots that its fields are named after.
    fields = {f"menu_{k}" if k in settings.slots else k: v for k, v in told.items() if v}
    entities = payload_of(choice).entities
    if "title" in entities:
        fields["menu_title"] = choice.title
    with suppress(ValueError):
        fields |= storable(entities, settings.limits.value_bytes)
    return present(fields)


def _price(text: str, lexicon: Lexicon) -> str:
    """The one sum of money in a text, so that "the cheapest" has a field to go by."""
    tokens = tokenize(text, lexicon)
    sums = set()
    for at in (at for at, token in enumerate(tokens) if token.currency):
        beside = [t for t in tokens[max(at - 1, 0) : at + 2] if t.numbers and t.is_figure]
        if beside:
            ends = (tokens[at], beside[-1])
            sums.add(text[min(t.start for t in ends) : max(t.end for t in ends)])
    return sums.pop() if len(sums) == 1 else ""


def source_of(frame: Frame) -> str | None:
    """The kind of menu that an offer was read from. Its batch tells."""
    source = (frame.batch or "").partition(":")[0]
    return source if source in OFFER_SOURCES else None


def put_menus(
    store: FrameStore, screen: Screen, sources: Collection[str], lexicon: Lexicon
) -> dict[Menu, list[Frame]]:
    """Makes the offers that are new, and lists the first menu. One in view changes nothing."""
    menus = screen.menus
    made = {
        menu: _put(store, menu, lexicon, is_new=not screen.age)
        for menu in menus[::-1]
        if menu.source in sources and not any(choice.frame for choice in menu.choices)
    }
    if menus and (offers := made.get(menu := menus[0])):
        last, active = store.lists[-1] if store.shown else None, store.active
        is_listed = last and (last.frames, last.start) == (tuple(o.id for o in offers), menu.start)
        is_left = active.visited > store.shown_at and active.id not in store.shown
        if not is_listed or is_left and menu.source != "buttons":
            store.show(offers, start=menu.start)
    return made


def _put(store: FrameStore, menu: Menu, lexicon: Lexicon, is_new: bool) -> list[Frame]:
    held: dict[Any, list[Frame]] = {}
    for offer in store.offers:
        if source_of(offer) == menu.source:
            held.setdefault(_name(offer.fields), []).append(offer)
    items = []
    for fields in (fields_of(choice, store.settings, lexicon) for choice in menu.choices):
        alike = held.get(_name(fields), [])
        known = next((offer for offer in alike if _is_same(offer, fields)), None)
        items.append((fields, known))
        if known:
            alike.remove(known)
    kept = [known for _, known in items if known]
    # A button is never picked as a frame, so it need not move to the goal at hand.
    if (menu.source == "buttons" or not is_new) and len(kept) == len(items):
        return kept
    return store.put_offers(items, f"{menu.source}:{new_id()}")


def _name(fields: Any) -> str:
    return str(fields.get("menu_title", fields.get("title")))


def _is_same(offer: Frame, fields: dict[str, Any]) -> bool:
    own = offer.fields.keys() - set(offer.noted)
    return own == fields.keys() and not differing(offer.fields, fields)


def seen_by(act: str | None, store: FrameStore) -> FrameStore:
    """The store without the menus that a message of this act must not point at.

    "To Rome, please" gives a value, whether or not a button says Rome.
    """
    unseen = OFFER_SOURCES if act in _UNPOINTING else ("buttons",)
    frames = store.frames.values()
    batches = {b for b, one in {f.batch: f for f in frames}.items() if source_of(one) in unseen}
    hidden = {f.id for f in frames if f.batch in batches} - {store.active.id}
    if not hidden:
        return store
    return replace(
        store,
        frames={id: frame for id, frame in store.frames.items() if id not in hidden},
        lists=tuple(listing for listing in store.lists if hidden.isdisjoint(listing.frames)),
    )
