"""`rasa-frames init`."""

from pathlib import Path

import click

from rasa_frames.adoption.saving import save
from rasa_frames.cli.doctor import bot_arguments, bot_errors, show

_COLOURS = {"+": "green", "-": "red", "@": "cyan"}


@click.command("init")
@bot_arguments
@click.option("--dry-run", is_flag=True, help="Show the changes and write nothing.")
@click.option("--yes", "-y", is_flag=True, help="Write the changes without asking.")
def command(folder: Path, dry_run: bool, yes: bool, **parts: str | None) -> None:
    """Add frames to the bot in FOLDER.

    Proposes tasks from its forms, shows the changes as a diff, and asks before writing them.
    """
    from rasa_frames.adoption.bot import Bot, Layout
    from rasa_frames.adoption.diagnosis import diagnose
    from rasa_frames.adoption.installation import install

    with bot_errors():
        bot = Bot(folder, Layout(**parts))
        notes = install(bot)
        findings = diagnose(bot)
    for line in (line for file in bot.changed for line in file.diff()):
        click.secho(line, fg=_COLOURS.get(line[0]))
    if notes or findings:
        click.secho("\nLeft for you to do:", bold=True)
        for note in notes:
            click.secho(note, fg="yellow")
        show(findings)
    names = ", ".join(file.name for file in bot.changed)
    if not names:
        click.echo("Nothing to change.")
    elif dry_run:
        click.echo(f"\nWould write {names}.")
    else:
        if not yes:
            click.confirm("\nWrite these changes?", abort=True)
        with bot_errors():
            save(bot.changed)
        click.echo(f"\nWrote {names}.")
        click.echo("Next: `rasa train`, then `rasa run actions` and `rasa shell`.")
