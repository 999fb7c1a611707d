"""Articles, demonstratives and pronouns: "the", "that", "my", "it", "them"."""

from rasa_frames.language.token import Token
from rasa_frames.reading.grammar.links import has_scope
from rasa_frames.reading.grammar.phrase import Phrase
from rasa_frames.reading.grammar.pointers import POINTERS
from rasa_frames.reading.grammar.relations import RELATIONS
from rasa_frames.reading.grammar.state import State
from rasa_frames.reading.references import PRONOUNS, Noun, Pointer
from rasa_frames.reading.sentence import NOUNS
from rasa_frames.reading.terms import Filter, Order, Position, Shelf

_AFTER_ARTICLE = (*NOUNS, *POINTERS, "ever", "most", "least", "list", "with")


def read_determiner(state: State, at: int, token: Token) -> bool:
    if not token.has("the", *PRONOUNS):
        return False
    pronoun = _pronoun(state, at)
    phrase = state.open
    if pronoun and _is_counted(state, at):
        _begin(state, at, "it")
    elif phrase is None:
        _begin(state, at, pronoun)
    elif state.sentence.vocabulary.noun_last and token.has("the") and _is_described(phrase):
        # In "粤语那场" and "带泳池的那家", the determiner follows what describes.
        phrase.determined, phrase.end = True, at + 1
        phrase.noun = phrase.noun or _noun(token)
    elif token.has("with") and _takes_relative_clause(phrase):
        return False
    else:
        _read_after(state, at, phrase, pronoun)
    return True


def _is_counted(state: State, at: int) -> bool:
    """As in "two of those" and "a box of them", which pick one offer."""
    sentence, phrase = state.sentence, state.open
    if not (sentence[at - 1].has("of") and state.turn.has("switch_frame")):
        return False
    is_told = phrase and (phrase.has_terms or phrase.pointer or phrase.determined)
    if is_told or sentence[at + 1].is_content:
        return False
    before = (sentence[at - back] for back in (2, 3))
    return any(token.numbers or token.has("a") for token in before)


def _read_after(state: State, at: int, phrase: Phrase, pronoun: Pointer | None) -> None:
    """Reads a determiner that may belong to the open phrase."""
    sentence = state.sentence
    if sentence[at].has("of") and not phrase.link and has_scope(phrase, sentence):
        # "Del" is "de el".
        phrase.relink("of")
    is_told = phrase.has_terms or phrase.linked or phrase.trailing
    is_quantifier = phrase.pointer in ("all", "both", "rest") and not is_told
    if phrase.is_blank or is_quantifier:
        phrase.determined = True
        phrase.pointer = phrase.pointer or pronoun
        return
    if not _turns_to_user(state, at, phrase):
        if _is_in_description(state, at, phrase):
            return
        if _opens_scope(state, at, phrase, pronoun):
            state.outer = phrase
    _begin(state, at, pronoun)


def _begin(state: State, at: int, pronoun: Pointer | None) -> None:
    token = state.sentence[at]
    state.close()
    if pronoun and not state.turn.has("request_compare"):
        state.joined = False
    phrase = state.begin(at)
    phrase.possessive, phrase.pointer = token.has("mine"), pronoun
    if pronoun is None:
        phrase.determined, phrase.demonstrative = True, token.has(*PRONOUNS)
        if token.has("offer", "ones") and not state.is_loose_content(at + 1):
            # "Celui" is "the one".
            phrase.noun = _noun(token)


def _noun(token: Token) -> Noun:
    return "ones" if token.has("ones") else "offer"


def _pronoun(state: State, at: int) -> Pointer | None:
    """What it points at if it stands alone: "take that" has a pronoun, "that hotel" has none."""
    token = state.sentence[at]
    if not token.has(*PRONOUNS) or (token.has("the") and _is_continued(state, at)):
        return None
    return "them" if token.has("them") else "it"


def _is_continued(state: State, at: int) -> bool:
    token, after = state.sentence[at], state.sentence[at + 1]
    term = state.starting.get(at + 1)
    if isinstance(term, Order) and state.sentence.opens_question(at):
        # "Is this lighter than the first?"
        return not state.sentence[term.end].has("than", "pause")
    if term or after.is_content or after.numbers:
        return True
    if _is_described_by_preposition(state, at):
        return True
    is_placed = token.has("offer", "ones", "them") and after.has("without", *RELATIONS)
    return is_placed or (after.has(*_AFTER_ARTICLE) and not after.has("is"))


def _is_described_by_preposition(state: State, at: int) -> bool:
    """As in "bij die op de hoek", unlike "is die in het rood"."""
    sentence = state.sentence
    if not (sentence.vocabulary.compounds and sentence[at + 1].has("of")):
        return False
    before = sentence[at - 1]
    is_object = before.has("with", "of", "and") and not before.has("is", "verb")
    return (is_object or sentence.ends_clause(at - 1)) and state.term_after(at + 1) is not None


def _is_described(phrase: Phrase) -> bool:
    is_told = phrase.has_terms or phrase.unknown or phrase.relation
    points = phrase.pointer is not None and not phrase.is_pronoun
    return not phrase.is_blank and bool(is_told or points)


def _takes_relative_clause(phrase: Phrase) -> bool:
    """Whether a "that" after it is the one of "the hotel that has a pool"."""
    return not (phrase.is_blank or phrase.link == "of" or phrase.is_lone_it)


def _turns_to_user(state: State, at: int, phrase: Phrase) -> bool:
    """As in "the blue one for my sister", unlike "the cheapest in my first search"."""
    sentence = state.sentence
    if not (sentence[at].has("mine") and phrase.link and phrase.has_terms):
        return False
    is_list = isinstance(state.starting.get(at + 1), Shelf | Position)
    return not (is_list or sentence[at + 1].has("goal", "previous", "origin"))


def _is_in_description(state: State, at: int, phrase: Phrase) -> bool:
    """As the second article is in "the one with the pool" and "the one without the pool"."""
    if phrase.negating and not phrase.identifies:
        return True
    return phrase.link == "with" and not _is_another(state, at, phrase)


def _is_another(state: State, at: int, phrase: Phrase) -> bool:
    """Whether "with the" starts a second thing, as in "compare X with the Y"."""
    following = state.starting.get(at + 1)
    is_named = isinstance(following, Filter) and following.identifies
    if isinstance(following, Position) and (phrase.has_terms or not phrase.noun):
        return True
    if is_named and not phrase.noun and not phrase.has_terms:
        return True
    if state.sentence.asks and not phrase.has_terms and _has_own_noun(state, at, phrase):
        return True
    if not (state.turn.has("request_compare") and (phrase.has_terms or phrase.pointer)):
        return False
    if phrase.identifies or phrase.pointer or not isinstance(following, Filter):
        return True
    return is_named or any(found.paths & following.paths for found in phrase.filters)


def _has_own_noun(state: State, at: int, phrase: Phrase) -> bool:
    """As the second phrase has in "the deposit at the cheap place"."""
    end = at + 1
    while term := state.starting.get(end):
        end = term.end
    noun = state.sentence[end]
    return end > at + 1 and noun.has("offer", "ones") and (noun.common or not phrase.noun)


def _names_other(state: State, at: int, phrase: Phrase) -> bool:
    term, fitting = state.starting.get(at + 1), phrase.fitting()
    if not (isinstance(term, Filter) and fitting):
        return False
    return term.identifies and not term.fills and fitting.isdisjoint(term.scores)


def _opens_scope(state: State, at: int, phrase: Phrase, pronoun: Pointer | None) -> bool:
    """As in "the cheapest of them", unlike "a photo of it"."""
    if phrase.link != "of" or not has_scope(phrase, state.sentence):
        return False
    if pronoun is None:
        # "Die Alder von der Birch" are two sides.
        return not (state.turn.has("request_compare") and _names_other(state, at, phrase))
    only_filters = phrase.filters and not (phrase.order or phrase.position)
    return not (state.sentence[at].has("it") or only_filters)
