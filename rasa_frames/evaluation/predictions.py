"""Predictions in the format of the authors' scorer (github.com/Maluuba/frames)."""

from collections.abc import Sequence

from rasa_frames.dialogues.corpus import Dialogue
from rasa_frames.dialogues.corpus_file import Record
from rasa_frames.tracking.tracker import Prediction, Scores, best


def predicted_dialogue(
    dialogue: Dialogue, predictions: Sequence[Prediction], bot_conditions: bool
) -> Record:
    turns = [dict(turn) for turn in dialogue.transcript]
    for exchange, prediction in zip(dialogue.exchanges, predictions, strict=True):
        turn = turns[exchange.position]
        acts = turn["labels"]["acts_without_refs"]
        if bot_conditions:
            prediction = _all_active(prediction.active, acts)
        turn["predictions"] = {
            "acts": _with_references(acts, prediction),
            "active_frame": best(prediction.active) + 1,
        }
    return {"id": dialogue.id, "user_id": dialogue.user, "turns": turns}


def _all_active(active: Scores, acts: Sequence[Record]) -> Prediction:
    """The format needs the corpus's own acts, which the tracker did not see."""
    return Prediction(active, [active for act in acts for _ in act["args"]], [active] * len(acts))


def _with_references(acts: Sequence[Record], prediction: Prediction) -> list[Record]:
    triples = iter(prediction.triples)
    return [
        {
            "name": act["name"],
            "args": [
                *(_reference(next(triples), annotations=[argument]) for argument in act["args"]),
                _reference(scores, annotations=[]),
            ],
        }
        for act, scores in zip(acts, prediction.acts, strict=True)
    ]


def _reference(scores: Scores, annotations: list[Record]) -> Record:
    return {"key": "ref", "val": [{"frame": list(map(float, scores)), "annotations": annotations}]}
