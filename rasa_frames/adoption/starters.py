"""NLU examples for the starter intents, in the bot's own words."""

import re
from collections import defaultdict
from itertools import cycle

from rasa_frames.adoption import languages, names
from rasa_frames.adoption.bot import Bot
from rasa_frames.adoption.examples import Example, unmarked
from rasa_frames.memory.settings import Task
from rasa_frames.pipeline.options import Options

# Enough to teach the pattern, and too few to outweigh the bot's own intents.
_EACH = 2


def examples(bot: Bot, options: Options, intent: str) -> list[str]:
    pack, own = languages.starters(options.language), list(bot.examples())
    is_spaced = pack.get("spaced", True) or sum(" " in e.text for e in own) > len(own) / 2

    def worded(text: str) -> str:
        return text if is_spaced else text.replace(" ", "")

    turns = {kind: cycle(map(worded, lines)) for kind, lines in pack[intent].items()}
    known = _marked_values(own)
    # Duckling's entities are not marked up in examples.
    for entity, values in pack["unmarked"].items():
        known[entity, None][:0] = map(worded, values)
    found, used = list(map(worded, pack[intent]["plain"])), []

    def write(kind: str, **parts: str) -> None:
        if kind in turns:
            found.append(next(turns[kind]).format(**parts))

    for task in options.tasks:
        titles = cycle(usable := _titles(task, options, own))
        for _ in range(_EACH + 1 if usable else 0):
            write("task", task=next(titles))
        for values in (_values(bot, slot, known) for slot in task.slots):
            if values and usable:
                write("both", task=next(titles), value=values[-1])
            if values and values not in used:
                used.append(values)
                for value, other in zip(values[:_EACH], cycle(values[1:] or [pack["first"]])):
                    write("value", value=value, other=other if other != value else values[0])
    taken = {names.plain(example.text) for example in own}
    return [text for text in dict.fromkeys(found) if names.plain(unmarked(text)) not in taken]


def _titles(task: Task, options: Options, own: list[Example]) -> list[str]:
    """The task's name, and each word that tells it from the others."""
    name = names.words(task.name or "")
    others = {w for other in options.tasks if other != task for w in names.words(other.name or "")}
    single = [*name, *options.task_words.get(task.name or "", ())]
    telling = [w for w in single if w not in others | names.FILLERS and len(w) > 3]
    titles = list(filter(None, dict.fromkeys([" ".join(name), *telling])))
    if options.language == "en":
        return titles
    # Forms are often named in English where users speak none.
    said = "\n".join(names.plain(example.text) for example in own)
    return [title for title in titles if re.search(rf"\b{names.plain(title)}\b", said)]


def _marked_values(own: list[Example]) -> dict[tuple[str, str | None], list[str]]:
    """The markup of entities in examples, by entity and role."""
    found: dict[tuple[str, str | None], dict[str, str]] = defaultdict(dict)
    for marked in (marked for example in own for marked in example.entities):
        found[marked.entity, marked.role].setdefault(marked.text.lower(), marked.markup)
    return defaultdict(list, {key: list(values.values()) for key, values in found.items()})


def _values(bot: Bot, slot: str, known: dict[tuple[str, str | None], list[str]]) -> list[str]:
    found = (known.get((m.get("entity", ""), m.get("role"))) for m in bot.mappings(slot))
    return next(filter(None, found), [])[: _EACH + 1]
