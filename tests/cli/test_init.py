import difflib
import shutil

import pytest
from rasa.shared.core.domain import Domain
from rasa.shared.utils.io import read_yaml

from tests.adoption.hotel import FILES, Hotel

CODE = "actions/actions.py"
POINTING = ["switch_frame", "request_compare", "list_frames"]
TO_DO = "Left for you to do"
ALIASES = b"a0: &a0 x\n" + b"".join(
    b"a%d: &a%d [%s]\n" % (n, n, b", ".join([b"*a%d" % (n - 1)] * 10)) for n in range(1, 10)
)


@pytest.fixture
def hotel(tmp_path):
    return Hotel(tmp_path)


def is_healthy(hotel):
    return hotel.run("doctor").output == "No problems found.\n"


def test_only_adds_lines_and_a_second_run_changes_nothing(hotel):
    assert TO_DO not in hotel.init().output
    for name in FILES:
        diff = difflib.ndiff(FILES[name].splitlines(), hotel.read(name).splitlines())
        removed = [line[2:].strip() for line in diff if line.startswith("- ")]
        assert removed == ["return [AllSlotsReset()]"] * (name == CODE)
    assert is_healthy(hotel)
    once = hotel.snapshot()
    assert hotel.init().output == "Nothing to change.\n"
    assert hotel.snapshot() == once


@pytest.mark.parametrize(
    ("options", "typed", "code"), [(["--dry-run", "-y"], "", 0), ([], "n\n", 1), ([], "", 1)]
)
def test_shows_the_diff_and_writes_nothing_without_a_yes(hotel, options, typed, code):
    before = hotel.snapshot()
    result = hotel.run("init", *options, typed=typed)
    assert "+  - name: rasa_frames.FrameTracker" in result.output
    assert (result.exit_code, hotel.snapshot()) == (code, before)


def test_files_saved_on_windows_keep_their_form(tmp_path):
    plain, windows = Hotel(tmp_path / "plain"), Hotel(tmp_path / "windows")
    for name, text in FILES.items():
        windows.write(name, "\ufeff" + text.replace("\n", "\r\n"))
    plain.init()
    windows.init()
    for name in (name for name, content in plain.snapshot().items() if content):
        mark = "\ufeff" * (name in FILES)
        assert windows.read(name) == mark + plain.read(name).replace("\n", "\r\n")


def test_a_domain_folder_gets_a_file_of_its_own(hotel):
    head, rest = FILES["domain.yml"].split("slots:\n", 1)
    (hotel.folder / "domain.yml").unlink()
    hotel.write("domain/intents.yml", head)
    hotel.write("domain/forms/all.yml", f"slots:\n{rest}")
    hotel.init()
    slots = {slot.name: slot for slot in Domain.load(hotel.folder / "domain").slots}
    assert slots["gift"].mappings[0]["not_intent"] == POINTING
    assert list(hotel.yaml("domain/frames.yml")["slots"]) == ["frames", "frame_event"]
    assert hotel.read("domain/intents.yml") == head
    assert is_healthy(hotel)


@pytest.mark.parametrize("pipeline", ["", "pipeline:\n# # No configuration\n", "pipeline: null\n"])
def test_writes_out_the_default_pipeline(hotel, pipeline):
    hotel.write("config.yml", f"language: en\n{pipeline}policies:\n")
    hotel.init()
    config = hotel.yaml("config.yml")
    names = [entry["name"] for entry in config["pipeline"]]
    assert names[0] == "WhitespaceTokenizer" and "DIETClassifier" in names
    assert names[-2:] == ["FallbackClassifier", "rasa_frames.FrameTracker"]
    assert config["policies"] is None


def test_a_bot_without_forms_rules_or_actions(hotel):
    domain = FILES["domain.yml"]
    hotel.write("domain.yml", domain[: domain.index("  gift:")])
    hotel.replace("config.yml", "RulePolicy", "TEDPolicy")
    shutil.rmtree(hotel.folder / "actions")
    for name in ("data/rules.yml", "endpoints.yml"):
        (hotel.folder / name).unlink()
    hotel.init()
    config = hotel.yaml("config.yml")
    assert config["pipeline"][-1] == {
        "name": "rasa_frames.FrameTracker",
        "slots": ["city", "recipient"],
    }
    assert config["policies"][-1] == {"name": "RulePolicy", "enable_fallback_prediction": False}
    assert "ActionSessionStart" in hotel.read("actions/frames.py")
    assert is_healthy(hotel)


@pytest.mark.parametrize(
    ("options", "typed", "wakes"),
    [(["--yes"], "", False), ([], "n\ny\n", False), ([], "y\ny\n", True)],
)
def test_rules_that_never_ran_are_listed_and_woken_only_on_request(hotel, options, typed, wakes):
    hotel.replace("config.yml", "RulePolicy", "TEDPolicy")
    result = hotel.run("init", *options, typed=typed)
    assert result.exit_code == 0 and "data/rules.yml:3: Start a search" in result.output
    assert ("RulePolicy" in hotel.read("config.yml")) == wakes
    assert ("switch_frame" in hotel.yaml("domain.yml")["intents"]) == wakes
    assert hotel.yaml("domain.yml")["slots"]["frame_event"].get("influence_conversation") is (
        None if wakes else False
    )
    hotel.init("--wake-rules")
    assert "RulePolicy" in hotel.read("config.yml") and is_healthy(hotel)


def test_gives_a_reason_for_each_judgement(hotel):
    hotel.add_slot("account_number")
    hotel.replace("domain.yml", "[recipient, gift]", "[recipient, account_number, gift]")
    why = hotel.init().output.split("Why:\n")[1].split("\n\n")[0].splitlines()
    assert all(", since " in line for line in why)
    assert {
        "  room_search_form: region: tracked",
        "  room_search_form: read_only",
        "  gift_form: account_number: left out",
        "  gift_form: may commit",
        "  deny: the bot's no",
    } <= {line.split(", ")[0] for line in why}


def test_only_going_back_interrupts_a_description(hotel):
    hotel.replace("domain.yml", "Which gift?", "Please describe the gift.")
    hotel.init()
    mapping = hotel.yaml("domain.yml")["slots"]["gift"]["mappings"][0]
    assert mapping["not_intent"] == ["switch_frame"] and is_healthy(hotel)


def test_examples_use_the_bots_own_markup_and_repeat_none_of_its_own(hotel):
    hotel.replace("data/nlu.yml", "- no thanks", "- Go back!")
    hotel.init()
    examples = hotel.yaml("data/frames_nlu.yml")["nlu"][0]["examples"].splitlines()
    assert "- go back to [Rome](city)" in examples and "- go back to the room search" in examples
    assert "- go back" not in examples


def test_adds_a_yes_and_a_no_to_a_bot_that_has_none(hotel):
    hotel.replace("domain.yml", "  - affirm\n  - deny\n", "")
    hotel.write("data/nlu.yml", FILES["data/nlu.yml"].split("  - intent: affirm")[0])
    hotel.init()
    added = [entry["intent"] for entry in hotel.yaml("data/frames_nlu.yml")["nlu"]]
    assert added == [*POINTING, "affirm", "negate"]
    assert is_healthy(hotel)


@pytest.mark.parametrize("has_validator", [False, True])
def test_a_form_with_its_own_confirmation_may_still_need_ours(hotel, has_validator):
    hotel.add_slot("confirm", "{type: from_intent, intent: affirm, value: true}", "bool")
    hotel.replace("domain.yml", "[recipient, gift]", "[recipient, gift, confirm]")
    if has_validator:
        hotel.add_action("validate_gift_form", "return []")
    hotel.init()
    assert hotel.yaml("config.yml")["pipeline"][-1]["acts"] == {"deny": "negate"}
    assert ("utter_frame_declined" in hotel.read("data/frames_rules.yml")) == has_validator


def test_completes_a_set_up_that_was_begun_by_hand(hotel):
    component = "  - {name: rasa_frames.FrameTracker, slots: [gift], acts: {undo: switch_frame}}\n"
    hotel.replace("config.yml", "\n# No stories", f"{component}\n# No stories")
    hotel.replace("domain.yml", "  - deny\n", "  - deny\n  - undo\n  - compare_rooms\n")
    hotel.replace("domain.yml", "# anything goes\n", "\n        not_intent: deny\n")
    config = hotel.read("config.yml")
    hotel.init()
    assert hotel.read("config.yml") == config
    mapping = hotel.yaml("domain.yml")["slots"]["gift"]["mappings"][0]
    assert mapping["not_intent"] == ["deny", "undo", "list_frames"]
    assert hotel.yaml("data/frames_rules.yml")["rules"][0]["steps"][0] == {"intent": "undo"}


def test_resets_the_event_on_turns_that_skip_nlu(hotel):
    hotel.replace("domain.yml", "  - deny\n", "  - deny\n  - EXTERNAL_late\n  - remind\n")
    hotel.add_action("action_remind", "return [ReminderScheduled('remind', when)]")
    hotel.init()
    slot = next(
        s for s in Domain.load(hotel.folder / "domain.yml").slots if s.name == "frame_event"
    )
    assert slot.mappings[-1] == read_yaml(
        "{type: from_intent, intent: [EXTERNAL_late, remind], value: same}"
    )


@pytest.mark.parametrize(
    ("line", "edited"),
    [
        (
            "return ['é', SessionStarted(), x]",
            "['é', SessionStarted(), *Frames.of(chat).keep(), x]",
        ),
        (
            "events.append(SessionStarted())  # first",
            "# first\n        events.extend(Frames.of(chat).keep())\n",
        ),
    ],
)
def test_a_bots_own_session_start_keeps_the_frames(hotel, line, edited):
    hotel.add_action("action_session_start", line)
    hotel.init()
    assert edited in hotel.read(CODE)
    assert hotel.read(CODE).count("from rasa_frames import Frames\n") == 1
    assert "ActionSessionStart" not in hotel.read("actions/frames.py")
    assert is_healthy(hotel)


def test_a_session_that_carries_nothing_over_is_left_alone(hotel):
    hotel.add_action("action_session_start", "return [SessionStarted()]")
    hotel.append("domain.yml", "session_config:\n  carry_over_slots_to_new_session: false\n")
    assert TO_DO not in hotel.init().output
    assert "return [SessionStarted()]" in hotel.read(CODE)


@pytest.mark.parametrize(
    ("action", "line"),
    [("action_session_start", "return begin()"), ("action_log_out", "return [AllSlotsReset()]")],
)
def test_lists_what_it_cannot_safely_edit(hotel, action, line):
    hotel.add_action(action, line)
    assert f"`{action}` erases the frames" in hotel.init().output.split(TO_DO)[1]
    assert hotel.read(CODE).endswith(f"{line}\n")


def test_finds_action_code_that_lives_elsewhere(hotel):
    (hotel.folder / "actions").rename(hotel.folder / "server")
    assert "Run again with --actions" in hotel.run("init", "--dry-run").output
    assert TO_DO not in hotel.init("--actions", "server").output
    assert (hotel.folder / "server/frames.py").exists()


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("config.yml", b"language: en", b"language: en: us", "config.yml:3: not valid YAML"),
        ("config.yml", b"default.v1", b"graph.v1", "only the recipe default.v1"),
        ("config.yml", b"- name: RulePolicy", b"- RulePolicy", "config.yml:13: `policies` must"),
        ("domain.yml", b"Where?", b"O\xf9?", "domain.yml is not UTF-8"),
        ("domain.yml", b"    mappings:\n      - type: custom\n", b"", "Rasa 3 rejects this domain"),
        ("domain.yml", b"  region:", b"  frames:", "domain.yml:19: the plugin needs the slot"),
        (CODE, b"def locate(city):", b"def locate(city)", "actions.py:5: not valid Python"),
        (CODE, b"city.title()", b"-" * 9000 + b"1", "actions.py: it is nested too deep"),
        ("config.yml", b"pipeline:\n", b"pipeline: [\n", "config.yml:6: not valid YAML"),
        ("config.yml", b"hotel", b"[" * 1000 + b"]" * 1000, "config.yml:2: not valid YAML: it is"),
        ("config.yml", b"hotel", b"{2027-02-03: x}", "config.yml:2: the key `2027-02-03` is a"),
        ("domain.yml", b"Where?", b"2027-02-30", "domain.yml:47: `2027-02-30` is not a valid"),
        ("domain.yml", b"type: text", b"type: [text]", "domain.yml:14: `slots.city.type` must"),
        ("domain.yml", b"text: Where?", b"{text: Where?}", "domain.yml: Rasa 3 rejects"),
        ("data/nlu.yml", b"nlu:", ALIASES + b"nlu:", "nlu.yml:8: not valid YAML: its aliases"),
        ("data/rules.yml", b"action: gift_form", b"action: [a]", "rules.yml: Rasa 3 rejects"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
@pytest.mark.parametrize("command", [["init", "--yes"], ["replay"]])
def test_bad_input_is_named_and_nothing_is_written(hotel, command, name, old, new, message):
    (hotel.folder / name).write_bytes(FILES[name].encode().replace(old, new))
    before = hotel.snapshot()
    result = hotel.run(*command)
    assert message in result.output
    assert (result.exit_code, hotel.snapshot()) == (2, before)


def test_a_folder_without_a_bot(hotel):
    (hotel.folder / "config.yml").unlink()
    result = hotel.run("init")
    assert result.exit_code == 2 and "config.yml. Run this in a bot's folder" in result.output
