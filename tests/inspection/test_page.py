"""The page in real Chromium."""

import os
import shutil
from types import SimpleNamespace
from typing import get_args

import pytest
from playwright.sync_api import sync_playwright
from rasa.shared.core.events import BotUttered, Restarted, UserUtteranceReverted

from rasa_frames.inspection.page import page
from rasa_frames.memory.frame import Kind
from tests.inspection.talk import HOTELS, Talk, two_trips

MARKUP = '</script><!--<script><img src=x onerror="window.ran=1"> &amp; <b>{{script}}</b>'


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
    assert (errors, {url.partition("#")[0] for url in requests}) == ([], {path.as_uri()})


def pick(tab, text):
    tab.locator("#turns .said", has_text=text).click()


def cards(tab, role=None):
    selector = f".card[data-role~={role}]" if role else ".card"
    return sorted(set(tab.locator(f"{selector} > .number").all_inner_texts()))


def picked(tab):
    return tab.locator("[aria-pressed=true] .number").inner_text()


def boxes(tab, selector):
    return tab.eval_on_selector_all(
        selector, "all => all.map(n => n.getBoundingClientRect().toJSON())"
    )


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
    assert (cards(tab, "candidate"), cards(tab, "active")) == (["#2", "#3"], ["#1"])
    pick(tab, "cheaper")
    assert (cards(tab, "active"), cards(tab, "previous")) == (["#3"], ["#1"])


def test_a_move_by_an_action_is_shown_beside_the_messages_pick(show):
    talk = Talk()
    talk.say("a trip to Rome", "search", city="Rome", offers=HOTELS)
    talk.say("take the first one", "select")
    talk.say("thanks", "thankyou", do=lambda frames: frames.switch(frames.goals[0]))
    talk.say("take the second one", "select", do=lambda frames: frames.switch(frames.offers[0]))
    tab = show(talk)
    pick(tab, "thanks")
    assert (cards(tab, "active"), cards(tab, "previous")) == (["#1"], ["#2"])
    pick(tab, "second")
    assert [cards(tab, role) for role in ("previous", "chosen", "active")] == [
        ["#1"],
        ["#3"],
        ["#2"],
    ]
    shown = tab.locator("[aria-pressed=true]").inner_text()
    assert "#3 Garden" in shown and "action_search moved to #2 Plaza" in shown


def test_a_question_shows_its_doubt_scores_buttons_and_the_active_candidate(show):
    talk = Talk()
    talk.say("a trip to Rome", "search", city="Rome", offers=HOTELS)
    talk.say("take the first one", "select")
    plaza, garden = (offer.id for offer in talk.frames.offers)
    told = {"doubt": 0.9, "scores": {plaza: 0.25, garden: 0.5}, "unexplained": ["prickly"]}
    reply = BotUttered("Which?", {"buttons": [{"title": "Plaza", "payload": "/select"}]})
    talk.say("take the fifth one", "select", told=told, reply=reply)
    tab = show(talk)
    pick(tab, "fifth")
    shown = tab.locator("[aria-pressed=true]").inner_text()
    assert "doubt 90%" in shown and "prickly" in shown and "confidence" not in shown
    assert tab.locator("[aria-pressed=true] .choice").all_inner_texts() == ["Plaza"]
    assert (cards(tab, "candidate"), cards(tab, "active")) == (["#2", "#3"], ["#2"])
    assert tab.locator("#focus .score").all_inner_texts() == ["score 25%", "score 50%"]
    tab.locator("#terms summary").click()
    terms = tab.locator("dt:visible").all_inner_texts()
    assert {"doubt", "score", "not understood", "candidate", "ambiguous"} <= set(terms)


def test_frames_that_were_rewound_or_erased_show_at_their_own_turn(show):
    talk = two_trips()
    talk.add(UserUtteranceReverted(), Restarted())
    tab = show(talk)
    assert cards(tab) == []
    assert tab.locator(".reset").inner_text() == "Restart: frames erased"
    tab.locator(".undone").click()
    assert "Oslo" in tab.locator("[data-role~=active]").inner_text()


def test_markup_stays_text_wherever_it_stands(show):
    talk = Talk(sender=MARKUP)
    talk.say(MARKUP, "search", city=MARKUP, offers=[{MARKUP: MARKUP}], reply=MARKUP)
    tab = show(talk)
    pick(tab, "onerror")
    for more in tab.locator(".more").all():
        more.click()
    for selector in (".said", ".reply", ".goal .value", ".offer .name", ".offer .value"):
        assert tab.locator(selector).first.inner_text() == MARKUP
    assert tab.title() == tab.locator("h1").inner_text() == f"Conversation {MARKUP}"
    assert tab.locator("img, b").count() == 0
    assert tab.evaluate("window.ran") is None


@pytest.fixture(scope="module")
def long_talk():
    """110 turns and 110 frames, whose fields are 700 characters long. Every fifth turn asks."""
    talk = Talk()
    for city in range(10):
        offers = [{"hotel": f"Inn{city}x{n}", "about": "long words " * 64} for n in range(10)]
        talk.say(f"to Town{city}", "search", city=f"Town{city}", offers=offers, reply="line\n" * 40)
        for _ in range(2):
            talk.say("take the 2nd one", "select")
            talk.say(
                talk.frames.payload([talk.frames.offers[0], talk.frames.offers[-1]], "compare")
            )
            talk.say(talk.frames.payload(talk.frames.shown, "compare"))
            talk.say("thanks " * 100, "thankyou")
            talk.say('/select{"frame": "gone"}')
    return SimpleNamespace(timeline=talk.timeline)


IN_SIGHT = """() => [...document.querySelectorAll(".turn")].map(turn => {
  turn.click();
  const pane = document.getElementById("frames").getBoundingClientRect();
  const isInside = ({top, bottom}) => pane.top <= top && bottom <= pane.bottom;
  return [...document.querySelectorAll("#focus .card")]
    .filter(card => isInside(card.getBoundingClientRect()))
    .map(card => card.firstChild.textContent);
})"""


def test_every_turn_of_a_long_conversation_shows_its_frames_together(show, long_talk):
    tab = show(long_talk)
    tab.set_viewport_size({"width": 1280, "height": 720})
    assert max(box["height"] for box in boxes(tab, ".turn")) < 220
    for turn, seen in zip(long_talk.timeline.entries, tab.evaluate(IN_SIGHT), strict=False):
        marked = {turn.store.active, *turn.referenced}
        wanted = {f"#{f.number}" for frame in marked for f in (frame, turn.store.goal_of(frame))}
        assert wanted <= set(seen), turn.number


def test_shortened_text_can_be_read_whole(show, long_talk):
    tab = show(long_talk)
    tab.locator(".turn").nth(4).click()
    card = tab.locator("#focus .offer")
    assert card.inner_text().count("long words") < 5
    card.locator(".more").click()
    assert card.inner_text().count("long words") == 64
    tab.locator("#whole summary").click()
    tab.locator("#whole .said").wait_for()
    assert tab.locator("#whole .said").inner_text().count("thanks") == 100


def test_search_next_question_and_links(show, long_talk):
    tab = show(long_talk)
    for expected in ("6", "11"):
        tab.locator("#next-question").click()
        assert picked(tab) == expected
    tab.keyboard.press("n")
    tab.reload()
    assert (picked(tab), tab.url.partition("#")[2]) == ("17", "turn-17")
    tab.keyboard.press("/")
    tab.keyboard.type("TO town7")
    assert tab.locator(".turn:visible .said").all_inner_texts() == ["to Town7"]
    tab.keyboard.press("Enter")
    assert picked(tab) == "78"
    tab.locator("#search").fill("inn3x4")
    assert tab.locator("#others .number").all_inner_texts() == ["#34", "#39"]


def test_the_keys_step_from_the_focused_turn_and_tab_leaves_the_list(show, long_talk):
    tab = show(long_talk)
    tab.keyboard.press("ArrowDown")
    assert picked(tab) == "1"
    tab.locator(".turn").nth(49).focus()
    tab.keyboard.press("ArrowUp")
    assert picked(tab) == "49"
    tab.keyboard.press("Tab")
    assert tab.evaluate("document.activeElement.id") == "frames"


def test_a_phone_gives_the_message_room_beside_a_long_intent(show):
    talk = Talk()
    talk.say("are you open on Sundays", "ask_about_the_opening_hours_" * 4)
    tab = show(talk)
    tab.set_viewport_size({"width": 390, "height": 800})
    assert boxes(tab, ".said")[0]["width"] > 180
    assert tab.evaluate("document.documentElement.scrollWidth") == 390


def test_names_that_run_from_right_to_left_keep_their_order(show):
    talk = Talk()
    talk.say("Rome", "search", city="Rome", offers=[{"hotel": n} for n in ("فندق", "מלון", "نزل")])
    talk.say(talk.frames.payload(talk.frames.offers, "compare"))
    lefts = [box["left"] for box in boxes(show(talk), "[data-kind=referenced] .target > *")]
    assert len(lefts) == 9 and lefts == sorted(lefts)


LEAST_CONTRAST = """() => {
  const brush = document.createElement("canvas").getContext("2d", {willReadFrequently: true});
  const light = colours => {
    for (brush.fillStyle of colours) brush.fillRect(0, 0, 1, 1);
    const [r, g, b] = [...brush.getImageData(0, 0, 1, 1).data].map(byte => byte / 255)
      .map(c => c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4);
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  const behind = node =>
    node ? [...behind(node.parentElement), getComputedStyle(node).backgroundColor] : [];
  const texts = [...document.querySelectorAll("body *")].filter(node => node.checkVisibility());
  return Math.min(...texts.map(node => {
    const ratio = light([getComputedStyle(node).color]) / light(behind(node));
    return Math.max(ratio, 1 / ratio);
  }));
}"""


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_all_text_has_a_contrast_of_at_least_4_5(show, scheme):
    talk = two_trips()
    talk.say(talk.frames.payload(talk.frames.offers[0]))
    talk.say(talk.frames.payload(talk.frames.offers, "compare"))
    talk.say("take the fifth one", "select")
    tab = show(talk)
    tab.emulate_media(color_scheme=scheme)
    assert tab.locator(".kind").all_inner_texts() == list(get_args(Kind))
    for turn in tab.locator(".turn").all():
        turn.click()
        assert tab.evaluate(LEAST_CONTRAST) >= 4.5
