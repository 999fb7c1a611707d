"""Finds the ends of scales: "the cheapest", "most reviews", "the two dearest"."""

from collections.abc import Iterator

from rasa_frames.language.pack import MONEY, TIME
from rasa_frames.language.vocabulary import Scale
from rasa_frames.reading.sentence import NOUNS, Sentence
from rasa_frames.reading.terms import Order
from rasa_frames.reading.values import Field

MOST_COUNTED = 20


def find_order(sentence: Sentence, start: int) -> Order | None:
    token, at, rank, count = sentence[start], start, 1, 1
    if token.ordinal in (1, -1) and (
        timed := [f for f in sentence.fields(start - 1) if TIME in f.measures]
    ):
        # "Whichever leaves first" is no position.
        magnitudes = _magnitudes(sentence, timed[0])
        return (
            Order(start, start + 1, timed[0].path, -token.ordinal, magnitudes, 2)
            if magnitudes
            else None
        )
    if (token.ordinal or 0) > 1:
        rank, at = token.ordinal or 1, sentence.past_dash(start + 1)
    elif token.numbers and token.numbers[0] in range(2, MOST_COUNTED):
        count, at = int(token.numbers[0]), start + 1
    elif token.has("both"):
        count, at = 2, start + 1
    flip, degree, first = 1, 0, at
    if sentence[at].has("most", "least"):
        ending = sentence.vocabulary.superlative
        flip = -1 if sentence[at].has("least") else 1
        degree = 2 if ending and sentence[at].word.endswith(ending) else 1
        at += bool(sentence[at + 1].scales) or not sentence[at].scales
    scales, end = sentence[at].scales, at + bool(sentence[at].scales)
    if (
        not (scales or degree)
        or sentence[first - 1].has("too")
        or sentence[first - 1].has("ask")
        and not degree
        and not scales[0].degree
    ):
        return None
    if (
        scales
        and sentence[end].has("most", "least")
        and not sentence[end + 1].is_content
        and sentence.vocabulary.noun_last
    ):
        degree, end = 1, end + 1
    if scales and not degree and _is_remark(sentence, at):
        return None
    beside, named_end = _beside(sentence, first, end)
    for field, sign in _fields(sentence, scales, beside):
        if magnitudes := _magnitudes(sentence, field):
            end = named_end if field in beside else end
            degree = max([degree, *(scale.degree for scale in scales)])
            after = sentence[end]
            if (
                count == 1
                and after.numbers
                and after.numbers[0] in range(2, MOST_COUNTED)
                and not sentence[sentence.past_dash(end + 1)].is_content
            ):
                count, end = int(after.numbers[0]), end + 1
            if first > start and not (degree or rank > 1 and sentence.vocabulary.noun_last):
                return None
            return Order(start, end, field.path, sign * flip, magnitudes, degree, rank, count)
    return None


def _is_remark(sentence: Sentence, at: int) -> bool:
    """As in "sounds good", and in "my earlier search", where no offer is ordered."""
    token = sentence[at]
    if token.has("earlier"):
        is_back = any(sentence[n].has("back", "goal", "shown") for n in sentence.clause(at))
        return is_back or sentence[at - 1].has("mine", "of") or not sentence.view.listed
    is_framed = (
        sentence.is_determined(at)
        or sentence[at + 1].has(*NOUNS, "than")
        or bool(sentence.fields(at + 1))
    )
    is_asked = any(sentence[at - back].has("any", "ask") for back in (1, 2, 3))
    return token.common and not (is_framed or is_asked and token.scales[0].degree)


def _beside(sentence: Sentence, start: int, end: int) -> tuple[list[Field], int]:
    """The fields named after the scale, as in "most reviews", or before it: "charges less"."""
    at = sentence.past_dash(end)
    at += sentence[at].has("of", "the", "numbered") and not sentence.fields(at)
    at += sentence[at].has("of") and sentence[at - 1].has("numbered")
    if (fields := sentence.fields(at)) and not sentence[at].has(*NOUNS):
        while shared := [field for field in fields if field in sentence.fields(at + 1)]:
            fields, at = shared, at + 1
        return fields, at + 1
    for at in range(start - 1, start - 4, -1):
        if sentence.fields(at) and not sentence[at].has(*NOUNS):
            return sentence.fields(at), end
        if not sentence[at].has("the", "is", "of", "with"):
            break
    return [], end


def _fields(
    sentence: Sentence, scales: tuple[Scale, ...], beside: list[Field]
) -> Iterator[tuple[Field, int]]:
    """Each field that the words could order, the likeliest first, with the end meant."""
    index = sentence.index
    shown = set(sentence.view.candidates)

    def unseen(field: Field) -> bool:
        return not any(
            holding.own and holding.frame in shown for holding in index.by_path[field.path]
        )

    measured = sorted(
        ((field, scale.sign) for scale in scales for field in _of_measure(sentence, scale)),
        key=lambda pair: unseen(pair[0]),
    )
    yield from ((field, sign) for field, sign in measured if field in beside)
    # "The biggest battery" is of the field named; "the cheapest storage" is still of money.
    if not any(scale.is_field or scale.measure == MONEY for scale in scales) or not measured:
        yield from (
            (field, scales[0].sign if scales else 1)
            for field in sorted(
                beside,
                key=lambda field: (unseen(field), bool(scales) or "count" not in field.stems),
            )
        )
    yield from measured


def _of_measure(sentence: Sentence, scale: Scale) -> list[Field]:
    index = sentence.index
    if scale.is_field:
        return [f for f in index.fields if scale.measure in (f.path, f.path.rpartition(".")[2])]
    names = sentence.vocabulary.measures[scale.measure]
    values = [index.by_path[field.path][-1].value for field in index.fields]
    # `price_per_night` is no duration.
    fitting = [
        value.field
        for value in values
        if scale.measure in value.measures
        and (
            scale.measure == MONEY
            or MONEY not in value.measures
            or not scale.measure.isalpha()
            or scale.measure == "salary"
        )
    ]

    def rank(field: Field) -> tuple[int, int]:
        places = [n for n, name in enumerate(names) if name in field.stems]
        return min(places, default=len(names)), len(field.stems)

    return sorted(fitting, key=rank)


def _magnitudes(sentence: Sentence, field: Field) -> dict[int, float]:
    holdings = [holding for holding in sentence.index.by_path[field.path] if holding.own]
    magnitudes: dict[int, float] = {}
    for holding in holdings:
        if holding.value.magnitude is not None:
            magnitudes.setdefault(holding.frame, holding.value.magnitude)
    if not magnitudes and len(holdings) > len({holding.frame for holding in holdings}):
        # "The most features" counts a list's members.
        for holding in holdings:
            magnitudes[holding.frame] = magnitudes.get(holding.frame, 0) + 1
    return magnitudes
