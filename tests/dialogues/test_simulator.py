import hashlib
import os
import subprocess
import sys

from rasa_frames.dialogues.simulator import simulate


def digest(seed):
    lessons = simulate(40, seed)
    turns = [(one.example.turn.text, one.example.turn.acts, one.example.answer) for one in lessons]
    return hashlib.sha256(repr(turns).encode()).hexdigest()


def test_a_seed_gives_the_same_turns_in_any_process():
    code = "from tests.dialogues.test_simulator import digest; print(digest(3))"
    environment = {**os.environ, "PYTHONHASHSEED": "7"}
    other = subprocess.run(
        [sys.executable, "-c", code], env=environment, capture_output=True, text=True
    )
    assert other.stdout.strip() == digest(3) != digest(4)


def test_labels_fit_their_turns_and_cover_every_outcome():
    outcomes = set()
    for lesson in simulate(100, 0):
        turn, answer = lesson.example.turn, lesson.example.answer
        new = len(turn.frames)
        assert len(answer.triples) == len(answer.sets) == len(list(turn.triples()))
        assert all(0 <= frame <= new for frame in (answer.active, *answer.triples))
        outcome = {new: "created", turn.active: "referenced" if answer.about else "same"}
        outcomes.add("ambiguous" if answer.doubt else outcome.get(answer.active, "switched"))
    assert len(outcomes) == 5
