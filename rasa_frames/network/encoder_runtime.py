"""Turns a text into vectors with ONNX Runtime, and keeps those of the latest texts."""

from collections import Counter, OrderedDict
from pathlib import Path
from typing import NamedTuple

import numpy as np

MAX_TOKENS = 128
CACHE_BYTES = 64_000_000


class Vectors(NamedTuple):
    """All of length 1."""

    text: np.ndarray
    tokens: np.ndarray
    """A row a token, without the marks of the text's start and end."""
    words: tuple[tuple[str, int], ...] = ()
    """Each word as it was typed, and how many of those rows are its own."""

    @property
    def bytes(self) -> int:
        return self.text.nbytes + self.tokens.nbytes


class Embedder:
    def __init__(self, graph: Path, tokenizer: Path, cache_bytes: int = CACHE_BYTES) -> None:
        import onnxruntime
        from tokenizers import Tokenizer

        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        # The texts are short, and a pool of threads would spin beside TensorFlow's.
        options.intra_op_num_threads = 1
        # Without this, 8-bit products overflow on x86 processors that lack VNNI.
        options.add_session_config_entry("session.x64quantprecision", "1")
        self._session = onnxruntime.InferenceSession(graph, options, ["CPUExecutionProvider"])
        self._tokenizer = Tokenizer.from_file(str(tokenizer))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(MAX_TOKENS)
        self._kept: OrderedDict[str, Vectors] = OrderedDict()
        self._room = cache_bytes

    def __call__(self, text: str) -> Vectors:
        if text in self._kept:
            self._kept.move_to_end(text)
            return self._kept[text]
        vectors = self._kept[text] = self.encode(text)
        self._room -= vectors.bytes
        while self._room < 0:
            self._room += self._kept.popitem(last=False)[1].bytes
        return vectors

    def encode(self, text: str) -> Vectors:
        """Past the cache."""
        # JSON can carry half of an emoji, which the tokenizer refuses.
        text = text.encode(errors="ignore").decode()
        encoding = self._tokenizer.encode(text)
        ids = np.array(encoding.ids, np.int64)
        inputs = {"ids": ids, "positions": np.arange(len(ids), dtype=np.int64)}
        whole, tokens = self._session.run(["text", "tokens"], inputs)
        sizes = Counter(word for word in encoding.word_ids if word is not None)
        spans = {n: encoding.word_to_chars(n) or (0, 0) for n in sizes}
        words = tuple((text[slice(*spans[n])], size) for n, size in sizes.items())
        return Vectors(whole, tokens[np.logical_not(encoding.special_tokens_mask)], words)
