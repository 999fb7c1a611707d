"""`rasa-frames train`."""

import os
from pathlib import Path

import click

from rasa_frames.cli.errors import input_errors

DIALOGUES, EPOCHS = 6000, 6


@click.command("train")
@click.option(
    "--out",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Where to write the weights.  [default: over the package's own]",
)
@click.option("--seed", default=0, show_default=True, type=click.IntRange(0, 2**31))
@click.option("--dialogues", default=DIALOGUES, show_default=True, type=click.IntRange(1))
@click.option("--epochs", default=EPOCHS, show_default=True, type=click.IntRange(1))
def command(out: Path | None, seed: int, dialogues: int, epochs: int) -> None:
    """Rebuild the shipped weights from simulated dialogues."""
    if out and not (out.parent.is_dir() and os.access(out.parent, os.W_OK)):
        problem = f"the folder {out.parent} does not exist, or cannot be written."
        raise click.BadParameter(problem, param_hint="--out")

    from rasa_frames.dialogues.simulator import simulate
    from rasa_frames.network.relational import SHIPPED, RelationalTracker

    out = out or SHIPPED
    trained = RelationalTracker.pretrain(simulate(dialogues, seed), epochs=epochs, seed=seed)
    with input_errors(OSError):
        trained.save(out)
    click.echo(f"Wrote {out}")
