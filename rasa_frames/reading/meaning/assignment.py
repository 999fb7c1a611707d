"""Several descriptions in one message mean different offers, so none is a rival for another."""

from collections.abc import Sequence
from dataclasses import replace

from rasa_frames.reading.act_groups import ABOUT_SEVERAL
from rasa_frames.reading.evaluation import evaluate
from rasa_frames.reading.references import Reference
from rasa_frames.reading.sentence import Sentence


def assigned(sentence: Sentence, references: Sequence[Reference]) -> tuple[Reference, ...]:
    """Takes from each description's nearness the offers that the other sides mean."""
    sides = _sides(references) if sentence.turn.has(*ABOUT_SEVERAL) else {}
    waiting = {n: side.nearness for n, side in sides.items() if side.nearness}
    if not waiting:
        return tuple(references)
    named = (evaluate(side, sentence.view).frames for side in sides.values() if side.identifies)
    owners = {frames[0]: -1 for frames in named if len(frames) == 1}
    while waiting:
        # The one with most to lose chooses first.
        ranked = {
            n: sorted(((value, i) for i, value in near.items() if i not in owners), reverse=True)
            for n, near in waiting.items()
        }
        n = max(ranked, key=lambda n: _regret(ranked[n]))
        if not ranked[n]:
            return tuple(references)
        owners[ranked[n][0][1]] = n
        del waiting[n]
    return tuple(
        replace(r, nearness={i: value for i, value in r.nearness.items() if owners.get(i, n) == n})
        if n in sides
        else r
        for n, r in enumerate(references)
    )


def _sides(references: Sequence[Reference]) -> dict[int, Reference]:
    """By place, those that "and" or "or" joins and that mean one offer each."""
    firm = [(n, r) for n, r in enumerate(references) if r.firm and r.describes]
    joined = {m for k, (_, r) in enumerate(firm) if r.joined and k for m in (k - 1, k)}
    sides = (firm[k] for k in joined)
    return {n: r for n, r in sides if not (r.is_plural or r.lacking or r.order)}


def _regret(ranked: Sequence[tuple[float, int]]) -> float:
    first, second, *_ = (*(value for value, _ in ranked), 0.0, 0.0)
    return first - max(second, 0.0)
