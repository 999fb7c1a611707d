"""Adds the component and its options to a bot's config."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import rasa

from rasa_frames.adoption import languages, menus, proposal
from rasa_frames.adoption.bot import COMPONENT, Bot
from rasa_frames.adoption.findings import Judgement
from rasa_frames.adoption.text_file import BotError
from rasa_frames.adoption.yaml_file import YamlFile
from rasa_frames.pipeline.options import OptionError, Options, read_options

# Read as a file: importing the recipe would load TensorFlow.
_DEFAULT_CONFIG = Path(rasa.__file__).parent / "engine/recipes/config_files/default_config.yml"


def options_of(bot: Bot) -> Options:
    keys = bot.component_keys or ()
    try:
        return read_options(bot.config.get(*keys))
    except OptionError as error:
        raise BotError(f"{bot.config.place(*keys, error.option)}: {error}") from error


def has_goals(options: Options) -> bool:
    return any(task.slots for task in options.tasks)


def configure(bot: Bot, language: str | None) -> list[Judgement]:
    """Options that the config has already stay as they are."""
    held = options_of(bot).config if bot.component_keys else {}
    judged = [] if held else proposal.reasons(bot)
    new: dict[str, Any] = {} if held else proposal.propose(bot)
    code = held.get("language") or language or languages.pack_for(bot) or "en"
    if "language" not in held and code != "en":
        new["language"] = code
        reason = "--language says so" if language else f"{bot.config.name} has `{bot.language}`"
        judged.append(Judgement("language", code, reason))
    if "offers_from" not in held:
        offers, reasons = menus.propose(bot, code)
        new |= {option: value for option, value in offers.items() if option not in held}
        judged += reasons * bool(offers or not held)
    if keys := bot.component_keys:
        bot.config.add(keys, new)
    else:
        bot.config.add(["pipeline"], list(_components(bot, new, judged)))
    return judged


def _components(bot: Bot, options: dict[str, Any], judged: list[Judgement]) -> Iterator[Any]:
    if not options.keys() & {"tasks", "slots", "offers_from"}:
        raise BotError(
            f"{bot.domain_files[0].name}: this bot has nothing for a frame to hold: no goal in a "
            "form or an entity's slot, and no menu."
            + "".join(f"\n  {judgement}" for judgement in judged)
        )
    if not options.keys() & {"tasks", "slots"}:
        judged.append(Judgement("going back", "not set up", "the bot has menus but no goals"))
    if not bot.pipeline:
        yield from YamlFile(_DEFAULT_CONFIG, _DEFAULT_CONFIG.name).get("pipeline")
    yield {"name": COMPONENT, **options}
