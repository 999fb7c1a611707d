from datetime import date, datetime
from decimal import Decimal

import pytest

from rasa_frames.memory.values import equal, storable


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (900, "900"),
        (900.0, "900.00"),
        (0.1, "0.1"),
        ("Rome", " rome"),
        ({"to": "May", "n": 1}, {"n": "1", "to": "may"}),
        (["A", 2], ["a", 2.0]),
    ],
)
def test_equal_values(one, other):
    assert equal(one, other)


@pytest.mark.parametrize(
    ("one", "other"),
    [(0, False), (1, True), (None, ""), ("01234", 1234), ([1, 2], [2, 1]), (10**20, 10**20 + 1)],
)
def test_unequal_values(one, other):
    assert not equal(one, other)


def test_dates_and_decimals_become_text():
    values = {"on": date(2031, 5, 4), "at": [datetime(2031, 5, 4, 9)], "fee": Decimal("19.90")}
    assert storable(values, 100) == {
        "on": "2031-05-04",
        "at": ["2031-05-04T09:00:00"],
        "fee": "19.90",
    }


@pytest.mark.parametrize(
    "value",
    [
        float("nan"),
        {"deep": [float("inf")]},
        {1},
        Decimal("NaN"),
        Decimal("sNaN"),
        {1: 2},
        b"x",
        "x" * 99,
        "\ud800",
    ],
)
def test_what_json_cannot_hold_is_refused_by_name(value):
    with pytest.raises(ValueError, match="field 'odd'"):
        storable({"fine": 1, "odd": value}, 100)


@pytest.mark.parametrize("number", [0, -1, 7, -1000, 2**62, -(10**30)])
def test_a_whole_number_may_fill_the_limit_and_no_more(number):
    size = len(str(number))
    for limit in (size, 100):
        assert storable({"n": number}, limit) == {"n": number}
    with pytest.raises(ValueError, match="field 'n'"):
        storable({"n": number}, size - 1)
