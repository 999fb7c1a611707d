"""Resident memory over 10,000 conversations in one process, no two with the same records."""

from collections.abc import Iterator
from pathlib import Path

from rasa.shared.nlu.training_data.message import Message

from benchmarks.bot import Bot, resident_megabytes
from benchmarks.products import model_name, product, small_offer
from benchmarks.quiet import in_new_process
from benchmarks.records import conversation, loaded
from benchmarks.table import Row

MARKS = (0, 2500, 5000, 7500, 10_000)


def measure(model: Path, actions_url: str) -> Iterator[Row]:
    sizes = in_new_process(_serve, model, actions_url)
    yield Row(
        f"resident memory after {', '.join(f'{mark:,}' for mark in MARKS)} conversations",
        ", ".join(f"{size:.0f}" for size in sizes) + " MB",
        "",
        f"{sizes[-1] - sizes[len(sizes) // 2]:+.0f} MB in the second half",
        "level",
    )


def _serve(model: Path, actions_url: str) -> list[float]:
    """The component alone, since Rasa's store in memory would keep every conversation."""
    bot, made = Bot(model, actions_url), 0
    sizes = [resident_megabytes()]
    for number in range(1, MARKS[-1] + 1):
        count = 100 if number % 50 == 0 else 4
        offers = [(product if number % 25 == 1 else small_offer)(made + n) for n in range(count)]
        lists = [offers[at : at + 10] for at in range(0, count, 10)]
        tracker = loaded(bot, conversation(bot.handler.settings, lists))
        pick = {"text": f"I'll take the {model_name(made)}", "intent": {"name": "select"}}
        bot.handler.handle(Message(pick), tracker)
        made += count
        if number in MARKS:
            sizes.append(resident_megabytes())
    return sizes
