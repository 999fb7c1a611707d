"""A bot's test stories and NLU examples, as conversations to replay."""

import json
import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from rasa.shared.core.domain import Domain
from rasa.shared.core.events import Event, UserUttered
from rasa.shared.core.generator import TrainingDataGenerator
from rasa.shared.core.training_data.story_reader.yaml_story_reader import YAMLStoryReader
from rasa.shared.core.training_data.structures import RuleStep, StoryGraph
from rasa.shared.exceptions import RasaException

from rasa_frames.adoption.bot import Bot, files_under
from rasa_frames.adoption.text_file import BotError
from rasa_frames.adoption.validation import check_stories


@dataclass(frozen=True)
class Script:
    place: str
    title: str
    events: Sequence[Event]
    """An example is one message, after which the bot acts as it likes."""

    @property
    def is_example(self) -> bool:
        return len(self.events) == 1


def example_scripts(bot: Bot, domain: Domain) -> list[Script]:
    """Of the intents that the domain has, which leaves out those that `init` adds."""
    examples = {e.text: e for e in bot.examples() if e.intent.split("/")[0] in domain.intents}
    return [
        Script(e.file.place("nlu", e.index), f"an example of {e.intent}", [UserUttered(text)])
        for text, e in examples.items()
    ]


def story_scripts(bot: Bot, paths: Sequence[Path]) -> list[Script]:
    """As Rasa reads them, with checkpoints joined and each branch of an `or` a story."""
    domain, steps = bot.domain(), []
    for file in (bot.yaml(found) for path in paths for found in files_under(path, ".yml", ".yaml")):
        if file.get("stories"):
            check_stories(file)
            reader = YAMLStoryReader(domain, str(file.path))
            try:
                steps += reader.read_from_string(file.text, skip_validation=True)
            except (RasaException, AttributeError, TypeError) as error:
                raise BotError(f"{file.name}: Rasa 3 rejects these stories. {error}") from error
    graph = StoryGraph([step for step in steps if not isinstance(step, RuleStep)])
    generator = TrainingDataGenerator(
        graph, domain, remove_duplicates=False, use_story_concatenation=False, augmentation_factor=0
    )
    return [
        Script(
            Path(os.path.relpath(story.sender_source, bot.folder)).as_posix(),
            story.sender_id,
            list(_with_texts(story.events)),
        )
        for story in generator.generate_story_trackers()
        if story.sender_source
    ]


def _with_texts(events: Sequence[Event]) -> Iterator[Event]:
    """A step that has only an intent is sent as a button would send it."""
    for event in events:
        if isinstance(event, UserUttered) and not event.text:
            values = {e["entity"]: e.get("value") for e in event.entities}
            payload = json.dumps(values, ensure_ascii=False, default=str) if values else ""
            yield UserUttered(f"/{event.intent_name}{payload}")
        else:
            yield event
