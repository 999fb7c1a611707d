"""Finds ids, which are matched exactly: "DK-2041", "order 7701"."""

import re

from rasa_frames.language.words import is_unspaced
from rasa_frames.reading.sentence import Sentence
from rasa_frames.reading.terms import WHOLE, Aside, Filter
from rasa_frames.reading.values import id_key

_MOST_TOKENS = 12
_FEWEST_CHARACTERS = 3
_CODE = re.compile(r"[A-Za-z0-9]+(?:[-_][A-Za-z0-9]+)*")
_LETTER_THEN_DIGIT = re.compile(r"[A-Za-z][-_]?\d")
_DASHED_FIGURES = re.compile(r"\d+(-\d+){2,}|\d{3,}-\w+-\w+")


def find_id(sentence: Sentence, at: int) -> Filter | Aside | None:
    """An id that a frame has. One that none has is set aside, so that its digits are no number."""
    token, after = sentence[at], sentence[at + 1]
    may_open = token.is_figure or after.glued or after.is_figure
    if not may_open or _is_inside_word(sentence, at):
        return None
    code = _CODE.match(sentence.turn.text, token.start)
    if not code:
        return None
    code_end = at + 1
    while 0 < sentence[code_end].end <= code.end():
        code_end += 1
    if held := _held_id(sentence, at, code_end):
        return held
    if sentence[code_end - 1].word == "s" and sentence[code_end - 2].is_figure:
        # "The A4s" may be the plural of a value.
        code_end -= 1
    return Aside(at, code_end, unknown=True) if _looks_like_id(sentence, at, code[0]) else None


def _is_inside_word(sentence: Sentence, at: int) -> bool:
    """The "12" of "a12"."""
    before = sentence[at - 1].word
    return sentence[at].glued and before.isalnum() and not is_unspaced(before)


def _held_id(sentence: Sentence, at: int, code_end: int) -> Filter | None:
    """The longest id that starts here. It may go one token past the code, as "DK 2041" does."""
    for end in range(min(code_end + 1, at + _MOST_TOKENS, len(sentence.tokens)), at, -1):
        text = sentence.text(at, end)
        key = id_key(text)
        has_figures = len(key) >= _FEWEST_CHARACTERS and not key.isalpha()
        is_figured = has_figures and sentence[end - 1].word[-1:].isalnum()
        is_whole_code = end == code_end > at + 1
        is_cut_short = end < code_end and sentence[end].glued
        if is_cut_short or not (is_figured or is_whole_code):
            continue
        if holdings := [h for h in sentence.index.holding(key) if h.value.kind == "id"]:
            matches = ((holding, 1 + WHOLE) for holding in holdings)
            return Filter.of((at, end), "id", text, matches, telling=True)
    return None


def _looks_like_id(sentence: Sentence, at: int, code: str) -> bool:
    """As "XK-12" and "12-345-6" do, but not "option2", "eur50" or a date."""
    token = sentence[at]
    is_grammar = token.has("numbered", "step", "no", "top", "under", "page")
    if is_grammar or token.currency or token.moment:
        return False
    is_lettered = not token.is_figure and _LETTER_THEN_DIGIT.search(code)
    return bool(is_lettered or _DASHED_FIGURES.fullmatch(code))
