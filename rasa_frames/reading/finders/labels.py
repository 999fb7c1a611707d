"""The numbers and letters that may stand beside the offers of a list."""

from rasa_frames.reading.finders.orders import MOST_COUNTED
from rasa_frames.reading.quantities import read_quantity
from rasa_frames.reading.sentence import Sentence

_LETTERS = {letter: place for place, letter in enumerate("abcdefghijkl", 1)}
_JOINTS = ("and", "or", "than", "through", "pause", "correction", "no", "deny", "except")
_OVERSHOOT = 2
"""How far past the end of a long list a number is still meant as a place in it."""


def number_at(sentence: Sentence, at: int) -> int | None:
    token = sentence[at]
    if not token.numbers or token.moment:
        return None
    page = sentence.view.page
    return token.whole(1, max(MOST_COUNTED, page.start + len(page.frames) + _OVERSHOOT))


def letter_at(sentence: Sentence, at: int) -> int | None:
    return _LETTERS.get(sentence[at].word)


def ends_code(sentence: Sentence, at: int) -> bool:
    """As the figure of "xm4" does."""
    token, before = sentence[at], sentence[at - 1]
    is_letters = before.is_content and before.word.isascii() and before.word.isalpha()
    return token.glued and token.is_figure and is_letters and len(before.word) > 1


def has_unit(sentence: Sentence, at: int) -> bool:
    """As the number of "2 nights" has."""
    quantity = read_quantity(sentence, at)
    return quantity is not None and quantity.end > at + 1


def is_measured(sentence: Sentence, at: int) -> bool:
    """As in "2 kg" and "2 beds". The name of a field, as in "2 costs what?", measures nothing."""
    after = sentence.past_dash(at + 1)
    word = sentence[after]
    is_counted = sentence.is_plural(after) or word.has("idle", "ones", "cents")
    return bool(word.unit or word.currency or is_counted)


def first_listed(sentence: Sentence, at: int) -> int:
    """Where the numbers start that "and" or "or" joins this one to."""
    while sentence[at - 1].has("and", "or") and sentence[at - 2].numbers:
        at -= 2
    return at


def is_subject(sentence: Sentence, at: int) -> bool:
    """As the figure is in "is 2 easy to clean", but not in "are 2 dogs allowed"."""
    token, page = sentence[at], sentence.view.page
    is_shown = token.whole(page.start, page.start + len(page.frames) - 1)
    if not (is_shown and sentence.opens_question(first_listed(sentence, at))) or token.has(
        "offer", "a"
    ):
        return False
    if sentence[at + 1].glued and not sentence[at + 1].has("pause"):
        return False
    # In "can 1 adult lift it?", the offer is the pronoun.
    rest = sentence.tokens[at + 1 : sentence.clause(at).stop]
    if sentence[at + 1].has("offer") or any(t.has("it") and not t.has("the") for t in rest):
        return False
    return not (is_measured(sentence, at) or opens_span(sentence, at))


def opens_span(sentence: Sentence, at: int) -> bool:
    """As the first figure does in "3 to 5 guests" and "2 or 3 nights"."""
    is_span = sentence[at + 1].has("through", "or") and sentence[at + 2].numbers
    may_name_field = sentence.turn.has("request_compare") and not sentence[at + 3].unit
    return bool(is_span) and is_measured(sentence, at + 2) and not may_name_field


def is_listed(sentence: Sentence, at: int) -> bool:
    """Whether another of its kind stands beside it, as in "2 and 4" or "b, no wait c"."""
    label_at = letter_at if letter_at(sentence, at) else number_at
    for step in (-1, 1):
        other = at + step
        while sentence[other].has(*_JOINTS) and not label_at(sentence, other):
            other += step
        are_figures = sentence[other].is_figure and sentence[at].is_figure
        is_apart = other != at + step or are_figures
        if is_apart and label_at(sentence, other) and not _is_grammar(sentence, other):
            return True
    return False


def is_qualified(sentence: Sentence, at: int) -> bool:
    """As "one" is in "the one", "oak one" and "first one"."""
    before = sentence[at - 1]
    return before.is_content or before.has("the", "other") or before.ordinal is not None


def _is_grammar(sentence: Sentence, at: int) -> bool:
    """The pronoun of "the oak one" and "one with drawers", or the article of "a desk"."""
    after = sentence[at + 1]
    is_continued = after.is_content or after.has("of", "with")
    return sentence[at].has("a", "offer") and (is_qualified(sentence, at) or is_continued)
