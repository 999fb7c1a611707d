"""What a button's payload says."""

import warnings
from functools import lru_cache
from typing import Any, NamedTuple

from rasa.shared.core.domain import Domain
from rasa.shared.core.training_data.story_reader.yaml_story_reader import YAMLStoryReader
from rasa.shared.nlu.training_data.message import Message

from rasa_frames.dialogues.conversations import ConversationFile
from rasa_frames.dialogues.steps import BotStep
from rasa_frames.pipeline.menus.markup import read_content
from rasa_frames.pipeline.menus.menu import Choice


class Payload(NamedTuple):
    intent: str | None
    """None for plain text, which is left to NLU."""
    entities: dict[str, Any]


def payload_of(choice: Choice) -> Payload:
    """That of its main button."""
    return _read(choice.buttons[0].payload) if choice.buttons else Payload(None, {})


def with_payloads(domain: Domain, file: ConversationFile) -> Domain:
    """With the intents and entities of the file's buttons. Rasa drops those that a domain lacks."""
    sent = (read_content(s.text, s.data) for s in file.steps() if isinstance(s, BotStep))
    choices = (choice for content in sent for choice in (*content.buttons, *content.cards))
    payloads = [_read(button.payload) for choice in choices for button in choice.buttons]
    intents = {payload.intent for payload in payloads if payload.intent} - set(domain.intents)
    entities = {name for payload in payloads for name in payload.entities} - set(domain.entities)
    if not (intents or entities):
        return domain
    data = domain.as_dict()
    added = {"intents": intents, "entities": entities}
    return Domain.from_dict(data | {k: [*data.get(k, []), *sorted(v)] for k, v in added.items()})


@lru_cache(maxsize=1024)
def _read(text: str) -> Payload:
    # Rasa warns of broken JSON when the button is tapped. Showing it is no cause to.
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        message = YAMLStoryReader.unpack_regex_message(Message({"text": text}))
    values: dict[str, list[Any]] = {}
    for entity in message.get("entities", []):
        values.setdefault(entity["entity"], []).append(entity["value"])
    entities = {name: found if found[1:] else found[0] for name, found in values.items()}
    return Payload(message.get("intent", {}).get("name"), entities)
