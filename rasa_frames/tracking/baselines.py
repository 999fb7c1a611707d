"""The trackers that the networks are measured against."""

from collections.abc import Collection, Sequence

from rasa_frames.language.lexicon import Lexicon, english
from rasa_frames.tracking.evidence import Evidence, gather
from rasa_frames.tracking.reading import Reading
from rasa_frames.tracking.tracker import Prediction
from rasa_frames.tracking.turn import Turn

_POINT_WITH_ARGUMENTS = ("switch_frame", "negate", "request_compare", "affirm", "moreinfo")


def _marked(frames: Collection[int], size: int) -> list[float]:
    return [float(i in frames) for i in range(size)]


class StayTracker:
    """Never leaves the active frame."""

    def predict(self, turns: Sequence[Turn]) -> list[Prediction]:
        return [self._predict(turn) for turn in turns]

    def _predict(self, turn: Turn) -> Prediction:
        stay = _marked({turn.active}, len(turn.frames) + 1)
        return Prediction(stay, [stay for _ in turn.triples()], [stay for _ in turn.acts])


class RulesTracker:
    """A fixed order of precedence over the evidence that the network gets."""

    def __init__(self, lexicon: Lexicon | None = None) -> None:
        self.lexicon = lexicon or english()

    def predict(self, turns: Sequence[Turn]) -> list[Prediction]:
        return [self._predict(gather(Reading(turn, self.lexicon))) for turn in turns]

    def _predict(self, evidence: Evidence) -> Prediction:
        turn, found = evidence.reading.turn, evidence.frames
        new = len(turn.frames)
        reason, meant = _pointed_at(evidence)
        base, about, doubt = turn.active, set[int](), False
        if turn.has("switch_frame") or meant and not turn.has(*_NEVER_SWITCH):
            doubt = len(meant) != 1
            about = (meant or set(found["in view"])) if doubt else set()
            base = max(meant or about or {new - 1})
        elif turn.has("request_compare"):
            about = {*found["named in a part"], *found["selected in a part"]}
            about = about | {turn.active} if len(about) == 1 else about or set(found["in view"])
        elif turn.has("negate") and not evidence.facts["fills"]:
            about = meant
        sets = [
            float(bool(t.facts["fills"]) and (base == turn.active or not t.frames["matches"]))
            for t in evidence.triples
        ]
        conflict = any(
            given and base in triple.frames["contradicts"]
            for given, triple in zip(sets, evidence.triples, strict=True)
        )
        creates = conflict and not doubt and not (turn.has("switch_frame") and len(turn.acts) > 1)
        active = _marked({new if creates else base}, new + 1)
        acts = [
            _marked((), new + 1) if act.arguments and act.name in _POINT_WITH_ARGUMENTS else active
            for act in turn.acts
        ]
        return Prediction(
            active,
            [active for _ in sets],
            acts,
            bases=_marked({base}, new),
            doubt=float(doubt),
            about=_marked(about, new),
            sets=sets,
            evidence=dict.fromkeys(meant, (reason,)),
        )


_NEVER_SWITCH = ("request_compare", "negate", "request_alts", "thankyou", "greeting", "goodbye")


def _pointed_at(evidence: Evidence) -> tuple[str, set[int]]:
    """The first kind of evidence that applies, and its frames."""
    turn, facts, found = evidence.reading.turn, evidence.facts, evidence.frames
    switching = turn.has("switch_frame")
    if facts["fills"] and not switching and not facts["names an offer"]:
        return "", set()
    wants_goal = facts["cue goal"] or facts["cue back"] and not facts["cue offer"]
    fresh = facts["list is fresh"] and not facts["answering"]
    order = (
        (facts["position of a goal"] and not facts["last"], "position among goals"),
        (facts["cue origin"] and not facts["cue offer"] and switching, "first goal"),
        (facts["position"] and facts["cue ever"] and facts["first"], "position among all offers"),
        (facts["position"] and not facts["position of a goal"], "position among those that fit"),
        (facts["definite scale"] or facts["inflected scale"], "scale among those that fit"),
        (found["fits the switch"] and not wants_goal and not found["best offer"], "latest to fit the switch"),
        (facts["names an offer"] or found["best offer"] and switching and not wants_goal, "best offer"),
        (found["best goal"] and switching, "latest best goal"),
        (facts["cue other"], "the other"),
        (wants_goal and switching and not facts["clues"], "previous goal"),
        (switching and not facts["fills"] or fresh and not facts["fills"], "alone in view"),
    )  # fmt: skip
    name = next((name for applies, name in order if applies), "")
    return name, set(found.get(name, ()))
