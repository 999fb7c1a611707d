"""The plugin inside `rasa run`, on real tracker and lock stores.

One module, so that its tests share their servers: each start takes seconds.
"""

import os
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
import requests
from click.testing import CliRunner

from rasa_frames.cli.main import cli
from tests.servers import START_SECONDS, Chat, action_server, rasa_server, write_endpoints
from tests.stores import services, trip_bot

STORES = {
    "sqlite": services.sqlite_store,
    "postgresql": services.postgresql_store,
    "redis": services.redis_store,
}
on_every_store = pytest.mark.parametrize("store", STORES)


class Deployment:
    """One `rasa run` on one store."""

    def __init__(self, bot, endpoints, model):
        self.bot, self.endpoints, self.model = bot, endpoints, model
        self.running = ExitStack()
        self.restart()

    def restart(self):
        self.running.close()
        self.server = self.running.enter_context(rasa_server(self.bot, self.endpoints, self.model))

    def load(self, model):
        if model != self.model:
            body = {"model_file": str(model)}
            requests.put(f"{self.server.url}/model", json=body, timeout=120).raise_for_status()
            self.model = model


@pytest.fixture(scope="module")
def bot(tmp_path_factory):
    return trip_bot.write_bot(tmp_path_factory.mktemp("bot"))


@pytest.fixture(scope="module")
def model(bot):
    return trip_bot.train(bot)


@pytest.fixture(scope="module")
def retrained(tmp_path_factory):
    """Tracks one slot more, and starts sessions with the plugin's action."""
    folder = tmp_path_factory.mktemp("retrained")
    return trip_bot.train(trip_bot.write_bot(folder, session_action=True, more_slots=["guests"]))


@pytest.fixture(scope="module")
def deploy(bot, model):
    """Gives a store's deployment, which is started on first use, with the first model loaded."""
    deployments = {}

    def deployment_on(store):
        if store not in deployments:
            try:
                stores = {"tracker_store": stack.enter_context(STORES[store]())}
            except services.MissingService as error:
                required = os.environ.get("RASA_FRAMES_REQUIRE_SERVICES")
                (pytest.fail if required else pytest.skip)(str(error))
            if store == "redis":
                stores["lock_store"] = stores["tracker_store"] | {"db": 1}
            deployments[store] = Deployment(bot, write_endpoints(bot, actions, **stores), model)
            stack.push(deployments[store].running)
        deployments[store].load(model)
        return deployments[store]

    with ExitStack() as stack:
        actions = stack.enter_context(action_server(bot))
        yield deployment_on


@pytest.fixture(scope="module")
def second_server(deploy, bot, model):
    """Shares the Redis deployment's stores. Its locks soon lapse, since a test kills it."""
    endpoints = deploy("redis").endpoints
    with ExitStack() as stack:
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("TICKET_LOCK_LIFETIME", "3")
            server = stack.enter_context(rasa_server(bot, endpoints, model))
        yield server


def two_searches(server):
    chat = Chat(server)
    chat.say("a trip to Rome for 900")
    chat.say("what about Oslo for 1500")
    assert len(chat.frames.goals) == 2 and len(chat.frames.offers) == 6
    return chat


def assert_goes_back(chat):
    assert chat.say("go back to Rome") == "Rome for 900."
    assert chat.frames.event.kind == "switched"
    assert chat.say("I'll take the Garden Oslo") == "Garden Oslo costs 1380."
    assert (chat.slots["city"], chat.slots["budget"]) == ("Oslo", "1500")


def expired(chat):
    """The same conversation, had it taken place a day ago."""
    old = Chat(chat.server)
    events = [e | {"timestamp": e["timestamp"] - 86400} for e in chat.tracker["events"]]
    url = f"{old.server.url}/conversations/{old.sender}/tracker/events"
    requests.put(url, json=events, timeout=120).raise_for_status()
    return old


def carried_over(chat):
    """What the second session's start gave to the slot `frames`."""
    events = chat.tracker["events"]
    _, start = (i for i, event in enumerate(events) if event["event"] == "session_started")
    end = next(i for i in range(start, len(events)) if events[i].get("name") == "action_listen")
    return [event["value"] for event in events[start:end] if event.get("name") == "frames"]


@on_every_store
def test_frames_survive_a_restart(deploy, store):
    deployment = deploy(store)
    chat = two_searches(deployment.server)
    before = chat.frames.store.frames
    deployment.restart()
    chat.server = deployment.server
    assert chat.frames.store.frames == before
    assert_goes_back(chat)


@on_every_store
def test_frames_survive_expiry_with_rasas_session_start(deploy, store):
    chat = two_searches(deploy(store).server)
    later = expired(chat)
    later.say("thanks")
    assert len(carried_over(later)) > 1
    assert later.frames.store.frames == chat.frames.store.frames
    assert_goes_back(later)


@on_every_store
def test_a_rewind_is_stored_too(deploy, store):
    chat = two_searches(deploy(store).server)
    chat.say("/back")
    assert [goal.values["city"] for goal in chat.frames.goals] == ["Rome"]
    assert chat.say("I'll take the second one") == "Garden Rome costs 780."


@on_every_store
def test_inspect_reads_every_session_from_the_store(deploy, store):
    deployment = deploy(store)
    chat = expired(two_searches(deployment.server))
    chat.say("go back to Rome")
    arguments = ["inspect", "--endpoints", str(deployment.endpoints), "--id"]
    shown = CliRunner().invoke(cli, [*arguments, chat.sender])
    assert shown.exit_code == 0, shown.output
    for text in ("what about Oslo for 1500", "New session", "switched", "Station Oslo"):
        assert text in shown.output
    missing = CliRunner().invoke(cli, [*arguments, "nobody"])
    assert missing.exit_code != 0 and "no conversation 'nobody'" in missing.output


def script(number):
    """Each conversation has budgets of its own, so that a stray frame would show."""
    return [
        f"a trip to Rome for {1000 + number}",
        f"what about Oslo for {2000 + number}",
        "compare the first and the second",
        "go back to Rome",
        "I'll take the Garden Oslo",
    ]


def outcome(chat):
    """The frames without their ids, which are random."""
    frames = chat.frames
    numbers = {id: frame.number for id, frame in frames.store.frames.items()}
    listed = [(f.number, numbers.get(f.parent), f.values) for f in frames.store.frames.values()]
    return listed, frames.active.number, chat.slots["city"], chat.slots["budget"]


def test_two_servers_taking_turns_equal_one(deploy, second_server):
    first_server = deploy("redis").server

    def play(number, servers):
        chat, replies = Chat(first_server), []
        for turn, text in enumerate(script(number)):
            chat.server = servers[(number + turn) % len(servers)]
            replies.append(chat.say(text))
        return replies, outcome(chat)

    numbers = range(12)
    with ThreadPoolExecutor(6) as pool:
        shared = list(pool.map(lambda n: play(n, [first_server, second_server]), numbers))
    assert shared == [play(number, [first_server]) for number in numbers]
    for number, (replies, (frames, *_)) in enumerate(shared):
        assert replies[-2:] == [f"Rome for {1000 + number}.", f"Garden Oslo costs {1880 + number}."]
        budgets = [int(values["budget"]) for _, _, values in frames]
        assert budgets == [1000 + number] * 4 + [2000 + number] * 4


def test_a_killed_server_loses_only_its_turn_in_flight(deploy, second_server, bot):
    survivor = deploy("redis").server
    chat, bystander = two_searches(second_server), two_searches(second_server)
    before, flag = chat.tracker, bot / f"{chat.sender}.waiting"
    with ThreadPoolExecutor(1) as pool:
        in_flight = pool.submit(chat.say, "now Paris for 700, no hurry")
        deadline = time.monotonic() + START_SECONDS
        while not flag.exists():
            assert not in_flight.done() and time.monotonic() < deadline
            time.sleep(0.05)
        second_server.process.kill()
        with pytest.raises(requests.ConnectionError):
            in_flight.result()
    flag.unlink()

    chat.server = bystander.server = survivor
    assert chat.tracker == before
    assert_goes_back(bystander)
    assert_goes_back(chat)
    chat.say("a trip to Paris for 700")
    assert [goal.values["city"] for goal in chat.frames.goals] == ["Rome", "Oslo", "Paris"]


@on_every_store
def test_frames_survive_a_retrained_model(deploy, store, retrained):
    deployment = deploy(store)
    chat = two_searches(deployment.server)
    deployment.load(retrained)
    assert_goes_back(chat)
    chat.say("a trip to Paris for 3 people")
    assert chat.frames.active.values == {"city": "Paris", "budget": "1500", "guests": "3 people"}
    assert chat.say("go back to Rome") == "Rome for 900."
    assert chat.slots["guests"] is None


@on_every_store
def test_frames_survive_expiry_as_one_snapshot_with_the_plugins_action(deploy, store, retrained):
    deployment = deploy(store)
    deployment.load(retrained)
    chat = two_searches(deployment.server)
    later = expired(chat)
    later.say("thanks")
    (snapshot,) = carried_over(later)
    assert "frames" in snapshot
    assert later.frames.store.frames == chat.frames.store.frames
    assert later.slots["city"] == "Oslo"
    assert_goes_back(later)
