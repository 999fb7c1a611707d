"""`rasa-frames evaluate`: score a tracker on the Frames corpus."""

import re
from pathlib import Path

import click

from rasa_frames.cli.errors import input_errors
from rasa_frames.dialogues.corpus import FOLDS, read_corpus
from rasa_frames.dialogues.corpus_file import SOURCE, CorpusError
from rasa_frames.evaluation.options import TRACKERS, EvaluationError, Options

LAST_FOLD = max(FOLDS.values())


def _folds(context: click.Context, parameter: click.Parameter, text: str) -> tuple[int, ...]:
    folds: set[int] = set()
    for part in text.split(","):
        found = re.fullmatch(r"(\d{1,9})(?:-(\d{1,9}))?", part.strip())
        first, last = (int(found[1]), int(found[2] or found[1])) if found else (0, 0)
        if not 1 <= first <= last <= LAST_FOLD:
            raise click.BadParameter(f"give folds from 1 to {LAST_FOLD}, as in 3, 6-10 or 1,4-5.")
        folds.update(range(first, last + 1))
    return tuple(sorted(folds))


@click.command("evaluate", epilog=f"\b\nThe corpus is for research only. Get it from\n{SOURCE}")
@click.argument("corpus", type=click.Path(path_type=Path))
@click.option(
    "--tracker",
    type=click.Choice(TRACKERS),
    default="shipped",
    show_default=True,
    help="`paper` and `relational` are trained for each fold, on the other nine.",
)
@click.option("--folds", default=f"1-{LAST_FOLD}", show_default=True, callback=_folds)
@click.option("--bot-conditions", is_flag=True, help="One intent a turn, and no switch_frame act.")
@click.option(
    "--noise",
    is_flag=True,
    help="Bot conditions, with 10% of intents wrong and of entities missed.",
)
@click.option(
    "--own-store",
    is_flag=True,
    help="Bot conditions, and also score the tracker on frames that it keeps itself.",
)
@click.option(
    "--lesions",
    "lesion_fold",
    type=click.IntRange(1, LAST_FOLD),
    metavar="FOLD",
    help="Also train `paper` without each of its nine inputs, for this fold.",
)
@click.option(
    "--seed", type=click.IntRange(0, 2**32 - 1), default=0, help="For training and for noise."
)
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    required=True,
    help="The folder for results. Folds already trained there are reused.",
)
def command(
    corpus: Path,
    tracker: str,
    folds: tuple[int, ...],
    bot_conditions: bool,
    noise: bool,
    own_store: bool,
    lesion_fold: int | None,
    seed: int,
    out: Path,
) -> None:
    """Score a tracker on the Frames corpus.

    CORPUS is frames.json or its zip.
    """
    # Imported here, so that `rasa-frames --help` does not wait for matplotlib.
    from rasa_frames.evaluation.benchmark import run_benchmark
    from rasa_frames.evaluation.tables import tables

    bot_conditions = bot_conditions or noise or own_store
    if lesion_fold and (tracker != "paper" or bot_conditions):
        raise click.UsageError("--lesions needs --tracker paper, without bot conditions.")
    options = Options(tracker, folds, bot_conditions, noise, own_store, lesion_fold, seed)
    with input_errors(CorpusError, EvaluationError, OSError):
        try:
            dialogues = read_corpus(corpus)
        except RuntimeError as error:
            raise CorpusError(corpus, "it is encrypted, or nested too deep") from error
        report = run_benchmark(dialogues, options, out)
    click.echo(f"\n{tables(report)}\nThe report, plots and predictions are in {out}.")
