from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rasa_frames.safe_yaml import Document, YamlError, read_yaml

BOMB = "a0: &a0 [x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 10)}]\n" for n in range(1, 10)
)
TOWER = "a0: &a0 [x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}]\n" for n in range(1, 99))


def read(tmp_path, content, **options):
    path = tmp_path / "bot.yml"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_yaml(path, **options)


@pytest.mark.parametrize("directive", ["", "%YAML 1.1\n---\n"])
def test_times_codes_and_variables_stay_as_typed(tmp_path, directive):
    found = read(tmp_path, directive + "- 14:00\n- 09:00\n- 007\n- ${HOME}\n- 7\n- 2031-05-04")
    assert found == ["14:00", "09:00", "007", "${HOME}", 7, date(2031, 5, 4)]


def test_aliases_and_merges_work(tmp_path):
    found = read(tmp_path, "a: &a {x: 1, y: no}\nb: {<<: *a, x: 2.5, 3: null}")
    assert found["b"] == {"x": 2.5, "y": "no", "3": None}


def test_as_text_types_nothing(tmp_path):
    assert read(tmp_path, "1: [true, 2027-02-30]", as_text=True) == {"1": ["true", "2027-02-30"]}


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (BOMB, ":7: .*aliases stand for more than"),
        (TOWER, ":50: .*nested more than 50"),
        ("a: " + "[" * 1000 + "]" * 1000, ":1: .*nested more than 50"),
        ("a: &a [*a]", ":1: .*inside its own anchor"),
        ("a: 1\nb: 2027-02-30", ":2: `2027-02-30` is not a valid date"),
        ("a:\n  2027-02-03: 1", ":2: the key `2027-02-03` is a date"),
        ("a: 1\na: 2", ":2: .*`a` is there twice"),
        ("[a]: 1", ":1: a key must be text"),
        ("a: !!python/name:os.system x", ":1: the tag"),
        ("a: !!bool maybe", ":1: `maybe` is not a valid bool"),
        ("pipeline: [", ":1: not valid YAML"),
        ("%YAML 1.3\n---\na: 1", ": not valid YAML"),
        ("a: \x1b", ": it holds the control character 0x1b"),
        ("a: é".encode("cp1252") + b"\n", ": save the file as UTF-8"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_fault_names_the_file_and_the_cause(tmp_path, content, message):
    with pytest.raises(YamlError, match="bot.yml" + message):
        read(tmp_path, content)


PIECES = [*"[]{}:,-?'\"\n #|>_.", ": ", "&a ", "*a", "<<", "!!int ", "!!float ", "0x", "1", "\\U"]


@settings(derandomize=True, max_examples=500, deadline=None, database=None)
@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_any_text_gives_data_or_a_yaml_error(text):
    try:
        document = Document(text, "bot.yml")
        document.data(document.root)
    except YamlError as error:
        assert str(error).startswith("bot.yml")
