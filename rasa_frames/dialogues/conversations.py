"""Conversation files, which serve both `rasa-frames test` and training."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, get_args

from ruamel.yaml.nodes import MappingNode, Node, ScalarNode, SequenceNode

from rasa_frames.memory.frame import Kind, Values
from rasa_frames.memory.settings import Limits
from rasa_frames.memory.values import storable
from rasa_frames.safe_yaml import Document, YamlError, line_of

_EXPECTATIONS = ("event", "active", "referenced", "slots")
_MARKUP = re.compile(r"\[(?P<text>[^\[\]]+)\](?:\((?P<name>[^)]*)\)|(?P<json>\{[^}]*\}))")


class ConversationFileError(ValueError):
    """A mistake in a file: `path:line: cause`."""


@dataclass(frozen=True)
class UserStep:
    line: int
    text: str
    intent: str
    entities: tuple[dict[str, Any], ...] = ()
    label: str | None = None
    event: Kind | None = None
    active: str | None = None
    referenced: tuple[str, ...] | None = None
    slots: Values | None = None

    @property
    def is_checked(self) -> bool:
        return any(getattr(self, name) is not None for name in _EXPECTATIONS)


@dataclass(frozen=True)
class OffersStep:
    line: int
    offers: Mapping[str, Values]


@dataclass(frozen=True)
class Conversation:
    name: str
    tags: tuple[str, ...]
    steps: tuple[UserStep | OffersStep, ...]


@dataclass(frozen=True)
class ConversationFile:
    path: Path
    conversations: tuple[Conversation, ...]
    config: Mapping[str, Any] = field(default_factory=dict)
    config_lines: Mapping[str, int] = field(default_factory=dict)

    def user_steps(self) -> list[UserStep]:
        return [s for c in self.conversations for s in c.steps if isinstance(s, UserStep)]

    def error(self, line: int, cause: str) -> ConversationFileError:
        return ConversationFileError(f"{self.path}:{line}: {cause}")


def conversation_paths(places: Iterable[Path | str]) -> list[Path]:
    """The files named, and the YAML files in the folders named."""
    paths = []
    for place in map(Path, places):
        found = [place] if place.is_file() else sorted(place.rglob("*.y*ml"))
        if not found:
            cause = "holds no .yml file" if place.is_dir() else "does not exist"
            raise ConversationFileError(f"{place}: expected conversation files, but it {cause}.")
        paths += found
    return paths


def read_conversation_files(places: Iterable[Path | str]) -> list[ConversationFile]:
    return [_read(path) for path in conversation_paths(places)]


def _read(path: Path) -> ConversationFile:
    try:
        return _Reader(path).read()
    except YamlError as error:
        hint = ""
        if error.line and error.cause.startswith("not valid YAML"):
            line = path.read_bytes().splitlines()[error.line - 1 : error.line]
            hint = " Put the user's text in single quotes." * (b"user:" in b"".join(line))
        raise ConversationFileError(f"{error}{hint}") from error


class _Entries:
    """One mapping of a file."""

    def __init__(
        self, document: Document, node: Node | None, what: str, keys: Sequence[str] = ()
    ) -> None:
        self.document, self.node = document, node
        shape = f"a mapping of {', '.join(keys)}" if keys else "a mapping"
        if not isinstance(node, MappingNode):
            raise document.error(node, f"{what} must be {shape}.")
        entries = document.entries(node)
        self.keys = {name: key for name, (key, _) in entries.items()}
        self.nodes = {name: value for name, (_, value) in entries.items()}
        for key in entries:
            if keys and key not in keys:
                raise self.error(key, f"`{key}` is unknown in {what}, {shape}.")

    def __contains__(self, key: str) -> bool:
        return key in self.nodes

    def line(self, key: str) -> int:
        """For a key that is missing, the line of what should hold it."""
        return line_of(self.keys.get(key, self.node))

    def error(self, key: str, cause: str) -> YamlError:
        return YamlError(self.document.name, self.line(key), cause)

    def mapping(self, key: str, what: str, keys: Sequence[str] = ()) -> "_Entries":
        return _Entries(self.document, self.nodes[key], what, keys)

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

    def names(self, key: str) -> tuple[str, ...] | None:
        if key not in self:
            return None
        node = self.nodes[key]
        items = node.value if isinstance(node, SequenceNode) else [node]
        return tuple(self._typed(key, item) for item in items)

    def values(self, key: str) -> Values:
        data = self.data(key)
        try:
            return storable(data, Limits().value_bytes)
        except ValueError as error:
            raise self.error(key, f"in `{key}`: {error}") from error

    def _typed(self, key: str, node: Node) -> str:
        if not (isinstance(node, ScalarNode) and (node.value or node.style)):
            raise self.error(key, f"`{key}` must be text: put it in single quotes.")
        return node.value


class _Reader:
    def __init__(self, path: Path) -> None:
        self.document = Document.read(path)
        self.file = ConversationFile(path, ())
        self.labels: set[str] = set()

    def read(self) -> ConversationFile:
        keys = ("version", "config", "conversations")
        root = _Entries(self.document, self.document.root, "the file", keys)
        config, lines = root.data("config") or {}, {}
        if config:
            entries = root.mapping("config", "`config`")
            lines = {key: entries.line(key) for key in entries.keys}
        conversations = tuple(map(self._conversation, root.items("conversations")))
        plain = json.loads(json.dumps(config, default=str))
        return ConversationFile(self.file.path, conversations, plain, lines)

    def _conversation(self, node: Node) -> Conversation:
        entries = _Entries(self.document, node, "a conversation", ("name", "tags", "steps"))
        self.labels = set()
        steps = tuple(map(self._step, entries.items("steps")))
        name = entries.text("name") or f"line {line_of(node)}"
        return Conversation(name, entries.names("tags") or (), steps)

    def _step(self, node: Node) -> UserStep | OffersStep:
        line, keys = line_of(node), ("user", "intent", "label", *_EXPECTATIONS, "offers")
        step = _Entries(self.document, node, "a step", keys)
        if "offers" in step:
            _Entries(self.document, node, "an `offers` step", ("offers",))
            offers = step.mapping("offers", "`offers` (label: fields)")
            for name in offers.keys:
                self._define(name, offers.line(name))
            return OffersStep(line, {name: offers.values(name) for name in offers.keys})
        for key in ("user", "intent"):
            if key not in step:
                raise step.error(key, f"the step has no `{key}`.")
        text, entities = self._markup(step.text("user") or "", step.line("user"))
        event, label, active = map(step.text, ("event", "label", "active"))
        if event is not None and event not in get_args(Kind):
            raise step.error(
                "event", f"`event` is `{event}`, not one of {', '.join(get_args(Kind))}."
            )
        if label is not None:
            self._define(label, step.line("label"))
        referenced = step.names("referenced")
        for key in ("active", "referenced"):
            for name in step.names(key) or ():
                if name not in self.labels:
                    raise step.error(key, f"no earlier frame has the label `{name}`.")
        slots = step.values("slots") if "slots" in step else None
        intent = step.text("intent") or ""
        return UserStep(line, text, intent, entities, label, event, active, referenced, slots)  # type: ignore[arg-type]

    def _markup(self, marked: str, line: int) -> tuple[str, tuple[dict[str, Any], ...]]:
        text, entities, done = "", [], 0
        for match in _MARKUP.finditer(marked):
            text += marked[done : match.start()]
            name, colon, value = (match["name"] or "").partition(":")
            try:
                entity = json.loads(match["json"]) if match["json"] else {"entity": name.strip()}
            except ValueError as error:
                raise self.file.error(line, f"the JSON in `{match[0]}` is not valid.") from error
            if not (entity.get("entity") and isinstance(entity["entity"], str)):
                raise self.file.error(line, f"`{match[0]}` names no entity.")
            span = {"start": len(text), "end": len(text) + len(match["text"])}
            entities.append({"value": value if colon else match["text"], **entity, **span})
            text, done = text + match["text"], match.end()
        text += marked[done:]
        if re.search(r"\][({]", text) and not text.startswith("/"):
            raise self.file.error(line, "an entity's markup is not closed.")
        return text, tuple(entities)

    def _define(self, label: str, line: int) -> None:
        if label in self.labels:
            raise self.file.error(line, f"the label `{label}` is used twice in this conversation.")
        self.labels.add(label)
