"""Wordings that look like one reference and are another, or none."""

from dataclasses import replace

import pytest

from rasa_frames.reading.reading import read
from tests.reading.shelf import Shelf

FIELDS = ("name", "color", "price", "stops", "depth", "monthly_sales", "area_sqft")
ROWS = [
    ("Alder", "blue", 140, 1, 40, 900, 100),
    ("Nova Map Max", "red", 60, 0, 60, 20, 200),
    ("Cedar", "red", 3500, 1, 50, 50, 300),
    ("Heaven", "green", 120, 2, 30, 70, 400),
]
OFFERS = [dict(zip(FIELDS, row, strict=True)) for row in ROWS]
ALDER, NOVA, CEDAR, HEAVEN = (row[0] for row in ROWS)


def at_last():
    shelf = Shelf(OFFERS)
    shelf.say("the last one")
    return shelf


@pytest.mark.parametrize(
    ("act", "text", "meant"),
    [
        ("select_frames", "the third in red", [CEDAR]),
        ("select_frames", "all from Alder to Cedar", [ALDER, NOVA, CEDAR]),
        ("select_frames", "Alder through Cedar", [ALDER, NOVA, CEDAR]),
        ("switch_frame", "2 for the Cedar", [CEDAR]),
        ("switch_frame", "this one first", [HEAVEN]),
        ("switch_frame", "begin with this one", [HEAVEN]),
        ("switch_frame", "the cheapest, I don't need red", [NOVA]),
        ("switch_frame", "the hundred square feet one", [ALDER]),
        ("switch_frame", "three and a half thousand", [CEDAR]),
        ("switch_frame", "the direct one", [NOVA]),
        ("switch_frame", "the shallowest", [HEAVEN]),
        ("switch_frame", "the 900 euro one", []),
        ("switch_frame", "the heavn one", [HEAVEN]),
        ("request", "is it dearer than the second?", [NOVA, HEAVEN]),
    ],
)
def test_what_is_meant(act, text, meant):
    assert at_last().meant(text, act) == meant


@pytest.mark.parametrize(
    ("language", "text", "meant"),
    [("zh", "Cedar之外的", [ALDER, NOVA, HEAVEN]), ("es", "no el primero, el tercero", [CEDAR])],
)
def test_what_is_left_out(language, text, meant):
    assert Shelf(OFFERS, language=language).meant(text, "select_frames") == meant


def test_a_place_that_lacks_its_option_is_strained():
    assert Shelf(OFFERS).read("the first in green").resolution.meant.strained
    assert not Shelf(OFFERS).read("the first green one").resolution.meant.strained


@pytest.mark.parametrize("text", ["the Alder or the Zorblat?", "the Zorblat or the Alder?"])
def test_a_side_that_was_never_shown_is_unmet(text):
    assert Shelf(OFFERS).read(f"which is deeper, {text}", "request").resolution.unmet


def test_a_choice_of_searches_has_a_rival():
    shelf = Shelf([])
    for city in ("Ghent", "Porto", "Riga"):
        shelf.say(f"[{city}](city)", "inform")
    assert shelf.read("back to Ghent or Porto").resolution.rivals


def test_firmness_in_questions():
    assert not any(r.firm for r in at_last().read("email me the map", "request").references)
    assert Shelf(OFFERS).read("what comes with 3?", "request").references[-1].firm


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("take the first out of my cart", [CEDAR]),
        ("the first two in my cart please", [ALDER, NOVA]),
        ("the last one in my cart", [ALDER]),
    ],
)
def test_a_basket_as_source_or_destination(text, meant):
    shelf = Shelf(OFFERS)
    turn = shelf.turn(text, "select_frames")
    results = turn.pages[-1]
    basket = replace(
        results, frames=(results.frames[2], results.frames[0]), name="basket", goal=None
    )
    reading = read(replace(turn, pages=(basket, results)), shelf.lexicon)
    assert shelf.names(reading, reading.resolution.meant.frames) == meant
