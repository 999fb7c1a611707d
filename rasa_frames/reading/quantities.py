"""Reads a number with what the words around it say of it: "60 euros", "crew of 3"."""

import math
from typing import NamedTuple

from rasa_frames.language.entries import Unit
from rasa_frames.language.pack import MONEY, SUMS
from rasa_frames.language.token import Token
from rasa_frames.reading.index import Holding
from rasa_frames.reading.sentence import NOUNS, Sentence
from rasa_frames.reading.values import Amount

Amounts = list[tuple[Holding, Amount]]

TELLING_NUMBER = 32
"""Numbers from here on rarely match by chance, as counts and days of the month do."""
_ONE_SIGN = ({"USD", "CAD", "AUD", "NZD", "MXN"}, {"JPY", "CNY"})
_LINKS = ("of", "is", "around", "under", "over", "at_most", "at_least")
"""What may stand between a field's name and its number."""
_CENTS = 100
_DECIMALS_DROPPED_FROM, _ROUNDED_FROM = 5, 100
_NEARLY, _TRUNCATED, _ROUNDED = 0.85, 0.7, 0.55
_OFF_TO_FIFTIES, _OFF_TO_TENS = 0.025, 0.006
"""By what share of itself a number may have been rounded."""


class Quantity(NamedTuple):
    numbers: tuple[float, ...]
    end: int
    currency: str | None = None
    unit: Unit | None = None
    amounts: Amounts | None = None
    """The amounts that it can be one of; None if no word tells."""

    def among(self, sentence: Sentence) -> Amounts:
        return sentence.amounts if self.amounts is None else self.amounts


def read_quantity(sentence: Sentence, start: int) -> Quantity | None:
    at = start + 1 if sentence[start].currency else start
    if sentence[at].has("a") and sentence[at + 1].currency and not sentence[at + 2].is_figure:
        # "A quid".
        return _as_money(sentence, (1.0,), start, at, at + 1)
    if not sentence[at].is_numeral:
        return None
    # Where its unit would be, as in "3-night" and "20 odd euros".
    after = sentence.past_dash(at + 1)
    after += sentence[after].has("around", "or_more")
    numbers = sentence[at].numbers or _ordinal_as_number(sentence, start, at, after)
    if not numbers:
        return None
    return (
        _with_cents(sentence, numbers[0], after)
        or _as_money(sentence, numbers, start, at, after)
        or _as_count(sentence, numbers, after)
        or Quantity(numbers, at + 1, amounts=_named_before(sentence, start, at) or None)
    )


def _ordinal_as_number(sentence: Sentence, start: int, at: int, after: int) -> tuple[float, ...]:
    """As in "3rd floor" and "up to 5th"; "before 5th" is a place."""
    token, before = sentence[at], sentence[start - 1]
    if token.ordinal is None or token.ordinal <= 0:
        return ()
    is_limit = before.has("under", "at_most") and not before.has("above", "below")
    is_number = _of_fields(sentence, after) or (token.is_figure and is_limit)
    return (float(token.ordinal),) if is_number else ()


def _with_cents(sentence: Sentence, number: float, after: int) -> Quantity | None:
    """As in "9€50" and "12 e 50", where something costs just that."""
    joint, cents = sentence[after], sentence[after + 1].word
    is_joined = joint.currency or joint.has("and", "with")
    if not (is_joined and cents.isdecimal() and len(cents) == 2):
        return None
    total, money = number + int(cents) / _CENTS, _money(sentence)
    is_held = any(math.isclose(amount.number, total) for _, amount in money)
    return Quantity((total,), after + 2, joint.currency, amounts=money) if is_held else None


def _as_money(
    sentence: Sentence, numbers: tuple[float, ...], start: int, at: int, after: int
) -> Quantity | None:
    """As in "$12", "12 euros", "90 cents" and "12 a month"."""
    word = sentence[after]
    if currency := sentence[start].currency or word.currency:
        end = _past_rate(sentence, after + 1 if word.currency else at + 1)
        return Quantity(numbers, end, currency, amounts=_money(sentence, currency))
    if word.has("cents") and (money := _money(sentence)) and not counted_by(sentence, after):
        return Quantity((numbers[0] / _CENTS,), after + 1, amounts=money)
    end = _past_rate(sentence, at + 1)
    if end > at + 1 and (money := _money(sentence)):
        return Quantity(numbers, end, amounts=money)
    return None


def _past_rate(sentence: Sentence, at: int) -> int:
    """Past "a month" in "12 a month"."""
    return at + 2 if sentence[at].has("per") and sentence[at + 1].unit else at


def _as_count(sentence: Sentence, numbers: tuple[float, ...], after: int) -> Quantity | None:
    """As in "3 nights". "2m" may be metres, or millions of money."""
    if (amounts := counted_by(sentence, after)) is None:
        return None
    word = sentence[after]
    if multiple := sentence.vocabulary.multiples.get(word.word):
        numbers = (*numbers, numbers[0] * multiple)
        if word.glued:
            amounts = amounts + _money(sentence)
    return Quantity(numbers, after + 1, unit=word.unit, amounts=amounts)


def _named_before(sentence: Sentence, start: int, at: int) -> Amounts:
    """As in "crew of 3", "rating is 4.5" and "size 10"."""
    name = start - 1
    while sentence[name].has(*_LINKS) and not sentence.fields(name):
        name -= 1
    is_unit_of_other = bool(sentence[name - 1].numbers)
    if (
        is_unit_of_other
        or sentence[at].has("offer")
        or sentence[name].has("numbered", "correction")
    ):
        return []
    return _of_fields(sentence, name)


def _of_fields(sentence: Sentence, at: int) -> Amounts:
    holdings = sentence.index.of(sentence.fields(at))
    return [(h, amount) for h in holdings if h.value.kind != "prose" for amount in h.value.amounts]


def _money(sentence: Sentence, currency: str | None = None) -> Amounts:
    """Sums of money, but none in another currency."""
    sums = [pair for pair in sentence.amounts if _may_be_money(*pair)]
    if currency is None:
        return sums
    held = [amount.currency or sentence.index.told[h.frame].currency for h, amount in sums]
    alike = {currency, None}
    if currency not in held:
        alike.update(*(codes for codes in _ONE_SIGN if currency in codes))
    return [pair for pair, own in zip(sums, held, strict=True) if own in alike]


def _may_be_money(holding: Holding, amount: Amount) -> bool:
    """A bare number in a field that no pack knows may be a price too."""
    value = holding.value
    if amount.currency or not value.measures.isdisjoint(SUMS):
        return True
    return value.kind == "measured" and not (value.measures or amount.unit or amount.beside)


def counted_by(sentence: Sentence, at: int) -> Amounts | None:
    """The amounts of which the word here is the name or the unit. None if it is neither."""
    word = sentence[at]
    measures = bool(word.unit or word.measures)
    is_noun = measures or word.is_content or word.has("idle")
    is_grammar = word.has("pause", *NOUNS) and not word.measures
    if word.numbers or is_grammar or not is_noun:
        return None
    found = _of_fields(sentence, at)
    if word.unit:
        # "3 nights" is no `price_per_night`.
        found = [(h, amount) for h, amount in found if MONEY not in h.value.measures]
    found += [(h, amount) for h, amount in sentence.amounts if _is_in(amount, word)]
    if any(h.own and sentence.turn.frames[h.frame].is_offer for h, _ in found):
        return found
    if word.has("with") or not (measures or found):
        return None
    return found + [(h, amount) for h, amount in sentence.amounts if _may_measure(h, word)]


def _is_in(amount: Amount, word: Token) -> bool:
    """As "5 lessons" is in lessons, and "2 weeks" in days."""
    if word.unit and amount.unit and amount.unit.kind == word.unit.kind:
        return True
    return amount.beside == word.key


def _may_measure(holding: Holding, word: Token) -> bool:
    """A field whose name no pack knows may be of any unit."""
    value = holding.value
    is_other = value.measures and value.measures.isdisjoint(word.measures)
    return value.kind == "measured" and not is_other


def number_match(said: float, held: float) -> float:
    """People drop decimals and round large numbers."""
    if math.isclose(said, held):
        return 1.0
    gap = abs(said - held)
    if said % 1 == 0 and abs(held) >= _DECIMALS_DROPPED_FROM and gap < 1:
        return _NEARLY if gap <= 0.1 else _TRUNCATED
    is_round = said >= _ROUNDED_FROM and said % 10 == 0
    share = _OFF_TO_FIFTIES if said % 50 == 0 else _OFF_TO_TENS
    return _ROUNDED if is_round and gap <= share * held else 0.0
