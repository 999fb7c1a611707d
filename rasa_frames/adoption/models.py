"""Finds or trains a bot's models from before and after `init`."""

import json
import os
import shutil
import sys
import tarfile
import zlib
from contextlib import redirect_stdout
from pathlib import Path

from rasa.shared.exceptions import RasaException

from rasa_frames.adoption.bot import Bot
from rasa_frames.adoption.text_file import BotError
from rasa_frames.memory.settings import STORE_SLOT


def has_frames(model: Path) -> bool:
    """Raises BotError unless the file is a whole bot's model."""
    try:
        with tarfile.open(model, "r:gz") as archive:
            members = {os.path.normpath(member.name): member for member in archive}
            stream = archive.extractfile(members["metadata.json"])
            metadata = json.loads(stream.read() if stream else b"")
        slots, is_whole = metadata["domain"].get("slots", {}), metadata["core_target"]
    except (OSError, EOFError, LookupError, TypeError, ValueError, tarfile.TarError, zlib.error):
        raise BotError(f"{model} is truncated, or not a model of Rasa 3.") from None
    if not is_whole:
        raise BotError(f"{model} holds only NLU. Give a model of the whole bot.")
    return slots.get(STORE_SLOT, {}).get("type", "").startswith("rasa_frames.")


def newest_without_frames(folder: Path) -> Path:
    for model in sorted(folder.glob("*.tar.gz"), key=os.path.getmtime, reverse=True):
        if not has_frames(model):
            return model
    raise BotError(f"{folder} holds no model from before `init`. Name one with --before.")


def train(bot: Bot, out: Path) -> Path:
    """Trains the bot with its unsaved edits. It works on copies, since Rasa edits the config."""
    from rasa.model_training import train as train_bot

    config, domain, data = (
        str(_copy(bot, path, out / part))
        for part, path in (
            ("config", bot.config.path),
            ("domain", bot.domain_path),
            ("data", bot.data_path),
        )
    )
    working = Path.cwd()
    # The config's paths and Rasa's cache are relative to the bot's folder.
    os.chdir(bot.folder)
    try:
        with redirect_stdout(sys.stderr):
            model = train_bot(domain, config, [data], output=str(out)).model
    except (RasaException, SystemExit) as error:
        raise BotError(f"{bot.config.name}: the bot does not train. {error}") from error
    finally:
        os.chdir(working)
    if model is None:
        raise BotError(f"{bot.data_path} holds nothing to train on.")
    return Path(model)


def _copy(bot: Bot, source: Path, folder: Path) -> Path:
    target = folder / source.name
    folder.mkdir(parents=True)
    if source.exists():
        (shutil.copytree if source.is_dir() else shutil.copyfile)(source, target)
    for file in (file for file in bot.changed if file.path.is_relative_to(source)):
        path = target / file.path.relative_to(source)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(file.content)
    return target
