"""What `rasa-frames doctor` and `init` report."""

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


@dataclass(frozen=True)
class Judgement:
    """Something that `init` concluded about a bot, and from what."""

    subject: str
    verdict: str
    reason: str

    def __str__(self) -> str:
        return f"{self.subject}: {self.verdict}, since {self.reason}."
