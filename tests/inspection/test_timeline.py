import pytest
from rasa.shared.core.events import (
    ActionReverted,
    AllSlotsReset,
    Restarted,
    SessionStarted,
    SlotSet,
    UserUtteranceReverted,
)

from rasa_frames.inspection import outline
from rasa_frames.inspection.sources import Log
from rasa_frames.inspection.timeline import Reset, replay
from tests.inspection.talk import HOTELS, Talk, two_trips


def titles(store):
    frames = (f for goal, offers in outline.branches(store).items() for f in (goal, *offers))
    return ["".join(outline.title(frame, store)) for frame in frames]


def target(turn):
    return "".join(outline.target(turn))


def moves(turn):
    return ["".join(outline.move_line(move)) for move in turn.moves]


def resets(talk):
    return [outline.reset_line(e) for e in talk.timeline.entries if isinstance(e, Reset)]


def test_each_turn_has_its_decision_and_the_frames_of_its_time():
    talk = Talk()
    talk.say("a trip to Rome", "search", city="Rome", offers=HOTELS)
    talk.say("compare them", "compare")
    talk.say("take the fifth one", "select", told={"scores": {}})
    talk.say("take the cheaper one", "select")
    talk.say("what about Oslo", "search", city="Oslo")
    turns = talk.timeline.entries
    assert [(turn.kind, target(turn)) for turn in turns] == [
        ("same", "#1 Rome"),
        ("referenced", "about #2 Plaza, #3 Garden"),
        ("ambiguous", "between #2 Plaza, #3 Garden"),
        ("switched", "#3 Garden"),
        ("created", "#4 Oslo"),
    ]
    assert titles(turns[0].store) == ["#1 Rome", "#2 Plaza", "#3 Garden"]
    assert talk.timeline.store.frames == talk.frames.store.frames
    assert talk.timeline.warnings == []


def test_a_button_has_a_decision_but_no_confidence():
    talk = two_trips()
    talk.say(talk.frames.payload(talk.frames.offers[0]))
    turn = talk.timeline.entries[-1]
    assert (turn.kind, target(turn), turn.grounds) == ("switched", "#2 Plaza", None)


def test_small_talk_does_not_repeat_the_decision_before_it():
    talk = two_trips()
    talk.say("are you open", "ask_hours")
    turn = talk.timeline.entries[-1]
    assert (turn.kind, target(turn), outline.sureness(turn)) == (
        "same",
        "#4 Oslo",
        "tracker not asked",
    )


def test_a_turn_keeps_its_frame_when_the_bot_then_clears_the_slots():
    talk = two_trips()
    talk.say("back to Rome", "go_back", city="Rome", then=[SlotSet("city", None)])
    turn = talk.timeline.entries[-1]
    assert target(turn) == "#1 Rome"
    assert moves(turn) == ["action_search moved to an empty goal"]
    assert outline.marks(turn.store.frames[turn.chosen.id], turn.store) == ["closed"]


def test_a_value_that_the_bot_corrects_is_shown_corrected():
    talk = two_trips()
    talk.say("or Pariss", "search", city="Pariss", then=[SlotSet("city", "Paris")])
    turn = talk.timeline.entries[-1]
    assert (target(turn), moves(turn)) == ("#5 Pariss", ["action_search moved to #5 Paris"])


def test_doubt_is_shown_as_doubt_with_each_candidates_score():
    talk = Talk()
    talk.say("a trip to Rome", "search", city="Rome", offers=HOTELS)
    plaza, garden = (offer.id for offer in talk.frames.offers)
    told = {"doubt": 0.8, "scores": {plaza: 0.3, garden: 0.999}}
    told |= {"reference": "in view, position 5", "unexplained": ["prickly", "Pear"]}
    talk.say("take the fifth one", "select", told=told)
    turn = talk.timeline.entries[-1]
    assert target(turn) == "between #2 Plaza 30%, #3 Garden 99%"
    assert outline.sureness(turn) == "doubt 80%"
    assert outline.reasons(turn)["followed"] == "in view, position 5"
    assert outline.reasons(turn)["not understood"] == "prickly, Pear"


def test_an_older_ambiguous_turn_holds_its_doubt_as_confidence():
    parsed = {"frame_tracking": {"kind": "ambiguous", "confidence": 0.7}}
    timeline = replay(Log("ann", [{"event": "user", "text": "that", "parse_data": parsed}]))
    assert outline.sureness(timeline.entries[0]) == "doubt 70%"


def test_goals_that_share_a_first_value_are_told_apart():
    talk = Talk()
    talk.say("Rome for 900", "search", city="Rome", budget="900")
    talk.say("make it 700", "search", budget="700")
    talk.say("thanks", "thankyou", then=[SlotSet("budget", None)])
    talk.say("what about Oslo", "search", city="Oslo")
    assert titles(talk.timeline.store) == [
        "#1 Rome (budget 900)",
        "#2 Rome (budget 700)",
        "#3 Rome (no budget)",
        "#4 Oslo",
    ]


def test_an_offer_is_named_by_what_a_person_would_read():
    talk = Talk()
    talk.say("Rome", "search", city="Rome", offers=[{"id": "h_17", "hotel": "Plaza"}])
    assert titles(talk.timeline.store) == ["#1 Rome", "#2 Plaza"]


def test_rewound_turns_are_marked_and_leave_no_frame():
    talk = two_trips()
    talk.say("/back", then=[UserUtteranceReverted(), UserUtteranceReverted()])
    talk.say("what about Paris", "search", city="Paris")
    timeline = talk.timeline
    assert [turn.undone for turn in timeline.entries] == [False, True, True, False]
    assert target(timeline.entries[1]) == "#4 Oslo"
    assert titles(timeline.store) == ["#1 Rome", "#2 Plaza", "#3 Garden", "#4 Paris"]


def test_an_undone_action_takes_its_offers_back():
    talk = Talk()
    talk.say("a trip to Rome", "search", city="Rome", offers=HOTELS, then=[ActionReverted()])
    assert titles(talk.timeline.store) == ["#1 Rome"]


def test_a_restart_erases_the_frames_and_is_told_once():
    talk = two_trips()
    talk.say("/restart", then=[Restarted()])
    talk.new_session()
    talk.say("a trip to Paris", "search", city="Paris")
    assert resets(talk) == ["Restart: frames erased"]
    assert titles(talk.timeline.store) == ["#1 Paris"]


def test_sessions_tell_whether_they_carried_the_frames():
    talk = two_trips()
    talk.new_session()
    talk.say("back to Rome", "go_back", city="Rome")
    assert target(talk.timeline.entries[-1]) == "#1 Rome"
    talk.add(SessionStarted())
    assert resets(talk) == ["New session: frames kept", "New session: frames erased"]


def test_resetting_all_slots_erases_the_frames_unless_they_are_kept():
    talk = two_trips()
    talk.say("thanks", "thankyou", then=[AllSlotsReset(), *talk.frames.keep()])
    talk.say("thanks", "thankyou", then=[AllSlotsReset()])
    assert resets(talk) == ["All slots reset: frames kept", "All slots reset: frames erased"]


def test_a_cut_log_still_ends_with_all_the_frames():
    state = two_trips().state
    timeline = replay(Log("ann", state["events"][-3:], state["slots"]))
    assert titles(timeline.store) == ["#1 Rome", "#2 Plaza", "#3 Garden", "#4 Oslo"]
    assert "is cut" in timeline.warnings[0]


def test_a_log_that_starts_with_a_later_session_is_told_to_be_cut():
    talk = two_trips()
    whole = len(talk.tracker.events)
    talk.new_session()
    assert talk.timeline.warnings == []
    (warning,) = replay(Log("ann", talk.state["events"][whole:])).warnings
    assert "is cut" in warning and "--id" in warning


@pytest.mark.parametrize(
    ("value", "warning"), [("junk", "unreadable"), ({"v": 99}, "newer format")]
)
def test_a_bad_store_value_is_told_and_the_readable_frames_stay(value, warning):
    talk = two_trips()
    talk.add(SlotSet("frames", value))
    assert warning in talk.timeline.warnings[0]
    assert len(titles(talk.timeline.store)) == 4


def test_a_bot_without_the_plugin_is_told_so():
    timeline = replay(Log("ann", [{"event": "user", "text": "hello"}]))
    assert "FrameTracker" in timeline.warnings[-1]
