"""The benchmark's accuracies, as the corpus's authors define them."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from statistics import fmean

from rasa_frames.tracking.tracker import Example, Prediction, Scores, best

Marks = dict[str, list[bool]]
"""Measure -> right or wrong, for each of its cases."""


@dataclass(frozen=True)
class Accuracy:
    cases: int
    percent: float | None
    """None where there are no cases."""

    @classmethod
    def of(cls, marks: list[bool]) -> "Accuracy":
        return cls(len(marks), 100 * fmean(marks) if marks else None)


def mark(example: Example, prediction: Prediction) -> Marks:
    answer = example.answer
    triples = zip(prediction.triples, answer.triples, strict=True)
    acts = zip(prediction.acts, answer.acts, strict=True)
    return {
        "slot_based": [best(scores) == frame for scores, frame in triples],
        "act_based": [_names_exactly(scores, frames) for scores, frames in acts],
        "active_frame": [best(prediction.active) == answer.active],
    }


def bare_references(example: Example, prediction: Prediction) -> list[bool]:
    """As act-based, but only a `switch_frame` must name the frame that is active after the turn."""
    answer, marks = example.answer, []
    for act, scores, frames in zip(example.turn.acts, prediction.acts, answer.acts, strict=True):
        named = {frame for frame, score in enumerate(scores) if score > 0.5}
        if act.name != "switch_frame":
            named, frames = named - {best(prediction.active)}, frames - {answer.active}
        marks.append(named == frames)
    return marks


def accuracies(turns: Iterable[Marks]) -> dict[str, Accuracy]:
    pooled: Marks = defaultdict(list)
    for marks in turns:
        for measure, cases in marks.items():
            pooled[measure] += cases
    return {measure: Accuracy.of(cases) for measure, cases in pooled.items()}


def _names_exactly(scores: Scores, frames: frozenset[int]) -> bool:
    # Exactly 0.5 names no frame, but the authors do not accept it as the empty set either.
    if not frames:
        return max(scores) < 0.5
    return {frame for frame, score in enumerate(scores) if score > 0.5} == frames
