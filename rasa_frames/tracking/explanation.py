"""The evidence that sets a frame apart, in words for a bot's builder."""

from rasa_frames.tracking.evidence import Evidence

# Evidence -> the facts of which one must hold for it to bear on the turn, and its wording.
_REASONS: dict[str, tuple[tuple[str, ...], str]] = {
    "position among goals": (("position of a goal",), "position among goals"),
    "position among those that fit": ((), "position in the list"),
    "position among all offers": (("cue ever", "cue origin"), "position among all offers"),
    "scale among those that fit": ((), "end of a scale"),
    "scale among all offers": (("cue ever",), "end of a scale"),
    "selected in a part": (("request_compare", "negate"), "picked from a list"),
    "argument matches": ((), "entity matches"),
    "name matches": ((), "word matches"),
    "number matches": ((), "number matches"),
    "flag matches": ((), "feature matches"),
    "task matches": ((), "task named"),
    "first goal": (("cue origin",), "first goal"),
    "previous goal": (
        ("cue back", "cue previous", "cue goal", "intent goes back"),
        "previous goal",
    ),
    "the other": (("cue other",), "the other one"),
    "a candidate": ((), "was a candidate"),
    "contradicts": (("inform",), "a value changes"),
}
_DEFAULTS = {"active": "was active", "alone in view": "only offer in view", "in view": "in view"}


def chief_evidence(evidence: Evidence, frame: int) -> list[str]:
    """The most specific evidence that holds for the frame. It is no reading of the weights."""
    reasons = [
        wording
        for name, (needs, wording) in _REASONS.items()
        if frame in evidence.frames[name] and (not needs or any(map(evidence.facts.get, needs)))
    ]
    usual = [wording for name, wording in _DEFAULTS.items() if frame in evidence.frames[name]]
    return list(dict.fromkeys(reasons))[:2] or usual[:1]
