"""Sets up the replay of a file for `rasa-frames test`. Raises ValueError for bad input."""

import asyncio
import logging
from collections.abc import Callable, Mapping
from functools import cached_property
from pathlib import Path
from typing import Any

from rasa.core.channels.channel import UserMessage
from rasa.shared.core.domain import Domain
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.exceptions import RasaException
from rasa.utils.log_utils import configure_structlog

from rasa_frames.dialogues.conversations import ConversationFile
from rasa_frames.dialogues.steps import UserStep
from rasa_frames.language.lexicon import read_cue_file
from rasa_frames.pipeline import trackers
from rasa_frames.pipeline.bot_files import (
    latest_model,
    load_agent,
    load_handler,
    read_component,
    read_domain,
)
from rasa_frames.pipeline.domain_checks import settings_for
from rasa_frames.pipeline.menus.payloads import with_payloads
from rasa_frames.pipeline.options import OptionError, Options, read_options
from rasa_frames.pipeline.replay import Replay, file_options, parse_as_written, practice_domain
from rasa_frames.pipeline.turns import TurnHandler

_CONFIG = Path("config.yml")


class Alone:
    """Replays through the component alone, with the files' own intents and entities."""

    def __init__(
        self,
        config: Path | None,
        domain: Path | None,
        overrides: Mapping[str, str],
        note: Callable[[str], None],
    ) -> None:
        self._entry = read_component(config) if config else None
        self._config, self._domain, self._overrides = config or _CONFIG, domain, overrides
        self._note = note
        self._networks: dict[str | None, Any] = {}

    def __call__(self, file: ConversationFile) -> Replay:
        options = _overridden(file_options(file, self._base(file)), self._overrides)
        is_bots_own = file.recorded and not (file.config or self._overrides or self._domain)
        handler = self._trained if is_bots_own else None
        handler = handler or self._handler(options, file)
        return Replay(file, handler.domain, parse_as_written(handler))

    def _base(self, file: ConversationFile) -> Mapping[str, Any]:
        if self._entry or "slots" in file.config or "tasks" in file.config:
            return self._entry or {}
        if not _CONFIG.exists():
            cause = f"the file has no `config` with `slots`, and there is no {_CONFIG}."
            raise file.error(1, cause)
        return read_component(_CONFIG)

    def _handler(self, options: Options, file: ConversationFile) -> TurnHandler:
        cue_file = read_cue_file(Path(options.cues)) if options.cues else None
        lexicon = options.lexicon(cue_file, encoder=trackers.encoder_for(options))
        weights = Path(options.weights) if options.weights else None
        if options.tracker == "relational" and options.weights in self._networks:
            loaded = self._networks[options.weights].reading(lexicon)
        else:
            loaded = trackers.load(options.tracker, lexicon, weights)
            if options.tracker == "relational":
                self._networks[options.weights] = loaded
        bot = self._bot if file.recorded or self._domain else None
        try:
            domain = practice_domain(options, file, bot)
            domain = domain if domain is bot else with_payloads(domain, file)
            return TurnHandler(options, domain, settings_for(options, domain), lexicon, loaded)
        except RasaException as error:
            raise ValueError(f"{file.path}: {error}") from error

    @cached_property
    def _bot(self) -> Domain | None:
        beside = (self._config.with_name(name) for name in ("domain.yml", "domain"))
        path = self._domain or next((path for path in beside if path.exists()), None)
        if path is None:
            self._note(
                f"With no domain beside {self._config}, an entity fills the slot of its name."
            )
        return read_domain(path) if path else None

    @cached_property
    def _trained(self) -> TurnHandler | None:
        """Lessons, synonyms and the rules that start forms are only in a model."""
        model = latest_model(self._config.with_name("models"))
        if model is None:
            return None
        self._note(f"Recorded files run on the component in {model}, as it was trained.")
        return load_handler(model)


def _overridden(options: Options, overrides: Mapping[str, str]) -> Options:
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


def in_bot(model: Path) -> Callable[[ConversationFile], Replay]:
    """Replays through a trained bot, whose own NLU reads the text."""
    configure_structlog(logging.WARNING)
    agent = load_agent(model)

    def parse(step: UserStep, tracker: DialogueStateTracker) -> dict[str, Any]:
        return asyncio.run(agent.processor.parse_message(UserMessage(step.text), tracker))

    return lambda file: Replay(file, agent.domain, parse)
