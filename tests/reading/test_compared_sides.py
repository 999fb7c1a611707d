"""Two sides of a comparison that only a preposition parts."""

import pytest

from tests.reading.test_languages import shelf


@pytest.mark.parametrize(
    ("language", "act", "text", "meant"),
    [
        ("de", "request_compare", "was unterscheidet den Alder von dem Birch", ["Alder", "Birch"]),
        (
            "fr",
            "request_compare",
            "compare le rouge au noir",
            ["Alder", "Birch", "Cedar", "Dunmore"],
        ),
    ],
)
def test_what_is_meant(language, act, text, meant):
    assert shelf(language).meant(text, act) == meant
