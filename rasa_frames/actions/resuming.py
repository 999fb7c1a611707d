"""Takes up the form of the frame that the user went back to."""

from collections.abc import Mapping
from itertools import takewhile
from typing import Any

from rasa_sdk import Action, Tracker
from rasa_sdk.events import ActionExecuted
from rasa_sdk.executor import CollectingDispatcher

from rasa_frames.actions.channels import Channel
from rasa_frames.actions.frames import Event, Frames
from rasa_frames.actions.wording import Wording
from rasa_frames.memory.consent import Consent
from rasa_frames.memory.frame import Frame
from rasa_frames.memory.settings import CONSENT, REQUESTED_SLOT


class ActionResumeFrame(Wording, Action):
    """Answers "back to the earlier transfer".

    Resumes the frame's form at its first missing slot. If that would submit it, the user is asked
    first. Where the form has a validator, this action runs twice in the turn: once before it, and
    once after it to speak. Values that a form has validated are not checked again.
    """

    back: str
    nothing: str
    consent: str

    def name(self) -> str:
        return "action_resume_frame"

    def announce(self, dispatcher: CollectingDispatcher, frame: Frame) -> None:
        dispatcher.utter_message(text=self.back.format(frame=self.describe(frame)))

    def run(
        self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: dict[str, Any]
    ) -> list[Event]:
        frames = Frames.of(tracker)
        consent = Consent(frames.store, tracker.slots, tracker.active_loop_name)
        if consent.asked == CONSENT and tracker.active_loop_name == self.name():
            # A turn that skipped NLU. It is put to the bot's rules again, after the lapse.
            consent.lapse()
            message = next(event for event in reversed(tracker.events) if event["event"] == "user")
            return [*consent.events, *frames.events(), ActionExecuted("action_listen"), message]
        validated = self._validated(tracker)
        if validated is None and not (frames.active.is_empty or frames.active.is_finished):
            if consent.validate(self.name()):
                return consent.events
        elif frames.active.is_empty or frames.active.is_finished:
            dispatcher.utter_message(text=self.nothing)
            return consent.leave(self.name())
        if frames.task.form is None:
            self.announce(dispatcher, frames.active)
            return consent.leave(self.name())
        asks = consent.resume(self.name(), validated or {})
        if asks or not _form_will_show(consent, validated or {}, domain):
            self.announce(dispatcher, consent.to_show())
        if asks:
            self._ask(dispatcher, Channel.of(tracker), frames.store.settings.intents)
        return consent.events

    def _ask(
        self, dispatcher: CollectingDispatcher, channel: Channel, intents: Mapping[str, str]
    ) -> None:
        answers = ((self.yes, "affirm"), (self.no, "negate"))
        choices = [
            (word.capitalize(), f"/{intents[act]}") for word, act in answers if act in intents
        ]
        # Without buttons they would be listed by number, and "1" is no yes.
        if choices and all(
            len(payload.encode()) <= channel.payload_bytes for _, payload in choices
        ):
            channel.ask(dispatcher, self.consent, choices)
        else:
            channel.say(dispatcher, self.consent)

    def _validated(self, tracker: Tracker) -> dict[str, Any] | None:
        """The slots that the validator has just set, or None if it has yet to run."""
        last = tracker.latest_action_name or ""
        if tracker.active_loop_name != self.name() or not last.startswith("validate_"):
            return None
        since = list(takewhile(lambda event: event["event"] != "action", reversed(tracker.events)))
        return {e["name"]: e["value"] for e in reversed(since) if e["event"] == "slot"}


def _form_will_show(consent: Consent, validated: dict[str, Any], domain: dict[str, Any]) -> bool:
    """Whether the user gave new values, and the form's confirmation is about to name them all."""
    task, form = consent.task, consent.settings.forms.get(consent.task.form or "")
    if form is None or not validated.keys() & set(task.slots):
        return False
    missing = next((slot for slot in form.required if consent.slots.get(slot) is None), None)
    slot, responses = validated.get(REQUESTED_SLOT, missing), domain.get("responses", {})
    asks = responses.get(f"utter_ask_{task.form}_{slot}") or responses.get(f"utter_ask_{slot}")
    named = [f"{{{name}}}" for name in form.required if name in task.slots]
    shown = asks and all(name in ask.get("text", "") for ask in asks for name in named)
    return slot in task.confirm and bool(shown) and bool(consent.store.event.given)
