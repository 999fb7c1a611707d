"""What the ready-made actions say of real records."""

import re
from string import Formatter

import pytest

from rasa_frames.actions import (
    ActionAnswerFromFrames,
    ActionAskWhichFrame,
    ActionCompareFrames,
    ActionListFrames,
    ActionResumeFrame,
)
from rasa_frames.actions.phrases import Phrase, packs
from tests.actions.counter import HOODIE, PARKA, SHELL, Counter

ANSWER = ActionAnswerFromFrames()
SPEAKING = [ANSWER, ActionAskWhichFrame(), ActionCompareFrames(), ActionListFrames()]
LIGHTER = {"field": "specs.weight", "end": "low"}


@pytest.fixture
def shop():
    shop = Counter()
    shop.offers = shop.search({"color": "brown", "waterproof": True}, SHELL, PARKA, HOODIE)
    return shop


def test_a_comparison_gives_nested_fields_one_to_a_line(shop):
    shop.say("referenced", *shop.offers[:2])
    lines = shop.reply(ActionCompareFrames()).splitlines()
    assert lines[7:] == [
        "Arctic Down Parka",
        "  price: 329 EUR",
        "  colors: red, blue",
        "  waterproof: no",
        "  weight: 1300 g",
        "  variants size: L",
        "  about: -",
    ]
    assert lines[6].endswith("…") and len(lines[6]) < 140


@pytest.mark.parametrize("action", [*SPEAKING, ActionResumeFrame()], ids=lambda a: a.name())
@pytest.mark.parametrize("fields", [[], ["url", "id", "variants.sku", "variants", "about"]])
def test_no_id_or_url_is_read_out(shop, action, fields):
    twin = shop.search({}, {**SHELL, "id": "p-101", "url": "https://shop.example/p/101"})
    shop.say("switched", shop.offers[0])
    shop.say("referenced", *shop.offers, *twin, fields=fields)
    said = [[m["text"], [button["title"] for button in m["buttons"]]] for m in shop.run(action)]
    assert "Shell" in str(said) and not re.search(r"p-\d|NV-|shop\.example", str(said))


def test_an_id_that_the_user_gave_is_said():
    shop = Counter()
    shop.search({"account_id": "DE-77"})
    assert "account id: DE-77" in shop.reply(ActionListFrames())


def test_what_the_user_gave_is_said_whole_of_an_offer_too():
    given = {"account_id": "DE-77", "memo": "for the long weekend " * 9}
    [offer] = Counter().search(given, {"name": "Plaza", "id": "p-1", **given})
    said = ActionResumeFrame().describe(offer)
    assert said == f"name: Plaza, account id: DE-77, memo: {given['memo']}"


def test_a_wish_never_passes_for_a_fact(shop):
    [other] = shop.search({"color": "green"}, {**HOODIE, "name": "Fleece"})
    shop.say("referenced", shop.offers[2], other)
    reply = shop.reply(ActionCompareFrames())
    assert "brown" not in reply and "green" not in reply
    assert "waterproof searched for: yes" in reply
    shop.say("switched", shop.offers[2], fields=["waterproof"])
    assert shop.reply(ANSWER) == "I have no information on waterproof for Sherpa Hoodie."


def test_released_hooks_still_get_whole_fields(shop):
    class Compare(ActionCompareFrames):
        def value(self, field, value):
            return "some specs" if field == "specs" else super().value(field, value)

    class Table(ActionCompareFrames):
        def table(self, frames, fields):
            return " ".join(field for field in fields if field in frames[0].values)

    shop.say("referenced", *shop.offers[:2])
    assert "  specs: some specs" in shop.reply(Compare())
    assert shop.reply(Table()) == "name price colors specs variants about"


@pytest.mark.parametrize(
    ("kind", "about", "reading", "reply"),
    [
        ("switched", [1], {"fields": ["specs.waterproof"]}, "Arctic Down Parka – waterproof: no"),
        ("switched", [1], {"fields": ["price.amount"]}, "Arctic Down Parka – price: 329 EUR"),
        ("switched", [1], {"values": {"colors": "black"}}, "Arctic Down Parka – colors: red, blue"),
        (
            "switched",
            [2],
            {"entities": [{"entity": "colour", "value": "pink"}]},
            "Sherpa Hoodie – colors: white",
        ),
        (
            "switched",
            [2],
            {"values": {"name": "Sherpa Hoodie"}},
            "Sherpa Hoodie – brand: Hearthside; colors: white",
        ),
        (
            "switched",
            [2],
            {"unexplained": ["washable"]},
            "I have no information on that. Here is what I know:\n"
            "Sherpa Hoodie – brand: Hearthside; colors: white",
        ),
        (
            "ambiguous",
            [1, 2],
            {"fields": ["price"]},
            "Arctic Down Parka – price: 329 EUR\nI have no information on price for Sherpa Hoodie.",
        ),
        ("ambiguous", [1, 2], {}, "Which one do you mean?"),
        (
            "referenced",
            [0, 1],
            {"order": {**LIGHTER, "end": "high"}},
            "Highest weight: Arctic Down Parka (1300 g).",
        ),
        (
            "same",
            [],
            {"order": LIGHTER},
            "Lowest weight: StormShield Hiking Shell (410 g).\n"
            "I have no information on weight for Sherpa Hoodie.",
        ),
        (
            "switched",
            [0],
            {"order": LIGHTER, "fields": ["price"]},
            "StormShield Hiking Shell – price: 189 EUR",
        ),
    ],
)
def test_answers_come_from_the_offers_own_fields(shop, kind, about, reading, reply):
    shop.say(kind, *(shop.offers[i] for i in about), **reading)
    assert shop.reply(ANSWER) == reply


def test_a_scale_is_read_on_the_list_in_view_and_on_the_active_offer(shop):
    shop.say("switched", shop.offers[1])
    shop.say("same", order=LIGHTER)
    assert shop.reply(ANSWER).splitlines()[1] == "Arctic Down Parka – weight: 1300 g"
    page = [{"name": name, "specs": {"weight": grams}} for name, grams in (("A", 9), ("B", 5))]
    shop.act(lambda frames: frames.offer(page))
    shop.say("same", order=LIGHTER)
    assert shop.reply(ANSWER) == "Lowest weight: B (5)."


def test_values_in_different_units_are_not_ranked():
    shop = Counter()
    offers = shop.search({}, {"name": "A", "weight": "900 g"}, {"name": "B", "weight": "1.2 kg"})
    shop.say("referenced", *offers, order={"field": "weight", "end": "low"})
    assert shop.reply(ANSWER) == "A – weight: 900 g\nB – weight: 1.2 kg"


@pytest.mark.parametrize(
    ("brands", "hint"), [("ABC", "brand: A, B, C."), ("A", "price, from 100 to 111.")]
)
def test_too_many_candidates_are_asked_for_by_what_tells_them_apart(brands, hint):
    shop = Counter()
    items = (
        {"name": f"Coat {n}", "brand": brands[n % len(brands)], "sale": n == 0 and brands != "A"}
        | {"price": 100 + n}
        for n in range(12)
    )
    shop.say("ambiguous", *shop.search({}, *items))
    [message] = shop.run(ActionAskWhichFrame())
    assert message["text"] == f"12 of them fit. Which one do you mean? They differ in {hint}"
    assert not message["buttons"]


def placeholders(pack):
    return {
        (section, key): {name for _, name, _, _ in Formatter().parse(text) if name}
        for section, phrases in pack.items()
        for key, text in phrases.items()
    }


@pytest.mark.parametrize("code", ["de", "es", "fr", "it", "pt", "nl", "ru", "zh"])
def test_each_language_has_every_phrase_and_the_actions_speak_it(code):
    pack = packs()[code]
    assert placeholders(pack) == placeholders(packs()["en"])
    shop = Counter(language=code)
    assert shop.reply(ActionResumeFrame()) == pack["ActionResumeFrame"]["nothing"]
    shop.say("ambiguous", *shop.search({}, SHELL, PARKA), fields=["specs.waterproof", "price"])
    assert shop.reply(ActionAskWhichFrame()) == pack["Question"]["question"]
    assert f": {pack['Wording']['no']}; {pack['labels']['price']}: 329" in shop.reply(ANSWER)


@pytest.mark.parametrize("action", [*SPEAKING, ActionResumeFrame()], ids=lambda a: a.name())
def test_no_sentence_is_left_out_of_the_packs(action):
    texts = {
        key: value
        for owner in type(action).__mro__
        for key, value in vars(owner).items()
        if isinstance(value, str | Phrase) and not key.startswith("_")
    }
    assert texts and [key for key, value in texts.items() if isinstance(value, str)] == []


def test_a_subclass_overrides_the_pack_and_an_unknown_language_is_english():
    class Ask(ActionAskWhichFrame):
        nothing = "Nix."

    assert Counter(language="de").reply(Ask()) == "Nix."
    assert Counter(language="../x").reply(ActionAskWhichFrame()).startswith("I can't find")
