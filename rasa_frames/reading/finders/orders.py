"""Finds the ends of scales: "the cheapest", "most reviews", "the two dearest"."""

from collections.abc import Mapping
from typing import NamedTuple

from rasa_frames.language.entries import COMPARATIVE, PLAIN, SUPERLATIVE, Scale
from rasa_frames.language.pack import TIME
from rasa_frames.language.token import Token
from rasa_frames.reading.fields import Field
from rasa_frames.reading.finders.scales import magnitudes_of, ordered_fields
from rasa_frames.reading.sentence import NOUNS, Sentence
from rasa_frames.reading.terms import Order

MOST_COUNTED = 20
"""From here on, a number is no count of offers."""


class _Wording(NamedTuple):
    """The words for an end of a scale, such as "least expensive"."""

    scales: tuple[Scale, ...]
    degree: int
    """What "most" or "more" gives, whatever the adjective's own form."""
    sign: int
    """-1 if "least" turns the scale round."""
    end: int


def find_order(sentence: Sentence, start: int) -> Order | None:
    token = sentence[start]
    if not (token.scales or token.is_numeral or token.has("most", "least", "both", "next", "top")):
        return None
    if token.is_first_or_last and (field := _time_field(sentence, start - 1)):
        # "Whichever leaves first" is no position.
        sign, times = -1 if token.ordinal == 1 else 1, magnitudes_of(sentence, field)
        return Order(start, start + 1, field.path, sign, times, SUPERLATIVE) if times else None
    if ranked := _ranked_by(sentence, start):
        return ranked
    rank, count, at = _rank_and_count(sentence, start)
    if (wording := _wording(sentence, at)) is None:
        return None
    degree = max([wording.degree, *(scale.degree for scale in wording.scales)])
    # "Two cheap ones" ranks nothing, but "第二便宜" does with a plain adjective.
    ranks_plainly = rank > 1 and sentence.vocabulary.noun_last
    if at > start and not (degree or ranks_plainly):
        return None
    beside, named_end = _beside(sentence, at, wording)
    for field, sign in ordered_fields(sentence, wording.scales, beside):
        if magnitudes := magnitudes_of(sentence, field):
            end = named_end if field in beside else wording.end
            # "最便宜的两台" has a link before its count.
            link = sentence.vocabulary.noun_last and sentence[end].has("offer")
            if count == 1 and (trailing := _trailing_count(sentence, end + link)):
                count, end = trailing, end + link + 1
            sign *= wording.sign
            if token.has("next"):
                rank = _rank_of_active(sentence, magnitudes, sign) + 1
            return Order(start, end, field.path, sign, magnitudes, degree, rank, count)
    return None


def _ranked_by(sentence: Sentence, start: int) -> Order | None:
    """As in "the top 3 by rating" and "the bottom two on price"."""
    token, count = sentence[start], _count(sentence[start + 1])
    if not (token.has("top") or (token.ordinal == -1 and count)):
        return None
    at = start + 1 + bool(count)
    at += sentence[at].has(*NOUNS)
    # "Compare the top two on price" says what to compare, and only "by" ranks there.
    is_by = sentence[at].has("at_most") and sentence[at].has("with")
    is_linked = is_by or (sentence[at].has("of", "with") and not sentence.asks and count)
    is_adjective = count and at == start + 2 and not sentence.is_plural(at)
    if not (is_linked or is_adjective):
        return None
    fields, end = _named_at(sentence, at + bool(is_linked))
    for field in fields:
        if magnitudes := magnitudes_of(sentence, field):
            sign = 1 if token.has("top") else -1
            return Order(start, end, field.path, sign, magnitudes, SUPERLATIVE, count=count or 1)
    return None


def _time_field(sentence: Sentence, at: int) -> Field | None:
    if sentence[at].has("ask"):
        return None
    return next((field for field in sentence.fields(at) if TIME in field.measures), None)


def _rank_and_count(sentence: Sentence, start: int) -> tuple[int, int, int]:
    """Those of "second cheapest" and "two cheapest", and where the scale's words start."""
    token = sentence[start]
    if token.ordinal and token.ordinal > 1:
        return token.ordinal, 1, sentence.past_dash(start + 1)
    if token.has("next"):
        return 2, 1, start + 1
    if count := _count(token):
        return 1, count, start + 1
    return (1, 2, start + 1) if token.has("both") else (1, 1, start)


def _rank_of_active(sentence: Sentence, magnitudes: Mapping[int, float], sign: int) -> int:
    """What "the next cheapest" follows: the active offer, or else the cheapest."""
    own = magnitudes.get(sentence.turn.active)
    sizes = {magnitudes[i] for i in sentence.view.listed if i in magnitudes}
    return 1 + sum(own is not None and (size - own) * sign > 0 for size in sizes)


def _count(token: Token) -> int | None:
    return token.whole(2, MOST_COUNTED - 1)


def _trailing_count(sentence: Sentence, at: int) -> int | None:
    """The count of "the cheapest two", but not of "the cheapest two-seater"."""
    is_side = sentence[at + 1].has("or") and sentence[at + 2].numbers
    return (
        None if is_side or sentence[sentence.past_dash(at + 1)].is_content else _count(sentence[at])
    )


def _wording(sentence: Sentence, start: int) -> _Wording | None:
    token, before, vocabulary = sentence[start], sentence[start - 1], sentence.vocabulary
    at, degree, sign = start, PLAIN, 1
    if token.has("most", "least"):
        is_superlative = vocabulary.superlative and token.word.endswith(vocabulary.superlative)
        degree = SUPERLATIVE if is_superlative else COMPARATIVE
        # A word that is a scale of its own, as "lowest" may be, brings its sign along.
        if sentence[at + 1].scales or not token.scales:
            at, sign = at + 1, -1 if token.has("least") else 1
    scales = sentence[at].scales
    if before.has("too") or not (scales or degree):
        return None
    if not scales:
        return _Wording(scales, degree, sign, at)
    # "How big" asks for a value, and "2 m long" gives one.
    is_given = before.unit and sentence[start - 2].numbers and not sentence[at + 1].is_content
    if (before.has("ask") or is_given) and not (degree or scales[0].degree):
        return None
    degree_follows = sentence[at + 1].has("most", "least") and not sentence[at + 2].is_content
    if degree_follows and vocabulary.noun_last:
        return _Wording(scales, COMPARATIVE, sign, at + 2)
    if not degree and _is_remark(sentence, at):
        return None
    return _Wording(scales, degree, sign, at + 1)


def _is_remark(sentence: Sentence, at: int) -> bool:
    """As in "sounds good", and in "my earlier search", where no offer is ordered."""
    token = sentence[at]
    if token.has("earlier"):
        is_back = sentence.clause_has(at, "back", "goal", "shown")
        return is_back or sentence[at - 1].has("mine", "of") or not sentence.view.listed
    qualifies = sentence[at + 1].has(*NOUNS, "than") or sentence.fields(at + 1)
    is_asked = any(sentence[at - back].has("any", "ask") for back in (1, 2, 3))
    asks_which = is_asked and token.scales[0].degree
    is_determined = sentence.is_determined(at - bool(sentence[at - 1].numbers))
    return token.common and not (is_determined or qualifies or asks_which)


def _beside(sentence: Sentence, start: int, wording: _Wording) -> tuple[list[Field], int]:
    """The fields named after the scale, as in "most reviews", or before it: "charges less"."""
    end = wording.end
    at = sentence.past_dash(end)
    # "Highest number of reviews".
    if sentence[at].has("of", "the", "numbered", "at_most") and not sentence.fields(at):
        at += 1
    if sentence[at].has("of") and sentence[at - 1].has("numbered"):
        at += 1
    if (named := _named_at(sentence, at))[0]:
        return named
    for at in range(start - 1, start - 4, -1):
        if fields := _fields_at(sentence, at):
            return ([] if wording.scales and _is_asked(sentence, at, end) else fields), end
        if not sentence[at].has("the", "is", "of", "with"):
            break
    return [], end


def _is_asked(sentence: Sentence, at: int, end: int) -> bool:
    """As the price is in "how much is the biggest" and "the price of the biggest one"."""
    is_owned = sentence[at + 1].has("of") and sentence[at + 2].has("the")
    is_phrase = " " in sentence[at].word or sentence[end].has(*NOUNS)
    return sentence.asks and (is_owned or (is_phrase and sentence[at + 1].has("is")))


def _named_at(sentence: Sentence, at: int) -> tuple[list[Field], int]:
    """The fields that the words from here name, and where those end."""
    fields = _fields_at(sentence, at)
    while shared := [field for field in fields if field in sentence.fields(at + 1)]:
        fields, at = shared, at + 1
    return fields, at + 1


def _fields_at(sentence: Sentence, at: int) -> list[Field]:
    """In "the cheapest hotel", the noun is the offer, even if a field has that name."""
    return [] if sentence[at].has(*NOUNS) else sentence.fields(at)
