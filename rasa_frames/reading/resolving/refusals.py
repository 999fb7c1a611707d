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


def with_antecedents(references: Sequence[Reference], view: View) -> list[Reference]:
    """In "the blue ones are dull, drop both", the last word stands for what was just described."""
    result: list[Reference] = []
    for at, reference in enumerate(references):
        # "I like the Alder but can't afford it, so the Birch", unlike "the Alder, can't fault it".
        moves_on = any(r.firm and r.describes and r.stance == "wanted" for r in references[at:])
        places = _antecedents(reference, result, view, moves_on)
        for n in places:
            is_set = reference.is_plural and len(places) == 1 and not result[n].identifies
            noun = "ones" if is_set else result[n].noun
            result[n] = replace(result[n], stance="denied", firm=True, noun=noun)
        if not places:
            result.append(reference)
    return result


def _antecedents(
    echo: Reference, earlier: Sequence[Reference], view: View, moves_on: bool
) -> list[int]:
    """The places of the references that a denied pronoun stands for."""
    is_echo = echo.pointer in ("it", "them", "both") and not echo.describes
    if not (is_echo and echo.stance == "denied"):
        return []
    is_rejection = view.turn.has("negate") or moves_on
    # In a rejection, a story may come between: "we had the Alder and it broke, so not that".
    told = [n for n, r in enumerate(earlier) if r.is_matched or not is_rejection]
    if not told:
        return []
    places = told[-1:]
    while earlier[places[0]].joined and places[0] - 1 in told:
        places.insert(0, places[0] - 1)
    last = earlier[places[-1]]
    if echo.is_plural and last.filters and last.is_matched and not last.identifies:
        return places
    is_offer = last.firm and last.stance == "wanted" and (moves_on or not last.accepted)
    is_one = len(places) == 1 and len(evaluate(last, view).frames) == 1
    is_named = last.identifies or last.determined or all(f.telling for f in last.filters)
    return places if is_rejection and is_offer and is_named and (echo.is_plural or is_one) else []
