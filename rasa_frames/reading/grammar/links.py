"""Words that open a description after the noun: "with", "that has", "of"."""

from rasa_frames.language.token import Token
from rasa_frames.reading.grammar.phrase import Phrase
from rasa_frames.reading.grammar.state import State
from rasa_frames.reading.sentence import NOUNS, Sentence


def read_link(state: State, at: int, token: Token) -> bool:
    phrase = state.open
    if phrase is None or not token.has("with", "of"):
        return False
    if _ends_phrase(phrase, token, state.sentence):
        state.close()
        return True
    if phrase.lacks_noun and phrase.unknown and not phrase.has_terms:
        phrase.head = phrase.unknown.pop()
    # What follows "number 2" is said of it, and is not its noun.
    is_numbered = phrase.position is not None and phrase.position.numbered
    if phrase.trailing and phrase.head is None and is_numbered:
        phrase.trailing = []
    elif phrase.trailing and phrase.head is None:
        phrase.head, phrase.trailing = phrase.trailing[0], []
    if phrase.linked == [at - 1] and phrase.noun and state.sentence[at - 2].has(*NOUNS):
        # In "the one advertised at 500", the verb only links.
        phrase.is_matched |= state.term_after(at) is not None
    phrase.relink("with" if token.has("with") else "of")
    return True


def _ends_phrase(phrase: Phrase, token: Token, sentence: Sentence) -> bool:
    is_complete = sentence.vocabulary.noun_last and phrase.noun and phrase.has_terms
    if is_complete and token.has("with"):
        return True
    # "Does the first one have ..." asks, where "the one that has ..." describes.
    is_verb = token.has("is", "verb") and not phrase.link
    is_subject = phrase.has_terms or phrase.points or phrase.unknown
    if sentence.asks and is_verb and is_subject:
        return True
    return phrase.is_users_own or (phrase.is_blank and not phrase.determined)


def imply_link(phrase: Phrase, token: Token, sentence: Sentence) -> None:
    """A bare "the one" must go on, even with no word that links: "the one near the park"."""
    if phrase.is_blank and sentence[phrase.start].has("them") and token.has("with", "without"):
        # "Those that" is "the ones that".
        phrase.noun, phrase.demonstrative = "ones", False
    if not (phrase.determined and phrase.is_bare_noun):
        return
    if phrase.link or phrase.unknown or phrase.points:
        return
    is_participle = token.is_content and sentence[phrase.end + 1].has("with", "of")
    needs_description = sentence[phrase.end - 1].common or not sentence.asks or is_participle
    if needs_description and not token.has("with", "of", "pause", "and", "or"):
        phrase.link = "with"


def has_scope(phrase: Phrase, sentence: Sentence) -> bool:
    """Whether "of the ..." narrows it, unlike in "the price of the first"."""
    is_range = sentence[phrase.end].has("through") or sentence[phrase.end + 1].has("through")
    if is_range or phrase.within or phrase.outer:
        return False
    is_ranked = phrase.order is not None and (phrase.determined or phrase.noun is not None)
    is_general = phrase.noun is not None and not phrase.unknown and phrase.pointer != "it"
    return phrase.identifies or is_ranked or is_general
