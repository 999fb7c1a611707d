"""What `rasa-frames doctor` reports."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Finding:
    level: Literal["error", "warning"]
    place: str
    """`file` or `file:line`."""
    problem: str
    fix: str

    def __str__(self) -> str:
        fix = self.fix.replace("\n", "\n    ")
        return f"{self.place}: {self.level}: {self.problem}\n  Fix: {fix}"
