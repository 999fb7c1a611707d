"""Joins the tokens of one number: "2 nd", "1.3 k", "1 500", "two thousand five hundred"."""

import re

from rasa_frames.language.entries import Unit
from rasa_frames.language.token import Token, token_at
from rasa_frames.language.vocabulary import Vocabulary

MAX_DIGITS = 18
_FIGURES = re.compile(r"[\d.,]+(?<=\d)")
_GROUP = re.compile(r"\d{3}(,\d\d)?")
_GROUP_DIGITS = 3
_DECIMALS = 6
"""Rounding to these keeps "1.1 k" a whole number."""


def with_numbers(tokens: list[Token], vocabulary: Vocabulary) -> list[Token]:
    tokens = [part for token in tokens for part in _parts(token, vocabulary)]
    result: list[Token] = []
    at = 0
    while at < len(tokens):
        token, end = tokens[at], at + 1
        if token.numbers or _is_lone_multiplier(tokens, at):
            token, end = _joined(tokens, at, vocabulary)
        elif token.has("the") and token_at(tokens, end).numbers:
            # The "l" of "l'1" is no litre.
            token = token._replace(unit=None)
        elif result and result[-1].numbers and (size := _square_metres(tokens, at)):
            metre = Unit("length", 1000)
            token = token._replace(end=tokens[at + size - 1].end, word="m2", key="m2", unit=metre)
            token, end = token._replace(cues=frozenset(), measures=("size",)), at + size
        result.append(token)
        at = end
    return result


def _square_metres(tokens: list[Token], at: int) -> int:
    """How many tokens "m2" or "m²" has here. Its 2 is no number."""
    word, after = tokens[at].word, token_at(tokens, at + 1)
    if word in ("m", "м") and after.word == "2" and after.glued:
        return 2
    return int(word in ("m2", "м2"))


def _is_lone_multiplier(tokens: list[Token], at: int) -> bool:
    """As in "a grand" and "the thousand euro one", but not "a k" or "the grand hotel"."""
    token, before, after = tokens[at], token_at(tokens, at - 1), token_at(tokens, at + 1)
    if not token.multiplier or len(token.word) < 2:
        return False
    is_counted = after.currency or after.unit or after.numbers or after.has("and")
    names_unit = after.measures and " " in after.word
    return before.has("a") or (before.has("the") and bool(is_counted or names_unit))


def _parts(token: Token, vocabulary: Vocabulary) -> list[Token]:
    """Figures with their value. "1,2,4" is no number, but three."""
    if not _FIGURES.fullmatch(token.word) or len(token.word) > MAX_DIGITS:
        return [token]
    if numbers := _readings(token.word, vocabulary.decimal_mark):
        return [token._replace(numbers=numbers, frequency=0.0, common=False)]
    if "," not in token.word:
        return [token]
    parts = []
    for match in re.finditer(r"[\d.]+|,", token.word):
        start, end = token.start + match.start(), token.start + match.end()
        numbers = _readings(match[0], ".")
        cues = frozenset({"pause"} if match[0] == "," else ())
        glued = token.glued or match.start() > 0
        parts.append(Token(start, end, glued, match[0], match[0], cues, numbers=numbers))
    return parts


def _readings(word: str, decimal_mark: str) -> tuple[float, ...]:
    """With either mark as the decimal one, the language's own first."""
    readings, marks = [], ((",", "."), (".", ","))
    for group, point in marks if decimal_mark == "." else reversed(marks):
        # Where a comma is no decimal mark, "1,3" is a list, but "34,90" is still a price.
        decimals = r"\d{2,}" if point == "," != decimal_mark else r"\d+"
        if re.fullmatch(rf"(\d*|[1-9]\d{{0,2}}([{group}]\d{{3}})+)([{point}]{decimals})?", word):
            readings.append(float(word.replace(group, "").replace(point, ".")))
    return tuple(dict.fromkeys(readings))


def _joined(tokens: list[Token], at: int, vocabulary: Vocabulary) -> tuple[Token, int]:
    token, end = tokens[at], at + 1
    numbers = token.numbers or (float(token.multiplier or 1),)
    if token.is_figure and (suffixed := _suffixed(tokens, at, vocabulary)):
        place = int(numbers[0])
        return token._replace(end=tokens[suffixed - 1].end, numbers=(), ordinal=place), suffixed
    opens_groups = token.word.isdecimal() and len(token.word) <= _GROUP_DIGITS
    while opens_groups and _is_group(tokens, end, vocabulary):
        numbers, end = (numbers[0] * 1000 + tokens[end].numbers[-1],), end + 1
    if token_at(tokens, end).has("plus_half"):
        numbers, end = (numbers[0] + 0.5,), end + 1
    if multiplier := token_at(tokens, end).multiplier:
        numbers, end = (round(numbers[0] * multiplier, _DECIMALS),), end + 1
        if token.word.isdecimal() and _is_clipped(tokens, end):
            numbers, end = (numbers[0] + float(f".{tokens[end].word}") * multiplier,), end + 1
    if not token.is_figure:
        value, end = _continued(tokens, end, numbers[0], vocabulary.noun_last)
        numbers = (value,)
    key = f"{numbers[0]:.12g}"
    if end == at + 1:
        return token._replace(numbers=numbers, key=key), end
    word = " ".join(part.word for part in tokens[at:end])
    return Token(token.start, tokens[end - 1].end, token.glued, word, key, numbers=numbers), end


def _is_clipped(tokens: list[Token], at: int) -> bool:
    """The last figure of "2k4" and "1万8", which follows a point that is left out."""
    token = token_at(tokens, at)
    is_glued = token.glued and tokens[at - 1].glued and not token_at(tokens, at + 1).multiplier
    return is_glued and token.word.isdecimal() and len(token.word) <= _GROUP_DIGITS


def _suffixed(tokens: list[Token], at: int, vocabulary: Vocabulary) -> int | None:
    """Where an ordinal such as "2nd", "2-й" or "der 2." ends."""
    after = token_at(tokens, at + 1)
    end = at + 2 if after.word == "-" and after.glued else at + 1
    suffix = token_at(tokens, end)
    if not (tokens[at].word.isdecimal() and suffix.glued and suffix.word in vocabulary.suffixes):
        return None
    # A full stop may also end the sentence.
    is_marked = token_at(tokens, at - 1).has("the", "and", "or") or token_at(tokens, end + 1).month
    return end + 1 if suffix.word != "." or is_marked else None


def _is_group(tokens: list[Token], at: int, vocabulary: Vocabulary) -> bool:
    """The "500" of "1 500". Where that is not the custom, only "000" is one."""
    token = token_at(tokens, at)
    if not _GROUP.fullmatch(token.word) or token.start != tokens[at - 1].end + 1:
        return False
    return vocabulary.decimal_mark == "," or token.word == "000"


def _continued(tokens: list[Token], end: int, value: float, clips: bool) -> tuple[float, int]:
    """Adds smaller numbers to a round one: "two thousand and fifty"."""
    while True:
        at = end + token_at(tokens, end).has("and")
        part = token_at(tokens, at)
        room = next((unit for unit in (10000, 1000, 100) if value and value % unit == 0), 0)
        # "The nine hundred one" is no 901.
        if not part.numbers or part.is_figure or part.has("offer", "a"):
            return value, end
        multiplier = token_at(tokens, at + 1).multiplier
        more = part.numbers[0] * (multiplier or 1)
        if clips and more < 10:
            # "两千二" is 2200.
            more *= room // 10
        if more >= room:
            return value, end
        value, end = value + more, at + 1 + bool(multiplier)
