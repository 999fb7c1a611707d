"""The references that turn frames down: "not the first", "all except the blue one"."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from rasa_frames.reading.evaluation import evaluate
from rasa_frames.reading.references import REMAINING, Reference
from rasa_frames.reading.referents.found import Referents
from rasa_frames.reading.view import View


class Refusals:
    def __init__(self, references: Sequence[Reference], view: View) -> None:
        self.view = view
        self.denying = _clearest([r for r in references if r.stance == "denied"])
        self.excepting = _clearest([r for r in references if r.stance == "excepted"])
        self.references = (*self.denying, *self.excepting)
        self.excepted = self._union(self.excepting, kept=())

    def denied(self, kept: Collection[int] = ()) -> Referents:
        """`kept` is what "the rest" leaves out, as in "keep the first and drop the rest"."""
        return self._union(self.denying, kept)

    @property
    def is_unmet(self) -> bool:
        """Whether one of them describes something that no frame fits."""
        described = (r for r in self.references if r.firm and r.describes)
        return any(not evaluate(reference, self.view).frames for reference in described)

    def _union(self, references: Sequence[Reference], kept: Collection[int]) -> Referents:
        if not references:
            return Referents()
        found = [
            evaluate(r, self.view, excluded=kept if r.pointer in REMAINING else ())
            for r in references
        ]
        frames = dict.fromkeys(i for each in found for i in each.frames)
        return replace(found[-1], frames=tuple(frames))


def _clearest(references: list[Reference]) -> list[Reference]:
    """The firm ones and what is joined to them, or else those that match, or else pointers."""
    if firm := [r for r in references if r.firm and not r.is_pronoun]:
        return firm + [r for r in references if r.joined and r.is_held and not r.firm]
    matching = [r for r in references if r.is_matched or r.nearness]
    return matching or [r for r in references if r.pointer] or references


def with_antecedents(references: Sequence[Reference]) -> list[Reference]:
    """In "the blue ones are dull, drop both", the last word stands for what was just described."""
    result: list[Reference] = []
    for reference in references:
        if result and _drops(reference, result[-1]):
            result[-1] = replace(result[-1], stance="denied", firm=True, noun="ones")
        else:
            result.append(reference)
    return result


def _drops(reference: Reference, before: Reference) -> bool:
    is_echo = reference.pointer in ("both", "them") and not reference.describes
    is_described = bool(before.filters) and before.is_matched
    return is_echo and is_described and reference.stance == "denied"
