import gzip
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
    assert accuracy(*GIVEN) == 1
    assert accuracy(CONVERSATIONS / "development", "--repair") >= 0.98


@pytest.mark.parametrize("folder", ["english", "languages"])
def test_the_shipped_weights_on_sloppy_conversations(folder):
    assert accuracy(CONVERSATIONS / "sloppy" / folder, "--repair") >= 0.9


def test_the_network_goes_astray_less_than_the_rules_on_held_out_conversations():
    def astray(tracker):
        result = run(CONVERSATIONS / "held_out/english", "--repair", "--tracker", tracker)
        return float(re.search(r"astray \(([\d.]+)%\)", result.output)[1])

    network = astray("relational")
    assert network <= 3 and network < astray("rules")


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


CHAIN = """\
config: {slots: [city], acts: {pick: switch_frame}}
conversations:
- name: one miss and what follows
  steps:
  - {user: '[Rome](city)', intent: inform, label: rome}
  - offers: {a: {name: Astra}, b: {name: Bellevue}}
  - {user: '/pick{"frame": "no such id"}', intent: pick, event: switched, active: b}
  - {user: thanks, intent: chat, active: b}
  - {user: Oslo, intent: chat, event: created, label: oslo, slots: {city: Oslo}}
  - {user: thanks, intent: chat, active: oslo, slots: {city: Oslo}}
  - {user: 'back to [Rome](city)', intent: pick, event: switched, active: rome}
"""


def test_misses_are_asked_or_astray_and_repair_stops_them_spreading(tmp_path):
    (tmp_path / "talk.yml").write_text(CHAIN)
    plain = run(tmp_path / "talk.yml", "--tracker", "rules").output
    assert "talk.yml: 0 of 5 right, 1 asked, 4 astray" in plain
    repaired = run(tmp_path / "talk.yml", "--tracker", "rules", "--repair").output
    assert "3 of 5 checked turns right (60.0%), 1 asked (20.0%), 1 astray (20.0%)" in repaired
    assert "talk.yml:7: one miss and what follows (asked)" in repaired
    assert "talk.yml:9: one miss and what follows (astray)" in repaired


FINISHED = """\
config: {slots: [city], acts: {back: switch_frame}}
conversations:
- name: a finished goal
  steps:
  - {user: '[Rome](city)', intent: inform, label: rome}
  - set: {city: null}
  - {user: '[Oslo](city)', intent: inform, label: oslo}
  - set: {city: null}
  - {user: back to Rome, intent: back, active: rome}
"""


@pytest.mark.parametrize(("label", "share"), [("rome", 1), ("oslo", 0)])
def test_a_finished_goals_label_fits_its_own_reopened_copy(tmp_path, label, share):
    (tmp_path / "talk.yml").write_text(FINISHED.replace("active: rome", f"active: {label}"))
    assert accuracy(tmp_path / "talk.yml", "--tracker", "rules") == share


@pytest.mark.parametrize(
    ("config", "message"),
    [
        ("pipeline: [", ":1: not valid YAML"),
        ("pipeline: [foo]", ": expected `pipeline`"),
        ("- pipeline", ": expected `pipeline`"),
        ("pipeline: []", ": the pipeline has no rasa_frames.FrameTracker"),
        ("pipeline: [{name: rasa_frames.FrameTracker, slots: 3}]", ": `slots` must be a list"),
        ("pipeline: [{name: X, scales: {2027-01-01: {}}}]", ":1: the key `2027-01-01` is a date"),
        ("pipeline:\n- name: ${NO_SUCH_VARIABLE}", ": Error when trying to expand"),
    ],
)
def test_a_bad_config_exits_with_2(tmp_path, config, message):
    (tmp_path / "talk.yml").write_text(MISSED)
    (tmp_path / "bot.yml").write_text(config)
    result = run(tmp_path / "talk.yml", "--config", tmp_path / "bot.yml")
    assert (result.exit_code, f"bot.yml{message}" in result.output) == (2, True), result.output


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (gzip.compress(bytes(range(256)) * 99)[:-20], "cut short"),
        (b"not an archive", "not a model"),
        (gzip.compress(b"no tar inside"), "Cannot load the model"),
    ],
    ids=["truncated", "text", "gzip"],
)
def test_a_bad_model_exits_with_2(tmp_path, content, cause):
    (tmp_path / "talk.yml").write_text(MISSED)
    (tmp_path / "bot.tar.gz").write_bytes(content)
    result = run(tmp_path / "talk.yml", "--model", tmp_path)
    assert result.exit_code == 2 and cause in result.output and "bot.tar.gz" in result.output


@pytest.mark.parametrize(
    ("step", "message"),
    [
        ("{forget: rome}\n  - {switch: rome}", ":7: there is no frame `rome`"),
        ("{offers: {a: {name: A}}, key: sku}", ":6: Item 1 has no single value for the key"),
        ("{form: action_listen}", ": Duplicate actions"),
        ("{offers: {a: {name: A}}, start: first}", ":6: `start` must be"),
        ("{offers: {a: {name: " + "x" * 20000 + "}}}", ":6: Cannot store the field 'name'"),
    ],
    ids=["forgotten", "key", "form", "start", "long"],
)
def test_a_step_that_cannot_be_done_exits_with_2(tmp_path, step, message):
    (tmp_path / "talk.yml").write_text(f"{MISSED[: MISSED.rindex('{user')]}{step}")
    result = run(tmp_path / "talk.yml", "--tracker", "rules")
    assert (result.exit_code, f"talk.yml{message}" in result.output) == (2, True), result.output


def test_an_override_is_checked_like_the_config(tmp_path):
    (tmp_path / "talk.yml").write_text(MISSED)
    result = run(tmp_path / "talk.yml", "--language", "klingon")
    assert result.exit_code == 2 and "no language pack `klingon`" in result.output


def test_a_miss_never_sends_the_users_control_codes_to_the_terminal(tmp_path):
    (tmp_path / "talk.yml").write_text(MISSED.replace("'[Oslo](city)'", r'"[Oslo](city) \e]0;x\a"'))
    assert r"> Oslo \x1b]0;x\x07" in run(tmp_path / "talk.yml", "--tracker", "rules").output
