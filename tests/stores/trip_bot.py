"""A bot that trains in seconds, and its variants. The benchmark uses it too."""

import shutil
from pathlib import Path

from ruamel.yaml import YAML

from tests.servers import rasa

SOURCE = Path(__file__).parent / "bot"


def write_bot(folder, *, plugin=True, event_slot=True, session_action=False, more_slots=()):
    shutil.copytree(SOURCE, folder, dirs_exist_ok=True)
    yaml = YAML()
    config, domain = (yaml.load(folder / name) for name in ("config.yml", "domain.yml"))
    config["pipeline"][-1]["slots"] += more_slots
    if session_action:
        domain["actions"].append("action_session_start")
    if not plugin:
        del config["pipeline"][-1], domain["slots"]["frames"]
    if not (plugin and event_slot):
        del domain["slots"]["frame_event"]
    yaml.dump(config, folder / "config.yml")
    yaml.dump(domain, folder / "domain.yml")
    return folder


def train(bot):
    rasa(bot, "train", "--fixed-model-name", "model")
    return bot / "models" / "model.tar.gz"
