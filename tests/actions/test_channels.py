"""Replies through Rasa's own channels, up to the call that would leave this process."""

import asyncio
from unittest import mock

import pytest
from rasa.core.actions.action import create_bot_utterance
from rasa.core.channels.facebook import MessengerBot
from rasa.core.channels.slack import SlackBot
from rasa.core.channels.telegram import TelegramOutput

from rasa_frames.actions import ActionAskWhichFrame, ActionCompareFrames
from tests.actions.counter import Counter


def deliver(channel, messages):
    for message in messages:
        asyncio.run(channel.send_response("user", create_bot_utterance(dict(message)).message()))


def facebook(messages):
    client = mock.Mock()
    deliver(MessengerBot(client), messages)
    for call in client.send.call_args_list:
        sent = call.args[0].get("attachment", {}).get("payload", call.args[0])
        buttons = [(button["title"], button["payload"]) for button in sent.get("buttons", [])]
        assert len(sent["text"]) <= (640 if buttons else 2000)
        assert all(len(title) <= 20 for title, _ in buttons)
        yield sent["text"], buttons


def slack(messages):
    channel = SlackBot("none")
    channel.client = mock.AsyncMock()
    deliver(channel, messages)
    for call in channel.client.chat_postMessage.call_args_list:
        elements = call.kwargs.get("blocks", [{}])[-1].get("elements", [])
        assert all(len(element["text"]["text"]) <= 75 for element in elements)
        yield call.kwargs["text"], [(e["text"]["text"], e["value"]) for e in elements]


def telegram(messages):
    channel = TelegramOutput("1:none")
    with mock.patch.object(channel, "send_message", mock.AsyncMock()) as send:
        deliver(channel, messages)
    for call in send.call_args_list:
        rows = getattr(call.kwargs.get("reply_markup"), "inline_keyboard", [])
        assert len(call.args[1]) <= 4096
        assert all(len(button.callback_data.encode()) <= 64 for [button] in rows)
        yield call.args[1], [(button.text, button.callback_data) for [button] in rows]


def shop_on(channel, count, words=1):
    shop = Counter(channel.__name__)
    items = (
        {"name": "Nordvik " * words + f"No {n}", **{f"f{i}": f"{n} " * 50 for i in range(6)}}
        for n in range(count)
    )
    return shop, shop.search({}, *items)


@pytest.mark.filterwarnings("error::UserWarning")
@pytest.mark.parametrize(("channel", "most"), [(facebook, 3), (slack, 5), (telegram, 10)])
@pytest.mark.parametrize("count", [1, 3, 4, 5, 6, 10])
@pytest.mark.parametrize("words", [1, 40])
def test_every_candidate_can_be_told_from_the_others(channel, most, count, words):
    shop, offers = shop_on(channel, count, words)
    shop.say("ambiguous", *offers)
    sent = list(channel(shop.run(ActionAskWhichFrame())))
    buttons = dict(sent[-1][1])
    expected = [shop.frames.payload(offer, "request") for offer in offers]
    assert list(buttons.values()) == (expected if count <= most else [])
    assert all(offer.fields["name"] in str(sent) for offer in offers)


def test_a_payload_too_long_for_telegram_gives_a_numbered_list():
    shop, offers = shop_on(telegram, 2)
    shop.say("ambiguous", *offers, intent="add_" * 10)
    assert list(telegram(shop.run(ActionAskWhichFrame()))) == [
        ("Which one do you mean?\n1. Nordvik No 0\n2. Nordvik No 1", [])
    ]


@pytest.mark.parametrize("channel", [facebook, slack, telegram])
def test_a_long_comparison_is_split_between_lines(channel):
    shop, offers = shop_on(channel, 10)
    shop.say("referenced", *offers)
    texts = [text for text, _ in channel(shop.run(ActionCompareFrames()))]
    assert len(texts) > 1 and len("\n".join(texts).splitlines()) == 70
