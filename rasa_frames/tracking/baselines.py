"""The trackers that the networks are measured against."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from rasa_frames.evidence import Evidence, gather
from rasa_frames.language.lexicon import Lexicon, english
from rasa_frames.reading.reading import read
from rasa_frames.reading.turn import Turn
from rasa_frames.tracking.tracker import Prediction

_POINT_WITH_ARGUMENTS = ("switch_frame", "negate", "request_compare", "affirm", "moreinfo")
_ASKING = ("request", "moreinfo", "confirm")
_CLEAR_MARGIN = 0.2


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
    """Follows the references where the act allows it, and asks if a word is left unexplained."""

    def __init__(self, lexicon: Lexicon | None = None) -> None:
        self.lexicon = lexicon or english()

    def reading(self, lexicon: Lexicon) -> "RulesTracker":
        """The same rules, with another bot's words."""
        return RulesTracker(lexicon)

    def predict(self, turns: Sequence[Turn]) -> list[Prediction]:
        return [self._predict(gather(read(turn, self.lexicon))) for turn in turns]

    def _predict(self, evidence: Evidence) -> Prediction:
        turn, facts, found = evidence.reading.turn, evidence.facts, evidence.frames
        new, meant = len(turn.frames), set(found["meant"])
        base, about, doubt = turn.active, set[int](), False
        if (picked := _picked(evidence)) is not None:
            is_set = facts["means several"] and turn.intent
            doubt = _is_doubtful(evidence) or len(picked) != 1 and not is_set
            about = (
                (picked if len(picked) > 1 else set(found["in view"])) if doubt or is_set else set()
            )
            base = turn.active if is_set else max(picked or about or {new - 1})
        elif turn.has("request_compare"):
            compared = set(found["just discussed"]) - set(found["rejected"])
            at_hand = compared if len(compared) > 1 else set(found["in view"])
            about = {*meant, turn.active} if len(meant) == 1 else meant or at_hand
        elif turn.has("negate"):
            about = (
                set(found["denied"])
                or meant
                or set(found["alone in view"] if facts["list is fresh"] else ())
            )
        if picked is None and turn.intent and turn.has("request_compare", "negate"):
            doubt = _is_doubtful(evidence) if facts["by meaning"] else bool(facts["unmet"])
        refers = bool(about) or turn.has("request_compare")
        sets = [
            bool(t.facts["fills"] and not t.facts["denied"])
            and not refers
            and (picked is None or base not in t.frames["matches"])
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
            reading=evidence.reading,
        )


def _picked(evidence: Evidence) -> set[int] | None:
    """The frames that the turn tries to go to; None if it does not try."""
    turn, facts, found = evidence.reading.turn, evidence.facts, evidence.frames
    meant = set(found["meant"])
    is_open = facts["list is fresh"] and not facts["answering"]
    if not turn.intent:
        # Where every act is labelled, a switch always has its own.
        if not turn.has("switch_frame"):
            return None
        return set(found["latest to fit the switch"]) or meant or set(found["alone in view"])
    if turn.has("switch_frame"):
        if facts["follows"]:
            return meant
        if facts["cue back"] or facts["intent goes back"]:
            return set(found["previously active" if facts["offer is active"] else "previous goal"])
        return {turn.active} if evidence.reading.view.is_settled else set(found["in view"])
    is_firm = facts["follows firmly"] and not facts["by exclusion"]
    is_plain = is_firm and meant and not (facts["unknown noun"] and facts["follows a position"])
    if turn.has("negate"):
        return meant if is_firm and facts["follows a correction"] and not facts["denies"] else None
    if turn.has("inform"):
        is_offer = facts["names an offer"] or not facts["fills"]
        return (
            meant
            if is_plain and is_offer and len(meant) == 1 and not facts["unexplained"]
            else None
        )
    if turn.has(*_ASKING, "affirm"):
        alone = set(found["alone in view"]) if is_open else set()
        return meant if is_plain else alone or None
    return None


def _is_doubtful(evidence: Evidence) -> bool:
    facts, meant = evidence.facts, evidence.reading.resolution.meant
    if facts["by meaning"]:
        return meant.margin < _CLEAR_MARGIN
    is_sure = facts["follows a position"] or facts["follows a name"] and facts["says a whole value"]
    is_stranger = facts["follows a name"] and facts["unknown noun is rare"] > 0.5
    return bool(
        facts["unmet"] or not is_sure and (facts["unexplained"] or facts["strained"] or is_stranger)
    )
