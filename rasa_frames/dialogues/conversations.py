"""Conversation files, which serve both `rasa-frames test` and training."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, get_args

from ruamel.yaml import YAML, YAMLError

from rasa_frames.memory.frame import Kind, Values
from rasa_frames.memory.settings import Limits
from rasa_frames.memory.values import storable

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
    return [_Reader(path).read() for path in conversation_paths(places)]


class _Reader:
    def __init__(self, path: Path) -> None:
        self.file = ConversationFile(path, ())
        self.labels: set[str] = set()

    def read(self) -> ConversationFile:
        path = self.file.path
        try:
            root = YAML().load(path.read_bytes())
        except OSError as error:
            raise ConversationFileError(f"{path}: {error.strerror}.") from error
        except YAMLError as error:
            mark = getattr(error, "problem_mark", None)
            if mark is None:
                raise ConversationFileError(f"{path}: save the file as UTF-8 ({error}).") from error
            line = path.read_bytes().splitlines()[mark.line : mark.line + 1]
            hint = " Put the user's text in single quotes." if b"user:" in b"".join(line) else ""
            cause = getattr(error, "problem", error)
            raise self.file.error(mark.line + 1, f"not valid YAML: {cause}.{hint}") from error
        self._mapping(root, 1, "the file", ("version", "config", "conversations"))
        config = root.get("config") or {}
        self._mapping(config, _line(root, "config"), "`config`")
        items = self._list(root, "conversations")
        conversations = tuple(
            self._conversation(item, _line(items, n)) for n, item in enumerate(items)
        )
        lines = {key: _line(config, key) for key in config}
        return ConversationFile(
            path, conversations, json.loads(json.dumps(config, default=str)), lines
        )

    def _conversation(self, node: Any, line: int) -> Conversation:
        self._mapping(node, line, "a conversation", ("name", "tags", "steps"))
        self.labels = set()
        items = self._list(node, "steps")
        steps = tuple(self._step(item, _line(items, n)) for n, item in enumerate(items))
        return Conversation(
            str(node.get("name", f"line {line}")), self._names(node, "tags") or (), steps
        )

    def _step(self, node: Any, line: int) -> UserStep | OffersStep:
        if isinstance(node, Mapping) and "offers" in node:
            self._mapping(node, line, "an `offers` step", ("offers",))
            offers = node["offers"]
            self._mapping(offers, line, "`offers` (label: fields)")
            for label in offers:
                self._define(str(label), _line(offers, label))
            return OffersStep(line, {str(label): self._values(offers, label) for label in offers})
        self._mapping(node, line, "a step", ("user", "intent", "label", *_EXPECTATIONS, "offers"))
        for key in ("user", "intent"):
            if key not in node:
                raise self.file.error(line, f"the step has no `{key}`.")
        text, entities = self._markup(self._text(node, "user") or "", _line(node, "user"))
        event, label, active = (self._text(node, key) for key in ("event", "label", "active"))
        if event is not None and event not in get_args(Kind):
            cause = f"`event` is `{event}`, not one of {', '.join(get_args(Kind))}."
            raise self.file.error(_line(node, "event"), cause)
        if label is not None:
            self._define(label, _line(node, "label"))
        referenced = self._names(node, "referenced")
        for key, used in (("active", [active] if active else []), ("referenced", referenced or ())):
            for name in used:
                if name not in self.labels:
                    raise self.file.error(
                        _line(node, key), f"no earlier frame has the label `{name}`."
                    )
        slots = self._values(node, "slots") if "slots" in node else None
        intent = self._text(node, "intent") or ""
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

    def _mapping(self, node: Any, line: int, what: str, keys: Sequence[str] = ()) -> None:
        if not isinstance(node, Mapping):
            raise self.file.error(line, f"{what} must be a mapping{_of(keys)}.")
        for key in node:
            if keys and key not in keys:
                raise self.file.error(
                    _line(node, key), f"`{key}` is unknown in {what}, a mapping{_of(keys)}."
                )

    def _list(self, node: Any, key: str) -> list[Any]:
        if not (node.get(key) and isinstance(node[key], list)):
            raise self.file.error(_line(node, key), f"`{key}` must be a list that is not empty.")
        return node[key]

    def _text(self, node: Any, key: str) -> str | None:
        if key in node and (node[key] is None or isinstance(node[key], list | Mapping)):
            raise self.file.error(
                _line(node, key), f"`{key}` must be text: put it in single quotes."
            )
        return str(node[key]) if key in node else None

    def _names(self, node: Any, key: str) -> tuple[str, ...] | None:
        if key not in node:
            return None
        names = node[key] if isinstance(node[key], list) else [self._text(node, key)]
        return tuple(map(str, names))

    def _values(self, node: Any, key: str) -> Values:
        try:
            return json.loads(json.dumps(storable(node[key], Limits().value_bytes)))
        except ValueError as error:
            raise self.file.error(_line(node, key), f"in `{key}`: {error}") from error


def _of(keys: Sequence[str]) -> str:
    return f" of {', '.join(keys)}" if keys else ""


def _line(node: Any, key: Any) -> int:
    """The line of a key or item; for one that is missing, the line of what should hold it."""
    if not hasattr(node, "lc"):
        return 1
    return (node.lc.data or {}).get(key, [node.lc.line])[0] + 1
