"""Turns as the arrays that the paper's network reads."""

from collections.abc import Hashable, Sequence
from typing import Generic, TypeVar

import numpy as np
import tensorflow as tf

from rasa_frames.network.paper_text import (
    UNKNOWN,
    Dictionaries,
    likeness,
    spell_text,
    spell_value,
    tokens,
    trigrams,
)
from rasa_frames.reading.turn import Turn

GAMMA = 0.8
"""How much of its recency a frame keeps from one turn to the next."""
RECENCY = ("h_d", "h_c", "f_c", "f_n")
PAD = -1

Batch = dict[str, np.ndarray]
T = TypeVar("T", bound=Hashable)

# B turns; A acts and N triples a turn; C columns: a turn's frames, then its new frame.
# Tokens, values and frames are listed once a batch, and named by their row in that list.
SIGNATURE = {
    "trigrams": tf.TensorSpec([None], tf.int32),
    "trigram_tokens": tf.TensorSpec([None], tf.int32),
    "token_count": tf.TensorSpec([], tf.int32),
    "value_tokens": tf.TensorSpec([None, None], tf.int32),
    "frame_pairs": tf.TensorSpec([None, None, 2], tf.int32),  # slot, value
    "text_tokens": tf.TensorSpec([None, None], tf.int32),  # B, tokens
    "acts": tf.TensorSpec([None, None], tf.int32),  # B, A
    "triples": tf.TensorSpec([None, None, 3], tf.int32),  # B, N: act, slot, value
    "triple_acts": tf.TensorSpec([None, None], tf.int32),  # B, N: which of the A
    "frames": tf.TensorSpec([None, None], tf.int32),  # B, C
    "recency": tf.TensorSpec([None, None, len(RECENCY)], tf.float32),  # B, C
    "likeness": tf.TensorSpec([None, None, None, 2], tf.float32),  # B, N, C: S_L, has the slot
}


class _Rows(Generic[T]):
    """Gives each distinct item a row, so that it is summarised once. Row 0 is the empty item."""

    def __init__(self, empty: T) -> None:
        self.items = {empty: 0}

    def __call__(self, item: T) -> int:
        return self.items.setdefault(item, len(self.items))


def encode(turns: Sequence[Turn], known: Dictionaries, lesion: str | None = None) -> Batch:
    token_row, value_row = _Rows(""), _Rows("")
    frame_row: _Rows[tuple[tuple[int, int], ...]] = _Rows(())
    texts, acts, triples, triple_acts, frames, recency, alike = [], [], [], [], [], [], []
    for turn in turns:
        held = [{s: spell_value(v) for s, v in frame.values.items()} for frame in turn.frames]
        given = [(act.name, arg.slot, spell_value(arg.value)) for act, arg in turn.triples()]
        texts.append([token_row(token) for token in tokens(spell_text(turn.text))])
        acts.append([known.acts.get(act.name, UNKNOWN) for act in turn.acts])
        triples.append(
            [
                (known.acts.get(act, UNKNOWN), known.slots.get(slot, UNKNOWN), value_row(value))
                for act, slot, value in given
            ]
        )
        triple_acts.append([i for i, act in enumerate(turn.acts) for _ in act.arguments])
        pairs = [
            tuple((known.slots.get(s, UNKNOWN), value_row(v)) for s, v in sorted(values.items()))
            for values in held
        ]
        frames.append([frame_row(frame) for frame in [*pairs, ()]])
        recency.append(_recency(turn))
        alike.append(_likeness([(slot, value) for _, slot, value in given], held))
    values = [[token_row(token) for token in tokens(value)] for value in value_row.items]
    spelled = [
        (known.trigrams[trigram], row)
        for token, row in token_row.items.items()
        for trigram in trigrams(token)
        if trigram in known.trigrams
    ]
    batch = {
        "trigrams": np.array([trigram for trigram, _ in spelled], np.int32),
        "trigram_tokens": np.array([row for _, row in spelled], np.int32),
        "token_count": np.array(len(token_row.items), np.int32),
        "value_tokens": _padded(values),
        "frame_pairs": _padded(list(frame_row.items), 2),
        "text_tokens": _padded(texts),
        "acts": _padded(acts),
        "triples": _padded(triples, 3),
        "triple_acts": _padded(triple_acts),
        "frames": _padded(frames),
        "recency": stacked(recency),
        "likeness": stacked(alike),
    }
    if lesion:
        _remove(batch, lesion)
    return batch


def shuffle_pairs(batch: Batch, random: np.random.Generator) -> Batch:
    """The batch with each frame's (slot, value) pairs in a new order."""
    pairs = batch["frame_pairs"]
    order = (random.random(pairs.shape[:2]) + (pairs[..., 0] == PAD)).argsort(axis=1)
    return {**batch, "frame_pairs": np.take_along_axis(pairs, order[..., None], axis=1)}


def stacked(arrays: Sequence[np.ndarray]) -> np.ndarray:
    """Pads with zeros to the largest shape, and to at least 1 in each dimension."""
    shape = np.max([array.shape for array in arrays], axis=0).clip(1)
    result = np.zeros((len(arrays), *shape), np.float32)
    for row, array in zip(result, arrays, strict=True):
        row[tuple(map(slice, array.shape))] = array
    return result


def _padded(rows: Sequence[Sequence[object]], *inner: int) -> np.ndarray:
    result = np.full((len(rows), max(1, *map(len, rows)), *inner), PAD, np.int32)
    for index, row in enumerate(rows):
        if row:
            result[index, : len(row)] = row
    return result


def _recency(turn: Turn) -> np.ndarray:
    def decayed(clock: int) -> float:
        return GAMMA ** max(turn.clock - clock, 0)

    rows = [
        (decayed(frame.made), decayed(frame.visited) if frame.visited else 0, i == turn.active, 0)
        for i, frame in enumerate(turn.frames)
    ]
    return np.array([*rows, (0, 0, 0, 1)], np.float32)


def _likeness(given: Sequence[tuple[str, str]], held: Sequence[dict[str, str]]) -> np.ndarray:
    """The second number tells a frame that lacks the slot from one that holds another value."""
    result = np.zeros((len(given), len(held) + 1, 2), np.float32)
    for row, (slot, value) in enumerate(given):
        for column, values in enumerate(held):
            if value and slot in values:
                result[row, column] = likeness(value, values[slot]), 1
    return result


def _remove(batch: Batch, lesion: str) -> None:
    """Blanks one input. The counts of acts, triples and frames stay, as the outputs need them."""
    if lesion in RECENCY:
        batch["recency"][..., RECENCY.index(lesion)] = 0
    elif lesion in ("full_acts", "only_acts"):
        name = "triples" if lesion == "full_acts" else "acts"
        batch[name] = batch[name].clip(max=UNKNOWN)
    elif lesion == "frames":
        batch["frames"] = batch["frames"].clip(max=0)
        batch["frame_pairs"] = batch["frame_pairs"][:1, :1]
    elif lesion == "text":
        batch["text_tokens"] = np.full_like(batch["text_tokens"][:, :1], PAD)
    elif lesion == "S_L":
        batch["likeness"][:] = 0
    else:
        raise ValueError(f"The paper's network has no input called {lesion!r}.")
