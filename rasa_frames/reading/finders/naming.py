"""Whether words name a value, or are grammar that the value happens to have too."""

from collections.abc import Sequence

from rasa_frames.language.token import Token
from rasa_frames.language.words import is_unspaced
from rasa_frames.reading.sentence import NOUNS, Sentence
from rasa_frames.reading.values import Value

GRAMMAR = ("the", "a", "and", "or", "of", "with", "it", "them", "is", "pause", "no", "deny", "ask")
_THINGS = frozenset({"offer", "timed", "idle", "page", "list", "ones"})
_EVERYDAY = 4.0
"""On the Zipf scale."""
_POINTING = ("other", "previous", "next", "all", "both", "rest", "numbered", "origin", "top")


def names_value(sentence: Sentence, start: int, end: int, value: Value, is_joined: bool) -> bool:
    """`is_joined` says that the value writes the first two words as one."""
    tokens = sentence.tokens[start:end]
    said = {token.key for token in tokens}
    is_negated = any(token.has("no", "without", "deny", "gratis") for token in tokens)
    if not (is_negated or said.isdisjoint(value.denied)):
        return False
    is_whole = said.issuperset(value.content)
    if len(tokens) == 1:
        return _word_names(sentence, start, value, is_whole)
    if is_joined or (is_whole and len(value.keys) > 1):
        return True
    return _run_describes(tokens) and not _dangles(tokens)


def _describes(token: Token) -> bool:
    return token.is_content and not (token.is_numeral or token.moment)


def _is_thing(token: Token) -> bool:
    """A noun that is also a cue, such as the "hotel" of "Park Hotel"."""
    return bool(token.cues) and token.cues <= _THINGS and not token.common


def _run_describes(tokens: Sequence[Token]) -> bool:
    """As "park hotel" and "a52" do, but not "the 2"."""
    is_model = tokens[0].word.isalpha() and any(t.glued and t.is_figure for t in tokens[1:])
    return is_model or any(_describes(token) or _is_thing(token) for token in tokens)


def _dangles(tokens: Sequence[Token]) -> bool:
    """Whether grammar is at either end, as in "the park" and "park of", but not "plan a"."""
    first, second, last = tokens[0], tokens[1], tokens[-1]
    first_belongs = first.has("no") or (second.glued and second.is_figure)
    opens = first.has(*GRAMMAR) and not first_belongs
    closes = last.has(*GRAMMAR) and not last.has("a")
    return opens or closes


def _word_names(sentence: Sentence, at: int, value: Value, is_whole: bool) -> bool:
    token, is_short = sentence[at], value.kind == "text"
    if _is_users_own(sentence, at) and sentence.index.is_name(value):
        return False
    # "The tour", where a description speaks of one.
    is_event = token.has("timed") and value.kind == "prose" and sentence.is_determined(at)
    describes = _describes(token) or (is_whole and _is_thing(token)) or is_event
    if len(token.word) == 1 and is_unspaced(token.word):
        qualifies_offer = is_short and sentence[at + 1].has("offer")
        return describes and (is_whole or qualifies_offer)
    measures = token.scales or token.unit or token.currency
    if describes and len(token.word) > 1 and not measures:
        if is_whole or not sentence.fields(at):
            return True
        # "The pool" may be "Pool House"; "is there a pool" asks about the field.
        return is_short and (sentence.is_capitalised(at) or sentence.is_determined(at))
    # The "4" of "A4" is no value.
    is_in_code = token.is_figure and len(value.keys) > 1 and str(value.raw).isalnum()
    if is_in_code or not is_short:
        return False
    return _plain_word_is_value(sentence, at) if is_whole else _plain_word_is_part(sentence, at)


def _is_users_own(sentence: Sentence, at: int) -> bool:
    """As in "for my mother", beside an offer called "Mother Earth"."""
    is_everyday = sentence[at].frequency >= _EVERYDAY and not sentence.is_capitalised(at)
    return sentence[at - 1].has("mine") and is_everyday and not sentence[at + 1].has(*NOUNS)


def _plain_word_is_value(sentence: Sentence, at: int) -> bool:
    """An offer called "Next" or "Light" is meant only where a name would stand."""
    token, before, after = sentence[at], sentence[at - 1], sentence[at + 1]
    if token.has(*GRAMMAR) and not sentence.is_capitalised(at):
        return False
    if token.is_numeral or token.moment:
        return not token.has("offer")
    is_subject = sentence.ends_clause(at - 1) and after.has("is", "verb", "accept")
    is_object = before.has("of", "with", "a", "accept") and not after.has("the")
    is_all = len(sentence.tokens) == 1
    # As in "de talla grande".
    is_adjective = sentence.vocabulary.adjectives_follow and before.is_content
    if is_subject or is_object or is_all or is_adjective:
        return True
    return _is_marked(sentence, at) or _stands_out(sentence, at)


def _plain_word_is_part(sentence: Sentence, at: int) -> bool:
    """As in "the light one" for "Light Oak"."""
    token = sentence[at]
    if token.has(*GRAMMAR, *_POINTING, "idiom") or token.is_numeral or token.moment:
        return False
    # "A da clínica" has its noun already.
    has_noun = sentence[at + 1].has(*NOUNS) or sentence[at - 1].cues >= {"the", "offer"}
    is_head_noun = token.has(*NOUNS) and not has_noun
    if is_head_noun and _is_goods(sentence, at):
        return True
    if is_head_noun or any(scale.degree for scale in token.scales):
        return False
    return _is_marked(sentence, at) or (len(token.word) > 1 and _stands_out(sentence, at))


def _is_goods(sentence: Sentence, at: int) -> bool:
    """As in "add the filters", where the word for a search or for offers is in some names."""
    is_bare = sentence[at - 1].has("the", "both", "all") and not sentence[at].has("offer")
    return is_bare and not sentence[at].common and sentence.turn.has("select_frames")


def _is_marked(sentence: Sentence, at: int) -> bool:
    """As in "the light" and "light one"."""
    after = sentence[at + 1]
    return after.has(*NOUNS) or (sentence.is_determined(at) and not after.is_content)


def _stands_out(sentence: Sentence, at: int) -> bool:
    """By a capital, or as the one word of its clause that describes."""
    is_bare = sentence[at].is_content and sentence.is_alone(at, at + 1)
    return is_bare or sentence.is_capitalised(at)
