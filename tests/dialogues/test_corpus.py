import json
import zipfile

import pytest

from rasa_frames.dialogues.corpus import read_corpus, read_dialogue, split_for_validation
from rasa_frames.dialogues.corpus_file import SOURCE, CorpusError
from rasa_frames.reading.turn import ANAPHOR, Argument
from rasa_frames.tracking.tracker import Answer
from tests.evaluation.invented_corpus import Script, act, paint_order, paint_orders, write

DIALOGUE = read_dialogue(paint_order())
TURNS = [example.turn for example in DIALOGUE.examples()]


def test_the_first_turn_sees_one_empty_frame():
    assert [frame.values for frame in TURNS[0].frames] == [{}]


def test_answers_follow_the_authors_scorer():
    assert [example.answer for example in DIALOGUE.examples()] == [
        Answer(0, (0, 0), ({0}, {0})),
        Answer(0, (0,), ({1, 2},)),
        Answer(0, (1,), (set(),)),
        Answer(2, (2, 2), (set(), {2})),
        Answer(3, (3,), ({3},)),
        Answer(0, (0,), (set(),)),
        Answer(0, (), ()),
    ]


def test_arguments_know_their_place_in_the_text():
    assert TURNS[0].acts[1].arguments == (
        Argument("colour", "crimson", (33, 40), fills=True),
        Argument("litres", "5", (21, 22), fills=True),
    )
    assert [act.arguments for act in TURNS[3].acts] == [
        (Argument(ANAPHOR, "that one", (16, 24)),),
        (Argument("finish"),),
    ]


def test_an_offer_keeps_what_it_inherited_apart_from_its_own_fields():
    lumo, verna = TURNS[2].frames[1:]
    assert (verna.source, verna.parent) == ("bot", "1")
    assert verna.batch and verna.batch == lumo.batch
    assert verna.constraints == {"colour": "crimson"}
    assert verna.fields == {"litres": "6", "brand": "Verna", "cost": "45", "drying": "2h"}


def test_frames_hold_the_latest_value_that_is_not_negated_and_no_bookkeeping():
    script = Script()
    script.set(1, colour="teal", NO_RESULT=True)
    script.set(1, colour="pink")
    script.set(1, negated=True, colour="black", finish="matt")
    script.user("Pink", act("inform", colour="pink"))
    assert read_dialogue(script.record).exchanges[0].active.values == {"colour": "pink"}


def test_turns_carry_the_context_of_earlier_turns():
    assert [turn.clock for turn in TURNS] == [1, 3, 5, 7, 9, 11, 13]
    assert [turn.shown_age for turn in TURNS] == [0, 0, 1, 2, 3, 4, 5]
    assert (TURNS[0].shown, TURNS[4].shown, TURNS[4].shown_at) == ((), (1, 2), 2)
    assert [turn.discussed for turn in TURNS[1:5]] == [(), (1, 2), (1,), ()]
    assert [index for index, turn in enumerate(TURNS) if turn.answering] == [2, 6]
    assert [turn.frames[1].rejected for turn in TURNS[2:5]] == [False, True, True]
    assert [(f.made, f.visited) for f in TURNS[6].frames] == [(1, 11), (2, 0), (2, 7), (9, 9)]


def test_replies_hold_what_the_wizard_offered_and_added():
    first, second = (exchange.reply for exchange in DIALOGUE.exchanges[:2])
    assert [offer.fields["brand"] for offer in first.offers] == ["Lumo", "Verna"]
    assert (second.offers, second.updates) == ((), {2: {"drying": "2h"}})


def test_validation_takes_a_fifth_of_the_dialogues():
    dialogues = [read_dialogue(record) for record in paint_orders([1, 2], 5)]
    training, validation = split_for_validation(dialogues)
    assert len(validation) == 2
    assert sorted(one.id for one in training + validation) == [one.id for one in dialogues]


def zipped(path, name):
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr(name, json.dumps([paint_order(fold=7)]))
    return path


def test_the_zip_reads_as_its_json_does(tmp_path):
    plain = read_corpus(write(tmp_path / "frames.json", [paint_order(fold=7)]))
    assert plain[0].fold == 7
    assert read_corpus(zipped(tmp_path / "frames.zip", "data/frames.json")) == plain


def halved(path):
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    return path


def dangling(path):
    script = Script()
    script.user("That", act("switch_frame", {9: {}}))
    return write(path, [script.record])


@pytest.mark.parametrize(
    ("name", "make", "cause"),
    [
        ("a.json", lambda path: path, "no such file"),
        ("a.json", lambda path: path.parent, "is a directory"),
        ("a.json", lambda path: halved(write(path, [paint_order()])), "truncated"),
        ("a.zip", lambda path: halved(zipped(path, "frames.json")), "truncated"),
        ("a.zip", lambda path: zipped(path, "other.json"), "holds no frames.json"),
        ("a.json", lambda path: write(path, {"a": 1}), "not a list of dialogues"),
        ("a.json", lambda path: write(path, [paint_order(), 3]), "dialogue 2 is not in its format"),
        ("a.json", lambda path: write(path, [paint_order() | {"user_id": "X"}]), "in no fold"),
        ("a.json", dangling, "a frame that does not exist"),
    ],
)
def test_a_bad_file_gets_one_line_with_the_source(tmp_path, name, make, cause):
    with pytest.raises(CorpusError, match=cause) as raised:
        read_corpus(make(tmp_path / name))
    assert SOURCE in str(raised.value) and "\n" not in str(raised.value)
