"""What the plugin adds to `rasa train`, without fine-tuning."""

from collections.abc import Iterator

from benchmarks.table import Row
from benchmarks.trips import Trainer


def measure(trainer: Trainer) -> Iterator[Row]:
    for variant in ("with", "without", "without", "with"):
        trainer.train(variant)
    ours, theirs = min(trainer.seconds["with"]), min(trainer.seconds["without"])
    yield Row(
        "`rasa train` without fine-tuning",
        f"{ours:.1f} s",
        f"{theirs:.1f} s",
        f"{ours - theirs:+.1f} s",
        "at most 10 s",
    )
