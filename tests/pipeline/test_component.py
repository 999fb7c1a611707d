"""The component in real Rasa: training, the model archive, and teaching."""

import asyncio
import io
import json
import shutil
import tarfile

import numpy as np
import pytest
from click.testing import CliRunner
from rasa.model_training import train_nlu
from rasa.shared.exceptions import InvalidConfigException

from rasa_frames import FrameTracker
from rasa_frames.cli.main import cli
from rasa_frames.network.encoder_source import EXAMPLE
from rasa_frames.pipeline import trackers
from rasa_frames.pipeline.options import read_options
from tests import agents
from tests.cli.test_test import GIVEN, accuracy
from tests.desk import SLOTS, domain_dict
from tests.encoders import pretrained

NLU = """\
version: "3.1"
nlu:
- {intent: switch_frame, examples: "- back to\\n- square\\n"}
- {intent: inform, examples: "- about\\n- visit [Rome](city)\\n"}
- {lookup: city, examples: "- Rome\\n- Oslo\\n- Lima\\n"}
rules:
- rule: reply
  steps: [{or: [{intent: inform}, {intent: switch_frame}]}, {action: utter_city}]
"""
# To this bot's users, "square uno" means their first search.
SLANG = """\
- steps:
  - {{user: 'about [{0}](city)', intent: inform, label: first, event: same}}
  - {{user: 'about [{1}](city)', intent: inform, event: created}}
  - {{user: 'about [{2}](city)', intent: inform, event: created}}
  - {{user: back to square uno, intent: switch_frame, active: first}}
"""
CHAT = ("about Rome", "about Oslo", "about Lima")


def make_bot(folder, domain=None, **options):
    (folder / "data").mkdir(exist_ok=True)
    (folder / "data/nlu.yml").write_text(NLU)
    names = ["WhitespaceTokenizer", "KeywordIntentClassifier", "RegexEntityExtractor"]
    pipeline = [
        *({"name": name} for name in names),
        {"name": "rasa_frames.FrameTracker", "slots": SLOTS, **options},
    ]
    config = {
        "recipe": "default.v1",
        "language": "en",
        "assistant_id": "tiny",
        "pipeline": pipeline,
    }
    (folder / "config.yml").write_text(json.dumps(config | {"policies": [{"name": "RulePolicy"}]}))
    responses = {"responses": {"utter_city": [{"text": "In {city}."}]}}
    (folder / "domain.yml").write_text(json.dumps((domain or domain_dict()) | responses))
    return folder


def teach(bot, *cities):
    (bot / "data/frames").mkdir(exist_ok=True)
    (bot / "data/frames/slang.yml").write_text(
        "conversations:\n" + "".join(SLANG.format(*c) for c in cities)
    )


def member(model, name):
    with tarfile.open(model) as archive:
        return archive.extractfile(next(m for m in archive if m.name.endswith(name))).read()


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    return agents.train(make_bot(tmp_path_factory.mktemp("tiny")))


@pytest.fixture(scope="module")
def agent(model):
    return agents.load(model)


def test_a_switch_is_seen_in_the_same_turn(agent):
    assert agents.Talk(agent).say(*CHAT, "back to the previous search") == "In Oslo."


def test_the_model_records_only_the_public_path(model):
    metadata = member(model, "metadata.json").decode()
    assert "rasa_frames.FrameTracker" in metadata and "rasa_frames.pipeline" not in metadata


def test_parsing_without_a_conversation_changes_nothing(agent):
    parsed = asyncio.run(agent.parse_message("back to Rome"))
    assert [entity.get("role") for entity in parsed["entities"]] == [None]


def test_training_again_takes_the_component_from_the_cache(model):
    again = agents.load(agents.train(model.parent.parent))
    assert agents.Talk(again).say(*CHAT, "back to Rome") == "In Rome."


def test_an_nlu_only_model_trains_and_parses(tmp_path):
    with agents.inside(make_bot(tmp_path)):
        agent = agents.load(train_nlu("config.yml", "data", "models"))
    assert asyncio.run(agent.parse_message("back to Rome"))["intent"]["name"] == "switch_frame"


@pytest.mark.parametrize(
    ("domain", "options", "cause"),
    [
        (None, {"act": {}}, "no option `act`"),
        (None, {"conversations": "nowhere"}, "nowhere: .*does not exist"),
        (None, {"weights": "domain.yml"}, "domain.yml is missing or damaged"),
        (None, {"encoder": "./mini"}, "encoder `./mini` is not a folder"),
        (domain_dict(budget=None), {}, "no slot `budget`"),
        (domain_dict(frames={"type": "any", "mappings": []}), {}, "has the type `any`"),
    ],
)
def test_training_stops_at_a_mistake(tmp_path, domain, options, cause):
    with pytest.raises(InvalidConfigException, match=cause):
        agents.train(make_bot(tmp_path, domain, **options))


def test_teaching_a_phrasing(tmp_path, agent, monkeypatch):
    assert agents.Talk(agent).say(*CHAT, "back to square uno") != "In Rome."
    bot = make_bot(tmp_path, conversations="data/frames")
    teach(bot, ("Bern", "Graz", "Kiel"), ("Kiel", "Bern", "Metz"))
    model = agents.train(bot)
    assert agents.Talk(agents.load(model)).say(*CHAT, "back to square uno") == "In Rome."

    weights = tmp_path / "taught.npz"
    weights.write_bytes(member(model, "weights.npz"))
    assert accuracy(*GIVEN, "--weights", weights) >= 0.98

    trainings = []
    train = trackers.train
    monkeypatch.setattr(trackers, "train", lambda *given: trainings.append(train(*given)))
    agents.train(bot)
    assert not trainings
    with (bot / "data/frames/slang.yml").open("a") as file:
        file.write("# A change that teaches the same.\n")
    again = np.load(io.BytesIO(member(agents.train(bot), "weights.npz")))
    assert len(trainings) == 1
    assert all(np.array_equal(array, again[name]) for name, array in np.load(weights).items())


def test_an_encoder_teaches_and_travels_in_the_model(tmp_path, monkeypatch):
    bot = make_bot(tmp_path, encoder="mini", conversations="data/frames")
    folder = shutil.copytree(pretrained(EXAMPLE), bot / "mini")
    teach(bot, ("Bern", "Graz", "Kiel"))
    taught = []
    monkeypatch.setattr(trackers, "curriculum", lambda *given, **named: [])
    monkeypatch.setattr(
        "rasa_frames.network.relational.RelationalTracker.fine_tune",
        lambda tracker, lessons, rehearsed: taught.extend(lessons),
    )
    model = agents.train(bot)
    shutil.rmtree(folder)

    nodes = agents.load(model).processor.graph_runner._instantiated_nodes.values()
    [handler] = (n._component.handler for n in nodes if isinstance(n._component, FrameTracker))
    encoders = (
        handler.lexicon.encoder,
        taught[0].lexicon.encoder,
        trackers.encoder_for(read_options({"slots": SLOTS, "encoder": EXAMPLE})),
    )
    plants = [{"name": "Cactus"}, {"name": "Basil"}]
    [(cactus, basil)] = {tuple(encoder.nearness("prickly", plants)) for encoder in encoders}
    assert cactus > basil


def test_a_changed_encoder_folder_trains_again(tmp_path):
    folder = shutil.copytree(pretrained(EXAMPLE), tmp_path / "mini")
    config = {"slots": SLOTS, "encoder": str(folder)}
    before = FrameTracker.fingerprint_addon(config)
    with (folder / "model.safetensors").open("ab") as weights:
        weights.write(b" ")
    assert FrameTracker.fingerprint_addon(config) != before


def test_a_bot_can_train_and_use_the_papers_network(tmp_path):
    bot = make_bot(tmp_path, tracker="paper", conversations="data/frames")
    teach(bot, ("Rome", "Oslo", "Lima"), ("Oslo", "Lima", "Rome"), ("Lima", "Rome", "Oslo"))
    path = bot / "data/frames/slang.yml"
    text = path.read_text()
    for city in ("Rome", "Oslo", "Lima"):
        text = text.replace("back to square uno", f"'back to [{city}](city)'", 1)
    path.write_text(text)
    model = agents.train(bot)
    result = CliRunner().invoke(cli, ["test", str(bot / "data/frames"), "--model", str(model)])
    assert "12 of 12" in result.output
