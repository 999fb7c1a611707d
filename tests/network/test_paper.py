from dataclasses import replace

import numpy as np
import pytest

from rasa_frames.dialogues.corpus import read_dialogue
from rasa_frames.evaluation.scorer import mark
from rasa_frames.memory.frame import Frame
from rasa_frames.network.paper import PaperTracker
from rasa_frames.reading.turn import Act, Argument, Turn
from tests.evaluation.invented_corpus import paint_order, paint_orders

SEEN = [read_dialogue(record) for record in paint_orders([1], 4)]
UNSEEN = read_dialogue(paint_order(first="maroon", second="beige"))
TURNS = [example.turn for example in UNSEEN.examples()]


def both_conditions(dialogue):
    return dialogue.examples() + dialogue.examples(bot_conditions=True)


def numbers(prediction):
    return np.concatenate([prediction.active, *prediction.triples, *prediction.acts])


@pytest.fixture(scope="module")
def tracker():
    training = [example for dialogue in SEEN for example in both_conditions(dialogue)]
    return PaperTracker.train(training, [], progress=False)


@pytest.mark.parametrize(
    ("dialogue", "measures"),
    [(SEEN[0], ["slot_based", "act_based"]), (UNSEEN, ["slot_based", "active_frame"])],
)
def test_it_learns_from_a_few_dialogues(tracker, dialogue, measures):
    examples = both_conditions(dialogue)
    predictions = tracker.predict([example.turn for example in examples])
    for example, prediction in zip(examples, predictions, strict=True):
        marks = mark(example, prediction)
        assert all(all(marks[measure]) for measure in measures), (example.turn.text, marks)


def test_a_prediction_does_not_depend_on_the_rest_of_its_batch(tracker):
    for turn, together in zip(TURNS, tracker.predict(TURNS), strict=True):
        assert numbers(tracker.predict([turn])[0]) == pytest.approx(numbers(together), abs=1e-4)


def test_saved_weights_predict_the_same(tracker, tmp_path):
    tracker.save(tmp_path / "paper.npz")
    assert PaperTracker.load(tmp_path / "paper.npz").predict(TURNS) == tracker.predict(TURNS)


@pytest.mark.parametrize("frames", [1, 1000])
@pytest.mark.parametrize("value", [None, "", 0, False, 2.5, ["a", 1], {"to": None}, "é😀" * 999])
def test_it_serves_whatever_a_bot_sends_without_tracing_again(tracker, frames, value):
    traces = tracker._run.experimental_get_tracing_count()
    held = tuple(Frame(str(i), i, constraints={"new": value, "n": i}) for i in range(frames))
    turn = Turn(str(value or ""), (Act("unheard", (Argument("new", value),)),), held, 0, intent="x")
    for prediction in tracker.predict([turn, replace(turn, acts=(Act("affirm"),))]):
        for scores in (prediction.active, *prediction.triples):
            assert len(scores) == frames + 1 and sum(scores) == pytest.approx(1, abs=1e-4)
    assert tracker._run.experimental_get_tracing_count() == traces


def test_training_needs_examples():
    with pytest.raises(ValueError, match="at least one labelled turn"):
        PaperTracker.train([], [])
