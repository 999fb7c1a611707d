"""Picks among many real records, against picks among 20 small offers."""

import asyncio
import json
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from statistics import mean, median

from rasa.core.channels.channel import UserMessage
from rasa.shared.core.events import ActionExecuted, SlotSet, UserUttered
from rasa.shared.core.trackers import DialogueStateTracker, EventVerbosity
from rasa_sdk import Tracker

from benchmarks.bot import Bot
from benchmarks.products import model_name, product, small_offer
from benchmarks.quiet import in_new_process
from benchmarks.table import Row, ratio_row
from rasa_frames import Frames
from rasa_frames.memory import patches
from rasa_frames.memory.codec import Json
from rasa_frames.memory.frame import Frame
from rasa_frames.memory.settings import STORE_SLOT, Settings
from rasa_frames.memory.store import FrameStore

REPEATS = 9
Pick = tuple[str, Callable[[FrameStore], Frame]]


def _cheapest(offers: list[Frame]) -> Frame:
    return min(offers, key=lambda offer: offer.fields["price"])


PICKS: dict[str, Pick] = {
    "by position": ("I'll take the second one", lambda store: store.frames[store.shown[1]]),
    "by price": (
        "I'll take the cheapest one",
        lambda store: _cheapest(store.existing(store.shown)),
    ),
    "by a name of the first list": (
        f"I'll take the {model_name(3)}",
        lambda store: store.offers[3],
    ),
}
FAR_PICKS: dict[str, Pick] = {
    "the cheapest of all": ("I'll take the cheapest of all", lambda store: _cheapest(store.offers)),
    "the cheapest waterproof one so far": (
        "I'll take the cheapest waterproof one so far",
        lambda store: _cheapest([o for o in store.offers if o.fields["specs"]["waterproof"]]),
    ),
}


def conversation(settings: Settings, lists: list[list[Json]]) -> str:
    """The events of a search for each list, as JSON."""
    limits = replace(settings.limits, frames=settings.limits.frames + sum(map(len, lists)))
    store, events = FrameStore(), []
    for number, offers in enumerate(lists):
        after, budget = store.copy(), str(1000 + number)
        after.settings = replace(settings, limits=limits)
        after.activate(after.add_goal({"budget": budget}))
        after.add_offers(offers)
        patch = patches.diff(store, after)
        store = patches.fold([patch], store)
        events += [
            UserUttered(f"what about {budget}", {"name": "search"}),
            SlotSet("budget", budget),
            ActionExecuted("action_search"),
            SlotSet(STORE_SLOT, patch),
            ActionExecuted("action_listen"),
        ]
    return json.dumps([event.as_dict() for event in events])


def loaded(bot: Bot, events: str) -> DialogueStateTracker:
    """Anew, as a tracker store does on every turn."""
    return DialogueStateTracker.from_dict("shop", json.loads(events), bot.agent.domain.slots)


def parse(bot: Bot, events: str, pick: Pick) -> float:
    (text, expected), tracker = pick, loaded(bot, events)

    async def timed() -> float:
        start = time.process_time()
        await bot.agent.processor.parse_message(UserMessage(text), tracker)
        return 1000 * (time.process_time() - start)

    milliseconds, store = asyncio.run(timed()), tracker.slots[STORE_SLOT].store
    if expected(store).id not in (store.active.id, *store.event.referenced):
        raise RuntimeError(f"{text!r} did not find its offer, so its time means nothing.")
    return milliseconds


def measure(model: Path, actions_url: str, tenfold: bool) -> Iterator[Row]:
    bot = Bot(model, actions_url)
    settings = bot.handler.settings
    small = conversation(settings, _lists(small_offer, 4, 5))
    for count in (20, 200)[: 1 + tenfold]:
        large, size = conversation(settings, _lists(product, count, 50)), f"{50 * count:,} records"
        medians = (_alternating if count == 20 else _apart)(bot, large, small)
        medians["the mean of these"] = [*map(mean, zip(*medians.values(), strict=True))]
        for name, (ours, theirs) in medians.items():
            yield Row(
                f"parsing a pick, {size} against 20 small offers: {name}",
                f"{ours:.1f} ms",
                f"{theirs:.1f} ms",
                f"{ours / theirs:.1f} times",
                "at most 4 times" * (count == 20),
            )
        for name, pick in list(FAR_PICKS.items())[: 1 + (count == 20)]:
            first, *later = (parse(bot, large, pick) for _ in range(4))
            yield Row(f"{name}, {size}", f"{median(later):.0f} ms", "", f"{first:.0f} ms at first")
        if count == 20:
            yield _after_a_new_list(bot, settings)
        else:
            parse(bot, small, PICKS["by position"])
            again = parse(bot, large, PICKS["by position"])
            yield Row(f"a pick after another conversation's, {size}", f"{again:,.0f} ms", "", "")
        yield _in_an_action(bot, large, size)
        cold = in_new_process(_cold, model, actions_url, large)
        yield Row(f"first pick in a new process, {size}", f"{cold:,.0f} ms", "", "")


def _alternating(bot: Bot, large: str, small: str) -> dict[str, list[float]]:
    times = {
        name: [(parse(bot, large, pick), parse(bot, small, pick)) for _ in range(REPEATS)]
        for name, pick in PICKS.items()
    }
    return {name: [*map(median, zip(*pairs, strict=True))] for name, pairs in times.items()}


def _apart(bot: Bot, large: str, small: str) -> dict[str, list[float]]:
    """A process remembers a conversation this large only until it serves another."""
    theirs, ours = (
        {name: median(parse(bot, events, pick) for _ in range(3)) for name, pick in PICKS.items()}
        for events in (small, large)
    )
    return {name: [ours[name], theirs[name]] for name in PICKS}


def _lists(make: Callable[[int], Json], count: int, size: int) -> list[list[Json]]:
    return [[make(n * size + k) for k in range(size)] for n in range(count)]


def _after_a_new_list(bot: Bot, settings: Settings) -> Row:
    """Each record is read once, by the first message that follows its list."""
    times = []
    for make, count, size in ((product, 20, 50), (small_offer, 4, 5)):
        lists = _lists(lambda n, make=make: make(20_000 + n), count + 1, size)  # type: ignore[misc]
        events = json.loads(conversation(settings, lists))
        cuts = (len(events) * n // (count + 1) for n in range(count - 2, count + 2))
        picks = [parse(bot, json.dumps(events[:cut]), PICKS["by position"]) for cut in cuts]
        times.append(median(picks[1:]))
    return ratio_row("the first pick after a new list", times[0], times[1], "ms")


def _in_an_action(bot: Bot, events: str, size: str) -> Row:
    request = json.dumps(loaded(bot, events).current_state(EventVerbosity.ALL))
    decoding, reading = [], []
    for _ in range(3):
        start = time.process_time()
        tracker = Tracker.from_dict(json.loads(request))
        decoded = time.process_time()
        Frames.of(tracker)
        reading.append(1000 * (time.process_time() - decoded))
        decoding.append(1000 * (decoded - start))
    result = f"decoding the request takes {median(decoding):.0f} ms"
    return Row(f"`Frames.of` in an action, {size}", f"{median(reading):.1f} ms", "", result)


def _cold(model: Path, actions_url: str, events: str) -> float:
    return parse(Bot(model, actions_url), events, PICKS["by position"])
