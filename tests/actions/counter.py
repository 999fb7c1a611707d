"""An action's view of a conversation, with the tracker's reading given by hand."""

import json
from dataclasses import replace

from rasa_sdk import Tracker
from rasa_sdk.executor import CollectingDispatcher

from rasa_frames import Frames
from rasa_frames.memory.frame import FrameEvent
from rasa_frames.memory.patches import diff, fold, snapshot

SHELL = {
    "id": "p-100",
    "url": "https://shop.example/p/100",
    "brand": "Nordvik",
    "name": "StormShield Hiking Shell",
    "price": {"amount": 189, "currency": "EUR"},
    "colors": ["blue", "black"],
    "specs": {"waterproof": True, "weight": "410 g"},
    "variants": [{"sku": "NV-100-S", "size": "S"}, {"sku": "NV-100-M", "size": "M"}],
    "about": "Taped seams. Care guide at https://shop.example/care " + "Very light. " * 40,
}
PARKA = {
    "id": "p-200",
    "url": "https://shop.example/p/200",
    "brand": "Nordvik",
    "name": "Arctic Down Parka",
    "price": {"amount": 329, "currency": "EUR"},
    "colors": ["red", "blue"],
    "specs": {"waterproof": False, "weight": "1300 g"},
    "variants": [{"sku": "NV-200-L", "size": "L"}],
}
HOODIE = {"id": "p-300", "brand": "Hearthside", "name": "Sherpa Hoodie", "colors": ["white"]}


class Counter:
    def __init__(self, channel=None, **settings):
        self.events, self.channel, self.message = [], channel, {}
        self._write(lambda store: setattr(store, "settings", replace(store.settings, **settings)))

    def search(self, constraints, *items):
        self._write(lambda store: store.activate(store.add_goal(constraints)))
        return self.act(lambda frames: frames.offer(items))

    def act(self, change):
        frames = self.frames
        result = change(frames)
        self.events += [{"event": "action", "name": "action_custom"}, *frames.events()]
        return result

    def say(self, kind, *frames, intent="request", text="...", entities=(), **reading):
        def move(store):
            store.event = FrameEvent(kind, store.active.id, tuple(frame.id for frame in frames))
            if kind == "switched":
                store.activate(frames[0])
                store.event = replace(store.event, referenced=())

        self._write(move)
        self.message = {"text": text, "intent": {"name": intent}, "entities": list(entities)}
        self.message["intent_ranking"] = [{"name": intent}]
        if not text.startswith("/"):
            self.message["frame_tracking"] = {"kind": kind, **reading}
        user = {"event": "user", "parse_data": self.message, "input_channel": self.channel}
        self.events.append(user)
        return self.frames.event

    def run(self, action):
        dispatcher = CollectingDispatcher()
        action.run(dispatcher, self.tracker, {})
        return dispatcher.messages

    def reply(self, action):
        return "\n".join(message["text"] for message in self.run(action))

    @property
    def store(self):
        return fold(event["value"] for event in self.events if event.get("name") == "frames")

    @property
    def tracker(self):
        slots = json.loads(json.dumps({"frames": snapshot(self.store)}))
        return Tracker("shopper", slots, self.message, self.events, False, None, {}, None)

    @property
    def frames(self):
        return Frames.of(self.tracker)

    def _write(self, change):
        before = self.store
        after = before.copy()
        change(after)
        patch = diff(before, after, with_event=True)
        self.events.append({"event": "slot", "name": "frames", "value": patch})
