"""Tells a number that points at a frame from one that gives a value."""

from rasa_frames.language.lexicon import Lexicon
from rasa_frames.language.matching import profile
from rasa_frames.tracking.decision import Decision
from rasa_frames.tracking.reading import Reading
from rasa_frames.tracking.turn import MENTION, Argument, Turn


def is_pointer(argument: Argument, turn: Turn, decision: Decision, lexicon: Lexicon) -> bool:
    """For an argument of an untracked slot, in a turn that points at frames."""
    if argument.slot == MENTION or not profile(argument.value, lexicon).numbers:
        return False
    reading = Reading(turn, lexicon)
    number = next(n for n, (_, other) in enumerate(turn.triples()) if other is argument)
    clue = next((clue for clue in reading.clues if clue.triple == number), None)
    # Without a clue, it was read as a position or as the "one" of "that one".
    return clue is None or any(i in clue.scores for i in (decision.frame, *decision.about))
