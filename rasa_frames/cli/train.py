"""`rasa-frames train`."""

from pathlib import Path

import click

DIALOGUES, EPOCHS = 15000, 5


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
    from rasa_frames.dialogues.simulator import simulate
    from rasa_frames.network.relational import SHIPPED, RelationalTracker

    out = out or SHIPPED
    if not out.parent.is_dir():
        raise click.BadParameter(f"the folder {out.parent} does not exist.", param_hint="--out")
    RelationalTracker.pretrain(simulate(dialogues, seed), epochs=epochs, seed=seed).save(out)
    click.echo(f"Wrote {out}")
