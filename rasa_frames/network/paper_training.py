"""The paper's training protocol: Adam on the sum of both losses, with early stopping."""

from collections.abc import Callable, Sequence
from itertools import count

import numpy as np
import tensorflow as tf
from tensorflow import keras
from tqdm import tqdm

from rasa_frames.network.paper_frame_zero import targets
from rasa_frames.network.paper_inputs import SIGNATURE, Batch, shuffle_pairs
from rasa_frames.network.paper_model import NEVER, PaperNetwork, Tensors
from rasa_frames.reading.turn import Turn
from rasa_frames.tracking.tracker import Example, Prediction, best

LEARNING_RATE = 1e-3
PATIENCE = 10
BATCH_SIZE = 64
POOL_SIZE = 12 * BATCH_SIZE
"""Turns are sorted by length within random pools: little padding, yet varied batches."""
MIN_STEPS = 20
"""A few conversations are repeated within an epoch, or patience would end before learning began."""

_TARGETS = {
    "accepted": tf.TensorSpec([None, None, None]),
    "named": tf.TensorSpec([None, None, None]),
    "judged": tf.TensorSpec([None, None, None]),
    "silent": tf.TensorSpec([None, None]),
}


def fit(
    network: PaperNetwork,
    training: Sequence[Example],
    encode: Callable[[Sequence[Turn]], Batch],
    validation_error: Callable[[], float],
    seed: int,
    progress: bool,
) -> None:
    """Leaves the network with the weights of its best epoch."""
    random = np.random.default_rng(seed)
    batches = [
        (encode([example.turn for example in group]), targets(group))
        for group in _groups(training, random)
    ]
    batches *= -(-MIN_STEPS // len(batches))
    # On a CPU, the legacy Adam is the one with a fused update.
    optimizer = keras.optimizers.legacy.Adam(LEARNING_RATE)

    @tf.function(input_signature=[SIGNATURE, _TARGETS], autograph=False)
    def step(batch: Tensors, wanted: Tensors) -> None:
        with tf.GradientTape() as tape:
            total = loss(network(batch), wanted)
        gradients = map(tf.convert_to_tensor, tape.gradient(total, network.trainable_weights))
        optimizer.apply_gradients(zip(gradients, network.trainable_weights, strict=True))

    lowest, best_epoch, weights = np.inf, 0, network.get_weights()
    with tqdm(desc="Training", unit=" epochs", disable=not progress, leave=False) as bar:
        for epoch in count():
            for index in random.permutation(len(batches)):
                batch, wanted = batches[index]
                step(shuffle_pairs(batch, random), wanted)
            error = validation_error()
            if error < lowest:
                lowest, best_epoch, weights = error, epoch, network.get_weights()
            elif error == 0:
                # A few conversations are soon all right, but only just: later weights are surer.
                weights = network.get_weights()
            bar.set_postfix(error=f"{error:.4f}", lowest=f"{lowest:.4f}", refresh=False)
            bar.update()
            if epoch - best_epoch == PATIENCE:
                break
    network.set_weights(weights)


def loss(logits: Tensors, wanted: Tensors) -> tf.Tensor:
    accepted = tf.where(wanted["accepted"] > 0, logits["triples"], NEVER)
    triples = tf.reduce_logsumexp(logits["triples"], -1) - tf.reduce_logsumexp(accepted, -1)
    acts = tf.nn.sigmoid_cross_entropy_with_logits(wanted["named"], logits["acts"])
    silent = tf.nn.sigmoid_cross_entropy_with_logits(wanted["silent"], logits["silent"])
    # Padding accepts no frame, and has none judged.
    slot_based = tf.reduce_sum(triples * tf.reduce_max(wanted["accepted"], -1))
    act_based = tf.reduce_sum(acts * wanted["judged"])
    act_based += tf.reduce_sum(silent * tf.reduce_max(wanted["judged"], -1))
    return (slot_based + act_based) / BATCH_SIZE


def error_rate(examples: Sequence[Example], predictions: Sequence[Prediction]) -> float:
    """The share of wrong answers among triples and acts."""
    wrong = []
    for example, prediction in zip(examples, predictions, strict=True):
        for scores, frame in zip(prediction.triples, example.answer.triples, strict=True):
            wrong.append(best(scores) != frame)
        for scores, frames in zip(prediction.acts, example.answer.acts, strict=True):
            wrong.append({i for i, score in enumerate(scores) if score > 0.5} != frames)
    return sum(wrong) / max(len(wrong), 1)


def _groups(examples: Sequence[Example], random: np.random.Generator) -> list[list[Example]]:
    shuffled = [examples[index] for index in random.permutation(len(examples))]
    groups = []
    for start in range(0, len(shuffled), POOL_SIZE):
        pool = sorted(shuffled[start : start + POOL_SIZE], key=lambda one: len(one.turn.text))
        groups += [pool[first : first + BATCH_SIZE] for first in range(0, len(pool), BATCH_SIZE)]
    return groups
