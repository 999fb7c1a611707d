"""The relational network's training loop."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from random import Random

import numpy as np
import tensorflow as tf
from tensorflow import keras
from tqdm import tqdm

from rasa_frames.evidence import gather
from rasa_frames.language.pack import CUES
from rasa_frames.network.relational_inputs import (
    Arrays,
    Names,
    dtype_of,
    encode,
    encode_answer,
    pad,
    typed,
)
from rasa_frames.network.relational_model import RelationalNetwork, Tensors, loss
from rasa_frames.reading.reading import read
from rasa_frames.tracking.tracker import Lesson

WITHOUT_CUES = 0.4
POOL = 24
"""Batches that are sorted by size together, so that little is padding."""


@dataclass(frozen=True)
class Regime:
    epochs: int
    rate: float
    batch_size: int
    word_dropout: bool = True
    unit_dropout: float = 0.0
    triple_weight: float = 0.5
    anchor: float = 0.0
    """Weight decay towards the starting weights, in place of towards zero."""
    averaged: float = 0.0
    """The result is a moving average of the weights, over about this share of the steps."""


def prepare(lessons: Iterable[Lesson], names: Names, progress: bool = False) -> list[Arrays]:
    turns = []
    for lesson in tqdm(lessons, "Reading turns", unit=" turns", disable=not progress):
        turn, answer = lesson.example.turn, lesson.example.answer
        arrays = encode(gather(read(turn, lesson.lexicon)), names) | encode_answer(turn, answer)
        turns += [arrays] * lesson.weight
    return turns


def unspelt(turns: Sequence[Arrays], names: Names, seed: int) -> list[Arrays]:
    """Without letters, and often without cue words, so that no one language is learnt."""
    random = Random(seed)
    cues = [n for n, mark in enumerate(names["marks"]) if mark in CUES]
    facts = [n for n, fact in enumerate(names["facts"]) if fact.startswith("cue ")]
    turns = [turn | {key: 0 * turn[key] for key in ("trigrams", "slots")} for turn in turns]
    for turn in turns:
        if random.random() < WITHOUT_CUES:
            turn["marks"], turn["facts"] = turn["marks"].copy(), turn["facts"].copy()
            turn["marks"][:, cues] = 0
            turn["facts"][[n for n in facts if random.random() < 0.5]] = 0
    return turns


def signature(sample: Arrays) -> dict[str, tf.TensorSpec]:
    """Only the width of features is fixed, so that one trace serves every turn."""
    ragged = ("places", "owners", "y_active", "y_triples", "y_acts", "y_about", "y_sets")
    return {
        name: tf.TensorSpec(
            [None] * (array.ndim - 1) + [None if name in ragged else array.shape[-1]],
            dtype_of(name),
        )
        for name, array in sample.items()
    }


def batches(turns: Sequence[Arrays], size: int, random: Random) -> list[Arrays]:
    shuffled, groups = random.sample(list(turns), len(turns)), []
    for start in range(0, len(shuffled), POOL * size):
        pool = shuffled[start : start + POOL * size]
        pool.sort(key=lambda turn: (turn["sizes"][0] // 10, turn["sizes"][1]))
        groups += [pool[at : at + size] for at in range(0, len(pool), size)]
    return [pad(group) for group in groups]


def fit(
    network: RelationalNetwork,
    turns: Sequence[Arrays],
    regime: Regime,
    *,
    seed: int,
    progress: bool,
) -> None:
    random = Random(seed)
    keras.utils.set_random_seed(seed)
    padded = batches(turns, regime.batch_size, random)
    steps = regime.epochs * len(padded)
    schedule = keras.optimizers.schedules.CosineDecay(regime.rate, steps, alpha=0.02)
    optimizer = keras.optimizers.legacy.Adam(schedule, global_clipnorm=2.0)
    weights = network.trainable_weights
    starts = [weight.numpy() for weight in weights]
    means = [tf.Variable(start) for start in starts]

    @tf.function(input_signature=[signature(padded[0])], autograph=False)
    def step(batch: Tensors) -> tf.Tensor:
        with tf.GradientTape() as tape:
            outputs = network(batch, training=regime.word_dropout, unit_dropout=regime.unit_dropout)
            value = loss(outputs, batch, regime.triple_weight)
        # Dense, because summing sparse gradients is neither repeatable nor faster at this size.
        gradients = [tf.convert_to_tensor(gradient) for gradient in tape.gradient(value, weights)]
        optimizer.apply_gradients(zip(gradients, weights, strict=True))
        for weight, start, mean in zip(weights, starts, means, strict=True):
            if regime.anchor:
                weight.assign_sub(regime.anchor * schedule(optimizer.iterations) * (weight - start))
            if regime.averaged:
                mean.assign_add((weight - mean) / max(1.0, regime.averaged * steps))
        return value

    with tqdm(total=steps, desc="Training", unit=" batches", disable=not progress) as bar:
        for _ in range(regime.epochs):
            losses = []
            for batch in random.sample(padded, len(padded)):
                losses.append(float(step(typed(batch))))
                bar.update()
            bar.set_postfix(loss=f"{np.mean(losses):.3f}")
    if regime.averaged:
        for weight, mean in zip(weights, means, strict=True):
            weight.assign(mean)
