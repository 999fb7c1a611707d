import pytest

from rasa_frames.language.lexicon import CueFileError, Lexicon, english, read_cue_file
from rasa_frames.language.matching import profile, similarity
from rasa_frames.language.tokens import tokenize


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("thirteen", [13]),
        ("twenty-one or twenty two", [21, 22]),
        ("two thousand five hundred and ten", [2510]),
        ("the nine hundred one", [900, 1]),
        ("$1,500.50 or 1.3k", [1500.5, 1300]),
        ("one two", [1, 2]),
        ("the 2nd, 64gb", [2, 64]),
        ("9" * 500, []),
    ],
)
def test_numbers(text, numbers):
    assert [token.numbers[0] for token in tokenize(text, english()) if token.numbers] == numbers


@pytest.mark.parametrize(
    ("text", "positions"),
    [
        ("the 3rd or the last", [3, -1]),
        ("the second to last one", [-2]),
        ("the next to last one", [-2]),
        ("the frist one", [1]),
        ("wait a second, first of all", []),
        ("is it first class, on the second floor", []),
        ("I have a thirst for seconds", []),
    ],
)
def test_positions(text, positions):
    tokens = tokenize(text, english(), names=())
    assert [token.position for token in tokens if token.position is not None] == positions


@pytest.mark.parametrize(
    ("said", "held", "alike"),
    [
        ("$1,500", 1500, True),
        ("Sept 14th", "2031-09-14", True),
        ("14 September", "sept 14", True),
        ("Meridain", "Meridian Palace", True),
        ("NYC", "New York", True),
        ("Malmo", "Malmö", True),
        ("Oct 14", "2031-09-14", False),
        ("Rome", "Nome", False),
        (4, 5, False),
        (True, 1, False),
    ],
)
def test_similarity(said, held, alike):
    lexicon = english()
    assert (similarity(profile(said, lexicon), profile(held, lexicon), lexicon) > 0.6) == alike


@pytest.mark.parametrize(
    ("base", "form"),
    [
        ("heavy", "heaviest"),
        ("big", "bigger"),
        ("large", "largest"),
        ("far", "furthest"),
        ("good", "best"),
    ],
)
def test_scale_words_are_inflected(base, form):
    found = Lexicon(scales={"x": {"high": [base]}}).scale_words.find([form])
    assert any(scale.field == "x" and scale.sign == 1 for *_, scale in found)


def test_a_cue_file_extends_english(tmp_path):
    path = tmp_path / "cues.yml"
    path.write_bytes(b"\xef\xbb\xbfcues:\r\n  deny: [nix, no]\r\n")
    assert ["deny" in t.cues for t in tokenize("nix not", Lexicon(read_cue_file(path)))] == [
        True,
        True,
    ]


def test_a_mistake_in_a_cue_file_is_named(tmp_path):
    path = tmp_path / "cues.yml"
    path.write_text("cues: {denny: [nix]}")
    with pytest.raises(CueFileError, match="at cues: .*'denny'"):
        read_cue_file(path)
