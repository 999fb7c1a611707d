"""Which field a word such as "biggest" orders, and where each frame stands on it."""

from collections import Counter
from collections.abc import Iterator

from rasa_frames.language.entries import Scale
from rasa_frames.language.pack import COUNT, MONEY, SUMS, is_migrated
from rasa_frames.reading.fields import Field
from rasa_frames.reading.sentence import Sentence


def ordered_fields(
    sentence: Sentence, scales: tuple[Scale, ...], beside: list[Field]
) -> Iterator[tuple[Field, int]]:
    """Each field that the words could order, the likeliest first, with the end meant."""
    shown = set(sentence.view.candidates)

    def is_unseen(field: Field) -> bool:
        return not any(h.own and h.frame in shown for h in sentence.index.by_path[field.path])

    def rank(field: Field) -> tuple[bool, bool]:
        """For "most reviews", `review_count` comes before `review_score`."""
        is_counted = not scales and COUNT in field.stems
        return is_unseen(field), not is_counted

    measured = [(field, scale.sign) for scale in scales for field in _of_measure(sentence, scale)]
    measured.sort(key=lambda pair: is_unseen(pair[0]))
    yield from ((field, sign) for field, sign in measured if field in beside)
    # "The biggest battery" is of the field named; "the cheapest storage" is still of money.
    keeps_measure = any(scale.is_field or scale.measure == MONEY for scale in scales)
    if not (keeps_measure and measured):
        sign = scales[0].sign if scales else 1
        yield from ((field, sign) for field in sorted(beside, key=rank))
    yield from measured


def _of_measure(sentence: Sentence, scale: Scale) -> list[Field]:
    index, measure = sentence.index, scale.measure
    if scale.is_field:
        return [f for f in index.fields if measure in (f.path, f.path.rpartition(".")[2])]
    names = sentence.vocabulary.measures[measure]
    values = list(index.latest.values())
    values = [value for value in values if measure in value.measures]
    if not (measure in SUMS or is_migrated(measure)):
        # `price_per_night` is no duration.
        values = [value for value in values if MONEY not in value.measures]

    def rank(field: Field) -> tuple[int, int]:
        places = [n for n, name in enumerate(names) if name in field.stems]
        return min(places, default=len(names)), len(field.stems)

    return sorted((value.field for value in values), key=rank)


def magnitudes_of(sentence: Sentence, field: Field) -> dict[int, float]:
    """Frame -> its place on the field's scale."""
    holdings = [holding for holding in sentence.index.by_path[field.path] if holding.own]
    magnitudes: dict[int, float] = {}
    for holding in holdings:
        if holding.value.magnitude is not None:
            magnitudes.setdefault(holding.frame, holding.value.magnitude)
    if magnitudes:
        return magnitudes
    # "The most features" counts a list's members.
    members = Counter(holding.frame for holding in holdings)
    return dict(members) if len(holdings) > len(members) else {}
