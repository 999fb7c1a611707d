import numpy as np
import pytest

from rasa_frames.dialogues.corpus import read_dialogue
from rasa_frames.memory.frame import Frame
from rasa_frames.network.paper_frame_zero import predictions, targets
from rasa_frames.reading.turn import Act, Argument, Turn
from tests.evaluation.invented_corpus import paint_order

DIALOGUE = read_dialogue(paint_order())
EXAMPLES = DIALOGUE.examples()


def accepted(example):
    return [np.flatnonzero(row).tolist() for row in targets([example])["accepted"][0]]


def test_the_loss_accepts_frame_0_or_the_active_frame():
    assert accepted(EXAMPLES[0]) == [[0, 1], [0, 1]]
    assert targets([EXAMPLES[0]])["judged"][0].tolist() == [[0, 1], [0, 1]]


def test_a_switch_or_a_creating_inform_must_name_the_real_frame():
    assert accepted(EXAMPLES[3]) == [[3], [0, 3]]
    assert accepted(EXAMPLES[4]) == [[4]]
    assert targets([EXAMPLES[4]])["judged"].all()
    assert accepted(DIALOGUE.examples(bot_conditions=True)[3]) == [[3]]


def predict(names, triples, acts=None, silent=0.0, intent=""):
    """Two frames, of which the first is active. The last acts have one argument each."""
    bare = len(names) - len(triples)
    said = tuple(Act(name, (Argument("a", 1),) * (i >= bare)) for i, name in enumerate(names))
    turn = Turn("", said, (Frame("1", 1), Frame("2", 2)), 0, intent=intent)
    outputs = {
        "triples": np.array([triples]),
        "acts": np.array([acts or [[0, 0, 0]] * len(names)]),
        "silent": np.full((1, len(names)), silent),
    }
    return predictions([turn], outputs)[0]


def test_frame_0_follows_the_switch_act():
    prediction = predict(["switch_frame", "request"], [[0, 0.1, 0.9, 0], [1, 0, 0, 0]])
    assert prediction.triples[1] == prediction.acts[1] == pytest.approx([0.1, 0.9, 0])


def test_frame_0_follows_a_switch_act_without_arguments():
    prediction = predict(["switch_frame", "request"], [[1, 0, 0, 0]], [[0, 0.8, 0], [0, 0, 0]])
    assert prediction.triples[0] == pytest.approx([0.2, 0.8, 0])


def test_otherwise_frame_0_goes_to_the_new_frame_in_proportion_and_the_rest_stays():
    prediction = predict(["inform", "request"], [[0.2, 0, 0.1, 0.7], [1, 0, 0, 0]])
    assert prediction.active == prediction.triples[1] == pytest.approx([0.3, 0, 0.7])


@pytest.mark.parametrize(("name", "active"), [("request", [0, 1, 0]), ("negate", [1, 0, 0])])
def test_a_bots_one_intent_can_switch(name, active):
    assert predict([name], [[0, 0, 1, 0]], intent=name).active == active


def test_a_silent_act_refers_to_no_frame():
    assert predict(["negate"], [[0, 0, 1, 0]], silent=1.0).acts == [[0, 0, 0]]
