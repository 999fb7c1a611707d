"""`rasa-frames test`."""

import asyncio
import logging
import warnings
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from rasa_frames.dialogues.conversations import ConversationFile, read_conversation_files
from rasa_frames.memory.settings import PARSE_KEY


class InputError(click.ClickException):
    """Exits with 2, since 1 means that a turn was missed."""

    exit_code = 2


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
@click.option("--tracker", type=click.Choice(["relational", "rules"]), help="Overrides the config.")
@click.option(
    "--weights", type=click.Path(exists=True, dir_okay=False), help="Overrides the config."
)
def command(
    files: tuple[Path, ...],
    model: Path | None,
    config: Path | None,
    tracker: str | None,
    weights: str | None,
) -> None:
    """Replay conversation FILES (or folders), and print each miss.

    Exits with 1 if a turn is missed, and with 2 if a file has a mistake.
    """
    if model and (config or tracker or weights):
        raise click.UsageError("--model brings its own config, tracker and weights.")
    # Rasa says this of every domain that has a `from_entity` mapping.
    warnings.filterwarnings("ignore", "Slot auto-fill")
    try:
        loaded = read_conversation_files(files)
        replay_of = _in_bot(model) if model else _alone(config, tracker, weights)
        counts = [_play(replay_of(file)) for file in loaded]
    except ValueError as error:
        raise InputError(str(error)) from error
    right, checked = map(sum, zip(*counts, strict=True))
    if not checked:
        raise InputError("No turn has an expectation (event, active, referenced or slots).")
    click.echo(f"{right} of {checked} checked turns right ({right / checked:.1%})")
    if right < checked:
        raise SystemExit(1)


def _play(replay: Any) -> tuple[int, int]:
    file, right, checked = replay.file, 0, 0
    for conversation in file.conversations:
        for result in replay.play(conversation):
            checked += result.step.is_checked
            right += result.step.is_checked and not result.faults
            if result.faults:
                click.secho(f"{file.path}:{result.step.line}: {conversation.name}", fg="red")
                click.echo(f"  > {result.step.text}")
                click.echo("\n".join(f"  {line}" for line in [*result.faults, _heard(result)]))
    click.echo(f"{file.path}: {right} of {checked}")
    return right, checked


def _heard(result: Any) -> str:
    parsed = result.parse_data
    entities = ", ".join(f"{e['entity']}={e['value']}" for e in parsed["entities"])
    heard = f"read as {parsed['intent']['name']}({entities})"
    if told := parsed.get(PARSE_KEY):
        heard += "; " + ", ".join([f"confidence {told['confidence']}", *told.get("evidence", [])])
    return heard


def _alone(
    config: Path | None, tracker: str | None, weights: str | None
) -> Callable[[ConversationFile], Any]:
    from rasa_frames.language.lexicon import read_cue_file
    from rasa_frames.pipeline import replay, trackers
    from rasa_frames.pipeline.domain_checks import settings_for
    from rasa_frames.pipeline.turns import TurnHandler

    def replay_of(file: ConversationFile) -> replay.Replay:
        has_own = "slots" in file.config or "tasks" in file.config
        options = replay.file_options(
            file, {} if has_own and not config else _component(config, file)
        )
        options = replace(
            options, tracker=tracker or options.tracker, weights=weights or options.weights
        )
        lexicon = options.lexicon(read_cue_file(Path(options.cues)) if options.cues else None)
        loaded = trackers.load(
            options.tracker, lexicon, Path(options.weights) if options.weights else None
        )
        domain = replay.practice_domain(options, file)
        handler = TurnHandler(options, domain, settings_for(options, domain), lexicon, loaded)
        return replay.Replay(file, domain, replay.parse_as_written(handler))

    return replay_of


def _component(config: Path | None, file: ConversationFile) -> dict[str, Any]:
    from rasa.shared.utils.io import read_config_file

    path = config or Path("config.yml")
    pipeline = read_config_file(path).get("pipeline") or [] if path.exists() else []
    for entry in pipeline:
        if entry.get("name") == "rasa_frames.FrameTracker":
            return entry
    raise file.error(1, f"the file has no `config` with `slots`, and {path} has no FrameTracker.")


def _in_bot(model: Path) -> Callable[[ConversationFile], Any]:
    from rasa.core.agent import Agent
    from rasa.core.channels.channel import UserMessage
    from rasa.shared.exceptions import RasaException
    from rasa.utils.log_utils import configure_structlog

    from rasa_frames.memory.settings import STORE_SLOT
    from rasa_frames.pipeline.replay import Replay

    configure_structlog(logging.WARNING)
    try:
        agent = Agent.load(model)
    except (RasaException, OSError) as error:
        raise InputError(f"Cannot load the model {model}: {error}") from error
    if not any(slot.name == STORE_SLOT for slot in agent.domain.slots):
        raise InputError(
            f"The model {model} has no slot `frames`: train the whole bot, with the plugin."
        )

    def parse(step: Any, tracker: Any) -> dict[str, Any]:
        return asyncio.run(agent.processor.parse_message(UserMessage(step.text), tracker))

    return lambda file: Replay(file, agent.domain, parse)
