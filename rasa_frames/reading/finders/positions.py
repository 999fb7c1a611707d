"""Finds places in a list: "the last two", "option B", "2 to 4"."""

from dataclasses import replace

from rasa_frames.reading.finders.cardinals import read_cardinal
from rasa_frames.reading.finders.labels import (
    has_unit,
    is_listed,
    is_measured,
    letter_at,
    number_at,
)
from rasa_frames.reading.finders.ordinals import SHORT_CLAUSE, read_ordinal
from rasa_frames.reading.sentence import Sentence
from rasa_frames.reading.terms import Aside, Position

_LETTERS_THAT_ARE_WORDS = ("i", "k")


def find_position(sentence: Sentence, at: int) -> Position | Aside | None:
    token = sentence[at]
    is_label = token.is_numeral or token.moment or len(token.word) == 1
    if not (is_label or token.has("top", "both", "numbered", "ones", "no")):
        return None
    found = _single(sentence, at)
    if isinstance(found, Position) and found.count == 1 and sentence[found.end].has("through"):
        return _range(sentence, found) or found
    return found


def _range(sentence: Sentence, first: Position) -> Position | None:
    """As in "2-4" and "the second to the last"."""
    joint = sentence[first.end]
    at = first.end + 1 + sentence[first.end + 1].has("the")
    last = _single(sentence, at, in_range=True)
    if not isinstance(last, Position):
        return None
    # The dash of "the first - 2 is too dear" is a pause.
    is_pause = not joint.word.isalpha() and first.numbered != last.numbered
    # "Compare 1 to 3" names two, unlike "from 1 to 3" and "1 to 3 side by side".
    compares = joint.has("of") and sentence.turn.has("request_compare")
    is_run = sentence[first.start - 1].has("of", "all", "ones") or sentence[last.end].has("idiom")
    is_pair = compares and not (is_run or sentence[first.start].has("ones"))
    place = len(sentence.view.candidates) + 1 + last.place if last.place < 0 else last.place
    if is_pause or is_pair or not 0 < first.place < place:
        return None
    return replace(first, end=last.end, count=place - first.place + 1, telling=True)


def _single(sentence: Sentence, at: int, in_range: bool = False) -> Position | Aside | None:
    token, after = sentence[at], sentence[at + 1]
    if token.moment and (place := _day_as_place(sentence, at)):
        return Position(at, at + 1, place, numbered=True, telling=True)
    if token.ordinal is not None or token.has("top"):
        return read_ordinal(sentence, at)
    if token.has("both") and after.is_first_or_last:
        return Position(at, at + 2, after.ordinal or 1, count=2, telling=True)
    is_abbreviated = token.has("no") and (after.glued or sentence.opens_question(at))
    if token.has("numbered", "ones") or is_abbreviated:
        return _announced(sentence, at)
    if place := number_at(sentence, at):
        return read_cardinal(sentence, at, place, in_range)
    if place := letter_at(sentence, at):
        return _bare_letter(sentence, at, place)
    return None


def _day_as_place(sentence: Sentence, at: int) -> int | None:
    """A day such as "2号" is also "number 2". If a frame has that day, `find_moment` wins."""
    moment = sentence[at].moment
    if not (sentence.vocabulary.noun_last and moment) or moment.month:
        return None
    return moment.day if moment.day and moment.day <= len(sentence.view.candidates) else None


def _announced(sentence: Sentence, at: int) -> Position | None:
    """As in "option B" and "no.2", but not "option 2 nights" or "the option I want"."""
    token = sentence[at]
    label = at + 1 + (sentence[at + 1].word in (".", ":", "#"))
    place = number_at(sentence, label) or letter_at(sentence, label)
    is_mere_plural = token.has("ones") and not token.has("numbered")
    is_article = sentence[label].has("a") and sentence[label + 1].is_content
    if not place or is_mere_plural or is_article:
        return None
    is_speaker = sentence[label].has("subject") and not sentence.ends_clause(label + 1)
    counts = token.has("offer", "ones", "goal") and is_measured(sentence, label)
    if is_speaker or (counts and has_unit(sentence, label)):
        return None
    return Position(at, label + 1, place, numbered=True, telling=True)


def _bare_letter(sentence: Sentence, at: int, place: int) -> Position | None:
    """As in "b or c", "take a" and "is d free"."""
    if place > len(sentence.view.candidates):
        return None
    token, listed = sentence[at], is_listed(sentence, at)
    is_last = sentence.ends_clause(at + 1) or sentence[at + 1].has("correction")
    ends_short_clause = is_last and len(sentence.clause(at)) <= SHORT_CLAUSE
    is_answer = ends_short_clause and token.word not in _LETTERS_THAT_ARE_WORDS
    # In "vitamin c", the letter is part of a name.
    is_apart = not (sentence[at + 1].is_content or (sentence.asks and sentence[at - 1].is_content))
    is_no_word = token.is_content and is_apart
    if not (listed or is_answer or is_no_word):
        return None
    return Position(at, at + 1, place, telling=listed or sentence.is_alone(at, at + 1), bare=True)
