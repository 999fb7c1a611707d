"""The graph component behind `rasa_frames.FrameTracker`."""

import hashlib
import json
import logging
from functools import partial
from pathlib import Path
from typing import Any

from rasa.engine.graph import ExecutionContext, GraphComponent
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.shared.core.domain import Domain
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.exceptions import InvalidConfigException
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from rasa_frames.dialogues.conversations import conversation_paths
from rasa_frames.language.lexicon import read_cue_file
from rasa_frames.memory.settings import STORE_SLOT
from rasa_frames.network import encoder_source
from rasa_frames.network.encoder import PROBES, Encoder
from rasa_frames.pipeline import trackers
from rasa_frames.pipeline.domain_checks import settings_for
from rasa_frames.pipeline.options import Options, read_options
from rasa_frames.pipeline.starters import read_starters
from rasa_frames.pipeline.turns import TurnHandler, unset_event
from rasa_frames.pipeline.weights_cache import train_once

logger = logging.getLogger(__name__)

register = DefaultV1Recipe.register(
    DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER, is_trainable=True
)

FORMAT = 1
_WORDS, _WEIGHTS, _ENCODER = "words.json", "weights.npz", "encoder"
_PACKAGE = Path(__file__).parent.parent


class FrameComponent(GraphComponent):
    """Holds no conversation state: all of that is in Rasa's tracker."""

    def __init__(
        self,
        options: Options,
        storage: ModelStorage,
        resource: Resource,
        handler: TurnHandler | None = None,
    ) -> None:
        self._options, self._storage, self._resource = options, storage, resource
        self.handler = handler

    @classmethod
    def create(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> "FrameComponent":
        return cls(read_options(config), model_storage, resource)

    @classmethod
    def fingerprint_addon(cls, config: dict[str, Any]) -> str | None:
        """Rasa retrains only when this changes. It runs first, so errors come early."""
        if config.keys() == {"output"}:
            # Rasa asks again for a node that it takes from its cache, with no options.
            return None
        options = read_options(config)
        digest = hashlib.sha256()
        own = [_PACKAGE / "__init__.py", *sorted(_PACKAGE.glob("network/*.npz"))]
        named = [Path(path) for path in (options.corpus, options.weights, options.cues) if path]
        try:
            if options.encoder:
                named += [PROBES, *encoder_source.find(options.encoder).files]
            for path in [*own, *named, *conversation_paths(options.conversations)]:
                digest.update(hashlib.sha256(path.read_bytes()).digest())
        except (OSError, ValueError) as error:
            raise InvalidConfigException(f"rasa_frames.FrameTracker: {error}") from error
        return digest.hexdigest()

    def train(self, training_data: TrainingData) -> Resource:
        options, domain = self._options, _domain(self._storage)
        if domain is not None:
            settings_for(options, domain)
        try:
            cue_file = read_cue_file(Path(options.cues)) if options.cues else None
            words = {"cues": cue_file, "synonyms": training_data.entity_synonyms}
            with self._storage.write_to(self._resource) as folder:
                (folder / _WORDS).write_text(json.dumps({"format": FORMAT, **words}))
                out, encoder = folder / _WEIGHTS, None
                if options.encoder:
                    encoder = Encoder.build(options.encoder, options.language, folder / _ENCODER)
                train = partial(
                    trackers.train, options, cue_file, words["synonyms"], domain, out, encoder
                )
                if options.conversations or options.corpus:
                    files = self.fingerprint_addon(dict(options.config))
                    slots = domain.as_dict().get("slots") if domain else None
                    train_once([files, options.config, words, slots], out, train)
                else:
                    train()
        except ValueError as error:
            raise InvalidConfigException(f"rasa_frames.FrameTracker: {error}") from error
        return self._resource

    @classmethod
    def load(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
        **kwargs: Any,
    ) -> "FrameComponent":
        options, domain = read_options(config), _domain(model_storage)
        if domain is None or execution_context.is_finetuning:
            return cls(options, model_storage, resource)
        settings = settings_for(options, domain)
        try:
            with model_storage.read_from(resource) as folder:
                words = json.loads((folder / _WORDS).read_bytes())
                encoder = Encoder.load(folder / _ENCODER) if options.encoder else None
                lexicon = options.lexicon(words["cues"], words["synonyms"], encoder)
                tracker = trackers.load(options.tracker, lexicon, folder / _WEIGHTS)
        except (OSError, ValueError) as error:
            raise InvalidConfigException(f"rasa_frames.FrameTracker: {error}") from error
        starters = read_starters(execution_context.graph_schema, model_storage, domain)
        handler = TurnHandler(options, domain, settings, lexicon, tracker, starters=starters)
        return cls(options, model_storage, resource, handler)

    def process(self, messages: list[Message], tracker: DialogueStateTracker) -> list[Message]:
        # `/model/parse` and `rasa test nlu` pass a tracker without slots.
        if self.handler is None or not tracker or STORE_SLOT not in tracker.slots.keys():  # noqa: SIM118
            return messages
        for message in messages:
            try:
                self.handler.handle(message, tracker)
            except Exception:
                # Raising would cost the user the reply, on this turn and maybe on every later one.
                logger.exception("Frame tracking failed. The turn goes on without it.")
                unset_event(tracker)
        return messages


def _domain(storage: ModelStorage) -> Domain | None:
    """Asking the graph for the domain would break `rasa train nlu`, which has none."""
    try:
        with storage.read_from(Resource("domain_provider")) as folder:
            return Domain.from_path(folder)
    except ValueError:
        return None
