"""Redraws inspect.png: `python docs/draw_inspect.py`. It needs `chromium`, and no trained bot.

The shipped weights decide each turn of inspect.yml, with the example bot's options and domain.
"""

import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

from rasa_frames.dialogues.conversations import read_conversation_files
from rasa_frames.inspection.page import page
from rasa_frames.inspection.sources import Log
from rasa_frames.inspection.timeline import replay
from rasa_frames.pipeline.replay_setup import Alone

DOCS = Path(__file__).parent
CONFIG = DOCS.parent / "example_bot" / "config.yml"


def played() -> Log:
    (file,) = read_conversation_files([DOCS / "inspect.yml"])
    (conversation,) = file.conversations
    player = Alone(CONFIG, None, {"tracker": "relational"}, print)(file)
    for result in player.play(conversation):
        if result.faults:
            raise SystemExit(f"The replies no longer fit `{result.step.text}`: {result.faults}")
    assert player.tracker
    return Log(conversation.name, [event.as_dict() for event in player.tracker.events])


def draw(log: Log) -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        tab = browser.new_page(viewport={"width": 1200, "height": 900}, device_scale_factor=1.5)
        tab.set_content(page(replay(log)))
        tab.locator(".turn[data-kind=ambiguous]").click()
        tab.screenshot(path=DOCS / "inspect.png")


if __name__ == "__main__":
    draw(played())
