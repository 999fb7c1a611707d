"""Picks among more frames than a turn reads, through the component and the shipped network."""

import pytest

from benchmarks.products import model_name, small_offer
from tests.desk import Desk

LISTS, SIZE = 6, 50


@pytest.fixture(scope="module")
def shop():
    desk, offers = Desk(), []
    for n in range(LISTS):
        desk.say(f"up to [{900 + n}](budget)")
        offers += desk.offer(*map(small_offer, range(n * SIZE, (n + 1) * SIZE)))
    return desk, desk.tracker, offers


@pytest.mark.parametrize(
    ("text", "place"),
    [
        (f"I'll take the {model_name(23)}", 23),
        ("the very first one", 0),
        ("the second one in the third list", 2 * SIZE + 1),
        ("the cheapest of all", min(range(LISTS * SIZE), key=lambda n: small_offer(n)["price"])),
        ('/switch_frame{"frame": "ID"}', 77),
    ],
)
def test_an_old_offer_is_picked(shop, text, place):
    desk, tracker, offers = shop
    desk.tracker = tracker.copy()
    event = desk.say(text.replace("ID", offers[place].id), "switch_frame")
    assert (event.kind, desk.frames.active.id) == ("switched", offers[place].id)
