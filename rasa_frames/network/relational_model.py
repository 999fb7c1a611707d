"""The relational network. Axes: B turns, T tokens, N triples, A acts, F frames."""

from collections.abc import Sequence

import tensorflow as tf
from tensorflow import keras

from rasa_frames.network.relational_inputs import BUCKETS

Tensors = dict[str, tf.Tensor]

WORD, STATE, WIDTH, PAIR = 24, 32, 96, 40
WORD_DROPOUT, TEXT_DROPOUT = 0.3, 0.35
NEVER, TINY = -1e4, 1e-6
ROUTED = ("meant", "denied", "active", "in view", "rejected")
"""The evidence that the outputs may follow as it is."""


def _dense(units: int, activation: str | None = "relu") -> keras.layers.Dense:
    return keras.layers.Dense(units, activation)


def _linear(units: int) -> keras.layers.Dense:
    return keras.layers.Dense(units, use_bias=False)


def _gru() -> keras.layers.RNN:
    # The GRU layer would trace a second graph for cuDNN, at a great cost in memory.
    return keras.layers.RNN(keras.layers.GRUCell(STATE), return_sequences=True)


def _pool(values: tf.Tensor, mask: tf.Tensor, axis: int) -> tf.Tensor:
    """The maximum of values that are not negative; 0 if there are none."""
    return tf.reduce_max(values * mask, axis)


def _thin(values: tf.Tensor, rate: float) -> tf.Tensor:
    """Drops a unit for all of a turn's words or frames at once, so that they stay comparable."""
    if not rate:
        return values
    shape = [tf.shape(values)[0], *[1] * (len(values.shape) - 2), values.shape[-1]]
    return tf.nn.dropout(values, rate, shape)


def _mixed(gate: tf.Tensor, one: tf.Tensor, other: tf.Tensor) -> tf.Tensor:
    """Of two distributions, as logarithms."""
    routes = [tf.math.log_sigmoid(gate) + one, tf.math.log_sigmoid(-gate) + other]
    return tf.reduce_logsumexp(tf.stack(routes), 0)


class RelationalNetwork(keras.Model):
    """Scores each frame from its evidence, the wording, and how the other frames compare."""

    def __init__(self, evidence: Sequence[str] = ()) -> None:
        """`evidence` names a frame's inputs. Weights of format 1 have no routes."""
        super().__init__()
        self.columns = tuple(map(evidence.index, ROUTED)) if set(ROUTED) <= set(evidence) else ()
        # Zeros, so that a trigram which training never met says nothing.
        self.trigrams = keras.layers.Embedding(BUCKETS, WORD, embeddings_initializer="zeros")
        self.slot_trigrams = keras.layers.Embedding(BUCKETS, 8, embeddings_initializer="zeros")
        self.word = _dense(STATE)
        self.text = keras.layers.Bidirectional(_gru())
        self.triple = _dense(WIDTH // 2)
        self.triple_order = _gru()
        self.context = _dense(WIDTH)
        self.frame = _dense(WIDTH)
        self.pair, self.pair_triple, self.pair_frame = (
            _dense(PAIR, None),
            _linear(PAIR),
            _linear(PAIR),
        )
        self.gate, self.shift, self.mix = (
            _dense(WIDTH, "sigmoid"),
            _linear(WIDTH),
            _dense(WIDTH, None),
        )
        self.overview = _dense(WIDTH)
        self.relate, self.relate_overview = _dense(WIDTH, None), _linear(WIDTH)
        self.frame_out = _dense(3, None)
        self.turn_hidden, self.turn_out = _dense(WIDTH), _dense(2, None)
        self.match, self.match_frame, self.match_triple = (
            _dense(PAIR, None),
            _linear(PAIR),
            _linear(PAIR),
        )
        self.match_out, self.query, self.key = _dense(1, None), _linear(16), _linear(16)
        self.triple_hidden, self.triple_out = _dense(WIDTH // 2), _dense(3, None)
        self.act, self.act_frame, self.act_choice = _dense(PAIR, None), _linear(PAIR), _linear(PAIR)
        self.act_out = _dense(1, None)
        self.routes = _dense(8, None)

    def call(self, x: Tensors, training: bool = False, unit_dropout: float = 0.0) -> Tensors:
        tokens, frames, triples = (
            tf.sequence_mask(x["sizes"][:, n], tf.shape(x[name])[1], tf.float32)[..., None]
            for n, name in enumerate(("marks", "frames", "triples"))
        )
        states = _thin(self._read(x, tokens, training), unit_dropout)
        said = tf.gather(states, x["places"], batch_dims=1)
        slots = self._embed(self.slot_trigrams, x["slots"], training)
        triple = self.triple(tf.concat([x["triples"], slots, said], -1))
        triple = tf.concat([triple, self.triple_order(triple)], -1)
        summaries = [_pool(states + 1, tokens, 1) - 1, _pool(triple + 1, triples, 1) - 1]
        context = _thin(self.context(tf.concat([x["facts"], *summaries], -1)), unit_dropout)

        frame = _thin(self.frame(x["frames"]), unit_dropout)
        pair = tf.nn.relu(
            self.pair(x["pairs"])
            + self.pair_triple(triple)[:, :, None]
            + self.pair_frame(frame)[:, None]
        )
        by_triples = _pool(pair, triples[..., None], 1)
        gated = tf.concat([frame * self.gate(context)[:, None], by_triples], -1)
        frame = tf.nn.relu(self.mix(gated) + self.shift(context)[:, None])
        present = tf.reduce_max(x["frames"] * frames, 1)
        overview = self.overview(tf.concat([context, _pool(frame, frames, 1), present], -1))
        frame += tf.nn.relu(self.relate(frame) + self.relate_overview(overview)[:, None])
        frame, overview = _thin(frame, unit_dropout), _thin(overview, unit_dropout)

        absent = (1 - frames[..., 0]) * NEVER
        go, build_on, about = tf.unstack(self.frame_out(frame), axis=-1)
        summary = [overview, _pool(frame, frames, 1), *[x["facts"]] * bool(self.columns)]
        turn = self.turn_hidden(tf.concat(summary, -1))
        doubt, new = tf.unstack(self.turn_out(turn), axis=-1)
        bases = tf.nn.log_softmax(build_on + absent)
        new += tf.reduce_logsumexp(build_on + absent, -1)
        active = tf.nn.log_softmax(tf.concat([new[:, None], go + absent], -1))
        outputs = {"active": active, "bases": bases, "doubt": doubt, "about": about}
        if self.columns:
            outputs |= self._routed(x["frames"], turn, active, bases, about)
        active, outputs["about"] = outputs["active"], outputs["about"] + absent
        matches, per_triple, sets = self._triples(triple, pair, frame, turn, active, frames)
        acts = self._acts(x, per_triple, matches, frame, turn, active, triples)
        return outputs | {"triples": matches, "sets": sets, "acts": acts}

    def _routed(
        self,
        frames: tf.Tensor,
        turn: tf.Tensor,
        active: tf.Tensor,
        bases: tf.Tensor,
        about: tf.Tensor,
    ) -> Tensors:
        """Gates choose between what the references come to and the frames' own scores.

        So a set that the message gives comes out whole, and no one frame is lost from it by chance.
        """
        meant, denied, at_hand, in_view, rejected = (frames[..., n] for n in self.columns)
        gates = self.routes(turn)
        evenly = tf.math.log(meant / tf.maximum(tf.reduce_sum(meant, -1, True), 1) + TINY)
        is_empty = NEVER * (1 - tf.reduce_max(meant, -1, True))
        with_new = tf.pad(evenly, ((0, 0), (1, 0)), constant_values=NEVER)
        sets = [0 * meant, meant, tf.maximum(meant, at_hand), denied, in_view * (1 - rejected)]
        shares, members = tf.nn.softmax(gates[:, 2:]), tf.stack([*sets, tf.sigmoid(about)], 1)
        chances = tf.einsum("br,brf->bf", shares, members)
        return {
            "active": _mixed(gates[:, :1] + is_empty, with_new, active),
            "bases": _mixed(gates[:, 1:2] + is_empty, evenly, bases),
            "about": tf.math.log(chances + TINY) - tf.math.log(1 - chances + TINY),
            "shares": shares,
            "members": members,
        }

    def _embed(self, table: keras.layers.Embedding, ids: tf.Tensor, training: bool) -> tf.Tensor:
        vectors = tf.reduce_sum(table(ids) * tf.cast(ids > 0, tf.float32)[..., None], 2)
        if not training:
            return vectors
        # Without its letters a word still has its cues, so the network learns to rely on those.
        turns, words = tf.shape(ids)[0], tf.shape(ids)[1]
        kept = tf.random.uniform((turns, words, 1)) > WORD_DROPOUT
        return vectors * tf.cast(
            kept & (tf.random.uniform((turns, 1, 1)) > TEXT_DROPOUT), tf.float32
        )

    def _read(self, x: Tensors, tokens: tf.Tensor, training: bool) -> tf.Tensor:
        words = self._embed(self.trigrams, x["trigrams"], training)
        return self.text(self.word(tf.concat([words, x["marks"]], -1)), mask=tokens[..., 0] > 0)

    def _triples(
        self,
        triple: tf.Tensor,
        pair: tf.Tensor,
        frame: tf.Tensor,
        turn: tf.Tensor,
        active: tf.Tensor,
        frames: tf.Tensor,
    ) -> tuple[tf.Tensor, tf.Tensor, tf.Tensor]:
        """A gate sends each triple either to the active frame or to the one most like it."""
        hidden = tf.nn.relu(
            self.match(pair)
            + self.match_frame(frame)[:, None]
            + self.match_triple(triple)[:, :, None]
        )
        similarity = self.match_out(hidden)[..., 0] + tf.matmul(
            self.query(triple), self.key(frame), transpose_b=True
        )
        similarity += (1 - frames[:, None, :, 0]) * NEVER
        at_active = tf.einsum("bnfp,bf->bnp", pair, tf.stop_gradient(tf.exp(active[:, 1:])))
        turns = tf.repeat(turn[:, None], tf.shape(triple)[1], 1)
        summary = self.triple_hidden(
            tf.concat([triple, _pool(hidden, frames[:, None], 2), at_active, turns], -1)
        )
        gate, new, sets = tf.unstack(self.triple_out(summary), axis=-1)
        own = tf.nn.log_softmax(tf.concat([new[..., None], similarity], -1))
        return _mixed(gate[..., None], active[:, None], own), summary, sets

    def _acts(
        self,
        x: Tensors,
        per_triple: tf.Tensor,
        matches: tf.Tensor,
        frame: tf.Tensor,
        turn: tf.Tensor,
        active: tf.Tensor,
        triples: tf.Tensor,
    ) -> tf.Tensor:
        count = tf.shape(x["acts"])[1]
        owned = tf.transpose(tf.one_hot(x["owners"], count) * triples, (0, 2, 1))[..., None]
        turns = tf.repeat(turn[:, None], count, 1)
        act = self.act(tf.concat([x["acts"], _pool(per_triple[:, None], owned, 2), turns], -1))
        named = _pool(tf.exp(matches)[:, None], owned, 2)
        chosen = tf.repeat(tf.exp(active)[:, None], count, 1)
        choice = self.act_choice(4 * tf.stop_gradient(tf.stack([chosen, named], -1)))
        candidates = tf.pad(self.act_frame(frame), ((0, 0), (1, 0), (0, 0)))
        return self.act_out(tf.nn.relu(act[:, :, None] + candidates[:, None] + choice))[..., 0]


def loss(outputs: Tensors, x: Tensors, triple_weight: float) -> tf.Tensor:
    """The mean over turns of all that is labelled."""
    frames, triples, acts = (
        tf.sequence_mask(x["sizes"][:, n], tf.shape(x[name])[1], tf.float32)
        for n, name in ((1, "frames"), (2, "triples"), (3, "acts"))
    )
    base, doubt = tf.unstack(x["y_choice"], 2, axis=-1)
    doubt = tf.cast(doubt, tf.float32)

    def binary(labels: tf.Tensor, logits: tf.Tensor) -> tf.Tensor:
        known = tf.cast(labels >= 0, tf.float32)
        return known * tf.nn.sigmoid_cross_entropy_with_logits(labels * known, logits)

    def picked(log_chances: tf.Tensor, labels: tf.Tensor, axes: int) -> tf.Tensor:
        known = tf.cast(labels >= 0, tf.float32)
        return -known * tf.gather(log_chances, tf.maximum(labels, 0), batch_dims=axes)

    candidates = tf.pad(frames, ((0, 0), (1, 0)), constant_values=1)[:, None] * acts[..., None]
    per_triple = triple_weight * picked(outputs["triples"], x["y_triples"], 2)
    per_triple += 0.5 * binary(x["y_sets"], outputs["sets"])
    chosen = (
        -tf.reduce_sum(x["y_active"] * outputs["active"], -1)
        + picked(outputs["bases"], base, 1)
        + tf.reduce_sum(per_triple * triples, -1)
        + 0.4 * tf.reduce_sum(binary(x["y_acts"], outputs["acts"]) * candidates, (1, 2))
    )
    about = 0.7 * tf.reduce_sum(binary(x["y_about"], outputs["about"]) * frames, -1)
    if "shares" in outputs:
        about = 0.3 * about + (1 - 0.7 * doubt) * _whole_set(outputs, x["y_about"], frames)
    # Where the bot should ask, the labelled frame is only the best guess.
    return tf.reduce_mean(chosen * (1 - 0.7 * doubt) + binary(doubt, outputs["doubt"]) + about)


def _whole_set(outputs: Tensors, labels: tf.Tensor, frames: tf.Tensor) -> tf.Tensor:
    """The loss of the labelled set as a whole, which makes its chance one to go by."""
    known = frames * tf.cast(labels >= 0, tf.float32)
    agrees = 1 - tf.abs(outputs["members"] - labels[:, None]) * known[:, None]
    by_route = tf.reduce_sum(tf.math.log(agrees + TINY), -1) + tf.math.log(outputs["shares"] + TINY)
    return -tf.reduce_logsumexp(by_route, -1)
