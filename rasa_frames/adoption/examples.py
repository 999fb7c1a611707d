"""A bot's NLU examples, with their markup read."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from rasa.shared.nlu.training_data.entities_parser import ENTITY_REGEX

from rasa_frames.adoption.yaml_file import YamlFile, as_list


@dataclass(frozen=True)
class Marked:
    """An entity in an example."""

    entity: str
    role: str | None
    text: str
    markup: str


@dataclass(frozen=True)
class Example:
    intent: str
    markup: str
    file: YamlFile
    index: int
    """Of its intent's entry in the file."""

    @property
    def text(self) -> str:
        return unmarked(self.markup)

    @property
    def entities(self) -> Iterator[Marked]:
        for match in re.finditer(ENTITY_REGEX, self.markup):
            try:
                label = json.loads(f"{{{match['entity_dict'] or ''}}}")
            except ValueError:
                continue
            entity = match["entity"] or label.get("entity")
            yield Marked(str(entity), label.get("role"), match["entity_text"], match[0])


def unmarked(markup: str) -> str:
    return re.sub(ENTITY_REGEX, r"\g<entity_text>", markup)


def read_examples(files: Iterable[YamlFile]) -> Iterator[Example]:
    for file in files:
        for index, entry in enumerate(as_list(file.get("nlu"))):
            if isinstance(entry, dict) and "intent" in entry:
                for line in _lines(entry.get("examples")):
                    yield Example(str(entry["intent"]), line, file, index)


def _lines(examples: Any) -> Iterator[str]:
    for item in as_list(examples):
        text = item.get("text", "") if isinstance(item, dict) else item
        yield from filter(
            None, (s.strip().removeprefix("-").strip() for s in str(text).splitlines())
        )
