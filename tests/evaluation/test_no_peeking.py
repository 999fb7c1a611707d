"""A prediction cannot see its answer, or the future."""

import pytest

from rasa_frames.dialogues.corpus import read_dialogue
from rasa_frames.network.paper import PaperTracker
from rasa_frames.network.paper_text import Dictionaries
from rasa_frames.network.relational import RelationalTracker
from rasa_frames.tracking.baselines import RulesTracker
from tests.evaluation.invented_corpus import paint_order


def untrained_paper():
    """Random weights respond to every input, so any leak would show."""
    return PaperTracker(Dictionaries.of([e.turn for e in read_dialogue(paint_order()).examples()]))


@pytest.fixture(scope="module", params=[RulesTracker, untrained_paper, RelationalTracker.shipped])
def tracker(request):
    return request.param()


def tampered(position):
    """The dialogue with other labels at `position`, and other turns after it."""
    record = paint_order()
    known = len(record["turns"][position - 1]["labels"]["frames"]) if position else 1
    for later, turn in enumerate(record["turns"][position:]):
        labels = turn["labels"]
        info = {"colour": [{"val": "grey", "negated": False}]}
        labels["frames"] = [
            {"frame_id": n + 1, "frame_parent_id": 1 if n else None, "info": info}
            for n in range(known + 1)
        ]
        labels["active_frame"] = known if labels["active_frame"] > known else known + 1
        if later:
            turn["text"], labels["acts_without_refs"] = "Something else", []
        labels["acts"] = labels.get("acts_without_refs", [])
    return read_dialogue(record)


@pytest.mark.parametrize("conditions", [{}, {"bot_conditions": True, "noise": 0}])
@pytest.mark.parametrize("index", range(7))
def test_own_labels_and_later_turns_leave_a_prediction_unchanged(tracker, conditions, index):
    true = read_dialogue(paint_order()).examples(**conditions)
    false = tampered(2 * index).examples(**conditions)
    assert true[index].answer != false[index].answer
    assert true[index].turn == false[index].turn
    one, other = (tracker.predict([e.turn for e in each])[index] for each in (true, false))
    for scores, same in zip(
        [one.active, *one.triples, *one.acts],
        [other.active, *other.triples, *other.acts],
        strict=True,
    ):
        assert scores == pytest.approx(same, abs=1e-5)
