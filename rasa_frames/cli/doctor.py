"""`rasa-frames doctor`."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from rasa_frames.adoption.findings import Finding
from rasa_frames.adoption.text_file import BotError
from rasa_frames.cli.errors import input_errors

_PARTS = {
    "config": "The config file.  [default: config.yml]",
    "domain": "The domain file or folder.  [default: domain.yml, or domain]",
    "data": "The folder of NLU data, rules and stories.  [default: data]",
    "actions": "The action code's folder or file.  [default: actions, or actions.py]",
    "endpoints": "The endpoints file.  [default: endpoints.yml]",
}


def bot_arguments(function: Callable[..., Any]) -> Callable[..., Any]:
    """The bot's folder, and where its parts are within it."""
    for part, text in reversed(_PARTS.items()):
        function = click.option(f"--{part}", metavar="PATH", help=text)(function)
    folder = click.Path(exists=True, file_okay=False, path_type=Path)
    return click.argument("folder", default=".", type=folder)(function)


def show(findings: list[Finding]) -> None:
    for finding in findings:
        problem, fix = str(finding).split("\n", 1)
        click.secho(problem, fg="red" if finding.level == "error" else "yellow")
        click.echo(fix)


@click.command("doctor")
@bot_arguments
def command(folder: Path, **parts: str | None) -> None:
    """Check the bot in FOLDER for set-ups that break frames.

    Prints the file and the fix for each, and exits with 1 if any is an error, or with 2 if a
    file cannot be read.
    """
    from rasa_frames.adoption.bot import Bot, Layout
    from rasa_frames.adoption.diagnosis import diagnose

    with input_errors(BotError):
        findings = diagnose(Bot(folder, Layout(**parts)))
    show(findings)
    errors = sum(finding.level == "error" for finding in findings)
    counts = f"Errors: {errors}. Warnings: {len(findings) - errors}."
    click.echo(counts if findings else "No problems found.")
    if errors:
        raise SystemExit(1)
