"""The relational network's forward pass for one turn, on its Keras weights, in NumPy.

For arrays this small, TensorFlow spends several times longer starting its operations than
running them. This mirrors `RelationalNetwork.call`, and a test holds the two equal.
"""

from functools import cached_property

import numpy as np
from scipy.special import expit as _sigmoid
from tensorflow import keras

from rasa_frames.network.relational_inputs import Arrays, typed
from rasa_frames.network.relational_model import TINY, RelationalNetwork

Array = np.ndarray

_ZERO = np.zeros(1, np.float32)
"""NumPy would convert a plain 0 at each use."""


def _relu(values: Array) -> Array:
    return np.maximum(values, _ZERO)


def _softmax(values: Array) -> Array:
    raised = np.exp(values - np.maximum.reduce(values, -1, keepdims=True))
    return raised / np.add.reduce(raised, -1, keepdims=True)


def _pool(values: Array, axis: int = 0, floor: float = 0) -> Array:
    return np.maximum.reduce(values, axis, initial=floor)


def _join(*parts: Array) -> Array:
    return np.concatenate(parts, -1)


def _rows(row: Array, count: int) -> Array:
    return row[None].repeat(count, 0)


def _gru(steps: Array, kernel: Array, recurrent: Array, bias: Array) -> Array:
    """Keras's GRUCell. The first axis holds several GRUs, which run side by side."""
    size = recurrent.shape[1]
    inputs = (steps @ kernel + bias[:, :1]).swapaxes(0, 1)[:, :, None]
    states = np.zeros((len(inputs) + 1, len(steps), 1, size), np.float32)
    # Made once, with their views: slicing costs as much as the arithmetic.
    held, gates = np.empty_like(bias[:, 1:]), np.empty((len(steps), 1, 2 * size), np.float32)
    held_bias, held_gates, held_new = bias[:, 1:], held[..., : 2 * size], held[..., 2 * size :]
    update, reset, state = gates[..., :size], gates[..., size:], states[0]
    for given_gates, given_new, out in zip(
        inputs[..., : 2 * size], inputs[..., 2 * size :], states[1:], strict=True
    ):
        np.add(state @ recurrent, held_bias, held)
        _sigmoid(given_gates + held_gates, gates)
        new = np.tanh(given_new + reset * held_new)
        state = np.add(new, update * (state - new), out)
    return states[1:, :, 0].swapaxes(0, 1)


class Forward:
    """Gives probabilities. The new frame comes first, where there is one."""

    def __init__(self, network: RelationalNetwork) -> None:
        self._network = network

    @cached_property
    def _weights(self) -> dict[str, list[Array]]:
        layers = vars(self._network).items()
        found = {n: one.get_weights() for n, one in layers if isinstance(one, keras.layers.Layer)}
        for name in ("text", "triple_order"):
            found[name] = [np.stack(found[name][part::3]) for part in range(3)]
        for name in ("trigrams", "slot_trigrams"):
            found[name][0][0] = 0  # Padding.
        return found

    def refresh(self) -> None:
        """Call this when the network's weights have changed."""
        vars(self).pop("_weights", None)

    def _dense(self, name: str, *inputs: Array) -> Array:
        """Without the layer's activation."""
        weights = self._weights[name]
        given = np.concatenate(inputs, -1) if len(inputs) > 1 else inputs[0]
        # `dot` starts sooner, but beyond two axes it does without BLAS.
        outputs = given.dot(weights[0]) if given.ndim < 3 else given @ weights[0]
        if len(weights) > 1:
            outputs += weights[1]
        return outputs

    def _embed(self, name: str, ids: Array) -> Array:
        return np.add.reduce(self._weights[name][0].take(ids, 0), 1)

    def __call__(self, turn: Arrays) -> Arrays:
        x, dense = typed(turn), self._dense
        words = _relu(dense("word", self._embed("trigrams", x["trigrams"]), x["marks"]))
        ahead, behind = _gru(np.array([words, words[::-1]]), *self._weights["text"])
        states = _join(ahead, behind[::-1])
        frame = _relu(dense("frame", x["frames"]))
        triple, pair = self._pairs(x, states, frame)
        pooled = _pool(states, floor=-1), _pool(triple, floor=-1)
        context = _relu(dense("context", x["facts"], *pooled))
        gated = frame * _sigmoid(dense("gate", context))
        frame = _relu(dense("mix", gated, _pool(pair)) + dense("shift", context))
        overview = _relu(dense("overview", context, _pool(frame), _pool(x["frames"])))
        frame += _relu(dense("relate", frame) + dense("relate_overview", overview))

        go, build_on, referred = dense("frame_out", frame).T
        is_routed = bool(self._network.columns)
        whole = _relu(dense("turn_hidden", overview, _pool(frame), *[x["facts"]] * is_routed))
        doubt, new = dense("turn_out", whole)
        active = _softmax(_join((new + np.logaddexp.reduce(build_on))[None], go))
        chosen = {"active": active, "bases": _softmax(build_on), "about": _sigmoid(referred)}
        if is_routed:
            chosen = self._routed(x["frames"], whole, **chosen)
        active = chosen["active"]
        matches, per_triple, sets = self._triples(triple, pair, frame, whole, active)
        return chosen | {
            "doubt": _sigmoid(doubt),
            "triples": matches,
            "sets": _sigmoid(sets),
            "acts": _sigmoid(self._acts(x, per_triple, matches, frame, whole, active)),
        }

    def _nothing(self, reader: str, *axes: int) -> Array:
        """No rows, in the width that this layer reads."""
        return np.zeros((0, *axes, len(self._weights[reader][0])), np.float32)

    def _pairs(self, x: Arrays, states: Array, frame: Array) -> tuple[Array, Array]:
        """Each triple, and each with each frame. Most picks have no triple."""
        dense = self._dense
        if not len(x["triples"]):
            return self._nothing("pair_triple"), self._nothing("match", len(frame))
        slots = self._embed("slot_trigrams", x["slots"])
        triple = _relu(dense("triple", x["triples"], slots, states.take(x["places"], 0)))
        triple = _join(triple, _gru(triple[None], *self._weights["triple_order"])[0])
        pair = dense("pair", x["pairs"]) + dense("pair_triple", triple)[:, None]
        return triple, _relu(pair + dense("pair_frame", frame))

    def _routed(
        self, frames: Array, whole: Array, active: Array, bases: Array, about: Array
    ) -> Arrays:
        meant, denied, at_hand, in_view, rejected = (frames[:, n] for n in self._network.columns)
        gates = self._dense("routes", whole)
        evenly = meant / max(np.add.reduce(meant), 1) + TINY
        to_active, to_base = (_sigmoid(gates[:2]) * _pool(meant)).tolist()
        sets = [0 * meant, meant, np.maximum(meant, at_hand), denied, in_view * (1 - rejected)]
        shares, members = _softmax(gates[2:]), np.array([*sets, about])
        return {
            "active": to_active * _join(_ZERO, evenly) + (1 - to_active) * active,
            "bases": to_base * evenly + (1 - to_base) * bases,
            "about": shares.dot(members),
            "shares": shares,
            "members": members,
        }

    def _triples(
        self, triple: Array, pair: Array, frame: Array, whole: Array, active: Array
    ) -> tuple[Array, Array, Array]:
        dense = self._dense
        if not len(triple):
            return active[None][:0], self._nothing("triple_out"), active[:0]
        hidden = dense("match", pair) + dense("match_frame", frame)
        hidden = _relu(hidden + dense("match_triple", triple)[:, None])
        similarity = dense("match_out", hidden)[..., 0]
        similarity += dense("query", triple) @ dense("key", frame).T
        parts = (triple, _pool(hidden, 1), active[1:] @ pair, _rows(whole, len(triple)))
        summary = _relu(dense("triple_hidden", *parts))
        gate, new, sets = dense("triple_out", summary).T
        share = _sigmoid(gate)[:, None]
        own = _softmax(_join(new[:, None], similarity))
        return share * active + (1 - share) * own, summary, sets

    def _acts(
        self,
        x: Arrays,
        per_triple: Array,
        matches: Array,
        frame: Array,
        whole: Array,
        active: Array,
    ) -> Array:
        dense, count = self._dense, len(x["acts"])
        owned = (np.arange(count)[:, None] == x["owners"])[..., None]
        act = dense("act", x["acts"], _pool(per_triple * owned, 1), _rows(whole, count))
        choices = np.empty((count, len(active), 2), np.float32)
        choices[..., 0], choices[..., 1] = active, _pool(matches * owned, 1)
        hidden = act[:, None] + dense("act_choice", 4 * choices)
        hidden[:, 1:] += dense("act_frame", frame)
        return dense("act_out", _relu(hidden))[..., 0]
