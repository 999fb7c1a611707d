"""`inspect` on a conversation with the running example bot."""

import json

from click.testing import CliRunner

from rasa_frames.cli.main import cli
from rasa_frames.inspection.sources import Log
from rasa_frames.inspection.timeline import replay
from tests.agents import inside

MESSAGES = [
    "a week in Rome for two, up to 2500",
    "tell me about the second one",
    "show me more",
    "drop the budget",
    "and Lisbon?",
    "what is the runner-up like?",
    "go back to Madrid",
    "book the cheapest",
    "yes",
]


def test_each_turn_has_the_active_frame_and_the_export_passes(chat, travel_bot, tmp_path):
    active = []
    for text in MESSAGES:
        chat.say(text)
        active.append(chat.frames.active)
    turns = replay(Log("ann", chat.tracker["events"])).entries
    assert [turn.store.active for turn in turns] == active
    assert [move.action for move in turns[2].moves] == ["action_more"]

    tracker, file = tmp_path / "tracker.json", tmp_path / "talk.yml"
    tracker.write_text(json.dumps(chat.tracker))
    with inside(travel_bot):
        assert CliRunner().invoke(cli, ["inspect", str(tracker), "--export", file]).exit_code == 0
        result = CliRunner().invoke(cli, ["test", str(file)])
    assert f"{len(MESSAGES)} of {len(MESSAGES)} checked turns right" in result.output
