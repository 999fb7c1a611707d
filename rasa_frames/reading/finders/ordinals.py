"""Reads an ordinal as a place in a list, or as none: "second from last", "the first floor"."""

from rasa_frames.language.token import Token
from rasa_frames.reading.finders.labels import has_unit, is_qualified, number_at
from rasa_frames.reading.sentence import NOUNS, Sentence
from rasa_frames.reading.terms import Aside, Position

SHORT_CLAUSE = 3
"""A clause of so few tokens is an answer, such as "ok first please"."""


def read_ordinal(sentence: Sentence, at: int) -> Position | Aside | None:
    """Reads "top" too, as in "the top two"."""
    token = sentence[at]
    place = 1 if token.ordinal is None else token.ordinal
    if _is_period(sentence, at + 1):
        return Aside(at, at + 3)
    count = _count(sentence, at + 1) if abs(place) <= 1 else 1
    end = at + 2 if count > 1 else at + 1
    if directed := _directed(sentence, at, end, place):
        return directed
    noun = sentence.past_dash(end)
    after = sentence[noun]
    # "He did well last time" and "it is my first time".
    is_own = sentence[at - 1].has("mine") or not sentence.is_determined(at)
    has_articles = not (sentence.vocabulary.no_articles or sentence.vocabulary.noun_last)
    is_occasion = after.has("timed") and is_own and has_articles
    if _is_other_thing(after) or (is_occasion and not sentence.is_alone(at, noun + 1)):
        return Aside(at, noun + 1)
    stands_for_offer = sentence.is_determined(at) and not after.is_content
    is_top_of_list = count > 1 or after.has("offer") or stands_for_offer
    if token.ordinal is None and not is_top_of_list:
        return None
    if _is_date(sentence, at, after) or (count == 1 and _is_adverb(sentence, at, after)):
        return Aside(at, end)
    is_phrase = count > 1 or " " in token.word
    is_framed = sentence.is_determined(at) or after.has(*NOUNS) or is_phrase
    if not is_framed and sentence[at - 1].has("a"):
        # "A second look".
        return Aside(at, end)
    telling = is_framed or _places_unframed(sentence, at, place, after)
    return Position(at, end, place, count, telling=telling, recalls=token.has("shown"))


def _is_adverb(sentence: Sentence, at: int, after: Token) -> bool:
    """As in "this one first" and "show it first", where the offer has been given."""
    before, vocabulary = sentence[at - 1], sentence.vocabulary
    if vocabulary.adjectives_follow or vocabulary.noun_last or vocabulary.no_articles:
        return False
    is_one = before.has("offer") and before.numbers and is_qualified(sentence, at - 1)
    follows_offer = bool(is_one) or (before.has("it", "them") and sentence[at - 2].has("accept"))
    is_described = sentence.is_determined(at) or after.has(*NOUNS) or after.is_content
    return sentence[at].ordinal == 1 and follows_offer and not is_described


def _is_period(sentence: Sentence, at: int) -> bool:
    """As in "the first three weeks", unlike "the first 3 night one"."""
    is_counted = sentence[at].numbers and not sentence[at].has("offer")
    is_last = not sentence[at + 2].has(*NOUNS)
    return bool(is_counted) and is_last and _is_other_thing(sentence[at + 1])


def _count(sentence: Sentence, at: int) -> int:
    """The "two" of "the first two"; else 1."""
    if sentence[at].has("both"):
        return 2
    return 1 if has_unit(sentence, at) else number_at(sentence, at) or 1


def _directed(sentence: Sentence, at: int, end: int, place: int) -> Position | None:
    """As in "second one from the bottom", "second last" and "third from the top"."""
    has_noun = sentence[end].has("offer")
    following = sentence.past_dash(end + has_noun)
    direction = sentence[following]
    is_nth_last = place > 1 and direction.ordinal == -1 and not has_noun
    if is_nth_last or (place > 0 and direction.has("from_end")):
        return Position(at, following + 1, -place, telling=True)
    return Position(at, following + 1, place, telling=True) if direction.has("from_start") else None


def _is_other_thing(noun: Token) -> bool:
    """As in "the first floor" and "last Friday"."""
    is_of_calendar = noun.weekday is not None or noun.month
    return bool(noun.has("idle") or noun.unit or is_of_calendar) and not noun.has("offer")


def _is_date(sentence: Sentence, at: int, after: Token) -> bool:
    """As in "leaving on the 3rd" and "can I come on the 3rd?"."""
    is_on = sentence[at - 2].has("of", "at_most") and sentence[at - 1].has("the")
    if not (is_on and sentence[at].is_figure) or after.has(*NOUNS):
        return False
    is_of_month = after.has("of") and any(t.unit for t in sentence.tokens[at + 2 : at + 4])
    has_own_subject = sentence.asks and sentence.clause_has(at, "subject", "it")
    is_told = _is_told(sentence, at) or _is_doing(sentence, at - 3)
    return sentence.turn.has("inform") or is_of_month or has_own_subject or is_told


def _is_doing(sentence: Sentence, at: int) -> bool:
    """As "land" is in "we will land on the 3rd", which NLU may well take for a pick."""
    before = sentence[at - 1]
    has_subject = before.has("subject") or before.has("is") and sentence[at - 2].has("subject")
    return has_subject and sentence[at].is_content


def _is_told(sentence: Sentence, at: int) -> bool:
    """As in "is it ready? the party is on the 3rd": the message has pointed, and now says why."""
    start = sentence.clause(at).start
    has_pointed = any(token.has("it", "them", "both") for token in sentence.tokens[:start])
    has_story = any(t.is_content or t.has("idle") for t in sentence.tokens[start : at - 2])
    return has_pointed and has_story and not sentence[start].has("ask", "is", "and")


def _places_unframed(sentence: Sentence, at: int, place: int, after: Token) -> bool:
    """As in "first or last" and "take first"; "I have to pay first" places nothing."""
    before, vocabulary = sentence[at - 1], sentence.vocabulary
    if vocabulary.noun_last or (vocabulary.no_articles and place < 0):
        return True
    is_joined = before.has("and", "or", "than") or sentence[at + 1].has("and", "or", "than")
    needs_no_article = place > 1 or is_joined or vocabulary.no_articles
    if needs_no_article and not after.is_content:
        return True
    is_answer = len(sentence.clause(at)) <= SHORT_CLAUSE
    is_object = before.has("accept", "drop", "correction")
    may_be_adverb = place == 1 and not (is_answer or is_object)
    return sentence.is_alone(at, at + 1) and not may_be_adverb
