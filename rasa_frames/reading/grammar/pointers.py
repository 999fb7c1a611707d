"""Words that point with no description: "both", "the other two", "two steps back"."""

from rasa_frames.language.token import Token
from rasa_frames.reading.act_groups import ABOUT_SEVERAL, ASKING_ABOUT
from rasa_frames.reading.grammar.links import has_scope
from rasa_frames.reading.grammar.phrase import Phrase
from rasa_frames.reading.grammar.state import State
from rasa_frames.reading.references import BACKWARD, Pointer
from rasa_frames.reading.sentence import NOUNS

POINTERS: tuple[Pointer, ...] = ("rest", "both", "all", "other", "origin", "previous", "next")
"""A word with several of these cues has the first."""
_COUNTS = range(2, 21)


def read_count(state: State, at: int, token: Token) -> bool:
    """As in "those three", "the other two" and "two steps back"."""
    count = _count(token)
    if count is None:
        return False
    sentence, phrase = state.sentence, state.open
    is_of_steps = sentence[at + 1].has("step", "goal", "back") or token.has("twice")
    if is_of_steps or sentence[at - 1].has("back", "previous"):
        if any(sentence[n].has("back", "previous", "step") for n in sentence.clause(at)):
            if phrase is None or phrase.has_terms:
                phrase = state.begin(at)
            phrase.pointer, phrase.count, phrase.end = "previous", count, at + 1
    elif phrase and not (phrase.position or sentence[at - 1].has("subject")):
        phrase.count, phrase.end = count, at + 1
        if not phrase.noun and sentence[at + 1].has("with", "without", "of"):
            phrase.noun = "ones"
        if phrase.pointer == "other":
            phrase.pointer = "rest"
        elif phrase.pointer == "it":
            phrase.pointer = None
    return True


def _count(token: Token) -> int | None:
    if token.has("twice"):
        return 2
    is_number = token.numbers and not token.has("offer", "a")
    return int(token.numbers[0]) if is_number and token.numbers[0] in _COUNTS else None


def _read_any(state: State, at: int, token: Token) -> bool:
    """As in "anything under 50" and "whichever is cheaper"."""
    if not token.has("any") or (state.open and state.open.link):
        return False
    phrase = state.begin_anew(at)
    phrase.noun = "ones" if state.turn.has(*ABOUT_SEVERAL) else "offer"
    phrase.indefinite, phrase.link, phrase.pointer = True, "with", _pointer(token)
    return True


def _read_earlier(state: State, at: int, token: Token) -> bool:
    """As in "the hotel from before"."""
    phrase = (state.open or state.latest()) if token.has("earlier") else None
    if phrase is None or phrase.position or phrase.pointer:
        return False
    if not (phrase.determined or phrase.noun == "goal"):
        return False
    phrase.pointer, phrase.end = "previous", max(phrase.end, at + 1)
    return True


def read_pointer(state: State, at: int, token: Token) -> bool:
    if _read_any(state, at, token) or _read_earlier(state, at, token):
        return True
    sentence, pointer = state.sentence, _pointer(token)
    if pointer is None:
        return False
    after = sentence[at + 1]
    has_object = after.has("the", "it", "them") or (at + 1 in state.starting and not after.moment)
    if pointer == "origin" and " " in token.word and has_object and not state.phrases:
        # "Begin with this one".
        return False
    is_field = sentence.fields(at + 1) and state.is_loose_content(at + 1)
    is_option = is_field and sentence.view.is_settled and not sentence[at + 2].has(*NOUNS)
    # "Does it have both a lid and a strap?"
    before = (sentence[n] for n in range(sentence.clause(at).start, at))
    is_asked_of_it = state.turn.has(*ASKING_ABOUT) and any(_is_one(token) for token in before)
    is_other = (
        is_asked_of_it
        or after.has("idle")
        or after.unit
        or (is_option and state.turn.has("switch_frame"))
    )
    if pointer in ("all", "both") and is_other:
        # As in "all day" and "both colours".
        return False
    if state.open and _qualifies(state.open, pointer):
        return True
    if pointer == "next" and not state.open:
        is_offer = after.has(*NOUNS) or sentence.is_alone(at, at + 1)
        if not is_offer:
            return True
    phrase = _phrase_for(state, at, pointer)
    phrase.pointer, phrase.end = pointer, at + 1
    if token.has("per") and len(state.turn.discussed) > 1:
        # "One of each" is of those just compared.
        phrase.pointer, phrase.determined = "them", True
    return True


def _is_one(token: Token) -> bool:
    """As "it" is, but not the "that" of a relative clause."""
    return token.has("it") and not token.has("with")


def _pointer(token: Token) -> Pointer | None:
    return next((name for name in POINTERS if token.has(name)), None)


def _qualifies(phrase: Phrase, pointer: Pointer) -> bool:
    """Adds a pointer to a phrase that says enough already, as in "the cheapest of all"."""
    if pointer in BACKWARD and phrase.position:
        phrase.ever |= pointer == "origin"
    elif pointer in BACKWARD and phrase.has_terms:
        phrase.pointer = pointer
    elif pointer in ("all", "both") and (phrase.has_terms or phrase.link == "with"):
        phrase.ever |= pointer == "all" and phrase.link == "of"
    else:
        return pointer == "next" and phrase.has_terms and not phrase.position
    return True


def _phrase_for(state: State, at: int, pointer: Pointer) -> Phrase:
    phrase = state.open
    if phrase is None:
        latest = state.latest()
        if pointer in BACKWARD and latest and latest.is_bare_noun:
            return latest
    elif _has_room(phrase, pointer):
        return phrase
    elif phrase.link == "of" and has_scope(phrase, state.sentence):
        state.outer = phrase
    return state.begin_anew(at)


def _has_room(phrase: Phrase, pointer: Pointer) -> bool:
    """As "the" and "all" have for "other"."""
    if phrase.has_terms or phrase.pointer not in (None, pointer, "all", "it", "them"):
        return False
    is_one_step = pointer in (*BACKWARD, "next", "other")
    return phrase.link != "with" or (is_one_step and not phrase.linked)
