"""Starts a session with one snapshot of the frames."""

from typing import Any

from rasa_sdk import Action, Tracker
from rasa_sdk.events import ActionExecuted, SessionStarted, SlotSet
from rasa_sdk.executor import CollectingDispatcher

from rasa_frames.actions.frames import Event, Frames
from rasa_frames.memory.consent import Consent
from rasa_frames.memory.settings import EVENT_SLOT, REQUESTED_SLOT, STORE_SLOT


class ActionSessionStart(Action):
    """Replaces Rasa's own, which repeats every slot event of the old session, patches included."""

    def name(self) -> str:
        return "action_session_start"

    def run(
        self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: dict[str, Any]
    ) -> list[Event]:
        events = [SessionStarted()]
        frames = Frames.of(tracker)
        # With a selective domain, the store's settings stand in for it.
        carries = frames.store.settings.carry_over
        if domain.get("session_config", {}).get("carry_over_slots_to_new_session", carries):
            consent = Consent(frames.store, tracker.slots, None)
            if not consent.task.read_only:
                consent.withdraw()
            declared = domain.get("slots", {})
            events += [
                SlotSet(name, value)
                for name, value in consent.slots.items()
                if name not in (STORE_SLOT, EVENT_SLOT, REQUESTED_SLOT)
                and value != declared.get(name, {}).get("initial_value")
            ]
            if tracker.slots.get(STORE_SLOT) is not None:
                kept = frames.keep(with_slots=True)
                events += [event for event in kept if event["name"] == STORE_SLOT]
        return [*events, ActionExecuted("action_listen")]
