"""No text makes the reader raise or stall, and chatter changes no pick."""

import subprocess
import sys
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rasa_frames.evidence import gather
from rasa_frames.language import LANGUAGES
from rasa_frames.language.lexicon import CueFileError, read_cue_file
from rasa_frames.language.pack import built_in
from rasa_frames.reading.turn import ACTS, SELECT
from rasa_frames.tracking.baselines import RulesTracker
from rasa_frames.tracking.decision import decide
from rasa_frames.tracking.explanation import explain
from tests.reading.shelf import DESKS, Shelf

ODD = [
    {"name": "", "time": "09:30", "date": "2027-02-30", "price": "1e999", "tags": [[], {}, None]},
    {"name": "The One", "time": "99:99", "price": 10**400, "about": "no " * 600, "id": 7},
    {"name": "第一 ²", "price": -0.0, "when": {"from": None, "to": "T"}, "size": "٣ kg"},
]
MARKS = [
    *("0", "1", "2", "3rd", "12", "140", "1.5", "9:30", "1/2", "²", "٣", "9" * 30),
    *(",", ".", "-", "?", "€", "\ud83d", "alder", "oak", "drawers", "price"),
]
STEPS = 400_000
"""Calls of Python functions that a reading may take: a stall would be far above it."""


@cache
def cue_words(language):
    pack = built_in(language)
    groups = [*pack["cues"].values(), *pack["positions"].values()]
    groups += [entry.get("low", []) for entry in pack["measures"].values()]
    return [word.strip("*") or word for words in groups for word in words[:3]]


def decided(shelf, text, act):
    turn = shelf.turn(text.replace("[", "("), act)
    prediction = RulesTracker(shelf.lexicon).predict([turn])[0]
    return explain(decide(turn, prediction), "same")


@pytest.mark.parametrize("language", LANGUAGES)
@settings(max_examples=30)
@given(data=st.data())
def test_no_text_makes_it_raise(language, data):
    words = st.sampled_from(cue_words(language)) | st.sampled_from(MARKS) | st.text(max_size=4)
    shelf = Shelf(DESKS[:2] + ODD, language=language)
    for _ in range(2):
        text = data.draw(st.sampled_from([" ", " ", ""])).join(
            data.draw(st.lists(words, max_size=12))
        )
        act = data.draw(st.sampled_from([*ACTS[:4], "negate", SELECT]))
        assert 0 <= decided(shelf, text, act)["confidence"] <= 1
        shelf.say(text.replace("[", "("), act)


@pytest.mark.parametrize(
    "text",
    [
        pytest.param("1" + " 000" * 120, id="a number past the largest float"),
        pytest.param("the oak one \ud83d", id="half an emoji"),
        pytest.param("a-" * 300 + "1", id="a code of many parts"),
    ],
)
def test_an_extreme_text_is_read(text):
    assert 0 <= decided(Shelf(DESKS + ODD), text, "switch_frame")["confidence"] <= 1


@pytest.mark.parametrize("number", [float("nan"), float("inf"), 10**400], ids=["nan", "inf", "big"])
def test_an_extreme_entity_matches_nothing(number):
    assert not Shelf().read("[that much](budget)", budget=number).arguments[0].matches


def test_a_list_may_have_a_name_longer_than_the_message():
    shelf = Shelf([]).offer(DESKS, name="_".join(["saved"] * 30))
    assert shelf.meant("cedar") == ["Cedar"]


def test_a_unit_of_no_size_is_refused(tmp_path):
    path = tmp_path / "cues.yml"
    path.write_text('units: {time: {"0": [jiffy]}}')
    with pytest.raises(CueFileError, match="at units.time"):
        read_cue_file(path)


@pytest.mark.parametrize(
    "unit",
    ["the one after ", "1, ", "not ", "oak ", "the first of ", "a-1", "9", "no sorry 2 ", "("],
)
def test_no_text_stalls_it(unit):
    shelf, calls = Shelf(), 0
    shelf.read("the first")

    def count(*_):
        nonlocal calls
        calls += 1
        assert calls < STEPS

    sys.settrace(count)
    try:
        gather(shelf.read(unit * 500))
    finally:
        sys.settrace(None)
    assert calls


PICKS = ["the second one", "cedar", "the cheapest one with drawers", "number 4", "the teak one"]
CHATTER = [
    *("hmm", "ok so", "lol", "sorry the dog was barking", "my sister says hi", "thanks a lot"),
    *("we moved 4 times in 5 years", "first things first", "its for my mum", "one sec"),
    *("i have no idea about these things", "the kids are asleep at last", "what a day"),
]


@given(
    pick=st.sampled_from(PICKS),
    before=st.lists(st.sampled_from(CHATTER), max_size=2),
    after=st.lists(st.sampled_from(CHATTER), max_size=2),
    mark=st.sampled_from([", ", ". ", "! ", " - "]),
)
def test_chatter_changes_no_pick(pick, before, after, mark):
    assert Shelf().meant(mark.join([*before, pick, *after])) == Shelf().meant(pick) != []


def test_reading_needs_neither_rasa_nor_tensorflow():
    code = "import sys, tests.reading.shelf; print({'rasa', 'tensorflow'} & sys.modules.keys())"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
