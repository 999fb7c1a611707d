import json

import pytest
from click.testing import CliRunner

from rasa_frames.cli.evaluate import command
from rasa_frames.dialogues.corpus_file import SOURCE
from rasa_frames.evaluation import subtasks
from tests.evaluation.invented_corpus import Script, act, paint_orders, write


@pytest.fixture
def evaluate(tmp_path):
    script = Script("short", fold=2)
    script.user("Teal", act("inform", colour="teal"))
    corpus = write(tmp_path / "frames.json", [*paint_orders([1, 3], 2), script.record])

    def run(options, corpus=corpus):
        return CliRunner().invoke(command, [str(corpus), "--out", str(tmp_path), *options.split()])

    return run


def read(path):
    return json.loads(path.read_text())


def test_it_reports_the_mean_over_folds_and_the_papers_breakdowns(evaluate, tmp_path):
    result = evaluate("--tracker stay --folds 1-2")
    assert result.exit_code == 0, result.output
    report = read(tmp_path / "report.json")
    # Staying is right for 3 of fold 1's 8 triples a dialogue, and for fold 2's only one.
    assert report["overall"]["slot_based"] == {"mean": 68.75, "deviation": 31.25}
    assert "68.75 ± 31.25" in result.output
    assert {name: one["active_frame"]["cases"] for name, one in report["subtasks"].items()} == {
        subtasks.NEW_VALUE: 2,
        subtasks.NO_CHANGE: 9,
        subtasks.NO_OFFER: 4,
        subtasks.COMPARE: 2,
    }
    assert report["pairs"]["inform(colour)"] == {"cases": 5, "percent": 60}
    assert (tmp_path / "report.md").read_text() in result.output
    for plot in ("folds.png", "calibration.png"):
        assert (tmp_path / plot).read_bytes().startswith(b"\x89PNG")


def test_predictions_are_in_the_authors_format(evaluate, tmp_path):
    evaluate("--tracker stay --folds 3")
    dialogues = read(tmp_path / "predictions.json")
    assert [dialogue["id"] for dialogue in dialogues] == ["paint-3-0", "paint-3-1"]
    turns = dialogues[0]["turns"]
    assert ["predictions" in turn for turn in turns] == [i % 2 == 0 for i in range(13)]
    stay = [0, 0, 1, 0]
    said = turns[8]["labels"]["acts_without_refs"][0]["args"]
    args = [{"key": "ref", "val": [{"frame": stay, "annotations": each}]} for each in (said, [])]
    assert turns[8]["predictions"] == {
        "acts": [{"name": "inform", "args": args}],
        "active_frame": 3,
    }


def test_bot_conditions_score_only_the_active_frame(evaluate, tmp_path):
    result = evaluate("--tracker rules --folds 1,3 --own-store --noise")
    assert result.exit_code == 0, result.output
    assert list(read(tmp_path / "report.json")["overall"]) == ["active_frame", "own_store"]
    acts = read(tmp_path / "predictions.json")[0]["turns"][6]["predictions"]["acts"]
    assert [one["name"] for one in acts] == ["switch_frame", "request"]


def test_a_missing_corpus_gets_one_line(evaluate, tmp_path):
    result = evaluate("", corpus=tmp_path / "absent.zip")
    assert result.exit_code == 2
    (line,) = result.output.splitlines()
    assert "absent.zip" in line and SOURCE in line


@pytest.mark.parametrize("text", ["[" * 100_000, '[{"id": 1}]', '[{"id"'], ids=len)
def test_a_damaged_corpus_is_named(evaluate, tmp_path, text):
    (tmp_path / "damaged.json").write_text(text)
    result = evaluate("", corpus=tmp_path / "damaged.json")
    assert result.exit_code == 2 and "damaged.json: " in result.output


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--folds 0-3", "folds from 1 to 10"),
        ("--folds 5-2", "folds from 1 to 10"),
        ("--folds all", "folds from 1 to 10"),
        ("--tracker stay --folds 4", "no dialogue in fold 4"),
        ("--tracker rules --lesions 1", "needs --tracker paper"),
    ],
)
def test_bad_options_are_explained(evaluate, options, message):
    result = evaluate(options)
    assert result.exit_code == 2 and message in result.output
