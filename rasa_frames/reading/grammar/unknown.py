"""Words that are in no term and are no cue: they describe an offer, or are just chatter."""

from rasa_frames.reading.grammar.phrase import Phrase
from rasa_frames.reading.grammar.state import State
from rasa_frames.reading.sentence import NOUNS, Sentence

_RARE = 3.5
"""A word less frequent than this may be a name."""


def is_unknown(sentence: Sentence, at: int) -> bool:
    """Whether a token that is in no term describes something."""
    token = sentence[at]
    is_measure = token.currency or token.unit or token.multiplier
    if is_measure or token.list_name or sentence.fields(at):
        return False
    is_word = len(token.word) > 1 or not token.word.isascii()
    return token.is_content and is_word and token.ordinal is None


def read_unknown(state: State, start: int, end: int, names: bool = False) -> None:
    """`names` says that the words name something, as an id that no frame has does."""
    phrase, sentence = state.open, state.sentence
    if phrase and phrase.link and _needs_no_description(phrase, sentence):
        return
    is_described = phrase is not None and _awaits_description(phrase, sentence, start)
    if phrase and not is_described and _is_complete(phrase, sentence, end):
        state.close()
        phrase = None
    if phrase is None:
        if not (names or _opens_phrase(state, start, end)):
            state.strays += 1
            state.joined = False
            return
        phrase = state.begin(start)
    if (phrase.has_terms or phrase.pointer) and not is_described:
        phrase.trailing += range(start, end)
    else:
        (phrase.linked if phrase.link else phrase.unknown).extend(range(start, end))
        phrase.lacking |= phrase.negating
    phrase.end = end


def _needs_no_description(phrase: Phrase, sentence: Sentence) -> bool:
    """In "the second for my commute", the last word picks nothing."""
    is_asked_about = sentence.asks and (phrase.has_terms or phrase.pointer == "next")
    is_pinned = any(
        found.kind in ("number", "moment") and found.telling and len(found.scores) == 1
        for found in phrase.filters
    )
    is_known = phrase.identifies or is_pinned or phrase.pointer in ("it", "them", "both")
    return is_known or is_asked_about


def _awaits_description(phrase: Phrase, sentence: Sentence, at: int) -> bool:
    """After "the one with" or "without", or after a noun where adjectives follow."""
    follows_noun = phrase.noun is not None and phrase.end == at
    # In "a de 7 kg vence quando", the question starts after the value.
    is_asked = sentence.asks and phrase.has_terms
    is_adjective = follows_noun and sentence.vocabulary.adjectives_follow and not is_asked
    return phrase.link is not None or phrase.negating or is_adjective


def _is_complete(phrase: Phrase, sentence: Sentence, after: int) -> bool:
    """In "which of the two lasts longer", the count ends it."""
    is_asked_among = sentence.asks and phrase.prepositional and not sentence[after].has(*NOUNS)
    if phrase.count and is_asked_among:
        return True
    return phrase.noun is not None or len(phrase.trailing) > 1 or phrase.is_pronoun


def _opens_phrase(state: State, start: int, end: int) -> bool:
    """As "Patagonia" does, "cosy" before "one", and a lone rare word after "or"."""
    sentence = state.sentence
    is_name = sentence.is_capitalised(start) and not sentence.vocabulary.compounds
    is_added = state.joined or state.corrects
    is_alternative = (
        is_added and sentence.is_alone(start, end) and sentence[start].frequency < _RARE
    )
    return is_name or is_alternative or _is_before_noun(state, end)


def _is_before_noun(state: State, at: int) -> bool:
    sentence = state.sentence
    if not sentence.vocabulary.noun_last:
        return sentence[at].has("offer", "ones") and sentence[at].common
    while is_unknown(sentence, at) and at not in state.starting:
        at += 1
    return sentence[at].has("offer", "ones", "the")
