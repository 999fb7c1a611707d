"""`python -m benchmarks`."""

import cProfile
import os
import platform
import shutil
import time
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from benchmarks.kept import train_if_stale
from benchmarks.quiet import quieten
from benchmarks.table import Row, markdown
from tests.servers import ROOT, action_server, rasa
from tests.stores.services import MissingService, program
from tests.stores.trip_bot import write_bot

SECTIONS = ("train", "start", "records", "memory", "stores", "share")


@click.command()
@click.argument("sections", nargs=-1, type=click.Choice(SECTIONS))
@click.option(
    "--keep",
    type=click.Path(file_okay=False, resolve_path=True, path_type=Path),
    help="A folder for the trained bots, which a later run trains again only if they changed.",
)
@click.option("--encoder", metavar="NAME", help="Also measure `share` with this encoder.")
@click.option("--tenfold/--no-tenfold", default=True, help="Also measure ten times the size.")
@click.option(
    "--profile",
    type=click.Path(dir_okay=False),
    help="Write a cProfile of the plugin's timed turns on SQLite and in `share`. It slows them.",
)
def main(
    sections: tuple[str, ...],
    keep: Path | None,
    encoder: str | None,
    tenfold: bool,
    profile: str | None,
) -> None:
    """Measure what the plugin costs, and print a Markdown table. By default all sections run."""
    sections = tuple(name for name in SECTIONS if name in sections) or SECTIONS
    if "stores" in sections:
        try:
            program("redis-server", "redis-server")
        except MissingService as error:
            raise click.ClickException(f"`stores` needs Redis: {error}.") from error
    quieten()
    profiler, rows, start = cProfile.Profile() if profile else None, [], time.monotonic()
    with TemporaryDirectory() as folder:
        for row in _measure(sections, keep or Path(folder), encoder, tenfold, profiler):
            click.echo(f"{time.monotonic() - start:4.0f} s {row}", err=True)
            rows.append(row)
    if profiler and profile:
        profiler.dump_stats(profile)
    click.echo(markdown(rows))
    click.echo(
        f"\nPython {platform.python_version()} on {platform.system()} {platform.machine()}, "
        f"{os.cpu_count()} cores, load average {os.getloadavg()[1]:.1f}."
    )


def _measure(
    sections: tuple[str, ...],
    folder: Path,
    encoder: str | None,
    tenfold: bool,
    profile: cProfile.Profile | None,
) -> Iterator[Row]:
    # These load Rasa, which takes seconds that `--help` should not.
    from benchmarks import bot, memory, records, share, start, stores, training, trips

    bot.time_the_component()
    trainer = trips.Trainer(folder)
    if "train" in sections:
        yield from training.measure(trainer)
    with action_server(write_bot(folder / "trips")) as actions:
        if "start" in sections:
            yield from start.measure(trainer, actions.url)
        if "records" in sections:
            yield from records.measure(trainer.model("with"), actions.url, tenfold)
        if "memory" in sections:
            yield from memory.measure(trainer.model("with"), actions.url)
        if "stores" in sections:
            yield from stores.measure(trainer, actions, tenfold, profile)
    if "share" in sections:
        example = _example_bot(folder)
        train_if_stale(example, ROOT / "example_bot", lambda: rasa(example, "train"))
        with action_server(example) as actions:
            yield from share.measure(example / "models", actions, encoder, tenfold, profile)


def _example_bot(folder: Path) -> Path:
    """A copy, so that logs and models stay out of the project. Its catalogue is in data/."""
    shutil.copytree(ROOT / "data", folder / "data", dirs_exist_ok=True)
    ignored = shutil.ignore_patterns(".rasa", "models")
    return shutil.copytree(
        ROOT / "example_bot", folder / "example_bot", ignore=ignored, dirs_exist_ok=True
    )


if __name__ == "__main__":
    main()
