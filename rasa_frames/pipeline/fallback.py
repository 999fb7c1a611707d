"""Keeps a switch that is confirmed through two-stage fallback.

That loop ends by rewinding the turn and adding the message again without NLU, which would drop
the frame events. So a turn that points at frames ends the loop itself, before they are written.
"""

from dataclasses import replace

from rasa.shared.constants import DEFAULT_NLU_FALLBACK_INTENT_NAME
from rasa.shared.core.constants import (
    ACTION_LISTEN_NAME,
    ACTION_TWO_STAGE_FALLBACK_NAME,
    USER_INTENT_OUT_OF_SCOPE,
)
from rasa.shared.core.events import ActionExecuted, Event, UserUtteranceReverted
from rasa.shared.core.trackers import DialogueStateTracker

from rasa_frames.pipeline.utterance import Utterance


def is_running(tracker: DialogueStateTracker) -> bool:
    return tracker.active_loop_name == ACTION_TWO_STAGE_FALLBACK_NAME


def is_clarifying(tracker: DialogueStateTracker, utterance: Utterance) -> bool:
    unclear = (DEFAULT_NLU_FALLBACK_INTENT_NAME, USER_INTENT_OUT_OF_SCOPE)
    return is_running(tracker) and utterance.intent not in unclear


def ending() -> list[Event]:
    return [UserUtteranceReverted(), ActionExecuted(ACTION_LISTEN_NAME)]


def rewound(tracker: DialogueStateTracker) -> DialogueStateTracker:
    """A copy of the tracker as the end of the loop leaves it."""
    past = tracker.copy()
    for event in ending():
        past.update(event)
    return past


def clarified(tracker: DialogueStateTracker, utterance: Utterance) -> Utterance:
    """Rasa's "yes" button has only the intent: the words are those of the unclear message."""
    unclear = tracker.latest_message
    if not utterance.is_button or utterance.entities or utterance.named:
        return utterance
    if unclear.intent_name != DEFAULT_NLU_FALLBACK_INTENT_NAME:
        return utterance
    return replace(utterance, text=unclear.text or "", entities=list(unclear.entities))
