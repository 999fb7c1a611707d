"""Frame 0, which stands for whichever frame is active after the turn.

It goes into the targets in training, and its mass is handed on to real frames in prediction.
"""

from collections.abc import Mapping, Sequence

import numpy as np

from rasa_frames.network.paper_inputs import Batch, stacked
from rasa_frames.reading.turn import Act, Turn
from rasa_frames.tracking.tracker import Example, Prediction


def targets(examples: Sequence[Example]) -> Batch:
    each = [_targets(example) for example in examples]
    return {name: stacked([target[name] for target in each]) for name in each[0]}


def predictions(turns: Sequence[Turn], outputs: Mapping[str, np.ndarray]) -> list[Prediction]:
    """`outputs` are the network's, as probabilities."""
    result = []
    for row, turn in enumerate(turns):
        count, columns = len(turn.acts), len(turn.frames) + 1
        triples = outputs["triples"][row, : len(list(turn.triples())), : 1 + columns]
        acts, silent = outputs["acts"][row, :count, :columns], outputs["silent"][row, :count, None]
        active = _active(turn, triples[:, 1:], acts)
        act_frame_0 = 1 - acts.max(axis=1, keepdims=True)
        result.append(
            Prediction(
                active=active.tolist(),
                triples=(triples[:, 1:] + triples[:, :1] * active).tolist(),
                acts=(acts + act_frame_0 * (1 - silent) * active).clip(max=1).tolist(),
            )
        )
    return result


def _switches(turn: Turn, act: Act) -> bool:
    """A bot gives one intent a turn, so there any act that may pick a frame is the switch act."""
    if turn.intent:
        return act.name not in ("request_compare", "negate")
    return act.name == "switch_frame"


def _targets(example: Example) -> Batch:
    turn, answer = example.turn, example.answer
    new = len(turn.frames)

    def may_say_frame_0(act: Act) -> bool:
        creates = act.name == "inform" and answer.active == new
        moves = _switches(turn, act) and answer.active != turn.active
        return not (creates or moves or act.name == "switch_frame")

    accepted = np.zeros((len(answer.triples), 1 + new + 1))
    for row, ((act, _), frame) in enumerate(zip(turn.triples(), answer.triples, strict=True)):
        accepted[row, 1 + frame] = 1
        accepted[row, 0] = frame == answer.active and may_say_frame_0(act)

    named, judged = np.zeros((len(turn.acts), new + 1)), np.ones((len(turn.acts), new + 1))
    for row, (act, frames) in enumerate(zip(turn.acts, answer.acts, strict=True)):
        named[row, list(frames)] = 1
        # Naming no frame is frame 0, so to accept either is to leave the active frame unjudged.
        judged[row, answer.active] = not (frames == {answer.active} and may_say_frame_0(act))
    silent = np.array([not frames for frames in answer.acts])
    return {"accepted": accepted, "named": named, "judged": judged, "silent": silent}


def _active(turn: Turn, triples: np.ndarray, acts: np.ndarray) -> np.ndarray:
    """Where frame 0's mass goes. The arguments are over real frames only."""
    owners = [act for act, _ in turn.triples()]
    switching = triples[[_switches(turn, act) for act in owners]]
    bare = acts[[_switches(turn, act) for act in turn.acts]]
    moved = np.zeros(len(turn.frames) + 1)
    if len(switching):
        moved += switching.mean(axis=0)
    elif len(bare):
        moved += bare.max(axis=0)
    else:
        moved[-1] = triples[[act.name == "inform" for act in owners], -1].max(initial=0)
    moved[turn.active] += max(1 - moved.sum(), 0)
    return moved / moved.sum()
