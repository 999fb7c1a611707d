"""Which words reach the encoder, and when its answer counts."""

import pytest

from tests.reading.shelf import DESKS, Shelf


class Knowing:
    """An encoder for which "sturdy" means the third record, and nothing else means any."""

    def __init__(self, nearness=1.0, others=0.0):
        self.asked, self.near, self.others = [], nearness, others

    def nearness(self, words, records):
        self.asked.append(words)
        third = self.near if "sturdy" in words else self.others
        return [third if n == 2 else self.others for n in range(len(records))]


def settled(encoder):
    """With Alder active."""
    shelf = Shelf(DESKS[:3], encoder=encoder)
    shelf.store.activate(next(f for f in shelf.store.frames.values() if f.is_offer))
    return shelf


@pytest.mark.parametrize(
    ("text", "asked"),
    [
        ("the hedge for privacy", ["hedge for privacy"]),
        ("the one for when i break down", ["break down"]),
        ("my kids climb, so the sturdy one", ["sturdy", "kids climb, so the sturdy"]),
    ],
)
def test_the_whole_description_is_encoded(text, asked):
    encoder = Knowing()
    Shelf(DESKS[:3], encoder=encoder).read(text)
    assert encoder.asked == asked


def test_a_reason_after_the_pick_is_no_second_pick():
    shelf = Shelf(DESKS[:3], encoder=Knowing())
    assert shelf.meant("no, the sturdy one, I need the air") == ["Cedar"]


@pytest.mark.parametrize(
    ("text", "act"),
    [
        ("does the sturdy beast wobble", "request"),
        ("the sturdy beast, is it loud", "request"),
        ("sturdy legs!! i'll take that", "switch_frame"),
    ],
)
def test_a_mention_leaves_the_active_offer_only_if_it_is_clear(text, act):
    assert settled(Knowing()).meant(text, act) == ["Cedar"]
    assert settled(Knowing(0.1)).meant(text, act) in ([], ["Alder"])


@pytest.mark.parametrize(
    "text",
    [
        "does it have the sturdy legs",
        "is there a lamp on the sturdy shelf",
        "is the wifi free",
        "is my sturdy chair ok",
    ],
)
def test_a_question_about_the_active_offer_is_not_encoded(text):
    encoder = Knowing()
    assert settled(encoder).meant(text, "request") in ([], ["Alder"])
    assert not encoder.asked


def test_an_offer_that_is_only_the_least_unrelated_has_no_margin():
    reading = Shelf(DESKS[:3], encoder=Knowing(-0.1, others=-0.6)).read("the sturdy one")
    assert reading.resolution.meant.margin == 0
