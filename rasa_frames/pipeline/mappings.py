"""Foresees which slots a message will fill, by asking Rasa's own slot extraction."""

import copy
from collections.abc import Sequence
from typing import Any

from rasa.core.actions.action import ActionExtractSlots, extract_slot_value_from_predefined_mapping
from rasa.shared.core.constants import REQUESTED_SLOT, SlotMappingType
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import UserUttered
from rasa.shared.core.slot_mappings import SlotMapping
from rasa.shared.core.slots import ListSlot, Slot
from rasa.shared.core.trackers import DialogueStateTracker

Entity = dict[str, Any]


class Mappings:
    """The mappings that apply to one message in any of some states: a loop, and what it asks."""

    def __init__(
        self,
        domain: Domain,
        tracker: DialogueStateTracker,
        intent: str,
        text: str,
        states: Sequence[tuple[str | None, str | None]],
    ) -> None:
        self._domain, self._extractor = domain, ActionExtractSlots(None)
        probes = [_probe(tracker, UserUttered(text, {"name": intent}), *s) for s in states]
        self._probe = probes[0]
        self._applying = [
            (slot, mapping)
            for slot in domain.slots
            for mapping in slot.mappings
            if mapping["type"] != "custom"
            and any(
                self._applies(slot, mapping, probe)
                for probe in (probes if mapping["type"] == "from_entity" else probes[:1])
            )
        ]

    def _applies(self, slot: Slot, mapping: dict[str, Any], probe: DialogueStateTracker) -> bool:
        extractor = self._extractor
        return (
            SlotMapping.intent_is_desired(mapping, probe, self._domain)
            and extractor._verify_mapping_conditions(mapping, probe, slot.name)
            and not extractor._fails_unique_entity_mapping_check(
                slot.name, mapping, probe, self._domain
            )
        )

    def slots_of(self, entity: Entity) -> list[str]:
        """The slots that this entity could fill."""
        return [
            slot.name
            for slot, mapping in self._applying
            if mapping["type"] == "from_entity"
            and all(mapping.get(key) == entity.get(key) for key in ("entity", "role", "group"))
        ]

    def values(self, entities: Sequence[Entity], *, by_entity_only: bool = False) -> dict[str, Any]:
        """What the slots will be set to if the message has these entities."""
        self._probe.latest_message.entities = list(entities)
        values: dict[str, Any] = {}
        for slot, mapping in self._applying:
            if slot.name in values or by_entity_only and mapping["type"] != "from_entity":
                continue
            kind = SlotMappingType(mapping["type"])
            if found := extract_slot_value_from_predefined_mapping(kind, mapping, self._probe):
                values[slot.name] = found if isinstance(slot, ListSlot) else found[-1]
        return values


def _probe(
    tracker: DialogueStateTracker, message: UserUttered, loop: str | None, asked: str | None
) -> DialogueStateTracker:
    probe = copy.copy(tracker)
    probe.latest_message = message
    if loop != tracker.active_loop_name:
        probe.change_loop_to(loop)
    if asked != tracker.get_slot(REQUESTED_SLOT):
        probe.slots = {**tracker.slots, REQUESTED_SLOT: copy.copy(tracker.slots[REQUESTED_SLOT])}
        probe.slots[REQUESTED_SLOT].value = asked
    return probe
