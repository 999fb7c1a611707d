"""The bot's actions. They also run without the plugin, as the benchmark's baseline."""

import asyncio
from pathlib import Path

from rasa_sdk import Action

from rasa_frames import Frames
from rasa_frames.actions import ActionSessionStart  # noqa: F401


class ActionSearch(Action):
    def name(self):
        return "action_search"

    async def run(self, dispatcher, tracker, domain):
        city, budget = tracker.get_slot("city"), int(tracker.get_slot("budget"))
        hotels = [
            {"hotel": f"{name} {city}", "price": budget - saving, "stars": stars}
            for name, saving, stars in (("Plaza", 50, 5), ("Garden", 120, 4), ("Station", 300, 3))
        ]
        for hotel in hotels:
            dispatcher.utter_message("{hotel}, {stars} stars, {price}".format(**hotel))
        if "frames" not in tracker.slots:
            return []
        frames = Frames.of(tracker)
        frames.offer(hotels)
        return frames.events()


class ActionSearchSlowly(ActionSearch):
    """Holds its turn in flight for as long as the file that it makes exists."""

    def name(self):
        return "action_search_slowly"

    async def run(self, dispatcher, tracker, domain):
        flag = Path(f"{tracker.sender_id}.waiting")
        flag.touch()
        while flag.exists():
            await asyncio.sleep(0.05)
        return await super().run(dispatcher, tracker, domain)


class ActionDescribe(Action):
    def name(self):
        return "action_describe"

    def run(self, dispatcher, tracker, domain):
        values = Frames.of(tracker).active.values if "frames" in tracker.slots else tracker.slots
        dispatcher.utter_message(f"{values.get('hotel')} costs {values.get('price')}.")
        return []
