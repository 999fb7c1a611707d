"""A bot shaped like Rasa's knowledge-base example. Its data is model-written."""

import asyncio
import json
import subprocess
import sys

import pytest
from rasa_sdk.executor import CollectingDispatcher
from rasa_sdk.knowledge_base import actions
from rasa_sdk.knowledge_base.storage import InMemoryKnowledgeBase

from rasa_frames.actions import ActionQueryKnowledgeBase
from tests.desk import Desk, domain_dict

DATA = {
    "cafe": [
        {"id": 0, "name": "Juniper", "style": "Viennese", "terrace": True, "seats": 40},
        {"id": 1, "name": "Kettle", "style": "English", "terrace": False, "seats": 12},
        {"id": 2, "name": "Marzipan", "style": "Viennese", "terrace": False, "seats": 25},
    ],
    "museum": [
        {"id": 0, "name": "Clock Museum", "town": "Graz", "fee": 9},
        {"id": 1, "name": "Clock Museum", "town": "Linz", "fee": 7},
        {"id": 2, "name": "Salt Works", "town": "Linz", "fee": 0},
    ],
}
ENTITIES = ["object_type", "mention", "attribute", "cafe", "museum", "style", "town"]
CAFES = 'list some [cafes]{"entity": "object_type", "value": "cafe"}'
VIENNESE = 'any [Viennese](style) [cafes]{"entity": "object_type", "value": "cafe"}?'
MUSEUMS = 'show me [museums]{"entity": "object_type", "value": "museum"}'
FIRST, SECOND, LAST = (
    f'the [{word}]{{"entity": "mention", "value": "{value}"}}'
    for word, value in (("first", 1), ("second", 2), ("last", "LAST"))
)


class Ordered(InMemoryKnowledgeBase):
    async def get_objects(self, *args):
        return sorted(await super().get_objects(*args), key=lambda each: each["id"])


class Guide:
    def __init__(self, path, base, acts):
        class Query(base):
            def __init__(self):
                super().__init__(Ordered(path))

        slots = {
            name: {"type": "any", "mappings": [{"type": "from_entity", "entity": name}]}
            for name in ENTITIES
        }
        domain = domain_dict(**slots) | {"actions": ["action_query_knowledge_base"]}
        domain["entities"] = sorted({*domain["entities"], *ENTITIES})
        domain["intents"] += ["query"]
        self.action, self.desk = Query(), Desk(domain, slots=["style", "town"], acts=acts)

    def say(self, *texts, intent="query"):
        for text in texts:
            self.desk.say(text, intent)
            parsed = self.desk.tracker.latest_message.parse_data
            parsed["intent_ranking"] = [parsed["intent"]]
            out = CollectingDispatcher()
            events = asyncio.run(self.action.run(out, self.desk.sdk_tracker, {}))
            self.desk.act(events, self.action.name())
        self.buttons = out.messages[-1]["buttons"]
        return "\n".join(message["text"] or message["response"] for message in out.messages)


@pytest.fixture
def path(tmp_path):
    (tmp_path / "data.json").write_text(json.dumps(DATA))
    return tmp_path / "data.json"


@pytest.fixture(params=[{"query": "request"}, {}], ids=["tracked", "no act"])
def guide(path, request):
    return Guide(path, ActionQueryKnowledgeBase, request.param)


def test_what_rasa_sdk_answers_is_answered_alike(guide, path):
    plain = Guide(path, actions.ActionQueryKnowledgeBase, {})
    for text in [
        "how many [seats](attribute) has [Marzipan](cafe)?",
        VIENNESE,
        f"how many [seats](attribute) has {SECOND} one?",
        "what [style](attribute) is [it](mention)?",
        CAFES,
        f"what [style](attribute) is {SECOND} one?",
        VIENNESE,
        "how many [seats](attribute) has [Kettle](cafe)?",
        "how many [seats](attribute) has [Nowhere](cafe)?",
        MUSEUMS + " in [Graz](town)",
        "what [fee](attribute) does [it](mention) take?",
        MUSEUMS + " in [Wels](town)",
        MUSEUMS,
        f"what [town](attribute) is {LAST} one in?",
    ]:
        assert guide.say(text) == plain.say(text), text


def test_an_earlier_list_is_still_counted_in(guide):
    text = f"how many [seats](attribute) has {SECOND} [cafe](object_type)?"
    assert guide.say(CAFES, MUSEUMS, text) == "'Kettle' has the value '12' for attribute 'seats'."
    reply = guide.say("has [it](mention) a [terrace](attribute)?")
    assert reply == "'Kettle' has the value 'False' for attribute 'terrace'."


def test_several_are_answered_for_and_compared(guide):
    reply = guide.say(CAFES, "how many [seats](attribute) have [Juniper](cafe) and [Kettle](cafe)?")
    assert [line.split("'")[3] for line in reply.splitlines()] == ["40", "12"]
    reply = guide.say(f"compare {FIRST} and {LAST}", intent="request_compare")
    assert reply == "Juniper\n  terrace: yes\n  seats: 40\nMarzipan\n  terrace: no\n  seats: 25"
    assert guide.say(f"compare {FIRST} and {LAST}") == reply
    assert len(guide.desk.frames.offers) == 3


def test_a_word_mistaken_for_an_attribute_does_not_spoil_the_answer(guide):
    reply = guide.say(CAFES, f"[roughly](attribute) how many [seats](attribute) has {FIRST}?")
    assert reply == "'Juniper' has the value '40' for attribute 'seats'."


def test_going_back_lists_a_search_as_it_was(guide):
    listed = guide.say(VIENNESE)
    guide.say(MUSEUMS + " in [Linz](town)")
    assert guide.say("go back to the [Viennese](style) ones", intent="switch_frame") == listed
    assert "Kettle" in guide.say(CAFES)


def test_a_shared_name_is_asked_about_and_the_tap_answers_the_question(path):
    guide = Guide(path, ActionQueryKnowledgeBase, {"query": "request"})
    reply = guide.say(MUSEUMS, "what [fee](attribute) does the [Clock Museum](museum) take?")
    assert reply == "Which one do you mean?"
    assert guide.buttons[1]["title"] == "Clock Museum (town: Linz)"
    assert "'7' for attribute 'fee'" in guide.say(guide.buttons[1]["payload"])


def test_an_action_server_starts_with_it():
    code = (
        "from rasa_frames.actions import ActionQueryKnowledgeBase\n"
        "from rasa_sdk.executor import ActionExecutor\n"
        "class Mine(ActionQueryKnowledgeBase):\n"
        "    def __init__(self): super().__init__(None)\n"
        "executor = ActionExecutor(); executor.register_package('json'); print(*executor.actions)"
    )
    printed = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert printed.split() == ["action_query_knowledge_base"]
