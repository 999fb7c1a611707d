"""Gives the bot back an answer that NLU took for going back or for comparing.

"The browser will not go back after the update" describes a problem, and "5" is a rating. Taking a
request for an answer could submit it, so whatever may be a request stays one.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from rasa.shared.core.constants import DEFAULT_INTENTS
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.training_data.message import Message

from rasa_frames.memory.consent import Consent
from rasa_frames.memory.settings import REQUESTED_SLOT, STORE_SLOT
from rasa_frames.pipeline.mappings import Mappings
from rasa_frames.pipeline.plan import Plan
from rasa_frames.pipeline.utterance import Utterance
from rasa_frames.reading.reading import Reading
from rasa_frames.reading.turn import SELECT

if TYPE_CHECKING:
    from rasa_frames.pipeline.turns import TurnHandler

Intent = dict[str, Any]

_POINTING = ("switch_frame", "request_compare")
_NO_ANSWERS = (*_POINTING, SELECT, "affirm", "negate")


def reclaim(
    handler: "TurnHandler", message: Message, conversation: DialogueStateTracker, plan: Plan
) -> Utterance | None:
    """If the message is an answer, gives it an intent that the slot's mapping takes."""
    heard, reading = plan.heard, plan.decision and plan.decision.reading
    if not (reading and heard.text and handler.options.act_of(heard.intent) in _POINTING):
        return None
    find = _for_form if conversation.active_loop_name else _for_new_value
    if (intent := find(handler, message, conversation, heard, reading)) is None:
        return None
    message.set("intent", intent, add_to_output=True)
    return replace(heard, intent=intent["name"])


def _for_new_value(
    handler: "TurnHandler",
    message: Message,
    conversation: DialogueStateTracker,
    heard: Utterance,
    reading: Reading,
) -> Intent | None:
    """One value that no frame holds leads back to nothing. Among offers it may be a stranger."""
    is_new = _is_bare(reading) and not any(found.scores for found in reading.filters)
    if not is_new or reading.view.offers or conversation.slots[STORE_SLOT].store.restored:
        return None
    for intent in _rivals(handler, message):
        name = intent["name"]
        # A guess starts no form.
        if handler.starters.get(name) or name in handler.options.task_intents:
            continue
        mappings = Mappings(handler.domain, conversation, name, heard.text, [(None, None)])
        if mappings.values(heard.entities, by_entity_only=True) and not mappings.values([]):
            return intent
    return None


def _for_form(
    handler: "TurnHandler",
    message: Message,
    conversation: DialogueStateTracker,
    heard: Utterance,
    reading: Reading,
) -> Intent | None:
    form, asked = conversation.active_loop_name, conversation.get_slot(REQUESTED_SLOT)
    if not (asked and form in handler.settings.forms):
        return None
    store = conversation.slots[STORE_SLOT].store.copy()
    store.settings = handler.settings
    slots = {name: slot.value for name, slot in conversation.slots.items() if name != STORE_SLOT}
    consent = Consent(store, slots, form)
    # A guess neither confirms, nor takes restored values up.
    if consent.asks_confirmation or store.restored and consent.may_submit(form, {asked: True}):
        return None
    is_story = _tells_more(reading) and not consent.completes(form, {asked: True})
    is_prose, is_value = is_story or _is_content(reading), _is_bare(reading)
    for intent in _rivals(handler, message) if is_prose or is_value else ():
        mappings = Mappings(
            handler.domain, conversation, intent["name"], heard.text, [(form, asked)]
        )
        unasked = mappings.values([])
        takes_text = unasked.pop(asked, None) in (heard.text, [heard.text])
        # An intent that is only a runner-up must not set a slot of its own.
        if any(value not in (heard.text, [heard.text]) for value in unasked.values()):
            continue
        takes_entity = asked in mappings.values(heard.entities, by_entity_only=True)
        is_number = any(token.numbers for token in reading.sentence.tokens)
        if takes_text and (is_prose or is_number) or takes_entity and is_value:
            return intent
    return None


def _rivals(handler: "TurnHandler", message: Message) -> Iterator[Intent]:
    """The other intents, likeliest first. Not every classifier ranks them."""
    act_of, domain = handler.options.act_of, handler.domain
    informing = [{"name": i, "confidence": 0.0} for i in domain.intents if act_of(i) == "inform"]
    for intent in (*(message.get("intent_ranking") or ()), *informing):
        name = intent["name"]
        # Rasa's own intents, such as `restart`, go before any form.
        if name not in DEFAULT_INTENTS and act_of(name) not in _NO_ANSWERS:
            yield dict(intent)


def _is_content(reading: Reading) -> bool:
    """Whether it tells of things that no frame holds, and neither asks to go back nor points."""
    resolution, tokens = reading.resolution, reading.sentence.tokens
    if resolution.meant.frames and any(
        r.is_matched or not r.unexplained and r.head is None for r in resolution.followed
    ):
        return False
    backs = [at for at, token in enumerate(tokens) if token.has("back")]
    if any(_opens_clause(reading, at) for at in backs):
        return False
    # With no verb to go by, two words may still be a name: "compare the two tickets".
    return len(reading.unexplained) >= (2 if backs else 3)


def _tells_more(reading: Reading) -> bool:
    """Whether it names no frame's value, and tells of much besides whatever it points at."""
    pointing = [r for r in reading.resolution.followed if reading.resolution.meant.frames]
    besides = [at for at in reading.unexplained if not any(r.start <= at < r.end for r in pointing)]
    return len(besides) >= 3 and not any(reference.is_held for reference in pointing)


def _opens_clause(reading: Reading, at: int) -> bool:
    """As "back" does in "can we go back", and not in "it won't go back" or "when I go back"."""
    before = range(reading.sentence.clause(at).start, at)
    return not any(
        n in reading.unexplained or reading.sentence[n].has("deny", "because", "the", "offer")
        for n in before
    )


def _is_bare(reading: Reading) -> bool:
    """Whether it is one value and no more, with no list or question that it could count in."""
    sentence, turn = reading.sentence, reading.turn
    if turn.pending or turn.shown and turn.shown_age == 0:
        return False
    words = [at for at, token in enumerate(sentence.tokens) if not token.has("pause")]
    if not words or any(sentence[at].ordinal is not None for at in words):
        return False
    is_tagged = any(start <= words[0] and words[-1] < end for start, end in sentence.places)
    return is_tagged or len(words) == 1 and bool(sentence[words[0]].numbers)
