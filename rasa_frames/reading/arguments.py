"""How the values that NLU tagged match the values that frames hold."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rapidfuzz.distance import OSA

from rasa_frames.language.lexicon import Lexicon
from rasa_frames.reading.index import Holding, Record
from rasa_frames.reading.names import WHOLE
from rasa_frames.reading.quantities import TELLING_NUMBER, moment_match, number_match, read_quantity
from rasa_frames.reading.sentence import Sentence
from rasa_frames.reading.turn import ANAPHOR, MENTION, ORDINAL, Argument
from rasa_frames.reading.values import Value, read_field

MATCH = 0.6
"""From this similarity on, two values may well be the same."""


class Tagged(NamedTuple):
    """One argument beside the frames."""

    argument: Argument
    value: Value | None
    alike: dict[Holding, float]
    """The values of its own slot, and how like it each is."""
    matches: dict[Holding, float]
    """Those that it matches, in its own slot or else in another."""

    @property
    def place(self) -> int | None:
        """The position that a `mention` or Duckling's `ordinal` gives."""
        if self.value is None or self.argument.slot not in (MENTION, ORDINAL):
            return None
        if self.value.key == "last":
            return -1
        amounts = self.value.amounts if self.value.kind == "measured" else ()
        return int(amounts[0].number) if amounts and abs(amounts[0].number) < 1e6 else None


def read_arguments(sentence: Sentence) -> list[Tagged]:
    return [
        _tagged(sentence, *pair) for pair in zip(sentence.arguments, sentence.places, strict=True)
    ]


def _tagged(sentence: Sentence, argument: Argument, place: tuple[int, int]) -> Tagged:
    index, lexicon = sentence.index, sentence.lexicon
    said = next(iter(Record({argument.slot: argument.value}, lexicon).values), None)
    if said is None or argument.slot in (MENTION, ANAPHOR, ORDINAL):
        return Tagged(argument, said, {}, {})
    own = [
        holding
        for path, holdings in index.by_path.items()
        if path == argument.slot or path.startswith(argument.slot + ".")
        for holding in holdings
    ]
    alike = dict(_compared(said, own, lexicon))
    matches = {holding: score for holding, score in alike.items() if score}
    if max(matches.values(), default=0) < 0.7 and said.flag is None:
        others = [h for h in _could_be(sentence, said, argument, place) if h not in alike]
        matches |= {h: 0.95 * score for h, score in _compared(said, others, lexicon) if score}
    return Tagged(argument, said, alike, matches)


def _could_be(
    sentence: Sentence, said: Value, argument: Argument, place: tuple[int, int]
) -> Sequence[Holding]:
    """NLU may take an offer's value for a slot's. A small number keeps to its kind of field."""
    holdings = [holding for holding in sentence.index.holdings if holding.value.kind != "prose"]
    if said.kind != "measured" or not said.amounts:
        return holdings
    quantities = (read_quantity(sentence, at) for at in range(*place))
    if counted := next((q.amounts for q in quantities if q and q.amounts is not None), None):
        return [holding for holding, _ in counted]
    measures = read_field(argument.slot, sentence.lexicon).measures
    if said.amounts[0].number < TELLING_NUMBER and (
        measures or argument.slot in sentence.index.by_path
    ):
        return [holding for holding in holdings if holding.value.measures & measures]
    return holdings


def _compared(
    said: Value, holdings: Sequence[Holding], lexicon: Lexicon
) -> Iterator[tuple[Holding, float]]:
    scores: dict[Value, float] = {}
    for holding in holdings:
        if holding.value not in scores:
            scores[holding.value] = similarity(said, holding.value, lexicon)
        yield holding, scores[holding.value]


def similarity(said: Value, held: Value, lexicon: Lexicon) -> float:
    if said.key == held.key:
        return 1 + WHOLE
    if "id" in (said.kind, held.kind):
        return 0.0
    dates = [(one, two) for one in said.moments for two in held.moments]
    if dates and "text" not in (said.kind, held.kind) or dates and not said.amounts:
        # Duckling gives a day, or a month, as its first midnight.
        whole_days = (
            (one._replace(minutes=tuple(filter(None, one.minutes))), two) for one, two in dates
        )
        return max(
            max(moment_match(one, two), 0.8 * moment_match(two, one) * (one.month == two.month))
            for one, two in whole_days
        )
    common = lexicon.vocabulary.common
    ours = [key for key in said.keys if key[:1].isalpha()]
    ours = [key for key in ours if key not in common] or ours
    theirs = [
        key for key in held.keys if key[:1].isalpha() and key not in held.denied - said.denied
    ]
    found = sum(max((_word_match(key, other) for other in theirs), default=0) for key in ours)
    if (numbers := _numbers(said)) and (others := _numbers(held)):
        if ours and theirs and not found and "text" in (said.kind, held.kind):
            return 0.0
        if len({amount.currency for amount in (*said.amounts, *held.amounts)} - {None}) > 1:
            return 0.0
        return 0.95 * max(number_match(one, two) for one in numbers for two in others)
    if not (ours and theirs):
        return 0.0
    joined = _word_match("".join(ours), "".join(theirs))
    initials = "".join(key[0] for key in theirs)
    is_short = len(initials) > 1 and ours[0] in (initials, initials + "c")
    score = max(0.9 * found / len(ours), joined * (1.05 if joined == 1 else 0.95), 0.75 * is_short)
    return score if score >= 0.3 else 0.0


def _numbers(value: Value) -> list[float]:
    days = [float(moment.day) for moment in value.moments if moment.day]
    weeks = [7 * a.number for a in value.amounts if a.unit and a.unit == ("time", 10080)]
    return [amount.number for amount in value.amounts] + weeks + days


def _word_match(said: str, held: str) -> float:
    """1 for the same word, less for a slip of the keyboard or a clipped form, else 0."""
    if said == held:
        return 1.0
    shorter = min(len(said), len(held))
    if shorter < 3 or max(len(said), len(held)) < 4:
        return 0.0
    if len(said) >= 4 and held.startswith(said):
        return 0.75
    slips = OSA.distance(said, held, score_cutoff=2)
    if slips == 1 and (shorter > 4 or said[0] == held[0] and shorter > 3):
        return 0.8
    return 0.7 if slips == 2 and shorter >= 6 and said[0] == held[0] else 0.0
