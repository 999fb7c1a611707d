"""Reads from Rasa's tracker what the rules in `memory/consent.py` need to know of a message."""

from collections.abc import Collection, Iterator
from operator import attrgetter
from typing import Any

from rasa.shared.core.domain import Domain
from rasa.shared.core.events import ActionExecuted, ActiveLoop, Event, SlotSet
from rasa.shared.core.trackers import DialogueStateTracker

from rasa_frames.language.lexicon import Lexicon
from rasa_frames.language.tokens import tokenize
from rasa_frames.memory.consent import Consent, Reply, is_first_asking, is_next
from rasa_frames.memory.settings import CONSENT
from rasa_frames.memory.values import differing
from rasa_frames.pipeline.mappings import Mappings
from rasa_frames.pipeline.utterance import MAX_ARGUMENTS, Utterance


def read_reply(
    consent: Consent,
    conversation: DialogueStateTracker,
    domain: Domain,
    utterance: Utterance,
    act: str | None,
    starts: Collection[str | None],
    lexicon: Lexicon,
) -> Reply:
    def fills(form: str | None, asked: str | None) -> dict[str, Any]:
        mappings = Mappings(domain, conversation, utterance.intent, utterance.text, [(form, asked)])
        values = mappings.values(utterance.entities)
        # Rasa takes a slot's last value, so "yes, 70 not 20" would seem to change nothing.
        for entity in utterance.entities[: 4 * MAX_ARGUMENTS]:
            other = differing(consent.slots, mappings.values([entity], by_entity_only=True))
            values |= {slot: v for slot, v in other.items() if not isinstance(values[slot], list)}
        return values

    if not (consent.store.restored or consent.asks_confirmation):
        return Reply(act, named=utterance.named, starts=starts)
    ours = consent.asked == CONSENT
    return Reply(
        act,
        fills(consent.task.form, None) if ours else fills(consent.loop, consent.asked),
        consent.asks_confirmation and consent.asked in fills(consent.loop, None),
        utterance.named,
        starts,
        is_next(newest_first(conversation))
        and (ours or is_first_asking(newest_first(conversation))),
        act == "affirm" and _hedges(utterance, lexicon, consent.settings.limits.text_chars),
    )


def _hedges(utterance: Utterance, lexicon: Lexicon, most: int) -> bool:
    """As "yes, but tomorrow" and "yes, not 20" do, and "yes, why not" does not."""
    last_value = max((entity.get("start", 0) for entity in utterance.entities), default=0)
    return any(
        token.has("but", "except") or token.has("deny") and token.end <= last_value
        for token in tokenize(utterance.text[:most], lexicon)
    )


def resumer(conversation: DialogueStateTracker, domain: Domain) -> str | None:
    """The action that resumed the running form, whatever a subclass calls it."""
    loops = (e.name for e in reversed(conversation.events) if isinstance(e, ActiveLoop))
    return next((n for n in loops if n in domain.user_actions and n not in domain.form_names), None)


def rasa_events(consent: Consent) -> list[Event]:
    # `from_parameters` looks through all classes of event each time.
    return [
        SlotSet(e["name"], e["value"]) if e["event"] == "slot" else Event.from_parameters(e)
        for e in consent.events
    ]


def has_loops(conversation: DialogueStateTracker) -> bool:
    """Far cheaper than looking for one in `newest_first`."""
    return ActiveLoop.type_name in map(attrgetter("type_name"), reversed(conversation.events))


def newest_first(conversation: DialogueStateTracker) -> Iterator[dict[str, Any]]:
    """Only what the memory needs of each event: `as_dict` would copy parse data too."""
    for event in reversed(conversation.events):
        if isinstance(event, SlotSet):
            yield {"event": event.type_name, "name": event.key, "value": event.value}
        elif isinstance(event, ActionExecuted):
            yield {"event": event.type_name, "name": event.action_name}
        else:
            yield {"event": event.type_name, "name": getattr(event, "name", None)}
