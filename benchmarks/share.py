"""The component's share of a whole turn on the example bot, with trackers kept in memory."""

import cProfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from unittest import mock

from benchmarks.bot import Bot, Recorder, Timing
from benchmarks.table import Row
from rasa_frames.memory.codec import Json
from rasa_frames.memory.settings import STORE_SLOT
from rasa_frames.network.encoder import Encoder
from rasa_frames.network.relational import RelationalTracker
from tests.servers import Server

CITIES = ("Rome", "Lisbon", "Oslo", "Paris", "Madrid")
TARGETS = {20: "at most 4%", 200: "at most 4%", 2000: ""}
REPEATS = {20: 5, 200: 3, 2000: 1}
DESCRIBED = [
    f"I'll take the {word} one" for word in ["quiet", "cosy", "lively", "romantic", "sunny"]
]


def search(number: int) -> str:
    return f"{CITIES[number % len(CITIES)]} for two, up to {3000 + 10 * number}"


def measure(
    model: Path,
    actions: Server,
    encoder: str | None,
    tenfold: bool,
    profile: cProfile.Profile | None,
) -> Iterator[Row]:
    bot = Bot(model, actions.url, actions.process.pid)
    recorder, frames = Recorder(bot), 0
    for size in list(TARGETS)[: 2 + tenfold]:
        # Searches alone: the shortest history for so many frames, and so the largest share.
        while frames < size:
            if len(recorder.timings) > size:
                raise RuntimeError(f"Searches such as {search(0)!r} add no frames in {model}.")
            # Each play reads all frames anew, so it takes several searches until the size is near.
            done, count = len(recorder.timings), min(max((size - frames) // 10, 1), 10)
            recorder.play(map(search, range(done, done + count)))
            frames = len(recorder.store.tracker.slots[STORE_SLOT].store.frames)
        texts = [
            "compare the first and the second",
            "tell me about the cheapest one",
            "does it have a pool?",
            f"go back to {CITIES[1]}",
            search(len(recorder.timings)),
        ]
        bot.use(None)
        bot.profile = profile
        senders = [bot.resume(recorder.events) for _ in range(REPEATS[size])]
        timings = [bot.say(sender, text) for sender in senders for text in texts]
        bot.profile = None
        yield _row(f"component's share of a turn, {frames:,} frames", timings, TARGETS[size])
        if encoder and size == 20:
            timings = _by_meaning(bot, recorder.events, encoder)
            yield _row("the same on a turn that uses the encoder", timings[1:], "at most 10%")
            yield _row("the same, when the encoder first reads the offers", timings[:1], "")


def _by_meaning(bot: Bot, events: list[Json], name: str) -> list[Timing]:
    """Each message has other words, so that the encoder has not seen them."""
    handler, tracker = bot.handler, bot.handler.tracker
    assert isinstance(tracker, RelationalTracker)
    with TemporaryDirectory() as folder:
        encoder = Encoder.build(name, "en", Path(folder))
    handler.tracker = tracker.reading(handler.lexicon.hearing(encoder))
    with mock.patch.object(encoder, "nearness", wraps=encoder.nearness) as nearness:
        timings = [bot.say(bot.resume(events), text) for text in DESCRIBED]
    handler.tracker = tracker
    if nearness.call_count < len(DESCRIBED):
        raise RuntimeError("A turn did not use the encoder, so its time means nothing.")
    return timings


def _row(measure: str, timings: list[Timing], target: str) -> Row:
    component, turn = median(t.component for t in timings), median(t.turn for t in timings)
    share = median(t.component / t.turn for t in timings)
    return Row(measure, f"{component:,.1f} of {turn:,.0f} ms", "", f"{share:.1%}", target)
