"""`conversations:` teaches the bot a phrasing that the shipped weights get wrong."""

import subprocess
import sys
from pathlib import Path

from tests.servers import environment, rasa

TEACHING = "Teaching the frame tracker"
RUNNER_UP = Path(__file__).with_name("runner_up.yml")


def replay(bot, *arguments):
    command = [Path(sys.executable).with_name("rasa-frames"), "test", *arguments]
    return subprocess.run(command, cwd=bot, env=environment(), capture_output=True, text=True)


def test_the_shipped_weights_miss_the_runner_up(untrained_bot):
    done = replay(untrained_bot, RUNNER_UP)
    assert done.returncode == 1, done.stdout + done.stderr
    assert "> what is the runner-up like?" in done.stdout
    assert "3 of 4 checked turns right" in done.stdout


def test_the_taught_bot_gets_it_right_with_its_own_nlu(travel_bot):
    done = replay(travel_bot, RUNNER_UP, "data/frames", "--model", "models")
    assert done.returncode == 0, done.stdout + done.stderr
    assert f"{RUNNER_UP}: 4 of 4" in done.stdout


def test_training_again_teaches_nothing_twice(travel_bot, training_output, tmp_path):
    output = rasa(travel_bot, "train", "--out", tmp_path).stdout
    assert TEACHING in training_output and TEACHING not in output
