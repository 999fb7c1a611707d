"""`python -m benchmarks.encoder NAME`: the processor time that an encoder adds to a turn."""

import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import click

from rasa_frames.network.encoder import Encoder

ROUNDS = 20
OFFERS = 10
SENTENCE = "Room {} looks onto a quiet garden and has a desk, a bath and a small balcony."


@click.command()
@click.argument("name")
def main(name: str) -> None:
    with TemporaryDirectory() as folder:
        Encoder.build(name, "en", Path(folder))
        start = time.process_time()
        encoder = Encoder.load(Path(folder))
    click.echo(f"load: {time.process_time() - start:.1f} s")
    first, later = [], []
    for n in range(ROUNDS):
        numbers = range(n * OFFERS, (n + 1) * OFFERS)
        offers = [{"name": f"Inn {k}", "price": k, "text": SENTENCE.format(k)} for k in numbers]
        first.append(_milliseconds(encoder, f"peaceful for {n} nights", offers))
        later.append(_milliseconds(encoder, f"to work for {n} days", offers))
    click.echo(f"first pick from {OFFERS} offers: {median(first):.0f} ms")
    click.echo(f"later pick: {median(later):.1f} ms")


def _milliseconds(encoder: Encoder, words: str, offers: list[dict[str, object]]) -> float:
    start = time.process_time()
    encoder.nearness(words, offers)
    return 1000 * (time.process_time() - start)


if __name__ == "__main__":
    main()
