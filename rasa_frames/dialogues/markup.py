"""A message as a conversation file writes it: entities in Rasa's markup, frames by their labels."""

import json
import re
from collections.abc import Mapping, Sequence
from typing import Any

from rasa_frames.memory.settings import FRAME_ENTITY

Entity = dict[str, Any]

_MARKUP = re.compile(r"\[(?P<text>[^\[\]]+)\](?:\((?P<name>[^)]*)\)|(?P<json>\{[^}]*\}))")


def read_markup(marked: str) -> tuple[str, tuple[Entity, ...]]:
    """The plain text and its entities. Raises ValueError with the cause."""
    text, entities, done = "", [], 0
    for match in _MARKUP.finditer(marked):
        text += marked[done : match.start()]
        name, colon, value = (match["name"] or "").partition(":")
        try:
            entity = json.loads(match["json"]) if match["json"] else {"entity": name.strip()}
        except (ValueError, RecursionError) as error:
            raise ValueError(f"the JSON in `{match[0][:200]}` is not valid.") from error
        if not (entity.get("entity") and isinstance(entity["entity"], str)):
            raise ValueError(f"`{match[0]}` names no entity.")
        span = {"start": len(text), "end": len(text) + len(match["text"])}
        entities.append({"value": value if colon else match["text"], **entity, **span})
        text, done = text + match["text"], match.end()
    text += marked[done:]
    if re.search(r"\][({]", text) and not text.startswith("/"):
        raise ValueError("an entity's markup is not closed.")
    return text, tuple(entities)


def write_markup(text: str, entities: Sequence[Entity]) -> str | None:
    """None if markup cannot say it: entities overlap or nest, or the text looks like markup."""
    if not all("start" in entity and "end" in entity for entity in entities):
        return None
    marked, done = "", 0
    for entity in entities:
        words = text[entity["start"] : entity["end"]]
        own = {key: value for key, value in entity.items() if key not in ("start", "end")}
        own = {key: value for key, value in own.items() if (key, value) != ("value", words)}
        tag = f"({own['entity']})" if len(own) == 1 else json.dumps(own, ensure_ascii=False)
        marked, done = f"{marked}{text[done : entity['start']]}[{words}]{tag}", entity["end"]
    marked += text[done:]
    try:
        return marked if read_markup(marked) == (text, tuple(entities)) else None
    except ValueError:
        return None


def rename_frames(text: str, names: Mapping[str, str]) -> str:
    """Swaps labels for ids, or ids for labels, in a payload such as `/select{"frame": "plaza"}`."""
    intent, brace, rest = text.partition("{")
    try:
        entities = json.loads(brace + rest) if intent.lstrip().startswith("/") else {}
    except (ValueError, RecursionError):
        return text
    if FRAME_ENTITY not in entities:
        return text

    def renamed(name: object) -> object:
        return names.get(name, name) if isinstance(name, str) else name

    named = entities[FRAME_ENTITY]
    entities[FRAME_ENTITY] = (
        list(map(renamed, named)) if isinstance(named, list) else renamed(named)
    )
    return intent + json.dumps(entities, ensure_ascii=False)


def rename_in_payloads(data: Any, names: Mapping[str, str]) -> Any:
    """`rename_frames` for each payload of a bot's buttons and cards."""
    if isinstance(data, list):
        return [rename_in_payloads(item, names) for item in data]
    if isinstance(data, Mapping):
        return {key: rename_in_payloads(item, names) for key, item in data.items()}
    return rename_frames(data, names) if isinstance(data, str) else data
