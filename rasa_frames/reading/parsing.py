"""Groups terms and cue words into references, from left to right."""

from collections.abc import Sequence

from rasa_frames.reading.grammar.attachment import read_term
from rasa_frames.reading.grammar.corrections import (
    with_contrast,
    with_options,
    with_ranges,
    with_removals,
    with_retractions,
    with_shared_scopes,
    with_sides,
)
from rasa_frames.reading.grammar.finishing import finished
from rasa_frames.reading.grammar.pauses import pause
from rasa_frames.reading.grammar.state import State
from rasa_frames.reading.grammar.words import read_word
from rasa_frames.reading.references import Reference
from rasa_frames.reading.sentence import Sentence
from rasa_frames.reading.terms import Term


def parse(sentence: Sentence, terms: Sequence[Term]) -> tuple[Reference, ...]:
    """The references in a sentence: two for "not the blue one, the cheapest"."""
    state = State(sentence, terms)
    at = 0
    while at < len(sentence.tokens):
        if term := state.starting.get(at):
            read_term(state, term)
            at = term.end
        else:
            read_word(state, at)
            at += 1
    pause(state, at)
    # A value that NLU found outside the text covers no token.
    for term in terms:
        if term.end == term.start:
            read_term(state, term)
    references = (finished(phrase, sentence) for phrase in state.phrases if phrase.outer is None)
    found = with_removals(list(filter(_refers, references)), sentence)
    found = with_options(with_ranges(found, sentence), sentence)
    found = with_shared_scopes(with_sides(with_contrast(found, sentence), sentence))
    return with_retractions(found, sentence)


def _refers(reference: Reference) -> bool:
    is_the_search = reference.noun == "goal" and reference.determined
    return reference.describes or reference.pointer is not None or is_the_search
