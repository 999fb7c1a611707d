"""Memory and the first message. Each bot is loaded in a process of its own."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from benchmarks.bot import Bot, Recorder, Timing, resident_megabytes, time_the_component
from benchmarks.quiet import in_new_process
from benchmarks.table import Row
from benchmarks.trips import ROUNDS, Trainer, round_of


@dataclass(frozen=True)
class Start:
    first: Timing
    again: Timing
    """The same message, in a new conversation, once the process is warm."""
    megabytes: float


def measure(trainer: Trainer, actions_url: str) -> Iterator[Row]:
    ours, theirs = (
        in_new_process(_start, trainer.model(variant), actions_url, variant == "with")
        for variant in ("with", "without")
    )
    yield Row(
        "first message after load",
        f"{ours.first.turn:.0f} ms",
        f"{theirs.first.turn:.0f} ms",
        f"component {ours.first.component:.1f} ms, {ours.again.component:.1f} ms when warm",
    )
    yield Row(
        "resident memory after 200 turns",
        f"{ours.megabytes:.0f} MB",
        f"{theirs.megabytes:.0f} MB",
        f"{ours.megabytes - theirs.megabytes:+.0f} MB",
        "at most 100 MB",
    )


def _start(model: Path, actions_url: str, has_plugin: bool) -> Start:
    if has_plugin:
        time_the_component()
    bot = Bot(model, actions_url)
    recorder, warm = Recorder(bot), Recorder(bot)
    for number in range(ROUNDS):
        recorder.play(round_of(number))
    warm.play(round_of(0))
    return Start(recorder.timings[0], warm.timings[0], resident_megabytes())
