import shutil

import pytest

from tests.servers import ROOT, Chat, action_server, rasa, rasa_server, write_endpoints


@pytest.fixture(scope="session")
def untrained_bot(tmp_path_factory):
    """A copy of example_bot/, with the catalogue where it looks for it."""
    root = tmp_path_factory.mktemp("travel")
    (root / "data").mkdir()
    shutil.copy(ROOT / "data" / "packages.csv", root / "data")
    leftovers = shutil.ignore_patterns("models", ".rasa", "__pycache__", "*.log")
    return shutil.copytree(ROOT / "example_bot", root / "example_bot", ignore=leftovers)


@pytest.fixture(scope="session")
def training_output(untrained_bot):
    return rasa(untrained_bot, "train").stdout


@pytest.fixture(scope="session")
def travel_bot(untrained_bot, training_output):
    return untrained_bot


@pytest.fixture(scope="module")
def travel_server(travel_bot):
    with (
        action_server(travel_bot) as actions,
        rasa_server(travel_bot, write_endpoints(travel_bot, actions)) as server,
    ):
        yield server
        # Rasa swallows these, so that the user still gets a reply.
        assert "Traceback" not in actions.log.read_text() + server.log.read_text()


@pytest.fixture
def chat(travel_server):
    return Chat(travel_server)
