"""A small bot without frames: a search that commits nothing, and an order that does."""

from click.testing import CliRunner
from rasa.shared.utils.io import read_yaml_file

from rasa_frames.cli.main import cli

FILES = {
    "config.yml": """\
recipe: default.v1
assistant_id: hotel
language: en

pipeline:
  - name: WhitespaceTokenizer  # enough for English
  - name: CountVectorsFeaturizer
  - name: LogisticRegressionClassifier
  - name: RegexEntityExtractor
    # use_regexes: false

# No stories, so rules are enough.
policies:
  - name: RulePolicy
""",
    "domain.yml": """\
version: "3.1"

intents:
  - find_room
  - send_gift
  - inform
  - affirm
  - deny

entities: [city, person]

slots:
  city:
    type: text
    influence_conversation: false
    mappings:
      - type: from_entity
        entity: city
  region:
    type: text
    influence_conversation: false
    mappings:
      - type: custom
  recipient:
    type: text
    influence_conversation: false
    mappings:
      - type: from_entity
        entity: person
  gift:
    type: text
    influence_conversation: false
    mappings:
      - type: from_text  # anything goes
        conditions:
          - active_loop: gift_form
            requested_slot: gift

forms:
  room_search_form:
    required_slots: [city]
  gift_form:
    required_slots: [recipient, gift]

responses:
  utter_ask_city:
    - text: Where?
  utter_ask_recipient:
    - text: For whom?
  utter_ask_gift:
    - text: Which gift?

actions:
  - validate_room_search_form
  - action_find_rooms
  - action_send_gift
""",
    "data/nlu.yml": """\
version: "3.1"
nlu:
  - intent: find_room
    examples: |
      - find a room
      - find a room in [Rome](city)
      - find me a room in [Oslo](city)
  - intent: send_gift
    examples: |
      - send a gift
      - send a gift to [Ada](person)
      - send [Bo](person) a present
  - intent: inform
    examples: |
      - flowers
      - some chocolate
  - intent: affirm
    examples: |
      - yes
      - yes please
  - intent: deny
    examples: |
      - no
      - no thanks
  - lookup: city
    examples: |
      - Rome
      - Oslo
  - lookup: person
    examples: |
      - Ada
      - Bo
""",
    "data/rules.yml": """\
version: "3.1"
rules:
  - rule: Start a search
    steps:
      - intent: find_room
      - action: room_search_form
      - active_loop: room_search_form
  - rule: Search
    condition:
      - active_loop: room_search_form
    steps:
      - action: room_search_form
      - active_loop: null
      - action: action_find_rooms
  - rule: Start a gift
    steps:
      - intent: send_gift
      - action: gift_form
      - active_loop: gift_form
  - rule: Send a gift
    condition:
      - active_loop: gift_form
    steps:
      - action: gift_form
      - active_loop: null
      - action: action_send_gift
""",
    "actions/__init__.py": "",
    "actions/actions.py": """\
from rasa_sdk import Action, FormValidationAction
from rasa_sdk.events import AllSlotsReset, SessionStarted, SlotSet


def locate(city):
    return {"city": city.title(), "region": "Europe"}


class ValidateRoomSearch(FormValidationAction):
    def name(self):
        return "validate_room_search_form"

    def validate_city(self, value, dispatcher, tracker, domain):
        return locate(value)


class FindRooms(Action):
    def name(self):
        return "action_find_rooms"

    def run(self, dispatcher, tracker, domain):
        assert tracker.get_slot("region")
        dispatcher.utter_message(f"There are rooms in {tracker.get_slot('city')}.")
        return [SlotSet("city", None), SlotSet("region", None)]


class SendGift(Action):
    def name(self):
        return "action_send_gift"

    def run(self, dispatcher, tracker, domain):
        dispatcher.utter_message("Sent {gift} to {recipient}.".format(**tracker.slots))
        return [AllSlotsReset()]
""",
    "endpoints.yml": 'action_endpoint:\n  url: "http://127.0.0.1:5055/webhook"\n',
}


class Hotel:
    def __init__(self, folder):
        self.folder = folder
        for name, text in FILES.items():
            self.write(name, text)

    def write(self, name, text):
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_bytes(text.encode())

    def read(self, name):
        return (self.folder / name).read_bytes().decode()

    def yaml(self, name):
        return read_yaml_file(self.folder / name)

    def replace(self, name, old, new):
        assert old in self.read(name)
        self.write(name, self.read(name).replace(old, new, 1))

    def append(self, name, text):
        self.write(name, self.read(name) + text)

    def add_slot(self, name, mapping="{type: custom}", kind="any"):
        slot = f"  {name}: {{type: {kind}, mappings: [{mapping}]}}\n"
        self.replace("domain.yml", "\nforms:", f"{slot}\nforms:")

    def add_action(self, name, *body):
        lines = "".join(f"        {line}\n" for line in body)
        self.append(
            "actions/actions.py",
            f'\n\nclass Own(Action):\n    def name(self):\n        return "{name}"\n\n'
            f"    async def run(self, dispatcher, chat, domain):\n{lines}",
        )
        self.replace("domain.yml", "\nactions:\n", f"\nactions:\n  - {name}\n")

    def snapshot(self):
        paths = self.folder.rglob("*")
        return {str(p.relative_to(self.folder)): p.is_file() and p.read_bytes() for p in paths}

    def run(self, command, *options, typed=None):
        arguments = [command, str(self.folder), *options]
        return CliRunner().invoke(cli, arguments, input=typed, catch_exceptions=False)

    def init(self, *options):
        result = self.run("init", "--yes", *options)
        assert result.exit_code == 0, result.output
        return result
