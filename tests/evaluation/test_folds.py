"""What each fold is trained on, and when a training is reused."""

from dataclasses import replace

import pytest

from rasa_frames.dialogues.corpus import read_dialogue
from rasa_frames.evaluation.folds import run_folds
from rasa_frames.evaluation.options import EvaluationError, Options
from rasa_frames.evaluation.published import LESIONS
from rasa_frames.evaluation.report import build_report
from rasa_frames.evaluation.tables import tables
from rasa_frames.evaluation.trackers import FoldTrackers
from rasa_frames.tracking.baselines import StayTracker
from tests.evaluation.invented_corpus import paint_order

CORPUS = [
    read_dialogue(paint_order(f"{fold}-{number}", fold, first=f"shade{fold}"))
    for fold in (1, 2, 3)
    for number in range(5)
]
PAPER = Options("paper", (1,))


@pytest.fixture
def network(monkeypatch):
    class Network(StayTracker):
        trainings = []
        interrupt_after = None

        @classmethod
        def train(cls, training, validation, *, seed, progress, lesion=None):
            if len(cls.trainings) == cls.interrupt_after:
                raise KeyboardInterrupt
            cls.trainings.append((training, validation, lesion))
            return cls()

        @classmethod
        def load(cls, path):
            return cls()

        def save(self, path):
            path.touch()

    monkeypatch.setattr(FoldTrackers, "_network", lambda self: Network)
    return Network


def test_a_fold_is_trained_and_validated_on_the_other_folds_only(network, tmp_path):
    run_folds(CORPUS, PAPER, tmp_path)
    ((training, validation, _),) = network.trainings
    assert (len(training), len(validation)) == (8 * 7, 2 * 7)
    text = " ".join(example.turn.text for example in training + validation)
    assert "shade2" in text and "shade3" in text and "shade1" not in text


def test_an_interrupted_run_resumes_with_the_unfinished_fold(network, tmp_path):
    options = replace(PAPER, folds=(1, 2, 3))
    network.interrupt_after = 2
    with pytest.raises(KeyboardInterrupt):
        run_folds(CORPUS, options, tmp_path)
    network.interrupt_after = None
    assert [result.fold for result in run_folds(CORPUS, options, tmp_path)] == [1, 2, 3]
    assert len(network.trainings) == 3


@pytest.mark.parametrize(
    ("corpus", "options"),
    [
        (CORPUS, replace(PAPER, tracker="relational")),
        (CORPUS, replace(PAPER, seed=1)),
        (CORPUS, replace(PAPER, bot_conditions=True)),
        (CORPUS[:-1], PAPER),
    ],
)
def test_another_run_in_the_same_folder_trains_for_itself(network, tmp_path, corpus, options):
    run_folds(CORPUS, PAPER, tmp_path)
    run_folds(corpus, options, tmp_path)
    assert len(network.trainings) == 2


def test_one_relational_training_serves_all_conditions(network, tmp_path):
    run_folds(CORPUS, Options("relational", (1,)), tmp_path)
    run_folds(CORPUS, Options("relational", (1,), bot_conditions=True, noise=True), tmp_path)
    ((training, _, _),) = network.trainings
    assert sum(bool(example.turn.intent) for example in training) == len(training) / 2


def test_lesions_are_trained_and_reported_apart(network, tmp_path):
    options = replace(PAPER, lesion_fold=2)
    report = build_report(options, run_folds(CORPUS, options, tmp_path))
    assert [lesion for _, _, lesion in network.trainings] == [None, *LESIONS]
    assert (list(report.folds), list(report.lesions)) == ([1], list(LESIONS))
    assert "Lesions, fold 2" in tables(report)


def test_damaged_weights_get_one_line(network, tmp_path, monkeypatch):
    run_folds(CORPUS, PAPER, tmp_path)
    monkeypatch.undo()
    with pytest.raises(EvaluationError, match="fold1.npz is missing or damaged.*Delete it"):
        run_folds(CORPUS, PAPER, tmp_path)
