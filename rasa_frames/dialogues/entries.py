"""One mapping of a conversation file, read key by key."""

import sys
from collections.abc import Sequence
from typing import Any

from ruamel.yaml.nodes import MappingNode, Node, ScalarNode, SequenceNode

from rasa_frames.memory.frame import Values
from rasa_frames.memory.values import storable
from rasa_frames.safe_yaml import Document, YamlError, line_of


class Entries:
    """Each reading raises YamlError with the line of its key."""

    def __init__(
        self, document: Document, node: Node | None, what: str, keys: Sequence[str] = ()
    ) -> None:
        self.document, self.node = document, node
        if not isinstance(node, MappingNode):
            raise document.error(node, f"{what} must be {_shape(keys)}.")
        entries = document.entries(node)
        self.keys = {name: key for name, (key, _) in entries.items()}
        self.nodes = {name: value for name, (_, value) in entries.items()}
        if keys:
            self.allow(keys, what)

    def allow(self, keys: Sequence[str], what: str) -> None:
        for key in self.keys:
            if key not in keys:
                raise self.error(key, f"`{key}` is unknown in {what}, {_shape(keys)}.")

    def __contains__(self, key: str) -> bool:
        return key in self.nodes

    def line(self, key: str) -> int:
        """For a key that is missing, the line of what should hold it."""
        return line_of(self.keys.get(key, self.node))

    def error(self, key: str, cause: str) -> YamlError:
        return YamlError(self.document.name, self.line(key), cause)

    def mapping(self, key: str, what: str, keys: Sequence[str] = ()) -> "Entries":
        return Entries(self.document, self.nodes[key], what, keys)

    def data(self, key: str) -> Any:
        return self.document.data(self.nodes.get(key))

    def items(self, key: str) -> list[Node]:
        node = self.nodes.get(key)
        if not (isinstance(node, SequenceNode) and node.value):
            raise self.error(key, f"`{key}` must be a list that is not empty.")
        return node.value

    def text(self, key: str) -> str | None:
        """As it was typed: `1.50`, `true` and `2027-02-30` are things that users say."""
        return self._typed(key, self.nodes[key]) if key in self else None

    def choice(self, key: str, choices: Sequence[str]) -> Any:
        if (text := self.text(key)) not in (None, *choices):
            raise self.error(key, f"`{key}` is `{text}`, not one of {', '.join(choices)}.")
        return text

    def flag(self, key: str) -> bool:
        return self.choice(key, ("true", "false")) == "true"

    def names(self, key: str) -> tuple[str, ...] | None:
        if key not in self:
            return None
        node = self.nodes[key]
        items = node.value if isinstance(node, SequenceNode) else [node]
        return tuple(self._typed(key, item) for item in items)

    def values(self, key: str) -> Values:
        return self.plain(key, self.data(key))

    def plain(self, key: str, data: Any) -> Values:
        """As JSON. How large a value may be is the bot's to say, when the step is played."""
        try:
            return storable(data, sys.maxsize)
        except ValueError as error:
            raise self.error(key, f"in `{key}`: {error}") from error

    def _typed(self, key: str, node: Node) -> str:
        if not (isinstance(node, ScalarNode) and (node.value or node.style)):
            raise self.error(key, f"`{key}` must be text: put it in single quotes.")
        return node.value


def _shape(keys: Sequence[str]) -> str:
    return f"a mapping of {', '.join(keys)}" if keys else "a mapping"
