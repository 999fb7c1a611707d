"""The ready-made actions' sentences, from `language/packs/<code>/wording.json`."""

import json
from contextvars import ContextVar
from functools import cache
from pathlib import Path

Pack = dict[str, dict[str, str]]

language: ContextVar[str] = ContextVar("language", default="en")
"""`Frames` sets it. One action object serves all conversations, and several bots may share it."""


@cache
def packs() -> dict[str, Pack]:
    paths = (Path(__file__).parent.parent / "language" / "packs").glob("*/wording.json")
    return {path.parent.name: json.loads(path.read_bytes()) for path in paths}


def translated(section: str, key: str, english: str) -> str:
    code = language.get()
    return english if code == "en" else packs().get(code, {}).get(section, {}).get(key, english)


class Phrase:
    """A class attribute that reads as text in the bot's language. A subclass overrides it."""

    def __init__(self, section: str, key: str, english: str) -> None:
        self._entry = section, key, english

    def __get__(self, instance: object, owner: type | None = None) -> str:
        return translated(*self._entry)


class Translated:
    """Gives each of this package's classes the phrases of the section that bears its name."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if cls.__module__.startswith(f"{__package__}."):
            for key, english in packs()["en"].get(cls.__name__, {}).items():
                setattr(cls, key, Phrase(cls.__name__, key, vars(cls).get(key, english)))
