"""The component's share of a whole turn on the example bot, with trackers kept in memory."""

import cProfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from benchmarks.bot import Bot, Recorder
from benchmarks.table import Row
from rasa_frames.memory.settings import STORE_SLOT

CITIES = ("Rome", "Lisbon", "Oslo", "Paris", "Madrid")
TARGETS = {20: "at most 10%", 200: "at most 25%", 2000: ""}
REPEATS = {20: 5, 200: 5, 2000: 1}


def search(number: int) -> str:
    return f"{CITIES[number % len(CITIES)]} for two, up to {3000 + 10 * number}"


def measure(
    model: Path, actions_url: str, tenfold: bool, profile: cProfile.Profile | None
) -> Iterator[Row]:
    bot = Bot(model, actions_url)
    recorder, frames = Recorder(bot), 0
    for size in list(TARGETS)[: 2 + tenfold]:
        # Searches alone: the shortest history for so many frames, and so the largest share.
        while frames < size:
            if len(recorder.timings) > size:
                raise RuntimeError(f"Searches such as {search(0)!r} add no frames in {model}.")
            recorder.play([search(len(recorder.timings))])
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
        component, turn = median(t.component for t in timings), median(t.turn for t in timings)
        yield Row(
            f"component's share of a turn, example bot, {frames:,} frames",
            f"{component:,.1f} of {turn:,.0f} ms",
            "",
            f"{median(t.component / t.turn for t in timings):.1%}",
            TARGETS[size],
        )
