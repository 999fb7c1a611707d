import re

import pytest

from tests.adoption.hotel import Hotel

CONFIG, DOMAIN, CODE = "config.yml", "domain.yml", "actions/actions.py"
RULES, READY = "data/frames_rules.yml", "actions/frames.py"


@pytest.fixture(scope="module")
def fitted(tmp_path_factory):
    hotel = Hotel(tmp_path_factory.mktemp("hotel"))
    hotel.init()
    return {name: content.decode() for name, content in hotel.snapshot().items() if content}


@pytest.fixture
def hotel(tmp_path, fitted):
    hotel = Hotel(tmp_path)
    for name, text in fitted.items():
        hotel.write(name, text)
    return hotel


def finds(hotel, level, name, *phrases):
    """Returns the line that the finding points at."""
    result = hotel.run("doctor")
    pattern = rf"^{name}(?::(\d+))?: {level}: (.*\n  Fix: .*(?:\n    .*)*)"
    found = [
        m for m in re.finditer(pattern, result.output, re.M) if all(p in m[2] for p in phrases)
    ]
    assert found, result.output
    assert result.exit_code == (level == "error"), result.output
    return hotel.read(name).splitlines()[int(found[0][1] or 1) - 1].strip()


ERRORS = [
    (CONFIG, "rasa_frames.FrameTracker", "Other", CONFIG, "rasa-frames init"),
    (CONFIG, "\n# No stories", "  - name: FallbackClassifier\n#", CONFIG, "last in the pipeline"),
    (CONFIG, "    acts:", "    act:", CONFIG, "Did you mean `acts`?"),
    (CONFIG, "[recipient, gift]", "[person, gift]", CONFIG, "no slot `person`"),
    (CONFIG, "form: gift_form", "form: gifts_form", CONFIG, "Did you mean `gift_form`?"),
    (CONFIG, "    acts:", "    cues: de.yml\n    acts:", CONFIG, "de.yml, which does not exist"),
    (CONFIG, "deny: negate", "deny: goodbye", CONFIG, "act `negate`"),
    (CONFIG, "RulePolicy", "TEDPolicy", CONFIG, "name: RulePolicy"),
    (DOMAIN, "rasa_frames.FrameStoreSlot", "any", DOMAIN, "type: rasa_frames.FrameStoreSlot"),
    (DOMAIN, "  frames:\n", "  frames:\n    initial_value: 1\n", DOMAIN, "no `initial_value`"),
    (DOMAIN, "referenced, ", "", DOMAIN, "lacks the value `referenced`"),
    (DOMAIN, "[switch_frame, ", "[", DOMAIN, "Add switch_frame to its `not_intent`"),
    (DOMAIN, "categorical", "categorical\n    influence_conversation: false", RULES, "depends on"),
    (DOMAIN, "  - action_list_frames\n", "", RULES, "does not list `action_list_frames`"),
    (RULES, "action: action_resume_frame", "action: gift_form", RULES, "starts `gift_form`"),
    (READY, "    ActionListFrames,\n", "", DOMAIN, "import ActionListFrames"),
    ("endpoints.yml", "action_", "nlu: {url: x}\naction_", "endpoints.yml", "never runs"),
]
WARNINGS = [
    (CONFIG, "[city, region]", "[city]", CONFIG, "fills region"),
    (CONFIG, "        form: gift_form\n", "", DOMAIN, "`form: gift_form`"),
    (CONFIG, "[send_gift]", "[send_gifts]", CONFIG, "Did you mean `send_gift`?"),
    (CONFIG, "language: en", "language: de", CONFIG, "`language: de`"),
    (CONFIG, "    acts:", "    language: fr\n    acts:", CONFIG, "`language: en`"),
    (CONFIG, "language: en", "language: pl", CONFIG, "no language pack for `pl`"),
    (CONFIG, "    acts:", "    pick_intent: pick\n    acts:", CONFIG, "No rule or story answers"),
    ("data/nlu.yml", "intent: deny", "intent: inform", CONFIG, "`deny` has no examples"),
    (
        RULES,
        "  - action: action_list_frames\n",
        "  - action: action_list_frames\n  - slot_was_set: [{frames: {v: 1, id: a, active: b}}]\n",
        RULES,
        "`rasa interactive`",
    ),
    (DOMAIN, "  - switch_frame\n", "", CONFIG, "act `switch_frame`"),
    (DOMAIN, "not_intent: [", "intent: [", DOMAIN, "out of its `intent`"),
    (DOMAIN, "  - deny\n", "  - deny\n  - EXTERNAL_late\n", DOMAIN, "[EXTERNAL_late], value: same"),
    (DOMAIN, "entity: person", "entity: frame", DOMAIN, "Rename the entity"),
    (RULES, "action: action_resume_frame", "action: room_search_form", RULES, "directly"),
    (CODE, ", *Frames.of(tracker).keep()", "", CODE, "after `AllSlotsReset()`"),
    (CODE, 'assert tracker.get_slot("region")', "db.commit()", CONFIG, "Remove `read_only`"),
    (CODE, 'SlotSet("city", None)', 'SlotSet("frames", [])', CODE, "only the plugin's patches"),
    ("endpoints.yml", "action_endpoint", "nlg", "endpoints.yml", "action server"),
]


@pytest.mark.parametrize(
    ("level", "name", "old", "new", "place", "phrase"),
    [("error", *case) for case in ERRORS] + [("warning", *case) for case in WARNINGS],
)
def test_names_the_file_and_the_fix(hotel, level, name, old, new, place, phrase):
    hotel.replace(name, old, new)
    finds(hotel, level, place, phrase)


@pytest.mark.parametrize(
    ("slot", "level"),
    [("confirmed", "error"), ("password", "warning"), ("iban", "warning"), ("mention", "warning")],
)
def test_a_slot_that_frames_must_not_hold(hotel, slot, level):
    hotel.add_slot(slot)
    hotel.replace(CONFIG, "[recipient, gift]", f"[recipient, gift, {slot}]")
    assert finds(hotel, level, CONFIG, f"`{slot}`") == f"slots: [recipient, gift, {slot}]"


def test_plain_slots_must_say_whether_their_form_commits(hotel):
    config = hotel.read(CONFIG)
    tasks = config[config.index("    tasks:") : config.index("    acts:")]
    hotel.replace(CONFIG, tasks, "    slots: [city]\n")
    assert (
        finds(hotel, "warning", CONFIG, "`room_search_form`", "`read_only: true`")
        == "slots: [city]"
    )
    hotel.replace(CONFIG, "    acts:", "    read_only: true\n    acts:")
    assert hotel.run("doctor").output == "No problems found.\n"
    hotel.replace(CODE, 'assert tracker.get_slot("region")', "db.commit()")
    finds(hotel, "warning", CONFIG, "Remove `read_only`")


def test_a_form_that_starts_without_nlu_needs_the_guard(hotel):
    hotel.replace(DOMAIN, "  - deny\n", "  - deny\n  - EXTERNAL_birthday\n")
    hotel.replace("data/rules.yml", "intent: send_gift", "intent: EXTERNAL_birthday")
    finds(hotel, "warning", "data/rules.yml", "action_guard_forms", "active_loop: gift_form")
    guard = "type: custom\n        action: action_guard_forms"
    head, name, tail = hotel.read(DOMAIN).partition("  frames:\n")
    hotel.write(DOMAIN, head + name + tail.replace("type: custom", guard, 1))
    result = hotel.run("doctor")
    assert result.exit_code == 0 and "skips NLU, so `gift_form`" not in result.output


def test_a_form_may_ignore_the_intents_in_place_of_the_mapping(hotel):
    intents = "[switch_frame, request_compare, list_frames]"
    hotel.replace(DOMAIN, f"        not_intent: {intents}\n", "")
    assert finds(hotel, "error", DOMAIN, "`gift`").startswith("- type: from_text")
    hotel.replace(DOMAIN, "  gift_form:\n", f"  gift_form:\n    ignored_intents: {intents}\n")
    assert hotel.run("doctor").output == "No problems found.\n"


def test_frame_event_belongs_in_rules_and_only_there(hotel):
    story = "stories:\n- story: change\n  steps:\n  - intent: inform\n"
    hotel.write("data/stories.yml", story + "  - slot_was_set:\n    - frame_event: created\n")
    assert finds(hotel, "warning", "data/stories.yml", "rules only") == "- story: change"
    hotel.write("data/stories.yml", story)
    (hotel.folder / RULES).unlink()
    finds(hotel, "warning", DOMAIN, "No rule uses `frame_event`")
    finds(hotel, "warning", "data/rules.yml", "No rule or story answers `switch_frame`")


def test_frame_event_may_be_left_out_unless_a_rule_uses_it(hotel):
    hotel.replace(DOMAIN, "  frame_event:\n", "  other_event:\n")
    finds(hotel, "error", RULES, "`frame_event`, which the domain lacks", "rasa-frames init")
    (hotel.folder / RULES).unlink()
    assert "frame_event" not in hotel.run("doctor").output


def test_redis_needs_the_plugins_session_start(hotel):
    hotel.append("endpoints.yml", "tracker_store:\n  type: redis\n  password: ${NOT_SET_HERE}\n")
    assert hotel.run("doctor").output == "No problems found.\n"
    hotel.replace(DOMAIN, "  - action_session_start\n", "")
    assert finds(hotel, "warning", "endpoints.yml", "ActionSessionStart") == "tracker_store:"


def test_two_session_starts(hotel):
    hotel.replace(DOMAIN, "  - action_session_start\n", "")
    hotel.add_action("action_session_start", "return [SessionStarted()]")
    assert finds(hotel, "error", CODE, "Only one of them will run") == "class Own(Action):"


def test_the_bots_own_slot_class_is_not_imported(hotel):
    hotel.add_slot("mood", kind="addons.slots.MoodSlot")
    assert hotel.run("doctor").output == "No problems found.\n"


def test_a_file_that_cannot_be_read_is_not_a_finding(hotel):
    hotel.write(CONFIG, "pipeline: [foo]")
    result = hotel.run("doctor")
    assert result.exit_code == 2 and "config.yml:1: `pipeline` must be a list" in result.output
