import logging
import shutil
from pathlib import Path

import pytest
from rasa.core.agent import Agent
from rasa.utils.log_utils import configure_structlog

from tests import agents
from tests.bank.conftest import check_rasas_schema_once  # noqa: F401
from tests.menus.shop import Chat, Selected, Send


@pytest.fixture(scope="session")
def agent(tmp_path_factory):
    configure_structlog(logging.WARNING)
    bot = shutil.copytree(Path(__file__).with_name("bot"), tmp_path_factory.mktemp("menus") / "bot")
    actions = agents.LocalActions()
    actions.serve([Selected(), Send()])
    return Agent.load(agents.train(bot), action_endpoint=actions)


@pytest.fixture
def chat(agent):
    return Chat(agent)
