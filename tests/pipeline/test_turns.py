import copy
import json

import pytest
from rasa.shared.core.events import SlotSet
from rasa_sdk import events as sdk

from tests.desk import Desk, domain_dict

PLAZA = {"hotel": "Plaza", "price": 1800, "stars": 4, "nights": 5}
ASTRA = {"hotel": "Astra", "price": 1500, "stars": 5, "nights": 13}
ROME = {"city": "Rome", "budget": "2500", "guests": None}


@pytest.fixture
def desk():
    desk = Desk()
    desk.say("[Rome](city) for [2500](budget)")
    desk.offer(PLAZA, ASTRA)
    desk.say("what about [Oslo](city) for [2](guests)")
    return desk


def button(intent, **entities):
    return f"/{intent}{json.dumps(entities)}"


def test_the_event_slot_is_set_for_one_turn(desk):
    assert desk.tracker.get_slot("frame_event") == "created"
    assert desk.frames.event.previous.values["city"] == "Rome"
    desk.say("lovely weather", "chat")
    assert (desk.tracker.get_slot("frame_event"), desk.frames.event.kind) == (None, "same")


@pytest.mark.parametrize("turn", [("thanks", "thankyou"), ("[oslo](city)",), ("the first", "chat")])
def test_a_turn_that_changes_nothing_writes_nothing(desk, turn):
    written = len(desk.patches)
    desk.say(*turn)
    desk.say("thanks", "thankyou")
    assert len(desk.patches) == written


def test_recreating_an_earlier_goal_switches_to_it(desk):
    desk.say("[Lima](city)")
    assert desk.say("[OSLO](city)").kind == "switched"
    assert len(desk.frames.goals) == 3


def test_dropping_a_constraint_creates_a_goal(desk):
    assert desk.say(button("inform", budget=None)).kind == "created"
    assert desk.frames.active.values == {"city": "Oslo", "guests": "2"}


def test_filling_a_slot_under_an_offer_gives_it_to_the_offer_and_its_goal(desk):
    desk.say("the Plaza", "switch_frame")
    assert desk.say("we are [3](guests)").kind == "same"
    assert [f.fields.get("hotel") for f in desk.frames.find(guests=3)] == [None, "Plaza"]


def test_a_new_goal_never_inherits_an_offers_fields():
    desk = Desk()
    desk.say("[Rome](city) for [2500](budget)")
    desk.offer({"hotel": "Lido", "city": "Ostia"})
    desk.say("yes", "affirm")
    assert desk.slots["city"] == "Ostia"
    assert desk.say("make the budget [900](budget)").kind == "created"
    assert desk.slots == ROME | {"budget": "900"}


def test_an_entity_that_only_points_gets_a_role_and_fills_no_slot(desk):
    assert desk.say("compare with [Paris](city)", "request_compare").kind == "referenced"
    assert desk.slots["city"] == "Oslo"
    assert desk.tracker.latest_message.entities[0]["role"] == "frame_reference"


def test_a_buttons_values_point_too(desk):
    assert desk.say(button("switch_frame", city="rome")).kind == "switched"
    assert desk.slots == ROME


def test_a_button_that_names_a_frame_goes_round_the_tracker(desk):
    desk.handler.tracker = None
    plaza, astra = desk.frames.offers
    assert desk.say(desk.frames.payload([plaza, astra], "request_compare")).referenced == [
        plaza,
        astra,
    ]
    assert desk.say(desk.frames.payload(astra)).kind == "switched"
    assert desk.frames.active.id == astra.id


@pytest.mark.parametrize("named", ["gone", {"id": 1}, None, True])
def test_a_button_that_names_no_frame_is_ambiguous(desk, named):
    assert desk.say(button("switch_frame", frame=named)).kind == "ambiguous"
    assert desk.slots["city"] == "Oslo"


def test_roles_and_other_entity_names_follow_the_mappings():
    mapping = {"type": "from_entity", "entity": "place", "role": "to"}
    desk = Desk(domain_dict(city={"type": "any", "mappings": [mapping]}))
    to, origin = '{"entity": "place", "role": "to"}', '{"entity": "place", "role": "from"}'
    desk.say(f"to [Rome]{to} from [Bern]{origin}")
    assert desk.frames.active.values == {"city": "Rome"}
    assert desk.say(f"from [Graz]{origin}").kind == "same"
    desk.say(f"to [Oslo]{to}")
    desk.say("back to [Rome](place)", "switch_frame")
    assert desk.slots["city"] == "Rome"


def test_an_initial_value_counts_as_unset():
    guests = {
        "type": "any",
        "initial_value": 1,
        "mappings": [{"type": "from_entity", "entity": "guests"}],
    }
    desk = Desk(domain_dict(guests=guests))
    desk.say("[Rome](city)")
    desk.say("[Oslo](city)")
    assert desk.say("for [4](guests)").kind == "same"
    desk.say("back to [Rome](city)", "switch_frame")
    assert (desk.slots["guests"], desk.frames.active.values) == (1, {"city": "Rome"})


def test_a_frame_takes_the_spelling_that_an_action_gives_an_equal_value(desk):
    desk.act([sdk.SlotSet("guests", 2)])
    assert (desk.frames.active.values["guests"], len(desk.frames.goals)) == (2, 2)


def test_clearing_slots_closes_the_frame_and_keeps_its_values(desk):
    desk.act([sdk.SlotSet(slot, None) for slot in desk.slots])
    closed = desk.frames.goals[1]
    assert (closed.status, closed.values["city"], desk.frames.active.values) == (
        "closed",
        "Oslo",
        {},
    )


def test_a_form_that_starts_in_the_submitting_turn_revives_no_cleared_value():
    forms = {"search": {"required_slots": ["city"]}, "survey": {"required_slots": ["guests"]}}
    tasks = {name: {"form": name, "slots": form["required_slots"]} for name, form in forms.items()}
    desk = Desk(domain_dict() | {"forms": forms}, slots=None, tasks=tasks)
    desk.say("[Rome](city)")
    desk.act([sdk.ActiveLoop("search"), sdk.ActiveLoop(None)], "search")
    desk.act([sdk.SlotSet("city", None)])
    desk.act([sdk.ActiveLoop("survey"), sdk.SlotSet("city", "Rome")], "survey")
    assert [(goal.task, goal.status) for goal in desk.frames.goals] == [
        ("search", "submitted"),
        ("survey", "open"),
    ]


def test_slot_events_before_an_actions_patch_are_seen(desk):
    frames = desk.frames
    frames.offer([PLAZA])
    desk.act([*(sdk.SlotSet(slot, None) for slot in desk.slots), *frames.events()])
    assert desk.frames.active.values == {}
    desk.say("yes please", "affirm")
    assert desk.slots["city"] == "Oslo"


def test_doubt_below_the_threshold_asks_and_the_event_has_the_confidence():
    desk = Desk(threshold=1)
    desk.say("[Rome](city)")
    plaza, _ = desk.offer(PLAZA, ASTRA)
    event = desk.say("the Plaza", "switch_frame")
    assert (event.kind, event.referenced) == ("ambiguous", [plaza])
    assert 0.9 < event.confidence <= 1
    assert desk.tracker.latest_message.parse_data["frame_tracking"]["evidence"] == [
        "in view, where Plaza"
    ]


def test_the_bots_synonyms_point_even_untagged():
    desk = Desk(synonyms={"the big apple": "New York"})
    desk.say("[New York](city)")
    desk.say("[Oslo](city)")
    desk.say("[Lima](city)")
    desk.say("back to the big apple", "switch_frame")
    assert desk.slots["city"] == "New York"


def test_a_cue_file_teaches_another_language():
    cues = {"replace": "true", "positions": {"2": ["deuxième"]}, "cues": {"the": ["le"]}}
    desk = Desk(cue_file=cues)
    desk.say("[Rome](city)")
    desk.offer(PLAZA, ASTRA)
    assert desk.say("je prends le deuxieme", "switch_frame").kind == "switched"
    assert desk.frames.active.values["hotel"] == "Astra"


def test_an_error_in_tracking_is_logged_and_leaves_the_store_intact(desk, caplog):
    before = desk.tracker.get_slot("frames")
    desk.handler.tracker = None
    desk.say("back to [Rome](city)", "switch_frame")
    assert "Frame tracking failed" in caplog.text
    assert (desk.tracker.get_slot("frames"), desk.tracker.get_slot("frame_event")) == (before, None)


@pytest.mark.parametrize(
    "garbage", ["text", 7, [], {}, {"v": 1, "id": "x", "add": 3}, {"v": 1, "frames": 3}]
)
def test_garbage_in_the_slot_costs_no_frame_and_is_written_over(desk, garbage):
    desk.tracker.update(SlotSet("frames", garbage))
    assert desk.say("back to [Rome](city)", "switch_frame").kind == "switched"
    assert (desk.slots, len(desk.frames.offers)) == (ROME, 2)
    assert not desk.tracker.slots["frames"].store.damaged


def test_a_store_of_a_newer_format_is_left_untouched(desk, caplog):
    desk.tracker.update(SlotSet("frames", {"v": 2, "secret": 1}))
    written = desk.patches
    desk.say("[Lima](city)")
    desk.offer(PLAZA)
    assert (desk.patches, desk.slots["city"]) == (written, "Lima")
    assert "Upgrade rasa_frames" in caplog.text


def test_only_the_start_of_a_huge_message_is_read(desk):
    read = []
    predict = desk.handler.tracker.predict
    desk.handler.tracker.predict = lambda turns: read.append(turns[0].text) or predict(turns)
    desk.say("back to [Rome](city) " + "la " * 350_000, "switch_frame")
    assert (len(read[0]), desk.slots) == (1000, ROME)


def test_a_slot_value_past_the_limit_is_not_stored(desk, caplog):
    desk.say(f"[{'x' * 20_000}](city)")
    assert "limits.value_bytes" in caplog.text
    assert "xxx" not in json.dumps(desk.patches)


def test_copies_of_a_tracker_do_not_share_later_patches(desk):
    other = desk.tracker.copy()
    desk.say("[Lima](city)")
    assert len(other.slots["frames"].store.goals) == 2


def test_a_long_history_can_be_copied_deeply(desk):
    for _ in range(3000):
        desk.tracker.slots["frames"].value = desk.patches[-1]
    assert copy.deepcopy(desk.tracker.slots["frames"]).value == desk.tracker.get_slot("frames")
