import pytest

from tests.actions.counter import HOODIE, PARKA, SHELL, Counter

BLUE = {"entity": "color", "value": "blue", "role": "frame_reference"}


@pytest.fixture
def shop():
    shop = Counter(acts={"add": "select_frames", "deny": "negate", "versus": "request_compare"})
    shop.offers = shop.search({"category": "jackets"}, SHELL, PARKA, HOODIE)
    shop.say("switched", shop.offers[1])
    return shop


@pytest.mark.parametrize(
    ("intent", "kind", "about", "meant"),
    [
        ("add", "switched", [0], [0]),
        ("add", "same", [], [1]),
        ("add", "referenced", [0, 2], [0, 2]),
        ("add", "ambiguous", [0, 2], []),
        ("add", "ambiguous", [], []),
        ("deny", "referenced", [0], []),
        ("deny", "same", [], []),
        ("deny", "switched", [2], [2]),
        ("versus", "referenced", [0, 2], [0, 2]),
        ("versus", "referenced", [], []),
    ],
)
def test_meant_holds_the_frames_to_act_on(shop, intent, kind, about, meant):
    event = shop.say(kind, *(shop.offers[i] for i in about), intent=intent)
    assert [frame.id for frame in event.meant] == [shop.offers[i].id for i in meant]


def test_a_pick_that_the_tracker_failed_to_read_means_nothing(shop):
    shop.say("same", intent="add", text="add the Patagonia")
    del shop.message["frame_tracking"]
    assert shop.frames.event.meant == []


def test_the_action_can_read_what_matched_nothing(shop):
    event = shop.say("ambiguous", intent="add", unexplained=["Ashby", "Aviator"])
    assert event.unexplained == "Ashby Aviator"


@pytest.mark.parametrize(("intent", "text", "kept"), [("add", "/add", True), ("add", "a", False)])
def test_a_variant_outlasts_the_tap_that_says_which_one(shop, intent, text, kept):
    colour = {"color": "blue", "colors": "blue"}
    event = shop.say(
        "ambiguous", *shop.offers[:2], intent="add", entities=[BLUE], values={"colors": "blue"}
    )
    assert event.values == colour
    event = shop.say("switched", shop.offers[0], intent=intent, text=text)
    assert event.values == (colour if kept else {})
