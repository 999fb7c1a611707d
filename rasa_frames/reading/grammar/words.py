"""Reads a word that is in no term, by the first rule that takes it."""

from rasa_frames.language.token import Token
from rasa_frames.reading.grammar.conjunctions import read_conjunction, read_preference
from rasa_frames.reading.grammar.determiners import read_determiner
from rasa_frames.reading.grammar.links import imply_link, read_link
from rasa_frames.reading.grammar.nouns import read_noun
from rasa_frames.reading.grammar.pauses import read_pause
from rasa_frames.reading.grammar.phrase import Phrase
from rasa_frames.reading.grammar.pointers import read_count, read_pointer
from rasa_frames.reading.grammar.relations import read_relation
from rasa_frames.reading.grammar.stances import read_acceptance, read_refusal
from rasa_frames.reading.grammar.state import State
from rasa_frames.reading.grammar.unknown import is_unknown, read_unknown
from rasa_frames.reading.sentence import NOUNS, Sentence

_MARKS = ("-", "'", '"', "“", "”")


def read_word(state: State, at: int) -> None:
    sentence = state.sentence
    token = sentence[at]
    if state.open:
        imply_link(state.open, token, sentence)
    for rule in _RULES:
        if rule(state, at, token):
            return
    if is_unknown(sentence, at):
        read_unknown(state, at, at + 1)
    elif phrase := state.open:
        is_describing = phrase.link or phrase.negating
        if token.has("ever"):
            phrase.ever = True
        elif not (is_describing or _is_transparent(sentence, at, phrase)):
            state.close()


def _read_indefinite(state: State, at: int, token: Token) -> bool:
    """As in "a cheaper one"."""
    if state.open or not token.has("a"):
        return False
    state.begin(at).indefinite = True
    return True


def _read_statement(state: State, at: int, token: Token) -> bool:
    """A subject, a verb or a question word ends a phrase that has said enough."""
    if not token.has("subject", "is", "ask"):
        return False
    if phrase := state.open:
        is_ended = phrase.has_terms and (token.has("subject", "ask") or phrase.is_matched)
        if not is_ended or _is_transparent(state.sentence, at, phrase):
            return False
    state.close()
    state.joined = state.joined and token.has("is") and state.turn.has("request_compare")
    return True


def _is_transparent(sentence: Sentence, at: int, phrase: Phrase) -> bool:
    """Whether the phrase goes on past a word, as past "you showed" or a field's name."""
    token, after = sentence[at], sentence[at + 1]
    if token.has("shown", "most", "least", "a", "around") or token.word in _MARKS:
        return True
    if after.has("shown") or (token.common and sentence[at + 2].has("shown")):
        return True
    if phrase.noun or phrase.is_pronoun:
        return False
    is_field = bool(sentence.fields(at) or token.unit or token.currency)
    is_early = not (phrase.has_terms or phrase.unknown or token.has("is"))
    return is_field or is_early or after.has(*NOUNS)


_RULES = (
    read_pause,
    read_count,
    read_relation,
    read_preference,
    read_conjunction,
    read_refusal,
    read_pointer,
    read_determiner,
    read_noun,
    _read_indefinite,
    read_link,
    read_acceptance,
    _read_statement,
)
