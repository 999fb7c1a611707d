"""How often the predicted active frame is right, at each confidence."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import fmean

from rasa_frames.evaluation.scorer import Accuracy
from rasa_frames.tracking.tracker import Example, Prediction, best

THRESHOLDS = (0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95)


@dataclass(frozen=True)
class Guess:
    confidence: float
    right: bool
    switches: bool
    """Whether it moves to another frame that already exists."""

    @classmethod
    def of(cls, example: Example, prediction: Prediction) -> "Guess":
        turn, frame = example.turn, best(prediction.active)
        switches = frame not in (turn.active, len(turn.frames))
        return cls(float(prediction.active[frame]), frame == example.answer.active, switches)


@dataclass(frozen=True)
class Band:
    """The turns with a confidence from `low` up to `high`. The rest is in percent."""

    low: float
    high: float
    share: float
    confidence: float
    accuracy: Accuracy


@dataclass(frozen=True)
class Threshold:
    """What follows if a bot asks whenever its confidence is below `value`."""

    value: float
    share_below: float
    below: Accuracy
    above: Accuracy


@dataclass(frozen=True)
class Calibration:
    turns: int
    expected_error: float
    """The gap between confidence and accuracy in points, averaged over bands by their share."""
    bands: list[Band]
    thresholds: list[Threshold]


def calibrate(guesses: Sequence[Guess]) -> Calibration:
    """Empty bands are left out."""
    bands, error = [], 0.0
    for index, (low, high) in enumerate(pairwise((0.0, *THRESHOLDS, 1.0))):
        if inside := [one for one in guesses if bisect_right(THRESHOLDS, one.confidence) == index]:
            share = len(inside) / len(guesses)
            confidence = 100 * fmean(one.confidence for one in inside)
            bands.append(Band(low, high, 100 * share, confidence, _accuracy(inside)))
            error += share * abs(confidence - 100 * fmean(one.right for one in inside))
    thresholds = [_threshold(guesses, value) for value in THRESHOLDS] if guesses else []
    return Calibration(len(guesses), error, bands, thresholds)


def _threshold(guesses: Sequence[Guess], value: float) -> Threshold:
    below = [one for one in guesses if one.confidence < value]
    above = [one for one in guesses if one.confidence >= value]
    return Threshold(value, 100 * len(below) / len(guesses), _accuracy(below), _accuracy(above))


def _accuracy(guesses: Sequence[Guess]) -> Accuracy:
    return Accuracy.of([one.right for one in guesses])
