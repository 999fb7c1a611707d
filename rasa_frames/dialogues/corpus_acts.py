"""The corpus's acts: what a tracker may see of them, and which frames they refer to."""

import re
from collections.abc import Iterator
from typing import Any

from rasa_frames.dialogues.corpus_file import Record
from rasa_frames.reading.turn import ANAPHOR, Act, Argument

_REFERENCES = ("ref", "read", "write")


def visible_act(act: Record, text: str) -> Act:
    """One of a turn's `acts_without_refs`."""
    arguments = []
    for argument in act["args"]:
        slot = ANAPHOR if argument["key"] == "ref_anaphora" else argument["key"]
        value = argument.get("val")
        fills = act["name"] == "inform" and value is not None
        arguments.append(Argument(slot, value, _span(value, text), fills))
    return Act(act["name"], tuple(arguments))


def triple_frames(act: Record, active: int) -> Iterator[int]:
    """The frame of each triple. One outside any reference belongs to the `active` frame."""
    for argument in act["args"]:
        if argument["key"] in _REFERENCES:
            for reference in argument["val"]:
                yield from [reference["frame"] - 1] * len(reference.get("annotations", ()))
        elif argument["key"] != "id":
            yield active


def act_frames(act: Record, active: int) -> frozenset[int]:
    """The frames that an act refers to by itself."""
    references = list(_references(act))
    if not references:
        return frozenset({active})
    return frozenset(ref["frame"] - 1 for ref in references if not ref.get("annotations"))


def named_frames(act: Record) -> set[int]:
    """The frames that an act refers to explicitly, with slots or without."""
    return {reference["frame"] - 1 for reference in _references(act)}


def _references(act: Record) -> Iterator[Record]:
    for argument in act["args"]:
        if argument["key"] in _REFERENCES:
            yield from argument["val"]


def _span(value: Any, text: str) -> tuple[int, int] | None:
    if not (value and isinstance(value, str)):
        return None
    # A whole word is preferred, so that "2" is not found inside "2300".
    pattern = re.escape(value)
    found = re.search(rf"(?<!\w){pattern}(?!\w)", text, re.I) or re.search(pattern, text, re.I)
    return found.span() if found else None
