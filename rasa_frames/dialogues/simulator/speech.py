"""Builds what a simulated user says, keeping track of the values in it."""

import re
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

from ruamel.yaml import YAML

_RULE = re.compile(r"<(\w+)>")
_CHOICE = re.compile(r"\{([^{}]*)\}")
_BLANK = re.compile(r"\$([a-z]+)")
_MARK = re.compile("\ue000(\\d+)\ue001")
_ONSETS = [*"bcdfghjklmnprstvwz", "br", "ch", "dr", "fl", "gr", "pl", "sh", "st", "th", "tr", ""]
_VOWELS = [*"aaeeiioou", "ai", "ea", "ou", "y"]
_CODAS = [*"lmnrstdk", "ng", "ck", "", "", "", "", ""]


@cache
def _grammar() -> dict[str, list[str]]:
    return YAML(typ="base").load(Path(__file__).with_name("phrases.yml").read_bytes())


def invent(random: Random, syllables: int = 0) -> str:
    parts = (
        random.choice(_ONSETS) + random.choice(_VOWELS) + random.choice(_CODAS)
        for _ in range(syllables or random.choice((1, 2, 2, 3)))
    )
    return "".join(parts)


def misspell(random: Random, text: str) -> str:
    places = [at for at in range(1, len(text) - 2) if text[at - 1 : at + 3].isalpha()]
    if len(text) < 5 or not places:
        return text
    at = random.choice(places)
    head, one, two, tail = text[:at], text[at], text[at + 1], text[at + 2 :]
    return (
        head + random.choice((two + one, two, one + one + two, random.choice("aeiou") + two)) + tail
    )


@dataclass
class Piece:
    """Words that stay as they are in any language. With a `slot`, NLU tags them."""

    text: str
    slot: str | None = None
    value: Any = None
    sets: bool = False
    frame: int | None = None
    """The frame that it points at, if not the one that the turn goes to."""
    act: str | None = None
    """Its act, if not the turn's main one."""
    meant: Any = None
    """The value as a bot would normalise it, so that restating it changes nothing."""
    span: tuple[int, int] | None = None


@dataclass
class Speech:
    random: Random
    defaults: dict[str, list[str]]
    """Words for blanks that a scene does not fill itself."""
    pieces: list[Piece] = field(default_factory=list)

    def mark(self, piece: Piece) -> str:
        self.pieces.append(piece)
        return f"\ue000{len(self.pieces) - 1}\ue001"

    def say(self, rule: str, **blanks: str) -> str:
        text = f"<{rule}>"
        while "<" in text or "{" in text:
            text = _CHOICE.sub(lambda match: self.random.choice(match[1].split("|")), text)
            text = _RULE.sub(lambda match: self.random.choice(_grammar()[match[1]]), text)
        text = re.sub("@", lambda _: self._any_word(), text)
        return _BLANK.sub(lambda match: blanks.get(match[1]) or self._default(match[1]), text)

    def _any_word(self) -> str:
        """Now and then a cue word, as people use those in other senses too."""
        kind = self.random.choices(("stray", "word", None), (0.06, 0.69, 0.25))[0]
        return self.random.choice(_grammar()[kind]) if kind else invent(self.random)

    def _default(self, blank: str) -> str:
        return self.mark(Piece(self.random.choice(self.defaults[blank])))

    def finish(self, marked: str, translate: Any = None) -> tuple[str, list[Piece]]:
        """The text, and its tagged pieces in order, with their spans."""
        text, tagged = "", []
        for n, part in enumerate(_MARK.split(" ".join(marked.split()))):
            if n % 2 == 0:
                text += re.sub(r"[a-z']+", translate, part) if translate else part
                continue
            piece = self.pieces[int(part)]
            piece.span = (len(text), len(text) + len(piece.text)) if piece.text else None
            text += piece.text
            tagged += [piece] if piece.slot else []
        return text, tagged
