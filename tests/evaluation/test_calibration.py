import pytest

from rasa_frames.dialogues.corpus import read_dialogue
from rasa_frames.evaluation.calibration import Guess, Threshold, calibrate
from rasa_frames.evaluation.scorer import Accuracy
from rasa_frames.tracking.tracker import Prediction
from tests.evaluation.invented_corpus import paint_order

GUESSES = [Guess(0.5, True, False), Guess(0.5, False, False), *[Guess(1.0, False, False)] * 2]


def test_bands_give_share_confidence_and_accuracy():
    calibration = calibrate(GUESSES)
    bands = [(b.low, b.share, b.confidence, b.accuracy.percent) for b in calibration.bands]
    assert bands == [(0.5, 50, 50, 50), (0.95, 50, 100, 0)]
    assert calibration.expected_error == pytest.approx(50)


def test_a_threshold_splits_the_turns():
    thresholds = calibrate(GUESSES).thresholds
    assert Threshold(0.5, 0, Accuracy(0, None), Accuracy(4, 25)) in thresholds
    assert Threshold(0.6, 50, Accuracy(2, 50), Accuracy(2, 0)) in thresholds


def test_only_a_move_to_an_existing_frame_is_a_switch():
    example = read_dialogue(paint_order()).examples()[3]
    guesses = [
        Guess.of(example, Prediction([0.7 if i == frame else 0.1 for i in range(4)], [], []))
        for frame in range(4)
    ]
    assert [guess.switches for guess in guesses] == [False, True, True, False]
    assert guesses[2] == Guess(0.7, True, True)
