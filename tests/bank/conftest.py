import gc
import logging
import shutil
from functools import cache
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator
from rasa.core.actions.action import RemoteAction
from rasa.shared.core.events import Event
from rasa.utils.log_utils import configure_structlog
from ruamel.yaml import YAML

from tests import agents
from tests.bank.variants import Bank
from tests.servers import action_server

BOT = Path(__file__).with_name("bot")
REPLY_FORMAT = Draft202012Validator(RemoteAction.action_response_format_spec())


@pytest.fixture(scope="module")
def bot(tmp_path_factory):
    return Path(shutil.copytree(BOT, tmp_path_factory.mktemp("bank") / "bot"))


@pytest.fixture(scope="module")
def actions(bot):
    with action_server(bot) as server:
        yield server


@pytest.fixture(scope="module")
def agent(bot, actions):
    return agents.load(agents.train(bot), actions)


@pytest.fixture(scope="module")
def plain_agent(tmp_path_factory, actions):
    """The same bot without the plugin."""
    bot = Path(shutil.copytree(BOT, tmp_path_factory.mktemp("plain") / "bot"))
    yaml = YAML()
    yaml.preserve_quotes = True
    config, domain = yaml.load(bot / "config.yml"), yaml.load(bot / "domain.yml")
    config["pipeline"].pop()
    del domain["slots"]["frames"], domain["slots"]["frame_event"]
    yaml.dump(config, bot / "config.yml")
    yaml.dump(domain, bot / "domain.yml")
    (bot / "data/frames_rules.yml").unlink()
    return agents.load(agents.train(bot), actions)


@pytest.fixture
def talk(agent):
    return agents.Talk(agent)


@pytest.fixture(scope="session")
def banks(tmp_path_factory):
    """Trains each set-up when it is first asked for."""
    # Until it is configured, Rasa's structlog prints every state of every turn.
    configure_structlog(logging.WARNING)

    @cache
    def bank(setup):
        trained = Bank(setup, tmp_path_factory.mktemp(setup))
        # Otherwise each full collection walks all of TensorFlow.
        gc.freeze()
        return trained

    yield bank
    gc.unfreeze()


@pytest.fixture(autouse=True)
def check_rasas_schema_once(monkeypatch):
    """Replies are still checked. Rechecking the schema itself takes most of a turn's time."""
    monkeypatch.setattr(
        "rasa.core.actions.action.RemoteAction._validate_action_result",
        lambda self, reply: REPLY_FORMAT.validate(reply),
    )


@pytest.fixture(autouse=True)
def find_each_event_class_once(monkeypatch):
    """Rasa walks all its classes for each event that it reads."""
    monkeypatch.setattr(Event, "resolve_by_type", staticmethod(cache(Event.resolve_by_type)))
