"""`rasa-frames replay`."""

import logging
import os
import sys
import warnings
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

import click
from tqdm import tqdm

from rasa_frames.adoption.text_file import BotError
from rasa_frames.cli.doctor import bot_arguments
from rasa_frames.cli.errors import input_errors

if TYPE_CHECKING:
    from rasa_frames.adoption.replaying import Turn

_MODEL = click.Path(exists=True, dir_okay=False, resolve_path=True, path_type=Path)


@click.command("replay")
@bot_arguments
@click.option(
    "--before", type=_MODEL, help="The model without frames.  [default: the newest in models]"
)
@click.option("--after", type=_MODEL, help="The model with frames.  [default: one is trained]")
@click.option(
    "--stories",
    metavar="PATH",
    multiple=True,
    help="A file or folder of stories. May be given again.  [default: tests]",
)
def command(
    folder: Path,
    before: Path | None,
    after: Path | None,
    stories: tuple[str, ...],
    **parts: str | None,
) -> None:
    """List each turn that frames change in the bot in FOLDER.

    Replays its test stories and NLU examples without frames and with them. Before `init` has run,
    it trains the bot as it is and as `init` would leave it. No custom action runs.

    Exits with 1 if a turn changed, and with 2 if a file cannot be used.
    """
    from rasa.utils.log_utils import configure_structlog

    from rasa_frames.adoption import models, scripts
    from rasa_frames.adoption.bot import Bot, Layout
    from rasa_frames.adoption.installation import install

    folder = folder.resolve()
    # As `rasa` does, for the bot's own components.
    sys.path.insert(1, str(folder))
    configure_structlog(logging.WARNING)
    os.environ.setdefault("LOG_LEVEL", "ERROR")
    with input_errors(BotError), TemporaryDirectory() as work, warnings.catch_warnings():
        # They are about the bot's data, and `rasa train` shows them.
        warnings.simplefilter("ignore")
        bot, fitted = Bot(folder, Layout(**parts)), Bot(folder, Layout(**parts))
        if missing := next((path for path in stories if not (folder / path).exists()), None):
            raise BotError(f"There is no {folder / missing}.")
        played = scripts.story_scripts(bot, [folder / path for path in stories or ["tests"]])
        if not played and not any(bot.examples()):
            raise BotError(f"{folder} has no test story and no NLU example to replay.")
        if after and not models.has_frames(after):
            raise BotError(f"{after} has no frames. Is it the model for --before?")
        if before:
            models.has_frames(before)
        elif bot.component_keys:
            before = models.newest_without_frames(folder / "models")
        if not (after or bot.component_keys):
            install(fitted)
        if before:
            click.echo(f"Before: {before}", err=True)
        before = before or models.train(bot, Path(work, "before"))
        after = after or models.train(fitted, Path(work, "after"))

        from rasa_frames.adoption import replaying

        old, new = replaying.load(before), replaying.load(after)
        played += scripts.example_scripts(bot, old.domain)
        progress = tqdm(played, unit=" conversations", leave=False, disable=None)
        turns = [turn for script in progress for turn in replaying.turns(script, old, new)]
    _show(turns)
    if any(turn.changes for turn in turns):
        raise SystemExit(1)


def _show(turns: Sequence["Turn"]) -> None:
    for turn in (turn for turn in turns if turn.changes):
        click.secho(f"{turn.script.place}: {turn.script.title}", fg="yellow")
        click.echo(f"  > {turn.before.text}")
        for part, (old, new) in turn.changes.items():
            click.echo(f"  {part}: {old or 'none'} -> {new or 'none'}")
    for name, is_example in (("Turns of stories", False), ("NLU examples", True)):
        own = [turn for turn in turns if turn.script.is_example == is_example]
        click.echo(f"{name}: {sum(bool(turn.changes) for turn in own)} of {len(own)} changed.")
