"""Words for an offer or a goal: "one", "hotels", "search"."""

from rasa_frames.language.token import Token
from rasa_frames.reading.grammar.phrase import Phrase
from rasa_frames.reading.grammar.state import State
from rasa_frames.reading.grammar.unknown import is_unknown, read_unknown
from rasa_frames.reading.references import Noun

_NOUNS: tuple[Noun, ...] = ("offer", "ones", "goal")


def read_noun(state: State, at: int, token: Token) -> bool:
    noun = _noun(state, token)
    if noun is None:
        return False
    if noun == "offer" and not token.common and _describes(state, at):
        read_unknown(state, at, at + 1)
        return True
    phrase = _phrase_for(state, at, noun)
    opener = state.sentence[at - 1]
    if noun == "ones" and token.common and opener.has("it") and not opener.has("them"):
        # "That ones" is "that one's".
        noun = "offer" if phrase.demonstrative else noun
    if _is_better_noun(phrase, noun):
        phrase.noun = noun
    if phrase.filters and phrase.trailing:
        phrase.head = phrase.trailing[0]
    elif phrase.order or not phrase.position:
        phrase.unknown += phrase.trailing
    phrase.trailing, phrase.end = [], at + 1
    phrase.negating = phrase.negating and not phrase.has_terms
    return True


def _noun(state: State, token: Token) -> Noun | None:
    if token.has("goal") and not state.sentence.view.offers:
        return "goal"
    if token.has(*_NOUNS):
        return next(noun for noun in _NOUNS if token.has(noun))
    phrase = state.open
    if phrase is None or not token.has("list"):
        return None
    # "The Rome list" is a goal, and "the top of the list" is among offers.
    if phrase.filters:
        return "goal"
    return "ones" if phrase.outer else None


def _describes(state: State, at: int) -> bool:
    """As "car" does in "the car repair one" and "the one for car rides"."""
    phrase, sentence = state.open, state.sentence
    if phrase is None or phrase.has_terms:
        return False
    if phrase.link:
        return True
    is_followed = is_unknown(sentence, at + 1) and at + 1 not in state.starting
    may_be_compound = not sentence.asks and not sentence.vocabulary.adjectives_follow
    is_modifier = is_followed and (may_be_compound or sentence[at + 2].has("offer"))
    return is_modifier and not phrase.noun


def _phrase_for(state: State, at: int, noun: Noun) -> Phrase:
    if state.open is None and noun == "goal":
        latest = state.latest()
        if latest and not latest.has_terms:
            state.open = latest
    phrase = state.open
    if phrase is None:
        return state.begin(at)
    has_ended = phrase.noun and not phrase.link and phrase.end < at
    return state.begin_anew(at) if has_ended else phrase


def _is_better_noun(phrase: Phrase, noun: Noun) -> bool:
    """Of two nouns, as in "the hotel search", the one that says more stands."""
    if phrase.noun is None:
        return True
    if phrase.link:
        return noun == "goal" and not phrase.filters
    return phrase.noun != "goal" and noun != "offer"
