"""Evidence and labels as arrays for the relational network."""

import zlib
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache

import numpy as np

from rasa_frames.evidence import Evidence, gather, released
from rasa_frames.evidence.matches import family
from rasa_frames.evidence.standing import situation
from rasa_frames.evidence.support import Support
from rasa_frames.evidence.wording import READ_CUES, is_read
from rasa_frames.language.lexicon import english
from rasa_frames.language.pack import CUES
from rasa_frames.memory.frame import Frame
from rasa_frames.reading.reading import Reading, read
from rasa_frames.reading.terms import Aside, Filter, Order, Position, Shelf
from rasa_frames.reading.turn import ACTS, Act, Argument, Turn
from rasa_frames.tracking.tracker import Answer

Arrays = dict[str, np.ndarray]
Names = dict[str, list[str]]

BUCKETS = 8192
"""Letter trigrams are hashed, so that a bot can teach words that training never saw."""
TRIGRAMS = 10
RIVALS_SHARE = 0.085
MARKS = (
    *CUES,
    *("argument", "name", "number", "flag", "task", "text", "position", "order", "shelf"),
    *("start", "idiom", "field", "common", "numeric", "pause", "unmatched"),
    *("unexplained", "followed", "denied"),
)
_TERMS = {Position: "position", Order: "order", Shelf: "shelf", Aside: "idiom"}
_ACT = {act: n for n, act in enumerate(ACTS)}
ACT_SIZE = len(ACTS) + 3


def _blank() -> Reading:
    return read(Turn("", (Act("inform", (Argument(""),)),), (Frame("", 1),), 0), english())


@cache
def situation_names() -> list[str]:
    """The facts that hold whatever the message says."""
    return list(situation(_blank().view))


@cache
def evidence_names(as_released: bool = False) -> Names:
    """A weights file lists the evidence that it reads, so that more can be added later."""
    evidence = gather(_blank())
    evidence = released.as_released(evidence) if as_released else evidence
    return {
        "marks": [*MARKS, *(released.MARKS if as_released else ())],
        "facts": list(evidence.facts),
        "frames": list(evidence.frames),
        "triple_facts": list(evidence.triples[0].facts),
        "pairs": list(evidence.triples[0].frames),
    }


@lru_cache(maxsize=16384)
def trigrams_of(word: str) -> list[int]:
    padded = f"#{word[:TRIGRAMS]}#"
    ids = [
        1 + zlib.crc32(padded[at : at + 3].encode(errors="replace")) % (BUCKETS - 1)
        for at in range(len(padded) - 2)
    ]
    return ids + [0] * (TRIGRAMS - len(ids))


def _matrix(supports: Mapping[str, Support], names: list[str], size: int) -> np.ndarray:
    width = len(names)
    places: list[int] = []
    values: list[float] = []
    for column, support in enumerate(map(supports.__getitem__, names)):
        if support:
            places += [row * width + column for row in support]
            values += support.values() if isinstance(support, dict) else [1.0] * len(support)
    matrix = np.zeros(size * width, np.float16)
    matrix[places] = values
    return matrix.reshape(size, width)


def is_released(names: Names) -> bool:
    """Whether these are the inputs of weights format 1."""
    return "meant" not in names["frames"]


def _marks(reading: Reading, is_quiet: bool) -> list[set[str]]:
    """For each token. Values become placeholders, so that the network never reads a domain."""
    sentence = reading.sentence
    marks: list[set[str]] = [set() for _ in sentence.tokens]
    for term in reading.terms:
        mark = family(term) if isinstance(term, Filter) else _TERMS[type(term)]
        is_unmatched = isinstance(term, Filter) and not term.scores
        for own in marks[term.start : term.end]:
            own |= {mark, "unmatched"} if is_unmatched else {mark}
    for at, (token, own) in enumerate(zip(sentence.tokens, marks, strict=True)):
        if own <= {"idiom", "text"}:
            traits = {"field": sentence.named[at], "common": token.common, "numeric": token.numbers}
            own |= {
                "spelt",
                *(() if own else token.cues),
                *(t for t, holds in traits.items() if holds),
            }
    for own in marks if is_quiet else ():
        own -= READ_CUES
    for at in reading.unexplained:
        marks[at].add("unexplained")
    for reference in reading.references:
        for own in marks[reference.start : reference.end]:
            own.update(["followed"] * (reference in reading.resolution.followed))
            own.update(["denied"] * (reference.stance != "wanted"))
    return marks


def _text(reading: Reading, names: Names) -> tuple[np.ndarray, np.ndarray]:
    marks = _marks(reading, is_quiet=is_read(reading) and not is_released(names))
    trigrams = np.zeros((len(marks) + 1, TRIGRAMS), np.int16)
    flags = np.zeros((len(marks) + 1, len(names["marks"])), np.int8)
    column = {mark: n for n, mark in enumerate(names["marks"])}
    flags[0, column["start"]] = 1
    for at, (token, own) in enumerate(zip(reading.sentence.tokens, marks, strict=True), start=1):
        if "spelt" in own and not token.is_figure:
            trigrams[at] = trigrams_of(token.word)
        if is_released(names):
            old = {name for name, new in released.MARKS.items() if not own.isdisjoint(new)}
            own = own - released.MARKS.keys() | old
        flags[at, [column[mark] for mark in own if mark in column]] = 1
    return trigrams, flags


def _act(act: Act) -> np.ndarray:
    row = np.zeros(ACT_SIZE, np.float16)
    row[_ACT.get(act.family, len(ACTS))] = 1
    row[-2:] = bool(act.arguments), any(argument.value is not None for argument in act.arguments)
    return row


def encode(evidence: Evidence, names: Names) -> Arrays:
    evidence = released.as_released(evidence) if is_released(names) else evidence
    turn = evidence.reading.turn
    size, count = len(turn.frames), len(evidence.triples)
    trigrams, marks = _text(evidence.reading, names)
    acts = np.array([_act(act) for act in turn.acts], np.float16).reshape(-1, ACT_SIZE)
    owners = [n for n, act in enumerate(turn.acts) for _ in act.arguments]
    facts = np.array(
        [[t.facts[name] for name in names["triple_facts"]] for t in evidence.triples], np.float16
    )
    pairs = np.array(
        [_matrix(t.frames, names["pairs"], size) for t in evidence.triples], np.float16
    )
    slots = np.array([trigrams_of(argument.slot) for _, argument in turn.triples()], np.int16)
    return {
        "trigrams": trigrams,
        "marks": marks,
        "facts": np.array([evidence.facts[name] for name in names["facts"]], np.float16),
        "frames": _matrix(evidence.frames, names["frames"], size),
        "acts": acts,
        "triples": np.hstack([acts[owners], facts.reshape(count, len(names["triple_facts"]))]),
        "slots": slots.reshape(count, TRIGRAMS),
        "places": np.array([min(t.token + 1, len(marks) - 1) for t in evidence.triples], np.int16),
        "owners": np.array(owners, np.int16),
        "pairs": pairs.reshape(count, size, len(names["pairs"])),
        "sizes": np.array([len(marks), size, count, len(acts)], np.int16),
    }


def encode_answer(turn: Turn, answer: Answer) -> Arrays:
    """The new frame comes first here, as 0, so that padding cannot move it. -1 is unlabelled."""
    size = len(turn.frames)

    def shifted(frame: int) -> int:
        return 0 if frame == size else frame + 1

    acts = np.zeros((len(answer.acts), size + 1), np.int8)
    for row, frames in zip(acts, answer.acts, strict=True):
        row[[shifted(frame) for frame in frames]] = 1
    about = np.full(size, -1 if answer.about is None else 0, np.int8)
    about[list(answer.about or ())] = 1
    active = np.zeros(size + 1, np.float16)
    active[[shifted(frame) for frame in answer.rivals]] = RIVALS_SHARE / max(len(answer.rivals), 1)
    active[shifted(answer.active)] = 1 - active.sum()
    base = -1 if answer.base is None else answer.base
    return {
        "y_active": active,
        "y_choice": np.array([base, answer.doubt], np.int16),
        "y_triples": np.array([shifted(frame) for frame in answer.triples], np.int16),
        "y_acts": acts,
        "y_about": about,
        "y_sets": np.array(answer.sets or [-1] * len(answer.triples), np.int8),
    }


_INTEGERS = ("trigrams", "slots", "places", "owners", "sizes", "y_choice", "y_triples")


def dtype_of(name: str) -> type:
    return np.int32 if name in _INTEGERS else np.float32


def typed(arrays: Arrays) -> Arrays:
    return {name: array.astype(dtype_of(name)) for name, array in arrays.items()}


def pad(turns: Sequence[Arrays]) -> Arrays:
    """One batch. No axis is empty: a GRU needs a step."""
    batch = {}
    for name in turns[0]:
        arrays = [turn[name] for turn in turns]
        shape = [max(1, *sizes) for sizes in zip(*(array.shape for array in arrays), strict=True)]
        padded: np.ndarray = np.zeros((len(arrays), *shape), arrays[0].dtype)
        for row, array in zip(padded, arrays, strict=True):
            row[tuple(map(slice, array.shape))] = array
        batch[name] = padded
    return batch
