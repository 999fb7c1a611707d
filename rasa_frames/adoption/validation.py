"""Refuses the files of a bot that Rasa would reject, or fail on."""

import textwrap
from collections.abc import Iterator
from typing import Any

from rasa.shared.constants import DOMAIN_SCHEMA_FILE
from rasa.shared.core.training_data.story_reader.yaml_story_reader import CORE_SCHEMA_FILE
from rasa.shared.exceptions import RasaException
from rasa.shared.utils.validation import validate_yaml_schema
from ruamel.yaml import YAML, YAMLError

from rasa_frames.adoption.text_file import BotError
from rasa_frames.adoption.yaml_file import Keys, YamlFile

_EACH = "*"
_MAPPING = ("slots", _EACH, "mappings", _EACH)
# What Rasa's schema lets through, only to fail later with no place.
_SHAPES: list[tuple[Keys, type | tuple[type, ...], str]] = [
    (("intents", _EACH), (str, dict), "a name"),
    (("actions", _EACH), (str, dict), "a name"),
    (("entities", _EACH), (str, dict), "a name"),
    (("forms", _EACH, "required_slots", _EACH), str, "a name"),
    (("slots", _EACH), dict, "`key: value` entries"),
    (("slots", _EACH, "type"), str, "a name"),
    (("slots", _EACH, "mappings"), list, "a list"),
    (_MAPPING, dict, "`key: value` entries"),
    ((*_MAPPING, "type"), str, "a name"),
    ((*_MAPPING, "entity"), str, "a name"),
    ((*_MAPPING, "role"), (str, type(None)), "a name"),
    ((*_MAPPING, "intent", _EACH), str, "a name"),
    ((*_MAPPING, "conditions"), list, "a list"),
    ((*_MAPPING, "conditions", _EACH), dict, "`key: value` entries"),
    ((*_MAPPING, "conditions", _EACH, "active_loop"), (str, type(None)), "a name"),
]


def check_domain(file: YamlFile) -> None:
    _check_schema(file, DOMAIN_SCHEMA_FILE, "this domain")
    for pattern, kinds, wanted in _SHAPES:
        for keys, value in _values(file.data, pattern, ()):
            if not isinstance(value, kinds) or (value == {} and wanted == "a name"):
                path = ".".join(map(str, keys))
                raise BotError(f"{file.place(*keys)}: `{path}` must be {wanted}.")


def check_stories(file: YamlFile) -> None:
    if file.get("stories") or file.get("rules"):
        _check_schema(file, CORE_SCHEMA_FILE, "these stories or rules")


def _check_schema(file: YamlFile, schema: str, what: str) -> None:
    try:
        # Rasa trains with the C parser, which is stricter than the one that validates.
        YAML(typ="safe").compose(file.text)
        validate_yaml_schema(file.text, schema)
    except (RasaException, YAMLError) as error:
        is_old = str(file.get("version")).startswith("2")
        fix = " It is written for Rasa 2: see `rasa data migrate`." * is_old
        cause = textwrap.shorten(str(error), 600)
        raise BotError(f"{file.name}: Rasa 3 rejects {what}.{fix} {cause}") from error


def _values(value: Any, pattern: Keys, keys: Keys) -> Iterator[tuple[Keys, Any]]:
    if not pattern:
        yield keys, value
    elif isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            if pattern[0] in (_EACH, key):
                yield from _values(item, pattern[1:], (*keys, key))
