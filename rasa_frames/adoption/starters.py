"""NLU examples for the starter intents, in the bot's own words."""

import json
import re
from collections import defaultdict
from itertools import cycle
from pathlib import Path

from rasa.shared.nlu.training_data.entities_parser import ENTITY_REGEX

from rasa_frames.adoption import names
from rasa_frames.adoption.bot import Bot
from rasa_frames.adoption.yaml_file import YamlFile
from rasa_frames.memory.settings import Task
from rasa_frames.pipeline.options import Options

_TEMPLATES = Path(__file__).with_name("starters.yml")
# Duckling's entities are not marked up in examples.
_UNMARKED = {
    "amount-of-money": ["$50", "200 dollars"],
    "duration": ["3 days", "2 hours"],
    "number": ["8", "12"],
    "time": ["last week", "tomorrow"],
}
# Enough to teach the pattern, and too few to outweigh the bot's own intents.
_EACH = 2


def examples(bot: Bot, options: Options, intent: str) -> list[str]:
    templates = YamlFile(_TEMPLATES, _TEMPLATES.name).data[intent]
    turns = {kind: cycle(lines) for kind, lines in templates.items()}
    own = [text for _, text in bot.examples()]
    marked, found, used = _marked_values(own), list(templates["plain"]), []

    def write(kind: str, **parts: str) -> None:
        if kind in turns:
            found.append(next(turns[kind]).format(**parts))

    for task in options.tasks:
        titles = cycle(_titles(task, options))
        for _ in range(_EACH + 1 if task.name else 0):
            write("task", task=next(titles))
        for values in (_values(bot, slot, marked) for slot in task.slots):
            if values and task.name:
                write("both", task=next(titles), value=values[-1])
            if values and values not in used:
                used.append(values)
                for value, other in zip(values[:_EACH], cycle(values[1:] or ["the first"])):
                    write("value", value=value, other=other if other != value else values[0])
    taken = {_bare(text) for text in own}
    return [text for text in dict.fromkeys(found) if _bare(text) not in taken]


def _titles(task: Task, options: Options) -> list[str]:
    """The task's name, and each word that tells it from the others."""
    own = names.words(task.name or "")
    others = {w for other in options.tasks if other != task for w in names.words(other.name or "")}
    single = [*own, *options.task_words.get(task.name or "", ())]
    telling = [w for w in single if w not in others | names.FILLERS and len(w) > 3]
    return list(dict.fromkeys([" ".join(own), *telling]))


def _marked_values(texts: list[str]) -> dict[tuple[str, str | None], list[str]]:
    """The markup of entities in examples, by entity and role."""
    found: dict[tuple[str, str | None], dict[str, str]] = defaultdict(dict)
    for match in (match for text in texts for match in re.finditer(ENTITY_REGEX, text)):
        try:
            label = json.loads(f"{{{match['entity_dict'] or ''}}}")
        except ValueError:
            continue
        entity = match["entity"] or label.get("entity")
        found[entity, label.get("role")].setdefault(match["entity_text"].lower(), match[0])
    return {key: list(values.values()) for key, values in found.items()}


def _values(bot: Bot, slot: str, marked: dict[tuple[str, str | None], list[str]]) -> list[str]:
    for mapping in bot.mappings(slot):
        entity = mapping.get("entity", "")
        values = _UNMARKED.get(entity, []) + marked.get((entity, mapping.get("role")), [])
        if values:
            return values[: _EACH + 1]
    return []


def _bare(text: str) -> str:
    return " ".join(names.words(re.sub(ENTITY_REGEX, r"\g<entity_text>", text)))
