"""Writes a BERT encoder as an ONNX graph with 8-bit weights.

The graph is built from the safetensors weights, since not every model has an ONNX export, and
making one takes PyTorch. It encodes one text a run: activations are quantised a run at a time,
so in a batch a text's vector would depend on its neighbours.
"""

from collections.abc import Mapping
from typing import Any

import numpy as np
from onnx import TensorProto, helper, numpy_helper
from safetensors.numpy import load_file

from rasa_frames.network.encoder_source import WEIGHTS, Source

_RUNTIME = "com.microsoft"


def graph_of(source: Source) -> bytes:
    """From tokens' `ids` and `positions` to unit vectors: the `text`'s, and its `tokens`'."""
    graph = _Graph(load_file(source.folder / WEIGHTS), source)
    states = graph.embeddings()
    for layer in range(source.layers):
        states = graph.layer(f"encoder.layer.{layer}", states)
    return graph.model(graph.pooled(states), states)


class _Graph:
    """Each method adds nodes, and returns the name of their result."""

    def __init__(self, weights: Mapping[str, np.ndarray], source: Source) -> None:
        self._weights = {name.removeprefix("bert."): array for name, array in weights.items()}
        self._source = source
        self._width = len(self._weight("embeddings.LayerNorm.bias"))
        self._nodes: list[Any] = []
        self._constants: list[Any] = []

    def embeddings(self) -> str:
        table, scales = _quantised(self._weight("embeddings.word_embeddings.weight"))
        rows = self._op("Cast", self._op("Gather", table, "ids"), to=TensorProto.FLOAT)
        words = self._op("Mul", rows, self._op("Gather", scales[:, None], "ids"))
        places = self._weight("embeddings.position_embeddings.weight")
        places = places + self._weight("embeddings.token_type_embeddings.weight")[0]
        return self._add_and_norm("embeddings", words, self._op("Gather", places, "positions"))

    def layer(self, name: str, states: str) -> str:
        attended = self._attention(f"{name}.attention.self", states)
        attended = self._dense(f"{name}.attention.output.dense", attended)
        states = self._add_and_norm(f"{name}.attention.output", states, attended)
        inner = self._op("Gelu", self._dense(f"{name}.intermediate.dense", states), domain=_RUNTIME)
        outer = self._dense(f"{name}.output.dense", inner)
        return self._add_and_norm(f"{name}.output", states, outer)

    def pooled(self, states: str) -> str:
        if self._source.pools_mean:
            return self._op("ReduceMean", states, axes=[0], keepdims=0)
        return self._op("Gather", states, np.array(0, np.int64))

    def model(self, text: str, tokens: str) -> bytes:
        declare = helper.make_tensor_value_info
        outputs = {"text": (text, [self._width]), "tokens": (tokens, ["length", self._width])}
        units = [helper.make_node("LpNormalization", [v], [n]) for n, (v, _) in outputs.items()]
        graph = helper.make_graph(
            [*self._nodes, *units],
            "encoder",
            [declare(name, TensorProto.INT64, ["length"]) for name in ("ids", "positions")],
            [declare(name, TensorProto.FLOAT, shape) for name, (_, shape) in outputs.items()],
            self._constants,
        )
        opsets = [helper.make_opsetid("", 17), helper.make_opsetid(_RUNTIME, 1)]
        return helper.make_model(graph, opset_imports=opsets, ir_version=8).SerializeToString()

    def _attention(self, name: str, states: str) -> str:
        size = self._width // self._source.heads

        def by_head(part: str, order: list[int]) -> str:
            shape = np.array([-1, self._source.heads, size], np.int64)
            split = self._op("Reshape", self._dense(f"{name}.{part}", states), shape)
            return self._op("Transpose", split, perm=order)

        scores = self._op("MatMul", by_head("query", [1, 0, 2]), by_head("key", [1, 2, 0]))
        shares = self._op("Softmax", self._op("Mul", scores, np.array(size**-0.5, np.float32)))
        mixed = self._op("MatMul", shares, by_head("value", [1, 0, 2]))
        by_token = self._op("Transpose", mixed, perm=[1, 0, 2])
        return self._op("Reshape", by_token, np.array([-1, self._width], np.int64))

    def _dense(self, name: str, states: str) -> str:
        matrix, scales = _quantised(self._weight(f"{name}.weight"))
        zeros, bias = np.zeros(len(scales), np.int8), self._weight(f"{name}.bias")
        return self._op(
            "DynamicQuantizeMatMul", states, matrix.T, scales, zeros, bias, domain=_RUNTIME
        )

    def _add_and_norm(self, name: str, first: str, second: str) -> str:
        gain, bias = (self._weight(f"{name}.LayerNorm.{part}") for part in ("weight", "bias"))
        total = self._op("Add", first, second)
        return self._op("LayerNormalization", total, gain, bias, epsilon=self._source.epsilon)

    def _weight(self, name: str) -> np.ndarray:
        return self._weights[name].astype(np.float32, copy=False)

    def _op(self, kind: str, *inputs: str | np.ndarray, **attributes: Any) -> str:
        names = [given if isinstance(given, str) else self._constant(given) for given in inputs]
        result = f"{kind}_{len(self._nodes)}"
        self._nodes.append(helper.make_node(kind, names, [result], **attributes))
        return result

    def _constant(self, array: np.ndarray) -> str:
        name = f"constant_{len(self._constants)}"
        self._constants.append(numpy_helper.from_array(array, name))
        return name


def _quantised(matrix: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Whole numbers, and the scale of each row."""
    scales = np.maximum(np.abs(matrix).max(axis=1), 1e-12) / 127
    return np.rint(matrix / scales[:, None]).astype(np.int8), scales
