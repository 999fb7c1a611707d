"""Writes new YAML the way a file already does."""

import io
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.nodes import MappingNode, Node, SequenceNode
from ruamel.yaml.scalarstring import LiteralScalarString

_SHORT = 70


class Inline(list):
    """A list that goes on one line if it is short."""


@dataclass(frozen=True)
class Style:
    indent: int = 2
    dash: int = 0
    """How far a list's dashes stand in from its key."""

    @classmethod
    def of(cls, root: Node | None) -> "Style":
        steps = dict(reversed(list(_steps(root))))
        return cls(max(steps.get(MappingNode, cls.indent), 2), steps.get(SequenceNode, cls.dash))

    def block(self, value: Any, column: int) -> str:
        yaml = _writer()
        yaml.indent(mapping=self.indent, sequence=self.dash + 2, offset=self.dash)
        return textwrap.indent(textwrap.dedent(_dump(yaml, _styled(value))), " " * column)


def flow_entries(value: list[Any] | dict[str, Any]) -> str:
    """What stands between the brackets."""
    styled = _styled(value, flow=True)
    return _dump(_writer(), styled).strip()[1:-1]


def _writer() -> YAML:
    yaml = YAML()
    yaml.width = 10**6
    return yaml


def _dump(yaml: YAML, value: Any) -> str:
    stream = io.StringIO()
    yaml.dump(value, stream)
    return stream.getvalue()


def _styled(value: Any, flow: bool = False) -> Any:
    if isinstance(value, dict):
        styled = CommentedMap((key, _styled(item, flow)) for key, item in value.items())
    elif isinstance(value, list):
        styled = CommentedSeq(_styled(item, flow) for item in value)
        flow |= isinstance(value, Inline) and len(", ".join(value)) <= _SHORT
    else:
        is_long = isinstance(value, str) and "\n" in value
        return LiteralScalarString(value) if is_long and not flow else value
    if flow:
        styled.fa.set_flow_style()
    return styled


def _steps(node: Node | None) -> Iterator[tuple[type, int]]:
    """The indentation of each block under its key."""
    if isinstance(node, MappingNode) and not node.flow_style:
        for key, value in node.value:
            is_block = isinstance(value, MappingNode | SequenceNode) and not value.flow_style
            # An anchor or an alias would put the start elsewhere.
            if is_block and value.start_mark.line > key.start_mark.line:
                yield type(value), value.start_mark.column - key.start_mark.column
                yield from _steps(value)
