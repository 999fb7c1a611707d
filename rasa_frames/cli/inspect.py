"""`rasa-frames inspect`."""

import logging
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click
from rich.console import Console

from rasa_frames.inspection import sources, terminal
from rasa_frames.inspection.page import page
from rasa_frames.inspection.timeline import replay


@click.command("inspect")
@click.argument("file", required=False, type=click.Path(dir_okay=False, path_type=Path))
@click.option("--id", "conversation_id", help="A conversation in the bot's tracker store.")
@click.option(
    "--endpoints",
    type=click.Path(dir_okay=False, path_type=Path),
    help="The file that names the tracker store.  [default: endpoints.yml]",
)
@click.option(
    "--html",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write one self-contained page here, in place of the tree.",
)
def command(
    file: Path | None, conversation_id: str | None, endpoints: Path | None, html: Path | None
) -> None:
    """Show one conversation's frames, and each turn's decision.

    FILE is a tracker as JSON, such as Rasa's /conversations/<id>/tracker gives.
    """
    if (file is None) == (conversation_id is None) or file and endpoints:
        raise click.UsageError("Give either a tracker FILE, or --id and optionally --endpoints.")
    if file and html and file.resolve() == html.resolve():
        raise click.UsageError("--html would overwrite the tracker FILE.")
    try:
        with _without_logging():
            if conversation_id is not None:
                # As for `rasa run`, a custom store may be a module in the bot's folder.
                sys.path.append(str(Path.cwd()))
                log = sources.read_store(endpoints or Path("endpoints.yml"), conversation_id)
            elif file:
                log = sources.read_file(file)
            timeline = replay(log)
    except ValueError as error:
        raise click.ClickException(str(error)) from error
    if html is None:
        Console().print(terminal.tree(timeline))
        return
    try:
        html.write_text(page(timeline), encoding="utf-8")
    except OSError as error:
        raise click.ClickException(f"Cannot write {html}: {error.strerror}.") from error
    click.echo(f"Wrote {html}")


@contextmanager
def _without_logging() -> Iterator[None]:
    """With no domain, Rasa logs every slot as unknown; and damage is told once, not every turn."""
    logging.disable(logging.ERROR)
    try:
        yield
    finally:
        logging.disable(logging.NOTSET)
