"""One run of the Frames benchmark, from the corpus to a folder of results."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

from rasa_frames.dialogues.corpus import Dialogue
from rasa_frames.evaluation.folds import run_folds
from rasa_frames.evaluation.options import Options
from rasa_frames.evaluation.plots import plot_calibration, plot_folds
from rasa_frames.evaluation.predictions import predicted_dialogue
from rasa_frames.evaluation.report import Report, build_report
from rasa_frames.evaluation.tables import tables


def run_benchmark(
    corpus: Sequence[Dialogue], options: Options, out: Path, progress: bool = True
) -> Report:
    # Made first, so that a folder that cannot be written does not cost a training.
    out.mkdir(parents=True, exist_ok=True)
    results = run_folds(corpus, options, out / "weights", progress)
    predicted = [
        predicted_dialogue(dialogue, [one.prediction for one in outcomes], options.bot_conditions)
        for result in results
        if not result.lesion
        for dialogue, outcomes in result.dialogues
    ]
    report = build_report(options, results)
    (out / "predictions.json").write_text(json.dumps(predicted))
    (out / "report.json").write_text(json.dumps(asdict(report), indent=2))
    (out / "report.md").write_text(tables(report), encoding="utf-8")
    plot_folds(report).savefig(out / "folds.png")
    plot_calibration(report).savefig(out / "calibration.png")
    return report
