"""Finds the word for one of the bot's tasks: "the flight search"."""

from rasa_frames.reading.sentence import Sentence
from rasa_frames.reading.spelling import slips_of
from rasa_frames.reading.terms import Filter


def find_task(sentence: Sentence, at: int) -> Filter | None:
    """A word that every task has tells none apart."""
    token, task_words = sentence[at], sentence.lexicon.task_words
    if len(task_words) < 2:
        return None
    # The pack may know "top up" as one phrase.
    stems = set(map(sentence.vocabulary.stem, token.word.split())) or {token.key}
    meant = {token.key, *slips_of(sentence, at, sorted(set().union(*task_words.values())))}
    tasks = {task for task, words in task_words.items() if meant & words or stems <= words}
    if len(tasks) in (0, len(task_words)):
        return None
    scores = {i: 1.0 for i, frame in enumerate(sentence.turn.frames) if frame.task in tasks}
    return Filter(at, at + 1, "task", token.word, scores=scores, own=frozenset(scores))
