from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import tensorflow as tf
from click.testing import CliRunner

from rasa_frames.cli.main import cli
from rasa_frames.dialogues.simulator import simulate
from rasa_frames.evidence import gather
from rasa_frames.network.relational import KIND, SHIPPED, RelationalTracker
from rasa_frames.network.relational_inputs import encode, pad, typed
from rasa_frames.network.weights import WeightsError, read_weights, save_weights
from tests.desk import shipped

FORMAT_1 = Path(__file__).parents[1] / "compatibility" / "format_1" / "taught.npz"


def test_the_shipped_weights_are_small():
    assert SHIPPED.stat().st_size < 5_000_000


@pytest.mark.parametrize("weights", [SHIPPED, FORMAT_1], ids=["shipped", "format 1"])
def test_a_prediction_is_that_of_the_keras_network_in_any_batch(weights):
    tracker = RelationalTracker.load(weights)
    turns = [lesson.example.turn for lesson in simulate(6, 5)]
    turns.append(replace(turns[-1], text="", acts=()))
    predictions = tracker.predict(turns)
    batch = pad([encode(gather(p.reading), tracker.names) for p in predictions])
    outputs = tracker.network({name: tf.constant(x) for name, x in typed(batch).items()})
    if "shares" in outputs:
        shares, members = outputs.pop("shares").numpy(), outputs.pop("members").numpy()
        for n, prediction in enumerate(predictions):
            chosen = np.array(prediction.about) > 0.5
            routes = np.where(
                chosen, members[n, :, : chosen.size], 1 - members[n, :, : chosen.size]
            )
            assert prediction.about_confidence == pytest.approx(
                shares[n] @ routes.prod(1), abs=1e-4
            )
    for name, output in outputs.items():
        chances = (tf.exp if name in ("active", "bases", "triples") else tf.sigmoid)(output)
        for prediction, theirs in zip(predictions, chances.numpy(), strict=True):
            ours = np.array(getattr(prediction, name))
            if ours.size:
                ours = np.roll(ours, 1, -1) if name in ("active", "triples", "acts") else ours
                np.testing.assert_allclose(ours, theirs[tuple(map(slice, ours.shape))], atol=1e-4)


def test_predicting_leaves_the_keras_weights_alone():
    tracker = RelationalTracker.shipped()
    before = [weights.copy() for weights in tracker.network.get_weights()]
    tracker.predict([lesson.example.turn for lesson in simulate(1, 5)])
    assert all(map(np.array_equal, before, tracker.network.get_weights()))


def test_predictions_follow_the_weights_that_teaching_changes():
    tracker, lessons = RelationalTracker.shipped(), list(simulate(2, 5))
    copy, turns = tracker.reading(tracker.lexicon), [lesson.example.turn for lesson in lessons]
    before = [prediction.active for prediction in copy.predict(turns)]
    tracker.fine_tune(lessons, [])
    assert [prediction.active for prediction in copy.predict(turns)] != before


@pytest.mark.parametrize("content", [b"", b"not a zip", SHIPPED.read_bytes()[:50_000]], ids=len)
def test_damaged_weights_fail_at_load(tmp_path, content):
    (tmp_path / "w.npz").write_bytes(content)
    with pytest.raises(WeightsError, match="w.npz is missing or damaged"):
        RelationalTracker.load(tmp_path / "w.npz")


@pytest.mark.parametrize(
    ("kind", "meta", "part", "cause"),
    [
        ("paper", True, None, "is for `paper`"),
        (KIND, False, None, "other evidence"),
        (KIND, True, "word", "shapes differ"),
    ],
)
def test_mismatched_weights_fail_at_load(tmp_path, kind, meta, part, cause):
    network = shipped().network
    own, _ = read_weights(SHIPPED, KIND)
    save_weights(
        tmp_path / "w.npz", getattr(network, part) if part else network, kind, own if meta else {}
    )
    with pytest.raises(WeightsError, match=cause):
        RelationalTracker.load(tmp_path / "w.npz")


def test_training_from_a_seed_shows_progress_and_learns(tmp_path):
    out = tmp_path / "w.npz"
    result = CliRunner().invoke(
        cli, ["train", "--dialogues", "120", "--epochs", "12", "--out", str(out)]
    )
    assert result.exit_code == 0 and "Training: 100%" in result.output
    examples = [lesson.example for lesson in simulate(30, 9)]
    predictions = RelationalTracker.load(out).predict([example.turn for example in examples])
    right = sum(
        np.argmax(p.active) == e.answer.active for p, e in zip(predictions, examples, strict=True)
    )
    assert right > 1.2 * sum(e.answer.active == e.turn.active for e in examples)


def test_adapting_to_a_corpus_learns_its_ways_repeatably():
    examples = [lesson.example for lesson in simulate(40, 3) if not lesson.example.answer.doubt]
    # In this corpus nobody ever leaves the active frame.
    stays = [replace(e, answer=replace(e.answer, active=e.turn.active)) for e in examples]
    training, unseen = stays[:-100], [example.turn for example in stays[-100:]]

    def moves(tracker):
        predictions = tracker.predict(unseen)
        return sum(
            np.argmax(p.active) != t.active for p, t in zip(predictions, unseen, strict=True)
        )

    one = RelationalTracker.train(training, [], progress=False)
    same = RelationalTracker.train(training[:50], training[50:], progress=False)
    assert moves(one) < moves(shipped()) / 2
    for a, b in zip(one.network.get_weights(), same.network.get_weights(), strict=True):
        np.testing.assert_allclose(a, b, atol=1e-4)
