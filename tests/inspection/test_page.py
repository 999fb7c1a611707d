"""The page in real Chromium."""

import os
import shutil

import pytest
from playwright.sync_api import sync_playwright
from rasa.shared.core.events import Restarted, UserUtteranceReverted

from rasa_frames.inspection.page import page
from tests.inspection.talk import HOTELS, Talk, two_trips

MARKUP = '</script><!--<script><img src=x onerror="window.ran=1"> &amp; <b>{{conversation}}</b>'


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium")
    if chromium is None:
        required = os.environ.get("RASA_FRAMES_REQUIRE_SERVICES")
        (pytest.fail if required else pytest.skip)("`chromium` is not on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=["--disable-quic"])


@pytest.fixture
def show(browser, tmp_path):
    """Opens a conversation's page, which must raise no error and load nothing else."""
    tab, path = browser.new_page(), tmp_path / "page.html"
    errors, requests = [], []
    tab.on("pageerror", lambda error: errors.append(error))
    tab.on("console", lambda message: errors.append(message.text))
    tab.on("request", lambda request: requests.append(request.url))

    def opened(talk):
        path.write_text(page(talk.timeline), encoding="utf-8")
        tab.goto(path.as_uri())
        return tab

    yield opened
    tab.close()
    assert (errors, requests) == ([], [path.as_uri()])


def pick(tab, text):
    tab.locator(".said", has_text=text).click()


def cards(tab, role=None):
    selector = f".card[data-role={role}]" if role else ".card"
    return tab.locator(f"{selector} > .number").all_inner_texts()


def test_picking_a_turn_shows_what_it_pointed_at(show):
    talk = Talk()
    talk.say("a trip to Rome", "search", city="Rome", offers=HOTELS)
    talk.say("compare them", "compare")
    talk.say("take the fifth one", "select")
    talk.say("take the cheaper one", "select")
    talk.say("what about Oslo", "search", city="Oslo")
    tab = show(talk)
    assert (cards(tab), cards(tab, "active")) == (["#1", "#2", "#3", "#4"], ["#4"])

    pick(tab, "compare them")
    assert (cards(tab), cards(tab, "referenced")) == (["#1", "#2", "#3"], ["#2", "#3"])
    tab.keyboard.press("ArrowDown")
    assert (cards(tab, "candidate"), cards(tab, "unmoved")) == (["#2", "#3"], ["#1"])
    pick(tab, "cheaper")
    assert (cards(tab, "active"), cards(tab, "previous")) == (["#3"], ["#1"])
    assert "confidence 100%: scale" in tab.locator("[aria-pressed=true]").inner_text()


def test_frames_that_were_rewound_or_erased_show_at_their_own_turn(show):
    talk = two_trips()
    talk.add(UserUtteranceReverted(), Restarted())
    tab = show(talk)
    assert cards(tab) == []
    assert tab.locator(".reset").inner_text() == "Restart: frames erased"
    tab.locator(".undone").click()
    assert "Oslo" in tab.locator("[data-role=active]").inner_text()


def test_markup_stays_text_wherever_it_stands(show):
    talk = Talk(sender=MARKUP)
    talk.say(MARKUP, "search", city=MARKUP, offers=[{MARKUP: MARKUP}], reply=MARKUP)
    tab = show(talk)
    pick(tab, "onerror")
    for selector in (".said", ".reply", ".goal .value", ".offer .name", ".offer .value"):
        assert tab.locator(selector).inner_text() == MARKUP
    assert tab.title() == tab.locator("h1").inner_text() == f"Conversation {MARKUP}"
    assert tab.locator("img, b").count() == 0
    assert tab.evaluate("window.ran") is None
