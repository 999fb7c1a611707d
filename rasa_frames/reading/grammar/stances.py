"""Words that take a phrase, turn it down, or say what it lacks."""

from rasa_frames.language.token import Token
from rasa_frames.reading.grammar.pauses import pause
from rasa_frames.reading.grammar.phrase import Phrase
from rasa_frames.reading.grammar.pointers import read_pointer
from rasa_frames.reading.grammar.state import State
from rasa_frames.reading.references import PRONOUNS
from rasa_frames.reading.terms import Filter, Order, Term


def read_acceptance(state: State, at: int, token: Token) -> bool:
    """As in "take the first" and "the first will do"."""
    phrase = state.open
    is_in_description = phrase and phrase.link and not phrase.has_terms
    if not token.has("accept") or is_in_description:
        return False
    latest = state.latest()
    state.close()
    state.accepted = True
    if latest and state.stance == "wanted" and not state.has_phrase_after(at):
        latest.accepted = True
    # In "don't take", the denial still waits for its phrase.
    is_negated = state.stance == "denied" and not (latest and latest.stance == "denied")
    if not is_negated and state.stance != "wanted":
        state.stance, state.joined = "wanted", False
    return True


def read_refusal(state: State, at: int, token: Token) -> bool:
    sentence = state.sentence
    if token.has("too") and (sentence.asks or not sentence[at + 1].is_content):
        return False
    before = sentence[at - 1]
    if token.has("drop") and sentence.asks and before.has("the") and not before.has(*PRONOUNS):
        # In "what is the drop", it is a noun.
        return False
    if token.has("except_after") and (latest := state.latest()):
        state.close()
        latest.stance, state.stance, state.excepting = "excepted", "wanted", True
    elif token.has("out", "too") or _follows_its_phrase(state, at, token):
        _deny_earlier(state, at, token)
    elif token.has("drop", "deny", "without", "no", "except"):
        _deny_next(state, at, token)
    else:
        return False
    return True


def _follows_its_phrase(state: State, at: int, token: Token) -> bool:
    """As in "the first one no" and "the parka, drop it"."""
    if not token.has("drop", "deny", "no"):
        return False
    sentence = state.sentence
    drops_it = token.has("drop") and sentence[at + 1].has(*PRONOUNS) and state.has_terms
    if not (state.latest() or drops_it) or state.has_phrase_after(at):
        return False
    is_last = sentence.ends_clause(at + 1)
    if state.open and _awaits_description(state.open) and not is_last:
        return False
    if token.has("no") and not token.has("deny"):
        return is_last and state.turn.has("negate")
    return not sentence.asks


def _awaits_description(phrase: Phrase) -> bool:
    return phrase.link is not None or (phrase.is_bare_noun and not phrase.points)


def _deny_earlier(state: State, at: int, token: Token) -> None:
    """Turns down the latest phrase, and those that "and" joins it to."""
    latest = state.latest()
    state.close()
    state.corrects |= token.has("no")
    outermost = [phrase for phrase in state.phrases if phrase.outer is None]
    if latest is None and token.has("out", "drop") and not state.has_phrase_after(at):
        earlier = [phrase for phrase in outermost if not (phrase.is_blank or _is_lack(phrase))]
        named = [phrase for phrase in earlier if phrase.identifies]
        latest = next(reversed(named or earlier), None)
    if latest is None:
        return
    group = [phrase for phrase in outermost if phrase.clause == latest.clause]
    members = group[: group.index(latest) + 1]
    # In "all but the first can go", the exception stays one.
    for member in reversed([m for m in members if m.stance != "excepted"] or members):
        member.stance = "denied"
        if not member.joined:
            break


def _is_lack(phrase: Phrase) -> bool:
    """As the last words are in "that one is not oak"."""
    is_shaped = phrase.determined or phrase.noun
    return not is_shaped and any(found.negated for found in phrase.filters)


def _deny_next(state: State, at: int, token: Token) -> None:
    following = _term_denied(state, at)
    is_inside = state.open is not None and _is_inside(state.open, following)
    is_in_description = is_inside and not state.sentence[at + 1].has("the", "pause")
    is_lacking = token.has("no") and (is_in_description or _may_be_lacked(following))
    is_without = token.has("without") or (token.has("deny") and is_inside)
    is_rejection = not is_inside and state.turn.has("negate")
    if is_rejection and _is_complaint(state, at, following):
        state.close()
        state.negating = True
    elif is_lacking and is_rejection:
        state.begin_denial(at)
    elif is_lacking or is_without:
        _negate_feature(state)
    elif token.has("except"):
        state.begin_exception(at)
    elif token.has("no") and not _opens_contrast(state, at, token):
        pause(state, at)
        state.corrects = bool(state.phrases)
    else:
        state.begin_denial(at)
        state.accepted = False
        if token.has("all", "both"):
            # "Neither" denies and points at once.
            read_pointer(state, at, token)


def _opens_contrast(state: State, at: int, token: Token) -> bool:
    """As in "no el rojo, el azul". With nothing set against it, "no" may only lack its comma."""
    sentence = state.sentence
    if state.phrases or not (token.has("deny") and sentence[at + 1].has("the")):
        return False
    stop = sentence.clause(at).stop
    return sentence[stop].word == "," and sentence[stop + 1].has("the")


def _is_complaint(state: State, at: int, following: Term | None) -> bool:
    """As in "it isn't oak" and "the first has no drawers", which turn down no oak or drawers."""
    latest = state.latest()
    if latest is None or latest.stance != "wanted" or not _is_feature(following):
        return False
    token = state.sentence[at]
    is_subject = latest.identifies or (latest.points and not token.has("without"))
    return is_subject and at - latest.end <= 1 and not token.has("drop", "except")


def _term_denied(state: State, at: int) -> Term | None:
    at += 1
    while at not in state.starting and _is_filler(state.sentence[at]):
        at += 1
    return state.starting.get(at)


def _is_filler(token: Token) -> bool:
    return token.word == "-" or (token.has("with", "a", "is", "of") and not token.has("the"))


def _is_inside(phrase: Phrase, following: Term | None) -> bool:
    """Whether a negation is part of the phrase, as in "the one that is not red"."""
    if phrase.identifies or phrase.is_pronoun:
        return False
    if phrase.demonstrative and phrase.noun == "offer" and not (phrase.link or phrase.has_terms):
        return False
    is_unfinished = phrase.link is not None or phrase.is_blank or phrase.is_bare_noun
    return is_unfinished or _is_feature(following)


def _is_feature(term: Term | None) -> bool:
    if isinstance(term, Order):
        return not term.degree
    return isinstance(term, Filter) and not term.identifies


def _may_be_lacked(term: Term | None) -> bool:
    """As in "no stairs", unlike "no, 4 people"."""
    return isinstance(term, Filter) and not term.fills and term.kind in ("flag", "word", "text")


def _negate_feature(state: State) -> None:
    phrase = state.open
    if phrase is None or (phrase.identifies and state.sentence.asks):
        state.close()
        state.negating = True
        return
    phrase.negating = True
    is_described = phrase.has_terms or phrase.unknown
    if phrase.link or phrase.noun or is_described:
        phrase.relink("with")
