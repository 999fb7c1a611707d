"""Text as tokens, with numbers read and cue words marked."""

import re
from collections.abc import Container
from dataclasses import dataclass, field
from functools import lru_cache

import Levenshtein

from rasa_frames.language.lexicon import Lexicon
from rasa_frames.language.phrases import split, stem

MAX_DIGITS = 18


@dataclass
class Token:
    word: str
    start: int
    end: int
    numbers: tuple[float, ...] = ()
    """Each way to read it as a number, the likeliest first: "1.500" has two."""
    ordinal: bool = False
    """A number with a suffix, such as "2nd"."""
    position: int | None = None
    """Counted from 1, or from -1 at the end; 0 is the middle."""
    month: int | None = None
    idiom: bool = False
    cues: set[str] = field(default_factory=set)


def tokenize(text: str, lexicon: Lexicon, names: Container[str] | None = None) -> list[Token]:
    """With `names`, the words that frames hold, any other misspelt pointing word is corrected."""
    tokens = [Token(*found) for found in split(text)]
    for at, token in enumerate(tokens):
        if names is not None and len(token.word) > 3 and stem(token.word) not in names:
            following = tokens[at + 1].word if at + 1 < len(tokens) else ""
            token.word = _corrected(token.word, following, lexicon)
    words = [token.word for token in tokens]
    taken = 0
    for start, end, position in lexicon.positions.find(words):
        if start >= taken:
            tokens[start].position, taken = position, end
    for start, end, _ in lexicon.idioms.find(words):
        # "next to last" holds an idiom and is none.
        if tokens[start].position is None or tokens[start].position >= -1:  # type: ignore[operator]
            for token in tokens[start:end]:
                token.idiom, token.position = True, None
    for start, end, cue in lexicon.cues.find(words):
        if not any(token.idiom for token in tokens[start:end]):
            for token in tokens[start:end]:
                token.cues.add(cue)
    for token in tokens:
        token.month = lexicon.months.get(token.word)
    return _with_numbers(tokens, lexicon)


@lru_cache(maxsize=16384)
def _corrected(word: str, following: str, lexicon: Lexicon) -> str:
    """One slip makes many a real word, so a short one must be a swap or qualify an offer."""
    known = (lexicon.keywords, lexicon.common, lexicon.numbers, lexicon.field_groups)
    if any(word in words for words in known) or any(lexicon.scale_words.find([word])):
        return word
    qualifies = any(cue in ("offer", "goal") for *_, cue in lexicon.cues.find([following]))
    close = (k for k in lexicon.keywords if k[0] == word[0] and abs(len(k) - len(word)) < 2)
    for keyword in sorted(close):
        distance = Levenshtein.distance(word, keyword)
        swapped = distance == 2 and sorted(word) == sorted(keyword)
        if swapped or distance == 1 and stem(word) != keyword and (qualifies or len(word) > 7):
            return keyword
    return word


def _with_numbers(tokens: list[Token], lexicon: Lexicon) -> list[Token]:
    """Joins the tokens of one number: "2 nd", "1.3 k", "two thousand five hundred"."""
    result, at = [], 0
    while at < len(tokens):
        token, end = tokens[at], at + 1
        following = tokens[end].word if end < len(tokens) else ""
        if token.word[:1].isdecimal():
            token.numbers = _from_digits(token.word)
            if following in lexicon.multipliers:
                token.numbers = tuple(
                    round(n * lexicon.multipliers[following], 6) for n in token.numbers[:1]
                )
                end += 1
            elif following in lexicon.position_suffixes and tokens[end].start == token.end:
                token.ordinal, end = True, end + 1
                if token.position is None and token.numbers:
                    token.position = int(token.numbers[0])
        elif token.word in lexicon.numbers and not token.idiom:
            value, end = _from_words(tokens, at, lexicon)
            token.numbers = (value,)
        if token.numbers and end < len(tokens):
            unit = tokens[end + (tokens[end].word == "-" and end + 1 < len(tokens))].word
            if unit in lexicon.multiples:
                token.numbers += (token.numbers[0] * lexicon.multiples[unit],)
        if end > at + 1:
            token.cues = set()
        token.end, at = tokens[end - 1].end, end
        result.append(token)
    return result


def _from_digits(word: str) -> tuple[float, ...]:
    if len(word) > MAX_DIGITS:
        return ()
    readings = []
    for group, point in (",.", ".,"):
        if re.fullmatch(rf"(\d+|\d{{1,3}}([{group}]\d{{3}})+)([{point}]\d+)?", word):
            readings.append(float(word.replace(group, "").replace(point, ".")))
    return tuple(dict.fromkeys(readings))


def _from_words(tokens: list[Token], start: int, lexicon: Lexicon) -> tuple[float, int]:
    total, part, end = 0, lexicon.numbers[tokens[start].word], start + 1
    room = 10 if part >= 20 else 0  # what may still be added must be below this
    for at in range(start + 1, min(len(tokens), start + 12)):
        word = tokens[at].word
        if word in lexicon.multipliers:
            room = lexicon.multipliers[word]
            total, part = (total, part * room) if room < 1000 else (total + part * room, 0)
        elif lexicon.numbers.get(word, room) < room and not _is_pronoun(tokens, at):
            part += lexicon.numbers[word]
            room = 10 if lexicon.numbers[word] >= 20 else 0
        elif word in lexicon.number_joiners and at == end:
            continue
        else:
            break
        end = at + 1
    return float(total + part), end


def _is_pronoun(tokens: list[Token], at: int) -> bool:
    """As in "the nine hundred one"."""
    is_last = at + 1 == len(tokens) or not tokens[at + 1].word.isalpha()
    return (
        "offer" in tokens[at].cues
        and tokens[at - 1].word != "-"
        and (is_last or tokens[at + 1].cues != set())
    )
