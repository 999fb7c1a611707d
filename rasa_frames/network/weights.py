"""Weights files: one `.npz` of plain arrays and a JSON header, never a pickle."""

import json
import zipfile
import zlib
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from tensorflow import keras

FORMAT = 2


class WeightsError(ValueError):
    """A weights file is damaged, or is not for this network."""


def save_weights(path: Path, model: keras.Model, kind: str, meta: Mapping[str, Any]) -> None:
    arrays = model.get_weights()
    header = json.dumps({"format": FORMAT, "kind": kind, "count": len(arrays), "meta": meta})
    draft = path.with_name(path.name + ".part")
    with draft.open("wb") as file:
        np.savez_compressed(file, *arrays, header=np.frombuffer(header.encode(), np.uint8))
    draft.replace(path)


def read_weights(path: Path, kind: str) -> tuple[dict[str, Any], list[np.ndarray]]:
    try:
        with path.open("rb") as raw, np.load(raw, allow_pickle=False) as file:
            header = json.loads(file["header"].tobytes())
            arrays = [file[f"arr_{i}"] for i in range(header["count"])]
    except (OSError, EOFError, KeyError, ValueError, zipfile.BadZipFile, zlib.error) as error:
        raise WeightsError(f"The weights file {path} is missing or damaged: {error}") from error
    if header["format"] > FORMAT:
        raise WeightsError(
            f"The weights file {path} has format {header['format']}, and this version reads "
            f"up to {FORMAT}. Upgrade rasa_frames."
        )
    if header["kind"] != kind:
        raise WeightsError(f"The weights file {path} is for `{header['kind']}`, not `{kind}`.")
    if not all(np.isfinite(array).all() for array in arrays):
        raise WeightsError(f"The weights file {path} is damaged: it holds NaN or infinity.")
    return header["meta"], arrays


def assign_weights(model: keras.Model, arrays: Sequence[np.ndarray], path: Path) -> None:
    if [array.shape for array in arrays] != [tuple(weight.shape) for weight in model.weights]:
        raise WeightsError(f"The weights file {path} does not fit the network: the shapes differ.")
    model.set_weights(arrays)
