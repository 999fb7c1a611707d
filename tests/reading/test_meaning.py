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
        ("my kids climb, so the sturdy one", ["sturdy", "my kids climb, so the sturdy one"]),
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


class Telling:
    """An encoder that adds up, for each desk, how near it is to each of these words."""

    WORDS = {
        "rustic": (0, 1, 0, 0),
        "modern": (0, 0, 1, 0),
        "antique": (0, 0, 0, 1),
        "fold": (0, 0.9, 0, 1),
        "sleek": (0, 0, 0.7, 0.6),
        "humble": (0.9, 1, 0, 0),
        "faint": (0, 0.3, 0, 0),
    }

    def __init__(self):
        self.asked = []

    def nearness(self, words, records):
        self.asked.append(words)
        rows = [row for word, row in self.WORDS.items() if word in words]
        return [float(sum(row[n] for row in rows)) for n in range(len(records))]


def at_alder(encoder=None):
    shelf = Shelf(DESKS[:4], encoder=encoder)
    shelf.store.activate(next(f for f in shelf.store.frames.values() if f.is_offer))
    return shelf


SIDES = [
    ("which is roomier, the rustic or the modern", "request_compare"),
    ("rustic vs modern", "request_compare"),
    ("compare the rustic with the modern", "request_compare"),
    ("compare the rustic one with the modern one", "request_compare"),
    ("compare the rustic one to the modern one", "request_compare"),
    ("how does the rustic differ from the modern one", "request_compare"),
    ("what's the difference between the rustic and the modern", "request_compare"),
    ("is the rustic sturdier than the modern", "request_compare"),
    ("birch or the modern?", "request_compare"),
    ("add the rustic desk and the modern desk", "select_frames"),
    ("add both the rustic and the modern", "select_frames"),
    ("add rustic and modern", "select_frames"),
]


@pytest.mark.parametrize(("text", "act"), SIDES)
def test_each_side_is_a_reference_of_its_own(text, act):
    assert at_alder(Telling()).meant(text, act) == ["Birch", "Cedar"]


@pytest.mark.parametrize(("text", "act"), SIDES)
def test_without_an_encoder_the_sides_are_followed_and_unmet(text, act):
    resolution = at_alder().read(text, act).resolution
    assert resolution.unmet and any(r.unexplained for r in resolution.followed)


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("compare the rustic, the modern and the antique", ["Birch", "Cedar", "Dunmore"]),
        ("compare this with the antique", ["Alder", "Dunmore"]),
        ("what is the difference between the two you fold", ["Birch", "Dunmore"]),
    ],
)
def test_a_comparison_may_have_other_shapes(text, meant):
    assert at_alder(Telling()).meant(text, "request_compare") == meant


@pytest.mark.parametrize(
    "text",
    [
        "which is sturdier and prettier",
        "compare them on comfort and style",
        "which is better for the kids and the dog",
    ],
)
def test_what_is_compared_on_is_no_side(text):
    followed = at_alder(Telling()).read(text, "request_compare").resolution.followed
    assert not any(reference.unexplained for reference in followed)


@pytest.mark.parametrize(
    "text", ["add the sleek one and the modern one", "add cedar and the sleek"]
)
def test_sides_mean_different_offers(text):
    shelf = at_alder(Telling())
    assert shelf.meant(text, "select_frames") == ["Cedar", "Dunmore"]
    assert shelf.read(text, "select_frames").resolution.meant.margin > 0.5


REJECTIONS = [
    ("no antiques", ["Dunmore"]),
    ("no antiques please, my attic is rustic enough", ["Dunmore"]),
    ("no antiques or modern rubbish", ["Cedar", "Dunmore"]),
    ("neither the rustic nor the modern", ["Birch", "Cedar"]),
    ("the antique is out", ["Dunmore"]),
    ("my cat would ruin an antique, so not that", ["Dunmore"]),
]


@pytest.mark.parametrize(("text", "denied"), REJECTIONS)
def test_a_rejection_turns_down_what_it_describes(text, denied):
    shelf = at_alder(Telling())
    reading = shelf.read(text, "negate")
    assert shelf.names(reading, reading.resolution.denied) == denied
    unread = at_alder().read(text, "negate").resolution
    assert unread.unmet and not unread.denied


@pytest.mark.parametrize("text", ["looks flimsy, drop it", "ugly, skip that"])
@pytest.mark.parametrize("encoder", [None, Telling()])
def test_a_remark_turns_down_the_offer_at_hand(text, encoder):
    shelf = at_alder(encoder)
    reading = shelf.read(text, "negate")
    assert shelf.names(reading, reading.resolution.denied) == ["Alder"]


def test_a_rejected_offer_is_no_rival():
    shelf = at_alder(Telling())
    shelf.say("not dunmore", "negate")
    assert shelf.read("the sleek one").resolution.meant.margin > 0.5


@pytest.mark.parametrize(
    ("text", "asked"),
    [
        ("do i need a permit for the antique one", "antique"),
        ("what's the warranty on the antique", "antique"),
        ("is there a guarantee on the antique", "antique"),
        ("can the antique thing go in the attic", "antique"),
        ("does the antique one have castors", "antique"),
        ("how heavy is the antique bureau", "antique bureau"),
    ],
)
def test_a_questions_subject_is_encoded_without_what_is_asked(text, asked):
    encoder = Telling()
    assert at_alder(encoder).meant(text, "request") == ["Dunmore"]
    assert encoder.asked == [asked]


def test_a_place_in_a_question_needs_a_clear_lead():
    assert at_alder(Telling()).meant("is there a lamp on the faint side", "request") == []


def test_a_subject_that_is_surely_an_offer_shows_its_slight_lead():
    meant = at_alder(Telling()).read("does the humble beast wobble", "request").resolution.meant
    assert meant.nearness == pytest.approx(1) and meant.margin < 0.2


def test_chatter_counts_for_less_than_the_thing_that_is_named():
    assert at_alder(Telling()).meant("my rustic aunt will have the antique") == ["Dunmore"]
