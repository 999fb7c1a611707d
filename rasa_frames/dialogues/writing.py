"""Writes steps as a conversation file that is easy to read and to correct."""

import io
from collections.abc import Iterable
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.representer import RoundTripRepresenter, SafeRepresenter
from ruamel.yaml.scalarstring import DoubleQuotedScalarString, LiteralScalarString

from rasa_frames.dialogues.steps import MENUS
from rasa_frames.memory.codec import Json


class _Representer(RoundTripRepresenter):
    """Spells `null` out, and repeats a value rather than make an alias."""

    def ignore_aliases(self, data: object) -> bool:
        return True


_Representer.add_representer(type(None), SafeRepresenter.represent_none)


def write_recorded(name: str, steps: Iterable[Json]) -> str:
    yaml, text = YAML(), io.StringIO()
    yaml.Representer, yaml.width = _Representer, 1 << 30
    conversation = {"name": _styled(name), "steps": [_block(step) for step in steps]}
    yaml.dump({"recorded": True, "conversations": [conversation]}, text)
    return text.getvalue()


def _block(step: Json) -> Json:
    """One line for each key, and for each offer, button and entity."""
    styled: Json = {}
    for key, value in step.items():
        if key in ("offers", "update", "earlier"):
            styled[key] = {_styled(name): _styled(item) for name, item in value.items()}
        elif key in ("entities", *MENUS):
            styled[key] = [_styled(item) for item in value]
        elif key == "bot" and "\n" in value and _is_tidy(value):
            styled[key] = LiteralScalarString(value)
        else:
            styled[key] = _styled(value)
    return styled


def _is_tidy(text: str) -> bool:
    return text == text.strip() and text.replace("\n", "").isprintable()


def _styled(value: Any) -> Any:
    """On one line. What cannot be printed is escaped."""
    if isinstance(value, dict | list):
        flow = (
            CommentedMap((_styled(key), _styled(item)) for key, item in value.items())
            if isinstance(value, dict)
            else CommentedSeq(map(_styled, value))
        )
        flow.fa.set_flow_style()
        return flow
    is_odd = isinstance(value, str) and not value.isprintable()
    return DoubleQuotedScalarString(value) if is_odd else value
