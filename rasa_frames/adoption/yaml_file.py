"""Adds to a YAML file by inserting text, since dumping it again would reformat the rest."""

import copy
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML, tokens
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode, SequenceNode

from rasa_frames.adoption.text_file import BotError, TextFile
from rasa_frames.adoption.yaml_style import Style, flow_entries
from rasa_frames.safe_yaml import Document, YamlError

Keys = Sequence[str | int]
"""The way from the top of a file to one of its values."""

_UNWRITTEN = (tokens.BlockEndToken, tokens.StreamStartToken, tokens.StreamEndToken)


class _Document(Document):
    """An alias is the very object of its anchor, so that an edit shows in both, as in the file."""

    def __init__(self, text: str, name: str) -> None:
        super().__init__(text, name)
        self._made: dict[int, Any] = {}

    def data(self, node: Node | None, *, as_text: bool = False) -> Any:
        if id(node) not in self._made:
            self._made[id(node)] = super().data(node, as_text=as_text)
        return self._made[id(node)]


def as_list(value: Any) -> list[Any]:
    """Rasa takes one name where it takes a list of them."""
    return value if isinstance(value, list) else [] if value is None else [value]


class YamlFile(TextFile):
    def __init__(self, path: Path, name: str, newline: str = "\n") -> None:
        super().__init__(path, name, newline)
        try:
            self._parse()
        except YamlError as error:
            raise BotError(str(error)) from error

    def _parse(self) -> None:
        document = _Document(self.text, self.name)
        self._root = document.root
        self.data: Any = document.data(self._root) or {}

    def get(self, *keys: str | int) -> Any:
        value = self.data
        for key in keys:
            if isinstance(value, list) and isinstance(key, int):
                value = value[key]
            else:
                value = value.get(key) if isinstance(value, dict) else None
        return value

    def place(self, *keys: str | int) -> str:
        """`file:line` of a value, or of the nearest one around it."""
        for depth in range(len(keys), 0, -1):
            key, node = self._find(keys[:depth])
            if node:
                return f"{self.name}:{(key or node).start_mark.line + 1}"
        return self.name

    def add(self, keys: Keys, new: list[Any] | dict[str, Any]) -> None:
        """Adds items to the list at `keys`, or entries to the mapping. Either may be missing."""
        if not new:
            return
        text, expected = self.text, _with(copy.deepcopy(self.data), keys, new)
        try:
            self._insert(keys, new)
            self._parse()
            is_right = _plain(self.data) == _plain(expected)
        except YamlError:
            is_right = False
        if not is_right:
            self.text = text
            self._parse()
            raise BotError(
                f"{self.place(*keys)}: cannot add `{flow_entries(new)}` to "
                f"`{'.'.join(map(str, keys))}` as it is written. Write it out in full, without "
                "aliases or merge keys."
            )

    def drop(self, keys: Keys) -> None:
        """Removes a mapping's entry, if it has a line to itself."""
        key, node = self._find(keys)
        if key and node:
            number = self.line_at(key.start_mark.index) - 1
            line, start = self.lines[number], sum(map(len, self.lines[:number]))
            if line.split("#")[0].strip() == self.text[key.start_mark.index : node.end_mark.index]:
                self.splice(start, start + len(line), "")
                self._parse()

    def _insert(self, keys: Keys, new: list[Any] | dict[str, Any]) -> None:
        key, node = self._find(keys)
        style = Style.of(self._root)
        if not keys and not isinstance(node, MappingNode):
            self.insert_lines(len(self.lines), style.block(new, 0))
        elif node is None:
            if not isinstance(keys[-1], int):
                self._insert(keys[:-1], {str(keys[-1]): new})
        elif key and not self.get(*keys):
            self._fill(keys, key, node, new, style)
        elif isinstance(node, ScalarNode):
            start, end = node.start_mark.index, node.end_mark.index
            self.splice(start, end, f"[{self.text[start:end]}, {flow_entries(new)}]")
        elif node.flow_style:
            last = self._written(node.start_mark.index, node.end_mark.index)[-2]
            is_open = isinstance(last, tokens.FlowEntryToken) or not node.value
            end = last.end_mark.index
            self.splice(end, end, "," * (not is_open) + " " + flow_entries(new))
        else:
            self._extend_block(node, new, style)

    def _fill(self, keys: Keys, key: Node, node: Node, new: Any, style: Style) -> None:
        """Puts a value in the place of nothing, `null`, `[]` or `{}`."""
        parent = self._find(keys[:-1])[1]
        colon = self.text.index(":", key.end_mark.index) + 1
        end = colon if node.value == "" and not node.style else node.end_mark.index
        if parent and parent.flow_style:
            brackets = "[]" if isinstance(new, list) else "{}"
            self.splice(colon, end, " " + flow_entries(new).join(brackets))
            return
        self.splice(colon, end, "")
        column = key.start_mark.column + (style.dash if isinstance(new, list) else style.indent)
        block = style.block(list(new) if isinstance(new, list) else new, column)
        self.insert_lines(self.line_at(colon), block)

    def _extend_block(self, node: Node, new: Any, style: Style) -> None:
        written = self._written(node.start_mark.index, node.end_mark.index)
        first = next(t for t in written if isinstance(t, tokens.BlockEntryToken | tokens.KeyToken))
        column = first.start_mark.column
        after = self.line_at(len(self.text[: written[-1].end_mark.index].rstrip()) - 1)
        # Comments that are indented under the last entry belong to it.
        for line in self.lines[after:]:
            if not (line.lstrip().startswith("#") and line.index("#") > column):
                break
            after += 1
        self.insert_lines(after, style.block(list(new) if isinstance(new, list) else new, column))

    def _written(self, start: int, end: int) -> list[tokens.Token]:
        """Tokens, because a block's own end lies past the comments that follow it."""
        return [
            token
            for token in YAML(typ="safe", pure=True).scan(self.text)
            if start <= token.start_mark.index < end and not isinstance(token, _UNWRITTEN)
        ]

    def _find(self, keys: Keys) -> tuple[Node | None, Node | None]:
        """The key's node, if the value has a key, and the value's."""
        key, node = None, self._root
        for step in keys:
            if isinstance(node, SequenceNode) and isinstance(step, int):
                key, node = None, node.value[step]
            else:
                pairs = node.value if isinstance(node, MappingNode) else []
                key, node = next(((k, v) for k, v in pairs if k.value == step), (None, None))
        return key, node


def _with(data: Any, keys: Sequence[Any], new: Any) -> Any:
    """Changes data in place, so that aliases change along with their anchor."""
    if keys:
        data = data or {}
        held = data[keys[0]] if isinstance(data, list) else data.get(keys[0])
        data[keys[0]] = _with(held, keys[1:], new)
    elif isinstance(new, list):
        data = as_list(data or None)
        data += new
    else:
        data = data or {}
        data |= new
    return data


def _plain(value: Any) -> Any:
    """A block of text at the very end of a file gains a line break when anything follows it."""
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_plain(item) for item in value]
    return value.rstrip("\n") if isinstance(value, str) else repr(value)
