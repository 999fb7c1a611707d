"""What an encoder reads of an offer's record."""

import html
import re
from collections.abc import Iterator, Mapping
from textwrap import wrap
from typing import Any, NamedTuple

from rasa_frames.memory.records import is_opaque, leaves, words_of

MAX_PASSAGE_CHARS = 400
_SENTENCE_END = re.compile(r"(?<=[^\W\d_]{2}[.!?])\s+|(?<=[。！？])|\n")
_TAG = re.compile(r"</?[a-zA-Z][^<>]{0,200}>")
_WORDY = re.compile(r"[^\W\d_]{2}|[\u4e00-\u9fff]")


class Passages(NamedTuple):
    whole: str
    """The record as one text, with its fields' names."""
    parts: tuple[str, ...]
    """Its sentences and short values."""


def passages_of(record: Mapping[str, Any], chars: int) -> Passages:
    """At most `chars` characters of each kind.

    Every field's first sentence comes before any field's second, and numbers come last, so that
    neither a long description nor a long table of figures crowds out the rest.
    """
    worded: list[tuple[int, str, str]] = []
    figures: list[tuple[int, str, str]] = []
    for name, text in _fields(record, chars):
        if text and not _WORDY.search(text):
            figures.append((0, "", f"{name}: {text}"))
        elif text:
            worded += ((n, "" if n else name, part) for n, part in enumerate(_sentences(text)))
        else:
            worded.append((0, "", name))
    named: dict[str, str] = {}
    for _, name, part in sorted(worded, key=lambda entry: entry[0]) + figures:
        if part not in named and len(part) <= chars:
            named[part] = f"{name}: {part}" if name else part
            chars -= len(part)
    return Passages(". ".join(text.rstrip(".") for text in named.values()), tuple(named))


def _fields(record: Mapping[str, Any], chars: int) -> Iterator[tuple[str, str]]:
    """Names and values in words. What is true is told by its name, and what is false not at all."""
    for path, value in leaves(record):
        if value is False or is_opaque(path, value):
            continue
        name = " ".join(words_of(path))
        text = html.unescape(_TAG.sub(" ", str(value)[: 2 * chars])).strip()
        if value is True:
            yield name, ""
        elif text and text.lower() not in ("no", "false"):
            yield name, "" if text.lower() in ("yes", "true") else text


def _sentences(text: str) -> list[str]:
    return [
        piece
        for sentence in _SENTENCE_END.split(text)
        for piece in _cut(" ".join(sentence.split()))
    ]


def _cut(sentence: str) -> list[str]:
    if len(sentence) > MAX_PASSAGE_CHARS:
        return wrap(sentence, MAX_PASSAGE_CHARS)
    return [sentence] if sentence else []
