import pytest

from rasa_frames.adoption.bot import Bot
from rasa_frames.adoption.proposal import propose
from tests.adoption.hotel import Hotel

CODE = "actions/actions.py"
YES = "{type: from_intent, intent: affirm, value: true}"


@pytest.fixture
def hotel(tmp_path):
    return Hotel(tmp_path)


def task(hotel, name):
    return propose(Bot(hotel.folder))["tasks"][name]


def require(hotel, slots):
    hotel.replace("domain.yml", "[recipient, gift]", slots)


def test_consent_and_secrets_are_not_stored_but_a_preference_is(hotel):
    for slot in ("wrapped", "acceptTerms", "ready"):
        hotel.add_slot(slot, YES)
    for slot in ("card_pin", "shipping", "confirmation_number", "guest_count"):
        hotel.add_slot(slot)
    require(
        hotel, "[wrapped, acceptTerms, card_pin, shipping, confirmation_number, guest_count, ready]"
    )
    gift = task(hotel, "gift")
    assert gift["slots"] == ["wrapped", "shipping", "confirmation_number", "guest_count", "gift"]
    assert gift["confirm"] == ["acceptTerms", "ready"]


@pytest.mark.parametrize(
    ("line", "is_stored"),
    [
        ("result = {'extra': 1}", True),
        ("result['extra'] = 1", True),
        ("result = dict(extra=1)", True),
        ("events.SlotSet(key=EXTRA, value=1)", True),
        ("SlotSet(REQUESTED_SLOT, 'extra')", True),
        ("self.inherited()", False),
        ("elsewhere.derive()", True),
        ("tracker.get_slot('extra')", False),
        ("result = {'extra': None}", False),
        ("dispatcher.utter_message(**{'extra': 1})", False),
        ("result = {'extra': (tracker.get_slot('extra') or 0) + 1}", False),
        ("n = tracker.slots.get(EXTRA); n += 1; SlotSet(EXTRA, n)", False),
    ],
)
def test_slots_that_a_validator_sets_or_requests_are_stored(hotel, line, is_stored):
    hotel.add_slot("extra")
    hotel.replace(CODE, "return locate(value)", line)
    hotel.write(
        "actions/more/elsewhere.py",
        "raise SystemExit('imported')\nEXTRA = 'extra'\n"
        "def derive():\n    return {EXTRA: 1}\n"
        "class Unrelated:\n    def inherited(self):\n        return {EXTRA: 1}\n",
    )
    assert task(hotel, "room_search")["slots"] == ["city", "extra"][: 1 + is_stored]


def test_slots_required_by_a_base_class_are_stored(hotel):
    hotel.add_slot("floor")
    hotel.add_slot("is_member")
    hotel.replace(
        CODE,
        "class ValidateRoomSearch(FormValidationAction):",
        "class Base(FormValidationAction):\n"
        "    async def required_slots(self, slots, dispatcher, tracker, domain):\n"
        "        return slots + ['floor'] if tracker.get_slot('is_member') else slots\n"
        "class ValidateRoomSearch(Base):",
    )
    assert task(hotel, "room_search")["slots"] == ["city", "floor", "region"]


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        (CODE, 'assert tracker.get_slot("region")', "requests.post(URL)"),
        (CODE, 'assert tracker.get_slot("region")', "db.execute('UPDATE rooms SET held = 1')"),
        (CODE, 'assert tracker.get_slot("region")', "FollowupAction('action_hold')"),
        (CODE, '"action_find_rooms"', '"action_served_elsewhere"'),
        ("data/rules.yml", "      - action: action_find_rooms\n", ""),
    ],
)
def test_a_search_is_read_only_only_if_its_code_shows_it(hotel, name, old, new):
    assert task(hotel, "room_search")["read_only"]
    hotel.replace(name, old, new)
    assert "read_only" not in task(hotel, "room_search")


def test_only_intents_that_ask_for_a_form_start_its_task(hotel):
    hotel.replace("domain.yml", "  - inform\n", "  - inform\n  - treat\n  - joke\n")
    hotel.write(
        "data/stories.yml",
        """\
stories:
- story: asked for, interrupted, and offered
  steps:
  - or: [{intent: treat}, {intent: send_gift}]
  - action: gift_form
  - active_loop: gift_form
  - intent: joke
  - action: gift_form
  - active_loop: null
  - intent: affirm
  - action: room_search_form
""",
    )
    assert task(hotel, "gift")["intents"] == ["send_gift", "treat"]
    assert task(hotel, "room_search")["intents"] == ["find_room"]
