"""From a tracker's probabilities to a decision."""

from dataclasses import replace

import pytest

from rasa_frames.memory import goals
from rasa_frames.reading.turn import Act, Argument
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


@pytest.mark.parametrize(("chance", "move"), [(0.7, "ask"), (0.9, "go")])
def test_one_of_two_offers_that_fit_alike_needs_a_clear_lead(chance, move):
    active = [0, chance, 0, 0, 1 - chance, 0, 0]
    assert unsure("the oak one", "switch_frame", active=active, doubt=0, about=[0] * 6).move == move


def test_a_frame_that_the_words_single_out_needs_no_lead():
    decision = unsure("the teak one", "switch_frame", active=[0, 0.3, 0, 0.7, 0, 0, 0], doubt=0)
    assert (decision.move, decision.frame) == ("go", 3)


def test_an_unsure_pick_asks_only_about_the_offers_that_fit():
    active = [0, 0.5, 0.15, 0.15, 0.2, 0, 0]
    decision = unsure("the oak one", "switch_frame", active=active, doubt=0, about=[0] * 6)
    assert (decision.move, decision.about) == ("ask", (1, 4))


def test_a_finished_goal_and_its_open_copy_are_one_choice():
    shelf = Shelf([])
    shelf.say("[Rome](city)", "inform")
    done = shelf.store.change(shelf.store.active, status="submitted")
    shelf.store.activate(goals.reopen(shelf.store, done))
    turn = shelf.turn("go back to [Rome](city)")
    prediction = RulesTracker(shelf.lexicon).predict([turn])[0]
    assert decide(turn, replace(prediction, active=[0.52, 0.48, 0], doubt=0)).move == "go"


def test_a_button_that_goes_back_loses_none_of_its_values():
    shelf = Shelf([])
    shelf.say("[Rome](city) for [500](budget)", "inform")
    shelf.say("[Oslo](city)", "inform")
    values = (Argument("city", "rome", fills=True), Argument("budget", "900", fills=True))
    turn = replace(shelf.turn(""), acts=(Act("switch_frame", values),))
    prediction = RulesTracker(shelf.lexicon).predict([turn])[0]
    decision = decide(turn, replace(prediction, active=[1, 0, 0], doubt=0, sets=[0, 0]))
    assert (decision.frame, decision.sets) == (0, (False, True))
