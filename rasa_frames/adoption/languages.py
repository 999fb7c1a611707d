"""The language of a bot, and what `init` writes in it."""

import re
from functools import cache
from pathlib import Path
from typing import Any

from rasa_frames import language
from rasa_frames.adoption.bot import Bot
from rasa_frames.adoption.yaml_file import YamlFile

PACKS = ", ".join(language.LANGUAGES)


def pack_for(bot: Bot) -> str | None:
    """The pack for the config's `language`, which may name a region too, as in pt-BR."""
    code = re.split("[-_]", bot.language.lower())[0]
    return code if code in language.LANGUAGES else None


@cache
def starters(code: str) -> dict[str, Any]:
    path = Path(language.__file__).with_name("packs") / code / "starters.yml"
    return YamlFile(path, path.name).data
