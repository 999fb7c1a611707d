"""Tells when a bot under `--keep` must be trained again, since its model holds the weights."""

import hashlib
from collections.abc import Callable
from pathlib import Path

import rasa_frames

WEIGHTS = Path(rasa_frames.__file__).parent / "network"
_STAMP = "trained-from"


def train_if_stale(bot: Path, source: Path, train: Callable[[], object]) -> None:
    """`bot` is a copy of `source`."""
    kept = bot / "models" / _STAMP
    if not kept.exists() or kept.read_text() != _digest(source):
        train()
        stamp(bot, source)


def stamp(bot: Path, source: Path) -> None:
    (bot / "models" / _STAMP).write_text(_digest(source))


def _digest(source: Path) -> str:
    files = [*sorted(source.rglob("*.yml")), *sorted(WEIGHTS.glob("*.npz"))]
    return hashlib.sha256(b"".join(path.read_bytes() for path in files)).hexdigest()
