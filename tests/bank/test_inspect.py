"""`inspect` on real conversations with forms, validators, fallback and rewinds."""

import os
import random
from pathlib import Path

import pytest
from click.testing import CliRunner
from rasa.shared.core.trackers import EventVerbosity

from rasa_frames.cli.main import cli
from rasa_frames.inspection.export import conversation_file
from rasa_frames.inspection.sources import Log
from rasa_frames.inspection.timeline import Turn, is_same, replay
from tests import agents

CONVERSATIONS = int(os.environ.get("INSPECT_CONVERSATIONS", 5))
MESSAGES = [
    *("send 20 to katy", "send 60 to evan", "send money", "katy", "40", "900", "yes", "yes", "no"),
    *("pay 30 for water", "pay the power bill", "stop", "thanks", "blah blah", "/back"),
    *("go back to katy", "go back to katy with 60", "go back to the water bill", "go back"),
    *("/repeat", '/lookup{"shop": ["Bakery", "Florist"]}', '/inform{"month": "May"}'),
]


def log_of(talk, verbosity=EventVerbosity.ALL):
    return Log(talk.sender, talk.tracker.current_state(verbosity)["events"])


def assert_pass(bank, folder):
    with agents.inside(Path(bank.agent.processor.model_path).parents[1]):
        result = CliRunner().invoke(cli, ["test", str(folder)])
    assert result.exit_code == 0, result.output


@pytest.fixture
def bank(banks):
    return banks("standard")


def test_each_turn_shows_the_active_frame_and_the_export_passes(bank, tmp_path):
    for seed in range(CONVERSATIONS):
        rng, talk = random.Random(seed), bank.talk(clears=seed % 3 > 0)
        talk.say("send 20 to katy")
        for text in rng.choices(MESSAGES, k=12):
            talk.trigger("reminder") if rng.random() < 0.05 else talk.say(text)
            timeline = replay(log_of(talk))
            turn = [entry for entry in timeline.entries if isinstance(entry, Turn)][-1]
            assert is_same(turn.store.active, talk.frames.active), (seed, text)
        (tmp_path / f"{seed}.yml").write_text(conversation_file(timeline))
    assert_pass(bank, tmp_path)


def test_an_action_that_switches_out_of_a_running_form_replays(bank, tmp_path):
    talk = bank.talk()
    talk.say("send 20 to katy", "/repeat", "go back to katy")
    (tmp_path / "talk.yml").write_text(conversation_file(replay(log_of(talk))))
    assert_pass(bank, tmp_path)


def test_a_tracker_saved_after_a_restart_is_told_to_be_cut(bank):
    talk = bank.talk()
    talk.say("pay 30 for water")
    assert replay(log_of(talk, EventVerbosity.AFTER_RESTART)).warnings == []
    talk.say("/restart", "pay 30 for water")
    (warning,) = replay(log_of(talk, EventVerbosity.AFTER_RESTART)).warnings
    assert "is cut" in warning
