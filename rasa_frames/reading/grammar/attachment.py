"""Adds a term to the open phrase if it says more about the same thing, and else to a new one."""

from dataclasses import replace

from rasa_frames.reading.grammar.phrase import Phrase
from rasa_frames.reading.grammar.state import State
from rasa_frames.reading.grammar.unknown import is_unknown, read_unknown
from rasa_frames.reading.references import PLURAL, is_exact
from rasa_frames.reading.sentence import NOUNS, Sentence
from rasa_frames.reading.terms import Aside, Filter, Order, Position, Shelf, Term

_RARE = 3.3
"""A word less frequent than this, just before part of a name, may belong to another name."""


def read_term(state: State, term: Term) -> None:
    if isinstance(term, Aside):
        _read_aside(state, term)
        return
    sentence = state.sentence
    phrase = _phrase_that_takes(state, term) or _begin_with(state, term)
    _add(phrase, term, sentence)
    is_asked_of_it = sentence.asks and phrase.link and not phrase.noun
    if is_asked_of_it and identifies(term):
        # In "the warranty of the second", the words before are the question.
        phrase.head, phrase.unknown = None, []
    if sentence.vocabulary.adjectives_follow and phrase.unknown and phrase.lacks_noun:
        phrase.head = phrase.unknown.pop(0)
    phrase.unknown += phrase.trailing
    phrase.trailing, phrase.end = [], term.end
    phrase.negating = phrase.negating and _negation_goes_on(term, sentence)


def identifies(term: Term | None) -> bool:
    """Whether it is a place, a name or an id."""
    return isinstance(term, Position) or (isinstance(term, Filter) and term.identifies)


def _read_aside(state: State, aside: Aside) -> None:
    phrase = state.open
    if aside.is_model and phrase:
        phrase.unknown += range(aside.start, aside.end)
        phrase.foreign, phrase.end = True, aside.end
    elif aside.unknown:
        read_unknown(state, aside.start, aside.end, names=True)
    elif phrase and not (phrase.has_terms or phrase.link or phrase.noun):
        # In "that first floor", "that" points at no offer.
        phrase.pointer, phrase.demonstrative = None, False
        state.close()


def _phrase_that_takes(state: State, term: Term) -> Phrase | None:
    """The open phrase, which is closed if the term is no part of it."""
    phrase, sentence = state.open, state.sentence
    if phrase is None:
        return None
    if phrase.is_users_own and not sentence.vocabulary.adjectives_follow:
        state.close()
        return None
    is_anchor = phrase.relation and not state.outer
    if is_anchor or not takes(phrase, term, sentence):
        state.outer = phrase if phrase.relation and not phrase.anchors else None
        state.close()
        return None
    return phrase


def _begin_with(state: State, term: Term) -> Phrase:
    phrase = state.begin(term.start)
    is_wish = isinstance(term, Filter) and (term.fills or term.kind in ("flag", "text"))
    # The article of "compare le bleu au blanc" was read as a link.
    has_article = state.sentence[term.start - 1].has("the") and state.turn.has("request_compare")
    phrase.determined = has_article or (state.sentence.vocabulary.no_articles and not is_wish)
    if _is_part_of_name(term) and _follows_rare_word(state, term.start):
        phrase.head = term.start - 1
    return phrase


def _is_part_of_name(term: Term) -> bool:
    if not isinstance(term, Filter):
        return False
    return term.kind == "name" and max(term.scores.values(), default=0) <= 1


def _follows_rare_word(state: State, at: int) -> bool:
    is_rare = is_unknown(state.sentence, at - 1) and state.sentence[at - 1].frequency < _RARE
    return is_rare and all(term.end != at for term in state.terms)


def _add(phrase: Phrase, term: Filter | Order | Position | Shelf, sentence: Sentence) -> None:
    if isinstance(term, Filter):
        phrase.is_matched |= is_exact(term)
        phrase.filters.append(replace(term, negated=True) if phrase.negating else term)
    elif isinstance(term, Order):
        phrase.is_matched = True
        phrase.order = replace(term, sign=-term.sign) if phrase.negating else term
    elif isinstance(term, Position):
        phrase.position = term
        if sentence[term.start].has("goal"):
            phrase.noun = "goal"
        if phrase.negating:
            phrase.stance = "denied"
    else:
        phrase.shelf = term


def _negation_goes_on(term: Term, sentence: Sentence) -> bool:
    """As in "without wifi or parking" and "without a heated pool"."""
    after = sentence[term.end]
    return after.has("or") or (after.is_content and not isinstance(term, Order))


def takes(phrase: Phrase, term: Term, sentence: Sentence) -> bool:
    """Whether a term says more about the same thing."""
    if isinstance(term, Shelf):
        return phrase.shelf is None
    is_closed = phrase.noun and not phrase.link and not phrase.negating
    # Where the noun comes last, its word also links two descriptions: "最便宜的红色的".
    is_linked = sentence.vocabulary.noun_last and phrase.order and phrase.end == term.start
    if is_closed and phrase.has_terms and not (sentence.vocabulary.adjectives_follow or is_linked):
        return False
    if isinstance(term, Position):
        return _takes_position(phrase, term)
    if isinstance(term, Order):
        # In "is the second one cheaper?" the order is the question.
        is_complete = phrase.link or is_closed or phrase.position
        is_question = sentence.asks and (phrase.is_lone_it or (phrase.identifies and is_complete))
        return not phrase.order and not is_question
    assert isinstance(term, Filter)
    if phrase.is_lone_it or _is_wish_or_question(phrase, term, sentence):
        return False
    return not _contradicts(phrase, term)


def _takes_position(phrase: Phrase, position: Position) -> bool:
    is_named = any(found.identifies and len(found.scores) == 1 for found in phrase.filters)
    if is_named or phrase.position or phrase.order:
        return False
    is_described = phrase.link and phrase.has_terms
    return (position.telling or phrase.is_blank) and not is_described


def _is_wish_or_question(phrase: Phrase, found: Filter, sentence: Sentence) -> bool:
    """As the last words are in "the second for 4 people" and "is the second one in stock"."""
    is_offered = any(sentence.turn.frames[i].is_offer for i in found.own)
    narrows = is_offered and not phrase.identifies
    is_wish = found.fills and not found.telling and not narrows
    if is_wish and (phrase.has_terms or phrase.pointer):
        return True
    is_feature = is_offered and not found.identifies
    if not (sentence.asks and is_feature):
        return False
    is_pointer = phrase.pointer in PLURAL and not (phrase.noun or phrase.has_terms or phrase.link)
    if is_pointer and sentence.opens_question(phrase.start):
        # "Are they waterproof?"
        return not (sentence[found.end].has(*NOUNS) or sentence[found.end].is_content)
    if not phrase.link:
        is_yes_or_no = sentence[phrase.start - 1].has("is") and sentence.ends_clause(
            phrase.start - 2
        )
        has_subject = phrase.identifies or (bool(phrase.unknown) and not phrase.has_terms)
        is_side = sentence.turn.has("request_compare")
        is_last_subject = phrase.joined and phrase.position is not None and not is_side
        return has_subject and (is_yes_or_no or is_last_subject) and sentence.ends_clause(found.end)
    is_scoped = phrase.link == "of" and phrase.has_terms
    return phrase.identifies or phrase.pointer == "it" or is_scoped


def _contradicts(phrase: Phrase, found: Filter) -> bool:
    """Whether it is a second name or a second colour, which no frame has beside the first."""
    fitting = phrase.fitting()
    if fitting is None or phrase.negating or not is_exact(found):
        return False
    is_rival = any(
        other.paths & found.paths and other.kind == found.kind != "bound"
        for other in phrase.filters
    )
    return fitting.isdisjoint(found.scores) and (is_rival or found.identifies)
