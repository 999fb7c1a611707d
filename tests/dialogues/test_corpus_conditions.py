import pytest

from rasa_frames.dialogues.corpus import read_dialogue
from tests.evaluation.invented_corpus import Script, act, paint_order, paint_orders

EXAMPLES = read_dialogue(paint_order()).examples(bot_conditions=True)


def test_a_turn_has_one_intent_and_never_switch_frame():
    assert [[act.name for act in example.turn.acts] for example in EXAMPLES] == [
        [name]
        for name in ("inform", "request_compare", "negate", "request", "inform", "inform", "inform")
    ]


def test_anaphors_are_dropped_with_their_labels():
    assert [argument.slot for _, argument in EXAMPLES[3].turn.triples()] == ["finish"]
    assert (EXAMPLES[3].answer.triples, EXAMPLES[3].answer.acts) == ((2,), ({2},))


def test_only_an_inform_fills_slots():
    assert [argument.fills for _, argument in EXAMPLES[5].turn.triples()] == [True]
    assert [argument.fills for _, argument in EXAMPLES[2].turn.triples()] == [False]


def test_a_reference_that_loses_its_anaphor_becomes_a_bare_one():
    script = Script()
    script.user("Not this", act("negate", {1: {"ref_anaphora": "this"}}))
    (example,) = read_dialogue(script.record).examples(bot_conditions=True)
    assert (example.answer.triples, example.answer.acts) == ((), ({0},))


def test_noise_is_seeded_and_spoils_a_tenth_of_intents_and_entities():
    dialogues = [read_dialogue(record) for record in paint_orders([1], 200)]

    def examples(noise):
        return [e for one in dialogues for e in one.examples(bot_conditions=True, noise=noise)]

    clean, noisy = examples(None), examples(0)
    assert noisy == examples(0) != examples(1)
    wrong = sum(a.turn.intent != b.turn.intent for a, b in zip(clean, noisy, strict=True))
    assert wrong / len(clean) == pytest.approx(0.1, abs=0.025)
    kept, given = (sum(len(list(e.turn.triples())) for e in each) for each in (noisy, clean))
    assert kept / given == pytest.approx(0.9, abs=0.025)
    assert all(len(e.answer.triples) == len(list(e.turn.triples())) for e in noisy)
