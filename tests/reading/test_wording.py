"""Words that look alike and mean different things, read against one list of headphones."""

import pytest

from tests.reading.shelf import Shelf

_FIELDS = ("name", "price", "colours", "weight_g", "waterproof", "rating", "material")
OFFERS = [
    {**dict(zip(_FIELDS, values, strict=True)), "brand": values[0].split()[0]}
    for values in (
        ("Sony Link 4", 140, ["black", "red"], 250, True, 4.1, "steel"),
        ("Brother Ultra", 320, ["white", "black"], 290, False, 4.8, "plastic"),
        ("Anker Life Q30", 59.99, ["blue", "black"], 260, True, 4.4, "plastic"),
        ("Jabra Elite", 180, ["grey", "blue"], 200, False, 3.9, "steel"),
        ("Marshall Major", 95, ["brown"], 165, True, 4.6, "leather"),
    )
]


def rows(table):
    """Lines of `text | the initials of the offers`."""
    pairs = (line.rpartition("|") for line in table.strip().splitlines())
    return [(text.strip(), initials.strip()) for text, _, initials in pairs]


def initials(shelf, reading, frames):
    return "".join(name[0] for name in shelf.names(reading, frames))


def meant(shelf, text, act):
    reading = shelf.read(text, act)
    return initials(shelf, reading, reading.resolution.meant.frames)


@pytest.fixture
def shelf():
    return Shelf(OFFERS)


@pytest.fixture
def at_anker(shelf):
    shelf.say("the anker")
    return shelf


@pytest.mark.parametrize(
    ("text", "offer"),
    rows("""
    is 1 easy to clean | S
    does 2 cost more | B
    #4 price? | J
    how heavy is 5 | M
    does no 2 fold | B
    tell me about 4 | J
    how much is the lightest | M
    what is the price of the heaviest one | B
    whats the postage for the leather one | M
    whats the skip on the jabra | J
    can 2 people share it | A
    can 1 adult lift it | A
    will it last 2 or 3 years | A
    is there a discount if i buy 2 | A
    my kids are 4 and 2, is it safe | A
    does it pair with only 2 | A
    are the first three months covered | A
    can it arrive by the 4th | A
    is it ready? the party is on the 2nd | A
    the last ones i bought broke. are these sturdy | A
    is this the last one in stock | A
    whats the best way to clean it | A
    is the case leather | A
    are they waterproof | A
    does it have both a case and a cable | A
    would my brother like it | A
    will it pair with my sony tv | A
    i had a sony once, is this as loud | A
    do you have these in red | A
    is there a black version | A
    """),
)
def test_what_a_question_is_about(at_anker, text, offer):
    assert at_anker.say(text, "request").kind in ("same", "switched")
    assert at_anker.store.active.fields["name"][0] == offer


@pytest.mark.parametrize("text", ["is friday still open?", "and 5 march?", "room on march 5?"])
def test_a_day_is_the_subject_of_a_question(text):
    shelf = Shelf([{"day": "2027-03-03"}, {"day": "2027-03-05"}])
    shelf.say("the first")
    assert shelf.say(text, "request").kind == "switched"


@pytest.mark.parametrize(
    "text",
    [
        "the sony xm5",
        "sony link 5",
        "sony link 4 pro",
        "the jabra evolvia",
        "the marshall studio monitor",
        "my cousin has the anker q45, I want that",
        "do you sell a zorblat? I'll take that",
    ],
)
def test_what_was_not_shown_is_unmet(at_anker, text):
    reading = at_anker.read(text)
    assert reading.resolution.unmet
    assert reading.resolution.followed[0].unexplained


@pytest.mark.parametrize(
    "text", ["the sony headphones", "the sony speaker", "the sony x2", "the sony definately"]
)
def test_a_plain_noun_or_a_quantity_is_no_model(shelf, text):
    assert shelf.say(text).kind == "switched"


@pytest.mark.parametrize(
    ("text", "offers"),
    rows("""
    add two of those | A
    a couple of them | A
    one of these | A
    I'll have those in black | A
    we will need twelve | A
    add them all | SBAJM
    this one and the next | AJ
    3 packs of the leather one | M
    2 of number 4 and 1 more of number 5 | JM
    sony jabra marshall | SJM
    add the sony, my cousin has the jabra | S
    """),
)
def test_quantities_and_variants(at_anker, text, offers):
    assert meant(at_anker, text, "select_frames") == offers


@pytest.mark.parametrize("text", ["4 packs", "one in each colour", "both colours"])
def test_a_quantity_alone_stays(at_anker, text):
    assert at_anker.say(text, "select_frames").kind == "same"


@pytest.mark.parametrize(("text", "offers"), [("one of each", "SJ"), ("the latter", "J")])
def test_after_a_comparison(shelf, text, offers):
    shelf.say("1 and 4", "request_compare")
    assert meant(shelf, text, "select_frames") == offers


@pytest.mark.parametrize(
    ("text", "offers"),
    rows("""
    put the second in my basket | B
    the first one to the cart | S
    remove the first one in my basket | J
    """),
)
def test_a_list_is_where_it_goes_or_where_it_is(shelf, text, offers):
    shelf.store.show(shelf.store.offers[3:], name="basket")
    shelf.store.show(shelf.store.offers)
    assert meant(shelf, text, "select_frames") == offers


@pytest.mark.parametrize(
    ("text", "offers"),
    rows("""
    the first and second on the previous page | SB
    the two steel ones | SJ
    """),
)
def test_a_set_reaches_an_earlier_page(text, offers):
    shelf = Shelf(OFFERS[:3]).offer(OFFERS[3:], page=2)
    assert meant(shelf, text, "select_frames") == offers


@pytest.mark.parametrize(
    ("text", "offers"),
    rows("""
    the top 3 by rating | BAM
    the bottom two by price | AM
    the 3 best by rating | BAM
    compare the top two on price | SB
    compare from 2 to 4 | BAJ
    compare 2 to 4 | BJ
    the 100-200 ones | SJ
    cheapest vs priciest | BA
    the first and last waterproof ones | SM
    of the waterproof ones, the cheapest and the dearest | SA
    those that are waterproof | SAM
    why would I pick 1 and not 2 | SB
    how does it compare to the first two | SBA
    """),
)
def test_a_comparison(at_anker, text, offers):
    assert meant(at_anker, text, "request_compare") == offers


@pytest.mark.parametrize(
    ("text", "offers"),
    rows("""
    the jabra over the sony | J
    I'd love the jabra but can't afford it. the anker then | A
    the cheaper of the sony and the jabra | S
    whichever of 2 and 4 is cheaper | J
    the sony or the jabra, whichever is lighter | J
    the next cheapest | M
    neither, the leather one | M
    can't go wrong with the sony | S
    the jabra. the last courier lost mine | J
    """),
)
def test_a_pick_beside_other_offers(shelf, text, offers):
    assert meant(shelf, text, "switch_frame") == offers


@pytest.mark.parametrize(
    ("text", "offers"),
    rows("""
    the jabra is ugly, not that | J
    we had the sony and it broke, so not that one | S
    1 and 4 are both a no | SJ
    I need waterproof so not this one | A
    the sony looks better, not this one | A
    drop any that aren't waterproof | BJ
    drop those that are not waterproof | BJ
    no, it isn't leather | A
    the jabra isn't waterproof | J
    that ones not leather, drop it | A
    only keep the waterproof ones | BJ
    all but the sony can go | BAJM
    """),
)
def test_a_rejection(at_anker, text, offers):
    reading = at_anker.read(text, "negate")
    refused = reading.resolution.denied or reading.resolution.meant.frames
    assert initials(at_anker, reading, refused) == offers


def test_a_name_that_starts_with_a_number_keeps_its_words():
    shelf = Shelf([{"name": name} for name in ("77 Red", "78 Red", "77 Green")])
    assert shelf.meant("the green") == ["77 Green"]
    assert shelf.meant("the two reds", "request_compare") == ["77 Red", "78 Red"]


def test_an_age_is_no_scale():
    shelf = Shelf([{"name": "Rex", "age": 3}, {"name": "Tess", "age": 9}])
    assert shelf.meant("the 3 year old") == ["Rex"]
