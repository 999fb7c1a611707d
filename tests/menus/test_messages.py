"""Picks and other messages after menus of many kinds, through a trained bot's NLU graph."""

import asyncio
from pathlib import Path

import pytest
from rasa.core.channels.channel import UserMessage
from rasa.shared.core.events import ActionExecuted
from rasa.shared.core.trackers import DialogueStateTracker
from ruamel.yaml import YAML

from tests.menus.shop import send

MENUS = YAML(typ="safe").load(Path(__file__).with_name("messages.yml"))


def picked(agent, sent, text):
    tracker = DialogueStateTracker("menus", agent.domain.slots)
    send(tracker, sent)
    tracker.update(ActionExecuted("action_listen"))
    parsed = asyncio.run(agent.processor.parse_message(UserMessage(text), tracker))
    if parsed["intent"]["name"] == "select":
        return tracker.slots["frames"].store.active.fields.get("title", "unclear")
    return parsed["entities"][0]["value"] if parsed["intent"]["name"] == "choose" else None


@pytest.mark.parametrize("menu", MENUS, ids=lambda menu: next(iter(menu["picks"].values())))
def test_only_picks_are_taken(agent, menu):
    wanted = menu["picks"] | dict.fromkeys(menu["others"])
    found = {text: picked(agent, menu["send"], text) for text in wanted}
    missed = {text: pick for text, pick in found.items() if pick != wanted[text]}
    assert not missed, missed
