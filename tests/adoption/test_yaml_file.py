import pytest

from rasa_frames.adoption.text_file import BotError
from rasa_frames.adoption.yaml_file import YamlFile


def opened(tmp_path, text):
    (tmp_path / "a.yml").write_bytes(text.encode())
    return YamlFile(tmp_path / "a.yml", "a.yml")


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("a:\n- x\n\n# about b\nb: 1\n", "a:\n- x\n- new\n\n# about b\nb: 1\n"),
        ("a:\n    -   x  # why\nb: 1\n", "a:\n    -   x  # why\n    - new\nb: 1\n"),
        ("a:\n- k: 1\n  # j: 2\n# b\n", "a:\n- k: 1\n  # j: 2\n- new\n# b\n"),
        ("a:\n- |\n  text\n  # text\n\nb: 1\n", "a:\n- |\n  text\n  # text\n- new\n\nb: 1\n"),
        ("a:\n- x", "a:\n- x\n- new\n"),
        ("b: |\n  text", "b: |\n  text\na:\n- new\n"),
        ("a: [x]  # why\n", "a: [x, new]  # why\n"),
        ("a: [\n  x,  # why\n]\n", "a: [\n  x, new  # why\n]\n"),
        ("a: 'x'\n", "a: ['x', new]\n"),
        ("a:  # none\nb: 1\n", "a:  # none\n- new\nb: 1\n"),
        ("a: null\n", "a:\n- new\n"),
        ("a: []\nb:\n  - x\n", "a:\n  - new\nb:\n  - x\n"),
        ('{"b": 1}', '{"b": 1, a: [new]}'),
        ('{"a": []}', '{"a": [new]}'),
        ("# empty\n", "# empty\na:\n- new\n"),
        ("---\nb: 1\n...\n", "---\nb: 1\na:\n- new\n...\n"),
        ("b: &v 1\na:\n- *v\n", "b: &v 1\na:\n- *v\n- new\n"),
        ("a: &v\n  - x\nb: *v\n", "a: &v\n  - x\n  - new\nb: *v\n"),
        ("\ufeffa:\r\n- é👍\r\nb: 1\r\n", "\ufeffa:\r\n- é👍\r\n- new\r\nb: 1\r\n"),
        ("a:\r- x\rb: 1\r", "a:\r- x\r- new\rb: 1\r"),
        ("b: ${NOT_SET_ANYWHERE}\n", "b: ${NOT_SET_ANYWHERE}\na:\n- new\n"),
    ],
)
def test_adding_an_item_touches_nothing_else(tmp_path, before, after):
    file = opened(tmp_path, before)
    file.add(["a"], ["new"])
    assert file.content.decode() == after


def test_new_blocks_are_indented_as_the_file_is(tmp_path):
    file = opened(tmp_path, "a:\n    b:\n      - x\n")
    file.add(["a", "c"], {"d": [{"e": 1}]})
    assert file.text == "a:\n    b:\n      - x\n    c:\n        d:\n          - e: 1\n"


def test_an_edit_that_would_change_the_meaning_is_refused(tmp_path):
    text = "base: &base\n  not_intent: [x]\na:\n  <<: *base\n"
    file = opened(tmp_path, text)
    with pytest.raises(BotError, match=r"a.yml:3: cannot add `new` to `a.not_intent`"):
        file.add(["a", "not_intent"], ["new"])
    assert file.text == text
