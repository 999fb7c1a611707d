"""The relational network's forward pass for one turn, on its Keras weights, in NumPy.

For arrays this small, TensorFlow spends several times longer starting its operations than
running them. This mirrors `RelationalNetwork.call`, and a test holds the two equal.
"""

from functools import cached_property

import numpy as np
from tensorflow import keras

from rasa_frames.network.relational_inputs import Arrays, typed
from rasa_frames.network.relational_model import TINY, RelationalNetwork

Array = np.ndarray


def _relu(values: Array) -> Array:
    return np.maximum(values, 0)


def _sigmoid(values: Array) -> Array:
    return 0.5 + 0.5 * np.tanh(0.5 * values)


def _softmax(values: Array) -> Array:
    raised = np.exp(values - values.max(-1, keepdims=True))
    return raised / raised.sum(-1, keepdims=True)


def _pool(values: Array, axis: int = 0) -> Array:
    return values.max(axis, initial=0)


def _join(*parts: Array) -> Array:
    return np.concatenate(parts, -1)


def _rows(row: Array, count: int) -> Array:
    return row[None].repeat(count, 0)


def _gru(steps: Array, kernel: Array, recurrent: Array, bias: Array) -> Array:
    """Keras's GRUCell. The first axis holds several GRUs, which run side by side."""
    size = recurrent.shape[1]
    inputs = steps @ kernel + bias[:, :1]
    states = np.zeros((*steps.shape[:2], size), np.float32)
    state = np.zeros((len(steps), 1, size), np.float32)
    for at in range(steps.shape[1]):
        given, held = inputs[:, at : at + 1], state @ recurrent + bias[:, 1:]
        gates = _sigmoid(given[..., : 2 * size] + held[..., : 2 * size])
        new = np.tanh(given[..., 2 * size :] + gates[..., size:] * held[..., 2 * size :])
        states[:, at : at + 1] = state = new + gates[..., :size] * (state - new)
    return states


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
        return found

    def refresh(self) -> None:
        """Call this when the network's weights have changed."""
        vars(self).pop("_weights", None)

    def _dense(self, name: str, *inputs: Array) -> Array:
        """Without the layer's activation."""
        kernel, *bias = self._weights[name]
        outputs = (_join(*inputs) if len(inputs) > 1 else inputs[0]) @ kernel
        return outputs + bias[0] if bias else outputs

    def _embed(self, name: str, ids: Array) -> Array:
        return (self._weights[name][0][ids] * (ids > 0)[..., None]).sum(1)

    def __call__(self, turn: Arrays) -> Arrays:
        x, dense = typed(turn), self._dense
        words = _relu(dense("word", self._embed("trigrams", x["trigrams"]), x["marks"]))
        ahead, behind = _gru(np.stack([words, words[::-1]]), *self._weights["text"])
        states = _join(ahead, behind[::-1])
        slots = self._embed("slot_trigrams", x["slots"])
        triple = _relu(dense("triple", x["triples"], slots, states[x["places"]]))
        triple = _join(triple, _gru(triple[None], *self._weights["triple_order"])[0])
        context = _relu(dense("context", x["facts"], _pool(states + 1) - 1, _pool(triple + 1) - 1))

        frame = _relu(dense("frame", x["frames"]))
        pair = dense("pair", x["pairs"]) + dense("pair_triple", triple)[:, None]
        pair = _relu(pair + dense("pair_frame", frame))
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

    def _routed(
        self, frames: Array, whole: Array, active: Array, bases: Array, about: Array
    ) -> Arrays:
        meant, denied, at_hand, in_view, rejected = (frames[:, n] for n in self._network.columns)
        gates = self._dense("routes", whole)
        evenly = meant / max(meant.sum(), 1) + TINY
        to_active, to_base = _sigmoid(gates[:2]) * meant.max()
        sets = [0 * meant, meant, np.maximum(meant, at_hand), denied, in_view * (1 - rejected)]
        shares, members = _softmax(gates[2:]), np.stack([*sets, about])
        return {
            "active": to_active * np.pad(evenly, (1, 0)) + (1 - to_active) * active,
            "bases": to_base * evenly + (1 - to_base) * bases,
            "about": shares @ members,
            "shares": shares,
            "members": members,
        }

    def _triples(
        self, triple: Array, pair: Array, frame: Array, whole: Array, active: Array
    ) -> tuple[Array, Array, Array]:
        dense = self._dense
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
        choices = np.stack([_rows(active, count), _pool(matches * owned, 1)], -1)
        hidden = act[:, None] + dense("act_choice", 4 * choices)
        hidden[:, 1:] += dense("act_frame", frame)
        return dense("act_out", _relu(hidden))[..., 0]
