"""`rasa-frames train`."""

import os
import warnings
from pathlib import Path

import click

from rasa_frames.cli.errors import input_errors

DIALOGUES, EPOCHS = 10000, 8


@click.command("train")
@click.option(
    "--out",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Where to write the weights.  [default: over the package's own]",
)
@click.option("--seed", default=0, show_default=True, type=click.IntRange(0, 2**31))
@click.option("--dialogues", default=DIALOGUES, show_default=True, type=click.IntRange(1))
@click.option("--epochs", default=EPOCHS, show_default=True, type=click.IntRange(1))
@click.option("--encoder", help="An English sentence encoder for the written conversations.")
def command(out: Path | None, seed: int, dialogues: int, epochs: int, encoder: str | None) -> None:
    """Rebuild the shipped weights from simulated dialogues and written conversations."""
    if out and not (out.parent.is_dir() and os.access(out.parent, os.W_OK)):
        problem = f"the folder {out.parent} does not exist, or cannot be written."
        raise click.BadParameter(problem, param_hint="--out")

    from rasa_frames.network.encoder_source import EncoderError
    from rasa_frames.network.relational import SHIPPED, RelationalTracker
    from rasa_frames.pipeline.curriculum import curriculum
    from rasa_frames.pipeline.trackers import built_encoder

    # Rasa says this of every domain that has a `from_entity` mapping.
    warnings.filterwarnings("ignore", "Slot auto-fill")
    with input_errors(EncoderError):
        built = built_encoder(encoder, "en") if encoder else None
    out, lessons = out or SHIPPED, curriculum(dialogues, seed, encoder=built)
    trained = RelationalTracker.pretrain(lessons, epochs=epochs, seed=seed)
    with input_errors(OSError):
        trained.save(out)
    click.echo(f"Wrote {out}")
