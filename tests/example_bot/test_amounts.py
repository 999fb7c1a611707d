import pytest

from example_bot.actions.amounts import read_nights, read_number


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("€2,500", 2500),
        ("2.500", 2500),
        ("2.5k", 2500),
        ("two thousand five hundred", 2500),
        ("fifteen hundred", 1500),
        ("a grand", 1000),
        ("2000-2500", 2500),
        ("Three", 3),
        (3, 3),
        ("plenty", None),
        (None, None),
    ],
)
def test_reads_numbers(text, number):
    assert read_number(text) == number


@pytest.mark.parametrize(
    ("text", "nights"),
    [("a week", 7), ("2 weeks", 14), ("a long weekend", 4), ("ten days", 10), ("ages", None)],
)
def test_reads_lengths(text, nights):
    assert read_nights(text) == nights
