"""Punctuation, and words that end a clause as it does: "because", "sorry", "never mind"."""

from rasa_frames.language.token import Token
from rasa_frames.reading.grammar.phrase import Phrase
from rasa_frames.reading.grammar.state import State
from rasa_frames.reading.terms import Filter, Position

_COMMAS = (",", "、")
_LIST_REACH = 12
"""How many tokens after a comma the "and" of a list may come."""


def read_pause(state: State, at: int, token: Token) -> bool:
    if token.word == "," and _starts_relative_clause(state, at + 1):
        return True
    phrase = state.open
    is_dash = token.word == "-" and not token.glued
    is_unfinished = phrase is not None and (phrase.link is not None or phrase.is_blank)
    if token.has("pause") or is_dash:
        pause(state, at)
    elif token.has("because") and not (phrase and _has_empty_link(phrase)):
        joined = state.joined
        pause(state, at)
        state.joined = joined
    elif token.has("correction") and not is_unfinished:
        pause(state, at)
        state.stance, state.corrects = "wanted", True
        state.joined = state.excepting = False
    elif token.has("aside"):
        state.close()
        state.stance, state.denied_at = "retracted", at
    else:
        return False
    return True


def pause(state: State, at: int) -> None:
    """Ends the clause, unless the pause is a comma in a list."""
    before = state.open
    state.close()
    is_list = before is not None and _is_between_items(state, at, before) and _may_list(state, at)
    state.joined = is_list or (state.joined and before is None)
    if not is_list:
        state.begin_clause()
        state.excepting = False
    state.negating, state.outer = False, None


def _has_empty_link(phrase: Phrase) -> bool:
    """As "the one with" has."""
    return phrase.link is not None and not (phrase.is_matched or phrase.linked or phrase.pointer)


def _starts_relative_clause(state: State, at: int) -> bool:
    """German and Russian put a comma before "that has a pool"."""
    phrase, sentence = state.open, state.sentence
    if not sentence.vocabulary.comma_relatives or not phrase or phrase.identifies:
        return False
    is_article = sentence[at].has("the") and not sentence[sentence.clause(at)[-1]].has("verb")
    return sentence[at].has("with") and not is_article


def _is_between_items(state: State, at: int, before: Phrase) -> bool:
    """Whether it is a comma between two places or two names, as in "1, 3 and 4"."""
    if state.sentence[at].word not in _COMMAS:
        return False
    after = state.term_after(at)
    if isinstance(after, Position):
        return before.position is not None
    return isinstance(after, Filter) and after.identifies and before.identifies


def _may_list(state: State, at: int) -> bool:
    """In a pick of one, "the first, the second" is a correction instead."""
    takes_several = state.turn.has("select_frames") or not state.turn.has("switch_frame")
    if state.excepting or (takes_several and state.stance == "wanted"):
        return True
    return any(token.has("and", "or") for token in state.sentence.tokens[at + 1 : at + _LIST_REACH])
