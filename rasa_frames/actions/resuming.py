"""Takes up the form of the frame that the user went back to."""

from typing import Any

from rasa_sdk import Action, Tracker
from rasa_sdk.events import ActiveLoop, FollowupAction, SlotSet
from rasa_sdk.executor import CollectingDispatcher

from rasa_frames.actions.frames import Event, Frames
from rasa_frames.actions.wording import Wording
from rasa_frames.memory.frame import Frame
from rasa_frames.memory.restore import unvalidated, would_submit
from rasa_frames.memory.settings import CONSENT, REQUESTED_SLOT


class ActionResumeFrame(Wording, Action):
    """Answers "back to the earlier transfer".

    Leaves the running form and resumes the frame's own at its first missing slot. If that would
    submit it, the user is asked first. Values that a form has validated are not checked again.
    """

    back = "Back to {frame}."
    nothing = "There is nothing to go back to yet."
    consent = "Shall I go ahead with this?"

    def name(self) -> str:
        return "action_resume_frame"

    def announce(self, dispatcher: CollectingDispatcher, frame: Frame) -> None:
        dispatcher.utter_message(text=self.back.format(frame=self.describe(frame)))

    def run(
        self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: dict[str, Any]
    ) -> list[Event]:
        frames = Frames.of(tracker)
        if frames.active.is_empty or frames.active.is_finished:
            dispatcher.utter_message(text=self.nothing)
            return []
        self.announce(dispatcher, frames.active)
        form = frames.task.form
        if form is None:
            return []
        required = domain.get("forms", {}).get(form, {}).get("required_slots", [])
        submits = would_submit(frames.store, required, tracker.slots)
        if unchecked := unvalidated(frames.store):
            # Starting the form validates them. If it would also submit them, it asks anew.
            dropped = [SlotSet(slot, None) for slot in unchecked if slot in required]
            if dropped or not submits:
                return [*dropped * submits, FollowupAction(form)]
        if submits:
            intents = frames.store.settings.intents
            buttons = [
                {"title": title.capitalize(), "payload": f"/{intents[act]}"}
                for title, act in ((self.yes, "affirm"), (self.no, "negate"))
                if act in intents
            ]
            dispatcher.utter_message(text=self.consent, buttons=buttons)
            leaving = [ActiveLoop(None)] if tracker.active_loop_name else []
            return [*leaving, SlotSet(REQUESTED_SLOT, CONSENT), FollowupAction("action_listen")]
        # A form that is already active skips the validation that comes with activation.
        return [ActiveLoop(form), SlotSet(REQUESTED_SLOT, None), FollowupAction(form)]
