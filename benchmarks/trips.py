"""The small bot of the store tests, with and without the plugin, and its conversation."""

import os
import shutil
from collections import defaultdict
from pathlib import Path

from benchmarks import kept
from tests.stores import trip_bot

CITIES = "Athens Berlin Dublin Lisbon Madrid Oslo Paris Prague Rome Vienna"
VARIANTS = {
    "with": {"plugin": True, "session_action": True},
    "lean": {"plugin": True, "event_slot": False, "session_action": True},
    # The session action alone speeds Redis up, which must not hide what the frames cost.
    "without": {"plugin": False, "session_action": True},
}
ROUNDS = 25
"""200 turns and 100 frames."""


def round_of(number: int) -> list[str]:
    """Eight turns, of which three run a custom action. They add one goal and three offers."""
    cities = CITIES.split()
    city, earlier = cities[number % len(cities)], cities[max(number - 1, 0) % len(cities)]
    return [
        f"what about {city} for {1000 + 10 * number}",
        "compare the first and the second",
        "I'll take the cheapest one",
        "how much is it",
        "are you open on Sundays",
        f"go back to {earlier}",
        f"no, go back to {city}",
        "thanks",
    ]


class Trainer:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.seconds: dict[str, list[float]] = defaultdict(list)

    def model(self, variant: str) -> Path:
        kept.train_if_stale(self.folder / variant, trip_bot.SOURCE, lambda: self.train(variant))
        return self.folder / variant / "models" / "model.tar.gz"

    def train(self, variant: str) -> Path:
        """In a new folder, so that Rasa has nothing cached."""
        shutil.rmtree(self.folder / variant, ignore_errors=True)
        bot = trip_bot.write_bot(self.folder / variant, **VARIANTS[variant])
        start = os.times().children_user
        model = trip_bot.train(bot)
        self.seconds[variant].append(os.times().children_user - start)
        kept.stamp(bot, trip_bot.SOURCE)
        return model
