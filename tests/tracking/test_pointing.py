"""Each way of pointing, through the component with the shipped weights."""

import re
from pathlib import Path

import pytest

import rasa_frames
from tests.desk import Desk


@pytest.fixture
def desk():
    desk = Desk()
    desk.say("[Madrid](city) for [3000](budget)")
    desk.offer(
        {"hotel": "Alcazar Lofts", "price": 2100, "days": 9, "stars": 3, "rating": 7.1},
        {"hotel": "Bellota", "price": 2350, "days": 8, "stars": 3, "rating": 8.2},
    )
    desk.say("[Oslo](city) for [2000](budget)")
    desk.offer(
        {
            "hotel": "Nordlys",
            "price": 1500,
            "days": 5,
            "stars": 4,
            "rating": 9.0,
            "wifi": True,
            "breakfast": True,
            "start": "2031-08-30",
        },
        {
            "hotel": "Havna House",
            "price": 1240,
            "days": 13,
            "stars": 5,
            "rating": 6.5,
            "wifi": False,
            "breakfast": True,
            "start": "2031-09-14",
        },
        {
            "hotel": "Granly",
            "price": 1890,
            "days": 7,
            "stars": 4,
            "rating": 8.0,
            "wifi": False,
            "breakfast": False,
            "start": "2031-10-02",
        },
    )
    return desk


def names(frames):
    return [frame.values.get("hotel", frame.values["city"]) for frame in frames]


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("the 2nd", "Havna House"),
        ("the last one", "Granly"),
        ("the very first you showed me", "Alcazar Lofts"),
        ("the second [Madrid](city) option", "Bellota"),
        ("my original search", "Madrid"),
        ("the previous search", "Madrid"),
        ("the alcazar", "Alcazar Lofts"),
        ("[Nordlsy](hotel)", "Nordlys"),
        ("the one with wifi", "Nordlys"),
        ("the one without breakfast", "Granly"),
        ("the thirteen day trip", "Havna House"),
        ("the one in Sept", "Havna House"),
        ("the $1,500 one", "Nordlys"),
        ("the five star one", "Havna House"),
        ("the five day one", "Nordlys"),
        ("the cheaper one", "Havna House"),
        ("the longest in [Madrid](city)", "Alcazar Lofts"),
        ("the best rated", "Nordlys"),
        ("the worst one", "Havna House"),
        ('wybieram [trzeci]{"entity": "mention", "value": "3"}', "Granly"),
    ],
)
def test_one_frame(desk, text, meant):
    assert desk.say(text, "switch_frame").kind == "switched"
    assert names([desk.frames.active]) == [meant]


@pytest.mark.parametrize("text", ["wait a second", "first of all", "I'll be back"])
@pytest.mark.parametrize("act", ["inform", "thankyou"])
def test_restraint(desk, text, act):
    assert desk.say(text, act).kind == "same"


@pytest.mark.parametrize(
    ("text", "candidates", "answer", "meant"),
    [
        ("the 4 star one", ["Nordlys", "Granly"], "the second", "Granly"),
        ("the 4 star one", ["Nordlys", "Granly"], "the cheaper one", "Nordlys"),
        ("the fifth", ["Nordlys", "Havna House", "Granly"], "granly", "Granly"),
    ],
)
def test_doubt_is_resolved_among_the_candidates(desk, text, candidates, answer, meant):
    event = desk.say(text, "switch_frame")
    assert (event.kind, names(event.referenced)) == ("ambiguous", candidates)
    desk.say(answer, "switch_frame")
    assert names([desk.frames.active]) == [meant]


def test_a_rejection_is_remembered(desk):
    assert names(desk.say("not Havna House", "negate").referenced) == ["Havna House"]
    assert names(desk.say("compare both", "request_compare").referenced) == ["Nordlys", "Granly"]
    desk.say("thanks", "thankyou")
    desk.say("the cheapest one", "switch_frame")
    assert names([desk.frames.active]) == ["Nordlys"]
    desk.say("no, the other one", "switch_frame")
    assert names([desk.frames.active]) == ["Granly"]


def test_a_question_on_them_refers_to_all_in_view(desk):
    event = desk.say("do they have breakfast?", "request")
    assert names(event.referenced) == ["Nordlys", "Havna House", "Granly"]


def test_borrowing(desk):
    event = desk.say("same budget as the [Madrid](city) trip but to [Lisbon](city)")
    assert (event.kind, names(event.referenced)) == ("created", ["Madrid"])
    assert desk.slots == {"city": "Lisbon", "budget": "3000", "guests": None}


def test_tracking_and_the_networks_name_no_domain():
    words = r"budget|price|hotel|city|trip|flight|travel\w*|adults?|nights?|stars?|wifi|rome|seat"
    package = Path(rasa_frames.__file__).parent
    sources = [*package.glob("tracking/*.py"), *package.glob("network/*.py")]
    found = {
        path.name: re.findall(rf"(?<![a-z])(?:{words})(?![a-z])", path.read_text().lower())
        for path in sources
    }
    assert sources and not any(found.values()), found
