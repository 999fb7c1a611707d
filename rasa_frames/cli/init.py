"""`rasa-frames init`."""

from pathlib import Path

import click

from rasa_frames.adoption.saving import save
from rasa_frames.adoption.text_file import BotError
from rasa_frames.cli.doctor import bot_arguments, show
from rasa_frames.cli.errors import input_errors
from rasa_frames.language import LANGUAGES

_COLOURS = {"+": "green", "-": "red", "@": "cyan"}


@click.command("init")
@bot_arguments
@click.option(
    "--language", type=click.Choice(LANGUAGES), help="The language pack.  [default: the config's]"
)
@click.option(
    "--wake-rules",
    is_flag=True,
    help="Add RulePolicy to a bot whose own rules never ran. --yes alone does not.",
)
@click.option("--dry-run", is_flag=True, help="Show the changes and write nothing.")
@click.option("--yes", "-y", is_flag=True, help="Write the changes without asking.")
def command(
    folder: Path,
    language: str | None,
    wake_rules: bool,
    dry_run: bool,
    yes: bool,
    **parts: str | None,
) -> None:
    """Add frames to the bot in FOLDER.

    Proposes tasks from its forms and offers from its menus, shows the changes as a diff with a
    reason for each judgement, and asks before writing them.
    """
    from rasa_frames.adoption.bot import Bot, Layout
    from rasa_frames.adoption.diagnosis import diagnose
    from rasa_frames.adoption.installation import install, sleeping_rules

    with input_errors(BotError):
        bot = Bot(folder, Layout(**parts))
        if sleeping := sleeping_rules(bot):
            click.secho("The bot has no RulePolicy, so these rules never ran:", bold=True)
            click.echo("".join(f"  {rule.place}: {rule.title}\n" for rule in sleeping))
            if not (wake_rules or yes or dry_run):
                wake_rules = click.confirm("Going back needs RulePolicy. Add it, and wake them?")
        report = install(bot, language, wake_rules)
        findings = diagnose(bot)
    for line in (line for file in bot.changed for line in file.diff()):
        click.secho(line, fg=_COLOURS.get(line[0]))
    if report.judgements and bot.changed:
        click.secho("\nWhy:", bold=True)
        click.echo("\n".join(f"  {judgement}" for judgement in report.judgements))
    if report.notes or findings:
        click.secho("\nLeft for you to do:", bold=True)
        for note in report.notes:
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
        with input_errors(BotError):
            save(bot.changed)
        click.echo(f"\nWrote {names}.")
        click.echo(
            "Next: `rasa-frames replay` lists each turn that this changes. Then `rasa train`."
        )
