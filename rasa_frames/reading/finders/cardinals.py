"""Reads a small number as a place in a list, or as none: "2 and 4", "two steps back"."""

from rasa_frames.language.token import HOUR
from rasa_frames.reading.act_groups import ASKING_ABOUT
from rasa_frames.reading.finders.labels import (
    ends_code,
    first_listed,
    is_listed,
    is_qualified,
    is_subject,
    opens_span,
)
from rasa_frames.reading.finders.names import find_name
from rasa_frames.reading.quantities import read_quantity
from rasa_frames.reading.sentence import Sentence
from rasa_frames.reading.terms import Aside, Position
from rasa_frames.reading.times import listed_at_hour

_PEOPLE = "people"
_DIAL = 12
_SHORT_ANSWER = 2
_LONGEST_SERIES_TITLE = 3


def read_cardinal(
    sentence: Sentence, at: int, number: int, in_range: bool
) -> Position | Aside | None:
    token, before, after = sentence[at], sentence[at - 1], sentence[at + 1]
    if directed := _directed(sentence, at, number):
        return directed
    if opens_span(sentence, at) or opens_span(sentence, at - 2):
        return None
    if _is_stated(sentence, at):
        return None
    is_place = is_subject(sentence, at) and not _is_held(sentence, at, number)
    if is_place and not _is_listed_hour(sentence, at):
        return Position(at, at + 1, number, numbered=True, telling=True, bare=True)
    quantity = read_quantity(sentence, at)
    if before.currency or (quantity and quantity.amounts is not None):
        return None
    if ends_code(sentence, at):
        return None
    if (before.has("idle") or before.unit) and not before.has("offer"):
        # "Floor 2".
        return Aside(at, at + 1)
    is_suffix = token.has("offer") and before.glued
    listed = (in_range or is_listed(sentence, at)) and not is_suffix
    if _is_pronoun(sentence, at, listed) or (not listed and _is_group(sentence, at)):
        return None
    if not listed and _is_for_offer(sentence, at):
        return Aside(at, at + 2)
    if _is_tally(sentence, at, listed):
        goes_back = after.has("goal") or sentence.clause_has(at, "back", "previous")
        return None if goes_back else Aside(at, at + 1)
    is_steps = before.has("back", "previous") and not before.has("above")
    if is_steps or (not listed and _counts_next_word(sentence, at)):
        return None
    if _is_held(sentence, at, number) or (not listed and _is_listed_hour(sentence, at)):
        return None
    telling = listed or _is_asked_about(sentence, at) or not _may_be_value(sentence, at)
    is_wished = any(sentence[at - back].has("subject") for back in (2, 3))
    # These languages drop the subject, and give a place its article: "dame 3", "dame el 3".
    is_wished |= sentence.vocabulary.adjectives_follow and before.has("accept")
    counts = not listed and is_wished and number > 1 and not before.has("the")
    # "Can I get 2?" asks about the offer at hand.
    is_quantity = counts and sentence.asks and sentence.view.is_settled
    telling = telling and not (is_quantity and not _is_asked_about(sentence, at))
    return Position(at, at + 1, number, numbered=True, telling=telling, bare=True, may_count=counts)


def _directed(sentence: Sentence, at: int, number: int) -> Position | None:
    """As in "the two last" and "2 from the bottom"."""
    token, after = sentence[at], sentence[at + 1]
    needs_no_article = sentence.vocabulary.no_articles and not token.is_figure
    is_determined = sentence[at - 1].has("the") or needs_no_article
    if after.is_first_or_last and number > 1 and is_determined:
        return Position(at, at + 2, after.ordinal or 1, number, telling=True)
    if after.has("from_end", "from_start") and not token.has("offer"):
        return Position(at, at + 2, -number if after.has("from_end") else number, telling=True)
    return None


def _is_stated(sentence: Sentence, at: int) -> bool:
    """As the ages are in "the kids are 3 and 5, is it safe?"."""
    if not sentence.turn.has(*ASKING_ABOUT):
        return False
    at = first_listed(sentence, at)
    before = sentence[at - 1]
    is_subject_and_verb = before.has("subject", "them") and not before.has("the", "is")
    return is_subject_and_verb or (before.has("is") and not sentence.opens_question(at))


def _is_pronoun(sentence: Sentence, at: int, listed: bool) -> bool:
    """As "one" is, other than in "one and three" or as the whole message."""
    if not sentence[at].has("a", "offer", "it"):
        return False
    after = sentence[at + 1]
    opens_short_message = at == 0 and len(sentence.tokens) <= _SHORT_ANSWER
    is_answer = opens_short_message and not (after.is_content or after.cues)
    is_member = listed and not is_qualified(sentence, at)
    return not (is_answer or is_member)


def _is_group(sentence: Sentence, at: int) -> bool:
    """As in "the two", "those 2" and "all 3"; "the 2" is a place."""
    before = sentence[at - 1]
    is_singular = before.has("the") and not (before.has("them") or sentence[at + 1].has("ones"))
    is_label = sentence[at].is_figure and is_singular
    return before.has("the", "them", "all", "other", "both") and not is_label


def _is_tally(sentence: Sentence, at: int, listed: bool) -> bool:
    """As in "2 searches ago", "x 2" and "two of those"."""
    after = sentence[at + 1]
    is_share = after.has("of") and not (listed or after.has("through"))
    # "2 desse" and "dos para esa".
    is_of_it = after.has("it") or (after.has("with") and sentence[at + 2].has("it"))
    is_taken = sentence[at - 1].has("accept") and sentence.vocabulary.adjectives_follow
    is_share |= is_of_it and is_taken
    is_each = after.has("per") and after.has("all")
    is_more = after.has("most") and sentence[at + 2].has("of")
    return (
        is_share
        or is_each
        or is_more
        or after.has("step", "goal", "back")
        or sentence[at - 1].has("step")
    )


def _is_for_offer(sentence: Sentence, at: int) -> bool:
    """As in "3 for the Alder" and "3 for the last one", but not "3 with the drawers"."""
    link, is_label = sentence[at + 1], sentence[at - 1].has("the") or sentence.asks
    if is_label or not link.has("with") or link.has("is", "verb", "the"):
        return False
    if not sentence[at + 2].has("the"):
        return False
    name = find_name(sentence, at + 3)
    is_elsewhere = name and name.identifies and not _is_at(sentence, at, name.own)
    return bool(is_elsewhere) or sentence[at + 3].ordinal is not None


def _is_at(sentence: Sentence, at: int, frames: frozenset[int]) -> bool:
    """Whether it is the number beside one of these frames."""
    page = sentence.view.page
    return any(
        i in frames and n in sentence[at].numbers for n, i in enumerate(page.frames, page.start)
    )


def _counts_next_word(sentence: Sentence, at: int) -> bool:
    """As in "2 dogs" and "3 more", but not "is 2 cheaper"."""
    after = sentence[at + 1]
    is_countable = after.is_content or after.has("idle", "ones", "more", "most")
    return is_countable and not (after.scales or after.numbers)


def _is_asked_about(sentence: Sentence, at: int) -> bool:
    """As in "what is the price of 2"."""
    before = sentence[at - 1]
    is_object = before.has("of") or sentence.turn.has("request_compare")
    return sentence.asks and (is_object or _ends_question(sentence, at)) and not before.is_content


def _ends_question(sentence: Sentence, at: int) -> bool:
    """As in "what comes with 2?", but not "is it enough for 2?" or where offers seat people."""
    page = sentence.view.page
    is_shown = sentence[at].whole(page.start, page.start + len(page.frames) - 1)
    if not (is_shown and sentence[at - 1].has("with") and sentence.ends_clause(at + 1)):
        return False
    has_topic = any(t.has("it", "them", "subject", "a") or t.ordinal for t in sentence.tokens[:at])
    may_count = any(_PEOPLE in field.measures for field in sentence.index.fields)
    return not (has_topic or may_count or sentence.view.is_settled)


def _may_be_value(sentence: Sentence, at: int) -> bool:
    """As in "for 2", "table 2", "with just 2", "we're 2" and a first "make it 2"."""
    before = sentence[at - 1]
    if before.common and not before.cues - {"but"} and sentence[at - 2].has("with"):
        return True
    is_linked = before.has("with", "of") and not before.has("is")
    is_named = before.is_content and not before.numbers
    changes = before.has("change") and before.has("correction")
    is_new = changes and not any(t.numbers or t.ordinal for t in sentence.tokens[:at])
    return is_linked or is_named or is_new or before.has("subject")


def _is_held(sentence: Sentence, at: int, number: int) -> bool:
    """Whether it is rather a value: "7" among "Level 5" to "Level 9", or among times."""
    records, page = [sentence.index.told[i] for i in sentence.view.candidates], sentence.view.page
    titles = [record.title for record in records]
    is_in_title = any(title and sentence[at].key in title.keys for title in titles)
    is_series = all(
        t and len(t.amounts) == 1 and len(t.keys) <= _LONGEST_SERIES_TITLE for t in titles
    )
    if is_in_title and is_series:
        return True
    is_off_page = not page.start <= number < page.start + len(page.frames)
    if not (is_off_page or _describes(sentence, at)):
        return False
    values = [value for record in records for value in record.values if value.kind != "prose"]
    is_amount = any(amount.number == number for value in values for amount in value.amounts)
    times = (minute for value in values for moment in value.moments for minute in moment.minutes)
    is_hour = any(minute // HOUR % _DIAL == number % _DIAL for minute in times)
    return is_in_title or is_amount or is_hour


def _is_listed_hour(sentence: Sentence, at: int) -> bool:
    """As in "3 suits me", where an offer is at three. A number that answers is a place."""
    is_answer = len(sentence.tokens) <= _SHORT_ANSWER or sentence.turn.pending
    is_label = is_answer or sentence.is_determined(at)
    return not is_label and bool(listed_at_hour(sentence, sentence[at]))


def _describes(sentence: Sentence, at: int) -> bool:
    """As in "the 3 one" and "the one at 3"."""
    is_attribute = sentence.is_determined(at) and sentence[at + 1].has("offer")
    return not sentence.asks and (is_attribute or sentence[at - 1].has("with", "of"))
