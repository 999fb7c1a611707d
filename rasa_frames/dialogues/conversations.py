"""Conversation files, which serve both `rasa-frames test` and training."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ruamel.yaml.nodes import Node

from rasa_frames.dialogues.entries import Entries
from rasa_frames.dialogues.step_reader import StepReader
from rasa_frames.dialogues.steps import Step, UserStep
from rasa_frames.safe_yaml import Document, YamlError, line_of


class ConversationFileError(ValueError):
    """A mistake in a file: `path:line: cause`."""


@dataclass(frozen=True)
class Conversation:
    name: str
    tags: tuple[str, ...]
    steps: tuple[Step, ...]


@dataclass(frozen=True)
class ConversationFile:
    path: Path
    conversations: tuple[Conversation, ...]
    config: Mapping[str, Any] = field(default_factory=dict)
    config_lines: Mapping[str, int] = field(default_factory=dict)
    recorded: bool = False
    """Whether it comes from a real bot, whose own slot mappings must then fill the slots."""

    def steps(self) -> list[Step]:
        return [step for conversation in self.conversations for step in conversation.steps]

    def user_steps(self) -> list[UserStep]:
        return [step for step in self.steps() if isinstance(step, UserStep)]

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
        return _read_document(Document.read(path), path)
    except YamlError as error:
        hint = ""
        if error.line and error.cause.startswith("not valid YAML"):
            line = path.read_bytes().splitlines()[error.line - 1 : error.line]
            hint = " Put the user's text in single quotes." * (b"user:" in b"".join(line))
        raise ConversationFileError(f"{error}{hint}") from error


def _read_document(document: Document, path: Path) -> ConversationFile:
    keys = ("version", "config", "recorded", "conversations")
    root = Entries(document, document.root, "the file", keys)
    config, lines = root.data("config") or {}, {}
    if config:
        entries = root.mapping("config", "`config`")
        lines = {key: entries.line(key) for key in entries.keys}
    conversations = tuple(_conversation(document, node) for node in root.items("conversations"))
    plain = json.loads(json.dumps(config, default=str))
    return ConversationFile(path, conversations, plain, lines, root.flag("recorded"))


def _conversation(document: Document, node: Node) -> Conversation:
    entries = Entries(document, node, "a conversation", ("name", "tags", "steps"))
    reader = StepReader()
    steps = tuple(reader.read(Entries(document, step, "a step")) for step in entries.items("steps"))
    name = entries.text("name") if "name" in entries and entries.nodes["name"].value else None
    return Conversation(name or f"line {line_of(node)}", entries.names("tags") or (), steps)
