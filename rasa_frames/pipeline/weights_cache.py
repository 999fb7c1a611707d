"""Keeps the last trained weights beside Rasa's cache.

Rasa trains the component again whenever the NLU data differs, and once more after DIET has
annotated that data in place. Neither changes what the network learns.
"""

import hashlib
import json
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import Any

from rasa.engine.caching import LocalTrainingCache


def train_once(inputs: Any, out: Path, train: Callable[[], None]) -> None:
    """Lets `train` write `out`, unless it last did so from the same `inputs`."""
    key = hashlib.sha256(json.dumps(inputs, sort_keys=True, default=str).encode()).hexdigest()
    kept = LocalTrainingCache._get_cache_location() / "rasa_frames" / f"{key}.npz"
    if kept.exists():
        shutil.copyfile(kept, out)
        return
    train()
    if out.exists():
        shutil.rmtree(kept.parent, ignore_errors=True)
        kept.parent.mkdir(parents=True, exist_ok=True)
        Path(shutil.copyfile(out, kept.with_suffix(".part"))).replace(kept)
