"""Finds the numbered, lettered and bulleted lists in a reply's text."""

import html
import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import pairwise

from rasa_frames.pipeline.menus.menu import Choice, Menu

MOST_CHARS = 400
"""How much of a title or a line is kept."""

_BREAK = re.compile(r"<br\s*/?>|</?(?:p|li|ul|ol|div)>", re.IGNORECASE)
_LINK = re.compile(r"!?\[([^][]*)\]\([^()]*\)|<https?:[^<>|]*\|([^<>]*)>")
_MARKUP = re.compile(r"</?[a-zA-Z][^<>]*>|[*`~]+|(?<!\w)_+|_+(?!\w)|\\(?=[^\w\s])")
_BULLET = re.compile(r"(?:[-*+–—]\s|[•◦▪▫●○■□‣·・▶►➤➡→👉🔹🔸]\ufe0f?)\s*")
_KEYCAP = re.compile(r"((?:\d\ufe0f?\u20e3)+|[①-⑳❶-❿🔟])\s*[-–—.:)]?\s*")
_LABEL = re.compile(
    r"""[^\w\s(\[（$€£]{0,2}\s*                            # an emoji, or the sign of a number
    (?: [(\[（] (\d{1,3}|[^\W\d_]) [)\]）] \s*[-–—.:]?
      | (\d{1,3}|[^\W\d_]) (?: \.?[)）、．] | [.:]\s | \s?[-–—]\s )
      | (\d{1,3}) [.-] (?=[^\W\d_]{2})
    )\s*""",
    re.VERBOSE,
)
_NEXT_IN_LINE = re.compile(r"(?<=\s)(?=\(?(?:\d{1,2}[.)]|[a-zA-Z]\))\s|\d\ufe0f?\u20e3)")
_AFTER_TITLE = re.compile(r"\s[-–—|·]\s|[:,;]\s|\s(?=\()|[：，（]")
_FIRST_LETTERS = "aа"
"""Latin and Cyrillic."""


def plain(text: str) -> str:
    """Without Markdown and HTML."""
    linked = _LINK.sub(lambda link: link[1] or link[2] or "", text[: 4 * MOST_CHARS])
    return " ".join(html.unescape(_MARKUP.sub("", linked)).split())[:MOST_CHARS]


def split_label(text: str) -> tuple[str, str]:
    """The number or letter that opens a plain text, if any, and the rest."""
    if found := _KEYCAP.match(text):
        mark = found[1]
        digits = "".join(filter(str.isdecimal, mark))
        return digits or str(int(unicodedata.numeric(mark, 10))), text[found.end() :]
    if found := _LABEL.match(text):
        label = found[1] or found[2] or found[3]
        return str(int(label)) if label.isdecimal() else label.lower(), text[found.end() :]
    return "", text


def without_labels(choices: Sequence[Choice]) -> tuple[Choice, ...]:
    """Buttons or cards whose titles are numbered, with each number moved to the label."""
    parts = [split_label(choice.title) for choice in choices]
    labels = [label for label, _ in parts]
    if len(labels) < 2 or not all(_follows(*pair) for pair in pairwise(labels)):
        return tuple(choices)
    return tuple(
        replace(choice, label=label, title=title or label)
        for choice, (label, title) in zip(choices, parts, strict=True)
    )


def find_lists(texts: Iterable[str]) -> list[Menu]:
    """In order. A list may go on past a heading, and into the next message.

    Bullets count only where nothing is numbered, since they are then the items' details.
    """
    runs: list[list[Choice]] = []
    bullets: list[tuple[int, Choice]] = []
    for line in (line for text in texts for line in _lines(text)):
        indent = len(line) - len(line.lstrip())
        bullet = _BULLET.match(line, indent)
        label, text = split_label(plain(line[bullet.end() :] if bullet else line))
        if label and text:
            run = next((run for run in runs[::-1] if _follows(run[-1].label, label)), None)
            if run is None:
                runs.append(run := [])
            run.append(_choice(text, label))
        elif text and (bullet or indent) and runs:
            last = runs[-1][-1]
            subtitle = ", ".join(filter(None, [last.subtitle, text]))[:MOST_CHARS]
            runs[-1][-1] = replace(last, subtitle=subtitle)
        if bullet and any(map(str.isalnum, text)):
            bullets.append((indent, _choice(text)))
    # The letters under numbered headings are no list of their own.
    numbered = [run for run in runs if run[1:] and run[0].label.isdecimal()]
    lettered = [run for run in runs if run[1:] and run[0].label in _FIRST_LETTERS]
    outer = min((indent for indent, _ in bullets), default=0)
    bulleted = [choice for indent, choice in bullets if indent == outer]
    return [Menu("lists", tuple(run)) for run in numbered or lettered or [bulleted] if run[1:]]


def _lines(text: str) -> Iterable[str]:
    for line in _BREAK.sub(lambda tag: "\n- " if tag[0] == "<li>" else "\n", text).splitlines():
        # A folded YAML string puts a whole list on one line.
        parts = _NEXT_IN_LINE.split(line)
        labels = [label for part in parts if (label := split_label(part)[0])]
        is_list = labels[1:] and labels[0] in ("1", "a")
        is_list = is_list and all(_is_next(*pair) for pair in pairwise(labels))
        yield from (part.rstrip(" ,;") for part in parts) if is_list else [line]


def _is_next(before: str, label: str) -> bool:
    if before.isdecimal() and label.isdecimal():
        return int(label) == int(before) + 1
    return len(before) == len(label) == 1 and ord(label) == ord(before) + 1


def _follows(before: str, label: str) -> bool:
    """Phone menus skip numbers, and end on "9. An agent" or "0. Back"."""
    if before.isdecimal() and label.isdecimal():
        return int(label) > int(before) or label == "0" != before
    return _is_next(before, label)


def _choice(line: str, label: str = "") -> Choice:
    title, *rest = _AFTER_TITLE.split(line, maxsplit=1)
    return Choice(title or line, "".join(rest), line, label)
