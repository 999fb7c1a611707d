"""From a tracker's probabilities to a decision."""

from dataclasses import replace

import pytest

from rasa_frames.tracking.baselines import RulesTracker
from rasa_frames.tracking.decision import decide
from tests.reading.shelf import Shelf


@pytest.mark.parametrize(("doubt", "move"), [(0.1, "refer"), (0.4, "ask")])
def test_a_question_that_stays_unsurely_asks_and_does_not_refer_to_all(doubt, move):
    shelf = Shelf()
    turn = shelf.turn("tell me about the ninth one", "request")
    prediction = replace(
        RulesTracker(shelf.lexicon).predict([turn])[0],
        active=[0.8, 0.2, 0, 0, 0, 0, 0],
        about=[0, 1, 1, 1, 1, 1],
        doubt=doubt,
    )
    assert decide(turn, prediction).move == move
