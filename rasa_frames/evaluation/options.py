"""What one run of the benchmark measures."""

from dataclasses import dataclass

from rasa_frames.dialogues.corpus import Dialogue
from rasa_frames.tracking.tracker import Example

TRACKERS = ("stay", "rules", "shipped", "paper", "relational")


class EvaluationError(ValueError):
    """A run cannot go ahead as asked."""


@dataclass(frozen=True)
class Options:
    tracker: str
    folds: tuple[int, ...]
    bot_conditions: bool = False
    noise: bool = False
    own_store: bool = False
    lesion_fold: int | None = None
    seed: int = 0

    def examples(self, dialogue: Dialogue) -> list[Example]:
        """The turns as the tracker is tested on them."""
        noise = self.seed if self.noise else None
        return dialogue.examples(bot_conditions=self.bot_conditions, noise=noise)

    def __str__(self) -> str:
        conditions = {
            "bot conditions": self.bot_conditions,
            "NLU noise": self.noise,
            "own store": self.own_store,
        }
        return ", ".join([self.tracker, *(name for name, on in conditions.items() if on)])
