"""`rasa-frames inspect`."""

import logging
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click
from rich.console import Console

from rasa_frames.cli.errors import InputError
from rasa_frames.inspection import sources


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
@click.option(
    "--export",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write a conversation file for `rasa-frames test` here, in place of the tree.",
)
def command(
    file: Path | None,
    conversation_id: str | None,
    endpoints: Path | None,
    html: Path | None,
    export: Path | None,
) -> None:
    """Show one conversation's frames, and each turn's decision.

    FILE is a tracker as JSON, such as Rasa's /conversations/<id>/tracker gives.
    """
    if (file is None) == (conversation_id is None) or file and endpoints:
        raise click.UsageError("Give either a tracker FILE, or --id and optionally --endpoints.")
    source = file or endpoints or Path("endpoints.yml")
    taken = {source.resolve()}
    for option, path in (("--html", html), ("--export", export)):
        if path and path.resolve() in taken:
            raise click.UsageError(f"{option} would overwrite {path}.")
        taken |= {path.resolve()} if path else set()
    with _without_logging():
        _show(_read(source, conversation_id), source, html, export)


def _read(source: Path, conversation_id: str | None) -> sources.Log:
    try:
        if conversation_id is None:
            return sources.read_file(source)
        # As for `rasa run`, a custom store may be a module in the bot's folder.
        sys.path.append(str(Path.cwd()))
        return sources.read_store(source, conversation_id)
    except ValueError as error:
        raise InputError(str(error)) from error


def _show(log: sources.Log, source: Path, html: Path | None, export: Path | None) -> None:
    from rasa_frames.inspection import terminal
    from rasa_frames.inspection.export import conversation_file
    from rasa_frames.inspection.page import page
    from rasa_frames.inspection.timeline import replay

    try:
        timeline = replay(log)
        texts = {export: conversation_file(timeline)} if export else {}
        texts |= {html: page(timeline)} if html else {}
        tree = None if texts else terminal.tree(timeline)
    except ValueError as error:
        raise InputError(f"{source}: {error}") from error
    except RecursionError as error:
        raise InputError(f"{source}: a value is nested too deeply.") from error
    if tree:
        Console().print(tree)
        return
    for warning in timeline.warnings:
        click.secho(warning, fg="yellow", err=True)
    for path, text in texts.items():
        _write(path, text, may_replace=path == html)


def _write(path: Path, text: str, *, may_replace: bool) -> None:
    content = text.encode()
    try:
        # An exported file is there to be corrected, and the corrections must not be lost.
        if not may_replace and path.is_file() and path.read_bytes() not in (b"", content):
            raise InputError(f"{path} exists. Remove it, or export to another file.")
        path.write_bytes(content)
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}.") from error
    click.echo(f"Wrote {path}")


@contextmanager
def _without_logging() -> Iterator[None]:
    """With no domain, Rasa logs every slot as unknown; and damage is told once, not every turn."""
    logging.disable(logging.ERROR)
    try:
        yield
    finally:
        logging.disable(logging.NOTSET)
