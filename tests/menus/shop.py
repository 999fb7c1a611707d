"""The actions of the bot in `bot/`, and a conversation in which it can send any message."""

import json

from rasa.core.actions.action import create_bot_utterance
from rasa.shared.core.events import ActionExecuted
from rasa_sdk import Action

from rasa_frames import Frames
from tests.agents import Talk

OUTBOX = {}


class Send(Action):
    def name(self):
        return "action_send"

    def run(self, dispatcher, tracker, domain):
        frames, (messages, offers) = Frames.of(tracker), OUTBOX.pop(tracker.sender_id)
        frames.offer(offers)
        for message in messages:
            dispatcher.utter_message(**{"text": message} if isinstance(message, str) else message)
        return frames.events()


class Selected(Action):
    def name(self):
        return "action_selected"

    def run(self, dispatcher, tracker, domain):
        names = [next(iter(frame.fields.values())) for frame in Frames.of(tracker).event.meant]
        dispatcher.utter_message(text=f"Selected: {', '.join(names) or 'which?'}")
        return []


class Chat(Talk):
    def hear(self, *messages, offers=()):
        OUTBOX[self.sender] = messages, offers
        self.say("/send")
        return self

    @property
    def last(self):
        """The latest message, even if a form or a fallback has rewound it."""
        return [event for event in self.tracker.events if event.type_name == "user"][-1]


def send(tracker, messages):
    """Logs a reply as Rasa does."""
    tracker.update(ActionExecuted("action_send"))
    for message in messages:
        whole = {"text": message} if isinstance(message, str) else dict(message)
        tracker.update(create_bot_utterance(whole))


def choose(plan):
    return f"/choose{json.dumps({'plan': plan})}"


def buttons(*titles, text="Which one?"):
    return {"text": text, "buttons": [{"title": t, "payload": choose(t)} for t in titles]}
