"""The bot of docs/shop.md, trained by Rasa and served by a real action server."""

import re

import pytest

from tests import agents
from tests.servers import ROOT, action_server

PAGE = (ROOT / "docs" / "shop.md").read_text()
FILES = dict(re.findall(r"^`([\w/.]+)`\n\n```\w+\n(.*?)```", PAGE, re.S | re.M))


@pytest.fixture(scope="module")
def agent(tmp_path_factory):
    bot = tmp_path_factory.mktemp("shop")
    (bot / "data").mkdir()
    for name, text in FILES.items():
        (bot / name).write_text(text)
    with action_server(bot) as actions:
        yield agents.load(agents.train(bot), actions)
        assert "Traceback" not in actions.log.read_text()


@pytest.fixture
def talk(agent):
    talk = agents.Talk(agent)
    assert talk.say("show me jackets").startswith("1. Nordvik Hiking Shell")
    return talk


def basket(talk):
    return [offer.fields["sku"] for offer in talk.frames.listed("basket")]


def test_the_action_code_takes_at_most_50_lines():
    assert len(FILES["actions.py"].splitlines()) <= 50


def test_pages_and_a_basket_by_buttons(talk):
    shell = talk.frames.shown[0]
    assert talk.say("more please").startswith("4. Hearthside")
    assert [(each.page, each.start) for each in talk.frames.store.lists] == [(1, 1), (2, 4)]
    page = talk.frames.shown
    assert talk.say(talk.frames.payload(page[1], "add")) == "Added: Metro Rain Coat"
    talk.say(talk.frames.payload(shell, "add"))
    assert (basket(talk), talk.frames.shown[0]) == (["MT-550", "NV-100"], page[0])
    assert talk.say(talk.frames.payload(page[1], "remove")) == "1. Nordvik Hiking Shell, €189"
    assert talk.say("show my basket") == "1. Nordvik Hiking Shell, €189"


def test_a_product_that_two_searches_find_is_one_frame(talk):
    biker = talk.frames.shown[1]
    talk.say("show me brown boots", "show me brown jackets")
    assert [offer.id for offer in talk.frames.shown] == [biker.id]
    reply = talk.say(talk.frames.payload(biker, "ask"))
    assert "waterproof: no; weight: 1900 g" in reply
    assert "AS-210" not in reply and "shop.example" not in reply


def test_the_conversation_at_the_top_of_the_page(agent):
    talk = agents.Talk(agent)
    [transcript] = re.findall(r"```text\n(.*?)\n```", PAGE, re.S)
    for turn in f"\n{transcript}".split("\n> ")[1:]:
        text, reply = turn.split("\n", 1)
        assert talk.say(text) == reply, text


@pytest.mark.parametrize(
    ("texts", "skus"),
    [
        (["add the first two"], ["NV-100", "AS-210"]),
        (["add all except the second"], ["NV-100", "NV-300"]),
        (["add the brown one"], ["AS-210"]),
        (["add NV-300"], ["NV-300"]),
        (["add the first", "add the third"], ["NV-100", "NV-300"]),
        (["compare the first and the last", "add both"], ["NV-100", "NV-300"]),
        (["more", "add 5"], ["MT-550"]),
        (["more", "add the second on the first page"], ["AS-210"]),
        (["add the first two", "more", "remove the last one in my basket"], ["NV-100"]),
        (["tell me about the parka", "add the Patagonia"], []),
    ],
)
def test_typed_picks_fill_the_basket(talk, texts, skus):
    talk.say(*texts)
    assert basket(talk) == skus


def test_the_action_reads_the_variant_and_the_words_that_matched_nothing(talk):
    talk.say("tell me about the parka", "add it in blue")
    assert [offer.fields["variant"] for offer in talk.frames.listed("basket")] == ["blue"]
    talk.say("add the Patagonia")
    assert talk.frames.event.unexplained == "Patagonia"


def test_a_button_may_name_several(talk):
    talk.say(talk.frames.payload(talk.frames.shown[:2], "add"))
    assert basket(talk) == ["NV-100", "AS-210"]
