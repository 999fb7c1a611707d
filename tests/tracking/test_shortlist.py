"""A message means the same on the shortlist as among all the frames."""

from dataclasses import replace
from functools import cache
from random import Random

import pytest

from benchmarks.products import model_name, product
from rasa_frames.reading.reading import read
from rasa_frames.tracking.context import make_turn, widened
from rasa_frames.tracking.shortlist import WHOLE_UP_TO
from tests.reading.shelf import Shelf

CITIES = ["Rome", "Oslo", "Lima", "Quito", "Ghent", "Porto", "Turin", "Basel", "Perth", "Cairo"]
KEPT = ("name", "sku", "price", "colors", "specs")
OLD, OTHER = model_name(7), model_name(131)
NEAR = [
    "the second one",
    "the cheapest one",
    "the blue one",
    "the last two",
    "the very first one",
    "my original search",
    "the previous search",
    "go back",
    "back to [Lima](city)",
    "back to Quito",
    f"the {OLD}",
    f"the {OLD[:3]}{OLD[4:]}",
    f"the {OLD} and the {OTHER}",
    f"{OLD[:4]} {OLD[4:]}",
    "JK-10042",
    "the one with the hidden compass",
    "the Patagonia",
]
FAR = [
    "the second on page 3",
    "the third one in the second list",
    "the cheapest of all",
    "the second most expensive so far",
    "the lightest so far",
    "the cheapest waterproof one so far",
    "the cheapest Nordvik so far",
    "the cheapest one in [Lima](city)",
    "the second one from the [Oslo](city) search",
    "the first Ashby you showed me",
    "my ninth search",
    "the one under 33",
    f"the one for {product(60)['price']}",
    f"the one after the {OLD}",
    "the Marlowe Anorak",
    "the one before that",
    "all the Calder ones",
    "the vegan one",
    "the longest battery so far",
    "back to the June trip",
    "back to [June](date)",
]


@cache
def shop(seed):
    """Forty lists of ten, more than a conversation remembers, and some going back."""
    random, shelf = Random(seed), Shelf([])
    store, page = shelf.store, 0
    for n in range(40):
        page = page + 1 if n and (random.random() < 0.4 or n > 35) else 1
        if page == 1:
            date = {"date": "2024-06-03"} if len(store.goals) == 5 else {}
            store.activate(
                store.add_goal({"city": random.choice(CITIES), "budget": 900 + n} | date)
            )
        offers = [{key: product(10 * n + k)[key] for key in KEPT} for k in range(10)]
        if n == 4:
            offers[2]["about"] = product(0)["description"] + " It has a hidden compass."
        if n == 9:
            offers[5] |= {"vegan": True, "battery_hours": 8}
        shelf.offer(offers, page=page)
        if random.random() < 0.3:
            store.activate(store.frames[random.choice(store.shown)])
    if seed % 2:
        store.activate(random.choice(store.goals if seed % 4 == 1 else store.offers))
    return shelf


def readings(shelf, marked):
    whole = shelf.turn(marked)
    short = make_turn(
        shelf.store, whole.text, whole.acts, shown_age=whole.shown_age, lexicon=shelf.lexicon
    )
    reading = read(replace(short, intent=whole.intent), shelf.lexicon)
    wider = widened(shelf.store, reading)
    return read(whole, shelf.lexicon), read(wider, shelf.lexicon) if wider else reading


def meant(reading):
    return [reading.turn.frames[i].number for i in reading.resolution.meant.frames]


@pytest.mark.parametrize("marked", NEAR + FAR)
def test_a_message_means_the_same(marked):
    for seed in range(4):
        whole, short = readings(shop(seed), marked)
        assert meant(short) == meant(whole)
        assert short.unexplained == whole.unexplained


@pytest.mark.parametrize("marked", [*NEAR, "the cheapest of all", "the second on page 3"])
def test_few_frames_are_read(marked):
    whole, short = readings(shop(0), marked)
    assert meant(short) or marked in ("go back", "the Patagonia")
    assert len(short.turn.frames) < len(whole.turn.frames) / 3


def test_a_button_can_name_any_frame():
    shelf = shop(0)
    for frame in list(shelf.store.frames.values())[::37]:
        turn = make_turn(shelf.store, "", (), lexicon=shelf.lexicon, named=[frame.id, "gone", [1]])
        assert frame in turn.frames and shelf.store.goal_of(frame) in turn.frames


def test_a_short_conversation_is_read_whole():
    shelf = Shelf([])
    for n in range(WHOLE_UP_TO - 1):
        shelf.offer([{"name": model_name(n)}])
    assert len(make_turn(shelf.store, "", (), lexicon=shelf.lexicon).frames) == WHOLE_UP_TO
