"""How well frames fit a reference's filters."""

from collections.abc import Iterable, Sequence

from rasa_frames.reading.references import Reference
from rasa_frames.reading.terms import Filter

TIE = 0.09
"""Scores this close fit equally."""
_BARELY = 1e-6
"""The score of an offer that passes without matching anything."""


def totals(filters: Iterable[Filter], frames: Iterable[int]) -> dict[int, float]:
    sums: dict[int, float] = dict.fromkeys(frames, 0)
    for found in filters:
        scores = {i: _score(found, i) for i in sums} if found.negated else found.scores
        for i in sums.keys() & scores:
            sums[i] += scores[i]
    return sums


def best(scores: dict[int, float]) -> list[int]:
    top = max(scores.values(), default=0)
    return [i for i, score in scores.items() if score > 0 and score >= top - TIE]


def _score(found: Filter, i: int) -> float:
    score = found.scores.get(i, 0)
    return float(not score) if found.negated else score


def picking_filters(reference: Reference) -> list[Filter]:
    """A tagged value that no frame holds is a new wish, unless it is all that was said."""
    known = [found for found in reference.filters if found.scores or not found.fills]
    points = reference.order or reference.position or reference.pointer not in (None, "previous")
    return known if known or points else list(reference.filters)


def passing(
    reference: Reference, filters: Sequence[Filter], offers: Sequence[int], strained: bool
) -> dict[int, float]:
    """The offers that pass every filter. `strained` lets a name stand against the others."""
    if reference.nearness:
        required = [found for found in filters if _overrules_meaning(found, offers)]
    elif strained:
        required = [found for found in filters if found.identifies and found.scores]
        if not _may_strain(reference, filters, required):
            return {}
    else:
        required = [found for found in filters if found.kind != "text" or found.negated]
    for found in required:
        offers = [i for i in offers if _score(found, i)]
    scores = totals(filters, offers)
    needs_match = filters and not (strained or reference.nearness or reference.position)
    return {i: score or _BARELY for i, score in scores.items() if score or not needs_match}


def _overrules_meaning(found: Filter, offers: Sequence[int]) -> bool:
    """As "under 50" does in "something cosy under 50"."""
    return found.kind in ("bound", "flag", "id") and not found.scores.keys().isdisjoint(offers)


def _may_strain(reference: Reference, filters: Sequence[Filter], names: Sequence[Filter]) -> bool:
    """Whether a name or a place is left to go by when the other filters are dropped."""
    if names:
        return len(names) < len(filters)
    return reference.position is not None and not any(f.fills or f.kind == "task" for f in filters)
