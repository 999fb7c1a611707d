import shutil

import pytest

from rasa_frames.adoption import models
from rasa_frames.adoption.bot import Bot
from tests.adoption.hotel import Hotel

STORIES = """\
stories:
- story: a gift
  steps:
  - intent: send_gift
    entities: [{person: Ada}]
  - action: gift_form
  - active_loop: gift_form
  - slot_was_set: [{requested_slot: gift}]
  - checkpoint: asked
- story: flowers
  steps:
  - checkpoint: asked
  - intent: inform
    user: flowers
  - action: gift_form
  - active_loop: null
  - action: action_send_gift
- story: a recap
  steps:
  - checkpoint: asked
  - intent: inform
    user: give me a recap
  - action: gift_form
"""


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    hotel = Hotel(tmp_path_factory.mktemp("hotel"))
    hotel.write("tests/test_stories.yml", STORIES)
    (hotel.folder / "models").mkdir()
    model = models.train(Bot(hotel.folder), tmp_path_factory.mktemp("model"))
    shutil.move(model, hotel.folder / "models/old.tar.gz")
    return hotel


@pytest.fixture
def hotel(trained, tmp_path):
    shutil.copytree(trained.folder, tmp_path, dirs_exist_ok=True)
    return Hotel(tmp_path)


def own_files(hotel):
    return {name: held for name, held in hotel.snapshot().items() if not name.startswith(".rasa")}


@pytest.mark.parametrize("is_fitted", [False, True])
def test_lists_the_turns_that_changed_and_no_others(hotel, is_fitted):
    if is_fitted:
        hotel.init()
    files = own_files(hotel)
    result = hotel.run("replay")
    assert result.exit_code == 1, result.output
    story = result.stdout.split("data/nlu.yml")[0].splitlines()
    assert story[:2] == ["tests/test_stories.yml: a gift > a recap", "  > give me a recap"]
    assert story[2].startswith("  intent: ") and story[2].endswith(" -> list_frames")
    assert story[3] == '  slots: gift="give me a recap" -> none'
    assert "Turns of stories: 1 of 4 changed." in result.stdout
    assert " of 12 changed." in result.stdout
    assert own_files(hotel) == files


@pytest.mark.parametrize(
    ("option", "name", "message"),
    [
        ("--before", "cut.tar.gz", "cut.tar.gz is truncated"),
        ("--after", "config.yml", "config.yml is truncated, or not a model"),
        ("--after", "models/old.tar.gz", "old.tar.gz has no frames"),
        ("--stories", "absent", "There is no"),
        ("--stories", "bad.yml", "bad.yml: Rasa 3 rejects these stories"),
    ],
)
def test_bad_input_is_named(hotel, option, name, message):
    model = (hotel.folder / "models/old.tar.gz").read_bytes()
    (hotel.folder / "cut.tar.gz").write_bytes(model[: len(model) // 2])
    hotel.write("bad.yml", "stories:\n- story: a\n  steps: 3\n")
    result = hotel.run("replay", option, str(hotel.folder / name))
    assert result.exit_code == 2 and message in result.output


def test_a_fitted_bot_needs_a_model_from_before(tmp_path):
    hotel = Hotel(tmp_path)
    hotel.init()
    result = hotel.run("replay")
    assert result.exit_code == 2 and "no model from before `init`" in result.output
