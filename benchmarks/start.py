"""Memory, the first message and tracing. Each bot is loaded in a process of its own."""

import gc
import re
import sys
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from multiprocessing import get_context
from pathlib import Path

from benchmarks.bot import Bot, Recorder, Timing, time_the_component
from benchmarks.quiet import quieten
from benchmarks.table import Row
from benchmarks.trips import ROUNDS, Trainer, round_of


@dataclass(frozen=True)
class Start:
    first: Timing
    again: Timing
    """The same message, in a new conversation, once the process is warm."""
    traces_at_load: int
    traces_later: int
    megabytes: float


def measure(trainer: Trainer, actions_url: str) -> Iterator[Row]:
    starts = []
    for variant in ("with", "without"):
        with ProcessPoolExecutor(1, get_context("spawn")) as pool:
            run = pool.submit(_start, trainer.model(variant), actions_url, variant == "with")
            starts.append(run.result())
    ours, theirs = starts
    yield Row(
        "first message after load",
        f"{ours.first.turn:.0f} ms",
        f"{theirs.first.turn:.0f} ms",
        f"component {ours.first.component:.1f} ms, {ours.again.component:.1f} ms when warm",
        "no tracing pause",
    )
    yield Row(
        "TensorFlow traces at load, and in the next 200 turns",
        f"{ours.traces_at_load}, {ours.traces_later}",
        f"{theirs.traces_at_load}, {theirs.traces_later}",
        f"{ours.traces_later - theirs.traces_later} after load",
        "none after load",
    )
    yield Row(
        "resident memory after 200 turns",
        f"{ours.megabytes:.0f} MB",
        f"{theirs.megabytes:.0f} MB",
        f"{ours.megabytes - theirs.megabytes:+.0f} MB",
        "at most 100 MB",
    )


def _start(model: Path, actions_url: str, has_plugin: bool) -> Start:
    quieten()
    if has_plugin:
        time_the_component()
    bot = Bot(model, actions_url)
    at_load = _traces()
    recorder, warm = Recorder(bot), Recorder(bot)
    for number in range(ROUNDS):
        recorder.play(round_of(number))
    warm.play(round_of(0))
    kilobytes = re.findall(r"VmRSS:\s*(\d+)", Path("/proc/self/status").read_text())[0]
    megabytes = int(kilobytes) * 1024 / 1e6
    return Start(recorder.timings[0], warm.timings[0], at_load, _traces() - at_load, megabytes)


def _traces() -> int:
    # Importing it here would add to the memory of a bot that does without it.
    tensorflow = sys.modules.get("tensorflow")
    if tensorflow is None:
        return 0
    graph = tensorflow.types.experimental.ConcreteFunction
    return sum(graph in type(thing).__mro__ for thing in gc.get_objects())
