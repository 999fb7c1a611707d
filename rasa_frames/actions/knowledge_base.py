"""A drop-in for rasa-sdk's `ActionQueryKnowledgeBase`."""

import copy
import logging
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any

from rasa_sdk import Tracker
from rasa_sdk.events import SlotSet
from rasa_sdk.executor import CollectingDispatcher
from rasa_sdk.knowledge_base import actions, utils
from rasa_sdk.knowledge_base.storage import KnowledgeBase
from rasa_sdk.utils import call_potential_coroutine as awaited

from rasa_frames.actions.channels import Channel
from rasa_frames.actions.comparison import Comparison
from rasa_frames.actions.frames import Event, Frames
from rasa_frames.actions.question import Question
from rasa_frames.memory.frame import Frame, Values
from rasa_frames.memory.identity import put_records
from rasa_frames.memory.settings import STORE_SLOT
from rasa_frames.memory.store import new_id
from rasa_frames.memory.values import storable

logger = logging.getLogger(__name__)

TYPE = utils.SLOT_OBJECT_TYPE
"""Also a field of each offer, since objects of different types may share an id."""


class ActionQueryKnowledgeBase(Question, Comparison, actions.ActionQueryKnowledgeBase, ABC):
    """Keeps each listed object as an offer, so that users can point at any and compare several.

    Subclass it as you would rasa-sdk's. With no slot `frames`, it does just what that does.

        class ActionMyKB(ActionQueryKnowledgeBase):
            def __init__(self):
                super().__init__(InMemoryKnowledgeBase("data.json"))
    """

    hidden: Sequence[str] = (TYPE,)

    # Abstract, or the action server would try to build this class with no knowledge base.
    @abstractmethod
    def __init__(self, knowledge_base: KnowledgeBase, use_last_object_mention: bool = True) -> None:
        super().__init__(knowledge_base, use_last_object_mention)

    def utter_attribute_value(
        self,
        dispatcher: CollectingDispatcher,
        object_name: str,
        attribute_name: str,
        attribute_value: Any,
    ) -> None:
        """rasa-sdk takes False and 0 for a missing value."""
        value = str(attribute_value) if attribute_value == 0 else attribute_value
        super().utter_attribute_value(dispatcher, object_name, attribute_name, value)

    async def run(
        self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any
    ) -> list[Event]:
        if STORE_SLOT not in tracker.slots:
            return await super().run(dispatcher, tracker, domain)
        frames = Frames.of(tracker)
        event, kind = frames.event, tracker.get_slot(TYPE)
        attribute = event.values.get(utils.SLOT_ATTRIBUTE)
        names = await self._names(frames)
        points = attribute or names or utils.SLOT_MENTION in event.values
        if kind and not points and event.act != "request_compare":
            return await self._list(dispatcher, tracker, frames, kind)
        try:
            objects = await self._named(frames, names) or self._pointed(frames, bool(names))
        except ValueError as error:
            logger.warning("%s The knowledge base is queried without frames.", error)
            return await super().run(dispatcher, tracker, domain)
        cleared = [SlotSet(s, None) for s in (TYPE, utils.SLOT_MENTION, utils.SLOT_ATTRIBUTE)]
        cleared += [SlotSet(slot, None) for slot, _ in names if slot in tracker.slots]
        held = str([frame.fields for frame in event.referenced]).casefold()
        is_shown = all(str(name).casefold() in held for _, name in names)
        if not objects and event.kind == "ambiguous" and event.referenced and is_shown:
            self.ask_which(dispatcher, tracker, frames)
        elif not objects and event.kind == "switched" and (earlier := _list_of(frames)):
            await self._relist(dispatcher, frames, earlier)
            cleared += [SlotSet(slot, None) for slot in frames.active.constraints]
        elif not objects:
            dispatcher.utter_message(response="utter_ask_rephrase")
        else:
            cleared += await self._answer(dispatcher, tracker, objects, _many(attribute))
            if len(objects) == 1:
                frames.store.activate(objects[0])
        return [*cleared, *frames.events()]

    async def _list(
        self, dispatcher: CollectingDispatcher, tracker: Tracker, frames: Frames, kind: str
    ) -> list[Event]:
        """rasa-sdk's own listing, whose objects become the offers of a goal."""
        event, tracked = frames.event, frames.store.settings.slots
        # A pick restores its object's values as slots, and those are no filter for a new list.
        is_restored = event.previous.is_offer or frames.active.id != event.previous.id
        filters = {
            slot: _many(event.values[slot])[-1] if slot in event.values else value
            for slot in tracked
            if (value := tracker.get_slot(slot)) is not None
            and not is_restored
            or slot in event.values
        }
        objects: list[Values] = []

        async def utter_objects(out: CollectingDispatcher, name: str, found: list[Any]) -> None:
            objects.extend(found)
            await awaited(self.utter_objects(out, name, found))

        recorder: Any = copy.copy(self)
        recorder.utter_objects = utter_objects
        asked = _with_slots(tracker, dict.fromkeys(tracked) | filters)
        events = await recorder._query_objects(dispatcher, kind, asked)
        stale = [slot for slot in tracked if slot not in filters and tracker.get_slot(slot)]
        if frames.active.is_offer or frames.active.constraints != filters:
            frames.store.activate(frames.store.add_goal(filters, task=frames.active.task))
        try:
            records = [{**each, TYPE: kind} for each in objects]
            frames.offer(records, key=await self._key(kind), name=kind)
        except ValueError as error:
            logger.warning("%s The list is not kept in the frames.", error)
            frames.show([], name=kind)
        # The patch goes first, so that the goal has its offers before its slots are cleared.
        return [*frames.events(), *events, *(SlotSet(slot, None) for slot in stale)]

    async def _relist(
        self, dispatcher: CollectingDispatcher, frames: Frames, offers: list[Frame]
    ) -> None:
        kind = offers[0].fields[TYPE]
        await awaited(self.utter_objects(dispatcher, kind, [dict(o.fields) for o in offers]))
        frames.show(offers, name=kind)

    async def _answer(
        self,
        dispatcher: CollectingDispatcher,
        tracker: Tracker,
        objects: list[Frame],
        attributes: list[str],
    ) -> list[Event]:
        if not attributes:
            text = self.comparison(objects) if objects[1:] else self.describe(objects[0])
            Channel.of(tracker).say(dispatcher, text)
        events = []
        for offer in objects:
            kind = offer.fields[TYPE]
            # rasa-sdk takes a mention that is no ordinal for the last object, and looks it up anew.
            slots = {
                utils.SLOT_MENTION: offer.id,
                utils.SLOT_LAST_OBJECT: offer.fields[(await self._key(kind))[-1]],
                utils.SLOT_LAST_OBJECT_TYPE: kind,
            }
            for attribute in [a for a in attributes if a in offer.fields] or attributes[-1:]:
                asked = _with_slots(tracker, slots)
                events = await self._query_attribute(dispatcher, kind, attribute, asked)
        return events

    async def _key(self, kind: str) -> list[str]:
        return [TYPE, await awaited(self.knowledge_base.get_key_attribute_of_object(kind))]

    async def _names(self, frames: Frames) -> list[tuple[str, Any]]:
        """The type and name of each object that NLU found in the message."""
        try:
            kinds = await awaited(self.knowledge_base.get_object_types())
        except NotImplementedError:
            # rasa-sdk needs that method only for a message that names no type.
            kinds = [*_many(frames.event.values.get(TYPE)), *map(_type_of, frames.offers)]
        given = frames.event.values
        return [(kind, name) for kind in given if kind in kinds for name in _many(given[kind])]

    async def _named(self, frames: Frames, names: list[tuple[str, Any]]) -> list[Frame]:
        """Objects by name, listed or not. Empty unless the knowledge base knows each for sure."""
        found = [await awaited(self.knowledge_base.get_object(*name)) for name in names]
        if not all(found) or len(frames.event.meant) > len(names):
            return []
        store, offers = frames.store, []
        for (kind, _), each in zip(names, found, strict=True):
            record = storable({**each, TYPE: kind}, store.settings.limits.value_bytes)
            offers += put_records(store, [record], await self._key(kind), new_id())
        return offers

    def _pointed(self, frames: Frames, is_named: bool) -> list[Frame]:
        """What the tracker picked; failing that, the `mention` entities by rasa-sdk's mapping."""
        event = frames.event
        kind, mentions = event.values.get(TYPE), _many(event.values.get(utils.SLOT_MENTION))
        meant = [f for f in event.meant if _type_of(f) and kind in (None, _type_of(f))]
        listed = frames.listed(kind) if isinstance(kind, str) else frames.shown
        listed = [frame for frame in listed if _type_of(frame)]
        mapping = self.knowledge_base.ordinal_mention_mapping
        ordinals = [mention for mention in mentions if mention in mapping]
        try:
            counted = [mapping[mention](listed) for mention in ordinals]
        except IndexError:
            counted = []
        if meant and event.kind != "same":
            # The tracker may have picked just one of those that NLU found.
            return counted if set(meant) < set(counted) else meant
        if is_named:
            return []
        if ordinals and not event.unexplained:
            return counted
        if event.kind != "same" or not (mentions or self.use_last_object_mention):
            return []
        return meant or listed * (len(listed) == 1)


def _type_of(frame: Frame) -> str | None:
    return frame.fields.get(TYPE) if frame.is_offer else None


def _list_of(frames: Frames) -> list[Frame]:
    """What was last listed for the goal that the user went back to, which is a reopened copy."""
    goals = {frames.active.id, frames.active.parent} - {None}
    lists = [each.frames for each in frames.store.lists if each.goal in goals]
    return [f for f in frames.store.existing(lists[-1] if lists else ()) if _type_of(f)]


def _many(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value] * (value is not None)


def _with_slots(tracker: Tracker, slots: Values) -> Tracker:
    changed = copy.copy(tracker)
    changed.slots = {**tracker.slots, **slots}
    return changed
