"""Variants of a taught turn, which give its new words the credit and not its other traits."""

from collections.abc import Callable, Collection, Sequence
from random import Random

import numpy as np

from rasa_frames.network.relational_inputs import (
    TRIGRAMS,
    Arrays,
    Names,
    is_released,
    situation_names,
    trigrams_of,
)

_LONGEST_WORDING = 10


def reworded(
    turn: Arrays,
    words: Collection[str],
    others: Sequence[Arrays],
    names: Names,
    count: int,
    random: Random,
) -> list[Arrays]:
    """The turn with these words set into other turns of the same act, which point at nothing."""
    own = np.flatnonzero(_spells(turn, words))
    if not own.size or turn["places"].size or is_released(names):
        return []
    follows = names["facts"].index("follows")
    wordings = [
        other
        for other in others
        if not other["facts"][follows]
        and np.array_equal(other["acts"], turn["acts"])
        and 0 < len(other["marks"]) - 1 <= _LONGEST_WORDING
    ]
    is_situation = np.isin(names["facts"], situation_names())
    variants = []
    for wording in random.choices(wordings, k=count) if wordings else ():
        at = random.randint(1, len(wording["marks"]))
        variant = turn | {
            name: np.insert(wording[name], at, turn[name][own[0] : own[-1] + 1], 0)
            for name in ("trigrams", "marks")
        }
        variant["facts"] = np.where(is_situation, turn["facts"], wording["facts"])
        variant["sizes"] = np.array([len(variant["marks"]), *turn["sizes"][1:]], np.int16)
        variants.append(variant)
    return variants


def contrast(
    turn: Arrays, words: Collection[str], predict: Callable[[Arrays], Arrays]
) -> list[Arrays]:
    """The turn without these words, labelled as it is predicted now; nothing if it has none."""
    spells = _spells(turn, words)
    if not spells.any():
        return []
    other = turn | {"trigrams": turn["trigrams"] * ~spells[:, None]}
    outputs = predict(other)
    other |= {name: np.full_like(turn[name], -1) for name in turn if name.startswith("y_")}
    other["y_active"], other["y_choice"][1] = outputs["active"], outputs["doubt"] > 0.5
    return [other]


def _spells(turn: Arrays, words: Collection[str]) -> np.ndarray:
    """For each token: whether it is one of these words."""
    spellings = np.array([trigrams_of(word) for word in words]).reshape(-1, TRIGRAMS)
    return np.any((turn["trigrams"][:, None] == spellings).all(-1), axis=-1)
