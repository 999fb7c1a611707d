"""The tracker for each fold. A trained one is kept, so that no fold is trained twice."""

import hashlib
import json
import time
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from rasa_frames.dialogues.corpus import Dialogue, split_for_validation
from rasa_frames.evaluation.options import EvaluationError, Options
from rasa_frames.tracking.tracker import Example, Tracker


class FoldTrackers:
    """Networks are imported only when asked for: TensorFlow takes seconds to load."""

    def __init__(
        self, corpus: Sequence[Dialogue], options: Options, folder: Path, progress: bool
    ) -> None:
        self._corpus, self._options = corpus, options
        self._folder, self._progress = folder, progress

    def get(self, fold: int, lesion: str | None = None) -> tuple[Tracker, float | None]:
        """A tracker that has not seen the fold, and the CPU seconds that its training took."""
        if self._options.tracker not in ("paper", "relational"):
            return self._untrained, None
        from rasa_frames.network.weights import WeightsError

        path = self._path(fold, lesion)
        if not path.exists():
            return self._train(fold, lesion, path)
        try:
            tracker = self._network().load(path)
        except WeightsError as error:
            raise EvaluationError(f"{error} Delete it to train the fold again.") from error
        note = path.with_suffix(".json")
        return tracker, json.loads(note.read_text())["cpu_seconds"] if note.exists() else None

    def _train(self, fold: int, lesion: str | None, path: Path) -> tuple[Tracker, float]:
        others = [dialogue for dialogue in self._corpus if dialogue.fold != fold]
        if not others:
            raise EvaluationError(f"The corpus has nothing to train on outside fold {fold}.")
        training, validation = split_for_validation(others, self._options.seed)
        started = time.process_time()
        tracker = self._network().train(
            self._examples(training),
            self._examples(validation),
            seed=self._options.seed,
            progress=self._progress,
            **({"lesion": lesion} if lesion else {}),
        )
        seconds = time.process_time() - started
        path.parent.mkdir(parents=True, exist_ok=True)
        # The weights come last and appear at once: they are what marks a fold as finished.
        path.with_suffix(".json").write_text(json.dumps({"cpu_seconds": seconds}))
        tracker.save(path)
        return tracker, seconds

    def _examples(self, dialogues: Sequence[Dialogue]) -> list[Example]:
        return [
            example
            for condition in self._conditions
            for dialogue in dialogues
            for example in dialogue.examples(bot_conditions=condition == "bot")
        ]

    @property
    def _conditions(self) -> tuple[str, ...]:
        if self._options.tracker == "relational":
            return ("normal", "bot")
        return ("bot",) if self._options.bot_conditions else ("normal",)

    def _path(self, fold: int, lesion: str | None) -> Path:
        """Named for all that training depends on, so that runs can share a folder."""
        options = self._options
        run = "-".join([options.tracker, *self._conditions, f"seed{options.seed}", self._digest])
        return self._folder / run / f"fold{fold}{f'-without-{lesion}' if lesion else ''}.npz"

    @cached_property
    def _digest(self) -> str:
        content = [
            (one.user, one.transcript, [example.answer.active for example in one.examples()])
            for one in self._corpus
        ]
        return hashlib.sha256(json.dumps(content).encode()).hexdigest()[:8]

    def _network(self) -> Any:
        if self._options.tracker == "paper":
            from rasa_frames.network.paper import PaperTracker

            return PaperTracker
        from rasa_frames.network.relational import RelationalTracker

        return RelationalTracker

    @cached_property
    def _untrained(self) -> Tracker:
        if self._options.tracker == "shipped":
            return self._network().shipped()
        from rasa_frames.tracking.baselines import RulesTracker, StayTracker

        return StayTracker() if self._options.tracker == "stay" else RulesTracker()
