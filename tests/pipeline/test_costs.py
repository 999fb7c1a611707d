"""What a turn writes, and the work that it leaves undone. Counted, since times vary."""

from unittest import mock

from rasa.shared.core.events import SlotSet, UserUttered
from rasa_sdk import events as sdk

from rasa_frames.actions import ActionSessionStart
from rasa_frames.pipeline import plan
from rasa_frames.pipeline.mappings import Mappings
from rasa_frames.pipeline.utterance import Utterance
from tests.desk import Desk, domain_dict

HOTELS = {"hotel": "Plaza", "price": 800}, {"hotel": "Astra", "price": 700}


def written(desk, *turn):
    """The slots that a turn sets before its message, and those that Rasa sets after it."""
    start = len(desk.tracker.events)
    desk.say(*turn)
    events = list(desk.tracker.events)[start:]
    at = next(n for n, event in enumerate(events) if isinstance(event, UserUttered))
    parts = events[:at], events[at:]
    return tuple([e.key for e in part if isinstance(e, SlotSet)] for part in parts)


def test_a_turn_sets_each_slot_that_changes_once():
    desk, own = Desk(), ["frame_event", "frames"]
    desk.say("[Rome](city) for [900](budget)")
    assert written(desk, "[Oslo](city) for [950](budget)") == (own, ["city", "budget"])
    desk.offer(*HOTELS)
    assert written(desk, "compare the first and the second", "request_compare") == (own, [])
    assert written(desk, "the second one", "switch_frame") == (own, [])
    assert written(desk, "thanks", "thankyou") == (["frame_event"], [])
    assert written(desk, "thanks", "thankyou") == ([], [])
    assert written(desk, "back to [Rome](city)", "switch_frame") == (["city", "budget", *own], [])
    assert written(desk, "back to [Oslo](city)", "switch_frame")[0] == ["city", "budget", "frames"]


def test_a_bot_without_frame_event_is_spared_its_events(caplog):
    desk = Desk(domain_dict(frame_event=None))
    desk.say("[Rome](city)")
    assert written(desk, "[Oslo](city)") == (["frames"], ["city"])
    assert written(desk, "thanks", "thankyou") == ([], [])
    assert written(desk, "back to [Rome](city)", "switch_frame") == (["city", "frames"], [])
    assert (desk.frames.event.kind, desk.slots["city"]) == ("switched", "Rome")
    assert "frame_event" not in caplog.text


def test_a_new_session_carries_one_event_for_the_frames():
    desk = Desk()
    for city in ("Rome", "Oslo", "Lima"):
        desk.say(f"[{city}](city)")
        desk.offer(*HOTELS)
    start = len(desk.tracker.events)
    desk.run(ActionSessionStart())
    carried = [e.key for e in list(desk.tracker.events)[start:] if isinstance(e, SlotSet)]
    assert carried == ["city", "frames"]


def test_only_a_conversation_with_a_loop_is_searched_for_it():
    def history(desk):
        for city in 10 * ("Rome", "Oslo"):
            desk.say(f"[{city}](city)")
        events = plan.newest_first(desk.tracker)
        with mock.patch.object(plan, "newest_first", return_value=events):
            live = plan.LiveTurn(desk.handler, desk.tracker, Utterance("hi", "chat", []))
        return live.history.form, len(list(events)) / len(desk.tracker.events)

    plain, in_form = Desk(), Desk()
    in_form.act([sdk.ActiveLoop("trip_form")])
    form, unread = history(plain)
    assert form is None and unread > 0.7
    assert history(in_form)[0] == "trip_form"


def test_rasa_is_asked_only_about_the_mappings_of_a_messages_entities():
    desk = Desk()
    mappings = Mappings(desk.domain, desk.tracker, "inform", "Rome", [(None, None)])
    rome = {"entity": "city", "value": "Rome"}
    with mock.patch.object(mappings, "_applies", wraps=mappings._applies) as applies:
        assert mappings.values([]) == {} and not applies.called
        assert mappings.values([rome]) == {"city": "Rome"}
        assert mappings.slots_of(rome) == ["city"]
        assert mappings.values([]) == {}
    assert applies.call_count == 1
