"""A menu, as the user saw it."""

from dataclasses import dataclass
from typing import Literal

from rasa_frames.memory.frame import Frame

Source = Literal["buttons", "carousels", "lists", "offers"]
"""As in `offers_from`, or `offers` for what an action listed through `Frames`."""


@dataclass(frozen=True)
class Button:
    title: str
    payload: str


@dataclass(frozen=True)
class Choice:
    """A button, a card or a line."""

    title: str
    subtitle: str = ""
    line: str = ""
    """All of a list's line but its marker."""
    label: str = ""
    """The number or letter beside it."""
    buttons: tuple[Button, ...] = ()
    """Those that send a message, which a link does not. The first is its main one."""
    frame: Frame | None = None
    """The frame that it shows, if an action made that."""


@dataclass(frozen=True)
class Menu:
    source: Source
    choices: tuple[Choice, ...]

    @property
    def start(self) -> int:
        label = self.choices[0].label
        return max(int(label), 1) if label.isdecimal() else 1

    @property
    def titles(self) -> list[str]:
        return [choice.title for choice in self.choices]

    @property
    def is_labelled(self) -> bool:
        return bool(self.choices[0].label)

    @property
    def has_buttons(self) -> bool:
        return any(choice.buttons for choice in self.choices)
