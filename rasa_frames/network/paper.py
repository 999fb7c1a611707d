"""The frame tracker of Schulz, Zumer, El Asri and Sharma 2017 (arXiv:1706.01690)."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict
from pathlib import Path

import tensorflow as tf
from tensorflow import keras

from rasa_frames.memory.frame import Frame
from rasa_frames.network.paper_frame_zero import predictions
from rasa_frames.network.paper_inputs import SIGNATURE, Batch, encode
from rasa_frames.network.paper_model import PaperNetwork, Tensors
from rasa_frames.network.paper_text import Dictionaries
from rasa_frames.network.paper_training import error_rate, fit
from rasa_frames.network.weights import assign_weights, read_weights, save_weights
from rasa_frames.reading.turn import Turn
from rasa_frames.tracking.tracker import Example, Prediction

KIND = "paper"
BATCH_SIZE = 128


class PaperTracker:
    def __init__(self, known: Dictionaries, lesion: str | None = None) -> None:
        """An untrained tracker: use `train` or `load`."""
        self._known, self._lesion = known, lesion
        self._network = PaperNetwork(known)
        self._run = tf.function(self._probabilities, input_signature=[SIGNATURE], autograph=False)
        # This makes the weights and traces the graph, so that no user's turn waits for either.
        self.predict([Turn("", (), (Frame("", 1),), 0)])

    @classmethod
    def train(
        cls,
        training: Sequence[Example],
        validation: Sequence[Example],
        *,
        seed: int = 0,
        progress: bool = True,
        lesion: str | None = None,
    ) -> "PaperTracker":
        """Without validation examples, the training error decides when to stop.

        `lesion` removes an input: full_acts, only_acts, frames, text, h_c, h_d, f_n, S_L or f_c.
        """
        if not training:
            raise ValueError("The `paper` tracker needs at least one labelled turn to train on.")
        keras.utils.set_random_seed(seed)
        tracker = cls(Dictionaries.of([example.turn for example in training]), lesion)
        checked = sorted(validation or training, key=lambda example: len(example.turn.text))
        batches = list(tracker._batches([example.turn for example in checked]))
        fit(
            tracker._network,
            training,
            tracker._encode,
            lambda: error_rate(checked, tracker._predict(batches)),
            seed,
            progress,
        )
        return tracker

    @classmethod
    def load(cls, path: Path | str) -> "PaperTracker":
        meta, arrays = read_weights(Path(path), KIND)
        tracker = cls(Dictionaries(**meta["dictionaries"]), meta["lesion"])
        assign_weights(tracker._network, arrays, Path(path))
        return tracker

    def save(self, path: Path | str) -> None:
        meta = {"dictionaries": asdict(self._known), "lesion": self._lesion}
        save_weights(Path(path), self._network, KIND, meta)

    def predict(self, turns: Sequence[Turn]) -> list[Prediction]:
        return self._predict(self._batches(turns))

    def _encode(self, turns: Sequence[Turn]) -> Batch:
        return encode(turns, self._known, self._lesion)

    def _batches(self, turns: Sequence[Turn]) -> Iterator[tuple[Sequence[Turn], Batch]]:
        for start in range(0, len(turns), BATCH_SIZE):
            group = turns[start : start + BATCH_SIZE]
            yield group, self._encode(group)

    def _predict(self, batches: Iterable[tuple[Sequence[Turn], Batch]]) -> list[Prediction]:
        result = []
        for turns, batch in batches:
            outputs = {name: output.numpy() for name, output in self._run(batch).items()}
            result += predictions(turns, outputs)
        return result

    def _probabilities(self, batch: Tensors) -> Tensors:
        logits = self._network(batch)
        return {
            "triples": tf.nn.softmax(logits["triples"]),
            "acts": tf.sigmoid(logits["acts"]),
            "silent": tf.sigmoid(logits["silent"]),
        }
