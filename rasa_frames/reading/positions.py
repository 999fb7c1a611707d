"""Finds places in a list, and the list meant: "the last two", "option B", "on page 1"."""

from dataclasses import replace

from rasa_frames.language.words import name_words
from rasa_frames.reading.orders import MOST_COUNTED
from rasa_frames.reading.quantities import read_quantity
from rasa_frames.reading.sentence import NOUNS, Sentence
from rasa_frames.reading.terms import Aside, Position, Shelf

_LETTERS = "abcdefghijkl"
_JOINTS = ("and", "or", "than", "through", "pause", "correction", "no", "deny", "except")


def find_position(sentence: Sentence, at: int) -> Position | Aside | None:
    found = _single(sentence, at)
    if not isinstance(found, Position) or found.count > 1:
        return found
    if sentence[found.end].has("through"):
        start = found.end + 1 + sentence[found.end + 1].has("the")
        last = _single(sentence, start, in_range=True)
        is_dash = not sentence[found.end].word.isalpha()
        if isinstance(last, Position) and (not is_dash or found.numbered == last.numbered):
            place = len(sentence.view.candidates) + 1 + last.place if last.place < 0 else last.place
            # "Compare 1 to 3" names two.
            is_pair = (
                sentence[found.end].has("of")
                and sentence.turn.has("request_compare")
                and not sentence[at].has("ones")
            )
            if 0 < found.place < place and not is_pair:
                return replace(found, end=last.end, count=place - found.place + 1, telling=True)
    return found


def _single(sentence: Sentence, at: int, in_range: bool = False) -> Position | Aside | None:
    token = sentence[at]
    day = token.moment.day if token.moment and not token.moment.month else None
    if day and day <= len(sentence.view.candidates) and sentence.vocabulary.noun_last:
        # "2号" is a day only where some frame has that day, which `find_moment` then ranks first.
        return Position(at, at + 1, day, numbered=True, telling=True)
    if token.ordinal is not None or token.has("top"):
        return _ordinal(sentence, at)
    if token.has("both") and sentence[at + 1].ordinal in (1, -1):
        return Position(at, at + 2, sentence[at + 1].ordinal or 1, 2, telling=True)
    if token.has("numbered") or token.has("no") and sentence[at + 1].glued or token.has("ones"):
        start = at + 1 + (sentence[at + 1].word in (".", ":", "#"))
        place = _number(sentence, start) or _letter(sentence, start)
        quantity = read_quantity(sentence, start)
        is_counted = (
            quantity and quantity.end > start + 1 or token.has("ones") and not token.has("numbered")
        )
        is_article = sentence[start].has("a") and sentence[start + 1].is_content
        if place and not (is_counted or is_article):
            return Position(at, start + 1, place, numbered=True, telling=True)
        return None
    if place := _number(sentence, at):
        return _cardinal(sentence, at, place, in_range)
    if (place := _letter(sentence, at)) and place <= len(sentence.view.candidates):
        if (
            _is_listed(sentence, at)
            or token.word not in ("i", "k")
            and sentence.ends_clause(at + 1)
            and len(sentence.clause(at)) <= 3
            or not token.cues
            and not token.common
            and not sentence[at + 1].is_content
        ):
            return Position(
                at,
                at + 1,
                place,
                telling=sentence.is_alone(at, at + 1) or _is_listed(sentence, at),
                bare=True,
            )
    return None


def _number(sentence: Sentence, at: int) -> int | None:
    token, page = sentence[at], sentence.view.page
    number = token.numbers[0] if token.numbers and not token.moment else 0
    most = max(MOST_COUNTED, page.start + len(page.frames) + 2)
    return int(number) if number % 1 == 0 and 0 < number <= most else None


def _letter(sentence: Sentence, at: int) -> int | None:
    word = sentence[at].word
    return _LETTERS.index(word) + 1 if len(word) == 1 and word in _LETTERS else None


def _is_listed(sentence: Sentence, at: int) -> bool:
    """Whether another of its kind stands beside it, as in "2 and 4" or "b, no wait c"."""
    kind = _letter if _letter(sentence, at) else _number
    for step in (-1, 1):
        other = at + step
        while sentence[other].has(*_JOINTS) and not kind(sentence, other):
            other += step
        is_apart = other != at + step or sentence[other].is_figure and sentence[at].is_figure
        is_pronoun = sentence[other].has("a", "offer") and (
            sentence[other - 1].is_content
            or sentence[other - 1].has("the", "other")
            or sentence[other - 1].ordinal is not None
            or sentence[other + 1].is_content
            or sentence[other + 1].has("of", "with")
        )
        if is_apart and kind(sentence, other) and not is_pronoun:
            return True
    return False


def _count(sentence: Sentence, at: int) -> int:
    """The "two" of "the first two"; else 1."""
    if sentence[at].has("both"):
        return 2
    quantity = read_quantity(sentence, at)
    is_counted = quantity is not None and quantity.end > at + 1
    return 1 if is_counted else _number(sentence, at) or 1


def _ordinal(sentence: Sentence, at: int) -> Position | Aside | None:
    token, end = sentence[at], at + 1
    place = 1 if token.ordinal is None else token.ordinal
    count = _count(sentence, end) if abs(place) <= 1 else 1
    end += count > 1
    following = sentence.past_dash(end + sentence[end].has("offer"))
    if place > 0 and (
        sentence[following].has("from_end")
        or place > 1
        and sentence[following].ordinal == -1
        and not sentence[end].has("offer")
    ):
        return Position(at, following + 1, -place, telling=True)
    if sentence[following].has("from_start"):
        return Position(at, following + 1, place, telling=True)
    after = sentence[sentence.past_dash(end)]
    if (
        after.has("idle") or after.unit or after.weekday is not None or after.month
    ) and not after.has("offer"):
        return Aside(at, sentence.past_dash(end) + 1)
    if token.ordinal is None and not (
        count > 1 or after.has("offer") or sentence.is_determined(at) and not after.is_content
    ):
        return None
    is_on = sentence[at - 2].has("of") and sentence[at - 1].has("the") and not after.has(*NOUNS)
    if token.is_figure and is_on and sentence.turn.has("inform"):
        return Aside(at, end)
    # "Pay first" and "a second opinion" place nothing.
    is_dated = (
        token.is_figure
        and is_on
        and any(sentence[n].has("subject", "it") for n in sentence.clause(at))
    )
    if is_dated and sentence.asks:
        return Aside(at, end)
    is_framed = sentence.is_determined(at) or after.has(*NOUNS) or count > 1 or " " in token.word
    if not is_framed and sentence[at - 1].has("a"):
        return Aside(at, end)
    is_listed = (
        any(sentence[at + step].has("and", "or", "than") for step in (-1, 1))
        and not after.is_content
    )
    is_bare = sentence.is_alone(at, end) and (
        place != 1
        or len(sentence.clause(at)) <= 3
        or sentence[at - 1].has("accept", "drop", "correction")
    )
    is_plain = place > 1 and not after.is_content or sentence.vocabulary.noun_last
    is_plain |= sentence.vocabulary.no_articles and (place < 0 or not after.is_content)
    return Position(
        at, end, place, count, telling=bool(is_framed or is_listed or is_bare or is_plain)
    )


def _cardinal(sentence: Sentence, at: int, number: int, in_range: bool) -> Position | Aside | None:
    token, before, after = sentence[at], sentence[at - 1], sentence[at + 1]
    is_determined = before.has("the") or sentence.vocabulary.no_articles and not token.is_figure
    if after.ordinal in (1, -1) and number > 1 and is_determined:
        return Position(at, at + 2, after.ordinal or 1, number, telling=True)
    if after.has("from_end", "from_start") and not token.has("offer"):
        return Position(at, at + 2, -number if after.has("from_end") else number, telling=True)
    quantity = read_quantity(sentence, at)
    if quantity and quantity.amounts is not None or before.currency:
        return None
    if (before.has("idle") or before.unit) and not before.has("offer"):
        return Aside(at, at + 1)
    is_listed = (_is_listed(sentence, at) or in_range) and not (token.has("offer") and before.glued)
    if token.has("a", "offer", "it") and not (
        is_listed
        and not before.is_content
        and not before.has("the", "other")
        and before.ordinal is None
        or len(sentence.tokens) <= 2
        and not before.word
        and not after.is_content
        and not after.cues
    ):
        return None
    if (
        before.has("the", "them", "all", "other", "both")
        and not is_listed
        and (
            not token.is_figure or not before.has("the") or before.has("them") or after.has("ones")
        )
    ):
        return None
    if (
        after.has("step", "goal", "back")
        or after.has("of")
        and not is_listed
        and not after.has("through")
        or before.has("step")
    ):
        is_steps = any(
            sentence[n].has("back", "previous") for n in sentence.clause(at)
        ) or after.has("goal")
        return None if is_steps else Aside(at, at + 1)
    if before.has("back", "previous") and not before.has("above"):
        return None
    is_counted = (after.is_content or after.has("idle", "ones", "more", "most")) and not (
        after.scales or after.numbers
    )
    is_linked = (
        before.has("with", "of")
        and not before.has("is")
        or before.is_content
        and not before.numbers
    )
    if is_counted and not is_listed or sentence.view.candidates and _is_held(sentence, at, number):
        return None
    is_asked = (
        sentence.asks
        and (before.has("of") or sentence.turn.has("request_compare"))
        and not before.is_content
    )
    is_new = (
        before.has("change")
        and before.has("correction")
        and not any(t.numbers or t.ordinal for t in sentence.tokens[:at])
    )
    telling = is_listed or is_asked or not (is_linked or is_new or before.has("subject"))
    return Position(at, at + 1, number, numbered=True, telling=telling, bare=True)


def _is_held(sentence: Sentence, at: int, number: int) -> bool:
    """Whether it is rather a value: "7" among "Level 5" to "Level 9", or among times."""
    view, index = sentence.view, sentence.index
    titles = [index.told[i].title for i in view.candidates]
    is_named = any(title and sentence[at].key in title.keys for title in titles)
    is_series = all(title and len(title.amounts) == 1 and len(title.keys) <= 3 for title in titles)
    is_outside = not view.page.start <= number < view.page.start + len(view.page.frames)
    is_described = (
        sentence.is_determined(at)
        and sentence[at + 1].has("offer")
        or sentence[at - 1].has("with", "of")
    )
    values = [
        value for i in view.candidates for value in index.told[i].values if value.kind != "prose"
    ]
    is_amount = any(amount.number == number for value in values for amount in value.amounts)
    is_hour = any(
        m // 60 % 12 == number % 12 for v in values for moment in v.moments for m in moment.minutes
    )
    return (
        is_named
        and is_series
        or (is_outside or is_described and not sentence.asks)
        and (is_named or is_amount or is_hour)
    )


def find_shelf(sentence: Sentence, at: int) -> Shelf | None:
    token = sentence[at]
    for name in dict.fromkeys(page.name for page in sentence.view.pages if page.name):
        words = name_words(name)
        is_said = [sentence[at + n].key for n in range(len(words))] == list(
            map(sentence.vocabulary.stem, words)
        )
        if is_said and not token.has("list", "ones"):
            return Shelf(at, at + len(words), name)
        if token.list_name and (
            token.list_name in words
            or sentence.vocabulary.phrases.longest(words, 0)[1].count(
                ("list_name", token.list_name)
            )
        ):
            return Shelf(at, at + 1, name)
    if (
        token.has("page", "list")
        and (number := _number(sentence, at + 1))
        and not sentence[at + 1].has("a")
        and (token.has("page") or sentence[at - 1].has("of"))
    ):
        return Shelf(at, at + 2, place=number, is_page=token.has("page"))
    orders = [
        (at, at + 1),
        *(
            [(at + 1, at)]
            * (sentence.vocabulary.adjectives_follow or sentence[at + 1].has("above"))
        ),
    ]
    for qualifier, noun in ((sentence[one], sentence[two]) for one, two in orders):
        if noun.has("page", "list") and not (noun.has("offer") and not sentence[at - 2].has("of")):
            if qualifier.ordinal:
                return Shelf(at, at + 2, place=qualifier.ordinal, is_page=noun.has("page"))
            if qualifier.has("previous", "earlier", "next", "other", "origin"):
                step, place = 1 if qualifier.has("next") else -1, int(qualifier.has("origin"))
                return Shelf(at, at + 2, place=place, step=step, is_page=noun.has("page"))
    return None
