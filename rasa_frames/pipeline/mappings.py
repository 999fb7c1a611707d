"""Foresees which slots a message will fill, by asking Rasa's own slot extraction."""

import copy
from collections.abc import Iterator, Sequence
from functools import cached_property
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
        self._domain, self._tracker, self._states = domain, tracker, states
        self._intent, self._text = intent, text
        self._verdicts: dict[tuple[str, int], bool] = {}

    @cached_property
    def _probes(self) -> list[DialogueStateTracker]:
        return [
            _probe(self._tracker, UserUttered(self._text, {"name": self._intent}), *state)
            for state in self._states
        ]

    def _applying(self, entities: Sequence[Entity]) -> Iterator[tuple[Slot, dict[str, Any]]]:
        """Rasa is asked only about those that could take something from these entities."""
        names = [entity.get("entity") for entity in entities]
        for slot in self._domain.slots:
            for n, mapping in enumerate(slot.mappings):
                by_entity = mapping["type"] == "from_entity"
                if mapping["type"] == "custom" or by_entity and mapping.get("entity") not in names:
                    continue
                if (key := (slot.name, n)) not in self._verdicts:
                    probes = self._probes if by_entity else self._probes[:1]
                    self._verdicts[key] = any(self._applies(slot, mapping, p) for p in probes)
                if self._verdicts[key]:
                    yield slot, mapping

    def _applies(self, slot: Slot, mapping: dict[str, Any], probe: DialogueStateTracker) -> bool:
        extractor = ActionExtractSlots(None)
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
            for slot, mapping in self._applying([entity])
            if mapping["type"] == "from_entity"
            and all(mapping.get(key) == entity.get(key) for key in ("entity", "role", "group"))
        ]

    def values(self, entities: Sequence[Entity], *, by_entity_only: bool = False) -> dict[str, Any]:
        """What the slots will be set to if the message has these entities."""
        values: dict[str, Any] = {}
        for slot, mapping in self._applying(entities):
            if slot.name in values or by_entity_only and mapping["type"] != "from_entity":
                continue
            kind, probe = SlotMappingType(mapping["type"]), self._probes[0]
            probe.latest_message.entities = list(entities)
            if found := extract_slot_value_from_predefined_mapping(kind, mapping, probe):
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
