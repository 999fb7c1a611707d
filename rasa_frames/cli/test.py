"""`rasa-frames test`."""

import warnings
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from rasa_frames.cli.errors import InputError
from rasa_frames.dialogues.conversations import ConversationFile, read_conversation_files
from rasa_frames.inspection.grounds import read_grounds
from rasa_frames.inspection.text import printable

if TYPE_CHECKING:
    from rasa_frames.pipeline.replay import Replay

_MISSES = ("asked", "astray")


@click.command("test")
@click.argument("files", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option(
    "--model",
    type=click.Path(exists=True, path_type=Path),
    help="A trained bot, or a folder of them. Its own NLU reads the text.",
)
@click.option(
    "--config",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="The config.yml for files without a `config`.  [default: ./config.yml]",
)
@click.option(
    "--domain",
    type=click.Path(exists=True, path_type=Path),
    help="The bot's slot mappings.  [default for a recorded file: the domain beside the config]",
)
@click.option("--tracker", type=click.Choice(["relational", "rules"]), help="Overrides the config.")
@click.option(
    "--weights", type=click.Path(exists=True, dir_okay=False), help="Overrides the config."
)
@click.option("--language", help="Overrides the config.")
@click.option("--encoder", help="Overrides the config. `none` turns it off.")
@click.option("--repair", is_flag=True, help="After a miss, make the expected frame active.")
def command(
    files: tuple[Path, ...],
    model: Path | None,
    config: Path | None,
    domain: Path | None,
    repair: bool,
    **overrides: str | None,
) -> None:
    """Replay conversation FILES (or folders), and print each miss.

    A miss counts as asked if the turn was ambiguous, and otherwise as astray.
    Exits with 1 if a turn is missed, and with 2 if a file has a mistake.
    """
    given = {option: value for option, value in overrides.items() if value is not None}
    if model and (config or domain or given):
        raise click.UsageError("--model brings its own config, which nothing overrides.")
    # Rasa says this of every domain that has a `from_entity` mapping.
    warnings.filterwarnings("ignore", "Slot auto-fill")
    try:
        loaded = read_conversation_files(files)
        replay_of = _set_up(model, config, domain, given)
        total = sum(
            (_play(replace(replay_of(file), repair=repair)) for file in loaded), Counter[str]()
        )
    except ValueError as error:
        raise InputError(str(error)) from error
    right, checked = total["right"], total.total()
    if not checked:
        raise InputError("No turn has an expectation (event, active, referenced or slots).")
    misses = (f"{total[kind]} {kind} ({total[kind] / checked:.1%})" for kind in _MISSES)
    click.echo(
        f"{right} of {checked} checked turns right ({right / checked:.1%}), {', '.join(misses)}"
    )
    if right < checked:
        raise SystemExit(1)


def _set_up(
    place: Path | None, config: Path | None, domain: Path | None, overrides: Mapping[str, str]
) -> Callable[[ConversationFile], "Replay"]:
    """Checks the files first, since TensorFlow takes many seconds to load."""
    from rasa_frames.pipeline.bot_files import latest_model, read_component

    if config:
        read_component(config)
    model = latest_model(place) if place else None
    if place and model is None:
        raise ValueError(f"Cannot load the model {place}: the folder holds no .tar.gz file.")

    from rasa_frames.pipeline.replay_setup import Alone, in_bot

    return in_bot(model) if model else Alone(config, domain, overrides, _note)


def _play(replay: "Replay") -> Counter[str]:
    file, counts = replay.file, Counter[str]()
    for conversation in file.conversations:
        for result in replay.play(conversation):
            counts[result.verdict] += result.step.is_checked
            if result.faults:
                place = f"{file.path}:{result.step.line}: {conversation.name} ({result.verdict})"
                click.secho(printable(place), fg="yellow" if result.verdict == "asked" else "red")
                for line in (f"> {result.step.text}", *result.faults, *_heard(result.parse_data)):
                    click.echo(f"  {printable(line)}")
    misses = ", ".join(f"{counts[kind]} {kind}" for kind in _MISSES)
    click.echo(f"{file.path}: {counts['right']} of {counts.total()} right, {misses}")
    return counts


def _heard(parsed: Mapping[str, Any]) -> Iterator[str]:
    entities = ", ".join(f"{e['entity']}={e['value']}" for e in parsed["entities"])
    heard = f"read as {parsed['intent']['name']}({entities})"
    if grounds := read_grounds(parsed):
        yield f"{heard}; {grounds.sureness}"
        yield from (f"{name}: {reason}" for name, reason in grounds.reasons.items())
    else:
        yield heard if parsed["text"].startswith("/") else f"{heard}; tracker not asked"


def _note(text: str) -> None:
    click.secho(text, dim=True, err=True)
