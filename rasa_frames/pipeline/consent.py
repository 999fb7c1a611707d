"""Reads from Rasa's tracker what the rules in `memory/consent.py` need to know of a message."""

from collections.abc import Collection, Iterator
from typing import Any

from rasa.shared.core.domain import Domain
from rasa.shared.core.events import ActionExecuted, ActiveLoop, Event, SlotSet
from rasa.shared.core.trackers import DialogueStateTracker

from rasa_frames.memory.consent import Consent, Reply, is_next
from rasa_frames.memory.settings import CONSENT
from rasa_frames.pipeline.mappings import Mappings
from rasa_frames.pipeline.utterance import Utterance


def read_reply(
    consent: Consent,
    conversation: DialogueStateTracker,
    domain: Domain,
    utterance: Utterance,
    act: str | None,
    starts: Collection[str | None],
) -> Reply:
    def fills(form: str | None, asked: str | None) -> dict[str, Any]:
        mappings = Mappings(domain, conversation, utterance.intent, utterance.text, [(form, asked)])
        return mappings.values(utterance.entities)

    if not (consent.store.restored or consent.asks_confirmation):
        return Reply(act, named=utterance.named, starts=starts)
    ours = consent.asked == CONSENT
    return Reply(
        act,
        fills(consent.task.form, None) if ours else fills(consent.loop, consent.asked),
        consent.asks_confirmation and consent.asked in fills(consent.loop, None),
        utterance.named,
        starts,
        is_next(newest_first(conversation)),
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


def newest_first(conversation: DialogueStateTracker) -> Iterator[dict[str, Any]]:
    """Only what the memory needs of each event: `as_dict` would copy parse data too."""
    for event in reversed(conversation.events):
        if isinstance(event, SlotSet):
            yield {"event": event.type_name, "name": event.key, "value": event.value}
        elif isinstance(event, ActionExecuted):
            yield {"event": event.type_name, "name": event.action_name}
        else:
            yield {"event": event.type_name, "name": getattr(event, "name", None)}
