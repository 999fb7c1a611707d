"""Words that place one thing by another: "the one after X", "cheaper than X", "between X and Y"."""

from rasa_frames.language.token import Token
from rasa_frames.reading.grammar.phrase import Phrase
from rasa_frames.reading.grammar.state import State
from rasa_frames.reading.references import PRONOUNS, Relation
from rasa_frames.reading.terms import Filter, Position

RELATIONS: tuple[Relation, ...] = ("above", "below", "beside", "between")
_REACH = 3
"""How many words may stand between a noun and its relation, as in "the one that comes after"."""


def read_relation(state: State, at: int, token: Token) -> bool:
    if not token.has("than", *RELATIONS):
        return False
    side = next((name for name in RELATIONS if token.has(name)), None)
    phrase = state.open or state.latest()
    if phrase and side not in (None, "between") and _is_anchor(state, phrase):
        _relate_to_earlier(state, at, phrase, side)
        return True
    has_subject = phrase and (phrase.has_terms or phrase.noun)
    if not has_subject and _implies_noun(state, at):
        phrase = state.begin(at)
        phrase.noun = "offer"
    if phrase is None or phrase.noun == "goal":
        return False
    if _compares(state, at, phrase):
        phrase.relation = "than"
    elif side and _awaits_place(phrase, at) and not _is_about_something_else(state, at):
        phrase.relation = side
    else:
        return False
    phrase.end, phrase.linked = at + 1, []
    if token.has("previous"):
        phrase.pointer = "previous"
    elif phrase.pointer != "all":
        phrase.pointer = None
    state.open, state.outer = None, phrase
    return True


def _is_anchor(state: State, phrase: Phrase) -> bool:
    """In "东航后面那个" the anchor comes first."""
    return state.sentence.vocabulary.noun_last and phrase.identifies and not phrase.outer


def _relate_to_earlier(state: State, at: int, anchor: Phrase, side: Relation | None) -> None:
    outer = state.begin(anchor.start)
    outer.noun, outer.relation, outer.end = "offer", side, at + 1
    outer.anchors, outer.stance = [anchor], anchor.stance
    anchor.outer, anchor.stance = outer, "wanted"


def _implies_noun(state: State, at: int) -> bool:
    """A pick of just "below the second" means the one that is there."""
    following = state.term_after(at)
    is_name = isinstance(following, Filter) and following.kind == "name"
    is_from_it = state.sentence[at + 1].has("of") and state.sentence[at + 2].has("it")
    is_anchored = is_name or is_from_it or isinstance(following, Position)
    return (
        is_anchored and state.sentence[at].has("above", "below") and state.turn.has("switch_frame")
    )


def _compares(state: State, at: int, phrase: Phrase) -> bool:
    """As in "cheaper than", or "más barato de", where the word may also mean "of"."""
    token = state.sentence[at]
    if not (token.has("than") and phrase.order and phrase is state.open):
        return False
    is_comparative = phrase.end == at and not phrase.determined
    is_than = is_comparative or not token.has("of", "with")
    return is_than and not state.turn.has("request_compare")


def _awaits_place(phrase: Phrase, at: int) -> bool:
    is_general = phrase.noun in ("offer", "ones") or phrase.pointer == "all"
    is_near = at - phrase.end <= _REACH and len(phrase.linked) <= 1
    return is_general and is_near and not phrase.identifies


def _is_about_something_else(state: State, at: int) -> bool:
    """As in "the one from before" and "the one after lunch"."""
    is_anchored = state.has_phrase_after(at) or state.sentence[at + 1].has(*PRONOUNS)
    is_time = state.sentence[at].has("earlier") and not is_anchored
    return is_time or state.is_loose_content(at + 1)
