"""The words "and", "or", "but" and "than", between two features or between two phrases."""

from rasa_frames.language.token import Token
from rasa_frames.reading.grammar.attachment import takes
from rasa_frames.reading.grammar.phrase import Phrase
from rasa_frames.reading.grammar.state import State
from rasa_frames.reading.terms import Filter, Order

_BEFORE_FEATURE = ("with", "a", "is", "of", "no", "without", "deny")


def read_preference(state: State, at: int, token: Token) -> bool:
    """In "I prefer X to Y", "X over Y" and "rather X than Y", Y is left out."""
    if not (token.has("through", "than", "over") and _sets_against(state, at, token)):
        return False
    latest = state.latest()
    if not (latest and latest.has_terms and state.turn.has("switch_frame", "affirm", "inform")):
        return False
    if state.has_phrase_after(at):
        state.begin_exception(at)
    return state.stance == "excepted" and not token.has("the")


def _sets_against(state: State, at: int, token: Token) -> bool:
    if token.has("than") and not token.has("of", "with"):
        return True
    sentence, phrase = state.sentence, state.open
    if token.has("over") and not token.has("below") and phrase and phrase.identifies:
        return True
    return any(sentence[n].has("prefer") for n in range(sentence.clause(at).start, at))


def read_conjunction(state: State, at: int, token: Token) -> bool:
    is_preposition = token.has("than") and token.has("of", "with")
    if not token.has("and", "or", "than", "but") or is_preposition:
        return False
    phrase = state.open
    if phrase and phrase.is_blank and token.has("but") and not phrase.demonstrative:
        # "The only".
        return True
    if phrase and _adds_feature(state, at, phrase):
        if phrase.link or phrase.noun:
            phrase.relink("with")
    elif phrase and token.has("but") and _is_everything(phrase):
        state.begin_exception(at)
    else:
        _join_phrases(state, token)
    return True


def _is_everything(phrase: Phrase) -> bool:
    """As "all" and "anything" are."""
    return phrase.pointer == "all" or (phrase.indefinite and phrase.is_bare_noun)


def _join_phrases(state: State, token: Token) -> None:
    outer = state.open.outer if state.open else None
    state.close()
    if outer and outer.relation == "between" and len(outer.anchors) == 1:
        state.outer = outer
    elif token.has("but"):
        state.begin_clause()
        state.joined = False
    else:
        state.joined = bool(state.phrases)


def _adds_feature(state: State, at: int, phrase: Phrase) -> bool:
    """As in "the one with a pool and a gym" and "small but cheap"."""
    token, feature = state.sentence[at], _feature_after(state, at)
    if feature is None or token.has("than"):
        return False
    if not phrase.has_terms or phrase.position:
        return False
    if _offers_choice(state, token, phrase) or _is_rival(phrase, feature):
        return False
    if token.has("but"):
        return True
    awaits_noun = not phrase.noun and not phrase.identifies
    return (phrase.link is not None or awaits_noun) and takes(phrase, feature, state.sentence)


def _feature_after(state: State, at: int) -> Filter | Order | None:
    """The next term, unless it is a name or a new wish."""
    at += 1
    while state.sentence[at].has(*_BEFORE_FEATURE) and at not in state.starting:
        at += 1
    term = state.starting.get(at)
    if isinstance(term, Filter):
        is_wish = term.fills and term.own.isdisjoint(state.sentence.view.offers)
        return None if term.identifies or is_wish else term
    return term if isinstance(term, Order) else None


def _offers_choice(state: State, token: Token, phrase: Phrase) -> bool:
    """Whether each side is a thing of its own, as in "wool or waterproof"."""
    if token.has("or") and not phrase.negating:
        return True
    is_rejection = state.turn.has("negate") and not phrase.negating
    return not phrase.link and (is_rejection or state.turn.has("request_compare"))


def _is_rival(phrase: Phrase, feature: Filter | Order) -> bool:
    """As in "blue and red", where no frame is both."""
    if not isinstance(feature, Filter) or phrase.negating:
        return False
    return any(
        found.paths & feature.paths and found.scores.keys().isdisjoint(feature.scores)
        for found in phrase.filters
    )
