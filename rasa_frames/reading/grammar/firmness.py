"""Whether a phrase is shaped like a reference, rather than words that happen to match."""

from rasa_frames.reading.act_groups import ASKING_ABOUT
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
    if phrase.shelf or phrase.relation or phrase.within or _is_time_asked_about(phrase, sentence):
        return True
    if _is_owned(phrase, sentence) or _is_thing_asked_for(phrase, sentence):
        return False
    is_theirs = sentence[phrase.start].has("them")
    is_shaped = phrase.determined or phrase.noun or phrase.count or is_theirs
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
        has_other_noun = (
            phrase.trailing or phrase.head is not None or sentence[phrase.end].has("accept")
        )
        return phrase.possessive and bool(has_other_noun) and not phrase.filters
    after = sentence.tokens[phrase.end : phrase.end + _CLAUSE_REACH]
    was_shown = any(token.has("shown", "goal") for token in after)
    is_recalled = sentence[phrase.end].has("subject", "same") and not was_shown
    deed = sentence[phrase.end + 1]
    is_former = phrase.possessive or deed.is_content or deed.has("verb")
    is_past = phrase.position and phrase.position.place < 0 and is_former
    is_thing = bool(is_past) or (phrase.noun == "offer" and not sentence[phrase.end - 1].common)
    is_lived = phrase.possessive or is_recalled
    return is_lived and is_thing and not sentence.turn.has("switch_frame")


def _is_owned(phrase: Phrase, sentence: Sentence) -> bool:
    """As in "my old bike" and "I had a bike", which the user has already."""
    before = sentence[phrase.start - 1]
    is_had = before.has("same") or (
        before.has("verb") and sentence[phrase.start - 2].has("subject")
    )
    is_own = phrase.possessive or (is_had and phrase.indefinite)
    if not is_own or phrase.noun or sentence.turn.has("switch_frame"):
        return False
    is_search = any(found.fills or found.kind in ("id", "task") for found in phrase.filters)
    return not is_search and bool(phrase.trailing or phrase.has_unknown or phrase.filters)


def _is_thing_asked_for(phrase: Phrase, sentence: Sentence) -> bool:
    """As in "email me the map", at an offer, where another has that word inside its title."""
    if not (sentence.turn.has(*ASKING_ABOUT) and sentence.view.is_settled and phrase.filters):
        return False
    is_by_chance = all(found.kind == "name" and not found.telling for found in phrase.filters)
    is_offer = phrase.noun or phrase.order or phrase.prepositional or phrase.joined
    is_subject = phrase.start == 0 or sentence[phrase.start - 1].has("is", "and", "change", "pause")
    return is_by_chance and not (is_offer or is_subject)


def _is_time_asked_about(phrase: Phrase, sentence: Sentence) -> bool:
    """As in "is Monday still free?" and "and 3 May?", where one offer is then."""
    if not (sentence.asks and phrase.filters) or phrase.filters[0].kind != "moment":
        return False
    fitting = (phrase.fitting() or set()) & phrase.filters[0].own & set(sentence.view.candidates)
    if phrase.filters[0].telling and not any(
        t.has("it", "them", "subject") for t in sentence.tokens
    ):
        return len(fitting) == 1
    clause = sentence.clause(phrase.start)
    others = [sentence[at] for at in clause if not phrase.start <= at < phrase.end]
    is_all = not any(t.is_content or t.has("it", "them", "subject", "is") for t in others)
    return len(fitting) == 1 and (is_all or sentence.opens_question(phrase.start))


def _points_alone(found: Filter, sentence: Sentence) -> bool:
    """As a rare name does. In a question, a plain feature is what is asked."""
    if not found.telling:
        # As in "3 lamps" and "2x lamp".
        is_counted = sentence[found.start - 1].numbers or sentence[found.start - 1].has("step")
        return bool(is_counted) and found.identifies and sentence.turn.has("select_frames")
    if found.identifies:
        return True
    is_value = bool(found.scores) or (found.fills and found.kind == "word")
    is_asked = sentence.asks and found.triple is None and found.kind != "number"
    return is_value and not is_asked


def _is_firm_description(phrase: Phrase, has_unknown: bool, sentence: Sentence) -> bool:
    asks_for_any = sentence.asks and phrase.indefinite and not phrase.determined
    if sentence.asks and sentence.vocabulary.noun_last and not phrase.determined:
        # "是红色的吗" asks whether it is red.
        is_framed = sentence[phrase.start - 1].has("is", "with") and sentence[phrase.end].has("ask")
        asks_for_any |= is_framed and sentence.view.is_settled and not phrase.order
    if phrase.noun and not asks_for_any:
        return phrase.has_terms or has_unknown
    if phrase.order and sentence.asks and sentence[phrase.end].has("subject", "idle"):
        # "The longest I can wait", "the best way".
        return False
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
