"""The same scenarios through every pack."""

from pathlib import Path

import pytest

from rasa_frames.language import LANGUAGES
from rasa_frames.language.pack import built_in
from rasa_frames.safe_yaml import read_yaml
from tests.reading.shelf import Shelf

FILE = read_yaml(Path(__file__).with_name("scenarios.yml"), as_text=True)
CASES = [
    (language, text, scenario.get("act", "switch_frame"), scenario["meant"])
    for scenario in FILE["scenarios"]
    for language, text in zip(FILE["languages"], scenario["texts"], strict=True)
]


def shelf(language):
    red, black = FILE["colours"][language]
    offers = [
        {"name": "Alder", "price": 140, "color": red, "time": "09:00"},
        {"name": "Birch", "price": 60, "color": black, "time": "10:30"},
        {"name": "Cedar", "price": 1500, "color": red, "time": "12:15"},
        {"name": "Dunmore", "price": 180, "color": black, "time": "14:00"},
    ]
    return Shelf(offers, language=language)


@pytest.mark.parametrize(("language", "text", "act", "meant"), CASES)
def test_a_scenario(language, text, act, meant):
    assert shelf(language).meant(text, act) == meant


def test_every_pack_is_tried_and_knows_every_measure():
    assert tuple(FILE["languages"]) == LANGUAGES
    for language in LANGUAGES:
        assert built_in(language)["measures"].keys() >= built_in("en")["measures"].keys()


def test_russian_inflects_names_and_spells_brands_in_its_own_letters():
    offers = [{"name": "Анна Кузнецова"}, {"name": "Samsung Galaxy"}]
    assert Shelf(offers, language="ru").meant("запиши к кузнецовой") == ["Анна Кузнецова"]
    assert Shelf(offers, language="ru").meant("давай самсунг") == ["Samsung Galaxy"]
