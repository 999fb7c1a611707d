from pathlib import Path

from click.testing import CliRunner

from rasa_frames.cli.main import cli


def test_a_files_buttons_are_tapped_with_their_own_intents():
    done = CliRunner().invoke(cli, ["test", str(Path(__file__).with_name("replayed.yml"))])
    assert (done.exit_code, "3 of 3 checked" in done.output) == (0, True), done.output
