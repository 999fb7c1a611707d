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
    return [outline.title(f) for g, offers in outline.branches(store).items() for f in (g, *offers)]


def resets(talk):
    return [outline.reset_line(e) for e in talk.timeline.entries if isinstance(e, Reset)]


def test_each_turn_has_its_decision_and_the_frames_of_its_time():
    talk = Talk()
    talk.say("a trip to Rome", "search", city="Rome", offers=HOTELS)
    talk.say("compare them", "compare")
    talk.say("take the fifth one", "select")
    talk.say("take the cheaper one", "select")
    talk.say("what about Oslo", "search", city="Oslo")
    turns = talk.timeline.entries
    assert [(turn.kind, outline.target(turn)) for turn in turns] == [
        ("same", "#1 Rome"),
        ("referenced", "about #2 Plaza, #3 Garden"),
        ("ambiguous", "between #2 Plaza, #3 Garden"),
        ("switched", "#3 Garden"),
        ("created", "#4 Oslo"),
    ]
    assert turns[3].confidence == 1 and "scale" in turns[3].evidence[0]
    assert titles(turns[0].store) == ["#1 Rome", "#2 Plaza", "#3 Garden"]
    assert talk.timeline.store.frames == talk.frames.store.frames
    assert talk.timeline.warnings == []


def test_a_button_has_a_decision_but_no_confidence():
    talk = two_trips()
    talk.say(talk.frames.payload(talk.frames.offers[0]))
    turn = talk.timeline.entries[-1]
    assert (turn.kind, outline.target(turn), turn.confidence) == ("switched", "#2 Plaza", None)


def test_small_talk_does_not_repeat_the_decision_before_it():
    talk = two_trips()
    talk.say("are you open", "ask_hours")
    turn = talk.timeline.entries[-1]
    assert (turn.kind, outline.target(turn), outline.grounds(turn)) == ("same", "#4 Oslo", "")


def test_a_turn_keeps_its_frame_when_the_bot_then_clears_the_slots():
    talk = two_trips()
    talk.say("back to Rome", "go_back", city="Rome", then=[SlotSet("city", None)])
    turn = talk.timeline.entries[-1]
    assert outline.target(turn) == "#1 Rome"
    assert outline.marks(turn.active, turn.store) == ["closed"]


def test_a_value_that_the_bot_corrects_is_shown_corrected():
    talk = two_trips()
    talk.say("or Pariss", "search", city="Pariss", then=[SlotSet("city", "Paris")])
    assert outline.target(talk.timeline.entries[-1]) == "#5 Paris"


def test_rewound_turns_are_marked_and_leave_no_frame():
    talk = two_trips()
    talk.say("/back", then=[UserUtteranceReverted(), UserUtteranceReverted()])
    talk.say("what about Paris", "search", city="Paris")
    timeline = talk.timeline
    assert [turn.undone for turn in timeline.entries] == [False, True, True, False]
    assert outline.target(timeline.entries[1]) == "#4 Oslo"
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
    assert outline.target(talk.timeline.entries[-1]) == "#1 Rome"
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
    assert "FrameTracker" in timeline.warnings[0]
