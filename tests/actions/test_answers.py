"""The answering action after the real tracker, on records as an API returns them."""

import pytest

from rasa_frames.actions import ActionAnswerFromFrames
from tests.desk import Desk

SETS = [
    {"name": name, "price": {"amount": price, "currency": "EUR"}, "specs": {"weight": weight}}
    for name, price, weight in (("Aria", 199, "250 g"), ("Bolt", 79, "48 g"), ("Drift", 35, "90 g"))
]


def answer(text):
    desk = Desk()
    desk.offer(*SETS)
    desk.say(text, "request")
    return "\n".join(message["text"] for message in desk.run(ActionAnswerFromFrames()))


@pytest.mark.parametrize(
    ("text", "reply"),
    [
        ("how much is the second?", "Bolt – price: 79 EUR"),
        ("which is lightest?", "Bolt – weight: 48 g"),
        ("how heavy is the cheapest?", "Drift – weight: 90 g"),
        ("tell me about the cheapest", "Drift – price: 35 EUR; weight: 90 g"),
    ],
)
def test_just_what_is_asked_is_answered(text, reply):
    assert answer(text) == reply


def test_other_offers_are_no_answer_for_one_that_was_not_shown():
    assert answer("how much is the Bose?").startswith("I have no information on that.")
