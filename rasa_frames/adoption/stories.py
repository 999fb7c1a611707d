"""What a bot's rules and stories say about its intents and forms."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from rasa_frames.adoption.yaml_file import YamlFile, as_list


@dataclass(frozen=True)
class Story:
    """A story or a rule. A rule's conditions are its first steps."""

    file: YamlFile
    section: str
    index: int
    steps: list[dict[str, Any]]

    @property
    def is_rule(self) -> bool:
        return self.section == "rules"

    @property
    def title(self) -> str:
        return str(self.file.get(self.section, self.index, "rule" if self.is_rule else "story"))

    @property
    def place(self) -> str:
        return self.file.place(self.section, self.index)

    @property
    def intents(self) -> set[str]:
        return {intent for step in self.steps for intent in _intents(step)}

    def values_of(self, slot: str) -> list[Any]:
        """The values that it gives a slot; True where it only says that the slot is set."""
        return [
            True if entry == slot else entry[slot]
            for step in self.steps
            for option in (step, *_mappings(step.get("or")))
            for entry in as_list(option.get("slot_was_set"))
            if entry == slot or isinstance(entry, dict) and slot in entry
        ]

    def starts(self, forms: Collection[str]) -> Iterator[tuple[list[str], str]]:
        """Each form that a message starts, with the intents that the message may have."""
        running, intents = None, list[str]()
        for step in self.steps:
            intents = _intents(step) or intents
            running = step.get("active_loop", running)
            if (action := step.get("action", "")) in forms:
                if action != running:
                    yield intents, action
                # A form that follows another was not asked for by the user.
                running, intents = action, []

    def submits(self, form: str, forms: Collection[str]) -> Iterator[str]:
        """The actions that run when a form is complete."""
        latest, is_over = None, False
        for step in self.steps:
            action = step.get("action")
            if _intents(step) or action in forms:
                latest, is_over = action, False
            elif "active_loop" in step:
                is_over = latest == form and step["active_loop"] is None
            elif action and is_over:
                yield action
            elif action:
                latest = action


def read_stories(files: Iterable[YamlFile]) -> list[Story]:
    return [
        Story(file, section, index, _mappings(entry.get("condition")) + _mappings(entry["steps"]))
        for file in files
        for section in ("rules", "stories")
        for index, entry in enumerate(as_list(file.get(section)))
        if isinstance(entry, dict) and "steps" in entry
    ]


def _mappings(value: Any) -> list[dict[str, Any]]:
    return [item for item in as_list(value) if isinstance(item, dict)]


def _intents(step: dict[str, Any]) -> list[str]:
    options = (step, *_mappings(step.get("or")))
    return [str(option["intent"]).strip() for option in options if option.get("intent")]
