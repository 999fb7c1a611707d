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


def unsure(text, act, **chances):
    shelf = Shelf()
    turn = shelf.turn(text, act)
    prediction = RulesTracker(shelf.lexicon).predict([turn])[0]
    return decide(turn, replace(prediction, **{"active": [1, 0, 0, 0, 0, 0, 0], **chances}))


@pytest.mark.parametrize("act", ["negate", "request_compare", "select_frames"])
@pytest.mark.parametrize(("chance", "move"), [(0.9, "refer"), (0.4, "ask")])
def test_a_set_is_taken_only_if_it_is_sure_as_a_whole(act, chance, move):
    decision = unsure("the oak ones", act, about=[0, 0.9, 0, 0, 0.9, 0], about_confidence=chance)
    assert (decision.move, decision.about) == (move, (1, 4))


def test_a_rejection_that_may_be_of_any_offer_asks_among_the_likely_ones():
    about = [0, 0.3, 0.3, 0.02, 0.3, 0]
    decision = unsure("no wobbly ones", "negate", about=about, doubt=0, about_confidence=0.1)
    assert (decision.move, decision.about) == ("ask", (1, 2, 4))


@pytest.mark.parametrize(("text", "act"), [("no", "negate"), ("the oak one, ta", "thankyou")])
def test_a_plain_no_or_thanks_is_never_met_with_a_question(text, act):
    assert unsure(text, act, about=[0.3] * 6, about_confidence=0.1).move == "go"


def test_a_doubtful_pick_has_candidates_though_none_is_likely_alone():
    decision = unsure("the ninth", "switch_frame", about=[0, 0.4, 0.4, 0.4, 0.4, 0.4], doubt=0.9)
    assert (decision.move, decision.about) == ("ask", (1, 2, 3, 4, 5))
