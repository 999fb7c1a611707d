"""Runs a tracker over the folds of the corpus."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from tqdm import tqdm

from rasa_frames.dialogues.corpus import Dialogue
from rasa_frames.evaluation import published
from rasa_frames.evaluation.options import EvaluationError, Options
from rasa_frames.evaluation.own_store import replay
from rasa_frames.evaluation.scorer import Accuracy, Marks, accuracies, bare_references, mark
from rasa_frames.evaluation.trackers import FoldTrackers
from rasa_frames.tracking.tracker import Example, Prediction, Tracker


@dataclass(frozen=True)
class Outcome:
    """A user's turn as the tracker saw it, and how the tracker did."""

    example: Example
    prediction: Prediction
    marks: Marks


@dataclass(frozen=True)
class FoldResult:
    fold: int
    lesion: str | None
    dialogues: list[tuple[Dialogue, list[Outcome]]]
    training_seconds: float | None

    @property
    def accuracies(self) -> dict[str, Accuracy]:
        return accuracies(one.marks for _, outcomes in self.dialogues for one in outcomes)


def run_folds(
    corpus: Sequence[Dialogue], options: Options, weights: Path, progress: bool = True
) -> list[FoldResult]:
    """The folds in order, then the lesions. Trained folds are kept in `weights`."""
    jobs: list[tuple[int, str | None]] = [(fold, None) for fold in options.folds]
    if options.lesion_fold:
        jobs += [(options.lesion_fold, lesion) for lesion in published.LESIONS]
    if absent := {fold for fold, _ in jobs} - {dialogue.fold for dialogue in corpus}:
        raise EvaluationError(f"The corpus has no dialogue in fold {min(absent)}.")
    trackers = FoldTrackers(corpus, options, weights, progress)
    results = []
    for fold, lesion in tqdm(jobs, desc=str(options), unit=" folds", disable=not progress):
        tracker, seconds = trackers.get(fold, lesion)
        tested = [dialogue for dialogue in corpus if dialogue.fold == fold]
        dialogues = [(dialogue, _outcomes(tracker, dialogue, options)) for dialogue in tested]
        results.append(FoldResult(fold, lesion, dialogues, seconds))
        if progress:
            tqdm.write(_summary(results[-1]))
    return results


def _outcomes(tracker: Tracker, dialogue: Dialogue, options: Options) -> list[Outcome]:
    examples = options.examples(dialogue)
    predictions = tracker.predict([example.turn for example in examples])
    outcomes = []
    for example, prediction in zip(examples, predictions, strict=True):
        marks = mark(example, prediction)
        if options.bot_conditions:
            # A flattened turn's triples and act are not those that the other measures count.
            marks = {"active_frame": marks["active_frame"]}
        else:
            marks["bare_references"] = bare_references(example, prediction)
        outcomes.append(Outcome(example, prediction, marks))
    if options.own_store:
        turns = [example.turn for example in examples]
        for outcome, right in zip(outcomes, replay(tracker, dialogue, turns), strict=True):
            outcome.marks["own_store"] = [right]
    return outcomes


def _summary(result: FoldResult) -> str:
    name = f"Fold {result.fold}" + (f" without {result.lesion}" if result.lesion else "")
    figures = [
        f"{measure} {accuracy.percent:.2f}"
        for measure, accuracy in result.accuracies.items()
        if accuracy.cases
    ]
    if result.training_seconds:
        figures.append(f"trained in {result.training_seconds:.0f} CPU s")
    return f"{name}: {', '.join(figures)}"
