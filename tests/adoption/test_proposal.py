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


def test_a_slot_that_takes_a_yes_or_a_value_is_no_consent(hotel):
    hotel.add_slot("email", f"{YES}, {{type: from_entity, entity: email}}", "text")
    require(hotel, "[recipient, gift, email]")
    assert "email" in task(hotel, "gift")["slots"] and "confirm" not in task(hotel, "gift")


@pytest.mark.parametrize(
    ("question", "key"), [("Do you want it wrapped?", "slots"), ("Send {gift}?", "confirm")]
)
def test_a_closing_question_is_consent_only_if_it_reads_so(hotel, question, key):
    hotel.add_slot("last", YES, "bool")
    require(hotel, "[recipient, gift, last]")
    asking = f'responses:\n  utter_ask_last: [{{text: "{question}"}}]\n'
    hotel.replace("domain.yml", "responses:\n", asking)
    assert "last" in task(hotel, "gift")[key]


@pytest.mark.parametrize(
    ("slot", "is_goal"),
    [
        *[(s, False) for s in ("account_number", "accountNo", "numero_de_cuenta", "IBAN")],
        *[
            (s, False)
            for s in ("contraseña", "bank_卡号", "menu_choice", "current_page", "mention")
        ],
        *[(s, False) for s in ("menue_ebene", "pagina_actual")],
        *[(s, True) for s in ("account_type", "menu_item", "pizza_choice", "order_number")],
    ],
)
def test_what_is_no_goal_is_left_out(hotel, slot, is_goal):
    hotel.add_slot(slot)
    require(hotel, f"[recipient, {slot}, gift]")
    assert (slot in task(hotel, "gift")["slots"]) == is_goal


def test_the_question_for_a_slot_may_show_that_it_is_private(hotel):
    hotel.replace("domain.yml", "For whom?", "What is their account number?")
    assert task(hotel, "gift")["slots"] == ["gift"]


def test_without_forms_only_what_users_give_as_a_goal_is_tracked(hotel):
    for slot in ("attribute", "object_type", "topic", "answer"):
        hotel.add_slot(slot, f"{{type: from_entity, entity: {slot}}}")
    hotel.replace("domain.yml", "  - inform\n", "  - inform\n  - query_knowledge_base\n")
    hotel.write("domain.yml", hotel.read("domain.yml").split("forms:")[0])
    marked = "[wifi](attribute) of [hotels](object_type)\n      - [A](answer) or [B](answer)"
    hotel.replace("data/nlu.yml", "flowers", marked)
    assert propose(Bot(hotel.folder)) == {"slots": ["city", "recipient"]}


def test_our_knowledge_base_action_answers_going_back_and_asks_which_itself(hotel):
    action = "action_query_knowledge_base"
    domain = hotel.read("domain.yml").split("forms:")[0]
    hotel.write("domain.yml", f"{domain}actions:\n  - {action}\n")
    hotel.write("actions/actions.py", "from rasa_frames.actions import ActionQueryKnowledgeBase\n")
    hotel.write("data/rules.yml", 'version: "3.1"\n')
    hotel.init()
    rules = hotel.yaml("data/frames_rules.yml")["rules"]
    back = [rule["steps"] for rule in rules if rule["steps"][0] == {"intent": "switch_frame"}]
    assert back == [[{"intent": "switch_frame"}, {"action": action}]]
    assert hotel.run("doctor").output == "No problems found.\n"
