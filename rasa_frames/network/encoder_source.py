"""Finds a pretrained sentence encoder, on the hub or in a folder, and reads what kind it is."""

import json
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

EXAMPLE = "sentence-transformers/all-MiniLM-L6-v2"
WEIGHTS, TOKENIZER = "model.safetensors", "tokenizer.json"
_CONFIG, _MODULES, _POOLING = "config.json", "modules.json", "1_Pooling/config.json"
_FILES = (WEIGHTS, TOKENIZER, _CONFIG, _MODULES, _POOLING)
"""Data only: no code or pickle of a model is ever fetched or run."""
_EXTRA = ("onnx", "onnxruntime", "tokenizers")


class EncoderError(ValueError):
    """An encoder cannot be fetched, read or run."""


@dataclass(frozen=True)
class Source:
    """A BERT encoder, as sentence-transformers saves one."""

    folder: Path
    layers: int
    heads: int
    epsilon: float
    pools_mean: bool
    """Otherwise a text's vector is its first token's."""

    @property
    def files(self) -> list[Path]:
        return [self.folder / file for file in _FILES]


def require_extra() -> None:
    if lacking := [package for package in _EXTRA if find_spec(package) is None]:
        raise EncoderError(
            f"`encoder` needs {', '.join(lacking)}. Install the plugin with its extra, "
            "as in: pip install 'rasa_frames[encoder]'"
        )


def find(name: str) -> Source:
    """A folder of that name wins over the hub."""
    require_extra()
    folder = Path(name).expanduser()
    if not folder.is_dir():
        folder = _fetch(name)
    if lacking := [file for file in _FILES if not (folder / file).is_file()]:
        raise EncoderError(
            f"the encoder `{name}` has no {', '.join(lacking)}. Name a sentence-transformers "
            f"model with safetensors weights, such as {EXAMPLE}."
        )
    try:
        return _read(folder)
    except (OSError, ValueError, LookupError, TypeError) as error:
        raise EncoderError(
            f"the encoder `{name}` cannot be used: {error}. One that works is {EXAMPLE}."
        ) from error


@cache
def _fetch(name: str) -> Path:
    from huggingface_hub import snapshot_download

    if name.startswith((".", "/", "~")) or name.count("/") > 1 or Path(name).exists():
        raise EncoderError(f"the encoder `{name}` is not a folder (looked from {Path.cwd()}).")
    repository = name if "/" in name else f"sentence-transformers/{name}"
    try:
        return Path(snapshot_download(repository, allow_patterns=list(_FILES)))
    except Exception as error:
        # The hub's client raises its own errors and those of whichever HTTP library it uses.
        cause = str(error).strip().partition("\n")[0]
        raise EncoderError(
            f"the encoder `{name}` is not a folder, and the Hugging Face hub did not give it "
            f"({type(error).__name__}: {cause}). Check the name, which looks like {EXAMPLE}. "
            "Where the hub cannot be reached, copy the model's folder here and name that."
        ) from error


def _read(folder: Path) -> Source:
    config, modules, pooling = (_json(folder / file) for file in (_CONFIG, _MODULES, _POOLING))
    kind = (
        config["model_type"],
        config["hidden_act"],
        config.get("position_embedding_type", "absolute"),
    )
    if kind != ("bert", "gelu", "absolute"):
        raise ValueError(f"it is not a plain BERT model, but {', '.join(kind)}")
    steps = {module["type"].rpartition(".")[2] for module in modules}
    if others := steps - {"Transformer", "Pooling", "Normalize"}:
        raise ValueError(f"it has the module {min(others)}")
    modes = [key for key, on in pooling.items() if key.startswith("pooling_mode") and on]
    mode = pooling.get("pooling_mode") or "+".join(key.split("_")[2] for key in modes)
    if mode not in ("mean", "cls"):
        raise ValueError(f"it pools by {mode}, not by mean or cls")
    return Source(
        folder,
        config["num_hidden_layers"],
        config["num_attention_heads"],
        config["layer_norm_eps"],
        mode == "mean",
    )


def _json(path: Path) -> Any:
    try:
        return json.loads(path.read_bytes())
    except ValueError as error:
        raise ValueError(f"{path} is not JSON ({error})") from error
