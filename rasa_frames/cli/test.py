"""`rasa-frames test`."""

import asyncio
import logging
import warnings
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from rasa_frames.dialogues.conversations import ConversationFile, read_conversation_files
from rasa_frames.memory.settings import PARSE_KEY
from rasa_frames.safe_yaml import read_yaml

if TYPE_CHECKING:
    from rasa_frames.pipeline.options import Options
    from rasa_frames.pipeline.replay import Replay

_CONFIG = Path("config.yml")
_MISSES = ("asked", "astray")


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
@click.option("--language", help="Overrides the config.")
@click.option("--encoder", help="Overrides the config. `none` turns it off.")
@click.option("--repair", is_flag=True, help="After a miss, make the expected frame active.")
def command(
    files: tuple[Path, ...],
    model: Path | None,
    config: Path | None,
    repair: bool,
    **overrides: str | None,
) -> None:
    """Replay conversation FILES (or folders), and print each miss.

    A miss counts as asked if the turn was ambiguous, and otherwise as astray.
    Exits with 1 if a turn is missed, and with 2 if a file has a mistake.
    """
    given = {option: value for option, value in overrides.items() if value is not None}
    if model and (config or given):
        raise click.UsageError("--model brings its own config, which nothing overrides.")
    # Rasa says this of every domain that has a `from_entity` mapping.
    warnings.filterwarnings("ignore", "Slot auto-fill")
    try:
        loaded = read_conversation_files(files)
        entry = _component(config) if config else None
        replay_of = _in_bot(model) if model else _alone(entry, given)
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


def _play(replay: "Replay") -> Counter[str]:
    file, counts = replay.file, Counter[str]()
    for conversation in file.conversations:
        for result in replay.play(conversation):
            counts[result.verdict] += result.step.is_checked
            if result.faults:
                place = f"{file.path}:{result.step.line}: {conversation.name} ({result.verdict})"
                click.secho(place, fg="yellow" if result.verdict == "asked" else "red")
                for line in (f"> {result.step.text}", *result.faults, *_heard(result.parse_data)):
                    click.echo(f"  {line}")
    misses = ", ".join(f"{counts[kind]} {kind}" for kind in _MISSES)
    click.echo(f"{file.path}: {counts['right']} of {counts.total()} right, {misses}")
    return counts


def _heard(parsed: Mapping[str, Any]) -> Iterator[str]:
    entities = ", ".join(f"{e['entity']}={e['value']}" for e in parsed["entities"])
    heard = f"read as {parsed['intent']['name']}({entities})"
    told = parsed.get(PARSE_KEY)
    if not told:
        yield heard if parsed["text"].startswith("/") else f"{heard}; the tracker was not asked"
        return
    if told["kind"] == "ambiguous":
        sureness = f"doubt {told.get('doubt', told['confidence'])}"
    else:
        sureness = f"confidence {told['confidence']}"
    yield f"{heard}; {', '.join([sureness, *told.get('evidence', [])])}"
    if told.get("reference"):
        yield f"followed: {told['reference']}"
    if told.get("unexplained"):
        yield f"not understood: {', '.join(told['unexplained'])}"


def _alone(
    entry: Mapping[str, Any] | None, overrides: Mapping[str, str]
) -> Callable[[ConversationFile], "Replay"]:
    from rasa_frames.language.lexicon import read_cue_file
    from rasa_frames.pipeline import replay, trackers
    from rasa_frames.pipeline.domain_checks import settings_for
    from rasa_frames.pipeline.turns import TurnHandler

    networks: dict[str | None, Any] = {}

    def replay_of(file: ConversationFile) -> replay.Replay:
        has_own = "slots" in file.config or "tasks" in file.config
        if entry is None and not has_own and not _CONFIG.exists():
            raise file.error(
                1, f"the file has no `config` with `slots`, and there is no {_CONFIG}."
            )
        base = entry or ({} if has_own else _component(_CONFIG))
        options = _overridden(replay.file_options(file, base), overrides)
        cue_file = read_cue_file(Path(options.cues)) if options.cues else None
        lexicon = options.lexicon(cue_file, encoder=trackers.encoder_for(options))
        weights = Path(options.weights) if options.weights else None
        if options.tracker == "relational" and options.weights in networks:
            loaded = networks[options.weights].reading(lexicon)
        else:
            loaded = trackers.load(options.tracker, lexicon, weights)
            if options.tracker == "relational":
                networks[options.weights] = loaded
        domain = replay.practice_domain(options, file)
        handler = TurnHandler(options, domain, settings_for(options, domain), lexicon, loaded)
        return replay.Replay(file, domain, replay.parse_as_written(handler))

    return replay_of


def _overridden(options: "Options", overrides: Mapping[str, str]) -> "Options":
    from rasa_frames.pipeline.options import OptionError, read_options

    config = {**options.config, **overrides}
    if overrides.get("encoder") == "none":
        config["encoder"] = None
    if overrides.get("tracker", options.tracker) != options.tracker:
        # What the config's own tracker was made from is of no use to another.
        config |= {"weights": overrides.get("weights"), "corpus": None}
    try:
        return read_options(config)
    except OptionError as error:
        flags = " ".join(f"--{option} {value}" for option, value in overrides.items())
        raise ValueError(f"With {flags}: {error.problem}") from error


def _component(path: Path) -> Mapping[str, Any]:
    """The component's entry in a config.yml."""
    content = read_yaml(path)
    pipeline = content.get("pipeline") or [] if isinstance(content, dict) else None
    if not (isinstance(pipeline, list) and all(isinstance(entry, dict) for entry in pipeline)):
        raise ValueError(f"{path}: expected `pipeline`, a list of entries such as `- name: X`.")

    from rasa.shared.exceptions import RasaException
    from rasa.shared.utils.io import read_yaml as read_as_rasa

    from rasa_frames.pipeline.options import OptionError, read_options

    try:
        # Rasa's own reading fills in ${VARIABLES}.
        for entry in read_as_rasa(path.read_text("utf-8-sig")).get("pipeline") or []:
            if entry.get("name") == "rasa_frames.FrameTracker":
                read_options(entry)
                return entry
    except OptionError as error:
        raise ValueError(f"{path}: {error.problem}") from error
    except (RasaException, ValueError) as error:
        raise ValueError(f"{path}: {error}") from error
    raise ValueError(f"{path}: the pipeline has no rasa_frames.FrameTracker.")


def _in_bot(model: Path) -> Callable[[ConversationFile], "Replay"]:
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
