"""Stands in for a sentence encoder, whose scale is the same for all: see `Encoder.nearness`."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

CLEAR_MARGIN = 0.17
"""A user would rather be asked than have a pick made on less."""


class SimulatedEncoder:
    """For one turn. It finds all offers about equally far, but for those that the user means."""

    def __init__(self, random: Random) -> None:
        self._seed = random.random()
        self._lift = random.choice((0, 0, 0.2, 0.7)) * (0.5 + random.random())
        self._gains: dict[int, float] = {}

    def mean(self, record: Mapping[str, Any], gain: float) -> None:
        self._gains[id(record)] = gain

    def nearness(self, words: str, records: Sequence[Mapping[str, Any]]) -> list[float]:
        return [
            self._lift
            + Random(f"{self._seed} {record}").gauss(0, 0.2 if self._gains else 0.13)
            + self._gains.get(id(record), 0)
            for record in records
        ]
