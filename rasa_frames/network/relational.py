"""The default tracker: a network that weighs evidence which names no domain."""

import copy
import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random

import tensorflow as tf
from tensorflow import keras

from rasa_frames.evidence import Evidence, gather
from rasa_frames.language.lexicon import Lexicon, english
from rasa_frames.memory.frame import Frame
from rasa_frames.network.relational_forward import Forward
from rasa_frames.network.relational_inputs import (
    Arrays,
    Names,
    encode,
    evidence_names,
    is_released,
    pad,
    typed,
)
from rasa_frames.network.relational_model import RelationalNetwork
from rasa_frames.network.relational_training import Regime, fit, prepare, unspelt
from rasa_frames.network.relational_variants import contrast, reworded
from rasa_frames.network.weights import WeightsError, assign_weights, read_weights, save_weights
from rasa_frames.reading.reading import read
from rasa_frames.reading.turn import Act, Argument, Turn
from rasa_frames.tracking.tracker import Example, Lesson, Prediction

KIND = "relational"
SHIPPED = Path(__file__).with_name("relational.npz")
_SHIPPED_IN_FORMAT_1 = "cdac8a73a1cbc6e06bb303a1c7638fe606af8dc8a73b472d9388bdf78850a547"
"""A model that holds these weights was taught nothing, so it takes today's."""

PRETRAINING = Regime(
    epochs=8, rate=4e-3, batch_size=128, unit_dropout=0.1, anchor=0.02, averaged=0.1
)
ADAPTING = Regime(
    epochs=12, rate=4e-3, batch_size=64, unit_dropout=0.4, triple_weight=1, anchor=0.1, averaged=0.2
)
"""A corpus is small and its labels disagree, so learning them by heart must be hard."""
TEACHING = Regime(epochs=5, rate=1.5e-3, batch_size=48, word_dropout=False)
"""The words are what a bot teaches, so none may be dropped."""


class RelationalTracker:
    def __init__(
        self, lexicon: Lexicon | None = None, names: Names | None = None, taught: Sequence[str] = ()
    ) -> None:
        """An untrained tracker: use `shipped`, `load` or `pretrain`."""
        self.lexicon, self.taught = (lexicon or english()).knowing(taught), tuple(taught)
        self.names = names or evidence_names()
        self.network = RelationalNetwork(self.names["frames"])
        acts = (Act("inform", (Argument("slot", "value"),)),)
        turn = Turn("not the 2nd one", acts, (Frame("", 1, constraints={"slot": "other"}),), 0)
        sample = pad([encode(gather(read(turn, self.lexicon)), self.names)])
        # Keras makes the weights at the first call.
        self.network({name: tf.constant(array) for name, array in typed(sample).items()})
        self._forward = Forward(self.network)

    @classmethod
    def shipped(cls, lexicon: Lexicon | None = None) -> "RelationalTracker":
        return cls.load(SHIPPED, lexicon)

    @classmethod
    def load(cls, path: Path | str, lexicon: Lexicon | None = None) -> "RelationalTracker":
        meta, arrays = read_weights(Path(path), KIND)
        if hashlib.sha256(Path(path).read_bytes()).hexdigest() == _SHIPPED_IN_FORMAT_1:
            meta, arrays = read_weights(SHIPPED, KIND)
        names = meta.get("inputs", {})
        known = evidence_names(as_released="frames" in names and is_released(names))
        if not all(names.get(part) and set(names[part]) <= set(known[part]) for part in known):
            raise WeightsError(f"The weights file {path} was trained on other evidence.")
        tracker = cls(lexicon, names, meta.get("taught", ()))
        assign_weights(tracker.network, arrays, Path(path))
        return tracker

    def save(self, path: Path | str) -> None:
        save_weights(Path(path), self.network, KIND, {"inputs": self.names, "taught": self.taught})

    def reading(self, lexicon: Lexicon) -> "RelationalTracker":
        """The same network, with another bot's words."""
        other = copy.copy(self)
        other.lexicon = lexicon.knowing(self.taught)
        return other

    @classmethod
    def pretrain(
        cls, lessons: Iterable[Lesson], *, epochs: int, seed: int, progress: bool = True
    ) -> "RelationalTracker":
        """Trains from nothing."""
        keras.utils.set_random_seed(seed)
        tracker = cls()
        turns = unspelt(prepare(lessons, tracker.names, progress), tracker.names, seed)
        fit(
            tracker.network,
            turns,
            replace(PRETRAINING, epochs=epochs),
            seed=seed,
            progress=progress,
        )
        return tracker

    @classmethod
    def train(
        cls,
        training: Sequence[Example],
        validation: Sequence[Example],
        *,
        seed: int = 0,
        progress: bool = True,
    ) -> "RelationalTracker":
        """Adapts the shipped weights to a corpus. No epoch is picked, so both parts train."""
        tracker = cls.shipped()
        lessons = (Lesson(example, tracker.lexicon) for example in (*training, *validation))
        fit(
            tracker.network, prepare(lessons, tracker.names), ADAPTING, seed=seed, progress=progress
        )
        return tracker

    def fine_tune(self, lessons: Sequence[Lesson], rehearsal: Iterable[Lesson]) -> None:
        """Learns a bot's own turns among others, which keep the general skill alive."""
        self.taught = tuple(sorted({*self.taught, *_new_words(lessons)}))
        self.lexicon = self.lexicon.knowing(self.taught)
        known = [replace(one, lexicon=one.lexicon.knowing(self.taught)) for one in lessons]
        general, own = prepare(rehearsal, self.names), prepare(known, self.names)
        repeats = min(60, max(1, len(general) // (3 * len(own))))
        random, turns = Random(0), list[Arrays]()
        for turn in own:
            variants = reworded(turn, self.taught, general, self.names, repeats, random)
            turns += [turn] * (repeats - len(variants) // 2) + variants
        turns += [other for turn in turns for other in contrast(turn, self.taught, self._forward)]
        fit(self.network, general + turns, TEACHING, seed=0, progress=False)
        self._forward.refresh()

    def predict(self, turns: Sequence[Turn]) -> list[Prediction]:
        gathered = (gather(read(turn, self.lexicon)) for turn in turns)
        return [_prediction(one, self._forward(encode(one, self.names))) for one in gathered]


def _new_words(lessons: Sequence[Lesson]) -> set[str]:
    """Those of a phrase that nothing explained, in turns that still go to one frame."""
    words: dict[bool, set[str]] = {True: set(), False: set()}
    for lesson in lessons:
        reading = read(lesson.example.turn, lesson.lexicon)
        parts = (part for reference in reading.references for part in reference.parts)
        places = [at for part in parts for at in (*part.unexplained, part.head) if at is not None]
        words[lesson.example.answer.doubt].update(reading.sentence[at].word for at in places)
    return words[False] - words[True]


def _prediction(evidence: Evidence, outputs: Arrays) -> Prediction:
    def new_last(row: list[float]) -> list[float]:
        return [*row[1:], row[0]]

    return Prediction(
        new_last(outputs["active"].tolist()),
        [new_last(row) for row in outputs["triples"].tolist()],
        [new_last(row) for row in outputs["acts"].tolist()],
        bases=outputs["bases"].tolist(),
        doubt=float(outputs["doubt"]),
        about=outputs["about"].tolist(),
        sets=outputs["sets"].tolist(),
        reading=evidence.reading,
        about_confidence=_chance_of_set(outputs) if "shares" in outputs else 1.0,
    )


def _chance_of_set(outputs: Arrays) -> float:
    agrees = 1 - abs(outputs["members"] - (outputs["about"] > 0.5))
    return float(outputs["shares"] @ agrees.prod(-1))
