"""How near in meaning a message's words are to each offer, by a pretrained sentence encoder."""

import json
import logging
import re
import shutil
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from ruamel.yaml import YAML

from rasa_frames.language.libraries import frequencies
from rasa_frames.language.words import fold
from rasa_frames.network.encoder_passages import MAX_PASSAGE_CHARS, passages_of
from rasa_frames.network.encoder_runtime import Embedder, Vectors
from rasa_frames.network.encoder_source import (
    EXAMPLE,
    TOKENIZER,
    EncoderError,
    find,
    require_extra,
)

logger = logging.getLogger(__name__)

PROBES = Path(__file__).with_name("encoder_probes.yml")
MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
RECORD_CHARS = 2_000
LIST_CHARS = 20_000
"""Shared by the records of a long list, which bounds the time of the first pick from it."""
_GRAPH, _SCALE = "encoder.onnx", "scale.json"
_WHOLE_WEIGHT = 0.7
_COMMONEST = 7.0
"""On the Zipf scale. A word weighs as much as it is rarer than this, within these limits:"""
_LIGHTEST, _HEAVIEST = 0.3, 4.0
_LEAST_SPREAD = 0.01
_LEAST_SHARE = 0.3
"""Of its spread in English, below which an encoder does not read a language."""


class Encoder:
    """Measures nearness on a scale that is the same for every pretrained model.

    >>> encoder = Encoder.build("sentence-transformers/all-MiniLM-L6-v2", "en", folder)
    >>> cactus, basil = encoder.nearness("prickly", [{"name": "Cactus"}, {"name": "Basil"}])
    """

    def __init__(
        self,
        embed: Embedder,
        background: Sequence[Mapping[str, Any]],
        unrelated: float = 0.0,
        meant: float = 1.0,
        language: str = "en",
    ) -> None:
        """`background` holds offers of all kinds, so that any words are unrelated to most."""
        self._embed, self._unrelated, self._meant = embed, unrelated, meant
        self._language = language
        self._background = [self._read(record, RECORD_CHARS) for record in background]

    @classmethod
    def build(cls, name: str, language: str, folder: Path) -> "Encoder":
        """Fetches and calibrates an encoder, and writes into `folder` all that `load` needs."""
        source = find(name)
        from rasa_frames.network.encoder_graph import graph_of

        folder.mkdir(exist_ok=True)
        shutil.copyfile(source.folder / TOKENIZER, folder / TOKENIZER)
        try:
            (folder / _GRAPH).write_bytes(graph_of(source))
            embed = Embedder(folder / _GRAPH, folder / TOKENIZER)
            embed.encode(name)
        except Exception as error:
            # The errors of safetensors, tokenizers and ONNX Runtime share no narrower class.
            raise EncoderError(
                f"the encoder's files in {source.folder} are damaged or do not fit each other "
                f"({type(error).__name__}: {error}). Fetch or copy them again."
            ) from error
        scale = _calibrate(embed, name, language)
        (folder / _SCALE).write_text(json.dumps(scale))
        return cls(embed, **scale)

    @classmethod
    def load(cls, folder: Path) -> "Encoder":
        require_extra()
        try:
            scale = json.loads((folder / _SCALE).read_bytes())
            return cls(Embedder(folder / _GRAPH, folder / TOKENIZER), **scale)
        except Exception as error:
            raise EncoderError(
                f"the model's encoder is missing or damaged ({error}). Train the bot again."
            ) from error

    def nearness(self, words: str, records: Sequence[Mapping[str, Any]]) -> list[float]:
        """For each record: about 0 if it is unrelated, and about 1 if the words clearly mean it.

        Values are not clipped. With no words, or no text in a record, the value is 0.
        """
        said = self._embed(words[:MAX_PASSAGE_CHARS]) if any(map(str.isalnum, words)) else None
        if said is None or not said.tokens.size or not records:
            return [0.0] * len(records)
        weights = self._weights(said)
        # Some words are a little like everything, and others like nothing.
        usual = np.median([_similarity(said, weights, other) for other in self._background])
        zero, length = usual + self._unrelated, self._meant - self._unrelated
        chars = max(MAX_PASSAGE_CHARS, min(RECORD_CHARS, LIST_CHARS // len(records)))
        offers = (self._read(record, chars) for record in records)
        return [
            float(_similarity(said, weights, offer) - zero) / length if offer.tokens.size else 0.0
            for offer in offers
        ]

    def _weights(self, said: Vectors) -> np.ndarray:
        """Each token's share. "The one for" says less than "privacy", in however many tokens."""
        shares = [self._rarity(word) / size for word, size in said.words for _ in range(size)]
        return np.array(shares) / sum(shares)

    def _rarity(self, word: str) -> float:
        letters = fold(re.sub(r"\W", "", word))
        rarity = _COMMONEST - frequencies(self._language).get(letters, 0) if letters else 0
        return min(max(rarity, _LIGHTEST), _HEAVIEST)

    def _read(self, record: Mapping[str, Any], chars: int) -> Vectors:
        whole, parts = passages_of(record, chars)
        tokens = [self._embed(part).tokens for part in parts or ("",)]
        return Vectors(self._embed(whole).text, np.concatenate(tokens))


def _similarity(said: Vectors, weights: np.ndarray, offer: Vectors) -> float:
    """Each token's best match finds one telling word in a long text, which a vector of the whole
    blurs. The whole adds what no single word says."""
    by_token = (said.tokens @ offer.tokens.T).max(axis=1) @ weights
    return float(by_token + _WHOLE_WEIGHT * (said.text @ offer.text))


def _calibrate(embed: Embedder, name: str, language: str) -> dict[str, Any]:
    """The bot's language gives the scale's zero, since any two texts look alike to an encoder that
    reads their language badly. English, which has the most probes, steadies its length."""
    probes = YAML(typ="base").load(PROBES)
    background = [record for listed in probes["en"] for record in _records(listed)]
    english = _probe(Encoder(embed, background), probes["en"])
    raw = Encoder(embed, background, language=language)
    unrelated, meant = _probe(raw, probes.get(language, probes["en"]))
    spreads = (english[1] - english[0], meant - unrelated)
    reads_badly = spreads[1] < _LEAST_SHARE * spreads[0]
    spread = max(spreads) if reads_badly or spreads[1] > spreads[0] else sum(spreads) / 2
    if not spread > _LEAST_SPREAD:
        raise EncoderError(
            f"the encoder `{name}` does not tell related texts from unrelated ones. "
            f"Name one that was trained for sentence similarity, such as {EXAMPLE}."
        )
    if reads_badly:
        logger.warning(
            "The encoder `%s` reads the language `%s` badly, so picks by meaning will mostly be "
            "asked about. %s reads many languages.",
            name,
            language,
            MULTILINGUAL,
        )
    scale = {"unrelated": unrelated, "meant": unrelated + spread}
    return {"background": background, "language": language, **scale}


def _records(probes: list[list[str]]) -> list[dict[str, str]]:
    return [{"name": name, "description": text} for _, name, text in probes]


def _probe(raw: Encoder, lists: list[list[list[str]]]) -> tuple[float, float]:
    """The medians for unrelated offers and for meant ones."""
    unrelated, meant = [], []
    for probes in lists:
        for place, (words, _, _) in enumerate(probes):
            values = raw.nearness(words, _records(probes))
            meant.append(values.pop(place))
            unrelated += values
    return float(np.median(unrelated)), float(np.median(meant))
