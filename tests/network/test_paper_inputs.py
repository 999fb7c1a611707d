import numpy as np
import pytest

from rasa_frames.dialogues.corpus import read_dialogue
from rasa_frames.evaluation.published import LESIONS
from rasa_frames.network.paper_inputs import GAMMA, PAD, encode, shuffle_pairs
from rasa_frames.network.paper_text import Dictionaries, trigrams
from tests.evaluation.invented_corpus import paint_order

TURNS = [example.turn for example in read_dialogue(paint_order()).examples()]
KNOWN = Dictionaries.of(TURNS)


def test_trigrams_are_the_papers():
    assert trigrams("hello") == ["#he", "hel", "ell", "llo", "lo#"]


def test_an_absent_slot_looks_like_neither_a_match_nor_a_conflict():
    goal, lumo, verna, new = encode([TURNS[2]], KNOWN)["likeness"][0, 0].tolist()
    assert (goal, lumo, verna, new) == ([0, 0], [1, 1], [0, 1], [0, 0])


def test_recency_decays_from_when_a_frame_was_added_and_became_active():
    added, visited, active, new = encode([TURNS[5]], KNOWN)["recency"][0].T
    assert added == pytest.approx([GAMMA**10, GAMMA**9, GAMMA**9, GAMMA**2, 0])
    assert visited == pytest.approx([GAMMA**10, 0, GAMMA**4, GAMMA**2, 0])
    assert (active.tolist(), new.tolist()) == ([0, 0, 0, 1, 0], [0, 0, 0, 0, 1])


def test_values_and_frames_are_listed_once_a_batch():
    once, twice = encode(TURNS, KNOWN), encode(TURNS * 2, KNOWN)
    for name in ("trigrams", "value_tokens", "frame_pairs"):
        assert np.array_equal(once[name], twice[name])


def test_shuffling_reorders_a_frames_pairs_and_leaves_padding_last():
    batch = encode(TURNS, KNOWN)
    before = batch["frame_pairs"]
    after = shuffle_pairs(batch, np.random.default_rng(0))["frame_pairs"]
    assert not np.array_equal(before, after)
    assert np.array_equal(before == PAD, after == PAD)
    assert list(map(sorted, before.tolist())) == list(map(sorted, after.tolist()))


@pytest.mark.parametrize("lesion", LESIONS)
def test_a_lesion_blanks_only_its_own_input(lesion):
    whole, harmed = encode(TURNS, KNOWN), encode(TURNS, KNOWN, lesion)
    assert {name for name in whole if not np.array_equal(whole[name], harmed[name])} == {
        "full_acts": {"triples"},
        "only_acts": {"acts"},
        "frames": {"frames", "frame_pairs"},
        "text": {"text_tokens"},
        "S_L": {"likeness"},
    }.get(lesion, {"recency"})
