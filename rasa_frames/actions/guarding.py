"""Keeps restored values from a form that starts where the component cannot see it."""

import copy
from typing import Any

from rasa_sdk import Action, Tracker
from rasa_sdk.executor import CollectingDispatcher

from rasa_frames.actions.frames import Event, Frames
from rasa_frames.memory.consent import Consent, commits


class ActionGuardForms(Action):
    """Empties restored slots when a form that commits starts. Resuming a form does not start it.

    No rule runs it. Rasa runs a custom slot mapping as a form starts, before it reads the slots:

        frames:
          mappings:
          - {type: custom, action: action_guard_forms, conditions: [{active_loop: bill_form}]}
    """

    def name(self) -> str:
        return "action_guard_forms"

    def run(
        self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: dict[str, Any]
    ) -> list[Event]:
        if not tracker.events or tracker.events[-1]["event"] != "active_loop":
            return []
        # Seeing the form start, the frames would take the values for its goal's own.
        before = copy.copy(tracker)
        before.events = tracker.events[:-1]
        frames = Frames.of(before)
        if not (frames.store.restored and commits(frames.store.settings, tracker.active_loop_name)):
            return []
        consent = Consent(frames.store, tracker.slots, None)
        consent.withdraw(leave=False)
        return [*consent.events, *frames.events()]
