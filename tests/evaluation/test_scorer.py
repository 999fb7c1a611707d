import pytest

from rasa_frames.evaluation.scorer import Accuracy, accuracies, mark
from rasa_frames.tracking.tracker import Answer, Example, Prediction


def test_a_triple_is_right_if_its_likeliest_frame_is_the_labelled_one():
    prediction = Prediction([0.4, 0.6], [[0.4, 0.6], [0.6, 0.4], [0.5, 0.5]], [])
    marks = mark(Example(None, Answer(0, (1, 1, 0), ())), prediction)
    assert marks == {"slot_based": [True, False, True], "act_based": [], "active_frame": [False]}


@pytest.mark.parametrize(
    ("scores", "frames", "right"),
    [
        ([0.9, 0.6, 0.1], {0, 1}, True),
        ([0.9, 0.6, 0.1], {0}, False),
        ([0.9, 0.5, 0.1], {0, 1}, False),
        ([0.4, 0.4, 0.1], set(), True),
        ([0.5, 0.4, 0.1], set(), False),
    ],
)
def test_an_act_is_right_if_the_frames_above_a_half_are_the_labelled_set(scores, frames, right):
    marks = mark(Example(None, Answer(0, (), (frames,))), Prediction([1], [], [scores]))
    assert marks["act_based"] == [right]


def test_accuracy_counts_cases_and_not_turns():
    turns = [{"a": [True, True, True], "b": []}, {"a": [False], "b": []}]
    assert accuracies(turns) == {"a": Accuracy(4, 75), "b": Accuracy(0, None)}
