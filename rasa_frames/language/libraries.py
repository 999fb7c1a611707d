"""What libraries know of a language: numbers, the calendar, currencies, stems and frequencies."""

import re
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from threading import Lock

import Stemmer
import wordfreq
from babel import Locale
from babel.numbers import get_decimal_symbol
from unicode_rbnf import FormatPurpose, RbnfEngine

from rasa_frames.language.words import fold

_SPELT = (*range(101), *range(110, 1000, 10), *range(1000, 3000, 100), *range(3000, 10001, 500))
"""Languages that write a number as one word are understood for these."""
_ORDINALS = range(1, 51)
_SYMBOLS = {"$": "USD", "€": "EUR", "£": "GBP", "¥": "JPY", "₽": "RUB", "₹": "INR", "r$": "BRL"}
_CODES = "USD EUR GBP CHF JPY CNY RUB INR BRL MXN CAD AUD NZD SEK NOK DKK PLN CZK ZAR BTC ETH"
_STEMMERS = {
    "en": "english",
    "de": "german",
    "es": "spanish",
    "fr": "french",
    "it": "italian",
    "pt": "portuguese",
    "nl": "dutch_porter",
    "ru": "russian",
}
_GENDERED = {
    "it": re.compile(r"(?<=\w{4})[aei]$"),
    **dict.fromkeys(("es", "pt"), re.compile(r"(?<=\w{4})(as?|os)$")),
}
"""Endings that are stemmed as "o": Snowball takes "romano" for a verb, but not "romana"."""
_FUNCTION_WORD = 6.15
"""From this Zipf frequency on, a word describes nothing."""
_ZIPF_OF_ONE = 9
"""The Zipf scale counts occurrences in 10^9 words."""


def spelt_numbers(language: str, *, ordinal: bool) -> Iterator[tuple[str, int]]:
    """Each gender and case of each number."""
    engine = RbnfEngine.for_language(language)
    purpose = FormatPurpose.ORDINAL if ordinal else FormatPurpose.CARDINAL
    for number in _ORDINALS if ordinal else _SPELT:
        for text in sorted(set(engine.format_number(number, purpose).text_by_ruleset.values())):
            # "Einhundertzehn" is also said without its "ein".
            short = re.sub("^ein(?=hundert|tausend)", "", text)
            for form in dict.fromkeys((text, text.replace("-", " "), short)):
                yield form, number


def calendar(language: str, part: str) -> Iterator[tuple[str, int]]:
    """The names of the `months`, from 1, or of the `days`, from 0 for Monday."""
    names = getattr(Locale.parse(language), part)
    for context in ("format", "stand-alone"):
        for width in ("wide", "abbreviated"):
            for number, name in names[context][width].items():
                yield name.rstrip("."), number


def currencies(language: str) -> Iterator[tuple[str, str]]:
    names = Locale.parse(language).currencies
    yield from _SYMBOLS.items()
    for code in _CODES.split():
        yield from ((code, code), (names.get(code, code), code))


def decimal_mark(language: str) -> str:
    return get_decimal_symbol(language)


@cache
def stemmer(language: str) -> Callable[[str], str]:
    if language not in _STEMMERS:
        return str
    # A Snowball stemmer keeps its word in a buffer, so threads take turns.
    snowball, lock = Stemmer.Stemmer(_STEMMERS[language]), Lock()

    @lru_cache(maxsize=16384)
    def stem(word: str) -> str:
        # Half of an emoji, which JSON can carry, cannot be encoded for it.
        if not word.isprintable():
            return word
        # A name or a slip is no adverb: "Nordlys" would become "nord", and "famly" "fam".
        plain = word.removesuffix("s")
        if language == "en" and plain.endswith("ly") and plain not in frequencies(language):
            return plain
        if language in _GENDERED:
            word = _GENDERED[language].sub("o", word)
        with lock:
            stemmed: str = snowball.stemWord(word)
            # German's takes one ending off "trockenen", and another off "trocken".
            return snowball.stemWord(stemmed) if language == "de" else stemmed

    return stem


@cache
def function_words(language: str) -> frozenset[str]:
    bands = wordfreq.get_frequency_list(language, "small")
    top = bands[: round(100 * (_ZIPF_OF_ONE - _FUNCTION_WORD))]
    return frozenset(fold(word) for words in top for word in words)


@cache
def frequencies(language: str) -> dict[str, float]:
    """Word -> its Zipf frequency: 3 is once in a million words, and rarer ones are left out."""
    bands = list(enumerate(wordfreq.get_frequency_list(language, "small")))
    return {
        fold.__wrapped__(word): _ZIPF_OF_ONE - centibels / 100
        for centibels, words in reversed(bands)
        for word in words
    }
