"""The `rasa-frames` entry point."""

import os
import warnings
from importlib import import_module

import click

COMMANDS = ("init", "doctor", "replay", "test", "inspect", "train", "evaluate")


class _Commands(click.Group):
    """Imports a command only when it is asked for: some take seconds to load."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        return import_module(f"rasa_frames.cli.{cmd_name}").command


@click.group(cls=_Commands)
@click.version_option(package_name="rasa_frames")
def cli() -> None:
    """A memory for Rasa bots."""


def main() -> None:
    os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "2")
    os.environ.setdefault("SQLALCHEMY_SILENCE_UBER_WARNING", "1")
    # A filter would not hold: one of Rasa's dependencies turns these on when it is imported.
    show = warnings.showwarning
    warnings.showwarning = lambda message, category, *where: (
        None if issubclass(category, DeprecationWarning) else show(message, category, *where)
    )
    cli()
