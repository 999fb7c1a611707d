"""A decision in words and figures, as it stands in a message's parse data."""

from typing import Any

from rasa_frames.memory.frame import Kind
from rasa_frames.tracking.decision import Decision

MOST_WORDS = 12


def explain(decision: Decision, kind: Kind) -> dict[str, Any]:
    """docs/tracking.md lists the keys."""
    told: dict[str, Any] = {"kind": kind, "confidence": round(decision.confidence, 3)}
    if (reading := decision.reading) is None:
        return told
    resolution, frames = reading.resolution, {decision.frame, *decision.about}
    fitting = {
        *resolution.meant.goals,
        *resolution.meant.offers,
        *resolution.meant.frames,
        *resolution.denied,
    }
    is_idle = (
        kind in ("same", "created") and not decision.about and decision.frame == reading.turn.active
    )
    is_followed = (
        decision.move == "ask"
        or not frames.isdisjoint(fitting)
        and not (is_idle and any(decision.sets))
    )
    followed = [str(reference)[:200] for reference in resolution.followed[:6]] * is_followed
    details = {
        "doubt": round(decision.doubt, 3),
        "scores": {reading.turn.frames[i].id: round(p, 3) for i, p in decision.scores.items()},
        "reference": "; ".join(followed),
        "evidence": followed,
        "unexplained": [word[:60] for word in reading.unexplained_words[:MOST_WORDS]],
    }
    return (
        told
        | {key: value for key, value in details.items() if value or key == "doubt" and not is_idle}
        | reading.told(frames)
    )
