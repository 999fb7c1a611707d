"""A pick taps a button, and a mention or a guess at a confirmation does not."""

from pathlib import Path

import pytest
from rasa.shared.core.events import ActiveLoop, SlotSet
from ruamel.yaml import YAML

from rasa_frames.language import LANGUAGES
from rasa_frames.network.encoder import Encoder
from rasa_frames.pipeline.menus.framing import framing_words
from tests.desk import Desk, domain_dict, shipped
from tests.encoders import pretrained
from tests.menus.shop import buttons, choose, send

MENUS = YAML(typ="safe").load(Path(__file__).with_name("mentions.yml"))
PLAN = {"type": "any", "mappings": [{"type": "from_entity", "entity": "plan"}]}


class Bot:
    """One component for many conversations. Its `form` asks for the slot `plan`."""

    def __init__(self, encoder=None, required=("plan",), **config):
        domain = domain_dict(plan=PLAN) | {"forms": {"form": {"required_slots": list(required)}}}
        domain["intents"] += ["choose", "block", "pay"]
        domain["entities"] += ["plan"]
        self.desk = Desk(domain, offers_from=["buttons", "carousels", "lists"], **config)
        if encoder:
            handler = self.desk.handler
            handler.lexicon = handler.options.lexicon(None, encoder=encoder)
            handler.tracker = shipped().reading(handler.lexicon)

    def tapped(self, menu, text, in_form=False):
        """The plan or else the intent that the message comes to, if it is a pick."""
        tracker = self.desk.tracker = self.desk.tracker.init_copy()
        send(tracker, [menu])
        for event in [ActiveLoop("form"), SlotSet("requested_slot", "plan")] * in_form:
            tracker.update(event)
        self.desk.say(text, "chat")
        intent = tracker.latest_message.intent_name
        return tracker.get_slot("plan") or (None if intent == "chat" else intent)


def titled(**payloads):
    return {"buttons": [{"title": title, "payload": f"/{i}"} for i, title in payloads.items()]}


@pytest.mark.parametrize("menu", MENUS, ids=lambda menu: menu["buttons"][0])
def test_only_a_pick_taps(menu):
    bot, sent = Bot(language=menu["language"]), buttons(*menu["buttons"])
    wanted = menu["picks"] | dict.fromkeys(menu["others"])
    assert {text: bot.tapped(sent, text) for text in wanted} == wanted


def test_every_language_has_its_framing_words():
    words = {language: framing_words(language) for language in LANGUAGES}
    assert all(own.keys() | {"endings"} == words["en"].keys() for own in words.values())


@pytest.mark.parametrize(
    "menu",
    [
        titled(affirm="Delete my account", negate="Keep it"),
        titled(affirm="Delete my account", pay="Pay my bill", block="Freeze a card"),
    ],
)
def test_no_guess_gives_a_yes_outside_a_form_either(menu):
    bot = Bot()
    for text in ("delete my account", "delete my account please", "1"):
        assert bot.tapped(menu, text) == "affirm", text
    for text in ("delte my account", "delete", "maybe the first", "can I delete my account?"):
        assert bot.tapped(menu, text) is None, text
    assert Bot(read_only=True).tapped(menu, "delte my account") == "affirm"


def test_a_hedge_completes_no_form_unless_it_is_the_title():
    bot, menu = Bot(), buttons("Today", "Maybe later")
    assert bot.tapped(menu, "probably the first", in_form=True) is None
    assert bot.tapped(menu, "maybe later", in_form=True) == "Maybe later"


def test_only_the_titles_own_words_complete_a_form():
    bot, menu = Bot(), buttons("Send money", "9:00", "14:00")
    wanted = {"send money": "Send money", "2pm": "14:00", "sending money": None, "9pm": None}
    assert {text: bot.tapped(menu, text, in_form=True) for text in wanted} == wanted


@pytest.fixture(scope="module")
def encoder(tmp_path_factory):
    name = "sentence-transformers/all-MiniLM-L6-v2"
    pretrained(name)
    return Encoder.build(name, "en", tmp_path_factory.mktemp("encoder"))


STAYS = {
    "elements": [
        {"title": name, "subtitle": text, "buttons": [{"title": "Book", "payload": choose(name)}]}
        for name, text in (
            ("Alder", "A cabin by the ski slopes, with a fireplace"),
            ("Birch", "On the beach, with a view of the ocean"),
            ("Cedar", "Downtown, next to bars and clubs"),
        )
    ]
}


def test_a_card_is_tapped_by_what_clearly_means_it(encoder):
    bot = Bot(encoder)
    wanted = {"the seaside one": "Birch", "book the one by the sea": "Birch", "3": "Cedar"}
    wanted |= dict.fromkeys(["the lake one", "the seaside one was awful", "I hate the sea"])
    assert {text: bot.tapped(STAYS, text) for text in wanted} == wanted


def test_a_line_is_picked_by_meaning(encoder):
    bot = Bot(encoder, pick_intent="switch_frame")
    assert bot.tapped("1. Espresso\n2. Orange juice\n3. Lager", "the coffee one") == "switch_frame"
    assert bot.desk.frames.active.fields == {"title": "Espresso"}


def test_neither_a_command_nor_an_opposite_is_tapped_by_meaning(encoder):
    bot, commands = Bot(encoder), titled(pay="Transfer money", block="Block my card")
    for text in ("the savings account", "the credit card", "the unblock one"):
        assert bot.tapped(commands, text) is None, text
    values = buttons("Transfer money", "Block my card")
    assert bot.tapped(values, "the one for sending cash") == "Transfer money"
    for text in ("the unblock option", "the mortgage one"):
        assert bot.tapped(values, text) is None, text


@pytest.mark.parametrize(
    ("config", "plan"),
    [({}, None), ({"read_only": True}, "Birch"), ({"required": ["plan", "city"]}, "Birch")],
)
def test_meaning_completes_no_form_that_commits(encoder, config, plan):
    assert Bot(encoder, **config).tapped(STAYS, "the seaside one", in_form=True) == plan


def test_meaning_answers_no_confirmation(encoder):
    menu = titled(affirm="Transfer money", negate="Cancel")
    for bot in (Bot(encoder), Bot(encoder, read_only=True)):
        assert bot.tapped(menu, "the one for sending cash") is None
