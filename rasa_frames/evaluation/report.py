"""A run's figures."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean, pstdev

from rasa_frames.dialogues.corpus import Reply
from rasa_frames.evaluation.calibration import Calibration, Guess, calibrate
from rasa_frames.evaluation.folds import FoldResult, Outcome
from rasa_frames.evaluation.options import Options
from rasa_frames.evaluation.scorer import Accuracy, Marks, accuracies
from rasa_frames.evaluation.subtasks import SUBTASKS, subtasks

Figures = dict[str, Accuracy]
"""By measure."""


@dataclass(frozen=True)
class Spread:
    mean: float
    deviation: float


@dataclass(frozen=True)
class Report:
    """`overall` is a mean over folds; sub-tasks, pairs and calibration pool the folds' turns."""

    options: Options
    overall: dict[str, Spread]
    folds: dict[int, Figures]
    training_cpu_seconds: dict[int, float]
    subtasks: dict[str, Figures]
    pairs: dict[str, Accuracy]
    """Slot-based, by act and slot, the most frequent first."""
    lesions: dict[str, Figures]
    calibration: dict[str, Calibration]


def build_report(options: Options, results: Sequence[FoldResult]) -> Report:
    whole = [result for result in results if not result.lesion]
    folds = {result.fold: result.accuracies for result in whole}
    outcomes = [one for result in whole for _, turns in result.dialogues for one in turns]
    guesses = [Guess.of(one.example, one.prediction) for one in outcomes]
    return Report(
        options=options,
        overall=_overall(list(folds.values())),
        folds=folds,
        training_cpu_seconds={r.fold: r.training_seconds for r in whole if r.training_seconds},
        subtasks=_subtasks(whole),
        pairs={} if options.bot_conditions else _pairs(outcomes),
        lesions={result.lesion: result.accuracies for result in results if result.lesion},
        calibration={
            "all turns": calibrate(guesses),
            "predicted switches": calibrate([guess for guess in guesses if guess.switches]),
        },
    )


def _overall(folds: Sequence[Figures]) -> dict[str, Spread]:
    percents = defaultdict(list)
    for figures in folds:
        for measure, accuracy in figures.items():
            if accuracy.percent is not None:
                percents[measure].append(accuracy.percent)
    return {measure: Spread(fmean(each), pstdev(each)) for measure, each in percents.items()}


def _subtasks(results: Sequence[FoldResult]) -> dict[str, Figures]:
    marks: dict[str, list[Marks]] = {name: [] for name in SUBTASKS}
    for result in results:
        for dialogue, outcomes in result.dialogues:
            before = Reply()
            for exchange, outcome in zip(dialogue.exchanges, outcomes, strict=True):
                for name in subtasks(exchange.example, before):
                    marks[name].append(outcome.marks)
                before = exchange.reply
    return {name: accuracies(turns) for name, turns in marks.items() if turns}


def _pairs(outcomes: Sequence[Outcome]) -> dict[str, Accuracy]:
    marks = defaultdict(list)
    for one in outcomes:
        triples = zip(one.example.turn.triples(), one.marks["slot_based"], strict=True)
        for (act, argument), right in triples:
            marks[f"{act.name}({argument.slot})"].append(right)
    return {pair: Accuracy.of(marks[pair]) for pair in sorted(marks, key=lambda p: -len(marks[p]))}
