"""A message's references, sorted by how much they say."""

from collections.abc import Iterable, Sequence

from rasa_frames.reading.references import Reference


class Kinds:
    def __init__(self, references: Sequence[Reference]) -> None:
        self.described = [r for r in references if r.firm and _is_described(r)]
        """As "the blue one" and "my previous search"."""
        bare = [r for r in references if r.firm and not _is_described(r)]
        self.pointers = [r for r in bare if r.pointer and not r.is_pronoun]
        """As "both" and "the other"."""
        self.pronouns = [r for r in references if r.is_pronoun]
        self.weak = [r for r in references if not r.firm]
        """Words that may just happen to match."""


def _is_described(reference: Reference) -> bool:
    points_at_goal = reference.noun == "goal" and reference.pointer is not None
    return reference.describes or points_at_goal


def as_typed(references: Iterable[Reference]) -> list[Reference]:
    return sorted(references, key=lambda reference: reference.start)
