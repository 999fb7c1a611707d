"""Trains and loads the tracker that the options name. TensorFlow is imported only if needed."""

import logging
import shutil
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from rasa.shared.core.domain import Domain

from rasa_frames.dialogues.conversations import read_conversation_files
from rasa_frames.dialogues.corpus import read_corpus, split_for_validation
from rasa_frames.language.lexicon import Lexicon
from rasa_frames.network.encoder import Encoder
from rasa_frames.pipeline.curriculum import curriculum
from rasa_frames.pipeline.options import Options
from rasa_frames.pipeline.teaching import lessons
from rasa_frames.tracking.baselines import RulesTracker
from rasa_frames.tracking.tracker import Tracker

logger = logging.getLogger(__name__)

REHEARSED_DIALOGUES = 300
"""The dialogues that fine-tuning mixes in, so that the network keeps its general skill."""


def load(name: str, lexicon: Lexicon, weights: Path | None = None) -> Tracker:
    if name == "rules":
        return RulesTracker(lexicon)
    if name == "paper":
        from rasa_frames.network.paper import PaperTracker

        if weights is None:
            raise ValueError("`tracker: paper` ships no weights: use a trained bot or `weights`.")
        return PaperTracker.load(weights)
    from rasa_frames.network.relational import SHIPPED, RelationalTracker

    return RelationalTracker.load(weights or SHIPPED, lexicon)


def encoder_for(options: Options) -> Encoder | None:
    """The encoder that `rasa train` would put into the model, for use without one."""
    return built_encoder(options.encoder, options.language) if options.encoder else None


@cache
def built_encoder(name: str, language: str) -> Encoder:
    with TemporaryDirectory() as folder:
        return Encoder.build(name, language, Path(folder))


def train(
    options: Options,
    cue_file: Mapping[str, Any] | None,
    synonyms: Mapping[str, Any],
    domain: Domain | None,
    out: Path,
    encoder: Encoder | None = None,
) -> None:
    """Writes the weights that travel in the model archive."""
    if options.tracker == "rules":
        return
    from rasa_frames.network.paper import PaperTracker
    from rasa_frames.network.relational import SHIPPED, RelationalTracker

    start = Path(options.weights) if options.weights else SHIPPED
    if not (options.conversations or options.corpus):
        if options.weights:
            load(options.tracker, options.lexicon(), start)
        shutil.copyfile(start, out)
        return
    files = read_conversation_files(options.conversations)
    guide = RelationalTracker.load(start)
    taught = lessons(files, options, cue_file, synonyms, domain, guide, encoder)
    logger.info("Teaching the frame tracker %s turns of conversation files.", len(taught))
    if options.tracker == "relational":
        rehearsal = curriculum(REHEARSED_DIALOGUES, seed=1, languages={"en", options.language})
        guide.fine_tune(taught, rehearsal)
        guide.save(out)
        return
    training, validation = split_for_validation(
        read_corpus(options.corpus) if options.corpus else []
    )
    PaperTracker.train(
        [lesson.example for lesson in taught]
        + [example for dialogue in training for example in dialogue.examples(bot_conditions=True)],
        [example for dialogue in validation for example in dialogue.examples(bot_conditions=True)],
    ).save(out)
