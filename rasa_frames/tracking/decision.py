"""From a tracker's probabilities to one decision."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from rasa_frames.reading.act_groups import ABOUT_SEVERAL, ASKING_ABOUT
from rasa_frames.reading.arguments import MATCH
from rasa_frames.reading.reading import Reading
from rasa_frames.reading.turn import SELECT, Turn
from rasa_frames.tracking.tracker import Answer, Prediction, Scores, best

Move = Literal["go", "refer", "ask"]
DEFAULT_THRESHOLD = 0.6
MAX_CANDIDATES = 10
_FAINT = 0.05
"""A frame with less of a chance is not worth a mention."""


@dataclass(frozen=True)
class Decision:
    move: Move
    """Go to (or stay on) `frame`; refer to the frames in `about`; or ask which of them is meant."""
    frame: int
    about: tuple[int, ...] = ()
    """With `go`, the frames to borrow from."""
    sets: tuple[bool, ...] = ()
    """For each triple: whether it gives a constraint."""
    confidence: float = 1.0
    doubt: float = 0.0
    scores: Mapping[int, float] = field(default_factory=dict)
    """The likeliest frames, and the candidates of a question."""
    reading: Reading | None = None


def decide(turn: Turn, prediction: Prediction, threshold: float = DEFAULT_THRESHOLD) -> Decision:
    """Takes the likeliest frame. Leaving the active one takes a confidence of `threshold`."""
    new = len(turn.frames)
    bases = prediction.bases or [float(i == turn.active) for i in range(new)]
    anchors = [prediction.active[i] + prediction.active[new] * bases[i] for i in range(new)]
    anchors = _with_copies_pooled(turn, anchors)
    frame = best(anchors)
    about = _above(_about(turn, prediction) if prediction.about is None else prediction.about)
    confidence = (1 - prediction.doubt) * anchors[frame]
    lead = confidence - _runner_up(prediction.reading, anchors, frame)
    unsure = lead < threshold and (frame != turn.active or turn.has("switch_frame"))
    likely = sorted(range(new), key=lambda i: -anchors[i])[:MAX_CANDIDATES]
    scores = {i: anchors[i] for i in (*likely, *about) if i in about or anchors[i] >= _FAINT}
    no_values = tuple(False for _ in turn.triples())
    asking = Decision(
        "ask",
        turn.active,
        about,
        no_values,
        confidence,
        prediction.doubt,
        scores,
        prediction.reading,
    )
    if prediction.doubt > confidence:
        return replace(
            asking, about=about or _candidates(turn, prediction), confidence=prediction.doubt
        )
    if unsure:
        fitting = _equally_fitting(prediction.reading, frame)
        return replace(asking, about=fitting[:MAX_CANDIDATES] or _likeliest(anchors))
    # "Add it in blue" names a variant of the offer, and starts no search.
    sets = no_values if turn.has(SELECT) else _sets(turn, prediction, frame)
    changes = (
        any(sets) or prediction.active[new] > prediction.active[frame] and not turn.has(SELECT)
    )
    stays, sureness = frame == turn.active and not changes, confidence * prediction.about_confidence
    if stays and sureness < threshold and _may_point(turn, prediction.reading, about):
        # Staying, or referring to a set, is as much a guess as going is.
        return replace(asking, about=_candidates(turn, prediction), confidence=sureness)
    if stays and (about or turn.has("request_compare")):
        is_pick = turn.intent and turn.has("switch_frame")
        if is_pick and (len(about) == 1 or not turn.has(SELECT)):
            return asking
        return replace(asking, move="refer", sets=sets)
    sources = tuple(i for i in about if i != frame) if changes else ()
    return replace(asking, move="go", frame=frame, about=sources, sets=sets)


def _with_copies_pooled(turn: Turn, chances: Scores) -> list[float]:
    """Going back to a finished goal opens its copy, so the two are one choice."""
    frames, pooled = turn.frames, list(chances)
    finished = {frame.id: i for i, frame in enumerate(frames) if frame.is_finished}
    for copy, frame in enumerate(frames):
        origin = finished.get(frame.parent or "")
        if origin is None or frame.is_offer or frame.is_finished:
            continue
        if frames[origin].constraints == frame.constraints:
            less, more = sorted((origin, copy), key=pooled.__getitem__)
            pooled[less], pooled[more] = 0.0, pooled[less] + pooled[more]
    return pooled


def _equally_fitting(reading: Reading | None, frame: int) -> tuple[int, ...]:
    """The offers that the words fit, if they are several and `frame` is among them."""
    meant = reading.resolution.meant if reading else None
    if meant is None or len(meant.frames) < 2 or not {frame, *meant.frames} <= {*meant.offers}:
        return ()
    return tuple(sorted(meant.frames)) if frame in meant.frames else ()


def _runner_up(reading: Reading | None, chances: Scores, frame: int) -> float:
    """The next best chance, where no word singles the frame out. Of two, 60% is a coin toss."""
    by_meaning = reading and any(reference.nearness for reference in reading.resolution.followed)
    if not (by_meaning or _equally_fitting(reading, frame)):
        return 0.0
    return max((chance for i, chance in enumerate(chances) if i != frame), default=0.0)


def _may_point(turn: Turn, reading: Reading | None, about: Sequence[int]) -> bool:
    """Not a plain "no", nor an answer to a form, which a question would only get in the way of."""
    has_words = reading is not None and bool(reading.references or reading.unexplained)
    is_asked = turn.has(*ASKING_ABOUT) and bool(about)
    return bool(turn.intent) and turn.has(*ASKING_ABOUT, *ABOUT_SEVERAL) and (has_words or is_asked)


def _candidates(turn: Turn, prediction: Prediction) -> tuple[int, ...]:
    """The frames to ask about, where the tracker is sure of no set."""
    chances = list(prediction.about or _about(turn, prediction))
    if turn.has(*ASKING_ABOUT):
        stays_on_goal = not turn.frames[turn.active].is_offer
        for i, chance in enumerate(prediction.active[:-1]):
            chances[i] += 0 if stays_on_goal and i == turn.active else chance
    return _likeliest(chances)


def _likeliest(chances: Scores) -> tuple[int, ...]:
    ranked = sorted(range(len(chances)), key=lambda i: -chances[i])[:MAX_CANDIDATES]
    return tuple(sorted(i for i in ranked if chances[i] >= max(chances[ranked[0]] / 5, _FAINT)))


def _above(scores: Scores) -> tuple[int, ...]:
    return tuple(i for i, score in enumerate(scores) if score > 0.5)


def _about(turn: Turn, prediction: Prediction) -> Scores:
    """In the paper's two outputs: what a comparison or rejection refers to."""
    scores = [0.0] * len(turn.frames)
    acts = [*turn.acts, *(act for act, _ in turn.triples())]
    for act, row in zip(acts, [*prediction.acts, *prediction.triples], strict=True):
        if act.name in ("request_compare", "negate"):
            scores = [max(pair) for pair in zip(scores, row, strict=False)]
    return scores


def _sets(turn: Turn, prediction: Prediction, frame: int) -> tuple[bool, ...]:
    triples = list(turn.triples())
    scores = prediction.sets
    if scores is None:
        staying = frame == turn.active
        scores = [
            float(act.name == "inform" and (staying or best(row) == len(turn.frames)))
            for (act, _), row in zip(triples, prediction.triples, strict=True)
        ]
    reading = prediction.reading
    if reading and turn.intent and not turn.text and turn.has("switch_frame"):
        # A button has no chatter: each value either names the frame or changes it.
        scores = [
            score if any(h.frame == frame and s >= MATCH for h, s in tagged.matches.items()) else 1
            for score, tagged in zip(scores, reading.arguments, strict=True)
        ]
    return tuple(
        argument.fills and score > 0.5 and not (reading and reading.is_denied(n))
        for n, ((_, argument), score) in enumerate(zip(triples, scores, strict=True))
    )


def answer_for(turn: Turn, decision: Decision, active_id: str) -> Answer:
    """The labels from which a tracker learns this decision, given what came of it."""
    gives = any(decision.sets) or decision.move == "go" and bool(decision.about)
    stays = turn.frames[decision.frame].id == active_id or not gives
    active = decision.frame if stays else len(turn.frames)
    pointed = decision.about[0] if decision.about else decision.frame
    return Answer(
        active,
        tuple(active if sets else pointed for sets in decision.sets),
        tuple(frozenset(decision.about or {active}) for _ in turn.acts),
        base=None if stays else decision.frame,
        doubt=decision.move == "ask",
        about=frozenset(decision.about),
        sets=decision.sets,
    )


def decide_named(turn: Turn, names: Sequence[Any]) -> Decision:
    """For a button that names frames by id. Only this goes round the tracker."""
    named = tuple(i for i, f in enumerate(turn.frames) if f.id in names)
    no_values = tuple(False for _ in turn.triples())
    if named and turn.has("request_compare", "negate") or len(named) > 1 and turn.has(SELECT):
        return Decision("refer", turn.active, named, no_values)
    if len(named) != 1:
        return Decision("ask", turn.active, named, no_values)
    sets = (argument.fills and not turn.has(SELECT) for _, argument in turn.triples())
    return Decision("go", named[0], sets=tuple(sets))
