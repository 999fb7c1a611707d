"""Reading from real tracker stores is tested in tests/stores/."""

import json
import socket

import pytest
from click.testing import CliRunner
from rasa.shared.core.events import BotUttered, Restarted

from rasa_frames.cli.main import cli
from tests.inspection.talk import Talk, two_trips


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def inspect(*arguments):
    return CliRunner().invoke(cli, ["inspect", *map(str, arguments)], env={"COLUMNS": "200"})


def saved(folder, content, encoding="utf-8"):
    path = folder / "tracker.json"
    path.write_text(json.dumps(content), encoding=encoding)
    return path


def test_prints_the_turns_and_the_tree_of_frames(tmp_path):
    talk = two_trips()
    told = {"confidence": 0.9, "reference": "goals, where Rome", "unexplained": ["sunny"]}
    reply = BotUttered("Which?", {"buttons": [{"title": "Plaza", "payload": "/select"}]})
    talk.say("back to sunny Rome", "go_back", city="Rome", told=told, reply=reply)
    talk.say(talk.frames.payload(talk.frames.offers[1]))
    result = inspect(saved(tmp_path, talk.state))
    assert result.exit_code == 0
    turns, frames = result.output.split("└── Frames\n")
    assert "bot: Plaza or Garden?" in turns
    assert "switched #1 Rome (confidence 90%)" in turns and "buttons: [Plaza]" in turns
    assert "followed: goals, where Rome" in turns and "not understood: sunny" in turns
    assert "switched #3 Garden (button or payload)" in turns
    assert [line.rstrip() for line in frames.splitlines()] == [
        "    ├── #1 city: Rome",
        "    │   ├── #2 hotel: Plaza, price: 850",
        "    │   └── #3 hotel: Garden, price: 700 active",
        "    └── #4 city: Oslo (from #1)",
    ]


def test_erased_frames_are_listed_where_they_were_erased(tmp_path):
    talk = two_trips()
    talk.add(Restarted())
    after = inspect(saved(tmp_path, talk.state)).output.split("Restart: frames erased")[1]
    erased, left = after.split("Frames")
    assert "hotel: Plaza" in erased and not left.strip()


def test_text_is_never_markup_or_control_codes(tmp_path):
    text = "[red]Rome[/bold] :smile: \x1b[2J\x9b\x07\r\u202e Köln"
    talk = Talk(sender=text)
    talk.say(text, "search", city=text, offers=[{text: 1}], reply=text + "\ud800")
    output = inspect(saved(tmp_path, talk.state)).output
    assert output.count(r"[red]Rome[/bold] :smile: \x1b[2J\x9b\x07\r\u202e Köln") == 6
    assert output.replace("\n", "").isprintable()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_takes_a_bare_list_of_events_as_any_system_saves_it(tmp_path, encoding):
    result = inspect(saved(tmp_path, two_trips().state["events"], encoding))
    assert "created #4 Oslo" in result.output


def test_html_writes_a_page(tmp_path):
    tracker = saved(tmp_path, two_trips().state)
    assert inspect(tracker, "--html", "page.html").exit_code == 0
    assert "what about Oslo" in (tmp_path / "page.html").read_text()
    assert "Cannot write" in inspect(tracker, "--html", "absent/page.html").output
    assert "would overwrite" in inspect(tracker, "--html", "tracker.json").output


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "as JSON: Expecting value: line 1"),
        (b'{"events": [\n{"event"', "line 2"),
        (b"\x80abc", "can't decode"),
        pytest.param(b"[" * 100_000, "recursion", id="deep"),
        (b'[{"event": "bot", "data": 3}]', "`data` must be of type dict"),
        (b"3", "has no `events`"),
        (b'{"slots": {}}', "has no `events`"),
        (b'{"events": "none"}', "`events` must be of type list"),
        (b'[{"event": "restart"}, 7]', "event 2 of 'tracker': expected an object"),
        (b'[{"event": "slot"}]', "`name` must be of type str"),
        (b'[{"event": "user", "text": 5}]', "`text` must be of type str"),
        (b'[{"event": "user", "parse_data": {"frame_tracking": {"confidence": "x"}}}]', "number"),
    ],
)
def test_a_bad_file_is_refused_with_the_cause(tmp_path, content, cause):
    (tmp_path / "tracker.json").write_bytes(content)
    result = inspect("tracker.json")
    assert result.exit_code == 2 and cause in result.output and "tracker.json" in result.output


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "Give either"),
        (["tracker.json", "--id", "ann"], "Give either"),
        (["absent.json"], "No such file"),
        (["--id", "ann"], "There is no endpoints.yml"),
    ],
)
def test_a_missing_source_is_named(arguments, cause):
    result = inspect(*arguments)
    assert result.exit_code == 2 and cause in result.output


@pytest.mark.parametrize(
    ("endpoints", "cause"),
    [
        ("# nothing", "names no `tracker_store`"),
        ("tracker_store: [", "endpoints.yml:1: not valid YAML"),
        ("tracker_store: {type: 2027-02-30}", "Cannot read `tracker_store`"),
        ("tracker_store: " + "[" * 99 + "]" * 99, "endpoints.yml:1: not valid YAML"),
        ("tracker_store: redis", "Cannot read `tracker_store`"),
        ("tracker_store: {type: sql, db: absent.db}", "absent.db, named in endpoints.yml"),
        ("tracker_store: {type: absent.Store}", "cannot be imported"),
        ("tracker_store: {type: redis, url: 127.0.0.1, port: PORT}", "Connection refused"),
        (
            "tracker_store: {type: sql, dialect: postgresql, url: 127.0.0.1, port: PORT, "
            "db: rasa, login_db: postgres}",
            "Connection refused",
        ),
    ],
)
@pytest.mark.filterwarnings("ignore:Tracker store with type")
def test_an_unusable_store_is_refused_with_the_cause(tmp_path, endpoints, cause):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        port = deaf.getsockname()[1]
        (tmp_path / "endpoints.yml").write_text(endpoints.replace("PORT", str(port)))
        result = inspect("--id", "ann")
    assert result.exit_code == 2 and cause in result.output
    assert [path.name for path in tmp_path.iterdir()] == ["endpoints.yml"]


def test_export_never_replaces_a_corrected_file(tmp_path):
    tracker, file = saved(tmp_path, two_trips().state), tmp_path / "talk.yml"
    assert inspect(tracker, "--export", file).exit_code == 0
    assert inspect(tracker, "--export", file).exit_code == 0
    file.write_text(corrected := file.read_text().replace("event: created", "event: same"))
    result = inspect(tracker, "--export", file)
    assert (result.exit_code, file.read_text()) == (2, corrected)
    assert "talk.yml exists" in result.output
    assert "no message" in inspect(saved(tmp_path, Talk().state), "--export", "new.yml").output
