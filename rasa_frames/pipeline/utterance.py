"""A Rasa message, typed or from a button, as the tracker's arguments."""

import json
from dataclasses import dataclass, field
from typing import Any

from rasa.shared.core.domain import Domain
from rasa.shared.core.slots import ListSlot
from rasa.shared.core.training_data.story_reader.yaml_story_reader import YAMLStoryReader
from rasa.shared.nlu.training_data.message import Message

from rasa_frames.memory.frame import Values
from rasa_frames.memory.settings import FRAME_ENTITY, Settings
from rasa_frames.memory.values import equal
from rasa_frames.pipeline.mappings import Entity, Mappings
from rasa_frames.pipeline.menus.menu import Menu
from rasa_frames.reading.turn import Argument

POINTER_ROLE = "frame_reference"
MAX_ARGUMENTS = 24


@dataclass
class Utterance:
    text: str
    """Empty for a button."""
    intent: str
    entities: list[Entity]
    is_button: bool = False
    named: list[Any] = field(default_factory=list)
    """The frames that a button names."""
    line: tuple[Menu, int] | None = None
    """The list, and the place in it, whose title or label was typed out."""


@dataclass
class Mention:
    """One value in the message, and every entity that tags it."""

    argument: Argument
    entities: list[Entity]


def read_message(message: Message, domain: Domain, settings: Settings) -> Utterance:
    text = message.get("text") or ""
    # Rasa unpacks payloads only after all components, and discards their work on them.
    if text.lstrip().startswith("/"):
        if len(text) > settings.limits.value_bytes:
            return Utterance("", "", [])
        unpacked = YAMLStoryReader.unpack_regex_message(message)
        if unpacked is not message and (intent := unpacked.get("intent")["name"]) in domain.intents:
            entities = unpacked.get("entities")
            named = [entity["value"] for entity in entities if entity["entity"] == FRAME_ENTITY]
            known = [e for e in entities if e["entity"] in domain.entities]
            return Utterance(
                "", intent, [e for e in known if e["entity"] != FRAME_ENTITY], True, named
            )
    intent = (message.get("intent") or {}).get("name") or ""
    return Utterance(text, intent, list(message.get("entities") or []))


def find_mentions(
    utterance: Utterance, mappings: Mappings, domain: Domain, settings: Settings
) -> list[Mention]:
    """Entities that tag the same words give one argument, unless they fill different slots."""
    tracked, mentions = settings.slots, list[Mention]()
    entities = [
        (e, [s for s in mappings.slots_of(e) if s in tracked])
        for e in utterance.entities[: 4 * MAX_ARGUMENTS]
    ]
    # Rasa takes the last value for a slot, so that one stands for the others.
    for entity, slots in reversed(sorted(entities, key=lambda pair: bool(pair[1]))):  # noqa: C413
        span = (entity["start"], entity["end"]) if utterance.text and "end" in entity else None
        slot = slots[0] if slots else _usual_slot(entity, domain, settings)
        twin = next(
            (
                mention
                for mention in mentions
                if _overlap(mention.argument.span, span)
                and (slot == mention.argument.slot or not slots and entity["entity"] != "mention")
            ),
            None,
        )
        if twin:
            twin.entities.append(entity)
        else:
            mentions.append(
                Mention(Argument(slot, entity.get("value"), span, bool(slots)), [entity])
            )
    order = {id(entity): n for n, (entity, _) in enumerate(entities)}
    mentions.sort(key=lambda m: (m.argument.span or (0, 0), order[id(m.entities[0])]))
    return mentions[:MAX_ARGUMENTS]


def _overlap(one: tuple[int, int] | None, other: tuple[int, int] | None) -> bool:
    return bool(one and other and one[0] < other[1] and other[0] < one[1])


def _usual_slot(entity: Entity, domain: Domain, settings: Settings) -> str:
    """The tracked slot that the entity fills at other times, if just one; else its own name."""
    slots = {
        slot.name
        for slot in domain.slots
        if slot.name in settings.slots
        and any(all(m.get(k) == entity.get(k) for k in ("entity", "role")) for m in slot.mappings)
    }
    return slots.pop() if len(slots) == 1 else entity["entity"]


def repeated(mentions: list[Mention], domain: Domain) -> list[Entity]:
    """The entities that would put one word into a tracked list slot a second time."""
    lists = {slot.name for slot in domain.slots if isinstance(slot, ListSlot)}
    return [
        entity
        for mention in mentions
        if mention.argument.fills and mention.argument.slot in lists
        for entity in mention.entities[1:]
        if entity["entity"] == mention.entities[0]["entity"]
    ]


def whole_lists(mentions: list[Mention], sets: list[bool], held: Values) -> list[bool]:
    """Which mentions give values, if going back is to take a frame's list whole or not at all.

    Rasa replaces a list slot with the members that a message gives. So members that the frame
    holds only point, unless they come with a new one.
    """

    def is_member(mention: Mention) -> bool:
        members = held.get(mention.argument.slot)
        return isinstance(members, list) and any(equal(mention.argument.value, m) for m in members)

    pairs = list(zip(mentions, sets, strict=True))
    growing = {m.argument.slot for m, gives in pairs if gives and not is_member(m)}
    return [
        m.argument.fills and m.argument.slot in growing if is_member(m) else gives
        for m, gives in pairs
    ]


def write_entities(
    message: Message, utterance: Utterance, kept: list[Entity], pointing: list[Entity]
) -> None:
    """Leaves only `kept` to fill slots. A role stops an entity; a payload has no roles."""
    if not utterance.is_button:
        entities = kept + [{**entity, "role": POINTER_ROLE} for entity in pointing]
        if pointing:
            entities.sort(key=lambda entity: entity.get("start", 0))
        message.set("entities", entities, add_to_output=True)
        return
    values: dict[str, list[Any]] = {}
    for entity in kept:
        values.setdefault(entity["entity"], []).append(entity["value"])
    message.set("text", f"/{utterance.intent}{json.dumps(values) if values else ''}")
