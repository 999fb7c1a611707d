import pytest

from rasa_frames.language.lexicon import CueFileError, Lexicon, english, read_cue_file
from rasa_frames.language.token import Moment
from rasa_frames.language.tokens import tokenize
from rasa_frames.reading.arguments import MATCH
from rasa_frames.reading.similarity import similarity
from rasa_frames.reading.values import read_value
from tests.reading.shelf import Shelf


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("thirteen", [13]),
        ("twenty-one or twenty two", [21, 22]),
        ("two thousand five hundred and ten", [2510]),
        ("the nine hundred one", [900, 1]),
        ("$1,500.50 or 1.3k", [1500.5, 1300]),
        ("one two", [1, 2]),
        ("1,2,4", [1, 2, 4]),
        ("the 2nd, 64gb", [64]),
        ("9" * 500, []),
    ],
)
def test_numbers(text, numbers):
    assert [token.numbers[0] for token in tokenize(text, english()) if token.numbers] == numbers


@pytest.mark.parametrize(
    ("text", "moment"),
    [
        ("2pm", Moment((840,))),
        ("9 o'clock", Moment((540, 1260))),
        ("09:00", Moment((540,))),
        ("half past 4 in the afternoon", Moment((990,))),
        ("quarter to six", Moment((345, 1065))),
        ("the 5th of May", Moment(month=5, day=5)),
        ("2027-03-03T14:00:00+01:00", Moment((840,), None, 2027, 3, 3, (2,))),
    ],
)
def test_moments(text, moment):
    assert [token.moment for token in tokenize(text, english()) if token.moment] == [moment]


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
        ("500 euros", "£500", False),
        (4, 5, False),
        (True, 1, False),
    ],
)
def test_similarity(said, held, alike):
    values = (read_value("slot", value, english()) for value in (said, held))
    assert (similarity(*values, english()) > MATCH) == alike


@pytest.mark.parametrize(
    ("base", "form"),
    [
        ("heavy", "heaviest"),
        ("big", "bigger"),
        ("large", "largest"),
        ("far", "furthest"),
        ("good", "best"),
        ("teuer", "teuerste"),
    ],
)
def test_a_bots_scale_words_are_inflected(base, form):
    shelf = Shelf(
        [{"name": "Alder", "x": 1}, {"name": "Birch", "x": 2}], scales={"x": {"high": [base]}}
    )
    assert shelf.meant(f"the {form} one") == ["Birch"]


def test_a_cue_file_extends_english(tmp_path):
    path = tmp_path / "cues.yml"
    path.write_bytes(b"\xef\xbb\xbfcues:\r\n  deny: [nada, no]\r\n")
    tokens = tokenize("nada, not", Lexicon(read_cue_file(path)))
    assert [token.word for token in tokens if token.has("deny")] == ["nada", "not"]


def test_a_mistake_in_a_cue_file_is_named(tmp_path):
    path = tmp_path / "cues.yml"
    path.write_text("cues: {denny: [nix]}")
    with pytest.raises(CueFileError, match="at cues: .*'denny'"):
        read_cue_file(path)


@pytest.mark.parametrize("replaces", ["true", "false"])
def test_a_cue_file_of_format_1_keeps_its_words(tmp_path, replaces):
    path = tmp_path / "cues.yml"
    path.write_text(
        f"""
        replace: {replaces}
        cues: {{other: [den andra], both: [båda], that_one: [den där], and: [eller, och],
          before_that: [innan dess], deny: [inte], back: [tillbaka]}}
        positions: {{"1": [första], "-1": [sista]}}
        numbers: {{tvåhundratio: 210}}
        number_joiners: [och]
        scales: [{{fields: [price], low: [billig]}}]
        fields: [[price, pris]]
        amounts: {{high: [högst]}}
        irregular: {{billig: [billigare, billigaste]}}
        """
    )
    shelf = Shelf(cue_file=read_cue_file(path))
    assert shelf.meant("sista") == ["Elmfield"]
    assert shelf.meant("billigaste") == ["Birch"]
    assert shelf.meant("högst pris") == shelf.meant("tvåhundratio") == ["Cedar"]
    assert shelf.meant("första eller sista", "request_compare") == ["Alder", "Elmfield"]
