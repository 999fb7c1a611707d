"""The same scenarios through every pack."""

from pathlib import Path

import pytest

from rasa_frames.language import LANGUAGES
from rasa_frames.language.lexicon import Lexicon
from rasa_frames.language.pack import built_in, glossary
from rasa_frames.language.tokens import tokenize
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
    for offer, calories in zip(offers, (300, 500, 200, 400), strict=True):
        offer.update(calories=calories, wifi=offer["name"] != "Birch")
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


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_every_other_pack_has_words_for_the_glossary(language):
    assert built_in(language)["measures"].keys() >= glossary()["measures"].keys()


@pytest.mark.parametrize(
    ("language", "act", "text"),
    [
        ("de", "select_frames", "bitte 3 Packungen"),
        ("es", "select_frames", "otras tres cajas"),
        ("fr", "select_frames", "j'en prends 3"),
        ("it", "request", "veniamo in 2, si può?"),
        ("it", "request", "apre tutti i giorni?"),
        ("nl", "request", "mijn dochter is 3, mag dat?"),
        ("pt", "request", "entregam até quarta?"),
        ("ru", "select_frames", "давайте 3 штуки"),
        ("zh", "select_frames", "来3瓶"),
    ],
)
def test_a_quantity_an_age_or_a_day_points_at_no_other_offer(language, act, text):
    offers = shelf(language)
    offers.say("Alder")
    reading = offers.read(text, act)
    is_firm = any(reference.firm for reference in reading.resolution.followed)
    assert not is_firm or offers.meant(text, act) == ["Alder"]


@pytest.mark.parametrize(
    ("language", "text", "value"),
    [
        ("de", "den lilanen", "lila"),
        ("de", "einen offenen", "offen"),
        ("fr", "la blanche", "blanc"),
        ("it", "quello siciliano", "siciliana"),
        ("es", "el de la tarde", "tarde"),
        ("nl", "die grijze", "grijs"),
        ("ru", "давай сяоми", "Xiaomi"),
        ("es", "el de 24h", "abierto 24 horas"),
    ],
)
def test_a_value_is_found_in_another_form(language, text, value):
    offers = [{"name": "Alder", "kind": "zzz"}, {"name": "Birch", "kind": value}]
    assert Shelf(offers, language=language).meant(text) == ["Birch"]


@pytest.mark.parametrize(
    ("language", "text", "number"),
    [("fr", "1k5", 1500), ("zh", "3万2", 32000), ("zh", "两万五", 25000), ("it", "40m2", 40)],
)
def test_a_clipped_number_is_one_number(language, text, number):
    tokens = tokenize(text, Lexicon(language=language))
    assert [token.numbers for token in tokens if token.numbers] == [(number,)]


def test_a_phrase_may_have_choices_and_words_that_must_follow():
    lexicon = Lexicon({"cues": {"except": ["utom|förutom (den|det)"]}})
    assert [t.has("except") for t in tokenize("förutom den utom", lexicon)] == [True, False, False]
