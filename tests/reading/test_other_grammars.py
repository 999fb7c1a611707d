"""Shapes of reference that English lacks."""

import pytest

from tests.reading.shelf import Shelf
from tests.reading.test_languages import shelf

OFFERS = [
    {"name": "Alder", "size": "grande", "delivery": "2 días"},
    {"name": "Clínica Sol", "size": "mediano", "delivery": "5 días"},
]


@pytest.mark.parametrize(
    ("language", "act", "text", "meant"),
    [
        ("de", "switch_frame", "den anderen schwarzen", ["Birch"]),
        ("pt", "select_frames", "quero 3 desse", ["Dunmore"]),
        ("nl", "request", "zit er garantie op die in rood", ["Alder", "Cedar"]),
        ("zh", "request", "第二场还有票吗", ["Birch"]),
    ],
)
def test_with_an_offer_at_hand(language, act, text, meant):
    offers = shelf(language)
    offers.say("Dunmore")
    assert offers.meant(text, act) == meant


def test_a_question_about_a_feature_points_at_no_offer():
    offers = shelf("zh")
    offers.say("Dunmore")
    assert not any(reference.firm for reference in offers.read("是红色的吗", "request").references)


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("el de formato grande", ["Alder"]),
        ("el de la clínica", ["Clínica Sol"]),
        ("el más lento", ["Clínica Sol"]),
    ],
)
def test_a_plain_word_describes(text, meant):
    assert Shelf(OFFERS, language="es").meant(text) == meant
