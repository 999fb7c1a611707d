"""Follows docs/add-frames.md with real Rasa and a real action server."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

from rasa.shared.utils.io import read_yaml

from tests import servers
from tests.adoption.hotel import Hotel

GUIDE = (servers.ROOT / "docs/add-frames.md").read_text()


def block(language):
    return re.search(rf"```{language}\n(.*?)```", GUIDE, re.S)[1]


def test_the_guide_shows_what_init_proposes(tmp_path):
    hotel = Hotel(tmp_path)
    hotel.init()
    assert hotel.yaml("config.yml")["pipeline"][-1:] == read_yaml(block("yaml"))


def test_the_steps_lead_to_the_conversation_shown(tmp_path):
    Hotel(tmp_path)
    for line in block("sh").splitlines():
        program, *arguments = shlex.split(line, comments=True)
        done = subprocess.run(
            [Path(sys.executable).with_name(program), *arguments],
            cwd=tmp_path,
            env=servers.environment(),
            input="y\n",
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stdout + done.stderr
    turns = [turn.strip().split("\n", 1) for turn in block("text").split("> ")[1:]]
    with (
        servers.action_server(tmp_path) as actions,
        servers.rasa_server(tmp_path, servers.write_endpoints(tmp_path, actions)) as server,
    ):
        chat = servers.Chat(server)
        assert [[said, chat.say(said)] for said, _ in turns] == turns

        assert chat.say("go back to the gift").endswith("Shall I go ahead with this?")
        assert chat.say("no") == "Okay, I will leave it."

        chat.say("/session_start")
        chat.say("send a gift to Bo")
        assert chat.say("go back to Oslo").endswith("There are rooms in Oslo.")
        assert chat.slots["gift"] is None
