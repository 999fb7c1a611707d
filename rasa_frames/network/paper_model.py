"""The network of Schulz et al. 2017 (arXiv:1706.01690). Names in comments are the paper's."""

from collections.abc import Mapping

import tensorflow as tf
from tensorflow import keras

from rasa_frames.network.paper_inputs import PAD, RECENCY
from rasa_frames.network.paper_text import Dictionaries

TRIGRAM_SIZE = 32
NAME_SIZE = 16
STATE_SIZE = 32
HIDDEN_SIZE = 64
MATCH_SIZE = 256
NEVER = -1e9

Tensors = Mapping[str, tf.Tensor]


class Reader(keras.layers.Layer):
    """A GRU or bi-GRU over rows of different lengths. It takes lengths, as masks cost time."""

    def __init__(self, directions: int) -> None:
        super().__init__()
        self.grus = [
            keras.layers.RNN(keras.layers.GRUCell(STATE_SIZE), return_sequences=True)
            for _ in range(directions)
        ]

    def call(self, rows: tf.Tensor, lengths: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
        """Every state, and the final states, which are zero for an empty row."""
        last = tf.maximum(lengths - 1, 0)
        states = [self.grus[0](rows)]
        finals = [tf.gather(states[0], last, batch_dims=1)]
        for backward in self.grus[1:]:
            read = backward(tf.reverse_sequence(rows, lengths, seq_axis=1))
            states.append(tf.reverse_sequence(read, lengths, seq_axis=1))
            finals.append(tf.gather(read, last, batch_dims=1))
        filled = tf.cast(lengths > 0, tf.float32)[:, None]
        return tf.concat(states, -1), tf.concat(finals, -1) * filled


class PaperNetwork(keras.Model):
    def __init__(self, known: Dictionaries) -> None:
        super().__init__()
        dense, embedding = keras.layers.Dense, keras.layers.Embedding
        self.trigram_embedding = embedding(len(known.trigrams) + 1, TRIGRAM_SIZE)
        self.act_embedding = embedding(len(known.acts) + 1, NAME_SIZE)
        self.slot_embedding = embedding(len(known.slots) + 1, NAME_SIZE)
        self.text_reader = Reader(2)  # r_t
        self.triple_reader = Reader(2)  # r_asv
        self.frame_reader = Reader(1)  # r_F
        self.triple_projection = dense(MATCH_SIZE)
        self.frame_projection = dense(MATCH_SIZE)
        # A start that trusts like spelling: single weights grow slowly at the paper's rate.
        self.combination = dense(1, kernel_initializer=keras.initializers.Constant([1, 4, -2]))
        self.gate_hidden, self.gate_output = dense(HIDDEN_SIZE, "relu"), dense(2)
        self.act_hidden, self.recency_hidden = (
            dense(HIDDEN_SIZE),
            dense(HIDDEN_SIZE, use_bias=False),
        )
        self.act_output, self.silence_output = dense(1), dense(1)

    def call(self, batch: Tensors) -> dict[str, tf.Tensor]:
        """Logits.

        `triples` (B, N, 1 + C) has frame 0 first; `acts` is (B, A, C); `silent` (B, A) is that an
        act refers to no frame by itself, not even frame 0.
        """
        tokens = tf.math.unsorted_segment_sum(
            self.trigram_embedding(batch["trigrams"]), batch["trigram_tokens"], batch["token_count"]
        )
        values = self._summary(tokens, batch["value_tokens"])
        utterance = self._summary(tokens, batch["text_tokens"])

        acts, slots, rows = tf.unstack(tf.maximum(batch["triples"], 0), axis=-1)
        parts = [self.act_embedding(acts), self.slot_embedding(slots), tf.gather(values, rows)]
        triples, _ = self.triple_reader(tf.concat(parts, -1), _lengths(batch["triple_acts"]))

        slots, rows = tf.unstack(tf.maximum(batch["frame_pairs"], 0), axis=-1)
        pairs = tf.concat([self.slot_embedding(slots), tf.gather(values, rows)], -1)
        _, frames = self.frame_reader(pairs, _lengths(batch["frame_pairs"][..., 0]))
        frames = tf.gather(frames, tf.maximum(batch["frames"], 0))

        return {
            "triples": self._slot_based(batch, triples, frames, utterance),
            **self._act_based(batch, triples, utterance),
        }

    def _summary(self, tokens: tf.Tensor, rows: tf.Tensor) -> tf.Tensor:
        return self.text_reader(tf.gather(tokens, tf.maximum(rows, 0)), _lengths(rows))[1]

    def _slot_based(
        self, batch: Tensors, triples: tf.Tensor, frames: tf.Tensor, utterance: tf.Tensor
    ) -> tf.Tensor:
        asked = self.triple_projection(_joined(triples, utterance))  # m_asv
        held = self.frame_projection(tf.concat([frames, batch["recency"]], -1))  # m_F
        learned = tf.matmul(asked, held, transpose_b=True)  # S_M
        matches = tf.concat([learned[..., None], batch["likeness"]], -1)
        match = self.combination(matches)  # S

        columns = tf.range(tf.shape(frames)[1])
        new = _lengths(batch["frames"])[:, None, None] - 1
        matches = tf.concat([match, batch["likeness"]], -1)
        best = tf.reduce_max(tf.where((columns < new)[..., None], matches, NEVER), 2)
        active = batch["recency"][:, None, :, RECENCY.index("f_c"), None]
        with_active = tf.reduce_sum(matches * active, 2)
        hidden = self.gate_hidden(_joined(tf.concat([best, with_active], -1), utterance))
        frame_0, new_frame = tf.split(self.gate_output(hidden), 2, -1)  # g_c, g_n

        scores = match[..., 0] + tf.where(columns == new, new_frame, 0.0)
        return tf.concat([frame_0, tf.where(columns <= new, scores, NEVER)], -1)

    def _act_based(
        self, batch: Tensors, triples: tf.Tensor, utterance: tf.Tensor
    ) -> dict[str, tf.Tensor]:
        owned = tf.one_hot(batch["triple_acts"], tf.shape(batch["acts"])[1], axis=1)
        owned /= tf.maximum(tf.reduce_sum(owned, -1, keepdims=True), 1.0)
        acts = tf.concat([self.act_embedding(tf.maximum(batch["acts"], 0)), owned @ triples], -1)
        # One dense layer over act, utterance and recency, split so that no act is done C times.
        hidden = self.act_hidden(_joined(acts, utterance))
        pairs = hidden[:, :, None] + self.recency_hidden(batch["recency"])[:, None]
        return {
            "acts": self.act_output(tf.nn.relu(pairs))[..., 0],
            "silent": self.silence_output(tf.nn.relu(hidden))[..., 0],
        }


def _lengths(rows: tf.Tensor) -> tf.Tensor:
    return tf.reduce_sum(tf.cast(rows != PAD, tf.int32), 1)


def _joined(rows: tf.Tensor, utterance: tf.Tensor) -> tf.Tensor:
    return tf.concat([rows, tf.tile(utterance[:, None], [1, tf.shape(rows)[1], 1])], -1)
