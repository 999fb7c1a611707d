"""Whole turns late in a long conversation, on SQLite and Redis, and the tracker's size."""

import cProfile
import json
from collections.abc import Iterator
from dataclasses import astuple
from statistics import mean, median

from benchmarks.bot import Bot, Recorder, Timing, count_frames
from benchmarks.table import Row, ratio_row
from benchmarks.trips import ROUNDS, VARIANTS, Trainer, round_of
from rasa_frames.memory.codec import Json
from tests.servers import Server
from tests.stores.services import redis_store, sqlite_store

DAY = 86400
REPEATS = 3
LEAN = "without the slot `frame_event`"


def measure(
    trainer: Trainer, actions: Server, tenfold: bool, profile: cProfile.Profile | None
) -> Iterator[Row]:
    bots = {v: Bot(trainer.model(v), actions.url, actions.process.pid) for v in VARIANTS}
    recorders = {variant: Recorder(bot) for variant, bot in bots.items()}
    played, costs = 0, []
    for rounds in (ROUNDS, 10 * ROUNDS)[: 1 + tenfold]:
        for number in range(played, rounds):
            for recorder in recorders.values():
                recorder.play(round_of(number))
        played, is_small = rounds, rounds == ROUNDS
        logs = {variant: recorder.events for variant, recorder in recorders.items()}
        size = f"{len(recorders['with'].timings):,} turns, {count_frames(logs['with']):,} frames"
        events = [len(logs[variant]) for variant in ("with", "without")]
        yield ratio_row(f"events, {size}", events[0], events[1], "events")
        yield ratio_row(f"events {LEAN}", len(logs["lean"]), events[1], "events")
        texts, repeats = round_of(rounds), REPEATS if is_small else 1
        targets = [f"at most {most} times" * is_small for most in (1.2, 1.3, 1.6)]

        bots["with"].profile = profile
        with sqlite_store() as store:
            times = _interleaved(bots, logs, store, texts, repeats)
        bots["with"].profile = None
        ours, theirs = times["with"], times["without"]
        yield from _rows(f"whole turn on SQLite, {size}", times, targets[0])

        with redis_store() as store:
            times = _interleaved(bots, logs, store, texts[:4], repeats, new_session=True)
        yield from _rows(f"whole turn on Redis, in the session after {size}", times, targets[1])

        kilobytes = [len(json.dumps(logs[variant])) / 1000 for variant in ("with", "without")]
        yield ratio_row(f"tracker JSON, {size}", kilobytes[0], kilobytes[1], "kB", targets[2])
        costs.append((ours.component, ours.turn - theirs.turn, kilobytes[0] - kilobytes[1]))

    if tenfold:
        names = (("component's time", "ms"), ("added turn time", "ms"), ("added JSON", "kB"))
        for (name, unit), small, large in zip(names, *costs, strict=True):
            yield Row(
                f"growth of the {name}, at ten times the size",
                f"{small:,.1f} to {large:,.1f} {unit}",
                "",
                f"{large / small:.1f} times",
                "about 10 times or less",
            )


def _interleaved(
    bots: dict[str, Bot],
    logs: dict[str, list[Json]],
    store: Json,
    texts: list[str],
    repeats: int,
    new_session: bool = False,
) -> dict[str, Timing]:
    """The mean of each message's median. The bots take turns to go first."""
    samples: dict[str, list[Timing]] = {variant: [] for variant in logs}
    order = list(logs)
    for variant in order:
        bots[variant].use(store)
    for repeat in range(repeats):
        senders = {v: bots[v].resume(logs[v], age=DAY if new_session else 0) for v in order}
        for variant in order:
            # Untimed: it opens the connection and, where the session has expired, starts one.
            bots[variant].say(senders[variant], "thanks")
        for number, text in enumerate(texts):
            first = (repeat + number) % len(order)
            for variant in order[first:] + order[:first]:
                samples[variant].append(bots[variant].say(senders[variant], text))
    return {variant: _typical(found, len(texts)) for variant, found in samples.items()}


def _typical(timings: list[Timing], messages: int) -> Timing:
    parts = zip(*map(astuple, timings), strict=True)
    return Timing(*(mean(median(part[n::messages]) for n in range(messages)) for part in parts))


def _rows(name: str, times: dict[str, Timing], target: str) -> Iterator[Row]:
    ours, theirs = times["with"], times["without"]
    yield ratio_row(name, ours.turn, theirs.turn, "ms", target)
    yield ratio_row("of which Rasa's tracker store", ours.store, theirs.store, "ms")
    yield Row("of which the component", f"{ours.component:.1f} ms", "", "")
    yield ratio_row(f"whole turn {LEAN}", times["lean"].turn, theirs.turn, "ms")
