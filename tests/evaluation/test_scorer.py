import pytest

from rasa_frames.evaluation.scorer import Accuracy, accuracies, bare_references, mark
from rasa_frames.reading.turn import Act, Turn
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


def test_bare_references_leave_out_the_active_frame_unless_the_act_switches():
    acts = tuple(map(Act, ("inform", "switch_frame", "negate", "negate")))
    answer = Answer(1, (), tuple(map(frozenset, ({1}, {1}, {2}, {2}))))
    # It takes the wrong frame for the active one, and misses the last rejection.
    prediction = Prediction([1, 0, 0], [], [[1, 0, 0], [1, 0, 0], [0, 0, 1], [0, 0, 0]])
    example = Example(Turn("", acts, (), 0), answer)
    assert bare_references(example, prediction) == [True, False, True, False]


def test_accuracy_counts_cases_and_not_turns():
    turns = [{"a": [True, True, True], "b": []}, {"a": [False], "b": []}]
    assert accuracies(turns) == {"a": Accuracy(4, 75), "b": Accuracy(0, None)}
