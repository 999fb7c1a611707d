"""How the values that NLU tagged match the values that frames hold."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rasa_frames.language.lexicon import Lexicon
from rasa_frames.reading.fields import read_field
from rasa_frames.reading.index import Holding, Record
from rasa_frames.reading.quantities import TELLING_NUMBER, read_quantity
from rasa_frames.reading.sentence import Sentence
from rasa_frames.reading.similarity import similarity
from rasa_frames.reading.turn import ANAPHOR, MENTION, ORDINAL, Argument
from rasa_frames.reading.values import Value

POINTING_SLOTS = (MENTION, ANAPHOR, ORDINAL)
MATCH = 0.6
"""From this similarity on, two values may well be the same."""
_SETTLED = 0.7
"""With such a match in an argument's own slot, no other is tried."""
_OTHER_SLOT = 0.95
_FARTHEST_PLACE = 1e6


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
        return (
            int(amounts[0].number) if amounts and abs(amounts[0].number) < _FARTHEST_PLACE else None
        )


def read_arguments(sentence: Sentence) -> list[Tagged]:
    return [
        _tagged(sentence, *pair) for pair in zip(sentence.arguments, sentence.places, strict=True)
    ]


def _tagged(sentence: Sentence, argument: Argument, place: tuple[int, int]) -> Tagged:
    index, lexicon = sentence.index, sentence.lexicon
    said = next(iter(Record({argument.slot: argument.value}, lexicon).values), None)
    if said is None or argument.slot in POINTING_SLOTS:
        return Tagged(argument, said, {}, {})
    own = index.of(f for f in index.fields if f"{f.path}.".startswith(f"{argument.slot}."))
    alike = dict(_compared(said, own, lexicon))
    matches = {holding: score for holding, score in alike.items() if score}
    if max(matches.values(), default=0) < _SETTLED and said.flag is None:
        others = [h for h in _could_be(sentence, said, argument, place) if h not in alike]
        matches |= {h: _OTHER_SLOT * s for h, s in _compared(said, others, lexicon) if s}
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
    is_known_slot = measures or argument.slot in sentence.index.by_path
    if is_known_slot and said.amounts[0].number < TELLING_NUMBER:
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
