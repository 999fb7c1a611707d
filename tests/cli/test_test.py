import re

import numpy as np
import pytest
from click.testing import CliRunner

from rasa_frames.cli.main import cli
from rasa_frames.network.relational import RelationalTracker
from tests.servers import ROOT

CONVERSATIONS = ROOT / "data/conversations"
GIVEN = [CONVERSATIONS / "development" / name for name in ("travel.yml", "laptops.yml")]
MISSED = """\
config: {slots: [city]}
conversations:
- name: wrong on purpose
  steps:
  - {user: '[Rome](city)', intent: inform, label: rome}
  - {user: '[Oslo](city)', intent: inform, active: rome}
"""


def run(*arguments):
    return CliRunner().invoke(cli, ["test", *map(str, arguments)])


def accuracy(*arguments):
    right, checked = re.search(r"(\d+) of (\d+) checked", run(*arguments).output).groups()
    return int(right) / int(checked)


def test_the_shipped_weights_on_the_development_conversations():
    assert accuracy(CONVERSATIONS / "development") >= 0.98


def test_the_network_beats_the_rules_on_held_out_domains():
    network = accuracy(CONVERSATIONS / "held_out")
    assert network >= 0.93 and network > accuracy(CONVERSATIONS / "held_out", "--tracker", "rules")


def test_shuffled_weights_make_accuracy_collapse(tmp_path):
    tracker, random = RelationalTracker.shipped(), np.random.default_rng(0)
    weights = tracker.network.get_weights()
    tracker.network.set_weights([random.permutation(w.ravel()).reshape(w.shape) for w in weights])
    tracker.save(tmp_path / "shuffled.npz")
    assert accuracy(*GIVEN, "--weights", tmp_path / "shuffled.npz") < 0.4


def test_a_miss_shows_both_frames_and_exits_with_1(tmp_path):
    (tmp_path / "talk.yml").write_text(MISSED)
    result = run(tmp_path / "talk.yml", "--tracker", "rules")
    assert result.exit_code == 1
    assert "talk.yml:6: wrong on purpose" in result.output
    assert "expected rome {city: Rome}, got a goal {city: Oslo}" in result.output


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (
            "slots: [city]",
            "slots: [city], act: {}",
            "talk.yml:1: in `config`: there is no option `act`",
        ),
        ("active: rome", "slots: {town: Oslo}", "talk.yml:6: `slots` expects `town`"),
        ("config: {slots: [city]}", "", "has no `config`"),
        (", active: rome", "", "No turn has an expectation"),
    ],
)
def test_a_mistake_exits_with_2(tmp_path, old, new, message):
    (tmp_path / "talk.yml").write_text(MISSED.replace(old, new))
    result = run(tmp_path / "talk.yml", "--tracker", "rules")
    assert (result.exit_code, message in result.output) == (2, True), result.output
