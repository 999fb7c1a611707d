"""The trackers that the networks are measured against."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from rasa_frames.language.lexicon import Lexicon, english
from rasa_frames.tracking.evidence import Evidence, gather
from rasa_frames.tracking.reading import Reading
from rasa_frames.tracking.tracker import Prediction
from rasa_frames.tracking.turn import Turn

_POINT_WITH_ARGUMENTS = ("switch_frame", "negate", "request_compare", "affirm", "moreinfo")
_MAY_SWITCH = ("switch_frame", "inform", "request", "moreinfo", "confirm", "affirm")


def _marked(frames: Collection[int], size: int) -> list[float]:
    return [float(i in frames) for i in range(size)]


def _everything_to(turn: Turn, frame: int) -> Prediction:
    """An act that points with its arguments refers to no frame by itself."""
    size = len(turn.frames) + 1
    chosen = _marked({frame}, size)
    acts = [
        _marked((), size) if act.arguments and act.name in _POINT_WITH_ARGUMENTS else chosen
        for act in turn.acts
    ]
    return Prediction(chosen, [chosen for _ in turn.triples()], acts)


class StayTracker:
    """Never leaves the active frame."""

    def predict(self, turns: Sequence[Turn]) -> list[Prediction]:
        return [_everything_to(turn, turn.active) for turn in turns]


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
        # Where every act is labelled, a switch always has its own.
        if turn.has("switch_frame") or meant and turn.intent and turn.has(*_MAY_SWITCH):
            doubt = len(meant) != 1
            about = (meant or set(found["in view"])) if doubt else set()
            base = max(meant or about or {new - 1})
        elif turn.has("request_compare"):
            about = {*found["named in a part"], *found["loosely selected in a part"]}
            if len(about) == 1 and not evidence.facts["scale"]:
                about.add(turn.active)
            elif len(about) < 2:
                about = set(found["in view"])
        elif turn.has("negate"):
            about = meant
        refers = bool(about) or turn.has("request_compare")
        sets = [
            bool(t.facts["fills"])
            and not refers
            and (base == turn.active or base not in t.frames["matches"])
            for t in evidence.triples
        ]
        conflict = any(
            given and base in triple.frames["contradicts"]
            for given, triple in zip(sets, evidence.triples, strict=True)
        )
        creates = conflict and (turn.intent or not turn.has("switch_frame"))
        return replace(
            _everything_to(turn, new if creates else base),
            bases=_marked({base}, new),
            doubt=float(doubt),
            about=_marked(about, new),
            sets=sets,
            evidence=dict.fromkeys(meant, (reason,)),
        )


def _pointed_at(evidence: Evidence) -> tuple[str, set[int]]:
    """The first kind of evidence that applies, and its frames."""
    turn, facts, found = evidence.reading.turn, evidence.facts, evidence.frames
    switching = turn.has("switch_frame")
    if turn.has("inform") and facts["fills"] and not switching and not facts["names an offer"]:
        return "", set()
    wants_goal = facts["cue goal"] or facts["cue back"] and not facts["cue offer"]
    fresh = facts["list is fresh"] and not facts["answering"]
    order = {
        "latest to fit the switch": not turn.intent and found["fits the switch"],
        "position among goals": facts["position of a goal"] and not facts["last"],
        "first goal": switching and facts["cue origin"] and not facts["cue offer"],
        "position among all offers": facts["first"] and facts["cue ever"],
        "position among those that fit": facts["position"] and not facts["position of a goal"],
        "scale among those that fit": facts["definite scale"] or facts["inflected scale"],
        "best offer": facts["names an offer"]
        or switching
        and found["best offer"]
        and not wants_goal,
        "latest best goal": switching and found["best goal"],
        "the other": facts["cue other"],
        "previous goal": switching
        and (wants_goal or facts["intent goes back"])
        and not facts["clues"],
        "active": switching
        and turn.intent
        and facts["offer is active"]
        and not facts["list is fresh"]
        and not facts["clues"],
        "alone in view": (switching or fresh) and not (facts["fills"] and turn.intent),
    }
    name = next((name for name, applies in order.items() if applies), "")
    return name, set(found.get(name, ()))
