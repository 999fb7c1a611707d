"""An exported conversation must replay to the same frames."""

import asyncio
import random

import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st
from rasa.shared.core.events import (
    ActionExecuted,
    ActionReverted,
    AllSlotsReset,
    BotUttered,
    Restarted,
    SlotSet,
    UserUtteranceReverted,
    UserUttered,
)

from rasa_frames.cli.main import cli
from rasa_frames.dialogues.conversations import read_conversation_files
from rasa_frames.dialogues.writing import write_recorded
from rasa_frames.inspection.export import conversation_file
from rasa_frames.inspection.sources import Log
from rasa_frames.inspection.timeline import replay
from rasa_frames.network.relational import RelationalTracker
from rasa_frames.pipeline.acting import frames_of
from rasa_frames.pipeline.replay import Replay, parse_as_written
from rasa_frames.pipeline.teaching import lessons
from tests.inspection.talk import DOMAIN, HANDLER, HOTELS, OPTIONS, SOURCE, Talk, two_trips

CITIES = ["Rome", "Oslo", "Paris"]


def read(tmp_path, text):
    (tmp_path / "talk.yml").write_text(text)
    return read_conversation_files([tmp_path / "talk.yml"])[0]


def replayed(tmp_path, text, parse=None):
    file = read(tmp_path, text)
    player = Replay(file, DOMAIN, parse or parse_as_written(HANDLER))
    faults = [fault for result in player.play(file.conversations[0]) for fault in result.faults]
    return faults, player.tracker


def shape(frames):
    """All of the frames and the lists but their ids."""
    kept = [frame for frame in frames.store.frames.values() if not frame.is_empty]
    place = {frame.id: n for n, frame in enumerate(kept)}.get
    return (
        [(f.constraints, f.fields, f.status, f.rejected, place(f.parent)) for f in kept],
        [([*map(place, x.frames)], x.name, x.page, x.start) for x in frames.store.lists],
        place(frames.active.id),
    )


def assert_replays(tmp_path, talk, timeline=None):
    text = conversation_file(timeline or talk.timeline)
    faults, tracker = replayed(tmp_path, text)
    assert (faults, shape(frames_of(tracker))) == ([], shape(talk.frames)), text
    return text


def act(frames, rng):
    """Something that an action may do."""
    known = [frame for frame in frames.store.frames.values() if not frame.is_empty]
    stock = [{"sku": n, "hotel": f"Inn{n}", "price": rng.randrange(99)} for n in range(6)]
    some, options = rng.sample(known, min(2, len(known))), {"name": rng.choice([None, "basket"])}
    options |= rng.choice([{}, {"next_page": True, "start": 4}])
    calls = [lambda: frames.offer(rng.sample(stock, 3), key="sku", **options)] * 3
    calls += [lambda: frames.offer(HOTELS, **options)]
    if known:
        calls += [
            lambda: frames.switch(some[0]),
            lambda: (frames.switch(some[0]), frames.offer(HOTELS)),
            lambda: frames.switch(frames.offer(HOTELS)[1]),
            lambda: frames.show(some, **options),
            lambda: frames.set_list("basket", some),
            lambda: frames.update(some[0], {"note": rng.choice(["a", None]), "budget": "50"}),
            lambda: frames.forget(some[0]),
            lambda: frames.forget(slot="budget"),
        ]
    rng.choice(calls)()


def random_talk(seed):
    rng, talk = random.Random(seed), Talk()
    talk.say("a trip to Rome", "search", city="Rome", offers=HOTELS)
    for _ in range(8):
        city, frames = rng.choice(CITIES), talk.frames
        text, intent, values = rng.choice(
            [
                (f"what about {city}", "search", {"city": city}),
                ("for 900", "search", {"budget": "900"}),
                (f"back to {city}", "go_back", {"city": city}),
                ("take the second one", "select", {}),
                ("compare them", "compare", {}),
                ("thanks", "thankyou", {}),
                (frames.payload(frames.shown[-1:], "select"), None, {}),
            ]
        )
        endings = [[SlotSet("budget", None)], [SlotSet("city", None)], [UserUtteranceReverted()]]
        if rng.random() < 0.7:
            talk.say(text, intent, do=lambda frames: act(frames, rng), **values)
        else:
            talk.say(text, intent, then=rng.choice(endings), **values)
    return talk


@pytest.mark.parametrize("seed", range(25))
def test_whatever_actions_do_the_file_replays_to_the_same_frames(tmp_path, seed):
    assert_replays(tmp_path, random_talk(seed))


@pytest.mark.parametrize(
    "ending",
    [
        lambda talk: talk.new_session(),
        lambda talk: talk.add(Restarted()),
        lambda talk: talk.add(SlotSet("budget", "300")),
        lambda talk: talk.say("thanks", "thankyou", then=[AllSlotsReset()]),
        lambda talk: talk.say("thanks", "thankyou", then=[AllSlotsReset(), *talk.frames.keep()]),
        lambda talk: talk.say("thanks", "thankyou", do=lambda f: f.forget(everything=True)),
        lambda talk: talk.say("thanks", "thankyou", offers=HOTELS, then=[ActionReverted()]),
        lambda talk: talk.add(
            UserUttered("EXTERNAL: x", {"name": "go_back"}, metadata={"is_external": True}),
            ActionExecuted("action_listen"),
        ),
    ],
)
def test_resets_and_events_from_outside_replay(tmp_path, ending):
    talk = two_trips()
    ending(talk)
    talk.say("what about Paris", "search", city="Paris")
    talk.say("back to Rome", "go_back", city="Rome")
    assert_replays(tmp_path, talk)


def test_a_cut_log_opens_with_the_frames_that_were_carried_over(tmp_path):
    talk = two_trips()
    cut = len(talk.tracker.events)
    talk.new_session()
    talk.say("take the Garden", "select")
    text = assert_replays(tmp_path, talk, replay(Log("ann", talk.state["events"][cut:])))
    assert "earlier:" in text and "active: garden" in text


def test_what_the_bot_sent_is_logged_again_with_the_new_ids(tmp_path):
    talk = two_trips()
    buttons = [{"title": "Plaza", "payload": talk.frames.payload(talk.frames.offers[0])}]
    cards = [{"title": "Garden", "subtitle": "700"}]
    talk.say(
        "thanks", "thankyou", reply=BotUttered("A\nB", {"buttons": buttons, "elements": cards})
    )
    _, tracker = replayed(tmp_path, conversation_file(talk.timeline))
    frames, sent = frames_of(tracker), tracker.latest_bot_utterance
    buttons[0]["payload"] = frames.payload(frames.offers[0])
    assert (sent.text, sent.data) == ("A\nB", {"buttons": buttons, "elements": cards})


def test_slots_that_no_frame_or_form_needs_stay_out():
    talk = two_trips()
    talk.say("thanks", "thankyou", then=[SlotSet("guests", "a secret")])
    assert "secret" not in conversation_file(talk.timeline)


ODD_TEXT = st.lists(
    st.sampled_from(
        ["no", "09:00", "007", "1e3", "null", "2027-02-30", "[a](b)", "${X}", "<<", "é"]
    )
    | st.sampled_from(" \n\t\r#:-?'\"{}[](),&*!|>%@`=~\x1b\x85\u2028\ufeff"),
    max_size=5,
).map("".join)


@settings(max_examples=200)
@given(ODD_TEXT)
def test_any_text_is_read_back_as_it_was_written(tmp_path_factory, text):
    steps = [{"user": text, "intent": "chat", "entities": []}, {"bot": text}]
    steps.append({"offers": {"a": {text: text, "all": [text, None, 1.5]}}})
    file = read(tmp_path_factory.getbasetemp(), write_recorded("talk", steps))
    user, bot, offers = file.conversations[0].steps
    assert (user.text, bot.text, offers.offers) == (text, text, steps[2]["offers"])


def test_entities_that_markup_cannot_hold_are_listed(tmp_path):
    talk = Talk()
    talk.say("[Rome](x) for 900", "search", city="Rome", budget="900", guests="90")
    (step,) = read(tmp_path, assert_replays(tmp_path, talk)).user_steps()
    assert step.text == "[Rome](x) for 900"
    assert [entity["value"] for entity in step.entities] == ["Rome", "900", "90"]


def test_one_corrected_line_makes_a_failing_test_and_a_lesson(tmp_path):
    talk = Talk()
    talk.say("a trip to Rome", "search", city="Rome", offers=HOTELS)
    talk.say("take the first one", "select")
    text = conversation_file(talk.timeline)
    arguments = ["test", str(tmp_path), "--config", str(SOURCE / "config.yml")]
    read(tmp_path, text)
    assert CliRunner().invoke(cli, [*arguments, "--tracker", "rules"]).exit_code == 0

    file = read(tmp_path, text.replace("active: plaza", "active: garden"))
    result = CliRunner().invoke(cli, [*arguments, "--tracker", "rules"])
    assert result.exit_code == 1 and "expected garden" in result.output

    async def teach():
        """As Rasa's HTTP route and a notebook do."""
        return lessons([file], OPTIONS, None, {}, DOMAIN, RelationalTracker.shipped())

    example = asyncio.run(teach())[-1].example
    assert example.turn.frames[example.answer.active].fields["hotel"] == "Garden"


def test_a_label_finds_the_offer_that_the_component_reads_from_a_menu(tmp_path):
    written = parse_as_written(HANDLER)

    def parse(step, tracker):
        frames = frames_of(tracker)
        frames.offer({"title": b["title"]} for b in tracker.latest_bot_utterance.data["buttons"])
        tracker.update(SlotSet("frames", frames.events()[-1]["value"]))
        return written(step, tracker)

    steps = [{"bot": "Which?", "buttons": [{"title": "Solo"}, {"title": "Family"}]}]
    steps[0]["labels"] = {"solo": "Solo", "family": "Family"}
    steps.append({"user": "take the second one", "intent": "select", "active": "family"})
    faults, tracker = replayed(tmp_path, write_recorded("menu", steps), parse)
    assert faults == []
    text = conversation_file(replay(Log("menu", [event.as_dict() for event in tracker.events])))
    assert "labels: {solo: Solo, family: Family}" in text and "active: family" in text
