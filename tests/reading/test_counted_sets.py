"""Sets that say how many they are."""

import pytest

from tests.reading.test_languages import shelf


@pytest.mark.parametrize(
    ("language", "act", "text", "meant"),
    [
        ("de", "select_frames", "den zwei roten", ["Alder", "Cedar"]),
        ("zh", "select_frames", "最贵的两个", ["Cedar", "Dunmore"]),
        ("nl", "select_frames", "alles boven de 20 euro", ["Alder", "Birch", "Cedar", "Dunmore"]),
    ],
)
def test_what_is_meant(language, act, text, meant):
    assert shelf(language).meant(text, act) == meant
