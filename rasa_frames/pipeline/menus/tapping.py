"""Makes a message that is only a pick act as one, unless a form needs it as it is."""

import re
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from rasa.shared.core.slots import FloatSlot
from rasa.shared.nlu.training_data.message import Message

from rasa_frames.actions.event import ANSWER_KEY
from rasa_frames.memory.settings import Form
from rasa_frames.pipeline.mappings import Mappings
from rasa_frames.pipeline.menus.picks import Pick, find_pick
from rasa_frames.pipeline.menus.processor import current_delivery
from rasa_frames.pipeline.menus.titles import answer_in, is_terse
from rasa_frames.pipeline.utterance import Utterance, read_message
from rasa_frames.reading import only_pick

if TYPE_CHECKING:
    from rasa_frames.pipeline.plan import LiveTurn

_OWN_REQUESTS = ("switch_frame", "select_frames", "request", "moreinfo", "confirm")


def take_pick(live: "LiveTurn", message: Message) -> Utterance:
    """Rewrites the message if it is a pick. Returns what it then says."""
    pick = find_pick(live)
    if pick is None:
        return live.utterance
    if pick.button is None:
        return _pick_offer(live, pick, message)
    tap = _tap(live, pick.button.payload)
    utterance = read_message(tap, live.domain, live.settings)
    text = tap.get("text")
    fills = _fills(live, replace(utterance, text=text))
    if _gives_number(live, pick, utterance) or not _may_tap(live, pick, utterance, fills):
        return live.utterance
    delivery = current_delivery()
    if delivery and fills != _fills(live, replace(utterance, text=live.utterance.text)):
        delivery.reword(text)
    message.data, message.output_properties = tap.data, tap.output_properties
    return utterance


def _tap(live: "LiveTurn", payload: str) -> Message:
    """The message as it would reach the component after a tap."""
    message = Message({"text": payload.strip()})
    if read_message(message, live.domain, live.settings).is_button:
        return message
    if delivery := current_delivery():
        return delivery.parse(payload)
    message.set("intent", {"name": live.utterance.intent, "confidence": 1.0}, add_to_output=True)
    message.set("entities", [], add_to_output=True)
    return message


def _pick_offer(live: "LiveTurn", pick: Pick, message: Message) -> Utterance:
    heard, intent = live.utterance, live.handler.options.pick_intent
    assert intent
    line = None if pick.place is None else (pick.menu, pick.place)
    unclear = _unclear_intent(live, pick)
    if heard.intent == intent and not unclear:
        return replace(heard, line=line)
    # "Book the second" is more than a pick to a bot that has an intent for it.
    is_own = live.act in _OWN_REQUESTS and heard.intent not in (intent, unclear)
    if is_own and only_pick.has_verb(heard.text, live.handler.lexicon):
        return heard
    if live.consent.asked in _fills(live, heard, by_entity_only=True):
        return heard
    if _gives_number(live, pick):
        return heard
    if unclear:
        intent = unclear
        message.set(ANSWER_KEY, True, add_to_output=True)
    if heard.intent == intent:
        return replace(heard, line=line)
    chosen = {"name": intent, "confidence": 1.0}
    others = [other for other in message.get("intent_ranking", []) if other["name"] != intent]
    message.set("intent", chosen, add_to_output=True)
    message.set("intent_ranking", [dict(chosen), *others], add_to_output=True)
    message.set("entities", [], add_to_output=True)
    return Utterance(heard.text, intent, [], line=line)


def _unclear_intent(live: "LiveTurn", pick: Pick) -> str | None:
    """An answer to "which one?" goes on with what the user asked, as that question's buttons do."""
    event, before = live.store.event, live.conversation.latest_message
    is_answer = event.kind == "ambiguous" and event.referenced and live.screen.age
    if not (is_answer and before and pick.menu.source == "offers"):
        return None
    intent = before.intent_name
    is_other = intent != live.handler.options.pick_intent
    return intent if is_other and live.handler.options.act_of(intent) in _OWN_REQUESTS else None


def _fills(live: "LiveTurn", said: Utterance, by_entity_only: bool = False) -> dict[str, Any]:
    state = (live.consent.loop, live.consent.asked)
    mappings = Mappings(live.domain, live.conversation, said.intent, said.text, [state])
    return mappings.values(said.entities, by_entity_only=by_entity_only)


def _gives_number(live: "LiveTurn", pick: Pick, tap: Utterance | None = None) -> bool:
    """Whether the message is a "2" that answers a form's question for a number."""
    heard, lexicon = live.utterance, live.handler.lexicon
    slot = live.conversation.slots.get(live.consent.asked)
    number = only_pick.number_in(heard.text, lexicon)
    if slot is None or number is None:
        return False
    is_numeric = isinstance(slot, FloatSlot) or slot.name in _fills(
        live, heard, by_entity_only=True
    )
    is_custom = any(mapping["type"] == "custom" for mapping in slot.mappings)
    is_taken = is_numeric or is_custom or slot.name in _fills(live, heard)
    if not (tap and pick.button):
        return is_numeric or is_taken and not live.screen.is_question
    title = re.findall(r"\d+", pick.button.title)
    if f"{number:g}" in title or pick.menu.is_labelled and live.screen.is_question:
        return False
    # A button's `text` is empty, so `from_text` counts only for a payload of plain text.
    if (value := _fills(live, tap).get(slot.name)) in (None, "", [""]):
        return is_numeric or is_taken and not tap.entities
    is_amount = only_pick.number_in(str(value), lexicon) not in (None, number)
    return is_amount and (is_numeric or is_taken and bool(title))


def _confirms(live: "LiveTurn", pick: Pick, tap: Utterance) -> bool:
    """Whether it answers a yes-or-no question, on which a rule may act as well as a form."""
    owner, lexicon = live.settings.task_of_form(live.consent.loop), live.handler.lexicon
    if all(task.read_only for task in ([owner] if owner else live.settings.tasks)):
        return False
    is_yes = live.handler.options.act_of(tap.intent) == "affirm"
    is_yes |= bool(pick.button and answer_in(pick.button.title, lexicon) == "affirm")
    return is_yes or pick.menu in live.screen.passing and not live.screen.suggests


def _may_tap(live: "LiveTurn", pick: Pick, tap: Utterance, fills: dict[str, Any]) -> bool:
    """No guess answers a confirmation, or completes a form that may commit something."""
    handler, consent, settings = live.handler, live.consent, live.settings
    confirms = consent.asks_confirmation or _confirms(live, pick, tap)
    # "Can I send it?" has a whole title too.
    is_plain = not confirms or is_terse(live.utterance.text, pick.menu.titles, handler.lexicon)
    if pick.match == "exact" and is_plain:
        return True
    if consent.asks_confirmation or confirms and not pick.is_bare_answer:
        return False
    if pick.match == "meaning" and pick.menu in live.screen.passing:
        return False
    started = handler.options.task_intents.get(tap.intent)
    forms = {consent.loop, started.form if started else None, *handler.starters.get(tap.intent, ())}
    for name in forms & settings.forms.keys():
        owner, form = settings.task_of_form(name), settings.forms.get(name or "", Form())
        if all(task.read_only for task in ([owner] if owner else settings.tasks)):
            continue
        state = [(name, consent.asked if name == consent.loop else None)]
        mappings = Mappings(live.domain, live.conversation, tap.intent, tap.text, state)
        slots = consent.slots | mappings.values(tap.entities) | fills
        is_unknown = form.validator and (pick.match == "meaning" or live.store.restored)
        if is_unknown or all(slots.get(slot) is not None for slot in form.required):
            return False
    return True
