"""Reads a builder's YAML within limits, and names the file, line and cause of each fault."""

import re
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML, YAMLError
from ruamel.yaml.composer import Composer, ComposerError
from ruamel.yaml.constructor import SafeConstructor
from ruamel.yaml.events import AliasEvent
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode, SequenceNode
from ruamel.yaml.reader import ReaderError

DEEPEST = 50
MOST_REPEATED = 5_000_000
"""How many characters a file's aliases may stand for. A value counts for ten more than its text."""

_TAG = "tag:yaml.org,2002:"
_SCALARS = {
    f"{_TAG}{name}": getattr(SafeConstructor, f"construct_yaml_{name}")
    for name in ("null", "bool", "int", "float", "timestamp")
}
# Importing Rasa makes ruamel tag any text that holds ${...}.
_TEXTS = {f"{_TAG}str", f"{_TAG}value", f"{_TAG}merge", "!env_var"}
_CODE_OR_TIME = re.compile(r"[-+]?(0[0-9_]+|[0-9_]+(:[0-9_.]+)+)")


class YamlError(ValueError):
    """A file cannot be used. Reads as `file:line: cause`."""

    def __init__(self, name: str | Path, line: int | None, cause: str) -> None:
        super().__init__(f"{name}:{line}: {cause}" if line else f"{name}: {cause}")
        self.line, self.cause = line, cause


def read_yaml(path: Path, *, as_text: bool = False) -> Any:
    """A file as plain data, or None if it is empty. Raises YamlError.

    With `as_text`, every scalar stays as it was typed, as a list of words needs:

        read_yaml(Path("cues.yml"), as_text=True)  # {"numbers": {"1": ["one"]}}
    """
    document = Document.read(path)
    return document.data(document.root, as_text=as_text)


class Document:
    """YAML within the limits, as ruamel's nodes, which know their line and their text as typed.

    `${VARIABLES}` stay as written, and so do codes and times such as `007` and `09:00`.
    """

    def __init__(self, content: str | bytes, name: str | Path) -> None:
        self.name = name
        yaml = YAML(typ="safe", pure=True)
        yaml.Composer = _BoundedComposer
        self._constructor = yaml.constructor
        try:
            self.root: Node | None = yaml.compose(content)
        except ReaderError as error:
            is_control = error.encoding == "unicode"
            cause = f"it holds the control character {error.character:#04x}"
            cause = cause if is_control else "save the file as UTF-8"
            raise YamlError(name, None, f"{cause} (at position {error.position}).") from error
        except YAMLError as error:
            mark, problem = getattr(error, "problem_mark", None), getattr(error, "problem", error)
            raise YamlError(name, mark and mark.line + 1, f"not valid YAML: {problem}.") from error
        except (AssertionError, KeyError, ValueError, OverflowError) as error:
            cause = "not valid YAML: its %YAML version or one of its escapes is unknown."
            raise YamlError(name, None, cause) from error

    @classmethod
    def read(cls, path: Path) -> "Document":
        try:
            return cls(path.read_bytes(), path)
        except OSError as error:
            raise YamlError(path, None, f"{error.strerror}.") from error

    def error(self, node: Node | None, cause: str) -> YamlError:
        return YamlError(self.name, line_of(node), cause)

    def entries(self, node: MappingNode) -> dict[str, tuple[Node, Node]]:
        """Each key as typed, with its node and its value's, and with `<<` merged in."""
        merged: dict[str, tuple[Node, Node]] = {}
        own: dict[str, tuple[Node, Node]] = {}
        for key, value in node.value:
            if not isinstance(key, ScalarNode):
                raise self.error(key, "a key must be text.")
            if key.tag == f"{_TAG}merge":
                for source in value.value if isinstance(value, SequenceNode) else [value]:
                    if not isinstance(source, MappingNode):
                        raise self.error(key, "`<<` takes a mapping, or a list of them.")
                    merged = self.entries(source) | merged
            elif key.value in own:
                raise self.error(key, f"not valid YAML: the key `{key.value}` is there twice.")
            else:
                own[key.value] = key, value
        return merged | own

    def data(self, node: Node | None, *, as_text: bool = False) -> Any:
        """Dicts, lists, scalars and dates. A key is text, as typed, and must not be a date."""
        if isinstance(node, MappingNode):
            entries = self.entries(node)
            for name, (key, _) in entries.items():
                if key.tag == f"{_TAG}timestamp" and not as_text:
                    raise self.error(key, f"the key `{name}` is a date. Put it in quotes.")
            return {name: self.data(item, as_text=as_text) for name, (_, item) in entries.items()}
        if isinstance(node, SequenceNode):
            return [self.data(item, as_text=as_text) for item in node.value]
        if node is None:
            return None
        if as_text or node.tag in _TEXTS or _CODE_OR_TIME.fullmatch(node.value):
            return node.value
        if node.tag not in _SCALARS:
            raise self.error(node, f"the tag `{node.tag}` is not supported.")
        try:
            return _SCALARS[node.tag](self._constructor, node)
        except (YAMLError, ValueError, LookupError, OverflowError) as error:
            kind = node.tag.removeprefix(_TAG).replace("timestamp", "date")
            cause = f"`{node.value[:40]}` is not a valid {kind}. If it is text, put it in quotes."
            raise self.error(node, cause) from error


def line_of(node: Node | None) -> int:
    return node.start_mark.line + 1 if node else 1


class _BoundedComposer(Composer):
    """Measures each node as if its aliases were written out, without writing them out."""

    def __init__(self, loader: YAML | None = None) -> None:
        super().__init__(loader)
        self._depth = self._repeated = 0
        self._measures: dict[int, tuple[int, int]] = {}
        """The size and the height of each finished node."""

    def compose_node(self, parent: Node | None, index: object) -> Node:
        event = self.parser.peek_event()

        def refuse(problem: str) -> ComposerError:
            return ComposerError(None, None, problem, event.start_mark)

        too_deep = f"it is nested more than {DEEPEST} deep"
        if self._depth > DEEPEST:
            raise refuse(too_deep)
        self._depth += 1
        node = super().compose_node(parent, index)
        self._depth -= 1
        if not isinstance(event, AliasEvent):
            self._measures[id(node)] = self._measure(node)
            return node
        if id(node) not in self._measures:
            raise refuse(f"the alias *{event.anchor} is inside its own anchor")
        size, height = self._measures[id(node)]
        self._repeated += size
        if self._repeated > MOST_REPEATED:
            raise refuse(f"its aliases stand for more than {MOST_REPEATED:,} characters")
        if self._depth + height > DEEPEST:
            raise refuse(too_deep)
        return node

    def _measure(self, node: Node) -> tuple[int, int]:
        if isinstance(node, ScalarNode):
            return 10 + len(node.value), 0
        is_mapping = isinstance(node, MappingNode)
        parts = [part for pair in node.value for part in pair] if is_mapping else node.value
        measures = [self._measures[id(part)] for part in parts]
        return 10 + sum(m[0] for m in measures), 1 + max((m[1] for m in measures), default=0)
