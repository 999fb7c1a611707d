"""Whether a phrase is shaped like a reference, rather than words that happen to match."""

from rasa_frames.reading.grammar.phrase import Phrase
from rasa_frames.reading.references import Pointer, is_exact
from rasa_frames.reading.sentence import Sentence
from rasa_frames.reading.terms import Filter, Order, Position

_EVERYDAY_POINTERS = ("previous", "origin", "other", "next", "all")
"""Their words also turn up in sentences that point at nothing."""
_CLAUSE_REACH = 3
"""How many words after a phrase may say that it was shown: "the last one you just showed"."""


def is_firm(phrase: Phrase, pointer: Pointer | None, has_unknown: bool, sentence: Sentence) -> bool:
    if phrase.position:
        return _is_firm_position(phrase, phrase.position, sentence)
    if phrase.is_said_of and not phrase.identifies and not phrase.noun:
        return False
    if phrase.shelf or phrase.relation or phrase.within:
        return True
    is_shaped = phrase.determined or phrase.noun or phrase.count
    if pointer in _EVERYDAY_POINTERS and not is_shaped:
        return phrase.has_terms or sentence.is_alone(phrase.start, phrase.start + 1)
    if pointer or any(_points_alone(found, sentence) for found in phrase.filters):
        return True
    return _is_firm_description(phrase, has_unknown, sentence)


def _is_firm_position(phrase: Phrase, position: Position, sentence: Sentence) -> bool:
    if _is_from_users_life(phrase, sentence):
        return False
    return position.telling or phrase.noun is not None or phrase.within is not None


def _is_from_users_life(phrase: Phrase, sentence: Sentence) -> bool:
    """As "the last guy we had" and "my first car" are."""
    if phrase.noun is None:
        has_unknown_noun = bool(phrase.trailing) or phrase.head is not None
        return phrase.possessive and has_unknown_noun and not phrase.filters
    after = sentence.tokens[phrase.end : phrase.end + _CLAUSE_REACH]
    was_shown = any(token.has("shown", "goal") for token in after)
    is_recalled = sentence[phrase.end].has("subject", "same") and not was_shown
    is_thing = phrase.noun == "offer" and not sentence[phrase.end - 1].common
    is_lived = phrase.possessive or is_recalled
    return is_lived and is_thing and not sentence.turn.has("switch_frame")


def _points_alone(found: Filter, sentence: Sentence) -> bool:
    """As a rare name does. In a question, a plain feature is what is asked."""
    if not found.telling:
        return False
    if found.identifies:
        return True
    is_value = bool(found.scores) or (found.fills and found.kind == "word")
    is_asked = sentence.asks and found.triple is None and found.kind != "number"
    return is_value and not is_asked


def _is_firm_description(phrase: Phrase, has_unknown: bool, sentence: Sentence) -> bool:
    asks_for_any = sentence.asks and phrase.indefinite and not phrase.determined
    if phrase.noun and not asks_for_any:
        return phrase.has_terms or has_unknown
    if phrase.order:
        return phrase.determined or _is_firm_order(phrase.order, sentence)
    if has_unknown and not phrase.filters:
        return _is_unknown_name(phrase, sentence)
    has_value = any(is_exact(found) and found.kind != "flag" for found in phrase.filters)
    return phrase.determined and (has_value or bool(phrase.link and phrase.filters))


def _is_firm_order(order: Order, sentence: Sentence) -> bool:
    """With no article "cheaper" points, though in a question it takes "cheapest"."""
    return order.degree + order.count > (2 if sentence.asks else 1)


def _is_unknown_name(phrase: Phrase, sentence: Sentence) -> bool:
    """As in "add the Patagonia", unlike "for the kids" and "the kids are here"."""
    is_object = phrase.determined and not (phrase.possessive or phrase.prepositional)
    is_named = is_object or sentence.is_capitalised(phrase.start)
    is_picked = sentence.turn.has("switch_frame") and not sentence[phrase.end].has("is", "verb")
    stands_out = phrase.accepted or phrase.joined or sentence.ends_clause(phrase.end)
    return is_named and is_picked and stands_out
